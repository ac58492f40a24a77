import { weightOf } from './tally.ts';

export const GAMES_FOR_TREND = 6;
/** Over so few games, a smaller change in the average may be chance. */
const CLEAR_CHANGE = 0.5;

/** The guesses that a win took, or a loss. */
type Game = number | 'loss';

export interface Trend {
  readonly direction: 'better' | 'steady' | 'worse';
  /** How many games each of the two averages has. */
  readonly games: number;
  readonly before: number;
  readonly latest: number;
}

function averageOf(games: readonly Game[]): number {
  const weights = games.map((game) => weightOf(game === 'loss' ? undefined : game));
  return weights.reduce((sum, weight) => sum + weight) / games.length;
}

/** Compares the later half of the games with the earlier half. `played` is oldest first. */
export function trendOf(played: readonly Game[]): Trend | undefined {
  if (played.length < GAMES_FOR_TREND) return undefined;
  const games = Math.floor(played.length / 2);
  const [before, latest] = [averageOf(played.slice(-2 * games, -games)), averageOf(played.slice(-games))];
  const direction = Math.abs(latest - before) < CLEAR_CHANGE ? 'steady' : latest < before ? 'better' : 'worse';
  return { direction, games, before, latest };
}
