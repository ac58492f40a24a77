import type { Game } from '../../../src/kinds/list.ts';
import { dayOf } from '../codes.ts';
import type { Evidence } from '../evidence.ts';

type Daily = Extract<Game, { kind: 'daily' }>;

const isSolved = ({ end }: Game): boolean => end?.outcome === 'won';

/** A streak shows on the day of its last win and the next, unless a later daily was lost. A late win counts. */
function* streakScores(dailies: Daily[], today: number): Generator<[string, number]> {
  for (const mode of new Set(dailies.map(({ mode }) => mode))) {
    const games = dailies.filter((game) => game.mode === mode);
    const won = games.filter(isSolved).map(({ day }) => day);
    const last = Math.max(...games.map(({ day }) => day));
    let days = 0;
    while (won.includes(last - days)) days++;
    for (let day = today; days > 0 && day <= last + 1; day++) {
      for (const name of [mode, 'any']) yield [`streak:${name}:${day}`, days];
    }
  }
}

/** A daily that was begun on its own day is ranked for three: where it began, and maybe wherever else its player had been. */
function* dailyScores(
  dailies: Daily[],
  today: number,
  counts: (game: Daily, name: string) => boolean,
): Generator<[string, number]> {
  for (const game of dailies) {
    const { mode, day, turns, startedAt } = game;
    const name = `today:${mode}:${day}`;
    if (turns.length > 0 && day === dayOf(startedAt) && today - day < 3 && counts(game, name)) {
      yield [name, isSolved(game) ? -turns.length : -1_000_000];
    }
  }
}

/** The leaderboards of streaks and dailies last only days, so they are held against the games on the last day of play. */
export function* wrongDayBoards({ lastDay: { day, games, records, scores } }: Evidence) {
  const ended = [...games.values()].filter((game): game is Daily => game.kind === 'daily' && game.end !== undefined);
  const begun = ended.flatMap(({ place, players, turns }) => (turns.length > 0 ? `${place}:${players[0]?.id}` : []));
  const due = new Map<string, number>();
  for (const id of new Set([...begun, ...records.keys()])) {
    const [place, player] = id.split(':');
    if (place === 'dm') continue;
    const keyOf = (name: string): string => `board:${place}:0:${name} ${player}`;
    const own = ended.filter(({ players }) => players[0]?.id === player);
    const counts = (game: Daily, name: string): boolean => game.place === place || scores.has(keyOf(name));
    for (const [name, score] of [...streakScores(own, day), ...dailyScores(own, day, counts)]) {
      due.set(keyOf(name), Math.max(score, due.get(keyOf(name)) ?? score));
    }
  }
  for (const key of new Set([...due.keys(), ...[...scores.keys()].filter((key) => /:(streak|today):/.test(key))])) {
    if (scores.get(key) !== due.get(key)) yield `${key} scores ${scores.get(key)}, not ${due.get(key)}`;
  }
}
