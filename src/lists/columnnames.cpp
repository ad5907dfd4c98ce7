#include "lists/columnnames.h"

#include <QHash>
#include <QRegularExpression>

namespace lists {
namespace {

/// Lower case, without accents or punctuation.
QString plainWords(const QString &text)
{
    QString plain;
    for (const QChar character : text.toCaseFolded().normalized(QString::NormalizationForm_D))
        if (!character.isMark() || character.unicode() == 0x306)
            plain += character.isLetterOrNumber() || character.isMark() ? character : QChar(u' ');
    return plain.simplified();
}

QHash<QString, ColumnRole> knownHeadings()
{
    QHash<QString, ColumnRole> roles;
    const auto add = [&](ColumnRole role, const char *names) {
        for (const QString &name : QString::fromUtf8(names).split(u'|'))
            roles.insert(plainWords(name), role);
    };
    add(ColumnRole::Word,
        "word|words|term|terms|front|vocabulary|vocab|spelling|spellings|spelling word|spelling words|answer|phrase|"
        "keyword|key word|headword|target word|vocabulary word|word or phrase|word phrase|word s|entry|solution|wort|wörter|begriff|begriffe|vokabel|"
        "vokabeln|lernwort|lernwörter|lösung|vorderseite|palabra|palabras|término|vocabulario|respuesta|mot|mots|terme|"
        "vocabulaire|réponse|recto|parola|parole|termine|vocabolo|vocaboli|risposta|woord|woorden|palavra|termo|ord|"
        "sana|słowo|slovo|слово|слова|λέξη|kelime|szó");
    add(ColumnRole::Clue,
        "clue|clues|hint|hints|definition|definitions|meaning|meanings|back|description|explanation|translation|"
        "question|what it means|hinweis|hinweise|tipp|bedeutung|erklärung|beschreibung|übersetzung|rückseite|frage|pista|pistas|"
        "significado|definición|descripción|traducción|indice|indices|sens|signification|explication|traduction|verso|"
        "indizio|indizi|suggerimento|significato|definizione|descrizione|traduzione|betekenis|omschrijving|"
        "aanwijzing|dica|definição|betydelse|ledtråd|betydning|vihje|znaczenie|podpowiedź|význam|значение|подсказка|"
        "определение|ορισμός|σημασία|anlam|jelentés");
    add(ColumnRole::Other,
        "no|nr|n|nº|num|number|id|index|nummer|número|numéro|level|week|date|category|topic|tags|notes|note|comment|"
        "comments|example|sentence|example sentence|part of speech|type|difficulty|unit|lesson|woche|datum|kategorie|"
        "beispiel|semana|fecha|nivel|ejemplo|semaine|niveau|exemple|settimana|data|livello|esempio");
    add(ColumnRole::Language,
        "english|german|spanish|french|italian|latin|deutsch|englisch|französisch|spanisch|italienisch|español|inglés|"
        "alemán|francés|français|anglais|allemand|espagnol|italien|italiano|inglese|tedesco|francese|spagnolo");
    return roles;
}

} // namespace

ColumnRole roleOfHeading(const QString &heading)
{
    static const QHash<QString, ColumnRole> roles = knownHeadings();
    if (heading.size() > 40)
        return ColumnRole::Unknown;
    if (heading == u"#")
        return ColumnRole::Other;
    // "Word (English)" and "Clue / hint" are named by their first part.
    static const QRegularExpression qualifier(QStringLiteral("\\s*[(/\\[].*"));
    return roles.value(plainWords(QString(heading).remove(qualifier)), ColumnRole::Unknown);
}

bool soundsLikeTitle(const QString &line)
{
    static const QRegularExpression title(QStringLiteral(
        "\\b(spelling|spellings|vocabulary|vocab|words|word list|wordlist|homework|lernworter|worter|wortliste|vokabeln|diktat|"
        "palabras|vocabulario|ortografia|dictado|mots|vocabulaire|dictee|orthographe|parole|vocaboli|dettato)\\b|"
        "\\b(week|list|unit|lesson|year|grade|class|term|woche|liste|lektion|klasse|semana|lista|unidad|leccion|semaine|lecon|"
        "settimana|lezione|unita) [0-9]"));
    const QString plain = plainWords(line.left(200));
    return plain.contains(u' ') && plain.contains(title);
}

} // namespace lists
