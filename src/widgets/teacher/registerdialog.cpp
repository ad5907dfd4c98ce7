#include "widgets/teacher/registerdialog.h"

#include "core/count.h"
#include "lists/register.h"
#include "lists/wording.h"
#include "play/backgroundjob.h"
#include "ui_registerdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"

#include <QHeaderView>

namespace widgets {
namespace {

class RegisterDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(RegisterDialog)
    enum Column : quint8 { Name, Class, Group, Remark };

    using Arrival = storage::Arrival;

public:
    RegisterDialog(storage::PlayerDirectory &players, QWidget *parent, ListSource source, const QString &className,
                   const std::function<void()> &enrolled)
        : Dialog(parent), m_players(players), m_source(std::move(source))
    {
        m_ui.setupUi(this);
        m_ui.className->setText(className);
        m_ui.pupils->setColumnCount(Remark + 1);
        m_ui.pupils->setHorizontalHeaderLabels({tr("Name"), tr("Class"), tr("Group"), tr("Remark")});
        m_ui.pupils->horizontalHeader()->setStretchLastSection(true);
        m_ui.pupils->verticalHeader()->hide();
        m_ui.pupils->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 7 / 4);
        for (const auto &[column, lines] : {std::pair(Name, 12), {Class, 4}, {Group, 6}})
            m_ui.pupils->setColumnWidth(column, fontMetrics().height() * lines);
        connect(m_ui.pupils, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem *item) {
            if (const QString id = item->data(Qt::UserRole).toString(); !id.isEmpty())
                m_isRemoved[id] = item->checkState() == Qt::Checked;
            check();
        });
        connect(m_ui.className, &QLineEdit::textChanged, this, [this] { check(); });
        onClick(m_ui.surnamesFirst, [this] { read(m_ui.surnamesFirst->isChecked()); });
        onClick(m_ui.paste, [this] {
            m_source = ListSource::clipboard();
            read({});
        });
        onClick(m_ui.cancel, [this] { reject(); });
        onClick(m_ui.add, [this, enrolled] {
            m_ui.add->setEnabled(false);
            if (!m_removals.isEmpty())
                m_players.remove(m_removals);
            m_players.enrol(m_enrolments).then(this, [this, enrolled] {
                accept();
                enrolled();
            });
        });
        check();
        read({});
    }

