import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  type APIModalSubmitInteraction,
  ApplicationCommandOptionType,
  InteractionType,
} from 'discord-api-types/v10';
import type { Topics } from '../../outbox/outbox.ts';
import { CONTROL_NAMES, parseControlId } from '../../service/controls.ts';
import { COMMANDS } from '../list.ts';
import type { Control } from './command.ts';
import { FORGED, type HandlerResult, type Request } from './command.ts';
import type { SentOptions } from './options.ts';

export interface Route {
  /** One of a fixed set of names, for logs and metrics. */
  readonly name: string;
  /** Needs no receipt. */
  readonly repeatable: boolean;
  run(request: Request): HandlerResult;
}

const BY_NAME = new Map(COMMANDS.map((command) => [command.name, command]));
const CONTROLS = new Map<string, Control<never>>();
for (const [name, control] of COMMANDS.flatMap(({ controls }) => Object.entries(controls ?? {}))) {
  if (CONTROLS.has(name)) throw new Error(`Two commands handle the control ${name}`);
  CONTROLS.set(name, control);
}
const unhandled = CONTROL_NAMES.filter((name) => !CONTROLS.has(name));
if (unhandled.length > 0) throw new Error(`No command handles ${unhandled.join(', ')}`);

export const TOPICS: Topics = new Map(COMMANDS.flatMap(({ topics }) => Object.entries(topics ?? {})));

const UNKNOWN: Route = { name: 'unknown', repeatable: true, run: async () => FORGED };

function commandRoute(
  interaction: APIChatInputApplicationCommandInteraction | APIApplicationCommandAutocompleteInteraction,
): Route {
  const { name, options = [], resolved } = interaction.data;
  const subcommand = options[0]?.type === ApplicationCommandOptionType.Subcommand ? options[0] : undefined;
  const command = BY_NAME.get(subcommand ? `${name} ${subcommand.name}` : name);
  if (!command) return UNKNOWN;
  const sent = { options: subcommand ? (subcommand.options ?? []) : options, resolved } as SentOptions;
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

export function controlRoute(id: string, value = ''): Route {
  const parsed = parseControlId(id);
  const control = parsed && CONTROLS.get(parsed.name);
  if (!control) return UNKNOWN;
  return {
    name: parsed.name,
    repeatable: control.repeatable ?? false,
    run: (request) => control(request, parsed.args as never, value),
  };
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
