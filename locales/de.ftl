### German, translated by a model. en.ftl has the notes for translators.

mode-digits = Ziffern
mode-colors = Farben
mode-words = Wörter
mode-bulls = Bullen und Kühe
mode-super = Super
mode-custom = Eigene Regeln

color-red = rot
color-orange = orange
color-yellow = gelb
color-green = grün
color-blue = blau
color-purple = lila
color-brown = braun
color-white = weiß

player-unnamed = Jemand
player-former = Gelöschtes Profil

kind-solo = Solo
kind-channel = Kanal
kind-challenge = Challenge
kind-daily = Tagesrätsel
kind-crack = Rollentausch
kind-duel = Duell
kind-race = Rennen

shape-digits-no-zero = { $length } verschiedene Ziffern, vorne keine 0
shape-digits =
    { $repeats ->
        [yes] { $length } Ziffern, auch mehrfach, 0 vorne erlaubt
       *[no] { $length } verschiedene Ziffern, 0 vorne erlaubt
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length } Ziffern von { $first } bis { $last }, auch mehrfach, 0 vorne erlaubt
       *[no] { $length } verschiedene Ziffern von { $first } bis { $last }, 0 vorne erlaubt
    }
shape-colors =
    { $repeats ->
        [yes] { $length } Stifte aus { $count } Farben, auch mehrfach
       *[no] { $length } verschiedene Stifte aus { $count } Farben
    }
shape-word =
    { $language ->
        [es] ein spanisches Wort aus { $length } verschiedenen Buchstaben
        [fr] ein französisches Wort aus { $length } verschiedenen Buchstaben
        [pt] ein portugiesisches Wort aus { $length } verschiedenen Buchstaben
        [de] ein deutsches Wort aus { $length } verschiedenen Buchstaben
        [ru] ein russisches Wort aus { $length } verschiedenen Buchstaben
       *[en] ein englisches Wort aus { $length } verschiedenen Buchstaben
    }
shape-any-word = ein Wort aus { $length } verschiedenen Buchstaben

feedback = { $exact } an richtiger, { $near } an falscher Stelle
feedback-bulls =
    { $exact ->
        [one] { $exact } Bulle
       *[other] { $exact } Bullen
    }, { $near ->
        [one] { $near } Kuh
       *[other] { $near } Kühe
    }

score-numbers = { $exact } richtig, { $near } versetzt
score-pegs = { $exact } schwarz, { $near } weiß
score-bulls =
    { $exact ->
        [one] { $exact } Bulle
       *[other] { $exact } Bullen
    }, { $near ->
        [one] { $near } Kuh
       *[other] { $near } Kühe
    }
bulls-style = animals

mark-numbers-exact = richtig
mark-numbers-near = versetzt
mark-pegs-exact = schwarz
mark-pegs-near = weiß
mark-bulls-exact = Bulle
mark-bulls-near = Kuh
legend = { $exact } richtige Stelle · { $near } falsche Stelle
legend-named = { $exact }: richtige Stelle · { $near }: falsche Stelle

record-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
record-losses =
    { $count ->
        [one] { $count } Niederlage
       *[other] { $count } Niederlagen
    }
record-best =
    { $count ->
        [one] Rekord: { $count } Versuch
       *[other] Rekord: { $count } Versuche
    }
record-no-best = noch kein Rekord

count-guesses =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
count-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
count-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }

button-guess = Raten
button-undo = Löschen
button-submit = Prüfen
button-rules = Regeln
button-quit = Aufgeben
button-hint = Hinweis
button-notes = Notizen
button-clear = Leeren
button-more = Mehr
button-back = Zurück

button-again = Noch mal
button-review = Analyse
button-share = Teilen
button-earlier = Frühere
button-later = Spätere
button-cancel = Abbrechen
button-try-again = Erneut versuchen
button-start = Spiel starten
button-daily = Heutiges Rätsel spielen
button-yesterday = Gestriges Rätsel spielen
button-accept = Annehmen
button-decline = Ablehnen
button-play = Spielen
button-result = Ergebnis
button-next-round = Nächste Runde
button-end-round = Runde beenden
button-standings = Tabelle
button-end-game = Spiel beenden
button-take-hint = Hinweis nehmen
button-play-hint = { $guess } spielen
button-quit-nth = Spiel { $number } aufgeben
button-send-private = Privat: { $title }
button-send-public = Öffentlich: { $title }

menu-mode = Modus
menu-difficulty = Schwierigkeit
menu-language = Sprache
difficulty =
    { $count ->
        [one] { $level }: { $count } Versuch
       *[other] { $level }: { $count } Versuche
    }
difficulty-hardest =
    { $count ->
        [one] { $level }: { $count } Versuch (am schwersten)
       *[other] { $level }: { $count } Versuche (am schwersten)
    }
difficulty-easiest =
    { $count ->
        [one] { $level }: { $count } Versuch (am leichtesten)
       *[other] { $level }: { $count } Versuche (am leichtesten)
    }
difficulty-usual =
    { $count ->
        [one] Standard: { $count } Versuch
       *[other] Standard: { $count } Versuche
    }
difficulty-usual-unlimited = Standard: beliebig viele Versuche

form-title = Mastermind
form-guess = Dein Versuch
form-challenge = Ein Code, den der Kanal knacken soll
form-code = Dein Code

title-solo = Spiel von { $name }
title-channel = Kanalspiel
title-challenge = Challenge von { $name }
title-daily = Tagesrätsel Nr. { $number } von { $name }
title-crack = Code von { $name }
title-duel = Duell von { $name }
title-race = Rennen von { $name }
tag-strict = streng
tag-devious = listig
tag-practice = Training
tag-hinted = mit Hinweis

board-welcome = **Willkommen bei Mastermind!**
board-aim = Knack den Code: **{ $shape }**.
board-how-pad = Nutze die Buttons oder gib { $command } ein.
board-how-form = Drück **Raten** oder gib { $command } ein.
board-allowance =
    { $count ->
        [one] Du hast { $count } Versuch
       *[other] Du hast { $count } Versuche
    }
board-allowance-unlimited = Du hast beliebig viele Versuche
board-progress = Versuch { $count }
board-progress-of = Versuch { $count } von { $limit }
board-ends = Es endet { $when }.
board-more = Unter **Mehr** gibt es Regeln und andere Modi.
board-practice = Training, das Spiel zählt also nicht.
    Zum Spicken antippen: ||{ $code }||
board-draft = **Nächster Versuch:** { $guess }
board-crossed = Gestrichen: { $list }
board-how-to-note = Tipp an, was du ausgeschlossen hast.
board-page = Versuche { $from } bis { $to } von { $total }
board-outdated = ⚠️ Das Brett war veraltet, daher wurde nichts gespielt. Hier ist das aktuelle mit deinem Entwurf: Drück **Prüfen**, wenn er noch passt.
board-stale = ⚠️ Das Brett war veraltet, daher hat sich nichts geändert. Hier ist das aktuelle.

running-own = Dieses Spiel läuft bei dir schon. Beende es mit `/mastermind quit`, um ein neues zu starten.
running-public = Dieses Spiel läuft bei dir schon, und es ist öffentlich: Deine Versuche sind im Kanal zu sehen. Beende es mit `/mastermind quit`, um ein privates zu starten.
running-channel = In diesem Kanal läuft schon ein Spiel. Ein Mod oder die Person, die es gestartet hat, kann es mit `/mastermind quit game:channel` beenden.
running-yesterday = Das gestrige Tagesrätsel ist noch offen. Spiel es zu Ende oder starte das heutige mit dem Button.

