import { exampleOf } from '../game/example.ts';
import { feedbackInWords } from '../locales/common.ts';
import * as text from '../locales/rules.ts';
import { controlId } from '../service/controls.ts';
import { modeSelect } from './board-controls.ts';
import { cardMessage, paragraphs } from './card.ts';
import type { Message } from './components.ts';
import { type Display, marksOf, showCode, showFeedback, tilesFor } from './pegs.ts';

export function rulesMessage(subject: text.RulesSubject, display: Display): Message {
  const { mode, rules } = subject;
  const example = exampleOf(rules);
  const body = paragraphs(
    text.scoringText(rules, marksOf(rules, display), tilesFor(rules, display) !== undefined),
    [
      ...text.exampleLines(showCode(rules, example.code, display), showCode(rules, example.clue.guess, display)),
      ...text.explainExample(rules, example),
      text.exampleScore(showFeedback(rules, example.clue, display)),
      feedbackInWords(example.clue),
    ],
    [text.rulesFootnote(subject, example)],
  );
  const card = { headline: text.aimOf(subject).join('\n'), title: text.rulesTitle(mode), body };
  return { ...cardMessage(card, display), components: [modeSelect(controlId('teach'), mode)] };
}
