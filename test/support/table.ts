import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { APIInteraction, APIMessage } from 'discord-api-types/v10';
import { InteractionResponseType as ResponseType } from 'discord-api-types/v10';
import { type Logger, pino } from 'pino';
import { type Bot, createBot, type Handled } from '../../src/commands/dispatch/bot.ts';
import type { Reply } from '../../src/commands/dispatch/reply.ts';
import type { Backend } from '../../src/store/backend.ts';
import { openBackend } from '../../src/store/open.ts';
import { Answer } from './answer.ts';
import { Clock } from './discord-clock.ts';
import { Exchange, refuseFaults, type Upload } from './discord-exchange.ts';
import { type Command, commandFaults, type MessageBody } from './discord-limits.ts';
import type { Seat } from './discord-payloads.ts';
import { Player, type Venue } from './player.ts';

const START = Date.parse('2027-03-10T12:00:00Z');

/** Keeps interactions in order by their time. The rate limit counts real time, and only a restart clears it. */
const STEP = 200;

function uploadsOf({ files = [] }: Reply): Upload[] {
  return files.map(({ name, type, ...source }) => ({
    name,
    type,
    data: 'text' in source ? Buffer.from(source.text) : readFileSync(source.path),
  }));
}

/** The bot in this process, held to the same rules as the stand-in for Discord holds it to. */
export class Table implements Venue {
  /** Starts at START and moves only by `set`, `advance` and `step` for each interaction. */
  readonly clock = new Clock(
    () => START,
    (time) => this.#bot.setClock(time),
  );
  readonly messages = new Map<string, APIMessage>();
  readonly handled: Handled[] = [];
  /** How many milliseconds of its deadline each interaction has spent before the bot gets it. */
  lag = 0;
  #bot: Bot;

  constructor(
    readonly backend: Backend,
    /** The log of the bot and its store, a JSON line each. */
    readonly logs: string[],
    private readonly folder: string,
  ) {
    this.clock.step = STEP;
    this.#bot = this.#start();
  }

  get commands(): readonly Command[] {
    return this.#bot.definitions;
  }

  player(name: string, seat?: Seat): Player {
    return new Player(this, name, seat);
  }

  async deliver(interaction: APIInteraction): Promise<Exchange> {
    const exchange = new Exchange(interaction, this.messages);
    const first = await this.#bot.handle(structuredClone(interaction), performance.now() - this.lag);
    exchange.respond(overTheWire(first.response), uploadsOf(first));
    const later = await first.later;
    if (exchange.deferred !== Boolean(later)) throw new Error('A deferral and its later reply must come together');
    if (later) {
      const { type, data } = overTheWire(later.response) as { type: ResponseType; data: MessageBody };
      const apart =
        type === ResponseType.ChannelMessageWithSource && first.response.type === ResponseType.DeferredMessageUpdate;
      if (apart) exchange.followUp(data, uploadsOf(later));
      else exchange.editOriginal(data, uploadsOf(later));
    }
    for (const followUp of [first.followUp, later?.followUp]) if (followUp) exchange.followUp(overTheWire(followUp));
    return exchange;
  }

  /** Delivers an interaction again, and gives the answer that this copy would have shown had it been first. */
  async repeat(answer: Answer): Promise<Answer> {
    return new Answer(await this.deliver(answer.interaction), this.messages);
  }

  /** A new bot on the same store. */
  async restart(): Promise<void> {
    await this.#bot.close();
    this.#bot = this.#start();
  }

  async close(): Promise<void> {
    await this.#bot.close();
    await this.backend.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  #start(): Bot {
    const log = logInto(this.logs);
    const bot = createBot({ backend: this.backend, log, observe: (handled) => this.handled.push(handled) });
    refuseFaults(commandFaults(bot.definitions));
    bot.setClock(this.clock.now);
    return bot;
  }
}

function logInto(lines: string[]): Logger {
  return pino({ level: 'debug' }, { write: (line) => lines.push(line) });
}

function overTheWire<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

export interface TableOptions {
  /** By default the store is LMDB in a temporary folder. */
  readonly redisUrl?: string;
  /** Puts something between the bot and its store, such as a fault. */
  readonly wrap?: (backend: Backend) => Backend;
}

export async function openTable({ redisUrl, wrap = (backend) => backend }: TableOptions = {}): Promise<Table> {
  const dataDir = mkdtempSync(join(tmpdir(), 'mastermind-table-'));
  const logs: string[] = [];
  const backend = await openBackend(redisUrl ? { redisUrl } : { dataDir }, logInto(logs));
  return new Table(wrap(backend), logs, dataDir);
}
