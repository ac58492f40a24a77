### Dutch, translated by a model. en.ftl has the notes for translators.

mode-digits = Cijfers
mode-colors = Kleuren
mode-words = Woorden
mode-bulls = Stieren
mode-super = Super
mode-custom = Eigen regels

color-red = rood
color-orange = oranje
color-yellow = geel
color-green = groen
color-blue = blauw
color-purple = paars
color-brown = bruin
color-white = wit

player-unnamed = Een speler
player-former = Een oud-speler

kind-solo = solo
kind-channel = kanaal
kind-challenge = uitdaging
kind-daily = dagpuzzel
kind-crack = omgekeerd
kind-duel = duel
kind-race = race

shape-digits-no-zero = { $length } verschillende cijfers, geen 0 vooraan
shape-digits =
    { $repeats ->
        [yes] { $length } cijfers, herhalen mag, 0 vooraan mag
       *[no] { $length } verschillende cijfers, 0 vooraan mag
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length } cijfers van { $first } t/m { $last }, herhalen mag, 0 vooraan mag
       *[no] { $length } verschillende cijfers van { $first } t/m { $last }, 0 vooraan mag
    }
shape-colors =
    { $repeats ->
        [yes] { $length } pinnen uit { $count } kleuren, herhalen mag
       *[no] { $length } verschillende pinnen uit { $count } kleuren
    }
shape-word =
    { $language ->
        [es] een Spaans woord van { $length } verschillende letters
        [fr] een Frans woord van { $length } verschillende letters
        [pt] een Portugees woord van { $length } verschillende letters
        [de] een Duits woord van { $length } verschillende letters
        [ru] een Russisch woord van { $length } verschillende letters
       *[en] een Engels woord van { $length } verschillende letters
    }
shape-any-word = een woord van { $length } verschillende letters

feedback = { $exact } op de juiste plek, { $near } op de verkeerde
feedback-bulls =
    { $exact ->
        [one] { $exact } stier
       *[other] { $exact } stieren
    }, { $near ->
        [one] { $near } koe
       *[other] { $near } koeien
    }

score-numbers = { $exact } goed, { $near } elders
score-pegs = { $exact } zwart, { $near } wit
score-bulls =
    { $exact ->
        [one] { $exact } stier
       *[other] { $exact } stieren
    }, { $near ->
        [one] { $near } koe
       *[other] { $near } koeien
    }
bulls-style = animals

mark-numbers-exact = goed
mark-numbers-near = elders
mark-pegs-exact = zwart
mark-pegs-near = wit
mark-bulls-exact = stier
mark-bulls-near = koe
legend = { $exact } juiste plek · { $near } verkeerde plek
legend-named = { $exact }: juiste plek · { $near }: verkeerde plek

record-wins = { $count } gewonnen
record-losses = { $count } verloren
record-best =
    { $count ->
        [one] record: { $count } poging
       *[other] record: { $count } pogingen
    }
record-no-best = nog geen record

count-guesses =
    { $count ->
        [one] { $count } poging
       *[other] { $count } pogingen
    }
count-days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }
count-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }

button-guess = Raden
button-undo = Herstel
button-submit = Verstuur
button-rules = Regels
button-quit = Stoppen
button-hint = Hint
button-notes = Notities
button-clear = Wissen
button-more = Meer
button-back = Terug

button-again = Nog een keer
button-review = Analyse
button-share = Delen
button-earlier = Eerder
button-later = Later
button-cancel = Annuleren
button-try-again = Opnieuw proberen
button-start = Spel starten
button-daily = Speel de puzzel van vandaag
button-yesterday = Speel de puzzel van gisteren
button-accept = Accepteren
button-decline = Weigeren
button-play = Spelen
button-result = Uitslag
button-next-round = Volgende ronde
button-end-round = Ronde stoppen
button-standings = Stand
button-end-game = Spel stoppen
button-take-hint = Hint nemen
button-play-hint = Speel { $guess }
button-quit-nth = Spel { $number } stoppen
button-send-private = Privé: { $title }
button-send-public = Openbaar: { $title }

menu-mode = Modus
menu-difficulty = Niveau
menu-language = Taal
difficulty =
    { $count ->
        [one] { $level }: { $count } poging
       *[other] { $level }: { $count } pogingen
    }
difficulty-hardest =
    { $count ->
        [one] { $level }: { $count } poging (moeilijkst)
       *[other] { $level }: { $count } pogingen (moeilijkst)
    }
difficulty-easiest =
    { $count ->
        [one] { $level }: { $count } poging (makkelijkst)
       *[other] { $level }: { $count } pogingen (makkelijkst)
    }
difficulty-usual =
    { $count ->
        [one] Standaard: { $count } poging
       *[other] Standaard: { $count } pogingen
    }
difficulty-usual-unlimited = Standaard: onbeperkt raden

form-title = Mastermind
form-guess = Je poging
form-challenge = Een code die het kanaal moet kraken
form-code = Je code

title-solo = Spel van { $name }
title-channel = Kanaalspel
title-challenge = Uitdaging van { $name }
title-daily = Dagpuzzel #{ $number } van { $name }
title-crack = Code van { $name }
title-duel = Duel van { $name }
title-race = Race van { $name }
tag-strict = streng
tag-devious = sluw
tag-practice = oefenspel
tag-hinted = met hint

board-welcome = **Welkom bij Mastermind!**
board-aim = Kraak de code: **{ $shape }**.
board-how-pad = Gebruik de knoppen of typ { $command }.
board-how-form = Druk op **Raden** of typ { $command }.
board-allowance =
    { $count ->
        [one] Je hebt { $count } poging
       *[other] Je hebt { $count } pogingen
    }
board-allowance-unlimited = Je mag onbeperkt raden
board-progress = Poging { $count }
board-progress-of = Poging { $count } van { $limit }
board-ends = Het eindigt { $when }.
board-more = Onder **Meer** vind je de regels en andere modi.
board-practice = Een oefenspel, dus het telt niet mee.
    Druk om te spieken: ||{ $code }||
board-draft = **Volgende poging:** { $guess }
board-crossed = Doorgestreept: { $list }
board-how-to-note = Druk op wat je hebt uitgesloten.
board-page = Poging { $from } t/m { $to } van { $total }
board-outdated = ⚠️ Dat bord was verouderd, dus er is niets gespeeld. Hier is het huidige met je invoer: druk op **Verstuur** als die nog past.
board-stale = ⚠️ Dat bord was verouderd, dus er is niets veranderd. Dit is het huidige.

running-own = Je bent al met dit spel bezig. Wil je een nieuw spel, stop dit dan met `/mastermind quit`.
running-public = Je bent al met dit spel bezig, en het is openbaar: je pogingen zijn in het kanaal te zien. Wil je een privéspel, stop dit dan met `/mastermind quit`.
running-channel = In dit kanaal loopt al een spel. Wie het startte of een moderator kan het stoppen met `/mastermind quit game:channel`.
running-yesterday = De dagpuzzel van gisteren staat nog open. Maak hem af, of start die van vandaag met de knop.

