import sharp from 'sharp';

export async function pixelsOf(png: Buffer) {
  const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Each connected patch of this colour that is larger than a speck, from left to right. */
export async function patches(png: Buffer, colour: string) {
  const { data, width, height } = await pixelsOf(png);
  const wanted = [...Buffer.from(`${colour.slice(1)}ff`, 'hex')];
  const unseen = new Set<number>();
  for (let at = 0; at < width * height; at++) {
    if (wanted.every((value, channel) => Math.abs(data[4 * at + channel] - value) < 8)) unseen.add(at);
  }
  const found = [];
  for (const first of unseen) {
    const patch = [first];
    unseen.delete(first);
    for (const at of patch)
      patch.push(...[at - 1, at + 1, at - width, at + width].filter((next) => unseen.delete(next)));
    if (patch.length < 20) continue;
    const xs = patch.map((at) => at % width).sort((a, b) => a - b);
    const ys = patch.map((at) => Math.floor(at / width)).sort((a, b) => a - b);
    const [left, right, top, bottom] = [xs[0], xs[xs.length - 1] + 1, ys[0], ys[ys.length - 1] + 1];
    found.push({ left, right, top, bottom, x: (left + right) / 2, y: (top + bottom) / 2, height: bottom - top });
  }
  return found.sort((a, b) => a.x - b.x);
}

export async function colourAt(png: Buffer, x: number, y: number) {
  const { data, width } = await pixelsOf(png);
  const at = 4 * (Math.round(y) * width + Math.round(x));
  return `#${data.toString('hex', at, at + 3)}`;
}
