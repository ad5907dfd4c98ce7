<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Pencil Games</source>
        <translation>Acerca de Pencil Games</translation>
    </message>
    <message>
        <source>Credits and licences</source>
        <translation>Créditos y licencias</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Battleship and Hangman, free under the MIT licence.</source>
        <translation>Batalla naval y Ahorcado, software libre con licencia MIT.</translation>
    </message>
    <message>
        <source>Made with Qt %1, which is under the LGPL. The dictionary&apos;s words come from SCOWL by Kevin Atkinson, and most of their meanings from Princeton University&apos;s WordNet. The themed lists, their clues and the translations are model-written.</source>
        <translation>Hecho con Qt %1, que tiene licencia LGPL. Las palabras del diccionario proceden de SCOWL, de Kevin Atkinson, y casi todos sus significados, de WordNet, de la Universidad de Princeton. Las listas temáticas, sus pistas y las traducciones las ha escrito un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>The lettering is %1, under the SIL Open Font License.</source>
        <translation>Las tipografías son %1, con la licencia SIL Open Font License.</translation>
    </message>
</context>
<context>
    <name>BattleNews</name>
    <message>
        <source>The Cadet</source>
        <translation>El Cadete</translation>
    </message>
    <message>
        <source>The Mate</source>
        <translation>El Oficial</translation>
    </message>
    <message>
        <source>The Captain</source>
        <translation>El Capitán</translation>
    </message>
    <message>
        <source>The Admiral</source>
        <translation>El Almirante</translation>
    </message>
    <message numerus="yes">
        <source>%n afloat</source>
        <comment>ships</comment>
        <translation>
            <numerusform>%n a flote</numerusform>
            <numerusform>%n a flote</numerusform>
        </translation>
    </message>
    <message>
        <source>Hand over to %1.</source>
        <translation>Deja el sitio a %1.</translation>
    </message>
    <message>
        <source>%1, place your fleet.</source>
        <translation>%1, coloca tu flota.</translation>
    </message>
    <message>
        <source>Your fleet is ready.</source>
        <translation>Tu flota está lista.</translation>
    </message>
    <message>
        <source>Waiting for %1.</source>
        <translation>Esperando a %1.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 se ha rendido.</translation>
    </message>
    <message numerus="yes">
        <source>The whole fleet was sunk in %n shots.</source>
        <translation>
            <numerusform>Toda la flota se hundió con %n disparo.</numerusform>
            <numerusform>Toda la flota se hundió con %n disparos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is aiming…</source>
        <translation>%1 está apuntando…</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Te toca, %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>Marked: %1 of %2.</source>
        <translation>Marcadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Mark cells in the other fleet&apos;s waters, then press Fire.</source>
        <translation>Marca casillas en las aguas de la otra flota y pulsa Fuego.</translation>
    </message>
    <message>
        <source>Click a cell in the other fleet&apos;s waters to fire.</source>
        <translation>Haz clic en una casilla de las aguas de la otra flota para disparar.</translation>
    </message>
    <message>
        <source>a boat</source>
        <extracomment>The object of &quot;You sank %1 at B7&quot;.</extracomment>
        <translation>una lancha</translation>
    </message>
    <message>
        <source>a destroyer</source>
        <translation>un destructor</translation>
    </message>
    <message>
        <source>a cruiser</source>
        <translation>un crucero</translation>
    </message>
    <message>
        <source>a battleship</source>
        <translation>un acorazado</translation>
    </message>
    <message>
        <source>a carrier</source>
        <translation>un portaaviones</translation>
    </message>
    <message>
        <source>a supercarrier</source>
        <translation>un superportaaviones</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Has disparado a %1: agua.</translation>
    </message>
    <message>
        <source>You hit a ship at %1.</source>
        <translation>Has tocado un barco en %1.</translation>
    </message>
    <message>
        <source>You sank %1 at %2.</source>
        <translation>Has hundido %1 en %2.</translation>
    </message>
    <message>
        <source>%1 missed at %2.</source>
        <translation>%1 ha disparado a %2: agua.</translation>
    </message>
    <message>
        <source>%1 hit a ship at %2.</source>
        <translation>%1 ha tocado un barco en %2.</translation>
    </message>
    <message>
        <source>%1 sank %2 at %3.</source>
        <translation>%1 ha hundido %2 en %3.</translation>
    </message>
    <message>
        <source>Drag a ship to move it, or click to turn it.</source>
        <translation>Arrastra un barco, o haz clic para girarlo.</translation>
    </message>
    <message>
        <source>Then press Ready.</source>
        <translation>Luego pulsa Listo.</translation>
    </message>
    <message>
        <source>A game with hints sets no records.</source>
        <translation>Una partida con pistas no cuenta para los récords.</translation>
    </message>
    <message numerus="yes">
        <source>Your best yet, by %n shots!</source>
        <translation>
            <numerusform>¡Tu mejor marca, por %n disparo!</numerusform>
            <numerusform>¡Tu mejor marca, por %n disparos!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win in this kind of game!</source>
        <translation>¡Tu primera victoria en este tipo de partida!</translation>
    </message>
    <message numerus="yes">
        <source>%n wins in a row: a new record!</source>
        <translation>
            <numerusform>%n victoria seguida: ¡nuevo récord!</numerusform>
            <numerusform>%n victorias seguidas: ¡nuevo récord!</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Puntería</translation>
    </message>
    <message>
        <source>Ships sunk</source>
        <translation>Hundidos</translation>
    </message>
    <message numerus="yes">
        <source>hit %n times</source>
        <comment>a fleet</comment>
        <translation>
            <numerusform>%n impacto</numerusform>
            <numerusform>%n impactos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You missed %n times.</source>
        <translation>
            <numerusform>Fallaste %n vez.</numerusform>
            <numerusform>Fallaste %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 missed %n times.</source>
        <translation>
            <numerusform>%1 falló %n vez.</numerusform>
            <numerusform>%1 falló %n veces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleReviewDialog</name>
    <message>
        <source>Review Battleship</source>
        <translation>Repaso de Batalla naval</translation>
    </message>
    <message>
        <source>Finished game</source>
        <translation>Partida terminada</translation>
    </message>
    <message>
        <source>Chances before the shot</source>
        <translation>Probabilidades antes del disparo</translation>
    </message>
    <message>
        <source>Your weakest shots:</source>
        <translation>Tus peores disparos:</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>won</source>
        <translation>ganada</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>perdida</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>con pistas</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Calculando las probabilidades…</translation>
    </message>
    <message>
        <source>Shot %1: %2</source>
        <translation>Disparo %1: %2</translation>
    </message>
    <message>
        <source>You fired no shots in this game.</source>
        <translation>No disparaste en esta partida.</translation>
    </message>
    <message>
        <source>Sharp shooting.</source>
        <translation>Muy buena puntería.</translation>
    </message>
    <message>
        <source>Sound shooting.</source>
        <translation>Buena puntería.</translation>
    </message>
    <message>
        <source>Your aim can improve.</source>
        <translation>Tu puntería puede mejorar.</translation>
    </message>
    <message>
        <source>You were lucky.</source>
        <translation>Tuviste suerte.</translation>
    </message>
    <message>
        <source>You were unlucky.</source>
        <translation>Tuviste mala suerte.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>La suerte fue normal.</translation>
    </message>
    <message>
        <source>Skill: your shots had %1 of the best chances on offer. Luck: %2 hits compared with what those shots give on average.</source>
        <translation>Habilidad: tus disparos tenían un %1 de la mejor probabilidad posible. Suerte: %2 aciertos respecto a lo que esos disparos dan de media.</translation>
    </message>
    <message>
        <source>Shot %1 of %2: a miss.</source>
        <translation>Disparo %1 de %2: agua.</translation>
    </message>
    <message>
        <source>Shot %1 of %2: a hit.</source>
        <translation>Disparo %1 de %2: tocado.</translation>
    </message>
    <message>
        <source>Yours (dashed): %1, %2. The best (solid): %3, %4.</source>
        <translation>El tuyo (línea discontinua): %1, %2. El mejor (continua): %3, %4.</translation>
    </message>
