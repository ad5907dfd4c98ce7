#include "lists/phrases.h"

#include "lists/grid.h"
#include "lists/markers.h"

#include <QHash>
#include <QRegularExpression>

namespace lists {
namespace {

/// Only the start of a long text is looked at.
constexpr int longestPhrase = 200;

QRegularExpression phrase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption
                                           | QRegularExpression::UseUnicodePropertiesOption);
}

QHash<QString, ColumnName> knownColumnNames()
{
    QHash<QString, ColumnName> kinds;
    const auto add = [&](ColumnName kind, const char *names) {
        for (const QString &name : QString::fromUtf8(names).split(u'|'))
            kinds.insert(plainWords(name), kind);
    };
    add(ColumnName::Word,
        "word|words|term|terms|front|vocabulary|vocab|spelling|spellings|spelling word|spelling words|answer|phrase|"
        "keyword|key word|keywords|key words|key term|headword|target word|vocabulary word|word or phrase|word phrase|word s|entry|"
        "solution|look|read|lemma|wort|wörter|begriff|begriffe|vokabel|vokabeln|lernwort|lernwörter|lösung|vorderseite|"
        "palabra|palabras|término|vocabulario|respuesta|mot|mots|terme|vocabulaire|réponse|recto|parola|parole|termine|"
        "vocabolo|vocaboli|risposta|woord|woorden|palavra|termo|ord|sana|słowo|wyraz|slovo|слово|слова|λέξη|kelime|szó");
    add(ColumnName::Clue,
        "clue|clues|hint|hints|definition|definitions|def|meaning|meanings|back|description|explanation|translation|"
        "question|synonym|what it means|what it is|hinweis|hinweise|tipp|bedeutung|erklärung|beschreibung|übersetzung|rückseite|frage|"
        "pista|pistas|significado|definición|descripción|traducción|indice|indices|sens|signification|explication|"
        "traduction|verso|indizio|indizi|suggerimento|significato|definizione|descrizione|traduzione|betekenis|"
        "omschrijving|aanwijzing|dica|definição|betydelse|ledtråd|betydning|vihje|znaczenie|podpowiedź|význam|nápověda|"
        "значение|подсказка|определение|ορισμός|σημασία|anlam|ipucu|jelentés");
    add(ColumnName::Other,
        "no|nr|n|nº|num|number|id|index|rank|count|frequency|code|nummer|número|numéro|level|week|date|category|group|topic|"
        "theme|tags|notes|note|comment|comments|example|sentence|example sentence|part of speech|word class|pos|type|"
        "difficulty|unit|lesson|say|cover|write|check|copy|trace|score|taught|tested|image|picture|audio|pronunciation|"
        "woche|datum|kategorie|thema|artikel|wortart|beispiel|semana|fecha|nivel|categoría|tema|ejemplo|semaine|niveau|"
        "catégorie|exemple|settimana|data|livello|esempio");
    add(ColumnName::Language,
        "english|german|spanish|french|italian|latin|deutsch|englisch|französisch|spanisch|italienisch|español|inglés|"
        "alemán|francés|français|anglais|allemand|espagnol|italien|italiano|inglese|tedesco|francese|spagnolo");
    return kinds;
}

} // namespace

QString plainWords(const QString &text)
{
    constexpr char16_t breve = 0x306; // It makes й a letter of its own.
    QString plain;
    for (const QChar character : text.left(longestPhrase).toCaseFolded().normalized(QString::NormalizationForm_D))
        if (!character.isMark() || character.unicode() == breve)
            plain += character.isLetterOrNumber() || character.isMark() ? character : QChar(u' ');
    return plain.simplified();
}

ColumnName columnNamed(const QString &heading)
{
    static const QHash<QString, ColumnName> kinds = knownColumnNames();
    // "Word (English)" and "Clue / hint" are named by their first part.
    static const QRegularExpression qualifier(QStringLiteral("\\s*[(/\\[].*"));
    if (heading.size() > 40)
        return ColumnName::Unknown;
    return heading == u"#" ? ColumnName::Other
                           : kinds.value(plainWords(QString(heading).remove(qualifier)), ColumnName::Unknown);
}

bool soundsLikeTitle(const QString &text)
{
    static const QRegularExpression title(QStringLiteral(
        "\\b(spelling|spellings|vocabulary|vocab|words|word list|wordlist|word bank|homework|homophones|phonics|\\w*worter|wortliste|"
        "wortschatz|vokabeln|diktat|palabras|vocabulario|ortografia|dictado|mots|vocabulaire|dictee|orthographe|parole|"
        "vocaboli|dettato)\\b|"
        "\\b(week|wk|list|unit|lesson|year|grade|class|term|group|set|level|stage|phase|part|day|section|chapter|table|woche|"
        "liste|lektion|klasse|gruppe|kapitel|semana|lista|unidad|leccion|grupo|tema|semaine|lecon|groupe|serie|niveau|"
        "settimana|lezione|unita|gruppo) (n |nr |no )?([0-9]|([a-f]|one|two|three|four|five|six|seven|eight|nine|ten)$)|"
        "^week (beginning|commencing|of) |^(autumn|spring|summer) (term|[12])"));
    static const QRegularExpression group(
        QStringLiteral("^(groupe|grupo|gruppo|gruppe|team|equipe|equipo) | (group|gruppe|team)$"));
    if (!text.contains(u' ') && !text.contains(QChar::Nbsp))
        return false;
    const QString plain = plainWords(text);
    return plain.contains(u' ') && (plain.contains(title) || (text.front().isUpper() && plain.contains(group)));
}

