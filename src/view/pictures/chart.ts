import { lettering, type TextStyle, textWidth } from './lettering.ts';
import { toPng } from './png.ts';

/** A picture has its own background, since one file must suit both of Discord's themes. */
export const INK = {
  ground: '#1c1f2b',
  grid: '#363b4f',
  text: '#f4f5fa',
  quiet: '#a9b0c6',
  line: '#8fa2ff',
  bar: '#3ecf8e',
  loss: '#ff7a70',
} as const;

/** A phone shows these units at five sixths of a pixel each, so `SMALL` comes to about 12 px. */
export const WIDTH = 360;
const HEIGHT = 320;
export const MARGIN = 14;
export const SMALL = 14;
const HEADING = 17;
const PIXELS_PER_UNIT = 2;

/** The least room between two pieces of text. */
export const GAP = 6;
const WIDEST_BAR = 34;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** An area divided into equal columns, with values that rise from its bottom. */
export interface Plot {
  readonly left: number;
  readonly top: number;
  readonly bottom: number;
  readonly columns: number;
}

export function columnWidth({ left, columns }: Pick<Plot, 'left' | 'columns'>): number {
  return (WIDTH - MARGIN - left) / columns;
}

export function xOf(plot: Plot, column: number): number {
  return plot.left + (column + 0.5) * columnWidth(plot);
}

/** `share` runs from 0 at the bottom to 1 at the top. */
export function yOf({ top, bottom }: Plot, share: number): number {
  return bottom - share * (bottom - top);
}

function widest(texts: readonly (string | number)[]): number {
  return Math.max(0, ...texts.map((text) => textWidth(String(text), SMALL)));
}

/** Whether each column has room for its own figure. If not, the chart gets a scale at its side. */
export function figuresFit(values: readonly (string | number)[], columns = values.length): boolean {
  return widest(values) + GAP / 2 <= columnWidth({ left: MARGIN, columns });
}

/** The left edge of a plot that has these marks on its scale. */
export function leftOf(marks: readonly (string | number)[]): number {
  return marks.length === 0 ? MARGIN : MARGIN + widest(marks) + GAP;
}

/** The first of 1, 2, 5, 10, 20, 50 and so on that is at least this large. */
export function roundStep(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

export function heading(text: string, y: number, maxWidth = WIDTH - 2 * MARGIN): string {
  return lettering(text, MARGIN, y, { size: HEADING, fill: INK.text, align: 'start', maxWidth });
}

export function note(text: string | number, { x, y }: Point, style: Partial<TextStyle> = {}): string {
  return lettering(String(text), x, y, { size: SMALL, fill: INK.quiet, maxWidth: WIDTH - 2 * MARGIN, ...style });
}

export interface Figure extends Point {
  readonly value: string | number;
}

/** Values above their points. One that would touch the one before it is left out. */
export function figures(all: readonly Figure[]): string {
  let shapes = '';
  let last = { right: -Infinity, y: 0 };
  for (const point of all) {
    const width = widest([point.value]);
    const left = Math.max(GAP, point.x - width / 2);
    const y = point.y - SMALL + 1;
    if (left < last.right + GAP / 2 && Math.abs(y - last.y) < SMALL) continue;
    last = { right: left + width, y };
    // The patch keeps a steep line from striking the value through.
    shapes += `<rect x="${left}" y="${y - SMALL / 2}" width="${width}" height="${SMALL}" fill="${INK.ground}"/>`;
    shapes += note(point.value, { x: left, y }, { fill: INK.text, align: 'start' });
  }
  return shapes;
}

/** A line across the plot, with its mark on the scale if it has one. */
export function gridLine(plot: Plot, share: number, mark: string | number = ''): string {
  const y = yOf(plot, share);
  const rule = `<path d="M${plot.left} ${y}H${WIDTH - MARGIN}" stroke="${INK.grid}"/>`;
  return rule + note(mark, { x: plot.left - GAP, y }, { align: 'end' });
}

/** A bar always has some height, so that the least value does not look like a missing one. */
export function bar(plot: Plot, column: number, share: number, fill: string = INK.bar): string {
  const room = columnWidth(plot);
  // Gaps thinner than a pixel would shimmer.
  const width = room < 5 ? room : Math.min(WIDEST_BAR, room * 0.76);
  const height = Math.max(2, plot.bottom - yOf(plot, share));
  const box = `x="${xOf(plot, column) - width / 2}" y="${plot.bottom - height}" width="${width}" height="${height}"`;
  return `<rect ${box} fill="${fill}" ${room < 5 ? 'shape-rendering="crispEdges"' : 'rx="2"'}/>`;
}

export function line(points: readonly Point[], width: number): string {
  const path = points.map(({ x, y }) => `${x},${y}`).join(' ');
  return `<polyline points="${path}" fill="none" stroke="${INK.line}" stroke-width="${width}" stroke-linejoin="round"/>`;
}

export function dot({ x, y }: Point): string {
  return `<circle cx="${x}" cy="${y}" r="4" fill="${INK.line}"/>`;
}

export function picture(shapes: readonly string[]): Promise<Buffer> {
  const size = `width="${WIDTH * PIXELS_PER_UNIT}" height="${HEIGHT * PIXELS_PER_UNIT}"`;
  const ground = `<rect width="${WIDTH}" height="${HEIGHT}" rx="8" fill="${INK.ground}"/>`;
  return toPng(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${HEIGHT}">${ground}${shapes.join('')}</svg>`,
  );
}
