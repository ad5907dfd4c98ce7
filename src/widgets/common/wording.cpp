#include "widgets/common/wording.h"

#include "widgets/common/datatable.h"

#include <QLocale>

namespace widgets {
namespace {

template <typename Enum> QString nth(Enum value, const QStringList &words)
{
    return words.value(static_cast<int>(value));
}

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
    case Problem::NameEmpty:
        return tr("Please type a name.");
    case Problem::NameTooLong:
        return tr("That name is too long. The limit is %1 characters.").arg(number);
    case Problem::NameTaken:
        return tr("There is already a player called %1.").arg(refusal.subject);
    case Problem::NameIsOwn:
        return tr("The second player needs a name other than yours.");
    case Problem::ShipCount:
        return tr("A fleet has from 1 to %1 ships.").arg(number);
    case Problem::FleetDoesNotFit:
        return tr("These ships cannot be placed on this grid. Choose a larger grid, or fewer or shorter ships.");
    case Problem::CellEmpty:
        return tr("Click a cell, or type one such as B2.");
    case Problem::CellMalformed:
        return tr("“%1” is not a cell. Type a letter and a number, such as B2.").arg(subject);
    case Problem::CellOffGrid:
        return tr("%1 is off the grid, which runs from A1 to %2.")
            .arg(subject, of(battleship::Cell{number - 1, number - 1}));
    case Problem::CellAlreadyShot:
        return tr("%1 has already been shot at. Pick another cell.").arg(subject);
    case Problem::CellCleared:
        return tr("%1 touches a wreck, so it must be water. Pick another cell.").arg(subject);
    case Problem::SalvoIncomplete:
        return tr("Mark %n more cells before you fire.", nullptr, number);
    case Problem::SalvoFull:
        return tr("All your shots are marked. Fire, or click a mark to take it back.");
    case Problem::GuessEmpty:
        return tr("Type a letter or the whole word first.");
    case Problem::NotLetters:
        return subject.isEmpty() ? tr("Use letters only. Spaces, hyphens and apostrophes are fine between them.")
                                 : tr("“%1” is not a letter or a word. Use letters only.").arg(subject);
    case Problem::LetterNotOnKeyboard:
        return tr("%1 is not a letter of this word's alphabet.").arg(subject);
    case Problem::LetterAlreadyTried:
        return tr("%1 has already been tried.").arg(subject);
    case Problem::WordWrongLength:
        return tr("“%1” is the wrong length. The word has %n letters.", nullptr, number).arg(subject);
    case Problem::WordAlreadyTried:
        return tr("“%1” has already been tried.").arg(subject);
    case Problem::LastLife:
        return tr("A letter cannot be shown on the last life.");
    case Problem::SecretTooShort:
        return tr("The secret word needs at least %1 letters.").arg(number);
    case Problem::SecretTooLong:
        return tr("The secret word can have at most %1 letters.").arg(number);
    case Problem::ClueGivesWordAway:
        return tr("The clue contains the word. Please change it.");
    case Problem::NotYourTurn:
        return tr("Please wait for your turn.");
    case Problem::GameOver:
        return tr("This game is over. Press Play again.");
    case Problem::Paused:
        return tr("The round is paused. Press Resume.");
    case Problem::Disconnected:
        return tr("Please wait until the connection is back.");
    }
    return {};
}

QString Wording::of(battleship::FleetError error)
{
    return nth(error, {tr("Those are not the ships of these rules."), tr("The ship would stick out of the grid."),
                       tr("Ships cannot overlap."), tr("Under these rules ships cannot touch, even at a corner.")});
}

QString Wording::of(net::Trouble trouble)
{
    return nth(
        trouble,
        {{},
         tr("That port is in use by another program. Choose another port, or close that program."),
         tr("This computer cannot be reached at that address. Choose another network."),
         tr("The connection was refused. Check the code, and that the other player is still hosting."),
         tr("The host is unreachable. Check that both computers are on the same network and that no firewall blocks the port."),
         tr("The secret is wrong. Ask the host for the code that is on their screen now."),
         tr("The host is already playing with someone else. Ask them to host a new game."),
         tr("The other computer has another version of Pencil Games. Install the same version on both."),
         tr("The connection was lost. The game goes on from the same move when it is back.")});
}

QString Wording::of(storage::GameKind game)
{
    return nth(game, {tr("Battleship", "the game"), tr("Hangman")});
}

QString Wording::of(battleship::RuleSet ruleSet)
{
    return nth(ruleSet, {tr("Quick"), tr("Classic"), tr("Russian", "rules"), tr("Salvo"), tr("Custom")});
}

QString Wording::of(battleship::Level level)
{
    return nth(level, {tr("Cadet"), tr("Mate", "a ship's officer"), tr("Captain"), tr("Admiral")});
}

QString Wording::of(match::Mode mode)
{
    return nth(mode, {tr("Solo"), tr("Practice"), tr("Trickster"), tr("Duel"), tr("Challenge")});
}

QString Wording::of(hangman::WordLevel level)
{
    return nth(level, {tr("All words"), tr("Easy words"), tr("Medium words"), tr("Hard words")});
}

QString Wording::of(hangman::Strength strength)
{
    return nth(strength, {tr("Beginner"), tr("Clever"), tr("Master")});
}

QString Wording::of(const battleship::Rules &rules)
{
    QStringList lengths;
    for (const int length : rules.lengths)
        lengths << QString::number(length);
    QStringList parts{of(rules.ruleSet()), QStringLiteral("%1×%1").arg(rules.size),
                      tr("ship lengths %1").arg(lengths.join(u", ")),
                      rules.apart ? tr("ships lie apart") : tr("ships may touch")};
    if (rules.shootAgain)
        parts << tr("another shot after a hit");
    if (rules.salvo)
        parts << tr("a shot for each ship afloat");
    return parts.join(dotSeparator);
}

QString Wording::of(const match::HangmanSetup &setup)
{
    QStringList parts{of(setup.mode)};
    if (setup.mode != match::Mode::Challenge)
        parts << listTitle(setup.listId, setup.listTitle);
    if (setup.mode != match::Mode::Challenge && setup.listId == hangman::dictionaryId)
        parts << of(setup.level);
    parts << tr("%n lives", nullptr, setup.lives);
    return parts.join(dotSeparator);
}

QString Wording::labelled(const QString &label, const QString &text)
{
    return tr("%1: %2", "a name or label, and what belongs to it").arg(label, text);
}

QString Wording::listTitle(const QString &id, const QString &title)
{
    return id == hangman::dictionaryId ? tr("Dictionary") : title;
}

QString Wording::ship(int length)
{
    return nth(length - 1, {tr("boat"), tr("destroyer"), tr("cruiser"), tr("battleship", "the ship"), tr("carrier"),
                            tr("supercarrier")});
}

QString Wording::hilltop(const std::optional<storage::Player> &holder)
{
    if (!holder)
        return tr("The hilltop is for the best Hangman score. Nobody holds it yet.");
    return tr("On the hilltop: %1, %2 wrong guesses a round")
        .arg(holder->name, Datum::decimal(holder->tallies.value(storage::hilltopRounds).score()).text);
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
