#include "widgets/controls/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace widgets {

QStringList interfaceLanguages()
{
    QStringList codes;
    for (const QString &file : QDir(QStringLiteral(":/i18n")).entryList({QStringLiteral("pencilgames_*.qm")}))
        codes << file.section(u'_', 1).section(u'.', 0, 0);
    return codes;
}

QString installLanguage(const QString &code)
{
    const QStringList known = interfaceLanguages();
    QString chosen = QStringLiteral("en");
    for (const QString &wish : QStringList(code) + QLocale::system().uiLanguages())
        if (const QString language = wish.section(u'-', 0, 0).section(u'_', 0, 0).toLower(); known.contains(language)) {
            chosen = language;
            break;
        }
    const QLocale locale(chosen);
    QLocale::setDefault(QLocale::system().language() == locale.language() ? QLocale::system() : locale);

    QCoreApplication *application = QCoreApplication::instance();
    // Qt's own texts are under the GPL, so they stay files of their own.
    for (const auto &[catalogue, folder] :
         {std::pair(QStringLiteral("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
          {QStringLiteral("pencilgames"), QStringLiteral(":/i18n")}}) {
        delete application->findChild<QTranslator *>(catalogue, Qt::FindDirectChildrenOnly);
        auto *translator = new QTranslator(application);
        translator->setObjectName(catalogue);
        if (translator->load(QStringLiteral("%1/%2_%3.qm").arg(folder, catalogue, chosen)))
            QCoreApplication::installTranslator(translator);
    }
    return chosen;
}

} // namespace widgets
