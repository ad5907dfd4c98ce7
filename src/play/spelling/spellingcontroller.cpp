#include "play/spelling/spellingcontroller.h"

#include "core/count.h"

#include <span>

namespace play {

using storage::Files;
using Move = spelling::Sitting::Move;

namespace {

const QString spellingKind = QStringLiteral("spelling");

struct Prepared {
    std::optional<SittingRecord> record;
    ListStanding standing = {};
    std::vector<ListFailure> failures = {};
};

QString firstSpellingList(const QString &language)
{
    return language == u"en" ? QStringLiteral("en/spelling-age-07") : firstListId(language);
}

ListStanding standingOn(Files &files, const classroom::Player &player, const SpellingSetup &setup, spelling::Day today)
{
    constexpr std::size_t longestStudied = 120;
    const storage::LoadedList list = files.lists.load(setup.listId, setup.language);
    if (!list)
        return {};
    const spelling::Notebook notebook = files.progress.notebook(player.id, setup.listId);
    const auto words = playableWords(**list, setup.level, files.progress.bannedWords(player.id));
    ListStanding standing{core::countOf(words), 0, 0, files.classes.listsSetFor(player).contains(setup.listId)};
    for (const words::Entry *entry : words) {
        const spelling::Progress progress = notebook.value(entry->word);
        standing.mastered += progress.isMastered() ? 1 : 0;
        standing.due += progress.isDue(today) ? 1 : 0;
        if (words.size() <= longestStudied)
            standing.toStudy.push_back({entry->word, files.lists.clueFor(*entry, (*list)->language)});
    }
    return standing;
}

spelling::Sitting::Word toAsk(Files &files, const words::Entry &entry, const words::WordList &list)
{
    const bool isPlain = words::isBuiltInList(list.id) || entry.word == entry.word.toLower();
    return {{.word = entry.word,
             .clue = entry.sentence.isEmpty() ? files.lists.clueFor(entry, list.language) : entry.clue,
             .sentence = entry.sentence},
            isPlain || files.lists.glossary(list.language).needsCapital(entry.word, list)};
}

/// The sitting with its words as the list has them now. Nothing if one is gone or would have been marked otherwise, or
/// if the sitting was struck out.
std::optional<SittingRecord> renewed(Files &files, const QString &playerId, const SittingRecord &saved)
{
    for (const spelling::SittingReport &report : files.progress.sittings(playerId, saved.setup.listId))
        if (report.isStruck && report.id.startsWith(saved.id))
            return std::nullopt;
    const storage::LoadedList list = files.lists.load(saved.setup.listId, saved.setup.language);
    if (!list)
        return saved;
    std::vector<spelling::Sitting::Word> asked;
    for (const spelling::Sitting::Word &word : saved.sitting.words()) {
        const QString spelt = saved.setup.listId.startsWith(words::ownListPrefix)
                                  ? files.lists.correctedIn(saved.setup.listId).key(word.entry.word, word.entry.word)
                                  : word.entry.word;
        const auto entry = std::ranges::find((*list)->entries, spelt, &words::Entry::word);
        if (entry == (*list)->entries.end())
            return std::nullopt;
        asked.push_back(toAsk(files, *entry, **list));
    }
    SittingRecord now{saved.id, saved.setup, {asked, saved.setup.way, (*list)->language}};
    std::tie(now.setup.listTitle, now.setup.language) = std::tie((*list)->title, (*list)->language);
    return now.replay(saved.sitting.moves()) && now.sitting.step() == saved.sitting.step() ? std::optional(now)
                                                                                           : std::nullopt;
}

/// Falls back to a built-in list if the setup's cannot be played.
Prepared prepareSitting(Files &files, const QString &playerId, SpellingSetup setup, const QString &language,
                        spelling::Day today, core::Random random)
{
    Prepared prepared;
    QSet<QString> banned = files.progress.bannedWords(playerId);
    for (;; setup.listId = firstSpellingList(language)) {
        const storage::LoadedList list = files.lists.load(setup.listId, language);
        const auto words = list ? playableWords(**list, setup.level, banned) : std::vector<const words::Entry *>();
        if (words.empty()) {
            prepared.failures.push_back({setup.listTitle, list ? std::nullopt : std::optional(list.error())});
            if (setup.listId == firstSpellingList(language))
                banned.clear();
            continue;
        }
        std::vector<spelling::Sitting::Word> asked;
        for (const words::Entry &entry :
             wordsForSitting(words, files.progress.notebook(playerId, setup.listId), setup.way, today, random))
            asked.push_back(toAsk(files, entry, **list));
        setup.listTitle = (*list)->title;
        setup.language = (*list)->language;
        prepared.record = {randomHex(16), setup, {asked, setup.way, setup.language}};
        return prepared;
    }
}

} // namespace

SpellingController::SpellingController(Services &services)
    : SoloActivity(services, core::GameKind::Hangman, spellingKind), m_random(core::Random::forStep(services.seed, 100))
{
    connect(&services.lists, &storage::ListLibrary::edited, this, &SpellingController::followList);
    connect(&services.lists, &storage::ListLibrary::removed, this, [this](const QString &id) {
        if (m_record && m_record->setup.listId == id) {
            discard();
            begin(SpellingSetup{firstSpellingList(this->services().language), m_record->setup.way});
        }
    });
}

spelling::Day SpellingController::today() const
{
    return static_cast<spelling::Day>(services().timing.today().toJulianDay());
}

void SpellingController::start(const SpellingSetup &setup)
{
    begin(setup);
    show();
}

void SpellingController::start(const words::SharedList &list)
{
    store().enqueue([list](Files &files) { files.lists.keepLoaded(list); });
    start({list->id, spelling::Way::Look, words::WordLevel::Any, list->title, list->language});
}

void SpellingController::startAgain()
{
    if (!m_record)
        return;
    discard();
    begin(SpellingSetup(m_record->setup));
}

void SpellingController::begin(const std::optional<SpellingSetup> &chosen)
{
    putAway();
    request(
        [chosen, player = player(), language = services().language, today = today(),
         random = core::Random(m_random.next())](Files &files) {
            // One that was not begun is made afresh, as other words may be due by now.
            const auto saved = claim(files, player.id, spellingKind, [&](const SittingRecord &each) {
                return each.hasBegun() && (!chosen || each.setup.asksAs(*chosen));
            });
            Prepared prepared{saved ? renewed(files, player.id, *saved) : std::nullopt};
            if (saved && !prepared.record)
                files.games.discard({player.id, spellingKind, saved->id});
            if (!prepared.record) {
                SpellingSetup setup =
                    saved ? saved->setup
                          : chosen.value_or(SpellingSetup::from(files.progress.choices(player.id, spellingKind)));
                if (setup.listId.isEmpty())
                    setup.listId = files.classes.listsSetFor(player).value(0, firstSpellingList(language));
                prepared = prepareSitting(files, player.id, setup, language, today, random);
            }
            files.progress.setChoices(player.id, spellingKind, prepared.record->setup.toJson());
            prepared.standing = standingOn(files, player, prepared.record->setup, today);
            return prepared;
        },
        [this](const Prepared &prepared) {
            m_standing = prepared.standing;
            take(*prepared.record);
            for (const ListFailure &failure : prepared.failures)
                Q_EMIT listFailed(failure);
        });
}

QFuture<bool> SpellingController::startSetList()
{
    return store()
        .fetch([player = player(), today = today()](Files &files) {
            SpellingSetup setup = SpellingSetup::from(files.progress.choices(player.id, spellingKind));
            setup.way = rulesOf(setup.way).helps ? setup.way : spelling::Way::Look;
            setup.level = words::WordLevel::Any;
            std::optional<SpellingSetup> unfinished;
            for (const QString &id : files.classes.listsSetFor(player)) {
                setup.listId = id;
                const ListStanding standing = standingOn(files, player, setup, today);
                if (standing.due > 0)
                    return std::optional(setup);
                if (standing.mastered < standing.words && !unfinished)
                    unfinished = setup;
            }
            return unfinished;
        })
        .then(this, [this, id = player().id](const std::optional<SpellingSetup> &setup) {
            const bool starts = setup && player().id == id;
            if (starts)
                start(*setup);
            return starts;
        });
}

void SpellingController::play(Move::Kind kind)
{
    if (m_record && kind != Move::Check && m_record->sitting.allows(kind))
        apply({kind});
}

void SpellingController::doWithoutVoice()
{
    if (m_record && m_record->sitting.awaitsVoice())
        apply({Move::Look});
}

/// Another copy of the program may correct a list or strike a sitting out at any time, so this is done for each word.
void SpellingController::followList()
{
    if (!m_record || m_record->sitting.step() == spelling::Sitting::Step::Finished)
        return;
    store()
        .fetch([playerId = player().id, saved = *m_record](Files &files) {
            const auto now = renewed(files, playerId, saved);
            return now && now->toJson() == saved.toJson();
        })
        .then(this, [this, id = m_record->id](bool isUpToDate) {
            if (!isUpToDate && m_record && m_record->id == id)
                begin(SpellingSetup(m_record->setup));
        });
}

validation::Accepted SpellingController::check(const QString &typed)
{
    if (!m_record || !m_record->sitting.allows(Move::Check))
        return validation::Refusal{validation::Problem::NotYourTurn};
    const auto written = validation::spelling(typed);
    if (!written)
        return written.error();
    apply({Move::Check, *written});
    return {};
}

void SpellingController::apply(const Move &move)
{
    // The try is recorded before the sitting is saved, so a crash between them loses nothing.
    if (const auto attempt = m_record->sitting.play(move, today()))
        store()
            .fetch([player = player(), setup = m_record->setup, sittingId = m_record->id, attempt](Files &files) {
                // One that goes on for days can be struck out a day at a time.
                files.progress.learn(player.id, setup.listId, sittingId + u'/' + QString::number(attempt->day),
                                     *attempt);
                return standingOn(files, player, setup, attempt->day);
            })
            .then(this, [this, id = m_record->id](const ListStanding &standing) {
                if (!m_record || m_record->id != id)
                    return;
                m_standing = standing;
                Q_EMIT changed();
            });
    if (m_record->sitting.step() == spelling::Sitting::Step::Finished)
        discard();
    else
        save(m_record->toJson());
    if (m_record->sitting.step() == spelling::Sitting::Step::Writing)
        followList();
    Q_EMIT changed();
}

} // namespace play
