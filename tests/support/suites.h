#pragma once

#include <QTest>

#include <functional>

namespace tests {

/// Declare one at file scope to make a Qt Test class a suite of its program.
struct Suite {
    Suite(const char *name, std::function<QObject *()> make);
};

/// Runs the suite named by the first argument with the rest, or else every suite.
int runSuites(QStringList arguments);

/// Runs the event loop until the condition holds. False if it has not after a long time.
bool eventually(const std::function<bool()> &condition, int patienceMs = 30'000);

/// In order.
QStringList filesUnder(const QString &folder);
void unpackFixture(const QString &name, const QString &folder);
QByteArray readFile(const QString &path);
void writeFile(const QString &path, const QByteArray &bytes);

} // namespace tests
