import { isMode, MODES } from '../game/rules.ts';
import { BOARD_TEXT } from '../locales/board.ts';
import { unseenByOthers } from '../service/context.ts';
import { channelGame } from '../service/find.ts';
import { modeOrDefault } from '../service/places.ts';
import { isRefusal } from '../service/refusal.ts';
import { parseSecret, presetHere, startGame } from '../service/start.ts';
import { controlId } from '../view/components.ts';
import { codeModal } from '../view/guess.ts';
import { defineCommand, FORGED, type HandlerResult, type Request, repeatable } from './dispatch/command.ts';
import { MODE } from './dispatch/options.ts';
import { showStarted } from './dispatch/present.ts';
import { ask } from './dispatch/responses.ts';

export async function askForCode(request: Request, asked: string | undefined): HandlerResult {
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
  repeatable: true,
  run: (request, { mode }) => askForCode(request, mode),
  controls: {
    challenge: repeatable((request, [mode]) => askForCode(request, mode)),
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
