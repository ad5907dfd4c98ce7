#include "widgets/window/aboutdialog.h"

#include "ui_aboutdialog.h"
#include "widgets/controls/dialog.h"

#include <QDirIterator>
#include <QFile>

namespace widgets {

void showAbout(QWidget *parent)
{
    auto *dialog = new Dialog(parent);
    Ui::AboutDialog form{};
    form.setupUi(dialog);
    form.icon->setPixmap(dialog->windowIcon().pixmap(dialog->fontMetrics().height() * 3));
    form.title->setMessage(
        {QStringLiteral("Pencil Games " PENCILGAMES_VERSION),
         QCoreApplication::translate("AboutDialog", "Battleship and Hangman, free under the MIT licence.")});
    QString credits =
        QCoreApplication::translate(
            "AboutDialog",
            "Made with Qt %1, which is under the LGPL. The dictionary's words come from SCOWL by Kevin Atkinson, and most of their meanings from Princeton University's WordNet. The themed lists, their clues and the translations are model-written.")
            .arg(qVersion());
    credits += u' '
               + QCoreApplication::translate("AboutDialog", "The lettering is %1, under the SIL Open Font License.")
                     .arg(QLocale().createSeparatedList({"Cabin Sketch (Pablo Impallari)",
                                                         "Comic Neue (Craig Rozynski)", "Andika (SIL International)"}));
    credits +=
        u' '
        + QCoreApplication::translate(
              "AboutDialog",
              "Qt is a set of separate files that you may replace, and its source is at %1. Its own translations are under the GPL. The notices of the pictures, the other data and the libraries follow.")
              .arg(QStringLiteral("qt.io"));
    for (QDirIterator notices(QStringLiteral(":/"), {QStringLiteral("*-NOTICE.txt")}, QDir::Files,
                              QDirIterator::Subdirectories);
         notices.hasNext();)
        if (QFile notice(notices.next()); notice.open(QIODevice::ReadOnly))
            credits += "\n\n" + QString::fromUtf8(notice.readAll());
    form.credits->setPlainText(credits);
    QObject::connect(form.close, &QPushButton::clicked, dialog, &QDialog::accept);
    dialog->present(32, 22);
}

} // namespace widgets
