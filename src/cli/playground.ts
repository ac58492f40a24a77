import { join } from 'node:path';
import { type Bot, createBot } from '../commands/dispatch/bot.ts';
import { SetupError } from '../discord/errors.ts';
import type { History } from '../playground/history.ts';
import { openHistory } from '../playground/saved-history.ts';
import { openBackend } from '../store/open.ts';
import { localTiles, type UploadedTiles } from '../view/uploaded-tiles.ts';
import { quietLog } from './log.ts';
import { DEFAULT_DATA_DIR, type Settings } from './settings.ts';
import { stopRequested } from './signals.ts';

/** The playgrounds have a store of their own, so that trying things out never touches the real bot's games. */
async function withPlaygroundBot(
  settings: Settings,
  tiles: UploadedTiles | undefined,
  use: (bot: Bot, history: History) => Promise<void>,
): Promise<void> {
  const log = quietLog(settings);
  const dataDir = join(settings.dataDir ?? DEFAULT_DATA_DIR, 'playground');
  const backend = await openBackend({ dataDir }, log);
  const history = openHistory(join(dataDir, 'messages.bin'), log);
  const bot = createBot({ backend, courier: history.courier, log, tiles: () => tiles });
  try {
    await Promise.race([use(bot, history), backend.superseded]);
  } finally {
    await bot.close();
    await backend.close();
  }
}

export async function play(settings: Settings): Promise<void> {
  const { runTerminal } = await import('../playground/terminal.ts');
  await withPlaygroundBot(settings, undefined, runTerminal);
}

export async function demo(settings: Settings): Promise<void> {
  const { serveDemo } = await import('../playground/demo.ts');
  await withPlaygroundBot(settings, localTiles(), async (bot, history) => {
    const stopped = stopRequested();
    const server = await serveDemo(bot, history, { port: settings.port }).catch((error: NodeJS.ErrnoException) => {
      if (error.syscall !== 'listen') throw error;
      throw new SetupError(`The demo cannot listen on its port (${error.code}). Set PORT to a free one.`);
    });
    console.log(`Open ${server.url} to play. Ctrl-C stops the demo.`);
    await stopped;
    await server.close();
  });
}
