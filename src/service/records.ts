import { monthOf } from '../game/calendar.ts';
import type { Person } from '../game/game.ts';
import { leaderboardNames, scoresOf } from '../game/leaderboard.ts';
import { addResults, EMPTY_RECORD, lifetimeOf, type PlayerRecord } from '../game/record.ts';
import type { Tally } from '../game/tally.ts';
import { idIn } from '../store/tables.ts';
import type { Member, PlayerContext } from './context.ts';
import { type Context, DM, GLOBAL } from './context.ts';
import type { Game } from './kind.ts';
import { leaderboardOf, rankOn } from './leaderboards.ts';
import { loadPlace } from './places.ts';
import type { Settings } from './players.ts';
import {
  addToIndex,
  indexOf,
  loadPlayer,
  players,
  RECORD_SCORE,
  records,
  removeFromIndex,
  updatePlayer,
} from './players.ts';
import { loadRestrictions, saveRestrictions } from './restrictions.ts';

export function recordId(place: string, playerId: string): string {
  return `${place}:${playerId}`;
}

export function placeOfRecord(id: string): string {
  return id.split(':')[0] as string;
}

/** The player's record in a place, unless they have none since its last reset. */
export async function loadRecord(ctx: Context, place: string, playerId: string): Promise<PlayerRecord | undefined> {
  const [record, { epoch }] = await Promise.all([
    ctx.tx.get(records, recordId(place, playerId)),
    loadPlace(ctx, place),
  ]);
  return record?.epoch === epoch ? record : undefined;
}

function entriesOf(place: string, record: PlayerRecord | undefined): Map<string, number> {
  if (!record || place === DM) return new Map();
  return new Map([...scoresOf(record)].map(([name, score]) => [leaderboardOf(place, record.epoch, name), score]));
}

/** Stores or removes a record, and moves the player on every leaderboard that this changes. */
export async function saveRecord(
  ctx: Context,
  place: string,
  playerId: string,
  record: PlayerRecord | undefined,
): Promise<void> {
  const id = recordId(place, playerId);
  const old = await ctx.tx.get(records, id);
  const [before, after] = [entriesOf(place, old), entriesOf(place, record)];
  for (const set of new Set([...before.keys(), ...after.keys()])) {
    const score = after.get(set);
    if (score === undefined) ctx.tx.rank(set, playerId, null);
    else if (score !== before.get(set)) rankOn(ctx, set, playerId, score);
  }
  ctx.tx.put(records, id, record);
  if (!record) removeFromIndex(ctx, playerId, records, id);
  else if (!old) addToIndex(ctx, playerId, records, id);
}

async function newRecord(ctx: Context, place: string, playerId: string): Promise<PlayerRecord> {
  const beforeReset = await ctx.tx.get(records, recordId(place, playerId));
  return {
    ...EMPTY_RECORD,
    epoch: (await loadPlace(ctx, place)).epoch,
    hidden: (await loadRestrictions(ctx, playerId)).excludedFrom.includes(place),
    streaks: (await loadPlayer(ctx, playerId)).streaks,
    cleared: beforeReset && lifetimeOf(beforeReset),
  };
}

/** Changes a player's record in a place, making one if need be. */
export async function updateRecord(
  ctx: Context,
  place: string,
  player: Person,
  change: (record: PlayerRecord) => PlayerRecord | Promise<PlayerRecord>,
): Promise<void> {
  const record = (await loadRecord(ctx, place, player.id)) ?? (await newRecord(ctx, place, player.id));
  await saveRecord(ctx, place, player.id, { ...(await change(record)), name: record.name || player.name });
}

/** A result belongs to the place and the month in which its game began. */
export async function countResult(
  ctx: Context,
  { place, mode, startedAt }: Pick<Game, 'place' | 'mode' | 'startedAt'>,
  player: Person | null | undefined,
  tally: Tally | undefined,
): Promise<void> {
  if (!player || !tally) return;
  const results = { all: { [mode]: tally }, month: { [mode]: tally }, monthName: monthOf(startedAt) };
  await updateRecord(ctx, place, player, (record) => addResults(record, results));
  await refreshGlobalRecord(ctx, player.id);
}