summary-won =
    { $count ->
        [one] { $name } hat den Code in { $count } Versuch geknackt.
       *[other] { $name } hat den Code in { $count } Versuchen geknackt.
    }
summary-bot-won =
    { $count ->
        [one] Ich habe den Code in { $count } Versuch geknackt.
       *[other] Ich habe den Code in { $count } Versuchen geknackt.
    }
summary-lost =
    { $count ->
        [one] In { $count } Versuch nicht gelöst.
       *[other] In { $count } Versuchen nicht gelöst.
    }
summary-quit =
    { $count ->
        [one] Nach { $count } Versuch beendet.
       *[other] Nach { $count } Versuchen beendet.
    }
summary-lapsed =
    { $count ->
        [one] Nach { $count } Versuch war die Zeit um.
       *[other] Nach { $count } Versuchen war die Zeit um.
    }
end-solved =
    { $count ->
        [one] In { $count } Versuch gelöst
       *[other] In { $count } Versuchen gelöst
    }
end-won =
    { $count ->
        [one] Gewonnen! In { $count } Versuch gelöst
       *[other] Gewonnen! In { $count } Versuchen gelöst
    }
end-code = Der Code war { $code }
end-code-withheld = Der Code bleibt geheim, solange andere ihn noch spielen können.
end-time = Zeit: { $duration }
end-record-own = Deine Bilanz im Modus { $mode }
end-record-own-all = Deine Bilanz in allen Modi
end-record = Bilanz von { $name } im Modus { $mode }
end-record-all = Bilanz von { $name } in allen Modi
end-note-unranked = dieses Spiel ist ungewertet
end-note-undecided = es zählt, sobald es entschieden ist
end-note-away = dieses Spiel zählt dort, wo du es begonnen hast
end-note-hinted = ein Sieg mit Hinweis zählt weder für Ranglisten noch als Rekord
end-sound = Lust auf einen Jingle am Ende? Schalte den Ton mit `/mastermind settings` ein.

verdict-duel-win = Das Duell geht an dich.
verdict-duel-loss = Dein Gegenüber gewinnt das Duell.
verdict-duel-draw = Niemand gewinnt das Duell.
verdict-duel-undecided = Dein Gegenüber spielt noch. **Ergebnis** zeigt den Stand des Duells.
verdict-race-win = Diese Runde geht an dich.
verdict-race-over = Die Runde ist vorbei. **Tabelle** zeigt deinen Platz.
verdict-race-undecided = Die Runde läuft noch. **Tabelle** zeigt, wie es bei den anderen steht.

quit-question = **{ $title }** aufgeben?
quit-cancelled = Abgebrochen.
stake-ends-for-all = Damit endet es für den ganzen Kanal. Niemand bekommt eine Niederlage.
stake-loss = Das zählt als Niederlage.
stake-no-loss = Das zählt nicht als Niederlage.
stake-ends-streak = Das beendet deine Serie.
stake-no-second-attempt = Du bekommst keine zweite Chance.
stake-duel-undecided = Löst dein Gegenüber den Code, verlierst du das Duell. Sonst gewinnt niemand.
stake-duel-lost = Dein Gegenüber hat den Code gelöst, also verlierst du das Duell.
stake-duel-drawn = Dein Gegenüber hat den Code nicht gelöst, also endet das Duell unentschieden.
stake-duel-void = Ihr habt beide noch nicht geraten, also zählt das Duell nicht.
stake-duel-rated = Es zählt fürs Rating.
stake-duel-unrated = Es zählt nicht fürs Rating.

typing-ready = bereit zum Senden
typing-quits = beendet das Spiel
typing-no-game = noch kein Spiel hier: nutze /mastermind start
typing-missing = noch { $count }
which-game = Ich habe „{ $text }“ nicht gespielt. Für welches Spiel ist das?
which-game-over = **{ $title }** ist vorbei.

rules-title = So geht’s · { $mode }
rules-aim = Ich wähle einen Geheimcode: **{ $shape }**.
rules-aim-challenge = Jemand hat einen Geheimcode festgelegt: **{ $shape }**.
rules-aim-crack = Du denkst dir einen Geheimcode aus: **{ $shape }**. Ich rate, und du bewertest jeden Versuch.
rules-limit =
    { $count ->
        [one] Du hast { $count } Versuch, für den dieselben Regeln gelten.
       *[other] Du hast { $count } Versuche, und für jeden gelten dieselben Regeln.
    }
rules-unlimited = Du hast beliebig viele Versuche, und für jeden gelten dieselben Regeln.
rules-colors = Die Farben sind { $list }.
rules-channel = Alle hier dürfen raten und teilen sich die Versuche. Wer den Code knackt, gewinnt, und niemand verliert.
rules-challenge = Bis auf die Person, die den Code festgelegt hat, dürfen alle hier raten und teilen sich die Versuche. Ungewertet.
rules-daily = Alle haben heute denselben Code. Eine Chance, keine Hinweise.
rules-duel = Dein Gegenüber hat denselben Code. Wer weniger Versuche braucht, gewinnt. Hinweise gibt es nicht.
rules-race = Alle haben denselben Code. Vorne liegt, wer weniger Versuche braucht, dann zählt die Zeit. Keine Hinweise.
rules-strict = Streng: Jeder Versuch muss zu allen bisherigen Antworten passen.
rules-devious = Listig: Ich ändere den Code ständig, lüge aber nie. Ungewertet.
rules-practice = Training: Du darfst dir den Code ansehen, und das Spiel zählt nicht.
rules-custom = Spiele mit eigenen Regeln sind ungewertet.
rules-scoring = Jeder Versuch bekommt zwei Zahlen als Antwort:
rules-exact =
    { $symbols ->
        [colors] { $mark } ein richtiger Stift an der richtigen Stelle
        [letters] { $mark } ein richtiger Buchstabe an der richtigen Stelle
       *[digits] { $mark } eine richtige Ziffer an der richtigen Stelle
    }
rules-near =
    { $symbols ->
        [colors] { $mark } ein richtiger Stift an der falschen Stelle
        [letters] { $mark } ein richtiger Buchstabe an der falschen Stelle
       *[digits] { $mark } eine richtige Ziffer an der falschen Stelle
    }
rules-once =
    { $symbols ->
        [colors] Kein Stift zählt doppelt, und die Antwort verrät nicht, welcher wie gezählt hat.
        [letters] Kein Buchstabe zählt doppelt, und die Antwort verrät nicht, welcher wie gezählt hat.
       *[digits] Keine Ziffer zählt doppelt, und die Antwort verrät nicht, welche wie gezählt hat.
    }
rules-example = **Beispiel**
rules-example-code = { $code } ist der Code
rules-example-guess = { $guess } ist der Versuch
rules-example-exact = { $symbol } steht an der richtigen Stelle.
rules-example-near = { $symbol } kommt im Code vor, aber woanders.
rules-example-surplus = { $symbol } ist einmal zu viel dabei.
rules-example-absent = { $symbol } kommt im Code nicht vor.
rules-example-score = Das ergibt { $score }
rules-how = Gib { $command } ein oder nutze die Buttons. Ungültige oder wiederholte Eingaben kosten keinen Versuch.
rules-how-to-begin = Starte mit { $start }, gib dann { $command } ein oder nutze die Buttons. Ungültige oder wiederholte Eingaben kosten keinen Versuch.
rules-how-crack = Bewerte meinen Versuch im Menü am Brett. **Löschen** nimmt eine Antwort zurück.