</context>
<context>
    <name>BattleshipChooser</name>
    <message>
        <source>What shall we play?</source>
        <translation>¿A qué jugamos?</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>¿Contra quién?</translation>
    </message>
    <message>
        <source>How will you sit?</source>
        <translation>¿Cómo os sentáis?</translation>
    </message>
    <message>
        <source>Who invites whom?</source>
        <translation>¿Quién invita?</translation>
    </message>
    <message>
        <source>Second &amp;player</source>
        <translation>Segundo &amp;jugador</translation>
    </message>
    <message>
        <source>By which rules?</source>
        <translation>¿Con qué reglas?</translation>
    </message>
    <message>
        <source>My own rules…</source>
        <translation>Mis reglas…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Just guesses</source>
        <translation>Va al azar</translation>
    </message>
    <message>
        <source>Follows a hit</source>
        <translation>Sigue la pista</translation>
    </message>
    <message>
        <source>Counts odds</source>
        <translation>Calcula</translation>
    </message>
    <message>
        <source>Learns you</source>
        <translation>Te estudia</translation>
    </message>
    <message numerus="yes">
        <source>%n boats</source>
        <translation>
            <numerusform>%n lancha</numerusform>
            <numerusform>%n lanchas</numerusform>
        </translation>
    </message>
    <message>
        <source>Hit, go again</source>
        <translation>Acierta y repite</translation>
    </message>
    <message>
        <source>Many shots</source>
        <translation>Varios disparos</translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n barco</numerusform>
            <numerusform>%n barcos</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>El ordenador</translation>
    </message>
    <message>
        <source>Pick your rival</source>
        <translation>Elige rival</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Dos aquí</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Place in secret</source>
        <translation>Coloca en secreto</translation>
    </message>
    <message>
        <source>Straight in</source>
        <translation>Sin esperar</translation>
    </message>
    <message>
        <source>Random fleets</source>
        <translation>Flotas al azar</translation>
    </message>
    <message>
        <source>Swap seats</source>
        <translation>Cambiar de sitio</translation>
    </message>
    <message>
        <source>See your own fleet</source>
        <translation>Ves tu flota</translation>
    </message>
    <message>
        <source>The game in progress counts as given up.</source>
        <translation>La partida en curso cuenta como abandonada.</translation>
    </message>
</context>
<context>
    <name>BattleshipPage</name>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Cell to fire at</source>
        <translation>Casilla a la que disparar</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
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
        <translation>Mensaje de chat</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>Di algo…</translation>
    </message>
    <message>
        <source>Mute chat</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Export as CSV</source>
        <translation>Exportar a CSV</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
</context>
<context>
    <name>DrawingChoice</name>
    <message>
        <source>Your Hangman picture</source>
        <translation>Tu dibujo del ahorcado</translation>
    </message>
    <message>
        <source>Gallows</source>
        <translation>Horca</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>Globos</translation>
    </message>
</context>
<context>
    <name>HangmanChooser</name>
    <message>
        <source>What shall we play?</source>
        <translation>¿A qué jugamos?</translation>
    </message>
    <message>
        <source>Which words?</source>
        <translation>¿Qué palabras?</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Word level</source>
        <translation>Nivel de las palabras</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>¿Contra quién?</translation>
    </message>
    <message>
        <source>Which picture?</source>
        <translation>¿Qué dibujo?</translation>
    </message>
    <message>
        <source>Who invites whom?</source>
        <translation>¿Quién invita?</translation>
    </message>
    <message>
        <source>Second &amp;player</source>
        <translation>Segundo &amp;jugador</translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation>Más ajustes…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Find the word</source>
        <translation>Halla la palabra</translation>
    </message>
    <message>
        <source>Learn a list</source>
        <translation>Aprende una lista</translation>
    </message>
    <message>
        <source>It dodges you</source>
        <translation>Te esquiva</translation>
    </message>
    <message>
        <source>Race a rival</source>
        <translation>Reta a un rival</translation>
    </message>
    <message>
        <source>Set a word</source>
        <translation>Pon una palabra</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>El ordenador</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Dos aquí</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>Por turnos</translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n vida</numerusform>
            <numerusform>%n vidas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 segundos</translation>
    </message>
    <message>
        <source>The round in progress counts as given up.</source>
        <translation>La ronda en curso cuenta como abandonada.</translation>
    </message>
</context>
<context>
    <name>HangmanPage</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Show clue</source>
        <translation>Ver pista</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Speaks the word</source>
        <translation>Dice la palabra en voz alta</translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation>Adivina la palabra entera</translation>
    </message>
    <message>
        <source>Guess the whole word…</source>
        <translation>Adivina la palabra…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Show a letter (1 life)</source>
        <translation>Ver letra (1 vida)</translation>
    </message>
    <message>
        <source>Secret word (it stays hidden as you type)</source>
        <translation>Palabra secreta (no se ve al escribirla)</translation>
    </message>
    <message>
        <source>Secret word</source>
        <translation>Palabra secreta</translation>
    </message>
    <message>
        <source>Clue (optional)</source>
        <translation>Pista (opcional)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
