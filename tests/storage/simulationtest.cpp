#include "core/count.h"
#include "storage/listformat.h"
#include "storage/mirror.h"
#include "support/play.h"
#include "support/suites.h"

namespace tests::simulationsuite {

constexpr qint64 trueTime = 1'800'000'000'000;
const QStringList pupils{"Ada", "Ben"};
const words::WordList week{"own/week", "Week 1", "en", {{"freind", {}}, {"owl", {}}}};

/// Three writers with wrong clocks, on one drive or on copies that a careless service carries between them.
class World {
public:
    explicit World(quint64 seed) : m_random(seed), m_isOneDrive(seed % 3 == 0), m_removes(seed % 2 == 0)
    {
        for (int index = 0; index < 3; ++index) {
            Computer &computer = m_computers.at(index);
            computer.folder = m_all.filePath(QStringLiteral("class%1").arg(m_isOneDrive ? 0 : index));
            computer.place = placeAt(m_all.filePath(QString::number(index)));
            computer.place.now = [&computer] { return computer.clock; };
            QDir().mkpath(computer.folder);
            storage::Files home(computer.place);
            static_cast<void>(chooseClassFolder(home, computer.folder, false));
        }
        for (Computer &computer : m_computers)
            start(computer);
        static_cast<void>(m_computers[0].files->lists.save(week));
        for (const QString &name : pupils)
            m_ids << m_computers[0].files->players.join(name).id;
    }

    void step()
    {
        Computer &computer = m_computers.at(m_random.below(3));
        // Years out, or else so little that no removal is erased.
        const qint64 error = m_removes ? 1'000'000'000 : 400'000'000'000;
        computer.clock = m_random.below(20) == 0
                             ? trueTime + error * (static_cast<qint64>(m_random.below(201)) - 100) / 100
                             : computer.clock + 1;
        const std::size_t roll = m_random.below(100);
        if (roll < 45)
            work(computer);
        else if (roll < 75)
            carry(computer, m_computers.at(m_random.below(3)));
        else if (roll < 85)
            computer.files->look();
        else if (roll < 92)
            kill(computer);
        else if (roll < 95)
            storage::updateMirror(
                computer.folder, computer.files->folder.mirror(), [](const QString &) { return true; }, false);
        else if (m_away.erase(computer.folder) == 0)
            m_away.emplace(computer.folder, std::make_unique<Away>(computer.folder));
    }

    /// Everything arrives. Gives what each running copy shows, and what each shows after a restart.
    QStringList settle()
    {
        m_away.clear();
        for (Computer &computer : m_computers) {
            computer.files->look();
            computer.files->flush();
        }
        for (const Computer &from : m_computers)
            for (const QString &file : ownFilesOf(from))
                for (const Computer &to : m_computers)
                    if (to.folder != from.folder)
                        writeFile(to.folder + file, readFile(from.folder + file));
        QStringList states;
        for (Computer &computer : m_computers) {
            computer.files->look();
            states << stateOf(*computer.files);
            start(computer);
            states << stateOf(*computer.files);
        }
        return states;
    }

    QString acknowledged() const { return counts(m_tries, m_results, m_added); }

private:
    struct Computer {
        QString folder;
        storage::Place place;
        qint64 clock = trueTime;
        std::unique_ptr<storage::Files> files;
    };

    static void start(Computer &computer)
    {
        computer.files.reset();
        computer.files = std::make_unique<storage::Files>(computer.place);
    }

    static QStringList ownFilesOf(const Computer &computer)
    {
        QStringList files = filesUnder(computer.folder + u'/' + computer.files->folder.writer().name());
        for (QString &file : files)
            file.remove(0, computer.folder.size());
        return files;
    }

    void work(Computer &computer)
    {
        storage::Files &files = *computer.files;
        const int pupil = static_cast<int>(m_random.below(2));
        const QString id = m_ids[pupil];
        const QString serial = QString::number(++m_serial);
        const storage::LoadedList list = files.lists.load(week.id, {});
        words::WordList edited = list ? **list : words::WordList();
        const auto typo = std::ranges::find_if(edited.entries,
                                               [](const words::Entry &entry) { return entry.word.startsWith(u"fr"); });
        const std::size_t roll = m_random.below(10);
        if (roll < 4) {
            const spelling::Attempt attempt{list ? typo->word : "freind", 1 + static_cast<int>(m_random.below(5)),
                                            roll == 0 ? "x" + serial : QString()};
            files.progress.learn(id, week.id, "sitting", attempt);
            ++m_tries.at(pupil);
        } else if (roll < 6) {
            files.players.record(
                id, {.id = serial, .time = computer.clock, .categories = {classroom::allRounds}, .won = roll == 4});
            ++m_results.at(pupil);
        } else if (roll < 8 && list) {
            typo->word = "friend";
            typo->clue = "clue " + serial;
            edited.entries.push_back({"word " + serial, {}});
            m_added += files.lists.save(edited, **list) ? 1 : 0;
        } else if (roll == 8) {
            files.players.change(id, [&](classroom::Player &player) { player.group = serial; });
            files.classes.setAssigned({week.id, id}, m_random.below(2) == 0);
        } else if (m_removes) {
            files.removals.isRemoved(id) ? files.removals.restore(id) : files.removals.remove({id});
        }
    }

