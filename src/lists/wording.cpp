#include "lists/wording.h"

#include "words/alphabet.h"

namespace lists {

QString ListWording::of(const ListRefusal &refusal)
{
    switch (refusal.problem) {
    case ListProblem::Missing: return tr("There is no such file or word list.");
    case ListProblem::Unreadable: return tr("The file cannot be read: %1").arg(refusal.detail);
    case ListProblem::IsFolder: return tr("That is a folder or a device. Choose a file of words.");
    case ListProblem::Empty: return tr("It is empty: there are no words in it.");
    case ListProblem::TooLarge: return tr("It is too large: the limit is 20 MB.");
    case ListProblem::TooLargeUnpacked:
        return tr("It is too large when unpacked: the limit is 100 MB. Copy the words and paste them.");
    case ListProblem::BrokenArchive:
        return tr("The file is damaged or has a password. Open it, copy the words and paste them.");
    case ListProblem::BrokenJson: return tr("The JSON is damaged at line %1: %2").arg(refusal.line).arg(refusal.detail);
    case ListProblem::UnknownEncoding: return tr("The encoding “%1” is not known.").arg(refusal.detail);
    case ListProblem::NoSuchSheet: return tr("It has no such sheet with words on it.");
    case ListProblem::NoSuchColumn: return tr("It has no column %1.").arg(refusal.detail);
    case ListProblem::TooManyEntries: return tr("It has too many entries: the limit is 500,000.");
    case ListProblem::TooManyPupils: return tr("It has too many names: the limit is 500 at a time.");
    case ListProblem::TooManyCells: return tr("It has too many cells: the limit is 4,000,000.");
    case ListProblem::LineTooLong:
        return tr("A line is too long: the limit is 3,000,000 characters. Put each word on its own line.");
    case ListProblem::Binary:
        return tr(
            "This is a binary file, not text. Choose a document, a spreadsheet or a text file, or paste the words.");
    case ListProblem::Spreadsheet:
        return tr(
            "This kind of spreadsheet cannot be opened here. Save it as .xlsx, or copy the cells with the words and paste them.");
    case ListProblem::Document:
        return tr("This kind of document cannot be opened here. Save it as .docx, or copy the words and paste them.");
    case ListProblem::Pdf:
        return tr("This is a PDF file. Open it, select the words, copy them and paste them into a new word list.");
    case ListProblem::Archive:
        return tr("This is a compressed archive. Unpack it first; from Anki, export the notes as plain text.");
    case ListProblem::BrokenXml: return tr("The XML is damaged at line %1: %2").arg(refusal.line).arg(refusal.detail);
    case ListProblem::XmlEntities:
        return tr("The XML declares entities, which are not expanded. Save it again without them, or paste the words.");
    case ListProblem::OtherXml:
        return tr("This is an XML file other than KVTML. Open it, copy the words and paste them into a new word list.");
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
    case SkipReason::Dropped: return tr("left out by you");
    case SkipReason::Undecodable: return tr("some letters cannot be decoded");
    case SkipReason::NoWord: return tr("the word is missing");
    case SkipReason::NoLetters: return tr("no letters to guess");
    case SkipReason::TooLong: return tr("longer than %1 letters").arg(words::maxWordLetters);
    case SkipReason::Duplicate: return tr("already in the list");
    case SkipReason::Sentence: return tr("text around the list, not a word");
    }
    return {};
}

QString ListWording::of(const Doubt &doubt)
{
    const auto brief = [](const QString &text) {
        return text.size() > 50 ? text.left(48).simplified() + u'…' : text.simplified();
    };
    const QString example = brief(doubt.example);
    const QString neighbour = brief(doubt.neighbour);
    switch (doubt.kind) {
    case Doubt::Encoding: return tr("Does “%1” have the right letters?").arg(example);
    case Doubt::Sheet: return tr("Are the words on the sheet “%1”?").arg(example);
    case Doubt::SplitAtSpaces: return tr("Is each word of “%1” a word to spell?").arg(example);
    case Doubt::WordColumn: return tr("Is “%1” in the column with the words to spell?").arg(example);
    case Doubt::ClueOnNextLine:
    case Doubt::ClueOrWords:
    case Doubt::ClueColumn:
    case Doubt::PairAsClue: return tr("Is “%1” a clue for “%2”?").arg(example, neighbour);
    case Doubt::AllWords: return tr("Are “%1” and “%2” both words to spell?").arg(example, neighbour);
    case Doubt::Label:
    case Doubt::Skipped: return tr("Should “%1” be left out, as a heading or a note?").arg(example);
    case Doubt::Kept: return tr("Is “%1” a word to spell?").arg(example);
    }
    return {};
}

} // namespace lists
