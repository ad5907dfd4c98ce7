#include "widgets/controls/saving.h"

#include "play/backgroundjob.h"
#include "storage/fileformat.h"
#include "widgets/controls/dialog.h"

#include <QDir>
#include <QFileDialog>
#include <QRegularExpression>

namespace widgets {

void saveFile(QWidget *parent, const QString &title, const QString &suggestedName, const QString &suffix,
              const std::function<QByteArray()> &produce)
{
    static const QRegularExpression unfit(QStringLiteral(R"([/\\:*?"<>|])"));
    QFileDialog *chooser = makeFileChooser(parent, title);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(suffix);
    chooser->selectFile(QString(suggestedName).replace(unfit, QStringLiteral(" ")).simplified() + u'.' + suffix);
    QObject::connect(chooser, &QFileDialog::fileSelected, parent, [parent, produce](const QString &path) {
        const QString shown = QDir::toNativeSeparators(path);
        const auto job = std::make_shared<play::BackgroundJob>();
        QObject::connect(parent, &QObject::destroyed, [job] { job->cancel(); });
        job->start([path, produce](const std::atomic_bool &) { return storage::writeWhole(path, produce()); },
                   [parent, shown](const storage::Written &written) {
                       tell(parent, written ? QCoreApplication::translate("Dialog", "Saved as %1").arg(shown)
                                            : QCoreApplication::translate("Dialog", "%1 could not be written: %2")
                                                  .arg(shown, written.error()));
                   });
    });
    chooser->open();
}

void saveFile(QWidget *parent, const QString &title, const QString &suggestedName, const QString &suffix,
              const QByteArray &bytes)
{
    saveFile(parent, title, suggestedName, suffix, [bytes] { return bytes; });
}

void exportCsv(QWidget *parent, const QString &suggestedName, const QByteArray &csv)
{
    saveFile(parent, QCoreApplication::translate("Dialog", "Export as CSV"), suggestedName, QStringLiteral("csv"), csv);
}

} // namespace widgets
