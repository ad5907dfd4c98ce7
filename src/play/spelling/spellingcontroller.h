#pragma once

#include "play/services.h"
#include "play/spelling/preparing.h"
#include "storage/listlibrary.h"

namespace play {

/// The current player's sitting of Spell it.
class SpellingController : public SoloActivity<SittingRecord> {
    Q_OBJECT

public:
    explicit SpellingController(Services &services);

    QString card() const override { return QStringLiteral("spell"); }
    const ListStanding &standing() const { return m_standing; }
    /// With the sitting's language and recordings, and no entries.
    const words::WordList &voices() const { return m_voices; }
    /// Known a moment after the sitting is finished.
    const std::optional<words::ListSummary> &nextList() const { return m_next; }
    const QString &interfaceLanguage() const { return services().language; }
    words::Dialect dialect() const { return services().lists.dialect(); }

    /// Goes on with an unfinished sitting of that list and way, if there is one.
    void start(const SpellingSetup &setup);
    /// The same, for a list that cannot be read a second time.
    void start(const words::SharedList &list, spelling::Way way = spelling::Way::Learn);
    /// The last list, by Learn or else by any of the other ways.
    void openWay(spelling::Way way);
    void startAgain();

    /// Ignored unless the sitting allows it.
    void play(spelling::Sitting::Move::Kind kind);
    /// Shows the word, unless something else can ask for it.
    void doWithoutVoice();
    validation::Accepted check(const QString &typed);

Q_SIGNALS:
    void listFailed(const play::ListFailure &failure);

private:
    void openLast() override { begin(std::nullopt); }
    void begin(const std::optional<SpellingSetup> &chosen, std::optional<spelling::Way> way = {});
    void followList();
    void finish();
    void apply(const spelling::Sitting::Move &move);
    spelling::Day today() const;

    core::Random m_random;
    ListStanding m_standing;
    words::WordList m_voices;
    std::optional<words::ListSummary> m_next;
};

} // namespace play
