#include "lists/sources/anki.h"

#include "lists/csv.h"
#include "lists/sources/html.h"

#include <QRegularExpression>
#include <ranges>

namespace lists {
namespace {

const QRegularExpression &cloze()
{
    static const QRegularExpression deletion(QStringLiteral("\\{\\{c(\\d++)::([^{}]*?)(?:::([^{}]*+))?\\}\\}"));
    return deletion;
}

QString plainField(QString field, bool isHtml, const QString &front)
{
    static const QRegularExpression media(
        QStringLiteral("\\[(sound|anki):[^\\[\\]]*+\\]|\\[\\[type:[^\\[\\]]*+\\]\\]"));
    static const QRegularExpression answerRule(QStringLiteral("<hr id=\"?answer\"? ?/?>"));
    if (field.contains(u'['))
        field.remove(media);
    // The back of a card repeats its front.
    if (field.contains(u"<hr"))
        field = field.mid(std::max<qsizetype>(0, answerRule.match(field).capturedEnd()));
    else if (!front.isEmpty() && (field.startsWith(front + u'\n') || field.startsWith(front + "  ")))
        field = field.mid(front.size());
    return (isHtml ? withoutHtml(field) : field).simplified();
}

/// A card for each deletion, as Anki shows it: the hidden text is the word, and the rest its clue.
void addClozeCards(Grid &grid, const Row &note, qsizetype column)
{
    constexpr int mostCards = 20;
    const QString text = note.cells[column].left(2000);
    QList<QRegularExpressionMatch> deletions;
    for (const QRegularExpressionMatch &match : cloze().globalMatch(text))
        if (deletions.size() < mostCards)
            deletions << match;
    for (const QRegularExpressionMatch &asked : std::as_const(deletions)) {
        QString clue = text;
        for (const QRegularExpressionMatch &other : std::views::reverse(std::as_const(deletions))) {
            const QString gap = u'[' + (other.captured(3).isEmpty() ? QStringLiteral("...") : other.captured(3)) + u']';
            clue.replace(other.capturedStart(), other.capturedLength(),
                         other.captured(1) == asked.captured(1) ? gap : other.captured(2));
        }
        Row card{note.line, note.cells.mid(0, column)};
        card.cells << asked.captured(2) << clue;
        grid.rows.push_back(std::move(card));
    }
}

} // namespace

bool looksLikeAnki(QStringView text)
{
    static const QRegularExpression signs(
        QStringLiteral("\\[sound:|\\{\\{c\\d+::|<hr id=|\\t.{0,300}(<(br|div|img|b)\\b|&nbsp;)"));
    return text.left(4000).toString().contains(signs);
}

Grid readAnki(QStringView text, QChar separator, const Declarations &declared)
{
    Grid grid{.shape = Grid::Pairs, .ignoredColumns = declared.ignoredColumns};
    if (!declared.columnNames.isEmpty())
        grid.rows.push_back({declared.firstLine - 1, declared.columnNames.split(separator), Row::Aside});
    for (Row &note : splitRows(text, separator, declared.firstLine)) {
        if (note.cells.front().startsWith(u'#') && !(declared.ignoredColumns.contains(0) && note.cells.size() > 2)) {
            grid.rows.push_back({note.line, {note.text()}, Row::Aside});
            continue;
        }
        QString front;
        for (int column = 0; column < note.cells.size(); ++column)
            if (!declared.ignoredColumns.contains(column)) {
                note.cells[column] = plainField(note.cells[column], declared.isHtml.value_or(true), front);
                front = front.isEmpty() ? note.cells[column] : front;
            }
        const auto deleted = std::ranges::find_if(
            note.cells, [](const QString &cell) { return cell.contains(u"{{c") && cell.left(2000).contains(cloze()); });
        if (deleted != note.cells.end() && grid.rows.size() <= maxListEntries)
            addClozeCards(grid, note, deleted - note.cells.begin());
        else
            grid.rows.push_back(std::move(note));
    }
    return grid;
}

} // namespace lists
