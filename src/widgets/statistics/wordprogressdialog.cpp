#include "widgets/statistics/wordprogressdialog.h"

#include "core/count.h"
#include "ui_wordprogressdialog.h"
#include "widgets/common/dialog.h"
#include "widgets/common/wording.h"

namespace widgets {
namespace {

class WordProgressDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(WordProgressDialog)
public:
    WordProgressDialog(match::Playroom &room, QWidget *parent) : Dialog(parent), m_room(room)
    {
        m_ui.setupUi(this);
        m_ui.words->setEmptyText(tr("Play some Solo or Practice rounds, and the words will appear here."));
        for (const storage::Player &player : room.players())
            m_ui.player->addItem(player.name, player.id);
        selectData(m_ui.player, room.player().id);
        m_ui.banned->addItems(room.hangman().bannedWords().values());
        m_ui.banned->sortItems();
        m_ui.banned->setCurrentRow(0);
        m_ui.unban->setEnabled(m_ui.banned->count() > 0);
        connect(m_ui.player, &QComboBox::currentIndexChanged, this, [this] { fillLists(); });
        connect(m_ui.list, &QComboBox::currentIndexChanged, this, [this] { fillWords(); });
        connect(m_ui.close, &QPushButton::clicked, this, &QDialog::accept);
        onClick(m_ui.unban, [this] {
            m_room.hangman().unban(m_ui.banned->currentIndex().data().toString());
            delete m_ui.banned->currentItem();
            m_ui.unban->setEnabled(m_ui.banned->count() > 0);
        });
        fillLists();
    }

private:
    hangman::Deck deckOf(const QString &listId) const
    {
        return m_room.store().now().notebook.deck(m_ui.player->currentData().toString(), listId);
    }

    void fillLists()
    {
        const match::HangmanSetup &chosen = m_room.hangman().choices();
        std::vector<storage::ListSummary> lists = m_room.store().library().own();
        std::ranges::copy(storage::WordLibrary::builtIn(), std::back_inserter(lists));
        if (chosen.listId.startsWith(hangman::fileListPrefix))
            lists.push_back({chosen.listId, chosen.listTitle, chosen.language});
        m_ui.list->clear();
        for (const storage::ListSummary &list : lists)
            if (!deckOf(list.id).cards.isEmpty())
                m_ui.list->addItem(Wording::listTitle(list.id, list.title), list.id);
        selectData(m_ui.list, chosen.listId);
        fillWords();
    }

    void fillWords()
    {
        DataRows table{{tr("Word"), tr("Standing"), tr("Easy wins in a row")}};
        int mastered = 0;
        const QString listId = m_ui.list->currentData().toString();
        const hangman::Deck deck = deckOf(listId);
        for (const auto &[word, card] : deck.cards.toStdMap()) {
            mastered += card.isMastered() ? 1 : 0;
            table.rows.insert(card.isMastered() ? table.rows.end() : table.rows.end() - mastered,
                              {word, card.isMastered() ? tr("Mastered") : tr("Needs work"), card.wins});
        }
        m_ui.summary->setMessage(
            {tr("Mastered: %1. Needing work: %2.").arg(mastered).arg(core::countOf(table.rows) - mastered)});
        constexpr std::size_t longestShownWhole = 200;
        if (const auto list = m_room.store().library().load(listId, {});
            list && (*list)->entries.size() <= longestShownWhole)
            for (const hangman::Entry &entry : (*list)->entries)
                if (!deck.cards.contains(entry.word))
                    table.rows.push_back({entry.word, tr("Not tried yet"), 0});
        m_ui.words->setRows(std::move(table));
    }

    Ui::WordProgressDialog m_ui{};
    match::Playroom &m_room;
};

} // namespace

void showWordProgress(match::Playroom &room, QWidget *parent)
{
    (new WordProgressDialog(room, parent))->present(28, 25);
}

} // namespace widgets
