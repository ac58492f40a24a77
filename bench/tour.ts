/** Every command, button, select, modal and autocomplete, played once by players whom the bot has not seen. */
import { allCodes } from '../src/game/codes.ts';
import { COLORS } from '../src/game/colors.ts';
import { MODES } from '../src/game/rules.ts';
import { score } from '../src/game/score.ts';
import type { Game } from '../src/kinds/list.ts';
import { translatorOf } from '../src/view/catalogues.ts';
import { capitalize } from '../src/view/formats.ts';
import type { Answer } from '../test/support/answer.ts';
import type { Player } from '../test/support/player.ts';

const LONG_GAME = 35;
const DIGITS = allCodes(MODES.digits.rules);

export interface Tour {
  /** A new player, in a channel that they share with the rest of this walk. */
  player(name: string): Player;
  /** The stored game that a running board shows. */
  gameOn(board: Answer): Promise<Game>;
  /** Times an answer. It must hold `expected`, or a refusal could pass for a fast reply. */
  time(name: string, answer: Promise<Answer>, expected: string): Promise<Answer>;
}

function missesOf({ code }: Game): (n: number) => string {
  return (n) => DIGITS[(DIGITS.indexOf(code) + (n + 1) * 97) % DIGITS.length] as string;
}

async function newGame({ player, gameOn, time }: Tour): Promise<void> {
  const ann = player('Ann');
  await time('/guess, with no game', ann.guess('1234'), 'Start a game');
  const board = await time('/mastermind start', ann.run('/mastermind start', { mode: 'bulls' }), 'Welcome');
  await time('Mode select', ann.select(board, 'Mode', 'digits'), 'Digits');
  await time('Difficulty select', ann.select(board, 'Difficulty', 4), '15 guesses');
  const game = await gameOn(board);
  const miss = missesOf(game);
  await time('/guess autocomplete', ann.complete('/guess', miss(0)), 'ready');
  await time('/guess', ann.guess(miss(0)), 'Guess 1');
  await time('/guess, invalid', ann.guess('9989'), '9');
  const modal = await time('Guess button', ann.press(board, 'Guess'), 'Your guess');
  await time('Guess modal', ann.fill(modal, miss(1)), 'Guess 2');
  await time('/mastermind board', ann.run('/mastermind board'), 'Guess 2');
  await time('Rules button', ann.menu(board, 'Rules'), 'Digits');
  const rules = await time('/mastermind rules', ann.run('/mastermind rules'), 'Digits');
  await time('Rules select', ann.select(rules, 0, 'words'), 'English');
  const win = await time('/guess, winning', ann.guess(game.code), 'You win!');
  await time('/mastermind review', ann.run('/mastermind review'), 'Review');
  await time('Review button', ann.press(win, 'Review'), 'Review');

  const card = await time('/stats', ann.run('/stats'), '1 win');
  await time('/stats Next', ann.press(card, 'Next'), '1 win');
  await time('/stats select', ann.select(card, 1, 'digits'), '1 win');
  await time('/mastermind settings', ann.run('/mastermind settings', { sound: true, global: true }), 'Sound: on');
  await time('/stats Show global', ann.press(card, 'Show global'), '1 win');

  const again = await time('Play again', ann.press(win, 'Play again'), 'Welcome');
  const second = await gameOn(again);
  await ann.guess(missesOf(second)(0));
  await time('/mastermind hint', ann.run('/mastermind hint'), 'Try `');
  await time('Hint button', ann.press(again, /^Hint/), 'Try `');
  await time('/guess, winning with sound', ann.guess(second.code), '.wav');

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
  await time(`/guess${long}`, ann.guess(miss(LONG_GAME)), `Guess ${LONG_GAME + 1}`);
  await time(`Guess modal${long}`, ann.fill(await ann.press(board, 'Guess'), miss(LONG_GAME + 1)), 'right place');
  await time(`/mastermind board${long}`, ann.run('/mastermind board'), 'Earlier');
  await time(`Earlier${long}`, ann.press(board, 'Earlier'), 'Guesses 1 to');
  await time(`/mastermind hint${long}`, ann.run('/mastermind hint'), 'Try `');
  await time(`/guess, winning${long}`, ann.guess(game.code), 'You win!');
  const review = await time(`/mastermind review${long}`, ann.run('/mastermind review'), 'Review');
  await time(`Review page${long}`, ann.press(review, 'Earlier'), 'Review');
}

