<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Pencil Games</source>
        <translation>À propos de Pencil Games</translation>
    </message>
    <message>
        <source>Credits and licences</source>
        <translation>Crédits et licences</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Battleship and Hangman, free under the MIT licence.</source>
        <translation>Bataille navale et Pendu, logiciel libre sous licence MIT.</translation>
    </message>
    <message>
        <source>Made with Qt %1, which is under the LGPL. The dictionary&apos;s words come from SCOWL by Kevin Atkinson, and most of their meanings from Princeton University&apos;s WordNet. The themed lists, their clues and the translations are model-written.</source>
        <translation>Réalisé avec Qt %1, qui est sous licence LGPL. Les mots du dictionnaire viennent de SCOWL, de Kevin Atkinson, et la plupart de leurs définitions de WordNet, de l’université de Princeton. Les listes à thème, leurs indices et les traductions ont été écrits par un modèle de langage.</translation>
    </message>
    <message>
        <source>The lettering is %1, under the SIL Open Font License.</source>
        <translation>Les polices sont %1, sous licence SIL Open Font License.</translation>
    </message>
    <message>
        <source>Qt is a set of separate files that you may replace, and its source is at %1. Its own translations are under the GPL. The notices of the pictures, the other data and the libraries follow.</source>
        <translation>Qt est un ensemble de fichiers à part que tu peux remplacer, et ses sources sont sur %1. Ses propres traductions sont sous GPL. Suivent les mentions des images, des autres données et des bibliothèques.</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Another computer</source>
        <translation>Autre ordinateur</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>Sur ton réseau</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Pick your rival</source>
        <translation>Choisis ton rival</translation>
    </message>
    <message>
        <source>The voyage</source>
        <translation>Le voyage</translation>
    </message>
    <message>
        <source>Twelve stages</source>
        <translation>Douze étapes</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Une énigme</translation>
    </message>
    <message>
        <source>Think, don&apos;t fire</source>
        <translation>Sans tirer</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>A new one each day</source>
        <translation>Une par jour</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>À deux ici</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>Spell it</source>
        <translation>Écris-le</translation>
    </message>
    <message>
        <source>Learn a list</source>
        <translation>Apprends une liste</translation>
    </message>
    <message>
        <source>Spell to take them</source>
        <translation>Écris pour capturer</translation>
    </message>
</context>
<context>
    <name>BattlePanels</name>
    <message>
        <source>Just guesses</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Follows a hit</source>
        <translation>Suit la piste</translation>
    </message>
    <message>
        <source>Counts odds</source>
        <translation>Calcule</translation>
    </message>
    <message>
        <source>Learns you</source>
        <translation>T’observe</translation>
    </message>
    <message>
        <source>By which rules?</source>
        <translation>Avec quelles règles ?</translation>
    </message>
    <message>
        <source>My own rules…</source>
        <translation>Mes règles…</translation>
    </message>
    <message>
        <source>The game in progress counts as given up.</source>
        <translation>La partie en cours compte comme abandonnée.</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Contre qui ?</translation>
    </message>
    <message>
        <source>How will you sit?</source>
        <translation>Comment s’installer ?</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Place in secret</source>
        <translation>Place en secret</translation>
    </message>
    <message>
        <source>Straight in</source>
        <translation>Tout de suite</translation>
    </message>
    <message>
        <source>Random fleets</source>
        <translation>Flottes au hasard</translation>
    </message>
    <message>
        <source>Swap seats</source>
        <translation>Changer de place</translation>
    </message>
    <message>
        <source>See your own fleet</source>
        <translation>Tu vois ta flotte</translation>
    </message>
    <message>
        <source>The game in progress will be called off.</source>
        <translation>La partie en cours sera annulée.</translation>
    </message>
</context>
<context>
    <name>BattleReview</name>
    <message>
        <source>The grid before this shot</source>
        <translation>La grille avant ce tir</translation>
    </message>
    <message>
        <source>My shots</source>
        <translation>Mes tirs</translation>
    </message>
    <message>
        <source>The enemy&apos;s shots</source>
        <translation>Les tirs adverses</translation>
    </message>
    <message>
        <source>What the Admiral has learnt</source>
        <translation>Ce qu’a appris l’Amiral</translation>
    </message>
    <message>
        <source>won</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>défaite</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>avec astuces</translation>
    </message>
    <message>
        <source>%1 took the lead for good with shot %2.</source>
        <translation>%1 a pris la tête pour de bon au tir %2.</translation>
    </message>
    <message>
        <source>%1 was never behind.</source>
        <translation>%1 n’a jamais eu de retard.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Calcul des chances…</translation>
    </message>
    <message>
        <source>%1 took %2 of the best chances on offer.</source>
        <translation>%1 a saisi %2 des meilleures chances.</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>%1 had the better luck.</source>
        <translation>%1 a eu plus de chance.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>Ni chance ni malchance.</translation>
    </message>
    <message>
        <source>The Admiral has found a habit of yours.</source>
        <translation>L’Amiral a repéré une de tes habitudes.</translation>
    </message>
    <message>
        <source>The Admiral has found no favourite places.</source>
        <translation>L’Amiral n’a repéré aucune cachette préférée.</translation>
    </message>
    <message numerus="yes">
        <source>This is where it expects your ships, after %n fleets on this grid.</source>
        <translation>
            <numerusform>C’est là qu’il attend tes navires, après %n flotte sur cette grille.</numerusform>
            <numerusform>C’est là qu’il attend tes navires, après %n flottes sur cette grille.</numerusform>
        </translation>
    </message>
    <message>
        <source>It also expects that your ships do not touch.</source>
        <translation>Il s’attend aussi à ce que tes navires ne se touchent pas.</translation>
    </message>
    <message>
        <source>Shot %1 of %2</source>
        <translation>Tir %1 sur %2</translation>
    </message>
    <message>
        <source>Where would you fire now?</source>
        <translation>Où tirerais-tu maintenant ?</translation>
    </message>
    <message>
        <source>Click a cell. The game&apos;s result stays as it is.</source>
        <translation>Clique sur une case. Le résultat ne change pas.</translation>
    </message>
    <message>
        <source>This was the turning point.</source>
        <translation>C’était le tournant.</translation>
    </message>
    <message>
        <source>Its chance was %1, and no cell had a better one.</source>
        <translation>Sa chance était de %1, et aucune case n’avait mieux.</translation>
    </message>
    <message>
        <source>Its chance was %1, and the best cell had %2.</source>
        <translation>Sa chance était de %1, et la meilleure case avait %2.</translation>
    </message>
    <message>
        <source>A miss at %1.</source>
        <translation>Dans l’eau en %1.</translation>
    </message>
    <message>
        <source>A hit at %1.</source>
        <translation>Touché en %1.</translation>
    </message>
    <message>
        <source>That is as good as any!</source>
        <translation>Il n’y a pas mieux !</translation>
    </message>
    <message>
        <source>Better, but not the best.</source>
        <translation>C’est mieux, mais pas l’idéal.</translation>
    </message>
    <message>
        <source>That is no better.</source>
        <translation>Ce n’est pas mieux.</translation>
    </message>
    <message>
        <source>%1 had a chance of %2.</source>
        <translation>%1 avait une chance de %2.</translation>
    </message>
    <message>
        <source>A ship was there.</source>
        <translation>Il y avait un navire.</translation>
    </message>
    <message>
        <source>This time it was water.</source>
        <translation>Cette fois, c’était de l’eau.</translation>
    </message>
    <message numerus="yes">
        <source>%1 still needed %n hits.</source>
        <translation>
            <numerusform>%1 devait encore toucher %n fois.</numerusform>
            <numerusform>%1 devait encore toucher %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>%1 a gagné.</translation>
    </message>
    <message>
        <source>Hits above or below the odds: %1.</source>
        <translation>Coups au but en plus ou en moins que prévu : %1.</translation>
    </message>
    <message>
        <source>Another shell of that salvo went to %1.</source>
        <translation>Un autre tir de cette salve visait %1.</translation>
    </message>
</context>
<context>
    <name>BattleWording</name>
    <message>
        <source>The Cadet</source>
        <translation>Le Cadet</translation>
    </message>
    <message>
        <source>The Mate</source>
        <translation>Le Lieutenant</translation>
    </message>
    <message>
        <source>The Captain</source>
        <translation>Le Capitaine</translation>
    </message>
    <message>
        <source>The Admiral</source>
        <translation>L’Amiral</translation>
    </message>
    <message numerus="yes">
        <source>%n afloat</source>
        <comment>ships</comment>
        <translation>
            <numerusform>%n à flot</numerusform>
            <numerusform>%n à flot</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over to %1.</source>
        <translation>Passe la main à %1.</translation>
    </message>
    <message>
        <source>%1, place your fleet.</source>
        <translation>%1, place ta flotte.</translation>
    </message>
    <message>
        <source>Your fleet is ready.</source>
        <translation>Ta flotte est prête.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>On attend %1.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>%1 is aiming…</source>
        <translation>%1 vise…</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>À toi, %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À toi de jouer.</translation>
    </message>
    <message>
        <source>Mark cells in the other fleet&apos;s waters, then press Fire.</source>
        <translation>Marque des cases dans les eaux adverses, puis appuie sur «&#xa0;Feu&#xa0;».</translation>
    </message>
    <message>
        <source>Click a cell in the other fleet&apos;s waters to fire.</source>
        <translation>Clique sur une case des eaux adverses pour tirer.</translation>
    </message>
    <message>
        <source>a boat</source>
        <extracomment>The object of &quot;You sank %1 at B7&quot;.</extracomment>
        <translation>un canot</translation>
    </message>
    <message>
        <source>a destroyer</source>
        <translation>un torpilleur</translation>
    </message>
    <message>
        <source>a cruiser</source>
        <translation>un croiseur</translation>
    </message>
    <message>
        <source>a battleship</source>
        <translation>un cuirassé</translation>
    </message>
    <message>
        <source>a carrier</source>
        <translation>un porte-avions</translation>
    </message>
    <message>
        <source>a supercarrier</source>
        <translation>un porte-avions géant</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Tu as tiré dans l’eau en %1.</translation>
    </message>
    <message>
        <source>You hit a ship at %1.</source>
        <translation>Tu as touché un navire en %1.</translation>
    </message>
    <message>
        <source>You sank %1 at %2.</source>
        <translation>Tu as coulé %1 en %2.</translation>
    </message>
    <message>
        <source>%1 missed at %2.</source>
        <translation>%1 a tiré dans l’eau en %2.</translation>
    </message>
    <message>
        <source>%1 hit a ship at %2.</source>
        <translation>%1 a touché un navire en %2.</translation>
    </message>
    <message>
        <source>%1 sank %2 at %3.</source>
        <translation>%1 a coulé %2 en %3.</translation>
    </message>
    <message>
        <source>Drag a ship to move it, or click to turn it.</source>
        <translation>Fais glisser un navire, ou clique pour le tourner.</translation>
    </message>
    <message>
        <source>Then press Ready.</source>
        <translation>Puis appuie sur Prêt.</translation>
    </message>
    <message>
        <source>A game with hints sets no records.</source>
        <translation>Une partie avec astuces ne compte pas pour les records.</translation>
    </message>
    <message numerus="yes">
        <source>Your best yet, by %n shots!</source>
        <translation>
            <numerusform>Ton record, de %n tir !</numerusform>
            <numerusform>Ton record, de %n tirs !</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message numerus="yes">
        <source>hit %n times</source>
        <comment>a fleet</comment>
        <translation>
            <numerusform>touché %n fois</numerusform>
            <numerusform>touché %n fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You missed %n times.</source>
        <translation>
            <numerusform>Tu as raté %n fois.</numerusform>
            <numerusform>Tu as raté %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 missed %n times.</source>
        <translation>
            <numerusform>%1 a raté %n fois.</numerusform>
            <numerusform>%1 a raté %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game was called off.</source>
        <translation>La partie a été annulée.</translation>
    </message>
    <message>
        <source>It counts for nothing.</source>
        <translation>Elle ne compte pas.</translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n misses</source>
        <translation>
            <numerusform>%n raté</numerusform>
            <numerusform>%n ratés</numerusform>
        </translation>
    </message>
    <message>
        <source>sank %1</source>
        <comment>a cruiser</comment>
        <translation>a coulé %1</translation>
    </message>
    <message>
        <source>Press Fire.</source>
        <translation>Appuie sur «&#xa0;Feu&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%n shells left.</source>
        <translation>
            <numerusform>Il reste %n tir.</numerusform>
            <numerusform>Il reste %n tirs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships you sank</source>
        <translation>Coulés par toi</translation>
    </message>
    <message>
        <source>Drag a boat to move it.</source>
        <translation>Fais glisser un canot pour le déplacer.</translation>
    </message>
</context>
<context>
    <name>BattleshipView</name>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Astuce</translation>
    </message>
    <message>
        <source>Cell to fire at</source>
        <translation>Case à viser</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feu</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Turning point</source>
        <translation>Tournant</translation>
    </message>
    <message>
        <source>Share of the fleet hit</source>
        <translation>Part de la flotte touchée</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Words that fitted</source>
        <translation>Mots possibles</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Tchat</translation>
    </message>
    <message>
        <source>Chat message</source>
        <translation>Message du tchat</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Écris un message…</translation>
    </message>
    <message>
        <source>Mute chat</source>
        <translation>Sans tchat</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>What shall we play?</source>
        <translation>On joue à quoi ?</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Retour à ma partie</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Allow the gallows picture</source>
        <translation>Autoriser la potence</translation>
    </message>
    <message>
        <source>Allow network play</source>
        <translation>Autoriser le jeu en réseau</translation>
    </message>
    <message>
        <source>Sign in with two pictures</source>
        <translation>Entrer avec deux images</translation>
    </message>
    <message>
        <source>Print the cards…</source>
        <translation>Imprimer les cartes…</translation>
    </message>
    <message>
        <source>Move up…</source>
        <translation>Faire passer…</translation>
    </message>
    <message>
        <source>Put away…</source>
        <translation>Archiver…</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Several computers…</source>
        <translation>Plusieurs ordinateurs…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>Nommer la classe…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Set a PIN too, or any pupil can look the cards up here.</source>
        <translation>Choisis aussi un PIN, sinon tout élève peut voir les cartes ici.</translation>
    </message>
    <message>
        <source>At the end of a year, a class moves up under a new name or is put away. Its marks are kept either way.</source>
        <translation>En fin d’année, une classe passe sous un nouveau nom ou est archivée. Ses notes sont toujours gardées.</translation>
    </message>
    <message>
        <source>The class&apos;s new name</source>
        <translation>Le nouveau nom de la classe</translation>
    </message>
    <message>
        <source>Put %1 away? Its pupils are no longer offered under “Who is playing?”. Nothing is deleted, and you can bring it back.</source>
        <translation>Archiver %1 ? Ses élèves ne seront plus proposés dans « Qui joue ? ». Rien n’est effacé et tu peux la rétablir.</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Archiver</translation>
    </message>
    <message>
        <source>Another class has that name now. Give this one a new name with Move up.</source>
        <translation>Une autre classe porte ce nom. Renomme celle-ci avec Faire passer.</translation>
    </message>
</context>
<context>
    <name>ClassFolderDialog</name>
    <message>
        <source>Class folder</source>
        <translation>Dossier de la classe</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Bring along the players and lists that are here now</source>
        <translation>Emporter les joueurs et les listes d’ici</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Ne plus partager</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Utiliser ce dossier</translation>
    </message>
    <message>
        <source>To keep one class on several computers, choose the same folder on each: one on a network drive, or one that a service such as OneDrive, Dropbox or Syncthing copies between them.</source>
        <translation>Pour garder une classe sur plusieurs ordinateurs, choisis le même dossier sur chacun&#xa0;: sur un lecteur réseau, ou copié par un service comme OneDrive, Dropbox ou Syncthing.</translation>
    </message>
    <message>
        <source>What is on this computer stays on it too, and is shown again if you stop sharing.</source>
        <translation>Ce qui est sur cet ordinateur y reste aussi, et réapparaît si tu ne partages plus.</translation>
    </message>
    <message>
        <source>This computer uses that folder, but cannot save there just now.</source>
        <translation>Cet ordinateur utilise ce dossier, mais ne peut pas y enregistrer pour le moment.</translation>
    </message>
    <message>
        <source>This computer uses that folder.</source>
        <translation>Cet ordinateur utilise ce dossier.</translation>
    </message>
    <message>
        <source>There is no such folder. Check that its drive is connected.</source>
        <translation>Ce dossier n’existe pas. Vérifie que son lecteur est connecté.</translation>
    </message>
    <message>
        <source>This computer keeps its own data there, or uses that folder already.</source>
        <translation>Cet ordinateur y garde ses propres données, ou utilise déjà ce dossier.</translation>
    </message>
    <message>
        <source>That folder cannot be written to: %1.</source>
        <translation>Impossible d’écrire dans ce dossier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Please wait…</source>
        <translation>Un instant…</translation>
    </message>
    <message>
        <source>Stop sharing? This computer keeps a copy of the class as it is now.</source>
        <translation>Arrêter le partage&#xa0;? Cet ordinateur garde une copie de la classe telle qu’elle est.</translation>
    </message>
    <message>
        <source>Stop sharing? This computer goes back to what it had before. The class stays in its folder.</source>
        <translation>Arrêter le partage&#xa0;? Cet ordinateur retrouve ce qu’il avait avant. La classe reste dans son dossier.</translation>
    </message>
    <message>
        <source>The latest work here reaches the others only if you share again.</source>
        <translation>Le travail récent fait ici n’atteindra les autres que si le partage reprend.</translation>
    </message>
</context>
<context>
    <name>ClassSheets</name>
    <message>
        <source>Mark book</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>For each week, by its Monday: the words right in the test, out of how many, and in brackets the days of practice.</source>
        <translation>Pour chaque semaine, datée de son lundi : les mots justes au test, sur combien, et entre parenthèses les jours d’entraînement.</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Week beginning</source>
        <translation>Semaine du</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Date of the test</source>
        <translation>Date du test</translation>
    </message>
    <message>
        <source>Words right</source>
        <translation>Mots justes</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Passé</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Jours d’entraînement</translation>
    </message>
    <message>
        <source>on paper</source>
        <translation>sur papier</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>à l’écran</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>Other players</source>
        <translation>Autres joueurs</translation>
    </message>
    <message>
        <source>%1 (put away)</source>
        <translation>%1 (archivée)</translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message>
        <source>No ship afloat fits there.</source>
        <translation>Aucun navire à flot n’y tient.</translation>
    </message>
    <message>
        <source>The hits were in a line, and this shot left it.</source>
        <translation>Les touches étaient alignées, et ce tir a quitté la ligne.</translation>
    </message>
    <message>
        <source>A ship was hit and still afloat, and this shot left it.</source>
        <translation>Un navire touché flottait encore, et ce tir l’a délaissé.</translation>
    </message>
    <message>
        <source>This was right beside a miss. Every ship afloat is longer than one cell, so shots can be further apart.</source>
        <translation>C’était juste à côté d’un raté. Tout navire à flot fait plus d’une case, tu peux donc espacer tes tirs.</translation>
    </message>
    <message numerus="yes">
        <source>Tip: check that a ship fits. %n shots went where none did.</source>
        <translation>
            <numerusform>Conseil : vérifie qu’un navire tient. Pour %n tir, aucun ne tenait.</numerusform>
            <numerusform>Conseil : vérifie qu’un navire tient. Pour %n tirs, aucun ne tenait.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: follow a line of hits. %n shots left one.</source>
        <translation>
            <numerusform>Conseil : suis la ligne des touches. %n tir l’a quittée.</numerusform>
            <numerusform>Conseil : suis la ligne des touches. %n tirs l’ont quittée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: finish a ship that you have hit. %n shots left one.</source>
        <translation>
            <numerusform>Conseil : achève le navire touché. %n tir l’a délaissé.</numerusform>
            <numerusform>Conseil : achève le navire touché. %n tirs l’ont délaissé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: spread out as you search. %n shots were too near a miss.</source>
        <translation>
            <numerusform>Conseil : espace tes tirs. %n était trop près d’un raté.</numerusform>
            <numerusform>Conseil : espace tes tirs. %n étaient trop près d’un raté.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Welcome to Pencil Games!</source>
        <translation>Bienvenue dans Pencil Games&#xa0;!</translation>
    </message>
    <message>
        <source>This book belongs to</source>
        <translation>Ce cahier appartient à</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ton prénom</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Visage</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Open it!</source>
        <translation>Ouvre-le !</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Export as CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
</context>
<context>
    <name>DrawingChoice</name>
    <message>
        <source>Gallows</source>
        <translation>Potence</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>Ballons</translation>
    </message>
    <message>
        <source>In Hangman</source>
        <translation>Au pendu</translation>
    </message>
</context>
<context>
    <name>Face</name>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Martien</translation>
    </message>
</context>
<context>
    <name>FiveView</name>
    <message>
        <source>Today&apos;s five</source>
        <translation>Cinq du jour</translation>
    </message>
    <message>
        <source>Go to today&apos;s</source>
        <translation>Ceux du jour</translation>
    </message>
    <message>
        <source>Show the clue (1 life)</source>
        <translation>Indice (1 vie)</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation>Deviner le mot entier</translation>
    </message>
    <message>
        <source>Whole word…</source>
        <translation>Mot entier…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le score</translation>
    </message>
    <message>
        <source>Leave that day&apos;s words unfinished?</source>
        <translation>Laisser les mots de ce jour-là inachevés ?</translation>
    </message>
    <message>
        <source>There is only one try a day.</source>
        <translation>Il n’y a qu’un essai par jour.</translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation>Catégorie : %1</translation>
    </message>
