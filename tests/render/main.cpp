#include "support/scenes.h"
#include "widgets/look/theme.h"

#include <QCommandLineParser>
#include <QDir>

#include <iostream>

int main(int argc, char **argv)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QStringLiteral("Draws every page, dialog and end state in each theme to PNG. QT_SCALE_FACTOR scales them."));
    parser.addHelpOption();
    parser.addOptions({{"out", "The folder for the pictures.", "DIR", "render"},
                       {"size", "The window's size.", "WxH", "1100x720"},
                       {"language", "The interface's language.", "CODE", "en"},
                       {"font", "The system font's size in points.", "POINTS", "10"},
                       {"only", "Only the scenes whose name contains this.", "TEXT"}});
    parser.parse(QStringList(argv, argv + argc));
    const QSize size(parser.value("size").section(u'x', 0, 0).toInt(), parser.value("size").section(u'x', 1).toInt());
    tests::useOffscreen(size * std::max(1.0, qEnvironmentVariable("QT_SCALE_FACTOR").toDouble()));
    const QApplication application(argc, argv);
    parser.process(application);
    QApplication::setFont(QFont(QApplication::font().family(), parser.value("font").toInt()));

    const QDir folder(parser.value("out"));
    folder.mkpath(QStringLiteral("."));
    for (const tests::Scene &scene : tests::allScenes()) {
        if (!scene.name.contains(parser.value("only")))
            continue;
        tests::Rig rig(QStringLiteral("Robin"), parser.value("language"));
        rig.window().resize(size);
        rig.settle();
        scene.stage(rig);
        for (const widgets::Theme &theme : widgets::allThemes()) {
            widgets::applyTheme(theme.id);
            rig.app().store.waitUntilIdle();
            rig.settle();
            if (!rig.top().grab().save(folder.filePath(scene.name + u'-' + theme.id + ".png"))) {
                std::cerr << "Cannot write to " << folder.path().toStdString() << '\n';
                return 1;
            }
        }
    }
    std::cout << "The pictures are in " << folder.path().toStdString() << '\n';
    return 0;
}
