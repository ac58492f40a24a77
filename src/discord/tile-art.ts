import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { type RESTGetAPIApplicationEmojisResult, Routes } from 'discord-api-types/v10';
import { TILE_SETS, type TileName, tileFile } from '../view/tiles.ts';
import type { Emoji } from '../view/uploaded-tiles.ts';
import type { Application } from './application.ts';

/** Short, because each use of a tile counts its name against Discord's limit on a board's characters. */
const HASH_LENGTH = 4;

export interface TileArt {
  readonly tile: TileName;
  /** The name of its emoji. Discord cannot change an emoji's picture, so new art has a new name. */
  readonly name: string;
  readonly png: Buffer;
}

export function tileArt(tile: TileName, png: Buffer): TileArt {
  const hash = createHash('sha256').update(png).digest().readUInt32BE().toString(36).slice(-HASH_LENGTH);
  return { tile, name: `${tile}_${hash}`, png };
}

/** The most used first. Files are read one at a time, which leaves Node's few threads to the store. */
export async function readTileArt(): Promise<TileArt[]> {
  const art: TileArt[] = [];
  for (const tile of Object.values(TILE_SETS).flat()) art.push(tileArt(tile, await readFile(tileFile(tile))));
  return art;
}

/** All of the application's emoji, the operator's own included. */
export async function fetchEmoji({ rest, info }: Application, signal?: AbortSignal): Promise<Emoji[]> {
  const { items } = (await rest.get(Routes.applicationEmojis(info.id), {
    signal,
  })) as RESTGetAPIApplicationEmojisResult;
  return items.map(({ id, name }) => ({ id, name }));
}
