import { hash } from 'node:crypto';
import type { ControlId } from '../../service/controls.ts';
import { confirmation } from '../../view/components.ts';
import type { Request } from './command.ts';
import type { Reply } from './reply.ts';
import { update, whisper } from './reply.ts';

/** What the player must agree to before something that costs them. */
export interface Question {
  readonly text: string;
  /** The label of the button that agrees. */
  readonly yes: string;
  /** That button's id, to which a digest of the text is added. */
  readonly control: ControlId;
}

/**
 * Asks the question, unless the pressed button agreed to exactly this text. If the text has changed since it was asked,
 * the new question replaces the old one.
 */
export function askUnlessAgreed({ interaction, t }: Request, { text, yes, control }: Question): Reply | undefined {
  const id = `${control}:${hash('sha1', text, 'base64url').slice(0, 8)}` as ControlId;
  const pressed = interaction.data && 'custom_id' in interaction.data ? interaction.data.custom_id : '';
  if (pressed === id) return undefined;
  return (pressed.startsWith(`${control}:`) ? update : whisper)(confirmation(t, text, yes, id));
}
