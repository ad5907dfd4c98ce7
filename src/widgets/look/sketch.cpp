#include "widgets/look/sketch.h"

#include <QCache>

#include <numeric>

namespace widgets {

namespace {

bool mayStretch = false;

QString nameOfLength(int pixels)
{
    return mayStretch ? u'~' + QString::number(qRound(std::log2(pixels) * 3)) : QString::number(pixels);
}

} // namespace

void setSketchesStretchable(bool isStretchable)
{
    mayStretch = isStretchable;
}

void paintSketch(QPainter &painter, const QRect &box, const QString &key, const Sketch &sketch)
{
    constexpr qsizetype bytesKept = qsizetype{14} * 1024 * 1024;
    // Not QPixmapCache, whose timer would wake an idle program.
    static QCache<QString, QImage> kept(bytesKept);
    if (box.isEmpty())
        return;
    const double ratio = painter.device()->devicePixelRatio();
    const QSize pixels(qCeil(box.width() * ratio), qCeil(box.height() * ratio));
    const QString name =
        key + u'/' + theme().paper.name() + u'/' + nameOfLength(pixels.width()) + u'x' + nameOfLength(pixels.height());
    if (const QImage *known = kept.object(name); known != nullptr && known->devicePixelRatio() == ratio) {
        painter.drawImage(QRectF(box.topLeft(), QSizeF(pixels) / ratio), *known);
        return;
    }
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    {
        QPainter sheet(&image);
        // Not qHash, which differs from run to run.
        Pencil pencil(sheet, std::accumulate(key.begin(), key.end(), quint64{0},
                                             [](quint64 seed, QChar letter) { return seed * 131 + letter.unicode(); }));
        sketch(pencil);
    }
    painter.drawImage(box.topLeft(), image);
    kept.setMaxCost(std::max(kept.maxCost(), 4 * image.sizeInBytes()));
    kept.insert(name, new QImage(image), image.sizeInBytes());
}

double scaleToFit(QSizeF size, QSizeF room)
{
    const double fit = std::min(room.width() / size.width(), room.height() / size.height());
    return fit > 0 ? std::exp2(std::floor(std::log2(fit) * 16) / 16) : 0;
}

void paintPicture(QPainter &painter, const QRectF &box, const Picture &picture)
{
    const double scale = scaleToFit(picture.size, box.size());
    QRect place({}, (picture.size * scale).toSize());
    place.moveCenter(box.center().toPoint());
    paintSketch(painter, place, picture.key, [&](Pencil &pencil) {
        pencil.at({place.width() / 2.0, place.height() / 2.0}, scale, 0, [&] { picture.sketch(pencil); });
    });
}

void paintPanel(QPainter &painter, const QRect &box, const QColor &fill, const QColor &outline, double width,
                const QString &variant)
{
    width = std::round(width * 2) / 2;
    const QString key = QStringLiteral("panel %1 %2 %3 %4")
                            .arg(variant, fill.name(QColor::HexArgb), outline.name(), QString::number(width));
    paintSketch(painter, box, key, [&](Pencil &pencil) {
        const double inset = width / 2 + 1.2;
        const QPainterPath path = shapes::box(QRectF({}, box.size()).adjusted(inset, inset, -inset, -inset),
                                              std::min(box.height() * 0.22, 16.0));
        pencil.blot(path, fill);
        if (fill != theme().card && fill.alpha() > 0 && !theme().isPlain())
            pencil.withOpacity(0.3, [&] { pencil.hatch(path, theme().card); });
        pencil.stroke(path, outline, width);
    });
}

} // namespace widgets
