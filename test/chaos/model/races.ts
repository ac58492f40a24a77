import { isDeepStrictEqual } from 'node:util';
import type { Race, Round } from '../../../src/kinds/race-state.ts';
import { MINUTE } from '../codes.ts';
import type { Evidence } from '../evidence.ts';
import type { Notice } from '../history.ts';
import { championOf, gamesIn, type Score, scoresIn, totalsAfter } from './ranking.ts';

const pointsOf = (rows: readonly Pick<Score, 'name' | 'points'>[]): string =>
  rows
    .map(({ name, points }) => `${name}: ${points}`)
    .sort()
    .join(', ');

/** Each message about a race, with its race and round if those are stored. */
function* raceNotices({ notices, races, rounds }: Evidence): Generator<[Notice, Race | undefined, Round | undefined]> {
  const byChannel = new Map([...races.values()].map((race) => [race.channel, race]));
  for (const notice of notices.filter(({ sort }) => sort !== 'daily')) {
    const race = byChannel.get(notice.channel);
    yield [notice, race, rounds.get(`${race?.id}r${notice.number}`)];
  }
}

/** A round ends when its time is up, when its host says so, or after a minute once all have finished. */
function hadCauseToEnd(evidence: Evidence, { host, minutes }: Race, { id, startedAt, end }: Round): boolean {
  if (!end) return false;
  const games = gamesIn(evidence, id);
  const allFinished = games.length > 0 && games.every((game) => game.end?.outcome !== 'lapsed');
  return (
    end.at === startedAt + minutes * MINUTE ||
    (allFinished && end.at >= startedAt + MINUTE) ||
    evidence.entries.some(
      ({ act, game, player, time }) => act === 'close' && game === id && player === host?.id && time === end.at,
    )
  );
}

/** Every race is the one that was asked for, ends, and has the totals that its games give. */
export function* wrongRaces(evidence: Evidence) {
  for (const race of evidence.races.values()) {
    const { id, mode, rounds, minutes, round: latest } = race;
    const asked = evidence.entries.find((entry) => entry.id === id)?.setup;
    if (!isDeepStrictEqual(asked, { kind: 'race', mode, rounds, minutes }))
      yield `Nobody asked for race ${id} as it is`;
    if (race.end !== (latest === rounds ? 'finished' : 'abandoned')) yield `Race ${id} ended as ${race.end}`;
    for (let number = 1; number <= latest; number++) {
      const round = evidence.rounds.get(`${id}r${number}`);
      if (!round || !hadCauseToEnd(evidence, race, round)) yield `Round ${number} of race ${id} had no cause to end`;
    }
    const stored = race.totals.map(({ player, ...total }) => ({ id: player.id, name: player.name, ...total }));
    const due = totalsAfter(evidence, race, latest);
    if (!isDeepStrictEqual(stored, due)) yield `Race ${id} has ${JSON.stringify(stored)}, not ${JSON.stringify(due)}`;
  }
}

/** Whatever was shown of a finished round or race agrees with the games. */
export function* wrongStandings(evidence: Evidence) {
  for (const [notice, race, round] of raceNotices(evidence)) {
    const { sort, over, placings, totals, winner } = notice;
    if (!race || !round) {
      yield `A ${sort} showed a round that is not stored: ${JSON.stringify(notice)}`;
      continue;
    }
    const scores = scoresIn(evidence, round.id);
    const most = Math.max(1, ...scores.map(({ points }) => points));
    const winners = sort === 'podium' ? [championOf(evidence, race)] : scores.filter(({ points }) => points === most);
    const inOrder = [placings, totals].every((rows) =>
      rows.every((row, i) => row.points >= (rows[i + 1]?.points ?? 0)),
    );
    const summed = totalsAfter(evidence, race, round.number - (over ? 0 : 1));
    const right =
      inOrder &&
      (sort !== 'card' || !over || pointsOf(placings) === pointsOf(scores)) &&
      ((sort !== 'podium' && totals.length === 0) || pointsOf(totals) === pointsOf(summed)) &&
      (!over || (winners.length === 0 ? !winner : winners.some((one) => one?.name === winner)));
    if (!right) yield `The games of round ${round.id} give ${pointsOf(scores)}, unlike ${JSON.stringify(notice)}`;
  }
}

/** All can read a card, so it has no guess and no feedback, and the code only when nobody can play it any more. */
export function* tellingCards(evidence: Evidence) {
  for (const [notice, , round] of raceNotices(evidence)) {
    if (!round) continue;
    const { clue, codes, time } = notice;
    const lastPlayed = Math.max(
      round.end?.at ?? Infinity,
      ...gamesIn(evidence, round.id).map(({ movedAt }) => movedAt),
    );
    if (clue || codes.some((code) => code !== round.code || time < lastPlayed)) {
      yield `A ${notice.sort} of round ${round.id} told too much: ${JSON.stringify(notice)}`;
    }
  }
}

/** In the end each round's card says that it is over. Without its message's id, the bot cannot reach it after a skipped day. */
export function* openRounds({ roundCards, rounds }: Evidence) {
  for (const [id, card] of roundCards) {
    if (!card?.over && rounds.get(id)?.card?.message) yield `The card of round ${id} is still open`;
  }
}
