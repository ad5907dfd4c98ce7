#include "widgets/window/resultcard.h"

#include "ui_resultcard.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/form.h"
#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"

#include <QClipboard>
#include <QEvent>
#include <QGuiApplication>

namespace widgets {

ResultCard::ResultCard(QWidget *parent) : QWidget(parent), m_ui(setUpForm<Ui::ResultCard>(this))
{
    setAttribute(Qt::WA_NoMousePropagation);
    m_ui->sentence->setMuted(false);
    m_ui->record->setProminent();
    ignoreRepeatedClick(m_ui->playAgain);
    connect(m_ui->playAgain, &QPushButton::clicked, this, &ResultCard::playAgainChosen);
    connect(m_ui->review, &QPushButton::clicked, this, &ResultCard::reviewChosen);
    connect(m_ui->aside, &QPushButton::clicked, this, [this] { setAside(!m_isAside); });
    hide();
}

ResultCard::~ResultCard() = default;

QString ResultCard::stampWord() const
{
    if (!m_outcome.stamp.isEmpty())
        return m_outcome.stamp;
    switch (m_outcome.kind) {
    case Outcome::Kind::Won: return tr("Victory");
    case Outcome::Kind::Lost: return tr("Not this time");
    case Outcome::Kind::Undecided: break;
    }
    return tr("No winner");
}

void ResultCard::setAlone(const QString &secondButton)
{
    m_isAlone = true;
    m_ui->aside->hide();
    m_ui->review->setText(secondButton);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ResultCard::display(const Outcome &outcome, bool canReview)
{
    if (std::tie(m_outcome.kind, m_outcome.stamp, m_outcome.stars)
        != std::tie(outcome.kind, outcome.stamp, outcome.stars))
        update();
    m_outcome = outcome;
    m_ui->sentence->setDetail(outcome.sentence);
    m_ui->figures->setFigures(outcome.figures);
    m_ui->figures->setVisible(!outcome.figures.isEmpty());
    m_ui->record->setMessage({outcome.record});
    m_ui->record->setVisible(!outcome.record.isEmpty());
    m_ui->playAgain->setText(outcome.onward.isEmpty() ? tr("Play again") : outcome.onward);
    m_ui->review->setEnabled(canReview);
    m_ui->review->setVisible(canReview || !m_isAlone);
    setAccessibleName(
        tr("Result: %1")
            .arg(stampWord() + ". " + outcome.sentence
                 + (outcome.stars < 0 ? QString() : u' ' + tr("%n stars of 3.", nullptr, outcome.stars))));
}

void ResultCard::copy(const QString &title, QDate day, const QString &result)
{
    QGuiApplication::clipboard()->setText(
        QStringLiteral("Pencil Games · %1 · %2\n%3").arg(title, day.toString(Qt::ISODate), result));
    m_ui->sentence->report({tr("Copied."), tr("Paste it into a message.")});
}

void ResultCard::present(bool isAnimated)
{
    show();
    raise();
    setAside(false);
    if (!isAnimated)
        return;
    const QRect band(m_ui->stamp->mapTo(this, QPoint()), m_ui->stamp->size());
    m_stamping.start({0, 0, width(), band.bottom() + band.height() / 2});
    m_ui->figures->writeOut();
}

void ResultCard::setAside(bool isAside)
{
    m_isAside = isAside;
    m_ui->contents->setVisible(!isAside);
    m_ui->aside->setText(isAside ? tr("Show result") : tr("Put aside"));
    Q_EMIT asideChanged();
}

void ResultCard::placeIn(const QRect &room)
{
    const int line = fontMetrics().height();
    QRect place({}, m_isAside ? room.size() : room.size().boundedTo({line * 30, line * 27}));
    place.moveCenter(room.center());
    setGeometry(place);
    resizeEvent(nullptr);
}

void ResultCard::resizeEvent(QResizeEvent *)
{
    const int line = fontMetrics().height();
    const int margin = m_isAside ? 0 : line * 3 / 4;
    layout()->setContentsMargins(margin, margin, margin, margin * 5 / 4);
    m_ui->buttons->setSpacing(line / 3);
    m_ui->sentence->setFont(labelFont(fontInfo().pixelSize() * 1.25));
}

void ResultCard::takeFocus()
{
    m_ui->playAgain->setFocus();
}

void ResultCard::changeEvent(QEvent *event)
{
    if (event->type() != QEvent::LanguageChange)
        return;
    m_ui->retranslateUi(this);
    setAside(m_isAside);
}

void ResultCard::paintEvent(QPaintEvent *)
{
    if (m_isAside)
        return;
    QPainter painter(this);
    const double line = fontMetrics().height();
    paintSketch(painter, rect(), QStringLiteral("result"), [&](Pencil &pencil) {
        const QRectF card = QRectF(rect()).adjusted(5, 8, -7, -9);
        pencil.at(card.center(), 1, theme().isPlain() ? 0 : -0.8, [&] {
            const QPainterPath sheet = shapes::box(card.translated(-card.center()), 3);
            pencil.shadow(sheet);
            pencil.blot(sheet, theme().card);
            pencil.stroke(sheet, theme().isDark() ? theme().lead : theme().border, theme().isDark() ? 2.4 : 1.1);
        });
        if (!theme().isPlain())
            pencil.at({card.center().x(), line * 0.55}, 1, 2, [&] {
                pencil.blot(shapes::box(-line * 2.6, -line * 0.45, line * 5.2, line * 0.9, 1),
                            QColor(236, 208, 130, 205));
            });
    });
    paintStamp(painter);
}

void ResultCard::paintStars(QPainter &painter, const QRectF &band) const
{
    const double pitch = std::min(band.height(), band.width() / 3);
    for (int star = 0; star < 3; ++star)
        paintPicture(painter, {band.center().x() + pitch * (star - 1.5), band.top(), pitch, band.height()},
                     starPicture(star < m_outcome.stars && m_stamping.progress() >= 0.3 + 0.2 * star, star));
}

void ResultCard::paintStamp(QPainter &painter)
{
    const bool isWon = m_outcome.kind == Outcome::Kind::Won;
    QRectF band(m_ui->stamp->mapTo(this, QPoint()), m_ui->stamp->size());
    const double side = std::min(band.height(), band.width() * 0.26);
    if (m_outcome.stars < 0) {
        paintPicture(painter, {band.left(), band.top(), side, band.height()}, isWon ? cupPicture() : lifebuoyPicture());
    } else if (band.height() > band.width() * 0.36) {
        paintStars(painter, band.adjusted(0, band.height() * 0.56, 0, 0));
        band.adjust(-side, 0, 0, -band.height() * 0.44);
    } else {
        paintStars(painter, {band.left(), band.top(), band.width() * 0.42, band.height()});
        band.setLeft(band.left() + band.width() * 0.42 - side);
    }

    const QRectF box = band.adjusted(side, 0, 0, 0);
    const double progress = m_stamping.progress();
    const double down = phase(progress, 0.05, 0.22);
    if (down <= 0)
        return;
    const SmoothPainting restore(painter);
    painter.translate(box.center().toPoint());
    if (down < 1) {
        painter.setOpacity(down);
        painter.scale(1.5 - 0.5 * down * down, 1.5 - 0.5 * down * down);
    }
    const QString word = stampWord().toUpper();
    paintPicture(painter, box.translated(-box.center()),
                 {word, {450, 146}, [&](Pencil &pencil) {
                      pencil.at({}, 1, theme().isPlain() ? 0 : -4,
                                [&] { drawStamp(pencil, word, isWon ? theme().accent : theme().ink, 420); });
                  }});
    if (!isWon || progress >= 1 || down < 1)
        return;
    constexpr int stars = 14;
    const double flown = phase(progress, 0.22, 1);
    Pencil pencil(painter, 1);
    pencil.withOpacity(1 - flown * flown * flown, [&] {
        for (int star = 0; star < stars; ++star) {
            const QPointF way = QLineF::fromPolar(std::sqrt(flown) * pencil.between(0.6, 1), 360.0 * star / stars).p2();
            pencil.at(
                {way.x() * box.width() * 0.55, way.y() * box.height() * 0.6 + flown * flown * box.height() * 0.25},
                side / 110, 200 * flown * way.x(),
                [&] { pencil.blot(shapes::star(0, 0, 14), star % 2 == 0 ? crayons().yellow : crayons().orange); });
        }
    });
}

} // namespace widgets
