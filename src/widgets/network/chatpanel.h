#pragma once

#include "match/playroom.h"
#include "widgets/common/fitlabel.h"

namespace Ui {
class ChatPanel;
}

namespace widgets {

/// Beside the pages during a network game: the state of the connection, the chat, and the ways out.
class ChatPanel : public QWidget {
    Q_OBJECT
public:
    ChatPanel(match::Playroom &room, QWidget *parent);
    ~ChatPanel() override;

Q_SIGNALS:
    void resignRequested();
    void leaveRequested();

private:
    void changeEvent(QEvent *event) override;
    void refresh();
    Message state() const;

    std::unique_ptr<Ui::ChatPanel> m_ui;
    match::Playroom &m_room;
};

} // namespace widgets
