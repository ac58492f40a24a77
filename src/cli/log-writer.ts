import { write, writeSync } from 'node:fs';

/** In bytes: some thousands of lines. */
const LONGEST_BACKLOG = 1024 * 1024;
const RETRY_AFTER = 100;

/**
 * Writes lines to a file descriptor, and neither waits nor throws when that is a full disk, a closed or unread pipe,
 * or a paused terminal. Pino's own destination throws on a full disk, and then retries without end as the process exits.
 */
export class LogWriter {
  readonly #fd: number;
  readonly #reportLost: (lines: number) => void;
  readonly #waiting: Buffer[] = [];
  /** The bytes that are waiting or being written. */
  #backlog = 0;
  #lost = 0;

  /** `reportLost` is called when the log has caught up after dropping lines. */
  constructor(fd: number, reportLost: (lines: number) => void) {
    this.#fd = fd;
    this.#reportLost = reportLost;
    process.on('exit', () => this.#writeLastLines());
  }

  write(line: string): void {
    const idle = this.#backlog === 0;
    const size = Buffer.byteLength(line);
    if (!idle && this.#backlog + size > LONGEST_BACKLOG) {
      this.#lost++;
      return;
    }
    this.#waiting.push(Buffer.from(line));
    this.#backlog += size;
    if (idle) this.#writeWaiting();
  }

  #writeWaiting(): void {
    const parts = this.#waiting.splice(0);
    // A retry with nothing new would otherwise copy the whole backlog.
    const bytes = parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
    write(this.#fd, bytes, (error, count) => {
      const written = error ? 0 : count;
      this.#backlog -= written;
      if (written < bytes.length) this.#waiting.unshift(bytes.subarray(written));

      if (error) setTimeout(() => this.#writeWaiting(), RETRY_AFTER).unref();
      else if (this.#backlog > 0) this.#writeWaiting();
      else if (this.#lost > 0) {
        this.#reportLost(this.#lost);
        this.#lost = 0;
      }
    });
  }

  #writeLastLines(): void {
    try {
      if (this.#waiting.length > 0) writeSync(this.#fd, Buffer.concat(this.#waiting));
    } catch {
      // The log itself has failed, so the error cannot be reported, and the process must still exit.
    }
  }
}
