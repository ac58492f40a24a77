import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSettings } from '../../src/cli/config.ts';
import { storeLocation } from '../../src/cli/settings.ts';
import { SetupError } from '../../src/discord/errors.ts';
import { scratchFolder } from './fixtures.ts';

function load(file: string | Buffer, environment = {}) {
  const path = join(scratchFolder(), '.env');
  writeFileSync(path, file);
  return loadSettings(environment, path);
}

const CLEAN = 'DISCORD_TOKEN=abc.def-ghi\nDATA_DIR=données\nPORT=8080\n';
const windows = `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`;

describe('a .env file', () => {
  test.each([
    ['clean', CLEAN],
    ['with a BOM and CRLF', windows],
    ['in UTF-16LE', Buffer.from(windows, 'utf16le')],
    ['in UTF-16BE', Buffer.from(windows, 'utf16le').swap16()],
    ['as a shell script', 'export DISCORD_TOKEN="abc.def-ghi"\nexport DATA_DIR=\'données\'\nexport PORT=8080 # web'],
    ['with spaces and the prefix of a header', 'DISCORD_TOKEN = Bot abc.def-ghi \n\n DATA_DIR = données\nPORT=" 8080"'],
  ])('is read %s', (_form, file) => {
    expect(load(file)).toMatchObject({ token: 'abc.def-ghi', dataDir: 'données', port: 8080, unknownNames: [] });
  });

  test('yields to the environment, where an empty value takes a setting away', () => {
    expect(load(CLEAN, { PORT: '9090', DISCORD_TOKEN: '' })).toMatchObject({ port: 9090, token: undefined });
  });

  test('may be missing, but not unreadable', () => {
    const path = join(scratchFolder(), '.env');
    expect(loadSettings({}, path)).toMatchObject({ transport: 'gateway', host: '127.0.0.1', port: undefined });
    mkdirSync(path);
    expect(() => loadSettings({}, path)).toThrow(/Cannot read .*EISDIR/);
  });

  test('has an example whose every line is valid', () => {
    const example = readFileSync('.env.example', 'utf8');
    expect(load(example)).toEqual(load(''));
    expect(load(example.replace(/^#(?=[A-Z_]+=)/gm, ''))).toMatchObject({ port: 8080, unknownNames: [] });
  });
});

test.each([
  [{ SHARD_COUNT: '3' }, [0, 1, 2]],
  [{ SHARD_COUNT: '8', SHARD_IDS: '0, 4-6,5' }, [0, 4, 5, 6]],
])('%o runs the shards %j', (environment, ids) => {
  expect(load('', environment).shards).toEqual({ ids, count: Number(environment.SHARD_COUNT) });
});

test.each([
  ['DISCORD_TOKEN', 'hunter2 hunter2'],
  ['DISCORD_GUILD_ID', 'hunter2'],
  ['DISCORD_API_URL', 'hunter2'],
  ['DISCORD_API_URL', 'https://hunter2.example/api/v10/'],
  ['REDIS_URL', 'hunter2:6379'],
  ['REDIS_URL', 'http://:hunter2@127.0.0.1'],
  ['REDIS_URL', 'redis://:hunter2#@127.0.0.1'],
  ['REDIS_URL', 'redis://:hunter2%@127.0.0.1'],
  ['REDIS_URL', 'redis://127.0.0.1/hunter2'],
  ['REDIS_TLS_VERIFY', 'hunter2'],
  ['PRIVACY_URL', 'hunter2.example/privacy'],
  ['PRIVACY_URL', `https://hunter2.example/${'é'.repeat(100)}`],
  ['SUPPORT_URL', 'mailto:hunter2@example.com'],
  ['discord_token', 'hunter2'],
  ['Redis_Url', 'redis://:hunter2@127.0.0.1'],
  ['LOG_LEVEL', 'hunter2'],
  ['TRANSPORT', 'hunter2'],
  ['TRANSPORT', 'http'],
  ['PORT', '65536'],
  ['PORT', '80.5'],
  ['SHARD_COUNT', '0'],
  ['SHARD_IDS', '0'],
  ['SHARD_IDS', '3-1'],
])('%s=%s is refused by name, without its value', (name, value) => {
  const attempt = () => load('', { [name]: value });
  expect(attempt).toThrow(SetupError);
  expect(attempt).toThrow(new RegExp(`^${name}[^\n]+$`));
  expect(attempt).not.toThrow(/hunter2/);
});

test('a name in the wrong case is given as the cause, unless it does no harm', () => {
  expect(() => load('DISCORD_TOKEN=\ndiscord_token=abc')).toThrow(/^discord_token .*capitals, as DISCORD_TOKEN\./);
  expect(() => load('data_dir=/srv')).toThrow(/as DATA_DIR/);
  expect(load('discord_token=old\nDISCORD_TOKEN=new', { port: '80' })).toMatchObject({ token: 'new', port: undefined });
});

test('the links for help are optional, and fit a button', () => {
  expect(load('')).toMatchObject({ privacyUrl: undefined, supportUrl: undefined });
  const supportUrl = 'http://example.com/'.padEnd(512, 'a');
  expect(load('PRIVACY_URL=https://example.com/our policy', { SUPPORT_URL: supportUrl })).toMatchObject({
    privacyUrl: 'https://example.com/our%20policy',
    supportUrl,
  });
});

test("Redis's certificate is checked unless that is turned off", () => {
  const REDIS_URL = 'rediss://127.0.0.1';
  expect(storeLocation(load('', { REDIS_URL }))).toMatchObject({ verifyTls: true });
  expect(storeLocation(load('REDIS_TLS_VERIFY=False', { REDIS_URL }))).toMatchObject({ verifyTls: false });
});

test('production needs to be told where the games are kept', () => {
  expect(storeLocation(load(''))).toEqual({ dataDir: './data' });
  expect(() => storeLocation(load('NODE_ENV=production'))).toThrow(/REDIS_URL, or DATA_DIR/);
  expect(storeLocation(load('NODE_ENV=production\nDATA_DIR=/srv'))).toEqual({ dataDir: '/srv' });
});
