import * as z from 'zod';
import { DAY } from '../game/calendar.ts';
import { puzzleSchema } from '../game/game.ts';
import { averaged, winOrLoss } from '../game/tally.ts';
import type { Kind } from '../service/kind.ts';
import { isRanked } from '../service/kind.ts';
import { countResult } from '../service/records.ts';

const schema = puzzleSchema.safeExtend({ kind: z.literal('solo') });

/** One player against a drawn code. Only these games make an average. */
export const solo: Kind<z.infer<typeof schema>> = {
  schema,
  guessers: 'player',
  idleLimit: 7 * DAY,
  ranked: true,
  adjustable: true,
  async onEnd(ctx, game): Promise<void> {
    const result = isRanked(game) ? winOrLoss(game) : undefined;
    await countResult(ctx, game, game.players[0], result && averaged(result));
  },
};
