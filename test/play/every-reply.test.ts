import { FluentBundle } from '@fluent/bundle';
import { Locale } from 'discord-api-types/v10';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sourceOf, usagesIn } from '../../scripts/message-types.ts';
import { definitions } from '../../src/commands/dispatch/definitions.ts';
import { LANGUAGES, languageOf } from '../../src/game/languages.ts';
import { MODE_NAMES, MODES } from '../../src/game/rules.ts';
import { DEADLINES } from '../../src/store/tables.ts';
import { translatorOf } from '../../src/view/catalogues.ts';
import { refusalMessage } from '../../src/view/refusal.ts';
import { explanation, lessonText } from '../../src/view/text/review.ts';
import { difficultyChoice, modeChoice } from '../../src/view/text/rules.ts';
import { commandFaults, controlsOf, messageFaults } from '../support/discord-limits.ts';
import { useOneSolver } from './one-solver.ts';
import { DAY, peek, start, table, useTable } from './scene.ts';

// The tour is far quicker than the limit allows a player to be.
vi.mock('../../src/commands/dispatch/rate-limit.ts', () => ({ createRateLimit: () => () => true }));
vi.mock('../../src/solver/solver.ts', { spy: true });

let watchRankings;

useOneSolver();
useTable({
  wrap(backend) {
    watchRankings = vi.spyOn(backend, 'watchRankings');
    return backend;
  },
});

/** Wakes the sweeper meanwhile, as a commit does. By itself it would take half a second to see each jump of the clock. */
async function settle(milliseconds?: number) {
  const [wake] = watchRankings.mock.lastCall;
  const timer = setInterval(() => wake({ set: DEADLINES, score: 0 }), 10);
  await table.settle(milliseconds).finally(() => clearInterval(timer));
}

const USAGES = usagesIn(sourceOf('en'));
const IDS = [...USAGES.keys()].filter((id) => !id.startsWith('typed-'));
const LEAST_SHARE = 0.93;

/** Labels differ by language, so a button is found by the name of its control. */
function press(player, seen, name) {
  const control = controlsOf(seen.current.message).find(({ custom_id }) => custom_id?.split(':')[0] === name);
  if (!control) throw new Error(`No ${name} on: ${seen.text}`);
  return player.pressId(seen, control.custom_id);
}

async function guessAll(player, guesses) {
  let last;
  for (const guess of guesses) last = await player.guess(guess);
  return last;
}

async function quit(player) {
  const asked = await player.run('/mastermind quit');
  return asked.embeds.length > 0 ? asked : press(player, asked, 'end');
}

async function soloGames([ann]) {
  await ann.guess('1234');
  await ann.complete('/guess', '12');
  await ann.run('/mastermind history');
  for (const mode of MODE_NAMES) {
    await ann.run('/mastermind rules', { mode });
    const { board, code, wrong } = await start(ann, { mode });
    await press(ann, await press(ann, board, 'more'), 'notes');
    await press(ann, board, 'cross');
    await ann.run('/mastermind start', { private: true });
    for (const typed of ['1', 'quit', code]) await ann.complete('/guess', typed);
    await guessAll(ann, ['1', '§', '0123', '1122', '9999', 'zxqv', 'red 2', wrong[0], wrong[0], wrong[1]]);
    await ann.guess(code);
    await ann.run('/mastermind review');
  }
  for (const mode of ['digits', 'words', 'colors']) {
    const { board, code } = await start(ann, { mode, private: true });
    await press(ann, await press(ann, await press(ann, board, 'more'), 'hint'), 'hint');
    await press(ann, await ann.guess(code), 'share');
  }
  const { wrong } = await start(ann, { mode: 'super', difficulty: 0, practice: true });
  await guessAll(ann, wrong.slice(0, 7));
  await start(ann, { devious: true, strict: true });
  await ann.run('/mastermind start');
  await quit(ann);
  await ann.guess('1234');
  for (const options of [{ count: 5 }, { count: 5, repeats: true }, { repeats: true }, { symbols: 'colors' }]) {
    await start(ann, options, '/mastermind custom');
    await quit(ann);
  }
}