</context>
<context>
    <name>FiveWording</name>
    <message>
        <source>Five words, from easy to hard, on one pool of lives. Everyone has the same ones today, and one try.</source>
        <translation>Cinq mots, du facile au difficile, avec une seule réserve de vies. Les mêmes pour tous aujourd’hui, et un seul essai.</translation>
    </message>
    <message>
        <source>Found %1 of %2</source>
        <translation>Trouvés : %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>Tu l’as trouvé !</translation>
    </message>
    <message numerus="yes">
        <source>%n words to go.</source>
        <translation>
            <numerusform>Encore %n mot.</numerusform>
            <numerusform>Encore %n mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Choisis une lettre.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letters.</source>
        <translation>
            <numerusform>Le mot a %n lettre.</numerusform>
            <numerusform>Le mot a %n lettres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lives left.</source>
        <translation>
            <numerusform>Il reste %n vie.</numerusform>
            <numerusform>Il reste %n vies.</numerusform>
        </translation>
    </message>
    <message>
        <source>Words found</source>
        <translation>Mots trouvés</translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation>Vies perdues</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>You beat the par!</source>
        <translation>Tu as battu le par !</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Les cinq</translation>
    </message>
    <message>
        <source>Today&apos;s five</source>
        <translation>Cinq du jour</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Chaque jour</translation>
    </message>
    <message>
        <source>Go on: word %1</source>
        <translation>Reprendre : mot %1</translation>
    </message>
    <message>
        <source>Go on: %1</source>
        <translation>Reprendre : %1</translation>
    </message>
    <message>
        <source>A hard day: just finishing beats par.</source>
        <translation>Un jour difficile : finir suffit à battre le par.</translation>
    </message>
    <message numerus="yes">
        <source>Par: a good player loses %n lives on these.</source>
        <translation>
            <numerusform>Par : en jouant bien, on perd ici %n vie.</numerusform>
            <numerusform>Par : en jouant bien, on perd ici %n vies.</numerusform>
        </translation>
    </message>
    <message>
        <source>New words come tomorrow. “Play again” starts a round of Solo.</source>
        <translation>De nouveaux mots demain. « Rejouer » lance une manche Solo.</translation>
    </message>
    <message>
        <source>Today&apos;s words are waiting.</source>
        <translation>Les mots du jour t&apos;attendent.</translation>
    </message>
    <message>
        <source>Days played in a row</source>
        <translation>Jours joués de suite</translation>
    </message>
</context>
<context>
    <name>HangmanSetupDialog</name>
    <message>
        <source>&amp;Word list</source>
        <translation>Liste de &amp;mots</translation>
    </message>
    <message>
        <source>Word l&amp;evel</source>
        <translation>&amp;Difficulté</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Vies</translation>
    </message>
    <message>
        <source>&amp;Countdown</source>
        <translation>&amp;Chrono</translation>
    </message>
    <message>
        <source>10 (easy)</source>
        <translation>10 (facile)</translation>
    </message>
    <message>
        <source>6 (normal)</source>
        <translation>6 (normal)</translation>
    </message>
    <message>
        <source>4 (hard)</source>
        <translation>4 (difficile)</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>no countdown</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 secondes</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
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
        <translation>Indice</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Speaks the word</source>
        <translation>Prononce le mot</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation>Deviner le mot entier</translation>
    </message>
    <message>
        <source>Whole word…</source>
        <translation>Mot entier…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Show a letter (1 life)</source>
        <translation>Voir une lettre (1 vie)</translation>
    </message>
    <message>
        <source>Secret word (it stays hidden as you type)</source>
        <translation>Mot secret (il reste caché quand tu le tapes)</translation>
    </message>
    <message>
        <source>Secret word</source>
        <translation>Mot secret</translation>
    </message>
    <message>
        <source>Clue (optional)</source>
        <translation>Indice (facultatif)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Ta flotte</translation>
    </message>
    <message>
        <source>Until the first shot you can drag a ship to move it, click it to turn it, or press Shuffle.</source>
        <translation>Jusqu’au premier tir, tu peux faire glisser un navire pour le déplacer, cliquer dessus pour le tourner, ou appuyer sur «&#xa0;Mélanger&#xa0;».</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>The Cadet fires at random, the Mate follows up hits, and the Captain works out the odds. The Admiral also learns from your finished games where you like to put your ships; resetting your statistics makes it forget. None of them can see your fleet. Two people can also play at one computer.</source>
        <translation>Le Cadet tire au hasard, le Lieutenant insiste quand il a touché et le Capitaine calcule les chances. L’Amiral apprend en plus, grâce à tes parties terminées, où tu aimes placer tes navires&#xa0;; il l’oublie si tu effaces tes statistiques. Aucun d’eux ne voit ta flotte. On peut aussi jouer à deux sur un même ordinateur.</translation>
    </message>
    <message>
        <source>Hint and review</source>
        <translation>Astuce et analyse</translation>
    </message>
    <message>
        <source>Two players take turns on one word, each with their own lives. A right letter keeps the turn, and whoever completes the word wins. If one is out of lives, the other goes on.</source>
        <translation>Deux joueurs cherchent le même mot à tour de rôle, chacun avec ses vies. Une bonne lettre permet de rejouer, et qui complète le mot gagne. Si l’un n’a plus de vies, l’autre continue.</translation>
    </message>
    <message>
        <source>One player types a secret word, with a clue if they like, and the other guesses. The computer can be the guesser: it sees only the blanks.</source>
        <translation>Un joueur tape un mot secret, avec un indice s’il le souhaite, et l’autre devine. L’ordinateur peut aussi deviner&#xa0;: il ne voit que les cases vides.</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Tes propres mots</translation>
    </message>
    <message>
        <source>Copy a list from an email or a spreadsheet and choose Game → Paste a word list, or drop a file on the window. Game → Ban this word keeps a word away for good.</source>
        <translation>Copie une liste depuis un e-mail ou un tableur et choisis Jeu → Coller une liste de mots, ou dépose un fichier sur la fenêtre. Jeu → Exclure ce mot écarte un mot pour de bon.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>Deux ordinateurs</translation>
    </message>
    <message>
        <source>On one computer choose Game → Host. On another in the same network choose Game → Join and pick that game, or type its code. If the connection drops, the game goes on from the same move when it is back. The traffic is not encrypted.</source>
        <translation>Sur un ordinateur, choisis Jeu → Inviter. Sur un autre du même réseau, choisis Jeu → Rejoindre puis cette partie, ou tape son code. Si la connexion est coupée, la partie reprend au même coup dès son retour. Les échanges ne sont pas chiffrés.</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Passer à l’élément suivant</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move among cells or letters</source>
        <translation>Se déplacer parmi les cases ou les lettres</translation>
    </message>
    <message>
        <source>Fire, guess, or pick up and put down a ship</source>
        <translation>Tirer, deviner, ou prendre et poser un navire</translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation>Tourner un navire</translation>
    </message>
    <message>
        <source>Put a ship back</source>
        <translation>Remettre un navire à sa place</translation>
    </message>
    <message>
        <source>Guess a letter, or start typing a cell</source>
        <translation>Proposer une lettre, ou commencer à taper une case</translation>
    </message>
    <message>
        <source>Fire a salvo</source>
        <translation>Tirer une salve</translation>
    </message>
    <message>
        <source>Hint or clue</source>
        <translation>Astuce ou indice</translation>
    </message>
    <message>
        <source>Pause or resume the countdown</source>
        <translation>Arrêter ou relancer le chrono</translation>
    </message>
    <message>
        <source>Go to Battleship or Hangman</source>
        <translation>Aller à la Bataille navale ou au Pendu</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouveau jeu</translation>
    </message>
    <message>
        <source>Start again with the same settings</source>
        <translation>Recommencer avec les mêmes réglages</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Review finished games</source>
        <translation>Analyser les parties terminées</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Coller une liste de mots</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listes de mots</translation>
    </message>
    <message>
        <source>Ban this word</source>
        <translation>Exclure ce mot</translation>
    </message>
    <message>
        <source>Statistics; Space sorts by the current column</source>
        <translation>Statistiques&#xa0;; Espace trie selon la colonne active</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activer ou couper le son</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Sink the hidden fleet before yours is sunk. Click a cell in the enemy waters, or type one such as B7. Waves are a miss and a burst is a hit. A ship that is hit in every cell sinks and is shown.</source>
        <translation>Coule la flotte cachée avant que la tienne ne coule. Clique sur une case des eaux ennemies, ou tapes-en une comme B7. Des vagues marquent un tir manqué, une explosion un tir réussi. Un navire touché dans toutes ses cases coule et apparaît.</translation>
    </message>
    <message>
        <source>Puzzles and the voyage</source>
        <translation>Les énigmes et le voyage</translation>
    </message>
    <message>
        <source>Spell it</source>
        <translation>Écris-le</translation>
    </message>
    <message>
        <source>Parents and teachers</source>
        <translation>Parents et enseignants</translation>
    </message>
    <message>
        <source>Make a pencil note, as a right click does; in a puzzle, mark water</source>
        <translation>Mettre une note, comme au clic droit ; dans une énigme, marquer de l’eau</translation>
    </message>
    <message>
        <source>Undo or redo in a puzzle</source>
        <translation>Défaire ou refaire dans une énigme</translation>
    </message>
    <message>
        <source>Find the word by clicking or typing letters. A wrong letter or a wrong word costs a life, and so does Show a letter. The clue is free, except in a Duel, where it costs the turn. New game offers word lists, 10, 6 or 4 lives, and a countdown that you can pause.</source>
        <translation>Trouve le mot en cliquant sur des lettres ou en les tapant. Une mauvaise lettre ou un mauvais mot coûte une vie, tout comme «&#xa0;Voir une lettre&#xa0;». L’indice est gratuit, sauf en Duel, où il coûte le tour. «&#xa0;Nouveau jeu&#xa0;» propose des listes de mots, 10, 6 ou 4 vies, et un chrono que tu peux mettre en pause.</translation>
    </message>
    <message>
        <source>A voice</source>
        <translation>Une voix</translation>
    </message>
    <message>
        <source>Meet a word on one day, build it from tiles on the next, and then write it unseen. It is mastered when it is right at the first try on three days, the last of them unseen, with no miss since. Game → Spelling progress shows every word.</source>
        <translation>Découvre un mot un jour, construis-le avec des tuiles le lendemain, puis écris-le sans le voir. Il est maîtrisé quand il est juste du premier coup trois jours différents, le dernier sans le voir, sans faute depuis. Jeu → Progrès en orthographe montre chaque mot.</translation>
    </message>
    <message>
        <source>English is built in. For another language, record the words under Game → Word lists, or add its voice in Windows&apos; Settings, under Time &amp; language, Speech.</source>
        <translation>L’anglais est intégré. Pour une autre langue, enregistre les mots dans Jeu → Listes de mots, ou ajoute sa voix dans les Paramètres de Windows, sous Heure et langue, Voix.</translation>
    </message>
    <message>
        <source>English is built in. For another language, record the words under Game → Word lists, or install the packages qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>L’anglais est intégré. Pour une autre langue, enregistre les mots dans Jeu → Listes de mots, ou installe les paquets qt6-speech-speechd-plugin et speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Mots-bateaux</translation>
    </message>
    <message>
        <source>The ships are your spelling words. A hit brings up the whole ship: spell it to take it and fire again. A wrong spelling costs the turn and shows a letter, and so does firing at a blank. Two children can play, each on their own list.</source>
        <translation>Les bateaux sont tes mots à apprendre. Un tir réussi fait surgir tout le bateau : écris-le pour le capturer et tirer encore. Une faute coûte le tour et montre une lettre, tout comme un tir sur une case vide. Deux enfants peuvent jouer, chacun avec sa liste.</translation>
    </message>
    <message>
        <source>Everyone has their own games and statistics. Click your name for your own page, with your words, stickers and trophies, or to change the player. Games are saved after every move, so you can close the window at any time.</source>
        <translation>Chacun a ses parties et ses statistiques. Clique sur ton nom pour voir ta page, avec tes mots, tes autocollants et tes trophées, ou pour changer de joueur. Tout est enregistré après chaque coup : tu peux fermer la fenêtre quand tu veux.</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>Ma page</translation>
    </message>
    <message>
        <source>Players → For parents and teachers plans each week&apos;s words, opens the test and keeps the marks. It also takes a register, prints sheets and sets a PIN.</source>
        <translation>Joueurs → Pour parents et enseignants permet de prévoir les mots de chaque semaine, d’ouvrir le test et de tenir les notes, ainsi que d’ajouter une classe, d’imprimer des fiches et de choisir un PIN.</translation>
    </message>
    <message>
        <source>Classic has five ships on a 10×10 grid. Short has three on a 7×7 grid, and Quick has one-cell boats. Under Russian rules ships never touch, and a hit earns another shot. In Salvo you mark a shot for each of your ships afloat, then fire them all. On a map, no ship can lie on rocks, sand, ice or the kraken. My own rules lets you mix them.</source>
        <translation>Le jeu classique a cinq navires sur une grille de 10×10. Le jeu court en a trois sur 7×7, et le jeu rapide des canots d’une case. Avec les règles russes, les navires ne se touchent jamais et un tir réussi fait rejouer. En Salve, tu marques un tir pour chacun de tes navires à flot, puis tu les tires tous. Sur une carte, aucun navire ne peut être sur les rochers, le sable, la glace ou le kraken. Mes règles permet de les mélanger.</translation>
    </message>
    <message>
        <source>Hint shades the likelier cells and numbers the best three; point at a cell to see its chance. A game with hints sets no records. Review tells the story of a finished game, and lets you try a shot again.</source>
        <translation>Astuce colore les cases les plus probables et numérote les trois meilleures ; pointe une case pour voir sa chance. Une partie avec astuces ne bat aucun record. Analyse raconte une partie finie et te laisse refaire un tir.</translation>
    </message>
    <message>
        <source>New game also has a puzzle for each day, puzzles in three sizes, and a voyage of twelve stages. In a puzzle, Hint explains the next step, and Suppose lets you pencil in a guess.</source>
        <translation>Nouveau jeu propose aussi une énigme par jour, des énigmes en trois tailles et un voyage en douze étapes. Dans une énigme, Astuce explique le pas suivant, et Supposer te laisse noter une idée au crayon.</translation>
    </message>
    <message>
        <source>You against the word. On your own lists, a word that you lost comes back. Your score is your wrong guesses divided by your rounds, so lower is better. The best score over six-life Solo rounds on built-in lists holds the hilltop; players with five rounds or more rank first.</source>
        <translation>Toi contre le mot. Dans tes propres listes, un mot que tu as raté revient. Ton score est le nombre de tes erreurs divisé par celui de tes manches : plus il est bas, mieux c’est. Le meilleur score des manches Solo à six vies sur les listes fournies donne le trône ; les joueurs qui ont au moins cinq manches passent en premier.</translation>
    </message>
    <message>
        <source>Today&apos;s five</source>
        <translation>Cinq du jour</translation>
    </message>
    <message>
        <source>Five words on one pool of lives, the same for everyone, once a day. The category is free, and the clue costs a life. Par is the number of lives that a good player would lose.</source>
        <translation>Cinq mots avec une seule réserve de vies, les mêmes pour tous, une fois par jour. La catégorie est gratuite, et l’indice coûte une vie. Le par est le nombre de vies qu’on perdrait en jouant bien.</translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge your guesses, but always to one that fits all it has shown. At the end the fox shows them all.</source>
        <translation>L’ordinateur change sans cesse de mot pour esquiver tes essais, mais en choisit toujours un qui correspond à tout ce qu’il a montré. À la fin, le renard les montre tous.</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>Parcourir une analyse</translation>
    </message>
</context>
<context>
    <name>Hilltop</name>
    <message>
        <source>The hilltop is waiting for whoever makes the fewest wrong guesses in Hangman.</source>
        <translation>Le trône attend qui fera le moins d’erreurs au pendu.</translation>
    </message>
    <message>
        <source>%1 holds the hilltop for the best Hangman score: %2 wrong guesses a round.</source>
        <translation>%1 tient le trône avec le meilleur score au pendu : %2 erreurs par manche.</translation>
    </message>
    <message>
        <source>Only Solo rounds count for it, with six lives, all the keys and a built-in list.</source>
        <translation>Seules comptent les manches Solo à six vies, avec toutes les touches et une liste fournie.</translation>
    </message>
    <message>
        <source>Whoever has five of them ranks first.</source>
        <translation>Qui en a cinq passe devant.</translation>
    </message>
</context>
<context>
    <name>HomeResultsDialog</name>
    <message>
        <source>Results from home</source>
        <translation>Résultats de la maison</translation>
    </message>
    <message>
        <source>Results files</source>
        <translation>Fichiers de résultats</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>Il est illisible.</translation>
    </message>
    <message>
        <source>It is too large to be a results file.</source>
        <translation>Il est trop gros pour un fichier de résultats.</translation>
    </message>
    <message>
        <source>It is from a newer Pencil Games.</source>
        <translation>Il vient d’un Pencil Games plus récent.</translation>
    </message>
    <message>
        <source>Its list is not one of this school&apos;s.</source>
        <translation>Sa liste n’est pas de cette école.</translation>
    </message>
    <message>
        <source>Which pupil is it?</source>
        <translation>De quel élève s’agit-il ?</translation>
    </message>
    <message numerus="yes">
        <source>Add %n files</source>
        <translation>
            <numerusform>Ajouter %n fichier</numerusform>
            <numerusform>Ajouter %n fichiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files need a pupil.</source>
        <translation>
            <numerusform>%n fichier attend un élève.</numerusform>
            <numerusform>%n fichiers attendent un élève.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tries were added.</source>
        <translation>
            <numerusform>%Ln essai a été ajouté.</numerusform>
            <numerusform>%Ln essais ont été ajoutés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>It is damaged, or is not a results file.</source>
        <translation>Il est abîmé ou n’est pas un fichier de résultats.</translation>
    </message>
    <message>
        <source>Each try counts once, for the pupil who was chosen last.</source>
        <translation>Chaque essai compte une fois, pour le dernier élève choisi.</translation>
    </message>
    <message>
        <source>There were no new tries.</source>
        <translation>Il n’y avait aucun nouvel essai.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a network game</source>
        <translation>Inviter à une partie en réseau</translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation>Code d’invitation</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>&amp;Réseau</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>cet ordinateur seulement</translation>
    </message>
    <message>
        <source>Or the address, port and secret: %1</source>
        <translation>Ou l’adresse, le port et le code secret&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 has joined, and is reading the rules.</source>
        <translation>%1 est là et lit les règles.</translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>En attente de l’autre joueur…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Faire entrer</translation>
    </message>
    <message>
        <source>Or they can type this code:</source>
        <translation>Ou bien on y tape ce code :</translation>
    </message>
    <message>
        <source>No other computer can join while Network is “this computer only”.</source>
        <translation>Aucun autre ordinateur ne peut se joindre tant que le réseau est « cet ordinateur seulement ».</translation>
    </message>
    <message>
        <source>If they cannot get through, allow Pencil Games in both computers&apos; firewalls: TCP port %1 here, and UDP port %2 there.</source>
        <translation>Si rien ne passe, autorise Pencil Games dans les deux pare-feu : port TCP %1 ici, port UDP %2 là-bas.</translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Join and pick “%1”.</source>
        <translation>Sur l’autre ordinateur, choisis Jeu → Rejoindre, puis « %1 ».</translation>
    </message>
    <message>
        <source>%1 asks to play.</source>
        <translation>%1 demande à jouer.</translation>
    </message>
    <message>
        <source>Let them in if their screen shows these too: %1.</source>
        <translation>Accepte si son écran montre la même chose : %1.</translation>
    </message>
    <message>
        <source>The other computer has an older Pencil Games, which does not know these rules.</source>
        <translation>L’autre ordinateur a un Pencil Games plus ancien, qui ne connaît pas ces règles.</translation>
    </message>
    <message>
        <source>Change the rules, or update it.</source>
        <translation>Change les règles, ou mets-le à jour.</translation>
    </message>
</context>
<context>
    <name>Invitations</name>
    <message>
        <source>Sink the fleet</source>
        <translation>Coule la flotte</translation>
    </message>
    <message>
        <source>Find the word</source>
        <translation>Trouve le mot</translation>
    </message>
    <message numerus="yes">
        <source>Go on: %n lives</source>
        <translation>
            <numerusform>Reprendre : %n vie</numerusform>
            <numerusform>Reprendre : %n vies</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 étoiles sur %2</translation>
    </message>
    <message>
        <source>Go on: %1–%2 in ships</source>
        <translation>Reprendre : %1–%2</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a network game</source>
        <translation>Rejoindre une partie en réseau</translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation>Code d’invitation</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>That is not an invitation. A code has 16 letters and digits; check each one.</source>
        <translation>Ce n’est pas une invitation. Un code compte 16 lettres et chiffres&#xa0;; vérifie-les un par un.</translation>
    </message>
    <message>
        <source>The host has stopped hosting.</source>
        <translation>L’hôte a mis fin à l’invitation.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>The host&apos;s rules cannot be played by this version of Pencil Games.</source>
        <translation>Cette version de Pencil Games ne peut pas jouer avec les règles de l’hôte.</translation>
    </message>
    <message>
        <source>&amp;Open games</source>
        <translation>&amp;Parties ouvertes</translation>
    </message>
    <message>
        <source>If theirs is not here, type the code that the host sees.</source>
        <translation>Si la sienne n’y est pas, tape le code que voit l’hôte.</translation>
    </message>
    <message>
        <source>Waiting for %1 to let you in.</source>
        <translation>Attends que %1 te fasse entrer.</translation>
    </message>
    <message>
        <source>Their screen shows these too: %1.</source>
        <translation>Son écran montre la même chose : %1.</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Recherche de parties…</translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Host.</source>
        <translation>Sur l’autre ordinateur, choisis Jeu → Inviter.</translation>
    </message>
    <message>
        <source>Pick a game.</source>
        <translation>Choisis une partie.</translation>
    </message>
