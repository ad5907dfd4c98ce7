#include "widgets/wordships/shipswording.h"

#include "widgets/controls/wording.h"
#include "widgets/spelling/spellingwording.h"
#include "words/clues.h"
#include "words/glossary.h"

namespace widgets {

using wordships::Event;

const Event *ShipsWording::lastOf(int side) const
{
    const auto last = std::find_if(m_game.events().rbegin(), m_game.events().rend(),
                                   [side](const Event &event) { return event.side == side; });
    return last != m_game.events().rend() ? &*last : nullptr;
}

QString ShipsWording::wordIn(const Event &event) const
{
    return m_game.watersOf(event.side).ships.at(event.ship).spelling();
}

QString ShipsWording::nameOf(int side) const
{
    return side == 1 && !m_ships.record()->isShared() ? Wording::of(m_ships.record()->setup.level)
                                                      : m_ships.nameOf(side);
}

QString ShipsWording::ownNews() const
{
    const Event *last = lastOf(m_side);
    const bool isNaming = m_game.chartOf(m_side).toName() != nullptr;
    if (last == nullptr && !isNaming)
        return tr("The ships are words. Fire to find one!");
    switch (last != nullptr ? last->kind : Event::Found) {
    case Event::Missed:
        return isNaming                  ? tr("Spell the whole word.")
               : m_game.turn() == m_side ? tr("Your turn. Fire!")
                                         : tr("You missed at %1.").arg(Wording::of(last->cell));
    case Event::Found: return tr("A ship! Spell the whole word to take it.");
    case Event::Uncovered: return tr("There is that letter. Spell the whole word.");
    case Event::Misspelt:
        return last->wasCopied ? tr("Not “%1”. Copy it from the ship.").arg(last->written)
                               : tr("Not “%1”. Here is another letter.").arg(last->written);
    case Event::Taken: break;
    }
    return (isNaming ? tr("You took “%1”! Now the next one.") : tr("You took “%1”! Fire again.")).arg(wordIn(*last));
}

QString ShipsWording::rivalsNews() const
{
    const int rival = 1 - m_side;
    if (m_game.winner())
        return tr("%1 got there first. Finish your words!").arg(nameOf(rival));
    if (m_game.events().empty() || m_game.events().back().side == m_side)
        return m_game.turn() == rival ? tr("%1 is next.").arg(nameOf(rival)) : QString();
    for (auto event = m_game.events().rbegin(); event != m_game.events().rend() && event->side == rival; ++event)
        if (event->kind == Event::Taken)
            return tr("%1 took “%2”.").arg(nameOf(rival), wordIn(*event));
    const Event &last = m_game.events().back();
    return last.kind == Event::Missed ? tr("%1 missed at %2.").arg(nameOf(rival), Wording::of(last.cell))
           : last.kind == Event::Misspelt
               ? tr("%1 got the word wrong.").arg(nameOf(rival))
               : tr("%1 uncovered a letter at %2.").arg(nameOf(rival), Wording::of(last.cell));
}

Message ShipsWording::status() const
{
    return {ownNews(), rivalsNews()};
}

QString ShipsWording::clue() const
{
    if (m_game.chartOf(m_side).toName() == nullptr)
        return {};
    const words::Entry &entry = m_game.wordOf(m_side, m_game.chartOf(m_side).taken()).entry;
    if (!hasCue(entry, m_game.watersOf(m_side).language))
        return tr("Which word of your list fits?");
    return words::withoutWord(entry.sentence.isEmpty() ? entry.clue : entry.sentence, entry.word,
                              m_game.watersOf(m_side).language);
}

QString ShipsWording::tip() const
{
    const wordships::Sighting *ship = m_game.chartOf(m_side).toName();
    if (m_game.isOver())
        return {};
    if (const Event *last = lastOf(m_side); ship != nullptr && last != nullptr && last->kind == Event::Misspelt) {
        // These are easy to overlook. Naming any other kind would spell the word for them.
        using Kind = spelling::Mistake::Kind;
        const spelling::Mistake mistake =
            spelling::mistakeIn(last->written, wordIn(*last), m_game.watersOf(m_side).language, {});
        if (mistake.kind == Kind::Capital || mistake.kind == Kind::Accent || mistake.kind == Kind::Apostrophe)
            return SpellingWording::of(mistake);
    }
    return ship == nullptr      ? tr("Ships never touch. A dot shows where none can be.")
           : ship->blanks() > 0 ? tr("Not sure? Fire at a blank to see its letter.")
                                : QString();
}

QString ShipsWording::listTitle() const
{
    QString title =
        Wording::listTitle(m_ships.record()->setup.listIds.at(m_side), m_ships.record()->listTitles.at(m_side));
    for (const wordships::WordShip &ship : m_game.watersOf(m_side).ships)
        if (words::withoutWord(title, ship.entry.word, m_game.watersOf(m_side).language) != title)
            return {};
    return title;
}

Remark ShipsWording::remark() const
{
    const Sailor sailor = Remarks::sailorFor(m_ships.record()->setup.level);
    if (m_game.winner())
        return m_game.winner() == 0 ? Remark{sailor, Mood::Worried, tr("Well spelt!")}
                                    : Remark{sailor, Mood::Pleased, tr("A good game!")};
    if (m_game.events().empty())
        return {sailor, Mood::Calm, tr("Can you spell my ships?")};
    const Event &last = m_game.events().back();
    if (last.kind == Event::Taken)
        return last.side == 0 ? Remark{sailor, Mood::Worried, tr("Oh no, my ship!")}
                              : Remark{sailor, Mood::Pleased, tr("It is “%1”!").arg(wordIn(last))};
    const wordships::Sighting *ship = m_game.chartOf(1).toName();
    QString known;
    for (const QString &tile : ship != nullptr ? ship->tiles : QStringList())
        known += (tile.isEmpty() ? QStringLiteral("_") : tile) + QChar(0x202f);
    return {sailor, Mood::Calm,
            ship != nullptr  ? tr("%1 Let me think…").arg(known + u'\n')
            : last.side == 1 ? tr("Only water.")
                             : QString()};
}

Outcome ShipsWording::outcome() const
{
    const bool isShared = m_ships.record()->isShared();
    const int winner = m_game.winner().value_or(0);
    QList<Figure> figures;
    for (int side = 0; side < (isShared ? 2 : 1); ++side) {
        QSet<int> helped;
        for (const Event &event : m_game.events())
            if (event.side == side && (event.kind == Event::Misspelt || event.kind == Event::Uncovered))
                helped << event.ship;
        const int ships = m_game.chartOf(side).ships();
        figures.append({tr("%1 of %2").arg(ships - helped.size()).arg(ships),
                        isShared ? Wording::labelled(nameOf(side), tr("Right at once")) : tr("Right at once")});
    }
    const bool isWon = isShared || winner == 0;
    return {isWon ? Outcome::Kind::Won : Outcome::Kind::Lost,
            tr("%1 wins!").arg(nameOf(winner)) + u' '
                + (isShared ? tr("You both spelt every word.") : tr("You spelt every word.")),
            figures};
}

} // namespace widgets
