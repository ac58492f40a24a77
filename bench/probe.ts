/** Loaded into each bot's process, where it idles until the benchmark asks what the process has used. */

export interface Usage {
  /** Microseconds, user and system, over all threads. */
  readonly cpu: number;
  readonly heap: number;
  readonly resident: number;
  readonly peakResident: number;
}

process.on('message', (collect: boolean) => {
  if (collect) globalThis.gc?.();
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const { heapUsed, rss } = process.memoryUsage();
  const usage: Usage = { cpu: userCPUTime + systemCPUTime, heap: heapUsed, resident: rss, peakResident: maxRSS * 1024 };
  process.send?.(usage);
});
