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

export function explain(error: Error): Error {
  const [code, version] = error.message.split(' ');
  return code === OUT_OF_SERVICE ? outOfService(Number(version)) : error;
}

/** `args` are the number of keys, the keys and the other arguments. ElastiCache Serverless needs at least one key. */
export function run<Reply>(
  sender: Sender,
  { sha, source }: Script,
  args: readonly RedisArgument[],
  options?: typeof AS_BYTES,
): Promise<Reply> {
  const fail = (error: Error): never => {
    throw explain(error);
  };
  return sender
    .sendCommand<Reply>(['EVALSHA', sha, ...args], options)
    .catch((error: Error) =>
      error.message.startsWith('NOSCRIPT')
        ? sender.sendCommand<Reply>(['EVAL', source, ...args], options).catch(fail)
        : fail(error),
    );
}

function script(source: string): Script {
  return { source, sha: hash('sha1', source) };
}

/** KEYS begin with the gate and the format version. Gives an error while the gate is shut, unless `key` is the gate. */
const REFUSAL = `
local function refusal(key)
  if key == KEYS[1] then return end
  local gate, stamp = unpack(redis.call('MGET', KEYS[1], KEYS[2]))
  local version = '^{"value":(%d+)[,}]'
  local stamped = stamp and string.match(stamp, version) or '${FORMAT_VERSION}'
  if stamped ~= '${FORMAT_VERSION}' or (gate and not string.match(gate, version)) then
    return redis.error_reply('${OUT_OF_SERVICE} ' .. stamped)
  end
end`;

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
export const READ = script(`${CONTENT}${REFUSAL}
local refused = refusal(KEYS[3])
if refused then return refused end
local contents = {}
for i = 3, #KEYS do contents[i - 2] = content(KEYS[i]) end
return contents`);

/**
 * Applies commits one after another, each whole or not at all.
 * KEYS: the gate, the format version and the backup's journal. Then for each commit the keys of its checks, moves (from,
 * to), writes and rankings.
 * ARGV: a plan, then each write's content and each ranking's member. The plan is one argument, as each costs time. For
 * each commit it has the numbers of checks, moves, writes and rankings, then each revision, ttl and score, with spaces between.
 * An empty ttl is none, a ttl of "-" deletes the document, and an empty score removes the member.
 * Answers for each commit 0, the number of the first check that failed, or an error.
 */
export const COMMIT = script(`${IMAGE}${REFUSAL}
local backingUp = redis.call('EXISTS', KEYS[3]) == 1

-- By the number of each key: its word of the plan, and its argument.
local words, values = {}, {}
-- The gate and the format version are read once, and again after a commit that may have changed them.
local isOpen = false

local function apply(firstCheck, firstMove, firstWrite, firstRanking, last)
  -- Lua does not roll back, so all that can fail comes first.
  local firstKey = firstCheck < firstMove and KEYS[firstCheck]
  local refused = not isOpen and refusal(firstKey)
  if refused then return refused end
  isOpen = firstKey ~= KEYS[1]
  for i = firstCheck, firstMove - 1 do
    local found = content(KEYS[i])
    if (found and redis.sha1hex(found) or '') ~= words[i] then return i - firstCheck + 1 end
  end
  for i = firstRanking, last do
    local kind = redis.call('TYPE', KEYS[i]).ok
    if kind ~= 'zset' and kind ~= 'none' then
      return redis.error_reply('WRONGTYPE ' .. KEYS[i] .. ' is a ' .. kind .. ' and not a sorted set')
    end
  end

  for i = firstMove, firstRanking - 1 do isOpen = isOpen and KEYS[i] ~= KEYS[1] and KEYS[i] ~= KEYS[2] end
  if backingUp then
    for i = firstMove, firstRanking - 1 do redis.call('HSETNX', KEYS[3], KEYS[i], image(KEYS[i])) end
    for i = firstRanking, last do
      redis.call('HSETNX', KEYS[3], KEYS[i] .. '\\0' .. values[i], redis.call('ZSCORE', KEYS[i], values[i]) or '')
    end
  end

  for i = firstMove, firstWrite - 1, 2 do
    if redis.call('EXISTS', KEYS[i]) == 1 then redis.call('RENAME', KEYS[i], KEYS[i + 1]) end
  end
  for i = firstWrite, firstRanking - 1 do
    local text, ttl = values[i], words[i]
    if ttl == '' then redis.call('SET', KEYS[i], text)
    elseif ttl == '-' then redis.call('DEL', KEYS[i])
    else redis.call('SET', KEYS[i], text, 'PX', ttl) end
  end
  for i = firstRanking, last do
    local member, score = values[i], words[i]
    if score == '' then redis.call('ZREM', KEYS[i], member) else redis.call('ZADD', KEYS[i], score, member) end
  end
  return 0
end

local word = string.gmatch(ARGV[1] .. ' ', '([^ ]*) ')
local answers, firstCheck, argument = {}, 4, 2
for checks in word do
  local firstMove = firstCheck + checks
  local firstWrite = firstMove + 2 * word()
  local firstRanking = firstWrite + word()
  local last = firstRanking + word() - 1
  for i = firstCheck, firstMove - 1 do words[i] = word() end
  for i = firstWrite, last do words[i], values[i], argument = word(), ARGV[argument], argument + 1 end
  answers[#answers + 1] = apply(firstCheck, firstMove, firstWrite, firstRanking, last)
  firstCheck = last + 1
end
return answers`);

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
