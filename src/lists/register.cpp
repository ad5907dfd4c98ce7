#include "lists/register.h"

#include "core/count.h"
#include "lists/choices.h"
#include "lists/marks.h"
#include "lists/patterns/cut.h"
#include "lists/vocabulary.h"
#include "validation/input.h"

#include <QRegularExpression>
#include <QSet>

namespace lists {
namespace {

enum class Field { Unknown, First, Last, Whole, Group, Class, Other };

Field fieldNamed(QStringView heading)
{
    static const std::vector<std::pair<QRegularExpression, Field>> names{
        {QRegularExpression(
             "^((legal|preferred) )?(first ?names?|forenames?|given names?|first|vorname|prenoms?|nombre|nome)$"),
         Field::First},
        {QRegularExpression(
             "^((legal|preferred) )?(last ?name|surname|family name|last|nachname|familienname|nom( de famille)?|apellidos?|cognome)$"),
         Field::Last},
        {QRegularExpression(
             "^(class( name)?|form( group)?|reg(istration)?( group| class)?|tutor group|homeroom|klasse|classe|clase|curso)$"),
         Field::Class},
        {QRegularExpression(
             "^(spelling |phonics |ability )?(group( name)?|set|table)$|gruppe$|^(groupe|grupo|gruppo)\\b"),
         Field::Group},
        {QRegularExpression(
             "^(\\w+( s)? )?names?$|^(pupils?|students?|learners?|child(ren)?|kinder|schuler(in)?|eleves?|alumn[oa]s?|alunn[oai])$"),
         Field::Whole},
        {QRegularExpression("^(no|nr|n|number|id|dob|date of birth|gender|sex|e ?mail|notes?|year|age)$"),
         Field::Other}};
    const auto found = std::ranges::find_if(
        names, [plain = plainWords(heading)](const auto &name) { return plain.contains(name.first); });
    return found != names.end() ? found->second : Field::Unknown;
}

bool isHeaderRow(const Row &row)
{
    return std::ranges::any_of(row.cells, [](QStringView cell) {
        return fieldNamed(cell) != Field::Unknown && fieldNamed(cell) < Field::Group;
    });
}

bool couldBeName(QStringView cell)
{
    static const QRegularExpression other(QStringLiteral("[\\d@]|^(?i:.|male|female|boy|girl)$"));
    return hasLetter(cell) && !cell.toString().contains(other);
}

bool isAroundRegister(const Row &row)
{
    static const QRegularExpression title(QStringLiteral(
        "\\b(class|register|roster|pupils|students|school|klasse\\w*|classe|clase|alumnos|eleves|alunni)\\b"));
    const QStringView first = bareWord(row.firstFilled());
    return row.mark > Row::Item || isHeaderRow(row) || soundsLikeNote(first) || isFormField(row.firstFilled())
           || (row.filledCells() == 1
               && (!couldBeName(first) || wordsIn(first) > 6 || row.text.endsWith(u':') || soundsLikeTitle(first)
                   || plainWords(first).contains(title)));
}

QString separatorOf(const Rows &lines)
{
    for (const QString &separator :
         {QStringLiteral("\t"), QStringLiteral(";"), QStringLiteral("|"), wideSpace, QStringLiteral(",")})
        if (const auto cut =
                std::ranges::count_if(lines, [&](const Row &row) { return row.cells.front().contains(separator); });
            cut > 0 && cut >= std::ranges::count_if(lines, [&](const Row &row) {
                           return !row.cells.front().contains(separator) && !isAroundRegister(row);
                       }))
            return separator;
    return separators::none;
}

struct Layout {
    QList<int> names = {};
    int group = -1;
    int schoolClass = -1;
    bool areSeveralPupils = false; ///< Each column of names is a pupil, and not a part of a name.
    bool hasSurnamesFirst = false;
};

Layout namedLayout(const Row &header)
{
    QList<Field> fields;
    for (const QStringView cell : header.cells)
        fields << fieldNamed(cell);
    // Beside "Vorname", "Name" is the surname.
    if (fields.contains(Field::First) && !fields.contains(Field::Last))
        std::ranges::replace(fields, Field::Whole, Field::Last);
    Layout layout{.group = static_cast<int>(fields.indexOf(Field::Group)),
                  .schoolClass = static_cast<int>(fields.indexOf(Field::Class))};
    const bool isInParts = fields.contains(Field::First) && fields.contains(Field::Last);
    for (int column = 0; column < fields.size(); ++column)
        if (isInParts ? column == fields.indexOf(Field::First) || column == fields.indexOf(Field::Last)
                      : fields[column] != Field::Unknown && fields[column] < Field::Group)
            layout.names << column;
    layout.areSeveralPupils = !isInParts;
    layout.hasSurnamesFirst = isInParts && fields.indexOf(Field::Last) < fields.indexOf(Field::First);
    return layout;
}

/// Whatever its words, a first row is a header if it lacks what all the rows below it have.
bool standsApart(const std::vector<Row> &rows)
{
    static const QRegularExpression digit(QStringLiteral("\\d"));
    if (rows.size() < 3)
        return false;
    const Row &first = rows.front();
    const auto rest = std::span(rows).subspan(1);
    for (int column = 0; column < first.cells.size(); ++column) {
        const auto onlyBelow = [&](const auto &has) {
            return !has(first.cell(column))
                   && std::ranges::all_of(rest, [&](const Row &row) { return has(row.cell(column)); });
        };
        if (fieldNamed(first.cell(column)) != Field::Unknown
            || (hasLetter(first.cell(column))
                && onlyBelow([](QStringView cell) { return cell.toString().contains(digit); }))
            || (hasLetter(first.cell(column)) && rows.size() > 5
                && onlyBelow([](QStringView cell) { return wordsIn(cell) > 1; })))
            return true;
    }
    return false;
}

/// "Class 4B register" as "4B".
QString classNamedIn(QStringView title)
{
    static const QRegularExpression named(
        QStringLiteral("(?i:\\b(?:class|klasse|classe|clase))\\b[: ]+(\\S*\\d\\S*?)[:,.]?(\\s|$)"));
    return named.match(title.left(200).toString()).captured(1).left(validation::maxNameLength);
}

Layout guessedLayout(const Table &table, const std::vector<Row> &rows)
{
    Layout layout;
    int wholeNames = 0;
    for (int column = 0; std::ranges::any_of(rows, [&](const Row &row) { return column < row.cells.size(); });
         ++column) {
        const auto share = [&](auto test) {
            return static_cast<double>(
                       std::ranges::count_if(rows, [&](const Row &row) { return test(bareWord(row.cell(column))); }))
                   / core::countOf(rows);
        };
        QSet<QStringView> different;
        for (const Row &row : rows)
            different << row.cell(column);
        if (rows.size() > 5 && 3 * different.size() <= core::countOf(rows) && share(hasLetter) > 0.5) {
            // "4B" is a class, and "Owls" a group.
            int &kind = share([](QStringView cell) { return cell.size() < 5 && !isOnlyLetters(cell); }) > 0.5
                            ? layout.schoolClass
                            : layout.group;
            kind = kind < 0 && share([](QStringView cell) { return cell.size() > 1; }) > 0.5 ? column : kind;
        } else if (share(couldBeName) > 0.4) {
            wholeNames += share([](QStringView cell) { return wordsIn(cell) > 1; }) > 0.6 * share(couldBeName) ? 1 : 0;
            if (layout.names.isEmpty())
                layout.hasSurnamesFirst = share([](QStringView cell) {
                                              return cell.toString().section(u' ', 0, 0).isUpper() && cell.size() > 2;
                                          }) > 0.8
                                          && !rows.front().text.toString().isUpper();
            layout.names << column;
        }
    }
    const bool isOneRun = rows.size() == 1 || (table.shape == Shape::Items && layout.names.size() > 2);
    layout.areSeveralPupils = layout.names.size() != 2 || wholeNames == 2 || isOneRun;
    layout.hasSurnamesFirst = layout.hasSurnamesFirst || (!layout.areSeveralPupils && table.shape == Shape::Items);
    return layout;
}

/// "DUPONT" as "Dupont", and "MCDONALD" as "McDonald". Of "MACKAY" or "MACEY" there is no telling.
QString withoutShouting(const QString &name)
{
    static const QRegularExpression afterMc(QStringLiteral("(^|\\PL)MC$"));
    QString calm = name;
    for (qsizetype index = 1; name.size() > 2 && name.isUpper() && index < std::min<qsizetype>(name.size(), 200);
         ++index)
        if (name[index - 1].isLetter() && !name.left(index).contains(afterMc))
            calm[index] = name[index].toLower();
    return calm;
}

QString nameFrom(QStringList parts, bool hasSurnameFirst)
{
    parts.removeAll(QString());
    if (parts.size() == 1 && parts.front().contains(u',')) {
        parts = {parts.front().section(u',', 0, 0), parts.front().section(u',', 1)};
        hasSurnameFirst = true;
    } else if (parts.size() == 1 && hasSurnameFirst) {
        const bool hasCapitals = parts.front().section(u' ', 0, 0).isUpper() && !parts.front().isUpper();
        const QStringList words = parts.front().split(u' ', Qt::SkipEmptyParts);
        const qsizetype surnames = hasCapitals ? std::ranges::find_if_not(words, &QString::isUpper) - words.begin() : 1;
        parts = {words.mid(0, surnames).join(u' '), words.mid(surnames).join(u' ')};
    }
    if (hasSurnameFirst)
        std::ranges::reverse(parts);
    for (QString &part : parts)
        part = withoutShouting(part.simplified());
    // Room is left for the number of a namesake.
    const QString name = parts.join(u' ').simplified();
    constexpr int longest = validation::maxNameLength - 3;
    return name.size() <= longest
               ? name
               : name.section(u' ', 0, 0).left(longest - 3) + u' ' + name.section(u' ', -1).left(1) + u'.';
}

} // namespace

core::Result<Register, ListRefusal> readRegister(const Page &page, std::optional<bool> hasSurnamesFirst)
{
    const Rows lines = linesOf(page);
    if (page.fault || lines.size() > std::size_t{2} * maxPupils)
        return page.fault.value_or(ListRefusal{ListProblem::TooManyPupils});
    const Table table =
        cutLines(page, lines, page.isTable ? guessCut(page, lines) : cutAt(separatorOf(lines), page, lines));
    if (table.rows.size() > maxPupils
        || std::ranges::any_of(table.rows, [](const Row &row) { return row.cells.size() > maxPupils; }))
        return ListRefusal{ListProblem::TooManyPupils};
    const auto header = std::ranges::find_if(table.rows, isHeaderRow);
    std::vector<Row> named = table.rows;
    std::erase_if(named, isAroundRegister);
    const Row unknownHeader = header == table.rows.end() && standsApart(named) ? named.front() : Row();
    std::erase_if(named, [&](const Row &row) { return row.whole.begin() == unknownHeader.whole.begin(); });
    Layout layout =
        header != table.rows.end() && header->filledCells() > 1 ? namedLayout(*header) : guessedLayout(table, named);
    for (const auto column : {&Layout::group, &Layout::schoolClass})
        if (const int headed = namedLayout(unknownHeader).*column; headed >= 0) {
            layout.*column = headed;
            layout.names.removeAll(headed);
        }
    Register found{{}, hasSurnamesFirst.value_or(layout.hasSurnamesFirst)};
    for (const Row &row : table.rows) {
        const QString written = row.text.toString().simplified();
        QStringList parts;
        for (const int column : layout.names)
            parts << bareWord(row.cell(column)).toString();
        if (isAroundRegister(row) || row.whole.begin() == unknownHeader.whole.begin() || !hasLetter(parts.join(u' '))) {
            found.className = found.className.isEmpty() ? classNamedIn(row.text) : found.className;
            found.pupils.push_back({written.left(validation::maxNameLength), {}, written, false});
            continue;
        }
        const auto add = [&](const QStringList &name, const QString &text) {
            const auto cell = [&](int column) {
                return validation::tidy(row.cell(column).toString()).left(validation::maxNameLength);
            };
            found.pupils.push_back({.name = nameFrom(name, found.hasSurnamesFirst),
                                    .group = cell(layout.group),
                                    .written = text,
                                    .className = cell(layout.schoolClass)});
        };
        if (!layout.areSeveralPupils)
            add(parts, written);
        for (const QString &part : layout.areSeveralPupils ? parts : QStringList())
            if (hasLetter(part))
                add({part}, part);
    }
    if (found.pupils.size() > maxPupils)
        return ListRefusal{ListProblem::TooManyPupils};

    return found;
}

} // namespace lists