async function pad({ player, gameOn, time }: Tour): Promise<void> {
  const ann = player('Ann');
  const board = await ann.run('/mastermind start', { mode: 'super' });
  const { code } = await gameOn(board);
  const colour = capitalize(COLORS[code.startsWith('1') ? 1 : 0]?.name ?? '');
  await time('Pad colour', ann.press(board, colour), 'Super');
  await time('Pad Undo', ann.press(board, 'Undo'), 'Super');
  for (const _ of code) await ann.press(board, colour);
  await time('Pad Submit', ann.press(board, 'Submit'), 'Guess 1');
  const sure = await time('Quit button', ann.press(board, 'Quit'), 'End the game');
  await time('End the game', ann.press(sure, 'End the game'), 'The code was');
  await time('/mastermind custom', ann.run('/mastermind custom', { symbols: 'colors', length: 6 }), 'Welcome');
  await time('Cancel', ann.press(await ann.press(await ann.run('/mastermind board'), 'Quit'), 'Cancel'), 'Cancelled');
  await time('/mastermind quit', ann.run('/mastermind quit'), 'The code was');
}

async function channelGame({ player, gameOn, time }: Tour): Promise<void> {
  const [ann, bob, cy] = [player('Ann'), player('Bob'), player('Cy')];
  const own = await gameOn(await time('Start a game', cy.press(await cy.guess('1234'), 'Start a game'), 'Welcome'));
  const modal = await time('/mastermind challenge', ann.run('/mastermind challenge', { mode: 'colors' }), 'A code');
  const board = await time('Challenge modal', ann.fill(modal, 'RGBY'), 'challenge');
  await time('Guess button, for a pad of their own', bob.press(board, 'Guess'), 'Submit');
  await time('/guess in a channel game', bob.guess('RRGG'), 'Guess 1');
  await time('My game (of two)', cy.press(await cy.guess(missesOf(own)(0)), 'My game'), 'Guess 1');
}

async function daily({ player, gameOn, time }: Tour): Promise<void> {
  const [ann, bob] = [player('Ann'), player('Bob')];
  const { code } = await gameOn(await time('/mastermind daily', ann.run('/mastermind daily'), 'Welcome'));
  const win = await time('/guess, winning a daily', ann.guess(code), 'streak');
  const shared = await time('Share', ann.press(win, 'Share'), 'daily');
  await time("Play today's daily", bob.press(shared, "Play today's daily"), 'Welcome');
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
  await time('/guess, ending a duel', bob.guess(code), 'draw');
}

async function crack({ player, gameOn, time }: Tour): Promise<void> {
  const ann = player('Ann');
  const board = await time('/mastermind crack', ann.run('/mastermind crack'), 'Think of a code');
  const feedback = translatorOf()('feedback', score('9087', (await gameOn(board)).asking ?? ''));
  await time('Crack feedback select', ann.select(board, 0, feedback), 'Guess 2');
  await time('Crack Undo', ann.press(board, 'Undo'), 'Guess 1');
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
  // Resetting the crowded server would empty it for the rest of the run.
  const away = ann.in({ guild: 'spare server' });
  const sure = await time('/mastermind-admin reset', away.run('/mastermind-admin reset'), 'Reset the server');
  await time('Reset the server (a small one)', away.press(sure, 'Reset the server'), 'are reset');
}

export const WALKS = [newGame, longGame, pad, channelGame, daily, duel, crack, devious, admin];
