import { readSeries } from '../game/daily.ts';
import { catchUp, DAYS, type Day, startDaily } from '../kinds/daily.ts';
import { isRefusal } from '../service/refusal.ts';
import type { Wishes } from '../service/start.ts';
import { presetHere, presetOf } from '../service/start.ts';
import { alreadyRunning } from '../view/text/board.ts';
import { defineCommand, type HandlerResult, type Request } from './dispatch/command.ts';
import { choice, MODE, WORD_LANGUAGE } from './dispatch/options.ts';
import { ANEW, showGame, showStarted } from './dispatch/present.ts';

async function beginDaily(request: Request, wishes: Wishes, day?: Day): HandlerResult {
  const { mode, rules } = await presetHere(request, wishes, 'alone');
  // A server's difficulty does not apply: the daily is the same everywhere.
  const terms = presetOf(mode, undefined, rules.language);
  const started = await startDaily(request, terms, day);
  if (isRefusal(started)) return started;
  const { game, fresh } = started;
  if (day === 'yesterday') {
    return showGame(request, game, ANEW, {
      lead: fresh ? 'daily-yesterday' : `daily-yesterday-${game.end ? 'played' : 'begun'}`,
    });
  }
  if (!game.end) return showStarted(request, started);
  const lead = alreadyRunning(started);
  return showGame(request, game, ANEW, { lead, newer: await catchUp(request, terms) });
}

export const daily = defineCommand({
  name: 'mastermind daily',
  description: 'command-daily',
  options: { mode: MODE, day: choice('option-day', DAYS, (t, day) => t(`choice-day-${day}`)), language: WORD_LANGUAGE },
  run: (request, { day, ...wishes }) => beginDaily(request, wishes, day),
  controls: {
    daily: (request, [series]) => beginDaily(request, readSeries(series) ?? {}),
    newdaily: (request, [series]) => beginDaily(request, readSeries(series) ?? {}, 'today'),
    yesterday: (request, [series]) => beginDaily(request, readSeries(series) ?? {}, 'yesterday'),
  },
});