</context>
<context>
    <name>HangmanSetupDialog</name>
    <message>
        <source>&amp;Word list</source>
        <translation>&amp;Lista de palabras</translation>
    </message>
    <message>
        <source>Word l&amp;evel</source>
        <translation>&amp;Dificultad</translation>
    </message>
    <message>
        <source>&amp;Lives</source>
        <translation>&amp;Vidas</translation>
    </message>
    <message>
        <source>&amp;Countdown</source>
        <translation>&amp;Tiempo</translation>
    </message>
    <message>
        <source>10 (easy)</source>
        <translation>10 (fácil)</translation>
    </message>
    <message>
        <source>6 (normal)</source>
        <translation>6 (normal)</translation>
    </message>
    <message>
        <source>4 (hard)</source>
        <translation>4 (difícil)</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>no countdown</comment>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 segundos</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>HelpPages</name>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Tu flota</translation>
    </message>
    <message>
        <source>Until the first shot you can drag a ship to move it, click it to turn it, or press Shuffle.</source>
        <translation>Hasta el primer disparo puedes arrastrar un barco para moverlo, hacer clic en él para girarlo o pulsar Mezclar.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Oponentes</translation>
    </message>
    <message>
        <source>The Cadet fires at random, the Mate follows up hits, and the Captain works out the odds. The Admiral also learns from your finished games where you like to put your ships; resetting your statistics makes it forget. None of them can see your fleet. Two people can also play at one computer.</source>
        <translation>El Cadete dispara al azar, el Oficial insiste donde acierta y el Capitán calcula las probabilidades. El Almirante, además, aprende de tus partidas terminadas dónde sueles poner los barcos; si borras tus estadísticas, lo olvida. Ninguno puede ver tu flota. También pueden jugar dos personas en un mismo ordenador.</translation>
    </message>
    <message>
        <source>Hint and review</source>
        <translation>Pista y Repasar</translation>
    </message>
    <message>
        <source>Find the word by clicking or typing letters. A wrong letter or a wrong word costs a life, and so does Show a letter. The clue is free. New game offers word lists, 10, 6 or 4 lives, and a countdown that you can pause.</source>
        <translation>Descubre la palabra haciendo clic en las letras o escribiéndolas. Una letra o una palabra equivocada cuesta una vida, igual que Ver letra. La pista es gratis. En Nueva partida puedes elegir listas de palabras, 10, 6 o 4 vidas y una cuenta atrás que se puede pausar.</translation>
    </message>
    <message>
        <source>You against the word. Your score is your wrong guesses divided by your rounds, so lower is better. The best score over six-life Solo rounds on built-in lists holds the hilltop; players with five rounds or more rank first.</source>
        <translation>Tú contra la palabra. Tu puntuación es el número de fallos dividido entre el de rondas, así que cuanto más baja, mejor. Ocupa la cima quien tiene la mejor puntuación en rondas del modo Solo con seis vidas y las listas incluidas; los jugadores con cinco rondas o más van primero.</translation>
    </message>
    <message>
        <source>A word that you lost or barely won comes back, at longer and longer intervals, until you have mastered it. Say it speaks the word. Game → Spelling progress shows which words need work.</source>
        <translation>Una palabra que no adivinaste, o que sacaste por poco, vuelve a salir, cada vez más espaciada, hasta que la dominas. Escuchar dice la palabra en voz alta. Juego → Progreso en ortografía muestra qué palabras debes practicar.</translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge your guesses, but always to one that fits all it has shown. Review shows each change.</source>
        <translation>El ordenador va cambiando de palabra para esquivar tus intentos, pero siempre por una que encaja con todo lo que ha mostrado. Repasar muestra cada cambio.</translation>
    </message>
    <message>
        <source>Two players take turns on one word, each with their own lives. A right letter keeps the turn, and whoever completes the word wins. If one is out of lives, the other goes on.</source>
        <translation>Dos jugadores se turnan con la misma palabra, cada uno con sus vidas. Quien acierta una letra sigue jugando, y gana quien completa la palabra. Si uno se queda sin vidas, el otro continúa.</translation>
    </message>
    <message>
        <source>One player types a secret word, with a clue if they like, and the other guesses. The computer can be the guesser: it sees only the blanks.</source>
        <translation>Un jugador escribe una palabra secreta, con una pista si quiere, y el otro la adivina. También puede adivinar el ordenador: solo ve los huecos.</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Tus propias palabras</translation>
    </message>
    <message>
        <source>Copy a list from an email or a spreadsheet and choose Game → Paste a word list, or drop a file on the window. Game → Ban this word keeps a word away for good.</source>
        <translation>Copia una lista de un correo o de una hoja de cálculo y elige Juego → Pegar una lista de palabras, o suelta un archivo en la ventana. Juego → Excluir esta palabra hace que una palabra no salga nunca más.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Everyone has their own games and statistics. Click your name to change the player. Games are saved after every move, so you can close the window at any time.</source>
        <translation>Cada cual tiene sus propias partidas y estadísticas. Haz clic en tu nombre para cambiar de jugador. Las partidas se guardan tras cada jugada, así que puedes cerrar la ventana cuando quieras.</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>Dos ordenadores</translation>
    </message>
    <message>
        <source>On one computer choose Game → Host. On another in the same network choose Game → Join and type the code. If the connection drops, the game goes on from the same move when it is back. The traffic is not encrypted.</source>
        <translation>En un ordenador elige Juego → Invitar. En otro de la misma red elige Juego → Unirse y escribe el código. Si se corta la conexión, la partida sigue desde la misma jugada cuando vuelve. Los datos no van cifrados.</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Ir al siguiente control</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move among cells or letters</source>
        <translation>Moverse por las casillas o las letras</translation>
    </message>
    <message>
        <source>Fire, guess, or pick up and put down a ship</source>
        <translation>Disparar, probar, o levantar y soltar un barco</translation>
    </message>
    <message>
        <source>Turn a ship</source>
        <translation>Girar un barco</translation>
    </message>
    <message>
        <source>Put a ship back</source>
        <translation>Devolver un barco a su sitio</translation>
    </message>
    <message>
        <source>Guess a letter, or start typing a cell</source>
        <translation>Probar una letra o empezar a escribir una casilla</translation>
    </message>
    <message>
        <source>Fire a salvo</source>
        <translation>Disparar una salva</translation>
    </message>
    <message>
        <source>Hint or clue</source>
        <translation>Pedir una pista</translation>
    </message>
    <message>
        <source>Pause or resume the countdown</source>
        <translation>Pausar o reanudar la cuenta atrás</translation>
    </message>
    <message>
        <source>Go to Battleship or Hangman</source>
        <translation>Ir a Batalla naval o a Ahorcado</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Start again with the same settings</source>
        <translation>Empezar de nuevo con los mismos ajustes</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Review finished games</source>
        <translation>Repasar partidas terminadas</translation>
    </message>
    <message>
        <source>Paste a word list</source>
        <translation>Pegar una lista de palabras</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listas de palabras</translation>
    </message>
    <message>
        <source>Ban this word</source>
        <translation>Excluir esta palabra</translation>
    </message>
    <message>
        <source>Statistics; Space sorts by the current column</source>
        <translation>Estadísticas; Espacio ordena por la columna actual</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activar o desactivar el sonido</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Jugar juntos</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Sink the hidden fleet before yours is sunk. Click a cell in the enemy waters, or type one such as B7. Waves are a miss and a burst is a hit. A ship that is hit in every cell sinks and is shown.</source>
        <translation>Hunde la flota oculta antes de que hundan la tuya. Haz clic en una casilla de las aguas enemigas o escribe una, como B7. Las olas son agua y una explosión es un impacto. Un barco tocado en todas sus casillas se hunde y se muestra.</translation>
    </message>
    <message>
        <source>Classic has five ships on a 10×10 grid. Short has three on a 7×7 grid, and Quick has one-cell boats. Under Russian rules ships never touch, and a hit earns another shot. In Salvo you mark a shot for each of your ships afloat, then fire them all. My own rules lets you mix them.</source>
        <translation>El juego clásico tiene cinco barcos en un tablero de 10×10. El corto tiene tres en uno de 7×7, y el rápido, lanchas de una casilla. Con las reglas rusas los barcos nunca se tocan, y un impacto da otro disparo. En Salva marcas un disparo por cada barco tuyo a flote y los lanzas todos. En Mis reglas puedes combinarlas.</translation>
    </message>
    <message>
        <source>Hint shades the likelier cells and numbers the best three; point at a cell to see its chance. A game with hints sets no records. Review steps through a finished game and tells your skill from your luck.</source>
        <translation>Pista sombrea las casillas más probables y numera las tres mejores; señala una casilla para ver su probabilidad. Una partida con pistas no bate récords. Repasar recorre una partida terminada y distingue tu habilidad de tu suerte.</translation>
    </message>
</context>
<context>
    <name>Hilltop</name>
    <message>
        <source>The hilltop is waiting for whoever makes the fewest wrong guesses in Hangman.</source>
        <translation>La cima espera a quien cometa menos fallos en el ahorcado.</translation>
    </message>
    <message>
        <source>%1 holds the hilltop for the best Hangman score: %2 wrong guesses a round.</source>
        <translation>%1 está en la cima con la mejor marca del ahorcado: %2 fallos por ronda.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a network game</source>
        <translation>Invitar a una partida en red</translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Join and type this code:</source>
        <translation>En el otro ordenador, elige Juego → Unirse y escribe este código:</translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation>Código de invitación</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>&amp;Red</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Puerto</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>this computer only</source>
        <translation>solo este ordenador</translation>
    </message>
    <message>
        <source>Or the address, port and secret: %1</source>
        <translation>O la dirección, el puerto y la clave: %1</translation>
    </message>
    <message>
        <source>%1 has joined, and is reading the rules.</source>
        <translation>%1 se ha unido y está leyendo las reglas.</translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>Esperando al otro jugador…</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a network game</source>
        <translation>Unirse a una partida en red</translation>
    </message>
    <message>
        <source>Type the code that the host sees under Game → Host. An address, port and secret work too.</source>
        <translation>Escribe el código que quien te invita ve en Juego → Invitar. También sirven la dirección, el puerto y la clave.</translation>
    </message>
    <message>
        <source>Invitation code</source>
        <translation>Código de invitación</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The host&apos;s rules will appear here.</source>
        <translation>Aquí aparecerán las reglas de quien te invita.</translation>
    </message>
    <message>
        <source>That is not an invitation. A code has 16 letters and digits; check each one.</source>
        <translation>Eso no es una invitación. Un código tiene 16 letras y cifras; compruébalas una a una.</translation>
    </message>
    <message>
        <source>The host has stopped hosting.</source>
        <translation>El otro jugador ha retirado la invitación.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>The host&apos;s rules cannot be played by this version of Pencil Games.</source>
        <translation>Esta versión de Pencil Games no puede jugar con las reglas del anfitrión.</translation>
    </message>
</context>
<context>
    <name>ListEditorDialog</name>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Swap columns</source>
        <translation>Invertir columnas</translation>
    </message>
    <message>
        <source>Remove rows</source>
        <translation>Quitar filas</translation>
    </message>
    <message>
        <source>Words and clues</source>
        <translation>Palabras y pistas</translation>
    </message>
    <message>
        <source>Skipped lines</source>
        <translation>Líneas omitidas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Guardar y jugar</translation>
    </message>
    <message>
        <source>Words from %1</source>
        <comment>%1 is a date</comment>
        <translation>Palabras del %1</translation>
    </message>
    <message>
        <source>Throw away</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Skipped because</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words.</source>
        <translation>
            <numerusform>%Ln palabra.</numerusform>
            <numerusform>%Ln palabras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lines skipped.</source>
        <translation>
            <numerusform>%Ln línea omitida.</numerusform>
            <numerusform>%Ln líneas omitidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste words, open or drop a file, or type into the table. Clues are optional.</source>
        <translation>Pega palabras, abre o suelta un archivo, o escribe en la tabla. Las pistas son opcionales.</translation>
    </message>
    <message>
        <source>There is only one column, so there is nothing to swap.</source>
        <translation>Solo hay una columna, así que no hay nada que invertir.</translation>
    </message>
    <message>
        <source>These rows cannot be played. Mend them, or save again to leave them out.</source>
        <translation>Con estas filas no se puede jugar. Corrígelas, o guarda otra vez para dejarlas fuera.</translation>
    </message>
    <message>
        <source>The list could not be saved: %1</source>
        <translation>No se pudo guardar la lista: %1</translation>
    </message>
    <message>
        <source>Save and practise</source>
        <translation>Guardar y practicar</translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you have mastered them.</source>
        <translation>Las palabras que te costaron vuelven hasta que las dominas.</translation>
    </message>
    <message>
        <source>Throw away your changes to this list?</source>
        <translation>¿Descartar tus cambios en esta lista?</translation>
    </message>
    <message>
        <source>Another copy of Pencil Games changed this list meanwhile. Its changes and yours were both kept.</source>
        <translation>Otra copia de Pencil Games cambió esta lista mientras tanto. Se guardaron sus cambios y los tuyos.</translation>
    </message>
