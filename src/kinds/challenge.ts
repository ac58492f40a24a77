import * as z from 'zod';
import { DAY } from '../game/calendar.ts';
import { seriesOf } from '../game/daily.ts';
import { puzzleSchema, startedBy } from '../game/game.ts';
import { controlId } from '../service/controls.ts';
import type { Kind } from '../service/kind.ts';

const schema = puzzleSchema.safeExtend({ kind: z.literal('challenge') });

/** A channel game whose starter has set the code. */
export const challenge: Kind<z.infer<typeof schema>> = {
  schema,
  guessers: 'channel',
  idleLimit: DAY,
  forbidsGuess: (game, player) => (startedBy(game, player) ? { refused: 'setter' } : undefined),
  again: (_, game) => controlId('challenge', seriesOf(game)),
};
