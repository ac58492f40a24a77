import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { launchChromium, Visitor } from '../../test/playground/browser.ts';
import { demoWithLook, LOOKS } from '../../test/playground/tiled-demo.ts';
import { SCENES } from './scenes.ts';

const FOLDER = resolve('screenshots');
/** Tall enough for the longest message. */
const HEIGHT = 1600;
const WIDTHS = [320, 390, 720];
const THEMES = ['dark', 'light'];
const SHOTS_PER_SHEET = 18;
const README_SHOTS = ['digits-playing', 'colors-playing', 'words-playing', 'review', 'stats', 'race'];

const names = new Set<string>();

async function shoot(visitor: Visitor, name: string, look: string): Promise<void> {
  const { page } = visitor;
  for (const theme of THEMES) {
    for (const width of WIDTHS) {
      await page.setViewportSize({ width, height: HEIGHT });
      await visitor.lastMessage.screenshot({ path: join(FOLDER, `${name}.${look}-${width}-${theme}.png`) });
    }
    await page.getByRole('button', { name: /theme$/ }).click();
  }
  names.add(name);
}

async function playScenes(browser: Browser, url: string, look: string, wanted: readonly string[]): Promise<void> {
  const visitor = new Visitor(await browser.newPage({ colorScheme: 'dark' }));
  for (const [channel, scene] of Object.entries(SCENES)) {
    if (wanted.length > 0 && !wanted.includes(channel)) continue;
    console.log(`${channel} (${look})`);
    // Scenes use different players, because each player has a limit on games and commands.
    const players = ['Alice', 'Frank', 'Grace', 'Heidi', 'Ivan', 'Judy', 'Mallory'];
    const become = (player: string): Promise<void> => visitor.open(url, { player, channel });
    await become(players[Object.keys(SCENES).indexOf(channel) % players.length] as string);
    await scene({ visitor, become, shoot: (name) => shoot(visitor, name, look) });
  }
  await visitor.page.close();
}

async function makeSheet(page: Page, sheet: string, files: readonly string[]): Promise<void> {
  const path = join(FOLDER, `${sheet}.html`);
  const figures = files.map((file) => `<figure style="margin:0">${file}<br><img src="${file}"></figure>`);
  const style = 'display:flex;flex-wrap:wrap;gap:8px;margin:8px;background:#999;font:14px sans-serif';
  writeFileSync(path, `<!doctype html><body style="${style}">${figures.join('')}`);
  await page.goto(pathToFileURL(path).href);
  await page.screenshot({ path: join(FOLDER, `${sheet}.png`), fullPage: true });
  rmSync(path);
}

async function makeSheets(browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 2200, height: 400 } });
  const views = LOOKS.flatMap((look) => WIDTHS.flatMap((width) => THEMES.map((theme) => `${look}-${width}-${theme}`)));
  for (const view of views) {
    for (let at = 0; at < names.size; at += SHOTS_PER_SHEET) {
      const files = [...names].slice(at, at + SHOTS_PER_SHEET).map((name) => `${name}.${view}.png`);
      await makeSheet(page, `sheet-${view}-${at / SHOTS_PER_SHEET + 1}`, files);
    }
  }
}

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in SCENES));
if (unknown) throw new Error(`There is no scene "${unknown}". Choose from ${Object.keys(SCENES).join(', ')}.`);
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
const data = mkdtempSync(join(tmpdir(), 'mastermind-screenshots-'));
const browser = await launchChromium();
try {
  await Promise.all(
    LOOKS.map(async (look) => {
      const demo = await demoWithLook(join(data, look), look);
      await playScenes(browser, demo.url, look, wanted).finally(demo.stop);
    }),
  );
  await makeSheets(browser);
} finally {
  await browser.close();
  rmSync(data, { recursive: true });
}
for (const name of README_SHOTS.filter((name) => names.has(name))) {
  copyFileSync(join(FOLDER, `${name}.tiles-390-dark.png`), `docs/images/${name}.png`);
}
console.log(`${names.size} boards and their contact sheets are in ${FOLDER}`);
