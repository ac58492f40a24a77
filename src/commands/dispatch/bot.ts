import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { startLapsing } from '../../service/lapse.ts';
import { createSolver } from '../../solver/solver.ts';
import type { Backend } from '../../store/backend.ts';
import { createStore } from '../../store/store.ts';
import type { Links } from '../../view/help.ts';
import { DEFINITIONS } from './definitions.ts';
import { createDispatcher, type Handled } from './dispatcher.ts';
import type { Handle } from './reply.ts';

export type { Handled };

export interface BotOptions {
  readonly backend: Backend;
  readonly log: Logger;
  readonly links?: Links;
  /** Told of every interaction, for metrics. */
  readonly observe?: (handled: Handled) => void;
}

export interface Bot {
  readonly handle: Handle;
  /** The slash commands, as Discord's registration takes them. */
  readonly definitions: readonly RESTPostAPIChatInputApplicationCommandsJSONBody[];
  /** Sets the clock by which games lapse, when Discord's time is known before its first interaction. */
  setClock(discordTime: number): void;
  /** Waits for the handlers in flight, then stops lapsing games and stops the solver. The backend stays open. */
  close(): Promise<void>;
}

export function createBot({ backend, log, links = {}, observe }: BotOptions): Bot {
  const store = createStore(backend, log);
  const solver = createSolver((err) => log.error({ err }, 'A solver worker failed'));
  // Games run on Discord's timestamps, so they lapse by Discord's clock too: the host's may be wrong.
  let clockOffset = Date.now() - performance.now();
  const setClock = (discordTime: number): void => {
    clockOffset = discordTime - performance.now();
  };
  const dispatcher = createDispatcher({ store, solver, links, log, observe, setClock });
  const stopLapsing = startLapsing(backend, store, log, () => Math.floor(performance.now() + clockOffset));
  return {
    handle: dispatcher.handle,
    definitions: DEFINITIONS,
    setClock,
    async close(): Promise<void> {
      stopLapsing();
      await dispatcher.drain();
      await solver.close();
    },
  };
}
