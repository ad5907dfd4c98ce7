#include "widgets/teacher/planpage.h"

#include "ui_planpage.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/players/playerlist.h"
#include "widgets/teacher/guard.h"
#include "widgets/teacher/listsdialog.h"
#include "widgets/teacher/opentestdialog.h"
#include "widgets/teacher/papers.h"
#include "widgets/teacher/plandialog.h"
#include "widgets/teacher/pupilsdialog.h"
#include "widgets/teacher/registerdialog.h"
#include "widgets/teacher/weekwording.h"

namespace widgets {

PlanPage::PlanPage(const TeachersDesk &desk, const ClassView &view, UseList play, QWidget *parent)
    : QWidget(parent), m_desk(desk), m_view(view), m_play(std::move(play)), m_ui(setUpForm<Ui::PlanPage>(this))
{
    m_ui->invitation->setMuted(false);
    m_ui->words->setMuted(false);
    m_ui->invitation->setDetail(tr(
        "Copy your register and paste it here, with its classes and groups if it has them. To add a child or two by name, press Pupils."));
    connectControls();
}

PlanPage::~PlanPage() = default;

void PlanPage::connectControls()
{
    ignoreDoubleClicks(m_ui->main);
    connect(m_ui->plan, &PlanGrid::chosen, this, &PlanPage::cellChosen);
    connect(m_ui->plan, &PlanGrid::opened, this, &PlanPage::change);
    connect(m_ui->schoolClass, &QComboBox::activated, this,
            [this] { Q_EMIT classChosen(m_ui->schoolClass->currentData().toString()); });
    onClick(m_ui->paste, [this] { showRegister(m_desk.players, this, ListSource::clipboard(), {}); });
    onClick(m_ui->pupils, [this] { showPupils(m_desk.players, this, m_view.schoolClass.id); });
    onClick(m_ui->lists, [this] {
        showingWords([this] { showLists(m_desk, this, m_view.cell().list.value_or(words::ListSummary()).id, m_play); });
    });
    onClick(m_ui->main, [this] { pressMain(); });
    onClick(m_ui->change, [this] { change(); });
    onClick(m_ui->term, [this] { showingWords([this] { askForTerm(m_desk, m_view, this); }); });
    onClick(m_ui->print, [this] { showingWords([this] { printWeek(m_desk, m_view, this, FirstSheet::Practice); }); });
    onClick(m_ui->sendHome,
            [this] { showingWords([this] { printWeek(m_desk, m_view, this, FirstSheet::ForParents); }); });
    onClick(m_ui->holiday, [this] {
        m_desk.book.edit([id = m_view.schoolClass.id, week = m_view.week, isOn = !m_view.cell().isHoliday](
                             storage::SchoolFiles &school) { school.setHoliday(id, week, isOn); });
    });
}

void PlanPage::takeFocus()
{
    m_view.groups.empty() ? m_ui->paste->setFocus() : m_ui->plan->setFocus();
}

void PlanPage::showingWords(const std::function<void()> &act)
{
    unlessTesting(m_desk.players.school(), m_view.schoolClass.id, true, this, act);
}

void PlanPage::refresh()
{
    const auto &fault = m_desk.store.fault();
    const bool wasEmpty = m_ui->planned->isHidden();
    m_ui->heading->setText(WeekWording::titleOf(m_view));
    offerClasses(m_ui->schoolClass, m_desk.players, m_view.schoolClass.id, true);
    m_ui->heading->setVisible(m_ui->schoolClass->isHidden());
    m_ui->pupils->setText(m_view.isFamily && !m_view.groups.empty() ? tr("Players") : tr("Pupils"));
    m_ui->welcome->setVisible(m_view.groups.empty());
    m_ui->planned->setVisible(!m_view.groups.empty());
    m_ui->saved->setMessage(m_desk.store.isSharing() && fault
                                ? Message{tr("The class folder is away, so others' work may be missing."), {}, true}
                            : !m_view.isFamily && !m_desk.players.school().hasPin
                                ? Message{{}, tr("Pupils can open this page until you set a PIN, under Settings.")}
                                : Message{{}, m_desk.store.isSharing() ? tr("Saved in the class folder.") : QString()});
    m_ui->saved->setVisible(!m_ui->saved->text().isEmpty());
    if (m_view.groups.empty())
        return;
    m_ui->plan->display(m_view);
    showCell();
    if (wasEmpty)
        takeFocus();
}

/// A week that has been tested stays where it is.
bool PlanPage::canMoveWeeks() const
{
    return m_view.week >= m_view.thisWeek
           && std::ranges::none_of(m_view.tests,
                                   [this](const classroom::Test &test) { return test.week >= m_view.week; })
           && std::ranges::none_of(m_view.book, [this](const classroom::MarkLine &line) {
                  return !line.marks.isEmpty() && line.marks.lastKey() >= m_view.week;
              });
}

void PlanPage::showCell()
{
    const ClassView::Cell cell = m_view.cell();
    const bool canTest = cell.list && m_view.week <= m_view.thisWeek;
    const QString where = WeekWording::nameOf(m_view.group(), m_view) + ", " + WeekWording::nameOf(m_view.week, m_view);
    const bool isSecret = std::ranges::any_of(
        m_view.tests, [&](const classroom::Test &test) { return cell.list && test.listId == cell.list->id; });
    m_ui->chosen->setFont(labelFont(fontInfo().pixelSize() * 1.15));
    m_ui->chosen->setMessage(
        {cell.list && !isSecret ? Wording::labelled(where, WeekWording::briefTitleOf(*cell.list)) : where});
    m_ui->main->setText(!cell.tests.isEmpty() ? tr("Close the test")
                        : canTest             ? tr("Open the test")
                        : cell.list           ? tr("Change the words…")
                                              : tr("Choose words…"));
    m_ui->main->setEnabled(!cell.isHoliday);
    m_ui->change->setEnabled(cell.list && cell.tests.isEmpty());
    m_ui->print->setEnabled(cell.list.has_value());
    m_ui->sendHome->setEnabled(cell.list.has_value());
    m_ui->sendHome->setVisible(!m_view.isFamily);
    m_ui->holiday->setChecked(cell.isHoliday);
    m_ui->holiday->setEnabled(canMoveWeeks());
    showWords(cell);
}

void PlanPage::showWords(const ClassView::Cell &cell)
{
    const int asked = ++m_wordsAsked;
    m_ui->words->setFont(readingFont(fontInfo().pixelSize()));
    if (!m_view.tests.isEmpty())
        return m_ui->words->setDetail(tr("Words are hidden while a test is open."));
    if (!cell.list)
        return m_ui->words->setDetail(cell.isHoliday ? tr("The later lists have moved on a week.")
                                                     : tr("No list is planned."));
    m_desk.lists.load(*cell.list).then(this, [this, asked](const storage::LoadedList &list) {
        QStringList words;
        for (const words::Entry &entry : list ? classroom::testWordsOf(**list) : std::span<const words::Entry>())
            words << entry.word;
        if (asked == m_wordsAsked)
            m_ui->words->setDetail(m_ui->words->fontMetrics().elidedText(words.join(u",  "), Qt::ElideRight,
                                                                         m_ui->words->width() * 6 / 5));
    });
}

void PlanPage::pressMain()
{
    if (const ClassView::Cell cell = m_view.cell(); !cell.tests.isEmpty())
        closeTests(cell.tests);
    else if (cell.list && m_view.week <= m_view.thisWeek)
        askToOpenTest(m_desk, m_view, this);
    else
        change();
}

void PlanPage::change()
{
    if (!m_view.groups.empty() && !m_view.cell().isHoliday)
        showingWords([this] { askForWeek(m_desk, m_view, this); });
}

void PlanPage::closeTests(const QList<classroom::Test> &tests)
{
    QStringList writing;
    for (const classroom::MarkLine *line : m_view.linesOf(m_view.group()))
        if (line->testWordsWritten > 0 && !line->marks.contains(m_view.week))
            writing << line->name;
    const auto close = [this, tests] {
        m_desk.book.edit([tests](storage::SchoolFiles &school) {
            for (const classroom::Test &test : tests)
                school.close(test.id);
        });
    };
    if (writing.isEmpty())
        close();
    else
        askToConfirm(
            this,
            tr("Not finished: %1. They get no mark for now, and go on from the same word if you open the test again.")
                .arg(writing.join(u", ")),
            tr("Close the test"), close);
}

} // namespace widgets
