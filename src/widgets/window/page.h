#pragma once

#include "play/matchcontroller.h"
#include "widgets/window/activityview.h"
#include "widgets/window/chooser.h"

namespace widgets {

/// One of the window's two pages: the view of whichever activity is shown on it, or New game in its place.
class Page : public QWidget {
    Q_OBJECT
public:
    using MakeView = std::function<ActivityView *(const play::Activity &, QWidget *)>;

    Page(const play::Navigator &navigator, play::MatchController &match, MakeView makeView, QWidget *parent);

    ActivityView &view() const { return *m_view; }
    void takeFocus();
    /// Text typed while no field has the focus.
    void type(const QString &text);
    /// Whether the page is in front of the player.
    void setAttended(bool isAttended);
    /// Takes it over.
    void showChooser(Chooser *chooser);
    void closeChooser();

private:
    bool event(QEvent *event) override;
    ActivityView *viewOf(const play::Activity &activity);
    void follow();
    void open();
    void arrange();

    const play::Navigator &m_navigator;
    play::MatchController &m_match;
    MakeView m_makeView;
    std::map<const play::Activity *, ActivityView *> m_views;
    ActivityView *m_view = nullptr;
    Chooser *m_chooser = nullptr;
    bool m_isAttended = false;
};

} // namespace widgets
