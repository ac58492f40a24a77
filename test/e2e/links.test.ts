import { PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import { expect } from 'vitest';
import type { Answer } from '../support/answer.ts';
import { controlsOf } from '../support/discord-limits.ts';
import { until } from '../support/until.ts';
import { onLmdb } from './scene.ts';

const linksOn = ({ message }: Answer) =>
  controlsOf(message).flatMap((control) => ('url' in control ? [[control.label, control.url]] : []));

onLmdb("help links to the host's own pages, and without them has the policy itself", async (scene) => {
  const ann = scene.discord.player('Ann');
  const pages = { PRIVACY_URL: 'https://example.com/privacy', SUPPORT_URL: 'https://example.com/support' };
  const bot = await scene.launch('gateway', pages);
  const linked = await ann.run('/mastermind help');
  expect(linked.ephemeral).toBe(true);
  expect(linksOn(linked)).toEqual([
    ['Privacy policy', pages.PRIVACY_URL],
    ['Report a problem', pages.SUPPORT_URL],
  ]);
  expect(linked.text).not.toContain('whoever hosts this bot');

  await bot.kill();
  await scene.launch();
  const plain = await ann.run('/mastermind help');
  expect(linksOn(plain)).toEqual([]);
  expect(plain.text).toContain('whoever hosts this bot');
  expect((await ann.press(plain, 'Privacy policy')).text).toContain('/mastermind data');
});

onLmdb(
  'the invite link asks for four permissions, with which the bot posts in a channel and a thread',
  async (scene) => {
    const { discord } = scene;
    const bot = await scene.launch();
    const link = await until(() => bot.output.match(/https:\S+permissions=\d+/)?.[0]);
    const { searchParams } = new URL(link);
    const botPermissions = BigInt(searchParams.get('permissions') ?? 0);
    const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks } = PermissionFlagsBits;
    expect(searchParams.get('scope')).toBe('bot applications.commands');
    expect(botPermissions).toBe(
      PermissionsBitField.resolve([ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks]),
    );

    for (const seat of [{ botPermissions }, { botPermissions, channel: 'side', thread: true }]) {
      const [ann, bob] = ['Ann', 'Bob'].map((name) => discord.player(`${name} ${seat.channel}`, seat));
      await bob.press(await ann.run('/mastermind duel', { opponent: bob }), 'Accept');
      await until(() => discord.channels.posts.some(({ channel }) => channel === ann.channelId));
    }
  },
);