    /// A file arrives whole, cut short, as it was some time ago, or as a conflict copy.
    void carry(const Computer &from, const Computer &to)
    {
        if (const QStringList files = ownFilesOf(from); !files.isEmpty()) {
            const QString file = m_random.pick(files);
            m_underWay.emplace_back(&from, file, readFile(from.folder + file));
        }
        if (m_underWay.empty() || m_isOneDrive || m_away.contains(to.folder))
            return;
        auto [owner, file, bytes] = m_random.below(2) == 0 ? m_underWay.back() : m_random.pick(m_underWay);
        const std::size_t roll = m_random.below(5);
        if (owner != &to)
            writeFile(to.folder + (roll == 0 ? file.replace(".log", ".sync-conflict.log") : file),
                      roll == 1 ? bytes.left(static_cast<qsizetype>(m_random.below(bytes.size() + 1))) : bytes);
    }

    /// In the middle of a line, and with a try that was never acknowledged.
    void kill(Computer &computer)
    {
        computer.files->hold();
        computer.files->progress.learn(m_ids[0], week.id, "lost", spelling::Attempt{"freind", 1});
        if (const QStringList journals = ownFilesOf(computer).filter(QRegularExpression("\\.log$"));
            !journals.isEmpty()) {
            const QString file = computer.folder + m_random.pick(journals);
            writeFile(file, readFile(file)
                                + storage::Event::of(m_ids[0], "try", {{"word", "freind"}})
                                      .line()
                                      .left(1 + static_cast<qsizetype>(m_random.below(40))));
        }
        start(computer);
    }

    static QString counts(std::array<int, 2> tries, std::array<int, 2> results, int added)
    {
        return QStringLiteral("tries %1 %2, results %3 %4, added %5;")
            .arg(tries[0])
            .arg(tries[1])
            .arg(results[0])
            .arg(results[1])
            .arg(added);
    }

    QString stateOf(storage::Files &files) const
    {
        std::array<int, 2> tries{};
        std::array<int, 2> results{};
        const words::SharedList list = *files.lists.load(week.id, {});
        QString rest = QString::fromUtf8(storage::portableList(*list).simplified()) + files.players.ids().join(u' ');
        for (int pupil = 0; pupil < 2; ++pupil) {
            const QString id = m_ids[pupil];
            const spelling::Progress progress =
                files.progress.notebook(id, week.id).value(m_added > 0 ? "friend" : "freind");
            const classroom::Tally tally =
                files.players.byId(id).value_or(classroom::Player()).tallies.value(classroom::allRounds);
            tries.at(pupil) = progress.tries;
            results.at(pupil) = core::countOf(files.players.history(id));
            rest += QStringLiteral(" %1 %2 %3 %4 %5 %6")
                        .arg(progress.goodDays)
                        .arg(tally.played)
                        .arg(tally.streak)
                        .arg(files.listsSetFor(files.players.cardOf(id)).size())
                        .arg(files.players.cardOf(id).group, progress.misspellings.join(u','));
        }
        return counts(tries, results, core::countOf(list->entries) - 2) + rest;
    }

    QTemporaryDir m_all;
    core::Random m_random;
    bool m_isOneDrive;
    bool m_removes;
    std::array<Computer, 3> m_computers;
    std::map<QString, std::unique_ptr<Away>> m_away;
    std::vector<std::tuple<const Computer *, QString, QByteArray>> m_underWay;
    QStringList m_ids;
    std::array<int, 2> m_tries{};
    std::array<int, 2> m_results{};
    int m_added = 0;
    int m_serial = 0;
};

class SimulationTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void allEndAlikeWithEveryAcknowledgedEventOnce()
    {
        const int runs = qEnvironmentVariable("SIMULATION_RUNS", "150").toInt();
        for (int seed = qEnvironmentVariableIntValue("SIMULATION_SEED"), run = 0; run < runs; ++seed, ++run) {
            World world(seed);
            for (int step = 0; step < 70; ++step)
                world.step();
            const QStringList states = world.settle();
            QVERIFY2(states.count(states.front()) == states.size(),
                     qPrintable(QString::number(seed) + u'\n' + states.join(u'\n')));
            QVERIFY2(states.front().startsWith(world.acknowledged()),
                     qPrintable(QString::number(seed) + u'\n' + world.acknowledged() + u'\n' + states.front()));
        }
    }
};

const Suite suite("simulation", [] { return new SimulationTest; });

} // namespace tests::simulationsuite

#include "simulationtest.moc"
#include <QRegularExpression>
