#pragma once

#include "play/feats.h"
#include "play/navigator.h"
#include "play/timing.h"
#include "storage/listlibrary.h"

namespace play {

/// What every activity is given.
struct Services {
    Services(const storage::Place &place, quint64 seed, Timing timing)
        : store([&] {
              storage::Place dated = place;
              dated.today = timing.today;
              return dated;
          }()),
          seed(seed), timing(std::move(timing))
    {
    }

    /// The one activity of this type, which is made when it is first asked for.
    template <typename Model> Model &get()
    {
        for (const std::unique_ptr<Activity> &activity : navigator.all())
            if (auto *found = qobject_cast<Model *>(activity.get()))
                return *found;
        navigator.add(std::make_unique<Model>(*this));
        return get<Model>();
    }

    storage::Store store;
    storage::Settings settings{store};
    storage::PlayerDirectory players{store, settings};
    storage::ListLibrary lists{store, settings};
    Feats feats{store, players};
    quint64 seed;
    Timing timing;
    /// The interface's: also that of a new player's first list, of typed words and of lists that name none.
    QString language = QStringLiteral("en");
    Navigator navigator{store, players};
};

} // namespace play
