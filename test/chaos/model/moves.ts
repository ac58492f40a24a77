import type { Game } from '../../../src/kinds/list.ts';
import { fits } from '../codes.ts';
import type { Evidence } from '../evidence.ts';
import { type Entry, inDoubt, verdicts } from '../history.ts';
import type { Board } from '../reading.ts';

const MOVES = ['guess', 'answer', 'reveal', 'quit'];

/** The board by which the bot said that it had played this move. */
export function confirmation(entry: Entry): Board | undefined {
  const board = verdicts(entry)[0]?.board;
  // A control on the board of a game that is over only brings it up to date.
  const tooLate = board?.outcome && !board.record && entry.act === 'guess';
  return MOVES.includes(entry.act) && !board?.warning && !tooLate ? board : undefined;
}

/** Explains what the store holds by the interactions that were never answered, each of which can explain one thing. */
export function doubtsOf(entries: readonly Entry[], act: Entry['act']) {
  const pools = new Map<string, number>();
  for (const entry of entries.filter((entry) => entry.act === act && inDoubt(entry))) {
    const key = `${entry.player} ${entry.routed ? entry.channel : entry.game} ${entry.guess}`;
    pools.set(key, (pools.get(key) ?? 0) + 1);
  }
  return (game: Game, player: string | undefined, guess?: string): boolean => {
    const key = [game.id, game.channel].map((at) => `${player} ${at} ${guess}`).find((key) => pools.get(key));
    if (key) pools.set(key, (pools.get(key) ?? 0) - 1);
    return key !== undefined;
  };
}

/** Every board that was ever sent is a beginning of the stored game. */
export function* lostMoves({ entries, games }: Evidence) {
  for (const { id, replies } of entries) {
    for (const { board } of replies) {
      if (!board) continue;
      const game = games.get(board.game);
      if (!game) yield `${id} showed game ${board.game}, which is not stored`;
      else if (board.made > game.turns.length) yield `${id} showed ${board.made} turns of game ${board.game}`;
      const row = board.rows.find(({ number, guess, exact, near, name }) => {
        const turn = game?.turns[number - 1];
        const who =
          game?.kind === 'channel' || game?.kind === 'challenge' ? game.players[turn?.by ?? 0]?.name : undefined;
        return turn?.guess !== guess || turn.exact !== exact || turn.near !== near || who !== name;
      });
      if (row) yield `${id} showed ${JSON.stringify(row)}, which game ${board.game} does not have`;
    }
  }
}

/** Each stored turn comes from one interaction, and each interaction makes at most one turn. */
export function* doubledMoves({ entries, games }: Evidence) {
  const authors = new Map<string, Entry>();
  for (const entry of entries.filter(({ act }) => MOVES.includes(act))) {
    const stories = new Set(verdicts(entry).flatMap(({ board }) => (board ? `${board.game} ${board.made}` : [])));
    if (stories.size > 1) yield `${entry.id} was played as each of: ${[...stories].join(', ')}`;
    const board = confirmation(entry);
    if (!board || entry.guess === undefined) continue;
    const slot = `${board.game} ${board.made}`;
    if (authors.has(slot)) yield `${entry.id} and ${authors.get(slot)?.id} were both played as turn ${slot}`;
    authors.set(slot, entry);
  }
  const doubts = { guess: doubtsOf(entries, 'guess'), answer: doubtsOf(entries, 'answer') };
  for (const game of games.values()) {
    const act = game.kind === 'crack' ? 'answer' : 'guess';
    for (const [index, turn] of game.turns.entries()) {
      const player = game.players[turn.by ?? 0]?.id;
      const guess = act === 'guess' ? turn.guess : `${turn.guess} ${turn.exact} ${turn.near}`;
      const author = authors.get(`${game.id} ${index + 1}`);
      const explained = author ? author.player === player && author.guess === guess : doubts[act](game, player, guess);
      if (explained) continue;
      const suspects = entries.filter(
        (one) => one === author || (one.act === act && one.player === player && one.guess === guess),
      );
      yield `No interaction accounts for turn ${index + 1} of game ${game.id}, ${guess}: ${JSON.stringify(suspects)}`;
    }
  }
}

/** Once a board has been sent, nothing asked afterwards is answered from an earlier state. */
export function* staleBoards({ entries }: Evidence) {
  const shown = new Map<string, { id: string; asked: number; sent: number; progress: number }[]>();
  for (const { id, order, replies } of entries) {
    for (const { board, order: sent } of replies) {
      if (!board) continue;
      const boards = shown.get(board.game) ?? [];
      boards.push({ id, asked: order, sent, progress: board.made + (board.outcome ? 1 : 0) });
      shown.set(board.game, boards);
    }
  }
  for (const [game, boards] of shown) {
    for (const { id, asked, progress } of boards) {
      const later = boards.find((other) => other.sent < asked && other.progress > progress);
      if (later) yield `${id} showed game ${game} as it was before ${later.id}`;
    }
  }
}

export function* wrongScores({ games }: Evidence) {
  for (const game of games.values()) {
    if (game.kind === 'crack') continue;
    const { id, code, turns, strict } = game;
    for (const [index, turn] of turns.entries()) {
      const earlier = turns.slice(0, index);
      if (!fits(code, turn)) yield `Turn ${index + 1} of game ${id} is scored wrongly`;
      if (earlier.some((other) => other.guess === turn.guess || (strict && !fits(turn.guess, other)))) {
        yield `Turn ${index + 1} of game ${id} should have been refused`;
      }
    }
  }
}

export function* wrongHints({ entries, games }: Evidence) {
  const given = new Set(entries.filter(({ replies }) => replies.some(({ hint }) => hint)).map(({ game }) => game));
  const doubt = doubtsOf(entries, 'hint');
  const cracks = entries.filter(({ pays }) => pays);
  const paidFor = ({ players, end }: Game) =>
    cracks.some(({ player, time }) => player === players[0]?.id && time <= (end?.at ?? time));
  for (const game of games.values()) {
    const right = game.hinted
      ? given.has(game.id) || paidFor(game) || doubt(game, game.players[0]?.id)
      : !given.has(game.id);
    if (!right) yield `Game ${game.id} is ${game.hinted ? '' : 'not '}marked as hinted`;
  }
}
