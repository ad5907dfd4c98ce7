<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Pencil Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Credits and licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battleship and Hangman, free under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Qt %1, which is under the LGPL. The dictionary&apos;s words come from SCOWL by Kevin Atkinson, and most of their meanings from Princeton University&apos;s WordNet. The themed lists, their clues and the translations are model-written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BattleNews</name>
    <message>
        <source>The Cadet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Mate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Captain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Admiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n afloat</source>
        <comment>ships</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, place your fleet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a ship to move it, click it to turn it, then press Ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your fleet is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The whole fleet was sunk in %n shots.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is aiming…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark cells in the other fleet&apos;s waters, then press Fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell in the other fleet&apos;s waters to fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until then you can drag and turn your ships.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sunk %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a boat</source>
        <extracomment>The object of &quot;You sank %1 at B7&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a destroyer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cruiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a carrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a supercarrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hit a ship at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You sank %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 missed at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hit a ship at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sank %2 at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n misses</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleReviewDialog</name>
    <message>
        <source>Review Battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chances before the shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your weakest shots:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You fired no shots in this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharp shooting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound shooting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your aim can improve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skill: your shots had %1 of the best chances on offer. Luck: %2 hits, against what those shots give on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot %1 of %2: a miss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shot %1 of %2: a hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours (dashed): %1, %2. The best (solid): %3, %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BattleshipPage</name>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell to fire at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BattleshipSetupDialog</name>
    <message>
        <source>New game of Battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second &amp;player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ships</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ships lie apart, even at the corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another shot after a hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shot for each ship afloat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n long</source>
        <comment>a ship&apos;s length in cells, above the number of such ships</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Ships of length %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players, handing over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players, both fleets hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one-cell ships there is little to reason about, so all levels play alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Cadet fires at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Mate follows up a hit. A child can win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Captain fires where ships are most likely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Admiral plans its search and learns where you like to hide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each places a fleet. A screen hides it while you change seats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both fleets are placed at random and stay hidden, so you can sit side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ends the game in progress.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fleet has from 1 to %1 ships.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These ships cannot be placed on this grid. Choose a larger grid, or fewer or shorter ships.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Export as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HangmanPage</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show clue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speaks the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the whole word…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a letter (1 life)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret word (it stays hidden as you type)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clue (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HangmanSetupDialog</name>
    <message>
        <source>New round of Hangman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Word list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word l&amp;evel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second &amp;player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>10 (easy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>6 (normal)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4 (hard)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <comment>no countdown</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the word before your lives run out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you have mastered them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge you, but never lies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two hangmen take turns on one word. Whoever completes it wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One player types a secret word and the other guesses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round in progress counts as given up.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sink the hidden fleet before yours is sunk. Click a cell in the enemy waters, or type one such as B7. A dot is a miss and a cross is a hit. A ship that is hit in every cell sinks and is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until the first shot you can drag a ship to move it, click it to turn it, or press Shuffle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic has five ships on a 10×10 grid. Quick has one-cell ships on a small grid. Under Russian rules ships never touch, and a hit earns another shot. In Salvo you mark a shot for each of your ships afloat, then fire them all. Custom lets you mix your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Cadet fires at random, the Mate follows up hits, and the Captain works out the odds. The Admiral also learns from your finished games where you like to put your ships; resetting your statistics makes it forget. None of them can see your fleet. Two people can also play at one computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint and review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint shows each cell&apos;s chance of holding a ship. A game with hints sets no records. Review steps through a finished game and tells your skill from your luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the word by clicking or typing letters. A wrong letter or a wrong word costs a life, and so does Show a letter. The clue is free. New game offers word lists, 10, 6 or 4 lives, and a countdown that you can pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You against the word. Your score is your wrong guesses divided by your rounds, so lower is better. The best score over six-life Solo rounds on built-in lists holds the hilltop; players with five rounds or more rank first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word that you lost or barely won comes back, at longer and longer intervals, until you have mastered it. Say it speaks the word. Game → Spelling progress shows which words need work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge your guesses, but always to one that fits all it has shown. Review shows each change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two hangmen take turns on one word, each with their own lives. A right letter keeps the turn, and whoever completes the word wins. If one is out of lives, the other goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One player types a secret word, with a clue if they like, and the other guesses. The computer can be the guesser: it sees only the blanks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a list from an email or a spreadsheet and choose Game → Paste a word list, or drop a file on the window. Game → Ban this word keeps a word away for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone has their own games and statistics. Click your name to change the player. Games are saved after every move, so you can close the window at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On one computer choose Game → Host. On another in the same network choose Game → Join and type the code. If the connection drops, the game goes on from the same move when it is back. The traffic is not encrypted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move among cells or letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire, guess, or pick up and put down a ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a ship back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess a letter, or start typing a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire a salvo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint or clue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause or resume the countdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Battleship or Hangman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again with the same settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review finished games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ban this word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics; Space sorts by the current column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a network game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Join and type this code:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or the address, port and secret: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has joined, and is reading the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a network game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the code that the host sees under Game → Host. An address, port and secret work too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s rules will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not an invitation. A code has 16 letters and digits; check each one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has stopped hosting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 invites you to play:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LastPlayersDialog</name>
    <message>
        <source>Last 10 players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ListEditorDialog</name>
    <message>
        <source>Word list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words of %1</source>
        <comment>%1 is a date</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw away what you typed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped because</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln words.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines skipped.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Paste words, open or drop a file, or type into the table. Clues are optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only one column, so there is nothing to swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rows cannot be played. Mend them, or save again to leave them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list could not be saved: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ListWording</name>
    <message>
        <source>There is no such file or word list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a folder or a device. Choose a file of words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty: there are no words in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too large: the limit is 20 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has too many entries: the limit is 500,000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a binary file, not text. Choose a text, CSV or KVTML file, or paste the words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a spreadsheet. Open it, select the cells with the words, copy them and paste them into a new word list. Or save it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Word or other office document. Open it, select the words, copy them and paste them into a new word list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a PDF file. Open it, select the words, copy them and paste them into a new word list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it first; from Anki, export the notes as plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is damaged at line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML declares entities, which are not expanded. Save it again without them, or paste the words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a web page or an XML file other than KVTML. Open it, copy the words and paste them into a new word list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No words were found in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No words were found in it. Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list was saved by a newer version of Pencil Games. It has been left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a heading or a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the word is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no letters to guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>longer than %1 letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already in the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text around the list, not a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the text is not UTF-8 and was read as Windows-1252. Check the accents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No heading says which column holds the words, so it was chosen by its look. Swap the columns if that is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines have several short items each, which were all read as words. If some are clues, add the heading “word, clue”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line has two short items, which were read as a word and its clue. If both are words, put each on its own line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more columns than a word and a clue; the others were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words were split at the spaces. To keep a phrase together, put commas between the entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark is never closed, so it was read as part of the text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review finished games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste a word list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word &amp;lists…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spelling pr&amp;ogress…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ban this word…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hangman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manage players…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Pencil Games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NetworkNews</name>
    <message>
        <source>Not connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game goes on from the same move when %1 is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program of %1 gave a false answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is not recorded as a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program of %1 did not reveal its secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its answers cannot be checked, so this game is not recorded as a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the answers of %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New player…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1, with all their statistics and saved games? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundNews</name>
    <message>
        <source>The computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (shown)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, think of a word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will try to guess it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the word from %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Resume to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letters.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lives left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, there is no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Yes, %1 is there %n times.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No, the word is not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is %1, for one life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round was given up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No lives left, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The word was “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n wrong guesses this round;</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in all, over %n rounds.</source>
        <comment>%1 is a number of wrong guesses</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Review shows how the Trickster dodged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundReviewDialog</name>
    <message>
        <source>Review Hangman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that fitted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Trickster&apos;s word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 10 players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battleship: hits in 100 shots (higher is better)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangman: wrong guesses (lower is better)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset everyone&apos;s statistics and finished games? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the statistics and finished games of %1? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsRows</name>
    <message>
        <source>Nothing here yet. Finish a game and it will appear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hilltop rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest shots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WelcomeDialog</name>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to Pencil Games!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Battleship and Hangman. Your games and scores are kept under your name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 10 players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WordListsDialog</name>
    <message>
        <source>Word lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own lists. Paste this week’s spellings, open a file, or drop one on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit or rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No lists yet. The built-in ones are under New game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the list “%1”? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list could not be deleted: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WordProgressDialog</name>
    <message>
        <source>Spelling progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banned words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These words are never dealt to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow this word again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play some Solo or Practice rounds, and the words will appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy wins in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mastered: %1. Needing work: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Please type a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That name is too long. The limit is %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a cell, or type one such as B2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a cell. Type a letter and a number, such as B2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the grid, which runs from A1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already been shot at. Pick another cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 touches a wreck, so it must be water. Pick another cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more cells before you fire.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All your shots are marked. Fire, or click a mark to take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a letter or the whole word first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use letters only. Spaces, hyphens and apostrophes are fine between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a letter or a word. Use letters only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a letter of this word&apos;s alphabet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has already been tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” is the wrong length. The word has %n letters.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has already been tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A letter cannot be shown on the last life.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret word needs at least %1 letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret word can have at most %1 letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clue contains the word. Please change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please wait for your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is over. Press Play again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is paused. Press Resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please wait until the connection is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those are not the ships of these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ship would stick out of the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ships cannot overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under these rules ships cannot touch, even at a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That port is in use by another program. Choose another port, or close that program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer cannot be reached at that address. Choose another network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was refused. Check the code, and that the other player is still hosting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host is unreachable. Check that both computers are on the same network and that no firewall blocks the port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret is wrong. Ask the host for the code that is on their screen now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host is already playing with someone else. Ask them to host a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other computer has another version of Pencil Games. Install the same version on both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was lost. The game goes on from the same move when it is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battleship</source>
        <comment>the game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Russian</source>
        <comment>rules</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mate</source>
        <comment>a ship&apos;s officer</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trickster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ships lie apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ships may touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another shot after a hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shot for each ship afloat</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>boat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>destroyer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>battleship</source>
        <comment>the ship</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>supercarrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the hilltop: %1, %2 wrong guesses a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ship lengths %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody holds the hilltop yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::BattleshipPage</name>
    <message>
        <source>Your fleet has been shuffled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Ready first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is your own fleet. Fire at the other grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over to %1, who presses Ready when nobody else is looking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fleet of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best chance: %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game with hints sets no records.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::BoardView</name>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sunk %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hit %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of a ship: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::ChatPanel</name>
    <message>
        <source>%1 has left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Play again to accept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have asked for a rematch.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::Commands</name>
    <message>
        <source>Leave the network game with %1? A game in progress is resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End this game and start another?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up? It counts as a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never deal this word to you again? An unfinished round will not count. Game → Spelling progress can undo it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ban the word</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::EntriesModel</name>
    <message>
        <source>Word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a new word…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::FleetArranger</name>
    <message>
        <source>The ship is back where it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ship picked up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move it, R turns it and Space puts it down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ship placed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::GuesserView</name>
    <message numerus="yes">
        <source>%n lives left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::HangmanPage</name>
    <message>
        <source>No voice is installed for this language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Debian, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n seconds left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No word yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clue:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck? A clue costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no clue for this word.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::LetterKeys</name>
    <message>
        <source>%1, in the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::Notices</name>
    <message>
        <source>The file %1 was damaged. It was set aside, and the last good copy was restored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file %1 was damaged, with no good copy left. It was set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file %1 is from a newer version of Pencil Games. It is left untouched, so changes to it are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list “%1” cannot be played, so another is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All its words are banned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games are not being saved: the data folder is read-only or the disk is full. You can go on playing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::ProgressChart</name>
    <message>
        <source>A dot is a game. The line is the average of ten, now %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::RivalBox</name>
    <message>
        <source>Player 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second player needs a name other than yours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::ViewMenu</name>
    <message>
        <source>Follow the desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chalkboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halloween</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hangman &amp;picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>widgets::WordView</name>
    <message>
        <source>blank</source>
        <comment>a letter not yet found</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space</source>
        <comment>between words</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
