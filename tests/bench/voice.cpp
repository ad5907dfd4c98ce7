#include "bench.h"
#include "spelling/recording.h"
#include "support/suites.h"
#include "widgets/controls/audio.h"
#include "widgets/controls/speech.h"

#include <QTemporaryDir>
#include <QTest>

namespace bench {

/// Through a sound server of its own, whose only loudspeaker feeds its only microphone.
void voice()
{
    const QTemporaryDir folder;
    qputenv("PULSE_SERVER", "unix:" + folder.filePath("socket").toUtf8());
    QProcess server;
    server.start("pulseaudio",
                 {"-n", "--exit-idle-time=-1", "--disable-shm", "-L", "module-null-sink sink_name=loop norewinds=1",
                  "-L", "module-remap-source master=loop.monitor source_name=microphone", "-L",
                  "module-native-protocol-unix auth-anonymous=1 socket=" + folder.filePath("socket")});
    tests::eventually([&] { return QFile::exists(folder.filePath("socket")); });
    QProcess ear;
    ear.start("parec", {"--device=loop.monitor", "--latency-msec=5", "--format=s16le", "--channels=1"});
    QTest::qWait(2500);

    widgets::Speech &speech = widgets::Speech::instance();
    // An earlier part may have silenced it.
    speech.useProgram(widgets::companionPath(QStringLiteral("pencilgames-speech")));
    const auto msUntilHeard = [&](const QString &word) {
        ear.readAll();
        QElapsedTimer timer;
        timer.start();
        speech.say(
            widgets::dictationOf({word, {}, {}, "We wrote " + word + " in our books."}, {{}, {}, "en", {}}, false));
        for (QByteArray heard; heard.count('\0') == heard.size(); heard = ear.readAll()) {
            if (timer.hasExpired(5000))
                qFatal("The voice was not heard");
            QCoreApplication::processEvents();
            ear.waitForReadyRead(1);
        }
        const auto ms = static_cast<double>(timer.elapsed());
        speech.stop();
        QTest::qWait(400);
        return ms;
    };
    report("Speech is heard, the first time", number(msUntilHeard("cat"), 0, "ms"));
    Sample waits;
    for (
        const QString &word :
        QString(
            "because friend island Wednesday separate necessary rhythm beautiful people enough caught library knight a accommodation")
            .split(u' '))
        waits.add(msUntilHeard(word));
    report("After that, median / slowest",
           number(waits.percentile(0.5), 0) + " / " + number(waits.percentile(1), 0, "ms"));

    QProcess::execute(widgets::companionPath("pencilgames-speech"),
                      {"--wav", folder.filePath("word.wav"), "en", "because"});
    speech.startRecording();
    QTest::qWait(800);
    QProcess::execute("paplay", {folder.filePath("word.wav")});
    QTest::qWait(800);
    const QFuture<QByteArray> heard = speech.stopRecording();
    tests::eventually([&] { return heard.isFinished(); });
    const auto tidy = spelling::tidyRecording(heard.result());
    const auto seconds = [](const QByteArray &samples) {
        return number(static_cast<double>(samples.size()) / 32'000, 2, "s");
    };
    report("A word recorded / once trimmed", seconds(heard.result()) + " / " + (tidy ? seconds(*tidy) : "nothing"));
    speech.useProgram({});
    for (QProcess *process : {&ear, &server}) {
        process->terminate();
        process->waitForFinished();
    }
}

} // namespace bench
