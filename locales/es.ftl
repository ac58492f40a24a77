### This catalogue is model-translated. en.ftl has the notes for translators.

mode-digits = Dígitos
mode-colors = Colores
mode-words = Palabras
mode-bulls = Toros
mode-super = Súper
mode-custom = A medida
color-red = rojo
color-orange = naranja
color-yellow = amarillo
color-green = verde
color-blue = azul
color-purple = morado
color-brown = marrón
color-white = blanco
player-unnamed = Alguien
player-former = Exparticipante
kind-solo = individual
kind-channel = canal
kind-challenge = desafío
kind-daily = reto diario
kind-crack = inversa
kind-duel = duelo
kind-race = carrera

shape-digits-no-zero = { $length } dígitos distintos, sin 0 inicial
shape-digits =
    { $repeats ->
        [yes] { $length } dígitos que pueden repetirse, se admite 0 inicial
       *[no] { $length } dígitos distintos, se admite 0 inicial
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length } dígitos del { $first } al { $last } que pueden repetirse, se admite 0 inicial
       *[no] { $length } dígitos distintos del { $first } al { $last }, se admite 0 inicial
    }
shape-colors =
    { $repeats ->
        [yes] { $length } fichas de { $count } colores, pueden repetirse
       *[no] { $length } fichas distintas de { $count } colores
    }
shape-word =
    { $language ->
        [es] una palabra en español de { $length } letras distintas
        [fr] una palabra en francés de { $length } letras distintas
        [pt] una palabra en portugués de { $length } letras distintas
        [de] una palabra en alemán de { $length } letras distintas
        [ru] una palabra en ruso de { $length } letras distintas
       *[en] una palabra en inglés de { $length } letras distintas
    }
shape-any-word = una palabra de { $length } letras distintas

feedback = { $exact } en su lugar, { $near } en otro lugar
feedback-bulls = { $exact } en su lugar, { $near } en otro lugar
score-numbers = { $exact } bien, { $near } regular
score-pegs =
    { $exact ->
        [one] { $exact } negra
        [many] { $exact } negras
       *[other] { $exact } negras
    }, { $near ->
        [one] { $near } blanca
        [many] { $near } blancas
       *[other] { $near } blancas
    }
score-bulls =
    { $exact ->
        [one] { $exact } toro
        [many] { $exact } toros
       *[other] { $exact } toros
    }, { $near ->
        [one] { $near } vaca
        [many] { $near } vacas
       *[other] { $near } vacas
    }
bulls-style = animals
mark-numbers-exact = bien
mark-numbers-near = regular
mark-pegs-exact = negra
mark-pegs-near = blanca
mark-bulls-exact = toro
mark-bulls-near = vaca
legend = { $exact } en su lugar · { $near } en otro lugar
legend-named = { $exact }: en su lugar · { $near }: en otro lugar
record-wins =
    { $count ->
        [one] { $count } victoria
        [many] { $count } de victorias
       *[other] { $count } victorias
    }
record-losses =
    { $count ->
        [one] { $count } derrota
        [many] { $count } de derrotas
       *[other] { $count } derrotas
    }
record-best =
    { $count ->
        [one] récord: { $count } intento
        [many] récord: { $count } de intentos
       *[other] récord: { $count } intentos
    }
record-no-best = aún sin récord
count-guesses =
    { $count ->
        [one] { $count } intento
        [many] { $count } de intentos
       *[other] { $count } intentos
    }
count-days =
    { $count ->
        [one] { $count } día
        [many] { $count } de días
       *[other] { $count } días
    }
count-points =
    { $count ->
        [one] { $count } punto
        [many] { $count } de puntos
       *[other] { $count } puntos
    }

button-guess = Probar
button-undo = Deshacer
button-submit = Enviar
button-rules = Reglas
button-quit = Abandonar
button-hint = Pista
button-notes = Notas
button-clear = Borrar
button-more = Más
button-back = Volver
button-again = Otra partida
button-review = Análisis
button-share = Compartir
button-earlier = Antes
button-later = Después
button-cancel = Cancelar
button-try-again = Reintentar
button-start = Nueva partida
button-daily = Jugar el reto de hoy
button-yesterday = Jugar el reto de ayer
button-accept = Aceptar
button-decline = Rechazar
button-play = Jugar
button-result = Resultado
button-next-round = Siguiente ronda
button-end-round = Terminar la ronda
button-standings = Posiciones
button-end-game = Terminar la partida
button-take-hint = Usar la pista
button-play-hint = Jugar { $guess }
button-quit-nth = Abandonar partida { $number }
button-send-private = Privada: { $title }
button-send-public = Pública: { $title }
menu-mode = Modo
menu-difficulty = Dificultad
menu-language = Idioma
difficulty =
    { $count ->
        [one] { $level }: { $count } intento
        [many] { $level }: { $count } de intentos
       *[other] { $level }: { $count } intentos
    }
difficulty-hardest =
    { $count ->
        [one] { $level }: { $count } intento (la más difícil)
        [many] { $level }: { $count } de intentos (la más difícil)
       *[other] { $level }: { $count } intentos (la más difícil)
    }
difficulty-easiest =
    { $count ->
        [one] { $level }: { $count } intento (la más fácil)
        [many] { $level }: { $count } de intentos (la más fácil)
       *[other] { $level }: { $count } intentos (la más fácil)
    }
difficulty-usual =
    { $count ->
        [one] Normal: { $count } intento
        [many] Normal: { $count } de intentos
       *[other] Normal: { $count } intentos
    }
difficulty-usual-unlimited = Normal: intentos ilimitados

form-title = Mastermind
form-guess = Tu intento
form-challenge = Un código para que el canal lo descifre
form-code = Tu código

title-solo = Partida de { $name }
title-channel = Partida del canal
title-challenge = Desafío de { $name }
title-daily = Reto diario n.º { $number } de { $name }
title-crack = Código de { $name }
title-duel = Duelo de { $name }
title-race = Carrera de { $name }
tag-strict = estricta
tag-devious = astuta
tag-practice = práctica
tag-hinted = con pista
board-welcome = **¡Te damos la bienvenida a Mastermind!**
board-aim = Descifra el código: **{ $shape }**.
board-how-pad = Usa los botones o escribe { $command }.
board-how-form = Pulsa **Probar** o escribe { $command }.
board-allowance =
    { $count ->
        [one] Tienes { $count } intento
        [many] Tienes { $count } de intentos
       *[other] Tienes { $count } intentos
    }
board-allowance-unlimited = Tienes intentos ilimitados
board-progress = Intento { $count }
board-progress-of = Intento { $count } de { $limit }
board-ends = Termina { $when }.
board-more = En **Más** hay reglas y otros modos.
board-practice = Es una práctica: no cuenta para nada.
    Pulsa para ver el código: ||{ $code }||
