// Preloaded into a Qt program, this prints a line once its first frame has been painted.

#include <QCoreApplication>
#include <QTimer>

#include <iostream>

namespace {

class PaintWatcher : public QObject {
public:
    using QObject::QObject;

private:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint) {
            QCoreApplication::instance()->removeEventFilter(this);
            QTimer::singleShot(0, [] { std::cout << "painted\n" << std::flush; });
        }
        return false;
    }
};

void watchForPaint()
{
    QCoreApplication::instance()->installEventFilter(new PaintWatcher(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchForPaint)
