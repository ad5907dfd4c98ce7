#pragma once

#include "play/network/session.h"
#include "widgets/controls/fitlabel.h"

namespace Ui {
class ChatPanel;
}

namespace widgets {

/// Beside the pages during a network game: the state of the connection, the chat, and the ways out.
class ChatPanel : public QWidget {
    Q_OBJECT
public:
    ChatPanel(play::Session &session, storage::Settings &settings, QWidget *parent);
    ~ChatPanel() override;

Q_SIGNALS:
    void resignRequested();
    void leaveRequested();

private:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void refresh();
    Message state() const;
    /// After a restart, when there is no Join dialog to take the offer in.
    bool hasOpenOffer() const;

    std::unique_ptr<Ui::ChatPanel> m_ui;
    play::Session &m_session;
};

} // namespace widgets
