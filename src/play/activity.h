#pragma once

#include "core/gamekind.h"
#include "play/backgroundjob.h"
#include "storage/playerdirectory.h"

namespace play {

struct Services;

/// Something to do on a page, for the current player: a match, a puzzle, a sitting. It has one save slot, and what it
/// is asked for arrives a moment later, with replaced().
class Activity : public QObject {
    Q_OBJECT
public:
    ~Activity() override;

    core::GameKind page() const { return m_page; }
    /// It is stored, and names the activity's saves and last choices.
    const QString &kind() const { return m_kind; }
    /// The name of the card in New game that stands for what is being played.
    virtual QString card() const { return m_kind; }
    const classroom::Player &player() const;
    virtual bool isOpen() const = 0;
    /// Whether another is on its way.
    bool isLoading() const { return m_answered != m_requested || m_making.isBusy(); }
    /// Whether someone elsewhere waits for it, so that it comes before all else on its page.
    virtual bool isPressing() const { return false; }

    /// Makes sure that there is something to play: what the player left, else something new like it.
    void open();
    /// Brings it to the front of its page. Whatever starts it does this too.
    void show();
    /// Leaves it saved, for later or for another copy of the program.
    void putAway();

Q_SIGNALS:
    /// Another has taken its place, or there is none for the moment.
    void replaced();
    void changed();

protected:
    enum class Fate : quint8 { Kept, Stale, Broken };

    Activity(Services &services, core::GameKind page, QString kind);

    virtual void openLast() = 0;
    /// Drops what is being played from memory.
    virtual void clear() = 0;
    /// Those that it may show. It is put away while a test has any of them.
    virtual QStringList wordsInPlay() const { return {}; }
    static bool hasAny(const QSet<QString> &tested, const QStringList &words);

    /// Runs `work` on the store's thread and then `done` here, unless something else has been asked for by then.
    template <typename Work, typename Done> void request(const Work &work, const Done &done)
    {
        m_making.cancel();
        store().fetch(work).then(
            this, [this, done, request = ++m_requested](const std::invoke_result_t<Work, storage::Files &> &result) {
                if (request != m_requested)
                    return;
                m_answered = request;
                done(result);
            });
    }
    /// The same for thinking, which must not hold up the disk.
    template <typename Work, typename Done> void make(const Work &work, const Done &done)
    {
        m_making.start(work, done);
    }

    /// Goes through the player's saves that no program is playing, the latest first. For the store's thread.
    static void claimSaves(storage::Files &files, const QString &playerId, const QString &kind,
                           const std::function<Fate(const QJsonObject &)> &judge);
    /// The object has an "id".
    void save(const QJsonObject &json);
    void discard();
    void rememberChoices(const QJsonObject &choices);

    Services &services() const { return m_services; }
    storage::Store &store() const;

private:
    void release();
    void giveWayToTests();

    Services &m_services;
    core::GameKind m_page;
    QString m_kind;
    std::optional<storage::SaveKey> m_slot;
    int m_requested = 0;
    int m_answered = 0;
    BackgroundJob m_making;
};

/// An activity for one player whose whole state is a record, with `toJson()`, `from(json)`, `hasBegun()` and `words()`.
template <typename SoloRecord> class SoloActivity : public Activity {
public:
    /// Null while it is on its way.
    const SoloRecord *record() const { return m_record ? &*m_record : nullptr; }
    bool isOpen() const override { return m_record.has_value(); }

protected:
    using Activity::Activity;

    void clear() override { m_record.reset(); }
    QStringList wordsInPlay() const override { return m_record ? m_record->words() : QStringList(); }
    void take(const SoloRecord &record)
    {
        m_record = record;
        save(record.toJson());
        Q_EMIT replaced();
    }
    /// The player's latest save that is wanted. Others wait for another day, unless they were never begun.
    static std::optional<SoloRecord> claim(storage::Files &files, const QString &playerId, const QString &kind,
                                           const std::function<bool(const SoloRecord &)> &isWanted)
    {
        std::optional<SoloRecord> found;
        const QSet<QString> tested = files.testedWords(playerId);
        claimSaves(files, playerId, kind, [&](const QJsonObject &json) {
            const std::optional<SoloRecord> saved = SoloRecord::from(json);
            if (!saved || found || !isWanted(*saved) || hasAny(tested, saved->words()))
                return !saved ? Fate::Broken : saved->hasBegun() ? Fate::Kept : Fate::Stale;
            found = saved;
            return Fate::Kept;
        });
        return found;
    }

    std::optional<SoloRecord> m_record;
};

} // namespace play
