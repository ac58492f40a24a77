import type { APIInteraction } from 'discord-api-types/v10';
import type { Topic } from '../../outbox/outbox.ts';
import type { PlayerContext } from '../../service/context.ts';
import type { ControlArgs, ControlId, ControlName } from '../../service/controls.ts';
import type { Refusal } from '../../service/refusal.ts';
import type { Solver } from '../../solver/solver.ts';
import type { Phrase, Translate } from '../../view/catalogues.ts';
import type { Links } from '../../view/help.ts';
import type { UploadedTiles } from '../../view/uploaded-tiles.ts';
import { type Args, type Options, readOptions, type SentOptions } from './options.ts';
import type { Reply } from './reply.ts';

/** One attempt at answering an interaction. A handler may run again if the store has changed under it. */
export interface Request extends PlayerContext {
  readonly interaction: APIInteraction;
  /** Gives a message in the caller's language. */
  readonly t: Translate;
  readonly solver: Solver;
  readonly links: Links;
  /** For `displayFor`, which also knows the player's setting. */
  readonly tiles: UploadedTiles | undefined;
  /** Answers as if this control had been pressed. */
  press(id: ControlId): HandlerResult;
  /** Runs work that may outlast Discord's deadline. If it does, the deferral is sent and the reply follows. */
  patiently<T>(deferral: Reply, work: () => Promise<T>): Promise<T>;
}

export type HandlerResult = Promise<Reply | Refusal>;

/** Handles a button, select or form. It gets what the control's id carries, then what was chosen or typed. */
export interface Control<Args> {
  (request: Request, args: Args, value: string): HandlerResult;
  readonly repeatable?: boolean;
}

export type Controls = { readonly [N in ControlName]?: Control<ControlArgs<N>> };

/** Marks a control that may run again when it is delivered again, and so needs no receipt. */
export function repeatable<Args>(control: Control<Args>): Control<Args> {
  return Object.assign(control, { repeatable: true });
}

interface Common {
  /** As it is typed, without the slash: `guess`, `mastermind start`. */
  readonly name: string;
  readonly description: Phrase;
  /** It may run again when it is delivered again, so it needs no receipt. */
  readonly repeatable?: boolean;
  readonly controls?: Controls;
  /** By topic: how its letters in the outbox are written. */
  readonly topics?: Readonly<Record<string, Topic>>;
  /** Suggests values for the option that is being typed. */
  readonly complete?: (request: Request, typed: string, sent: SentOptions) => HandlerResult;
}

export interface Command extends Common {
  readonly options: Options;
  readonly run: (request: Request, sent: SentOptions) => HandlerResult;
}

interface Spec<O extends Options> extends Common {
  readonly options: O;
  readonly run: (request: Request, args: Args<O>) => HandlerResult;
}

/** One description of the options gives their registration, their checks and the types of the handler's arguments. */
export function defineCommand<O extends Options>(spec: Spec<O>): Command {
  return {
    ...spec,
    run(request: Request, sent: SentOptions): HandlerResult {
      const read = readOptions(spec.options, sent);
      return 'refused' in read ? Promise.resolve(read) : spec.run(request, read.args);
    },
  };
}

/** The answer to a control whose id the bot cannot have made. */
export const FORGED: Refusal = { refused: 'unknown' };
