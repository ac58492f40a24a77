import { ChannelType, InteractionType, PermissionFlagsBits } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { commandData, idOf } from '../support/discord-payloads.ts';
import { until } from '../support/until.ts';
import { ann, bob, boss, cat, DAY, HOUR, quit, solve, start, table, useTable, win, winDaily } from './scene.ts';

useTable();

const ANNOUNCE = '/mastermind-admin announce';
const DAILY = '/mastermind daily';
const { ViewChannel, SendMessages, EmbedLinks } = PermissionFlagsBits;
const POSTING = ViewChannel | SendMessages | EmbedLinks;
const NEWS = idOf('news');

/** The command with a channel or a role, as Discord resolves them. The member may do anything in the channel. */
function announceWith({ channel, role }) {
  const data = commandData(ANNOUNCE, {}, boss);
  data.options[0].options = [
    ...(channel ? [{ name: 'channel', type: 7, value: NEWS }] : []),
    ...(role ? [{ name: 'role', type: 8, value: role.id }] : []),
  ];
  const resolved = {
    channels: channel && {
      [NEWS]: { id: NEWS, type: ChannelType.GuildText, permissions: String(POSTING), ...channel },
    },
    roles: role && { [role.id]: role },
  };
  return boss.send(InteractionType.ApplicationCommand, { ...data, resolved });
}

