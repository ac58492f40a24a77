import { exampleOf } from '../game/example.ts';
import { controlId } from '../service/controls.ts';
import { modeSelect } from './board-controls.ts';
import { cardMessage, paragraphs } from './card.ts';
import type { Translate } from './catalogues.ts';
import type { Message } from './components.ts';
import { type Display, marksOf, showCode, showFeedback, tilesFor } from './pegs.ts';
import { feedbackInWords } from './text/common.ts';
import * as text from './text/rules.ts';

export function rulesMessage(t: Translate, subject: text.RulesSubject, display: Display): Message {
  const { mode, rules } = subject;
  const example = exampleOf(rules);
  const body = paragraphs(
    text.scoringText(t, rules, marksOf(t, rules, display), tilesFor(t, rules, display) !== undefined),
    [
      ...text.exampleLines(
        t,
        showCode(t, rules, example.code, display),
        showCode(t, rules, example.clue.guess, display),
      ),
      ...text.explainExample(t, rules, example),
      t('rules-example-score', { score: showFeedback(t, rules, example.clue, display) }),
      feedbackInWords(t, rules, example.clue),
    ],
    [text.rulesFootnote(t, subject, example)],
  );
  const card = {
    headline: text.aimOf(t, subject).join('\n'),
    title: t('rules-title', { mode: text.modeName(t, mode, rules.language) }),
    body,
  };
  return { ...cardMessage(card, display), components: [modeSelect(t, controlId('teach'), mode)] };
}
