#include "play/firstchoices.h"

namespace play {

using classroom::Age;

battleship::Level firstRivalOf(const classroom::Player &player)
{
    return player.age == Age::Young   ? battleship::Level::Cadet
           : player.age == Age::Older ? battleship::Level::Captain
                                      : battleship::Level::Mate;
}

battleship::Rules firstRulesOf(const classroom::Player &player)
{
    return player.age == Age::Young   ? battleship::Rules::quick(5, 5)
           : player.age == Age::Child ? battleship::Rules::shortGame()
                                      : battleship::Rules();
}

} // namespace play
