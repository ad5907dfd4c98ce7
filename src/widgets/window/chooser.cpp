#include "widgets/window/chooser.h"

#include "widgets/controls/cardgroup.h"
#include "widgets/controls/clickguard.h"
#include "widgets/controls/form.h"
#include "widgets/look/doodles.h"

#include <QKeyEvent>
#include <QPushButton>

namespace widgets {

void Chooser::adoptForm(CardGroup *first, QPushButton *start, QPushButton *cancel)
{
    m_first = first;
    m_back = findChild<QPushButton *>(QStringLiteral("back"));
    m_back->hide();
    letEnterPressButtons(this);
    ignoreRepeatedClick(start);
    ignoreRepeatedClick(cancel);
    connect(start, &QPushButton::clicked, this, &Chooser::start);
    connect(cancel, &QPushButton::clicked, this, &Chooser::cancelled);
}

void Chooser::addNetworkCards(CardGroup *roles)
{
    roles->setCard(Role::Host, "host", tr("Host"), tr("Invite a friend"), computerPicture(true));
    roles->setCard(Role::Guest, "join", tr("Join"), tr("Pick their game"), computerPicture(false));
    roles->choose(Role::Host);
}

void Chooser::offerWayBack(const std::function<void()> &goBack)
{
    m_back->show();
    connect(m_back, &QPushButton::clicked, this, goBack);
}

void Chooser::takeFocus()
{
    m_first->focusChosen();
}

void Chooser::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT cancelled();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !event->isAutoRepeat())
        start();
}

} // namespace widgets
