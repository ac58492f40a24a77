import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { definitions } from '../../src/commands/dispatch/definitions.ts';
import { listCommands } from '../../src/playground/catalogue.ts';
import { parseLine } from '../../src/playground/command-line.ts';
import { Mistake } from '../../src/playground/mistake.ts';

const COMMANDS = listCommands(definitions());

function parse(line: string) {
  const { command, values } = parseLine(COMMANDS, line);
  return [command.name, Object.fromEntries([...values].map(([option, value]) => [option.name, value]))];
}

describe('a typed line', () => {
  test.each([
    ['/mastermind start', 'mastermind start', {}],
    ['/mastermind start mode:colors difficulty:2', 'mastermind start', { mode: 'colors', difficulty: 2 }],
    [' /Mastermind  START  Mode: Colors ', 'mastermind start', { mode: 'colors' }],
    ['/mastermind start channel 0 words', 'mastermind start', { scope: 'channel', difficulty: 0, mode: 'words' }],
    ['/mastermind start mode:super practice', 'mastermind start', { mode: 'super', practice: true }],
    ['/mastermind start private:false', 'mastermind start', { private: false }],
    ['/hint', 'mastermind hint', {}],
    ['/Start colors', 'mastermind start', { mode: 'colors' }],
    ['/mastermind settings sound:on global:No', 'mastermind settings', { sound: true, global: false }],
    ['/settings sound off global', 'mastermind settings', { sound: false, global: true }],
    ['/guess 0123', 'guess', { code: '0123' }],
    ['/guess code:red red blue yellow', 'guess', { code: 'red red blue yellow' }],
    ['/guess r r b y game:channel', 'guess', { code: 'r r b y', game: 'channel' }],
    ['9087', 'guess', { code: '9087' }],
    ['game:mine', 'guess', { code: 'game:mine' }],
    ['/mastermind duel opponent:@bob', 'mastermind duel', { opponent: 'Bob' }],
    ['/mastermind duel bob colors', 'mastermind duel', { opponent: 'Bob', mode: 'colors' }],
    ['/stats words @Dave', 'stats', { mode: 'words', user: 'Dave' }],
  ])('%s', (line, command, values) => {
    expect(parse(line)).toEqual([command, values]);
  });

  test.each([
    ['/star', 'Try /mastermind start.'],
    ['/mastermind', '/mastermind start, '],
    ['/guess', '"code" is missing'],
    ['/mastermind start mode:chess', 'one of digits, colors'],
    ['/mastermind start mode:', 'one of digits, colors'],
    ['/mastermind start mood:colors', 'no option "mood"'],
    ['/mastermind start chess', '"chess" fits no option'],
    ['/mastermind start mode:words mode:super', 'only once'],
    ['/mastermind custom length:four', 'a whole number'],
  ])('%s is refused', (line, advice) => {
    expect(() => parse(line)).toThrow(advice);
  });

  test('is either read or refused with advice, whatever it holds', async () => {
    const word = fc.oneof(fc.constantFrom('mode:', 'code:', 'user:', 'colors', '@', '2', ':'), fc.string());
    const start = fc.constantFrom('', '/', '/guess', '/stats', '/mastermind start', '/mastermind duel');
    const property = fc.property(start, fc.array(word), (command, words) => {
      try {
        parse([command, ...words].join(' '));
        return true;
      } catch (error) {
        return error instanceof Mistake;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
