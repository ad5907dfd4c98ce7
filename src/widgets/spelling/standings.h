#pragma once

#include "hangman/deck.h"
#include "spelling/progress.h"

#include <QColor>
#include <QRectF>

class QPainter;

/// How a word stands, in words and as a mark that needs no colour.
namespace widgets {

inline constexpr std::array allStandings{spelling::Standing::Mastered, spelling::Standing::Learning,
                                         spelling::Standing::Missed, spelling::Standing::New};

QString wordsFor(spelling::Standing standing);
/// A star, a ring, a cross or a dash.
void paintStanding(QPainter &painter, const QRectF &box, spelling::Standing standing, const QColor &colour);
/// The latest different ones, newest first.
QStringList latestMisspellings(const spelling::Progress &progress);

} // namespace widgets
