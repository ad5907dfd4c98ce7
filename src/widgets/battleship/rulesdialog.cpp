#include "widgets/battleship/rulesdialog.h"

#include "play/backgroundjob.h"
#include "ui_rulesdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include <QCheckBox>

namespace widgets {
namespace {

using battleship::Rules;

class RulesDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(RulesDialog)
    using Chosen = std::function<void(const Rules &)>;

public:
    RulesDialog(QWidget *parent, const Rules &initial, Chosen chosen) : Dialog(parent), m_chosen(std::move(chosen))
    {
        m_ui.setupUi(this);
        const std::array labels{m_ui.length1, m_ui.length2, m_ui.length3, m_ui.length4, m_ui.length5, m_ui.length6};
        for (int length = 1; length <= battleship::maxShipLength; ++length) {
            labels.at(length - 1)
                ->setText(tr("%n long", "a ship's length in cells, above the number of such ships", length));
            counts().at(length - 1)->setAccessibleName(tr("Ships of length %1").arg(length));
        }
        for (QWidget *before = m_ui.count6; const battleship::RuleSwitch &rule : battleship::ruleSwitches) {
            const QString words = Wording::of(rule);
            auto *box = new QCheckBox(words.left(1).toUpper() + words.mid(1), this);
            box->setObjectName(rule.name);
            m_ui.switches->addWidget(box);
            setTabOrder(std::exchange(before, box), box);
        }
        for (const Rules &rules : Rules::named())
            m_ui.ruleSet->addItem(Wording::briefly(rules));
        m_ui.ruleSet->setPlaceholderText(Wording::of(battleship::RuleSet::Custom));
        m_ui.map->addItem(tr("Open sea"), -1);
        for (const battleship::Map map : battleship::allMaps)
            addChoice(m_ui.map, Wording::briefly(rulesOn(map)), map);
        show(initial);
        connect(m_ui.map, &QComboBox::currentIndexChanged, this, [this] { explain(); });
        connect(m_ui.ruleSet, &QComboBox::activated, this, [this](int index) { show(Rules::named().at(index)); });
        for (const QSpinBox *box : findChildren<QSpinBox *>())
            connect(box, &QSpinBox::valueChanged, this, [this] { explain(); });
        for (const QCheckBox *box : findChildren<QCheckBox *>())
            connect(box, &QCheckBox::toggled, this, [this] { explain(); });
        connect(m_ui.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_ui.buttons, &QDialogButtonBox::accepted, this, [this] { check(); });
    }

private:
    std::array<QSpinBox *, battleship::maxShipLength> counts() const
    {
        return {m_ui.count1, m_ui.count2, m_ui.count3, m_ui.count4, m_ui.count5, m_ui.count6};
    }

    void show(const Rules &rules)
    {
        const std::optional<battleship::Map> map = mapOf(rules);
        selectData(m_ui.map, map ? static_cast<int>(*map) : -1);
        m_ui.size->setValue(rules.size);
        for (int length = 1; length <= battleship::maxShipLength; ++length)
            counts().at(length - 1)->setValue(static_cast<int>(std::ranges::count(rules.lengths, length)));
        for (const auto &[name, isOn] : battleship::ruleSwitches)
            findChild<QCheckBox *>(name)->setChecked(rules.*isOn);
        explain();
    }

    Rules rules() const
    {
        Rules rules = m_ui.map->currentIndex() > 0 ? rulesOn(choiceIn<battleship::Map>(m_ui.map)).withFleet({})
                                                   : Rules{m_ui.size->value(), {}};
        for (const auto &[name, isOn] : battleship::ruleSwitches)
            rules.*isOn = findChild<QCheckBox *>(name)->isChecked();
        for (int length = battleship::maxShipLength; length > 0; --length)
            rules.lengths.insert(rules.lengths.end(), counts().at(length - 1)->value(), length);
        return rules;
    }

    void explain()
    {
        // A map has a size of its own.
        m_ui.size->setEnabled(m_ui.map->currentIndex() == 0);
        m_ui.size->setValue(rules().size);
        const std::vector<Rules> named = Rules::named();
        const auto found = std::ranges::find(named, rules());
        m_ui.ruleSet->setCurrentIndex(found != named.end() ? static_cast<int>(found - named.begin()) : -1);
        m_ui.problem->setDetail(Wording::of(rules()) + u'.');
    }

    /// Finding that a crowded fleet does not fit takes a search.
    void check()
    {
        m_checking.start(
            [rules = rules()](const std::atomic_bool &) { return validation::rules(rules); },
            [this](const validation::Checked<Rules> &checked) {
                if (!checked) {
                    const bool isOnMap =
                        m_ui.map->currentIndex() > 0 && checked.error().problem == validation::Problem::FleetDoesNotFit;
                    m_ui.problem->warn(
                        isOnMap
                            ? tr("These ships cannot be placed on this map. Choose another, or fewer or shorter ships.")
                            : Wording::of(checked.error()));
                    return;
                }
                accept();
                m_chosen(*checked);
            });
    }

    Ui::RulesDialog m_ui{};
    Chosen m_chosen;
    play::BackgroundJob m_checking;
};

} // namespace

void askForRules(QWidget *parent, const Rules &initial, const std::function<void(const Rules &)> &chosen)
{
    (new RulesDialog(parent, initial, chosen))->present(28);
}

} // namespace widgets