summary-won =
    { $count ->
        [one] { $name } kraakte de code in { $count } poging.
       *[other] { $name } kraakte de code in { $count } pogingen.
    }
summary-bot-won =
    { $count ->
        [one] Ik kraakte de code in { $count } poging.
       *[other] Ik kraakte de code in { $count } pogingen.
    }
summary-lost =
    { $count ->
        [one] Niet opgelost in { $count } poging.
       *[other] Niet opgelost in { $count } pogingen.
    }
summary-quit =
    { $count ->
        [one] Gestopt na { $count } poging.
       *[other] Gestopt na { $count } pogingen.
    }
summary-lapsed =
    { $count ->
        [one] De tijd was om na { $count } poging.
       *[other] De tijd was om na { $count } pogingen.
    }
end-solved =
    { $count ->
        [one] Opgelost in { $count } poging
       *[other] Opgelost in { $count } pogingen
    }
end-won =
    { $count ->
        [one] Gewonnen! Opgelost in { $count } poging
       *[other] Gewonnen! Opgelost in { $count } pogingen
    }
end-code = De code was { $code }
end-code-withheld = De code blijft geheim zolang anderen hem nog kunnen spelen.
end-time = Tijd: { $duration }
end-record-own = Je resultaten bij { $mode }
end-record-own-all = Je resultaten in alle modi
end-record = Resultaten van { $name } bij { $mode }
end-record-all = Resultaten van { $name } in alle modi
end-note-unranked = dit spel telt niet voor de ranglijst
end-note-undecided = het telt zodra het beslist is
end-note-away = dit spel telt waar je het begon
end-note-hinted = winst met een hint telt niet voor ranglijst of record
end-sound = Zin in een deuntje aan het eind? Zet het geluid aan met `/mastermind settings`.

verdict-duel-win = Jij wint het duel.
verdict-duel-loss = Je tegenstander wint het duel.
verdict-duel-draw = Niemand wint het duel.
verdict-duel-undecided = Je tegenstander speelt nog. Bij **Uitslag** zie je hoe het duel ervoor staat.
verdict-race-win = Deze ronde is voor jou.
verdict-race-over = De ronde is voorbij. Bij **Stand** zie je je plaats.
verdict-race-undecided = De ronde loopt nog. Bij **Stand** zie je hoe de anderen het doen.

quit-question = Stoppen met **{ $title }**?
quit-cancelled = Geannuleerd.
stake-ends-for-all = Dan stopt het voor het hele kanaal. Het telt voor niemand als verlies.
stake-loss = Het telt als verlies.
stake-no-loss = Het telt niet als verlies.
stake-ends-streak = Je reeks stopt dan.
stake-no-second-attempt = Je krijgt geen tweede kans.
stake-duel-undecided = Als je tegenstander de code kraakt, verlies je het duel. Anders wint niemand.
stake-duel-lost = Je tegenstander heeft de code gekraakt, dus je verliest het duel.
stake-duel-drawn = Je tegenstander heeft de code niet gekraakt, dus het wordt gelijkspel.
stake-duel-void = Jullie hebben geen van beiden een poging gedaan, dus het duel telt niet mee.
stake-duel-rated = Het telt voor je rating.
stake-duel-unrated = Het telt niet voor je rating.

typing-ready = klaar om te versturen
typing-quits = stopt het spel
typing-no-game = hier is nog geen spel: gebruik /mastermind start
typing-missing = nog { $count } te gaan
which-game = Ik heb ‘{ $text }’ niet gespeeld. Voor welk spel is het?
which-game-over = **{ $title }** is voorbij.

rules-title = Zo speel je · { $mode }
rules-aim = Ik kies een geheime code: **{ $shape }**.
rules-aim-challenge = Een speler heeft een geheime code bedacht: **{ $shape }**.
rules-aim-crack = Jij bedenkt een geheime code: **{ $shape }**. Ik raad, en jij beoordeelt elke poging.
rules-limit =
    { $count ->
        [one] Je hebt { $count } poging, en daarvoor gelden dezelfde regels.
       *[other] Je hebt { $count } pogingen, en voor elke poging gelden dezelfde regels.
    }
rules-unlimited = Je mag onbeperkt raden, en voor elke poging gelden dezelfde regels.
rules-colors = De kleuren zijn { $list }.
rules-channel = Iedereen hier mag raden, en jullie delen de pogingen. Wie de code kraakt wint, en niemand verliest.
rules-challenge = Iedereen hier mag raden, behalve de bedenker, en jullie delen de pogingen. Telt niet voor de ranglijst.
rules-daily = Iedereen heeft vandaag dezelfde code. Eén kans, geen hints.
rules-duel = Je tegenstander heeft dezelfde code. Wie de minste pogingen nodig heeft wint, en er zijn geen hints.
rules-race = Iedereen heeft dezelfde code. Het laagste aantal pogingen wint, daarna de snelste tijd. Geen hints.
rules-strict = Streng: elke poging moet passen bij alle antwoorden tot nu toe.
rules-devious = Sluw: ik verander de code steeds, maar lieg nooit. Telt niet voor de ranglijst.
rules-practice = Oefenspel: je mag de code bekijken, en het spel telt niet mee.
rules-custom = Spellen met eigen regels tellen niet voor de ranglijst.
rules-scoring = Elke poging krijgt twee aantallen als antwoord:
rules-exact =
    { $symbols ->
        [colors] { $mark } een goede pin op de juiste plek
        [letters] { $mark } een goede letter op de juiste plek
       *[digits] { $mark } een goed cijfer op de juiste plek
    }
rules-near =
    { $symbols ->
        [colors] { $mark } een goede pin op de verkeerde plek
        [letters] { $mark } een goede letter op de verkeerde plek
       *[digits] { $mark } een goed cijfer op de verkeerde plek
    }
rules-once =
    { $symbols ->
        [colors] Geen enkele pin telt dubbel, en het antwoord verklapt niet welke pin wat opleverde.
        [letters] Geen enkele letter telt dubbel, en het antwoord verklapt niet welke letter wat opleverde.
       *[digits] Geen enkel cijfer telt dubbel, en het antwoord verklapt niet welk cijfer wat opleverde.
    }
rules-example = **Voorbeeld**
rules-example-code = { $code } is de code
rules-example-guess = { $guess } is de poging
rules-example-exact = { $symbol } staat op de juiste plek.
rules-example-near = { $symbol } zit in de code, maar ergens anders.
rules-example-surplus = { $symbol } is er één te veel.
rules-example-absent = { $symbol } zit niet in de code.
rules-example-score = Het antwoord is dus { $score }
rules-how = Typ { $command } of gebruik de knoppen. Een ongeldige of herhaalde poging kost geen beurt.
rules-how-to-begin = Begin met { $start } en typ dan { $command } of gebruik de knoppen. Een ongeldige of herhaalde poging kost geen beurt.
rules-how-crack = Beoordeel mijn poging met het menu op het bord. Met **Herstel** neem je een antwoord terug.

