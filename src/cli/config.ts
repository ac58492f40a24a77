import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import * as z from 'zod';
import { SetupError } from '../discord/errors.ts';
import type { Settings } from './settings.ts';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MOST_SHARDS = 65_536;
/** Discord's limit for the URL of a link button. */
const LONGEST_LINK = 512;

function isRedisUrl(text: string): boolean {
  try {
    const url = new URL(text);
    decodeURIComponent(url.username + url.password);
    return /^rediss?:$/.test(url.protocol) && url.hostname !== '' && /^\/?\d*$/.test(url.pathname) && url.hash === '';
  } catch {
    return false;
  }
}

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(min, error).max(max, error));
}

function oneOf<const T extends readonly string[]>(values: T): z.ZodType<T[number], string> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of ${values.join(', ')}`));
}

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

const SHARD_IDS_FORM = 'must be shard numbers or rising ranges with commas between them, such as 0,1 or 4-7';
const shardIds = z
  .string()
  .regex(/^\d{1,5}(-\d{1,5})?(\s*,\s*\d{1,5}(-\d{1,5})?)*$/, SHARD_IDS_FORM)
  .transform((text) => text.split(',').map((part) => part.split('-').map(Number)))
  .transform((ranges) => ranges.map(([first = 0, last = first]) => span(first, last)))
  .refine((ranges) => ranges.every((range) => range.length > 0), SHARD_IDS_FORM)
  .transform((ranges) => [...new Set(ranges.flat())]);

const webUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' });

/** Percent-encoded, since Discord refuses a whole message for a space in one of its links. */
const link = webUrl
  .transform((url) => new URL(url).href)
  .refine((url) => url.length <= LONGEST_LINK, `must have at most ${LONGEST_LINK} characters`);

// No message here repeats a value, since a secret may have been pasted on the wrong line.
const variables = z.object({
  DISCORD_TOKEN: z
    .string()
    .overwrite((token) => token.replace(/^Bot\s+/i, ''))
    .regex(/^[\w.-]+$/, 'must be the token alone, with no spaces or other marks: copy it again from the Bot page')
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{1,20}$/, "must be a server's id, in digits: turn on Developer Mode and use Copy Server ID")
    .optional(),
  DISCORD_API_URL: webUrl
    .overwrite((url) => url.replace(/\/+$/, ''))
    .refine((url) => !/\/v\d+$/.test(url), 'must leave out the version, as https://discord.com/api does')
    .default('https://discord.com/api'),
  REDIS_URL: z
    .string()
    .refine(isRedisUrl, 'must look like redis://:password@host:6379 or rediss://…, with the password percent-encoded')
    .optional(),
  REDIS_TLS_VERIFY: z.stringbool('must be true or false').default(true),
  DATA_DIR: z.string().optional(),
  PRIVACY_URL: link.optional(),
  SUPPORT_URL: link.optional(),
  LOG_LEVEL: oneOf(LOG_LEVELS).default('info'),
  TRANSPORT: oneOf(['gateway', 'http']).default('gateway'),
  HOST: z.string().default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).optional(),
  SHARD_IDS: shardIds.optional(),
  SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
  NODE_ENV: z.string().optional(),
});

function findClash({ TRANSPORT, PORT, SHARD_IDS, SHARD_COUNT }: z.infer<typeof variables>): string | undefined {
  if (TRANSPORT === 'http' && PORT === undefined) return 'TRANSPORT=http needs PORT, the port to listen on';
  if (TRANSPORT === 'http' && (SHARD_IDS || SHARD_COUNT)) {
    return 'TRANSPORT=http has no shards, so SHARD_IDS and SHARD_COUNT must be removed';
  }
  if (SHARD_IDS?.some((id) => id >= (SHARD_COUNT ?? 0))) {
    return 'SHARD_IDS needs SHARD_COUNT, the number of shards on all machines, and each id must be below it';
  }
  return undefined;
}

/**
 * Finds settings that are not written in capitals. Outside the file only DISCORD_ and REDIS_ names count, because a
 * name such as `port` may belong to another program.
 */
function findMiscased(given: NodeJS.Dict<string>, file: Record<string, string>): string | undefined {
  const names = Object.keys(given).filter((name) => {
    const meant = name.toUpperCase();
    return (
      given[name] && !given[meant] && meant in variables.shape && (name in file || /^(DISCORD|REDIS)_/.test(meant))
    );
  });
  return names.map((name) => `${name} must be written in capitals, as ${name.toUpperCase()}`).join('; ') || undefined;
}

function readEnvFile(path: string): Record<string, string> {
  try {
    return parse(legacyHookDecode(readFileSync(path), 'utf-8'));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return {};
    throw new SetupError(`Cannot read ${path} (${code}). Make it a file that this user may read, or remove it.`);
  }
}

/** The environment wins over the file, even with an empty value, which then counts as not set. */
export function loadSettings(environment: NodeJS.ProcessEnv = process.env, envFile = '.env'): Settings {
  const file = readEnvFile(envFile);
  const given = Object.fromEntries(
    Object.entries({ ...file, ...environment }).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const { data, error } = variables.safeParse(given);
  const problem =
    findMiscased(given, file) ??
    (data ? findClash(data) : error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join('; '));
  if (!data || problem) throw new SetupError(`${problem}. Correct this in the environment or in ${envFile}.`);

  const count = data.SHARD_COUNT;
  return {
    token: data.DISCORD_TOKEN,
    apiUrl: data.DISCORD_API_URL,
    guildId: data.DISCORD_GUILD_ID,
    redisUrl: data.REDIS_URL,
    redisTlsVerify: data.REDIS_TLS_VERIFY,
    dataDir: data.DATA_DIR,
    privacyUrl: data.PRIVACY_URL,
    supportUrl: data.SUPPORT_URL,
    logLevel: data.LOG_LEVEL,
    transport: data.TRANSPORT,
    host: data.HOST,
    port: data.PORT,
    shards: count ? { ids: data.SHARD_IDS ?? span(0, count - 1), count } : undefined,
    production: data.NODE_ENV === 'production',
    unknownNames: Object.keys(file).filter((name) => !(name in variables.shape)),
  };
}
