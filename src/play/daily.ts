import { DAY, dayOf } from '../game/calendar.ts';
import { drawCode } from '../game/codes.ts';
import { KINDS } from '../game/game.ts';
import type { Rules } from '../game/rules.ts';
import { type Code, MODES, type Mode } from '../game/rules.ts';
import { dailies, pastDailies } from '../store/tables.ts';
import { dailyId } from './boards.ts';
import { putUntilDeadline } from './deadlines.ts';
import { loadGame } from './games.ts';
import { loadMarks, saveMarks } from './marks.ts';
import type { Refusal } from './refusal.ts';
import { beginGame, presetOf, type Started } from './start.ts';
import type { Moment, Visit } from './visit.ts';

const DAYS_WITHOUT_REPEAT = 366;

/** Draws evenly among the codes that no daily has had within a year. */
async function drawUnused({ tx, now, random }: Visit, rules: Rules): Promise<Code> {
  const today = dayOf(now);
  const past = Object.entries((await tx.get(pastDailies, rules.symbols)) ?? {});
  const used = new Map(past.filter(([, day]) => today - day <= DAYS_WITHOUT_REPEAT));
  let code = drawCode(rules, random);
  while (used.has(code)) code = drawCode(rules, random);
  tx.put(pastDailies, rules.symbols, Object.fromEntries(used.set(code, today)));
  return code;
}

/** Drawn by the first player of the day and stored, so that nobody can compute it. */
async function todaysCode(visit: Visit, mode: Mode): Promise<Code> {
  const id = dailyId(visit.now, mode);
  const drawn = await visit.tx.get(dailies, id);
  if (drawn) return drawn.code;
  const code = await drawUnused(visit, MODES[mode].rules);
  putUntilDeadline(visit, dailies, id, { code, deadline: (dayOf(visit.now) + 1) * DAY + KINDS.daily.lasts });
  return code;
}

/** Starts the caller's one attempt at today's code, or returns to it. Yesterday's comes first while it is open. */
export async function startDaily(visit: Visit, mode: Mode, pastOpenOne = false): Promise<Started | Refusal> {
  const day = dayOf(visit.now);
  const marks = await loadMarks(visit, visit.caller.id);
  const attempt = marks.dailies[mode];
  const latest = attempt && (await loadGame(visit, attempt.game));
  if (attempt && attempt.day >= day) return latest ? { game: latest, fresh: false } : { refused: 'daily-used' };
  if (latest && !latest.end && !pastOpenOne) return { game: latest, fresh: false, newerDaily: true };
  const code = await todaysCode(visit, mode);
  const game = await beginGame(visit, { ...presetOf(mode), kind: 'daily', private: true, code });
  saveMarks(visit, visit.caller.id, { ...marks, dailies: { ...marks.dailies, [mode]: { day, game: game.id } } });
  return { game, fresh: true };
}

export async function expireDaily({ tx, now }: Moment, id: string): Promise<number | undefined> {
  const daily = await tx.get(dailies, id);
  if (daily && now < daily.deadline) return daily.deadline;
  tx.remove(dailies, id);
  return undefined;
}