hint-codes =
    { $count ->
        [one] **Hint:** er past nog { $count } code.
       *[other] **Hint:** er passen nog { $count } codes.
    }
hint-words =
    { $count ->
        [one] **Hint:** er past nog { $count } gangbaar woord.
       *[other] **Hint:** er passen nog { $count } gangbare woorden.
    }
hint-try = Probeer { $guess }
hint-try-colors = Probeer { $guess } ({ $list })
hint-source-book = Uit mijn strategieboek.
hint-source-search = De poging die de overgebleven codes het best opsplitst.
hint-source-sample = Het aantal is exact. De poging is een schatting, uit een steekproef van de codes.
hint-source-last-turn = Dit is je laatste poging, dus ik koos een code die bij alle antwoorden past.
hint-cost-shared = Winst telt nu voor geen enkele ranglijst.
hint-cost = Winst telt nu niet voor ranglijst of record, en geldt als { $worst } pogingen in je gemiddelde.
hint-question = Een hint nemen in **{ $title }**? Winst telt daar dan niet voor ranglijst of record, en geldt in een solospel als { $worst } pogingen in je gemiddelde.
hint-stale = ⚠️ Het spel is sinds die hint verdergegaan, dus er is niets gespeeld. Dit is het huidige bord.

crack-question = Mijn pogingen kunnen je helpen in een lopend spel voor de ranglijst ({ $list }), dus dit telt daar als hint. Winst met een hint telt niet voor ranglijst of record, en geldt in een solospel als { $worst } pogingen in je gemiddelde.
crack-helped-game = { $mode } in { $channel }
crack-agree = Tel het als hint
crack-think = Bedenk een code en ik kraak hem: **{ $shape }**. Beoordeel hieronder mijn poging, of kies een andere modus.
crack-guess = **Mijn poging:** { $guess }
crack-menu = Hoe goed is mijn poging?
crack-correct = Dat is mijn code!
crack-tell = Code invoeren
crack-fix = Wijzig { $number }
crack-contradiction = **Deze antwoorden kunnen niet allemaal kloppen.**
crack-suspect = Als maar één antwoord fout is, is het dat op poging { $number }. Vergelijk het met je code en verbeter het om verder te gaan.
crack-suspects = Als maar één antwoord fout is, is het dat op poging { $list }. Vergelijk ze met je code en verbeter de fout om verder te gaan.
crack-several-slips = Meer dan één antwoord is fout. Verbeter ze een voor een, of voer je code in, dan spoor ik ze op.
crack-no-common-word = **Ik ken geen gangbaar woord dat bij deze antwoorden past.** Voer je woord in, dan kijk ik ze na, of verbeter er een als je een fout ziet.
crack-no-code = **Ik ken geen code die bij deze antwoorden past.** Verbeter er een, of voer je code in, dan kijk ik ze na.
crack-unknown-word = Je antwoorden klopten allemaal, maar dat woord hoort niet bij mijn codes. Jij wint!
crack-score-again = **Beoordeel poging { $number } opnieuw:**
crack-you-said = Je zei: { $feedback }.
crack-wrong-answer = Het antwoord op poging { $number }, { $guess }, was fout. Het moet zijn: **{ $feedback }**.

review-title = Analyse · { $title }
review-best = Optimaal
review-good = Goed
review-fair = Redelijk
review-weak = Zwak
review-wasted = Verspild
review-unrated = Niet beoordeeld
review-narrowed =
    { $after ->
        [one] { $before } → { $after } code
       *[other] { $before } → { $after } codes
    }
review-solved =
    { $before ->
        [one] { $before } code → opgelost
       *[other] { $before } codes → opgelost
    }
review-scores = Inzicht { $skill } · geluk { $luck }
review-overall = Totaal: **inzicht { $skill }** · **geluk { $luck }**, van de 100
review-key = Overgebleven codes en geluk zijn exact, en 50 is gemiddeld geluk. Inzicht is een schatting: 100 is de beste poging die ik ken, en ≈ betekent beoordeeld op een steekproef.
review-key-words = Ik tel alleen de woorden op mijn lijst als codes. Ook andere woorden kunnen bij de antwoorden passen.
review-good-test = Dit kon de code niet zijn, maar het was een goede test.
review-chart = Grafieken van de overgebleven codes en het inzicht per poging. Het aantal codes ging van { $first } naar { $last }, en het inzicht was gemiddeld { $skill } van de 100.

flaw-one-left = Er was nog maar één code over, dus er viel niets meer te testen.
flaw-nothing-new = Elke overgebleven code geeft op deze poging hetzelfde antwoord, dus je leerde niets nieuws.
flaw-cannot-win = Dit kon de code niet zijn: het past niet bij het antwoord op poging { $number }.
flaw-last-chance = Je laatste poging moest de code zijn, maar deze past niet bij het antwoord op poging { $number }.
flaw-unlisted = Dit woord past bij de antwoorden, maar staat niet op mijn lijst met waarschijnlijke woorden.
flaw-known-absent =
    { $count ->
        [one] Uit poging { $number } bleek al dat { $list } niet in de code zit.
       *[other] Uit poging { $number } bleek al dat { $list } niet in de code zitten.
    }
flaw-only-symbol = Deze poging test alleen { $symbol }.
flaw-same-symbol = Deze poging besteedt { $places } van de { $length } plekken aan { $symbol }.
flaw-untested = Na deze poging had je { $list } nog steeds niet geprobeerd.
flaw-look-alikes = Deze poging kan { $alike } van de { $count } codes niet uit elkaar houden: ze geven hetzelfde antwoord.
flaw-few-answers =
    { $count ->
        [one] Deze poging kon maar { $count } antwoord krijgen.
       *[other] Deze poging kon maar { $count } verschillende antwoorden krijgen.
    }

gain-wins = Met { $guess } had je gewonnen.
gain-could-win = { $guess } had een kans van 1 op { $count } om te winnen.
gain-one-left = Na { $guess } was er nog maar één code over geweest.
gain-fewer-left =
    { $count ->
        [one] { $guess } had hooguit { $count } code overgelaten, terwijl het er bij jouw poging { $yours } konden zijn.
       *[other] { $guess } had hooguit { $count } codes overgelaten, terwijl het er bij jouw poging { $yours } konden zijn.
    }
gain-more-answers =
    { $count ->
        [one] { $guess } had de codes in { $count } groep verdeeld, jouw poging maar in { $yours }.
       *[other] { $guess } had de codes in { $count } groepen verdeeld, jouw poging maar in { $yours }.
    }