</context>
<context>
    <name>ListWording</name>
    <message>
        <source>There is no such file or word list.</source>
        <translation>No existe ese archivo ni esa lista de palabras.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>That is a folder or a device. Choose a file of words.</source>
        <translation>Eso es una carpeta o un dispositivo. Elige un archivo con palabras.</translation>
    </message>
    <message>
        <source>It is empty: there are no words in it.</source>
        <translation>Está vacío: no contiene palabras.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 20 MB.</source>
        <translation>Es demasiado grande: el límite es de 20 MB.</translation>
    </message>
    <message>
        <source>It has too many entries: the limit is 500,000.</source>
        <translation>Tiene demasiadas entradas: el límite es de 500 000.</translation>
    </message>
    <message>
        <source>This is a binary file, not text. Choose a text, CSV or KVTML file, or paste the words.</source>
        <translation>Es un archivo binario, no de texto. Elige un archivo de texto, CSV o KVTML, o pega las palabras.</translation>
    </message>
    <message>
        <source>This is a spreadsheet. Open it, select the cells with the words, copy them and paste them into a new word list. Or save it as CSV.</source>
        <translation>Es una hoja de cálculo. Ábrela, selecciona las celdas con las palabras, cópialas y pégalas en una nueva lista de palabras. O guárdala como CSV.</translation>
    </message>
    <message>
        <source>This is a Word or other office document. Open it, select the words, copy them and paste them into a new word list.</source>
        <translation>Es un documento de Word o de un programa parecido. Ábrelo, selecciona las palabras, cópialas y pégalas en una nueva lista de palabras.</translation>
    </message>
    <message>
        <source>This is a PDF file. Open it, select the words, copy them and paste them into a new word list.</source>
        <translation>Es un archivo PDF. Ábrelo, selecciona las palabras, cópialas y pégalas en una nueva lista de palabras.</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it first; from Anki, export the notes as plain text.</source>
        <translation>Es un archivo comprimido. Descomprímelo primero; desde Anki, exporta las notas como texto plano.</translation>
    </message>
    <message>
        <source>The XML is damaged at line %1: %2</source>
        <translation>El XML está dañado en la línea %1: %2</translation>
    </message>
    <message>
        <source>The XML declares entities, which are not expanded. Save it again without them, or paste the words.</source>
        <translation>El XML declara entidades, que no se expanden. Guárdalo de nuevo sin ellas, o pega las palabras.</translation>
    </message>
    <message>
        <source>This is a web page or an XML file other than KVTML. Open it, copy the words and paste them into a new word list.</source>
        <translation>Es una página web o un archivo XML que no es KVTML. Ábrelo, copia las palabras y pégalas en una nueva lista de palabras.</translation>
    </message>
    <message>
        <source>No words were found in it.</source>
        <translation>No se encontró ninguna palabra.</translation>
    </message>
    <message>
        <source>No words were found in it. Line %1: %2</source>
        <translation>No se encontró ninguna palabra. Línea %1: %2</translation>
    </message>
    <message>
        <source>This list was saved by a newer version of Pencil Games. It has been left untouched.</source>
        <translation>Esta lista se guardó con una versión más reciente de Pencil Games. No se ha modificado.</translation>
    </message>
    <message>
        <source>a heading or a note</source>
        <translation>un título o una nota</translation>
    </message>
    <message>
        <source>column names</source>
        <translation>nombres de columnas</translation>
    </message>
    <message>
        <source>the word is missing</source>
        <translation>falta la palabra</translation>
    </message>
    <message>
        <source>no letters to guess</source>
        <translation>no hay letras que adivinar</translation>
    </message>
    <message>
        <source>longer than %1 letters</source>
        <translation>más de %1 letras</translation>
    </message>
    <message>
        <source>already in the list</source>
        <translation>ya está en la lista</translation>
    </message>
    <message>
        <source>text around the list, not a word</source>
        <translation>texto que rodea la lista, no una palabra</translation>
    </message>
    <message>
        <source>Some of the text is not UTF-8 and was read as Windows-1252. Check the accents.</source>
        <translation>Parte del texto no es UTF-8 y se ha leído como Windows-1252. Revisa las tildes.</translation>
    </message>
    <message>
        <source>No heading says which column holds the words, so it was chosen by its look. Swap the columns if that is wrong.</source>
        <translation>Ningún encabezado indica qué columna tiene las palabras, así que se ha elegido por su aspecto. Si no es la correcta, invierte las columnas.</translation>
    </message>
    <message>
        <source>The lines have several short items each, which were all read as words. If some are clues, add the heading “word, clue”.</source>
        <translation>Cada línea tiene varios elementos cortos, y todos se han leído como palabras. Si algunos son pistas, añade el encabezado «palabra, pista».</translation>
    </message>
    <message>
        <source>Each line has two short items, which were read as a word and its clue. If both are words, put each on its own line.</source>
        <translation>Cada línea tiene dos elementos cortos, que se han leído como una palabra y su pista. Si los dos son palabras, pon cada una en su propia línea.</translation>
    </message>
    <message>
        <source>There are more columns than a word and a clue; the others were left out.</source>
        <translation>Hay más columnas que las de palabra y pista; las demás se han dejado fuera.</translation>
    </message>
    <message>
        <source>The words were split at the spaces. To keep a phrase together, put commas between the entries.</source>
        <translation>Las palabras se han separado por los espacios. Para mantener unida una frase, pon comas entre las entradas.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed, so it was read as part of the text.</source>
        <translation>Hay unas comillas sin cerrar, así que se han leído como parte del texto.</translation>
    </message>
    <message>
        <source>It has too many cells: the limit is 4,000,000.</source>
        <translation>Tiene demasiadas celdas: el límite es 4.000.000.</translation>
    </message>
    <message>
        <source>A line is too long: the limit is 3,000,000 characters. Put each word on its own line.</source>
        <translation>Una línea es demasiado larga: el límite es 3.000.000 de caracteres. Pon cada palabra en su propia línea.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Change the player</source>
        <translation>Cambiar de jugador</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>Ju&amp;gadores</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Start &amp;again</source>
        <translation>&amp;Empezar de nuevo</translation>
    </message>
    <message>
        <source>&amp;Give up</source>
        <translation>Ren&amp;dirse</translation>
    </message>
    <message>
        <source>&amp;Review finished games…</source>
        <translation>&amp;Repasar partidas terminadas…</translation>
    </message>
    <message>
        <source>&amp;Paste a word list…</source>
        <translation>&amp;Pegar una lista de palabras…</translation>
    </message>
    <message>
        <source>Word &amp;lists…</source>
        <translation>&amp;Listas de palabras…</translation>
    </message>
    <message>
        <source>Spelling pr&amp;ogress…</source>
        <translation>Progreso en &amp;ortografía…</translation>
    </message>
    <message>
        <source>&amp;Ban this word…</source>
        <translation>E&amp;xcluir esta palabra…</translation>
    </message>
    <message>
        <source>&amp;Host…</source>
        <translation>&amp;Invitar…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>&amp;Unirse…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Battleship</source>
        <translation>&amp;Batalla naval</translation>
    </message>
    <message>
        <source>&amp;Hangman</source>
        <translation>&amp;Ahorcado</translation>
    </message>
    <message>
        <source>&amp;New player…</source>
        <translation>&amp;Nuevo jugador…</translation>
    </message>
    <message>
        <source>&amp;Manage players…</source>
        <translation>&amp;Gestionar jugadores…</translation>
    </message>
    <message>
        <source>&amp;Statistics…</source>
        <translation>&amp;Estadísticas…</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Pencil Games</source>
        <translation>&amp;Acerca de Pencil Games</translation>
    </message>
    <message>
        <source>Hangman words</source>
        <translation>Palabras del ahorcado</translation>
    </message>
    <message>
        <source>Two computers</source>
        <translation>Dos ordenadores</translation>
    </message>
