import { dayOf } from '../game/calendar.ts';
import { drawCode } from '../game/codes.ts';
import { type Duel, gameIdOf, INVITATION_LASTS, RATED_DUELS_A_DAY, SIDES, sideOf, withSide } from '../game/duel.ts';
import { type Game, KINDS, type Person } from '../game/game.ts';
import { isMode } from '../game/rules.ts';
import { duels } from '../store/tables.ts';
import { type Context, type PlayerContext, personOf, unseenByOthers } from './context.ts';
import { putUntilDeadline, removeWithDeadline } from './deadlines.ts';
import { closeDuel } from './duel-result.ts';
import { openGame } from './find.ts';
import { createGame, loadGame } from './games.ts';
import { addToIndex, loadPlayer, removeFromIndex, updatePlayer } from './players.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { loadRestrictions, saveRestrictions } from './restrictions.ts';
import { presetOf } from './start.ts';

/** How many duels and unanswered invitations of their own a player may have. */
const MOST_DUELS = 5;

export interface Invited {
  readonly duel: Duel;
  /** False when the two already had a duel open, which is shown instead. */
  readonly fresh: boolean;
}

/** A duel as it stands now: one past its deadline lapses or is forgotten first. */
export async function loadDuel(ctx: Context, id: string): Promise<Duel | undefined> {
  const duel = await ctx.tx.get(duels, id);
  if (!duel || ctx.now < duel.deadline) return duel;
  if (duel.end) {
    removeWithDeadline(ctx, duels, id);
    for (const { player } of duel.sides) if (player) removeFromIndex(ctx, player.id, duels, id);
    return undefined;
  }
  if (!duel.accepted) return closeDuel(ctx, duel, 'lapsed');
  for (const side of SIDES) await loadGame(ctx, gameIdOf(duel, side));
  // Lapsing the games decides the duel, unless one of them was damaged and can never report.
  const lapsed = (await ctx.tx.get(duels, id)) as Duel;
  return lapsed.end ? lapsed : closeDuel(ctx, lapsed, 'void');
}

async function openDuelsOf(ctx: Context, playerId: string): Promise<Duel[]> {
  const open: Duel[] = [];
  for (const id of (await loadPlayer(ctx, playerId)).duels) {
    const duel = await loadDuel(ctx, id);
    if (duel && !duel.end) open.push(duel);
  }
  return open;
}

/** Counts a duel against the caller's limit. */
async function takeOn(ctx: PlayerContext, id: string, open: readonly Duel[]): Promise<Refusal | undefined> {
  if (open.length >= MOST_DUELS) return { refused: 'too-many-duels', most: MOST_DUELS };
  await updatePlayer(ctx, ctx.caller.id, (player) => ({ ...player, duels: [...open.map((duel) => duel.id), id] }));
  return undefined;
}

export async function invite(
  ctx: PlayerContext,
  opponent: Person,
  { mode, difficulty }: Pick<Duel, 'mode' | 'difficulty'>,
): Promise<Invited | Refusal> {
  const { id, caller, now } = ctx;
  if (opponent.id === caller.id) return { refused: 'duel-self' };
  const unseen = unseenByOthers(caller);
  if (unseen) return unseen;
  const open = await openDuelsOf(ctx, caller.id);
  const existing = open.find((duel) => sideOf(duel, opponent.id) !== undefined);
  if (existing) return { duel: existing, fresh: false };
  const refusal = await takeOn(ctx, id, open);
  if (refusal) return refusal;
  const sides: Duel['sides'] = [{ player: personOf(caller) }, { player: personOf(opponent) }];
  const duel = { id, mode, difficulty, place: caller.place, sides, accepted: false, deadline: now + INVITATION_LASTS };
  putUntilDeadline(ctx, duels, id, duel);
  for (const player of [caller, opponent]) addToIndex(ctx, player.id, duels, id);
  return { duel, fresh: true };
}

async function openInvitation(ctx: PlayerContext, id: string): Promise<Duel | Refusal> {
  const duel = await loadDuel(ctx, id);
  if (!duel) return { refused: 'gone' };
  if (sideOf(duel, ctx.caller.id) === undefined) return { refused: 'not-invitee' };
  return duel.end || duel.accepted ? { refused: 'duel-closed' } : duel;
}

/** Counts one more rated duel for a pair of players, unless they have had today's. */
async function takeRatedDuel(ctx: PlayerContext, playerIds: readonly string[]): Promise<boolean> {
  const pair = playerIds.toSorted().join(':');
  const marks = await loadRestrictions(ctx, pair);
  const day = Math.max(dayOf(ctx.now), marks.rated?.day ?? 0);
  const duels = marks.rated?.day === day ? marks.rated.duels + 1 : 1;
  saveRestrictions(ctx, pair, { ...marks, rated: { day, duels } });
  return duels <= RATED_DUELS_A_DAY;
}

export async function accept(ctx: PlayerContext, id: string): Promise<Duel | Refusal> {
  const invitation = await openInvitation(ctx, id);
  if (isRefusal(invitation)) return invitation;
  const { caller, now, random } = ctx;
  if (sideOf(invitation, caller.id) !== 1) return { refused: 'not-invitee' };
  if (!isMode(invitation.mode)) return { refused: 'gone' };
  const open = await openDuelsOf(ctx, caller.id);
  const challengerId = invitation.sides[0].player?.id ?? '';
  if (open.some((other) => other.accepted && sideOf(other, challengerId) !== undefined))
    return { refused: 'duel-running' };
  const refusal = await takeOn(ctx, id, open);
  if (refusal) return refusal;

  const duel = {
    ...withSide(invitation, 1, { player: personOf(caller) }),
    accepted: true,
    unrated: !(await takeRatedDuel(ctx, [caller.id, challengerId])),
    deadline: now + KINDS.duel.lasts,
  };
  putUntilDeadline(ctx, duels, id, duel);
  const preset = presetOf(invitation.mode, invitation.difficulty);
  const code = drawCode(preset.rules, random);
  const setup = {
    ...preset,
    kind: 'duel',
    code,
    duel: id,
    private: true,
    place: duel.place,
    channel: caller.channel,
  } as const;
  for (const side of SIDES)
    await createGame(ctx, { ...setup, id: gameIdOf(duel, side), players: [duel.sides[side].player] });
  return duel;
}

/** The invitee declines, or the challenger withdraws. */
export async function decline(ctx: PlayerContext, id: string): Promise<Duel | Refusal> {
  const duel = await openInvitation(ctx, id);
  if (isRefusal(duel)) return duel;
  return closeDuel(ctx, duel, sideOf(duel, ctx.caller.id) === 1 ? 'declined' : 'withdrawn');
}

/** The caller's own game in a duel. */
export async function enterDuel(ctx: PlayerContext, id: string): Promise<Game | Refusal> {
  const duel = await loadDuel(ctx, id);
  if (!duel) return { refused: 'gone' };
  const side = sideOf(duel, ctx.caller.id);
  if (side === undefined) return { refused: 'not-duelist' };
  return openGame(ctx, gameIdOf(duel, side));
}
