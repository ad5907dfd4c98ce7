#include "widgets/hangman/drawingchoice.h"

#include "widgets/controls/cardgroup.h"
#include "widgets/hangman/cardart.h"

namespace widgets {

Drawing DrawingChoice::get() const
{
    const classroom::Player &player = m_players.current();
    if (!isAllowed(Drawing::Gallows))
        return Drawing::Balloons;
    // The oldest data has one picture for the whole computer.
    const QString usual =
        player.isBeginner
                || (player.age == classroom::Age::Unknown ? player.isEnrolled() : player.age != classroom::Age::Older)
            ? QString::fromLatin1(nameOf(Drawing::Balloons))
            : m_settings.value(QStringLiteral("view/drawing"));
    return core::valueNamed<Drawing>(m_settings.value(key(), usual).toStdString()).value_or(Drawing::Gallows);
}

void DrawingChoice::set(Drawing drawing) const
{
    m_settings.setValue(key(), nameOf(drawing));
}

void DrawingChoice::onChange(const QObject *context, const std::function<void()> &act) const
{
    QObject::connect(&m_settings, &storage::Settings::changed, context, act);
    QObject::connect(&m_players, &storage::PlayerDirectory::currentChanged, context, act);
    QObject::connect(&m_players, &storage::PlayerDirectory::changed, context, act);
    QObject::connect(&m_players, &storage::PlayerDirectory::schoolChanged, context, act);
}

void DrawingChoice::offerIn(CardGroup *cards) const
{
    for (const Drawing drawing : core::valuesOf<Drawing>())
        if (isAllowed(drawing))
            cards->setCard(drawing, nameOf(drawing), titleOf(drawing), tr("In Hangman"), pictureOf(drawing));
    cards->choose(get());
}

QString DrawingChoice::key() const
{
    // A picture that was picked before they were marked as a beginner does not hold.
    const classroom::Player &player = m_players.current();
    return (player.isBeginner ? QStringLiteral("beginnerDrawings/") : QStringLiteral("drawings/")) + player.id;
}

QString DrawingChoice::titleOf(Drawing drawing)
{
    return drawing == Drawing::Gallows ? tr("Gallows") : tr("Balloons");
}

} // namespace widgets
