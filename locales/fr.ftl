### French, translated by a model. en.ftl has the notes for translators.

mode-digits = Chiffres
mode-colors = Couleurs
mode-words = Mots
mode-bulls = Taureaux
mode-super = Super
mode-custom = Perso

color-red = rouge
color-orange = orange
color-yellow = jaune
color-green = vert
color-blue = bleu
color-purple = violet
color-brown = marron
color-white = blanc

player-unnamed = Quelqu’un
player-former = Profil supprimé

kind-solo = solo
kind-channel = salon
kind-challenge = défi
kind-daily = code du jour
kind-crack = inversée
kind-duel = duel
kind-race = course

shape-digits-no-zero = { $length } chiffres différents, sans 0 en tête
shape-digits =
    { $repeats ->
        [yes] { $length } chiffres, doublons permis, 0 initial permis
       *[no] { $length } chiffres différents, 0 initial permis
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length } chiffres de { $first } à { $last }, doublons permis, 0 initial permis
       *[no] { $length } chiffres différents de { $first } à { $last }, 0 initial permis
    }
shape-colors =
    { $repeats ->
        [yes] { $length } pions parmi { $count } couleurs, doublons permis
       *[no] { $length } pions différents parmi { $count } couleurs
    }
shape-word =
    { $language ->
        [es] un mot espagnol de { $length } lettres différentes
        [fr] un mot français de { $length } lettres différentes
        [pt] un mot portugais de { $length } lettres différentes
        [de] un mot allemand de { $length } lettres différentes
        [ru] un mot russe de { $length } lettres différentes
       *[en] un mot anglais de { $length } lettres différentes
    }
shape-any-word = un mot de { $length } lettres différentes

feedback = { $exact } à la bonne place, { $near } à la mauvaise
feedback-bulls =
    { $exact ->
        [one] { $exact } taureau
        [many] { $exact } taureaux
       *[other] { $exact } taureaux
    }, { $near ->
        [one] { $near } vache
        [many] { $near } vaches
       *[other] { $near } vaches
    }

score-numbers =
    { $exact } bien, { $near ->
        [one] { $near } mal placé
        [many] { $near } mal placés
       *[other] { $near } mal placés
    }
score-pegs =
    { $exact ->
        [one] { $exact } noir
        [many] { $exact } noirs
       *[other] { $exact } noirs
    }, { $near ->
        [one] { $near } blanc
        [many] { $near } blancs
       *[other] { $near } blancs
    }
score-bulls =
    { $exact ->
        [one] { $exact } taureau
        [many] { $exact } taureaux
       *[other] { $exact } taureaux
    }, { $near ->
        [one] { $near } vache
        [many] { $near } vaches
       *[other] { $near } vaches
    }
bulls-style = animals

mark-numbers-exact = bien placé
mark-numbers-near = mal placé
mark-pegs-exact = noir
mark-pegs-near = blanc
mark-bulls-exact = taureau
mark-bulls-near = vache
legend = { $exact } bonne place · { $near } mauvaise place
legend-named = { $exact } : bonne place · { $near } : mauvaise place

record-wins =
    { $count ->
        [one] { $count } victoire
        [many] { $count } victoires
       *[other] { $count } victoires
    }
record-losses =
    { $count ->
        [one] { $count } défaite
        [many] { $count } défaites
       *[other] { $count } défaites
    }
record-best =
    { $count ->
        [one] record : { $count } essai
        [many] record : { $count } essais
       *[other] record : { $count } essais
    }
record-no-best = pas encore de record

count-guesses =
    { $count ->
        [one] { $count } essai
        [many] { $count } essais
       *[other] { $count } essais
    }
count-days =
    { $count ->
        [one] { $count } jour
        [many] { $count } jours
       *[other] { $count } jours
    }
count-points =
    { $count ->
        [one] { $count } point
        [many] { $count } points
       *[other] { $count } points
    }

button-guess = Deviner
button-undo = Annuler
button-submit = Valider
button-rules = Règles
button-quit = Quitter
button-hint = Indice
button-notes = Notes
button-clear = Effacer
button-more = Plus
button-back = Retour

button-again = Rejouer
button-review = Analyse
button-share = Partager
button-earlier = Avant
button-later = Après
button-cancel = Annuler
button-try-again = Réessayer
button-start = Lancer une partie
button-daily = Jouer le code du jour
button-yesterday = Jouer le code d’hier
button-accept = Accepter
button-decline = Refuser
button-play = Jouer
button-result = Résultat
button-next-round = Manche suivante
button-end-round = Arrêter la manche
button-standings = Scores
button-end-game = Arrêter la partie
button-take-hint = Prendre l’indice
button-play-hint = Jouer { $guess }
button-quit-nth = Quitter la partie { $number }
button-send-private = Privé : { $title }
button-send-public = Public : { $title }

menu-mode = Mode
menu-difficulty = Difficulté
menu-language = Langue
difficulty =
    { $count ->
        [one] { $level } : { $count } essai
        [many] { $level } : { $count } essais
       *[other] { $level } : { $count } essais
    }
difficulty-hardest =
    { $count ->
        [one] { $level } : { $count } essai (le plus dur)
        [many] { $level } : { $count } essais (le plus dur)
       *[other] { $level } : { $count } essais (le plus dur)
    }
difficulty-easiest =
    { $count ->
        [one] { $level } : { $count } essai (le plus facile)
        [many] { $level } : { $count } essais (le plus facile)
       *[other] { $level } : { $count } essais (le plus facile)
    }
difficulty-usual =
    { $count ->
        [one] Standard : { $count } essai
        [many] Standard : { $count } essais
       *[other] Standard : { $count } essais
    }
difficulty-usual-unlimited = Standard : essais illimités

form-title = Mastermind
form-guess = Ton essai
form-challenge = Un code à faire deviner au salon
form-code = Ton code

title-solo = Partie de { $name }
title-channel = Partie du salon
title-challenge = Défi de { $name }
title-daily = Code du jour n° { $number } de { $name }
title-crack = Code de { $name }
title-duel = Duel de { $name }
title-race = Course de { $name }
tag-strict = stricte
tag-devious = sournoise
tag-practice = entraînement
tag-hinted = avec indice

board-welcome = **Bienvenue dans Mastermind !**
board-aim = Trouve le code : **{ $shape }**.
board-how-pad = Utilise les boutons ou tape { $command }.
board-how-form = Appuie sur **Deviner** ou tape { $command }.
board-allowance =
    { $count ->
        [one] Tu as { $count } essai
        [many] Tu as { $count } essais
       *[other] Tu as { $count } essais
    }
board-allowance-unlimited = Tes essais sont illimités
board-progress = Essai { $count }
board-progress-of = Essai { $count } sur { $limit }
board-ends = Fin { $when }.
board-more = Règles et autres modes dans **Plus**.
board-practice = Entraînement : la partie ne compte pas.
    Appuie pour voir le code : ||{ $code }||
board-draft = **Prochain essai :** { $guess }
board-crossed = Barrés : { $list }
board-how-to-note = Appuie sur ce que tu as éliminé.
board-page = Essais { $from } à { $to } sur { $total }
board-outdated = ⚠️ Ce plateau n’était plus à jour, rien n’a été joué. Voici l’actuel, avec ton brouillon : appuie sur **Valider** s’il te convient toujours.
board-stale = ⚠️ Ce plateau n’était plus à jour, rien n’a changé. Voici l’actuel.

