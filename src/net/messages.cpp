#include "net/messages.h"

#include "core/overloaded.h"
#include "validation/input.h"
#include "validation/json.h"
#include "validation/notation.h"

namespace net {
namespace {

using namespace validation;

QJsonObject typed(const char *type, QJsonObject fields = {})
{
    fields.insert(u"type", type);
    return fields;
}

QJsonObject moveToJson(const Move &move)
{
    return std::visit(
        core::Overloaded{
            [](const Commit &commit) {
                QJsonObject fields = commit.opening ? openingToJson(*commit.opening) : QJsonObject();
                fields.insert(u"hash", commit.hash);
                if (commit.opening)
                    fields.insert(u"clue", commit.clue);
                return typed("commit", fields);
            },
            [](const Fire &fire) { return typed("fire", {{"cells", cellsToJson(fire.cells)}}); },
            [](const ShotsAnswered &answer) { return typed("answer", {{"shots", shotsToJson(answer.shots)}}); },
            [](const hangman::Guess &guess) { return typed("guess", guessToJson(guess)); },
            [](const GuessAnswered &answer) { return typed("answer", answerToJson(answer.guess, answer.answer)); },
            [](const Reveal &reveal) {
                return typed("reveal", {{"salt", reveal.salt}, {"secret", reveal.secret}, {"clue", reveal.clue}});
            },
            [](const Resign &) { return typed("resign"); }},
        move);
}

QJsonObject contentToJson(const Content &content)
{
    return std::visit(
        core::Overloaded{
            [](const Offer &offer) { return typed("offer", {{"game", nameOf(offer.game)}, {"setup", offer.setup}}); },
            [](const Ready &) { return typed("ready"); },
            [](const Chat &chat) { return typed("chat", {{"text", chat.text}}); },
            [](const Leave &) { return typed("leave"); }, [](const Move &move) { return moveToJson(move); }},
        content);
}

std::optional<Move> moveFrom(const QString &type, const QJsonObject &json)
{
    const QString clue = tidy(json["clue"].toString()).left(maxClueLength);
    if (type == u"commit")
        return Commit{json["hash"].toString(), openingFrom(json), clue};
    if (type == u"reveal" && json["secret"].isString())
        return Reveal{json["salt"].toString(), json["secret"].toString(), clue};
    if (type == u"resign")
        return Resign{};
    if (const auto cells = cellsFrom(json["cells"]); cells && type == u"fire")
        return Fire{*cells};
    if (const auto shots = shotsFrom(json["shots"]); shots && !shots->empty() && type == u"answer")
        return ShotsAnswered{*shots};
    const auto guess = guessFrom(json);
    if (!guess || !guess->isAnswered())
        return std::nullopt;
    if (const auto answer = answerFrom(json); answer && type == u"answer")
        return GuessAnswered{*guess, *answer};
    return type == u"guess" ? std::optional<Move>(*guess) : std::nullopt;
}

std::optional<Content> contentFrom(const QString &type, const QJsonObject &json)
{
    if (const auto game = enumFrom<core::GameKind>(json["game"]); game && type == u"offer")
        return Offer{*game, json["setup"].toObject()};
    if (type == u"ready")
        return Ready{};
    if (type == u"leave")
        return Leave{};
    if (const QString text = tidy(json["text"].toString());
        type == u"chat" && !text.isEmpty() && text.size() <= maxChatLength)
        return Chat{text};
    const auto move = moveFrom(type, json);
    return move ? std::optional<Content>(*move) : std::nullopt;
}

} // namespace

QJsonObject toJson(const Message &message)
{
    return std::visit(
        core::Overloaded{
            [](const Numbered &numbered) {
                QJsonObject json = contentToJson(numbered.content);
                json.insert(u"number", numbered.number);
                return json;
            },
            [](const Sync &sync) {
                return typed("sync", {{"name", sync.name},
                                      {"received", sync.received},
                                      {"heard", sync.heard},
                                      {"sent", sync.sent.value_or(0)},
                                      {"session", sync.session},
                                      {"knows", QJsonArray::fromStringList(sync.knows)}});
            },
            [](const Ack &ack) { return typed("ack", {{"received", ack.received}, {"heard", ack.heard}}); },
            [](const Refused &refused) {
                return typed("refused", {{"number", refused.number}, {"expected", refused.expected}});
            },
            [](const OutOfStep &) { return typed("out-of-step"); }, [](const Malformed &) { return QJsonObject(); }},
        message);
}

Message messageFrom(const QJsonObject &json)
{
    const QString type = json["type"].toString();
    const int number = json["number"].toInt();
    const int received = json["received"].toInt();
    const int heard = json["heard"].toInt(received);
    if (type == u"ack")
        return Ack{received, heard};
    if (type == u"refused")
        return Refused{number, json["expected"].toInt()};
    if (type == u"out-of-step")
        return OutOfStep{};
    if (type == u"sync")
        if (const auto rival = name(json["name"].toString()))
            return Sync{*rival,
                        received,
                        heard,
                        json["sent"].isDouble() ? std::optional(json["sent"].toInt()) : std::nullopt,
                        json["session"].toString().left(64),
                        json["knows"].toVariant().toStringList()};
    const auto content = contentFrom(type, json);
    return content ? Message(Numbered{number, *content}) : Malformed{number};
}

} // namespace net
