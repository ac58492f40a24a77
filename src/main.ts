#!/usr/bin/env node

import { Argument, Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { loadSettings } from './cli/config.ts';
import { isOperatorError } from './cli/operator-error.ts';
import { TOKEN_REMEDY } from './discord/errors.ts';
import { MODE_NAMES, type Mode, WORD_LANGUAGES, type WordLanguage } from './game/rules.ts';

// Each verb imports its own code, so that none pays for loading the others.

async function start(): Promise<void> {
  const settings = loadSettings();
  await (await import('./cli/start.ts')).start(settings);
}

async function play(): Promise<void> {
  await (await import('./cli/playground.ts')).play(loadSettings());
}

async function startOrPlay(): Promise<void> {
  const { token, production } = loadSettings();
  if (token || production) return start();
  console.log(
    `The bot is not connected to Discord, because it has no token. ${TOKEN_REMEDY}\nMeanwhile, you can play here.\n`,
  );
  return play();
}

const program = new Command(manifest.name)
  .description(`${manifest.description}. With no command: start if DISCORD_TOKEN is set, and otherwise play.`)
  .version(manifest.version)
  .showHelpAfterError(`Run \`npm start -- --help\` for the commands.`);

program.command('start').description('register the commands and run the bot').action(start);
program.command('play').description('play in this terminal, without Discord').action(play);
program
  .command('demo')
  .description('play in a browser, without Discord')
  .action(async () => (await import('./cli/playground.ts')).demo(loadSettings()));
program
  .command('strategy')
  .description("print the solver's guesses for every code of a mode")
  .addArgument(new Argument('<mode>').choices(MODE_NAMES))
  .addArgument(new Argument('[language]', 'of the words').choices(WORD_LANGUAGES))
  .action(async (mode: Mode, language?: WordLanguage) =>
    console.log((await import('./solver/strategy.ts')).strategyLines(mode, language).join('\n')),
  );
program
  .command('doctor')
  .description('check the settings, the token, the registered commands and the store')
  .action(async () => {
    const healthy = await (await import('./cli/doctor.ts')).doctor(loadSettings());
    if (!healthy) process.exitCode = 1;
  });
program
  .command('backup <file>')
  .description('copy the store to a file, even while people play')
  .option('--force', 'replace the file even if it is not a backup of this store')
  .action(async (file: string, options: { force?: boolean }) =>
    (await import('./cli/transfer.ts')).backUpTo(loadSettings(), file, options),
  );
program
  .command('restore <file>')
  .description('fill an empty store from a backup')
  .action(async (file: string) => (await import('./cli/transfer.ts')).restoreFrom(loadSettings(), file));

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await (process.argv.length > 2 ? program.parseAsync() : startOrPlay());
} catch (error) {
  if (isOperatorError(error)) console.error(error.message.replaceAll('\n', ' '));
  else console.error(error instanceof Error ? error.stack : error);
  process.exitCode = 1;
}
// Idle connections, and the other half of a start-up that failed, would keep the process alive.
process.stdout.write('', () => process.exit());
