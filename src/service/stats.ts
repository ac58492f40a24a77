import { seriesOf } from '../game/daily.ts';
import type { SCOPES } from '../game/leaderboard.ts';
import { type Leaderboard, leaderboardName, needsMode, scoresOf } from '../game/leaderboard.ts';
import { EMPTY_RECORD, type PlayerRecord } from '../game/record.ts';
import type { WordLanguage } from '../game/rules.ts';
import { isMode } from '../game/rules.ts';
import type { Context, Member } from './context.ts';
import { DM, GLOBAL, type PlayerContext } from './context.ts';
import { runningGames } from './games.ts';
import { loadHistory } from './history.ts';
import { leaderboardOf } from './leaderboards.ts';
import { loadPlace, modeOrDefault } from './places.ts';
import { loadPlayer, records } from './players.ts';
import { loadOverallRecord, loadRecord, recordId, rename } from './records.ts';
import { loadRestrictions } from './restrictions.ts';
import { presetOf } from './start.ts';

const PAGE_SIZE = 10;
/** As many as the card's picture has room for. */
const RECENT_GAMES = 20;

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

/** A player's latest games in one mode, oldest first: the guesses that each win took, or a loss. */
export interface Recent {
  readonly mode: string;
  readonly games: readonly (number | 'loss')[];
}

export interface Stats {
  readonly query: StatsQuery;
  /** The leaderboard's mode, which an average or a daily has even when none was asked for. */
  readonly rankedMode: StatsQuery['mode'];
  /** Each language of words has its own dailies, and the caller is shown those of theirs. */
  readonly rankedWords: WordLanguage | undefined;
  /** Undefined when it is another player's, and private. */
  readonly record: PlayerRecord | undefined;
  readonly recent: Recent | undefined;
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

/** In the mode that was asked for, or else the one most played. Games from elsewhere are for the player's eyes alone. */
async function loadRecent(ctx: PlayerContext, { playerId, mode: asked }: StatsQuery): Promise<Recent | undefined> {
  const { id, place, channel, audience } = ctx.caller;
  if (place === DM && playerId !== id) return undefined;
  const [history, { resetAt = 0 }] = await Promise.all([loadHistory(ctx, playerId), loadPlace(ctx, place)]);
  const shown = history.filter((game) => {
    const here = place === DM ? game.channel === channel : game.place === place;
    return game.fair && game.at >= resetAt && (here || audience === 'alone');
  });
  const modes = asked === undefined ? new Set(shown.map(({ mode }) => mode)) : [asked];
  const [games = []] = [...modes]
    .map((mode) =>
      shown
        .filter((game) => game.mode === mode)
        .slice(0, RECENT_GAMES)
        .reverse(),
    )
    .sort((a, b) => b.length - a.length);
  return games[0] && { mode: games[0].mode, games: games.map(({ solved, guesses }) => (solved ? guesses : 'loss')) };
}

export async function loadPage(ctx: Context, place: string, set: string, page: number): Promise<Standing[]> {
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
  const mode = needsMode(asked.measure) ? await modeOrDefault(ctx, asked.mode) : asked.mode;
  const ofDailies = asked.measure === 'today' || asked.measure === 'streak';
  const daily = ofDailies && isMode(mode) ? presetOf(mode, undefined, ctx.language) : undefined;
  const name = leaderboardName({ ...asked, mode: daily ? seriesOf(daily) : mode }, ctx.now);
  const set = leaderboardOf(place, (await loadPlace(ctx, place)).epoch, name);
  const [record, recent, listed, { excludedFrom }, players] = await Promise.all([
    loadCard(ctx, playerId),
    loadRecent(ctx, asked),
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
    rankedWords: daily?.rules.language,
    record,
    recent,
    overall,
    // `loadPage` does not see this transaction's writes, so the names that it has just changed are put in here.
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
