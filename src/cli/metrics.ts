import type { RequestListener } from 'node:http';
import { Counter, collectDefaultMetrics, Histogram, Registry } from 'prom-client';
import type { Handled } from '../commands/dispatch/bot.ts';
import { MISSES, type Miss } from '../discord/responder.ts';

export interface Metrics {
  readonly observe: (handled: Handled) => void;
  readonly missed: (miss: Miss) => void;
  readonly serve: RequestListener;
}

export function createMetrics(): Metrics {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });

  const interactions = new Counter({
    name: 'mastermind_interactions_total',
    help: 'Interactions handled, by command and outcome',
    labelNames: ['command', 'outcome'],
    registers,
  });
  const duration = new Histogram({
    name: 'mastermind_interaction_duration_seconds',
    help: "Time from an interaction's arrival until its reply was ready",
    labelNames: ['command'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });
  const conflicts = new Counter({
    name: 'mastermind_conflicts_total',
    help: 'Commits tried again because another one changed the same game or record first',
    registers,
  });
  const misses = new Counter({
    name: 'mastermind_missed_deadlines_total',
    help: 'Replies that did not reach Discord in time, by reason',
    labelNames: ['reason'],
    registers,
  });
  // Each series starts at zero, because Prometheus's `rate` would not see the first miss of a new series.
  for (const reason of MISSES) misses.inc({ reason }, 0);

  return {
    observe: (handled) => {
      const { command, outcome } = handled;
      interactions.inc({ command, outcome });
      duration.observe({ command }, handled.milliseconds / 1000);
      if (handled.conflicts > 0) conflicts.inc(handled.conflicts);
    },
    missed: (reason) => misses.inc({ reason }),
    serve: async (_request, response) => {
      response.setHeader('content-type', register.contentType).end(await register.metrics());
    },
  };
}
