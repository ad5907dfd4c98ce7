#include "support/suites.h"

#include <QDir>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QTimer>

#include <map>

namespace tests {
namespace {

std::map<QString, std::function<QObject *()>> &allSuites()
{
    static std::map<QString, std::function<QObject *()>> suites;
    return suites;
}

} // namespace

Suite::Suite(const char *name, std::function<QObject *()> make)
{
    allSuites().emplace(name, std::move(make));
}

int runSuites(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !allSuites().contains(wanted)) {
        qCritical() << "There is no suite called" << wanted;
        return 1;
    }
    int failures = 0;
    for (const auto &[name, make] : allSuites())
        if (wanted.isEmpty() || wanted == name)
            failures += QTest::qExec(std::unique_ptr<QObject>(make()).get(), arguments);
    return std::min(failures, 1);
}

bool eventually(const std::function<bool()> &condition, int patienceMs)
{
    const QDeadlineTimer deadline(patienceMs);
    QTimer wakeUp;
    wakeUp.start(5);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

QStringList filesUnder(const QString &folder)
{
    QStringList found;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        found << files.next();
    found.sort();
    return found;
}

void unpackFixture(const QString &name, const QString &folder)
{
    for (const QString &file : filesUnder(":/fixtures/" + name))
        writeFile(folder + u'/' + file.section(u'/', 3), readFile(file));
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace tests
