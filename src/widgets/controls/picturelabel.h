#pragma once

#include "widgets/look/sketch.h"

#include <QWidget>

namespace widgets {

/// A picture that is only there to be looked at, as large as it is given room for.
class PictureLabel : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;
    void setPicture(Picture picture);
    /// The plain theme leaves out the others.
    void markAsTelling() { m_isTelling = true; }

private:
    void paintEvent(QPaintEvent *event) override;

    Picture m_picture;
    bool m_isTelling = false;
};

} // namespace widgets
