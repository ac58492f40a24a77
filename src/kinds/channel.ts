import * as z from 'zod';
import { DAY } from '../game/calendar.ts';
import { guesserOf, isSolved, puzzleSchema } from '../game/game.ts';
import { win } from '../game/tally.ts';
import type { Kind } from '../service/kind.ts';
import { isRanked } from '../service/kind.ts';
import { countResult } from '../service/records.ts';

const schema = puzzleSchema.safeExtend({ kind: z.literal('channel') });

/** One board for everyone in a channel. Whoever cracks the code wins, and nobody loses. */
export const channel: Kind<z.infer<typeof schema>> = {
  schema,
  guessers: 'channel',
  idleLimit: DAY,
  ranked: true,
  async onEnd(ctx, game): Promise<void> {
    const winner = isRanked(game) && isSolved(game) ? guesserOf(game, game.turns.at(-1)) : null;
    await countResult(ctx, game, winner, win({ hinted: game.hinted }));
  },
};
