import type { Game } from '../service/kind.ts';
import { takesGuesses } from '../service/kind.ts';
import { changeNotes } from '../service/notes.ts';
import { type Controls, FORGED, type HandlerResult, type Request, repeatable } from './dispatch/command.ts';
import { onRunningGame } from './dispatch/game-control.ts';
import { ownCopy, showGame } from './dispatch/present.ts';
import { draftNow } from './pad.ts';

async function showNotes(
  request: Request,
  game: Game,
  [at, shown]: readonly [string, string | undefined],
  change?: Parameters<typeof changeNotes>[2],
): HandlerResult {
  if (!takesGuesses(game)) return FORGED;
  if (change) await changeNotes(request, game, change);
  return showGame(request, game, ownCopy(request, game), { notesAt: at, draft: await draftNow(request, game, shown) });
}

export const NOTE_CONTROLS: Controls = {
  notes: repeatable(onRunningGame((request, game, args) => showNotes(request, game, args))),
  cross: repeatable(
    onRunningGame((request, game, args) => showNotes(request, game, args, (symbol, was) => was || symbol === args[0])),
  ),
  uncross: repeatable(
    onRunningGame((request, game, args) => showNotes(request, game, args, (symbol, was) => was && symbol !== args[0])),
  ),
  unnote: repeatable(onRunningGame((request, game, [shown]) => showNotes(request, game, ['', shown], () => false))),
};
