import { expect, test } from 'vitest';
import { Client } from '../../src/playground/client.ts';
import { suggest } from '../../src/playground/suggestions.ts';
import { messageText } from '../../src/playground/terminal-text.ts';
import { useBot } from './bot.ts';

const bot = useBot();
const SEAT = { player: 'Alice', channel: 'general' };

test.each(['channel:#news hour:9 role:@Owls', '9 @Owls #news'])(
  'a channel and a role can be typed: %s',
  async (typed) => {
    const client = new Client(bot());
    await client.type(SEAT, `/mastermind-admin announce ${typed}`);
    expect(messageText(client.history.seenFrom(SEAT).at(-1), client)).toMatch(/#news.*09:00 UTC.*@Owls/s);
  },
);

test("the server's channels are offered", async () => {
  const offered = await suggest(new Client(bot()), SEAT, '/mastermind-admin announce channel:');
  expect(offered.map(({ label }) => label)).toEqual(['general', 'games']);
});