running-own = Tu as déjà cette partie en cours. Pour en lancer une autre, arrête-la avec `/mastermind quit`.
running-public = Tu as déjà cette partie en cours, et elle est publique : tes essais s’affichent dans le salon. Pour en lancer une privée, arrête-la avec `/mastermind quit`.
running-channel = Ce salon a déjà une partie. La personne qui l’a lancée ou un modérateur peut l’arrêter avec `/mastermind quit game:channel`.
running-yesterday = Le code d’hier est encore en cours. Termine-le, ou lance celui d’aujourd’hui avec le bouton.

summary-won =
    { $count ->
        [one] { $name } a trouvé en { $count } essai.
        [many] { $name } a trouvé en { $count } essais.
       *[other] { $name } a trouvé en { $count } essais.
    }
summary-bot-won =
    { $count ->
        [one] J’ai trouvé en { $count } essai.
        [many] J’ai trouvé en { $count } essais.
       *[other] J’ai trouvé en { $count } essais.
    }
summary-lost =
    { $count ->
        [one] Code non trouvé en { $count } essai.
        [many] Code non trouvé en { $count } essais.
       *[other] Code non trouvé en { $count } essais.
    }
summary-quit =
    { $count ->
        [one] Partie arrêtée après { $count } essai.
        [many] Partie arrêtée après { $count } essais.
       *[other] Partie arrêtée après { $count } essais.
    }
summary-lapsed =
    { $count ->
        [one] Temps écoulé après { $count } essai.
        [many] Temps écoulé après { $count } essais.
       *[other] Temps écoulé après { $count } essais.
    }
end-solved =
    { $count ->
        [one] Trouvé en { $count } essai
        [many] Trouvé en { $count } essais
       *[other] Trouvé en { $count } essais
    }
end-won =
    { $count ->
        [one] Gagné ! Trouvé en { $count } essai
        [many] Gagné ! Trouvé en { $count } essais
       *[other] Gagné ! Trouvé en { $count } essais
    }
end-code = Le code était { $code }
end-code-withheld = Le code reste secret tant que d’autres peuvent y jouer.
end-time = Temps : { $duration }
end-record-own = Ton bilan en mode { $mode }
end-record-own-all = Ton bilan, tous modes confondus
end-record = Bilan de { $name } en mode { $mode }
end-record-all = Bilan de { $name }, tous modes confondus
end-note-unranked = cette partie n’est pas classée
end-note-undecided = elle comptera une fois l’issue connue
end-note-away = cette partie compte là où tu l’as commencée
end-note-hinted = une victoire avec indice ne compte ni aux classements ni comme record
end-sound = Envie d’un jingle à la fin ? Active le son avec `/mastermind settings`.

verdict-duel-win = Tu remportes le duel.
verdict-duel-loss = Ton adversaire remporte le duel.
verdict-duel-draw = Personne ne remporte le duel.
verdict-duel-undecided = Ton adversaire joue encore. **Résultat** montre où en est le duel.
verdict-race-win = Tu remportes cette manche.
verdict-race-over = La manche est terminée. **Scores** montre ta place.
verdict-race-undecided = La manche continue. **Scores** montre où en sont les autres.

quit-question = Quitter **{ $title }** ?
quit-cancelled = Annulé.
stake-ends-for-all = La partie s’arrêtera pour tout le salon, sans défaite pour personne.
stake-loss = Cela compte comme une défaite.
stake-no-loss = Cela ne compte pas comme une défaite.
stake-ends-streak = Cela met fin à ta série.
stake-no-second-attempt = Tu n’auras pas de seconde tentative.
stake-duel-undecided = Si ton adversaire trouve le code, tu perds le duel. Sinon, personne ne gagne.
stake-duel-lost = Ton adversaire a trouvé le code, donc tu perds le duel.
stake-duel-drawn = Ton adversaire n’a pas trouvé le code, donc c’est un match nul.
stake-duel-void = Personne n’a encore joué d’essai, donc le duel ne compte pas.
stake-duel-rated = Le duel compte pour la cote.
stake-duel-unrated = Le duel ne compte pas pour la cote.

typing-ready = prêt à envoyer
typing-quits = met fin à la partie
typing-no-game = aucune partie ici : utilise /mastermind start
typing-missing = encore { $count }
which-game = Je n’ai pas joué « { $text } ». C’est pour quelle partie ?
which-game-over = **{ $title }** : c’est terminé.

rules-title = Comment jouer · { $mode }
rules-aim = Je choisis un code secret : **{ $shape }**.
rules-aim-challenge = Quelqu’un a choisi un code secret : **{ $shape }**.
rules-aim-crack = Tu penses à un code secret : **{ $shape }**. Je devine, et tu évalues chaque essai.
rules-limit =
    { $count ->
        [one] Tu as { $count } essai, qui suit les mêmes règles.
        [many] Tu as { $count } essais, qui suivent tous les mêmes règles.
       *[other] Tu as { $count } essais, qui suivent tous les mêmes règles.
    }
rules-unlimited = Tes essais sont illimités et suivent tous les mêmes règles.
rules-colors = Les couleurs sont : { $list }.
rules-channel = Tout le monde ici peut jouer, et les essais sont communs. Qui trouve le code gagne, et personne ne perd.
rules-challenge = Tout le monde ici peut jouer, sauf qui a choisi le code, et les essais sont communs. Partie non classée.
rules-daily = Tout le monde a le même code aujourd’hui. Une seule tentative, sans indice.
rules-duel = Ton adversaire a le même code. Qui trouve en moins d’essais gagne, et il n’y a pas d’indice.
rules-race = Tout le monde a le même code. Le moins d’essais l’emporte, puis le meilleur temps. Pas d’indice.
rules-strict = Partie stricte : chaque essai doit respecter toutes les réponses déjà reçues.
rules-devious = Partie sournoise : je change sans cesse de code, sans jamais mentir. Non classée.
rules-practice = Entraînement : tu peux regarder le code, et la partie ne compte pas.
rules-custom = Les parties aux règles perso ne sont pas classées.
rules-scoring = Chaque essai reçoit deux nombres en réponse :
rules-exact =
    { $symbols ->
        [colors] { $mark } un bon pion à la bonne place
        [letters] { $mark } une bonne lettre à la bonne place
       *[digits] { $mark } un bon chiffre à la bonne place
    }
rules-near =
    { $symbols ->
        [colors] { $mark } un bon pion à la mauvaise place
        [letters] { $mark } une bonne lettre à la mauvaise place
       *[digits] { $mark } un bon chiffre à la mauvaise place
    }
rules-once =
    { $symbols ->
        [colors] Aucun pion ne compte deux fois, et la réponse ne dit pas lesquels ont compté.
        [letters] Aucune lettre ne compte deux fois, et la réponse ne dit pas lesquelles ont compté.
       *[digits] Aucun chiffre ne compte deux fois, et la réponse ne dit pas lesquels ont compté.
    }
