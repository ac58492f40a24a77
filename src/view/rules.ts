import { exampleOf } from '../game/example.ts';
import type { Board } from '../game/game.ts';
import { feedbackInWords } from '../locales/common.ts';
import * as text from '../locales/rules.ts';
import { modeSelect } from './board-controls.ts';
import { type Message, TINTS } from './components.ts';
import { paragraphs } from './history.ts';
import { type Display, marksOf, showCode, showFeedback } from './pegs.ts';

export function rulesMessage(
  { mode, rules, limit }: Pick<Board, 'mode' | 'rules' | 'limit'>,
  display: Display,
): Message {
  const example = exampleOf(rules);
  const description = paragraphs(
    text.rulesText(rules, limit, marksOf(rules, display)),
    [
      ...text.exampleLines(showCode(rules, example.code, display), showCode(rules, example.clue.guess, display)),
      ...text.explainExample(rules, example),
      text.exampleScore(showFeedback(rules, example.clue, display)),
      feedbackInWords(example.clue),
    ],
    [text.rulesFootnote(rules, example)],
  );
  return {
    embeds: [{ title: text.rulesTitle(mode), description, color: TINTS.plain }],
    components: [modeSelect('teach', mode)],
  };
}