board-draft = **Próximo intento:** { $guess }
board-crossed = Descartes: { $list }
board-how-to-note = Pulsa lo que hayas descartado.
board-page = Intentos { $from } a { $to } de { $total }
board-outdated = ⚠️ Ese tablero estaba desactualizado, así que no se jugó nada. Aquí está el actual con tu borrador: pulsa **Enviar** si aún te sirve.
board-stale = ⚠️ Ese tablero estaba desactualizado, así que no cambió nada. Este es el actual.
running-own = Ya tienes esta partida en curso. Para empezar otra, termínala con `/mastermind quit`.
running-public = Ya tienes esta partida en curso, y es pública: tus intentos se ven en el canal. Para empezar una privada, termínala con `/mastermind quit`.
running-channel = Este canal ya tiene una partida. Quien la inició o un moderador puede terminarla con `/mastermind quit game:channel`.
running-yesterday = El reto de ayer sigue abierto. Termínalo o empieza el de hoy con el botón.

summary-won =
    { $count ->
        [one] { $name } lo descifró en { $count } intento.
        [many] { $name } lo descifró en { $count } de intentos.
       *[other] { $name } lo descifró en { $count } intentos.
    }
summary-bot-won =
    { $count ->
        [one] Lo descifré en { $count } intento.
        [many] Lo descifré en { $count } de intentos.
       *[other] Lo descifré en { $count } intentos.
    }
summary-lost =
    { $count ->
        [one] Sin resolver en { $count } intento.
        [many] Sin resolver en { $count } de intentos.
       *[other] Sin resolver en { $count } intentos.
    }
summary-quit =
    { $count ->
        [one] Partida terminada tras { $count } intento.
        [many] Partida terminada tras { $count } de intentos.
       *[other] Partida terminada tras { $count } intentos.
    }
summary-lapsed =
    { $count ->
        [one] Se acabó el tiempo tras { $count } intento.
        [many] Se acabó el tiempo tras { $count } de intentos.
       *[other] Se acabó el tiempo tras { $count } intentos.
    }
end-solved =
    { $count ->
        [one] Resuelto en { $count } intento
        [many] Resuelto en { $count } de intentos
       *[other] Resuelto en { $count } intentos
    }
end-won =
    { $count ->
        [one] ¡Ganaste! Resuelto en { $count } intento
        [many] ¡Ganaste! Resuelto en { $count } de intentos
       *[other] ¡Ganaste! Resuelto en { $count } intentos
    }
end-code = El código era { $code }
end-code-withheld = El código seguirá en secreto mientras otros puedan jugarlo.
end-time = Tiempo: { $duration }
end-record-own = Tus estadísticas en { $mode }
end-record-own-all = Tus estadísticas en todos los modos
end-record = Estadísticas de { $name } en { $mode }
end-record-all = Estadísticas de { $name } en todos los modos
end-note-unranked = esta partida no puntúa
end-note-undecided = contará cuando se decida
end-note-away = esta partida cuenta donde la empezaste
end-note-hinted = ganar con pista no cuenta para clasificaciones ni récords
end-sound = ¿Quieres una melodía al final? Activa el sonido con `/mastermind settings`.
verdict-duel-win = El duelo es tuyo.
verdict-duel-loss = Tu rival gana el duelo.
verdict-duel-draw = Nadie gana el duelo.
verdict-duel-undecided = Tu rival sigue jugando. **Resultado** muestra cómo va el duelo.
verdict-race-win = Esta ronda es tuya.
verdict-race-over = La ronda terminó. **Posiciones** muestra tu puesto.
verdict-race-undecided = La ronda continúa. **Posiciones** muestra cómo van los demás.
quit-question = ¿Abandonar **{ $title }**?
quit-cancelled = Cancelado.
stake-ends-for-all = Terminará para todo el canal. Nadie suma una derrota.
stake-loss = Cuenta como derrota.
stake-no-loss = No cuenta como derrota.
stake-ends-streak = Pierdes tu racha.
stake-no-second-attempt = No tendrás otra oportunidad.
stake-duel-undecided = Si tu rival resuelve el código, pierdes el duelo. Si no, nadie gana.
stake-duel-lost = Tu rival ya resolvió el código, así que pierdes el duelo.
stake-duel-drawn = Tu rival no resolvió el código, así que el duelo queda en empate.
stake-duel-void = Nadie ha hecho ningún intento, así que el duelo no cuenta.
stake-duel-rated = Cuenta para el Elo.
stake-duel-unrated = No cuenta para el Elo.

typing-ready = listo para enviar
typing-quits = termina la partida
typing-no-game = aún no hay partida aquí: usa /mastermind start
typing-missing =
    { $count ->
        [one] falta { $count }
        [many] faltan { $count }
       *[other] faltan { $count }
    }
which-game = No he jugado «{ $text }». ¿Para qué partida es?
which-game-over = **{ $title }** ya terminó.

rules-title = Cómo jugar · { $mode }
rules-aim = Elijo un código secreto: **{ $shape }**.
rules-aim-challenge = Alguien eligió un código secreto: **{ $shape }**.
rules-aim-crack = Tú piensas un código secreto: **{ $shape }**. Yo adivino y tú respondes a cada intento.
rules-limit =
    { $count ->
        [one] Tienes { $count } intento, y debe seguir las mismas reglas.
        [many] Tienes { $count } de intentos, y cada uno debe seguir las mismas reglas.
       *[other] Tienes { $count } intentos, y cada uno debe seguir las mismas reglas.
    }
rules-unlimited = Tienes intentos ilimitados, y cada uno debe seguir las mismas reglas.
rules-colors = Los colores son { $list }.
rules-channel = Cualquiera aquí puede probar, y los intentos se comparten. Gana quien lo descifre y nadie pierde.
rules-challenge = Cualquiera aquí puede probar, salvo quien eligió el código, y los intentos se comparten. No puntúa.
rules-daily = Hoy todos tienen el mismo código. Una oportunidad, sin pistas.
rules-duel = Tu rival tiene el mismo código. Gana quien use menos intentos, y no hay pistas.
rules-race = Todos tienen el mismo código. Gana quien use menos intentos, y el tiempo desempata. Sin pistas.
rules-strict = Estricta: cada intento debe encajar con todas las respuestas anteriores.
rules-devious = Astuta: voy cambiando el código, pero nunca miento. No puntúa.
rules-practice = Práctica: puedes mirar el código, y no cuenta para nada.
rules-custom = Las partidas con reglas a medida no puntúan.
rules-scoring = Cada intento recibe dos números como respuesta:
rules-exact =
    { $symbols ->
        [colors] { $mark } una ficha correcta en su lugar
        [letters] { $mark } una letra correcta en su lugar
       *[digits] { $mark } un dígito correcto en su lugar
    }
rules-near =
    { $symbols ->
        [colors] { $mark } una ficha correcta en otro lugar
        [letters] { $mark } una letra correcta en otro lugar
       *[digits] { $mark } un dígito correcto en otro lugar
    }
rules-once =
    { $symbols ->
        [colors] Ninguna ficha cuenta dos veces, y la respuesta no dice cuál es cuál.
        [letters] Ninguna letra cuenta dos veces, y la respuesta no dice cuál es cuál.
       *[digits] Ningún dígito cuenta dos veces, y la respuesta no dice cuál es cuál.
    }
