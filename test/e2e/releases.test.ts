import { expect } from 'vitest';
import { FORMAT, GATE, NO_CHANGE } from '../../src/store/driver.ts';
import { NoAnswer } from '../support/discord.ts';
import { onBothStores } from './scene.ts';

onBothStores('a bot whose store a newer release has migrated stops, and sets nothing aside', async (scene) => {
  const bot = await scene.launch();
  const [ann, bob] = scene.crowd(2);
  await ann.run('/mastermind start');
  const unknown = { key: `player:${bob.id}`, value: { running: [{ kind: 'relay' }], rating: 1234 } };
  await scene.inStore((_, backend) =>
    backend.commit({ ...NO_CHANGE, writes: [{ key: FORMAT, value: 3 }, { key: GATE, value: 3 }, unknown] }),
  );
  // The bot's own background work may meet the new format first, and then it has stopped before this arrives.
  const answer = await bob.run('/mastermind start').catch((error) => error);
  expect(answer instanceof NoAnswer || answer.ephemeral).toBe(true);
  expect(await bot.exited).toBe(1);
  expect(bot.output).toMatch(/^The store now has format 3, .* Upgrade mastermind-bot\.$/m);
  const [, kept] = await scene.inStore((_, backend) => backend.read([GATE, unknown.key]));
  expect(kept.value).toEqual(unknown.value);
  await expect(scene.launch()).rejects.toThrow(/has format 3, .* Upgrade mastermind-bot\./);
});
