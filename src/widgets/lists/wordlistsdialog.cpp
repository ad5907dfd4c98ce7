#include "widgets/lists/wordlistsdialog.h"

#include "ui_wordlistsdialog.h"
#include "validation/lists/reader.h"
#include "widgets/common/dialog.h"
#include "widgets/common/wording.h"

namespace widgets {
namespace {

class WordListsDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(WordListsDialog)

public:
    WordListsDialog(match::Playroom &room, QWidget *parent, UseList play)
        : Dialog(parent), m_room(room), m_play(std::move(play))
    {
        m_ui.setupUi(this);
        onClick(m_ui.paste, [this] { edit({}, ListSource::clipboard()); });
        onClick(m_ui.openFile, [this] {
            askForFileToOpen(this, windowTitle(), [this](const QString &path) { edit({}, ListSource{path}); });
        });
        onClick(m_ui.create, [this] { edit({}, std::nullopt); });
        onClick(m_ui.edit, [this] { withChosen([this](const auto &list) { edit(*list, std::nullopt); }); });
        onClick(m_ui.exportCsv, [this] {
            withChosen([this](const auto &list) { exportCsv(this, list->title, validation::exportList(*list)); });
        });
        onClick(m_ui.play, [this] { withChosen([this](const auto &list) { playNow(list, ListUse::Play); }); });
        onClick(m_ui.practise, [this] { withChosen([this](const auto &list) { playNow(list, ListUse::Practise); }); });
        onClick(m_ui.remove, [this] { remove(); });
        onClick(m_ui.close, [this] { accept(); });
        connect(m_ui.lists, &QListWidget::itemDoubleClicked, m_ui.edit, &QPushButton::click);
        fill(room.hangman().choices().listId);
    }

private:
    const storage::ListSummary &chosen() const { return m_lists.at(std::max(0, m_ui.lists->currentRow())); }

    void fill(const QString &chosenId)
    {
        m_lists = m_room.store().library().own();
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
        m_loader.start([library = m_room.store().library(),
                        list = chosen()](const std::atomic_bool &) { return library.load(list.id, list.language); },
                       [this, use](const storage::LoadedList &list) {
                           if (list)
                               use(*list);
                           else
                               m_ui.problem->warn(validation::ListWording::of(list.error()));
                       });
    }

    void playNow(const hangman::SharedList &list, ListUse use)
    {
        accept();
        m_play(list, use);
    }

    void edit(const hangman::WordList &list, const std::optional<ListSource> &source)
    {
        editWordList(m_room, this, list, source, [this](const hangman::SharedList &saved, ListUse use) {
            fill(saved->id);
            if (use != ListUse::Keep)
                playNow(saved, use);
        });
    }

    void remove()
    {
        askToConfirm(this, tr("Delete the list “%1”? This cannot be undone.").arg(chosen().title), tr("Delete"),
                     [this, id = chosen().id] {
                         if (const auto failure = m_room.store().library().remove(id)) {
                             m_ui.problem->warn(tr("The list could not be deleted: %1").arg(*failure));
                             return;
                         }
                         m_room.hangman().forgetList(id, true);
                         fill({});
                     });
    }

    Ui::WordListsDialog m_ui{};
    match::Playroom &m_room;
    UseList m_play;
    std::vector<storage::ListSummary> m_lists;
    match::Thinker m_loader;
};

} // namespace

void showWordLists(match::Playroom &room, QWidget *parent, const UseList &play)
{
    (new WordListsDialog(room, parent, play))->present(30, 20);
}

} // namespace widgets
