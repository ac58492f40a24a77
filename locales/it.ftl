### This catalogue is model-translated. en.ftl has the notes for translators.

mode-digits = Cifre
mode-colors = Colori
mode-words = Parole
mode-bulls = Strike e ball
mode-super = Super
mode-custom = Su misura
color-red = rosso
color-orange = arancio
color-yellow = giallo
color-green = verde
color-blue = blu
color-purple = viola
color-brown = marrone
color-white = bianco
player-unnamed = Qualcuno
player-former = Ex partecipante
kind-solo = singola
kind-channel = canale
kind-challenge = sfida
kind-daily = enigma del giorno
kind-crack = inversa
kind-duel = duello
kind-race = gara

shape-digits-no-zero = { $length } cifre diverse, senza 0 iniziale
shape-digits =
    { $repeats ->
        [yes] { $length } cifre anche ripetute, 0 iniziale ammesso
       *[no] { $length } cifre diverse, 0 iniziale ammesso
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length } cifre da { $first } a { $last }, anche ripetute, 0 iniziale ammesso
       *[no] { $length } cifre diverse da { $first } a { $last }, 0 iniziale ammesso
    }
shape-colors =
    { $repeats ->
        [yes] { $length } pioli tra { $count } colori, anche ripetuti
       *[no] { $length } pioli diversi tra { $count } colori
    }
shape-word =
    { $language ->
        [es] una parola spagnola di { $length } lettere diverse
        [fr] una parola francese di { $length } lettere diverse
        [pt] una parola portoghese di { $length } lettere diverse
        [de] una parola tedesca di { $length } lettere diverse
        [ru] una parola russa di { $length } lettere diverse
       *[en] una parola inglese di { $length } lettere diverse
    }
shape-any-word = una parola di { $length } lettere diverse

feedback = { $exact } al posto giusto, { $near } al posto sbagliato
feedback-bulls = { $exact } strike, { $near } ball
score-numbers = { $exact } a posto, { $near } fuori posto
score-pegs =
    { $exact ->
        [one] { $exact } nero
        [many] { $exact } neri
       *[other] { $exact } neri
    }, { $near ->
        [one] { $near } bianco
        [many] { $near } bianchi
       *[other] { $near } bianchi
    }
score-bulls = { $exact }S { $near }B
bulls-style = notation
mark-numbers-exact = a posto
mark-numbers-near = fuori posto
mark-pegs-exact = nero
mark-pegs-near = bianco
mark-bulls-exact = S (strike)
mark-bulls-near = B (ball)
legend = { $exact } posto giusto · { $near } posto sbagliato
legend-named = { $exact }: posto giusto · { $near }: posto sbagliato
record-wins =
    { $count ->
        [one] { $count } vittoria
        [many] { $count } di vittorie
       *[other] { $count } vittorie
    }
record-losses =
    { $count ->
        [one] { $count } sconfitta
        [many] { $count } di sconfitte
       *[other] { $count } sconfitte
    }
record-best =
    { $count ->
        [one] record: { $count } tentativo
        [many] record: { $count } di tentativi
       *[other] record: { $count } tentativi
    }
record-no-best = ancora nessun record
count-guesses =
    { $count ->
        [one] { $count } tentativo
        [many] { $count } di tentativi
       *[other] { $count } tentativi
    }
count-days =
    { $count ->
        [one] { $count } giorno
        [many] { $count } di giorni
       *[other] { $count } giorni
    }
count-points =
    { $count ->
        [one] { $count } punto
        [many] { $count } di punti
       *[other] { $count } punti
    }

button-guess = Tenta
button-undo = Annulla
button-submit = Invia
button-rules = Regole
button-quit = Ritirati
button-hint = Indizio
button-notes = Note
button-clear = Cancella
button-more = Altro
button-back = Indietro
button-again = Rigioca
button-review = Analisi
button-share = Condividi
button-earlier = Prima
button-later = Dopo
button-cancel = Annulla
button-try-again = Riprova
button-start = Nuova partita
button-daily = Gioca l'enigma di oggi
button-yesterday = Gioca l'enigma di ieri
button-accept = Accetta
button-decline = Rifiuta
button-play = Gioca
button-result = Risultato
button-next-round = Prossimo round
button-end-round = Termina il round
button-standings = Posizioni
button-end-game = Termina la partita
button-take-hint = Usa l'indizio
button-play-hint = Gioca { $guess }
button-quit-nth = Ritirati dalla partita { $number }
button-send-private = Privata: { $title }
button-send-public = Pubblica: { $title }
menu-mode = Modalità
menu-difficulty = Difficoltà
menu-language = Lingua
difficulty =
    { $count ->
        [one] { $level }: { $count } tentativo
        [many] { $level }: { $count } di tentativi
       *[other] { $level }: { $count } tentativi
    }
difficulty-hardest =
    { $count ->
        [one] { $level }: { $count } tentativo (la più difficile)
        [many] { $level }: { $count } di tentativi (la più difficile)
       *[other] { $level }: { $count } tentativi (la più difficile)
    }
difficulty-easiest =
    { $count ->
        [one] { $level }: { $count } tentativo (la più facile)
        [many] { $level }: { $count } di tentativi (la più facile)
       *[other] { $level }: { $count } tentativi (la più facile)
    }
difficulty-usual =
    { $count ->
        [one] Normale: { $count } tentativo
        [many] Normale: { $count } di tentativi
       *[other] Normale: { $count } tentativi
    }
difficulty-usual-unlimited = Normale: tentativi illimitati

form-title = Mastermind
form-guess = Il tuo tentativo
form-challenge = Un codice da far decifrare al canale
form-code = Il tuo codice

title-solo = Partita di { $name }
title-channel = Partita del canale
title-challenge = Sfida di { $name }
title-daily = Enigma n. { $number } di { $name }
title-crack = Codice di { $name }
title-duel = Duello di { $name }
title-race = Gara di { $name }
tag-strict = rigorosa
tag-devious = diabolica
tag-practice = allenamento
tag-hinted = con indizio
board-welcome = **Ti diamo il benvenuto in Mastermind!**
board-aim = Decifra il codice: **{ $shape }**.
board-how-pad = Usa i pulsanti o scrivi { $command }.
board-how-form = Premi **Tenta** o scrivi { $command }.
board-allowance =
    { $count ->
        [one] Hai { $count } tentativo
        [many] Hai { $count } di tentativi
       *[other] Hai { $count } tentativi
    }
board-allowance-unlimited = Hai tentativi illimitati
board-progress = Tentativo { $count }
board-progress-of = Tentativo { $count } di { $limit }
board-ends = Termina { $when }.
board-more = In **Altro** trovi regole e altre modalità.
board-practice = È un allenamento, quindi non conta.
    Premi per sbirciare il codice: ||{ $code }||
