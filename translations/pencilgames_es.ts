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
    <message>
        <source>Qt is a set of separate files that you may replace, and its source is at %1. Its own translations are under the GPL. The notices of the pictures, the other data and the libraries follow.</source>
        <translation>Qt son archivos aparte que puedes sustituir, y su código fuente está en %1. Sus propias traducciones tienen licencia GPL. Siguen los avisos de las imágenes, los demás datos y las bibliotecas.</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Another computer</source>
        <translation>Otro ordenador</translation>
    </message>
    <message>
        <source>On your network</source>
        <translation>En tu red</translation>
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
        <source>The voyage</source>
        <translation>La travesía</translation>
    </message>
    <message>
        <source>Twelve stages</source>
        <translation>Doce etapas</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>Un enigma</translation>
    </message>
    <message>
        <source>Think, don&apos;t fire</source>
        <translation>Solo pensar</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Enigma del día</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>A new one each day</source>
        <translation>Uno cada día</translation>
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
        <source>Spell it</source>
        <translation>Escríbela</translation>
    </message>
    <message>
        <source>Learn a list</source>
        <translation>Aprende una lista</translation>
    </message>
    <message>
        <source>Spell to take them</source>
        <translation>Escribe y captura</translation>
    </message>
</context>
<context>
    <name>BattlePanels</name>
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
    <message>
        <source>By which rules?</source>
        <translation>¿Con qué reglas?</translation>
    </message>
    <message>
        <source>My own rules…</source>
        <translation>Mis reglas…</translation>
    </message>
    <message>
        <source>The game in progress counts as given up.</source>
        <translation>La partida en curso cuenta como abandonada.</translation>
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
        <source>The game in progress will be called off.</source>
        <translation>La partida en curso se anulará.</translation>
    </message>
</context>
<context>
    <name>BattleReview</name>
    <message>
        <source>The grid before this shot</source>
        <translation>El tablero antes de este disparo</translation>
    </message>
    <message>
        <source>My shots</source>
        <translation>Mis disparos</translation>
    </message>
    <message>
        <source>The enemy&apos;s shots</source>
        <translation>Los disparos del rival</translation>
    </message>
    <message>
        <source>What the Admiral has learnt</source>
        <translation>Lo que sabe el Almirante</translation>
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
        <source>%1 took the lead for good with shot %2.</source>
        <translation>%1 tomó la delantera definitiva con el disparo %2.</translation>
    </message>
    <message>
        <source>%1 was never behind.</source>
        <translation>%1 nunca fue por detrás.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Calculando las probabilidades…</translation>
    </message>
    <message>
        <source>%1 took %2 of the best chances on offer.</source>
        <translation>%1 aprovechó el %2 de las mejores opciones.</translation>
    </message>
    <message>
        <source>%1 gave up.</source>
        <translation>%1 se ha rendido.</translation>
    </message>
    <message>
        <source>%1 had the better luck.</source>
        <translation>%1 tuvo más suerte.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>La suerte fue normal.</translation>
    </message>
    <message>
        <source>The Admiral has found a habit of yours.</source>
        <translation>El Almirante ha descubierto una costumbre tuya.</translation>
    </message>
    <message>
        <source>The Admiral has found no favourite places.</source>
        <translation>El Almirante no ha visto sitios favoritos.</translation>
    </message>
    <message numerus="yes">
        <source>This is where it expects your ships, after %n fleets on this grid.</source>
        <translation>
            <numerusform>Aquí espera tus barcos, tras %n flota en este tablero.</numerusform>
            <numerusform>Aquí espera tus barcos, tras %n flotas en este tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>It also expects that your ships do not touch.</source>
        <translation>También espera que tus barcos no se toquen.</translation>
    </message>
    <message>
        <source>Shot %1 of %2</source>
        <translation>Disparo %1 de %2</translation>
    </message>
    <message>
        <source>Where would you fire now?</source>
        <translation>¿Adónde dispararías ahora?</translation>
    </message>
    <message>
        <source>Click a cell. The game&apos;s result stays as it is.</source>
        <translation>Haz clic en una casilla. El resultado no cambia.</translation>
    </message>
    <message>
        <source>This was the turning point.</source>
        <translation>Este fue el momento clave.</translation>
    </message>
    <message>
        <source>Its chance was %1, and no cell had a better one.</source>
        <translation>Su probabilidad era del %1, y no había casilla mejor.</translation>
    </message>
    <message>
        <source>Its chance was %1, and the best cell had %2.</source>
        <translation>Su probabilidad era del %1, y la mejor casilla tenía un %2.</translation>
    </message>
    <message>
        <source>A miss at %1.</source>
        <translation>Agua en %1.</translation>
    </message>
    <message>
        <source>A hit at %1.</source>
        <translation>Tocado en %1.</translation>
    </message>
    <message>
        <source>That is as good as any!</source>
        <translation>¡No hay otra mejor!</translation>
    </message>
    <message>
        <source>Better, but not the best.</source>
        <translation>Mejor, pero no la mejor.</translation>
    </message>
    <message>
        <source>That is no better.</source>
        <translation>Esa no es mejor.</translation>
    </message>
    <message>
        <source>%1 had a chance of %2.</source>
        <translation>%1 tenía una probabilidad del %2.</translation>
    </message>
    <message>
        <source>A ship was there.</source>
        <translation>Ahí había un barco.</translation>
    </message>
    <message>
        <source>This time it was water.</source>
        <translation>Esta vez era agua.</translation>
    </message>
    <message numerus="yes">
        <source>%1 still needed %n hits.</source>
        <translation>
            <numerusform>%1 aún necesitaba %n acierto.</numerusform>
            <numerusform>%1 aún necesitaba %n aciertos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>Ganó %1.</translation>
    </message>
    <message>
        <source>Hits above or below the odds: %1.</source>
        <translation>Aciertos de más o de menos sobre lo esperado: %1.</translation>
    </message>
    <message>
        <source>Another shell of that salvo went to %1.</source>
        <translation>Otro disparo de esa salva fue a %1.</translation>
    </message>
</context>
<context>
    <name>BattleWording</name>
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
        <source>Shots</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Puntería</translation>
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
    <message>
        <source>The game was called off.</source>
        <translation>La partida se ha anulado.</translation>
    </message>
    <message>
        <source>It counts for nothing.</source>
        <translation>No cuenta para nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n hits</source>
        <translation>
            <numerusform>%n acierto</numerusform>
            <numerusform>%n aciertos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n misses</source>
        <translation>
            <numerusform>%n fallo</numerusform>
            <numerusform>%n fallos</numerusform>
        </translation>
    </message>
    <message>
        <source>sank %1</source>
        <comment>a cruiser</comment>
        <translation>hundió %1</translation>
    </message>
    <message>
        <source>Press Fire.</source>
        <translation>Pulsa Fuego.</translation>
    </message>
    <message numerus="yes">
        <source>%n shells left.</source>
        <translation>
            <numerusform>Queda %n disparo.</numerusform>
            <numerusform>Quedan %n disparos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships you sank</source>
        <translation>Hundidos por ti</translation>
    </message>
    <message>
        <source>Drag a boat to move it.</source>
        <translation>Arrastra una lancha para moverla.</translation>
    </message>
</context>
<context>
    <name>BattleshipView</name>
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
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Turning point</source>
        <translation>Momento clave</translation>
    </message>
    <message>
        <source>Share of the fleet hit</source>
        <translation>Parte de la flota tocada</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Words that fitted</source>
        <translation>Palabras posibles</translation>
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
    <name>Chooser</name>
    <message>
        <source>What shall we play?</source>
        <translation>¿A qué jugamos?</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Volver a mi partida</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Allow the gallows picture</source>
        <translation>Permitir la horca</translation>
    </message>
    <message>
        <source>Allow network play</source>
        <translation>Permitir jugar en red</translation>
    </message>
    <message>
        <source>Sign in with two pictures</source>
        <translation>Entrar con dos dibujos</translation>
    </message>
    <message>
        <source>Print the cards…</source>
        <translation>Imprimir tarjetas…</translation>
    </message>
    <message>
        <source>Move up…</source>
        <translation>Pasar de curso…</translation>
    </message>
    <message>
        <source>Put away…</source>
        <translation>Archivar…</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>Several computers…</source>
        <translation>Varios ordenadores…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Name the class…</source>
        <translation>Nombrar la clase…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Set a PIN too, or any pupil can look the cards up here.</source>
        <translation>Pon también un PIN, o cualquier alumno podrá ver aquí las tarjetas.</translation>
    </message>
    <message>
        <source>At the end of a year, a class moves up under a new name or is put away. Its marks are kept either way.</source>
        <translation>Al acabar el año, una clase pasa de curso con otro nombre o se archiva. Sus notas se conservan siempre.</translation>
    </message>
    <message>
        <source>The class&apos;s new name</source>
        <translation>El nuevo nombre de la clase</translation>
    </message>
    <message>
        <source>Put %1 away? Its pupils are no longer offered under “Who is playing?”. Nothing is deleted, and you can bring it back.</source>
        <translation>¿Archivar %1? Su alumnado ya no saldrá en «¿Quién juega?». No se borra nada y puedes recuperarla.</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Archivar</translation>
    </message>
    <message>
        <source>Another class has that name now. Give this one a new name with Move up.</source>
        <translation>Otra clase se llama ahora así. Dale otro nombre a esta con Pasar de curso.</translation>
    </message>
</context>
<context>
    <name>ClassFolderDialog</name>
    <message>
        <source>Class folder</source>
        <translation>Carpeta de la clase</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>Bring along the players and lists that are here now</source>
        <translation>Llevar los jugadores y las listas de aquí</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Dejar de compartir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>Usar esta carpeta</translation>
    </message>
    <message>
        <source>To keep one class on several computers, choose the same folder on each: one on a network drive, or one that a service such as OneDrive, Dropbox or Syncthing copies between them.</source>
        <translation>Para tener una clase en varios ordenadores, elige la misma carpeta en todos: una de una unidad de red, o una que copie un servicio como OneDrive, Dropbox o Syncthing.</translation>
    </message>
    <message>
        <source>What is on this computer stays on it too, and is shown again if you stop sharing.</source>
        <translation>Lo que hay en este ordenador también se queda en él, y vuelve a verse si dejas de compartir.</translation>
    </message>
    <message>
        <source>This computer uses that folder, but cannot save there just now.</source>
        <translation>Este ordenador usa esa carpeta, pero ahora no puede guardar en ella.</translation>
    </message>
    <message>
        <source>This computer uses that folder.</source>
        <translation>Este ordenador usa esa carpeta.</translation>
    </message>
    <message>
        <source>There is no such folder. Check that its drive is connected.</source>
        <translation>Esa carpeta no existe. Comprueba que su unidad esté conectada.</translation>
    </message>
    <message>
        <source>This computer keeps its own data there, or uses that folder already.</source>
        <translation>Este ordenador guarda ahí sus propios datos, o ya usa esa carpeta.</translation>
    </message>
    <message>
        <source>That folder cannot be written to: %1.</source>
        <translation>No se puede escribir en esa carpeta: %1.</translation>
    </message>
    <message>
        <source>Please wait…</source>
        <translation>Espera, por favor…</translation>
    </message>
    <message>
        <source>Stop sharing? This computer keeps a copy of the class as it is now.</source>
        <translation>¿Dejar de compartir? Este ordenador conserva una copia de la clase tal como está ahora.</translation>
    </message>
    <message>
        <source>Stop sharing? This computer goes back to what it had before. The class stays in its folder.</source>
        <translation>¿Dejar de compartir? Este ordenador vuelve a lo que tenía antes. La clase se queda en su carpeta.</translation>
    </message>
    <message>
        <source>The latest work here reaches the others only if you share again.</source>
        <translation>Lo último de aquí solo llegará a los demás si se vuelve a compartir.</translation>
    </message>
</context>
<context>
    <name>ClassSheets</name>
    <message>
        <source>Mark book</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>For each week, by its Monday: the words right in the test, out of how many, and in brackets the days of practice.</source>
        <translation>Para cada semana, por su lunes: palabras correctas en la prueba, de cuántas, y entre paréntesis los días de práctica.</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Week beginning</source>
        <translation>Semana del</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Date of the test</source>
        <translation>Fecha de la prueba</translation>
    </message>
    <message>
        <source>Words right</source>
        <translation>Palabras correctas</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Hecha</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Días de práctica</translation>
    </message>
    <message>
        <source>on paper</source>
        <translation>en papel</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>en pantalla</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>Other players</source>
        <translation>Otros jugadores</translation>
    </message>
    <message>
        <source>%1 (put away)</source>
        <translation>%1 (archivada)</translation>
    </message>
</context>
<context>
    <name>CoachWording</name>
    <message>
        <source>No ship afloat fits there.</source>
        <translation>Ahí no cabe ningún barco a flote.</translation>
    </message>
    <message>
        <source>The hits were in a line, and this shot left it.</source>
        <translation>Los aciertos formaban una línea, y este disparo la dejó.</translation>
    </message>
    <message>
        <source>A ship was hit and still afloat, and this shot left it.</source>
        <translation>Había un barco tocado y a flote, y este disparo lo dejó.</translation>
    </message>
    <message>
        <source>This was right beside a miss. Every ship afloat is longer than one cell, so shots can be further apart.</source>
        <translation>Cayó justo al lado de un fallo. Todo barco a flote mide más de una casilla, así que puedes separar los tiros.</translation>
    </message>
    <message numerus="yes">
        <source>Tip: check that a ship fits. %n shots went where none did.</source>
        <translation>
            <numerusform>Consejo: mira si cabe un barco. En %n disparo no cabía ninguno.</numerusform>
            <numerusform>Consejo: mira si cabe un barco. En %n disparos no cabía ninguno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: follow a line of hits. %n shots left one.</source>
        <translation>
            <numerusform>Consejo: sigue la línea de aciertos. %n disparo la dejó.</numerusform>
            <numerusform>Consejo: sigue la línea de aciertos. %n disparos la dejaron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: finish a ship that you have hit. %n shots left one.</source>
        <translation>
            <numerusform>Consejo: hunde el barco tocado. %n disparo lo dejó.</numerusform>
            <numerusform>Consejo: hunde el barco tocado. %n disparos lo dejaron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tip: spread out as you search. %n shots were too near a miss.</source>
        <translation>
            <numerusform>Consejo: separa los tiros al buscar. %n cayó junto a un fallo.</numerusform>
            <numerusform>Consejo: separa los tiros al buscar. %n cayeron junto a un fallo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Welcome to Pencil Games!</source>
        <translation>¡Te damos la bienvenida a Pencil Games!</translation>
    </message>
    <message>
        <source>This book belongs to</source>
        <translation>Este cuaderno es de</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Open it!</source>
        <translation>¡Ábrelo!</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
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
        <source>Gallows</source>
        <translation>Horca</translation>
    </message>
    <message>
        <source>Balloons</source>
        <translation>Globos</translation>
    </message>
    <message>
        <source>In Hangman</source>
        <translation>En el ahorcado</translation>
    </message>
</context>
<context>
    <name>Face</name>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>Marciano</translation>
    </message>
</context>
<context>
    <name>FiveView</name>
    <message>
        <source>Today&apos;s five</source>
        <translation>Cinco del día</translation>
    </message>
    <message>
        <source>Go to today&apos;s</source>
        <translation>Ir a las de hoy</translation>
    </message>
    <message>
        <source>Show the clue (1 life)</source>
        <translation>Ver pista (1 vida)</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation>Adivina la palabra entera</translation>
    </message>
    <message>
        <source>Whole word…</source>
        <translation>Palabra entera…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Intento</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Leave that day&apos;s words unfinished?</source>
        <translation>¿Dejar sin terminar las palabras de ese día?</translation>
    </message>
    <message>
        <source>There is only one try a day.</source>
        <translation>Solo hay un intento al día.</translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation>Categoría: %1</translation>
    </message>
