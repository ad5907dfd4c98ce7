#include "widgets/hangman/guesserview.h"

#include "widgets/controls/wording.h"
#include "widgets/hangman/scenery.h"
#include "widgets/look/doodles.h"
#include "widgets/look/ink.h"

namespace widgets {

GuesserView::GuesserView(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GuesserView::setDrawing(Drawing drawing)
{
    if (std::exchange(m_drawing, drawing) != drawing)
        update();
}

void GuesserView::display(const QString &name, const Plight &plight, bool hasTurn, bool isNew)
{
    constexpr int strokeMs = 550;
    constexpr int escapeMs = 1400;
    const QString lives = tr("%n lives left", nullptr, plight.livesLeft);
    if (isNew) {
        m_inking.finish();
        if (plight.lost() == 0 && !plight.hasWon)
            m_opening.start();
    } else if (plight != m_plight) {
        m_opening.finish();
        m_inking.setDuration(plight.hasWon ? escapeMs : strokeMs);
        m_inking.start();
    }
    if (plight != m_plight || hasTurn != m_hasTurn)
        update();
    m_name = name;
    m_plight = plight;
    m_hasTurn = hasTurn;
    setText(name.isEmpty() ? lives : Wording::labelled(name, lives));
}

void GuesserView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double stripHeight = fontMetrics().height() * (m_name.isEmpty() ? 2.0 : 3.4);
    const double shownWidth = m_isNarrow ? narrowStageWidth : stageSize.width();
    const double stageHeight = std::min(height() - stripHeight, width() * stageSize.height() / shownWidth);
    const QRectF stage(0, (height() - stripHeight - stageHeight) / 2, width(), stageHeight);
    const QRectF uncut = stage.adjusted(-width(), 0, width(), 0);
    // The pictures have ten steps at most, so a larger pool of lives takes some of them two at a time.
    Plight drawn = m_plight;
    drawn.lives = std::min(m_plight.lives, 10);
    drawn.livesLeft = std::max(std::min(1, m_plight.livesLeft), m_plight.livesLeft * drawn.lives / m_plight.lives);
    Parts parts = (m_drawing == Drawing::Gallows ? gallowsParts : balloonsParts)(drawn, m_inking.progress());
    // A new round's picture is drawn piece by piece.
    std::erase_if(parts, [](const Part &part) { return part.progress <= 0; });
    for (double due = m_opening.progress() * static_cast<double>(parts.size()); Part & part : parts)
        part.progress *= std::clamp(due--, 0.0, 1.0);
    paintParts(painter, uncut, m_isNarrow ? narrowSceneryParts() : sceneryParts());
    paintParts(painter, uncut, parts);
    paintLives(painter, {0, stage.bottom(), stage.width(), stripHeight});
}

void GuesserView::paintLives(QPainter &painter, const QRectF &strip) const
{
    const double line = fontMetrics().height();

    const double pitch = std::min(line * 1.9, strip.width() / m_plight.lives);
    const QRectF hearts((strip.width() - pitch * m_plight.lives) / 2, strip.top(), pitch * m_plight.lives, 2 * line);
    for (int life = 0; life < m_plight.lives; ++life)
        paintPicture(painter, {hearts.left() + pitch * life, hearts.top(), pitch * 0.92, hearts.height()},
                     heartPicture(life < m_plight.livesLeft, life));
    if (m_name.isEmpty())
        return;
    const QRectF label = strip.adjusted(line / 2, hearts.height(), -line / 2, 0);
    if (m_hasTurn)
        paintPanel(painter, label.toRect(), theme().highlight, theme().accent, 2);
    drawFittedText(painter, label.adjusted(4, 0, -4, 0), Qt::AlignCenter, m_name, labelFont(line), theme().lead);
}

} // namespace widgets
