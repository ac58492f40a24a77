/** Discord's rules for what a bot sends, from its developer documentation. Each check returns the rules broken. */
import {
  type APIActionRowComponent,
  type APIApplicationCommandOption,
  type APIApplicationCommandOptionChoice,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIInteraction,
  type APIInteractionResponse,
  type APIInteractionResponseCallbackData,
  type APIModalInteractionResponseCallbackData,
  type APITextInputComponent,
  ButtonStyle,
  ComponentType,
  InteractionType,
  Locale,
  MessageFlags,
  ApplicationCommandOptionType as OptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  InteractionResponseType as ResponseType,
} from 'discord-api-types/v10';
import { parse } from 'discord-markdown-parser';

export type MessageBody = APIInteractionResponseCallbackData;
export type Command = RESTPostAPIChatInputApplicationCommandsJSONBody;
export type Control = APIComponentInMessageActionRow;

const unless = (holds: unknown, rule: string): string[] => (holds ? [] : [rule]);
const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const unique = (what: string, values: unknown[]): string[] =>
  unless(new Set(values).size === values.length, `${what} are not unique`);

function count(what: string, actual: number, min: number, max: number): string[] {
  return unless(actual >= min && actual <= max, `${what}: ${actual}, outside ${min} to ${max}`);
}

/** Counts UTF-16 units, which is never fewer than Discord's count of characters. */
function text(what: string, value: unknown, min: number, max: number): string[] {
  if (value == null) return unless(min === 0, `${what} is missing`);
  if (typeof value !== 'string') return [`${what} is not text`];
  return [
    ...count(`length of ${what}`, value.length, min, max),
    ...unless(value.isWellFormed(), `${what} holds half a character`),
  ];
}

/** Each emoji and each span of markdown, as a parser of Discord's dialect finds them. */
function elementsIn(nodes: unknown): number {
  if (!Array.isArray(nodes)) return 0;
  const plain = ['text', 'br', 'newline'];
  const inCode = (type: string): boolean => /code/i.test(type);
  return sum(
    nodes.map(({ type, content }) => (plain.includes(type) ? 0 : 1 + (inCode(type) ? 0 : elementsIn(content)))),
  );
}

/** Discord accepts more, but its apps draw nothing after the 199th. */
function drawn(what: string, value: string | undefined): string[] {
  // No element is shorter than one character, and parsing is slow.
  if (!value || value.length < 200) return [];
  return count(`markdown elements in ${what}`, elementsIn(parse(value, 'extended')), 0, 199);
}

export function embedTexts(embed: APIEmbed): string[] {
  const fields = (embed.fields ?? []).flatMap((field) => [field.name, field.value]);
  return [embed.author?.name, embed.title, embed.description, ...fields, embed.footer?.text].filter((s) => s != null);
}

function embedFaults(embed: APIEmbed): string[] {
  return [
    ...unless(embedTexts(embed).join('').trim() || embed.image || embed.thumbnail, 'an embed is empty'),
    ...text('embed title', embed.title, 0, 256),
    ...text('embed description', embed.description, 0, 4096),
    ...drawn('embed description', embed.description),
    ...text('embed footer', embed.footer?.text, embed.footer ? 1 : 0, 2048),
    ...text('embed author', embed.author?.name, embed.author ? 1 : 0, 256),
    ...count('embed colour', embed.color ?? 0, 0, 0xffffff),
    ...count('embed fields', embed.fields?.length ?? 0, 0, 25),
    ...(embed.fields ?? []).flatMap((field) => [
      ...text('field name', field.name, 1, 256),
      ...text('field value', field.value, 1, 1024),
    ]),
  ];
}

function emojiFaults(emoji: { id?: string; name?: string } | undefined): string[] {
  return unless(
    !emoji || emoji.id || /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(emoji.name ?? ''),
    `${emoji?.name} is no emoji`,
  );
}

function controlFaults(control: Control): string[] {
  if (control.type === ComponentType.Button) {
    if (control.style === ButtonStyle.Premium) return [];
    return [
      ...count('button style', control.style ?? 0, 1, 5),
      ...text('button label', control.label, control.emoji ? 0 : 1, 80),
      ...emojiFaults(control.emoji),
      ...(control.style === ButtonStyle.Link
        ? [...text('button url', control.url, 1, 512), ...unless(!('custom_id' in control), 'a link has a custom_id')]
        : text('custom_id', control.custom_id, 1, 100)),
    ];
  }
  if (!('custom_id' in control)) return ['a select has no custom_id'];
  const faults = [...text('custom_id', control.custom_id, 1, 100), ...text('placeholder', control.placeholder, 0, 150)];
  if (control.type !== ComponentType.StringSelect) return faults;
  return [
    ...faults,
    ...count('select options', control.options.length, 1, 25),
    ...count('default options', control.options.filter((option) => option.default).length, 0, control.max_values ?? 1),
    ...unique(
      'select values',
      control.options.map((option) => option.value),
    ),
    ...control.options.flatMap((option) => [
      ...text('option label', option.label, 1, 100),
      ...text('option value', option.value, 1, 100),
      ...text('option description', option.description, 0, 100),
      ...emojiFaults(option.emoji),
    ]),
  ];
}

