import { type Answer, addWeights, winningAnswer } from './answers.ts';
import { type Indices, PLACES, type Space, symbolsAt } from './space.ts';

/**
 * Scores many guesses against one set of codes. Each slot has a row that holds its weight against every code, a byte
 * each, so adding the rows of a guess's slots gives its answers, four codes to an addition.
 */
export class Splitter {
  readonly #slots: Uint16Array;
  readonly #rows: Int32Array;
  readonly #words: number;
  readonly #padding: number;
  readonly #counts: Int32Array;
  readonly #sums: Int32Array;
  readonly #answers: Uint8Array;

  constructor(space: Space, codes: Indices) {
    this.#slots = space.slots;
    this.#words = Math.ceil(codes.length / 4);
    this.#padding = this.#words * 4 - codes.length;
    this.#counts = new Int32Array(winningAnswer(space.rules) + 1);
    this.#rows = new Int32Array(space.slotCount * this.#words);
    this.#sums = new Int32Array(this.#words);
    this.#answers = new Uint8Array(this.#sums.buffer, 0, codes.length);
    const bytes = new Uint8Array(this.#rows.buffer);
    for (let i = 0; i < codes.length; i++) {
      addWeights(space.rules, symbolsAt(space, codes[i] as number), bytes, this.#words * 4, i);
    }
  }

  /** Each code's answer to the guess. The next call overwrites the result. */
  answers(guess: number): ArrayLike<Answer> {
    const rows = this.#rows;
    const sums = this.#sums;
    const slots = this.#slots;
    const words = this.#words;
    const at = guess * PLACES;
    const a = (slots[at] as number) * words;
    const b = (slots[at + 1] as number) * words;
    const c = (slots[at + 2] as number) * words;
    const d = (slots[at + 3] as number) * words;
    const e = (slots[at + 4] as number) * words;
    const f = (slots[at + 5] as number) * words;
    for (let word = 0; word < words; word++) {
      const front = (rows[a + word] as number) + (rows[b + word] as number) + (rows[c + word] as number);
      sums[word] = front + (rows[d + word] as number) + (rows[e + word] as number) + (rows[f + word] as number);
    }
    return this.#answers;
  }

  /** How many codes give each answer to the guess. The next call overwrites the result. */
  count(guess: number): Int32Array {
    this.answers(guess);
    const counts = this.#counts;
    const sums = this.#sums;
    for (let answer = 1; answer < counts.length; answer++) counts[answer] = 0;
    // The bytes that fill up the last word answer 0.
    counts[0] = -this.#padding;
    for (let word = 0; word < sums.length; word++) {
      const four = sums[word] as number;
      (counts[four & 255] as number)++;
      (counts[(four >> 8) & 255] as number)++;
      (counts[(four >> 16) & 255] as number)++;
      (counts[four >> 24] as number)++;
    }
    return counts;
  }
}
