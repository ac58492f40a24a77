import { expect, test } from 'vitest';
import { testFolder } from './bot.ts';
import { playInTurns, playPiped } from './program.ts';

test('reads a pipe as Windows writes it, and keeps the game and the record between runs', async () => {
  const folder = testFolder();
  const first = await playPiped(folder, '\ufeff/mastermind start super\r\n\r\n/guess code:red red blue blue white\r\n');
  expect(first.code).toBe(0);
  expect(first.output).toContain('Welcome to Mastermind');
  expect(first.output).toMatch(/\d in the right place, \d in the wrong place/);
  expect(first.output).toContain('│ Guess 1 of 12');

  const second = await playPiped(folder, 'ooyyg\nquit');
  expect(second.output).toContain('│ Guess 2 of 12');
  expect(second.output).toContain('The code was');

  const third = await playPiped(folder, '/stats\n/player bob\n/stats\n');
  expect(third.output).toMatch(/0 wins · 1 loss.*You are Bob.*0 wins · 0 losses/s);
});

test('switches language, and lists the languages for one that it lacks', async () => {
  const { output } = await playPiped(testFolder(), '/language xx\n/language Deutsch\n/mastermind start words\n');
  expect(output).toMatch(/The languages are en, es.*Your Discord is in Deutsch.*\(Deutsch\)/s);
});

test("writes a time in the player's language", async () => {
  const { output } = await playPiped(testFolder(), '/language es\n/mastermind race\n');
  expect(output).toMatch(/dentro de \d+ (minuto|segundo)/);
});

test('wins a game through the Guess form', async () => {
  const terminal = playInTurns(testFolder());
  const board = await terminal.type('/mastermind start practice', /\[.*Guess\]/);
  const code = board.match(/\|\|(.+?)\|\|/)?.[1]?.replace(/\D/g, '');
  expect(await terminal.type(`/press guess\n${code}`, /Play again/)).toContain('You win! Solved in 1 guess');
  await terminal.end();
});

test('picks from menus, presses buttons, and moves between players and channels', async () => {
  const lines = [
    '/mastermind start',
    '/press more',
    '/pick super',
    '/press red, red, blue, undo, green, white, white, submit',
    '/channel dm',
    '/mastermind start bulls scope:solo',
    '/channel games',
    '/mastermind start super channel',
    '/player Carol',
    '12345',
  ];
  const { output } = await playPiped(testFolder(), lines.join('\n'));
  expect(output).toMatch(/RRGWW.*Guess 1 of 12.*You are Alice in a DM.*Welcome.*Carol in #games> 12345.*Car.*Guess 1/s);
});

test('the presses that /help suggests reach what is behind More', async () => {
  const help = await playPiped(testFolder(), '/help');
  const presses = help.output.match(/\/press More, \w+/g) ?? [];
  const lines = ['/start', '1234', ...presses, '/press take', '/press more, quit, end'];
  const { output } = await playPiped(testFolder(), lines.join('\n'));
  expect(output).toMatch(/Take a hint.*Try `\d{4}`.*Quit .*The code was/s);
});

test("prints a board's deletion, also of one from an earlier run, and a duel's announcement, with no line typed", async () => {
  const folder = testFolder();
  await playPiped(folder, '/start super');
  const terminal = playInTurns(folder);
  for (const guess of ['12345', '12346']) {
    expect(await terminal.type(guess, /Deleted a message/)).toMatch(/Guess \d.*Deleted a message: .*Alice/s);
  }
  const accepted = await terminal.type('/duel Bob\n/player Bob\n/press accept', /has accepted/);
  expect(accepted).toContain('@Alice Bob has accepted your duel.');
  await terminal.end();
});

test('explains mistakes, carries on, and stops at /exit', async () => {
  const lines = ['/press red', '/nonsense', '/player', '\u001b[2J', '/help', '/exit', '/mastermind start'];
  const { output, code } = await playPiped(testFolder(), lines.join('\n'));
  expect(code).toBe(0);
  expect(output).toMatch(/no button here.*no such command.*A name has.*\/mastermind duel opponent:.*\/press LABEL/s);
  expect(output).not.toContain('\u001b');
  expect(output).not.toContain('Welcome to Mastermind');
});
