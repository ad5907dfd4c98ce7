#include "widgets/spelling/sittingscene.h"

#include "core/count.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/spelling/builtpictures.h"

namespace widgets {

SittingScene::SittingScene(QWidget *parent) : QLabel(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SittingScene::display(const spelling::Sitting &sitting, int picture)
{
    m_isFinished = sitting.step() == spelling::Sitting::Step::Finished;
    // A test gives nothing away until its end.
    m_isSecret = !sitting.rules().helps;
    m_marks.clear();
    for (const spelling::Sitting::Word &word : sitting.words())
        if (!sitting.rules().teaches && !m_isFinished)
            m_marks.push_back(word.earnedStar && !m_isSecret ? Mark::Star
                              : word.timesAsked > 0          ? Mark::Tried
                                                             : Mark::Waiting);
    const int built = piecesInAPicture * sitting.wordsDone() / core::countOf(sitting.words());
    if (const bool isAnother = std::exchange(m_picture, picture) != picture; isAnother || built != m_built) {
        m_builtBefore = isAnother ? built : std::min(built, m_built);
        m_built = built;
        m_building.start();
    }
    setText(sitting.rules().teaches ? captionOfPicture(picture)
            : m_isSecret            ? QString()
                                    : tr("%n stars", nullptr, sitting.starsEarned()));
    update();
}

double SittingScene::paintMarks(QPainter &painter) const
{
    const int count = core::countOf(m_marks);
    const int perRow = count <= 14 ? std::max(count, 8) : count <= 42 ? 14 : 30;
    const double pitch = std::min(static_cast<double>(width()) / perRow, fontMetrics().height() * 2.4);
    for (int index = 0; index < count; ++index) {
        const int row = index / perRow;
        const QRectF box(pitch * (index % perRow), pitch * row, pitch, pitch);
        paintPicture(painter, box, starPicture(m_marks[index] == Mark::Star, index));
        if (m_marks[index] == Mark::Tried)
            drawDot(painter, box.center() + QPointF(0, pitch * 0.04), pitch * 0.13, theme().ink);
    }
    const int rows = (count + perRow - 1) / perRow;
    return pitch * rows;
}

void SittingScene::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const SmoothPainting smooth(painter);
    const double line = m_isFinished ? 0 : fontMetrics().height();
    paintParts(painter, QRectF(rect()).adjusted(0, paintMarks(painter), 0, -line * 1.2),
               builtPicture(m_picture, m_builtBefore, m_built, m_building.progress()));
    if (!m_isFinished && !m_isSecret)
        drawFittedText(painter, {0, height() - line * 1.2, static_cast<double>(width()), line * 1.2}, Qt::AlignHCenter,
                       captionOfPicture(m_picture), font(), theme().ink);
}

} // namespace widgets