board-draft = **Prossimo tentativo:** { $guess }
board-crossed = Hai escluso: { $list }
board-how-to-note = Premi ciò che hai escluso.
board-page = Tentativi da { $from } a { $to } di { $total }
board-outdated = ⚠️ Quel tabellone non era aggiornato, quindi non è stato giocato nulla. Ecco quello attuale con la tua bozza: premi **Invia** se va ancora bene.
board-stale = ⚠️ Quel tabellone non era aggiornato, quindi non è cambiato nulla. Ecco quello attuale.
running-own = Hai già questa partita in corso. Per iniziarne un'altra, terminala con `/mastermind quit`.
running-public = Hai già questa partita in corso, ed è pubblica: i tuoi tentativi si vedono nel canale. Per iniziarne una privata, terminala con `/mastermind quit`.
running-channel = Questo canale ha già una partita. Chi l'ha avviata o un moderatore può terminarla con `/mastermind quit game:channel`.
running-yesterday = L'enigma di ieri è ancora aperto. Finiscilo, o inizia quello di oggi con il pulsante.

summary-won =
    { $count ->
        [one] { $name } l'ha decifrato in { $count } tentativo.
        [many] { $name } l'ha decifrato in { $count } di tentativi.
       *[other] { $name } l'ha decifrato in { $count } tentativi.
    }
summary-bot-won =
    { $count ->
        [one] L'ho decifrato in { $count } tentativo.
        [many] L'ho decifrato in { $count } di tentativi.
       *[other] L'ho decifrato in { $count } tentativi.
    }
summary-lost =
    { $count ->
        [one] Non risolto in { $count } tentativo.
        [many] Non risolto in { $count } di tentativi.
       *[other] Non risolto in { $count } tentativi.
    }
summary-quit =
    { $count ->
        [one] Terminata dopo { $count } tentativo.
        [many] Terminata dopo { $count } di tentativi.
       *[other] Terminata dopo { $count } tentativi.
    }
summary-lapsed =
    { $count ->
        [one] Tempo scaduto dopo { $count } tentativo.
        [many] Tempo scaduto dopo { $count } di tentativi.
       *[other] Tempo scaduto dopo { $count } tentativi.
    }
end-solved =
    { $count ->
        [one] Risolto in { $count } tentativo
        [many] Risolto in { $count } di tentativi
       *[other] Risolto in { $count } tentativi
    }
end-won =
    { $count ->
        [one] Hai vinto! Risolto in { $count } tentativo
        [many] Hai vinto! Risolto in { $count } di tentativi
       *[other] Hai vinto! Risolto in { $count } tentativi
    }
end-code = Il codice era { $code }
end-code-withheld = Il codice resta segreto finché altri possono giocarlo.
end-time = Tempo: { $duration }
end-record-own = Le tue statistiche in { $mode }
end-record-own-all = Le tue statistiche in tutte le modalità
end-record = Statistiche di { $name } in { $mode }
end-record-all = Statistiche di { $name } in tutte le modalità
end-note-unranked = questa partita non è classificata
end-note-undecided = conterà a risultato deciso
end-note-away = questa partita conta dove l'hai iniziata
end-note-hinted = una vittoria con indizio non vale per classifiche e record
end-sound = Vuoi un motivetto alla fine? Attiva l'audio con `/mastermind settings`.
verdict-duel-win = Il duello è tuo.
verdict-duel-loss = Hai perso il duello.
verdict-duel-draw = Nessuno vince il duello.
verdict-duel-undecided = L'altra persona sta ancora giocando. **Risultato** mostra come va il duello.
verdict-race-win = Questo round è tuo.
verdict-race-over = Il round è finito. **Posizioni** mostra il tuo piazzamento.
verdict-race-undecided = Il round continua. **Posizioni** mostra come vanno gli altri.
quit-question = Vuoi ritirarti da **{ $title }**?
quit-cancelled = Annullato.
stake-ends-for-all = Terminerà per tutto il canale. Nessuno subisce una sconfitta.
stake-loss = Conta come sconfitta.
stake-no-loss = Non conta come sconfitta.
stake-ends-streak = Interrompe la tua serie.
stake-no-second-attempt = Non avrai una seconda possibilità.
stake-duel-undecided = Se l'altra persona risolve il codice, perdi il duello. Altrimenti non vince nessuno.
stake-duel-lost = L'altra persona ha risolto il codice, quindi perdi il duello.
stake-duel-drawn = L'altra persona non ha risolto il codice, quindi il duello finisce in parità.
stake-duel-void = Nessuno ha fatto tentativi, quindi il duello non conta.
stake-duel-rated = Vale per l'Elo.
stake-duel-unrated = Non vale per l'Elo.

typing-ready = pronto da inviare
typing-quits = termina la partita
typing-no-game = nessuna partita qui: usa /mastermind start
typing-missing =
    { $count ->
        [one] ne manca { $count }
        [many] ne mancano { $count }
       *[other] ne mancano { $count }
    }
which-game = Non ho giocato «{ $text }». Per quale partita è?
which-game-over = **{ $title }**: la partita è finita.

rules-title = Come si gioca · { $mode }
rules-aim = Scelgo un codice segreto: **{ $shape }**.
rules-aim-challenge = Qualcuno ha scelto un codice segreto: **{ $shape }**.
rules-aim-crack = Tu pensi a un codice segreto: **{ $shape }**. Io provo a indovinare e tu rispondi a ogni tentativo.
rules-limit =
    { $count ->
        [one] Hai { $count } tentativo, e segue le stesse regole.
        [many] Hai { $count } di tentativi, e ognuno segue le stesse regole.
       *[other] Hai { $count } tentativi, e ognuno segue le stesse regole.
    }
rules-unlimited = Hai tentativi illimitati, e ognuno segue le stesse regole.
rules-colors = I colori sono { $list }.
rules-channel = Chiunque qui può tentare, e i tentativi sono in comune. Vince chi lo decifra e nessuno perde.
rules-challenge = Chiunque qui può tentare, tranne chi ha scelto il codice, e i tentativi sono in comune. Non classificata.
rules-daily = Oggi tutti hanno lo stesso codice. Una sola possibilità, senza indizi.
rules-duel = Avete lo stesso codice. Vince chi usa meno tentativi, e non ci sono indizi.
rules-race = Tutti hanno lo stesso codice. È in testa chi usa meno tentativi e, a parità, meno tempo. Niente indizi.
rules-strict = Rigorosa: ogni tentativo deve rispettare tutte le risposte precedenti.
rules-devious = Diabolica: continuo a cambiare il codice, ma non mento mai. Non classificata.
rules-practice = Allenamento: puoi sbirciare il codice, e la partita non conta.
rules-custom = Le partite con regole su misura non sono classificate.
rules-scoring = Ogni tentativo riceve due conteggi:
rules-exact =
    { $symbols ->
        [colors] { $mark } un piolo giusto al posto giusto
        [letters] { $mark } una lettera giusta al posto giusto
       *[digits] { $mark } una cifra giusta al posto giusto
    }
rules-near =
    { $symbols ->
        [colors] { $mark } un piolo giusto al posto sbagliato
        [letters] { $mark } una lettera giusta al posto sbagliato
       *[digits] { $mark } una cifra giusta al posto sbagliato
    }
rules-once =
    { $symbols ->
        [colors] Nessun piolo conta due volte, e la risposta non dice a quali si riferisce.
        [letters] Nessuna lettera conta due volte, e la risposta non dice a quali si riferisce.
       *[digits] Nessuna cifra conta due volte, e la risposta non dice a quali si riferisce.
    }