rules-example = **Ejemplo**
rules-example-code = { $code } es el código
rules-example-guess = { $guess } es el intento
rules-example-exact = { $symbol } está en su lugar.
rules-example-near = { $symbol } está en el código, pero en otro lugar.
rules-example-surplus = { $symbol } aparece una vez de más.
rules-example-absent = { $symbol } no está en el código.
rules-example-score = Así que la respuesta es { $score }
rules-how = Escribe { $command } o usa los botones. Un intento no válido o repetido no gasta turno.
rules-how-to-begin = Empieza con { $start } y luego escribe { $command } o usa los botones. Un intento no válido o repetido no gasta turno.
rules-how-crack = Responde a mi intento con el menú del tablero. **Deshacer** retira una respuesta.

hint-codes =
    { $count ->
        [one] **Pista:** aún encaja { $count } código.
        [many] **Pista:** aún encajan { $count } de códigos.
       *[other] **Pista:** aún encajan { $count } códigos.
    }
hint-words =
    { $count ->
        [one] **Pista:** aún encaja { $count } palabra común.
        [many] **Pista:** aún encajan { $count } de palabras comunes.
       *[other] **Pista:** aún encajan { $count } palabras comunes.
    }
hint-try = Prueba { $guess }
hint-try-colors = Prueba { $guess } ({ $list })
hint-source-book = De mi libro de estrategia.
hint-source-search = El intento que mejor divide los códigos restantes.
hint-source-sample = El recuento es exacto. El intento es una estimación a partir de una muestra de los códigos.
hint-source-last-turn = Es tu último intento, así que elegí un código que encaja con todas las respuestas.
hint-cost-shared = Ganar ya no cuenta para las clasificaciones.
hint-cost = Ganar ya no cuenta para clasificaciones ni récords, y vale { $worst } intentos en tu promedio.
hint-question = ¿Usar una pista en **{ $title }**? Ganar ahí ya no contará para clasificaciones ni récords, y en una partida individual valdrá { $worst } intentos en tu promedio.
hint-stale = ⚠️ La partida avanzó desde esa pista, así que no se jugó nada. Este es el tablero actual.

crack-question = Mis intentos podrían ayudarte en una partida en curso que puntúa ({ $list }), así que allí esto cuenta como pista. Ganar con pista no cuenta para clasificaciones ni récords, y en una partida individual vale { $worst } intentos en tu promedio.
crack-helped-game = { $mode } en { $channel }
crack-agree = Contarlo como pista
crack-think = Piensa un código y yo lo descifro: **{ $shape }**. Responde abajo a mi intento o elige otro modo.
crack-guess = **Mi intento:** { $guess }
crack-menu = ¿Qué respondes a mi intento?
crack-correct = ¡Ese es mi código!
crack-tell = Escribir mi código
crack-fix = Editar { $number }
crack-contradiction = **Estas respuestas no pueden ser todas ciertas.**
crack-suspect = Si solo una está mal, es la del intento { $number }. Compárala con tu código y corrígela para seguir.
crack-suspects = Si solo una está mal, es la del intento { $list }. Compáralas con tu código y corrige el error para seguir.
crack-several-slips = Más de una está mal. Corrígelas una a una, o escribe tu código y yo las encuentro.
crack-no-common-word = **No conozco ninguna palabra común que encaje con estas respuestas.** Escribe tu palabra y las reviso, o corrige una si ves un error.
crack-no-code = **No conozco ningún código que encaje con estas respuestas.** Corrige una, o escribe tu código y las reviso.
crack-unknown-word = Todas tus respuestas eran correctas, pero esa palabra no está entre mis códigos. ¡Ganaste!
crack-score-again = **Responde de nuevo al intento { $number }:**
crack-you-said = Dijiste: { $feedback }.
crack-wrong-answer = La respuesta al intento { $number }, { $guess }, estaba mal. La correcta es **{ $feedback }**.

review-title = Análisis · { $title }
review-best = Óptimo
review-good = Bueno
review-fair = Aceptable
review-weak = Flojo
review-wasted = Desperdiciado
review-unrated = Sin valorar
review-narrowed =
    { $after ->
        [one] { $before } → { $after } código
        [many] { $before } → { $after } de códigos
       *[other] { $before } → { $after } códigos
    }
review-solved =
    { $before ->
        [one] { $before } código → resuelto
        [many] { $before } de códigos → resuelto
       *[other] { $before } códigos → resuelto
    }
review-scores = Habilidad { $skill } · suerte { $luck }
review-overall = En general: **habilidad { $skill }** · **suerte { $luck }**, de 100
review-key = Los códigos restantes y la suerte son exactos, y 50 es una suerte normal. La habilidad es una estimación: 100 es el mejor intento que conozco, y ≈ indica que se valoró con una muestra.
review-key-words = Solo cuento como códigos las palabras de mi lista. Puede que otras también encajen con tus respuestas.
review-good-test = No podía ser el código, pero fue una buena prueba.
review-chart = Gráficos de los códigos restantes y la habilidad en cada intento. Los códigos pasaron de { $first } a { $last }, y la habilidad promedio fue { $skill } de 100.
flaw-one-left = Solo quedaba un código, así que no había nada más que probar.
flaw-nothing-new = Todos los códigos que quedaban dan la misma respuesta a este intento, así que no te dijo nada nuevo.
flaw-cannot-win = No podía ser el código: no encaja con la respuesta al intento { $number }.
flaw-last-chance = Tu último intento tenía que ser el código, pero este no encaja con la respuesta al intento { $number }.
flaw-unlisted = Esta palabra encaja con tus respuestas, pero no está en mi lista de palabras probables.
flaw-known-absent =
    { $count ->
        [one] El intento { $number } ya había mostrado que { $list } no está en el código.
        [many] El intento { $number } ya había mostrado que { $list } no están en el código.
       *[other] El intento { $number } ya había mostrado que { $list } no están en el código.
    }
flaw-only-symbol = Este intento solo prueba { $symbol }.
flaw-same-symbol = Este intento gasta { $places } de sus { $length } lugares en { $symbol }.
flaw-untested = Tras este intento aún no habías probado { $list }.
flaw-look-alikes = Este intento no distingue entre { $alike } de los { $count } códigos: le dan la misma respuesta.
flaw-few-answers =
    { $count ->
        [one] Este intento solo podía recibir { $count } respuesta.
        [many] Este intento solo podía recibir { $count } de respuestas distintas.
       *[other] Este intento solo podía recibir { $count } respuestas distintas.
    }
gain-wins = { $guess } habría ganado.
gain-could-win = { $guess } tenía 1 posibilidad entre { $count } de ganar.
gain-one-left = Tras { $guess } solo habría quedado un código.
gain-fewer-left =
    { $count ->
        [one] { $guess } habría dejado como mucho { $count } código, mientras que tu intento podía dejar { $yours }.
        [many] { $guess } habría dejado como mucho { $count } de códigos, mientras que tu intento podía dejar { $yours }.
       *[other] { $guess } habría dejado como mucho { $count } códigos, mientras que tu intento podía dejar { $yours }.
    }