lesson-heading = **De les**
lesson-first-guess = Raak, bij een kans van 1 op { $count }! Geniet ervan, want zoveel geluk kun je niet leren.
lesson-perfect = Ik vond voor geen enkele beurt een betere poging. Ga zo door!
lesson-sound = Geen van je pogingen was zwak. Ga zo door!
lesson-sound-loss = Geen van je pogingen was zwak. Ook met goed spel win je niet altijd, dus hou vol.
lesson-finish = Zoek eerst een code die bij alle antwoorden past, voordat je verder test. Je had bij poging { $number } kunnen winnen.
lesson-check-clues = Stel je bij elke poging eerst voor dat het de code is, en vergelijk die met elk antwoord tot nu toe. Probeer dat bij poging { $number }.
lesson-common-words = Probeer eerst alledaagse woorden en bewaar meervouden voor later. Kijk nog eens naar poging { $number }.
lesson-drop-absent = Hou bij wat niet in de code zit, en gebruik die plekken voor iets anders. Kijk nog eens naar poging { $number }.
lesson-mix = Wissel af, zodat één poging meerdere dingen tegelijk test. Kijk nog eens naar poging { $number }.
lesson-explore = Test wat je nog niet hebt geprobeerd zolang er veel codes over zijn. Kijk nog eens naar poging { $number }.
lesson-split = Bedenk een paar codes die nog passen, en kies een poging die van elk een ander antwoord krijgt. Probeer dat bij poging { $number }.

history-title = Je recente spellen
history-headline = Kies een spel om de analyse te zien.
history-menu = Spel analyseren
history-empty = Je hebt nog geen afgeronde spellen, of geen in de laatste 30 dagen. Speel er een met `/mastermind start`.
history-older = In het menu staan ook oudere spellen.

picture-codes-left = Codes over
picture-skill = Inzicht
picture-turn = Poging
picture-spread = Pogingen per winst
picture-recent = Recente spellen
picture-recent-in =
    { $mode ->
        [colors] Recente spellen: { mode-colors }
        [words] Recente spellen: { mode-words }
        [bulls] Recente spellen: { mode-bulls }
        [super] Recente spellen: { mode-super }
       *[digits] Recente spellen: { mode-digits }
    }
picture-loss = verloren
picture-latest = laatste
picture-no-wins = Nog geen winst zonder hints
picture-no-games = Geen recente spellen hier

daily-begun = Je bent aan de dagpuzzel van vandaag begonnen.
daily-played = Je hebt de dagpuzzel van vandaag gespeeld.
daily-yesterday-begun = Je bent aan de dagpuzzel van gisteren begonnen.
daily-yesterday-played = Je hebt de dagpuzzel van gisteren gespeeld.
daily-yesterday = Dit is de dagpuzzel van gisteren. Hij houdt je reeks in stand, maar telt voor geen enkele dagranglijst.
daily-streak =
    { $count ->
        [one] Reeks: { $count } dag
       *[other] Reeks: { $count } dagen
    }
daily-place = Je plaats hier: **#{ $rank }** van { $count }
daily-average = Servergemiddelde: { $average } pogingen ({ $count } keer opgelost)
daily-late = Een ingehaalde dagpuzzel telt voor geen enkele dagranglijst.
daily-par =
    { $count ->
        [one] De bot heeft voor deze code { $count } poging nodig.
       *[other] De bot heeft voor deze code { $count } pogingen nodig.
    }
daily-open = De dagpuzzel van vandaag staat klaar.
daily-next = De volgende dagpuzzel komt om { $time }, { $when }.
daily-save-streak = Los voor die tijd de dagpuzzel van gisteren op om je reeks terug te krijgen.

post-headline = **Dagpuzzel #{ $number } · { $mode }** staat klaar: één code, één kans, voor iedereen dezelfde.
post-results-yesterday = Uitslag van gisteren · dagpuzzel #{ $number }
post-results = Uitslag van dagpuzzel #{ $number }
post-nobody = Niemand hier heeft hem gespeeld.
post-more =
    { $count ->
        [one] Er deed nog { $count } speler mee.
       *[other] Er deden nog { $count } spelers mee.
    }
post-streak =
    { $count ->
        [one] Serverreeks: { $count } dag
       *[other] Serverreeks: { $count } dagen
    }
post-champions = 👑 Kampioenen van { $month }

announce-on = **Het dagelijkse bericht staat aan**
announce-channel = Kanaal: { $channel }
announce-time = Tijd: { $utc } UTC, voor jou is dat { $time }
announce-mode = Modus: { $mode }
announce-mode-default = Modus: de standaard van de server
announce-role = Vermeldt: { $role }
announce-no-role = Vermeldt: niemand
announce-next = Het volgende bericht komt { $when }.
announce-trial = Discord liet niet weten of ik daar mag posten, dus ik stuur nu een eerste bericht. Wordt het geweigerd, dan gaat het dagelijkse bericht uit en hoor je dat bij je volgende opdracht.
announce-silent-role = ⚠️ Die rol is niet te vermelden, en krijgt dus alleen een melding als ik in dat kanaal de machtiging **@everyone, @here en alle rollen vermelden** heb.
announce-change = Wijzig het met dezelfde opdracht. `off:True` zet het uit en wist deze instellingen.
announce-off = Het dagelijkse bericht staat uit en de instellingen zijn gewist.
announce-everyone = Ik vermeld nooit iedereen, dus er is niets veranderd. Kies een rol voor wie over de dagpuzzel wil horen.
announce-cannot-post = Ik kan niet posten in { $channel }, dus er is niets veranderd. Kies een ander kanaal of geef me daar deze machtigingen: { $list }.
announce-stopped = Ik heb het dagelijkse bericht van deze server uitgezet, omdat ik niet meer kan posten in { $channel }: het kanaal is weg, of ik mis daar Kanaal bekijken, Berichten verzenden of Links insluiten. Zet het weer aan met `/mastermind-admin announce`.
permission-ViewChannel = Kanaal bekijken
permission-SendMessages = Berichten verzenden
permission-SendMessagesInThreads = Berichten verzenden in threads
permission-EmbedLinks = Links insluiten

duel-title = Duel: { $name } tegen { $opponent } · { $mode }
duel-invitation = { $name }, je wordt uitgedaagd voor een duel!
duel-terms = Jullie kraken allebei privé dezelfde code, en wie de minste pogingen nodig heeft wint.
duel-lapses = De uitnodiging verloopt { $when }.
duel-limit =
    { $count ->
        [one] Ieder heeft { $count } poging.
       *[other] Ieder heeft { $count } pogingen.
    }
duel-unrated = Zonder rating: tussen dezelfde twee spelers tellen maar { $count } duels per dag.
duel-already-open = Jullie hebben dit duel al openstaan. Maak het af voordat jullie een nieuw duel starten.
duel-accepted = { $name } heeft je duel geaccepteerd.
duel-on = Het duel is begonnen! Druk op **Spelen** voor je privébord. Het eindigt { $when }.
duel-playing = **{ $name }**: speelt nog
duel-solved =
    { $count ->
        [one] **{ $name }**: opgelost in { $count } poging
       *[other] **{ $name }**: opgelost in { $count } pogingen
    }