rules-example = **Esempio**
rules-example-code = { $code } è il codice
rules-example-guess = { $guess } è il tentativo
rules-example-exact = { $symbol } è al posto giusto.
rules-example-near = { $symbol } è nel codice, ma altrove.
rules-example-surplus = { $symbol } compare una volta di troppo.
rules-example-absent = { $symbol } non è nel codice.
rules-example-score = Quindi la risposta è { $score }
rules-how = Scrivi { $command } o usa i pulsanti. Un tentativo non valido o ripetuto non costa un turno.
rules-how-to-begin = Inizia con { $start }, poi scrivi { $command } o usa i pulsanti. Un tentativo non valido o ripetuto non costa un turno.
rules-how-crack = Rispondi al mio tentativo con il menu del tabellone. **Annulla** ritira una risposta.

hint-codes =
    { $count ->
        [one] **Indizio:** resta { $count } codice possibile.
        [many] **Indizio:** restano { $count } di codici possibili.
       *[other] **Indizio:** restano { $count } codici possibili.
    }
hint-words =
    { $count ->
        [one] **Indizio:** resta { $count } parola comune.
        [many] **Indizio:** restano { $count } di parole comuni.
       *[other] **Indizio:** restano { $count } parole comuni.
    }
hint-try = Prova { $guess }
hint-try-colors = Prova { $guess } ({ $list })
hint-source-book = Dal mio manuale di strategia.
hint-source-search = Il tentativo che divide meglio i codici rimasti.
hint-source-sample = Il conteggio è esatto. Il tentativo è una stima, su un campione dei codici.
hint-source-last-turn = È il tuo ultimo tentativo, quindi ho scelto un codice che rispetta tutte le risposte.
hint-cost-shared = Ora una vittoria non vale per le classifiche.
hint-cost = Ora una vittoria non vale per classifiche e record, e conta come { $worst } tentativi nella tua media.
hint-question = Usare un indizio in **{ $title }**? Una vittoria lì non varrà per classifiche e record, e in una partita singola conterà come { $worst } tentativi nella tua media.
hint-stale = ⚠️ La partita è andata avanti dopo quell'indizio, quindi non è stato giocato nulla. Ecco il tabellone attuale.

crack-question = I miei tentativi potrebbero aiutarti in una tua partita classificata in corso ({ $list }), quindi lì questo conta come indizio. Una vittoria con indizio non vale per classifiche e record, e in una partita singola conta come { $worst } tentativi nella tua media.
crack-helped-game = { $mode } in { $channel }
crack-agree = Contalo come indizio
crack-think = Pensa a un codice e io lo decifro: **{ $shape }**. Rispondi qui sotto al mio tentativo, o scegli un'altra modalità.
crack-guess = **Il mio tentativo:** { $guess }
crack-menu = Che risposta dai al mio tentativo?
crack-correct = È il mio codice!
crack-tell = Inserisci il codice
crack-fix = Cambia { $number }
crack-contradiction = **Queste risposte non possono essere tutte vere.**
crack-suspect = Se solo una è sbagliata, è quella al tentativo { $number }. Confrontala con il tuo codice e correggila per continuare.
crack-suspects = Se solo una è sbagliata, è quella al tentativo { $list }. Confrontale con il tuo codice e correggi la svista per continuare.
crack-several-slips = Più di una è sbagliata. Correggile una alla volta, o inserisci il tuo codice e le trovo io.
crack-no-common-word = **Non conosco parole comuni che rispettino queste risposte.** Inserisci la tua parola e le controllo, o correggine una se noti una svista.
crack-no-code = **Non conosco codici che rispettino queste risposte.** Correggine una, o inserisci il tuo codice e le controllo.
crack-unknown-word = Le tue risposte erano tutte giuste, ma quella parola non è tra i miei codici. Hai vinto!
crack-score-again = **Rispondi di nuovo al tentativo { $number }:**
crack-you-said = Hai detto: { $feedback }.
crack-wrong-answer = La risposta al tentativo { $number }, { $guess }, era sbagliata. Quella giusta è **{ $feedback }**.

review-title = Analisi · { $title }
review-best = Ottimale
review-good = Buono
review-fair = Discreto
review-weak = Debole
review-wasted = Sprecato
review-unrated = Non valutato
review-narrowed =
    { $after ->
        [one] { $before } → { $after } codice
        [many] { $before } → { $after } di codici
       *[other] { $before } → { $after } codici
    }
review-solved =
    { $before ->
        [one] { $before } codice → risolto
        [many] { $before } di codici → risolto
       *[other] { $before } codici → risolto
    }
review-scores = Abilità { $skill } · fortuna { $luck }
review-overall = Nel complesso: **abilità { $skill }** · **fortuna { $luck }**, su 100
review-key = Codici rimasti e fortuna sono esatti, e 50 è una fortuna nella media. L'abilità è una stima: 100 è il miglior tentativo che conosco, e ≈ indica una valutazione a campione.
review-key-words = Conto come codici solo le parole del mio elenco. Anche altre potrebbero rispettare le tue risposte.
review-good-test = Non poteva essere il codice, ma è stata una buona prova.
review-chart = Grafici dei codici rimasti e dell'abilità a ogni tentativo. I codici sono passati da { $first } a { $last }, e l'abilità media è stata { $skill } su 100.
flaw-one-left = Restava un solo codice, quindi non c'era altro da provare.
flaw-nothing-new = Tutti i codici rimasti danno la stessa risposta a questo tentativo, che quindi non ti ha detto nulla di nuovo.
flaw-cannot-win = Non poteva essere il codice: non rispetta la risposta al tentativo { $number }.
flaw-last-chance = L'ultimo tentativo doveva essere il codice, ma questo non rispetta la risposta al tentativo { $number }.
flaw-unlisted = Questa parola rispetta le tue risposte, ma non è nel mio elenco di parole probabili.
flaw-known-absent =
    { $count ->
        [one] Il tentativo { $number } aveva già mostrato che { $list } non è nel codice.
        [many] Il tentativo { $number } aveva già mostrato che { $list } non sono nel codice.
       *[other] Il tentativo { $number } aveva già mostrato che { $list } non sono nel codice.
    }
flaw-only-symbol = Questo tentativo prova solo { $symbol }.
flaw-same-symbol = Questo tentativo usa { $places } posti su { $length } per { $symbol }.
flaw-untested = Dopo questo tentativo non avevi ancora provato { $list }.
flaw-look-alikes = Questo tentativo non distingue { $alike } codici su { $count }: danno la stessa risposta.
flaw-few-answers =
    { $count ->
        [one] Questo tentativo poteva ricevere solo { $count } risposta.
        [many] Questo tentativo poteva ricevere solo { $count } di risposte diverse.
       *[other] Questo tentativo poteva ricevere solo { $count } risposte diverse.
    }
