#include "widgets/players/statisticsdialog.h"

#include "match/backgroundjob.h"
#include "ui_statisticsdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/players/playerlist.h"
#include "widgets/players/statisticsrows.h"

#include <QMenu>

namespace widgets {
namespace {

class StatisticsDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(StatisticsDialog)
public:
    StatisticsDialog(storage::PlayerDirectory &players, QWidget *parent, core::GameKind game)
        : Dialog(parent), m_players(players)
    {
        m_ui.setupUi(this);
        for (const auto &[category, name] : StatisticsRows::hangmanCategories())
            m_ui.mode->addItem(name, category);
        listPlayersIn(m_ui.player, players);
        connect(&players, &storage::PlayerDirectory::changed, this, [this] { fill(); });
        m_ui.measure->addItems(
            {tr("Battleship: hits in 100 shots (higher is better)"), tr("Hangman: wrong guesses (lower is better)")});
        m_ui.measure->setCurrentIndex(static_cast<int>(game));
        m_ui.tabs->setCurrentWidget(game == core::GameKind::Hangman ? m_ui.hangmanTab : m_ui.battleshipTab);
        for (DataTable *table : {m_ui.hangman, m_ui.battleship, m_ui.recent})
            table->setEmptyText(StatisticsRows::emptyText());
        for (const QComboBox *box : {m_ui.mode, m_ui.player, m_ui.measure})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { fill(); });
        connect(m_ui.close, &QPushButton::clicked, this, &QDialog::accept);
        onClick(m_ui.exportCsv, [this] { exportCsv(this, windowTitle(), StatisticsRows::csv(m_players.all())); });
        offerResets();
        fill();
    }

private:
    void offerResets()
    {
        auto *menu = new QMenu(this);
        menu->addAction(tr("Everyone…"), this, [this] {
            askToConfirm(this, tr("Reset everyone's statistics and finished games? This cannot be undone."),
                         m_ui.reset->text(), [this] { m_players.resetEveryone(); });
        });
        menu->addAction(withoutMnemonics(m_players.current().name) + u'…', this, [this] {
            askToConfirm(this,
                         tr("Reset the statistics and finished games of %1? This cannot be undone.")
                             .arg(m_players.current().name),
                         m_ui.reset->text(), [this] { m_players.reset(m_players.current().id); });
        });
        m_ui.reset->setMenu(menu);
    }

    void fill()
    {
        m_ui.hilltop->setDetail(Wording::hilltop(storage::hilltopHolder(m_players.all())));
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
        m_players.fetchHistory(m_ui.player->currentData().toString(), this, [this](const auto &history) {
            const bool isHangman = m_ui.measure->currentIndex() == static_cast<int>(core::GameKind::Hangman);
            std::vector<double> values;
            for (const storage::GameResult &result : history)
                if (isHangman ? result.categories.contains(storage::allRounds) : result.shots > 0)
                    values.push_back(isHangman ? result.wrongGuesses : 100.0 * result.hits / result.shots);
            m_ui.chart->setValues(std::move(values), isHangman ? 2 : 20);
        });
    }

    Ui::StatisticsDialog m_ui{};
    storage::PlayerDirectory &m_players;
    match::BackgroundJob m_tabulating;
};

} // namespace

void showStatistics(storage::PlayerDirectory &players, QWidget *parent, core::GameKind game)
{
    (new StatisticsDialog(players, parent, game))->present(48, 26);
}

} // namespace widgets
