// Regenerates a strategy book: npm run books -- MODE [WIDTHS...] [--language LANGUAGE]
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { Argument, InvalidArgumentError, Option, program } from 'commander';
import { type Code, MODE_NAMES, type Mode, rulesOf, WORD_LANGUAGES, type WordLanguage } from '../src/game/rules.ts';
import type { BookFile } from '../src/solver/book.ts';
import { FULL_WIDTH, Search, type Widths } from '../src/solver/search.ts';
import { spaceFor } from '../src/solver/space.ts';
import { allSymmetries } from '../src/solver/symmetry.ts';
import { pathOf, playAll } from '../src/solver/tree.ts';

/** The passes that made the shipped books. Each starts from the tree that the one before it left. */
const PASSES: Partial<Record<Mode, readonly Widths[]>> = {
  colors: [[10], FULL_WIDTH],
  bulls: [[1, 10, 30], FULL_WIDTH],
  digits: [[2, 10, 30], FULL_WIDTH],
  words: [[4], [100, 20, 20], [1, 200, 200]],
  super: [
    [1, 1, 4, 16],
    [1, 12, 6, 16],
    [1, 1, 48, 32],
    [1, 1, 4, 300],
  ],
};
const DEFAULT_PASSES = [[1], [2, 4, 4, 8]];

function addPass(text: string, passes: readonly Widths[] = []): Widths[] {
  const widths = text.split(',').map((width) => (width === 'all' ? Infinity : Number(width)));
  if (!widths.every((width) => width >= 1)) throw new InvalidArgumentError('Give widths such as 1,10,30 or all.');
  return [...passes, widths];
}

interface Options {
  readonly out: string;
  readonly language?: WordLanguage;
}

function generate(mode: Mode, passes: readonly Widths[], { out, language }: Options): void {
  const rules = rulesOf(mode, language);
  const folder = rules.language ? `${out}/${rules.language}` : out;
  const space = spaceFor(rules);
  const search = new Search({ space, codes: space.codes, symmetries: allSymmetries(rules), strict: false });
  const file = `${folder}/${mode}.json`;
  const log = (text: string): void => console.log(`${process.uptime().toFixed(0).padStart(5)} s  ${text}`);

  const save = (): string => {
    const guesses: Record<string, Code> = {};
    const games = playAll(space, (clues, codes) => {
      const guess = search.guessFor(codes, clues.length) as Code;
      guesses[pathOf(clues)] = guess;
      return guess;
    });
    // Renaming is atomic, so the search can be stopped at any moment.
    writeFileSync(`${file}.tmp`, `${JSON.stringify({ rules, guesses: Object.entries(guesses) } satisfies BookFile)}\n`);
    renameSync(`${file}.tmp`, file);
    const total = games.reduce((sum, game) => sum + game.length, 0);
    const worst = games.reduce((most, game) => Math.max(most, game.length), 0);
    return `total ${total}, mean ${(total / games.length).toFixed(4)}, worst ${worst}`;
  };

  mkdirSync(folder, { recursive: true });
  for (const [index, widths] of passes.entries()) {
    const pass = `pass ${index + 1} of ${passes.length} (${widths.join().replaceAll('Infinity', 'all')})`;
    let reported = process.uptime();
    search.run(widths, (opening, share) => {
      if (process.uptime() < reported + 10) return;
      reported = process.uptime();
      log(`${pass}: ${Math.round(share * 100)}% of opening ${opening}${index > 0 ? `; saved ${save()}` : ''}`);
    });
    log(`${pass} done; saved ${save()}`);
  }
}

program
  .name('npm run books --')
  .description('Searches for a strategy, and overwrites the book with the best tree so far as it goes.')
  .addArgument(new Argument('<mode>').choices(MODE_NAMES))
  .argument('[passes...]', 'for each pass, the guesses to try on each turn, such as 1,10,30 or all', addPass)
  .addOption(new Option('--language <language>', 'the language of words, if not English').choices(WORD_LANGUAGES))
  .option('--out <folder>', 'where to write the book', 'assets/books')
  .action((mode: Mode, passes: Widths[], options: Options) =>
    generate(mode, passes.length > 0 ? passes : (PASSES[mode] ?? DEFAULT_PASSES), options),
  )
  .parse();
