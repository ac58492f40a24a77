import type { RedisArgument } from '@redis/client';
import DataLoader from 'dataloader';
import type { RawCommit } from '../driver.ts';
import { JOURNAL, MARK, PREFIX, STAMP } from './keys.ts';
import { COMMIT, explain, run, type Sender } from './scripts.ts';

/** Redis does nothing else while a script runs, so one call is kept to about a millisecond. */
const COMMITS_PER_CALL = 32;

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

/**
 * Sends the commits that are made at one moment in one call, which costs both sides less than a call for each. Each
 * still succeeds or fails alone. Its answer is the first key whose check failed.
 */
export function createCommitter(sender: Sender): DataLoader<RawCommit, string | undefined> {
  return new DataLoader(
    async (commits) => {
      const answers = await run<(number | Error)[]>(sender, COMMIT, argumentsOf(commits));
      return answers.map((answer, index) =>
        answer instanceof Error ? explain(answer) : answer === 0 ? undefined : commits[index]?.checks[answer - 1]?.key,
      );
    },
    { cache: false, maxBatchSize: COMMITS_PER_CALL },
  );
}
