#include "app/warmapplication.h"
#include "widgets/common/languages.h"
#include "widgets/common/wording.h"
#include "widgets/dialogs/welcomedialog.h"
#include "widgets/window/application.h"
#include "widgets/window/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QRandomGenerator>

#include <iostream>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace {

constexpr int badUsage = 2;

void describeOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(QStringLiteral("Pencil Games: Battleship and Hangman."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"data-dir", "Keep all settings and saved games in this folder.", "DIR"},
                       {"player", "Play as this player, who is added if new.", "NAME"},
                       {"game", "Open on this page.", "battleship|hangman"},
                       {"words", "Play Hangman with this word list.", "FILE"},
                       {"seed", "Deal the same fleets and words every time.", "N"},
                       {"language", "Use this language: " + widgets::interfaceLanguages().join(u", ") + u'.', "CODE"}});
}

/// Empty if every option can be used.
QString faultIn(const QCommandLineParser &parser)
{
    bool isNumber = true;
    if (parser.isSet("seed"))
        parser.value("seed").toULongLong(&isNumber);
    if (!isNumber)
        return QStringLiteral("--seed takes a whole number from 0 up, not \"%1\".").arg(parser.value("seed"));
    if (!parser.positionalArguments().isEmpty())
        return QStringLiteral("\"%1\" is not an option. A word list goes after --words.")
            .arg(parser.positionalArguments().first());
    if (parser.isSet("game") && !storage::gameNames.parse(parser.value("game").toLower().toStdString()))
        return QStringLiteral("--game takes battleship or hangman, not \"%1\".").arg(parser.value("game"));
    if (parser.isSet("language") && !widgets::interfaceLanguages().contains(parser.value("language").left(2).toLower()))
        return QStringLiteral("--language takes one of %1, not \"%2\".")
            .arg(widgets::interfaceLanguages().join(u", "), parser.value("language"));
    if (const auto name = validation::name(parser.value("player")); parser.isSet("player") && !name)
        return QStringLiteral("--player: ") + widgets::Wording::of(name.error());
    if (parser.isSet("data-dir")
        && (parser.value("data-dir").isEmpty() || QFileInfo(parser.value("data-dir")).isFile()))
        return QStringLiteral("--data-dir takes a folder, not \"%1\".").arg(parser.value("data-dir"));
    return {};
}

/// --help and --version must work where there is no display.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv)
{
    const auto needsNoWindow = [](const char *argument) {
        return QByteArrayList{"-h", "--help", "--help-all", "-v", "--version"}.contains(argument);
    };
    if (std::any_of(argv + 1, argv + argc, needsNoWindow))
        return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

void playListFile(match::Playroom &room, widgets::MainWindow &window, const QString &path)
{
    const QString id = hangman::fileListPrefix + QFileInfo(path).absoluteFilePath();
    const storage::LoadedList list = room.store().library().load(id, room.hangman().language());
    if (!list) {
        const QString why = path + ": " + validation::ListWording::of(list.error());
        std::cerr << why.toStdString() << '\n';
        window.addNotice(why);
        return;
    }
    const auto open = [&room, list] {
        if (room.session().game() != storage::GameKind::Hangman)
            room.hangman().openList(*list);
    };
    if (room.player().id.isEmpty())
        QObject::connect(&room, &match::Playroom::playerChanged, &window, open, Qt::SingleShotConnection);
    else
        open();
}

int run(int argc, char **argv)
{
    const WarmApplication application([&] { return makeApplication(argc, argv); });
    QCoreApplication::setApplicationName(QStringLiteral("pencilgames"));
    QCoreApplication::setApplicationVersion(QStringLiteral(PENCILGAMES_VERSION));
    QCommandLineParser parser;
    describeOptions(parser);
    if (!parser.parse(QCoreApplication::arguments()) || parser.isSet("help") || parser.isSet("help-all")
        || parser.isSet("version")) {
        application.waitForFonts();
        parser.process(QCoreApplication::arguments());
    }
    if (const QString fault = faultIn(parser); !fault.isEmpty()) {
        std::cerr << "pencilgames: " << fault.toStdString() << '\n';
        return badUsage;
    }

    const quint64 seed =
        parser.isSet("seed") ? parser.value("seed").toULongLong() : QRandomGenerator::system()->generate64();
    match::Playroom room(parser.isSet("data-dir") ? parser.value("data-dir") : storage::Store::defaultFolder(), seed);
    widgets::prepareApplication(room, parser.value("language"));
    widgets::MainWindow window(room);
    if (parser.isSet("player"))
        room.join(parser.value("player"));
    else
        room.returnToLastPlayer();
    if (parser.isSet("words")) {
        playListFile(room, window, parser.value("words"));
        window.showGame(storage::GameKind::Hangman);
    }
    if (const auto game = storage::gameNames.parse(parser.value("game").toLower().toStdString()))
        window.showGame(*game);
    window.show();
    if (room.player().id.isEmpty())
        widgets::showWelcome(room, &window);
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    const int status = run(argc, argv);
#ifdef Q_OS_WIN
    // Everything is saved and closed by now. Unloading the libraries can hang in MinGW's thread library.
    TerminateProcess(GetCurrentProcess(), status);
#endif
    return status;
}
