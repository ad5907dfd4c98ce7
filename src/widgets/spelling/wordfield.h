#pragma once

#include "spelling/tiles.h"
#include "words/sounds.h"

#include <QLineEdit>

namespace widgets {

/// Where a word is written: on a line, or as tiles in a row of places. Either way it takes the keyboard.
class WordField : public QLineEdit {
    Q_OBJECT

public:
    explicit WordField(QWidget *parent = nullptr);

    /// Without a word, it is a line.
    void offerTilesFor(const QString &word, const QString &language);
    const spelling::Tiles &tiles() const { return m_tiles; }
    const QStringList &laid() const { return m_laid; }
    /// A tile, or a letter.
    void write(const QString &piece);
    void rubOut();
    /// Call after a change to the reading font.
    void sizeType();

Q_SIGNALS:
    void tilesChanged();

private:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void lay(const QStringList &tiles);

    spelling::Tiles m_tiles;
    words::SoundParts m_parts;
    QStringList m_laid;
};

} // namespace widgets
