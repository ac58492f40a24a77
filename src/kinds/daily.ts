import * as z from 'zod';
import { DAY, dailyNumber, dateOf, dayOf } from '../game/calendar.ts';
import { drawCode } from '../game/codes.ts';
import { closingOf, type DailyResult, seriesOf } from '../game/daily.ts';
import { isSolved, puzzleSchema } from '../game/game.ts';
import type { Code, Rules } from '../game/rules.ts';
import type { Streak } from '../game/streak.ts';
import { extendStreak, hasEnded, streakOn } from '../game/streak.ts';
import { winOrLoss } from '../game/tally.ts';
import type { CallerContext, Context, PlayerContext } from '../service/context.ts';
import { GLOBAL } from '../service/context.ts';
import { type ControlId, controlId } from '../service/controls.ts';
import { enterResult, fetchPlacing, placingOf, withResult } from '../service/daily-results.ts';
import { putUntilDeadline } from '../service/deadlines.ts';
import { boardOf, loadGame } from '../service/games.ts';
import type { Epilogue, Kind, Stake } from '../service/kind.ts';
import { ownStake } from '../service/moves.ts';
import { type GameRef, loadPlayer, updatePlayer } from '../service/players.ts';
import { fetchCallersRecords } from '../service/prefetch.ts';
import { countResult, loadRecord, placesOf, saveRecord } from '../service/records.ts';
import type { Refusal } from '../service/refusal.ts';
import {
  type Attempt,
  loadRestrictions,
  restrictions,
  restrictionsId,
  saveRestrictions,
} from '../service/restrictions.ts';
import type { Started, Terms } from '../service/start.ts';
import { beginGame } from '../service/start.ts';
import { parOf } from '../solver/par.ts';
import type { DocumentOf } from '../store/tables.ts';
import { table } from '../store/tables.ts';

const schema = puzzleSchema.safeExtend({
  kind: z.literal('daily'),
  /** The UTC day whose code it has. */
  day: z.int(),
});
type Daily = Readonly<z.infer<typeof schema>>;

export const DAYS = ['today', 'yesterday'] as const;
export type Day = (typeof DAYS)[number];

type Series = Parameters<typeof seriesOf>[0];

/** By `date:series`. The deadline is when the last game of that day must have ended. */
const dailies = table('daily', z.object({ code: z.string(), deadline: z.number() }));

/** By sort of symbol, and for words their language: the codes of the last year's dailies, with their days. */
const pastDailies = table('past-dailies', z.record(z.string(), z.int()));

const LASTS = DAY;

function dailyId(day: number, terms: Series): string {
  return `${dateOf(day * DAY)}:${seriesOf(terms)}`;
}

function sortOf(rules: Rules): string {
  return seriesOf({ mode: rules.symbols, rules });
}

async function loadDaily({ tx, now }: Context, id: string): Promise<DocumentOf<typeof dailies> | undefined> {
  const drawn = await tx.get(dailies, id);
  if (!drawn || now < drawn.deadline) return drawn;
  tx.remove(dailies, id);
  return undefined;
}

function isLate({ day, startedAt }: Daily): boolean {
  return dayOf(startedAt) > day;
}

/** What a finished game adds to its day's ranking. */
function resultOf(game: Daily): DailyResult | undefined {
  if (isLate(game) || game.turns.length === 0) return undefined;
  return { series: seriesOf(game), day: game.day, guesses: game.turns.length, solved: isSolved(game) };
}

/** There is one attempt for all places, so the streak and the result are copied to the player's record in each. */
async function countEverywhere(ctx: Context, game: Daily, playerId: string): Promise<void> {
  const [series, result] = [seriesOf(game), resultOf(game)];
  const { streaks } = await updatePlayer(ctx, playerId, (before) => ({
    streaks: { ...before.streaks, [series]: extendStreak(before.streaks[series], game.day, isSolved(game)) },
  }));
  const copy = async (place: string): Promise<void> => {
    const record = await loadRecord(ctx, place, playerId);
    if (!record) return;
    const counted = result ? await withResult(ctx, place, record, result) : record;
    await saveRecord(ctx, place, playerId, { ...counted, streaks });
  };
  await Promise.all([...(await placesOf(ctx, playerId)), GLOBAL].map(copy));
}