async function longBoards([ann, bob]) {
  for (const display of ['text', 'colors']) {
    await ann.run('/mastermind settings', { display, sound: display === 'text', global: display === 'text' });
    const options = { symbols: 'colors', length: 6, count: 8, guesses: 30, scope: 'channel' };
    const { board, code, wrong } = await start(ann, options, '/mastermind custom');
    await press(ann, board, 'pad');
    await bob.run('/mastermind start', { scope: 'channel' });
    await guessAll(ann, wrong.slice(0, 29));
    await bob.guess(code);
    await ann.run('/mastermind rules', { mode: 'digits' });
    await ann.run('/mastermind rules', { mode: 'bulls' });
    await ann.run('/mastermind history');
  }
  const { code, wrong } = await start(ann);
  await guessAll(ann, [...wrong.slice(0, 35), code]);
  await ann.run('/mastermind review');
}

async function together([ann, bob, boss]) {
  const shared = await start(ann, { scope: 'channel' });
  await ann.run('/mastermind hint');
  await press(ann, await ann.run('/mastermind quit'), 'cancel');
  await start(bob, { private: true });
  await quit(bob);
  await bob.guess(shared.code);
  await ann.guess(shared.code);
  const form = await ann.run('/mastermind challenge');
  await ann.fill(form, '1');
  const challenge = await ann.fill(form, '1234');
  await press(bob, challenge, 'type');
  await bob.run('/mastermind rules');
  await quit(ann);

  await press(bob, await ann.run('/mastermind duel', { opponent: bob }), 'decline');
  await press(ann, await ann.run('/mastermind duel', { opponent: bob }), 'decline');
  await boss.run('/mastermind-admin defaults', { difficulty: 2 });
  for (const solvers of [[ann], [bob], [ann, bob], []]) {
    const card = await ann.run('/mastermind duel', { opponent: bob });
    await ann.run('/mastermind duel', { opponent: bob });
    await press(bob, card, 'accept');
    const { code, wrong } = await peek(`${card.id}-0`);
    for (const player of [ann, bob]) {
      await press(player, card, 'play');
      await player.guess(wrong[0]);
      await (solvers.includes(player) ? player.guess(code) : quit(player));
    }
    await settle();
  }

  const race = await ann.run('/mastermind race', { rounds: 2 });
  await bob.run('/mastermind race');
  for (const player of [ann, bob]) await press(player, race, 'raceplay');
  const { code, wrong } = await peek(`${race.id}r1-0`);
  await bob.guess(wrong[0]);
  await ann.guess(code);
  await settle();
  await press(ann, await press(ann, race, 'raceend'), 'raceend');
  await settle();
  await ann.run('/mastermind board');
  await press(ann, race, 'racenext');
  await settle(DAY / 24);
  await press(boss, await boss.run('/mastermind-admin defaults'), 'cleardefaults');
}

async function crack([ann]) {
  let board = await ann.run('/mastermind crack');
  await ann.run('/mastermind rules');
  while (board.selects.length > 0) board = await ann.select(board, 0, '0:0');
  await press(ann, board, 'fix');
  await press(ann, board, 'back');
  await ann.fill(await press(ann, board, 'tell'), '9876');
  await ann.select(await ann.run('/mastermind crack'), 0, '4:0');
  await start(ann);
  await ann.run('/mastermind crack');
  await quit(ann);
}

async function dailies([ann, bob, boss]) {
  await boss.run('/mastermind-admin announce');
  await boss.run('/mastermind-admin announce', { mode: 'digits' });
  for (const day of ['today', 'yesterday']) {
    const { code } = await start(ann, { day }, '/mastermind daily');
    await ann.run('/mastermind daily', { day });
    await ann.guess(code);
    await ann.run('/mastermind daily', { day });
  }
  await bob.guess((await start(bob, {}, '/mastermind daily')).wrong[0]);
  await quit(bob);
  for (const board of ['wins', 'average', 'streak', 'rating', 'today']) {
    for (const player of [ann, boss]) await player.run('/stats', { board });
  }
  await boss.run('/stats', { period: 'last-month' });
  await boss.run('/stats', { scope: 'global' });
  await ann.in({ dm: true }).run('/stats', { user: bob });
  await settle(DAY);
  await settle(25 * DAY);
  await boss.run('/mastermind-admin announce', { off: true });
}