</context>
<context>
    <name>FiveWording</name>
    <message>
        <source>Five words, from easy to hard, on one pool of lives. Everyone has the same ones today, and one try.</source>
        <translation>Cinco palabras, de fácil a difícil, con una sola reserva de vidas. Hoy todos tienen las mismas, y un intento.</translation>
    </message>
    <message>
        <source>Found %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>¡La has adivinado!</translation>
    </message>
    <message numerus="yes">
        <source>%n words to go.</source>
        <translation>
            <numerusform>Queda %n palabra.</numerusform>
            <numerusform>Quedan %n palabras.</numerusform>
        </translation>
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
        <source>Words found</source>
        <translation>Adivinadas</translation>
    </message>
    <message>
        <source>Lives lost</source>
        <translation>Vidas perdidas</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>You beat the par!</source>
        <translation>¡Has batido el par!</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Las cinco</translation>
    </message>
    <message>
        <source>Today&apos;s five</source>
        <translation>Cinco del día</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Cada día</translation>
    </message>
    <message>
        <source>Go on: word %1</source>
        <translation>Seguir: palabra %1</translation>
    </message>
    <message>
        <source>Go on: %1</source>
        <translation>Seguir: %1</translation>
    </message>
    <message>
        <source>A hard day: just finishing beats par.</source>
        <translation>Un día difícil: terminar ya mejora el par.</translation>
    </message>
    <message numerus="yes">
        <source>Par: a good player loses %n lives on these.</source>
        <translation>
            <numerusform>Par: quien juega bien pierde aquí %n vida.</numerusform>
            <numerusform>Par: quien juega bien pierde aquí %n vidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>New words come tomorrow. “Play again” starts a round of Solo.</source>
        <translation>Mañana habrá palabras nuevas. «Otra vez» empieza una ronda Solo.</translation>
    </message>
    <message>
        <source>Today&apos;s words are waiting.</source>
        <translation>Te esperan las palabras de hoy.</translation>
    </message>
    <message>
        <source>Days played in a row</source>
        <translation>Días seguidos jugados</translation>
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
    <name>HangmanView</name>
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
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Guess the whole word</source>
        <translation>Adivina la palabra entera</translation>
    </message>
    <message>
        <source>Whole word…</source>
        <translation>Palabra entera…</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Intento</translation>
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
        <source>Two computers</source>
        <translation>Dos ordenadores</translation>
    </message>
    <message>
        <source>On one computer choose Game → Host. On another in the same network choose Game → Join and pick that game, or type its code. If the connection drops, the game goes on from the same move when it is back. The traffic is not encrypted.</source>
        <translation>En un ordenador elige Juego → Invitar. En otro de la misma red elige Juego → Unirse y luego esa partida, o escribe su código. Si se corta la conexión, la partida sigue desde la misma jugada cuando vuelve. Los datos no van cifrados.</translation>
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
        <source>Puzzles and the voyage</source>
        <translation>Los enigmas y la travesía</translation>
    </message>
    <message>
        <source>Spell it</source>
        <translation>Escríbela</translation>
    </message>
    <message>
        <source>Parents and teachers</source>
        <translation>Familias y docentes</translation>
    </message>
    <message>
        <source>Make a pencil note, as a right click does; in a puzzle, mark water</source>
        <translation>Poner una nota, como con el clic derecho; en un enigma, marcar agua</translation>
    </message>
    <message>
        <source>Undo or redo in a puzzle</source>
        <translation>Deshacer o rehacer en un enigma</translation>
    </message>
    <message>
        <source>Find the word by clicking or typing letters. A wrong letter or a wrong word costs a life, and so does Show a letter. The clue is free, except in a Duel, where it costs the turn. New game offers word lists, 10, 6 or 4 lives, and a countdown that you can pause.</source>
        <translation>Descubre la palabra haciendo clic en las letras o escribiéndolas. Una letra o una palabra equivocada cuesta una vida, igual que Ver letra. La pista es gratis, salvo en un Duelo, donde cuesta el turno. En Nueva partida puedes elegir listas de palabras, 10, 6 o 4 vidas y una cuenta atrás que se puede pausar.</translation>
    </message>
    <message>
        <source>A voice</source>
        <translation>Una voz</translation>
    </message>
    <message>
        <source>Meet a word on one day, build it from tiles on the next, and then write it unseen. It is mastered when it is right at the first try on three days, the last of them unseen, with no miss since. Game → Spelling progress shows every word.</source>
        <translation>Conoce una palabra un día, ármala con fichas al siguiente y luego escríbela sin verla. Está dominada cuando sale bien a la primera en tres días, el último sin verla, sin fallos después. Juego → Progreso en ortografía muestra cada palabra.</translation>
    </message>
    <message>
        <source>English is built in. For another language, record the words under Game → Word lists, or add its voice in Windows&apos; Settings, under Time &amp; language, Speech.</source>
        <translation>El inglés viene incluido. Para otro idioma, graba las palabras en Juego → Listas de palabras, o añade su voz en la Configuración de Windows, en Hora e idioma, Voz.</translation>
    </message>
    <message>
        <source>English is built in. For another language, record the words under Game → Word lists, or install the packages qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</source>
        <translation>El inglés viene incluido. Para otro idioma, graba las palabras en Juego → Listas de palabras, o instala los paquetes qt6-speech-speechd-plugin y speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Barcos de palabras</translation>
    </message>
    <message>
        <source>The ships are your spelling words. A hit brings up the whole ship: spell it to take it and fire again. A wrong spelling costs the turn and shows a letter, and so does firing at a blank. Two children can play, each on their own list.</source>
        <translation>Los barcos son tus palabras. Un impacto saca a flote todo el barco: escríbelo bien para capturarlo y disparar otra vez. Un error cuesta el turno y muestra una letra, igual que disparar a un hueco. Pueden jugar dos niños, cada uno con su lista.</translation>
    </message>
    <message>
        <source>Everyone has their own games and statistics. Click your name for your own page, with your words, stickers and trophies, or to change the player. Games are saved after every move, so you can close the window at any time.</source>
        <translation>Cada cual tiene sus partidas y estadísticas. Haz clic en tu nombre para ver tu página, con tus palabras, pegatinas y trofeos, o para cambiar de jugador. Se guarda tras cada jugada, así que puedes cerrar la ventana cuando quieras.</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>Mi página</translation>
    </message>
    <message>
        <source>Players → For parents and teachers plans each week&apos;s words, opens the test and keeps the marks. It also takes a register, prints sheets and sets a PIN.</source>
        <translation>En Jugadores → Para familias y docentes planificas las palabras de cada semana, abres la prueba y llevas las notas. También puedes añadir la lista de clase, imprimir fichas y poner un PIN.</translation>
    </message>
    <message>
        <source>Classic has five ships on a 10×10 grid. Short has three on a 7×7 grid, and Quick has one-cell boats. Under Russian rules ships never touch, and a hit earns another shot. In Salvo you mark a shot for each of your ships afloat, then fire them all. On a map, no ship can lie on rocks, sand, ice or the kraken. My own rules lets you mix them.</source>
        <translation>El juego clásico tiene cinco barcos en un tablero de 10×10. El corto tiene tres en uno de 7×7, y el rápido, lanchas de una casilla. Con las reglas rusas los barcos nunca se tocan, y un impacto da otro disparo. En Salva marcas un disparo por cada barco tuyo a flote y los lanzas todos. En un mapa, ningún barco puede estar sobre rocas, arena, hielo o el kraken. En Mis reglas puedes combinarlas.</translation>
    </message>
    <message>
        <source>Hint shades the likelier cells and numbers the best three; point at a cell to see its chance. A game with hints sets no records. Review tells the story of a finished game, and lets you try a shot again.</source>
        <translation>Pista sombrea las casillas más probables y numera las tres mejores; señala una casilla para ver su probabilidad. Una partida con pistas no bate récords. Repasar cuenta la historia de una partida terminada y te deja repetir un disparo.</translation>
    </message>
    <message>
        <source>New game also has a puzzle for each day, puzzles in three sizes, and a voyage of twelve stages. In a puzzle, Hint explains the next step, and Suppose lets you pencil in a guess.</source>
        <translation>En Nueva partida hay también un enigma para cada día, enigmas de tres tamaños y una travesía de doce etapas. En un enigma, Pista explica el siguiente paso, y Suponer te deja anotar una suposición a lápiz.</translation>
    </message>
    <message>
        <source>You against the word. On your own lists, a word that you lost comes back. Your score is your wrong guesses divided by your rounds, so lower is better. The best score over six-life Solo rounds on built-in lists holds the hilltop; players with five rounds or more rank first.</source>
        <translation>Tú contra la palabra. En tus propias listas, la palabra que no adivinas vuelve a salir. Tu puntuación es el número de fallos dividido entre el de rondas, así que cuanto más baja, mejor. Ocupa la cima quien tiene la mejor puntuación en rondas del modo Solo con seis vidas y las listas incluidas; los jugadores con cinco rondas o más van primero.</translation>
    </message>
    <message>
        <source>Today&apos;s five</source>
        <translation>Cinco del día</translation>
    </message>
    <message>
        <source>Five words on one pool of lives, the same for everyone, once a day. The category is free, and the clue costs a life. Par is the number of lives that a good player would lose.</source>
        <translation>Cinco palabras con una sola reserva de vidas, las mismas para todos, una vez al día. La categoría es gratis, y la pista cuesta una vida. El par es el número de vidas que perdería alguien que juega bien.</translation>
    </message>
    <message>
        <source>The computer keeps changing its word to dodge your guesses, but always to one that fits all it has shown. At the end the fox shows them all.</source>
        <translation>El ordenador va cambiando de palabra para esquivar tus intentos, pero siempre por una que encaja con todo lo que ha mostrado. Al final, el zorro las muestra todas.</translation>
    </message>
    <message>
        <source>Step through a review</source>
        <translation>Recorrer un repaso paso a paso</translation>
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
    <message>
        <source>Only Solo rounds count for it, with six lives, all the keys and a built-in list.</source>
        <translation>Solo cuentan las rondas Solo con seis vidas, todas las teclas y una lista incluida.</translation>
    </message>
    <message>
        <source>Whoever has five of them ranks first.</source>
        <translation>Va delante quien tiene cinco.</translation>
    </message>
</context>
<context>
    <name>HomeResultsDialog</name>
    <message>
        <source>Results from home</source>
        <translation>Resultados de casa</translation>
    </message>
    <message>
        <source>Results files</source>
        <translation>Archivos de resultados</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>It cannot be read.</source>
        <translation>No se puede leer.</translation>
    </message>
    <message>
        <source>It is too large to be a results file.</source>
        <translation>Es demasiado grande para ser de resultados.</translation>
    </message>
    <message>
        <source>It is from a newer Pencil Games.</source>
        <translation>Es de un Pencil Games más reciente.</translation>
    </message>
    <message>
        <source>Its list is not one of this school&apos;s.</source>
        <translation>Su lista no es de este colegio.</translation>
    </message>
    <message>
        <source>Which pupil is it?</source>
        <translation>¿Qué alumno es?</translation>
    </message>
    <message numerus="yes">
        <source>Add %n files</source>
        <translation>
            <numerusform>Añadir %n archivo</numerusform>
            <numerusform>Añadir %n archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files need a pupil.</source>
        <translation>
            <numerusform>A %n archivo le falta el alumno.</numerusform>
            <numerusform>A %n archivos les falta el alumno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tries were added.</source>
        <translation>
            <numerusform>Se añadió %Ln intento.</numerusform>
            <numerusform>Se añadieron %Ln intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>It is damaged, or is not a results file.</source>
        <translation>Está dañado o no es de resultados.</translation>
    </message>
    <message>
        <source>Each try counts once, for the pupil who was chosen last.</source>
        <translation>Cada intento cuenta una vez, para el último alumno elegido.</translation>
    </message>
    <message>
        <source>There were no new tries.</source>
        <translation>No había intentos nuevos.</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Host a network game</source>
        <translation>Invitar a una partida en red</translation>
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
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Dejar entrar</translation>
    </message>
    <message>
        <source>Or they can type this code:</source>
        <translation>O pueden escribir este código:</translation>
    </message>
    <message>
        <source>No other computer can join while Network is “this computer only”.</source>
        <translation>Ningún otro ordenador puede unirse mientras la red sea «solo este ordenador».</translation>
    </message>
    <message>
        <source>If they cannot get through, allow Pencil Games in both computers&apos; firewalls: TCP port %1 here, and UDP port %2 there.</source>
        <translation>Si no conecta, permite Pencil Games en los dos cortafuegos: puerto TCP %1 aquí y puerto UDP %2 allí.</translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Join and pick “%1”.</source>
        <translation>En el otro ordenador, elige Juego → Unirse y luego «%1».</translation>
    </message>
    <message>
        <source>%1 asks to play.</source>
        <translation>%1 quiere jugar.</translation>
    </message>
    <message>
        <source>Let them in if their screen shows these too: %1.</source>
        <translation>Acepta si su pantalla muestra lo mismo: %1.</translation>
    </message>
    <message>
        <source>The other computer has an older Pencil Games, which does not know these rules.</source>
        <translation>El otro ordenador tiene un Pencil Games más antiguo, que no conoce estas reglas.</translation>
    </message>
    <message>
        <source>Change the rules, or update it.</source>
        <translation>Cambia las reglas o actualízalo.</translation>
    </message>
</context>
<context>
    <name>Invitations</name>
    <message>
        <source>Sink the fleet</source>
        <translation>Hunde la flota</translation>
    </message>
    <message>
        <source>Find the word</source>
        <translation>Halla la palabra</translation>
    </message>
    <message numerus="yes">
        <source>Go on: %n lives</source>
        <translation>
            <numerusform>Seguir: %n vida</numerusform>
            <numerusform>Seguir: %n vidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 de %2 estrellas</translation>
    </message>
    <message>
        <source>Go on: %1–%2 in ships</source>
        <translation>Seguir: %1–%2 barcos</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a network game</source>
        <translation>Unirse a una partida en red</translation>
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
    <message>
        <source>&amp;Open games</source>
        <translation>&amp;Partidas abiertas</translation>
    </message>
    <message>
        <source>If theirs is not here, type the code that the host sees.</source>
        <translation>Si la suya no aparece, escribe el código que ve el anfitrión.</translation>
    </message>
    <message>
        <source>Waiting for %1 to let you in.</source>
        <translation>Esperando a que %1 te deje entrar.</translation>
    </message>
    <message>
        <source>Their screen shows these too: %1.</source>
        <translation>Su pantalla muestra lo mismo: %1.</translation>
    </message>
    <message>
        <source>Looking for games…</source>
        <translation>Buscando partidas…</translation>
    </message>
    <message>
        <source>On the other computer, choose Game → Host.</source>
        <translation>En el otro ordenador, elige Juego → Invitar.</translation>
    </message>
    <message>
        <source>Pick a game.</source>
        <translation>Elige una partida.</translation>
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
        <source>Throw away your changes to this list?</source>
        <translation>¿Descartar tus cambios en esta lista?</translation>
    </message>
    <message>
        <source>Another copy of Pencil Games changed this list meanwhile. Its changes and yours were both kept.</source>
        <translation>Otra copia de Pencil Games cambió esta lista mientras tanto. Se guardaron sus cambios y los tuyos.</translation>
    </message>
    <message>
        <source>Look at each word, cover it and write it.</source>
        <translation>Mira cada palabra, tápala y escríbela.</translation>
    </message>
    <message numerus="yes">
        <source>Save as %n separate lists</source>
        <translation>
            <numerusform>Guardar como %n lista aparte</numerusform>
            <numerusform>Guardar como %n listas separadas</numerusform>
        </translation>
    </message>
    <message>
        <source>After an edit, the words are saved as one list. To split them, paste them again.</source>
        <translation>Tras un cambio, las palabras se guardan en una sola lista. Para separarlas, pégalas de nuevo.</translation>
    </message>
    <message>
        <source>Check the spelling of %1.</source>
        <translation>Revisa cómo se escribe %1.</translation>
    </message>
    <message>
        <source>Save and plan</source>
        <translation>Guardar y planificar</translation>
    </message>
    <message numerus="yes">
        <source>Plan as %n weeks</source>
        <translation>
            <numerusform>Planificar como %n semana</numerusform>
            <numerusform>Planificar como %n semanas</numerusform>
        </translation>
    </message>
    <message>
        <source>In no week: %1.</source>
        <translation>En ninguna semana: %1.</translation>
    </message>
    <message>
        <source>If words are missing, put commas between them and paste again.</source>
        <translation>Si faltan palabras, sepáralas con comas y pega otra vez.</translation>
    </message>
