import type { Browser, BrowserContext } from 'playwright-core';
import { beforeAll, onTestFinished } from 'vitest';
import { testFolder } from './bot.ts';
import { chromiumPath, launchChromium, NO_CHROMIUM, Visitor } from './browser.ts';
import { startDemo } from './program.ts';

export const noBrowser = !chromiumPath && !process.env.CI;
if (noBrowser) console.warn(`Skipping the browser tests. ${NO_CHROMIUM}`);

export const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1100, height: 800 } },
};

/** The built demo, for the current test. */
export async function serve(folder = testFolder()) {
  const demo = await startDemo(folder);
  onTestFinished(demo.stop);
  return demo;
}

/** Chromium for the tests of a suite. The result makes a device with a profile of its own. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
    return () => browser.close();
  });
  return async (device: keyof typeof DEVICES) => {
    const context = await browser.newContext({ ...DEVICES[device], colorScheme: 'dark' });
    onTestFinished(() => context.close());
    return context;
  };
}

/** A tab that notes every error, and every request that leaves the demo, blocked or not. */
export async function visit(device: BrowserContext, url: string, seat = {}) {
  const page = await device.newPage();
  const trouble: string[] = [];
  page.on('request', (request) => request.url().startsWith(url) || trouble.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && trouble.push(message.text()));
  page.on('pageerror', (error) => trouble.push(error.message));
  const visitor = new Visitor(page);
  await visitor.open(url, seat);
  return { visitor, page, trouble };
}
