<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Pencil Games</source>
        <translation>Informazioni su Pencil Games</translation>
    </message>
    <message>
        <source>Credits and licences</source>
        <translation>Crediti e licenze</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Battleship and Hangman, free under the MIT licence.</source>
        <translation>Battaglia navale e Impiccato, software libero con licenza MIT.</translation>
    </message>
    <message>
        <source>Made with Qt %1, which is under the LGPL. The dictionary&apos;s words come from SCOWL by Kevin Atkinson, and most of their meanings from Princeton University&apos;s WordNet. The themed lists, their clues and the translations are model-written.</source>
        <translation>Realizzato con Qt %1, che ha licenza LGPL. Le parole del dizionario provengono da SCOWL di Kevin Atkinson, e gran parte dei significati da WordNet dell&apos;Università di Princeton. Le liste a tema, i loro indizi e le traduzioni sono stati scritti da un modello linguistico.</translation>
    </message>
    <message>
        <source>The lettering is %1, under the SIL Open Font License.</source>
        <translation>I caratteri sono %1, con licenza SIL Open Font License.</translation>
    </message>
    <message>
        <source>Qt is a set of separate files that you may replace, and its source is at %1. Its own translations are under the GPL. The notices of the pictures, the other data and the libraries follow.</source>
        <translation>Qt è un insieme di file separati che puoi sostituire, e i suoi sorgenti sono su %1. Le sue traduzioni sono sotto GPL. Seguono le note sulle immagini, sugli altri dati e sulle librerie.</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Another computer</source>
        <translation>Altro computer</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>Nella tua rete</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Il computer</translation>
    </message>
    <message>
        <source>Pick your rival</source>
        <translation>Scegli il rivale</translation>
    </message>
    <message>
        <source>The voyage</source>
        <translation>Il viaggio</translation>
    </message>
    <message>
        <source>Twelve stages</source>
        <translation>Dodici tappe</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Un enigma</translation>
    </message>
    <message>
        <source>Think, don&apos;t fire</source>
        <translation>Solo logica</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Enigma di oggi</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Risolto</translation>
    </message>
    <message>
        <source>A new one each day</source>
        <translation>Uno al giorno</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>In due qui</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>A turno</translation>
    </message>
    <message>
        <source>Spell it</source>
        <translation>Scrivila</translation>
    </message>
    <message>
        <source>Learn a list</source>
        <translation>Impara una lista</translation>
    </message>
    <message>
        <source>Spell to take them</source>
        <translation>Scrivi e cattura</translation>
    </message>
</context>
<context>
    <name>BattlePanels</name>
    <message>
        <source>Just guesses</source>
        <translation>Va a caso</translation>
    </message>
    <message>
        <source>Follows a hit</source>
        <translation>Segue la pista</translation>
    </message>
    <message>
        <source>Counts odds</source>
        <translation>Calcola</translation>
    </message>
    <message>
        <source>Learns you</source>
        <translation>Ti studia</translation>
    </message>
    <message>
        <source>By which rules?</source>
        <translation>Con quali regole?</translation>
    </message>
    <message>
        <source>My own rules…</source>
        <translation>Le mie regole…</translation>
    </message>
    <message>
        <source>The game in progress counts as given up.</source>
        <translation>La partita in corso conta come abbandonata.</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Contro chi?</translation>
    </message>
    <message>
        <source>How will you sit?</source>
        <translation>Come vi sedete?</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Fianco a fianco</translation>
    </message>
    <message>
        <source>Place in secret</source>
        <translation>Schiera in segreto</translation>
    </message>
    <message>
        <source>Straight in</source>
        <translation>Subito</translation>
    </message>
    <message>
        <source>Random fleets</source>
        <translation>Flotte a caso</translation>
    </message>
    <message>
        <source>Swap seats</source>
        <translation>Cambio di posto</translation>
    </message>
    <message>
        <source>See your own fleet</source>
        <translation>Vedi la tua flotta</translation>
    </message>
    <message>
        <source>The game in progress will be called off.</source>
        <translation>La partita in corso sarà annullata.</translation>
    </message>
</context>
<context>
    <name>BattleReview</name>
    <message>
        <source>The grid before this shot</source>
        <translation>La griglia prima di questo colpo</translation>
    </message>
    <message>
        <source>My shots</source>
        <translation>I miei colpi</translation>
    </message>
    <message>
        <source>The enemy&apos;s shots</source>
        <translation>I colpi del nemico</translation>
    </message>
    <message>
        <source>What the Admiral has learnt</source>
        <translation>Cosa sa l&apos;Ammiraglio</translation>
    </message>
    <message>
        <source>won</source>
        <translation>vinta</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>persa</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>con aiuti</translation>
    </message>
    <message>
        <source>%1 took the lead for good with shot %2.</source>
        <translation>%1 ha preso il vantaggio decisivo con il colpo %2.</translation>
    </message>
    <message>
        <source>%1 was never behind.</source>
        <translation>%1 non ha mai dovuto inseguire.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Calcolo delle probabilità…</translation>
    </message>
    <message>
        <source>%1 took %2 of the best chances on offer.</source>
        <translation>%1 ha sfruttato le occasioni migliori: %2.</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 ha abbandonato.</translation>
    </message>
    <message>
        <source>%1 had the better luck.</source>
        <translation>%1 ha avuto più fortuna.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>La fortuna è stata nella media.</translation>
    </message>
    <message>
        <source>The Admiral has found a habit of yours.</source>
        <translation>L&apos;Ammiraglio ha scoperto una tua abitudine.</translation>
    </message>
    <message>
        <source>The Admiral has found no favourite places.</source>
        <translation>L&apos;Ammiraglio non ha trovato posti preferiti.</translation>
    </message>
    <message numerus="yes">
        <source>This is where it expects your ships, after %n fleets on this grid.</source>
        <translation>
            <numerusform>Qui si aspetta le tue navi, dopo %n flotta su questa griglia.</numerusform>
            <numerusform>Qui si aspetta le tue navi, dopo %n flotte su questa griglia.</numerusform>
        </translation>
    </message>
    <message>
        <source>It also expects that your ships do not touch.</source>
        <translation>Si aspetta anche che le tue navi non si tocchino.</translation>
    </message>
    <message>
        <source>Shot %1 of %2</source>
        <translation>Colpo %1 di %2</translation>
    </message>
    <message>
        <source>Where would you fire now?</source>
        <translation>Dove spareresti adesso?</translation>
    </message>
    <message>
        <source>Click a cell. The game&apos;s result stays as it is.</source>
        <translation>Clicca una casella. Il risultato non cambia.</translation>
    </message>
    <message>
        <source>This was the turning point.</source>
        <translation>Questa è stata la svolta.</translation>
    </message>
    <message>
        <source>Its chance was %1, and no cell had a better one.</source>
        <translation>La probabilità era %1, e nessuna casella era migliore.</translation>
    </message>
    <message>
        <source>Its chance was %1, and the best cell had %2.</source>
        <translation>La probabilità era %1, e la casella migliore aveva %2.</translation>
    </message>
    <message>
        <source>A miss at %1.</source>
        <translation>Acqua in %1.</translation>
    </message>
    <message>
        <source>A hit at %1.</source>
        <translation>Colpito in %1.</translation>
    </message>
    <message>
        <source>That is as good as any!</source>
        <translation>Non c&apos;è di meglio!</translation>
    </message>
    <message>
        <source>Better, but not the best.</source>
        <translation>Meglio, ma non il massimo.</translation>
    </message>
    <message>
        <source>That is no better.</source>
        <translation>Così non va meglio.</translation>
    </message>
    <message>
        <source>%1 had a chance of %2.</source>
        <translation>%1 aveva una probabilità pari a %2.</translation>
    </message>
    <message>
        <source>A ship was there.</source>
        <translation>Lì c&apos;era una nave.</translation>
    </message>
    <message>
        <source>This time it was water.</source>
        <translation>Stavolta era acqua.</translation>
    </message>
    <message numerus="yes">
        <source>%1 still needed %n hits.</source>
        <translation>
            <numerusform>%1 doveva ancora colpire %n volta.</numerusform>
            <numerusform>%1 doveva ancora colpire %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>Ha vinto %1.</translation>
    </message>
    <message>
        <source>Hits above or below the odds: %1.</source>
        <translation>Colpi a segno in più o in meno del previsto: %1.</translation>
    </message>
    <message>
        <source>Another shell of that salvo went to %1.</source>
        <translation>Un altro colpo di quella raffica è andato in %1.</translation>
    </message>
</context>
<context>
    <name>BattleWording</name>
    <message>
        <source>The Cadet</source>
        <translation>Il Cadetto</translation>
    </message>
    <message>
        <source>The Mate</source>
        <translation>L&apos;Ufficiale</translation>
    </message>
    <message>
        <source>The Captain</source>
        <translation>Il Capitano</translation>
    </message>
    <message>
        <source>The Admiral</source>
        <translation>L&apos;Ammiraglio</translation>
    </message>
    <message numerus="yes">
        <source>%n afloat</source>
        <comment>ships</comment>
        <translation>
            <numerusform>%n a galla</numerusform>
            <numerusform>%n a galla</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over to %1.</source>
        <translation>Lascia il posto a %1.</translation>
    </message>
    <message>
        <source>%1, place your fleet.</source>
        <translation>%1, schiera la tua flotta.</translation>
    </message>
    <message>
        <source>Your fleet is ready.</source>
        <translation>La tua flotta è pronta.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>In attesa di %1.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 vince!</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 ha abbandonato.</translation>
    </message>
    <message>
        <source>%1 is aiming…</source>
        <translation>%1 prende la mira…</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Tocca a te, %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Tocca a te.</translation>
    </message>
    <message>
        <source>Mark cells in the other fleet&apos;s waters, then press Fire.</source>
        <translation>Segna le caselle nelle acque dell&apos;altra flotta, poi premi Fuoco.</translation>
    </message>
    <message>
        <source>Click a cell in the other fleet&apos;s waters to fire.</source>
        <translation>Clicca una casella nelle acque dell&apos;altra flotta per sparare.</translation>
    </message>
    <message>
        <source>a boat</source>
        <extracomment>The object of &quot;You sank %1 at B7&quot;.</extracomment>
        <translation>una barca</translation>
    </message>
    <message>
        <source>a destroyer</source>
        <translation>un cacciatorpediniere</translation>
    </message>
    <message>
        <source>a cruiser</source>
        <translation>un incrociatore</translation>
    </message>
    <message>
        <source>a battleship</source>
        <translation>una corazzata</translation>
    </message>
    <message>
        <source>a carrier</source>
        <translation>una portaerei</translation>
    </message>
    <message>
        <source>a supercarrier</source>
        <translation>una superportaerei</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Hai sparato in %1: acqua.</translation>
    </message>
    <message>
        <source>You hit a ship at %1.</source>
        <translation>Hai colpito una nave in %1.</translation>
    </message>
    <message>
        <source>You sank %1 at %2.</source>
        <translation>Hai affondato %1 in %2.</translation>
    </message>
    <message>
        <source>%1 missed at %2.</source>
        <translation>%1 ha sparato in %2: acqua.</translation>
    </message>
    <message>
        <source>%1 hit a ship at %2.</source>
        <translation>%1 ha colpito una nave in %2.</translation>
    </message>
    <message>
        <source>%1 sank %2 at %3.</source>
        <translation>%1 ha affondato %2 in %3.</translation>
    </message>
    <message>
        <source>Drag a ship to move it, or click to turn it.</source>
        <translation>Trascina una nave, o cliccala per girarla.</translation>
    </message>
    <message>
        <source>Then press Ready.</source>
        <translation>Poi premi Fatto.</translation>
    </message>
    <message>
        <source>A game with hints sets no records.</source>
        <translation>Una partita con aiuti non vale per i record.</translation>
    </message>
    <message numerus="yes">
        <source>Your best yet, by %n shots!</source>
        <translation>
            <numerusform>Il tuo record, per %n colpo!</numerusform>
            <numerusform>Il tuo record, per %n colpi!</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Colpi</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisione</translation>
    </message>
    <message numerus="yes">
        <source>hit %n times</source>
        <comment>a fleet</comment>
        <translation>
            <numerusform>%n colpo subito</numerusform>
            <numerusform>%n colpi subiti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You missed %n times.</source>
        <translation>
            <numerusform>Hai mancato %n volta.</numerusform>
            <numerusform>Hai mancato %n volte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 missed %n times.</source>
        <translation>
            <numerusform>%1 ha mancato %n volta.</numerusform>
            <numerusform>%1 ha mancato %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game was called off.</source>
        <translation>La partita è stata annullata.</translation>
    </message>
    <message>
        <source>It counts for nothing.</source>
        <translation>Non conta nulla.</translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n centro</numerusform>
            <numerusform>%n centri</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n misses</source>
        <translation>
            <numerusform>%n a vuoto</numerusform>
            <numerusform>%n a vuoto</numerusform>
        </translation>
    </message>
    <message>
        <source>sank %1</source>
        <comment>a cruiser</comment>
        <translation>ha affondato %1</translation>
    </message>
    <message>
        <source>Press Fire.</source>
        <translation>Premi Fuoco.</translation>
    </message>
    <message numerus="yes">
        <source>%n shells left.</source>
        <translation>
            <numerusform>Resta %n colpo.</numerusform>
            <numerusform>Restano %n colpi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships you sank</source>
        <translation>Affondate da te</translation>
    </message>
    <message>
        <source>Drag a boat to move it.</source>
        <translation>Trascina una barca per spostarla.</translation>
    </message>
</context>
<context>
    <name>BattleshipView</name>
    <message>
        <source>Shuffle</source>
        <translation>Mescola</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>Cell to fire at</source>
        <translation>Casella a cui sparare</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuoco</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Fatto</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Turning point</source>
        <translation>Svolta</translation>
    </message>
    <message>
        <source>Share of the fleet hit</source>
        <translation>Parte di flotta colpita</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Colpi</translation>
    </message>
    <message>
        <source>Words that fitted</source>
        <translation>Parole possibili</translation>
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
        <translation>Messaggio della chat</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Scrivi qualcosa…</translation>
    </message>
    <message>
        <source>Mute chat</source>
        <translation>Silenzia</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Arrenditi</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>What shall we play?</source>
        <translation>A cosa giochiamo?</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Torna alla partita</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Allow the gallows picture</source>
        <translation>Consenti la forca</translation>
    </message>
    <message>
        <source>Allow network play</source>
        <translation>Consenti il gioco in rete</translation>
    </message>
    <message>
        <source>Sign in with two pictures</source>
        <translation>Entra con due figure</translation>
    </message>
    <message>
        <source>Print the cards…</source>
        <translation>Stampa le tessere…</translation>
    </message>
    <message>
        <source>Move up…</source>
        <translation>Promuovi…</translation>
    </message>
    <message>
        <source>Put away…</source>
        <translation>Archivia…</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Several computers…</source>
        <translation>Più computer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>Dai un nome alla classe…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Set a PIN too, or any pupil can look the cards up here.</source>
        <translation>Imposta anche un PIN, o ogni alunno potrà vedere qui le tessere.</translation>
    </message>
    <message>
        <source>At the end of a year, a class moves up under a new name or is put away. Its marks are kept either way.</source>
        <translation>A fine anno una classe viene promossa con un nuovo nome o archiviata. I voti restano in ogni caso.</translation>
    </message>
    <message>
        <source>The class&apos;s new name</source>
        <translation>Il nuovo nome della classe</translation>
    </message>
    <message>
        <source>Put %1 away? Its pupils are no longer offered under “Who is playing?”. Nothing is deleted, and you can bring it back.</source>
        <translation>Archiviare %1? I suoi alunni non compariranno più in «Chi gioca?». Non si cancella nulla e puoi ripristinarla.</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Archivia</translation>
    </message>
    <message>
        <source>Another class has that name now. Give this one a new name with Move up.</source>
        <translation>Ora un&apos;altra classe ha quel nome. Rinomina questa con Promuovi.</translation>
    </message>
</context>
<context>
    <name>ClassFolderDialog</name>
    <message>
        <source>Class folder</source>
        <translation>Cartella della classe</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Sfoglia…</translation>
    </message>
    <message>
        <source>Bring along the players and lists that are here now</source>
        <translation>Porta i giocatori e le liste che sono qui</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Non condividere più</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Usa questa cartella</translation>
    </message>
    <message>
        <source>To keep one class on several computers, choose the same folder on each: one on a network drive, or one that a service such as OneDrive, Dropbox or Syncthing copies between them.</source>
        <translation>Per tenere una classe su più computer, scegli su ognuno la stessa cartella: su un&apos;unità di rete, o copiata da un servizio come OneDrive, Dropbox o Syncthing.</translation>
    </message>
    <message>
        <source>What is on this computer stays on it too, and is shown again if you stop sharing.</source>
        <translation>Ciò che è su questo computer vi resta, e ricompare se smetti di condividere.</translation>
    </message>
    <message>
        <source>This computer uses that folder, but cannot save there just now.</source>
        <translation>Questo computer usa quella cartella, ma al momento non può salvarvi.</translation>
    </message>
    <message>
        <source>This computer uses that folder.</source>
        <translation>Questo computer usa quella cartella.</translation>
    </message>
    <message>
        <source>There is no such folder. Check that its drive is connected.</source>
        <translation>Quella cartella non esiste. Controlla che l&apos;unità sia collegata.</translation>
    </message>
    <message>
        <source>This computer keeps its own data there, or uses that folder already.</source>
        <translation>Questo computer tiene lì i propri dati, o usa già quella cartella.</translation>
    </message>
    <message>
        <source>That folder cannot be written to: %1.</source>
        <translation>Impossibile scrivere in quella cartella: %1.</translation>
    </message>
    <message>
        <source>Please wait…</source>
        <translation>Attendi…</translation>
    </message>
    <message>
        <source>Stop sharing? This computer keeps a copy of the class as it is now.</source>
        <translation>Smettere di condividere? Questo computer tiene una copia della classe com&apos;è ora.</translation>
    </message>
    <message>
        <source>Stop sharing? This computer goes back to what it had before. The class stays in its folder.</source>
        <translation>Smettere di condividere? Questo computer torna a ciò che aveva prima. La classe resta nella sua cartella.</translation>
    </message>
    <message>
        <source>The latest work here reaches the others only if you share again.</source>
        <translation>Il lavoro recente fatto qui arriverà agli altri solo se si condivide di nuovo.</translation>
    </message>
</context>
<context>
    <name>ClassSheets</name>
    <message>
        <source>Mark book</source>
        <translation>Registro dei voti</translation>
    </message>
    <message>
        <source>For each week, by its Monday: the words right in the test, out of how many, and in brackets the days of practice.</source>
        <translation>Per ogni settimana, dal suo lunedì: le parole giuste nella verifica, su quante, e tra parentesi i giorni di esercizio.</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alunno</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppo</translation>
    </message>
    <message>
        <source>Week beginning</source>
        <translation>Settimana del</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Date of the test</source>
        <translation>Data della verifica</translation>
    </message>
    <message>
        <source>Words right</source>
        <translation>Parole giuste</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Su</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Svolta</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Giorni di esercizio</translation>
    </message>
    <message>
        <source>on paper</source>
        <translation>su carta</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>sullo schermo</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>Other players</source>
        <translation>Altri giocatori</translation>
    </message>
    <message>
        <source>%1 (put away)</source>
        <translation>%1 (archiviata)</translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message>
        <source>No ship afloat fits there.</source>
        <translation>Lì non ci sta nessuna nave a galla.</translation>
    </message>
    <message>
        <source>The hits were in a line, and this shot left it.</source>
        <translation>I centri erano in linea, e questo colpo l&apos;ha lasciata.</translation>
    </message>
    <message>
        <source>A ship was hit and still afloat, and this shot left it.</source>
        <translation>Una nave colpita era ancora a galla, e questo colpo l&apos;ha lasciata.</translation>
    </message>
    <message>
        <source>This was right beside a miss. Every ship afloat is longer than one cell, so shots can be further apart.</source>
        <translation>Era accanto a un colpo mancato. Ogni nave a galla è più lunga di una casella, quindi puoi distanziare i colpi.</translation>
    </message>
    <message numerus="yes">
        <source>Tip: check that a ship fits. %n shots went where none did.</source>
        <translation>
            <numerusform>Consiglio: controlla che una nave ci stia. In %n colpo non ci stava.</numerusform>
            <numerusform>Consiglio: controlla che una nave ci stia. In %n colpi non ci stava.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: follow a line of hits. %n shots left one.</source>
        <translation>
            <numerusform>Consiglio: segui la linea dei centri. %n colpo l&apos;ha lasciata.</numerusform>
            <numerusform>Consiglio: segui la linea dei centri. %n colpi l&apos;hanno lasciata.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: finish a ship that you have hit. %n shots left one.</source>
        <translation>
            <numerusform>Consiglio: finisci la nave colpita. %n colpo l&apos;ha lasciata.</numerusform>
            <numerusform>Consiglio: finisci la nave colpita. %n colpi l&apos;hanno lasciata.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: spread out as you search. %n shots were too near a miss.</source>
        <translation>
            <numerusform>Consiglio: distanzia i colpi. %n era troppo vicino a uno mancato.</numerusform>
            <numerusform>Consiglio: distanzia i colpi. %n erano troppo vicini a uno mancato.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Welcome to Pencil Games!</source>
        <translation>Ti diamo il benvenuto in Pencil Games!</translation>
    </message>
    <message>
        <source>This book belongs to</source>
        <translation>Questo quaderno è di</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Faccia</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Età</translation>
    </message>
    <message>
        <source>Open it!</source>
        <translation>Aprilo!</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Export as CSV</source>
        <translation>Esporta in CSV</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>Impossibile scrivere %1: %2</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Salvato come %1</translation>
    </message>
</context>
<context>
    <name>DrawingChoice</name>
    <message>
        <source>Gallows</source>
        <translation>Forca</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>Palloncini</translation>
    </message>
    <message>
        <source>In Hangman</source>
        <translation>Nell&apos;impiccato</translation>
    </message>
</context>
<context>
    <name>Face</name>
    <message>
        <source>Cat</source>
        <translation>Gatto</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Cane</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coniglio</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Orso</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Gufo</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leone</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sole</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Topo</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Maiale</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Alieno</translation>
    </message>