</context>
<context>
    <name>NetworkNews</name>
    <message>
        <source>Not connected.</source>
        <translation>Sin conexión.</translation>
    </message>
    <message>
        <source>The game goes on from the same move when %1 is back.</source>
        <translation>La partida seguirá desde la misma jugada cuando vuelva %1.</translation>
    </message>
    <message>
        <source>%1&apos;s program gave a false answer.</source>
        <translation>El programa de %1 ha dado una respuesta falsa.</translation>
    </message>
    <message>
        <source>This game is not recorded as a loss.</source>
        <translation>Esta partida no cuenta como derrota.</translation>
    </message>
    <message>
        <source>%1&apos;s program did not reveal its secret.</source>
        <translation>El programa de %1 no ha revelado su secreto.</translation>
    </message>
    <message>
        <source>Its answers cannot be checked, so this game is not recorded as a loss.</source>
        <translation>No se pueden comprobar sus respuestas, así que esta partida no cuenta como derrota.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Checking %1&apos;s answers…</source>
        <translation>Comprobando las respuestas de %1…</translation>
    </message>
    <message>
        <source>This game cannot go on.</source>
        <translation>Esta partida no puede continuar.</translation>
    </message>
    <message>
        <source>The two computers no longer agree on the moves. Press Leave; it will not count as a loss.</source>
        <translation>Los dos ordenadores ya no coinciden en las jugadas. Pulsa Salir; no contará como derrota.</translation>
    </message>
    <message>
        <source>%1 invites you to play:</source>
        <translation>%1 te invita a jugar:</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Play as this player</source>
        <translation>Usar este jugador</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nuevo jugador…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Remove %1, with all their statistics and saved games? This cannot be undone.</source>
        <translation>¿Eliminar a %1, con todas sus estadísticas y partidas guardadas? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>A new name for %1</source>
        <translation>Un nombre nuevo para %1</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>It&apos;s my first day!</source>
        <translation>¡Es mi primer día!</translation>
    </message>
    <message>
        <source>Oops! That&apos;s mine.</source>
        <translation>¡Uy! Ese es mío.</translation>
    </message>
    <message>
        <source>Wow! Teach me that.</source>
        <translation>¡Guau! Enséñame.</translation>
    </message>
    <message>
        <source>I won? Really?</source>
        <translation>¿He ganado? ¿Yo?</translation>
    </message>
    <message>
        <source>Ahoy! You start.</source>
        <translation>¡Hola! Empiezas tú.</translation>
    </message>
    <message>
        <source>Ouch! Good shot.</source>
        <translation>¡Ay! Buen tiro.</translation>
    </message>
    <message>
        <source>Well played, sailor!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Good game! Another?</source>
        <translation>¡Qué bien! ¿Otra?</translation>
    </message>
    <message>
        <source>Welcome aboard.</source>
        <translation>¡Sube a bordo!</translation>
    </message>
    <message>
        <source>Mind my paintwork!</source>
        <translation>¡Ojo con la pintura!</translation>
    </message>
    <message>
        <source>A fine battle. Bravo!</source>
        <translation>Gran batalla. ¡Bravo!</translation>
    </message>
    <message>
        <source>You fought bravely.</source>
        <translation>Luchaste con valor.</translation>
    </message>
    <message>
        <source>After you.</source>
        <translation>Tú primero.</translation>
    </message>
    <message>
        <source>Nicely aimed.</source>
        <translation>Buena puntería.</translation>
    </message>
    <message>
        <source>I salute you.</source>
        <translation>Mis respetos.</translation>
    </message>
    <message>
        <source>Try a new hiding place.</source>
        <translation>Prueba otro escondite.</translation>
    </message>
    <message>
        <source>Until next time!</source>
        <translation>¡Hasta la próxima!</translation>
    </message>
    <message>
        <source>You found me!</source>
        <translation>¡Me encontraste!</translation>
    </message>
    <message>
        <source>Only one left!</source>
        <translation>¡Solo queda uno!</translation>
    </message>
    <message>
        <source>Glug, glug, glug…</source>
        <translation>Glu, glu, glu…</translation>
    </message>
    <message>
        <source>Sorry about that ship.</source>
        <translation>Lo siento por el barco.</translation>
    </message>
    <message>
        <source>Found something!</source>
        <translation>¡Aquí hay algo!</translation>
    </message>
    <message>
        <source>Aha!</source>
        <translation>¡Ajá!</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
</context>
<context>
    <name>ResultCard</name>
    <message>
        <source>Put aside</source>
        <translation>Apartar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
</context>
<context>
    <name>RoundNews</name>
    <message>
        <source>The computer</source>
        <translation>El ordenador</translation>
    </message>
    <message>
        <source>%1 (shown)</source>
        <translation>%1 (mostrada)</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Abandono</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>%1, think of a word.</source>
        <translation>%1, piensa una palabra.</translation>
    </message>
    <message>
        <source>%1 will try to guess it.</source>
        <translation>%1 intentará adivinarla.</translation>
    </message>
    <message>
        <source>Waiting for the word from %1…</source>
        <translation>Esperando la palabra de %1…</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Press Resume to go on.</source>
        <translation>Pulsa Seguir para continuar.</translation>
    </message>
    <message>
        <source>Pick a letter.</source>
        <translation>Elige una letra.</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letters.</source>
        <translation>
            <numerusform>La palabra tiene %n letra.</numerusform>
            <numerusform>La palabra tiene %n letras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lives left.</source>
        <translation>
            <numerusform>Queda %n vida.</numerusform>
            <numerusform>Quedan %n vidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Te toca, %1.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>No, there is no %1.</source>
        <translation>No, no hay ninguna %1.</translation>
    </message>
    <message numerus="yes">
        <source>Yes, %1 is there %n times.</source>
        <translation>
            <numerusform>Sí, la %1 aparece una vez.</numerusform>
            <numerusform>Sí, la %1 aparece %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>No, the word is not %1.</source>
        <translation>No, la palabra no es %1.</translation>
    </message>
    <message>
        <source>Here is %1, for one life.</source>
        <translation>Aquí tienes la %1, a cambio de una vida.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Se acabó el tiempo.</translation>
    </message>
    <message>
        <source>The round was given up.</source>
        <translation>Se ha abandonado la ronda.</translation>
    </message>
    <message>
        <source>Nobody wins.</source>
        <translation>No gana nadie.</translation>
    </message>
    <message>
        <source>No lives left, %1.</source>
        <translation>No te quedan vidas, %1.</translation>
    </message>
    <message>
        <source>The word was “%1”.</source>
        <translation>La palabra era «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong guesses this round;</source>
        <translation>
            <numerusform>%n fallo en esta ronda;</numerusform>
            <numerusform>%n fallos en esta ronda;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in all, over %n rounds.</source>
        <comment>%1 is a number of wrong guesses</comment>
        <translation>
            <numerusform>%1 en total, en %n ronda.</numerusform>
            <numerusform>%1 en total, en %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review shows how the Trickster dodged.</source>
        <translation>Repasar muestra cómo te esquivó el Pícaro.</translation>
    </message>
    <message numerus="yes">
        <source>This round counts as %n wrong guesses;</source>
        <translation>
            <numerusform>Esta ronda cuenta como %n fallo;</numerusform>
            <numerusform>Esta ronda cuenta como %n fallos;</numerusform>
        </translation>
    </message>
    <message>
        <source>Your first win in this kind of game!</source>
        <translation>¡Tu primera victoria en este tipo de partida!</translation>
    </message>
    <message numerus="yes">
        <source>%n wins in a row: a new record!</source>
        <translation>
            <numerusform>%n victoria seguida: ¡nuevo récord!</numerusform>
            <numerusform>%n victorias seguidas: ¡nuevo récord!</numerusform>
        </translation>
    </message>
    <message>
        <source>Not one wrong guess!</source>
        <translation>¡Ni un solo fallo!</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
