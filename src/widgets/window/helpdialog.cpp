#include "widgets/window/helpdialog.h"

#include "ui_helpdialog.h"
#include "widgets/controls/dialog.h"
#include "widgets/controls/wording.h"

#include <QTextBrowser>

namespace widgets {
namespace {

class HelpPages {
    Q_DECLARE_TR_FUNCTIONS(HelpPages)
public:
    static QString battleship()
    {
        return section(
                   tr("The game"),
                   tr("Sink the hidden fleet before yours is sunk. Click a cell in the enemy waters, or type one such as B7. Waves are a miss and a burst is a hit. A ship that is hit in every cell sinks and is shown."))
               + section(
                   tr("Your fleet"),
                   tr("Until the first shot you can drag a ship to move it, click it to turn it, or press Shuffle."))
               + section(
                   tr("Rules"),
                   tr("Classic has five ships on a 10×10 grid. Short has three on a 7×7 grid, and Quick has one-cell boats. Under Russian rules ships never touch, and a hit earns another shot. In Salvo you mark a shot for each of your ships afloat, then fire them all. On a map, no ship can lie on rocks, sand, ice or the kraken. My own rules lets you mix them."))
               + section(
                   tr("Opponents"),
                   tr("The Cadet fires at random, the Mate follows up hits, and the Captain works out the odds. The Admiral also learns from your finished games where you like to put your ships; resetting your statistics makes it forget. None of them can see your fleet. Two people can also play at one computer."))
               + section(
                   tr("Word ships"),
                   tr("The ships are your spelling words. A hit brings up the whole ship: spell it to take it and fire again. A wrong spelling costs the turn and shows a letter, and so does firing at a blank. Two children can play, each on their own list."))
               + section(
                   tr("Hint and review"),
                   tr("Hint shades the likelier cells and numbers the best three; point at a cell to see its chance. A game with hints sets no records. Review tells the story of a finished game, and lets you try a shot again."))
               + section(
                   tr("Puzzles and the voyage"),
                   tr("New game also has a puzzle for each day, puzzles in three sizes, and a voyage of twelve stages. In a puzzle, Hint explains the next step, and Suppose lets you pencil in a guess."));
    }

    static QString hangman()
    {
        using hangman::Mode;
        return section(
                   tr("The game"),
                   tr("Find the word by clicking or typing letters. A wrong letter or a wrong word costs a life, and so does Show a letter. The clue is free, except in a Duel, where it costs the turn. New game offers word lists, 10, 6 or 4 lives, and a countdown that you can pause."))
               + section(
                   Wording::of(Mode::Solo),
                   tr("You against the word. On your own lists, a word that you lost comes back. Your score is your wrong guesses divided by your rounds, so lower is better. The best score over six-life Solo rounds on built-in lists holds the hilltop; players with five rounds or more rank first."))
               + section(
                   tr("Spell it"),
                   tr("Meet a word on one day, build it from tiles on the next, and then write it unseen. It is mastered when it is right at the first try on three days, the last of them unseen, with no miss since. Game → Spelling progress shows every word."))
               + section(
                   tr("Today's five"),
                   tr("Five words on one pool of lives, the same for everyone, once a day. The category is free, and the clue costs a life. Par is the number of lives that a good player would lose."))
               + section(
                   Wording::of(Mode::Trickster),
                   tr("The computer keeps changing its word to dodge your guesses, but always to one that fits all it has shown. At the end the fox shows them all."))
               + section(
                   Wording::of(Mode::Duel),
                   tr("Two players take turns on one word, each with their own lives. A right letter keeps the turn, and whoever completes the word wins. If one is out of lives, the other goes on."))
               + section(
                   Wording::of(Mode::Challenge),
                   tr("One player types a secret word, with a clue if they like, and the other guesses. The computer can be the guesser: it sees only the blanks."))
               + section(
                   tr("Your own words"),
                   tr("Copy a list from an email or a spreadsheet and choose Game → Paste a word list, or drop a file on the window. Game → Ban this word keeps a word away for good."));
    }

