#include "widgets/spelling/sittingscene.h"

#include "core/count.h"
#include "widgets/hangman/drawing.h"
#include "widgets/hangman/scenery.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"

namespace widgets {

SittingScene::SittingScene(QWidget *parent) : QLabel(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SittingScene::display(const spelling::Sitting &sitting)
{
    constexpr int mostBalloons = 10;
    // A test gives nothing away until its end.
    const bool isSecret = !sitting.rules().helps && sitting.step() != spelling::Sitting::Step::Finished;
    std::vector<Mark> marks;
    for (const spelling::Sitting::Word &word : sitting.words())
        marks.push_back(word.earnedStar && !isSecret ? Mark::Star : word.timesAsked > 0 ? Mark::Tried : Mark::Waiting);
    if (marks == m_marks)
        return;
    if (marks.size() == m_marks.size()
        && std::ranges::count(marks, Mark::Star) > std::ranges::count(m_marks, Mark::Star))
        m_cheering.start();
    m_marks = marks;
    m_balloons = 1 + (mostBalloons - 1) * sitting.wordsTried() / std::max(core::countOf(marks), mostBalloons - 1);
    setText(isSecret ? QString() : tr("%n stars", nullptr, sitting.starsEarned()));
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
    const QRectF stage = QRectF(rect()).adjusted(0, paintMarks(painter), 0, 0);
    paintParts(painter, stage, sceneryParts());
    paintParts(painter, stage, balloonsParts({m_balloons, m_balloons}, 1));
    if (m_cheering.progress() < 1)
        paintParts(painter, stage, cheerParts({36, 30}, m_cheering.progress()));
}

} // namespace widgets
