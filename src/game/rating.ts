const FIRST_RATING = 1000;
const K = 32;

export interface RatingChange {
  readonly before: number;
  readonly after: number;
}

/** Two players' Elo ratings around one game. `winner` is 0 or 1, and undefined for a draw. */
export function rate(first = FIRST_RATING, second = FIRST_RATING, winner?: number): RatingChange[] {
  const expected = 1 / (1 + 10 ** ((second - first) / 400));
  const gain = K * ((winner === undefined ? 0.5 : 1 - winner) - expected);
  return [
    { before: first, after: first + gain },
    { before: second, after: second - gain },
  ];
}
