/** Every command, button, select, modal and autocomplete, played once by players whom the bot has not seen. */
import { allCodes } from '../src/game/codes.ts';
import { MODES } from '../src/game/rules.ts';
import { score } from '../src/game/score.ts';
import type { Crack } from '../src/kinds/crack.ts';
import { roundIdOf } from '../src/kinds/race-state.ts';
import { type ControlName, controlId, parseControlId } from '../src/service/controls.ts';
import type { Game, Puzzle } from '../src/service/kind.ts';
import type { Answer, Seen } from '../test/support/answer.ts';
import { controlsOf } from '../test/support/discord-limits.ts';
import type { Player } from '../test/support/player.ts';

const LONG_GAME = 35;
const DIGITS = allCodes(MODES.digits.rules);

export interface Tour {
  /** A new player, in a channel that they share with the rest of this walk. */
  player(name: string): Player;
  /** The stored game that a running board shows. */
  gameOn<G extends Game = Puzzle>(board: Answer): Promise<G>;
  /** Times an answer. It must hold `expected`, or a refusal could pass for a fast reply. */
  time(name: string, answer: Promise<Answer>, expected: string): Promise<Answer>;
}

/** The id of the first control of this name on a message as it is now. */
function controlOn(seen: Seen, name: ControlName): string | undefined {
  const ids = controlsOf(seen.current.message).flatMap((control) => ('custom_id' in control ? control.custom_id : []));
  return ids.find((id) => parseControlId(id)?.name === name);
}

/** The id of the game that a running board shows. */
export function gameIdOn(board: Seen): string {
  return String(parseControlId(controlOn(board, 'more') ?? controlOn(board, 'resume') ?? '')?.args[0]);
}

function tap(player: Player, seen: Seen, name: ControlName): Promise<Answer> {
  const id = controlOn(seen, name);
  if (!id) throw new Error(`No control ${name} on: ${seen.current.text}`);
  return player.pressId(seen, id);
}

function missesOf({ code }: Puzzle): (n: number) => string {
  return (n) => DIGITS[(DIGITS.indexOf(code) + (n + 1) * 97) % DIGITS.length] as string;
}