gain-wins = { $guess } avrebbe vinto.
gain-could-win = { $guess } aveva 1 probabilità su { $count } di vincere.
gain-one-left = Dopo { $guess } sarebbe rimasto un solo codice.
gain-fewer-left =
    { $count ->
        [one] { $guess } avrebbe lasciato al massimo { $count } codice, mentre il tuo tentativo rischiava di lasciarne { $yours }.
        [many] { $guess } avrebbe lasciato al massimo { $count } di codici, mentre il tuo tentativo rischiava di lasciarne { $yours }.
       *[other] { $guess } avrebbe lasciato al massimo { $count } codici, mentre il tuo tentativo rischiava di lasciarne { $yours }.
    }
gain-more-answers =
    { $count ->
        [one] { $guess } avrebbe diviso i codici in { $count } gruppo, il tuo tentativo solo in { $yours }.
        [many] { $guess } avrebbe diviso i codici in { $count } di gruppi, il tuo tentativo solo in { $yours }.
       *[other] { $guess } avrebbe diviso i codici in { $count } gruppi, il tuo tentativo solo in { $yours }.
    }
lesson-heading = **La lezione**
lesson-first-guess = Hai fatto centro con 1 probabilità su { $count }! Goditela: una fortuna così non si impara.
lesson-perfect = Non ho trovato un tentativo migliore per nessuno dei tuoi turni. Continua così!
lesson-sound = Nessuno dei tuoi tentativi era debole. Continua così!
lesson-sound-loss = Nessuno dei tuoi tentativi era debole. Giocare bene non basta sempre per vincere, quindi insisti.
lesson-finish = Prima di fare altre prove, cerca un codice che rispetti tutte le risposte. Potevi vincere al tentativo { $number }.
lesson-check-clues = Prima di giocare un tentativo, fingi che sia il codice e confrontalo con ogni risposta precedente. Provaci con il tentativo { $number }.
lesson-common-words = Prova prima le parole di tutti i giorni e lascia i plurali per dopo. Rivedi il tentativo { $number }.
lesson-drop-absent = Tieni a mente ciò che non è nel codice e usa quei posti per altro. Rivedi il tentativo { $number }.
lesson-mix = Varia, così un tentativo prova più cose insieme. Rivedi il tentativo { $number }.
lesson-explore = Finché restano molti codici, prova ciò che non hai ancora provato. Rivedi il tentativo { $number }.
lesson-split = Pensa ad alcuni codici ancora possibili e scegli un tentativo che riceva una risposta diversa da ognuno. Provaci con il tentativo { $number }.
history-title = Le tue partite recenti
history-headline = Scegli una partita per vederne l'analisi.
history-menu = Analizza una partita
history-empty = Non hai ancora finito partite, o nessuna negli ultimi 30 giorni. Giocane una con `/mastermind start`.
history-older = Nel menu trovi anche partite meno recenti.

picture-codes-left = Codici rimasti
picture-skill = Abilità
picture-turn = Tentativo
picture-spread = Tentativi per vittoria
picture-recent = Ultime partite
picture-recent-in =
    { $mode ->
        [colors] Ultime partite: { mode-colors }
        [words] Ultime partite: { mode-words }
        [bulls] Ultime partite: { mode-bulls }
        [super] Ultime partite: { mode-super }
       *[digits] Ultime partite: { mode-digits }
    }
picture-loss = persa
picture-latest = ultima
picture-no-wins = Nessuna vittoria senza indizi
picture-no-games = Nessuna partita recente qui

daily-begun = Hai già iniziato l'enigma di oggi.
daily-played = Hai già giocato l'enigma di oggi.
daily-yesterday-begun = Hai già iniziato l'enigma di ieri.
daily-yesterday-played = Hai già giocato l'enigma di ieri.
daily-yesterday = Questo è l'enigma di ieri. Mantiene la tua serie, ma non entra nella classifica di nessun giorno.
daily-streak =
    { $count ->
        [one] Serie giornaliera: { $count } giorno
        [many] Serie giornaliera: { $count } di giorni
       *[other] Serie giornaliera: { $count } giorni
    }
daily-place = La tua posizione qui: **n. { $rank }** su { $count }
daily-average =
    { $count ->
        [one] Media del server: { $average } tentativi (risolto da { $count } persona)
        [many] Media del server: { $average } tentativi (risolto da { $count } di persone)
       *[other] Media del server: { $average } tentativi (risolto da { $count } persone)
    }
daily-late = Un enigma giocato in ritardo non entra nella classifica di nessun giorno.
daily-par =
    { $count ->
        [one] Il bot risolve questo codice in { $count } tentativo.
        [many] Il bot risolve questo codice in { $count } di tentativi.
       *[other] Il bot risolve questo codice in { $count } tentativi.
    }
daily-open = L'enigma di oggi è aperto.
daily-next = Prossimo enigma: ore { $time }, { $when }.
daily-save-streak = Risolvi l'enigma di ieri entro allora per recuperare la tua serie.
post-headline = L'**Enigma del giorno n. { $number } · { $mode }** è aperto: un codice, una possibilità, uguale per tutti.
post-results-yesterday = Risultati di ieri · enigma n. { $number }
post-results = Risultati dell'enigma n. { $number }
post-nobody = Qui non l'ha giocato nessuno.
post-more =
    { $count ->
        [one] Ha partecipato un'altra persona.
        [many] Hanno partecipato altre { $count } di persone.
       *[other] Hanno partecipato altre { $count } persone.
    }
post-streak =
    { $count ->
        [one] Serie del server: { $count } giorno
        [many] Serie del server: { $count } di giorni
       *[other] Serie del server: { $count } giorni
    }
post-champions = 👑 Campioni di { $month }
announce-on = **Il post giornaliero è attivo**
announce-channel = Canale: { $channel }
announce-time = Ora: { $utc } UTC ({ $time } per te)
announce-mode = Modalità: { $mode }
announce-mode-default = Modalità: quella predefinita del server
announce-role = Menzioni: { $role }
announce-no-role = Menzioni: nessuna
announce-next = Il prossimo post arriva { $when }.
announce-trial = Discord non ha indicato se posso scrivere lì, quindi invio subito un primo post. Se viene rifiutato, il post si disattiva e te lo dico al tuo prossimo comando.
announce-silent-role = ⚠️ Quel ruolo non è menzionabile, quindi riceve la notifica solo se in quel canale ho **Menziona @everyone, @here e tutti i ruoli**.
announce-change = Modificalo con lo stesso comando. `off:True` lo disattiva e cancella queste impostazioni.
announce-off = Il post giornaliero è disattivato e le sue impostazioni sono state cancellate.
announce-everyone = Non menziono mai tutti, quindi non è cambiato nulla. Scegli un ruolo per chi vuole sapere dell'enigma del giorno.
announce-cannot-post = Non posso scrivere in { $channel }, quindi non è cambiato nulla. Scegli un altro canale o dammi lì questi permessi: { $list }.
announce-stopped = Ho disattivato il post giornaliero di questo server perché non posso più scrivere in { $channel }: il canale non esiste più, o lì mi manca Visualizzare il canale, Inviare i messaggi o Incorporare i link. Riattivalo con `/mastermind-admin announce`.
permission-ViewChannel = Visualizzare il canale
permission-SendMessages = Inviare i messaggi
permission-SendMessagesInThreads = Inviare messaggi nei thread
permission-EmbedLinks = Incorporare i link

