import { DIFFICULTY_LIMITS } from '../game/rules.ts';
import type { Duel } from '../kinds/duel.ts';
import { RATED_DUELS_A_DAY } from '../kinds/duel.ts';
import { winnerOf } from '../kinds/match.ts';
import { guesses, nameOf, relativeTime } from './common.ts';
import { modeName } from './rules.ts';

export const DUEL_ALREADY_OPEN = 'You two already have this duel open. Finish it before starting another.';

export function duelTitle({ entrants, mode }: Duel): string {
  return `Duel: ${nameOf(entrants[0]?.player)} vs ${nameOf(entrants[1]?.player)} · ${modeName(mode)}`;
}

export function invitationPing(inviteeId: string): string {
  return `<@${inviteeId}>, you are challenged to a duel!`;
}

function sideLine({ player, result, rating }: Duel['entrants'][number]): string {
  const played = result && `${result.solved ? 'solved in' : 'not solved after'} ${guesses(result.guesses)}`;
  const change = rating && Math.round(rating.after) - Math.round(rating.before);
  const rated = rating ? `\n-# New rating ${Math.round(rating.after)} (${(change ?? 0) < 0 ? '' : '+'}${change})` : '';
  return `**${nameOf(player)}**: ${played ?? 'still playing'}${rated}`;
}

function verdict(duel: Duel): string {
  const winner = winnerOf(duel);
  return winner === undefined
    ? '🤝 **The duel is a draw.**'
    : `🏆 **${nameOf(duel.entrants[winner]?.player)} wins the duel!**`;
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
      return [`${nameOf(duel.entrants[1]?.player)} declined the duel.`];
    case 'withdrawn':
      return ['The invitation was withdrawn.'];
    case 'lapsed':
      return ['The invitation lapsed unanswered.'];
    case 'void':
      return ['The duel was not played out, so no rating changes.'];
    case 'played':
      return [verdict(duel), ...duel.entrants.map(sideLine), ...terms(duel)];
    default:
      return duel.accepted
        ? [
            `The duel is on! Press **Play** for your private board. It ends ${deadline}.`,
            ...duel.entrants.map(sideLine),
            ...terms(duel),
          ]
        : [
            'You both crack the same code in private, and fewer guesses wins.',
            `The invitation lapses ${deadline}.`,
            ...terms(duel),
          ];
  }
}

export function acceptedLine({ entrants }: Duel): string {
  return `${nameOf(entrants[1]?.player)} has accepted your duel.`;
}

export function endedLine(duel: Duel): string {
  return [`**${duelTitle(duel)}**`, ...duelLines(duel)].join('\n');
}

/** For a player who could not be told in the duel's channel. Several of these must fit in one message. */
export function duelNews({ card }: Duel, line: string): string {
  return `📰 ${line.split('\n', 2).join(': ')} See <#${card?.channel}>.`;
}
