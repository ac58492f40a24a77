import { dayOf } from '../game/calendar.ts';
import { readSeries } from '../game/daily.ts';
import type { Person } from '../game/game.ts';
import { BOARDS, hasPeriods, needsMode } from '../game/leaderboard.ts';
import { tallyOf } from '../game/record.ts';
import { MODE_NAMES } from '../game/rules.ts';
import { streakOn } from '../game/streak.ts';
import { cappedSpread, type Tally } from '../game/tally.ts';
import type { ControlId } from '../service/controls.ts';
import { controlId } from '../service/controls.ts';
import type { Stats, StatsQuery } from '../service/stats.ts';
import type { Card } from './card.ts';
import { cardMessage, paragraphs } from './card.ts';
import type { Translate } from './catalogues.ts';
import type { Message, Row } from './components.ts';
import { button, row, selectRow } from './components.ts';
import type { Display } from './pegs.ts';
import type { Picture } from './pictures/png.ts';
import { statsPicture } from './pictures/stats.ts';
import { nameOf, recordLine } from './text/common.ts';
import { modeName } from './text/rules.ts';
import * as text from './text/stats.ts';

/** Stands for all modes in a control. */
const ANY_MODE = 'any';

function spreadWords(t: Translate, { spread }: Tally): string[] {
  const wins = cappedSpread(spread);
  return wins.size === 0 ? [] : [text.spreadLine(t, [...wins])];
}

/** The card's charts, unless they would be empty or the reader wants text alone. */
export function statsCharts(t: Translate, { record, recent, query }: Stats, display: Display): Picture | undefined {
  if (!record || display === 'text') return undefined;
  const tally = tallyOf(record.all, query.mode);
  const alt = [...spreadWords(t, tally), ...(recent ? [text.recentLine(t, recent)] : [])].join('. ');
  const data = { spread: tally.spread, recent: recent?.games ?? [] };
  return alt ? { alt, draw: () => statsPicture(data, text.pictureLabels(t, recent)) } : undefined;
}

function recordCard(t: Translate, stats: Stats, player: Person, now: number): Card {
  const title = text.cardTitle(t, player, stats);
  if (!stats.record) return { title, headline: t('stats-private', { name: nameOf(t, player) }), body: '' };
  const { all, streaks, rating } = stats.record;
  const { mode } = stats.query;
  const tally = tallyOf(all, mode);
  const shown = <T>(byMode: Record<string, T>): [string, T][] =>
    Object.entries(byMode).filter(([name]) => mode === undefined || readSeries(name)?.mode === mode);
  const runs = shown(streaks).map(([, streak]) => streak);
  const current = Math.max(0, ...runs.map((streak) => streakOn(streak, dayOf(now))));
  const lines = [
    ...(tally.hinted > 0 ? [`-# ${t('stats-hinted', { count: tally.hinted })}`] : []),
    t('stats-streak', { count: current, longest: Math.max(0, ...runs.map(({ best }) => best)) }),
    ...(rating === undefined ? [] : [t('stats-rating', { rating: String(Math.round(rating)) })]),
  ];
  const byMode = shown(all).map(([name, played]) => text.modeLine(t, name, played));
  const progress = [...spreadWords(t, tally), ...(stats.recent ? [text.trendLine(t, stats.recent)] : [])];
  const body = paragraphs(lines, byMode, progress);
  return { title, headline: `**${recordLine(t, tally)}**`, body };
}

function leaderboardCard(t: Translate, stats: Stats, player: Person): Card {
  const { measure, playerId } = stats.query;
  const lines = stats.standings.map((standing) =>
    text.standingLine(t, measure, standing, standing.playerId === playerId),
  );
  return {
    title: text.leaderboardTitle(t, stats),
    headline: text.ownRank(t, player, stats),
    body: lines.join('\n') || text.emptyLine(t, stats),
    footer: t('leaderboard-page', { number: stats.query.page + 1, count: stats.pages }),
  };
}

function controls(t: Translate, { query, rankedMode, pages, overall }: Stats, askerId: string): Row[] {
  const id = (control: string, changes: Partial<StatsQuery>): ControlId => {
    const { playerId, measure, period, scope, mode = ANY_MODE, page } = { ...query, ...changes };
    return controlId('stats', control, askerId, playerId, measure, period, scope, mode, page);
  };
  const boards = BOARDS.map(({ measure, period }) => ({
    label: text.leaderboardChoice(t, { measure, period }),
    value: `${measure}:${period}`,
    default: measure === query.measure && (period === query.period || !hasPeriods(measure)),
  }));
  const modes = [...(needsMode(query.measure) ? [] : [undefined]), ...MODE_NAMES].map((mode) => ({
    label: mode === undefined ? t('leaderboard-all-modes') : modeName(t, mode),
    value: mode ?? ANY_MODE,
    default: mode === rankedMode,
  }));
  const scope = query.scope === 'server' ? 'global' : 'server';
  const buttons = [
    { ...button(t('leaderboard-previous'), id('back', { page: query.page - 1 })), disabled: query.page === 0 },
    { ...button(t('leaderboard-next'), id('next', { page: query.page + 1 })), disabled: query.page + 1 === pages },
    ...(overall ? [] : [button(t(`leaderboard-show-${scope}`), id('scope', { scope, page: 0 }))]),
  ];
  return [
    selectRow(id('board', { page: 0 }), t('leaderboard-menu'), boards),
    selectRow(id('mode', { page: 0 }), t('leaderboard-all-modes'), modes),
    row(...buttons),
  ];
}

export function statsMessage(
  t: Translate,
  stats: Stats,
  player: Person,
  askerId: string,
  now: number,
  display: Display,
): Message {
  const parts = [recordCard(t, stats, player, now), leaderboardCard(t, stats, player)].map((card) =>
    cardMessage(card, display),
  );
  return {
    content: parts.map(({ content }) => content).join(display === 'text' ? '\n\n' : '\n'),
    embeds: parts.flatMap(({ embeds }) => embeds ?? []),
    components: controls(t, stats, askerId),
  };
}
