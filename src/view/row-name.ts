import { LRUCache } from 'lru-cache';
import type { Person } from '../game/game.ts';
import type { Rules } from '../game/rules.ts';
import type { Translate } from './catalogues.ts';
import { nameOf } from './text/common.ts';

/** Stands for a player who has deleted their data. A row has no room for more. */
const FORMER_GUESSER = '–';

// Widths are in pixels, in an embed on a screen that is 320 wide.
const ROW = 204;
const EMOJI = 18;
/** A number of two digits, and the gaps between the parts of a row. */
const FRAME = 31;
/** Two standard emoji, each with its count. */
const STANDARD_SCORE = 55;

const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ ijlI.,:;'!|]/, 4],
  [/[frt()-]/, 5],
  [/[mwMW@%]/, 14],
  [/[a-z\d_*]/, 8],
  [/[ -~]/, 11],
  [/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u, 13],
];

/** Every guess draws every name on the board again. */
const fitted = new LRUCache<string, string>({ max: 5000 });

function widthOf(character: string): number {
  return WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? EMOJI;
}

/** It adds no ellipsis, which would take the room of two letters when as few as four may fit. */
function cutToWidth(name: string, room: number): string {
  let [kept, used] = ['', 0];
  for (const character of name) {
    used += widthOf(character);
    if (used > room && kept !== '') return kept.replace(/(?<=\S\S) \S{0,3}$/, '');
    kept += character;
  }
  return name;
}

/** As much of a guesser's name as fits after their guess and its score on the narrowest phone. */
export function nameInRow(t: Translate, person: Person | null, { length, feedback }: Rules, inTiles: boolean): string {
  if (!person) return FORMER_GUESSER;
  const score = inTiles ? EMOJI * (feedback === 'pegs' ? Math.ceil(length / 2) : 2) : STANDARD_SCORE;
  const room = ROW - FRAME - EMOJI * length - score;
  const key = `${t.language} ${room} ${person.name}`;
  let name = fitted.get(key);
  if (name === undefined) {
    name = nameOf(t, { name: cutToWidth(person.name, room) });
    fitted.set(key, name);
  }
  return name;
}
