import { reasonOf, StoreError } from '../errors.ts';

/** Turns a failure to connect into advice. Of the URL it repeats only the host and port. */
export function explainFailure(error: unknown, url: URL): StoreError {
  // Redis quotes the arguments of a command that it does not know, and that command may be AUTH.
  const reason = reasonOf(error).replace(/,? with args beginning.*/, '');
  const clues = `${(error as NodeJS.ErrnoException).code} ${reason}`;
  const redis = `Redis at ${url.host}`;
  if (/WRONGPASS|NOAUTH|\bAUTH\b|invalid password/.test(clues)) {
    return new StoreError(
      `${redis} refused the login.`,
      'Check the user name and password in REDIS_URL (redis://user:password@host:port).',
    );
  }
  if (/CERT|certificate/.test(clues)) {
    return new StoreError(
      `The TLS certificate of ${redis} is not trusted (${reason}).`,
      'Check the host name in REDIS_URL, or point NODE_EXTRA_CA_CERTS at the certificate of its authority.',
    );
  }
  if (/^\w+ LOADING/.test(clues))
    return new StoreError(`${redis} is still loading its data.`, 'Try again when it is done.');
  if (/NOPERM|unknown command|DB index/.test(clues)) {
    return new StoreError(
      `${redis} refused a command (${reason}).`,
      'Check the database number in REDIS_URL, and let its user run Lua scripts.',
    );
  }
  if (/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH/.test(clues)) {
    return new StoreError(
      `Cannot reach ${redis} (${reason}).`,
      'Start Redis, or correct the host and port in REDIS_URL.',
    );
  }
  if (url.protocol === 'rediss:') {
    return new StoreError(
      `Cannot make a TLS connection to ${redis} (${reason}).`,
      'Check that it is running, and use redis:// if it has no TLS.',
    );
  }
  return new StoreError(
    `Cannot reach ${redis} (${reason}).`,
    'Check that it is running, and use rediss:// if it needs TLS.',
  );
}
