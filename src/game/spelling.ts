import type { WordLanguage } from './rules.ts';

interface Spelling {
  /** Letters with a mark that are letters in their own right. Every other mark is dropped. */
  readonly distinct: string;
  /** Letters that word games write as two. */
  readonly spelledOut?: Readonly<Record<string, string>>;
}

const SPELLINGS: Readonly<Record<WordLanguage, Spelling>> = {
  es: { distinct: 'ñ' },
  fr: { distinct: '', spelledOut: { œ: 'oe', æ: 'ae' } },
  pt: { distinct: '' },
  de: { distinct: 'äöü', spelledOut: { ß: 'ss' } },
  ru: { distinct: 'й' },
};

/**
 * Writes lower-case NFC text as word games in its language do: é is e, ç is c and ё is е, but ñ is not n. The default
 * is English. Foreign characters stay, so that the rules can refuse them.
 */
export function foldWord(language: WordLanguage | undefined, text: string): string {
  const { distinct, spelledOut }: Spelling = language ? SPELLINGS[language] : { distinct: '' };
  return text.replace(/./gu, (letter) =>
    distinct.includes(letter)
      ? letter
      : (spelledOut?.[letter] ?? letter.normalize('NFD').replace(/\p{M}/gu, '').normalize()),
  );
}
