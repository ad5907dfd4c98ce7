#include "widgets/controls/wording.h"

#include <QDateTime>
#include <QLocale>

namespace widgets {
namespace {

const QString dotSeparator = QStringLiteral(" · ");

} // namespace

QString Wording::of(const validation::Refusal &refusal)
{
    using validation::Problem;
    constexpr qsizetype longestQuote = 30;
    const QString subject =
        refusal.subject.size() > longestQuote ? refusal.subject.left(longestQuote) + u'…' : refusal.subject;
    const int number = refusal.number;
    switch (refusal.problem) {
    case Problem::NameEmpty: return tr("Please type a name.");
    case Problem::NameTooLong: return tr("That name is too long. The limit is %1 characters.").arg(number);
    case Problem::NameTaken: return tr("There is already a player called %1.").arg(refusal.subject);
    case Problem::NameIsOwn: return tr("The second player needs a name other than yours.");
    case Problem::ShipCount: return tr("A fleet has from 1 to %1 ships.").arg(number);
    case Problem::FleetDoesNotFit:
        return tr("These ships cannot be placed on this grid. Choose a larger grid, or fewer or shorter ships.");
    case Problem::CellEmpty: return tr("Click a cell, or type one such as B2.");
    case Problem::CellMalformed: return tr("“%1” is not a cell. Type a letter and a number, such as B2.").arg(subject);
    case Problem::CellOffGrid:
        return tr("%1 is off the grid, which runs from A1 to %2.")
            .arg(subject, of(battleship::Cell{number - 1, number - 1}));
    case Problem::CellAlreadyShot: return tr("%1 has already been shot at. Pick another cell.").arg(subject);
    case Problem::CellCleared: return tr("%1 touches a wreck, so it must be water. Pick another cell.").arg(subject);
    case Problem::CellIsLand: return tr("No ship can lie at %1. Pick a cell of open water.").arg(subject);
    case Problem::NoRoomForAShip: return tr("No hidden ship fits at %1. Pick a cell without a dot.").arg(subject);
    case Problem::NameTheShip: return tr("Spell this ship first, or fire at one of its blanks.");
    case Problem::NothingToName: return tr("Find a ship first.");
    case Problem::SalvoIncomplete: return tr("Mark %n more cells before you fire.", nullptr, number);
    case Problem::SalvoFull: return tr("All your shots are marked. Fire, or click a mark to take it back.");
    case Problem::GuessEmpty: return tr("Type a letter or the whole word first.");
    case Problem::SpellingEmpty: return tr("Write the word first.");
    case Problem::MarkMalformed:
        return tr("“%1” is not a mark. Type one such as 7/10, or - for away.").arg(refusal.subject);
    case Problem::MarkTooHigh:
        return tr("“%1” is too high: the test has %n words.", nullptr, refusal.number).arg(refusal.subject);
    case Problem::ClassTaken:
        return tr("There is already a class called %1. Move that one up first, or put it away.").arg(refusal.subject);
    case Problem::PinLength: return tr("A PIN has 4 to 12 digits.");
    case Problem::NotLetters:
        return subject.isEmpty() ? tr("Use letters only. Spaces, hyphens and apostrophes are fine between them.")
                                 : tr("“%1” is not a letter or a word. Use letters only.").arg(subject);
    case Problem::LetterNotOnKeyboard: return tr("%1 is not a letter of this word's alphabet.").arg(subject);
    case Problem::LetterAlreadyTried: return tr("%1 has already been tried.").arg(subject);
    case Problem::WordWrongLength:
        return tr("“%1” is the wrong length. The word has %n letters.", nullptr, number).arg(subject);
    case Problem::WordAlreadyTried: return tr("“%1” has already been tried.").arg(subject);
    case Problem::LastLife: return tr("A letter cannot be shown on the last life.");
    case Problem::SecretTooShort: return tr("The secret word needs at least %1 letters.").arg(number);
    case Problem::SecretTooLong: return tr("The secret word can have at most %1 letters.").arg(number);
    case Problem::SecretUnknown:
        return tr(
            "The computer does not know that word. Check it, or enter it once more to play just for fun, with no score.");
    case Problem::ClueGivesWordAway: return tr("The clue contains the word. Please change it.");
    case Problem::NotYourTurn: return tr("Please wait for your turn.");
    case Problem::GameOver: return tr("This game is over. Press Play again.");
    case Problem::Paused: return tr("The round is paused. Press Resume.");
    case Problem::Disconnected: return tr("Please wait until the connection is back.");
    case Problem::OutOfStep: return tr("This game cannot go on. Press Leave.");
    }
    return {};
}

QString Wording::of(battleship::FleetError error)
{
    switch (error) {
    case battleship::FleetError::WrongShips: return tr("Those are not the ships of these rules.");
    case battleship::FleetError::OffBoard: return tr("The ship would stick out of the grid.");
    case battleship::FleetError::OnLand: return tr("A ship needs open water.");
    case battleship::FleetError::Overlap: return tr("Ships cannot overlap.");
    case battleship::FleetError::Touching: return tr("Under these rules ships cannot touch, even at a corner.");
    }
    return {};
}

QString Wording::of(net::Trouble trouble)
{
    switch (trouble) {
    case net::Trouble::None: return {};
    case net::Trouble::PortInUse:
        return tr("That port is in use by another program. Choose another port, or close that program.");
    case net::Trouble::CannotListen:
        return tr("This computer cannot be reached at that address. Choose another network.");
    case net::Trouble::Refused:
        return tr("The connection was refused. Check the code, and that the other player is still hosting.");
    case net::Trouble::Unreachable:
        return tr(
            "The host is unreachable. Check that both computers are on the same network and that no firewall blocks the port.");
    case net::Trouble::WrongSecret:
        return tr("The secret is wrong. Ask the host for the code that is on their screen now.");
    case net::Trouble::Occupied:
        return tr("The host is already playing with someone else. Ask them to host a new game.");
    case net::Trouble::OtherVersion:
        return tr("The other computer has another version of Pencil Games. Install the same version on both.");
    case net::Trouble::NotAGame: return tr("Something answers there, but it is not Pencil Games. Check the code.");
    case net::Trouble::Declined: return tr("The host did not let you in.");
    case net::Trouble::AskedTooOften:
        return tr("The host has had too many requests. Wait a moment, then pick the game again.");
    case net::Trouble::NoLongerWaiting:
        return tr("That game is no longer open. Pick another, or ask them to host again.");
    case net::Trouble::Dropped:
        return tr("The connection was lost. The game goes on from the same move when it is back.");
    }
    return {};
}

QString Wording::of(core::GameKind game)
{
    switch (game) {
    case core::GameKind::Battleship: return tr("Battleship", "the game");
    case core::GameKind::Hangman: return tr("Hangman");
    }
    return {};
}

QString Wording::of(battleship::RuleSet ruleSet)
{
    switch (ruleSet) {
    case battleship::RuleSet::Quick: return tr("Quick");
    case battleship::RuleSet::Classic: return tr("Classic");
    case battleship::RuleSet::Russian: return tr("Russian", "rules");
    case battleship::RuleSet::Salvo: return tr("Salvo");
    case battleship::RuleSet::Map: return tr("Map", "rules");
    case battleship::RuleSet::Custom: return tr("Custom");
    case battleship::RuleSet::Short: return tr("Short", "rules");
    }
    return {};
}

QString Wording::of(classroom::Age age)
{
    switch (age) {
    case classroom::Age::Unknown: return tr("Not given");
    case classroom::Age::Young: return tr("Learning to read");
    case classroom::Age::Child: return tr("7 to 11");
    case classroom::Age::Older: return tr("Older");
    }
    return {};
}

QString Wording::of(battleship::Level level)
{
    switch (level) {
    case battleship::Level::Cadet: return tr("Cadet");
    case battleship::Level::Mate: return tr("Mate", "a ship's officer");
    case battleship::Level::Captain: return tr("Captain");
    case battleship::Level::Admiral: return tr("Admiral");
    }
    return {};
}

QString Wording::of(hangman::Mode mode)
{
    switch (mode) {
    case hangman::Mode::Solo: return tr("Solo");
    case hangman::Mode::Practice: return tr("Practice");
    case hangman::Mode::Trickster: return tr("Trickster");
    case hangman::Mode::Duel: return tr("Duel");
    case hangman::Mode::Challenge: return tr("Challenge");
    }
    return {};
}

QString Wording::briefly(hangman::Mode mode)
{
    switch (mode) {
    case hangman::Mode::Solo: return tr("Find the word");
    case hangman::Mode::Practice: return tr("Hard words return");
    case hangman::Mode::Trickster: return tr("It dodges you");
    case hangman::Mode::Duel: return tr("Race a rival");
    case hangman::Mode::Challenge: return tr("Set a word");
    }
    return {};
}

QString Wording::about(hangman::Mode mode)
{
    switch (mode) {
    case hangman::Mode::Solo: return tr("Guess the word before your lives run out.");
    case hangman::Mode::Practice: return tr("Words that gave you trouble come back until you find them easily.");
    case hangman::Mode::Trickster: return tr("The computer keeps changing its word to dodge you, but never lies.");
    case hangman::Mode::Duel: return tr("Two players take turns on one word. Whoever completes it wins.");
    case hangman::Mode::Challenge: return tr("One player types a secret word and the other guesses it.");
    }
    return {};
}

QString Wording::of(words::WordLevel level)
{
    switch (level) {
    case words::WordLevel::Any: return tr("All words");
    case words::WordLevel::Easy: return tr("Easy words");
    case words::WordLevel::Medium: return tr("Medium words");
    case words::WordLevel::Hard: return tr("Hard words");
    }
    return {};
}

QString Wording::of(words::Category category)
{
    switch (category) {
    case words::Category::None: break;
    case words::Category::Animals: return tr("Animals");
    case words::Category::Plants: return tr("Plants and gardens");
    case words::Category::Food: return tr("Food and drink");
    case words::Category::Home: return tr("At home");
    case words::Category::Clothes: return tr("Clothes and fabrics");
    case words::Category::Body: return tr("The body and health");
    case words::Category::People: return tr("People and jobs");
    case words::Category::Feelings: return tr("Feelings and character");
    case words::Category::Sport: return tr("Sport and games");
    case words::Category::Music: return tr("Music and stage");
    case words::Category::Art: return tr("Art, books and words");
    case words::Category::Science: return tr("Science and numbers");
    case words::Category::Sky: return tr("Sky, space and weather");
    case words::Category::Land: return tr("Land and sea");
    case words::Category::Travel: return tr("Travel and transport");
    case words::Category::Buildings: return tr("Towns and buildings");
    case words::Category::History: return tr("History and legend");
    case words::Category::Tools: return tr("Tools and machines");
    case words::Category::Actions: return tr("Things we do");
    case words::Category::Qualities: return tr("Describing words");
    case words::Category::Sayings: return tr("Sayings");
    }
    return {};
}

QString Wording::of(battleship::Map map)
{
    switch (map) {
    case battleship::Map::Harbour: return tr("Home Harbour");
    case battleship::Map::GullRock: return tr("Gull Rock");
    case battleship::Map::Sandbanks: return tr("The Sandbanks");
    case battleship::Map::Narrows: return tr("The Narrows");
    case battleship::Map::Cove: return tr("Pirate Cove");
    case battleship::Map::CannonPoint: return tr("Cannon Point");
    case battleship::Map::IceField: return tr("The Ice Field");
    case battleship::Map::KrakenDeep: return tr("Kraken Deep");
    }
    return {};
}

QString Wording::of(battleship::Terrain terrain)
{
    switch (terrain) {
    case battleship::Terrain::Rocks: return tr("rock");
    case battleship::Terrain::Sand: return tr("sand");
    case battleship::Terrain::Ice: return tr("ice");
    case battleship::Terrain::Kraken: return tr("kraken");
    }
    return {};
}

QString Wording::titleOf(const battleship::Rules &rules)
{
    const std::optional<battleship::Map> map = mapOf(rules);
    return map ? of(*map) : of(rules.ruleSet());
}

QString Wording::of(hangman::Strength strength)
{
    switch (strength) {
    case hangman::Strength::Beginner: return tr("Beginner");
    case hangman::Strength::Clever: return tr("Clever");
    case hangman::Strength::Master: return tr("Master");
    }
    return {};
}

QString Wording::of(const battleship::RuleSwitch &rule)
{
    const std::array names{tr("ships lie apart"), tr("another shot after a hit"), tr("a shot for each ship afloat")};
    static_assert(std::tuple_size_v<decltype(names)> == battleship::ruleSwitches.size());
    return names.at(std::ranges::find(battleship::ruleSwitches, rule.isOn, &battleship::RuleSwitch::isOn)
                    - battleship::ruleSwitches.begin());
}

QString Wording::of(const battleship::Rules &rules)
{
    QStringList lengths;
    for (const int length : rules.lengths)
        lengths << QString::number(length);
    QStringList parts{titleOf(rules), QStringLiteral("%1×%1").arg(rules.size),
                      tr("ship lengths %1").arg(lengths.join(u", "))};
    if (!rules.apart)
        parts << tr("ships may touch");
    for (const battleship::RuleSwitch &rule : battleship::ruleSwitches)
        if (rules.*rule.isOn)
            parts << of(rule);
    return parts.join(dotSeparator);
}

QString Wording::of(const play::HangmanSetup &setup)
{
    QStringList parts{of(setup.mode), wordsOf(setup), tr("%n lives", nullptr, setup.lives)};
    parts.removeAll(QString());
    return parts.join(dotSeparator);
}

QString Wording::of(core::GameKind game, const QJsonObject &setup)
{
    return game == core::GameKind::Battleship ? of(play::BattleshipSetup::from(setup)->rules)
                                              : of(*play::HangmanSetup::from(setup));
}

QString Wording::wordsOf(const play::HangmanSetup &setup)
{
    if (!setup.rules().usesList())
        return {};
    return words::isDictionary(setup.listId) ? of(setup.level) : setup.listTitle;
}

QString Wording::labelled(const QString &label, const QString &text)
{
    return tr("%1: %2", "a name or label, and what belongs to it").arg(label, text);
}

QString Wording::listTitle(const QString &id, const QString &title)
{
    return id == words::dictionaryId ? tr("Dictionary") : title;
}

QString Wording::ship(int length)
{
    return QStringList{tr("boat"),    tr("destroyer"),   tr("cruiser"), tr("battleship", "the ship"),
                       tr("carrier"), tr("supercarrier")}
        .value(length - 1);
}

QString Wording::dayOf(QDate day)
{
    return QLocale().toString(day, tr("d MMMM", "a date format: the day's number and the month's name"));
}

QString Wording::moment(qint64 msSince1970)
{
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(msSince1970), QLocale::ShortFormat);
}

QString Wording::briefly(const battleship::Rules &rules)
{
    return titleOf(rules) + dotSeparator + QStringLiteral("%1×%1").arg(rules.size);
}

QString Wording::recordBetween(const classroom::Tally &before, const classroom::Tally &after)
{
    if (before.won == 0 && after.won > 0)
        return tr("Your first win in this kind of game!");
    return after.bestStreak > std::max(1, before.bestStreak)
               ? tr("%n wins in a row: a new record!", nullptr, after.bestStreak)
               : QString();
}

QString Wording::series(const QString &first, const play::Series &series, const QString &second)
{
    return QStringLiteral("%1 %2 : %3 %4")
        .arg(first, QString::number(series.wins[0]), QString::number(series.wins[1]), second);
}

QString Wording::language(const QString &code)
{
    // Qt names these two after one country.
    if (code == u"en" || code == u"es")
        return code == u"en" ? QStringLiteral("English") : QStringLiteral("Español");
    const QLocale locale(code);
    const QString name = locale.language() == QLocale::C ? code : locale.nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

} // namespace widgets
