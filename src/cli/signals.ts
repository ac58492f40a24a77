const SIGNALS = ['SIGTERM', 'SIGINT'] as const;

/** Resolves at the first request to stop. The listeners stay, since npm passes on a Ctrl-C that its child also gets. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
  });
}
