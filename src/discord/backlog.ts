const SAMPLE_EVERY = 100;
const SATURATED = 0.9;

/** The milliseconds in a snowflake, since Discord's epoch. A double holds them exactly enough, and BigInt is slow. */
function createdAt(id: string): number {
  return Number(id) / 2 ** 22;
}

/**
 * Estimates how long each event lay unread in the socket. Its age cannot tell, since this machine's clock may be wrong.
 * But nothing lies unread while the event loop has time to spare, so the wait is how much the age has grown over its
 * least value since the loop last had any.
 */
export function watchBacklog(): (id: string, now: number) => number {
  let sample = performance.eventLoopUtilization();
  let sampledAt = performance.now();
  let busySince = sampledAt;
  let leastAge = Number.POSITIVE_INFINITY;

  return (id, now) => {
    if (now - sampledAt >= SAMPLE_EVERY) {
      const latest = performance.eventLoopUtilization();
      if (performance.eventLoopUtilization(latest, sample).utilization < SATURATED) {
        busySince = now;
        leastAge = Number.POSITIVE_INFINITY;
      }
      sample = latest;
      sampledAt = now;
    }
    const age = now - createdAt(id);
    if (age < leastAge) leastAge = age;
    // An event replayed after a resume is old, yet cannot have waited here for longer than the loop has been busy.
    return Math.min(age - leastAge, now - busySince) || 0;
  };
}
