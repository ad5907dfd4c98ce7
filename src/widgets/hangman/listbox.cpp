#include "widgets/hangman/listbox.h"

#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "words/levels.h"

#include <QHBoxLayout>

namespace widgets {
namespace {

constexpr int titleRole = Qt::UserRole + 1;

void addList(QComboBox *box, const QString &text, const words::ListSummary &list)
{
    box->addItem(text, list.id);
    box->setItemData(box->count() - 1, list.title, titleRole);
}

} // namespace

ListBox::ListBox(QWidget *parent) : QWidget(parent)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (const auto &[box, name, spoken] :
         {std::tuple(m_lists, "list", tr("Word list")), {m_weeks, "week", tr("Week")}}) {
        box->setObjectName(name);
        box->setAccessibleName(spoken);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
        box->setMaxVisibleItems(16);
        row->addWidget(box, box == m_lists ? 2 : 3);
    }
    setFocusProxy(m_lists);
    connect(m_lists, &QComboBox::currentIndexChanged, this, [this] {
        fillWeeks({});
        Q_EMIT changed();
    });
}

void ListBox::fillWeeks(const QString &chosenId)
{
    const int year = words::schemeYearOf(m_lists->currentData().toString());
    m_weeks->clear();
    for (const words::ListSummary &list : m_offered)
        if (year > 0 && words::schemeYearOf(list.id) == year)
            addList(m_weeks, QString::number(list.id.section(u'-', -1).toInt()) + ". " + list.title.section(": ", 1),
                    list);
    selectData(m_weeks, chosenId);
    m_weeks->setVisible(year > 0);
}

words::ListSummary ListBox::chosen() const
{
    const QComboBox *box = m_weeks->count() > 0 ? m_weeks : m_lists;
    return {box->currentData().toString(), box->currentData(titleRole).toString(), {}};
}

void ListBox::fill(const storage::ListLibrary &library, const QString &language, const words::ListSummary &chosen)
{
    m_lists->clear();
    std::vector<words::ListSummary> lists = words::builtInLists();
    std::ranges::stable_partition(lists, [&](const auto &list) { return list.language == language; });
    lists.insert(lists.begin(), library.own().begin(), library.own().end());
    std::erase_if(lists, [&](const words::ListSummary &list) {
        const bool isPartOfDictionary = list.id == words::chosenWordsOf(list.language) && !words::isDictionary(list.id);
        return isPartOfDictionary || (!m_hasThemes && words::isTheme(list.id))
               || (!m_isForTeacher && library.isYetToCome(list.id));
    });
    m_offered = lists;
    if (chosen.id.startsWith(words::fileListPrefix))
        addList(m_lists, chosen.title, chosen);
    // The own lists, the spelling lists, the scheme, the themes and the other languages stand apart.
    const auto kindOf = [&](const words::ListSummary &list) {
        return !words::isBuiltInList(list.id)     ? 0
               : list.language != language        ? 1
               : words::schemeYearOf(list.id) > 0 ? 2
               : words::isSpellingList(list.id)   ? 3
                                                  : 4;
    };
    QString shownId = chosen.id;
    for (int kind = kindOf(lists.front()), lastYear = 0; const words::ListSummary &list : lists) {
        const int year = words::schemeYearOf(list.id);
        if (year > 0 && std::exchange(lastYear, year) == year)
            continue;
        if (std::exchange(kind, kindOf(list)) != kindOf(list))
            m_lists->insertSeparator(m_lists->count());
        const QString title =
            year > 0 ? tr("Year %1, by weeks").arg(year)
            : !m_hasThemes && words::isDictionary(list.id)
                ? tr("Dictionary and themes")
                : Wording::listTitle(list.id, list.title) + " · " + tr("%Ln words", nullptr, list.count);
        addList(m_lists, list.language == language ? title : Wording::labelled(Wording::language(list.language), title),
                list);
        shownId = year > 0 && year == words::schemeYearOf(chosen.id) ? list.id : shownId;
    }
    selectData(m_lists, shownId);
    fillWeeks(chosen.id);
}

void ListBox::choose(const QString &id)
{
    selectData(m_lists, id);
}

void ListBox::writeTo(play::HangmanSetup &setup) const
{
    setup.listId = chosen().id;
    setup.listTitle = chosen().title;
}

} // namespace widgets