rules-example = **Exemple**
rules-example-code = { $code } est le code
rules-example-guess = { $guess } est l’essai
rules-example-exact = { $symbol } est à la bonne place.
rules-example-near = { $symbol } est dans le code, mais ailleurs.
rules-example-surplus = { $symbol } est en trop.
rules-example-absent = { $symbol } n’est pas dans le code.
rules-example-score = La réponse est donc { $score }
rules-how = Tape { $command } ou utilise les boutons. Un essai invalide ou répété n’est pas décompté.
rules-how-to-begin = Commence par { $start }, puis tape { $command } ou utilise les boutons. Un essai invalide ou répété n’est pas décompté.
rules-how-crack = Évalue mon essai avec le menu du plateau. **Annuler** retire une réponse.

hint-codes =
    { $count ->
        [one] **Indice :** il reste { $count } code possible.
        [many] **Indice :** il reste { $count } codes possibles.
       *[other] **Indice :** il reste { $count } codes possibles.
    }
hint-words =
    { $count ->
        [one] **Indice :** il reste { $count } mot courant possible.
        [many] **Indice :** il reste { $count } mots courants possibles.
       *[other] **Indice :** il reste { $count } mots courants possibles.
    }
hint-try = Essaie { $guess }
hint-try-colors = Essaie { $guess } ({ $list })
hint-source-book = Tiré de mon manuel de stratégie.
hint-source-search = L’essai qui départage le mieux les codes restants.
hint-source-sample = Le compte est exact. L’essai est une estimation, d’après un échantillon des codes.
hint-source-last-turn = C’est ton dernier essai, j’ai donc choisi un code qui respecte toutes les réponses.
hint-cost-shared = Une victoire ne comptera plus aux classements.
hint-cost = Une victoire ne comptera plus aux classements ni comme record, et vaudra { $worst } essais dans ta moyenne.
hint-question = Prendre un indice dans **{ $title }** ? Une victoire n’y comptera plus aux classements ni comme record et, en solo, vaudra { $worst } essais dans ta moyenne.
hint-stale = ⚠️ La partie a avancé depuis cet indice, rien n’a été joué. Voici le plateau actuel.

crack-question = Mes essais pourraient t’aider dans une partie classée en cours ({ $list }), où cela comptera donc comme un indice. Une victoire avec indice ne compte ni aux classements ni comme record et, en solo, vaut { $worst } essais dans ta moyenne.
crack-helped-game = { $mode } dans { $channel }
crack-agree = Compter comme indice
crack-think = Pense à un code, et je le trouverai : **{ $shape }**. Évalue mon essai ci-dessous, ou choisis un autre mode.
crack-guess = **Mon essai :** { $guess }
crack-menu = Que vaut mon essai ?
crack-correct = C’est mon code !
crack-tell = Saisir mon code
crack-fix = Revoir { $number }
crack-contradiction = **Ces réponses ne peuvent pas toutes être vraies.**
crack-suspect = Si une seule est fausse, c’est la réponse à l’essai { $number }. Vérifie-la avec ton code et corrige-la pour continuer.
crack-suspects = Si une seule est fausse, c’est la réponse à l’essai { $list }. Vérifie-les avec ton code et corrige l’erreur pour continuer.
crack-several-slips = Plusieurs sont fausses. Corrige-les une à une, ou saisis ton code et je les trouverai.
crack-no-common-word = **Je ne connais aucun mot courant qui respecte ces réponses.** Saisis ton mot et je les vérifierai, ou corriges-en une si tu vois une erreur.
crack-no-code = **Je ne connais aucun code qui respecte ces réponses.** Corriges-en une, ou saisis ton code et je les vérifierai.
crack-unknown-word = Tes réponses étaient toutes justes, mais ce mot ne fait pas partie de mes codes. Tu gagnes !
crack-score-again = **Réévalue l’essai { $number } :**
crack-you-said = Tu as répondu : { $feedback }.
crack-wrong-answer = La réponse à l’essai { $number }, { $guess }, était fausse. La bonne est : **{ $feedback }**.

review-title = Analyse · { $title }
review-best = Optimal
review-good = Bon
review-fair = Moyen
review-weak = Faible
review-wasted = Gâché
review-unrated = Non noté
review-narrowed =
    { $after ->
        [one] { $before } → { $after } code
        [many] { $before } → { $after } codes
       *[other] { $before } → { $after } codes
    }
review-solved =
    { $before ->
        [one] { $before } code → trouvé
        [many] { $before } codes → trouvé
       *[other] { $before } codes → trouvé
    }
review-scores = Talent { $skill } · chance { $luck }
review-overall = Au total : **talent { $skill }** · **chance { $luck }**, sur 100
review-key = Les codes restants et la chance sont exacts, et 50 est une chance moyenne. Le talent est une estimation : 100 est le meilleur essai que je connaisse, et ≈ signifie jugé sur un échantillon.
review-key-words = Je ne compte comme codes que les mots de ma liste. D’autres mots peuvent aussi respecter les réponses.
review-good-test = Ça ne pouvait pas être le code, mais c’était un bon test.
review-chart = Graphiques des codes restants et du talent à chaque essai. Les codes sont passés de { $first } à { $last }, et le talent moyen était de { $skill } sur 100.

flaw-one-left = Il ne restait qu’un code, il n’y avait donc plus rien à tester.
flaw-nothing-new = Tous les codes restants donnent la même réponse à cet essai : il ne t’a rien appris.
flaw-cannot-win = Cet essai ne pouvait pas être le code : il contredit la réponse à l’essai { $number }.
flaw-last-chance = Ton dernier essai devait être le code, mais celui-ci contredit la réponse à l’essai { $number }.
flaw-unlisted = Ce mot respecte les réponses, mais il n’est pas dans ma liste de mots probables.
flaw-known-absent =
    { $count ->
        [one] L’essai { $number } avait déjà montré que { $list } n’est pas dans le code.
        [many] L’essai { $number } avait déjà montré que { $list } ne sont pas dans le code.
       *[other] L’essai { $number } avait déjà montré que { $list } ne sont pas dans le code.
    }
flaw-only-symbol = Cet essai ne teste qu’une chose : { $symbol }.
flaw-same-symbol = Cet essai répète { $symbol } sur { $places } de ses { $length } places.
flaw-untested = Après cet essai, tu n’avais toujours pas testé { $list }.
flaw-look-alikes = Cet essai ne distingue pas { $alike } des { $count } codes : ils lui donnent la même réponse.
flaw-few-answers =
    { $count ->
        [one] Cet essai ne pouvait recevoir que { $count } réponse.
        [many] Cet essai ne pouvait recevoir que { $count } réponses différentes.
       *[other] Cet essai ne pouvait recevoir que { $count } réponses différentes.
    }

gain-wins = { $guess } aurait gagné.
gain-could-win = { $guess } avait 1 chance sur { $count } de gagner.
gain-one-left = Après { $guess }, il ne serait resté qu’un code.
gain-fewer-left =
    { $count ->
        [one] { $guess } aurait laissé au plus { $count } code, alors que ton essai risquait d’en laisser { $yours }.
        [many] { $guess } aurait laissé au plus { $count } codes, alors que ton essai risquait d’en laisser { $yours }.
       *[other] { $guess } aurait laissé au plus { $count } codes, alors que ton essai risquait d’en laisser { $yours }.
    }