</context>
<context>
    <name>FiveView</name>
    <message>
        <source>Today&apos;s five</source>
        <translation>Cinque di oggi</translation>
    </message>
    <message>
        <source>Go to today&apos;s</source>
        <translation>Vai a oggi</translation>
    </message>
    <message>
        <source>Show the clue (1 life)</source>
        <translation>Indizio (1 vita)</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Prossima</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettere</translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation>Indovina la parola intera</translation>
    </message>
    <message>
        <source>Whole word…</source>
        <translation>Parola intera…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tentativo</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copia risultato</translation>
    </message>
    <message>
        <source>Leave that day&apos;s words unfinished?</source>
        <translation>Lasciare a metà le parole di quel giorno?</translation>
    </message>
    <message>
        <source>There is only one try a day.</source>
        <translation>C&apos;è un solo tentativo al giorno.</translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation>Categoria: %1</translation>
    </message>
</context>
<context>
    <name>FiveWording</name>
    <message>
        <source>Five words, from easy to hard, on one pool of lives. Everyone has the same ones today, and one try.</source>
        <translation>Cinque parole, da facile a difficile, con una sola scorta di vite. Oggi tutti hanno le stesse, e un solo tentativo.</translation>
    </message>
    <message>
        <source>Found %1 of %2</source>
        <translation>Trovate: %1 su %2</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n giorno di fila</numerusform>
            <numerusform>%n giorni di fila</numerusform>
        </translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>L&apos;hai trovata!</translation>
    </message>
    <message numerus="yes">
        <source>%n words to go.</source>
        <translation>
            <numerusform>Manca %n parola.</numerusform>
            <numerusform>Mancano %n parole.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Scegli una lettera.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letters.</source>
        <translation>
            <numerusform>La parola ha %n lettera.</numerusform>
            <numerusform>La parola ha %n lettere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lives left.</source>
        <translation>
            <numerusform>Resta %n vita.</numerusform>
            <numerusform>Restano %n vite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words found</source>
        <translation>Parole trovate</translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation>Vite perse</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>You beat the par!</source>
        <translation>Hai battuto il par!</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Tutte e 5</translation>
    </message>
    <message>
        <source>Today&apos;s five</source>
        <translation>Cinque di oggi</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Ogni giorno</translation>
    </message>
    <message>
        <source>Go on: word %1</source>
        <translation>Continua: parola %1</translation>
    </message>
    <message>
        <source>Go on: %1</source>
        <translation>Continua: %1</translation>
    </message>
    <message>
        <source>A hard day: just finishing beats par.</source>
        <translation>Giornata difficile: basta finire per battere il par.</translation>
    </message>
    <message numerus="yes">
        <source>Par: a good player loses %n lives on these.</source>
        <translation>
            <numerusform>Par: chi gioca bene qui perde %n vita.</numerusform>
            <numerusform>Par: chi gioca bene qui perde %n vite.</numerusform>
        </translation>
    </message>
    <message>
        <source>New words come tomorrow. “Play again” starts a round of Solo.</source>
        <translation>Domani ci sono parole nuove. «Rigioca» inizia un turno Solo.</translation>
    </message>
    <message>
        <source>Today&apos;s words are waiting.</source>
        <translation>Le parole di oggi ti aspettano.</translation>
    </message>
    <message>
        <source>Days played in a row</source>
        <translation>Giorni giocati di fila</translation>
    </message>
</context>
<context>
    <name>HangmanSetupDialog</name>
    <message>
        <source>&amp;Word list</source>
        <translation>&amp;Lista di parole</translation>
    </message>
    <message>
        <source>Word l&amp;evel</source>
        <translation>&amp;Difficoltà</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Vite</translation>
    </message>
    <message>
        <source>&amp;Countdown</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>10 (easy)</source>
        <translation>10 (facile)</translation>
    </message>
    <message>
        <source>6 (normal)</source>
        <translation>6 (normale)</translation>
    </message>
    <message>
        <source>4 (hard)</source>
        <translation>4 (difficile)</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>no countdown</comment>
        <translation>Senza limite</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 secondi</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Altre opzioni</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
</context>
<context>
    <name>HangmanView</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Show clue</source>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>Speaks the word</source>
        <translation>Pronuncia la parola</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettere</translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation>Indovina la parola intera</translation>
    </message>
    <message>
        <source>Whole word…</source>
        <translation>Parola intera…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tentativo</translation>
    </message>
    <message>
        <source>Show a letter (1 life)</source>
        <translation>Svela lettera (1 vita)</translation>
    </message>
    <message>
        <source>Secret word (it stays hidden as you type)</source>
        <translation>Parola segreta (non si vede mentre scrivi)</translation>
    </message>
    <message>
        <source>Secret word</source>
        <translation>Parola segreta</translation>
    </message>
    <message>
        <source>Clue (optional)</source>
        <translation>Indizio (facoltativo)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>The game</source>
        <translation>Il gioco</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>La tua flotta</translation>
    </message>
    <message>
        <source>Until the first shot you can drag a ship to move it, click it to turn it, or press Shuffle.</source>
        <translation>Fino al primo colpo puoi trascinare una nave per spostarla, cliccarla per ruotarla o premere Mescola.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Avversari</translation>
    </message>
    <message>
        <source>The Cadet fires at random, the Mate follows up hits, and the Captain works out the odds. The Admiral also learns from your finished games where you like to put your ships; resetting your statistics makes it forget. None of them can see your fleet. Two people can also play at one computer.</source>
        <translation>Il Cadetto spara a caso, l&apos;Ufficiale insiste dove colpisce e il Capitano calcola le probabilità. L&apos;Ammiraglio, in più, impara dalle tue partite finite dove ti piace mettere le navi; se azzeri le tue statistiche, lo dimentica. Nessuno di loro può vedere la tua flotta. Si può anche giocare in due allo stesso computer.</translation>
    </message>
    <message>
        <source>Hint and review</source>
        <translation>Aiuto e Rivedi</translation>
    </message>
    <message>
        <source>Two players take turns on one word, each with their own lives. A right letter keeps the turn, and whoever completes the word wins. If one is out of lives, the other goes on.</source>
        <translation>Due giocatori si alternano sulla stessa parola, ognuno con le proprie vite. Chi indovina una lettera tiene il turno, e vince chi completa la parola. Se uno finisce le vite, l&apos;altro continua.</translation>
    </message>
    <message>
        <source>One player types a secret word, with a clue if they like, and the other guesses. The computer can be the guesser: it sees only the blanks.</source>
        <translation>Un giocatore scrive una parola segreta, se vuole con un indizio, e l&apos;altro la indovina. Può indovinare anche il computer: vede solo i trattini.</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Le tue parole</translation>
    </message>
    <message>
        <source>Copy a list from an email or a spreadsheet and choose Game → Paste a word list, or drop a file on the window. Game → Ban this word keeps a word away for good.</source>
        <translation>Copia una lista da un&apos;email o da un foglio di calcolo e scegli Gioco → Incolla una lista di parole, oppure trascina un file sulla finestra. Gioco → Escludi questa parola toglie di mezzo una parola per sempre.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>Due computer</translation>
    </message>
    <message>
        <source>On one computer choose Game → Host. On another in the same network choose Game → Join and pick that game, or type its code. If the connection drops, the game goes on from the same move when it is back. The traffic is not encrypted.</source>
        <translation>Su un computer scegli Gioco → Ospita. Su un altro della stessa rete scegli Gioco → Unisciti e poi quella partita, oppure scrivi il suo codice. Se la connessione cade, quando torna la partita riprende dalla stessa mossa. I dati non sono cifrati.</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Vai al controllo successivo</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Frecce</translation>
    </message>
    <message>
        <source>Move among cells or letters</source>
        <translation>Spostati tra le caselle o le lettere</translation>
    </message>
    <message>
        <source>Fire, guess, or pick up and put down a ship</source>
        <translation>Spara, prova, o prendi e posa una nave</translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation>Ruota una nave</translation>
    </message>
    <message>
        <source>Put a ship back</source>
        <translation>Rimetti una nave dov&apos;era</translation>
    </message>
    <message>
        <source>Guess a letter, or start typing a cell</source>
        <translation>Prova una lettera o inizia a scrivere una casella</translation>
    </message>
    <message>
        <source>Fire a salvo</source>
        <translation>Spara una raffica</translation>
    </message>
    <message>
        <source>Hint or clue</source>
        <translation>Aiuto o indizio</translation>
    </message>
    <message>
        <source>Pause or resume the countdown</source>
        <translation>Ferma o riprendi il conto alla rovescia</translation>
    </message>
    <message>
        <source>Go to Battleship or Hangman</source>
        <translation>Vai a Battaglia navale o a Impiccato</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Start again with the same settings</source>
        <translation>Ricomincia con le stesse impostazioni</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Arrenditi</translation>
    </message>
    <message>
        <source>Review finished games</source>
        <translation>Rivedi le partite finite</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Incolla una lista di parole</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Liste di parole</translation>
    </message>
    <message>
        <source>Ban this word</source>
        <translation>Escludi questa parola</translation>
    </message>
    <message>
        <source>Statistics; Space sorts by the current column</source>
        <translation>Statistiche; Spazio ordina secondo la colonna attuale</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Attiva o disattiva i suoni</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Giocare insieme</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastiera</translation>
    </message>
    <message>
        <source>Sink the hidden fleet before yours is sunk. Click a cell in the enemy waters, or type one such as B7. Waves are a miss and a burst is a hit. A ship that is hit in every cell sinks and is shown.</source>
        <translation>Affonda la flotta nascosta prima che affondi la tua. Clicca una casella nelle acque nemiche, o scrivine una come B7. Le onde indicano acqua, un’esplosione un colpo a segno. Una nave colpita in ogni casella affonda e viene mostrata.</translation>
    </message>
    <message>
        <source>Puzzles and the voyage</source>
        <translation>Gli enigmi e il viaggio</translation>
    </message>
    <message>
        <source>Spell it</source>
        <translation>Scrivila</translation>
    </message>
    <message>
        <source>Parents and teachers</source>
        <translation>Genitori e insegnanti</translation>
    </message>
    <message>
        <source>Make a pencil note, as a right click does; in a puzzle, mark water</source>
        <translation>Mettere una nota, come col clic destro; in un enigma, segnare acqua</translation>
    </message>
    <message>
        <source>Undo or redo in a puzzle</source>
        <translation>Annullare o ripetere in un enigma</translation>
    </message>
    <message>
        <source>Find the word by clicking or typing letters. A wrong letter or a wrong word costs a life, and so does Show a letter. The clue is free, except in a Duel, where it costs the turn. New game offers word lists, 10, 6 or 4 lives, and a countdown that you can pause.</source>
        <translation>Trova la parola cliccando o scrivendo le lettere. Una lettera o una parola sbagliata costa una vita, come anche Svela lettera. L&apos;indizio è gratis, tranne nel Duello, dove costa il turno. In Nuova partita puoi scegliere liste di parole, 10, 6 o 4 vite e un conto alla rovescia che puoi mettere in pausa.</translation>
    </message>
    <message>
        <source>A voice</source>
        <translation>Una voce</translation>
    </message>
    <message>
        <source>Meet a word on one day, build it from tiles on the next, and then write it unseen. It is mastered when it is right at the first try on three days, the last of them unseen, with no miss since. Game → Spelling progress shows every word.</source>
        <translation>Conosci una parola un giorno, componila con le tessere il giorno dopo, poi scrivila senza vederla. È imparata quando è giusta al primo tentativo in tre giorni, l&apos;ultimo senza vederla, senza più errori. Gioco → Progressi in ortografia mostra ogni parola.</translation>
    </message>
    <message>
        <source>English is built in. For another language, record the words under Game → Word lists, or add its voice in Windows&apos; Settings, under Time &amp; language, Speech.</source>
        <translation>L&apos;inglese è incluso. Per un&apos;altra lingua, registra le parole in Gioco → Liste di parole, o aggiungi la sua voce nelle Impostazioni di Windows, in Data/ora e lingua, Voce.</translation>
    </message>
    <message>
        <source>English is built in. For another language, record the words under Game → Word lists, or install the packages qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>L&apos;inglese è incluso. Per un&apos;altra lingua, registra le parole in Gioco → Liste di parole, o installa i pacchetti qt6-speech-speechd-plugin e speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Navi di parole</translation>
    </message>
    <message>
        <source>The ships are your spelling words. A hit brings up the whole ship: spell it to take it and fire again. A wrong spelling costs the turn and shows a letter, and so does firing at a blank. Two children can play, each on their own list.</source>
        <translation>Le navi sono le tue parole. Un colpo a segno fa emergere tutta la nave: scrivila per catturarla e sparare ancora. Un errore costa il turno e mostra una lettera, come sparare su una casella vuota. Due bambini possono giocare, ognuno con la sua lista.</translation>
    </message>
    <message>
        <source>Everyone has their own games and statistics. Click your name for your own page, with your words, stickers and trophies, or to change the player. Games are saved after every move, so you can close the window at any time.</source>
        <translation>Ognuno ha le sue partite e statistiche. Fai clic sul tuo nome per la tua pagina, con parole, adesivi e trofei, o per cambiare giocatore. Tutto è salvato dopo ogni mossa, quindi puoi chiudere la finestra quando vuoi.</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>La mia pagina</translation>
    </message>
    <message>
        <source>Players → For parents and teachers plans each week&apos;s words, opens the test and keeps the marks. It also takes a register, prints sheets and sets a PIN.</source>
        <translation>In Giocatori → Per genitori e insegnanti pianifichi le parole di ogni settimana, apri la verifica e tieni i voti. Puoi anche aggiungere una classe, stampare schede e impostare un PIN.</translation>
    </message>
    <message>
        <source>Classic has five ships on a 10×10 grid. Short has three on a 7×7 grid, and Quick has one-cell boats. Under Russian rules ships never touch, and a hit earns another shot. In Salvo you mark a shot for each of your ships afloat, then fire them all. On a map, no ship can lie on rocks, sand, ice or the kraken. My own rules lets you mix them.</source>
        <translation>Il gioco classico ha cinque navi su una griglia 10×10. Quello breve ne ha tre su 7×7, e quello rapido barche di una casella. Con le regole russe le navi non si toccano mai, e chi colpisce tira ancora. In Raffica segni un colpo per ogni tua nave a galla, poi li spari tutti. Su una mappa, nessuna nave può stare su scogli, sabbia, ghiaccio o sul kraken. Con Le mie regole puoi combinarle.</translation>
    </message>
    <message>
        <source>Hint shades the likelier cells and numbers the best three; point at a cell to see its chance. A game with hints sets no records. Review tells the story of a finished game, and lets you try a shot again.</source>
        <translation>Aiuto colora le caselle più probabili e numera le tre migliori; punta una casella per vederne la probabilità. Una partita con aiuti non stabilisce record. Rivedi racconta una partita finita e ti fa riprovare un colpo.</translation>
    </message>
    <message>
        <source>New game also has a puzzle for each day, puzzles in three sizes, and a voyage of twelve stages. In a puzzle, Hint explains the next step, and Suppose lets you pencil in a guess.</source>
        <translation>In Nuova partita ci sono anche un enigma per ogni giorno, enigmi in tre misure e un viaggio in dodici tappe. In un enigma, Aiuto spiega il passo successivo, e Supponi ti fa segnare un&apos;ipotesi a matita.</translation>
    </message>
    <message>
        <source>You against the word. On your own lists, a word that you lost comes back. Your score is your wrong guesses divided by your rounds, so lower is better. The best score over six-life Solo rounds on built-in lists holds the hilltop; players with five rounds or more rank first.</source>
        <translation>Tu contro la parola. Nelle tue liste, una parola che non hai indovinato ritorna. Il punteggio è il numero dei tuoi errori diviso per le tue partite: più è basso, meglio è. È in vetta chi ha il punteggio migliore nelle partite Solo con sei vite e le liste incluse; chi ha almeno cinque partite viene prima.</translation>
    </message>
    <message>
        <source>Today&apos;s five</source>
        <translation>Cinque di oggi</translation>
    </message>
    <message>
        <source>Five words on one pool of lives, the same for everyone, once a day. The category is free, and the clue costs a life. Par is the number of lives that a good player would lose.</source>
        <translation>Cinque parole con una sola scorta di vite, le stesse per tutti, una volta al giorno. La categoria è gratis, e l&apos;indizio costa una vita. Il par è il numero di vite che perderebbe chi gioca bene.</translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge your guesses, but always to one that fits all it has shown. At the end the fox shows them all.</source>
        <translation>Il computer continua a cambiare parola per schivare i tuoi tentativi, ma ne sceglie sempre una che va d&apos;accordo con tutto ciò che ha mostrato. Alla fine la volpe le mostra tutte.</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>Rivedi una partita passo per passo</translation>
    </message>
</context>
<context>
    <name>Hilltop</name>
    <message>
        <source>The hilltop is waiting for whoever makes the fewest wrong guesses in Hangman.</source>
        <translation>La vetta aspetta chi farà meno errori all’impiccato.</translation>
    </message>
    <message>
        <source>%1 holds the hilltop for the best Hangman score: %2 wrong guesses a round.</source>
        <translation>%1 è in vetta con il miglior punteggio all’impiccato: %2 errori a turno.</translation>
    </message>
    <message>
        <source>Only Solo rounds count for it, with six lives, all the keys and a built-in list.</source>
        <translation>Contano solo i turni Solo con sei vite, tutti i tasti e una lista inclusa.</translation>
    </message>
    <message>
        <source>Whoever has five of them ranks first.</source>
        <translation>Chi ne ha cinque viene prima.</translation>
    </message>
</context>
<context>
    <name>HomeResultsDialog</name>
    <message>
        <source>Results from home</source>
        <translation>Risultati da casa</translation>
    </message>
    <message>
        <source>Results files</source>
        <translation>File dei risultati</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alunno</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Non si può leggere.</translation>
    </message>
    <message>
        <source>It is too large to be a results file.</source>
        <translation>È troppo grande per un file di risultati.</translation>
    </message>
    <message>
        <source>It is from a newer Pencil Games.</source>
        <translation>Viene da un Pencil Games più recente.</translation>
    </message>
    <message>
        <source>Its list is not one of this school&apos;s.</source>
        <translation>La sua lista non è di questa scuola.</translation>
    </message>
    <message>
        <source>Which pupil is it?</source>
        <translation>Quale alunno è?</translation>
    </message>
    <message numerus="yes">
        <source>Add %n files</source>
        <translation>
            <numerusform>Aggiungi %n file</numerusform>
            <numerusform>Aggiungi %n file</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files need a pupil.</source>
        <translation>
            <numerusform>A %n file manca l&apos;alunno.</numerusform>
            <numerusform>A %n file manca l&apos;alunno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tries were added.</source>
        <translation>
            <numerusform>È stato aggiunto %Ln tentativo.</numerusform>
            <numerusform>Sono stati aggiunti %Ln tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>It is damaged, or is not a results file.</source>
        <translation>È danneggiato o non è un file di risultati.</translation>
    </message>
    <message>
        <source>Each try counts once, for the pupil who was chosen last.</source>
        <translation>Ogni tentativo conta una volta, per l&apos;ultimo alunno scelto.</translation>
    </message>
    <message>
        <source>There were no new tries.</source>
        <translation>Non c&apos;erano nuovi tentativi.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a network game</source>
        <translation>Ospita una partita in rete</translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation>Codice di invito</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>&amp;Rete</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Porta</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambia…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>solo questo computer</translation>
    </message>
    <message>
        <source>Or the address, port and secret: %1</source>
        <translation>Oppure indirizzo, porta e chiave: %1</translation>
    </message>
    <message>
        <source>%1 has joined, and is reading the rules.</source>
        <translation>%1 è qui e sta leggendo le regole.</translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>In attesa dell&apos;altro giocatore…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Non ora</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Fai entrare</translation>
    </message>
    <message>
        <source>Or they can type this code:</source>
        <translation>Oppure si può scrivere questo codice:</translation>
    </message>
    <message>
        <source>No other computer can join while Network is “this computer only”.</source>
        <translation>Nessun altro computer può unirsi finché la rete è «solo questo computer».</translation>
    </message>
    <message>
        <source>If they cannot get through, allow Pencil Games in both computers&apos; firewalls: TCP port %1 here, and UDP port %2 there.</source>
        <translation>Se non si collega, consenti Pencil Games nei due firewall: porta TCP %1 qui e porta UDP %2 lì.</translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Join and pick “%1”.</source>
        <translation>Sull&apos;altro computer scegli Gioco → Unisciti e poi «%1».</translation>
    </message>
    <message>
        <source>%1 asks to play.</source>
        <translation>%1 chiede di giocare.</translation>
    </message>
    <message>
        <source>Let them in if their screen shows these too: %1.</source>
        <translation>Accetta se il suo schermo mostra lo stesso: %1.</translation>
    </message>
    <message>
        <source>The other computer has an older Pencil Games, which does not know these rules.</source>
        <translation>L&apos;altro computer ha un Pencil Games più vecchio, che non conosce queste regole.</translation>
    </message>
    <message>
        <source>Change the rules, or update it.</source>
        <translation>Cambia le regole o aggiornalo.</translation>
    </message>
</context>
<context>
    <name>Invitations</name>
    <message>
        <source>Sink the fleet</source>
        <translation>Affonda la flotta</translation>
    </message>
    <message>
        <source>Find the word</source>
        <translation>Trova la parola</translation>
    </message>
    <message numerus="yes">
        <source>Go on: %n lives</source>
        <translation>
            <numerusform>Continua: %n vita</numerusform>
            <numerusform>Continua: %n vite</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Poi: %1</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 stelle su %2</translation>
    </message>
    <message>
        <source>Go on: %1–%2 in ships</source>
        <translation>Continua: %1–%2 navi</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a network game</source>
        <translation>Unisciti a una partita in rete</translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation>Codice di invito</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connetti</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>That is not an invitation. A code has 16 letters and digits; check each one.</source>
        <translation>Questo non è un invito. Un codice ha 16 caratteri, tra lettere e cifre: controllali uno per uno.</translation>
    </message>
    <message>
        <source>The host has stopped hosting.</source>
        <translation>L&apos;altro giocatore ha smesso di ospitare.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connessione…</translation>
    </message>
    <message>
        <source>The host&apos;s rules cannot be played by this version of Pencil Games.</source>
        <translation>Questa versione di Pencil Games non può giocare con le regole di chi ospita.</translation>
    </message>
    <message>
        <source>&amp;Open games</source>
        <translation>&amp;Partite aperte</translation>
    </message>
    <message>
        <source>If theirs is not here, type the code that the host sees.</source>
        <translation>Se la sua non c&apos;è, scrivi il codice che vede chi ospita.</translation>
    </message>
    <message>
        <source>Waiting for %1 to let you in.</source>
        <translation>Aspetta che %1 ti faccia entrare.</translation>
    </message>
    <message>
        <source>Their screen shows these too: %1.</source>
        <translation>Il suo schermo mostra lo stesso: %1.</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Cerco partite…</translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Host.</source>
        <translation>Sull&apos;altro computer scegli Gioco → Ospita.</translation>
    </message>
    <message>
        <source>Pick a game.</source>
        <translation>Scegli una partita.</translation>
    </message>
