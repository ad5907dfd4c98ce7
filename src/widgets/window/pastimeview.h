#pragma once

#include "widgets/controls/audio.h"

#include <QWidget>

namespace widgets {

/// Something that is played alone on a page in place of its match. Its layout is the book's two pages side by side.
class PastimeView : public QWidget {
    Q_OBJECT

public:
    virtual void takeFocus() = 0;
    /// Text typed while no field has the focus.
    virtual void type(const QString &) {}
    virtual void restart() = 0;

Q_SIGNALS:
    void sounded(widgets::Sound::Effect effect);
    void playersRequested();

protected:
    using QWidget::QWidget;
};

} // namespace widgets