</context>
<context>
    <name>ListPreview</name>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Hoja</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>&amp;Codificación</translation>
    </message>
    <message>
        <source>The original</source>
        <translation>El original</translation>
    </message>
    <message>
        <source>Select a word and press Enter to read the others like it</source>
        <translation>Selecciona una palabra y pulsa Intro para leer igual las demás</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>&amp;Palabra</translation>
    </message>
    <message>
        <source>What is selected is a word to spell.</source>
        <translation>Lo seleccionado es una palabra para practicar.</translation>
    </message>
    <message>
        <source>&amp;Meaning</source>
        <translation>&amp;Significado</translation>
    </message>
    <message>
        <source>What is selected is the meaning of that word.</source>
        <translation>Lo seleccionado es el significado de esa palabra.</translation>
    </message>
    <message>
        <source>Leave line out</source>
        <translation>Omitir línea</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
</context>
<context>
    <name>ListSheets</name>
    <message>
        <source>Only the first %1 words are printed.</source>
        <translation>Solo se imprimen las primeras %1 palabras.</translation>
    </message>
    <message>
        <source>Look and say</source>
        <translation>Mira y di</translation>
    </message>
    <message>
        <source>Look at the word and say it. Cover it, write it, and check.</source>
        <translation>Mira la palabra y dila. Tápala, escríbela y comprueba.</translation>
    </message>
    <message>
        <source>For parents: five minutes a day is enough. Let your child say each word, then cover the first column while they write it. If it is wrong, look together at the part that was tricky, and try once more.</source>
        <translation>Para las familias: bastan cinco minutos al día. Que diga cada palabra; luego tapad la primera columna mientras la escribe. Si se equivoca, mirad juntos la parte difícil y probad otra vez.</translation>
    </message>
    <message>
        <source>Spelling at home</source>
        <translation>Ortografía en casa</translation>
    </message>
    <message>
        <source>Double-click the list&apos;s file, which the school sends you. Its name ends in .pencillist.</source>
        <translation>Haced doble clic en el archivo de la lista que os envía el colegio. Su nombre acaba en .pencillist.</translation>
    </message>
    <message>
        <source>The first time, type your child&apos;s name as the school has it. After that, click their name.</source>
        <translation>La primera vez, escribid su nombre tal como lo tiene el colegio. Después basta con pulsar su nombre.</translation>
    </message>
    <message>
        <source>Before the test, press “For school…” on your child&apos;s page, and send the school the file that it saves.</source>
        <translation>Antes de la prueba, pulsad «Al cole…» en su página y enviad al colegio el archivo que se guarda.</translation>
    </message>
    <message>
        <source>That file has your child&apos;s name and what they wrote for the school&apos;s lists, and nothing else. Without a computer, practise on paper: look at a word, cover it, write it, and check.</source>
        <translation>Ese archivo solo contiene su nombre y lo que escribió con las listas del colegio. Sin ordenador, practicad en papel: mirar la palabra, taparla, escribirla y comprobar.</translation>
    </message>
    <message>
        <source>Spelling test</source>
        <translation>Prueba de ortografía</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Say the word, then its sentence, then the word again.</source>
        <translation>Di la palabra, luego su frase y otra vez la palabra.</translation>
    </message>
    <message>
        <source>Answers: fill the gaps</source>
        <translation>Soluciones: completa</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>Completa las frases</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Now write a sentence of your own for: %1</source>
        <translation>Ahora escribe una frase tuya con: %1</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Barcos de palabras</translation>
    </message>
    <message>
        <source>Player %1. Keep this sheet hidden.</source>
        <translation>Jugador %1. No enseñes esta hoja.</translation>
    </message>
    <message numerus="yes">
        <source>Write %n of your words in your fleet, across or down, with a letter in each cell.</source>
        <translation>
            <numerusform>Escribe %n de tus palabras en tu flota, en horizontal o en vertical, con una letra en cada casilla.</numerusform>
            <numerusform>Escribe %n de tus palabras en tu flota, en horizontal o en vertical, con una letra en cada casilla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take turns to call out a cell. On a hit, the other player says the word.</source>
        <translation>Decid una casilla por turnos. Si aciertas, el otro jugador dice la palabra.</translation>
    </message>
    <message>
        <source>Write it on a line below. If it is spelt right, you take the ship and go again. The first to take them all wins.</source>
        <translation>Escríbela en una línea de abajo. Si está bien, te llevas el barco y repites. Gana quien se los lleve todos primero.</translation>
    </message>
    <message>
        <source>Install Pencil Games on a computer with Windows or Linux. It is free and needs no account, and the school can give you a copy.</source>
        <translation>Instalad Pencil Games en un ordenador con Windows o Linux. Es gratis, no pide cuenta y el colegio os puede dar una copia.</translation>
    </message>
    <message>
        <source>The words are at the top of your child&apos;s page. Five to ten minutes a day is enough. A word is mastered after three good days.</source>
        <translation>Las palabras están arriba en su página. Bastan de cinco a diez minutos al día. Una palabra se domina tras tres días buenos.</translation>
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
        <source>It has too many cells: the limit is 4,000,000.</source>
        <translation>Tiene demasiadas celdas: el límite es 4.000.000.</translation>
    </message>
    <message>
        <source>A line is too long: the limit is 3,000,000 characters. Put each word on its own line.</source>
        <translation>Una línea es demasiado larga: el límite es 3.000.000 de caracteres. Pon cada palabra en su propia línea.</translation>
    </message>
    <message>
        <source>It is too large when unpacked: the limit is 100 MB. Copy the words and paste them.</source>
        <translation>Descomprimido es demasiado grande: el límite es de 100 MB. Copia las palabras y pégalas.</translation>
    </message>
    <message>
        <source>The file is damaged or has a password. Open it, copy the words and paste them.</source>
        <translation>El archivo está dañado o tiene contraseña. Ábrelo, copia las palabras y pégalas.</translation>
    </message>
    <message>
        <source>The JSON is damaged at line %1: %2</source>
        <translation>El JSON está dañado en la línea %1: %2</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known.</source>
        <translation>La codificación «%1» es desconocida.</translation>
    </message>
    <message>
        <source>It has no such sheet with words on it.</source>
        <translation>No tiene esa hoja con palabras.</translation>
    </message>
    <message>
        <source>It has no column %1.</source>
        <translation>No tiene columna %1.</translation>
    </message>
    <message>
        <source>It has too many names: the limit is 500 at a time.</source>
        <translation>Tiene demasiados nombres: el límite es de 500 cada vez.</translation>
    </message>
    <message>
        <source>This is a binary file, not text. Choose a document, a spreadsheet or a text file, or paste the words.</source>
        <translation>Es un archivo binario, no texto. Elige un documento, una hoja de cálculo o un archivo de texto, o pega las palabras.</translation>
    </message>
    <message>
        <source>This kind of spreadsheet cannot be opened here. Save it as .xlsx, or copy the cells with the words and paste them.</source>
        <translation>Este tipo de hoja de cálculo no se abre aquí. Guárdala como .xlsx, o copia las celdas con las palabras y pégalas.</translation>
    </message>
    <message>
        <source>This kind of document cannot be opened here. Save it as .docx, or copy the words and paste them.</source>
        <translation>Este tipo de documento no se abre aquí. Guárdalo como .docx, o copia las palabras y pégalas.</translation>
    </message>
    <message>
        <source>This is an XML file other than KVTML. Open it, copy the words and paste them into a new word list.</source>
        <translation>Es un archivo XML que no es KVTML. Ábrelo, copia las palabras y pégalas en una lista nueva.</translation>
    </message>
    <message>
        <source>left out by you</source>
        <translation>quitada por ti</translation>
    </message>
    <message>
        <source>some letters cannot be decoded</source>
        <translation>algunas letras no se pueden leer</translation>
    </message>
    <message>
        <source>Does “%1” have the right letters?</source>
        <translation>¿Son correctas las letras de «%1»?</translation>
    </message>
    <message>
        <source>Are the words on the sheet “%1”?</source>
        <translation>¿Están las palabras en la hoja «%1»?</translation>
    </message>
    <message>
        <source>The example “%1” is not in it.</source>
        <translation>El ejemplo «%1» no aparece.</translation>
    </message>
    <message>
        <source>An example needs one word or phrase, with letters in it.</source>
        <translation>Un ejemplo necesita una palabra o expresión con letras.</translation>
    </message>
    <message>
        <source>Its parts are nested too deeply: the limit is 200 levels. Copy the words and paste them.</source>
        <translation>Sus partes están demasiado anidadas: el límite es de 200 niveles. Copia las palabras y pégalas.</translation>
    </message>
    <message>
        <source>Show me a word: “%1” may be misread.</source>
        <translation>Muéstrame una palabra: «%1» puede estar mal leído.</translation>
    </message>
    <message>
        <source>Some words may be misread. An adult can open the file under Game → Word lists, check it, and play that copy.</source>
        <translation>Puede que algunas palabras estén mal leídas. Un adulto puede abrir el archivo en Juego → Listas de palabras, revisarlo y jugar con esa copia.</translation>
    </message>
</context>
<context>
    <name>ListsDialog</name>
    <message>
        <source>Word lists</source>
        <translation>Listas de palabras</translation>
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
        <source>Built-in lists too</source>
        <translation>También las incluidas</translation>
    </message>
    <message>
        <source>Edit or rename…</source>
        <translation>Editar o renombrar…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>Grabar…</translation>
    </message>
    <message>
        <source>Print or send…</source>
        <translation>Imprimir o enviar…</translation>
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
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Erase now…</source>
        <translation>Borrar ya…</translation>
    </message>
    <message>
        <source>Stop setting it</source>
        <translation>Dejar de asignarla</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Erase this list and all progress on it for good? This cannot be undone.</source>
        <translation>¿Borrar para siempre esta lista y todo su progreso? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>set for %1</source>
        <translation>asignada a %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>Se borró «%1».</translation>
    </message>
    <message>
        <source>Paste this week’s spellings, open a file, or drop one on the window.</source>
        <translation>Pega las palabras de la semana, abre un archivo o suéltalo en la ventana.</translation>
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
        <source>You can undo this for 30 days.</source>
        <translation>Puedes deshacerlo durante 30 días.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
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
    <message>
        <source>&amp;Who is playing?</source>
        <translation>¿&amp;Quién juega?</translation>
    </message>
    <message>
        <source>My &amp;face and letters…</source>
        <translation>Mi &amp;cara y mis letras…</translation>
    </message>
    <message>
        <source>For parents and &amp;teachers…</source>
        <translation>Para familias y &amp;docentes…</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>Mi página</translation>
    </message>
    <message>
        <source>My &amp;page</source>
        <translation>Mi pági&amp;na</translation>
    </message>
</context>
<context>
    <name>MarksPage</name>
    <message>
        <source>Mark book</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>By word</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Type a mark, then Enter. Enter on a name shows that pupil&apos;s words.</source>
        <translation>Escribe una nota y pulsa Intro. Intro sobre un nombre muestra sus palabras.</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Worth teaching again</source>
        <translation>Para repasar</translation>
    </message>
    <message>
        <source>Make a list…</source>
        <translation>Hacer lista…</translation>
    </message>
    <message>
        <source>From home…</source>
        <translation>De casa…</translation>
    </message>
    <message>
        <source>Adds results files from home</source>
        <translation>Añade archivos de resultados de casa</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>MyCardDialog</name>
    <message>
        <source>My face and letters</source>
        <translation>Mi cara y mis letras</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>I am learning to read: small letters and fewer keys</source>
        <translation>Aprendo a leer: minúsculas y menos teclas</translation>
    </message>
    <message>
        <source>Colour of the paper</source>
        <translation>Color del papel</translation>
    </message>
    <message>
        <source>More space between the letters</source>
        <translation>Más espacio entre las letras</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Your Hangman picture</source>
        <translation>Tu dibujo del ahorcado</translation>
    </message>
</context>
<context>
    <name>MyPage</name>
    <message>
        <source>Spell them</source>
        <translation>Escríbelas</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Cambiar de jugador</translation>
    </message>
    <message>
        <source>My face…</source>
        <translation>Mi cara…</translation>
    </message>
    <message>
        <source>My stickers</source>
        <translation>Mis pegatinas</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>Pegatinas anteriores</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>Más pegatinas</translation>
    </message>
    <message>
        <source>My trophies</source>
        <translation>Mis trofeos</translation>
    </message>
    <message>
        <source>For school…</source>
        <translation>Al cole…</translation>
    </message>
    <message>
        <source>Saves a results file for your teacher</source>
        <translation>Guarda un archivo de resultados para tu profe</translation>
    </message>
</context>
<context>
    <name>NetworkWording</name>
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
    <name>Notices</name>
    <message>
        <source>The class folder %1 is missing or cannot be written to. Work stays on this computer, and joins it at a later start.</source>
        <translation>Falta la carpeta de la clase %1 o no se puede escribir en ella. El trabajo se queda en este ordenador y pasará a ella en un próximo inicio.</translation>
    </message>
</context>
<context>
    <name>OpenTestDialog</name>
    <message>
        <source>Open the test</source>
        <translation>Abrir prueba</translation>
    </message>
    <message>
        <source>The computer says each word</source>
        <translation>El ordenador dice cada palabra</translation>
    </message>
    <message>
        <source>I read the words out</source>
        <translation>Yo dicto las palabras</translation>
    </message>
    <message>
        <source>Words to read out…</source>
        <translation>Hoja de dictado…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Open for all groups</source>
        <translation>Para todos los grupos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Everyone in this group has a mark.</source>
        <translation>Todo este grupo tiene ya nota.</translation>
    </message>
    <message>
        <source>For one more try, choose the pupil in the mark book.</source>
        <translation>Para otro intento, elige al alumno en las notas.</translation>
    </message>
    <message numerus="yes">
        <source>%n words, with one try at each.</source>
        <translation>
            <numerusform>%n palabra, con un intento.</numerusform>
            <numerusform>%n palabras, con un intento cada una.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test is the first thing that each pupil sees. It closes by itself once all have a mark or are away, or else when the week ends.</source>
        <translation>La prueba es lo primero que ve cada alumno. Se cierra sola cuando todos tienen nota o están ausentes, o al acabar la semana.</translation>
    </message>
    <message>
        <source>Open for %1</source>
        <translation>Abrir para %1</translation>
    </message>
    <message>
        <source>Open for all</source>
        <translation>Abrir para todos</translation>
    </message>
    <message>
        <source>Every screen is silent, and asks for word 1, then word 2, in the order of your sheet. Print that first.</source>
        <translation>Cada pantalla calla y pide la palabra 1, luego la 2, en el orden de tu hoja. Imprímela antes.</translation>
    </message>
    <message numerus="yes">
        <source>This computer has no voice, recording or sentence for %n words.</source>
        <translation>
            <numerusform>Este ordenador no tiene voz, grabación ni frase para %n palabra.</numerusform>
            <numerusform>Este ordenador no tiene voz, grabación ni frase para %n palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pupils will ask you to read those out, by their numbers on your sheet.</source>
        <translation>Te pedirán que las dictes, por su número en tu hoja.</translation>
    </message>
    <message>
        <source>Each pupil gets the words in another order, by your recording or the voice, and with a sentence that has a gap where there is one.</source>
        <translation>Cada alumno recibe las palabras en otro orden, con tu grabación o la voz y, si la hay, con una frase con hueco.</translation>
    </message>