gain-more-answers =
    { $count ->
        [one] { $guess } aurait réparti les codes en { $count } groupe, contre seulement { $yours } pour ton essai.
        [many] { $guess } aurait réparti les codes en { $count } groupes, contre seulement { $yours } pour ton essai.
       *[other] { $guess } aurait réparti les codes en { $count } groupes, contre seulement { $yours } pour ton essai.
    }

lesson-heading = **La leçon**
lesson-first-guess = Dans le mille, avec 1 chance sur { $count } ! Savoure, une veine pareille ne s’apprend pas.
lesson-perfect = Je n’ai trouvé mieux pour aucun de tes essais. Continue comme ça !
lesson-sound = Aucun de tes essais n’était faible. Continue comme ça !
lesson-sound-loss = Aucun de tes essais n’était faible. Bien jouer ne suffit pas toujours, alors persévère.
lesson-finish = Avant de tester encore, cherche un code qui respecte toutes les réponses. Tu pouvais gagner à l’essai { $number }.
lesson-check-clues = Avant de jouer un essai, imagine que c’est le code et compare-le à chaque réponse reçue. Entraîne-toi sur l’essai { $number }.
lesson-common-words = Commence par les mots de tous les jours et garde les pluriels pour plus tard. Revois l’essai { $number }.
lesson-drop-absent = Retiens ce qui n’est pas dans le code et utilise ces places pour autre chose. Revois l’essai { $number }.
lesson-mix = Varie, pour qu’un essai teste plusieurs choses à la fois. Revois l’essai { $number }.
lesson-explore = Tant qu’il reste beaucoup de codes, teste ce que tu n’as pas encore essayé. Revois l’essai { $number }.
lesson-split = Pense à quelques codes encore possibles et choisis un essai auquel chacun répondrait différemment. Entraîne-toi sur l’essai { $number }.

history-title = Tes parties récentes
history-headline = Choisis une partie pour voir son analyse.
history-menu = Analyser une partie
history-empty = Tu n’as pas encore terminé de partie, ou aucune ces 30 derniers jours. Lances-en une avec `/mastermind start`.
history-older = Le menu contient aussi des parties plus anciennes.

picture-codes-left = Codes restants
picture-skill = Talent
picture-turn = Essai
picture-spread = Essais par victoire
picture-recent = Parties récentes
picture-recent-in =
    { $mode ->
        [colors] Parties récentes : { mode-colors }
        [words] Parties récentes : { mode-words }
        [bulls] Parties récentes : { mode-bulls }
        [super] Parties récentes : { mode-super }
       *[digits] Parties récentes : { mode-digits }
    }
picture-loss = perdue
picture-latest = dernière
picture-no-wins = Aucune victoire sans indice
picture-no-games = Aucune partie récente ici

daily-begun = Tu as commencé le code du jour.
daily-played = Tu as joué le code du jour.
daily-yesterday-begun = Tu as commencé le code d’hier.
daily-yesterday-played = Tu as joué le code d’hier.
daily-yesterday = C’est le code d’hier. Il préserve ta série, mais n’entre dans aucun classement du jour.
daily-streak =
    { $count ->
        [one] Série : { $count } jour
        [many] Série : { $count } jours
       *[other] Série : { $count } jours
    }
daily-place = Ta place ici : **n° { $rank }** sur { $count }
daily-average =
    { $count ->
        [one] Moyenne du serveur : { $average } essais ({ $count } personne a trouvé)
        [many] Moyenne du serveur : { $average } essais ({ $count } personnes ont trouvé)
       *[other] Moyenne du serveur : { $average } essais ({ $count } personnes ont trouvé)
    }
daily-late = Un code joué en retard n’entre dans aucun classement du jour.
daily-par =
    { $count ->
        [one] Le solveur trouve ce code en { $count } essai.
        [many] Le solveur trouve ce code en { $count } essais.
       *[other] Le solveur trouve ce code en { $count } essais.
    }
daily-open = Le code du jour est disponible.
daily-next = Le prochain code du jour arrive à { $time }, { $when }.
daily-save-streak = Trouve le code d’hier d’ici là pour récupérer ta série.

post-headline = **Code du jour n° { $number } · { $mode }**, c’est parti : un code, une tentative, le même pour tout le monde.
post-results-yesterday = Résultats d’hier · code du jour n° { $number }
post-results = Résultats du code du jour n° { $number }
post-nobody = Personne n’y a joué ici.
post-more =
    { $count ->
        [one] { $count } autre personne a participé.
        [many] { $count } autres personnes ont participé.
       *[other] { $count } autres personnes ont participé.
    }
post-streak =
    { $count ->
        [one] Série du serveur : { $count } jour
        [many] Série du serveur : { $count } jours
       *[other] Série du serveur : { $count } jours
    }
post-champions = 👑 Palmarès · { $month }

announce-on = **L’annonce quotidienne est activée**
announce-channel = Salon : { $channel }
announce-time = Heure : { $utc } UTC, soit { $time } chez toi
announce-mode = Mode : { $mode }
announce-mode-default = Mode : celui par défaut du serveur
announce-role = Mention : { $role }
announce-no-role = Mention : personne
announce-next = Prochaine annonce { $when }.
announce-trial = Discord n’a pas indiqué si je peux publier dans ce salon, j’envoie donc une première annonce maintenant. Si elle est refusée, l’annonce sera désactivée et je te le dirai à ta prochaine commande.
announce-silent-role = ⚠️ Ce rôle n’est pas mentionnable : il ne sera notifié que si j’ai la permission **Mentionner @everyone, @here et tous les rôles** dans ce salon.
announce-change = Modifie-la avec la même commande. `off:True` la désactive et efface ces paramètres.
announce-off = L’annonce quotidienne est désactivée et ses paramètres sont effacés.
announce-everyone = Je ne mentionne jamais tout le monde, rien n’a donc changé. Choisis un rôle pour les personnes qui veulent suivre le code du jour.
announce-cannot-post = Je ne peux pas publier dans { $channel }, rien n’a donc changé. Choisis un autre salon, ou accorde-moi ces permissions dans celui-ci : { $list }.
announce-stopped = J’ai désactivé l’annonce quotidienne de ce serveur, car je ne peux plus publier dans { $channel } : le salon a disparu, ou il m’y manque la permission Voir le salon, Envoyer des messages ou Intégrer des liens. Réactive-la avec `/mastermind-admin announce`.
permission-ViewChannel = Voir le salon
permission-SendMessages = Envoyer des messages
permission-SendMessagesInThreads = Envoyer des messages dans les fils
permission-EmbedLinks = Intégrer des liens

duel-title = Duel : { $name } contre { $opponent } · { $mode }
duel-invitation = { $name }, on te défie en duel !
duel-terms = Vous cherchez le même code en privé, et qui trouve en moins d’essais gagne.
duel-lapses = L’invitation expire { $when }.
duel-limit =
    { $count ->
        [one] { $count } essai par personne.
        [many] { $count } essais par personne.
       *[other] { $count } essais par personne.
    }
