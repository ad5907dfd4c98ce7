#include "battleship/puzzle/generator.h"
#include "grids/crossword.h"
#include "grids/wordsearch.h"
#include "lists/reader.h"
#include "lists/sources/declarations.h"
#include "lists/wording.h"
#include "spelling/mistakes.h"
#include "storage/store.h"
#include "tool/engine.h"
#include "tool/report.h"
#include "validation/input.h"
#include "words/typos.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include <iostream>

#ifdef Q_OS_WIN
#include <QScopeGuard>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace {

constexpr int badInput = 1;
constexpr int badOutput = 1;
constexpr int badUsage = 2;

void printNote(const QString &text)
{
    std::cerr << text.toStdString() << '\n';
}

/// "1,2" as indices. What is no number gives -1, which no list has.
QList<int> indicesIn(const QStringList &values)
{
    QList<int> indices;
    for (const QString &number : values.join(u',').split(u','))
        if (number != u"none")
            indices << std::max(0, number.toInt()) - 1;
    return indices;
}

/// Nothing if a number is not one.
std::optional<lists::Choices> choicesIn(const QCommandLineParser &parser)
{
    lists::Choices choices{.encoding = parser.value("encoding").toUtf8(),
                           .separator = lists::separatorNamed(parser.value("separator"))};
    for (const QString &example : parser.values("example"))
        choices.examples.append({example.section(u'\t', 0, 0), example.section(u'\t', 1)});
    for (const QString option : {"sheet", "word-column", "clue-column", "keep-line", "drop-line"}) {
        if (!parser.isSet(option))
            continue;
        const QList<int> indices = indicesIn(parser.values(option));
        if (indices.contains(-1) || (indices.isEmpty() && option != u"clue-column")) {
            printNote(QStringLiteral("pencilgames-tool: --%1 takes numbers from 1 up, not \"%2\".")
                          .arg(option, parser.value(option)));
            return std::nullopt;
        }
        if (option == u"sheet")
            choices.sheet = indices.front();
        else if (option.endsWith(u"column"))
            (option == u"word-column" ? choices.wordColumns : choices.clueColumns) = indices;
        else
            for (const int index : indices)
                choices.keptLines.insert(index + 1, option == u"keep-line");
    }
    choices.isSwapped = parser.isSet("swap");
    return choices;
}

QString optionThatSettles(const lists::Doubt &doubt, const lists::Page &page)
{
    using lists::Doubt;
    QStringList lines;
    for (const int line : doubt.lines.mid(0, 20))
        lines << QString::number(line);
    switch (doubt.kind) {
    case Doubt::Encoding:
        return QStringLiteral("--encoding NAME (it was read as %1)").arg(QString::fromUtf8(page.encoding));
    case Doubt::Sheet: return QStringLiteral("--sheet N");
    case Doubt::Pattern: return QStringLiteral("--example 'WORD<TAB>CLUE', or --word-column N or --separator NAME");
    case Doubt::LeftOut: return QStringLiteral("--example WORD or --keep-line ") + lines.join(u',');
    case Doubt::Kept: return QStringLiteral("--drop-line ") + lines.join(u',');
    }
    return {};
}

/// A file, else a built-in list. What was skipped or guessed goes to standard error.
words::SharedList loadList(const QString &source, const QString &language, const lists::Choices &choices)
{
    using lists::ListWording;
    if (!QFileInfo::exists(source) && words::isBuiltInList(source))
        if (const auto builtIn = words::loadBuiltInList(source))
            return builtIn;
    const auto bytes = storage::readListFile(source);
    const lists::ListResult reading = bytes ? lists::readList({*bytes}, choices) : bytes.error();
    if (!reading) {
        printNote(source + QStringLiteral(": ") + ListWording::of(reading.error()));
        return nullptr;
    }
    QStringList notes;
    for (const lists::Doubt &doubt : reading->doubts)
        notes << QStringLiteral("unsure: %1 To settle it, use %2")
                     .arg(ListWording::of(doubt), optionThatSettles(doubt, reading->page));
    for (const lists::Skipped &skip : reading->skipped)
        notes << QStringLiteral("%1:%2: skipped (%3): %4")
                     .arg(source, QString::number(skip.line), ListWording::of(skip.reason), skip.text.simplified());
    auto list = std::make_shared<words::WordList>(reading->list);
    list->language = lists::languageOf(*list, language);
    for (const words::Typo &typo : words::likelyTypos(list->entries, list->language))
        notes << QStringLiteral("%1: likely typo: %2, for %3").arg(source, typo.written, typo.meant);
    if (!notes.isEmpty())
        printNote(notes.join(u'\n'));
    return list;
}

