#include "widgets/battleship/coachwording.h"

namespace widgets {

using battleship::Fault;

QString CoachWording::reasonFor(Fault fault)
{
    switch (fault) {
    case Fault::NoRoom: return tr("No ship afloat fits there.");
    case Fault::LeftLine: return tr("The hits were in a line, and this shot left it.");
    case Fault::LeftWounded: return tr("A ship was hit and still afloat, and this shot left it.");
    case Fault::TooDense: break;
    }
    return tr(
        "This was right beside a miss. Every ship afloat is longer than one cell, so shots can be further apart.");
}

QString CoachWording::lessonOf(const battleship::Coaching &coaching)
{
    if (!coaching.lesson)
        return {};
    const int times = coaching.countOf(*coaching.lesson);
    switch (*coaching.lesson) {
    case Fault::NoRoom: return tr("Tip: check that a ship fits. %n shots went where none did.", nullptr, times);
    case Fault::LeftLine: return tr("Tip: follow a line of hits. %n shots left one.", nullptr, times);
    case Fault::LeftWounded: return tr("Tip: finish a ship that you have hit. %n shots left one.", nullptr, times);
    case Fault::TooDense: break;
    }
    return tr("Tip: spread out as you search. %n shots were too near a miss.", nullptr, times);
}

} // namespace widgets
