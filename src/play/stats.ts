import { type Leaderboard, leaderboardName, scoresOf } from '../game/leaderboard.ts';
import { EMPTY_RECORD, type PlayerRecord } from '../game/record.ts';
import { leaderboardOf, records } from '../store/tables.ts';
import { runningGames } from './find.ts';
import { loadMarks } from './marks.ts';
import { loadPlace, modeOrDefault } from './places.ts';
import { loadPlayer } from './players.ts';
import { loadOverallRecord, loadRecord, recordId, rename } from './records.ts';
import type { Member } from './visit.ts';
import { DM, GLOBAL, type Visit } from './visit.ts';

export const SCOPES = ['server', 'global'] as const;
const PAGE_SIZE = 10;

export interface StatsQuery extends Leaderboard {
  /** Whose card and rank to show. */
  readonly playerId: string;
  readonly scope: (typeof SCOPES)[number];
  /** From 0. */
  readonly page: number;
}

export interface Standing {
  readonly playerId: string;
  readonly name: string;
  readonly rank: number;
  readonly score: number;
}

export interface Stats {
  readonly query: StatsQuery;
  /** The leaderboard's mode, which an average has even when none was asked for. */
  readonly rankedMode: StatsQuery['mode'];
  /** Undefined when it is another player's, and private. */
  readonly record: PlayerRecord | undefined;
  /** The card sums all of the player's places. */
  readonly overall: boolean;
  readonly standings: readonly Standing[];
  readonly own: Standing | undefined;
  /** Why the player cannot be on this leaderboard, however they play. */
  readonly absence: 'excluded' | 'not-opted-in' | undefined;
  readonly players: number;
  readonly pages: number;
}

async function loadCard(visit: Visit, playerId: string): Promise<Stats['record']> {
  const { place, id } = visit.caller;
  if (place !== DM) {
    const [record, { streaks }] = await Promise.all([loadRecord(visit, place, playerId), loadPlayer(visit, playerId)]);
    return { ...(record ?? EMPTY_RECORD), streaks };
  }
  // What someone else has played elsewhere is theirs to show.
  if (playerId === id) return loadOverallRecord(visit, playerId);
  return loadRecord(visit, GLOBAL, playerId);
}

async function loadPage(visit: Visit, place: string, set: string, page: number): Promise<Standing[]> {
  const offset = page * PAGE_SIZE;
  const rows = await visit.tx.range(set, offset, PAGE_SIZE);
  const ids = rows.map(({ member }) => recordId(place, member));
  // A tie at the top of this page may have begun on an earlier one.
  const [named, above] = await Promise.all([
    visit.tx.peek(records, ids),
    rows[0] && offset > 0 ? visit.tx.countAbove(set, rows[0].score) : 0,
  ]);
  return rows.map(({ member, score }, index) => {
    const first = rows.findIndex((row) => row.score === score);
    return {
      playerId: member,
      name: named[index]?.name ?? '',
      score,
      rank: 1 + (first === 0 ? above : offset + first),
    };
  });
}

export async function loadStats(visit: Visit, asked: StatsQuery, player: Member | undefined): Promise<Stats> {
  // Games that are due lapse first, so that the record is current.
  await runningGames(visit, () => true);
  await rename(visit, visit.caller);
  if (player) await rename(visit, player);
  const { playerId } = asked;
  const overall = visit.caller.place === DM;
  const scope = overall ? 'global' : asked.scope;
  const place = scope === 'global' ? GLOBAL : visit.caller.place;
  // Guesses in different modes make no average together.
  const mode = asked.measure === 'average' ? await modeOrDefault(visit, asked.mode) : asked.mode;
  const name = leaderboardName({ ...asked, mode }, visit.now);
  const set = leaderboardOf(place, (await loadPlace(visit, place)).epoch, name);
  const [record, listed, { excludedFrom }, players] = await Promise.all([
    loadCard(visit, playerId),
    loadRecord(visit, place, playerId),
    loadMarks(visit, playerId),
    visit.tx.countAbove(set, Number.NEGATIVE_INFINITY),
  ]);
  const pages = Math.max(1, Math.ceil(players / PAGE_SIZE));
  const page = Math.min(asked.page, pages - 1);
  const score = listed && scoresOf(listed).get(name);
  const [standings, above] = await Promise.all([
    loadPage(visit, place, set, page),
    score === undefined ? 0 : visit.tx.countAbove(set, score),
  ]);
  const own = listed && score !== undefined ? { playerId, name: listed.name, score, rank: above + 1 } : undefined;
  const absence = excludedFrom.includes(place)
    ? 'excluded'
    : scope === 'global' && !listed
      ? 'not-opted-in'
      : undefined;
  return {
    query: { ...asked, scope, page },
    rankedMode: mode,
    record,
    overall,
    // A page is read past this transaction, and so without the names that it has just changed.
    standings: standings.map((standing) => {
      const member = [visit.caller, player].find((known) => known?.id === standing.playerId);
      return member ? { ...standing, name: scope === 'global' ? member.accountName : member.name } : standing;
    }),
    own,
    absence,
    players,
    pages,
  };
}