</context>
<context>
    <name>ListEditorDialog</name>
    <message>
        <source>Word list</source>
        <translation>Lista di parole</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Apri un file…</translation>
    </message>
    <message>
        <source>Swap columns</source>
        <translation>Scambia colonne</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>Togli righe</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Parole e indizi</translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation>Righe saltate</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Salva e gioca</translation>
    </message>
    <message>
        <source>Words from %1</source>
        <comment>%1 is a date</comment>
        <translation>Parole del %1</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Scarta</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lettura…</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Testo incollato</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Skipped because</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words.</source>
        <translation>
            <numerusform>%Ln parola.</numerusform>
            <numerusform>%Ln parole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines skipped.</source>
        <translation>
            <numerusform>%Ln riga saltata.</numerusform>
            <numerusform>%Ln righe saltate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste words, open or drop a file, or type into the table. Clues are optional.</source>
        <translation>Incolla le parole, apri o trascina qui un file, o scrivi nella tabella. Gli indizi sono facoltativi.</translation>
    </message>
    <message>
        <source>There is only one column, so there is nothing to swap.</source>
        <translation>C&apos;è una sola colonna, quindi non c&apos;è niente da scambiare.</translation>
    </message>
    <message>
        <source>These rows cannot be played. Mend them, or save again to leave them out.</source>
        <translation>Con queste righe non si può giocare. Correggile, o salva di nuovo per lasciarle fuori.</translation>
    </message>
    <message>
        <source>The list could not be saved: %1</source>
        <translation>Impossibile salvare la lista: %1</translation>
    </message>
    <message>
        <source>Save and practise</source>
        <translation>Salva ed esercitati</translation>
    </message>
    <message>
        <source>Throw away your changes to this list?</source>
        <translation>Scartare le tue modifiche a questa lista?</translation>
    </message>
    <message>
        <source>Another copy of Pencil Games changed this list meanwhile. Its changes and yours were both kept.</source>
        <translation>Un&apos;altra copia di Pencil Games ha cambiato questa lista nel frattempo. Sono state tenute le sue modifiche e le tue.</translation>
    </message>
    <message>
        <source>Look at each word, cover it and write it.</source>
        <translation>Guarda ogni parola, coprila e scrivila.</translation>
    </message>
    <message numerus="yes">
        <source>Save as %n separate lists</source>
        <translation>
            <numerusform>Salva come %n lista a parte</numerusform>
            <numerusform>Salva come %n liste separate</numerusform>
        </translation>
    </message>
    <message>
        <source>After an edit, the words are saved as one list. To split them, paste them again.</source>
        <translation>Dopo una modifica, le parole sono salvate in una sola lista. Per dividerle, incollale di nuovo.</translation>
    </message>
    <message>
        <source>Check the spelling of %1.</source>
        <translation>Controlla come si scrive %1.</translation>
    </message>
    <message>
        <source>Save and plan</source>
        <translation>Salva e pianifica</translation>
    </message>
    <message numerus="yes">
        <source>Plan as %n weeks</source>
        <translation>
            <numerusform>Pianifica come %n settimana</numerusform>
            <numerusform>Pianifica come %n settimane</numerusform>
        </translation>
    </message>
    <message>
        <source>In no week: %1.</source>
        <translation>In nessuna settimana: %1.</translation>
    </message>
    <message>
        <source>If words are missing, put commas between them and paste again.</source>
        <translation>Se mancano parole, separale con virgole e incolla di nuovo.</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Foglio</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codifica</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>L&apos;originale</translation>
    </message>
    <message>
        <source>Select a word and press Enter to read the others like it</source>
        <translation>Seleziona una parola e premi Invio per leggere così le altre</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>&amp;Parola</translation>
    </message>
    <message>
        <source>What is selected is a word to spell.</source>
        <translation>La selezione è una parola da scrivere.</translation>
    </message>
    <message>
        <source>&amp;Meaning</source>
        <translation>&amp;Significato</translation>
    </message>
    <message>
        <source>What is selected is the meaning of that word.</source>
        <translation>La selezione è il significato di quella parola.</translation>
    </message>
    <message>
        <source>Leave line out</source>
        <translation>Escludi riga</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
</context>
<context>
    <name>ListSheets</name>
    <message>
        <source>Only the first %1 words are printed.</source>
        <translation>Si stampano solo le prime %1 parole.</translation>
    </message>
    <message>
        <source>Look and say</source>
        <translation>Guarda e di&apos;</translation>
    </message>
    <message>
        <source>Look at the word and say it. Cover it, write it, and check.</source>
        <translation>Guarda la parola e dilla. Coprila, scrivila e controlla.</translation>
    </message>
    <message>
        <source>For parents: five minutes a day is enough. Let your child say each word, then cover the first column while they write it. If it is wrong, look together at the part that was tricky, and try once more.</source>
        <translation>Per i genitori: bastano cinque minuti al giorno. Fate dire ogni parola, poi coprite la prima colonna mentre la scrive. Se sbaglia, guardate insieme la parte difficile e riprovate.</translation>
    </message>
    <message>
        <source>Spelling at home</source>
        <translation>Ortografia a casa</translation>
    </message>
    <message>
        <source>Double-click the list&apos;s file, which the school sends you. Its name ends in .pencillist.</source>
        <translation>Fate doppio clic sul file della lista che vi manda la scuola. Il nome finisce in .pencillist.</translation>
    </message>
    <message>
        <source>The first time, type your child&apos;s name as the school has it. After that, click their name.</source>
        <translation>La prima volta scrivete il suo nome come lo ha la scuola. Poi basta un clic sul nome.</translation>
    </message>
    <message>
        <source>Before the test, press “For school…” on your child&apos;s page, and send the school the file that it saves.</source>
        <translation>Prima della verifica premete «A scuola…» nella sua pagina e mandate alla scuola il file salvato.</translation>
    </message>
    <message>
        <source>That file has your child&apos;s name and what they wrote for the school&apos;s lists, and nothing else. Without a computer, practise on paper: look at a word, cover it, write it, and check.</source>
        <translation>Quel file contiene solo il suo nome e ciò che ha scritto per le liste della scuola. Senza computer esercitatevi su carta: guardare la parola, coprirla, scriverla e controllare.</translation>
    </message>
    <message>
        <source>Spelling test</source>
        <translation>Verifica di ortografia</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>Say the word, then its sentence, then the word again.</source>
        <translation>Di&apos; la parola, poi la sua frase, poi di nuovo la parola.</translation>
    </message>
    <message>
        <source>Answers: fill the gaps</source>
        <translation>Soluzioni: completa</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>Completa le frasi</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versione %1</translation>
    </message>
    <message>
        <source>Now write a sentence of your own for: %1</source>
        <translation>Ora scrivi una frase tua con: %1</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Navi di parole</translation>
    </message>
    <message>
        <source>Player %1. Keep this sheet hidden.</source>
        <translation>Giocatore %1. Tieni nascosto questo foglio.</translation>
    </message>
    <message numerus="yes">
        <source>Write %n of your words in your fleet, across or down, with a letter in each cell.</source>
        <translation>
            <numerusform>Scrivi %n delle tue parole nella tua flotta, in orizzontale o in verticale, con una lettera per casella.</numerusform>
            <numerusform>Scrivi %n delle tue parole nella tua flotta, in orizzontale o in verticale, con una lettera per casella.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to call out a cell. On a hit, the other player says the word.</source>
        <translation>Chiamate una casella a turno. Se colpisci, l&apos;altro dice la parola.</translation>
    </message>
    <message>
        <source>Write it on a line below. If it is spelt right, you take the ship and go again. The first to take them all wins.</source>
        <translation>Scrivila su una riga qui sotto. Se è giusta, prendi la nave e tocca ancora a te. Vince chi le prende tutte per primo.</translation>
    </message>
    <message>
        <source>Install Pencil Games on a computer with Windows or Linux. It is free and needs no account, and the school can give you a copy.</source>
        <translation>Installate Pencil Games su un computer con Windows o Linux. È gratuito, non serve un account e la scuola può darvene una copia.</translation>
    </message>
    <message>
        <source>The words are at the top of your child&apos;s page. Five to ten minutes a day is enough. A word is mastered after three good days.</source>
        <translation>Le parole sono in cima alla sua pagina. Bastano da cinque a dieci minuti al giorno. Una parola è imparata dopo tre giorni buoni.</translation>
    </message>
</context>
<context>
    <name>ListWording</name>
    <message>
        <source>There is no such file or word list.</source>
        <translation>Questo file o questa lista di parole non esiste.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossibile leggere il file: %1</translation>
    </message>
    <message>
        <source>That is a folder or a device. Choose a file of words.</source>
        <translation>Questa è una cartella o un dispositivo. Scegli un file di parole.</translation>
    </message>
    <message>
        <source>It is empty: there are no words in it.</source>
        <translation>È vuoto: non contiene parole.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 20 MB.</source>
        <translation>È troppo grande: il limite è 20 MB.</translation>
    </message>
    <message>
        <source>It has too many entries: the limit is 500,000.</source>
        <translation>Ha troppe voci: il limite è 500.000.</translation>
    </message>
    <message>
        <source>This is a PDF file. Open it, select the words, copy them and paste them into a new word list.</source>
        <translation>È un file PDF. Aprilo, seleziona le parole, copiale e incollale in una nuova lista di parole.</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it first; from Anki, export the notes as plain text.</source>
        <translation>È un archivio compresso. Prima estrailo; da Anki, esporta le note come testo semplice.</translation>
    </message>
    <message>
        <source>The XML is damaged at line %1: %2</source>
        <translation>L&apos;XML è danneggiato alla riga %1: %2</translation>
    </message>
    <message>
        <source>The XML declares entities, which are not expanded. Save it again without them, or paste the words.</source>
        <translation>L&apos;XML dichiara delle entità, che non vengono espanse. Salvalo di nuovo senza, oppure incolla le parole.</translation>
    </message>
    <message>
        <source>No words were found in it.</source>
        <translation>Non è stata trovata nessuna parola.</translation>
    </message>
    <message>
        <source>No words were found in it. Line %1: %2</source>
        <translation>Non è stata trovata nessuna parola. Riga %1: %2</translation>
    </message>
    <message>
        <source>This list was saved by a newer version of Pencil Games. It has been left untouched.</source>
        <translation>Questa lista è stata salvata da una versione più recente di Pencil Games. Non è stata modificata.</translation>
    </message>
    <message>
        <source>a heading or a note</source>
        <translation>un titolo o una nota</translation>
    </message>
    <message>
        <source>column names</source>
        <translation>nomi di colonne</translation>
    </message>
    <message>
        <source>the word is missing</source>
        <translation>manca la parola</translation>
    </message>
    <message>
        <source>no letters to guess</source>
        <translation>nessuna lettera da indovinare</translation>
    </message>
    <message>
        <source>longer than %1 letters</source>
        <translation>più di %1 lettere</translation>
    </message>
    <message>
        <source>already in the list</source>
        <translation>già nella lista</translation>
    </message>
    <message>
        <source>text around the list, not a word</source>
        <translation>testo intorno alla lista, non una parola</translation>
    </message>
    <message>
        <source>It has too many cells: the limit is 4,000,000.</source>
        <translation>Ha troppe celle: il limite è 4.000.000.</translation>
    </message>
    <message>
        <source>A line is too long: the limit is 3,000,000 characters. Put each word on its own line.</source>
        <translation>Una riga è troppo lunga: il limite è 3.000.000 di caratteri. Metti ogni parola su una riga.</translation>
    </message>
    <message>
        <source>It is too large when unpacked: the limit is 100 MB. Copy the words and paste them.</source>
        <translation>Decompresso è troppo grande: il limite è 100 MB. Copia le parole e incollale.</translation>
    </message>
    <message>
        <source>The file is damaged or has a password. Open it, copy the words and paste them.</source>
        <translation>Il file è danneggiato o ha una password. Aprilo, copia le parole e incollale.</translation>
    </message>
    <message>
        <source>The JSON is damaged at line %1: %2</source>
        <translation>Il JSON è danneggiato alla riga %1: %2</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation>La codifica «%1» è sconosciuta.</translation>
    </message>
    <message>
        <source>It has no such sheet with words on it.</source>
        <translation>Non ha un foglio simile con delle parole.</translation>
    </message>
    <message>
        <source>It has no column %1.</source>
        <translation>Non ha la colonna %1.</translation>
    </message>
    <message>
        <source>It has too many names: the limit is 500 at a time.</source>
        <translation>Ha troppi nomi: il limite è 500 alla volta.</translation>
    </message>
    <message>
        <source>This is a binary file, not text. Choose a document, a spreadsheet or a text file, or paste the words.</source>
        <translation>È un file binario, non testo. Scegli un documento, un foglio di calcolo o un file di testo, oppure incolla le parole.</translation>
    </message>
    <message>
        <source>This kind of spreadsheet cannot be opened here. Save it as .xlsx, or copy the cells with the words and paste them.</source>
        <translation>Questo tipo di foglio di calcolo non si apre qui. Salvalo come .xlsx, oppure copia le celle con le parole e incollale.</translation>
    </message>
    <message>
        <source>This kind of document cannot be opened here. Save it as .docx, or copy the words and paste them.</source>
        <translation>Questo tipo di documento non si apre qui. Salvalo come .docx, oppure copia le parole e incollale.</translation>
    </message>
    <message>
        <source>This is an XML file other than KVTML. Open it, copy the words and paste them into a new word list.</source>
        <translation>È un file XML diverso da KVTML. Aprilo, copia le parole e incollale in una nuova lista.</translation>
    </message>
    <message>
        <source>left out by you</source>
        <translation>esclusa da te</translation>
    </message>
    <message>
        <source>some letters cannot be decoded</source>
        <translation>alcune lettere sono illeggibili</translation>
    </message>
    <message>
        <source>Does “%1” have the right letters?</source>
        <translation>Le lettere di «%1» sono giuste?</translation>
    </message>
    <message>
        <source>Are the words on the sheet “%1”?</source>
        <translation>Le parole sono nel foglio «%1»?</translation>
    </message>
    <message>
        <source>The example “%1” is not in it.</source>
        <translation>L&apos;esempio «%1» non c&apos;è.</translation>
    </message>
    <message>
        <source>An example needs one word or phrase, with letters in it.</source>
        <translation>Un esempio richiede una parola o un&apos;espressione con delle lettere.</translation>
    </message>
    <message>
        <source>Its parts are nested too deeply: the limit is 200 levels. Copy the words and paste them.</source>
        <translation>Le sue parti sono troppo annidate: il limite è di 200 livelli. Copia le parole e incollale.</translation>
    </message>
    <message>
        <source>Show me a word: “%1” may be misread.</source>
        <translation>Mostrami una parola: «%1» forse è letto male.</translation>
    </message>
    <message>
        <source>Some words may be misread. An adult can open the file under Game → Word lists, check it, and play that copy.</source>
        <translation>Alcune parole potrebbero essere lette male. Un adulto può aprire il file in Gioco → Liste di parole, controllarlo e giocare con quella copia.</translation>
    </message>
</context>
<context>
    <name>ListsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Liste di parole</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Incolla lista…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Apri un file…</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Scrivi lista…</translation>
    </message>
    <message>
        <source>Built-in lists too</source>
        <translation>Anche quelle incluse</translation>
    </message>
    <message>
        <source>Edit or rename…</source>
        <translation>Modifica o rinomina…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Registra…</translation>
    </message>
    <message>
        <source>Print or send…</source>
        <translation>Stampa o manda…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Esporta in CSV…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Disfa</translation>
    </message>
    <message>
        <source>Erase now…</source>
        <translation>Cancella ora…</translation>
    </message>
    <message>
        <source>Stop setting it</source>
        <translation>Non assegnarla più</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Esercitati</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Erase this list and all progress on it for good? This cannot be undone.</source>
        <translation>Cancellare per sempre questa lista e tutti i suoi progressi? Non si può annullare.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>tutti</translation>
    </message>
    <message>
        <source>set for %1</source>
        <translation>assegnata a %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln parola</numerusform>
            <numerusform>%Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>«%1» è stata eliminata.</translation>
    </message>
    <message>
        <source>Paste this week’s spellings, open a file, or drop one on the window.</source>
        <translation>Incolla le parole della settimana, apri un file o trascinalo nella finestra.</translation>
    </message>
    <message numerus="yes">
        <source>The spelling progress of %n players on it is deleted too.</source>
        <translation>
            <numerusform>Si eliminano anche i progressi di %n giocatore su questa lista.</numerusform>
            <numerusform>Si eliminano anche i progressi di %n giocatori su questa lista.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the list “%1”?</source>
        <translation>Eliminare la lista «%1»?</translation>
    </message>
    <message>
        <source>You can undo this for 30 days.</source>
        <translation>Puoi annullare per 30 giorni.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>G&amp;iocatori</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nuova partita…</translation>
    </message>
    <message>
        <source>Start &amp;again</source>
        <translation>&amp;Ricomincia</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>&amp;Arrenditi</translation>
    </message>
    <message>
        <source>&amp;Review finished games…</source>
        <translation>Ri&amp;vedi le partite finite…</translation>
    </message>
    <message>
        <source>&amp;Paste a word list…</source>
        <translation>&amp;Incolla una lista di parole…</translation>
    </message>
    <message>
        <source>Word &amp;lists…</source>
        <translation>&amp;Liste di parole…</translation>
    </message>
    <message>
        <source>Spelling pr&amp;ogress…</source>
        <translation>&amp;Progressi in ortografia…</translation>
    </message>
    <message>
        <source>&amp;Ban this word…</source>
        <translation>E&amp;scludi questa parola…</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>&amp;Ospita…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>&amp;Unisciti…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Battleship</source>
        <translation>&amp;Battaglia navale</translation>
    </message>
    <message>
        <source>&amp;Hangman</source>
        <translation>&amp;Impiccato</translation>
    </message>
    <message>
        <source>&amp;New player…</source>
        <translation>&amp;Nuovo giocatore…</translation>
    </message>
    <message>
        <source>&amp;Manage players…</source>
        <translation>&amp;Gestisci i giocatori…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Statistiche…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>&amp;About Pencil Games</source>
        <translation>&amp;Informazioni su Pencil Games</translation>
    </message>
    <message>
        <source>Hangman words</source>
        <translation>Parole dell&apos;impiccato</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>Due computer</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>&amp;Chi gioca?</translation>
    </message>
    <message>
        <source>My &amp;face and letters…</source>
        <translation>La mia &amp;faccia e le mie lettere…</translation>
    </message>
    <message>
        <source>For parents and &amp;teachers…</source>
        <translation>Per genitori e &amp;insegnanti…</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>La mia pagina</translation>
    </message>
    <message>
        <source>My &amp;page</source>
        <translation>La mia pa&amp;gina</translation>
    </message>
</context>
<context>
    <name>MarksPage</name>
    <message>
        <source>Mark book</source>
        <translation>Registro dei voti</translation>
    </message>
    <message>
        <source>By word</source>
        <translation>Per parola</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Type a mark, then Enter. Enter on a name shows that pupil&apos;s words.</source>
        <translation>Scrivi un voto, poi Invio. Invio su un nome mostra le sue parole.</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Assente</translation>
    </message>
    <message>
        <source>Worth teaching again</source>
        <translation>Da rispiegare</translation>
    </message>
    <message>
        <source>Make a list…</source>
        <translation>Crea lista…</translation>
    </message>
    <message>
        <source>From home…</source>
        <translation>Da casa…</translation>
    </message>
    <message>
        <source>Adds results files from home</source>
        <translation>Aggiunge i file dei risultati da casa</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Impostazioni…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
</context>
<context>
    <name>MyCardDialog</name>
    <message>
        <source>My face and letters</source>
        <translation>La mia faccia e le mie lettere</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Faccia</translation>
    </message>
    <message>
        <source>I am learning to read: small letters and fewer keys</source>
        <translation>Imparo a leggere: minuscole e meno tasti</translation>
    </message>
    <message>
        <source>Colour of the paper</source>
        <translation>Colore della carta</translation>
    </message>
    <message>
        <source>More space between the letters</source>
        <translation>Più spazio tra le lettere</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Età</translation>
    </message>
    <message>
        <source>Your Hangman picture</source>
        <translation>Il tuo disegno dell’impiccato</translation>
    </message>
</context>
<context>
    <name>MyPage</name>
    <message>
        <source>Spell them</source>
        <translation>Scrivile</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Cambia giocatore</translation>
    </message>
    <message>
        <source>My face…</source>
        <translation>La mia faccia…</translation>
    </message>
    <message>
        <source>My stickers</source>
        <translation>I miei adesivi</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>Adesivi precedenti</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>Altri adesivi</translation>
    </message>
    <message>
        <source>My trophies</source>
        <translation>I miei trofei</translation>
    </message>
    <message>
        <source>For school…</source>
        <translation>A scuola…</translation>
    </message>
    <message>
        <source>Saves a results file for your teacher</source>
        <translation>Salva un file di risultati per l&apos;insegnante</translation>
    </message>
</context>
<context>
    <name>NetworkWording</name>
    <message>
        <source>Not connected.</source>
        <translation>Nessuna connessione.</translation>
    </message>
    <message>
        <source>The game goes on from the same move when %1 is back.</source>
        <translation>La partita riprende dalla stessa mossa quando torna %1.</translation>
    </message>
    <message>
        <source>%1&apos;s program gave a false answer.</source>
        <translation>Il programma di %1 ha dato una risposta falsa.</translation>
    </message>
    <message>
        <source>This game is not recorded as a loss.</source>
        <translation>Questa partita non conta come sconfitta.</translation>
    </message>
    <message>
        <source>%1&apos;s program did not reveal its secret.</source>
        <translation>Il programma di %1 non ha rivelato il suo segreto.</translation>
    </message>
    <message>
        <source>Its answers cannot be checked, so this game is not recorded as a loss.</source>
        <translation>Le sue risposte non si possono controllare, quindi questa partita non conta come sconfitta.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partita è finita.</translation>
    </message>
    <message>
        <source>Checking %1&apos;s answers…</source>
        <translation>Controllo delle risposte di %1…</translation>
    </message>
    <message>
        <source>This game cannot go on.</source>
        <translation>Questa partita non può continuare.</translation>
    </message>
    <message>
        <source>The two computers no longer agree on the moves. Press Leave; it will not count as a loss.</source>
        <translation>I due computer non concordano più sulle mosse. Premi Esci; non conterà come sconfitta.</translation>
    </message>
    <message>
        <source>%1 invites you to play:</source>
        <translation>%1 ti invita a giocare:</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The class folder %1 is missing or cannot be written to. Work stays on this computer, and joins it at a later start.</source>
        <translation>La cartella della classe %1 manca o non è scrivibile. Il lavoro resta su questo computer e vi sarà aggiunto a un prossimo avvio.</translation>
    </message>
