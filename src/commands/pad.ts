import type { Pad } from '../game/pad.ts';
import { draftOf, padOn, UNDO, wasPlayed, withTap } from '../game/pad.ts';
import type { Code } from '../game/rules.ts';
import type { Game } from '../service/kind.ts';
import { forbiddenGuess, isShared } from '../service/kind.ts';
import { loadPlayer, updatePlayer } from '../service/players.ts';
import { isRefusal } from '../service/refusal.ts';
import type { Controls, HandlerResult } from './dispatch/command.ts';
import { type Request, repeatable } from './dispatch/command.ts';
import { onGame, onRunningGame } from './dispatch/game-control.ts';
import { deliveryFor, IN_PLACE, PRIVATELY, showGame, showGuess } from './dispatch/present.ts';

async function padNow(request: Request, shown: string): Promise<Pad> {
  const { pad } = await loadPlayer(request, request.caller.id);
  return padOn(pad, request.interaction.message?.id ?? '', shown, request.now);
}

/** The draft on the message whose control was used, if it has a pad. */
export async function draftNow(request: Request, game: Game, shown: string | undefined): Promise<Code | undefined> {
  return shown === undefined ? undefined : draftOf(game, await padNow(request, shown));
}

/**
 * A tap on an older pad may be delivered late. It must not replace the newer pad, whose taps could then count twice.
 */
async function savePad(request: Request, pad: Pad): Promise<void> {
  await updatePlayer(request, request.caller.id, ({ pad: stored }) =>
    stored && stored.message !== pad.message && stored.at > pad.at ? undefined : { pad },
  );
}

async function tap(request: Request, game: Game, shown: string, key: string): HandlerResult {
  const pad = withTap(game, await padNow(request, shown), { id: request.id, at: request.now, key });
  await savePad(request, pad);
  return showGame(request, game, IN_PLACE, { draft: draftOf(game, pad) });
}

export const PAD_CONTROLS: Controls = {
  pad: onRunningGame(
    async (request, game) => forbiddenGuess(game, request.caller) ?? showGame(request, game, PRIVATELY, { draft: '' }),
  ),
  peg: repeatable(onRunningGame((request, game, [shown, symbol]) => tap(request, game, shown, symbol))),
  undo: repeatable(onRunningGame((request, game, [shown]) => tap(request, game, shown, UNDO))),
  submit: onGame(async (request, game, [shown, version]) => {
    const pad = await padNow(request, shown);
    const draft = draftOf(game, pad);
    // In a shared game other players keep changing the version, so an old version is accepted there.
    const outdated = !isShared(game) && version !== game.version;
    if (outdated && (draft === '' || wasPlayed(game, draft))) return { refused: 'double-press' };
    if (game.end) return showGame(request, game, IN_PLACE);
    if (outdated) return showGame(request, game, IN_PLACE, { lead: 'board-outdated', draft });
    const deliver = deliveryFor(request, game);
    const reply = await showGuess(request, game, draft, deliver);
    if (!isRefusal(reply) && deliver === IN_PLACE)
      await savePad(request, { ...pad, at: request.now, sentAt: request.now, before: '', taps: [] });
    return reply;
  }),
};
