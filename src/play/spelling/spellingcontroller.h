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
    /// A test is under way, so nothing else may be shown.
    bool isPressing() const override { return m_record && m_record->sitting.isRunningTest(); }
    /// The current word's number on the teacher's sheet.
    int placeInTest() const
    {
        return static_cast<int>(m_testOrder.indexOf(m_record->sitting.current().entry.word)) + 1;
    }
    bool isReadAloud() const { return m_test && m_test->isReadAloud; }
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
    /// Begins the class's test if it awaits the player, and puts it away if it no longer does. `takesUpOwn` also goes
    /// on with one that they had started themselves.
    void followTests(bool takesUpOwn);
    /// One of the class waits for them, and their own is given up.
    void leaveTest();

    /// Ignored unless the sitting allows it.
    void play(spelling::Sitting::Move::Kind kind);
    /// For when there is no voice. In a class's test the word waits for the teacher to read it out.
    void doWithoutVoice();
    validation::Accepted check(const QString &typed);

Q_SIGNALS:
    void testClosed();
    void listFailed(const play::ListFailure &failure);

private:
    void openLast() override { begin(std::nullopt); }
    void begin(const std::optional<SpellingSetup> &chosen, std::optional<spelling::Way> way = {});
    QStringList wordsInPlay() const override;
    void followList();
    void handIn();
    void finish();
    void apply(const spelling::Sitting::Move &move);
    spelling::Day today() const;

    core::Random m_random;
    ListStanding m_standing;
    std::optional<classroom::Test> m_test; ///< Of the class, if that is what the sitting is.
    QStringList m_testOrder;
    words::WordList m_voices;
    std::optional<words::ListSummary> m_next;
};

} // namespace play
