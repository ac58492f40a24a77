import type { Duel } from '../../../src/kinds/duel.ts';
import { DEADLINE } from '../../support/discord-exchange.ts';
import type { Evidence } from '../evidence.ts';
import type { Announcement, Struck, Tries } from '../history.ts';
import type { Tidings } from '../reading.ts';
import { winnerOf } from './records.ts';

/** Milliseconds within which a bot has noted in its store that a message went out. */
export const NOTED_WITHIN = 1500;
/** Milliseconds within which a letter is sent, even if the process that had taken it was killed. */
export const SENT_WITHIN = 120_000;

/** After this many milliseconds of silence a bot tries again, though its call may only have been held up. */
export const PATIENCE = 5000;
/** A finding lists the blows within this many milliseconds. */
const NEARBY = 15_000;

const during = (from: number, to: number): string => `from ${Math.round(from)} to ${Math.round(to)} ms`;
const keyOf = (to: string | undefined, channel: string | undefined, { event, names }: Tidings): string =>
  `${event} (${names.join(', ')}) for ${to} in ${channel}`;

export function falls({ from, to }: Struck, start: number, end: number): boolean {
  return from <= end && to >= start;
}

export function daySkipped({ blows }: Evidence, start: number, end: number): boolean {
  return blows.some((struck) => struck.blow === 'day skipped' && falls(struck, start, end));
}

/** The challenger hears of an acceptance or a lapse, and each player of a result that their own move did not bring. */
function* owedBy({ entrants, accepted, end, endedBy, card }: Duel): Generator<string> {
  const names = entrants.map(({ player }) => `${player?.name}`);
  if (accepted) yield keyOf(entrants[0]?.player?.id, card?.channel, { event: 'accepted', names: names.slice(1) });
  for (const [index, { player }] of entrants.entries()) {
    const absent = accepted ? index !== endedBy : index === 0 && end === 'lapsed';
    if (absent) yield keyOf(player?.id, card?.channel, { event: 'ended', names });
  }
}

/** Announcements do not name their duel, so those that read alike are counted together. */
function ledger({ duels, announcements }: Evidence) {
  const accounts = new Map<string, { owed: number; made: Announcement[] }>();
  const account = (key: string) => {
    const found = accounts.get(key) ?? { owed: 0, made: [] };
    accounts.set(key, found);
    return found;
  };
  for (const duel of duels.values()) for (const key of owedBy(duel)) account(key).owed++;
  for (const one of announcements) account(keyOf(one.to, one.channel, one)).made.push(one);
  return accounts;
}

/**
 * A bot that cannot know whether a message arrived sends it again. Discord drops the second copy of a post by its nonce,
 * unless the run has skipped a day meanwhile. News has no nonce.
 */
export function mayComeAgain(
  evidence: Evidence,
  { way, first, last, failed }: Tries & Pick<Announcement, 'way'>,
): boolean {
  const unsure =
    failed ||
    last - first > PATIENCE ||
    evidence.blows.some((struck) => falls(struck, first - NOTED_WITHIN, last + NOTED_WITHIN));
  return unsure && (way === 'news' || daySkipped(evidence, first - NOTED_WITHIN, last + SENT_WITHIN));
}

export function* lostAnnouncements(evidence: Evidence) {
  for (const [key, { owed, made }] of ledger(evidence)) {
    if (made.length < owed) yield `${key} was announced ${made.length} times of ${owed}`;
  }
}

export function* doubledAnnouncements(evidence: Evidence) {
  for (const [key, { owed, made }] of ledger(evidence)) {
    const sure = made.filter((one) => !mayComeAgain(evidence, one)).length;
    const ways = made.map(({ way, first, last }) => `${way} ${during(first, last)}`);
    const blows = evidence.blows
      .filter((struck) => made.some(({ first, last }) => falls(struck, first - NEARBY, last + NEARBY)))
      .map(({ blow, from, to }) => `${blow} ${during(from, to)}`);
    if (sure > owed || (owed === 0 && made.length > 0))
      yield `${key} is owed ${owed} times: ${[...ways, ...blows].join(', ')}`;
  }
}

export function repeatedAnnouncements(evidence: Evidence): number {
  return [...ledger(evidence).values()].reduce((sum, { owed, made }) => sum + Math.max(0, made.length - owed), 0);
}

/** In the end every card says how its duel ended, and has no button left. */
export function* staleCards(evidence: Evidence) {
  for (const [id, { open, winner, at }] of evidence.cards) {
    const duel = evidence.duels.get(id);
    // A skipped day ends an invitation's token, perhaps before the bot could ask for the id of its message.
    if (duel && !duel.accepted && !duel.card?.message && daySkipped(evidence, at - NEARBY, at + SENT_WITHIN)) continue;
    // It also ends a duel at once, and the response to Accept, which has three seconds, can then land on the last edit.
    const accepts = evidence.entries.filter(({ act, game }) => act === 'start' && game === `${id}-0`);
    if (accepts.some(({ sentAt }) => daySkipped(evidence, sentAt, sentAt + DEADLINE))) continue;
    const due = duel?.entrants[winnerOf(evidence, id) ?? -1]?.player?.name;
    if (open || winner !== due)
      yield `The card of duel ${id} is ${open ? 'open' : `won by ${winner}, not ${due}`}: ${JSON.stringify([duel, accepts, evidence.blows])}`;
  }
}