</context>
<context>
    <name>OpenTestDialog</name>
    <message>
        <source>Open the test</source>
        <translation>Apri verifica</translation>
    </message>
    <message>
        <source>The computer says each word</source>
        <translation>Il computer dice ogni parola</translation>
    </message>
    <message>
        <source>I read the words out</source>
        <translation>Detto io le parole</translation>
    </message>
    <message>
        <source>Words to read out…</source>
        <translation>Parole da dettare…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Open for all groups</source>
        <translation>Per tutti i gruppi</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Everyone in this group has a mark.</source>
        <translation>Tutti in questo gruppo hanno un voto.</translation>
    </message>
    <message>
        <source>For one more try, choose the pupil in the mark book.</source>
        <translation>Per un altro tentativo scegli l&apos;alunno nel registro.</translation>
    </message>
    <message numerus="yes">
        <source>%n words, with one try at each.</source>
        <translation>
            <numerusform>%n parola, con un tentativo.</numerusform>
            <numerusform>%n parole, con un tentativo ciascuna.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test is the first thing that each pupil sees. It closes by itself once all have a mark or are away, or else when the week ends.</source>
        <translation>La verifica è la prima cosa che ogni alunno vede. Si chiude da sola quando tutti hanno un voto o sono assenti, oppure a fine settimana.</translation>
    </message>
    <message>
        <source>Open for %1</source>
        <translation>Apri per %1</translation>
    </message>
    <message>
        <source>Open for all</source>
        <translation>Apri per tutti</translation>
    </message>
    <message>
        <source>Every screen is silent, and asks for word 1, then word 2, in the order of your sheet. Print that first.</source>
        <translation>Ogni schermo resta muto e chiede la parola 1, poi la 2, nell&apos;ordine del tuo foglio. Stampalo prima.</translation>
    </message>
    <message numerus="yes">
        <source>This computer has no voice, recording or sentence for %n words.</source>
        <translation>
            <numerusform>Questo computer non ha voce, registrazione o frase per %n parola.</numerusform>
            <numerusform>Questo computer non ha voce, registrazione o frase per %n parole.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pupils will ask you to read those out, by their numbers on your sheet.</source>
        <translation>Gli alunni ti chiederanno di dettarle, con il numero che hanno sul tuo foglio.</translation>
    </message>
    <message>
        <source>Each pupil gets the words in another order, by your recording or the voice, and with a sentence that has a gap where there is one.</source>
        <translation>Ogni alunno riceve le parole in un ordine diverso, con la tua registrazione o la voce e, se c&apos;è, con una frase da completare.</translation>
    </message>
</context>
<context>
    <name>Papers</name>
    <message>
        <source>Battleship grids</source>
        <translation>Griglie di Battaglia navale</translation>
    </message>
    <message>
        <source>Take-home sheets for everyone</source>
        <translation>Schede per casa, per tutti</translation>
    </message>
    <message>
        <source>One for each pupil, with their name and their group&apos;s words for that week.</source>
        <translation>Una per alunno, con il suo nome e le parole del suo gruppo per quella settimana.</translation>
    </message>
    <message>
        <source>Mark book</source>
        <translation>Registro dei voti</translation>
    </message>
    <message>
        <source>Every week&apos;s marks and days of practice. A CSV file opens in a spreadsheet.</source>
        <translation>I voti e i giorni di esercizio di ogni settimana. Un CSV si apre in un foglio di calcolo.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Salva come CSV…</translation>
    </message>
    <message>
        <source>Words to read out</source>
        <translation>Parole da dettare</translation>
    </message>
    <message>
        <source>A note for parents</source>
        <translation>Un avviso per i genitori</translation>
    </message>
    <message>
        <source>Send a list home</source>
        <translation>Manda una lista a casa</translation>
    </message>
    <message>
        <source>The answers are a job of their own. They match the sheet of the same version.</source>
        <translation>Le soluzioni si stampano a parte. Valgono per la scheda della stessa versione.</translation>
    </message>
    <message>
        <source>Look, cover, write, check</source>
        <translation>Guarda, copri, scrivi, controlla</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Cerca le parole</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Cruciverba</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>Completa le frasi</translation>
    </message>
    <message>
        <source>Word ships for two</source>
        <translation>Navi di parole in due</translation>
    </message>
    <message>
        <source>A sheet for each player. Print on one side only.</source>
        <translation>Un foglio per giocatore. Stampa su un solo lato.</translation>
    </message>
    <message>
        <source>Blank test</source>
        <translation>Verifica in bianco</translation>
    </message>
    <message>
        <source>For you alone: the test&apos;s words in order, with their sentences.</source>
        <translation>Solo per te: le parole della verifica in ordine, con le loro frasi.</translation>
    </message>
    <message>
        <source>Send parents the list&apos;s file with this note. The file has your recordings, and no pupil&apos;s name.</source>
        <translation>Manda ai genitori il file della lista con questo avviso. Contiene le tue registrazioni e nessun nome.</translation>
    </message>
    <message>
        <source>Save the list&apos;s file…</source>
        <translation>Salva il file della lista…</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Tessere di accesso</translation>
    </message>
    <message>
        <source>Cut them out, and give each pupil their own.</source>
        <translation>Ritagliale e dai a ogni alunno la sua.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Each word builds a piece of your ship.</source>
        <translation>Ogni parola aggiunge un pezzo alla tua nave.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your castle.</source>
        <translation>Ogni parola aggiunge un pezzo al tuo castello.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your rocket.</source>
        <translation>Ogni parola aggiunge un pezzo al tuo razzo.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your train.</source>
        <translation>Ogni parola aggiunge un pezzo al tuo treno.</translation>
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
        <translation>Questo è per un genitore o un insegnante. Scrivi il PIN.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n seconds.</source>
        <translation>
            <numerusform>Troppi tentativi errati. Aspetta %n secondo.</numerusform>
            <numerusform>Troppi tentativi errati. Aspetta %n secondi.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Questo non è il PIN.</translation>
    </message>
    <message>
        <source>The PIN cannot be checked: the class folder is away, or a file in it cannot be read.</source>
        <translation>Impossibile verificare il PIN: manca la cartella della classe, o un file non è leggibile.</translation>
    </message>
    <message>
        <source>A test is open, and with no PIN any pupil could look here. Close the test first, or set a PIN under Settings.</source>
        <translation>C&apos;è una verifica aperta e, senza PIN, ogni alunno potrebbe guardare qui. Chiudila prima o imposta un PIN in Impostazioni.</translation>
    </message>
    <message>
        <source>This waits until the spelling test is over.</source>
        <translation>Questo aspetta la fine della verifica di ortografia.</translation>
    </message>
</context>
<context>
    <name>PinForm</name>
    <message>
        <source>With a PIN, only you can add players, change lists, the plan or the language, see marks, reset statistics, ban words and start network play. It does not stop someone who can open the data folder. If you forget it, put an empty file called forgot-pin there.</source>
        <translation>Con un PIN solo tu puoi aggiungere giocatori, cambiare liste, piano o lingua, vedere i voti, azzerare le statistiche, escludere parole e giocare in rete. Non ferma chi può aprire la cartella dei dati. Se lo dimentichi, metti lì un file vuoto chiamato forgot-pin.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Nuovo PIN</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Ancora una volta</translation>
    </message>
    <message>
        <source>Remove the PIN</source>
        <translation>Togli il PIN</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>Imposta il PIN</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Cartella dei dati</translation>
    </message>
    <message>
        <source>The two PINs are not the same.</source>
        <translation>I due PIN non sono uguali.</translation>
    </message>
    <message>
        <source>A PIN is set.</source>
        <translation>C&apos;è un PIN.</translation>
    </message>
    <message>
        <source>There is no PIN.</source>
        <translation>Non c&apos;è un PIN.</translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message>
        <source>Weeks of the scheme</source>
        <translation>Settimane del percorso</translation>
    </message>
    <message>
        <source>Edit these words…</source>
        <translation>Modifica queste parole…</translation>
    </message>
    <message>
        <source>Clear the week</source>
        <translation>Svuota la settimana</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Pianifica</translation>
    </message>
    <message>
        <source>Plan a term</source>
        <translation>Pianifica un trimestre</translation>
    </message>
    <message>
        <source>Choose words</source>
        <translation>Scegli le parole</translation>
    </message>
    <message>
        <source>From Monday %1.</source>
        <translation>Da lunedì %1.</translation>
    </message>
    <message>
        <source>Pick a year of the scheme or any other list, or paste your own. A text with a heading for each week fills as many weeks.</source>
        <translation>Scegli un anno del percorso o un&apos;altra lista, o incolla la tua. Un testo con un titolo per settimana riempie altrettante settimane.</translation>
    </message>
    <message>
        <source>Pick a list, or paste your own. A text with a heading for each week fills as many weeks.</source>
        <translation>Scegli una lista o incolla la tua. Un testo con un titolo per settimana riempie altrettante settimane.</translation>
    </message>
    <message>
        <source>That week&apos;s test is open. Close it first.</source>
        <translation>La verifica di quella settimana è aperta. Chiudila prima.</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Incolla…</translation>
    </message>
    <message>
        <source>Type or open…</source>
        <translation>Scrivi o apri…</translation>
    </message>
    <message>
        <source>Planned for %1.</source>
        <translation>Pianificato per %1.</translation>
    </message>
    <message>
        <source>Tick a group to plan for.</source>
        <translation>Spunta un gruppo.</translation>
    </message>
    <message numerus="yes">
        <source>This takes %n lists out of the plan. Their marks are kept.</source>
        <translation>
            <numerusform>Così togli %n lista dal piano. I suoi voti restano.</numerusform>
            <numerusform>Così togli %n liste dal piano. I loro voti restano.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the plan</source>
        <translation>Cambia il piano</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunni</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Paste a register…</source>
        <translation>Incolla una classe…</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Il piano</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Stampa…</translation>
    </message>
    <message>
        <source>Send home…</source>
        <translation>Manda a casa…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambia…</translation>
    </message>
    <message>
        <source>Plan a term…</source>
        <translation>Trimestre…</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Vacanza</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Sheets</source>
        <translation>Schede</translation>
    </message>
    <message>
        <source>Only the answers</source>
        <translation>Solo le soluzioni</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versione</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salva come PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Stampa…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Pagina precedente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Pagina successiva</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salva come PDF</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Soluzioni</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pagina %1 di %2</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is connected, or save a PDF.</source>
        <translation>La stampante non ha accettato le pagine. Controlla che sia collegata o salva un PDF.</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Pupils</source>
        <translation>Alunni</translation>
    </message>
    <message>
        <source>Paste a register…</source>
        <translation>Incolla una classe…</translation>
    </message>
    <message>
        <source>Open a register…</source>
        <translation>Apri una classe…</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nuovo giocatore…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Group…</source>
        <translation>Gruppo…</translation>
    </message>
    <message>
        <source>Class…</source>
        <translation>Classe…</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>New pictures</source>
        <translation>Nuove figure</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Disfa</translation>
    </message>
    <message>
        <source>Erase now…</source>
        <translation>Cancella ora…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Erase %1 for good? This cannot be undone.</source>
        <translation>Cancellare %1 per sempre? Non si può annullare.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Cancella</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n giocatore</numerusform>
            <numerusform>%n giocatori</numerusform>
        </translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>principiante</translation>
    </message>
    <message>
        <source>Hold Ctrl or Shift to choose several.</source>
        <translation>Tieni premuto Ctrl o Maiusc per sceglierne più di uno.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Rimosso</translation>
    </message>
    <message>
        <source>The new player&apos;s name</source>
        <translation>Nome del nuovo giocatore</translation>
    </message>
    <message>
        <source>A new name for %1</source>
        <translation>Un nuovo nome per %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppo</translation>
    </message>
    <message>
        <source>The spelling group&apos;s name, or nothing for none</source>
        <translation>Il nome del gruppo, o niente per nessuno</translation>
    </message>
    <message>
        <source>The class&apos;s name, or nothing for none</source>
        <translation>Il nome della classe, o niente per nessuna</translation>
    </message>
    <message>
        <source>Give %1 new pictures to sign in with? The old card stops working.</source>
        <translation>Dare a %1 nuove figure per entrare? La vecchia tessera non varrà più.</translation>
    </message>
    <message>
        <source>Remove %1, with their spelling progress, statistics and saved games? You can undo this for 30 days.</source>
        <translation>Rimuovere %1, con i progressi in ortografia, le statistiche e le partite salvate? Puoi annullare per 30 giorni.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Elimina</translation>
    </message>
</context>
<context>
    <name>PuzzlePanels</name>
    <message>
        <source>How large, and how hard?</source>
        <translation>Grandezza e difficoltà?</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Difficoltà</translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n nave</numerusform>
            <numerusform>%n navi</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Enigma di oggi</translation>
    </message>
    <message>
        <source>The voyage</source>
        <translation>Il viaggio</translation>
    </message>
    <message>
        <source>Sail from the Cadet to the Admiral. Each stage teaches one idea, and losing costs nothing.</source>
        <translation>Naviga dal Cadetto all&apos;Ammiraglio. Ogni tappa insegna un&apos;idea, e perdere non costa nulla.</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Space marks a ship and then water. On a count, it fills the rest with water.</source>
        <translation>Spazio segna nave e poi acqua. Su un numero, riempie il resto d&apos;acqua.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Disfa</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rifai</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Stampa…</translation>
    </message>
    <message>
        <source>‹</source>
        <translation>‹</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>›</source>
        <translation>›</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Giorni</translation>
    </message>
    <message>
        <source>Rub out this puzzle and start afresh?</source>
        <translation>Cancellare questo enigma e ricominciare?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmi</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Enigma di oggi</translation>
    </message>
    <message>
        <source>Click once for a ship and twice for water, or drag. Click a number to fill the rest with water.</source>
        <translation>Un clic per la nave e due per l&apos;acqua, o trascina. Un clic su un numero riempie il resto d&apos;acqua.</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Fallo</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n giorno di fila</numerusform>
            <numerusform>%n giorni di fila</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Risolto</translation>
    </message>
    <message>
        <source>You solved your first puzzle.</source>
        <translation>Hai risolto il tuo primo enigma.</translation>
    </message>
    <message>
        <source>“Do it” counts as a hint, and hints cost stars.</source>
        <translation>«Fallo» conta come aiuto, e gli aiuti costano stelle.</translation>
    </message>
    <message>
        <source>Suppose…</source>
        <translation>Supponi…</translation>
    </message>
    <message>
        <source>Pencil in a guess, then keep it or rub it out</source>
        <translation>Segna un&apos;ipotesi a matita, poi tienila o cancellala</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Tieni</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copia risultato</translation>
    </message>
    <message>
        <source>What you mark now is in faint pencil, until you keep it or rub it out.</source>
        <translation>Ciò che segni ora resta a matita leggera, finché non lo tieni o lo cancelli.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Aiuti</translation>
    </message>
    <message>
        <source>You found the whole fleet.</source>
        <translation>Hai trovato tutta la flotta.</translation>
    </message>
    <message>
        <source>Do it (1 hint)</source>
        <translation>Fallo (1 aiuto)</translation>
    </message>
</context>
<context>
    <name>PuzzleWording</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Find the fleet. Each number counts the ship cells in its row or column. Ships never touch, even at a corner.</source>
        <translation>Trova la flotta. Ogni numero conta le caselle di nave della sua riga o colonna. Le navi non si toccano, nemmeno in diagonale.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>La riga %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>La colonna %1</translation>
    </message>
    <message>
        <source>water</source>
        <translation>acqua</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>estremità sinistra</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>estremità destra</translation>
    </message>
    <message>
        <source>top end</source>
        <translation>estremità in alto</translation>
    </message>
    <message>
        <source>bottom end</source>
        <translation>estremità in basso</translation>
    </message>
    <message>
        <source>middle piece</source>
        <translation>pezzo centrale</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>nave</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inesplorata</translation>
    </message>
    <message>
        <source>given</source>
        <translation>data</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>viola una regola</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>%1 would get too many.</source>
        <comment>%1 is a row or column</comment>
        <translation>%1 ne avrebbe troppe.</translation>
    </message>
    <message>
        <source>%1 could not reach its count.</source>
        <comment>%1 is a row or column</comment>
        <translation>%1 non arriverebbe al suo numero.</translation>
    </message>
    <message>
        <source>Two ships would touch.</source>
        <translation>Due navi si toccherebbero.</translation>
    </message>
    <message>
        <source>A piece could not become a ship.</source>
        <translation>Un pezzo non potrebbe diventare una nave.</translation>
    </message>
    <message>
        <source>There would be too many ships of length %1.</source>
        <translation>Ci sarebbero troppe navi lunghe %1.</translation>
    </message>
    <message>
        <source>A ship of length %1 would have no room.</source>
        <translation>Una nave lunga %1 non avrebbe posto.</translation>
    </message>
    <message>
        <source>%1 has a 0, so it is all water.</source>
        <translation>%1 ha uno 0, quindi è tutta acqua.</translation>
    </message>
    <message>
        <source>%1 already has its %2, so the rest is water.</source>
        <translation>%1 è già a %2, quindi il resto è acqua.</translation>
    </message>
    <message>
        <source>%1 needs %2, and has only just enough cells left.</source>
        <translation>%1 ne vuole %2 e le restano giusto le caselle che servono.</translation>
    </message>
    <message>
        <source>%1 is a whole boat, so there is water all around it.</source>
        <translation>%1 è una barca intera, quindi intorno c&apos;è acqua.</translation>
    </message>
    <message>
        <source>%1 is an end. Its ship goes on at the flat side, with water around it.</source>
        <translation>%1 è un&apos;estremità. La nave continua dal lato piatto, con acqua intorno.</translation>
    </message>
    <message>
        <source>Ships never touch, so the corners of %1 are water.</source>
        <translation>Le navi non si toccano, quindi agli angoli di %1 c&apos;è acqua.</translation>
    </message>
    <message>
        <source>%1 is a middle piece, and its ship can lie only one way.</source>
        <translation>%1 è un pezzo centrale, e la sua nave sta in un solo verso.</translation>
    </message>
    <message>
        <source>No ship that is left is longer than %1, so this one is whole.</source>
        <translation>Nessuna nave rimasta è più lunga di %1, quindi questa è completa.</translation>
    </message>
    <message>
        <source>None of the ships that are left fits here.</source>
        <translation>Qui non ci sta nessuna delle navi rimaste.</translation>
    </message>
    <message>
        <source>A ship of length %1 has only the yellow cells left. Wherever it goes, this follows.</source>
        <translation>A una nave lunga %1 restano solo le caselle gialle. Ovunque vada, ne segue questo.</translation>
    </message>
    <message>
        <source>Whichever of the ships that are left %1 belongs to, this follows.</source>
        <translation>A qualunque nave rimasta appartenga %1, ne segue questo.</translation>
    </message>
    <message>
        <source>Something is marked wrongly.</source>
        <translation>Qualcosa è segnato male.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Acqua</translation>
    </message>
    <message>
        <source>%1 does not fit its count.</source>
        <translation>%1 non torna col suo numero.</translation>
    </message>
    <message>
        <source>These ships touch, or are not in the fleet.</source>
        <translation>Queste navi si toccano o non sono della flotta.</translation>
    </message>
    <message>
        <source>supposed</source>
        <translation>ipotesi</translation>
    </message>
    <message>
        <source>Suppose %1 were a ship: the faint marks follow.</source>
        <translation>Supponi che %1 sia nave: ne derivano i segni leggeri.</translation>
    </message>
    <message>
        <source>Suppose %1 were water: the faint marks follow.</source>
        <translation>Supponi che %1 sia acqua: ne derivano i segni leggeri.</translation>
    </message>
</context>
<context>
    <name>RecordingDialog</name>
    <message>
        <source>Record your voice</source>
        <translation>Registra la tua voce</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Hold to record</source>
        <translation>Tieni premuto per registrare</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>Delete recording</source>
        <translation>Elimina registrazione</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Recorded: %1 of %2.</source>
        <translation>Registrate: %1 su %2.</translation>
    </message>
    <message>
        <source>Say “%1”.</source>
        <translation>Di&apos; «%1».</translation>
    </message>
    <message>
        <source>Hold the space bar or the button while you speak, then let go.</source>
        <translation>Tieni premuta la barra spaziatrice o il pulsante mentre parli, poi rilascia.</translation>
    </message>
    <message>
        <source>Every word is recorded.</source>
        <translation>Tutte le parole sono registrate.</translation>
    </message>
    <message>
        <source>Pick a word to hear it, or to record it again.</source>
        <translation>Scegli una parola per ascoltarla o registrarla di nuovo.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Registrazione…</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, and try again.</source>
        <translation>Nessun microfono trovato. Collegane uno e riprova.</translation>
    </message>
    <message>
        <source>The microphone heard nothing. Check that it is not muted, and speak up.</source>
        <translation>Il microfono non ha sentito nulla. Controlla che non sia disattivato e parla più forte.</translation>
    </message>
    <message>
        <source>That was too short. Keep the key down while you say the word.</source>
        <translation>Troppo breve. Tieni premuto il tasto mentre dici la parola.</translation>
    </message>
    <message>
        <source>There is nothing to ask these by, so they cannot be mastered: %1. Record them, or give each a sentence.</source>
        <translation>Non c&apos;è modo di chiederle, quindi di impararle: %1. Registrale o dai una frase a ciascuna.</translation>
    </message>
