#include "widgets/teacher/namedialog.h"

#include "ui_renamedialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"

#include <QCompleter>

namespace widgets {

void askForName(QWidget *parent, const NameQuestion &asked,
                const std::function<void(const QString &, QObject *, const NameAnswer &)> &take)
{
    auto *dialog = new Dialog(parent);
    Ui::RenameDialog form{};
    form.setupUi(dialog);
    dialog->setWindowTitle(asked.title);
    form.nameLabel->setText(withoutMnemonics(asked.question));
    form.name->setText(asked.initial);
    form.name->selectAll();
    form.name->setCompleter(new QCompleter(asked.known, form.name));
    form.name->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    form.name->completer()->setCompletionMode(QCompleter::InlineCompletion);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, dialog, [dialog, form, take] {
        take(form.name->text(), dialog, [dialog, form](const validation::Accepted &taken) {
            if (taken)
                dialog->accept();
            else
                form.problem->warn(Wording::of(taken.error()));
        });
    });
    dialog->present(20);
}

} // namespace widgets
