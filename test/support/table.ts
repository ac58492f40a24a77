import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { APIInteraction, APIMessage } from 'discord-api-types/v10';
import { type Logger, pino } from 'pino';
import { type Bot, createBot, type Handled } from '../../src/commands/dispatch/bot.ts';
import { definitions } from '../../src/commands/dispatch/definitions.ts';
import type { Attachment, Courier, Sent } from '../../src/outbox/courier.ts';
import type { Backend } from '../../src/store/backend.ts';
import { openBackend } from '../../src/store/open.ts';
import { DEADLINES } from '../../src/store/tables.ts';
import { Answer } from './answer.ts';
import { Channels } from './discord-channels.ts';
import { Clock } from './discord-clock.ts';
import { Exchange, Refusal, refuseFaults, type Upload } from './discord-exchange.ts';
import { type Command, commandFaults } from './discord-limits.ts';
import type { Seat } from './discord-payloads.ts';
import { Player, type Venue } from './player.ts';
import { until } from './until.ts';

const START = Date.parse('2027-03-10T12:00:00Z');

/** Keeps interactions in order by their time. The rate limit counts real time, and only a restart clears it. */
const STEP = 200;

const COMMANDS: readonly Command[] = definitions();
refuseFaults(commandFaults(COMMANDS));

/** No table outlives its process, so on Linux its commits need not wait for a disk. */
const FOLDER = existsSync('/dev/shm') ? '/dev/shm' : tmpdir();

const TOKEN_LASTS = 15 * 60_000;

function uploadsOf(files: readonly Attachment[] = []): Upload[] {
  return files.map(({ name, type, ...source }) => ({
    name,
    type,
    data: 'path' in source ? readFileSync(source.path) : Buffer.from('text' in source ? source.text : source.data),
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
  readonly channels = new Channels(this.messages, () => this.clock.now);
  readonly handled: Handled[] = [];
  /** Bodies that Discord would not have taken, of what the bot sent after a response or unasked. */
  readonly violations: string[] = [];
  /** Decides the fate of such calls, in place of Discord. `call` makes the real one. */
  intercept: ((name: keyof Courier, call: () => Sent) => Sent) | undefined;
  readonly #exchanges = new Map<string, { exchange: Exchange; at: number }>();
  /** How many milliseconds of its deadline each interaction has spent before the bot gets it. */
  lag = 0;
  #bot: Bot;
  readonly backend: Backend;
  /** The log of the bot and its store, a JSON line each. */
  readonly logs: string[];
  private readonly folder: string;

  constructor(backend: Backend, logs: string[], folder: string) {
    this.backend = backend;
    this.logs = logs;
    this.folder = folder;
    this.clock.step = STEP;
    this.#bot = this.#start();
  }

  get commands(): readonly Command[] {
    return COMMANDS;
  }

  player(name: string, seat?: Seat): Player {
    return new Player(this, name, seat);
  }

  async deliver(interaction: APIInteraction): Promise<Exchange> {
    const exchange = new Exchange(interaction, this.messages);
    const first = await this.#bot.handle(structuredClone(interaction), performance.now() - this.lag);
    this.channels.learn(interaction);
    if (!this.#exchanges.has(interaction.token))
      this.#exchanges.set(interaction.token, { exchange, at: this.clock.now });
    exchange.respond(overTheWire(first.response), uploadsOf(first.files));
    if (exchange.deferred !== Boolean(first.later))
      throw new Error('A deferral and its later reply must come together');
    await this.#bot.finisher(interaction, first)();
    refuseFaults(this.violations);
    return exchange;
  }

  /** Lets some of Discord's time pass, and waits until the bot has done all that is due by then. */
  async settle(milliseconds = 5000): Promise<void> {
    await this.#bot.drain();
    this.clock.advance(milliseconds);
    const setAt = performance.now();
    await until(async () => {
      await this.#bot.drain();
      // The bot's own clock has run on since it was set, and what it asks for meanwhile is due by that.
      return (await this.backend.upTo(DEADLINES, this.clock.now + performance.now() - setAt + 1, 1)).length === 0;
    });
    await this.#bot.drain();
    refuseFaults(this.violations);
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

  #courier(): Courier {
    const of = (token: string): Exchange => {
      const found = this.#exchanges.get(token);
      if (!found || this.clock.now - found.at > TOKEN_LASTS) throw new Refusal(401, 50027, 'Invalid Webhook Token');
      return found.exchange;
    };
    const send = async (name: keyof Courier, act: () => unknown): Promise<Sent> => {
      const call = (): Sent => {
        try {
          return { status: 'sent', message: (act() as APIMessage | undefined)?.id };
        } catch (error) {
          if (!(error instanceof Refusal) || error.status === 400) this.violations.push(String(error));
          return { status: 'refused' };
        }
      };
      return this.intercept ? this.intercept(name, call) : call();
    };
    const { channels } = this;
    return {
      edit: (to, body, files) =>
        send('edit', () =>
          'token' in to
            ? of(to.token).editOriginal(overTheWire(body), uploadsOf(files))
            : channels.edit(to.channel, to.message, overTheWire(body)),
        ),
      remove: (to) =>
        send('remove', () => ('token' in to ? of(to.token).deleteOriginal() : channels.delete(to.channel, to.message))),
      identify: (token) => send('identify', () => of(token).original),
      followUp: (token, body, files) => send('followUp', () => of(token).followUp(overTheWire(body), uploadsOf(files))),
      post: (channel, body, nonce) =>
        send('post', () => channels.post(channel, { ...overTheWire(body), nonce, enforce_nonce: true })),
    };
  }

  #start(): Bot {
    const log = logInto(this.logs);
    const bot = createBot({
      backend: this.backend,
      courier: this.#courier(),
      log,
      observe: (handled) => this.handled.push(handled),
    });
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
  const dataDir = mkdtempSync(join(FOLDER, 'mastermind-table-'));
  const logs: string[] = [];
  const backend = await openBackend(redisUrl ? { redisUrl } : { dataDir }, logInto(logs));
  return new Table(wrap(backend), logs, dataDir);
}
