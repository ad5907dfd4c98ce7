#pragma once

#include "battleship/rules.h"
#include "widgets/controls/cardgroup.h"

#include <QComboBox>

namespace widgets {

/// A card for each rule set. Quick has its sizes, and Map its maps, in a box below.
class RuleCards : public QWidget {
    Q_OBJECT

public:
    explicit RuleCards(QWidget *parent);

    /// Rules that have no card of their own get one.
    void choose(const battleship::Rules &rules);
    const battleship::Rules &chosen() const { return m_rules.at(m_cards->chosen<int>()); }

Q_SIGNALS:
    void changed();

private:
    static QString about(const battleship::Rules &rules);
    void showCard(int index);
    void showVariants();

    std::vector<battleship::Rules> m_rules;
    CardGroup *m_cards = new CardGroup(this);
    QComboBox *m_variants = new QComboBox(this);
};

} // namespace widgets
