import { exampleOf } from '../game/example.ts';
import type { Board } from '../game/game.ts';
import { feedbackInWords } from '../locales/common.ts';
import * as text from '../locales/rules.ts';
import { modeSelect } from './board-controls.ts';
import { type Message, TINTS } from './components.ts';
import { clueRow, paragraphs } from './history.ts';
import { type Display, marksOf, showCode } from './pegs.ts';

export function rulesMessage(
  { mode, rules, limit }: Pick<Board, 'mode' | 'rules' | 'limit'>,
  display: Display,
): Message {
  const example = exampleOf(rules);
  const description = paragraphs(
    text.rulesText(rules, limit, marksOf(rules, display)),
    [
      text.exampleHeading(showCode(rules, example.code, display)),
      clueRow(rules, example.clue, display),
      ...text.explainExample(rules, example),
      `**${feedbackInWords(example.clue)}**`,
    ],
    [text.rulesFootnote(rules, example)],
  );
  return {
    embeds: [{ title: text.rulesTitle(mode), description, color: TINTS.plain }],
    components: [modeSelect('teach', mode)],
  };
}
