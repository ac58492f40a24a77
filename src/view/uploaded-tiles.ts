import type { Rules } from '../game/rules.ts';
import { TILE_SETS, type TileName, type TileSet, tileSetsFor } from './tiles.ts';

/** One of the application's emoji. */
export interface Emoji {
  readonly id: string;
  readonly name: string;
}

/** The tiles that Discord has. A set counts only once all of it is there, so no board is half in tiles. */
export class UploadedTiles {
  readonly #tiles = new Map<TileName, { readonly emoji: Emoji; readonly markup: string }>();
  readonly #sets = new Set<TileSet>();
  readonly #covered = new WeakMap<Rules, boolean>();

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

  covers(rules: Rules): boolean {
    let covered = this.#covered.get(rules);
    if (covered === undefined) {
      covered = tileSetsFor(rules).every((set) => this.#sets.has(set));
      this.#covered.set(rules, covered);
    }
    return covered;
  }

  /** For a button. */
  emoji(tile: TileName): Emoji | undefined {
    return this.#tiles.get(tile)?.emoji;
  }

  /** For a text. */
  markup(tile: TileName): string | undefined {
    return this.#tiles.get(tile)?.markup;
  }
}

/** Every tile under its own name, for the demo, which finds a picture by the name and ignores the id. */
export function localTiles(): UploadedTiles {
  const names = Object.values(TILE_SETS).flat();
  return new UploadedTiles(Object.fromEntries(names.map((name) => [name, { id: '1'.repeat(19), name }])));
}
