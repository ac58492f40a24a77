import { readdirSync, readFileSync } from 'node:fs';
import type { Code, Rules } from '../game/rules.ts';
import type { Clue } from '../game/score.ts';
import { rulesKey } from './space.ts';
import { allSymmetries, matching, transform } from './symmetry.ts';
import { pathOf } from './tree.ts';

/** A strategy as it is stored: the guess for each position with two or more codes left, by its `pathOf`. */
export interface BookFile {
  readonly rules: Rules;
  readonly guesses: readonly (readonly [path: string, guess: Code])[];
}

type Book = ReadonlyMap<string, Code>;

const FOLDER = new URL('../../assets/books/', import.meta.url);
let shelf: ReadonlyMap<string, Book> | undefined;

function readShelf(): Map<string, Book> {
  const files = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.json'))
    .map((name): BookFile => JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')));
  return new Map(files.map(({ rules, guesses }) => [rulesKey(rules), new Map(guesses)]));
}

/** The book's next guess, if the game so far is one of its lines, or is one with places and symbols swapped about. */
export function bookGuess(rules: Rules, clues: readonly Clue[]): Code | undefined {
  shelf ??= readShelf();
  const book = shelf.get(rulesKey(rules));
  if (!book) return undefined;
  let symmetries = allSymmetries(rules);
  for (const [turn, clue] of clues.entries()) {
    const expected = book.get(pathOf(clues.slice(0, turn)));
    if (expected === undefined) return undefined;
    symmetries = matching(rules, symmetries, expected, clue.guess);
  }
  const guess = book.get(pathOf(clues));
  const [symmetry] = symmetries;
  return guess && symmetry && transform(rules, symmetry, guess);
}
