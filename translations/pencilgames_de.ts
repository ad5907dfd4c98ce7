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
    <message>
        <source>Qt is a set of separate files that you may replace, and its source is at %1. Its own translations are under the GPL. The notices of the pictures, the other data and the libraries follow.</source>
        <translation>Qt besteht aus eigenen Dateien, die du ersetzen darfst; sein Quelltext liegt auf %1. Seine eigenen Übersetzungen stehen unter der GPL. Es folgen die Hinweise zu den Bildern, den übrigen Daten und den Bibliotheken.</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Another computer</source>
        <translation>Zwei Computer</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>In deinem Netz</translation>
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
        <source>The voyage</source>
        <translation>Die Reise</translation>
    </message>
    <message>
        <source>Twelve stages</source>
        <translation>Zwölf Etappen</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Ein Rätsel</translation>
    </message>
    <message>
        <source>Think, don&apos;t fire</source>
        <translation>Nur denken</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>A new one each day</source>
        <translation>Jeden Tag neu</translation>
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
        <source>Spell it</source>
        <translation>Schreib es</translation>
    </message>
    <message>
        <source>Learn a list</source>
        <translation>Lerne eine Liste</translation>
    </message>
    <message>
        <source>Spell to take them</source>
        <translation>Schreiben und entern</translation>
    </message>
</context>
<context>
    <name>BattlePanels</name>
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
    <message>
        <source>By which rules?</source>
        <translation>Nach welchen Regeln?</translation>
    </message>
    <message>
        <source>My own rules…</source>
        <translation>Eigene Regeln…</translation>
    </message>
    <message>
        <source>The game in progress counts as given up.</source>
        <translation>Das laufende Spiel gilt als aufgegeben.</translation>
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
        <source>The game in progress will be called off.</source>
        <translation>Das laufende Spiel wird abgebrochen.</translation>
    </message>
</context>
<context>
    <name>BattleReview</name>
    <message>
        <source>The grid before this shot</source>
        <translation>Das Spielfeld vor diesem Schuss</translation>
    </message>
    <message>
        <source>My shots</source>
        <translation>Meine Schüsse</translation>
    </message>
    <message>
        <source>The enemy&apos;s shots</source>
        <translation>Die Schüsse des Gegners</translation>
    </message>
    <message>
        <source>What the Admiral has learnt</source>
        <translation>Was der Admiral weiß</translation>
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
        <source>%1 took the lead for good with shot %2.</source>
        <translation>%1 ging mit Schuss %2 endgültig in Führung.</translation>
    </message>
    <message>
        <source>%1 was never behind.</source>
        <translation>%1 lag nie zurück.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>%1 took %2 of the best chances on offer.</source>
        <translation>%1 nutzte %2 der besten Chancen.</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>%1 had the better luck.</source>
        <translation>%1 hatte mehr Glück.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>Glück und Pech hielten sich die Waage.</translation>
    </message>
    <message>
        <source>The Admiral has found a habit of yours.</source>
        <translation>Der Admiral kennt eine Gewohnheit von dir.</translation>
    </message>
    <message>
        <source>The Admiral has found no favourite places.</source>
        <translation>Der Admiral hat keine Lieblingsplätze gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>This is where it expects your ships, after %n fleets on this grid.</source>
        <translation>
            <numerusform>Hier erwartet er deine Schiffe, nach %n Flotte auf diesem Feld.</numerusform>
            <numerusform>Hier erwartet er deine Schiffe, nach %n Flotten auf diesem Feld.</numerusform>
        </translation>
    </message>
    <message>
        <source>It also expects that your ships do not touch.</source>
        <translation>Er erwartet auch, dass sich deine Schiffe nicht berühren.</translation>
    </message>
    <message>
        <source>Shot %1 of %2</source>
        <translation>Schuss %1 von %2</translation>
    </message>
    <message>
        <source>Where would you fire now?</source>
        <translation>Wohin würdest du jetzt schießen?</translation>
    </message>
    <message>
        <source>Click a cell. The game&apos;s result stays as it is.</source>
        <translation>Klick auf ein Feld. Das Ergebnis bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>This was the turning point.</source>
        <translation>Das war der Wendepunkt.</translation>
    </message>
    <message>
        <source>Its chance was %1, and no cell had a better one.</source>
        <translation>Die Chance lag bei %1, und kein Feld war besser.</translation>
    </message>
    <message>
        <source>Its chance was %1, and the best cell had %2.</source>
        <translation>Die Chance lag bei %1, beim besten Feld bei %2.</translation>
    </message>
    <message>
        <source>A miss at %1.</source>
        <translation>Kein Treffer auf %1.</translation>
    </message>
    <message>
        <source>A hit at %1.</source>
        <translation>Treffer auf %1.</translation>
    </message>
    <message>
        <source>That is as good as any!</source>
        <translation>Besser geht es nicht!</translation>
    </message>
    <message>
        <source>Better, but not the best.</source>
        <translation>Besser, aber nicht am besten.</translation>
    </message>
    <message>
        <source>That is no better.</source>
        <translation>Das ist nicht besser.</translation>
    </message>
    <message>
        <source>%1 had a chance of %2.</source>
        <translation>%1 hatte eine Chance von %2.</translation>
    </message>
    <message>
        <source>A ship was there.</source>
        <translation>Dort lag ein Schiff.</translation>
    </message>
    <message>
        <source>This time it was water.</source>
        <translation>Diesmal war es Wasser.</translation>
    </message>
    <message numerus="yes">
        <source>%1 still needed %n hits.</source>
        <translation>
            <numerusform>%1 brauchte noch %n Treffer.</numerusform>
            <numerusform>%1 brauchte noch %n Treffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>%1 hat gewonnen.</translation>
    </message>
    <message>
        <source>Hits above or below the odds: %1.</source>
        <translation>Treffer über oder unter der Erwartung: %1.</translation>
    </message>
    <message>
        <source>Another shell of that salvo went to %1.</source>
        <translation>Ein anderer Schuss dieser Salve ging nach %1.</translation>
    </message>
</context>
<context>
    <name>BattleWording</name>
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
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Quote</translation>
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
    <message>
        <source>The game was called off.</source>
        <translation>Das Spiel wurde abgebrochen.</translation>
    </message>
    <message>
        <source>It counts for nothing.</source>
        <translation>Es wird nicht gewertet.</translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n misses</source>
        <translation>
            <numerusform>%n daneben</numerusform>
            <numerusform>%n daneben</numerusform>
        </translation>
    </message>
    <message>
        <source>sank %1</source>
        <comment>a cruiser</comment>
        <translation>%1 versenkt</translation>
    </message>
    <message>
        <source>Press Fire.</source>
        <translation>Drück „Feuer“.</translation>
    </message>
    <message numerus="yes">
        <source>%n shells left.</source>
        <translation>
            <numerusform>Noch %n Schuss.</numerusform>
            <numerusform>Noch %n Schüsse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships you sank</source>
        <translation>Von dir versenkt</translation>
    </message>
    <message>
        <source>Drag a boat to move it.</source>
        <translation>Ziehen verschiebt ein Boot.</translation>
    </message>
</context>
<context>
    <name>BattleshipView</name>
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
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Turning point</source>
        <translation>Wendepunkt</translation>
    </message>
    <message>
        <source>Share of the fleet hit</source>
        <translation>Getroffener Teil der Flotte</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Words that fitted</source>
        <translation>Passende Wörter</translation>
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
    <name>Chooser</name>
    <message>
        <source>What shall we play?</source>
        <translation>Was spielen wir?</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Allow the gallows picture</source>
        <translation>Galgenbild erlauben</translation>
    </message>
    <message>
        <source>Allow network play</source>
        <translation>Netzwerkspiel erlauben</translation>
    </message>
    <message>
        <source>Sign in with two pictures</source>
        <translation>Mit zwei Bildern anmelden</translation>
    </message>
    <message>
        <source>Print the cards…</source>
        <translation>Karten drucken…</translation>
    </message>
    <message>
        <source>Move up…</source>
        <translation>Versetzen…</translation>
    </message>
    <message>
        <source>Put away…</source>
        <translation>Ablegen…</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Several computers…</source>
        <translation>Mehrere Computer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>Klasse benennen…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Set a PIN too, or any pupil can look the cards up here.</source>
        <translation>Setze auch eine PIN, sonst kann jedes Kind hier die Karten ansehen.</translation>
    </message>
    <message>
        <source>At the end of a year, a class moves up under a new name or is put away. Its marks are kept either way.</source>
        <translation>Am Ende des Schuljahrs wird eine Klasse unter neuem Namen versetzt oder abgelegt. Ihre Ergebnisse bleiben erhalten.</translation>
    </message>
    <message>
        <source>The class&apos;s new name</source>
        <translation>Der neue Name der Klasse</translation>
    </message>
    <message>
        <source>Put %1 away? Its pupils are no longer offered under “Who is playing?”. Nothing is deleted, and you can bring it back.</source>
        <translation>%1 ablegen? Die Kinder stehen dann nicht mehr unter „Wer spielt?“. Nichts wird gelöscht, und du kannst die Klasse zurückholen.</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Ablegen</translation>
    </message>
    <message>
        <source>Another class has that name now. Give this one a new name with Move up.</source>
        <translation>Eine andere Klasse heißt jetzt so. Gib dieser mit Versetzen einen neuen Namen.</translation>
    </message>
</context>
<context>
    <name>ClassFolderDialog</name>
    <message>
        <source>Class folder</source>
        <translation>Klassenordner</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Bring along the players and lists that are here now</source>
        <translation>Die Spieler und Listen von hier mitnehmen</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Nicht mehr teilen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Diesen Ordner nutzen</translation>
    </message>
    <message>
        <source>To keep one class on several computers, choose the same folder on each: one on a network drive, or one that a service such as OneDrive, Dropbox or Syncthing copies between them.</source>
        <translation>Für eine Klasse auf mehreren Computern wähle auf jedem denselben Ordner: auf einem Netzlaufwerk, oder einen, den ein Dienst wie OneDrive, Dropbox oder Syncthing abgleicht.</translation>
    </message>
    <message>
        <source>What is on this computer stays on it too, and is shown again if you stop sharing.</source>
        <translation>Was auf diesem Computer ist, bleibt auch dort und erscheint wieder, wenn du nicht mehr teilst.</translation>
    </message>
    <message>
        <source>This computer uses that folder, but cannot save there just now.</source>
        <translation>Dieser Computer nutzt den Ordner, kann dort aber gerade nicht speichern.</translation>
    </message>
    <message>
        <source>This computer uses that folder.</source>
        <translation>Dieser Computer nutzt den Ordner.</translation>
    </message>
    <message>
        <source>There is no such folder. Check that its drive is connected.</source>
        <translation>Diesen Ordner gibt es nicht. Prüfe, ob sein Laufwerk verbunden ist.</translation>
    </message>
    <message>
        <source>This computer keeps its own data there, or uses that folder already.</source>
        <translation>Dort liegen die eigenen Daten dieses Computers, oder er nutzt den Ordner schon.</translation>
    </message>
    <message>
        <source>That folder cannot be written to: %1.</source>
        <translation>In diesen Ordner lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Please wait…</source>
        <translation>Bitte warten…</translation>
    </message>
    <message>
        <source>Stop sharing? This computer keeps a copy of the class as it is now.</source>
        <translation>Nicht mehr teilen? Dieser Computer behält eine Kopie der Klasse, wie sie jetzt ist.</translation>
    </message>
    <message>
        <source>Stop sharing? This computer goes back to what it had before. The class stays in its folder.</source>
        <translation>Nicht mehr teilen? Dieser Computer zeigt wieder, was er vorher hatte. Die Klasse bleibt in ihrem Ordner.</translation>
    </message>
    <message>
        <source>The latest work here reaches the others only if you share again.</source>
        <translation>Die neueste Arbeit von hier erreicht die anderen erst, wenn wieder geteilt wird.</translation>
    </message>
</context>
<context>
    <name>ClassSheets</name>
    <message>
        <source>Mark book</source>
        <translation>Notenheft</translation>
    </message>
    <message>
        <source>For each week, by its Monday: the words right in the test, out of how many, and in brackets the days of practice.</source>
        <translation>Für jede Woche, nach ihrem Montag: richtige Wörter im Test, von wie vielen, und in Klammern die Übungstage.</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Week beginning</source>
        <translation>Woche ab</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Date of the test</source>
        <translation>Datum des Tests</translation>
    </message>
    <message>
        <source>Words right</source>
        <translation>Richtige Wörter</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Übungstage</translation>
    </message>
    <message>
        <source>on paper</source>
        <translation>auf Papier</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>am Bildschirm</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>Other players</source>
        <translation>Andere Spieler</translation>
    </message>
    <message>
        <source>%1 (put away)</source>
        <translation>%1 (abgelegt)</translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message>
        <source>No ship afloat fits there.</source>
        <translation>Dort passt kein übriges Schiff hin.</translation>
    </message>
    <message>
        <source>The hits were in a line, and this shot left it.</source>
        <translation>Die Treffer lagen in einer Reihe, und dieser Schuss wich ab.</translation>
    </message>
    <message>
        <source>A ship was hit and still afloat, and this shot left it.</source>
        <translation>Ein Schiff war getroffen und schwamm noch, doch dieser Schuss ging woandershin.</translation>
    </message>
    <message>
        <source>This was right beside a miss. Every ship afloat is longer than one cell, so shots can be further apart.</source>
        <translation>Das war direkt neben einem Fehlschuss. Alle übrigen Schiffe sind länger als ein Feld, also darf mehr Abstand sein.</translation>
    </message>
    <message numerus="yes">
        <source>Tip: check that a ship fits. %n shots went where none did.</source>
        <translation>
            <numerusform>Tipp: Prüfe, ob ein Schiff hinpasst. Bei %n Schuss passte keins.</numerusform>
            <numerusform>Tipp: Prüfe, ob ein Schiff hinpasst. Bei %n Schüssen passte keins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: follow a line of hits. %n shots left one.</source>
        <translation>
            <numerusform>Tipp: Folge einer Trefferreihe. %n Schuss wich ab.</numerusform>
            <numerusform>Tipp: Folge einer Trefferreihe. %n Schüsse wichen ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: finish a ship that you have hit. %n shots left one.</source>
        <translation>
            <numerusform>Tipp: Versenke erst das getroffene Schiff. %n Schuss ging woandershin.</numerusform>
            <numerusform>Tipp: Versenke erst das getroffene Schiff. %n Schüsse gingen woandershin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: spread out as you search. %n shots were too near a miss.</source>
        <translation>
            <numerusform>Tipp: Suche mit Abstand. %n Schuss lag zu nah an einem Fehlschuss.</numerusform>
            <numerusform>Tipp: Suche mit Abstand. %n Schüsse lagen zu nah an einem Fehlschuss.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Welcome to Pencil Games!</source>
        <translation>Willkommen bei Pencil Games!</translation>
    </message>
    <message>
        <source>This book belongs to</source>
        <translation>Dieses Heft gehört</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Open it!</source>
        <translation>Aufschlagen!</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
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
        <source>Gallows</source>
        <translation>Galgen</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>Luftballons</translation>
    </message>
    <message>
        <source>In Hangman</source>
        <translation>Dein Ratebild</translation>
    </message>
</context>
<context>
    <name>Face</name>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Alien</translation>
    </message>
</context>
<context>
    <name>FiveView</name>
    <message>
        <source>Today&apos;s five</source>
        <translation>Fünf des Tages</translation>
    </message>
    <message>
        <source>Go to today&apos;s</source>
        <translation>Zu heute</translation>
    </message>
    <message>
        <source>Show the clue (1 life)</source>
        <translation>Hinweis (1 Leben)</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation>Das ganze Wort raten</translation>
    </message>
    <message>
        <source>Whole word…</source>
        <translation>Ganzes Wort…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Leave that day&apos;s words unfinished?</source>
        <translation>Die Wörter jenes Tages unfertig lassen?</translation>
    </message>
    <message>
        <source>There is only one try a day.</source>
        <translation>Es gibt nur einen Versuch pro Tag.</translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation>Kategorie: %1</translation>
    </message>
