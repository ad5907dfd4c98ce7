#pragma once

#include "battleship/rules.h"
#include "widgets/look/sketch.h"

/// What is drawn in a cell, around the origin, and the small boards made of it.
namespace widgets {

void drawSplash(Pencil &pencil);
void drawBurst(Pencil &pencil);
void drawCrosshair(Pencil &pencil, const QColor &colour);
/// The moment of landing, as `progress` goes from 0 to 1.
void drawSpray(Pencil &pencil, const QColor &colour, double progress);

/// A word that springs up, stays and fades.
void paintPoppingStamp(QPainter &painter, const QRectF &box, const QString &word, const QColor &colour,
                       double progress);

/// A salvo's shots, of which some have yet to be marked.
Picture shellsPicture(int left, int all);
/// A sign that points at the grid below it.
Picture turnPicture(const QString &words);

/// A small board that shows what is special about these rules.
Picture pictureOf(const battleship::Rules &rules);
/// Two fleets: behind a curtain, both hidden, or left to the dice.
Picture curtainPicture();
Picture hiddenFleetsPicture();
Picture dicePicture();

} // namespace widgets
