#include "lists/sources/anki.h"

#include "lists/csv.h"
#include "lists/sources/html.h"

#include <QRegularExpression>
#include <ranges>

namespace lists {
namespace {

/// A deletion with no other inside it.
const QRegularExpression &innermostCloze()
{
    static const QRegularExpression deletion(
        QStringLiteral("\\{\\{c(\\d++)::((?:(?!\\{\\{c\\d).)*?)(?:::([^{}]*+))?\\}\\}"));
    return deletion;
}

/// The text as the card for one deletion shows it, and what that deletion hides. They are numbered as they close.
std::pair<QString, QString> clozeCard(const QString &text, int asked)
{
    QString hidden;
    QString number;
    QString shown = text;
    for (int index = 0; index <= asked; ++index) {
        const QRegularExpressionMatch match = innermostCloze().match(shown);
        if (!match.hasMatch())
            return {};
        std::tie(number, hidden) = std::pair(match.captured(1), match.captured(2));
        shown.replace(match.capturedStart(), match.capturedLength(), hidden);
    }
    shown = text;
    for (QRegularExpressionMatch match; (match = innermostCloze().match(shown)).hasMatch();)
        shown.replace(match.capturedStart(), match.capturedLength(),
                      match.captured(1) != number
                          ? match.captured(2)
                          : u'[' + (match.captured(3).isEmpty() ? QStringLiteral("...") : match.captured(3)) + u']');
    return {hidden, shown};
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
void addClozeCards(Page &page, int line, const QStringList &note, qsizetype column)
{
    constexpr int mostCards = 20;
    for (int asked = 0; asked < mostCards && page.text.size() <= maxListBytes; ++asked) {
        const auto [word, clue] = clozeCard(note[column].left(2000), asked);
        if (clue.isEmpty())
            break;
        page.add(line, note.mid(0, column) << word << clue);
    }
}

} // namespace

bool looksLikeAnki(QStringView text)
{
    static const QRegularExpression signs(
        QStringLiteral("\\[sound:|\\{\\{c\\d+::|<hr id=|\\t.{0,300}(<(br|div|img|b)\\b|&nbsp;)"));
    return text.left(4000).toString().contains(signs);
}

Page readAnki(QStringView text, QChar separator, const Declarations &declared)
{
    Page page{.isTable = true, .shape = Shape::Pairs, .ignoredColumns = declared.ignoredColumns};
    if (!declared.columnNames.isEmpty())
        page.add(declared.firstLine - 1, declared.columnNames.split(separator), Row::Names);
    forEachRow(text, separator, declared.firstLine, [&](int line, QStringList note) {
        if (note.front().startsWith(u'#') && !(declared.ignoredColumns.contains(0) && note.size() > 2))
            return page.add(line, {note.join(u' ')}, Row::Aside);
        QString front;
        for (int column = 0; column < note.size(); ++column)
            if (!declared.ignoredColumns.contains(column)) {
                note[column] = plainField(note[column], declared.isHtml.value_or(true), front);
                front = front.isEmpty() ? note[column] : front;
            }
        const auto deleted = std::ranges::find_if(note, [](const QString &cell) {
            return cell.contains(u"{{c") && cell.left(2000).contains(innermostCloze());
        });
        deleted != note.end() ? addClozeCards(page, line, note, deleted - note.begin()) : page.add(line, note);
    });
    return page;
}

} // namespace lists
