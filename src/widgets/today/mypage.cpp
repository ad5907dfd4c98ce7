#include "widgets/today/mypage.h"

#include "core/count.h"
#include "storage/homework.h"
#include "ui_mypage.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/controls/saving.h"
#include "widgets/controls/wording.h"
#include "widgets/look/doodles.h"
#include "widgets/look/icons.h"
#include "widgets/look/ink.h"
#include "widgets/players/doodledfaces.h"
#include "widgets/today/rewards.h"

namespace widgets {

MyPage::MyPage(play::Services &services, Invite invite, QWidget *parent)
    : Leaf(parent), m_services(services), m_invite(std::move(invite)), m_ui(setUpForm<Ui::MyPage>(this))
{
    m_ui->face->markAsTelling();
    m_ui->schoolwork->hide();
    m_ui->album->hide();
    m_ui->results->hide();
    onClick(m_ui->results, [this] { saveResults(); });
    for (FitLabel *label : {m_ui->wordsTitle, m_ui->wordsNote, m_ui->mastered, m_ui->stickerNote, m_ui->feat})
        label->setMuted(false);
    ignoreRepeatedClick(m_ui->spell);
    onClick(m_ui->spell, [this] { Q_EMIT spellingChosen(play::SpellingSetup(m_overview.schoolwork->setup)); });
    for (const auto &[button, step] : {std::pair(m_ui->earlier, -1), {m_ui->later, 1}})
        onClick(button, [this, step] {
            m_stickerPage += step;
            showStickers();
        });
    connect(m_ui->who, &QPushButton::clicked, this, &MyPage::playersRequested);
    connect(m_ui->card, &QPushButton::clicked, this, &MyPage::cardRequested);
    connect(m_ui->trophies, &Album::pointedAt, m_ui->feat, &FitLabel::setDetail);
    connect(&services.players, &storage::PlayerDirectory::changed, this, &MyPage::fetch);
    connect(&services.players, &storage::PlayerDirectory::schoolChanged, this, &MyPage::fetch);
    connect(&services.feats, &play::Feats::changed, this, &MyPage::fetch);
    connect(&services.lists, &storage::ListLibrary::changed, this, &MyPage::fetch);
    connect(&services.store, &storage::Store::changedElsewhere, this, &MyPage::fetch);
    fetch();
}

MyPage::~MyPage() = default;

void MyPage::takeFocus()
{
    (!m_ui->schoolwork->isHidden() && m_ui->spell->isEnabled() ? m_ui->spell
     : !m_cards.empty()                                        ? static_cast<QWidget *>(m_cards.front())
                                                               : this)
        ->setFocus();
}

void MyPage::changeEvent(QEvent *event)
{
    // It may have lain open overnight.
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        fetch();
}

void MyPage::fetch()
{
    const classroom::Player &player = m_services.players.current();
    m_ui->hello->setText(tr("Hello, %1").arg(player.name));
    m_ui->face->setPicture(facePicture(faceOf(player)));
    m_isStale = std::exchange(m_isFetching, true);
    if (m_isStale)
        return;
    m_services.store
        .fetch([player, language = m_services.language, today = m_services.timing.today()](storage::Files &files) {
            return play::overviewOf(files, player, language, today);
        })
        .then(this, [this](const play::Overview &overview) {
            const bool isFirst = m_cards.empty();
            m_overview = overview;
            m_isFetching = false;
            showSchoolwork();
            showInvitations();
            showStickers();
            showTrophies();
            if (isFirst && !isHidden() && window()->focusWidget() == this)
                takeFocus();
            if (m_isStale)
                fetch();
        });
}

void MyPage::saveResults()
{
    m_services.store
        .fetch([id = m_services.players.current().id](storage::Files &files) {
            return storage::resultsForSchool(files, id);
        })
        .then(this, [this](const QByteArray &results) {
            saveFile(this, tr("Save the results for school"),
                     m_services.players.current().name + u' ' + m_services.timing.today().toString(Qt::ISODate),
                     storage::resultsSuffix, results);
        });
}

void MyPage::showSchoolwork()
{
    m_ui->results->setVisible(m_overview.hasHomework);
    m_ui->schoolwork->setVisible(m_overview.schoolwork.has_value());
    update();
    if (!m_overview.schoolwork)
        return;
    const auto &[setup, standing, isUnderWay] = *m_overview.schoolwork;
    const int margin = fontMetrics().height() * 3 / 4;
    m_ui->schoolworkLayout->setContentsMargins(margin, margin * 2 / 3, margin, margin);
    m_ui->wordsTitle->setFont(labelFont(fontInfo().pixelSize() * 1.25));
    m_ui->wordsTitle->setDetail(tr("Your words: %1").arg(Wording::listTitle(setup.listId, setup.listTitle)));
    m_ui->spell->setEnabled(standing.words > 0);
    m_ui->wordsNote->setDetail(standing.words == 0                   ? tr("These words are resting just now.")
                               : standing.mastered == standing.words ? tr("All mastered!")
                               : standing.due == 0 && !isUnderWay    ? tr("Done for today!")
                               : standing.isSet                      ? tr("Set for you.")
                                                                     : QString());
    m_ui->week->display(m_services.timing.today(), m_overview.spelling.days);
    m_ui->spell->setText(isUnderWay ? tr("Go on spelling") : tr("Spell them"));
    setPicture(m_ui->spell, pencilPicture());
}

void MyPage::showInvitations()
{
    m_invitations = m_invite(m_overview);
    for (int index = core::countOf(m_cards); index < core::countOf(m_invitations); ++index) {
        auto *card = m_cards.emplace_back(new CardButton(m_ui->games));
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        (index < 3 ? m_ui->gamesRow : m_ui->moreRow)->addWidget(card, 1);
        setTabOrder(index == 0 ? m_ui->spell : m_cards[index - 1], card);
        ignoreRepeatedClick(card);
        onClick(card, [this, index] { std::function(m_invitations.at(index).accept)(); });
        letEnterPressButtons(m_ui->games);
    }
    for (int index = 0; CardButton * card : m_cards) {
        card->setVisible(index < core::countOf(m_invitations));
        if (card->isHidden())
            continue;
        const Invitation &invitation = m_invitations[index++];
        card->setObjectName(invitation.name);
        card->setMarked(invitation.isUnderWay);
        card->setWords(invitation.face.title, invitation.face.detail);
        card->setPicture(invitation.face.picture);
    }
}

void MyPage::showStickers()
{
    constexpr int onAPage = 10;
    const std::vector<play::Sticker> &stickers = m_overview.spelling.stickers;
    const int pages = std::max(1, (core::countOf(stickers) + onAPage - 1) / onAPage);
    m_stickerPage = (m_stickerPage + pages) % pages;
    std::vector<Album::Item> items;
    for (int index = m_stickerPage * onAPage; core::countOf(items) < onAPage; ++index)
        items.push_back(Rewards::itemOf(index < core::countOf(stickers) ? stickers[index] : play::Sticker()));
    m_ui->stickers->display(std::move(items), onAPage / 2, false);
    m_ui->album->setVisible(m_overview.schoolwork || !stickers.empty());
    m_ui->mastered->setDetail(m_overview.spelling.mastered() > 0
                                  ? tr("%Ln words mastered", nullptr, m_overview.spelling.mastered())
                                  : QString());
    m_ui->stickerNote->setDetail(tr("A word wins its sticker after three good days of “Spell them”."));
    m_ui->earlier->setVisible(pages > 1);
    m_ui->later->setVisible(pages > 1);
}

void MyPage::showTrophies()
{
    std::vector<Album::Item> items;
    for (const play::Award &award : awardsOf(m_services.players.current(), m_overview, m_services.players.all()))
        items.push_back(Rewards::itemOf(award));
    m_ui->trophies->display(std::move(items), m_ui->album->isHidden() ? 4 : 7, true);
}

void MyPage::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (m_ui->schoolwork->isVisible())
        paintNote(painter, {m_ui->schoolwork->mapTo(this, QPoint()), m_ui->schoolwork->size()}, theme().note(0));
}

} // namespace widgets
