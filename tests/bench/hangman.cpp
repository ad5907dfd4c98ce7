#include "bench/bench.h"
#include "hangman/ai/goodplayer.h"
#include "hangman/ai/solver.h"
#include "hangman/fivedealer.h"
#include "storage/listfiles.h"
#include "words/levels.h"

#include <QDate>

namespace bench {
namespace {

using namespace hangman;

/// Equal observations get equal letters, so each is worked out, and timed, once.
int wordsLost(const std::vector<Entry> &words, const std::function<Letter(const hangman::Observation &)> &choose,
              Sample &times)
{
    const Alphabet alphabet;
    std::map<Letters, Letter> known;
    int lost = 0;
    for (const Entry &entry : words) {
        const Spelling secret = alphabet.spell(entry.word);
        Round round({Opening::blanked(secret), alphabet.keyboardFor(entry.word)});
        while (!round.isOver()) {
            const hangman::Observation seen = round.observation();
            Letter &letter = known[seen.pattern + U'/' + seen.wrong];
            if (letter == 0)
                letter = times.time([&] { return choose(seen); });
            const Guess guess{GuessKind::Letter, {letter}};
            round.play(guess, round.answer(secret, guess));
        }
        lost += round.winner() ? 0 : 1;
    }
    return lost;
}

} // namespace

void todaysFive()
{
    constexpr int days = 365;
    constexpr int tries = 10;
    for (const QString language : {"en", "de", "es", "fr", "it"}) {
        Sample times;
        Sample pars;
        const GoodPlayer player(*loadBuiltInList(chosenWordsOf(language)));
        core::Random random(1);
        std::vector<int> lost;
        int lives = 0;
        for (int day = 0; day < days; ++day) {
            const FiveDeal deal = times.time([&] { return dealFive(QDate(2027, 1, 1).toJulianDay() + day, language); });
            for (int attempt = 0; attempt < tries; ++attempt) {
                int &total = lost.emplace_back();
                for (const Entry &entry : deal.entries)
                    total += player.livesLostOn(entry, random);
            }
            pars.add(deal.par);
            lives = deal.lives;
        }
        const auto finishedWith = [&](int pool) {
            return number(
                100.0 * static_cast<double>(std::ranges::count_if(lost, [pool](int each) { return each < pool; }))
                    / (days * tries),
                0, "%");
        };
        report("Today's five in 2027, " + language,
               QStringLiteral("%1 lives, finished %2 (one fewer %3, one more %4); mean par %5; dealt in %6")
                   .arg(lives)
                   .arg(finishedWith(lives), finishedWith(lives - 1), finishedWith(lives + 1), number(pars.mean(), 1),
                        number(times.percentile(0.5), 0, "ms")));
    }
}

void hangmanSolver()
{
    const SharedList dictionary = words::loadBuiltInList(dictionaryId);
    const Solver solver(dictionary);
    Sample times;
    Sample unused;
    const int baseline = wordsLost(
        dictionary->entries, [&](const hangman::Observation &seen) { return solver.commonestLetter(seen); }, unused);
    const int lost = wordsLost(
        dictionary->entries, [&](const hangman::Observation &seen) { return solver.bestLetter(seen); }, times);
    report(QStringLiteral("Words lost of %1 with six lives").arg(dictionary->entries.size()),
           QStringLiteral("commonest letter %1, solver %2, %3 fewer")
               .arg(baseline)
               .arg(lost)
               .arg(number(100.0 * (baseline - lost) / baseline, 1, "%")));
    report("Solver's guess", QStringLiteral("99th percentile %1, slowest %2")
                                 .arg(number(times.percentile(0.99), 1, "ms"), number(times.percentile(1), 0, "ms")));

    auto known = std::make_shared<WordList>(*dictionary);
    core::Random(1).shuffle(known->entries);
    const std::vector<Entry> heldOut(known->entries.end() - 2000, known->entries.end());
    known->entries.resize(known->entries.size() - heldOut.size());
    const Solver stranger(known);
    const int missed =
        wordsLost(heldOut, [&](const hangman::Observation &seen) { return stranger.bestLetter(seen); }, unused);
    report("Won of 2,000 words held out of its list", number(100 - missed / 20.0, 1, "%"));
}

} // namespace bench
