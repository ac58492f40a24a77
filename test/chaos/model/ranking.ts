import type { Game } from '../../../src/kinds/list.ts';
import type { Race } from '../../../src/kinds/race-state.ts';
import type { Stored } from '../evidence.ts';

/** What a player has earned in one round or several. Guesses and time are those of solved codes. */
export interface Score {
  readonly id: string;
  readonly name: string;
  readonly points: number;
  readonly guesses: number;
  readonly time: number;
}

export function gamesIn({ games }: Stored, round: string): Game[] {
  return [...games.values()].filter((game) => game.kind === 'race' && game.match === round);
}

/** A solver earns a point, and one for each who did not solve, took more guesses, or as many and more time. */
export function scoresIn(stored: Stored, round: string): Score[] {
  const racers = gamesIn(stored, round).map(({ players: [player], turns, end, startedAt }) => {
    const cost = end?.outcome === 'won' ? { guesses: turns.length, time: end.at - startedAt } : { guesses: 0, time: 0 };
    return { id: `${player?.id}`, name: `${player?.name}`, ...cost };
  });
  return racers.map((one) => {
    const beaten = racers.filter(
      ({ guesses, time }) => !guesses || guesses > one.guesses || (guesses === one.guesses && time > one.time),
    );
    return { ...one, points: one.guesses ? 1 + beaten.length : 0 };
  });
}

/** After so many rounds, best first. The rules leave the order of those who are level open, so it is the store's. */
export function totalsAfter(stored: Stored, race: Race, rounds: number): Score[] {
  const totals = new Map<string, Score>();
  for (let round = 1; round <= rounds; round++) {
    for (const one of scoresIn(stored, `${race.id}r${round}`)) {
      const { points = 0, guesses = 0, time = 0 } = totals.get(one.id) ?? {};
      totals.set(one.id, {
        ...one,
        points: points + one.points,
        guesses: guesses + one.guesses,
        time: time + one.time,
      });
    }
  }
  const listed = ({ id }: Score): number => race.totals.findIndex(({ player }) => player.id === id);
  return [...totals.values()].sort(
    (a, b) => b.points - a.points || a.guesses - b.guesses || a.time - b.time || listed(a) - listed(b),
  );
}

export function championOf(stored: Stored, race: Race): Score | undefined {
  const [first] = totalsAfter(stored, race, race.round);
  return first?.points ? first : undefined;
}
