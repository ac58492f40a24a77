import { loadGame } from '../service/games.ts';
import type { Game } from '../service/kind.ts';
import { isRefusal } from '../service/refusal.ts';
import { findGame } from '../service/routing.ts';
import { presetHere } from '../service/start.ts';
import type { Message } from '../view/components.ts';
import { rulesMessage } from '../view/rules.ts';
import { defineCommand, type Request, repeatable } from './dispatch/command.ts';
import { GAME, MODE } from './dispatch/options.ts';
import { displayFor } from './dispatch/present.ts';
import { update, whisper } from './dispatch/reply.ts';

/** The rules of a game, or without one those of a mode. */
async function teach(request: Request, game: Game | undefined, mode?: string): Promise<Message> {
  const subject = game ?? { ...(await presetHere(request, { mode }, 'alone')), kind: undefined };
  return rulesMessage(request.t, subject, await displayFor(request));
}

export const rules = defineCommand({
  name: 'mastermind rules',
  description: 'command-rules',
  options: { mode: MODE, game: GAME },
  repeatable: true,
  async run(request, { mode, game }) {
    const found = mode === undefined ? await findGame(request, game) : undefined;
    return whisper(await teach(request, isRefusal(found) ? undefined : found?.game, mode));
  },
  controls: {
    // Anyone who can see a board may read its rules.
    rules: repeatable(async (request, [id]) => whisper(await teach(request, await loadGame(request, id)))),
    teach: repeatable(async (request, _, mode) => update(await teach(request, undefined, mode))),
  },
});
