#pragma once

#include "play/activity.h"
#include "play/five/fiverecord.h"
#include "play/services.h"
#include "validation/input.h"

namespace play {

/// The current player's Today's five. A finished day stays saved until the next, so that it is not played twice.
class FiveController : public SoloActivity<FiveRecord> {
    Q_OBJECT

public:
    explicit FiveController(Services &services) : SoloActivity(services, core::GameKind::Hangman, fiveKind) {}

    QString card() const override { return QStringLiteral("daily"); }
    const Feats &feats() const { return services().feats; }
    QDate today() const { return services().timing.today(); }

    /// Goes on with an unfinished day if there is one, and else shows today's.
    void start();
    /// Drops an earlier day.
    void goToToday();
    /// There is only one a day, so this turns to Solo.
    void playAnother();

    validation::Accepted guess(const QString &typed);
    void buyClue();
    void goOn();

private:
    void openLast() override;
    void moved();
};

} // namespace play