</context>
<context>
    <name>RoundReviewDialog</name>
    <message>
        <source>Review Hangman</source>
        <translation>Repaso de Ahorcado</translation>
    </message>
    <message>
        <source>Finished game</source>
        <translation>Partida terminada</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Calculando las probabilidades…</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Words that fitted</source>
        <translation>Palabras posibles</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>Its chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Best letter</source>
        <translation>Mejor letra</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>The Trickster&apos;s word</source>
        <translation>Palabra del Pícaro</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>right</source>
        <translation>acierto</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>My own rules</source>
        <translation>Mis reglas</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Tablero</translation>
    </message>
    <message>
        <source>Ships lie apart, even at the corners</source>
        <translation>Barcos separados, también en las esquinas</translation>
    </message>
    <message>
        <source>Another shot after a hit</source>
        <translation>Otro disparo tras acertar</translation>
    </message>
    <message>
        <source>A shot for each ship afloat</source>
        <translation>Un disparo por barco a flote</translation>
    </message>
    <message numerus="yes">
        <source>%n long</source>
        <comment>a ship&apos;s length in cells, above the number of such ships</comment>
        <translation>
            <numerusform>de %n</numerusform>
            <numerusform>de %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships of length %1</source>
        <translation>Barcos de longitud %1</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Rounds to count</source>
        <translation>Rondas que cuentan</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Batalla naval</translation>
    </message>
    <message>
        <source>Last 10 players</source>
        <translation>Últimos 10 jugadores</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation>Qué mostrar en la gráfica</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar a CSV…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Battleship: hits in 100 shots (higher is better)</source>
        <translation>Batalla naval: aciertos por 100 disparos (más es mejor)</translation>
    </message>
    <message>
        <source>Hangman: wrong guesses (lower is better)</source>
        <translation>Ahorcado: fallos (menos es mejor)</translation>
    </message>
    <message>
        <source>Everyone…</source>
        <translation>Todos…</translation>
    </message>
    <message>
        <source>Reset everyone&apos;s statistics and finished games? This cannot be undone.</source>
        <translation>¿Borrar las estadísticas y las partidas terminadas de todos? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Reset the statistics and finished games of %1? This cannot be undone.</source>
        <translation>¿Borrar las estadísticas y las partidas terminadas de %1? No se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>StatisticsRows</name>
    <message>
        <source>Nothing here yet. Finish a game and it will appear.</source>
        <translation>Aún no hay nada. Termina una partida y aparecerá aquí.</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Todas las rondas</translation>
    </message>
    <message>
        <source>Hilltop rounds</source>
        <translation>Rondas para la cima</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>En red</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Segundo jugador</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Wrong guesses</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Oponente</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Puntería</translation>
    </message>
    <message>
        <source>Fewest shots</source>
        <translation>Menos disparos</translation>
    </message>
    <message>
        <source>With hints</source>
        <translation>Con pistas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Wrong guesses a round</source>
        <translation>Fallos por ronda</translation>
    </message>
</context>
<context>
    <name>WelcomeDialog</name>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Welcome to Pencil Games!</source>
        <translation>¡Te damos la bienvenida a Pencil Games!</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>Tu &amp;nombre</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Which picture?</source>
        <translation>¿Qué dibujo?</translation>
    </message>
    <message>
        <source>Your games and scores are kept under your name.</source>
        <translation>Tus partidas y marcas se guardan con tu nombre.</translation>
    </message>
</context>
<context>
    <name>WordListsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Listas de palabras</translation>
    </message>
    <message>
        <source>Your own lists. Paste this week’s spellings, open a file, or drop one on the window.</source>
        <translation>Tus propias listas. Pega las palabras de esta semana, abre un archivo o suéltalo en la ventana.</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Pegar lista…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Type a list…</source>
        <translation>Escribir lista…</translation>
    </message>
    <message>
        <source>Edit or rename…</source>
        <translation>Editar o renombrar…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar a CSV…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>No lists yet. The built-in ones are under New game.</source>
        <translation>Aún no hay listas. Las incluidas están en Nueva partida.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you have mastered them.</source>
        <translation>Las palabras que te costaron vuelven hasta que las dominas.</translation>
    </message>
    <message numerus="yes">
        <source>The spelling progress of %n players on it is deleted too.</source>
        <translation>
            <numerusform>También se borra el progreso de %n jugador en ella.</numerusform>
            <numerusform>También se borra el progreso de %n jugadores en ella.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the list “%1”?</source>
        <translation>¿Borrar la lista «%1»?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>No se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>WordProgressDialog</name>
    <message>
        <source>Spelling progress</source>
        <translation>Progreso en ortografía</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Banned words</source>
        <translation>Palabras excluidas</translation>
    </message>
    <message>
        <source>These words are never dealt to you.</source>
        <translation>Estas palabras no te salen nunca.</translation>
    </message>
    <message>
        <source>Allow this word again</source>
        <translation>Volver a permitirla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play some Solo or Practice rounds, and the words will appear here.</source>
        <translation>Juega unas rondas en modo Solo o Práctica y las palabras aparecerán aquí.</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Easy wins in a row</source>
        <translation>Racha sin apuros</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominada</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>Por practicar</translation>
    </message>
    <message>
        <source>Mastered: %1. Needing work: %2.</source>
        <translation>Dominadas: %1. Por practicar: %2.</translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation>Aún sin probar</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Please type a name.</source>
        <translation>Escribe un nombre.</translation>
    </message>
    <message>
        <source>That name is too long. The limit is %1 characters.</source>
        <translation>Ese nombre es demasiado largo. El límite es de %1 caracteres.</translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translation>Ya hay alguien que se llama %1.</translation>
    </message>
    <message>
        <source>Click a cell, or type one such as B2.</source>
        <translation>Haz clic en una casilla, o escribe una, como B2.</translation>
    </message>
    <message>
        <source>“%1” is not a cell. Type a letter and a number, such as B2.</source>
        <translation>«%1» no es una casilla. Escribe una letra y un número, como B2.</translation>
    </message>
    <message>
        <source>%1 is off the grid, which runs from A1 to %2.</source>
        <translation>%1 está fuera del tablero, que va de A1 a %2.</translation>
    </message>
    <message>
        <source>%1 has already been shot at. Pick another cell.</source>
        <translation>Ya has disparado a %1. Elige otra casilla.</translation>
    </message>
    <message>
        <source>%1 touches a wreck, so it must be water. Pick another cell.</source>
        <translation>%1 está junto a un barco hundido, así que es agua. Elige otra casilla.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more cells before you fire.</source>
        <translation>
            <numerusform>Marca %n casilla más antes de disparar.</numerusform>
            <numerusform>Marca %n casillas más antes de disparar.</numerusform>
        </translation>
    </message>
    <message>
        <source>All your shots are marked. Fire, or click a mark to take it back.</source>
        <translation>Ya has marcado todos tus disparos. Pulsa Fuego, o haz clic en una marca para quitarla.</translation>
    </message>
    <message>
        <source>Type a letter or the whole word first.</source>
        <translation>Primero escribe una letra o la palabra entera.</translation>
    </message>
    <message>
        <source>Use letters only. Spaces, hyphens and apostrophes are fine between them.</source>
        <translation>Usa solo letras. Entre ellas puede haber espacios, guiones y apóstrofos.</translation>
    </message>
    <message>
        <source>“%1” is not a letter or a word. Use letters only.</source>
        <translation>«%1» no es una letra ni una palabra. Usa solo letras.</translation>
    </message>
    <message>
        <source>%1 is not a letter of this word&apos;s alphabet.</source>
        <translation>%1 no es una letra del alfabeto de esta palabra.</translation>
    </message>
    <message>
        <source>%1 has already been tried.</source>
        <translation>La letra %1 ya se ha probado.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is the wrong length. The word has %n letters.</source>
        <translation>
            <numerusform>«%1» no tiene la longitud correcta. La palabra tiene %n letra.</numerusform>
            <numerusform>«%1» no tiene la longitud correcta. La palabra tiene %n letras.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” has already been tried.</source>
        <translation>La palabra «%1» ya se ha probado.</translation>
    </message>
    <message>
        <source>A letter cannot be shown on the last life.</source>
        <translation>No puedes ver una letra si solo te queda una vida.</translation>
    </message>
    <message>
        <source>The secret word needs at least %1 letters.</source>
        <translation>La palabra secreta debe tener al menos %1 letras.</translation>
    </message>
    <message>
        <source>The secret word can have at most %1 letters.</source>
        <translation>La palabra secreta puede tener como máximo %1 letras.</translation>
    </message>
    <message>
        <source>The clue contains the word. Please change it.</source>
        <translation>La pista contiene la palabra. Cambia la pista.</translation>
    </message>
    <message>
        <source>Please wait for your turn.</source>
        <translation>Espera tu turno.</translation>
    </message>
    <message>
        <source>This game is over. Press Play again.</source>
        <translation>Esta partida ha terminado. Pulsa Otra vez.</translation>
    </message>
    <message>
        <source>The round is paused. Press Resume.</source>
        <translation>La ronda está en pausa. Pulsa Seguir.</translation>
    </message>
    <message>
        <source>Please wait until the connection is back.</source>
        <translation>Espera a que vuelva la conexión.</translation>
    </message>
    <message>
        <source>Those are not the ships of these rules.</source>
        <translation>Esos no son los barcos de estas reglas.</translation>
    </message>
    <message>
        <source>The ship would stick out of the grid.</source>
        <translation>El barco se saldría del tablero.</translation>
    </message>
    <message>
        <source>Ships cannot overlap.</source>
        <translation>Los barcos no pueden estar uno encima de otro.</translation>
    </message>
    <message>
        <source>Under these rules ships cannot touch, even at a corner.</source>
        <translation>Con estas reglas los barcos no pueden tocarse, ni siquiera en una esquina.</translation>
    </message>
    <message>
        <source>That port is in use by another program. Choose another port, or close that program.</source>
        <translation>Otro programa está usando ese puerto. Elige otro puerto o cierra ese programa.</translation>
    </message>
    <message>
        <source>This computer cannot be reached at that address. Choose another network.</source>
        <translation>No se puede llegar a este ordenador en esa dirección. Elige otra red.</translation>
    </message>
    <message>
        <source>The connection was refused. Check the code, and that the other player is still hosting.</source>
        <translation>Se ha rechazado la conexión. Comprueba el código y que el otro jugador siga invitando.</translation>
    </message>
    <message>
        <source>The host is unreachable. Check that both computers are on the same network and that no firewall blocks the port.</source>
        <translation>No se puede llegar al otro ordenador. Comprueba que los dos están en la misma red y que ningún cortafuegos bloquea el puerto.</translation>
    </message>
    <message>
        <source>The secret is wrong. Ask the host for the code that is on their screen now.</source>
        <translation>La clave no es correcta. Pide a quien te invita el código que tiene ahora en pantalla.</translation>
    </message>
    <message>
        <source>The host is already playing with someone else. Ask them to host a new game.</source>
        <translation>Quien te invita ya está jugando con otra persona. Pídele que te invite a una nueva partida.</translation>
    </message>
    <message>
        <source>The other computer has another version of Pencil Games. Install the same version on both.</source>
        <translation>El otro ordenador tiene otra versión de Pencil Games. Instala la misma versión en los dos.</translation>
    </message>
    <message>
        <source>The connection was lost. The game goes on from the same move when it is back.</source>
        <translation>Se ha perdido la conexión. Cuando vuelva, la partida seguirá desde la misma jugada.</translation>
    </message>
    <message>
        <source>Battleship</source>
        <comment>the game</comment>
        <translation>Batalla naval</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápidas</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásicas</translation>
    </message>
    <message>
        <source>Russian</source>
        <comment>rules</comment>
        <translation>Rusas</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation>Cadete</translation>
    </message>
    <message>
        <source>Mate</source>
        <comment>a ship&apos;s officer</comment>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitán</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Almirante</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Trickster</source>
        <translation>Pícaro</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duelo</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>All words</source>
        <translation>Todas las palabras</translation>
    </message>
    <message>
        <source>Easy words</source>
        <translation>Palabras fáciles</translation>
    </message>
    <message>
        <source>Medium words</source>
        <translation>Palabras normales</translation>
    </message>
    <message>
        <source>Hard words</source>
        <translation>Palabras difíciles</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Clever</source>
        <translation>Hábil</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>ships lie apart</source>
        <translation>barcos separados</translation>
    </message>
    <message>
        <source>ships may touch</source>
        <translation>los barcos pueden tocarse</translation>
    </message>
    <message>
        <source>another shot after a hit</source>
        <translation>otro disparo tras acertar</translation>
    </message>
    <message>
        <source>a shot for each ship afloat</source>
        <translation>un disparo por barco a flote</translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n vida</numerusform>
            <numerusform>%n vidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>Diccionario</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>lancha</translation>
    </message>
    <message>
        <source>destroyer</source>
        <translation>destructor</translation>
    </message>
    <message>
        <source>cruiser</source>
        <translation>crucero</translation>
    </message>
    <message>
        <source>battleship</source>
        <comment>the ship</comment>
        <translation>acorazado</translation>
    </message>
    <message>
        <source>carrier</source>
        <translation>portaaviones</translation>
    </message>
    <message>
        <source>supercarrier</source>
        <translation>superportaaviones</translation>
    </message>
    <message>
        <source>ship lengths %1</source>
        <translation>barcos de longitud %1</translation>
    </message>
    <message>
        <source>The second player needs a name other than yours.</source>
        <translation>El segundo jugador necesita un nombre distinto del tuyo.</translation>
    </message>
    <message>
        <source>A fleet has from 1 to %1 ships.</source>
        <translation>Una flota tiene de 1 a %1 barcos.</translation>
    </message>
    <message>
        <source>These ships cannot be placed on this grid. Choose a larger grid, or fewer or shorter ships.</source>
        <translation>Estos barcos no caben en este tablero. Elige un tablero más grande, menos barcos o barcos más cortos.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a name or label, and what belongs to it</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This game cannot go on. Press Leave.</source>
        <translation>Esta partida no puede continuar. Pulsa Salir.</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>rules</comment>
        <translation>Cortas</translation>
    </message>
    <message>
        <source>Guess the word before your lives run out.</source>
        <translation>Adivina la palabra antes de quedarte sin vidas.</translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you have mastered them.</source>
        <translation>Las palabras que te costaron vuelven hasta que las dominas.</translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge you, but never lies.</source>
        <translation>El ordenador va cambiando de palabra para esquivarte, pero nunca miente.</translation>
    </message>
    <message>
        <source>Two players take turns on one word. Whoever completes it wins.</source>
        <translation>Dos jugadores se turnan con la misma palabra. Gana quien la completa.</translation>
    </message>
    <message>
        <source>One player types a secret word and the other guesses it.</source>
        <translation>Un jugador escribe una palabra secreta y el otro la adivina.</translation>
    </message>
