#pragma once

#include <QString>
#include <QVarLengthArray>
#include <optional>

namespace lists {

/// Qt 6.4's own move assignment leaks what it replaces.
struct Pieces : QVarLengthArray<QStringView, 2> {
    using QVarLengthArray::QVarLengthArray;
    Pieces() = default;
    ~Pieces() = default;
    Pieces(const Pieces &) = default;
    Pieces(Pieces &&) = default;
    Pieces &operator=(const Pieces &) = default;
    Pieces &operator=(Pieces &&other) noexcept
    {
        clear();
        squeeze();
        QVarLengthArray::operator=(std::move(other));
        return *this;
    }
};

/// Stands between the lines of one cell.
constexpr char16_t cellBreak = QChar::LineSeparator;
inline const QString wideSpace = QStringLiteral("  ");

bool hasLetter(QStringView text);
bool isOnlyLetters(QStringView text);
bool isWordCharacter(QChar character);
bool isLatin(QChar character);
bool isCapitalised(QStringView text);
/// As separated by spaces.
int wordsIn(QStringView text);
inline bool isAnyOf(QChar character, QStringView characters)
{
    return characters.contains(character);
}
/// From the start of the one to the end of the other, which are parts of one text.
inline QStringView spanning(QStringView first, QStringView last)
{
    return {first.begin(), last.end()};
}

/// What stands between two pieces of a line, with the spaces around it.
struct Sign {
    enum Kind : quint8 {
        Odd,     ///< It may be part of a word, as a hyphen is.
        Listing, ///< As between the words of a run.
        Joining, ///< As between a word and its meaning.
    };
    qsizetype start;
    qsizetype end;
    QStringView key; ///< Without the spaces, unless it is nothing else.
    Kind kind;
};

/// What is in brackets is passed over.
std::optional<Sign> nextSign(QStringView text, qsizetype from = 0);
/// Besides those that a word may have.
bool hasSign(QStringView text);
std::optional<Sign> firstJoiningSign(QStringView text);
/// "cat, dog and fish." as its words. Empty if it is no such run.
Pieces runIn(QStringView text);

} // namespace lists
