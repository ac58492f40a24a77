/** The messages that go to a whole channel: a round's result, a race's podium and the daily post. */
import { DAY, dayOf } from '../codes.ts';
import type { Evidence } from '../evidence.ts';
import type { Bulletin } from '../history.ts';
import { daySkipped, falls, mayComeAgain, NOTED_WITHIN, PATIENCE, SENT_WITHIN } from './outbox.ts';

/** A race is forgotten this long after its end. */
const KEPT_FOR = 30 * DAY;
/** Daily #1. */
const FIRST_DAY = dayOf(Date.UTC(2027, 0, 1));

type Subject = Pick<Bulletin, 'sort' | 'number' | 'channel'>;
/** `since` is by Discord's clock. */
type Debt = Subject & { readonly since: number };

const keyOf = ({ sort, number, channel }: Subject): string => `${sort} ${number} in ${channel}`;

/** A round's result is left out once the next round has begun, so only the latest is sure to come. */
function* debts({ races, rounds, entries, dailyChannels, endedAt }: Evidence): Generator<Debt> {
  for (const { id, channel, round: number, rounds: planned, totals, deadline } of races.values()) {
    const { card, entrants = [], end } = rounds.get(`${id}r${number}`) ?? {};
    if (card?.access !== 'post' || !end) continue;
    if (totals.length > 0) yield { sort: 'podium', number, channel, since: deadline - KEPT_FOR };
    if (number < planned && entrants.length > 0) yield { sort: 'result', number, channel, since: end.at };
  }
  const [, ...days] = new Set([...entries.map(({ time }) => time), endedAt].map(dayOf));
  for (const day of days) {
    for (const channel of dailyChannels)
      yield { sort: 'daily', number: day - FIRST_DAY + 1, channel, since: day * DAY };
  }
}

/** A bot gives a post up rather than double it, if it is still in doubt about a try when a day is skipped. */
function mayBeLost(evidence: Evidence, { sort, channel, since }: Debt): boolean {
  const { entries, blows, tries } = evidence;
  const owed = entries.findLast(({ time }) => time <= since)?.sentAt ?? 0;
  const [from, to] = [owed - NOTED_WITHIN, owed + PATIENCE + NOTED_WITHIN];
  const struck = (until: number) => blows.some((one) => one.blow !== 'day skipped' && falls(one, from, until));
  const recent = tries.filter((one) => one.channel === channel && one.last >= from);
  const troubled = struck(to) || recent.some(({ failed }) => failed);
  if (sort !== 'daily') return troubled && daySkipped(evidence, from, owed + SENT_WITHIN);
  // A day may be over before its post's turn, and a post that is noted only after a skip counts for the new day.
  const end = entries.findLast(({ time }) => time < since + DAY)?.sentAt ?? 0;
  const skipped = blows.some((one) => one.blow === 'day skipped' && one.from >= end && end > owed);
  const overtaken = struck(owed + NOTED_WITHIN) || recent.some(({ first }) => first <= owed);
  return overtaken || (skipped && (troubled || end < to));
}

export function* lostPosts(evidence: Evidence) {
  const made = new Set(evidence.bulletins.map(keyOf));
  for (const debt of debts(evidence)) {
    if (!made.has(keyOf(debt)) && !mayBeLost(evidence, debt)) yield `${keyOf(debt)} was never posted`;
  }
}

export function* doubledPosts(evidence: Evidence) {
  const made = new Set<string>();
  for (const one of evidence.bulletins) {
    if (one.way === 'post' && mayComeAgain(evidence, { ...one, way: 'post' })) continue;
    if (made.has(keyOf(one))) yield `${keyOf(one)} came twice`;
    made.add(keyOf(one));
  }
}

/** Today's daily and yesterday's can be played, so the post has neither code. */
export function* tellingPosts({ notices, games }: Evidence) {
  const dailies = [...games.values()].filter((game) => game.kind === 'daily');
  for (const { sort, codes, time, channel } of notices) {
    const told = dailies.find(({ day, code }) => sort === 'daily' && day >= dayOf(time) - 1 && codes.includes(code));
    if (told) yield `The daily post in ${channel} showed the code of game ${told.id}`;
  }
}
