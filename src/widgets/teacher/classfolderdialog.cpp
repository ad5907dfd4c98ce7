#include "widgets/teacher/classfolderdialog.h"

#include "ui_classfolderdialog.h"
#include "widgets/controls/dialog.h"
#include <QFileDialog>

namespace widgets {

namespace {

class ClassFolderDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(ClassFolderDialog)
    using Refusal = storage::FolderRefusal;

public:
    ClassFolderDialog(storage::Store &store, QWidget *parent) : Dialog(parent), m_store(store)
    {
        const bool isSharing = store.isSharing();
        m_ui.setupUi(this);
        m_ui.about->setMuted(false);
        m_ui.about->setDetail(tr(
            "To keep one class on several computers, choose the same folder on each: one on a network drive, or one that a service such as OneDrive, Dropbox or Syncthing copies between them."));
        m_ui.path->setText(isSharing ? QDir::toNativeSeparators(store.folder()) : QString());
        m_ui.leave->setVisible(isSharing);
        showState();
        connect(m_ui.path, &QLineEdit::textChanged, this, [this] { showState(); });
        // The only player is likely to have been made just to get here.
        store.fetch([](storage::Files &files) { return files.players.ids().size() > 1 || !files.lists.own().empty(); })
            .then(this, [this](bool hasClass) { m_ui.bring->setChecked(hasClass); });
        onClick(m_ui.browse, [this] { browse(); });
        onClick(m_ui.cancel, [this] { reject(); });
        onClick(m_ui.leave, [this] { leave(); });
        onClick(m_ui.use, [this] {
            const QString path = QDir::fromNativeSeparators(m_ui.path->text().trimmed().remove(u'"'));
            path.isEmpty() ? browse() : choose(path);
        });
    }

private:
    static QString wordsFor(const Refusal &refusal)
    {
        switch (refusal.problem) {
        case Refusal::Problem::Missing: return tr("There is no such folder. Check that its drive is connected.");
        case Refusal::Problem::OwnFolder:
            return tr("This computer keeps its own data there, or uses that folder already.");
        case Refusal::Problem::NotWritable: break;
        }
        return tr("That folder cannot be written to: %1.").arg(refusal.cause);
    }

    void showState()
    {
        m_ui.state->setDetail(
            !m_store.isSharing()
                ? tr("What is on this computer stays on it too, and is shown again if you stop sharing.")
            : m_store.fault() ? tr("This computer uses that folder, but cannot save there just now.")
                              : tr("This computer uses that folder."));
    }

    void leave()
    {
        QString question =
            m_ui.bring->isChecked()
                ? tr("Stop sharing? This computer keeps a copy of the class as it is now.")
                : tr("Stop sharing? This computer goes back to what it had before. The class stays in its folder.");
        if (m_store.fault())
            question += u' ' + tr("The latest work here reaches the others only if you share again.");
        askToConfirm(this, question, m_ui.leave->text(), [this] { choose({}); });
    }

    void browse()
    {
        QFileDialog *chooser = makeFileChooser(this, windowTitle());
        chooser->setFileMode(QFileDialog::Directory);
        connect(chooser, &QFileDialog::fileSelected, this,
                [this](const QString &path) { m_ui.path->setText(QDir::toNativeSeparators(path)); });
        chooser->open();
    }

    void choose(const QString &path)
    {
        m_ui.state->setDetail(tr("Please wait…"));
        m_store.chooseClassFolder(path, m_ui.bring->isChecked())
            .then(this, [this](const core::Result<void, Refusal> &chosen) {
                chosen ? accept() : m_ui.state->warn(wordsFor(chosen.error()));
            });
    }

    Ui::ClassFolderDialog m_ui{};
    storage::Store &m_store;
};

} // namespace

void showClassFolder(storage::Store &store, QWidget *parent)
{
    (new ClassFolderDialog(store, parent))->present(30);
}

} // namespace widgets