private:
    void read(std::optional<bool> hasSurnamesFirst)
    {
        m_reader.start(
            [source = m_source, hasSurnamesFirst](const std::atomic_bool &) {
                const lists::PageResult page = source.readPage({.separator = lists::separators::none});
                return !page ? page.error() : lists::readRegister(*page, hasSurnamesFirst);
            },
            [this](const core::Result<lists::Register, lists::ListRefusal> &found) {
                if (found)
                    show(*found);
                else
                    m_ui.summary->warn(found.error().problem == lists::ListProblem::Empty
                                           ? tr("Copy the names first, then press Paste.")
                                           : lists::ListWording::of(found.error()));
            });
    }

    /// Only the name has a tick.
    void setRow(int row, const QStringList &texts, bool isTicked, bool isEditable)
    {
        for (int column = Name; column <= Remark; ++column) {
            QTableWidgetItem *item = m_ui.pupils->item(row, column);
            if (item == nullptr)
                m_ui.pupils->setItem(row, column, item = new QTableWidgetItem);
            item->setText(texts.value(column));
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, isEditable && column != Remark));
        }
        m_ui.pupils->item(row, Name)->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    }

    void show(const lists::Register &found)
    {
        const QSignalBlocker quiet(m_ui.pupils);
        const QSignalBlocker quietName(m_ui.className);
        const bool namesClasses = !std::ranges::all_of(found.pupils, &QString::isEmpty, &lists::Pupil::className);
        m_read = found.pupils;
        m_ui.surnamesFirst->setChecked(found.hasSurnamesFirst);
        m_ui.className->setText(found.className.isEmpty() ? m_ui.className->text() : found.className);
        m_ui.className->setVisible(!namesClasses);
        m_ui.classLabel->setVisible(!namesClasses);
        m_ui.pupils->setColumnHidden(Class, !namesClasses);
        m_ui.pupils->setRowCount(0);
        m_ui.pupils->setRowCount(core::countOf(m_read));
        for (int row = 0; const lists::Pupil &pupil : m_read)
            setRow(row++, {pupil.name, pupil.className, pupil.group}, pupil.isKept, true);
        check();
        m_ui.add->setFocus();
    }

    QString textAt(int row, Column column) const { return m_ui.pupils->item(row, column)->text(); }

    /// Nothing if the row is left out or has a fault, which its remark then tells.
    std::optional<lists::Pupil> pupilAt(int row, QString &firstFault)
    {
        QTableWidgetItem *remark = m_ui.pupils->item(row, Remark);
        remark->setText(tr("Left out"));
        if (m_ui.pupils->item(row, Name)->checkState() != Qt::Checked)
            return std::nullopt;
        const auto name = validation::name(textAt(row, Name));
        const auto group = validation::groupName(textAt(row, Group));
        const auto className =
            validation::groupName(textAt(row, Class).isEmpty() ? m_ui.className->text() : textAt(row, Class));
        if (name && group && className)
            return lists::Pupil{.name = *name, .group = *group, .written = {}, .className = *className};
        remark->setText(Wording::of(!name ? name.error() : !group ? group.error() : className.error()));
        firstFault = firstFault.isEmpty() ? Wording::labelled(textAt(row, Name), remark->text()) : firstFault;
        return std::nullopt;
    }

    /// The id of the player whom the teacher says that it is: empty for another child, and nothing until they have
    /// said.
    std::optional<QString> askAbout(int row, const lists::Pupil &pupil, const Arrival &arrival)
    {
        QStringList answers{tr("Another child, shown as “%1”").arg(arrival.freeName)};
        for (const QString &id : arrival.playerIds) {
            const classroom::Player &known = *m_players.byId(id);
            const QString className = m_players.school().classOf(known).name;
            const QString who = known.name + (known.group.isEmpty() ? QString() : " · " + known.group);
            answers << (className.isEmpty() || className.compare(pupil.className, Qt::CaseInsensitive) == 0
                            ? tr("It is %1").arg(who)
                            : tr("It is %1, who leaves %2").arg(who, className));
        }
        auto *box = qobject_cast<QComboBox *>(m_ui.pupils->cellWidget(row, Remark));
        if (box == nullptr || box->property("players") != arrival.playerIds) {
            box = new QComboBox;
            box->setObjectName(QStringLiteral("namesake%1").arg(row));
            box->setProperty("players", arrival.playerIds);
            box->setAccessibleName(pupil.name);
            box->setPlaceholderText(tr("This name is here already. Who is it?"));
            box->addItems(answers);
            connect(box, &QComboBox::currentIndexChanged, this, [this] { check(); });
            m_ui.pupils->setCellWidget(row, Remark, box);
        }
        for (int index = 0; index < answers.size(); ++index)
            box->setItemText(index, answers[index]);
        return box->currentIndex() < 0 ? std::nullopt : std::optional(arrival.playerIds.value(box->currentIndex() - 1));
    }

    QString remarkOn(const lists::Pupil &pupil, const Arrival &arrival) const
    {
        const classroom::Player *known = m_players.byId(arrival.playerIds.value(0));
        if (known == nullptr)
            return arrival.freeName != pupil.name ? tr("Joins, as “%1”").arg(arrival.freeName) : tr("Joins");
        QStringList parts{arrival.kind == Arrival::Moves ? tr("Moves to this class") : tr("Stays")};
        if (known->name != pupil.name)
            parts << tr("as “%1”").arg(known->name);
        if (known->group != pupil.group)
            parts << tr("in %1").arg(known->group.isEmpty() ? pupil.group : known->group);
        return arrival.kind == Arrival::Namesake ? QString() : parts.join(u", ");
    }

    void showLeavers(const std::vector<classroom::Player> &leavers)
    {
        m_removals.clear();
        m_ui.pupils->setRowCount(core::countOf(m_read) + core::countOf(leavers));
        for (int row = core::countOf(m_read); const classroom::Player &leaver : leavers) {
            const bool isRemoved = m_isRemoved.value(leaver.id);
            setRow(row,
                   {leaver.name, m_players.school().classOf(leaver).name, leaver.group,
                    isRemoved ? tr("Has left, and is removed") : tr("Has left? Tick the name to remove them")},
                   isRemoved, false);
            m_ui.pupils->item(row++, Name)->setData(Qt::UserRole, leaver.id);
            if (isRemoved)
                m_removals << leaver.id;
        }
    }

    void check()
    {
        const QSignalBlocker quiet(m_ui.pupils);
        std::vector<lists::Pupil> pupils;
        QList<int> rows;
        QString fault;
        for (int row = 0; row < core::countOf(m_read); ++row)
            if (const auto pupil = pupilAt(row, fault)) {
                pupils.push_back(*pupil);
                rows << row;
            }
        storage::Intake intake = storage::intakeOf(pupils, m_players.all(), m_players.school());
        m_enrolments.clear();
        QStringList joining;
        QStringList moving;
        for (int row = 0; row < core::countOf(m_read); ++row) {
            const qsizetype index = rows.indexOf(row);
            if (index < 0 || intake.arrivals[index].kind != Arrival::Namesake)
                m_ui.pupils->removeCellWidget(row, Remark);
            if (index < 0)
                continue;
            const Arrival &arrival = intake.arrivals[index];
            const lists::Pupil &pupil = pupils[index];
            const std::optional<QString> id =
                arrival.kind == Arrival::Namesake ? askAbout(row, pupil, arrival) : arrival.playerIds.value(0);
            const classroom::Player *known = m_players.byId(id.value_or(QString()));
            const bool isTwice =
                known != nullptr && std::ranges::count(m_enrolments, known->id, &storage::Enrolment::playerId) > 0;
            m_ui.pupils->item(row, Remark)->setText(remarkOn(pupil, arrival));
            m_enrolments.push_back({known != nullptr ? known->name : arrival.freeName, pupil.group, pupil.className,
                                    m_read[row].name, id.value_or(QString())});
            if (id && known == nullptr)
                joining << arrival.freeName;
            if (known != nullptr
                && m_players.school().classOf(*known).name.compare(pupil.className, Qt::CaseInsensitive) != 0)
                moving << known->name;
            std::erase_if(intake.leavers, [&](const classroom::Player &leaver) {
                return id ? leaver.id == *id : arrival.playerIds.contains(leaver.id);
            });
            if ((!id || isTwice) && fault.isEmpty()) {
                fault = tr("There is already a player called %1. Say whether it is the same child.")
                            .arg(pupils[index].name);
                m_ui.pupils->scrollToItem(m_ui.pupils->item(row, Remark));
            }
        }
        showLeavers(intake.leavers);
        summarise(joining, moving, intake.leavers, fault);
    }

    void summarise(const QStringList &joining, const QStringList &moving, const std::vector<classroom::Player> &leavers,
                   const QString &fault)
    {
        constexpr int mostNamed = 3;
        const auto some = [](const QStringList &names) {
            return names.size() > mostNamed ? QString::number(names.size()) : names.join(u", ");
        };
        QStringList left;
        for (const classroom::Player &leaver : leavers)
            left << leaver.name;
        const bool isFirst = core::countOf(m_enrolments) == joining.size() && left.isEmpty();
        QStringList news{joining.isEmpty() ? tr("Nobody joins.") : tr("Joining: %1.").arg(some(joining))};
        if (!moving.isEmpty())
            news << tr("Changing class: %1.").arg(some(moving));
        if (!left.isEmpty())
            news << tr("Not on this register: %1, at the end of the table.").arg(some(left));
        m_ui.add->setText(joining.isEmpty() || !moving.isEmpty() || !m_removals.isEmpty()
                              ? tr("Update")
                              : tr("Add %n players", nullptr, static_cast<int>(joining.size())));
        m_ui.add->setEnabled(!m_enrolments.empty() && fault.isEmpty());
        m_ui.summary->report(!fault.isEmpty() ? Message{fault, {}, true}
                             : isFirst        ? Message{{}, tr("Double-click a name or a group to change it.")}
                                              : Message{news.join(u' ')});
    }

    Ui::RegisterDialog m_ui{};
    storage::PlayerDirectory &m_players;
    ListSource m_source;
    std::vector<lists::Pupil> m_read;
    QHash<QString, bool> m_isRemoved;
    std::vector<storage::Enrolment> m_enrolments;
    QStringList m_removals;
    play::BackgroundJob m_reader;
};

} // namespace

void showRegister(storage::PlayerDirectory &players, QWidget *parent, const ListSource &source,
                  const QString &className, const std::function<void()> &enrolled)
{
    (new RegisterDialog(players, parent, source, className, enrolled))->present(44, 29);
}

} // namespace widgets
