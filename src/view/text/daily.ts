import { DAY, dailyNumber } from '../../game/calendar.ts';
import type { Announcement, DailyPost } from '../../service/announcements.ts';
import type { Turnout } from '../../service/daily-results.ts';
import type { Epilogue } from '../../service/kind.ts';
import type { Translate } from '../catalogues.ts';
import { channelLink, clockTime, decimal, list, monthAndYear, relativeTime } from '../formats.ts';
import { modeName } from './rules.ts';

export type PostPermission = 'ViewChannel' | 'SendMessages' | 'SendMessagesInThreads' | 'EmbedLinks';

function averageLine(t: Translate, { solvers, guesses }: Turnout): string[] {
  return solvers === 0 ? [] : [t('daily-average', { average: decimal(t, guesses / solvers, 2), count: solvers })];
}

export function epilogueLines(t: Translate, { streak, placing, late, par, next, savesStreak }: Epilogue): string[] {
  return [
    t('daily-streak', { count: streak }),
    // The rank is hidden until someone has solved it, or a player who gave up would be told that they are first.
    ...(placing?.solvers
      ? [t('daily-place', { rank: placing.rank, count: placing.players }), ...averageLine(t, placing)]
      : []),
    ...(late ? [t('daily-late')] : []),
    ...(par === undefined ? [] : [t('daily-par', { count: par })]),
    next === undefined ? t('daily-open') : t('daily-next', { time: clockTime(next), when: relativeTime(next) }),
    ...(savesStreak ? [t('daily-save-streak')] : []),
  ];
}

export function postHeadline(t: Translate, { today, mode, rules }: DailyPost): string {
  return t('post-headline', { number: String(dailyNumber(today)), mode: modeName(t, mode, rules.language) });
}

export function resultsTitle(t: Translate, { today, day }: DailyPost): string {
  return t(day === today - 1 ? 'post-results-yesterday' : 'post-results', { number: String(dailyNumber(day)) });
}

export function morePlayers(t: Translate, { standings, turnout }: DailyPost): string[] {
  const count = turnout.players - standings.length;
  return count > 0 ? [`-# ${t('post-more', { count })}`] : [];
}

export function serverLines(t: Translate, { turnout, streak }: DailyPost): string[] {
  return [...averageLine(t, turnout), t('post-streak', { count: streak })];
}

export function championsTitle(t: Translate, { day }: DailyPost): string {
  const month = new Date((day + 1) * DAY);
  month.setUTCDate(0);
  return t('post-champions', { month: monthAndYear(t, month) });
}

export function bestAverage(t: Translate, { mode }: DailyPost): string {
  return `**${t('leaderboard-average-all')} · ${modeName(t, mode)}**`;
}

export function cannotPost(t: Translate, channel: string, missing: readonly PostPermission[]): string {
  const names = missing.map((name) => `**${t(`permission-${name}`)}**`);
  return t('announce-cannot-post', { channel: channelLink(channel), list: list(t, names) });
}

export function mentionOf(role: string): string {
  return `<@&${role}>`;
}

export function postIsOn(t: Translate, { channel, hour, mode, role, due }: Announcement): string[] {
  return [
    t('announce-on'),
    t('announce-channel', { channel: channelLink(channel) }),
    t('announce-time', { utc: `${String(hour).padStart(2, '0')}:00`, time: clockTime(due) }),
    mode === undefined ? t('announce-mode-default') : t('announce-mode', { mode: modeName(t, mode) }),
    role ? t('announce-role', { role: mentionOf(role) }) : t('announce-no-role'),
  ];
}
