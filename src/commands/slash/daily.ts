import { startDaily } from '../../play/daily.ts';
import { modeOrDefault } from '../../play/places.ts';
import { type Answer, defineCommand, type Request } from '../command.ts';
import { MODE } from '../options.ts';
import { showStarted } from '../present.ts';

async function begin(request: Request, mode: string | undefined): Answer {
  return showStarted(request, await startDaily(request, await modeOrDefault(request, mode)));
}

export const daily = defineCommand({
  name: 'mastermind daily',
  description: "Play today's code, the same for everyone. Starting uses your one attempt",
  options: { mode: MODE },
  run: (request, { mode }) => begin(request, mode),
  controls: { daily: (request, [mode]) => begin(request, mode) },
});