gain-more-answers =
    { $count ->
        [one] { $guess } habría repartido los códigos en { $count } grupo, y tu intento solo formó { $yours }.
        [many] { $guess } habría repartido los códigos en { $count } de grupos, y tu intento solo formó { $yours }.
       *[other] { $guess } habría repartido los códigos en { $count } grupos, y tu intento solo formó { $yours }.
    }
lesson-heading = **La lección**
lesson-first-guess = ¡Acertaste con 1 posibilidad entre { $count }! Disfrútalo, que esa suerte no se aprende.
lesson-perfect = No encontré un intento mejor en ninguno de tus turnos. ¡Sigue así!
lesson-sound = Ninguno de tus intentos fue flojo. ¡Sigue así!
lesson-sound-loss = Ninguno de tus intentos fue flojo. Jugar bien no siempre basta para ganar, así que no te rindas.
lesson-finish = Antes de hacer otra prueba, busca un código que encaje con todas las respuestas. Podrías haber ganado en el intento { $number }.
lesson-check-clues = Antes de jugar un intento, imagina que es el código y compáralo con cada respuesta anterior. Pruébalo con el intento { $number }.
lesson-common-words = Prueba primero palabras cotidianas y deja los plurales para después. Repasa el intento { $number }.
lesson-drop-absent = Recuerda lo que no está en el código y usa esos lugares para otra cosa. Repasa el intento { $number }.
lesson-mix = Varía, para que un intento pruebe varias cosas a la vez. Repasa el intento { $number }.
lesson-explore = Mientras queden muchos códigos, prueba lo que aún no hayas probado. Repasa el intento { $number }.
lesson-split = Piensa en algunos códigos que aún encajen y elige un intento que reciba una respuesta distinta de cada uno. Pruébalo con el intento { $number }.
history-title = Tus partidas recientes
history-headline = Elige una partida para ver su análisis.
history-menu = Analizar una partida
history-empty = Aún no has terminado ninguna partida, o ninguna en los últimos 30 días. Juega una con `/mastermind start`.
history-older = En el menú hay también partidas anteriores.

picture-codes-left = Códigos restantes
picture-skill = Habilidad
picture-turn = Intento
picture-spread = Intentos por victoria
picture-recent = Últimas partidas
picture-recent-in =
    { $mode ->
        [colors] Últimas partidas: { mode-colors }
        [words] Últimas partidas: { mode-words }
        [bulls] Últimas partidas: { mode-bulls }
        [super] Últimas partidas: { mode-super }
       *[digits] Últimas partidas: { mode-digits }
    }
picture-loss = derrota
picture-latest = última
picture-no-wins = Aún sin victorias sin pistas
picture-no-games = Sin partidas recientes aquí

daily-begun = Ya empezaste el reto de hoy.
daily-played = Ya jugaste el reto de hoy.
daily-yesterday-begun = Ya empezaste el reto de ayer.
daily-yesterday-played = Ya jugaste el reto de ayer.
daily-yesterday = Este es el reto de ayer. Mantiene tu racha, pero no entra en la clasificación de ningún día.
daily-streak =
    { $count ->
        [one] Racha diaria: { $count } día
        [many] Racha diaria: { $count } de días
       *[other] Racha diaria: { $count } días
    }
daily-place = Tu puesto aquí: **n.º { $rank }** de { $count }
daily-average =
    { $count ->
        [one] Promedio del servidor: { $average } intentos (lo resolvió { $count } persona)
        [many] Promedio del servidor: { $average } intentos (lo resolvieron { $count } de personas)
       *[other] Promedio del servidor: { $average } intentos (lo resolvieron { $count } personas)
    }
daily-late = Un reto jugado con retraso no entra en la clasificación de ningún día.
daily-par =
    { $count ->
        [one] El bot necesita { $count } intento para este código.
        [many] El bot necesita { $count } de intentos para este código.
       *[other] El bot necesita { $count } intentos para este código.
    }
daily-open = El reto de hoy está abierto.
daily-next = Próximo reto diario: { $time }, { $when }.
daily-save-streak = Resuelve el reto de ayer antes de esa hora para recuperar tu racha.
post-headline = Ya está abierto el **Reto diario n.º { $number } · { $mode }**: un código, una oportunidad, igual para todos.
post-results-yesterday = Resultados de ayer · reto n.º { $number }
post-results = Resultados del reto n.º { $number }
post-nobody = Aquí nadie lo jugó.
post-more =
    { $count ->
        [one] Participó { $count } persona más.
        [many] Participaron { $count } de personas más.
       *[other] Participaron { $count } personas más.
    }
post-streak =
    { $count ->
        [one] Racha del servidor: { $count } día
        [many] Racha del servidor: { $count } de días
       *[other] Racha del servidor: { $count } días
    }
post-champions = 👑 Campeones de { $month }
announce-on = **La publicación diaria está activada**
announce-channel = Canal: { $channel }
announce-time = Hora: { $utc } UTC ({ $time } en tu zona)
announce-mode = Modo: { $mode }
announce-mode-default = Modo: el predeterminado del servidor
announce-role = Menciona a: { $role }
announce-no-role = Menciona a: nadie
announce-next = La próxima publicación sale { $when }.
announce-trial = Discord no indicó si puedo publicar ahí, así que envío ahora una primera publicación. Si la rechaza, se desactivará y te avisaré en tu próximo comando.
announce-silent-role = ⚠️ Ese rol no admite menciones, así que solo recibe el aviso si tengo **Mencionar @everyone, @here y todos los roles** en ese canal.
announce-change = Cámbiala con el mismo comando. `off:True` la desactiva y borra estos ajustes.
announce-off = La publicación diaria está desactivada y sus ajustes se borraron.
announce-everyone = Nunca menciono a todos, así que no cambió nada. Elige un rol para quienes quieran enterarse del reto diario.
announce-cannot-post = No puedo publicar en { $channel }, así que no cambió nada. Elige otro canal o dame estos permisos ahí: { $list }.
announce-stopped = Desactivé la publicación diaria de este servidor porque ya no puedo publicar en { $channel }: el canal ya no existe, o ahí me falta Ver canal, Enviar mensajes o Insertar enlaces. Vuelve a activarla con `/mastermind-admin announce`.
permission-ViewChannel = Ver canal
permission-SendMessages = Enviar mensajes
permission-SendMessagesInThreads = Enviar mensajes en hilos
permission-EmbedLinks = Insertar enlaces

duel-title = Duelo: { $name } vs. { $opponent } · { $mode }
duel-invitation = { $name }, ¡te desafían a un duelo!
duel-terms = Cada cual descifra el mismo código en privado, y gana quien use menos intentos.
duel-lapses = La invitación caduca { $when }.
duel-limit =
    { $count ->
        [one] Cada cual tiene { $count } intento.
        [many] Cada cual tiene { $count } de intentos.
       *[other] Cada cual tiene { $count } intentos.
    }
