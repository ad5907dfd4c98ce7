#include "widgets/controls/dialog.h"

#include "widgets/controls/sizing.h"
#include "widgets/look/textures.h"
#include "widgets/look/theme.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QLayout>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>
#include <QStandardPaths>

namespace widgets {
namespace {

void matchTypeOfParent(QWidget *dialog)
{
    setPixelSize(dialog, dialog->parentWidget()->window()->fontInfo().pixelSize());
}

QMessageBox *plainBox(QWidget *parent, const QString &text, QMessageBox::StandardButton button)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, QStringLiteral("Pencil Games"), text, button, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    matchTypeOfParent(box);
    return box;
}

} // namespace

QFileDialog *makeFileChooser(QWidget *parent, const QString &title)
{
    auto *chooser = new QFileDialog(parent, title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    return chooser;
}

Dialog::Dialog(QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    matchTypeOfParent(this);
}

void Dialog::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (theme().isPlain())
        return;
    const bool isBoard = theme().surface == Theme::Surface::Board;
    painter.fillRect(rect(), isBoard ? textures::slate(theme().paper) : textures::paper(theme().paper));
    painter.setPen(QPen(isBoard ? textures::wood(theme().desk) : QBrush(theme().cover), fontMetrics().height() / 2.5,
                        Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(rect());
}

void Dialog::present(int width, int height)
{
    constexpr int smallestPixels = 10;
    constexpr int comfortablePixels = 15;
    const QSize room = roomOnScreen(this);
    ensurePolished();
    const auto wantedSize = [&] {
        QSize wanted = (QSize(width, height) * fontMetrics().height()).expandedTo(minimumSizeHint());
        wanted.setHeight(std::max(wanted.height(), hasHeightForWidth() ? heightForWidth(wanted.width()) : 0));
        return wanted;
    };
    // Room to spare is given up before the type gets smaller than is comfortable.
    const auto fits = [&](int pixels) {
        const QSize needed = pixels >= comfortablePixels ? wantedSize() : minimumSizeHint();
        return needed.boundedTo(room) == needed;
    };
    for (int pixels = fontInfo().pixelSize() - 1; pixels >= smallestPixels && !fits(pixels); --pixels) {
        setPixelSize(this, pixels);
        // A combo box forgets its old minimum size only on a change of style.
        for (QComboBox *box : findChildren<QComboBox *>()) {
            QEvent change(QEvent::StyleChange);
            QCoreApplication::sendEvent(box, &change);
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        for (QLayout *inner : findChildren<QLayout *>())
            inner->invalidate();
    }
    QRect place({}, wantedSize().boundedTo(room));
    const QRect desktop = screen()->availableGeometry();
    place.moveCenter(parentWidget()->window()->geometry().center());
    place.moveTo(std::max(desktop.left(), std::min(place.left(), desktop.right() + 1 - place.width())),
                 std::max(desktop.top(), std::min(place.top(), desktop.bottom() + 1 - place.height())));
    setGeometry(place);
    open();
}

void Dialog::fitHeight()
{
    layout()->activate();
    const int wanted = minimumSizeHint().height();
    setGeometry(geometry().x(), std::max(screen()->availableGeometry().top(), geometry().y() + (height() - wanted) / 2),
                width(), wanted);
}

void onClick(QAbstractButton *button, const std::function<void()> &act, const QKeySequence &key)
{
    QObject::connect(button, &QAbstractButton::clicked, button, act);
    // A button forgets its own shortcut whenever its text is set.
    if (!key.isEmpty())
        QObject::connect(new QShortcut(key, button), &QShortcut::activated, button, &QAbstractButton::click);
}

void askToConfirm(QWidget *parent, const QString &question, const QString &answer,
                  const std::function<void()> &confirmed)
{
    QMessageBox *box = plainBox(parent, question, QMessageBox::Cancel);
    const QPushButton *yes = box->addButton(answer, QMessageBox::AcceptRole);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(yes, &QPushButton::clicked, parent, confirmed);
    box->open();
}

void tell(QWidget *parent, const QString &text)
{
    plainBox(parent, text, QMessageBox::Ok)->open();
}

void askForFileToOpen(QWidget *parent, const QString &title, const std::function<void(const QString &)> &chosen)
{
    QFileDialog *chooser = makeFileChooser(parent, title);
    chooser->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, chosen);
    chooser->open();
}

void selectData(QComboBox *box, const QVariant &data)
{
    box->setCurrentIndex(std::max(0, box->findData(data)));
}

void refill(QComboBox *box, const QStringList &texts, const QStringList &ids)
{
    if (box->property("filledWith") == texts + ids)
        return;
    const QSignalBlocker quiet(box);
    const QVariant chosen = box->currentData();
    box->setProperty("filledWith", texts + ids);
    box->clear();
    for (qsizetype index = 0; index < ids.size(); ++index)
        box->addItem(texts[index], ids[index]);
    selectData(box, chosen);
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace widgets