</context>
<context>
    <name>FiveWording</name>
    <message>
        <source>Five words, from easy to hard, on one pool of lives. Everyone has the same ones today, and one try.</source>
        <translation>Fünf Wörter, von leicht bis schwer, mit einem Vorrat an Leben. Alle haben heute dieselben und einen Versuch.</translation>
    </message>
    <message>
        <source>Found %1 of %2</source>
        <translation>%1 von %2 erraten</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>Du hast es erraten!</translation>
    </message>
    <message numerus="yes">
        <source>%n words to go.</source>
        <translation>
            <numerusform>Noch %n Wort.</numerusform>
            <numerusform>Noch %n Wörter.</numerusform>
        </translation>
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
        <source>Words found</source>
        <translation>Erraten</translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation>Leben verloren</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>You beat the par!</source>
        <translation>Du warst besser als Par!</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Alle fünf</translation>
    </message>
    <message>
        <source>Today&apos;s five</source>
        <translation>Fünf des Tages</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Jeden Tag</translation>
    </message>
    <message>
        <source>Go on: word %1</source>
        <translation>Weiter: Wort %1</translation>
    </message>
    <message>
        <source>Go on: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>A hard day: just finishing beats par.</source>
        <translation>Ein schwerer Tag: Wer durchkommt, schlägt das Par.</translation>
    </message>
    <message numerus="yes">
        <source>Par: a good player loses %n lives on these.</source>
        <translation>
            <numerusform>Par: Wer gut spielt, verliert hier %n Leben.</numerusform>
            <numerusform>Par: Wer gut spielt, verliert hier %n Leben.</numerusform>
        </translation>
    </message>
    <message>
        <source>New words come tomorrow. “Play again” starts a round of Solo.</source>
        <translation>Morgen gibt es neue Wörter. „Noch mal“ beginnt eine Solo-Runde.</translation>
    </message>
    <message>
        <source>Today&apos;s words are waiting.</source>
        <translation>Die Wörter von heute warten.</translation>
    </message>
    <message>
        <source>Days played in a row</source>
        <translation>Spieltage in Folge</translation>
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
    <name>HangmanView</name>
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
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation>Das ganze Wort raten</translation>
    </message>
    <message>
        <source>Whole word…</source>
        <translation>Ganzes Wort…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Versuch</translation>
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
        <source>Two computers</source>
        <translation>Zwei Computer</translation>
    </message>
    <message>
        <source>On one computer choose Game → Host. On another in the same network choose Game → Join and pick that game, or type its code. If the connection drops, the game goes on from the same move when it is back. The traffic is not encrypted.</source>
        <translation>Wähle auf einem Computer Spiel → Einladen. Wähle auf einem anderen im selben Netzwerk Spiel → Beitreten und dann dieses Spiel, oder tipp seinen Code ein. Bricht die Verbindung ab, geht das Spiel beim selben Zug weiter, sobald sie wieder steht. Die Daten werden unverschlüsselt übertragen.</translation>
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
        <source>Puzzles and the voyage</source>
        <translation>Rätsel und die Reise</translation>
    </message>
    <message>
        <source>Spell it</source>
        <translation>Schreib es</translation>
    </message>
    <message>
        <source>Parents and teachers</source>
        <translation>Eltern und Lehrkräfte</translation>
    </message>
    <message>
        <source>Make a pencil note, as a right click does; in a puzzle, mark water</source>
        <translation>Eine Notiz machen, wie mit Rechtsklick; im Rätsel Wasser markieren</translation>
    </message>
    <message>
        <source>Undo or redo in a puzzle</source>
        <translation>Im Rätsel zurück oder wieder vor</translation>
    </message>
    <message>
        <source>Find the word by clicking or typing letters. A wrong letter or a wrong word costs a life, and so does Show a letter. The clue is free, except in a Duel, where it costs the turn. New game offers word lists, 10, 6 or 4 lives, and a countdown that you can pause.</source>
        <translation>Finde das Wort, indem du Buchstaben anklickst oder eintippst. Ein falscher Buchstabe oder ein falsches Wort kostet ein Leben, ebenso das „Aufdecken“ eines Buchstabens. Der Hinweis kostet nichts, außer im Duell den Zug. Unter „Neues Spiel“ gibt es Wortlisten, 10, 6 oder 4 Leben und ein Zeitlimit, bei dem du Pause machen kannst.</translation>
    </message>
    <message>
        <source>A voice</source>
        <translation>Eine Stimme</translation>
    </message>
    <message>
        <source>Meet a word on one day, build it from tiles on the next, and then write it unseen. It is mastered when it is right at the first try on three days, the last of them unseen, with no miss since. Game → Spelling progress shows every word.</source>
        <translation>Lerne ein Wort an einem Tag kennen, baue es am nächsten aus Kärtchen und schreibe es dann, ohne es zu sehen. Es ist gelernt, wenn es an drei Tagen im ersten Versuch richtig war, zuletzt ungesehen, und seither nie falsch. Spiel → Lernfortschritt zeigt jedes Wort.</translation>
    </message>
    <message>
        <source>English is built in. For another language, record the words under Game → Word lists, or add its voice in Windows&apos; Settings, under Time &amp; language, Speech.</source>
        <translation>Englisch ist eingebaut. Für eine andere Sprache nimm die Wörter unter Spiel → Wortlisten auf oder füge ihre Stimme in den Windows-Einstellungen unter „Zeit und Sprache“, „Spracherkennung“ hinzu.</translation>
    </message>
    <message>
        <source>English is built in. For another language, record the words under Game → Word lists, or install the packages qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>Englisch ist eingebaut. Für eine andere Sprache nimm die Wörter unter Spiel → Wortlisten auf oder installiere die Pakete qt6-speech-speechd-plugin und speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Wortschiffe</translation>
    </message>
    <message>
        <source>The ships are your spelling words. A hit brings up the whole ship: spell it to take it and fire again. A wrong spelling costs the turn and shows a letter, and so does firing at a blank. Two children can play, each on their own list.</source>
        <translation>Die Schiffe sind deine Lernwörter. Ein Treffer lässt das ganze Schiff auftauchen: Schreib es richtig, dann gehört es dir und du schießt noch einmal. Ein Fehler kostet den Zug und zeigt einen Buchstaben, ebenso ein Schuss auf eine Lücke. Zwei Kinder können mit je einer eigenen Liste spielen.</translation>
    </message>
    <message>
        <source>Everyone has their own games and statistics. Click your name for your own page, with your words, stickers and trophies, or to change the player. Games are saved after every move, so you can close the window at any time.</source>
        <translation>Alle haben eigene Spiele und eine eigene Statistik. Klick auf deinen Namen für deine Seite mit Wörtern, Stickern und Pokalen oder um zu wechseln. Nach jedem Zug wird gespeichert, du kannst das Fenster also jederzeit schließen.</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>Meine Seite</translation>
    </message>
    <message>
        <source>Players → For parents and teachers plans each week&apos;s words, opens the test and keeps the marks. It also takes a register, prints sheets and sets a PIN.</source>
        <translation>Unter Spieler → Für Eltern und Lehrkräfte planst du die Wörter jeder Woche, öffnest den Test und führst das Notenheft. Dort kannst du auch eine Klassenliste einlesen, Blätter drucken und eine PIN setzen.</translation>
    </message>
    <message>
        <source>Classic has five ships on a 10×10 grid. Short has three on a 7×7 grid, and Quick has one-cell boats. Under Russian rules ships never touch, and a hit earns another shot. In Salvo you mark a shot for each of your ships afloat, then fire them all. On a map, no ship can lie on rocks, sand, ice or the kraken. My own rules lets you mix them.</source>
        <translation>Klassisch hat fünf Schiffe auf 10×10 Feldern. Kurz hat drei auf 7×7 Feldern, Schnell nur Boote von einem Feld. Nach russischen Regeln berühren sich Schiffe nie, und nach einem Treffer schießt du noch einmal. Bei Salve markierst du einen Schuss für jedes deiner schwimmenden Schiffe und feuerst dann alle ab. Auf einer Karte kann kein Schiff auf Felsen, Sand, Eis oder dem Kraken liegen. Unter Eigene Regeln kannst du alles mischen.</translation>
    </message>
    <message>
        <source>Hint shades the likelier cells and numbers the best three; point at a cell to see its chance. A game with hints sets no records. Review tells the story of a finished game, and lets you try a shot again.</source>
        <translation>Tipp färbt die aussichtsreicheren Felder und nummeriert die besten drei; zeige auf ein Feld, um seine Chance zu sehen. Ein Spiel mit Tipps stellt keine Rekorde auf. Die Analyse erzählt, wie ein beendetes Spiel lief, und lässt dich einen Schuss noch einmal versuchen.</translation>
    </message>
    <message>
        <source>New game also has a puzzle for each day, puzzles in three sizes, and a voyage of twelve stages. In a puzzle, Hint explains the next step, and Suppose lets you pencil in a guess.</source>
        <translation>Unter „Neues Spiel“ gibt es auch ein Rätsel für jeden Tag, Rätsel in drei Größen und eine Reise in zwölf Etappen. Im Rätsel erklärt „Tipp“ den nächsten Schritt, und mit „Annahme“ trägst du eine Vermutung mit Bleistift ein.</translation>
    </message>
    <message>
        <source>You against the word. On your own lists, a word that you lost comes back. Your score is your wrong guesses divided by your rounds, so lower is better. The best score over six-life Solo rounds on built-in lists holds the hilltop; players with five rounds or more rank first.</source>
        <translation>Du gegen das Wort. Bei deinen eigenen Listen kommt ein nicht erratenes Wort wieder. Dein Ergebnis ist die Zahl deiner Fehler geteilt durch deine Runden, weniger ist also besser. Wer in Solo-Runden mit sechs Leben und mitgelieferten Listen das beste Ergebnis hat, sitzt auf dem Thron; wer mindestens fünf Runden gespielt hat, hat Vorrang.</translation>
    </message>
    <message>
        <source>Today&apos;s five</source>
        <translation>Fünf des Tages</translation>
    </message>
    <message>
        <source>Five words on one pool of lives, the same for everyone, once a day. The category is free, and the clue costs a life. Par is the number of lives that a good player would lose.</source>
        <translation>Fünf Wörter mit einem Vorrat an Leben, für alle dieselben, einmal am Tag. Die Kategorie gibt es umsonst, der Hinweis kostet ein Leben. Par ist die Zahl der Leben, die man bei gutem Spiel verlieren würde.</translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge your guesses, but always to one that fits all it has shown. At the end the fox shows them all.</source>
        <translation>Der Computer wechselt ständig sein Wort, um deinen Versuchen auszuweichen, aber immer zu einem, das zu allem passt, was er gezeigt hat. Am Ende zeigt der Fuchs sie alle.</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>Durch eine Analyse blättern</translation>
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
    <message>
        <source>Only Solo rounds count for it, with six lives, all the keys and a built-in list.</source>
        <translation>Es zählen nur Solo-Runden mit sechs Leben, allen Tasten und einer eingebauten Liste.</translation>
    </message>
    <message>
        <source>Whoever has five of them ranks first.</source>
        <translation>Wer fünf davon hat, geht vor.</translation>
    </message>
</context>
<context>
    <name>HomeResultsDialog</name>
    <message>
        <source>Results from home</source>
        <translation>Ergebnisse von zu Hause</translation>
    </message>
    <message>
        <source>Results files</source>
        <translation>Ergebnisdateien</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Sie lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>It is too large to be a results file.</source>
        <translation>Sie ist zu groß für eine Ergebnisdatei.</translation>
    </message>
    <message>
        <source>It is from a newer Pencil Games.</source>
        <translation>Sie stammt aus einem neueren Pencil Games.</translation>
    </message>
    <message>
        <source>Its list is not one of this school&apos;s.</source>
        <translation>Ihre Liste ist nicht von dieser Schule.</translation>
    </message>
    <message>
        <source>Which pupil is it?</source>
        <translation>Welches Kind ist es?</translation>
    </message>
    <message numerus="yes">
        <source>Add %n files</source>
        <translation>
            <numerusform>%n Datei hinzufügen</numerusform>
            <numerusform>%n Dateien hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files need a pupil.</source>
        <translation>
            <numerusform>Bei %n Datei fehlt das Kind.</numerusform>
            <numerusform>Bei %n Dateien fehlt das Kind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tries were added.</source>
        <translation>
            <numerusform>%Ln Versuch wurde hinzugefügt.</numerusform>
            <numerusform>%Ln Versuche wurden hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>It is damaged, or is not a results file.</source>
        <translation>Sie ist beschädigt oder keine Ergebnisdatei.</translation>
    </message>
    <message>
        <source>Each try counts once, for the pupil who was chosen last.</source>
        <translation>Jeder Versuch zählt einmal, für das zuletzt gewählte Kind.</translation>
    </message>
    <message>
        <source>There were no new tries.</source>
        <translation>Es gab keine neuen Versuche.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a network game</source>
        <translation>Zu einem Netzwerkspiel einladen</translation>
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
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Hereinlassen</translation>
    </message>
    <message>
        <source>Or they can type this code:</source>
        <translation>Oder man gibt dort diesen Code ein:</translation>
    </message>
    <message>
        <source>No other computer can join while Network is “this computer only”.</source>
        <translation>Solange das Netzwerk „nur dieser Computer“ ist, kann kein anderer beitreten.</translation>
    </message>
    <message>
        <source>If they cannot get through, allow Pencil Games in both computers&apos; firewalls: TCP port %1 here, and UDP port %2 there.</source>
        <translation>Klappt es nicht, erlaube Pencil Games in beiden Firewalls: hier TCP-Port %1, dort UDP-Port %2.</translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Join and pick “%1”.</source>
        <translation>Wähle am anderen Computer Spiel → Beitreten und dann „%1“.</translation>
    </message>
    <message>
        <source>%1 asks to play.</source>
        <translation>%1 möchte mitspielen.</translation>
    </message>
    <message>
        <source>Let them in if their screen shows these too: %1.</source>
        <translation>Stimme zu, wenn dort dasselbe zu sehen ist: %1.</translation>
    </message>
    <message>
        <source>The other computer has an older Pencil Games, which does not know these rules.</source>
        <translation>Der andere Computer hat ein älteres Pencil Games, das diese Regeln nicht kennt.</translation>
    </message>
    <message>
        <source>Change the rules, or update it.</source>
        <translation>Ändere die Regeln oder aktualisiere es.</translation>
    </message>
