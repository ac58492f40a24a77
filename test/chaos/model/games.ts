import type { Game } from '../../../src/kinds/list.ts';
import { DAY, dayOf, MINUTE } from '../codes.ts';
import type { Evidence } from '../evidence.ts';
import { type Entry, inDoubt, verdicts } from '../history.ts';
import { confirmation, doubtsOf } from './moves.ts';

const isContested = ({ kind }: Game): boolean => ['daily', 'duel', 'race'].includes(kind);

function began(entry: Entry, game: Game): boolean {
  const { setup } = entry;
  const flags = (['practice', 'strict', 'devious'] as const).every((flag) => !setup?.[flag] === !game[flag]);
  const asAsked = setup?.kind === game.kind && setup.mode === game.mode && (setup.code ?? game.code) === game.code;
  const there = entry.place === game.place && entry.channel === game.channel && entry.time === game.startedAt;
  if (!flags || !asAsked || !there) return false;
  if (game.kind === 'duel') return true;
  if (game.kind === 'daily' && game.day !== dayOf(entry.time) - Number(setup?.late)) return false;
  return entry.player === game.players[0]?.id && (inDoubt(entry) || verdicts(entry)[0]?.board?.game === game.id);
}

/** A racer pressed Play at that moment, and got their round's code. */
function joined({ entries, rounds }: Evidence, { players, startedAt, code, mode }: Game, id: string): boolean {
  const round = rounds.get(id);
  const pressed = ({ act, game, player, time }: Entry): boolean =>
    act === 'join' && game === round?.race && player === players[0]?.id && time === startedAt;
  return round?.code === code && round.mode === mode && entries.some(pressed);
}

/** Every game is the one that somebody asked for. A daily is played once, and a contest has one code. */
export function* wrongStarts(evidence: Evidence) {
  const { entries, games } = evidence;
  const starts = new Map(entries.filter(({ act }) => act === 'start').map((entry) => [entry.game ?? entry.id, entry]));
  const codes = new Map<string, string>();
  const attempts = new Set<string>();
  for (const game of games.values()) {
    const duel = game.kind === 'duel' ? game.match : undefined;
    const entry = starts.get(duel ? `${duel}-0` : game.id);
    const asked = game.kind === 'race' ? joined(evidence, game, game.match) : entry && began(entry, game);
    if (!asked) yield `Nobody asked for game ${game.id} as it is stored`;
    if (!isContested(game)) continue;
    const contest = 'match' in game ? game.match : `${game.mode} on day ${'day' in game && game.day}`;
    if ((codes.get(contest) ?? game.code) !== game.code) yield `${contest} has two codes`;
    codes.set(contest, game.code);
    const attempt = `${game.players[0]?.name} at ${contest}`;
    if (attempts.has(attempt)) yield `There were two attempts by ${attempt}`;
    attempts.add(attempt);
  }
}

/** The end that a game's turns force, if they force one. */
function forcedEnd({ turns, limit }: Game): string | undefined {
  const win = turns.findIndex(({ guess, exact }) => exact === guess.length);
  if (win >= 0) return win === turns.length - 1 ? 'won' : 'won earlier';
  if (limit === null || turns.length < limit) return undefined;
  return turns.length === limit ? 'lost' : 'lost earlier';
}

/** Every game ends, once, for a reason, and in the way that its players were told. */
export function* wrongEnds({ entries, games, races, rounds }: Evidence) {
  const enders = new Map<string, Entry>();
  const lastMoves = new Map<string, number>();
  for (const entry of entries) {
    for (const { board } of entry.replies) {
      const game = board?.outcome ? games.get(board.game) : undefined;
      const stored = game?.end && (game.end.outcome === 'won' ? 'solved' : 'unsolved');
      if (game && (stored !== board?.outcome || game.turns.length !== board?.made)) {
        yield `${entry.id} showed game ${game.id} as ${board?.outcome} after ${board?.made} turns, unlike the store`;
      }
    }
    const board = confirmation(entry);
    if (board) lastMoves.set(board.game, entry.time);
    if (!board?.outcome) continue;
    if (enders.has(board.game)) yield `${entry.id} and ${enders.get(board.game)?.id} both ended game ${board.game}`;
    enders.set(board.game, entry);
  }

  const doubts = { quit: doubtsOf(entries, 'quit'), reveal: doubtsOf(entries, 'reveal') };
  function hasCause(game: Game, { outcome, at }: NonNullable<Game['end']>): boolean {
    const ender = enders.get(game.id);
    const act = outcome === 'quit' ? 'quit' : 'reveal';
    if (outcome !== 'lapsed') {
      return outcome !== 'won' && (ender ? ender.act === act : doubts[act](game, game.players[0]?.id));
    }
    if (game.kind === 'race') {
      const { race = '', startedAt = 0, end } = rounds.get(game.match) ?? {};
      // The host's press may have been overtaken by a move, or by the end of the round's time.
      const timeUp = startedAt + (races.get(race)?.minutes ?? 0) * MINUTE;
      return !ender && end !== undefined && (at <= Math.max(end.at, game.movedAt) || at === timeUp);
    }
    if (game.kind === 'daily') return !ender && at === Math.min(game.startedAt + DAY, (game.day + 2) * DAY);
    const idleSince = (isContested(game) ? undefined : lastMoves.get(game.id)) ?? game.startedAt;
    return !ender && at >= idleSince + (game.kind === 'solo' || game.kind === 'crack' ? 7 : 1) * DAY;
  }
  for (const game of games.values()) {
    const forced = forcedEnd(game);
    if (!game.end) yield `Game ${game.id} never ended`;
    else if (forced ? forced !== game.end.outcome : !hasCause(game, game.end)) {
      yield `Game ${game.id} had no cause to end as ${game.end.outcome}`;
    }
  }
}
