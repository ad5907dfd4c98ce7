#include "widgets/battleship/shotplayer.h"

#include "widgets/look/ink.h"
#include "widgets/look/motion.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace widgets {
namespace {

constexpr int flightMs = 280;
constexpr int salvoGapMs = 170;
constexpr int trailDots = 6;
constexpr double trailStep = 0.035;

int landingMs(const battleship::Shot &shot)
{
    return shot.outcome == battleship::Outcome::Sunk ? 1100 : 340;
}

} // namespace

ShotPlayer::ShotPlayer(QWidget *page, Boards boards) : QWidget(page), m_boards(std::move(boards))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(0, 0);
    m_clock.start();
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, &ShotPlayer::step);
}

void ShotPlayer::skipTo(const battleship::Game &game)
{
    for (const Flight &flight : std::exchange(m_flights, {}))
        flight.to->setLanding(flight.number, 1);
    m_shownVolleys = game.volleys().size();
    m_frames.stop();
    update(std::exchange(m_drawn, {}));
}

void ShotPlayer::catchUp(const battleship::Game &game)
{
    std::array<int, 2> fired{};
    for (std::size_t index = 0; index < game.volleys().size(); ++index) {
        const auto &[side, shots] = game.volleys()[index];
        for (bool isFirst = true; const battleship::Shot &shot : shots) {
            const int number = fired.at(side)++;
            if (index < m_shownVolleys)
                continue;
            qint64 startMs = m_clock.elapsed();
            if (isPlaying()) {
                const Flight &last = m_flights.back();
                const bool hasSunk = last.shot.outcome == battleship::Outcome::Sunk;
                startMs = std::max(startMs, last.startMs + qint64{hasSunk ? 3 : 1} * (isFirst ? flightMs : salvoGapMs));
            }
            m_flights.push_back({&m_boards(side), &m_boards(1 - side), number, shot, startMs});
            m_flights.back().to->setLanding(number, -1);
            isFirst = false;
        }
    }
    if (std::exchange(m_shownVolleys, game.volleys().size()) == game.volleys().size())
        return;
    if (!Motion::isEnabled() || !parentWidget()->isVisible()) {
        hurry();
        return;
    }
    setGeometry(parentWidget()->rect());
    m_frames.start();
}

bool ShotPlayer::hasShotsInTheAir() const
{
    return !std::ranges::all_of(m_flights, &Flight::hasLanded);
}

void ShotPlayer::hurry()
{
    if (!isPlaying())
        return;
    std::optional<battleship::Outcome> loudest;
    for (const Flight &flight : std::exchange(m_flights, {})) {
        flight.to->setLanding(flight.number, 1);
        if (!flight.hasLanded)
            loudest = std::max(loudest, std::optional(flight.shot.outcome));
    }
    m_frames.stop();
    update(std::exchange(m_drawn, {}));
    if (loudest)
        Q_EMIT landed(*loudest);
    Q_EMIT finished();
}

double ShotPlayer::flown(const Flight &flight) const
{
    return static_cast<double>(m_nowMs - flight.startMs) / flightMs;
}

void ShotPlayer::step()
{
    m_nowMs = m_clock.elapsed();
    update(std::exchange(m_drawn, {}));
    std::vector<battleship::Outcome> arrived;
    const double ball = fontMetrics().height();
    for (Flight &flight : m_flights) {
        if (const double progress = flown(flight); progress >= 0 && progress < 1) {
            const QRectF trail(positionOf(flight, progress),
                               positionOf(flight, std::max(0.0, progress - trailDots * trailStep)));
            m_drawn += trail.normalized().adjusted(-ball, -ball, ball, ball).toAlignedRect();
        } else if (progress >= 1) {
            flight.to->setLanding(flight.number, (progress - 1) * flightMs / landingMs(flight.shot));
            if (!std::exchange(flight.hasLanded, true))
                arrived.push_back(flight.shot.outcome);
        }
    }
    update(m_drawn);
    std::erase_if(m_flights, [this](const Flight &flight) {
        return m_nowMs > flight.startMs + flightMs + landingMs(flight.shot);
    });
    for (const battleship::Outcome outcome : arrived)
        Q_EMIT landed(outcome);
    if (!isPlaying()) {
        m_frames.stop();
        Q_EMIT finished();
    }
}

QPointF ShotPlayer::positionOf(const Flight &flight, double progress) const
{
    const QPointF from = flight.from->mapTo(parentWidget(), flight.from->board().grid().center());
    const QPointF to = flight.to->mapTo(parentWidget(), flight.to->board().boxOf(flight.shot.cell).center());
    return from + (to - from) * progress - QPointF(0, height() * 0.8 * progress * (1 - progress));
}

void ShotPlayer::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double radius = fontMetrics().height() * 0.42;
    for (const Flight &flight : m_flights) {
        const double progress = flown(flight);
        if (progress < 0 || progress >= 1)
            continue;
        for (int dot = 1; dot <= trailDots && progress > dot * trailStep; ++dot)
            drawDot(painter, positionOf(flight, progress - dot * trailStep), radius * (0.5 - dot * 0.05),
                    faded(theme().muted, 0.8 - dot * 0.1));
        drawDot(painter, positionOf(flight, progress), radius, theme().isHaunted ? crayons().orange : theme().lead);
        drawDot(painter, positionOf(flight, progress) - QPointF(radius, radius) * 0.35, radius * 0.22, theme().card);
    }
}

} // namespace widgets
