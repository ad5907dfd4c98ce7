<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Pencil Games</source>
        <translation>Über Pencil Games</translation>
    </message>
    <message>
        <source>Credits and licences</source>
        <translation>Quellen und Lizenzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Battleship and Hangman, free under the MIT licence.</source>
        <translation>Schiffe versenken und Galgenmännchen, frei unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Made with Qt %1, which is under the LGPL. The dictionary&apos;s words come from SCOWL by Kevin Atkinson, and most of their meanings from Princeton University&apos;s WordNet. The themed lists, their clues and the translations are model-written.</source>
        <translation>Erstellt mit Qt %1, das unter der LGPL steht. Die Wörter des Wörterbuchs stammen aus SCOWL von Kevin Atkinson, die meisten Bedeutungen aus WordNet der Princeton University. Die Themenlisten, ihre Hinweise und die Übersetzungen hat ein Sprachmodell geschrieben.</translation>
    </message>
    <message>
        <source>The lettering is %1, under the SIL Open Font License.</source>
        <translation>Die Schriften sind %1, unter der SIL Open Font License.</translation>
    </message>
</context>
<context>
    <name>BattleNews</name>
    <message>
        <source>The Cadet</source>
        <translation>Der Kadett</translation>
    </message>
    <message>
        <source>The Mate</source>
        <translation>Der Maat</translation>
    </message>
    <message>
        <source>The Captain</source>
        <translation>Der Kapitän</translation>
    </message>
    <message>
        <source>The Admiral</source>
        <translation>Der Admiral</translation>
    </message>
    <message numerus="yes">
        <source>%n afloat</source>
        <comment>ships</comment>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over to %1.</source>
        <translation>Übergib an %1.</translation>
    </message>
    <message>
        <source>%1, place your fleet.</source>
        <translation>%1, stell deine Flotte auf.</translation>
    </message>
    <message>
        <source>Your fleet is ready.</source>
        <translation>Deine Flotte ist bereit.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Warten auf %1.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message numerus="yes">
        <source>The whole fleet was sunk in %n shots.</source>
        <translation>
            <numerusform>Die ganze Flotte wurde mit %n Schuss versenkt.</numerusform>
            <numerusform>Die ganze Flotte wurde mit %n Schüssen versenkt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is aiming…</source>
        <translation>%1 zielt…</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Du bist dran, %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Du bist dran.</translation>
    </message>
    <message>
        <source>Marked: %1 of %2.</source>
        <translation>Markiert: %1 von %2.</translation>
    </message>
    <message>
        <source>Mark cells in the other fleet&apos;s waters, then press Fire.</source>
        <translation>Markiere Felder im gegnerischen Gewässer und drück dann „Feuer“.</translation>
    </message>
    <message>
        <source>Click a cell in the other fleet&apos;s waters to fire.</source>
        <translation>Klick zum Schießen auf ein Feld im gegnerischen Gewässer.</translation>
    </message>
    <message>
        <source>a boat</source>
        <extracomment>The object of &quot;You sank %1 at B7&quot;.</extracomment>
        <translation>ein Boot</translation>
    </message>
    <message>
        <source>a destroyer</source>
        <translation>einen Zerstörer</translation>
    </message>
    <message>
        <source>a cruiser</source>
        <translation>einen Kreuzer</translation>
    </message>
    <message>
        <source>a battleship</source>
        <translation>ein Schlachtschiff</translation>
    </message>
    <message>
        <source>a carrier</source>
        <translation>einen Flugzeugträger</translation>
    </message>
    <message>
        <source>a supercarrier</source>
        <translation>einen Superträger</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Du hast auf %1 nichts getroffen.</translation>
    </message>
    <message>
        <source>You hit a ship at %1.</source>
        <translation>Du hast auf %1 ein Schiff getroffen.</translation>
    </message>
    <message>
        <source>You sank %1 at %2.</source>
        <translation>Du hast auf %2 %1 versenkt.</translation>
    </message>
    <message>
        <source>%1 missed at %2.</source>
        <translation>%1 hat auf %2 nichts getroffen.</translation>
    </message>
    <message>
        <source>%1 hit a ship at %2.</source>
        <translation>%1 hat auf %2 ein Schiff getroffen.</translation>
    </message>
    <message>
        <source>%1 sank %2 at %3.</source>
        <translation>%1 hat auf %3 %2 versenkt.</translation>
    </message>
    <message>
        <source>Drag a ship to move it, or click to turn it.</source>
        <translation>Ziehen verschiebt ein Schiff, Klicken dreht es.</translation>
    </message>
    <message>
        <source>Then press Ready.</source>
        <translation>Drücke dann auf Fertig.</translation>
    </message>
    <message>
        <source>A game with hints sets no records.</source>
        <translation>Ein Spiel mit Tipps zählt nicht für Rekorde.</translation>
    </message>
    <message numerus="yes">
        <source>Your best yet, by %n shots!</source>
        <translation>
            <numerusform>Dein Rekord, um %n Schuss!</numerusform>
            <numerusform>Dein Rekord, um %n Schüsse!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win in this kind of game!</source>
        <translation>Dein erster Sieg in dieser Spielart!</translation>
    </message>
    <message numerus="yes">
        <source>%n wins in a row: a new record!</source>
        <translation>
            <numerusform>%n Sieg in Folge: neuer Rekord!</numerusform>
            <numerusform>%n Siege in Folge: neuer Rekord!</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Ships sunk</source>
        <translation>Versenkt</translation>
    </message>
    <message numerus="yes">
        <source>hit %n times</source>
        <comment>a fleet</comment>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You missed %n times.</source>
        <translation>
            <numerusform>Du hast %n-mal verfehlt.</numerusform>
            <numerusform>Du hast %n-mal verfehlt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 missed %n times.</source>
        <translation>
            <numerusform>%1 hat %n-mal verfehlt.</numerusform>
            <numerusform>%1 hat %n-mal verfehlt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleReviewDialog</name>
    <message>
        <source>Review Battleship</source>
        <translation>Analyse: Schiffe versenken</translation>
    </message>
    <message>
        <source>Finished game</source>
        <translation>Beendetes Spiel</translation>
    </message>
    <message>
        <source>Chances before the shot</source>
        <translation>Chancen vor dem Schuss</translation>
    </message>
    <message>
        <source>Your weakest shots:</source>
        <translation>Deine schwächsten Schüsse:</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>won</source>
        <translation>gewonnen</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>verloren</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>mit Tipps</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>Shot %1: %2</source>
        <translation>Schuss %1: %2</translation>
    </message>
    <message>
        <source>You fired no shots in this game.</source>
        <translation>Du hast in diesem Spiel nicht geschossen.</translation>
    </message>
    <message>
        <source>Sharp shooting.</source>
        <translation>Sehr gut gezielt.</translation>
    </message>
    <message>
        <source>Sound shooting.</source>
        <translation>Ordentlich gezielt.</translation>
    </message>
    <message>
        <source>Your aim can improve.</source>
        <translation>Du kannst noch besser zielen.</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>Du hattest Glück.</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>Du hattest Pech.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>Glück und Pech hielten sich die Waage.</translation>
    </message>
    <message>
        <source>Skill: your shots had %1 of the best chances on offer. Luck: %2 hits compared with what those shots give on average.</source>
        <translation>Können: Deine Schüsse hatten %1 der bestmöglichen Chancen. Glück: %2 Treffer gegenüber dem, was solche Schüsse im Schnitt bringen.</translation>
    </message>
    <message>
        <source>Shot %1 of %2: a miss.</source>
        <translation>Schuss %1 von %2: daneben.</translation>
    </message>
    <message>
        <source>Shot %1 of %2: a hit.</source>
        <translation>Schuss %1 von %2: Treffer.</translation>
    </message>
    <message>
        <source>Yours (dashed): %1, %2. The best (solid): %3, %4.</source>
        <translation>Deiner (gestrichelt): %1, %2. Der beste (durchgezogen): %3, %4.</translation>
    </message>
