#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

class QWidget;

namespace widgets {

// Each of these asks where to put a file, writes it in the background, and says how that went.

/// `produce` must own all that it uses.
void saveFile(QWidget *parent, const QString &title, const QString &suggestedName, const QString &suffix,
              const std::function<QByteArray()> &produce);
void saveFile(QWidget *parent, const QString &title, const QString &suggestedName, const QString &suffix,
              const QByteArray &bytes);
void exportCsv(QWidget *parent, const QString &suggestedName, const QByteArray &csv);

} // namespace widgets
