import type { PlayerRecord } from '../../src/game/record.ts';
import type { Duel } from '../../src/kinds/duel.ts';
import type { Game } from '../../src/kinds/list.ts';
import type { Race, Round } from '../../src/kinds/race-state.ts';
import type { Player } from '../../src/service/players.ts';
import type { Driver } from '../../src/store/driver.ts';
import type { Announcement, Bulletin, Entry, Notice, Struck, Tries } from './history.ts';
import type { Card, Sheet } from './reading.ts';

/** The store's documents by id, and its leaderboards as scores by `set player`. */
export interface Stored {
  readonly games: Map<string, Game>;
  readonly duels: Map<string, Duel>;
  readonly races: Map<string, Race>;
  readonly rounds: Map<string, Round>;
  readonly players: Map<string, Player>;
  readonly records: Map<string, PlayerRecord>;
  readonly scores: Map<string, number>;
}

/** All that a run leaves for the model to judge. */
export interface Evidence extends Stored {
  readonly entries: Entry[];
  readonly counts: Record<string, number>;
  readonly blows: Struck[];
  readonly announcements: Announcement[];
  /** By duel, its card at the end, and when it first came. */
  readonly cards: Map<string, Card & { readonly at: number }>;
  /** By round, its card at the end. */
  readonly roundCards: Map<string, Sheet | undefined>;
  readonly notices: Notice[];
  readonly bulletins: Bulletin[];
  readonly tries: Tries[];
  /** Where the daily post is on. */
  readonly dailyChannels: string[];
  /** The store on the last day of play, before the games that were left had lapsed. */
  readonly lastDay: Stored & { readonly day: number };
  /** By Discord's clock. */
  readonly endedAt: number;
  readonly log: string[];
  /** Rules of Discord's that were broken, and processes that ended by themselves. */
  readonly mishaps: string[];
}

export async function readStore(driver: Driver): Promise<Stored> {
  async function table<T>(name: string): Promise<Map<string, T>> {
    const rows = new Map<string, T>();
    for await (const page of driver.scan(`${name}:`)) {
      for (const row of page) {
        if ('key' in row) rows.set(row.key.slice(name.length + 1), JSON.parse(String(row.content)).value);
        else rows.set(`${row.set} ${row.member}`, row.score as T);
      }
    }
    return rows;
  }
  return {
    games: await table('game'),
    duels: await table('duel'),
    races: await table('race'),
    rounds: await table('round'),
    players: await table('player'),
    records: await table('record'),
    scores: await table('board'),
  };
}
