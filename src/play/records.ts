import { monthOf } from '../game/calendar.ts';
import type { Game, Person } from '../game/game.ts';
import { leaderboardNames, scoresOf } from '../game/leaderboard.ts';
import { addResults, EMPTY_RECORD, lifetimeOf, type PlayerRecord } from '../game/record.ts';
import type { Tally } from '../game/tally.ts';
import { idIn, indexOf, leaderboardOf, records } from '../store/tables.ts';
import { loadMarks } from './marks.ts';
import { loadPlace } from './places.ts';
import { addToIndex, loadPlayer, removeFromIndex } from './players.ts';
import type { Member, Visit } from './visit.ts';
import { DM, GLOBAL, type Moment } from './visit.ts';

export function recordId(place: string, playerId: string): string {
  return `${place}:${playerId}`;
}

/** The player's record in a place, unless they have none since its last reset. */
export async function loadRecord(moment: Moment, place: string, playerId: string): Promise<PlayerRecord | undefined> {
  const [record, { epoch }] = await Promise.all([
    moment.tx.get(records, recordId(place, playerId)),
    loadPlace(moment, place),
  ]);
  return record?.epoch === epoch ? record : undefined;
}

function entriesOf(place: string, record: PlayerRecord | undefined): Map<string, number> {
  if (!record || place === DM) return new Map();
  return new Map([...scoresOf(record)].map(([name, score]) => [leaderboardOf(place, record.epoch, name), score]));
}

/** Stores or removes a record, and moves the player on every leaderboard that this changes. */
export async function saveRecord(
  moment: Moment,
  place: string,
  playerId: string,
  record: PlayerRecord | undefined,
): Promise<void> {
  const id = recordId(place, playerId);
  const old = await moment.tx.get(records, id);
  const [before, after] = [entriesOf(place, old), entriesOf(place, record)];
  for (const set of new Set([...before.keys(), ...after.keys()])) {
    if (before.get(set) !== after.get(set)) moment.tx.rank(set, playerId, after.get(set) ?? null);
  }
  moment.tx.put(records, id, record);
  if (!record) removeFromIndex(moment, playerId, records, id);
  else if (!old) addToIndex(moment, playerId, records, id);
}

async function newRecord(moment: Moment, place: string, playerId: string): Promise<PlayerRecord> {
  const beforeReset = await moment.tx.get(records, recordId(place, playerId));
  return {
    ...EMPTY_RECORD,
    epoch: (await loadPlace(moment, place)).epoch,
    hidden: (await loadMarks(moment, playerId)).excludedFrom.includes(place),
    streaks: (await loadPlayer(moment, playerId)).streaks,
    cleared: beforeReset && lifetimeOf(beforeReset),
  };
}

/** Changes a player's record in a place, making one if need be. */
export async function updateRecord(
  moment: Moment,
  place: string,
  player: Person,
  change: (record: PlayerRecord) => PlayerRecord,
): Promise<void> {
  const record = (await loadRecord(moment, place, player.id)) ?? (await newRecord(moment, place, player.id));
  await saveRecord(moment, place, player.id, { ...change(record), name: record.name || player.name });
}

/** A result belongs to the place and the month in which its game began. */
export function countResult(
  moment: Moment,
  { place, mode, startedAt }: Pick<Game, 'place' | 'mode' | 'startedAt'>,
  player: Person,
  tally: Tally,
): Promise<void> {
  const results = { all: { [mode]: tally }, month: { [mode]: tally }, monthName: monthOf(startedAt) };
  return updateRecord(moment, place, player, (record) => addResults(record, results));
}

/** Removes a record for good. If it was damaged, nothing says where the player is listed, so every board is cleared. */
export async function eraseRecord(moment: Moment, place: string, playerId: string): Promise<void> {
  const { epoch } = await loadPlace(moment, place);
  for (const name of leaderboardNames(moment.now)) moment.tx.rank(leaderboardOf(place, epoch, name), playerId, null);
  await saveRecord(moment, place, playerId, undefined);
}

/** Every place in which a record of the player is stored, even one from before a reset. */
export async function placesOf({ tx }: Moment, playerId: string): Promise<string[]> {
  const keys = await tx.members(indexOf(playerId), 0);
  return keys.map((key) => idIn(records, key)?.split(':')[0] as string).filter((place) => place !== GLOBAL);
}

/** The sum of all the player's places, whatever they have reset, with the streaks and the rating that follow them. */
export async function loadOverallRecord(moment: Moment, playerId: string): Promise<PlayerRecord> {
  const [{ streaks, rating }, places] = await Promise.all([loadPlayer(moment, playerId), placesOf(moment, playerId)]);
  const found = await Promise.all(places.map((place) => moment.tx.get(records, recordId(place, playerId))));
  const start: PlayerRecord = { ...EMPTY_RECORD, streaks, rating };
  return found.reduce<PlayerRecord>((sum, record) => (record ? addResults(sum, lifetimeOf(record)) : sum), start);
}

/** Brings the global leaderboards up to date with a player who has opted in. Without a name, theirs is kept. */
export async function refreshGlobalRecord(moment: Moment, playerId: string, name?: string): Promise<void> {
  if (!(await loadPlayer(moment, playerId)).settings.global) return;
  const shown = name ?? (await loadRecord(moment, GLOBAL, playerId))?.name ?? '';
  await saveRecord(moment, GLOBAL, playerId, { ...(await loadOverallRecord(moment, playerId)), name: shown });
}

/** Puts a player's present names on the leaderboards of the caller's place and on the global ones. */
export async function rename(visit: Visit, { id, name, accountName }: Member): Promise<void> {
  const names = [[visit.caller.place, name] as const, [GLOBAL, accountName] as const];
  await Promise.all(
    names.map(async ([place, current]) => {
      const record = await loadRecord(visit, place, id);
      if (record && record.name !== current) await saveRecord(visit, place, id, { ...record, name: current });
    }),
  );
}
