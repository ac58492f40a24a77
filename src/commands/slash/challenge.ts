import { isMode, MODES } from '../../game/rules.ts';
import { BOARD_TEXT } from '../../locales/board.ts';
import { channelGame } from '../../play/find.ts';
import { modeOrDefault } from '../../play/places.ts';
import { isRefusal } from '../../play/refusal.ts';
import { parseSecret, presetHere, startGame } from '../../play/start.ts';
import { unseenByOthers } from '../../play/visit.ts';
import { controlId } from '../../view/components.ts';
import { codeModal } from '../../view/guess.ts';
import { type Answer, defineCommand, FORGED, harmless, type Request } from '../command.ts';
import { MODE } from '../options.ts';
import { showStarted } from '../present.ts';
import { ask } from '../responses.ts';

export async function askForCode(request: Request, asked: string | undefined): Answer {
  const unseen = unseenByOthers(request.caller);
  if (unseen) return unseen;
  const running = await channelGame(request);
  if (running) return showStarted(request, { game: running, fresh: false });
  const mode = await modeOrDefault(request, asked);
  return ask(codeModal(controlId('secret', mode), BOARD_TEXT.challengeField, MODES[mode].rules));
}

export const challenge = defineCommand({
  name: 'mastermind challenge',
  description: 'Set a code for this channel to crack. Unranked',
  options: { mode: MODE },
  harmless: true,
  run: (request, { mode }) => askForCode(request, mode),
  controls: {
    challenge: harmless((request, [mode]) => askForCode(request, mode)),
    async secret(request, [mode], typed) {
      if (!isMode(mode)) return FORGED;
      const code = parseSecret(MODES[mode].rules, typed);
      if (isRefusal(code)) return { refused: 'challenge', fault: code, mode };
      return showStarted(
        request,
        await startGame(request, { ...(await presetHere(request, mode)), kind: 'challenge', code }),
      );
    },
  },
});
