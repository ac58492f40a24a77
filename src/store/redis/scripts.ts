import { hash } from 'node:crypto';
import { RESP_TYPES, type RedisArgument } from '@redis/client';
import { halfRestored } from '../errors.ts';

interface Script {
  readonly source: string;
  readonly sha: string;
}

/** The error that a script answers with while a restore is unfinished. */
const OUT_OF_SERVICE = 'RESTORING';

export const AS_BYTES = { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } };

export interface Sender {
  sendCommand<Reply>(args: RedisArgument[], options?: typeof AS_BYTES): Promise<Reply>;
}

/** `args` are the number of keys, the keys and the other arguments. ElastiCache Serverless needs at least one key. */
export function run<Reply>(
  sender: Sender,
  { sha, source }: Script,
  args: readonly RedisArgument[],
  options?: typeof AS_BYTES,
): Promise<Reply> {
  const explain = (error: Error): never => {
    throw error.message.startsWith(OUT_OF_SERVICE) ? halfRestored() : error;
  };
  return sender
    .sendCommand<Reply>(['EVALSHA', sha, ...args], options)
    .catch((error: Error) =>
      error.message.startsWith('NOSCRIPT')
        ? sender.sendCommand<Reply>(['EVAL', source, ...args], options).catch(explain)
        : explain(error),
    );
}

function script(source: string): Script {
  return { source, sha: hash('sha1', source) };
}

const REFUSE = `return redis.error_reply('${OUT_OF_SERVICE} the store is half restored')`;

/** A key of another type reads as that type's name, and so as a damaged document. */
const CONTENT = `
local function content(key)
  local found = redis.pcall('GET', key)
  if type(found) ~= 'table' then return found end
  if not string.find(found.err, 'WRONGTYPE') then error(found) end
  return redis.call('TYPE', key).ok
end`;

/** A document as a backup needs it: "ttl:content", or nothing when there is none. */
const IMAGE = `${CONTENT}
local function image(key)
  local found = content(key)
  return found and string.format('%d:', redis.call('PTTL', key)) .. found or ''
end`;

/** KEYS: the restore's mark, then the documents. */
export const READ = script(`${CONTENT}
if KEYS[2] ~= KEYS[1] and redis.call('EXISTS', KEYS[1]) == 1 then ${REFUSE} end
local contents = {}
for i = 2, #KEYS do contents[i - 1] = content(KEYS[i]) end
return contents`);

/**
 * KEYS: the restore's mark, the backup's journal, then the keys of the checks, moves (from, to), writes and rankings.
 * ARGV: the numbers of checks, moves and writes, then each revision, each content and ttl, and each member and score.
 * An empty ttl is none, a ttl of "-" deletes the document, and an empty score removes the member.
 * Answers 0, or the number of the first check that failed. Lua does not roll back, so all that can fail comes first.
 */
export const COMMIT = script(`${IMAGE}
local checks = tonumber(ARGV[1])
local firstMove = 3 + checks
local firstWrite = firstMove + 2 * ARGV[2]
local firstRanking = firstWrite + ARGV[3]
local function arguments(i)
  local at = 4 + checks + 2 * (i - firstWrite)
  return ARGV[at], ARGV[at + 1]
end

local journaling = false
if redis.call('EXISTS', KEYS[1], KEYS[2]) > 0 then
  local isRestorer = checks > 0 and KEYS[3] == KEYS[1]
  if not isRestorer and redis.call('EXISTS', KEYS[1]) == 1 then ${REFUSE} end
  journaling = redis.call('EXISTS', KEYS[2]) == 1
end

for i = 1, checks do
  local found = content(KEYS[2 + i])
  if (found and redis.sha1hex(found) or '') ~= ARGV[3 + i] then return i end
end
for i = firstRanking, #KEYS do
  local kind = redis.call('TYPE', KEYS[i]).ok
  if kind ~= 'zset' and kind ~= 'none' then
    return redis.error_reply('WRONGTYPE ' .. KEYS[i] .. ' is a ' .. kind .. ' and not a sorted set')
  end
end

if journaling then
  for i = firstMove, firstRanking - 1 do redis.call('HSETNX', KEYS[2], KEYS[i], image(KEYS[i])) end
  for i = firstRanking, #KEYS do
    local member = arguments(i)
    redis.call('HSETNX', KEYS[2], KEYS[i] .. '\\0' .. member, redis.call('ZSCORE', KEYS[i], member) or '')
  end
end

for i = firstMove, firstWrite - 1, 2 do
  if redis.call('EXISTS', KEYS[i]) == 1 then redis.call('RENAME', KEYS[i], KEYS[i + 1]) end
end
for i = firstWrite, firstRanking - 1 do
  local text, ttl = arguments(i)
  if ttl == '' then redis.call('SET', KEYS[i], text)
  elseif ttl == '-' then redis.call('DEL', KEYS[i])
  else redis.call('SET', KEYS[i], text, 'PX', ttl) end
end
for i = firstRanking, #KEYS do
  local member, score = arguments(i)
  if score == '' then redis.call('ZREM', KEYS[i], member) else redis.call('ZADD', KEYS[i], score, member) end
end
return 0`);

/** KEYS: any keys. Answers each document's image, and nil for a sorted set. */
export const IMAGES = script(`${IMAGE}
local images = {}
for i, key in ipairs(KEYS) do images[i] = redis.call('TYPE', key).ok ~= 'zset' and image(key) end
return images`);

/**
 * KEYS: the journal, and a key that does not exist, for which a cluster refuses the script while it moves our keys.
 * ARGV: the journal's owner, its lease in milliseconds, and "start" to take it over. Answers 0 to a former owner.
 * A script that has deleted may write on a full Redis, so a full Redis can still be backed up.
 */
export const LEASE = script(`
if ARGV[3] == 'start' then
  redis.call('UNLINK', KEYS[1])
  redis.call('HSET', KEYS[1], 'owner', ARGV[1])
end
if redis.call('HGET', KEYS[1], 'owner') ~= ARGV[1] then return 0 end
return redis.call('PEXPIRE', KEYS[1], ARGV[2])`);
