#pragma once

#include <QColor>
#include <QPalette>

#include <vector>

namespace widgets {

/// The box of colours that drawings are coloured in with.
struct Crayons {
    QColor blue, navy, red, orange, yellow, green, grey, brown, purple, pink;
};

/// The colours of every page and dialog, and what they are drawn on.
struct Theme {
    enum class Surface : quint8 { Book, Board, Plain };

    QString id;
    Surface surface = Surface::Book;
    bool isHaunted = false;
    QColor paper, card, border;
    QColor lead, ink, muted, accent; ///< Text: ordinary, headings, lesser and warnings.
    QColor highlight, primary, rightKey, rightInk;
    QColor water, grid, heat;
    QColor desk, deskInk, cover;
    Crayons crayons;

    bool isPlain() const { return surface == Surface::Plain; }
    bool isDark() const { return paper.lightness() < 128; }
    /// A sticky note or an index tab, which the text of `lead` and `ink` stands out on.
    QColor note(int index) const;
    QPalette palette() const;
};

const std::vector<Theme> &allThemes();
const Theme &theme();
inline const Crayons &crayons()
{
    return theme().crayons;
}
/// Any other id than a theme's follows the desktop: Paper when it is light, Chalkboard when it is dark.
void applyTheme(const QString &id);
/// Some readers find coloured paper easier. The first is the theme's own, and a dark theme has no other.
constexpr int tintCount = 5;
Theme tinted(Theme theme, int tint);
void applyTint(int tint);

QColor blend(const QColor &from, const QColor &to, double share);
QColor faded(QColor colour, double opacity);

} // namespace widgets
