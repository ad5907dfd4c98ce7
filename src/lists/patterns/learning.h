#pragma once

#include "lists/patterns/frame.h"
#include "lists/patterns/items.h"

namespace lists {

bool isSameText(QStringView written, const QString &tidy);
bool explains(const Item &item, const Example &example);

/// How well a reading bears out the examples. Each that it explains outweighs all else.
struct Fit {
    int explained = 0;
    int likeness = 0; ///< More for each entry like the examples, and less for each that is unlike or repeated.
    bool isFlawless = true;

    auto operator<=>(const Fit &) const = default;
};
Fit fitOf(const Items &items, const QList<Example> &examples);

/// Where the example may stand, the likeliest first.
std::vector<FrameMatch> placesOf(const Example &example, const Page &page, std::span<const Row> lines);
/// The frames that explain an entry in those lines, each made as tight as the other entries allow. A correction keeps
/// the words that touch the entry, as it is shown for them.
std::vector<Frame> framesFor(std::span<const Row> lines, const FrameMatch &entry, const QList<Example> &examples,
                             bool isCorrection);
Items itemsOf(const std::vector<FrameMatch> &matches, std::span<const Row> lines);

} // namespace lists
