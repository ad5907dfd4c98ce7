#include "widgets/window/panel.h"

#include "widgets/controls/clickguard.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/form.h"
#include "widgets/controls/heading.h"
#include "widgets/controls/picturelabel.h"
#include "widgets/look/doodles.h"
#include <QPushButton>

namespace widgets {

Panel::Panel(QJsonObject draft, const std::function<void(Panel &)> &fill, QWidget *parent)
    : QWidget(parent), m_draft(std::move(draft))
{
    const auto addButton = [this](const QString &name, const QString &text, const std::function<void()> &act) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setProperty("primary", name == u"start");
        ignoreRepeatedClick(button);
        onClick(button, act);
        m_buttons->addWidget(button);
    };
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_column->setContentsMargins({});
    m_column->setSpacing(style()->pixelMetric(QStyle::PM_LayoutVerticalSpacing));
    m_problem->setObjectName(QStringLiteral("problem"));
    fill(*this);
    m_buttons->addStretch();
    addButton(QStringLiteral("cancel"), tr("Cancel"), [this] { Q_EMIT cancelled(); });
    addButton(QStringLiteral("start"), tr("Start"), start);
    m_column->addWidget(m_problem);
    m_column->addLayout(m_buttons);
    letEnterPressButtons(this);
}

QJsonObject Panel::drafted(QJsonObject last) const
{
    for (auto picked = m_draft.begin(); picked != m_draft.end(); ++picked)
        last.insert(picked.key(), picked.value());
    return last;
}

void Panel::addHeading(const QString &text)
{
    add<Heading>({})->setText(text);
}

void Panel::addPoster(const QString &title, Picture picture)
{
    addHeading(title);
    auto *poster = add<PictureLabel>("poster", 1);
    poster->markAsTelling();
    poster->setPicture(std::move(picture));
}

CardGroup *Panel::addCards(const QString &name, const QString &question, int columns, bool hasHeading)
{
    if (hasHeading)
        addHeading(question);
    auto *cards = add<CardGroup>(name, 1);
    cards->setAccessibleName(question);
    cards->setProperty("columns", columns);
    return cards;
}

void Panel::addRoles(const std::function<QJsonObject()> &offer)
{
    CardGroup *roles = addCards(QStringLiteral("roles"), tr("Who invites whom?"), 2);
    roles->setCard(Role::Host, "host", tr("Host"), tr("Invite a friend"), computerPicture(true));
    roles->setCard(Role::Guest, "join", tr("Join"), tr("Pick their game"), computerPicture(false));
    roles->choose(Role::Host);
    connect(roles, &CardGroup::chosenChanged, this, [this, roles] {
        for (QWidget *part : findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
            if (part->objectName().endsWith(u"Choice") || part->objectName() == u"more")
                part->setEnabled(roles->chosen<Role>() == Role::Host);
    });
    start = [this, roles, offer] { Q_EMIT networkChosen(roles->chosen<Role>(), offer()); };
}

void Panel::offerMore(const QString &text, const std::function<void()> &act)
{
    auto *more = new QPushButton(text);
    more->setObjectName(QStringLiteral("more"));
    onClick(more, act);
    m_buttons->addWidget(more);
}

void Panel::explain(const QString &about)
{
    m_about = about;
    Q_EMIT explained(about);
}

} // namespace widgets
