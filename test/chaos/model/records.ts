import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../../../src/kinds/list.ts';
import { dayOf } from '../codes.ts';
import type { Evidence } from '../evidence.ts';
import { championOf, totalsAfter } from './ranking.ts';

const monthOf = ({ startedAt }: Result): string => new Date(startedAt).toISOString().slice(0, 7);
const isSolved = (game: Game): boolean => game.end?.outcome === 'won';

function groupBy<T>(items: Iterable<T>, keysOf: (item: T) => string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) for (const key of keysOf(item)) groups.set(key, [...(groups.get(key) ?? []), item]);
  return groups;
}

/** The side that solved a duel's code in fewer guesses, if one did. */
export function winnerOf({ games }: Evidence, duel: string): number | undefined {
  const [first = 0, second = 0] = [0, 1].map((side) => {
    const game = games.get(`${duel}-${side}`);
    return game && isSolved(game) ? game.turns.length : Number.MAX_VALUE;
  });
  return first === second ? undefined : Number(second < first);
}

/** A game or a race that is a win or a loss for a player. */
type Result = Pick<Game, 'kind' | 'place' | 'mode' | 'startedAt' | 'turns' | 'hinted'> & {
  readonly player: string | undefined;
  readonly won: boolean;
};

function resultOf(evidence: Evidence, game: Game): Result[] {
  const last = game.turns.at(-1);
  const result = { ...game, player: game.players[0]?.id, won: isSolved(game) };
  if (game.kind === 'duel') {
    const winner = winnerOf(evidence, game.match);
    return winner === undefined ? [] : [{ ...result, won: game.id === `${game.match}-${winner}` }];
  }
  if (!last || !game.end || game.practice || game.devious || game.mode === 'custom') return [];
  if (game.kind === 'channel') return result.won ? [{ ...result, player: game.players[last.by ?? 0]?.id }] : [];
  return game.kind === 'solo' || game.kind === 'daily' ? [result] : [];
}

/** A race is a win for its winner, if they had a rival, and nothing for the others. */
function raceWins(evidence: Evidence): Result[] {
  return [...evidence.races.values()].flatMap((race) => {
    const winner = totalsAfter(evidence, race, race.round).length > 1 && championOf(evidence, race);
    return winner ? { ...race, kind: 'race' as const, turns: [], player: winner.id, won: true } : [];
  });
}

/** The results behind each record, by `place:player`. */
function gamesByRecord(evidence: Evidence): Map<string, Result[]> {
  const results = [...evidence.games.values()].flatMap((game) => resultOf(evidence, game));
  return groupBy([...results, ...raceWins(evidence)], ({ place, player = '' }) =>
    [place, ...(evidence.players.get(player)?.settings.global ? ['global'] : [])].map((at) => `${at}:${player}`),
  );
}

function tally(games: Result[]) {
  const isCleanWin = ({ won, hinted }: Result): boolean => won && !hinted;
  const solo = games.filter(({ kind }) => kind === 'solo');
  const spread = groupBy(games, (game) =>
    isCleanWin(game) && game.kind !== 'channel' && game.kind !== 'race' ? [`${game.turns.length}`] : [],
  );
  return {
    wins: games.filter(({ won }) => won).length,
    hinted: games.filter(({ won, hinted }) => won && hinted).length,
    losses: games.filter(({ won }) => !won).length,
    games: solo.length,
    guesses: solo.reduce((sum, game) => sum + (isCleanWin(game) ? Math.min(game.turns.length, 16) : 16), 0),
    spread: Object.fromEntries([...spread].map(([guesses, wins]) => [guesses, wins.length])),
  };
}

function byMode(games: Result[]) {
  return Object.fromEntries([...groupBy(games, ({ mode }) => [mode])].map(([mode, some]) => [mode, tally(some)]));
}

/** A record keeps all time, and its latest month. */
function reckon(games: Result[]) {
  const monthName = games.map(monthOf).sort().at(-1) ?? '';
  return { all: byMode(games), month: byMode(games.filter((game) => monthOf(game) === monthName)), monthName };
}

