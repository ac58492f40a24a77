import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { distantRedis } from '../../bench/distance.ts';
import type { Driver } from '../../src/store/driver.ts';
import { withDriver } from '../../src/store/open.ts';
import { startDiscord } from '../support/discord.ts';
import { timeOfSnowflake } from '../support/discord-clock.ts';
import { startRedis } from '../support/redis.ts';
import { DAY, dayOf, MINUTE } from './codes.ts';
import { Dice } from './dice.ts';
import { type Evidence, readStore } from './evidence.ts';
import { type Blow, Fleet, makeUnreliable, schedule } from './faults.ts';
import { type Club, Gamer } from './gamer.ts';
import { History } from './history.ts';
import { habitOf, settleIn } from './pastimes.ts';
import { type Crew, race } from './racing.ts';
import { cardIn, sheetIn } from './reading.ts';

const PROCESSES = 3;
const PLAYERS_PER_SERVER = 20;
/** Of every ten players, the last three race together. */
const CREW = 3;
/** Longer than any deferred reply may take, in milliseconds. */
const EXCHANGE_KEPT = 90_000;
const LONGEST_WAIT = 60_000;
/** Within this many milliseconds, some process looks for the letters that a killed one had taken. */
const TAKEN_OVER = 61_000;
/** For the calls that had met silence to be made again. */
const LAST_RETRY = 500;
const LONGEST_ROUND = 5 * MINUTE;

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
  /** What to run in place of the build. */
  readonly script?: string;
  readonly nodeArgs?: readonly string[];
  readonly progress?: (history: History) => void;
}

/** The stand-in keeps everything, which a long run cannot afford. Cards stay, and so do tokens that a bot may still use. */
function forgetOld({ discord: { calls, messages, exchanges, clock }, history }: Club): void {
  calls.length = 0;
  const invitations = [...history.invitations.values()].map(({ message }) => message);
  const cards = new Set([...invitations, ...history.roundCards.values()]);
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

/** Everyone plays one game after another until the club closes. A crew has a race before each of its other games. */
function live(club: Club): Promise<void>[] {
  const { gamers } = club;
  return gamers.map(async (host, number) => {
    const seat = number % 10;
    if (seat > 10 - CREW) return;
    const company = gamers.slice(number, number + (seat === 10 - CREW ? CREW : 1));
    await Promise.all(company.map((gamer, i) => settleIn(gamer, number + i)));
    const habits = company.map((gamer, i) => habitOf(gamer, number + i));
    for (let races = Math.floor(number / 10); club.open; races++) {
      if (company.length > 1) await race([host, ...company.slice(1)] satisfies Crew, races);
      await Promise.all(habits.map((next) => next()));
    }
  });
}

/** Turns on the daily post in each server, and gives its channels. */
function announceDailies({ discord, gamers }: Club): Promise<string[]> {
  return Promise.all(
    [...new Set(gamers.map(({ guild }) => guild))].map(async (guild, i) => {
      const manager = discord.player(`Manager ${i}`, { guild, channel: 'dailies', permissions: ['ManageGuild'] });
      await manager.run('/mastermind-admin announce', { mode: i % 2 ? 'words' : 'digits' });
      return manager.channelId;
    }),
  );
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

/** Lets time pass, and waits until the bots have lapsed what is due and sent all that they owe about duels, races and dailies. */
async function passTime({ discord }: Club, driver: Driver, milliseconds: number): Promise<void> {
  discord.clock.advance(milliseconds);
  await waitFor(async () => {
    // This shortens the pauses between a card's edits.
    discord.clock.advance(1000);
    // A process learns the time from an interaction. Whether it answers does not matter.
    await Promise.all([discord.player('Timekeeper').run('/mastermind rules').catch(String), sleep(250)]);
    const { now } = discord.clock;
    const soon = await driver.upTo('deadlines', now + LONGEST_WAIT, 10_000);
    return !soon.some(({ member, score }) => score <= now || /^letter:(duel|race|daily)/.test(member));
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
  const fleet = new Fleet(discord, redis, dice('fleet'), { env, script: plan.script, nodeArgs: plan.nodeArgs });
  const history = new History();
  const club: Club = { discord, history, gamers: [], open: true };
  try {
    // The month changes halfway.
    discord.clock.set(Date.UTC(2027, 1, 1, 12) - Math.ceil(plan.blows['day skipped'] / 2) * DAY);
    for (let i = 0; i < PROCESSES; i++) await fleet.launch();
    for (let i = 0; i < plan.players; i++) {
      club.gamers.push(new Gamer(club, `Player ${i}`, `server ${Math.floor(i / PLAYERS_PER_SERVER)}`, dice(`${i}`)));
    }
    const dailyChannels = await announceDailies(club);
    const calmDown = makeUnreliable(discord, history, dice('Discord'));
    const close = () => {
      club.open = false;
    };
    await Promise.all([strike(plan, fleet, club).finally(close), ...live(club)]);

    calmDown();
    await sleep(LAST_RETRY);
    const lastDay = await inStore(async (driver) => {
      await passTime(club, driver, TAKEN_OVER);
      await passTime(club, driver, LONGEST_ROUND);
      const stored = { ...(await readStore(driver)), day: dayOf(discord.clock.now) };
      await passTime(club, driver, 8 * DAY);
      await collectNews(club, driver);
      return stored;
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
      roundCards: new Map(
        [...history.roundCards].map(([round, id]) => [round, sheetIn(discord.messages.get(id) ?? {})]),
      ),
      notices: history.notices,
      bulletins: history.bulletins(discord.channels.posts),
      tries: history.tries,
      dailyChannels,
      lastDay,
      endedAt: discord.clock.now,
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
