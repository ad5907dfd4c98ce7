#pragma once

#include <QString>

/// What stands around the words of a list, in the languages that lists usually come in.
namespace lists {

enum class ColumnName { Unknown, Word, Clue, Other, Language };

/// Lower case, without accents or punctuation.
QString plainWords(const QString &text);

ColumnName columnNamed(const QString &heading);
/// "Spelling, week 12", "Red group", "Challenge words".
bool soundsLikeTitle(const QString &text);
bool isWeekday(const QString &text);
bool isPartOfSpeech(const QString &text);
/// "The", "of" and their like, which make a run of words a phrase.
bool isLittleWord(const QString &word);
/// "Dear parents,", "Please learn these", "Mrs Green".
bool isAddressedToReader(const QString &text);
bool isSignOff(const QString &text);
/// "Name: ____", "Class: 4B", "Subject: …".
bool isFormField(const QString &text);
/// Page numbers, copyright lines, addresses and dates.
bool isPageFurniture(const QString &text);
bool isSentence(const QString &text);
/// Any of the last five, or a title: something that is certainly not a word to spell.
bool isSurroundingText(const QString &text);

} // namespace lists
