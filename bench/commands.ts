import { routeOf } from '../src/commands/dispatch/router.ts';
import { COMMANDS } from '../src/commands/list.ts';
import { MINUTE } from '../src/game/calendar.ts';
import { CONTROL_NAMES } from '../src/service/controls.ts';
import { games } from '../src/service/kind.ts';
import type { Backend } from '../src/store/backend.ts';
import { DEADLINES, keyOf } from '../src/store/tables.ts';
import type { Answer } from '../test/support/answer.ts';
import type { StandIn } from '../test/support/discord.ts';
import type { Player } from '../test/support/player.ts';
import { until } from '../test/support/until.ts';
import { population, SERVER } from './population.ts';
import { figure, median, printTable } from './report.ts';
import { type Settings, TRANSPORTS, withRig } from './rig.ts';
import { inStore, STORES } from './stores.ts';
import { gameIdOn, type Tour, WALKS } from './tour.ts';

type Timings = Map<string, Answer[]>;

let walksSoFar = 0;

/** Takes one walk, and then deletes its players so that the store keeps its size. */
async function take(
  walk: (tour: Tour) => Promise<void>,
  discord: StandIn,
  backend: Backend,
  timings: Timings,
): Promise<void> {
  const number = ++walksSoFar;
  const players: Player[] = [];
  await walk({
    player: (name) => {
      const player = discord.player(`${name} ${number}`, { guild: SERVER, channel: `walk-${number}` });
      players.push(player);
      return player;
    },
    gameOn: async <G>(board: Answer) => {
      const [stored] = await backend.read([keyOf(games, gameIdOn(board))]);
      return games.schema.parse(stored?.value) as G;
    },
    time: async (name, pending, expected) => {
      const answer = await pending;
      const shown = JSON.stringify(answer.body ?? answer.raw);
      if (!shown.includes(expected)) throw new Error(`${name} was not answered with "${expected}": ${shown}`);
      timings.set(name, [...(timings.get(name) ?? []), answer]);
      return answer;
    },
  });
  for (const player of players) {
    await player.press(await player.run('/mastermind data', { action: 'delete' }), 'Delete my data');
  }
}

/** Without the deletion of an earlier board: the response, the reply after a deferral, and any follow-ups. */
function callsFor({ exchange }: Answer): number {
  return exchange.attempts + Number(exchange.deferred) + exchange.followUps.length;
}

export function latencyOf({ exchange }: Answer): number {
  return exchange.reply?.latency ?? (exchange.latency as number);
}

function assertAllTimed(timings: Timings): void {
  const timed = new Set([...timings.values()].flat().map(({ interaction }) => routeOf(interaction).name));
  const missing = [...COMMANDS.map(({ name }) => name), ...CONTROL_NAMES].filter((name) => !timed.has(name));
  if (missing.length > 0) throw new Error(`No walk in bench/tour.ts times ${missing.join(', ')}`);
}

/** Times each thing that a player can do, one at a time. The trips to Redis count, and the one to Discord does not. */
export async function commands(settings: Settings): Promise<void> {
  const { players, quick } = settings;
  const { warmUps, rounds } = quick ? { warmUps: 0, rounds: 1 } : { warmUps: 1, rounds: 5 };
  const columns = new Map<string, Timings>();
  for (const name of STORES) {
    const store = await population(name, players);
    for (const transport of TRANSPORTS) {
      const timings: Timings = new Map();
      columns.set(`${name}, ${transport}`, timings);
      await withRig(settings, async (rig) => {
        await rig.launch('mastermind-bot', store, transport);
        await inStore(store, async (backend) => {
          for (let round = -warmUps; round < rounds; round++) {
            for (const walk of WALKS) await take(walk, rig.discord, backend, round < 0 ? new Map() : timings);
          }
          // The next stand-in would not know the tokens of letters that are still to go.
          const soon = rig.discord.clock.now + MINUTE;
          await until(
            async () => (await backend.upTo(DEADLINES, soon, 1)).length === 0,
            'the last letters',
            2 * MINUTE,
          );
        });
      });
      assertAllTimed(timings);
    }
  }
  const all = [...columns.values()];
  printTable(`With ${figure(players)} players in the server: the median of ${rounds} in ms, and the most calls`, [
    ['Interaction', ...columns.keys(), 'Calls to Discord'],
    ...[...(all[0]?.keys() ?? [])].map((name) => {
      const answers = all.map((timings) => timings.get(name) ?? []);
      const times = answers.map((some) => figure(median(some.map(latencyOf)), 1));
      return [name, ...times, figure(Math.max(...answers.flat().map(callsFor)))];
    }),
  ]);
}