duel-title = Duello: { $name } vs { $opponent } · { $mode }
duel-invitation = { $name }, ti sfidano a duello!
duel-terms = Decifrate lo stesso codice in privato, e vince chi usa meno tentativi.
duel-lapses = L'invito scade { $when }.
duel-limit =
    { $count ->
        [one] Avete { $count } tentativo a testa.
        [many] Avete { $count } di tentativi a testa.
       *[other] Avete { $count } tentativi a testa.
    }
duel-unrated = Senza Elo: valgono solo { $count } duelli al giorno tra le stesse due persone.
duel-already-open = Avete già questo duello aperto. Finitelo prima di iniziarne un altro.
duel-accepted = { $name } ha accettato il tuo duello.
duel-on = Il duello è iniziato! Premi **Gioca** per il tuo tabellone privato. Termina { $when }.
duel-playing = **{ $name }**: sta ancora giocando
duel-solved =
    { $count ->
        [one] **{ $name }**: l'ha risolto in { $count } tentativo
        [many] **{ $name }**: l'ha risolto in { $count } di tentativi
       *[other] **{ $name }**: l'ha risolto in { $count } tentativi
    }
duel-unsolved =
    { $count ->
        [one] **{ $name }**: non l'ha risolto dopo { $count } tentativo
        [many] **{ $name }**: non l'ha risolto dopo { $count } di tentativi
       *[other] **{ $name }**: non l'ha risolto dopo { $count } tentativi
    }
duel-rating = Nuovo Elo: { $rating } ({ $change })
duel-draw = 🤝 **Il duello finisce in parità.**
duel-won = 🏆 **{ $name } vince il duello!**
duel-declined = { $name } ha rifiutato il duello.
duel-withdrawn = L'invito è stato ritirato.
duel-lapsed = L'invito è scaduto senza risposta.
duel-void = Il duello non è stato disputato, quindi l'Elo non cambia.
duel-see = Vedi { $channel }.

race-title = Gara · { $mode } · round { $number } di { $count }
race-podium-title = Gara · { $mode } · dopo { $number } round su { $count }
race-invitation = 🏁 **Via al round { $number } di { $count }!** Premi **Gioca** per il tuo tabellone privato. Il tempo scade { $when }.
race-terms =
    { $count ->
        [one] Decifra il codice: **{ $shape }**. Hai { $count } tentativo.
        [many] Decifra il codice: **{ $shape }**. Hai { $count } di tentativi.
       *[other] Decifra il codice: **{ $shape }**. Hai { $count } tentativi.
    }
race-terms-unlimited = Decifra il codice: **{ $shape }**. Hai tentativi illimitati.
race-how-to-win = È in testa chi usa meno tentativi e, a parità, meno tempo da quando preme Gioca.
race-points = Risolverlo vale 1 punto, più 1 per ogni persona che batti.
race-nobody-yet = Non sta ancora giocando nessuno.
race-nobody-played = Non ha giocato nessuno.
race-row-playing =
    { $count ->
        [one] { $count } tentativo finora
        [many] { $count } di tentativi finora
       *[other] { $count } tentativi finora
    }
race-row-unsolved = non risolto in { $count }
race-more =
    { $count ->
        [one] e un'altra persona
        [many] e altre { $count } di persone
       *[other] e altre { $count } persone
    }
race-standings = **Posizioni**
race-final-standings = **Posizioni finali**
race-round-over = **Il round { $number } è finito.** Il codice era { $code }
race-round-won =
    { $count ->
        [one] 🥇 Lo vince { $name }, in { $count } tentativo.
        [many] 🥇 Lo vince { $name }, in { $count } di tentativi.
       *[other] 🥇 Lo vince { $name }, in { $count } tentativi.
    }
race-round-unsolved = Nessuno l'ha risolto.
race-next = Chi ha avviato la gara può già iniziare il prossimo round, e chiunque potrà farlo { $when }.
race-won = 🏆 **{ $name } vince la gara!**
race-unsolved = **La gara è finita e nessuno ha risolto un codice.**
race-abandoned = Nessuno ha continuato, quindi la gara è finita.
race-already-running = Questo canale ha già una gara.
race-still-running = Questo round è ancora in corso. Il prossimo potrà iniziare quando sarà finito.
race-end-question = Terminare questo round per tutti? Chi non ha risolto il codice non prende punti.
race-round-ended = Il round è finito.

stats-title = Statistiche di { $name }
stats-title-here = Statistiche di { $name } qui
stats-private = Le statistiche di { $name } sono private. Guardale in un server in comune.
stats-average = media { $average }
stats-average-score = { $average } tentativi
stats-unsolved = non risolto
stats-hinted =
    { $count ->
        [one] { $count } vittoria con indizio, fuori dalle classifiche.
        [many] { $count } di vittorie con indizio, fuori dalle classifiche.
       *[other] { $count } vittorie con indizio, fuori dalle classifiche.
    }
stats-streak =
    { $count ->
        [one] Serie giornaliera: { $count } giorno · massima: { $longest }
        [many] Serie giornaliera: { $count } di giorni · massima: { $longest }
       *[other] Serie giornaliera: { $count } giorni · massima: { $longest }
    }
stats-rating = Elo dei duelli: { $rating }
stats-spread = Tentativi per vittoria: { $list }
stats-spread-item =
    { $count ->
        [one] { $guesses } ({ $count } vittoria)
        [many] { $guesses } ({ $count } di vittorie)
       *[other] { $guesses } ({ $count } vittorie)
    }
stats-trend-pending =
    { $count ->
        [one] Andamento in { $mode }: compare dopo un'altra partita senza indizi.
        [many] Andamento in { $mode }: compare dopo altre { $count } di partite senza indizi.
       *[other] Andamento in { $mode }: compare dopo altre { $count } partite senza indizi.
    }
stats-trend =
    { $direction ->
        [better] Andamento in { $mode }: **In miglioramento**.
        [worse] Andamento in { $mode }: **In peggioramento**.
       *[steady] Andamento in { $mode }: **Stabile**.
    }
stats-trend-figures =
    { $count ->
        [one] L'ultima partita ha richiesto { $latest } tentativi, la precedente { $before }.
        [many] Le ultime { $count } di partite hanno richiesto in media { $latest } tentativi, le { $count } precedenti { $before }.
       *[other] Le ultime { $count } partite hanno richiesto in media { $latest } tentativi, le { $count } precedenti { $before }.
    }
