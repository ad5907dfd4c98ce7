#pragma once

#include "storage/playerdirectory.h"
#include "widgets/hangman/drawing.h"

#include <QCoreApplication>

namespace widgets {

class CardGroup;

/// The current player's Hangman picture. Children and pupils from a register have the balloons until they pick.
class DrawingChoice {
    Q_DECLARE_TR_FUNCTIONS(DrawingChoice)
public:
    DrawingChoice(storage::Settings &settings, const storage::PlayerDirectory &players)
        : m_settings(settings), m_players(players)
    {
    }

    Drawing get() const;
    /// A teacher can switch the gallows off.
    bool isAllowed(Drawing drawing) const { return drawing != Drawing::Gallows || m_players.ownClass().allowsGallows; }
    void set(Drawing drawing) const;
    void onChange(const QObject *context, const std::function<void()> &act) const;
    /// A card for each picture, with the player's own chosen.
    void offerIn(CardGroup *cards) const;

    static QString titleOf(Drawing drawing);

private:
    QString key() const;

    storage::Settings &m_settings;
    const storage::PlayerDirectory &m_players;
};

} // namespace widgets