async function newGame({ player, gameOn, time }: Tour): Promise<void> {
  const ann = player('Ann');
  await time('/guess, with no game', ann.guess('1234'), 'Start a game');
  const board = await time('/mastermind start', ann.run('/mastermind start', { mode: 'bulls' }), 'Welcome');
  await time('More', ann.press(board, 'More'), 'Difficulty');
  await time('Mode select', ann.select(board, 'Mode', 'digits'), 'Digits');
  if (!controlOn(board, 'difficulty')) await ann.press(board, 'More');
  await time('Difficulty select', ann.select(board, 'Difficulty', 4), '15 guesses');
  const game = await gameOn(board);
  const miss = missesOf(game);
  await time('/guess autocomplete', ann.complete('/guess', miss(0)), 'ready');
  const first = await time('/guess', ann.guess(miss(0)), 'Guess 1');
  await time('/guess, invalid', ann.guess('9989'), '9');
  const modal = await time('Guess button', ann.press(first, 'Guess'), 'Your guess');
  await time('Guess modal', ann.fill(modal, miss(1)), 'Guess 2');
  const shown = await time('/mastermind board', ann.run('/mastermind board'), 'Guess 2');
  await time('Notes', tap(ann, shown, 'notes'), 'cross:');
  await time('Notes, crossing out', tap(ann, shown, 'cross'), 'uncross:');
  await time('Notes, restoring', tap(ann, shown, 'uncross'), 'cross:');
  await tap(ann, shown, 'cross');
  await time('Notes, Clear', tap(ann, shown, 'unnote'), 'cross:');
  await time('Back', tap(ann, shown, 'resume'), 'more:');
  await time('Rules button', tap(ann, await tap(ann, shown, 'more'), 'rules'), 'Digits');
  const rules = await time('/mastermind rules', ann.run('/mastermind rules'), 'Digits');
  await time('Rules select', ann.select(rules, 0, 'words'), 'English');
  const win = await time('/guess, winning', ann.guess(game.code), 'You win!');
  await time('/mastermind review', ann.run('/mastermind review'), '.png');
  await time('Review button', ann.press(win, 'Review'), '.png');
  const recent = await time('/mastermind history', ann.run('/mastermind history'), game.id);
  await time('History select', ann.select(recent, 0, game.id), '.png');

  const card = await time('/stats', ann.run('/stats'), '.png');
  await time('/stats Next', ann.press(card, 'Next'), '1 win');
  await time('/stats select', ann.select(card, 1, 'digits'), '1 win');
  const settings = await time('/mastermind settings', ann.run('/mastermind settings', { global: true }), 'Sound: off');
  await time('A setting button', ann.press(settings, 'Turn sound on'), 'Sound: on');
  await time('/stats Show global', ann.press(card, 'Show global'), '1 win');
  await time('Language select', ann.select(settings, 0, 'en'), 'English');

  const again = await time('Play again', ann.press(win, 'Play again'), 'Welcome');
  const second = await gameOn(again);
  await ann.guess(missesOf(second)(0));
  const hinted = await time('/mastermind hint', ann.run('/mastermind hint'), 'playhint:');
  const advice = await time('Hint button', tap(ann, await tap(ann, hinted, 'more'), 'hint'), 'playhint:');
  const followed = await time('Play the hint', tap(ann, advice, 'playhint'), 'Guess 2');
  if (!controlOn(followed, 'again')) await time('/guess, winning with sound', ann.guess(second.code), '.wav');

  await time('/mastermind data export', ann.run('/mastermind data', { action: 'export' }), '.json');
  const sure = await time('/mastermind data delete', ann.run('/mastermind data', { action: 'delete' }), 'Delete');
  await time('Delete my data', ann.press(sure, 'Delete my data'), 'is deleted');
}

async function longGame({ player, gameOn, time }: Tour): Promise<void> {
  const ann = player('Ann');
  const board = await ann.run('/mastermind start');
  const game = await gameOn(board);
  const miss = missesOf(game);
  const long = `, ${LONG_GAME} guesses in`;
  for (let n = 0; n < LONG_GAME; n++) await ann.guess(miss(n));
  await time(`/guess autocomplete${long}`, ann.complete('/guess', miss(LONG_GAME)), 'ready');
  const latest = await time(`/guess${long}`, ann.guess(miss(LONG_GAME)), `Guess ${LONG_GAME + 1}`);
  await time(`Guess modal${long}`, ann.fill(await ann.press(latest, 'Guess'), miss(LONG_GAME + 1)), 'right place');
  const shown = await time(`/mastermind board${long}`, ann.run('/mastermind board'), 'more:');
  await time(`Earlier${long}`, ann.press(await tap(ann, shown, 'more'), 'Earlier'), 'Later');
  await time(`/mastermind hint${long}`, ann.run('/mastermind hint'), 'playhint:');
  await time(`/guess, winning${long}`, ann.guess(game.code), 'You win!');
  const review = await time(`/mastermind review${long}`, ann.run('/mastermind review'), 'Review');
  await time(`Review page${long}`, ann.press(review, 'Earlier'), 'Review');
}

