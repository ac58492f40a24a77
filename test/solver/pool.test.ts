import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { MODES } from '../../src/game/rules.ts';
import { hint } from '../../src/solver/hint.ts';
import { review } from '../../src/solver/review.ts';
import { slips } from '../../src/solver/slips.ts';
import { createSolver, QUEUE_LIMIT } from '../../src/solver/solver.ts';
import { cluesFor, custom } from './positions.ts';

const opening = { rules: MODES.colors.rules, clues: [], strict: false };

function openSolver() {
  const solver = createSolver(console.error);
  onTestFinished(() => solver.close());
  return solver;
}

test('the workers give the answers of the search', async () => {
  const solver = openSolver();
  const position = { rules: MODES.super.rules, clues: cluesFor('81726', ['11111', '23456']), strict: false };
  expect(await solver.hint(position)).toEqual(hint(position));
  expect(await solver.review(position)).toEqual(review(position));
  const lost = { rules: MODES.words.rules, clues: cluesFor('hang', ['beat']), strict: false, code: 'hang' };
  expect(await solver.review(lost)).toEqual(review(lost));
  const slipped = { ...opening, clues: [...cluesFor('1111', ['1122']), ...cluesFor('3333', ['1123'])] };
  expect(await solver.slips(slipped)).toEqual(slips(slipped));
});

test('a full queue answers busy before any search ends, and then has room again', async () => {
  const solver = openSolver();
  const queued = Array.from({ length: QUEUE_LIMIT }, () => solver.hint(opening));
  expect(await Promise.race([...queued, solver.review(opening)])).toBe('busy');
  expect(await Promise.all(queued)).not.toContain('busy');
  expect(await solver.hint(opening)).toEqual({ left: 1296, guess: '1123', source: 'book' });
});

test('a failed search rejects its own call only', async () => {
  const solver = openSolver();
  await expect(solver.hint({ ...opening, rules: custom(2, 7, true) })).rejects.toThrow('up to 6 symbols');
  expect(await solver.hint(opening)).toMatchObject({ guess: '1123' });
});

test('closing rejects the calls that wait, and later ones', async () => {
  const solver = createSolver(console.error);
  const waiting = Promise.allSettled([solver.hint(opening), solver.hint(opening)]);
  await solver.close();
  expect((await waiting).map((call) => call.status)).toEqual(['rejected', 'rejected']);
  await expect(solver.hint(opening)).rejects.toThrow('closed');
});

test('a program that never closes the solver gets its answers and still exits', () => {
  const program = `import('./src/solver/solver.ts').then(async ({ createSolver }) => {
    const solver = createSolver(console.error);
    const ask = () => solver.hint(${JSON.stringify(opening)});
    for (const answer of [...(await Promise.all([ask(), ask()])), await ask()]) console.log(answer.guess);
  })`;
  expect(String(execFileSync(process.execPath, ['--eval', program], { timeout: 30_000 }))).toBe('1123\n'.repeat(3));
});
