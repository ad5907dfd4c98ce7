#include "lists/reading.h"

#include "hangman/alphabet.h"

namespace lists {

QString ListWording::of(const ListRefusal &refusal)
{
    switch (refusal.problem) {
    case ListProblem::Missing: return tr("There is no such file or word list.");
    case ListProblem::Unreadable: return tr("The file cannot be read: %1").arg(refusal.detail);
    case ListProblem::IsFolder: return tr("That is a folder or a device. Choose a file of words.");
    case ListProblem::Empty: return tr("It is empty: there are no words in it.");
    case ListProblem::TooLarge: return tr("It is too large: the limit is 20 MB.");
    case ListProblem::TooManyEntries: return tr("It has too many entries: the limit is 500,000.");
    case ListProblem::TooManyCells: return tr("It has too many cells: the limit is 4,000,000.");
    case ListProblem::LineTooLong:
        return tr("A line is too long: the limit is 3,000,000 characters. Put each word on its own line.");
    case ListProblem::Binary:
        return tr("This is a binary file, not text. Choose a text, CSV or KVTML file, or paste the words.");
    case ListProblem::Spreadsheet:
        return tr(
            "This is a spreadsheet. Open it, select the cells with the words, copy them and paste them into a new word list. Or save it as CSV.");
    case ListProblem::Document:
        return tr(
            "This is a Word or other office document. Open it, select the words, copy them and paste them into a new word list.");
    case ListProblem::Pdf:
        return tr("This is a PDF file. Open it, select the words, copy them and paste them into a new word list.");
    case ListProblem::Archive:
        return tr("This is a compressed archive. Unpack it first; from Anki, export the notes as plain text.");
    case ListProblem::BrokenXml: return tr("The XML is damaged at line %1: %2").arg(refusal.line).arg(refusal.detail);
    case ListProblem::XmlEntities:
        return tr("The XML declares entities, which are not expanded. Save it again without them, or paste the words.");
    case ListProblem::OtherXml:
        return tr(
            "This is a web page or an XML file other than KVTML. Open it, copy the words and paste them into a new word list.");
    case ListProblem::NoWords:
        return refusal.line == 0 ? tr("No words were found in it.")
                                 : tr("No words were found in it. Line %1: %2").arg(refusal.line).arg(refusal.detail);
    case ListProblem::NewerFormat:
        return tr("This list was saved by a newer version of Pencil Games. It has been left untouched.");
    }
    return {};
}

QString ListWording::of(SkipReason reason)
{
    switch (reason) {
    case SkipReason::Heading: return tr("a heading or a note");
    case SkipReason::ColumnNames: return tr("column names");
    case SkipReason::NoWord: return tr("the word is missing");
    case SkipReason::NoLetters: return tr("no letters to guess");
    case SkipReason::TooLong: return tr("longer than %1 letters").arg(hangman::maxWordLetters);
    case SkipReason::Duplicate: return tr("already in the list");
    case SkipReason::Sentence: return tr("text around the list, not a word");
    }
    return {};
}

QString ListWording::of(ListNote note)
{
    switch (note) {
    case ListNote::Windows1252:
        return tr("Some of the text is not UTF-8 and was read as Windows-1252. Check the accents.");
    case ListNote::ColumnsUnsure:
        return tr(
            "No heading says which column holds the words, so it was chosen by its look. Swap the columns if that is wrong.");
    case ListNote::PairsAsWords:
        return tr(
            "The lines have several short items each, which were all read as words. If some are clues, add the heading “word, clue”.");
    case ListNote::PairsAsClues:
        return tr(
            "Each line has two short items, which were read as a word and its clue. If both are words, put each on its own line.");
    case ListNote::ExtraColumns: return tr("There are more columns than a word and a clue; the others were left out.");
    case ListNote::SpacesSplit:
        return tr("The words were split at the spaces. To keep a phrase together, put commas between the entries.");
    case ListNote::UnclosedQuote: return tr("A quotation mark is never closed, so it was read as part of the text.");
    }
    return {};
}

} // namespace lists
