#include "play/appmodel.h"

namespace play {

AppModel::AppModel(const QString &folder, quint64 seed, const Timing &timing, net::Link::Timing linkTiming)
    : store(folder), battleship(store, players, feats, seed, timing), puzzle(store, players, feats, seed, timing),
      hangman(store, players, lists, seed, timing), spelling(store, players, lists, seed, timing),
      session(store, players, std::bind_front(&AppModel::controller, this), timing, linkTiming)
{
}

void AppModel::setLanguage(const QString &language)
{
    hangman.setLanguage(language);
    spelling.setLanguage(language);
}

MatchController &AppModel::controller(core::GameKind game)
{
    switch (game) {
    case core::GameKind::Battleship: return battleship;
    case core::GameKind::Hangman: break;
    }
    return hangman;
}

} // namespace play
