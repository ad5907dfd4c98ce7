#include "validation/input.h"

#include "battleship/placement.h"
#include "core/count.h"
#include "words/clues.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace validation {
namespace {

int graphemesIn(const QString &text)
{
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    int count = 0;
    while (finder.toNextBoundary() > 0)
        ++count;
    return count;
}

bool isVisible(char32_t character)
{
    const bool isFiller =
        character == 0x3164 || character == 0x2800 || character == 0x115f || character == 0x1160 || character == 0xffa0;
    return QChar::isPrint(character) && !QChar::isSpace(character) && !QChar::isMark(character) && !isFiller
           && QChar::category(character) != QChar::Other_Format;
}

/// Besides letters, a guess may hold what words are written with, and whatever this word shows.
bool isSpeltWithLetters(const words::Spelling &spelling, bool wordHasSigns)
{
    return wordHasSigns || std::ranges::all_of(spelling, [](const words::Slot &slot) {
               return slot.key != words::gap || slot.text == u" " || slot.text == u"-" || slot.text == u"'";
           });
}

} // namespace

QString tidy(const QString &text)
{
    if (std::ranges::all_of(text,
                            [](QChar character) { return character.unicode() >= 0x20 && character.unicode() < 0x7f; }))
        return text.simplified();
    QString plain;
    plain.reserve(text.size());
    for (const QChar character : text) {
        const char16_t code = character.unicode();
        // Joiners are kept: emoji and several scripts are spelt with them.
        const bool isJoiner = code == 0x200c || code == 0x200d;
        if (code == 0x2018 || code == 0x2019 || code == 0x02bc || code == 0x00b4)
            plain += u'\'';
        else if (code == 0x2010 || code == 0x2011)
            plain += u'-';
        else if (character.isSpace() || character.category() == QChar::Other_Control)
            plain += u' ';
        else if (isJoiner || character.category() != QChar::Other_Format)
            plain += character;
    }
    return plain.simplified().normalized(QString::NormalizationForm_C);
}

QString withoutControls(QString text)
{
    return text.removeIf([](QChar character) {
        const char16_t code = character.unicode();
        return character.category() == QChar::Other_Control || (code >= 0x202a && code <= 0x202e)
               || (code >= 0x2066 && code <= 0x2069) || code == 0x200e || code == 0x200f || code == 0x061c;
    });
}

Checked<QString> name(const QString &typed)
{
    // Unlike a word, a name keeps its own apostrophes and hyphens.
    const QString kept = withoutControls(typed.simplified()).simplified().normalized(QString::NormalizationForm_C);
    if (std::ranges::none_of(kept.toStdU32String(), isVisible))
        return Refusal{Problem::NameEmpty};
    if (graphemesIn(kept) > maxNameLength || kept.size() > qsizetype{16} * maxNameLength)
        return Refusal{Problem::NameTooLong, {}, maxNameLength};
    return kept;
}

QString nameKey(const QString &name)
{
    return tidy(name).toUpper().toCaseFolded().normalized(QString::NormalizationForm_C);
}

Checked<QString> rivalName(const QString &typed, const QString &ownName)
{
    Checked<QString> checked = name(typed);
    if (checked && nameKey(*checked) == nameKey(ownName))
        return Refusal{Problem::NameIsOwn};
    return checked;
}

Checked<battleship::Rules> rules(const battleship::Rules &chosen)
{
    if (chosen.lengths.empty() || chosen.lengths.size() > battleship::maxShips)
        return Refusal{Problem::ShipCount, {}, battleship::maxShips};
    if (!battleship::provenFleet(chosen))
        return Refusal{Problem::FleetDoesNotFit};
    return chosen;
}

Checked<battleship::Cell> cell(const QString &typed, int size)
{
    static const QRegularExpression form(QStringLiteral("^(?<letter>[A-Z])[ ,]*(?<number>[0-9]{1,4})$"));
    static const QRegularExpression reversed(QStringLiteral("^(?<number>[0-9]{1,4})[ ,]*(?<letter>[A-Z])$"));
    const QString text = tidy(typed);
    if (text.isEmpty())
        return Refusal{Problem::CellEmpty};
    const QString upper = text.normalized(QString::NormalizationForm_KC).toUpper();
    QRegularExpressionMatch match = form.match(upper);
    if (!match.hasMatch())
        match = reversed.match(upper);
    if (!match.hasMatch())
        return Refusal{Problem::CellMalformed, text};
    const battleship::Cell found{match.captured(u"letter")[0].unicode() - 'A', match.captured(u"number").toInt() - 1};
    if (!found.isOn(size))
        return Refusal{Problem::CellOffGrid, QString::fromStdString(found.name()), size};
    return found;
}