stats-trend-loss = Una sconfitta conta come { $worst }.
stats-recent = Tentativi nelle ultime partite di { $mode }, dalla meno recente: { $list }
leaderboard-wins-all = Più vittorie
leaderboard-wins-month = Più vittorie questo mese
leaderboard-wins-last-month = Più vittorie il mese scorso
leaderboard-average-all = Media migliore
leaderboard-average-month = Media migliore questo mese
leaderboard-average-last-month = Media migliore il mese scorso
leaderboard-streak = Serie giornaliera
leaderboard-rating = Elo dei duelli
leaderboard-today = Enigma di oggi
leaderboard-server = Questo server
leaderboard-global = Globale
leaderboard-empty = Non c'è ancora nessuno in questa classifica.
leaderboard-empty-last-month = Il mese scorso non c'era nessuno in questa classifica.
leaderboard-page = Pagina { $number } di { $count }
leaderboard-menu = Classifica
leaderboard-all-modes = Tutte le modalità
leaderboard-previous = Indietro
leaderboard-next = Avanti
leaderboard-show-server = Vedi server
leaderboard-show-global = Vedi globale
rank = Posizione di { $name }: **n. { $rank }** su { $count } · { $score }
rank-excluded = Posizione di { $name }: nessuna. Il server ha escluso questa persona dalle sue classifiche.
rank-none-last-month = Posizione di { $name }: nessuna il mese scorso.
rank-none = Posizione di { $name }: ancora nessuna.
rank-enter-global = Nelle classifiche globali compare chi aderisce con `/mastermind settings global:True`.
rank-enter-wins = Vinci una partita senza indizi per entrare.
rank-enter-average =
    { $count ->
        [one] Serve { $count } partita singola in questa modalità.
        [many] Servono { $count } di partite singole in questa modalità.
       *[other] Servono { $count } partite singole in questa modalità.
    }
rank-enter-streak = Risolvi qui il tuo prossimo `/mastermind daily` per entrare.
rank-enter-rating = Gioca un `/mastermind duel` per entrare.
rank-enter-today = Per entrare, gioca `/mastermind daily` in questa modalità o apri qui quello che hai già finito.

settings-title = **Le tue impostazioni**
settings-display =
    { $display ->
        [text] Aspetto: solo testo
       *[colors] Aspetto: colori con numeri
    }
settings-sound =
    { $state ->
        [on] Audio: attivo
       *[off] Audio: disattivato
    }
settings-global =
    { $state ->
        [on] Classifiche globali: attive
       *[off] Classifiche globali: disattivate
    }
settings-language = Lingua: { $language }
settings-language-auto = Lingua: automatica, quella del tuo Discord
settings-use-colors = Tabelloni a colori
settings-use-text = Tabelloni come testo
settings-sound-on = Attiva l'audio
settings-sound-off = Disattiva l'audio
settings-global-on = Entra nelle classifiche globali
settings-global-off = Esci dalle classifiche globali
data-exported = Ecco tutto ciò che conservo su di te. I codici delle partite in corso sono esclusi.
data-question = Eliminare tutti i tuoi dati? Perderai le partite in corso e sparirai da ogni statistica, classifica e cronologia, in tutti i server. Non si può annullare.
data-button = Elimina i miei dati
data-deleted = I tuoi dati sono stati eliminati. Resta solo, sotto un hash del tuo ID, quali enigmi del giorno e quanti duelli validi per l'Elo hai iniziato negli ultimi due giorni, e ogni esclusione dalle classifiche di un server.
defaults-title = **Impostazioni predefinite del server**
defaults-mode = Modalità: { $mode }
defaults-difficulty = Difficoltà: { $difficulty }
defaults-difficulty-usual = Difficoltà: quella di ogni modalità
defaults-private =
    { $state ->
        [on] Partite private: sì
       *[off] Partite private: no
    }
defaults-tidy =
    { $state ->
        [on] Elimina i vecchi tabelloni: sì
       *[off] Elimina i vecchi tabelloni: no
    }
defaults-language = Lingua: { $language }
defaults-language-auto = Lingua: quella di chi avvia la partita
defaults-note = La difficoltà vale per tutte le partite tranne l'enigma del giorno, che è uguale ovunque. «Partite private» vale per le partite singole.
defaults-clear = Cancella le impostazioni
admin-excluded = { $name } è fuori dalle classifiche di questo server. Può ancora giocare, e `/mastermind-admin include` annulla l'esclusione.
admin-included = { $name } partecipa alle classifiche di questo server.
admin-reset-question = Azzerare le statistiche di tutti e ogni classifica di questo server? Non si può annullare.
admin-reset-button = Azzera le statistiche
admin-reset-done = Statistiche e classifiche di questo server sono state azzerate. Restano le impostazioni predefinite e le esclusioni.

help-intro = **Mastermind: decifra il codice segreto**
    Ogni tentativo ti dice quanti simboli sono al posto giusto e quanti al posto sbagliato.
help-alone = **Per conto tuo**
    `/mastermind start` per giocare con cifre, colori o parole. Poi usa `/guess` o i pulsanti.
    `/mastermind daily` è l'enigma del giorno: un codice uguale per tutti.
    `/mastermind crack` fa indovinare a me il tuo codice.
help-together = **In compagnia**
    `/mastermind start scope:channel` è un tabellone unico per tutti qui.
    `/mastermind race` è una serata di gioco: tutti decifrano lo stesso codice, in più round.
    `/mastermind duel` dà lo stesso codice a due persone.
    `/mastermind challenge` propone il tuo codice al canale.
help-learn = Impara con `/mastermind rules`, `hint`, `review` e `history`, e scopri la tua posizione con `/stats`.
help-display = Non vedi i tabelloni? Usa `/mastermind settings display:text`.
help-report = Per segnalare un problema, avvisa chi ospita questo bot. Gli admin del server sanno chi l'ha aggiunto.
button-crack = Indovina il mio codice
button-race = Gara
button-channel = Partita del canale
button-challenge = Lancia una sfida
button-privacy = Informativa sulla privacy
button-report = Segnala un problema
privacy = **Informativa sulla privacy**

    Conservo il tuo ID e il tuo nome visualizzato di Discord, le tue impostazioni, le tue statistiche e le tue partite, con gli ID dei server e dei canali in cui giochi. Li uso solo per gestire partite e classifiche.

    Una partita finita è conservata per 30 giorni, le statistiche finché non le elimini. Non leggo messaggi e non invio dati a nessuno tranne Discord.

    I membri di un server vedono il tuo nome e le tue statistiche in quel server. Compari nelle classifiche globali solo se attivi questa opzione.

    `/mastermind data` esporta o elimina tutto. Resta, sotto un hash del tuo ID, ogni esclusione da una classifica e, per due giorni, quali enigmi del giorno e quanti duelli validi per l'Elo hai iniziato.

refused-too-long = Troppo lungo: un tentativo ha al massimo { $count } caratteri. Invia solo il codice.
refused-absent-color = In questa partita non c'è il colore { $color }.
refused-absent-digit = In questa partita non c'è la cifra { $digit }.
refused-not-a-digit = Usa solo cifre: «{ $text }» non è una cifra.
refused-not-a-letter =
    { $language ->
        [es] Usa solo lettere: «{ $text }» non è una lettera dalla A alla Z, né Ñ.
        [de] Usa solo lettere: «{ $text }» non è una lettera dalla A alla Z, né Ä, Ö o Ü.
        [ru] Usa solo lettere russe: «{ $text }» non è una lettera dalla А alla Я.
       *[other] Usa solo lettere: «{ $text }» non è una lettera dalla A alla Z.
    }
