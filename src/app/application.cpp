#include "app/application.h"

#include "widgets/look/ink.h"
#include "widgets/window/viewmenu.h"

#include <QApplication>
#include <QFontDatabase>

namespace app {

using namespace widgets;

void prepareApplication(AppModel &app, const QString &language)
{
    QIcon icon;
    for (const int size : {32, 128})
        icon.addFile(QStringLiteral(":/icons/pencilgames-%1.png").arg(size), QSize(size, size));
    QApplication::setWindowIcon(icon);
    QApplication::setDesktopFileName(QStringLiteral("pencilgames"));
    // The self-contained installers bring their fonts along.
    for (const QFileInfo &font : QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
    app.language = ViewMenu::applyStored(app.settings, language);
    // Last, as setting the style resets those of the menus.
    const QFont hand = labelFont(QFontInfo(QApplication::font()).pixelSize());
    for (const char *kind : {static_cast<const char *>(nullptr), "QMenuBar", "QMenu", "QMessageBox"})
        QApplication::setFont(hand, kind);
}

} // namespace app
