import { MAX_TYPED_LENGTH } from '../game/notation.ts';
import { MODES, type Rules } from '../game/rules.ts';
import type { Board } from '../service/games.ts';
import type { GameRef } from '../service/players.ts';
import type { PlainReason, Refusal } from '../service/refusal.ts';
import { summary, title } from './board.ts';
import { colorName, count, feedbackInWords, nameOf, relativeTime, typed } from './common.ts';
import { escapeText } from './escape.ts';
import { describeCode, listColors } from './rules.ts';

const PLAIN: Record<PlainReason, string> = {
  gone: 'That game is no longer here. Start a new one with `/mastermind start`.',
  setter: 'You set this code, so you cannot guess it. For a game of your own here, use `/mastermind start`.',
  'race-over': 'That race is over. Start another with `/mastermind race`.',
  'race-left': 'You have played this round already. You can join the next one.',
  'not-host': 'Only the host of the race, or a moderator (Manage Messages), can end a round. Ask one of them.',
  'not-racer': 'You did not play that round, so there is nothing to review. Press **Play** in the next one.',
  unknown: "I don't know that command or button; it may be from an older version. Try `/mastermind board`.",
  'private-channel': 'A channel game is open to all, so it cannot be private. Leave out `private`, or play solo.',
  'devious-practice': 'A devious game has no fixed code for practice to show. Choose one of the two.',
  'already-guessed': 'Mode and difficulty are fixed once a guess is made. Quit this game to start another.',
  'not-starter':
    'Only the player who started this game, or a moderator (Manage Messages), can end it. Ask one of them.',
  'not-manager': 'That needs the Manage Server permission. Ask someone who has it.',
  'server-only': 'That works only in a server. Run it there.',
  alone: 'That needs other players, and only you can see this chat. Run it in a server or a group.',
  'no-hints': 'There are no hints in a daily, a duel or a race. You can have them in a game from `/mastermind start`.',
  'hint-starter': 'In a channel game only its starter may ask for a hint. Ask them.',
  'no-code-fits': 'No common word fits all this feedback, so I have no hint. The code is a rarer word: keep guessing.',
  'solver-busy': 'I am thinking about too many games at once, and nothing has changed. Try again in a moment.',
  'nothing-to-review': 'You have no finished game here with guesses to review. Finish one, then ask again.',
  'review-withheld': 'Others can still play that code, and a review could give it away. Ask again when it has closed.',
  cracking:
    'In this game I do the guessing: answer with the menu on `/mastermind board`. For a game of your own, use `/mastermind start`.',
  outdated: 'That board is out of date, so nothing changed. See the current one with `/mastermind board`.',
  'already-chosen': 'You have answered that question, so nothing was played. Type the guess again if you need to.',
  'double-press': 'That guess is already on the board, so the second press cost no turn. Enter your next one.',
  'forced-private':
    "Nobody else would see that: this server keeps the replies of members' own apps private. Ask an admin to add me to the server, or to allow Use External Apps.",
  'already-shared': 'You have shared this game already, so it was not posted again.',
  offensive: 'I would have to print that word in public, so it cannot be the code.',
  'duel-self': 'You cannot duel yourself. Choose another player, or try `/mastermind daily`.',
  'duel-bot': 'Bots do not duel. Choose a person, or let me guess with `/mastermind crack`.',
  'not-invitee': 'Only the invited player can answer this. Start your own with `/mastermind duel`.',
  'not-duelist': 'This duel is between two other players. Start your own with `/mastermind duel`.',
  'duel-closed': 'That invitation has been answered or has lapsed. Send a new one with `/mastermind duel`.',
  'duel-running': 'You two already have a duel running. Finish it, then accept this one.',
  'yesterday-used': "You have used yesterday's attempt in this mode. Play today's with `/mastermind daily`.",
  'daily-used': "You have used today's attempt in this mode. Try another mode, or come back after midnight UTC.",
  'already-reset': 'The server has been reset since that was asked. To reset it again, run `/mastermind-admin reset`.',
};

const FAULTS_OF_A_CODE: ReadonlySet<Refusal['refused']> = new Set([
  'symbol',
  'not-a-color',
  'mixed-colors',
  'ambiguous-color',
  'length',
  'repeat',
  'leading-zero',
  'not-a-word',
]);

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const SYMBOL_NAMES = { digits: 'digit', colors: 'peg', letters: 'letter' } as const;

function quoted(text: string): string {
  return `“${escapeText(text)}”`;
}

function symbolName(rules: Rules, symbol: string): string {
  return rules.symbols === 'colors'
    ? `the colour ${colorName(symbol)}`
    : `the ${SYMBOL_NAMES[rules.symbols]} ${symbol}`;
}

function foreignSymbol(rules: Rules, symbol: string): string {
  const known = rules.symbols === 'colors' || (rules.symbols === 'digits' && /\d/.test(symbol));
  if (known) return `This game does not have ${symbolName(rules, symbol)}.`;
  return `Use only ${rules.symbols}: ${quoted(symbol)} is not ${rules.symbols === 'digits' ? 'a digit' : 'a letter from A to Z'}.`;
}

function listGames(games: readonly GameRef[]): string {
  return games.map(({ kind, channel }) => `<#${channel}> (${kind})`).join(', ');
}