</context>
<context>
    <name>RegisterDialog</name>
    <message>
        <source>Class register</source>
        <translation>Elenco della classe</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>The surname comes first</source>
        <translation>Il cognome viene prima</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunni</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppo</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Copy the names first, then press Paste.</source>
        <translation>Copia prima i nomi, poi premi Incolla.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Escluso</translation>
    </message>
    <message numerus="yes">
        <source>Add %n players</source>
        <translation>
            <numerusform>Aggiungi %n giocatore</numerusform>
            <numerusform>Aggiungi %n giocatori</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click a name or a group to change it.</source>
        <translation>Fai doppio clic su un nome o un gruppo per cambiarlo.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Such as 3B</source>
        <translation>Ad esempio 3B</translation>
    </message>
    <message>
        <source>This name is here already. Who is it?</source>
        <translation>Questo nome c&apos;è già. Chi è?</translation>
    </message>
    <message>
        <source>Another child, shown as “%1”</source>
        <translation>Un altro bambino, come «%1»</translation>
    </message>
    <message>
        <source>Joins, as “%1”</source>
        <translation>Entra, come «%1»</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Moves to this class</source>
        <translation>Passa a questa classe</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Resta</translation>
    </message>
    <message>
        <source>as “%1”</source>
        <translation>come «%1»</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Has left, and is removed</source>
        <translation>Non c&apos;è più e si toglie</translation>
    </message>
    <message>
        <source>Has left? Tick the name to remove them</source>
        <translation>Non c&apos;è più? Spunta il nome per toglierlo</translation>
    </message>
    <message>
        <source>There is already a player called %1. Say whether it is the same child.</source>
        <translation>C&apos;è già qualcuno che si chiama %1. Indica se è la stessa persona.</translation>
    </message>
    <message>
        <source>Nobody joins.</source>
        <translation>Non entra nessuno.</translation>
    </message>
    <message>
        <source>Joining: %1.</source>
        <translation>Entrano: %1.</translation>
    </message>
    <message>
        <source>Not on this register: %1, at the end of the table.</source>
        <translation>Non in questo elenco: %1, in fondo alla tabella.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aggiorna</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>È %1</translation>
    </message>
    <message>
        <source>It is %1, who leaves %2</source>
        <translation>È %1, che lascia %2</translation>
    </message>
    <message>
        <source>Changing class: %1.</source>
        <translation>Cambiano classe: %1.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>It&apos;s my first day!</source>
        <translation>È il mio primo giorno!</translation>
    </message>
    <message>
        <source>Oops! That&apos;s mine.</source>
        <translation>Ops! Quella è mia.</translation>
    </message>
    <message>
        <source>Wow! Teach me that.</source>
        <translation>Wow! Insegnamelo.</translation>
    </message>
    <message>
        <source>I won? Really?</source>
        <translation>Ho vinto? Davvero?</translation>
    </message>
    <message>
        <source>Ahoy! You start.</source>
        <translation>Ehilà! Inizia tu.</translation>
    </message>
    <message>
        <source>Ouch! Good shot.</source>
        <translation>Ahi! Bel colpo.</translation>
    </message>
    <message>
        <source>Well played, sailor!</source>
        <translation>Bella partita!</translation>
    </message>
    <message>
        <source>Good game! Another?</source>
        <translation>Che bello! Un’altra?</translation>
    </message>
    <message>
        <source>Welcome aboard.</source>
        <translation>Sali a bordo!</translation>
    </message>
    <message>
        <source>Mind my paintwork!</source>
        <translation>Occhio alla vernice!</translation>
    </message>
    <message>
        <source>A fine battle. Bravo!</source>
        <translation>Gran battaglia!</translation>
    </message>
    <message>
        <source>You fought bravely.</source>
        <translation>Che coraggio!</translation>
    </message>
    <message>
        <source>After you.</source>
        <translation>Prima tu.</translation>
    </message>
    <message>
        <source>Nicely aimed.</source>
        <translation>Bella mira.</translation>
    </message>
    <message>
        <source>I salute you.</source>
        <translation>I miei omaggi.</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Glu, glu, glu…</translation>
    </message>
    <message>
        <source>The day is mine.</source>
        <translation>La vittoria è mia.</translation>
    </message>
    <message>
        <source>Me first? Here goes!</source>
        <translation>Inizio io? Via!</translation>
    </message>
    <message>
        <source>Eek! You found me!</source>
        <translation>Iih! Mi hai trovato!</translation>
    </message>
    <message>
        <source>My very last one!</source>
        <translation>È la mia ultima!</translation>
    </message>
    <message>
        <source>Did I hit something?</source>
        <translation>Ho preso qualcosa?</translation>
    </message>
    <message>
        <source>Ooh, it went bang!</source>
        <translation>Ooh, ha fatto bum!</translation>
    </message>
    <message>
        <source>Sorry about that ship!</source>
        <translation>Scusa per la nave!</translation>
    </message>
    <message>
        <source>Oh! Bye, then.</source>
        <translation>Oh! Allora ciao.</translation>
    </message>
    <message>
        <source>Surprise! I fire first.</source>
        <translation>Sorpresa! Sparo io.</translation>
    </message>
    <message>
        <source>Shiver me timbers!</source>
        <translation>Per mille balene!</translation>
    </message>
    <message>
        <source>Down she goes!</source>
        <translation>Cola a picco!</translation>
    </message>
    <message>
        <source>One left, shipmate!</source>
        <translation>Ne resta una, pirata!</translation>
    </message>
    <message>
        <source>Ship ahoy!</source>
        <translation>Nave in vista!</translation>
    </message>
    <message>
        <source>Got you, matey!</source>
        <translation>Ti tengo, pirata!</translation>
    </message>
    <message>
        <source>Fish food, that one!</source>
        <translation>Cibo per i pesci!</translation>
    </message>
    <message>
        <source>Fair winds, shipmate!</source>
        <translation>Buon vento, pirata!</translation>
    </message>
    <message>
        <source>Stand by. I shall begin.</source>
        <translation>Attenzione. Comincio io.</translation>
    </message>
    <message>
        <source>There goes my tea!</source>
        <translation>Addio al mio tè!</translation>
    </message>
    <message>
        <source>To the lifeboats!</source>
        <translation>Alle scialuppe!</translation>
    </message>
    <message>
        <source>One ship is all I need.</source>
        <translation>Una nave mi basta.</translation>
    </message>
    <message>
        <source>The odds said so.</source>
        <translation>Era probabile.</translation>
    </message>
    <message>
        <source>Just as I reckoned.</source>
        <translation>Come da calcoli.</translation>
    </message>
    <message>
        <source>One for the logbook.</source>
        <translation>Va sul diario di bordo.</translation>
    </message>
    <message>
        <source>Until the next tide.</source>
        <translation>Alla prossima marea.</translation>
    </message>
    <message>
        <source>Allow me.</source>
        <translation>Con permesso.</translation>
    </message>
    <message>
        <source>Hmm. Noted.</source>
        <translation>Mmm. Prendo nota.</translation>
    </message>
    <message>
        <source>I was fond of that one.</source>
        <translation>A quella ci tenevo.</translation>
    </message>
    <message>
        <source>You impress me.</source>
        <translation>Notevole, davvero.</translation>
    </message>
    <message>
        <source>There you are.</source>
        <translation>Eccoti qui.</translation>
    </message>
    <message>
        <source>As I suspected.</source>
        <translation>Come sospettavo.</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Tutto secondo i piani.</translation>
    </message>
    <message>
        <source>We shall meet again.</source>
        <translation>Ci rivedremo.</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>By word</source>
        <translation>Per parola</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Lista di parole</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppo</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Resoconto</translation>
    </message>
    <message>
        <source>Space opens a player</source>
        <translation>Spazio apre un giocatore</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Salva come CSV…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>Plan a list, and the results will appear here.</source>
        <translation>Pianifica una lista e i risultati compariranno qui.</translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>ancora %Ln</numerusform>
            <numerusform>ancora %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” for %2 (%3)</source>
        <translation>«%1» per %2 (%3)</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Non iniziato</translation>
    </message>
    <message>
        <source>Hardest words, by pupils who missed them</source>
        <translation>Parole più difficili, per alunni che le sbagliano</translation>
    </message>
    <message>
        <source>Commonest misspellings</source>
        <translation>Errori più comuni</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Put aside</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rivedi</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rigioca</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>What to show</source>
        <translation>Cosa mostrare</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Prima</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Dopo ›</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Com&apos;è andata</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Finished game</source>
        <translation>Partita finita</translation>
    </message>
    <message>
        <source>Try this shot again</source>
        <translation>Riprova questo colpo</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilità</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Altra lezione</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>Mastered: %1</source>
        <translation>Imparata: %1</translation>
    </message>
    <message>
        <source>A place for a sticker</source>
        <translation>Posto per un adesivo</translation>
    </message>
    <message>
        <source>A word on its way: %1 of %2 days</source>
        <translation>Una parola in arrivo: %1 su %2 giorni</translation>
    </message>
    <message>
        <source>Beat this rival by Short, Classic, Russian or Salvo rules.</source>
        <translation>Vinci con le regole brevi, classiche, russe o a raffica.</translation>
    </message>
    <message>
        <source>First battle</source>
        <translation>Vittoria</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Viaggio</translation>
    </message>
    <message>
        <source>Sail to the end of the voyage.</source>
        <translation>Arriva alla fine del viaggio.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmi</translation>
    </message>
    <message>
        <source>Solve ten puzzles.</source>
        <translation>Risolvi dieci enigmi.</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>Settimana</translation>
    </message>
    <message>
        <source>Solve the puzzles of seven days in a row.</source>
        <translation>Risolvi gli enigmi di sette giorni di fila.</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>Di fila</translation>
    </message>
    <message>
        <source>Win five rounds of Hangman in a row.</source>
        <translation>Vinci cinque partite di fila all&apos;impiccato.</translation>
    </message>
    <message>
        <source>Beat the Trickster at Hangman.</source>
        <translation>Batti il Furbetto all&apos;impiccato.</translation>
    </message>
    <message>
        <source>Hilltop</source>
        <translation>Vetta</translation>
    </message>
    <message>
        <source>Hold the best Hangman score, over five rounds or more.</source>
        <translation>Abbi il punteggio migliore all&apos;impiccato, su almeno cinque partite.</translation>
    </message>
    <message>
        <source>Win a game of Word ships.</source>
        <translation>Vinci una partita a Navi di parole.</translation>
    </message>
    <message>
        <source>Top speller</source>
        <translation>Asso</translation>
    </message>
    <message>
        <source>Beat the Admiral at Word ships.</source>
        <translation>Batti l&apos;Ammiraglio a Navi di parole.</translation>
    </message>
    <message>
        <source>Master ten words.</source>
        <translation>Impara dieci parole.</translation>
    </message>
    <message>
        <source>Master a hundred words.</source>
        <translation>Impara cento parole.</translation>
    </message>
    <message>
        <source>Won! %1</source>
        <translation>Vinto! %1</translation>
    </message>
    <message>
        <source>Still to win. %1</source>
        <translation>Da vincere. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln parola</numerusform>
            <numerusform>%Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>Win a game of Battleship outside the voyage.</source>
        <translation>Vinci una battaglia navale fuori dal viaggio.</translation>
    </message>
</context>
<context>
    <name>RoundReview</name>
    <message>
        <source>The letters before this guess</source>
        <translation>Le lettere prima di questo tentativo</translation>
    </message>
    <message>
        <source>Try this guess again</source>
        <translation>Rifai il tentativo</translation>
    </message>
    <message>
        <source>That is as likely as any!</source>
        <translation>Nessuna è più probabile!</translation>
    </message>
    <message>
        <source>Another letter was likelier.</source>
        <translation>Un&apos;altra lettera era più probabile.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Calcolo delle probabilità…</translation>
    </message>
    <message numerus="yes">
        <source>The turning point was %1, which left %2 of %Ln words.</source>
        <translation>
            <numerusform>La svolta è stata %1: da %Ln parola a %2.</numerusform>
            <numerusform>La svolta è stata %1: da %Ln parole a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fox changed its word %n times.</source>
        <translation>
            <numerusform>La volpe ha cambiato parola %n volta.</numerusform>
            <numerusform>La volpe ha cambiato parola %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess %1 of %2</source>
        <translation>Tentativo %1 di %2</translation>
    </message>
    <message>
        <source>Which letter would you try now?</source>
        <translation>Quale lettera proveresti adesso?</translation>
    </message>
    <message>
        <source>The round&apos;s result stays as it is.</source>
        <translation>Il risultato della partita non cambia.</translation>
    </message>
    <message>
        <source>This was the turning point.</source>
        <translation>Questa è stata la svolta.</translation>
    </message>
    <message>
        <source>The fox moved from “%1” to “%2”.</source>
        <translation>La volpe è passata da «%1» a «%2».</translation>
    </message>
    <message>
        <source>No word of the list fitted, so there are no odds.</source>
        <translation>Nessuna parola della lista era possibile, quindi non ci sono probabilità.</translation>
    </message>
    <message>
        <source>Only one word of the list still fitted.</source>
        <translation>Solo una parola della lista era ancora possibile.</translation>
    </message>
    <message>
        <source>The fox kept its word.</source>
        <translation>La volpe non ha cambiato parola.</translation>
    </message>
    <message>
        <source>Best letter</source>
        <translation>Lettera migliore</translation>
    </message>
    <message>
        <source>The odds count every word of the list, and ignore the clue.</source>
        <translation>Le probabilità contano tutte le parole della lista, senza l&apos;indizio.</translation>
    </message>
    <message numerus="yes">
        <source>%1 found “%2” in %n guesses.</source>
        <translation>
            <numerusform>%1 ha trovato «%2» in %n tentativo.</numerusform>
            <numerusform>%1 ha trovato «%2» in %n tentativi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word got away: it was “%1”.</source>
        <translation>La parola è scappata: era «%1».</translation>
    </message>
    <message numerus="yes">
        <source>With those guesses %1 could expect %n misses, and had %2.</source>
        <translation>
            <numerusform>%1 poteva aspettarsi così %n errore, e ne ha fatti %2.</numerusform>
            <numerusform>%1 poteva aspettarsi così %n errori, e ne ha fatti %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The likeliest letter was “%1”, in %2.</source>
        <comment>%2 is a number of words</comment>
        <translation>La lettera più probabile era «%1», in %2.</translation>
    </message>
    <message>
        <source>The words: %1.</source>
        <translation>Le parole: %1.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” was in %2 of the %Ln words that fitted.</source>
        <translation>
            <numerusform>«%1» era in %2 su %Ln parola possibile.</numerusform>
            <numerusform>«%1» era in %2 delle %Ln parole possibili.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundWording</name>
    <message>
        <source>The computer</source>
        <translation>Il computer</translation>
    </message>
    <message>
        <source>%1 (shown)</source>
        <translation>%1 (svelata)</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abbandono</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tempo scaduto</translation>
    </message>
    <message>
        <source>%1, think of a word.</source>
        <translation>%1, pensa a una parola.</translation>
    </message>
    <message>
        <source>%1 will try to guess it.</source>
        <translation>%1 proverà a indovinarla.</translation>
    </message>
    <message>
        <source>Waiting for the word from %1…</source>
        <translation>In attesa della parola di %1…</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>In pausa.</translation>
    </message>
    <message>
        <source>Press Resume to go on.</source>
        <translation>Premi Riprendi per continuare.</translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Scegli una lettera.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letters.</source>
        <translation>
            <numerusform>La parola ha %n lettera.</numerusform>
            <numerusform>La parola ha %n lettere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lives left.</source>
        <translation>
            <numerusform>Resta %n vita.</numerusform>
            <numerusform>Restano %n vite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Tocca a te, %1.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 sta pensando…</translation>
    </message>
    <message>
        <source>No, there is no %1.</source>
        <translation>No, non c&apos;è nessuna %1.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, %1 is there %n times.</source>
        <translation>
            <numerusform>Sì, la lettera %1 c&apos;è una volta.</numerusform>
            <numerusform>Sì, la lettera %1 c&apos;è %n volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, the word is not %1.</source>
        <translation>No, la parola non è %1.</translation>
    </message>
    <message>
        <source>Here is %1, for one life.</source>
        <translation>Ecco la lettera %1, in cambio di una vita.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 vince!</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Tempo scaduto.</translation>
    </message>
    <message>
        <source>The round was given up.</source>
        <translation>La partita è stata abbandonata.</translation>
    </message>
    <message>
        <source>The word was “%1”.</source>
        <translation>La parola era «%1».</translation>
    </message>
    <message>
        <source>Not one wrong guess!</source>
        <translation>Nemmeno un errore!</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Errori</translation>
    </message>
    <message>
        <source>It is spelt “%1”, not “%2”.</source>
        <translation>Si scrive «%1», non «%2».</translation>
    </message>
    <message>
        <source>Asked for the clue</source>
        <translation>Indizio richiesto</translation>
    </message>
    <message>
        <source>Yes, that is it!</source>
        <translation>Sì, è questa!</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Partite vinte</translation>
    </message>
    <message>
        <source>I dodged through %1.</source>
        <translation>La mia fuga: %1.</translation>
    </message>
    <message>
        <source>I never had to dodge.</source>
        <translation>Non ho mai dovuto schivare.</translation>
    </message>
    <message>
        <source>Catch me if you can! I may swap my word, but I never lie.</source>
        <translation>Prova a prendermi! Posso cambiare parola, ma non mento mai.</translation>
    </message>
    <message numerus="yes">
        <source>I still have %Ln words to hide in!</source>
        <translation>
            <numerusform>Ho ancora %Ln parola per nascondermi!</numerusform>
            <numerusform>Ho ancora %Ln parole per nascondermi!</numerusform>
        </translation>
    </message>
    <message>
        <source>No more dodging. Can you find my word?</source>
        <translation>Basta schivare. Sai trovare la mia parola?</translation>
    </message>
    <message>
        <source>Wrong in all</source>
        <translation>Errori in totale</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>My own rules</source>
        <translation>Le mie regole</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regole</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Griglia</translation>
    </message>
    <message numerus="yes">
        <source>%n long</source>
        <comment>a ship&apos;s length in cells, above the number of such ships</comment>
        <translation>
            <numerusform>da %n</numerusform>
            <numerusform>da %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships of length %1</source>
        <translation>Navi di lunghezza %1</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mappa</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Mare aperto</translation>
    </message>
    <message>
        <source>These ships cannot be placed on this map. Choose another, or fewer or shorter ships.</source>
        <translation>Queste navi non stanno in questa mappa. Scegline un&apos;altra, oppure meno navi o più corte.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Solutions</source>
        <translation>Soluzioni</translation>
    </message>
    <message>
        <source>Battleship puzzles</source>
        <translation>Enigmi di battaglia navale</translation>
    </message>
    <message>
        <source>One sheet for each player. Draw your ships, then take turns to call out a cell.</source>
        <translation>Un foglio a testa. Disegnate le navi, poi chiamate a turno una casella.</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>La tua flotta</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Acque nemiche</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
</context>
<context>
    <name>SheetWords</name>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Imparate: %L1 su %L2.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Scritta come</translation>
    </message>
    <message>
        <source>A word is mastered when it is right at the first try on three days, the last of them unseen, with no miss since.</source>
        <translation>Una parola è imparata quando è giusta al primo tentativo in tre giorni, l&apos;ultimo senza vederla, senza più errori.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>This shows practice, and is not a test mark.</source>
        <translation>Questo mostra l&apos;esercizio e non è un voto.</translation>
    </message>
    <message>
        <source>Tries right</source>
        <translation>Prove giuste</translation>
    </message>
</context>
<context>
    <name>ShipsPanel</name>
    <message>
        <source>Needs every letter</source>
        <translation>Vuole ogni lettera</translation>
    </message>
    <message>
        <source>Needs a few</source>
        <translation>Ne vuole poche</translation>
    </message>
    <message>
        <source>Needs just one</source>
        <translation>Ne basta una</translation>
    </message>
    <message>
        <source>Which words?</source>
        <translation>Quali parole?</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Contro chi?</translation>
    </message>
    <message>
        <source>The second player&apos;s word list</source>
        <translation>Lista del secondo giocatore</translation>
    </message>
    <message>
        <source>The ships are words. Hit one, then spell it to take it and fire again.</source>
        <translation>Le navi sono parole. Colpiscine una, scrivila per catturarla e spara ancora.</translation>
    </message>
    <message>
        <source>The game in progress will be called off.</source>
        <translation>La partita in corso sarà annullata.</translation>
    </message>
    <message>
        <source>Needs very few</source>
        <translation>Ne vuole poche</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>In due</translation>
    </message>
    <message>
        <source>A list each</source>
        <translation>Una lista a testa</translation>
    </message>
</context>
<context>
    <name>ShipsView</name>
    <message>
        <source>Your fleet</source>
        <translation>La tua flotta</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>Speaks the word</source>
        <translation>Pronuncia la parola</translation>
    </message>
    <message>
        <source>Spell the word</source>
        <translation>Scrivi la parola</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Controlla</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettere</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Acque nemiche</translation>
    </message>
</context>
<context>
    <name>ShipsWording</name>
    <message>
        <source>The ships are words. Fire to find one!</source>
        <translation>Le navi sono parole. Cercane una!</translation>
    </message>
    <message>
        <source>Spell the whole word.</source>
        <translation>Scrivi tutta la parola.</translation>
    </message>
    <message>
        <source>Your turn. Fire!</source>
        <translation>Tocca a te. Spara!</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Hai sparato in %1: acqua.</translation>
    </message>
    <message>
        <source>A ship! Spell the whole word to take it.</source>
        <translation>Una nave! Scrivi tutta la parola.</translation>
    </message>
    <message>
        <source>There is that letter. Spell the whole word.</source>
        <translation>Ecco la lettera. Scrivi tutta la parola.</translation>
    </message>
    <message>
        <source>Not “%1”. Copy it from the ship.</source>
        <translation>Non è «%1». Copiala dalla nave.</translation>
    </message>
    <message>
        <source>Not “%1”. Here is another letter.</source>
        <translation>Non è «%1». Ecco un&apos;altra lettera.</translation>
    </message>
    <message>
        <source>You took “%1”! Now the next one.</source>
        <translation>«%1» è tua! Ora la prossima.</translation>
    </message>
    <message>
        <source>You took “%1”! Fire again.</source>
        <translation>«%1» è tua! Spara ancora.</translation>
    </message>
    <message>
        <source>%1 got there first. Finish your words!</source>
        <translation>%1 ha finito prima. Completa le tue parole!</translation>
    </message>
    <message>
        <source>%1 is next.</source>
        <translation>Ora gioca %1.</translation>
    </message>
    <message>
        <source>%1 took “%2”.</source>
        <translation>%1 ha catturato «%2».</translation>
    </message>
    <message>
        <source>%1 missed at %2.</source>
        <translation>%1 ha sparato in %2: acqua.</translation>
    </message>
    <message>
        <source>%1 got the word wrong.</source>
        <translation>%1 ha sbagliato la parola.</translation>
    </message>
    <message>
        <source>%1 uncovered a letter at %2.</source>
        <translation>%1 ha scoperto una lettera in %2.</translation>
    </message>
    <message>
        <source>Not sure? Fire at a blank to see its letter.</source>
        <translation>Un dubbio? Spara su una casella vuota.</translation>
    </message>
    <message>
        <source>Well spelt!</source>
        <translation>Ben scritto!</translation>
    </message>
    <message>
        <source>A good game!</source>
        <translation>Bella partita!</translation>
    </message>
    <message>
        <source>Can you spell my ships?</source>
        <translation>Sai scrivere le mie navi?</translation>
    </message>
    <message>
        <source>Oh no, my ship!</source>
        <translation>Oh no, la mia nave!</translation>
    </message>
    <message>
        <source>It is “%1”!</source>
        <translation>È «%1»!</translation>
    </message>
    <message>
        <source>%1 Let me think…</source>
        <translation>%1 Vediamo…</translation>
    </message>
    <message>
        <source>Only water.</source>
        <translation>Solo acqua.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>Al primo colpo</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 vince!</translation>
    </message>
    <message>
        <source>You both spelt every word.</source>
        <translation>Avete scritto tutte le parole.</translation>
    </message>
    <message>
        <source>You spelt every word.</source>
        <translation>Hai scritto tutte le parole.</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Navi di parole</translation>
    </message>
    <message>
        <source>Ships never touch. A dot shows where none can be.</source>
        <translation>Le navi non si toccano. I punti sono acqua.</translation>
    </message>
    <message>
        <source>Which word of your list fits?</source>
        <translation>Quale parola della tua lista ci sta?</translation>
    </message>
