import { ADMIN_TEXT, defaultsText, exclusionText } from '../locales/account.ts';
import { resetPlace } from '../service/boards.ts';
import { DM } from '../service/context.ts';
import { controlId } from '../service/controls.ts';
import { changeDefaults, type Defaults, loadPlace } from '../service/places.ts';
import { setExcluded } from '../service/records.ts';
import type { Message } from '../view/components.ts';
import { button, confirmation, row } from '../view/components.ts';
import type { Command, HandlerResult, Request } from './dispatch/command.ts';
import { defineCommand } from './dispatch/command.ts';
import { DIFFICULTY, flag, MODE, required, user } from './dispatch/options.ts';
import { update, whisper } from './dispatch/reply.ts';

/** Discord hides these commands from others, but a server can override that, and a button can be forged. */
export function managersOnly<Rest extends unknown[]>(
  handler: (request: Request, ...rest: Rest) => HandlerResult,
): (request: Request, ...rest: Rest) => HandlerResult {
  return async (request, ...rest) => {
    if (request.caller.place === DM) return { refused: 'server-only' };
    return request.caller.manager ? handler(request, ...rest) : { refused: 'not-manager' };
  };
}

function defaultsMessage(current: Defaults): Message {
  const changed = Object.keys(current).length > 0;
  return {
    content: defaultsText(current),
    components: changed ? [row(button(ADMIN_TEXT.clear, controlId('cleardefaults')))] : [],
  };
}

export const defaults = defineCommand({
  name: 'mastermind-admin defaults',
  description: 'See or set what a game is like when the player does not say',
  options: {
    mode: MODE,
    difficulty: DIFFICULTY,
    private: flag('Show each solo game to its player alone'),
    tidy: flag("Delete a game's previous board when it gets a new one"),
  },
  run: managersOnly(async (request, changes) =>
    whisper(defaultsMessage(await changeDefaults(request, (current) => ({ ...current, ...changes })))),
  ),
  controls: {
    cleardefaults: managersOnly(async (request) => update(defaultsMessage(await changeDefaults(request, () => ({}))))),
  },
});

function exclusion(name: string, description: string, excluded: boolean): Command {
  return defineCommand({
    name,
    description,
    options: { user: required(user('Which player')) },
    run: managersOnly(async (request, { user: player }) => {
      await setExcluded(request, player.id, excluded);
      return whisper({ content: exclusionText(player, excluded) });
    }),
  });
}

export const exclude = exclusion('mastermind-admin exclude', "Take a player off this server's leaderboards", true);
export const include = exclusion('mastermind-admin include', "Put a player back on this server's leaderboards", false);

export const reset = defineCommand({
  name: 'mastermind-admin reset',
  description: "Empty this server's records and leaderboards",
  options: {},
  repeatable: true,
  run: managersOnly(async (request) => {
    const { epoch } = await loadPlace(request, request.caller.place);
    return whisper(confirmation(ADMIN_TEXT.confirmReset, ADMIN_TEXT.resetButton, controlId('reset', epoch)));
  }),
  controls: {
    reset: managersOnly(
      async (request, [epoch]: [number]) => (await resetPlace(request, epoch)) ?? update({ content: ADMIN_TEXT.reset }),
    ),
  },
});