function rowsOf(message: Pick<MessageBody, 'components'>): APIActionRowComponent<Control>[] {
  return (message.components ?? []).filter((row) => row.type === ComponentType.ActionRow);
}

export function controlsOf(message: Pick<MessageBody, 'components'>): Control[] {
  return rowsOf(message).flatMap((row) => row.components);
}

function componentFaults(message: MessageBody): string[] {
  const rows = rowsOf(message);
  const controls = controlsOf(message);
  return [
    ...unless(rows.length === (message.components?.length ?? 0), 'a component is outside an action row'),
    ...count('rows', rows.length, 0, 5),
    ...rows.flatMap(({ components }) =>
      components.every((control) => control.type === ComponentType.Button)
        ? count('buttons in a row', components.length, 1, 5)
        : unless(components.length === 1, 'a select shares its row'),
    ),
    ...controls.flatMap(controlFaults),
    ...unique(
      'custom ids',
      controls.flatMap((control) => ('custom_id' in control ? [control.custom_id] : [])),
    ),
  ];
}

/** `edited` is the message that `body` changes, whose other fields stay. */
export function messageFaults(body: MessageBody, files: readonly string[] = [], edited?: MessageBody): string[] {
  const whole = { ...edited, ...body };
  const embeds = whole.embeds ?? [];
  const allowedFlags = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;
  const kept = (edited?.attachments ?? []).map((attachment) => attachment.id);
  const uploads = (body.attachments ?? []).filter((attachment) => !kept.includes(attachment.id));
  const filled = whole.content?.trim() || embeds.length || whole.components?.length || whole.attachments?.length;
  return [
    ...unless(filled || files.length, 'the message is empty'),
    ...text('content', whole.content, 0, 2000),
    ...drawn('content', whole.content),
    ...unless(!embeds.length || whole.content?.trim(), 'the message is blank with link previews off'),
    ...count('embeds', embeds.length, 0, 10),
    ...embeds.flatMap(embedFaults),
    ...count('characters over all embeds', embeds.flatMap(embedTexts).join('').length, 0, 6000),
    ...componentFaults(whole),
    ...unless(body.allowed_mentions?.parse?.length === 0, 'allowed_mentions.parse is not []'),
    ...unless(!((body.flags ?? 0) & ~allowedFlags), `flags ${body.flags} cannot be set`),
    ...unless(
      !edited || !((body.flags ?? 0) & ~(edited.flags ?? 0) & MessageFlags.Ephemeral),
      'a public message cannot be made ephemeral',
    ),
    ...count('files', files.length, 0, 10),
    ...uploads.flatMap(({ id }) => unless(files[Number(id)], `attachment ${id} has no file`)),
  ];
}

export function inputsOf(modal: APIModalInteractionResponseCallbackData): APITextInputComponent[] {
  return modal.components.flatMap((label) =>
    label.type === ComponentType.Label && label.component.type === ComponentType.TextInput ? [label.component] : [],
  );
}

function modalFaults(modal: APIModalInteractionResponseCallbackData): string[] {
  const inputs = inputsOf(modal);
  return [
    ...text('modal title', modal.title, 1, 45),
    ...text('custom_id', modal.custom_id, 1, 100),
    ...count('modal components', modal.components.length, 1, 5),
    ...modal.components.flatMap((part) =>
      part.type === ComponentType.Label
        ? [
            ...text('label', part.label, 1, 45),
            ...text('label description', part.description, part.description == null ? 0 : 1, 100),
          ]
        : unless(part.type === ComponentType.TextDisplay, 'an input is outside a Label'),
    ),
    ...inputs.flatMap((input) => [
      ...text('custom_id', input.custom_id, 1, 100),
      ...text('input placeholder', input.placeholder, 0, 100),
      ...text('input value', input.value, 0, input.max_length ?? 4000),
      ...count('input style', input.style ?? 0, 1, 2),
      ...count('input min_length', input.min_length ?? 0, 0, 4000),
      ...count('input max_length', input.max_length ?? 4000, Math.max(1, input.min_length ?? 0), 4000),
      ...unless(input.label === undefined, 'an input inside a Label has a label of its own'),
    ]),
    ...unique(
      'custom ids',
      inputs.map((input) => input.custom_id),
    ),
  ];
}

function choiceFaults(choices: readonly APIApplicationCommandOptionChoice[]): string[] {
  return [
    ...count('choices', choices.length, 0, 25),
    ...choices.flatMap(({ name, value }) => [
      ...text('choice name', name, 1, 100),
      ...(typeof value === 'number' ? [] : text('choice value', value, 1, 100)),
    ]),
  ];
}

