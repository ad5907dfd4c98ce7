#include "play/record.h"

#include "validation/input.h"
#include "validation/json.h"

#include <QRegularExpression>

namespace play {

using validation::arrayOf;

Series Record::series() const
{
    Series counted = seriesBefore;
    if (const auto seat = winner())
        ++counted.wins.at(*seat);
    return counted;
}

std::optional<classroom::GameResult> Record::resultFor(int seat) const
{
    if (!isSettled() || !isDecided() || !hasBegun() || seats.at(seat).kind != SeatKind::Person)
        return std::nullopt;
    auto result = outcomeFor(seat);
    const bool isInDoubt = commitment.proof() == Proof::False || commitment.proof() == Proof::Withheld;
    if (!result || (!result->won && isInDoubt))
        return std::nullopt;
    result->id = id;
    result->time = finishedAt;
    return result;
}

QJsonObject Record::toJson() const
{
    QJsonObject json = gameToJson();
    json.insert(u"id", id);
    json.insert(u"seed", QString::number(seed));
    json.insert(u"finishedAt", finishedAt);
    json.insert(u"starter", seriesBefore.starter);
    json.insert(u"wins", arrayOf(seriesBefore.wins, std::identity()));
    json.insert(u"seats", arrayOf(seats, [](const Occupant &seat) {
                    return QJsonObject{{"kind", nameOf(seat.kind)}, {"name", seat.name}, {"player", seat.playerId}};
                }));
    if (isRemote())
        json.insert(u"proof", commitment.toJson());
    return json;
}

bool Record::readCommonFields(const QJsonObject &json)
{
    constexpr int mostWins = 1'000'000;
    static const QRegularExpression folderName(QStringLiteral("^[0-9a-fx]*\\z"));
    for (int index = 0; index < 2; ++index) {
        const QJsonValue seat = json["seats"][index];
        const auto kind = validation::enumFrom<SeatKind>(seat["kind"]);
        if (!kind || (index == 0 && kind != SeatKind::Person) || !seat["player"].toString().contains(folderName))
            return false;
        seats.at(index) = {*kind, validation::withoutControls(seat["name"].toString()), seat["player"].toString()};
        seriesBefore.wins.at(index) = std::clamp(json["wins"][index].toInt(), 0, mostWins);
    }
    id = json["id"].toString();
    seed = json["seed"].toString().toULongLong();
    finishedAt = json["finishedAt"].toInteger();
    seriesBefore.starter = json["starter"] == 1 ? 1 : 0;
    commitment = Commitment::from(json["proof"]);
    return isHex(id, 16);
}

} // namespace play
