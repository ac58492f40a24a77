import { DEFAULT_MODE } from '../game/rules.ts';
import type { Defaults } from '../service/places.ts';
import type { Settings } from '../service/players.ts';
import { nameOf } from './common.ts';
import { difficultyChoice, modeName } from './rules.ts';

export const DISPLAY_NAMES = { colors: 'colours with letters', text: 'text alone' } as const;

function onOff(value: boolean | undefined): string {
  return value ? 'on' : 'off';
}

export function settingsText({ display, sound, global }: Settings): string {
  return [
    '**Your settings**',
    `Display: ${DISPLAY_NAMES[display]}`,
    `Sound: ${onOff(sound)}`,
    `Global leaderboards: ${onOff(global)}`,
  ].join('\n');
}

/** The button for each value of each setting. */
export const SETTING_LABELS: { readonly [Name in keyof Settings]: Record<`${Settings[Name]}`, string> } = {
  display: { colors: 'Show boards in colour', text: 'Show boards as text' },
  sound: { true: 'Turn sound on', false: 'Turn sound off' },
  global: { true: 'Join global leaderboards', false: 'Leave global leaderboards' },
};

export const DATA_TEXT = {
  exported: 'Here is all that I store about you. The codes of running games are left out.',
  confirm:
    'Delete all your data? Your running games are forfeited, and you are removed from every record, leaderboard and history, in every server. This cannot be undone.',
  button: 'Delete my data',
  deleted:
    "Your data is deleted. All that remains, under a hash of your id, is which dailies and how many rated duels you began in the last two days, and any exclusion from a server's leaderboards.",
} as const;

export function defaultsText({ mode = DEFAULT_MODE, difficulty, private: hidden, tidy = true }: Defaults): string {
  return [
    "**This server's defaults**",
    `Mode: ${modeName(mode)}`,
    `Difficulty: ${difficulty === undefined ? "each mode's own" : difficultyChoice(difficulty)}`,
    `Private: ${onOff(hidden)}`,
    `Tidy: ${onOff(tidy)}`,
    '-# The difficulty applies to every game but the daily, which is the same everywhere. Private applies to solo games.',
  ].join('\n');
}

export function exclusionText(player: { readonly name: string }, excluded: boolean): string {
  return excluded
    ? `${nameOf(player)} is excluded from this server's leaderboards. They can still play, and \`/mastermind-admin include\` undoes it.`
    : `${nameOf(player)} is included in this server's leaderboards.`;
}

export const ADMIN_TEXT = {
  clear: 'Clear the defaults',
  confirmReset: "Reset every player's record and all leaderboards in this server? This cannot be undone.",
  resetButton: 'Reset the server',
  reset: "This server's records and leaderboards are reset. Its defaults and exclusions stay.",
} as const;