/** A server in which the player has no record gets their result when they bring up the finished game there. */
async function countHere(ctx: PlayerContext, game: Daily): Promise<void> {
  const result = resultOf(game);
  if (result && game.end) await enterResult(ctx, result, game.end.at);
}

async function streakIn(ctx: PlayerContext, terms: Series): Promise<Streak | undefined> {
  return (await loadPlayer(ctx, ctx.caller.id)).streaks[seriesOf(terms)];
}

/** The caller's latest two attempts, latest first. */
async function attemptsAt(ctx: PlayerContext, terms: Series): Promise<Attempt[]> {
  const latest = (await loadRestrictions(ctx, ctx.caller.id)).dailies[seriesOf(terms)];
  return latest ? [{ day: latest.day, game: latest.game }, ...(latest.before ? [latest.before] : [])] : [];
}

/** Format 1 kept only the latest attempt, so the streak is asked too. */
async function hasTried(ctx: PlayerContext, terms: Series, day: number): Promise<boolean> {
  const [attempts, streak] = await Promise.all([attemptsAt(ctx, terms), streakIn(ctx, terms)]);
  const [latest, before] = attempts;
  return latest?.day === day || (before !== undefined && before.day >= day) || hasEnded(streak, day);
}

/** The button for yesterday's daily, if the caller has missed it. */
export async function catchUp(ctx: PlayerContext, terms: Series): Promise<ControlId | undefined> {
  return (await hasTried(ctx, terms, dayOf(ctx.now) - 1)) ? undefined : controlId('yesterday', seriesOf(terms));
}

async function epilogue(ctx: PlayerContext, game: Daily): Promise<Epilogue> {
  const today = dayOf(ctx.now);
  const result = resultOf(game);
  await countHere(ctx, game);
  const [streak, placing, missed, playedToday, { code }] = await Promise.all([
    streakIn(ctx, game),
    result && placingOf(ctx, result),
    catchUp(ctx, game),
    hasTried(ctx, game, today),
    boardOf(ctx, game),
  ]);
  const days = streakOn(streak, today);
  return {
    streak: days,
    placing,
    late: isLate(game),
    // The count would narrow down a code that is withheld.
    par: code === undefined ? undefined : parOf(game.rules, code),
    next: playedToday ? (today + 1) * DAY : undefined,
    savesStreak: missed !== undefined && streakOn(extendStreak(streak, today - 1, true), today) > days + 1,
    offer: playedToday ? missed : controlId('newdaily', seriesOf(game)),
  };
}

/** The game has not been read yet, so its series and day are taken from the caller's attempts. */
async function fetchEnding(ctx: CallerContext, { id }: GameRef): Promise<unknown> {
  const kept = await ctx.tx.prefetch(restrictions, restrictionsId(ctx.caller.id));
  const attempts = Object.entries(kept?.dailies ?? {}).filter(([, { game }]) => game === id);
  return Promise.all([
    fetchCallersRecords(ctx),
    ...attempts.map(([series, { day }]) => fetchPlacing(ctx, series, day)),
  ]);
}

