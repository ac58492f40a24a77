import { DAY, dayOf } from '../game/calendar.ts';
import { drawCode } from '../game/codes.ts';
import { KINDS } from '../game/game.ts';
import { type Code, MODES, type Mode } from '../game/rules.ts';
import { dailies } from '../store/tables.ts';
import { dailyId } from './boards.ts';
import { putUntilDeadline } from './deadlines.ts';
import { loadGame } from './games.ts';
import { loadMarks, saveMarks } from './marks.ts';
import { takeSeat } from './players.ts';
import type { Refusal } from './refusal.ts';
import { beginGame, presetOf, type Started } from './start.ts';
import type { Moment, Visit } from './visit.ts';

/** Drawn by the first player of the day and stored, so that nobody can compute it. */
async function todaysCode(visit: Visit, mode: Mode): Promise<Code> {
  const id = dailyId(visit.now, mode);
  const drawn = await visit.tx.get(dailies, id);
  if (drawn) return drawn.code;
  const code = drawCode(MODES[mode].rules, visit.random);
  putUntilDeadline(visit, dailies, id, { code, deadline: (dayOf(visit.now) + 1) * DAY + KINDS.daily.lasts });
  return code;
}

/** Starts the caller's one attempt at today's code, or returns to it. */
export async function startDaily(visit: Visit, mode: Mode): Promise<Started | Refusal> {
  const day = dayOf(visit.now);
  const marks = await loadMarks(visit, visit.caller.id);
  const attempt = marks.dailies[mode];
  const fresh = !attempt || attempt.day < day;
  const game = fresh
    ? beginGame(visit, { ...presetOf(mode), kind: 'daily', private: true, code: await todaysCode(visit, mode) })
    : await loadGame(visit, attempt.game);
  if (!game) return { refused: 'daily-used' };
  if (fresh)
    saveMarks(visit, visit.caller.id, { ...marks, dailies: { ...marks.dailies, [mode]: { day, game: game.id } } });
  if (!game.end) await takeSeat(visit, game);
  return { game, fresh };
}

export async function expireDaily({ tx, now }: Moment, id: string): Promise<number | undefined> {
  const daily = await tx.get(dailies, id);
  if (daily && now < daily.deadline) return daily.deadline;
  tx.remove(dailies, id);
  return undefined;
}
