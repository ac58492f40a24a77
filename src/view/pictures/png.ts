export interface Picture {
  /** For those who cannot see it. */
  readonly alt: string;
  /** Resolves to a PNG. */
  draw(): Promise<Uint8Array>;
}

/** sharp draws on Node's four shared threads. One picture at a time leaves the others free for the store and DNS. */
let lastDrawing: Promise<unknown> = Promise.resolve();

/** Draws an SVG document off the main thread. A bot that never draws does not pay for loading sharp. */
export async function toPng(svg: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  // No picture is drawn twice, so a cache would only hold memory.
  sharp.cache(false);
  const drawing = lastDrawing.then(() => sharp(Buffer.from(svg)).png().toBuffer());
  lastDrawing = drawing.catch(() => undefined);
  return drawing;
}
