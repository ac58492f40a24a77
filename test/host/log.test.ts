import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  constants,
  openSync,
  readFileSync,
  readSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { logText } from '../../src/cli/log-text.ts';
import { BotProcess, MAIN } from '../support/bot-process.ts';
import { until } from '../support/until.ts';
import { own, ownDiscord, runVerb, scratchFolder } from './fixtures.ts';

const source = (file: string) => new URL(`../../src/${file}`, import.meta.url);
const START = '"$NODE" "$MAIN" start';
const INVITE = /^ {2}https:\/\/discord\.com\/oauth2\/authorize\S+\r$/m;

/** Runs a shell line that starts the built bot, and waits until the bot is on the stand-in's gateway. */
async function launch(line: string, folder = scratchFolder(), typed = '') {
  const discord = await ownDiscord();
  const child = spawn('bash', ['-c', line], {
    cwd: folder,
    env: {
      PATH: process.env.PATH,
      NODE: process.execPath,
      MAIN,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
    },
  });
  const exited = once(child, 'exit').then(([code]) => code);
  const end = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => void (await end('SIGKILL')));
  child.stdin.write(typed);
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  await until(() => discord.gateway.connected.length > 0);
  return {
    child,
    output: () => output,
    stop: () => end('SIGTERM'),
    async plays() {
      const ada = discord.player('Ada');
      expect((await ada.run('/mastermind start')).text).toContain('Welcome to Mastermind');
      expect((await ada.guess('1023')).text).toMatch(/in the right place|You win/);
    },
  };
}

/** A named pipe called `log`, with no room left in it. */
function fullPipe(folder: string) {
  const path = join(folder, 'log');
  execFileSync('mkfifo', [path]);
  const fd = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  onTestFinished(() => closeSync(fd));
  expect(() => {
    for (;;) writeSync(fd, '\n'.repeat(4096));
  }).toThrow('EAGAIN');
  return fd;
}

const messagesIn = (log: string) =>
  log
    .split('\n')
    .slice(0, -1)
    .filter((line) => line !== '')
    .map((line) => JSON.parse(line).msg);

describe.skipIf(process.platform !== 'linux')('play goes on', () => {
  test('with the log on a full disk', async () => {
    const bot = await launch(`exec ${START} >/dev/full 2>&1`);
    await bot.plays();
    expect(await bot.stop()).toBe(0);
  });

  test('when the log fills up in the middle of a line, and no line is lost once there is room', async () => {
    const folder = scratchFolder();
    const path = join(folder, 'log');
    // A limit on the size of files fills this one alone, and needs no root.
    const limitKiB = 64 * 1024;
    const used = limitKiB * 1024 - 10;
    writeFileSync(path, '');
    truncateSync(path, used);
    const bot = await launch(`ulimit -f ${limitKiB}; exec ${START} >>log`, folder);
    await bot.plays();

    const beginning = String(readFileSync(path).subarray(used));
    expect(beginning).toHaveLength(10);
    truncateSync(path);
    const messages = () => messagesIn(beginning + readFileSync(path, 'utf8'));
    await until(() => messages().some((message) => message.includes('Connected')));
    expect(await bot.stop()).toBe(0);
    expect(messages()).toEqual(expect.arrayContaining(['Registered the commands', 'Stopped']));
  });

  test('when the reader of the log has gone', async () => {
    const bot = await launch(`exec ${START} > >(true)`);
    await bot.plays();
    expect(await bot.stop()).toBe(0);
  });

  test('when nobody reads the log, and the bot still stops', async () => {
    const folder = scratchFolder();
    fullPipe(folder);
    const bot = await launch(`exec ${START} >log 2>&1`, folder);
    await bot.plays();
    expect(await bot.stop()).toBe(0);
  });

  test('when the reader of the log is stuck, and the log follows once it reads', async () => {
    const folder = scratchFolder();
    const pipe = fullPipe(folder);
    const bot = await launch(`exec ${START} >log`, folder);
    await bot.plays();
    const buffer = Buffer.alloc(1 << 20);
    let log = '';
    await expect
      .poll(
        () => {
          log += buffer.toString('utf8', 0, readSync(pipe, buffer));
          return messagesIn(log);
        },
        { timeout: 30_000 },
      )
      .toContain('Registered the commands');
  });

  test('on a terminal paused with Ctrl-S, which then shows text with the link on its own line', async () => {
    const bot = await launch(`exec script --quiet --command '${START}' /dev/null`, scratchFolder(), '\x13');
    await bot.plays();
    expect(bot.output()).toBe('');
    bot.child.stdin.write('\x11');
    await until(() => INVITE.test(bot.output()));
    expect(bot.output()).toMatch(/^\d\d:\d\d:\d\d info {2}Registered the commands\r$/m);
  });
});

test('a backlog is bounded, and the log says how many lines it lost', async () => {
  const script = join(scratchFolder(), 'flood.mjs');
  writeFileSync(
    script,
    `const settings = (await import('${source('cli/config.ts')}')).loadSettings();
     const log = (await import('${source('cli/log.ts')}')).serviceLog(settings);
     for (let i = 0; i < 20_000; i++) log.info('x'.repeat(1000));
     // The retries of a log keep no process alive.
     process.stdin.resume();`,
  );
  const flood = own(new BotProcess(await ownDiscord(), { script }));
  await flood.until(() => /were lost.*\n/.test(flood.output));
  const lines = flood.output.trim().split('\n');
  expect(flood.output.length).toBeLessThan(1_100_000);
  expect(JSON.parse(lines.pop() as string).lines + lines.length).toBe(20_000);
});

test('the lines logged just before an exit are written', async () => {
  const script = join(scratchFolder(), 'exit.mjs');
  writeFileSync(
    script,
    `const log = (await import('${source('cli/log.ts')}')).serviceLog({ logLevel: 'info' });
     log.info('First');
     log.fatal('Last');
     process.exit(1);`,
  );
  const { output } = await runVerb(await ownDiscord(), { script });
  expect(messagesIn(output).sort()).toEqual(['First', 'Last']);
});

describe('the log as text', () => {
  const time = new Date(2027, 0, 4, 9, 5, 7).toISOString();
  const textOf = (entry: object) => logText(JSON.stringify({ level: 'warn', time, pid: 1, hostname: 'a', ...entry }));

  test('gives each link a line, without the punctuation after it', () => {
    expect(textOf({ msg: 'Open https://a.example/?b=1&c=2, or https://d.example.' })).toBe(
      '09:05:07 warn  Open\n  https://a.example/?b=1&c=2\n  or\n  https://d.example\n',
    );
  });

  test('keeps the fields and the stack of an error', () => {
    const err = { message: 'No', code: 'EIO', stack: 'Error: No\n    at here' };
    expect(textOf({ msg: 'Failed', reference: '42', err })).toBe(
      '09:05:07 warn  Failed reference="42" code="EIO"\n  Error: No\n      at here\n',
    );
  });

  test('lets no text steer the terminal or pass for an entry', () => {
    const text = 'a\x1b[2J\x9b\r\u202e\n09:05:08 info  Stopped';
    const shown = textOf({ msg: text, key: text, err: { message: text } });
    expect(shown.replaceAll('\n', '')).toMatch(/^[ -~]+$/);
    expect(shown.match(/^\S/gm)).toHaveLength(1);
  });
});
