#include "widgets/teacher/pupilsdialog.h"

#include "ui_pupilsdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"
#include "widgets/players/playerlist.h"
#include "widgets/teacher/namedialog.h"
#include "widgets/teacher/papers.h"
#include "widgets/teacher/registerdialog.h"

#include <QStringListModel>

namespace widgets {
namespace {

class PupilsDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(PupilsDialog)

public:
    PupilsDialog(storage::PlayerDirectory &players, QWidget *parent, QString classId)
        : Dialog(parent), m_players(players), m_classId(std::move(classId))
    {
        m_ui.setupUi(this);
        m_ui.players->setModel(&m_lines);
        connect(m_ui.players, &QListView::doubleClicked, m_ui.rename, &QPushButton::click);
        connect(m_ui.players->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this] { enableButtons(); });
        connect(&players, &storage::PlayerDirectory::changed, this, [this] { fill(); });
        connect(m_ui.schoolClass, &QComboBox::activated, this, [this] {
            m_classId = m_ui.schoolClass->currentData().toString();
            fill();
        });
        onClick(m_ui.close, [this] { accept(); });
        onClick(m_ui.paste, [this] { import(ListSource::clipboard()); });
        onClick(m_ui.openFile,
                [this] { askForFileToOpen(this, windowTitle(), [this](const QString &path) { import({path}); }); });
        onClick(m_ui.move, [this] { putInClass(chosen()); });
        onClick(m_ui.pictures, [this] { dealPictures(chosen()); });
        onClick(m_ui.add, [this] { add(); });

        onClick(m_ui.rename, [this] { rename(chosen().front()); });
        onClick(m_ui.group, [this] { putInGroup(chosen()); });
        onClick(m_ui.beginner, [this] { toggleBeginners(chosen()); });
        onClick(m_ui.remove, [this] { remove(chosen()); });
        onClick(m_ui.undo, [this] {
            m_players.undoRemoval().then(this, [this](const validation::Accepted &undone) {
                if (!undone)
                    m_ui.note->warn(Wording::of(undone.error()));
            });
        });
        onClick(m_ui.erase, [this] {
            askToConfirm(this, tr("Erase %1 for good? This cannot be undone.").arg(namesOf(m_players.removed())),
                         tr("Erase"), [this] { m_players.eraseRemoved(); });
        });
        fill();
        m_ui.players->setFocus();
        players.refresh();
    }

private:
    classroom::SchoolClass schoolClass() const { return m_players.school().classes.value(m_classId); }

    static QStringList idsOf(const std::vector<classroom::Player> &players)
    {
        QStringList ids;
        for (const classroom::Player &player : players)
            ids << player.id;
        return ids;
    }

    void import(const ListSource &source)
    {
        showRegister(m_players, this, source, schoolClass().isPutAway ? QString() : schoolClass().name, [this] {
            m_classId = m_players.shownClass().id;
            fill();
        });
    }

    std::vector<classroom::Player> chosen() const
    {
        std::vector<classroom::Player> players;
        for (const QModelIndex &index : m_ui.players->selectionModel()->selectedIndexes())
            if (const classroom::Player *player = m_players.byId(m_ids.value(index.row())))
                players.push_back(*player);
        return players;
    }

    static QString namesOf(const std::vector<classroom::Player> &players)
    {
        return players.size() == 1 ? players.front().name : tr("%n players", nullptr, static_cast<int>(players.size()));
    }

    void fill()
    {
        QStringList lines;
        QStringList ids;
        if (m_players.pupilsOf(m_classId).empty())
            m_classId = m_players.shownClass().id;
        offerClasses(m_ui.schoolClass, m_players, m_classId, true);
        m_ui.add->setEnabled(!schoolClass().isPutAway);
        m_ui.pictures->setVisible(schoolClass().signsIn);
        for (const classroom::Player &player : m_players.pupilsOf(m_classId)) {
            ids << player.id;
            lines << player.name + (player.group.isEmpty() ? QString() : " · " + player.group)
                         + (player.isBeginner ? " · " + tr("beginner") : QString());
        }
        if (ids == m_ids) {
            for (int row = 0; row < lines.size(); ++row)
                if (m_lines.index(row).data() != lines[row])
                    m_lines.setData(m_lines.index(row), lines[row]);
        } else {
            const QString current = m_ids.value(m_ui.players->currentIndex().row());
            m_ids = ids;
            m_lines.setStringList(lines);
            m_ui.players->setCurrentIndex(m_lines.index(static_cast<int>(
                std::max<qsizetype>(0, ids.indexOf(ids.contains(current) ? current : m_players.current().id)))));
        }
        const auto &removed = m_players.removed();
        m_ui.undo->setVisible(!removed.empty());
        m_ui.erase->setVisible(!removed.empty());
        m_ui.note->setDetail(removed.empty() ? tr("Hold Ctrl or Shift to choose several.")
                                             : Wording::labelled(tr("Removed"), namesOf(removed)));
        enableButtons();
    }

