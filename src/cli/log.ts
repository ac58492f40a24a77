import { type Logger, pino, stdSerializers, stdTimeFunctions } from 'pino';
import { logText } from './log-text.ts';
import { LogWriter } from './log-writer.ts';
import type { Settings } from './settings.ts';

function secretsOf({ token, redisUrl }: Settings): string[] {
  const password = redisUrl ? new URL(redisUrl).password : '';
  return [token ?? '', password, decodeURIComponent(password)].filter((secret) => secret !== '');
}

function createLog(settings: Settings, level: string, { fd, isTTY }: { fd: number; isTTY: boolean }): Logger {
  const secrets = secretsOf(settings);
  const censor = (text: string): string => secrets.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);

  // Libraries attach whole requests and commands to their errors, and those hold tokens and the codes of running games.
  const err = (error: unknown): object => {
    if (!(error instanceof Error)) return { message: censor(String(error)) };
    const { type, code, message, stack } = stdSerializers.err(error);
    return { type, code, message: censor(message), stack: censor(stack) };
  };

  const writer = new LogWriter(fd, (lines) =>
    log.error({ lines }, 'Lines were lost while the log could not be written'),
  );
  const log: Logger = pino(
    {
      level,
      serializers: { err },
      formatters: { level: (label) => ({ level: label }) },
      timestamp: stdTimeFunctions.isoTime,
    },
    { write: (json) => writer.write(isTTY ? logText(json) : json) },
  );
  return log;
}

/** The running bot's log, on standard output: text on a terminal, and otherwise JSON lines. */
export function serviceLog(settings: Settings): Logger {
  return createLog(settings, settings.logLevel, process.stdout);
}

/** For a command whose output a person reads. It writes to standard error, and by default only warnings and errors. */
export function quietLog(settings: Settings): Logger {
  return createLog(settings, settings.logLevel === 'info' ? 'warn' : settings.logLevel, process.stderr);
}
