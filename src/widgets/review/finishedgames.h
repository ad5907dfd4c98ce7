#pragma once

#include "match/playroom.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

namespace widgets {

/// The current player's finished games of one kind, newest first.
template <typename Game> std::vector<std::unique_ptr<Game>> finishedGames(match::Playroom &room, storage::GameKind kind)
{
    std::vector<std::unique_ptr<Game>> games;
    for (const QJsonObject &record : room.store().now().shelf.finished(room.player().id, storage::gameNames.of(kind)))
        if (auto game = Game::restore(record))
            games.push_back(std::move(game));
    return games;
}

inline QString whenFinished(const match::Match &match)
{
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(match.finishedAt()), QLocale::ShortFormat);
}

} // namespace widgets
