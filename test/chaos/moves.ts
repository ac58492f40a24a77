import type { Answer } from '../support/answer.ts';
import { CODES, fits, score } from './codes.ts';
import { type Gamer, type View, viewOf } from './gamer.ts';
import type { Intent } from './history.ts';
import { controlIn } from './reading.ts';

/** After this many moves in a row that show no board, a player walks away. */
const PATIENCE = 3;

type Move = (gamer: Gamer, view: View) => Promise<Answer | undefined>;

/** Mostly a code that fits the board, so that games end, and sometimes any code, so that some are lost. */
function choose(gamer: Gamer, view: View): string {
  const { dice } = gamer;
  const codes = CODES[gamer.modeOf(view)] as string[];
  const from = dice.below(codes.length);
  if (dice.percent(25)) return codes[from] as string;
  const fitting = (code: string) => view.rows.every((row) => fits(code, row));
  return codes.slice(from).find(fitting) ?? codes.find(fitting) ?? (codes[from] as string);
}

const byCommand: Move = async (gamer, view) => {
  const guess = choose(gamer, view);
  const intent = { act: 'guess', game: view.game, guess, routed: true, covers: 'guess by command' } as const;
  if (gamer.dice.percent(5)) await gamer.act({ ...intent, act: 'look' }, (player) => player.complete('/guess', guess));
  const answer = await gamer.act(intent, (player) => player.guess(guess));
  return (await gamer.press({ ...intent, routed: false }, answer, new RegExp(`^pick:${view.game}:`))) ?? answer;
};

const byTouch: Move = async (gamer, view) => {
  const guess = choose(gamer, view);
  const look: Intent = { act: 'look', game: view.game, guess };
  let pad = view.draft === undefined ? await gamer.press(look, view.seen, /^(type|pad):/) : view.seen;
  if (pad?.type === 'modal') return gamer.fill({ ...look, act: 'guess', covers: 'guess by modal' }, pad, guess);
  for (const peg of guess) pad = await gamer.press(look, pad, new RegExp(`^peg:.*:${peg}$`));
  // Pegs from an earlier try may still have been on the pad.
  return gamer.press({ ...look, act: 'guess', guess: viewOf(pad)?.draft, covers: 'guess by pad' }, pad, /^submit:/);
};

/** Presses a button that is on the board or behind More. */
async function fromMenu(gamer: Gamer, intent: Intent, { game, seen }: View, wanted: RegExp) {
  const menu = controlIn(seen.message, wanted) ? seen : await gamer.press({ act: 'look', game }, seen, /^more:/);
  return gamer.press(intent, menu, wanted);
}

const quit: Move = async (gamer, view) => {
  const intent = { act: 'quit', game: view.game, covers: 'quit' } as const;
  const answer = gamer.dice.percent(50)
    ? await gamer.act({ ...intent, routed: true }, (player) => player.run('/mastermind quit'))
    : await fromMenu(gamer, { act: 'look', game: view.game }, view, /^quit:/);
  return (await gamer.press(intent, answer, new RegExp(`^end:${view.game}:`))) ?? answer;
};

const hint: Move = async (gamer, view) => {
  const intent = { act: 'hint', game: view.game, covers: 'hint' } as const;
  const answer = await fromMenu(gamer, intent, view, /^hint:/);
  const hinted = (await gamer.press(intent, answer, /^hint:.*:/)) ?? answer;
  const guess = controlIn(hinted?.body ?? {}, /^playhint:/)?.split(':')[3];
  if (!guess || gamer.dice.percent(30)) return byCommand(gamer, view);
  return gamer.press({ act: 'guess', game: view.game, guess, covers: 'guess by hint' }, hinted, /^playhint:/);
};

const note: Move = async (gamer, view) => {
  const look = { act: 'look', game: view.game } as const;
  const keys = await fromMenu(gamer, look, view, /^notes:/);
  await gamer.press(look, await gamer.press({ ...look, covers: 'note' }, keys, /^cross:/), /^resume:/);
  return byCommand(gamer, view);
};

/** Two moves at once, as from two devices. */
const twoAtOnce: Move = async (gamer, view) => {
  const [first, second] = await Promise.all([
    byCommand(gamer, view),
    gamer.dice.pick([byCommand, byCommand, quit])(gamer, view),
  ]);
  return viewOf(second)?.outcome ? second : first;
};

const MOVES = Array.of<[Move, number]>(
  [byCommand, 20],
  [byTouch, 10],
  [twoAtOnce, 3],
  [hint, 3],
  [note, 1],
  [quit, 1],
).flatMap(([move, weight]) => Array<Move>(weight).fill(move));

/** The bot guesses. Now and then the player scores wrongly, and has to reveal the code. */
export function scoring(code: string): Move {
  return async (gamer, { game, seen, asking }) => {
    if (asking === undefined) {
      const opened = await gamer.press({ act: 'look', game }, seen, /^tell:/);
      return gamer.fill({ act: 'reveal', game }, opened, code);
    }
    const { exact, near } = gamer.dice.percent(8) ? { exact: 0, near: 0 } : score(code, asking);
    const intent = { act: 'answer', game, guess: `${asking} ${exact} ${near}`, covers: 'answer in a crack' } as const;
    return gamer.act(intent, (player) => player.select(seen, 0, `${exact}:${near}`, { stale: true }));
  };
}

/** Plays on from a board, until its game ends or the player walks away and leaves it to lapse. */
export async function play(gamer: Gamer, first: Answer | undefined, move?: Move): Promise<void> {
  let view = viewOf(first);
  for (let misses = 0; view && !view.outcome;) {
    if (misses === PATIENCE || gamer.dice.percent(2)) return;
    const { game } = view;
    let next = viewOf(await (move ?? gamer.dice.pick(MOVES))(gamer, view));
    misses = next ? 0 : misses + 1;
    next ??= viewOf(await gamer.act({ act: 'look', game }, (player) => player.run('/mastermind board')));
    // A crack that is not shown has ended, and its old board would take a score as if it had been played.
    if (!next && move) return;
    // A pad may come back with a draft, which would be mistaken for the start of the next guess.
    if (next && !next.warning) view = next;
    else if (next) return;
  }
  if (!view || !gamer.dice.percent(20)) return;
  await gamer.press({ act: 'look', game: view.game, over: true }, view.seen, gamer.dice.pick([/^review:/, /^share:/]));
  await gamer.act({ act: 'look' }, (player) => player.run('/stats'));
}