async function pad({ player, gameOn, time }: Tour): Promise<void> {
  const ann = player('Ann');
  const board = await ann.run('/mastermind start', { mode: 'super' });
  const { code } = await gameOn(board);
  const colour = board.buttons[code.startsWith('1') ? 1 : 0] as string;
  await time('Pad colour', ann.press(board, colour), 'Super');
  await time('Pad Undo', ann.press(board, 'Undo'), 'Super');
  for (const _ of code) await ann.press(board, colour);
  await time('Pad Submit', ann.press(board, 'Submit'), 'Guess 1');
  const sure = await time('Quit button', ann.menu(board, 'Quit'), 'End the game');
  await time('End the game', ann.press(sure, 'End the game'), 'The code was');
  await time('/mastermind custom', ann.run('/mastermind custom', { symbols: 'colors', length: 6 }), 'Welcome');
  await time('Cancel', ann.press(await ann.menu(await ann.run('/mastermind board'), 'Quit'), 'Cancel'), 'Cancelled');
  await time('/mastermind quit', ann.run('/mastermind quit'), 'The code was');
}

async function channelGame({ player, gameOn, time }: Tour): Promise<void> {
  const [ann, bob, cy] = [player('Ann'), player('Bob'), player('Cy')];
  const own = await gameOn(await time('Start a game', cy.press(await cy.guess('1234'), 'Start a game'), 'Welcome'));
  const modal = await time('/mastermind challenge', ann.run('/mastermind challenge', { mode: 'colors' }), 'A code');
  const board = await time('Challenge modal', ann.fill(modal, 'RGBY'), 'challenge');
  await time('Guess button, for a pad of their own', bob.press(board, 'Guess'), 'Submit');
  await time('/guess in a channel game', bob.guess('RRGG'), 'Guess 1');
  await time('/guess, with two games', cy.guess(missesOf(own)(0)), 'Guess 1');
}

async function whichGame({ player, time }: Tour): Promise<void> {
  const [ann, bob] = [player('Ann'), player('Bob')];
  const help = await time('/mastermind help', ann.run('/mastermind help'), 'privacy');
  await time('Privacy policy', tap(ann, help, 'privacy'), 'I store');
  await time('Challenge button', tap(ann, help, 'challenge'), 'secret:');
  await time('Channel game button', tap(ann, help, 'together'), 'Welcome');
  await bob.in({ channel: `beside ${bob.name}` }).run('/mastermind start', { private: true });
  await time('Which game?', tap(bob, await bob.guess('1234'), 'pick'), 'Guess 1');
}

async function race({ player, gameOn, time }: Tour): Promise<void> {
  const [ann, bob] = [player('Ann'), player('Bob')];
  const card = await time('/mastermind race', ann.run('/mastermind race', { rounds: 2 }), 'Round 1');
  await time('Race button', tap(bob, await bob.run('/mastermind help'), 'race'), 'raceplay:');
  const game = await gameOn(await time('Race Play', tap(ann, card, 'raceplay'), 'Welcome'));
  await tap(bob, card, 'raceplay');
  await time('/guess in a race', ann.guess(missesOf(game)(0)), 'Guess 1');
  const win = await time('/guess, finishing a race', ann.guess(game.code), 'Solved');
  await time('Race Standings', tap(bob, card, 'standings'), 'Ann');
  await time('End the round', ann.press(await tap(ann, card, 'raceend'), 'End the round'), 'is over');
  // The card gets this button a moment later.
  await time('Race Review', ann.pressId(card, controlId('racereview', roundIdOf(card.id, 1))), '.png');
  const last = await time('Next round', tap(ann, win, 'again'), 'Round 2');
  await time('Next round, on the card', bob.pressId(card, controlId('racenext', card.id, 1)), 'Welcome');
  await ann.press(await tap(ann, last, 'raceend'), 'End the round');
}

async function daily({ player, gameOn, time }: Tour): Promise<void> {
  const [ann, bob] = [player('Ann'), player('Bob')];
  const { code } = await gameOn(await time('/mastermind daily', ann.run('/mastermind daily'), 'Welcome'));
  const win = await time('/guess, winning a daily', ann.guess(code), 'streak');
  const shared = await time('Share', ann.press(win, 'Share'), 'daily');
  await time("Play today's daily", bob.press(shared, "Play today's daily"), 'Welcome');
  await time("Yesterday's daily", ann.pressId(shared, controlId('yesterday', 'digits')), 'yesterday');
  await time("Today's daily, after an older one", ann.pressId(shared, controlId('newdaily', 'colors')), 'Welcome');
}

