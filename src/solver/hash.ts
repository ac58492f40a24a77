/** The "lowbias32" mixer of Chris Wellons's hash prospector. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** A hash of 53 bits, the most that a number holds exactly. A search keeps too many sets to use strings as keys. */
export function hash(values: ArrayLike<number>, seed = 0): number {
  let high = scramble(seed + 1);
  let low = ~high;
  for (let i = 0; i < values.length; i++) {
    high = scramble(high + (values[i] as number) + 1);
    low = scramble(low ^ Math.imul((values[i] as number) + 1, 0x9e3779b1));
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
