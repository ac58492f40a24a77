import { seriesOf } from '../game/daily.ts';
import type { SCOPES } from '../game/leaderboard.ts';
import { type Leaderboard, leaderboardName, needsMode, scoresOf } from '../game/leaderboard.ts';
import { EMPTY_RECORD, type PlayerRecord } from '../game/record.ts';
import type { WordLanguage } from '../game/rules.ts';
import { isMode, MODE_NAMES } from '../game/rules.ts';
import type { Ranked } from '../store/backend.ts';
import type { Context, Member } from './context.ts';
import { DM, GLOBAL, type PlayerContext } from './context.ts';
import { runningGames } from './games.ts';
import { loadHistory } from './history.ts';
import { leaderboardOf } from './leaderboards.ts';
import { defaultModeOf, loadPlace, type Place, UNTOUCHED } from './places.ts';
import { loadPlayer, records } from './players.ts';
import { fetchCallersRecords, prefetchPlayer } from './prefetch.ts';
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

function loadRows({ tx }: Context, set: string, page: number): Promise<Ranked[]> {
  return tx.range(set, page * PAGE_SIZE, PAGE_SIZE);
}

export async function loadPage(ctx: Context, place: string, set: string, page: number): Promise<Standing[]> {
  const offset = page * PAGE_SIZE;
  const rows = await loadRows(ctx, set, page);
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

/** Where the leaderboard that a query means is kept. */
interface Location extends Pick<Stats, 'rankedMode' | 'rankedWords'> {
  readonly place: string;
  readonly name: string;
  readonly set: string;
}

function locate(ctx: PlayerContext, query: StatsQuery, callersPlace: Place): Location {
  const { measure, scope } = query;
  const [place, { epoch }] = scope === 'global' ? [GLOBAL, UNTOUCHED] : [ctx.caller.place, callersPlace];
  const mode = needsMode(measure) && !isMode(query.mode) ? defaultModeOf(callersPlace) : query.mode;
  const ofDailies = measure === 'today' || measure === 'streak';
  const daily = ofDailies && isMode(mode) ? presetOf(mode, undefined, ctx.language) : undefined;
  const name = leaderboardName({ ...query, mode: daily ? seriesOf(daily) : mode }, ctx.now);
  return { place, name, set: leaderboardOf(place, epoch, name), rankedMode: mode, rankedWords: daily?.rules.language };
}

type Listing = Pick<Stats, 'standings' | 'players' | 'pages'> & { readonly page: number };

/** The page that was asked for, or the last one if there are fewer. */
async function loadListing(ctx: Context, { place, set }: Location, asked: number): Promise<Listing> {
  const [players, rows] = await Promise.all([
    ctx.tx.countAbove(set, Number.NEGATIVE_INFINITY),
    loadPage(ctx, place, set, asked),
  ]);
  const pages = Math.max(1, Math.ceil(players / PAGE_SIZE));
  const page = Math.min(asked, pages - 1);
  return { players, pages, page, standings: page === asked ? rows : await loadPage(ctx, place, set, page) };
}

async function loadOwnStanding(
  ctx: Context,
  { place, name, set }: Location,
  playerId: string,
): Promise<Pick<Stats, 'own' | 'absence'>> {
  const [listed, { excludedFrom }] = await Promise.all([
    loadRecord(ctx, place, playerId),
    loadRestrictions(ctx, playerId),
  ]);
  const absence = excludedFrom.includes(place) ? 'excluded' : place === GLOBAL && !listed ? 'not-opted-in' : undefined;
  const score = listed && scoresOf(listed).get(name);
  if (!listed || score === undefined) return { own: undefined, absence };
  return { own: { playerId, name: listed.name, score, rank: (await ctx.tx.countAbove(set, score)) + 1 }, absence };
}

/**
 * Which leaderboard a query means depends on the server's settings, which have not been read yet. This fetches the page
 * for every default mode that the server may have, and assumes that it has never been reset.
 */
function fetchProbablePages(ctx: PlayerContext, query: StatsQuery): Promise<unknown>[] {
  const sets = new Set(MODE_NAMES.map((mode) => locate(ctx, query, { ...UNTOUCHED, defaults: { mode } }).set));
  return [...sets].map((set) => loadRows(ctx, set, query.page));
}

/** The player's card and standing, which are all that the commit checks. */
async function loadPlayersPart(
  ctx: PlayerContext,
  query: StatsQuery,
  location: Location,
  player: Member | undefined,
): Promise<[Stats['record'], Recent | undefined, Pick<Stats, 'own' | 'absence'>]> {
  const { playerId } = query;
  const load = (): ReturnType<typeof loadPlayersPart> =>
    Promise.all([loadCard(ctx, playerId), loadRecent(ctx, query), loadOwnStanding(ctx, location, playerId)]);
  // `runningGames` lapses the games that are due, which may change the rest. So that is only fetched here.
  await Promise.all([load(), runningGames(ctx, () => true)]);
  await rename(ctx, ctx.caller);
  if (player) await rename(ctx, player);
  const part = await load();
  ctx.tx.commitEarly();
  return part;
}

export async function loadStats(ctx: PlayerContext, asked: StatsQuery, player: Member | undefined): Promise<Stats> {
  const { tx, caller } = ctx;
  const { playerId } = asked;
  const overall = caller.place === DM;
  const query = { ...asked, scope: overall ? 'global' : asked.scope };
  prefetchPlayer(ctx, playerId, caller.place);
  tx.withNextRead(() => fetchProbablePages(ctx, query));
  if (overall && playerId === caller.id) tx.withNextRead(() => [fetchCallersRecords(ctx)]);
  const location = locate(ctx, query, await loadPlace(ctx, caller.place));
  const [{ page, standings, players, pages }, [record, recent, standing]] = await Promise.all([
    loadListing(ctx, location, query.page),
    loadPlayersPart(ctx, query, location, player),
  ]);
  const { rankedMode, rankedWords } = location;
  return {
    query: { ...query, page },
    rankedMode,
    rankedWords,
    record,
    recent,
    overall,
    // `loadPage` does not see this transaction's writes, so the names that it has just changed are put in here.
    standings: standings.map((row) => {
      const member = [caller, player].find((known) => known?.id === row.playerId);
      return member ? { ...row, name: query.scope === 'global' ? member.accountName : member.name } : row;
    }),
    ...standing,
    players,
    pages,
  };
}
