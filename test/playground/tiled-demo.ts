import { pino } from 'pino';
import { createBot } from '../../src/commands/dispatch/bot.ts';
import { serveDemo } from '../../src/playground/demo.ts';
import { History } from '../../src/playground/history.ts';
import { openBackend } from '../../src/store/open.ts';
import { localTiles } from '../../src/view/uploaded-tiles.ts';

export const LOOKS = ['tiles', 'standard'] as const;

/** The demo in this process, with every tile or with none. */
export async function demoWithLook(dataDir: string, look: (typeof LOOKS)[number]) {
  const log = pino({ level: 'error' });
  const backend = await openBackend({ dataDir }, log);
  const history = new History();
  const tiles = look === 'tiles' ? localTiles() : undefined;
  const bot = createBot({ backend, courier: history.courier, log, tiles: () => tiles });
  const server = await serveDemo(bot, history);
  return {
    url: server.url,
    async stop() {
      await server.close();
      await bot.close();
      await backend.close();
    },
  };
}