</context>
<context>
    <name>BattleshipChooser</name>
    <message>
        <source>What shall we play?</source>
        <translation>Was spielen wir?</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Gegen wen?</translation>
    </message>
    <message>
        <source>How will you sit?</source>
        <translation>Wie sitzt ihr?</translation>
    </message>
    <message>
        <source>Who invites whom?</source>
        <translation>Wer lädt wen ein?</translation>
    </message>
    <message>
        <source>Second &amp;player</source>
        <translation>&amp;Zweiter Spieler</translation>
    </message>
    <message>
        <source>By which rules?</source>
        <translation>Nach welchen Regeln?</translation>
    </message>
    <message>
        <source>My own rules…</source>
        <translation>Eigene Regeln…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Just guesses</source>
        <translation>Rät nur</translation>
    </message>
    <message>
        <source>Follows a hit</source>
        <translation>Setzt nach</translation>
    </message>
    <message>
        <source>Counts odds</source>
        <translation>Rechnet</translation>
    </message>
    <message>
        <source>Learns you</source>
        <translation>Lernt dazu</translation>
    </message>
    <message numerus="yes">
        <source>%n boats</source>
        <translation>
            <numerusform>%n Boot</numerusform>
            <numerusform>%n Boote</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit, go again</source>
        <translation>Treffer? Weiter!</translation>
    </message>
    <message>
        <source>Many shots</source>
        <translation>Viele Schüsse</translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Pick your rival</source>
        <translation>Wähle, wen</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Zu zweit hier</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Place in secret</source>
        <translation>Geheim aufstellen</translation>
    </message>
    <message>
        <source>Straight in</source>
        <translation>Sofort los</translation>
    </message>
    <message>
        <source>Random fleets</source>
        <translation>Zufällige Flotten</translation>
    </message>
    <message>
        <source>Swap seats</source>
        <translation>Platz tauschen</translation>
    </message>
    <message>
        <source>See your own fleet</source>
        <translation>Eigene Flotte sehen</translation>
    </message>
    <message>
        <source>The game in progress counts as given up.</source>
        <translation>Das laufende Spiel gilt als aufgegeben.</translation>
    </message>
</context>
<context>
    <name>BattleshipPage</name>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Cell to fire at</source>
        <translation>Zielfeld</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>B2</source>
        <translation>B2</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Chat message</source>
        <translation>Chatnachricht</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Schreib etwas…</translation>
    </message>
    <message>
        <source>Mute chat</source>
        <translation>Chat aus</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Export as CSV</source>
        <translation>Als CSV exportieren</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
</context>
<context>
    <name>DrawingChoice</name>
    <message>
        <source>Your Hangman picture</source>
        <translation>Dein Galgenmännchen-Bild</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Galgen</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>Luftballons</translation>
    </message>
</context>
<context>
    <name>HangmanChooser</name>
    <message>
        <source>What shall we play?</source>
        <translation>Was spielen wir?</translation>
    </message>
    <message>
        <source>Which words?</source>
        <translation>Welche Wörter?</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Word level</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Gegen wen?</translation>
    </message>
    <message>
        <source>Which picture?</source>
        <translation>Welches Bild?</translation>
    </message>
    <message>
        <source>Who invites whom?</source>
        <translation>Wer lädt wen ein?</translation>
    </message>
    <message>
        <source>Second &amp;player</source>
        <translation>&amp;Zweiter Spieler</translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Find the word</source>
        <translation>Finde das Wort</translation>
    </message>
    <message>
        <source>Learn a list</source>
        <translation>Lerne eine Liste</translation>
    </message>
    <message>
        <source>It dodges you</source>
        <translation>Weicht dir aus</translation>
    </message>
    <message>
        <source>Race a rival</source>
        <translation>Um die Wette</translation>
    </message>
    <message>
        <source>Set a word</source>
        <translation>Stell ein Wort</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Zu zweit hier</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Abwechselnd</translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n Leben</numerusform>
            <numerusform>%n Leben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 Sekunden</translation>
    </message>
    <message>
        <source>The round in progress counts as given up.</source>
        <translation>Die laufende Runde zählt als aufgegeben.</translation>
    </message>
</context>
<context>
    <name>HangmanPage</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Show clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Speaks the word</source>
        <translation>Liest das Wort vor</translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation>Das ganze Wort raten</translation>
    </message>
    <message>
        <source>Guess the whole word…</source>
        <translation>Ganzes Wort raten…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Show a letter (1 life)</source>
        <translation>Aufdecken (1 Leben)</translation>
    </message>
    <message>
        <source>Secret word (it stays hidden as you type)</source>
        <translation>Geheimwort (bleibt beim Tippen verdeckt)</translation>
    </message>
    <message>
        <source>Secret word</source>
        <translation>Geheimwort</translation>
    </message>
    <message>
        <source>Clue (optional)</source>
        <translation>Hinweis (wenn du magst)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