</context>
<context>
    <name>widgets::BattleshipPage</name>
    <message>
        <source>Your fleet has been shuffled.</source>
        <translation>Tu flota se ha recolocado al azar.</translation>
    </message>
    <message>
        <source>Press Ready first.</source>
        <translation>Primero pulsa Listo.</translation>
    </message>
    <message>
        <source>That is your own fleet. Fire at the other grid.</source>
        <translation>Esa es tu flota. Dispara al otro tablero.</translation>
    </message>
    <message>
        <source>Hand over to %1, who presses Ready when nobody else is looking.</source>
        <translation>Deja el sitio a %1, que pulsará Listo cuando nadie más mire.</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Tu flota</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Aguas enemigas</translation>
    </message>
    <message>
        <source>%1&apos;s fleet</source>
        <translation>Flota de %1</translation>
    </message>
    <message>
        <source>Best chance: %1, %2.</source>
        <translation>Mejor opción: %1, %2.</translation>
    </message>
    <message>
        <source>Press Hint again to see it.</source>
        <translation>Pulsa Pista otra vez para verla.</translation>
    </message>
    <message>
        <source>A game with hints sets no records and adds nothing to a streak.</source>
        <translation>Una partida con pistas no cuenta para récords ni rachas.</translation>
    </message>
</context>
<context>
    <name>widgets::BoardView</name>
    <message>
        <source>hidden</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>sunk %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation>hundido: %1</translation>
    </message>
    <message>
        <source>hit %1</source>
        <comment>%1 is a kind of ship</comment>
        <translation>tocado: %1</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>tocado</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marcada</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>sin explorar</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>Chance of a ship: %1</source>
        <translation>Probabilidad de barco: %1</translation>
    </message>
    <message>
        <source>Sunk!</source>
        <translation>¡Hundido!</translation>
    </message>
</context>
<context>
    <name>widgets::ChatPanel</name>
    <message>
        <source>%1 has left.</source>
        <translation>%1 se ha ido.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 quiere la revancha.</translation>
    </message>
    <message>
        <source>Press Play again to accept.</source>
        <translation>Pulsa Otra vez para aceptar.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>En conexión con %1.</translation>
    </message>
    <message>
        <source>You have asked for a rematch.</source>
        <translation>Has pedido la revancha.</translation>
    </message>
    <message>
        <source>Waiting for the other player…</source>
        <translation>Esperando al otro jugador…</translation>
    </message>
</context>
<context>
    <name>widgets::Chooser</name>
    <message>
        <source>Host</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Show a code</source>
        <translation>Muestra un código</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Type their code</source>
        <translation>Escribe su código</translation>
    </message>
    <message>
        <source>Another computer</source>
        <translation>Otro ordenador</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>En tu red</translation>
    </message>
    <message>
        <source>Who invites whom?</source>
        <translation>¿Quién invita?</translation>
    </message>
