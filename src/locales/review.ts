// The coach's words. Each is a whole sentence, so that a translation is free to reorder it.
import type { Rules } from '../game/rules.ts';
import type { Lesson } from '../solver/lesson.ts';
import type { Flaw, Gain, ReviewedGuess, Verdict } from '../solver/position.ts';
import { colorName, count, number, typed } from './common.ts';

export const VERDICTS: Record<Verdict, string> = {
  best: 'Best',
  good: 'Good',
  fair: 'Fair',
  weak: 'Weak',
  wasted: 'Wasted',
  unrated: 'Unrated',
};

const LIST = new Intl.ListFormat('en-GB');

function named(rules: Rules, symbols: readonly string[]): string {
  return LIST.format(symbols.map((symbol) => (rules.symbols === 'colors' ? colorName(symbol) : typed(rules, symbol))));
}

function flawSentence(rules: Rules, flaw: Flaw): string {
  switch (flaw.kind) {
    case 'one-left':
      return 'Only one code was left, so there was nothing more to test.';
    case 'nothing-new':
      return 'Every code that was left gives this guess the same answer, so it told you nothing new.';
    case 'cannot-win':
      return `This could not be the code: it does not fit the answer to guess ${flaw.clue + 1}.`;
    case 'last-chance':
      return `Your last guess had to be the code, but this one does not fit the answer to guess ${flaw.clue + 1}.`;
    case 'unlisted':
      return 'This word fits your answers, but it is not on my list of likely words.';
    case 'known-absent':
      return flaw.symbols.length === 1
        ? `Guess ${flaw.clue + 1} had already shown that ${named(rules, flaw.symbols)} is not in the code.`
        : `Guess ${flaw.clue + 1} had already shown that ${named(rules, flaw.symbols)} are not in the code.`;
    case 'same-symbol':
      return flaw.places === rules.length
        ? `This guess tests nothing but ${named(rules, [flaw.symbol])}.`
        : `This guess spends ${flaw.places} of its ${rules.length} places on ${named(rules, [flaw.symbol])}.`;
    case 'untested':
      return `After this guess you had still not tried ${named(rules, flaw.symbols)}.`;
    case 'look-alikes':
      return `This guess cannot tell ${number(flaw.alike)} of the ${number(flaw.codes)} codes apart: they give it the same answer.`;
    case 'few-answers':
      return `This guess could get only ${flaw.answers} different answers.`;
  }
}

function gainSentence(rules: Rules, gain: Gain): string {
  const guess = typed(rules, gain.guess);
  switch (gain.kind) {
    case 'wins':
      return `${guess} would have won.`;
    case 'could-win':
      return `${guess} had a 1 in ${number(gain.codes)} chance to win.`;
    case 'fewer-left':
      return gain.most === 1
        ? `After ${guess}, only one code would have been left.`
        : `${guess} would have left at most ${number(gain.most)} codes, while your guess risked leaving ${number(gain.yours)}.`;
    case 'more-answers':
      return `${guess} would have sorted the codes into ${gain.answers} groups, while your guess made only ${gain.yours}.`;
  }
}

/** The sentences under a guess's verdict. A sound guess needs none, unless it looks like a mistake. */
export function explanation(rules: Rules, { verdict, reason, contradicts }: ReviewedGuess): string[] {
  if (reason) return [flawSentence(rules, reason.flaw), ...(reason.gain ? [gainSentence(rules, reason.gain)] : [])];
  return contradicts === undefined || verdict === 'unrated'
    ? []
    : ['This could not be the code, but it was a good test.'];
}

export function lessonText(lesson: Lesson): string {
  switch (lesson.kind) {
    case 'first-guess':
      return `You hit a 1 in ${number(lesson.codes)} chance! Enjoy it, because luck like that cannot be learned.`;
    case 'perfect':
      return 'I found no better guess for any of your turns. Keep playing like this!';
    case 'sound':
      return 'None of your guesses was weak. Keep playing like this!';
    case 'sound-loss':
      return 'None of your guesses was weak. Good play does not win every game, so keep at it.';
    case 'finish':
      return `Before you test again, look for a code that fits every answer. You could have won on guess ${lesson.turn + 1}.`;
    case 'check-clues':
      return `Before you play a guess, pretend that it is the code and check it against each answer so far. Try that on guess ${lesson.turn + 1}.`;
    case 'common-words':
      return `Try everyday words first, and leave plurals for later. Look again at guess ${lesson.turn + 1}.`;
    case 'drop-absent':
      return `Keep track of what is not in the code, and use those places for something else. Look again at guess ${lesson.turn + 1}.`;
    case 'mix':
      return `Mix it up, so that one guess tests several things at once. Look again at guess ${lesson.turn + 1}.`;
    case 'explore':
      return `While many codes are left, try what you have not tried yet. Look again at guess ${lesson.turn + 1}.`;
    case 'split':
      return `Think of a few codes that still fit, and pick a guess that gets a different answer from each. Try that on guess ${lesson.turn + 1}.`;
  }
}

/** Without it, a review of words would seem to count the whole dictionary. */
export function countingNote(rules: Rules): string | undefined {
  return rules.extra === 'word'
    ? 'I count only the words on my list as codes. Other words may fit your answers too.'
    : undefined;
}

export function reviewTitle(gameTitle: string): string {
  return `Review · ${gameTitle}`;
}

export function verdictLine({ verdict, before, after, won }: ReviewedGuess): string {
  const word = `**${VERDICTS[verdict]}**`;
  if (verdict === 'unrated') return word;
  return won ? `${word} · ${count(before, 'code')} → solved` : `${word} · ${number(before)} → ${count(after, 'code')}`;
}

export function scoresLine({ skill, luck, estimated }: ReviewedGuess): string {
  return `-# Skill ${estimated ? '≈' : ''}${Math.round(skill)} · luck ${Math.round(luck)}`;
}

function mean(review: readonly ReviewedGuess[], figure: 'skill' | 'luck'): number {
  return Math.round(review.reduce((sum, guess) => sum + guess[figure], 0) / review.length);
}

export function overallLine(review: readonly ReviewedGuess[]): string {
  return `Overall: **skill ${mean(review, 'skill')}** · **luck ${mean(review, 'luck')}**, of 100`;
}

export const LESSON_HEADING = '**The lesson**';

export const REVIEW_KEY =
  'Codes left and luck are exact, and 50 is even luck. Skill is an estimate: 100 is the best guess I know, and ≈ means judged on a sample.';

export const CHART_LABELS = { codesLeft: 'Codes left', skill: 'Skill', turn: 'Guess' } as const;

export function chartAlt(review: readonly ReviewedGuess[]): string {
  const [first, last] = [review[0]?.before ?? 0, review.at(-1)?.after ?? 0];
  return `Charts of the codes left and the skill at each guess. The codes went from ${number(first)} to ${number(last)}, and the average skill was ${mean(review, 'skill')} of 100.`;
}

export const HISTORY_TEXT = {
  title: 'Your recent games',
  headline: 'Choose a game to see its review.',
  placeholder: 'Review a game',
  empty: 'You have no finished games yet, or none in the last 30 days. Play one with `/mastermind start`.',
  older: '-# The menu has older games too.',
} as const;
