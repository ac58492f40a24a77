import { setTimeout as sleep } from 'node:timers/promises';
import { allCodes } from '../src/game/codes.ts';
import { MODE_NAMES, MODES, type Mode } from '../src/game/rules.ts';
import type { Puzzle } from '../src/service/kind.ts';
import type { Backend } from '../src/store/backend.ts';
import type { Answer } from '../test/support/answer.ts';
import type { Player } from '../test/support/player.ts';
import { latencyOf } from './commands.ts';
import { figure, median, megabytes, percentile, printTable } from './report.ts';
import { type Settings, withRig } from './rig.ts';
import { inStore, withEmptyStore } from './stores.ts';

const SHORT_MODES = MODE_NAMES.filter((mode) => MODES[mode].rules.length === 4);
const WARM_UPS = 8;
const AT_ONCE = 20;
/** V8 first gives memory back half a minute after a launch. */
const IDLE_SECONDS = 60;

/** Starts a game and makes one to seven guesses that follow no plan, which leaves a review the most to work out. */
async function playBadly(player: Player, backend: Backend, mode: Mode, n: number): Promise<Puzzle> {
  const { id } = await player.run('/mastermind start', { mode });
  const game = (await backend.read([`game:${id}`]))[0]?.value as Puzzle;
  const misses = allCodes(game.rules).filter((code) => code !== game.code);
  for (let turn = 0; turn <= n % 7; turn++) await player.guess(misses[(131 * n + 97 * turn) % misses.length] as string);
  return game;
}

async function pictured(pending: Promise<Answer>): Promise<number> {
  const answer = await pending;
  if (answer.files.length === 0) throw new Error(`No picture came with: ${answer.text}`);
  return latencyOf(answer);
}

/** The bot's own time for a review and a `/stats` card, so with no distance, and then its memory under many at once. */
export function coach(settings: Settings): Promise<void> {
  const samples = settings.quick ? 8 : 200;
  return withEmptyStore('Redis', (store) =>
    inStore(store, (backend) =>
      withRig({ ...settings, discordMs: 0, redisMs: 0 }, async (rig) => {
        const bot = await rig.launch('mastermind-bot', store);
        const launched = await bot.usage(true);
        await sleep(settings.quick ? 0 : IDLE_SECONDS * 1000);
        const idle = await bot.usage();
        const reviews: number[] = [];
        const cards: number[] = [];
        for (let n = 0; n < WARM_UPS + samples; n++) {
          const player = rig.discord.player(`Player ${n}`);
          await player.guess((await playBadly(player, backend, SHORT_MODES[n % SHORT_MODES.length] as Mode, n)).code);
          reviews.push(await pictured(player.run('/mastermind review')));
          cards.push(await pictured(player.run('/stats')));
        }
        const row = (name: string, [first = 0, ...rest]: number[]): string[] => {
          const times = rest.slice(-samples);
          return [name, ...[first, median(times), percentile(times, 0.99)].map((time) => figure(time))];
        };
        printTable(`${samples} games of ${SHORT_MODES.join(', ')}, one at a time`, [
          ['With its picture', 'The very first, ms', 'Median, ms', 'p99, ms'],
          row('A review', reviews),
          row('A /stats card', cards),
        ]);

        const busy = Array.from({ length: AT_ONCE }, async (_, n) => {
          const player = rig.discord.player(`Busy player ${n}`);
          const { code } = await playBadly(player, backend, MODE_NAMES[n % MODE_NAMES.length] as Mode, n);
          await player.run('/mastermind hint');
          await player.guess(code);
          await Promise.all([player.run('/mastermind review'), player.run('/stats')]);
        });
        await Promise.all(busy);
        printTable('Resident memory', [
          ['When', 'MiB'],
          ['Just after the launch', megabytes(launched.resident)],
          [`Idle for ${IDLE_SECONDS} s`, megabytes(idle.resident)],
          [
            `Peak, with ${AT_ONCE} players of all modes asking for hints, reviews and cards at once`,
            megabytes((await bot.usage()).peakResident),
          ],
        ]);
      }),
    ),
  );
}
