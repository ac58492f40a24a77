import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { LANGUAGES } from '../../src/game/languages.ts';
import { lexiconOf } from '../../src/game/lexicon.ts';
import { formatCode, isQuit, parseCode, readSymbols } from '../../src/game/notation.ts';
import { MODE_NAMES, MODES, rulesOf } from '../../src/game/rules.ts';
import { shorten } from '../../src/game/shorten.ts';
import { ENGLISH } from '../../src/game/vocabulary.ts';
import { readerOf } from '../../src/view/catalogues.ts';

const read = (language, mode, typed) => parseCode(MODES[mode].rules, typed, readerOf(language));
const anyLanguage = fc.constantFrom(...LANGUAGES);

test.each([
  ['es', 'Rojo, roja, azul y verde', '1154'],
  ['es', 'rojorojoazulyverde', '1154'],
  ['es', 'PURPURA púrpura amarillas naranja', '6632'],
  ['pt-BR', 'vermelho, roxo, azul e verde', '1654'],
  ['fr', 'rougejaunevertetbleu', '1345'],
  ['de', 'Grün gruen grun und gelb', '4443'],
  ['de', 'blauerotgelberot', '5131'],
  ['it', 'rosso giallo blu e viola', '1356'],
  ['nl', 'rood, geel, groen en paars', '1346'],
  ['id', 'merah, kuning, hijau dan ungu', '1346'],
  ['ru', 'Красный, жёлтая, зеленый и синий', '1345'],
  ['ru', 'кр кр гол фиол', '1156'],
  ['ja', '赤青黄緑', '1534'],
  ['ja', 'あかあおきいろみどり', '1534'],
  ['ja', 'アカ・ｱｵ・黄色とﾐﾄﾞﾘ', '1534'],
  ['ja', 'おれんじ、ｵﾚﾝｼﾞ、ブルー、紫色。', '2256'],
  ['ko', '빨주노초', '1234'],
  ['ko', '빨간색이랑 파란 색, 노랑 그리고 보라'.normalize('NFD'), '1536'],
  ['ko', '빨강ㆍ파랑ㆍ노랑ㆍ초록', '1534'],
  ['zh-CN', '红色、蓝色，黄色和绿色', '1534'],
  ['zh-CN', '红橙黄绿', '1234'],
  ['zh-TW', '紅藍黃綠', '1534'],
  ['fr', 'rojo rojo rojo rojo', '1111'],
  ['nl', 'rouge 紅синий gelb', '1153'],
])('%s: %j is the colours %s, from any player', (_, typed, code) => {
  expect(LANGUAGES.map((language) => [language, read(language, 'colors', typed)])).toEqual(
    // 青 is green as well as blue in Chinese.
    LANGUAGES.map((language) => [
      language,
      language.startsWith('zh') && typed.includes('青') ? expect.objectContaining({ word: '青' }) : code,
    ]),
  );
});

test.each([
  'cero uno dos y tres',
  'zéro un deux trois',
  'nulleinszwodrei',
  'ноль, один, два и три',
  'ゼロいちにさん',
  'ｾﾞﾛ 1と2と3',
  '공일이삼',
  '영 하나 둘 셋',
  '〇幺两三',
  '零壹貳參',
])('%j is 0123, from any player', (typed) => {
  for (const language of LANGUAGES) expect(read(language, 'bulls', typed), language).toBe('0123');
});

test.each(LANGUAGES)('no form in %s is misread from any player, and its own players can use each', (language) => {
  for (const { text, kind, symbols } of lexiconOf(readerOf(language).own).tokens.values()) {
    if (kind === 'and' || symbols.length > 1) continue;
    const mode = kind === 'color' ? 'super' : 'bulls';
    for (const player of LANGUAGES) {
      const result = readSymbols(MODES[mode].rules, `${text} `.repeat(MODES[mode].rules.length), readerOf(player));
      const expected = symbols[0].repeat(MODES[mode].rules.length);
      const isShort = kind === 'color' && (/^[a-z]{2,3}$/.test(text) || text === '青');
      if (player === language || !isShort) expect(result, `${text} from ${player}`).toBe(expected);
    }
  }
});

