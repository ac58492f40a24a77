import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { INK, WIDTH } from '../../src/view/pictures/chart.ts';
import { lettering, textWidth } from '../../src/view/pictures/lettering.ts';
import { reviewPicture } from '../../src/view/pictures/review.ts';
import { type RecentGame, statsPicture } from '../../src/view/pictures/stats.ts';
import { colourAt, patches, pixelsOf } from './pixels.ts';

// The real lettering runs. The spy only tells what was written where.
vi.mock('../../src/view/pictures/lettering.ts', { spy: true });

const REVIEW = { codesLeft: 'Codes left', skill: 'Skill', turn: 'Guess' };
const STATS = {
  spread: 'Guesses per win',
  recent: 'Recent games',
  loss: 'lost',
  latest: 'latest',
  noWins: 'No wins',
  noGames: 'No games',
};

/** The picture, and its pieces of text with their boxes in pixels. */
async function look(draw: () => Promise<Buffer>) {
  vi.mocked(lettering).mockClear();
  const png = await draw();
  const scale = (await pixelsOf(png)).width / WIDTH;
  const texts = vi
    .mocked(lettering)
    .mock.calls.filter(([text]) => text !== '')
    .map(([text, x, y, { size, align = 'middle', maxWidth = Infinity }]) => {
      const width = scale * Math.min(maxWidth, textWidth(text, size));
      const left = scale * x - width * { start: 0, middle: 0.5, end: 1 }[align];
      return { text, left, right: left + width, x: left + width / 2, y: scale * y, height: scale * size * 0.75 };
    });
  const column = (x: number) =>
    texts
      .filter((text) => /\d/.test(text.text) && Math.abs(text.x - x) < 2)
      .sort((a, b) => a.y - b.y)
      .map(({ text }) => text);
  return { png, texts, column, words: texts.map(({ text }) => text) };
}

function review(counts: number[], skills: number[], labels = REVIEW) {
  const turns = skills.map((skill, turn) => ({ before: counts[turn], after: counts[turn + 1], skill }));
  return look(() => reviewPicture(turns, labels));
}

const stats = (spread: Record<string, number>, recent: RecentGame[]) =>
  look(() => statsPicture({ spread, recent }, STATS));

test("a turn's column shows its codes left, its skill and its number", async () => {
  const { png, column } = await review([1000, 100, 100, 10, 1], [100, 0, 50, 25]);
  const bars = await patches(png, INK.bar);
  expect(bars.map(({ x }) => column(x))).toEqual([
    ['100', '100', '1'],
    ['100', '0', '2'],
    ['10', '50', '3'],
    ['1', '25', '4'],
  ]);
  expect(bars.map(({ height }) => Math.round((20 * height) / bars[0].height) * 5)).toEqual([100, 5, 50, 25]);
});

test('each tenfold fall in codes is an equal step down', async () => {
  const { png } = await review([1000, 100, 100, 10, 1], [100, 0, 50, 25]);
  const [line] = await patches(png, INK.line);
  const [top, bottom] = [line.top + 8, line.bottom - 8];
  const bars = await patches(png, INK.bar);
  for (const [turn, fallen] of [1 / 3, 1 / 3, 2 / 3, 1].entries()) {
    expect(await colourAt(png, bars[turn].x, top + fallen * (bottom - top))).toBe(INK.line);
  }
});

test('in a game of 200 turns the one sound guess stands at its number, as high as the mark for 100', async () => {
  const skills = Array.from({ length: 200 }, (_, turn) => (turn === 149 ? 100 : 0));
  const { png, texts } = await review([5040, ...skills.map((_, turn) => (turn < 149 ? 5040 : 7))], skills);
  const [bars] = await patches(png, INK.bar);
  const [turn, mark] = ['150', '100'].map(
    (wanted) => texts.filter(({ text, y }) => text === wanted && y > bars.top - 5)[0],
  );
  expect(Math.abs(mark.y - bars.top)).toBeLessThan(2);
  expect(await colourAt(png, turn.x, mark.y + 5)).toBe(INK.bar);
  expect(await colourAt(png, turn.x + 6, mark.y + 5)).toBe(INK.ground);
});

test('contradictory answers, which leave no code, end on the floor', async () => {
  const [none, one] = [await review([360, 20, 0], [90, 0]), await review([360, 20, 1], [90, 0])];
  expect(await patches(none.png, INK.line)).toEqual(await patches(one.png, INK.line));
});

test('bars are as tall as their wins, and the longest games stand together', async () => {
  const { png, column } = await stats({ 12: 8, 14: 2, 16: 1, 200: 3 }, []);
  const bars = await patches(png, INK.bar);
  expect(bars.map(({ x }) => column(x))).toEqual([
    ['8', '12'],
    ['2', '14'],
    ['4', '16+'],
  ]);
  expect(bars.map(({ height }) => Math.round((8 * height) / bars[0].height))).toEqual([8, 2, 4]);
});

