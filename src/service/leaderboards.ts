import { crc32 } from 'node:zlib';
import { HOUR } from '../game/calendar.ts';
import { leaderboardNames, shownUntil } from '../game/leaderboard.ts';
import { PAGE_SIZE } from '../store/driver.ts';
import { DEADLINES } from '../store/tables.ts';
import type { Context, PlayerContext } from './context.ts';
import { loadPlace, updatePlace } from './places.ts';
import type { Refusal } from './refusal.ts';

const SET_NAME = /^board:([^:]+):(\d+):(.+)$/;

/** The sorted set of a leaderboard, by player. */
export function leaderboardOf(place: string, epoch: number, name: string): string {
  return `board:${place}:${epoch}:${name}`;
}

export function isLeaderboard(key: string): boolean {
  return SET_NAME.test(key);
}

/** When to remove a leaderboard. All expire at midnight, so their removal is spread over an hour and holds up nothing else. */
function removalOf(set: string): number | undefined {
  const until = shownUntil(set.replace(SET_NAME, '$3'));
  return until === undefined ? undefined : until + (crc32(set) % HOUR);
}

/** Gives a player a score on a leaderboard, unless it has expired, and schedules the leaderboard's removal. */
export function rankOn({ tx, now }: Context, set: string, playerId: string, score: number): void {
  const removal = removalOf(set);
  if (removal !== undefined && removal <= now) return;
  tx.rank(set, playerId, score);
  if (removal !== undefined) tx.rank(DEADLINES, set, removal);
}

/** Removes one page of a leaderboard that nothing can show. Gives the time at which to look at it again, if any. */
export async function expireLeaderboard(ctx: Context, set: string): Promise<number | undefined> {
  const { tx, now } = ctx;
  const [, place = '', epoch] = SET_NAME.exec(set) ?? [];
  const removal = Number(epoch) < (await loadPlace(ctx, place)).epoch ? now : removalOf(set);
  if (removal === undefined || removal > now) return removal;
  const page = await tx.range(set, 0, PAGE_SIZE);
  for (const { member } of page) tx.rank(set, member, null);
  return page.length < PAGE_SIZE ? undefined : now;
}

/**
 * Empties this server's records and leaderboards in one small write: both belong to an epoch, and this begins the next.
 * The caller names the epoch to end, so a second press of the same button does nothing.
 */
export async function resetPlace(ctx: PlayerContext, epoch: number): Promise<Refusal | undefined> {
  const { tx, now, caller } = ctx;
  if ((await loadPlace(ctx, caller.place)).epoch !== epoch) return { refused: 'already-reset' };
  await updatePlace(ctx, caller.place, () => ({ epoch: epoch + 1, resetAt: now, streaks: undefined }));
  for (const name of leaderboardNames(now)) tx.rank(DEADLINES, leaderboardOf(caller.place, epoch, name), now);
  return undefined;
}
