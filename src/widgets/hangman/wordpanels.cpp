#include "widgets/hangman/wordpanels.h"

#include "core/count.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/cardart.h"
#include "widgets/hangman/hangmansetupdialog.h"
#include "widgets/hangman/wordchoice.h"
#include "widgets/look/faces.h"
#include "widgets/players/rivalbox.h"

namespace widgets {

using play::HangmanSetup;

WordPanels::Setup WordPanels::addWords(const std::shared_ptr<HangmanSetup> &setup, int rows) const
{
    auto *choice = m_panel.add<WordChoice>("wordChoice", 2);
    choice->fill(m_lists, m_hangman.language(), *setup, rows);
    const Setup chosen = [setup, choice] {
        choice->writeTo(*setup);
        return *setup;
    };
    m_panel.choices = [chosen] { return chosen().toJson(); };
    return chosen;
}

WordPanels::Setup WordPanels::addRound(hangman::Mode mode, bool isRemote) const
{
    const auto setup =
        std::make_shared<HangmanSetup>(*HangmanSetup::from(m_panel.drafted(m_hangman.choices().toJson())));
    const auto explain = [&panel = m_panel, setup, mode, isRemote] {
        const QString clock = setup->seconds > 0 && !isRemote ? ", " + tr("%1 seconds").arg(setup->seconds) : QString();
        panel.explain(Wording::about(mode) + u' ' + tr("%n lives", nullptr, setup->lives) + clock + u'.');
    };
    setup->mode = mode;
    explain();
    m_panel.offerMore(tr("More settings…"), [*this, setup, explain] {
        askForHangmanSetup(m_lists, m_hangman.language(), &m_panel, *setup, false,
                           [setup, explain](const HangmanSetup &changed) {
                               *setup = changed;
                               explain();
                           });
    });
    if (!isRemote && m_hangman.isOpen() && m_hangman.match()->isAtStake())
        m_panel.problem().setDetail(tr("The round in progress counts as given up."));
    m_panel.choices = [setup] { return setup->toJson(); };
    return rulesOf(mode).usesList() ? addWords(setup, isRemote || rulesOf(mode).hasRival() ? 1 : 3)
                                    : [setup] { return *setup; };
}

void WordPanels::alone(hangman::Mode mode) const
{
    m_panel.start = [*this, setup = addRound(mode)] { m_hangman.newRound(setup()); };
}

void WordPanels::againstRival(hangman::Mode mode, storage::PlayerDirectory &players) const
{
    const Setup setup = addRound(mode);
    const int afterStrengths = core::countOf(core::valuesOf<hangman::Strength>());
    CardGroup *rivals = m_panel.addCards("rivals", tr("Against whom?"), rulesOf(mode).usesList() ? 4 : 2);
    for (const hangman::Strength strength : core::valuesOf<hangman::Strength>())
        rivals->setCard(strength, nameOf(strength), Wording::of(strength), tr("The computer"), pictureOf(strength));
    const PictureCard *person =
        rivals->setCard(afterStrengths, "friend", tr("A friend here"), tr("Take turns"), friendsPicture());
    rivals->choose(setup().secondPlayerId.isEmpty() ? static_cast<int>(setup().strength) : afterStrengths);
    auto *rival = m_panel.add<RivalBox>("rivalRow");
    rival->fill(players, setup().secondPlayerId);
    rival->setEnabled(person->isChecked());
    QObject::connect(person, &PictureCard::toggled, rival, &QWidget::setEnabled);
    m_panel.start = [*this, &players, setup, rivals, person, rival] {
        const auto begin = [*this, setup, rivals](const QString &secondPlayerId) {
            HangmanSetup chosen = setup();
            chosen.secondPlayerId = secondPlayerId;
            chosen.strength = secondPlayerId.isEmpty() ? rivals->chosen<hangman::Strength>() : chosen.strength;
            m_hangman.newRound(chosen);
        };
        person->isChecked() ? rival->join(players, m_panel.problem(), begin) : begin({});
    };
}

void WordPanels::overNetwork() const
{
    const Setup setup = addRound(hangman::usualNetworkMode, true);
    m_panel.addRoles([*this, setup] { return m_hangman.offerFor(setup()).toJson(); });
}

void WordPanels::spelling(play::SpellingController &controller) const
{
    using spelling::Way;
    // The two setups name their list and level alike.
    const play::SittingRecord *sitting = controller.record();
    const QJsonObject last =
        m_panel.drafted(sitting != nullptr ? sitting->setup.toJson() : m_hangman.choices().toJson());
    const play::SpellingSetup drafted = play::SpellingSetup::from(last);
    const auto round = std::make_shared<HangmanSetup>(HangmanSetup::from(last).value_or(m_hangman.choices()));
    std::tie(round->listId, round->listTitle, round->level) =
        std::tie(drafted.listId, drafted.listTitle, drafted.level);
    const Setup setup = addWords(round);
    CardGroup *ways = m_panel.addCards("ways", tr("How?"), 4);
    ways->setCard(Way::Learn, "learn", tr("Learn"), tr("In three steps"), pictureOf(Way::Learn));
    ways->setCard(Way::Look, "look", tr("Look"), tr("Then cover it"), pictureOf(Way::Look));
    ways->setCard(Way::Listen, "listen", tr("Listen"), tr("Hear each word"), pictureOf(Way::Listen));
    ways->setCard(Way::Test, "test", tr("Test"), tr("With no help"), pictureOf(Way::Test));
    ways->choose(drafted.way);
    const auto explain = [&panel = m_panel, ways] {
        panel.explain(rulesOf(ways->chosen<Way>()).helps
                          ? tr("Meet each word, build it and write it, a dozen at a time.")
                          : tr("One try at each word, and none is shown. It is only practice, and earns no mark."));
    };
    explain();
    QObject::connect(ways, &CardGroup::chosenChanged, ways, explain);
    m_panel.start = [&controller, setup, ways] {
        controller.start({setup().listId, ways->chosen<Way>(), setup().level, setup().listTitle});
    };
}

} // namespace widgets
