#pragma once

#include "validation/input.h"

#include <functional>

class QObject;
class QWidget;

namespace widgets {

struct NameQuestion {
    QString title;
    QString question;
    QString initial = {};
    QStringList known = {}; ///< It completes these.
};

using NameAnswer = std::function<void(const validation::Accepted &)>;

/// It stays open, and says why, until `take` answers that the name will do. `take` is given the dialog as a context.
void askForName(QWidget *parent, const NameQuestion &asked,
                const std::function<void(const QString &, QObject *, const NameAnswer &)> &take);

} // namespace widgets
