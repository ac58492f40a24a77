import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIModalSubmitInteraction,
  ApplicationCommandOptionType,
  InteractionType,
} from 'discord-api-types/v10';
import { parseControlId } from '../../view/components.ts';
import { COMMANDS } from '../list.ts';
import { FORGED, type HandlerResult, type Request } from './command.ts';
import type { Sent } from './options.ts';

export interface Route {
  /** One of a fixed set of names, for logs and metrics. */
  readonly name: string;
  /** Needs no receipt. */
  readonly repeatable: boolean;
  run(request: Request): HandlerResult;
}

const BY_NAME = new Map(COMMANDS.map((command) => [command.name, command]));
const CONTROLS = new Map(COMMANDS.flatMap((command) => Object.entries(command.controls ?? {})));

const UNKNOWN: Route = { name: 'unknown', repeatable: true, run: async () => FORGED };

function commandRoute(
  interaction: APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction,
): Route {
  const { name, options = [], resolved } = interaction.data;
  const subcommand = options[0]?.type === ApplicationCommandOptionType.Subcommand ? options[0] : undefined;
  const command = BY_NAME.get(subcommand ? `${name} ${subcommand.name}` : name);
  if (!command) return UNKNOWN;
  const sent = { options: subcommand ? (subcommand.options ?? []) : options, resolved } as Sent;
  if (interaction.type === InteractionType.ApplicationCommand) {
    return {
      name: command.name,
      repeatable: command.repeatable ?? false,
      run: (request) => command.run(request, sent),
    };
  }
  const { complete } = command;
  const focused = sent.options.find((option) => 'focused' in option && option.focused);
  if (!complete || !focused || !('value' in focused)) return UNKNOWN;
  return {
    name: `${command.name} autocomplete`,
    repeatable: true,
    run: (request) => complete(request, String(focused.value), sent),
  };
}

function controlRoute(id: string, value: string | undefined): Route {
  const [name = '', ...args] = parseControlId(id);
  const control = CONTROLS.get(name);
  if (!control) return UNKNOWN;
  return { name, repeatable: control.repeatable ?? false, run: (request) => control(request, args, value ?? '') };
}

/** Our modals have one input, inside a label. */
function typedIn({ data }: APIModalSubmitInteraction): string | undefined {
  const [label] = data.components;
  return label && 'component' in label && 'value' in label.component ? String(label.component.value) : undefined;
}

export function routeOf(interaction: APIInteraction): Route {
  if (!interaction.data) return UNKNOWN;
  switch (interaction.type) {
    case InteractionType.ApplicationCommand:
    case InteractionType.ApplicationCommandAutocomplete:
      return commandRoute(interaction as APIChatInputApplicationCommandInteraction);
    case InteractionType.MessageComponent:
      return controlRoute(
        interaction.data.custom_id,
        'values' in interaction.data ? interaction.data.values[0] : undefined,
      );
    case InteractionType.ModalSubmit:
      return controlRoute(interaction.data.custom_id, typedIn(interaction));
    default:
      return UNKNOWN;
  }
}
