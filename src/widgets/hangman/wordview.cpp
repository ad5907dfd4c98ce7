#include "widgets/hangman/wordview.h"

#include "widgets/look/ink.h"
#include "widgets/look/sketch.h"

#include <QEasingCurve>

namespace widgets {
namespace {

constexpr double slotAspect = 1.35;

struct SlotLine {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Breaks at spaces and after hyphens where it can.
std::vector<SlotLine> wrapSlots(const words::Spelling &slots, std::size_t perLine)
{
    std::vector<SlotLine> lines;
    for (std::size_t begin = 0; begin < slots.size();) {
        std::size_t end = std::min(slots.size(), begin + perLine);
        for (std::size_t gap = end; end < slots.size() && gap > begin; --gap)
            if (slots[gap].text == u" " || slots[gap - 1].text == u"-") {
                end = gap;
                break;
            }
        lines.push_back({begin, end});
        begin = end < slots.size() && slots[end].text == u" " ? end + 1 : end;
    }
    return lines;
}

bool splitsWord(const words::Spelling &slots, const std::vector<SlotLine> &lines)
{
    return std::ranges::any_of(lines, [&](const SlotLine &line) {
        return line.end < slots.size() && slots[line.end].text != u" " && slots[line.end - 1].text != u"-";
    });
}

} // namespace

WordView::WordView(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void WordView::setLettering(const words::Alphabet &alphabet, bool hasCapitals)
{
    m_alphabet = alphabet;
    if (std::exchange(m_hasCapitals, hasCapitals) != hasCapitals)
        update();
}

QString WordView::textOf(std::size_t index) const
{
    return m_found[index].text.isEmpty() && index < m_answer.size() ? m_answer[index].text : m_found[index].text;
}

void WordView::display(const words::Spelling &found, const words::Spelling &answer, bool isNew)
{
    const bool continues = !isNew && found.size() == m_found.size();
    if (!continues || found != m_found) {
        m_isFresh.assign(found.size(), false);
        for (std::size_t index = 0; continues && index < found.size(); ++index)
            m_isFresh[index] = found[index] != m_found[index];
        if (continues)
            m_landing.start();
    }
    if (found != m_found || answer != m_answer)
        update();
    m_found = found;
    m_answer = answer;
    QStringList spoken;
    for (std::size_t index = 0; index < found.size(); ++index) {
        const QString text = m_alphabet.inCapitals(textOf(index));
        spoken << (text.isEmpty() ? tr("blank", "a letter not yet found")
                   : text == u" " ? tr("space", "between words")
                                  : text);
    }
    setText(tr("Word: %1").arg(spoken.join(u", ")));
}

void WordView::conceal(const QString &note)
{
    m_found.clear();
    setText(note);
    update();
}

void WordView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const SmoothPainting smooth(painter);
    const double line = fontMetrics().height();
    if (m_found.empty()) {
        painter.setPen(theme().muted);
        painter.setFont(labelFont(line * 1.4));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, text());
        return;
    }
    std::vector<SlotLine> lines;
    double slot = 0;
    double bestMerit = 0;
    for (std::size_t perLine = m_found.size(); perLine > 0; --perLine) {
        const std::vector<SlotLine> wrapped = wrapSlots(m_found, perLine);
        const double size = std::min({line * 3.2, width() / static_cast<double>(perLine),
                                      height() / slotAspect / static_cast<double>(wrapped.size())});
        const double merit = splitsWord(m_found, wrapped) ? std::min(size, line * 1.2) * 0.6 : std::min(size, line * 2);
        if (merit > bestMerit)
            std::tie(lines, slot, bestMerit) = std::tuple(wrapped, size, merit);
    }
    painter.setFont(readingFont(slot * 0.9));
    double y = (height() - slot * slotAspect * static_cast<double>(lines.size())) / 2;
    for (const auto &[begin, end] : lines) {
        const double left = (width() - slot * static_cast<double>(end - begin)) / 2;

        for (std::size_t index = begin; index < end; ++index)
            paintSlot(painter, index,
                      {left + slot * static_cast<double>(isRightToLeft() ? end - 1 - index : index - begin), y, slot,
                       slot * slotAspect});
        y += slot * slotAspect;
    }
}

void WordView::paintSlot(QPainter &painter, std::size_t index, const QRectF &box) const
{
    const double size = box.width();
    const double base = box.bottom() - size * 0.16;
    const bool wasMissed = m_found[index].text.isEmpty() && !m_answer.empty();
    if (m_found[index].key != words::gap)
        paintPicture(painter, {box.left(), base - size * 0.1, size, size * 0.2},
                     {QStringLiteral("blank %1 %2").arg(index).arg(wasMissed), {60, 12}, [wasMissed](Pencil &pencil) {
                          // Dashed under a letter that was never found.
                          const int dashes = wasMissed ? 3 : 1;
                          for (int dash = 0; dash < dashes; ++dash)
                              pencil.line({-24 + 54.0 * dash / dashes, pencil.between(-1.5, 1.5)},
                                          {-31 + 54.0 * (dash + 1) / dashes, pencil.between(-1.5, 1.5)},
                                          wasMissed ? theme().accent : theme().lead, 3.4);
                      }});
    const double progress = m_isFresh[index] ? m_landing.progress() : 1;
    const double fall = 1 - QEasingCurve(QEasingCurve::OutBounce).valueForProgress(progress);
    painter.setPen(wasMissed ? theme().accent : m_isFresh[index] && m_answer.empty() ? theme().rightInk : theme().ink);
    const QString letter = m_hasCapitals ? m_alphabet.inCapitals(textOf(index)) : textOf(index);
    painter.drawText(QPointF(box.center().x() - painter.fontMetrics().horizontalAdvance(letter) / 2.0,
                             base - size * (0.2 + 0.4 * fall)),
                     letter);
}

} // namespace widgets
