import type { Logger } from 'pino';
import type { Miss } from '../discord/responder.ts';

const QUIET_PERIOD = 5000;
const WRONG_CLOCK =
  "Requests from Discord got 401, because their time is over five minutes from this machine's clock. " +
  'Turn on time synchronisation.';

/** Logs the first miss at once and later ones as totals, because an overloaded bot may miss thousands. */
export function logMisses(log: Logger): (miss: Miss) => void {
  let counts: Partial<Record<Miss, number>> = {};
  let quiet = false;

  const flush = (): void => {
    quiet = Object.keys(counts).length > 0;
    if (!quiet) return;
    log.warn(counts, 'Interactions went unanswered');
    if (counts.clock) log.warn(WRONG_CLOCK);
    counts = {};
    setTimeout(flush, QUIET_PERIOD).unref();
  };

  return (miss) => {
    counts[miss] = (counts[miss] ?? 0) + 1;
    if (!quiet) flush();
  };
}
