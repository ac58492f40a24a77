import { CUSTOM_LIMITS, customPreset } from '../game/custom.ts';
import { CUSTOM } from '../game/game.ts';
import { DIFFICULTY_LIMITS } from '../game/rules.ts';
import { loadPlace } from '../service/places.ts';
import { isRefusal } from '../service/refusal.ts';
import { defineCommand } from './dispatch/command.ts';
import { choice, flag, integer, PRIVATE, SCOPE } from './dispatch/options.ts';
import { startDrawn } from './start.ts';

export const custom = defineCommand({
  name: 'mastermind custom',
  description: 'command-custom',
  options: {
    symbols: choice('option-symbols', ['digits', 'colors'], (t, symbols) => t(`choice-symbols-${symbols}`)),
    length: integer('option-length', CUSTOM_LIMITS.length),
    count: integer('option-count', CUSTOM_LIMITS.count),
    repeats: flag('option-repeats'),
    guesses: integer('option-guesses', CUSTOM_LIMITS.guesses),
    scope: SCOPE,
    private: PRIVATE,
  },
  async run(request, { scope = 'solo', private: hidden, ...choices }) {
    const { difficulty } = (await loadPlace(request, request.caller.place)).defaults;
    const preset = customPreset({ ...choices, guesses: choices.guesses ?? DIFFICULTY_LIMITS[difficulty ?? -1] });
    if (isRefusal(preset)) return preset;
    return startDrawn(request, { ...preset, kind: scope, mode: CUSTOM, private: hidden });
  },
});
