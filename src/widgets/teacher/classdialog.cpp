#include "widgets/teacher/classdialog.h"

#include "ui_classdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/players/playerlist.h"
#include "widgets/teacher/classfolderdialog.h"
#include "widgets/teacher/namedialog.h"
#include "widgets/teacher/papers.h"
#include "widgets/teacher/pinform.h"

#include <QRegularExpression>
#include <QUuid>

namespace widgets {
namespace {

class ClassDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(ClassDialog)
    using SchoolClass = classroom::SchoolClass;

public:
    ClassDialog(const TeachersDesk &desk, QString classId, QWidget *parent)
        : Dialog(parent), m_desk(desk), m_id(std::move(classId))
    {
        m_ui.setupUi(this);
        for (QLayout *column : {m_ui.classColumn, m_ui.pinColumn})
            column->setSpacing(fontMetrics().height() / 2);
        m_ui.columns->setSpacing(fontMetrics().height() * 2);
        m_ui.pinColumn->addWidget(makePinForm(desk, this), 1);
        connect(&desk.players, &storage::PlayerDirectory::schoolChanged, this, [this] { fill(); });
        onClick(m_ui.gallows, [this] {
            change([isOn = m_ui.gallows->isChecked()](SchoolClass &changed) { changed.allowsGallows = isOn; });
        });
        onClick(m_ui.network, [this] {
            change([isOn = m_ui.network->isChecked()](SchoolClass &changed) { changed.allowsNetwork = isOn; });
        });
        onClick(m_ui.signIn, [this] {
            change([isOn = m_ui.signIn->isChecked()](SchoolClass &changed) {
                changed.signsIn = isOn;
                // The key outlives the switch, so that printed cards do too.
                if (changed.signInKey.isEmpty())
                    changed.signInKey = QUuid::createUuid().toString(QUuid::Id128);
            });
        });
        onClick(m_ui.cards, [this] { showSignInCards(this, shown(), m_desk.players.pupilsOf(m_id)); });
        onClick(m_ui.moveUp, [this] { moveUp(); });
        onClick(m_ui.putAway, [this] { shown().isPutAway ? bringBack() : putAway(); });
        onClick(m_ui.classFolder, [this] { showClassFolder(m_desk.store, this); });
        onClick(m_ui.close, [this] { accept(); });
        fill();
    }

private:
    SchoolClass shown() const { return m_desk.players.school().classes.value(m_id); }

    void change(const std::function<void(SchoolClass &)> &edit)
    {
        m_desk.book.edit([id = m_id, edit](storage::SchoolFiles &school) { school.change(id, edit); });
    }

    void fill()
    {
        const SchoolClass now = shown();
        const bool isFamily = classroom::isFamily(m_desk.players.pupilsOf(m_id));
        m_ui.heading->setText(now.name.isEmpty() ? tr("Players") : nameOfClass(now));
        m_ui.gallows->setChecked(now.allowsGallows);
        m_ui.network->setChecked(now.allowsNetwork);
        m_ui.signIn->setChecked(now.signsIn);
        m_ui.cards->setEnabled(now.signsIn);
        m_ui.moveUp->setVisible(!isFamily);
        m_ui.moveUp->setText(m_id.isEmpty() ? tr("Name the class…") : tr("Move up…"));
        m_ui.putAway->setVisible(!m_id.isEmpty());
        m_ui.putAway->setText(now.isPutAway ? tr("Bring back") : tr("Put away…"));
        m_ui.year->setDetail(
            now.signsIn && !m_desk.players.school().hasPin
                ? tr("Set a PIN too, or any pupil can look the cards up here.")
            : m_id.isEmpty()
                ? QString()
                : tr("At the end of a year, a class moves up under a new name or is put away. Its marks are kept either way."));
    }

    /// "3B" as "4B".
    static QString nextName(QString name)
    {
        static const QRegularExpression number(QStringLiteral("\\d{1,4}"));
        const QRegularExpressionMatch year = number.match(name);
        return year.hasMatch() ? name.replace(year.capturedStart(), year.capturedLength(),
                                              QString::number(year.captured().toInt() + 1))
                               : name;
    }

    void moveUp()
    {
        askForName(this, {m_ui.moveUp->text(), tr("The class's new name"), nextName(shown().name)},
                   [this](const QString &typed, QObject *, const NameAnswer &answer) {
                       const auto name = validation::name(typed);
                       if (!name)
                           return answer(name.error());
                       if (const SchoolClass *holder = m_desk.players.school().named(*name);
                           holder != nullptr && holder->id != m_id)
                           return answer(validation::Refusal{validation::Problem::ClassTaken, holder->name});
                       answer({});
                       if (m_id.isEmpty())
                           return found(*name);
                       change([name = *name, week = classroom::weekOf(m_desk.today())](SchoolClass &changed) {
                           std::tie(changed.name, changed.since) = std::tie(name, week);
                       });
                   });
    }

    /// Those who are in no class become one, with their plan and these settings.
    void found(const QString &name)
    {
        QStringList ids;
        for (const classroom::Player &pupil : m_desk.players.pupilsOf(m_id))
            ids << pupil.id;
        m_desk.book.edit([name, before = shown()](storage::SchoolFiles &school) {
            school.change(school.classNamed(name), [&](SchoolClass &changed) {
                changed = before;
                changed.name = name;
            });
        });
        m_desk.players.putInClass(ids, name);
        accept();
    }

    void putAway()
    {
        askToConfirm(
            this,
            tr("Put %1 away? Its pupils are no longer offered under “Who is playing?”. Nothing is deleted, and you can bring it back.")
                .arg(shown().name),
            tr("Put away"), [this] { change([](SchoolClass &changed) { changed.isPutAway = true; }); });
    }

    void bringBack()
    {
        if (m_desk.players.school().named(shown().name) != nullptr)
            m_ui.year->warn(tr("Another class has that name now. Give this one a new name with Move up."));
        else
            change([](SchoolClass &changed) { changed.isPutAway = false; });
    }

    Ui::ClassDialog m_ui{};
    TeachersDesk m_desk;
    QString m_id;
};

} // namespace

void showClassSettings(const TeachersDesk &desk, const QString &classId, QWidget *parent)
{
    (new ClassDialog(desk, classId, parent))->present(46);
}

} // namespace widgets
