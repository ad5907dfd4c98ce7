#include "tool/engine.h"

#include "battleship/ai/chances.h"
#include "battleship/ai/habits.h"
#include "validation/notation.h"

#include <algorithm>
#include <set>

namespace tool {
namespace {

const QString ok = QStringLiteral("ok");

QString error(const char *reason)
{
    return QStringLiteral("error ") + QString::fromUtf8(reason);
}

} // namespace

QString Engine::answer(const QString &line)
{
    QStringList arguments = line.simplified().split(u' ');
    const QString command = arguments.takeFirst();
    if (command == u"new")
        return newGame(arguments);
    if (command == u"guess")
        return guess(arguments);
    if (!QStringList{"place", "shoot", "miss", "hit", "sunk", "remember"}.contains(command))
        return error("unknown command; use new, place, shoot, miss, hit, sunk, remember or guess");
    if (!m_game)
        return error("no game yet; send new first");
    Game &game = *m_game;
    if (command == u"remember")
        return remember(game, arguments);
    if (command != u"place" && command != u"shoot")
        return report(game, line.simplified());
    if (!arguments.isEmpty())
        return error("place and shoot take no arguments");
    if (command == u"place")
        return validation::notationOf(
            battleship::chooseFleet(game.level, game.seen.rules(), game.seed).value_or(battleship::Fleet()));
    if (game.seen.lengthsAfloat().empty())
        return error("every ship is sunk");
    if (game.aimed)
        return error("the last shot has no result yet; send miss, hit or sunk");
    const battleship::Cell target = battleship::chooseTargets(game.level, game.seen, 1, game.seed, game.habits).front();
    game.aimed = target;
    return validation::notationOf(target);
}

QString Engine::newGame(const QStringList &arguments)
{
    if (arguments.size() < 5)
        return error("usage: new LEVEL SIZE touching|apart SEED LENGTH...");
    const auto level = core::valueNamed<battleship::Level>(arguments[0].toStdString());
    if (!level)
        return error("the level must be cadet, mate, captain or admiral");
    if (arguments[2] != u"touching" && arguments[2] != u"apart")
        return error("ships must be touching or apart");
    bool isNumber = false;
    const quint64 seed = arguments[3].startsWith(u'-') ? static_cast<quint64>(arguments[3].toLongLong(&isNumber))
                                                       : arguments[3].toULongLong(&isNumber);
    if (!isNumber)
        return error("the seed must be a whole number of at most 64 bits");
    battleship::Rules rules{.size = arguments[1].toInt(), .lengths = {}, .apart = arguments[2] == u"apart"};
    for (const QString &length : arguments.mid(4))
        rules.lengths.push_back(length.toInt());
    if (!rules.isWithinLimits())
        return error("the size must be 3 to 15, with up to 20 ships of length 1 to 6");
    if (!battleship::provenFleet(rules))
        return error("no way was found to fit these ships on the board");
    const bool learns = level == battleship::Level::Admiral;
    m_game = {*level,
              seed,
              battleship::Observation(rules),
              learns ? battleship::learnHabits(rules, m_remembered[rules.size]) : battleship::Habits(),
              {}};
    return ok;
}

QString Engine::report(Game &game, const QString &line)
{
    if (!game.aimed)
        return error("there is no shot to report on; send shoot first");
    const auto shot = validation::shotFrom(validation::notationOf(*game.aimed) + u' ' + line);
    if (!shot)
        return error("usage: miss, hit, or sunk with a straight ship such as B7-B9");
    battleship::Observation seen = game.seen;
    const bool isPlausible = seen.accepts(*shot);
    if (isPlausible)
        seen.record(*shot);
    if (!isPlausible || battleship::isContradictory(seen))
        return error("no fleet fits this result and the earlier ones");
    game.seen = std::move(seen);
    game.aimed.reset();
    return ok;
}

QString Engine::remember(const Game &game, const QStringList &arguments)
{
    const auto fleet = validation::fleetFrom(arguments.join(u' '));
    if (!fleet || battleship::checkFleet(game.seen.rules(), *fleet))
        return error("that is not a legal fleet under the rules of this game");
    std::vector<battleship::Fleet> &fleets = m_remembered[game.seen.rules().size];
    fleets.push_back(*fleet);
    if (fleets.size() > battleship::rememberedFleets)
        fleets.erase(fleets.begin());
    return ok;
}

QString Engine::guess(const QStringList &arguments)
{
    if (arguments.size() < 3 || arguments[0].toInt() < 1)
        return error("usage: guess LIVES PATTERN WRONG, with at least one life");
    if (!m_solver) {
        m_solver = std::make_unique<hangman::Solver>(m_loadList());
        const words::Letters plain =
            words::Alphabet(m_solver->list().language).keyboardFor(m_solver->list().entries.front().word);
        std::set<words::Letter> keys(plain.begin(), plain.end());
        for (const words::Letters &word : m_solver->words())
            keys.insert(word.begin(), word.end());
        keys.erase(words::gap);
        m_keyboard.assign(keys.begin(), keys.end());
    }
    const words::Alphabet alphabet(m_solver->list().language);
    hangman::Observation seen{{},
                              arguments.last() == u"-" ? words::Letters() : alphabet.keysOf(arguments.last()),
                              {},
                              m_keyboard,
                              arguments[0].toInt()};
    for (const words::Slot &slot : alphabet.spell(arguments.mid(1, arguments.size() - 2).join(u' ')))
        seen.pattern += slot.text == u"_" ? words::blank : slot.key;
    if (!words::contains(seen.pattern, words::blank) || seen.pattern.size() > std::size_t{3} * words::maxWordLetters)
        return error("the pattern needs a blank, written _, and at most 192 characters");
    if (words::contains(seen.wrong, words::gap))
        return error("WRONG must be letters, or - for none");
    if (seen.pattern.find_first_of(seen.wrong) != words::Letters::npos)
        return error("a letter is both in the pattern and wrong");
    const words::Letter letter = m_solver->bestLetter(seen);
    return letter == words::blank ? error("every letter has been tried") : words::toText({letter});
}

} // namespace tool
