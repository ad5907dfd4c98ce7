#include "widgets/battleship/rulecards.h"

#include "battleship/maps.h"
#include "core/count.h"
#include "widgets/battleship/marks.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"

#include <QVBoxLayout>

namespace widgets {

using battleship::Rules;
using battleship::RuleSet;

namespace {

constexpr int usualCards = 6;

/// All that one card stands for.
std::vector<Rules> variantsOf(RuleSet set)
{
    std::vector<Rules> variants = Rules::named();
    std::ranges::transform(battleship::allMaps, std::back_inserter(variants), battleship::rulesOn);
    std::erase_if(variants, [set](const Rules &rules) { return rules.ruleSet() != set; });
    return variants;
}

} // namespace

RuleCards::RuleCards(QWidget *parent)
    : QWidget(parent), m_rules{Rules::quick(5, 5), Rules::shortGame(), {},
                               Rules::russian(),   Rules::salvoes(),   rulesOn(battleship::Map::KrakenDeep)}
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_cards, 1);
    column->addWidget(m_variants);
    m_cards->setObjectName(QStringLiteral("ruleCards"));
    m_cards->setAccessibleName(tr("By which rules?"));
    m_variants->setObjectName(QStringLiteral("variant"));
    QSizePolicy keepingRoom(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepingRoom.setRetainSizeWhenHidden(true);
    m_variants->setSizePolicy(keepingRoom);
    connect(m_cards, &CardGroup::chosenChanged, this, &RuleCards::showVariants);
    connect(m_variants, &QComboBox::currentIndexChanged, this,
            [this](int index) { choose(variantsOf(chosen().ruleSet()).at(index)); });
}

QString RuleCards::about(const Rules &rules)
{
    switch (rules.ruleSet()) {
    case RuleSet::Quick: return tr("%n boats", nullptr, core::countOf(rules.lengths));
    case RuleSet::Russian: return tr("Hit, go again");
    case RuleSet::Salvo: return tr("Many shots");
    case RuleSet::Map: return Wording::titleOf(rules);
    default: return tr("%n ships", nullptr, core::countOf(rules.lengths));
    }
}

void RuleCards::showCard(int index)
{
    const Rules &rules = m_rules.at(index);
    const RuleSet set = index < usualCards ? rules.ruleSet() : RuleSet::Custom;
    m_cards->setCard(index, nameOf(set), Wording::of(set), about(rules), pictureOf(rules))
        ->setToolTip(Wording::of(rules));
}

void RuleCards::choose(const Rules &rules)
{
    const bool isUsual = std::ranges::count(variantsOf(rules.ruleSet()), rules) > 0;
    const int index =
        isUsual ? static_cast<int>(std::ranges::find(m_rules, rules.ruleSet(), &Rules::ruleSet) - m_rules.begin())
                : usualCards;
    m_rules.resize(std::max(core::countOf(m_rules), index + 1));
    m_rules[index] = rules;
    m_cards->setProperty("columns", (core::countOf(m_rules) + 1) / 2);
    for (int card = 0; card < core::countOf(m_rules); ++card)
        showCard(card);
    m_cards->choose(index);
    showVariants();
}

void RuleCards::showVariants()
{
    const std::vector<Rules> variants =
        m_cards->chosen<int>() < usualCards ? variantsOf(chosen().ruleSet()) : std::vector{chosen()};
    const QSignalBlocker quiet(m_variants);
    QStringList names;
    for (const Rules &rules : variants)
        names << Wording::briefly(rules);
    refill(m_variants, names, names);
    m_variants->setCurrentIndex(static_cast<int>(std::ranges::find(variants, chosen()) - variants.begin()));
    m_variants->setAccessibleName(chosen().ruleSet() == RuleSet::Map ? tr("Which map?") : tr("How large?"));
    m_variants->setVisible(variants.size() > 1);
    Q_EMIT changed();
}

} // namespace widgets
