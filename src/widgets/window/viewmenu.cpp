#include "widgets/window/viewmenu.h"

#include "widgets/controls/languages.h"
#include "widgets/controls/speech.h"
#include "widgets/controls/wording.h"
#include "widgets/look/motion.h"
#include "widgets/look/theme.h"

#include <QActionGroup>

namespace widgets {
namespace {
const QString themeKey = QStringLiteral("view/theme");
const QString languageKey = QStringLiteral("view/language");
const QString motionKey = QStringLiteral("view/motion");
const QString voiceKey = QStringLiteral("view/voice");
const QString soundKey = QStringLiteral("view/sound");

/// The desktop decides until the switch has been used.
bool wantsMotion(const storage::Settings &settings)
{
    const QString chosen = settings.value(motionKey);
    return chosen.isEmpty() ? !DesktopScheme::wishes().reducesMotion : chosen != u"false";
}

} // namespace

QString ViewMenu::applyStored(const storage::Settings &settings, const QString &language)
{
    applyTheme(settings.value(themeKey));
    return installLanguage(language.isEmpty() ? settings.value(languageKey) : language);
}

ViewMenu::ViewMenu(storage::Settings &settings, const DrawingChoice &drawing, QMenu *menu, Sound &sound, Guard guard)
    : m_settings(settings), m_drawing(drawing), m_menu(menu), m_sound(sound), m_guard(guard)
{
    connect(&m_desktop, &DesktopScheme::changed, this, [this] {
        applyTheme(m_settings.value(themeKey));
        Motion::setEnabled(wantsMotion(m_settings));
        m_menu->findChild<QAction *>(motionKey)->setChecked(Motion::isEnabled());
    });
    const auto followVoice = [this] {
        Speech::instance().setVoice(m_settings.value(voiceKey), words::dialectIn(m_settings.value(words::dialectKey)));
    };
    connect(&settings, &storage::Settings::changed, this, followVoice);
    followVoice();
    fill();
}

void ViewMenu::addDrawings()
{
    QMenu *menu = m_menu->addMenu(tr("Hangman &picture"));
    auto *group = new QActionGroup(menu);
    for (const Drawing drawing : core::valuesOf<Drawing>()) {
        QAction *action =
            menu->addAction(DrawingChoice::titleOf(drawing), this, [this, drawing] { m_drawing.set(drawing); });
        const auto tick = [this, action, drawing] {
            action->setChecked(m_drawing.get() == drawing);
            action->setVisible(m_drawing.isAllowed(drawing));
        };
        action->setObjectName(QStringLiteral("view/drawing/") + nameOf(drawing));
        action->setCheckable(true);
        group->addAction(action);
        m_drawing.onChange(action, tick);
        tick();
    }
    m_entries << menu;
}

void ViewMenu::fill()
{
    qDeleteAll(std::exchange(m_entries, {}));
    const QString automatic = tr("Follow the desktop");
    addChoices(tr("&Theme"), themeKey,
               {{{}, automatic},
                {"paper", tr("Paper")},
                {"chalkboard", tr("Chalkboard")},
                {"halloween", tr("Halloween")},
                {"contrast", tr("High contrast")}},
               applyTheme);
    addDrawings();
    Choices languages{{{}, automatic}};
    for (const QString &code : interfaceLanguages())
        languages.append({code, Wording::language(code)});
    addChoices(tr("&Language"), languageKey, languages,
               [this](const QString &code) { Q_EMIT languageChanged(installLanguage(code)); });
    addChoices(tr("&English spelling"), words::dialectKey,
               {{{}, automatic}, {"british", tr("British")}, {"american", tr("American")}}, [](const QString &) {});
    addChoices(tr("English &voice"), voiceKey,
               {{{}, tr("Follow the spelling")},
                {"awb", tr("A British man")},
                {"slt", tr("An American woman")},
                {"rms", tr("An American man")}},
               [](const QString &) {
                   Speech::instance().say({{QStringLiteral("Hello. This is how I sound."), QStringLiteral("en")}});
               });
    m_entries << m_menu->addSeparator();
    addSwitch(tr("&Motion"), motionKey, wantsMotion(m_settings), Motion::setEnabled);
    QAction *sound = addSwitch(tr("&Sound"), soundKey, m_settings.value(soundKey) != u"false", [this](bool isOn) {
        m_sound.setEnabled(isOn);
        if (!isOn)
            Speech::instance().stop();
    });
    sound->setShortcut(Qt::CTRL | Qt::Key_M);
    sound->setEnabled(Sound::isInstalled());
    m_entries << m_menu->addAction(tr("&Full screen"), Qt::Key_F11, this, [window = m_menu->parentWidget()->window()] {
        window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
    });
}

void ViewMenu::addChoices(const QString &title, const QString &key, const Choices &choices,
                          const std::function<void(const QString &)> &apply)
{
    QMenu *menu = m_menu->addMenu(title);
    auto *group = new QActionGroup(menu);
    for (const auto &[value, label] : choices) {
        QAction *action = menu->addAction(label, this, [this, key, apply, chosen = value] {
            // These two change what the next child reads, and what is marked right.
            (key == languageKey || key == words::dialectKey ? m_guard : Guard())
                .whenAllowed(m_menu->parentWidget()->window(), [this, key, apply, chosen] {
                    m_settings.setValue(key, chosen);
                    apply(chosen);
                });
        });
        const auto tick = [this, action, key, chosen = value] { action->setChecked(chosen == m_settings.value(key)); };
        action->setObjectName(key + u'/' + value);
        action->setCheckable(true);
        tick();
        connect(menu, &QMenu::aboutToShow, action, tick);
        group->addAction(action);
    }
    m_entries << menu;
}

QAction *ViewMenu::addSwitch(const QString &title, const QString &key, bool startsOn,
                             const std::function<void(bool)> &apply)
{
    QAction *action = m_menu->addAction(title, this, [this, key, apply](bool isOn) {
        m_settings.setValue(key, QVariant(isOn).toString());
        apply(isOn);
    });
    action->setObjectName(key);
    action->setCheckable(true);
    action->setChecked(startsOn);
    apply(action->isChecked());
    m_entries << action;
    return action;
}

} // namespace widgets
