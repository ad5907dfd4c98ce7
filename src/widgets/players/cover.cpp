#include "widgets/players/cover.h"

#include "ui_cover.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/controls/wording.h"
#include "widgets/look/ink.h"
#include "widgets/players/coverart.h"
#include "widgets/players/doodledfaces.h"
#include <QPointer>

namespace widgets {

using classroom::Age;

Cover::Cover(storage::PlayerDirectory &players, QWidget *parent)
    : Leaf(parent), m_players(players), m_ui(setUpForm<Ui::Cover>(this))
{
    constexpr int facesOffered = 6;
    for (int face = 0; face < facesOffered; ++face)
        m_ui->faces->setCard(face, QStringLiteral("face%1").arg(face), faceName(face), {}, facePicture(face));
    for (const Age age : {Age::Young, Age::Child, Age::Older})
        m_ui->ages->setCard(age, nameOf(age), Wording::of(age), {}, pictureOf(age));
    setTabOrder(m_ui->ages->findChildren<QAbstractButton *>().last(), m_ui->open);
    m_ui->teacher->setWords(tr("I am a teacher"), tr("Or a parent"));
    m_ui->teacher->setPicture(applePicture());
    m_ui->cancel->setVisible(!players.all().empty());
    ignoreRepeatedClick(m_ui->open);
    onClick(m_ui->open, [this] { open(); });
    connect(m_ui->name, &QLineEdit::returnPressed, this, &Cover::open);
    connect(m_ui->teacher, &QPushButton::clicked, this, &Cover::teacherRequested);
    connect(m_ui->cancel, &QPushButton::clicked, this, &Leaf::left);
    // A register or a class folder has brought players, so the book is theirs.
    if (players.all().empty())
        connect(&players, &storage::PlayerDirectory::changed, this, [this] {
            if (m_players.current().id.isEmpty() && !m_players.all().empty())
                Q_EMIT left();
        });
}

Cover::~Cover() = default;

void Cover::takeFocus()
{
    m_ui->name->setFocus();
}

void Cover::type(const QString &text)
{
    takeFocus();
    m_ui->name->insert(text);
}

void Cover::open()
{
    const auto describe = [classId = m_players.shownClass().id, face = m_ui->faces->chosen<int>(),
                           age = std::max(0, m_ui->ages->chosen<int>())](classroom::Player &player) {
        player.face = face;
        player.classId = classId;
        player.age = static_cast<Age>(age);
        player.isBeginner = player.age == Age::Young;
    };
    const auto seated = [cover = QPointer(this)] {
        if (cover)
            Q_EMIT cover->opened();
    };
    const auto name = m_players.newName(m_ui->name->text());
    if (name) {
        m_players.join(*name, seated, describe);
    } else {
        takeFocus();
        m_ui->problem->warn(Wording::of(name.error()));
    }
}

void Cover::resizeEvent(QResizeEvent *)
{
    const int line = fontMetrics().height();
    layout()->setContentsMargins(line / 2, line / 2, line / 2, 0);
    layout()->setSpacing(line);
    m_ui->book->setFixedWidth(std::min(width() * 3 / 5, std::max(line * 25, height() * 9 / 10)));
    m_ui->bookLayout->setContentsMargins(line * 5 / 2, line / 2, line * 3 / 2, line * 3 / 2);
    m_ui->labelLayout->setContentsMargins(line, line * 3 / 4, line, line);
    m_ui->labelLayout->setSpacing(line / 6);
    m_ui->name->setFont(readingFont(fontInfo().pixelSize() * 1.35));
    m_ui->open->setFont(labelFont(fontInfo().pixelSize() * 1.3));
    m_ui->teacher->setMaximumSize(line * 11, line * 8);
}

void Cover::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect book = m_ui->book->geometry();
    if (!theme().isPlain())
        paintPicture(painter, QRectF(0, height() * 0.2, book.left() * 0.9, height() * 0.65), largePencilPicture());
    paintClosedBook(painter, book, m_ui->label->geometry(), tr("Battleship, Hangman and spelling"));
}

} // namespace widgets
