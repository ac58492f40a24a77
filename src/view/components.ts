import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIInteractionResponseCallbackData,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { MAX_TYPED_LENGTH } from '../game/notation.ts';
import type { ControlId, ControlName } from '../service/controls.ts';
import { controlId, controlName } from '../service/controls.ts';
import type { PlainId, Translate } from './catalogues.ts';

export type Message = APIInteractionResponseCallbackData;
export type Modal = APIModalInteractionResponseCallbackData;
export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export const TINTS = { plain: 0x5865f2, won: 0x3ba55d, lost: 0xed4245 } as const;

const CONTROL_LABELS: Partial<Record<ControlName, PlainId>> = {
  daily: 'button-daily',
  newdaily: 'button-daily',
  yesterday: 'button-yesterday',
  accept: 'button-accept',
  decline: 'button-decline',
  play: 'button-play',
  result: 'button-result',
  raceplay: 'button-play',
  racenext: 'button-next-round',
  raceend: 'button-end-round',
  standings: 'button-standings',
  racereview: 'button-review',
};

export function button(label: string, id: ControlId, style: Button['style'] = ButtonStyle.Secondary): Button {
  return { type: ComponentType.Button, style, label, custom_id: id };
}

/** A button that a kind of game has asked for, under its control's own label. */
export function labelled(t: Translate, id: ControlId, style?: Button['style']): Button {
  return button(t(CONTROL_LABELS[controlName(id)] ?? 'button-start'), id, style);
}

export function row(...components: APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components };
}

export function selectRow(id: ControlId, placeholder: string, options: APISelectMenuOption[]): Row {
  return row({ type: ComponentType.StringSelect, custom_id: id, placeholder, options });
}

/** Splits items into as few lists as hold at most `most` each, as evenly as possible. */
export function evenChunks<T>(items: readonly T[], most: number): T[][] {
  const chunks = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / chunks);
  return Array.from({ length: chunks }, (_, index) => items.slice(index * size, (index + 1) * size));
}

/**
 * Asks before something that cannot be undone. The second tap of a double tap lands on the last row of this new
 * message, so that row only cancels.
 */
export function confirmation(t: Translate, question: string, label: string, id: ControlId): Message {
  return {
    content: question,
    components: [row(button(label, id, ButtonStyle.Danger)), row(button(t('button-cancel'), controlId('cancel')))],
  };
}

/** A modal that asks for one line of text. */
export function textModal(id: ControlId, title: string, label: string, description: string): Modal {
  const input = {
    type: ComponentType.TextInput,
    custom_id: 'code',
    style: TextInputStyle.Short,
    max_length: MAX_TYPED_LENGTH,
  } as const;
  return { custom_id: id, title, components: [{ type: ComponentType.Label, label, description, component: input }] };
}
