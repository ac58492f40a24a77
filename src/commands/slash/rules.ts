import { findGame } from '../../play/find.ts';
import { loadGame } from '../../play/games.ts';
import { modeOrDefault } from '../../play/places.ts';
import { isRefusal } from '../../play/refusal.ts';
import { presetOf } from '../../play/start.ts';
import { rulesMessage } from '../../view/rules.ts';
import { defineCommand, harmless, type Request } from '../command.ts';
import { GAME, MODE } from '../options.ts';
import { displayFor } from '../present.ts';
import type { Message } from '../reply.ts';
import { update, whisper } from '../responses.ts';

type Subject = Parameters<typeof rulesMessage>[0];

/** The rules of a game, or without one those of a mode. */
async function teach(request: Request, game: Subject | undefined, mode?: string): Promise<Message> {
  return rulesMessage(game ?? presetOf(await modeOrDefault(request, mode)), await displayFor(request));
}

export const rules = defineCommand({
  name: 'mastermind rules',
  description: 'Learn how to play, with an example',
  options: { mode: MODE, game: GAME },
  harmless: true,
  async run(request, { mode, game }) {
    const found = mode === undefined ? await findGame(request, game) : undefined;
    return whisper(await teach(request, isRefusal(found) ? undefined : found, mode));
  },
  controls: {
    // Anyone who can see a board may read its rules.
    rules: harmless(async (request, [id = '']) => whisper(await teach(request, await loadGame(request, id)))),
    teach: harmless(async (request, _, mode) => update(await teach(request, undefined, mode))),
  },
});