duel-unrated = Sans effet sur la cote : seuls { $count } duels par jour comptent entre les deux mêmes personnes.
duel-already-open = Vous avez déjà ce duel en cours. Terminez-le avant d’en lancer un autre.
duel-accepted = { $name } a accepté ton duel.
duel-on = Le duel commence ! Appuie sur **Jouer** pour ouvrir ton plateau privé. Fin { $when }.
duel-playing = **{ $name }** : joue encore
duel-solved =
    { $count ->
        [one] **{ $name }** : a trouvé en { $count } essai
        [many] **{ $name }** : a trouvé en { $count } essais
       *[other] **{ $name }** : a trouvé en { $count } essais
    }
duel-unsolved =
    { $count ->
        [one] **{ $name }** : n’a pas trouvé après { $count } essai
        [many] **{ $name }** : n’a pas trouvé après { $count } essais
       *[other] **{ $name }** : n’a pas trouvé après { $count } essais
    }
duel-rating = Nouvelle cote : { $rating } ({ $change })
duel-draw = 🤝 **Match nul.**
duel-won = 🏆 **{ $name } remporte le duel !**
duel-declined = { $name } a refusé le duel.
duel-withdrawn = L’invitation a été retirée.
duel-lapsed = L’invitation a expiré sans réponse.
duel-void = Le duel n’a pas été mené à son terme, les cotes ne changent donc pas.
duel-see = Voir { $channel }.

race-title = Course · { $mode } · manche { $number } sur { $count }
race-podium-title =
    { $number ->
        [one] Course · { $mode } · après { $number } manche sur { $count }
        [many] Course · { $mode } · après { $number } manches sur { $count }
       *[other] Course · { $mode } · après { $number } manches sur { $count }
    }
race-invitation = 🏁 **Manche { $number } sur { $count }, c’est parti !** Appuie sur **Jouer** pour ouvrir ton plateau privé. Fin { $when }.
race-terms =
    { $count ->
        [one] Trouve le code : **{ $shape }**. Tu as { $count } essai.
        [many] Trouve le code : **{ $shape }**. Tu as { $count } essais.
       *[other] Trouve le code : **{ $shape }**. Tu as { $count } essais.
    }
race-terms-unlimited = Trouve le code : **{ $shape }**. Tes essais sont illimités.
race-how-to-win = Le moins d’essais l’emporte, puis le meilleur temps à partir du moment où tu appuies sur Jouer.
race-points = Trouver rapporte 1 point, plus 1 par adversaire que tu bats.
race-nobody-yet = Personne ne joue encore.
race-nobody-played = Personne n’a joué.
race-row-playing =
    { $count ->
        [one] { $count } essai pour l’instant
        [many] { $count } essais pour l’instant
       *[other] { $count } essais pour l’instant
    }
race-row-unsolved = non trouvé en { $count }
race-more =
    { $count ->
        [one] et { $count } autre personne
        [many] et { $count } autres personnes
       *[other] et { $count } autres personnes
    }
race-standings = **Scores**
race-final-standings = **Scores finaux**
race-round-over = **La manche { $number } est terminée.** Le code était { $code }
race-round-won =
    { $count ->
        [one] 🥇 { $name } la remporte en { $count } essai.
        [many] 🥇 { $name } la remporte en { $count } essais.
       *[other] 🥇 { $name } la remporte en { $count } essais.
    }
race-round-unsolved = Personne n’a trouvé.
race-next = L’hôte peut lancer la manche suivante dès maintenant, et tout le monde le pourra { $when }.
race-won = 🏆 **{ $name } remporte la course !**
race-unsolved = **La course est terminée, et personne n’a trouvé de code.**
race-abandoned = Personne n’a continué, la course est donc terminée.
race-already-running = Ce salon a déjà une course.
race-still-running = Cette manche est encore en cours. La suivante pourra commencer après.
race-end-question = Arrêter cette manche pour tout le monde ? Qui n’a pas trouvé le code ne marque aucun point.
race-round-ended = La manche est terminée.

stats-title = Bilan de { $name }
stats-title-here = Bilan de { $name } ici
stats-private = Le bilan de { $name } est privé. Consulte-le sur un serveur que vous avez en commun.
stats-average = moyenne { $average }
stats-average-score = { $average } essais
stats-unsolved = non trouvé
stats-hinted =
    { $count ->
        [one] { $count } victoire avec indice, hors classement.
        [many] { $count } victoires avec indice, hors classement.
       *[other] { $count } victoires avec indice, hors classement.
    }
stats-streak =
    { $count ->
        [one] Série : { $count } jour · la plus longue : { $longest }
        [many] Série : { $count } jours · la plus longue : { $longest }
       *[other] Série : { $count } jours · la plus longue : { $longest }
    }
stats-rating = Cote de duel : { $rating }
stats-spread = Essais par victoire : { $list }
stats-spread-item =
    { $count ->
        [one] { $guesses } ({ $count } victoire)
        [many] { $guesses } ({ $count } victoires)
       *[other] { $guesses } ({ $count } victoires)
    }
stats-trend-pending =
    { $count ->
        [one] Tendance en mode { $mode } : visible dans { $count } partie sans indice.
        [many] Tendance en mode { $mode } : visible dans { $count } parties sans indice.
       *[other] Tendance en mode { $mode } : visible dans { $count } parties sans indice.
    }
stats-trend =
    { $direction ->
        [better] Tendance en mode { $mode } : **en progrès**.
        [worse] Tendance en mode { $mode } : **en recul**.
       *[steady] Tendance en mode { $mode } : **stable**.
    }
stats-trend-figures =
    { $count ->
        [one] La dernière partie a pris { $latest } essais, contre { $before } pour celle d’avant.
        [many] Les { $count } dernières parties ont pris { $latest } essais en moyenne, contre { $before } pour les { $count } précédentes.
       *[other] Les { $count } dernières parties ont pris { $latest } essais en moyenne, contre { $before } pour les { $count } précédentes.
    }
stats-trend-loss = Une défaite compte pour { $worst }.
stats-recent = Essais des parties récentes en mode { $mode }, à partir de la plus ancienne : { $list }

leaderboard-wins-all = Le plus de victoires
leaderboard-wins-month = Le plus de victoires ce mois-ci
leaderboard-wins-last-month = Le plus de victoires le mois dernier
leaderboard-average-all = Meilleure moyenne
leaderboard-average-month = Meilleure moyenne ce mois-ci
leaderboard-average-last-month = Meilleure moyenne le mois dernier
leaderboard-streak = Série de codes du jour
leaderboard-rating = Cote de duel
leaderboard-today = Code du jour
leaderboard-server = Ce serveur
leaderboard-global = Mondial
leaderboard-empty = Personne ne figure encore dans ce classement.
leaderboard-empty-last-month = Personne ne figurait dans ce classement le mois dernier.
leaderboard-page = Page { $number } sur { $count }
leaderboard-menu = Classement
leaderboard-all-modes = Tous les modes
leaderboard-previous = Préc.
leaderboard-next = Suiv.
leaderboard-show-server = Serveur
leaderboard-show-global = Mondial

