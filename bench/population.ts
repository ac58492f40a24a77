import { randomInt } from 'node:crypto';
import { allCodes } from '../src/game/codes.ts';
import { DEFAULT_MODE, MODES } from '../src/game/rules.ts';
import type { PlayerContext } from '../src/service/context.ts';
import { makeGuess } from '../src/service/moves.ts';
import { isRefusal } from '../src/service/refusal.ts';
import { beginGame, presetOf } from '../src/service/start.ts';
import { openBackend, type StoreLocation } from '../src/store/open.ts';
import { createStore } from '../src/store/store.ts';
import type { Transaction } from '../src/store/transaction.ts';
import { readerOf } from '../src/view/catalogues.ts';
import { snowflakeAt } from '../test/support/discord-clock.ts';
import { idOf } from '../test/support/discord-payloads.ts';
import { type EmptyStore, emptyStore, log, type StoreName } from './stores.ts';

const PLAYERS_PER_COMMIT = 50;
const COMMITS_AT_ONCE = 4;
const CODES = allCodes(MODES[DEFAULT_MODE].rules);

/** The one server that all these players are in. */
export const SERVER = idOf('crowded server');

export function playerId(n: number): string {
  return `1500000000${1e8 + n}`;
}

/** Wins a game for the nth player through the bot's own use cases. */
async function win(tx: Transaction, n: number, guesses: number): Promise<void> {
  const name = `Player ${n}`;
  const caller = {
    id: playerId(n),
    name,
    accountName: name,
    place: SERVER,
    channel: idOf('hall'),
    audience: 'others' as const,
    moderator: false,
    manager: false,
  };
  const now = Date.now();
  const address = { channel: caller.channel, access: 'none' } as const;
  const visit: PlayerContext = {
    tx,
    now,
    id: snowflakeAt(now),
    language: 'en',
    reader: readerOf('en'),
    caller,
    address,
    random: (bound) => randomInt(bound),
  };
  const secret = CODES[randomInt(CODES.length)] as string;
  let game = await beginGame(visit, { kind: 'solo', ...presetOf(DEFAULT_MODE), code: secret });
  const misses = CODES.slice(0, guesses).filter((code) => code !== secret);
  for (const guess of [...misses.slice(0, guesses - 1), secret]) {
    const played = await makeGuess(visit, game, guess);
    if (isRefusal(played)) throw new Error(`A guess was refused: ${played.refused}`);
    game = played;
  }
}

/** Has each of the first `players` players win a game in this many guesses. */
export async function winGames(location: StoreLocation, players: number, guesses: number): Promise<void> {
  const backend = await openBackend(location, log);
  const store = createStore(backend, log);
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < players) {
      const first = next;
      next += PLAYERS_PER_COMMIT;
      await store.transact({ until: Number.POSITIVE_INFINITY, slow: true, conflicts: 0 }, async (tx) => {
        const count = Math.min(PLAYERS_PER_COMMIT, players - first);
        await Promise.all(Array.from({ length: count }, (_, i) => win(tx, first + i, guesses)));
      });
    }
  };
  await Promise.all(Array.from({ length: COMMITS_AT_ONCE }, work)).finally(() => backend.close());
}

const populations = new Map<string, EmptyStore>();

/**
 * A store in which so many players have a record in SERVER. One in 100 has a second win, one in 1,000 a
 * third, and so on. It is kept for later sections, as a large one is slow to fill.
 */
export async function population(name: StoreName, players: number): Promise<StoreLocation> {
  const key = `${name} ${players}`;
  const known = populations.get(key);
  if (known) return known.location;
  const store = await emptyStore(name);
  populations.set(key, store);
  console.error(`Filling ${name} with ${players} players...`);
  await winGames(store.location, players, 2);
  for (let share = players / 100; share >= 1; share /= 10) await winGames(store.location, Math.floor(share), 6);
  return store.location;
}

export async function dropPopulations(): Promise<void> {
  await Promise.all([...populations.values()].map((store) => store.remove()));
}