function allowedResponses(interaction: APIInteraction): ResponseType[] {
  const messages = [ResponseType.ChannelMessageWithSource, ResponseType.DeferredChannelMessageWithSource];
  const updates = [ResponseType.DeferredMessageUpdate, ResponseType.UpdateMessage];
  switch (interaction.type) {
    case InteractionType.Ping:
      return [ResponseType.Pong];
    case InteractionType.ApplicationCommand:
      return [...messages, ResponseType.Modal];
    case InteractionType.MessageComponent:
      return [...messages, ...updates, ResponseType.Modal];
    case InteractionType.ApplicationCommandAutocomplete:
      return [ResponseType.ApplicationCommandAutocompleteResult];
    case InteractionType.ModalSubmit:
      return interaction.message ? [...messages, ...updates] : messages;
  }
}

export function responseFaults(
  interaction: APIInteraction,
  response: APIInteractionResponse,
  files: readonly string[] = [],
): string[] {
  if (!allowedResponses(interaction).includes(response.type)) {
    return [`response type ${response.type} cannot answer interaction type ${interaction.type}`];
  }
  switch (response.type) {
    case ResponseType.ChannelMessageWithSource:
      return messageFaults(response.data ?? {}, files);
    case ResponseType.UpdateMessage:
      return messageFaults(response.data ?? {}, files, interaction.message);
    case ResponseType.Modal:
      return modalFaults(response.data);
    case ResponseType.ApplicationCommandAutocompleteResult:
      return choiceFaults(response.data.choices ?? []);
    default:
      return [];
  }
}

type Named = Command | APIApplicationCommandOption;

const optionsOf = (named: Named): APIApplicationCommandOption[] => ('options' in named && named.options) || [];
const choicesOf = (named: Named): APIApplicationCommandOptionChoice[] => ('choices' in named && named.choices) || [];
const isSubcommand = ({ type }: APIApplicationCommandOption): boolean => type <= OptionType.SubcommandGroup;

type Localized = { readonly [locale: string]: string | null } | null | undefined;

const LOCALES = new Set<string>(Object.values(Locale));

function translations(localized: Localized): string[] {
  return Object.values(localized ?? {}).map((translation) => translation ?? '');
}

/** Discord counts each field by its longest translation. */
function longest(original: string, localized: Localized): number {
  return Math.max(...[original, ...translations(localized)].map(({ length }) => length));
}

function localizationFaults(field: string, localized: Localized): string[] {
  return Object.entries(localized ?? {}).flatMap(([locale, translation]) => [
    ...unless(LOCALES.has(locale), `${locale} is no locale`),
    ...text(`${field} in ${locale}`, translation ?? '', 1, 100),
  ]);
}

function characters(named: Named): number {
  const choices = choicesOf(named).map((one) => longest(one.name, one.name_localizations) + String(one.value).length);
  const own = named.name.length + longest(named.description, named.description_localizations);
  return own + sum(choices) + sum(optionsOf(named).map(characters));
}

function namedFaults(named: Named): string[] {
  const options = optionsOf(named);
  const choices = choicesOf(named);
  const valueType = Number(named.type) === OptionType.String ? 'string' : 'number';
  return [
    ...unless(/^[-_\p{L}\p{N}]{1,32}$/u.test(named.name) && named.name === named.name.toLowerCase(), 'bad name'),
    ...text('description', named.description, 1, 100),
    ...localizationFaults('description', named.description_localizations),
    ...choices.flatMap((choice) => localizationFaults(`choice ${choice.value}`, choice.name_localizations)),
    ...count('options', options.length, 0, 25),
    ...unique(
      'option names',
      options.map((option) => option.name),
    ),
    ...unless(
      options.every((option, i) => !option.required || i === 0 || options[i - 1]?.required),
      'a required option follows an optional one',
    ),
    ...unless(options.every(isSubcommand) || !options.some(isSubcommand), 'subcommands are mixed with options'),
    ...unless(!(choices.length && 'autocomplete' in named && named.autocomplete), 'both choices and autocomplete'),
    ...count('max_length', ('max_length' in named ? named.max_length : undefined) ?? 1, 1, 6000),
    ...choiceFaults(choices),
    ...choices.flatMap(({ name, value }) => unless(typeof value === valueType, `choice ${name} is no ${valueType}`)),
    ...options.flatMap(namedFaults),
  ].map((fault) => `${named.name}: ${fault}`);
}

export function commandFaults(commands: readonly Command[]): string[] {
  return [
    ...count('commands', commands.length, 0, 100),
    ...unique(
      'command names',
      commands.map((command) => command.name),
    ),
    ...commands.flatMap((command) => [
      ...namedFaults(command),
      ...count(`characters in ${command.name}`, characters(command), 0, 8000),
      ...(command.contexts ?? []).flatMap((context) => count('context', context, 0, 2)),
      ...(command.integration_types ?? []).flatMap((type) => count('integration type', type, 0, 1)),
    ]),
  ];
}