refused-not-a-color = «{ $text }» non è un colore di questa partita.
refused-mixed-colors = Così mescoli nomi di colori con numeri o abbreviazioni, e si può leggere in due modi. Scrivi il nome di ogni piolo.
refused-ambiguous-color = «{ $text }» può voler dire { $list }. Scrivi il nome intero o il numero.
refused-length =
    { $symbols ->
        [colors] Lunghezza sbagliata: servono { $length } pioli, non { $found }.
        [letters] Lunghezza sbagliata: servono { $length } lettere, non { $found }.
       *[digits] Lunghezza sbagliata: servono { $length } cifre, non { $found }.
    }
refused-repeat =
    { $symbols ->
        [colors] Si ripete il colore { $symbol }, ma devono essere tutti diversi.
        [letters] Si ripete la lettera { $symbol }, ma devono essere tutte diverse.
       *[digits] Si ripete la cifra { $symbol }, ma devono essere tutte diverse.
    }
refused-leading-zero = Così inizia con 0, ma la prima cifra non può essere 0.
refused-not-a-word = «{ $text }» non è nel mio dizionario.
refused-tried = { $guess } è già stato provato al tentativo { $number }.
refused-strict = Contraddice il tentativo { $number }: { $guess } aveva { $feedback }. In una partita rigorosa ogni tentativo deve rispettare tutte le risposte.
refused-too-soon =
    { $count ->
        [one] I tentativi sono in comune e l'ultimo era tuo. Lascia giocare qualcun altro, o aspetta { $count } secondo.
        [many] I tentativi sono in comune e l'ultimo era tuo. Lascia giocare qualcun altro, o aspetta { $count } di secondi.
       *[other] I tentativi sono in comune e l'ultimo era tuo. Lascia giocare qualcun altro, o aspetta { $count } secondi.
    }
retry-free = Non ti è costato un turno.
retry-another = Prova un altro codice.
retry-shape = Riprova con { $shape }.
retry-colors = Riprova con { $shape } ({ $list }).

refused-too-many-colors = Ci sono solo { $count } colori. Riduci `count` o usa le cifre.
refused-too-few-symbols = Con { $count } simboli non si riempiono { $length } posti senza ripeterli. Consenti le ripetizioni, aumenta `count` o riduci `length`.
refused-option = `{ $option }` manca o non è valido. Ripeti il comando.
refused-option-values = `{ $option }` manca o non è valido: accetta { $list }. Ripeti il comando.
refused-option-range = `{ $option }` manca o non è valido: accetta da { $min } a { $max }. Ripeti il comando.
refused-option-channel = `{ $option }` manca o non è valido: accetta un canale testuale o un thread. Ripeti il comando.
refused-no-game = Non hai partite in corso qui. Iniziane una con `/mastermind start` o con il pulsante.
refused-no-game-last = L'ultima partita qui è finita: { $summary }
refused-no-game-elsewhere = Hai partite in { $list }.
refused-crack-waits = I miei tentativi potrebbero aiutarti in una partita classificata che non ammette indizi: { $list }. Torna quando è finita, o scegli una modalità con altri simboli.
refused-over = Quella partita è finita, quindi non è stato giocato nulla. { $summary } Iniziane un'altra con `/mastermind start`.
refused-not-yours = Quella partita è di { $name }. Inizia la tua con il pulsante o con `/mastermind start`.
refused-too-many-games =
    { $kind ->
        [crack] Hai già in corso { $count } partite inverse (in cui indovino io), il massimo: { $list }. Prima finiscine una o ritirati.
       *[solo] Hai già in corso { $count } partite singole, il massimo: { $list }. Prima finiscine una o ritirati.
    }
refused-race-full = Questa gara ha { $count } partecipanti, il massimo. Iniziane una in un altro canale.
refused-host-first = Per ora solo chi ha avviato la gara o un moderatore può iniziare il prossimo round. Chiunque potrà farlo { $when }.
refused-too-many-duels = Hai già { $count } duelli e inviti aperti, il massimo. Prima finiscine uno, o premi **Rifiuta** su un tuo invito per ritirarlo.
refused-gone = Quella partita non c'è più. Iniziane una nuova con `/mastermind start`.
refused-setter = Hai scelto tu questo codice, quindi non puoi indovinarlo. Per una partita tua qui, usa `/mastermind start`.
refused-race-over = Quella gara è finita. Iniziane un'altra con `/mastermind race`.
refused-race-left = Hai già giocato questo round. Puoi partecipare al prossimo.
refused-not-host = Solo chi ha avviato la gara o un moderatore (Gestire i messaggi) può terminare un round. Chiedi a loro.
refused-not-racer = Non hai giocato quel round, quindi non c'è nulla da analizzare. Premi **Gioca** nel prossimo.
refused-unknown = Non conosco quel comando o pulsante: forse è di una versione precedente. Prova `/mastermind board`.
refused-private-channel = Una partita del canale è aperta a tutti, quindi non può essere privata. Togli `private` o gioca una partita singola.
refused-devious-practice = Una partita diabolica non ha un codice fisso da mostrare in allenamento. Scegli una delle due opzioni.
refused-already-guessed = Modalità e difficoltà sono fisse dopo il primo tentativo. Ritirati da questa partita per iniziarne un'altra.
refused-not-starter = Solo chi ha avviato questa partita o un moderatore (Gestire i messaggi) può terminarla. Chiedi a loro.
refused-not-manager = Serve il permesso Gestire il server. Chiedi a qualcuno che ce l'ha.
refused-server-only = Funziona solo in un server. Usalo lì.
refused-alone = Servono altri giocatori, e questa chat la vedi solo tu. Usalo in un server o in un gruppo.
refused-no-hints = Non ci sono indizi nell'enigma del giorno, nei duelli e nelle gare. Puoi averli in una partita di `/mastermind start`.
refused-hint-starter = In una partita del canale solo chi l'ha avviata può chiedere un indizio. Rivolgiti a questa persona.
refused-no-code-fits = Nessuna parola comune rispetta tutte queste risposte, quindi non ho indizi. Il codice è una parola più rara: continua a provare.
refused-solver-busy = Sto pensando a troppe partite insieme, e non è cambiato nulla. Riprova tra un attimo.
refused-nothing-to-review = Qui non hai partite finite con tentativi da analizzare. Finiscine una, poi riprova.
refused-review-withheld = Altri possono ancora giocare quel codice, e un'analisi potrebbe svelarlo. Riprova quando non sarà più giocabile.
refused-cracking = In questa partita indovino io: rispondi con il menu di `/mastermind board`. Per una partita tua, usa `/mastermind start`.
refused-outdated = Quel tabellone non è aggiornato, quindi non è cambiato nulla. Guarda quello attuale con `/mastermind board`.
refused-already-chosen = Hai già risposto a quella domanda, quindi non è stato giocato nulla. Se serve, riscrivi il tentativo.
refused-double-press = Quel tentativo è già sul tabellone, quindi il secondo tocco non è costato un turno. Inserisci il prossimo.
refused-forced-private = Nessun altro lo vedrebbe: questo server tiene private le risposte delle app personali dei membri. Chiedi a un admin di aggiungermi al server o di concedere Usare app esterne.
refused-already-shared = Hai già condiviso questa partita, quindi non è stata ripubblicata.
refused-offensive = Dovrei mostrare quella parola in pubblico, quindi non può essere il codice.
refused-duel-self = Non puoi sfidarti a duello. Scegli un'altra persona, o prova `/mastermind daily`.
refused-duel-bot = I bot non duellano. Scegli una persona, o fai indovinare me con `/mastermind crack`.
refused-not-invitee = Solo la persona invitata può rispondere. Inizia un duello tuo con `/mastermind duel`.
refused-not-duelist = Questo duello è tra altre due persone. Inizia il tuo con `/mastermind duel`.
refused-duel-closed = Quell'invito ha già avuto risposta o è scaduto. Mandane uno nuovo con `/mastermind duel`.
refused-duel-running = Avete già un duello in corso. Finiscilo, poi accetta questo.
refused-yesterday-used = Hai già usato la possibilità di ieri in questa modalità. Gioca l'enigma di oggi con `/mastermind daily`.
refused-daily-used = Hai già usato la possibilità di oggi in questa modalità. Provane un'altra, o torna dopo la mezzanotte UTC.
refused-already-reset = Le statistiche del server sono già state azzerate dopo quella domanda. Per azzerarle di nuovo, usa `/mastermind-admin reset`.