function tryAgain(rules: Rules): string {
  return `Try again with ${describeCode(rules)}${rules.symbols === 'colors' ? ` (${listColors(rules)})` : ''}.`;
}

function nextStep({ refused }: Refusal, rules: Rules): string | undefined {
  if (refused === 'tried' || refused === 'strict') return 'Try another code.';
  return FAULTS_OF_A_CODE.has(refused) ? tryAgain(rules) : undefined;
}

function refusedGuess(fault: Refusal, board: Board): string {
  const next = nextStep(fault, board.rules);
  return `${cause(fault)}${next ? `\nThat cost no turn. ${next}` : ''}\n-# ${title(board)}`;
}

/** The cause, and for all but a faulty code the next step too. */
export function cause(refusal: Refusal): string {
  switch (refusal.refused) {
    case 'too-long':
      return `That is too long: a guess has at most ${MAX_TYPED_LENGTH} characters. Send just the code.`;
    case 'symbol':
      return foreignSymbol(refusal.rules, refusal.symbol);
    case 'not-a-color':
      return `${quoted(refusal.word)} is not a colour of this game.`;
    case 'mixed-colors':
      return 'That mixes colour names with numbers or short forms, which could be read in two ways. Name each peg.';
    case 'ambiguous-color':
      return `${quoted(refusal.word)} could mean ${EITHER.format(refusal.colors.map(colorName))}. Type the full name or the number.`;
    case 'length':
      return `Wrong length: it takes ${count(refusal.rules.length, SYMBOL_NAMES[refusal.rules.symbols])}, not ${refusal.found}.`;
    case 'repeat':
      return `That repeats ${symbolName(refusal.rules, refusal.symbol)}, and all must be different.`;
    case 'leading-zero':
      return 'That begins with 0, and the first digit cannot be 0.';
    case 'not-a-word':
      return `${quoted(refusal.word)} is not a word in my dictionary.`;
    case 'tried':
      return `${typed(refusal.rules, refusal.clue.guess)} was already tried as guess ${refusal.number}.`;
    case 'strict':
      return `That contradicts guess ${refusal.number}: ${typed(refusal.rules, refusal.clue.guess)} had ${feedbackInWords(refusal.clue)}. In a strict game a guess must fit all the feedback.`;
    case 'too-soon':
      return `The guesses are shared and you made the last one. Let someone else go, or wait ${count(refusal.seconds, 'second')}.`;
    case 'too-many-colors':
      return `There are only ${refusal.most} colours. Lower \`count\`, or use digits.`;
    case 'too-few-symbols':
      return `${refusal.count} symbols cannot fill ${refusal.length} places without repeats. Allow repeats, raise \`count\` or lower \`length\`.`;
    case 'bad-option':
      return `\`${refusal.option}\` is missing or not valid${refusal.allowed ? `: it takes ${refusal.allowed}` : ''}. Run the command again.`;
    case 'no-game':
      return [
        'There is no game running for you here. Start one with `/mastermind start` or the button.',
        ...(refusal.last ? [`The last game here is over: ${summary(refusal.last)}`] : []),
        ...(refusal.elsewhere.length > 0 ? [`You have games in ${listGames(refusal.elsewhere)}.`] : []),
      ].join('\n');
    case 'guess':
      return refusedGuess(refusal.fault, refusal.board);
    case 'challenge':
      return `${cause(refusal.fault)}\n${tryAgain(MODES[refusal.mode].rules)}`;
    case 'crack-waits':
      return `My guesses could help you in a ranked game in which you get no hints: ${listGames([refusal.game])}. Come back when it is over, or choose a mode with other symbols.`;
    case 'over':
      return `That game is over, so nothing was played. ${summary(refusal.board)} Start another with \`/mastermind start\`.`;
    case 'not-yours':
      return `That is ${nameOf(refusal.owner)}'s game. Start your own with the button, or with \`/mastermind start\`.`;
    case 'too-many-games':
      return `You already have ${refusal.games.length} ${refusal.kind} games running, which is the limit: ${listGames(refusal.games)}. Finish or quit one first.`;
    case 'race-full':
      return `This race has ${refusal.most} players, which is the limit. Start another in a different channel.`;
    case 'host-first':
      return `For now only the host or a moderator can start the next round. Anyone can ${relativeTime(refusal.until)}.`;
    case 'too-many-duels':
      return `You already have ${refusal.most} duels and invitations open, which is the limit. Finish one first, or press **Decline** on an invitation of yours to withdraw it.`;
    default:
      return PLAIN[refusal.refused];
  }
}

export function quitNth(index: number): string {
  return `Quit game ${index + 1}`;
}

export const TROUBLE = {
  limited:
    'Too many commands: the limit is 60 in 10 seconds, and that one was not played. Wait a moment and try again.',
  busy: 'I am having trouble keeping up, so that was not played. Try again in a moment.',
  apart: 'Things changed while I was thinking, so I have answered in a separate message.',
  repeat: 'I have already handled that. See where the game stands with `/mastermind board`.',
  damaged:
    'A stored record that this needed was damaged, so I have set it aside for the host and played nothing. Try again; if it was your game, start a new one with `/mastermind start`.',
  failed: (reference: string): string =>
    `I am having trouble, and cannot tell whether that went through. In a moment, check with \`/mastermind board\` and try again. Reference: \`${reference}\``,
} as const;
