import { UNSOLVED } from '../../game/daily.ts';
import type { Leaderboard } from '../../game/leaderboard.ts';
import { hasPeriods } from '../../game/leaderboard.ts';
import { isMode } from '../../game/rules.ts';
import type { Tally } from '../../game/tally.ts';
import { averageOf, GAMES_FOR_AVERAGE, WORST_GAME } from '../../game/tally.ts';
import { GAMES_FOR_TREND, trendOf } from '../../game/trend.ts';
import type { Recent, Standing, Stats } from '../../service/stats.ts';
import type { Translate } from '../catalogues.ts';
import { decimal, list } from '../formats.ts';
import type { StatsLabels } from '../pictures/stats.ts';
import { MEDALS, nameOf, recordLine } from './common.ts';
import { modeName } from './rules.ts';

export function cardTitle(t: Translate, player: { readonly name: string }, { query, overall }: Stats): string {
  const mode = query.mode === undefined ? '' : ` · ${modeName(t, query.mode)}`;
  return t(overall ? 'stats-title' : 'stats-title-here', { name: nameOf(t, player) }) + mode;
}

export function modeLine(t: Translate, mode: string, tally: Tally): string {
  const average = averageOf(tally);
  const averaged = average === undefined ? '' : ` · ${t('stats-average', { average: decimal(t, average, 2) })}`;
  return `**${modeName(t, mode)}**: ${recordLine(t, tally)}${averaged}`;
}

export function spreadLine(t: Translate, spread: readonly (readonly [guesses: number, wins: number])[]): string {
  const parts = spread.map(([made, count]) =>
    t('stats-spread-item', { guesses: made === WORST_GAME ? `${made}+` : made, count }),
  );
  return t('stats-spread', { list: list(t, parts) });
}

export function trendLine(t: Translate, recent: Recent): string {
  const [mode, trend] = [modeName(t, recent.mode), trendOf(recent.games)];
  if (!trend) return t('stats-trend-pending', { mode, count: GAMES_FOR_TREND - recent.games.length });
  const { direction, games, latest, before } = trend;
  return [
    t('stats-trend', { mode, direction }),
    t('stats-trend-figures', { count: games, latest: decimal(t, latest, 1), before: decimal(t, before, 1) }),
    ...(recent.games.includes('loss') ? [t('stats-trend-loss', { worst: WORST_GAME })] : []),
  ].join(' ');
}

export function recentLine(t: Translate, { mode, games }: Recent): string {
  const results = games.map((game) => (game === 'loss' ? t('picture-loss') : String(game)));
  return t('stats-recent', { mode: modeName(t, mode), list: list(t, results) });
}

export function pictureLabels(t: Translate, recent: Recent | undefined): StatsLabels {
  const mode = recent?.mode;
  return {
    spread: t('picture-spread'),
    recent: isMode(mode) ? t('picture-recent-in', { mode }) : t('picture-recent'),
    loss: t('picture-loss'),
    latest: t('picture-latest'),
    noWins: t('picture-no-wins'),
    noGames: t('picture-no-games'),
  };
}

export function leaderboardChoice(t: Translate, { measure, period }: Omit<Leaderboard, 'mode'>): string {
  return t(measure === 'wins' || measure === 'average' ? `leaderboard-${measure}-${period}` : `leaderboard-${measure}`);
}

export function leaderboardTitle(t: Translate, { query, rankedMode, rankedWords }: Stats): string {
  const mode = rankedMode === undefined || query.measure === 'rating' ? [] : [modeName(t, rankedMode, rankedWords)];
  return [leaderboardChoice(t, query), ...mode, t(`leaderboard-${query.scope}`)].join(' · ');
}

function scoreText(t: Translate, measure: Leaderboard['measure'], score: number): string {
  if (measure === 'average') return t('stats-average-score', { average: decimal(t, -score, 2) });
  if (measure === 'today') return score === UNSOLVED ? t('stats-unsolved') : t('count-guesses', { count: -score });
  return measure === 'rating' ? String(score) : t(measure === 'wins' ? 'record-wins' : 'count-days', { count: score });
}

export function standingLine(t: Translate, measure: Leaderboard['measure'], standing: Standing, bold = false): string {
  const name = bold ? `**${nameOf(t, standing)}**` : nameOf(t, standing);
  const medal = standing.score === UNSOLVED ? undefined : MEDALS[standing.rank - 1];
  return `\`#${standing.rank}\` ${name} · ${scoreText(t, measure, standing.score)}${medal ? ` ${medal}` : ''}`;
}

function isFinished({ measure, period }: Leaderboard): boolean {
  return hasPeriods(measure) && period === 'last-month';
}

export function emptyLine(t: Translate, { query }: Stats): string {
  return t(isFinished(query) ? 'leaderboard-empty-last-month' : 'leaderboard-empty');
}

export function ownRank(
  t: Translate,
  player: { readonly name: string },
  { own, absence, players, query }: Stats,
): string {
  const name = nameOf(t, player);
  if (own) return t('rank', { name, rank: own.rank, count: players, score: scoreText(t, query.measure, own.score) });
  if (absence === 'excluded') return t('rank-excluded', { name });
  if (!absence && isFinished(query)) return t('rank-none-last-month', { name });
  return `${t('rank-none', { name })} ${t(`rank-enter-${absence ? 'global' : query.measure}`, { count: GAMES_FOR_AVERAGE })}`;
}
