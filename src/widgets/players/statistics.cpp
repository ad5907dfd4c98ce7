#include "widgets/players/statisticsdialog.h"

#include "play/backgroundjob.h"
#include "play/battleship/skilllog.h"
#include "ui_statisticsdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/saving.h"
#include "widgets/controls/wording.h"
#include "widgets/players/hilltop.h"
#include "widgets/players/playerlist.h"
#include "widgets/players/statisticsrows.h"

#include <QMenu>
#include <QTimer>

namespace widgets {
namespace {

class StatisticsDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(StatisticsDialog)
    enum class Measure : quint8 { Skill, Accuracy, WrongGuesses };

public:
    StatisticsDialog(storage::PlayerDirectory &players, storage::Store &store, QWidget *parent, const Guard &guard,
                     core::GameKind game)
        : Dialog(parent), m_players(players), m_skills(store)
    {
        m_ui.setupUi(this);
        for (const auto &[category, name] : StatisticsRows::hangmanCategories())
            m_ui.mode->addItem(name, category);
        listPlayersIn(m_ui.player, players);
        connect(&players, &storage::PlayerDirectory::changed, this, [this] { fill(); });
        addChoice(m_ui.measure, tr("Battleship: hits in 100 shots (higher is better)"), Measure::Accuracy);
        addChoice(m_ui.measure, tr("Hangman: wrong guesses (lower is better)"), Measure::WrongGuesses);
        addChoice(m_ui.measure, tr("Battleship: skill, without luck (higher is better)"), Measure::Skill);
        selectChoice(m_ui.measure, game == core::GameKind::Hangman ? Measure::WrongGuesses : Measure::Skill);
        connect(&m_skills, &play::SkillLog::found, this,
                [this](const std::vector<double> &skills) { m_ui.chart->setValues(skills, 20); });
        m_ui.hilltop->setMuted(false);
        for (DataTable *table : {m_ui.hangman, m_ui.battleship, m_ui.recent})
            table->setEmptyText(StatisticsRows::emptyText());
        for (const QComboBox *box : {m_ui.mode, m_ui.player, m_ui.measure})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { fill(); });
        connect(m_ui.close, &QPushButton::clicked, this, &QDialog::accept);
        onClick(m_ui.exportCsv, [this] { exportCsv(this, windowTitle(), StatisticsRows::csv(m_players.all())); });
        offerResets(guard);
        // The window opens first.
        QTimer::singleShot(0, this, [this] { fill(); });
    }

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
        const classroom::Player *chosen = m_players.byId(m_ui.player->currentData().toString());
        return chosen != nullptr ? *chosen : m_players.current();
    }

    void fill()
    {
        const auto measure = choiceIn<Measure>(m_ui.measure);
        const Hilltop hilltop(m_players.all());
        m_ui.hill->setPicture(hilltop.picture());
        m_ui.hilltop->setDetail(hilltop.sentence() + u' ' + Hilltop::rule());
        m_ui.figures->setFigures(StatisticsRows::headlines(
            shownPlayer(), measure == Measure::WrongGuesses ? core::GameKind::Hangman : core::GameKind::Battleship));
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
        m_players.fetchHistory(m_ui.player->currentData().toString())
            .then(this, [this, isHangman = measure == Measure::WrongGuesses](
                            const std::vector<classroom::GameResult> &history) {
                std::vector<double> values;
                for (const classroom::GameResult &result : history)
                    if (isHangman ? result.categories.contains(classroom::allRounds) : result.shots > 0)
                        values.push_back(isHangman ? result.wrongGuesses : 100.0 * result.hits / result.shots);
                m_ui.chart->setValues(std::move(values), isHangman ? 2 : 20);
            });
    }

    Ui::StatisticsDialog m_ui{};
    storage::PlayerDirectory &m_players;
    play::SkillLog m_skills;
    QAction *m_resetOne = nullptr;
    play::BackgroundJob m_tabulating;
};

} // namespace

void showStatistics(storage::PlayerDirectory &players, storage::Store &store, QWidget *parent, const Guard &guard,
                    core::GameKind game)
{
    (new StatisticsDialog(players, store, parent, guard, game))->present(46, 27);
}

} // namespace widgets
