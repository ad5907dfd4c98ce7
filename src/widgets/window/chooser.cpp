#include "widgets/window/chooser.h"

#include "core/count.h"
#include "ui_chooser.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include <QKeyEvent>

namespace widgets {

Chooser::Chooser(std::vector<Card> cards, const QString &chosen, QWidget *parent)
    : QWidget(parent), m_ui(setUpForm<Ui::Chooser>(this)), m_cards(std::move(cards))
{
    m_ui->back->hide();
    m_ui->summary->setMuted(false);
    m_ui->cards->setProperty("columns", (core::countOf(m_cards) + 1) / 2);
    for (int index = 0; const Card &card : m_cards) {
        m_ui->cards->setCard(index, card.name, card.face.title, card.face.detail, card.face.picture);
        if (index == 0 || card.name == chosen)
            m_ui->cards->choose(index);
        ++index;
    }
    connect(m_ui->cards, &CardGroup::chosenChanged, this, &Chooser::showPanel);
    showPanel();
}

Chooser::~Chooser() = default;

void Chooser::showPanel()
{
    QJsonObject draft = m_panel != nullptr ? m_panel->choices() : QJsonObject();
    // A panel passes on what it has no say in.
    if (draft.isEmpty() && m_panel != nullptr)
        draft = m_panel->drafted({});
    delete m_panel;
    m_panel = new Panel(draft, m_cards.at(m_ui->cards->chosen<int>()).fill, this);
    m_ui->pagesLayout->addWidget(m_panel, 1);
    m_ui->summary->setDetail(m_panel->about());
    connect(m_panel, &Panel::explained, m_ui->summary, &FitLabel::setDetail);
    connect(m_panel, &Panel::cancelled, this, &Chooser::cancelled);
    connect(m_panel, &Panel::networkChosen, this, &Chooser::networkChosen);
    m_panel->show();
}

void Chooser::offerWayBack(const std::function<void()> &goBack)
{
    m_ui->back->show();
    onClick(m_ui->back, goBack);
}

void Chooser::takeFocus()
{
    m_ui->cards->focusChosen();
}

void Chooser::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT cancelled();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        m_panel->start();
}

} // namespace widgets
