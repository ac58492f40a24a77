import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { beforeAll, onTestFinished } from 'vitest';
import { type Bot, createBot } from '../../src/commands/dispatch/bot.ts';
import { History } from '../../src/playground/history.ts';
import { openBackend } from '../../src/store/open.ts';

const makeFolder = () => mkdtempSync(join(tmpdir(), 'mastermind-playground-'));

/** A folder that lasts for the current test. */
export function testFolder() {
  const folder = makeFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A real bot on a store of its own, shared by the tests of a file. What follows a response goes to `history`. */
export function useBot(history = new History()) {
  let bot: Bot;
  beforeAll(async () => {
    const dataDir = makeFolder();
    const log = pino({ level: 'error' });
    const backend = await openBackend({ dataDir }, log);
    bot = createBot({ backend, courier: history.courier, log });
    return async () => {
      await bot.close();
      await backend.close();
      rmSync(dataDir, { recursive: true });
    };
  });
  return () => bot;
}
