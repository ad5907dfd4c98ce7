#pragma once

#include "core/random.h"
#include "spelling/marking.h"
#include "spelling/progress.h"
#include "words/alphabet.h"
#include "words/wordlist.h"

#include <optional>

namespace spelling {

/// How the words of a sitting are given.
enum class Way { Look, Listen, Test };

/// All that a way means. The sitting and its view ask this, never which way it is.
struct WayRules {
    const char *name = nullptr;
    bool showsFirst = false; ///< Each word is looked at before it is written. Otherwise it is heard.
    bool helps = true; ///< The list can be studied, a word looked at again, and a mistake is put right and comes back.
    bool picksDueWords = true; ///< Otherwise it has the whole list, unless that is long.
};

constexpr WayRules rulesOf(Way way)
{
    switch (way) {
    case Way::Look: return {.name = "look", .showsFirst = true};
    case Way::Listen: return {.name = "listen"};
    case Way::Test: return {.name = "test", .helps = false, .picksDueWords = false};
    }
    return {};
}

constexpr const char *nameOf(Way way)
{
    return rulesOf(way).name;
}

/// One go at spelling some words, from the first to the last.
class Sitting {
public:
    enum class Step { Looking, Writing, Correcting, Right, Finished };

    struct Word {
        Entry entry;
        bool needsCapital = true; ///< Otherwise its capitals are only the habit of whoever wrote the list.
        QString firstTry = {};    ///< Empty until there is one.
        bool earnedStar = false;  ///< Right at once, with no second look.
        bool wasRight = false;
        int timesAsked = 0;
    };

    /// All that a player can do. Playing the same moves again gives the same sitting.
    struct Move {
        enum Kind { Cover, Look, Check, Next };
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
    /// A clue or a title, as it may be shown at this step.
    QString withoutHiddenWord(const QString &text) const;
    int wordsTried() const;
    int starsEarned() const;
    /// From one for finishing to three.
    int rating() const;

    /// Whether the word is to be heard now. Where there is no voice, it is looked at once instead.
    bool awaitsVoice() const { return m_looks == 0 && allows(Move::Look); }
    /// Later it would be a second look at every word.
    bool allowsStudy() const;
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
    QString m_written;
};

/// About a dozen: those that are due, hardest first, and then new ones. A test has the whole list, unless that is long.
std::vector<Entry> wordsForSitting(std::vector<const Entry *> playable, const Notebook &notebook, Way way, Day today,
                                   core::Random &random);
/// The letters and signs to write with. They are the same for every word, so that they give none away.
Letters keysForSitting(const Sitting &sitting);

} // namespace spelling