    static QString sharing()
    {
        return section(
                   tr("Players"),
                   tr("Everyone has their own games and statistics. Click your name for your own page, with your words, stickers and trophies, or to change the player. Games are saved after every move, so you can close the window at any time."))
               + section(
                   tr("Parents and teachers"),
                   tr("Players → For parents and teachers plans each week's words, opens the test and keeps the marks. It also takes a register, prints sheets and sets a PIN."))
               + section(
                   tr("A voice"),
#ifdef Q_OS_WIN
                   tr("English is built in. For another language, record the words under Game → Word lists, or add its voice in Windows' Settings, under Time & language, Speech."))
#else
                   tr("English is built in. For another language, record the words under Game → Word lists, or install the packages qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng."))
#endif
               + section(
                   tr("Two computers"),
                   tr("On one computer choose Game → Host. On another in the same network choose Game → Join and pick that game, or type its code. If the connection drops, the game goes on from the same move when it is back. The traffic is not encrypted."));
    }

    static QString shortcuts()
    {
        const auto key = [](const char *sequence) {
            return QKeySequence(QString::fromLatin1(sequence)).toString(QKeySequence::NativeText);
        };
        const QList<std::pair<QString, QString>> rows{
            {key("Tab"), tr("Go to the next control")},
            {tr("Arrow keys"), tr("Move among cells or letters")},
            {key("Space, Enter"), tr("Fire, guess, or pick up and put down a ship")},
            {key("R"), tr("Turn a ship")},
            {key("Esc"), tr("Put a ship back")},
            {QStringLiteral("A–Z"), tr("Guess a letter, or start typing a cell")},
            {key("."), tr("Make a pencil note, as a right click does; in a puzzle, mark water")},
            {key("Ctrl+Z, Ctrl+Y"), tr("Undo or redo in a puzzle")},
            {key("Ctrl+F"), tr("Fire a salvo")},
            {key("Ctrl+H"), tr("Hint or clue")},
            {key("Ctrl+Space"), tr("Pause or resume the countdown")},
            {key("Ctrl+1, Ctrl+2"), tr("Go to Battleship or Hangman")},
            {key("Ctrl+3"), tr("My page")},
            {key("Ctrl+N"), tr("New game")},
            {key("F5"), tr("Start again with the same settings")},
            {key("Ctrl+G"), tr("Give up")},
            {key("Ctrl+R"), tr("Review finished games")},
            {key("PgUp, PgDown"), tr("Step through a review")},
            {key("Ctrl+V"), tr("Paste a word list")},
            {key("Ctrl+L"), tr("Word lists")},
            {key("Ctrl+B"), tr("Ban this word")},
            {key("Ctrl+P"), tr("Players")},
            {key("Ctrl+T"), tr("Statistics; Space sorts by the current column")},
            {key("Ctrl+M"), tr("Sound on or off")},
            {key("F11"), tr("Full screen")},
            {key("F1"), tr("How to play")},
            {key("Ctrl+Q"), tr("Quit")}};
        QString html = QStringLiteral("<table cellpadding=4>");
        for (const auto &[keys, purpose] : rows)
            html += QStringLiteral("<tr><td><b>%1</b></td><td>%2</td></tr>")
                        .arg(keys.toHtmlEscaped(), purpose.toHtmlEscaped());
        return html + "</table>";
    }

    static QList<std::pair<QString, QString>> all()
    {
        return {{Wording::of(core::GameKind::Battleship), battleship()},
                {Wording::of(core::GameKind::Hangman), hangman()},
                {tr("Playing together"), sharing()},
                {tr("Keyboard"), shortcuts()}};
    }

private:
    static QString section(const QString &heading, const QString &text)
    {
        return QStringLiteral("<h3 style='margin-bottom:0'>%1</h3><p style='margin-top:2px'>%2</p>")
            .arg(heading.toHtmlEscaped(), text.toHtmlEscaped());
    }
};

} // namespace

void showHelp(QWidget *parent, HelpTopic topic)
{
    auto *dialog = new Dialog(parent);
    Ui::HelpDialog form{};
    form.setupUi(dialog);
    for (const auto &[title, html] : HelpPages::all()) {
        auto *page = new QTextBrowser;
        page->setAccessibleName(title);
        page->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
        page->document()->setDocumentMargin(dialog->fontMetrics().height() * 0.7);
        page->setHtml(html);
        form.topics->addTab(page, title);
    }
    form.topics->setCurrentIndex(static_cast<int>(topic));
    QObject::connect(form.close, &QPushButton::clicked, dialog, &QDialog::accept);
    dialog->present(36, 29);
}

} // namespace widgets
