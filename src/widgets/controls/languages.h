#pragma once

#include <QStringList>

namespace widgets {

/// The codes of the interface's translations, English among them.
QStringList interfaceLanguages();
/// Translates the interface, and Qt's own dialogs, at once. Any other code follows the system. Gives the code in use.
QString installLanguage(const QString &code);

} // namespace widgets
