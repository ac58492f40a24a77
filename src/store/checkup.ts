import type { Logger } from 'pino';
import type { Backend } from './backend.ts';
import { type Driver, type Finding, SET_ASIDE } from './driver.ts';
import { halfMigrated, StoreError } from './errors.ts';
import { FORMAT_VERSION, readFormat } from './format.ts';
import { ensureFormat } from './migrate.ts';
import { findLeftBehind, type StoreLocation, withDriver } from './open.ts';

export type { Finding };

const KEYS_SHOWN = 3;

/** What `doctor` says of the store. A store that cannot be used is a finding, not an error. */
export async function checkStore(location: StoreLocation, log: Logger): Promise<Finding[]> {
  const findings: Finding[] = [];
  try {
    await withDriver(location, log, async (driver, backend) => {
      findings.push(...(await driver.checkSettings()));
      findings.unshift(await checkFormat(driver, backend, log));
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

/** Never migrates: the operator may not have a backup yet, and the older release may still be running. */
async function checkFormat(driver: Driver, backend: Backend, log: Logger): Promise<Finding> {
  const { version, stage } = await readFormat(driver, backend);
  const text = `Opened ${driver.description}, which has format ${version}.`;
  if (stage === 'migrating') throw halfMigrated();
  if (stage !== 'restoring' && version < FORMAT_VERSION) {
    const remedy = `The next start migrates it to format ${FORMAT_VERSION}, which older releases cannot read. Back it up first.`;
    return { level: 'warning', text, remedy };
  }
  await ensureFormat(driver, backend, log);
  return { level: 'ok', text };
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
