import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { withDriver } from '../../src/store/open.ts';
import { type StandIn, startDiscord } from '../support/discord.ts';
import { startRedis } from '../support/redis.ts';
import { DAY } from './codes.ts';
import { Dice } from './dice.ts';
import { type Evidence, readStore } from './evidence.ts';
import { type Blow, Fleet, makeUnreliable, schedule } from './faults.ts';
import { type Club, Gamer } from './gamer.ts';
import { History } from './history.ts';
import { live } from './pastimes.ts';

const PROCESSES = 3;
const PLAYERS_PER_SERVER = 20;
/** Longer than any deferred reply may take, in milliseconds. */
const EXCHANGE_KEPT = 90_000;
const LONGEST_LAPSING = 30_000;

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
  readonly nodeArgs?: readonly string[];
  readonly progress?: (history: History) => void;
}

/** The stand-in keeps everything, which a long run cannot afford. */
function forgetOld({ calls, messages, exchanges }: StandIn): void {
  calls.length = 0;
  messages.clear();
  for (const [token, { sentAt }] of exchanges) if (performance.now() - sentAt > EXCHANGE_KEPT) exchanges.delete(token);
}

async function waitFor(done: () => boolean | Promise<boolean>, end: number): Promise<boolean> {
  while (performance.now() < end && !(await done())) await sleep(50);
  return performance.now() < end;
}

async function strike(plan: Plan, fleet: Fleet, { discord, history }: Club): Promise<void> {
  const end = performance.now() + plan.seconds * 1000;
  for (const { blow, at } of schedule(plan.blows, new Dice(`${plan.seed} schedule`))) {
    if (!(await waitFor(() => history.entries.size >= at * plan.interactions, end))) return;
    await fleet.blows[blow]();
    history.count(blow);
    forgetOld(discord);
    plan.progress?.(history);
  }
  await waitFor(() => history.entries.size >= plan.interactions && plan.awaited.every((it) => history.counts[it]), end);
}

/** Plays under faults, lets every game that is left lapse, kills everything, and reads what Redis kept. */
export async function runChaos(plan: Plan): Promise<Evidence> {
  const dice = (name: string) => new Dice(`${plan.seed} ${name}`);
  const [discord, redis] = await Promise.all([startDiscord(), startRedis()]);
  const inStore = <T>(job: Parameters<typeof withDriver<T>>[2]) =>
    withDriver({ redisUrl: redis.url }, pino({ enabled: false }), job);
  const fleet = new Fleet(discord, redis, dice('fleet'), plan.nodeArgs);
  const history = new History();
  const club: Club = { discord, history, gamers: [], open: true };
  try {
    // The month changes halfway.
    discord.clock.set(Date.UTC(2027, 1, 1, 12) - Math.ceil(plan.blows['day skipped'] / 2) * DAY);
    for (let i = 0; i < PROCESSES; i++) await fleet.launch();
    makeUnreliable(discord, history, dice('Discord'));
    for (let i = 0; i < plan.players; i++) {
      club.gamers.push(new Gamer(club, `Player ${i}`, `server ${Math.floor(i / PLAYERS_PER_SERVER)}`, dice(`${i}`)));
    }
    const close = () => {
      club.open = false;
    };
    await Promise.all([strike(plan, fleet, club).finally(close), ...club.gamers.map(live)]);

    discord.clock.advance(8 * DAY);
    discord.route = (targets) => targets.map((to) => ({ to }));
    // A process learns the time from an interaction. Whether it answers does not matter.
    const tellTime = () => discord.player('Timekeeper').run('/mastermind rules').catch(String);
    await inStore((driver) =>
      waitFor(async () => {
        await Promise.all([tellTime(), sleep(250)]);
        return (await driver.upTo('deadlines', discord.clock.now, 1)).length === 0;
      }, performance.now() + LONGEST_LAPSING),
    );

    await Promise.all(fleet.launched.map((bot) => bot.kill()));
    await redis.restart();
    const crashed = fleet.launched.filter(({ child }) => child.signalCode !== 'SIGKILL');
    return {
      ...(await inStore(readStore)),
      entries: [...history.entries.values()],
      counts: history.counts,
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
    await Promise.all([discord.close(), redis.stop()]);
  }
}
