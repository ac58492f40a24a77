import * as z from 'zod';
import { DAY, dayOf, HOUR, monthOf, SECOND } from '../game/calendar.ts';
import { seriesOf } from '../game/daily.ts';
import type { Language } from '../game/languages.ts';
import { languageSchema } from '../game/languages.ts';
import { type Leaderboard, leaderboardName } from '../game/leaderboard.ts';
import type { Rules } from '../game/rules.ts';
import { MODE_NAMES, type Mode, rulesOf } from '../game/rules.ts';
import { streakOn } from '../game/streak.ts';
import { type DocumentOf, table } from '../store/tables.ts';
import type { Context } from './context.ts';
import { resultsOf, type Turnout, turnoutOf } from './daily-results.ts';
import { leaderboardOf } from './leaderboards.ts';
import { sendLater } from './outbox.ts';
import { defaultModeOf, loadPlace, updatePlace } from './places.ts';
import { loadPage, type Standing } from './stats.ts';

export const DAILY_POST = 'daily-post';

/**
 * The sorted set of the servers that have the post, in the order in which they turned it on. Each posts one `GAP` after
 * the one before it. So all processes together make at most 20 posts a second, of the 50 calls that Discord allows.
 */
const QUEUE = 'announcers';
const GAP = SECOND / 20;
/** A post that is later than this waits for its turn in the next pass of the queue. Otherwise all would go at once after downtime. */
const LATENESS = SECOND / 2;
const CHAMPIONS = 3;

/** By server: its daily post. */
const announcements = table(
  'announcement',
  z.object({
    /** Left out while the post is off. */
    channel: z.string().optional(),
    hour: z.int(),
    /** The server's default when it is left out. */
    mode: z.enum(MODE_NAMES).optional(),
    role: z.string().optional(),
    /** The language of whoever turned it on. The server's setting overrides it. */
    language: languageSchema.optional(),
    /** When it was turned on, which gives its place in the queue. */
    since: z.number(),
    /** When the next post is to go. */
    due: z.number(),
    /** The day of the latest post. */
    posted: z.int().optional(),
    /** The day of the post that is being sent. */
    sending: z.int().optional(),
  }),
);
export type Announcement = DocumentOf<typeof announcements>;
export type PostSettings = Partial<Pick<Announcement, 'hour' | 'mode' | 'role' | 'language'>> & {
  readonly channel: string;
};

/** All that one day's post says. */
export interface DailyPost {
  readonly today: number;
  /** The day of the results. */
  readonly day: number;
  readonly mode: Mode;
  readonly rules: Rules;
  readonly language: Language | undefined;
  readonly standings: readonly Standing[];
  readonly turnout: Turnout;
  readonly streak: number;
  /** In a month's first post: those who led the month before. */
  readonly champions?: {
    readonly wins: readonly Standing[];
    readonly average: readonly Standing[];
  };
}

export function loadAnnouncement({ tx }: Context, place: string): Promise<Announcement | undefined> {
  return tx.get(announcements, place);
}

/** The latest day whose hour has come. */
function dayDue({ hour }: Announcement, now: number): number {
  return dayOf(now - hour * HOUR);
}

async function turnOf({ tx }: Context, { since, hour }: Announcement, day: number): Promise<number> {
  return day * DAY + hour * HOUR + (await tx.countAbove(QUEUE, -since)) * GAP;
}

function schedule(ctx: Context, place: string, announcement: Announcement, due: number): Announcement {
  const scheduled = { ...announcement, sending: undefined, due };
  ctx.tx.put(announcements, place, scheduled);
  sendLater(ctx, { topic: DAILY_POST, id: place }, due);
  return scheduled;
}

