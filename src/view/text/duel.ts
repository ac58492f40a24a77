import { DIFFICULTY_LIMITS } from '../../game/rules.ts';
import type { Duel } from '../../kinds/duel.ts';
import { RATED_DUELS_A_DAY } from '../../kinds/duel.ts';
import { winnerOf } from '../../kinds/match.ts';
import type { Translate } from '../catalogues.ts';
import { channelLink, relativeTime } from '../formats.ts';
import { nameOf } from './common.ts';
import { modeName } from './rules.ts';

export function duelTitle(t: Translate, { entrants, mode, words }: Duel): string {
  const [name, opponent] = [nameOf(t, entrants[0]?.player), nameOf(t, entrants[1]?.player)];
  return t('duel-title', { name, opponent, mode: modeName(t, mode, words) });
}

function sideLine(t: Translate, { player, result, rating }: Duel['entrants'][number]): string {
  const name = nameOf(t, player);
  const played = result
    ? t(result.solved ? 'duel-solved' : 'duel-unsolved', { name, count: result.guesses })
    : t('duel-playing', { name });
  if (!rating) return played;
  const after = Math.round(rating.after);
  const change = after - Math.round(rating.before);
  return `${played}\n-# ${t('duel-rating', { rating: String(after), change: `${change < 0 ? '' : '+'}${change}` })}`;
}

function verdict(t: Translate, duel: Duel): string {
  const winner = winnerOf(duel);
  return winner === undefined ? t('duel-draw') : t('duel-won', { name: nameOf(t, duel.entrants[winner]?.player) });
}

function terms(t: Translate, { difficulty, unrated, end }: Duel): string[] {
  const limit = end ? undefined : DIFFICULTY_LIMITS[difficulty ?? -1];
  return [
    ...(limit === undefined ? [] : [`-# ${t('duel-limit', { count: limit })}`]),
    ...(unrated ? [`-# ${t('duel-unrated', { count: RATED_DUELS_A_DAY })}`] : []),
  ];
}

/** Where a duel stands. */
export function duelLines(t: Translate, duel: Duel): string[] {
  const { end, accepted, entrants, deadline } = duel;
  if (end === 'declined') return [t('duel-declined', { name: nameOf(t, entrants[1]?.player) })];
  if (end && end !== 'played') return [t(`duel-${end}`)];
  const when = relativeTime(deadline);
  if (!end && !accepted) return [t('duel-terms'), t('duel-lapses', { when }), ...terms(t, duel)];
  return [
    end ? verdict(t, duel) : t('duel-on', { when }),
    ...entrants.map((side) => sideLine(t, side)),
    ...terms(t, duel),
  ];
}

export function acceptedLine(t: Translate, { entrants }: Duel): string {
  return t('duel-accepted', { name: nameOf(t, entrants[1]?.player) });
}

export function endedLine(t: Translate, duel: Duel): string {
  return [`**${duelTitle(t, duel)}**`, ...duelLines(t, duel)].join('\n');
}

/** For a player who could not be told in the duel's channel. Several of these must fit in one message. */
export function duelNews(t: Translate, { card }: Duel, line: string): string {
  return `📰 ${line.split('\n', 2).join(': ')} ${t('duel-see', { channel: channelLink(card?.channel) })}`;
}
