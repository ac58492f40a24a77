import { UNSOLVED } from '../game/daily.ts';
import { hasPeriods, type Leaderboard } from '../game/leaderboard.ts';
import { averageOf, GAMES_FOR_AVERAGE, type Tally, WORST_GAME } from '../game/tally.ts';
import { GAMES_FOR_TREND, trendOf } from '../game/trend.ts';
import type { Recent, Standing, Stats } from '../service/stats.ts';
import { count, guesses, nameOf, number, recordLine } from './common.ts';
import { modeName } from './rules.ts';

const MEASURE_NAMES = {
  wins: 'Most wins',
  average: 'Best average',
  streak: 'Daily streak',
  rating: 'Duel rating',
  today: "Today's daily",
} as const;

const PERIOD_NAMES = {
  wins: { all: MEASURE_NAMES.wins, month: 'Most wins this month', 'last-month': 'Most wins last month' },
  average: { all: MEASURE_NAMES.average, month: 'Best average this month', 'last-month': 'Best average last month' },
} as const;

const DIRECTIONS = { better: 'Improving', steady: 'Steady', worse: 'Slipping' } as const;

const HOW_TO_ENTER = {
  wins: 'Win a game without hints to enter.',
  average: `It takes ${GAMES_FOR_AVERAGE} solo games in this mode.`,
  streak: 'Solve your next `/mastermind daily` here to enter.',
  rating: 'Play a `/mastermind duel` to enter.',
  today: 'Play `/mastermind daily` in this mode to enter, or bring up your finished one here.',
} as const;

const MEDALS = ['🥇', '🥈', '🥉'];

export const STATS_TEXT = {
  allModes: 'All modes',
  board: 'Leaderboard',
  previous: 'Previous',
  next: 'Next',
  server: 'Show this server',
  global: 'Show global',
} as const;

export function cardTitle(player: { readonly name: string }, { query, overall }: Stats): string {
  const mode = query.mode === undefined ? '' : ` · ${modeName(query.mode)}`;
  return `${nameOf(player)}'s record${overall ? '' : ' here'}${mode}`;
}

export function privateRecord(player: { readonly name: string }): string {
  return `${nameOf(player)}'s record is private. See it in a server that you share.`;
}

export function modeLine(mode: string, tally: Tally): string {
  const average = averageOf(tally);
  return `**${modeName(mode)}**: ${recordLine(tally)}${average === undefined ? '' : ` · average ${average.toFixed(2)}`}`;
}

export function hintedLine(hinted: number): string {
  return `-# ${count(hinted, 'win')} had a hint, and ${hinted === 1 ? 'is' : 'are'} on no leaderboard.`;
}

export function streakLine(current: number, best: number): string {
  return `Daily streak: ${count(current, 'day')} · longest ${best}`;
}

export function ratingLine(rating: number): string {
  return `Duel rating: ${Math.round(rating)}`;
}

export function spreadLine(spread: readonly (readonly [guesses: number, wins: number])[]): string {
  const parts = spread.map(([made, wins]) => `${made}${made === WORST_GAME ? '+' : ''} (${count(wins, 'win')})`);
  return `Guesses per win: ${parts.join(', ')}`;
}

export function trendLine({ mode, games }: Recent): string {
  const trend = trendOf(games);
  const name = modeName(mode);
  if (!trend)
    return `Trend in ${name}: it shows after ${count(GAMES_FOR_TREND - games.length, 'more game')} without hints.`;
  const { direction, latest, before } = trend;
  const losses = games.includes('loss') ? ` A loss counts as ${WORST_GAME}.` : '';
  return `Trend in ${name}: **${DIRECTIONS[direction]}**. The last ${trend.games} games took ${latest.toFixed(1)} guesses on average, and the ${trend.games} before took ${before.toFixed(1)}.${losses}`;
}

export function recentLine({ mode, games }: Recent): string {
  return `Guesses in recent games of ${modeName(mode)}, oldest first: ${games.map((game) => (game === 'loss' ? 'lost' : game)).join(', ')}`;
}

export function pictureLabels(
  recent: Recent | undefined,
): Record<'spread' | 'recent' | 'loss' | 'latest' | 'noWins' | 'noGames', string> {
  return {
    spread: 'Guesses per win',
    recent: recent ? `Recent games: ${modeName(recent.mode)}` : 'Recent games',
    loss: 'lost',
    latest: 'latest',
    noWins: 'No win without hints yet',
    noGames: 'No recent games here',
  };
}

export function leaderboardChoice({ measure, period }: Omit<Leaderboard, 'mode'>): string {
  return measure === 'wins' || measure === 'average' ? PERIOD_NAMES[measure][period] : MEASURE_NAMES[measure];
}

export function leaderboardTitle({ query, rankedMode }: Stats): string {
  const mode = rankedMode === undefined || query.measure === 'rating' ? [] : [modeName(rankedMode)];
  return [leaderboardChoice(query), ...mode, query.scope === 'global' ? 'Global' : 'This server'].join(' · ');
}

function scoreText(measure: Leaderboard['measure'], score: number): string {
  if (measure === 'average') return `${(-score).toFixed(2)} guesses`;
  if (measure === 'today') return score === UNSOLVED ? 'not solved' : guesses(-score);
  return measure === 'rating' ? String(score) : count(score, measure === 'wins' ? 'win' : 'day');
}

export function standingLine(measure: Leaderboard['measure'], standing: Standing, bold = false): string {
  const name = bold ? `**${nameOf(standing)}**` : nameOf(standing);
  const medal = standing.score === UNSOLVED ? undefined : MEDALS[standing.rank - 1];
  return `\`#${standing.rank}\` ${name} · ${scoreText(measure, standing.score)}${medal ? ` ${medal}` : ''}`;
}

function isFinished({ measure, period }: Leaderboard): boolean {
  return hasPeriods(measure) && period === 'last-month';
}

export function emptyLine({ query }: Stats): string {
  return isFinished(query) ? 'Nobody was on this leaderboard last month.' : 'Nobody is on this leaderboard yet.';
}

export function ownRank(player: { readonly name: string }, { own, absence, players, query }: Stats): string {
  const whose = `${nameOf(player)}'s rank`;
  if (own) return `${whose}: **#${own.rank}** of ${number(players)} · ${scoreText(query.measure, own.score)}`;
  if (absence === 'excluded') return `${whose}: none. The server has excluded them from its leaderboards.`;
  if (!absence && isFinished(query)) return `${whose}: none last month.`;
  return `${whose}: none yet. ${absence ? 'The global leaderboards list those who opt in with `/mastermind settings global:True`.' : HOW_TO_ENTER[query.measure]}`;
}

export function pageFooter({ query, pages }: Stats): string {
  return `Page ${number(query.page + 1)} of ${number(pages)}`;
}
