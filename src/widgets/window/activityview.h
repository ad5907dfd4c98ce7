#pragma once

#include "play/activity.h"
#include "widgets/controls/audio.h"
#include "widgets/controls/dialog.h"

namespace widgets {

/// Shows an activity on its page. Its layout is the book's two pages side by side.
class ActivityView : public QWidget {
    Q_OBJECT
public:
    /// Gives the focus to whatever the player needs next.
    virtual void takeFocus() = 0;
    /// Text typed while no field has the focus.
    virtual void type(const QString &) {}
    virtual void restart() = 0;
    /// Whether it is in front of the player.
    virtual void setAttended(bool) {}

Q_SIGNALS:
    void sounded(widgets::Sound::Effect effect);
    void reviewRequested();
    void playersRequested();
    void myPageRequested();

protected:
    ActivityView(const play::Activity &activity, QWidget *parent) : QWidget(parent), m_activity(activity)
    {
        connect(&activity, &play::Activity::changed, this, &ActivityView::refresh);
        // Queued, as there is also nothing for a moment between two.
        connect(&activity, &play::Activity::replaced, this, &ActivityView::refresh, Qt::QueuedConnection);
    }

    /// The activity may not be open yet.
    virtual void refresh() = 0;
    /// For a button that acts on what is being played, and does nothing until that is there.
    void onMove(QAbstractButton *button, const std::function<void()> &act, const QKeySequence &key = {})
    {
        onClick(
            button,
            [this, act] {
                if (m_activity.isOpen() && !m_activity.isLoading())
                    act();
            },
            key);
    }

private:
    const play::Activity &m_activity;
};

} // namespace widgets