</context>
<context>
    <name>Invitations</name>
    <message>
        <source>Sink the fleet</source>
        <translation>Versenk die Flotte</translation>
    </message>
    <message>
        <source>Find the word</source>
        <translation>Finde das Wort</translation>
    </message>
    <message numerus="yes">
        <source>Go on: %n lives</source>
        <translation>
            <numerusform>Weiter: %n Leben</numerusform>
            <numerusform>Weiter: %n Leben</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 von %2 Sternen</translation>
    </message>
    <message>
        <source>Go on: %1–%2 in ships</source>
        <translation>Weiter: %1:%2 Schiffe</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a network game</source>
        <translation>Einem Netzwerkspiel beitreten</translation>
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
    <message>
        <source>&amp;Open games</source>
        <translation>&amp;Offene Spiele</translation>
    </message>
    <message>
        <source>If theirs is not here, type the code that the host sees.</source>
        <translation>Fehlt das Spiel hier, gib den Code des Gastgebers ein.</translation>
    </message>
    <message>
        <source>Waiting for %1 to let you in.</source>
        <translation>Warte, bis %1 dich hereinlässt.</translation>
    </message>
    <message>
        <source>Their screen shows these too: %1.</source>
        <translation>Dort ist dasselbe zu sehen: %1.</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Suche nach Spielen…</translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Host.</source>
        <translation>Wähle am anderen Computer Spiel → Einladen.</translation>
    </message>
    <message>
        <source>Pick a game.</source>
        <translation>Wähle ein Spiel.</translation>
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
        <source>Throw away your changes to this list?</source>
        <translation>Deine Änderungen an dieser Liste verwerfen?</translation>
    </message>
    <message>
        <source>Another copy of Pencil Games changed this list meanwhile. Its changes and yours were both kept.</source>
        <translation>Ein anderes Pencil Games hat diese Liste inzwischen geändert. Diese und deine Änderungen wurden übernommen.</translation>
    </message>
    <message>
        <source>Look at each word, cover it and write it.</source>
        <translation>Jedes Wort ansehen, abdecken und schreiben.</translation>
    </message>
    <message numerus="yes">
        <source>Save as %n separate lists</source>
        <translation>
            <numerusform>Als %n eigene Liste speichern</numerusform>
            <numerusform>Als %n getrennte Listen speichern</numerusform>
        </translation>
    </message>
    <message>
        <source>After an edit, the words are saved as one list. To split them, paste them again.</source>
        <translation>Nach einer Änderung werden die Wörter als eine Liste gespeichert. Zum Aufteilen füge sie erneut ein.</translation>
    </message>
    <message>
        <source>Check the spelling of %1.</source>
        <translation>Prüfe die Schreibweise von %1.</translation>
    </message>
    <message>
        <source>Save and plan</source>
        <translation>Speichern und einplanen</translation>
    </message>
    <message numerus="yes">
        <source>Plan as %n weeks</source>
        <translation>
            <numerusform>Als %n Woche einplanen</numerusform>
            <numerusform>Als %n Wochen einplanen</numerusform>
        </translation>
    </message>
    <message>
        <source>In no week: %1.</source>
        <translation>In keiner Woche: %1.</translation>
    </message>
    <message>
        <source>If words are missing, put commas between them and paste again.</source>
        <translation>Fehlen Wörter, trenne sie mit Kommas und füge sie neu ein.</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>Das Original</translation>
    </message>
    <message>
        <source>Select a word and press Enter to read the others like it</source>
        <translation>Markiere ein Wort und drücke die Eingabetaste, um die anderen genauso zu lesen</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>&amp;Wort</translation>
    </message>
    <message>
        <source>What is selected is a word to spell.</source>
        <translation>Das Markierte ist ein Wort zum Üben.</translation>
    </message>
    <message>
        <source>&amp;Meaning</source>
        <translation>&amp;Bedeutung</translation>
    </message>
    <message>
        <source>What is selected is the meaning of that word.</source>
        <translation>Das Markierte ist die Bedeutung dieses Wortes.</translation>
    </message>
    <message>
        <source>Leave line out</source>
        <translation>Zeile weglassen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>ListSheets</name>
    <message>
        <source>Only the first %1 words are printed.</source>
        <translation>Nur die ersten %1 Wörter werden gedruckt.</translation>
    </message>
    <message>
        <source>Look and say</source>
        <translation>Ansehen, sprechen</translation>
    </message>
    <message>
        <source>Look at the word and say it. Cover it, write it, and check.</source>
        <translation>Sieh das Wort an und sprich es. Decke es ab, schreibe es und prüfe.</translation>
    </message>
    <message>
        <source>For parents: five minutes a day is enough. Let your child say each word, then cover the first column while they write it. If it is wrong, look together at the part that was tricky, and try once more.</source>
        <translation>Für Eltern: Fünf Minuten am Tag genügen. Ihr Kind spricht jedes Wort, dann decken Sie die erste Spalte ab, während es schreibt. Ist es falsch, sehen Sie sich zusammen die schwierige Stelle an und versuchen es noch einmal.</translation>
    </message>
    <message>
        <source>Spelling at home</source>
        <translation>Rechtschreibung zu Hause</translation>
    </message>
    <message>
        <source>Double-click the list&apos;s file, which the school sends you. Its name ends in .pencillist.</source>
        <translation>Doppelklicken Sie auf die Datei der Liste, die Ihnen die Schule schickt. Ihr Name endet auf .pencillist.</translation>
    </message>
    <message>
        <source>The first time, type your child&apos;s name as the school has it. After that, click their name.</source>
        <translation>Tippen Sie beim ersten Mal den Namen Ihres Kindes so ein, wie ihn die Schule führt. Danach genügt ein Klick auf den Namen.</translation>
    </message>
    <message>
        <source>Before the test, press “For school…” on your child&apos;s page, and send the school the file that it saves.</source>
        <translation>Drücken Sie vor dem Test auf der Seite Ihres Kindes „Zur Schule…“ und schicken Sie der Schule die gespeicherte Datei.</translation>
    </message>
    <message>
        <source>That file has your child&apos;s name and what they wrote for the school&apos;s lists, and nothing else. Without a computer, practise on paper: look at a word, cover it, write it, and check.</source>
        <translation>Diese Datei enthält nur den Namen Ihres Kindes und was es zu den Listen der Schule geschrieben hat. Ohne Computer geht es auf Papier: Wort ansehen, abdecken, schreiben und prüfen.</translation>
    </message>
    <message>
        <source>Spelling test</source>
        <translation>Rechtschreibtest</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Say the word, then its sentence, then the word again.</source>
        <translation>Sprich das Wort, dann seinen Satz, dann noch einmal das Wort.</translation>
    </message>
    <message>
        <source>Answers: fill the gaps</source>
        <translation>Lösung: Lückensätze</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>Lückensätze</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Fassung %1</translation>
    </message>
    <message>
        <source>Now write a sentence of your own for: %1</source>
        <translation>Schreibe nun einen eigenen Satz zu: %1</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Wortschiffe</translation>
    </message>
    <message>
        <source>Player %1. Keep this sheet hidden.</source>
        <translation>Spieler %1. Halte dieses Blatt verdeckt.</translation>
    </message>
    <message numerus="yes">
        <source>Write %n of your words in your fleet, across or down, with a letter in each cell.</source>
        <translation>
            <numerusform>Schreibe %n deiner Wörter waagerecht oder senkrecht in deine Flotte, in jedes Feld einen Buchstaben.</numerusform>
            <numerusform>Schreibe %n deiner Wörter waagerecht oder senkrecht in deine Flotte, in jedes Feld einen Buchstaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to call out a cell. On a hit, the other player says the word.</source>
        <translation>Nennt abwechselnd ein Feld. Bei einem Treffer sagt das andere Kind das Wort.</translation>
    </message>
    <message>
        <source>Write it on a line below. If it is spelt right, you take the ship and go again. The first to take them all wins.</source>
        <translation>Schreibe es unten auf eine Linie. Ist es richtig, bekommst du das Schiff und bist noch einmal dran. Wer zuerst alle hat, gewinnt.</translation>
    </message>
    <message>
        <source>Install Pencil Games on a computer with Windows or Linux. It is free and needs no account, and the school can give you a copy.</source>
        <translation>Installieren Sie Pencil Games auf einem Computer mit Windows oder Linux. Es ist kostenlos und braucht kein Konto, und die Schule kann es Ihnen geben.</translation>
    </message>
    <message>
        <source>The words are at the top of your child&apos;s page. Five to ten minutes a day is enough. A word is mastered after three good days.</source>
        <translation>Die Wörter stehen oben auf der Seite Ihres Kindes. Fünf bis zehn Minuten am Tag genügen. Nach drei guten Tagen sitzt ein Wort.</translation>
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
        <source>It has too many cells: the limit is 4,000,000.</source>
        <translation>Es sind zu viele Zellen: Die Grenze liegt bei 4.000.000.</translation>
    </message>
    <message>
        <source>A line is too long: the limit is 3,000,000 characters. Put each word on its own line.</source>
        <translation>Eine Zeile ist zu lang: Die Grenze liegt bei 3.000.000 Zeichen. Schreib jedes Wort in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>It is too large when unpacked: the limit is 100 MB. Copy the words and paste them.</source>
        <translation>Entpackt ist sie zu groß: Die Grenze liegt bei 100 MB. Kopiere die Wörter und füge sie ein.</translation>
    </message>
    <message>
        <source>The file is damaged or has a password. Open it, copy the words and paste them.</source>
        <translation>Die Datei ist beschädigt oder hat ein Passwort. Öffne sie, kopiere die Wörter und füge sie ein.</translation>
    </message>
    <message>
        <source>The JSON is damaged at line %1: %2</source>
        <translation>Das JSON ist in Zeile %1 beschädigt: %2</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation>Die Kodierung „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>It has no such sheet with words on it.</source>
        <translation>Ein solches Blatt mit Wörtern gibt es nicht.</translation>
    </message>
    <message>
        <source>It has no column %1.</source>
        <translation>Es gibt keine Spalte %1.</translation>
    </message>
    <message>
        <source>It has too many names: the limit is 500 at a time.</source>
        <translation>Es sind zu viele Namen: höchstens 500 auf einmal.</translation>
    </message>
    <message>
        <source>This is a binary file, not text. Choose a document, a spreadsheet or a text file, or paste the words.</source>
        <translation>Das ist eine Binärdatei, kein Text. Wähle ein Dokument, eine Tabelle oder eine Textdatei, oder füge die Wörter ein.</translation>
    </message>
    <message>
        <source>This kind of spreadsheet cannot be opened here. Save it as .xlsx, or copy the cells with the words and paste them.</source>
        <translation>Diese Art Tabelle lässt sich hier nicht öffnen. Speichere sie als .xlsx, oder kopiere die Zellen mit den Wörtern und füge sie ein.</translation>
    </message>
    <message>
        <source>This kind of document cannot be opened here. Save it as .docx, or copy the words and paste them.</source>
        <translation>Diese Art Dokument lässt sich hier nicht öffnen. Speichere es als .docx, oder kopiere die Wörter und füge sie ein.</translation>
    </message>
    <message>
        <source>This is an XML file other than KVTML. Open it, copy the words and paste them into a new word list.</source>
        <translation>Das ist eine XML-Datei, aber kein KVTML. Öffne sie, kopiere die Wörter und füge sie in eine neue Wortliste ein.</translation>
    </message>
    <message>
        <source>left out by you</source>
        <translation>von dir weggelassen</translation>
    </message>
    <message>
        <source>some letters cannot be decoded</source>
        <translation>einige Buchstaben sind unlesbar</translation>
    </message>
    <message>
        <source>Does “%1” have the right letters?</source>
        <translation>Stimmen die Buchstaben in „%1“?</translation>
    </message>
    <message>
        <source>Are the words on the sheet “%1”?</source>
        <translation>Stehen die Wörter auf dem Blatt „%1“?</translation>
    </message>
    <message>
        <source>The example “%1” is not in it.</source>
        <translation>Das Beispiel „%1“ kommt darin nicht vor.</translation>
    </message>
    <message>
        <source>An example needs one word or phrase, with letters in it.</source>
        <translation>Ein Beispiel braucht ein Wort oder eine Wendung mit Buchstaben.</translation>
    </message>
    <message>
        <source>Its parts are nested too deeply: the limit is 200 levels. Copy the words and paste them.</source>
        <translation>Die Teile sind zu tief verschachtelt: höchstens 200 Ebenen. Kopiere die Wörter und füge sie ein.</translation>
    </message>
    <message>
        <source>Show me a word: “%1” may be misread.</source>
        <translation>Zeig mir ein Wort: „%1“ ist vielleicht falsch gelesen.</translation>
    </message>
    <message>
        <source>Some words may be misread. An adult can open the file under Game → Word lists, check it, and play that copy.</source>
        <translation>Einige Wörter sind vielleicht falsch gelesen. Erwachsene können die Datei unter Spiel → Wortlisten öffnen, prüfen und diese Kopie spielen.</translation>
    </message>
</context>
<context>
    <name>ListsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Wortlisten</translation>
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
        <source>Built-in lists too</source>
        <translation>Auch eingebaute</translation>
    </message>
    <message>
        <source>Edit or rename…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Aufnehmen…</translation>
    </message>
    <message>
        <source>Print or send…</source>
        <translation>Drucken, mitgeben…</translation>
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
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Erase now…</source>
        <translation>Jetzt löschen…</translation>
    </message>
    <message>
        <source>Stop setting it</source>
        <translation>Nicht mehr aufgeben</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Erase this list and all progress on it for good? This cannot be undone.</source>
        <translation>Diese Liste samt allen Fortschritten endgültig löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>set for %1</source>
        <translation>aufgegeben für %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>„%1“ wurde gelöscht.</translation>
    </message>
    <message>
        <source>Paste this week’s spellings, open a file, or drop one on the window.</source>
        <translation>Füge die Lernwörter der Woche ein, öffne eine Datei oder ziehe eine ins Fenster.</translation>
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
        <source>You can undo this for 30 days.</source>
        <translation>Du kannst das 30 Tage lang rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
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
    <message>
        <source>&amp;Who is playing?</source>
        <translation>&amp;Wer spielt?</translation>
    </message>
    <message>
        <source>My &amp;face and letters…</source>
        <translation>Mein &amp;Gesicht und meine Buchstaben…</translation>
    </message>
    <message>
        <source>For parents and &amp;teachers…</source>
        <translation>Für Eltern und &amp;Lehrkräfte…</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>Meine Seite</translation>
    </message>
    <message>
        <source>My &amp;page</source>
        <translation>Meine Se&amp;ite</translation>
    </message>
</context>
<context>
    <name>MarksPage</name>
    <message>
        <source>Mark book</source>
        <translation>Notenheft</translation>
    </message>
    <message>
        <source>By word</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Type a mark, then Enter. Enter on a name shows that pupil&apos;s words.</source>
        <translation>Tippe ein Ergebnis, dann Eingabe. Eingabe auf einem Namen zeigt die Wörter des Kindes.</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Worth teaching again</source>
        <translation>Noch einmal üben</translation>
    </message>
    <message>
        <source>Make a list…</source>
        <translation>Als Liste…</translation>
    </message>
    <message>
        <source>From home…</source>
        <translation>Von daheim…</translation>
    </message>
    <message>
        <source>Adds results files from home</source>
        <translation>Fügt Ergebnisdateien von zu Hause hinzu</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>MyCardDialog</name>
    <message>
        <source>My face and letters</source>
        <translation>Mein Gesicht und meine Buchstaben</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Gesicht</translation>
    </message>
    <message>
        <source>I am learning to read: small letters and fewer keys</source>
        <translation>Ich lerne lesen: Kleinbuchstaben, weniger Tasten</translation>
    </message>
    <message>
        <source>Colour of the paper</source>
        <translation>Farbe des Papiers</translation>
    </message>
    <message>
        <source>More space between the letters</source>
        <translation>Mehr Abstand zwischen den Buchstaben</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Your Hangman picture</source>
        <translation>Dein Galgenmännchen-Bild</translation>
    </message>
</context>
<context>
    <name>MyPage</name>
    <message>
        <source>Spell them</source>
        <translation>Wörter üben</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Spieler wechseln</translation>
    </message>
    <message>
        <source>My face…</source>
        <translation>Mein Gesicht…</translation>
    </message>
    <message>
        <source>My stickers</source>
        <translation>Meine Sticker</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>Vorige Sticker</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>Weitere Sticker</translation>
    </message>
    <message>
        <source>My trophies</source>
        <translation>Meine Pokale</translation>
    </message>
    <message>
        <source>For school…</source>
        <translation>Zur Schule…</translation>
    </message>
    <message>
        <source>Saves a results file for your teacher</source>
        <translation>Speichert eine Ergebnisdatei für deine Lehrkraft</translation>
    </message>
</context>
<context>
    <name>NetworkWording</name>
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
    <name>Notices</name>
    <message>
        <source>The class folder %1 is missing or cannot be written to. Work stays on this computer, and joins it at a later start.</source>
        <translation>Der Klassenordner %1 fehlt oder ist nicht beschreibbar. Die Arbeit bleibt auf diesem Computer und wird bei einem späteren Start dorthin übernommen.</translation>
    </message>
</context>
<context>
    <name>OpenTestDialog</name>
    <message>
        <source>Open the test</source>
        <translation>Test öffnen</translation>
    </message>
    <message>
        <source>The computer says each word</source>
        <translation>Der Computer spricht jedes Wort</translation>
    </message>
    <message>
        <source>I read the words out</source>
        <translation>Ich lese die Wörter vor</translation>
    </message>
    <message>
        <source>Words to read out…</source>
        <translation>Diktatblatt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open for all groups</source>
        <translation>Für alle Gruppen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Everyone in this group has a mark.</source>
        <translation>Alle in dieser Gruppe haben ein Ergebnis.</translation>
    </message>
    <message>
        <source>For one more try, choose the pupil in the mark book.</source>
        <translation>Für einen weiteren Versuch wähle das Kind im Notenheft.</translation>
    </message>
    <message numerus="yes">
        <source>%n words, with one try at each.</source>
        <translation>
            <numerusform>%n Wort, mit einem Versuch.</numerusform>
            <numerusform>%n Wörter, mit je einem Versuch.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test is the first thing that each pupil sees. It closes by itself once all have a mark or are away, or else when the week ends.</source>
        <translation>Der Test ist das Erste, was jedes Kind sieht. Er schließt sich, wenn alle ein Ergebnis haben oder fehlen, sonst am Ende der Woche.</translation>
    </message>
    <message>
        <source>Open for %1</source>
        <translation>Für %1 öffnen</translation>
    </message>
    <message>
        <source>Open for all</source>
        <translation>Für alle öffnen</translation>
    </message>
    <message>
        <source>Every screen is silent, and asks for word 1, then word 2, in the order of your sheet. Print that first.</source>
        <translation>Jeder Bildschirm bleibt stumm und fragt nach Wort 1, dann Wort 2, wie auf deinem Blatt. Drucke es vorher.</translation>
    </message>
    <message numerus="yes">
        <source>This computer has no voice, recording or sentence for %n words.</source>
        <translation>
            <numerusform>Dieser Computer hat für %n Wort weder Stimme noch Aufnahme noch Satz.</numerusform>
            <numerusform>Dieser Computer hat für %n Wörter weder Stimme noch Aufnahme noch Satz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pupils will ask you to read those out, by their numbers on your sheet.</source>
        <translation>Die Kinder fragen dich danach, mit den Nummern von deinem Blatt.</translation>
    </message>
    <message>
        <source>Each pupil gets the words in another order, by your recording or the voice, and with a sentence that has a gap where there is one.</source>
        <translation>Jedes Kind bekommt die Wörter in anderer Reihenfolge, mit deiner Aufnahme oder der Stimme und, wo es einen gibt, mit einem Lückensatz.</translation>
    </message>
