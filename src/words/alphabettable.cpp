#include "words/alphabettable.h"

#include <QLocale>
#include <QMap>
#include <QResource>

/// An alphabet may be made before main() has started, and so before Qt knows of the table.
static void registerAlphabets()
{
    Q_INIT_RESOURCE(alphabets);
}

namespace words {
namespace {

struct Table {
    std::map<Letter, Letters> foreignLatin;
    std::vector<LanguageLetters> languages;
};

Table readTable()
{
    registerAlphabets();
    Table table;
    const QString text = QString::fromUtf8(QResource(QStringLiteral(":/alphabets/alphabets.tsv")).uncompressedData());
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList cells = line.split(u'\t');
        LanguageLetters letters{
            cells[0], cells[1].toStdU32String(), cells[2].toStdU32String(), cells[3].toStdU32String(), {}};
        for (const QString &fold : cells[4].split(u' ', Qt::SkipEmptyParts))
            letters.folds[fold.front().unicode()] = fold.mid(2).toStdU32String();
        if (letters.language == u"*")
            table.foreignLatin = letters.folds;
        else
            table.languages.push_back(letters);
    }
    return table;
}

const Table &table()
{
    static const Table read = readTable();
    return read;
}

} // namespace

const std::vector<LanguageLetters> &alphabetTable()
{
    return table().languages;
}

const LanguageLetters &lettersOfLanguage(const QString &language)
{
    auto found = std::ranges::find(alphabetTable(), language, &LanguageLetters::language);
    // Qt knows that "no" is "nb", and that "de-AT" is "de".
    if (found == alphabetTable().end())
        found = std::ranges::find(alphabetTable(), QLocale(language).name().section(u'_', 0, 0),
                                  &LanguageLetters::language);
    return found != alphabetTable().end() ? *found : alphabetTable().front();
}

const std::map<Letter, Letters> &foreignLatinFolds()
{
    return table().foreignLatin;
}

Letters ownLettersInFirstRelease(const QString &language)
{
    static const QMap<QString, Letters> own{
        {"bs", U"čćđšž"},     {"cs", U"čřšž"},       {"da", U"æøå"},       {"de", U"äöüß"},        {"eo", U"ĉĝĥĵŝŭ"},
        {"es", U"ñ"},         {"et", U"šžõäöü"},     {"fi", U"åäö"},       {"gl", U"ñ"},           {"hr", U"čćđšž"},
        {"hu", U"áéíóöőúüű"}, {"is", U"áðéíóúýþæö"}, {"lt", U"ąčęėįšųūž"}, {"lv", U"āčēģīķļņšūž"}, {"nb", U"æøå"},
        {"nn", U"æøå"},       {"no", U"æøå"},        {"pl", U"ąćęłńóśźż"}, {"ro", U"ăâîșț"},       {"sk", U"äčôšž"},
        {"sl", U"čšž"},       {"sr", U"čćđšž"},      {"sv", U"åäö"},       {"tr", U"çğıöşü"}};
    return own.value(language);
}

const std::map<Letter, Letters> &foreignLatinFoldsInFirstRelease()
{
    static const std::map<Letter, Letters> folds{{U'ß', U"ss"}, {U'æ', U"ae"}, {U'œ', U"oe"}, {U'ĳ', U"ij"},
                                                 {U'ø', U"o"},  {U'ł', U"l"},  {U'đ', U"d"},  {U'ð', U"d"},
                                                 {U'þ', U"th"}, {U'ı', U"i"},  {U'ħ', U"h"},  {U'ŀ', U"l"}};
    return folds;
}

} // namespace words
