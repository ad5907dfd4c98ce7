#include "widgets/spelling/spellingwording.h"

#include "core/count.h"

namespace widgets {

using Kind = spelling::Mistake::Kind;

QString SpellingWording::of(spelling::Stage stage)
{
    switch (stage) {
    case spelling::Stage::Meet: return tr("Meet it");
    case spelling::Stage::Build: return tr("Build it");
    case spelling::Stage::Write: break;
    }
    return tr("Write it");
}

QString SpellingWording::of(const spelling::Mistake &mistake)
{
    const auto &[kind, letters, example, isExtra] = mistake;
    switch (kind) {
    case Kind::Capital:
        return isExtra ? tr("Look at the capitals and the small letters.") : tr("It starts with a capital letter.");
    case Kind::Apostrophe: return isExtra ? tr("It has no apostrophe.") : tr("Look where the apostrophe goes.");
    case Kind::Homophone: return tr("“%1” sounds the same, but is another word.").arg(letters);
    case Kind::Doubling: return (isExtra ? tr("You have one %1 too many.") : tr("The %1 is double.")).arg(letters);
    case Kind::Silent:
        return isExtra             ? tr("There is no %1 at the end.").arg(letters)
               : example.isEmpty() ? tr("The %1 is silent.").arg(letters)
                                   : tr("The %1 is silent, as in %2.").arg(letters, example);
    case Kind::Swapped:
        return letters.isEmpty() ? tr("The right letters, in another order.")
                                 : tr("Two letters changed places: it is “%1”.").arg(letters);
    case Kind::Ending: return (isExtra ? tr("There is no %1 at the end.") : tr("It ends in “%1”.")).arg(letters);
    case Kind::SameSound: return tr("It sounds right, but here the sound is spelt “%1”.").arg(letters);
    case Kind::Accent: return tr("Look at the accent: it is “%1”.").arg(letters);
    case Kind::Right:
    case Kind::Other: break;
    }
    return {};
}

QString SpellingWording::of(Kind kind)
{
    switch (kind) {
    case Kind::Capital: return tr("capital");
    case Kind::Apostrophe: return tr("apostrophe");
    case Kind::Homophone: return tr("homophone");
    case Kind::Doubling: return tr("double letter");
    case Kind::Silent: return tr("silent letter");
    case Kind::Swapped: return tr("letter order");
    case Kind::Ending: return tr("ending");
    case Kind::SameSound: return tr("spelt as it sounds");
    case Kind::Accent: return tr("accent");
    case Kind::Right:
    case Kind::Other: break;
    }
    return {};
}

QString SpellingWording::summaryOf(const spelling::Sitting &sitting)
{
    using Word = spelling::Sitting::Word;
    const auto right = static_cast<int>(std::ranges::count(sitting.words(), true, &Word::earnedStar));
    const auto mended = static_cast<int>(std::ranges::count(sitting.words(), true, &Word::wasPutRight));
    QStringList sentences;
    if (right > 0 || (!sitting.rules().helps && sitting.wordsCounted() > 0))
        sentences << tr("You spelt %1 of %2 right at the first try.").arg(right).arg(sitting.wordsCounted());
    if (const int unasked = core::countOf(sitting.words()) - sitting.wordsCounted(); unasked > 0)
        sentences << tr("This computer could not say %n words, so they do not count.", nullptr, unasked);
    if (mended > 0)
        sentences << tr("You put %n words right.", nullptr, mended);
    return sentences.isEmpty() ? tr("These words will wait for another day.") : sentences.join(u' ');
}

} // namespace widgets
