#include "widgets/review/reviewpage.h"

#include "core/count.h"
#include "ui_reviewpage.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"

#include <QShortcut>

namespace widgets {

ReviewPage::ReviewPage(play::MatchController &controller, QWidget *parent)
    : Leaf(parent), m_ui(setUpForm<Ui::ReviewPage>(this)), m_playerId(controller.player().id)
{
    m_ui->verdict->setProminent();
    m_ui->chart->markAsTelling();
    for (FitLabel *label : {m_ui->verdict, m_ui->lesson, m_ui->position})
        label->setMuted(false);
    connect(m_ui->games, &QComboBox::currentIndexChanged, this, [this] { study(); });
    connect(m_ui->close, &QPushButton::clicked, this, &Leaf::left);
    onClick(m_ui->earlier, [this] { turnTo(m_step - 1); });
    onClick(m_ui->later, [this] { turnTo(m_step + 1); });
    const auto onKey = [this](QWidget *within, Qt::Key key, int steps) {
        auto *shortcut = new QShortcut(key, within, this, [this, steps] { turnTo(m_step + steps); });
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
    };
    constexpr int allTheWay = 1000;
    onKey(this, Qt::Key_PageUp, -1);
    onKey(this, Qt::Key_PageDown, 1);
    for (QPushButton *button : {m_ui->earlier, m_ui->later})
        for (const auto &[key, steps] :
             {std::pair(Qt::Key_Left, -1), {Qt::Key_Right, 1}, {Qt::Key_Home, -allTheWay}, {Qt::Key_End, allTheWay}})
            onKey(button, key, steps);
    onClick(m_ui->odds, [this] { showStep(); });
    onClick(m_ui->nextLesson, [this] {
        const auto current = std::ranges::find(m_lessons, m_step);
        turnTo(m_lessons.end() - current > 1 ? current[1] : m_lessons.front());
    });
    onClick(m_ui->retry, [this] {
        m_isRetrying = true;
        showStep();
    });
    setSteps(0, {});
    controller.fetchFinished().then(this, [this](const std::vector<play::SharedRecord> &games) { list(games); });
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::takeFocus()
{
    (m_ui->later->isEnabled() ? m_ui->later : m_ui->close)->setFocus();
}

const play::Record &ReviewPage::game() const
{
    return *m_games.at(m_ui->games->currentIndex());
}

void ReviewPage::list(const std::vector<play::SharedRecord> &games)
{
    m_games = games;
    QStringList titles;
    for (const play::SharedRecord &record : games)
        titles << Wording::moment(record->finishedAt) + " · " + titleOf(*record);
    m_ui->games->addItems(titles);
    if (!games.empty())
        return;
    m_ui->verdict->report({{}, tr("Finished games appear here, apart from puzzles, Word ships and Today's five.")});
    for (QWidget *part : std::initializer_list<QWidget *>{m_ui->games, m_ui->subject, m_ui->stage})
        part->setEnabled(false);
}

void ReviewPage::setSteps(int count, std::vector<int> lessons)
{
    const bool wasWaiting = m_ui->close->hasFocus();
    m_steps = count;
    m_lessons = std::move(lessons);
    for (QPushButton *button : {m_ui->earlier, m_ui->later, m_ui->retry, m_ui->odds})
        button->setEnabled(count > 0);
    m_ui->nextLesson->setEnabled(!m_lessons.empty());
    m_ui->position->setDetail({});
    m_ui->lesson->setDetail({});
    turnTo(m_lessons.empty() ? 0 : m_lessons.front());
    if (wasWaiting)
        takeFocus();
}

void ReviewPage::turnTo(int step)
{
    m_step = std::clamp(step, 0, std::max(0, m_steps - 1));
    m_isRetrying = false;
    if (m_steps > 0)
        showStep();
}

} // namespace widgets
