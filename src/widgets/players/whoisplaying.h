#pragma once

#include "storage/playerdirectory.h"

#include <QWidget>

namespace Ui {
class WhoIsPlaying;
}

namespace widgets {

/// The players' name cards, in place of a page.
class WhoIsPlaying : public QWidget {
    Q_OBJECT

public:
    WhoIsPlaying(storage::PlayerDirectory &players, QWidget *parent);
    ~WhoIsPlaying() override;

    void takeFocus();
    /// Looks for a name.
    void type(const QString &text);

Q_SIGNALS:
    void chosen(const QString &id);
    void newPlayerRequested();
    void cardRequested();
    void teacherRequested();

private:
    bool event(QEvent *event) override;
    void fill();

    storage::PlayerDirectory &m_players;
    std::unique_ptr<Ui::WhoIsPlaying> m_ui;
};

} // namespace widgets
