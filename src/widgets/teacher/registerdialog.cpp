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
    enum Column : quint8 { Name, Group, Remark };

public:
    RegisterDialog(storage::PlayerDirectory &players, QWidget *parent, ListSource source,
                   const std::function<void()> &enrolled)
        : Dialog(parent), m_players(players), m_source(std::move(source))
    {
        m_ui.setupUi(this);
        m_ui.pupils->setColumnCount(3);
        m_ui.pupils->setHorizontalHeaderLabels({tr("Name"), tr("Group"), tr("Remark")});
        m_ui.pupils->horizontalHeader()->setStretchLastSection(true);
        m_ui.pupils->setColumnWidth(Name, fontMetrics().height() * 13);
        m_ui.pupils->setColumnWidth(Group, fontMetrics().height() * 6);
        connect(m_ui.pupils, &QTableWidget::itemChanged, this, [this] { check(); });
        onClick(m_ui.surnamesFirst, [this] { read(m_ui.surnamesFirst->isChecked()); });
        onClick(m_ui.paste, [this] {
            m_source = ListSource::clipboard();
            read({});
        });
        onClick(m_ui.cancel, [this] { reject(); });
        onClick(m_ui.add, [this, enrolled] {
            m_ui.add->setEnabled(false);
            m_players.enrol(pupils()).then(this, [this, enrolled] {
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

    void show(const lists::Register &found)
    {
        const QSignalBlocker quiet(m_ui.pupils);
        m_read = found.pupils;
        m_ui.surnamesFirst->setChecked(found.hasSurnamesFirst);
        m_ui.pupils->setRowCount(core::countOf(m_read));
        for (int row = 0; const lists::Pupil &pupil : m_read) {
            for (const Column column : {Name, Group, Remark})
                m_ui.pupils->setItem(row, column,
                                     new QTableWidgetItem(column == Name    ? pupil.name
                                                          : column == Group ? pupil.group
                                                                            : QString()));
            m_ui.pupils->item(row, Name)->setCheckState(pupil.isKept ? Qt::Checked : Qt::Unchecked);
            m_ui.pupils->item(row++, Remark)->setFlags(Qt::ItemIsEnabled);
        }
        check();
        m_ui.add->setFocus();
    }

    bool isKept(int row) const { return m_ui.pupils->item(row, Name)->checkState() == Qt::Checked; }
    QString textAt(int row, Column column) const { return m_ui.pupils->item(row, column)->text(); }

    /// Once check() has found no fault.
    std::vector<classroom::Player> pupils() const
    {
        std::vector<classroom::Player> kept;
        for (int row = 0; row < m_ui.pupils->rowCount(); ++row)
            if (isKept(row))
                kept.push_back(
                    {{}, *validation::name(textAt(row, Name)), 0, {}, {}, *validation::groupName(textAt(row, Group))});
        return kept;
    }

    /// Empty if the row can be added.
    QString faultIn(int row, QSet<QString> &taken) const
    {
        const auto name = validation::name(textAt(row, Name));
        const auto group = validation::groupName(textAt(row, Group));
        if (!name || !group)
            return Wording::of(name ? group.error() : name.error());
        const qsizetype before = taken.size();
        taken << validation::nameKey(*name);
        return taken.size() == before ? tr("Add an initial, to tell the two apart.") : QString();
    }

    void check()
    {
        const QSignalBlocker quiet(m_ui.pupils);
        QSet<QString> known;
        for (const classroom::Player &player : m_players.all())
            known << validation::nameKey(player.name);
        QSet<QString> taken;
        QString firstFault;
        int kept = 0;
        for (int row = 0; row < m_ui.pupils->rowCount(); ++row) {
            const QString fault = isKept(row) ? faultIn(row, taken) : QString();
            const QString name = textAt(row, Name);
            kept += isKept(row) ? 1 : 0;
            if (firstFault.isEmpty() && !fault.isEmpty())
                firstFault = Wording::labelled(name, fault);
            m_ui.pupils->item(row, Remark)
                ->setText(!isKept(row)                                ? tr("Left out")
                          : !fault.isEmpty()                          ? fault
                          : known.contains(validation::nameKey(name)) ? tr("Already a player, and stays one")
                          : m_read[row].isNamesake && name == m_read[row].name
                              ? tr("The same name as another, so it has a number")
                          : name != m_read[row].written ? m_read[row].written
                                                        : QString());
        }
        m_ui.add->setText(tr("Add %n players", nullptr, kept));
        m_ui.add->setEnabled(kept > 0 && firstFault.isEmpty());
        m_ui.summary->report(firstFault.isEmpty() ? Message{{}, tr("Double-click a name or a group to change it.")}
                                                  : Message{firstFault, {}, true});
    }

    Ui::RegisterDialog m_ui{};
    storage::PlayerDirectory &m_players;
    ListSource m_source;
    std::vector<lists::Pupil> m_read;
    play::BackgroundJob m_reader;
};

} // namespace

void showRegister(storage::PlayerDirectory &players, QWidget *parent, const ListSource &source,
                  const std::function<void()> &enrolled)
{
    (new RegisterDialog(players, parent, source, enrolled))->present(40, 29);
}

} // namespace widgets