</context>
<context>
    <name>Papers</name>
    <message>
        <source>Battleship grids</source>
        <translation>Tableros de Batalla naval</translation>
    </message>
    <message>
        <source>Take-home sheets for everyone</source>
        <translation>Fichas para casa, para todos</translation>
    </message>
    <message>
        <source>One for each pupil, with their name and their group&apos;s words for that week.</source>
        <translation>Una por alumno, con su nombre y las palabras de su grupo para esa semana.</translation>
    </message>
    <message>
        <source>Mark book</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Every week&apos;s marks and days of practice. A CSV file opens in a spreadsheet.</source>
        <translation>Las notas y los días de práctica de cada semana. Un CSV se abre en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Words to read out</source>
        <translation>Hoja de dictado</translation>
    </message>
    <message>
        <source>A note for parents</source>
        <translation>Una nota para las familias</translation>
    </message>
    <message>
        <source>Send a list home</source>
        <translation>Enviar una lista a casa</translation>
    </message>
    <message>
        <source>The answers are a job of their own. They match the sheet of the same version.</source>
        <translation>Las soluciones se imprimen aparte. Valen para la ficha de la misma versión.</translation>
    </message>
    <message>
        <source>Look, cover, write, check</source>
        <translation>Mira, tapa, escribe, comprueba</translation>
    </message>
    <message>
        <source>Word search</source>
        <translation>Sopa de letras</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Crucigrama</translation>
    </message>
    <message>
        <source>Fill the gaps</source>
        <translation>Completa las frases</translation>
    </message>
    <message>
        <source>Word ships for two</source>
        <translation>Barcos de palabras para dos</translation>
    </message>
    <message>
        <source>A sheet for each player. Print on one side only.</source>
        <translation>Una hoja por jugador. Imprime a una cara.</translation>
    </message>
    <message>
        <source>Blank test</source>
        <translation>Prueba en blanco</translation>
    </message>
    <message>
        <source>For you alone: the test&apos;s words in order, with their sentences.</source>
        <translation>Solo para ti: las palabras de la prueba en orden, con sus frases.</translation>
    </message>
    <message>
        <source>Send parents the list&apos;s file with this note. The file has your recordings, and no pupil&apos;s name.</source>
        <translation>Envía a las familias el archivo de la lista con esta nota. Lleva tus grabaciones y ningún nombre.</translation>
    </message>
    <message>
        <source>Save the list&apos;s file…</source>
        <translation>Guardar el archivo de la lista…</translation>
    </message>
    <message>
        <source>Sign-in cards</source>
        <translation>Tarjetas para entrar</translation>
    </message>
    <message>
        <source>Cut them out, and give each pupil their own.</source>
        <translation>Recórtalas y da a cada alumno la suya.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>Each word builds a piece of your ship.</source>
        <translation>Cada palabra añade una pieza a tu barco.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your castle.</source>
        <translation>Cada palabra añade una pieza a tu castillo.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your rocket.</source>
        <translation>Cada palabra añade una pieza a tu cohete.</translation>
    </message>
    <message>
        <source>Each word builds a piece of your train.</source>
        <translation>Cada palabra añade una pieza a tu tren.</translation>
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
        <translation>Esto es para familias o docentes. Escribe el PIN.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong tries. Wait %n seconds.</source>
        <translation>
            <numerusform>Demasiados intentos fallidos. Espera %n segundo.</numerusform>
            <numerusform>Demasiados intentos fallidos. Espera %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>Ese no es el PIN.</translation>
    </message>
    <message>
        <source>The PIN cannot be checked: the class folder is away, or a file in it cannot be read.</source>
        <translation>No se puede comprobar el PIN: falta la carpeta de la clase o no se puede leer un archivo.</translation>
    </message>
    <message>
        <source>A test is open, and with no PIN any pupil could look here. Close the test first, or set a PIN under Settings.</source>
        <translation>Hay una prueba abierta y, sin PIN, cualquier alumno podría mirar aquí. Ciérrala antes o pon un PIN en Ajustes.</translation>
    </message>
    <message>
        <source>This waits until the spelling test is over.</source>
        <translation>Esto espera a que acabe la prueba de ortografía.</translation>
    </message>
</context>
<context>
    <name>PinForm</name>
    <message>
        <source>With a PIN, only you can add players, change lists, the plan or the language, see marks, reset statistics, ban words and start network play. It does not stop someone who can open the data folder. If you forget it, put an empty file called forgot-pin there.</source>
        <translation>Con un PIN, solo tú puedes añadir jugadores, cambiar las listas, el plan o el idioma, ver notas, borrar estadísticas, vetar palabras y jugar en red. No detiene a quien pueda abrir la carpeta de datos. Si lo olvidas, pon allí un archivo vacío llamado forgot-pin.</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>PIN nuevo</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Remove the PIN</source>
        <translation>Quitar el PIN</translation>
    </message>
    <message>
        <source>Set the PIN</source>
        <translation>Poner el PIN</translation>
    </message>
    <message>
        <source>Data folder</source>
        <translation>Carpeta de datos</translation>
    </message>
    <message>
        <source>The two PINs are not the same.</source>
        <translation>Los dos PIN no coinciden.</translation>
    </message>
    <message>
        <source>A PIN is set.</source>
        <translation>Hay un PIN.</translation>
    </message>
    <message>
        <source>There is no PIN.</source>
        <translation>No hay PIN.</translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message>
        <source>Weeks of the scheme</source>
        <translation>Semanas del programa</translation>
    </message>
    <message>
        <source>Edit these words…</source>
        <translation>Editar estas palabras…</translation>
    </message>
    <message>
        <source>Clear the week</source>
        <translation>Vaciar la semana</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planificar</translation>
    </message>
    <message>
        <source>Plan a term</source>
        <translation>Planificar un trimestre</translation>
    </message>
    <message>
        <source>Choose words</source>
        <translation>Elegir palabras</translation>
    </message>
    <message>
        <source>From Monday %1.</source>
        <translation>Desde el lunes %1.</translation>
    </message>
    <message>
        <source>Pick a year of the scheme or any other list, or paste your own. A text with a heading for each week fills as many weeks.</source>
        <translation>Elige un curso del programa u otra lista, o pega la tuya. Un texto con un título por semana llena otras tantas semanas.</translation>
    </message>
    <message>
        <source>Pick a list, or paste your own. A text with a heading for each week fills as many weeks.</source>
        <translation>Elige una lista o pega la tuya. Un texto con un título por semana llena otras tantas semanas.</translation>
    </message>
    <message>
        <source>That week&apos;s test is open. Close it first.</source>
        <translation>La prueba de esa semana está abierta. Ciérrala antes.</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Pegar…</translation>
    </message>
    <message>
        <source>Type or open…</source>
        <translation>Escribir o abrir…</translation>
    </message>
    <message>
        <source>Planned for %1.</source>
        <translation>Planificado para %1.</translation>
    </message>
    <message>
        <source>Tick a group to plan for.</source>
        <translation>Marca un grupo.</translation>
    </message>
    <message numerus="yes">
        <source>This takes %n lists out of the plan. Their marks are kept.</source>
        <translation>
            <numerusform>Esto quita %n lista del plan. Sus notas se conservan.</numerusform>
            <numerusform>Esto quita %n listas del plan. Sus notas se conservan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the plan</source>
        <translation>Cambiar el plan</translation>
    </message>
</context>
<context>
    <name>PlanPage</name>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnado</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listas</translation>
    </message>
    <message>
        <source>Paste a register…</source>
        <translation>Pegar una clase…</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>El plan</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Send home…</source>
        <translation>Enviar a casa…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Plan a term…</source>
        <translation>Trimestre…</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Vacaciones</translation>
    </message>
</context>
<context>
    <name>PrintDialog</name>
    <message>
        <source>Sheets</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Only the answers</source>
        <translation>Solo las soluciones</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check that it is connected, or save a PDF.</source>
        <translation>La impresora no aceptó las páginas. Comprueba que está conectada o guarda un PDF.</translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>Pupils</source>
        <translation>Alumnado</translation>
    </message>
    <message>
        <source>Paste a register…</source>
        <translation>Pegar una clase…</translation>
    </message>
    <message>
        <source>Open a register…</source>
        <translation>Abrir una clase…</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nuevo jugador…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Group…</source>
        <translation>Grupo…</translation>
    </message>
    <message>
        <source>Class…</source>
        <translation>Clase…</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>New pictures</source>
        <translation>Otros dibujos</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Erase now…</source>
        <translation>Borrar ya…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Erase %1 for good? This cannot be undone.</source>
        <translation>¿Borrar a %1 para siempre? No se puede deshacer.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n jugador</numerusform>
            <numerusform>%n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>principiante</translation>
    </message>
    <message>
        <source>Hold Ctrl or Shift to choose several.</source>
        <translation>Mantén Ctrl o Mayús para elegir varios.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>The new player&apos;s name</source>
        <translation>Nombre del nuevo jugador</translation>
    </message>
    <message>
        <source>A new name for %1</source>
        <translation>Un nombre nuevo para %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>The spelling group&apos;s name, or nothing for none</source>
        <translation>El nombre del grupo, o nada para ninguno</translation>
    </message>
    <message>
        <source>The class&apos;s name, or nothing for none</source>
        <translation>El nombre de la clase, o nada para ninguna</translation>
    </message>
    <message>
        <source>Give %1 new pictures to sign in with? The old card stops working.</source>
        <translation>¿Dar a %1 otros dibujos para entrar? La tarjeta antigua dejará de valer.</translation>
    </message>
    <message>
        <source>Remove %1, with their spelling progress, statistics and saved games? You can undo this for 30 days.</source>
        <translation>¿Eliminar a %1, con su progreso de ortografía, sus estadísticas y sus partidas guardadas? Puedes deshacerlo durante 30 días.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>PuzzlePanels</name>
    <message>
        <source>How large, and how hard?</source>
        <translation>¿Tamaño y dificultad?</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
    <message numerus="yes">
        <source>%n ships</source>
        <translation>
            <numerusform>%n barco</numerusform>
            <numerusform>%n barcos</numerusform>
        </translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Enigma del día</translation>
    </message>
    <message>
        <source>The voyage</source>
        <translation>La travesía</translation>
    </message>
    <message>
        <source>Sail from the Cadet to the Admiral. Each stage teaches one idea, and losing costs nothing.</source>
        <translation>Navega del Cadete al Almirante. Cada etapa enseña una idea, y perder no cuesta nada.</translation>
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
        <translation>Espacio marca barco y luego agua. Sobre un número, llena el resto de agua.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>‹</source>
        <translation>‹</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>›</source>
        <translation>›</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Rub out this puzzle and start afresh?</source>
        <translation>¿Borrar este enigma y empezar de nuevo?</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Enigma del día</translation>
    </message>
    <message>
        <source>Click once for a ship and twice for water, or drag. Click a number to fill the rest with water.</source>
        <translation>Un clic para barco y dos para agua, o arrastra. Un clic en un número llena el resto de agua.</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Hazlo</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>You solved your first puzzle.</source>
        <translation>Resolviste tu primer enigma.</translation>
    </message>
    <message>
        <source>“Do it” counts as a hint, and hints cost stars.</source>
        <translation>«Hazlo» cuenta como pista, y las pistas cuestan estrellas.</translation>
    </message>
    <message>
        <source>Suppose…</source>
        <translation>Suponer…</translation>
    </message>
    <message>
        <source>Pencil in a guess, then keep it or rub it out</source>
        <translation>Anota una suposición a lápiz y luego consérvala o bórrala</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Rub it out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>What you mark now is in faint pencil, until you keep it or rub it out.</source>
        <translation>Lo que marques ahora queda a lápiz tenue, hasta que lo conserves o lo borres.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>You found the whole fleet.</source>
        <translation>Encontraste toda la flota.</translation>
    </message>
    <message>
        <source>Do it (1 hint)</source>
        <translation>Hazlo (1 pista)</translation>
    </message>
</context>
<context>
    <name>PuzzleWording</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Find the fleet. Each number counts the ship cells in its row or column. Ships never touch, even at a corner.</source>
        <translation>Encuentra la flota. Cada número cuenta las casillas de barco de su fila o columna. Los barcos no se tocan, ni en diagonal.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>La fila %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>La columna %1</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>extremo izquierdo</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>extremo derecho</translation>
    </message>
    <message>
        <source>top end</source>
        <translation>extremo superior</translation>
    </message>
    <message>
        <source>bottom end</source>
        <translation>extremo inferior</translation>
    </message>
    <message>
        <source>middle piece</source>
        <translation>pieza central</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>barco</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>sin explorar</translation>
    </message>
    <message>
        <source>given</source>
        <translation>dada</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>incumple una regla</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 would get too many.</source>
        <comment>%1 is a row or column</comment>
        <translation>%1 tendría demasiadas.</translation>
    </message>
    <message>
        <source>%1 could not reach its count.</source>
        <comment>%1 is a row or column</comment>
        <translation>%1 no llegaría a su número.</translation>
    </message>
    <message>
        <source>Two ships would touch.</source>
        <translation>Dos barcos se tocarían.</translation>
    </message>
    <message>
        <source>A piece could not become a ship.</source>
        <translation>Una pieza no podría formar un barco.</translation>
    </message>
    <message>
        <source>There would be too many ships of length %1.</source>
        <translation>Habría demasiados barcos de longitud %1.</translation>
    </message>
    <message>
        <source>A ship of length %1 would have no room.</source>
        <translation>Un barco de longitud %1 no tendría sitio.</translation>
    </message>
    <message>
        <source>%1 has a 0, so it is all water.</source>
        <translation>%1 tiene un 0, así que es toda agua.</translation>
    </message>
    <message>
        <source>%1 already has its %2, so the rest is water.</source>
        <translation>%1 ya llega a %2, así que el resto es agua.</translation>
    </message>
    <message>
        <source>%1 needs %2, and has only just enough cells left.</source>
        <translation>%1 necesita %2 y le quedan las casillas justas.</translation>
    </message>
    <message>
        <source>%1 is a whole boat, so there is water all around it.</source>
        <translation>%1 es una lancha entera, así que la rodea agua.</translation>
    </message>
    <message>
        <source>%1 is an end. Its ship goes on at the flat side, with water around it.</source>
        <translation>%1 es un extremo. Su barco sigue por el lado plano, rodeado de agua.</translation>
    </message>
    <message>
        <source>Ships never touch, so the corners of %1 are water.</source>
        <translation>Los barcos no se tocan, así que las esquinas de %1 son agua.</translation>
    </message>
    <message>
        <source>%1 is a middle piece, and its ship can lie only one way.</source>
        <translation>%1 es una pieza central, y su barco solo cabe en un sentido.</translation>
    </message>
    <message>
        <source>No ship that is left is longer than %1, so this one is whole.</source>
        <translation>Ningún barco restante mide más de %1, así que este está completo.</translation>
    </message>
    <message>
        <source>None of the ships that are left fits here.</source>
        <translation>Aquí no cabe ninguno de los barcos restantes.</translation>
    </message>
    <message>
        <source>A ship of length %1 has only the yellow cells left. Wherever it goes, this follows.</source>
        <translation>A un barco de longitud %1 solo le quedan las casillas amarillas. Vaya donde vaya, se deduce esto.</translation>
    </message>
    <message>
        <source>Whichever of the ships that are left %1 belongs to, this follows.</source>
        <translation>Sea cual sea el barco restante de %1, se deduce esto.</translation>
    </message>
    <message>
        <source>Something is marked wrongly.</source>
        <translation>Hay algo mal marcado.</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>%1 does not fit its count.</source>
        <translation>%1 no cuadra con su número.</translation>
    </message>
    <message>
        <source>These ships touch, or are not in the fleet.</source>
        <translation>Estos barcos se tocan o no son de la flota.</translation>
    </message>
    <message>
        <source>supposed</source>
        <translation>suposición</translation>
    </message>
    <message>
        <source>Suppose %1 were a ship: the faint marks follow.</source>
        <translation>Supón que %1 es barco: de ahí salen las marcas tenues.</translation>
    </message>
    <message>
        <source>Suppose %1 were water: the faint marks follow.</source>
        <translation>Supón que %1 es agua: de ahí salen las marcas tenues.</translation>
    </message>
</context>
<context>
    <name>RecordingDialog</name>
    <message>
        <source>Record your voice</source>
        <translation>Graba tu voz</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Hold to record</source>
        <translation>Mantén para grabar</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Delete recording</source>
        <translation>Borrar grabación</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Recorded: %1 of %2.</source>
        <translation>Grabadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Say “%1”.</source>
        <translation>Di «%1».</translation>
    </message>
    <message>
        <source>Hold the space bar or the button while you speak, then let go.</source>
        <translation>Mantén la barra espaciadora o el botón mientras hablas, y luego suelta.</translation>
    </message>
    <message>
        <source>Every word is recorded.</source>
        <translation>Todas las palabras están grabadas.</translation>
    </message>
    <message>
        <source>Pick a word to hear it, or to record it again.</source>
        <translation>Elige una palabra para oírla o grabarla otra vez.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Grabando…</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, and try again.</source>
        <translation>No se encontró ningún micrófono. Conecta uno y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The microphone heard nothing. Check that it is not muted, and speak up.</source>
        <translation>El micrófono no oyó nada. Comprueba que no esté silenciado y habla más alto.</translation>
    </message>
    <message>
        <source>That was too short. Keep the key down while you say the word.</source>
        <translation>Fue demasiado corto. Mantén la tecla mientras dices la palabra.</translation>
    </message>
    <message>
        <source>There is nothing to ask these by, so they cannot be mastered: %1. Record them, or give each a sentence.</source>
        <translation>No hay con qué preguntarlas, así que no se pueden dominar: %1. Grábalas o da una frase a cada una.</translation>
    </message>
