#pragma once

#include "lists/reader.h"

#include <QCoreApplication>

namespace lists {

/// The window and the tool both report on lists, so the wording is here for both.
class ListWording {
    Q_DECLARE_TR_FUNCTIONS(ListWording)

public:
    static QString of(const ListRefusal &refusal);
    static QString of(SkipReason reason);
    /// A question to which yes means that the guess was right.
    static QString of(const Doubt &doubt);
    /// For a list that is played without a preview.
    static QString unchecked();
};

} // namespace lists