hint-codes =
    { $count ->
        [one] **Hinweis:** { $count } Code passt noch.
       *[other] **Hinweis:** { $count } Codes passen noch.
    }
hint-words =
    { $count ->
        [one] **Hinweis:** { $count } gängiges Wort passt noch.
       *[other] **Hinweis:** { $count } gängige Wörter passen noch.
    }
hint-try = Probier { $guess }
hint-try-colors = Probier { $guess } ({ $list })
hint-source-book = Aus meinem Strategiebuch.
hint-source-search = Der Versuch, der die übrigen Codes am besten aufteilt.
hint-source-sample = Die Anzahl ist exakt. Der Versuch ist eine Schätzung aus einer Stichprobe der Codes.
hint-source-last-turn = Das ist dein letzter Versuch, daher habe ich einen Code gewählt, der zu allen Antworten passt.
hint-cost-shared = Ein Sieg zählt jetzt für keine Rangliste mehr.
hint-cost = Ein Sieg zählt jetzt weder für Ranglisten noch als Rekord und geht mit { $worst } Versuchen in deinen Schnitt ein.
hint-question = Einen Hinweis für **{ $title }** nehmen? Ein Sieg zählt dort dann weder für Ranglisten noch als Rekord und geht im Solospiel mit { $worst } Versuchen in deinen Schnitt ein.
hint-stale = ⚠️ Das Spiel ist seit diesem Hinweis weitergegangen, daher wurde nichts gespielt. Hier ist das aktuelle Brett.

crack-question = Meine Versuche könnten dir in einem laufenden gewerteten Spiel helfen ({ $list }), daher zählt das dort als Hinweis. Ein Sieg mit Hinweis zählt weder für Ranglisten noch als Rekord und geht im Solospiel mit { $worst } Versuchen in deinen Schnitt ein.
crack-helped-game = { $mode } in { $channel }
crack-agree = Als Hinweis zählen
crack-think = Denk dir einen Code aus, und ich knacke ihn: **{ $shape }**. Bewerte unten meinen Versuch oder wähl einen anderen Modus.
crack-guess = **Mein Versuch:** { $guess }
crack-menu = Wie gut ist mein Versuch?
crack-correct = Das ist mein Code!
crack-tell = Code eingeben
crack-fix = { $number } ändern
crack-contradiction = **Diese Antworten können nicht alle stimmen.**
crack-suspect = Wenn nur eine falsch ist, dann die zu Versuch { $number }. Vergleiche sie mit deinem Code und korrigiere sie, um weiterzuspielen.
crack-suspects = Wenn nur eine falsch ist, dann die zu Versuch { $list }. Vergleiche sie mit deinem Code und korrigiere den Fehler, um weiterzuspielen.
crack-several-slips = Mehr als eine ist falsch. Korrigiere sie nacheinander, oder gib deinen Code ein, dann finde ich sie.
crack-no-common-word = **Ich kenne kein gängiges Wort, das zu diesen Antworten passt.** Gib dein Wort ein, dann prüfe ich sie, oder korrigiere eine, wenn du einen Fehler siehst.
crack-no-code = **Ich kenne keinen Code, der zu diesen Antworten passt.** Korrigiere eine, oder gib deinen Code ein, dann prüfe ich sie.
crack-unknown-word = Deine Antworten waren alle richtig, aber das Wort gehört nicht zu meinen Codes. Du gewinnst!
crack-score-again = **Bewerte Versuch { $number } neu:**
crack-you-said = Deine Antwort war: { $feedback }.
crack-wrong-answer = Die Antwort zu Versuch { $number }, { $guess }, war falsch. Richtig ist: **{ $feedback }**.

review-title = Analyse · { $title }
review-best = Optimal
review-good = Gut
review-fair = Mittel
review-weak = Schwach
review-wasted = Verschenkt
review-unrated = Unbewertet
review-narrowed =
    { $after ->
        [one] { $before } → { $after } Code
       *[other] { $before } → { $after } Codes
    }
review-solved =
    { $before ->
        [one] { $before } Code → gelöst
       *[other] { $before } Codes → gelöst
    }
review-scores = Können { $skill } · Glück { $luck }
review-overall = Gesamt: **Können { $skill }** · **Glück { $luck }**, von 100
review-key = Übrige Codes und Glück sind exakt, 50 ist durchschnittliches Glück. Können ist geschätzt: 100 ist der beste Versuch, den ich kenne, und ≈ heißt nach einer Stichprobe beurteilt.
review-key-words = Als Codes zähle ich nur die Wörter auf meiner Liste. Auch andere können zu den Antworten passen.
review-good-test = Das konnte nicht der Code sein, war aber ein guter Test.
review-chart = Diagramme der übrigen Codes und des Könnens je Versuch. Die Zahl der Codes ging von { $first } auf { $last }, und das Können lag im Schnitt bei { $skill } von 100.

flaw-one-left = Es war nur ein Code übrig, also gab es nichts mehr zu testen.
flaw-nothing-new = Alle übrigen Codes geben auf diesen Versuch dieselbe Antwort, er hat dir also nichts Neues verraten.
flaw-cannot-win = Das konnte nicht der Code sein: Es passt nicht zur Antwort auf Versuch { $number }.
flaw-last-chance = Dein letzter Versuch musste der Code sein, aber dieser passt nicht zur Antwort auf Versuch { $number }.
flaw-unlisted = Dieses Wort passt zu den Antworten, steht aber nicht auf meiner Liste wahrscheinlicher Wörter.
flaw-known-absent =
    { $count ->
        [one] Versuch { $number } hatte schon gezeigt, dass { $list } nicht im Code vorkommt.
       *[other] Versuch { $number } hatte schon gezeigt, dass { $list } nicht im Code vorkommen.
    }
flaw-only-symbol = Dieser Versuch testet nur { $symbol }.
flaw-same-symbol = Dieser Versuch verbraucht { $places } seiner { $length } Stellen für { $symbol }.
flaw-untested = Nach diesem Versuch hattest du { $list } noch immer nicht probiert.
flaw-look-alikes = Dieser Versuch kann { $alike } der { $count } Codes nicht unterscheiden: Sie geben dieselbe Antwort.
flaw-few-answers =
    { $count ->
        [one] Dieser Versuch konnte nur { $count } Antwort bekommen.
       *[other] Dieser Versuch konnte nur { $count } verschiedene Antworten bekommen.
    }

gain-wins = { $guess } hätte gewonnen.
gain-could-win = { $guess } hätte in 1 von { $count } Fällen gewonnen.
gain-one-left = Nach { $guess } wäre nur ein Code übrig gewesen.
gain-fewer-left =
    { $count ->
        [one] { $guess } hätte höchstens { $count } Code übrig gelassen, dein Versuch dagegen bis zu { $yours }.
       *[other] { $guess } hätte höchstens { $count } Codes übrig gelassen, dein Versuch dagegen bis zu { $yours }.
    }
gain-more-answers =
    { $count ->
        [one] { $guess } hätte die Codes in { $count } Gruppe aufgeteilt, dein Versuch nur in { $yours }.
       *[other] { $guess } hätte die Codes in { $count } Gruppen aufgeteilt, dein Versuch nur in { $yours }.
    }