test.each(LANGUAGES)('in %s two names without a space between them are never taken for other symbols', (language) => {
  const tokens = [...lexiconOf(readerOf(language).own).tokens.values()].filter(({ symbols }) => symbols.length === 1);
  const misread = tokens.flatMap((first) =>
    tokens.flatMap((second) => {
      const text = first.text + second.text;
      const isTiny = [first, second].some((token) => /^\p{Ll}{2}$/u.test(token.text));
      // 주황 is the full name of orange.
      if (first.kind !== second.kind || isTiny || text === '주황') return [];
      const result = readSymbols(MODES[first.kind === 'color' ? 'super' : 'bulls'].rules, text, readerOf(language));
      return result.refused || result === first.symbols[0] + second.symbols[0] ? [] : [text];
    }),
  );
  expect(misread).toEqual([]);
});

test.each([
  ['es', 'ver ver ver ver', '4444'],
  ['de', 'bla bla bla bla', '5555'],
  ['ja', '青青青青', '5555'],
  ['en', 'r y b rot', '1351'],
  ['de', 'r ge b gr', '1354'],
  ['de', 'RGBY', '1453'],
  ['de', 'ROBL', '1256'],
  ['fr', 'RJBO', '1352'],
  ['es', 'R R B Y', '1153'],
  ['es', '1 2 3 y 4', '1234'],
  ['id', 'MKHP', { refused: 'symbol', symbol: '8' }],
  ['ru', 'КЖЗС', '1345'],
  ['ja', 'RGBG', '1454'],
  ['de', '🔴🟢🔵🟢 RGBG', '1454'],
  ['en', '🔴🟢🔵🟢 1454', '1454'],
  ['de', 'RGBG', { refused: 'ambiguous-color', word: 'G', colors: ['3', '4'] }],
  ['es', 'RAVA', { refused: 'ambiguous-color', word: 'A' }],
  ['es', 'RRBB', { refused: 'ambiguous-color', word: 'B', colors: ['5', '8'] }],
  ['it', 'RGBY', { refused: 'ambiguous-color', word: 'G', colors: ['3', '4'] }],
  ['pt-BR', 'rrrr', { refused: 'ambiguous-color', word: 'r', colors: ['1', '6'] }],
  ['pt-BR', 'Ver ver azul azul', { refused: 'ambiguous-color', word: 'Ver', colors: ['1', '4'] }],
  ['en', 'bla bla bla bla', { refused: 'ambiguous-color', colors: ['5', '8'] }],
  ['en', 'RAVA', { refused: 'not-a-color', word: 'RAVA' }],
  ['en', '1 2 3 y 4', { refused: 'length', found: 5 }],
  ['en', 'bone bone', { refused: 'not-a-color', word: 'bone' }],
  ['id', 'ungu', { refused: 'length', found: 1 }],
  ['it', 'rosa blu blu', { refused: 'not-a-color', word: 'rosa' }],
  ['zh-CN', '两红两蓝', { refused: 'mixed-colors' }],
])('for a player in %s, %j is %j', (language, typed, expected) => {
  expect({ result: read(language, 'colors', typed) }).toMatchObject({ result: expected });
});

test.each([
  ['colors', 'красный Чёрный', { word: 'Чёрный' }],
  ['colors', '/guess code: red **Ｒe**', { word: 'Ｒe' }],
  ['colors', '赤 ﾋﾟﾝｸ', { word: 'ﾋﾟﾝｸ' }],
  ['colors', '빨강 검정', { word: '검정' }],
  ['colors', 'uno dos Nueve', { word: 'Nueve' }],
  ['digits', 'one 2 3 O', { symbol: 'O' }],
  ['digits', '123й', { symbol: 'й' }],
  ['digits', '일이삼강', { symbol: '강' }],
  ['words', 'beaЙ', { symbol: 'Й' }],
  ['words', 'Xqzé', { refused: 'not-a-word', word: 'Xqzé' }],
])('in %s, the refusal of %j quotes what was typed', (mode, typed, quote) => {
  expect(read('en', mode, typed)).toMatchObject(quote);
});

