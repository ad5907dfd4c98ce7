#include "widgets/battleship/fleettray.h"

#include "widgets/battleship/shipart.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"

#include <numeric>

namespace widgets {

FleetTray::FleetTray(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

void FleetTray::display(const std::vector<int> &lengths, const std::vector<ShipLook> &gone)
{
    constexpr std::size_t mostShownSingly = 5;
    std::vector<Entry> entries;
    for (const int length : lengths) {
        const auto same = std::ranges::count(entries, length, &Entry::length);
        if (same == 0 || lengths.size() <= mostShownSingly)
            entries.push_back({length, static_cast<int>(same)});
        Entry &entry = *std::ranges::find(entries.rbegin(), entries.rend(), length, &Entry::length);
        const int variant = entry.variant + entry.count++;
        entry.afloat +=
            std::ranges::none_of(gone,
                                 [&](const ShipLook &look) { return look.length == length && look.variant == variant; })
                ? 1
                : 0;
    }
    QStringList spoken;
    for (const Entry &entry : entries)
        spoken << Wording::labelled(Wording::ship(entry.length),
                                    tr("%1 of %2 afloat").arg(entry.afloat).arg(entry.count));
    setText(spoken.join(u". "));
    if (std::exchange(m_entries, entries) != entries)
        update();
}

void FleetTray::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const double textHeight = height() * 0.42;
    const double shipHeight = height() - textHeight;
    QFont type = labelFont(std::max(12.0, textHeight * 0.86));
    const auto countOf = [](const Entry &entry) {
        return entry.count > 1 ? QStringLiteral("%1/%2").arg(entry.afloat).arg(entry.count) : QString();
    };
    // Each entry is as wide as its name or its ship, and all shrink together if the row is too long.
    std::vector<double> widths;
    widths.reserve(m_entries.size());
    for (const Entry &entry : m_entries)
        widths.push_back(std::max(QFontMetricsF(type).horizontalAdvance(Wording::ship(entry.length)),
                                  entry.length * shipHeight * (entry.count > 1 ? 0.45 : 0.7)
                                      + QFontMetricsF(type).horizontalAdvance(countOf(entry)))
                         + 6);
    const double stretch = width() / std::accumulate(widths.begin(), widths.end(), 0.0);
    type.setPixelSize(std::max(9, static_cast<int>(type.pixelSize() * std::min(1.0, stretch))));
    double x = 0;
    for (std::size_t index = 0; const Entry &entry : std::as_const(m_entries)) {
        const double wide = widths[index++] * stretch;
        const double counted = QFontMetricsF(type).horizontalAdvance(countOf(entry));
        const bool isGone = entry.afloat == 0;
        const ShipLook look{entry.length, entry.variant,
                            isGone ? ShipLook::State::EnemyWreck : ShipLook::State::Afloat};
        const QSizeF size(entry.length * cellUnits + 8, cellUnits + 6);
        const double drawn = std::min(wide - counted - 6, shipHeight * size.width() / size.height());
        const QRectF ship(x + (wide - drawn - counted) / 2, 0, drawn, shipHeight);
        paintPicture(painter, ship, {look.key(), size, [look](Pencil &pencil) { drawShip(pencil, look); }});
        drawFittedText(painter, {ship.right(), 0, counted + 3, shipHeight}, Qt::AlignLeft, countOf(entry), type,
                       theme().ink);
        QFont name = type;
        name.setStrikeOut(isGone);
        drawFittedText(painter, {x, shipHeight, wide, textHeight}, Qt::AlignHCenter, Wording::ship(entry.length), name,
                       isGone ? theme().accent : theme().lead);
        x += wide;
    }
}

} // namespace widgets
