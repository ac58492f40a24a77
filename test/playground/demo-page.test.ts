import { describe, expect, test } from 'vitest';
import { testFolder } from './bot.ts';
import { noBrowser, serve, useChromium, visit } from './visits.ts';

describe.skipIf(noBrowser)('the demo in Chromium', () => {
  const device = useChromium();

  test('a game is won by touch alone, with its jingle, and the record lasts to the next visit', async () => {
    const folder = testFolder();
    const demo = await serve(folder);
    const { visitor, page, trouble } = await visit(await device('phone'), demo.url);
    await page.getByRole('button', { name: 'Colors' }).click();
    await visitor.settle();
    expect(await visitor.read()).toContain('Welcome to Mastermind');
    await visitor.type('/mastermind settings sound:on');
    await page.getByText('Dismiss message').click();
    await visitor.settle();

    await visitor.solve('colors', { enter: (code) => visitor.tap(code) });
    expect(await visitor.read()).toMatch(/You win! Solved in \d+ guess/);
    expect(await page.locator('discord-message').count()).toBe(1);
    await expect
      .poll(() => page.locator('audio').evaluate((audio) => audio.currentTime), { timeout: 20_000 })
      .toBeGreaterThan(0);
    await page.getByRole('button', { name: 'Light theme' }).click();
    await visitor.type('/stats');
    expect(await page.evaluate('document.querySelector("audio").played.length')).toBe(0);
    expect(trouble).toEqual([]);

    await demo.stop();
    const next = await visit(await device('phone'), (await serve(folder)).url);
    await next.visitor.type('/stats');
    expect(await next.visitor.read()).toMatch(/1 win · 0 losses · best \d+ guess/);
  });

  test("a race's time counts down in the reader's language, and the header fits the narrowest phone", async () => {
    const phone = await device('phone');
    await phone.clock.install();
    const { visitor, page, trouble } = await visit(phone, (await serve()).url);
    await page.setViewportSize({ width: 320, height: 640 });
    await visitor.type('/mastermind race minutes:10');
    expect(await page.locator('header nav').evaluate((nav) => nav.scrollWidth - nav.clientWidth)).toBe(0);
    await phone.clock.fastForward('05:00');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('de');
    await page.getByText(/^in [345] Minuten$/).waitFor();
    expect(trouble).toEqual([]);
  });

  test('suggestions, selects, spoilers and modals work, and a second tab follows the game', async () => {
    const { url } = await serve();
    const { visitor, page, trouble } = await visit(await device('phone'), url);
    const onlooker = await visit(await device('phone'), url, { player: 'Bob' });
    await page.getByRole('button', { name: 'List the commands' }).click();
    for (const name of [/^\/mastermind start/, /^practice:/, /^true/]) await page.getByRole('option', { name }).click();
    await page.getByRole('button', { name: 'Send' }).click();
    await visitor.settle();
    await visitor.press('More');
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

  test("another tab sees a duel's announcement, its card and a board's deletion as they arrive", async () => {
    const { url } = await serve();
    const desktop = await device('desktop');
    const [alice, bob] = [await visit(desktop, url), await visit(desktop, url, { player: 'Bob' })];
    await bob.visitor.type('/mastermind start super');
    await alice.page.getByText('Welcome to Mastermind').waitFor();
    await bob.visitor.type('12345');
    await alice.page.getByText('Welcome to Mastermind').waitFor({ state: 'detached' });
    await expect
      .poll(() => alice.page.locator('discord-message').allInnerTexts())
      .toEqual([expect.stringContaining('Guess 1')]);

    await alice.visitor.type('/mastermind duel opponent:Bob');
    await bob.visitor.press('Accept');
    const announcement = alice.page.locator('discord-message', { hasText: 'Bob has accepted your duel' });
    expect(await announcement.locator('discord-mention').innerText()).toContain('Alice');
    // The announcement moves the card, and a click at that moment would miss its button.
    await bob.page.getByText('Bob has accepted your duel').waitFor();
    await bob.visitor.press('Play');
    await bob.visitor.type('1234');
    await bob.visitor.type('quit');
    await bob.visitor.press('End the game');
    await alice.page.getByText('not solved after 1 guess').waitFor();
    expect([...alice.trouble, ...bob.trouble]).toEqual([]);
  });

  test('a form plays into the game that it was opened from, whatever other tabs open', async () => {
    const { url } = await serve();
    const desktop = await device('desktop');
    const tabs = [await visit(desktop, url), await visit(desktop, url, { channel: 'games' })];
    for (const { visitor } of tabs) {
      await visitor.type('/mastermind start bulls');
      await visitor.press('Guess');
    }
    for (const { visitor } of tabs) {
      expect(await visitor.read()).not.toContain('Guess 1');
      await visitor.answerModal('1234');
      expect(await visitor.read()).toContain('Guess 1');
    }
  });

  test('after a restart on another port, the board is there to play on, in the theme that was chosen', async () => {
    const folder = testFolder();
    const phone = await device('phone');
    const demo = await serve(folder);
    const before = await visit(phone, demo.url, { player: 'Bob', channel: 'games' });
    await before.visitor.type('/mastermind start super private');
    await before.page.getByRole('button', { name: 'Light theme' }).click();
    await demo.stop();

    const { visitor, page } = await visit(phone, (await serve(folder)).url);
    expect(await page.locator('html.light').count()).toBe(1);
    await page.getByRole('button', { name: 'Carry on as Bob in #games' }).tap();
    await visitor.tap('11223');
    expect(await visitor.read()).toContain('Guess 1 of 12');
  });

  test("a player's name and words stay text, and a mistyped line is kept", async () => {
    const player = '<img src=x>**a** [b](/c) ||d||';
    const { visitor, page, trouble } = await visit(await device('phone'), (await serve()).url, { player });
    await visitor.type('/mastermind start super');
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
