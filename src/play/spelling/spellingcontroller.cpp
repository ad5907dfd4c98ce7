#include "play/spelling/spellingcontroller.h"

namespace play {

using storage::Files;
using Move = spelling::Sitting::Move;

SpellingController::SpellingController(Services &services)
    : SoloActivity(services, core::GameKind::Hangman, spellingKind), m_random(core::Random::forStep(services.seed, 100))
{
    connect(&services.lists, &storage::ListLibrary::edited, this, &SpellingController::followList);
    connect(&services.lists, &storage::ListLibrary::removed, this, [this](const QString &id) {
        if (m_record && !m_test && m_record->setup.listId == id) {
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

void SpellingController::start(const words::SharedList &list, spelling::Way way)
{
    store().enqueue([list](Files &files) { files.lists.keepLoaded(list); });
    start({list->id, way, words::WordLevel::Any, list->title, list->language});
}

void SpellingController::openWay(spelling::Way way)
{
    begin(std::nullopt, way);
    show();
}

void SpellingController::startAgain()
{
    if (!m_record || m_record->isClassTest())
        return;
    discard();
    begin(SpellingSetup(m_record->setup));
}

QStringList SpellingController::wordsInPlay() const
{
    QStringList all = SoloActivity::wordsInPlay();
    for (const words::Entry &entry : m_standing.toStudy)
        all << entry.word;
    return m_record && !m_record->isClassTest() ? all : QStringList();
}

void SpellingController::followTests(bool takesUpOwn)
{
    using Waiting = std::pair<std::optional<classroom::Test>, std::optional<SpellingSetup>>;
    store()
        .fetch([id = player().id, takesUpOwn](Files &files) {
            Waiting waiting{files.school.testFor(id), {}};
            for (const storage::SavedGame &saved :
                 takesUpOwn ? files.games.inProgress(id, spellingKind) : std::vector<storage::SavedGame>())
                if (const auto record = SittingRecord::from(saved.record);
                    record && record->hasBegun() && record->sitting.isRunningTest() && !record->isClassTest()
                    && !hasAny(files.testedWords(id), record->words()))
                    waiting.second = record->setup;
            return waiting;
        })
        .then(this, [this, id = player().id](const Waiting &waiting) {
            const auto &[test, own] = waiting;
            const bool isInClassTest = isPressing() && m_test;
            if (id != player().id || (isInClassTest && test == m_test))
                return;
            if (test || (own && !isPressing())) {
                start(own.value_or(SpellingSetup()));
            } else if (isInClassTest) {
                leaveTest();
                Q_EMIT testClosed();
            }
        });
}

void SpellingController::leaveTest()
{
    if (!isPressing())
        return;
    if (!m_record->isClassTest())
        discard();
    putAway();
    Q_EMIT replaced();
}

void SpellingController::begin(const std::optional<SpellingSetup> &chosen, std::optional<spelling::Way> way)
{
    const auto suits = [way](const SpellingSetup &setup) {
        return !way || rulesOf(*way).teaches == rulesOf(setup.way).teaches;
    };
    putAway();
    request(
        [chosen, way, suits, player = player(), language = services().language, today = today(),
         random = core::Random(m_random.next())](Files &files) {
            if (const auto test = files.school.testFor(player.id))
                if (const auto fresh = prepareTest(files, player.id, *test)) {
                    const auto begun = claim(files, player.id, spellingKind, [&](const SittingRecord &each) {
                        return each.testId == test->id && each.hasBegun();
                    });
                    PreparedSitting prepared{
                        .record = begun ? begun : fresh, .recordings = recordingsFor(files, *fresh), .test = test};
                    for (const words::SharedList list = *files.lists.load(test->listId, {});
                         const words::Entry &entry : classroom::testWordsOf(*list))
                        prepared.testOrder << entry.word;
                    return prepared;
                }
            // One that was not begun is made afresh, as other words may be due by now.
            const auto saved = claim(files, player.id, spellingKind, [&](const SittingRecord &each) {
                return each.hasBegun() && !each.isClassTest() && suits(each.setup)
                       && (!chosen || each.setup.asksAs(*chosen));
            });
            PreparedSitting prepared{saved ? renewed(files, player.id, *saved) : std::nullopt};
            if (saved && !prepared.record)
                files.games.discard({player.id, spellingKind, saved->id});
            if (!prepared.record) {
                SpellingSetup setup =
                    saved ? saved->setup
                          : chosen.value_or(SpellingSetup::from(files.progress.choices(player.id, spellingKind)));
                // A test begins only when it is asked for.
                if (!chosen && !saved && !rulesOf(setup.way).helps)
                    setup.way = way.value_or(spelling::Way::Learn);
                setup.way = suits(setup) ? setup.way : way.value_or(setup.way);
                if (setup.listId.isEmpty())
                    setup.listId = currentListOf(files, player, language);
                prepared = prepareSitting(files, player.id, setup, language, today, random);
            }
            files.progress.setChoices(player.id, spellingKind, prepared.record->setup.toJson());
            prepared.standing = standingOn(files, player, prepared.record->setup, today);
            prepared.recordings = recordingsFor(files, *prepared.record);
            return prepared;
        },
        [this](const PreparedSitting &prepared) {
            m_standing = prepared.standing;
            m_test = prepared.test;
            m_testOrder = prepared.testOrder;
            m_voices = {.id = {},
                        .title = {},
                        .language = prepared.record->setup.language,
                        .entries = {},
                        .recordings = prepared.recordings};
            m_next.reset();
            take(*prepared.record);
            for (const ListFailure &failure : prepared.failures)
                Q_EMIT listFailed(failure);
        });
}

void SpellingController::play(Move::Kind kind)
{
    if (m_record && kind != Move::Check && m_record->sitting.allows(kind))
        apply({kind});
}

void SpellingController::doWithoutVoice()
{
    if (m_record && !m_test && m_record->sitting.awaitsVoice()
        && !hasCue(m_record->sitting.current().entry, m_record->setup.language))
        apply({m_record->sitting.withoutAnyCue()});
}

/// Another copy of the program may correct a list or strike a sitting out at any time, so this is done for each word.
void SpellingController::followList()
{
    if (!m_record || m_test || m_record->sitting.step() == spelling::Sitting::Step::Finished)
        return;
    store()
        .fetch([playerId = player().id, saved = *m_record](Files &files) {
            const auto now = renewed(files, playerId, saved);
            return now && now->toJson() == saved.toJson() ? std::optional(recordingsFor(files, saved)) : std::nullopt;
        })
        .then(this, [this, id = m_record->id](const std::optional<words::Recordings> &recordings) {
            if (!m_record || m_record->id != id)
                return;
            if (recordings)
                m_voices.recordings = *recordings;
            else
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

/// The mark is written before the sitting is thrown away, so a crash between them loses nothing.
void SpellingController::handIn()
{
    const classroom::Mark mark{.week = m_test->week,
                               .listId = m_test->listId,
                               .listTitle = m_record->setup.listTitle,
                               .day = today(),
                               .right = m_record->sitting.starsEarned(),
                               .outOf = m_record->sitting.wordsCounted(),
                               .testId = m_test->id};
    store().enqueue([id = player().id, mark](Files &files) { files.school.setMark(id, mark); });
    discard();
    services().players.refreshSchool();
}

void SpellingController::finish()
{
    if (m_test)
        return handIn();
    discard();
    store()
        .fetch([player = player(), setup = m_record->setup, today = today()](Files &files) {
            return listAfter(files, player, setup, today);
        })
        .then(this, [this, id = m_record->id](const std::optional<words::ListSummary> &next) {
            m_next = m_record && m_record->id == id ? next : m_next;
            Q_EMIT changed();
        });
}

void SpellingController::apply(const Move &move)
{
    const QString listId = m_record->sitting.current().listId;
    // The try is recorded before the sitting is saved, so a crash between them loses nothing.
    if (const auto attempt = m_record->sitting.play(move, today()))
        store()
            .fetch([player = player(), setup = m_record->setup,
                    sittingId = (m_test ? classroom::classTestPrefix : QString()) + m_record->id, listId,
                    attempt](Files &files) {
                // One that goes on for days can be struck out a day at a time.
                files.progress.learn(player.id, listId.isEmpty() ? setup.listId : listId,
                                     sittingId + u'/' + QString::number(attempt->day), *attempt);
                return standingOn(files, player, setup, attempt->day);
            })
            .then(this, [this, id = m_record->id](const ListStanding &standing) {
                if (!m_record || m_record->id != id)
                    return;
                m_standing = standing;
                Q_EMIT changed();
            });
    m_record->sitting.step() == spelling::Sitting::Step::Finished ? finish() : save(m_record->toJson());
    if (m_record->sitting.step() == spelling::Sitting::Step::Writing)
        followList();
    Q_EMIT changed();
}

} // namespace play