trouble-limited = Troppi comandi: il limite è 60 in 10 secondi, e questo non è stato giocato. Aspetta un attimo e riprova.
trouble-busy = Fatico a stare al passo, quindi non è stato giocato nulla. Riprova tra un attimo.
trouble-apart = Qualcosa è cambiato mentre pensavo, quindi ho risposto in un messaggio a parte.
trouble-repeat = L'ho già gestito. Guarda a che punto è la partita con `/mastermind board`.
trouble-damaged = Un dato salvato che serviva era danneggiato, quindi l'ho messo da parte per chi ospita il bot e non ho giocato nulla. Riprova; se era la tua partita, iniziane una nuova con `/mastermind start`.
trouble-failed = Ho dei problemi e non so se è andato a buon fine. Tra un attimo controlla con `/mastermind board` e riprova. Riferimento: `{ $reference }`

command-mastermind = Gioca a Mastermind e a Strike e ball
command-mastermind-admin = Gestisci partite e classifiche del server
command-start = Inizia una partita
command-help = Scopri i giochi, l'informativa sulla privacy e dove segnalare un problema
command-board = Mostra la tua partita in corso
command-rules = Impara a giocare, con un esempio
command-quit = Ritirati e vedi il codice
command-custom = Partita non classificata con regole tue
command-daily = Il codice di oggi, uguale per tutti. Iniziando usi la tua unica possibilità
command-duel = Duello sullo stesso codice. Vince chi usa meno tentativi
command-race = Avvia una gara: tutti qui decifrano lo stesso codice, in più round
command-challenge = Proponi un codice al canale. Non classificata
command-hint = Il tentativo migliore. Poi la vittoria non vale per classifiche e record, e conta { $worst } nella media
command-review = Analizza ogni tentativo della tua ultima partita
command-history = Elenca e analizza le tue partite recenti
command-crack = Pensa a un codice e il bot lo decifrerà
command-settings = Gestisci le tue impostazioni
command-data = Esporta o elimina tutti i tuoi dati salvati
command-guess = Indovina il codice
command-stats = Mostra le tue statistiche di Mastermind e la classifica
command-defaults = Vedi o cambia le impostazioni predefinite delle partite
command-announce = Pubblica ogni giorno l'enigma in un canale, con i risultati di ieri
command-exclude = Togli qualcuno dalle classifiche del server
command-include = Rimetti qualcuno nelle classifiche del server
command-reset = Azzera statistiche e classifiche del server
option-mode = Tipo di codice
option-game = La tua partita o quella del canale, se ci sono entrambe
option-guesses = Quanti tentativi hai
option-scope = Gioca per conto tuo o con tutto il canale
option-private = Solo tu vedi la partita
option-practice = Mostra subito il codice come spoiler. Non conta per le statistiche
option-strict = Ogni tentativo deve rispettare le risposte
option-devious = Il bot cambia codice, ma non mente mai. Non classificata
option-word-language = Lingua della parola, in modalità Parole
option-symbols = Di cosa è fatto il codice
option-length = Lunghezza del codice
option-count = Tra quanti simboli scegliere: fino a 10 cifre o 8 colori
option-repeats = Se un simbolo può ripetersi
option-day = Di oggi, o di ieri se l'hai saltato
option-opponent = Chi sfidare
option-rounds = Quanti round: 3 se non indicato
option-minutes = Minuti per round: 5 se non indicato
option-display = Aspetto del tabellone
option-sound = Un motivetto quando vinci o perdi
option-global = Il tuo nome nelle classifiche globali
option-language = La lingua in cui ti rispondo
option-action = Cosa fare
option-code = Il tuo tentativo, come 1234, rosso rosso blu verde o beat
option-stats-user = Di chi vedere le statistiche
option-stats-board = Ordina per vittorie, media dei tentativi, serie, Elo o enigma di oggi
option-stats-period = Sempre, questo mese o lo scorso, per vittorie e media
option-stats-scope = Questo server o tutti quelli che aderiscono
option-default-private = Mostra ogni partita singola solo a chi la gioca
option-default-language = La lingua di tabelloni, schede e post condivisi
option-tidy = Elimina il vecchio tabellone quando ne arriva uno nuovo
option-player = Quale persona
option-channel = Dove pubblicare. Questo canale, se non ne è impostato uno
option-hour = L'ora del post, in UTC. Se non è impostata, 0, quando esce l'enigma
option-role = Un ruolo da menzionare in ogni post
option-off = Disattiva il post
choice-mode = { $mode }: { $shape }
choice-game-mine = mia
choice-game-channel = canale
choice-scope-solo = singola
choice-scope-channel = canale
choice-scope-server = server
choice-scope-global = globale
choice-symbols-digits = cifre
choice-symbols-colors = colori
choice-day-today = oggi
choice-day-yesterday = ieri
choice-display-colors = colori con numeri
choice-display-text = solo testo
choice-language-auto = Automatica
choice-action-export = esporta
choice-action-delete = elimina
choice-board-wins = vittorie
choice-board-average = media
choice-board-streak = serie
choice-board-rating = Elo
choice-board-today = oggi
choice-period-all = sempre
choice-period-month = questo mese
choice-period-last-month = mese scorso

typed-red = rosso, rossa, rossi, rosse, ros, ro
typed-orange = arancione, arancioni, arancio, ara, ar
typed-yellow = giallo, gialla, gialli, gialle, gia, gi
typed-green = verde, verdi, ver, ve
typed-blue = blu, azzurro, azzurra, azzurri, azzurre, azz, bl, az
typed-purple = viola, violetto, porpora, lilla, vio, vi
typed-brown = marrone, marroni, mar, ma
typed-white = bianco, bianca, bianchi, bianche, bia, bi

typed-0 = zero
typed-1 = uno, una, un
typed-2 = due
typed-3 = tre
typed-4 = quattro
typed-5 = cinque
typed-6 = sei
typed-7 = sette
typed-8 = otto
typed-9 = nove

typed-and = e, ed

typed-quit = esci, uscire, abbandona, ritirati, mi ritiro, mi arrendo, arrenditi
