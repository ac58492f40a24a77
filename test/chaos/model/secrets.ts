import type { Game } from '../../../src/kinds/list.ts';
import { TOKEN_START } from '../../support/discord-payloads.ts';
import { DAY } from '../codes.ts';
import type { Evidence } from '../evidence.ts';
import { codesIn } from '../reading.ts';

/** Parts of a log line that look like codes and are not: process ids, times, ports, places in the source, names. */
const LOG_NOISE =
  /"(pid|time|hostname|command|level)":[^,]*|127\.0\.0\.1:\d+|\.[cm]?js:\d+:\d+|node:[\w/]+:\d+:\d+|"\w+":/g;

/** When the last player who shares this game's code must have finished. */
function closingTime(game: Game, { games, rounds }: Evidence): number {
  if (game.kind === 'daily') return (game.day + 2) * DAY;
  if (game.kind === 'race') return rounds.get(game.match)?.end?.at ?? Number.POSITIVE_INFINITY;
  if (game.kind !== 'duel') return 0;
  return Math.max(...[0, 1].map((side) => games.get(`${game.match}-${side}`)?.end?.at ?? Number.POSITIVE_INFINITY));
}

/** No reply about a game has its code, in text or in a component's id, while anyone can still play that code. */
export function* earlyCodes(evidence: Evidence) {
  const { entries, games } = evidence;
  const hadEntered = (player: string, { id, code }: Game, before: number): boolean =>
    entries.some((one) => one.player === player && one.game === id && one.guess === code && one.order < before);
  const examples = new Map<string, string>();
  for (const entry of entries) {
    for (const { board, codes, open, time, order } of entry.replies) {
      const game = games.get(board?.game ?? entry.game ?? entry.id);
      if (game && board?.example) {
        if ((examples.get(game.mode) ?? board.example) !== board.example) yield `${entry.id} has its own example`;
        examples.set(game.mode, board.example);
      }
      if (!game || game.practice || game.kind === 'crack' || !codes.includes(game.code)) continue;
      if (entry.guess === game.code && !open) continue;
      // A pad shows what its player has tapped by now, even in answer to More or to a late copy of an earlier tap.
      if (board?.draft === game.code && !open && hadEntered(entry.player, game, order)) continue;
      // A guess that comes too late for a round is answered with that round's result.
      const over = board
        ? board.outcome !== undefined
        : entry.over || (game.kind === 'race' && time >= closingTime(game, evidence));
      const safe = time >= closingTime(game, evidence) || (game.end?.outcome === 'won' && !open);
      if (!over || !safe)
        yield `${entry.id} showed ${game.code}, the code of ${game.kind} game ${game.id}: ${JSON.stringify(entry)}`;
    }
  }
}

export function* loggedCodes({ log, games }: Evidence) {
  const secrets = new Set([...games.values()].map(({ code }) => code));
  for (const line of log) {
    if (codesIn(line.replace(LOG_NOISE, '')).some((code) => secrets.has(code))) yield `A code is in: ${line}`;
  }
}

/** An interaction's token is a credential. All that the stand-in makes begin alike. */
export function loggedTokens({ log }: Evidence): string[] {
  return log.filter((line) => line.includes(TOKEN_START));
}
