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
    QPainter painter(this);
    paintWordPicture(painter, rect(), m_path);
}

void paintWordPicture(QPainter &painter, const QRectF &box, const QString &path)
{
    const double ratio = painter.device()->devicePixelRatio();
    QImage picture = QImage(path).scaled((box.size() * ratio).toSize(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(ratio);
    QRectF place({}, picture.deviceIndependentSize());
    place.moveCenter(box.center());
    painter.drawImage(place.topLeft(), picture);
}

} // namespace widgets
