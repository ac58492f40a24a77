import type {
  APIButtonComponentWithCustomId,
  APIButtonComponentWithURL,
  APIModalInteractionResponseCallbackData,
  APIStringSelectComponent,
  APITextInputComponent,
  ComponentType,
} from 'discord-api-types/v10';
import type { Message } from '../view/components.ts';

export type Button = APIButtonComponentWithCustomId;
export type Link = APIButtonComponentWithURL;
export type Select = APIStringSelectComponent;
/** A component that sends the bot an interaction. A link does not. */
export type Control = Button | Select;
export type Modal = APIModalInteractionResponseCallbackData;

/** One opening of a modal. Its id ties the answers to the message that it was opened from. */
export interface Form {
  readonly id: string;
  readonly modal: Modal;
}

export interface Field {
  readonly label: string;
  readonly description: string | undefined;
  readonly input: APITextInputComponent;
}

// The page bundles this file. Importing these enums as values would add discord-api-types to the bundle.
const ROW: ComponentType.ActionRow = 1;
const BUTTON: ComponentType.Button = 2;
const SELECT: ComponentType.StringSelect = 3;
const TEXT_INPUT: ComponentType.TextInput = 4;
const LABEL: ComponentType.Label = 18;

export function isButton(control: Control): control is Button {
  return control.type === BUTTON;
}

export function isLink(item: Control | Link): item is Link {
  return 'url' in item;
}

export function rowsOf({ components = [] }: Message): (Control | Link)[][] {
  return components
    .filter((row) => row.type === ROW)
    .map((row) =>
      row.components.filter(
        (item) => item.type === SELECT || (item.type === BUTTON && ('custom_id' in item || 'url' in item)),
      ),
    );
}

/** An application emoji is a picture, so its name stands in only where there is no label. */
export function captionOf({ emoji, label }: Pick<Button, 'emoji' | 'label'>): string {
  return [!(emoji?.id && label) && emoji?.name, label].filter(Boolean).join(' ');
}

export function fieldsOf({ components }: Modal): Field[] {
  return components.flatMap((item) =>
    item.type === LABEL && item.component.type === TEXT_INPUT
      ? [{ label: item.label, description: item.description, input: item.component }]
      : [],
  );
}