    void enableButtons()
    {
        const std::vector<classroom::Player> players = chosen();
        m_ui.rename->setEnabled(players.size() == 1);
        for (QPushButton *button : {m_ui.group, m_ui.move, m_ui.beginner, m_ui.pictures, m_ui.remove})
            button->setEnabled(!players.empty());
        m_ui.beginner->setChecked(!players.empty() && std::ranges::all_of(players, &classroom::Player::isBeginner));
    }

    void add()
    {
        askForName(this, {m_ui.add->text(), tr("The new player's name")},
                   [this](const QString &typed, QObject *, const NameAnswer &answer) {
                       const auto name = m_players.newName(typed);
                       if (!name)
                           return answer(name.error());
                       m_players.enrol({{.name = *name, .className = schoolClass().name}});
                       answer({});
                   });
    }

    void rename(const classroom::Player &player)
    {
        askForName(this, {m_ui.rename->text(), tr("A new name for %1").arg(player.name), player.name},
                   [this, id = player.id](const QString &typed, QObject *context, const NameAnswer &answer) {
                       m_players.rename(id, typed).then(context, answer);
                   });
    }

    /// `known` is matched in any letter case, so that "owls" makes no second group.
    void askWhere(const NameQuestion &asked, const std::function<void(const QString &)> &put)
    {
        askForName(this, asked, [put, known = asked.known](const QString &typed, QObject *, const NameAnswer &answer) {
            const auto name = validation::groupName(typed);
            if (!name)
                return answer(name.error());
            const auto same = std::ranges::find(known, validation::nameKey(*name), validation::nameKey);
            put(same != known.end() ? *same : *name);
            answer({});
        });
    }

    void putInGroup(const std::vector<classroom::Player> &players)
    {
        QStringList groups;
        for (const classroom::Player &pupil : m_players.pupilsOf(m_classId))
            groups << pupil.group;
        askWhere({tr("Group"), tr("The spelling group's name, or nothing for none"), players.front().group, groups},
                 [this, ids = idsOf(players)](const QString &name) { m_players.putInGroup(ids, name); });
    }

    void putInClass(const std::vector<classroom::Player> &players)
    {
        QStringList names;
        for (const classroom::SchoolClass &each : m_players.classes())
            names << each.name;
        askWhere({tr("Class"), tr("The class's name, or nothing for none"), schoolClass().name, names},
                 [this, ids = idsOf(players)](const QString &name) { m_players.putInClass(ids, name); });
    }

    void dealPictures(std::vector<classroom::Player> players)
    {
        askToConfirm(this,
                     tr("Give %1 new pictures to sign in with? The old card stops working.").arg(namesOf(players)),
                     m_ui.pictures->text(), [this, players]() mutable {
                         for (classroom::Player &player : players)
                             m_players.edit(player.id, [card = ++player.signInCard](classroom::Player &changed) {
                                 changed.signInCard = card;
                             });
                         showSignInCards(this, schoolClass(), players);
                     });
    }

    void toggleBeginners(const std::vector<classroom::Player> &players)
    {
        const bool isBeginner = !std::ranges::all_of(players, &classroom::Player::isBeginner);
        for (const classroom::Player &player : players)
            m_players.edit(player.id, [isBeginner](classroom::Player &changed) { changed.isBeginner = isBeginner; });
    }

    void remove(const std::vector<classroom::Player> &players)
    {
        askToConfirm(
            this,
            tr("Remove %1, with their spelling progress, statistics and saved games? You can undo this for 30 days.")
                .arg(namesOf(players)),
            tr("Remove"), [this, players] { m_players.remove(idsOf(players)); });
    }

    Ui::PupilsDialog m_ui{};
    storage::PlayerDirectory &m_players;
    QString m_classId;
    QStringListModel m_lines;
    QStringList m_ids;
};

} // namespace

void showPupils(storage::PlayerDirectory &players, QWidget *parent, const QString &classId)
{
    (new PupilsDialog(players, parent, classId))->present(38, 30);
}

} // namespace widgets