</context>
<context>
    <name>ListEditorDialog</name>
    <message>
        <source>Word list</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Swap columns</source>
        <translation>Inverser colonnes</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>Retirer les lignes</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Mots et indices</translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation>Lignes ignorées</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Enregistrer et jouer</translation>
    </message>
    <message>
        <source>Words from %1</source>
        <comment>%1 is a date</comment>
        <translation>Mots du %1</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Skipped because</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words.</source>
        <translation>
            <numerusform>%Ln mot.</numerusform>
            <numerusform>%Ln mots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines skipped.</source>
        <translation>
            <numerusform>%Ln ligne ignorée.</numerusform>
            <numerusform>%Ln lignes ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste words, open or drop a file, or type into the table. Clues are optional.</source>
        <translation>Colle des mots, ouvre ou dépose un fichier, ou écris dans le tableau. Les indices sont facultatifs.</translation>
    </message>
    <message>
        <source>There is only one column, so there is nothing to swap.</source>
        <translation>Il n’y a qu’une colonne, donc rien à inverser.</translation>
    </message>
    <message>
        <source>These rows cannot be played. Mend them, or save again to leave them out.</source>
        <translation>Ces lignes ne sont pas jouables. Corrige-les, ou enregistre de nouveau pour les laisser de côté.</translation>
    </message>
    <message>
        <source>The list could not be saved: %1</source>
        <translation>Impossible d’enregistrer la liste&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save and practise</source>
        <translation>Enregistrer et réviser</translation>
    </message>
    <message>
        <source>Throw away your changes to this list?</source>
        <translation>Abandonner tes modifications de cette liste ?</translation>
    </message>
    <message>
        <source>Another copy of Pencil Games changed this list meanwhile. Its changes and yours were both kept.</source>
        <translation>Un autre Pencil Games a modifié cette liste entre-temps. Ses modifications et les tiennes ont été gardées.</translation>
    </message>
    <message>
        <source>Look at each word, cover it and write it.</source>
        <translation>Regarde chaque mot, cache-le et écris-le.</translation>
    </message>
    <message numerus="yes">
        <source>Save as %n separate lists</source>
        <translation>
            <numerusform>Enregistrer en %n liste à part</numerusform>
            <numerusform>Enregistrer en %n listes séparées</numerusform>
        </translation>
    </message>
    <message>
        <source>After an edit, the words are saved as one list. To split them, paste them again.</source>
        <translation>Après une modification, les mots forment une seule liste. Pour les séparer, colle-les à nouveau.</translation>
    </message>
    <message>
        <source>Check the spelling of %1.</source>
        <translation>Vérifie l’orthographe de %1.</translation>
    </message>
    <message>
        <source>Save and plan</source>
        <translation>Enregistrer et prévoir</translation>
    </message>
    <message numerus="yes">
        <source>Plan as %n weeks</source>
        <translation>
            <numerusform>Prévoir sur %n semaine</numerusform>
            <numerusform>Prévoir sur %n semaines</numerusform>
        </translation>
    </message>
    <message>
        <source>In no week: %1.</source>
        <translation>Dans aucune semaine : %1.</translation>
    </message>
    <message>
        <source>If words are missing, put commas between them and paste again.</source>
        <translation>S’il manque des mots, sépare-les par des virgules et recolle.</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Feuille</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Encodage</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>L’original</translation>
    </message>
    <message>
        <source>Select a word and press Enter to read the others like it</source>
        <translation>Sélectionne un mot et appuie sur Entrée pour lire les autres de même</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>&amp;Mot</translation>
    </message>
    <message>
        <source>What is selected is a word to spell.</source>
        <translation>La sélection est un mot à écrire.</translation>
    </message>
    <message>
        <source>&amp;Meaning</source>
        <translation>&amp;Sens</translation>
    </message>
    <message>
        <source>What is selected is the meaning of that word.</source>
        <translation>La sélection est le sens de ce mot.</translation>
    </message>
    <message>
        <source>Leave line out</source>
        <translation>Écarter la ligne</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>ListSheets</name>
    <message>
        <source>Only the first %1 words are printed.</source>
        <translation>Seuls les %1 premiers mots sont imprimés.</translation>
    </message>
    <message>
        <source>Look and say</source>
        <translation>Regarde et dis</translation>
    </message>
    <message>
        <source>Look at the word and say it. Cover it, write it, and check.</source>
        <translation>Regarde le mot et dis-le. Cache-le, écris-le et vérifie.</translation>
    </message>
    <message>
        <source>For parents: five minutes a day is enough. Let your child say each word, then cover the first column while they write it. If it is wrong, look together at the part that was tricky, and try once more.</source>
        <translation>Pour les parents : cinq minutes par jour suffisent. Votre enfant dit chaque mot, puis vous cachez la première colonne pendant qu’il l’écrit. En cas d’erreur, regardez ensemble la partie difficile et réessayez.</translation>
    </message>
    <message>
        <source>Spelling at home</source>
        <translation>L’orthographe à la maison</translation>
    </message>
    <message>
        <source>Double-click the list&apos;s file, which the school sends you. Its name ends in .pencillist.</source>
        <translation>Double-cliquez sur le fichier de la liste que l’école vous envoie. Son nom se termine par .pencillist.</translation>
    </message>
    <message>
        <source>The first time, type your child&apos;s name as the school has it. After that, click their name.</source>
        <translation>La première fois, tapez le nom de votre enfant tel que l’école le connaît. Ensuite, cliquez sur son nom.</translation>
    </message>
    <message>
        <source>Before the test, press “For school…” on your child&apos;s page, and send the school the file that it saves.</source>
        <translation>Avant le test, appuyez sur « École… » sur la page de votre enfant et envoyez à l’école le fichier enregistré.</translation>
    </message>
    <message>
        <source>That file has your child&apos;s name and what they wrote for the school&apos;s lists, and nothing else. Without a computer, practise on paper: look at a word, cover it, write it, and check.</source>
        <translation>Ce fichier ne contient que le nom de votre enfant et ce qu’il a écrit pour les listes de l’école. Sans ordinateur, entraînez-vous sur papier : regarder le mot, le cacher, l’écrire et vérifier.</translation>
    </message>
    <message>
        <source>Spelling test</source>
        <translation>Test d’orthographe</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Say the word, then its sentence, then the word again.</source>
        <translation>Dis le mot, puis sa phrase, puis encore le mot.</translation>
    </message>
    <message>
        <source>Answers: fill the gaps</source>
        <translation>Corrigé : phrases à trous</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>Phrases à trous</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Now write a sentence of your own for: %1</source>
        <translation>Écris maintenant ta propre phrase avec : %1</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Mots-bateaux</translation>
    </message>
    <message>
        <source>Player %1. Keep this sheet hidden.</source>
        <translation>Joueur %1. Garde cette feuille cachée.</translation>
    </message>
    <message numerus="yes">
        <source>Write %n of your words in your fleet, across or down, with a letter in each cell.</source>
        <translation>
            <numerusform>Écris %n de tes mots dans ta flotte, en ligne ou en colonne, avec une lettre par case.</numerusform>
            <numerusform>Écris %n de tes mots dans ta flotte, en ligne ou en colonne, avec une lettre par case.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to call out a cell. On a hit, the other player says the word.</source>
        <translation>Annoncez une case à tour de rôle. Si c’est touché, l’autre dit le mot.</translation>
    </message>
    <message>
        <source>Write it on a line below. If it is spelt right, you take the ship and go again. The first to take them all wins.</source>
        <translation>Écris-le sur une ligne en bas. S’il est juste, tu prends le bateau et tu rejoues. Le premier qui les a tous gagne.</translation>
    </message>
    <message>
        <source>Install Pencil Games on a computer with Windows or Linux. It is free and needs no account, and the school can give you a copy.</source>
        <translation>Installez Pencil Games sur un ordinateur sous Windows ou Linux. Il est gratuit et sans compte, et l’école peut vous en donner une copie.</translation>
    </message>
    <message>
        <source>The words are at the top of your child&apos;s page. Five to ten minutes a day is enough. A word is mastered after three good days.</source>
        <translation>Les mots sont en haut de la page de votre enfant. Cinq à dix minutes par jour suffisent. Un mot est acquis après trois bons jours.</translation>
    </message>
</context>
<context>
    <name>ListWording</name>
    <message>
        <source>There is no such file or word list.</source>
        <translation>Ce fichier ou cette liste de mots n’existe pas.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>That is a folder or a device. Choose a file of words.</source>
        <translation>C’est un dossier ou un périphérique. Choisis un fichier de mots.</translation>
    </message>
    <message>
        <source>It is empty: there are no words in it.</source>
        <translation>La liste est vide&#xa0;: elle ne contient aucun mot.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 20 MB.</source>
        <translation>La liste est trop grande&#xa0;: la limite est de 20&#xa0;Mo.</translation>
    </message>
    <message>
        <source>It has too many entries: the limit is 500,000.</source>
        <translation>La liste a trop d’entrées&#xa0;: la limite est de 500&#xa0;000.</translation>
    </message>
    <message>
        <source>This is a PDF file. Open it, select the words, copy them and paste them into a new word list.</source>
        <translation>C’est un fichier PDF. Ouvre-le, sélectionne les mots, copie-les et colle-les dans une nouvelle liste de mots.</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it first; from Anki, export the notes as plain text.</source>
        <translation>C’est une archive compressée. Décompresse-la d’abord&#xa0;; depuis Anki, exporte les notes en texte brut.</translation>
    </message>
    <message>
        <source>The XML is damaged at line %1: %2</source>
        <translation>Le XML est endommagé à la ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The XML declares entities, which are not expanded. Save it again without them, or paste the words.</source>
        <translation>Le XML déclare des entités, qui ne sont pas développées. Enregistre-le de nouveau sans elles, ou colle les mots.</translation>
    </message>
    <message>
        <source>No words were found in it.</source>
        <translation>Aucun mot n’y a été trouvé.</translation>
    </message>
    <message>
        <source>No words were found in it. Line %1: %2</source>
        <translation>Aucun mot n’y a été trouvé. Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This list was saved by a newer version of Pencil Games. It has been left untouched.</source>
        <translation>Cette liste a été enregistrée par une version plus récente de Pencil Games. Elle n’a pas été modifiée.</translation>
    </message>
    <message>
        <source>a heading or a note</source>
        <translation>un titre ou une note</translation>
    </message>
    <message>
        <source>column names</source>
        <translation>noms de colonnes</translation>
    </message>
    <message>
        <source>the word is missing</source>
        <translation>il manque le mot</translation>
    </message>
    <message>
        <source>no letters to guess</source>
        <translation>aucune lettre à deviner</translation>
    </message>
    <message>
        <source>longer than %1 letters</source>
        <translation>plus de %1 lettres</translation>
    </message>
    <message>
        <source>already in the list</source>
        <translation>déjà dans la liste</translation>
    </message>
    <message>
        <source>text around the list, not a word</source>
        <translation>du texte autour de la liste, pas un mot</translation>
    </message>
    <message>
        <source>It has too many cells: the limit is 4,000,000.</source>
        <translation>Il y a trop de cellules : la limite est de 4 000 000.</translation>
    </message>
    <message>
        <source>A line is too long: the limit is 3,000,000 characters. Put each word on its own line.</source>
        <translation>Une ligne est trop longue : la limite est de 3 000 000 de caractères. Mets chaque mot sur sa propre ligne.</translation>
    </message>
    <message>
        <source>It is too large when unpacked: the limit is 100 MB. Copy the words and paste them.</source>
        <translation>Décompressé, il est trop gros : la limite est de 100 Mo. Copie les mots et colle-les.</translation>
    </message>
    <message>
        <source>The file is damaged or has a password. Open it, copy the words and paste them.</source>
        <translation>Le fichier est abîmé ou a un mot de passe. Ouvre-le, copie les mots et colle-les.</translation>
    </message>
    <message>
        <source>The JSON is damaged at line %1: %2</source>
        <translation>Le JSON est abîmé à la ligne %1 : %2</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation>L’encodage « %1 » est inconnu.</translation>
    </message>
    <message>
        <source>It has no such sheet with words on it.</source>
        <translation>Il n’a pas de telle feuille avec des mots.</translation>
    </message>
    <message>
        <source>It has no column %1.</source>
        <translation>Il n’a pas de colonne %1.</translation>
    </message>
    <message>
        <source>It has too many names: the limit is 500 at a time.</source>
        <translation>Il y a trop de noms : 500 à la fois au plus.</translation>
    </message>
    <message>
        <source>This is a binary file, not text. Choose a document, a spreadsheet or a text file, or paste the words.</source>
        <translation>C’est un fichier binaire, pas du texte. Choisis un document, un tableur ou un fichier texte, ou colle les mots.</translation>
    </message>
    <message>
        <source>This kind of spreadsheet cannot be opened here. Save it as .xlsx, or copy the cells with the words and paste them.</source>
        <translation>Ce type de classeur ne s’ouvre pas ici. Enregistre-le en .xlsx, ou copie les cellules des mots et colle-les.</translation>
    </message>
    <message>
        <source>This kind of document cannot be opened here. Save it as .docx, or copy the words and paste them.</source>
        <translation>Ce type de document ne s’ouvre pas ici. Enregistre-le en .docx, ou copie les mots et colle-les.</translation>
    </message>
    <message>
        <source>This is an XML file other than KVTML. Open it, copy the words and paste them into a new word list.</source>
        <translation>C’est un fichier XML autre que KVTML. Ouvre-le, copie les mots et colle-les dans une nouvelle liste.</translation>
    </message>
    <message>
        <source>left out by you</source>
        <translation>écartée par toi</translation>
    </message>
    <message>
        <source>some letters cannot be decoded</source>
        <translation>certaines lettres sont illisibles</translation>
    </message>
    <message>
        <source>Does “%1” have the right letters?</source>
        <translation>Les lettres de « %1 » sont-elles justes ?</translation>
    </message>
    <message>
        <source>Are the words on the sheet “%1”?</source>
        <translation>Les mots sont-ils sur la feuille « %1 » ?</translation>
    </message>
    <message>
        <source>The example “%1” is not in it.</source>
        <translation>L’exemple «&#xa0;%1&#xa0;» ne s’y trouve pas.</translation>
    </message>
    <message>
        <source>An example needs one word or phrase, with letters in it.</source>
        <translation>Un exemple doit être un mot ou une expression, avec des lettres.</translation>
    </message>
    <message>
        <source>Its parts are nested too deeply: the limit is 200 levels. Copy the words and paste them.</source>
        <translation>Ses parties sont trop imbriquées&#xa0;: la limite est de 200 niveaux. Copie les mots et colle-les.</translation>
    </message>
    <message>
        <source>Show me a word: “%1” may be misread.</source>
        <translation>Montre-moi un mot&#xa0;: «&#xa0;%1&#xa0;» est peut-être mal lu.</translation>
    </message>
    <message>
        <source>Some words may be misread. An adult can open the file under Game → Word lists, check it, and play that copy.</source>
        <translation>Des mots sont peut-être mal lus. Un adulte peut ouvrir le fichier dans Jeu → Listes de mots, le vérifier et jouer avec cette copie.</translation>
    </message>
</context>
<context>
    <name>ListsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Listes de mots</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Coller une liste…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Taper une liste…</translation>
    </message>
    <message>
        <source>Built-in lists too</source>
        <translation>Listes intégrées aussi</translation>
    </message>
    <message>
        <source>Edit or rename…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Enregistrer ma voix…</translation>
    </message>
    <message>
        <source>Print or send…</source>
        <translation>Imprimer, envoyer…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Erase now…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Stop setting it</source>
        <translation>Ne plus la donner</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Réviser</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Erase this list and all progress on it for good? This cannot be undone.</source>
        <translation>Effacer pour de bon cette liste et tous ses progrès&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>set for %1</source>
        <translation>donnée à %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>« %1 » a été supprimée.</translation>
    </message>
    <message>
        <source>Paste this week’s spellings, open a file, or drop one on the window.</source>
        <translation>Colle les mots de la semaine, ouvre un fichier ou dépose-le sur la fenêtre.</translation>
    </message>
    <message numerus="yes">
        <source>The spelling progress of %n players on it is deleted too.</source>
        <translation>
            <numerusform>Les progrès de %n joueur sur cette liste sont aussi supprimés.</numerusform>
            <numerusform>Les progrès de %n joueurs sur cette liste sont aussi supprimés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the list “%1”?</source>
        <translation>Supprimer la liste « %1 » ?</translation>
    </message>
    <message>
        <source>You can undo this for 30 days.</source>
        <translation>Tu peux annuler pendant 30 jours.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>New game</source>
        <translation>Nouveau jeu</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>J&amp;oueurs</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nouveau jeu…</translation>
    </message>
    <message>
        <source>Start &amp;again</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>&amp;Abandonner</translation>
    </message>
    <message>
        <source>&amp;Review finished games…</source>
        <translation>Anal&amp;yser les parties terminées…</translation>
    </message>
    <message>
        <source>&amp;Paste a word list…</source>
        <translation>&amp;Coller une liste de mots…</translation>
    </message>
    <message>
        <source>Word &amp;lists…</source>
        <translation>&amp;Listes de mots…</translation>
    </message>
    <message>
        <source>Spelling pr&amp;ogress…</source>
        <translation>Progrès en &amp;orthographe…</translation>
    </message>
    <message>
        <source>&amp;Ban this word…</source>
        <translation>E&amp;xclure ce mot…</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>&amp;Inviter…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>Re&amp;joindre…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Battleship</source>
        <translation>&amp;Bataille navale</translation>
    </message>
    <message>
        <source>&amp;Hangman</source>
        <translation>&amp;Pendu</translation>
    </message>
    <message>
        <source>&amp;New player…</source>
        <translation>&amp;Nouveau joueur…</translation>
    </message>
    <message>
        <source>&amp;Manage players…</source>
        <translation>&amp;Gérer les joueurs…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>Statisti&amp;ques…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Pencil Games</source>
        <translation>À &amp;propos de Pencil Games</translation>
    </message>
    <message>
        <source>Hangman words</source>
        <translation>Mots du pendu</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>Deux ordinateurs</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>&amp;Qui joue ?</translation>
    </message>
    <message>
        <source>My &amp;face and letters…</source>
        <translation>Mon &amp;visage et mes lettres…</translation>
    </message>
    <message>
        <source>For parents and &amp;teachers…</source>
        <translation>Pour parents et &amp;enseignants…</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>Ma page</translation>
    </message>
    <message>
        <source>My &amp;page</source>
        <translation>Ma pa&amp;ge</translation>
    </message>
</context>
<context>
    <name>MarksPage</name>
    <message>
        <source>Mark book</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>By word</source>
        <translation>Par mot</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Type a mark, then Enter. Enter on a name shows that pupil&apos;s words.</source>
        <translation>Tape une note, puis Entrée. Entrée sur un nom montre les mots de cet élève.</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Worth teaching again</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Make a list…</source>
        <translation>En liste…</translation>
    </message>
    <message>
        <source>From home…</source>
        <translation>De la maison…</translation>
    </message>
    <message>
        <source>Adds results files from home</source>
        <translation>Ajoute des fichiers de résultats de la maison</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
</context>
<context>
    <name>MyCardDialog</name>
    <message>
        <source>My face and letters</source>
        <translation>Mon visage et mes lettres</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Visage</translation>
    </message>
    <message>
        <source>I am learning to read: small letters and fewer keys</source>
        <translation>J’apprends à lire : minuscules, moins de touches</translation>
    </message>
    <message>
        <source>Colour of the paper</source>
        <translation>Couleur du papier</translation>
    </message>
    <message>
        <source>More space between the letters</source>
        <translation>Plus d’espace entre les lettres</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Your Hangman picture</source>
        <translation>Ton dessin du pendu</translation>
    </message>
</context>
<context>
    <name>MyPage</name>
    <message>
        <source>Spell them</source>
        <translation>Écris-les</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>My face…</source>
        <translation>Mon visage…</translation>
    </message>
    <message>
        <source>My stickers</source>
        <translation>Mes autocollants</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>Autocollants précédents</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>Autocollants suivants</translation>
    </message>
    <message>
        <source>My trophies</source>
        <translation>Mes trophées</translation>
    </message>
    <message>
        <source>For school…</source>
        <translation>École…</translation>
    </message>
    <message>
        <source>Saves a results file for your teacher</source>
        <translation>Enregistre un fichier de résultats pour ton enseignant</translation>
    </message>
