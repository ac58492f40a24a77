import { expect, test, vi } from 'vitest';
import { LANGUAGES } from '../../src/game/languages.ts';
import { parseCode } from '../../src/game/notation.ts';
import { MODES } from '../../src/game/rules.ts';
import { readerOf, translatorOf } from '../../src/view/catalogues.ts';
import { ann, bob, boss, DAY, leaders, peek, start, stored, table, turnsOf, useTable, winDaily } from './scene.ts';

useTable();

const [es, de, ru] = ['es', 'de', 'ru'].map((language) => translatorOf(language));
const ana = () => ann.in({ locale: 'es-419' });
const bernd = () => bob.in({ locale: 'de' });
const wordsOf = async (id) => (await stored(`game:${id}`)).rules.language;
const helpFor = async (player) => (await player.run('/mastermind help')).message.content;

test("replies follow the player's setting, then their Discord, then English", async () => {
  expect(await helpFor(ann.in({ locale: 'pl' }))).toContain('crack the secret code');
  expect(await helpFor(ana())).toContain(es('help-intro'));
  const settings = await ana().run('/mastermind settings', { language: 'ru' });
  expect(settings.message.content).toContain(ru('settings-title'));
  await table.restart();
  expect(await helpFor(ana())).toContain(ru('help-intro'));
  expect((await ana().select(settings, 0, 'Deutsch')).message.content).toContain(de('settings-title'));
  expect((await ana().select(settings, 0, 'auto')).message.content).toContain(es('settings-language-auto'));
  expect(await helpFor(ana())).toContain(es('help-intro'));
});

test('a move counts once when the setting is not known until it is made', async () => {
  await ann.run('/mastermind settings', { language: 'ru' });
  const game = await start(ann);
  await table.restart();
  expect((await ann.guess(game.wrong[0])).buttons).toContain(ru('button-guess'));
  expect(await turnsOf(game)).toEqual([game.wrong[0]]);
});

test("trouble is told in the player's language when the store is down", async () => {
  await ana().run('/mastermind settings', { language: 'ru' });
  const down = ['read', 'commit'].map((call) => vi.spyOn(table.backend, call).mockRejectedValue(new Error('down')));
  for (const [player, t] of [
    [ana(), ru],
    [bernd(), de],
  ]) {
    const answer = await player.run('/mastermind start');
    expect(answer.message.content).toBe(t('trouble-failed', { reference: answer.id }));
  }
  for (const spy of down) spy.mockRestore();
  table.logs.length = 0;
});

test("a shared board keeps its starter's language, and each player is read and refused in their own", async () => {
  const game = await start(ana(), { mode: 'super', scope: 'channel' });
  const board = await bernd().guess('rot rot blau grün weiß');
  expect(board.embeds[0].title).toContain(es('title-channel'));
  expect(board.message.content).toContain('`11548`');
  expect(await turnsOf(game)).toEqual(['11548']);
  expect((await bernd().guess('красивый')).message.content).toContain(de('refused-not-a-color', { text: 'красивый' }));
  const pad = await bernd().pressId(board, `pad:${game.board.id}`);
  expect(pad.buttons).toEqual(expect.arrayContaining(['1', '8', de('button-submit')]));
});

test("the server's language holds for boards, cards and their words, until it is made automatic", async () => {
  await boss.run('/mastermind-admin defaults', { language: 'ru' });
  const { board } = await start(ana(), { mode: 'words', scope: 'channel' });
  expect([board.embeds[0].title, await wordsOf(board.id)]).toEqual([
    expect.stringContaining(ru('title-channel')),
    'ru',
  ]);
  const card = await ana().run('/mastermind duel', { opponent: bob, mode: 'words' });
  const race = await ana().run('/mastermind race');
  await boss.run('/mastermind-admin defaults', { language: 'auto' });
  expect((await bernd().press(card, ru('button-accept'))).buttons).toContain(ru('button-play'));
  expect(await wordsOf(`${card.id}-0`)).toBe('ru');
  expect((await bernd().press(race, ru('button-play'))).buttons).toContain(de('button-guess'));
  await table.settle();
  expect(race.current.buttons).toContain(ru('button-standings'));
  expect(
    await wordsOf((await start(ana().in({ channel: 'other' }), { mode: 'words', scope: 'channel' })).board.id),
  ).toBe('es');
});