</context>
<context>
    <name>Papers</name>
    <message>
        <source>Battleship grids</source>
        <translation>Raster für Schiffe versenken</translation>
    </message>
    <message>
        <source>Take-home sheets for everyone</source>
        <translation>Hausaufgabenblätter für alle</translation>
    </message>
    <message>
        <source>One for each pupil, with their name and their group&apos;s words for that week.</source>
        <translation>Eines für jedes Kind, mit seinem Namen und den Wörtern seiner Gruppe für diese Woche.</translation>
    </message>
    <message>
        <source>Mark book</source>
        <translation>Notenheft</translation>
    </message>
    <message>
        <source>Every week&apos;s marks and days of practice. A CSV file opens in a spreadsheet.</source>
        <translation>Ergebnisse und Übungstage aller Wochen. Eine CSV-Datei öffnet sich in einer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Words to read out</source>
        <translation>Diktatblatt</translation>
    </message>
    <message>
        <source>A note for parents</source>
        <translation>Ein Brief an die Eltern</translation>
    </message>
    <message>
        <source>Send a list home</source>
        <translation>Eine Liste mit nach Hause geben</translation>
    </message>
    <message>
        <source>The answers are a job of their own. They match the sheet of the same version.</source>
        <translation>Die Lösung wird für sich gedruckt. Sie passt zum Blatt derselben Fassung.</translation>
    </message>
    <message>
        <source>Look, cover, write, check</source>
        <translation>Ansehen, abdecken, schreiben, prüfen</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Suchsel</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Kreuzworträtsel</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>Lückensätze</translation>
    </message>
    <message>
        <source>Word ships for two</source>
        <translation>Wortschiffe zu zweit</translation>
    </message>
    <message>
        <source>A sheet for each player. Print on one side only.</source>
        <translation>Ein Blatt für jeden. Nur einseitig drucken.</translation>
    </message>
    <message>
        <source>Blank test</source>
        <translation>Leeres Testblatt</translation>
    </message>
    <message>
        <source>For you alone: the test&apos;s words in order, with their sentences.</source>
        <translation>Nur für dich: die Wörter des Tests der Reihe nach, mit ihren Sätzen.</translation>
    </message>
    <message>
        <source>Send parents the list&apos;s file with this note. The file has your recordings, and no pupil&apos;s name.</source>
        <translation>Schicke den Eltern mit diesem Brief die Datei der Liste. Sie enthält deine Aufnahmen und keinen Namen.</translation>
    </message>
    <message>
        <source>Save the list&apos;s file…</source>
        <translation>Datei der Liste speichern…</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Anmeldekarten</translation>
    </message>
    <message>
        <source>Cut them out, and give each pupil their own.</source>
        <translation>Schneide sie aus und gib jedem Kind seine eigene.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Each word builds a piece of your ship.</source>
        <translation>Jedes Wort baut ein Stück deines Schiffs.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your castle.</source>
        <translation>Jedes Wort baut ein Stück deiner Burg.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your rocket.</source>
        <translation>Jedes Wort baut ein Stück deiner Rakete.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your train.</source>
        <translation>Jedes Wort baut ein Stück deines Zugs.</translation>
    </message>
</context>
<context>
    <name>PinDialog</name>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>This is for a parent or teacher. Type the PIN.</source>
        <translation>Das ist für Eltern oder Lehrkräfte. Gib die PIN ein.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n seconds.</source>
        <translation>
            <numerusform>Zu viele Fehlversuche. Warte %n Sekunde.</numerusform>
            <numerusform>Zu viele Fehlversuche. Warte %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Das ist nicht die PIN.</translation>
    </message>
    <message>
        <source>The PIN cannot be checked: the class folder is away, or a file in it cannot be read.</source>
        <translation>Die PIN lässt sich nicht prüfen: Der Klassenordner fehlt, oder eine Datei darin ist nicht lesbar.</translation>
    </message>
    <message>
        <source>A test is open, and with no PIN any pupil could look here. Close the test first, or set a PIN under Settings.</source>
        <translation>Ein Test ist offen, und ohne PIN könnte jedes Kind hier nachsehen. Schließe erst den Test oder setze unter Einstellungen eine PIN.</translation>
    </message>
    <message>
        <source>This waits until the spelling test is over.</source>
        <translation>Das wartet, bis der Rechtschreibtest vorbei ist.</translation>
    </message>
</context>
<context>
    <name>PinForm</name>
    <message>
        <source>With a PIN, only you can add players, change lists, the plan or the language, see marks, reset statistics, ban words and start network play. It does not stop someone who can open the data folder. If you forget it, put an empty file called forgot-pin there.</source>
        <translation>Mit einer PIN kannst nur du Spieler hinzufügen, Listen, Plan oder Sprache ändern, Ergebnisse sehen, die Statistik zurücksetzen, Wörter sperren und Netzwerkspiele starten. Wer den Datenordner öffnen kann, wird nicht aufgehalten. Hast du sie vergessen, lege dort eine leere Datei namens forgot-pin ab.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Neue PIN</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Remove the PIN</source>
        <translation>PIN entfernen</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>PIN setzen</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Datenordner</translation>
    </message>
    <message>
        <source>The two PINs are not the same.</source>
        <translation>Die beiden PINs sind nicht gleich.</translation>
    </message>
    <message>
        <source>A PIN is set.</source>
        <translation>Eine PIN ist gesetzt.</translation>
    </message>
    <message>
        <source>There is no PIN.</source>
        <translation>Es gibt keine PIN.</translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message>
        <source>Weeks of the scheme</source>
        <translation>Wochen aus dem Lehrgang</translation>
    </message>
    <message>
        <source>Edit these words…</source>
        <translation>Diese Wörter bearbeiten…</translation>
    </message>
    <message>
        <source>Clear the week</source>
        <translation>Woche leeren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Einplanen</translation>
    </message>
    <message>
        <source>Plan a term</source>
        <translation>Mehrere Wochen planen</translation>
    </message>
    <message>
        <source>Choose words</source>
        <translation>Wörter wählen</translation>
    </message>
    <message>
        <source>From Monday %1.</source>
        <translation>Ab Montag, %1:</translation>
    </message>
    <message>
        <source>Pick a year of the scheme or any other list, or paste your own. A text with a heading for each week fills as many weeks.</source>
        <translation>Wähle ein Jahr des Lehrgangs oder eine andere Liste, oder füge eigene ein. Ein Text mit einer Überschrift je Woche füllt ebenso viele Wochen.</translation>
    </message>
    <message>
        <source>Pick a list, or paste your own. A text with a heading for each week fills as many weeks.</source>
        <translation>Wähle eine Liste oder füge eigene ein. Ein Text mit einer Überschrift je Woche füllt ebenso viele Wochen.</translation>
    </message>
    <message>
        <source>That week&apos;s test is open. Close it first.</source>
        <translation>Der Test dieser Woche ist offen. Schließe ihn zuerst.</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Einfügen…</translation>
    </message>
    <message>
        <source>Type or open…</source>
        <translation>Tippen, öffnen…</translation>
    </message>
    <message>
        <source>Planned for %1.</source>
        <translation>Für %1 eingeplant.</translation>
    </message>
    <message>
        <source>Tick a group to plan for.</source>
        <translation>Hake eine Gruppe an.</translation>
    </message>
    <message numerus="yes">
        <source>This takes %n lists out of the plan. Their marks are kept.</source>
        <translation>
            <numerusform>Das nimmt %n Liste aus dem Plan. Ihre Ergebnisse bleiben.</numerusform>
            <numerusform>Das nimmt %n Listen aus dem Plan. Ihre Ergebnisse bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the plan</source>
        <translation>Plan ändern</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>Paste a register…</source>
        <translation>Klasse einfügen…</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Send home…</source>
        <translation>Mitgeben…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Plan a term…</source>
        <translation>Vorausplanen…</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Ferien</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Sheets</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Only the answers</source>
        <translation>Nur die Lösung</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Fassung</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is connected, or save a PDF.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen. Prüfe die Verbindung oder speichere ein PDF.</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Paste a register…</source>
        <translation>Klasse einfügen…</translation>
    </message>
    <message>
        <source>Open a register…</source>
        <translation>Klasse öffnen…</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Neuer Spieler…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Group…</source>
        <translation>Gruppe…</translation>
    </message>
    <message>
        <source>Class…</source>
        <translation>Klasse…</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>New pictures</source>
        <translation>Neue Bilder</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Erase now…</source>
        <translation>Jetzt löschen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Erase %1 for good? This cannot be undone.</source>
        <translation>%1 endgültig löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>lernt lesen</translation>
    </message>
    <message>
        <source>Hold Ctrl or Shift to choose several.</source>
        <translation>Mit Strg oder Umschalt wählst du mehrere.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>The new player&apos;s name</source>
        <translation>Name des neuen Spielers</translation>
    </message>
    <message>
        <source>A new name for %1</source>
        <translation>Ein neuer Name für %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The spelling group&apos;s name, or nothing for none</source>
        <translation>Der Name der Gruppe, oder nichts für keine</translation>
    </message>
    <message>
        <source>The class&apos;s name, or nothing for none</source>
        <translation>Der Name der Klasse, oder nichts für keine</translation>
    </message>
    <message>
        <source>Give %1 new pictures to sign in with? The old card stops working.</source>
        <translation>Neue Anmeldebilder für %1? Die alte Karte gilt dann nicht mehr.</translation>
    </message>
    <message>
        <source>Remove %1, with their spelling progress, statistics and saved games? You can undo this for 30 days.</source>
        <translation>%1 samt Lernfortschritt, Statistik und gespeicherten Spielen entfernen? Du kannst das 30 Tage lang rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>PuzzlePanels</name>
    <message>
        <source>How large, and how hard?</source>
        <translation>Wie groß, wie schwer?</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>The voyage</source>
        <translation>Die Reise</translation>
    </message>
    <message>
        <source>Sail from the Cadet to the Admiral. Each stage teaches one idea, and losing costs nothing.</source>
        <translation>Segle vom Kadetten bis zum Admiral. Jede Etappe lehrt eine Idee, und Verlieren kostet nichts.</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Space marks a ship and then water. On a count, it fills the rest with water.</source>
        <translation>Die Leertaste markiert ein Schiff, dann Wasser. Auf einer Zahl füllt sie den Rest mit Wasser.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>‹</source>
        <translation>‹</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>›</source>
        <translation>›</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Rub out this puzzle and start afresh?</source>
        <translation>Dieses Rätsel ausradieren und neu anfangen?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Click once for a ship and twice for water, or drag. Click a number to fill the rest with water.</source>
        <translation>Ein Klick für Schiff, zwei für Wasser, oder ziehen. Ein Klick auf eine Zahl füllt den Rest mit Wasser.</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Eintragen</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>You solved your first puzzle.</source>
        <translation>Du hast dein erstes Rätsel gelöst.</translation>
    </message>
    <message>
        <source>“Do it” counts as a hint, and hints cost stars.</source>
        <translation>„Eintragen“ zählt als Tipp, und Tipps kosten Sterne.</translation>
    </message>
    <message>
        <source>Suppose…</source>
        <translation>Annahme…</translation>
    </message>
    <message>
        <source>Pencil in a guess, then keep it or rub it out</source>
        <translation>Trag eine Vermutung ein, dann behalte sie oder radiere sie aus</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>What you mark now is in faint pencil, until you keep it or rub it out.</source>
        <translation>Was du jetzt markierst, bleibt blass, bis du es behältst oder ausradierst.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>You found the whole fleet.</source>
        <translation>Du hast die ganze Flotte gefunden.</translation>
    </message>
    <message>
        <source>Do it (1 hint)</source>
        <translation>Eintragen (1 Tipp)</translation>
    </message>
</context>
<context>
    <name>PuzzleWording</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Find the fleet. Each number counts the ship cells in its row or column. Ships never touch, even at a corner.</source>
        <translation>Finde die Flotte. Jede Zahl nennt die Schiffsfelder ihrer Zeile oder Spalte. Schiffe berühren sich nie, auch nicht über Eck.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>linkes Ende</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>rechtes Ende</translation>
    </message>
    <message>
        <source>top end</source>
        <translation>oberes Ende</translation>
    </message>
    <message>
        <source>bottom end</source>
        <translation>unteres Ende</translation>
    </message>
    <message>
        <source>middle piece</source>
        <translation>Mittelstück</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>given</source>
        <translation>vorgegeben</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>verletzt eine Regel</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 would get too many.</source>
        <comment>%1 is a row or column</comment>
        <translation>%1 bekäme zu viele.</translation>
    </message>
    <message>
        <source>%1 could not reach its count.</source>
        <comment>%1 is a row or column</comment>
        <translation>%1 käme nicht auf ihre Zahl.</translation>
    </message>
    <message>
        <source>Two ships would touch.</source>
        <translation>Zwei Schiffe würden sich berühren.</translation>
    </message>
    <message>
        <source>A piece could not become a ship.</source>
        <translation>Aus einem Teil könnte kein Schiff werden.</translation>
    </message>
    <message>
        <source>There would be too many ships of length %1.</source>
        <translation>Es gäbe zu viele Schiffe der Länge %1.</translation>
    </message>
    <message>
        <source>A ship of length %1 would have no room.</source>
        <translation>Ein Schiff der Länge %1 hätte keinen Platz.</translation>
    </message>
    <message>
        <source>%1 has a 0, so it is all water.</source>
        <translation>%1 hat eine 0, also ist alles Wasser.</translation>
    </message>
    <message>
        <source>%1 already has its %2, so the rest is water.</source>
        <translation>%1 hat schon ihre %2, also ist der Rest Wasser.</translation>
    </message>
    <message>
        <source>%1 needs %2, and has only just enough cells left.</source>
        <translation>%1 braucht %2 und hat gerade noch genug Felder.</translation>
    </message>
    <message>
        <source>%1 is a whole boat, so there is water all around it.</source>
        <translation>%1 ist ein ganzes Boot, also ist ringsum Wasser.</translation>
    </message>
    <message>
        <source>%1 is an end. Its ship goes on at the flat side, with water around it.</source>
        <translation>%1 ist ein Ende. Das Schiff geht an der flachen Seite weiter, ringsum ist Wasser.</translation>
    </message>
    <message>
        <source>Ships never touch, so the corners of %1 are water.</source>
        <translation>Schiffe berühren sich nie, also ist an den Ecken von %1 Wasser.</translation>
    </message>
    <message>
        <source>%1 is a middle piece, and its ship can lie only one way.</source>
        <translation>%1 ist ein Mittelstück, und sein Schiff kann nur in einer Richtung liegen.</translation>
    </message>
    <message>
        <source>No ship that is left is longer than %1, so this one is whole.</source>
        <translation>Kein übriges Schiff ist länger als %1, also ist dieses fertig.</translation>
    </message>
    <message>
        <source>None of the ships that are left fits here.</source>
        <translation>Keines der übrigen Schiffe passt hierher.</translation>
    </message>
    <message>
        <source>A ship of length %1 has only the yellow cells left. Wherever it goes, this follows.</source>
        <translation>Einem Schiff der Länge %1 bleiben nur die gelben Felder. Wo es auch liegt, folgt dies.</translation>
    </message>
    <message>
        <source>Whichever of the ships that are left %1 belongs to, this follows.</source>
        <translation>Zu welchem übrigen Schiff %1 auch gehört, es folgt dies.</translation>
    </message>
    <message>
        <source>Something is marked wrongly.</source>
        <translation>Etwas ist falsch markiert.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>%1 does not fit its count.</source>
        <translation>%1 passt nicht zu ihrer Zahl.</translation>
    </message>
    <message>
        <source>These ships touch, or are not in the fleet.</source>
        <translation>Diese Schiffe berühren sich oder gehören nicht zur Flotte.</translation>
    </message>
    <message>
        <source>supposed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>Suppose %1 were a ship: the faint marks follow.</source>
        <translation>Nimm an, %1 wäre ein Schiff: Daraus folgen die blassen Zeichen.</translation>
    </message>
    <message>
        <source>Suppose %1 were water: the faint marks follow.</source>
        <translation>Nimm an, %1 wäre Wasser: Daraus folgen die blassen Zeichen.</translation>
    </message>