lesson-heading = **Fürs nächste Mal**
lesson-first-guess = Volltreffer bei einer Chance von 1 zu { $count }! Genieß es, so viel Glück kann man nicht lernen.
lesson-perfect = Ich habe für keinen deiner Versuche einen besseren gefunden. Weiter so!
lesson-sound = Keiner deiner Versuche war schwach. Weiter so!
lesson-sound-loss = Keiner deiner Versuche war schwach. Auch wer gut spielt, gewinnt nicht immer, also bleib dran.
lesson-finish = Bevor du weiter testest, such einen Code, der zu allen Antworten passt. Du hättest mit Versuch { $number } gewinnen können.
lesson-check-clues = Stell dir vor jedem Versuch vor, er wäre der Code, und gleich ihn mit allen bisherigen Antworten ab. Probier das mit Versuch { $number }.
lesson-common-words = Probier zuerst Alltagswörter und heb dir Pluralformen für später auf. Sieh dir Versuch { $number } noch mal an.
lesson-drop-absent = Merk dir, was nicht im Code vorkommt, und nutze diese Stellen für anderes. Sieh dir Versuch { $number } noch mal an.
lesson-mix = Misch mehr, damit ein Versuch mehreres auf einmal testet. Sieh dir Versuch { $number } noch mal an.
lesson-explore = Solange viele Codes übrig sind, teste, was du noch nicht probiert hast. Sieh dir Versuch { $number } noch mal an.
lesson-split = Überleg dir ein paar Codes, die noch passen, und wähl einen Versuch, auf den jeder anders antwortet. Probier das mit Versuch { $number }.

history-title = Deine letzten Spiele
history-headline = Wähl ein Spiel, um seine Analyse zu sehen.
history-menu = Spiel analysieren
history-empty = Du hast noch kein Spiel beendet, oder keins in den letzten 30 Tagen. Starte eins mit `/mastermind start`.
history-older = Im Menü stehen auch ältere Spiele.

picture-codes-left = Übrige Codes
picture-skill = Können
picture-turn = Versuch
picture-spread = Versuche pro Sieg
picture-recent = Letzte Spiele
picture-recent-in =
    { $mode ->
        [colors] Letzte Spiele: { mode-colors }
        [words] Letzte Spiele: { mode-words }
        [bulls] Letzte Spiele: { mode-bulls }
        [super] Letzte Spiele: { mode-super }
       *[digits] Letzte Spiele: { mode-digits }
    }
picture-loss = verloren
picture-latest = zuletzt
picture-no-wins = Noch kein Sieg ohne Hinweis
picture-no-games = Zuletzt keine Spiele hier

daily-begun = Du hast das heutige Tagesrätsel begonnen.
daily-played = Du hast das heutige Tagesrätsel gespielt.
daily-yesterday-begun = Du hast das gestrige Tagesrätsel begonnen.
daily-yesterday-played = Du hast das gestrige Tagesrätsel gespielt.
daily-yesterday = Das ist das gestrige Tagesrätsel. Es hält deine Serie am Laufen, zählt aber für keine Tagesrangliste.
daily-streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
daily-place = Dein Platz hier: **{ $rank }** von { $count }
daily-average = Serverschnitt: { $average } Versuche ({ $count }-mal gelöst)
daily-late = Ein nachgeholtes Tagesrätsel zählt für keine Tagesrangliste.
daily-par =
    { $count ->
        [one] Der Bot braucht für diesen Code { $count } Versuch.
       *[other] Der Bot braucht für diesen Code { $count } Versuche.
    }
daily-open = Das heutige Tagesrätsel ist da.
daily-next = Das nächste Tagesrätsel kommt um { $time }, { $when }.
daily-save-streak = Löse bis dahin das gestrige Tagesrätsel, um deine Serie zurückzuholen.

post-headline = **Tagesrätsel Nr. { $number } · { $mode }** ist da: ein Code, eine Chance, für alle gleich.
post-results-yesterday = Ergebnisse von gestern · Tagesrätsel Nr. { $number }
post-results = Ergebnisse von Tagesrätsel Nr. { $number }
post-nobody = Hier hat es niemand gespielt.
post-more =
    { $count ->
        [one] { $count } weitere Person hat mitgespielt.
       *[other] { $count } weitere Personen haben mitgespielt.
    }
post-streak =
    { $count ->
        [one] Serverserie: { $count } Tag
       *[other] Serverserie: { $count } Tage
    }
post-champions = 👑 Champions im { $month }

announce-on = **Der tägliche Beitrag ist an**
announce-channel = Kanal: { $channel }
announce-time = Uhrzeit: { $utc } UTC, bei dir also { $time }
announce-mode = Modus: { $mode }
announce-mode-default = Modus: Standard des Servers
announce-role = Erwähnt: { $role }
announce-no-role = Erwähnt: niemanden
announce-next = Der nächste Beitrag kommt { $when }.
announce-trial = Discord hat nicht verraten, ob ich dort posten darf, daher sende ich jetzt einen ersten Beitrag. Wird er abgelehnt, schalte ich den Beitrag aus und sage es dir bei deinem nächsten Befehl.
announce-silent-role = ⚠️ Diese Rolle ist nicht erwähnbar. Sie wird nur benachrichtigt, wenn ich in dem Kanal die Berechtigung **Erwähne @everyone, @here und „Alle Rollen“** habe.
announce-change = Ändern kannst du das mit demselben Befehl. `off:True` schaltet den Beitrag aus und löscht diese Einstellungen.
announce-off = Der tägliche Beitrag ist aus, und seine Einstellungen sind gelöscht.
announce-everyone = Ich erwähne nie alle, daher hat sich nichts geändert. Wähl eine Rolle für die, die vom Tagesrätsel erfahren wollen.
announce-cannot-post = Ich kann in { $channel } nicht posten, daher hat sich nichts geändert. Wähl einen anderen Kanal oder gib mir dort diese Berechtigungen: { $list }.
announce-stopped = Ich habe den täglichen Beitrag dieses Servers ausgeschaltet, weil ich in { $channel } nicht mehr posten kann: Der Kanal ist weg, oder mir fehlt dort „Kanal anzeigen“, „Nachrichten senden“ oder „Links einbetten“. Schalte ihn mit `/mastermind-admin announce` wieder ein.
permission-ViewChannel = Kanal anzeigen
permission-SendMessages = Nachrichten senden
permission-SendMessagesInThreads = Nachrichten in Threads senden
permission-EmbedLinks = Links einbetten

duel-title = Duell: { $name } gegen { $opponent } · { $mode }
duel-invitation = { $name }, du wirst zum Duell herausgefordert!
duel-terms = Ihr knackt beide privat denselben Code. Wer weniger Versuche braucht, gewinnt.
duel-lapses = Die Einladung verfällt { $when }.
duel-limit =
    { $count ->
        [one] Ihr habt je { $count } Versuch.
       *[other] Ihr habt je { $count } Versuche.
    }
duel-unrated = Ohne Rating: Zwischen denselben zwei Personen zählen nur { $count } Duelle pro Tag.
duel-already-open = Ihr beide habt schon dieses Duell offen. Beendet es, bevor ihr ein neues startet.
duel-accepted = { $name } hat dein Duell angenommen.
duel-on = Das Duell läuft! Drück **Spielen** für dein privates Brett. Es endet { $when }.
duel-playing = **{ $name }**: spielt noch
duel-solved =
    { $count ->
        [one] **{ $name }**: in { $count } Versuch gelöst
       *[other] **{ $name }**: in { $count } Versuchen gelöst
    }
duel-unsolved =
    { $count ->
        [one] **{ $name }**: nach { $count } Versuch nicht gelöst
       *[other] **{ $name }**: nach { $count } Versuchen nicht gelöst
    }
