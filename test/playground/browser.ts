import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { allCodes } from '../../src/game/codes.ts';
import { MODES, type Mode } from '../../src/game/rules.ts';
import { fits } from '../../src/game/score.ts';

/** The headless shell comes first: it is Chromium without the windows, and needs less CPU. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const FOLDERS = (process.env.PATH ?? '').split(delimiter);

export const chromiumPath =
  process.env.CHROMIUM_PATH ?? PROGRAMS.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(existsSync);

export const NO_CHROMIUM = 'Chromium is not on PATH. Install it, or set CHROMIUM_PATH.';

/**
 * Each window would load two pages for its address bar, which doubles the work. Chromium reads only the last such list,
 * so the second line onwards repeats Playwright's.
 */
const DISABLED_FEATURES = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying',
  'AimEnabled,PreconnectToSearch',
];

export function launchChromium() {
  if (!chromiumPath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath: chromiumPath, args: [`--disable-features=${DISABLED_FEATURES.join()}`] });
}

const COLOURS = ['Red', 'Orange', 'Yellow', 'Green', 'Blue', 'Purple', 'Brown', 'White'];

/** Someone using the demo. Each action returns once the page shows its answer. */
export class Visitor {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get lastMessage() {
    return this.page.locator('discord-message').last();
  }

  get box() {
    return this.page.getByRole('combobox', { name: 'Command or guess' });
  }

  async settle() {
    await this.page.locator('main[aria-busy=false]').waitFor();
  }

  async open(url: string, seat: { player?: string; channel?: string } = {}) {
    await this.page.goto(`${url}#${new URLSearchParams(seat)}`);
    if (seat.channel) await this.page.locator('[aria-current=true]', { hasText: seat.channel }).waitFor();
    if (seat.player)
      await this.page.locator('header option:checked', { hasText: seat.player }).waitFor({ state: 'attached' });
    await this.settle();
  }

  async type(line: string) {
    await this.box.fill(line);
    await this.box.press('Enter');
    await this.settle();
  }

  async press(...labels: string[]) {
    for (const label of labels) {
      await this.page
        .locator('discord-button')
        .getByRole('button', { name: label, exact: label.length === 1 })
        .last()
        .click();
      await this.settle();
    }
  }

  async pick(value: string) {
    await this.page.locator(`main select:has(option[value="${value}"])`).last().selectOption(value);
    await this.settle();
  }

  async answerModal(text: string) {
    await this.page.locator('dialog input').fill(text);
    await this.page.locator('dialog').getByRole('button', { name: 'Submit' }).click();
    await this.settle();
  }

  /** Enters a code of colours, written as digits, on the pad. */
  tap(code: string) {
    return this.press(...[...code].map((digit) => COLOURS[Number(digit) - 1] as string), 'Submit');
  }

  read() {
    return this.lastMessage.innerText();
  }

  /** Plays codes that fit the feedback so far, until it wins or has made `turns` guesses. */
  async solve(mode: Mode, { turns = 20, enter = (code: string) => this.type(code) } = {}) {
    let codes = allCodes(MODES[mode].rules);
    for (let turn = 0; turn < turns; turn++) {
      const guess = codes[Math.floor(codes.length * 0.37)] as string;
      await enter(guess);
      const board = await this.read();
      if (board.includes('Solved in')) return;
      const [, exact, near] = board.match(/(\d) in the right place, (\d) in the wrong place/) ?? [];
      if (!exact) throw new Error(`No feedback in:\n${board}`);
      codes = codes.filter((code) => fits(code, { guess, exact: Number(exact), near: Number(near) }));
    }
  }
}