bool isWeekday(const QString &text)
{
    static const QRegularExpression day(QStringLiteral(
        "^((mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu(rs)?|fri|(mon|diens|donners|frei)tag|mittwoch|lundi|"
        "mardi|mercredi|jeudi|vendredi|lunes|martes|miercoles|jueves|viernes|(lune|marte|mercole|giove|vener)di)$"));
    return plainWords(text).contains(day);
}

bool isPartOfSpeech(const QString &text)
{
    static const QRegularExpression part(QStringLiteral(
        "^(n|v|adj|adv|prep|nm|nf|noun|verb|adjective|adverb|preposition|pronoun|conjunction|nomen|substantiv|adjektiv|nom|"
        "verbe|adjectif|adverbe|sustantivo|verbo|adjetivo|adverbio|nome|sostantivo|aggettivo|avverbio)$"));
    return plainWords(text).contains(part);
}

bool isLittleWord(const QString &word)
{
    static const QRegularExpression little = phrase(QStringLiteral(
        "^(a|an|the|of|to|in|on|at|for|and|is|it|my|your|you|up|der|die|das|ein|eine|und|sich|zu|le|la|les|un|une|de|du|à|"
        "el|los|las|una|y|en|il|lo|di|da|e)$"));
    return word.contains(little);
}

bool isAddressedToReader(const QString &text)
{
    static const QRegularExpression address = phrase(QStringLiteral(
        "^(dear|hi|hello|good (morning|afternoon|evening)|liebe[rs]?|hallo|sehr geehrte|guten tag|hola|querid[oa]s|estimad[oa]s|bonjour|"
        "ch[eè]re?s|car[ie]|gentili|buongiorno)\\b(.*[,!:]$|.*\\s(parents?|carers|families|all|everyone|class|eltern|familias|padres|"
        "tous|genitori)\\b)|"
        "^(please|here (are|is)|these are|don't forget|remember to|sent from|get outlook|bitte|hier (sind|ist)|von meinem|por favor|"
        "aquí (están|tenéis|tienen)|estas son|enviado desde|voici|merci de|veuillez|envoyé de|ecco|inviato da|p\\.?s\\.?:?)\\s+\\S+\\s|"
        "^(mr|mrs|ms|mx|frau|herr|mme|sra?)\\.?\\s\\S+|^(?-i:(Miss|Madame|Monsieur|Señora?|Maestr[ao])\\s\\p{Lu})"));
    return text.left(longestPhrase).contains(address);
}

bool isSignOff(const QString &text)
{
    static const QRegularExpression closing(QStringLiteral(
        "^((many |with )?thanks|thank you|(kind|best|warm|warmest|with best) (regards|wishes)|regards|best|all the best|cheers|"
        "(yours )?(sincerely|faithfully)|good luck|happy spelling|have a \\w+ (week|weekend)|(vielen )?dank|danke|"
        "(mit )?(viele|liebe|herzliche|freundliche|beste)n? gru(ss|ß)en?|viel erfolg|(muchas )?gracias|un (cordial )?saludo|saludos|"
        "atentamente|merci|(bien )?cordialement|bonne semaine|grazie|(cordiali )?saluti)( (for|very|so|again|and|beaucoup|mille) ?.*)?$"));
    return !text.isEmpty() && text.front().isUpper() && plainWords(text).contains(closing);
}

bool isFormField(const QString &text)
{
    static const QRegularExpression field = phrase(QStringLiteral(
        "^(\\w+(['’]s)?\\s){0,2}(name|date|class|grade|room|week of|teacher|score|total|mark|marks|signed|signature|due|test|focus|rule|pattern|topic|title|tags|"
        "note|from|to|subject|sent|cc|datum|klasse|punkte|unterschrift|thema|von|an|betreff|nom|prénom|classe|objet|nombre|fecha|curso|"
        "clase|nota|asunto|nome|data|voto|firma|oggetto)(\\s(on|by|day|of test))?\\s*(:|_{2})"));
    return (text.contains(u':') || text.contains(u'_')) && text.left(longestPhrase).contains(field);
}

bool isPageFurniture(const QString &text)
{
    static const QRegularExpression furniture = phrase(QStringLiteral(
        "\\b(page|seite|página|pagina|pág\\.|p\\.)\\s*\\d|^\\d+\\s*(of|von|de|sur|di)\\s*\\d+$|\\d\\s*\\|\\s*p\\s?a\\s?g\\s?e|©|\\bcopyright\\s.*\\d|"
        "all rights reserved|https?://|www\\.|\\w@\\w+\\.\\w|\\w\\.(com|org|co\\.uk)\\b|\\b\\d{1,2}[./]\\d{1,2}[./]\\d{2,4}\\b|\\s20\\d\\d$"));
    return text.left(longestPhrase).contains(furniture);
}

bool isSentence(const QString &text)
{
    const int words = wordsIn(text);
    // "cat, dog, fish and bird." is a list, however long.
    const bool isRunOfWords =
        words <= 2 * (text.count(u',') + text.count(u';')) + 3 && text.count(u',') + text.count(u';') > 1;
    if (words < 2 || isRunOfWords)
        return false;
    return words >= 7 || (QStringView(u".!?").contains(text.back()) && (words >= 4 || text.front().isUpper()));
}

bool isSurroundingText(const QString &text)
{
    if (isOnlyLetters(text))
        return false;
    return text.endsWith(u':') || isSentence(text) || soundsLikeTitle(text) || isAddressedToReader(text)
           || isFormField(text) || isPageFurniture(text) || (wordsIn(text) > 1 && isSignOff(text));
}

} // namespace lists