duel-unsolved =
    { $count ->
        [one] **{ $name }**: niet opgelost na { $count } poging
       *[other] **{ $name }**: niet opgelost na { $count } pogingen
    }
duel-rating = Nieuwe rating: { $rating } ({ $change })
duel-draw = 🤝 **Het duel eindigt in gelijkspel.**
duel-won = 🏆 **{ $name } wint het duel!**
duel-declined = { $name } heeft het duel geweigerd.
duel-withdrawn = De uitnodiging is ingetrokken.
duel-lapsed = De uitnodiging is onbeantwoord verlopen.
duel-void = Het duel is niet uitgespeeld, dus de ratings blijven gelijk.
duel-see = Zie { $channel }.

race-title = Race · { $mode } · ronde { $number } van { $count }
race-podium-title =
    { $count ->
        [one] Race · { $mode } · na { $number } van { $count } ronde
       *[other] Race · { $mode } · na { $number } van { $count } rondes
    }
race-invitation = 🏁 **Ronde { $number } van { $count } is begonnen!** Druk op **Spelen** voor je privébord. De ronde eindigt { $when }.
race-terms =
    { $count ->
        [one] Kraak de code: **{ $shape }**. Je hebt { $count } poging.
       *[other] Kraak de code: **{ $shape }**. Je hebt { $count } pogingen.
    }
race-terms-unlimited = Kraak de code: **{ $shape }**. Je mag onbeperkt raden.
race-how-to-win = Het laagste aantal pogingen wint, daarna de snelste tijd vanaf het moment dat je op Spelen drukt.
race-points = Oplossen levert 1 punt op, plus 1 voor elke speler die je verslaat.
race-nobody-yet = Er speelt nog niemand.
race-nobody-played = Niemand heeft gespeeld.
race-row-playing =
    { $count ->
        [one] { $count } poging tot nu toe
       *[other] { $count } pogingen tot nu toe
    }
race-row-unsolved = niet opgelost in { $count }
race-more =
    { $count ->
        [one] en nog { $count } speler
       *[other] en nog { $count } spelers
    }
race-standings = **Stand**
race-final-standings = **Eindstand**
race-round-over = **Ronde { $number } is voorbij.** De code was { $code }
race-round-won =
    { $count ->
        [one] 🥇 { $name } wint de ronde, in { $count } poging.
       *[other] 🥇 { $name } wint de ronde, in { $count } pogingen.
    }
race-round-unsolved = Niemand heeft de code gekraakt.
race-next = De host kan de volgende ronde nu starten, de rest { $when }.
race-won = 🏆 **{ $name } wint de race!**
race-unsolved = **De race is voorbij, en niemand heeft een code gekraakt.**
race-abandoned = Niemand ging verder, dus de race is afgelopen.
race-already-running = In dit kanaal loopt al een race.
race-still-running = Deze ronde loopt nog. Daarna kan de volgende beginnen.
race-end-question = Deze ronde voor iedereen stoppen? Wie de code niet heeft gekraakt, krijgt geen punten.
race-round-ended = De ronde is voorbij.

stats-title = Resultaten van { $name }
stats-title-here = Resultaten van { $name } hier
stats-private = De resultaten van { $name } zijn privé. Bekijk ze in een server waar jullie allebei in zitten.
stats-average = gemiddeld { $average }
stats-average-score = { $average } pogingen
stats-unsolved = niet opgelost
stats-hinted =
    { $count ->
        [one] { $count } spel is met een hint gewonnen en telt voor geen enkele ranglijst.
       *[other] { $count } spellen zijn met een hint gewonnen en tellen voor geen enkele ranglijst.
    }
stats-streak =
    { $count ->
        [one] Reeks: { $count } dag · langste: { $longest }
       *[other] Reeks: { $count } dagen · langste: { $longest }
    }
stats-rating = Duelrating: { $rating }
stats-spread = Pogingen per winst: { $list }
stats-spread-item = { $guesses } ({ $count } keer gewonnen)
stats-trend-pending =
    { $count ->
        [one] Trend bij { $mode }: te zien na nog { $count } spel zonder hints.
       *[other] Trend bij { $mode }: te zien na nog { $count } spellen zonder hints.
    }
stats-trend =
    { $direction ->
        [better] Trend bij { $mode }: **vooruitgang**.
        [worse] Trend bij { $mode }: **achteruitgang**.
       *[steady] Trend bij { $mode }: **stabiel**.
    }
stats-trend-figures =
    { $count ->
        [one] Het laatste spel kostte { $latest } pogingen, en dat daarvoor { $before }.
       *[other] De laatste { $count } spellen kostten gemiddeld { $latest } pogingen, en de { $count } daarvoor { $before }.
    }
stats-trend-loss = Verlies telt als { $worst }.
stats-recent = Pogingen in recente spellen bij { $mode }, oudste eerst: { $list }

leaderboard-wins-all = Vaakst gewonnen
leaderboard-wins-month = Vaakst gewonnen deze maand
leaderboard-wins-last-month = Vaakst gewonnen vorige maand
leaderboard-average-all = Beste gemiddelde
leaderboard-average-month = Beste gemiddelde deze maand
leaderboard-average-last-month = Beste gemiddelde vorige maand
leaderboard-streak = Dagpuzzelreeks
leaderboard-rating = Duelrating
leaderboard-today = Dagpuzzel van vandaag
leaderboard-server = Deze server
leaderboard-global = Wereldwijd
leaderboard-empty = Er staat nog niemand op deze ranglijst.
leaderboard-empty-last-month = Vorige maand stond er niemand op deze ranglijst.
leaderboard-page = Pagina { $number } van { $count }
leaderboard-menu = Ranglijst
leaderboard-all-modes = Alle modi
leaderboard-previous = Vorige
leaderboard-next = Volgende
leaderboard-show-server = Server
leaderboard-show-global = Wereld

rank = Plaats van { $name }: **#{ $rank }** van { $count } · { $score }
rank-excluded = Plaats van { $name }: geen. De server heeft deze speler uitgesloten van de ranglijsten.
rank-none-last-month = Plaats van { $name }: vorige maand geen.
rank-none = Plaats van { $name }: nog geen.
rank-enter-global = Op de wereldranglijsten staat wie zich aanmeldt met `/mastermind settings global:True`.
rank-enter-wins = Win een spel zonder hints om erop te komen.
rank-enter-average =
    { $count ->
        [one] Daarvoor is { $count } solospel in deze modus nodig.
       *[other] Daarvoor zijn { $count } solospellen in deze modus nodig.
    }
rank-enter-streak = Los je volgende `/mastermind daily` hier op om erop te komen.
rank-enter-rating = Speel een `/mastermind duel` om erop te komen.
rank-enter-today = Speel `/mastermind daily` in deze modus om erop te komen, of open hier je afgeronde dagpuzzel.

settings-title = **Je instellingen**
settings-display =
    { $display ->
        [text] Weergave: alleen tekst
       *[colors] Weergave: kleuren met nummers
    }
