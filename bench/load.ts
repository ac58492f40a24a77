/** Sends many commands for little CPU, since it shares the machine with the bots. It checks only the board's words. */
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionType } from 'discord-api-types/v10';
import { allCodes } from '../src/game/codes.ts';
import { MODES } from '../src/game/rules.ts';
import type { StandIn } from '../test/support/discord.ts';
import { DEADLINE } from '../test/support/discord-exchange.ts';
import type { Session } from '../test/support/discord-gateway.ts';
import { commandData, interactionOf, type Options } from '../test/support/discord-payloads.ts';

/** Flat out, this many are unanswered at a time, and more with distance, which would otherwise set the pace. */
const IN_FLIGHT = 64;
const IN_FLIGHT_PER_MILLISECOND = 2;
/** A new connection costs a round trip for TCP and one for TLS. */
const HANDSHAKE_TRIPS = 2;
/** A round trip varies by this share either way. Calls that leave together would otherwise come back together, which is cheaper. */
const JITTER = 0.1;
/** At a distance, which leaves a new process on a busy machine the time to open its connections. */
const SETTING_UP_RATE = 400;
const LARGEST_BURST = 500;
const PLAYERS_PER_SERVER = 50;
const CODES = allCodes(MODES.digits.rules);

export interface Script {
  readonly count: number;
  /** The JSON of the nth interaction. */
  payload(n: number, id: string): string;
  /** What the reply holds when the move was played. */
  readonly played: string;
  /** Whether each move that is played replaces a board. */
  readonly deletes?: boolean;
}

export interface Outcome {
  readonly ids: readonly string[];
  /** By interaction: its latency when it was answered in time as played, and otherwise 0. */
  readonly played: Float64Array;
  /** Milliseconds, for each of those. */
  readonly latencies: number[];
  /** Answered in time, but not as played: a refusal, or a guess after a lucky win. */
  readonly refused: number;
  /** Answered late or never. */
  readonly missed: number;
  readonly calls: number;
  /** Calls that deleted a board. */
  readonly deleted: number;
  /** Until the last was sent. */
  readonly seconds: number;
}

/** A whole payload, cut at the places that differ from one interaction to the next. */
function template(line: string, options: Options): (id: string, player: number, code?: string) => string {
  const [guild, channel] = ['11111111111111111', '22222222222222222'];
  const person = { name: 'Player §number§', seat: { id: '§user§', guild, channel } };
  const data = commandData(line, options, person);
  const json = JSON.stringify(interactionOf('§id§', person, InteractionType.ApplicationCommand, data));
  const parts = json.replaceAll(guild, '§guild§').replaceAll(channel, '§channel§').split('§');
  return (id, player, code = '') => {
    const server = 1e8 + Math.floor(player / PLAYERS_PER_SERVER);
    const values: Record<string, string> = {
      id,
      code,
      number: `${player}`,
      user: `1200000000${1e8 + player}`,
      guild: `1300000000${server}`,
      channel: `1400000000${server}`,
    };
    return parts.reduce((text, part, i) => text + (i % 2 ? values[part] : part));
  };
}

const start = template('/mastermind start', {});
const guess = template('/guess', { code: '§code§' });

export interface Crowd {
  readonly size: number;
  /** Everyone starts a game of `digits`. */
  readonly starts: Script;
  /** The players take turns, each with a guess that they have not tried. */
  guesses(count: number): Script;
}

let playersSoFar = 0;

/** Players whom no bot has seen before. */
export function newCrowd(size: number): Crowd {
  const first = playersSoFar;
  playersSoFar += size;
  let guessesSoFar = 0;
  return {
    size,
    starts: { count: size, played: 'Welcome to Mastermind', payload: (n, id) => start(id, first + n) },
    guesses: (count) => {
      const earlier = guessesSoFar;
      guessesSoFar += count;
      const nth = (n: number, id: string): string =>
        guess(id, first + (n % size), CODES[(Math.floor(n / size) * 997) % CODES.length]);
      return { count, played: '"text":"Guess ', deletes: true, payload: (n, id) => nth(earlier + n, id) };
    },
  };
}

