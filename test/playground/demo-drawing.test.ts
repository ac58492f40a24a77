import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serveDemo } from '../../src/playground/demo.ts';
import { History } from '../../src/playground/history.ts';
import { channelId, FIRST_SEAT } from '../../src/playground/seat.ts';
import { testFolder } from './bot.ts';
import { LINK, PIXEL, SAMPLER, smallBot, TILE } from './small-bot.ts';
import { noBrowser, useChromium, visit } from './visits.ts';

/** How wide each picture is drawn. One that does not load is an error. */
const widths = (images: Locator) =>
  images.evaluateAll((all) => Promise.all(all.map((image) => image.decode().then(() => image.width))));

describe.skipIf(noBrowser)('what the demo draws', () => {
  const device = useChromium();

  async function open() {
    const assets = testFolder();
    mkdirSync(join(assets, 'tiles'));
    writeFileSync(join(assets, 'tiles', `${TILE.name}.png`), PIXEL);
    const history = new History();
    const demo = await serveDemo(smallBot, history, { assets });
    onTestFinished(demo.close);
    return { history, ...(await visit(await device('phone'), demo.url)) };
  }

  test('words beside an embed, tiles, a picture with its alt text, and a link', async () => {
    const { visitor, page, trouble } = await open();
    await visitor.type('/help');
    expect(await visitor.read()).toMatch(/^Words beside the embed.*Title.*Row.*Field.*Value.*Footer <:d1:/s);
    expect(await widths(page.locator('discord-message > .markdown img'))).toEqual([22]);
    expect(await widths(page.locator('discord-embed img.emoji'))).toEqual([21, 18, 18, 18]);
    expect(await widths(page.locator('discord-button img.emoji'))).toHaveLength(1);
    expect(await widths(page.locator('discord-embed').getByAltText('Codes left by turn'))).toEqual([1]);
    expect(await page.locator('.picture, .file').count()).toBe(1);
    expect(await page.getByRole('link', { name: 'Manual' }).getAttribute('href')).toBe(LINK);
    await page.locator('main select').tap();
    await page.getByRole('option', { name: 'Cross out' }).locator('img').waitFor();
    expect(trouble).toEqual([]);
  });

  test('posts, edits and deletions that nobody asked for, as they arrive', async () => {
    const { history, page, trouble } = await open();
    const chart = (name: string) => ({ name, type: 'image/png', data: PIXEL });
    const { id } = history.announce(channelId(FIRST_SEAT), { body: SAMPLER, files: [chart('chart.png')] });
    const first = await page.locator('.picture').getAttribute('src');
    expect(await page.locator('discord-command').count()).toBe(0);

    history.edit(id, { body: { ...SAMPLER, content: 'Round 2' }, files: [chart('chart.png')] });
    await page.getByText('Round 2').waitFor();
    expect(await page.locator('.picture').getAttribute('src')).not.toBe(first);
    await widths(page.locator('.picture'));

    history.delete(id);
    await page.locator('discord-message').waitFor({ state: 'detached' });
    expect(trouble).toEqual([]);
  });
});