</context>
<context>
    <name>SignInDialog</name>
    <message>
        <source>Sign in</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>This is not me</source>
        <translation>Non sono io</translation>
    </message>
    <message>
        <source>Click your two pictures.</source>
        <translation>Clicca le tue due figure.</translation>
    </message>
    <message>
        <source>Wait a little, or ask your teacher.</source>
        <translation>Aspetta un po&apos; o chiedi all&apos;insegnante.</translation>
    </message>
    <message>
        <source>Not those. Look at your card, and try again.</source>
        <translation>Non queste. Guarda la tua tessera e riprova.</translation>
    </message>
</context>
<context>
    <name>SittingsDialog</name>
    <message>
        <source>Sittings</source>
        <translation>Sessioni</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Annulla la sessione</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>A sitting that is struck out counts for nothing, as when somebody else typed under this name. You can bring it back.</source>
        <translation>Una sessione annullata non conta, ad esempio se qualcun altro ha scritto con questo nome. Puoi ripristinarla.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Annullata</translation>
    </message>
    <message>
        <source>Tries right: %1 of %2</source>
        <translation>Tentativi giusti: %1 su %2</translation>
    </message>
    <message>
        <source>No sitting is recorded on this list.</source>
        <translation>Nessuna sessione è registrata per questa lista.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>A casa</translation>
    </message>
    <message>
        <source>The class&apos;s test</source>
        <translation>Verifica di classe</translation>
    </message>
    <message>
        <source>Own test</source>
        <translation>Verifica propria</translation>
    </message>
</context>
<context>
    <name>SpellingView</name>
    <message>
        <source>Study the list</source>
        <translation>Studia la lista</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>Speaks the word</source>
        <translation>Pronuncia la parola</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Riguarda</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Ci sono</translation>
    </message>
    <message>
        <source>Spell the word</source>
        <translation>Scrivi la parola</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Copri</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Controlla</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Prossima</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettere</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Salta la parola</translation>
    </message>
    <message>
        <source>Next list</source>
        <translation>Prossima lista</translation>
    </message>
</context>
<context>
    <name>SpellingWording</name>
    <message>
        <source>Meet it</source>
        <translation>Conoscila</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Componila</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Scrivila</translation>
    </message>
    <message>
        <source>Look at the capitals and the small letters.</source>
        <translation>Guarda le maiuscole e le minuscole.</translation>
    </message>
    <message>
        <source>It starts with a capital letter.</source>
        <translation>Comincia con la maiuscola.</translation>
    </message>
    <message>
        <source>It has no apostrophe.</source>
        <translation>Non ha l&apos;apostrofo.</translation>
    </message>
    <message>
        <source>Look where the apostrophe goes.</source>
        <translation>Guarda dove va l&apos;apostrofo.</translation>
    </message>
    <message>
        <source>“%1” sounds the same, but is another word.</source>
        <translation>«%1» suona uguale, ma è un&apos;altra parola.</translation>
    </message>
    <message>
        <source>You have one %1 too many.</source>
        <translation>Hai una %1 di troppo.</translation>
    </message>
    <message>
        <source>The %1 is double.</source>
        <translation>La %1 è doppia.</translation>
    </message>
    <message>
        <source>There is no %1 at the end.</source>
        <translation>Non c&apos;è %1 alla fine.</translation>
    </message>
    <message>
        <source>The %1 is silent.</source>
        <translation>La %1 è muta.</translation>
    </message>
    <message>
        <source>The %1 is silent, as in %2.</source>
        <translation>La %1 è muta, come in %2.</translation>
    </message>
    <message>
        <source>The right letters, in another order.</source>
        <translation>Le lettere giuste, in un altro ordine.</translation>
    </message>
    <message>
        <source>Two letters changed places: it is “%1”.</source>
        <translation>Due lettere si sono scambiate: è «%1».</translation>
    </message>
    <message>
        <source>It ends in “%1”.</source>
        <translation>Finisce in «%1».</translation>
    </message>
    <message>
        <source>It sounds right, but here the sound is spelt “%1”.</source>
        <translation>Suona giusto, ma qui il suono si scrive «%1».</translation>
    </message>
    <message>
        <source>Look at the accent: it is “%1”.</source>
        <translation>Guarda l&apos;accento: è «%1».</translation>
    </message>
    <message>
        <source>capital</source>
        <translation>maiuscola</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <translation>apostrofo</translation>
    </message>
    <message>
        <source>homophone</source>
        <translation>omofono</translation>
    </message>
    <message>
        <source>double letter</source>
        <translation>doppia</translation>
    </message>
    <message>
        <source>silent letter</source>
        <translation>lettera muta</translation>
    </message>
    <message>
        <source>letter order</source>
        <translation>ordine delle lettere</translation>
    </message>
    <message>
        <source>ending</source>
        <translation>desinenza</translation>
    </message>
    <message>
        <source>spelt as it sounds</source>
        <translation>scritto come suona</translation>
    </message>
    <message>
        <source>accent</source>
        <translation>accento</translation>
    </message>
    <message>
        <source>You spelt %1 of %2 right at the first try.</source>
        <translation>Ne hai scritte bene %1 su %2 al primo tentativo.</translation>
    </message>
    <message numerus="yes">
        <source>You put %n words right.</source>
        <translation>
            <numerusform>Hai corretto %n parola.</numerusform>
            <numerusform>Hai corretto %n parole.</numerusform>
        </translation>
    </message>
    <message>
        <source>These words will wait for another day.</source>
        <translation>Queste parole aspettano un altro giorno.</translation>
    </message>
    <message numerus="yes">
        <source>This computer could not say %n words, so they do not count.</source>
        <translation>
            <numerusform>Questo computer non ha potuto dire %n parola, che quindi non conta.</numerusform>
            <numerusform>Questo computer non ha potuto dire %n parole, che quindi non contano.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Not tried yet</source>
        <translation>Non ancora provata</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>Da ripassare</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Imparata</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Esporta in CSV…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Azzera</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progressi</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Battaglia navale</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Impiccato</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Navi di parole</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Ortografia</translation>
    </message>
    <message>
        <source>Puzzles and voyage</source>
        <translation>Enigmi e viaggio</translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation>Cosa mostrare nel grafico</translation>
    </message>
    <message>
        <source>Rounds to count</source>
        <translation>Partite da contare</translation>
    </message>
    <message>
        <source>Last 10 players</source>
        <translation>Ultimi 10 giocatori</translation>
    </message>
    <message>
        <source>Battleship: hits in 100 shots (higher is better)</source>
        <translation>Battaglia navale: centri su 100 colpi (più è meglio)</translation>
    </message>
    <message>
        <source>Hangman: wrong guesses (lower is better)</source>
        <translation>Impiccato: errori (meno è meglio)</translation>
    </message>
    <message>
        <source>Battleship: skill, without luck (higher is better)</source>
        <translation>Battaglia navale: abilità senza fortuna (più alto è meglio)</translation>
    </message>
    <message>
        <source>Everyone…</source>
        <translation>Tutti…</translation>
    </message>
    <message>
        <source>Reset everyone&apos;s statistics and finished games? This cannot be undone.</source>
        <translation>Vuoi azzerare le statistiche e le partite finite di tutti? Non si può annullare.</translation>
    </message>
    <message>
        <source>Reset the statistics and finished games of %1? This cannot be undone.</source>
        <translation>Vuoi azzerare le statistiche e le partite finite di %1? Non si può annullare.</translation>
    </message>
</context>
<context>
    <name>StatisticsRows</name>
    <message>
        <source>Nothing here yet. Finish a game and it will appear.</source>
        <translation>Non c&apos;è ancora niente. Finisci una partita e apparirà qui.</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Tutte le partite</translation>
    </message>
    <message>
        <source>Hilltop rounds</source>
        <translation>Partite per la vetta</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>In rete</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Secondo giocatore</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Errori</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Serie record</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Giocate</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>Fewest shots</source>
        <translation>Meno colpi</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Con aiuti</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Wrong guesses a round</source>
        <translation>Errori a turno</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perse</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Sessioni</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Giorni</translation>
    </message>
    <message>
        <source>Tries right</source>
        <translation>Prove giuste</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Imparata</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Risolti</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Giorni di fila</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Tappe</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Stelle</translation>
    </message>
</context>
<context>
    <name>Tint</name>
    <message>
        <source>Cream paper</source>
        <translation>Crema</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Giallo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azzurro</translation>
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
        <translation>Il viaggio</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Tappe</translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>Salpa</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 stelle su %2</translation>
    </message>
    <message>
        <source>Pass %1 first.</source>
        <translation>Supera prima: %1.</translation>
    </message>
    <message>
        <source>Losing costs nothing.</source>
        <translation>Perdere non costa nulla.</translation>
    </message>
    <message>
        <source>You sailed the whole voyage!</source>
        <translation>Hai compiuto tutto il viaggio!</translation>
    </message>
    <message>
        <source>Every star is yours, and the whole crew salutes you.</source>
        <translation>Ogni stella è tua, e tutto l&apos;equipaggio ti rende onore.</translation>
    </message>
    <message>
        <source>The whole crew salutes you. Pick any island to win its other stars.</source>
        <translation>Tutto l&apos;equipaggio ti rende onore. Scegli un&apos;isola per vincere le altre sue stelle.</translation>
    </message>
</context>
<context>
    <name>VoyageWording</name>
    <message>
        <source>The Cadet has hidden one ship. When you hit it, fire right next to that hit.</source>
        <translation>Il Cadetto ha nascosto una nave. Quando la colpisci, spara lì accanto.</translation>
    </message>
    <message>
        <source>Ships are straight. After two hits in a line, carry on along it.</source>
        <translation>Le navi sono dritte. Dopo due centri in linea, continua così.</translation>
    </message>
    <message>
        <source>The Lighthouse</source>
        <translation>Il Faro</translation>
    </message>
    <message>
        <source>No shots here. Count your way to the fleet, and start with the zeros.</source>
        <translation>Qui non si spara. Conta per trovare la flotta, e comincia dagli zeri.</translation>
    </message>
    <message>
        <source>The Mate&apos;s ships are long. Leave gaps between your shots, and they still cannot hide.</source>
        <translation>Le navi dell&apos;Ufficiale sono lunghe. Lascia spazio tra i colpi: non potranno comunque nascondersi.</translation>
    </message>
    <message>
        <source>Here ships never touch. Before you fire, ask whether a ship still fits there.</source>
        <translation>Qui le navi non si toccano. Prima di sparare, guarda se ce ne sta ancora una.</translation>
    </message>
    <message>
        <source>An ambush! The Mate fires first, and every hit earns another shot. Make yours count.</source>
        <translation>Un agguato! L&apos;Ufficiale spara per primo, e ogni centro dà un altro colpo. Sfrutta i tuoi.</translation>
    </message>
    <message>
        <source>The Fog</source>
        <translation>La Nebbia</translation>
    </message>
    <message>
        <source>Ask where the longest ship can still go.</source>
        <translation>Chiediti dove può ancora stare la nave più lunga.</translation>
    </message>
    <message>
        <source>You fire a shot for each ship afloat, so each ship that you sink takes one of theirs away.</source>
        <translation>Ogni nave a galla dà un colpo, quindi ogni nave che affondi ne toglie uno al nemico.</translation>
    </message>
    <message>
        <source>Sink the long ships first. The water around each wreck shows where the small ones are not.</source>
        <translation>Affonda prima le navi lunghe. L&apos;acqua intorno a ogni relitto mostra dove non sono le piccole.</translation>
    </message>
    <message>
        <source>The Whirlpool</source>
        <translation>Il Vortice</translation>
    </message>
    <message>
        <source>When nothing is certain, suppose one cell and see whether it leads to trouble.</source>
        <translation>Se niente è certo, fai un&apos;ipotesi su una casella e guarda se porta a un guaio.</translation>
    </message>
    <message>
        <source>The Flagship</source>
        <translation>L&apos;Ammiraglia</translation>
    </message>
    <message>
        <source>The Admiral remembers where you like to hide. Put your fleet somewhere new.</source>
        <translation>L&apos;Ammiraglio ricorda dove ti nascondi. Metti la flotta in un posto nuovo.</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Vinci la battaglia</translation>
    </message>
    <message>
        <source>Stay with each ship that you have hit</source>
        <translation>Non lasciare le navi colpite</translation>
    </message>
    <message>
        <source>Follow every line of hits</source>
        <translation>Segui ogni linea di centri</translation>
    </message>
    <message>
        <source>Spread your shots out when you search</source>
        <translation>Distanzia i colpi quando cerchi</translation>
    </message>
    <message>
        <source>Never fire where no ship fits</source>
        <translation>Non sparare dove non sta una nave</translation>
    </message>
    <message>
        <source>Use no hints</source>
        <translation>Non usare aiuti</translation>
    </message>
    <message>
        <source>Solve the puzzle</source>
        <translation>Risolvi l&apos;enigma</translation>
    </message>
    <message>
        <source>Use two hints at most</source>
        <translation>Usa al massimo due aiuti</translation>
    </message>
    <message>
        <source>For another star</source>
        <translation>Per un&apos;altra stella</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Three ships against five, but small ones hide well. Long ones need room between the kraken&apos;s arms.</source>
        <translation>Tre navi contro cinque, ma le piccole si nascondono bene. Alle lunghe serve spazio tra i tentacoli del kraken.</translation>
    </message>
    <message>
        <source>Keep to the line</source>
        <translation>Segui la linea</translation>
    </message>
    <message>
        <source>Spread out</source>
        <translation>Distanzia i colpi</translation>
    </message>
    <message>
        <source>Waste no shot</source>
        <translation>Niente sprechi</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>Eccoci a casa</translation>
    </message>
    <message>
        <source>Stay with a hit</source>
        <translation>Insisti se colpisci</translation>
    </message>
</context>
<context>
    <name>WeekWording</name>
    <message>
        <source>d MMM</source>
        <comment>a day and a month, in Qt&apos;s letters</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>this week</source>
        <translation>questa sett.</translation>
    </message>
    <message>
        <source>week of %1</source>
        <translation>settimana del %1</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Senza gruppo</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Il piano</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>La mia classe</translation>
    </message>
    <message>
        <source>test: %1 to go</source>
        <translation>verifica: ancora %1</translation>
    </message>
    <message>
        <source>mean mark %1%</source>
        <translation>voto medio %1%</translation>
    </message>
    <message>
        <source>mark %1%</source>
        <translation>voto %1%</translation>
    </message>
    <message>
        <source>still set from before</source>
        <translation>ancora assegnata</translation>
    </message>
    <message>
        <source>%1 of %2 practising</source>
        <translation>%1 su %2 al lavoro</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln parola</numerusform>
            <numerusform>%Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>away</source>
        <comment>a pupil who missed a test</comment>
        <translation>assente</translation>
    </message>
</context>
<context>
    <name>WhoIsPlaying</name>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Cerca un nome</translation>
    </message>
    <message>
        <source>Find a name…</source>
        <translation>Cerca un nome…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nuovo giocatore…</translation>
    </message>
    <message>
        <source>For parents and teachers…</source>
        <translation>Per genitori e insegnanti…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
</context>
<context>
    <name>WordGridSheets</name>
    <message>
        <source>Word search</source>
        <translation>Cerca le parole</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Cruciverba</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Orizzontali</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticali</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Soluzioni: %1</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versione %1</translation>
    </message>
    <message>
        <source>No word of this list fits a grid.</source>
        <translation>Nessuna parola di questa lista sta in una griglia.</translation>
    </message>
    <message>
        <source>Unjumble %1</source>
        <translation>Riordina %1</translation>
    </message>
    <message>
        <source>Not in this puzzle: %1</source>
        <translation>Non in questo schema: %1</translation>
    </message>
    <message>
        <source>The words run across, down or slanting down, with no spaces or signs.</source>
        <translation>Le parole vanno a destra, in giù o in diagonale, senza spazi né segni.</translation>
    </message>
</context>
<context>
    <name>WordPanels</name>
    <message>
        <source>%1 seconds</source>
        <translation>%1 secondi</translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n vita</numerusform>
            <numerusform>%n vite</numerusform>
        </translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation>Altre opzioni…</translation>
    </message>
    <message>
        <source>The round in progress counts as given up.</source>
        <translation>La partita in corso conta come abbandonata.</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Contro chi?</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Il computer</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>In due qui</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>A turno</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>Come?</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Then cover it</source>
        <translation>Poi copri</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>Hear each word</source>
        <translation>Come un dettato</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>With no help</source>
        <translation>Senza aiuto</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Impara</translation>
    </message>
    <message>
        <source>In three steps</source>
        <translation>In tre passi</translation>
    </message>
    <message>
        <source>Meet each word, build it and write it, a dozen at a time.</source>
        <translation>Conosci ogni parola, componila e scrivila, dodici alla volta.</translation>
    </message>
    <message>
        <source>One try at each word, and none is shown. It is only practice, and earns no mark.</source>
        <translation>Un tentativo per parola, e nessuna viene mostrata. È solo esercizio e non dà un voto.</translation>
    </message>