Checked<battleship::Cell> target(battleship::Cell cell, const battleship::Observation &seen)
{
    if (seen.open().contains(cell))
        return cell;
    const QString named = QString::fromStdString(cell.name());
    if (!cell.isOn(seen.rules().size))
        return Refusal{Problem::CellOffGrid, named, seen.rules().size};
    if (seen.rules().land.cells.contains(cell))
        return Refusal{Problem::CellIsLand, named};
    return Refusal{seen.unshot().contains(cell) ? Problem::CellCleared : Problem::CellAlreadyShot, named};
}

QString forgivingAccents(const QString &typed, const QString &word)
{
    const words::Alphabet plain;
    const QString text = tidy(typed);
    return text.size() > 1 && !word.isEmpty() && plain.lettersOf(text) == plain.lettersOf(word) ? word : typed;
}

Checked<hangman::Guess> guess(const QString &typed, const words::Alphabet &alphabet, const hangman::Observation &seen)
{
    const QString text = tidy(typed);
    if (text.isEmpty())
        return Refusal{Problem::GuessEmpty};
    const words::Letters letters = alphabet.lettersOf(text);
    const int gaps = static_cast<int>(std::ranges::count(seen.pattern, words::gap));
    const words::Spelling spelling = alphabet.spell(text);
    if (letters.empty() || !isSpeltWithLetters(spelling, spelling.size() == seen.pattern.size() && gaps > 0)
        || (letters.size() == 1 && spelling.size() > 1))
        return Refusal{Problem::NotLetters, text};
    if (letters.size() == 1) {
        const QString label = alphabet.label(letters[0]);
        if (!words::contains(seen.keyboard, letters[0]))
            return Refusal{Problem::LetterNotOnKeyboard, label};
        if (seen.hasTried(letters[0]))
            return Refusal{Problem::LetterAlreadyTried, label};
        return hangman::Guess{hangman::GuessKind::Letter, letters};
    }
    if (const int length = core::countOf(seen.pattern) - gaps; core::countOf(letters) != length)
        return Refusal{Problem::WordWrongLength, text, length};
    if (std::ranges::count(seen.wrongWords, letters) > 0)
        return Refusal{Problem::WordAlreadyTried, text};
    return hangman::Guess{hangman::GuessKind::Word, letters};
}

Checked<QString> spelling(const QString &typed)
{
    const QString text = tidy(typed).left(qsizetype{3} * words::maxWordLetters);
    return text.isEmpty() ? Checked<QString>(Refusal{Problem::SpellingEmpty}) : text;
}

Checked<QString> groupName(const QString &typed)
{
    return typed.trimmed().isEmpty() ? QString() : name(typed);
}

Checked<QString> pin(const QString &typed)
{
    static const QRegularExpression digits(QStringLiteral("^[0-9]{4,12}\\z"));
    return typed.contains(digits) ? Checked<QString>(typed) : Refusal{Problem::PinLength};
}

Checked<Score> mark(const QString &typed, int outOf, const QString &away)
{
    static const QRegularExpression score(QStringLiteral("^([0-9]{1,3})(?: ?/ ?([0-9]{1,3}))?\\z"));
    const QString text = tidy(typed);
    if (text == u"-" || (!text.isEmpty() && away.startsWith(text, Qt::CaseInsensitive)))
        return Score();
    const QRegularExpressionMatch match = score.match(text);
    const Score read{match.captured(1).toInt(), match.hasCaptured(2) ? match.captured(2).toInt() : outOf};
    if (!match.hasMatch() || read.outOf == 0)
        return Refusal{Problem::MarkMalformed, text.left(20)};
    return read.right <= read.outOf ? Checked<Score>(read) : Refusal{Problem::MarkTooHigh, text, read.outOf};
}

Checked<QString> secretWord(const QString &typed, const QString &clue, const words::Alphabet &alphabet)
{
    const QString word = tidy(typed);
    const words::Letters letters = alphabet.lettersOf(word);
    // The refusals quote nothing, as the guesser may be watching.
    if (!isSpeltWithLetters(alphabet.spell(word), false))
        return Refusal{Problem::NotLetters};
    if (letters.size() < 2)
        return Refusal{Problem::SecretTooShort, {}, 2};
    if (letters.size() > words::maxWordLetters || word.size() > qsizetype{3} * words::maxWordLetters)
        return Refusal{Problem::SecretTooLong, {}, words::maxWordLetters};
    if (words::givesAway(tidy(clue), word, alphabet))
        return Refusal{Problem::ClueGivesWordAway};
    return word;
}

} // namespace validation
