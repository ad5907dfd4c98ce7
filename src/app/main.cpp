#include "app/stopsignals.h"
#include "lists/wording.h"
#include "widgets/controls/languages.h"
#include "widgets/controls/wording.h"

#include "app/activities.h"
#include "app/application.h"
#include "app/mainwindow.h"
#include "storage/moving.h"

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
constexpr int opensAgain = -1;

/// "solo, practice or spell"
QString modesOf(core::GameKind game)
{
    QStringList names;
    for (const app::ActivityRow &row : app::activityRows())
        if (row.page == game && row.open)
            names << row.name;
    const QString last = names.takeLast();
    return names.join(u", ") + " or " + last;
}

std::optional<core::GameKind> gameIn(const QCommandLineParser &parser)
{
    const auto named = core::valueNamed<core::GameKind>(parser.value("game").toLower().toStdString());
    const app::ActivityRow *row = app::rowOfMode(parser.value("mode"));
    return named                   ? named
           : row != nullptr        ? row->page
           : parser.isSet("words") ? std::optional(core::GameKind::Hangman)
                                   : std::nullopt;
}

void describeOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(QStringLiteral("Pencil Games: Battleship and Hangman."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "A word list to open, or results from home.", "[FILE...]");
    parser.addOptions({{"data-dir", "Keep all settings and saved games in this folder.", "DIR"},
                       {"player", "Play as this player, who is added if new.", "NAME"},
                       {"game", "Open on this page.", "battleship|hangman"},
                       {"words", "Play with this word list.", "FILE"},
                       {"mode",
                        QStringLiteral("Hangman: %1. Battleship: %2.")
                            .arg(modesOf(core::GameKind::Hangman), modesOf(core::GameKind::Battleship)),
                        "NAME"},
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
    for (const QString &file : parser.positionalArguments())
        if (!QFileInfo(file).isFile())
            return QStringLiteral("\"%1\" is neither an option nor a file.").arg(file);
    if (parser.isSet("game") && !core::valueNamed<core::GameKind>(parser.value("game").toLower().toStdString()))
        return QStringLiteral("--game takes battleship or hangman, not \"%1\".").arg(parser.value("game"));
    if (const app::ActivityRow *row = app::rowOfMode(parser.value("mode"));
        parser.isSet("mode") && (row == nullptr || row->page != gameIn(parser)))
        return QStringLiteral("--mode takes %1 for Hangman, and %2 for Battleship, not \"%3\".")
            .arg(modesOf(core::GameKind::Hangman), modesOf(core::GameKind::Battleship), parser.value("mode"));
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

words::SharedList listIn(const QCommandLineParser &parser, const app::AppModel &app, app::MainWindow &window)
{
    if (!parser.isSet("words"))
        return nullptr;
    std::vector<lists::Doubt> doubts;
    const storage::LoadedList list = storage::loadListFile(parser.value("words"), app.hangman.language(), &doubts);
    if (!list || !doubts.empty()) {
        const QString why = parser.value("words") + ": "
                            + (list ? lists::ListWording::unchecked() : lists::ListWording::of(list.error()));
        std::cerr << (list ? "unsure: " : "") << why.toStdString() << '\n';
        window.addNotice(why);
    }
    return list ? *list : nullptr;
}

/// Either may be empty.
void startAsAsked(app::AppModel &app, const QString &mode, const words::SharedList &list)
{
    const app::ActivityRow *row = app::rowOfMode(mode);
    // A network game goes on.
    const auto network = app.session.state().game;
    if (list && (row == nullptr || !row->takesList) && network != core::GameKind::Hangman)
        app.hangman.openList(list);
    if (row != nullptr && row->page != network)
        row->open(app, list);
}

int run(const QCommandLineParser &parser)
{
    const quint64 seed =
        parser.isSet("seed") ? parser.value("seed").toULongLong() : QRandomGenerator::system()->generate64();
    const storage::Place place{parser.isSet("data-dir") ? parser.value("data-dir") : storage::Place::defaultFolder()};
    const QString preset = parser.isSet("data-dir") ? QString() : storage::presetClassFolder();
    const bool hasReachedPreset = static_cast<bool>(storage::followPreset(place, preset));
    app::AppModel app(place, seed);
    QObject::connect(&app.store, &storage::Store::folderChosen, &app.store, [] { QCoreApplication::exit(opensAgain); });
    app::prepareApplication(app, parser.value("language"));
    app::MainWindow window(app);
    if (!hasReachedPreset)
        window.addNotice(
            QCoreApplication::translate(
                "Notices",
                "The class folder %1 is missing or cannot be written to. Work stays on this computer, and joins it at a later start.")
                .arg(QDir::toNativeSeparators(preset)));
    if (parser.isSet("player"))
        app.players.join(parser.value("player"));
    else
        app.players.returnToLastPlayer();
    app.store.waitUntilIdle();
    const auto start = [&app, mode = parser.value("mode"), list = listIn(parser, app, window)] {
        startAsAsked(app, mode, list);
    };
    if (app.players.current().id.isEmpty())
        QObject::connect(&app.players, &storage::PlayerDirectory::currentChanged, &window, start,
                         Qt::SingleShotConnection);
    else
        start();
    const auto game = gameIn(parser) ? gameIn(parser) : app.session.state().game;
    const auto players = app.store.waitUntilIdle().players.ids().size();
    if (game)
        window.showGame(*game);
    // A list from school may be for a child who is not a player yet.
    const bool mayBeAnother = players > 1 || !parser.positionalArguments().isEmpty();
    if (app.players.current().id.isEmpty() || (!game && !parser.isSet("player") && mayBeAnother)) {
        window.turnTo(players == 0 ? app::Place::Cover : app::Place::Who);
    } else if (!game) {
        window.turnTo(app::Place::MyPage);
    } else if (app.store.waitUntilIdle();
               !app.spelling.isPressing()) { // The first frame shows the game, not an empty page.
        app.controller(*game).open();
        app.navigator.shown(*game).open();
    }
    app.store.waitUntilIdle();
    window.show();
    app.lists.refresh();
    app.players.refresh();
    if (!parser.positionalArguments().isEmpty())
        window.commands().openFiles(parser.positionalArguments());
    return QApplication::exec();
}

void reportFault(const QString &fault)
{
    std::cerr << "pencilgames: " << fault.toStdString() << '\n';
#ifdef Q_OS_WIN
    // A program with a window has nowhere to print, unless whoever started it is reading.
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxW(nullptr, fault.toStdWString().c_str(), L"Pencil Games", MB_ICONERROR);
#endif
}

/// --help, --version and the report of a bad option must work where there is no display.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv)
{
    QCommandLineParser parser;
    describeOptions(parser);
    const QStringList arguments(argv, argv + argc);
    const bool isParsed = parser.parse(arguments);
    const bool hasQtOptions = arguments.contains(u"-platform") || arguments.contains(u"--platform")
                              || arguments.contains(u"-style") || arguments.contains(u"-session");
    const bool onlyPrints = parser.isSet("help") || parser.isSet("help-all") || parser.isSet("version");
    if (onlyPrints || (!hasQtOptions && (!isParsed || !faultIn(parser).isEmpty())))
        return std::make_unique<QCoreApplication>(argc, argv);
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName(QStringLiteral("pencilgames"));
    QCoreApplication::setApplicationVersion(QStringLiteral(PENCILGAMES_VERSION));
    const std::unique_ptr<QCoreApplication> application = makeApplication(argc, argv);
    QCommandLineParser parser;
    describeOptions(parser);
    const bool isParsed = parser.parse(QCoreApplication::arguments());
    if (isParsed)
        parser.process(*application);
    if (const QString fault = isParsed ? faultIn(parser) : parser.errorText(); !fault.isEmpty()) {
        reportFault(fault);
        return badUsage;
    }
    quitOnStopSignals();
    int status = run(parser);
    // In another folder, only the options about the program itself still hold.
    while (status == opensAgain) {
        QStringList kept{QCoreApplication::arguments().first()};
        for (const QString option : {"data-dir", "seed", "language"})
            if (parser.isSet(option))
                kept << "--" + option << parser.value(option);
        parser.parse(kept);
        status = run(parser);
    }
    return status;
}
