import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { distantRedis } from '../../bench/distance.ts';
import type { Driver } from '../../src/store/driver.ts';
import { withDriver } from '../../src/store/open.ts';
import { startDiscord } from '../support/discord.ts';
import { timeOfSnowflake } from '../support/discord-clock.ts';
import { startRedis } from '../support/redis.ts';
import { DAY } from './codes.ts';
import { Dice } from './dice.ts';
import { type Evidence, readStore } from './evidence.ts';
import { type Blow, Fleet, makeUnreliable, schedule } from './faults.ts';
import { type Club, Gamer } from './gamer.ts';
import { History } from './history.ts';
import { live } from './pastimes.ts';
import { cardIn } from './reading.ts';

const PROCESSES = 3;
const PLAYERS_PER_SERVER = 20;
/** Longer than any deferred reply may take, in milliseconds. */
const EXCHANGE_KEPT = 90_000;
const LONGEST_WAIT = 60_000;
/** Within this many milliseconds, some process looks for the letters that a killed one had taken. */
const TAKEN_OVER = 61_000;
/** A post that met silence is sent again after 5 s. Were days skipped before that, Discord would have forgotten its nonce. */
const LAST_RETRY = 7000;

export interface Plan {
  readonly seed: string;
  readonly players: number;
  readonly interactions: number;
  /** Finished games are forgotten after 30 days, so at most 20 may be skipped. */
  readonly blows: Record<Blow, number>;
  /** Play goes on until each of these has been counted. */
  readonly awaited: readonly string[];
  /** Play ends after this long, whatever is still missing. */
  readonly seconds: number;
  /** Milliseconds added to each event and answer from Discord, and to each answer from Redis. */
  readonly latency?: { readonly discord: number; readonly redis: number };
  readonly nodeArgs?: readonly string[];
  readonly progress?: (history: History) => void;
}

/** The stand-in keeps everything, which a long run cannot afford. Cards stay, and so do tokens that a bot may still use. */
function forgetOld({ discord: { calls, messages, exchanges, clock }, history }: Club): void {
  calls.length = 0;
  const cards = new Set([...history.invitations.values()].map(({ message }) => message));
  for (const [id, { interaction_metadata }] of messages) {
    const age = clock.now - timeOfSnowflake(interaction_metadata?.id ?? id);
    if (age > DAY && !cards.has(id)) messages.delete(id);
  }
  for (const [token, { sentAt, interaction }] of exchanges) {
    const expired = clock.now - timeOfSnowflake(interaction.id) > 2 * DAY;
    if (expired && performance.now() - sentAt > EXCHANGE_KEPT) exchanges.delete(token);
  }
}

async function waitFor(done: () => boolean | Promise<boolean>, end: number): Promise<boolean> {
  while (performance.now() < end && !(await done())) await sleep(50);
  return performance.now() < end;
}

async function strike(plan: Plan, fleet: Fleet, club: Club): Promise<void> {
  const { history } = club;
  const end = performance.now() + plan.seconds * 1000;
  for (const { blow, at } of schedule(plan.blows, new Dice(`${plan.seed} schedule`))) {
    if (!(await waitFor(() => history.entries.size >= at * plan.interactions, end))) return;
    const from = performance.now();
    await fleet.blows[blow]();
    // Launching a killed process's successor disturbs nobody.
    history.blows.push({ blow, from, to: blow === 'bot killed' ? from : performance.now() });
    history.count(blow);
    forgetOld(club);
    plan.progress?.(history);
  }
  await waitFor(() => history.entries.size >= plan.interactions && plan.awaited.every((it) => history.counts[it]), end);
}

