#pragma once

#include <QString>

#include <functional>

class QWidget;

/// Each of these asks where to put a file, writes it in the background, and says how that went.
namespace widgets {

class Sheet;

void exportCsv(QWidget *parent, const QString &suggestedName, const QByteArray &csv);
void saveFile(QWidget *parent, const QString &title, const QString &suggestedName, const QString &suffix,
              const QByteArray &bytes);
/// On A4 or Letter, at first the one that the system's country uses. `print` must own all that it uses.
void savePdf(QWidget *parent, const QString &suggestedName, const std::function<void(Sheet &)> &print);

} // namespace widgets
