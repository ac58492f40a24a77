import { destination, type Logger, pino, stdSerializers, stdTimeFunctions } from 'pino';
import type { Settings } from './settings.ts';

function secretsOf({ token, redisUrl }: Settings): string[] {
  const password = redisUrl ? new URL(redisUrl).password : '';
  return [token ?? '', password, decodeURIComponent(password)].filter((secret) => secret !== '');
}

function createLog(settings: Settings, level: string, fd: number): Logger {
  const secrets = secretsOf(settings);
  const censor = (text: string): string => secrets.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);

  // Libraries hang whole requests and commands on their errors, with tokens and live codes in them.
  const err = (error: unknown): object => {
    if (!(error instanceof Error)) return { message: censor(String(error)) };
    const { type, code, message, stack } = stdSerializers.err(error);
    return { type, code, message: censor(message), stack: censor(stack) };
  };

  return pino(
    {
      level,
      serializers: { err },
      formatters: { level: (label) => ({ level: label }) },
      timestamp: stdTimeFunctions.isoTime,
    },
    destination(fd),
  );
}

/** The running bot's log: JSON lines on standard output. */
export function serviceLog(settings: Settings): Logger {
  return createLog(settings, settings.logLevel, process.stdout.fd);
}

/** For a verb whose output a person reads: trouble only, unless another level was asked for, and on standard error. */
export function quietLog(settings: Settings): Logger {
  return createLog(settings, settings.logLevel === 'info' ? 'warn' : settings.logLevel, process.stderr.fd);
}
