#include "widgets/lists/originalview.h"

#include "widgets/look/theme.h"
#include <QKeyEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <algorithm>

namespace widgets {

namespace {

QTextCharFormat formatOf(lists::Marking::Kind kind)
{
    QTextCharFormat format;
    format.setForeground(kind == lists::Marking::LeftOut ? theme().muted : theme().lead);
    format.setFontStrikeOut(kind == lists::Marking::LeftOut);
    format.setUnderlineStyle(kind == lists::Marking::Word      ? QTextCharFormat::SingleUnderline
                             : kind == lists::Marking::LeftOut ? QTextCharFormat::NoUnderline
                                                               : QTextCharFormat::DotLine);
    if (kind != lists::Marking::LeftOut)
        format.setBackground(blend(theme().card, kind == lists::Marking::Word ? theme().highlight : theme().rightKey,
                                   kind == lists::Marking::Sentence ? 0.3 : 0.6));
    return format;
}

} // namespace

OriginalView::OriginalView(QWidget *parent) : QPlainTextEdit(parent)
{
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &OriginalView::markWhatIsInSight);
}

void OriginalView::display(const SharedReading &reading)
{
    constexpr int mostLines = 5000;
    constexpr qsizetype longestLine = 20'000;
    const bool isSame = m_reading && m_reading->page.text == reading->page.text;
    m_reading = reading;
    if (!isSame) {
        // Laying out more would hold up the window. Each character stays at its position.
        QString text;
        for (int lines = 0;
             const QStringView line : qTokenize(QStringView(reading->page.text).left(lists::mostMarked), u'\n')) {
            text.append(line.left(longestLine)).append(u'\n');
            if (++lines == mostLines || line.size() > longestLine)
                break;
        }
        text.chop(1);
        setTabStopDistance(fontMetrics().height() * (reading->page.isTable ? 6 : 3));
        setPlainText(text.size() < reading->page.text.size() ? text + u'…' : text);
    }
    markWhatIsInSight();
}

void OriginalView::goTo(qsizetype position)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(static_cast<int>(std::clamp<qsizetype>(position, 0, document()->characterCount() - 1)));
    setTextCursor(cursor);
}

lists::Example OriginalView::selected() const
{
    QTextCursor cursor = textCursor();
    if (!cursor.hasSelection())
        cursor.select(QTextCursor::WordUnderCursor);
    return {cursor.selectedText().simplified(), {}, cursor.selectionStart()};
}

std::span<const lists::Marking> OriginalView::markingsBetween(qsizetype start, qsizetype end) const
{
    if (!m_reading)
        return {};
    const auto from = [this](qsizetype position) {
        return std::ranges::lower_bound(m_reading->markings, position, {}, &lists::Marking::start);
    };
    return {from(start), from(end)};
}

std::span<const lists::Marking> OriginalView::markingsHere() const
{
    const QTextBlock block = textCursor().block();
    return markingsBetween(block.position(), block.position() + block.length());
}

int OriginalView::line() const
{
    const lists::Page &page = m_reading->page;
    const int index = textCursor().blockNumber();
    return !markingsHere().empty()           ? markingsHere().front().line
           : index < std::ssize(page.styles) ? page.styles[index].line
                                             : page.firstLine + index;
}

void OriginalView::markWhatIsInSight()
{
    constexpr int around = 2000;
    const int end = document()->characterCount() - 1;
    const int last = cursorForPosition(viewport()->rect().bottomRight()).position();
    QList<QTextEdit::ExtraSelection> marks;
    for (const lists::Marking &marking :
         markingsBetween(cursorForPosition({}).position() - around, std::min(end, last + around))) {
        QTextCursor cursor(document());
        cursor.setPosition(static_cast<int>(marking.start));
        cursor.setPosition(static_cast<int>(std::min<qsizetype>(end, marking.start + marking.length)),
                           QTextCursor::KeepAnchor);
        marks.append({cursor, formatOf(marking.kind)});
    }
    setExtraSelections(marks);
}

void OriginalView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        Q_EMIT entered();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void OriginalView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    markWhatIsInSight();
}

void OriginalView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        markWhatIsInSight();
}

} // namespace widgets