int printLists()
{
    for (const auto &[id, title, language, count] : words::builtInLists())
        std::cout << QStringList{id, language, QString::number(count), title}.join(u'\t').toStdString() << '\n';
    return 0;
}

int printWords(const words::SharedList &list)
{
    if (!list)
        return badInput;
    for (const words::Entry &entry : list->entries)
        std::cout << entry.word.toStdString() << '\t' << entry.clueOrSentence().toStdString() << '\n';
    return 0;
}

int printReport(const QString &folder, QStringList (*linesOf)(const QString &))
{
    if (!QFileInfo(folder).isDir()) {
        printNote(folder + QStringLiteral(": there is no such data folder."));
        return badInput;
    }
    for (const QString &line : linesOf(folder))
        std::cout << line.toStdString() << '\n';
    return 0;
}

int printPuzzle(const QString &size, const QString &grade, const QString &seed)
{
    namespace puzzle = battleship::puzzle;
    bool isNumber = false;
    const quint64 number = seed.toULongLong(&isNumber);
    const auto named = core::valueNamed<puzzle::Grade>(grade.toLower().toStdString());
    const QString fault = std::ranges::count(puzzle::sizes, size.toInt()) == 0
                              ? QStringLiteral("a puzzle's size is 6, 8 or 10, not \"%1\".").arg(size)
                          : !named    ? QStringLiteral("a puzzle is easy, medium or hard, not \"%1\".").arg(grade)
                          : !isNumber ? QStringLiteral("a seed is a whole number from 0 up, not \"%1\".").arg(seed)
                                      : QString();
    if (!fault.isEmpty()) {
        printNote(QStringLiteral("pencilgames-tool: ") + fault);
        return badUsage;
    }
    std::cout << puzzle::generate({size.toInt(), *named, number}).text();
    return 0;
}

int printSheet(const QString &kind, const QString &seed, const std::function<words::SharedList()> &load)
{
    bool isNumber = false;
    const quint64 number = seed.toULongLong(&isNumber);
    if (!isNumber || (kind != u"wordsearch" && kind != u"crossword")) {
        printNote(
            isNumber ? QStringLiteral("pencilgames-tool: a sheet is a wordsearch or a crossword, not \"%1\".").arg(kind)
                     : QStringLiteral("pencilgames-tool: a seed is a whole number from 0 up, not \"%1\".").arg(seed));
        return badUsage;
    }
    const words::SharedList list = load();
    if (!list)
        return badInput;
    const grids::Grid grid = kind == u"crossword" ? grids::crossword(*list, number) : grids::wordSearch(*list, number);
    for (const QString &word : grid.leftOut)
        printNote(QStringLiteral("left out: ") + word);
    for (const QStringList &row : grid.rows) {
        for (const QString &cell : row)
            std::cout << (cell.isEmpty() ? "." : cell.toStdString());
        std::cout << '\n';
    }
    if (grid.words.empty())
        printNote(QStringLiteral("pencilgames-tool: no word of that list fits a grid."));
    return grid.words.empty() ? badInput : 0;
}

int printMistakes()
{
    const QString english = QStringLiteral("en");
    for (std::string line; std::cout && std::getline(std::cin, line);) {
        const QStringList cells = QString::fromStdString(line).remove(QChar::ByteOrderMark).split(u'\t');
        const auto word = validation::spelling(cells.front());
        if (cells.size() != 2 || !word) {
            printNote(QStringLiteral("pencilgames-tool: mark takes lines of WORD<TAB>WRITTEN, not \"%1\".")
                          .arg(cells.join(u'\t').left(80).trimmed()));
            return badInput;
        }
        QStringList parts;
        for (const words::SoundPart &part : words::soundsIn(*word, english))
            parts << part.letters;
        std::cout << parts.join(u' ').simplified().toStdString() << '\t'
                  << nameOf(spelling::mistakeIn(validation::tidy(cells[1]).left(200), *word, english,
                                                words::Dialect::British)
                                .kind)
                  << '\n'
                  << std::flush;
    }
    return 0;
}