async function mishaps([ann, bob, boss]) {
  const { board, wrong } = await start(ann, { mode: 'colors', practice: true });
  await ann.run('/mastermind rules');
  await guessAll(ann, ['7777', wrong[0]]);
  await ann.pressId(board, `submit:${board.id}:${wrong[1]}:0`);
  await ann.pressId(board, `playhint:${board.id}:0:${wrong[1]}`);
  const question = await ann.pressId(board, `quit:${board.id}`);
  await settle(8 * DAY);
  await press(ann, question, 'end');
  await start(ann, { count: 5 }, '/mastermind custom');
  await ann.guess('9999');
  await quit(ann);

  await ann.run('/mastermind daily');
  await settle(DAY - (table.clock.now % DAY));
  await ann.run('/mastermind daily');
  await quit(ann);

  await ann.in({ botPermissions: 0n }).run('/mastermind duel', { opponent: bob });
  await settle(DAY);
  await press(bob, await ann.run('/mastermind duel', { opponent: bob }), 'accept');
  await settle(DAY);
  const race = await ann.run('/mastermind race');
  await press(ann, race, 'raceplay');
  await ann.pressId(race, `racenext:${race.id}:1`);
  for (let waits = 0; waits < 2; waits++) await settle(DAY / 24);
  for (const thread of [false, true]) await boss.in({ botPermissions: 0n, thread }).run('/mastermind-admin announce');

  for (let games = 0; games < 10; games++) {
    await bob.guess((await start(bob, { mode: 'bulls' })).code);
    if (games === 0 || games === 9) await bob.run('/stats', { board: 'average', mode: 'bulls' });
  }
}

async function account([ann, , boss], language) {
  await press(ann, await ann.run('/mastermind help'), 'privacy');
  await ann.run('/mastermind settings', { language });
  await boss.run('/mastermind-admin defaults', { language });
  await boss.run('/mastermind-admin exclude', { user: ann });
  await ann.run('/stats');
  await boss.run('/mastermind-admin include', { user: ann });
  await press(boss, await boss.run('/mastermind-admin reset'), 'reset');
  await ann.run('/mastermind data', { action: 'export' });
  await press(ann, await ann.run('/mastermind data', { action: 'delete' }), 'delete');
}

/** What play reaches only by chance or by a fault is drawn directly. */
function rarities(t) {
  const { rules } = MODES.colors;
  const named = (prefix) => IDS.flatMap((id) => (id.startsWith(prefix) ? id.slice(prefix.length) : []));
  const plain = [...USAGES].filter(([, usage]) => usage.arguments.length === 0).map(([id]) => id);
  const games = ['solo', 'channel', 'challenge', 'daily', 'crack', 'duel', 'race'].map((kind) => ({
    id: kind,
    kind,
    channel: '1'.repeat(19),
  }));
  const refusals = [
    ...named('refused-')
      .filter((reason) => plain.includes(`refused-${reason}`) && !reason.startsWith('no-game'))
      .map((refused) => ({ refused })),
    ...['too-long', 'too-many-colors', 'race-full', 'too-many-duels'].map((refused) => ({ refused, most: 5 })),
    ...[undefined, 'text-channel', { values: MODE_NAMES }, { min: 1, max: 10 }].map((allowed) => ({
      refused: 'bad-option',
      option: 'mode',
      allowed,
    })),
    { refused: 'ambiguous-color', word: 'b', colors: ['5', '7'] },
    { refused: 'strict', rules, number: 1, clue: { guess: '1234', exact: 1, near: 2 } },
    { refused: 'too-soon', seconds: 15 },
    { refused: 'too-few-symbols', count: 2, length: 6 },
    { refused: 'no-game', elsewhere: games },
    { refused: 'too-many-games', kind: 'solo', games },
    { refused: 'crack-waits', game: games[1] },
    { refused: 'not-yours', owner: null, game: { id: '1', mode: 'digits' } },
    { refused: 'not-yours', owner: { name: '' }, game: { id: '1', mode: 'digits' } },
    { refused: 'host-first', until: 0 },
  ];
  const figures = { clue: 1, symbols: ['1', '2'], symbol: '1', places: 3, alike: 5, codes: 9, answers: 3, yours: 2 };
  const flaws = named('flaw-').map((kind) => ({
    ...figures,
    kind,
    ...(kind === 'only-symbol' && { kind: 'same-symbol', places: 4 }),
  }));
  const gains = named('gain-').map((kind) => ({
    ...figures,
    guess: '1234',
    most: 2,
    kind,
    ...(kind === 'one-left' && { kind: 'fewer-left', most: 1 }),
  }));
  const sentences = [
    ...named('trouble-').map((kind) => t(`trouble-${kind}`, { reference: '1'.repeat(19) })),
    ...flaws.flatMap((flaw, index) => explanation(t, rules, { reason: { flaw, gain: gains[index] } })),
    ...named('lesson-').map((kind) => lessonText(t, { kind, turn: 1, codes: 9 })),
  ];
  return [...refusals.map((refusal) => refusalMessage(t, refusal)), ...sentences.map((content) => ({ content }))];
}