rank = Rang de { $name } : **n° { $rank }** sur { $count } · { $score }
rank-excluded = Rang de { $name } : aucun. Le serveur a exclu cette personne de ses classements.
rank-none-last-month = Rang de { $name } : aucun le mois dernier.
rank-none = Rang de { $name } : aucun pour l’instant.
rank-enter-global = Pour figurer aux classements mondiaux, il faut s’y inscrire avec `/mastermind settings global:True`.
rank-enter-wins = Gagne une partie sans indice pour y entrer.
rank-enter-average =
    { $count ->
        [one] Il faut { $count } partie en solo dans ce mode.
        [many] Il faut { $count } parties en solo dans ce mode.
       *[other] Il faut { $count } parties en solo dans ce mode.
    }
rank-enter-streak = Réussis ton prochain `/mastermind daily` ici pour y entrer.
rank-enter-rating = Joue un `/mastermind duel` pour y entrer.
rank-enter-today = Joue `/mastermind daily` dans ce mode pour y entrer, ou affiche ici celui que tu as terminé.

settings-title = **Tes paramètres**
settings-display =
    { $display ->
        [text] Affichage : texte seul
       *[colors] Affichage : couleurs et numéros
    }
settings-sound =
    { $state ->
        [on] Son : activé
       *[off] Son : désactivé
    }
settings-global =
    { $state ->
        [on] Classements mondiaux : activés
       *[off] Classements mondiaux : désactivés
    }
settings-language = Langue : { $language }
settings-language-auto = Langue : automatique, celle de ton Discord
settings-use-colors = Plateaux en couleur
settings-use-text = Plateaux en texte
settings-sound-on = Activer le son
settings-sound-off = Couper le son
settings-global-on = Rejoindre les classements mondiaux
settings-global-off = Quitter les classements mondiaux

data-exported = Voici tout ce que je conserve à ton sujet. Les codes des parties en cours n’y figurent pas.
data-question = Supprimer toutes tes données ? Tu déclares forfait dans tes parties en cours et disparais de tous les bilans, classements et historiques, sur tous les serveurs. C’est irréversible.
data-button = Supprimer mes données
data-deleted = Tes données sont supprimées. Il ne reste, sous une empreinte (hash) de ton identifiant, que les codes du jour et le nombre de duels cotés que tu as commencés ces deux derniers jours, et toute exclusion des classements d’un serveur.

defaults-title = **Paramètres par défaut du serveur**
defaults-mode = Mode : { $mode }
defaults-difficulty = Difficulté : { $difficulty }
defaults-difficulty-usual = Difficulté : celle de chaque mode
defaults-private =
    { $state ->
        [on] Privé : activé
       *[off] Privé : désactivé
    }
defaults-tidy =
    { $state ->
        [on] Nettoyage : activé
       *[off] Nettoyage : désactivé
    }
defaults-language = Langue : { $language }
defaults-language-auto = Langue : celle de qui lance la partie
defaults-note = La difficulté s’applique à toutes les parties sauf au code du jour, identique partout. « Privé » s’applique aux parties en solo.
defaults-clear = Effacer ces paramètres
admin-excluded = { $name } ne figure plus aux classements de ce serveur, mais peut toujours jouer. `/mastermind-admin include` annule l’exclusion.
admin-included = { $name } peut figurer aux classements de ce serveur.
admin-reset-question = Réinitialiser tous les bilans et tous les classements de ce serveur ? C’est irréversible.
admin-reset-button = Réinitialiser les bilans
admin-reset-done = Les bilans et classements de ce serveur sont réinitialisés. Ses paramètres par défaut et ses exclusions sont conservés.

help-intro = **Mastermind : trouve le code secret**
    Chaque essai te dit combien de symboles sont à la bonne place, et combien à la mauvaise.
help-alone = **En solo**
    `/mastermind start` lance une partie de chiffres, de couleurs ou de mots. Ensuite, `/guess` ou les boutons.
    `/mastermind daily` : un code par jour, le même pour tout le monde.
    `/mastermind crack` : c’est moi qui devine ton code.
help-together = **À plusieurs**
    `/mastermind start scope:channel` : un seul plateau pour tout le salon.
    `/mastermind race` : une soirée jeu où tout le monde cherche le même code, en plusieurs manches.
    `/mastermind duel` donne le même code à deux personnes.
    `/mastermind challenge` fait deviner ton code au salon.
help-learn = `/mastermind rules`, `hint`, `review` et `history` t’aident à progresser, et `/stats` donne ton rang.
help-display = Les plateaux ne s’affichent pas ? Utilise `/mastermind settings display:text`.
help-report = Pour signaler un problème, contacte la personne qui héberge ce bot. Les admins du serveur savent qui l’a ajouté.
button-crack = Je pense à un code
button-race = Course
button-channel = Partie du salon
button-challenge = Lancer un défi
button-privacy = Confidentialité
button-report = Signaler un problème

privacy = **Politique de confidentialité**

    Je conserve ton identifiant et ton nom d’affichage Discord, tes paramètres, tes bilans et tes parties, avec les identifiants des serveurs et salons où tu joues. Je ne m’en sers que pour les parties et les classements.

    Une partie terminée est conservée 30 jours, et un bilan jusqu’à ce que tu le supprimes. Je ne lis aucun message et n’envoie de données qu’à Discord.

    Les membres d’un serveur y voient ton nom et ton bilan. Tu ne figures aux classements mondiaux que si tu actives cette option.

    `/mastermind data` exporte ou supprime le tout. Restent, sous une empreinte (hash) de ton identifiant, toute exclusion d’un classement et, pendant deux jours, les codes du jour et le nombre de duels cotés que tu as commencés.

refused-too-long = C’est trop long : un essai fait au plus { $count } caractères. Envoie seulement le code.
refused-absent-color = Il n’y a pas de pion { $color } dans cette partie.
refused-absent-digit = Cette partie n’a pas le chiffre { $digit }.
refused-not-a-digit = Utilise seulement des chiffres : « { $text } » n’en est pas un.
refused-not-a-letter =
    { $language ->
        [es] Utilise seulement des lettres : « { $text } » n’est pas une lettre de A à Z, ni Ñ.
        [de] Utilise seulement des lettres : « { $text } » n’est pas une lettre de A à Z, ni Ä, Ö ou Ü.
        [ru] Utilise seulement des lettres russes : « { $text } » n’est pas une lettre de А à Я.
       *[other] Utilise seulement des lettres : « { $text } » n’est pas une lettre de A à Z.
    }
refused-not-a-color = « { $text } » n’est pas une couleur de cette partie.
refused-mixed-colors = Tu mélanges noms de couleurs et numéros ou abréviations, ce qui peut se lire de deux façons. Nomme chaque pion.
refused-ambiguous-color = « { $text } » peut vouloir dire { $list }. Tape le nom complet ou le numéro.
refused-length =
    { $symbols ->
        [colors] Mauvaise longueur : il faut { $length } pions, pas { $found }.
        [letters] Mauvaise longueur : il faut { $length } lettres, pas { $found }.
       *[digits] Mauvaise longueur : il faut { $length } chiffres, pas { $found }.
    }
