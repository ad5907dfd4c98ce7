#include "widgets/players/whoisplaying.h"

#include "core/count.h"
#include "lists/vocabulary.h"
#include "ui_whoisplaying.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/players/playerlist.h"
#include "widgets/players/signin.h"

namespace widgets {

WhoIsPlaying::WhoIsPlaying(storage::PlayerDirectory &players, QWidget *parent)
    : Leaf(parent), m_players(players), m_ui(setUpForm<Ui::WhoIsPlaying>(this))
{
    connect(&players, &storage::PlayerDirectory::changed, this, &WhoIsPlaying::fill);
    connect(m_ui->find, &QLineEdit::textChanged, this, &WhoIsPlaying::fill);
    connect(m_ui->find, &QLineEdit::returnPressed, this, [this] {
        if (m_ui->cards->count() == 1)
            m_ui->cards->button(0)->click();
        else
            takeFocus();
    });
    connect(&players, &storage::PlayerDirectory::schoolChanged, this, &WhoIsPlaying::fill);
    connect(m_ui->schoolClass, &QComboBox::activated, this,
            [this] { m_players.showClass(m_ui->schoolClass->currentData().toString()); });
    connect(m_ui->cards, &NameCards::chosen, this,
            [this](const QString &id) { whenSignedIn(m_players, id, this, [this, id] { Q_EMIT chosen(id); }); });
    connect(m_ui->add, &QPushButton::clicked, this, &WhoIsPlaying::newPlayerRequested);

    connect(m_ui->teacher, &QPushButton::clicked, this, &WhoIsPlaying::teacherRequested);
    fill();
}

WhoIsPlaying::~WhoIsPlaying() = default;

/// Not before, as the start would wait until every player was read.
void WhoIsPlaying::showEvent(QShowEvent *)
{
    m_players.refresh();
}

void WhoIsPlaying::takeFocus()
{
    m_ui->cards->focusCurrent();
}

void WhoIsPlaying::type(const QString &text)
{
    m_ui->find->show();
    m_ui->find->setFocus();
    m_ui->find->insert(text);
}

void WhoIsPlaying::fill()
{

    const QString typed = m_ui->find->text().trimmed();
    const QString wanted = lists::plainWords(typed);
    std::vector<const classroom::Player *> found;
    const std::vector<classroom::Player> pupils = m_players.pupilsOf(m_players.shownClass().id);
    offerClasses(m_ui->schoolClass, m_players, m_players.shownClass().id, false);
    for (const classroom::Player &player : pupils)
        if (typed.isEmpty() || player.name.contains(typed, Qt::CaseInsensitive)
            || (!wanted.isEmpty() && lists::plainWords(player.name + u' ' + player.group).contains(wanted)))
            found.push_back(&player);
    const int hidden = core::countOf(found) - static_cast<int>(NameCards::mostCards);
    found.resize(std::min(found.size(), NameCards::mostCards));
    m_ui->cards->setPlayers(found, m_players.current().id);
    m_ui->find->setVisible(pupils.size() > NameCards::mostCards || m_ui->find->hasFocus() || !typed.isEmpty());
    m_ui->note->setDetail(hidden > 0 ? tr("%Ln more: type your name to find it.", nullptr, hidden)
                          : found.empty() && !typed.isEmpty() ? tr("Nobody has that name.")
                                                              : QString());
}

} // namespace widgets