/** The posts that come by a time, as plain text. */
async function postsBy(time) {
  const before = table.channels.posts.length;
  await table.settle(new Date(time).getTime() - table.clock.now);
  return table.channels.posts
    .slice(before)
    .map(({ body }) => [body.content, ...body.embeds.flatMap(({ title, description }) => [title, description])])
    .map((parts) => parts.join('\n').replace(/[`*]/g, ''));
}

test("the post has yesterday's results, the best on top, the server's streak and Play, and no code", async () => {
  await winDaily(bob);
  table.clock.advance(DAY);
  await boss.run(ANNOUNCE, { hour: 9 });
  const game = await start(ann, {}, DAILY);
  await solve(ann, game, 3);
  await solve(bob, await start(bob, {}, DAILY), 2);
  await cat.guess((await start(cat, {}, DAILY)).wrong[0]);
  await quit(cat);
  expect(await postsBy('2027-03-12T08:59:00Z')).toEqual([]);
  const [post, ...more] = await postsBy('2027-03-12T09:00:00Z');
  expect(more).toEqual([]);
  expect(post).toMatch(/#1 Bob · 2 guesses.*#2 Ann · 3 guesses.*#3 Cat · not solved\n.*2\.50.*Server streak: 2 days/s);
  const { body, message } = table.channels.posts[0];
  expect(JSON.stringify({ ...body, nonce: '', embeds: [post] })).not.toContain(game.code);
  const board = await ann.pressId({ current: { message } }, body.components[0].components[0].custom_id);
  expect([board.ephemeral, board.text]).toEqual([true, expect.stringContaining("Ann's daily #71")]);
});

test('it is off by default, for managers to turn on, and off again', async () => {
  await winDaily(ann);
  expect((await ann.run(ANNOUNCE)).text).toContain('Manage Server');
  expect(await postsBy('2027-03-11T01:00:00Z')).toEqual([]);
  await boss.run(ANNOUNCE);
  await boss.run(ANNOUNCE, { off: true });
  expect(await postsBy('2027-03-13T01:00:00Z')).toEqual([]);
});

test('nobody is shown who is excluded, has deleted their data, or played before a reset', async () => {
  await boss.run(ANNOUNCE);
  await winDaily(boss);
  await boss.press(await boss.run('/mastermind-admin reset'), 'Reset the server');
  await boss.run(DAILY);
  for (const player of [ann, bob, cat]) await winDaily(player);
  await boss.run('/mastermind-admin exclude', { user: ann });
  await bob.press(await bob.run('/mastermind data', { action: 'delete' }), 'Delete my data');
  expect(await postsBy('2027-03-11T00:00:00Z')).toEqual([expect.stringMatching(/^(?!.*(Ann|Bob|Boss)).*#1 Cat/s)]);
});

test('one post comes a day, through restarts, changes of settings and an answer that is lost', async () => {
  await boss.run(ANNOUNCE, { hour: 13 });
  table.intercept = (_, call) => {
    table.intercept = undefined;
    call();
    return { status: 'failed', inDoubt: true };
  };
  expect(await postsBy('2027-03-10T13:00:00Z')).toHaveLength(1);
  await table.restart();
  expect(await postsBy('2027-03-10T13:01:00Z')).toEqual([]);
  await boss.run(ANNOUNCE, { hour: 15, mode: 'colors' });
  expect(await postsBy('2027-03-11T14:59:00Z')).toEqual([]);
  expect(await postsBy('2027-03-11T15:00:00Z')).toEqual([expect.stringContaining('Colors')]);
});

test("after downtime only the latest comes, and a month's first post crowns the champions", async () => {
  await boss.run(ANNOUNCE, { hour: 23 });
  for (const player of [ann, ann, bob]) await win(player);
  expect(await postsBy('2027-03-31T23:30:00Z')).toEqual([expect.not.stringContaining('Champions')]);
  table.clock.set('2027-04-01T01:00:00Z');
  for (const player of [bob, bob]) await win(player);
  await winDaily(cat);
  expect(await postsBy('2027-04-03T00:10:00Z')).toEqual([
    expect.stringMatching(/Results of daily #91\n#1 Cat.*Champions of March 2027.*#1 Ann · 2 wins.*#2 Bob · 1 win/s),
  ]);
  expect(await postsBy('2027-04-03T23:00:00Z')).toEqual([expect.not.stringContaining('Champions')]);
});

test("turning it on names the bot's missing permissions, here or in another channel", async () => {
  const replies = [
    await boss.in({ botPermissions: ViewChannel | SendMessages }).run(ANNOUNCE),
    await boss.in({ botPermissions: POSTING, thread: true }).run(ANNOUNCE),
    await announceWith({ channel: { app_permissions: String(EmbedLinks) } }),
  ];
  expect(replies.map(({ text }) => text.split(': ').at(-1).replaceAll('*', ''))).toEqual([
    'Embed Links.',
    'Send Messages in Threads.',
    'View Channel, Send Messages.',
  ]);
  expect((await announceWith({ channel: { type: ChannelType.GuildForum } })).text).toContain('text channel');
  await boss.run('/stats');
  expect(await postsBy('2027-03-12T00:00:00Z')).toEqual([]);
});

test("where Discord does not give the bot's permissions, a first post tries them at once", async () => {
  expect((await announceWith({ channel: {} })).text).toContain('first post now');
  await table.settle();
  expect((await boss.run('/stats')).followUp.text).toContain(`<#${NEWS}>`);
  table.channels.permissions.set(NEWS, POSTING);
  await announceWith({ channel: {} });
  await table.settle();
  expect(table.channels.posts.map(({ channel }) => channel)).toEqual([NEWS]);
});

test('it mentions its one role, never everyone, and nothing in a name', async () => {
  const role = { id: idOf('role'), mentionable: false };
  expect((await announceWith({ role })).text).toContain('not open to mentions');
  await winDaily(table.player('@everyone'));
  await postsBy('2027-03-11T00:00:00Z');
  expect((await announceWith({ role: { id: boss.guildId } })).text).toContain('never mention everyone');
  expect(table.channels.posts.map(({ body }) => [body.content.match(/<?@\S+/g), body.allowed_mentions])).toEqual([
    [[`<@&${role.id}>`], { parse: [], roles: [role.id] }],
  ]);
});

test('a lost channel turns it off, and the next manager to come is told once', async () => {
  await boss.run(ANNOUNCE, { hour: 9 });
  table.channels.permissions.delete(boss.channelId);
  await postsBy('2027-03-11T09:00:00Z');
  const other = table.player('Other', { permissions: ['ManageGuild'] });
  expect((await ann.run('/stats')).followUp).toBeUndefined();
  expect((await other.run('/mastermind help')).followUp.text).toContain('daily post off');
  expect(await postsBy('2027-03-12T10:00:00Z')).toEqual([]);
  expect((await other.run('/stats')).followUp).toBeUndefined();
  expect((await other.run(ANNOUNCE)).text).toContain('09:00 UTC');
  expect(await postsBy('2027-03-13T09:00:00Z')).toHaveLength(1);
});

test('servers on one hour take turns, on time and after downtime', async () => {
  const SERVERS = 30;
  for (let index = 0; index < SERVERS; index++) {
    await table.player(`M${index}`, { guild: `server ${index}`, permissions: ['ManageGuild'] }).run(ANNOUNCE);
  }
  const planned = async () => (await table.backend.upTo('deadlines', Infinity, 100)).map(({ score }) => score);
  expect(await planned()).toEqual(Array.from({ length: SERVERS }, (_, turn) => Date.parse('2027-03-11') + 50 * turn));
  const began = performance.now();
  table.clock.advance(3 * DAY + HOUR);
  await until(() => table.channels.posts.length === SERVERS);
  expect(performance.now() - began).toBeGreaterThan(50 * (SERVERS - 2) - 500);
  expect(new Set(table.channels.posts.map(({ channel }) => channel)).size).toBe(SERVERS);
});