settings-sound =
    { $state ->
        [on] Geluid: aan
       *[off] Geluid: uit
    }
settings-global =
    { $state ->
        [on] Wereldranglijsten: aan
       *[off] Wereldranglijsten: uit
    }
settings-language = Taal: { $language }
settings-language-auto = Taal: automatisch, zoals in je Discord
settings-use-colors = Borden in kleur tonen
settings-use-text = Borden als tekst tonen
settings-sound-on = Geluid aanzetten
settings-sound-off = Geluid uitzetten
settings-global-on = Meedoen aan wereldranglijsten
settings-global-off = Wereldranglijsten verlaten

data-exported = Hier is alles wat ik over je bewaar. De codes van lopende spellen zijn weggelaten.
data-question = Al je gegevens verwijderen? Je geeft je lopende spellen op en verdwijnt uit alle resultaten, ranglijsten en geschiedenis, in elke server. Dit kan niet ongedaan worden gemaakt.
data-button = Mijn gegevens verwijderen
data-deleted = Je gegevens zijn verwijderd. Onder een hash van je ID blijft alleen staan aan welke dagpuzzels en hoeveel duels met rating je de laatste twee dagen bent begonnen, en een eventuele uitsluiting van de ranglijsten van een server.

defaults-title = **Standaardinstellingen van deze server**
defaults-mode = Modus: { $mode }
defaults-difficulty = Niveau: { $difficulty }
defaults-difficulty-usual = Niveau: dat van de modus zelf
defaults-private =
    { $state ->
        [on] Privé: aan
       *[off] Privé: uit
    }
defaults-tidy =
    { $state ->
        [on] Opruimen: aan
       *[off] Opruimen: uit
    }
defaults-language = Taal: { $language }
defaults-language-auto = Taal: die van wie een spel start
defaults-note = Het niveau geldt voor elk spel behalve de dagpuzzel, die overal hetzelfde is. Privé geldt voor solospellen.
defaults-clear = Standaardinstellingen wissen
admin-excluded = { $name } is uitgesloten van de ranglijsten van deze server, maar kan nog wel spelen. `/mastermind-admin include` draait dit terug.
admin-included = { $name } telt mee op de ranglijsten van deze server.
admin-reset-question = De resultaten van alle spelers en alle ranglijsten in deze server resetten? Dit kan niet ongedaan worden gemaakt.
admin-reset-button = Resultaten resetten
admin-reset-done = De resultaten en ranglijsten van deze server zijn gereset. De standaardinstellingen en uitsluitingen blijven.

help-intro = **Mastermind: kraak de geheime code**
    Na elke poging hoor je hoeveel symbolen op de juiste plek staan, en hoeveel op de verkeerde.
help-alone = **In je eentje**
    `/mastermind start` begint een spel met cijfers, kleuren of woorden. Raad dan met `/guess` of de knoppen.
    `/mastermind daily` is de dagpuzzel: één code per dag, voor iedereen dezelfde.
    `/mastermind crack` laat mij jouw code raden.
help-together = **Samen**
    `/mastermind start scope:channel` is één bord voor iedereen hier.
    `/mastermind race` is een spelavond: iedereen kraakt dezelfde code, in meerdere rondes.
    `/mastermind duel` geeft twee spelers dezelfde code.
    `/mastermind challenge` laat het kanaal jouw code kraken.
help-learn = Van `/mastermind rules`, `hint`, `review` en `history` word je beter, en `/stats` toont je plaats.
help-display = Zie je de borden niet? Gebruik `/mastermind settings display:text`.
help-report = Meld een probleem bij degene die deze bot host. De beheerders van deze server weten wie hem heeft toegevoegd.
button-crack = Ik bedenk een code
button-race = Race
button-channel = Kanaalspel
button-challenge = Uitdaging maken
button-privacy = Privacybeleid
button-report = Probleem melden

privacy = **Privacybeleid**

    Ik bewaar je Discord-ID en weergavenaam, je instellingen, je resultaten en je spellen, met de ID’s van de servers en kanalen waar je speelt. Ik gebruik ze alleen voor spellen en ranglijsten.

    Een afgerond spel blijft 30 dagen bewaard, en je resultaten tot je ze verwijdert. Ik lees geen berichten en stuur gegevens naar niemand behalve Discord.

    De leden van een server zien daar je naam en resultaten. Je staat alleen op de wereldranglijsten als je dat aanzet.

    `/mastermind data` exporteert of verwijdert alles. Wat blijft, onder een hash van je ID, is een eventuele uitsluiting van een ranglijst, en twee dagen lang aan welke dagpuzzels en hoeveel duels met rating je bent begonnen.

refused-too-long = Dat is te lang: een poging heeft hooguit { $count } tekens. Stuur alleen de code.
refused-absent-color = De kleur { $color } doet in dit spel niet mee.
refused-absent-digit = Het cijfer { $digit } doet in dit spel niet mee.
refused-not-a-digit = Gebruik alleen cijfers: ‘{ $text }’ is geen cijfer.
refused-not-a-letter =
    { $language ->
        [es] Gebruik alleen letters: ‘{ $text }’ is geen letter van A tot Z en geen Ñ.
        [de] Gebruik alleen letters: ‘{ $text }’ is geen letter van A tot Z en geen Ä, Ö of Ü.
        [ru] Gebruik alleen Russische letters: ‘{ $text }’ is geen letter van А tot Я.
       *[other] Gebruik alleen letters: ‘{ $text }’ is geen letter van A tot Z.
    }
refused-not-a-color = ‘{ $text }’ is geen kleur in dit spel.
refused-mixed-colors = Je gebruikt kleurnamen en nummers of afkortingen door elkaar, en dat is op twee manieren te lezen. Noem elke pin bij naam.
refused-ambiguous-color = ‘{ $text }’ kan { $list } betekenen. Typ de hele naam of het nummer.
refused-length =
    { $symbols ->
        [colors] Verkeerde lengte: het moeten { $length } pinnen zijn, niet { $found }.
        [letters] Verkeerde lengte: het moeten { $length } letters zijn, niet { $found }.
       *[digits] Verkeerde lengte: het moeten { $length } cijfers zijn, niet { $found }.
    }
refused-repeat =
    { $symbols ->
        [colors] De kleur { $symbol } komt meer dan eens voor, maar ze moeten allemaal verschillen.
        [letters] De letter { $symbol } komt meer dan eens voor, maar ze moeten allemaal verschillen.
       *[digits] Het cijfer { $symbol } komt meer dan eens voor, maar ze moeten allemaal verschillen.
    }
