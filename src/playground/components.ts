import type {
  APIButtonComponentWithCustomId,
  APIModalInteractionResponseCallbackData,
  APIStringSelectComponent,
  APITextInputComponent,
  ComponentType,
} from 'discord.js';
import type { Message } from '../commands/reply.ts';

export type Button = APIButtonComponentWithCustomId;
export type Select = APIStringSelectComponent;
export type Control = Button | Select;
export type Modal = APIModalInteractionResponseCallbackData;

export interface Field {
  readonly label: string;
  readonly description: string | undefined;
  readonly input: APITextInputComponent;
}

// The page shares this file, and cannot load discord.js for its enums.
const ROW: ComponentType.ActionRow = 1;
const BUTTON: ComponentType.Button = 2;
const SELECT: ComponentType.StringSelect = 3;
const TEXT_INPUT: ComponentType.TextInput = 4;
const LABEL: ComponentType.Label = 18;

export function isButton(control: Control): control is Button {
  return control.type === BUTTON;
}

export function rowsOf({ components = [] }: Message): Control[][] {
  return components
    .filter((row) => row.type === ROW)
    .map((row) =>
      row.components.filter((item) => item.type === SELECT || (item.type === BUTTON && 'custom_id' in item)),
    );
}

export function captionOf({ emoji, label }: Pick<Button, 'emoji' | 'label'>): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

export function fieldsOf({ components }: Modal): Field[] {
  return components.flatMap((item) =>
    item.type === LABEL && item.component.type === TEXT_INPUT
      ? [{ label: item.label, description: item.description, input: item.component }]
      : [],
  );
}
