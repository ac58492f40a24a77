import type { Command } from './command.ts';
import { defaults, exclude, include, reset } from './slash/admin.ts';
import { board } from './slash/board.ts';
import { challenge } from './slash/challenge.ts';
import { crack } from './slash/crack.ts';
import { custom } from './slash/custom.ts';
import { daily } from './slash/daily.ts';
import { data } from './slash/data.ts';
import { duel } from './slash/duel.ts';
import { guess } from './slash/guess.ts';
import { help } from './slash/help.ts';
import { hint } from './slash/hint.ts';
import { quit } from './slash/quit.ts';
import { review } from './slash/review.ts';
import { rules } from './slash/rules.ts';
import { settings } from './slash/settings.ts';
import { start } from './slash/start.ts';
import { stats } from './slash/stats.ts';

export const COMMANDS: readonly Command[] = [
  start,
  help,
  board,
  rules,
  quit,
  custom,
  daily,
  duel,
  challenge,
  hint,
  review,
  crack,
  settings,
  data,
  guess,
  stats,
  defaults,
  exclude,
  include,
  reset,
];