</context>
<context>
    <name>RecordingDialog</name>
    <message>
        <source>Record your voice</source>
        <translation>Deine Stimme aufnehmen</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Hold to record</source>
        <translation>Zum Aufnehmen halten</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Hören</translation>
    </message>
    <message>
        <source>Delete recording</source>
        <translation>Aufnahme löschen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Recorded: %1 of %2.</source>
        <translation>Aufgenommen: %1 von %2.</translation>
    </message>
    <message>
        <source>Say “%1”.</source>
        <translation>Sag „%1“.</translation>
    </message>
    <message>
        <source>Hold the space bar or the button while you speak, then let go.</source>
        <translation>Halte beim Sprechen die Leertaste oder den Knopf gedrückt und lass dann los.</translation>
    </message>
    <message>
        <source>Every word is recorded.</source>
        <translation>Alle Wörter sind aufgenommen.</translation>
    </message>
    <message>
        <source>Pick a word to hear it, or to record it again.</source>
        <translation>Wähle ein Wort, um es anzuhören oder neu aufzunehmen.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Aufnahme läuft…</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, and try again.</source>
        <translation>Kein Mikrofon gefunden. Schließe eines an und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>The microphone heard nothing. Check that it is not muted, and speak up.</source>
        <translation>Das Mikrofon hat nichts gehört. Prüfe, ob es stumm ist, und sprich lauter.</translation>
    </message>
    <message>
        <source>That was too short. Keep the key down while you say the word.</source>
        <translation>Das war zu kurz. Halte die Taste gedrückt, während du das Wort sagst.</translation>
    </message>
    <message>
        <source>There is nothing to ask these by, so they cannot be mastered: %1. Record them, or give each a sentence.</source>
        <translation>Diese lassen sich nicht abfragen und daher nicht lernen: %1. Nimm sie auf oder gib jedem einen Satz.</translation>
    </message>
</context>
<context>
    <name>RegisterDialog</name>
    <message>
        <source>Class register</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The surname comes first</source>
        <translation>Der Nachname steht vorn</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Copy the names first, then press Paste.</source>
        <translation>Kopiere erst die Namen und drücke dann „Einfügen“.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
    <message numerus="yes">
        <source>Add %n players</source>
        <translation>
            <numerusform>%n Spieler hinzufügen</numerusform>
            <numerusform>%n Spieler hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click a name or a group to change it.</source>
        <translation>Ein Doppelklick ändert einen Namen oder eine Gruppe.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Such as 3B</source>
        <translation>Etwa 3b</translation>
    </message>
    <message>
        <source>This name is here already. Who is it?</source>
        <translation>Den Namen gibt es schon. Wer ist es?</translation>
    </message>
    <message>
        <source>Another child, shown as “%1”</source>
        <translation>Ein anderes Kind, als „%1“</translation>
    </message>
    <message>
        <source>Joins, as “%1”</source>
        <translation>Kommt dazu, als „%1“</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Kommt dazu</translation>
    </message>
    <message>
        <source>Moves to this class</source>
        <translation>Wechselt in diese Klasse</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Bleibt</translation>
    </message>
    <message>
        <source>as “%1”</source>
        <translation>als „%1“</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Has left, and is removed</source>
        <translation>Ist gegangen und wird entfernt</translation>
    </message>
    <message>
        <source>Has left? Tick the name to remove them</source>
        <translation>Gegangen? Zum Entfernen anhaken</translation>
    </message>
    <message>
        <source>There is already a player called %1. Say whether it is the same child.</source>
        <translation>Es gibt schon jemanden namens %1. Gib an, ob es dasselbe Kind ist.</translation>
    </message>
    <message>
        <source>Nobody joins.</source>
        <translation>Niemand kommt dazu.</translation>
    </message>
    <message>
        <source>Joining: %1.</source>
        <translation>Neu: %1.</translation>
    </message>
    <message>
        <source>Not on this register: %1, at the end of the table.</source>
        <translation>Nicht auf dieser Liste: %1, am Ende der Tabelle.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>Es ist %1</translation>
    </message>
    <message>
        <source>It is %1, who leaves %2</source>
        <translation>Es ist %1 und verlässt %2</translation>
    </message>
    <message>
        <source>Changing class: %1.</source>
        <translation>Klassenwechsel: %1.</translation>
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
        <source>Glug, glug, glug…</source>
        <translation>Gluck, gluck, gluck…</translation>
    </message>
    <message>
        <source>The day is mine.</source>
        <translation>Der Sieg ist mein.</translation>
    </message>
    <message>
        <source>Me first? Here goes!</source>
        <translation>Ich zuerst? Na los!</translation>
    </message>
    <message>
        <source>Eek! You found me!</source>
        <translation>Iiek! Entdeckt!</translation>
    </message>
    <message>
        <source>My very last one!</source>
        <translation>Mein allerletztes!</translation>
    </message>
    <message>
        <source>Did I hit something?</source>
        <translation>Hab ich getroffen?</translation>
    </message>
    <message>
        <source>Ooh, it went bang!</source>
        <translation>Ui, das hat geknallt!</translation>
    </message>
    <message>
        <source>Sorry about that ship!</source>
        <translation>Tut mir leid ums Schiff!</translation>
    </message>
    <message>
        <source>Oh! Bye, then.</source>
        <translation>Oh! Dann tschüss.</translation>
    </message>
    <message>
        <source>Surprise! I fire first.</source>
        <translation>Ha! Ich schieße zuerst.</translation>
    </message>
    <message>
        <source>Shiver me timbers!</source>
        <translation>Beim Klabautermann!</translation>
    </message>
    <message>
        <source>Down she goes!</source>
        <translation>Da sinkt der Kahn!</translation>
    </message>
    <message>
        <source>One left, shipmate!</source>
        <translation>Nur noch eins, Kumpel!</translation>
    </message>
    <message>
        <source>Ship ahoy!</source>
        <translation>Schiff ahoi!</translation>
    </message>
    <message>
        <source>Got you, matey!</source>
        <translation>Hab dich, Landratte!</translation>
    </message>
    <message>
        <source>Fish food, that one!</source>
        <translation>Ab zu den Fischen!</translation>
    </message>
    <message>
        <source>Fair winds, shipmate!</source>
        <translation>Mast- und Schotbruch!</translation>
    </message>
    <message>
        <source>Stand by. I shall begin.</source>
        <translation>Achtung. Ich beginne.</translation>
    </message>
    <message>
        <source>There goes my tea!</source>
        <translation>Mein schöner Tee!</translation>
    </message>
    <message>
        <source>To the lifeboats!</source>
        <translation>In die Rettungsboote!</translation>
    </message>
    <message>
        <source>One ship is all I need.</source>
        <translation>Ein Schiff genügt mir.</translation>
    </message>
    <message>
        <source>The odds said so.</source>
        <translation>Das war zu erwarten.</translation>
    </message>
    <message>
        <source>Just as I reckoned.</source>
        <translation>Genau wie berechnet.</translation>
    </message>
    <message>
        <source>One for the logbook.</source>
        <translation>Das kommt ins Logbuch.</translation>
    </message>
    <message>
        <source>Until the next tide.</source>
        <translation>Bis zur nächsten Flut.</translation>
    </message>
    <message>
        <source>Allow me.</source>
        <translation>Du gestattest.</translation>
    </message>
    <message>
        <source>Hmm. Noted.</source>
        <translation>Hm. Vermerkt.</translation>
    </message>
    <message>
        <source>I was fond of that one.</source>
        <translation>Das mochte ich gern.</translation>
    </message>
    <message>
        <source>You impress me.</source>
        <translation>Du beeindruckst mich.</translation>
    </message>
    <message>
        <source>There you are.</source>
        <translation>Da bist du ja.</translation>
    </message>
    <message>
        <source>As I suspected.</source>
        <translation>Wie ich vermutete.</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Alles nach Plan.</translation>
    </message>
    <message>
        <source>We shall meet again.</source>
        <translation>Wir sehen uns wieder.</translation>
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
    <name>ReportDialog</name>
    <message>
        <source>By word</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Space opens a player</source>
        <translation>Die Leertaste öffnet einen Spieler</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Plan a list, and the results will appear here.</source>
        <translation>Plane eine Liste ein, dann erscheinen hier die Ergebnisse.</translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln weiteres</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” for %2 (%3)</source>
        <translation>„%1“ statt %2 (%3)</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Hardest words, by pupils who missed them</source>
        <translation>Schwerste Wörter, nach Kindern mit Fehlern</translation>
    </message>
    <message>
        <source>Commonest misspellings</source>
        <translation>Häufigste Fehler</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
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
    <name>ReviewPage</name>
    <message>
        <source>What to show</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Früher</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Später ›</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>So lief es</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Finished game</source>
        <translation>Beendetes Spiel</translation>
    </message>
    <message>
        <source>Try this shot again</source>
        <translation>Schuss wiederholen</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>Mastered: %1</source>
        <translation>Gelernt: %1</translation>
    </message>
    <message>
        <source>A place for a sticker</source>
        <translation>Platz für einen Sticker</translation>
    </message>
    <message>
        <source>A word on its way: %1 of %2 days</source>
        <translation>Ein Wort ist unterwegs: %1 von %2 Tagen</translation>
    </message>
    <message>
        <source>Beat this rival by Short, Classic, Russian or Salvo rules.</source>
        <translation>Gewinne nach den Regeln Kurz, Klassisch, Russisch oder Salve.</translation>
    </message>
    <message>
        <source>First battle</source>
        <translation>Erster Sieg</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Reise</translation>
    </message>
    <message>
        <source>Sail to the end of the voyage.</source>
        <translation>Segle bis ans Ende der Reise.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Solve ten puzzles.</source>
        <translation>Löse zehn Rätsel.</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>Eine Woche</translation>
    </message>
    <message>
        <source>Solve the puzzles of seven days in a row.</source>
        <translation>Löse die Rätsel von sieben Tagen in Folge.</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>In Folge</translation>
    </message>
    <message>
        <source>Win five rounds of Hangman in a row.</source>
        <translation>Errate fünf Wörter in Folge.</translation>
    </message>
    <message>
        <source>Beat the Trickster at Hangman.</source>
        <translation>Besiege den Trickser.</translation>
    </message>
    <message>
        <source>Hilltop</source>
        <translation>Thron</translation>
    </message>
    <message>
        <source>Hold the best Hangman score, over five rounds or more.</source>
        <translation>Rate am besten von allen, über mindestens fünf Runden.</translation>
    </message>
    <message>
        <source>Win a game of Word ships.</source>
        <translation>Gewinne eine Partie Wortschiffe.</translation>
    </message>
    <message>
        <source>Top speller</source>
        <translation>Wort-Ass</translation>
    </message>
    <message>
        <source>Beat the Admiral at Word ships.</source>
        <translation>Besiege den Admiral bei Wortschiffe.</translation>
    </message>
    <message>
        <source>Master ten words.</source>
        <translation>Lerne zehn Wörter.</translation>
    </message>
    <message>
        <source>Master a hundred words.</source>
        <translation>Lerne hundert Wörter.</translation>
    </message>
    <message>
        <source>Won! %1</source>
        <translation>Geschafft! %1</translation>
    </message>
    <message>
        <source>Still to win. %1</source>
        <translation>Noch offen. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Win a game of Battleship outside the voyage.</source>
        <translation>Gewinne einmal Schiffe versenken, außerhalb der Reise.</translation>
    </message>
</context>
<context>
    <name>RoundReview</name>
    <message>
        <source>The letters before this guess</source>
        <translation>Die Buchstaben vor diesem Versuch</translation>
    </message>
    <message>
        <source>Try this guess again</source>
        <translation>Versuch wiederholen</translation>
    </message>
    <message>
        <source>That is as likely as any!</source>
        <translation>Keiner ist wahrscheinlicher!</translation>
    </message>
    <message>
        <source>Another letter was likelier.</source>
        <translation>Ein anderer Buchstabe war wahrscheinlicher.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Chancen werden berechnet…</translation>
    </message>
    <message numerus="yes">
        <source>The turning point was %1, which left %2 of %Ln words.</source>
        <translation>
            <numerusform>Der Wendepunkt war %1: Das ließ %2 von %Ln Wort übrig.</numerusform>
            <numerusform>Der Wendepunkt war %1: Das ließ %2 von %Ln Wörtern übrig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fox changed its word %n times.</source>
        <translation>
            <numerusform>Der Fuchs hat sein Wort %n-mal gewechselt.</numerusform>
            <numerusform>Der Fuchs hat sein Wort %n-mal gewechselt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess %1 of %2</source>
        <translation>Versuch %1 von %2</translation>
    </message>
    <message>
        <source>Which letter would you try now?</source>
        <translation>Welchen Buchstaben würdest du jetzt nehmen?</translation>
    </message>
    <message>
        <source>The round&apos;s result stays as it is.</source>
        <translation>Das Ergebnis der Runde bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>This was the turning point.</source>
        <translation>Das war der Wendepunkt.</translation>
    </message>
    <message>
        <source>The fox moved from “%1” to “%2”.</source>
        <translation>Der Fuchs wechselte von „%1“ zu „%2“.</translation>
    </message>
    <message>
        <source>No word of the list fitted, so there are no odds.</source>
        <translation>Kein Wort der Liste passte, also gibt es keine Chancen zu berechnen.</translation>
    </message>
    <message>
        <source>Only one word of the list still fitted.</source>
        <translation>Nur noch ein Wort der Liste passte.</translation>
    </message>
    <message>
        <source>The fox kept its word.</source>
        <translation>Der Fuchs blieb bei seinem Wort.</translation>
    </message>
    <message>
        <source>Best letter</source>
        <translation>Bester Buchstabe</translation>
    </message>
    <message>
        <source>The odds count every word of the list, and ignore the clue.</source>
        <translation>Die Chancen zählen jedes Wort der Liste und kennen den Hinweis nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%1 found “%2” in %n guesses.</source>
        <translation>
            <numerusform>%1 fand „%2“ mit %n Versuch.</numerusform>
            <numerusform>%1 fand „%2“ mit %n Versuchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word got away: it was “%1”.</source>
        <translation>Das Wort ist entwischt: „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>With those guesses %1 could expect %n misses, and had %2.</source>
        <translation>
            <numerusform>%1 musste damit %n Fehler erwarten und hatte %2.</numerusform>
            <numerusform>%1 musste damit %n Fehler erwarten und hatte %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The likeliest letter was “%1”, in %2.</source>
        <comment>%2 is a number of words</comment>
        <translation>Am wahrscheinlichsten war „%1“, in %2.</translation>
    </message>
    <message>
        <source>The words: %1.</source>
        <translation>Die Wörter: %1.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” was in %2 of the %Ln words that fitted.</source>
        <translation>
            <numerusform>„%1“ war in %2 von %Ln passenden Wort.</numerusform>
            <numerusform>„%1“ war in %2 von %Ln passenden Wörtern.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundWording</name>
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
        <source>The word was “%1”.</source>
        <translation>Das Wort war „%1“.</translation>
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
        <source>It is spelt “%1”, not “%2”.</source>
        <translation>Man schreibt „%1“, nicht „%2“.</translation>
    </message>
    <message>
        <source>Asked for the clue</source>
        <translation>Hinweis geholt</translation>
    </message>
    <message>
        <source>Yes, that is it!</source>
        <translation>Ja, das ist es!</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Runden gewonnen</translation>
    </message>
    <message>
        <source>I dodged through %1.</source>
        <translation>Mein Fluchtweg: %1.</translation>
    </message>
    <message>
        <source>I never had to dodge.</source>
        <translation>Ich musste nie ausweichen.</translation>
    </message>
    <message>
        <source>Catch me if you can! I may swap my word, but I never lie.</source>
        <translation>Fang mich doch! Ich darf mein Wort wechseln, lüge aber nie.</translation>
    </message>
    <message numerus="yes">
        <source>I still have %Ln words to hide in!</source>
        <translation>
            <numerusform>Ich habe noch %Ln Wort als Versteck!</numerusform>
            <numerusform>Ich habe noch %Ln Wörter als Versteck!</numerusform>
        </translation>
    </message>
    <message>
        <source>No more dodging. Can you find my word?</source>
        <translation>Kein Ausweichen mehr. Findest du mein Wort?</translation>
    </message>
    <message>
        <source>Wrong in all</source>
        <translation>Fehler insgesamt</translation>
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
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Offene See</translation>
    </message>
    <message>
        <source>These ships cannot be placed on this map. Choose another, or fewer or shorter ships.</source>
        <translation>Diese Schiffe passen nicht auf diese Karte. Wähle eine andere oder weniger oder kürzere Schiffe.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Battleship puzzles</source>
        <translation>Flottenrätsel</translation>
    </message>
    <message>
        <source>One sheet for each player. Draw your ships, then take turns to call out a cell.</source>
        <translation>Ein Blatt pro Person. Zeichnet eure Schiffe ein und nennt dann abwechselnd ein Feld.</translation>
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
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
</context>
<context>
    <name>SheetWords</name>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Gelernt: %L1 von %L2.</translation>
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
        <source>Written as</source>
        <translation>Geschrieben als</translation>
    </message>
    <message>
        <source>A word is mastered when it is right at the first try on three days, the last of them unseen, with no miss since.</source>
        <translation>Ein Wort ist gelernt, wenn es an drei Tagen im ersten Versuch richtig war, zuletzt ungesehen, und seither nie falsch.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>This shows practice, and is not a test mark.</source>
        <translation>Das zeigt das Üben und ist kein Testergebnis.</translation>
    </message>
    <message>
        <source>Tries right</source>
        <translation>Richtig</translation>
    </message>
