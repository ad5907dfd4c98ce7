#include "play/hangman/hangmancontroller.h"

namespace play {

using storage::Files;

HangmanController::HangmanController(Services &services)
    : MatchController(services, core::GameKind::Hangman),
      m_dealer(std::make_shared<Dealer>(core::Random::forStep(services.seed, static_cast<quint64>(page()))))
{
    connect(&services.lists, &storage::ListLibrary::edited, this, &HangmanController::followList);
    connect(&services.lists, &storage::ListLibrary::removed, this, &HangmanController::forgetList);
}

void HangmanController::loadChoices(const QJsonObject &choices)
{
    const bool isYoung = player().age == classroom::Age::Young;
    m_choices = HangmanSetup::from(choices).value_or(HangmanSetup{
        .lives = isYoung ? 10 : 6,
        .listId = isYoung && language() == u"en" ? QStringLiteral("en/spelling-age-05") : firstListId(language())});
}

void HangmanController::tell(const std::vector<ListFailure> &failures)
{
    for (const ListFailure &failure : failures)
        Q_EMIT listFailed(failure);
}

void HangmanController::begin(Series series, bool remembersChoices)
{
    request(
        [dealer = m_dealer, setup = m_choices, player = player(), language = language(), series](Files &files) {
            const hangman::ModeRules rules = setup.rules();
            const Occupants seats = seatsFor(files, player, rules.hasRival() ? setup.secondPlayerId : QString());
            const bool takesTurns = rules.isRace() || seats[1].kind == SeatKind::Person;
            Deal deal = rules.usesList() ? dealer->draw(files, player.id, setup, language) : Deal{setup, {}, {}};
            if (!rules.usesList())
                deal.setup.language = language;
            deal.setup.hasFewKeys = player.isBeginner && !rules.hasRival();
            RoundRecord record(deal.setup, seats, {takesTurns ? series.starter : 0, series.wins}, dealer->nextSeed());
            if (rules.usesList())
                record.deal(deal.entry);
            return std::pair(record, deal.failures);
        },
        [this, remembersChoices](const auto &dealt) {
            if (dealt.first.setup.rules().usesList())
                m_choices = dealt.first.setup;
            if (remembersChoices)
                rememberChoices(m_choices.toJson());
            tell(dealt.second);
            adopt(dealt.first);
        });
}

void HangmanController::playAgain()
{
    begin(abandon().next());
}

void HangmanController::newRound(const HangmanSetup &setup)
{
    abandon();
    show();
    m_choices = setup;
    begin({}, true);
}

void HangmanController::openList(const words::SharedList &list, std::optional<hangman::Mode> mode)
{
    startList(list, mode, false);
}

void HangmanController::chooseList(const words::SharedList &list, std::optional<hangman::Mode> mode)
{
    startList(list, mode, true);
}

void HangmanController::startList(const words::SharedList &list, std::optional<hangman::Mode> mode,
                                  bool remembersChoices)
{
    putAway();
    show();
    // A step of its own, so that the choices of a player who has only just sat down arrive first.
    request(
        [list](Files &files) {
            files.lists.keepLoaded(list);
            return list;
        },
        [this, mode, remembersChoices](const words::SharedList &list) {
            m_choices.listId = list->id;
            m_choices.listTitle = list->title;
            m_choices.language = list->language;
            m_choices.mode = mode.value_or(m_choices.rules().usesList() ? m_choices.mode : hangman::usualMode);
            if (remembersChoices)
                rememberChoices(m_choices.toJson());
            resume(
                [id = list->id, mode](const Record &saved) {
                    const HangmanSetup &setup = static_cast<const RoundRecord &>(saved).setup;
                    return setup.listId == id && setup.rules().usesList() && setup.mode == mode.value_or(setup.mode);
                },
                [this] { begin({}); });
        });
}

void HangmanController::openMode(hangman::Mode mode)
{
    putAway();
    show();
    request([](Files &) { return true; },
            [this, mode](bool) {
                m_choices.mode = mode;
                resume(
                    [mode](const Record &saved) { return static_cast<const RoundRecord &>(saved).setup.mode == mode; },
                    [this] { begin({}); });
            });
}

void HangmanController::banWord()
{
    if (match() == nullptr || !match()->isDealtHere())
        return;
    store().enqueue(
        [id = player().id, word = match()->hiddenWord()](Files &files) { files.progress.setBanned(id, word, true); });
    begin(match()->record().series());
}

/// A round whose word was corrected or taken out of its list is void.
void HangmanController::followList()
{
    if (match() == nullptr || !match()->isDealtHere() || !match()->setup().listId.startsWith(words::ownListPrefix))
        return;
    store()
        .fetch([setup = match()->setup(), word = match()->hiddenWord()](Files &files) {
            const storage::LoadedList list = files.lists.load(setup.listId, setup.language);
            return list && std::ranges::count((*list)->entries, word, &words::Entry::word) == 0;
        })
        .then(match(), [this, round = match()](bool isGone) {
            if (isGone && round == match() && !round->isOver() && !isLoading())
                begin(round->record().series());
        });
}

void HangmanController::forgetList(const QString &listId)
{
    if (m_choices.listId == listId) {
        m_choices.listId = firstListId(language());
        rememberChoices(m_choices.toJson());
    }
    if (match() != nullptr && match()->isDealtHere() && match()->setup().listId == listId)
        begin(match()->record().series());
}

std::shared_future<WordKnowledge> HangmanController::knowledgeFor(const HangmanSetup &setup)
{
    return store().promise([dealer = m_dealer, setup, id = player().id](Files &files) {
        return WordKnowledge{dealer->solverFor(files, setup), files.withheldWords(id)};
    });
}

void HangmanController::prepare(Match &match, bool isHost)
{
    auto *round = static_cast<HangmanMatch *>(&match);
    followList();
    if (round->needsKnowledge())
        round->setKnowledge(knowledgeFor(round->setup()));
    if (!isHost || !round->rules().usesList() || round->isOpen())
        return;
    store()
        .fetch([dealer = m_dealer, id = player().id, setup = round->setup(), language = language()](Files &files) {
            return dealer->draw(files, id, setup, language);
        })
        .then(round, [this, round](const Deal &deal) {
            tell(deal.failures);
            if (!round->isOpen() && !round->isOver())
                round->deal(deal.entry);
        });
}

void HangmanController::conclude(const Record &record, const std::function<void()> &done)
{
    const auto &played = static_cast<const RoundRecord &>(record);
    if (const auto result = played.resultFor(0); result && played.setup.rules().teaches) {
        const hangman::Lesson lesson{played.entry.word, result->won, played.round.livesLeft(0), played.setup.lives};
        store().enqueue([playerId = player().id, listId = played.setup.listId, id = played.id, lesson](Files &files) {
            files.progress.learn(playerId, listId, id, lesson);
        });
    }
    done();
}

HangmanSetup HangmanController::offerFor(HangmanSetup setup) const
{
    setup.mode = setup.rules().hasRival() ? setup.mode : hangman::usualNetworkMode;
    setup.seconds = 0;
    setup.hasFewKeys = false;
    setup.secondPlayerId.clear();
    if (!setup.rules().usesList()) {
        setup.language = language();
    } else if (const auto list = services().lists.summaryOf(setup.listId)) {
        setup.listTitle = list->title;
        setup.language = list->language;
    }
    return setup;
}

} // namespace play