duel-rating = Neues Rating: { $rating } ({ $change })
duel-draw = 🤝 **Das Duell endet unentschieden.**
duel-won = 🏆 **{ $name } gewinnt das Duell!**
duel-declined = { $name } hat das Duell abgelehnt.
duel-withdrawn = Die Einladung wurde zurückgezogen.
duel-lapsed = Die Einladung ist unbeantwortet verfallen.
duel-void = Das Duell wurde nicht ausgespielt, daher ändert sich kein Rating.
duel-see = Siehe { $channel }.

race-title = Rennen · { $mode } · Runde { $number } von { $count }
race-podium-title =
    { $count ->
        [one] Rennen · { $mode } · nach { $number } von { $count } Runde
       *[other] Rennen · { $mode } · nach { $number } von { $count } Runden
    }
race-invitation = 🏁 **Runde { $number } von { $count } läuft!** Drück **Spielen** für dein privates Brett. Die Zeit läuft { $when } ab.
race-terms =
    { $count ->
        [one] Knack den Code: **{ $shape }**. Du hast { $count } Versuch.
       *[other] Knack den Code: **{ $shape }**. Du hast { $count } Versuche.
    }
race-terms-unlimited = Knack den Code: **{ $shape }**. Du hast beliebig viele Versuche.
race-how-to-win = Vorne liegt, wer weniger Versuche braucht, dann zählt die Zeit ab deinem Klick auf „Spielen“.
race-points = Lösen bringt 1 Punkt, und 1 weiteren für jede Person, die du schlägst.
race-nobody-yet = Noch spielt niemand.
race-nobody-played = Niemand hat gespielt.
race-row-playing =
    { $count ->
        [one] bisher { $count } Versuch
       *[other] bisher { $count } Versuche
    }
race-row-unsolved =
    { $count ->
        [one] in { $count } Versuch nicht gelöst
       *[other] in { $count } Versuchen nicht gelöst
    }
race-more =
    { $count ->
        [one] und { $count } weitere Person
       *[other] und { $count } weitere Personen
    }
race-standings = **Tabelle**
race-final-standings = **Endstand**
race-round-over = **Runde { $number } ist vorbei.** Der Code war { $code }
race-round-won =
    { $count ->
        [one] 🥇 { $name } gewinnt sie mit { $count } Versuch.
       *[other] 🥇 { $name } gewinnt sie mit { $count } Versuchen.
    }
race-round-unsolved = Niemand hat den Code gelöst.
race-next = Der Host kann die nächste Runde jetzt starten, alle anderen { $when }.
race-won = 🏆 **{ $name } gewinnt das Rennen!**
race-unsolved = **Das Rennen ist vorbei, und niemand hat einen Code gelöst.**
race-abandoned = Niemand hat weitergemacht, daher ist das Rennen beendet.
race-already-running = In diesem Kanal läuft schon ein Rennen.
race-still-running = Diese Runde läuft noch. Die nächste kann danach beginnen.
race-end-question = Diese Runde für alle beenden? Wer den Code nicht gelöst hat, bekommt keine Punkte.
race-round-ended = Die Runde ist vorbei.

stats-title = Bilanz von { $name }
stats-title-here = Bilanz von { $name } hier
stats-private = Die Bilanz von { $name } ist privat. Sieh sie dir auf einem gemeinsamen Server an.
stats-average = Schnitt { $average }
stats-average-score = { $average } Versuche
stats-unsolved = nicht gelöst
stats-hinted =
    { $count ->
        [one] { $count } Sieg mit Hinweis steht in keiner Rangliste.
       *[other] { $count } Siege mit Hinweis stehen in keiner Rangliste.
    }
stats-streak =
    { $count ->
        [one] Serie: { $count } Tag · längste: { $longest }
       *[other] Serie: { $count } Tage · längste: { $longest }
    }
stats-rating = Duell-Rating: { $rating }
stats-spread = Versuche pro Sieg: { $list }
stats-spread-item =
    { $count ->
        [one] { $guesses } ({ $count } Sieg)
       *[other] { $guesses } ({ $count } Siege)
    }
stats-trend-pending =
    { $count ->
        [one] Trend im Modus { $mode }: sichtbar nach { $count } weiteren Spiel ohne Hinweis.
       *[other] Trend im Modus { $mode }: sichtbar nach { $count } weiteren Spielen ohne Hinweis.
    }
stats-trend =
    { $direction ->
        [better] Trend im Modus { $mode }: **wird besser**.
        [worse] Trend im Modus { $mode }: **lässt nach**.
       *[steady] Trend im Modus { $mode }: **stabil**.
    }
stats-trend-figures =
    { $count ->
        [one] Das letzte Spiel dauerte { $latest } Versuche, das davor { $before }.
       *[other] Die letzten { $count } Spiele dauerten im Schnitt { $latest } Versuche, die { $count } davor { $before }.
    }
stats-trend-loss = Eine Niederlage zählt als { $worst }.
stats-recent = Versuche in den letzten Spielen im Modus { $mode }, älteste zuerst: { $list }

leaderboard-wins-all = Meiste Siege
leaderboard-wins-month = Meiste Siege in diesem Monat
leaderboard-wins-last-month = Meiste Siege im letzten Monat
leaderboard-average-all = Bester Schnitt
leaderboard-average-month = Bester Schnitt in diesem Monat
leaderboard-average-last-month = Bester Schnitt im letzten Monat
leaderboard-streak = Tagesrätsel-Serie
leaderboard-rating = Duell-Rating
leaderboard-today = Heutiges Tagesrätsel
leaderboard-server = Dieser Server
leaderboard-global = Global
leaderboard-empty = In dieser Rangliste steht noch niemand.
leaderboard-empty-last-month = Letzten Monat stand niemand in dieser Rangliste.
leaderboard-page = Seite { $number } von { $count }
leaderboard-menu = Rangliste
leaderboard-all-modes = Alle Modi
leaderboard-previous = Zurück
leaderboard-next = Weiter
leaderboard-show-server = Server
leaderboard-show-global = Global

rank = Platz von { $name }: **{ $rank }** von { $count } · { $score }
rank-excluded = Platz von { $name }: keiner. Der Server hat diese Person von seinen Ranglisten ausgeschlossen.
rank-none-last-month = Platz von { $name }: letzten Monat keiner.
rank-none = Platz von { $name }: noch keiner.
rank-enter-global = In den globalen Ranglisten steht, wer sich mit `/mastermind settings global:True` anmeldet.
rank-enter-wins = Gewinne ein Spiel ohne Hinweis, um dabei zu sein.
rank-enter-average =
    { $count ->
        [one] Dafür braucht es { $count } Solospiel in diesem Modus.
       *[other] Dafür braucht es { $count } Solospiele in diesem Modus.
    }
rank-enter-streak = Löse dein nächstes `/mastermind daily` hier, um dabei zu sein.
rank-enter-rating = Spiel ein `/mastermind duel`, um dabei zu sein.
rank-enter-today = Spiel `/mastermind daily` in diesem Modus, um dabei zu sein, oder ruf dein beendetes hier auf.

settings-title = **Deine Einstellungen**
settings-display =
    { $display ->
        [text] Anzeige: nur Text
       *[colors] Anzeige: Farben mit Nummern
    }
settings-sound =
    { $state ->
        [on] Ton: an
       *[off] Ton: aus
    }
settings-global =
    { $state ->
        [on] Globale Ranglisten: an
       *[off] Globale Ranglisten: aus
    }