test('the trend runs from old to new, falls as games get shorter, and crosses a loss above them', async () => {
  const { png, texts } = await stats({}, [9, 'loss', 7, 4]);
  const wins = texts.filter(({ text }) => /^\d+$/.test(text)).sort((a, b) => a.x - b.x);
  expect(wins.map(({ text }) => text)).toEqual(['9', '7', '4']);
  expect((wins[1].y - wins[0].y) / (wins[2].y - wins[0].y)).toBeCloseTo(2 / 5);
  for (const { x, y } of wins) expect(await colourAt(png, x, y + 26)).toBe(INK.line);
  const crosses = (await patches(png, INK.loss)).filter(({ y }) => y < wins[0].y);
  expect(crosses.map(({ x }) => Math.round(x))).toEqual([Math.round((wins[0].x + wins[1].x) / 2)]);
});

test('only the last 20 games are drawn', async () => {
  const games = Array.from({ length: 20 }, (_, game) => 4 + (game % 5));
  expect((await stats({}, ['loss', ...games])).png.equals((await stats({}, games)).png)).toBe(true);
});

test('nothing played draws no marks', async () => {
  const [card, game] = [await stats({}, []), await review([], [])];
  expect(card.words).toEqual(['Guesses per win', 'No wins', 'Recent games', 'No games']);
  for (const { png } of [card, game]) {
    for (const ink of [INK.bar, INK.line, INK.loss]) expect(await patches(png, ink)).toEqual([]);
  }
});

test('a label is drawn as text whatever it holds, and shrinks to fit', async () => {
  const { png } = await review([9, 1], [50], {
    ...REVIEW,
    codesLeft: '<b>Übrig</b> & "précis"\u202f: Łódź, año, São Tomé, İ',
  });
  const letters = (await patches(png, INK.text)).filter(({ bottom }) => bottom < 70);
  expect(letters.length).toBeGreaterThan(25);
  expect(Math.max(...letters.map(({ right }) => right))).toBeLessThan(700);
});

test('a character without a glyph is named, and the next picture is drawn', async () => {
  await expect(reviewPicture([], { ...REVIEW, skill: 'ทักษะ' })).rejects.toThrow('no glyph for "ท"');
  expect(await patches((await review([9, 1], [50])).png, INK.bar)).toHaveLength(1);
});

test('a new process loads sharp on first use, and draws the same picture on a host without fonts', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'no-fonts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const FONTCONFIG_FILE = join(folder, 'fonts.conf');
  writeFileSync(FONTCONFIG_FILE, `<fontconfig><cachedir>${folder}</cachedir></fontconfig>`);
  const program = `
    import { reviewPicture } from './src/view/pictures/review.ts';
    const hasSharp = () => process.report.getReport().sharedObjects.some((file) => file.includes('sharp'));
    const before = hasSharp();
    const png = await reviewPicture([{ before: 9, after: 1, skill: 50 }], ${JSON.stringify(REVIEW)});
    console.log(JSON.stringify({ before, after: hasSharp(), png: png.toString('base64') }));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', program], { env: { FONTCONFIG_FILE } });
  const { png } = await review([9, 1], [50]);
  expect(JSON.parse(String(output))).toEqual({ before: false, after: true, png: png.toString('base64') });
});

function expectLegible({ texts }: Awaited<ReturnType<typeof look>>) {
  for (const [index, a] of texts.entries()) {
    expect(a.left >= 0 && a.right <= 720 && a.y > 0 && a.y < 640, `${a.text} is inside`).toBe(true);
    const touched = texts
      .slice(index + 1)
      .filter((b) => a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < a.height);
    expect(touched, a.text).toEqual([]);
  }
}

test('no text of a review leaves the picture or touches other text', () => {
  const turn = fc.tuple(fc.constantFrom(1, 1.2, 3, 20), fc.nat(100));
  const turns = fc.oneof(...[12, 200].map((maxLength) => fc.array(turn, { minLength: 1, maxLength, size: 'max' })));
  const legible = fc.asyncProperty(fc.constantFrom(6, 120, 1296, 32_768, 1e6), turns, async (all, game) => {
    const counts = [all];
    for (const [divisor] of game) counts.push(Math.ceil(counts[counts.length - 1] / divisor));
    expectLegible(
      await review(
        counts,
        game.map(([, skill]) => skill),
      ),
    );
  });
  return fc.assert(legible, { seed: 1, numRuns: 60 });
});

test('no text of the stats leaves the picture or touches other text', () => {
  const guesses = fc.integer({ min: 1, max: 20 });
  const spread = fc.dictionary(guesses.map(String), fc.constantFrom(1, 9, 40, 700, 12_000));
  const recent = fc.array(fc.oneof(guesses, fc.constant('loss' as const)), { maxLength: 20, size: 'max' });
  const legible = fc.asyncProperty(spread, recent, async (wins, games) => expectLegible(await stats(wins, games)));
  return fc.assert(legible, { seed: 1, numRuns: 60 });
});
