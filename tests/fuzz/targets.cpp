// The libFuzzer targets. FUZZ_TARGET picks one: lists, office, saves, network, discovery, session or engine.

#include "lists/reader.h"
#include "play/five/fiverecord.h"
#include "storage/listformat.h"
#include "support/officefiles.h"
#include "support/play.h"
#include "support/suites.h"
#include "tool/engine.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace {

void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

void checkList(const lists::Source &source, const lists::Choices &choices = {})
{
    const auto reading = lists::readList(source, choices);
    if (!reading)
        return;
    const words::Alphabet alphabet(reading->list.language);
    for (const words::Entry &entry : reading->list.entries) {
        const words::Letters letters = alphabet.lettersOf(entry.word);
        require(!letters.empty() && letters.find_first_not_of(alphabet.keyboardFor(entry.word)) == words::Letters::npos,
                "every word can be won");
    }
    const auto again = lists::readList({lists::exportList(reading->list)});
    if (!again || again->list.entries != reading->list.entries)
        qWarning() << lists::exportList(reading->list) << (again ? lists::exportList(again->list) : QByteArray());
    require(again && again->list.entries == reading->list.entries, "an export reads back unchanged");
}

void fuzzLists(const QByteArray &bytes)
{
    const QStringList separators{"",
                                 "",
                                 "",
                                 "",
                                 ",",
                                 " ",
                                 "/",
                                 " - ",
                                 lists::wideSpace,
                                 lists::separators::lineBreak,
                                 lists::separators::labelled};
    checkList({bytes}, {.separator = separators[bytes.size() % separators.size()], .isSwapped = bytes.size() % 7 == 0});
    // Pieces of the text itself are the examples.
    const QStringList pieces = QString::fromUtf8(bytes).split(QRegularExpression("\\W"), Qt::SkipEmptyParts);
    lists::Choices taught;
    for (qsizetype at = bytes.size() % 5; at < pieces.size() && taught.examples.size() <= bytes.size() % 3; at += 3)
        taught.examples.append({pieces[at], bytes.size() % 2 == 0 ? pieces.value(at + 1) : QString()});
    checkList({bytes}, taught);
}

/// The input is the XML inside, as the fuzzer would seldom get past a zip's checksums.
void fuzzOffice(const QByteArray &bytes)
{
    checkList({tests::zipOf({{"word/document.xml", bytes}})});
    checkList({tests::zipOf({{"content.xml", bytes}})});
    checkList({tests::zipOf({{"xl/workbook.xml", "<w><sheet name='a' id='1'/></w>"},
                             {"xl/_rels/workbook.xml.rels", "<r Id='1' Target='sharedStrings.xml'/>"},
                             {"xl/sharedStrings.xml", bytes}})});
    checkList({{}, {}, "<table>" + QString::fromUtf8(bytes)});
}

void playOn(core::GameKind game, const QJsonObject &json)
{
    const play::GameType &type = play::typeOf(game);
    const play::SharedRecord record = type.readRecord(json);
    if (!record)
        return;
    const std::shared_ptr<play::Match> match = type.makeMatch(*record, tests::briskTiming);
    match->start();
    tests::makeMove(*match);
    match->giveUp();
    match->record().resultFor(0);
    require(type.readRecord(match->toJson()) != nullptr, "a game that was loaded can be saved and loaded");
}

void fuzzSaves(const QByteArray &bytes)
{
    // Played whatever the checksum says, or the fuzzer would never get past it.
    storage::stateOf(QStringLiteral("game.save"), bytes);
    if (storage::stateOfList(bytes) == storage::FileState::Damaged)
        words::listFromContent({}, storage::salvageList(bytes));
    const QJsonObject record = storage::parseFile(QStringLiteral("game.save"), bytes);
    for (const core::GameKind game : core::valuesOf<core::GameKind>())
        playOn(game, record);
    if (const auto sitting = play::SittingRecord::from(record))
        require(play::SittingRecord::from(sitting->toJson()).has_value(), "a sitting can be saved and loaded");
    if (const auto five = play::FiveRecord::from(record))
        require(play::FiveRecord::from(five->toJson()).has_value(), "a day's five can be saved and loaded");
    if (const auto puzzle = play::PuzzleRecord::from(record))
        require(play::PuzzleRecord::from(puzzle->toJson()).has_value(), "a puzzle can be saved and loaded");
}

