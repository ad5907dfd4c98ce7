#include "widgets/lists/listpreview.h"

#include "lists/sources/encoding.h"
#include "lists/wording.h"
#include "ui_listpreview.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"

#include <QButtonGroup>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRadioButton>
#include <ranges>

namespace widgets {

using lists::ColumnRole;

ListPreview::ListPreview(QWidget *parent) : QWidget(parent), m_ui(setUpForm<Ui::ListPreview>(this))
{
    m_ui->cells->setModel(&m_model);
    m_ui->cells->horizontalHeader()->hide();
    m_ui->cells->horizontalHeader()->setStretchLastSection(true);
    m_ui->cells->installEventFilter(this);
    m_ui->question->setProminent();
    const QList<std::pair<QString, QString>> separators{{tr("Automatic"), {}},
                                                        {tr("Tab"), "\t"},
                                                        {tr("Comma"), ","},
                                                        {tr("Semicolon"), ";"},
                                                        {tr("Colon"), ":"},
                                                        {tr("Dash"), " - "},
                                                        {tr("Slash"), "/"},
                                                        {tr("Space"), " "},
                                                        {tr("Several spaces"), lists::separators::wideSpace},
                                                        {tr("Next line"), lists::separators::lineBreak},
                                                        {tr("None", "separator"), lists::separators::none}};
    for (const auto &[name, separator] : separators)
        m_ui->separator->addItem(name, separator);

    connect(m_ui->cells, &QTableView::clicked, this, &ListPreview::toggleRow);
    connect(m_ui->yes, &QPushButton::clicked, this, [this] { answer(true); });
    connect(m_ui->no, &QPushButton::clicked, this, [this] { answer(false); });
    // Rows and columns mean something else once the source is cut up differently.
    connect(m_ui->separator, &QComboBox::activated, this, [this](int index) {
        const QVariant known = m_ui->separator->itemData(index);
        choose({m_choices.encoding, known.isValid() ? known.toString() : m_ui->separator->itemText(index),
                m_choices.sheet});
    });
    connect(m_ui->sheet, &QComboBox::activated, this, [this](int index) { choose({.sheet = index}); });
    connect(m_ui->encoding, &QComboBox::textActivated, this,
            [this](const QString &name) { choose({name.toLatin1(), m_choices.separator}); });
}

ListPreview::~ListPreview() = default;

void ListPreview::forgetChoices()
{
    m_choices = {};
    m_answered.clear();
    m_keepsCapitals.reset();
}

void ListPreview::setGlossary(const std::shared_ptr<const words::Glossary> &glossary)
{
    m_glossary = glossary;
    m_model.setGlossary(glossary);
    if (m_reading)
        showDoubt();
}

std::vector<words::Entry> ListPreview::withCapitalsSettled(std::vector<words::Entry> entries) const
{
    using enum words::Glossary::Capital;
    for (words::Entry &entry : entries)
        if (const auto capital = m_keepsCapitals ? m_glossary->capitalOf(entry.word) : None;
            capital == Habit || (capital == Unknown && m_keepsCapitals == false))
            entry.word = entry.word.toLower();
    return entries;
}

QString ListPreview::questionOnCapitals() const
{
    QStringList doubted;
    for (const words::Entry &entry :
         m_reading->list.entries | std::views::take(m_glossary && !m_keepsCapitals ? 500 : 0))
        if (doubted.size() < 3 && !entry.word.isUpper()
            && m_glossary->capitalOf(entry.word) == words::Glossary::Capital::Unknown)
            doubted << QLocale().quoteString(entry.word);
    return doubted.isEmpty() ? QString()
                             : tr("Must pupils write the capital in words such as %1?").arg(doubted.join(u", "));
}

void ListPreview::choose(const lists::Choices &choices)
{
    m_choices = choices;
    Q_EMIT choicesChanged();
}

void ListPreview::display(const SharedReading &reading)
{
    m_reading = reading;
    m_model.setReading(reading);
    showOptions();
    showRoles();
    showDoubt();
}

void ListPreview::showOptions()
{
    const lists::Grid &grid = m_reading->grid;
    const auto show = [](QWidget *label, QWidget *box, bool isShown) {
        label->setVisible(isShown);
        box->setVisible(isShown);
    };
    show(m_ui->sheetLabel, m_ui->sheet, grid.sheets.size() > 1);
    show(m_ui->separatorLabel, m_ui->separator, grid.isText || !m_choices.separator.isEmpty());
    show(m_ui->encodingLabel, m_ui->encoding, !grid.encoding.isEmpty());
    m_ui->sheet->clear();
    m_ui->sheet->addItems(grid.sheets);
    m_ui->sheet->setCurrentIndex(grid.sheet);
    if (const int known = m_ui->separator->findData(m_choices.separator); known >= 0)
        m_ui->separator->setCurrentIndex(known);
    else
        m_ui->separator->setEditText(m_choices.separator.trimmed());
    m_ui->encoding->clear();
    for (const QByteArray &name : lists::commonEncodings() + QByteArrayList{grid.encoding})
        if (m_ui->encoding->findText(QString::fromLatin1(name)) < 0)
            m_ui->encoding->addItem(QString::fromLatin1(name));
    m_ui->encoding->setCurrentText(QString::fromLatin1(grid.encoding));
}

QButtonGroup *ListPreview::addRoleButtons(int column)
{
    auto *strip = new QWidget;
    auto *row = new QHBoxLayout(strip);
    auto *group = new QButtonGroup(strip);
    row->setContentsMargins(4, 0, 4, 0);
    for (const auto &[role, name] : {std::pair(ColumnRole::Word, tr("Word")),
                                     {ColumnRole::Clue, tr("Clue")},
                                     {ColumnRole::Ignored, tr("Ignore")}}) {
        auto *button = new QRadioButton(name, strip);
        button->setObjectName(QStringLiteral("role%1-%2").arg(column).arg(static_cast<int>(role)));
        button->setAccessibleDescription(m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        group->addButton(button, static_cast<int>(role));
        row->addWidget(button);
    }
    row->addStretch();
    connect(group, &QButtonGroup::idClicked, this,
            [this, column](int role) { setRole(column, static_cast<ColumnRole>(role)); });
    m_ui->cells->setIndexWidget(m_model.index(0, column), strip);
    m_ui->cells->setColumnWidth(column,
                                std::max(strip->sizeHint().width(),
                                         std::min(m_ui->cells->sizeHint().width() * 2, fontMetrics().height() * 15)));
    return group;
}

void ListPreview::showRoles()
{
    for (int column = 0; column < m_model.sourceColumns(); ++column) {
        const QWidget *strip = m_ui->cells->indexWidget(m_model.index(0, column));
        const QButtonGroup *group = strip != nullptr ? strip->findChild<QButtonGroup *>() : addRoleButtons(column);
        group->button(static_cast<int>(m_reading->roles.columns[column]))->setChecked(true);
    }
}

const lists::Doubt *ListPreview::openDoubt() const
{
    const auto open = std::ranges::find_if(m_reading->doubts,
                                           [&](const lists::Doubt &doubt) { return !m_answered.contains(doubt.kind); });
    return open != m_reading->doubts.end() ? &*open : nullptr;
}

QString ListPreview::question() const
{
    return !m_reading               ? QString()
           : openDoubt() != nullptr ? lists::ListWording::of(*openDoubt())
                                    : questionOnCapitals();
}

void ListPreview::showDoubt()
{
    if (question().isEmpty() && m_ui->doubt->isAncestorOf(window()->focusWidget()))
        m_ui->cells->setFocus();
    m_ui->doubt->setVisible(!question().isEmpty());
    m_ui->question->report({question()});
}

void ListPreview::answer(bool isYes)
{
    if (question().isEmpty())
        return;
    if (openDoubt() == nullptr) {
        m_keepsCapitals = isYes;
        return choose(m_choices);
    }
    const lists::Doubt &doubt = *openDoubt();
    if (const auto other = isYes ? std::nullopt : lists::choicesAgainst(doubt, *m_reading, m_choices))
        return choose(*other);
    m_answered << doubt.kind;
    showDoubt();
    if (isYes)
        return;
    if (QComboBox *box = doubt.kind == lists::Doubt::Encoding ? m_ui->encoding
                         : doubt.kind == lists::Doubt::Sheet  ? m_ui->sheet
                                                              : nullptr) {
        box->setFocus();
        box->showPopup();
    } else {
        m_ui->doubt->show();
        m_ui->question->report({tr("Choose Word or Clue above the right column.")});
    }
}

void ListPreview::setRole(int column, ColumnRole role)
{
    lists::Choices choices = m_choices;
    lists::giveRole(choices, m_reading->roles, column, role);
    choose(choices);
}

void ListPreview::swapColumns()
{
    setRole(m_reading->roles.columnsThatAre(ColumnRole::Word).value(0), ColumnRole::Clue);
}

void ListPreview::toggleRow(const QModelIndex &index)
{
    if (index.row() < 1)
        return;
    lists::Choices choices = m_choices;
    choices.keptRows.insert(index.row() - 1, m_reading->roles.rows[index.row() - 1] != lists::RowRole::Entry);
    choose(choices);
}

bool ListPreview::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Space)
        return false;
    toggleRow(m_ui->cells->currentIndex());
    return true;
}

} // namespace widgets
