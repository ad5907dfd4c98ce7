#pragma once

#include "support/rig.h"

namespace tests {

/// A page, dialog or end state, reached from a fresh window. They are rendered to PNG and checked for clipping.
struct Scene {
    QString name;
    std::function<void(Rig &)> stage;
};

std::vector<Scene> teacherScenes();
std::vector<Scene> allScenes();

} // namespace tests