</context>
<context>
    <name>RegisterDialog</name>
    <message>
        <source>Class register</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>The surname comes first</source>
        <translation>El apellido va primero</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnado</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Copy the names first, then press Paste.</source>
        <translation>Copia primero los nombres y luego pulsa Pegar.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Se omite</translation>
    </message>
    <message numerus="yes">
        <source>Add %n players</source>
        <translation>
            <numerusform>Añadir %n jugador</numerusform>
            <numerusform>Añadir %n jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click a name or a group to change it.</source>
        <translation>Haz doble clic en un nombre o grupo para cambiarlo.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Such as 3B</source>
        <translation>Como 3.º B</translation>
    </message>
    <message>
        <source>This name is here already. Who is it?</source>
        <translation>Este nombre ya existe. ¿Quién es?</translation>
    </message>
    <message>
        <source>Another child, shown as “%1”</source>
        <translation>Otro niño, como «%1»</translation>
    </message>
    <message>
        <source>Joins, as “%1”</source>
        <translation>Entra, como «%1»</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Moves to this class</source>
        <translation>Pasa a esta clase</translation>
    </message>
    <message>
        <source>Stays</source>
        <translation>Sigue</translation>
    </message>
    <message>
        <source>as “%1”</source>
        <translation>como «%1»</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Has left, and is removed</source>
        <translation>Se ha ido y se quita</translation>
    </message>
    <message>
        <source>Has left? Tick the name to remove them</source>
        <translation>¿Se ha ido? Marca su nombre para quitarlo</translation>
    </message>
    <message>
        <source>There is already a player called %1. Say whether it is the same child.</source>
        <translation>Ya hay alguien que se llama %1. Di si es la misma persona.</translation>
    </message>
    <message>
        <source>Nobody joins.</source>
        <translation>No entra nadie.</translation>
    </message>
    <message>
        <source>Joining: %1.</source>
        <translation>Entran: %1.</translation>
    </message>
    <message>
        <source>Not on this register: %1, at the end of the table.</source>
        <translation>No están en esta lista: %1, al final de la tabla.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>It is %1</source>
        <translation>Es %1</translation>
    </message>
    <message>
        <source>It is %1, who leaves %2</source>
        <translation>Es %1, que deja %2</translation>
    </message>
    <message>
        <source>Changing class: %1.</source>
        <translation>Cambian de clase: %1.</translation>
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
        <source>Glug, glug, glug…</source>
        <translation>Glu, glu, glu…</translation>
    </message>
    <message>
        <source>The day is mine.</source>
        <translation>La victoria es mía.</translation>
    </message>
    <message>
        <source>Me first? Here goes!</source>
        <translation>¿Empiezo yo? ¡Voy!</translation>
    </message>
    <message>
        <source>Eek! You found me!</source>
        <translation>¡Ay! ¡Me pillaste!</translation>
    </message>
    <message>
        <source>My very last one!</source>
        <translation>¡Solo me queda uno!</translation>
    </message>
    <message>
        <source>Did I hit something?</source>
        <translation>¿Le he dado a algo?</translation>
    </message>
    <message>
        <source>Ooh, it went bang!</source>
        <translation>¡Hala, hizo pum!</translation>
    </message>
    <message>
        <source>Sorry about that ship!</source>
        <translation>¡Perdón por el barco!</translation>
    </message>
    <message>
        <source>Oh! Bye, then.</source>
        <translation>¡Oh! Pues adiós.</translation>
    </message>
    <message>
        <source>Surprise! I fire first.</source>
        <translation>¡Sorpresa! Tiro yo.</translation>
    </message>
    <message>
        <source>Shiver me timbers!</source>
        <translation>¡Rayos y centellas!</translation>
    </message>
    <message>
        <source>Down she goes!</source>
        <translation>¡Se va a pique!</translation>
    </message>
    <message>
        <source>One left, shipmate!</source>
        <translation>¡Queda uno, grumete!</translation>
    </message>
    <message>
        <source>Ship ahoy!</source>
        <translation>¡Barco a la vista!</translation>
    </message>
    <message>
        <source>Got you, matey!</source>
        <translation>¡Te pillé, grumete!</translation>
    </message>
    <message>
        <source>Fish food, that one!</source>
        <translation>¡Comida para peces!</translation>
    </message>
    <message>
        <source>Fair winds, shipmate!</source>
        <translation>¡Buen viento, grumete!</translation>
    </message>
    <message>
        <source>Stand by. I shall begin.</source>
        <translation>Atención. Empiezo yo.</translation>
    </message>
    <message>
        <source>There goes my tea!</source>
        <translation>¡Adiós a mi té!</translation>
    </message>
    <message>
        <source>To the lifeboats!</source>
        <translation>¡A los botes!</translation>
    </message>
    <message>
        <source>One ship is all I need.</source>
        <translation>Un barco me basta.</translation>
    </message>
    <message>
        <source>The odds said so.</source>
        <translation>Era lo más probable.</translation>
    </message>
    <message>
        <source>Just as I reckoned.</source>
        <translation>Tal como calculé.</translation>
    </message>
    <message>
        <source>One for the logbook.</source>
        <translation>Uno para la bitácora.</translation>
    </message>
    <message>
        <source>Until the next tide.</source>
        <translation>Hasta la próxima marea.</translation>
    </message>
    <message>
        <source>Allow me.</source>
        <translation>Con permiso.</translation>
    </message>
    <message>
        <source>Hmm. Noted.</source>
        <translation>Mmm. Tomo nota.</translation>
    </message>
    <message>
        <source>I was fond of that one.</source>
        <translation>A ese le tenía cariño.</translation>
    </message>
    <message>
        <source>You impress me.</source>
        <translation>Me impresionas.</translation>
    </message>
    <message>
        <source>There you are.</source>
        <translation>Ahí estás.</translation>
    </message>
    <message>
        <source>As I suspected.</source>
        <translation>Lo sospechaba.</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Todo según el plan.</translation>
    </message>
    <message>
        <source>We shall meet again.</source>
        <translation>Volveremos a vernos.</translation>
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
    <name>ReportDialog</name>
    <message>
        <source>By word</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Space opens a player</source>
        <translation>Espacio abre un jugador</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Plan a list, and the results will appear here.</source>
        <translation>Planifica una lista y los resultados saldrán aquí.</translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” for %2 (%3)</source>
        <translation>«%1» por %2 (%3)</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Hardest words, by pupils who missed them</source>
        <translation>Palabras más difíciles, por alumnos que fallaron</translation>
    </message>
    <message>
        <source>Commonest misspellings</source>
        <translation>Faltas más comunes</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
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
    <name>ReviewPage</name>
    <message>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>‹ Earlier</source>
        <translation>‹ Antes</translation>
    </message>
    <message>
        <source>Later ›</source>
        <translation>Después ›</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Cómo fue</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Finished game</source>
        <translation>Partida terminada</translation>
    </message>
    <message>
        <source>Try this shot again</source>
        <translation>Repetir el disparo</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Otra lección</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>Mastered: %1</source>
        <translation>Dominada: %1</translation>
    </message>
    <message>
        <source>A place for a sticker</source>
        <translation>Sitio para una pegatina</translation>
    </message>
    <message>
        <source>A word on its way: %1 of %2 days</source>
        <translation>Una palabra en camino: %1 de %2 días</translation>
    </message>
    <message>
        <source>Beat this rival by Short, Classic, Russian or Salvo rules.</source>
        <translation>Gánale con las reglas cortas, clásicas, rusas o de salva.</translation>
    </message>
    <message>
        <source>First battle</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Voyage</source>
        <translation>Travesía</translation>
    </message>
    <message>
        <source>Sail to the end of the voyage.</source>
        <translation>Llega al final de la travesía.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Solve ten puzzles.</source>
        <translation>Resuelve diez enigmas.</translation>
    </message>
    <message>
        <source>A whole week</source>
        <translation>Una semana</translation>
    </message>
    <message>
        <source>Solve the puzzles of seven days in a row.</source>
        <translation>Resuelve los enigmas de siete días seguidos.</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>Seguidas</translation>
    </message>
    <message>
        <source>Win five rounds of Hangman in a row.</source>
        <translation>Gana cinco rondas seguidas del ahorcado.</translation>
    </message>
    <message>
        <source>Beat the Trickster at Hangman.</source>
        <translation>Gana al Pícaro en el ahorcado.</translation>
    </message>
    <message>
        <source>Hilltop</source>
        <translation>Cima</translation>
    </message>
    <message>
        <source>Hold the best Hangman score, over five rounds or more.</source>
        <translation>Ten la mejor marca del ahorcado, en cinco rondas o más.</translation>
    </message>
    <message>
        <source>Win a game of Word ships.</source>
        <translation>Gana una partida de Barcos de palabras.</translation>
    </message>
    <message>
        <source>Top speller</source>
        <translation>As de letras</translation>
    </message>
    <message>
        <source>Beat the Admiral at Word ships.</source>
        <translation>Gana al Almirante en Barcos de palabras.</translation>
    </message>
    <message>
        <source>Master ten words.</source>
        <translation>Domina diez palabras.</translation>
    </message>
    <message>
        <source>Master a hundred words.</source>
        <translation>Domina cien palabras.</translation>
    </message>
    <message>
        <source>Won! %1</source>
        <translation>¡Conseguido! %1</translation>
    </message>
    <message>
        <source>Still to win. %1</source>
        <translation>Por conseguir. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>Win a game of Battleship outside the voyage.</source>
        <translation>Gana una batalla naval fuera de la travesía.</translation>
    </message>
</context>
<context>
    <name>RoundReview</name>
    <message>
        <source>The letters before this guess</source>
        <translation>Las letras antes de este intento</translation>
    </message>
    <message>
        <source>Try this guess again</source>
        <translation>Repetir este intento</translation>
    </message>
    <message>
        <source>That is as likely as any!</source>
        <translation>¡No hay otra más probable!</translation>
    </message>
    <message>
        <source>Another letter was likelier.</source>
        <translation>Otra letra era más probable.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Calculando las probabilidades…</translation>
    </message>
    <message numerus="yes">
        <source>The turning point was %1, which left %2 of %Ln words.</source>
        <translation>
            <numerusform>El momento clave fue %1, que dejó %2 de %Ln palabra.</numerusform>
            <numerusform>El momento clave fue %1, que dejó %2 de %Ln palabras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fox changed its word %n times.</source>
        <translation>
            <numerusform>El zorro cambió de palabra %n vez.</numerusform>
            <numerusform>El zorro cambió de palabra %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess %1 of %2</source>
        <translation>Intento %1 de %2</translation>
    </message>
    <message>
        <source>Which letter would you try now?</source>
        <translation>¿Qué letra probarías ahora?</translation>
    </message>
    <message>
        <source>The round&apos;s result stays as it is.</source>
        <translation>El resultado de la ronda no cambia.</translation>
    </message>
    <message>
        <source>This was the turning point.</source>
        <translation>Este fue el momento clave.</translation>
    </message>
    <message>
        <source>The fox moved from “%1” to “%2”.</source>
        <translation>El zorro pasó de «%1» a «%2».</translation>
    </message>
    <message>
        <source>No word of the list fitted, so there are no odds.</source>
        <translation>No encajaba ninguna palabra de la lista, así que no hay probabilidades.</translation>
    </message>
    <message>
        <source>Only one word of the list still fitted.</source>
        <translation>Solo encajaba una palabra de la lista.</translation>
    </message>
    <message>
        <source>The fox kept its word.</source>
        <translation>El zorro no cambió de palabra.</translation>
    </message>
    <message>
        <source>Best letter</source>
        <translation>Mejor letra</translation>
    </message>
    <message>
        <source>The odds count every word of the list, and ignore the clue.</source>
        <translation>Las probabilidades cuentan todas las palabras de la lista, sin la pista.</translation>
    </message>
    <message numerus="yes">
        <source>%1 found “%2” in %n guesses.</source>
        <translation>
            <numerusform>%1 encontró «%2» en %n intento.</numerusform>
            <numerusform>%1 encontró «%2» en %n intentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word got away: it was “%1”.</source>
        <translation>La palabra se escapó: era «%1».</translation>
    </message>
    <message numerus="yes">
        <source>With those guesses %1 could expect %n misses, and had %2.</source>
        <translation>
            <numerusform>%1 podía esperar así %n fallo, y tuvo %2.</numerusform>
            <numerusform>%1 podía esperar así %n fallos, y tuvo %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The likeliest letter was “%1”, in %2.</source>
        <comment>%2 is a number of words</comment>
        <translation>La letra más probable era «%1», en %2.</translation>
    </message>
    <message>
        <source>The words: %1.</source>
        <translation>Las palabras: %1.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” was in %2 of the %Ln words that fitted.</source>
        <translation>
            <numerusform>«%1» estaba en %2 de %Ln palabra posible.</numerusform>
            <numerusform>«%1» estaba en %2 de las %Ln palabras posibles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundWording</name>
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
        <source>The word was “%1”.</source>
        <translation>La palabra era «%1».</translation>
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
        <source>It is spelt “%1”, not “%2”.</source>
        <translation>Se escribe «%1», no «%2».</translation>
    </message>
    <message>
        <source>Asked for the clue</source>
        <translation>Pidió la pista</translation>
    </message>
    <message>
        <source>Yes, that is it!</source>
        <translation>¡Sí, esa es!</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>I dodged through %1.</source>
        <translation>Me escabullí por %1.</translation>
    </message>
    <message>
        <source>I never had to dodge.</source>
        <translation>No tuve que esquivarte.</translation>
    </message>
    <message>
        <source>Catch me if you can! I may swap my word, but I never lie.</source>
        <translation>¡Atrápame! Puedo cambiar de palabra, pero nunca miento.</translation>
    </message>
    <message numerus="yes">
        <source>I still have %Ln words to hide in!</source>
        <translation>
            <numerusform>¡Aún puedo esconderme en %Ln palabra!</numerusform>
            <numerusform>¡Aún puedo esconderme en %Ln palabras!</numerusform>
        </translation>
    </message>
    <message>
        <source>No more dodging. Can you find my word?</source>
        <translation>Ya no esquivo más. ¿Adivinas mi palabra?</translation>
    </message>
    <message>
        <source>Wrong in all</source>
        <translation>Fallos en total</translation>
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
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>Open sea</source>
        <translation>Mar abierto</translation>
    </message>
    <message>
        <source>These ships cannot be placed on this map. Choose another, or fewer or shorter ships.</source>
        <translation>Estos barcos no caben en este mapa. Elige otro, o menos barcos o más cortos.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Battleship puzzles</source>
        <translation>Enigmas de batalla naval</translation>
    </message>
    <message>
        <source>One sheet for each player. Draw your ships, then take turns to call out a cell.</source>
        <translation>Una hoja por jugador. Dibujad los barcos y nombrad una casilla por turnos.</translation>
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
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
</context>
<context>
    <name>SheetWords</name>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Dominadas: %L1 de %L2.</translation>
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
        <source>Written as</source>
        <translation>Escrita como</translation>
    </message>
    <message>
        <source>A word is mastered when it is right at the first try on three days, the last of them unseen, with no miss since.</source>
        <translation>Una palabra está dominada cuando sale bien a la primera en tres días, el último sin verla, sin fallos después.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>This shows practice, and is not a test mark.</source>
        <translation>Esto muestra la práctica y no es una nota.</translation>
    </message>
    <message>
        <source>Tries right</source>
        <translation>Aciertos</translation>
    </message>
</context>
<context>
    <name>ShipsPanel</name>
    <message>
        <source>Needs every letter</source>
        <translation>Necesita cada letra</translation>
    </message>
    <message>
        <source>Needs a few</source>
        <translation>Necesita pocas</translation>
    </message>
    <message>
        <source>Needs just one</source>
        <translation>Le basta una</translation>
    </message>
    <message>
        <source>Which words?</source>
        <translation>¿Qué palabras?</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>¿Contra quién?</translation>
    </message>
    <message>
        <source>The second player&apos;s word list</source>
        <translation>Lista del segundo jugador</translation>
    </message>
    <message>
        <source>The ships are words. Hit one, then spell it to take it and fire again.</source>
        <translation>Los barcos son palabras. Acierta uno, escríbelo para capturarlo y dispara otra vez.</translation>
    </message>
    <message>
        <source>The game in progress will be called off.</source>
        <translation>La partida en curso se anulará.</translation>
    </message>
    <message>
        <source>Needs very few</source>
        <translation>Necesita pocas</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>A list each</source>
        <translation>Cada cual su lista</translation>
    </message>
