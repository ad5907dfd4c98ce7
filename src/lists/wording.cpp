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
    case ListProblem::NoSuchExample: return tr("The example “%1” is not in it.").arg(refusal.detail.left(80));
    case ListProblem::NoWordShown: return tr("An example needs one word or phrase, with letters in it.");
    case ListProblem::TooDeep:
        return tr("Its parts are nested too deeply: the limit is 200 levels. Copy the words and paste them.");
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
    const QString example =
        doubt.example.size() > 50 ? doubt.example.left(48).simplified() + u'…' : doubt.example.simplified();
    switch (doubt.kind) {
    case Doubt::Encoding: return tr("Does “%1” have the right letters?").arg(example);
    case Doubt::Sheet: return tr("Are the words on the sheet “%1”?").arg(example);
    default: return tr("Show me a word: “%1” may be misread.").arg(example);
    }
}

QString ListWording::unchecked()
{
    // An example would give away a word that is to be guessed.
    return tr(
        "Some words may be misread. An adult can open the file under Game → Word lists, check it, and play that copy.");
}

} // namespace lists
