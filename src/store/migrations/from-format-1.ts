// The names and numbers here are those of formats 1 and 2. Do not change them when the game changes.
import type { Write } from '../backend.ts';
import * as old from './format-1.ts';
import type { Conversion, Migration, Reader } from './migration.ts';

const DAY = 86_400_000;
const DIFFICULTY_LIMITS = [7, 8, 10, 12, 15];
const MODES = new Map([
  ['digits', { symbols: 'digits', limit: null }],
  ['bulls', { symbols: 'digits', limit: null }],
  ['colors', { symbols: 'colors', limit: 12 }],
  ['super', { symbols: 'colors', limit: 12 }],
  ['words', { symbols: 'letters', limit: 12 }],
]);
const GUESSERS = {
  solo: 'player',
  daily: 'player',
  duel: 'player',
  crack: 'bot',
  channel: 'channel',
  challenge: 'channel',
};
const MOST_BOARDS = 20;
const MOST_PAST_GAMES = 25;

function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

/** Undefined for a game that is the same in both formats. */
function convertGame(game: old.Game): object | undefined {
  const mode = MODES.get(game.mode);
  const difficulty = mode && game.limit !== mode.limit ? DIFFICULTY_LIMITS.indexOf(game.limit ?? 0) : -1;
  const changes = {
    ...(game.code === '' && { code: undefined }),
    ...(game.kind === 'daily' && !('day' in game) && { day: dayOf(game.startedAt) }),
    ...(game.duel !== undefined && { duel: undefined, match: game.duel }),
    ...(difficulty >= 0 && !('difficulty' in game) && { difficulty }),
  };
  return Object.keys(changes).length > 0 ? { ...game, ...changes } : undefined;
}

function convertPlayer({ seats, finished, ...player }: old.Player): object {
  const running = seats.map(({ game, kind, channel }) => ({ id: game, kind, channel }));
  const seen = running.filter((_, index) => !seats[index]?.unseen);
  const latest = seen.filter(
    (game) =>
      game === seen.find(({ channel, kind }) => channel === game.channel && GUESSERS[kind] === GUESSERS[game.kind]),
  );
  return { ...player, running, focus: latest.slice(0, MOST_BOARDS).map((game) => ({ ...game, since: 0 })) };
}

async function convertDuel(store: Reader, { sides, ...duel }: old.Duel): Promise<object> {
  if (duel.end || !duel.accepted) return { ...duel, entrants: sides };
  const [game] = await gamesAt(store, [`game:${duel.id}-0`, `game:${duel.id}-1`]).then((games) => games.values());
  return {
    ...duel,
    // Format 1 counted each game as it ended, unless it had no guess.
    entrants: sides.map((side) => (side.result?.guesses ? { ...side, counted: true } : side)),
    card: game && { channel: game.channel, access: 'post' },
  };
}

/** By key, without those that are missing or damaged. */
async function gamesAt(store: Reader, keys: readonly string[]): Promise<Map<string, old.Game>> {
  const stored = [...(await store.documents(keys))];
  return new Map(stored.filter((entry): entry is [string, old.Game] => old.fitting(old.game, entry[1]) !== undefined));
}

function pastGameOf(game: old.Game | undefined): { id: string; at: number }[] {
  if (!game?.end || game.turns.length === 0 || game.kind === 'crack') return [];
  const { id, kind, mode, place, channel, turns, end, practice, devious, hinted } = game;
  const fair = GUESSERS[kind] === 'player' && mode !== 'custom' && !practice && !devious && !hinted;
  const past = {
    id,
    kind,
    mode,
    place,
    channel,
    guesses: turns.length,
    solved: end.outcome === 'won',
    fair,
    at: end.at,
  };
  return [past];
}

/** A player's index lists their games, so no more than one page of players is in memory at a time. */
async function fillHistories(store: Reader, indexes: readonly string[]): Promise<Write[]> {
  const listed = await Promise.all(
    indexes.map(async (index) => (await store.members(index)).filter((key) => key.startsWith('game:'))),
  );
  const games = await gamesAt(store, [...new Set(listed.flat())]);
  return indexes.flatMap((index, n) => {
    const past = (listed[n] ?? []).flatMap((key) => pastGameOf(games.get(key))).sort((a, b) => b.at - a.at);
    const key = index.replace('index:', 'history:');
    return past.length > 0 ? [{ key, value: past.slice(0, MOST_PAST_GAMES) }] : [];
  });
}

export function fromFormat1(store: Reader): Migration {
  /** By sort of symbol, the latest day of each code. */
  const pastDailies = new Map<string, Map<string, number>>();

  function noteDaily(mode: string, code: string | undefined, day: number): void {
    const symbols = MODES.get(mode)?.symbols;
    if (!symbols || !code || Number.isNaN(day)) return;
    const days = pastDailies.getOrInsertComputed(symbols, () => new Map());
    days.set(code, Math.max(day, days.get(code) ?? day));
  }

  /** Undefined leaves the document as it is. */
  function convertDocument(key: string, value: unknown): Promise<object> | object | undefined {
    const [table, date = '', mode = ''] = key.split(':');
    if (table === 'game') {
      const game = old.fitting(old.game, value);
      if (game?.kind === 'daily') noteDaily(game.mode, game.code, dayOf(game.startedAt));
      return game && convertGame(game);
    }
    if (table === 'player') {
      const player = old.fitting(old.player, value);
      return player && convertPlayer(player);
    }
    if (table === 'duel') {
      const duel = old.fitting(old.duel, value);
      return duel && convertDuel(store, duel);
    }
    noteDaily(mode, old.fitting(old.daily, value)?.code, dayOf(Date.parse(date)));
    return undefined;
  }

  async function convertDocuments(keys: readonly string[]): Promise<Write[]> {
    const stored = [...(await store.documents(keys))];
    const writes = await Promise.all(
      stored.map(async ([key, value]) => ({ key, value: await convertDocument(key, value) })),
    );
    return writes.filter(({ value }) => value !== undefined);
  }

  return {
    wants: (name) => /^(game|player|duel|daily|index|reply|board):/.test(name),
    async convert(names: readonly string[]): Promise<Conversion> {
      const matching = (pattern: RegExp): string[] => names.filter((name) => pattern.test(name));
      const [documents, histories] = await Promise.all([
        convertDocuments(matching(/^(game|player|duel|daily):/)),
        fillHistories(store, matching(/^index:/)),
      ]);
      // Discord has stopped waiting for these. Their receipts stay, so no move counts twice.
      const replies = matching(/^reply:/).map((key) => ({ key, value: undefined }));
      return {
        writes: [...documents, ...histories, ...replies],
        rankings: matching(/^board:/).map((member) => ({ set: 'deadlines', member, score: 0 })),
      };
    },
    finish: () => ({
      writes: [...pastDailies].map(([symbols, days]) => ({
        key: `past-dailies:${symbols}`,
        value: Object.fromEntries(days),
      })),
      rankings: [],
    }),
  };
}
