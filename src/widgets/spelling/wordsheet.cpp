#include "widgets/spelling/wordsheet.h"

#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "words/glossary.h"

#include <QStyledItemDelegate>

namespace widgets {
namespace {

constexpr int asideRole = Qt::UserRole + 1;

class LineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {1, option.decorationSize.height()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const SmoothPainting smooth(*painter);
        const QRect line = option.rect;
        const int size = line.height();
        if (option.state.testFlag(QStyle::State_HasFocus))
            drawCard(*painter, line, 4, Qt::transparent, QPen(theme().accent, 2));
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, QRect(line.topLeft(), QSize(size, size)).adjusted(3, 3, -3, -3));
        const QRectF room = line.adjusted(size * 6 / 5, 0, 0, 0);
        const QString word = index.data(Qt::UserRole).toString();
        const QFont font = fitted(readingFont(size * 0.62), word, room.width() * 0.6);
        const double taken = std::max(room.width() * 0.36, QFontMetricsF(font).horizontalAdvance(word) + size / 3.0);
        drawFittedText(*painter, room, Qt::AlignVCenter, word, font, theme().ink);
        paintAside(*painter, room.adjusted(taken, 0, 0, 0), index.data(asideRole).toString(),
                   readingFont(std::min(size * 0.5, option.fontMetrics.height() * 0.8)));
    }

    /// A long one takes two lines, so that it stays large enough for a child.
    static void paintAside(QPainter &painter, const QRectF &box, const QString &text, QFont font)
    {
        const qsizetype gap = text.indexOf(u' ', text.size() / 2);
        if (gap < 0 || QFontMetricsF(font).horizontalAdvance(text) <= box.width())
            return drawFittedText(painter, box, Qt::AlignVCenter, text, font, theme().muted);
        font.setPixelSize(std::min(font.pixelSize(), qRound(box.height() * 0.38)));
        font = fitted(font, text.left(gap), box.width());
        const QPointF halfALine(0, font.pixelSize() * 0.58);
        drawFittedText(painter, box.translated(-halfALine), Qt::AlignVCenter, text.left(gap), font, theme().muted);
        drawFittedText(painter, box.translated(halfALine), Qt::AlignVCenter, text.mid(gap + 1), font, theme().muted);
    }
};

} // namespace

WordSheet::WordSheet(QWidget *parent) : QListWidget(parent)
{
    setItemDelegate(new LineDelegate(this));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

void WordSheet::add(const QIcon &icon, const QString &word, const QString &aside)
{
    auto *item = new QListWidgetItem(icon, aside.isEmpty() ? word : word + ". " + aside, this);
    item->setData(Qt::UserRole, word);
    item->setData(asideRole, aside);
}

void WordSheet::showForStudy(const std::vector<words::Entry> &entries, const QString &language)
{
    clear();
    for (const words::Entry &entry : entries)
        add(QIcon(words::pictureOf(entry.word, language)), entry.word, entry.clue);
    fitType();
}

void WordSheet::showMarked(const spelling::Sitting &sitting)
{
    clear();
    for (const spelling::Sitting::Word &word : sitting.words()) {
        const auto [picture, aside] =
            word.earnedStar    ? std::pair(starPicture(true, count()), QString())
            : word.wasRight    ? std::pair(tickPicture(), tr("Right, after another look."))
            : word.wasPutRight ? std::pair(tickPicture(), tr("You put it right."))
            : word.wasLeftOut  ? std::pair(arrowPicture(0), tr("Not asked."))
            : word.firstTry.isEmpty()
                ? std::pair(arrowPicture(0), tr("Skipped."))
                : std::pair(pencilPicture(), tr("One to practise. You wrote “%1”.").arg(word.firstTry));
        add(iconOf(picture), word.entry.word, aside);
    }
    fitType();
}

void WordSheet::showUnnamed(const spelling::Sitting &sitting)
{
    clear();
    for (const spelling::Sitting::Word &word : sitting.words())
        add(iconOf(word.earnedStar ? starPicture(true, count()) : pencilPicture()), tr("Word %1").arg(count() + 1),
            word.earnedStar ? tr("Right") : tr("One to practise"));
    fitType();
}

void WordSheet::showRecorded(const words::WordList &list)
{
    clear();
    for (const words::Entry &entry : list.entries) {
        const bool isRecorded = list.recordings.contains(entry.word);
        add(isRecorded ? iconOf(speakerPicture()) : QIcon(), entry.word, isRecorded ? tr("Recorded") : QString());
    }
    fitType();
}

void WordSheet::resizeEvent(QResizeEvent *event)
{
    QListWidget::resizeEvent(event);
    fitType();
}

void WordSheet::fitType()
{
    const int line = fontMetrics().height();
    const int size = std::clamp(height() / std::max(1, count()), line * 3 / 2, line * 5 / 2);
    setIconSize({size, size});
}

} // namespace widgets
