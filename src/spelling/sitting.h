#pragma once

#include "core/random.h"
#include "spelling/marking.h"
#include "spelling/progress.h"
#include "words/alphabet.h"
#include "words/wordlist.h"

#include <array>
#include <optional>

namespace spelling {

/// How the words of a sitting are given.
enum class Way { Look, Listen, Test, Learn };

/// How one word is asked: after a look at it, from tiles, or unseen.
enum class Stage { Meet, Build, Write };

constexpr const char *nameOf(Stage stage)
{
    switch (stage) {
    case Stage::Meet: return "meet";
    case Stage::Build: return "build";
    case Stage::Write: return "write";
    }
    return nullptr;
}

/// All that a way means. The sitting and its view ask this, never which way it is.
struct WayRules {
    const char *name = nullptr;
    /// By a word's good days: none, one, and more. The last is always unseen, as that day masters it.
    std::array<Stage, 3> stages{Stage::Write, Stage::Write, Stage::Write};
    bool teaches = false; ///< It shows the stages and a word's sounds, and brings back words from other lists.
    bool helps = true; ///< The list can be studied, a word looked at again, and a mistake is put right and comes back.
    bool picksDueWords = true; ///< Otherwise it has the whole list, unless that is long.
};

constexpr WayRules rulesOf(Way way)
{
    switch (way) {
    case Way::Look: return {.name = "look", .stages = {Stage::Meet, Stage::Meet, Stage::Write}};
    case Way::Listen: return {.name = "listen"};
    case Way::Test: return {.name = "test", .helps = false, .picksDueWords = false};
    case Way::Learn: return {.name = "learn", .stages = {Stage::Meet, Stage::Build, Stage::Write}, .teaches = true};
    }
    return {};
}

constexpr const char *nameOf(Way way)
{
    return rulesOf(way).name;
}

constexpr Stage stageOf(Way way, int goodDays)
{
    return rulesOf(way).stages.at(std::min(goodDays, 2));
}

/// One go at spelling some words, from the first to the last.
class Sitting {
public:
    enum class Step { Looking, Writing, Correcting, Right, Finished };

    struct Word {
        Entry entry;
        bool needsCapital = true; ///< Otherwise its capitals are only the habit of whoever wrote the list.
        Stage stage = Stage::Meet;
        QString listId = {};     ///< If it has come back from another list.
        QString firstTry = {};   ///< Empty until there is one.
        bool earnedStar = false; ///< Right at once, with no second look.
        bool wasRight = false;
        bool wasPutRight = false; ///< After a mistake.
        bool wasSkipped = false;
        bool wasLeftOut = false; ///< Of a test, as there was nothing to ask it by. It counts for nothing.
        int timesAsked = 0;
    };

    /// All that a player can do. Playing the same moves again gives the same sitting.
    struct Move {
        enum Kind { Cover, Look, Check, Next, Skip, Study, LeaveOut };
        Kind kind;
        QString text = {};
    };

    Sitting(std::vector<Word> words, Way way, const QString &language);

    WayRules rules() const { return rulesOf(m_way); }
    Step step() const { return m_step; }
    const Alphabet &alphabet() const { return m_alphabet; }
    const std::vector<Word> &words() const { return m_words; }
    const std::vector<Move> &moves() const { return m_moves; }
    /// Not once it is finished.
    const Word &current() const { return m_words.at(m_queue.at(m_position)); }
    /// How many words have been asked, with those that came back.
    int position() const { return m_position; }
    int looks() const { return m_looks; }
    /// The latest try at the current word.
    const QString &written() const { return m_written; }
    /// A clue or a title, as it may be shown at this step. A test hides its other words too.
    QString withoutHiddenWord(const QString &text) const;
    /// Whether one of a running test's words stands in the text, as "write" may in an instruction.
    bool isGivenAwayBy(const QString &text) const;
    /// Those that have been tried or skipped.
    int wordsTried() const;
    /// Those that have been written right, at once or after a mistake. In a test, all that have been tried.
    int wordsDone() const;
    int starsEarned() const;
    /// Without those that were left out.
    int wordsCounted() const;
    bool isRunningTest() const { return !rules().helps && m_step != Step::Finished; }
    /// From one for finishing to three.
    int rating() const;

    /// Whether the word is to be heard now.
    bool awaitsVoice() const { return m_looks == 0 && m_step == Step::Writing; }
    /// What becomes of a word with no voice and no other cue: it is looked at once, but never in a test.
    Move::Kind withoutAnyCue() const { return rules().helps ? Move::Look : Move::LeaveOut; }

    bool allows(Move::Kind kind) const;
    /// For an allowed move. Gives the try that it was, unless the word was on show to be copied.
    std::optional<Attempt> play(const Move &move, Day today);

private:
    std::optional<Attempt> check(const QString &text, Day today);
    void ask(int position);

    std::vector<Word> m_words;
    Way m_way;
    Alphabet m_alphabet;
    std::vector<Move> m_moves;
    QList<int> m_queue;
    int m_position = 0;
    Step m_step = Step::Looking;
    int m_looks = 0;
    bool m_wasStudied = false;
    QString m_written;
};

/// About a dozen: those that are due, hardest first, and then new ones. A test has the whole list, unless that is long.
std::vector<Entry> wordsForSitting(std::vector<const Entry *> playable, const Notebook &notebook, Way way, Day today,
                                   core::Random &random);
/// Of the words that were missed on another list, those that are due. `triedToday` counts those that have had their
/// turn.
QStringList wordsToBringBack(const Notebook &notebook, Day today, int &triedToday);
/// The letters and signs to write with. They are the same for every word, so that they give none away.
Letters keysToWrite(const QStringList &words, const Alphabet &alphabet);
Letters keysForSitting(const Sitting &sitting);

} // namespace spelling
