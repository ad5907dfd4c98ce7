#include "widgets/wordships/shipnotes.h"

#include "widgets/hangman/wordpicture.h"
#include "widgets/look/doodles.h"
#include "widgets/look/ink.h"
#include "widgets/wordships/wordshipart.h"
#include "words/glossary.h"

namespace widgets {

ShipNotes::ShipNotes(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

void ShipNotes::display(const wordships::Game &game, int side)
{
    const wordships::Chart &chart = game.chartOf(side);
    m_notes.clear();
    for (int number = 0; const wordships::Sighting &ship : chart.found) {
        const wordships::WordShip &word = game.wordOf(side, number++);
        m_notes.push_back({ship.place.length, true, ship.isTaken ? word.spelling() : QString(),
                           words::pictureOf(word.entry.word, game.watersOf(side).language)});
    }
    for (const int length : chart.hiddenLengths)
        m_notes.push_back({length});
    QStringList spoken = chart.toName() != nullptr ? chart.toName()->tiles : QStringList();
    for (QString &tile : spoken)
        tile = tile.isEmpty() ? tr("blank") : tile == u" " ? tr("space") : tile.toUpper();
    setText(spoken.isEmpty() ? tr("Ships taken: %1 of %2").arg(chart.taken()).arg(chart.ships())
                             : tr("Word: %1").arg(spoken.join(u", ")));
    update();
}

void ShipNotes::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const int pitch = std::min(width() / 5, height() * 3 / 2);
    const int left = (width() - pitch * static_cast<int>(m_notes.size())) / 2;
    for (int index = 0; const Note &note : m_notes) {
        const QRect box(left + pitch * index, 0, pitch, height());
        const bool isNamed = note.isFound && note.word.isEmpty();
        paintNote(painter, box, isNamed ? theme().highlight : theme().card, index++);
        const QRectF above = QRectF(box).adjusted(8, 9, -8, -height() * 0.42);
        const QRectF below = QRectF(box).adjusted(7, height() * 0.58, -8, -7);
        if (!note.picture.isEmpty())
            paintWordPicture(painter, above, note.picture);
        else if (note.word.isEmpty())
            drawFittedText(painter, above, Qt::AlignHCenter, QStringLiteral("?"), headingFont(above.height()),
                           theme().muted);
        else
            paintPicture(painter, above, {QStringLiteral("pennant"), {44, 44}, [](Pencil &pencil) {
                                              pencil.at({-10, 18}, 1, 0, [&] { drawPennant(pencil, crayons().green); });
                                          }});
        const double dash = std::min(below.width() / note.length, below.height() * 0.5);
        for (int tile = 0; note.word.isEmpty() && tile < note.length; ++tile)
            painter.fillRect(QRectF(below.center().x() + dash * (tile + 0.15 - note.length / 2.0),
                                    below.center().y() + 3, dash * 0.7, 2),
                             theme().lead);
        drawFittedText(painter, below, Qt::AlignHCenter, note.word, readingFont(below.height() * 0.66),
                       theme().rightInk);
        if (!note.word.isEmpty())
            paintPicture(painter, {box.right() - height() * 0.32, 0, height() * 0.32, height() * 0.32}, tickPicture());
    }
}

} // namespace widgets
