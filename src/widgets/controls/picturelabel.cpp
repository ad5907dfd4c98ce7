#include "widgets/controls/picturelabel.h"

namespace widgets {

void PictureLabel::setPicture(Picture picture)
{
    if (picture.key != m_picture.key)
        update();
    m_picture = std::move(picture);
}

void PictureLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_picture.sketch && (m_isTelling || !theme().isPlain()))
        paintPicture(painter, rect(), m_picture);
}

} // namespace widgets
