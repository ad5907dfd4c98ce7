#include "widgets/puzzle/puzzlepanels.h"

#include "core/count.h"
#include "core/names.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/look/shapes.h"
#include "widgets/puzzle/puzzleboard.h"
#include "widgets/puzzle/puzzlewording.h"
#include "widgets/voyage/voyagemap.h"

namespace widgets {

namespace {

Picture gradePicture(int stars)
{
    return {QStringLiteral("grade %1").arg(stars), {140, 90}, [stars](Pencil &pencil) {
                for (int star = 0; star < stars; ++star)
                    pencil.at({44 * (star - (stars - 1) / 2.0), 0}, 1, 0, [&] { starPicture(true).sketch(pencil); });
            }};
}

} // namespace

Picture calendarPicture(int day)
{
    return {QStringLiteral("calendar %1").arg(day), {150, 150}, [day](Pencil &pencil) {
                pencil.shape(shapes::box(-56, -56, 112, 118, 8), {}, 2.6);
                pencil.shape(shapes::box(-56, -56, 112, 30, 8), crayons().red, 2.4);
                for (const double x : {-28.0, 28.0})
                    pencil.line({x, -68}, {x, -46}, theme().lead, 4);
                pencil.write({0, 18}, QString::number(day), labelFont(70), theme().ink);
            }};
}

void PuzzlePanels::free(Panel &panel, play::PuzzleController &puzzle)
{
    using battleship::puzzle::Grade;
    const play::PuzzleChoice last = puzzle.isOpen() ? puzzle.record()->choice : play::PuzzleChoice();
    panel.addHeading(tr("How large, and how hard?"));
    CardGroup *sizes = panel.addCards("sizes", tr("Size"), 3, false);
    CardGroup *grades = panel.addCards("grades", tr("Grade"), 3, false);
    for (const int size : battleship::puzzle::sizes)
        sizes->setCard(size, QStringLiteral("size%1").arg(size), QStringLiteral("%1×%1").arg(size),
                       tr("%n ships", nullptr, core::countOf(battleship::puzzle::lengthsFor(size))),
                       puzzlePicture(size));
    for (const Grade grade : core::valuesOf<Grade>())
        grades->setCard(grade, nameOf(grade), PuzzleWording::of(grade), {}, gradePicture(static_cast<int>(grade) + 1));
    sizes->choose(last.size);
    grades->choose(last.grade);
    panel.explain(PuzzleWording::rules());
    panel.start = [&puzzle, sizes, grades] { puzzle.start({sizes->chosen<int>(), grades->chosen<Grade>()}); };
}

void PuzzlePanels::daily(Panel &panel, play::PuzzleController &puzzle)
{
    const play::PuzzleChoice today = play::PuzzleChoice::ofDay(puzzle.today());
    panel.addPoster(tr("Today's puzzle"), puzzlePicture(today.size));
    panel.explain(PuzzleWording::kindOf(today.size, today.grade) + ". " + PuzzleWording::rules());
    panel.start = [&puzzle] { puzzle.start(play::PuzzleChoice::ofDay(puzzle.today())); };
}

void PuzzlePanels::voyage(Panel &panel, play::Activity &map)
{
    panel.addPoster(tr("The voyage"), islandPicture(3));
    panel.explain(tr("Sail from the Cadet to the Admiral. Each stage teaches one idea, and losing costs nothing."));
    panel.start = [&map] { map.show(); };
}

} // namespace widgets