</context>
<context>
    <name>HangmanSetupDialog</name>
    <message>
        <source>&amp;Word list</source>
        <translation>&amp;Wortliste</translation>
    </message>
    <message>
        <source>Word l&amp;evel</source>
        <translation>&amp;Schwierigkeit</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Leben</translation>
    </message>
    <message>
        <source>&amp;Countdown</source>
        <translation>Zeitlimi&amp;t</translation>
    </message>
    <message>
        <source>10 (easy)</source>
        <translation>10 (leicht)</translation>
    </message>
    <message>
        <source>6 (normal)</source>
        <translation>6 (normal)</translation>
    </message>
    <message>
        <source>4 (hard)</source>
        <translation>4 (schwer)</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>no countdown</comment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 Sekunden</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Deine Flotte</translation>
    </message>
    <message>
        <source>Until the first shot you can drag a ship to move it, click it to turn it, or press Shuffle.</source>
        <translation>Bis zum ersten Schuss kannst du ein Schiff zum Verschieben ziehen, zum Drehen anklicken oder „Mischen“ drücken.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>The Cadet fires at random, the Mate follows up hits, and the Captain works out the odds. The Admiral also learns from your finished games where you like to put your ships; resetting your statistics makes it forget. None of them can see your fleet. Two people can also play at one computer.</source>
        <translation>Der Kadett schießt aufs Geratewohl, der Maat setzt nach Treffern nach, und der Kapitän berechnet die Chancen. Der Admiral lernt außerdem aus deinen beendeten Spielen, wo du deine Schiffe gern aufstellst; setzt du deine Statistik zurück, vergisst er es. Keiner von ihnen kann deine Flotte sehen. Ihr könnt auch zu zweit an einem Computer spielen.</translation>
    </message>
    <message>
        <source>Hint and review</source>
        <translation>Tipp und Analyse</translation>
    </message>
    <message>
        <source>Find the word by clicking or typing letters. A wrong letter or a wrong word costs a life, and so does Show a letter. The clue is free. New game offers word lists, 10, 6 or 4 lives, and a countdown that you can pause.</source>
        <translation>Finde das Wort, indem du Buchstaben anklickst oder eintippst. Ein falscher Buchstabe oder ein falsches Wort kostet ein Leben, ebenso das „Aufdecken“ eines Buchstabens. Der Hinweis kostet nichts. Unter „Neues Spiel“ gibt es Wortlisten, 10, 6 oder 4 Leben und ein Zeitlimit, bei dem du Pause machen kannst.</translation>
    </message>
    <message>
        <source>You against the word. Your score is your wrong guesses divided by your rounds, so lower is better. The best score over six-life Solo rounds on built-in lists holds the hilltop; players with five rounds or more rank first.</source>
        <translation>Du gegen das Wort. Dein Ergebnis ist die Zahl deiner Fehler geteilt durch deine Runden, weniger ist also besser. Wer in Solo-Runden mit sechs Leben und mitgelieferten Listen das beste Ergebnis hat, sitzt auf dem Thron; wer mindestens fünf Runden gespielt hat, hat Vorrang.</translation>
    </message>
    <message>
        <source>A word that you lost or barely won comes back, at longer and longer intervals, until you have mastered it. Say it speaks the word. Game → Spelling progress shows which words need work.</source>
        <translation>Ein Wort, das du nicht oder nur knapp erraten hast, kommt in immer größeren Abständen wieder, bis du es kannst. „Anhören“ liest das Wort vor. Spiel → Lernfortschritt zeigt, welche Wörter du noch üben musst.</translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge your guesses, but always to one that fits all it has shown. Review shows each change.</source>
        <translation>Der Computer wechselt ständig sein Wort, um deinen Versuchen auszuweichen, aber immer zu einem, das zu allem passt, was er gezeigt hat. „Analyse“ zeigt jeden Wechsel.</translation>
    </message>
    <message>
        <source>Two players take turns on one word, each with their own lives. A right letter keeps the turn, and whoever completes the word wins. If one is out of lives, the other goes on.</source>
        <translation>Zwei raten abwechselnd dasselbe Wort, mit je eigenen Leben. Wer einen richtigen Buchstaben rät, bleibt dran, und wer das Wort vervollständigt, gewinnt. Hat eine Seite keine Leben mehr, macht die andere weiter.</translation>
    </message>
    <message>
        <source>One player types a secret word, with a clue if they like, and the other guesses. The computer can be the guesser: it sees only the blanks.</source>
        <translation>Eine Person tippt ein Geheimwort ein, auf Wunsch mit Hinweis, und die andere rät. Auch der Computer kann raten: Er sieht nur die Lücken.</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Deine eigenen Wörter</translation>
    </message>
    <message>
        <source>Copy a list from an email or a spreadsheet and choose Game → Paste a word list, or drop a file on the window. Game → Ban this word keeps a word away for good.</source>
        <translation>Kopiere eine Liste aus einer E-Mail oder Tabelle und wähle Spiel → Wortliste einfügen, oder zieh eine Datei ins Fenster. Spiel → Wort sperren hält ein Wort für immer fern.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Everyone has their own games and statistics. Click your name to change the player. Games are saved after every move, so you can close the window at any time.</source>
        <translation>Alle haben ihre eigenen Spiele und ihre eigene Statistik. Klick auf deinen Namen, um den Spieler zu wechseln. Spiele werden nach jedem Zug gespeichert, du kannst das Fenster also jederzeit schließen.</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>Zwei Computer</translation>
    </message>
    <message>
        <source>On one computer choose Game → Host. On another in the same network choose Game → Join and type the code. If the connection drops, the game goes on from the same move when it is back. The traffic is not encrypted.</source>
        <translation>Wähle auf einem Computer Spiel → Einladen. Wähle auf einem anderen im selben Netzwerk Spiel → Beitreten und tipp den Code ein. Bricht die Verbindung ab, geht das Spiel beim selben Zug weiter, sobald sie wieder steht. Die Daten werden unverschlüsselt übertragen.</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Zum nächsten Bedienelement</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move among cells or letters</source>
        <translation>Zwischen Feldern oder Buchstaben wechseln</translation>
    </message>
    <message>
        <source>Fire, guess, or pick up and put down a ship</source>
        <translation>Schießen, raten oder ein Schiff aufnehmen und absetzen</translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation>Ein Schiff drehen</translation>
    </message>
    <message>
        <source>Put a ship back</source>
        <translation>Ein Schiff zurücklegen</translation>
    </message>
    <message>
        <source>Guess a letter, or start typing a cell</source>
        <translation>Einen Buchstaben raten oder ein Feld eintippen</translation>
    </message>
    <message>
        <source>Fire a salvo</source>
        <translation>Eine Salve abfeuern</translation>
    </message>
    <message>
        <source>Hint or clue</source>
        <translation>Tipp oder Hinweis</translation>
    </message>
    <message>
        <source>Pause or resume the countdown</source>
        <translation>Die Zeit anhalten oder weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Go to Battleship or Hangman</source>
        <translation>Zu Schiffe versenken oder Galgenmännchen wechseln</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Start again with the same settings</source>
        <translation>Mit denselben Einstellungen neu beginnen</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Review finished games</source>
        <translation>Beendete Spiele analysieren</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Wortliste einfügen</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Wortlisten</translation>
    </message>
    <message>
        <source>Ban this word</source>
        <translation>Wort sperren</translation>
    </message>
    <message>
        <source>Statistics; Space sorts by the current column</source>
        <translation>Statistik; die Leertaste sortiert nach der aktuellen Spalte</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Zusammen spielen</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Sink the hidden fleet before yours is sunk. Click a cell in the enemy waters, or type one such as B7. Waves are a miss and a burst is a hit. A ship that is hit in every cell sinks and is shown.</source>
        <translation>Versenke die versteckte Flotte, bevor deine sinkt. Klicke auf ein Feld im feindlichen Gewässer oder tippe eines wie B7. Wellen bedeuten Wasser, eine Explosion ist ein Treffer. Ein Schiff, das in jedem Feld getroffen ist, sinkt und wird gezeigt.</translation>
    </message>
    <message>
        <source>Classic has five ships on a 10×10 grid. Short has three on a 7×7 grid, and Quick has one-cell boats. Under Russian rules ships never touch, and a hit earns another shot. In Salvo you mark a shot for each of your ships afloat, then fire them all. My own rules lets you mix them.</source>
        <translation>Klassisch hat fünf Schiffe auf 10×10 Feldern. Kurz hat drei auf 7×7 Feldern, Schnell nur Boote von einem Feld. Nach russischen Regeln berühren sich Schiffe nie, und nach einem Treffer schießt du noch einmal. Bei Salve markierst du einen Schuss für jedes deiner schwimmenden Schiffe und feuerst dann alle ab. Unter Eigene Regeln kannst du alles mischen.</translation>
    </message>
    <message>
        <source>Hint shades the likelier cells and numbers the best three; point at a cell to see its chance. A game with hints sets no records. Review steps through a finished game and tells your skill from your luck.</source>
        <translation>Tipp färbt die aussichtsreicheren Felder und nummeriert die besten drei; zeige auf ein Feld, um seine Chance zu sehen. Ein Spiel mit Tipps stellt keine Rekorde auf. Die Analyse geht ein beendetes Spiel durch und trennt Können von Glück.</translation>
    </message>
</context>
<context>
    <name>Hilltop</name>
    <message>
        <source>The hilltop is waiting for whoever makes the fewest wrong guesses in Hangman.</source>
        <translation>Der Thron wartet auf den, der beim Galgenmännchen am seltensten falsch rät.</translation>
    </message>
    <message>
        <source>%1 holds the hilltop for the best Hangman score: %2 wrong guesses a round.</source>
        <translation>%1 hat den Thron für die beste Galgenmännchen-Wertung: %2 Fehler pro Runde.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a network game</source>
        <translation>Zu einem Netzwerkspiel einladen</translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Join and type this code:</source>
        <translation>Wähle auf dem anderen Computer Spiel → Beitreten und tipp diesen Code ein:</translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation>Einladungscode</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>&amp;Netzwerk</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>nur dieser Computer</translation>
    </message>
    <message>
        <source>Or the address, port and secret: %1</source>
        <translation>Oder Adresse, Port und Kennwort: %1</translation>
    </message>
    <message>
        <source>%1 has joined, and is reading the rules.</source>
        <translation>%1 ist beigetreten und liest die Regeln.</translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>Warten auf den anderen Spieler…</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a network game</source>
        <translation>Einem Netzwerkspiel beitreten</translation>
    </message>
    <message>
        <source>Type the code that the host sees under Game → Host. An address, port and secret work too.</source>
        <translation>Tipp den Code ein, den der Gastgeber unter Spiel → Einladen sieht. Adresse, Port und Kennwort gehen auch.</translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation>Einladungscode</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The host&apos;s rules will appear here.</source>
        <translation>Hier erscheinen die Regeln des Gastgebers.</translation>
    </message>
    <message>
        <source>That is not an invitation. A code has 16 letters and digits; check each one.</source>
        <translation>Das ist keine Einladung. Ein Code hat 16 Buchstaben und Ziffern; prüfe jedes Zeichen.</translation>
    </message>
    <message>
        <source>The host has stopped hosting.</source>
        <translation>Der Gastgeber hat die Einladung beendet.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>The host&apos;s rules cannot be played by this version of Pencil Games.</source>
        <translation>Diese Version von Pencil Games kann die angebotenen Regeln nicht spielen.</translation>
    </message>
</context>
<context>
    <name>ListEditorDialog</name>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Swap columns</source>
        <translation>Spalten tauschen</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>Zeilen löschen</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Wörter und Hinweise</translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation>Ausgelassene Zeilen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Speichern und spielen</translation>
    </message>
    <message>
        <source>Words from %1</source>
        <comment>%1 is a date</comment>
        <translation>Wörter vom %1</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Skipped because</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words.</source>
        <translation>
            <numerusform>%Ln Wort.</numerusform>
            <numerusform>%Ln Wörter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines skipped.</source>
        <translation>
            <numerusform>%Ln Zeile ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste words, open or drop a file, or type into the table. Clues are optional.</source>
        <translation>Füge Wörter ein, öffne eine Datei, zieh eine hierher oder schreib in die Tabelle. Hinweise sind kein Muss.</translation>
    </message>
    <message>
        <source>There is only one column, so there is nothing to swap.</source>
        <translation>Es gibt nur eine Spalte, also nichts zu tauschen.</translation>
    </message>
    <message>
        <source>These rows cannot be played. Mend them, or save again to leave them out.</source>
        <translation>Diese Zeilen sind nicht spielbar. Korrigiere sie oder speichere noch einmal, um sie wegzulassen.</translation>
    </message>
    <message>
        <source>The list could not be saved: %1</source>
        <translation>Die Liste konnte nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>Save and practise</source>
        <translation>Speichern und üben</translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you have mastered them.</source>
        <translation>Wörter, die dir schwerfielen, kommen wieder, bis du sie kannst.</translation>
    </message>
    <message>
        <source>Throw away your changes to this list?</source>
        <translation>Deine Änderungen an dieser Liste verwerfen?</translation>
    </message>
    <message>
        <source>Another copy of Pencil Games changed this list meanwhile. Its changes and yours were both kept.</source>
        <translation>Ein anderes Pencil Games hat diese Liste inzwischen geändert. Diese und deine Änderungen wurden übernommen.</translation>
    </message>