</context>
<context>
    <name>ShipsPanel</name>
    <message>
        <source>Needs every letter</source>
        <translation>Braucht alle Buchstaben</translation>
    </message>
    <message>
        <source>Needs a few</source>
        <translation>Braucht wenige</translation>
    </message>
    <message>
        <source>Needs just one</source>
        <translation>Braucht nur einen</translation>
    </message>
    <message>
        <source>Which words?</source>
        <translation>Welche Wörter?</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Gegen wen?</translation>
    </message>
    <message>
        <source>The second player&apos;s word list</source>
        <translation>Wortliste des zweiten Spielers</translation>
    </message>
    <message>
        <source>The ships are words. Hit one, then spell it to take it and fire again.</source>
        <translation>Die Schiffe sind Wörter. Triff eins, schreib es richtig und schieß noch einmal.</translation>
    </message>
    <message>
        <source>The game in progress will be called off.</source>
        <translation>Das laufende Spiel wird abgebrochen.</translation>
    </message>
    <message>
        <source>Needs very few</source>
        <translation>Braucht wenige</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>A list each</source>
        <translation>Je eine Liste</translation>
    </message>
</context>
<context>
    <name>ShipsView</name>
    <message>
        <source>Your fleet</source>
        <translation>Deine Flotte</translation>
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
        <source>Spell the word</source>
        <translation>Schreibe das Wort</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Gegnerflotte</translation>
    </message>
</context>
<context>
    <name>ShipsWording</name>
    <message>
        <source>The ships are words. Fire to find one!</source>
        <translation>Die Schiffe sind Wörter. Such eins!</translation>
    </message>
    <message>
        <source>Spell the whole word.</source>
        <translation>Schreib das ganze Wort.</translation>
    </message>
    <message>
        <source>Your turn. Fire!</source>
        <translation>Du bist dran. Schieß!</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Du hast auf %1 nichts getroffen.</translation>
    </message>
    <message>
        <source>A ship! Spell the whole word to take it.</source>
        <translation>Ein Schiff! Schreib das ganze Wort.</translation>
    </message>
    <message>
        <source>There is that letter. Spell the whole word.</source>
        <translation>Da ist der Buchstabe. Schreib das ganze Wort.</translation>
    </message>
    <message>
        <source>Not “%1”. Copy it from the ship.</source>
        <translation>Nicht „%1“. Schreib es vom Schiff ab.</translation>
    </message>
    <message>
        <source>Not “%1”. Here is another letter.</source>
        <translation>Nicht „%1“. Hier ist noch ein Buchstabe.</translation>
    </message>
    <message>
        <source>You took “%1”! Now the next one.</source>
        <translation>„%1“ gehört dir! Nun das nächste.</translation>
    </message>
    <message>
        <source>You took “%1”! Fire again.</source>
        <translation>„%1“ gehört dir! Schieß noch einmal.</translation>
    </message>
    <message>
        <source>%1 got there first. Finish your words!</source>
        <translation>%1 war schneller. Schreib deine Wörter fertig!</translation>
    </message>
    <message>
        <source>%1 is next.</source>
        <translation>%1 ist gleich dran.</translation>
    </message>
    <message>
        <source>%1 took “%2”.</source>
        <translation>%1 hat „%2“ geentert.</translation>
    </message>
    <message>
        <source>%1 missed at %2.</source>
        <translation>%1 hat auf %2 nichts getroffen.</translation>
    </message>
    <message>
        <source>%1 got the word wrong.</source>
        <translation>%1 lag daneben.</translation>
    </message>
    <message>
        <source>%1 uncovered a letter at %2.</source>
        <translation>%1 hat auf %2 einen Buchstaben aufgedeckt.</translation>
    </message>
    <message>
        <source>Not sure? Fire at a blank to see its letter.</source>
        <translation>Unsicher? Schieß auf eine Lücke.</translation>
    </message>
    <message>
        <source>Well spelt!</source>
        <translation>Gut geschrieben!</translation>
    </message>
    <message>
        <source>A good game!</source>
        <translation>Gutes Spiel!</translation>
    </message>
    <message>
        <source>Can you spell my ships?</source>
        <translation>Kannst du meine Schiffe schreiben?</translation>
    </message>
    <message>
        <source>Oh no, my ship!</source>
        <translation>Oh nein, mein Schiff!</translation>
    </message>
    <message>
        <source>It is “%1”!</source>
        <translation>Es ist „%1“!</translation>
    </message>
    <message>
        <source>%1 Let me think…</source>
        <translation>%1 Mal überlegen…</translation>
    </message>
    <message>
        <source>Only water.</source>
        <translation>Nur Wasser.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>Gleich richtig</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>You both spelt every word.</source>
        <translation>Ihr habt beide jedes Wort geschrieben.</translation>
    </message>
    <message>
        <source>You spelt every word.</source>
        <translation>Du hast jedes Wort geschrieben.</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Wortschiffe</translation>
    </message>
    <message>
        <source>Ships never touch. A dot shows where none can be.</source>
        <translation>Schiffe berühren sich nie. Punkte sind Wasser.</translation>
    </message>
    <message>
        <source>Which word of your list fits?</source>
        <translation>Welches Wort deiner Liste passt?</translation>
    </message>
</context>
<context>
    <name>SignInDialog</name>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>This is not me</source>
        <translation>Das bin ich nicht</translation>
    </message>
    <message>
        <source>Click your two pictures.</source>
        <translation>Klicke deine zwei Bilder an.</translation>
    </message>
    <message>
        <source>Wait a little, or ask your teacher.</source>
        <translation>Warte kurz oder frag deine Lehrkraft.</translation>
    </message>
    <message>
        <source>Not those. Look at your card, and try again.</source>
        <translation>Nicht diese. Schau auf deine Karte und versuch es noch mal.</translation>
    </message>
</context>
<context>
    <name>SittingsDialog</name>
    <message>
        <source>Sittings</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A sitting that is struck out counts for nothing, as when somebody else typed under this name. You can bring it back.</source>
        <translation>Eine gestrichene Übung zählt nicht, etwa wenn jemand anderes unter diesem Namen getippt hat. Du kannst sie zurückholen.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Gestrichen</translation>
    </message>
    <message>
        <source>Tries right: %1 of %2</source>
        <translation>Richtige Versuche: %1 von %2</translation>
    </message>
    <message>
        <source>No sitting is recorded on this list.</source>
        <translation>Zu dieser Liste ist keine Übung aufgezeichnet.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Zu Hause</translation>
    </message>
    <message>
        <source>The class&apos;s test</source>
        <translation>Test der Klasse</translation>
    </message>
    <message>
        <source>Own test</source>
        <translation>Eigener Test</translation>
    </message>
</context>
<context>
    <name>SpellingView</name>
    <message>
        <source>Study the list</source>
        <translation>Liste ansehen</translation>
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
        <source>Look again</source>
        <translation>Noch mal sehen</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Ich bin bereit</translation>
    </message>
    <message>
        <source>Spell the word</source>
        <translation>Schreibe das Wort</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Abdecken</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Wort auslassen</translation>
    </message>
    <message>
        <source>Next list</source>
        <translation>Nächste Liste</translation>
    </message>
</context>
<context>
    <name>SpellingWording</name>
    <message>
        <source>Meet it</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Look at the capitals and the small letters.</source>
        <translation>Achte auf große und kleine Buchstaben.</translation>
    </message>
    <message>
        <source>It starts with a capital letter.</source>
        <translation>Es beginnt mit einem großen Buchstaben.</translation>
    </message>
    <message>
        <source>It has no apostrophe.</source>
        <translation>Es hat keinen Apostroph.</translation>
    </message>
    <message>
        <source>Look where the apostrophe goes.</source>
        <translation>Sieh nach, wo der Apostroph steht.</translation>
    </message>
    <message>
        <source>“%1” sounds the same, but is another word.</source>
        <translation>„%1“ klingt gleich, ist aber ein anderes Wort.</translation>
    </message>
    <message>
        <source>You have one %1 too many.</source>
        <translation>Du hast ein %1 zu viel.</translation>
    </message>
    <message>
        <source>The %1 is double.</source>
        <translation>Das %1 ist doppelt.</translation>
    </message>
    <message>
        <source>There is no %1 at the end.</source>
        <translation>Am Ende steht kein %1.</translation>
    </message>
    <message>
        <source>The %1 is silent.</source>
        <translation>Das %1 ist stumm.</translation>
    </message>
    <message>
        <source>The %1 is silent, as in %2.</source>
        <translation>Das %1 ist stumm, wie in %2.</translation>
    </message>
    <message>
        <source>The right letters, in another order.</source>
        <translation>Die richtigen Buchstaben, in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>Two letters changed places: it is “%1”.</source>
        <translation>Zwei Buchstaben sind vertauscht: Es heißt „%1“.</translation>
    </message>
    <message>
        <source>It ends in “%1”.</source>
        <translation>Es endet auf „%1“.</translation>
    </message>
    <message>
        <source>It sounds right, but here the sound is spelt “%1”.</source>
        <translation>Es klingt richtig, aber hier schreibt man den Laut „%1“.</translation>
    </message>
    <message>
        <source>Look at the accent: it is “%1”.</source>
        <translation>Achte auf das Zeichen darüber: Es heißt „%1“.</translation>
    </message>
    <message>
        <source>capital</source>
        <translation>Großschreibung</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <translation>Apostroph</translation>
    </message>
    <message>
        <source>homophone</source>
        <translation>gleich klingendes Wort</translation>
    </message>
    <message>
        <source>double letter</source>
        <translation>Doppelbuchstabe</translation>
    </message>
    <message>
        <source>silent letter</source>
        <translation>stummer Buchstabe</translation>
    </message>
    <message>
        <source>letter order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>ending</source>
        <translation>Endung</translation>
    </message>
    <message>
        <source>spelt as it sounds</source>
        <translation>nach Gehör geschrieben</translation>
    </message>
    <message>
        <source>accent</source>
        <translation>Akzent oder Umlaut</translation>
    </message>
    <message>
        <source>You spelt %1 of %2 right at the first try.</source>
        <translation>Du hast %1 von %2 gleich richtig geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>You put %n words right.</source>
        <translation>
            <numerusform>Du hast %n Wort verbessert.</numerusform>
            <numerusform>Du hast %n Wörter verbessert.</numerusform>
        </translation>
    </message>
    <message>
        <source>These words will wait for another day.</source>
        <translation>Diese Wörter warten auf einen anderen Tag.</translation>
    </message>
    <message numerus="yes">
        <source>This computer could not say %n words, so they do not count.</source>
        <translation>
            <numerusform>Dieser Computer konnte %n Wort nicht sprechen, darum zählt es nicht.</numerusform>
            <numerusform>Dieser Computer konnte %n Wörter nicht sprechen, darum zählen sie nicht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Not tried yet</source>
        <translation>Noch nicht versucht</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>Noch üben</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Wird geübt</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Gelernt</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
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
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Schiffe versenken</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Galgenmännchen</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Wortschiffe</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Puzzles and voyage</source>
        <translation>Rätsel und Reise</translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation>Inhalt des Diagramms</translation>
    </message>
    <message>
        <source>Rounds to count</source>
        <translation>Gezählte Runden</translation>
    </message>
    <message>
        <source>Last 10 players</source>
        <translation>Letzte 10 Spieler</translation>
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
        <source>Battleship: skill, without luck (higher is better)</source>
        <translation>Schiffe versenken: Können ohne Glück (höher ist besser)</translation>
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
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Tries right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Rätsel gelöst</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
</context>
<context>
    <name>Tint</name>
    <message>
        <source>Cream paper</source>
        <translation>Creme</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
</context>
<context>
    <name>VoyageView</name>
    <message>
        <source>The voyage</source>
        <translation>Die Reise</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>Leinen los</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 von %2 Sternen</translation>
    </message>
    <message>
        <source>Pass %1 first.</source>
        <translation>Schaffe erst: %1.</translation>
    </message>
    <message>
        <source>Losing costs nothing.</source>
        <translation>Verlieren kostet nichts.</translation>
    </message>
    <message>
        <source>You sailed the whole voyage!</source>
        <translation>Du hast die ganze Reise geschafft!</translation>
    </message>
    <message>
        <source>Every star is yours, and the whole crew salutes you.</source>
        <translation>Alle Sterne gehören dir, und die ganze Mannschaft salutiert.</translation>
    </message>
    <message>
        <source>The whole crew salutes you. Pick any island to win its other stars.</source>
        <translation>Die ganze Mannschaft salutiert. Wähle eine Insel und hol dir ihre übrigen Sterne.</translation>
    </message>
</context>
<context>
    <name>VoyageWording</name>
    <message>
        <source>The Cadet has hidden one ship. When you hit it, fire right next to that hit.</source>
        <translation>Der Kadett hat ein Schiff versteckt. Triffst du es, schieße gleich daneben weiter.</translation>
    </message>
    <message>
        <source>Ships are straight. After two hits in a line, carry on along it.</source>
        <translation>Schiffe sind gerade. Nach zwei Treffern in einer Reihe folge ihr.</translation>
    </message>
    <message>
        <source>The Lighthouse</source>
        <translation>Der Leuchtturm</translation>
    </message>
    <message>
        <source>No shots here. Count your way to the fleet, and start with the zeros.</source>
        <translation>Hier wird nicht geschossen. Zähle dich zur Flotte und beginne mit den Nullen.</translation>
    </message>
    <message>
        <source>The Mate&apos;s ships are long. Leave gaps between your shots, and they still cannot hide.</source>
        <translation>Die Schiffe des Maats sind lang. Lass Lücken zwischen den Schüssen: Verstecken können sie sich trotzdem nicht.</translation>
    </message>
    <message>
        <source>Here ships never touch. Before you fire, ask whether a ship still fits there.</source>
        <translation>Hier berühren sich Schiffe nie. Frage vor dem Schuss, ob dort noch eins hinpasst.</translation>
    </message>
    <message>
        <source>An ambush! The Mate fires first, and every hit earns another shot. Make yours count.</source>
        <translation>Ein Hinterhalt! Der Maat schießt zuerst, und jeder Treffer bringt noch einen Schuss. Nutze deine gut.</translation>
    </message>
    <message>
        <source>The Fog</source>
        <translation>Der Nebel</translation>
    </message>
    <message>
        <source>Ask where the longest ship can still go.</source>
        <translation>Frage dich, wohin das längste Schiff noch passt.</translation>
    </message>
    <message>
        <source>You fire a shot for each ship afloat, so each ship that you sink takes one of theirs away.</source>
        <translation>Jedes schwimmende Schiff gibt einen Schuss. Jedes versenkte nimmt dem Gegner also einen.</translation>
    </message>
    <message>
        <source>Sink the long ships first. The water around each wreck shows where the small ones are not.</source>
        <translation>Versenke zuerst die langen Schiffe. Das Wasser um jedes Wrack zeigt, wo die kleinen nicht sind.</translation>
    </message>
    <message>
        <source>The Whirlpool</source>
        <translation>Der Strudel</translation>
    </message>
    <message>
        <source>When nothing is certain, suppose one cell and see whether it leads to trouble.</source>
        <translation>Ist nichts sicher, nimm ein Feld an und sieh, ob es zum Widerspruch führt.</translation>
    </message>
    <message>
        <source>The Flagship</source>
        <translation>Das Flaggschiff</translation>
    </message>
    <message>
        <source>The Admiral remembers where you like to hide. Put your fleet somewhere new.</source>
        <translation>Der Admiral merkt sich deine Verstecke. Lege deine Flotte woandershin.</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Gewinne die Schlacht</translation>
    </message>
    <message>
        <source>Stay with each ship that you have hit</source>
        <translation>Bleib an jedem getroffenen Schiff</translation>
    </message>
    <message>
        <source>Follow every line of hits</source>
        <translation>Folge jeder Trefferreihe</translation>
    </message>
    <message>
        <source>Spread your shots out when you search</source>
        <translation>Suche mit Abstand</translation>
    </message>
    <message>
        <source>Never fire where no ship fits</source>
        <translation>Schieße nie, wo kein Schiff hinpasst</translation>
    </message>
    <message>
        <source>Use no hints</source>
        <translation>Nimm keine Tipps</translation>
    </message>
    <message>
        <source>Solve the puzzle</source>
        <translation>Löse das Rätsel</translation>
    </message>
    <message>
        <source>Use two hints at most</source>
        <translation>Nimm höchstens zwei Tipps</translation>
    </message>
    <message>
        <source>For another star</source>
        <translation>Für noch einen Stern</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Weitersegeln</translation>
    </message>
    <message>
        <source>Three ships against five, but small ones hide well. Long ones need room between the kraken&apos;s arms.</source>
        <translation>Drei Schiffe gegen fünf, aber kleine verstecken sich gut. Lange brauchen Platz zwischen den Armen des Kraken.</translation>
    </message>
    <message>
        <source>Keep to the line</source>
        <translation>Folge der Reihe</translation>
    </message>
    <message>
        <source>Spread out</source>
        <translation>Halte Abstand</translation>
    </message>
    <message>
        <source>Waste no shot</source>
        <translation>Vergeude nichts</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>Endlich daheim</translation>
    </message>
    <message>
        <source>Stay with a hit</source>
        <translation>Beim Treffer bleiben</translation>
    </message>