</context>
<context>
    <name>WordProgressDialog</name>
    <message>
        <source>Spelling progress</source>
        <translation>Progressi in ortografia</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Parole</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Lista di parole</translation>
    </message>
    <message>
        <source>Banned words</source>
        <translation>Parole escluse</translation>
    </message>
    <message>
        <source>Allow this word again</source>
        <translation>Riammetti questa parola</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>Print to take home…</source>
        <translation>Stampa per casa…</translation>
    </message>
    <message>
        <source>Play Spell it, and the words will appear here.</source>
        <translation>Gioca a Scrivila e qui vedrai le parole.</translation>
    </message>
    <message>
        <source>These words are never dealt to %1.</source>
        <translation>Queste parole non capitano mai a %1.</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Tentativi</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Giuste</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Scritta come</translation>
    </message>
    <message>
        <source>Day %1 of %2</source>
        <translation>Giorno %1 di %2</translation>
    </message>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Imparate: %L1 su %L2.</translation>
    </message>
    <message>
        <source>Sittings…</source>
        <translation>Sessioni…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Please type a name.</source>
        <translation>Scrivi un nome.</translation>
    </message>
    <message>
        <source>That name is too long. The limit is %1 characters.</source>
        <translation>Questo nome è troppo lungo. Il limite è di %1 caratteri.</translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translation>C&apos;è già qualcuno che si chiama %1.</translation>
    </message>
    <message>
        <source>Click a cell, or type one such as B2.</source>
        <translation>Clicca una casella, o scrivine una, come B2.</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Type a letter and a number, such as B2.</source>
        <translation>«%1» non è una casella. Scrivi una lettera e un numero, come B2.</translation>
    </message>
    <message>
        <source>%1 is off the grid, which runs from A1 to %2.</source>
        <translation>%1 è fuori dalla griglia, che va da A1 a %2.</translation>
    </message>
    <message>
        <source>%1 has already been shot at. Pick another cell.</source>
        <translation>Hai già sparato in %1. Scegli un&apos;altra casella.</translation>
    </message>
    <message>
        <source>%1 touches a wreck, so it must be water. Pick another cell.</source>
        <translation>%1 tocca una nave affondata, quindi è acqua. Scegli un&apos;altra casella.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more cells before you fire.</source>
        <translation>
            <numerusform>Segna ancora %n casella prima di sparare.</numerusform>
            <numerusform>Segna ancora %n caselle prima di sparare.</numerusform>
        </translation>
    </message>
    <message>
        <source>All your shots are marked. Fire, or click a mark to take it back.</source>
        <translation>Hai segnato tutti i tuoi colpi. Premi Fuoco, o clicca un segno per toglierlo.</translation>
    </message>
    <message>
        <source>Type a letter or the whole word first.</source>
        <translation>Prima scrivi una lettera o la parola intera.</translation>
    </message>
    <message>
        <source>Use letters only. Spaces, hyphens and apostrophes are fine between them.</source>
        <translation>Usa solo lettere. In mezzo vanno bene anche spazi, trattini e apostrofi.</translation>
    </message>
    <message>
        <source>“%1” is not a letter or a word. Use letters only.</source>
        <translation>«%1» non è una lettera né una parola. Usa solo lettere.</translation>
    </message>
    <message>
        <source>%1 is not a letter of this word&apos;s alphabet.</source>
        <translation>%1 non è una lettera dell&apos;alfabeto di questa parola.</translation>
    </message>
    <message>
        <source>%1 has already been tried.</source>
        <translation>La lettera %1 è già stata provata.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is the wrong length. The word has %n letters.</source>
        <translation>
            <numerusform>«%1» non ha la lunghezza giusta. La parola ha %n lettera.</numerusform>
            <numerusform>«%1» non ha la lunghezza giusta. La parola ha %n lettere.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has already been tried.</source>
        <translation>La parola «%1» è già stata provata.</translation>
    </message>
    <message>
        <source>A letter cannot be shown on the last life.</source>
        <translation>Non puoi svelare una lettera se ti resta una sola vita.</translation>
    </message>
    <message>
        <source>The secret word needs at least %1 letters.</source>
        <translation>La parola segreta deve avere almeno %1 lettere.</translation>
    </message>
    <message>
        <source>The secret word can have at most %1 letters.</source>
        <translation>La parola segreta può avere al massimo %1 lettere.</translation>
    </message>
    <message>
        <source>The clue contains the word. Please change it.</source>
        <translation>L&apos;indizio contiene la parola. Cambialo.</translation>
    </message>
    <message>
        <source>Please wait for your turn.</source>
        <translation>Aspetta il tuo turno.</translation>
    </message>
    <message>
        <source>This game is over. Press Play again.</source>
        <translation>Questa partita è finita. Premi Rigioca.</translation>
    </message>
    <message>
        <source>The round is paused. Press Resume.</source>
        <translation>La partita è in pausa. Premi Riprendi.</translation>
    </message>
    <message>
        <source>Please wait until the connection is back.</source>
        <translation>Aspetta che torni la connessione.</translation>
    </message>
    <message>
        <source>Those are not the ships of these rules.</source>
        <translation>Queste non sono le navi previste dalle regole.</translation>
    </message>
    <message>
        <source>The ship would stick out of the grid.</source>
        <translation>La nave uscirebbe dalla griglia.</translation>
    </message>
    <message>
        <source>Ships cannot overlap.</source>
        <translation>Le navi non possono sovrapporsi.</translation>
    </message>
    <message>
        <source>Under these rules ships cannot touch, even at a corner.</source>
        <translation>Con queste regole le navi non possono toccarsi, nemmeno agli angoli.</translation>
    </message>
    <message>
        <source>That port is in use by another program. Choose another port, or close that program.</source>
        <translation>Questa porta è usata da un altro programma. Scegli un&apos;altra porta o chiudi quel programma.</translation>
    </message>
    <message>
        <source>This computer cannot be reached at that address. Choose another network.</source>
        <translation>Questo computer non è raggiungibile a quell&apos;indirizzo. Scegli un&apos;altra rete.</translation>
    </message>
    <message>
        <source>The connection was refused. Check the code, and that the other player is still hosting.</source>
        <translation>La connessione è stata rifiutata. Controlla il codice e che l&apos;altro giocatore stia ancora ospitando.</translation>
    </message>
    <message>
        <source>The host is unreachable. Check that both computers are on the same network and that no firewall blocks the port.</source>
        <translation>L&apos;altro computer non è raggiungibile. Controlla che i due computer siano nella stessa rete e che nessun firewall blocchi la porta.</translation>
    </message>
    <message>
        <source>The secret is wrong. Ask the host for the code that is on their screen now.</source>
        <translation>La chiave è sbagliata. Chiedi a chi ospita il codice che ha adesso sullo schermo.</translation>
    </message>
    <message>
        <source>The host is already playing with someone else. Ask them to host a new game.</source>
        <translation>Chi ospita sta già giocando con qualcun altro. Chiedi di ospitare una nuova partita.</translation>
    </message>
    <message>
        <source>The other computer has another version of Pencil Games. Install the same version on both.</source>
        <translation>L&apos;altro computer ha una versione diversa di Pencil Games. Installa la stessa versione su entrambi.</translation>
    </message>
    <message>
        <source>The connection was lost. The game goes on from the same move when it is back.</source>
        <translation>La connessione è caduta. Quando torna, la partita riprende dalla stessa mossa.</translation>
    </message>
    <message>
        <source>Battleship</source>
        <comment>the game</comment>
        <translation>Battaglia navale</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Impiccato</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classiche</translation>
    </message>
    <message>
        <source>Russian</source>
        <comment>rules</comment>
        <translation>Russe</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Raffica</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Su misura</translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation>Cadetto</translation>
    </message>
    <message>
        <source>Mate</source>
        <comment>a ship&apos;s officer</comment>
        <translation>Ufficiale</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitano</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Ammiraglio</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Pratica</translation>
    </message>
    <message>
        <source>Trickster</source>
        <translation>Furbetto</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duello</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Sfida</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Tutte le parole</translation>
    </message>
    <message>
        <source>Easy words</source>
        <translation>Parole facili</translation>
    </message>
    <message>
        <source>Medium words</source>
        <translation>Parole medie</translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation>Parole difficili</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Abile</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>ships lie apart</source>
        <translation>navi staccate</translation>
    </message>
    <message>
        <source>ships may touch</source>
        <translation>le navi possono toccarsi</translation>
    </message>
    <message>
        <source>another shot after a hit</source>
        <translation>un altro colpo dopo un centro</translation>
    </message>
    <message>
        <source>a shot for each ship afloat</source>
        <translation>un colpo per ogni nave a galla</translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n vita</numerusform>
            <numerusform>%n vite</numerusform>
        </translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Dizionario</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>barca</translation>
    </message>
    <message>
        <source>destroyer</source>
        <translation>cacciatorpediniere</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>incrociatore</translation>
    </message>
    <message>
        <source>battleship</source>
        <comment>the ship</comment>
        <translation>corazzata</translation>
    </message>
    <message>
        <source>carrier</source>
        <translation>portaerei</translation>
    </message>
    <message>
        <source>supercarrier</source>
        <translation>superportaerei</translation>
    </message>
    <message>
        <source>ship lengths %1</source>
        <translation>navi di lunghezza %1</translation>
    </message>
    <message>
        <source>The second player needs a name other than yours.</source>
        <translation>Il secondo giocatore deve avere un nome diverso dal tuo.</translation>
    </message>
    <message>
        <source>A fleet has from 1 to %1 ships.</source>
        <translation>Una flotta ha da 1 a %1 navi.</translation>
    </message>
    <message>
        <source>These ships cannot be placed on this grid. Choose a larger grid, or fewer or shorter ships.</source>
        <translation>Queste navi non stanno in questa griglia. Scegli una griglia più grande, meno navi o navi più corte.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name or label, and what belongs to it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This game cannot go on. Press Leave.</source>
        <translation>Questa partita non può continuare. Premi Esci.</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>rules</comment>
        <translation>Brevi</translation>
    </message>
    <message>
        <source>Guess the word before your lives run out.</source>
        <translation>Indovina la parola prima di finire le vite.</translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge you, but never lies.</source>
        <translation>Il computer continua a cambiare parola per sfuggirti, ma non mente mai.</translation>
    </message>
    <message>
        <source>Two players take turns on one word. Whoever completes it wins.</source>
        <translation>Due giocatori si alternano sulla stessa parola. Vince chi la completa.</translation>
    </message>
    <message>
        <source>One player types a secret word and the other guesses it.</source>
        <translation>Un giocatore scrive una parola segreta e l&apos;altro la indovina.</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Scrivi prima la parola.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 12 digits.</source>
        <translation>Un PIN ha da 4 a 12 cifre.</translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you find them easily.</source>
        <translation>Le parole difficili tornano finché non le trovi facilmente.</translation>
    </message>
    <message>
        <source>Your first win in this kind of game!</source>
        <translation>La tua prima vittoria in questo tipo di partita!</translation>
    </message>
    <message numerus="yes">
        <source>%n wins in a row: a new record!</source>
        <translation>
            <numerusform>%n vittoria di fila: nuovo record!</numerusform>
            <numerusform>%n vittorie di fila: nuovo record!</numerusform>
        </translation>
    </message>
    <message>
        <source>Something answers there, but it is not Pencil Games. Check the code.</source>
        <translation>Lì risponde qualcosa, ma non è Pencil Games. Controlla il codice.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <translation>Chi ospita non ti ha fatto entrare.</translation>
    </message>
    <message>
        <source>The host has had too many requests. Wait a moment, then pick the game again.</source>
        <translation>Chi ospita ha ricevuto troppe richieste. Aspetta un po&apos; e scegli di nuovo la partita.</translation>
    </message>
    <message>
        <source>That game is no longer open. Pick another, or ask them to host again.</source>
        <translation>Quella partita non è più aperta. Scegline un&apos;altra o chiedi di ospitare di nuovo.</translation>
    </message>
    <message>
        <source>Find the word</source>
        <translation>Trova la parola</translation>
    </message>
    <message>
        <source>Hard words return</source>
        <translation>Tornano le difficili</translation>
    </message>
    <message>
        <source>It dodges you</source>
        <translation>Ti sfugge</translation>
    </message>
    <message>
        <source>Race a rival</source>
        <translation>Sfida un rivale</translation>
    </message>
    <message>
        <source>Set a word</source>
        <translation>Scegli una parola</translation>
    </message>
    <message>
        <source>The computer does not know that word. Check it, or enter it once more to play just for fun, with no score.</source>
        <translation>Il computer non conosce questa parola. Controllala, o conferma di nuovo per giocare senza punti.</translation>
    </message>
    <message>
        <source>Spell this ship first, or fire at one of its blanks.</source>
        <translation>Scrivi prima questa nave, o spara su una sua casella vuota.</translation>
    </message>
    <message>
        <source>Find a ship first.</source>
        <translation>Trova prima una nave.</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Non indicata</translation>
    </message>
    <message>
        <source>Learning to read</source>
        <translation>Imparo a leggere</translation>
    </message>
    <message>
        <source>7 to 11</source>
        <translation>Da 7 a 11</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Più grande</translation>
    </message>
    <message>
        <source>No hidden ship fits at %1. Pick a cell without a dot.</source>
        <translation>In %1 non c&apos;è posto per una nave. Scegli una casella senza punto.</translation>
    </message>
    <message>
        <source>“%1” is not a mark. Type one such as 7/10, or - for away.</source>
        <translation>«%1» non è un voto. Scrivi ad esempio 7/10, o - per assente.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too high: the test has %n words.</source>
        <translation>
            <numerusform>«%1» è troppo: la verifica ha %n parola.</numerusform>
            <numerusform>«%1» è troppo: la verifica ha %n parole.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a class called %1. Move that one up first, or put it away.</source>
        <translation>C&apos;è già una classe %1. Promuovila prima o archiviala.</translation>
    </message>
    <message>
        <source>No ship can lie at %1. Pick a cell of open water.</source>
        <translation>In %1 non può stare una nave. Scegli una casella di acqua libera.</translation>
    </message>
    <message>
        <source>A ship needs open water.</source>
        <translation>A una nave serve acqua libera.</translation>
    </message>
    <message>
        <source>Map</source>
        <comment>rules</comment>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animali</translation>
    </message>
    <message>
        <source>Plants and gardens</source>
        <translation>Piante e giardini</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Cibi e bevande</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>A casa</translation>
    </message>
    <message>
        <source>Clothes and fabrics</source>
        <translation>Vestiti e tessuti</translation>
    </message>
    <message>
        <source>The body and health</source>
        <translation>Corpo e salute</translation>
    </message>
    <message>
        <source>People and jobs</source>
        <translation>Persone e mestieri</translation>
    </message>
    <message>
        <source>Feelings and character</source>
        <translation>Emozioni e carattere</translation>
    </message>
    <message>
        <source>Sport and games</source>
        <translation>Sport e giochi</translation>
    </message>
    <message>
        <source>Music and stage</source>
        <translation>Musica e teatro</translation>
    </message>
    <message>
        <source>Art, books and words</source>
        <translation>Arte, libri e parole</translation>
    </message>
    <message>
        <source>Science and numbers</source>
        <translation>Scienza e numeri</translation>
    </message>
    <message>
        <source>Sky, space and weather</source>
        <translation>Cielo, spazio e meteo</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation>Terra e mare</translation>
    </message>
    <message>
        <source>Travel and transport</source>
        <translation>Viaggi e trasporti</translation>
    </message>
    <message>
        <source>Towns and buildings</source>
        <translation>Città ed edifici</translation>
    </message>
    <message>
        <source>History and legend</source>
        <translation>Storia e leggende</translation>
    </message>
    <message>
        <source>Tools and machines</source>
        <translation>Attrezzi e macchine</translation>
    </message>
    <message>
        <source>Things we do</source>
        <translation>Cose che facciamo</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Per descrivere</translation>
    </message>
    <message>
        <source>Sayings</source>
        <translation>Modi di dire</translation>
    </message>
    <message>
        <source>Home Harbour</source>
        <translation>Porto di casa</translation>
    </message>
    <message>
        <source>Gull Rock</source>
        <translation>Scoglio Gabbiano</translation>
    </message>
    <message>
        <source>The Sandbanks</source>
        <translation>Le Secche</translation>
    </message>
    <message>
        <source>The Narrows</source>
        <translation>Lo Stretto</translation>
    </message>
    <message>
        <source>Pirate Cove</source>
        <translation>Cala dei pirati</translation>
    </message>
    <message>
        <source>Cannon Point</source>
        <translation>Punta Cannone</translation>
    </message>
    <message>
        <source>The Ice Field</source>
        <translation>La Banchisa</translation>
    </message>
    <message>
        <source>Kraken Deep</source>
        <translation>Fossa del Kraken</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>scoglio</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>sabbia</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>ghiaccio</translation>
    </message>
    <message>
        <source>kraken</source>
        <translation>kraken</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>a date format: the day&apos;s number and the month&apos;s name</comment>
        <translation>d MMMM</translation>
    </message>
</context>
<context>
    <name>app::Commands</name>
    <message>
        <source>Leave the network game with %1? A game in progress is resigned.</source>
        <translation>Vuoi uscire dalla partita in rete con %1? Se è ancora in corso, conta come una resa.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>%1, give up? It counts as your loss.</source>
        <translation>%1, ti arrendi? Conta come una tua sconfitta.</translation>
    </message>
    <message>
        <source>Give up? It counts as a loss.</source>
        <translation>Ti arrendi? Conta come una sconfitta.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Arrenditi</translation>
    </message>
    <message>
        <source>Never deal this word to you again? An unfinished round will not count. Game → Spelling progress can undo it.</source>
        <translation>Vuoi che questa parola non ti capiti mai più? Una partita non finita non conterà. Puoi riammettere la parola in Gioco → Progressi in ortografia.</translation>
    </message>
    <message>
        <source>Ban the word</source>
        <translation>Escludi la parola</translation>
    </message>
    <message>
        <source>Your latest games and changes are not saved, and will be lost if you quit now.</source>
        <translation>Le tue ultime partite e modifiche non sono salvate e andranno perse se esci ora.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Esci comunque</translation>
    </message>
    <message>
        <source>Network play is switched off for your class.</source>
        <translation>Il gioco in rete è disattivato per la tua classe.</translation>
    </message>
</context>
<context>
    <name>widgets::BattleshipView</name>
    <message>
        <source>Your fleet has been shuffled.</source>
        <translation>La tua flotta è stata mescolata.</translation>
    </message>
    <message>
        <source>Press Ready first.</source>
        <translation>Prima premi Fatto.</translation>
    </message>
    <message>
        <source>That is your own fleet. Fire at the other grid.</source>
        <translation>Questa è la tua flotta. Spara sull&apos;altra griglia.</translation>
    </message>
    <message>
        <source>Hand over to %1, who presses Ready when nobody else is looking.</source>
        <translation>Lascia il posto a %1, che premerà Fatto quando nessun altro guarda.</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>La tua flotta</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Acque nemiche</translation>
    </message>
    <message>
        <source>%1&apos;s fleet</source>
        <translation>Flotta di %1</translation>
    </message>
    <message>
        <source>Press Hint again to see it.</source>
        <translation>Premi di nuovo Aiuto.</translation>
    </message>
    <message>
        <source>With hints, only a win earns a star.</source>
        <translation>Con gli aiuti, solo la vittoria dà una stella.</translation>
    </message>
    <message>
        <source>A game with hints sets no records and adds nothing to a streak.</source>
        <translation>Una partita con aiuti non conta per record né per serie.</translation>
    </message>
    <message>
        <source>Best chance: %1, %2.</source>
        <translation>Scelta migliore: %1, %2.</translation>
    </message>
    <message>
        <source>%1 fires here</source>
        <translation>%1 spara qui</translation>
    </message>
</context>
<context>
    <name>widgets::BoardView</name>
    <message>
        <source>hidden</source>
        <translation>nascosta</translation>
    </message>
    <message>
        <source>sunk %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation>affondato: %1</translation>
    </message>
    <message>
        <source>hit %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation>colpito: %1</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>colpito</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>mancato</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>segnata</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inesplorata</translation>
    </message>
    <message>
        <source>water</source>
        <translation>acqua</translation>
    </message>
    <message>
        <source>Chance of a ship: %1</source>
        <translation>Probabilità di una nave: %1</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <translation>Affondata!</translation>
    </message>
    <message>
        <source>Has your note</source>
        <translation>Ha la tua nota</translation>
    </message>
</context>
<context>
    <name>widgets::ChartView</name>
    <message>
        <source>blank</source>
        <translation>vuoto</translation>
    </message>
    <message>
        <source>space</source>
        <translation>spazio</translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation>lettera %1</translation>
    </message>
    <message>
        <source>%1, hit</source>
        <translation>%1, colpito</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>mancato</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inesplorata</translation>
    </message>
    <message>
        <source>water</source>
        <translation>acqua</translation>
    </message>
    <message>
        <source>Taken!</source>
        <translation>Catturata!</translation>
    </message>
</context>
<context>
    <name>widgets::ChatPanel</name>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ha lasciato la partita.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 vuole la rivincita.</translation>
    </message>
    <message>
        <source>Press Play again to accept.</source>
        <translation>Premi Rigioca per accettare.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>In collegamento con %1.</translation>
    </message>
    <message>
        <source>You have asked for a rematch.</source>
        <translation>Hai chiesto la rivincita.</translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>In attesa dell&apos;altro giocatore…</translation>
    </message>
</context>
<context>
    <name>widgets::Cover</name>
    <message>
        <source>I am a teacher</source>
        <translation>Sono insegnante</translation>
    </message>
    <message>
        <source>Battleship, Hangman and spelling</source>
        <translation>Battaglia navale, impiccato e ortografia</translation>
    </message>
    <message>
        <source>Or a parent</source>
        <translation>O un genitore</translation>
    </message>
</context>
<context>
    <name>widgets::DayCalendar</name>
    <message>
        <source>solved</source>
        <translation>risolto</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>deve ancora arrivare</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>non risolto</translation>
    </message>
</context>
<context>
    <name>widgets::EntriesModel</name>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>Type a new word…</source>
        <translation>Scrivi una nuova parola…</translation>
    </message>
    <message>
        <source>Borrowed: %1</source>
        <translation>In prestito: %1</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Frase</translation>
    </message>
</context>
<context>
    <name>widgets::FiveStrip</name>
    <message>
        <source>Word %1 of %2</source>
        <translation>Parola %1 di %2</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trovata</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Non trovata</translation>
    </message>
</context>
<context>
    <name>widgets::FleetArranger</name>
    <message>
        <source>The ship is back where it was.</source>
        <translation>La nave è tornata dov&apos;era.</translation>
    </message>
    <message>
        <source>Ship picked up.</source>
        <translation>Nave presa.</translation>
    </message>
    <message>
        <source>The arrow keys move it, R turns it and Space puts it down.</source>
        <translation>Le frecce la spostano, R la ruota e Spazio la posa.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Da %1 a %2.</translation>
    </message>
    <message>
        <source>Ship placed.</source>
        <translation>Nave posata.</translation>
    </message>
</context>
<context>
    <name>widgets::FleetTray</name>
    <message>
        <source>%1 of %2 afloat</source>
        <translation>%1 su %2 a galla</translation>
    </message>
</context>
<context>
    <name>widgets::GoalStrip</name>
    <message>
        <source>For a star</source>
        <translation>Per una stella</translation>
    </message>
    <message>
        <source>Star missed</source>
        <translation>Stella mancata</translation>
    </message>
</context>
<context>
    <name>widgets::GuesserView</name>
    <message numerus="yes">
        <source>%n lives left</source>
        <translation>
            <numerusform>Resta %n vita</numerusform>
            <numerusform>Restano %n vite</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::HangmanView</name>
    <message numerus="yes">
        <source>%n seconds left</source>
        <translation>
            <numerusform>Resta %n secondo</numerusform>
            <numerusform>Restano %n secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>No word yet</source>
        <translation>Ancora nessuna parola</translation>
    </message>
    <message>
        <source>Clue:</source>
        <translation>Indizio:</translation>
    </message>
    <message>
        <source>A clue costs your turn, and both can read it.</source>
        <translation>L&apos;indizio ti costa il turno, e lo leggete entrambi.</translation>
    </message>
</context>
<context>
    <name>widgets::LessonsNote</name>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n alunno</numerusform>
            <numerusform>%n alunni</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::LetterKeys</name>
    <message>
        <source>%1, in the word</source>
        <translation>%1, è nella parola</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, non è nella parola</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Maiuscola</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Cancella</translation>
    </message>
</context>
<context>
    <name>widgets::ListBox</name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln parola</numerusform>
            <numerusform>%Ln parole</numerusform>
        </translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Lista di parole</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Settimana</translation>
    </message>
    <message>
        <source>Year %1, by weeks</source>
        <translation>Anno %1, per settimane</translation>
    </message>
    <message>
        <source>Dictionary and themes</source>
        <translation>Dizionario e temi</translation>
    </message>
</context>
<context>
    <name>widgets::ListPreview</name>
    <message>
        <source>Word</source>
        <translation>Parola</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indizio</translation>
    </message>
    <message>
        <source>Must pupils write the capital in words such as %1?</source>
        <translation>Bisogna scrivere la maiuscola in parole come %1?</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Escluso</translation>
    </message>
    <message>
        <source>Leave line out</source>
        <translation>Escludi riga</translation>
    </message>
    <message>
        <source>Keep line</source>
        <translation>Tieni riga</translation>
    </message>
    <message>
        <source>Should “%1” be “%2”?</source>
        <translation>«%1» dovrebbe essere «%2»?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>Select a word below and press Word. All that are written like it are found.</source>
        <translation>Seleziona qui sotto una parola e premi Parola. Si trovano tutte quelle scritte così.</translation>
    </message>
    <message>
        <source>If “%1” has a meaning, select that and press Meaning.</source>
        <translation>Se «%1» ha un significato, selezionalo e premi Significato.</translation>
    </message>
    <message>
        <source>Misread? Select one word below and press Word.</source>
        <translation>Letto male? Seleziona qui sotto una parola e premi Parola.</translation>
    </message>
    <message>
        <source>It is read right</source>
        <translation>È letto bene</translation>
    </message>
    <message>
        <source>If an entry is still wrong, show that one too, or start again.</source>
        <translation>Se una voce è ancora sbagliata, mostra anche quella o ricomincia.</translation>
    </message>
