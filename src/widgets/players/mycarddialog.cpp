#include "widgets/players/mycarddialog.h"

#include "ui_mycarddialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/look/shapes.h"
#include "widgets/players/doodledfaces.h"

namespace widgets {
namespace {

QString tintName(int tint)
{
    const std::array<QString, tintCount> names{
        QCoreApplication::translate("Tint", "Cream paper"), QCoreApplication::translate("Tint", "Yellow"),
        QCoreApplication::translate("Tint", "Green"), QCoreApplication::translate("Tint", "Blue"),
        QCoreApplication::translate("Tint", "Pink")};
    return names.at(tint);
}

Picture tintPicture(int tint)
{
    return {QStringLiteral("tint %1").arg(tint), {110, 60}, [tint](Pencil &pencil) {
                pencil.blot(shapes::box(-50, -26, 100, 52, 4), tinted(allThemes().front(), tint).paper);
                pencil.stroke(shapes::box(-50, -26, 100, 52, 4), theme().border);
                pencil.write({}, QStringLiteral("abc"), readingFont(30), allThemes().front().lead);
            }};
}

} // namespace

void showMyCard(storage::PlayerDirectory &players, const DrawingChoice &drawing, QWidget *parent)
{
    auto *dialog = new Dialog(parent);
    Ui::MyCardDialog form{};
    form.setupUi(dialog);
    form.name->setText(players.current().name);
    for (int face = 0; face < faceCount; ++face)
        form.faces->setCard(face, QStringLiteral("face%1").arg(face), faceName(face), {}, facePicture(face));
    form.faces->choose(faceOf(players.current()));
    for (int tint = 0; tint < tintCount; ++tint)
        form.tints->setCard(tint, QStringLiteral("tint%1").arg(tint), tintName(tint), {}, tintPicture(tint));
    form.tints->choose(std::clamp(players.current().tint, 0, tintCount - 1));
    drawing.offerIn(form.drawings);
    for (const classroom::Age age : core::valuesOf<classroom::Age>())
        addChoice(form.age, Wording::labelled(form.age->accessibleName(), Wording::of(age)), age);
    selectChoice(form.age, players.current().age);
    QObject::connect(form.age, &QComboBox::activated, dialog, [form] {
        form.beginner->setChecked(choiceIn<classroom::Age>(form.age) == classroom::Age::Young);
    });
    QObject::connect(form.beginner, &QCheckBox::clicked, dialog, [form](bool isBeginner) {
        if (isBeginner)
            form.drawings->choose(Drawing::Balloons);
    });
    form.spaced->setChecked(players.current().likesWideSpacing);
    form.beginner->setChecked(players.current().isBeginner);
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, dialog,
                     [&players, drawing, dialog, form, id = players.current().id] {
                         players.edit(id, [face = form.faces->chosen<int>(), age = choiceIn<classroom::Age>(form.age),
                                           tint = form.tints->chosen<int>(), isSpaced = form.spaced->isChecked(),
                                           isBeginner = form.beginner->isChecked()](classroom::Player &player) {
                             player.face = face;
                             player.age = age;
                             player.tint = tint;
                             player.likesWideSpacing = isSpaced;
                             player.isBeginner = isBeginner;
                         });
                         drawing.set(form.drawings->chosen<Drawing>());
                         dialog->accept();
                     });
    dialog->present(40, 29);
}

} // namespace widgets
