#include "widgets/hangman/hangmanchooser.h"

#include "ui_hangmanchooser.h"
#include "widgets/controls/wording.h"
#include "widgets/hangman/cardart.h"
#include "widgets/hangman/drawingchoice.h"
#include "widgets/hangman/hangmansetupdialog.h"
#include "widgets/look/doodles.h"
#include "widgets/look/faces.h"

namespace widgets {
namespace {

class HangmanChooser : public Chooser {
    Q_DECLARE_TR_FUNCTIONS(HangmanChooser)
    using Mode = hangman::Mode;
    /// The cards that stand beside the modes and the computer's strengths.
    static constexpr int networkCard = 100;
    static constexpr int spellingCard = 101;
    static constexpr int friendCard = 100;

public:
    HangmanChooser(play::AppModel &app, QWidget *parent)
        : Chooser(parent), m_app(app), m_drawing(app.settings, app.players), m_setup(app.hangman.choices())
    {
        m_ui.setupUi(this);
        addCards();
        const play::SittingRecord *sitting =
            app.hangman.pastime() == play::Pastime::Spelling ? app.spelling.record() : nullptr;
        if (sitting != nullptr)
            std::tie(m_setup.listId, m_setup.listTitle) = std::tie(sitting->setup.listId, sitting->setup.listTitle);
        fillLists();
        connect(&app.lists, &storage::ListLibrary::changed, this, [this] {
            m_ui.list->writeTo(m_setup);
            fillLists();
        });
        m_ui.ways->choose(sitting != nullptr ? sitting->setup.way : spelling::Way::Look);
        m_ui.rival->fill(app.players, m_setup.secondPlayerId);
        m_ui.summary->setMuted(false);
        m_ui.modes->choose(sitting != nullptr ? spellingCard : static_cast<int>(m_setup.mode));
        m_ui.levels->choose(m_setup.level);
        m_ui.rivals->choose(m_setup.secondPlayerId.isEmpty() ? static_cast<int>(m_setup.strength) : friendCard);
        for (const CardGroup *group : {m_ui.modes, m_ui.rivals, m_ui.roles})
            connect(group, &CardGroup::chosenChanged, this, [this] { explain(); });
        connect(m_ui.list, &QComboBox::currentIndexChanged, this, [this] { explain(); });
        connect(m_ui.more, &QPushButton::clicked, this, [this] {
            askForHangmanSetup(m_app, this, m_setup, false, [this](const play::HangmanSetup &setup) {
                m_setup = setup;
                explain();
            });
        });
        adoptForm(m_ui.modes, m_ui.start, m_ui.cancel);
        explain();
    }

private:
    static QString briefly(Mode mode)
    {
        switch (mode) {
        case Mode::Solo: return tr("Find the word");
        case Mode::Practice: return tr("Hard words return");
        case Mode::Trickster: return tr("It dodges you");
        case Mode::Duel: return tr("Race a rival");
        case Mode::Challenge: return tr("Set a word");
        }
        return {};
    }

    void fillLists()
    {
        m_ui.list->clear();
        m_ui.list->fill(m_app.lists, m_app.hangman.language(), m_setup);
    }

    void addCards()
    {
        using spelling::Way;
        using words::WordLevel;
        for (const Mode mode : core::valuesOf<Mode>()) {
            m_ui.modes->setCard(mode, nameOf(mode), Wording::of(mode), briefly(mode), pictureOf(mode));
            if (mode == hangman::usualMode)
                m_ui.modes->setCard(spellingCard, "spell", tr("Spell it"), tr("Learn a list"), spellingPicture());
        }
        m_ui.ways->setCard(Way::Look, "look", tr("Look"), tr("Then cover it"), pictureOf(Way::Look));
        m_ui.ways->setCard(Way::Listen, "listen", tr("Listen"), tr("Hear each word"), pictureOf(Way::Listen));
        m_ui.ways->setCard(Way::Test, "test", tr("Test"), tr("With no help"), pictureOf(Way::Test));
        m_ui.modes->setCard(networkCard, "network", networkTitle(), networkDetail(), twoComputersPicture());
        for (const WordLevel level : {WordLevel::Easy, WordLevel::Medium, WordLevel::Hard, WordLevel::Any})
            m_ui.levels->setCard(level, nameOf(level), Wording::of(level), {}, pictureOf(level));
        for (const hangman::Strength strength : core::valuesOf<hangman::Strength>())
            m_ui.rivals->setCard(strength, nameOf(strength), Wording::of(strength), tr("The computer"),
                                 pictureOf(strength));
        m_ui.rivals->setCard(friendCard, "friend", tr("A friend here"), tr("Take turns"), friendsPicture());
        m_drawing.offerIn(m_ui.drawings);
        addNetworkCards(m_ui.roles);
    }