</context>
<context>
    <name>ListWording</name>
    <message>
        <source>There is no such file or word list.</source>
        <translation>Diese Datei oder Wortliste gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>That is a folder or a device. Choose a file of words.</source>
        <translation>Das ist ein Ordner oder ein Gerät. Wähle eine Datei mit Wörtern.</translation>
    </message>
    <message>
        <source>It is empty: there are no words in it.</source>
        <translation>Die Liste ist leer: Es stehen keine Wörter darin.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 20 MB.</source>
        <translation>Die Liste ist zu groß: Die Grenze liegt bei 20&#xa0;MB.</translation>
    </message>
    <message>
        <source>It has too many entries: the limit is 500,000.</source>
        <translation>Die Liste hat zu viele Einträge: Die Grenze liegt bei 500.000.</translation>
    </message>
    <message>
        <source>This is a binary file, not text. Choose a text, CSV or KVTML file, or paste the words.</source>
        <translation>Das ist eine Binärdatei, kein Text. Wähle eine Text-, CSV- oder KVTML-Datei oder füge die Wörter ein.</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Open it, select the cells with the words, copy them and paste them into a new word list. Or save it as CSV.</source>
        <translation>Das ist eine Tabellendatei. Öffne sie, markiere die Zellen mit den Wörtern, kopiere sie und füge sie in eine neue Wortliste ein. Oder speichere die Datei als CSV.</translation>
    </message>
    <message>
        <source>This is a Word or other office document. Open it, select the words, copy them and paste them into a new word list.</source>
        <translation>Das ist ein Word- oder anderes Office-Dokument. Öffne es, markiere die Wörter, kopiere sie und füge sie in eine neue Wortliste ein.</translation>
    </message>
    <message>
        <source>This is a PDF file. Open it, select the words, copy them and paste them into a new word list.</source>
        <translation>Das ist eine PDF-Datei. Öffne sie, markiere die Wörter, kopiere sie und füge sie in eine neue Wortliste ein.</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it first; from Anki, export the notes as plain text.</source>
        <translation>Das ist ein komprimiertes Archiv. Entpacke es zuerst; aus Anki exportierst du die Notizen als reinen Text.</translation>
    </message>
    <message>
        <source>The XML is damaged at line %1: %2</source>
        <translation>Das XML ist in Zeile %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>The XML declares entities, which are not expanded. Save it again without them, or paste the words.</source>
        <translation>Das XML deklariert Entitäten, die nicht aufgelöst werden. Speichere es ohne sie neu oder füge die Wörter ein.</translation>
    </message>
    <message>
        <source>This is a web page or an XML file other than KVTML. Open it, copy the words and paste them into a new word list.</source>
        <translation>Das ist eine Webseite oder eine XML-Datei, die kein KVTML ist. Öffne sie, kopiere die Wörter und füge sie in eine neue Wortliste ein.</translation>
    </message>
    <message>
        <source>No words were found in it.</source>
        <translation>Darin wurden keine Wörter gefunden.</translation>
    </message>
    <message>
        <source>No words were found in it. Line %1: %2</source>
        <translation>Darin wurden keine Wörter gefunden. Zeile %1: %2</translation>
    </message>
    <message>
        <source>This list was saved by a newer version of Pencil Games. It has been left untouched.</source>
        <translation>Diese Liste wurde mit einer neueren Version von Pencil Games gespeichert. Sie bleibt unverändert.</translation>
    </message>
    <message>
        <source>a heading or a note</source>
        <translation>eine Überschrift oder Notiz</translation>
    </message>
    <message>
        <source>column names</source>
        <translation>Spaltennamen</translation>
    </message>
    <message>
        <source>the word is missing</source>
        <translation>das Wort fehlt</translation>
    </message>
    <message>
        <source>no letters to guess</source>
        <translation>keine Buchstaben zum Raten</translation>
    </message>
    <message>
        <source>longer than %1 letters</source>
        <translation>länger als %1 Buchstaben</translation>
    </message>
    <message>
        <source>already in the list</source>
        <translation>schon in der Liste</translation>
    </message>
    <message>
        <source>text around the list, not a word</source>
        <translation>Begleittext zur Liste, kein Wort</translation>
    </message>
    <message>
        <source>Some of the text is not UTF-8 and was read as Windows-1252. Check the accents.</source>
        <translation>Ein Teil des Textes ist kein UTF-8 und wurde als Windows-1252 gelesen. Prüfe Umlaute und Akzente.</translation>
    </message>
    <message>
        <source>No heading says which column holds the words, so it was chosen by its look. Swap the columns if that is wrong.</source>
        <translation>Keine Überschrift sagt, in welcher Spalte die Wörter stehen, darum wurde sie nach dem Aussehen gewählt. Tausche die Spalten, falls das falsch ist.</translation>
    </message>
    <message>
        <source>The lines have several short items each, which were all read as words. If some are clues, add the heading “word, clue”.</source>
        <translation>Die Zeilen haben je mehrere kurze Einträge, die alle als Wörter gelesen wurden. Falls Hinweise dabei sind, ergänze die Überschrift „Wort, Hinweis“.</translation>
    </message>
    <message>
        <source>Each line has two short items, which were read as a word and its clue. If both are words, put each on its own line.</source>
        <translation>Jede Zeile hat zwei kurze Einträge, die als Wort und Hinweis gelesen wurden. Falls beides Wörter sind, schreib jedes in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>There are more columns than a word and a clue; the others were left out.</source>
        <translation>Es gibt mehr Spalten als Wort und Hinweis; die übrigen wurden weggelassen.</translation>
    </message>
    <message>
        <source>The words were split at the spaces. To keep a phrase together, put commas between the entries.</source>
        <translation>Die Wörter wurden an den Leerzeichen getrennt. Damit ein Ausdruck zusammenbleibt, setze Kommas zwischen die Einträge.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed, so it was read as part of the text.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen und wurde darum als Teil des Textes gelesen.</translation>
    </message>
    <message>
        <source>It has too many cells: the limit is 4,000,000.</source>
        <translation>Es sind zu viele Zellen: Die Grenze liegt bei 4.000.000.</translation>
    </message>
    <message>
        <source>A line is too long: the limit is 3,000,000 characters. Put each word on its own line.</source>
        <translation>Eine Zeile ist zu lang: Die Grenze liegt bei 3.000.000 Zeichen. Schreib jedes Wort in eine eigene Zeile.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Change the player</source>
        <translation>Spieler wechseln</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>S&amp;pieler</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>Start &amp;again</source>
        <translation>Neu &amp;beginnen</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>&amp;Aufgeben</translation>
    </message>
    <message>
        <source>&amp;Review finished games…</source>
        <translation>Beendete Spiele anal&amp;ysieren…</translation>
    </message>
    <message>
        <source>&amp;Paste a word list…</source>
        <translation>&amp;Wortliste einfügen…</translation>
    </message>
    <message>
        <source>Word &amp;lists…</source>
        <translation>Wort&amp;listen…</translation>
    </message>
    <message>
        <source>Spelling pr&amp;ogress…</source>
        <translation>Lern&amp;fortschritt…</translation>
    </message>
    <message>
        <source>&amp;Ban this word…</source>
        <translation>Wort s&amp;perren…</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>E&amp;inladen…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>Bei&amp;treten…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Battleship</source>
        <translation>&amp;Schiffe versenken</translation>
    </message>
    <message>
        <source>&amp;Hangman</source>
        <translation>&amp;Galgenmännchen</translation>
    </message>
    <message>
        <source>&amp;New player…</source>
        <translation>&amp;Neuer Spieler…</translation>
    </message>
    <message>
        <source>&amp;Manage players…</source>
        <translation>Spieler &amp;verwalten…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>S&amp;tatistik…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Pencil Games</source>
        <translation>Über &amp;Pencil Games</translation>
    </message>
    <message>
        <source>Hangman words</source>
        <translation>Wörter fürs Galgenmännchen</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>Zwei Computer</translation>
    </message>
