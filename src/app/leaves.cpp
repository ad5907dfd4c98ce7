#include "app/leaves.h"

#include "app/games.h"
#include "app/invitations.h"
#include "app/mainwindow.h"
#include "widgets/players/cover.h"
#include "widgets/players/statistics.h"
#include "widgets/players/whoisplaying.h"
#include "widgets/teacher/teacherpage.h"

namespace app {

using namespace widgets;

Leaf *makeLeaf(Place place, AppModel &app, MainWindow &window, QWidget *parent)
{
    Commands &commands = window.commands();
    switch (place) {
    case Place::Game: break;
    case Place::Cover: {
        auto *cover = new Cover(app.players, parent);
        QObject::connect(cover, &Cover::opened, &window, &MainWindow::admit);
        QObject::connect(cover, &Cover::teacherRequested, &commands, &Commands::showTeacherPage);
        return cover;
    }
    case Place::Who: {
        auto *who = new WhoIsPlaying(app.players, parent);
        QObject::connect(who, &WhoIsPlaying::chosen, &window,
                         [&](const QString &id) { app.players.switchTo(id, [&] { window.admit(); }); });
        QObject::connect(who, &WhoIsPlaying::newPlayerRequested, &commands, &Commands::addPlayer);
        QObject::connect(who, &WhoIsPlaying::teacherRequested, &commands, &Commands::showTeacherPage);
        return who;
    }
    case Place::MyPage: {
        auto *page = new MyPage(
            app, [&](const play::Overview &overview) { return Invitations(app, commands).allFor(overview); }, parent);
        QObject::connect(page, &MyPage::spellingChosen, &commands, [&](const play::SpellingSetup &setup) {
            commands.startOn(core::GameKind::Hangman, [&app, setup] { app.spelling.start(setup); });
        });
        QObject::connect(page, &MyPage::playersRequested, &window, [&] { window.turnTo(Place::Who); });
        QObject::connect(page, &MyPage::cardRequested, &commands, &Commands::showMyCard);
        return page;
    }
    case Place::Review: return descriptorOf(window.game()).makeReview(app, parent);
    case Place::Teacher:
        return new TeacherPage(commands.desk(), std::bind_front(&Commands::useList, &commands), parent);
    case Place::Statistics: return makeStatistics(app.players, app.store, parent, Guard(app.pin), window.game());
    }
    return nullptr;
}

} // namespace app