settings-language = Sprache: { $language }
settings-language-auto = Sprache: automatisch, wie in deinem Discord
settings-use-colors = Bretter in Farbe zeigen
settings-use-text = Bretter als Text zeigen
settings-sound-on = Ton einschalten
settings-sound-off = Ton ausschalten
settings-global-on = Globalen Ranglisten beitreten
settings-global-off = Globale Ranglisten verlassen

data-exported = Hier ist alles, was ich über dich speichere. Die Codes laufender Spiele sind nicht dabei.
data-question = Alle deine Daten löschen? Deine laufenden Spiele gelten als aufgegeben, und du wirst auf allen Servern aus allen Bilanzen, Ranglisten und Verläufen entfernt. Das lässt sich nicht rückgängig machen.
data-button = Meine Daten löschen
data-deleted = Deine Daten sind gelöscht. Unter einem Hash deiner ID bleibt nur, welche Tagesrätsel und wie viele Duelle mit Rating du in den letzten zwei Tagen begonnen hast, und ein etwaiger Ausschluss von den Ranglisten eines Servers.

defaults-title = **Standardwerte dieses Servers**
defaults-mode = Modus: { $mode }
defaults-difficulty = Schwierigkeit: { $difficulty }
defaults-difficulty-usual = Schwierigkeit: je nach Modus
defaults-private =
    { $state ->
        [on] Privat: an
       *[off] Privat: aus
    }
defaults-tidy =
    { $state ->
        [on] Aufräumen: an
       *[off] Aufräumen: aus
    }
defaults-language = Sprache: { $language }
defaults-language-auto = Sprache: die der Person, die ein Spiel startet
defaults-note = Die Schwierigkeit gilt für jedes Spiel außer dem Tagesrätsel, das überall gleich ist. „Privat“ gilt für Solospiele.
defaults-clear = Standardwerte löschen
admin-excluded = { $name } ist von den Ranglisten dieses Servers ausgeschlossen, kann aber weiter spielen. `/mastermind-admin include` macht das rückgängig.
admin-included = { $name } wird in den Ranglisten dieses Servers berücksichtigt.
admin-reset-question = Alle Bilanzen und Ranglisten auf diesem Server zurücksetzen? Das lässt sich nicht rückgängig machen.
admin-reset-button = Bilanzen zurücksetzen
admin-reset-done = Die Bilanzen und Ranglisten dieses Servers sind zurückgesetzt. Standardwerte und Ausschlüsse bleiben.

help-intro = **Mastermind: Knack den Geheimcode**
    Jeder Versuch verrät dir, wie viele Symbole an der richtigen Stelle stehen und wie viele an der falschen.
help-alone = **Allein**
    `/mastermind start` startet ein Spiel mit Ziffern, Farben oder Wörtern. Dann rätst du mit `/guess` oder den Buttons.
    `/mastermind daily` ist das Tagesrätsel: ein Code pro Tag, für alle gleich.
    `/mastermind crack` lässt mich deinen Code raten.
help-together = **Zusammen**
    `/mastermind start scope:channel` ist ein Brett für alle hier.
    `/mastermind race` ist ein Spieleabend: Alle knacken denselben Code, über mehrere Runden.
    `/mastermind duel` gibt zwei Personen denselben Code.
    `/mastermind challenge` lässt den Kanal deinen Code knacken.
help-learn = Mit `/mastermind rules`, `hint`, `review` und `history` lernst du dazu, und `/stats` zeigt deinen Platz.
help-display = Du siehst die Bretter nicht? Nutze `/mastermind settings display:text`.
help-report = Wende dich bei Problemen an die Person, die diesen Bot betreibt. Die Admins dieses Servers wissen, wer ihn hinzugefügt hat.
button-crack = Errate meinen Code
button-race = Rennen
button-channel = Kanalspiel
button-challenge = Challenge starten
button-privacy = Datenschutz
button-report = Problem melden

privacy = **Datenschutzerklärung**

    Ich speichere deine Discord-ID und deinen Anzeigenamen, deine Einstellungen, Bilanzen und Spiele sowie die IDs der Server und Kanäle, in denen du spielst. Ich nutze sie nur für Spiele und Ranglisten.

    Ein beendetes Spiel bleibt 30 Tage gespeichert, eine Bilanz, bis du sie löschst. Ich lese keine Nachrichten und sende Daten an niemanden außer Discord.

    Die Mitglieder eines Servers sehen dort deinen Namen und deine Bilanz. In den globalen Ranglisten stehst du nur, wenn du das einschaltest.

    `/mastermind data` exportiert oder löscht all das. Unter einem Hash deiner ID bleibt ein etwaiger Ausschluss von einer Rangliste und für zwei Tage, welche Tagesrätsel und wie viele Duelle mit Rating du begonnen hast.

refused-too-long = Das ist zu lang: Ein Versuch hat höchstens { $count } Zeichen. Sende nur den Code.
refused-absent-color = Die Farbe { $color } gibt es in diesem Spiel nicht.
refused-absent-digit = Die Ziffer { $digit } gibt es in diesem Spiel nicht.
refused-not-a-digit = Nutze nur Ziffern: „{ $text }“ ist keine Ziffer.
refused-not-a-letter =
    { $language ->
        [es] Nutze nur Buchstaben: „{ $text }“ ist kein Buchstabe von A bis Z und kein Ñ.
        [de] Nutze nur Buchstaben: „{ $text }“ ist kein Buchstabe von A bis Z und kein Ä, Ö oder Ü.
        [ru] Nutze nur russische Buchstaben: „{ $text }“ ist kein Buchstabe von А bis Я.
       *[other] Nutze nur Buchstaben: „{ $text }“ ist kein Buchstabe von A bis Z.
    }
refused-not-a-color = „{ $text }“ ist keine Farbe dieses Spiels.
refused-mixed-colors = Das mischt Farbnamen mit Nummern oder Kürzeln und ist daher nicht eindeutig. Nenne jeden Stift beim Namen.
refused-ambiguous-color = „{ $text }“ kann { $list } bedeuten. Gib den vollen Namen oder die Nummer ein.
refused-length =
    { $symbols ->
        [colors] Falsche Länge: Es müssen { $length } Stifte sein, nicht { $found }.
        [letters] Falsche Länge: Es müssen { $length } Buchstaben sein, nicht { $found }.
       *[digits] Falsche Länge: Es müssen { $length } Ziffern sein, nicht { $found }.
    }
refused-repeat =
    { $symbols ->
        [colors] Die Farbe { $symbol } kommt mehrfach vor, aber alle müssen verschieden sein.
        [letters] Der Buchstabe { $symbol } kommt mehrfach vor, aber alle müssen verschieden sein.
       *[digits] Die Ziffer { $symbol } kommt mehrfach vor, aber alle müssen verschieden sein.
    }
refused-leading-zero = Das beginnt mit 0, aber die erste Ziffer darf keine 0 sein.
refused-not-a-word = „{ $text }“ steht nicht in meinem Wörterbuch.
refused-tried = { $guess } war schon Versuch { $number }.
refused-strict = Das widerspricht Versuch { $number }: { $guess } ergab { $feedback }. In einem strengen Spiel muss ein Versuch zu allen Antworten passen.
refused-too-soon =
    { $count ->
        [one] Ihr teilt euch die Versuche, und der letzte kam von dir. Lass jemand anderen ran oder warte { $count } Sekunde.
       *[other] Ihr teilt euch die Versuche, und der letzte kam von dir. Lass jemand anderen ran oder warte { $count } Sekunden.
    }
