import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Logger } from 'pino';
import { History } from './history.ts';
import type { Posted } from './posted.ts';

/** A history that lasts between runs, as a channel does. No game depends on it, so a failure is only logged. */
export function openHistory(file: string, log: Logger): History {
  let earlier: Posted[] = [];
  try {
    // Nothing will fill in a reply that was still on its way.
    if (existsSync(file)) earlier = deserialize(readFileSync(file)).filter(({ thinking }: Posted) => !thinking);
  } catch (err) {
    log.warn({ err, file }, 'Could not read the earlier messages. /mastermind board shows a running game');
  }
  const history = new History(earlier);
  const draft = `${file}.${process.pid}`;
  return history.on('change', () => {
    try {
      // Unlike JSON, this format holds the bytes of a picture.
      writeFileSync(draft, serialize(history.all));
      renameSync(draft, file);
    } catch (err) {
      log.warn({ err, file }, 'Could not save the messages');
    }
  });
}