</context>
<context>
    <name>ShipsView</name>
    <message>
        <source>Your fleet</source>
        <translation>Tu flota</translation>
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
        <source>Spell the word</source>
        <translation>Escribe la palabra</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Aguas enemigas</translation>
    </message>
</context>
<context>
    <name>ShipsWording</name>
    <message>
        <source>The ships are words. Fire to find one!</source>
        <translation>Los barcos son palabras. ¡Busca uno!</translation>
    </message>
    <message>
        <source>Spell the whole word.</source>
        <translation>Escribe la palabra entera.</translation>
    </message>
    <message>
        <source>Your turn. Fire!</source>
        <translation>Te toca. ¡Dispara!</translation>
    </message>
    <message>
        <source>You missed at %1.</source>
        <translation>Has disparado a %1: agua.</translation>
    </message>
    <message>
        <source>A ship! Spell the whole word to take it.</source>
        <translation>¡Un barco! Escribe la palabra entera.</translation>
    </message>
    <message>
        <source>There is that letter. Spell the whole word.</source>
        <translation>Ahí está la letra. Escribe la palabra entera.</translation>
    </message>
    <message>
        <source>Not “%1”. Copy it from the ship.</source>
        <translation>No es «%1». Cópiala del barco.</translation>
    </message>
    <message>
        <source>Not “%1”. Here is another letter.</source>
        <translation>No es «%1». Aquí tienes otra letra.</translation>
    </message>
    <message>
        <source>You took “%1”! Now the next one.</source>
        <translation>¡«%1» es tuyo! Ahora el siguiente.</translation>
    </message>
    <message>
        <source>You took “%1”! Fire again.</source>
        <translation>¡«%1» es tuyo! Dispara otra vez.</translation>
    </message>
    <message>
        <source>%1 got there first. Finish your words!</source>
        <translation>%1 llegó antes. ¡Termina tus palabras!</translation>
    </message>
    <message>
        <source>%1 is next.</source>
        <translation>Ahora juega %1.</translation>
    </message>
    <message>
        <source>%1 took “%2”.</source>
        <translation>%1 capturó «%2».</translation>
    </message>
    <message>
        <source>%1 missed at %2.</source>
        <translation>%1 ha disparado a %2: agua.</translation>
    </message>
    <message>
        <source>%1 got the word wrong.</source>
        <translation>%1 falló la palabra.</translation>
    </message>
    <message>
        <source>%1 uncovered a letter at %2.</source>
        <translation>%1 destapó una letra en %2.</translation>
    </message>
    <message>
        <source>Not sure? Fire at a blank to see its letter.</source>
        <translation>¿Dudas? Dispara a un hueco y verás su letra.</translation>
    </message>
    <message>
        <source>Well spelt!</source>
        <translation>¡Bien escrito!</translation>
    </message>
    <message>
        <source>A good game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>Can you spell my ships?</source>
        <translation>¿Sabes escribir mis barcos?</translation>
    </message>
    <message>
        <source>Oh no, my ship!</source>
        <translation>¡Oh, no, mi barco!</translation>
    </message>
    <message>
        <source>It is “%1”!</source>
        <translation>¡Es «%1»!</translation>
    </message>
    <message>
        <source>%1 Let me think…</source>
        <translation>%1 A ver…</translation>
    </message>
    <message>
        <source>Only water.</source>
        <translation>Solo agua.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Right at once</source>
        <translation>A la primera</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>You both spelt every word.</source>
        <translation>Habéis escrito todas las palabras.</translation>
    </message>
    <message>
        <source>You spelt every word.</source>
        <translation>Has escrito todas las palabras.</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Barcos de palabras</translation>
    </message>
    <message>
        <source>Ships never touch. A dot shows where none can be.</source>
        <translation>Los barcos no se tocan. Los puntos son agua.</translation>
    </message>
    <message>
        <source>Which word of your list fits?</source>
        <translation>¿Qué palabra de tu lista encaja?</translation>
    </message>
</context>
<context>
    <name>SignInDialog</name>
    <message>
        <source>Sign in</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>This is not me</source>
        <translation>No soy yo</translation>
    </message>
    <message>
        <source>Click your two pictures.</source>
        <translation>Pulsa tus dos dibujos.</translation>
    </message>
    <message>
        <source>Wait a little, or ask your teacher.</source>
        <translation>Espera un poco o pregunta a tu profe.</translation>
    </message>
    <message>
        <source>Not those. Look at your card, and try again.</source>
        <translation>Esos no. Mira tu tarjeta y prueba otra vez.</translation>
    </message>
</context>
<context>
    <name>SittingsDialog</name>
    <message>
        <source>Sittings</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Tachar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>A sitting that is struck out counts for nothing, as when somebody else typed under this name. You can bring it back.</source>
        <translation>Una sesión tachada no cuenta, por ejemplo si otra persona escribió con este nombre. Puedes recuperarla.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Tachada</translation>
    </message>
    <message>
        <source>Tries right: %1 of %2</source>
        <translation>Intentos correctos: %1 de %2</translation>
    </message>
    <message>
        <source>No sitting is recorded on this list.</source>
        <translation>No hay ninguna sesión registrada en esta lista.</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>En casa</translation>
    </message>
    <message>
        <source>The class&apos;s test</source>
        <translation>Prueba de la clase</translation>
    </message>
    <message>
        <source>Own test</source>
        <translation>Prueba propia</translation>
    </message>
</context>
<context>
    <name>SpellingView</name>
    <message>
        <source>Study the list</source>
        <translation>Estudiar la lista</translation>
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
        <source>Look again</source>
        <translation>Mirar otra vez</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Ya estoy</translation>
    </message>
    <message>
        <source>Spell the word</source>
        <translation>Escribe la palabra</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Tapar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Saltar palabra</translation>
    </message>
    <message>
        <source>Next list</source>
        <translation>Siguiente lista</translation>
    </message>
</context>
<context>
    <name>SpellingWording</name>
    <message>
        <source>Meet it</source>
        <translation>Conócela</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Ármala</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Escríbela</translation>
    </message>
    <message>
        <source>Look at the capitals and the small letters.</source>
        <translation>Fíjate en las mayúsculas y las minúsculas.</translation>
    </message>
    <message>
        <source>It starts with a capital letter.</source>
        <translation>Empieza con mayúscula.</translation>
    </message>
    <message>
        <source>It has no apostrophe.</source>
        <translation>No lleva apóstrofo.</translation>
    </message>
    <message>
        <source>Look where the apostrophe goes.</source>
        <translation>Mira dónde va el apóstrofo.</translation>
    </message>
    <message>
        <source>“%1” sounds the same, but is another word.</source>
        <translation>«%1» suena igual, pero es otra palabra.</translation>
    </message>
    <message>
        <source>You have one %1 too many.</source>
        <translation>Te sobra una %1.</translation>
    </message>
    <message>
        <source>The %1 is double.</source>
        <translation>La %1 es doble.</translation>
    </message>
    <message>
        <source>There is no %1 at the end.</source>
        <translation>No lleva %1 al final.</translation>
    </message>
    <message>
        <source>The %1 is silent.</source>
        <translation>La %1 es muda.</translation>
    </message>
    <message>
        <source>The %1 is silent, as in %2.</source>
        <translation>La %1 es muda, como en %2.</translation>
    </message>
    <message>
        <source>The right letters, in another order.</source>
        <translation>Las letras correctas, en otro orden.</translation>
    </message>
    <message>
        <source>Two letters changed places: it is “%1”.</source>
        <translation>Dos letras cambiaron de sitio: es «%1».</translation>
    </message>
    <message>
        <source>It ends in “%1”.</source>
        <translation>Termina en «%1».</translation>
    </message>
    <message>
        <source>It sounds right, but here the sound is spelt “%1”.</source>
        <translation>Suena bien, pero aquí el sonido se escribe «%1».</translation>
    </message>
    <message>
        <source>Look at the accent: it is “%1”.</source>
        <translation>Fíjate en el acento: es «%1».</translation>
    </message>
    <message>
        <source>capital</source>
        <translation>mayúscula</translation>
    </message>
    <message>
        <source>apostrophe</source>
        <translation>apóstrofo</translation>
    </message>
    <message>
        <source>homophone</source>
        <translation>homófono</translation>
    </message>
    <message>
        <source>double letter</source>
        <translation>letra doble</translation>
    </message>
    <message>
        <source>silent letter</source>
        <translation>letra muda</translation>
    </message>
    <message>
        <source>letter order</source>
        <translation>orden de las letras</translation>
    </message>
    <message>
        <source>ending</source>
        <translation>terminación</translation>
    </message>
    <message>
        <source>spelt as it sounds</source>
        <translation>escrito como suena</translation>
    </message>
    <message>
        <source>accent</source>
        <translation>acento</translation>
    </message>
    <message>
        <source>You spelt %1 of %2 right at the first try.</source>
        <translation>Escribiste bien %1 de %2 a la primera.</translation>
    </message>
    <message numerus="yes">
        <source>You put %n words right.</source>
        <translation>
            <numerusform>Has corregido %n palabra.</numerusform>
            <numerusform>Has corregido %n palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>These words will wait for another day.</source>
        <translation>Estas palabras quedan para otro día.</translation>
    </message>
    <message numerus="yes">
        <source>This computer could not say %n words, so they do not count.</source>
        <translation>
            <numerusform>Este ordenador no pudo decir %n palabra, así que no cuenta.</numerusform>
            <numerusform>Este ordenador no pudo decir %n palabras, así que no cuentan.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>Not tried yet</source>
        <translation>Aún sin probar</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>Por practicar</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominada</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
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
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Batalla naval</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Ahorcado</translation>
    </message>
    <message>
        <source>Word ships</source>
        <translation>Barcos de palabras</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Ortografía</translation>
    </message>
    <message>
        <source>Puzzles and voyage</source>
        <translation>Enigmas y travesía</translation>
    </message>
    <message>
        <source>What to chart</source>
        <translation>Qué mostrar en la gráfica</translation>
    </message>
    <message>
        <source>Rounds to count</source>
        <translation>Rondas que cuentan</translation>
    </message>
    <message>
        <source>Last 10 players</source>
        <translation>Últimos 10 jugadores</translation>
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
        <source>Battleship: skill, without luck (higher is better)</source>
        <translation>Batalla naval: habilidad sin suerte (más es mejor)</translation>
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
    <message>
        <source>Lost</source>
        <translation>Perdidas</translation>
    </message>
    <message>
        <source>Sittings</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Tries right</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominada</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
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
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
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
        <translation>La travesía</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Set sail</source>
        <translation>Zarpar</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 de %2 estrellas</translation>
    </message>
    <message>
        <source>Pass %1 first.</source>
        <translation>Supera antes: %1.</translation>
    </message>
    <message>
        <source>Losing costs nothing.</source>
        <translation>Perder no cuesta nada.</translation>
    </message>
    <message>
        <source>You sailed the whole voyage!</source>
        <translation>¡Has completado la travesía!</translation>
    </message>
    <message>
        <source>Every star is yours, and the whole crew salutes you.</source>
        <translation>Todas las estrellas son tuyas, y la tripulación entera te saluda.</translation>
    </message>
    <message>
        <source>The whole crew salutes you. Pick any island to win its other stars.</source>
        <translation>Toda la tripulación te saluda. Elige una isla para ganar sus otras estrellas.</translation>
    </message>
</context>
<context>
    <name>VoyageWording</name>
    <message>
        <source>The Cadet has hidden one ship. When you hit it, fire right next to that hit.</source>
        <translation>El Cadete ha escondido un barco. Cuando lo toques, dispara justo al lado.</translation>
    </message>
    <message>
        <source>Ships are straight. After two hits in a line, carry on along it.</source>
        <translation>Los barcos son rectos. Tras dos aciertos en línea, sigue por ella.</translation>
    </message>
    <message>
        <source>The Lighthouse</source>
        <translation>El Faro</translation>
    </message>
    <message>
        <source>No shots here. Count your way to the fleet, and start with the zeros.</source>
        <translation>Aquí no se dispara. Cuenta para dar con la flota, y empieza por los ceros.</translation>
    </message>
    <message>
        <source>The Mate&apos;s ships are long. Leave gaps between your shots, and they still cannot hide.</source>
        <translation>Los barcos del Oficial son largos. Deja huecos entre tus disparos: ni así podrán esconderse.</translation>
    </message>
    <message>
        <source>Here ships never touch. Before you fire, ask whether a ship still fits there.</source>
        <translation>Aquí los barcos no se tocan. Antes de disparar, mira si aún cabe uno.</translation>
    </message>
    <message>
        <source>An ambush! The Mate fires first, and every hit earns another shot. Make yours count.</source>
        <translation>¡Emboscada! El Oficial dispara primero, y cada acierto da otro disparo. Aprovecha los tuyos.</translation>
    </message>
    <message>
        <source>The Fog</source>
        <translation>La Niebla</translation>
    </message>
    <message>
        <source>Ask where the longest ship can still go.</source>
        <translation>Piensa dónde cabe aún el barco más largo.</translation>
    </message>
    <message>
        <source>You fire a shot for each ship afloat, so each ship that you sink takes one of theirs away.</source>
        <translation>Hay un disparo por cada barco a flote, así que cada uno que hundes le quita uno al rival.</translation>
    </message>
    <message>
        <source>Sink the long ships first. The water around each wreck shows where the small ones are not.</source>
        <translation>Hunde primero los barcos largos. El agua junto a cada naufragio muestra dónde no están los pequeños.</translation>
    </message>
    <message>
        <source>The Whirlpool</source>
        <translation>El Remolino</translation>
    </message>
    <message>
        <source>When nothing is certain, suppose one cell and see whether it leads to trouble.</source>
        <translation>Si nada es seguro, supón una casilla y mira si lleva a un problema.</translation>
    </message>
    <message>
        <source>The Flagship</source>
        <translation>Buque Insignia</translation>
    </message>
    <message>
        <source>The Admiral remembers where you like to hide. Put your fleet somewhere new.</source>
        <translation>El Almirante recuerda dónde sueles esconderte. Pon tu flota en otro sitio.</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Gana la batalla</translation>
    </message>
    <message>
        <source>Stay with each ship that you have hit</source>
        <translation>No dejes ningún barco tocado</translation>
    </message>
    <message>
        <source>Follow every line of hits</source>
        <translation>Sigue cada línea de aciertos</translation>
    </message>
    <message>
        <source>Spread your shots out when you search</source>
        <translation>Separa los disparos al buscar</translation>
    </message>
    <message>
        <source>Never fire where no ship fits</source>
        <translation>No dispares donde no cabe un barco</translation>
    </message>
    <message>
        <source>Use no hints</source>
        <translation>No uses pistas</translation>
    </message>
    <message>
        <source>Solve the puzzle</source>
        <translation>Resuelve el enigma</translation>
    </message>
    <message>
        <source>Use two hints at most</source>
        <translation>Usa dos pistas como mucho</translation>
    </message>
    <message>
        <source>For another star</source>
        <translation>Para otra estrella</translation>
    </message>
    <message>
        <source>Sail on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Three ships against five, but small ones hide well. Long ones need room between the kraken&apos;s arms.</source>
        <translation>Tres barcos contra cinco, pero los pequeños se esconden bien. Los largos necesitan sitio entre los brazos del kraken.</translation>
    </message>
    <message>
        <source>Keep to the line</source>
        <translation>Sigue la línea</translation>
    </message>
    <message>
        <source>Spread out</source>
        <translation>Separa tiros</translation>
    </message>
    <message>
        <source>Waste no shot</source>
        <translation>No malgastes</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>Por fin en casa</translation>
    </message>
    <message>
        <source>Stay with a hit</source>
        <translation>Insiste si aciertas</translation>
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
        <translation>esta semana</translation>
    </message>
    <message>
        <source>week of %1</source>
        <translation>semana del %1</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Sin grupo</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>El plan</translation>
    </message>
    <message>
        <source>My class</source>
        <translation>Mi clase</translation>
    </message>
    <message>
        <source>test: %1 to go</source>
        <translation>prueba: faltan %1</translation>
    </message>
    <message>
        <source>mean mark %1%</source>
        <translation>nota media %1 %</translation>
    </message>
    <message>
        <source>mark %1%</source>
        <translation>nota %1 %</translation>
    </message>
    <message>
        <source>still set from before</source>
        <translation>sigue asignada</translation>
    </message>
    <message>
        <source>%1 of %2 practising</source>
        <translation>practican %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words</source>
        <translation>
            <numerusform>%Ln palabra</numerusform>
            <numerusform>%Ln palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>away</source>
        <comment>a pupil who missed a test</comment>
        <translation>ausente</translation>
    </message>
