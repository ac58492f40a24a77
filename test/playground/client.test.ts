import { InteractionResponseType as Response } from 'discord.js';
import { describe, expect, test } from 'vitest';
import type { Bot } from '../../src/commands/dispatch/bot.ts';
import { Client } from '../../src/playground/client.ts';
import { History } from '../../src/playground/history.ts';
import { suggest } from '../../src/playground/suggestions.ts';
import { findTarget } from '../../src/playground/terminal-controls.ts';
import { useBot } from './bot.ts';

const history = new History();
const bot = useBot(history);

async function press(client: Client, seat: { player: string; channel: string }, label: string) {
  const { messageId, customId } = findTarget(client.history.seenFrom(seat), 'button', label);
  return client.use(seat, messageId, customId);
}

/** The real bot, made to defer as it does when an answer is slow. */
function deferring(inner: Bot, flags: number): Bot {
  return {
    ...inner,
    async handle(interaction, arrivedAt) {
      const later = inner.handle(interaction, arrivedAt);
      return 'message' in interaction
        ? { response: { type: Response.DeferredMessageUpdate }, later }
        : { response: { type: Response.DeferredChannelMessageWithSource, data: { flags } }, later };
    },
  };
}

describe('messages', () => {
  test('an ephemeral one is seen by its player alone, and a DM by nobody else', async () => {
    const client = new Client(bot());
    await client.type({ player: 'Alice', channel: 'secrets' }, '/mastermind start private');
    await client.type({ player: 'Alice', channel: 'dm' }, '/mastermind start');
    const seen = (player: string, channel: string) => client.history.seenFrom({ player, channel }).length;
    expect([seen('Alice', 'secrets'), seen('Alice', 'dm'), seen('Alice', 'general')]).toEqual([1, 1, 0]);
    expect([seen('Bob', 'secrets'), seen('Bob', 'dm')]).toEqual([0, 0]);
  });

  test('a deferred reply fills in its placeholder, which fixed who sees it', async () => {
    const client = new Client(deferring(bot(), 64), history);
    const seat = { player: 'Bob', channel: 'slow' };
    const thinking: boolean[] = [];
    client.history.on('change', (posted) => thinking.push(posted.thinking));
    await client.type(seat, '/mastermind start');
    expect(thinking).toEqual([true, false]);
    expect(client.history.seenFrom(seat)).toMatchObject([{ ephemeral: true, body: { embeds: [{}] } }]);
  });

  test('after a deferred update, an update edits the board and a new message follows it', async () => {
    const client = new Client(deferring(bot(), 0), history);
    const seat = { player: 'Carol', channel: 'slow' };
    await client.type(seat, '/mastermind start colors');
    const [before] = client.history.seenFrom(seat);
    await press(client, seat, 'Red');
    await press(client, seat, 'More');
    await press(client, seat, 'Rules');
    const [board, ...others] = client.history.seenFrom(seat);
    expect(board?.id).toBe(before?.id);
    expect(board?.body).not.toEqual(before?.body);
    expect(others).toMatchObject([{ ephemeral: true }]);
  });
});

describe('suggestions', () => {
  const seat = { player: 'Dave', channel: 'general' };

  test.each([
    ['/sta', '/mastermind start '],
    ['/mastermind start ', '/mastermind start mode:'],
    ['/mastermind start mode:', '/mastermind start mode:words '],
    ['/mastermind start mode:sup', '/mastermind start mode:super '],
    ['/mastermind start mode:super di', '/mastermind start mode:super difficulty:'],
    ['/mastermind duel opponent:b', '/mastermind duel opponent:@Bob '],
  ])('%j offers %j', async (typed, line) => {
    expect(await suggest(new Client(bot()), seat, typed)).toContainEqual(expect.objectContaining({ line }));
  });

  test.each([
    ['/crack', ['/mastermind crack']],
    ['/mastermind start mode:w', [expect.stringMatching(/^words/i)]],
    ['/guess ', expect.arrayContaining(['code:', 'game:'])],
    ['/guess 1234 ga', expect.arrayContaining(['game:'])],
    ['/guess code:1234 ', expect.arrayContaining(['game:'])],
    ['/guess 1234 ', expect.not.arrayContaining(['code:'])],
    ['/mastermind start colors ', expect.not.arrayContaining(['mode:'])],
    ['/mastermind custom length:', ['3', '4', '5', '6']],
  ])('%j lists %j', async (typed, labels) => {
    expect((await suggest(new Client(bot()), seat, typed)).map(({ label }) => label)).toEqual(labels);
  });

  test.each(['9087', '/guess 9087', '/guess code:9087'])("%j gets the bot's own autocomplete", async (typed) => {
    const client = new Client(bot());
    await client.type(seat, '/mastermind start');
    const [first] = await suggest(client, seat, typed);
    expect(first?.line.trim()).toBe(typed);
  });
});