</context>
<context>
    <name>NetworkWording</name>
    <message>
        <source>Not connected.</source>
        <translation>Pas de connexion.</translation>
    </message>
    <message>
        <source>The game goes on from the same move when %1 is back.</source>
        <translation>La partie reprendra au même coup quand %1 sera de retour.</translation>
    </message>
    <message>
        <source>%1&apos;s program gave a false answer.</source>
        <translation>Le programme utilisé par %1 a donné une fausse réponse.</translation>
    </message>
    <message>
        <source>This game is not recorded as a loss.</source>
        <translation>Cette partie ne compte pas comme une défaite.</translation>
    </message>
    <message>
        <source>%1&apos;s program did not reveal its secret.</source>
        <translation>Le programme utilisé par %1 n’a pas révélé son secret.</translation>
    </message>
    <message>
        <source>Its answers cannot be checked, so this game is not recorded as a loss.</source>
        <translation>Ses réponses ne peuvent pas être vérifiées&#xa0;: cette partie ne compte donc pas comme une défaite.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>Checking %1&apos;s answers…</source>
        <translation>Vérification des réponses données par %1…</translation>
    </message>
    <message>
        <source>This game cannot go on.</source>
        <translation>Cette partie ne peut pas continuer.</translation>
    </message>
    <message>
        <source>The two computers no longer agree on the moves. Press Leave; it will not count as a loss.</source>
        <translation>Les ordinateurs ne sont plus d’accord sur les coups. Appuie sur « Quitter » ; ce ne sera pas une défaite.</translation>
    </message>
    <message>
        <source>%1 invites you to play:</source>
        <translation>%1 t’invite à jouer&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The class folder %1 is missing or cannot be written to. Work stays on this computer, and joins it at a later start.</source>
        <translation>Le dossier de la classe %1 manque, ou on ne peut pas y écrire. Le travail reste sur cet ordinateur et le rejoindra à un prochain démarrage.</translation>
    </message>
</context>
<context>
    <name>OpenTestDialog</name>
    <message>
        <source>Open the test</source>
        <translation>Ouvrir le test</translation>
    </message>
    <message>
        <source>The computer says each word</source>
        <translation>L’ordinateur dit chaque mot</translation>
    </message>
    <message>
        <source>I read the words out</source>
        <translation>Je dicte les mots</translation>
    </message>
    <message>
        <source>Words to read out…</source>
        <translation>Mots à dicter…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Open for all groups</source>
        <translation>Pour tous les groupes</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Everyone in this group has a mark.</source>
        <translation>Tout ce groupe a déjà une note.</translation>
    </message>
    <message>
        <source>For one more try, choose the pupil in the mark book.</source>
        <translation>Pour un nouvel essai, choisis l’élève dans le carnet de notes.</translation>
    </message>
    <message numerus="yes">
        <source>%n words, with one try at each.</source>
        <translation>
            <numerusform>%n mot, avec un seul essai.</numerusform>
            <numerusform>%n mots, avec un essai pour chacun.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test is the first thing that each pupil sees. It closes by itself once all have a mark or are away, or else when the week ends.</source>
        <translation>Le test est la première chose que voit chaque élève. Il se ferme quand tous ont une note ou sont absents, sinon en fin de semaine.</translation>
    </message>
    <message>
        <source>Open for %1</source>
        <translation>Ouvrir pour %1</translation>
    </message>
    <message>
        <source>Open for all</source>
        <translation>Ouvrir pour tous</translation>
    </message>
    <message>
        <source>Every screen is silent, and asks for word 1, then word 2, in the order of your sheet. Print that first.</source>
        <translation>Chaque écran reste muet et demande le mot 1, puis le mot 2, dans l’ordre de ta feuille. Imprime-la d’abord.</translation>
    </message>
    <message numerus="yes">
        <source>This computer has no voice, recording or sentence for %n words.</source>
        <translation>
            <numerusform>Cet ordinateur n’a ni voix, ni enregistrement, ni phrase pour %n mot.</numerusform>
            <numerusform>Cet ordinateur n’a ni voix, ni enregistrement, ni phrase pour %n mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pupils will ask you to read those out, by their numbers on your sheet.</source>
        <translation>Les élèves te demanderont de les dicter, par leur numéro sur ta feuille.</translation>
    </message>
    <message>
        <source>Each pupil gets the words in another order, by your recording or the voice, and with a sentence that has a gap where there is one.</source>
        <translation>Chaque élève reçoit les mots dans un autre ordre, par ton enregistrement ou la voix, avec une phrase à trou s’il y en a une.</translation>
    </message>
</context>
<context>
    <name>Papers</name>
    <message>
        <source>Battleship grids</source>
        <translation>Grilles de Bataille navale</translation>
    </message>
    <message>
        <source>Take-home sheets for everyone</source>
        <translation>Fiches pour la maison, pour tous</translation>
    </message>
    <message>
        <source>One for each pupil, with their name and their group&apos;s words for that week.</source>
        <translation>Une par élève, avec son nom et les mots de son groupe pour cette semaine.</translation>
    </message>
    <message>
        <source>Mark book</source>
        <translation>Carnet de notes</translation>
    </message>
    <message>
        <source>Every week&apos;s marks and days of practice. A CSV file opens in a spreadsheet.</source>
        <translation>Les notes et les jours d’entraînement de chaque semaine. Un CSV s’ouvre dans un tableur.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
        <source>Words to read out</source>
        <translation>Mots à dicter</translation>
    </message>
    <message>
        <source>A note for parents</source>
        <translation>Un mot pour les parents</translation>
    </message>
    <message>
        <source>Send a list home</source>
        <translation>Envoyer une liste à la maison</translation>
    </message>
    <message>
        <source>The answers are a job of their own. They match the sheet of the same version.</source>
        <translation>Le corrigé s’imprime à part. Il correspond à la fiche de même version.</translation>
    </message>
    <message>
        <source>Look, cover, write, check</source>
        <translation>Regarde, cache, écris, vérifie</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Mots mêlés</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Mots croisés</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>Phrases à trous</translation>
    </message>
    <message>
        <source>Word ships for two</source>
        <translation>Mots-bateaux à deux</translation>
    </message>
    <message>
        <source>A sheet for each player. Print on one side only.</source>
        <translation>Une feuille par joueur. Imprime en recto seul.</translation>
    </message>
    <message>
        <source>Blank test</source>
        <translation>Test vierge</translation>
    </message>
    <message>
        <source>For you alone: the test&apos;s words in order, with their sentences.</source>
        <translation>Pour toi seulement : les mots du test dans l’ordre, avec leurs phrases.</translation>
    </message>
    <message>
        <source>Send parents the list&apos;s file with this note. The file has your recordings, and no pupil&apos;s name.</source>
        <translation>Envoie aux parents le fichier de la liste avec ce mot. Il contient tes enregistrements et aucun nom.</translation>
    </message>
    <message>
        <source>Save the list&apos;s file…</source>
        <translation>Enregistrer le fichier de la liste…</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Cartes d’accès</translation>
    </message>
    <message>
        <source>Cut them out, and give each pupil their own.</source>
        <translation>Découpe-les et donne à chaque élève la sienne.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Each word builds a piece of your ship.</source>
        <translation>Chaque mot ajoute une pièce à ton bateau.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your castle.</source>
        <translation>Chaque mot ajoute une pièce à ton château.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your rocket.</source>
        <translation>Chaque mot ajoute une pièce à ta fusée.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your train.</source>
        <translation>Chaque mot ajoute une pièce à ton train.</translation>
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
        <translation>Ceci est pour un parent ou un enseignant. Tape le PIN.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n seconds.</source>
        <translation>
            <numerusform>Trop d’essais erronés. Attends %n seconde.</numerusform>
            <numerusform>Trop d’essais erronés. Attends %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ce n’est pas le PIN.</translation>
    </message>
    <message>
        <source>The PIN cannot be checked: the class folder is away, or a file in it cannot be read.</source>
        <translation>Le code ne peut pas être vérifié&#xa0;: le dossier de la classe manque, ou un fichier est illisible.</translation>
    </message>
    <message>
        <source>A test is open, and with no PIN any pupil could look here. Close the test first, or set a PIN under Settings.</source>
        <translation>Un test est ouvert et, sans PIN, tout élève pourrait regarder ici. Ferme d’abord le test ou choisis un PIN dans Réglages.</translation>
    </message>
    <message>
        <source>This waits until the spelling test is over.</source>
        <translation>Cela attend la fin du test d’orthographe.</translation>
    </message>
</context>
<context>
    <name>PinForm</name>
    <message>
        <source>With a PIN, only you can add players, change lists, the plan or the language, see marks, reset statistics, ban words and start network play. It does not stop someone who can open the data folder. If you forget it, put an empty file called forgot-pin there.</source>
        <translation>Avec un PIN, il n’y a que toi pour ajouter des joueurs, modifier les listes, le programme ou la langue, voir les notes, effacer les statistiques, bannir des mots et lancer le jeu en réseau. Il n’arrête pas qui peut ouvrir le dossier des données. En cas d’oubli, places-y un fichier vide nommé forgot-pin.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>Nouveau PIN</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Encore une fois</translation>
    </message>
    <message>
        <source>Remove the PIN</source>
        <translation>Retirer le PIN</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>Définir le PIN</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Dossier des données</translation>
    </message>
    <message>
        <source>The two PINs are not the same.</source>
        <translation>Les deux PIN sont différents.</translation>
    </message>
    <message>
        <source>A PIN is set.</source>
        <translation>Un PIN est défini.</translation>
    </message>
    <message>
        <source>There is no PIN.</source>
        <translation>Il n’y a pas de PIN.</translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message>
        <source>Weeks of the scheme</source>
        <translation>Semaines de la progression</translation>
    </message>
    <message>
        <source>Edit these words…</source>
        <translation>Modifier ces mots…</translation>
    </message>
    <message>
        <source>Clear the week</source>
        <translation>Vider la semaine</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Prévoir</translation>
    </message>
    <message>
        <source>Plan a term</source>
        <translation>Prévoir un trimestre</translation>
    </message>
    <message>
        <source>Choose words</source>
        <translation>Choisir les mots</translation>
    </message>
    <message>
        <source>From Monday %1.</source>
        <translation>À partir du lundi %1 :</translation>
    </message>
    <message>
        <source>Pick a year of the scheme or any other list, or paste your own. A text with a heading for each week fills as many weeks.</source>
        <translation>Choisis une année de la progression ou une autre liste, ou colle la tienne. Un texte avec un titre par semaine remplit autant de semaines.</translation>
    </message>
    <message>
        <source>Pick a list, or paste your own. A text with a heading for each week fills as many weeks.</source>
        <translation>Choisis une liste ou colle la tienne. Un texte avec un titre par semaine remplit autant de semaines.</translation>
    </message>
    <message>
        <source>That week&apos;s test is open. Close it first.</source>
        <translation>Le test de cette semaine est ouvert. Ferme-le d’abord.</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Coller…</translation>
    </message>
    <message>
        <source>Type or open…</source>
        <translation>Taper, ouvrir…</translation>
    </message>
    <message>
        <source>Planned for %1.</source>
        <translation>Prévu pour %1.</translation>
    </message>
    <message>
        <source>Tick a group to plan for.</source>
        <translation>Coche un groupe.</translation>
    </message>
    <message numerus="yes">
        <source>This takes %n lists out of the plan. Their marks are kept.</source>
        <translation>
            <numerusform>Cela retire %n liste du programme. Ses notes sont gardées.</numerusform>
            <numerusform>Cela retire %n listes du programme. Leurs notes sont gardées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the plan</source>
        <translation>Modifier le programme</translation>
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
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listes</translation>
    </message>
    <message>
        <source>Paste a register…</source>
        <translation>Coller une classe…</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Le programme</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Send home…</source>
        <translation>Pour la maison…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Plan a term…</source>
        <translation>Trimestre…</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Vacances</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Sheets</source>
        <translation>Fiches</translation>
    </message>
    <message>
        <source>Only the answers</source>
        <translation>Le corrigé seul</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is connected, or save a PDF.</source>
        <translation>L’imprimante n’a pas pris les pages. Vérifie qu’elle est branchée ou enregistre un PDF.</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Paste a register…</source>
        <translation>Coller une classe…</translation>
    </message>
    <message>
        <source>Open a register…</source>
        <translation>Ouvrir une classe…</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nouveau joueur…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Group…</source>
        <translation>Groupe…</translation>
    </message>
    <message>
        <source>Class…</source>
        <translation>Classe…</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>New pictures</source>
        <translation>Autres images</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Erase now…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Erase %1 for good? This cannot be undone.</source>
        <translation>Effacer %1 pour de bon&#xa0;? C’est irréversible.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>apprend à lire</translation>
    </message>
    <message>
        <source>Hold Ctrl or Shift to choose several.</source>
        <translation>Maintiens Ctrl ou Maj pour en choisir plusieurs.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Supprimé</translation>
    </message>
    <message>
        <source>The new player&apos;s name</source>
        <translation>Nom du nouveau joueur</translation>
    </message>
    <message>
        <source>A new name for %1</source>
        <translation>Un nouveau nom pour %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>The spelling group&apos;s name, or nothing for none</source>
        <translation>Le nom du groupe, ou rien pour aucun</translation>
    </message>
    <message>
        <source>The class&apos;s name, or nothing for none</source>
        <translation>Le nom de la classe, ou rien pour aucune</translation>
    </message>
    <message>
        <source>Give %1 new pictures to sign in with? The old card stops working.</source>
        <translation>Donner d’autres images à %1 ? L’ancienne carte ne marchera plus.</translation>
    </message>
    <message>
        <source>Remove %1, with their spelling progress, statistics and saved games? You can undo this for 30 days.</source>
        <translation>Supprimer %1, avec ses progrès en orthographe, ses statistiques et ses parties enregistrées&#xa0;? Tu peux annuler pendant 30 jours.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>PuzzlePanels</name>
    <message>
        <source>How large, and how hard?</source>
        <translation>Taille et difficulté ?</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Difficulté</translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n navire</numerusform>
            <numerusform>%n navires</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>The voyage</source>
        <translation>Le voyage</translation>
    </message>
    <message>
        <source>Sail from the Cadet to the Admiral. Each stage teaches one idea, and losing costs nothing.</source>
        <translation>Navigue du Cadet à l’Amiral. Chaque étape enseigne une idée, et perdre ne coûte rien.</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Space marks a ship and then water. On a count, it fills the rest with water.</source>
        <translation>Espace marque un navire, puis de l’eau. Sur un nombre, elle remplit le reste d’eau.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Astuce</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>‹</source>
        <translation>‹</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>›</source>
        <translation>›</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Rub out this puzzle and start afresh?</source>
        <translation>Effacer cette énigme et recommencer ?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>Click once for a ship and twice for water, or drag. Click a number to fill the rest with water.</source>
        <translation>Un clic pour un navire, deux pour l’eau, ou fais glisser. Un clic sur un nombre remplit le reste d’eau.</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Le faire</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>You solved your first puzzle.</source>
        <translation>Tu as résolu ta première énigme.</translation>
    </message>
    <message>
        <source>“Do it” counts as a hint, and hints cost stars.</source>
        <translation>«&#xa0;Le faire&#xa0;» compte comme une astuce, et les astuces coûtent des étoiles.</translation>
    </message>
    <message>
        <source>Suppose…</source>
        <translation>Supposer…</translation>
    </message>
    <message>
        <source>Pencil in a guess, then keep it or rub it out</source>
        <translation>Note une idée au crayon, puis garde-la ou efface-la</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le score</translation>
    </message>
    <message>
        <source>What you mark now is in faint pencil, until you keep it or rub it out.</source>
        <translation>Ce que tu marques reste au crayon pâle, jusqu’à ce que tu le gardes ou l’effaces.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Astuces</translation>
    </message>
    <message>
        <source>You found the whole fleet.</source>
        <translation>Tu as trouvé toute la flotte.</translation>
    </message>
    <message>
        <source>Do it (1 hint)</source>
        <translation>Le faire (1 astuce)</translation>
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
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Find the fleet. Each number counts the ship cells in its row or column. Ships never touch, even at a corner.</source>
        <translation>Trouve la flotte. Chaque nombre compte les cases de navire de sa ligne ou colonne. Les navires ne se touchent pas, même en coin.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>La ligne %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>La colonne %1</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>bout gauche</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>bout droit</translation>
    </message>
    <message>
        <source>top end</source>
        <translation>bout du haut</translation>
    </message>
    <message>
        <source>bottom end</source>
        <translation>bout du bas</translation>
    </message>
    <message>
        <source>middle piece</source>
        <translation>milieu</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>navire</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>given</source>
        <translation>donnée</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>enfreint une règle</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>%1 would get too many.</source>
        <comment>%1 is a row or column</comment>
        <translation>%1 en aurait trop.</translation>
    </message>
    <message>
        <source>%1 could not reach its count.</source>
        <comment>%1 is a row or column</comment>
        <translation>%1 n’atteindrait pas son nombre.</translation>
    </message>
    <message>
        <source>Two ships would touch.</source>
        <translation>Deux navires se toucheraient.</translation>
    </message>
    <message>
        <source>A piece could not become a ship.</source>
        <translation>Un morceau ne pourrait pas former un navire.</translation>
    </message>
    <message>
        <source>There would be too many ships of length %1.</source>
        <translation>Il y aurait trop de navires de longueur %1.</translation>
    </message>
    <message>
        <source>A ship of length %1 would have no room.</source>
        <translation>Un navire de longueur %1 n’aurait pas de place.</translation>
    </message>
    <message>
        <source>%1 has a 0, so it is all water.</source>
        <translation>%1 a un 0, donc tout est de l’eau.</translation>
    </message>
    <message>
        <source>%1 already has its %2, so the rest is water.</source>
        <translation>%1 en a déjà %2, donc le reste est de l’eau.</translation>
    </message>
    <message>
        <source>%1 needs %2, and has only just enough cells left.</source>
        <translation>%1 en demande %2, et il lui reste juste assez de cases.</translation>
    </message>
    <message>
        <source>%1 is a whole boat, so there is water all around it.</source>
        <translation>%1 est un canot entier, donc entouré d’eau.</translation>
    </message>
    <message>
        <source>%1 is an end. Its ship goes on at the flat side, with water around it.</source>
        <translation>%1 est un bout. Son navire continue du côté plat, entouré d’eau.</translation>
    </message>
    <message>
        <source>Ships never touch, so the corners of %1 are water.</source>
        <translation>Les navires ne se touchent pas, donc les coins de %1 sont de l’eau.</translation>
    </message>
    <message>
        <source>%1 is a middle piece, and its ship can lie only one way.</source>
        <translation>%1 est un milieu, et son navire ne tient que dans un sens.</translation>
    </message>
    <message>
        <source>No ship that is left is longer than %1, so this one is whole.</source>
        <translation>Aucun navire restant ne dépasse %1, donc celui-ci est entier.</translation>
    </message>
    <message>
        <source>None of the ships that are left fits here.</source>
        <translation>Aucun des navires restants ne tient ici.</translation>
    </message>
    <message>
        <source>A ship of length %1 has only the yellow cells left. Wherever it goes, this follows.</source>
        <translation>Un navire de longueur %1 n’a plus que les cases jaunes. Où qu’il aille, ceci en découle.</translation>
    </message>
    <message>
        <source>Whichever of the ships that are left %1 belongs to, this follows.</source>
        <translation>Quel que soit le navire restant qui passe par %1, ceci en découle.</translation>
    </message>
    <message>
        <source>Something is marked wrongly.</source>
        <translation>Une case est mal marquée.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Navire</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>%1 does not fit its count.</source>
        <translation>%1 ne correspond pas à son nombre.</translation>
    </message>
    <message>
        <source>These ships touch, or are not in the fleet.</source>
        <translation>Ces navires se touchent, ou ne sont pas de la flotte.</translation>
    </message>
    <message>
        <source>supposed</source>
        <translation>supposition</translation>
    </message>
    <message>
        <source>Suppose %1 were a ship: the faint marks follow.</source>
        <translation>Suppose que %1 soit un navire : les marques pâles en découlent.</translation>
    </message>
    <message>
        <source>Suppose %1 were water: the faint marks follow.</source>
        <translation>Suppose que %1 soit de l’eau : les marques pâles en découlent.</translation>
    </message>
</context>
<context>
    <name>RecordingDialog</name>
    <message>
        <source>Record your voice</source>
        <translation>Enregistre ta voix</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Hold to record</source>
        <translation>Maintenir pour enregistrer</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Delete recording</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Recorded: %1 of %2.</source>
        <translation>Enregistrés&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Say “%1”.</source>
        <translation>Dis «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Hold the space bar or the button while you speak, then let go.</source>
        <translation>Maintiens la barre d’espace ou le bouton en parlant, puis relâche.</translation>
    </message>
    <message>
        <source>Every word is recorded.</source>
        <translation>Tous les mots sont enregistrés.</translation>
    </message>
    <message>
        <source>Pick a word to hear it, or to record it again.</source>
        <translation>Choisis un mot pour l’écouter ou le refaire.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, and try again.</source>
        <translation>Aucun micro n’a été trouvé. Branches-en un et réessaie.</translation>
    </message>
    <message>
        <source>The microphone heard nothing. Check that it is not muted, and speak up.</source>
        <translation>Le micro n’a rien entendu. Vérifie qu’il n’est pas coupé, et parle plus fort.</translation>
    </message>
    <message>
        <source>That was too short. Keep the key down while you say the word.</source>
        <translation>C’était trop court. Garde la touche enfoncée en disant le mot.</translation>
    </message>
    <message>
        <source>There is nothing to ask these by, so they cannot be mastered: %1. Record them, or give each a sentence.</source>
        <translation>Rien ne permet de les demander, donc de les maîtriser&#xa0;: %1. Enregistre-les ou donne une phrase à chacun.</translation>
    </message>
