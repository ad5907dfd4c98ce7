#pragma once

#include "widgets/controls/cardgroup.h"
#include "widgets/controls/fitlabel.h"
#include <QBoxLayout>
#include <QJsonObject>

namespace widgets {

/// The right-hand page of New game, which the chosen activity fills from the top with what it asks.
class Panel : public QWidget {
    Q_OBJECT
public:
    enum class Role : quint8 { Host, Guest };

    /// `draft` has what was picked in the panels before this one.
    Panel(QJsonObject draft, const std::function<void(Panel &)> &fill, QWidget *parent);

    /// The last choices, with the draft's over them.
    QJsonObject drafted(QJsonObject last) const;
    void addHeading(const QString &text);
    /// For an activity that asks nothing.
    void addPoster(const QString &title, Picture picture);
    /// The question is their heading too, unless `hasHeading` says that they go on under the one before.
    CardGroup *addCards(const QString &name, const QString &question, int columns = 4, bool hasHeading = true);
    template <typename Widget> Widget *add(const QString &name, int stretch = 0)
    {
        auto *widget = new Widget(this);
        widget->setObjectName(name);
        m_column->addWidget(widget, stretch);
        return widget;
    }
    /// Cards for hosting or joining, and the start that goes with them. The rest of the panel is the host's alone.
    void addRoles(const std::function<QJsonObject()> &offer);
    void offerMore(const QString &text, const std::function<void()> &act);
    FitLabel &problem() const { return *m_problem; }

    /// A line or two on how it is played.
    void explain(const QString &about);
    const QString &about() const { return m_about; }

    std::function<void()> start;
    /// What the next panel takes over.
    std::function<QJsonObject()> choices = [] { return QJsonObject(); };

Q_SIGNALS:
    void explained(const QString &about);
    void cancelled();
    /// A host comes with the setup to offer.
    void networkChosen(widgets::Panel::Role role, const QJsonObject &offer);

private:
    QJsonObject m_draft;
    QVBoxLayout *m_column = new QVBoxLayout(this);
    // These two join the panel last, and so come last for the Tab key.
    FitLabel *m_problem = new FitLabel;
    QHBoxLayout *m_buttons = new QHBoxLayout;
    QString m_about;
};

} // namespace widgets