    bool isRemote() const { return m_ui.modes->chosen<int>() == networkCard; }
    bool isSpelling() const { return m_ui.modes->chosen<int>() == spellingCard; }
    bool hasRivalHere() const { return !isRemote() && !isSpelling() && rulesOf(m_ui.modes->chosen<Mode>()).hasRival(); }
    bool isShared() const { return hasRivalHere() && m_ui.rivals->chosen<int>() == friendCard; }

    void explain()
    {
        const Mode mode = isRemote()     ? hangman::usualNetworkMode
                          : isSpelling() ? hangman::usualMode
                                         : m_ui.modes->chosen<Mode>();
        const bool isJoining = isRemote() && m_ui.roles->chosen<Role>() == Role::Guest;
        const bool choosesWords = rulesOf(mode).usesList() && !isJoining;
        QString summary = Wording::about(mode) + u' ' + tr("%n lives", nullptr, m_setup.lives);
        if (m_setup.seconds > 0 && !isRemote())
            summary += QStringLiteral(", ") + tr("%1 seconds").arg(m_setup.seconds);
        m_ui.summary->setDetail(isSpelling() ? tr("Write each word from memory, a dozen at a time. Nobody is hanged.")
                                             : summary + u'.');
        m_ui.words->setEnabled(choosesWords);
        m_ui.list->setEnabled(choosesWords);
        m_ui.levels->setEnabled(choosesWords && m_ui.list->hasLevels());
        m_ui.second->setText(isRemote()       ? networkQuestion()
                             : hasRivalHere() ? tr("Against whom?")
                             : isSpelling()   ? tr("How?")
                                              : tr("Which picture?"));
        m_ui.ways->setVisible(isSpelling());
        m_ui.rivals->setVisible(hasRivalHere());
        m_ui.rivalRow->setVisible(isShared());
        m_ui.roles->setVisible(isRemote());
        m_ui.drawings->setVisible(!isRemote() && !isSpelling() && !hasRivalHere());
        m_ui.more->setEnabled(!isJoining && !isSpelling());
        const bool endsARound =
            !isRemote() && !isSpelling() && m_app.hangman.match() != nullptr && m_app.hangman.match()->isUnderWay();
        m_ui.problem->setDetail(endsARound ? tr("The round in progress counts as given up.") : QString());
    }

    void start() override
    {
        play::HangmanSetup setup = m_setup;
        m_ui.list->writeTo(setup);
        setup.level = m_ui.levels->chosen<words::WordLevel>();
        m_drawing.set(m_ui.drawings->chosen<Drawing>());
        if (isSpelling()) {
            m_app.spelling.start({setup.listId, m_ui.ways->chosen<spelling::Way>(), setup.level, setup.listTitle});
            m_app.hangman.setPastime(play::Pastime::Spelling);
            return;
        }
        if (isRemote()) {
            Q_EMIT networkChosen(m_ui.roles->chosen<Role>(), m_app.hangman.offerFor(setup).toJson());
            return;
        }
        setup.mode = m_ui.modes->chosen<Mode>();
        if (isShared()) {
            m_ui.rival->join(m_app.players, *m_ui.problem, [this, setup](const QString &rival) {
                play::HangmanSetup shared = setup;
                shared.secondPlayerId = rival;
                m_app.hangman.newRound(shared);
            });
            return;
        }
        if (m_ui.rivals->chosen<int>() != friendCard) {
            setup.secondPlayerId.clear();
            setup.strength = m_ui.rivals->chosen<hangman::Strength>();
        }
        m_app.hangman.newRound(setup);
    }

    Ui::HangmanChooser m_ui{};
    play::AppModel &m_app;
    DrawingChoice m_drawing;
    play::HangmanSetup m_setup;
};

} // namespace

Chooser *makeHangmanChooser(play::AppModel &app, QWidget *parent)
{
    return new HangmanChooser(app, parent);
}

} // namespace widgets
