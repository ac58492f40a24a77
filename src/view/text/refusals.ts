import { DEFAULT_LANGUAGE } from '../../game/languages.ts';
import { MAX_TYPED_LENGTH } from '../../game/notation.ts';
import type { Rules } from '../../game/rules.ts';
import type { Board } from '../../service/games.ts';
import type { GameRef } from '../../service/players.ts';
import type { Allowed, Refusal } from '../../service/refusal.ts';
import type { Translate } from '../catalogues.ts';
import { escapeText } from '../escape.ts';
import { channelLink, list, relativeTime } from '../formats.ts';
import { summary, title } from './board.ts';
import { colorName, colorNames, feedbackInWords, nameOf, typed } from './common.ts';
import { describeCode, listColors } from './rules.ts';

const FAULTS_OF_A_CODE: ReadonlySet<Refusal['refused']> = new Set([
  'symbol',
  'not-a-color',
  'mixed-colors',
  'ambiguous-color',
  'length',
  'repeat',
  'leading-zero',
  'not-a-word',
]);

function foreignSymbol(t: Translate, { symbols, language }: Rules, symbol: string): string {
  if (symbols === 'colors') return t('refused-absent-color', { color: colorName(t, symbol) });
  const text = escapeText(symbol);
  if (symbols === 'letters') return t('refused-not-a-letter', { text, language: language ?? DEFAULT_LANGUAGE });
  return /^\d$/.test(symbol) ? t('refused-absent-digit', { digit: symbol }) : t('refused-not-a-digit', { text });
}

function listGames(t: Translate, games: readonly GameRef[]): string {
  return list(
    t,
    games.map(({ kind, channel }) => `${channelLink(channel)} (${t(`kind-${kind}`)})`),
  );
}

function tryAgain(t: Translate, rules: Rules): string {
  const shape = describeCode(t, rules);
  return rules.symbols === 'colors'
    ? t('retry-colors', { shape, list: listColors(t, rules) })
    : t('retry-shape', { shape });
}

function nextStep(t: Translate, { refused }: Refusal, rules: Rules): string | undefined {
  if (refused === 'tried' || refused === 'strict') return t('retry-another');
  return FAULTS_OF_A_CODE.has(refused) ? tryAgain(t, rules) : undefined;
}

function refusedGuess(t: Translate, fault: Refusal, board: Board): string {
  const next = nextStep(t, fault, board.rules);
  return `${cause(t, fault)}${next ? `\n${t('retry-free')} ${next}` : ''}\n-# ${title(t, board)}`;
}

function badOption(t: Translate, option: string, allowed: Allowed | undefined): string {
  if (!allowed) return t('refused-option', { option });
  if (allowed === 'text-channel') return t('refused-option-channel', { option });
  return 'values' in allowed
    ? t('refused-option-values', { option, list: list(t, allowed.values) })
    : t('refused-option-range', { option, ...allowed });
}

/** Says why something was refused and what to do next. For an invalid code, the caller adds what to do next. */
export function cause(t: Translate, refusal: Refusal): string {
  switch (refusal.refused) {
    case 'too-long':
      return t('refused-too-long', { count: MAX_TYPED_LENGTH });
    case 'symbol':
      return foreignSymbol(t, refusal.rules, refusal.symbol);
    case 'not-a-color':
    case 'not-a-word':
      return t(`refused-${refusal.refused}`, { text: escapeText(refusal.word) });
    case 'ambiguous-color':
      return t('refused-ambiguous-color', {
        text: escapeText(refusal.word),
        list: list(t, colorNames(t, refusal.colors), 'or'),
      });
    case 'length':
      return t('refused-length', {
        symbols: refusal.rules.symbols,
        length: refusal.rules.length,
        found: refusal.found,
      });
    case 'repeat': {
      const { symbols } = refusal.rules;
      return t('refused-repeat', {
        symbols,
        symbol: symbols === 'colors' ? colorName(t, refusal.symbol) : refusal.symbol,
      });
    }
    case 'tried':
    case 'strict': {
      const { rules, clue, number } = refusal;
      const [guess, feedback] = [typed(t, rules, clue.guess), feedbackInWords(t, rules, clue)];
      return t(`refused-${refusal.refused}`, { number, guess, feedback });
    }
    case 'too-soon':
      return t('refused-too-soon', { count: refusal.seconds });
    case 'too-many-colors':
    case 'race-full':
    case 'too-many-duels':
      return t(`refused-${refusal.refused}`, { count: refusal.most });
    case 'too-few-symbols':
      return t('refused-too-few-symbols', { count: refusal.count, length: refusal.length });
    case 'bad-option':
      return badOption(t, refusal.option, refusal.allowed);
    case 'no-game':
      return [
        t('refused-no-game'),
        ...(refusal.last ? [t('refused-no-game-last', { summary: summary(t, refusal.last) })] : []),
        ...(refusal.elsewhere.length > 0
          ? [t('refused-no-game-elsewhere', { list: listGames(t, refusal.elsewhere) })]
          : []),
      ].join('\n');
    case 'guess':
      return refusedGuess(t, refusal.fault, refusal.board);
    case 'challenge':
      return `${cause(t, refusal.fault)}\n${tryAgain(t, refusal.rules)}`;
    case 'crack-waits':
      return t('refused-crack-waits', { list: listGames(t, [refusal.game]) });
    case 'over':
      return t('refused-over', { summary: summary(t, refusal.board) });
    case 'not-yours':
      return t('refused-not-yours', { name: nameOf(t, refusal.owner) });
    case 'too-many-games': {
      const { kind, games } = refusal;
      return t('refused-too-many-games', {
        kind: kind as 'solo' | 'crack',
        count: games.length,
        list: listGames(t, games),
      });
    }
    case 'host-first':
      return t('refused-host-first', { when: relativeTime(refusal.until) });
    default:
      return t(`refused-${refusal.refused}`);
  }
}
