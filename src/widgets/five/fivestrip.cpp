#include "widgets/five/fivestrip.h"

#include "core/count.h"
#include "widgets/controls/wording.h"
#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace widgets {

void FiveStrip::display(const hangman::Five &game)
{
    m_slips.clear();
    QStringList spoken{tr("Word %1 of %2").arg(game.rounds().size()).arg(hangman::FiveDeal::size)};
    for (int index = 0; const words::Entry &entry : game.deal().entries) {
        const State state = index < game.found() ? State::Found
                            : index + 1 == core::countOf(game.rounds())
                                ? (game.isOver() ? State::Missed : State::Current)
                            : game.isOver() ? State::Unreached
                                            : State::ToCome;
        ++index;
        m_slips.emplace_back(state, state >= State::Unreached ? entry.word : QString::number(index));
        if (state >= State::Found)
            spoken << Wording::labelled(state == State::Found ? tr("Found") : tr("Not found"), entry.word);
    }
    setText(spoken.join(u". "));
}

void FiveStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const int line = fontMetrics().height();
    const auto shareOf = [](const auto &slip) { return std::max<int>(5, slip.second.size() + 2); };
    int shares = 0;
    for (const auto &slip : m_slips)
        shares += shareOf(slip);
    for (int index = 0, left = 0; const auto &slip : m_slips) {
        const auto &[state, words] = slip;
        const QRect box(left, line / 4, width() * shareOf(slip) / shares, height() - line / 4);
        paintNote(painter, box, state == State::Current ? theme().highlight : theme().card, index++);
        drawFittedText(painter, box.adjusted(6, 0, -7, -2), Qt::AlignCenter, words,
                       state >= State::Unreached ? readingFont(line * 0.8) : labelFont(line * 1.2),
                       state == State::Found                                 ? theme().rightInk
                       : state == State::ToCome || state == State::Unreached ? theme().muted
                                                                             : theme().lead);
        if (state >= State::Found)
            paintPicture(painter, QRectF(box.right() - line, 0, line, line),
                         state == State::Found ? tickPicture() : crossPicture());
        left = box.right() + 1;
    }
}

} // namespace widgets