const usedConnections = new WeakSet<Socket>();

/**
 * Plays a script at `rate` a second whatever comes back, or without a rate as fast as the bot answers. Each call is held
 * for `discord.latency`, the round trip, which counts toward its deadline as the way of the event and of the reply.
 */
export async function runLoad(discord: StandIn, session: Session, script: Script, rate?: number): Promise<Outcome> {
  const ids: string[] = [];
  const sentAt = new Float64Array(script.count);
  const pending = new Map<string, number>();
  const tally = { played: new Float64Array(script.count), latencies: [] as number[], refused: 0, calls: 0, deleted: 0 };
  const began = performance.now();
  let lastEvent = began;

  const sendUpTo = (total: number): void =>
    discord.gateway.batch(session, () => {
      while (ids.length < Math.min(total, script.count)) {
        const id = discord.clock.nextId();
        const n = ids.push(id) - 1;
        pending.set(id, n);
        lastEvent = sentAt[n] = performance.now();
        session.dispatch('INTERACTION_CREATE', script.payload(n, id));
      }
    });

  const take = (id: string, body: Buffer): boolean => {
    const n = pending.get(id);
    if (n === undefined) return false;
    pending.delete(id);
    lastEvent = performance.now();
    const latency = lastEvent - (sentAt[n] as number);
    if (rate === undefined) sendUpTo(ids.length + 1);
    if (latency > DEADLINE) return false;
    if (body.includes(script.played)) {
      tally.played[n] = latency;
      tally.latencies.push(latency);
    } else tally.refused++;
    return true;
  };

  discord.intercept = (request, response) => {
    if (request.method === 'GET') return false;
    tally.calls++;
    const trips = usedConnections.has(request.socket) ? 1 : 1 + HANDSHAKE_TRIPS;
    usedConnections.add(request.socket);
    // A real handshake is over before a client starts timing its call, and a 102 restarts that timer.
    if (trips > 1 && discord.latency > 0)
      setTimeout(() => response.writeProcessing(), HANDSHAKE_TRIPS * discord.latency);
    const chunks: Buffer[] = [];
    request.on('data', (chunk) => chunks.push(chunk));
    const answer = (): void => {
      if (request.method === 'DELETE') {
        tally.deleted++;
        lastEvent = performance.now();
        response.writeHead(204).end();
      } else if (take(request.url?.split('/')[4] ?? '', Buffer.concat(chunks))) response.writeHead(204).end();
      else response.writeHead(404, { 'content-type': 'application/json' }).end('{"code":10062}');
    };
    request.on(
      'end',
      discord.latency > 0
        ? () => setTimeout(answer, Math.round((trips + JITTER * (2 * Math.random() - 1)) * discord.latency))
        : answer,
    );
    return true;
  };

  if (rate === undefined) sendUpTo(IN_FLIGHT + IN_FLIGHT_PER_MILLISECOND * discord.latency);
  while (rate !== undefined && ids.length < script.count) {
    sendUpTo(Math.min(((performance.now() - began) * rate) / 1000, ids.length + LARGEST_BURST));
    await sleep(1);
  }
  const unfinished = (): boolean =>
    pending.size > 0 || (script.deletes === true && tally.deleted < tally.latencies.length);
  // The intercept stays after this, as the stand-in would not know the token of a late deletion.
  while (unfinished() && performance.now() < lastEvent + DEADLINE) await sleep(10);

  const missed = script.count - tally.latencies.length - tally.refused;
  return { ...tally, ids, missed, seconds: ((sentAt[ids.length - 1] as number) - began) / 1000 };
}

/** Plays a script that only sets the stage, and fails unless all of it was played. */
export async function runInFull(discord: StandIn, session: Session, script: Script): Promise<Outcome> {
  const outcome = await runLoad(discord, session, script, discord.latency > 0 ? SETTING_UP_RATE : undefined);
  const { refused, missed } = outcome;
  if (refused + missed > 0)
    throw new Error(`Of ${script.count} commands, ${refused} were refused and ${missed} missed`);
  return outcome;
}