refused-leading-zero = Dat begint met 0, en het eerste cijfer mag geen 0 zijn.
refused-not-a-word = ‘{ $text }’ staat niet in mijn woordenboek.
refused-tried = { $guess } is al geprobeerd bij poging { $number }.
refused-strict = Dat botst met poging { $number }: { $guess } gaf { $feedback }. In een streng spel moet een poging bij alle antwoorden passen.
refused-too-soon =
    { $count ->
        [one] Jullie delen de pogingen en jij deed de laatste. Laat iemand anders raden, of wacht { $count } seconde.
       *[other] Jullie delen de pogingen en jij deed de laatste. Laat iemand anders raden, of wacht { $count } seconden.
    }
retry-free = Dat kostte geen beurt.
retry-another = Probeer een andere code.
retry-shape = Probeer het opnieuw met { $shape }.
retry-colors = Probeer het opnieuw met { $shape } ({ $list }).

refused-too-many-colors = Er zijn maar { $count } kleuren. Verlaag `count` of gebruik cijfers.
refused-too-few-symbols =
    { $count ->
        [one] Met { $count } symbool vul je geen { $length } plekken zonder herhaling. Sta herhaling toe, verhoog `count` of verlaag `length`.
       *[other] Met { $count } symbolen vul je geen { $length } plekken zonder herhaling. Sta herhaling toe, verhoog `count` of verlaag `length`.
    }
refused-option = `{ $option }` ontbreekt of is ongeldig. Voer de opdracht opnieuw uit.
refused-option-values = `{ $option }` ontbreekt of is ongeldig. Toegestaan: { $list }. Voer de opdracht opnieuw uit.
refused-option-range = `{ $option }` ontbreekt of is ongeldig. Toegestaan: { $min } t/m { $max }. Voer de opdracht opnieuw uit.
refused-option-channel = `{ $option }` ontbreekt of is ongeldig. Toegestaan: een tekstkanaal of een thread. Voer de opdracht opnieuw uit.
refused-no-game = Er loopt hier geen spel voor jou. Start er een met `/mastermind start` of de knop.
refused-no-game-last = Het laatste spel hier is voorbij. { $summary }
refused-no-game-elsewhere = Je hebt spellen in { $list }.
refused-crack-waits = Mijn pogingen kunnen je helpen in een spel voor de ranglijst waarin je geen hints krijgt: { $list }. Kom terug als het voorbij is, of kies een modus met andere symbolen.
refused-over = Dat spel is voorbij, dus er is niets gespeeld. { $summary } Start een nieuw spel met `/mastermind start`.
refused-not-yours = Dat is het spel van { $name }. Start er zelf een met de knop of met `/mastermind start`.
refused-too-many-games =
    { $kind ->
        [crack] Je hebt al { $count } omgekeerde spellen lopen, en dat is het maximum: { $list }. Maak er eerst een af of stop er een.
       *[solo] Je hebt al { $count } solospellen lopen, en dat is het maximum: { $list }. Maak er eerst een af of stop er een.
    }
refused-race-full = Deze race heeft { $count } spelers, en dat is het maximum. Start er nog een in een ander kanaal.
refused-host-first = Voorlopig kan alleen de host of een moderator de volgende ronde starten. De rest kan dat { $when }.
refused-too-many-duels = Je hebt al { $count } duels en uitnodigingen openstaan, en dat is het maximum. Maak eerst een duel af, of trek een eigen uitnodiging in met **Weigeren**.
refused-gone = Dat spel is er niet meer. Start een nieuw spel met `/mastermind start`.
refused-setter = Jij hebt deze code bedacht, dus je mag niet raden. Gebruik `/mastermind start` om hier zelf te spelen.
refused-race-over = Die race is voorbij. Start een nieuwe met `/mastermind race`.
refused-race-left = Je hebt deze ronde al gespeeld. Aan de volgende kun je weer meedoen.
refused-not-host = Alleen de host van de race of een moderator (Berichten beheren) kan een ronde stoppen. Vraag het een van hen.
refused-not-racer = Je hebt die ronde niet gespeeld, dus er valt niets te analyseren. Druk in de volgende op **Spelen**.
refused-unknown = Die opdracht of knop ken ik niet; misschien komt hij uit een oudere versie. Probeer `/mastermind board`.
refused-private-channel = Een kanaalspel is voor iedereen en kan dus niet privé zijn. Laat `private` weg of speel solo.
refused-devious-practice = Een sluw spel heeft geen vaste code die een oefenspel kan tonen. Kies een van de twee.
refused-already-guessed = Modus en niveau liggen vast na de eerste poging. Stop dit spel om een nieuw spel te starten.
refused-not-starter = Alleen wie dit spel startte of een moderator (Berichten beheren) kan het stoppen. Vraag het een van hen.
refused-not-manager = Daarvoor is de machtiging Server beheren nodig. Vraag het iemand die deze heeft.
refused-server-only = Dat werkt alleen in een server. Probeer het daar.
refused-alone = Daar zijn andere spelers voor nodig, en alleen jij ziet deze chat. Probeer het in een server of groep.
refused-no-hints = In een dagpuzzel, duel of race zijn er geen hints. Je krijgt ze wel in een spel via `/mastermind start`.
refused-hint-starter = In een kanaalspel mag alleen wie het startte een hint nemen. Vraag het die speler.
refused-no-code-fits = Geen enkel gangbaar woord past bij al deze antwoorden, dus ik heb geen hint. De code is een zeldzamer woord: blijf raden.
refused-solver-busy = Ik denk over te veel spellen tegelijk na, en er is niets veranderd. Probeer het zo opnieuw.
refused-nothing-to-review = Je hebt hier geen afgerond spel met pogingen om te analyseren. Maak er een af en vraag het dan opnieuw.
refused-review-withheld = Anderen kunnen die code nog spelen, en een analyse kan hem verklappen. Vraag het opnieuw als niemand hem meer kan spelen.
refused-cracking = In dit spel raad ik: antwoord met het menu op `/mastermind board`. Gebruik `/mastermind start` om zelf te raden.
refused-outdated = Dat bord is verouderd, dus er is niets veranderd. Bekijk het huidige met `/mastermind board`.
refused-already-chosen = Je hebt die vraag al beantwoord, dus er is niets gespeeld. Typ je poging zo nodig opnieuw.
refused-double-press = Die poging staat al op het bord, dus nog eens drukken kostte geen beurt. Voer je volgende in.
refused-forced-private = Niemand anders zou dat zien: deze server houdt antwoorden van eigen apps van leden privé. Vraag een beheerder mij aan de server toe te voegen, of Externe apps gebruiken toe te staan.
refused-already-shared = Je hebt dit spel al gedeeld, dus het is niet opnieuw gepost.
refused-offensive = Ik zou dat woord openbaar moeten tonen, dus het kan de code niet zijn.
refused-duel-self = Je kunt niet tegen jezelf duelleren. Kies een andere speler of probeer `/mastermind daily`.
refused-duel-bot = Bots duelleren niet. Kies een mens, of laat mij raden met `/mastermind crack`.
refused-not-invitee = Alleen de uitgenodigde speler kan hierop antwoorden. Start zelf een duel met `/mastermind duel`.
refused-not-duelist = Dit duel is tussen twee andere spelers. Start er zelf een met `/mastermind duel`.
refused-duel-closed = Die uitnodiging is al beantwoord of verlopen. Stuur een nieuwe met `/mastermind duel`.
refused-duel-running = Jullie hebben al een duel lopen. Maak dat af en accepteer dan dit duel.
refused-yesterday-used = Je hebt je kans van gisteren in deze modus gebruikt. Speel de dagpuzzel van vandaag met `/mastermind daily`.
refused-daily-used = Je hebt je kans van vandaag in deze modus gebruikt. Probeer een andere modus, of kom terug na middernacht UTC.
refused-already-reset = De resultaten van de server zijn sinds die vraag al gereset. Gebruik `/mastermind-admin reset` om dat opnieuw te doen.