test.each(LANGUAGES)('every kind of reply in %s is one that Discord takes', { timeout: 120_000 }, async (language) => {
  const asked = new Set();
  const fallbacks = new Set();
  const { getMessage } = FluentBundle.prototype;
  const spy = vi.spyOn(FluentBundle.prototype, 'getMessage').mockImplementation(function (id) {
    if (this.locales[0] === language) asked.add(id);
    else if (this.locales[0] === 'en' && !id.startsWith('typed-')) fallbacks.add(id);
    return getMessage.call(this, id);
  });
  onTestFinished(() => spy.mockRestore());
  const locale = Object.values(Locale).find((known) => languageOf(known) === language);
  // Each of these characters is escaped, which doubles it.
  const players = ['_', '*', '~'].map((character, index) =>
    table.player(`Player ${index}`, {
      locale,
      nick: character.repeat(32),
      permissions: index === 2 ? ['ManageGuild', 'ManageMessages'] : [],
    }),
  );
  for (const part of [soloGames, longBoards, together, crack, dailies, mishaps, account]) await part(players, language);
  expect(
    rarities(translatorOf(language)).flatMap((message) =>
      messageFaults({ allowed_mentions: { parse: [] }, ...message }, []),
    ),
  ).toEqual([]);
  expect([...fallbacks], 'given in English').toEqual([]);

  definitions();
  const unreached = IDS.filter((id) => !asked.has(id));
  expect(1 - unreached.length / IDS.length, `not reached: ${unreached.join(' ')}`).toBeGreaterThan(LEAST_SHARE);
});

test('the commands are registered in every language, within the limits of Discord', () => {
  const commands = definitions();
  expect(commandFaults(commands)).toEqual([]);
  // Registration reads only part of each catalogue, which must come to the same as the whole.
  const { options } = commands[0].options.find(({ name }) => name === 'start');
  for (const language of LANGUAGES.slice(1)) {
    const locale = Object.values(Locale).find((known) => languageOf(known) === language);
    const labels = (name) =>
      options.find((option) => option.name === name).choices.map((one) => one.name_localizations[locale]);
    const t = translatorOf(language);
    expect(labels('mode')).toEqual(MODE_NAMES.map((mode) => modeChoice(t, mode)));
    expect(labels('difficulty')).toEqual([0, 1, 2, 3, 4].map((level) => difficultyChoice(t, level)));
  }
  const { description, description_localizations: localized } = commands.find(({ name }) => name === 'guess');
  const inLocale = (locale) => localized[locale] ?? description;
  for (const locale of Object.values(Locale))
    expect(inLocale(locale), locale).toBe(translatorOf(languageOf(locale))('command-guess'));
  expect(['en-US', 'en-GB', 'es-ES', 'es-419', 'zh-TW', 'pl'].map(languageOf)).toEqual([
    'en',
    'en',
    'es',
    'es',
    'zh-TW',
    undefined,
  ]);
  expect(commandFaults([{ ...commands[0], description_localizations: { de: 'x'.repeat(101) } }])).toHaveLength(1);
});
