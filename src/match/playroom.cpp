#include "match/playroom.h"

namespace match {
namespace {
const QString lastPlayerKey = QStringLiteral("player/last");
} // namespace

Playroom::Playroom(const QString &folder, quint64 seed, const Timing &timing, net::Link::Timing linkTiming)
    : m_store(folder), m_battleship(m_store, seed, timing), m_hangman(m_store, seed, timing),
      m_session(m_store, {&m_battleship, &m_hangman}, linkTiming)
{
    connect(&m_hangman, &Table::recorded, this, &Playroom::findHilltop);
}

Playroom::~Playroom()
{
    m_hangman.disconnect(this);
    m_store.now();
}

Table &Playroom::table(storage::GameKind game)
{
    return game == storage::GameKind::Battleship ? static_cast<Table &>(m_battleship) : m_hangman;
}

void Playroom::seat(const storage::Player &player)
{
    const bool isSame = player.id == this->player().id;
    if (!isSame)
        m_session.suspend();
    m_battleship.setPlayer(player);
    m_hangman.setPlayer(player);
    if (!isSame && !player.id.isEmpty())
        m_session.resume();
    Q_EMIT playerChanged();
    m_store.setSetting(lastPlayerKey, player.id);
}

bool Playroom::returnToLastPlayer()
{
    const QString lastId = m_store.setting(lastPlayerKey);
    if (const auto last = m_store.now().roster.byId(lastId))
        seat(*last);
    else if (const auto all = players(); !all.empty())
        seat(std::ranges::max(all, {}, &storage::Player::lastPlayed));
    return !player().id.isEmpty();
}

Verdict Playroom::join(const QString &typedName)
{
    const auto name = validation::name(typedName);
    if (!name)
        return name.error();
    seat(m_store.now().roster.join(*name));
    return std::nullopt;
}

validation::Checked<storage::Player> Playroom::joinAsRival(const QString &typedName)
{
    const auto name = validation::rivalName(typedName, player().name);
    if (!name)
        return name.error();
    return m_store.now().roster.join(*name);
}

void Playroom::switchTo(const QString &id)
{
    if (const auto player = m_store.now().roster.byId(id))
        seat(*player);
}

Verdict Playroom::rename(const QString &id, const QString &typedName)
{
    if (const auto renamed = m_store.now().roster.rename(id, typedName); !renamed)
        return renamed.error();
    switchTo(QString(player().id));
    return std::nullopt;
}

void Playroom::remove(const QString &id)
{
    const bool isCurrent = id == player().id;
    if (isCurrent)
        seat({});
    m_store.now().roster.remove(id);
    returnToLastPlayer();
}

void Playroom::reset(const QString &id)
{
    m_store.now().roster.reset(id);
    switchTo(QString(player().id));
}

void Playroom::findHilltop()
{
    m_store.later([this](storage::Files &files) {
        const auto holder = storage::hilltopHolder(files.roster.all());
        QMetaObject::invokeMethod(this, [this, holder] { Q_EMIT hilltopFound(holder); });
    });
}

} // namespace match
