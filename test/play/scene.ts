import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, onTestFinished } from 'vitest';
import { allCodes } from '../../src/game/codes.ts';
import { backup } from '../../src/store/backup.ts';
import { openTable, type TableOptions } from '../support/table.ts';

export const SECOND = 1000;
export const HOUR = 3600 * SECOND;
export const DAY = 24 * HOUR;

export let table;
export let ann;
export let bob;
export let cat;
export let boss;

/** Gives each test a new store, and four players in one channel. */
export function useTable(options?: TableOptions) {
  beforeEach(async () => {
    table = await openTable(options);
    [ann, bob, cat] = ['Ann', 'Bob', 'Cat'].map((name) => table.player(name));
    boss = table.player('Boss', { permissions: ['ManageGuild', 'ManageMessages'] });
  });
  afterEach(async () => {
    await table.close();
    expect(table.logs.filter((line) => line.includes('An interaction failed'))).toEqual([]);
  });
}

export async function stored(key) {
  return (await table.backend.read([key]))[0].value;
}

/** By rules. Listing a mode's codes takes longer than playing a game of it. */
const codeLists = new Map();

export function wrongGuesses({ code, rules }) {
  return codeLists.getOrInsertComputed(JSON.stringify(rules), () => allCodes(rules)).filter((other) => other !== code);
}

/** Looks over the bot's shoulder: a game's code, and as many wrong guesses as one likes. */
export async function peek(id) {
  const game = await stored(`game:${id}`);
  return { code: game.code, wrong: wrongGuesses(game) };
}

export async function start(player, options = {}, command = '/mastermind start') {
  const board = await player.run(command, options);
  return { board, ...(await peek(board.id)) };
}

/** Makes some wrong guesses, then the right one. */
export async function solve(player, { code, wrong }, guesses = 1) {
  for (const guess of wrong.slice(0, guesses - 1)) await player.guess(guess);
  return player.guess(code);
}

export async function win(player, guesses = 1, options = {}) {
  return solve(player, await start(player, options), guesses);
}

export async function lose(player, options = {}) {
  await player.guess((await start(player, options)).wrong[0]);
  return player.guess('quit');
}

export async function winDaily(player, options = {}) {
  return solve(player, await start(player, options, '/mastermind daily'));
}

export async function quit(player) {
  return player.press(await player.guess('quit'), 'End the game');
}

export async function turnsOf({ board }, suffix = '') {
  return (await stored(`game:${board.id}${suffix}`)).turns.map(({ guess }) => guess);
}

/** An accepted duel, with its message and its code. Both have opened their boards, unless `open` is false. */
export async function duel(challenger, opponent, { open = true, ...options } = {}) {
  const board = await challenger.run('/mastermind duel', { opponent, ...options });
  await opponent.press(board, 'Accept');
  if (open) for (const player of [challenger, opponent]) await player.press(board, 'Play');
  return { board, ...(await peek(`${board.id}-0`)) };
}

/** The rows of a leaderboard, without markup. */
export async function leaders(player, options = {}) {
  return rowsOf(await player.run('/stats', options));
}

export function rowsOf(stats) {
  const lines = stats.embeds[1].description.split('\n').filter((line) => line.startsWith('`#'));
  return lines.map((line) => line.replace(/[`*]| \p{Extended_Pictographic}/gu, ''));
}

/** Whether the code is anywhere in a response, apart from inside a longer number or as the fixed example. */
export function shows(answer, code) {
  return new RegExp(`(?<![\\d]|/guess )${code}(?!\\d)`).test(JSON.stringify([answer.raw, answer.followUp?.body]));
}

/** Every document and sorted set, apart from the replies that are kept for 30 seconds. */
export async function wholeStore() {
  const folder = mkdtempSync(join(tmpdir(), 'mastermind-data-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await backup({ dataDir: table.folder }, join(folder, 'all'), pino({ level: 'silent' }), () => {});
  return readFileSync(join(folder, 'all'), 'utf8').replace(/^.*"reply:.*$/gm, '');
}