</context>
<context>
    <name>NetworkNews</name>
    <message>
        <source>Not connected.</source>
        <translation>Nicht verbunden.</translation>
    </message>
    <message>
        <source>The game goes on from the same move when %1 is back.</source>
        <translation>Das Spiel geht beim selben Zug weiter, sobald %1 zurück ist.</translation>
    </message>
    <message>
        <source>%1&apos;s program gave a false answer.</source>
        <translation>Das Programm von %1 hat falsch geantwortet.</translation>
    </message>
    <message>
        <source>This game is not recorded as a loss.</source>
        <translation>Dieses Spiel zählt nicht als Niederlage.</translation>
    </message>
    <message>
        <source>%1&apos;s program did not reveal its secret.</source>
        <translation>Das Programm von %1 hat sein Geheimnis nicht aufgedeckt.</translation>
    </message>
    <message>
        <source>Its answers cannot be checked, so this game is not recorded as a loss.</source>
        <translation>Seine Antworten lassen sich nicht prüfen, darum zählt dieses Spiel nicht als Niederlage.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist aus.</translation>
    </message>
    <message>
        <source>Checking %1&apos;s answers…</source>
        <translation>Die Antworten von %1 werden geprüft…</translation>
    </message>
    <message>
        <source>This game cannot go on.</source>
        <translation>Dieses Spiel kann nicht weitergehen.</translation>
    </message>
    <message>
        <source>The two computers no longer agree on the moves. Press Leave; it will not count as a loss.</source>
        <translation>Die Computer sind sich über die Züge nicht mehr einig. Drück „Verlassen“; es zählt nicht als Niederlage.</translation>
    </message>
    <message>
        <source>%1 invites you to play:</source>
        <translation>%1 lädt dich zum Spielen ein:</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation>Als dieser Spieler spielen</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Neuer Spieler…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Remove %1, with all their statistics and saved games? This cannot be undone.</source>
        <translation>%1 mit der ganzen Statistik und allen gespeicherten Spielen entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>A new name for %1</source>
        <translation>Ein neuer Name für %1</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>It&apos;s my first day!</source>
        <translation>Mein erster Tag!</translation>
    </message>
    <message>
        <source>Oops! That&apos;s mine.</source>
        <translation>Huch! Das ist meins.</translation>
    </message>
    <message>
        <source>Wow! Teach me that.</source>
        <translation>Toll! Zeig mir das.</translation>
    </message>
    <message>
        <source>I won? Really?</source>
        <translation>Gewonnen? Ich?</translation>
    </message>
    <message>
        <source>Ahoy! You start.</source>
        <translation>Ahoi! Fang an.</translation>
    </message>
    <message>
        <source>Ouch! Good shot.</source>
        <translation>Autsch! Guter Schuss.</translation>
    </message>
    <message>
        <source>Well played, sailor!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Good game! Another?</source>
        <translation>Schön! Noch eins?</translation>
    </message>
    <message>
        <source>Welcome aboard.</source>
        <translation>Willkommen an Bord.</translation>
    </message>
    <message>
        <source>Mind my paintwork!</source>
        <translation>Vorsicht, mein Lack!</translation>
    </message>
    <message>
        <source>A fine battle. Bravo!</source>
        <translation>Feines Gefecht. Bravo!</translation>
    </message>
    <message>
        <source>You fought bravely.</source>
        <translation>Tapfer gekämpft.</translation>
    </message>
    <message>
        <source>After you.</source>
        <translation>Nach dir.</translation>
    </message>
    <message>
        <source>Nicely aimed.</source>
        <translation>Gut gezielt.</translation>
    </message>
    <message>
        <source>I salute you.</source>
        <translation>Meine Hochachtung.</translation>
    </message>
    <message>
        <source>Try a new hiding place.</source>
        <translation>Such ein neues Versteck.</translation>
    </message>
    <message>
        <source>Until next time!</source>
        <translation>Bis zum nächsten Mal!</translation>
    </message>
    <message>
        <source>You found me!</source>
        <translation>Erwischt!</translation>
    </message>
    <message>
        <source>Only one left!</source>
        <translation>Nur noch eins!</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Gluck, gluck, gluck…</translation>
    </message>
    <message>
        <source>Sorry about that ship.</source>
        <translation>Schade um das Schiff.</translation>
    </message>
    <message>
        <source>Found something!</source>
        <translation>Da ist was!</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>Aha!</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Put aside</source>
        <translation>Weglegen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
</context>
<context>
    <name>RoundNews</name>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>%1 (shown)</source>
        <translation>%1 (aufgedeckt)</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>%1, think of a word.</source>
        <translation>%1, denk dir ein Wort aus.</translation>
    </message>
    <message>
        <source>%1 will try to guess it.</source>
        <translation>%1 versucht dann, es zu erraten.</translation>
    </message>
    <message>
        <source>Waiting for the word from %1…</source>
        <translation>Warten auf das Wort von %1…</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pause.</translation>
    </message>
    <message>
        <source>Press Resume to go on.</source>
        <translation>Drück „Weiter“, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Wähle einen Buchstaben.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letters.</source>
        <translation>
            <numerusform>Das Wort hat %n Buchstaben.</numerusform>
            <numerusform>Das Wort hat %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lives left.</source>
        <translation>
            <numerusform>Noch %n Leben.</numerusform>
            <numerusform>Noch %n Leben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Du bist dran, %1.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 überlegt…</translation>
    </message>
    <message>
        <source>No, there is no %1.</source>
        <translation>Nein, %1 kommt nicht vor.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, %1 is there %n times.</source>
        <translation>
            <numerusform>Ja, %1 kommt einmal vor.</numerusform>
            <numerusform>Ja, %1 kommt %n-mal vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, the word is not %1.</source>
        <translation>Nein, das Wort ist nicht %1.</translation>
    </message>
    <message>
        <source>Here is %1, for one life.</source>
        <translation>Hier ist das %1, für ein Leben.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>The round was given up.</source>
        <translation>Die Runde wurde aufgegeben.</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>Niemand gewinnt.</translation>
    </message>
    <message>
        <source>No lives left, %1.</source>
        <translation>Keine Leben mehr, %1.</translation>
    </message>
    <message>
        <source>The word was “%1”.</source>
        <translation>Das Wort war „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong guesses this round;</source>
        <translation>
            <numerusform>%n Fehler in dieser Runde;</numerusform>
            <numerusform>%n Fehler in dieser Runde;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in all, over %n rounds.</source>
        <comment>%1 is a number of wrong guesses</comment>
        <translation>
            <numerusform>insgesamt %1 in %n Runde.</numerusform>
            <numerusform>insgesamt %1 in %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review shows how the Trickster dodged.</source>
        <translation>„Analyse“ zeigt, wie der Trickser ausgewichen ist.</translation>
    </message>
    <message numerus="yes">
        <source>This round counts as %n wrong guesses;</source>
        <translation>
            <numerusform>Diese Runde zählt als %n Fehler;</numerusform>
            <numerusform>Diese Runde zählt als %n Fehler;</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win in this kind of game!</source>
        <translation>Dein erster Sieg in dieser Spielart!</translation>
    </message>
    <message numerus="yes">
        <source>%n wins in a row: a new record!</source>
        <translation>
            <numerusform>%n Sieg in Folge: neuer Rekord!</numerusform>
            <numerusform>%n Siege in Folge: neuer Rekord!</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one wrong guess!</source>
        <translation>Kein einziger Fehler!</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
