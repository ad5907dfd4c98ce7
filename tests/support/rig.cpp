#include "support/rig.h"

#include "app/application.h"
#include "widgets/controls/speech.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryFile>

namespace tests {

namespace {

/// The offscreen platform warns each time a window is given a size.
void silenceOffscreen()
{
    static QtMessageHandler usual = nullptr;
    const QtMessageHandler filter = [](QtMsgType type, const QMessageLogContext &context, const QString &text) {
        if (!text.startsWith(u"This plugin does not support"))
            usual(type, context, text);
    };
    if (const QtMessageHandler previous = qInstallMessageHandler(filter); previous != filter)
        usual = previous;
}

} // namespace

void useOffscreen(QSize screen)
{
#ifdef Q_OS_WIN
    // The colon of a drive would end the option that names the file.
    Q_UNUSED(screen)
    qputenv("QT_QPA_PLATFORM", "offscreen");
#else
    static QTemporaryFile config;
    if (!config.open())
        qFatal("Cannot describe the screen");
    config.write(
        QStringLiteral(
            R"({"windowFrameMargins": false, "screens": [{"name": "only", "x": 0, "y": 0, "width": %1, "height": %2, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}]})")
            .arg(screen.width())
            .arg(screen.height())
            .toUtf8());
    config.flush();
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + config.fileName().toLocal8Bit());
#endif
}

Rig::Rig(const QString &player, const QString &language, play::Timing timing) : m_home(player, 1, std::move(timing))
{
    silenceOffscreen();
    widgets::Speech::instance().useProgram({});
    app().settings.setValue(QStringLiteral("view/sound"), QStringLiteral("false"));
    app().settings.setValue(QStringLiteral("view/motion"), QStringLiteral("false"));
    app().settings.setValue(QStringLiteral("view/theme"), QStringLiteral("paper"));

    app::prepareApplication(app(), language);
    settle();
    m_window = std::make_unique<app::MainWindow>(app());
    m_window->show();
    m_window->activateWindow();
    settle();
}

Rig::~Rig()
{
    m_window.reset();
}

QWidget &Rig::top()
{
    QWidget *found = m_window.get();
    for (QDialog *dialog : m_window->findChildren<QDialog *>())
        if (dialog->isVisible())
            found = dialog;
    return *found;
}

QStringList Rig::namesIn(const widgets::ButtonGrid &grid)
{
    QStringList names;
    for (int index = 0; index < grid.count(); ++index)
        names << grid.button(index)->accessibleName();
    return names;
}

void Rig::settle()
{
    for (int pass = 0; pass < 3; ++pass) {
        m_home.files();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // With no window manager, nothing else hands the focus back when a dialog closes.
        if (m_window && m_window->isVisible() && !top().isActiveWindow()
            && QApplication::activePopupWidget() == nullptr)
            top().activateWindow();
    }
}

void Rig::click(const QString &name)
{
    QWidget &button = get(name);
    if (!button.isVisible())
        qFatal("The button %s is hidden", qPrintable(name));
    // Never twice running in one place, which would count as a double-click.
    QTest::mouseClick(&button, Qt::LeftButton, {},
                      {button.width() > 60 ? 8 + 16 * (m_clicks++ % 3) : 8, button.height() / 2});
    settle();
}

void Rig::clickCell(const QString &side, battleship::Cell cell)
{
    QTest::mouseClick(&board(side), Qt::LeftButton, {}, board(side).board().boxOf(cell).center().toPoint());
}

void Rig::clickLetter(const QString &label)
{
    auto &keys = get<widgets::ButtonGrid>(QStringLiteral("keys"));
    for (int index = 0; index < keys.count(); ++index)
        if (keys.button(index)->accessibleName().section(u',', 0, 0) == label) {
            QTest::mouseClick(&keys, Qt::LeftButton, {}, keys.button(index)->geometry().center());
            return;
        }
    qFatal("There is no key %s", qPrintable(label));
}

void Rig::trigger(const QString &action)
{
    m_window->findChild<QAction *>(action)->trigger();
    settle();
}

void Rig::choose(const QString &box, int index)
{
    get<QComboBox>(box).setCurrentIndex(index);
    settle();
}

void Rig::type(const QString &text)
{
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, top().focusWidget(), static_cast<Qt::Key>(character.toUpper().unicode()),
                            QString(character), {});
}

void Rig::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(top().focusWidget() != nullptr ? top().focusWidget() : &top(), key, modifiers);
    settle();
}

void Rig::enter(const QString &field, const QString &text)
{
    get<QLineEdit>(field).setText(text);
    get(field).setFocus();
    press(Qt::Key_Return);
}

void Rig::confirm()
{
    const auto *box = qobject_cast<QMessageBox *>(&top());
    if (box == nullptr)
        qFatal("No question is being asked");
    for (QAbstractButton *button : box->buttons())
        if (box->buttonRole(button) == QMessageBox::AcceptRole)
            button->click();
    settle();
}

} // namespace tests
