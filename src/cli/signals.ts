const SIGNALS = ['SIGTERM', 'SIGINT'] as const;

/**
 * Resolves at the first request to stop. The listeners stay because under npm a Ctrl-C arrives twice, and the second
 * would otherwise kill the process.
 */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
  });
}
