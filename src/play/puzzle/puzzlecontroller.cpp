#include "play/puzzle/puzzlecontroller.h"

#include "play/battleship/voyagecontroller.h"
#include "play/commitment.h"

#include <QJsonArray>

namespace play {

PuzzleController::PuzzleController(Services &services)
    : SoloActivity(services, core::GameKind::Battleship, puzzleKind),
      m_random(core::Random::forStep(services.seed, 101))
{
}

QString PuzzleController::card() const
{
    const PuzzleChoice choice = m_record ? m_record->choice : PuzzleChoice();
    return choice.stage > 0 ? "voyage" : choice.day.isValid() ? "daily" : "puzzle";
}

bool PuzzleController::isLesson() const
{
    return m_record && m_record->choice.grade == battleship::puzzle::Grade::Easy
           && !services().feats.hasSolvedAPuzzle();
}

void PuzzleController::start(const PuzzleChoice &choice)
{
    begin(choice);
    show();
}

void PuzzleController::startAnother()
{
    if (!m_record)
        return;
    PuzzleChoice next = m_record->choice;
    if (m_record->sheet.isSolved() && next.stage > 0)
        return services().get<VoyageController>().show();
    // A day has only the one.
    if (m_record->sheet.isSolved())
        next.day = {};
    m_record.reset();
    discard();
    begin(next);
}

void PuzzleController::begin(const std::optional<PuzzleChoice> &chosen)
{
    namespace puzzle = battleship::puzzle;
    using Found = std::pair<std::optional<PuzzleRecord>, PuzzleChoice>;
    putAway();
    request(
        [chosen, id = player().id, kind = kind(), today = today()](storage::Files &files) {
            PuzzleChoice last = PuzzleChoice::from(files.progress.choices(id, kind));
            last = last.day.isValid() ? PuzzleChoice::ofDay(today) : PuzzleChoice{last.size, last.grade};
            return Found(
                claim(files, id, kind, [&](const PuzzleRecord &saved) { return !chosen || saved.choice == chosen; }),
                chosen.value_or(last));
        },
        [this, seed = m_random.next()](const Found &found) {
            if (found.first)
                return adopt(*found.first);
            make(
                [choice = found.second, seed](const std::atomic_bool &) {
                    const puzzle::Recipe recipe = choice.day.isValid()
                                                      ? puzzle::recipeOfDay(choice.day.toJulianDay())
                                                      : puzzle::Recipe{choice.size, choice.grade, seed};
                    return PuzzleRecord{randomHex(16), choice, Worksheet(generate(recipe))};
                },
                std::bind_front(&PuzzleController::adopt, this));
        });
}

void PuzzleController::adopt(const PuzzleRecord &record)
{
    rememberChoices(record.choice.toJson());
    m_countedToMs = services().timing.nowMs();
    take(record);
    m_hint.reset();
    if (isLesson())
        findHint();
}

void PuzzleController::countTime()
{
    const qint64 since = std::exchange(m_countedToMs, services().timing.nowMs());
    if (m_isAttended && m_record->spentMs)
        *m_record->spentMs += m_countedToMs - since;
}

void PuzzleController::saveTime()
{
    if (!m_record || m_record->sheet.isSolved())
        return;
    countTime();
    if (m_isAttended)
        save(m_record->toJson());
}

void PuzzleController::setAttended(bool isAttended)
{
    if (isAttended != m_isAttended)
        saveTime();
    m_isAttended = isAttended;
}

void PuzzleController::clear()
{
    saveTime();
    SoloActivity::clear();
}

void PuzzleController::findHint()
{
    const Worksheet &sheet = m_record->sheet;
    m_hint = {sheet.mistakes(), sheet.mistakes() != 0 ? std::nullopt : nextStep(sheet.clues(), sheet.marks())};
}

void PuzzleController::edit(const std::function<void(Worksheet &)> &change)
{
    if (!m_record || m_record->sheet.isSolved())
        return;
    const auto before = std::pair(m_record->sheet.marks(), m_record->sheet.firm());
    change(m_record->sheet);
    if (std::pair(m_record->sheet.marks(), m_record->sheet.firm()) == before)
        return;
    countTime();
    m_hint.reset();
    if (m_record->sheet.isSolved()) {
        services().feats.recordPuzzle(m_record->choice.day, m_record->id);
        if (m_record->choice.stage > 0)
            services().feats.recordStage(player().id, m_record->choice.stage, {true, m_record->hints});
        discard();
    } else {
        save(m_record->toJson());
        if (isLesson())
            findHint();
    }
    Q_EMIT changed();
}

void PuzzleController::takeHint()
{
    if (!m_record || m_record->sheet.isSolved())
        return;
    if (m_hint) {
        // A lesson explains for nothing, but a step that is filled in is a hint.
        m_record->hints += isLesson() ? 1 : 0;
        return edit([hint = *m_hint](Worksheet &sheet) {
            hint.step ? sheet.apply(hint.step->found) : sheet.mark(hint.mistakes, battleship::puzzle::Mark::None);
        });
    }
    ++m_record->hints;
    findHint();
    save(m_record->toJson());
    Q_EMIT changed();
}

} // namespace play
