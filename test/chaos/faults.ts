import { setTimeout as sleep } from 'node:timers/promises';
import { type BotProcess, type LaunchOptions, startBot } from '../support/bot-process.ts';
import type { StandIn } from '../support/discord.ts';
import type { RedisServer } from '../support/redis.ts';
import { DAY } from './codes.ts';
import type { Dice } from './dice.ts';
import type { History } from './history.ts';

export const REST_FAULTS = [429, 500, 'nothing', 'reset', 'lost'] as const;

const REPLIES = ['callback', 'edit', 'followUp'];
/** The outbox's calls are few, so more of them fail. */
const OUTBOX = ['post', 'editMessage', 'original'];

/**
 * Has Discord repeat and delay events and fail on calls, and has the history hear of all that is said. Every event takes
 * `discord.latency` to arrive. The function returned ends the faults.
 */
export function makeUnreliable(discord: StandIn, history: History, dice: Dice): () => void {
  let calm = false;
  discord.route = (targets, { token }) => {
    const entry = history.entries.get(token);
    if (!entry) return targets.map((to) => ({ to }));
    const copies = [{ to: dice.pick(targets), delay: !calm && dice.percent(10) ? 1 + dice.below(400) : 0 }];
    if (!calm && dice.percent(10)) copies.push({ to: dice.pick(targets), delay: dice.pick([0, dice.below(2500)]) });
    const [first, second] = copies;
    if (first?.delay) history.count('event delayed');
    if (second) history.count(second.to === first?.to ? 'event repeated' : 'event repeated to another process');
    entry.copies = copies.length;
    return copies.map(({ to, delay }) => ({ to, delay: delay + discord.latency }));
  };
  discord.fault = (call) => {
    const { route } = call;
    const chance = OUTBOX.includes(route) ? 20 : REPLIES.includes(route) || route === 'delete' ? 3 : 0;
    const fault = !calm && dice.percent(chance) ? dice.pick(REST_FAULTS) : undefined;
    if (fault) history.count(`Discord: ${fault}`);
    if (call.body && [...REPLIES, ...OUTBOX].includes(route)) history.heard(call, discord.clock.now);
    // Discord takes no follow-up to an interaction that has had no response.
    const exchange = route === 'followUp' ? discord.exchanges.get(call.params[1] ?? '') : undefined;
    if (route === 'post' || exchange?.response) history.heardUnasked(call, fault, exchange?.sentAt);
    return fault;
  };
  return () => {
    calm = true;
    discord.endSilence();
  };
}

/** The bot's processes and their Redis, and what can be done to them. */
export class Fleet {
  /** Every process so far, dead or alive. */
  readonly launched: BotProcess[] = [];
  private readonly discord: StandIn;
  private readonly redis: RedisServer;
  private readonly dice: Dice;
  private readonly options: LaunchOptions;

  constructor(discord: StandIn, redis: RedisServer, dice: Dice, options: LaunchOptions) {
    this.discord = discord;
    this.redis = redis;
    this.dice = dice;
    this.options = options;
  }

  async launch(): Promise<void> {
    this.launched.push(await startBot(this.discord, this.options));
  }

  readonly blows = {
    'bot killed': async () => {
      await this.dice.pick(this.launched.filter((bot) => bot.running)).kill();
      await this.launch();
    },
    'Redis killed': async () => {
      await this.redis.kill();
      await sleep(this.dice.below(1000));
      await this.redis.restart();
    },
    'Redis frozen': async () => {
      this.redis.freeze();
      // Long enough for commits to time out, which then apply after all.
      await sleep(2500 + this.dice.below(1000));
      this.redis.thaw();
    },
    'day skipped': async () => this.discord.clock.advance(DAY),
  };
}

export type Blow = keyof Fleet['blows'];

/** When each blow falls, as a fraction of the run: those of a kind are spread out, each near its own mark. */
export function schedule(blows: Record<Blow, number>, dice: Dice): { blow: Blow; at: number }[] {
  return Object.entries(blows)
    .flatMap(([blow, times]) =>
      Array.from({ length: times }, (_, i) => ({
        blow: blow as Blow,
        at: (i + 0.7 + dice.below(60) / 100) / (times + 1),
      })),
    )
    .sort((a, b) => a.at - b.at);
}
