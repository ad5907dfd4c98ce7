#include "widgets/controls/form.h"

#include "widgets/look/icons.h"

#include <QKeyEvent>
#include <QPushButton>

namespace widgets {
namespace {

class EnterFilter : public QObject {
public:
    using QObject::QObject;

private:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
        if (key == nullptr || (key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter) || key->isAutoRepeat())
            return false;
        static_cast<QPushButton *>(watched)->click();
        return true;
    }
};

} // namespace

void setPicture(QPushButton *button, const std::optional<Picture> &picture)
{
    const int side = button->fontMetrics().height() * 5 / 4;
    button->setIconSize({side, side});
    if (button->icon().isNull() == picture.has_value())
        button->setIcon(picture ? iconOf(*picture) : QIcon());
}

void letEnterPressButtons(QWidget *widget)
{
    auto *filter = new EnterFilter(widget);
    for (QPushButton *button : widget->findChildren<QPushButton *>())
        button->installEventFilter(filter);
}

} // namespace widgets
