/** About how many guesses good play needs, summed over a set of this many codes. */
export function estimatedTotal(codes: number): number {
  if (codes < 3) return Math.max(0, 2 * codes - 1);
  return 2 * codes - 1 + 0.21 * codes * Math.log(1 + (codes / 10.5) ** 2);
}
