import { dayOf } from '../game/calendar.ts';
import type { Person } from '../game/game.ts';
import { BOARDS, hasPeriods, needsMode } from '../game/leaderboard.ts';
import { tallyOf } from '../game/record.ts';
import { MODE_NAMES } from '../game/rules.ts';
import { streakOn } from '../game/streak.ts';
import { type Tally, WORST_GAME } from '../game/tally.ts';
import { recordLine } from '../locales/common.ts';
import { modeName } from '../locales/rules.ts';
import * as text from '../locales/stats.ts';
import type { ControlId } from '../service/controls.ts';
import { controlId } from '../service/controls.ts';
import type { Stats, StatsQuery } from '../service/stats.ts';
import type { Card } from './card.ts';
import { cardMessage, paragraphs } from './card.ts';
import type { Message, Row } from './components.ts';
import { button, row, selectRow } from './components.ts';
import type { Display } from './pegs.ts';
import { statsPicture } from './pictures/stats.ts';

/** Stands for all modes in a control. */
const ANY_MODE = 'any';

/** The wins for each number of guesses, fewest first, with the longest games together. */
function spreadWords({ spread }: Tally): string[] {
  const wins = new Map<number, number>();
  for (const [guesses, count] of Object.entries(spread)) {
    const bucket = Math.min(Number(guesses), WORST_GAME);
    wins.set(bucket, (wins.get(bucket) ?? 0) + count);
  }
  return wins.size === 0 ? [] : [text.spreadLine([...wins])];
}

/** The card's charts, unless they would be empty or the reader wants text alone. */
export function statsCharts(
  { record, recent, query }: Stats,
  display: Display,
): { readonly alt: string; draw(): Promise<Uint8Array> } | undefined {
  if (!record || display === 'text') return undefined;
  const tally = tallyOf(record.all, query.mode);
  const alt = [...spreadWords(tally), ...(recent ? [text.recentLine(recent)] : [])].join('. ');
  const data = { spread: tally.spread, recent: recent?.games ?? [] };
  return alt ? { alt, draw: () => statsPicture(data, text.pictureLabels(recent)) } : undefined;
}

function recordCard(stats: Stats, player: Person, now: number): Card {
  const title = text.cardTitle(player, stats);
  if (!stats.record) return { title, headline: text.privateRecord(player), body: '' };
  const { all, streaks, rating } = stats.record;
  const { mode } = stats.query;
  const tally = tallyOf(all, mode);
  const shown = <T>(byMode: Record<string, T>): [string, T][] =>
    Object.entries(byMode).filter(([name]) => mode === undefined || name === mode);
  const runs = shown(streaks).map(([, streak]) => streak);
  const current = Math.max(0, ...runs.map((streak) => streakOn(streak, dayOf(now))));
  const lines = [
    ...(tally.hinted > 0 ? [text.hintedLine(tally.hinted)] : []),
    text.streakLine(current, Math.max(0, ...runs.map(({ best }) => best))),
    ...(rating === undefined ? [] : [text.ratingLine(rating)]),
  ];
  const byMode = shown(all).map(([name, played]) => text.modeLine(name, played));
  const progress = [...spreadWords(tally), ...(stats.recent ? [text.trendLine(stats.recent)] : [])];
  const body = paragraphs(lines, byMode, progress);
  return { title, headline: `**${recordLine(tally)}**`, body };
}

function leaderboardCard(stats: Stats, player: Person): Card {
  const { measure, playerId } = stats.query;
  const lines = stats.standings.map((standing) => text.standingLine(measure, standing, standing.playerId === playerId));
  return {
    title: text.leaderboardTitle(stats),
    headline: text.ownRank(player, stats),
    body: lines.join('\n') || text.emptyLine(stats),
    footer: text.pageFooter(stats),
  };
}

function controls({ query, rankedMode, pages, overall }: Stats, askerId: string): Row[] {
  const id = (control: string, changes: Partial<StatsQuery>): ControlId => {
    const { playerId, measure, period, scope, mode = ANY_MODE, page } = { ...query, ...changes };
    return controlId('stats', control, askerId, playerId, measure, period, scope, mode, page);
  };
  const boards = BOARDS.map(({ measure, period }) => ({
    label: text.leaderboardChoice({ measure, period }),
    value: `${measure}:${period}`,
    default: measure === query.measure && (period === query.period || !hasPeriods(measure)),
  }));
  const modes = [...(needsMode(query.measure) ? [] : [undefined]), ...MODE_NAMES].map((mode) => ({
    label: mode === undefined ? text.STATS_TEXT.allModes : modeName(mode),
    value: mode ?? ANY_MODE,
    default: mode === rankedMode,
  }));
  const scope = query.scope === 'server' ? 'global' : 'server';
  const buttons = [
    { ...button(text.STATS_TEXT.previous, id('back', { page: query.page - 1 })), disabled: query.page === 0 },
    { ...button(text.STATS_TEXT.next, id('next', { page: query.page + 1 })), disabled: query.page + 1 === pages },
    ...(overall ? [] : [button(text.STATS_TEXT[scope], id('scope', { scope, page: 0 }))]),
  ];
  return [
    selectRow(id('board', { page: 0 }), text.STATS_TEXT.board, boards),
    selectRow(id('mode', { page: 0 }), text.STATS_TEXT.allModes, modes),
    row(...buttons),
  ];
}

export function statsMessage(stats: Stats, player: Person, askerId: string, now: number, display: Display): Message {
  const parts = [recordCard(stats, player, now), leaderboardCard(stats, player)].map((card) =>
    cardMessage(card, display),
  );
  return {
    content: parts.map(({ content }) => content).join(display === 'text' ? '\n\n' : '\n'),
    embeds: parts.flatMap(({ embeds }) => embeds ?? []),
    components: controls(stats, askerId),
  };
}
