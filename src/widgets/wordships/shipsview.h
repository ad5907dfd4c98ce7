#pragma once

#include "play/wordships/shipscontroller.h"
#include "widgets/window/activityview.h"

namespace Ui {
class ShipsView;
}

namespace widgets {

/// Word ships: my fleet and the keys on the left, and the waters that I fire at on the right.
class ShipsView : public ActivityView {
    Q_OBJECT

public:
    ShipsView(play::ShipsController &ships, const storage::Settings &settings, QWidget *parent);
    ~ShipsView() override;

    void takeFocus() override;
    void type(const QString &text) override;
    void restart() override { m_ships.startAgain(); }

private:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void changeEvent(QEvent *event) override;
    void refresh() override;
    void sizeType();
    void showCharts();
    void showWord();
    void showEvents(std::size_t first);
    void showResult();
    void answer(const validation::Accepted &accepted);
    void dictate(bool isAsked);
    const wordships::Game &game() const { return m_ships.record()->game; }
    /// Null unless a ship waits for its name from the person at the screen.
    const wordships::WordShip *named() const;

    play::ShipsController &m_ships;
    const storage::Settings &m_settings;
    std::unique_ptr<Ui::ShipsView> m_ui;
    QString m_shownId;
    std::size_t m_shownEvents = 0;
    /// The side at the screen, and how many ships it has found and taken.
    std::array<int, 3> m_shownStep{};
    bool m_wasSaid = false;
};

} // namespace widgets
