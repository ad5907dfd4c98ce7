#include "lists/reader.h"
#include "storage/listfiles.h"
#include "tool/engine.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include <iostream>

namespace {

constexpr int badInput = 1;
constexpr int badOutput = 1;
constexpr int badUsage = 2;

void printNote(const QString &text)
{
    std::cerr << text.toStdString() << '\n';
}

/// A file, else a built-in list. What was skipped or assumed goes to standard error.
hangman::SharedList loadList(const QString &source, const QString &language, bool swapped)
{
    using lists::ListWording;
    if (!QFileInfo::exists(source) && hangman::isBuiltInList(source))
        if (const auto builtIn = storage::loadBuiltInList(source))
            return *builtIn;
    const auto bytes = storage::readListFile(source);
    const lists::ListResult reading = bytes ? lists::readList(*bytes, swapped) : bytes.error();
    if (!reading) {
        printNote(source + QStringLiteral(": ") + ListWording::of(reading.error()));
        return nullptr;
    }
    QStringList notes;
    for (const lists::ListNote note : reading->notes)
        notes << source + QStringLiteral(": ") + ListWording::of(note);
    for (const auto &[line, reason, text] : reading->skipped)
        notes << QStringLiteral("%1:%2: skipped (%3): %4")
                     .arg(source, QString::number(line), ListWording::of(reason), text);
    if (!notes.isEmpty())
        printNote(notes.join(u'\n'));
    auto list = std::make_shared<hangman::WordList>(reading->list);
    if (list->language.isEmpty())
        list->language = language;
    return list;
}

int printLists()
{
    for (const auto &[id, title, language, count] : storage::builtInLists())
        std::cout << QStringList{id, language, QString::number(count), title}.join(u'\t').toStdString() << '\n';
    return 0;
}

int printWords(const hangman::SharedList &list)
{
    if (!list)
        return badInput;
    for (const hangman::Entry &entry : list->entries)
        std::cout << entry.word.toStdString() << '\t' << entry.clue.toStdString() << '\n';
    return 0;
}

int runEngine(const hangman::SharedList &given)
{
    tool::Engine engine([&] { return given ? given : loadList(hangman::dictionaryId, {}, false); });
    for (std::string line; std::cout && std::getline(std::cin, line);)
        std::cout << engine.answer(QString::fromStdString(line)).toStdString() << '\n' << std::flush;
    return 0;
}

int run()
{
    QCoreApplication::setApplicationName(QStringLiteral("pencilgames-tool"));
    QCoreApplication::setApplicationVersion(QStringLiteral(PENCILGAMES_VERSION));
    std::ios::sync_with_stdio(false);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QStringLiteral("Word lists and computer players of Pencil Games.\n\n"
                       "  lists            print the built-in word lists\n"
                       "  words FILE|ID    print what the game reads from a list\n"
                       "  engine           play over the line protocol on standard input"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("command", "lists, words or engine.");
    parser.addOptions({{"words", "The engine's Hangman list.", "FILE|ID"},
                       {"language", "The language of a list that names none.", "CODE", "en"},
                       {"swap", "Read the clues as the words."}});
    if (!parser.parse(QCoreApplication::arguments())) {
        printNote(QStringLiteral("pencilgames-tool: ") + parser.errorText());
        return badUsage;
    }
    if (parser.isSet("help") || parser.isSet("help-all") || parser.isSet("version")) {
        std::cout << (parser.isSet("version") ? "pencilgames-tool " PENCILGAMES_VERSION "\n"
                                              : parser.helpText().toStdString());
        return 0;
    }

    const QStringList arguments = parser.positionalArguments();
    const auto load = [&](const QString &source) {
        return loadList(source, parser.value("language"), parser.isSet("swap"));
    };
    if (arguments == QStringList{"lists"})
        return printLists();
    if (arguments.size() == 2 && arguments[0] == u"words")
        return printWords(load(arguments[1]));
    if (arguments == QStringList{"engine"}) {
        const hangman::SharedList list = parser.isSet("words") ? load(parser.value("words")) : nullptr;
        return parser.isSet("words") && !list ? badInput : runEngine(list);
    }
    printNote(QStringLiteral("Expected lists, words FILE|ID, or engine. See pencilgames-tool --help."));
    return badUsage;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const int status = run();
    if (std::cout.flush())
        return status;
    printNote(QStringLiteral("pencilgames-tool: the output cannot be written: ") + qt_error_string());
    return badOutput;
}