/** Removes a record for good. If it was damaged, nothing says where the player is listed, so every board is cleared. */
export async function eraseRecord(ctx: Context, place: string, playerId: string): Promise<void> {
  const { epoch } = await loadPlace(ctx, place);
  for (const name of leaderboardNames(ctx.now)) ctx.tx.rank(leaderboardOf(place, epoch, name), playerId, null);
  await saveRecord(ctx, place, playerId, undefined);
}

/** Every place in which a record of the player is stored, even one from before a reset. */
export async function placesOf({ tx }: Context, playerId: string): Promise<string[]> {
  // A commit cannot check a list. But a result in a new place changes one of these two, so reading them first makes
  // the commit fail when the list is out of date.
  await Promise.all([tx.get(players, playerId), tx.get(records, recordId(GLOBAL, playerId))]);
  const keys = await tx.members(indexOf(playerId), RECORD_SCORE);
  return keys.map((key) => placeOfRecord(idIn(records, key) as string)).filter((place) => place !== GLOBAL);
}

/** The sum of all the player's places, whatever they have reset, with the streaks and the rating that follow them. */
export async function loadOverallRecord(ctx: Context, playerId: string): Promise<PlayerRecord> {
  const [{ streaks, rating }, places] = await Promise.all([loadPlayer(ctx, playerId), placesOf(ctx, playerId)]);
  const found = await Promise.all(places.map((place) => ctx.tx.get(records, recordId(place, playerId))));
  const start: PlayerRecord = { ...EMPTY_RECORD, streaks, rating };
  return found.reduce<PlayerRecord>((sum, record) => (record ? addResults(sum, lifetimeOf(record)) : sum), start);
}

/** Brings the global leaderboards up to date with a player who has opted in. Without `name`, the stored name stays. */
export async function refreshGlobalRecord(ctx: Context, playerId: string, name?: string): Promise<void> {
  if (!(await loadPlayer(ctx, playerId)).settings.global) return;
  const shown = name ?? (await loadRecord(ctx, GLOBAL, playerId))?.name ?? '';
  await saveRecord(ctx, GLOBAL, playerId, { ...(await loadOverallRecord(ctx, playerId)), name: shown });
}

/** Puts a player's present names on the leaderboards of the caller's place and on the global ones. */
export async function rename(ctx: PlayerContext, { id, name, accountName }: Member): Promise<void> {
  const names = [[ctx.caller.place, name] as const, [GLOBAL, accountName] as const];
  await Promise.all(
    names.map(async ([place, current]) => {
      const record = await loadRecord(ctx, place, id);
      if (record && record.name !== current) await saveRecord(ctx, place, id, { ...record, name: current });
    }),
  );
}

/** Takes a player off this server's leaderboards, or puts them back. Their record is kept either way. */
export async function setExcluded(ctx: PlayerContext, playerId: string, excluded: boolean): Promise<void> {
  const { place } = ctx.caller;
  const kept = await loadRestrictions(ctx, playerId);
  const others = kept.excludedFrom.filter((other) => other !== place);
  saveRestrictions(ctx, playerId, { ...kept, excludedFrom: excluded ? [...others, place] : others });
  const record = await loadRecord(ctx, place, playerId);
  if (record) await saveRecord(ctx, place, playerId, { ...record, hidden: excluded });
}

/** Changes the settings that are given, and returns them all. */
export async function changeSettings(ctx: PlayerContext, changes: Partial<Settings>): Promise<Settings> {
  const { id, accountName } = ctx.caller;
  const { settings } = await updatePlayer(ctx, id, (player) =>
    Object.keys(changes).length === 0 ? undefined : { settings: { ...player.settings, ...changes } },
  );
  if (changes.global === true) await refreshGlobalRecord(ctx, id, accountName);
  if (changes.global === false) await saveRecord(ctx, GLOBAL, id, undefined);
  return settings;
}
