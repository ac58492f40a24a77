import { DAY, dailyNumber, SECOND } from '../game/calendar.ts';
import type { Announcement, DailyPost } from '../service/announcements.ts';
import type { Turnout } from '../service/daily-results.ts';
import type { Epilogue } from '../service/kind.ts';
import { count, guesses, number, relativeTime } from './common.ts';
import { modeName } from './rules.ts';

const PERMISSION_NAMES = {
  ViewChannel: 'View Channel',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  EmbedLinks: 'Embed Links',
} as const;
export type PostPermission = keyof typeof PERMISSION_NAMES;

export const DAILY_TEXT = {
  play: 'Play',
  begun: "You have begun yesterday's daily.",
  played: "You have played yesterday's daily.",
  late: "This is yesterday's daily. It keeps your streak, and joins no day's ranking.",
  nobody: 'Nobody here played it.',
  off: 'The daily post is off, and its settings are cleared.',
  everyone: 'I never mention everyone, so nothing has changed. Choose a role for those who want to hear of the daily.',
  mostWins: '**Most wins**',
} as const;

/** A time of day on the reader's own clock. */
function clockTime(time: number): string {
  return `<t:${Math.floor(time / SECOND)}:t>`;
}

function averageLine({ solvers, guesses: made }: Turnout): string[] {
  return solvers === 0 ? [] : [`Server average: ${(made / solvers).toFixed(2)} guesses (${count(solvers, 'solver')})`];
}

export function epilogueLines({ streak, placing, late, par, next, savesStreak }: Epilogue): string[] {
  return [
    `Daily streak: ${count(streak, 'day')}`,
    ...(placing
      ? [`Your place here: **#${placing.rank}** of ${number(placing.players)}`, ...averageLine(placing)]
      : []),
    ...(late ? ["A daily played late joins no day's ranking."] : []),
    ...(par === undefined ? [] : [`The solver takes ${guesses(par)} for this code.`]),
    next === undefined
      ? "Today's daily is open."
      : `The next daily opens at ${clockTime(next)}, ${relativeTime(next)}.`,
    ...(savesStreak ? ["Solve yesterday's daily before then to get your streak back."] : []),
  ];
}

export function postHeadline({ today, mode }: DailyPost): string {
  return `**Daily #${dailyNumber(today)} · ${modeName(mode)}** is open: one code, one attempt, the same for everyone.`;
}

export function resultsTitle({ today, day }: DailyPost): string {
  return day === today - 1
    ? `Yesterday's results · daily #${dailyNumber(day)}`
    : `Results of daily #${dailyNumber(day)}`;
}

export function morePlayers({ standings, turnout }: DailyPost): string[] {
  const more = turnout.players - standings.length;
  return more > 0 ? [`-# ${count(more, 'more player')} took part.`] : [];
}

export function serverLines({ turnout, streak }: DailyPost): string[] {
  return [...averageLine(turnout), `Server streak: ${count(streak, 'day')}`];
}

export function championsTitle({ day }: DailyPost): string {
  const month = new Date((day + 1) * DAY);
  month.setUTCDate(0);
  return `👑 Champions of ${month.toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' })}`;
}

export function bestAverage({ mode }: DailyPost): string {
  return `**Best average · ${modeName(mode)}**`;
}

export function cannotPost(channel: string, missing: readonly PostPermission[]): string {
  const names = missing.map((name) => `**${PERMISSION_NAMES[name]}**`).join(', ');
  return `I cannot post in <#${channel}>, so nothing has changed. Give me these permissions there, or choose another channel: ${names}.`;
}

export function mentionOf(role: string): string {
  return `<@&${role}>`;
}

export function postIsOn({ channel, hour, mode, role, due }: Announcement): string[] {
  return [
    '**The daily post is on**',
    `Channel: <#${channel}>`,
    `Time: ${String(hour).padStart(2, '0')}:00 UTC, which is ${clockTime(due)} for you`,
    `Mode: ${mode === undefined ? "the server's default" : modeName(mode)}`,
    `Mentions: ${role ? mentionOf(role) : 'nobody'}`,
  ];
}

export const POST_NOTES = {
  next: (due: number): string => `The next post comes ${relativeTime(due)}.`,
  trial:
    'Discord did not say whether I may post there, so I am sending a first post now. If it is refused, the post turns off and I tell you with your next command.',
  silentRole:
    '⚠️ That role is not open to mentions, so it is notified only if I have **Mention @everyone, @here and All Roles** in that channel.',
  change: '-# Change it with the same command. `off:True` turns it off and clears these settings.',
} as const;

export function postStopped(channel: string): string {
  return `I have turned this server's daily post off, because I can no longer post in <#${channel}>: the channel is gone, or I lack View Channel, Send Messages or Embed Links there. Turn it on again with \`/mastermind-admin announce\`.`;
}
