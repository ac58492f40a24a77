// Preloaded into a bot, this takes its one atomic commit apart: check the revisions, write each document, move the
// leaderboards. Nothing is left out, so only a race or a fault between the steps can do harm.
import { setTimeout as sleep } from 'node:timers/promises';
import { KeyvBackend } from '../../src/store/keyv-backend.ts';

const atomic = KeyvBackend.prototype.commit;
const NOTHING = { checks: [], moves: [], writes: [], rankings: [] };

KeyvBackend.prototype.commit = async function ({ checks, moves, writes, rankings }) {
  const step = (part) => atomic.call(this, { ...NOTHING, ...part });
  const checked = await step({ checks });
  if ('conflict' in checked) return checked;
  await sleep(50);
  const revisions = [];
  for (const write of writes) revisions.push(...(await step({ writes: [write] })).revisions);
  await step({ moves, rankings });
  return { revisions };
};
