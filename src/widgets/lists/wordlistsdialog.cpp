#include "widgets/lists/wordlistsdialog.h"

#include "lists/reader.h"
#include "lists/wording.h"
#include "ui_wordlistsdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"

namespace widgets {
namespace {

class WordListsDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(WordListsDialog)

public:
    WordListsDialog(storage::ListLibrary &library, QWidget *parent, const QString &chosenId, QString language,
                    UseList play)
        : Dialog(parent), m_library(library), m_language(std::move(language)), m_play(std::move(play))
    {
        m_ui.setupUi(this);
        onClick(m_ui.paste, [this] { edit(newList(m_language), ListSource::clipboard()); });
        onClick(m_ui.openFile, [this] {
            askForFileToOpen(this, windowTitle(),
                             [this](const QString &path) { edit(newList(m_language), ListSource{path}); });
        });
        onClick(m_ui.create, [this] { edit(newList(m_language), std::nullopt); });
        onClick(m_ui.edit, [this] { withChosen([this](const auto &list) { edit(list, std::nullopt); }); });
        onClick(m_ui.exportCsv, [this] {
            withChosen([this](const auto &list) { exportCsv(this, list->title, lists::exportList(*list)); });
        });
        onClick(m_ui.play, [this] { withChosen([this](const auto &list) { playNow(list, ListUse::Play); }); });
        onClick(m_ui.practise, [this] { withChosen([this](const auto &list) { playNow(list, ListUse::Practise); }); });
        onClick(m_ui.remove, [this] { remove(); });
        onClick(m_ui.close, [this] { accept(); });
        connect(m_ui.lists, &QListWidget::itemDoubleClicked, m_ui.edit, &QPushButton::click);
        connect(&library, &storage::ListLibrary::changed, this,
                [this] { fill(m_lists.empty() ? QString() : QString(chosen().id)); });
        fill(chosenId);
        library.refresh();
    }

private:
    const storage::ListSummary &chosen() const { return m_lists.at(std::max(0, m_ui.lists->currentRow())); }

    void fill(const QString &chosenId)
    {
        m_lists = m_library.own();
        m_ui.lists->clear();
        for (const storage::ListSummary &list : m_lists) {
            m_ui.lists->addItem(
                QStringList{list.title, tr("%Ln words", nullptr, list.count), Wording::language(list.language)}.join(
                    u" · "));
            if (list.id == chosenId || m_ui.lists->count() == 1)
                m_ui.lists->setCurrentRow(m_ui.lists->count() - 1);
        }
        for (QPushButton *button : {m_ui.edit, m_ui.exportCsv, m_ui.remove, m_ui.practise, m_ui.play})
            button->setEnabled(!m_lists.empty());
        m_ui.problem->setDetail(m_lists.empty() ? tr("No lists yet. The built-in ones are under New game.")
                                                : QString());
    }

    void withChosen(const std::function<void(const hangman::SharedList &)> &use)
    {
        m_library.load(chosen(), this, [this, use](const storage::LoadedList &list) {
            if (list)
                use(*list);
            else
                m_ui.problem->warn(lists::ListWording::of(list.error()));
        });
    }

    void playNow(const hangman::SharedList &list, ListUse use)
    {
        accept();
        m_play(list, use);
    }

    void edit(const hangman::SharedList &list, const std::optional<ListSource> &source)
    {
        editWordList(m_library, this, list, source, [this](const hangman::SharedList &saved, ListUse use) {
            fill(saved->id);
            if (use != ListUse::Keep)
                playNow(saved, use);
        });
    }

    void remove()
    {
        m_library.countLearners(chosen().id, this, [this, list = chosen()](int learners) {
            const QString loss =
                learners == 0
                    ? QString()
                    : u' ' + tr("The spelling progress of %n players on it is deleted too.", nullptr, learners);
            askToConfirm(this, tr("Delete the list “%1”?").arg(list.title) + loss + u' ' + tr("This cannot be undone."),
                         tr("Delete"), [this, list] { m_library.remove(list.id); });
        });
    }

    Ui::WordListsDialog m_ui{};
    storage::ListLibrary &m_library;
    QString m_language;
    UseList m_play;
    std::vector<storage::ListSummary> m_lists;
};

} // namespace

void showWordLists(storage::ListLibrary &library, QWidget *parent, const QString &chosenId, const QString &language,
                   const UseList &play)
{
    (new WordListsDialog(library, parent, chosenId, language, play))->present(30, 20);
}

} // namespace widgets
