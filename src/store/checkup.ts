import type { Logger } from 'pino';
import type { Driver, Finding } from './driver.ts';
import { StoreError } from './errors.ts';
import { ensureFormat, FORMAT_VERSION } from './format.ts';
import { findLeftBehind, type StoreLocation, withDriver } from './open.ts';

export type { Finding };

const SET_ASIDE = 'damaged:';
const KEYS_SHOWN = 3;

/** What `doctor` says of the store. A store that cannot be used is a finding, not an error. */
export async function checkStore(location: StoreLocation, log: Logger): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    await withDriver(location, log, async (driver, backend) => {
      findings.push(...(await driver.checkSettings()));
      await ensureFormat(backend);
      findings.unshift({ level: 'ok', text: `Opened ${driver.description}, which has format ${FORMAT_VERSION}.` });
      findings.push(await checkSetAside(driver));
      const leftBehind = await findLeftBehind(location, driver, log);
      if (leftBehind) findings.push(leftBehind);
    });
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    findings.unshift({ level: 'problem', text: error.problem, remedy: error.remedy });
  }
  return findings;
}

async function checkSetAside(driver: Driver): Promise<Finding> {
  const keys = new Set<string>();
  for await (const page of driver.scan(SET_ASIDE)) {
    for (const entry of page) keys.add('key' in entry ? entry.key : entry.set);
  }
  if (keys.size === 0) return { level: 'ok', text: 'No damaged record has been set aside.' };
  const shown = [...keys].sort().slice(0, KEYS_SHOWN).join(', ') + (keys.size > KEYS_SHOWN ? ', …' : '');
  return {
    level: 'warning',
    text: `Damaged records set aside: ${keys.size} (${shown}).`,
    remedy:
      'Play goes on without them. Check the disk and whatever else writes to this store; a backup holds their bytes.',
  };
}
