#include "match/hangmantable.h"

namespace match {

HangmanTable::HangmanTable(storage::Store &store, quint64 seed, Timing timing)
    : Table(store, storage::GameKind::Hangman, seed, std::move(timing))
{
}

QString HangmanTable::firstListId() const
{
    const QString animals = m_language + QStringLiteral("/animals");
    return m_language != u"en" && store().library().load(animals, m_language) ? animals : hangman::dictionaryId;
}

void HangmanTable::loadChoices(const QJsonObject &choices)
{
    HangmanSetup first;
    first.listId = firstListId();
    m_choices = HangmanSetup::from(choices).value_or(first);
    m_banned = store().now().notebook.bannedWords(player().id);
    m_decks.clear();
}

storage::LoadedList HangmanTable::listWithId(const QString &id)
{
    if (m_list && m_list->id == id)
        return m_list;
    storage::LoadedList loaded = store().library().load(id, m_language);
    if (loaded)
        m_list = *loaded;
    return loaded;
}

hangman::Deck &HangmanTable::deckFor(const QString &listId)
{
    if (!m_decks.contains(listId))
        m_decks.emplace(listId, store().now().notebook.deck(player().id, listId));
    return m_decks.at(listId);
}

hangman::Entry HangmanTable::drawWord(HangmanSetup &setup)
{
    for (const QString &id : {setup.listId, firstListId(), hangman::dictionaryId}) {
        const storage::LoadedList list = listWithId(id);
        const hangman::Entry *entry = nullptr;
        if (list)
            entry = setup.mode == Mode::Practice ? deckFor(id).dealForPractice(**list, setup.level, m_banned, random())
                                                 : deckFor(id).deal(**list, setup.level, m_banned, random());
        if (entry == nullptr) {
            Q_EMIT listFailed(list ? (*list)->title : setup.listTitle,
                              list ? std::nullopt : std::optional(list.error()));
            continue;
        }
        store().later([playerId = player().id, id, deck = deckFor(id)](storage::Files &files) {
            files.notebook.saveDealt(playerId, id, deck);
        });
        setup.listId = id;
        setup.listTitle = (*list)->title;
        setup.language = (*list)->language;
        return {entry->word, entry->clue, setup.level == hangman::WordLevel::Any ? setup.level : entry->level};
    }
    // Only a player who has banned the whole dictionary gets here.
    m_banned.clear();
    return drawWord(setup);
}

void HangmanTable::dealRound(Series series)
{
    const Seats seats = seatsWith(m_choices.hasRival() ? m_choices.secondPlayerId : QString());
    if (m_choices.mode != Mode::Duel && seats[1].kind == SeatKind::Computer)
        series.starter = 0;
    if (m_choices.mode == Mode::Challenge) {
        HangmanSetup setup = m_choices;
        setup.language = m_language;
        adopt(std::make_unique<HangmanMatch>(setup, seats, series, random().next(), timing()));
        return;
    }
    const hangman::Entry entry = drawWord(m_choices);
    auto next = std::make_unique<HangmanMatch>(m_choices, seats, series, random().next(), timing());
    next->deal(entry);
    adopt(std::move(next));
}

void HangmanTable::playAgain()
{
    Series series;
    if (match() != nullptr && !match()->isRemote()) {
        if (match()->hasBegun())
            match()->giveUp();
        series = match()->series();
        series.starter = 1 - series.starter;
    }
    dealRound(series);
}

void HangmanTable::newRound(const HangmanSetup &setup)
{
    if (match() != nullptr && match()->hasBegun())
        match()->giveUp();
    m_choices = setup;
    dealRound({});
    rememberChoices(m_choices.toJson());
}

void HangmanTable::openList(const hangman::SharedList &list, std::optional<Mode> mode)
{
    putAway();
    m_list = list;
    m_choices.listId = list->id;
    m_choices.mode = mode.value_or(m_choices.mode == Mode::Challenge ? Mode::Solo : m_choices.mode);
    const auto isFromList = [&](const Match &saved) {
        const HangmanSetup &setup = static_cast<const HangmanMatch &>(saved).setup();
        return setup.listId == list->id && setup.mode != Mode::Challenge && setup.mode == mode.value_or(setup.mode);
    };
    if (!resume(isFromList))
        dealRound({});
}

void HangmanTable::chooseList(const hangman::SharedList &list, std::optional<Mode> mode)
{
    openList(list, mode);
    rememberChoices(m_choices.toJson());
}

void HangmanTable::banWord()
{
    if (match() == nullptr || !match()->isDealtHere())
        return;
    const QString word = match()->hiddenWord();
    m_banned << hangman::banKey(word);
    store().later([id = player().id, word](storage::Files &files) { files.notebook.setBanned(id, word, true); });
    dealRound(match()->series());
}

void HangmanTable::unban(const QString &word)
{
    m_banned.remove(hangman::banKey(word));
    store().later([id = player().id, word](storage::Files &files) { files.notebook.setBanned(id, word, false); });
}

void HangmanTable::forgetList(const QString &listId, bool wasDeleted)
{
    m_list.reset();
    if (!wasDeleted)
        return;
    if (m_choices.listId == listId) {
        m_choices.listId = firstListId();
        rememberChoices(m_choices.toJson());
    }
    if (match() != nullptr && match()->isDealtHere() && match()->setup().listId == listId)
        dealRound(match()->series());
}

std::shared_ptr<const hangman::Solver> HangmanTable::solverFor(const HangmanSetup &setup)
{
    const auto list = setup.mode == Mode::Challenge || setup.listId.isEmpty() ? std::nullopt
                                                                              : std::optional(listWithId(setup.listId));
    if (list && *list) {
        if (!m_solver || &m_solver->list() != (**list).get())
            m_solver = std::make_shared<hangman::Solver>(**list);
    } else if (!m_solver || !m_solver->list().id.isEmpty() || m_solver->list().language != setup.language) {
        m_solver = std::make_shared<hangman::Solver>(storage::WordLibrary::vocabulary(setup.language));
    }
    return m_solver;
}

void HangmanTable::prepare(Match &match)
{
    auto &round = static_cast<HangmanMatch &>(match);
    const HangmanSetup &setup = round.setup();
    if (setup.mode == Mode::Trickster || (setup.hasRival() && round.seat(1).kind == SeatKind::Computer))
        round.setKnowledge(solverFor(setup), m_banned);
}

void HangmanTable::conclude(const Match &match)
{
    const auto &round = static_cast<const HangmanMatch &>(match);
    const auto result = round.resultFor(0);
    if (!result || (round.setup().mode != Mode::Solo && round.setup().mode != Mode::Practice))
        return;
    const hangman::Lesson lesson{round.hiddenWord(), result->won, round.round().livesLeft(0), round.setup().lives};
    if (const auto loaded = m_decks.find(round.setup().listId); loaded != m_decks.end())
        loaded->second.learn(lesson);
    store().later([playerId = player().id, listId = round.setup().listId, id = round.id(),
                   lesson](storage::Files &files) { files.notebook.learn(playerId, listId, id, lesson); });
}

std::unique_ptr<Match> HangmanTable::restore(const QJsonObject &record)
{
    return HangmanMatch::restore(record, timing());
}

bool HangmanTable::isVoid(const Match &saved)
{
    const HangmanSetup &setup = static_cast<const HangmanMatch &>(saved).setup();
    if (setup.mode == Mode::Challenge || !setup.listId.startsWith(hangman::ownListPrefix))
        return false;
    const std::vector<storage::ListSummary> lists = store().library().own();
    return std::ranges::count(lists, setup.listId, &storage::ListSummary::id) == 0;
}

bool HangmanTable::isValidOffer(const QJsonObject &setup) const
{
    const auto offered = HangmanSetup::from(setup);
    return offered && offered->hasRival() && offered->seconds == 0;
}

HangmanSetup HangmanTable::offerFor(HangmanSetup setup)
{
    setup.seconds = 0;
    setup.secondPlayerId.clear();
    setup.language = m_language;
    if (const auto list = listWithId(setup.listId); list && setup.mode == Mode::Duel) {
        setup.listTitle = (*list)->title;
        setup.language = (*list)->language;
    }
    return setup;
}

std::unique_ptr<Match> HangmanTable::remoteMatch(const QJsonObject &setup, const QString &rival, int starter)
{
    Series series = match() != nullptr && match()->isRemote() ? match()->series() : Series();
    series.starter = starter;
    return std::make_unique<HangmanMatch>(HangmanSetup::from(setup).value_or(HangmanSetup()), seatsWithRemote(rival),
                                          series, 0, timing());
}

void HangmanTable::hostBegins()
{
    HangmanSetup setup = match()->setup();
    if (setup.mode != Mode::Duel)
        return;
    match()->deal(drawWord(setup));
    match()->start();
}

} // namespace match
