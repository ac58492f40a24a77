import type { SCOPES } from '../game/leaderboard.ts';
import { type Leaderboard, leaderboardName, scoresOf } from '../game/leaderboard.ts';
import { EMPTY_RECORD, type PlayerRecord } from '../game/record.ts';
import type { Member } from './context.ts';
import { DM, GLOBAL, type PlayerContext } from './context.ts';
import { runningGames } from './games.ts';
import { loadPlace, modeOrDefault } from './places.ts';
import { loadPlayer, records } from './players.ts';
import { leaderboardOf, loadOverallRecord, loadRecord, recordId, rename } from './records.ts';
import { loadRestrictions } from './restrictions.ts';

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

async function loadCard(ctx: PlayerContext, playerId: string): Promise<Stats['record']> {
  const { place, id } = ctx.caller;
  if (place !== DM) {
    const [record, { streaks }] = await Promise.all([loadRecord(ctx, place, playerId), loadPlayer(ctx, playerId)]);
    return { ...(record ?? EMPTY_RECORD), streaks };
  }
  // What someone else has played elsewhere is theirs to show.
  if (playerId === id) return loadOverallRecord(ctx, playerId);
  return loadRecord(ctx, GLOBAL, playerId);
}

async function loadPage(ctx: PlayerContext, place: string, set: string, page: number): Promise<Standing[]> {
  const offset = page * PAGE_SIZE;
  const rows = await ctx.tx.range(set, offset, PAGE_SIZE);
  const ids = rows.map(({ member }) => recordId(place, member));
  // A tie at the top of this page may have begun on an earlier one.
  const [named, above] = await Promise.all([
    ctx.tx.peek(records, ids),
    rows[0] && offset > 0 ? ctx.tx.countAbove(set, rows[0].score) : 0,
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

export async function loadStats(ctx: PlayerContext, asked: StatsQuery, player: Member | undefined): Promise<Stats> {
  // Games that are due lapse first, so that the record is current.
  await runningGames(ctx, () => true);
  await rename(ctx, ctx.caller);
  if (player) await rename(ctx, player);
  const { playerId } = asked;
  const overall = ctx.caller.place === DM;
  const scope = overall ? 'global' : asked.scope;
  const place = scope === 'global' ? GLOBAL : ctx.caller.place;
  // Guesses in different modes make no average together.
  const mode = asked.measure === 'average' ? await modeOrDefault(ctx, asked.mode) : asked.mode;
  const name = leaderboardName({ ...asked, mode }, ctx.now);
  const set = leaderboardOf(place, (await loadPlace(ctx, place)).epoch, name);
  const [record, listed, { excludedFrom }, players] = await Promise.all([
    loadCard(ctx, playerId),
    loadRecord(ctx, place, playerId),
    loadRestrictions(ctx, playerId),
    ctx.tx.countAbove(set, Number.NEGATIVE_INFINITY),
  ]);
  const pages = Math.max(1, Math.ceil(players / PAGE_SIZE));
  const page = Math.min(asked.page, pages - 1);
  const score = listed && scoresOf(listed).get(name);
  const [standings, above] = await Promise.all([
    loadPage(ctx, place, set, page),
    score === undefined ? 0 : ctx.tx.countAbove(set, score),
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
      const member = [ctx.caller, player].find((known) => known?.id === standing.playerId);
      return member ? { ...standing, name: scope === 'global' ? member.accountName : member.name } : standing;
    }),
    own,
    absence,
    players,
    pages,
  };
}
