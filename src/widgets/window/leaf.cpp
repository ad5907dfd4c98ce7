#include "widgets/window/leaf.h"

#include <QLayout>

namespace widgets {

void Leaf::resizeEvent(QResizeEvent *)
{
    const Spread spread(size(), fontMetrics().height());
    layout()->setContentsMargins(spread.outer, spread.top, spread.outer, spread.bottom);
    if (paper() == Book::Paper::Ruled || paper() == Book::Paper::Squared)
        layout()->setSpacing(spread.gutter);
}

} // namespace widgets
