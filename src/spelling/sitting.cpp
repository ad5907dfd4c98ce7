#include "spelling/sitting.h"

#include "core/count.h"
#include "core/expect.h"
#include "words/clues.h"

#include <algorithm>

namespace spelling {

Sitting::Sitting(std::vector<Word> words, Way way, const QString &language)
    : m_words(std::move(words)), m_way(way), m_alphabet(language)
{
    for (int index = 0; index < core::countOf(m_words); ++index)
        m_queue << index;
    ask(0);
}

void Sitting::ask(int position)
{
    m_position = position;
    m_looks = position < m_queue.size() && current().stage == Stage::Meet ? 1 : 0;
    m_step = position == m_queue.size() ? Step::Finished : m_looks > 0 ? Step::Looking : Step::Writing;
    m_written.clear();
}

QString Sitting::withoutHiddenWord(const QString &text) const
{
    QString shown = m_step == Step::Writing ? withoutWord(text, current().entry.word, m_alphabet.language()) : text;
    for (const Word &word : m_words)
        if (isRunningTest() && shown.contains(word.entry.word.left(3), Qt::CaseInsensitive))
            shown = withoutWord(shown, word.entry.word, m_alphabet.language(), QStringLiteral("…"));
    return shown;
}

bool Sitting::isGivenAwayBy(const QString &text) const
{
    if (!isRunningTest())
        return false;
    const auto padded = [this](const QString &words) { return gap + m_alphabet.keysOf(words) + gap; };
    const Letters keys = padded(text);
    return std::ranges::any_of(m_words,
                               [&](const Word &word) { return keys.find(padded(word.entry.word)) != Letters::npos; });
}

int Sitting::wordsTried() const
{
    return static_cast<int>(
        std::ranges::count_if(m_words, [](const Word &word) { return word.timesAsked > 0 || word.wasSkipped; }));
}

int Sitting::wordsDone() const
{
    const auto isDone = [](const Word &word) { return word.wasRight || word.wasPutRight; };
    return rules().helps ? static_cast<int>(std::ranges::count_if(m_words, isDone)) : wordsTried();
}

int Sitting::starsEarned() const
{
    return static_cast<int>(std::ranges::count(m_words, true, &Word::earnedStar));
}

int Sitting::wordsCounted() const
{
    return static_cast<int>(std::ranges::count(m_words, false, &Word::wasLeftOut));
}

int Sitting::rating() const
{
    const int all = std::max(1, wordsCounted());
    return 10 * starsEarned() >= 9 * all ? 3 : 2 * starsEarned() >= all ? 2 : 1;
}

bool Sitting::allows(Move::Kind kind) const
{
    switch (kind) {
    case Move::Cover: return m_step == Step::Looking;
    case Move::Look: return m_step == Step::Writing && rules().helps;
    case Move::LeaveOut: return isRunningTest();
    case Move::Check: return m_step == Step::Writing || m_step == Step::Correcting;
    case Move::Next: return m_step == Step::Right;
    case Move::Skip: return m_step != Step::Right && m_step != Step::Finished;
    case Move::Study:
        // Later it would be a second look at every word.
        return rules().helps && std::ranges::all_of(m_moves, [](const Move &move) {
                   return move.kind == Move::Look || move.kind == Move::Study;
               });
    }
    return false;
}

std::optional<Attempt> Sitting::play(const Move &move, Day today)
{
    core::expect(allows(move.kind) && (move.kind != Move::Check || !move.text.isEmpty()), "the move is allowed");
    m_moves.push_back(move);
    switch (move.kind) {
    case Move::Cover: m_step = Step::Writing; break;
    case Move::Look:
        m_step = Step::Looking;
        ++m_looks;
        break;
    case Move::Check: return check(move.text, today);
    case Move::Next: ask(m_position + 1); break;
    case Move::Study: m_wasStudied = true; break;
    case Move::LeaveOut: m_words.at(m_queue.at(m_position)).wasLeftOut = true; [[fallthrough]];
    case Move::Skip:
        m_words.at(m_queue.at(m_position)).wasSkipped = true;
        m_queue.erase(std::remove(m_queue.begin() + m_position + 1, m_queue.end(), int{m_queue[m_position]}),
                      m_queue.end());
        ask(m_position + 1);
        break;
    }
    return std::nullopt;
}

std::optional<Attempt> Sitting::check(const QString &text, Day today)
{
    constexpr int wordsBetween = 3;
    constexpr int mostTimesAsked = 3;
    Word &word = m_words.at(m_queue.at(m_position));
    const bool isRight =
        isSpeltRight(word.needsCapital ? text : m_alphabet.inCapitals(text), word.entry.word, m_alphabet);
    const bool wasCopied = std::exchange(m_step, isRight ? Step::Right : Step::Correcting) == Step::Correcting;
    m_written = text;
    word.wasPutRight = word.wasPutRight || (isRight && word.timesAsked > 0 && !word.wasRight);
    if (wasCopied)
        return std::nullopt;
    Attempt attempt{word.entry.word, today, isRight ? QString() : text, m_looks > 1,
                    m_looks > 0 || m_wasStudied || word.stage != Stage::Write || word.timesAsked > 0};
    attempt.isInTest = !rules().helps;
    if (word.timesAsked++ == 0) {
        word.firstTry = text;
        word.wasRight = isRight;
        word.earnedStar = isRight && !attempt.hadSecondLook;
    }
    if (!rules().helps)
        ask(m_position + 1);
    else if (!isRight && word.timesAsked < mostTimesAsked)
        m_queue.insert(std::min<qsizetype>(m_queue.size(), m_position + wordsBetween + 1), int{m_queue[m_position]});
    return attempt;
}

std::vector<Entry> wordsForSitting(std::vector<const Entry *> playable, const Notebook &notebook, Way way, Day today,
                                   core::Random &random)
{
    constexpr std::size_t dozen = 12;
    constexpr std::size_t longestWholeList = 14;
    constexpr std::size_t longestTest = 120;
    constexpr std::size_t sampleTest = 20;
    const bool isPicked = rulesOf(way).picksDueWords;
    random.shuffle(playable);
    if (isPicked) {
        const auto progressOf = [&](const Entry *entry) { return notebook.value(entry->word); };
        const auto isDue = [&](const Entry *entry) { return progressOf(entry).isDue(today); };
        if (std::ranges::any_of(playable, isDue))
            std::erase_if(playable, std::not_fn(isDue));
        const auto unmet =
            std::ranges::stable_partition(playable, [&](const Entry *entry) { return notebook.contains(entry->word); });
        std::ranges::stable_sort(playable.begin(), unmet.begin(), std::greater(),
                                 [&](const Entry *entry) { return progressOf(entry).hardness(); });
    }
    if (playable.size() > (isPicked ? longestWholeList : longestTest))
        playable.resize(isPicked ? dozen : sampleTest);
    random.shuffle(playable);
    std::vector<Entry> entries;
    entries.reserve(playable.size());
    for (const Entry *entry : playable)
        entries.push_back(*entry);
    return entries;
}

QStringList wordsToBringBack(const Notebook &notebook, Day today, int &triedToday)
{
    QStringList missed;
    for (auto word = notebook.begin(); word != notebook.end(); ++word)
        if (word->misses() > 0 && word->daysTried.contains(today))
            ++triedToday;
        else if (word->misses() > 0 && !word->isMastered() && word->isDue(today))
            missed << word.key();
    std::ranges::stable_sort(missed, std::greater(), [&](const QString &word) { return notebook[word].hardness(); });
    return missed;
}

Letters keysForSitting(const Sitting &sitting)
{
    QStringList asked;
    for (const Sitting::Word &word : sitting.words())
        asked << word.entry.word;
    return keysToWrite(asked, sitting.alphabet());
}

Letters keysToWrite(const QStringList &words, const Alphabet &alphabet)
{
    constexpr std::size_t mostKeys = 70;
    const Letters &written = alphabet.writtenLetters();
    Letters keys = alphabet.keyboardFor(words.front());
    const auto add = [&](Letter key) {
        if (!contains(keys, key) && keys.size() < mostKeys)
            keys += key;
    };
    if (written.size() < mostKeys && contains(written, keys.front()))
        std::ranges::for_each(written, add);
    Letters used = U"'-" + words.join(QString()).toLower().toStdU32String();
    std::ranges::sort(used, {}, [](Letter key) { return std::pair(!QChar::isLetter(key), key); });
    std::ranges::for_each(used, add);
    return keys;
}

} // namespace spelling
