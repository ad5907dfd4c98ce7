#include "widgets/players/mycarddialog.h"

#include "ui_mycarddialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/players/doodledfaces.h"

namespace widgets {

void showMyCard(storage::PlayerDirectory &players, QWidget *parent)
{
    auto *dialog = new Dialog(parent);
    Ui::MyCardDialog form{};
    form.setupUi(dialog);
    form.name->setText(players.current().name);
    for (int face = 0; face < faceCount; ++face)
        form.faces->setCard(face, QStringLiteral("face%1").arg(face), faceName(face), {}, facePicture(face));
    form.faces->choose(faceOf(players.current()));
    form.beginner->setChecked(players.current().isBeginner);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, dialog,
                     [&players, dialog, form, id = players.current().id] {
                         players.edit(id, [face = form.faces->chosen<int>(),
                                           isBeginner = form.beginner->isChecked()](classroom::Player &player) {
                             player.face = face;
                             player.isBeginner = isBeginner;
                         });
                         dialog->accept();
                     });
    dialog->present(34, 23);
}

} // namespace widgets
