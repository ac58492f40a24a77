import { ButtonStyle } from 'discord-api-types/v10';
import type { Person } from '../game/game.ts';
import type { RoundReport } from '../kinds/race.ts';
import { HOST_FIRST } from '../kinds/race.ts';
import type { Race } from '../kinds/race-state.ts';
import { nameOf } from '../locales/common.ts';
import * as text from '../locales/race.ts';
import { controlId } from '../service/controls.ts';
import type { Card } from './card.ts';
import { cardMessage, paragraphs, roomIn } from './card.ts';
import { labelled, type Message, type Row, row, TINTS } from './components.ts';
import type { Display } from './pegs.ts';
import { showCode } from './pegs.ts';

const ROWS_OF_ROUND = 25;
/** So many fit in any message, whatever the names. */
const FEWER_ROWS = 10;
const ROWS_OF_TOTALS = 10;
const ROOM_FOR_LEAD = 120;
const LONGEST_NAME = 16;
const MEDALS = ['🥇', '🥈', '🥉'];

function badge(place: number): string {
  return MEDALS[place - 1] ?? `\`${place}.\``;
}

/** The first rows of a list, with the viewer's own wherever it stands. */
function firstRows<T extends { readonly player: Person | null }>(
  items: readonly T[],
  most: number,
  viewerId: string | undefined,
  draw: (item: T, index: number) => string,
): string[] {
  const rows = items.flatMap((item, index) =>
    index < most || (viewerId && item.player?.id === viewerId) ? draw(item, index) : [],
  );
  return rows.length < items.length ? [...rows, text.andMore(items.length - rows.length)] : rows;
}

function roundRows({ ranking, over }: RoundReport, most: number, viewerId: string | undefined): string[] {
  if (ranking.length === 0) return [over ? text.RACE_TEXT.nobodyPlayed : text.RACE_TEXT.nobodyYet];
  return firstRows(ranking, most, viewerId, ({ player, result, guesses, time = 0, place, points }) => {
    const name = nameOf(player, LONGEST_NAME);
    if (result?.solved)
      return `${over ? badge(place) : '✅'} ${name} · ${text.solvedRow(guesses, time)}${over ? ` · +${points}` : ''}`;
    const playing = !over && !result;
    return `${playing ? '⏳' : '▫️'} ${name} · ${text.unsolvedRow(guesses, playing)}`;
  });
}

function totalRows({ totals }: Race, viewerId?: string): string[] {
  return firstRows(
    totals,
    ROWS_OF_TOTALS,
    viewerId,
    ({ player, points }, index) =>
      `${points > 0 ? badge(index + 1) : '▫️'} ${nameOf(player, LONGEST_NAME)} · ${text.points(points)}`,
  );
}

function controls({ race, id, number, over, ranking }: RoundReport): Row[] {
  const standings = labelled(controlId('standings', id));
  if (!over)
    return [
      row(
        labelled(controlId('raceplay', race.id), ButtonStyle.Primary),
        standings,
        labelled(controlId('raceend', race.id, number)),
      ),
    ];
  const next =
    number === race.round && !race.end ? [labelled(controlId('racenext', race.id, number), ButtonStyle.Primary)] : [];
  // Next round comes last, so that it never appears where Play was.
  return ranking.length === 0 ? [] : [row(labelled(controlId('racereview', id)), standings, ...next)];
}

function resultLines(report: RoundReport, { code, at }: NonNullable<RoundReport['over']>, display: Display): string[] {
  const { race, number } = report;
  const waiting = number === race.round && !race.end;
  return [
    text.roundOver(report, showCode(race.rules, code, display)),
    text.roundWinner(report),
    ...(waiting ? [text.nextRound(at + HOST_FIRST)] : []),
  ];
}

/** A round as it stands. With a viewer it is their private copy, which lists them whatever their place. */
export function roundCard(report: RoundReport, display: Display, viewerId?: string): Message {
  const { race, number, over } = report;
  const { RACE_TEXT } = text;
  const latest = number === race.round;
  const totals =
    latest && race.totals.length > 0
      ? [race.end ? RACE_TEXT.finalStandings : RACE_TEXT.standings, ...totalRows(race, viewerId)]
      : [];
  const ending = latest && race.end === 'abandoned' ? [RACE_TEXT.abandoned] : [];
  const cardWith = (rows: number): Card => ({
    headline: [
      ...(over ? resultLines(report, over, display) : [text.invitation(report, race.endsAt ?? 0)]),
      ...ending,
    ].join('\n'),
    title: text.raceTitle(report),
    body: paragraphs(over ? [] : [text.raceTerms(race)], roundRows(report, rows, viewerId), totals),
    footer: over ? RACE_TEXT.points : RACE_TEXT.howToWin,
  });
  const full = cardWith(ROWS_OF_ROUND);
  const { elements, characters } = roomIn(full, display);
  const card = elements < 0 || characters < ROOM_FOR_LEAD ? cardWith(FEWER_ROWS) : full;
  return { ...cardMessage(card, display), components: controls(report) };
}

/** Tells the channel that a round is over, since an edit to its card notifies nobody. */
export function roundResult(report: RoundReport, display: Display): Message | undefined {
  return report.over && { content: resultLines(report, report.over, display).join('\n'), components: controls(report) };
}

export function podium(report: RoundReport, display: Display): Message {
  const { race, over } = report;
  const why =
    race.end === 'abandoned' || !over
      ? text.RACE_TEXT.abandoned
      : text.roundOver(report, showCode(race.rules, over.code, display));
  const card = {
    headline: `${text.champion(race)}\n${why}`,
    title: text.podiumTitle(race),
    body: totalRows(race).join('\n'),
    color: TINTS.won,
  };
  return { ...cardMessage(card, display), components: controls(report) };
}