</context>
<context>
    <name>RegisterDialog</name>
    <message>
        <source>Class register</source>
        <translation>Liste de la classe</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>The surname comes first</source>
        <translation>Le nom de famille vient en premier</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Copy the names first, then press Paste.</source>
        <translation>Copie d’abord les noms, puis appuie sur Coller.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écarté</translation>
    </message>
    <message numerus="yes">
        <source>Add %n players</source>
        <translation>
            <numerusform>Ajouter %n joueur</numerusform>
            <numerusform>Ajouter %n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click a name or a group to change it.</source>
        <translation>Double-clique sur un nom ou un groupe pour le changer.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Such as 3B</source>
        <translation>Par exemple CE2</translation>
    </message>
    <message>
        <source>This name is here already. Who is it?</source>
        <translation>Ce nom existe déjà. Qui est-ce ?</translation>
    </message>
    <message>
        <source>Another child, shown as “%1”</source>
        <translation>Un autre enfant, nommé « %1 »</translation>
    </message>
    <message>
        <source>Joins, as “%1”</source>
        <translation>Arrive, sous le nom « %1 »</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Arrive</translation>
    </message>
    <message>
        <source>Moves to this class</source>
        <translation>Passe dans cette classe</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>as “%1”</source>
        <translation>sous le nom « %1 »</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>Has left, and is removed</source>
        <translation>A quitté la classe : à retirer</translation>
    </message>
    <message>
        <source>Has left? Tick the name to remove them</source>
        <translation>N’est plus là ? Coche son nom pour le retirer</translation>
    </message>
    <message>
        <source>There is already a player called %1. Say whether it is the same child.</source>
        <translation>Quelqu’un s’appelle déjà %1. Indique si c’est le même enfant.</translation>
    </message>
    <message>
        <source>Nobody joins.</source>
        <translation>Personne n’arrive.</translation>
    </message>
    <message>
        <source>Joining: %1.</source>
        <translation>Arrivées : %1.</translation>
    </message>
    <message>
        <source>Not on this register: %1, at the end of the table.</source>
        <translation>Pas sur cette liste : %1, à la fin du tableau.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>C’est %1</translation>
    </message>
    <message>
        <source>It is %1, who leaves %2</source>
        <translation>C’est %1, qui quitte %2</translation>
    </message>
    <message>
        <source>Changing class: %1.</source>
        <translation>Changent de classe : %1.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>It&apos;s my first day!</source>
        <translation>Mon premier jour !</translation>
    </message>
    <message>
        <source>Oops! That&apos;s mine.</source>
        <translation>Oups ! C’est le mien.</translation>
    </message>
    <message>
        <source>Wow! Teach me that.</source>
        <translation>Waouh ! Apprends-moi.</translation>
    </message>
    <message>
        <source>I won? Really?</source>
        <translation>J’ai gagné ? Moi ?</translation>
    </message>
    <message>
        <source>Ahoy! You start.</source>
        <translation>Ohé ! À toi.</translation>
    </message>
    <message>
        <source>Ouch! Good shot.</source>
        <translation>Aïe ! Joli tir.</translation>
    </message>
    <message>
        <source>Well played, sailor!</source>
        <translation>Bien joué, matelot !</translation>
    </message>
    <message>
        <source>Good game! Another?</source>
        <translation>Belle partie ! Encore ?</translation>
    </message>
    <message>
        <source>Welcome aboard.</source>
        <translation>Bienvenue à bord.</translation>
    </message>
    <message>
        <source>Mind my paintwork!</source>
        <translation>Gare à ma peinture !</translation>
    </message>
    <message>
        <source>A fine battle. Bravo!</source>
        <translation>Belle bataille. Bravo !</translation>
    </message>
    <message>
        <source>You fought bravely.</source>
        <translation>Quel courage !</translation>
    </message>
    <message>
        <source>After you.</source>
        <translation>À toi l’honneur.</translation>
    </message>
    <message>
        <source>Nicely aimed.</source>
        <translation>Bien visé.</translation>
    </message>
    <message>
        <source>I salute you.</source>
        <translation>Je te salue.</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Glou, glou, glou…</translation>
    </message>
    <message>
        <source>The day is mine.</source>
        <translation>La victoire est à moi.</translation>
    </message>
    <message>
        <source>Me first? Here goes!</source>
        <translation>À moi ? C’est parti !</translation>
    </message>
    <message>
        <source>Eek! You found me!</source>
        <translation>Hiii ! Tu m’as vu !</translation>
    </message>
    <message>
        <source>My very last one!</source>
        <translation>Mon tout dernier !</translation>
    </message>
    <message>
        <source>Did I hit something?</source>
        <translation>J’ai touché, là ?</translation>
    </message>
    <message>
        <source>Ooh, it went bang!</source>
        <translation>Oh, ça a fait boum !</translation>
    </message>
    <message>
        <source>Sorry about that ship!</source>
        <translation>Pardon pour le navire !</translation>
    </message>
    <message>
        <source>Oh! Bye, then.</source>
        <translation>Oh ! Bon, salut.</translation>
    </message>
    <message>
        <source>Surprise! I fire first.</source>
        <translation>Surprise ! Je commence.</translation>
    </message>
    <message>
        <source>Shiver me timbers!</source>
        <translation>Mille sabords !</translation>
    </message>
    <message>
        <source>Down she goes!</source>
        <translation>Et un par le fond !</translation>
    </message>
    <message>
        <source>One left, shipmate!</source>
        <translation>Plus qu’un, matelot !</translation>
    </message>
    <message>
        <source>Ship ahoy!</source>
        <translation>Navire en vue !</translation>
    </message>
    <message>
        <source>Got you, matey!</source>
        <translation>Je te tiens, matelot !</translation>
    </message>
    <message>
        <source>Fish food, that one!</source>
        <translation>Bon pour les poissons !</translation>
    </message>
    <message>
        <source>Fair winds, shipmate!</source>
        <translation>Bon vent, matelot !</translation>
    </message>
    <message>
        <source>Stand by. I shall begin.</source>
        <translation>Attention. Je commence.</translation>
    </message>
    <message>
        <source>There goes my tea!</source>
        <translation>Adieu, mon thé !</translation>
    </message>
    <message>
        <source>To the lifeboats!</source>
        <translation>Aux canots !</translation>
    </message>
    <message>
        <source>One ship is all I need.</source>
        <translation>Un navire me suffit.</translation>
    </message>
    <message>
        <source>The odds said so.</source>
        <translation>C’était probable.</translation>
    </message>
    <message>
        <source>Just as I reckoned.</source>
        <translation>Comme je l’ai calculé.</translation>
    </message>
    <message>
        <source>One for the logbook.</source>
        <translation>À noter au journal.</translation>
    </message>
    <message>
        <source>Until the next tide.</source>
        <translation>À la prochaine marée.</translation>
    </message>
    <message>
        <source>Allow me.</source>
        <translation>Tu permets.</translation>
    </message>
    <message>
        <source>Hmm. Noted.</source>
        <translation>Hum. C’est noté.</translation>
    </message>
    <message>
        <source>I was fond of that one.</source>
        <translation>J’y tenais, à celui-là.</translation>
    </message>
    <message>
        <source>You impress me.</source>
        <translation>Tu m’impressionnes.</translation>
    </message>
    <message>
        <source>There you are.</source>
        <translation>Te voilà.</translation>
    </message>
    <message>
        <source>As I suspected.</source>
        <translation>Je m’en doutais.</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Tout suit mon plan.</translation>
    </message>
    <message>
        <source>We shall meet again.</source>
        <translation>Nous nous reverrons.</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>By word</source>
        <translation>Par mot</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Space opens a player</source>
        <translation>Espace ouvre un joueur</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Plan a list, and the results will appear here.</source>
        <translation>Prévois une liste et les résultats paraîtront ici.</translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln de plus</numerusform>
            <numerusform>%Ln de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” for %2 (%3)</source>
        <translation>« %1 » pour %2 (%3)</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Pas commencé</translation>
    </message>
    <message>
        <source>Hardest words, by pupils who missed them</source>
        <translation>Mots les plus durs, par élèves en erreur</translation>
    </message>
    <message>
        <source>Commonest misspellings</source>
        <translation>Fautes les plus courantes</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Put aside</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>What to show</source>
        <translation>Que montrer</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Avant</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Après ›</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Le déroulé</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Finished game</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Try this shot again</source>
        <translation>Refaire ce tir</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>Mastered: %1</source>
        <translation>Maîtrisé : %1</translation>
    </message>
    <message>
        <source>A place for a sticker</source>
        <translation>Une place pour un autocollant</translation>
    </message>
    <message>
        <source>A word on its way: %1 of %2 days</source>
        <translation>Un mot en bonne voie : %1 sur %2 jours</translation>
    </message>
    <message>
        <source>Beat this rival by Short, Classic, Russian or Salvo rules.</source>
        <translation>Gagne en partie courte, classique, russe ou en salve.</translation>
    </message>
    <message>
        <source>First battle</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Voyage</translation>
    </message>
    <message>
        <source>Sail to the end of the voyage.</source>
        <translation>Va jusqu&apos;au bout du voyage.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Solve ten puzzles.</source>
        <translation>Résous dix énigmes.</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>Une semaine</translation>
    </message>
    <message>
        <source>Solve the puzzles of seven days in a row.</source>
        <translation>Résous les énigmes de sept jours de suite.</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>De suite</translation>
    </message>
    <message>
        <source>Win five rounds of Hangman in a row.</source>
        <translation>Gagne cinq manches de suite au pendu.</translation>
    </message>
    <message>
        <source>Beat the Trickster at Hangman.</source>
        <translation>Bats le Filou au pendu.</translation>
    </message>
    <message>
        <source>Hilltop</source>
        <translation>Trône</translation>
    </message>
    <message>
        <source>Hold the best Hangman score, over five rounds or more.</source>
        <translation>Aie le meilleur score au pendu, sur cinq manches ou plus.</translation>
    </message>
    <message>
        <source>Win a game of Word ships.</source>
        <translation>Gagne une partie de Mots-bateaux.</translation>
    </message>
    <message>
        <source>Top speller</source>
        <translation>As des mots</translation>
    </message>
    <message>
        <source>Beat the Admiral at Word ships.</source>
        <translation>Bats l&apos;Amiral aux Mots-bateaux.</translation>
    </message>
    <message>
        <source>Master ten words.</source>
        <translation>Maîtrise dix mots.</translation>
    </message>
    <message>
        <source>Master a hundred words.</source>
        <translation>Maîtrise cent mots.</translation>
    </message>
    <message>
        <source>Won! %1</source>
        <translation>Gagné ! %1</translation>
    </message>
    <message>
        <source>Still to win. %1</source>
        <translation>À gagner. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Win a game of Battleship outside the voyage.</source>
        <translation>Gagne une bataille navale en dehors du voyage.</translation>
    </message>
</context>
<context>
    <name>RoundReview</name>
    <message>
        <source>The letters before this guess</source>
        <translation>Les lettres avant cet essai</translation>
    </message>
    <message>
        <source>Try this guess again</source>
        <translation>Refaire cet essai</translation>
    </message>
    <message>
        <source>That is as likely as any!</source>
        <translation>Il n’y a pas plus probable !</translation>
    </message>
    <message>
        <source>Another letter was likelier.</source>
        <translation>Une autre lettre était plus probable.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Calcul des chances…</translation>
    </message>
    <message numerus="yes">
        <source>The turning point was %1, which left %2 of %Ln words.</source>
        <translation>
            <numerusform>Le tournant a été %1 : sur %Ln mot, il en restait %2.</numerusform>
            <numerusform>Le tournant a été %1 : sur %Ln mots, il en restait %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fox changed its word %n times.</source>
        <translation>
            <numerusform>Le renard a changé de mot %n fois.</numerusform>
            <numerusform>Le renard a changé de mot %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess %1 of %2</source>
        <translation>Essai %1 sur %2</translation>
    </message>
    <message>
        <source>Which letter would you try now?</source>
        <translation>Quelle lettre essaierais-tu maintenant ?</translation>
    </message>
    <message>
        <source>The round&apos;s result stays as it is.</source>
        <translation>Le résultat de la manche ne change pas.</translation>
    </message>
    <message>
        <source>This was the turning point.</source>
        <translation>C’était le tournant.</translation>
    </message>
    <message>
        <source>The fox moved from “%1” to “%2”.</source>
        <translation>Le renard est passé de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No word of the list fitted, so there are no odds.</source>
        <translation>Aucun mot de la liste ne convenait : pas de probabilités.</translation>
    </message>
    <message>
        <source>Only one word of the list still fitted.</source>
        <translation>Un seul mot de la liste convenait encore.</translation>
    </message>
    <message>
        <source>The fox kept its word.</source>
        <translation>Le renard a gardé son mot.</translation>
    </message>
    <message>
        <source>Best letter</source>
        <translation>Meilleure lettre</translation>
    </message>
    <message>
        <source>The odds count every word of the list, and ignore the clue.</source>
        <translation>Les chances comptent tous les mots de la liste, sans l&apos;indice.</translation>
    </message>
    <message numerus="yes">
        <source>%1 found “%2” in %n guesses.</source>
        <translation>
            <numerusform>%1 a trouvé « %2 » en %n essai.</numerusform>
            <numerusform>%1 a trouvé « %2 » en %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word got away: it was “%1”.</source>
        <translation>Le mot s&apos;est échappé : c&apos;était « %1 ».</translation>
    </message>
    <message numerus="yes">
        <source>With those guesses %1 could expect %n misses, and had %2.</source>
        <translation>
            <numerusform>%1 pouvait ainsi s&apos;attendre à %n erreur, et en a fait %2.</numerusform>
            <numerusform>%1 pouvait ainsi s&apos;attendre à %n erreurs, et en a fait %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The likeliest letter was “%1”, in %2.</source>
        <comment>%2 is a number of words</comment>
        <translation>La lettre la plus probable était « %1 », dans %2.</translation>
    </message>
    <message>
        <source>The words: %1.</source>
        <translation>Les mots : %1.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” was in %2 of the %Ln words that fitted.</source>
        <translation>
            <numerusform>« %1 » était dans %2 sur %Ln mot possible.</numerusform>
            <numerusform>« %1 » était dans %2 des %Ln mots possibles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundWording</name>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>%1 (shown)</source>
        <translation>%1 (lettre montrée)</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>%1, think of a word.</source>
        <translation>%1, pense à un mot.</translation>
    </message>
    <message>
        <source>%1 will try to guess it.</source>
        <translation>%1 va essayer de le deviner.</translation>
    </message>
    <message>
        <source>Waiting for the word from %1…</source>
        <translation>%1 choisit un mot…</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>Press Resume to go on.</source>
        <translation>Appuie sur «&#xa0;Reprendre&#xa0;» pour continuer.</translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Choisis une lettre.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letters.</source>
        <translation>
            <numerusform>Le mot a %n lettre.</numerusform>
            <numerusform>Le mot a %n lettres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lives left.</source>
        <translation>
            <numerusform>Il reste %n vie.</numerusform>
            <numerusform>Il reste %n vies.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>À toi, %1.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 réfléchit…</translation>
    </message>
    <message>
        <source>No, there is no %1.</source>
        <translation>Non, il n’y a pas de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, %1 is there %n times.</source>
        <translation>
            <numerusform>Oui, il y a un %1.</numerusform>
            <numerusform>Oui, il y a %n fois la lettre %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, the word is not %1.</source>
        <translation>Non, le mot n’est pas %1.</translation>
    </message>
    <message>
        <source>Here is %1, for one life.</source>
        <translation>Voici la lettre %1, contre une vie.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>The round was given up.</source>
        <translation>La manche a été abandonnée.</translation>
    </message>
    <message>
        <source>The word was “%1”.</source>
        <translation>Le mot était «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Not one wrong guess!</source>
        <translation>Pas une seule erreur !</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>It is spelt “%1”, not “%2”.</source>
        <translation>On écrit « %1 », pas « %2 ».</translation>
    </message>
    <message>
        <source>Asked for the clue</source>
        <translation>Indice demandé</translation>
    </message>
    <message>
        <source>Yes, that is it!</source>
        <translation>Oui, c’est ça !</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Manches gagnées</translation>
    </message>
    <message>
        <source>I dodged through %1.</source>
        <translation>J’ai filé par %1.</translation>
    </message>
    <message>
        <source>I never had to dodge.</source>
        <translation>Je n’ai pas eu à esquiver.</translation>
    </message>
    <message>
        <source>Catch me if you can! I may swap my word, but I never lie.</source>
        <translation>Attrape-moi ! Je peux changer de mot, mais je ne mens jamais.</translation>
    </message>
    <message numerus="yes">
        <source>I still have %Ln words to hide in!</source>
        <translation>
            <numerusform>J’ai encore %Ln mot où me cacher !</numerusform>
            <numerusform>J’ai encore %Ln mots où me cacher !</numerusform>
        </translation>
    </message>
    <message>
        <source>No more dodging. Can you find my word?</source>
        <translation>Fini d’esquiver. Trouveras-tu mon mot ?</translation>
    </message>
    <message>
        <source>Wrong in all</source>
        <translation>Erreurs au total</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>My own rules</source>
        <translation>Mes règles</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message numerus="yes">
        <source>%n long</source>
        <comment>a ship&apos;s length in cells, above the number of such ships</comment>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships of length %1</source>
        <translation>Navires de longueur %1</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Carte</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Pleine mer</translation>
    </message>
    <message>
        <source>These ships cannot be placed on this map. Choose another, or fewer or shorter ships.</source>
        <translation>Ces navires ne tiennent pas sur cette carte. Choisis-en une autre, ou des navires moins nombreux ou plus courts.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Battleship puzzles</source>
        <translation>Énigmes de bataille navale</translation>
    </message>
    <message>
        <source>One sheet for each player. Draw your ships, then take turns to call out a cell.</source>
        <translation>Une feuille par joueur. Dessinez vos navires, puis annoncez une case à tour de rôle.</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Ta flotte</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Eaux adverses</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
</context>
<context>
    <name>SheetWords</name>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Maîtrisés : %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Écrit</translation>
    </message>
    <message>
        <source>A word is mastered when it is right at the first try on three days, the last of them unseen, with no miss since.</source>
        <translation>Un mot est maîtrisé quand il est juste du premier coup trois jours différents, le dernier sans le voir, sans faute depuis.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>This shows practice, and is not a test mark.</source>
        <translation>Ceci montre l’entraînement et n’est pas une note.</translation>
    </message>
    <message>
        <source>Tries right</source>
        <translation>Essais justes</translation>
    </message>
</context>
<context>
    <name>ShipsPanel</name>
    <message>
        <source>Needs every letter</source>
        <translation>Veut chaque lettre</translation>
    </message>
    <message>
        <source>Needs a few</source>
        <translation>En veut peu</translation>
    </message>
    <message>
        <source>Needs just one</source>
        <translation>Une seule suffit</translation>
    </message>
    <message>
        <source>Which words?</source>
        <translation>Quels mots ?</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Contre qui ?</translation>
    </message>
    <message>
        <source>The second player&apos;s word list</source>
        <translation>Liste du second joueur</translation>
    </message>
    <message>
        <source>The ships are words. Hit one, then spell it to take it and fire again.</source>
        <translation>Les bateaux sont des mots. Touches-en un, écris-le pour le capturer et tire encore.</translation>
    </message>
    <message>
        <source>The game in progress will be called off.</source>
        <translation>La partie en cours sera annulée.</translation>
    </message>
    <message>
        <source>Needs very few</source>
        <translation>En veut peu</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>A list each</source>
        <translation>Chacun sa liste</translation>
    </message>
</context>
<context>
    <name>ShipsView</name>
    <message>
        <source>Your fleet</source>
        <translation>Ta flotte</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Speaks the word</source>
        <translation>Prononce le mot</translation>
    </message>
    <message>
        <source>Spell the word</source>
        <translation>Écris le mot</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Eaux adverses</translation>
    </message>
</context>
<context>
    <name>ShipsWording</name>
    <message>
        <source>The ships are words. Fire to find one!</source>
        <translation>Les bateaux sont des mots. Tire !</translation>
    </message>
    <message>
        <source>Spell the whole word.</source>
        <translation>Écris le mot en entier.</translation>
    </message>
    <message>
        <source>Your turn. Fire!</source>
        <translation>À toi. Tire !</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Tu as tiré dans l’eau en %1.</translation>
    </message>
    <message>
        <source>A ship! Spell the whole word to take it.</source>
        <translation>Un bateau ! Écris le mot en entier.</translation>
    </message>
    <message>
        <source>There is that letter. Spell the whole word.</source>
        <translation>Voilà la lettre. Écris le mot en entier.</translation>
    </message>
    <message>
        <source>Not “%1”. Copy it from the ship.</source>
        <translation>Pas « %1 ». Recopie le bateau.</translation>
    </message>
    <message>
        <source>Not “%1”. Here is another letter.</source>
        <translation>Pas « %1 ». Voici une autre lettre.</translation>
    </message>
    <message>
        <source>You took “%1”! Now the next one.</source>
        <translation>« %1 » est à toi ! Au suivant.</translation>
    </message>
    <message>
        <source>You took “%1”! Fire again.</source>
        <translation>« %1 » est à toi ! Tire encore.</translation>
    </message>
    <message>
        <source>%1 got there first. Finish your words!</source>
        <translation>%1 a fini avant toi. Termine tes mots !</translation>
    </message>
    <message>
        <source>%1 is next.</source>
        <translation>%1 va jouer.</translation>
    </message>
    <message>
        <source>%1 took “%2”.</source>
        <translation>%1 a capturé « %2 ».</translation>
    </message>
    <message>
        <source>%1 missed at %2.</source>
        <translation>%1 a tiré dans l’eau en %2.</translation>
    </message>
    <message>
        <source>%1 got the word wrong.</source>
        <translation>%1 n&apos;a pas trouvé le mot.</translation>
    </message>
    <message>
        <source>%1 uncovered a letter at %2.</source>
        <translation>%1 a découvert une lettre en %2.</translation>
    </message>
    <message>
        <source>Not sure? Fire at a blank to see its letter.</source>
        <translation>Un doute ? Tire sur une case vide du bateau.</translation>
    </message>
    <message>
        <source>Well spelt!</source>
        <translation>Bien écrit !</translation>
    </message>
    <message>
        <source>A good game!</source>
        <translation>Belle partie !</translation>
    </message>
    <message>
        <source>Can you spell my ships?</source>
        <translation>Sais-tu écrire mes bateaux ?</translation>
    </message>
    <message>
        <source>Oh no, my ship!</source>
        <translation>Oh non, mon bateau !</translation>
    </message>
    <message>
        <source>It is “%1”!</source>
        <translation>C&apos;est « %1 » !</translation>
    </message>
    <message>
        <source>%1 Let me think…</source>
        <translation>%1 Voyons…</translation>
    </message>
    <message>
        <source>Only water.</source>
        <translation>Que de l&apos;eau.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>Du premier coup</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message>
        <source>You both spelt every word.</source>
        <translation>Vous avez écrit tous les mots.</translation>
    </message>
    <message>
        <source>You spelt every word.</source>
        <translation>Tu as écrit tous les mots.</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Mots-bateaux</translation>
    </message>
    <message>
        <source>Ships never touch. A dot shows where none can be.</source>
        <translation>Les bateaux ne se touchent pas. Un point : de l&apos;eau.</translation>
    </message>
    <message>
        <source>Which word of your list fits?</source>
        <translation>Quel mot de ta liste convient ?</translation>
    </message>