test("words are in the player's language where it has a list, and a game keeps its own", async () => {
  const { board } = await start(ana(), { mode: 'words' });
  expect(await wordsOf(board.id)).toBe('es');
  await ana().run('/mastermind settings', { language: 'de' });
  await ana().select(await ana().press(board, es('button-more')), 1, '2');
  const again = await ana().press(await ana().guess('quit'), de('button-again'));
  expect(await wordsOf(again.id)).toBe('es');
  expect(await wordsOf((await start(bob.in({ locale: 'ja' }), { mode: 'words' })).board.id)).toBeUndefined();
  expect(await wordsOf((await start(boss, { language: 'pt-BR' })).board.id)).toBe('pt');
});

test('a challenge and a crack are played in the words that they began in', async () => {
  const board = await bernd().fill(await bernd().run('/mastermind challenge', { mode: 'words' }), 'Grün');
  expect((await ann.guess('grün')).message.content).toContain('🎉');
  expect(await wordsOf(board.id)).toBe('de');
  expect(await wordsOf((await ana().run('/mastermind crack', { mode: 'words' })).id)).toBe('es');
});

test('a word that quits is played where it is a valid guess', async () => {
  const joana = ann.in({ locale: 'pt-BR' });
  const game = await start(joana, { mode: 'words', devious: true });
  await joana.guess('sair');
  expect(await turnsOf(game)).toEqual(['sair']);
  await joana.guess('quit');
  const { board } = await start(joana);
  await joana.guess('sair');
  expect((await stored(`game:${board.id}`)).end.outcome).toBe('quit');
});

test('a refusal names the alphabet of the words, and quotes them as they were typed', async () => {
  await start(ann, { language: 'ru' });
  expect((await ann.guess('word')).text).toContain('“w” is not a letter from А to Я');
  expect((await ann.complete('/guess', 'Жщюй')).choices[0].name).toContain('“Жщюй” is not a word');
});

test('a hint on a shared board is the same guess in every language', async () => {
  await start(ann, { mode: 'super', scope: 'channel' });
  const [, hint] = (await ann.run('/mastermind hint')).message.content.match(/Try `(.+?)`/);
  const read = LANGUAGES.map((language) => parseCode(MODES.super.rules, hint, readerOf(language)));
  expect(read).toEqual(LANGUAGES.map(() => expect.stringMatching(/^\d{5}$/)));
  expect(new Set(read).size).toBe(1);
});

test('each language of words has a daily of its own, which its buttons keep to', async () => {
  const won = await winDaily(ana(), { mode: 'words' });
  expect(await wordsOf((await ann.press(won, es('button-yesterday'))).id)).toBe('es');
  const shared = await ana().press(won, es('button-share'));
  expect(await wordsOf((await bob.press(shared, es('button-daily'))).id)).toBe('es');
  const english = await ana().run('/mastermind daily', { language: 'en' });
  expect([(await peek(english.id)).code.length, await wordsOf(english.id)]).toEqual([4, undefined]);
  expect(await leaders(ana(), { mode: 'words', board: 'today' })).toHaveLength(1);
  expect(await leaders(ann, { mode: 'words', board: 'today' })).toEqual([]);
  expect((await ann.run('/stats', { mode: 'words' })).text).toContain('Daily streak: 1 day');
});

test('the daily post keeps the language of whoever turned it on, and ranks that daily', async () => {
  await boss.in({ locale: 'es-ES' }).run('/mastermind-admin announce', { mode: 'words' });
  await boss.run('/mastermind-admin announce', { hour: 0 });
  await winDaily(ana(), { mode: 'words' });
  await table.settle(DAY);
  await table.settle();
  const post = JSON.stringify([...table.messages.values()].at(-1));
  expect(post).toContain('daily:words-es');
  expect(post).toContain('`#1` Ann');
  expect(post).toContain(es('button-yesterday'));
});
