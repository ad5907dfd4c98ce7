#pragma once

#include <QFontMetrics>
#include <QGuiApplication>

#include <future>

#ifdef Q_OS_LINUX
#include <dlfcn.h>
#endif

/// Makes the application while another thread reads the system's fonts, which takes about as long. That thread goes on
/// to fill Qt's font tables while the window is built.
class WarmApplication {
public:
    template <typename Make> explicit WarmApplication(const Make &make)
    {
        std::promise<void> made;
        m_fonts = std::async(std::launch::async, warmUpFonts, made.get_future());
        m_application = make();
        made.set_value();
    }

    /// Call before anything that may call exit().
    void waitForFonts() const { m_fonts.wait(); }

private:
    static void warmUpFonts([[maybe_unused]] const std::future<void> &applicationIsMade)
    {
#ifdef Q_OS_LINUX
        if (void *initialise = dlsym(RTLD_DEFAULT, "FcInit"))
            reinterpret_cast<int (*)()>(initialise)();
        // Qt takes the first thread that uses it for the main one.
        applicationIsMade.wait();
        if (qobject_cast<QGuiApplication *>(QCoreApplication::instance()) != nullptr)
            QFontMetrics(QFont()).height();
#endif
    }

    std::unique_ptr<QCoreApplication> m_application;
    std::future<void> m_fonts; ///< Last, so that the thread ends before the application does.
};
