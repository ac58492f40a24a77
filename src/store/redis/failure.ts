import { ErrorReply } from '@redis/client';
import { reasonOf, StoreError } from '../errors.ts';

/** For a command that a provider may have disabled. */
export function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof ErrorReply)) throw error;
}

export function isASentinel(url: URL): StoreError {
  return new StoreError(
    `${url.host} is a Redis Sentinel, which holds no data.`,
    'Set REDIS_URL to the primary, or to a proxy that follows it. `SENTINEL MASTERS` gives its address.',
  );
}

/** Turns a failure to connect into advice. Of the URL it repeats only the host and port. */
export function explainFailure(error: unknown, url: URL): StoreError {
  if (error instanceof StoreError) return error;
  // Redis quotes the arguments of a command that it does not know, and that command may be AUTH.
  const reason = reasonOf(error).replace(/,? with args beginning.*/, '');
  const clues = `${(error as NodeJS.ErrnoException).code} ${reason}`;
  const redis = `Redis at ${url.host}`;
  // A Sentinel fails in one of these two ways during login, if the URL has the primary's database or password.
  if (/unknown command .SELECT/i.test(clues)) return isASentinel(url);
  if (/without any password configured/.test(clues)) {
    return new StoreError(
      `${redis} takes no password.`,
      'Take the password out of REDIS_URL or, if this is the address of a Sentinel, give that of the primary.',
    );
  }
  if (/WRONGPASS|NOAUTH|\bAUTH\b|invalid password/.test(clues)) {
    return new StoreError(
      `${redis} refused the login.`,
      'Check the user name and password in REDIS_URL (redis://user:password@host:port).',
    );
  }
  if (/CERT|certificate/.test(clues)) {
    return new StoreError(
      `The TLS certificate of ${redis} is not trusted (${reason}).`,
      'Check the host name in REDIS_URL, or point NODE_EXTRA_CA_CERTS at the certificate of its authority. ' +
        'Where the provider gives none, as on Heroku, set REDIS_TLS_VERIFY=false.',
    );
  }
  if (/^\w+ LOADING/.test(clues))
    return new StoreError(`${redis} is still loading its data.`, 'Try again when it is done.');
  if (/MOVED|CLUSTERDOWN/.test(clues)) {
    return new StoreError(
      `The cluster of ${redis} has no primary for the bot's keys that can be reached (${reason}).`,
      'Wait for a failover to end, or check that this host can reach the addresses that the nodes announce.',
    );
  }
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
