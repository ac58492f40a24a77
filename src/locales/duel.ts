import { type Duel, RATED_DUELS_A_DAY, type Side, winnerOf } from '../game/duel.ts';
import { DIFFICULTY_LIMITS } from '../game/rules.ts';
import { guesses, nameOf, relativeTime } from './common.ts';
import { modeName } from './rules.ts';

export const DUEL_LABELS = { accept: 'Accept', decline: 'Decline', play: 'Play', result: 'Result' } as const;

export const DUEL_ALREADY_OPEN = 'You two already have this duel open. Finish it before starting another.';

export function duelTitle({ sides, mode }: Duel): string {
  return `Duel: ${nameOf(sides[0].player)} vs ${nameOf(sides[1].player)} · ${modeName(mode)}`;
}

export function invitationPing(inviteeId: string): string {
  return `<@${inviteeId}>, you are challenged to a duel!`;
}

function sideLine({ player, result, rating }: Side): string {
  const played = result && `${result.solved ? 'solved in' : 'not solved after'} ${guesses(result.guesses)}`;
  const change = rating && Math.round(rating.after) - Math.round(rating.before);
  const rated = rating ? `\n-# New rating ${Math.round(rating.after)} (${(change ?? 0) < 0 ? '' : '+'}${change})` : '';
  return `**${nameOf(player)}**: ${played ?? 'still playing'}${rated}`;
}

function verdict(duel: Duel): string {
  const winner = winnerOf(duel);
  return winner === undefined
    ? '🤝 **The duel is a draw.**'
    : `🏆 **${nameOf(duel.sides[winner].player)} wins the duel!**`;
}

function terms({ difficulty, unrated, end }: Duel): string[] {
  const limit = end ? undefined : DIFFICULTY_LIMITS[difficulty ?? -1];
  return [
    ...(limit === undefined ? [] : [`-# Each has ${guesses(limit)}.`]),
    ...(unrated ? [`-# Unrated: only ${RATED_DUELS_A_DAY} duels a day between the same two players are rated.`] : []),
  ];
}

/** Where a duel stands. */
export function duelLines(duel: Duel): string[] {
  const deadline = relativeTime(duel.deadline);
  switch (duel.end) {
    case 'declined':
      return [`${nameOf(duel.sides[1].player)} declined the duel.`];
    case 'withdrawn':
      return ['The invitation was withdrawn.'];
    case 'lapsed':
      return ['The invitation lapsed unanswered.'];
    case 'void':
      return ['The duel was not played out, so no rating changes.'];
    case 'played':
      return [verdict(duel), ...duel.sides.map(sideLine), ...terms(duel)];
    default:
      return duel.accepted
        ? [
            `The duel is on! Press **Play** for your private board. It ends ${deadline}.`,
            ...duel.sides.map(sideLine),
            ...terms(duel),
          ]
        : [
            'You both crack the same code in private, and fewer guesses wins.',
            `The invitation lapses ${deadline}.`,
            ...terms(duel),
          ];
  }
}
