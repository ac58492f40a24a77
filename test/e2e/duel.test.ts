import { PermissionFlagsBits } from 'discord-api-types/v10';
import { expect } from 'vitest';
import type { Answer } from '../support/answer.ts';
import { NoAnswer } from '../support/discord.ts';
import type { Seat } from '../support/discord-payloads.ts';
import type { Player } from '../support/player.ts';
import { until } from '../support/until.ts';
import { missesOf, onLmdb, onRedis, type Scene } from './scene.ts';

const MINUTE = 60_000;
const DEBUG = { LOG_LEVEL: 'debug' };

async function invite({ discord }: Scene, seat: Seat = {}) {
  const [ann, bob] = [discord.player('Ann', seat), discord.player('Bob', seat)];
  return { ann, bob, card: await ann.run('/mastermind duel', { opponent: bob }) };
}

async function solve(scene: Scene, player: Player, card: Answer, misses = 0) {
  const game = await scene.gameOf({ id: `${card.id}-0` });
  await player.pressId(card, `play:${card.id}`);
  for (const miss of missesOf(game).slice(0, misses)) await player.guess(miss);
  await player.guess(game.code);
}

const shows = (card: Answer, text: string) => until(() => card.current.text.includes(text), text);

const posts = ({ discord }: Scene) =>
  discord.channels.posts.map(({ channel, body }) => [channel, body.allowed_mentions?.users, body.content]);
const post = (to: Player, text: string) => [to.channelId, [to.id], expect.stringContaining(text)];

/** Waits until the bot owes nothing more, so that what has not been sent never will be. */
const outboxEmpties = (scene: Scene) =>
  scene.inStore((driver) =>
    until(async () => {
      const due = await driver.upTo('deadlines', Number.MAX_SAFE_INTEGER, 100);
      return !due.some(({ member }) => member.startsWith('letter:duel'));
    }),
  );

/** The ephemeral follow-ups that a player has had. */
const newsFor = ({ discord }: Scene, { id }: Player) =>
  [...discord.exchanges.values()]
    .filter(({ interaction }) => interaction.member?.user.id === id)
    .flatMap(({ followUps }) => followUps.map(({ body }) => [body.flags, body.content]));

for (const transport of ['gateway', 'http'] as const) {
  onLmdb(`a duel's card follows it, and it is announced where it began, over ${transport}`, async (scene) => {
    const bot = await scene.launch(transport, DEBUG);
    const { ann, bob, card } = await invite(scene);
    scene.discord.failNext('post', 429, 'lost');
    await bob.press(card, 'Accept');
    await solve(scene, ann, card, 1);
    await shows(card, 'Ann: solved in 2 guesses');
    await outboxEmpties(scene);

    await bot.kill();
    // This ends the card's token. An endpoint would refuse a signature that is so far from the host's time.
    if (transport === 'gateway') scene.discord.clock.advance(20 * MINUTE);
    await scene.launch(transport, DEBUG);
    await solve(scene, bob.in({ channel: 'elsewhere' }), card);
    await shows(card, 'Bob wins the duel');
    await outboxEmpties(scene);
    expect(card.current.buttons).toEqual([]);
    expect(posts(scene)).toEqual([post(ann, 'Bob has accepted'), post(ann, 'Bob wins the duel')]);
    expect((await ann.run('/stats')).text).toContain('0 wins · 1 loss');
    expect([...newsFor(scene, ann), ...newsFor(scene, bob)]).toEqual([]);
  });

  const SEATS: Record<string, Seat> = {
    'without permissions': { botPermissions: 0n },
    'in a user install': { userInstall: true },
    'when Discord refuses the posts': {},
  };
  for (const [where, seat] of Object.entries(SEATS)) {
    onLmdb(`${where} a duel is played, and its news comes once with a reply, over ${transport}`, async (scene) => {
      const { discord } = scene;
      const bot = await scene.launch(transport, DEBUG);
      const { ann, bob, card } = await invite(scene, seat);
      discord.fault = ({ route }) => {
        if (route === 'post') discord.channels.permissions.set(ann.channelId, PermissionFlagsBits.ViewChannel);
        return undefined;
      };
      await bob.press(card, 'Accept');
      await outboxEmpties(scene);
      await solve(scene, ann, card);
      await solve(scene, bob, card, 1);
      await shows(card, 'Ann wins the duel');
      await outboxEmpties(scene);
      await ann.run('/stats');
      await until(() => newsFor(scene, ann).length === 2);

      // News that a reply had not delivered would come again after a minute.
      await bot.stop();
      discord.clock.advance(2 * MINUTE);
      const next = await scene.launch(transport, DEBUG);
      for (const player of [ann, bob]) await player.run('/stats');
      await next.stop();
      expect(newsFor(scene, ann)).toEqual([
        [64, expect.stringContaining('Bob has accepted')],
        [64, expect.stringContaining('Ann wins the duel')],
      ]);
      expect([newsFor(scene, bob), posts(scene)]).toEqual([[], []]);
      expect(discord.calls.filter(({ route }) => route === 'post')).toHaveLength(Object.keys(seat).length > 0 ? 0 : 2);
    });
  }
}

onLmdb('the card shows an acceptance whose answer never reached Discord', async (scene) => {
  const { discord } = scene;
  await scene.launch('gateway', DEBUG);
  const { bob, card } = await invite(scene);
  discord.fault = ({ route }) => (route === 'callback' ? 500 : undefined);
  await expect(bob.press(card, 'Accept')).rejects.toThrow(NoAnswer);
  await until(() => card.current.buttons.includes('Play'));
});

onRedis('a post that had arrived when its process was killed is not doubled by another', async (scene) => {
  const { discord } = scene;
  const first = await scene.launch();
  const { ann, bob, card } = await invite(scene);
  discord.fault = ({ route }) => {
    if (route === 'post' && first.running) void first.kill();
    return undefined;
  };
  await bob.press(card, 'Accept').catch(String);
  await first.exited;
  expect(posts(scene)).toHaveLength(1);

  discord.clock.advance(MINUTE);
  await scene.launch();
  await outboxEmpties(scene);
  expect(discord.calls.filter(({ route }) => route === 'post')).toHaveLength(2);
  expect(posts(scene)).toEqual([post(ann, 'Bob has accepted')]);
});

onRedis("an edit that outlasts its lease does not leave the card behind another process's", async (scene) => {
  const { discord } = scene;
  const slow = await scene.launch();
  const { ann, bob, card } = await invite(scene);
  await bob.press(card, 'Accept');
  await outboxEmpties(scene);
  discord.fault = ({ route }) => {
    if (route !== 'edit') return undefined;
    slow.child.kill('SIGSTOP');
    return 429;
  };
  await solve(scene, ann, card);
  await until(() => discord.calls.some(({ status }) => status === 429));
  discord.fault = undefined;

  discord.clock.advance(MINUTE);
  await scene.launch();
  discord.route = (targets) => targets.slice(-1).map((to) => ({ to }));
  await solve(scene, bob, card, 1);
  await shows(card, 'Ann wins the duel');
  await outboxEmpties(scene);

  // The frozen process learns the time from this event, and then sends its old edit.
  const edits = () => discord.calls.filter(({ route, status }) => route === 'edit' && status === 200).length;
  const before = edits();
  discord.route = (targets) => targets.map((to) => ({ to }));
  await ann.run('/mastermind rules');
  slow.child.kill('SIGCONT');
  await until(() => edits() > before);
  await shows(card, 'Ann wins the duel');
});
