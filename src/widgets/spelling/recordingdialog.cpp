#include "widgets/spelling/recordingdialog.h"

#include "core/count.h"
#include "spelling/recording.h"
#include "ui_recordingdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/speech.h"

#include <QKeyEvent>
#include <QTimer>

namespace widgets {
namespace {

class RecordingDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(RecordingDialog)

public:
    RecordingDialog(storage::ListLibrary &library, words::WordList list, QWidget *parent)
        : Dialog(parent), m_library(library), m_list(std::move(list))
    {
        constexpr std::size_t mostWords = 500;
        m_list.entries.resize(std::min(m_list.entries.size(), mostWords));
        m_ui.setupUi(this);
        m_ui.status->setProminent();
        m_ui.words->installEventFilter(this);
        // A key that repeats can look as if it were let go and pressed again.
        m_lettingGo.setSingleShot(true);
        m_lettingGo.setInterval(150);
        m_lettingGo.callOnTimeout(this, [this] { finish(); });
        connect(m_ui.hold, &QPushButton::pressed, this,
                [this] { m_lettingGo.isActive() ? m_lettingGo.stop() : begin(); });
        connect(m_ui.hold, &QPushButton::released, &m_lettingGo, qOverload<>(&QTimer::start));
        connect(m_ui.words, &QListWidget::currentRowChanged, this, [this] { showWord(); });
        onClick(m_ui.listen, [this] { Speech::instance().say({utteranceOf(word(), m_list)}); });
        onClick(m_ui.forget, [this] {
            keep(word(), {});
            invite();
        });
        onClick(m_ui.close, [this] { accept(); });
        fill(firstUnrecorded(0).value_or(0));
        invite();
        // The helper is started now, so that the first word is not cut short.
        Speech::instance().hasVoice(QStringLiteral("en"));
        m_ui.hold->setFocus();
    }

    ~RecordingDialog() override { Speech::instance().stopRecording(); }
    Q_DISABLE_COPY_MOVE(RecordingDialog)

private:
    /// Space records from the list too.
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (watched != m_ui.words || event->type() != QEvent::KeyPress
            || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Space)
            return Dialog::eventFilter(watched, event);
        m_ui.hold->setFocus();
        return QCoreApplication::sendEvent(m_ui.hold, event);
    }

    QString word() const { return m_list.entries.at(std::max(0, m_ui.words->currentRow())).word; }

    std::optional<int> firstUnrecorded(int from) const
    {
        for (int step = 0; step < core::countOf(m_list.entries); ++step)
            if (const int row = (from + step) % core::countOf(m_list.entries);
                !m_list.recordings.contains(m_list.entries[row].word))
                return row;
        return std::nullopt;
    }

    void fill(int row)
    {
        m_ui.words->showRecorded(m_list);
        m_ui.words->setCurrentRow(row);
        const auto recorded = std::ranges::count_if(
            m_list.entries, [this](const words::Entry &entry) { return m_list.recordings.contains(entry.word); });
        m_ui.count->setDetail(tr("Recorded: %1 of %2.").arg(recorded).arg(m_list.entries.size()));
    }

    void showWord()
    {
        m_ui.word->showWord(word(), false);
        for (QPushButton *button : {m_ui.listen, m_ui.forget})
            button->setEnabled(m_list.recordings.contains(word()));
    }

    void invite()
    {
        m_ui.status->report(
            firstUnrecorded(0)
                ? Message{tr("Say “%1”.").arg(word()),
                          tr("Hold the space bar or the button while you speak, then let go.")}
                : Message{tr("Every word is recorded."), tr("Pick a word to hear it, or to record it again.")});
    }

    void begin()
    {

        m_ui.status->setMessage({tr("Recording…")});
        Speech::instance().startRecording().then(this, [this, take = ++m_takes](bool hasStarted) {
            if (hasStarted)
                return;
            m_takeWithoutMicrophone = take;
            m_lettingGo.stop();
            m_ui.status->warn(tr("No microphone was found. Plug one in, and try again."));
        });
    }

    void finish()
    {
        Speech::instance().stopRecording().then(
            this, [this, take = m_takes, said = word(), row = m_ui.words->currentRow()](const QByteArray &heard) {
                if (take == m_takeWithoutMicrophone)
                    return;
                const auto recording = spelling::tidyRecording(heard);
                if (!recording)
                    return m_ui.status->warn(
                        recording.error() == spelling::RecordingFault::Silent
                            ? tr("The microphone heard nothing. Check that it is not muted, and speak up.")
                            : tr("That was too short. Keep the key down while you say the word."));
                keep(said, *recording);
                m_ui.words->setCurrentRow(firstUnrecorded(row).value_or(row));
                invite();
            });
    }

    void keep(const QString &said, const QByteArray &recording)
    {
        m_list.recordings.remove(said);
        if (!recording.isEmpty())
            m_list.recordings.insert(said, recording);
        m_library.setRecording(m_list.id, said, recording);
        fill(m_ui.words->currentRow());
        m_ui.hold->setFocus();
    }

    Ui::RecordingDialog m_ui{};
    storage::ListLibrary &m_library;
    words::WordList m_list;
    QTimer m_lettingGo;
    int m_takes = 0;
    int m_takeWithoutMicrophone = 0;
};

} // namespace

void recordVoice(storage::ListLibrary &lists, const words::WordList &list, QWidget *parent)
{
    (new RecordingDialog(lists, list, parent))->present(40, 24);
}

void warnOfUnaskable(storage::ListLibrary &lists, const words::ListSummary &list, QObject *context,
                     const std::function<void(const QString &)> &tell)
{
    lists.fetchUncued(list).then(context, [=](const QStringList &uncued) {
        if (uncued.isEmpty())
            return tell({});
        Speech::instance().hasVoice(list.language).then(context, [=](bool hasVoice) {
            const QString words = uncued.mid(0, 4).join(u", ") + (uncued.size() > 4 ? "…" : "");
            tell(
                hasVoice
                    ? QString()
                    : RecordingDialog::tr(
                          "There is nothing to ask these by, so they cannot be mastered: %1. Record them, or give each a sentence.")
                          .arg(words));
        });
    });
}

} // namespace widgets
