#pragma once

#include "app/mainwindow.h"
#include "support/play.h"
#include "support/suites.h"
#include "widgets/battleship/boardpanel.h"

#include <QApplication>
#include <QDialog>

namespace tests {

/// Call before the application is made: windows go to a screen of this size that needs no display.
void useOffscreen(QSize screen);

/// The real main window on a data folder of its own, driven by clicks and keys.
class Rig {
public:
    explicit Rig(const QString &player = QStringLiteral("Robin"), const QString &language = QStringLiteral("en"),
                 play::Timing timing = briskTiming);
    ~Rig();
    Q_DISABLE_COPY_MOVE(Rig)

    Home &home() { return m_home; }
    app::AppModel &app() { return *m_home; }
    app::MainWindow &window() { return *m_window; }
    play::BattleshipMatch &battle() { return *app().battleship.match(); }
    play::HangmanMatch &round() { return *app().hangman.match(); }
    /// The dialog on top, or else the main window.
    QWidget &top();
    bool hasDialog() { return &top() != m_window.get(); }

    /// The control of this name that is showing in the top window, or else a hidden one.
    template <typename Widget = QWidget> Widget &get(const QString &name)
    {
        m_home.files();
        const QList<Widget *> found = top().findChildren<Widget *>(name);
        if (found.isEmpty())
            qFatal("There is no control called %s", qPrintable(name));
        const auto showing = std::ranges::find_if(found, &QWidget::isVisible);
        return showing != found.end() ? **showing : *found.first();
    }
    QString text(const QString &name) { return get(name).property("text").toString(); }
    QString status() { return text(QStringLiteral("status")); }
    widgets::BoardView &board(const QString &side) { return get<widgets::BoardPanel>(side).view(); }
    /// The accessible names of the buttons in a grid.
    static QStringList namesIn(const widgets::ButtonGrid &grid);

    void click(const QString &name);
    void clickCell(const QString &side, battleship::Cell cell);
    void clickLetter(const QString &label);
    void trigger(const QString &action);
    void choose(const QString &box, int index);
    /// To whatever has the focus.
    void type(const QString &text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void enter(const QString &field, const QString &text);
    /// Answers yes to the question on top.
    void confirm();
    /// Lets queued work and layouts catch up.
    void settle();

private:
    int m_clicks = 0;
    Home m_home;
    std::unique_ptr<app::MainWindow> m_window;
};

} // namespace tests