</context>
<context>
    <name>widgets::MarkTable</name>
    <message>
        <source>again</source>
        <translation>ripete</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>iniziata</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alunno</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Giorni di esercizio</translation>
    </message>
    <message>
        <source>none</source>
        <translation>niente</translation>
    </message>
</context>
<context>
    <name>widgets::MarksPage</name>
    <message>
        <source>%1 has the mark %2. Rub it out?</source>
        <translation>%1 ha il voto %2. Cancellarlo?</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Assente</translation>
    </message>
    <message>
        <source>Dots: days of practice. Marks: words right in the test, ringed if under half. For a test on paper, type each mark and Enter.</source>
        <translation>Pallini: giorni di esercizio. Voti: parole giuste, cerchiate se meno di metà. Su carta: scrivi il voto e Invio.</translation>
    </message>
    <message>
        <source>Not away</source>
        <translation>Presente</translation>
    </message>
    <message>
        <source>Close this pupil&apos;s test</source>
        <translation>Chiudi la sua verifica</translation>
    </message>
    <message>
        <source>Test this pupil again</source>
        <translation>Fai ripetere la verifica</translation>
    </message>
    <message>
        <source>The test now waits for %1.</source>
        <translation>Ora la verifica aspetta %1.</translation>
    </message>
    <message>
        <source>Once more, %1</source>
        <translation>Ripasso, %1</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>«%1» è salvata.</translation>
    </message>
    <message>
        <source>To set it, choose a week in the plan.</source>
        <translation>Per assegnarla scegli una settimana del piano.</translation>
    </message>
    <message>
        <source>%1 had %2 before this change.</source>
        <translation>%1 aveva %2 prima di questa modifica.</translation>
    </message>
    <message>
        <source>It starts afresh. Until it is done, any old mark stands and the words are hidden from the class.</source>
        <translation>Riparte da capo. Fino ad allora vale il vecchio voto e la classe non vede le parole.</translation>
    </message>
</context>
<context>
    <name>widgets::MatchView</name>
    <message>
        <source>Start another game? This one counts as given up.</source>
        <translation>Iniziare un&apos;altra partita? Questa conta come abbandonata.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
</context>
<context>
    <name>widgets::MyPage</name>
    <message>
        <source>Hello, %1</source>
        <translation>Ciao, %1</translation>
    </message>
    <message>
        <source>Your words: %1</source>
        <translation>Le tue parole: %1</translation>
    </message>
    <message>
        <source>All mastered!</source>
        <translation>Tutte imparate!</translation>
    </message>
    <message>
        <source>Done for today!</source>
        <translation>Fatto per oggi!</translation>
    </message>
    <message>
        <source>Set for you.</source>
        <translation>È il tuo compito.</translation>
    </message>
    <message>
        <source>Go on spelling</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Spell them</source>
        <translation>Scrivile</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words mastered</source>
        <translation>
            <numerusform>%Ln parola imparata</numerusform>
            <numerusform>%Ln parole imparate</numerusform>
        </translation>
    </message>
    <message>
        <source>A word wins its sticker after three good days of “Spell them”.</source>
        <translation>Tre giorni buoni con «Scrivile» valgono un adesivo.</translation>
    </message>
    <message>
        <source>Save the results for school</source>
        <translation>Salva i risultati per la scuola</translation>
    </message>
    <message>
        <source>These words are resting just now.</source>
        <translation>Queste parole ora riposano.</translation>
    </message>
</context>
<context>
    <name>widgets::Notices</name>
    <message>
        <source>The list “%1” cannot be played, so another is used.</source>
        <translation>Non si può giocare con la lista «%1», quindi ne viene usata un&apos;altra.</translation>
    </message>
    <message>
        <source>a player whose name is lost</source>
        <translation>un giocatore il cui nome è andato perso</translation>
    </message>
    <message>
        <source>The settings</source>
        <translation>Le impostazioni</translation>
    </message>
    <message>
        <source>A word list</source>
        <translation>Una lista di parole</translation>
    </message>
    <message>
        <source>The list “%1”</source>
        <translation>La lista «%1»</translation>
    </message>
    <message>
        <source>The totals of %1</source>
        <translation>I totali di %1</translation>
    </message>
    <message>
        <source>The last choices and banned words of %1</source>
        <translation>Le ultime scelte e le parole escluse di %1</translation>
    </message>
    <message>
        <source>The progress of %1 on a word list</source>
        <translation>I progressi di %1 su una lista</translation>
    </message>
    <message>
        <source>A saved game of %1</source>
        <translation>Una partita salvata di %1</translation>
    </message>
    <message>
        <source>the file was damaged, so its second copy is used. You need do nothing.</source>
        <translation>il file era danneggiato, quindi si usa la sua seconda copia. Non devi fare nulla.</translation>
    </message>
    <message>
        <source>the file was damaged, and words may be missing. Please check it under Game → Word lists.</source>
        <translation>il file era danneggiato e potrebbero mancare parole. Controllala in Liste di parole.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy. Add the player again under their first name to rebuild it.</source>
        <translation>il file era danneggiato, senza una copia buona. Aggiungi di nuovo il giocatore con il nome originale per ricostruirlo.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy, and was rebuilt from the past results.</source>
        <translation>il file era danneggiato, senza una copia buona, ed è stato ricostruito dai risultati passati.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy. Please paste the list again.</source>
        <translation>il file era danneggiato, senza una copia buona. Incolla di nuovo la lista.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy, so this starts afresh.</source>
        <translation>il file era danneggiato, senza una copia buona, quindi si riparte da zero.</translation>
    </message>
    <message>
        <source>the file is from a newer Pencil Games and is left untouched. Install that version to use it.</source>
        <translation>il file è di un Pencil Games più recente e non viene toccato. Installa quella versione per usarlo.</translation>
    </message>
    <message>
        <source>The data folder cannot be written to: %1.</source>
        <translation>Non si può scrivere nella cartella dei dati: %1.</translation>
    </message>
    <message>
        <source>Your games are not being saved.</source>
        <translation>Le tue partite non vengono salvate.</translation>
    </message>
    <message>
        <source>You can go on playing, and saving is tried again.</source>
        <translation>Puoi continuare a giocare; il salvataggio verrà ritentato.</translation>
    </message>
    <message>
        <source>The set lists or the PIN</source>
        <translation>Le liste assegnate o il PIN</translation>
    </message>
    <message>
        <source>A record of what was done on one computer</source>
        <translation>Un registro di ciò che è stato fatto su un computer</translation>
    </message>
    <message>
        <source>both copies of %1 are damaged, so some of it may be missing.</source>
        <translation>entrambe le copie di %1 sono danneggiate, quindi può mancare qualcosa.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check who is allowed to read it.</source>
        <translation>Impossibile leggere %1. Controlla chi ha il permesso di leggerlo.</translation>
    </message>
    <message>
        <source>The data folder is not there.</source>
        <translation>La cartella dei dati non c&apos;è.</translation>
    </message>
    <message>
        <source>The class folder is not there just now.</source>
        <translation>La cartella della classe al momento non c&apos;è.</translation>
    </message>
    <message>
        <source>Play on: your work is kept on this computer, and will follow.</source>
        <translation>Continua a giocare: il tuo lavoro resta su questo computer e arriverà dopo.</translation>
    </message>
    <message>
        <source>%1 is no longer among the players. Choose a name, or ask a grown-up.</source>
        <translation>%1 non è più nell&apos;elenco. Scegli un nome o chiedi a un adulto.</translation>
    </message>
    <message>
        <source>All its words are banned, or in a test just now.</source>
        <translation>Tutte le sue parole sono escluse o in una verifica.</translation>
    </message>
    <message>
        <source>Whose words are “%1”? Give the child&apos;s name, as the school has it.</source>
        <translation>Di chi è «%1»? Indica il nome come lo ha la scuola.</translation>
    </message>
</context>
<context>
    <name>widgets::Panel</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Who invites whom?</source>
        <translation>Chi invita chi?</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Ospita</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>Invita qualcuno</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unisciti</translation>
    </message>
    <message>
        <source>Pick their game</source>
        <translation>Scegli la sua partita</translation>
    </message>
</context>
<context>
    <name>widgets::PassPictures</name>
    <message>
        <source>anchor</source>
        <translation>ancora</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>mela</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>ape</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>carota</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tamburo</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>elefante</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>rana</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>chitarra</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chiave</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>gufo</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arcobaleno</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>razzo</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>lumaca</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>ombrello</translation>
    </message>
</context>
<context>
    <name>widgets::PlanGrid</name>
    <message>
        <source>In a test</source>
        <translation>In verifica</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Vacanza</translation>
    </message>
    <message>
        <source>no list</source>
        <translation>nessuna lista</translation>
    </message>
    <message>
        <source>this week</source>
        <translation>questa sett.</translation>
    </message>
</context>
<context>
    <name>widgets::PlanPage</name>
    <message>
        <source>Copy your register and paste it here, with its classes and groups if it has them. To add a child or two by name, press Pupils.</source>
        <translation>Copia il tuo elenco e incollalo qui, con classi e gruppi se li ha. Per aggiungere un paio di nomi premi Alunni.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alunni</translation>
    </message>
    <message>
        <source>The class folder is away, so others&apos; work may be missing.</source>
        <translation>Manca la cartella di classe; può mancare lavoro altrui.</translation>
    </message>
    <message>
        <source>Saved in the class folder.</source>
        <translation>Salvato nella cartella di classe.</translation>
    </message>
    <message>
        <source>Close the test</source>
        <translation>Chiudi verifica</translation>
    </message>
    <message>
        <source>Open the test</source>
        <translation>Apri verifica</translation>
    </message>
    <message>
        <source>Change the words…</source>
        <translation>Parole…</translation>
    </message>
    <message>
        <source>Choose words…</source>
        <translation>Parole…</translation>
    </message>
    <message>
        <source>Words are hidden while a test is open.</source>
        <translation>Durante una verifica le parole sono nascoste.</translation>
    </message>
    <message>
        <source>The later lists have moved on a week.</source>
        <translation>Le liste successive slittano di una settimana.</translation>
    </message>
    <message>
        <source>No list is planned.</source>
        <translation>Nessuna lista pianificata.</translation>
    </message>
    <message>
        <source>Not finished: %1. They get no mark for now, and go on from the same word if you open the test again.</source>
        <translation>Non hanno finito: %1. Per ora non hanno un voto e riprendono dalla stessa parola se riapri la verifica.</translation>
    </message>
    <message>
        <source>Pupils can open this page until you set a PIN, under Settings.</source>
        <translation>Senza PIN (in Impostazioni) gli alunni entrano qui.</translation>
    </message>
</context>
<context>
    <name>widgets::ProgressChart</name>
    <message>
        <source>A dot is a game. The line is the average of ten, now %1.</source>
        <translation>Ogni punto è una partita. La linea è la media su dieci, ora %1.</translation>
    </message>
</context>
<context>
    <name>widgets::ReportTable</name>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
</context>
<context>
    <name>widgets::ResultCard</name>
    <message>
        <source>Victory</source>
        <translation>Vittoria</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Non stavolta</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Nessuno vince</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Risultato: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rigioca</translation>
    </message>
    <message numerus="yes">
        <source>%n stars of 3.</source>
        <translation>
            <numerusform>%n stella su 3.</numerusform>
            <numerusform>%n stelle su 3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiato.</translation>
    </message>
    <message>
        <source>Paste it into a message.</source>
        <translation>Incollalo in un messaggio.</translation>
    </message>
</context>
<context>
    <name>widgets::ReviewPage</name>
    <message>
        <source>Finished games appear here, apart from puzzles, Word ships and Today&apos;s five.</source>
        <translation>Qui compaiono le partite finite, tranne gli enigmi, le Navi di parole e le Cinque di oggi.</translation>
    </message>
</context>
<context>
    <name>widgets::RivalBox</name>
    <message>
        <source>Player 2</source>
        <translation>Giocatore 2</translation>
    </message>
    <message>
        <source>Second &amp;player</source>
        <translation>&amp;Secondo giocatore</translation>
    </message>
    <message>
        <source>Nobody in your class has that name. Pick one from the list.</source>
        <translation>Nessuno in classe si chiama così. Scegli dall&apos;elenco.</translation>
    </message>
</context>
<context>
    <name>widgets::RuleCards</name>
    <message>
        <source>By which rules?</source>
        <translation>Con quali regole?</translation>
    </message>
    <message numerus="yes">
        <source>%n boats</source>
        <translation>
            <numerusform>%n barca</numerusform>
            <numerusform>%n barche</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit, go again</source>
        <translation>Colpisci e ritira</translation>
    </message>
    <message>
        <source>Many shots</source>
        <translation>Tanti colpi</translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n nave</numerusform>
            <numerusform>%n navi</numerusform>
        </translation>
    </message>
    <message>
        <source>Which map?</source>
        <translation>Quale mappa?</translation>
    </message>
    <message>
        <source>How large?</source>
        <translation>Quanto grande?</translation>
    </message>
</context>
<context>
    <name>widgets::ShipNotes</name>
    <message>
        <source>blank</source>
        <translation>vuoto</translation>
    </message>
    <message>
        <source>space</source>
        <translation>spazio</translation>
    </message>
    <message>
        <source>Ships taken: %1 of %2</source>
        <translation>Navi catturate: %1 su %2</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Parola: %1</translation>
    </message>
</context>
<context>
    <name>widgets::ShipsView</name>
    <message>
        <source>Fire at the large grid on the right.</source>
        <translation>Spara sulla griglia grande a destra.</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>La tua flotta</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Acque nemiche</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>Tocca a %1</translation>
    </message>
</context>
<context>
    <name>widgets::SittingScene</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::Speech</name>
    <message>
        <source>This computer cannot say it.</source>
        <translation>Questo computer non può dirla.</translation>
    </message>
    <message>
        <source>An adult can find out how to add a voice under Help.</source>
        <translation>Un adulto può leggere nell&apos;Aiuto come aggiungere una voce.</translation>
    </message>
</context>
<context>
    <name>widgets::SpellingKeys</name>
    <message>
        <source>%1, used</source>
        <translation>%1, usata</translation>
    </message>
</context>
<context>
    <name>widgets::SpellingView</name>
    <message>
        <source>Who is next?</source>
        <translation>A chi tocca?</translation>
    </message>
    <message>
        <source>Look at the word.</source>
        <translation>Guarda la parola.</translation>
    </message>
    <message>
        <source>When you know it, cover it.</source>
        <translation>Quando la sai, coprila.</translation>
    </message>
    <message>
        <source>Listen, then write it.</source>
        <translation>Ascolta, poi scrivila.</translation>
    </message>
    <message>
        <source>Now write it.</source>
        <translation>Ora scrivila.</translation>
    </message>
    <message>
        <source>Nearly! Now you write it.</source>
        <translation>Quasi! Ora scrivila tu.</translation>
    </message>
    <message>
        <source>Have a good look, then write it.</source>
        <translation>Guarda bene, poi scrivila.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Proprio così!</translation>
    </message>
    <message>
        <source>You will meet this word again.</source>
        <translation>Questa parola tornerà.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Giusto!</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>Set for you.</source>
        <translation>È il tuo compito.</translation>
    </message>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Imparate: %L1 su %L2.</translation>
    </message>
    <message>
        <source>Study the list</source>
        <translation>Studia la lista</translation>
    </message>
    <message>
        <source>Spelling test</source>
        <translation>Verifica di ortografia</translation>
    </message>
    <message>
        <source>Spell it</source>
        <translation>Scrivila</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Riguarda</translation>
    </message>
    <message numerus="yes">
        <source>%n more words are due today.</source>
        <translation>
            <numerusform>Per oggi resta %n parola.</numerusform>
            <numerusform>Per oggi restano %n parole.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have mastered the whole list!</source>
        <translation>Hai imparato tutta la lista!</translation>
    </message>
    <message>
        <source>That is all for today. Come back tomorrow!</source>
        <translation>Per oggi è tutto. Torna domani!</translation>
    </message>
    <message>
        <source>Good try</source>
        <translation>Bella prova</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Ottimo</translation>
    </message>
    <message>
        <source>To ask it unseen, an adult can record it or give it a sentence.</source>
        <translation>Per chiederla senza mostrarla, un adulto può registrarla o darle una frase.</translation>
    </message>
    <message>
        <source>One of its forms is enough.</source>
        <translation>Basta una delle sue forme.</translation>
    </message>
    <message>
        <source>Build the word.</source>
        <translation>Componi la parola.</translation>
    </message>
    <message>
        <source>Click the tiles, or type their letters.</source>
        <translation>Clicca le tessere o digita le loro lettere.</translation>
    </message>
    <message>
        <source>Which word is it? Write it.</source>
        <translation>Che parola è? Scrivila.</translation>
    </message>
    <message>
        <source>This word has come back from another list.</source>
        <translation>Questa parola torna da un&apos;altra lista.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Poi: %1</translation>
    </message>
    <message>
        <source>A word that you study today cannot be mastered today.</source>
        <translation>Una parola che studi oggi non può essere imparata oggi.</translation>
    </message>
    <message>
        <source>Stop this test? You can start another later.</source>
        <translation>Interrompere la verifica? Puoi iniziarne un&apos;altra dopo.</translation>
    </message>
    <message>
        <source>Write word %1.</source>
        <translation>Scrivi la parola %1.</translation>
    </message>
    <message>
        <source>Listen to your teacher.</source>
        <translation>Ascolta l&apos;insegnante.</translation>
    </message>
    <message>
        <source>This is not me</source>
        <translation>Non sono io</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Interrompi</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Ascolta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Controlla</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Salta la parola</translation>
    </message>
    <message>
        <source>Your test is handed in.</source>
        <translation>La tua verifica è consegnata.</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>La mia pagina</translation>
    </message>
    <message>
        <source>Ask for word %1.</source>
        <translation>Chiedi la parola %1.</translation>
    </message>
    <message>
        <source>This computer cannot say it. A grown-up has it under that number.</source>
        <translation>Questo computer non può dirla. Un adulto ce l&apos;ha con quel numero.</translation>
    </message>
    <message>
        <source>A grown-up can record them, or give each a sentence.</source>
        <translation>Un adulto può registrarle o dare a ognuna una frase.</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>Niente verifica</translation>
    </message>
</context>
<context>
    <name>widgets::SpeltWords</name>
    <message>
        <source>space</source>
        <comment>between words</comment>
        <translation>spazio</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Parola: %1</translation>
    </message>
    <message>
        <source>The word is covered.</source>
        <translation>La parola è coperta.</translation>
    </message>
    <message>
        <source>You wrote</source>
        <translation>Hai scritto</translation>
    </message>
    <message>
        <source>It is spelt</source>
        <translation>Si scrive</translation>
    </message>
</context>
<context>
    <name>widgets::StageStrip</name>
    <message>
        <source>Step %1 of 3</source>
        <translation>Passo %1 di 3</translation>
    </message>
</context>
<context>
    <name>widgets::ViewMenu</name>
    <message>
        <source>Follow the desktop</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Chalkboard</source>
        <translation>Lavagna</translation>
    </message>
    <message>
        <source>Halloween</source>
        <translation>Halloween</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contrasto elevato</translation>
    </message>
    <message>
        <source>Hangman &amp;picture</source>
        <translation>&amp;Disegno dell&apos;Impiccato</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Animazioni</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Suoni</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Schermo i&amp;ntero</translation>
    </message>
    <message>
        <source>&amp;English spelling</source>
        <translation>&amp;Ortografia inglese</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britannica</translation>
    </message>
    <message>
        <source>American</source>
        <translation>Americana</translation>
    </message>
    <message>
        <source>English &amp;voice</source>
        <translation>&amp;Voce inglese</translation>
    </message>
    <message>
        <source>Follow the spelling</source>
        <translation>Come l&apos;ortografia</translation>
    </message>
    <message>
        <source>A British man</source>
        <translation>Un britannico</translation>
    </message>
    <message>
        <source>An American woman</source>
        <translation>Un&apos;americana</translation>
    </message>
    <message>
        <source>An American man</source>
        <translation>Un americano</translation>
    </message>
</context>
<context>
    <name>widgets::VoyageMap</name>
    <message>
        <source>not reached yet</source>
        <translation>non ancora raggiunta</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n stella</numerusform>
            <numerusform>%n stelle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::WeekStrip</name>
    <message>
        <source>A new week</source>
        <translation>Una nuova settimana</translation>
    </message>
    <message>
        <source>Practised this week: %1</source>
        <translation>Esercizio di questa settimana: %1</translation>
    </message>
</context>
<context>
    <name>widgets::WhoIsPlaying</name>
    <message numerus="yes">
        <source>%Ln more: type your name to find it.</source>
        <translation>
            <numerusform>Ancora %Ln: scrivi il tuo nome per trovarlo.</numerusform>
            <numerusform>Ancora %Ln: scrivi il tuo nome per trovarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has that name.</source>
        <translation>Nessuno ha questo nome.</translation>
    </message>
</context>
<context>
    <name>widgets::WordChoice</name>
    <message>
        <source>Which words?</source>
        <translation>Quali parole?</translation>
    </message>
    <message>
        <source>Earlier themes</source>
        <translation>Temi precedenti</translation>
    </message>
    <message>
        <source>More themes</source>
        <translation>Altri temi</translation>
    </message>
    <message>
        <source>Word level</source>
        <translation>Livello delle parole</translation>
    </message>
</context>
<context>
    <name>widgets::WordSheet</name>
    <message>
        <source>Right, after another look.</source>
        <translation>Giusto, dopo aver riguardato.</translation>
    </message>
    <message>
        <source>You put it right.</source>
        <translation>L&apos;hai corretta.</translation>
    </message>
    <message>
        <source>One to practise. You wrote “%1”.</source>
        <translation>Da ripassare. Hai scritto «%1».</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Registrata</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>Saltata.</translation>
    </message>
    <message>
        <source>Not asked.</source>
        <translation>Non chiesta.</translation>
    </message>
    <message>
        <source>Word %1</source>
        <translation>Parola %1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Giuste</translation>
    </message>
    <message>
        <source>One to practise</source>
        <translation>Da esercitare</translation>
    </message>
</context>
<context>
    <name>widgets::WordView</name>
    <message>
        <source>blank</source>
        <comment>a letter not yet found</comment>
        <translation>vuoto</translation>
    </message>
    <message>
        <source>space</source>
        <comment>between words</comment>
        <translation>spazio</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Parola: %1</translation>
    </message>
</context>
</TS>
