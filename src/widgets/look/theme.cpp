#include "widgets/look/theme.h"

#include "widgets/look/desktopscheme.h"
#include "widgets/look/style.h"

#include <QApplication>
#include <QToolTip>

#include <algorithm>
#include <array>

namespace widgets {
namespace {

struct InUse {
    const Theme *plain = &allThemes().front();
    int tint = 0;
    Theme theme = *plain;
};

InUse &inUse()
{
    static InUse only;
    return only;
}

void use(const Theme *plain, int tint)
{
    inUse() = {plain, tint, tinted(*plain, tint)};
    QApplication::setPalette(theme().palette());
    QToolTip::setPalette(theme().palette());
}

} // namespace

const std::vector<Theme> &allThemes()
{
    // clang-format off
    static const std::vector<Theme> themes{
        {.id = "paper", .paper = 0xfbf6e7, .card = 0xfffdf6, .border = 0xb9b19b,
         .lead = 0x2b2f3a, .ink = 0x1f3f8f, .muted = 0x535a70, .accent = 0xb02a17,
         .highlight = 0xffe680, .primary = 0xf8ae58, .rightKey = 0xbfe6b0, .rightInk = 0x1c612e,
         .water = 0xe1edf3, .grid = 0x8fb8dc, .heat = 0xf5a93a, .desk = 0x74492b, .deskInk = 0xfff6e3, .cover = 0x27407c,
         .crayons = {0x6fa8dc, 0x2a4a9c, 0xd23c26, 0xf28c1b, 0xffd23f, 0x6fbd5c, 0x8b909c, 0xb0713f, 0x9b6bc9, 0xf4a6b8}},
        {.id = "chalkboard", .surface = Theme::Surface::Board, .paper = 0x22352f, .card = 0x263b34, .border = 0x7d928a,
         .lead = 0xf4f3e8, .ink = 0xd5ecff, .muted = 0xbccbc4, .accent = 0xffb09a,
         .highlight = 0x56591f, .primary = 0x8a4c1a, .rightKey = 0x2a613e, .rightInk = 0xb9f3c4,
         .water = 0x28464a, .grid = 0x62858a, .heat = 0x8a6210, .desk = 0x7d5430, .deskInk = 0xfff6e3, .cover = 0x5b3a1e,
         .crayons = {0x86c5f4, 0x7e9cf0, 0xff8a7a, 0xffb15e, 0xffe680, 0x92dc86, 0xa5b0ad, 0xd29a6a, 0xc9a3f0, 0xffb8cc}},
        {.id = "halloween", .isHaunted = true, .paper = 0x251c38, .card = 0x2f2447, .border = 0x6f5f96,
         .lead = 0xf5eedd, .ink = 0xffb25e, .muted = 0xc0b7d8, .accent = 0xff9d8a,
         .highlight = 0x50327c, .primary = 0x96460c, .rightKey = 0x27573f, .rightInk = 0xa6efb8,
         .water = 0x1c2a45, .grid = 0x515c92, .heat = 0x7d3fb0, .desk = 0x2b1b16, .deskInk = 0xf5eedd, .cover = 0xb5560f,
         .crayons = {0x6fd0c4, 0x8a7bea, 0xff6d5a, 0xff922e, 0xffdf6b, 0x8bdc62, 0x9a94ad, 0xbd8452, 0xb277f0, 0xf5a3c7}},
        {.id = "contrast", .surface = Theme::Surface::Plain, .paper = 0x000000U, .card = 0x000000U, .border = 0xffffff,
         .lead = 0xffffff, .ink = 0xffffff, .muted = 0xffffff, .accent = 0xffe600,
         .highlight = 0x00309a, .primary = 0x00309a, .rightKey = 0x004d1a, .rightInk = 0x7dff9e,
         .water = 0x000000U, .grid = 0x9a9a9a, .heat = 0x7a0080, .desk = 0x000000U, .deskInk = 0xffffff, .cover = 0xffffff,
         .crayons = {0x4d9dff, 0x4d6bff, 0xff5c4d, 0xffa630, 0xffe600, 0x3ddc5f, 0xb0b0b0, 0xc98b4f, 0xc77dff, 0xff9ec4}}};
    // clang-format on
    return themes;
}

QColor Theme::note(int index) const
{
    const std::array tints{crayons.yellow, crayons.green, crayons.red, crayons.blue, crayons.orange};
    const QColor &tint = tints.at(index % tints.size());
    return isPlain() ? card : blend(card, tint, isDark() ? 0.2 : tint.lightness() < 140 ? 0.33 : 0.55);
}

QPalette Theme::palette() const
{
    QPalette colours(lead, card, blend(card, lead, 0.12), border, border, lead, accent, card, paper);
    colours.setColor(QPalette::ButtonText, lead);
    colours.setColor(QPalette::AlternateBase, blend(card, grid, 0.14));
    colours.setColor(QPalette::Highlight, ink);
    colours.setColor(QPalette::HighlightedText, card);
    colours.setColor(QPalette::PlaceholderText, muted);
    colours.setColor(QPalette::ToolTipBase, card);
    colours.setColor(QPalette::ToolTipText, ink);
    colours.setColor(QPalette::Link, accent);
    colours.setColor(QPalette::LinkVisited, accent);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        colours.setColor(QPalette::Disabled, role, blend(card, lead, 0.5));
    return colours;
}

const Theme &theme()
{
    return inUse().theme;
}

Theme tinted(Theme theme, int tint)
{
    constexpr std::array<QRgb, tintCount> papers{0, 0xfcf2b8, 0xdff2d8, 0xdcebfa, 0xfce3ea};
    if (tint > 0 && tint < tintCount && !theme.isDark()) {
        theme.paper = papers.at(tint);
        theme.card = blend(theme.card, theme.paper, 0.5);
    }
    return theme;
}

void applyTint(int tint)
{
    if (tint != inUse().tint)
        use(inUse().plain, tint);
}

void applyTheme(const QString &id)
{
    const std::vector<Theme> &themes = allThemes();
    const auto chosen = std::ranges::find(themes, id, &Theme::id);
    // Asked before the first palette is set, which would hide the desktop's own.
    static const bool startedDark = QGuiApplication::palette().window().color().lightness() < 128;
    const auto desktops = [&] {
        const DesktopScheme::Wishes wishes = DesktopScheme::wishes();
        return wishes.hasHighContrast ? "contrast" : wishes.isDark.value_or(startedDark) ? "chalkboard" : "paper";
    };
    const Theme *plain =
        &*(chosen != themes.end() ? chosen : std::ranges::find(themes, QString(desktops()), &Theme::id));
    if (qobject_cast<Style *>(QApplication::style()) == nullptr)
        QApplication::setStyle(new Style);
    use(plain, inUse().tint);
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