retry-free = Das hat keinen Versuch gekostet.
retry-another = Probier einen anderen Code.
retry-shape = Probier es noch mal. Gesucht: { $shape }.
retry-colors = Probier es noch mal. Gesucht: { $shape } ({ $list }).

refused-too-many-colors = Es gibt nur { $count } Farben. Verringere `count` oder nimm Ziffern.
refused-too-few-symbols =
    { $count ->
        [one] Mit { $count } Symbol lassen sich { $length } Stellen nicht ohne Wiederholung füllen. Erlaube Wiederholungen, erhöhe `count` oder verringere `length`.
       *[other] Mit { $count } Symbolen lassen sich { $length } Stellen nicht ohne Wiederholung füllen. Erlaube Wiederholungen, erhöhe `count` oder verringere `length`.
    }
refused-option = `{ $option }` fehlt oder ist ungültig. Führe den Befehl erneut aus.
refused-option-values = `{ $option }` fehlt oder ist ungültig. Erlaubt: { $list }. Führe den Befehl erneut aus.
refused-option-range = `{ $option }` fehlt oder ist ungültig. Erlaubt: { $min } bis { $max }. Führe den Befehl erneut aus.
refused-option-channel = `{ $option }` fehlt oder ist ungültig. Erlaubt: ein Textkanal oder ein Thread. Führe den Befehl erneut aus.
refused-no-game = Für dich läuft hier kein Spiel. Starte eins mit `/mastermind start` oder dem Button.
refused-no-game-last = Das letzte Spiel hier ist vorbei: { $summary }
refused-no-game-elsewhere = Du hast Spiele in { $list }.
refused-crack-waits = Meine Versuche könnten dir in einem gewerteten Spiel helfen, in dem du keine Hinweise bekommst: { $list }. Komm wieder, wenn es vorbei ist, oder wähl einen Modus mit anderen Symbolen.
refused-over = Das Spiel ist vorbei, daher wurde nichts gespielt. { $summary } Starte ein neues mit `/mastermind start`.
refused-not-yours = Das ist das Spiel von { $name }. Starte dein eigenes mit dem Button oder mit `/mastermind start`.
refused-too-many-games =
    { $kind ->
        [crack] Bei dir laufen schon { $count } Spiele mit Rollentausch, mehr geht nicht: { $list }. Spiel erst eins zu Ende oder gib eins auf.
       *[solo] Bei dir laufen schon { $count } Solospiele, mehr geht nicht: { $list }. Spiel erst eins zu Ende oder gib eins auf.
    }
refused-race-full = In diesem Rennen sind { $count } Personen, mehr geht nicht. Starte ein weiteres in einem anderen Kanal.
refused-host-first = Vorerst kann nur der Host oder ein Mod die nächste Runde starten, alle anderen { $when }.
refused-too-many-duels = Du hast schon { $count } Duelle und Einladungen offen, mehr geht nicht. Beende erst ein Duell, oder zieh eine deiner Einladungen mit **Ablehnen** zurück.
refused-gone = Dieses Spiel gibt es nicht mehr. Starte ein neues mit `/mastermind start`.
refused-setter = Du hast diesen Code festgelegt und darfst daher nicht raten. Ein eigenes Spiel startest du hier mit `/mastermind start`.
refused-race-over = Das Rennen ist vorbei. Starte ein neues mit `/mastermind race`.
refused-race-left = Du hast diese Runde schon gespielt. Bei der nächsten kannst du wieder mitmachen.
refused-not-host = Nur der Host des Rennens oder ein Mod (Nachrichten verwalten) kann eine Runde beenden. Wende dich an sie.
refused-not-racer = Du hast diese Runde nicht gespielt, also gibt es nichts zu analysieren. Drück in der nächsten **Spielen**.
refused-unknown = Diesen Befehl oder Button kenne ich nicht, vielleicht stammt er aus einer älteren Version. Probier `/mastermind board`.
refused-private-channel = Ein Kanalspiel steht allen offen und kann nicht privat sein. Lass `private` weg oder spiel solo.
refused-devious-practice = Ein listiges Spiel hat keinen festen Code, den das Training zeigen könnte. Wähl eins von beiden.
refused-already-guessed = Modus und Schwierigkeit stehen nach dem ersten Versuch fest. Gib dieses Spiel auf, um ein neues zu starten.
refused-not-starter = Nur ein Mod (Nachrichten verwalten) oder die Person, die dieses Spiel gestartet hat, kann es beenden. Wende dich an sie.
refused-not-manager = Dafür braucht es die Berechtigung „Server verwalten“. Frag jemanden, der sie hat.
refused-server-only = Das geht nur auf einem Server. Führe es dort aus.
refused-alone = Dafür braucht es Mitspielende, und diesen Chat siehst nur du. Führe es auf einem Server oder in einer Gruppe aus.
refused-no-hints = Im Tagesrätsel, Duell und Rennen gibt es keine Hinweise. Du bekommst sie in einem Spiel mit `/mastermind start`.
refused-hint-starter = In einem Kanalspiel darf nur die Person einen Hinweis holen, die es gestartet hat. Bitte sie darum.
refused-no-code-fits = Kein gängiges Wort passt zu all diesen Antworten, daher habe ich keinen Hinweis. Der Code ist ein selteneres Wort: Rate weiter.
refused-solver-busy = Ich grüble über zu viele Spiele gleichzeitig, und nichts hat sich geändert. Probier es gleich noch mal.
refused-nothing-to-review = Du hast hier kein beendetes Spiel mit Versuchen zum Analysieren. Beende eins und frag dann noch mal.
refused-review-withheld = Andere können diesen Code noch spielen, und eine Analyse könnte ihn verraten. Frag noch mal, wenn er nicht mehr spielbar ist.
refused-cracking = In diesem Spiel rate ich: Antworte im Menü von `/mastermind board`. Ein eigenes Spiel startest du mit `/mastermind start`.
refused-outdated = Das Brett ist veraltet, daher hat sich nichts geändert. Das aktuelle zeigt dir `/mastermind board`.
refused-already-chosen = Du hast die Frage schon beantwortet, daher wurde nichts gespielt. Gib den Versuch bei Bedarf noch mal ein.
refused-double-press = Das steht schon auf dem Brett, der zweite Klick hat also keinen Versuch gekostet. Gib deinen nächsten ein.
refused-forced-private = Das würde sonst niemand sehen: Dieser Server hält Antworten von eigenen Apps der Mitglieder privat. Bitte einen Admin, mich zum Server hinzuzufügen oder „Externe Apps verwenden“ zu erlauben.
refused-already-shared = Du hast dieses Spiel schon geteilt, daher wurde es nicht noch mal gepostet.
refused-offensive = Ich müsste dieses Wort öffentlich zeigen, daher kann es nicht der Code sein.
refused-duel-self = Du kannst dich nicht selbst herausfordern. Wähl jemand anderen oder probier `/mastermind daily`.
refused-duel-bot = Bots duellieren sich nicht. Wähl einen Menschen oder lass mich mit `/mastermind crack` raten.
refused-not-invitee = Darauf kann nur die eingeladene Person antworten. Starte dein eigenes Duell mit `/mastermind duel`.
refused-not-duelist = Dieses Duell tragen zwei andere aus. Starte dein eigenes mit `/mastermind duel`.
refused-duel-closed = Die Einladung ist schon beantwortet oder verfallen. Sende eine neue mit `/mastermind duel`.
refused-duel-running = Zwischen euch läuft schon ein Duell. Beende es und nimm dann dieses an.
refused-yesterday-used = Du hast deine gestrige Chance in diesem Modus verbraucht. Spiel das heutige Tagesrätsel mit `/mastermind daily`.
refused-daily-used = Du hast deine heutige Chance in diesem Modus verbraucht. Probier einen anderen Modus oder komm nach Mitternacht UTC wieder.
refused-already-reset = Die Bilanzen des Servers wurden seit dieser Frage schon zurückgesetzt. Mit `/mastermind-admin reset` setzt du sie erneut zurück.

