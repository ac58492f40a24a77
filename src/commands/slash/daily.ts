import { startDaily } from '../../play/daily.ts';
import { modeOrDefault } from '../../play/places.ts';
import { type Answer, defineCommand, type Request } from '../command.ts';
import { MODE } from '../options.ts';
import { showStarted } from '../present.ts';

export async function beginDaily(request: Request, mode: string | undefined, pastOpenOne = false): Answer {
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