</context>
<context>
    <name>RoundReviewDialog</name>
    <message>
        <source>Review Hangman</source>
        <translation>Analyse: Galgenmännchen</translation>
    </message>
    <message>
        <source>Finished game</source>
        <translation>Beendetes Spiel</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Words that fitted</source>
        <translation>Passende Wörter</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Its chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Best letter</source>
        <translation>Beste Wahl</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>The Trickster&apos;s word</source>
        <translation>Wort des Tricksers</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>My own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>Spiel&amp;feld</translation>
    </message>
    <message>
        <source>Ships lie apart, even at the corners</source>
        <translation>Schiffe berühren sich nicht, auch nicht an Ecken</translation>
    </message>
    <message>
        <source>Another shot after a hit</source>
        <translation>Noch ein Schuss nach einem Treffer</translation>
    </message>
    <message>
        <source>A shot for each ship afloat</source>
        <translation>Ein Schuss je verbliebenem Schiff</translation>
    </message>
    <message numerus="yes">
        <source>%n long</source>
        <comment>a ship&apos;s length in cells, above the number of such ships</comment>
        <translation>
            <numerusform>%n lang</numerusform>
            <numerusform>%n lang</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships of length %1</source>
        <translation>Schiffe der Länge %1</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Rounds to count</source>
        <translation>Gezählte Runden</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Schiffe versenken</translation>
    </message>
    <message>
        <source>Last 10 players</source>
        <translation>Letzte 10 Spieler</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation>Inhalt des Diagramms</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Battleship: hits in 100 shots (higher is better)</source>
        <translation>Schiffe versenken: Treffer je 100 Schüsse (mehr ist besser)</translation>
    </message>
    <message>
        <source>Hangman: wrong guesses (lower is better)</source>
        <translation>Galgenmännchen: Fehler (weniger ist besser)</translation>
    </message>
    <message>
        <source>Everyone…</source>
        <translation>Alle…</translation>
    </message>
    <message>
        <source>Reset everyone&apos;s statistics and finished games? This cannot be undone.</source>
        <translation>Statistik und beendete Spiele von allen zurücksetzen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Reset the statistics and finished games of %1? This cannot be undone.</source>
        <translation>Statistik und beendete Spiele von %1 zurücksetzen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>StatisticsRows</name>
    <message>
        <source>Nothing here yet. Finish a game and it will appear.</source>
        <translation>Hier steht noch nichts. Sobald du ein Spiel beendest, erscheint es hier.</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Alle Runden</translation>
    </message>
    <message>
        <source>Hilltop rounds</source>
        <translation>Thron-Runden</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Zweiter Spieler</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Beste Serie</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Quote</translation>
    </message>
    <message>
        <source>Fewest shots</source>
        <translation>Schussrekord</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Mit Tipps</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Wrong guesses a round</source>
        <translation>Fehler pro Runde</translation>
    </message>
</context>
<context>
    <name>WelcomeDialog</name>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Welcome to Pencil Games!</source>
        <translation>Willkommen bei Pencil Games!</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Dein &amp;Name</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Which picture?</source>
        <translation>Welches Bild?</translation>
    </message>
    <message>
        <source>Your games and scores are kept under your name.</source>
        <translation>Deine Spiele und Ergebnisse werden unter deinem Namen gespeichert.</translation>
    </message>
</context>
<context>
    <name>WordListsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Wortlisten</translation>
    </message>
    <message>
        <source>Your own lists. Paste this week’s spellings, open a file, or drop one on the window.</source>
        <translation>Deine eigenen Listen. Füge die Lernwörter der Woche ein, öffne eine Datei oder zieh eine ins Fenster.</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Liste einfügen…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Liste eintippen…</translation>
    </message>
    <message>
        <source>Edit or rename…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>No lists yet. The built-in ones are under New game.</source>
        <translation>Noch keine Listen. Die mitgelieferten findest du unter „Neues Spiel“.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you have mastered them.</source>
        <translation>Wörter, die dir schwerfielen, kommen wieder, bis du sie kannst.</translation>
    </message>
    <message numerus="yes">
        <source>The spelling progress of %n players on it is deleted too.</source>
        <translation>
            <numerusform>Auch der Lernstand von %n Person zu dieser Liste wird gelöscht.</numerusform>
            <numerusform>Auch der Lernstand von %n Personen zu dieser Liste wird gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the list “%1”?</source>
        <translation>Die Liste „%1“ löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>WordProgressDialog</name>
    <message>
        <source>Spelling progress</source>
        <translation>Lernfortschritt</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Banned words</source>
        <translation>Gesperrte Wörter</translation>
    </message>
    <message>
        <source>These words are never dealt to you.</source>
        <translation>Diese Wörter bekommst du nie.</translation>
    </message>
    <message>
        <source>Allow this word again</source>
        <translation>Wort wieder erlauben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play some Solo or Practice rounds, and the words will appear here.</source>
        <translation>Spiele ein paar Runden „Solo“ oder „Üben“, dann erscheinen hier die Wörter.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Easy wins in a row</source>
        <translation>Leichte Siege in Folge</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>Noch üben</translation>
    </message>
    <message>
        <source>Mastered: %1. Needing work: %2.</source>
        <translation>Gelernt: %1. Noch zu üben: %2.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Noch nicht versucht</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Please type a name.</source>
        <translation>Bitte gib einen Namen ein.</translation>
    </message>
    <message>
        <source>That name is too long. The limit is %1 characters.</source>
        <translation>Der Name ist zu lang. Erlaubt sind höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translation>Es gibt schon jemanden mit dem Namen %1.</translation>
    </message>
    <message>
        <source>Click a cell, or type one such as B2.</source>
        <translation>Klick auf ein Feld oder tipp eines ein, etwa B2.</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Type a letter and a number, such as B2.</source>
        <translation>„%1“ ist kein Feld. Tipp einen Buchstaben und eine Zahl ein, etwa B2.</translation>
    </message>
    <message>
        <source>%1 is off the grid, which runs from A1 to %2.</source>
        <translation>%1 liegt außerhalb des Spielfelds, das von A1 bis %2 reicht.</translation>
    </message>
    <message>
        <source>%1 has already been shot at. Pick another cell.</source>
        <translation>Auf %1 wurde schon geschossen. Wähle ein anderes Feld.</translation>
    </message>
    <message>
        <source>%1 touches a wreck, so it must be water. Pick another cell.</source>
        <translation>%1 grenzt an ein Wrack, dort muss also Wasser sein. Wähle ein anderes Feld.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more cells before you fire.</source>
        <translation>
            <numerusform>Markiere noch %n Feld, bevor du feuerst.</numerusform>
            <numerusform>Markiere noch %n Felder, bevor du feuerst.</numerusform>
        </translation>
    </message>
    <message>
        <source>All your shots are marked. Fire, or click a mark to take it back.</source>
        <translation>Alle deine Schüsse sind markiert. Drück „Feuer“ oder klick auf eine Markierung, um sie zurückzunehmen.</translation>
    </message>
    <message>
        <source>Type a letter or the whole word first.</source>
        <translation>Tipp zuerst einen Buchstaben oder das ganze Wort ein.</translation>
    </message>
    <message>
        <source>Use letters only. Spaces, hyphens and apostrophes are fine between them.</source>
        <translation>Verwende nur Buchstaben. Dazwischen sind Leerzeichen, Bindestriche und Apostrophe erlaubt.</translation>
    </message>
    <message>
        <source>“%1” is not a letter or a word. Use letters only.</source>
        <translation>„%1“ ist weder ein Buchstabe noch ein Wort. Verwende nur Buchstaben.</translation>
    </message>
    <message>
        <source>%1 is not a letter of this word&apos;s alphabet.</source>
        <translation>%1 gehört nicht zum Alphabet dieses Wortes.</translation>
    </message>
    <message>
        <source>%1 has already been tried.</source>
        <translation>%1 wurde schon versucht.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is the wrong length. The word has %n letters.</source>
        <translation>
            <numerusform>„%1“ hat die falsche Länge. Das Wort hat %n Buchstaben.</numerusform>
            <numerusform>„%1“ hat die falsche Länge. Das Wort hat %n Buchstaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has already been tried.</source>
        <translation>„%1“ wurde schon versucht.</translation>
    </message>
    <message>
        <source>A letter cannot be shown on the last life.</source>
        <translation>Mit dem letzten Leben kannst du keinen Buchstaben aufdecken.</translation>
    </message>
    <message>
        <source>The secret word needs at least %1 letters.</source>
        <translation>Das Geheimwort braucht mindestens %1 Buchstaben.</translation>
    </message>
    <message>
        <source>The secret word can have at most %1 letters.</source>
        <translation>Das Geheimwort darf höchstens %1 Buchstaben haben.</translation>
    </message>
    <message>
        <source>The clue contains the word. Please change it.</source>
        <translation>Der Hinweis enthält das Wort. Bitte ändere ihn.</translation>
    </message>
    <message>
        <source>Please wait for your turn.</source>
        <translation>Bitte warte, bis du dran bist.</translation>
    </message>
    <message>
        <source>This game is over. Press Play again.</source>
        <translation>Dieses Spiel ist aus. Drück „Noch mal“.</translation>
    </message>
    <message>
        <source>The round is paused. Press Resume.</source>
        <translation>Die Runde ist angehalten. Drück „Weiter“.</translation>
    </message>
    <message>
        <source>Please wait until the connection is back.</source>
        <translation>Bitte warte, bis die Verbindung wieder steht.</translation>
    </message>
    <message>
        <source>Those are not the ships of these rules.</source>
        <translation>Diese Schiffe passen nicht zu diesen Regeln.</translation>
    </message>
    <message>
        <source>The ship would stick out of the grid.</source>
        <translation>Das Schiff würde über das Spielfeld hinausragen.</translation>
    </message>
    <message>
        <source>Ships cannot overlap.</source>
        <translation>Schiffe dürfen nicht übereinanderliegen.</translation>
    </message>
    <message>
        <source>Under these rules ships cannot touch, even at a corner.</source>
        <translation>Bei diesen Regeln dürfen sich Schiffe nicht berühren, auch nicht an einer Ecke.</translation>
    </message>
    <message>
        <source>That port is in use by another program. Choose another port, or close that program.</source>
        <translation>Diesen Port benutzt ein anderes Programm. Wähle einen anderen Port oder schließe das Programm.</translation>
    </message>
    <message>
        <source>This computer cannot be reached at that address. Choose another network.</source>
        <translation>Dieser Computer ist unter dieser Adresse nicht erreichbar. Wähle ein anderes Netzwerk.</translation>
    </message>
    <message>
        <source>The connection was refused. Check the code, and that the other player is still hosting.</source>
        <translation>Die Verbindung wurde abgelehnt. Prüfe den Code und ob die Einladung noch offen ist.</translation>
    </message>
    <message>
        <source>The host is unreachable. Check that both computers are on the same network and that no firewall blocks the port.</source>
        <translation>Der Gastgeber ist nicht erreichbar. Prüfe, ob beide Computer im selben Netzwerk sind und keine Firewall den Port sperrt.</translation>
    </message>
    <message>
        <source>The secret is wrong. Ask the host for the code that is on their screen now.</source>
        <translation>Das Kennwort ist falsch. Frag den Gastgeber nach dem Code, der jetzt auf seinem Bildschirm steht.</translation>
    </message>
    <message>
        <source>The host is already playing with someone else. Ask them to host a new game.</source>
        <translation>Der Gastgeber spielt schon mit jemand anderem. Bitte ihn um eine neue Einladung.</translation>
    </message>
    <message>
        <source>The other computer has another version of Pencil Games. Install the same version on both.</source>
        <translation>Der andere Computer hat eine andere Version von Pencil Games. Installiere auf beiden dieselbe Version.</translation>
    </message>
    <message>
        <source>The connection was lost. The game goes on from the same move when it is back.</source>
        <translation>Die Verbindung ist abgebrochen. Das Spiel geht beim selben Zug weiter, sobald sie wieder steht.</translation>
    </message>
    <message>
        <source>Battleship</source>
        <comment>the game</comment>
        <translation>Schiffe versenken</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Russian</source>
        <comment>rules</comment>
        <translation>Russisch</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation>Kadett</translation>
    </message>
    <message>
        <source>Mate</source>
        <comment>a ship&apos;s officer</comment>
        <translation>Maat</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Kapitän</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Admiral</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Trickster</source>
        <translation>Trickser</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Alle Wörter</translation>
    </message>
    <message>
        <source>Easy words</source>
        <translation>Leichte Wörter</translation>
    </message>
    <message>
        <source>Medium words</source>
        <translation>Mittlere Wörter</translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation>Schwere Wörter</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Schlaukopf</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>ships lie apart</source>
        <translation>Schiffe berühren sich nicht</translation>
    </message>
    <message>
        <source>ships may touch</source>
        <translation>Schiffe dürfen sich berühren</translation>
    </message>
    <message>
        <source>another shot after a hit</source>
        <translation>noch ein Schuss nach einem Treffer</translation>
    </message>
    <message>
        <source>a shot for each ship afloat</source>
        <translation>ein Schuss je verbliebenem Schiff</translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n Leben</numerusform>
            <numerusform>%n Leben</numerusform>
        </translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Wörterbuch</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>destroyer</source>
        <translation>Zerstörer</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>Kreuzer</translation>
    </message>
    <message>
        <source>battleship</source>
        <comment>the ship</comment>
        <translation>Schlachtschiff</translation>
    </message>
    <message>
        <source>carrier</source>
        <translation>Flugzeugträger</translation>
    </message>
    <message>
        <source>supercarrier</source>
        <translation>Superträger</translation>
    </message>
    <message>
        <source>ship lengths %1</source>
        <translation>Schiffslängen %1</translation>
    </message>
    <message>
        <source>The second player needs a name other than yours.</source>
        <translation>Der zweite Spieler braucht einen anderen Namen als du.</translation>
    </message>
    <message>
        <source>A fleet has from 1 to %1 ships.</source>
        <translation>Eine Flotte hat 1 bis %1 Schiffe.</translation>
    </message>
    <message>
        <source>These ships cannot be placed on this grid. Choose a larger grid, or fewer or shorter ships.</source>
        <translation>Diese Schiffe passen nicht auf dieses Spielfeld. Wähle ein größeres Spielfeld oder weniger oder kürzere Schiffe.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name or label, and what belongs to it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This game cannot go on. Press Leave.</source>
        <translation>Dieses Spiel kann nicht weitergehen. Drück „Verlassen“.</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>rules</comment>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Guess the word before your lives run out.</source>
        <translation>Errate das Wort, bevor deine Leben aufgebraucht sind.</translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you have mastered them.</source>
        <translation>Wörter, die dir schwerfielen, kommen wieder, bis du sie kannst.</translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge you, but never lies.</source>
        <translation>Der Computer wechselt ständig sein Wort, um dir auszuweichen, lügt aber nie.</translation>
    </message>
    <message>
        <source>Two players take turns on one word. Whoever completes it wins.</source>
        <translation>Zwei raten abwechselnd dasselbe Wort. Wer es vervollständigt, gewinnt.</translation>
    </message>
    <message>
        <source>One player types a secret word and the other guesses it.</source>
        <translation>Eine Person tippt ein Geheimwort ein, die andere errät es.</translation>
    </message>
