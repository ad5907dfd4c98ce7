#include "play/five/fivecontroller.h"

#include "hangman/fivedealer.h"
#include "play/commitment.h"
#include "play/hangman/hangmancontroller.h"

namespace play {

void FiveController::start()
{
    putAway();
    show();
    openLast();
}

void FiveController::goToToday()
{
    if (!m_record || m_record->day == today())
        return;
    discard();
    start();
}

void FiveController::playAnother()
{
    services().get<HangmanController>().openMode(hangman::usualMode);
}

void FiveController::openLast()
{
    using Found = std::pair<std::optional<FiveRecord>, QSet<QString>>;
    const QDate day = today();
    const QString language = services().language;
    request(
        [id = player().id, day, language](storage::Files &files) {
            std::optional<FiveRecord> found;
            const QSet<QString> tested = files.testedWords(id);
            claimSaves(files, id, fiveKind, [&](const QJsonObject &json) {
                const std::optional<FiveRecord> saved = FiveRecord::from(json);
                if (!saved)
                    return Fate::Broken;
                if (!saved->isUnderWay() && (saved->day < day || !saved->hasBegun()))
                    return Fate::Stale;
                if (!found && saved->day <= day && saved->game.deal().language == language
                    && !hasAny(tested, saved->words()))
                    found = saved;
                return Fate::Kept;
            });
            return Found(found, files.withheldWords(id));
        },
        [this, day, language](const Found &found) {
            if (found.first)
                return take(*found.first);
            make(
                [day, language, withheld = found.second,
                 dialect = words::dialectIn(services().settings.value(words::dialectKey))](const std::atomic_bool &) {
                    return FiveRecord{randomHex(16), day,
                                      hangman::Five(hangman::dealFive(day.toJulianDay(), language, withheld, dialect))};
                },
                [this](const FiveRecord &record) { take(record); });
        });
}

validation::Accepted FiveController::guess(const QString &typed)
{
    if (!m_record || !m_record->game.isGuessing())
        return validation::Refusal{validation::Problem::GameOver};
    hangman::Five &game = m_record->game;
    const auto checked = validation::guess(validation::forgivingAccents(typed, game.entry().word),
                                           words::Alphabet(game.deal().language), game.round().observation());
    if (!checked)
        return checked.error();
    game.play(*checked);
    moved();
    return {};
}

void FiveController::buyClue()
{
    if (m_record && m_record->game.play({hangman::GuessKind::Clue, {}}))
        moved();
}

void FiveController::goOn()
{
    if (m_record && m_record->game.goOn())
        moved();
}

void FiveController::moved()
{
    // The day first: if the last move were lost, it could be made again.
    if (m_record->game.isOver())
        services().feats.recordFive(m_record->day, m_record->game.found());
    save(m_record->toJson());
    Q_EMIT changed();
}

} // namespace play