async function duel({ player, gameOn, time }: Tour): Promise<void> {
  const [ann, bob] = [player('Ann'), player('Bob')];
  await time('Duel Decline', bob.press(await ann.run('/mastermind duel', { opponent: bob }), 'Decline'), 'declined');
  const invitation = await time('/mastermind duel', bob.run('/mastermind duel', { opponent: ann }), 'Accept');
  await time('Duel Accept', ann.press(invitation, 'Accept'), 'The duel is on');
  const { code } = await gameOn(await time('Duel Play', ann.press(invitation, 'Play'), 'Welcome'));
  await bob.press(invitation, 'Play');
  await ann.guess(code);
  await time('Duel Result', bob.press(invitation, 'Result'), 'still playing');
  const end = await time('/guess, ending a duel', bob.guess(code), 'the duel');
  await time('Rematch', bob.pressId(end, controlId('rematch', invitation.id)), 'Accept');
}

async function crack({ player, gameOn, time }: Tour): Promise<void> {
  const ann = player('Ann');
  const board = await time('/mastermind crack', ann.run('/mastermind crack'), 'Think of a code');
  await time('Crack mode select', ann.select(board, 'Mode', 'bulls'), 'Bulls');
  const { exact, near } = score('9087', (await gameOn<Crack>(board)).asking ?? '');
  await time('Crack feedback select', ann.select(board, 0, `${exact}:${near}`), 'Guess 2');
  await time('Crack Undo', ann.press(board, 'Undo'), 'Guess 1');
  // The button on the question that a player with another game of these rules is asked first.
  const { id, version } = await gameOn(board);
  await time('Crack feedback, confirmed', ann.pressId(board, controlId('agreed', id, version, 0, 0)), 'Guess 2');
  while (!controlOn(board, 'fix')) await ann.select(board, 0, '0:0');
  const form = await time('Crack, telling the code', tap(ann, board, 'tell'), 'told:');
  await time('Crack, correcting an answer', tap(ann, board, 'fix'), 'answer:');
  await time('Crack code modal', ann.fill(form, '9087'), 'again:');
  await time('Crack button', tap(ann, await ann.run('/mastermind help'), 'crack'), 'Think of a code');
}

async function devious({ player, time }: Tour): Promise<void> {
  const ann = player('Ann');
  await ann.run('/mastermind start', { devious: true });
  await time('/guess in a devious game', ann.guess('1234'), 'Guess 1');
}

async function admin({ player, time }: Tour): Promise<void> {
  const [ann, bob] = [player('Ann').in({ permissions: ['ManageGuild'] }), player('Bob')];
  const set = await time(
    '/mastermind-admin defaults',
    ann.run('/mastermind-admin defaults', { mode: 'bulls' }),
    'Bulls',
  );
  await time('Clear the defaults', ann.press(set, 'Clear the defaults'), 'Digits');
  await time('/mastermind-admin exclude', ann.run('/mastermind-admin exclude', { user: bob }), 'is excluded');
  await time('/mastermind-admin include', ann.run('/mastermind-admin include', { user: bob }), 'is included');
  await time('/mastermind-admin announce', ann.run('/mastermind-admin announce', { hour: 9 }), '<#');
  await time('/mastermind-admin announce off', ann.run('/mastermind-admin announce', { off: true }), 'is off');
  // Resetting the crowded server would empty it for the rest of the run.
  const away = ann.in({ guild: 'spare server' });
  const sure = await time('/mastermind-admin reset', away.run('/mastermind-admin reset'), 'Reset the server');
  await time('Reset the server (a small one)', away.press(sure, 'Reset the server'), 'are reset');
}

export const WALKS = [newGame, longGame, pad, channelGame, whichGame, daily, duel, race, crack, devious, admin];
