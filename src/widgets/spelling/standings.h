#pragma once

#include "hangman/deck.h"

#include <QColor>
#include <QRectF>

class QPainter;

/// How a word stands, in words and as a mark that needs no colour.
namespace widgets {

inline constexpr std::array allStandings{hangman::Standing::Mastered, hangman::Standing::Learning,
                                         hangman::Standing::Missed, hangman::Standing::New};

QString wordsFor(hangman::Standing standing);
/// A star, a ring, a cross or a dash.
void paintStanding(QPainter &painter, const QRectF &box, hangman::Standing standing, const QColor &colour);
/// The latest different ones, newest first.
QString latestMisspellings(const hangman::SpellingProgress &progress);

} // namespace widgets
