import { DAY, dayOf } from '../game/calendar.ts';
import { drawCode } from '../game/codes.ts';
import { KINDS } from '../game/game.ts';
import type { Rules } from '../game/rules.ts';
import { type Code, MODES, type Mode } from '../game/rules.ts';
import { dailies, pastDailies } from '../store/tables.ts';
import { dailyId } from './boards.ts';
import type { Context, PlayerContext } from './context.ts';
import { putUntilDeadline } from './deadlines.ts';
import { loadGame } from './games.ts';
import type { Refusal } from './refusal.ts';
import { loadRestrictions, saveRestrictions } from './restrictions.ts';
import { beginGame, presetOf, type Started } from './start.ts';

const DAYS_WITHOUT_REPEAT = 366;

/** Draws evenly among the codes that no daily has had within a year. */
async function drawUnused({ tx, now, random }: PlayerContext, rules: Rules): Promise<Code> {
  const today = dayOf(now);
  const past = Object.entries((await tx.get(pastDailies, rules.symbols)) ?? {});
  const used = new Map(past.filter(([, day]) => today - day <= DAYS_WITHOUT_REPEAT));
  let code = drawCode(rules, random);
  while (used.has(code)) code = drawCode(rules, random);
  tx.put(pastDailies, rules.symbols, Object.fromEntries(used.set(code, today)));
  return code;
}

/** Drawn by the first player of the day and stored, so that nobody can compute it. */
async function todaysCode(ctx: PlayerContext, mode: Mode): Promise<Code> {
  const id = dailyId(ctx.now, mode);
  const drawn = await ctx.tx.get(dailies, id);
  if (drawn) return drawn.code;
  const code = await drawUnused(ctx, MODES[mode].rules);
  putUntilDeadline(ctx, dailies, id, { code, deadline: (dayOf(ctx.now) + 1) * DAY + KINDS.daily.lasts });
  return code;
}

/** Starts the caller's one attempt at today's code, or returns to it. Yesterday's comes first while it is open. */
export async function startDaily(ctx: PlayerContext, mode: Mode, pastOpenOne = false): Promise<Started | Refusal> {
  const day = dayOf(ctx.now);
  const marks = await loadRestrictions(ctx, ctx.caller.id);
  const attempt = marks.dailies[mode];
  const latest = attempt && (await loadGame(ctx, attempt.game));
  if (attempt && attempt.day >= day) return latest ? { game: latest, fresh: false } : { refused: 'daily-used' };
  if (latest && !latest.end && !pastOpenOne) return { game: latest, fresh: false, newerDaily: true };
  const code = await todaysCode(ctx, mode);
  const game = await beginGame(ctx, { ...presetOf(mode), kind: 'daily', private: true, code });
  saveRestrictions(ctx, ctx.caller.id, { ...marks, dailies: { ...marks.dailies, [mode]: { day, game: game.id } } });
  return { game, fresh: true };
}

export async function expireDaily({ tx, now }: Context, id: string): Promise<number | undefined> {
  const daily = await tx.get(dailies, id);
  if (daily && now < daily.deadline) return daily.deadline;
  tx.remove(dailies, id);
  return undefined;
}