/** One code for each series and UTC day, the same everywhere, with one attempt for each player. */
export const daily: Kind<Daily> = {
  schema,
  guessers: 'player',
  ranked: true,
  contested: true,
  documents: [{ table: dailies, load: loadDaily }],
  fetch: { ending: fetchEnding },
  async onEnd(ctx, game): Promise<void> {
    const [player] = game.players;
    await countResult(ctx, game, player, winOrLoss(game));
    if (player) await countEverywhere(ctx, game, player.id);
  },
  standing: async ({ now }, { day }) => ({ codeInPlay: now < closingOf(day) }),
  epilogue,
  async quitStakes(ctx, game): Promise<Stake[]> {
    const streak = await streakIn(ctx, game);
    const ends = streakOn(streak, game.day) > streakOn(extendStreak(streak, game.day, false), game.day);
    const rescues = isLate(game) && streak?.runs.some(({ to }) => to === game.day - 1);
    return [ownStake(game), ...(ends || rescues ? (['ends-streak'] as const) : []), 'no-second-attempt'];
  },
  number: ({ day }) => dailyNumber(day),
  again: ({ now }, game) => (game.day < dayOf(now) ? controlId('daily', seriesOf(game)) : undefined),
  invitation: (game) => controlId('daily', seriesOf(game)),
};

const DAYS_WITHOUT_REPEAT = 366;

/** Draws evenly among the codes that no daily has had within a year. */
async function drawUnused({ tx, now, random }: PlayerContext, rules: Rules): Promise<Code> {
  const today = dayOf(now);
  const sort = sortOf(rules);
  const past = Object.entries((await tx.get(pastDailies, sort)) ?? {});
  const used = new Map(past.filter(([, day]) => today - day <= DAYS_WITHOUT_REPEAT));
  let code = drawCode(rules, random);
  while (used.has(code)) code = drawCode(rules, random);
  tx.put(pastDailies, sort, Object.fromEntries(used.set(code, today)));
  return code;
}

/** Drawn by the first player of the day and stored, so that nobody can compute it. */
async function codeOf(ctx: PlayerContext, day: number, terms: Terms): Promise<Code> {
  const drawn = await loadDaily(ctx, dailyId(day, terms));
  if (drawn) return drawn.code;
  const code = await drawUnused(ctx, terms.rules);
  putUntilDeadline(ctx, dailies, dailyId(day, terms), { code, deadline: closingOf(day) });
  return code;
}

async function beginAttempt(ctx: PlayerContext, terms: Terms, day: number): Promise<Started> {
  const code = await codeOf(ctx, day, terms);
  const deadline = Math.min(ctx.now + LASTS, closingOf(day));
  const game = await beginGame(ctx, { ...terms, kind: 'daily', day, private: true, code, deadline });
  const attempt = { day, game: game.id };
  const [latest = attempt, before] = [attempt, ...(await attemptsAt(ctx, terms))].sort((a, b) => b.day - a.day);
  const kept = await loadRestrictions(ctx, ctx.caller.id);
  const attempts = { ...kept.dailies, [seriesOf(terms)]: { ...latest, before } };
  saveRestrictions(ctx, ctx.caller.id, { ...kept, dailies: attempts });
  return { game, fresh: true };
}

/** Starts the caller's one attempt at a day's code, or returns to it. With no day named, yesterday's comes first while it is open. */
export async function startDaily(ctx: PlayerContext, terms: Terms, which?: Day): Promise<Started | Refusal> {
  const { tx, now } = ctx;
  const day = dayOf(now) - (which === 'yesterday' ? 1 : 0);
  tx.withNextRead(() => [tx.prefetch(dailies, dailyId(day, terms)), tx.prefetch(pastDailies, sortOf(terms.rules))]);
  const attempts = await attemptsAt(ctx, terms);
  const gameOn = async (wanted: number): Promise<Daily | undefined> => {
    const attempt = attempts.find((made) => made.day === wanted);
    return attempt && ((await loadGame(ctx, attempt.game)) as Daily | undefined);
  };
  const game = await gameOn(day);
  if (game) {
    await countHere(ctx, game);
    return { game, fresh: false };
  }
  if (await hasTried(ctx, terms, day)) return { refused: which === 'yesterday' ? 'yesterday-used' : 'daily-used' };
  const earlier = which ? undefined : await gameOn(day - 1);
  if (earlier && !earlier.end) return { game: earlier, fresh: false, newer: controlId('newdaily', seriesOf(terms)) };
  return beginAttempt(ctx, terms, day);
}
