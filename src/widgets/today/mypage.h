#pragma once

#include "play/services.h"
#include "play/today/overview.h"
#include "widgets/window/chooser.h"
#include "widgets/window/leaf.h"

namespace Ui {
class MyPage;
}

namespace widgets {

/// Something to play, one click away.
struct Invitation {
    QString name;
    Chooser::Face face;
    bool isUnderWay = false;
    std::function<void()> accept;
};

/// The current player's own page: what there is to do today, and what they have earned.
class MyPage : public Leaf {
    Q_OBJECT

public:
    using Invite = std::function<std::vector<Invitation>(const play::Overview &)>;

    MyPage(play::Services &services, Invite invite, QWidget *parent);
    ~MyPage() override;

    Book::Paper paper() const override { return Book::Paper::Ruled; }
    void takeFocus() override;

Q_SIGNALS:
    void spellingChosen(const play::SpellingSetup &setup);
    void playersRequested();
    void cardRequested();

private:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void fetch();
    void saveResults();
    void showSchoolwork();
    void showInvitations();
    void showStickers();
    void showTrophies();

    play::Services &m_services;
    Invite m_invite;
    std::unique_ptr<Ui::MyPage> m_ui;
    play::Overview m_overview;
    std::vector<Invitation> m_invitations;
    std::vector<CardButton *> m_cards;
    int m_stickerPage = 0;
    bool m_isFetching = false;
    bool m_isStale = false;
};

} // namespace widgets