duel-unrated = Sin Elo: solo cuentan { $count } duelos al día entre las mismas dos personas.
duel-already-open = Ya tienes este duelo abierto con esa persona. Termínalo antes de empezar otro.
duel-accepted = { $name } aceptó tu duelo.
duel-on = ¡Empieza el duelo! Pulsa **Jugar** para abrir tu tablero privado. Termina { $when }.
duel-playing = **{ $name }**: sigue jugando
duel-solved =
    { $count ->
        [one] **{ $name }**: lo resolvió en { $count } intento
        [many] **{ $name }**: lo resolvió en { $count } de intentos
       *[other] **{ $name }**: lo resolvió en { $count } intentos
    }
duel-unsolved =
    { $count ->
        [one] **{ $name }**: sin resolver tras { $count } intento
        [many] **{ $name }**: sin resolver tras { $count } de intentos
       *[other] **{ $name }**: sin resolver tras { $count } intentos
    }
duel-rating = Nuevo Elo: { $rating } ({ $change })
duel-draw = 🤝 **El duelo termina en empate.**
duel-won = 🏆 **¡{ $name } gana el duelo!**
duel-declined = { $name } rechazó el duelo.
duel-withdrawn = Se retiró la invitación.
duel-lapsed = La invitación caducó sin respuesta.
duel-void = El duelo no llegó a disputarse, así que el Elo no cambia.
duel-see = Mira en { $channel }.

race-title = Carrera · { $mode } · ronda { $number } de { $count }
race-podium-title =
    { $count ->
        [one] Carrera · { $mode } · tras { $number } de { $count } ronda
        [many] Carrera · { $mode } · tras { $number } de { $count } de rondas
       *[other] Carrera · { $mode } · tras { $number } de { $count } rondas
    }
race-invitation = 🏁 **¡Empieza la ronda { $number } de { $count }!** Pulsa **Jugar** para abrir tu tablero privado. El tiempo se acaba { $when }.
race-terms =
    { $count ->
        [one] Descifra el código: **{ $shape }**. Tienes { $count } intento.
        [many] Descifra el código: **{ $shape }**. Tienes { $count } de intentos.
       *[other] Descifra el código: **{ $shape }**. Tienes { $count } intentos.
    }
race-terms-unlimited = Descifra el código: **{ $shape }**. Tienes intentos ilimitados.
race-how-to-win = Gana quien use menos intentos. Si hay empate, cuenta el tiempo desde que pulsas Jugar.
race-points = Resolverlo da 1 punto, y 1 más por cada rival que superes.
race-nobody-yet = Aún no juega nadie.
race-nobody-played = Nadie jugó.
race-row-playing =
    { $count ->
        [one] { $count } intento por ahora
        [many] { $count } de intentos por ahora
       *[other] { $count } intentos por ahora
    }
race-row-unsolved = sin resolver en { $count }
race-more =
    { $count ->
        [one] y { $count } persona más
        [many] y { $count } de personas más
       *[other] y { $count } personas más
    }
race-standings = **Posiciones**
race-final-standings = **Posiciones finales**
race-round-over = **Terminó la ronda { $number }.** El código era { $code }
race-round-won =
    { $count ->
        [one] 🥇 La gana { $name }, en { $count } intento.
        [many] 🥇 La gana { $name }, en { $count } de intentos.
       *[other] 🥇 La gana { $name }, en { $count } intentos.
    }
race-round-unsolved = Nadie lo resolvió.
race-next = Quien inició la carrera ya puede empezar la siguiente ronda, y cualquiera podrá hacerlo { $when }.
race-won = 🏆 **¡{ $name } gana la carrera!**
race-unsolved = **La carrera terminó y nadie resolvió ningún código.**
race-abandoned = Nadie continuó, así que la carrera terminó.
race-already-running = Este canal ya tiene una carrera.
race-still-running = Esta ronda sigue en curso. La siguiente podrá empezar cuando termine.
race-end-question = ¿Terminar esta ronda para todos? Quien no haya resuelto el código no suma puntos.
race-round-ended = La ronda terminó.

stats-title = Estadísticas de { $name }
stats-title-here = Estadísticas de { $name } aquí
stats-private = Las estadísticas de { $name } son privadas. Míralas en un servidor en común.
stats-average = promedio { $average }
stats-average-score = { $average } intentos
stats-unsolved = sin resolver
stats-hinted =
    { $count ->
        [one] { $count } victoria fue con pista y no entra en las clasificaciones.
        [many] { $count } de victorias fueron con pista y no entran en las clasificaciones.
       *[other] { $count } victorias fueron con pista y no entran en las clasificaciones.
    }
stats-streak =
    { $count ->
        [one] Racha diaria: { $count } día · máxima: { $longest }
        [many] Racha diaria: { $count } de días · máxima: { $longest }
       *[other] Racha diaria: { $count } días · máxima: { $longest }
    }
stats-rating = Elo de duelos: { $rating }
stats-spread = Intentos por victoria: { $list }
stats-spread-item =
    { $count ->
        [one] { $guesses } ({ $count } victoria)
        [many] { $guesses } ({ $count } de victorias)
       *[other] { $guesses } ({ $count } victorias)
    }
stats-trend-pending =
    { $count ->
        [one] Tendencia en { $mode }: aparecerá tras { $count } partida más sin pistas.
        [many] Tendencia en { $mode }: aparecerá tras { $count } de partidas más sin pistas.
       *[other] Tendencia en { $mode }: aparecerá tras { $count } partidas más sin pistas.
    }
stats-trend =
    { $direction ->
        [better] Tendencia en { $mode }: **Mejorando**.
        [worse] Tendencia en { $mode }: **Empeorando**.
       *[steady] Tendencia en { $mode }: **Estable**.
    }
stats-trend-figures =
    { $count ->
        [one] La última partida llevó { $latest } intentos, y la anterior, { $before }.
        [many] Las últimas { $count } de partidas llevaron { $latest } intentos en promedio, y las { $count } anteriores, { $before }.
       *[other] Las últimas { $count } partidas llevaron { $latest } intentos en promedio, y las { $count } anteriores, { $before }.
    }
