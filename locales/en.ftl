### Every sentence and label of the bot. The other catalogues follow this one.
###
### - Keep each id, and show every argument that the English shows. One that only selects may be left out.
### - Any whole number can select a plural. Where the English has a plural, give every form of your language.
### - Keep the keys of the other selectors, such as [digits]. If all read the same, drop the selector.
### - Keep the markdown, and leave what stands in `backticks` as it is: commands and options have one name everywhere.
### - A **bold** word that names a button must match that button's label.
### - A line of a message cannot begin with * or [ or a full stop, except on the line of its id or key.
###
### These arguments mean the same everywhere. They come ready made and cannot inflect, so build around them:
###   $name     a player's name            $mode   a mode's name, from mode-*
###   $title    a board's title            $code, $guess   a code, as pegs or as it is typed
###   $channel  a link to a channel        $when   a time that Discord words itself: "in 3 hours"
###   $shape    what a code is, from shape-*: "4 different digits, the first not 0"
###   $feedback a score in words, from feedback
###   $symbols  selects by what the code is made of: digits, colors or letters
###   $number   the number of a guess or a round, as in "guess 3"

## Names

mode-digits = Digits
mode-colors = Colors
mode-words = Words
# Your country's name for Bulls and Cows with digits, kept short: 1A2B, Hit and Blow, number baseball.
mode-bulls = Bulls
# Super Mastermind: 5 pegs of 8 colours.
mode-super = Super
mode-custom = Custom

# The colours, as they stand in a list. Each must be among the forms of its typed-* message. With a capital they
# label the keys of the pad, so they must be short: three keys fit a 320 px phone.
color-red = red
color-orange = orange
color-yellow = yellow
color-green = green
color-blue = blue
color-purple = purple
color-brown = brown
color-white = white

# These stand for $name when there is none, and when the player has deleted their data.
player-unnamed = A player
player-former = A former player

# The kinds of game, each as a tag in brackets after a channel.
kind-solo = solo
kind-channel = channel
kind-challenge = challenge
kind-daily = daily
kind-crack = crack
kind-duel = duel
kind-race = race

## What a code is. These are noun phrases that become $shape. At most 75 characters, as they also go in menus.

shape-digits-no-zero = { $length } different digits, the first not 0
shape-digits =
    { $repeats ->
        [yes] { $length } digits, repeats allowed, a leading 0 allowed
       *[no] { $length } different digits, a leading 0 allowed
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length } digits from { $first } to { $last }, repeats allowed, a leading 0 allowed
       *[no] { $length } different digits from { $first } to { $last }, a leading 0 allowed
    }
shape-colors =
    { $repeats ->
        [yes] { $length } pegs of { $count } colours, repeats allowed
       *[no] { $length } different pegs of { $count } colours
    }
# $language is that of the word, which need not be the reader's. $length is always 4.
shape-word =
    { $language ->
        [es] a Spanish word of { $length } different letters
        [fr] a French word of { $length } different letters
        [pt] a Portuguese word of { $length } different letters
        [de] a German word of { $length } different letters
        [ru] a Russian word of { $length } different letters
       *[en] an English word of { $length } different letters
    }
# For a menu that is shown before the language of the word is known.
shape-any-word = a word of { $length } different letters

## Scores. $exact counts the symbols in the right place, and $near those in the wrong place.

feedback = { $exact } in the right place, { $near } in the wrong place
# The same in the modes bulls and words. Use your country's own terms: "1A2B", "1 hit, 2 blows", "1 strike, 2 balls".
feedback-bulls = { $exact } in the right place, { $near } in the wrong place

# The score at the end of a row of the board, when it has no pictures. As short as possible.
score-numbers = { $exact } right, { $near } misplaced
score-pegs = { $exact } black, { $near } white
score-bulls =
    { $exact ->
        [one] { $exact } bull
       *[other] { $exact } bulls
    }, { $near ->
        [one] { $near } cow
       *[other] { $near } cows
    }
# A setting, not to translate. With "animals", rows show a bull and a cow. Write "notation" if your country's game has
# no animals: rows then always show score-bulls, which must be as short as "1A2B" or "1S 2B".
bulls-style = animals

# What each of those two counts is called, in the legend and the rules: "A" and "B", "hit" and "blow".
mark-numbers-exact = right
mark-numbers-near = misplaced
mark-pegs-exact = black
mark-pegs-near = white
mark-bulls-exact = bull
mark-bulls-near = cow
# $exact and $near are two emoji.
legend = { $exact } right place · { $near } wrong place
# $exact and $near are two of the mark-* names.
legend-named = { $exact }: right place · { $near }: wrong place

# The fewest guesses that a win took is the player's "best". These three stand side by side.
record-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
record-losses =
    { $count ->
        [one] { $count } loss
       *[other] { $count } losses
    }
record-best =
    { $count ->
        [one] best { $count } guess
       *[other] best { $count } guesses
    }
record-no-best = no best yet

