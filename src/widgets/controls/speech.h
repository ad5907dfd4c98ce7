#pragma once

#include "words/dialect.h"

#include <QFuture>
#include <QJsonObject>
#include <QProcess>
#include <QPromise>
#include <QTimer>

#include <deque>

namespace widgets {

/// One thing to say: a recording if there is one, else the text.
struct Utterance {
    QString text;
    QString language;
    QByteArray recording = {};
    bool isSlow = false;
    bool isAside = false; ///< It is left out where there is no voice for it.
};

/// The word, its sentence and the word again.
QList<Utterance> dictationOf(const words::Entry &entry, const words::WordList &list, bool isSlow);
Utterance utteranceOf(const QString &word, const words::WordList &list);

/// The program's one voice and ear: a helper that is started on first use, and stays running.
class Speech : public QObject {
    Q_OBJECT
public:
    ~Speech() override;
    Q_DISABLE_COPY_MOVE(Speech)

    static Speech &instance();
    static QString noVoice();
    static QString howToGetAVoice();

    /// In place of the usual helper. With none, there is no voice.
    void useProgram(const QString &path);
    /// Without a name, English has the accent of the dialect.
    void setVoice(const QString &name, words::Dialect dialect);

    /// It cuts short whatever is being said. True once it has begun, and false if there is no voice for it.
    QFuture<bool> say(const QList<Utterance> &parts);
    void stop();
    QFuture<bool> hasVoice(const QString &language);
    /// False if there is no microphone.
    QFuture<bool> startRecording();
    QFuture<QByteArray> stopRecording();

private:
    Speech();
    QFuture<QJsonObject> request(QJsonObject message);
    QFuture<bool> succeeds(const QJsonObject &message);
    QJsonObject toJson(const Utterance &part) const;
    void answer(const QJsonObject &reply);
    void forgetHelper();

    QString m_program;
    QString m_voice;
    words::Dialect m_dialect = words::Dialect::American;
    QProcess *m_helper = nullptr;
    std::deque<QPromise<QJsonObject>> m_waiting;
    QTimer m_patience;
};

} // namespace widgets