</context>
<context>
    <name>WeekWording</name>
    <message>
        <source>d MMM</source>
        <comment>a day and a month, in Qt&apos;s letters</comment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>this week</source>
        <translation>diese Woche</translation>
    </message>
    <message>
        <source>week of %1</source>
        <translation>Woche ab %1</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Ohne Gruppe</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Meine Klasse</translation>
    </message>
    <message>
        <source>test: %1 to go</source>
        <translation>Test: noch %1</translation>
    </message>
    <message>
        <source>mean mark %1%</source>
        <translation>im Mittel %1 %</translation>
    </message>
    <message>
        <source>mark %1%</source>
        <translation>Ergebnis %1 %</translation>
    </message>
    <message>
        <source>still set from before</source>
        <translation>gilt weiter</translation>
    </message>
    <message>
        <source>%1 of %2 practising</source>
        <translation>%1 von %2 üben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>away</source>
        <comment>a pupil who missed a test</comment>
        <translation>fehlt</translation>
    </message>
</context>
<context>
    <name>WhoIsPlaying</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Namen suchen</translation>
    </message>
    <message>
        <source>Find a name…</source>
        <translation>Namen suchen…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Neuer Spieler…</translation>
    </message>
    <message>
        <source>For parents and teachers…</source>
        <translation>Für Eltern und Lehrkräfte…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
</context>
<context>
    <name>WordGridSheets</name>
    <message>
        <source>Word search</source>
        <translation>Suchsel</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Kreuzworträtsel</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Lösung: %1</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Fassung %1</translation>
    </message>
    <message>
        <source>No word of this list fits a grid.</source>
        <translation>Kein Wort dieser Liste passt in ein Gitter.</translation>
    </message>
    <message>
        <source>Unjumble %1</source>
        <translation>Ordne %1</translation>
    </message>
    <message>
        <source>Not in this puzzle: %1</source>
        <translation>Nicht in diesem Rätsel: %1</translation>
    </message>
    <message>
        <source>The words run across, down or slanting down, with no spaces or signs.</source>
        <translation>Die Wörter laufen nach rechts, nach unten oder schräg abwärts, ohne Lücken und Zeichen.</translation>
    </message>
</context>
<context>
    <name>WordPanels</name>
    <message>
        <source>%1 seconds</source>
        <translation>%1 Sekunden</translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n Leben</numerusform>
            <numerusform>%n Leben</numerusform>
        </translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation>Mehr…</translation>
    </message>
    <message>
        <source>The round in progress counts as given up.</source>
        <translation>Die laufende Runde zählt als aufgegeben.</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Gegen wen?</translation>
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
    <message>
        <source>How?</source>
        <translation>Wie?</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Then cover it</source>
        <translation>Dann abdecken</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Hören</translation>
    </message>
    <message>
        <source>Hear each word</source>
        <translation>Wie ein Diktat</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>With no help</source>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>In three steps</source>
        <translation>In drei Schritten</translation>
    </message>
    <message>
        <source>Meet each word, build it and write it, a dozen at a time.</source>
        <translation>Sieh jedes Wort an, baue es und schreibe es, zwölf auf einmal.</translation>
    </message>
    <message>
        <source>One try at each word, and none is shown. It is only practice, and earns no mark.</source>
        <translation>Ein Versuch je Wort, und keines wird gezeigt. Es ist nur zum Üben und kommt nicht ins Notenheft.</translation>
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
        <source>Allow this word again</source>
        <translation>Wort wieder erlauben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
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
        <source>Print to take home…</source>
        <translation>Für zu Hause drucken…</translation>
    </message>
    <message>
        <source>Play Spell it, and the words will appear here.</source>
        <translation>Spiele „Schreib es“, dann erscheinen hier die Wörter.</translation>
    </message>
    <message>
        <source>These words are never dealt to %1.</source>
        <translation>Diese Wörter bekommt %1 nie.</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Geschrieben als</translation>
    </message>
    <message>
        <source>Day %1 of %2</source>
        <translation>Tag %1 von %2</translation>
    </message>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Gelernt: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Sittings…</source>
        <translation>Übungen…</translation>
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
    <message>
        <source>Write the word first.</source>
        <translation>Schreibe erst das Wort.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 12 digits.</source>
        <translation>Eine PIN hat 4 bis 12 Ziffern.</translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you find them easily.</source>
        <translation>Schwierige Wörter kommen wieder, bis du sie leicht findest.</translation>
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
        <source>Something answers there, but it is not Pencil Games. Check the code.</source>
        <translation>Dort antwortet etwas, aber nicht Pencil Games. Prüfe den Code.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <translation>Der Gastgeber hat dich nicht hereingelassen.</translation>
    </message>
    <message>
        <source>The host has had too many requests. Wait a moment, then pick the game again.</source>
        <translation>Der Gastgeber hatte zu viele Anfragen. Warte kurz und wähle das Spiel noch einmal.</translation>
    </message>
    <message>
        <source>That game is no longer open. Pick another, or ask them to host again.</source>
        <translation>Dieses Spiel ist nicht mehr offen. Wähle ein anderes oder bitte um eine neue Einladung.</translation>
    </message>
    <message>
        <source>Find the word</source>
        <translation>Finde das Wort</translation>
    </message>
    <message>
        <source>Hard words return</source>
        <translation>Schweres kehrt wieder</translation>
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
        <source>The computer does not know that word. Check it, or enter it once more to play just for fun, with no score.</source>
        <translation>Der Computer kennt dieses Wort nicht. Prüfe es, oder bestätige noch einmal, um nur zum Spaß zu spielen.</translation>
    </message>
    <message>
        <source>Spell this ship first, or fire at one of its blanks.</source>
        <translation>Schreib erst dieses Schiff, oder schieß auf eine seiner Lücken.</translation>
    </message>
    <message>
        <source>Find a ship first.</source>
        <translation>Finde erst ein Schiff.</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Keine Angabe</translation>
    </message>
    <message>
        <source>Learning to read</source>
        <translation>Ich lerne lesen</translation>
    </message>
    <message>
        <source>7 to 11</source>
        <translation>7 bis 11</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Älter</translation>
    </message>
    <message>
        <source>No hidden ship fits at %1. Pick a cell without a dot.</source>
        <translation>Auf %1 passt kein Schiff. Nimm ein Feld ohne Punkt.</translation>
    </message>
    <message>
        <source>“%1” is not a mark. Type one such as 7/10, or - for away.</source>
        <translation>„%1“ ist kein Ergebnis. Tippe etwa 7/10, oder - für gefehlt.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too high: the test has %n words.</source>
        <translation>
            <numerusform>„%1“ ist zu hoch: Der Test hat %n Wort.</numerusform>
            <numerusform>„%1“ ist zu hoch: Der Test hat %n Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a class called %1. Move that one up first, or put it away.</source>
        <translation>Es gibt schon eine Klasse %1. Versetze sie zuerst oder lege sie ab.</translation>
    </message>
    <message>
        <source>No ship can lie at %1. Pick a cell of open water.</source>
        <translation>Auf %1 kann kein Schiff liegen. Wähle ein Feld mit offenem Wasser.</translation>
    </message>
    <message>
        <source>A ship needs open water.</source>
        <translation>Ein Schiff braucht offenes Wasser.</translation>
    </message>
    <message>
        <source>Map</source>
        <comment>rules</comment>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>Plants and gardens</source>
        <translation>Pflanzen und Garten</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Essen und Trinken</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Zu Hause</translation>
    </message>
    <message>
        <source>Clothes and fabrics</source>
        <translation>Kleidung und Stoffe</translation>
    </message>
    <message>
        <source>The body and health</source>
        <translation>Körper und Gesundheit</translation>
    </message>
    <message>
        <source>People and jobs</source>
        <translation>Leute und Berufe</translation>
    </message>
    <message>
        <source>Feelings and character</source>
        <translation>Gefühle und Charakter</translation>
    </message>
    <message>
        <source>Sport and games</source>
        <translation>Sport und Spiel</translation>
    </message>
    <message>
        <source>Music and stage</source>
        <translation>Musik und Bühne</translation>
    </message>
    <message>
        <source>Art, books and words</source>
        <translation>Kunst, Bücher, Wörter</translation>
    </message>
    <message>
        <source>Science and numbers</source>
        <translation>Wissenschaft und Zahlen</translation>
    </message>
    <message>
        <source>Sky, space and weather</source>
        <translation>Himmel, All und Wetter</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation>Land und Meer</translation>
    </message>
    <message>
        <source>Travel and transport</source>
        <translation>Reisen und Verkehr</translation>
    </message>
    <message>
        <source>Towns and buildings</source>
        <translation>Städte und Gebäude</translation>
    </message>
    <message>
        <source>History and legend</source>
        <translation>Geschichte und Sagen</translation>
    </message>
    <message>
        <source>Tools and machines</source>
        <translation>Werkzeug und Maschinen</translation>
    </message>
    <message>
        <source>Things we do</source>
        <translation>Was wir tun</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Wie etwas ist</translation>
    </message>
    <message>
        <source>Sayings</source>
        <translation>Redensarten</translation>
    </message>
    <message>
        <source>Home Harbour</source>
        <translation>Heimathafen</translation>
    </message>
    <message>
        <source>Gull Rock</source>
        <translation>Möwenfels</translation>
    </message>
    <message>
        <source>The Sandbanks</source>
        <translation>Die Sandbänke</translation>
    </message>
    <message>
        <source>The Narrows</source>
        <translation>Die Meerenge</translation>
    </message>
    <message>
        <source>Pirate Cove</source>
        <translation>Piratenbucht</translation>
    </message>
    <message>
        <source>Cannon Point</source>
        <translation>Kanonenkap</translation>
    </message>
    <message>
        <source>The Ice Field</source>
        <translation>Das Eisfeld</translation>
    </message>
    <message>
        <source>Kraken Deep</source>
        <translation>Krakentiefe</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>kraken</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>a date format: the day&apos;s number and the month&apos;s name</comment>
        <translation>d. MMMM</translation>
    </message>
</context>
<context>
    <name>app::Commands</name>
    <message>
        <source>Leave the network game with %1? A game in progress is resigned.</source>
        <translation>Das Netzwerkspiel mit %1 verlassen? Ein laufendes Spiel gilt als aufgegeben.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>%1, give up? It counts as your loss.</source>
        <translation>%1, aufgeben? Das zählt als deine Niederlage.</translation>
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
        <source>Your latest games and changes are not saved, and will be lost if you quit now.</source>
        <translation>Deine letzten Spiele und Änderungen sind nicht gespeichert und gehen verloren, wenn du jetzt beendest.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Network play is switched off for your class.</source>
        <translation>Netzwerkspiele sind für deine Klasse ausgeschaltet.</translation>
    </message>
</context>
<context>
    <name>widgets::BattleshipView</name>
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
        <source>Press Hint again to see it.</source>
        <translation>Drücke noch einmal auf Tipp.</translation>
    </message>
    <message>
        <source>With hints, only a win earns a star.</source>
        <translation>Mit Tipps bringt nur der Sieg einen Stern.</translation>
    </message>
    <message>
        <source>A game with hints sets no records and adds nothing to a streak.</source>
        <translation>Ein Spiel mit Tipps zählt weder für Rekorde noch für Serien.</translation>
    </message>
    <message>
        <source>Best chance: %1, %2.</source>
        <translation>Beste Chance: %1, %2.</translation>
    </message>
    <message>
        <source>%1 fires here</source>
        <translation>%1 schießt hierher</translation>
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
    <message>
        <source>Has your note</source>
        <translation>Mit deiner Notiz</translation>
    </message>
</context>
<context>
    <name>widgets::ChartView</name>
    <message>
        <source>blank</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation>Buchstabe %1</translation>
    </message>
    <message>
        <source>%1, hit</source>
        <translation>%1, getroffen</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>daneben</translation>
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
        <source>Taken!</source>
        <translation>Geentert!</translation>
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
    <name>widgets::Cover</name>
    <message>
        <source>I am a teacher</source>
        <translation>Ich unterrichte</translation>
    </message>
    <message>
        <source>Battleship, Hangman and spelling</source>
        <translation>Schiffe versenken, Wörter raten und schreiben</translation>
    </message>
    <message>
        <source>Or a parent</source>
        <translation>Oder Elternteil</translation>
    </message>
</context>
<context>
    <name>widgets::DayCalendar</name>
    <message>
        <source>solved</source>
        <translation>gelöst</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>kommt noch</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>nicht gelöst</translation>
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
    <message>
        <source>Borrowed: %1</source>
        <translation>Geliehen: %1</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
</context>
<context>
    <name>widgets::FiveStrip</name>
    <message>
        <source>Word %1 of %2</source>
        <translation>Wort %1 von %2</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Erraten</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht erraten</translation>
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
    <name>widgets::GoalStrip</name>
    <message>
        <source>For a star</source>
        <translation>Für einen Stern</translation>
    </message>
    <message>
        <source>Star missed</source>
        <translation>Stern verpasst</translation>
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
    <name>widgets::HangmanView</name>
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
        <source>A clue costs your turn, and both can read it.</source>
        <translation>Ein Hinweis kostet deinen Zug, und beide können ihn lesen.</translation>
    </message>
</context>
<context>
    <name>widgets::LessonsNote</name>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n Kind</numerusform>
            <numerusform>%n Kinder</numerusform>
        </translation>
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
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Großbuchstabe</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Radieren</translation>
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
    <message>
        <source>Word list</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Year %1, by weeks</source>
        <translation>Jahr %1, nach Wochen</translation>
    </message>
    <message>
        <source>Dictionary and themes</source>
        <translation>Wörterbuch und Themen</translation>
    </message>
</context>
<context>
    <name>widgets::ListPreview</name>
    <message>
        <source>Word</source>
        <translation>Wort</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Must pupils write the capital in words such as %1?</source>
        <translation>Müssen Wörter wie %1 großgeschrieben werden?</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
    <message>
        <source>Leave line out</source>
        <translation>Zeile weglassen</translation>
    </message>
    <message>
        <source>Keep line</source>
        <translation>Zeile behalten</translation>
    </message>
    <message>
        <source>Should “%1” be “%2”?</source>
        <translation>Soll „%1“ vielleicht „%2“ heißen?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Select a word below and press Word. All that are written like it are found.</source>
        <translation>Markiere unten ein Wort und drücke Wort. Alle, die genauso dastehen, werden gefunden.</translation>
    </message>
    <message>
        <source>If “%1” has a meaning, select that and press Meaning.</source>
        <translation>Hat „%1“ eine Bedeutung, markiere sie und drücke Bedeutung.</translation>
    </message>
    <message>
        <source>Misread? Select one word below and press Word.</source>
        <translation>Falsch gelesen? Markiere unten ein Wort und drücke Wort.</translation>
    </message>
    <message>
        <source>It is read right</source>
        <translation>Richtig gelesen</translation>
    </message>
    <message>
        <source>If an entry is still wrong, show that one too, or start again.</source>
        <translation>Ist ein Eintrag noch falsch, zeige auch diesen oder fang neu an.</translation>
    </message>
</context>
<context>
    <name>widgets::MarkTable</name>
    <message>
        <source>again</source>
        <translation>erneut</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>begonnen</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Übungstage</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
</context>
<context>
    <name>widgets::MarksPage</name>
    <message>
        <source>%1 has the mark %2. Rub it out?</source>
        <translation>%1 hat das Ergebnis %2. Ausradieren?</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Dots: days of practice. Marks: words right in the test, ringed if under half. For a test on paper, type each mark and Enter.</source>
        <translation>Punkte: Übungstage. Zahlen: richtige Wörter im Test, umkreist unter der Hälfte. Vom Papier: Zahl tippen, dann Eingabe.</translation>
    </message>
    <message>
        <source>Not away</source>
        <translation>Fehlt nicht</translation>
    </message>
    <message>
        <source>Close this pupil&apos;s test</source>
        <translation>Test des Kindes schließen</translation>
    </message>
    <message>
        <source>Test this pupil again</source>
        <translation>Dieses Kind erneut testen</translation>
    </message>
    <message>
        <source>The test now waits for %1.</source>
        <translation>Der Test wartet jetzt auf %1.</translation>
    </message>
    <message>
        <source>Once more, %1</source>
        <translation>Noch einmal, %1</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>„%1“ ist gespeichert.</translation>
    </message>
    <message>
        <source>To set it, choose a week in the plan.</source>
        <translation>Wähle zum Aufgeben eine Woche im Plan.</translation>
    </message>
    <message>
        <source>%1 had %2 before this change.</source>
        <translation>%1 hatte vor dieser Änderung %2.</translation>
    </message>
    <message>
        <source>It starts afresh. Until it is done, any old mark stands and the words are hidden from the class.</source>
        <translation>Er beginnt von vorn. Bis dahin gilt das alte Ergebnis, und die Klasse sieht die Wörter nicht.</translation>
    </message>
