#pragma once

#include "play/appmodel.h"
#include "widgets/window/helpdialog.h"

namespace widgets {

class Chooser;
class Page;
class PastimeView;

/// What the window needs to know of one game. Nothing else in it tells the games apart.
struct GameDescriptor {
    using Changed = std::function<void(const QJsonObject &)>;

    HelpTopic help;
    bool hasSquaredPaper;
    Page *(*makePage)(play::AppModel &app, QWidget *parent);
    Chooser *(*makeChooser)(play::AppModel &app, QWidget *parent);
    void (*showReview)(play::AppModel &app, QWidget *parent);
    /// The setup that a host offers at first, a way to change it, and its words.
    QJsonObject (*usualOffer)(play::AppModel &app);
    void (*changeOffer)(play::AppModel &app, QWidget *parent, const QJsonObject &offer, const Changed &changed);
    QString (*describeOffer)(const QJsonObject &offer);
};

const GameDescriptor &descriptorOf(core::GameKind game);
PastimeView *makePastimeView(play::AppModel &app, play::Pastime pastime, QWidget *parent);

} // namespace widgets