</context>
<context>
    <name>WhoIsPlaying</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Buscar un nombre</translation>
    </message>
    <message>
        <source>Find a name…</source>
        <translation>Buscar un nombre…</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nuevo jugador…</translation>
    </message>
    <message>
        <source>For parents and teachers…</source>
        <translation>Para familias y docentes…</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
</context>
<context>
    <name>WordGridSheets</name>
    <message>
        <source>Word search</source>
        <translation>Sopa de letras</translation>
    </message>
    <message>
        <source>Crossword</source>
        <translation>Crucigrama</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Horizontales</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Verticales</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>No word of this list fits a grid.</source>
        <translation>Ninguna palabra de esta lista cabe en una cuadrícula.</translation>
    </message>
    <message>
        <source>Unjumble %1</source>
        <translation>Ordena %1</translation>
    </message>
    <message>
        <source>Not in this puzzle: %1</source>
        <translation>No están aquí: %1</translation>
    </message>
    <message>
        <source>The words run across, down or slanting down, with no spaces or signs.</source>
        <translation>Las palabras van a la derecha, hacia abajo o en diagonal, sin espacios ni signos.</translation>
    </message>
</context>
<context>
    <name>WordPanels</name>
    <message>
        <source>%1 seconds</source>
        <translation>%1 segundos</translation>
    </message>
    <message numerus="yes">
        <source>%n lives</source>
        <translation>
            <numerusform>%n vida</numerusform>
            <numerusform>%n vidas</numerusform>
        </translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation>Más ajustes…</translation>
    </message>
    <message>
        <source>The round in progress counts as given up.</source>
        <translation>La ronda en curso cuenta como abandonada.</translation>
    </message>
    <message>
        <source>Against whom?</source>
        <translation>¿Contra quién?</translation>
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
    <message>
        <source>How?</source>
        <translation>¿Cómo?</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Then cover it</source>
        <translation>Y luego tapar</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Hear each word</source>
        <translation>Como un dictado</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>With no help</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>In three steps</source>
        <translation>En tres pasos</translation>
    </message>
    <message>
        <source>Meet each word, build it and write it, a dozen at a time.</source>
        <translation>Conoce cada palabra, ármala y escríbela, de doce en doce.</translation>
    </message>
    <message>
        <source>One try at each word, and none is shown. It is only practice, and earns no mark.</source>
        <translation>Un intento por palabra, y no se muestra ninguna. Es solo práctica y no da nota.</translation>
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
        <source>Allow this word again</source>
        <translation>Volver a permitirla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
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
        <source>Print to take home…</source>
        <translation>Imprimir para casa…</translation>
    </message>
    <message>
        <source>Play Spell it, and the words will appear here.</source>
        <translation>Juega a Escríbela y aquí verás las palabras.</translation>
    </message>
    <message>
        <source>These words are never dealt to %1.</source>
        <translation>Estas palabras nunca le salen a %1.</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Escrita como</translation>
    </message>
    <message>
        <source>Day %1 of %2</source>
        <translation>Día %1 de %2</translation>
    </message>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Dominadas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Sittings…</source>
        <translation>Sesiones…</translation>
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
    <message>
        <source>Write the word first.</source>
        <translation>Escribe primero la palabra.</translation>
    </message>
    <message>
        <source>A PIN has 4 to 12 digits.</source>
        <translation>Un PIN tiene de 4 a 12 cifras.</translation>
    </message>
    <message>
        <source>Words that gave you trouble come back until you find them easily.</source>
        <translation>Las palabras que te costaron vuelven hasta que las saques fácilmente.</translation>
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
        <source>Something answers there, but it is not Pencil Games. Check the code.</source>
        <translation>Algo responde ahí, pero no es Pencil Games. Revisa el código.</translation>
    </message>
    <message>
        <source>The host did not let you in.</source>
        <translation>El anfitrión no te ha dejado entrar.</translation>
    </message>
    <message>
        <source>The host has had too many requests. Wait a moment, then pick the game again.</source>
        <translation>El anfitrión ha recibido demasiadas peticiones. Espera un poco y vuelve a elegir la partida.</translation>
    </message>
    <message>
        <source>That game is no longer open. Pick another, or ask them to host again.</source>
        <translation>Esa partida ya no está abierta. Elige otra o pide que vuelvan a invitar.</translation>
    </message>
    <message>
        <source>Find the word</source>
        <translation>Halla la palabra</translation>
    </message>
    <message>
        <source>Hard words return</source>
        <translation>Vuelven las difíciles</translation>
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
        <source>The computer does not know that word. Check it, or enter it once more to play just for fun, with no score.</source>
        <translation>El ordenador no conoce esa palabra. Revísala, o confírmala otra vez para jugar sin puntuar.</translation>
    </message>
    <message>
        <source>Spell this ship first, or fire at one of its blanks.</source>
        <translation>Escribe primero este barco, o dispara a uno de sus huecos.</translation>
    </message>
    <message>
        <source>Find a ship first.</source>
        <translation>Encuentra primero un barco.</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Sin indicar</translation>
    </message>
    <message>
        <source>Learning to read</source>
        <translation>Aprendo a leer</translation>
    </message>
    <message>
        <source>7 to 11</source>
        <translation>De 7 a 11</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>No hidden ship fits at %1. Pick a cell without a dot.</source>
        <translation>En %1 no cabe ningún barco. Elige una casilla sin punto.</translation>
    </message>
    <message>
        <source>“%1” is not a mark. Type one such as 7/10, or - for away.</source>
        <translation>«%1» no es una nota. Escribe algo como 7/10, o - para ausente.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too high: the test has %n words.</source>
        <translation>
            <numerusform>«%1» es demasiado: la prueba tiene %n palabra.</numerusform>
            <numerusform>«%1» es demasiado: la prueba tiene %n palabras.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is already a class called %1. Move that one up first, or put it away.</source>
        <translation>Ya hay una clase %1. Pásala antes de curso o archívala.</translation>
    </message>
    <message>
        <source>No ship can lie at %1. Pick a cell of open water.</source>
        <translation>En %1 no puede haber un barco. Elige una casilla de agua libre.</translation>
    </message>
    <message>
        <source>A ship needs open water.</source>
        <translation>Un barco necesita agua libre.</translation>
    </message>
    <message>
        <source>Map</source>
        <comment>rules</comment>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Plants and gardens</source>
        <translation>Plantas y jardines</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Comida y bebida</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>En casa</translation>
    </message>
    <message>
        <source>Clothes and fabrics</source>
        <translation>Ropa y tejidos</translation>
    </message>
    <message>
        <source>The body and health</source>
        <translation>Cuerpo y salud</translation>
    </message>
    <message>
        <source>People and jobs</source>
        <translation>Gente y oficios</translation>
    </message>
    <message>
        <source>Feelings and character</source>
        <translation>Emociones y carácter</translation>
    </message>
    <message>
        <source>Sport and games</source>
        <translation>Deportes y juegos</translation>
    </message>
    <message>
        <source>Music and stage</source>
        <translation>Música y teatro</translation>
    </message>
    <message>
        <source>Art, books and words</source>
        <translation>Arte, libros y palabras</translation>
    </message>
    <message>
        <source>Science and numbers</source>
        <translation>Ciencia y números</translation>
    </message>
    <message>
        <source>Sky, space and weather</source>
        <translation>Cielo, espacio y clima</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation>Tierra y mar</translation>
    </message>
    <message>
        <source>Travel and transport</source>
        <translation>Viajes y transporte</translation>
    </message>
    <message>
        <source>Towns and buildings</source>
        <translation>Ciudades y edificios</translation>
    </message>
    <message>
        <source>History and legend</source>
        <translation>Historia y leyendas</translation>
    </message>
    <message>
        <source>Tools and machines</source>
        <translation>Útiles y máquinas</translation>
    </message>
    <message>
        <source>Things we do</source>
        <translation>Lo que hacemos</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Cómo son las cosas</translation>
    </message>
    <message>
        <source>Sayings</source>
        <translation>Dichos</translation>
    </message>
    <message>
        <source>Home Harbour</source>
        <translation>Puerto Hogar</translation>
    </message>
    <message>
        <source>Gull Rock</source>
        <translation>Roca Gaviota</translation>
    </message>
    <message>
        <source>The Sandbanks</source>
        <translation>Los Bajíos</translation>
    </message>
    <message>
        <source>The Narrows</source>
        <translation>El Estrecho</translation>
    </message>
    <message>
        <source>Pirate Cove</source>
        <translation>Cala Pirata</translation>
    </message>
    <message>
        <source>Cannon Point</source>
        <translation>Punta Cañón</translation>
    </message>
    <message>
        <source>The Ice Field</source>
        <translation>La Banquisa</translation>
    </message>
    <message>
        <source>Kraken Deep</source>
        <translation>Fosa del Kraken</translation>
    </message>
    <message>
        <source>rock</source>
        <translation>roca</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>arena</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>hielo</translation>
    </message>
    <message>
        <source>kraken</source>
        <translation>kraken</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>a date format: the day&apos;s number and the month&apos;s name</comment>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
</context>
<context>
    <name>app::Commands</name>
    <message>
        <source>Leave the network game with %1? A game in progress is resigned.</source>
        <translation>¿Salir de la partida en red con %1? Si sigue en curso, cuenta como abandono.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>%1, give up? It counts as your loss.</source>
        <translation>%1, ¿te rindes? Cuenta como derrota tuya.</translation>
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
        <source>Your latest games and changes are not saved, and will be lost if you quit now.</source>
        <translation>Tus últimas partidas y cambios no están guardados y se perderán si sales ahora.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Network play is switched off for your class.</source>
        <translation>El juego en red está desactivado para tu clase.</translation>
    </message>
</context>
<context>
    <name>widgets::BattleshipView</name>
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
        <source>Press Hint again to see it.</source>
        <translation>Pulsa Pista otra vez para verla.</translation>
    </message>
    <message>
        <source>With hints, only a win earns a star.</source>
        <translation>Con pistas, solo ganar da una estrella.</translation>
    </message>
    <message>
        <source>A game with hints sets no records and adds nothing to a streak.</source>
        <translation>Una partida con pistas no cuenta para récords ni rachas.</translation>
    </message>
    <message>
        <source>Best chance: %1, %2.</source>
        <translation>Mejor opción: %1, %2.</translation>
    </message>
    <message>
        <source>%1 fires here</source>
        <translation>%1 dispara aquí</translation>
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
    <message>
        <source>Has your note</source>
        <translation>Tiene tu nota</translation>
    </message>
</context>
<context>
    <name>widgets::ChartView</name>
    <message>
        <source>blank</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>letter %1</source>
        <translation>letra %1</translation>
    </message>
    <message>
        <source>%1, hit</source>
        <translation>%1, tocado</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>fallo</translation>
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
        <source>Taken!</source>
        <translation>¡Capturado!</translation>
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
    <name>widgets::Cover</name>
    <message>
        <source>I am a teacher</source>
        <translation>Soy docente</translation>
    </message>
    <message>
        <source>Battleship, Hangman and spelling</source>
        <translation>Batalla naval, ahorcado y ortografía</translation>
    </message>
    <message>
        <source>Or a parent</source>
        <translation>O madre o padre</translation>
    </message>
</context>
<context>
    <name>widgets::DayCalendar</name>
    <message>
        <source>solved</source>
        <translation>resuelto</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>aún por llegar</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>sin resolver</translation>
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
    <message>
        <source>Borrowed: %1</source>
        <translation>Prestada: %1</translation>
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
        <translation>Palabra %1 de %2</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Adivinada</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No adivinada</translation>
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
    <name>widgets::GoalStrip</name>
    <message>
        <source>For a star</source>
        <translation>Para una estrella</translation>
    </message>
    <message>
        <source>Star missed</source>
        <translation>Estrella perdida</translation>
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
    <name>widgets::HangmanView</name>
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
        <source>A clue costs your turn, and both can read it.</source>
        <translation>La pista te cuesta el turno, y los dos podéis leerla.</translation>
    </message>
</context>
<context>
    <name>widgets::LessonsNote</name>
    <message numerus="yes">
        <source>%n pupils</source>
        <translation>
            <numerusform>%n alumno</numerusform>
            <numerusform>%n alumnos</numerusform>
        </translation>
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
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Mayúscula</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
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
    <message>
        <source>Word list</source>
        <translation>Lista de palabras</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Semana</translation>
    </message>
    <message>
        <source>Year %1, by weeks</source>
        <translation>Curso %1, por semanas</translation>
    </message>
    <message>
        <source>Dictionary and themes</source>
        <translation>Diccionario y temas</translation>
    </message>
</context>
<context>
    <name>widgets::ListPreview</name>
    <message>
        <source>Word</source>
        <translation>Palabra</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Must pupils write the capital in words such as %1?</source>
        <translation>¿Hay que escribir con mayúscula palabras como %1?</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Se omite</translation>
    </message>
    <message>
        <source>Leave line out</source>
        <translation>Omitir línea</translation>
    </message>
    <message>
        <source>Keep line</source>
        <translation>Conservar línea</translation>
    </message>
    <message>
        <source>Should “%1” be “%2”?</source>
        <translation>¿«%1» debería ser «%2»?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Select a word below and press Word. All that are written like it are found.</source>
        <translation>Selecciona abajo una palabra y pulsa Palabra. Se encuentran todas las escritas igual.</translation>
    </message>
    <message>
        <source>If “%1” has a meaning, select that and press Meaning.</source>
        <translation>Si «%1» tiene significado, selecciónalo y pulsa Significado.</translation>
    </message>
    <message>
        <source>Misread? Select one word below and press Word.</source>
        <translation>¿Mal leído? Selecciona abajo una palabra y pulsa Palabra.</translation>
    </message>
    <message>
        <source>It is read right</source>
        <translation>Está bien leído</translation>
    </message>
    <message>
        <source>If an entry is still wrong, show that one too, or start again.</source>
        <translation>Si una entrada sigue mal, muéstrala también o empieza de nuevo.</translation>
    </message>
</context>
<context>
    <name>widgets::MarkTable</name>
    <message>
        <source>again</source>
        <translation>repite</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>empezada</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Alumno</translation>
    </message>
    <message>
        <source>Days of practice</source>
        <translation>Días de práctica</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
</context>
<context>
    <name>widgets::MarksPage</name>
    <message>
        <source>%1 has the mark %2. Rub it out?</source>
        <translation>%1 tiene la nota %2. ¿Borrarla?</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Dots: days of practice. Marks: words right in the test, ringed if under half. For a test on paper, type each mark and Enter.</source>
        <translation>Puntos: días de práctica. Notas: palabras correctas, rodeadas si son menos de la mitad. En papel: escribe la nota e Intro.</translation>
    </message>
    <message>
        <source>Not away</source>
        <translation>Presente</translation>
    </message>
    <message>
        <source>Close this pupil&apos;s test</source>
        <translation>Cerrar su prueba</translation>
    </message>
    <message>
        <source>Test this pupil again</source>
        <translation>Repetirle la prueba</translation>
    </message>
    <message>
        <source>The test now waits for %1.</source>
        <translation>La prueba espera ahora a %1.</translation>
    </message>
    <message>
        <source>Once more, %1</source>
        <translation>Repaso, %1</translation>
    </message>
    <message>
        <source>“%1” is saved.</source>
        <translation>«%1» está guardada.</translation>
    </message>
    <message>
        <source>To set it, choose a week in the plan.</source>
        <translation>Para asignarla, elige una semana del plan.</translation>
    </message>
    <message>
        <source>%1 had %2 before this change.</source>
        <translation>%1 tenía %2 antes de este cambio.</translation>
    </message>
    <message>
        <source>It starts afresh. Until it is done, any old mark stands and the words are hidden from the class.</source>
        <translation>Empieza de cero. Hasta entonces vale la nota anterior y la clase no ve las palabras.</translation>
    </message>
