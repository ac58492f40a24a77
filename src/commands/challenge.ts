import { isMode, MODES } from '../game/rules.ts';
import { BOARD_TEXT } from '../locales/board.ts';
import { unseenByOthers } from '../service/context.ts';
import { controlId } from '../service/controls.ts';
import { channelGame } from '../service/games.ts';
import { modeOrDefault } from '../service/places.ts';
import { isRefusal } from '../service/refusal.ts';
import { parseSecret, presetHere, startGame } from '../service/start.ts';
import { codeModal } from '../view/guess.ts';
import { defineCommand, FORGED, type HandlerResult, type Request } from './dispatch/command.ts';
import { MODE } from './dispatch/options.ts';
import { showStarted } from './dispatch/present.ts';
import { ask } from './dispatch/reply.ts';

async function askForCode(request: Request, asked: string | undefined): HandlerResult {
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
  run: (request, { mode }) => askForCode(request, mode),
  controls: {
    challenge: (request, [mode]) => askForCode(request, mode),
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