</context>
<context>
    <name>widgets::BattleshipPage</name>
    <message>
        <source>Your fleet has been shuffled.</source>
        <translation>Deine Flotte wurde neu gemischt.</translation>
    </message>
    <message>
        <source>Press Ready first.</source>
        <translation>Drück zuerst „Fertig“.</translation>
    </message>
    <message>
        <source>That is your own fleet. Fire at the other grid.</source>
        <translation>Das ist deine eigene Flotte. Schieß auf das andere Spielfeld.</translation>
    </message>
    <message>
        <source>Hand over to %1, who presses Ready when nobody else is looking.</source>
        <translation>Jetzt übernimmt %1 und drückt „Fertig“, wenn sonst niemand hinsieht.</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Deine Flotte</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Gegnerflotte</translation>
    </message>
    <message>
        <source>%1&apos;s fleet</source>
        <translation>Flotte von %1</translation>
    </message>
    <message>
        <source>Best chance: %1, %2.</source>
        <translation>Beste Chance: %1, %2.</translation>
    </message>
    <message>
        <source>Press Hint again to see it.</source>
        <translation>Drücke noch einmal auf Tipp.</translation>
    </message>
    <message>
        <source>A game with hints sets no records and adds nothing to a streak.</source>
        <translation>Ein Spiel mit Tipps zählt weder für Rekorde noch für Serien.</translation>
    </message>
</context>
<context>
    <name>widgets::BoardView</name>
    <message>
        <source>hidden</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>sunk %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation>versenkt: %1</translation>
    </message>
    <message>
        <source>hit %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation>getroffen: %1</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>daneben</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Chance of a ship: %1</source>
        <translation>Chance auf ein Schiff: %1</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <translation>Versenkt!</translation>
    </message>
</context>
<context>
    <name>widgets::ChatPanel</name>
    <message>
        <source>%1 has left.</source>
        <translation>%1 hat das Spiel verlassen.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 möchte eine Revanche.</translation>
    </message>
    <message>
        <source>Press Play again to accept.</source>
        <translation>Drück „Noch mal“, um anzunehmen.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Verbunden mit %1.</translation>
    </message>
    <message>
        <source>You have asked for a rematch.</source>
        <translation>Du hast um eine Revanche gebeten.</translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>Warten auf den anderen Spieler…</translation>
    </message>
</context>
<context>
    <name>widgets::Chooser</name>
    <message>
        <source>Host</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Type their code</source>
        <translation>Code eintippen</translation>
    </message>
    <message>
        <source>Another computer</source>
        <translation>Zwei Computer</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>In deinem Netz</translation>
    </message>
    <message>
        <source>Who invites whom?</source>
        <translation>Wer lädt wen ein?</translation>
    </message>