test.each([
  ['es', 'AÑOS', 'años'],
  ['es', 'an\u0303ós', 'años'],
  ['de', 'Grüß', 'grüss'],
  ['ru', 'Ёрой', 'ерой'],
  ['fr', 'œ u f', 'oeuf'],
  ['en', 'años', 'anos'],
])('in words in %s, %j spells %s, also after waiting in a button', (language, typed, word) => {
  for (const text of [typed, shorten(typed, 50)]) expect(readSymbols(rulesOf('words', language), text)).toBe(word);
});

test('every word for quitting works for every player', () => {
  for (const word of LANGUAGES.flatMap((language) => readerOf(language).own.quit)) {
    for (const player of LANGUAGES) expect(isQuit(`${word.toUpperCase()}!`, readerOf(player)), word).toBe(true);
  }
});

test('a word for quitting is a guess where it could be one, except quit itself', () => {
  const { rules } = MODES.words;
  const reader = { own: { ...ENGLISH, quit: ['stop', 'esci'] }, others: () => [] };
  expect(['stop', 'esci', 'quit'].map((word) => isQuit(word, reader, rules))).toEqual([false, true, true]);
  expect(isQuit('stop', reader, MODES.digits.rules)).toBe(true);
  expect(['esci', 'salir'].map((word) => isQuit(word, readerOf('en'), rules))).toEqual([false, true]);
});

test.each([
  ['en', 'digits', '1 2 3 4'],
  ['en', 'colors', 'RRBY'],
  ['en', 'words', 'beat'],
  ['es', 'colors', 'rojo rojo azul y verde'],
  ['ko', 'digits', '일이삼사'],
])('a player in %s needs no other language in %s for %j', (language, mode, typed) => {
  const reader = { own: readerOf(language).own, others: vi.fn(() => []) };
  expect(parseCode(MODES[mode].rules, typed, reader)).toBeTypeOf('string');
  expect(isQuit(typed, reader, MODES[mode].rules)).toBe(false);
  expect(reader.others).not.toHaveBeenCalled();
});

test('the English catalogue lists the English that every player may type', () => {
  expect(readerOf('en').own).toEqual(ENGLISH);
});

test('a code reads back as it is written, in every language', async () => {
  expect(['en', 'de'].map((language) => formatCode(MODES.super.rules, '15678', language))).toEqual(['RBPNW', '15678']);
  const property = fc.property(anyLanguage, fc.stringMatching(/^[1-8]{3,6}$/), (language, code) => {
    const rules = { ...MODES.super.rules, length: code.length };
    expect(parseCode(rules, formatCode(rules, code, language), readerOf(language))).toBe(code);
  });
  await fc.assert(property, { seed: 15, numRuns: 2000 });
});

test('shortened text fits a button and is the same guess in every game', async () => {
  const guess = anyLanguage.chain((language) => {
    const { colors, digits, and } = readerOf(language).own;
    const long = colors.map((forms) => forms.toSorted((a, b) => b.length - a.length)[0]);
    return fc
      .constantFrom(long, [...long, 'pink', 'r'], colors.flat(), digits.flat())
      .chain((forms) => fc.array(fc.constantFrom(...forms), { minLength: 4, maxLength: 7 }))
      .chain((names) => fc.constantFrom(names.join(', '), names.join(` ${and[0]} `), names.join(':')));
  });
  const property = fc.property(anyLanguage, guess, (language, typed) => {
    const kept = shorten(typed, 50, readerOf(language));
    expect(kept).toMatch(/^[^:]{0,50}$/);
    for (const mode of MODE_NAMES) {
      const code = read(language, mode, typed);
      expect(read(language, mode, kept)).toEqual(typeof code === 'string' ? code : expect.any(Object));
    }
  });
  await fc.assert(property, { seed: 15, numRuns: 1000 });
});
