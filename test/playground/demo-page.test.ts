import type { Browser } from 'playwright-core';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { testFolder } from './bot.ts';
import { chromiumPath, launchChromium, NO_CHROMIUM, Visitor } from './browser.ts';
import { startDemo } from './program.ts';

const skipped = !chromiumPath && !process.env.CI;
if (skipped) console.warn(`Skipping the browser tests. ${NO_CHROMIUM}`);

describe.skipIf(skipped)('the demo in Chromium', () => {
  let browser: Browser;

  beforeAll(async () => {
    browser = await launchChromium();
    return () => browser.close();
  });

  async function serve(folder = testFolder()) {
    const demo = await startDemo(folder);
    onTestFinished(demo.stop);
    return demo;
  }

  /** A phone that notes every error, and every request that leaves the demo, blocked or not. */
  async function visit(url: string, seat = {}) {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    const trouble: string[] = [];
    onTestFinished(() => page.close());
    page.on('request', (request) => request.url().startsWith(url) || trouble.push(request.url()));
    page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
    page.on('pageerror', (error) => trouble.push(error.message));
    const visitor = new Visitor(page);
    await visitor.open(url, seat);
    return { visitor, page, trouble };
  }

  test('a game is won by touch alone, with its jingle, and the record lasts to the next visit', async () => {
    const folder = testFolder();
    const demo = await serve(folder);
    const { visitor, page, trouble } = await visit(demo.url);
    await page.getByRole('button', { name: 'Colors' }).click();
    await visitor.settle();
    expect(await visitor.read()).toContain('Welcome to Mastermind');
    await visitor.type('/mastermind settings sound:true');
    await page.getByText('Dismiss message').click();
    await visitor.settle();

    await visitor.solve('colors', { enter: (code) => visitor.tap(code) });
    expect(await visitor.read()).toMatch(/You win! Solved in \d+ guess/);
    expect(await page.locator('discord-message').count()).toBe(1);
    await page.waitForFunction('document.querySelector("audio").duration > 0.5');
    expect(trouble).toEqual([]);

    await demo.stop();
    const next = await visit((await serve(folder)).url);
    await next.visitor.type('/stats');
    expect(await next.visitor.read()).toMatch(/1 win · 0 losses · best \d+ guess/);
  });

  test('suggestions, selects, spoilers and modals work, and a second tab follows the game', async () => {
    const { url } = await serve();
    const { visitor, page, trouble } = await visit(url);
    const onlooker = await visit(url, { player: 'Bob' });
    await page.getByRole('button', { name: 'List the commands' }).click();
    for (const name of [/^\/mastermind start/, /^practice:/, /^true/]) await page.getByRole('option', { name }).click();
    await page.getByRole('button', { name: 'Send' }).click();
    await visitor.settle();
    await visitor.pick('words');

    const spoiler = page.locator('discord-spoiler');
    await spoiler.click();
    await page.locator('discord-spoiler[activated]').waitFor();
    const code = await spoiler.innerText();
    await visitor.press('Guess');
    await visitor.answerModal(code);
    expect(await visitor.read()).toContain('You win! Solved in 1 guess');
    await onlooker.page.getByText('You win!').waitFor();
    expect(trouble).toEqual([]);
  });

  test("a player's name and words stay text, and a mistyped line is kept", async () => {
    const player = '<img src=x>**a** [b](/c) ||d||';
    const { visitor, page, trouble } = await visit((await serve()).url, { player });
    await visitor.type('/mastermind start super channel');
    await visitor.type('12345');
    expect(await visitor.read()).toContain('<img src=x>**a**');
    await visitor.type('<script src=x></script>');
    await visitor.type('/stats <i>x</i>');
    expect(await page.getByRole('alert').innerText()).toContain('"<i>x</i>" fits no option');
    expect(await page.locator('#line').inputValue()).toBe('/stats <i>x</i>');
    expect(await page.locator('body').locator('img[src=x], script, i, main a, discord-spoiler').count()).toBe(0);
    expect(trouble).toEqual([]);
  });
});
