#pragma once

#include "battleship/maps.h"
#include "classroom/player.h"
#include "net/link.h"
#include "play/battleship/battlerecord.h"
#include "play/hangman/roundrecord.h"
#include "validation/input.h"

#include <QCoreApplication>
#include <QDate>

namespace widgets {

/// The interface's words for the models' values.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
public:
    static QString of(const validation::Refusal &refusal);
    static QString of(battleship::FleetError error);
    static QString of(net::Trouble trouble);
    static QString of(core::GameKind game);
    static QString of(classroom::Age age);
    static QString of(battleship::RuleSet ruleSet);
    static QString of(battleship::Level level);
    static QString of(hangman::Mode mode);
    static QString briefly(hangman::Mode mode);
    /// One sentence on how it is played.
    static QString about(hangman::Mode mode);
    static QString of(words::WordLevel level);
    static QString of(hangman::Strength strength);
    static QString of(words::Category category);
    static QString of(battleship::Map map);
    static QString of(battleship::Terrain terrain);
    /// Their map, or else their rule set.
    static QString titleOf(const battleship::Rules &rules);
    static QString of(battleship::Cell cell) { return QString::fromStdString(cell.name()); }
    static QString of(const battleship::RuleSwitch &rule);
    /// One line with all that the rules say.
    static QString of(const battleship::Rules &rules);
    /// Their name and size.
    static QString briefly(const battleship::Rules &rules);
    static QString of(const play::HangmanSetup &setup);
    /// What a host offers.
    static QString of(core::GameKind game, const QJsonObject &setup);
    /// Its list, or of a dictionary the level.
    static QString wordsOf(const play::HangmanSetup &setup);
    /// A first win or a longest streak; else nothing.
    static QString recordBetween(const classroom::Tally &before, const classroom::Tally &after);
    static QString series(const QString &first, const play::Series &series, const QString &second);
    /// Joined by the language's colon.
    static QString labelled(const QString &label, const QString &text);
    static QString listTitle(const QString &id, const QString &title);
    static QString ship(int length);
    /// As in "5 January".
    static QString dayOf(QDate day);
    static QString moment(qint64 msSince1970);

    /// In that language.
    static QString language(const QString &code);
};

} // namespace widgets