trouble-limited = Te veel opdrachten: de limiet is 60 in 10 seconden, en deze is niet gespeeld. Wacht even en probeer het opnieuw.
trouble-busy = Ik kan het even niet bijbenen, dus dat is niet gespeeld. Probeer het zo opnieuw.
trouble-apart = Er veranderde iets terwijl ik nadacht, dus ik heb in een apart bericht geantwoord.
trouble-repeat = Dat heb ik al verwerkt. Bekijk hoe het spel ervoor staat met `/mastermind board`.
trouble-damaged = Opgeslagen gegevens die hiervoor nodig waren, zijn beschadigd. Ik heb ze apart gezet voor wie de bot host en niets gespeeld. Probeer het opnieuw; was het jouw spel, start dan een nieuw spel met `/mastermind start`.
trouble-failed = Er gaat iets mis, en ik weet niet of dat gelukt is. Kijk zo met `/mastermind board` en probeer het opnieuw. Referentie: `{ $reference }`

command-mastermind = Speel Mastermind, of Stieren en koeien
command-mastermind-admin = Beheer spellen en ranglijsten van de server
command-start = Start een spel
command-help = Bekijk de spellen, het privacybeleid en waar je een probleem meldt
command-board = Toon je huidige spel
command-rules = Leer de regels, met een voorbeeld
command-quit = Geef op en zie de code
command-custom = Speel met eigen regels, zonder ranglijst
command-daily = Speel de dagpuzzel, voor iedereen gelijk. Starten kost je enige kans
command-duel = Duelleer om dezelfde code. Minste pogingen wint
command-race = Start een race: iedereen kraakt dezelfde code, in meerdere rondes
command-challenge = Laat dit kanaal je code kraken. Zonder ranglijst
command-hint = Krijg de beste poging. Winst telt dan niet voor ranglijst of record, en als { $worst } in je gemiddelde
command-review = Zie hoe goed elke poging in je laatste spel was, en waarom
command-history = Bekijk en analyseer je recente spellen
command-crack = Bedenk een code en de bot kraakt hem
command-settings = Bekijk of wijzig je instellingen
command-data = Exporteer of verwijder al je gegevens
command-guess = Raad de code
command-stats = Toon je Mastermind-resultaten en de ranglijst
command-defaults = Bekijk of wijzig de standaardinstellingen voor spellen
command-announce = Post elke dag de dagpuzzel, met de uitslag van gisteren
command-exclude = Haal een speler van de serverranglijsten
command-include = Zet een speler terug op de serverranglijsten
command-reset = Wis de resultaten en ranglijsten van de server

option-mode = Het soort code
option-game = Jouw spel of dat van het kanaal, als beide lopen
option-guesses = Hoeveel pogingen je krijgt
option-scope = Speel alleen of met iedereen in dit kanaal
option-private = Toon het spel alleen aan jou
option-practice = Toon de code vanaf het begin als spoiler. Telt nergens voor mee
option-strict = Elke poging moet bij alle antwoorden passen
option-devious = De bot wisselt steeds van code, maar liegt nooit. Zonder ranglijst
option-word-language = De taal van het woord, in een woordspel
option-symbols = Waaruit de code bestaat
option-length = Hoe lang de code is
option-count = Uit hoeveel symbolen je kiest: tot 10 cijfers of 8 kleuren
option-repeats = Of een symbool vaker mag voorkomen
option-day = Vandaag, of gisteren als je die miste
option-opponent = Wie je uitdaagt
option-rounds = Aantal rondes: standaard 3
option-minutes = Minuten per ronde: standaard 5
option-display = Stijl van borden
option-sound = Een deuntje bij winst en verlies
option-global = Kom met je naam op de wereldranglijsten
option-language = De taal van mijn antwoorden aan jou
option-action = Wat te doen
option-code = Je poging, zoals 1234, rood rood blauw geel of beat
option-stats-user = Van wie je de resultaten ziet
option-stats-board = Sorteer op winst, gemiddelde, reeks, duelrating of de dagpuzzel van vandaag
option-stats-period = Altijd, deze of vorige maand, voor winst en gemiddelde
option-stats-scope = Deze server, of iedereen die zich aanmeldde
option-default-private = Toon elk solospel alleen aan de speler
option-default-language = De taal van gedeelde borden, kaarten en berichten
option-tidy = Verwijder het vorige bord van een spel als er een nieuw komt
option-player = Welke speler
option-channel = Waar ik post. Dit kanaal, als er geen is ingesteld
option-hour = Het uur van het bericht, in UTC. Niet ingesteld: 0, als de dagpuzzel opent
option-role = Een rol om in elk bericht te vermelden
option-off = Zet het bericht uit

choice-mode = { $mode }: { $shape }
choice-game-mine = van mij
choice-game-channel = kanaal
choice-scope-solo = solo
choice-scope-channel = kanaal
choice-scope-server = server
choice-scope-global = wereldwijd
choice-symbols-digits = cijfers
choice-symbols-colors = kleuren
choice-day-today = vandaag
choice-day-yesterday = gisteren
choice-display-colors = kleuren met nummers
choice-display-text = alleen tekst
choice-language-auto = Automatisch
choice-action-export = exporteren
choice-action-delete = verwijderen
choice-board-wins = winst
choice-board-average = gemiddelde
choice-board-streak = reeks
choice-board-rating = rating
choice-board-today = vandaag
choice-period-all = altijd
choice-period-month = deze maand
choice-period-last-month = vorige maand

## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = rood, rode, ro
typed-orange = oranje, ora, or
typed-yellow = geel, gele, gee, ge
typed-green = groen, groene, gr
typed-blue = blauw, blauwe, bla, bl
typed-purple = paars, paarse, violet, lila, paa, pa
typed-brown = bruin, bruine, bru, br
typed-white = wit, witte, wi

# The digits, as they are said one at a time.
typed-0 = nul
typed-1 = een
typed-2 = twee
typed-3 = drie
typed-4 = vier
typed-5 = vijf
typed-6 = zes
typed-7 = zeven
typed-8 = acht
typed-9 = negen

# Words that stand between or after names and add no peg, such as "and".
typed-and = en

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = stoppen, opgeven, ik geef op
