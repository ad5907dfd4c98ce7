#include "play/puzzle/puzzlecontroller.h"

#include "play/commitment.h"

#include <QJsonArray>

namespace play {
namespace {

const QString puzzleKind = QStringLiteral("puzzle");

} // namespace

PuzzleController::PuzzleController(storage::Store &store, storage::PlayerDirectory &players, Feats &feats, quint64 seed,
                                   Timing timing)
    : PastimeController(store, players, puzzleKind), m_feats(feats), m_timing(std::move(timing)),
      m_random(core::Random::forStep(seed, 101))
{
}

void PuzzleController::clear()
{
    m_record.reset();
    m_hint.reset();
}

bool PuzzleController::isLesson() const
{
    return m_record && m_record->choice.grade == battleship::puzzle::Grade::Easy && !m_feats.hasSolvedAPuzzle();
}

void PuzzleController::open()
{
    if (!m_record && !isLoading() && !player().id.isEmpty())
        begin(std::nullopt);
}

void PuzzleController::start(const PuzzleChoice &choice)
{
    begin(choice);
}

void PuzzleController::startAnother()
{
    if (!m_record)
        return;
    PuzzleChoice next = m_record->choice;
    // A day has only the one.
    if (m_record->sheet.isSolved())
        next.day = {};
    discard();
    begin(next);
}

void PuzzleController::begin(const std::optional<PuzzleChoice> &chosen)
{
    request(
        [chosen, id = player().id, seed = m_random.next(), today = today()](storage::Files &files) {
            namespace puzzle = battleship::puzzle;
            PuzzleChoice choice = chosen.value_or(PuzzleChoice::from(files.progress.choices(id, puzzleKind)));
            if (!chosen && choice.stage > 0)
                choice.stage = 0;
            const auto isWanted = [&](const QJsonObject &json) {
                return (!chosen || PuzzleChoice::from(json["choice"]) == chosen) && PuzzleRecord::from(json);
            };
            const auto isStale = [](const QJsonObject &json) { return json["history"].toArray().size() <= 1; };
            std::optional<PuzzleRecord> record =
                PuzzleRecord::from(claimSave(files, id, puzzleKind, isWanted, isStale));
            if (!record && !chosen && choice.day.isValid())
                choice = PuzzleChoice::ofDay(today);
            if (!record)
                record = {randomHex(16), choice,
                          puzzle::Worksheet(generate(choice.day.isValid()
                                                         ? puzzle::recipeOfDay(choice.day.toJulianDay())
                                                         : puzzle::Recipe{choice.size, choice.grade, seed}))};
            files.progress.setChoices(id, puzzleKind, record->choice.toJson());
            return *record;
        },
        [this](const PuzzleRecord &record) {
            m_record = record;
            save(record.toJson());
            if (isLesson())
                findHint();
        });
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
    const battleship::puzzle::Marks before = m_record->sheet.marks();
    change(m_record->sheet);
    if (m_record->sheet.marks() == before)
        return;
    m_hint.reset();
    if (m_record->sheet.isSolved()) {
        m_feats.recordPuzzle(m_record->choice.day);
        if (m_record->choice.stage > 0)
            m_feats.recordStage(m_record->choice.stage, {true, m_record->hints});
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
