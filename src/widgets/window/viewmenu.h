#pragma once

#include "match/playroom.h"
#include "widgets/common/audio.h"
#include "widgets/hangman/drawing.h"
#include "widgets/look/desktopscheme.h"

#include <QMenu>

namespace widgets {

/// The settings of how the game looks and sounds: their menu, and putting them into effect.
class ViewMenu : public QObject {
    Q_OBJECT
public:
    /// The theme, and the language unless another is given.
    static void applyStored(match::Playroom &room, const QString &language);

    ViewMenu(match::Playroom &room, QMenu *menu, Sound &sound);
    Drawing drawing() const;
    /// Call again after a change of language.
    void fill();

Q_SIGNALS:
    void drawingChanged();

private:
    using Choices = QList<std::pair<QString, QString>>;
    void addChoices(const QString &title, const QString &key, const Choices &choices,
                    const std::function<void(const QString &)> &apply);
    QAction *addSwitch(const QString &title, const QString &key, const std::function<void(bool)> &apply);

    match::Playroom &m_room;
    QMenu *m_menu;
    Sound &m_sound;
    QList<QObject *> m_entries;
    DesktopScheme m_desktop;
};

} // namespace widgets
