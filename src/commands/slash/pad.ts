import { type Game, isShared } from '../../game/game.ts';
import { isSetter } from '../../game/moves.ts';
import { outdatedBoard } from '../../locales/board.ts';
import { takeSeat } from '../../play/players.ts';
import { type Control, FORGED, harmless } from '../command.ts';
import { onRunningGame } from '../game-control.ts';
import { ANEW, IN_PLACE, PRIVATELY, showGame, showGuess } from '../present.ts';

/** As much of a draft as this game can hold: the mode may have changed since the pad was drawn. */
function usable({ rules }: Game, draft: string): string {
  return [...draft]
    .filter((symbol) => rules.alphabet.includes(symbol))
    .slice(0, rules.length)
    .join('');
}

function editDraft(edit: (draft: string, symbol: string) => string): Control {
  return harmless(
    onRunningGame((request, game, [draft = '', symbol = '']) =>
      showGame(request, game, IN_PLACE, { draft: usable(game, edit(draft, symbol)) }),
    ),
  );
}

export const PAD_CONTROLS: Record<string, Control> = {
  pad: onRunningGame(async (request, game) => {
    if (isSetter(game, request.caller)) return { refused: 'setter' };
    await takeSeat(request, game);
    return showGame(request, game, PRIVATELY, { draft: '' });
  }),
  peg: editDraft((draft, symbol) => draft + symbol),
  undo: editDraft((draft) => draft.slice(0, -1)),
  submit: onRunningGame(async (request, game, [draft, version]) => {
    if (draft === undefined || version === undefined) return FORGED;
    // A pad in a shared game is ephemeral and others move meanwhile, so any untried guess goes to the channel.
    if (isShared(game)) return showGuess(request, game, draft, ANEW);
    if (version === String(game.version)) return showGuess(request, game, draft, IN_PLACE);
    const played = game.turns.some(({ guess }) => guess === draft);
    return showGame(request, game, PRIVATELY, {
      lead: outdatedBoard(played),
      draft: played ? '' : usable(game, draft),
    });
  }),
};
