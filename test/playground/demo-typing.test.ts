import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { noBrowser, serve, useChromium, visit } from './visits.ts';

const soon = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 20_000 });
const focused = (page: Page) => page.evaluate('document.activeElement.id');
const option = (page: Page, name: RegExp) => page.locator('#suggestions').getByRole('option', { name });

describe.skipIf(noBrowser)('typing in the demo', () => {
  const device = useChromium();
  const open = async (kind: 'phone' | 'desktop') => visit(await device(kind), (await serve()).url);

  test.each([[['Tab']], [['ArrowDown', 'Enter']]])(
    '%j takes what fits the line, not what was listed before',
    async (keys) => {
      const { visitor, page } = await open('desktop');
      await page.keyboard.type('/');
      await option(page, /start/).first().waitFor();
      // With the clock stopped, the pause after the typing never ends.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 600_000);
      await page.keyboard.type('crack');
      for (const key of keys) await page.keyboard.press(key);
      await soon(() => visitor.box.inputValue()).toBe('/mastermind crack ');
    },
  );

  test('the box has the focus on load, and Tab leaves it once there is nothing to finish', async () => {
    const { visitor, page } = await open('desktop');
    expect(await focused(page)).toBe('line');
    for (const typed of ['', '/nonsense', '1234']) {
      await visitor.box.fill(typed);
      await page.keyboard.press('Tab');
      await soon(() => focused(page)).toBe('send');
    }
    await visitor.box.fill('/start mode:w');
    await page.keyboard.press('Tab');
    await option(page, /^scope:/).waitFor();
    await page.keyboard.press('Tab');
    expect([await focused(page), await visitor.box.inputValue()]).toEqual(['send', '/start mode:words ']);
    await page.keyboard.press('Enter');
    await visitor.settle();
    expect(await visitor.read()).toContain('Welcome to Mastermind');
  });

  test('a key on a select opens it, and only Enter chooses', async () => {
    const { visitor, page, trouble } = await open('desktop');
    await visitor.type('/start');
    await visitor.press('More');
    const sent: string[] = [];
    page.on('request', (request) => sent.push(...(request.postData()?.match(/"value":"\w+"/) ?? [])));
    const select = page.locator('main select:has(option[value=colors])');
    for (const key of ['ArrowDown', 'ArrowRight', 'End', 'w']) {
      await select.press(key);
      await page.locator('select:open').waitFor();
      await page.keyboard.press('Escape');
    }
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('button', { name: 'Orange' }).waitFor();
    expect(sent).toEqual(['"value":"colors"']);
    expect(trouble).toEqual([]);
  });

  test('a phone shows the whole of a line that is built by taps', async () => {
    const { visitor, page } = await open('phone');
    await page.getByRole('button', { name: 'List the commands' }).tap();
    for (const name of [/^\/mastermind custom/, /^symbols:/, /^colors/, /^length:.* to /, /^5/, /^repeats:/, /^true/]) {
      await option(page, name).tap();
    }
    expect(await visitor.box.inputValue()).toBe('/mastermind custom symbols:colors length:5 repeats:true ');
    const hidden = await visitor.box.evaluate((box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ]);
    expect(hidden).toEqual([0, 0]);
  });

  test('the menu and the shortcuts leave a half-typed line until something is picked', async () => {
    const { visitor, page } = await open('phone');
    await visitor.box.fill('12');
    for (const [name, offered] of [
      ['List the commands', /^\/stats/],
      ['Duel', /^Bob/],
    ] as const) {
      await page.getByRole('button', { name }).tap();
      await option(page, offered).waitFor();
      expect(await visitor.box.inputValue()).toBe('12');
      // A second tap on the menu closes it.
      if (name !== 'Duel') await page.getByRole('button', { name }).tap();
    }
    await option(page, /^Bob/).tap();
    expect(await visitor.box.inputValue()).toBe('/mastermind duel opponent:@Bob ');
  });
});
