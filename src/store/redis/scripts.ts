import { hash } from 'node:crypto';
import { RESP_TYPES, type RedisArgument } from '@redis/client';
import { FORMAT_VERSION, outOfService } from '../format.ts';

interface Script {
  readonly source: string;
  readonly sha: string;
}

/** Begins the error of a script that the gate has stopped. The store's format version follows. */
const OUT_OF_SERVICE = 'SHUT';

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
    const [code, version] = error.message.split(' ');
    throw code === OUT_OF_SERVICE ? outOfService(Number(version)) : error;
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

/** KEYS begin with the gate and the format version. A call always passes if the next key is the gate again. */
function passGate(firstKey: string): string {
  return `
if ${firstKey} ~= KEYS[1] then
  local gate, stamp = unpack(redis.call('MGET', KEYS[1], KEYS[2]))
  local version = '^{"value":(%d+)[,}]'
  local stamped = stamp and string.match(stamp, version) or '${FORMAT_VERSION}'
  if stamped ~= '${FORMAT_VERSION}' or (gate and not string.match(gate, version)) then
    return redis.error_reply('${OUT_OF_SERVICE} ' .. stamped)
  end
end`;
}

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

/** KEYS: the gate, the format version, then the documents. */
export const READ = script(`${CONTENT}
${passGate('KEYS[3]')}
local contents = {}
for i = 3, #KEYS do contents[i - 2] = content(KEYS[i]) end
return contents`);

/**
 * KEYS: the gate, the format version, the backup's journal, then those of the checks, moves (from, to), writes and rankings.
 * ARGV: the numbers of checks, moves and writes, then each revision, each content and ttl, and each member and score.
 * An empty ttl is none, a ttl of "-" deletes the document, and an empty score removes the member.
 * Answers 0, or the number of the first check that failed. Lua does not roll back, so all that can fail comes first.
 */
export const COMMIT = script(`${IMAGE}
local checks = tonumber(ARGV[1])
local firstMove = 4 + checks
local firstWrite = firstMove + 2 * ARGV[2]
local firstRanking = firstWrite + ARGV[3]
local function arguments(i)
  local at = 4 + checks + 2 * (i - firstWrite)
  return ARGV[at], ARGV[at + 1]
end

${passGate('(checks > 0 and KEYS[4])')}

for i = 1, checks do
  local found = content(KEYS[3 + i])
  if (found and redis.sha1hex(found) or '') ~= ARGV[3 + i] then return i end
end
for i = firstRanking, #KEYS do
  local kind = redis.call('TYPE', KEYS[i]).ok
  if kind ~= 'zset' and kind ~= 'none' then
    return redis.error_reply('WRONGTYPE ' .. KEYS[i] .. ' is a ' .. kind .. ' and not a sorted set')
  end
end

if redis.call('EXISTS', KEYS[3]) == 1 then
  for i = firstMove, firstRanking - 1 do redis.call('HSETNX', KEYS[3], KEYS[i], image(KEYS[i])) end
  for i = firstRanking, #KEYS do
    local member = arguments(i)
    redis.call('HSETNX', KEYS[3], KEYS[i] .. '\\0' .. member, redis.call('ZSCORE', KEYS[i], member) or '')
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
 * KEYS: the journal, and a key that never exists. Because of that key, a cluster refuses the script while it moves ours.
 * ARGV: the journal's owner, its lease in milliseconds, and "start" to take it over. Answers 0 to a former owner.
 * It deletes first, since a full Redis lets a script write only after that. So a full Redis can still be backed up.
 */
export const LEASE = script(`
if ARGV[3] == 'start' then
  redis.call('UNLINK', KEYS[1])
  redis.call('HSET', KEYS[1], 'owner', ARGV[1])
end
if redis.call('HGET', KEYS[1], 'owner') ~= ARGV[1] then return 0 end
return redis.call('PEXPIRE', KEYS[1], ARGV[2])`);
