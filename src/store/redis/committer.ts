import type { RedisArgument } from '@redis/client';
import DataLoader from 'dataloader';
import type { RawCommit } from '../driver.ts';
import { JOURNAL, MARK, PREFIX, STAMP } from './keys.ts';
import { COMMIT, explain, run, type Sender } from './scripts.ts';

/** Redis does nothing else while a script runs, so one call is kept to about two milliseconds. */
const COMMITS_PER_CALL = 64;
/** After a call with several commits, the next waits for more until this many milliseconds have passed. */
const BUSY_GAP = 8;

/** Lays commits out as the script COMMIT takes them. */
function argumentsOf(commits: readonly RawCommit[]): RedisArgument[] {
  const keys = [MARK, STAMP, JOURNAL];
  const words: (string | number)[] = [];
  const values: RedisArgument[] = [];
  for (const { checks, moves, writes, rankings } of commits) {
    words.push(checks.length, moves.length, writes.length, rankings.length);
    for (const { key, revision } of checks) {
      keys.push(PREFIX + key);
      words.push(revision);
    }
    for (const { from, to } of moves) keys.push(PREFIX + from, PREFIX + to);
    for (const { key, content, ttl } of writes) {
      keys.push(PREFIX + key);
      words.push(content === undefined ? '-' : (ttl ?? ''));
      values.push(content ?? '');
    }
    for (const { set, member, score } of rankings) {
      keys.push(PREFIX + set);
      words.push(score ?? '');
      values.push(member);
    }
  }
  return [String(keys.length), ...keys, words.join(' '), ...values];
}

/** Sends many commits in one call, which costs both sides less than a call for each. Each still succeeds or fails alone. */
export class Committer {
  readonly #sender: Sender;
  readonly #loader = new DataLoader((commits: readonly RawCommit[]) => this.#send(commits), {
    cache: false,
    maxBatchSize: COMMITS_PER_CALL,
    batchScheduleFn: (call) => this.#plan(call),
  });
  readonly #planned: (() => void)[] = [];
  #timer: NodeJS.Timeout | undefined;
  #busyUntil = 0;

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  /** Answers with the first key whose check failed. */
  apply(commit: RawCommit): Promise<string | undefined> {
    return this.#loader.load(commit);
  }

  /** Sends the commits that are waiting. */
  readonly flush = (): void => {
    clearTimeout(this.#timer);
    for (const call of this.#planned.splice(0)) call();
  };

  #plan(call: () => void): void {
    if (this.#planned.push(call) > 1) return;
    const wait = Math.ceil(this.#busyUntil - performance.now());
    if (wait > 0) this.#timer = setTimeout(this.flush, wait);
    // This comes after all the work that is ready to run, whose commits then join the call.
    else queueMicrotask(() => process.nextTick(this.flush));
  }

  async #send(commits: readonly RawCommit[]): Promise<(string | Error | undefined)[]> {
    if (commits.length > 1) this.#busyUntil = performance.now() + BUSY_GAP;
    const answers = await run<(number | Error)[]>(this.#sender, COMMIT, argumentsOf(commits));
    return answers.map((answer, index) =>
      answer instanceof Error ? explain(answer) : answer === 0 ? undefined : commits[index]?.checks[answer - 1]?.key,
    );
  }
}
