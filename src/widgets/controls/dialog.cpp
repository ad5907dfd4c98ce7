#include "widgets/controls/dialog.h"

#include "match/backgroundjob.h"
#include "storage/fileformat.h"
#include "widgets/controls/sizing.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace widgets {
namespace {

/// Some desktops' type is too small for children, and beside the pages.
void makeReadable(QWidget *dialog)
{
    setPixelSize(dialog, std::max(14, dialog->fontInfo().pixelSize()));
}

QMessageBox *plainBox(QWidget *parent, const QString &text, QMessageBox::StandardButton button)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, QStringLiteral("Pencil Games"), text, button, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    makeReadable(box);
    return box;
}

QFileDialog *fileChooser(QWidget *parent, const QString &title)
{
    auto *chooser = new QFileDialog(parent, title, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    return chooser;
}

} // namespace

Dialog::Dialog(QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    makeReadable(this);
}

void Dialog::present(int width, int height)
{
    constexpr int smallestPixels = 10;
    const QSize room = roomOnScreen(this);
    ensurePolished();
    for (int pixels = fontInfo().pixelSize() - 1;
         pixels >= smallestPixels && minimumSizeHint().boundedTo(room) != minimumSizeHint(); --pixels) {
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
    QSize wanted = (QSize(width, height) * fontMetrics().height()).expandedTo(minimumSizeHint());
    wanted.setHeight(std::max(wanted.height(), hasHeightForWidth() ? heightForWidth(wanted.width()) : 0));
    resize(wanted.boundedTo(room));
    open();
}

void Dialog::fitHeight()
{
    layout()->activate();
    resize(width(), minimumSizeHint().height());
}

void Dialog::onClick(const QAbstractButton *button, const std::function<void()> &act)
{
    connect(button, &QAbstractButton::clicked, this, act);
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
    QFileDialog *chooser = fileChooser(parent, title);
    chooser->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, chosen);
    chooser->open();
}

void exportCsv(QWidget *parent, const QString &suggestedName, const QByteArray &csv)
{
    static const QRegularExpression unfit(QStringLiteral(R"([/\\:*?"<>|])"));
    QFileDialog *chooser = fileChooser(parent, QCoreApplication::translate("Dialog", "Export as CSV"));
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(QStringLiteral("csv"));
    chooser->selectFile(QString(suggestedName).replace(unfit, QStringLiteral(" ")) + QStringLiteral(".csv"));
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, [parent, csv](const QString &path) {
        const QString shown = QDir::toNativeSeparators(path);
        const auto job = std::make_shared<match::BackgroundJob>();
        QObject::connect(parent, &QObject::destroyed, [job] { job->cancel(); });
        job->start([path, csv](const std::atomic_bool &) { return storage::writeWhole(path, csv); },
                   [parent, shown](const storage::Written &written) {
                       tell(parent, written ? QCoreApplication::translate("Dialog", "Saved as %1").arg(shown)
                                            : QCoreApplication::translate("Dialog", "%1 could not be written: %2")
                                                  .arg(shown, written.error()));
                   });
    });
    chooser->open();
}

void selectData(QComboBox *box, const QVariant &data)
{
    box->setCurrentIndex(std::max(0, box->findData(data)));
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace widgets
