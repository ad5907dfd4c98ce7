#include "widgets/hangman/cardart.h"

#include "widgets/hangman/figure.h"
#include "widgets/hangman/scenery.h"
#include "widgets/look/doodles.h"
#include "widgets/look/faces.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "words/glossary.h"

namespace widgets {
namespace {

using namespace shapes;
using Arm = Pose::Arm;

void drawTile(Pencil &pencil, QPointF centre, double degrees, const QString &letter, const QColor &colour)
{
    pencil.at(centre, 1, degrees, [&] {
        pencil.shape(box(-26, -28, 52, 56, 9), colour, 2.4);
        pencil.write({}, letter, labelFont(42), theme().lead);
    });
}

void drawThinker(Pencil &pencil)
{
    drawParts(pencil, figureParts({-0.3, Arm::Down, Arm::Up}, {-34, -14}, 0.8));
    drawTile(pencil, {52, -70}, 10, QStringLiteral("?"), crayons().yellow);
}

void drawFox(Pencil &pencil)
{
    for (const double side : {-1.0, 1.0})
        pencil.shape(polygon({{side * 14, -44}, {side * 62, -88}, {side * 64, -14}}), crayons().orange, 2.6);
    pencil.shape(mirrored({{0, -50}, {58, -50}, {82, 14}, {34, 36}, {0, 78}}), crayons().orange, 2.8);
    pencil.shape(mirrored({{0, 34}, {22, 2}, {82, 14}, {34, 36}, {0, 78}}), {}, 2.2);
    pencil.shape(mirrored({{0, -24}, {40, -40}, {66, -20}, {50, 16}, {0, -2}}), crayons().purple, 2.2);
    pencil.shape(oval(-30, -13, 11, 8), {}, 1.6);
    pencil.blot(circle(-26, -13, 4.5), theme().lead);
    pencil.stroke(curve({{19, -11}, {30, -22}, {42, -11}}), theme().lead, 3.6);
    pencil.blot(oval(0, 68, 10, 8), theme().lead);
}

void drawRace(Pencil &pencil)
{
    drawParts(pencil, figureParts({0.2, Arm::Down, Arm::Out, true, true}, {-50, -14}, 0.62));
    drawParts(pencil, figureParts({-1, Arm::Up, Arm::Up, true}, {56, -14}, 0.62));
}

void drawEnvelope(Pencil &pencil)
{
    pencil.at({0, 26}, 1, -6, [&] {
        pencil.shape(polygon({{-76, -40}, {0, -88}, {76, -40}}), crayons().yellow, 2.6);
        pencil.shape(box(-56, -92, 112, 110, 3), {}, 2.2);
        pencil.write({0, -56}, QStringLiteral("? ? ?"), labelFont(44), theme().ink);
        pencil.shape(polygon({{-76, -40}, {0, 8}, {76, -40}, {76, 52}, {-76, 52}}), crayons().yellow, 2.6);
        pencil.shape(circle(0, 14, 15), crayons().red, 2);
    });
}

} // namespace

Picture pictureOf(Drawing drawing)
{
    return {QString::fromLatin1(nameOf(drawing)), stageSize, [drawing](Pencil &pencil) {
                drawParts(pencil, sceneryParts());
                drawParts(pencil, drawing == Drawing::Gallows ? gallowsParts({6, 2}, 1) : balloonsParts({6, 5}, 1));
            }};
}

Picture pictureOf(hangman::Mode mode)
{
    const auto picture = [&](void (*draw)(Pencil &)) {
        return Picture{QString::fromLatin1(nameOf(mode)), {220, 216}, draw};
    };
    switch (mode) {
    case hangman::Mode::Solo:
    case hangman::Mode::Practice: return picture(drawThinker);
    case hangman::Mode::Trickster: return picture(drawFox);
    case hangman::Mode::Duel: return picture(drawRace);
    case hangman::Mode::Challenge: break;
    }
    return envelopePicture();
}

Picture pictureOf(words::WordLevel level)
{
    // A pile of books: the harder, the higher.
    const int books = level == words::WordLevel::Any ? 6 : 2 * static_cast<int>(level) - 1;
    return {QStringLiteral("books %1").arg(books), {150, 140}, [=](Pencil &pencil) {
                const std::array colours{crayons().green,  crayons().yellow, crayons().blue,
                                         crayons().orange, crayons().red,    crayons().purple};
                const bool isShelf = level == words::WordLevel::Any;
                pencil.at({0, isShelf ? 8.0 : 0.0}, 1, isShelf ? 90 : 0, [&] {
                    for (int book = 0; book < books; ++book)
                        pencil.at({pencil.between(-7, 7), 52.0 - book * 21}, 1, pencil.between(-2, 2), [&] {
                            pencil.shape(box(-50, -10, 100, 20, 4), colours.at(book), 2.2);
                            for (const double x : {-36.0, 36.0})
                                pencil.line({x, -9}, {x, 9}, theme().lead, 1.4);
                        });
                });
                if (!isShelf)
                    pencil.shape(star(0, 47.0 - books * 21, 14).translated(0, books < 5 ? 0 : 4), crayons().yellow,
                                 1.8);
            }};
}

Picture pictureOf(hangman::Strength strength)
{
    return {QStringLiteral("robot %1").arg(static_cast<int>(strength)), {176, 190}, [strength](Pencil &pencil) {
                const bool isNew = strength == hangman::Strength::Beginner;
                Parts bust = figureParts({isNew ? 0.3 : -0.5, isNew ? Arm::Down : Arm::Out,
                                          strength == hangman::Strength::Master ? Arm::Out : Arm::Down, false, true},
                                         {0, 8});
                bust.resize(bust.size() - 2);
                drawParts(pencil, bust);
                if (strength != hangman::Strength::Beginner)
                    for (const double x : {-12.0, 12.0})
                        pencil.stroke(circle(x, -34, 11), theme().lead, 2);
                if (strength == hangman::Strength::Master)
                    pencil.shape(polygon({{-58, -74}, {0, -92}, {58, -74}, {0, -58}}), crayons().navy, 2.4);
            }};
}

Picture pictureOf(spelling::Way way)
{
    return {QString::fromLatin1(nameOf(way)), {150, 150}, [way](Pencil &pencil) {
                if (way != spelling::Way::Test)
                    return pencil.at({}, 2.6, 0, [&] {
                        (way == spelling::Way::Look    ? eyePicture()
                         : way == spelling::Way::Learn ? tilesPicture()
                                                       : speakerPicture())
                            .sketch(pencil);
                    });
                pencil.at({}, 1, -5, [&] {
                    pencil.shape(box(-48, -64, 96, 128, 4), {}, 2.6);
                    for (const double y : {-36.0, 2.0, 40.0}) {
                        pencil.line({-34, y + 8}, {8, y + 8}, theme().ink, 2.4);
                        pencil.at({27, y}, 0.6, 0, [&] { drawTick(pencil, theme().rightInk); });
                    }
                });
            }};
}

Picture spellingPicture()
{
    return {QStringLiteral("spell it"), {220, 216}, [](Pencil &pencil) {
                pencil.at({-8, 18}, 1, -6, [&] {
                    pencil.shape(box(-88, -58, 176, 120, 6), {}, 2.6);
                    pencil.line({-70, 34}, {70, 34}, crayons().blue, 2);
                    pencil.write({-14, 2}, QStringLiteral("abc"), readingFont(62), theme().ink);
                });
                pencil.at({52, 36}, 1, -62, [&] {
                    pencil.shape(polygon({{0, 0}, {26, -11}, {26, 11}}), crayons().brown, 2.2);
                    pencil.shape(box(26, -11, 76, 22), crayons().yellow, 2.4);
                    pencil.shape(box(102, -11, 16, 22, 5), crayons().red, 2.2);
                });
                pencil.shape(star(-58, -70, 26), crayons().yellow);
            }};
}

Picture fivePicture()
{
    return {QStringLiteral("five"), {220, 216}, [](Pencil &pencil) {
                const std::array colours{crayons().green, crayons().blue, crayons().yellow, crayons().orange,
                                         crayons().red};
                for (int tile = 0; tile < 5; ++tile)
                    drawTile(pencil, {tile * 38.0 - 76, 66 - tile * 33.0}, tile * 5 - 10, QString::number(tile + 1),
                             colours.at(tile));
                pencil.shape(star(-58, -60, 32), crayons().yellow);
            }};
}

Picture themePicture(const QString &listId)
{
    // One of its words stands for it.
    static const QHash<QString, QString> mascots{{"animals", "lion"},
                                                 {"birds", "owl"},
                                                 {"body", "hand"},
                                                 {"bugs", "ladybird"},
                                                 {"christmas", "snowman"},
                                                 {"countries", "globe"},
                                                 {"dinosaurs-and-earth", "dinosaur"},
                                                 {"fairy-tales", "castle"},
                                                 {"farm", "tractor"},
                                                 {"food", "pizza"},
                                                 {"food-and-cooking", "pizza"},
                                                 {"fruit-and-vegetables", "strawberry"},
                                                 {"garden", "sunflower"},
                                                 {"halloween", "ghost"},
                                                 {"home", "house"},
                                                 {"jobs", "detective"},
                                                 {"music", "guitar"},
                                                 {"nature", "tree"},
                                                 {"pirates-and-ships", "anchor"},
                                                 {"sayings", "full moon"},
                                                 {"school", "backpack"},
                                                 {"space", "rocket"},
                                                 {"sports", "soccer"},
                                                 {"transport", "bus"},
                                                 {"travel", "bus"},
                                                 {"under-the-sea", "octopus"},
                                                 {"weather", "rainbow"}};
    const QString path =
        words::pictureOf(mascots.value(listId.section(u'/', 1), QStringLiteral("book")), QStringLiteral("en"));
    return {path, {150, 140}, [path](Pencil &pencil) { pencil.paste(QImage(path), {-64, -60, 128, 120}); }};
}

Picture envelopePicture()
{
    return {QStringLiteral("envelope"), {190, 190}, drawEnvelope};
}

} // namespace widgets
