#pragma once

#include "widgets/battleship/boardview.h"
#include "widgets/battleship/fleettray.h"
#include "widgets/battleship/rivalview.h"
#include "widgets/controls/fitlabel.h"
#include "widgets/controls/heading.h"
#include "widgets/controls/picturelabel.h"

namespace widgets {

/// A board with its title and score above it, its fleet below, and perhaps the face of its owner.
class BoardPanel : public QWidget {
    Q_OBJECT
public:
    explicit BoardPanel(QWidget *parent = nullptr);

    BoardView &view() { return m_view; }
    /// The name is the grid's for a screen reader, and its title too unless there is another.
    void display(const QString &name, BoardPicture picture, const QString &title = {});
    /// For a board without a face beside its title. It may be empty.
    void showInCorner(Picture picture);
    /// The score, the tray and the face follow the shots as they land.
    void showLanded(const QString &score, const std::optional<Remark> &remark);

private:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void arrange();

    Heading m_title{this};
    FitLabel m_score{this};
    RivalView m_rival{this};
    PictureLabel m_corner{this};
    BoardView m_view{this};
    FleetTray m_tray{this};
};

} // namespace widgets
