import { type Backend, type Commit, MISSING, type Stored } from './backend.ts';
import { hasBeenPlayedOn } from './contents.ts';
import { type Driver, FORMAT, GATE } from './driver.ts';
import { halfRestored, StoreError } from './errors.ts';

export const FORMAT_VERSION = 2;

/** The data has a format that this program must not touch. */
export class OtherFormat extends StoreError {
  constructor(version: number, subject: string) {
    super(
      `${subject} has format ${version}, and this mastermind-bot uses format ${FORMAT_VERSION}.`,
      version > FORMAT_VERSION ? 'Upgrade mastermind-bot.' : 'Start the bot again, and it migrates the store.',
    );
  }
}

export function refuseNewer(version: number, subject: string): void {
  if (version > FORMAT_VERSION) throw new OtherFormat(version, subject);
}

/** Why a driver has refused a call, from the version that it found stamped on the store. */
export function outOfService(stamped: number): StoreError {
  return stamped === FORMAT_VERSION ? halfRestored() : new OtherFormat(stamped, 'The store now');
}

export interface FormatState {
  /** The format of the data, or the one that an unfinished migration began with. */
  readonly version: number;
  /** An unmarked store is new, or comes from before there was a gate. */
  readonly stage: 'unmarked' | 'open' | 'migrating' | 'restoring';
  readonly gate: Stored;
  /** A commit with these checks passes the gate, and fails if this state has changed. */
  readonly checks: Commit['checks'];
}

/** What the gate holds for data of this format. For an older format it is shut. */
export function gateFor(version: number): number | { migratingFrom: number } {
  return version === FORMAT_VERSION ? version : { migratingFrom: version };
}

/** Changes nothing, and refuses a format that this program cannot read. */
export async function readFormat(driver: Driver, backend: Backend): Promise<FormatState> {
  const [gate, format] = (await backend.read([GATE, FORMAT])) as [Stored, Stored];
  if (format.revision !== MISSING && !isVersion(format.value)) {
    throw new StoreError(
      `The format version in ${backend.description} is damaged.`,
      `Restore a backup into an empty store, or delete the key ${FORMAT}.`,
    );
  }
  const stamped = [format.value, gate.value].find(isVersion);
  if (stamped) refuseNewer(stamped, `The data in ${backend.description}`);
  const checks = [
    { key: GATE, revision: gate.revision },
    { key: FORMAT, revision: format.revision },
  ];
  const { migratingFrom } = Object(gate.value);
  if (isVersion(migratingFrom)) return { version: migratingFrom, stage: 'migrating', gate, checks };
  if (gate.revision !== MISSING) {
    return { version: stamped ?? FORMAT_VERSION, stage: isVersion(gate.value) ? 'open' : 'restoring', gate, checks };
  }
  // Only format 1 had no gate, so data with neither a gate nor a version has that format.
  return {
    version: stamped ?? ((await hasBeenPlayedOn(driver)) ? 1 : FORMAT_VERSION),
    stage: 'unmarked',
    gate,
    checks,
  };
}

function isVersion(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) > 0;
}
