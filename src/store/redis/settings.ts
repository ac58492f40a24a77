import type { Finding } from '../driver.ts';
import { ignoreRefusal } from './failure.ts';
import type { Sender } from './scripts.ts';

type Settings = Readonly<Record<string, string | undefined>>;

const NEARLY_FULL = 0.9;

/** Hosted Redis often disables CONFIG, and INFO tells all of this except `appendfsync`. */
export async function checkSettings(sender: Sender): Promise<Finding[]> {
  const info = await sender.sendCommand<string>(['INFO']).catch(ignoreRefusal);
  const config = await sender.sendCommand<string[]>(['CONFIG', 'GET', 'appendfsync']).catch(ignoreRefusal);
  const settings: Settings = {
    ...Object.fromEntries((info ?? '').split('\r\n').map((line) => line.split(':'))),
    appendfsync: config?.[1],
  };
  return [persistence(settings), eviction(settings), ...refusedWrites(settings)];
}

function persistence({ aof_enabled: appendOnly, appendfsync }: Settings): Finding {
  const remedy = "Set `appendonly yes` and `appendfsync always` in redis.conf, or in your provider's console.";
  if (appendOnly === '0') {
    return {
      level: 'problem',
      text: 'Redis has appendonly off: a crash loses every move since its last snapshot.',
      remedy,
    };
  }
  if (appendOnly === undefined || appendfsync === undefined) {
    const hidden = appendOnly === undefined ? 'appendonly' : 'appendfsync';
    return { level: 'warning', text: `Redis does not reveal its ${hidden} setting.`, remedy };
  }
  return appendfsync === 'always'
    ? { level: 'ok', text: 'Redis writes every move to disk before it answers (appendonly yes, appendfsync always).' }
    : { level: 'warning', text: `Redis has appendfsync ${appendfsync}: a power cut can lose the last moves.`, remedy };
}

function eviction({ maxmemory_policy: policy, maxmemory }: Settings): Finding {
  const remedy = "Set `maxmemory-policy noeviction` in redis.conf, or in your provider's console.";
  if (policy === undefined) return { level: 'warning', text: 'Redis does not reveal its maxmemory-policy.', remedy };
  if (policy === 'noeviction') return { level: 'ok', text: 'Redis never evicts keys (maxmemory-policy noeviction).' };
  const text = `Redis has maxmemory-policy ${policy}: at a memory limit it deletes the bot's data.`;
  return { level: maxmemory === '0' ? 'warning' : 'problem', text, remedy };
}

function refusedWrites(settings: Settings): Finding[] {
  const findings: Finding[] = [];
  const filled = Number(settings.used_memory) / Number(settings.maxmemory);
  if (Number.isFinite(filled) && filled >= NEARLY_FULL) {
    findings.push({
      level: filled >= 1 ? 'problem' : 'warning',
      text: `Redis uses ${Math.round(filled * 100)}% of its maxmemory.`,
      remedy: 'Raise `maxmemory`, or move to a larger Redis with `backup` and `restore`.',
    });
  }
  if (settings.role === 'slave') {
    findings.push({ level: 'problem', text: 'This Redis is a replica.', remedy: 'Point REDIS_URL at the primary.' });
  }
  if (settings.aof_last_write_status === 'err' || settings.rdb_last_bgsave_status === 'err') {
    findings.push({
      level: 'problem',
      text: 'The last write of Redis to its disk failed.',
      remedy: 'Free some space on that disk, and read the log of Redis.',
    });
  }
  return findings;
}