refused-repeat =
    { $symbols ->
        [colors] Le pion { $symbol } se répète, or les doublons sont interdits.
        [letters] La lettre { $symbol } se répète, or les doublons sont interdits.
       *[digits] Le chiffre { $symbol } se répète, or les doublons sont interdits.
    }
refused-leading-zero = Cela commence par 0, or le premier chiffre ne peut pas être 0.
refused-not-a-word = « { $text } » n’est pas dans mon dictionnaire.
refused-tried = { $guess } a déjà été joué à l’essai { $number }.
refused-strict = Cela contredit l’essai { $number } : { $guess } a donné { $feedback }. En partie stricte, un essai doit respecter toutes les réponses.
refused-too-soon =
    { $count ->
        [one] Les essais sont communs et le dernier est le tien. Laisse jouer quelqu’un d’autre, ou attends { $count } seconde.
        [many] Les essais sont communs et le dernier est le tien. Laisse jouer quelqu’un d’autre, ou attends { $count } secondes.
       *[other] Les essais sont communs et le dernier est le tien. Laisse jouer quelqu’un d’autre, ou attends { $count } secondes.
    }
retry-free = Aucun essai décompté.
retry-another = Essaie un autre code.
retry-shape = Réessaie avec { $shape }.
retry-colors = Réessaie avec { $shape } ({ $list }).

refused-too-many-colors = Il n’y a que { $count } couleurs. Réduis `count` ou utilise des chiffres.
refused-too-few-symbols =
    { $count ->
        [one] Impossible de remplir { $length } places avec { $count } symbole sans doublons. Autorise les doublons, augmente `count` ou réduis `length`.
        [many] Impossible de remplir { $length } places avec { $count } symboles sans doublons. Autorise les doublons, augmente `count` ou réduis `length`.
       *[other] Impossible de remplir { $length } places avec { $count } symboles sans doublons. Autorise les doublons, augmente `count` ou réduis `length`.
    }
refused-option = L’option `{ $option }` est absente ou invalide. Relance la commande.
refused-option-values = L’option `{ $option }` est absente ou invalide : elle accepte { $list }. Relance la commande.
refused-option-range = L’option `{ $option }` est absente ou invalide : elle va de { $min } à { $max }. Relance la commande.
refused-option-channel = L’option `{ $option }` est absente ou invalide : il faut un salon textuel ou un fil. Relance la commande.
refused-no-game = Tu n’as aucune partie en cours ici. Lances-en une avec `/mastermind start` ou le bouton.
refused-no-game-last = La dernière partie ici est terminée. { $summary }
refused-no-game-elsewhere = Tu as des parties dans { $list }.
refused-crack-waits = Mes essais pourraient t’aider dans une partie classée où tu n’as pas droit aux indices : { $list }. Reviens quand elle sera finie, ou choisis un mode avec d’autres symboles.
refused-over = Cette partie est terminée, rien n’a été joué. { $summary } Lances-en une autre avec `/mastermind start`.
refused-not-yours = C’est la partie de { $name }. Lance la tienne avec le bouton ou `/mastermind start`.
refused-too-many-games =
    { $kind ->
        [crack] Tu as déjà { $count } parties inversées en cours, le maximum : { $list }. Commence par en terminer ou en quitter une.
       *[solo] Tu as déjà { $count } parties en solo en cours, le maximum : { $list }. Commence par en terminer ou en quitter une.
    }
refused-race-full = Cette course compte { $count } personnes, le maximum. Lances-en une nouvelle dans un autre salon.
refused-host-first = Pour l’instant, seul l’hôte ou un modérateur peut lancer la manche suivante. Tout le monde le pourra { $when }.
refused-too-many-duels = Tu as déjà { $count } duels et invitations en cours, le maximum. Termine d’abord un duel, ou appuie sur **Refuser** sur une de tes invitations pour la retirer.
refused-gone = Cette partie n’existe plus. Lances-en une nouvelle avec `/mastermind start`.
refused-setter = Tu as choisi ce code, tu ne peux donc pas le deviner. Pour ta propre partie ici, utilise `/mastermind start`.
refused-race-over = Cette course est terminée. Lances-en une autre avec `/mastermind race`.
refused-race-left = Tu as déjà joué cette manche. Tu pourras rejoindre la suivante.
refused-not-host = Seul l’hôte de la course ou un modérateur (Gérer les messages) peut arrêter une manche. Demande-leur.
refused-not-racer = Tu n’as pas joué cette manche, il n’y a donc rien à analyser. Appuie sur **Jouer** à la prochaine.
refused-unknown = Je ne connais pas cette commande ou ce bouton, qui vient peut-être d’une ancienne version. Essaie `/mastermind board`.
refused-private-channel = Une partie du salon est ouverte à tout le monde et ne peut pas être privée. Retire `private` ou joue en solo.
refused-devious-practice = Une partie sournoise n’a pas de code fixe à montrer à l’entraînement. Choisis l’un des deux.
refused-already-guessed = Le mode et la difficulté sont fixés dès le premier essai. Quitte cette partie pour en lancer une autre.
refused-not-starter = Seule la personne qui a lancé cette partie ou un modérateur (Gérer les messages) peut l’arrêter. Demande-leur.
refused-not-manager = Il faut la permission Gérer le serveur. Demande à quelqu’un qui l’a.
refused-server-only = Cela ne marche que sur un serveur. Relance la commande là-bas.
refused-alone = Il faut être plusieurs, et il n’y a que toi dans cette conversation. Lance la commande sur un serveur ou dans un groupe.
refused-no-hints = Pas d’indice pour le code du jour, en duel ou en course. Tu y as droit dans une partie lancée avec `/mastermind start`.
refused-hint-starter = Dans une partie du salon, seule la personne qui l’a lancée peut prendre un indice. Demande-lui.
refused-no-code-fits = Aucun mot courant ne respecte toutes ces réponses, je n’ai donc pas d’indice. Le code est un mot plus rare : continue de chercher.
refused-solver-busy = Je réfléchis à trop de parties à la fois, et rien n’a changé. Réessaie dans un instant.
refused-nothing-to-review = Tu n’as ici aucune partie terminée avec des essais à analyser. Termines-en une, puis redemande.
refused-review-withheld = D’autres peuvent encore jouer ce code, et une analyse pourrait le dévoiler. Redemande quand il ne sera plus jouable.
refused-cracking = Dans cette partie, c’est moi qui devine : réponds avec le menu de `/mastermind board`. Pour ta propre partie, utilise `/mastermind start`.
refused-outdated = Ce plateau n’est plus à jour, rien n’a changé. Affiche l’actuel avec `/mastermind board`.
refused-already-chosen = Tu as déjà répondu à cette question, rien n’a été joué. Retape ton essai si besoin.
refused-double-press = Cet essai est déjà sur le plateau, le second appui n’a donc pas été décompté. Passe au suivant.
refused-forced-private = Personne d’autre ne le verrait : ce serveur garde privées les réponses des applications personnelles des membres. Demande à un admin de m’ajouter au serveur ou d’autoriser « Utiliser des applications externes ».
refused-already-shared = Tu as déjà partagé cette partie, elle n’a donc pas été republiée.
refused-offensive = Il me faudrait afficher ce mot en public, il ne peut donc pas servir de code.
refused-duel-self = Tu ne peux pas te défier toi-même. Choisis quelqu’un d’autre, ou essaie `/mastermind daily`.
refused-duel-bot = Les bots ne font pas de duels. Choisis une personne, ou fais-moi deviner avec `/mastermind crack`.
refused-not-invitee = Seule la personne invitée peut répondre. Lance ton propre duel avec `/mastermind duel`.
refused-not-duelist = Ce duel oppose deux autres personnes. Lance le tien avec `/mastermind duel`.
refused-duel-closed = Cette invitation a déjà reçu une réponse ou a expiré. Envoies-en une nouvelle avec `/mastermind duel`.
refused-duel-running = Vous avez déjà un duel en cours. Termine-le, puis accepte celui-ci.
refused-yesterday-used = Tu as utilisé ta tentative d’hier dans ce mode. Joue le code du jour avec `/mastermind daily`.
refused-daily-used = Tu as utilisé ta tentative du jour dans ce mode. Essaie un autre mode, ou reviens après minuit UTC.
refused-already-reset = Les bilans du serveur ont été réinitialisés depuis cette question. Pour recommencer, lance `/mastermind-admin reset`.