stats-trend-loss = Una derrota cuenta como { $worst }.
stats-recent = Intentos en las últimas partidas de { $mode }, desde la más antigua: { $list }
leaderboard-wins-all = Más victorias
leaderboard-wins-month = Más victorias este mes
leaderboard-wins-last-month = Más victorias el mes pasado
leaderboard-average-all = Mejor promedio
leaderboard-average-month = Mejor promedio este mes
leaderboard-average-last-month = Mejor promedio el mes pasado
leaderboard-streak = Racha diaria
leaderboard-rating = Elo de duelos
leaderboard-today = Reto de hoy
leaderboard-server = Este servidor
leaderboard-global = Global
leaderboard-empty = Aún no hay nadie en esta clasificación.
leaderboard-empty-last-month = El mes pasado no hubo nadie en esta clasificación.
leaderboard-page = Página { $number } de { $count }
leaderboard-menu = Clasificación
leaderboard-all-modes = Todos los modos
leaderboard-previous = Anterior
leaderboard-next = Siguiente
leaderboard-show-server = Ver servidor
leaderboard-show-global = Ver global
rank = Puesto de { $name }: **n.º { $rank }** de { $count } · { $score }
rank-excluded = Puesto de { $name }: ninguno. El servidor excluyó a esta persona de sus clasificaciones.
rank-none-last-month = Puesto de { $name }: ninguno el mes pasado.
rank-none = Puesto de { $name }: ninguno todavía.
rank-enter-global = En las clasificaciones globales aparece quien se une con `/mastermind settings global:True`.
rank-enter-wins = Gana una partida sin pistas para entrar.
rank-enter-average =
    { $count ->
        [one] Hace falta { $count } partida individual en este modo.
        [many] Hacen falta { $count } de partidas individuales en este modo.
       *[other] Hacen falta { $count } partidas individuales en este modo.
    }
rank-enter-streak = Resuelve aquí tu próximo `/mastermind daily` para entrar.
rank-enter-rating = Juega un `/mastermind duel` para entrar.
rank-enter-today = Para entrar, juega `/mastermind daily` en este modo o abre aquí el que ya terminaste.

settings-title = **Tus ajustes**
settings-display =
    { $display ->
        [text] Vista: solo texto
       *[colors] Vista: colores con números
    }
settings-sound =
    { $state ->
        [on] Sonido: activado
       *[off] Sonido: desactivado
    }
settings-global =
    { $state ->
        [on] Clasificaciones globales: activadas
       *[off] Clasificaciones globales: desactivadas
    }
settings-language = Idioma: { $language }
settings-language-auto = Idioma: automático, el de tu Discord
settings-use-colors = Ver tableros en color
settings-use-text = Ver tableros como texto
settings-sound-on = Activar sonido
settings-sound-off = Desactivar sonido
settings-global-on = Entrar en clasificaciones globales
settings-global-off = Salir de clasificaciones globales
data-exported = Esto es todo lo que guardo sobre ti. Se omiten los códigos de las partidas en curso.
data-question = ¿Eliminar todos tus datos? Perderás tus partidas en curso y desaparecerás de todas las estadísticas, clasificaciones e historiales, en todos los servidores. No se puede deshacer.
data-button = Eliminar mis datos
data-deleted = Tus datos se eliminaron. Solo queda, bajo un hash de tu ID, qué retos diarios y cuántos duelos con Elo empezaste en los últimos dos días, y cualquier exclusión de las clasificaciones de un servidor.
defaults-title = **Ajustes predeterminados del servidor**
defaults-mode = Modo: { $mode }
defaults-difficulty = Dificultad: { $difficulty }
defaults-difficulty-usual = Dificultad: la de cada modo
defaults-private =
    { $state ->
        [on] Partidas privadas: sí
       *[off] Partidas privadas: no
    }
defaults-tidy =
    { $state ->
        [on] Borrar tableros anteriores: sí
       *[off] Borrar tableros anteriores: no
    }
defaults-language = Idioma: { $language }
defaults-language-auto = Idioma: el de quien inicia la partida
defaults-note = La dificultad se aplica a todas las partidas salvo al reto diario, que es igual en todas partes. «Partidas privadas» se aplica a las individuales.
defaults-clear = Borrar estos ajustes
admin-excluded = { $name } queda fuera de las clasificaciones de este servidor. Puede seguir jugando, y `/mastermind-admin include` lo revierte.
admin-included = { $name } participa en las clasificaciones de este servidor.
admin-reset-question = ¿Restablecer todas las estadísticas y clasificaciones de este servidor? No se puede deshacer.
admin-reset-button = Restablecer estadísticas
admin-reset-done = Se restablecieron las estadísticas y clasificaciones de este servidor. Se mantienen sus ajustes predeterminados y exclusiones.

help-intro = **Mastermind: descifra el código secreto**
    Cada intento te dice cuántos símbolos están en su lugar y cuántos en otro lugar.
help-alone = **Por tu cuenta**
    `/mastermind start` para jugar con dígitos, colores o palabras. Luego usa `/guess` o los botones.
    `/mastermind daily` es el reto diario: un código al día, igual para todos.
    `/mastermind crack` me deja adivinar tu código.
help-together = **En grupo**
    `/mastermind start scope:channel` es un solo tablero para todo el canal.
    `/mastermind race` es una noche de juegos: todos descifran el mismo código, en varias rondas.
    `/mastermind duel` da el mismo código a dos personas.
    `/mastermind challenge` propone tu código al canal.
help-learn = Aprende con `/mastermind rules`, `hint`, `review` y `history`, y mira tu puesto con `/stats`.
help-display = ¿No ves los tableros? Usa `/mastermind settings display:text`.
help-report = Para informar de un problema, avisa a quien aloja este bot. Los administradores del servidor saben quién lo añadió.
button-crack = Yo pienso el código
button-race = Carrera
button-channel = Partida del canal
button-challenge = Crear un desafío
button-privacy = Política de privacidad
button-report = Informar de un problema
privacy = **Política de privacidad**

    Guardo tu ID y tu nombre para mostrar de Discord, tus ajustes, tus estadísticas y tus partidas, con los ID de los servidores y canales donde juegas. Solo los uso para gestionar partidas y clasificaciones.

    Una partida terminada se guarda 30 días, y las estadísticas hasta que las elimines. No leo mensajes ni envío datos a nadie salvo a Discord.

    Los miembros de un servidor ven tu nombre y tus estadísticas en él. Solo apareces en las clasificaciones globales si lo activas.

    `/mastermind data` lo exporta o elimina todo. Lo que queda, bajo un hash de tu ID, es cualquier exclusión de una clasificación y, durante dos días, qué retos diarios y cuántos duelos con Elo empezaste.

refused-too-long = Demasiado largo: un intento tiene como máximo { $count } caracteres. Envía solo el código.
refused-absent-color = Esta partida no tiene el color { $color }.
refused-absent-digit = Esta partida no tiene el dígito { $digit }.
refused-not-a-digit = Usa solo dígitos: «{ $text }» no es un dígito.
refused-not-a-letter =
    { $language ->
        [es] Usa solo letras: «{ $text }» no es una letra de la A a la Z, ni Ñ.
        [de] Usa solo letras: «{ $text }» no es una letra de la A a la Z, ni Ä, Ö o Ü.
        [ru] Usa solo letras rusas: «{ $text }» no es una letra de la А a la Я.
       *[other] Usa solo letras: «{ $text }» no es una letra de la A a la Z.
    }
