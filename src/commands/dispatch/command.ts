import type { APIApplicationCommandBasicOption, APIInteraction } from 'discord-api-types/v10';
import type { PlayerContext } from '../../service/context.ts';
import type { Refusal } from '../../service/refusal.ts';
import type { Solver } from '../../solver/solver.ts';
import type { Links } from '../../view/help.ts';
import { type Args, type Options, readOptions, type Sent } from './options.ts';
import type { Reply } from './reply.ts';

/** One attempt at answering an interaction. A handler may run again if the store has changed under it. */
export interface Request extends PlayerContext {
  readonly interaction: APIInteraction;
  readonly solver: Solver;
  readonly links: Links;
  /** Runs work that may outlast Discord's deadline. If it does, the deferral is sent and the reply follows. */
  patiently<T>(deferral: Reply, work: () => Promise<T>): Promise<T>;
}

export type HandlerResult = Promise<Reply | Refusal>;

/** Handles a button, select or modal. It gets the rest of the control's id, then what was chosen or typed. */
export interface Control {
  (request: Request, args: readonly string[], value: string): HandlerResult;
  readonly repeatable?: boolean;
}

/** Marks a control that changes nothing however often it is delivered, and so needs no receipt. */
export function repeatable(control: Control): Control {
  return Object.assign(control, { repeatable: true });
}

interface Common {
  /** As it is typed, without the slash: `guess`, `mastermind start`. */
  readonly name: string;
  readonly description: string;
  /** It changes nothing however often it is delivered, so it needs no receipt. */
  readonly repeatable?: boolean;
  /** By the first part of their ids. */
  readonly controls?: Readonly<Record<string, Control>>;
  /** Suggests values for the option that is being typed. */
  readonly complete?: (request: Request, typed: string, sent: Sent) => HandlerResult;
}

export interface Command extends Common {
  readonly options: APIApplicationCommandBasicOption[];
  readonly run: (request: Request, sent: Sent) => HandlerResult;
}

interface Spec<O extends Options> extends Common {
  readonly options: O;
  readonly run: (request: Request, args: Args<O>) => HandlerResult;
}

/** One description of the options gives their registration, their checks and the types of the handler's arguments. */
export function defineCommand<O extends Options>(spec: Spec<O>): Command {
  return {
    ...spec,
    options: Object.entries(spec.options).map(([name, { definition }]) => ({
      name,
      ...definition,
    })) as Command['options'],
    async run(request: Request, sent: Sent): HandlerResult {
      const read = readOptions(spec.options, sent);
      return 'refused' in read ? read : spec.run(request, read.args);
    },
  };
}

/** The answer to a control whose id no board of ours could have had. */
export const FORGED: Refusal = { refused: 'unknown' };

/** A whole number in a control's id. */
export function countIn(arg: string | undefined): number | undefined {
  return arg !== undefined && /^\d{1,9}$/.test(arg) ? Number(arg) : undefined;
}
