#include "widgets/today/rewards.h"

#include "widgets/controls/wording.h"
#include "widgets/hangman/cardart.h"
#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/players/hilltop.h"
#include "widgets/puzzle/puzzleboard.h"
#include "widgets/puzzle/puzzlepanels.h"
#include "widgets/voyage/voyagemap.h"
#include "widgets/wordships/shipswording.h"
#include "widgets/wordships/wordshipart.h"

namespace widgets {

namespace {

constexpr int motifCount = 7;

void drawMotif(Pencil &pencil, int motif)
{
    using namespace shapes;
    switch (motif) {
    case 0: return pencil.shape(star(0, 2, 30), crayons().yellow, 2.2);
    case 1: return pencil.shape(mirrored({{0, -12}, {14, -34}, {26, -16}, {32, 4}, {0, 27}}), crayons().red, 2.2);
    case 2:
        for (int petal = 0; petal < 5; ++petal)
            pencil.at({}, 1, 72 * petal, [&] { pencil.shape(oval(0, -17, 10, 13), crayons().pink, 1.8); });
        return pencil.shape(circle(0, 0, 9), crayons().yellow, 1.8);
    case 3:
        pencil.shape(polygon({{-2, -30}, {-2, 8}, {-24, 8}}), {}, 2);
        pencil.shape(polygon({{3, -24}, {22, 8}, {3, 8}}), crayons().red, 2);
        return pencil.shape(polygon({{-26, 13}, {26, 13}, {17, 26}, {-17, 26}}), crayons().blue, 2);
    case 4:
        pencil.stroke(curve({{0, 14}, {-8, 22}, {2, 33}}), theme().lead, 1.8);
        return pencil.shape(oval(0, -8, 19, 23), crayons().purple, 2.2);
    case 5:
        pencil.shape(polygon({{12, 0}, {30, -15}, {30, 15}}), crayons().orange, 2);
        pencil.shape(oval(-6, 0, 24, 16), crayons().orange, 2.2);
        return pencil.blot(circle(-17, -4, 3), theme().lead);
    default:
        pencil.shape(star(0, 0, 32, 10, 0.66), crayons().orange, 1.8);
        return pencil.shape(circle(0, 0, 17), crayons().yellow, 2);
    }
}

Picture stickerPicture(const play::Sticker &sticker)
{
    const int number = qChecksum(sticker.word.toUtf8());
    const int motif = sticker.picture.isEmpty() ? number % motifCount : -1;
    const int colour = number / motifCount % 5;
    return {QStringLiteral("sticker %1 %2").arg(motif).arg(colour), {104, 104}, [=](Pencil &pencil) {
                pencil.shadow(shapes::circle(0, 0, 47));
                pencil.blot(shapes::circle(0, 0, 47), theme().isDark() ? theme().lead : theme().card);
                pencil.blot(shapes::circle(0, 0, 42), theme().note(colour));
                if (motif >= 0)
                    drawMotif(pencil, motif);
            }};
}

Picture ringOfDays(int days)
{
    return {QStringLiteral("days %1").arg(days), {104, 104}, [days](Pencil &pencil) {
                const QRectF ring(-42, -42, 84, 84);
                for (int day = 0; day < spelling::Progress::daysToMaster; ++day) {
                    QPainterPath arc;
                    arc.arcMoveTo(ring, 82 - 120 * day);
                    arc.arcTo(ring, 82 - 120 * day, -104);
                    pencil.stroke(arc, day < days ? theme().rightInk : theme().border, day < days ? 8 : 1.8);
                }
                pencil.write({}, QStringLiteral("?"), headingFont(46), theme().muted);
            }};
}

Picture medalPicture(int stars)
{
    return {QStringLiteral("medal %1").arg(stars), {100, 110}, [stars](Pencil &pencil) {
                pencil.shape(shapes::polygon({{-30, -52}, {30, -52}, {12, -12}, {-12, -12}}),
                             std::array{crayons().green, crayons().blue, crayons().red}.at(stars - 1), 2.4);
                pencil.shape(shapes::circle(0, 16, 37), {}, 2.6);
                for (int star = 0; star < stars; ++star)
                    pencil.shape(shapes::star(22 * (star - (stars - 1) / 2.0), 17, 24 - 4 * stars), crayons().orange,
                                 1.8);
            }};
}

Picture numbered(const Picture &picture, int number)
{
    return {picture.key + QString::number(number), picture.size, [=](Pencil &pencil) {
                picture.sketch(pencil);
                pencil.at({picture.size.width() * 0.24, picture.size.height() * 0.26}, picture.size.height() / 100, 0,
                          [&] {
                              pencil.shape(shapes::circle(0, 0, 22), {}, 2);
                              pencil.write({}, QString::number(number), labelFont(number < 100 ? 27 : 21), theme().ink);
                          });
            }};
}

} // namespace

Album::Item Rewards::itemOf(const play::Sticker &sticker)
{
    if (sticker.isWon())
        return {stickerPicture(sticker), sticker.word, tr("Mastered: %1").arg(sticker.word), sticker.picture};
    return {ringOfDays(sticker.goodDays),
            {},
            sticker.goodDays == 0
                ? tr("A place for a sticker")
                : tr("A word on its way: %1 of %2 days").arg(sticker.goodDays).arg(spelling::Progress::daysToMaster)};
}

Album::Item Rewards::itemOf(play::Trophy trophy)
{
    using battleship::Level;
    using play::Trophy;
    const auto rival = [](Level level) -> Album::Item {
        return {
            medalPicture(static_cast<int>(level)), Wording::of(level),
            Wording::labelled(Wording::of(level), tr("Beat this rival by Short, Classic, Russian or Salvo rules."))};
    };
    switch (trophy) {
    case Trophy::FirstBattle:
        return {cupPicture(), tr("First battle"), tr("Win a game of Battleship outside the voyage.")};
    case Trophy::Mate: return rival(Level::Mate);
    case Trophy::Captain: return rival(Level::Captain);
    case Trophy::Admiral: return rival(Level::Admiral);
    case Trophy::Voyage:
        return {islandPicture(battleship::stageCount), tr("Voyage"), tr("Sail to the end of the voyage.")};
    case Trophy::TenPuzzles: return {numbered(puzzlePicture(4), 10), tr("Puzzles"), tr("Solve ten puzzles.")};
    case Trophy::PuzzleWeek:
        return {calendarPicture(7), tr("A whole week"), tr("Solve the puzzles of seven days in a row.")};
    case Trophy::FiveRounds:
        return {numbered(pictureOf(Drawing::Balloons), 5), tr("In a row"), tr("Win five rounds of Hangman in a row.")};
    case Trophy::Trickster:
        return {pictureOf(hangman::Mode::Trickster), Wording::of(hangman::Mode::Trickster),
                tr("Beat the Trickster at Hangman.")};
    case Trophy::Hilltop:
        return {Hilltop::summit(), tr("Hilltop"), tr("Hold the best Hangman score, over five rounds or more.")};
    case Trophy::WordShips: return {wordShipsPicture(), ShipsWording::title(), tr("Win a game of Word ships.")};
    case Trophy::WordAdmiral: return {tilesPicture(), tr("Top speller"), tr("Beat the Admiral at Word ships.")};
    case Trophy::TenWords:
        return {numbered(starPicture(false), 10), tr("%Ln words", nullptr, 10), tr("Master ten words.")};
    case Trophy::HundredWords:
        return {numbered(starPicture(false), 100), tr("%Ln words", nullptr, 100), tr("Master a hundred words.")};
    }
    return {};
}

Album::Item Rewards::itemOf(const play::Award &award)
{
    Album::Item item = itemOf(award.trophy);
    item.spoken = (award.isWon ? tr("Won! %1") : tr("Still to win. %1")).arg(item.spoken);
    item.picture = {item.picture.key + (award.isWon ? " won" : " to win"),
                    {120, 120},
                    [picture = item.picture, isWon = award.isWon](Pencil &pencil) {
                        if (isWon)
                            pencil.shape(shapes::star(0, 0, 60, 16, 0.87), crayons().yellow, 2, crayons().orange);
                        pencil.withOpacity(isWon               ? 1
                                           : theme().isPlain() ? 0.5
                                                               : 0.3,
                                           [&] {
                                               pencil.setColouring(isWon);
                                               pencil.at({},
                                                         (isWon ? 92 : 104)
                                                             / std::max(picture.size.width(), picture.size.height()),
                                                         0, [&] { picture.sketch(pencil); });
                                           });
                    }};
    return item;
}

} // namespace widgets
