#pragma once

#include "storage/settings.h"
#include "widgets/controls/audio.h"
#include "widgets/hangman/drawingchoice.h"
#include "widgets/look/desktopscheme.h"
#include "widgets/teacher/guard.h"

#include <QMenu>

namespace widgets {

/// The settings of how the game looks and sounds: their menu, and putting them into effect.
class ViewMenu : public QObject {
    Q_OBJECT
public:
    /// The theme, and the language unless another is given. Gives the language in use.
    static QString applyStored(const storage::Settings &settings, const QString &language);

    ViewMenu(storage::Settings &settings, const DrawingChoice &drawing, QMenu *menu, Sound &sound, Guard guard);
    /// Call again after a change of language.
    void fill();

Q_SIGNALS:
    void languageChanged(const QString &code);

private:
    using Choices = QList<std::pair<QString, QString>>;
    void addChoices(const QString &title, const QString &key, const Choices &choices,
                    const std::function<void(const QString &)> &apply);
    void addDrawings();
    QAction *addSwitch(const QString &title, const QString &key, bool startsOn, const std::function<void(bool)> &apply);

    storage::Settings &m_settings;
    DrawingChoice m_drawing;
    QMenu *m_menu;
    Sound &m_sound;
    Guard m_guard;
    QList<QObject *> m_entries;
    DesktopScheme m_desktop;
};

} // namespace widgets