</context>
<context>
    <name>SignInDialog</name>
    <message>
        <source>Sign in</source>
        <translation>Entrer</translation>
    </message>
    <message>
        <source>This is not me</source>
        <translation>Ce n’est pas moi</translation>
    </message>
    <message>
        <source>Click your two pictures.</source>
        <translation>Clique sur tes deux images.</translation>
    </message>
    <message>
        <source>Wait a little, or ask your teacher.</source>
        <translation>Attends un peu ou demande à ton enseignant.</translation>
    </message>
    <message>
        <source>Not those. Look at your card, and try again.</source>
        <translation>Pas celles-là. Regarde ta carte et réessaie.</translation>
    </message>
</context>
<context>
    <name>SittingsDialog</name>
    <message>
        <source>Sittings</source>
        <translation>Séances</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Rayer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>A sitting that is struck out counts for nothing, as when somebody else typed under this name. You can bring it back.</source>
        <translation>Une séance rayée ne compte pas, par exemple si quelqu’un d’autre a écrit sous ce nom. Tu peux la rétablir.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Rayée</translation>
    </message>
    <message>
        <source>Tries right: %1 of %2</source>
        <translation>Essais justes&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>No sitting is recorded on this list.</source>
        <translation>Aucune séance n’est enregistrée pour cette liste.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>À la maison</translation>
    </message>
    <message>
        <source>The class&apos;s test</source>
        <translation>Test de la classe</translation>
    </message>
    <message>
        <source>Own test</source>
        <translation>Test personnel</translation>
    </message>
</context>
<context>
    <name>SpellingView</name>
    <message>
        <source>Study the list</source>
        <translation>Étudier la liste</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Speaks the word</source>
        <translation>Prononce le mot</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>C’est parti</translation>
    </message>
    <message>
        <source>Spell the word</source>
        <translation>Écris le mot</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cacher</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Passer ce mot</translation>
    </message>
    <message>
        <source>Next list</source>
        <translation>Liste suivante</translation>
    </message>
</context>
<context>
    <name>SpellingWording</name>
    <message>
        <source>Meet it</source>
        <translation>Découvre</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Construis</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Écris</translation>
    </message>
    <message>
        <source>Look at the capitals and the small letters.</source>
        <translation>Regarde les majuscules et les minuscules.</translation>
    </message>
    <message>
        <source>It starts with a capital letter.</source>
        <translation>Il commence par une majuscule.</translation>
    </message>
    <message>
        <source>It has no apostrophe.</source>
        <translation>Il n’a pas d’apostrophe.</translation>
    </message>
    <message>
        <source>Look where the apostrophe goes.</source>
        <translation>Regarde où va l’apostrophe.</translation>
    </message>
    <message>
        <source>“%1” sounds the same, but is another word.</source>
        <translation>«&#xa0;%1&#xa0;» se dit pareil, mais c’est un autre mot.</translation>
    </message>
    <message>
        <source>You have one %1 too many.</source>
        <translation>Tu as un %1 de trop.</translation>
    </message>
    <message>
        <source>The %1 is double.</source>
        <translation>Le %1 est double.</translation>
    </message>
    <message>
        <source>There is no %1 at the end.</source>
        <translation>Il n’y a pas de %1 à la fin.</translation>
    </message>
    <message>
        <source>The %1 is silent.</source>
        <translation>Le %1 est muet.</translation>
    </message>
    <message>
        <source>The %1 is silent, as in %2.</source>
        <translation>Le %1 est muet, comme dans %2.</translation>
    </message>
    <message>
        <source>The right letters, in another order.</source>
        <translation>Les bonnes lettres, dans un autre ordre.</translation>
    </message>
    <message>
        <source>Two letters changed places: it is “%1”.</source>
        <translation>Deux lettres ont changé de place&#xa0;: c’est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It ends in “%1”.</source>
        <translation>Il finit par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It sounds right, but here the sound is spelt “%1”.</source>
        <translation>Le son est juste, mais ici il s’écrit «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Look at the accent: it is “%1”.</source>
        <translation>Regarde l’accent&#xa0;: c’est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>capital</source>
        <translation>majuscule</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <translation>apostrophe</translation>
    </message>
    <message>
        <source>homophone</source>
        <translation>homophone</translation>
    </message>
    <message>
        <source>double letter</source>
        <translation>lettre double</translation>
    </message>
    <message>
        <source>silent letter</source>
        <translation>lettre muette</translation>
    </message>
    <message>
        <source>letter order</source>
        <translation>ordre des lettres</translation>
    </message>
    <message>
        <source>ending</source>
        <translation>terminaison</translation>
    </message>
    <message>
        <source>spelt as it sounds</source>
        <translation>écrit comme il se dit</translation>
    </message>
    <message>
        <source>accent</source>
        <translation>accent</translation>
    </message>
    <message>
        <source>You spelt %1 of %2 right at the first try.</source>
        <translation>Tu en as écrit %1 sur %2 sans faute du premier coup.</translation>
    </message>
    <message numerus="yes">
        <source>You put %n words right.</source>
        <translation>
            <numerusform>Tu as corrigé %n mot.</numerusform>
            <numerusform>Tu as corrigé %n mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>These words will wait for another day.</source>
        <translation>Ces mots attendront un autre jour.</translation>
    </message>
    <message numerus="yes">
        <source>This computer could not say %n words, so they do not count.</source>
        <translation>
            <numerusform>Cet ordinateur n’a pas pu dire %n mot, qui ne compte donc pas.</numerusform>
            <numerusform>Cet ordinateur n’a pas pu dire %n mots, qui ne comptent donc pas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Not tried yet</source>
        <translation>Pas encore essayé</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Maîtrisé</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Bataille navale</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Mots-bateaux</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Dictée</translation>
    </message>
    <message>
        <source>Puzzles and voyage</source>
        <translation>Énigmes et voyage</translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation>Contenu du graphique</translation>
    </message>
    <message>
        <source>Rounds to count</source>
        <translation>Manches à compter</translation>
    </message>
    <message>
        <source>Last 10 players</source>
        <translation>10 derniers joueurs</translation>
    </message>
    <message>
        <source>Battleship: hits in 100 shots (higher is better)</source>
        <translation>Bataille navale&#xa0;: touchés sur 100 tirs (plus, c’est mieux)</translation>
    </message>
    <message>
        <source>Hangman: wrong guesses (lower is better)</source>
        <translation>Pendu&#xa0;: erreurs (moins, c’est mieux)</translation>
    </message>
    <message>
        <source>Battleship: skill, without luck (higher is better)</source>
        <translation>Bataille navale : adresse hors chance (plus haut, c’est mieux)</translation>
    </message>
    <message>
        <source>Everyone…</source>
        <translation>Tout le monde…</translation>
    </message>
    <message>
        <source>Reset everyone&apos;s statistics and finished games? This cannot be undone.</source>
        <translation>Effacer les statistiques et les parties terminées de tout le monde&#xa0;? C’est définitif.</translation>
    </message>
    <message>
        <source>Reset the statistics and finished games of %1? This cannot be undone.</source>
        <translation>Effacer les statistiques et les parties terminées pour %1&#xa0;? C’est définitif.</translation>
    </message>
</context>
<context>
    <name>StatisticsRows</name>
    <message>
        <source>Nothing here yet. Finish a game and it will appear.</source>
        <translation>Rien pour l’instant. Termine une partie et elle apparaîtra ici.</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Toutes les manches</translation>
    </message>
    <message>
        <source>Hilltop rounds</source>
        <translation>Manches du trône</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Second joueur</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Série record</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Fewest shots</source>
        <translation>Record de tirs</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Avec astuces</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Wrong guesses a round</source>
        <translation>Erreurs par manche</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Séances</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Tries right</source>
        <translation>Essais justes</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Maîtrisé</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Résolues</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Jours de suite</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Étoiles</translation>
    </message>
</context>
<context>
    <name>Tint</name>
    <message>
        <source>Cream paper</source>
        <translation>Crème</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
</context>
<context>
    <name>VoyageView</name>
    <message>
        <source>The voyage</source>
        <translation>Le voyage</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>En mer</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 étoiles sur %2</translation>
    </message>
    <message>
        <source>Pass %1 first.</source>
        <translation>Passe d’abord : %1.</translation>
    </message>
    <message>
        <source>Losing costs nothing.</source>
        <translation>Perdre ne coûte rien.</translation>
    </message>
    <message>
        <source>You sailed the whole voyage!</source>
        <translation>Tu as fait tout le voyage !</translation>
    </message>
    <message>
        <source>Every star is yours, and the whole crew salutes you.</source>
        <translation>Toutes les étoiles sont à toi, et tout l’équipage te salue.</translation>
    </message>
    <message>
        <source>The whole crew salutes you. Pick any island to win its other stars.</source>
        <translation>Tout l’équipage te salue. Choisis une île pour gagner ses autres étoiles.</translation>
    </message>
</context>
<context>
    <name>VoyageWording</name>
    <message>
        <source>The Cadet has hidden one ship. When you hit it, fire right next to that hit.</source>
        <translation>Le Cadet a caché un navire. Quand tu le touches, tire juste à côté.</translation>
    </message>
    <message>
        <source>Ships are straight. After two hits in a line, carry on along it.</source>
        <translation>Les navires sont droits. Après deux touches alignées, suis la ligne.</translation>
    </message>
    <message>
        <source>The Lighthouse</source>
        <translation>Le Phare</translation>
    </message>
    <message>
        <source>No shots here. Count your way to the fleet, and start with the zeros.</source>
        <translation>Ici, on ne tire pas. Compte pour trouver la flotte, en commençant par les zéros.</translation>
    </message>
    <message>
        <source>The Mate&apos;s ships are long. Leave gaps between your shots, and they still cannot hide.</source>
        <translation>Les navires du Lieutenant sont longs. Espace tes tirs : ils ne t’échapperont pas pour autant.</translation>
    </message>
    <message>
        <source>Here ships never touch. Before you fire, ask whether a ship still fits there.</source>
        <translation>Ici, les navires ne se touchent pas. Avant de tirer, vois si l’un d’eux y tient encore.</translation>
    </message>
    <message>
        <source>An ambush! The Mate fires first, and every hit earns another shot. Make yours count.</source>
        <translation>Embuscade ! Le Lieutenant tire en premier, et chaque touche donne un autre tir. Soigne les tiens.</translation>
    </message>
    <message>
        <source>The Fog</source>
        <translation>Le Brouillard</translation>
    </message>
    <message>
        <source>Ask where the longest ship can still go.</source>
        <translation>Cherche où le plus long navire tient encore.</translation>
    </message>
    <message>
        <source>You fire a shot for each ship afloat, so each ship that you sink takes one of theirs away.</source>
        <translation>Chaque navire à flot donne un tir : chaque navire coulé en retire donc un à l’adversaire.</translation>
    </message>
    <message>
        <source>Sink the long ships first. The water around each wreck shows where the small ones are not.</source>
        <translation>Coule d’abord les longs navires. L’eau autour de chaque épave montre où les petits ne sont pas.</translation>
    </message>
    <message>
        <source>The Whirlpool</source>
        <translation>Le Tourbillon</translation>
    </message>
    <message>
        <source>When nothing is certain, suppose one cell and see whether it leads to trouble.</source>
        <translation>Quand rien n’est sûr, suppose une case et vois si cela coince.</translation>
    </message>
    <message>
        <source>The Flagship</source>
        <translation>Navire amiral</translation>
    </message>
    <message>
        <source>The Admiral remembers where you like to hide. Put your fleet somewhere new.</source>
        <translation>L’Amiral se souvient de tes cachettes. Place ta flotte ailleurs.</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Gagne la bataille</translation>
    </message>
    <message>
        <source>Stay with each ship that you have hit</source>
        <translation>Ne lâche aucun navire touché</translation>
    </message>
    <message>
        <source>Follow every line of hits</source>
        <translation>Suis chaque ligne de touches</translation>
    </message>
    <message>
        <source>Spread your shots out when you search</source>
        <translation>Espace tes tirs en cherchant</translation>
    </message>
    <message>
        <source>Never fire where no ship fits</source>
        <translation>Ne tire pas où rien ne tient</translation>
    </message>
    <message>
        <source>Use no hints</source>
        <translation>N’utilise aucune astuce</translation>
    </message>
    <message>
        <source>Solve the puzzle</source>
        <translation>Résous l’énigme</translation>
    </message>
    <message>
        <source>Use two hints at most</source>
        <translation>Utilise deux astuces au plus</translation>
    </message>
    <message>
        <source>For another star</source>
        <translation>Pour une étoile de plus</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Three ships against five, but small ones hide well. Long ones need room between the kraken&apos;s arms.</source>
        <translation>Trois navires contre cinq, mais les petits se cachent bien. Aux longs, il faut de la place entre les bras du kraken.</translation>
    </message>
    <message>
        <source>Keep to the line</source>
        <translation>Suis la ligne</translation>
    </message>
    <message>
        <source>Spread out</source>
        <translation>Espace tes tirs</translation>
    </message>
    <message>
        <source>Waste no shot</source>
        <translation>Ne gâche rien</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>Enfin au port</translation>
    </message>
    <message>
        <source>Stay with a hit</source>
        <translation>Insiste si tu touches</translation>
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
        <translation>cette semaine</translation>
    </message>
    <message>
        <source>week of %1</source>
        <translation>semaine du %1</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Sans groupe</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Le programme</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Ma classe</translation>
    </message>
    <message>
        <source>test: %1 to go</source>
        <translation>test : encore %1</translation>
    </message>
    <message>
        <source>mean mark %1%</source>
        <translation>moyenne %1 %</translation>
    </message>
    <message>
        <source>mark %1%</source>
        <translation>note %1 %</translation>
    </message>
    <message>
        <source>still set from before</source>
        <translation>toujours donnée</translation>
    </message>
    <message>
        <source>%1 of %2 practising</source>
        <translation>%1 sur %2 s’exercent</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>away</source>
        <comment>a pupil who missed a test</comment>
        <translation>absent</translation>
    </message>
</context>
<context>
    <name>WhoIsPlaying</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue ?</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Chercher un nom</translation>
    </message>
    <message>
        <source>Find a name…</source>
        <translation>Chercher un nom…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nouveau joueur…</translation>
    </message>
    <message>
        <source>For parents and teachers…</source>
        <translation>Pour parents et enseignants…</translation>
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
        <translation>Mots mêlés</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Mots croisés</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontalement</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticalement</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Corrigé : %1</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>No word of this list fits a grid.</source>
        <translation>Aucun mot de cette liste ne tient dans une grille.</translation>
    </message>
    <message>
        <source>Unjumble %1</source>
        <translation>Remets en ordre %1</translation>
    </message>
    <message>
        <source>Not in this puzzle: %1</source>
        <translation>Absents de cette grille : %1</translation>
    </message>
    <message>
        <source>The words run across, down or slanting down, with no spaces or signs.</source>
        <translation>Les mots vont vers la droite, vers le bas ou en diagonale, sans espaces ni signes.</translation>
    </message>
</context>
<context>
    <name>WordPanels</name>
    <message>
        <source>%1 seconds</source>
        <translation>%1 secondes</translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n vie</numerusform>
            <numerusform>%n vies</numerusform>
        </translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation>Réglages…</translation>
    </message>
    <message>
        <source>The round in progress counts as given up.</source>
        <translation>La manche en cours compte comme un abandon.</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>Contre qui ?</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>À deux ici</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>Comment ?</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Then cover it</source>
        <translation>Puis cacher</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Hear each word</source>
        <translation>Comme une dictée</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>With no help</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>In three steps</source>
        <translation>En trois étapes</translation>
    </message>
    <message>
        <source>Meet each word, build it and write it, a dozen at a time.</source>
        <translation>Découvre chaque mot, construis-le et écris-le, douze à la fois.</translation>
    </message>
    <message>
        <source>One try at each word, and none is shown. It is only practice, and earns no mark.</source>
        <translation>Un essai par mot, et aucun n’est montré. C’est un entraînement, sans note.</translation>
    </message>
