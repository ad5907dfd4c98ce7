#include "widgets/spelling/wordfield.h"

#include "widgets/look/ink.h"
#include "widgets/spelling/soundtiles.h"

#include <QKeyEvent>

namespace widgets {

WordField::WordField(QWidget *parent) : QLineEdit(parent)
{
    setInputMethodHints(Qt::ImhNoPredictiveText | Qt::ImhNoAutoUppercase);
    connect(this, &QLineEdit::textChanged, this, [this] {
        if (!m_parts.empty() && text() != m_laid.join(QString()))
            lay(tilesIn(text(), m_tiles));
    });
}

void WordField::offerTilesFor(const QString &word, const QString &language)
{
    spelling::Tiles tiles = word.isEmpty() ? spelling::Tiles() : spelling::tilesFor(word, language);
    if (tiles.offered == m_tiles.offered)
        return;
    m_tiles = std::move(tiles);
    m_parts = words::soundsIn(m_tiles.parts.join(QString()), language);
    m_laid = tilesIn(text(), m_tiles);
    sizeType();
    update();
    Q_EMIT tilesChanged();
}

void WordField::lay(const QStringList &tiles)
{
    m_laid = tiles;
    setText(tiles.join(QString()));
    update();
    Q_EMIT tilesChanged();
}

void WordField::write(const QString &piece)
{
    m_parts.empty() ? insert(piece) : lay(m_laid + QStringList(piece));
}

void WordField::rubOut()
{
    m_parts.empty() ? backspace() : lay(m_laid.mid(0, m_laid.size() - 1));
}

void WordField::sizeType()
{
    setFont(readingFont(parentWidget()->fontInfo().pixelSize() * 1.45));
    setFixedHeight(parentWidget()->fontMetrics().height() * (m_parts.empty() ? 5 : 13) / 2);
}

void WordField::paintEvent(QPaintEvent *event)
{
    if (m_parts.empty())
        return QLineEdit::paintEvent(event);
    QPainter painter(this);
    const SmoothPainting smooth(painter);
    paintPlaces(painter, rect(), m_parts, m_laid, hasFocus());
}

/// Among tiles there is no cursor to be seen, so it stays at the end.
void WordField::keyPressEvent(QKeyEvent *event)
{
    if (!m_parts.empty())
        end(false);
    QLineEdit::keyPressEvent(event);
    update();
}

void WordField::mousePressEvent(QMouseEvent *event)
{
    m_parts.empty() ? QLineEdit::mousePressEvent(event) : rubOut();
}

} // namespace widgets
