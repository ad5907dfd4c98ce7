#include "widgets/hangman/wordprogressdialog.h"

#include "core/count.h"
#include "ui_wordprogressdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/players/playerlist.h"

namespace widgets {
namespace {

class WordProgressDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(WordProgressDialog)
public:
    WordProgressDialog(match::HangmanController &controller, storage::PlayerDirectory &players,
                       storage::ListLibrary &lists, QWidget *parent)
        : Dialog(parent), m_controller(controller), m_lists(lists)
    {
        m_ui.setupUi(this);
        m_ui.words->setEmptyText(tr("Play some Solo or Practice rounds, and the words will appear here."));
        listPlayersIn(m_ui.player, players);
        m_ui.unban->setEnabled(false);
        controller.fetchBannedWords(this, [this](const QSet<QString> &banned) {
            m_ui.banned->addItems(banned.values());
            m_ui.banned->sortItems();
            m_ui.banned->setCurrentRow(0);
            m_ui.unban->setEnabled(!banned.isEmpty());
        });
        connect(m_ui.player, &QComboBox::currentIndexChanged, this, [this] { fillLists(); });
        connect(m_ui.list, &QComboBox::currentIndexChanged, this, [this] { fillWords(); });
        connect(m_ui.close, &QPushButton::clicked, this, &QDialog::accept);
        onClick(m_ui.unban, [this] {
            m_controller.unban(m_ui.banned->currentIndex().data().toString());
            delete m_ui.banned->currentItem();
            m_ui.unban->setEnabled(m_ui.banned->count() > 0);
        });
        fillLists();
    }

private:
    void fillLists()
    {
        const match::HangmanSetup &chosen = m_controller.choices();
        m_lists.fetchProgress(m_ui.player->currentData().toString(), {chosen.listId, chosen.listTitle, chosen.language},
                              this, [this](const std::vector<storage::ListProgress> &practised) {
                                  m_ui.list->clear();
                                  m_practised = practised;
                                  for (const storage::ListProgress &progress : practised)
                                      m_ui.list->addItem(Wording::listTitle(progress.list.id, progress.list.title),
                                                         progress.list.id);
                                  selectData(m_ui.list, m_controller.choices().listId);
                                  fillWords();
                              });
    }

    void fillWords()
    {
        DataRows table{{tr("Word"), tr("Standing"), tr("Easy wins in a row")}};
        int mastered = 0;
        const storage::ListProgress progress =
            m_ui.list->currentIndex() >= 0 ? m_practised.at(m_ui.list->currentIndex()) : storage::ListProgress();
        for (const auto &[word, card] : progress.deck.cards.toStdMap()) {
            mastered += card.isMastered() ? 1 : 0;
            table.rows.insert(card.isMastered() ? table.rows.end() : table.rows.end() - mastered,
                              {word, card.isMastered() ? tr("Mastered") : tr("Needs work"), card.wins});
        }
        m_ui.summary->setMessage(
            {tr("Mastered: %1. Needing work: %2.").arg(mastered).arg(core::countOf(table.rows) - mastered)});
        for (const QString &word : progress.untried)
            table.rows.push_back({word, tr("Not tried yet"), 0});
        m_ui.words->setRows(std::move(table));
    }

    Ui::WordProgressDialog m_ui{};
    match::HangmanController &m_controller;
    storage::ListLibrary &m_lists;
    std::vector<storage::ListProgress> m_practised;
};

} // namespace

void showWordProgress(match::HangmanController &controller, storage::PlayerDirectory &players,
                      storage::ListLibrary &lists, QWidget *parent)
{
    (new WordProgressDialog(controller, players, lists, parent))->present(28, 25);
}

} // namespace widgets