/// The first few JSON objects, as each costs a move in a game.
std::vector<QJsonObject> messagesIn(const QByteArray &bytes)
{
    constexpr std::size_t mostMessages = 24;
    std::vector<QJsonObject> messages;
    for (const QByteArray &line : bytes.split('\n'))
        if (const QJsonObject message = QJsonDocument::fromJson(line).object();
            !message.isEmpty() && messages.size() < mostMessages)
            messages.push_back(message);
    return messages;
}

/// The moves of a network game.
void fuzzNetwork(const QByteArray &bytes)
{
    const play::Occupants seats{{{play::SeatKind::Person, "Robin", "0"}, {play::SeatKind::Remote, "Sam", {}}}};
    net::Invitation::parse(QString::fromUtf8(bytes.left(60)));
    play::BattleshipMatch battle({{{3, {2, 1}}, play::Opponent::Remote}, seats, {}, 1});
    play::HangmanMatch guesser({{.mode = hangman::Mode::Challenge}, seats, {1, {}}, 1});
    play::HangmanMatch holder({{.mode = hangman::Mode::Duel}, seats, {}, 1});
    holder.deal({"owl", {}, {}});
    for (const QJsonObject &json : messagesIn(bytes)) {
        const net::Message message = net::messageFrom(json);
        const auto *numbered = std::get_if<net::Numbered>(&message);
        const auto *move = numbered != nullptr ? std::get_if<net::Move>(&numbered->content) : nullptr;
        if (move == nullptr)
            continue;
        for (play::Match *match : std::initializer_list<play::Match *>{&battle, &guesser, &holder}) {
            tests::makeMove(*match);
            const QJsonObject before = match->toJson();
            require(match->play(1, *move) || match->toJson() == before, "a refused message changes nothing");
        }
    }
    require(play::BattleRecord::from(battle.toJson()) && play::RoundRecord::from(guesser.toJson())
                && play::RoundRecord::from(holder.toJson()),
            "a network game can be resumed");
}

/// All that a host can say to a guest, who dials a listener of this program's own.
void fuzzSession(const QByteArray &bytes)
{
    static auto *const home = new tests::Home;
    QTcpServer listener;
    require(listener.listen(QHostAddress::LocalHost), "there is a free port");
    play::Session &session = (*home)->session;
    session.join({tests::loopback, listener.serverPort(), "SECRT"});
    require(tests::eventually([&] { return listener.hasPendingConnections(); }), "the guest dials");
    const std::unique_ptr<QTcpSocket> host(listener.nextPendingConnection());
    host->write("{\"type\":\"welcome\",\"version\":1}\n");
    require(tests::eventually([&] { return session.link().isUp(); }), "the guest is let in");
    // The messages are handed in as if they had been read, which is far quicker.
    auto &link = const_cast<net::Link &>(session.link());
    for (QJsonObject message : messagesIn(bytes)) {
        message.insert(u"number", message.value(u"number").toInt(session.state().mailbox.received() + 1));
        Q_EMIT link.received(net::messageFrom(message));
        session.askToPlay();
        if (play::Match *match = session.match())
            tests::makeMove(*match);
    }
    const bool isWorthKeeping = !session.state().rival.isEmpty() && !session.state().hasRivalLeft;
    session.suspend();
    session.resume();
    require((*home)->session.isActive() == isWorthKeeping, "a session can be resumed");
    session.leave();
}

void fuzzDiscovery(const QByteArray &bytes)
{
    if (const auto heard = net::Announcement::parse(bytes))
        require(net::Announcement::parse(heard->toDatagram()) == heard, "an announcement reads back unchanged");
}

void fuzzEngine(const QByteArray &bytes)
{
    tool::Engine engine([] { return tests::listOf({"cauldron", "cat", "cot", "ice cream"}); });
    for (const QByteArray &line : bytes.split('\n')) {
        const QString answer = engine.answer(QString::fromUtf8(line));
        require(!answer.isEmpty() && !answer.contains(u'\n'), "one line in, one line out");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    static int argc = 1;
    static std::string name = "fuzz";
    static char *argv = name.data();
    static const auto *application = new QCoreApplication(argc, &argv);
    static const auto target =
        std::map<QString, void (*)(const QByteArray &)>{
            {"lists", fuzzLists},     {"office", fuzzOffice}, {"saves", fuzzSaves},        {"network", fuzzNetwork},
            {"session", fuzzSession}, {"engine", fuzzEngine}, {"discovery", fuzzDiscovery}}
            .at(qEnvironmentVariable("FUZZ_TARGET"));
    target(QByteArray(data, static_cast<qsizetype>(size)));
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return application != nullptr ? 0 : -1;
}
