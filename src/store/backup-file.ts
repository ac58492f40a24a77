import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { TextDecoder } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod';
import { decode } from './codec.ts';
import type { Entry } from './driver.ts';
import { reasonOf, StoreError } from './errors.ts';
import { refuseNewer } from './format.ts';

const PROGRAM = 'mastermind-bot';

const name = z.string().min(1);
const ttl = z.int().positive().optional();
const Header = z.object({
  backup: z.literal(PROGRAM),
  format: z.int().positive(),
  time: z.int(),
  store: name.optional(),
});
export type Header = z.infer<typeof Header>;
const Line = z.union([
  z.strictObject({ key: name, ttl, value: z.unknown() }),
  z.strictObject({ set: name, member: name, score: z.number() }),
  z.strictObject({ key: name, ttl, base64: z.base64() }),
  z.strictObject({ sha256: z.string() }),
]);

/** An entry as a backup holds it: a damaged document as its bytes, any other as its value. */
export type SavedEntry = Exclude<z.infer<typeof Line>, { sha256: string }>;

/** The text of a backup, in pieces: a header, a line for each entry, and a last line with their checksum. */
export async function* formatBackup(
  pages: AsyncIterable<Entry[]>,
  { format, time, store }: Omit<Header, 'backup'>,
): AsyncGenerator<string> {
  const header = toLine({ backup: PROGRAM, format, time, store });
  const digest = createHash('sha256').update(header);
  yield header;
  for await (const page of pages) {
    const text = page.map((entry) => toLine(toSaved(entry))).join('');
    digest.update(text);
    yield text;
  }
  yield toLine({ sha256: digest.digest('hex') });
}

/** Undefined for a file that is not a backup. */
export async function readHeader(file: string): Promise<Header | undefined> {
  for await (const text of readLines(file)) if (text !== '') return parseLine(Header, text);
  return undefined;
}

/**
 * The entries of a backup, each with the time of the backup. The checksum comes last, so damage may be found only at
 * the end.
 */
export async function* parseBackup(file: string): AsyncGenerator<{ entry: SavedEntry; time: number }> {
  const refuse = (fault: string): StoreError =>
    new StoreError(`${file} ${fault}.`, 'Restore from another backup file.');
  const digest = createHash('sha256');
  let time: number | undefined;
  let lineNumber = 0;
  let ended = false;
  for await (const text of readLines(file)) {
    lineNumber++;
    if (text === '') continue;
    if (time === undefined) {
      const header = parseLine(Header, text);
      if (!header) break;
      refuseNewer(header.format, file);
      time = header.time;
    } else {
      const line = parseLine(Line, text);
      if (!line || ended) throw refuse(`is damaged or cut off at line ${lineNumber}`);
      if (!('sha256' in line)) yield { entry: line, time };
      else if (line.sha256 === digest.copy().digest('hex')) ended = true;
      else throw refuse('is damaged: its checksum does not match');
    }
    digest.update(`${text}\n`);
  }
  if (time === undefined) throw refuse(`is not a backup of ${PROGRAM}`);
  if (!ended) throw refuse(`is cut off after line ${lineNumber}`);
}

function toSaved(entry: Entry): SavedEntry {
  if ('set' in entry) return entry;
  const { key, ttl, content } = entry;
  const { value, damaged } = decode(content);
  return damaged ? { key, ttl, base64: content.toString('base64') } : { key, ttl, value };
}

/** JSON does not escape U+2028 and U+2029, and newer versions of readline end a line at them. */
function toLine(data: object): string {
  return `${JSON.stringify(data).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;
}

function parseLine<Shape>(schema: z.ZodType<Shape>, text: string): Shape | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Reads the file in whichever way Windows may have saved it again: with CRLF, a byte order mark, or as UTF-16. */
async function* readLines(file: string): AsyncGenerator<string> {
  const input = Readable.from(readText(file));
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } catch (error) {
    throw new StoreError(`Cannot read ${file} (${reasonOf(error)}).`, 'Name a backup file that this user can read.');
  } finally {
    input.destroy();
  }
}

async function* readText(file: string): AsyncGenerator<string> {
  // A restore reads it twice, which a pipe does not allow.
  if (!(await stat(file)).isFile()) throw new Error('it is not a regular file');
  let decoder: TextDecoder | undefined;
  for await (const bytes of createReadStream(file)) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
}