</context>
<context>
    <name>WordProgressDialog</name>
    <message>
        <source>Spelling progress</source>
        <translation>Progrès en orthographe</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Banned words</source>
        <translation>Mots exclus</translation>
    </message>
    <message>
        <source>Allow this word again</source>
        <translation>Réautoriser ce mot</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Print to take home…</source>
        <translation>Imprimer pour la maison…</translation>
    </message>
    <message>
        <source>Play Spell it, and the words will appear here.</source>
        <translation>Joue à Écris-le, et les mots paraîtront ici.</translation>
    </message>
    <message>
        <source>These words are never dealt to %1.</source>
        <translation>Ces mots ne sont jamais donnés à %1.</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Écrit</translation>
    </message>
    <message>
        <source>Day %1 of %2</source>
        <translation>Jour %1 sur %2</translation>
    </message>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Maîtrisés : %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Sittings…</source>
        <translation>Séances…</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Please type a name.</source>
        <translation>Tape un nom, s’il te plaît.</translation>
    </message>
    <message>
        <source>That name is too long. The limit is %1 characters.</source>
        <translation>Ce nom est trop long. La limite est de %1 caractères.</translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translation>Quelqu’un s’appelle déjà %1.</translation>
    </message>
    <message>
        <source>Click a cell, or type one such as B2.</source>
        <translation>Clique sur une case, ou tapes-en une, comme B2.</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Type a letter and a number, such as B2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une case. Tape une lettre et un nombre, comme B2.</translation>
    </message>
    <message>
        <source>%1 is off the grid, which runs from A1 to %2.</source>
        <translation>%1 est hors de la grille, qui va de A1 à %2.</translation>
    </message>
    <message>
        <source>%1 has already been shot at. Pick another cell.</source>
        <translation>La case %1 a déjà été visée. Choisis-en une autre.</translation>
    </message>
    <message>
        <source>%1 touches a wreck, so it must be water. Pick another cell.</source>
        <translation>%1 touche une épave&#xa0;: c’est forcément de l’eau. Choisis une autre case.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more cells before you fire.</source>
        <translation>
            <numerusform>Marque encore %n case avant de tirer.</numerusform>
            <numerusform>Marque encore %n cases avant de tirer.</numerusform>
        </translation>
    </message>
    <message>
        <source>All your shots are marked. Fire, or click a mark to take it back.</source>
        <translation>Tous tes tirs sont marqués. Appuie sur «&#xa0;Feu&#xa0;», ou clique sur une marque pour la retirer.</translation>
    </message>
    <message>
        <source>Type a letter or the whole word first.</source>
        <translation>Tape d’abord une lettre ou le mot entier.</translation>
    </message>
    <message>
        <source>Use letters only. Spaces, hyphens and apostrophes are fine between them.</source>
        <translation>N’utilise que des lettres. Les espaces, traits d’union et apostrophes sont permis entre elles.</translation>
    </message>
    <message>
        <source>“%1” is not a letter or a word. Use letters only.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une lettre ni un mot. N’utilise que des lettres.</translation>
    </message>
    <message>
        <source>%1 is not a letter of this word&apos;s alphabet.</source>
        <translation>%1 ne fait pas partie de l’alphabet de ce mot.</translation>
    </message>
    <message>
        <source>%1 has already been tried.</source>
        <translation>La lettre %1 a déjà été proposée.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is the wrong length. The word has %n letters.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» n’a pas la bonne longueur. Le mot a %n lettre.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» n’a pas la bonne longueur. Le mot a %n lettres.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has already been tried.</source>
        <translation>Le mot «&#xa0;%1&#xa0;» a déjà été proposé.</translation>
    </message>
    <message>
        <source>A letter cannot be shown on the last life.</source>
        <translation>Impossible de voir une lettre avec ta dernière vie.</translation>
    </message>
    <message>
        <source>The secret word needs at least %1 letters.</source>
        <translation>Le mot secret doit avoir au moins %1 lettres.</translation>
    </message>
    <message>
        <source>The secret word can have at most %1 letters.</source>
        <translation>Le mot secret peut avoir au plus %1 lettres.</translation>
    </message>
    <message>
        <source>The clue contains the word. Please change it.</source>
        <translation>L’indice contient le mot. Change-le, s’il te plaît.</translation>
    </message>
    <message>
        <source>Please wait for your turn.</source>
        <translation>Attends ton tour, s’il te plaît.</translation>
    </message>
    <message>
        <source>This game is over. Press Play again.</source>
        <translation>Cette partie est terminée. Appuie sur «&#xa0;Rejouer&#xa0;».</translation>
    </message>
    <message>
        <source>The round is paused. Press Resume.</source>
        <translation>La manche est en pause. Appuie sur «&#xa0;Reprendre&#xa0;».</translation>
    </message>
    <message>
        <source>Please wait until the connection is back.</source>
        <translation>Attends le retour de la connexion, s’il te plaît.</translation>
    </message>
    <message>
        <source>Those are not the ships of these rules.</source>
        <translation>Ces navires ne correspondent pas à ces règles.</translation>
    </message>
    <message>
        <source>The ship would stick out of the grid.</source>
        <translation>Le navire dépasserait de la grille.</translation>
    </message>
    <message>
        <source>Ships cannot overlap.</source>
        <translation>Les navires ne peuvent pas se chevaucher.</translation>
    </message>
    <message>
        <source>Under these rules ships cannot touch, even at a corner.</source>
        <translation>Avec ces règles, les navires ne peuvent pas se toucher, même par un coin.</translation>
    </message>
    <message>
        <source>That port is in use by another program. Choose another port, or close that program.</source>
        <translation>Ce port est utilisé par un autre programme. Choisis un autre port, ou ferme ce programme.</translation>
    </message>
    <message>
        <source>This computer cannot be reached at that address. Choose another network.</source>
        <translation>Cet ordinateur n’est pas joignable à cette adresse. Choisis un autre réseau.</translation>
    </message>
    <message>
        <source>The connection was refused. Check the code, and that the other player is still hosting.</source>
        <translation>La connexion a été refusée. Vérifie le code, et que l’invitation est toujours ouverte.</translation>
    </message>
    <message>
        <source>The host is unreachable. Check that both computers are on the same network and that no firewall blocks the port.</source>
        <translation>L’hôte est injoignable. Vérifie que les deux ordinateurs sont sur le même réseau et qu’aucun pare-feu ne bloque le port.</translation>
    </message>
    <message>
        <source>The secret is wrong. Ask the host for the code that is on their screen now.</source>
        <translation>Le code secret est faux. Demande à l’hôte le code affiché en ce moment sur son écran.</translation>
    </message>
    <message>
        <source>The host is already playing with someone else. Ask them to host a new game.</source>
        <translation>L’hôte joue déjà avec quelqu’un d’autre. Demande-lui une nouvelle invitation.</translation>
    </message>
    <message>
        <source>The other computer has another version of Pencil Games. Install the same version on both.</source>
        <translation>L’autre ordinateur a une autre version de Pencil Games. Installe la même version sur les deux.</translation>
    </message>
    <message>
        <source>The connection was lost. The game goes on from the same move when it is back.</source>
        <translation>La connexion a été perdue. La partie reprendra au même coup dès son retour.</translation>
    </message>
    <message>
        <source>Battleship</source>
        <comment>the game</comment>
        <translation>Bataille navale</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Pendu</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Russian</source>
        <comment>rules</comment>
        <translation>Russe</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation>Cadet</translation>
    </message>
    <message>
        <source>Mate</source>
        <comment>a ship&apos;s officer</comment>
        <translation>Lieutenant</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitaine</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Amiral</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>Trickster</source>
        <translation>Filou</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Tous les mots</translation>
    </message>
    <message>
        <source>Easy words</source>
        <translation>Mots faciles</translation>
    </message>
    <message>
        <source>Medium words</source>
        <translation>Mots moyens</translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation>Mots difficiles</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Malin</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>ships lie apart</source>
        <translation>navires séparés</translation>
    </message>
    <message>
        <source>ships may touch</source>
        <translation>les navires peuvent se toucher</translation>
    </message>
    <message>
        <source>another shot after a hit</source>
        <translation>un tir de plus quand on touche</translation>
    </message>
    <message>
        <source>a shot for each ship afloat</source>
        <translation>un tir par navire à flot</translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n vie</numerusform>
            <numerusform>%n vies</numerusform>
        </translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Dictionnaire</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>canot</translation>
    </message>
    <message>
        <source>destroyer</source>
        <translation>torpilleur</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>croiseur</translation>
    </message>
    <message>
        <source>battleship</source>
        <comment>the ship</comment>
        <translation>cuirassé</translation>
    </message>
    <message>
        <source>carrier</source>
        <translation>porte-avions</translation>
    </message>
    <message>
        <source>supercarrier</source>
        <translation>porte-avions géant</translation>
    </message>
    <message>
        <source>ship lengths %1</source>
        <translation>navires de longueur %1</translation>
    </message>
    <message>
        <source>The second player needs a name other than yours.</source>
        <translation>Le second joueur doit avoir un autre nom que le tien.</translation>
    </message>
    <message>
        <source>A fleet has from 1 to %1 ships.</source>
        <translation>Une flotte compte de 1 à %1 navires.</translation>
    </message>
    <message>
        <source>These ships cannot be placed on this grid. Choose a larger grid, or fewer or shorter ships.</source>
        <translation>Ces navires ne tiennent pas sur cette grille. Choisis une grille plus grande, ou des navires moins nombreux ou plus courts.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name or label, and what belongs to it</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This game cannot go on. Press Leave.</source>
        <translation>Cette partie ne peut pas continuer. Appuie sur « Quitter ».</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>rules</comment>
        <translation>Courte</translation>
    </message>
    <message>
        <source>Guess the word before your lives run out.</source>
        <translation>Devine le mot avant de perdre toutes tes vies.</translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge you, but never lies.</source>
        <translation>L’ordinateur change sans cesse de mot pour t’échapper, mais ne ment jamais.</translation>
    </message>
    <message>
        <source>Two players take turns on one word. Whoever completes it wins.</source>
        <translation>Deux joueurs cherchent le même mot à tour de rôle. Qui le complète gagne.</translation>
    </message>
    <message>
        <source>One player types a secret word and the other guesses it.</source>
        <translation>Un joueur tape un mot secret et l’autre le devine.</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Écris d’abord le mot.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 12 digits.</source>
        <translation>Un PIN a de 4 à 12 chiffres.</translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you find them easily.</source>
        <translation>Les mots difficiles reviennent jusqu’à ce que tu les trouves sans peine.</translation>
    </message>
    <message>
        <source>Your first win in this kind of game!</source>
        <translation>Ta première victoire dans ce type de partie !</translation>
    </message>
    <message numerus="yes">
        <source>%n wins in a row: a new record!</source>
        <translation>
            <numerusform>%n victoire de suite : nouveau record !</numerusform>
            <numerusform>%n victoires de suite : nouveau record !</numerusform>
        </translation>
    </message>
    <message>
        <source>Something answers there, but it is not Pencil Games. Check the code.</source>
        <translation>Quelque chose répond, mais ce n’est pas Pencil Games. Vérifie le code.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <translation>L’hôte n’a pas accepté ta demande.</translation>
    </message>
    <message>
        <source>The host has had too many requests. Wait a moment, then pick the game again.</source>
        <translation>L’hôte a reçu trop de demandes. Attends un peu, puis choisis de nouveau la partie.</translation>
    </message>
    <message>
        <source>That game is no longer open. Pick another, or ask them to host again.</source>
        <translation>Cette partie n’est plus ouverte. Choisis-en une autre, ou demande une nouvelle invitation.</translation>
    </message>
    <message>
        <source>Find the word</source>
        <translation>Trouve le mot</translation>
    </message>
    <message>
        <source>Hard words return</source>
        <translation>Les mots durs reviennent</translation>
    </message>
    <message>
        <source>It dodges you</source>
        <translation>Il t’esquive</translation>
    </message>
    <message>
        <source>Race a rival</source>
        <translation>Fais la course</translation>
    </message>
    <message>
        <source>Set a word</source>
        <translation>Propose un mot</translation>
    </message>
    <message>
        <source>The computer does not know that word. Check it, or enter it once more to play just for fun, with no score.</source>
        <translation>L’ordinateur ne connaît pas ce mot. Vérifie-le, ou valide encore pour jouer sans marquer.</translation>
    </message>
    <message>
        <source>Spell this ship first, or fire at one of its blanks.</source>
        <translation>Écris d&apos;abord ce bateau, ou tire sur une de ses cases vides.</translation>
    </message>
    <message>
        <source>Find a ship first.</source>
        <translation>Trouve d&apos;abord un bateau.</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Non indiqué</translation>
    </message>
    <message>
        <source>Learning to read</source>
        <translation>J&apos;apprends à lire</translation>
    </message>
    <message>
        <source>7 to 11</source>
        <translation>De 7 à 11 ans</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Plus de 11 ans</translation>
    </message>
    <message>
        <source>No hidden ship fits at %1. Pick a cell without a dot.</source>
        <translation>Aucun bateau ne tient en %1. Choisis une case sans point.</translation>
    </message>
    <message>
        <source>“%1” is not a mark. Type one such as 7/10, or - for away.</source>
        <translation>« %1 » n’est pas une note. Tape par exemple 7/10, ou - pour absent.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too high: the test has %n words.</source>
        <translation>
            <numerusform>« %1 » est trop élevé : le test a %n mot.</numerusform>
            <numerusform>« %1 » est trop élevé : le test a %n mots.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a class called %1. Move that one up first, or put it away.</source>
        <translation>Il y a déjà une classe %1. Fais-la passer d’abord ou archive-la.</translation>
    </message>
    <message>
        <source>No ship can lie at %1. Pick a cell of open water.</source>
        <translation>Aucun navire ne peut être en %1. Choisis une case d’eau libre.</translation>
    </message>
    <message>
        <source>A ship needs open water.</source>
        <translation>Un navire a besoin d’eau libre.</translation>
    </message>
    <message>
        <source>Map</source>
        <comment>rules</comment>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>Plants and gardens</source>
        <translation>Plantes et jardins</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>À boire et à manger</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>À la maison</translation>
    </message>
    <message>
        <source>Clothes and fabrics</source>
        <translation>Habits et tissus</translation>
    </message>
    <message>
        <source>The body and health</source>
        <translation>Corps et santé</translation>
    </message>
    <message>
        <source>People and jobs</source>
        <translation>Gens et métiers</translation>
    </message>
    <message>
        <source>Feelings and character</source>
        <translation>Émotions et caractère</translation>
    </message>
    <message>
        <source>Sport and games</source>
        <translation>Sports et jeux</translation>
    </message>
    <message>
        <source>Music and stage</source>
        <translation>Musique et scène</translation>
    </message>
    <message>
        <source>Art, books and words</source>
        <translation>Art, livres et mots</translation>
    </message>
    <message>
        <source>Science and numbers</source>
        <translation>Sciences et nombres</translation>
    </message>
    <message>
        <source>Sky, space and weather</source>
        <translation>Ciel, espace et météo</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation>Terre et mer</translation>
    </message>
    <message>
        <source>Travel and transport</source>
        <translation>Voyages et transports</translation>
    </message>
    <message>
        <source>Towns and buildings</source>
        <translation>Villes et bâtiments</translation>
    </message>
    <message>
        <source>History and legend</source>
        <translation>Histoire et légendes</translation>
    </message>
    <message>
        <source>Tools and machines</source>
        <translation>Outils et machines</translation>
    </message>
    <message>
        <source>Things we do</source>
        <translation>Ce qu’on fait</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Mots pour décrire</translation>
    </message>
    <message>
        <source>Sayings</source>
        <translation>Expressions</translation>
    </message>
    <message>
        <source>Home Harbour</source>
        <translation>Port d’attache</translation>
    </message>
    <message>
        <source>Gull Rock</source>
        <translation>Roc aux mouettes</translation>
    </message>
    <message>
        <source>The Sandbanks</source>
        <translation>Bancs de sable</translation>
    </message>
    <message>
        <source>The Narrows</source>
        <translation>Le Détroit</translation>
    </message>
    <message>
        <source>Pirate Cove</source>
        <translation>Anse des pirates</translation>
    </message>
    <message>
        <source>Cannon Point</source>
        <translation>Pointe du canon</translation>
    </message>
    <message>
        <source>The Ice Field</source>
        <translation>La Banquise</translation>
    </message>
    <message>
        <source>Kraken Deep</source>
        <translation>Fosse du Kraken</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>rocher</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>sable</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>glace</translation>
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
        <translation>Quitter la partie en réseau avec %1&#xa0;? Une partie en cours compte comme un abandon.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>%1, give up? It counts as your loss.</source>
        <translation>%1, tu abandonnes ? Ce sera une défaite pour toi.</translation>
    </message>
    <message>
        <source>Give up? It counts as a loss.</source>
        <translation>Abandonner&#xa0;? Cela compte comme une défaite.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Never deal this word to you again? An unfinished round will not count. Game → Spelling progress can undo it.</source>
        <translation>Ne plus jamais te proposer ce mot&#xa0;? Une manche inachevée ne comptera pas. Jeu → Progrès en orthographe permet d’annuler ce choix.</translation>
    </message>
    <message>
        <source>Ban the word</source>
        <translation>Exclure le mot</translation>
    </message>
    <message>
        <source>Your latest games and changes are not saved, and will be lost if you quit now.</source>
        <translation>Tes dernières parties et modifications ne sont pas enregistrées et seront perdues si tu quittes maintenant.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Network play is switched off for your class.</source>
        <translation>Le jeu en réseau est désactivé pour ta classe.</translation>
    </message>
</context>
<context>
    <name>widgets::BattleshipView</name>
    <message>
        <source>Your fleet has been shuffled.</source>
        <translation>Ta flotte a été mélangée.</translation>
    </message>
    <message>
        <source>Press Ready first.</source>
        <translation>Appuie d’abord sur «&#xa0;Prêt&#xa0;».</translation>
    </message>
    <message>
        <source>That is your own fleet. Fire at the other grid.</source>
        <translation>C’est ta propre flotte. Tire sur l’autre grille.</translation>
    </message>
    <message>
        <source>Hand over to %1, who presses Ready when nobody else is looking.</source>
        <translation>Passe la main à %1, qui appuiera sur «&#xa0;Prêt&#xa0;» quand personne d’autre ne regardera.</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Ta flotte</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Eaux adverses</translation>
    </message>
    <message>
        <source>%1&apos;s fleet</source>
        <translation>Flotte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Press Hint again to see it.</source>
        <translation>Appuie encore sur Astuce.</translation>
    </message>
    <message>
        <source>With hints, only a win earns a star.</source>
        <translation>Avec des astuces, seule la victoire donne une étoile.</translation>
    </message>
    <message>
        <source>A game with hints sets no records and adds nothing to a streak.</source>
        <translation>Avec des astuces, la partie ne compte ni pour un record ni pour une série.</translation>
    </message>
    <message>
        <source>Best chance: %1, %2.</source>
        <translation>Meilleure chance&#xa0;: %1, %2.</translation>
    </message>
    <message>
        <source>%1 fires here</source>
        <translation>%1 tire ici</translation>
    </message>
</context>
<context>
    <name>widgets::BoardView</name>
    <message>
        <source>hidden</source>
        <translation>caché</translation>
    </message>
    <message>
        <source>sunk %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation>coulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>hit %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation>touché&#xa0;: %1</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>touché</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>dans l’eau</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marqué</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>Chance of a ship: %1</source>
        <translation>Chances de trouver un navire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <translation>Coulé !</translation>
    </message>
    <message>
        <source>Has your note</source>
        <translation>Porte ta note</translation>
    </message>
</context>
<context>
    <name>widgets::ChartView</name>
    <message>
        <source>blank</source>
        <translation>case vide</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espace</translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation>lettre %1</translation>
    </message>
    <message>
        <source>%1, hit</source>
        <translation>%1, touché</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>dans l’eau</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>Taken!</source>
        <translation>Capturé !</translation>
    </message>
</context>
<context>
    <name>widgets::ChatPanel</name>
    <message>
        <source>%1 has left.</source>
        <translation>%1 a quitté la partie.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 veut une revanche.</translation>
    </message>
    <message>
        <source>Press Play again to accept.</source>
        <translation>Appuie sur «&#xa0;Rejouer&#xa0;» pour accepter.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Connexion établie avec %1.</translation>
    </message>
    <message>
        <source>You have asked for a rematch.</source>
        <translation>Tu as demandé une revanche.</translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>En attente de l’autre joueur…</translation>
    </message>
</context>
<context>
    <name>widgets::Cover</name>
    <message>
        <source>I am a teacher</source>
        <translation>J&apos;enseigne</translation>
    </message>
    <message>
        <source>Battleship, Hangman and spelling</source>
        <translation>Bataille navale, pendu et orthographe</translation>
    </message>
    <message>
        <source>Or a parent</source>
        <translation>Ou parent</translation>
    </message>
</context>
<context>
    <name>widgets::DayCalendar</name>
    <message>
        <source>solved</source>
        <translation>résolu</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>à venir</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>non résolu</translation>
    </message>
</context>
<context>
    <name>widgets::EntriesModel</name>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Type a new word…</source>
        <translation>Tape un nouveau mot…</translation>
    </message>
    <message>
        <source>Borrowed: %1</source>
        <translation>Emprunté : %1</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Phrase</translation>
    </message>
</context>
<context>
    <name>widgets::FiveStrip</name>
    <message>
        <source>Word %1 of %2</source>
        <translation>Mot %1 sur %2</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvé</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Non trouvé</translation>
    </message>
</context>
<context>
    <name>widgets::FleetArranger</name>
    <message>
        <source>The ship is back where it was.</source>
        <translation>Le navire est revenu à sa place.</translation>
    </message>
    <message>
        <source>Ship picked up.</source>
        <translation>Navire pris en main.</translation>
    </message>
    <message>
        <source>The arrow keys move it, R turns it and Space puts it down.</source>
        <translation>Les flèches le déplacent, R le tourne et Espace le pose.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 à %2.</translation>
    </message>
    <message>
        <source>Ship placed.</source>
        <translation>Navire posé.</translation>
    </message>
</context>
<context>
    <name>widgets::FleetTray</name>
    <message>
        <source>%1 of %2 afloat</source>
        <translation>%1 sur %2 à flot</translation>
    </message>
</context>
<context>
    <name>widgets::GoalStrip</name>
    <message>
        <source>For a star</source>
        <translation>Pour une étoile</translation>
    </message>
    <message>
        <source>Star missed</source>
        <translation>Étoile manquée</translation>
    </message>
</context>
<context>
    <name>widgets::GuesserView</name>
    <message numerus="yes">
        <source>%n lives left</source>
        <translation>
            <numerusform>%n vie restante</numerusform>
            <numerusform>%n vies restantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::HangmanView</name>
    <message numerus="yes">
        <source>%n seconds left</source>
        <translation>
            <numerusform>Encore %n seconde</numerusform>
            <numerusform>Encore %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>No word yet</source>
        <translation>Pas encore de mot</translation>
    </message>
    <message>
        <source>Clue:</source>
        <translation>Indice&#xa0;:</translation>
    </message>
    <message>
        <source>A clue costs your turn, and both can read it.</source>
        <translation>L’indice te coûte ton tour, et vous le verrez tous les deux.</translation>
    </message>
</context>
<context>
    <name>widgets::LessonsNote</name>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n élève</numerusform>
            <numerusform>%n élèves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::LetterKeys</name>
    <message>
        <source>%1, in the word</source>
        <translation>%1, dans le mot</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, pas dans le mot</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Majuscule</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>widgets::ListBox</name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Liste de mots</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semaine</translation>
    </message>
    <message>
        <source>Year %1, by weeks</source>
        <translation>Année %1, par semaines</translation>
    </message>
    <message>
        <source>Dictionary and themes</source>
        <translation>Dictionnaire et thèmes</translation>
    </message>
</context>
<context>
    <name>widgets::ListPreview</name>
    <message>
        <source>Word</source>
        <translation>Mot</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Must pupils write the capital in words such as %1?</source>
        <translation>Faut-il écrire la majuscule dans des mots comme %1&#xa0;?</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écarté</translation>
    </message>
    <message>
        <source>Leave line out</source>
        <translation>Écarter la ligne</translation>
    </message>
    <message>
        <source>Keep line</source>
        <translation>Garder la ligne</translation>
    </message>
    <message>
        <source>Should “%1” be “%2”?</source>
        <translation>Faut-il lire «&#xa0;%2&#xa0;» au lieu de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Select a word below and press Word. All that are written like it are found.</source>
        <translation>Sélectionne un mot ci-dessous et appuie sur Mot. Tous ceux présentés ainsi seront trouvés.</translation>
    </message>
    <message>
        <source>If “%1” has a meaning, select that and press Meaning.</source>
        <translation>Si «&#xa0;%1&#xa0;» a un sens indiqué, sélectionne-le et appuie sur Sens.</translation>
    </message>
    <message>
        <source>Misread? Select one word below and press Word.</source>
        <translation>Mal lu&#xa0;? Sélectionne un mot ci-dessous et appuie sur Mot.</translation>
    </message>
    <message>
        <source>It is read right</source>
        <translation>C’est bien lu</translation>
    </message>
    <message>
        <source>If an entry is still wrong, show that one too, or start again.</source>
        <translation>Si une entrée est encore fausse, montre-la aussi ou recommence.</translation>
    </message>
</context>
<context>
    <name>widgets::MarkTable</name>
    <message>
        <source>again</source>
        <translation>refait</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>commencé</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Jours d’entraînement</translation>
    </message>
    <message>
        <source>none</source>
        <translation>rien</translation>
    </message>