</context>
<context>
    <name>widgets::MatchView</name>
    <message>
        <source>Start another game? This one counts as given up.</source>
        <translation>¿Empezar otra partida? Esta cuenta como abandonada.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>widgets::MyPage</name>
    <message>
        <source>Hello, %1</source>
        <translation>Hola, %1</translation>
    </message>
    <message>
        <source>Your words: %1</source>
        <translation>Tus palabras: %1</translation>
    </message>
    <message>
        <source>All mastered!</source>
        <translation>¡Todas dominadas!</translation>
    </message>
    <message>
        <source>Done for today!</source>
        <translation>¡Listo por hoy!</translation>
    </message>
    <message>
        <source>Set for you.</source>
        <translation>Es tu tarea.</translation>
    </message>
    <message>
        <source>Go on spelling</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Spell them</source>
        <translation>Escríbelas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln words mastered</source>
        <translation>
            <numerusform>%Ln palabra dominada</numerusform>
            <numerusform>%Ln palabras dominadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A word wins its sticker after three good days of “Spell them”.</source>
        <translation>Tres días buenos en «Escríbelas» dan una pegatina.</translation>
    </message>
    <message>
        <source>Save the results for school</source>
        <translation>Guardar los resultados para el colegio</translation>
    </message>
    <message>
        <source>These words are resting just now.</source>
        <translation>Estas palabras descansan ahora.</translation>
    </message>
</context>
<context>
    <name>widgets::Notices</name>
    <message>
        <source>The list “%1” cannot be played, so another is used.</source>
        <translation>No se puede jugar con la lista «%1», así que se usa otra.</translation>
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
        <source>The data folder cannot be written to: %1.</source>
        <translation>No se puede escribir en la carpeta de datos: %1.</translation>
    </message>
    <message>
        <source>Your games are not being saved.</source>
        <translation>Tus partidas no se están guardando.</translation>
    </message>
    <message>
        <source>You can go on playing, and saving is tried again.</source>
        <translation>Puedes seguir jugando; se volverá a intentar.</translation>
    </message>
    <message>
        <source>The set lists or the PIN</source>
        <translation>Las listas asignadas o el PIN</translation>
    </message>
    <message>
        <source>A record of what was done on one computer</source>
        <translation>Un registro de lo hecho en un ordenador</translation>
    </message>
    <message>
        <source>both copies of %1 are damaged, so some of it may be missing.</source>
        <translation>las dos copias de %1 están dañadas, así que puede faltar algo.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check who is allowed to read it.</source>
        <translation>No se puede leer %1. Comprueba quién tiene permiso para leerlo.</translation>
    </message>
    <message>
        <source>The data folder is not there.</source>
        <translation>La carpeta de datos no está.</translation>
    </message>
    <message>
        <source>The class folder is not there just now.</source>
        <translation>La carpeta de la clase no está disponible ahora.</translation>
    </message>
    <message>
        <source>Play on: your work is kept on this computer, and will follow.</source>
        <translation>Sigue jugando: tu trabajo se guarda en este ordenador y llegará después.</translation>
    </message>
    <message>
        <source>%1 is no longer among the players. Choose a name, or ask a grown-up.</source>
        <translation>%1 ya no está en la lista. Elige un nombre o pregunta a un adulto.</translation>
    </message>
    <message>
        <source>All its words are banned, or in a test just now.</source>
        <translation>Todas sus palabras están vetadas o en una prueba.</translation>
    </message>
    <message>
        <source>Whose words are “%1”? Give the child&apos;s name, as the school has it.</source>
        <translation>¿De quién es «%1»? Indica su nombre tal como lo tiene el colegio.</translation>
    </message>
</context>
<context>
    <name>widgets::Panel</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Who invites whom?</source>
        <translation>¿Quién invita?</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Invite a friend</source>
        <translation>Invita a alguien</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Pick their game</source>
        <translation>Elige su partida</translation>
    </message>
</context>
<context>
    <name>widgets::PassPictures</name>
    <message>
        <source>anchor</source>
        <translation>ancla</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>manzana</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>plátano</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abeja</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>zanahoria</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>corona</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambor</translation>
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
        <translation>guitarra</translation>
    </message>
    <message>
        <source>key</source>
        <translation>llave</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>búho</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arcoíris</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>cohete</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>caracol</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>paraguas</translation>
    </message>
</context>
<context>
    <name>widgets::PlanGrid</name>
    <message>
        <source>In a test</source>
        <translation>En prueba</translation>
    </message>
    <message>
        <source>Holiday</source>
        <translation>Vacaciones</translation>
    </message>
    <message>
        <source>no list</source>
        <translation>sin lista</translation>
    </message>
    <message>
        <source>this week</source>
        <translation>esta semana</translation>
    </message>
</context>
<context>
    <name>widgets::PlanPage</name>
    <message>
        <source>Copy your register and paste it here, with its classes and groups if it has them. To add a child or two by name, press Pupils.</source>
        <translation>Copia tu lista de clase y pégala aquí, con sus clases y grupos si los tiene. Para añadir uno o dos nombres, pulsa Alumnado.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Pupils</source>
        <translation>Alumnado</translation>
    </message>
    <message>
        <source>The class folder is away, so others&apos; work may be missing.</source>
        <translation>Falta la carpeta de clase; puede faltar trabajo de otros.</translation>
    </message>
    <message>
        <source>Saved in the class folder.</source>
        <translation>Guardado en la carpeta de clase.</translation>
    </message>
    <message>
        <source>Close the test</source>
        <translation>Cerrar prueba</translation>
    </message>
    <message>
        <source>Open the test</source>
        <translation>Abrir prueba</translation>
    </message>
    <message>
        <source>Change the words…</source>
        <translation>Palabras…</translation>
    </message>
    <message>
        <source>Choose words…</source>
        <translation>Palabras…</translation>
    </message>
    <message>
        <source>Words are hidden while a test is open.</source>
        <translation>Las palabras se ocultan durante una prueba.</translation>
    </message>
    <message>
        <source>The later lists have moved on a week.</source>
        <translation>Las listas siguientes pasan a una semana después.</translation>
    </message>
    <message>
        <source>No list is planned.</source>
        <translation>No hay lista planificada.</translation>
    </message>
    <message>
        <source>Not finished: %1. They get no mark for now, and go on from the same word if you open the test again.</source>
        <translation>Sin terminar: %1. Por ahora no tienen nota, y seguirán en la misma palabra si vuelves a abrir la prueba.</translation>
    </message>
    <message>
        <source>Pupils can open this page until you set a PIN, under Settings.</source>
        <translation>Sin PIN (en Ajustes), el alumnado puede entrar aquí.</translation>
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
    <name>widgets::ReportTable</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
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
    <message>
        <source>Play again</source>
        <translation>Otra vez</translation>
    </message>
    <message numerus="yes">
        <source>%n stars of 3.</source>
        <translation>
            <numerusform>%n estrella de 3.</numerusform>
            <numerusform>%n estrellas de 3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Paste it into a message.</source>
        <translation>Pégalo en un mensaje.</translation>
    </message>
</context>
<context>
    <name>widgets::ReviewPage</name>
    <message>
        <source>Finished games appear here, apart from puzzles, Word ships and Today&apos;s five.</source>
        <translation>Aquí aparecen las partidas terminadas, salvo los enigmas, los Barcos de palabras y los Cinco del día.</translation>
    </message>
</context>
<context>
    <name>widgets::RivalBox</name>
    <message>
        <source>Player 2</source>
        <translation>Jugador 2</translation>
    </message>
    <message>
        <source>Second &amp;player</source>
        <translation>Segundo &amp;jugador</translation>
    </message>
    <message>
        <source>Nobody in your class has that name. Pick one from the list.</source>
        <translation>Nadie de tu clase se llama así. Elige de la lista.</translation>
    </message>
</context>
<context>
    <name>widgets::RuleCards</name>
    <message>
        <source>By which rules?</source>
        <translation>¿Con qué reglas?</translation>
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
        <source>Which map?</source>
        <translation>¿Qué mapa?</translation>
    </message>
    <message>
        <source>How large?</source>
        <translation>¿Qué tamaño?</translation>
    </message>
</context>
<context>
    <name>widgets::ShipNotes</name>
    <message>
        <source>blank</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>Ships taken: %1 of %2</source>
        <translation>Barcos capturados: %1 de %2</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Palabra: %1</translation>
    </message>
</context>
<context>
    <name>widgets::ShipsView</name>
    <message>
        <source>Fire at the large grid on the right.</source>
        <translation>Dispara a la cuadrícula grande de la derecha.</translation>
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
        <source>%1&apos;s turn</source>
        <translation>Turno de %1</translation>
    </message>
</context>
<context>
    <name>widgets::SittingScene</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::Speech</name>
    <message>
        <source>This computer cannot say it.</source>
        <translation>Este ordenador no puede decirla.</translation>
    </message>
    <message>
        <source>An adult can find out how to add a voice under Help.</source>
        <translation>Un adulto puede ver en la Ayuda cómo añadir una voz.</translation>
    </message>
</context>
<context>
    <name>widgets::SpellingKeys</name>
    <message>
        <source>%1, used</source>
        <translation>%1, usada</translation>
    </message>
</context>
<context>
    <name>widgets::SpellingView</name>
    <message>
        <source>Who is next?</source>
        <translation>¿A quién le toca?</translation>
    </message>
    <message>
        <source>Look at the word.</source>
        <translation>Mira la palabra.</translation>
    </message>
    <message>
        <source>When you know it, cover it.</source>
        <translation>Cuando la sepas, tápala.</translation>
    </message>
    <message>
        <source>Listen, then write it.</source>
        <translation>Escucha y escríbela.</translation>
    </message>
    <message>
        <source>Now write it.</source>
        <translation>Ahora escríbela.</translation>
    </message>
    <message>
        <source>Nearly! Now you write it.</source>
        <translation>¡Casi! Ahora escríbela tú.</translation>
    </message>
    <message>
        <source>Have a good look, then write it.</source>
        <translation>Mírala bien y escríbela.</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>¡Eso es!</translation>
    </message>
    <message>
        <source>You will meet this word again.</source>
        <translation>Esta palabra volverá a salir.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Bien!</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Set for you.</source>
        <translation>Es tu tarea.</translation>
    </message>
    <message>
        <source>Mastered: %L1 of %L2.</source>
        <translation>Dominadas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Study the list</source>
        <translation>Estudiar la lista</translation>
    </message>
    <message>
        <source>Spelling test</source>
        <translation>Prueba de ortografía</translation>
    </message>
    <message>
        <source>Spell it</source>
        <translation>Escríbela</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Mirar otra vez</translation>
    </message>
    <message numerus="yes">
        <source>%n more words are due today.</source>
        <translation>
            <numerusform>Hoy toca %n palabra más.</numerusform>
            <numerusform>Hoy tocan %n palabras más.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have mastered the whole list!</source>
        <translation>¡Dominas toda la lista!</translation>
    </message>
    <message>
        <source>That is all for today. Come back tomorrow!</source>
        <translation>Eso es todo por hoy. ¡Vuelve mañana!</translation>
    </message>
    <message>
        <source>Good try</source>
        <translation>Buen intento</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Muy bien</translation>
    </message>
    <message>
        <source>To ask it unseen, an adult can record it or give it a sentence.</source>
        <translation>Para pedirla sin verla, un adulto puede grabarla o darle una frase.</translation>
    </message>
    <message>
        <source>One of its forms is enough.</source>
        <translation>Basta con una de sus formas.</translation>
    </message>
    <message>
        <source>Build the word.</source>
        <translation>Arma la palabra.</translation>
    </message>
    <message>
        <source>Click the tiles, or type their letters.</source>
        <translation>Pulsa las fichas o teclea sus letras.</translation>
    </message>
    <message>
        <source>Which word is it? Write it.</source>
        <translation>¿Qué palabra es? Escríbela.</translation>
    </message>
    <message>
        <source>This word has come back from another list.</source>
        <translation>Esta palabra vuelve de otra lista.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message>
        <source>A word that you study today cannot be mastered today.</source>
        <translation>Una palabra que estudias hoy no se puede dominar hoy.</translation>
    </message>
    <message>
        <source>Stop this test? You can start another later.</source>
        <translation>¿Dejar esta prueba? Puedes empezar otra más tarde.</translation>
    </message>
    <message>
        <source>Write word %1.</source>
        <translation>Escribe la palabra %1.</translation>
    </message>
    <message>
        <source>Listen to your teacher.</source>
        <translation>Escucha a tu profe.</translation>
    </message>
    <message>
        <source>This is not me</source>
        <translation>No soy yo</translation>
    </message>
    <message>
        <source>Stop the test</source>
        <translation>Dejar la prueba</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Skip this word</source>
        <translation>Saltar palabra</translation>
    </message>
    <message>
        <source>Your test is handed in.</source>
        <translation>Tu prueba está entregada.</translation>
    </message>
    <message>
        <source>My page</source>
        <translation>Mi página</translation>
    </message>
    <message>
        <source>Ask for word %1.</source>
        <translation>Pide la palabra %1.</translation>
    </message>
    <message>
        <source>This computer cannot say it. A grown-up has it under that number.</source>
        <translation>Este ordenador no puede decirla. Un adulto la tiene con ese número.</translation>
    </message>
    <message>
        <source>A grown-up can record them, or give each a sentence.</source>
        <translation>Un adulto puede grabarlas o darles una frase.</translation>
    </message>
    <message>
        <source>No test</source>
        <translation>Sin prueba</translation>
    </message>
</context>
<context>
    <name>widgets::SpeltWords</name>
    <message>
        <source>space</source>
        <comment>between words</comment>
        <translation>espacio</translation>
    </message>
    <message>
        <source>Word: %1</source>
        <translation>Palabra: %1</translation>
    </message>
    <message>
        <source>The word is covered.</source>
        <translation>La palabra está tapada.</translation>
    </message>
    <message>
        <source>You wrote</source>
        <translation>Escribiste</translation>
    </message>
    <message>
        <source>It is spelt</source>
        <translation>Se escribe</translation>
    </message>
</context>
<context>
    <name>widgets::StageStrip</name>
    <message>
        <source>Step %1 of 3</source>
        <translation>Paso %1 de 3</translation>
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
    <message>
        <source>&amp;English spelling</source>
        <translation>&amp;Ortografía inglesa</translation>
    </message>
    <message>
        <source>British</source>
        <translation>Británica</translation>
    </message>
    <message>
        <source>American</source>
        <translation>Estadounidense</translation>
    </message>
    <message>
        <source>English &amp;voice</source>
        <translation>&amp;Voz inglesa</translation>
    </message>
    <message>
        <source>Follow the spelling</source>
        <translation>Según la ortografía</translation>
    </message>
    <message>
        <source>A British man</source>
        <translation>Un británico</translation>
    </message>
    <message>
        <source>An American woman</source>
        <translation>Una estadounidense</translation>
    </message>
    <message>
        <source>An American man</source>
        <translation>Un estadounidense</translation>
    </message>
</context>
<context>
    <name>widgets::VoyageMap</name>
    <message>
        <source>not reached yet</source>
        <translation>aún sin alcanzar</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>widgets::WeekStrip</name>
    <message>
        <source>A new week</source>
        <translation>Una semana nueva</translation>
    </message>
    <message>
        <source>Practised this week: %1</source>
        <translation>Práctica de esta semana: %1</translation>
    </message>
</context>
<context>
    <name>widgets::WhoIsPlaying</name>
    <message numerus="yes">
        <source>%Ln more: type your name to find it.</source>
        <translation>
            <numerusform>%Ln más: escribe tu nombre para buscarlo.</numerusform>
            <numerusform>%Ln más: escribe tu nombre para buscarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody has that name.</source>
        <translation>Nadie se llama así.</translation>
    </message>
</context>
<context>
    <name>widgets::WordChoice</name>
    <message>
        <source>Which words?</source>
        <translation>¿Qué palabras?</translation>
    </message>
    <message>
        <source>Earlier themes</source>
        <translation>Temas anteriores</translation>
    </message>
    <message>
        <source>More themes</source>
        <translation>Más temas</translation>
    </message>
    <message>
        <source>Word level</source>
        <translation>Nivel de las palabras</translation>
    </message>
</context>
<context>
    <name>widgets::WordSheet</name>
    <message>
        <source>Right, after another look.</source>
        <translation>Bien, tras mirar otra vez.</translation>
    </message>
    <message>
        <source>You put it right.</source>
        <translation>La has corregido.</translation>
    </message>
    <message>
        <source>One to practise. You wrote “%1”.</source>
        <translation>Para practicar. Escribiste «%1».</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Grabada</translation>
    </message>
    <message>
        <source>Skipped.</source>
        <translation>Saltada.</translation>
    </message>
    <message>
        <source>Not asked.</source>
        <translation>No se preguntó.</translation>
    </message>
    <message>
        <source>Word %1</source>
        <translation>Palabra %1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Bien</translation>
    </message>
    <message>
        <source>One to practise</source>
        <translation>Para practicar</translation>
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
