#pragma once

#include <QJsonObject>
#include <QWidget>

#include <functional>

class QPushButton;

namespace widgets {

class CardGroup;

/// New game, as picture cards that take the place of a page's game until another match arrives.
class Chooser : public QWidget {
    Q_OBJECT
public:
    enum class Role : quint8 { Host, Guest };

    void takeFocus();
    /// Adds a button for the match that waits behind a pastime.
    void offerWayBack(const std::function<void()> &goBack);

Q_SIGNALS:
    void cancelled();
    /// A host comes with the setup to offer.
    void networkChosen(widgets::Chooser::Role role, const QJsonObject &offer);

protected:
    explicit Chooser(QWidget *parent) : QWidget(parent) {}
    /// Call once the form is set up.
    void adoptForm(CardGroup *first, QPushButton *start, QPushButton *cancel);
    virtual void start() = 0;

    static void addNetworkCards(CardGroup *roles);
    static QString networkTitle() { return tr("Another computer"); }
    static QString networkDetail() { return tr("On your network"); }
    static QString networkQuestion() { return tr("Who invites whom?"); }

private:
    void keyPressEvent(QKeyEvent *event) override;

    CardGroup *m_first = nullptr;
    QPushButton *m_back = nullptr;
};

} // namespace widgets
