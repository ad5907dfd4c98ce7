#pragma once

#include <QString>
#include <optional>

namespace lists {

/// The kinds of term in resources/lists/vocabulary.tsv, in its order. They name columns, and confirm what the shape of
/// a line suggests. None leaves a word out by itself.
enum class Term : quint8 {
    Word,
    Clue,
    Sentence,
    Other,
    Language,
    Title,
    Unit,
    Number,
    Page,
    Letter,
    Field,
    Grammar,
    Particle,
    Little,
    And,
    Weekday
};

/// Lower case, without accents or punctuation.
QString plainWords(QStringView text);
bool isTerm(QStringView text, Term term);
/// One of the first five terms, if the heading is known.
std::optional<Term> columnNamed(QStringView heading);
/// "n.", "tr. v", "adjective".
bool isGrammar(QStringView text);
/// "Spelling, week 12", "Red group", "Challenge words".
bool soundsLikeTitle(QStringView text);
/// "Dear parents,", "Kind regards", "Page 1 of 2", an address.
bool soundsLikeNote(QStringView text);
/// "Name: ____", "Test date: Friday".
bool isFormField(QStringView text);

} // namespace lists
