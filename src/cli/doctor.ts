import { checkStore, type Finding } from '../store/checkup.ts';
import { checkDiscord } from './discord-check.ts';
import { quietLog } from './log.ts';
import { isOperatorError } from './operator-error.ts';
import { type Settings, storeLocation } from './settings.ts';

function checkSettings({ unknownNames, redisUrl, redisTlsVerify, shards }: Settings): Finding[] {
  const findings: Finding[] = [{ level: 'ok', text: 'The settings are valid.' }];
  if (unknownNames.length > 0) {
    findings.push({
      level: 'warning',
      text: `The bot ignores ${unknownNames.join(', ')} in .env.`,
      remedy: 'Compare the spelling with .env.example.',
    });
  }
  if (!redisTlsVerify && redisUrl?.startsWith('rediss:')) {
    findings.push({
      level: 'warning',
      text: 'REDIS_TLS_VERIFY is false, so any server can pass for your Redis.',
      remedy: "Remove it, unless your provider's certificate cannot be checked.",
    });
  }
  if (shards && shards.ids.length < shards.count && !redisUrl) {
    findings.push({
      level: 'warning',
      text: 'Other processes run the remaining shards, and those on other machines cannot share the embedded store.',
      remedy: 'Give every process the same REDIS_URL.',
    });
  }
  return findings;
}

/** Prints the findings of one check and returns whether it passed. A failed check does not stop the later ones. */
async function report(check: () => Iterable<Finding> | AsyncIterable<Finding> | Promise<Finding[]>): Promise<boolean> {
  let passed = true;
  const print = ({ level, text, remedy }: Finding): void => {
    console.log([`${level.padEnd(8)} ${text}`, remedy].filter(Boolean).join(' '));
    passed &&= level !== 'problem';
  };
  try {
    for await (const finding of await check()) print(finding);
  } catch (error) {
    if (!isOperatorError(error)) throw error;
    print({ level: 'problem', text: error.message });
  }
  return passed;
}

/** Tells whether the bot is fit to run. It registers nothing and does not log in. */
export async function doctor(settings: Settings): Promise<boolean> {
  const log = quietLog(settings);
  const results = [
    await report(() => checkSettings(settings)),
    await report(() => checkDiscord(settings)),
    await report(() => checkStore(storeLocation(settings), log)),
  ];
  return !results.includes(false);
}
