#include "widgets/controls/speech.h"

#include "widgets/controls/audio.h"
#include "words/clues.h"
#include "words/spellings.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace widgets {

Utterance utteranceOf(const QString &word, const words::WordList &list)
{
    return {words::spellingsOf(word).front(), list.language, list.recordings.value(word)};
}

QList<Utterance> dictationOf(const words::Entry &entry, const words::WordList &list, bool isSlow)
{
    Utterance word = utteranceOf(entry.word, list);
    word.isSlow = isSlow;
    if (entry.sentence.isEmpty())
        return {word, word};
    const QRegularExpression &gap = words::gapPattern();
    return {word, {QString(entry.sentence).replace(gap, word.text), list.language, {}, isSlow, true}, word};
}

Speech::Speech() : QObject(qApp), m_program(companionPath(QStringLiteral("pencilgames-speech")))
{
    // A sound system that hangs is as good as none.
    m_patience.setInterval(8000);
    m_patience.callOnTimeout(this, &Speech::forgetHelper);
}

Speech::~Speech()
{
    // Also those that were dismissed a moment ago.
    for (QProcess *helper : findChildren<QProcess *>()) {
        helper->disconnect();
        helper->kill();
        helper->waitForFinished(500);
    }
}

Speech &Speech::instance()
{
    static auto *const only = new Speech;
    return *only;
}

void Speech::useProgram(const QString &path)
{
    forgetHelper();
    m_program = path;
}

void Speech::setVoice(const QString &name, words::Dialect dialect)
{
    std::tie(m_voice, m_dialect) = std::pair(name, dialect);
}

void Speech::forgetHelper()
{
    dismiss(std::exchange(m_helper, nullptr));
    while (!m_waiting.empty())
        answer({});
}

void Speech::answer(const QJsonObject &reply)
{
    if (m_waiting.empty())
        return;
    QPromise<QJsonObject> promise = std::move(m_waiting.front());
    m_waiting.pop_front();
    m_waiting.empty() ? m_patience.stop() : m_patience.start();
    promise.addResult(reply);
    promise.finish();
}

QFuture<QJsonObject> Speech::request(QJsonObject message)
{
    m_waiting.emplace_back().start();
    const QFuture<QJsonObject> reply = m_waiting.back().future();
    if (!m_patience.isActive())
        m_patience.start();
    if (m_program.isEmpty()) {
        QMetaObject::invokeMethod(this, [this] { answer({}); }, Qt::QueuedConnection);
        return reply;
    }
    if (m_helper == nullptr) {
        m_helper = new QProcess(this);
        m_helper->setStandardErrorFile(QProcess::nullDevice());
        connect(m_helper, &QProcess::readyRead, this, [this] {
            while (m_helper != nullptr && m_helper->canReadLine())
                answer(QJsonDocument::fromJson(m_helper->readLine()).object());
        });
        connect(m_helper, &QProcess::finished, this, &Speech::forgetHelper);
        connect(m_helper, &QProcess::errorOccurred, this, &Speech::forgetHelper, Qt::QueuedConnection);
        m_helper->start(m_program, {QStringLiteral("--serve")});
    }
    message.insert(u"voice", m_voice);
    m_helper->write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    return reply;
}

QFuture<bool> Speech::succeeds(const QJsonObject &message)
{
    return request(message).then([](const QJsonObject &reply) { return reply["ok"].toBool(); });
}

QJsonObject Speech::toJson(const Utterance &part) const
{
    const QLocale system = QLocale::system();
    const bool isEnglish = part.language == u"en";
    // The system's own accent, where it speaks that language.
    const bool isLocal =
        system.language() == QLocale(part.language).language() && (!isEnglish || words::dialectOf(system) == m_dialect);
    const QString english = m_dialect == words::Dialect::British ? "en_GB" : "en_US";
    QJsonObject json{{"text", part.text},
                     {"language", isLocal     ? system.name()
                                  : isEnglish ? english
                                              : part.language},
                     {"slow", part.isSlow},
                     {"aside", part.isAside}};
    if (!part.recording.isEmpty())
        json.insert(u"clip", QString::fromLatin1(part.recording.toBase64()));
    return json;
}

QFuture<bool> Speech::say(const QList<Utterance> &parts)
{
    QJsonArray all;
    for (const Utterance &part : parts)
        all << toJson(part);
    return succeeds({{"say", all}});
}

void Speech::stop()
{
    if (m_helper != nullptr)
        say({});
}

QFuture<bool> Speech::hasVoice(const QString &language)
{
    return succeeds({{"ask", toJson({{}, language})}});
}

QFuture<bool> Speech::startRecording()
{
    return succeeds({{"record", true}});
}

QFuture<QByteArray> Speech::stopRecording()
{
    return request({{"record", false}}).then([](const QJsonObject &reply) {
        return QByteArray::fromBase64(reply["clip"].toString().toLatin1());
    });
}

QString Speech::noVoice()
{
    return tr("This computer cannot say it.");
}

QString Speech::howToGetAVoice()
{
    return tr("An adult can find out how to add a voice under Help.");
}

} // namespace widgets
