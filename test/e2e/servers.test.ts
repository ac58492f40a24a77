import { expect } from 'vitest';
import type { Options } from '../support/discord-payloads.ts';
import type { Player } from '../support/player.ts';
import { onBothStores, onLmdb, type Scene } from './scene.ts';

async function win(scene: Scene, player: Player) {
  const { code } = await scene.gameOf(await player.run('/mastermind start'));
  expect((await player.guess(code)).text).toContain('You win!');
}

/** The rows of the leaderboard, as `Ann 2`. */
async function leaders(player: Player, options: Options = {}) {
  const { text } = await player.run('/stats', options);
  return [...text.matchAll(/^\W*#\d+\W+(\w+) · (\d+) win/gmu)].map(([, name, wins]) => `${name} ${wins}`);
}

onLmdb(
  'a member without Manage Server is refused every admin command and button, and changes nothing',
  async (scene) => {
    await scene.launch();
    const [ann, bob] = [scene.discord.player('Ann'), scene.discord.player('Bob')];
    const boss = scene.discord.player('Boss', { permissions: ['ManageGuild'] });
    await win(scene, ann);
    await win(scene, bob);
    await boss.run('/mastermind-admin exclude', { user: bob });
    const defaults = await boss.run('/mastermind-admin defaults', { difficulty: 0 });
    const question = await boss.run('/mastermind-admin reset');

    for (const member of [bob, bob.in({ permissions: ['ManageMessages'] }), boss.in({ permissions: [] })]) {
      for (const refusal of [
        await member.run('/mastermind-admin defaults', { mode: 'super' }),
        await member.run('/mastermind-admin exclude', { user: ann }),
        await member.run('/mastermind-admin include', { user: bob }),
        await member.run('/mastermind-admin reset'),
        await member.press(defaults, 'Clear the defaults'),
        await member.press(question, 'Reset the server'),
      ]) {
        expect([refusal.ephemeral, refusal.text]).toEqual([true, expect.stringContaining('Manage Server')]);
      }
    }
    expect(await leaders(ann)).toEqual(['Ann 1']);
    expect((await boss.run('/mastermind-admin defaults')).text).toBe(defaults.text);
    await boss.in({ permissions: ['Administrator'] }).press(question, 'Reset the server');
    expect(await leaders(ann)).toEqual([]);
  },
);

onLmdb("ending someone else's channel game takes Manage Messages, also when it is confirmed", async (scene) => {
  await scene.launch();
  const board = await scene.discord.player('Ann').run('/mastermind start', { scope: 'channel' });
  const bob = scene.discord.player('Bob');
  const moderator = bob.in({ permissions: ['ManageMessages'] });
  const question = await moderator.run('/mastermind quit');

  for (const member of [bob, bob.in({ permissions: ['ManageGuild'] })]) {
    expect((await member.press(board, 'More')).buttons).not.toContain('Quit');
    for (const refusal of [
      await member.run('/mastermind quit'),
      await member.guess('quit'),
      await member.pressId(board, `quit:${board.id}`),
      await member.press(question, 'End the game'),
    ]) {
      expect([refusal.ephemeral, refusal.text]).toEqual([true, expect.stringContaining('Manage Messages')]);
    }
  }
  expect((await scene.gameOf(board)).end).toBeUndefined();
  expect((await moderator.press(question, 'End the game')).text).toContain('The code was');
});

onBothStores('the global board adds up all servers, and an exclusion holds in its own server alone', async (scene) => {
  await scene.launch();
  await scene.launch();
  const seats = (name: string) =>
    ['north', 'south', 'west'].map((guild) => scene.discord.player(name, { guild })) as [Player, Player, Player];
  const [ann, bob, cy] = [seats('Ann'), seats('Bob'), seats('Cy')];
  const boss = scene.discord.player('Boss', { guild: 'north', permissions: ['ManageGuild'] });
  const everywhere = async () => [
    await leaders(cy[0]),
    await leaders(cy[1]),
    await leaders(cy[2], { scope: 'global' }),
  ];

  await ann[0].run('/mastermind settings', { global: true });
  for (const player of [ann[0], ann[0], ann[1], ann[2], bob[0], bob[1], bob[1], cy[2]]) await win(scene, player);
  expect(await leaders(cy[0], { scope: 'global' })).toEqual(['Ann 4']);
  await bob[2].run('/mastermind settings', { global: true });
  expect(await everywhere()).toEqual([
    ['Ann 2', 'Bob 1'],
    ['Bob 2', 'Ann 1'],
    ['Ann 4', 'Bob 3'],
  ]);

  await boss.run('/mastermind-admin exclude', { user: ann[0] });
  await win(scene, ann[0]);
  await boss.in({ guild: 'south' }).run('/mastermind-admin include', { user: ann[1] });
  expect(await everywhere()).toEqual([['Bob 1'], ['Bob 2', 'Ann 1'], ['Ann 5', 'Bob 3']]);
  expect((await ann[0].run('/stats')).text).toContain('excluded');
  expect((await ann[1].run('/stats')).text).not.toContain('excluded');

  await boss.run('/mastermind-admin include', { user: ann[0] });
  await bob[0].run('/mastermind settings', { global: false });
  expect(await everywhere()).toEqual([['Ann 3', 'Bob 1'], ['Bob 2', 'Ann 1'], ['Ann 5']]);
});
