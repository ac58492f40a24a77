import { dayOf } from '../game/calendar.ts';
import type { Person } from '../game/game.ts';
import { BOARDS, hasPeriods } from '../game/leaderboard.ts';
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

const BAR_WIDTH = 16;

/** Stands for all modes in a control. */
const ANY_MODE = 'any';

/** A row for each number of guesses from the fewest to the most, with the longest games together in the last. */
function chart({ spread }: Tally): string | undefined {
  const wins = new Map<number, number>();
  for (const [guesses, count] of Object.entries(spread)) {
    const bucket = Math.min(Number(guesses), WORST_GAME);
    wins.set(bucket, (wins.get(bucket) ?? 0) + count);
  }
  if (wins.size === 0) return undefined;
  const tallest = Math.max(...wins.values());
  const lines: string[] = [];
  for (let guesses = Math.min(...wins.keys()); guesses <= Math.max(...wins.keys()); guesses++) {
    const count = wins.get(guesses) ?? 0;
    const label = `${String(guesses).padStart(2)}${guesses === WORST_GAME ? '+' : ' '}`;
    lines.push(`${label} ${'█'.repeat(Math.ceil((BAR_WIDTH * count) / tallest))}${count > 0 ? ` ${count}` : ''}`);
  }
  return `\`\`\`\n${lines.join('\n')}\n\`\`\``;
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
  const bars = chart(tally);
  const body = paragraphs(lines, byMode, bars ? [`**${text.STATS_TEXT.chart}**`, bars] : []);
  return { title, headline: `**${recordLine(tally)}**`, body };
}

function leaderboardCard(stats: Stats, player: Person): Card {
  const lines = stats.standings.map((standing) => text.standingLine(stats, standing));
  return {
    title: text.leaderboardTitle(stats),
    headline: text.ownRank(player, stats),
    body: lines.join('\n') || text.STATS_TEXT.empty,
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
  const modes = [...(query.measure === 'average' ? [] : [undefined]), ...MODE_NAMES].map((mode) => ({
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
