import { type Game, isShared } from '../../game/game.ts';
import { isSetter } from '../../game/moves.ts';
import { BOARD_TEXT } from '../../locales/board.ts';
import { takeSeat } from '../../play/players.ts';
import { type Control, FORGED, harmless, type Request } from '../command.ts';
import { onRunningGame } from '../game-control.ts';
import { ANEW, type Delivery, IN_PLACE, PRIVATELY, showGame, showGuess } from '../present.ts';
import { isEphemeral } from '../responses.ts';

/** As much of a draft as this game can hold: the mode may have changed since the pad was drawn. */
function usable({ rules }: Game, draft: string): string {
  return [...draft]
    .filter((symbol) => rules.alphabet.includes(symbol))
    .slice(0, rules.length)
    .join('');
}

function wasPlayed(game: Game, draft: string): boolean {
  return game.turns.some(({ guess }) => guess === draft);
}

function editDraft(edit: (game: Game, draft: string, symbol: string) => string): Control {
  return harmless(
    onRunningGame((request, game, [draft = '', symbol = '']) =>
      showGame(request, game, IN_PLACE, { draft: usable(game, edit(game, draft, symbol)) }),
    ),
  );
}

/** A guess in a public game belongs in the channel, even when it was entered on an ephemeral pad. */
function deliveryFor({ interaction }: Request, game: Game): Delivery {
  return isEphemeral(interaction.message) && !game.private ? ANEW : IN_PLACE;
}

export const PAD_CONTROLS: Record<string, Control> = {
  pad: onRunningGame(async (request, game) => {
    if (isSetter(game, request.caller)) return { refused: 'setter' };
    await takeSeat(request, game);
    return showGame(request, game, PRIVATELY, { draft: '' });
  }),
  // An ephemeral pad still shows the guess that it sent, and the next colour begins a new one.
  peg: editDraft((game, draft, symbol) => (wasPlayed(game, draft) ? symbol : draft + symbol)),
  undo: editDraft((_, draft) => draft.slice(0, -1)),
  submit: onRunningGame(async (request, game, [draft, version]) => {
    if (draft === undefined || version === undefined) return FORGED;
    // In a shared game others move all the time, so there any untried guess is taken.
    if (isShared(game) || version === String(game.version))
      return showGuess(request, game, draft, deliveryFor(request, game));
    if (wasPlayed(game, draft)) return { refused: 'double-press' };
    return showGame(request, game, PRIVATELY, { lead: BOARD_TEXT.outdated, draft: usable(game, draft) });
  }),
};
