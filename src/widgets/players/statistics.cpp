#include "widgets/players/statistics.h"

#include "play/backgroundjob.h"
#include "play/battleship/skilllog.h"
#include "ui_statistics.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/controls/saving.h"
#include "widgets/controls/wording.h"
#include "widgets/players/hilltop.h"
#include "widgets/players/playerlist.h"
#include "widgets/players/statisticsrows.h"

#include <QMenu>
#include <QTimer>

namespace widgets {
namespace {

class Statistics : public Leaf {
    Q_DECLARE_TR_FUNCTIONS(Statistics)
    enum class Measure : quint8 { Skill, Accuracy, WrongGuesses };

public:
    Statistics(storage::PlayerDirectory &players, storage::Store &store, QWidget *parent, const Guard &guard,
               core::GameKind game)
        : Leaf(parent), m_players(players), m_store(store), m_skills(store)
    {
        m_ui.setupUi(this);
        letEnterPressButtons(this);
        for (const auto &[category, name] : StatisticsRows::hangmanCategories())
            m_ui.mode->addItem(name, category);
        listPlayersIn(m_ui.shownPlayer, players);
        connect(&players, &storage::PlayerDirectory::changed, this, [this] { fill(); });
        addChoice(m_ui.measure, tr("Battleship: hits in 100 shots (higher is better)"), Measure::Accuracy);
        addChoice(m_ui.measure, tr("Hangman: wrong guesses (lower is better)"), Measure::WrongGuesses);
        addChoice(m_ui.measure, tr("Battleship: skill, without luck (higher is better)"), Measure::Skill);
        selectChoice(m_ui.measure, game == core::GameKind::Hangman ? Measure::WrongGuesses : Measure::Skill);
        connect(&m_skills, &play::SkillLog::found, this,
                [this](const std::vector<double> &skills) { m_ui.chart->setValues(skills, 20); });
        m_ui.hilltop->setMuted(false);
        for (const auto &[title, figures] : {std::pair(m_ui.battleTitle, m_ui.battleFigures),
                                             {m_ui.roundTitle, m_ui.roundFigures},
                                             {m_ui.shipTitle, m_ui.shipFigures},
                                             {m_ui.spellingTitle, m_ui.spellingFigures},
                                             {m_ui.puzzleTitle, m_ui.puzzleFigures}})
            title->setMessage({figures->accessibleDescription()});
        for (DataTable *table : {m_ui.hangman, m_ui.battleship, m_ui.recent})
            table->setEmptyText(StatisticsRows::emptyText());
        for (const QComboBox *box : {m_ui.mode, m_ui.shownPlayer, m_ui.measure})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { fill(); });
        connect(m_ui.close, &QPushButton::clicked, this, &Leaf::left);
        onClick(m_ui.exportCsv,
                [this] { exportCsv(this, m_ui.heading->text(), StatisticsRows::csv(m_players.all())); });
        offerResets(guard);
        // The page is turned first.
        QTimer::singleShot(0, this, [this] { fill(); });
    }

    Book::Paper paper() const override { return Book::Paper::LooseLeaf; }
    void takeFocus() override { m_ui.tabs->setFocus(); }

private:
    void offerResets(const Guard &guard)
    {
        const auto reset = [this, guard](const QString &question, const std::function<void()> &act) {
            guard.whenAllowed(this, [this, question, act] { askToConfirm(this, question, m_ui.reset->text(), act); });
        };
        auto *menu = new QMenu(this);
        menu->addAction(tr("Everyone…"), this, [this, reset] {
            reset(tr("Reset everyone's statistics and finished games? This cannot be undone."),
                  [this] { m_players.resetEveryone(); });
        });
        m_resetOne = menu->addAction(QString(), this, [this, reset] {
            reset(tr("Reset the statistics and finished games of %1? This cannot be undone.").arg(shownPlayer().name),
                  [this, id = shownPlayer().id] { m_players.reset(id); });
        });
        m_ui.reset->setMenu(menu);
    }

    const classroom::Player &shownPlayer() const
    {
        const classroom::Player *chosen = m_players.byId(m_ui.shownPlayer->currentData().toString());
        return chosen != nullptr ? *chosen : m_players.current();
    }

    void showHeadlines()
    {
        m_ui.battleFigures->setFigures(StatisticsRows::headlines(shownPlayer(), core::GameKind::Battleship));
        m_ui.roundFigures->setFigures(StatisticsRows::headlines(shownPlayer(), core::GameKind::Hangman));
        m_ui.shipFigures->setFigures(StatisticsRows::wordShips(shownPlayer()));
        m_store
            .fetch([id = shownPlayer().id, isOwn = shownPlayer().id == m_players.current().id](storage::Files &files) {
                // As in Spelling progress, a PIN keeps a classmate's spelling private.
                const bool isOpen = isOwn || (files.classes.pin().isKnown && files.classes.pin().hash.isEmpty());
                return std::pair(isOpen ? std::optional(play::spellingTotalsOf(files, id)) : std::nullopt,
                                 play::Achievements(files.progress.feats(id)));
            })
            .then(this, [this](const std::pair<std::optional<play::SpellingTotals>, play::Achievements> &found) {
                m_ui.spellingFigures->setFigures(StatisticsRows::spelling(found.first));
                m_ui.puzzleFigures->setFigures(StatisticsRows::puzzlesAndVoyage(found.second));
            });
    }

    void fill()
    {
        const auto measure = choiceIn<Measure>(m_ui.measure);
        const Hilltop hilltop(m_players.all());
        m_ui.hill->setPicture(hilltop.picture());
        m_ui.hilltop->setDetail(hilltop.sentence() + u' ' + Hilltop::rule());
        showHeadlines();
        m_resetOne->setText(withoutMnemonics(shownPlayer().name) + u'…');
        m_tabulating.start(
            [all = m_players.all(), category = m_ui.mode->currentData().toString()](const std::atomic_bool &) {
                return std::array{StatisticsRows::hangman(all, category), StatisticsRows::battleship(all),
                                  StatisticsRows::lastPlayers(all)};
            },
            [this](const std::array<DataRows, 3> &tables) {
                m_ui.hangman->setRows(tables[0]);
                m_ui.battleship->setRows(tables[1]);
                m_ui.recent->setRows(tables[2]);
            });
        m_skills.follow(measure == Measure::Skill ? shownPlayer().id : QString());
        if (measure == Measure::Skill)
            return;
        m_players.fetchHistory(m_ui.shownPlayer->currentData().toString())
            .then(this, [this, isHangman = measure == Measure::WrongGuesses](
                            const std::vector<classroom::GameResult> &history) {
                std::vector<double> values;
                for (const classroom::GameResult &result : history)
                    if (isHangman ? result.categories.contains(classroom::allRounds) : result.shots > 0)
                        values.push_back(isHangman ? result.wrongGuesses : 100.0 * result.hits / result.shots);
                m_ui.chart->setValues(std::move(values), isHangman ? 2 : 20);
            });
    }

    Ui::Statistics m_ui{};
    storage::PlayerDirectory &m_players;
    storage::Store &m_store;
    play::SkillLog m_skills;
    QAction *m_resetOne = nullptr;
    play::BackgroundJob m_tabulating;
};

} // namespace

Leaf *makeStatistics(storage::PlayerDirectory &players, storage::Store &store, QWidget *parent, const Guard &guard,
                     core::GameKind game)
{
    return new Statistics(players, store, parent, guard, game);
}

} // namespace widgets