# Figures in a row of a table.
count-guesses =
    { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
count-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## Buttons and menus. Discord allows a label 80 characters.

# Those down to button-back must be short, about 8 letters: three buttons fit a 320 px phone.
# A verb: it opens the form for a guess.
button-guess = Guess
button-undo = Undo
button-submit = Submit
button-rules = Rules
button-quit = Quit
button-hint = Hint
# Lets the player cross out symbols.
button-notes = Notes
# Removes all of those notes.
button-clear = Clear
button-more = More
button-back = Back

button-again = Play again
# Opens the bot's analysis of a finished game.
button-review = Review
button-share = Share
# Pages of a long board.
button-earlier = Earlier
button-later = Later
button-cancel = Cancel
button-try-again = Try again
button-start = Start a game
button-daily = Play today's daily
button-yesterday = Play yesterday's daily
button-accept = Accept
button-decline = Decline
button-play = Play
button-result = Result
button-next-round = Next round
button-end-round = End the round
button-standings = Standings
button-end-game = End the game
button-take-hint = Take the hint
button-play-hint = Play { $guess }
# $number is the game's place in a list.
button-quit-nth = Quit game { $number }
# They send a guess to the game with this title.
button-send-private = Private: { $title }
button-send-public = Public: { $title }

menu-mode = Mode
menu-difficulty = Difficulty
menu-language = Language
# $level is 0 to 4.
difficulty =
    { $count ->
        [one] { $level }: { $count } guess
       *[other] { $level }: { $count } guesses
    }
difficulty-hardest =
    { $count ->
        [one] { $level }: { $count } guess (hardest)
       *[other] { $level }: { $count } guesses (hardest)
    }
difficulty-easiest =
    { $count ->
        [one] { $level }: { $count } guess (easiest)
       *[other] { $level }: { $count } guesses (easiest)
    }
difficulty-usual =
    { $count ->
        [one] Usual: { $count } guess
       *[other] Usual: { $count } guesses
    }
difficulty-usual-unlimited = Usual: no limit on guesses

## Forms. Discord allows a title and a label 45 characters.

form-title = Mastermind
form-guess = Your guess
form-challenge = A code for the channel to crack
form-code = Your code

## The board

title-solo = { $name }'s game
title-channel = Channel game
title-challenge = { $name }'s challenge
# The daily is the puzzle of the day, and $number counts the days.
title-daily = { $name }'s daily #{ $number }
# The player has thought of a code, and the bot guesses.
title-crack = { $name }'s code
title-duel = { $name }'s duel
title-race = { $name }'s race
# Tags after a title. In a devious game the bot keeps changing its code.
tag-strict = strict
tag-devious = devious
tag-practice = practice
tag-hinted = hinted

board-welcome = **Welcome to Mastermind!**
board-aim = Crack the code: **{ $shape }**.
# $command is an example, such as `/guess 1234`.
board-how-pad = Use the buttons, or type { $command }.
board-how-form = Press **Guess**, or type { $command }.
board-allowance =
    { $count ->
        [one] You have { $count } guess
       *[other] You have { $count } guesses
    }
board-allowance-unlimited = You have no limit on guesses
# The footer. $count guesses have been made.
board-progress = Guess { $count }
board-progress-of = Guess { $count } of { $limit }
board-ends = It ends { $when }.
board-more = **More** has rules and other modes.
board-practice =
    Practice, so it counts for nothing.
    Press to peek at the code: ||{ $code }||
board-draft = **Next guess:** { $guess }
board-crossed = Crossed out: { $list }
board-how-to-note = Press what you have ruled out.
board-page = Guesses { $from } to { $to } of { $total }
board-outdated = ⚠️ That board was out of date, so nothing was played. Here is the current one with your draft: press **Submit** if it still suits.
board-stale = ⚠️ That board was out of date, so nothing changed. This is the current one.

# For a player who starts a game while another is in the way.
running-own = You already have this game running. To start another, end it with `/mastermind quit`.
running-public = You already have this game running, and it is public: your guesses in it show in the channel. To start a private one, end it with `/mastermind quit`.
running-channel = This channel already has a game. Its starter or a moderator can end it with `/mastermind quit game:channel`.
running-yesterday = Yesterday's daily is still open. Finish it, or start today's with the button.

## The end of a game

summary-won =
    { $count ->
        [one] { $name } cracked it in { $count } guess.
       *[other] { $name } cracked it in { $count } guesses.
    }
# "I" is always the bot.
summary-bot-won =
    { $count ->
        [one] I cracked it in { $count } guess.
       *[other] I cracked it in { $count } guesses.
    }
summary-lost =
    { $count ->
        [one] Not solved in { $count } guess.
       *[other] Not solved in { $count } guesses.
    }
summary-quit =
    { $count ->
        [one] Ended after { $count } guess.
       *[other] Ended after { $count } guesses.
    }
summary-lapsed =
    { $count ->
        [one] Time ran out after { $count } guess.
       *[other] Time ran out after { $count } guesses.
    }
end-solved =
    { $count ->
        [one] Solved in { $count } guess
       *[other] Solved in { $count } guesses
    }
end-won =
    { $count ->
        [one] You win! Solved in { $count } guess
       *[other] You win! Solved in { $count } guesses
    }
end-code = The code was { $code }
end-code-withheld = The code stays secret while others can still play it.
end-time = Time taken: { $duration }
# Headings above a player's wins and losses.
end-record-own = Your { $mode } record
end-record-own-all = Your record in all modes
end-record = { $name }'s { $mode } record
end-record-all = { $name }'s record in all modes
# Remarks in brackets after those headings.
end-note-unranked = this game is unranked
end-note-undecided = it counts once it is decided
end-note-away = this game counts where you began it
end-note-hinted = a hinted win adds to no leaderboard or best
end-sound = Like a jingle at the end? Turn on sound with `/mastermind settings`.

verdict-duel-win = The duel is yours.
verdict-duel-loss = Your opponent wins the duel.
verdict-duel-draw = Nobody wins the duel.
verdict-duel-undecided = Your opponent is still playing. **Result** shows where the duel stands.
verdict-race-win = This round is yours.
verdict-race-over = The round is over. **Standings** shows your place.
verdict-race-undecided = The round goes on. **Standings** shows how the others are doing.

quit-question = Quit **{ $title }**?
quit-cancelled = Cancelled.
# What quitting would do. One to three of these follow the question.
stake-ends-for-all = That ends it for the whole channel. Nobody gets a loss.
stake-loss = It counts as a loss.
stake-no-loss = It does not count as a loss.
stake-ends-streak = It ends your streak.
stake-no-second-attempt = You get no second attempt.
stake-duel-undecided = If your opponent solves the code, you lose the duel. If not, nobody wins.
stake-duel-lost = Your opponent has solved the code, so you lose the duel.
stake-duel-drawn = Your opponent did not solve the code, so the duel is a draw.
stake-duel-void = Neither of you has guessed, so the duel counts for nothing.
stake-duel-rated = It is rated.
stake-duel-unrated = It is unrated.

## Typing a guess

# Short remarks beside a guess while it is being typed.
typing-ready = ready to send
typing-quits = ends the game
typing-no-game = no game here yet: use /mastermind start
# $count symbols are still missing.
typing-missing = { $count } more to go
which-game = I have not played “{ $text }”. Which game is it for?
which-game-over = **{ $title }** is over.

## Rules

rules-title = How to play · { $mode }
rules-aim = I pick a secret code: **{ $shape }**.
rules-aim-challenge = A player has set a secret code: **{ $shape }**.
rules-aim-crack = You think of a secret code: **{ $shape }**. I guess, and you score each guess.
rules-limit =
    { $count ->
        [one] You have { $count } guess, and each guess obeys the same rules.
       *[other] You have { $count } guesses, and each guess obeys the same rules.
    }
rules-unlimited = You have no limit on guesses, and each guess obeys the same rules.
rules-colors = The colours are { $list }.
rules-channel = Anyone here may guess, and the guesses are shared. Whoever cracks it wins, and nobody loses.
rules-challenge = Anyone here but its setter may guess, and the guesses are shared. Unranked.
rules-daily = Everyone has the same code today. One attempt, no hints.
rules-duel = Your opponent has the same code. Fewer guesses wins, and there are no hints.
rules-race = Everyone has the same code. Fewer guesses ranks first, then less time. No hints.
rules-strict = Strict: every guess must fit all the feedback so far.
rules-devious = Devious: I keep changing the code, but never lie. Unranked.
rules-practice = Practice: you may peek at the code, and it counts for nothing.
rules-custom = Custom rules are unranked.
rules-scoring = Each guess scores two counts:
# $mark is the count's picture or name, which begins the line.
rules-exact =
    { $symbols ->
        [colors] { $mark } a right peg in the right place
        [letters] { $mark } a right letter in the right place
       *[digits] { $mark } a right digit in the right place
    }
rules-near =
    { $symbols ->
        [colors] { $mark } a right peg in the wrong place
        [letters] { $mark } a right letter in the wrong place
       *[digits] { $mark } a right digit in the wrong place
    }
rules-once =
    { $symbols ->
        [colors] No peg counts twice, and a score does not tell which earned what.
        [letters] No letter counts twice, and a score does not tell which earned what.
       *[digits] No digit counts twice, and a score does not tell which earned what.
    }
rules-example = **Example**
# Keep the argument first in these two, so that the guess lines up under the code.
rules-example-code = { $code } is the code
rules-example-guess = { $guess } is the guess
# $symbol is a digit, a letter or a colour's name.
rules-example-exact = { $symbol } is in the right place.
rules-example-near = { $symbol } is in the code, but elsewhere.
rules-example-surplus = { $symbol } is one too many.
rules-example-absent = { $symbol } is not in the code.
rules-example-score = So it scores { $score }
# $command is an example, such as `/guess 1234`, and $start is the command that starts this mode.
rules-how = Type { $command } or use the buttons. An invalid or repeated guess costs no turn.
rules-how-to-begin = Begin with { $start }, then type { $command } or use the buttons. An invalid or repeated guess costs no turn.
rules-how-crack = Score my guess with the menu on the board. **Undo** takes back a score.

## Hints

hint-codes =
    { $count ->
        [one] **Hint:** { $count } code still fits.
       *[other] **Hint:** { $count } codes still fit.
    }
hint-words =
    { $count ->
        [one] **Hint:** { $count } common word still fits.
       *[other] **Hint:** { $count } common words still fit.
    }
hint-try = Try { $guess }
# $list names the guess's colours.
hint-try-colors = Try { $guess } ({ $list })
hint-source-book = From my strategy book.
hint-source-search = The guess that splits the remaining codes best.
hint-source-sample = The count is exact. The guess is an estimate, from a sample of the codes.
hint-source-last-turn = This is your last guess, so I chose a code that fits all the feedback.
hint-cost-shared = A win now adds to no leaderboard.
# $worst is always 16, here and below.
hint-cost = A win now adds to no leaderboard or best, and counts as { $worst } guesses in your average.
hint-question = Take a hint in **{ $title }**? A win there then adds to no leaderboard or best, and in a solo game counts as { $worst } guesses in your average.
hint-stale = ⚠️ The game has moved on since that hint, so nothing was played. This is the current board.

## The bot cracks the player's code. An "answer" is the score that the player gave a guess.

# $list is made of crack-helped-game.
crack-question = My guesses could help you in a ranked game that you have running ({ $list }), so this counts as a hint there. A win with a hint adds to no leaderboard or best, and in a solo game counts as { $worst } guesses in your average.
crack-helped-game = { $mode } in { $channel }
crack-agree = Count it as a hint
crack-think = Think of a code, and I will crack it: **{ $shape }**. Score my guess below, or pick another mode.
crack-guess = **My guess:** { $guess }
# A menu and one of its choices: at most 100 characters.
crack-menu = How does my guess score?
crack-correct = That's my code!
crack-tell = Enter my code
# Corrects the answer to a guess. Must be short: three buttons fit a 320 px phone.
crack-fix = Fix { $number }
crack-contradiction = **These answers cannot all be true.**
crack-suspect = If just one is wrong, it is the answer to guess { $number }. Check it against your code, and fix it to carry on.
# $list is "1, 2 or 4".
crack-suspects = If just one is wrong, it is the answer to guess { $list }. Check them against your code, and fix the slip to carry on.
crack-several-slips = More than one of them is wrong. Fix them one at a time, or enter your code and I will find them.
crack-no-common-word = **I know no common word that fits these answers.** Enter your word and I will check them, or fix one if you see a slip.
crack-no-code = **I know no code that fits these answers.** Fix one, or enter your code and I will check them.
crack-unknown-word = Your answers were all right, but that word is not among my codes. You win!
crack-score-again = **Score guess { $number } again:**
crack-you-said = You said { $feedback }.
crack-wrong-answer = The answer to guess { $number }, { $guess }, was wrong. It scores **{ $feedback }**.

## The review of a finished game. An "answer" is the score that a guess got.

review-title = Review · { $title }
# How good a guess was.
review-best = Best
review-good = Good
review-fair = Fair
review-weak = Weak
review-wasted = Wasted
review-unrated = Unrated
# How many codes were possible before a guess, and after it.
review-narrowed =
    { $after ->
        [one] { $before } → { $after } code
       *[other] { $before } → { $after } codes
    }
review-solved =
    { $before ->
        [one] { $before } code → solved
       *[other] { $before } codes → solved
    }
# Both are from 0 to 100.
review-scores = Skill { $skill } · luck { $luck }
review-overall = Overall: **skill { $skill }** · **luck { $luck }**, of 100
review-key = Codes left and luck are exact, and 50 is even luck. Skill is an estimate: 100 is the best guess I know, and ≈ means judged on a sample.
review-key-words = I count only the words on my list as codes. Other words may fit your answers too.
review-good-test = This could not be the code, but it was a good test.
review-chart = Charts of the codes left and the skill at each guess. The codes went from { $first } to { $last }, and the average skill was { $skill } of 100.

flaw-one-left = Only one code was left, so there was nothing more to test.
flaw-nothing-new = Every code that was left gives this guess the same answer, so it told you nothing new.
flaw-cannot-win = This could not be the code: it does not fit the answer to guess { $number }.
flaw-last-chance = Your last guess had to be the code, but this one does not fit the answer to guess { $number }.
flaw-unlisted = This word fits your answers, but it is not on my list of likely words.
# $list has $count digits, letters or colours' names, joined by "and". $symbol is one of them.
flaw-known-absent =
    { $count ->
        [one] Guess { $number } had already shown that { $list } is not in the code.
       *[other] Guess { $number } had already shown that { $list } are not in the code.
    }
flaw-only-symbol = This guess tests nothing but { $symbol }.
flaw-same-symbol = This guess spends { $places } of its { $length } places on { $symbol }.
flaw-untested = After this guess you had still not tried { $list }.
flaw-look-alikes = This guess cannot tell { $alike } of the { $count } codes apart: they give it the same answer.
flaw-few-answers =
    { $count ->
        [one] This guess could get only { $count } answer.
       *[other] This guess could get only { $count } different answers.
    }

# $guess is a better one, and $yours is the same figure for the player's.
gain-wins = { $guess } would have won.
gain-could-win = { $guess } had a 1 in { $count } chance to win.
gain-one-left = After { $guess }, only one code would have been left.
gain-fewer-left =
    { $count ->
        [one] { $guess } would have left at most { $count } code, while your guess risked leaving { $yours }.
       *[other] { $guess } would have left at most { $count } codes, while your guess risked leaving { $yours }.
    }
gain-more-answers =
    { $count ->
        [one] { $guess } would have sorted the codes into { $count } group, while your guess made only { $yours }.
       *[other] { $guess } would have sorted the codes into { $count } groups, while your guess made only { $yours }.
    }

lesson-heading = **The lesson**
lesson-first-guess = You hit a 1 in { $count } chance! Enjoy it, because luck like that cannot be learned.
lesson-perfect = I found no better guess for any of your turns. Keep playing like this!
lesson-sound = None of your guesses was weak. Keep playing like this!
lesson-sound-loss = None of your guesses was weak. Good play does not win every game, so keep at it.
lesson-finish = Before you test again, look for a code that fits every answer. You could have won on guess { $number }.
lesson-check-clues = Before you play a guess, pretend that it is the code and check it against each answer so far. Try that on guess { $number }.
lesson-common-words = Try everyday words first, and leave plurals for later. Look again at guess { $number }.
lesson-drop-absent = Keep track of what is not in the code, and use those places for something else. Look again at guess { $number }.
lesson-mix = Mix it up, so that one guess tests several things at once. Look again at guess { $number }.
lesson-explore = While many codes are left, try what you have not tried yet. Look again at guess { $number }.
lesson-split = Think of a few codes that still fit, and pick a guess that gets a different answer from each. Try that on guess { $number }.

history-title = Your recent games
history-headline = Choose a game to see its review.
history-menu = Review a game
history-empty = You have no finished games yet, or none in the last 30 days. Play one with `/mastermind start`.
history-older = The menu has older games too.

## Text in pictures. Keep it short, with no markdown or emoji, and run `npm run tiles` after a change.

picture-codes-left = Codes left
picture-skill = Skill
# Under the numbers of the guesses.
picture-turn = Guess
picture-spread = Guesses per win
picture-recent = Recent games
picture-recent-in =
    { $mode ->
        [colors] Recent games: { mode-colors }
        [words] Recent games: { mode-words }
        [bulls] Recent games: { mode-bulls }
        [super] Recent games: { mode-super }
       *[digits] Recent games: { mode-digits }
    }
# These mark a lost game, and the newest game.
picture-loss = lost
picture-latest = latest
picture-no-wins = No win without hints yet
picture-no-games = No recent games here

## The daily. A streak is a run of days on which it was solved.

daily-begun = You have begun today's daily.
daily-played = You have played today's daily.
daily-yesterday-begun = You have begun yesterday's daily.
daily-yesterday-played = You have played yesterday's daily.
daily-yesterday = This is yesterday's daily. It keeps your streak, and joins no day's ranking.
daily-streak =
    { $count ->
        [one] Daily streak: { $count } day
       *[other] Daily streak: { $count } days
    }
daily-place = Your place here: **#{ $rank }** of { $count }
# $average has two decimals.
daily-average =
    { $count ->
        [one] Server average: { $average } guesses ({ $count } solver)
       *[other] Server average: { $average } guesses ({ $count } solvers)
    }
daily-late = A daily played late joins no day's ranking.
# The solver is the bot's own strategy.
daily-par =
    { $count ->
        [one] The solver takes { $count } guess for this code.
       *[other] The solver takes { $count } guesses for this code.
    }
daily-open = Today's daily is open.
# $time is a time of day.
daily-next = The next daily opens at { $time }, { $when }.
daily-save-streak = Solve yesterday's daily before then to get your streak back.

post-headline = **Daily #{ $number } · { $mode }** is open: one code, one attempt, the same for everyone.
post-results-yesterday = Yesterday's results · daily #{ $number }
post-results = Results of daily #{ $number }
post-nobody = Nobody here played it.
post-more =
    { $count ->
        [one] { $count } more player took part.
       *[other] { $count } more players took part.
    }
post-streak =
    { $count ->
        [one] Server streak: { $count } day
       *[other] Server streak: { $count } days
    }
# $month is a month with its year.
post-champions = 👑 Champions of { $month }

announce-on = **The daily post is on**
announce-channel = Channel: { $channel }
announce-time = Time: { $utc } UTC, which is { $time } for you
announce-mode = Mode: { $mode }
announce-mode-default = Mode: the server's default
announce-role = Mentions: { $role }
announce-no-role = Mentions: nobody
announce-next = The next post comes { $when }.
announce-trial = Discord did not say whether I may post there, so I am sending a first post now. If it is refused, the post turns off and I tell you with your next command.
# Name permissions as Discord does in your language, here and elsewhere.
announce-silent-role = ⚠️ That role is not open to mentions, so it is notified only if I have **Mention @everyone, @here and All Roles** in that channel.
announce-change = Change it with the same command. `off:True` turns it off and clears these settings.
announce-off = The daily post is off, and its settings are cleared.
announce-everyone = I never mention everyone, so nothing has changed. Choose a role for those who want to hear of the daily.
announce-cannot-post = I cannot post in { $channel }, so nothing has changed. Give me these permissions there, or choose another channel: { $list }.
announce-stopped = I have turned this server's daily post off, because I can no longer post in { $channel }: the channel is gone, or I lack View Channel, Send Messages or Embed Links there. Turn it on again with `/mastermind-admin announce`.
permission-ViewChannel = View Channel
permission-SendMessages = Send Messages
permission-SendMessagesInThreads = Send Messages in Threads
permission-EmbedLinks = Embed Links

## Duels

duel-title = Duel: { $name } vs { $opponent } · { $mode }
duel-invitation = { $name }, you are challenged to a duel!
duel-terms = You both crack the same code in private, and fewer guesses wins.
duel-lapses = The invitation lapses { $when }.
duel-limit =
    { $count ->
        [one] Each has { $count } guess.
       *[other] Each has { $count } guesses.
    }
# $count is always 3.
duel-unrated = Unrated: only { $count } duels a day between the same two players are rated.
duel-already-open = You two already have this duel open. Finish it before starting another.
duel-accepted = { $name } has accepted your duel.
duel-on = The duel is on! Press **Play** for your private board. It ends { $when }.
duel-playing = **{ $name }**: still playing
duel-solved =
    { $count ->
        [one] **{ $name }**: solved in { $count } guess
       *[other] **{ $name }**: solved in { $count } guesses
    }
duel-unsolved =
    { $count ->
        [one] **{ $name }**: not solved after { $count } guess
       *[other] **{ $name }**: not solved after { $count } guesses
    }
# $change has a sign: +16.
duel-rating = New rating { $rating } ({ $change })
duel-draw = 🤝 **The duel is a draw.**
duel-won = 🏆 **{ $name } wins the duel!**
duel-declined = { $name } declined the duel.
duel-withdrawn = The invitation was withdrawn.
duel-lapsed = The invitation lapsed unanswered.
duel-void = The duel was not played out, so no rating changes.
# Follows news of a duel that could not be posted.
duel-see = See { $channel }.

## Races

race-title = Race · { $mode } · round { $number } of { $count }
race-podium-title =
    { $count ->
        [one] Race · { $mode } · after { $number } of { $count } round
       *[other] Race · { $mode } · after { $number } of { $count } rounds
    }
race-invitation = 🏁 **Round { $number } of { $count } is on!** Press **Play** for your private board. Time is up { $when }.
race-terms =
    { $count ->
        [one] Crack **{ $shape }**. You have { $count } guess.
       *[other] Crack **{ $shape }**. You have { $count } guesses.
    }
race-terms-unlimited = Crack **{ $shape }**. You have no limit on guesses.
race-how-to-win = Fewer guesses ranks first, then less time from your own Play.
race-points = Solving earns 1 point, and 1 more for each player whom you beat.
race-nobody-yet = Nobody is playing yet.
race-nobody-played = Nobody played.
# After a player's name in a row. $count is their guesses.
race-row-playing =
    { $count ->
        [one] { $count } guess so far
       *[other] { $count } guesses so far
    }
race-row-unsolved = not solved in { $count }
race-more =
    { $count ->
        [one] and { $count } more player
       *[other] and { $count } more players
    }
race-standings = **Standings**
race-final-standings = **Final standings**
race-round-over = **Round { $number } is over.** The code was { $code }
race-round-won =
    { $count ->
        [one] 🥇 { $name } wins it, in { $count } guess.
       *[other] 🥇 { $name } wins it, in { $count } guesses.
    }
race-round-unsolved = Nobody solved it.
# The host is the player who started the race.
race-next = The host can start the next round now, and anyone can { $when }.
race-won = 🏆 **{ $name } wins the race!**
race-unsolved = **The race is over, and nobody solved a code.**
race-abandoned = Nobody went on, so the race has ended.
race-already-running = This channel already has a race.
race-still-running = This round is still running. The next can begin once it is over.
race-end-question = End this round for everyone? Whoever has not solved the code gets no points.
race-round-ended = The round is over.

## Records and leaderboards. A player's record is their wins and losses.

stats-title = { $name }'s record
stats-title-here = { $name }'s record here
stats-private = { $name }'s record is private. See it in a server that you share.
# $average is a number of guesses with two decimals.
stats-average = average { $average }
stats-average-score = { $average } guesses
stats-unsolved = not solved
stats-hinted =
    { $count ->
        [one] { $count } win had a hint, and is on no leaderboard.
       *[other] { $count } wins had a hint, and are on no leaderboard.
    }
stats-streak =
    { $count ->
        [one] Daily streak: { $count } day · longest { $longest }
       *[other] Daily streak: { $count } days · longest { $longest }
    }
stats-rating = Duel rating: { $rating }
# $list is made of stats-spread-item: $count wins took $guesses guesses.
stats-spread = Guesses per win: { $list }
stats-spread-item =
    { $count ->
        [one] { $guesses } ({ $count } win)
       *[other] { $guesses } ({ $count } wins)
    }
stats-trend-pending =
    { $count ->
        [one] Trend in { $mode }: it shows after { $count } more game without hints.
       *[other] Trend in { $mode }: it shows after { $count } more games without hints.
    }
stats-trend =
    { $direction ->
        [better] Trend in { $mode }: **Improving**.
        [worse] Trend in { $mode }: **Slipping**.
       *[steady] Trend in { $mode }: **Steady**.
    }
# $latest and $before have one decimal.
stats-trend-figures =
    { $count ->
        [one] The last game took { $latest } guesses, and the { $count } before took { $before }.
       *[other] The last { $count } games took { $latest } guesses on average, and the { $count } before took { $before }.
    }
stats-trend-loss = A loss counts as { $worst }.
# $list has a number for each win, and picture-loss for each loss.
stats-recent = Guesses in recent games of { $mode }, oldest first: { $list }

leaderboard-wins-all = Most wins
leaderboard-wins-month = Most wins this month
leaderboard-wins-last-month = Most wins last month
leaderboard-average-all = Best average
leaderboard-average-month = Best average this month
leaderboard-average-last-month = Best average last month
leaderboard-streak = Daily streak
leaderboard-rating = Duel rating
leaderboard-today = Today's daily
leaderboard-server = This server
leaderboard-global = Global
leaderboard-empty = Nobody is on this leaderboard yet.
leaderboard-empty-last-month = Nobody was on this leaderboard last month.
leaderboard-page = Page { $number } of { $count }
leaderboard-menu = Leaderboard
leaderboard-all-modes = All modes
# Three buttons in one row, so keep them short.
leaderboard-previous = Previous
leaderboard-next = Next
leaderboard-show-server = Show this server
leaderboard-show-global = Show global

rank = { $name }'s rank: **#{ $rank }** of { $count } · { $score }
rank-excluded = { $name }'s rank: none. The server has excluded them from its leaderboards.
rank-none-last-month = { $name }'s rank: none last month.
rank-none = { $name }'s rank: none yet.
# One of these follows rank-none.
rank-enter-global = The global leaderboards list those who opt in with `/mastermind settings global:True`.
rank-enter-wins = Win a game without hints to enter.
rank-enter-average =
    { $count ->
        [one] It takes { $count } solo game in this mode.
       *[other] It takes { $count } solo games in this mode.
    }
rank-enter-streak = Solve your next `/mastermind daily` here to enter.
rank-enter-rating = Play a `/mastermind duel` to enter.
rank-enter-today = Play `/mastermind daily` in this mode to enter, or bring up your finished one here.

## Settings and data

settings-title = **Your settings**
settings-display =
    { $display ->
        [text] Display: text alone
       *[colors] Display: colours with letters
    }
settings-sound =
    { $state ->
        [on] Sound: on
       *[off] Sound: off
    }
settings-global =
    { $state ->
        [on] Global leaderboards: on
       *[off] Global leaderboards: off
    }
settings-language = Language: { $language }
settings-language-auto = Language: automatic, as in your Discord
# Buttons.
settings-use-colors = Show boards in colour
settings-use-text = Show boards as text
settings-sound-on = Turn sound on
settings-sound-off = Turn sound off
settings-global-on = Join global leaderboards
settings-global-off = Leave global leaderboards

data-exported = Here is all that I store about you. The codes of running games are left out.
data-question = Delete all your data? Your running games are forfeited, and you are removed from every record, leaderboard and history, in every server. This cannot be undone.
data-button = Delete my data
data-deleted = Your data is deleted. All that remains, under a hash of your id, is which dailies and how many rated duels you began in the last two days, and any exclusion from a server's leaderboards.

defaults-title = **This server's defaults**
defaults-mode = Mode: { $mode }
defaults-difficulty = Difficulty: { $difficulty }
defaults-difficulty-usual = Difficulty: each mode's own
defaults-private =
    { $state ->
        [on] Private: on
       *[off] Private: off
    }
# Tidy deletes a game's old board when it gets a new one.
defaults-tidy =
    { $state ->
        [on] Tidy: on
       *[off] Tidy: off
    }
defaults-language = Language: { $language }
defaults-language-auto = Language: that of whoever begins a game
defaults-note = The difficulty applies to every game but the daily, which is the same everywhere. Private applies to solo games.
defaults-clear = Clear the defaults
admin-excluded = { $name } is excluded from this server's leaderboards. They can still play, and `/mastermind-admin include` undoes it.
admin-included = { $name } is included in this server's leaderboards.
admin-reset-question = Reset every player's record and all leaderboards in this server? This cannot be undone.
admin-reset-button = Reset the server
admin-reset-done = This server's records and leaderboards are reset. Its defaults and exclusions stay.

## Help. All the help-* text together, and the privacy policy, must each fit in 2,000 characters.

help-intro = **Mastermind: crack the secret code**
    Each guess tells you how many symbols are in the right place, and how many in the wrong place.
help-alone = **On your own**
    `/mastermind start` plays digits, colours or words. Then `/guess`, or use the buttons.
    `/mastermind daily` is one code a day, the same for everyone.
    `/mastermind crack` lets me guess your code.
help-together = **Together**
    `/mastermind start scope:channel` is one board for everyone here.
    `/mastermind race` is a game night: everyone cracks the same code, over several rounds.
    `/mastermind duel` gives two players the same code.
    `/mastermind challenge` sets your code for the channel.
help-learn = `/mastermind rules`, `hint`, `review` and `history` teach you, and `/stats` ranks you.
help-display = Cannot see the boards? Use `/mastermind settings display:text`.
help-report = To report a problem, tell whoever hosts this bot. This server's admins know who added it.
button-crack = I think of a code
button-race = Race
button-channel = Channel game
button-challenge = Set a challenge
button-privacy = Privacy policy
button-report = Report a problem

privacy = **Privacy policy**

    I store your Discord id and display name, your settings, your records and your games, with the ids of the servers and channels where you play. I use them only to run games and leaderboards.

    A finished game is kept for 30 days, and a record until you delete it. I read no messages, and send data to nobody but Discord.

    A server's members see your name and record there. You are on the global leaderboards only if you turn that on.

    `/mastermind data` exports or deletes all of it. What stays, under a hash of your id, is any exclusion from a leaderboard, and for two days which dailies and how many rated duels you began.

## A guess that is refused. $text quotes what the player typed, and $color is a colour's name.

refused-too-long = That is too long: a guess has at most { $count } characters. Send just the code.
refused-absent-color = This game does not have the colour { $color }.
refused-absent-digit = This game does not have the digit { $digit }.
refused-not-a-digit = Use only digits: “{ $text }” is not a digit.
# $language is that of the word, whose alphabet need not be the reader's.
refused-not-a-letter =
    { $language ->
        [es] Use only letters: “{ $text }” is not a letter from A to Z, or Ñ.
        [de] Use only letters: “{ $text }” is not a letter from A to Z, or Ä, Ö or Ü.
        [ru] Use only Russian letters: “{ $text }” is not a letter from А to Я.
       *[other] Use only letters: “{ $text }” is not a letter from A to Z.
    }
refused-not-a-color = “{ $text }” is not a colour of this game.
refused-mixed-colors = That mixes colour names with numbers or short forms, which could be read in two ways. Name each peg.
# $list is "blue or brown".
refused-ambiguous-color = “{ $text }” could mean { $list }. Type the full name or the number.
# $length is from 3 to 6, and $found is how many the player gave.
refused-length =
    { $symbols ->
        [colors] Wrong length: it takes { $length } pegs, not { $found }.
        [letters] Wrong length: it takes { $length } letters, not { $found }.
       *[digits] Wrong length: it takes { $length } digits, not { $found }.
    }
refused-repeat =
    { $symbols ->
        [colors] That repeats the colour { $symbol }, and all must be different.
        [letters] That repeats the letter { $symbol }, and all must be different.
       *[digits] That repeats the digit { $symbol }, and all must be different.
    }
refused-leading-zero = That begins with 0, and the first digit cannot be 0.
refused-not-a-word = “{ $text }” is not a word in my dictionary.
refused-tried = { $guess } was already tried as guess { $number }.
refused-strict = That contradicts guess { $number }: { $guess } had { $feedback }. In a strict game a guess must fit all the feedback.
refused-too-soon =
    { $count ->
        [one] The guesses are shared and you made the last one. Let someone else go, or wait { $count } second.
       *[other] The guesses are shared and you made the last one. Let someone else go, or wait { $count } seconds.
    }
# These follow the reason.
retry-free = That cost no turn.
retry-another = Try another code.
retry-shape = Try again with { $shape }.
retry-colors = Try again with { $shape } ({ $list }).

## Other refusals. $list names channels, and $summary is one of the summary-* sentences.

refused-too-many-colors = There are only { $count } colours. Lower `count`, or use digits.
refused-too-few-symbols = { $count } symbols cannot fill { $length } places without repeats. Allow repeats, raise `count` or lower `length`.
refused-option = `{ $option }` is missing or not valid. Run the command again.
# Here $list has the values that the option takes.
refused-option-values = `{ $option }` is missing or not valid: it takes { $list }. Run the command again.
refused-option-range = `{ $option }` is missing or not valid: it takes { $min } to { $max }. Run the command again.
refused-option-channel = `{ $option }` is missing or not valid: it takes a text channel or a thread. Run the command again.
refused-no-game = There is no game running for you here. Start one with `/mastermind start` or the button.
refused-no-game-last = The last game here is over: { $summary }
refused-no-game-elsewhere = You have games in { $list }.
refused-crack-waits = My guesses could help you in a ranked game in which you get no hints: { $list }. Come back when it is over, or choose a mode with other symbols.
refused-over = That game is over, so nothing was played. { $summary } Start another with `/mastermind start`.
refused-not-yours = That is { $name }'s game. Start your own with the button, or with `/mastermind start`.
# $count is always 5. In a crack the bot guesses.
refused-too-many-games =
    { $kind ->
        [crack] You already have { $count } crack games running, which is the limit: { $list }. Finish or quit one first.
       *[solo] You already have { $count } solo games running, which is the limit: { $list }. Finish or quit one first.
    }
# $count is always 200.
refused-race-full = This race has { $count } players, which is the limit. Start another in a different channel.
refused-host-first = For now only the host or a moderator can start the next round. Anyone can { $when }.
# $count is always 5.
refused-too-many-duels = You already have { $count } duels and invitations open, which is the limit. Finish one first, or press **Decline** on an invitation of yours to withdraw it.
refused-gone = That game is no longer here. Start a new one with `/mastermind start`.
refused-setter = You set this code, so you cannot guess it. For a game of your own here, use `/mastermind start`.
refused-race-over = That race is over. Start another with `/mastermind race`.
refused-race-left = You have played this round already. You can join the next one.
refused-not-host = Only the host of the race, or a moderator (Manage Messages), can end a round. Ask one of them.
refused-not-racer = You did not play that round, so there is nothing to review. Press **Play** in the next one.
refused-unknown = I don't know that command or button; it may be from an older version. Try `/mastermind board`.
refused-private-channel = A channel game is open to all, so it cannot be private. Leave out `private`, or play solo.
refused-devious-practice = A devious game has no fixed code for practice to show. Choose one of the two.
refused-already-guessed = Mode and difficulty are fixed once a guess is made. Quit this game to start another.
refused-not-starter = Only the player who started this game, or a moderator (Manage Messages), can end it. Ask one of them.
refused-not-manager = That needs the Manage Server permission. Ask someone who has it.
refused-server-only = That works only in a server. Run it there.
refused-alone = That needs other players, and only you can see this chat. Run it in a server or a group.
refused-no-hints = There are no hints in a daily, a duel or a race. You can have them in a game from `/mastermind start`.
refused-hint-starter = In a channel game only its starter may ask for a hint. Ask them.
refused-no-code-fits = No common word fits all this feedback, so I have no hint. The code is a rarer word: keep guessing.
refused-solver-busy = I am thinking about too many games at once, and nothing has changed. Try again in a moment.
refused-nothing-to-review = You have no finished game here with guesses to review. Finish one, then ask again.
refused-review-withheld = Others can still play that code, and a review could give it away. Ask again when it has closed.
refused-cracking = In this game I do the guessing: answer with the menu on `/mastermind board`. For a game of your own, use `/mastermind start`.
refused-outdated = That board is out of date, so nothing changed. See the current one with `/mastermind board`.
refused-already-chosen = You have answered that question, so nothing was played. Type the guess again if you need to.
refused-double-press = That guess is already on the board, so the second press cost no turn. Enter your next one.
refused-forced-private = Nobody else would see that: this server keeps the replies of members' own apps private. Ask an admin to add me to the server, or to allow Use External Apps.
refused-already-shared = You have shared this game already, so it was not posted again.
refused-offensive = I would have to print that word in public, so it cannot be the code.
refused-duel-self = You cannot duel yourself. Choose another player, or try `/mastermind daily`.
refused-duel-bot = Bots do not duel. Choose a person, or let me guess with `/mastermind crack`.
refused-not-invitee = Only the invited player can answer this. Start your own with `/mastermind duel`.
refused-not-duelist = This duel is between two other players. Start your own with `/mastermind duel`.
refused-duel-closed = That invitation has been answered or has lapsed. Send a new one with `/mastermind duel`.
refused-duel-running = You two already have a duel running. Finish it, then accept this one.
refused-yesterday-used = You have used yesterday's attempt in this mode. Play today's with `/mastermind daily`.
refused-daily-used = You have used today's attempt in this mode. Try another mode, or come back after midnight UTC.
refused-already-reset = The server has been reset since that was asked. To reset it again, run `/mastermind-admin reset`.

## Trouble

trouble-limited = Too many commands: the limit is 60 in 10 seconds, and that one was not played. Wait a moment and try again.
trouble-busy = I am having trouble keeping up, so that was not played. Try again in a moment.
trouble-apart = Things changed while I was thinking, so I have answered in a separate message.
trouble-repeat = I have already handled that. See where the game stands with `/mastermind board`.
# This host is whoever runs the bot.
trouble-damaged = A stored record that this needed was damaged, so I have set it aside for the host and played nothing. Try again; if it was your game, start a new one with `/mastermind start`.
trouble-failed = I am having trouble, and cannot tell whether that went through. In a moment, check with `/mastermind board` and try again. Reference: `{ $reference }`

## Descriptions of commands and options, and labels of choices
##
## Discord allows each 100 characters, and shows no markdown. All of /mastermind's must fit in 8,000 together, counting
## the longest translation of each, so stay near the length of the English.

command-mastermind = Play Mastermind, and Bulls and Cows
command-mastermind-admin = Manage this server's games and leaderboards
command-start = Start a game
command-help = See what there is to play, the privacy policy, and where to report a problem
command-board = Show your game as it stands
command-rules = Learn how to play, with an example
command-quit = Give up and see the code
command-custom = Start an unranked game with your own rules
command-daily = Play today's code, the same for everyone. Starting uses your one attempt
command-duel = Challenge someone to the same code. Fewer guesses wins
command-race = Start a race: everyone here cracks the same code, over several rounds
command-challenge = Set a code for this channel to crack. Unranked
command-hint = Get the best guess. A hinted win adds to no leaderboard or best, and counts as { $worst } in your average
command-review = See how good each guess of your last game was, and why
command-history = List your recent games, and review any of them
command-crack = Think of a code, and the bot will crack it
command-settings = See or change your settings
command-data = Export or delete all that is stored about you
command-guess = Guess the code
command-stats = Show your Mastermind record and the leaderboard
command-defaults = See or set what a game is like when the player does not say
command-announce = Post the daily in a channel each day, with yesterday's results
command-exclude = Take a player off this server's leaderboards
command-include = Put a player back on this server's leaderboards
command-reset = Empty this server's records and leaderboards

option-mode = The kind of code
option-game = Your own game or the channel's, when both are running
option-guesses = How many guesses you get
option-scope = Play alone, or with everyone in this channel
option-private = Show the game to you alone
option-practice = Show the code behind a spoiler from the start. Counts toward no record
option-strict = Every guess must fit all the feedback so far
option-devious = The bot keeps changing its code, but never lies. Unranked
option-word-language = The language of the word, in a game of words
option-symbols = What the code is made of
option-length = How long the code is
option-count = How many symbols there are to choose from: up to 10 digits or 8 colours
option-repeats = Whether a symbol may appear more than once
option-day = Today's, or yesterday's if you missed it
option-opponent = Whom to challenge
option-rounds = How many rounds: 3 unless you say
# In minutes.
option-minutes = How long a round lasts: 5 unless you say
option-display = How boards look
option-sound = Attach a jingle to a win and to a loss
option-global = Appear by name on the global leaderboards
option-language = The language of my replies to you
option-action = What to do
# Give examples that your players would type: the letters RRBY are English, and elsewhere pegs go by number or name.
option-code = Your guess, such as 1234, RRBY or beat
option-stats-user = Whose record to show
option-stats-board = Rank by wins, average guesses, daily streak, duel rating or today's daily
option-stats-period = All time, this month or last month, for wins and average
option-stats-scope = This server, or everyone who has opted in
option-default-private = Show each solo game to its player alone
option-default-language = The language of shared boards, cards and posts
option-tidy = Delete a game's previous board when it gets a new one
option-player = Which player
option-channel = Where to post. This channel, unless one is set
option-hour = The hour of the post, in UTC. 0, when the daily opens, unless one is set
option-role = A role to mention in each post
option-off = Turn the post off

choice-mode = { $mode }: { $shape }
choice-game-mine = mine
choice-game-channel = channel
choice-scope-solo = solo
choice-scope-channel = channel
choice-scope-server = server
choice-scope-global = global
choice-symbols-digits = digits
choice-symbols-colors = colors
choice-day-today = today
choice-day-yesterday = yesterday
choice-display-colors = colours with letters
choice-display-text = text alone
choice-language-auto = Automatic
choice-action-export = export
choice-action-delete = delete
choice-board-wins = wins
choice-board-average = average
choice-board-streak = streak
choice-board-rating = rating
choice-board-today = today
choice-period-all = all
choice-period-month = month
choice-period-last-month = last-month

## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = red
typed-orange = orange
typed-yellow = yellow
typed-green = green
typed-blue = blue
typed-purple = purple, violet
typed-brown = brown
typed-white = white

# The digits, as they are said one at a time.
typed-0 = zero
typed-1 = one
typed-2 = two
typed-3 = three
typed-4 = four
typed-5 = five
typed-6 = six
typed-7 = seven
typed-8 = eight
typed-9 = nine

# Words that stand between or after names and add no peg, such as "and".
typed-and = and

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = quit
