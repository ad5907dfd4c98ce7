#include "widgets/controls/saving.h"

#include "play/backgroundjob.h"
#include "storage/fileformat.h"
#include "widgets/controls/dialog.h"
#include "widgets/print/sheet.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace widgets {
namespace {

using Producer = std::function<QByteArray()>;

/// `producerFor` is given the kind of file that was chosen.
QFileDialog *askWhereToSave(QWidget *parent, const QString &title, const QString &name, const QString &suffix,
                            const std::function<Producer(const QString &)> &producerFor)
{
    static const QRegularExpression unfit(QStringLiteral(R"([/\\:*?"<>|])"));
    QFileDialog *chooser = makeFileChooser(parent, title);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(suffix);
    chooser->selectFile(QString(name).replace(unfit, QStringLiteral(" ")) + u'.' + suffix);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, [parent, chooser, producerFor](const QString &path) {
        const QString shown = QDir::toNativeSeparators(path);
        const auto job = std::make_shared<play::BackgroundJob>();
        QObject::connect(parent, &QObject::destroyed, [job] { job->cancel(); });
        job->start([path, produce = producerFor(chooser->selectedNameFilter())](
                       const std::atomic_bool &) { return storage::writeWhole(path, produce()); },
                   [parent, shown](const storage::Written &written) {
                       tell(parent, written ? QCoreApplication::translate("Dialog", "Saved as %1").arg(shown)
                                            : QCoreApplication::translate("Dialog", "%1 could not be written: %2")
                                                  .arg(shown, written.error()));
                   });
    });
    return chooser;
}

} // namespace

void saveFile(QWidget *parent, const QString &title, const QString &suggestedName, const QString &suffix,
              const QByteArray &bytes)
{
    askWhereToSave(parent, title, suggestedName, suffix, [bytes](const QString &) {
        return [bytes] { return bytes; };
    })->open();
}

void exportCsv(QWidget *parent, const QString &suggestedName, const QByteArray &csv)
{
    saveFile(parent, QCoreApplication::translate("Dialog", "Export as CSV"), suggestedName, QStringLiteral("csv"), csv);
}

void savePdf(QWidget *parent, const QString &suggestedName, const std::function<void(Sheet &)> &print)
{
    QStringList papers{"PDF, A4 (*.pdf)", "PDF, Letter (*.pdf)"};
    if (QList{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico, QLocale::Philippines}.contains(
            QLocale::system().territory()))
        papers.swapItemsAt(0, 1);
    QFileDialog *chooser =
        askWhereToSave(parent, QCoreApplication::translate("Dialog", "Save as PDF, to print"), suggestedName,
                       QStringLiteral("pdf"), [print](const QString &paper) {
                           return [print, size = paper.contains(u"Letter") ? QPageSize::Letter : QPageSize::A4] {
                               return Sheet::pdfOf(size, print);
                           };
                       });
    chooser->setNameFilters(papers);
    chooser->open();
}

} // namespace widgets