export function* wrongRecords(evidence: Evidence) {
  const played = gamesByRecord(evidence);
  for (const id of new Set([...played.keys(), ...evidence.records.keys()])) {
    const { all = {}, month = {}, monthName = '' } = evidence.records.get(id) ?? {};
    const [stored, due] = [{ all, month, monthName }, reckon(played.get(id) ?? [])];
    if (!isDeepStrictEqual(stored, due)) yield `${id} is ${JSON.stringify(stored)}, not ${JSON.stringify(due)}`;
  }
}

/** Each of a pair's first three duels of a day moves two ratings by Elo's rule, and each rating is 1000 plus its moves. */
export function* wrongRatings(evidence: Evidence) {
  const { duels, games, records, players } = evidence;
  const rivalries = groupBy(duels.values(), ({ id, entrants }) => {
    const began = games.get(`${id}-0`)?.startedAt;
    return began ? [`${entrants.map(({ player }) => player?.name).sort()} on day ${dayOf(began)}`] : [];
  });
  for (const [pair, all] of rivalries) {
    const rated = all.filter(({ unrated }) => !unrated).length;
    if (rated !== Math.min(all.length, 3)) yield `${pair} had ${rated} rated duels of ${all.length}`;
  }
  const ratings = new Map<string, number>();
  for (const { id, place, entrants, end, unrated } of duels.values()) {
    const both = [0, 1].flatMap((side) => games.get(`${id}-${side}`) ?? []);
    const played = both.some(({ turns }) => turns.length > 0);
    if (!end || played !== (end === 'played')) yield `Duel ${id} ended as ${end}`;
    if (!played || unrated) continue;
    const winner = winnerOf(evidence, id);
    for (const [side, { player, rating }] of entrants.entries()) {
      const { before = Number.NaN, after = Number.NaN } = rating ?? {};
      const points = winner === undefined ? 0.5 : Number(winner === side);
      const gain = 32 * (points - 1 / (1 + 10 ** ((Number(entrants[1 - side]?.rating?.before) - before) / 400)));
      if (!(Math.abs(after - before - gain) < 1e-6)) yield `Duel ${id} moved a rating from ${before} to ${after}`;
      const record = `${place}:${player?.id}`;
      ratings.set(record, (ratings.get(record) ?? 1000) + gain);
    }
  }
  for (const id of new Set([...ratings.keys(), ...records.keys()])) {
    const [place, player = ''] = id.split(':');
    if (place === 'dm') continue;
    // A player duels in one server only, so their rating over all places is the same.
    const due = place === 'global' ? players.get(player)?.rating : ratings.get(id);
    for (const stored of [records.get(id)?.rating, players.get(player)?.rating]) {
      if (!(Math.abs((stored ?? 0) - (due ?? 0)) < 1e-6)) yield `${id} is rated ${stored}, not ${due}`;
    }
  }
}

function* tallyScores(games: Result[]): Generator<[string, number]> {
  for (const [span, some] of [['all', games] as const, ...groupBy(games, (game) => [monthOf(game)])]) {
    const tallies = byMode(some);
    let total = 0;
    for (const [mode, { wins, hinted, games, guesses }] of Object.entries(tallies)) {
      total += wins - hinted;
      yield [`wins:${mode}:${span}`, wins - hinted];
      if (games >= 10) yield [`average:${mode}:${span}`, -guesses / games];
    }
    yield [`wins:any:${span}`, total];
  }
}

export function* wrongLeaderboards(evidence: Evidence) {
  const played = gamesByRecord(evidence);
  const { scores } = evidence;
  const due = new Map<string, number>();
  for (const id of new Set([...played.keys(), ...evidence.records.keys()])) {
    const [place, player = ''] = id.split(':');
    if (place === 'dm') continue;
    const rating = ['rating', Math.round(evidence.records.get(id)?.rating ?? 0)] as const;
    for (const [name, score] of [...tallyScores(played.get(id) ?? []), rating]) {
      const key = `board:${place}:0:${name} ${player}`;
      if (score !== 0) due.set(key, score);
    }
  }
  for (const key of new Set([...due.keys(), ...scores.keys()])) {
    if (scores.get(key) !== due.get(key)) yield `${key} scores ${scores.get(key)}, not ${due.get(key)}`;
  }
}
