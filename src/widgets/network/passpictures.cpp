#include "widgets/network/passpictures.h"

#include "widgets/look/ink.h"
#include "widgets/look/theme.h"
#include "words/glossary.h"

#include <QPainter>

namespace widgets {

std::pair<QString, QString> PassPictures::pictureNumbered(int number)
{
    // The order is part of the protocol.
    static constexpr std::array<const char *, net::pictureCount> words{
        QT_TR_NOOP("anchor"),  QT_TR_NOOP("apple"),  QT_TR_NOOP("banana"), QT_TR_NOOP("bee"),
        QT_TR_NOOP("carrot"),  QT_TR_NOOP("crown"),  QT_TR_NOOP("drum"),   QT_TR_NOOP("elephant"),
        QT_TR_NOOP("frog"),    QT_TR_NOOP("guitar"), QT_TR_NOOP("key"),    QT_TR_NOOP("owl"),
        QT_TR_NOOP("rainbow"), QT_TR_NOOP("rocket"), QT_TR_NOOP("snail"),  QT_TR_NOOP("umbrella")};
    return {words.at(number), tr(words.at(number))};
}

QImage PassPictures::imageOf(int number)
{
    return QImage(words::pictureOf(pictureNumbered(number).first, QStringLiteral("en")));
}

QString PassPictures::namesOf(const net::Pictures &pictures)
{
    QStringList names;
    for (const int picture : pictures)
        names << pictureNumbered(picture).second;
    return names.join(u", ");
}

void PassPictures::display(const std::optional<net::Pictures> &pictures)
{
    m_pictures = pictures;
    setAccessibleName(pictures ? namesOf(*pictures) : QString());
    setVisible(pictures.has_value());
    update();
}

void PassPictures::paintEvent(QPaintEvent *)
{
    if (!m_pictures)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const double line = fontMetrics().height();
    QRectF place(0, 0, width() / 3.0, height());
    for (const int picture : *m_pictures) {
        const QString name = pictureNumbered(picture).second;
        const QImage image = imageOf(picture);
        const QSizeF size = QSizeF(image.size()).scaled(place.width() - 6, place.height() - line, Qt::KeepAspectRatio);
        painter.drawImage(QRectF({place.center().x() - size.width() / 2, 0}, size), image);
        drawFittedText(painter, place.adjusted(0, place.height() - line, 0, 0), Qt::AlignCenter, name, font(),
                       theme().lead);
        place.translate(place.width(), 0);
    }
}

} // namespace widgets
