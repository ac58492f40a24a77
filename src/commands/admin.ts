import { chosenLanguage, LANGUAGE_CHOICES } from '../game/languages.ts';
import { DM } from '../service/context.ts';
import { controlId } from '../service/controls.ts';
import { resetPlace } from '../service/leaderboards.ts';
import { changeDefaults, type Defaults, loadPlace } from '../service/places.ts';
import { setExcluded } from '../service/records.ts';
import type { Phrase } from '../view/catalogues.ts';
import type { Message } from '../view/components.ts';
import { button, confirmation, row } from '../view/components.ts';
import { defaultsText, exclusionText, languageChoice } from '../view/text/account.ts';
import type { Command, HandlerResult, Request } from './dispatch/command.ts';
import { defineCommand } from './dispatch/command.ts';
import { choice, DIFFICULTY, flag, MODE, required, user } from './dispatch/options.ts';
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

function defaultsMessage(request: Request, current: Defaults): Message {
  const changed = Object.values(current).some((value) => value !== undefined);
  return {
    content: defaultsText(request.t, current),
    components: changed ? [row(button(request.t('defaults-clear'), controlId('cleardefaults')))] : [],
  };
}

export const defaults = defineCommand({
  name: 'mastermind-admin defaults',
  description: 'command-defaults',
  options: {
    mode: MODE,
    difficulty: DIFFICULTY,
    private: flag('option-default-private'),
    tidy: flag('option-tidy'),
    language: choice('option-default-language', LANGUAGE_CHOICES, languageChoice),
  },
  run: managersOnly(async (request, { language, ...others }) => {
    const changes = language ? { ...others, language: chosenLanguage(language) } : others;
    return whisper(defaultsMessage(request, await changeDefaults(request, (current) => ({ ...current, ...changes }))));
  }),
  controls: {
    cleardefaults: managersOnly(async (request) =>
      update(defaultsMessage(request, await changeDefaults(request, () => ({})))),
    ),
  },
});

function exclusion(name: string, description: Phrase, excluded: boolean): Command {
  return defineCommand({
    name,
    description,
    options: { user: required(user('option-player')) },
    run: managersOnly(async (request, { user: player }) => {
      await setExcluded(request, player.id, excluded);
      return whisper({ content: exclusionText(request.t, player, excluded) });
    }),
  });
}

export const exclude = exclusion('mastermind-admin exclude', 'command-exclude', true);
export const include = exclusion('mastermind-admin include', 'command-include', false);

export const reset = defineCommand({
  name: 'mastermind-admin reset',
  description: 'command-reset',
  options: {},
  repeatable: true,
  run: managersOnly(async (request) => {
    const { epoch } = await loadPlace(request, request.caller.place);
    return whisper(
      confirmation(
        request.t,
        request.t('admin-reset-question'),
        request.t('admin-reset-button'),
        controlId('reset', epoch),
      ),
    );
  }),
  controls: {
    reset: managersOnly(
      async (request, [epoch]: [number]) =>
        (await resetPlace(request, epoch)) ?? update({ content: request.t('admin-reset-done') }),
    ),
  },
});
