#include "app/stopsignals.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

void quitOnStopSignals()
{
    // A handler may do next to nothing, so it wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, [] { QCoreApplication::exit(0); });
    for (const int stop : {SIGTERM, SIGINT, SIGHUP})
        std::signal(stop, [](int) { [[maybe_unused]] const ssize_t written = write(ends[1], "!", 1); });
}
#else
void quitOnStopSignals()
{
}
#endif
