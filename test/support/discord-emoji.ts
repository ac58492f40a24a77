import { readTileArt } from '../../src/discord/tile-art.ts';
import { snowflakeAt } from './discord-clock.ts';
import { Refusal, refuseFaults } from './discord-exchange.ts';

export interface Emoji {
  readonly id: string;
  readonly name: string;
}

const TILES = await readTileArt();

/** The application's own emoji. It begins with every tile, so that no upload runs beside a test or a benchmark. */
export class EmojiShelf {
  readonly items: Emoji[] = TILES.map(({ name }) => ({ id: snowflakeAt(Date.now()), name }));

  /** Answers `/applications/{id}/emojis`, and with `id` the route of one emoji. */
  serve(method: string, id: string | undefined, body: unknown): unknown {
    if (method === 'GET') return { items: this.items };
    if (method === 'POST') return this.#create(body as { name: string; image: string });
    const index = this.items.findIndex((emoji) => emoji.id === id);
    if (index < 0) throw new Refusal(404, 10014, 'Unknown Emoji');
    return void this.items.splice(index, 1);
  }

  #create({ name, image }: { name: string; image: string }): Emoji {
    const bytes = Buffer.from(/^data:image\/png;base64,(.*)$/.exec(image)?.[1] ?? '', 'base64').length;
    refuseFaults([
      ...(/^\w{2,32}$/.test(name) && !this.items.some((other) => other.name === name)
        ? []
        : [`the name ${name} is bad or taken`]),
      ...(bytes > 0 && bytes <= 256 * 1024 ? [] : ['the image is no PNG of at most 256 KiB']),
    ]);
    if (this.items.length >= 2000) throw new Refusal(400, 30008, 'Maximum number of emojis reached');
    const emoji = { id: snowflakeAt(Date.now()), name };
    this.items.push(emoji);
    return emoji;
  }
}
