#include "widgets/look/theme.h"

#include "widgets/look/desktopscheme.h"
#include "widgets/look/style.h"

#include <QApplication>
#include <QToolTip>

#include <algorithm>

namespace widgets {
namespace {

const Theme *&currentTheme()
{
    static const Theme *current = &allThemes().front();
    return current;
}

} // namespace

const std::vector<Theme> &allThemes()
{
    // clang-format off
    static const std::vector<Theme> themes{
        {.id = "paper", .window = 0xfaf6ea, .card = 0xfffdf6, .border = 0xd6cfbd, .ink = 0x1f3061, .muted = 0x565f7d,
         .accent = 0xb5351f, .water = 0xf1f7fb, .grid = 0xb7d2e6, .hull = 0xd3ddf1, .wreck = 0xf7dcd3,
         .heat = 0xecbb55, .key = 0xfffdf6, .rightKey = 0xd5ecd6, .rightInk = 0x17602d, .sky = 0xfffdf6,
         .ground = 0xe2eed2, .wood = 0x8a6238},
        {.id = "chalkboard", .window = 0x1c2926, .card = 0x243430, .border = 0x4a5f59, .ink = 0xf2f1e6,
         .muted = 0xb4c4bd, .accent = 0xffab94, .water = 0x213a3a, .grid = 0x456462, .hull = 0x3a5a66,
         .wreck = 0x54382f, .heat = 0x7a5d14, .key = 0x30443f, .rightKey = 0x25583a, .rightInk = 0xb4f0c0,
         .sky = 0x243430, .ground = 0x2f4a3b, .wood = 0xe6cf9a},
        {.id = "halloween", .window = 0x1b1626, .card = 0x272038, .border = 0x483d66, .ink = 0xf5eedd,
         .muted = 0xb7aed0, .accent = 0xff9a3c, .water = 0x171f36, .grid = 0x37416b, .hull = 0x2f5558,
         .wreck = 0x4a2a22, .heat = 0x6d3f9e, .key = 0x372c50, .rightKey = 0x27513f, .rightInk = 0x9ce8b4,
         .sky = 0x241d36, .ground = 0x130f1d, .wood = 0xc9a369},
        {.id = "contrast", .window = 0x000000U, .card = 0x000000U, .border = 0xffffff, .ink = 0xffffff,
         .muted = 0xffffff, .accent = 0xffe600, .water = 0x000000U, .grid = 0x9a9a9a, .hull = 0x00309a,
         .wreck = 0x3d3000, .heat = 0x7a0080, .key = 0x000000U, .rightKey = 0x004d1a, .rightInk = 0x7dff9e,
         .sky = 0x000000U, .ground = 0x262626, .wood = 0xffffff}};
    // clang-format on
    return themes;
}

QPalette Theme::palette() const
{
    QPalette colours(ink, card, blend(card, ink, 0.12), border, border, ink, accent, card, window);
    colours.setColor(QPalette::ButtonText, ink);
    colours.setColor(QPalette::AlternateBase, blend(card, ink, 0.04));
    colours.setColor(QPalette::Highlight, ink);
    colours.setColor(QPalette::HighlightedText, card);
    colours.setColor(QPalette::PlaceholderText, muted);
    colours.setColor(QPalette::ToolTipBase, card);
    colours.setColor(QPalette::ToolTipText, ink);
    colours.setColor(QPalette::Link, accent);
    colours.setColor(QPalette::LinkVisited, accent);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        colours.setColor(QPalette::Disabled, role, blend(card, ink, 0.5));
    return colours;
}

const Theme &theme()
{
    return *currentTheme();
}

void applyTheme(const QString &id)
{
    const std::vector<Theme> &themes = allThemes();
    const auto chosen = std::ranges::find(themes, id, &Theme::id);
    // Asked before the first palette is set, which would hide the desktop's own.
    static const bool startedDark = QGuiApplication::palette().window().color().lightness() < 128;
    currentTheme() =
        chosen != themes.end() ? &*chosen : &themes.at(DesktopScheme::prefersDark().value_or(startedDark) ? 1 : 0);
    if (qobject_cast<Style *>(QApplication::style()) == nullptr)
        QApplication::setStyle(new Style);
    QApplication::setPalette(theme().palette());
    QToolTip::setPalette(theme().palette());
}

QColor blend(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](int one, int other) { return qRound(one + (other - one) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace widgets