</context>
<context>
    <name>widgets::Commands</name>
    <message>
        <source>Leave the network game with %1? A game in progress is resigned.</source>
        <translation>Das Netzwerkspiel mit %1 verlassen? Ein laufendes Spiel gilt als aufgegeben.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Give up? It counts as a loss.</source>
        <translation>Aufgeben? Das zählt als Niederlage.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Never deal this word to you again? An unfinished round will not count. Game → Spelling progress can undo it.</source>
        <translation>Willst du dieses Wort nie wieder bekommen? Eine nicht beendete Runde zählt dann nicht. Unter Spiel → Lernfortschritt kannst du das rückgängig machen.</translation>
    </message>
    <message>
        <source>Ban the word</source>
        <translation>Wort sperren</translation>
    </message>
    <message>
        <source>Start another game? This one counts as given up.</source>
        <translation>Ein neues Spiel beginnen? Dieses gilt als aufgegeben.</translation>
    </message>
    <message>
        <source>%1, give up? It counts as your loss.</source>
        <translation>%1, aufgeben? Das zählt als deine Niederlage.</translation>
    </message>
    <message>
        <source>Your latest games and changes are not saved, and will be lost if you quit now.</source>
        <translation>Deine letzten Spiele und Änderungen sind nicht gespeichert und gehen verloren, wenn du jetzt beendest.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>widgets::EntriesModel</name>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Type a new word…</source>
        <translation>Neues Wort eintippen…</translation>
    </message>
</context>
<context>
    <name>widgets::FleetArranger</name>
    <message>
        <source>The ship is back where it was.</source>
        <translation>Das Schiff liegt wieder an seinem Platz.</translation>
    </message>
    <message>
        <source>Ship picked up.</source>
        <translation>Schiff aufgenommen.</translation>
    </message>
    <message>
        <source>The arrow keys move it, R turns it and Space puts it down.</source>
        <translation>Die Pfeiltasten verschieben es, R dreht es und die Leertaste setzt es ab.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>Ship placed.</source>
        <translation>Schiff abgesetzt.</translation>
    </message>
</context>
<context>
    <name>widgets::FleetTray</name>
    <message>
        <source>%1 of %2 afloat</source>
        <translation>%1 von %2 schwimmen</translation>
    </message>
</context>
<context>
    <name>widgets::GuesserView</name>
    <message numerus="yes">
        <source>%n lives left</source>
        <translation>
            <numerusform>Noch %n Leben</numerusform>
            <numerusform>Noch %n Leben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::HangmanPage</name>
    <message>
        <source>No voice is installed for this language.</source>
        <translation>Für diese Sprache ist keine Stimme installiert.</translation>
    </message>
    <message>
        <source>On Debian, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>Installiere unter Debian qt6-speech-speechd-plugin und speech-dispatcher-espeak-ng.</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds left</source>
        <translation>
            <numerusform>Noch %n Sekunde</numerusform>
            <numerusform>Noch %n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>No word yet</source>
        <translation>Noch kein Wort</translation>
    </message>
    <message>
        <source>Clue:</source>
        <translation>Hinweis:</translation>
    </message>
    <message>
        <source>Stuck? A clue costs nothing.</source>
        <translation>Keine Idee? Ein Hinweis kostet nichts.</translation>
    </message>
    <message>
        <source>There is no clue for this word.</source>
        <translation>Zu diesem Wort gibt es keinen Hinweis.</translation>
    </message>
</context>
<context>
    <name>widgets::LetterKeys</name>
    <message>
        <source>%1, in the word</source>
        <translation>%1, im Wort</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, nicht im Wort</translation>
    </message>
</context>
<context>
    <name>widgets::ListBox</name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::Notices</name>
    <message>
        <source>The list “%1” cannot be played, so another is used.</source>
        <translation>Die Liste „%1“ ist nicht spielbar, darum wird eine andere verwendet.</translation>
    </message>
    <message>
        <source>All its words are banned.</source>
        <translation>Alle ihre Wörter sind gesperrt.</translation>
    </message>
    <message>
        <source>a player whose name is lost</source>
        <translation>jemandem, dessen Name verloren ist</translation>
    </message>
    <message>
        <source>The settings</source>
        <translation>Die Einstellungen</translation>
    </message>
    <message>
        <source>A word list</source>
        <translation>Eine Wortliste</translation>
    </message>
    <message>
        <source>The list “%1”</source>
        <translation>Die Liste „%1“</translation>
    </message>
    <message>
        <source>The totals of %1</source>
        <translation>Die Gesamtwerte von %1</translation>
    </message>
    <message>
        <source>The past results of %1</source>
        <translation>Die früheren Ergebnisse von %1</translation>
    </message>
    <message>
        <source>The last choices and banned words of %1</source>
        <translation>Die letzte Auswahl und die gesperrten Wörter von %1</translation>
    </message>
    <message>
        <source>The progress of %1 on a word list</source>
        <translation>Der Lernstand von %1 zu einer Wortliste</translation>
    </message>
    <message>
        <source>A saved game of %1</source>
        <translation>Ein gespeichertes Spiel von %1</translation>
    </message>
    <message>
        <source>the file was damaged, so its second copy is used. You need do nothing.</source>
        <translation>Die Datei war beschädigt, darum wird ihre zweite Kopie benutzt. Du musst nichts tun.</translation>
    </message>
    <message>
        <source>the file was damaged, and words may be missing. Please check it under Game → Word lists.</source>
        <translation>Die Datei war beschädigt, es können Wörter fehlen. Bitte prüfe sie unter Spiel → Wortlisten.</translation>
    </message>
    <message>
        <source>the file was damaged, so the chart may lack some games. The totals are not affected.</source>
        <translation>Die Datei war beschädigt, im Diagramm können Spiele fehlen. Die Gesamtwerte stimmen weiter.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy. Add the player again under their first name to rebuild it.</source>
        <translation>Die Datei war beschädigt, ohne gute Kopie. Leg die Person unter ihrem ursprünglichen Namen neu an, um sie wiederherzustellen.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy, and was rebuilt from the past results.</source>
        <translation>Die Datei war beschädigt, ohne gute Kopie, und wurde aus den früheren Ergebnissen neu berechnet.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy. Please paste the list again.</source>
        <translation>Die Datei war beschädigt, ohne gute Kopie. Bitte füge die Liste noch einmal ein.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy, so this starts afresh.</source>
        <translation>Die Datei war beschädigt, ohne gute Kopie, darum beginnt das von vorn.</translation>
    </message>
    <message>
        <source>the file is from a newer Pencil Games and is left untouched. Install that version to use it.</source>
        <translation>Die Datei stammt von einem neueren Pencil Games und bleibt unverändert. Installiere diese Version, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>Another program holds the lock %1. Close other copies of Pencil Games, or delete that file.</source>
        <translation>Ein anderes Programm hält die Sperre %1. Schließ andere Pencil Games oder lösch diese Datei.</translation>
    </message>
    <message>
        <source>The data folder cannot be written to: %1.</source>
        <translation>In den Datenordner kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>%1 was removed in another copy of Pencil Games.</source>
        <translation>%1 wurde in einem anderen Pencil Games entfernt.</translation>
    </message>
    <message>
        <source>Your games are not being saved.</source>
        <translation>Deine Spiele werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>You can go on playing, and saving is tried again.</source>
        <translation>Du kannst weiterspielen; das Speichern wird erneut versucht.</translation>
    </message>
</context>
<context>
    <name>widgets::ProgressChart</name>
    <message>
        <source>A dot is a game. The line is the average of ten, now %1.</source>
        <translation>Ein Punkt ist ein Spiel. Die Linie ist der Durchschnitt aus zehn Spielen, zurzeit %1.</translation>
    </message>
</context>
<context>
    <name>widgets::ResultCard</name>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Kein Sieger</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Weglegen</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
</context>
<context>
    <name>widgets::RivalBox</name>
    <message>
        <source>Player 2</source>
        <translation>Spieler 2</translation>
    </message>
</context>
<context>
    <name>widgets::ViewMenu</name>
    <message>
        <source>Follow the desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Chalkboard</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Halloween</source>
        <translation>Halloween</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Hangman &amp;picture</source>
        <translation>Galgenmännchen-&amp;Bild</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
</context>
<context>
    <name>widgets::WordView</name>
    <message>
        <source>blank</source>
        <comment>a letter not yet found</comment>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>space</source>
        <comment>between words</comment>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Wort: %1</translation>
    </message>
</context>
</TS>
