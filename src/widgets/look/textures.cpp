#include "widgets/look/textures.h"

#include "core/random.h"
#include "widgets/look/theme.h"

#include <map>
#include <numbers>

namespace widgets::textures {
namespace {

enum class Kind : quint8 { Grain, Hatching, Paper, Wood, Slate };

/// `colourAt` gives a premultiplied pixel.
template <typename ColourAt>
QBrush tile(Kind kind, const QColor &colour, int variant, QSize size, double pixelRatio, const ColourAt &colourAt)
{
    static std::map<std::tuple<Kind, QRgb, int, double>, QBrush> made;
    const auto [found, isNew] = made.try_emplace({kind, colour.rgb(), variant, pixelRatio});
    if (isNew) {
        QImage image(size, kind >= Kind::Paper ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        core::Random random(7);
        for (int y = 0; y < size.height(); ++y) {
            auto *row = reinterpret_cast<QRgb *>(image.scanLine(y));
            for (int x = 0; x < size.width(); ++x)
                row[x] = colourAt(x, y, random.unit());
        }
        image.setDevicePixelRatio(pixelRatio);
        found->second = QBrush(image);
    }
    return found->second;
}

QRgb withOpacity(QRgb colour, double opacity)
{
    return qPremultiply(
        qRgba(qRed(colour), qGreen(colour), qBlue(colour), qRound(255 * std::clamp(opacity, 0.0, 1.0))));
}

QRgb shaded(QRgb colour, double factor)
{
    const auto channel = [factor](int value) { return std::clamp(qRound(value * factor), 0, 255); };
    return qRgb(channel(qRed(colour)), channel(qGreen(colour)), channel(qBlue(colour)));
}

/// From -1 to 1, and the same again after each whole turn.
double ripple(double turns)
{
    const double part = std::abs(2 * (turns - std::floor(turns)) - 1);
    return 2 * part * part * (3 - 2 * part) - 1;
}

double scatter(int index)
{
    return core::Random(index).unit();
}

} // namespace

QBrush grain(const QColor &colour, bool isChalk)
{
    return tile(Kind::Grain, colour, isChalk ? 1 : 0, {64, 64}, 1,
                [rgb = colour.rgb(), isChalk](int, int, double noise) {
                    const double pits = isChalk ? 0.2 : 0.1;
                    return withOpacity(rgb, noise < pits ? 0.35 : (isChalk ? 0.62 : 0.76) + noise * 0.3);
                });
}

QBrush hatching(const QColor &colour, int gap, double pixelRatio)
{
    constexpr int lines = 12;
    const int side = qRound(lines * gap * pixelRatio);
    return tile(
        Kind::Hatching, colour, gap, {side, side}, pixelRatio, [rgb = colour.rgb(), side](int x, int y, double noise) {
            const double down = static_cast<double>(y) / side;
            const double across = (static_cast<double>(x) / side + down) * lines + lines;
            const int line = static_cast<int>(across) % lines;
            const double middle = 0.5 + 0.2 * (scatter(line) - 0.5) + 0.1 * ripple(down + scatter(line + lines));
            const double pressure = 0.72 + 0.26 * ripple(down + scatter(line + 2 * lines));
            const double nearness = std::clamp(1.6 - 4.2 * std::abs(across - std::floor(across) - middle), 0.0, 1.0);
            return withOpacity(rgb, nearness * pressure * (0.72 + 0.35 * noise));
        });
}

QBrush paper(const QColor &colour)
{
    const double depth = colour.lightness() < 128 ? 0.14 : 0.022;
    return tile(Kind::Paper, colour, 0, {128, 128}, 1, [rgb = colour.rgb(), depth](int, int, double noise) {
        return shaded(rgb, 1 - depth * noise * noise * noise);
    });
}

QBrush wood(const QColor &colour)
{
    constexpr QSize size(384, 96);
    return tile(Kind::Wood, colour, 0, size, 1, [rgb = colour.rgb(), size](int x, int y, double noise) {
        const double along = static_cast<double>(x) / size.width();
        const double across = static_cast<double>(y) / size.height();
        const double bent = across + 0.018 * ripple(along + 0.3 * ripple(across));
        return shaded(rgb, 0.95 + 0.05 * ripple(bent * 11) * ripple(bent * 3 + along) + 0.035 * ripple(bent * 29)
                               + 0.03 * noise);
    });
}

QBrush slate(const QColor &colour)
{
    constexpr int side = 320;
    return tile(Kind::Slate, colour, 0, {side, side}, 1, [rgb = colour.rgb()](int x, int y, double noise) {
        const double along = static_cast<double>(x) / side;
        const double down = static_cast<double>(y) / side;
        const double smear = ripple(down + 0.2 * ripple(along)) * ripple(along + 0.3 * ripple(down + along));
        return shaded(rgb, 1.02 + 0.07 * smear + 0.08 * noise * noise);
    });
}

void cover(QPainter &painter, const QRect &area, const QBrush &texture)
{
    const QImage image = texture.textureImage();
    for (int y = area.top() / image.height() * image.height(); y <= area.bottom(); y += image.height())
        for (int x = area.left() / image.width() * image.width(); x <= area.right(); x += image.width())
            if (const QRect piece = image.rect().translated(x, y) & area; !piece.isEmpty())
                painter.drawImage(piece.topLeft(), image, piece.translated(-x, -y));
}

} // namespace widgets::textures