refused-not-a-color = «{ $text }» no es un color de esta partida.
refused-mixed-colors = Eso mezcla nombres de colores con números o abreviaturas, y podría leerse de dos formas. Nombra cada ficha.
refused-ambiguous-color = «{ $text }» podría ser { $list }. Escribe el nombre completo o el número.
refused-length =
    { $symbols ->
        [colors] Longitud incorrecta: son { $length } fichas, no { $found }.
        [letters] Longitud incorrecta: son { $length } letras, no { $found }.
       *[digits] Longitud incorrecta: son { $length } dígitos, no { $found }.
    }
refused-repeat =
    { $symbols ->
        [colors] Se repite el color { $symbol }, y todos deben ser distintos.
        [letters] Se repite la letra { $symbol }, y todas deben ser distintas.
       *[digits] Se repite el dígito { $symbol }, y todos deben ser distintos.
    }
refused-leading-zero = Eso empieza con 0, y el primer dígito no puede ser 0.
refused-not-a-word = «{ $text }» no está en mi diccionario.
refused-tried = { $guess } ya se probó en el intento { $number }.
refused-strict = Eso contradice el intento { $number }: { $guess } tuvo { $feedback }. En una partida estricta, cada intento debe encajar con todas las respuestas.
refused-too-soon =
    { $count ->
        [one] Los intentos se comparten y el último fue tuyo. Deja jugar a otra persona o espera { $count } segundo.
        [many] Los intentos se comparten y el último fue tuyo. Deja jugar a otra persona o espera { $count } de segundos.
       *[other] Los intentos se comparten y el último fue tuyo. Deja jugar a otra persona o espera { $count } segundos.
    }
retry-free = No gastaste turno.
retry-another = Prueba otro código.
retry-shape = Prueba de nuevo con { $shape }.
retry-colors = Prueba de nuevo con { $shape } ({ $list }).

refused-too-many-colors = Solo hay { $count } colores. Baja `count` o usa dígitos.
refused-too-few-symbols = Con { $count } símbolos no se llenan { $length } lugares sin repetir. Permite repeticiones, sube `count` o baja `length`.
refused-option = `{ $option }` falta o no es válido. Repite el comando.
refused-option-values = `{ $option }` falta o no es válido: admite { $list }. Repite el comando.
refused-option-range = `{ $option }` falta o no es válido: admite de { $min } a { $max }. Repite el comando.
refused-option-channel = `{ $option }` falta o no es válido: admite un canal de texto o un hilo. Repite el comando.
refused-no-game = No tienes ninguna partida en curso aquí. Empieza una con `/mastermind start` o con el botón.
refused-no-game-last = La última partida aquí ya acabó: { $summary }
refused-no-game-elsewhere = Tienes partidas en { $list }.
refused-crack-waits = Mis intentos podrían ayudarte en una partida que puntúa y no admite pistas: { $list }. Vuelve cuando termine o elige un modo con otros símbolos.
refused-over = Esa partida ya acabó, así que no se jugó nada. { $summary } Empieza otra con `/mastermind start`.
refused-not-yours = Esa partida es de { $name }. Empieza la tuya con el botón o con `/mastermind start`.
refused-too-many-games =
    { $kind ->
        [crack] Ya tienes en curso { $count } partidas inversas (en las que adivino yo), el máximo: { $list }. Termina o abandona una primero.
       *[solo] Ya tienes en curso { $count } partidas individuales, el máximo: { $list }. Termina o abandona una primero.
    }
refused-race-full = Esta carrera tiene { $count } participantes, el máximo. Empieza otra en un canal distinto.
refused-host-first = Por ahora, solo quien inició la carrera o un moderador puede empezar la siguiente ronda. Cualquiera podrá hacerlo { $when }.
refused-too-many-duels = Ya tienes { $count } duelos e invitaciones abiertos, el máximo. Termina uno primero o pulsa **Rechazar** en una invitación tuya para retirarla.
refused-gone = Esa partida ya no existe. Empieza una nueva con `/mastermind start`.
refused-setter = Tú elegiste este código, así que no puedes adivinarlo. Para tener tu propia partida aquí, usa `/mastermind start`.
refused-race-over = Esa carrera terminó. Empieza otra con `/mastermind race`.
refused-race-left = Ya jugaste esta ronda. Puedes unirte a la siguiente.
refused-not-host = Solo quien inició la carrera o un moderador (Gestionar mensajes) puede terminar una ronda. Pídeselo.
refused-not-racer = No jugaste esa ronda, así que no hay nada que analizar. Pulsa **Jugar** en la siguiente.
refused-unknown = No conozco ese comando o botón; quizá sea de una versión anterior. Prueba `/mastermind board`.
refused-private-channel = Una partida del canal está abierta a todos, así que no puede ser privada. Quita `private` o juega una individual.
refused-devious-practice = Una partida astuta no tiene un código fijo que mostrar en la práctica. Elige una de las dos opciones.
refused-already-guessed = El modo y la dificultad quedan fijos tras el primer intento. Abandona esta partida para empezar otra.
refused-not-starter = Solo quien inició esta partida o un moderador (Gestionar mensajes) puede terminarla. Pídeselo.
refused-not-manager = Hace falta el permiso Gestionar servidor. Pídeselo a alguien que lo tenga.
refused-server-only = Eso solo funciona en un servidor. Úsalo allí.
refused-alone = Hacen falta más jugadores, y solo tú ves este chat. Úsalo en un servidor o en un grupo.
refused-no-hints = No hay pistas en retos diarios, duelos ni carreras. Puedes usarlas en una partida de `/mastermind start`.
refused-hint-starter = En una partida del canal, solo quien la inició puede pedir una pista. Pídeselo.
refused-no-code-fits = Ninguna palabra común encaja con todas estas respuestas, así que no tengo pista. El código es una palabra más rara: sigue probando.
refused-solver-busy = Estoy pensando en demasiadas partidas a la vez, y no cambió nada. Prueba de nuevo en un momento.
refused-nothing-to-review = Aquí no tienes ninguna partida terminada con intentos que analizar. Termina una y vuelve a pedirlo.
refused-review-withheld = Otros aún pueden jugar ese código, y un análisis podría revelarlo. Vuelve a pedirlo cuando ya no se pueda jugar.
refused-cracking = En esta partida adivino yo: responde con el menú de `/mastermind board`. Para tener tu propia partida, usa `/mastermind start`.
refused-outdated = Ese tablero está desactualizado, así que no cambió nada. Mira el actual con `/mastermind board`.
refused-already-chosen = Ya respondiste a esa pregunta, así que no se jugó nada. Escribe el intento de nuevo si hace falta.
refused-double-press = Ese intento ya está en el tablero, así que pulsar otra vez no gastó turno. Escribe el siguiente.
refused-forced-private = Nadie más lo vería: este servidor mantiene en privado las respuestas de las aplicaciones propias de sus miembros. Pide a un administrador que me añada al servidor o que permita Usar aplicaciones externas.
refused-already-shared = Ya compartiste esta partida, así que no se publicó de nuevo.
refused-offensive = Tendría que mostrar esa palabra en público, así que no puede ser el código.
refused-duel-self = Un duelo es cosa de dos. Elige a otra persona o prueba `/mastermind daily`.
refused-duel-bot = Los bots no se baten en duelo. Elige a una persona o déjame adivinar con `/mastermind crack`.
refused-not-invitee = Solo la persona invitada puede responder. Empieza tu propio duelo con `/mastermind duel`.
refused-not-duelist = Este duelo es entre otras dos personas. Empieza el tuyo con `/mastermind duel`.
refused-duel-closed = Esa invitación ya se respondió o caducó. Envía una nueva con `/mastermind duel`.
refused-duel-running = Ya tienes un duelo en curso con esa persona. Termínalo y luego acepta este.
refused-yesterday-used = Ya usaste la oportunidad de ayer en este modo. Juega el reto de hoy con `/mastermind daily`.
refused-daily-used = Ya usaste la oportunidad de hoy en este modo. Prueba otro modo o vuelve tras la medianoche UTC.
refused-already-reset = Las estadísticas del servidor ya se restablecieron después de esa pregunta. Para hacerlo otra vez, usa `/mastermind-admin reset`.

