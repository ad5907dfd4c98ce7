#include "widgets/hangman/listbox.h"

#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"

namespace widgets {
namespace {
constexpr int titleRole = Qt::UserRole + 1;
}

ListBox::ListBox(QWidget *parent) : QComboBox(parent)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    setMaxVisibleItems(16);
}

void ListBox::fill(const storage::ListLibrary &library, const QString &language, const play::HangmanSetup &setup)
{
    const auto add = [this](const QString &text, const QString &id, const QString &title) {
        addItem(text, id);
        setItemData(count() - 1, title, titleRole);
    };
    clear();
    std::vector<words::ListSummary> lists = words::builtInLists();
    std::ranges::stable_partition(lists, [&](const auto &list) { return list.language == language; });
    const std::vector<words::ListSummary> &own = library.own();
    lists.insert(lists.begin(), own.begin(), own.end());
    if (setup.listId.startsWith(words::fileListPrefix))
        add(setup.listTitle, setup.listId, setup.listTitle);
    // The own lists, the spelling lists, the themes and the other languages stand apart.
    const auto kindOf = [&](const words::ListSummary &list) {
        return !words::isBuiltInList(list.id)   ? 0
               : list.language != language      ? 1
               : words::isSpellingList(list.id) ? 2
                                                : 3;
    };
    for (int kind = kindOf(lists.front()); const words::ListSummary &list : lists) {
        if (std::exchange(kind, kindOf(list)) != kindOf(list))
            insertSeparator(count());
        const QString title = Wording::listTitle(list.id, list.title);
        const QString named =
            list.language == language ? title : Wording::labelled(Wording::language(list.language), title);
        add(named + " · " + tr("%Ln words", nullptr, list.count), list.id, list.title);
    }
    selectData(this, setup.listId);
}

void ListBox::writeTo(play::HangmanSetup &setup) const
{
    setup.listId = currentData().toString();
    setup.listTitle = currentData(titleRole).toString();
}

} // namespace widgets