int runEngine(const words::SharedList &given)
{
    tool::Engine engine([&] { return given ? given : loadList(words::dictionaryId, {}, {}); });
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
                       "  report           print who can spell what\n"
                       "  marks            print each test mark\n"
                       "  sheet wordsearch|crossword FILE|ID SEED\n"
                       "                   print the solved grid of a list\n"
                       "  mark             split each WORD<TAB>WRITTEN line's word into sounds, and name the mistake\n"
                       "  puzzle SIZE easy|medium|hard SEED\n"
                       "                   print a Battleship puzzle of size 6, 8 or 10\n"
                       "  engine           play over the line protocol on standard input"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("command", "lists, words, report, marks, mark, sheet, puzzle or engine.");
    parser.addOptions(
        {{"words", "The engine's Hangman list.", "FILE|ID"},
         {"language", "The language of a list that names none.", "CODE", "en"},
         {"data-dir", "The folder to report on, if not the game's usual one.", "DIR"},
         {"example", "One entry that is in the file, to read the others by. It may be repeated.", "WORD[<TAB>CLUE]"},
         {"swap", "Read the clues as the words."},
         {"word-column", "The columns with the words, from 1.", "N[,N]"},
         {"clue-column", "The column with the clues.", "N|none"},
         {"separator",
          "tab, comma, semicolon, pipe, colon, dash, slash, space, spaces, line, label, none, or the text itself.",
          "NAME"},
         {"encoding", "The file's encoding, such as windows-1250.", "NAME"},
         {"sheet", "Which of the sheets with words to read, from 1.", "N"},
         {"keep-line", "Lines to read as words.", "N[,N]"},
         {"drop-line", "Lines to leave out.", "N[,N]"}});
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
    const auto choices = choicesIn(parser);
    if (!choices)
        return badUsage;
    const auto load = [&](const QString &source) { return loadList(source, parser.value("language"), *choices); };
    if (arguments == QStringList{"lists"})
        return printLists();
    if (arguments.size() == 2 && arguments[0] == u"words")
        return printWords(load(arguments[1]));
    if (arguments.size() == 4 && arguments[0] == u"puzzle")
        return printPuzzle(arguments[1], arguments[2], arguments[3]);
    if (arguments == QStringList{"mark"})
        return printMistakes();
    if (arguments.size() == 4 && arguments[0] == u"sheet")
        return printSheet(arguments[1], arguments[3], [&] { return load(arguments[2]); });
    if (arguments == QStringList{"report"} || arguments == QStringList{"marks"}) {
        // The usual folder is named after the game.
        QCoreApplication::setApplicationName(QStringLiteral("pencilgames"));
        return printReport(parser.isSet("data-dir") ? parser.value("data-dir") : storage::Place::defaultFolder(),
                           arguments[0] == u"marks" ? tool::markLines : tool::reportLines);
    }
    if (arguments == QStringList{"engine"}) {
        const words::SharedList list = parser.isSet("words") ? load(parser.value("words")) : nullptr;
        return parser.isSet("words") && !list ? badInput : runEngine(list);
    }
    printNote(QStringLiteral(
        "Expected lists, words FILE|ID, report, marks, mark, sheet KIND FILE|ID SEED, puzzle SIZE GRADE SEED or engine. See pencilgames-tool --help."));
    return badUsage;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
#ifdef Q_OS_WIN
    // The console keeps its code page after the program has ended.
    const auto restore = qScopeGuard([before = GetConsoleOutputCP()] { SetConsoleOutputCP(before); });
    SetConsoleOutputCP(CP_UTF8);
    // In text mode, the C library may convert for a console by a code page of its own.
    for (const int stream : {_fileno(stdout), _fileno(stderr)})
        if (_isatty(stream) != 0)
            _setmode(stream, _O_BINARY);
#endif
    const int status = run();
    if (std::cout.flush())
        return status;
    printNote(QStringLiteral("pencilgames-tool: the output cannot be written: ") + qt_error_string());
    return badOutput;
}
