import { expect } from 'vitest';
import { NO_CHANGE } from '../../src/store/driver.ts';
import { missesOf, onBothStores, type Scene } from './scene.ts';

function damage(scene: Scene, key: string, content: string) {
  return scene.inStore((driver) => driver.apply({ ...NO_CHANGE, writes: [{ key, content }] }));
}

function everyDocument(scene: Scene) {
  return scene.inStore(async (driver) => {
    const contents: string[] = [];
    for await (const page of driver.scan()) {
      for (const entry of page) if ('content' in entry) contents.push(String(entry.content));
    }
    return contents;
  });
}

onBothStores('a damaged game touches no other, is kept, and blocks neither player nor channel', async (scene) => {
  const { discord } = scene;
  const bot = await scene.launch();
  const bob = discord.player('Bob');
  const sound = await scene.gameOf(await bob.run('/mastermind start'));
  const cases = [
    { player: discord.player('Ann'), scope: 'solo', content: '{"value":{"id":"cut o' },
    { player: discord.player('Cy', { channel: 'games' }), scope: 'channel', content: '{"value":{"turns":"none"}}' },
  ];

  for (const { player, scope, content } of cases) {
    const board = await player.run('/mastermind start', { scope });
    const [miss] = missesOf(await scene.gameOf(board));
    await damage(scene, `game:${board.id}`, content);

    const answer = await player.guess(miss);
    expect(answer.ephemeral).toBe(true);
    expect(answer.text).toMatch(/damaged/i);
    await bot.until(() => bot.output.includes(`game:${board.id}`));

    const fresh = await player.run('/mastermind start', { scope });
    expect(fresh.text).toContain('Welcome to Mastermind');
    expect((await player.guess((await scene.gameOf(fresh)).code)).text).toContain('You win!');
    expect(await everyDocument(scene)).toContain(content);
  }
  expect((await bob.guess(sound.code)).text).toContain('You win!');
});

onBothStores('a damaged player, channel or record is kept too, and play goes on', async (scene) => {
  const ann = scene.discord.player('Ann');
  await scene.launch();
  const keys = [`player:${ann.id}`, `channel:${ann.channelId}`, `record:${ann.guildId}:${ann.id}`];

  for (const key of keys) {
    await damage(scene, key, `rubble in ${key}`);
    const first = await ann.run('/mastermind start');
    const board = first.ephemeral ? await ann.run('/mastermind start') : first;
    const { code } = await scene.gameOf(board);
    const guess = await ann.guess(code);
    expect((guess.ephemeral ? await ann.guess(code) : guess).text).toContain('You win!');
    expect(await everyDocument(scene)).toContain(`rubble in ${key}`);
  }
});
