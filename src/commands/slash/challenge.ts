import { parseCode } from '../../game/notation.ts';
import { isMode, MODES } from '../../game/rules.ts';
import { BOARD_TEXT } from '../../locales/board.ts';
import { channelGame } from '../../play/find.ts';
import { modeOrDefault } from '../../play/places.ts';
import { isRefusal } from '../../play/refusal.ts';
import { presetOf, startGame } from '../../play/start.ts';
import { controlId } from '../../view/components.ts';
import { codeModal } from '../../view/guess.ts';
import { isAlone } from '../caller.ts';
import { type Answer, defineCommand, FORGED, harmless, type Request } from '../command.ts';
import { MODE } from '../options.ts';
import { showStarted } from '../present.ts';
import { ask } from '../responses.ts';

async function askForCode(request: Request, asked: string | undefined): Answer {
  if (isAlone(request.interaction)) return { refused: 'alone' };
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
      const code = parseCode(MODES[mode].rules, typed);
      if (isRefusal(code)) return { refused: 'challenge', fault: code, mode };
      return showStarted(request, await startGame(request, { ...presetOf(mode), kind: 'challenge', code }));
    },
  },
});
