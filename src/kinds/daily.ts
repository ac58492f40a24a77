import { z } from 'zod';
import { DAY, dateOf, dayOf } from '../game/calendar.ts';
import { drawCode } from '../game/codes.ts';
import { isSolved, puzzleSchema } from '../game/game.ts';
import type { Code, Mode, Rules } from '../game/rules.ts';
import type { Streak } from '../game/streak.ts';
import { extendStreak, streakOn } from '../game/streak.ts';
import { winOrLoss } from '../game/tally.ts';
import type { Context, PlayerContext } from '../service/context.ts';
import { GLOBAL } from '../service/context.ts';
import { controlId } from '../service/controls.ts';
import { putUntilDeadline } from '../service/deadlines.ts';
import { loadGame } from '../service/games.ts';
import type { Kind, Stake } from '../service/kind.ts';
import { ownStake } from '../service/moves.ts';
import { loadPlayer, updatePlayer } from '../service/players.ts';
import { countResult, loadRecord, placesOf, saveRecord } from '../service/records.ts';
import type { Refusal } from '../service/refusal.ts';
import { loadRestrictions, saveRestrictions } from '../service/restrictions.ts';
import type { Started, Terms } from '../service/start.ts';
import { beginGame, presetOf } from '../service/start.ts';
import type { DocumentOf } from '../store/tables.ts';
import { table } from '../store/tables.ts';

const schema = puzzleSchema.safeExtend({
  kind: z.literal('daily'),
  /** The UTC day whose code it has. */ day: z.int(),
});
type Daily = Readonly<z.infer<typeof schema>>;

/** By `date:mode`. The deadline is when the last game of that day must have ended. */
const dailies = table('daily', z.object({ code: z.string(), deadline: z.number() }));

/** By sort of symbol: the codes of the last year's dailies, with their days. */
const pastDailies = table('past-dailies', z.record(z.string(), z.int()));

const LASTS = DAY;

function dailyId(day: number, mode: string): string {
  return `${dateOf(day * DAY)}:${mode}`;
}

async function loadDaily({ tx, now }: Context, id: string): Promise<DocumentOf<typeof dailies> | undefined> {
  const drawn = await tx.get(dailies, id);
  if (!drawn || now < drawn.deadline) return drawn;
  tx.remove(dailies, id);
  return undefined;
}

/** A streak follows its player, so it is copied to their record in every place. */
async function countStreak(ctx: Context, game: Daily, playerId: string): Promise<void> {
  const { streaks } = await updatePlayer(ctx, playerId, (before) => ({
    streaks: { ...before.streaks, [game.mode]: extendStreak(before.streaks[game.mode], game.day, isSolved(game)) },
  }));
  const copy = async (place: string): Promise<void> => {
    const record = await loadRecord(ctx, place, playerId);
    if (record) await saveRecord(ctx, place, playerId, { ...record, streaks });
  };
  await Promise.all([...(await placesOf(ctx, playerId)), GLOBAL].map(copy));
}

async function streakIn(ctx: PlayerContext, { mode }: Daily): Promise<Streak | undefined> {
  return (await loadPlayer(ctx, ctx.caller.id)).streaks[mode];
}

/** One code for each mode and UTC day, the same everywhere, with one attempt for each player. */
export const daily: Kind<Daily> = {
  schema,
  guessers: 'player',
  ranked: true,
  contested: true,
  documents: [{ table: dailies, load: loadDaily }],
  async onEnd(ctx, game): Promise<void> {
    const [player] = game.players;
    await countResult(ctx, game, player, winOrLoss(game));
    if (player) await countStreak(ctx, game, player.id);
  },
  standing: async (ctx, { day, mode }) => ({ codeInPlay: (await loadDaily(ctx, dailyId(day, mode))) !== undefined }),
  streak: async (ctx, game) => streakOn(await streakIn(ctx, game), dayOf(ctx.now)),
  async quitStakes(ctx, game): Promise<Stake[]> {
    const streak = await streakIn(ctx, game);
    const ends = streakOn(streak, game.day) > streakOn(extendStreak(streak, game.day, false), game.day);
    return [ownStake(game), ...(ends ? (['ends-streak'] as const) : []), 'no-second-attempt'];
  },
  again: ({ now }, { day, mode }) => (day < dayOf(now) ? controlId('daily', mode) : undefined),
  invitation: ({ mode }) => controlId('daily', mode),
};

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
async function codeOf(ctx: PlayerContext, day: number, { mode, rules }: Terms): Promise<Code> {
  const drawn = await loadDaily(ctx, dailyId(day, mode));
  if (drawn) return drawn.code;
  const code = await drawUnused(ctx, rules);
  putUntilDeadline(ctx, dailies, dailyId(day, mode), { code, deadline: (day + 1) * DAY + LASTS });
  return code;
}

/** Starts the caller's one attempt at today's code, or returns to it. Yesterday's comes first while it is open. */
export async function startDaily(ctx: PlayerContext, mode: Mode, pastOpenOne = false): Promise<Started | Refusal> {
  const day = dayOf(ctx.now);
  const kept = await loadRestrictions(ctx, ctx.caller.id);
  const attempt = kept.dailies[mode];
  const latest = attempt && (await loadGame(ctx, attempt.game));
  if (attempt && attempt.day >= day) return latest ? { game: latest, fresh: false } : { refused: 'daily-used' };
  if (latest && !latest.end && !pastOpenOne) return { game: latest, fresh: false, newer: controlId('newdaily', mode) };
  const preset = presetOf(mode);
  const code = await codeOf(ctx, day, preset);
  const game = await beginGame(ctx, { ...preset, kind: 'daily', day, private: true, code, deadline: ctx.now + LASTS });
  saveRestrictions(ctx, ctx.caller.id, { ...kept, dailies: { ...kept.dailies, [mode]: { day, game: game.id } } });
  return { game, fresh: true };
}
