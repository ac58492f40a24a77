import { startDaily } from '../kinds/daily.ts';
import { modeOrDefault } from '../service/places.ts';
import { defineCommand, type HandlerResult, type Request } from './dispatch/command.ts';
import { MODE } from './dispatch/options.ts';
import { showStarted } from './dispatch/present.ts';

async function beginDaily(request: Request, mode: string | undefined, pastOpenOne = false): HandlerResult {
  return showStarted(request, await startDaily(request, await modeOrDefault(request, mode), pastOpenOne));
}

export const daily = defineCommand({
  name: 'mastermind daily',
  description: "Play today's code, the same for everyone. Starting uses your one attempt",
  options: { mode: MODE },
  run: (request, { mode }) => beginDaily(request, mode),
  controls: {
    daily: (request, [mode]) => beginDaily(request, mode),
    newdaily: (request, [mode]) => beginDaily(request, mode, true),
  },
});
