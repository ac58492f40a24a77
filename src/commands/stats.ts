import { BOARDS, MEASURES, PERIODS, SCOPES } from '../game/leaderboard.ts';
import { isMode } from '../game/rules.ts';
import type { Member } from '../service/context.ts';
import type { ControlArgs } from '../service/controls.ts';
import type { StatsQuery } from '../service/stats.ts';
import { loadStats } from '../service/stats.ts';
import type { Message } from '../view/components.ts';
import { statsCharts, statsMessage } from '../view/stats.ts';
import type { Request } from './dispatch/command.ts';
import { defineCommand, FORGED, repeatable } from './dispatch/command.ts';
import { choice, MODE, user } from './dispatch/options.ts';
import { displayFor } from './dispatch/present.ts';
import { type Reply, say, update, whisper } from './dispatch/reply.ts';

async function show(
  request: Request,
  deliver: (message: Message) => Reply,
  query: StatsQuery,
  player: Member | undefined,
): Promise<Reply> {
  const found = await loadStats(request, query, player);
  const named = player ?? { id: query.playerId, name: found.record?.name ?? '' };
  const display = await displayFor(request);
  const message = statsMessage(request.t, found, named, request.caller.id, request.now, display);
  return { ...deliver(message), picture: statsCharts(request.t, found, display) };
}

/** The query in a control's id, with what was chosen in a select put in. */
function queryOf(
  [control, , playerId, measure, period, scope, mode, page]: ControlArgs<'stats'>,
  value: string,
): StatsQuery | undefined {
  const board =
    control === 'board' ? BOARDS.find((known) => `${known.measure}:${known.period}` === value) : { measure, period };
  const chosen = control === 'mode' ? value : mode;
  return board && { ...board, playerId, scope, mode: isMode(chosen) ? chosen : undefined, page };
}

export const stats = defineCommand({
  name: 'stats',
  description: 'command-stats',
  options: {
    user: user('option-stats-user'),
    mode: MODE,
    board: choice('option-stats-board', MEASURES, (t, board) => t(`choice-board-${board}`)),
    period: choice('option-stats-period', PERIODS, (t, period) => t(`choice-period-${period}`)),
    scope: choice('option-stats-scope', SCOPES, (t, scope) => t(`choice-scope-${scope}`)),
  },
  repeatable: true,
  async run(request, { user, mode, board = 'wins', period = 'all', scope = 'server' }) {
    const player = user ?? request.caller;
    return show(request, say, { playerId: player.id, measure: board, period, scope, mode, page: 0 }, player);
  },
  controls: {
    stats: repeatable(async (request, args, value) => {
      const query = queryOf(args, value);
      if (!query) return FORGED;
      const { caller } = request;
      if (args[1] !== caller.id) return show(request, whisper, { ...query, playerId: caller.id }, caller);
      return show(request, update, query, query.playerId === caller.id ? caller : undefined);
    }),
  },
});
