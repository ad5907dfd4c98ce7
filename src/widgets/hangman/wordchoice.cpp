#include "widgets/hangman/wordchoice.h"

#include "core/count.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/heading.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/cardart.h"
#include "words/levels.h"

#include <QBoxLayout>

namespace widgets {
namespace {

/// They are the first cards, and the themes follow.
constexpr std::array<words::WordLevel, 4> levelCards{words::WordLevel::Easy, words::WordLevel::Medium,
                                                     words::WordLevel::Hard, words::WordLevel::Any};
constexpr int firstThemeCard = levelCards.size();

int cardOf(words::WordLevel level)
{
    return static_cast<int>(std::ranges::find(levelCards, level) - levelCards.begin());
}

} // namespace

WordChoice::WordChoice(QWidget *parent) : QWidget(parent)
{
    auto *heading = new Heading(this);
    heading->setText(tr("Which words?"));
    auto *top = new QHBoxLayout;
    top->addWidget(heading, 1);
    for (const auto &[button, name, spoken, step] :
         {std::tuple(m_earlier, "earlier", tr("Earlier themes"), -1), {m_later, "later", tr("More themes"), 1}}) {
        button->setObjectName(name);
        button->setAccessibleName(spoken);
        button->setToolTip(spoken);
        onClick(button, [this, step = step] { turnTo(m_page + step); });
        top->addWidget(button);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(m_cards, 1);
    column->addWidget(m_box);
    m_cards->setObjectName(QStringLiteral("levels"));
    m_cards->setAccessibleName(tr("Word level"));
    m_box->setObjectName(QStringLiteral("lists"));
    m_box->leaveOutThemes();
}

void WordChoice::fill(const storage::ListLibrary &library, const QString &language, const play::HangmanSetup &chosen,
                      int rows)
{
    const bool isTheme = words::isTheme(chosen.listId);
    m_onAPage = 4 * rows;
    m_level = chosen.level;
    offerLanguage(language);
    m_box->fill(
        library, language,
        {isTheme ? words::dictionaryOf(chosen.listId.section(u'/', 0, 0)) : chosen.listId, chosen.listTitle, {}});
    followBox();
    if (const auto theme = std::ranges::find(m_themes, chosen.listId, &words::ListSummary::id); theme != m_themes.end())
        m_cards->choose(firstThemeCard + (theme - m_themes.begin()));
    turnTo(std::max(0, m_cards->chosen<int>()) / m_onAPage);
    connect(m_box, &ListBox::changed, this, &WordChoice::followBox);
    connect(m_cards, &CardGroup::chosenChanged, this, [this] {
        m_level = m_cards->chosen<int>() < firstThemeCard ? levelCards.at(m_cards->chosen<int>()) : m_level;
        m_box->choose(words::dictionaryOf(m_language));
    });
    connect(&library, &storage::ListLibrary::changed, this, [this, &library, language] {
        QSignalBlocker quiet(m_box);
        m_box->fill(library, language, m_box->chosen());
        quiet.unblock();
        followBox();
    });
}

void WordChoice::followBox()
{
    if (!m_box->hasLevels())
        return m_cards->chooseNone();
    if (const QString language = m_box->chosen().id.section(u'/', 0, 0); language != m_language) {
        m_cards->chooseNone();
        offerLanguage(language);
    }
    if (m_cards->chosen<int>() >= 0)
        return;
    m_cards->choose(cardOf(m_level));
    turnTo(0);
}

void WordChoice::offerLanguage(const QString &language)
{
    m_language = language;
    m_themes.clear();
    std::ranges::copy_if(words::builtInLists(), std::back_inserter(m_themes), [&](const words::ListSummary &list) {
        return list.language == language && words::isTheme(list.id);
    });
    for (const words::WordLevel level : levelCards)
        m_cards->setCard(cardOf(level), nameOf(level), Wording::of(level), {}, pictureOf(level))->setWrapping();
    for (int card = firstThemeCard; const words::ListSummary &list : m_themes) {
        PictureCard *shown = m_cards->setCard(card++, {}, list.title, {}, themePicture(list.id));
        shown->setObjectName(list.id);
        shown->setWrapping();
    }
    turnTo(0);
}

int WordChoice::cardCount() const
{
    return firstThemeCard + core::countOf(m_themes);
}

void WordChoice::turnTo(int page)
{
    const int pages = (cardCount() + m_onAPage - 1) / m_onAPage;
    m_page = (page + pages) % pages;
    m_cards->showOnly(m_page * m_onAPage, std::min(m_onAPage, cardCount() - m_page * m_onAPage));
    m_earlier->setVisible(pages > 1);
    m_later->setVisible(pages > 1);
}

void WordChoice::writeTo(play::HangmanSetup &setup) const
{
    m_box->writeTo(setup);
    setup.level = m_level;
    if (const int theme = m_cards->chosen<int>() - firstThemeCard; theme >= 0)
        std::tie(setup.listId, setup.listTitle) = std::tie(m_themes.at(theme).id, m_themes.at(theme).title);
}

} // namespace widgets