</context>
<context>
    <name>widgets::MarksPage</name>
    <message>
        <source>%1 has the mark %2. Rub it out?</source>
        <translation>%1 a la note %2. L’effacer ?</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Dots: days of practice. Marks: words right in the test, ringed if under half. For a test on paper, type each mark and Enter.</source>
        <translation>Points : jours d’entraînement. Notes : mots justes, entourés sous la moitié. Sur papier : tape la note, puis Entrée.</translation>
    </message>
    <message>
        <source>Not away</source>
        <translation>Présent</translation>
    </message>
    <message>
        <source>Close this pupil&apos;s test</source>
        <translation>Fermer son test</translation>
    </message>
    <message>
        <source>Test this pupil again</source>
        <translation>Lui refaire passer le test</translation>
    </message>
    <message>
        <source>The test now waits for %1.</source>
        <translation>Le test attend maintenant %1.</translation>
    </message>
    <message>
        <source>Once more, %1</source>
        <translation>À revoir, %1</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>« %1 » est enregistrée.</translation>
    </message>
    <message>
        <source>To set it, choose a week in the plan.</source>
        <translation>Pour la donner, choisis une semaine du programme.</translation>
    </message>
    <message>
        <source>%1 had %2 before this change.</source>
        <translation>%1 avait %2 avant cette modification.</translation>
    </message>
    <message>
        <source>It starts afresh. Until it is done, any old mark stands and the words are hidden from the class.</source>
        <translation>Il repart du début. D’ici là, l’ancienne note reste et la classe ne voit pas les mots.</translation>
    </message>
</context>
<context>
    <name>widgets::MatchView</name>
    <message>
        <source>Start another game? This one counts as given up.</source>
        <translation>Commencer une autre partie ? Celle-ci compte comme abandonnée.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>widgets::MyPage</name>
    <message>
        <source>Hello, %1</source>
        <translation>Bonjour, %1</translation>
    </message>
    <message>
        <source>Your words: %1</source>
        <translation>Tes mots : %1</translation>
    </message>
    <message>
        <source>All mastered!</source>
        <translation>Tous maîtrisés !</translation>
    </message>
    <message>
        <source>Done for today!</source>
        <translation>Fini pour ce jour !</translation>
    </message>
    <message>
        <source>Set for you.</source>
        <translation>C’est ta liste.</translation>
    </message>
    <message>
        <source>Go on spelling</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Spell them</source>
        <translation>Écris-les</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words mastered</source>
        <translation>
            <numerusform>%Ln mot maîtrisé</numerusform>
            <numerusform>%Ln mots maîtrisés</numerusform>
        </translation>
    </message>
    <message>
        <source>A word wins its sticker after three good days of “Spell them”.</source>
        <translation>Trois bons jours avec « Écris-les » donnent un autocollant.</translation>
    </message>
    <message>
        <source>Save the results for school</source>
        <translation>Enregistrer les résultats pour l’école</translation>
    </message>
    <message>
        <source>These words are resting just now.</source>
        <translation>Ces mots se reposent pour l’instant.</translation>
    </message>
</context>
<context>
    <name>widgets::Notices</name>
    <message>
        <source>The list “%1” cannot be played, so another is used.</source>
        <translation>La liste «&#xa0;%1&#xa0;» n’est pas jouable&#xa0;: une autre la remplace.</translation>
    </message>
    <message>
        <source>a player whose name is lost</source>
        <translation>quelqu’un dont le nom est perdu</translation>
    </message>
    <message>
        <source>The settings</source>
        <translation>Les réglages</translation>
    </message>
    <message>
        <source>A word list</source>
        <translation>Une liste de mots</translation>
    </message>
    <message>
        <source>The list “%1”</source>
        <translation>La liste « %1 »</translation>
    </message>
    <message>
        <source>The totals of %1</source>
        <translation>Les totaux de %1</translation>
    </message>
    <message>
        <source>The last choices and banned words of %1</source>
        <translation>Les derniers choix et les mots bannis de %1</translation>
    </message>
    <message>
        <source>The progress of %1 on a word list</source>
        <translation>Les progrès de %1 sur une liste</translation>
    </message>
    <message>
        <source>A saved game of %1</source>
        <translation>Une partie enregistrée de %1</translation>
    </message>
    <message>
        <source>the file was damaged, so its second copy is used. You need do nothing.</source>
        <translation>le fichier était abîmé, sa seconde copie est donc utilisée. Tu n’as rien à faire.</translation>
    </message>
    <message>
        <source>the file was damaged, and words may be missing. Please check it under Game → Word lists.</source>
        <translation>le fichier était abîmé et des mots peuvent manquer. Vérifie-la dans « Listes de mots ».</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy. Add the player again under their first name to rebuild it.</source>
        <translation>le fichier était abîmé, sans bonne copie. Ajoute à nouveau ce joueur sous son nom d’origine pour le reconstruire.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy, and was rebuilt from the past results.</source>
        <translation>le fichier était abîmé, sans bonne copie, et a été reconstruit à partir des anciens résultats.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy. Please paste the list again.</source>
        <translation>le fichier était abîmé, sans bonne copie. Colle à nouveau la liste.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy, so this starts afresh.</source>
        <translation>le fichier était abîmé, sans bonne copie, on repart donc de zéro.</translation>
    </message>
    <message>
        <source>the file is from a newer Pencil Games and is left untouched. Install that version to use it.</source>
        <translation>le fichier vient d’un Pencil Games plus récent et reste intact. Installe cette version pour l’utiliser.</translation>
    </message>
    <message>
        <source>The data folder cannot be written to: %1.</source>
        <translation>Impossible d’écrire dans le dossier de données : %1.</translation>
    </message>
    <message>
        <source>Your games are not being saved.</source>
        <translation>Tes parties ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>You can go on playing, and saving is tried again.</source>
        <translation>Tu peux continuer à jouer ; l’enregistrement sera retenté.</translation>
    </message>
    <message>
        <source>The set lists or the PIN</source>
        <translation>Les listes données ou le code</translation>
    </message>
    <message>
        <source>A record of what was done on one computer</source>
        <translation>Un journal de ce qui a été fait sur un ordinateur</translation>
    </message>
    <message>
        <source>both copies of %1 are damaged, so some of it may be missing.</source>
        <translation>les deux copies de %1 sont abîmées, il peut donc en manquer une partie.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check who is allowed to read it.</source>
        <translation>%1 est illisible. Vérifie qui a le droit de le lire.</translation>
    </message>
    <message>
        <source>The data folder is not there.</source>
        <translation>Le dossier de données n’est pas là.</translation>
    </message>
    <message>
        <source>The class folder is not there just now.</source>
        <translation>Le dossier de la classe n’est pas là pour le moment.</translation>
    </message>
    <message>
        <source>Play on: your work is kept on this computer, and will follow.</source>
        <translation>Continue&#xa0;: ton travail est gardé sur cet ordinateur, et il suivra.</translation>
    </message>
    <message>
        <source>%1 is no longer among the players. Choose a name, or ask a grown-up.</source>
        <translation>%1 n’est plus dans la liste. Choisis un nom ou demande à un adulte.</translation>
    </message>
    <message>
        <source>All its words are banned, or in a test just now.</source>
        <translation>Tous ses mots sont bannis ou dans un test en cours.</translation>
    </message>
    <message>
        <source>Whose words are “%1”? Give the child&apos;s name, as the school has it.</source>
        <translation>Pour qui est « %1 » ? Donne le nom de l’enfant tel que l’école le connaît.</translation>
    </message>
</context>
<context>
    <name>widgets::Panel</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Who invites whom?</source>
        <translation>Qui invite qui ?</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Inviter</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>Invite quelqu’un</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Pick their game</source>
        <translation>Choisis sa partie</translation>
    </message>
</context>
<context>
    <name>widgets::PassPictures</name>
    <message>
        <source>anchor</source>
        <translation>ancre</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>pomme</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banane</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abeille</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>carotte</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>couronne</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambour</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>éléphant</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>grenouille</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitare</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>hibou</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arc-en-ciel</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>fusée</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>escargot</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>parapluie</translation>
    </message>
</context>
<context>
    <name>widgets::PlanGrid</name>
    <message>
        <source>In a test</source>
        <translation>En test</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Vacances</translation>
    </message>
    <message>
        <source>no list</source>
        <translation>aucune liste</translation>
    </message>
    <message>
        <source>this week</source>
        <translation>cette semaine</translation>
    </message>
</context>
<context>
    <name>widgets::PlanPage</name>
    <message>
        <source>Copy your register and paste it here, with its classes and groups if it has them. To add a child or two by name, press Pupils.</source>
        <translation>Copie ta liste d’élèves et colle-la ici, avec ses classes et ses groupes s’il y en a. Pour ajouter un enfant ou deux, appuie sur Élèves.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Élèves</translation>
    </message>
    <message>
        <source>The class folder is away, so others&apos; work may be missing.</source>
        <translation>Le dossier de classe manque ; du travail peut manquer.</translation>
    </message>
    <message>
        <source>Saved in the class folder.</source>
        <translation>Enregistré dans le dossier de classe.</translation>
    </message>
    <message>
        <source>Close the test</source>
        <translation>Fermer le test</translation>
    </message>
    <message>
        <source>Open the test</source>
        <translation>Ouvrir le test</translation>
    </message>
    <message>
        <source>Change the words…</source>
        <translation>Mots…</translation>
    </message>
    <message>
        <source>Choose words…</source>
        <translation>Mots…</translation>
    </message>
    <message>
        <source>Words are hidden while a test is open.</source>
        <translation>Les mots sont cachés pendant un test.</translation>
    </message>
    <message>
        <source>The later lists have moved on a week.</source>
        <translation>Les listes suivantes sont décalées d’une semaine.</translation>
    </message>
    <message>
        <source>No list is planned.</source>
        <translation>Aucune liste n’est prévue.</translation>
    </message>
    <message>
        <source>Not finished: %1. They get no mark for now, and go on from the same word if you open the test again.</source>
        <translation>Pas terminé : %1. Pas de note pour l’instant ; le test reprend au même mot si tu le rouvres.</translation>
    </message>
    <message>
        <source>Pupils can open this page until you set a PIN, under Settings.</source>
        <translation>Sans PIN (voir Réglages), les élèves peuvent venir ici.</translation>
    </message>
</context>
<context>
    <name>widgets::ProgressChart</name>
    <message>
        <source>A dot is a game. The line is the average of ten, now %1.</source>
        <translation>Un point est une partie. La ligne est la moyenne sur dix parties, actuellement %1.</translation>
    </message>
</context>
<context>
    <name>widgets::ReportTable</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>widgets::ResultCard</name>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Pas de gagnant</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Résultat : %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message numerus="yes">
        <source>%n stars of 3.</source>
        <translation>
            <numerusform>%n étoile sur 3.</numerusform>
            <numerusform>%n étoiles sur 3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copié.</translation>
    </message>
    <message>
        <source>Paste it into a message.</source>
        <translation>Colle-le dans un message.</translation>
    </message>
</context>
<context>
    <name>widgets::ReviewPage</name>
    <message>
        <source>Finished games appear here, apart from puzzles, Word ships and Today&apos;s five.</source>
        <translation>Les parties terminées apparaissent ici, sauf les énigmes, les Mots-bateaux et les Cinq du jour.</translation>
    </message>
</context>
<context>
    <name>widgets::RivalBox</name>
    <message>
        <source>Player 2</source>
        <translation>Joueur 2</translation>
    </message>
    <message>
        <source>Second &amp;player</source>
        <translation>Second &amp;joueur</translation>
    </message>
    <message>
        <source>Nobody in your class has that name. Pick one from the list.</source>
        <translation>Personne dans ta classe n’a ce nom. Choisis dans la liste.</translation>
    </message>
</context>
<context>
    <name>widgets::RuleCards</name>
    <message>
        <source>By which rules?</source>
        <translation>Avec quelles règles ?</translation>
    </message>
    <message numerus="yes">
        <source>%n boats</source>
        <translation>
            <numerusform>%n canot</numerusform>
            <numerusform>%n canots</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit, go again</source>
        <translation>Touché, rejoue</translation>
    </message>
    <message>
        <source>Many shots</source>
        <translation>Plusieurs tirs</translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n navire</numerusform>
            <numerusform>%n navires</numerusform>
        </translation>
    </message>
    <message>
        <source>Which map?</source>
        <translation>Quelle carte ?</translation>
    </message>
    <message>
        <source>How large?</source>
        <translation>Quelle taille ?</translation>
    </message>
</context>
<context>
    <name>widgets::ShipNotes</name>
    <message>
        <source>blank</source>
        <translation>case vide</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espace</translation>
    </message>
    <message>
        <source>Ships taken: %1 of %2</source>
        <translation>Bateaux capturés : %1 sur %2</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Mot&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>widgets::ShipsView</name>
    <message>
        <source>Fire at the large grid on the right.</source>
        <translation>Tire sur la grande grille de droite.</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Ta flotte</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Eaux adverses</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>À toi, %1</translation>
    </message>
</context>
<context>
    <name>widgets::SittingScene</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::Speech</name>
    <message>
        <source>This computer cannot say it.</source>
        <translation>Cet ordinateur ne peut pas le dire.</translation>
    </message>
    <message>
        <source>An adult can find out how to add a voice under Help.</source>
        <translation>Un adulte trouvera dans l’Aide comment ajouter une voix.</translation>
    </message>
</context>
<context>
    <name>widgets::SpellingKeys</name>
    <message>
        <source>%1, used</source>
        <translation>%1, posée</translation>
    </message>
</context>
<context>
    <name>widgets::SpellingView</name>
    <message>
        <source>Who is next?</source>
        <translation>À qui le tour ?</translation>
    </message>
    <message>
        <source>Look at the word.</source>
        <translation>Regarde le mot.</translation>
    </message>
    <message>
        <source>When you know it, cover it.</source>
        <translation>Quand tu le sais, cache-le.</translation>
    </message>
    <message>
        <source>Listen, then write it.</source>
        <translation>Écoute, puis écris-le.</translation>
    </message>
    <message>
        <source>Now write it.</source>
        <translation>Maintenant, écris-le.</translation>
    </message>
    <message>
        <source>Nearly! Now you write it.</source>
        <translation>Presque ! À toi de l’écrire.</translation>
    </message>
    <message>
        <source>Have a good look, then write it.</source>
        <translation>Regarde bien, puis écris-le.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>C’est ça !</translation>
    </message>
    <message>
        <source>You will meet this word again.</source>
        <translation>Tu reverras ce mot.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Juste !</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Set for you.</source>
        <translation>C’est ta liste.</translation>
    </message>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Maîtrisés : %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Study the list</source>
        <translation>Étudier la liste</translation>
    </message>
    <message>
        <source>Spelling test</source>
        <translation>Test d’orthographe</translation>
    </message>
    <message>
        <source>Spell it</source>
        <translation>Écris-le</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Revoir</translation>
    </message>
    <message numerus="yes">
        <source>%n more words are due today.</source>
        <translation>
            <numerusform>Il reste %n mot pour aujourd’hui.</numerusform>
            <numerusform>Il reste %n mots pour aujourd’hui.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have mastered the whole list!</source>
        <translation>Tu maîtrises toute la liste !</translation>
    </message>
    <message>
        <source>That is all for today. Come back tomorrow!</source>
        <translation>C’est tout pour aujourd’hui. À demain !</translation>
    </message>
    <message>
        <source>Good try</source>
        <translation>Bel essai</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Bravo</translation>
    </message>
    <message>
        <source>To ask it unseen, an adult can record it or give it a sentence.</source>
        <translation>Pour le demander sans le montrer, un adulte peut l’enregistrer ou lui donner une phrase.</translation>
    </message>
    <message>
        <source>One of its forms is enough.</source>
        <translation>Une seule de ses formes suffit.</translation>
    </message>
    <message>
        <source>Build the word.</source>
        <translation>Construis le mot.</translation>
    </message>
    <message>
        <source>Click the tiles, or type their letters.</source>
        <translation>Clique sur les tuiles ou tape leurs lettres.</translation>
    </message>
    <message>
        <source>Which word is it? Write it.</source>
        <translation>Quel est ce mot&#xa0;? Écris-le.</translation>
    </message>
    <message>
        <source>This word has come back from another list.</source>
        <translation>Ce mot revient d’une autre liste.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
    <message>
        <source>A word that you study today cannot be mastered today.</source>
        <translation>Un mot étudié aujourd&apos;hui ne peut pas être maîtrisé aujourd&apos;hui.</translation>
    </message>
    <message>
        <source>Stop this test? You can start another later.</source>
        <translation>Arrêter ce test ? Tu pourras en commencer un autre.</translation>
    </message>
    <message>
        <source>Write word %1.</source>
        <translation>Écris le mot %1.</translation>
    </message>
    <message>
        <source>Listen to your teacher.</source>
        <translation>Écoute ton enseignant.</translation>
    </message>
    <message>
        <source>This is not me</source>
        <translation>Ce n’est pas moi</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Arrêter le test</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Passer ce mot</translation>
    </message>
    <message>
        <source>Your test is handed in.</source>
        <translation>Ton test est rendu.</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>Ma page</translation>
    </message>
    <message>
        <source>Ask for word %1.</source>
        <translation>Demande le mot %1.</translation>
    </message>
    <message>
        <source>This computer cannot say it. A grown-up has it under that number.</source>
        <translation>Cet ordinateur ne peut pas le dire. Un adulte l’a sous ce numéro.</translation>
    </message>
    <message>
        <source>A grown-up can record them, or give each a sentence.</source>
        <translation>Un adulte peut les enregistrer ou leur donner une phrase.</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>Pas de test</translation>
    </message>
</context>
<context>
    <name>widgets::SpeltWords</name>
    <message>
        <source>space</source>
        <comment>between words</comment>
        <translation>espace</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Mot&#xa0;: %1</translation>
    </message>
    <message>
        <source>The word is covered.</source>
        <translation>Le mot est caché.</translation>
    </message>
    <message>
        <source>You wrote</source>
        <translation>Tu as écrit</translation>
    </message>
    <message>
        <source>It is spelt</source>
        <translation>On écrit</translation>
    </message>
</context>
<context>
    <name>widgets::StageStrip</name>
    <message>
        <source>Step %1 of 3</source>
        <translation>Étape %1 sur 3</translation>
    </message>
</context>
<context>
    <name>widgets::ViewMenu</name>
    <message>
        <source>Follow the desktop</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Chalkboard</source>
        <translation>Tableau noir</translation>
    </message>
    <message>
        <source>Halloween</source>
        <translation>Halloween</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Hangman &amp;picture</source>
        <translation>&amp;Image du Pendu</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>&amp;Animations</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Son</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>&amp;English spelling</source>
        <translation>&amp;Orthographe anglaise</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Britannique</translation>
    </message>
    <message>
        <source>American</source>
        <translation>Américaine</translation>
    </message>
    <message>
        <source>English &amp;voice</source>
        <translation>&amp;Voix anglaise</translation>
    </message>
    <message>
        <source>Follow the spelling</source>
        <translation>Selon l’orthographe</translation>
    </message>
    <message>
        <source>A British man</source>
        <translation>Un Britannique</translation>
    </message>
    <message>
        <source>An American woman</source>
        <translation>Une Américaine</translation>
    </message>
    <message>
        <source>An American man</source>
        <translation>Un Américain</translation>
    </message>
</context>
<context>
    <name>widgets::VoyageMap</name>
    <message>
        <source>not reached yet</source>
        <translation>pas encore atteinte</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::WeekStrip</name>
    <message>
        <source>A new week</source>
        <translation>Une nouvelle semaine</translation>
    </message>
    <message>
        <source>Practised this week: %1</source>
        <translation>Entraînement cette semaine : %1</translation>
    </message>
</context>
<context>
    <name>widgets::WhoIsPlaying</name>
    <message numerus="yes">
        <source>%Ln more: type your name to find it.</source>
        <translation>
            <numerusform>%Ln de plus : tape ton nom pour le trouver.</numerusform>
            <numerusform>%Ln de plus : tape ton nom pour le trouver.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has that name.</source>
        <translation>Personne ne porte ce nom.</translation>
    </message>
</context>
<context>
    <name>widgets::WordChoice</name>
    <message>
        <source>Which words?</source>
        <translation>Quels mots ?</translation>
    </message>
    <message>
        <source>Earlier themes</source>
        <translation>Thèmes précédents</translation>
    </message>
    <message>
        <source>More themes</source>
        <translation>Autres thèmes</translation>
    </message>
    <message>
        <source>Word level</source>
        <translation>Niveau des mots</translation>
    </message>
</context>
<context>
    <name>widgets::WordSheet</name>
    <message>
        <source>Right, after another look.</source>
        <translation>Juste, après l’avoir revu.</translation>
    </message>
    <message>
        <source>You put it right.</source>
        <translation>Tu l’as corrigé.</translation>
    </message>
    <message>
        <source>One to practise. You wrote “%1”.</source>
        <translation>À revoir. Tu as écrit «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>Passé.</translation>
    </message>
    <message>
        <source>Not asked.</source>
        <translation>Pas demandé.</translation>
    </message>
    <message>
        <source>Word %1</source>
        <translation>Mot %1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Juste</translation>
    </message>
    <message>
        <source>One to practise</source>
        <translation>À travailler</translation>
    </message>
</context>
<context>
    <name>widgets::WordView</name>
    <message>
        <source>blank</source>
        <comment>a letter not yet found</comment>
        <translation>case vide</translation>
    </message>
    <message>
        <source>space</source>
        <comment>between words</comment>
        <translation>espace</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Mot&#xa0;: %1</translation>
    </message>
</context>
</TS>
