#pragma once

#include "match/appmodel.h"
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
    Page *(*makePage)(match::AppModel &app, QWidget *parent);
    Chooser *(*makeChooser)(match::AppModel &app, QWidget *parent);
    void (*showReview)(match::AppModel &app, QWidget *parent);
    /// The setup that a host offers at first, a way to change it, and its words.
    QJsonObject (*usualOffer)(match::AppModel &app);
    void (*changeOffer)(match::AppModel &app, QWidget *parent, const QJsonObject &offer, const Changed &changed);
    QString (*describeOffer)(const QJsonObject &offer);
};

const GameDescriptor &descriptorOf(core::GameKind game);
PastimeView *makePastimeView(match::AppModel &app, match::Pastime pastime, QWidget *parent);

} // namespace widgets
