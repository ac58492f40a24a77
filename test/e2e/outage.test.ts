import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import type { RedisServer } from '../support/redis.ts';
import { until } from '../support/until.ts';
import { guessesIn, missesOf, onRedis } from './scene.ts';

const OUTAGES: Record<string, Record<'begin' | 'end', (redis: RedisServer) => unknown>> = {
  killed: { begin: (redis) => redis.kill(), end: (redis) => redis.restart() },
  frozen: { begin: (redis) => redis.freeze(), end: (redis) => redis.thaw() },
};

// The stand-in fails any interaction that has no answer within three seconds.
for (const [state, { begin, end }] of Object.entries(OUTAGES)) {
  onRedis(`with the store ${state} players hear of trouble in time, and play on afterwards`, async (scene) => {
    const ann = scene.discord.player('Ann');
    const bob = scene.discord.player('Bob');
    const bot = await scene.launch();
    const board = await ann.run('/mastermind start');
    const game = await scene.gameOf(board);
    const [before, during] = missesOf(game);
    await ann.guess(before);

    await begin(scene.redis);
    const answers = [ann.guess(during), ann.run('/mastermind board'), ann.run('/stats'), bob.guess(before)];
    for (const answer of await Promise.all(answers)) {
      expect(answer.ephemeral).toBe(true);
      expect(answer.text).toMatch(/trouble/i);
      expect(answer.text).not.toMatch(/no game/i);
    }

    await end(scene.redis);
    await until(async () => (await ann.run('/mastermind board')).footer ?? sleep(250));
    expect((await ann.guess(game.code)).text).toContain('You win!');
    // A commit that timed out may still have been applied, but only once.
    expect([
      [before, game.code],
      [before, during, game.code],
    ]).toContainEqual(guessesIn(await scene.gameOf(board)));
    expect((await ann.run('/stats')).text).toContain('1 win · 0 losses');
    expect(bot.running).toBe(true);
  });
}