/** Lets time pass, and waits until the bots have lapsed what is due and sent all that they owe about duels. */
async function passTime({ discord }: Club, driver: Driver, milliseconds: number): Promise<void> {
  discord.clock.advance(milliseconds);
  await waitFor(async () => {
    // A process learns the time from an interaction. Whether it answers does not matter.
    await Promise.all([discord.player('Timekeeper').run('/mastermind rules').catch(String), sleep(250)]);
    const { now } = discord.clock;
    const soon = await driver.upTo('deadlines', now + LONGEST_WAIT, 10_000);
    return !soon.some(({ member, score }) => score <= now || member.startsWith('letter:duel'));
  }, performance.now() + LONGEST_WAIT);
}

/** Has each player for whom news is waiting come back for it. */
async function collectNews(club: Club, driver: Driver): Promise<void> {
  club.open = true;
  await waitFor(
    async () => {
      const { players } = await readStore(driver);
      const waiting = club.gamers.filter(({ name }) => players.get(club.discord.player(name).id)?.news?.length);
      await Promise.all(
        waiting.map((gamer) => gamer.act({ act: 'look' }, (player) => player.run('/mastermind rules'))),
      );
      return waiting.length === 0;
    },
    performance.now() + LONGEST_WAIT / 4,
  );
}

/** Plays under faults, lets every game that is left lapse, kills everything, and reads what Redis kept. */
export async function runChaos(plan: Plan): Promise<Evidence> {
  const dice = (name: string) => new Dice(`${plan.seed} ${name}`);
  const [discord, redis] = await Promise.all([startDiscord(), startRedis()]);
  const inStore = <T>(job: Parameters<typeof withDriver<T>>[2]) =>
    withDriver({ redisUrl: redis.url }, pino({ enabled: false }), job);
  discord.latency = plan.latency?.discord ?? 0;
  const distant = plan.latency?.redis ? await distantRedis(redis.url, plan.latency.redis) : undefined;
  const env = { REDIS_URL: (distant ?? redis).url };
  const fleet = new Fleet(discord, redis, dice('fleet'), { env, nodeArgs: plan.nodeArgs });
  const history = new History();
  const club: Club = { discord, history, gamers: [], open: true };
  try {
    // The month changes halfway.
    discord.clock.set(Date.UTC(2027, 1, 1, 12) - Math.ceil(plan.blows['day skipped'] / 2) * DAY);
    for (let i = 0; i < PROCESSES; i++) await fleet.launch();
    const calmDown = makeUnreliable(discord, history, dice('Discord'));
    for (let i = 0; i < plan.players; i++) {
      club.gamers.push(new Gamer(club, `Player ${i}`, `server ${Math.floor(i / PLAYERS_PER_SERVER)}`, dice(`${i}`)));
    }
    const close = () => {
      club.open = false;
    };
    await Promise.all([strike(plan, fleet, club).finally(close), ...club.gamers.map(live)]);

    calmDown();
    await sleep(LAST_RETRY);
    await inStore(async (driver) => {
      await passTime(club, driver, TAKEN_OVER);
      await passTime(club, driver, 8 * DAY);
      await collectNews(club, driver);
    });

    await Promise.all(fleet.launched.map((bot) => bot.kill()));
    await redis.restart();
    const crashed = fleet.launched.filter(({ child }) => child.signalCode !== 'SIGKILL');
    return {
      ...(await inStore(readStore)),
      entries: [...history.entries.values()],
      counts: history.counts,
      blows: history.blows,
      announcements: history.announcements(discord.channels.posts),
      cards: new Map(
        [...history.invitations].map(([duel, { message, at }]) => [
          duel,
          { ...cardIn(discord.messages.get(message) ?? {}), at },
        ]),
      ),
      // A kill may cut a process's last line short.
      log: fleet.launched.flatMap((bot) => bot.output.split('\n').slice(0, -1)),
      mishaps: [
        ...discord.violations.filter((violation) => !violation.endsWith('Unknown interaction')),
        ...crashed.map((bot) => `A process ended by itself: ${bot.output.slice(-500)}`),
      ],
    };
  } finally {
    club.open = false;
    await Promise.all(fleet.launched.map((bot) => bot.kill()));
    distant?.close();
    await Promise.all([discord.close(), redis.stop()]);
  }
}
