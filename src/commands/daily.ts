import { catchUp, DAYS, type Day, startDaily } from '../kinds/daily.ts';
import { alreadyRunning } from '../locales/board.ts';
import { DAILY_TEXT } from '../locales/daily.ts';
import { boardOf } from '../service/games.ts';
import { modeOrDefault } from '../service/places.ts';
import { isRefusal } from '../service/refusal.ts';
import { presetOf } from '../service/start.ts';
import { defineCommand, type HandlerResult, type Request } from './dispatch/command.ts';
import { choice, MODE } from './dispatch/options.ts';
import { ANEW, showGame, showStarted } from './dispatch/present.ts';

async function beginDaily(request: Request, mode: string | undefined, day?: Day): HandlerResult {
  const terms = presetOf(await modeOrDefault(request, mode));
  const started = await startDaily(request, terms, day);
  if (isRefusal(started)) return started;
  const { game, fresh } = started;
  if (day === 'yesterday') {
    return showGame(request, game, ANEW, { lead: DAILY_TEXT[fresh ? 'late' : game.end ? 'played' : 'begun'] });
  }
  if (!game.end) return showStarted(request, started);
  const lead = alreadyRunning(await boardOf(request, game), started);
  return showGame(request, game, ANEW, { lead, newer: await catchUp(request, terms) });
}

export const daily = defineCommand({
  name: 'mastermind daily',
  description: "Play today's code, the same for everyone. Starting uses your one attempt",
  options: { mode: MODE, day: choice("Today's, or yesterday's if you missed it", DAYS) },
  run: (request, { mode, day }) => beginDaily(request, mode, day),
  controls: {
    daily: (request, [mode]) => beginDaily(request, mode),
    newdaily: (request, [mode]) => beginDaily(request, mode, 'today'),
    yesterday: (request, [mode]) => beginDaily(request, mode, 'yesterday'),
  },
});
