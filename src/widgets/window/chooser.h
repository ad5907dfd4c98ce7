#pragma once

#include "widgets/window/panel.h"

namespace Ui {
class Chooser;
}

namespace widgets {

/// New game: a card for each activity on the left, which stay where they are, and the chosen one's panel on the right.
class Chooser : public QWidget {
    Q_OBJECT
public:
    struct Face {
        QString title;
        QString detail;
        Picture picture;
    };
    struct Card {
        QString name;
        Face face;
        std::function<void(Panel &)> fill;
    };

    Chooser(std::vector<Card> cards, const QString &chosen, QWidget *parent);
    ~Chooser() override;

    void takeFocus();
    /// Adds a button for the match that waits behind another activity.
    void offerWayBack(const std::function<void()> &goBack);

Q_SIGNALS:
    void cancelled();
    void networkChosen(widgets::Panel::Role role, const QJsonObject &offer);

private:
    void keyPressEvent(QKeyEvent *event) override;
    void showPanel();

    std::unique_ptr<Ui::Chooser> m_ui;
    std::vector<Card> m_cards;
    Panel *m_panel = nullptr;
};

} // namespace widgets
