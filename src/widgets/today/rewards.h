#pragma once

#include "play/today/trophies.h"
#include "widgets/today/album.h"
#include <QCoreApplication>

namespace widgets {

/// Stickers and trophies, drawn and in words.
class Rewards {
    Q_DECLARE_TR_FUNCTIONS(Rewards)

public:
    /// One that is not won shows its days, and nothing of its word.
    static Album::Item itemOf(const play::Sticker &sticker);
    static Album::Item itemOf(const play::Award &award);

private:
    static Album::Item itemOf(play::Trophy trophy);
};

} // namespace widgets
