#include "widgets/spelling/wordprogressdialog.h"

#include "core/count.h"
#include "ui_wordprogressdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/players/playerlist.h"
#include "widgets/print/printdialog.h"
#include "widgets/print/reportsheets.h"
#include "widgets/spelling/spellingwording.h"
#include "widgets/spelling/standings.h"
#include "widgets/teacher/sittingsdialog.h"

namespace widgets {
namespace {

class WordProgressDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(WordProgressDialog)

public:
    WordProgressDialog(storage::PlayerDirectory &players, storage::ListLibrary &lists, QWidget *parent,
                       const Guard &guard, const QString &playerId, QString listId, bool showsOthers)
        : Dialog(parent), m_players(players), m_library(lists), m_firstListId(std::move(listId))
    {
        m_ui.setupUi(this);
        m_ui.words->setEmptyText(tr("Play Spell it, and the words will appear here."));
        listPlayersIn(m_ui.player, players);
        selectData(m_ui.player, playerId);
        m_ui.player->setEnabled(showsOthers);
        m_ui.bannedNote->setText(tr("These words are never dealt to %1.").arg(players.current().name));
        m_ui.unban->setEnabled(false);
        lists.fetchBannedWords(players.current().id).then(this, [this](const QSet<QString> &banned) {
            m_ui.banned->addItems(banned.values());
            m_ui.banned->sortItems();
            m_ui.banned->setCurrentRow(0);
            m_ui.unban->setEnabled(!banned.isEmpty());
        });
        connect(m_ui.player, &QComboBox::currentIndexChanged, this, [this] { fillLists(); });
        connect(m_ui.list, &QComboBox::currentIndexChanged, this, [this] { fillWords(); });
        connect(m_ui.close, &QPushButton::clicked, this, &QDialog::accept);
        onClick(m_ui.unban, [this, guard] { guard.whenAllowed(this, [this] { unban(); }); });
        connect(&lists, &storage::ListLibrary::edited, this, [this] {
            m_firstListId = m_lists.empty() ? m_firstListId : shown().list.id;
            fillLists();
        });
        onClick(m_ui.sittings, [this, guard] {
            guard.whenAllowed(this, [this] {
                showSittings(m_library, this, m_ui.player->currentData().toString(), shown().list.id);
            });
        });
        onClick(m_ui.print, [this] {
            const QString name = m_ui.player->currentText();
            showPrinting(this, name, {{m_ui.list->currentText(), [name, progress = shown()](Sheet &sheet, SheetChoice) {
                                           printProgress(sheet, name, progress);
                                       }}});
        });
        fillLists();
    }

private:
    classroom::ListProgress shown() const
    {
        return m_ui.list->currentIndex() >= 0 ? m_lists.at(m_ui.list->currentIndex()) : classroom::ListProgress();
    }

    void unban()
    {
        m_library.unban(m_players.current().id, m_ui.banned->currentIndex().data().toString());
        delete m_ui.banned->currentItem();
        m_ui.unban->setEnabled(m_ui.banned->count() > 0);
    }

    void fillLists()
    {
        const classroom::Player *player = m_players.byId(m_ui.player->currentData().toString());
        m_library.fetchProgress(player != nullptr ? *player : m_players.current())
            .then(this, [this](const std::vector<classroom::ListProgress> &lists) {
                m_ui.list->clear();
                m_lists = lists;
                for (const classroom::ListProgress &progress : lists)
                    m_ui.list->addItem(Wording::listTitle(progress.list.id, progress.list.title), progress.list.id);
                selectData(m_ui.list, m_firstListId);
                fillWords();
            });
    }

    void fillWords()
    {
        const classroom::ListProgress progress = shown();
        DataRows table{{tr("Word"), tr("Standing"), tr("Tries"), tr("Right"), tr("Written as")}};
        for (const classroom::WordStanding &word : progress.words) {
            const spelling::Progress spelling = word.progress();
            QStringList written = latestMisspellings(spelling);
            for (QString &wrong : written)
                if (const QString kind = SpellingWording::of(
                        spelling::mistakeIn(wrong, word.word, progress.list.language, m_library.dialect()).kind);
                    !kind.isEmpty())
                    wrong += " (" + kind + u')';
            const bool isOnItsWay = word.standing() == spelling::Standing::Learning && spelling.goodDays > 0;
            table.rows.push_back({word.word,
                                  isOnItsWay
                                      ? tr("Day %1 of %2").arg(spelling.goodDays).arg(spelling::Progress::daysToMaster)
                                      : wordsFor(word.standing()),
                                  spelling.tries, spelling.right, written.join(u", ")});
        }
        m_ui.summary->setMessage({tr("Mastered: %L1 of %L2.")
                                      .arg(progress.mastered())
                                      .arg(std::max(progress.list.count, core::countOf(progress.words))),
                                  masteryRule()});
        m_ui.print->setEnabled(!progress.words.empty());
        m_ui.words->setRows(std::move(table), 4);
    }

    Ui::WordProgressDialog m_ui{};
    storage::PlayerDirectory &m_players;
    storage::ListLibrary &m_library;
    QString m_firstListId;
    std::vector<classroom::ListProgress> m_lists;
};

} // namespace

void showWordProgress(storage::PlayerDirectory &players, storage::ListLibrary &lists, QWidget *parent,
                      const Guard &guard, const QString &playerId, const QString &listId, bool showsOthers)
{
    (new WordProgressDialog(players, lists, parent, guard, playerId, listId, showsOthers))->present(38, 27);
}

} // namespace widgets
