import type { Rules } from '../game/rules.ts';
import type { Feedback } from '../game/score.ts';
import { feedbackTiles, symbolTile, TILE_SETS, type TileName, type TileSet, tileSetsFor } from './tiles.ts';

/** One of the application's emoji. */
export interface Emoji {
  readonly id: string;
  readonly name: string;
}

type Drawn = { readonly emoji: Emoji; readonly markup: string };

/** The tiles that Discord has. A set counts only once all of it is there, so no board is half in tiles. */
export class UploadedTiles {
  readonly #tiles = new Map<TileName, Drawn>();
  readonly #sets = new Set<TileSet>();
  readonly #covered = { lettered: new WeakMap<Rules, boolean>(), numbered: new WeakMap<Rules, boolean>() };
  // Every guess draws every row again, so what rows are made of is worked out once. `getOrInsertComputed` would make a
  // function for each symbol drawn.
  readonly #symbols = { digits: new Map(), colors: new Map(), numbered: new Map(), letters: new Map() } as Record<
    Rules['symbols'] | 'numbered',
    Map<string, Drawn | undefined>
  >;
  readonly #scores = { numbers: [], pegs: [], bulls: [] } as Record<Rules['feedback'], string[]>;

  constructor(emoji: Readonly<Record<TileName, Emoji>>) {
    for (const [set, names] of Object.entries(TILE_SETS)) {
      if (!names.every((name) => name in emoji)) continue;
      this.#sets.add(set as TileSet);
      for (const tile of names) {
        const { id, name } = emoji[tile] as Emoji;
        this.#tiles.set(tile, { emoji: { id, name }, markup: `<:${name}:${id}>` });
      }
    }
  }

  covers(rules: Rules, numbered = false): boolean {
    const known = this.#covered[numbered ? 'numbered' : 'lettered'];
    return known.get(rules) ?? known.getOrInsert(rules, this.#sets.isSupersetOf(new Set(tileSetsFor(rules, numbered))));
  }

  symbol(rules: Rules, symbol: string, dimmed: boolean, numbered = false): Drawn | undefined {
    if (dimmed) return this.#tiles.get(symbolTile(rules, symbol, true, numbered));
    const known = this.#symbols[numbered && rules.symbols === 'colors' ? 'numbered' : rules.symbols];
    return known.get(symbol) ?? known.getOrInsert(symbol, this.#tiles.get(symbolTile(rules, symbol, false, numbered)));
  }

  score(rules: Rules, feedback: Feedback): string {
    const [known, key] = [this.#scores[rules.feedback], 100 * rules.length + 10 * feedback.exact + feedback.near];
    known[key] ??= feedbackTiles(rules, feedback)
      .map((tile) => this.markup(tile))
      .join('');
    return known[key];
  }

  markup(tile: TileName): string | undefined {
    return this.#tiles.get(tile)?.markup;
  }
}

/** Every tile under its own name, for the demo, which finds a picture by the name and ignores the id. */
export function localTiles(): UploadedTiles {
  const names = Object.values(TILE_SETS).flat();
  return new UploadedTiles(Object.fromEntries(names.map((name) => [name, { id: '1'.repeat(19), name }])));
}
