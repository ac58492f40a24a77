import { defaults, exclude, include, reset } from './admin.ts';
import { announce } from './announce.ts';
import { board } from './board.ts';
import { challenge } from './challenge.ts';
import { crack } from './crack.ts';
import { custom } from './custom.ts';
import { daily } from './daily.ts';
import { data } from './data.ts';
import type { Command } from './dispatch/command.ts';
import { duel } from './duel.ts';
import { guess } from './guess.ts';
import { help } from './help.ts';
import { hint } from './hint.ts';
import { history } from './history.ts';
import { quit } from './quit.ts';
import { race } from './race.ts';
import { review } from './review.ts';
import { rules } from './rules.ts';
import { settings } from './settings.ts';
import { start } from './start.ts';
import { stats } from './stats.ts';

export const COMMANDS: readonly Command[] = [
  start,
  help,
  board,
  rules,
  quit,
  custom,
  daily,
  duel,
  race,
  challenge,
  hint,
  review,
  history,
  crack,
  settings,
  data,
  guess,
  stats,
  defaults,
  announce,
  exclude,
  include,
  reset,
];
