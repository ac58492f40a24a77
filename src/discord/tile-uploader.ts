import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimitError } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { MINUTE, SECOND } from '../game/calendar.ts';
import type { Backend } from '../store/backend.ts';
import { type Emoji, UploadedTiles } from '../view/uploaded-tiles.ts';
import type { Application } from './application.ts';
import { type Ban, Banned } from './ban.ts';
import { fetchEmoji, readTileArt, type TileArt } from './tile-art.ts';
import { Overtaken, TileLedger, withEmoji, withoutMissing } from './tile-ledger.ts';

/** How long other processes wait for one that died while uploading. Each step of the upload renews it. */
const LEASE = MINUTE;
const LONGEST_BACKOFF = 10 * MINUTE;

const PAUSES = {
  /** Leaves most of Discord's 50 calls a second to the games. */
  betweenUploads: 50,
  whileOthersWork: 2 * SECOND,
  afterFirstFailure: 5 * SECOND,
  /** Between reads of the ledger once all is done, to learn of the art of a newer release. */
  atRest: 60 * MINUTE,
};

interface Parts {
  readonly application: Application;
  readonly backend: Backend;
  readonly ban: Ban;
  /** Discord's clock, on which all processes agree. */
  readonly clock: { readonly now: number };
  readonly log: Logger;
  readonly readArt?: () => Promise<TileArt[]>;
  readonly pauses?: typeof PAUSES;
}

/** Gets the tiles to Discord in the background, one process at a time, and knows which of them are there. */
export class TileUploader {
  tiles = new UploadedTiles({});
  readonly #parts: Required<Parts>;
  readonly #ledger: TileLedger;
  readonly #stopping = new AbortController();
  #running: Promise<void> | undefined;
  /**
   * This process has seen all of its own art on Discord. It never checks again, or two releases would keep replacing
   * each other's art.
   */
  #uploaded = false;
  #failures = 0;

  constructor(parts: Parts) {
    this.#parts = { readArt: readTileArt, pauses: PAUSES, ...parts };
    this.#ledger = new TileLedger(parts.backend, parts.application.info.id);
  }

  start(): void {
    this.#running = this.#run();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
  }

  /** The REST client never removes its listener from a signal, so each call gets one of its own. */
  get #signal(): AbortSignal {
    return AbortSignal.any([this.#stopping.signal]);
  }

  async #run(): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const pause = await this.#takeTurn().catch((error: unknown) => this.#pauseAfter(error));
      await sleep(pause, undefined, { signal, ref: false }).catch(() => undefined);
    }
  }

  /** Does what is due, and tells how long to wait for the next turn. */
  async #takeTurn(): Promise<number> {
    const { clock, pauses } = this.#parts;
    await this.#ledger.read();
    const { emoji, retired, busyUntil } = this.#ledger.entries;
    this.tiles = new UploadedTiles(emoji);
    if (this.#uploaded && retired.every(({ due }) => due > clock.now)) return pauses.atRest;
    const busyFor = busyUntil - clock.now;
    if (busyFor > 0) return busyFor > 2 * LEASE ? LEASE : pauses.whileOthersWork;
    await this.#record();
    const pause = await this.#work().then(
      () => 0,
      (error: unknown) => this.#pauseAfter(error),
    );
    await this.#ledger.write({ busyUntil: pause > 0 ? clock.now + pause : 0 });
    return pause;
  }

  async #record(entries = this.#ledger.entries): Promise<void> {
    await this.#ledger.write({ ...entries, busyUntil: this.#parts.clock.now + LEASE });
    this.tiles = new UploadedTiles(entries.emoji);
  }

  async #work(): Promise<void> {
    const { application, clock } = this.#parts;
    const existing = await fetchEmoji(application, this.#signal);
    await this.#record(withoutMissing(this.#ledger.entries, existing));
    if (!this.#uploaded) await this.#upload(existing);
    this.#uploaded = true;
    for (const { id } of this.#ledger.entries.retired.filter(({ due }) => due <= clock.now)) {
      await application.rest.delete(Routes.applicationEmoji(application.info.id, id), { signal: this.#signal });
      const { entries } = this.#ledger;
      await this.#record({ ...entries, retired: entries.retired.filter((other) => other.id !== id) });
    }
    this.#failures = 0;
  }

  async #upload(existing: readonly Emoji[]): Promise<void> {
    const { application, clock, log, pauses, readArt } = this.#parts;
    const add = (emoji: Record<string, Emoji>): Promise<void> =>
      this.#record(withEmoji(this.#ledger.entries, emoji, clock.now));
    const found: Record<string, Emoji> = {};
    const missing: TileArt[] = [];
    for (const art of await readArt()) {
      const emoji = existing.find(({ name }) => name === art.name);
      if (emoji) found[art.tile] = emoji;
      else missing.push(art);
    }
    await add(found);
    for (const { tile, name, png } of missing) {
      await sleep(pauses.betweenUploads, undefined, { signal: this.#stopping.signal });
      const body = { name, image: `data:image/png;base64,${png.toString('base64')}` };
      const route = Routes.applicationEmojis(application.info.id);
      const { id } = (await application.rest.post(route, { body, signal: this.#signal })) as Emoji;
      await add({ [tile]: { id, name } });
      this.#failures = 0;
    }
    if (missing.length > 0) log.info({ tiles: missing.length }, 'Uploaded the tiles');
  }

  #pauseAfter(err: unknown): number {
    const { ban, log, pauses } = this.#parts;
    if (this.#stopping.signal.aborted) return 0;
    if (err instanceof Overtaken) return pauses.whileOthersWork;
    if (err instanceof Banned) return ban.remaining;
    if (err instanceof RateLimitError) return err.retryAfter;
    if (this.#failures === 0) {
      const reason = err instanceof Error ? err.message : String(err);
      log.warn({ reason }, 'Could not upload the tiles, and will try again. Boards use standard emoji where they must');
    }
    return Math.min(pauses.afterFirstFailure * 2 ** this.#failures++, LONGEST_BACKOFF);
  }
}