</context>
<context>
    <name>widgets::Commands</name>
    <message>
        <source>Leave the network game with %1? A game in progress is resigned.</source>
        <translation>¿Salir de la partida en red con %1? Si sigue en curso, cuenta como abandono.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Give up? It counts as a loss.</source>
        <translation>¿Te rindes? Cuenta como derrota.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Never deal this word to you again? An unfinished round will not count. Game → Spelling progress can undo it.</source>
        <translation>¿Quieres que esta palabra no te salga nunca más? Una ronda sin terminar no contará. Puedes deshacerlo en Juego → Progreso en ortografía.</translation>
    </message>
    <message>
        <source>Ban the word</source>
        <translation>Excluir la palabra</translation>
    </message>
    <message>
        <source>Start another game? This one counts as given up.</source>
        <translation>¿Empezar otra partida? Esta cuenta como abandonada.</translation>
    </message>
    <message>
        <source>%1, give up? It counts as your loss.</source>
        <translation>%1, ¿te rindes? Cuenta como derrota tuya.</translation>
    </message>
    <message>
        <source>Your latest games and changes are not saved, and will be lost if you quit now.</source>
        <translation>Tus últimas partidas y cambios no están guardados y se perderán si sales ahora.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
</context>
<context>
    <name>widgets::EntriesModel</name>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Type a new word…</source>
        <translation>Escribe otra palabra…</translation>
    </message>
</context>
<context>
    <name>widgets::FleetArranger</name>
    <message>
        <source>The ship is back where it was.</source>
        <translation>El barco ha vuelto a su sitio.</translation>
    </message>
    <message>
        <source>Ship picked up.</source>
        <translation>Barco levantado.</translation>
    </message>
    <message>
        <source>The arrow keys move it, R turns it and Space puts it down.</source>
        <translation>Las flechas lo mueven, R lo gira y Espacio lo suelta.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>Ship placed.</source>
        <translation>Barco colocado.</translation>
    </message>
</context>
<context>
    <name>widgets::FleetTray</name>
    <message>
        <source>%1 of %2 afloat</source>
        <translation>%1 de %2 a flote</translation>
    </message>
</context>
<context>
    <name>widgets::GuesserView</name>
    <message numerus="yes">
        <source>%n lives left</source>
        <translation>
            <numerusform>Queda %n vida</numerusform>
            <numerusform>Quedan %n vidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::HangmanPage</name>
    <message>
        <source>No voice is installed for this language.</source>
        <translation>No hay ninguna voz instalada para este idioma.</translation>
    </message>
    <message>
        <source>On Debian, install qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>En Debian, instala qt6-speech-speechd-plugin y speech-dispatcher-espeak-ng.</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds left</source>
        <translation>
            <numerusform>Queda %n segundo</numerusform>
            <numerusform>Quedan %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>No word yet</source>
        <translation>Aún no hay palabra</translation>
    </message>
    <message>
        <source>Clue:</source>
        <translation>Pista:</translation>
    </message>
    <message>
        <source>Stuck? A clue costs nothing.</source>
        <translation>¿No te sale? La pista es gratis.</translation>
    </message>
    <message>
        <source>There is no clue for this word.</source>
        <translation>Esta palabra no tiene pista.</translation>
    </message>
</context>
<context>
    <name>widgets::LetterKeys</name>
    <message>
        <source>%1, in the word</source>
        <translation>%1, está en la palabra</translation>
    </message>
    <message>
        <source>%1, not in the word</source>
        <translation>%1, no está en la palabra</translation>
    </message>
</context>
<context>
    <name>widgets::ListBox</name>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::Notices</name>
    <message>
        <source>The list “%1” cannot be played, so another is used.</source>
        <translation>No se puede jugar con la lista «%1», así que se usa otra.</translation>
    </message>
    <message>
        <source>All its words are banned.</source>
        <translation>Todas sus palabras están excluidas.</translation>
    </message>
    <message>
        <source>a player whose name is lost</source>
        <translation>un jugador cuyo nombre se perdió</translation>
    </message>
    <message>
        <source>The settings</source>
        <translation>Los ajustes</translation>
    </message>
    <message>
        <source>A word list</source>
        <translation>Una lista de palabras</translation>
    </message>
    <message>
        <source>The list “%1”</source>
        <translation>La lista «%1»</translation>
    </message>
    <message>
        <source>The totals of %1</source>
        <translation>Los totales de %1</translation>
    </message>
    <message>
        <source>The past results of %1</source>
        <translation>Los resultados anteriores de %1</translation>
    </message>
    <message>
        <source>The last choices and banned words of %1</source>
        <translation>Las últimas opciones y las palabras vetadas de %1</translation>
    </message>
    <message>
        <source>The progress of %1 on a word list</source>
        <translation>El progreso de %1 en una lista</translation>
    </message>
    <message>
        <source>A saved game of %1</source>
        <translation>Una partida guardada de %1</translation>
    </message>
    <message>
        <source>the file was damaged, so its second copy is used. You need do nothing.</source>
        <translation>el archivo estaba dañado, así que se usa su segunda copia. No tienes que hacer nada.</translation>
    </message>
    <message>
        <source>the file was damaged, and words may be missing. Please check it under Game → Word lists.</source>
        <translation>el archivo estaba dañado y pueden faltar palabras. Revísala en Listas de palabras.</translation>
    </message>
    <message>
        <source>the file was damaged, so the chart may lack some games. The totals are not affected.</source>
        <translation>el archivo estaba dañado y pueden faltar partidas en el gráfico. Los totales no cambian.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy. Add the player again under their first name to rebuild it.</source>
        <translation>el archivo estaba dañado, sin copia buena. Añade de nuevo al jugador con su nombre original para reconstruirlo.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy, and was rebuilt from the past results.</source>
        <translation>el archivo estaba dañado, sin copia buena, y se reconstruyó con los resultados anteriores.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy. Please paste the list again.</source>
        <translation>el archivo estaba dañado, sin copia buena. Vuelve a pegar la lista.</translation>
    </message>
    <message>
        <source>the file was damaged, with no good copy, so this starts afresh.</source>
        <translation>el archivo estaba dañado, sin copia buena, así que se empieza de cero.</translation>
    </message>
    <message>
        <source>the file is from a newer Pencil Games and is left untouched. Install that version to use it.</source>
        <translation>el archivo es de un Pencil Games más reciente y no se toca. Instala esa versión para usarlo.</translation>
    </message>
    <message>
        <source>Another program holds the lock %1. Close other copies of Pencil Games, or delete that file.</source>
        <translation>Otro programa tiene el bloqueo %1. Cierra otras copias de Pencil Games o borra ese archivo.</translation>
    </message>
    <message>
        <source>The data folder cannot be written to: %1.</source>
        <translation>No se puede escribir en la carpeta de datos: %1.</translation>
    </message>
    <message>
        <source>%1 was removed in another copy of Pencil Games.</source>
        <translation>Se eliminó a %1 en otra copia de Pencil Games.</translation>
    </message>
    <message>
        <source>Your games are not being saved.</source>
        <translation>Tus partidas no se están guardando.</translation>
    </message>
    <message>
        <source>You can go on playing, and saving is tried again.</source>
        <translation>Puedes seguir jugando; se volverá a intentar.</translation>
    </message>
</context>
<context>
    <name>widgets::ProgressChart</name>
    <message>
        <source>A dot is a game. The line is the average of ten, now %1.</source>
        <translation>Cada punto es una partida. La línea es la media de diez, ahora %1.</translation>
    </message>
</context>
<context>
    <name>widgets::ResultCard</name>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Nadie gana</translation>
    </message>
    <message>
        <source>Show result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Apartar</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Resultado: %1</translation>
    </message>
</context>
<context>
    <name>widgets::RivalBox</name>
    <message>
        <source>Player 2</source>
        <translation>Jugador 2</translation>
    </message>
</context>
<context>
    <name>widgets::ViewMenu</name>
    <message>
        <source>Follow the desktop</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Chalkboard</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>Halloween</source>
        <translation>Halloween</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Hangman &amp;picture</source>
        <translation>&amp;Dibujo del Ahorcado</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Motion</source>
        <translation>A&amp;nimaciones</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
</context>
<context>
    <name>widgets::WordView</name>
    <message>
        <source>blank</source>
        <comment>a letter not yet found</comment>
        <translation>hueco</translation>
    </message>
    <message>
        <source>space</source>
        <comment>between words</comment>
        <translation>espacio</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Palabra: %1</translation>
    </message>
</context>
</TS>
