#include "widgets/statistics/statisticsdialog.h"

#include "ui_statisticsdialog.h"
#include "widgets/common/dialog.h"
#include "widgets/common/wording.h"
#include "widgets/statistics/statisticsrows.h"

#include <QMenu>

namespace widgets {
namespace {

class StatisticsDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(StatisticsDialog)
public:
    StatisticsDialog(match::Playroom &room, QWidget *parent, storage::GameKind game)
        : Dialog(parent), m_room(room), m_players(room.players())
    {
        m_ui.setupUi(this);
        for (const auto &[category, name] : StatisticsRows::hangmanCategories())
            m_ui.mode->addItem(name, category);
        for (const storage::Player &player : m_players)
            m_ui.player->addItem(player.name, player.id);
        selectData(m_ui.player, room.player().id);
        m_ui.measure->addItems(
            {tr("Battleship: hits in 100 shots (higher is better)"), tr("Hangman: wrong guesses (lower is better)")});
        m_ui.measure->setCurrentIndex(static_cast<int>(game));
        m_ui.tabs->setCurrentWidget(game == storage::GameKind::Hangman ? m_ui.hangmanTab : m_ui.battleshipTab);
        for (DataTable *table : {m_ui.hangman, m_ui.battleship, m_ui.recent})
            table->setEmptyText(StatisticsRows::emptyText());
        for (const QComboBox *box : {m_ui.mode, m_ui.player, m_ui.measure})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { fill(); });
        connect(m_ui.close, &QPushButton::clicked, this, &QDialog::accept);
        onClick(m_ui.exportCsv, [this] { exportCsv(this, windowTitle(), StatisticsRows::csv(m_players)); });
        offerResets();
        fill();
    }

private:
    void offerResets()
    {
        auto *menu = new QMenu(this);
        menu->addAction(tr("Everyone…"), this, [this] {
            reset(m_players, tr("Reset everyone's statistics and finished games? This cannot be undone."));
        });
        menu->addSeparator();
        for (const storage::Player &player : m_players)
            menu->addAction(withoutMnemonics(player.name) + u'…', this, [this, player] {
                reset({player},
                      tr("Reset the statistics and finished games of %1? This cannot be undone.").arg(player.name));
            });
        m_ui.reset->setMenu(menu);
    }

    void reset(const StatisticsRows::Players &players, const QString &question)
    {
        askToConfirm(this, question, m_ui.reset->text(), [this, players] {
            for (const storage::Player &player : players)
                m_room.reset(player.id);
            m_players = m_room.players();
            fill();
        });
    }

    void fill()
    {
        m_ui.hilltop->setDetail(Wording::hilltop(storage::hilltopHolder(m_players)));
        m_ui.hangman->setRows(StatisticsRows::hangman(m_players, m_ui.mode->currentData().toString()));
        m_ui.battleship->setRows(StatisticsRows::battleship(m_players));
        m_ui.recent->setRows(StatisticsRows::lastPlayers(m_players));

        const bool isHangman = m_ui.measure->currentIndex() == static_cast<int>(storage::GameKind::Hangman);
        std::vector<double> values;
        for (const storage::GameResult &result :
             m_room.store().now().roster.history(m_ui.player->currentData().toString()))
            if (isHangman ? result.categories.contains(storage::allRounds) : result.shots > 0)
                values.push_back(isHangman ? result.wrongGuesses : 100.0 * result.hits / result.shots);
        m_ui.chart->setValues(std::move(values), isHangman ? 2 : 20);
    }

    Ui::StatisticsDialog m_ui{};
    match::Playroom &m_room;
    StatisticsRows::Players m_players;
};

} // namespace

void showStatistics(match::Playroom &room, QWidget *parent, storage::GameKind game)
{
    (new StatisticsDialog(room, parent, game))->present(48, 26);
}

} // namespace widgets
