#include "widgets/spelling/speltwords.h"

#include "widgets/controls/wording.h"
#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/spelling/soundtiles.h"

namespace widgets {
namespace {

QString joined(const spelling::MarkedWord &letters, const QString &between = {})
{
    QStringList texts;
    for (const spelling::MarkedLetter &letter : letters)
        texts << (letter.text == u" " && !between.isEmpty() ? SpeltWords::tr("space", "between words") : letter.text);
    return texts.join(between);
}

double pitchOf(const spelling::MarkedLetter &letter, const QFont &font)
{
    return QFontMetricsF(font).horizontalAdvance(letter.text) + font.pixelSize() * 0.2;
}

double widthOf(const spelling::MarkedWord &letters, const QFont &font)
{
    return std::accumulate(letters.begin(), letters.end(), 0.0, [&](double sum, const spelling::MarkedLetter &letter) {
        return sum + pitchOf(letter, font);
    });
}

QFont fontFor(const spelling::Comparison &words, double pixels, double room)
{
    const QFont font = readingFont(pixels);
    return readingFont(
        pixels * std::min(1.0, 0.95 * room / std::max({1.0, widthOf(words.written, font), widthOf(words.word, font)})));
}

} // namespace

SpeltWords::SpeltWords(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SpeltWords::present(Shown shown, const spelling::Comparison &words, const QString &spoken)
{
    if (std::exchange(m_shown, shown) == shown && spoken == text())
        return;
    m_words = words;
    setText(spoken);
    m_arriving.start();
}

void SpeltWords::showWord(const QString &word, bool isRight, const words::SoundParts &sounds)
{
    m_sounds = sounds;
    update();
    present(isRight ? Shown::Right : Shown::Word, {{}, spelling::unmarked(word)},
            tr("Word: %1").arg(joined(spelling::unmarked(word), ", ")));
}

void SpeltWords::cover(bool isHeard)
{
    present(isHeard ? Shown::Speaker : Shown::Cover, {}, tr("The word is covered."));
}

void SpeltWords::compare(const spelling::Comparison &comparison)
{
    present(Shown::Comparison, comparison,
            Wording::labelled(tr("You wrote"), joined(comparison.written, ", ")) + ". "
                + Wording::labelled(tr("It is spelt"), joined(comparison.word, ", ")));
}

void SpeltWords::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const SmoothPainting smooth(painter);
    if (m_shown == Shown::Comparison)
        return paintComparison(painter);
    if (m_shown == Shown::Cover || m_shown == Shown::Speaker)
        return paintCover(painter);
    const double size = std::min(height() * 0.6, fontMetrics().height() * 3.4);
    const double tick = m_shown == Shown::Right ? size : 0;
    const QFont font = fontFor(m_words, size, width() - size);
    const double wide = widthOf(m_words.word, font);
    const QRectF line(std::min((width() - wide) / 2, width() - wide - tick), 0, wide, height());
    if (m_sounds.empty() || m_shown == Shown::Right)
        paintLetters(painter, line, m_words.word, font, false);
    else
        paintSounds(painter, rect(), m_sounds, theme().lead, size);
    if (m_shown == Shown::Right) {
        painter.setOpacity(m_arriving.progress());
        paintPicture(painter, {line.right(), -size * 0.4 * (1 - m_arriving.progress()), tick, line.height()},
                     tickPicture());
    }
}

void SpeltWords::paintCover(QPainter &painter)
{
    const double line = fontMetrics().height();
    const double tall = std::min(height() - 4.0, line * 4.6);
    QRectF flap(0, 0, std::min(width() * 0.8, line * 17), tall);
    flap.moveCenter(QRectF(rect()).center() + QPointF(0, -line * std::pow(1 - m_arriving.progress(), 2)));
    paintPanel(painter, flap.toRect(), theme().note(3), theme().lead, 2, QStringLiteral("cover"));
    paintPicture(painter, flap.adjusted(0, tall * 0.14, 0, -tall * 0.14),
                 m_shown == Shown::Speaker ? speakerPicture() : coverPicture());
}

void SpeltWords::paintComparison(QPainter &painter) const
{
    const double line = fontMetrics().height();
    const double margin = line * 4.6;
    const double tall = std::min(height() / 2.0, line * 4);
    const QFont font = fontFor(m_words, tall * 0.66, width() - margin - 4);
    for (const bool isTry : {true, false}) {
        const double top = height() / 2.0 - (isTry ? tall : 0);
        drawFittedText(painter, {0, top, margin - line / 3, tall}, Qt::AlignVCenter,
                       isTry ? tr("You wrote") : tr("It is spelt"), labelFont(line * 0.8), theme().muted);
        const spelling::MarkedWord &letters = isTry ? m_words.written : m_words.word;
        paintLetters(painter, {margin, top, widthOf(letters, font), tall}, letters, font, isTry);
    }
}

void SpeltWords::paintLetters(QPainter &painter, const QRectF &line, const spelling::MarkedWord &letters,
                              const QFont &font, bool isTry) const
{
    const bool isBackwards = joined(letters).isRightToLeft();
    const double tall = font.pixelSize() * 1.3;
    painter.setFont(font);
    for (double done = 0; const spelling::MarkedLetter &letter : letters) {
        const double pitch = pitchOf(letter, font);
        const QRectF box(isBackwards ? line.right() - done - pitch : line.left() + done, line.center().y() - tall / 2,
                         pitch, tall);
        done += pitch;
        if (letter.differs && !isTry) {
            painter.fillRect(box, theme().highlight);
            painter.setPen(inkPen(theme().rightInk, tall * 0.06));
            painter.drawLine(box.bottomLeft(), box.bottomRight());
        }
        painter.setPen(letter.differs && isTry   ? theme().accent
                       : m_shown == Shown::Right ? theme().rightInk
                                                 : theme().lead);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, letter.text);
        if (letter.differs && isTry) {
            painter.setPen(inkPen(theme().accent, tall * 0.05));
            painter.drawLine(QPointF(box.left() + 2, box.bottom() - tall * 0.15),
                             QPointF(box.right() - 2, box.top() + tall * 0.25));
        }
    }
}

} // namespace widgets
