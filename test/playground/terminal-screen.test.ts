import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import type { Bot } from '../../src/commands/dispatch/bot.ts';
import { History } from '../../src/playground/history.ts';
import { openHistory } from '../../src/playground/saved-history.ts';
import { channelId, FIRST_SEAT } from '../../src/playground/seat.ts';
import { runTerminal } from '../../src/playground/terminal.ts';
import { testFolder, useBot } from './bot.ts';
import { LINK, smallBot } from './small-bot.ts';

const bot = useBot();
const log = pino({ level: 'silent' });

/** The playground on streams that pass for a terminal. */
function sitDown(player: Bot, history = new History()) {
  const [stdin, stdout] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY: true, columns: 100 }));
  let printed = '';
  stdout?.on('data', (text) => {
    printed += text;
  });
  const ended = runTerminal(player, history, { stdin, stdout } as never);
  onTestFinished(async () => {
    // Ctrl-U, or a half-typed line would be played.
    stdin?.end('\x15');
    await ended;
  });
  const screen = () => stripVTControlCharacters(printed);
  return {
    screen,
    type: (keys: string) => stdin?.write(keys),
    shows: (text: string | RegExp) => expect.poll(screen, { timeout: 20_000 }).toMatch(text),
  };
}

test("/help adds the bot's own, with its words, its picture's alt text and its link", async () => {
  const { type, shows } = sitDown(smallBot);
  type('/help\r');
  await shows(/\/press LABEL.*Words beside the embed.*│ .*Title.*chart.png: Codes left by turn.*\[One\]/s);
  await shows(`[Manual ↗] ${LINK}`);
  type('/press manual\r');
  await shows(`Open ${LINK}`);
});

test('prints posts, edits and deletions as they arrive, and then the half-typed line again', async () => {
  const history = new History();
  const { type, shows, screen } = sitDown(smallBot, history);
  type('12');
  await shows(/> 12$/);
  history.announce(channelId({ ...FIRST_SEAT, channel: 'games' }), { body: { content: 'Elsewhere' } });
  history.post({ ...FIRST_SEAT, player: 'Bob' }, undefined, { body: { content: 'For Bob', flags: 64 } });
  const { id } = history.announce(channelId(FIRST_SEAT), { body: { content: 'Round 1' } });
  history.edit(id, { body: { content: 'Round 2' } });
  history.delete(id);
  await shows(/Round 1.*Edited:\nRound 2.*Deleted a message: Round 2\s+Alice in #general> 12$/s);
  expect(screen()).not.toMatch(/Elsewhere|For Bob/);
  type('\b\b/channel games\r');
  await shows(/You are Alice in #games.\s+Elsewhere/);
});

test.each([
  ['/mastermind start mode:w', /mode:words $/],
  ['/cra', /> \/mastermind crack $/],
  ['/r', /mastermind review.*> \/r$/s],
])('Tab completes %s, or lists the choices', async (typed, screen) => {
  const { type, shows } = sitDown(bot());
  type(typed);
  type('\t');
  if (typed === '/r') type('\t');
  await shows(screen);
});

test('shows the running game after a restart, and starts even if the saved messages are damaged', async () => {
  const file = join(testFolder(), 'messages');
  writeFileSync(file, 'damaged');
  const first = sitDown(bot(), openHistory(file, log));
  first.type('/start super\r');
  await first.shows('Welcome to Mastermind');

  const second = sitDown(bot(), openHistory(file, log));
  await second.shows(/Where you left off.*Welcome to Mastermind/s);
  second.type('/press red, red, blue, blue, white, submit\r');
  await second.shows('Guess 1 of 12');
});
