#pragma once

#include <QColor>
#include <QPalette>

#include <vector>

namespace widgets {

/// The colours of every page and dialog.
struct Theme {
    QString id;
    QColor window, card, border, ink, muted, accent;
    QColor water, grid, hull, wreck, heat;
    QColor key, rightKey, rightInk;
    QColor sky, ground, wood;

    bool isHaunted() const { return id == u"halloween"; }
    bool isRuled() const { return id == u"paper"; }
    QPalette palette() const;
};

const std::vector<Theme> &allThemes();
const Theme &theme();
/// Any other id than a theme's follows the desktop: Paper when it is light, Chalkboard when it is dark.
void applyTheme(const QString &id);

QColor blend(const QColor &from, const QColor &to, double share);
QColor faded(QColor colour, double opacity);

} // namespace widgets