trouble-limited = Trop de commandes : la limite est de 60 en 10 secondes, et celle-ci n’a pas été jouée. Attends un instant et réessaie.
trouble-busy = J’ai du mal à suivre, rien n’a donc été joué. Réessaie dans un instant.
trouble-apart = La situation a changé pendant que je réfléchissais, j’ai donc répondu dans un message à part.
trouble-repeat = Je m’en suis déjà occupé. Vois où en est la partie avec `/mastermind board`.
trouble-damaged = Une donnée enregistrée dont j’avais besoin était endommagée : je l’ai mise de côté pour l’hébergeur du bot et n’ai rien joué. Réessaie ; si c’était ta partie, lances-en une nouvelle avec `/mastermind start`.
trouble-failed = J’ai un souci et je ne sais pas si cela a fonctionné. Dans un instant, vérifie avec `/mastermind board` et réessaie. Référence : `{ $reference }`

command-mastermind = Joue à Mastermind et à Taureaux et vaches
command-mastermind-admin = Gère les parties et classements du serveur
command-start = Lance une partie
command-help = Découvre les jeux, la confidentialité et où signaler un problème
command-board = Affiche ta partie en cours
command-rules = Apprends à jouer, avec un exemple
command-quit = Abandonne et vois le code
command-custom = Lance une partie non classée à ta façon
command-daily = Joue le code du jour, le même pour tous. Le lancer coûte ta seule tentative
command-duel = Défie quelqu’un sur un même code. Le moins d’essais gagne
command-race = Lance une course : le même code pour tous ici, en plusieurs manches
command-challenge = Fais deviner un code au salon. Non classé
command-hint = Vois le meilleur essai. Victoire alors hors classement et record, comptée { $worst } dans ta moyenne
command-review = Analyse chaque essai de ta dernière partie
command-history = Liste tes parties récentes pour les analyser
command-crack = Pense à un code, le bot le trouvera
command-settings = Vois ou modifie tes paramètres
command-data = Exporte ou supprime toutes tes données
command-guess = Devine le code
command-stats = Affiche ton bilan Mastermind et le classement
command-defaults = Vois ou modifie les paramètres par défaut des parties
command-announce = Annonce le code du jour dans un salon, avec les résultats d’hier
command-exclude = Retire quelqu’un des classements du serveur
command-include = Remets quelqu’un dans les classements du serveur
command-reset = Vide les bilans et classements du serveur

option-mode = Le type de code
option-game = Ta partie ou celle du salon, si les deux sont en cours
option-guesses = Ton nombre d’essais
option-scope = En solo ou avec tout le salon
option-private = Ne montrer la partie qu’à toi
option-practice = Montrer le code sous spoiler dès le début. La partie ne compte pas
option-strict = Chaque essai doit respecter toutes les réponses
option-devious = Le bot change sans cesse de code, sans mentir. Non classé
option-word-language = La langue du mot, en mode Mots
option-symbols = De quoi le code est fait
option-length = La longueur du code
option-count = Le nombre de symboles au choix : jusqu’à 10 chiffres ou 8 couleurs
option-repeats = Si un symbole peut se répéter
option-day = Aujourd’hui, ou hier si tu l’as raté
option-opponent = Qui défier
option-rounds = Nombre de manches : 3 par défaut
option-minutes = Minutes par manche : 5 par défaut
option-display = Style des plateaux
option-sound = Un jingle à chaque victoire ou défaite
option-global = Afficher ton nom aux classements mondiaux
option-language = La langue dans laquelle je te réponds
option-action = Que faire
option-code = Ton essai : 1234, rouge rouge bleu jaune ou chat
option-stats-user = De qui afficher le bilan
option-stats-board = Classer par victoires, moyenne, série, cote de duel ou code du jour
option-stats-period = Depuis le début, ce mois-ci ou le mois dernier (victoires et moyenne)
option-stats-scope = Ce serveur, ou toutes les personnes inscrites
option-default-private = Ne montrer une partie solo qu’à qui la joue
option-default-language = La langue des plateaux, cartes et annonces publics
option-tidy = Supprimer l’ancien plateau d’une partie quand un nouveau arrive
option-player = Quelle personne
option-channel = Où publier. Ce salon, si aucun n’est défini
option-hour = L’heure UTC de l’annonce. Si aucune n’est définie : 0, à la sortie du code
option-role = Un rôle à mentionner dans chaque annonce
option-off = Désactiver l’annonce

choice-mode = { $mode } : { $shape }
choice-game-mine = la mienne
choice-game-channel = salon
choice-scope-solo = solo
choice-scope-channel = salon
choice-scope-server = serveur
choice-scope-global = mondial
choice-symbols-digits = chiffres
choice-symbols-colors = couleurs
choice-day-today = aujourd’hui
choice-day-yesterday = hier
choice-display-colors = couleurs et numéros
choice-display-text = texte seul
choice-language-auto = Automatique
choice-action-export = exporter
choice-action-delete = supprimer
choice-board-wins = victoires
choice-board-average = moyenne
choice-board-streak = série
choice-board-rating = cote
choice-board-today = code du jour
choice-period-all = tout
choice-period-month = ce mois-ci
choice-period-last-month = mois dernier

## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = rouge, rouges, rou, ro
typed-orange = orange, oranges, ora, or
typed-yellow = jaune, jaunes, jau, ja
typed-green = vert, verte, verts, vertes, ver, ve
typed-blue = bleu, bleue, bleus, bleues, ble, bl
typed-purple = violet, violette, violets, violettes, mauve, pourpre, vio, vi
typed-brown = marron, marrons, brun, brune, bruns, brunes, mar, bru
typed-white = blanc, blanche, blancs, blanches, bla, bl

# The digits, as they are said one at a time.
typed-0 = zéro
typed-1 = un, une
typed-2 = deux
typed-3 = trois
typed-4 = quatre
typed-5 = cinq
typed-6 = six
typed-7 = sept
typed-8 = huit
typed-9 = neuf

# Words that stand between or after names and add no peg, such as "and".
typed-and = et, puis

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = quitter, abandonner, abandon, j'abandonne