</context>
<context>
    <name>widgets::MatchView</name>
    <message>
        <source>Start another game? This one counts as given up.</source>
        <translation>Ein neues Spiel beginnen? Dieses gilt als aufgegeben.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
</context>
<context>
    <name>widgets::MyPage</name>
    <message>
        <source>Hello, %1</source>
        <translation>Hallo, %1</translation>
    </message>
    <message>
        <source>Your words: %1</source>
        <translation>Deine Wörter: %1</translation>
    </message>
    <message>
        <source>All mastered!</source>
        <translation>Alle gelernt!</translation>
    </message>
    <message>
        <source>Done for today!</source>
        <translation>Fertig für heute!</translation>
    </message>
    <message>
        <source>Set for you.</source>
        <translation>Deine Aufgabe.</translation>
    </message>
    <message>
        <source>Go on spelling</source>
        <translation>Weiter üben</translation>
    </message>
    <message>
        <source>Spell them</source>
        <translation>Wörter üben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words mastered</source>
        <translation>
            <numerusform>%Ln Wort gelernt</numerusform>
            <numerusform>%Ln Wörter gelernt</numerusform>
        </translation>
    </message>
    <message>
        <source>A word wins its sticker after three good days of “Spell them”.</source>
        <translation>Drei gute Tage mit „Wörter üben“ bringen einen Sticker.</translation>
    </message>
    <message>
        <source>Save the results for school</source>
        <translation>Ergebnisse für die Schule speichern</translation>
    </message>
    <message>
        <source>These words are resting just now.</source>
        <translation>Diese Wörter machen gerade Pause.</translation>
    </message>
</context>
<context>
    <name>widgets::Notices</name>
    <message>
        <source>The list “%1” cannot be played, so another is used.</source>
        <translation>Die Liste „%1“ ist nicht spielbar, darum wird eine andere verwendet.</translation>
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
        <source>The data folder cannot be written to: %1.</source>
        <translation>In den Datenordner kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Your games are not being saved.</source>
        <translation>Deine Spiele werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>You can go on playing, and saving is tried again.</source>
        <translation>Du kannst weiterspielen; das Speichern wird erneut versucht.</translation>
    </message>
    <message>
        <source>The set lists or the PIN</source>
        <translation>Die aufgegebenen Listen oder die PIN</translation>
    </message>
    <message>
        <source>A record of what was done on one computer</source>
        <translation>Eine Aufzeichnung von einem Computer</translation>
    </message>
    <message>
        <source>both copies of %1 are damaged, so some of it may be missing.</source>
        <translation>beide Kopien von %1 sind beschädigt, daher kann etwas fehlen.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check who is allowed to read it.</source>
        <translation>%1 lässt sich nicht lesen. Prüfe, wer die Datei lesen darf.</translation>
    </message>
    <message>
        <source>The data folder is not there.</source>
        <translation>Der Datenordner ist nicht da.</translation>
    </message>
    <message>
        <source>The class folder is not there just now.</source>
        <translation>Der Klassenordner ist gerade nicht da.</translation>
    </message>
    <message>
        <source>Play on: your work is kept on this computer, and will follow.</source>
        <translation>Spiel weiter: Alles bleibt auf diesem Computer und wird nachgereicht.</translation>
    </message>
    <message>
        <source>%1 is no longer among the players. Choose a name, or ask a grown-up.</source>
        <translation>%1 steht nicht mehr auf der Liste. Wähle einen Namen oder frag einen Erwachsenen.</translation>
    </message>
    <message>
        <source>All its words are banned, or in a test just now.</source>
        <translation>Alle ihre Wörter sind gesperrt oder gerade in einem Test.</translation>
    </message>
    <message>
        <source>Whose words are “%1”? Give the child&apos;s name, as the school has it.</source>
        <translation>Für wen ist „%1“? Gib den Namen des Kindes so an, wie ihn die Schule führt.</translation>
    </message>
</context>
<context>
    <name>widgets::Panel</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Who invites whom?</source>
        <translation>Wer lädt wen ein?</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>Lade jemanden ein</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Pick their game</source>
        <translation>Wähle das Spiel</translation>
    </message>
</context>
<context>
    <name>widgets::PassPictures</name>
    <message>
        <source>anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>Karotte</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>Gitarre</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>Schirm</translation>
    </message>
</context>
<context>
    <name>widgets::PlanGrid</name>
    <message>
        <source>In a test</source>
        <translation>Im Test</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Ferien</translation>
    </message>
    <message>
        <source>no list</source>
        <translation>keine Liste</translation>
    </message>
    <message>
        <source>this week</source>
        <translation>diese Woche</translation>
    </message>
</context>
<context>
    <name>widgets::PlanPage</name>
    <message>
        <source>Copy your register and paste it here, with its classes and groups if it has them. To add a child or two by name, press Pupils.</source>
        <translation>Kopiere deine Klassenliste und füge sie hier ein, gern mit Klassen und Gruppen. Einzelne Namen fügst du unter Kinder hinzu.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>The class folder is away, so others&apos; work may be missing.</source>
        <translation>Der Klassenordner fehlt, darum kann Arbeit anderer fehlen.</translation>
    </message>
    <message>
        <source>Saved in the class folder.</source>
        <translation>Im Klassenordner gespeichert.</translation>
    </message>
    <message>
        <source>Close the test</source>
        <translation>Test schließen</translation>
    </message>
    <message>
        <source>Open the test</source>
        <translation>Test öffnen</translation>
    </message>
    <message>
        <source>Change the words…</source>
        <translation>Wörter…</translation>
    </message>
    <message>
        <source>Choose words…</source>
        <translation>Wörter…</translation>
    </message>
    <message>
        <source>Words are hidden while a test is open.</source>
        <translation>Während eines Tests sind die Wörter verdeckt.</translation>
    </message>
    <message>
        <source>The later lists have moved on a week.</source>
        <translation>Die späteren Listen sind eine Woche weiter.</translation>
    </message>
    <message>
        <source>No list is planned.</source>
        <translation>Keine Liste eingeplant.</translation>
    </message>
    <message>
        <source>Not finished: %1. They get no mark for now, and go on from the same word if you open the test again.</source>
        <translation>Nicht fertig: %1. Sie bekommen vorerst kein Ergebnis und machen beim selben Wort weiter, wenn du den Test wieder öffnest.</translation>
    </message>
    <message>
        <source>Pupils can open this page until you set a PIN, under Settings.</source>
        <translation>Ohne PIN (siehe Einstellungen) können Kinder hierher.</translation>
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
    <name>widgets::ReportTable</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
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
    <message>
        <source>Play again</source>
        <translation>Noch mal</translation>
    </message>
    <message numerus="yes">
        <source>%n stars of 3.</source>
        <translation>
            <numerusform>%n Stern von 3.</numerusform>
            <numerusform>%n Sterne von 3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Paste it into a message.</source>
        <translation>Füge es in eine Nachricht ein.</translation>
    </message>
</context>
<context>
    <name>widgets::ReviewPage</name>
    <message>
        <source>Finished games appear here, apart from puzzles, Word ships and Today&apos;s five.</source>
        <translation>Hier erscheinen beendete Spiele, außer Rätseln, Wortschiffen und den Fünf des Tages.</translation>
    </message>
</context>
<context>
    <name>widgets::RivalBox</name>
    <message>
        <source>Player 2</source>
        <translation>Spieler 2</translation>
    </message>
    <message>
        <source>Second &amp;player</source>
        <translation>&amp;Zweiter Spieler</translation>
    </message>
    <message>
        <source>Nobody in your class has that name. Pick one from the list.</source>
        <translation>So heißt niemand in deiner Klasse. Wähle aus der Liste.</translation>
    </message>
</context>
<context>
    <name>widgets::RuleCards</name>
    <message>
        <source>By which rules?</source>
        <translation>Nach welchen Regeln?</translation>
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
        <source>Which map?</source>
        <translation>Welche Karte?</translation>
    </message>
    <message>
        <source>How large?</source>
        <translation>Wie groß?</translation>
    </message>
</context>
<context>
    <name>widgets::ShipNotes</name>
    <message>
        <source>blank</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Ships taken: %1 of %2</source>
        <translation>Geentert: %1 von %2</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Wort: %1</translation>
    </message>
</context>
<context>
    <name>widgets::ShipsView</name>
    <message>
        <source>Fire at the large grid on the right.</source>
        <translation>Schieß auf das große Feld rechts.</translation>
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
        <source>%1&apos;s turn</source>
        <translation>%1 ist dran</translation>
    </message>
</context>
<context>
    <name>widgets::SittingScene</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::Speech</name>
    <message>
        <source>This computer cannot say it.</source>
        <translation>Dieser Computer kann es nicht sagen.</translation>
    </message>
    <message>
        <source>An adult can find out how to add a voice under Help.</source>
        <translation>Erwachsene finden in der Hilfe, wie man eine Stimme hinzufügt.</translation>
    </message>
</context>
<context>
    <name>widgets::SpellingKeys</name>
    <message>
        <source>%1, used</source>
        <translation>%1, gelegt</translation>
    </message>
</context>
<context>
    <name>widgets::SpellingView</name>
    <message>
        <source>Who is next?</source>
        <translation>Wer ist dran?</translation>
    </message>
    <message>
        <source>Look at the word.</source>
        <translation>Sieh dir das Wort an.</translation>
    </message>
    <message>
        <source>When you know it, cover it.</source>
        <translation>Wenn du es weißt, decke es ab.</translation>
    </message>
    <message>
        <source>Listen, then write it.</source>
        <translation>Hör zu, dann schreibe es.</translation>
    </message>
    <message>
        <source>Now write it.</source>
        <translation>Jetzt schreibe es.</translation>
    </message>
    <message>
        <source>Nearly! Now you write it.</source>
        <translation>Fast! Jetzt du.</translation>
    </message>
    <message>
        <source>Have a good look, then write it.</source>
        <translation>Sieh genau hin, dann schreibe es.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Genau so!</translation>
    </message>
    <message>
        <source>You will meet this word again.</source>
        <translation>Dieses Wort kommt noch einmal.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Set for you.</source>
        <translation>Deine Aufgabe.</translation>
    </message>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Gelernt: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Study the list</source>
        <translation>Liste ansehen</translation>
    </message>
    <message>
        <source>Spelling test</source>
        <translation>Rechtschreibtest</translation>
    </message>
    <message>
        <source>Spell it</source>
        <translation>Schreib es</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Noch mal sehen</translation>
    </message>
    <message numerus="yes">
        <source>%n more words are due today.</source>
        <translation>
            <numerusform>Heute ist noch %n Wort dran.</numerusform>
            <numerusform>Heute sind noch %n Wörter dran.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have mastered the whole list!</source>
        <translation>Du hast die ganze Liste gelernt!</translation>
    </message>
    <message>
        <source>That is all for today. Come back tomorrow!</source>
        <translation>Das war alles für heute. Bis morgen!</translation>
    </message>
    <message>
        <source>Good try</source>
        <translation>Gut geübt</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>To ask it unseen, an adult can record it or give it a sentence.</source>
        <translation>Zum Abfragen können Erwachsene es aufnehmen oder ihm einen Satz geben.</translation>
    </message>
    <message>
        <source>One of its forms is enough.</source>
        <translation>Eine der Formen genügt.</translation>
    </message>
    <message>
        <source>Build the word.</source>
        <translation>Baue das Wort.</translation>
    </message>
    <message>
        <source>Click the tiles, or type their letters.</source>
        <translation>Klicke auf die Kärtchen oder tippe ihre Buchstaben.</translation>
    </message>
    <message>
        <source>Which word is it? Write it.</source>
        <translation>Welches Wort ist es? Schreibe es.</translation>
    </message>
    <message>
        <source>This word has come back from another list.</source>
        <translation>Dieses Wort kommt aus einer anderen Liste zurück.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>A word that you study today cannot be mastered today.</source>
        <translation>Ein Wort, das du dir heute ansiehst, zählt heute nicht als gelernt.</translation>
    </message>
    <message>
        <source>Stop this test? You can start another later.</source>
        <translation>Diesen Test abbrechen? Du kannst später einen neuen beginnen.</translation>
    </message>
    <message>
        <source>Write word %1.</source>
        <translation>Schreibe Wort %1.</translation>
    </message>
    <message>
        <source>Listen to your teacher.</source>
        <translation>Hör deiner Lehrkraft zu.</translation>
    </message>
    <message>
        <source>This is not me</source>
        <translation>Das bin ich nicht</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Test abbrechen</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Wort auslassen</translation>
    </message>
    <message>
        <source>Your test is handed in.</source>
        <translation>Dein Test ist abgegeben.</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>Meine Seite</translation>
    </message>
    <message>
        <source>Ask for word %1.</source>
        <translation>Frag nach Wort %1.</translation>
    </message>
    <message>
        <source>This computer cannot say it. A grown-up has it under that number.</source>
        <translation>Dieser Computer kann es nicht sprechen. Ein Erwachsener hat es unter dieser Nummer.</translation>
    </message>
    <message>
        <source>A grown-up can record them, or give each a sentence.</source>
        <translation>Ein Erwachsener kann sie aufnehmen oder jedem einen Satz geben.</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>Kein Test</translation>
    </message>
</context>
<context>
    <name>widgets::SpeltWords</name>
    <message>
        <source>space</source>
        <comment>between words</comment>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Wort: %1</translation>
    </message>
    <message>
        <source>The word is covered.</source>
        <translation>Das Wort ist abgedeckt.</translation>
    </message>
    <message>
        <source>You wrote</source>
        <translation>Dein Wort</translation>
    </message>
    <message>
        <source>It is spelt</source>
        <translation>Richtig ist</translation>
    </message>
</context>
<context>
    <name>widgets::StageStrip</name>
    <message>
        <source>Step %1 of 3</source>
        <translation>Schritt %1 von 3</translation>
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
    <message>
        <source>&amp;English spelling</source>
        <translation>&amp;Englische Schreibweise</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britisch</translation>
    </message>
    <message>
        <source>American</source>
        <translation>Amerikanisch</translation>
    </message>
    <message>
        <source>English &amp;voice</source>
        <translation>Englische S&amp;timme</translation>
    </message>
    <message>
        <source>Follow the spelling</source>
        <translation>Wie die Schreibweise</translation>
    </message>
    <message>
        <source>A British man</source>
        <translation>Ein Brite</translation>
    </message>
    <message>
        <source>An American woman</source>
        <translation>Eine Amerikanerin</translation>
    </message>
    <message>
        <source>An American man</source>
        <translation>Ein Amerikaner</translation>
    </message>
</context>
<context>
    <name>widgets::VoyageMap</name>
    <message>
        <source>not reached yet</source>
        <translation>noch nicht erreicht</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::WeekStrip</name>
    <message>
        <source>A new week</source>
        <translation>Eine neue Woche</translation>
    </message>
    <message>
        <source>Practised this week: %1</source>
        <translation>Diese Woche geübt: %1</translation>
    </message>
</context>
<context>
    <name>widgets::WhoIsPlaying</name>
    <message numerus="yes">
        <source>%Ln more: type your name to find it.</source>
        <translation>
            <numerusform>Noch %Ln: Tippe deinen Namen ein.</numerusform>
            <numerusform>Noch %Ln: Tippe deinen Namen ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has that name.</source>
        <translation>Niemand heißt so.</translation>
    </message>
</context>
<context>
    <name>widgets::WordChoice</name>
    <message>
        <source>Which words?</source>
        <translation>Welche Wörter?</translation>
    </message>
    <message>
        <source>Earlier themes</source>
        <translation>Vorige Themen</translation>
    </message>
    <message>
        <source>More themes</source>
        <translation>Mehr Themen</translation>
    </message>
    <message>
        <source>Word level</source>
        <translation>Schwierigkeit</translation>
    </message>
</context>
<context>
    <name>widgets::WordSheet</name>
    <message>
        <source>Right, after another look.</source>
        <translation>Richtig, nach einem zweiten Blick.</translation>
    </message>
    <message>
        <source>You put it right.</source>
        <translation>Du hast es verbessert.</translation>
    </message>
    <message>
        <source>One to practise. You wrote “%1”.</source>
        <translation>Zum Üben. Du hast „%1“ geschrieben.</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Aufgenommen</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>Übersprungen.</translation>
    </message>
    <message>
        <source>Not asked.</source>
        <translation>Nicht gefragt.</translation>
    </message>
    <message>
        <source>Word %1</source>
        <translation>Wort %1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>One to practise</source>
        <translation>Noch üben</translation>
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