/** Turns the post on, or changes the settings that are given. With `atOnce`, one goes out without waiting for its hour. */
export async function turnOn(
  ctx: Context,
  place: string,
  settings: PostSettings,
  atOnce = false,
): Promise<Announcement> {
  const { tx, now } = ctx;
  const old = await loadAnnouncement(ctx, place);
  const since = old?.channel ? old.since : now;
  const language = old?.channel ? old.language : settings.language;
  const changed = { hour: 0, due: now, ...old, ...settings, since, language, posted: old?.sending ?? old?.posted };
  tx.rank(QUEUE, place, -since);
  await updatePlace(ctx, place, ({ news }) => news && { news: undefined });
  if (atOnce) return schedule(ctx, place, changed, now);
  // With the same hour the planned day stays, so that a change of settings does not skip a post that is waiting.
  const planned = old?.channel && old.hour === changed.hour ? dayDue(old, old.due) : dayDue(changed, now) + 1;
  return schedule(ctx, place, changed, await turnOf(ctx, changed, Math.max(planned, (changed.posted ?? 0) + 1)));
}

/** Forgets the settings. The letter that is waiting finds nothing to say. */
export async function turnOff(ctx: Context, place: string): Promise<void> {
  const old = await loadAnnouncement(ctx, place);
  if (!old) return;
  ctx.tx.put(announcements, place, { hour: 0, since: old.since, due: old.due, posted: old.sending ?? old.posted });
  ctx.tx.rank(QUEUE, place, null);
}

/** When the post may be sent. If that is now, it is marked as being sent, and a retry does not queue again. */
export async function takeTurn(ctx: Context, place: string, announcement: Announcement): Promise<number> {
  const { tx, now } = ctx;
  if (announcement.sending !== undefined) return now;
  let { due } = announcement;
  if (now - due > LATENESS) {
    const round = Math.max(1, await tx.countAbove(QUEUE, Number.NEGATIVE_INFINITY)) * GAP;
    due += Math.ceil((now - LATENESS - due) / round) * round;
  }
  tx.put(announcements, place, { ...announcement, due, sending: due > now ? undefined : dayDue(announcement, now) });
  return due;
}

/** Plans the next post, or turns the post off and leaves news of that if Discord has refused this one. */
export async function afterPost(
  ctx: Context,
  place: string,
  status: 'sent' | 'failed' | 'abandoned' | 'refused',
): Promise<void> {
  const announcement = await loadAnnouncement(ctx, place);
  // The settings have changed meanwhile, and the next post is planned already.
  if (!announcement?.channel || announcement.sending === undefined) return;
  const { channel, sending, ...kept } = announcement;
  if (status === 'refused') {
    ctx.tx.put(announcements, place, kept);
    ctx.tx.rank(QUEUE, place, null);
    return updatePlace(ctx, place, () => ({ news: [{ topic: DAILY_POST, id: channel }] }));
  }
  const posted = status === 'sent' ? Math.max(sending, dayDue(announcement, ctx.now)) : sending;
  schedule(ctx, place, { ...announcement, posted }, await turnOf(ctx, announcement, posted + 1));
}

/** The latest post that is due, however many were missed. */
export async function loadPost(ctx: Context, place: string, announcement: Announcement): Promise<DailyPost> {
  const server = await loadPlace(ctx, place);
  const mode = announcement.mode ?? defaultModeOf(server);
  const language = server.defaults.language ?? announcement.language;
  const rules = rulesOf(mode, language);
  const series = seriesOf({ mode, rules });
  const day = dayDue(announcement, ctx.now);
  const results = await resultsOf(ctx, place, series, day - 1);
  const leaders = async (measure: Leaderboard['measure'], of: Mode | undefined): Promise<Standing[]> => {
    const name = leaderboardName({ measure, period: 'last-month', mode: of }, day * DAY);
    const page = await loadPage(ctx, place, leaderboardOf(place, server.epoch, name), 0);
    return page.filter(({ rank }) => rank <= CHAMPIONS);
  };
  const newMonth = monthOf(day * DAY) !== monthOf(Math.min(announcement.posted ?? day, day - 1) * DAY);
  const [standings, turnout, champions] = await Promise.all([
    loadPage(ctx, place, results, 0),
    turnoutOf(ctx, results),
    newMonth ? Promise.all([leaders('wins', undefined), leaders('average', mode)]) : undefined,
  ]);
  return {
    today: dayOf(ctx.now),
    day: day - 1,
    mode,
    rules,
    language,
    standings,
    turnout,
    streak: streakOn(server.streaks?.[series], day),
    champions: champions && { wins: champions[0], average: champions[1] },
  };
}
