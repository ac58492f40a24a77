import { readdirSync, readFileSync } from 'node:fs';
import type { Code, Rules, WordLanguage } from '../game/rules.ts';
import type { Clue } from '../game/score.ts';
import { shipped } from '../shipped.ts';
import { rulesKey } from './space.ts';
import { allSymmetries, matching, transform } from './symmetry.ts';
import { pathOf } from './tree.ts';

/** A strategy as it is stored: the guess for each position with two or more codes left, by its `pathOf`. */
export interface BookFile {
  readonly rules: Rules;
  readonly guesses: readonly (readonly [path: string, guess: Code])[];
}

type Book = ReadonlyMap<string, Code>;

const FOLDER = shipped('assets/books/');
/** The books of each language have a folder of their own, which is read when the language is first played. */
const shelves = new Map<WordLanguage | undefined, ReadonlyMap<string, Book>>();

function readShelf(language: WordLanguage | undefined): Map<string, Book> {
  const folder = new URL(`${language ?? '.'}/`, FOLDER);
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name): BookFile => JSON.parse(readFileSync(new URL(name, folder), 'utf8')));
  return new Map(files.map(({ rules, guesses }) => [rulesKey(rules), new Map(guesses)]));
}

/** The book's next guess, if the game so far is one of its lines, or is one with places and symbols swapped about. */
export function bookGuess(rules: Rules, clues: readonly Clue[]): Code | undefined {
  const shelf = shelves.getOrInsertComputed(rules.language, readShelf);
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
