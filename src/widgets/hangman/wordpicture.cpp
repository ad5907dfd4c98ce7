#include "widgets/hangman/wordpicture.h"

#include "words/glossary.h"

#include <QPainter>

namespace widgets {

WordPicture::WordPicture(QWidget *parent) : QLabel(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    hide();
}

void WordPicture::display(const QString &word, const QString &language)
{
    m_path = word.isEmpty() ? word : words::pictureOf(word, language);
    setVisible(!m_path.isEmpty());
    update();
}

void WordPicture::paintEvent(QPaintEvent *)
{
    QImage picture = QImage(m_path).scaled(size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    QRectF place({}, picture.deviceIndependentSize());
    place.moveCenter(QRectF(rect()).center());
    QPainter(this).drawImage(place.topLeft(), picture);
}

} // namespace widgets
