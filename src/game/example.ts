import { drawCode } from './codes.ts';
import type { Code, Rules } from './rules.ts';
import { type Clue, score } from './score.ts';

export interface Example {
  readonly code: Code;
  readonly clue: Clue;
}

const TRIES = 500;

const found = new Map<string, Example>();

/** A code and a guess that earns both kinds of feedback where the rules allow it. */
function search(rules: Rules): Example {
  // The Lehmer generator: the example must not depend on anything that draws real codes.
  let state = 2027;
  const random = (bound: number): number => {
    state = (state * 48271) % 0x7fffffff;
    return state % bound;
  };
  for (let tries = 1; ; tries++) {
    const code = drawCode(rules, random);
    const guess = drawCode(rules, random);
    const clue = { guess, ...score(code, guess) };
    if ((clue.exact === 1 && clue.near === 2) || tries === TRIES) return { code, clue };
  }
}

/**
 * The same rules always give the same example. There are only a few hundred sets of rules, so all examples are cached.
 */
export function exampleOf(rules: Rules): Example {
  const key = JSON.stringify(rules);
  const example = found.get(key) ?? search(rules);
  found.set(key, example);
  return example;
}