trouble-limited = Demasiados comandos: el límite es de 60 en 10 segundos, y ese no se jugó. Espera un momento y prueba de nuevo.
trouble-busy = No doy abasto, así que eso no se jugó. Prueba de nuevo en un momento.
trouble-apart = Algo cambió mientras pensaba, así que respondí en un mensaje aparte.
trouble-repeat = Ya me ocupé de eso. Mira cómo va la partida con `/mastermind board`.
trouble-damaged = Un dato guardado que hacía falta estaba dañado, así que lo aparté para quien aloja el bot y no jugué nada. Prueba de nuevo; si era tu partida, empieza otra con `/mastermind start`.
trouble-failed = Tengo problemas y no sé si eso se completó. En un momento, compruébalo con `/mastermind board` y prueba de nuevo. Referencia: `{ $reference }`

command-mastermind = Juega a Mastermind y a Toros y Vacas
command-mastermind-admin = Gestiona partidas y clasificaciones del servidor
command-start = Empieza una partida
command-help = Juegos disponibles, política de privacidad y dónde informar de un problema
command-board = Muestra cómo va tu partida
command-rules = Aprende a jugar con un ejemplo
command-quit = Abandona y mira el código
command-custom = Juega con tus propias reglas. No puntúa
command-daily = Juega el código de hoy, igual para todos. Empezar gasta tu única oportunidad
command-duel = Duelo con el mismo código. Gana quien use menos intentos
command-race = Inicia una carrera: todos descifran el mismo código, en varias rondas
command-challenge = Propón un código a este canal. No puntúa
command-hint = Pide el mejor intento. Ganar así no cuenta para clasificación ni récord, y vale { $worst } en tu promedio
command-review = Analiza cada intento de tu última partida
command-history = Mira y analiza tus partidas recientes
command-crack = Piensa un código y el bot lo descifrará
command-settings = Mira o cambia tus ajustes
command-data = Exporta o elimina todos tus datos guardados
command-guess = Adivina el código
command-stats = Muestra tus estadísticas de Mastermind y la clasificación
command-defaults = Mira o cambia los ajustes predeterminados de las partidas
command-announce = Publica cada día el reto en un canal, con los resultados de ayer
command-exclude = Quita a alguien de las clasificaciones del servidor
command-include = Devuelve a alguien a las clasificaciones del servidor
command-reset = Vacía las estadísticas y clasificaciones del servidor
option-mode = Tipo de código
option-game = Tu partida o la del canal, si hay dos en curso
option-guesses = Cuántos intentos tienes
option-scope = Juega por tu cuenta o con todo el canal
option-private = Solo tú ves la partida
option-practice = Muestra el código como spoiler desde el inicio. No cuenta para nada
option-strict = Cada intento debe encajar con las respuestas
option-devious = El bot va cambiando su código, pero no miente. No puntúa
option-word-language = Idioma de la palabra, en el modo Palabras
option-symbols = Símbolos del código
option-length = Longitud del código
option-count = Cuántos símbolos hay para elegir: hasta 10 dígitos u 8 colores
option-repeats = Si un símbolo puede repetirse
option-day = El de hoy, o el de ayer si te lo perdiste
option-opponent = A quién desafiar
option-rounds = Cuántas rondas: 3 por defecto
option-minutes = Minutos por ronda: 5 por defecto
option-display = Vista del tablero
option-sound = Añade una melodía al ganar y al perder
option-global = Tu nombre en las clasificaciones globales
option-language = Idioma en el que te respondo
option-action = Qué hacer
option-code = Tu intento, como 1234, rojo rojo azul verde o gato
option-stats-user = De quién ver las estadísticas
option-stats-board = Ordena por victorias, promedio de intentos, racha, Elo o reto de hoy
option-stats-period = Siempre, este mes o el pasado, para victorias y promedio
option-stats-scope = Este servidor o todos los que se unieron
option-default-private = Cada partida individual solo la ve quien la juega
option-default-language = Idioma de tableros, tarjetas y publicaciones compartidos
option-tidy = Borra el tablero anterior de una partida al salir uno nuevo
option-player = Qué persona
option-channel = Dónde publicar. Este canal, si no hay otro elegido
option-hour = Hora de publicación, en UTC. Si no hay una elegida, 0, al abrirse el reto
option-role = Rol mencionado en cada publicación
option-off = Desactiva la publicación
choice-mode = { $mode }: { $shape }
choice-game-mine = mía
choice-game-channel = canal
choice-scope-solo = individual
choice-scope-channel = canal
choice-scope-server = servidor
choice-scope-global = global
choice-symbols-digits = dígitos
choice-symbols-colors = colores
choice-day-today = hoy
choice-day-yesterday = ayer
choice-display-colors = colores con números
choice-display-text = solo texto
choice-language-auto = Automático
choice-action-export = exportar
choice-action-delete = eliminar
choice-board-wins = victorias
choice-board-average = promedio
choice-board-streak = racha
choice-board-rating = Elo
choice-board-today = hoy
choice-period-all = siempre
choice-period-month = este mes
choice-period-last-month = mes pasado

typed-red = rojo, roja, rojos, rojas, roj, ro
typed-orange = naranja, naranjas, anaranjado, anaranjada, anaranjados, anaranjadas, nar, na
typed-yellow = amarillo, amarilla, amarillos, amarillas, ama, am
typed-green = verde, verdes, ver, ve
typed-blue = azul, azules, azu, az
typed-purple = morado, morada, morados, moradas, violeta, violetas, púrpura, lila, mor, vio, mo, vi
typed-brown = marrón, marrones, café, cafés, castaño, pardo, mar, ma
typed-white = blanco, blanca, blancos, blancas, bla, bl

typed-0 = cero
typed-1 = uno, una, un
typed-2 = dos
typed-3 = tres
typed-4 = cuatro
typed-5 = cinco
typed-6 = seis
typed-7 = siete
typed-8 = ocho
typed-9 = nueve

typed-and = y, e

typed-quit = salir, rendirse, rendirme, me rindo, abandonar
