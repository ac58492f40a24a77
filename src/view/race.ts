import { ButtonStyle } from 'discord-api-types/v10';
import type { Person } from '../game/game.ts';
import type { Code } from '../game/rules.ts';
import type { RoundReport } from '../kinds/race.ts';
import { HOST_FIRST } from '../kinds/race.ts';
import type { Race, Total } from '../kinds/race-state.ts';
import { controlId } from '../service/controls.ts';
import type { Card } from './card.ts';
import { cardMessage, paragraphs, roomIn } from './card.ts';
import type { Translate } from './catalogues.ts';
import { labelled, type Message, type Row, row, TINTS } from './components.ts';
import type { Display } from './pegs.ts';
import { showCode } from './pegs.ts';
import { MEDALS, nameOf } from './text/common.ts';
import * as text from './text/race.ts';

const ROWS_OF_ROUND = 25;
/** This many rows fit in a message, however long the names are. */
const FEWER_ROWS = 10;
const ROWS_OF_TOTALS = 10;
const ROOM_FOR_LEAD = 120;
const LONGEST_NAME = 16;

function badge(place: number): string {
  return MEDALS[place - 1] ?? `\`${place}.\``;
}

/** The first rows of a list, with the viewer's own wherever it stands. */
function firstRows<T extends { readonly player: Person | null }>(
  t: Translate,
  items: readonly T[],
  most: number,
  viewerId: string | undefined,
  draw: (item: T, index: number) => string,
): string[] {
  const rows = items.flatMap((item, index) =>
    index < most || (viewerId && item.player?.id === viewerId) ? draw(item, index) : [],
  );
  return rows.length < items.length ? [...rows, `-# ${t('race-more', { count: items.length - rows.length })}`] : rows;
}

function roundRows(t: Translate, { ranking, over }: RoundReport, most: number, viewerId: string | undefined): string[] {
  if (ranking.length === 0) return [over ? t('race-nobody-played') : t('race-nobody-yet')];
  return firstRows(t, ranking, most, viewerId, ({ player, result, guesses, time = 0, place, points }) => {
    const name = nameOf(t, player, LONGEST_NAME);
    if (result?.solved)
      return `${over ? badge(place) : '✅'} ${name} · ${text.solvedRow(t, guesses, time)}${over ? ` · +${points}` : ''}`;
    const playing = !over && !result;
    return `${playing ? '⏳' : '▫️'} ${name} · ${t(playing ? 'race-row-playing' : 'race-row-unsolved', { count: guesses })}`;
  });
}

function totalRow(t: Translate, { player, points }: Total, index: number): string {
  return `${points > 0 ? badge(index + 1) : '▫️'} ${nameOf(t, player, LONGEST_NAME)} · ${t('count-points', { count: points })}`;
}

function totalRows(t: Translate, { totals }: Race, viewerId: string | undefined): string[] {
  return firstRows(t, totals, ROWS_OF_TOTALS, viewerId, (total, index) => totalRow(t, total, index));
}

/** Players with equal points also get their guesses and time, which break the tie. */
function podiumRows(t: Translate, { totals }: Race): string[] {
  return firstRows(t, totals, ROWS_OF_TOTALS, undefined, (total, index) => {
    const level = total.points > 0 && totals.some((other) => other !== total && other.points === total.points);
    return totalRow(t, total, index) + (level ? `\n-# ${text.solvedRow(t, total.guesses, total.time)}` : '');
  });
}

/** Coloured pegs get a line of their own, since a phone would break them across two. */
function roundOver(t: Translate, report: RoundReport, code: Code, display: Display): string {
  const { rules } = report.race;
  const ownLine = rules.symbols === 'colors' && display !== 'text';
  return text.roundOver(t, report, (ownLine ? '\n' : '') + showCode(t, rules, code, display));
}

function controls(t: Translate, { race, id, number, over, ranking }: RoundReport): Row[] {
  const standings = labelled(t, controlId('standings', id));
  if (!over)
    return [
      row(
        labelled(t, controlId('raceplay', race.id), ButtonStyle.Primary),
        standings,
        labelled(t, controlId('raceend', race.id, number)),
      ),
    ];
  const next =
    number === race.round && !race.end
      ? [labelled(t, controlId('racenext', race.id, number), ButtonStyle.Primary)]
      : [];
  // Next round comes last, so that it never appears where Play was.
  return ranking.length === 0 ? [] : [row(labelled(t, controlId('racereview', id)), standings, ...next)];
}

function resultLines(
  t: Translate,
  report: RoundReport,
  { code, at }: NonNullable<RoundReport['over']>,
  display: Display,
): string[] {
  const { race, number } = report;
  const waiting = number === race.round && !race.end;
  return [
    roundOver(t, report, code, display),
    text.roundWinner(t, report),
    ...(waiting ? [text.nextRound(t, at + HOST_FIRST)] : []),
  ];
}

/** A round as it stands. With a viewer it is their private copy, which lists them whatever their place. */
export function roundCard(t: Translate, report: RoundReport, display: Display, viewerId?: string): Message {
  const { race, number, over } = report;
  const latest = number === race.round;
  const totals =
    latest && race.totals.length > 0
      ? [race.end ? t('race-final-standings') : t('race-standings'), ...totalRows(t, race, viewerId)]
      : [];
  const ending = latest && race.end === 'abandoned' ? [t('race-abandoned')] : [];
  const cardWith = (rows: number): Card => ({
    headline: [
      ...(over ? resultLines(t, report, over, display) : [text.invitation(t, report, race.endsAt ?? 0)]),
      ...ending,
    ].join('\n'),
    title: text.raceTitle(t, report),
    body: paragraphs(over ? [] : [text.raceTerms(t, race)], roundRows(t, report, rows, viewerId), totals),
    footer: over ? t('race-points') : t('race-how-to-win'),
  });
  const full = cardWith(ROWS_OF_ROUND);
  const { elements, characters } = roomIn(full, display);
  const card = elements < 0 || characters < ROOM_FOR_LEAD ? cardWith(FEWER_ROWS) : full;
  return { ...cardMessage(card, display), components: controls(t, report) };
}

/** Tells the channel that a round is over, since an edit to its card notifies nobody. */
export function roundResult(t: Translate, report: RoundReport, display: Display): Message | undefined {
  return (
    report.over && { content: resultLines(t, report, report.over, display).join('\n'), components: controls(t, report) }
  );
}

export function podium(t: Translate, report: RoundReport, display: Display): Message {
  const { race, over } = report;
  const why = race.end === 'abandoned' || !over ? t('race-abandoned') : roundOver(t, report, over.code, display);
  const card = {
    headline: `${text.champion(t, race)}\n${why}`,
    title: text.podiumTitle(t, race),
    body: podiumRows(t, race).join('\n'),
    color: TINTS.won,
  };
  return { ...cardMessage(card, display), components: controls(t, report) };
}