trouble-limited = Zu viele Befehle: Erlaubt sind 60 in 10 Sekunden, und dieser wurde nicht gespielt. Warte kurz und probier es noch mal.
trouble-busy = Ich komme gerade nicht hinterher, daher wurde das nicht gespielt. Probier es gleich noch mal.
trouble-apart = Während ich nachgedacht habe, hat sich etwas geändert, daher habe ich in einer eigenen Nachricht geantwortet.
trouble-repeat = Das habe ich schon erledigt. Den Spielstand zeigt dir `/mastermind board`.
trouble-damaged = Ein dafür nötiger Datensatz war beschädigt. Ich habe ihn für den Betreiber des Bots beiseitegelegt und nichts gespielt. Probier es noch mal; war es dein Spiel, starte ein neues mit `/mastermind start`.
trouble-failed = Ich habe Probleme und weiß nicht, ob das geklappt hat. Sieh gleich mit `/mastermind board` nach und probier es noch mal. Referenz: `{ $reference }`

command-mastermind = Spiel Mastermind oder Bullen und Kühe
command-mastermind-admin = Verwalte Spiele und Ranglisten des Servers
command-start = Starte ein Spiel
command-help = Alle Spielarten, der Datenschutz und wo du Probleme meldest
command-board = Zeig deinen Spielstand
command-rules = Lerne die Regeln, mit Beispiel
command-quit = Gib auf und sieh den Code
command-custom = Spiel ungewertet nach eigenen Regeln
command-daily = Spiel den Code des Tages, für alle gleich. Starten kostet deine einzige Chance
command-duel = Duell um denselben Code. Wer weniger Versuche braucht, siegt
command-race = Starte ein Rennen: Alle knacken denselben Code, über mehrere Runden
command-challenge = Lass den Kanal deinen Code knacken. Ungewertet
command-hint = Hol den besten Versuch. Ein Sieg zählt dann nicht für Rangliste oder Rekord, im Schnitt als { $worst }
command-review = Sieh, wie gut jeder Versuch im letzten Spiel war, und warum
command-history = Zeig und analysiere deine letzten Spiele
command-crack = Denk dir einen Code aus, der Bot knackt ihn
command-settings = Zeig oder ändere Einstellungen
command-data = Exportiere oder lösche all deine Daten
command-guess = Errate den Code
command-stats = Zeig deine Mastermind-Bilanz und die Rangliste
command-defaults = Zeig oder ändere die Standardwerte für Spiele
command-announce = Poste täglich das Tagesrätsel samt Ergebnissen von gestern
command-exclude = Nimm jemanden aus den Server-Ranglisten
command-include = Nimm jemanden wieder in die Server-Ranglisten auf
command-reset = Leere Bilanzen und Ranglisten des Servers

option-mode = Die Art des Codes
option-game = Dein Spiel oder das des Kanals, wenn beide laufen
option-guesses = Wie viele Versuche du hast
option-scope = Allein oder mit allen im Kanal spielen
option-private = Das Spiel nur dir zeigen
option-practice = Den Code von Anfang an als Spoiler zeigen. Zählt für keine Bilanz
option-strict = Jeder Versuch muss zu allen Antworten passen
option-devious = Der Bot ändert ständig den Code, lügt aber nie. Ungewertet
option-word-language = Die Sprache des Worts im Modus Wörter
option-symbols = Woraus der Code besteht
option-length = Wie lang der Code ist
option-count = Wie viele Symbole zur Wahl stehen: bis zu 10 Ziffern oder 8 Farben
option-repeats = Ob ein Symbol mehrfach vorkommen darf
option-day = Heute, oder gestern, falls verpasst
option-opponent = Gegen wen
option-rounds = Wie viele Runden (Standard: 3)
option-minutes = Minuten pro Runde (Standard: 5)
option-display = Stil der Bretter
option-sound = Ein Jingle bei Sieg und Niederlage
option-global = Mit Namen in globalen Ranglisten stehen
option-language = Die Sprache meiner Antworten
option-action = Was tun
option-code = Dein Versuch, z. B. 1234, rot rot blau gelb oder Haus
option-stats-user = Wessen Bilanz du sehen willst
option-stats-board = Nach Siegen, Schnitt, Serie, Duell-Rating oder heutigem Tagesrätsel
option-stats-period = Gesamt, dieser oder letzter Monat, für Siege und Schnitt
option-stats-scope = Dieser Server oder alle, die zugestimmt haben
option-default-private = Solospiele sieht nur, wer sie spielt
option-default-language = Sprache gemeinsamer Bretter, Karten und Beiträge
option-tidy = Das alte Brett eines Spiels löschen, wenn ein neues kommt
option-player = Welche Person
option-channel = Wo ich poste. Dieser Kanal, falls keiner festgelegt ist
option-hour = Stunde des Beitrags in UTC. Falls keine festgelegt ist: 0, zum Rätselstart
option-role = Eine Rolle, die jeder Beitrag erwähnt
option-off = Den Beitrag ausschalten

choice-mode = { $mode }: { $shape }
choice-game-mine = meins
choice-game-channel = Kanal
choice-scope-solo = solo
choice-scope-channel = Kanal
choice-scope-server = Server
choice-scope-global = global
choice-symbols-digits = Ziffern
choice-symbols-colors = Farben
choice-day-today = heute
choice-day-yesterday = gestern
choice-display-colors = Farben mit Nummern
choice-display-text = nur Text
choice-language-auto = Automatisch
choice-action-export = exportieren
choice-action-delete = löschen
choice-board-wins = Siege
choice-board-average = Schnitt
choice-board-streak = Serie
choice-board-rating = Rating
choice-board-today = heute
choice-period-all = gesamt
choice-period-month = dieser Monat
choice-period-last-month = letzter Monat

## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = rot, rote, roter, rotes, roten, ro, rt
typed-orange = orange, oranges, orangefarben, ora, or
typed-yellow = gelb, gelbe, gelber, gelbes, gelben, gel, ge
typed-green = grün, grüne, grüner, grünes, grünen, gruen, gruene, gruener, gruenes, gruenen, grü, gr, gn
typed-blue = blau, blaue, blauer, blaues, blauen, bla, bl
typed-purple = lila, violett, violette, violetter, violettes, violetten, purpur, lil, vio, li, vi
typed-brown = braun, braune, brauner, braunes, braunen, bra, br
typed-white = weiß, weiße, weißer, weißes, weißen, weiss, weisse, weisser, weisses, weissen, wei, we, ws

# The digits, as they are said one at a time.
typed-0 = null
typed-1 = eins, ein, eine
typed-2 = zwei, zwo
typed-3 = drei
typed-4 = vier
typed-5 = fünf, fuenf
typed-6 = sechs
typed-7 = sieben
typed-8 = acht
typed-9 = neun

# Words that stand between or after names and add no peg, such as "and".
typed-and = und

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = aufgeben, beenden, ich gebe auf
