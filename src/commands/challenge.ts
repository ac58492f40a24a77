import { readSeries, seriesOf } from '../game/daily.ts';
import { unseenByOthers } from '../service/context.ts';
import { controlId } from '../service/controls.ts';
import { channelGame } from '../service/games.ts';
import { isRefusal } from '../service/refusal.ts';
import type { Wishes } from '../service/start.ts';
import { parseSecret, presetHere, startGame } from '../service/start.ts';
import { codeModal } from '../view/guess.ts';
import { defineCommand, FORGED, type HandlerResult, type Request } from './dispatch/command.ts';
import { MODE } from './dispatch/options.ts';
import { showStarted } from './dispatch/present.ts';
import { ask } from './dispatch/reply.ts';

async function askForCode(request: Request, wishes: Wishes): HandlerResult {
  const unseen = unseenByOthers(request.caller);
  if (unseen) return unseen;
  const running = await channelGame(request);
  if (running) return showStarted(request, { game: running, fresh: false });
  const terms = await presetHere(request, wishes, 'together');
  return ask(codeModal(request.t, controlId('secret', seriesOf(terms)), request.t('form-challenge'), terms.rules));
}

export const challenge = defineCommand({
  name: 'mastermind challenge',
  description: 'command-challenge',
  options: { mode: MODE },
  run: askForCode,
  controls: {
    challenge: (request, [series]) => askForCode(request, readSeries(series) ?? {}),
    async secret(request, [series], typed) {
      const wishes = readSeries(series);
      if (!wishes) return FORGED;
      const terms = await presetHere(request, wishes, 'together');
      const code = parseSecret(request, terms.rules, typed);
      if (isRefusal(code)) return { refused: 'challenge', fault: code, mode: terms.mode, rules: terms.rules };
      return showStarted(request, await startGame(request, { ...terms, kind: 'challenge', code }));
    },
  },
});
