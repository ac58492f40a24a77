import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { DEFAULT_LANGUAGE, LANGUAGES, languageOf } from '../../game/languages.ts';
import type { Phrase } from '../../view/catalogues.ts';
import { readCatalogue, translatorOf, worded } from '../../view/catalogues.ts';
import { COMMANDS } from '../list.ts';
import type { Command } from './command.ts';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

const EVERYWHERE: Partial<Definition> = {
  type: ApplicationCommandType.ChatInput,
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
};

/** The commands that only hold subcommands. */
const GROUPS: readonly (Omit<Definition, 'description'> & { readonly description: Phrase })[] = [
  { ...EVERYWHERE, name: 'mastermind', description: 'command-mastermind' },
  {
    ...EVERYWHERE,
    name: 'mastermind-admin',
    description: 'command-mastermind-admin',
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },
];

/** The messages that descriptions and choices are made of. */
const DESCRIBING = ['command-', 'option-', 'choice-', 'mode-', 'shape-', 'difficulty'];

/** The slash commands, as Discord's registration takes them. This reads every catalogue, and keeps none but English. */
export function definitions(): Definition[] {
  const english = translatorOf(DEFAULT_LANGUAGE);
  const others = LANGUAGES.filter((language) => language !== DEFAULT_LANGUAGE).map((language) => ({
    t: readCatalogue(language, DESCRIBING),
    locales: Object.values(Locale).filter((locale) => languageOf(locale) === language),
  }));
  // Discord shows the English to every locale that is left out, en-US and en-GB among them.
  const localize = (field: 'name' | 'description', phrase: Phrase): object => ({
    [field]: worded(english, phrase),
    [`${field}_localizations`]: Object.fromEntries(
      others.flatMap(({ t, locales }) => {
        const text = worded(t, phrase);
        return locales.map((locale) => [locale, text]);
      }),
    ),
  });
  // Many commands share an option, such as the mode.
  const made = new Map<Phrase, object>();
  const localized: typeof localize = (field, phrase) => made.getOrInsertComputed(phrase, () => localize(field, phrase));
  const described = (command: Command): object => ({
    ...localized('description', command.description),
    options: Object.entries(command.options).map(([name, { definition, description, choices }]) => ({
      name,
      ...definition,
      ...localized('description', description),
      ...(choices && { choices: choices.map(({ value, label }) => ({ value, ...localized('name', label) })) }),
    })),
  });
  return [
    ...GROUPS.map((group) => ({
      ...group,
      ...localized('description', group.description),
      options: COMMANDS.filter(({ name }) => name.startsWith(`${group.name} `)).map((command) => ({
        type: ApplicationCommandOptionType.Subcommand,
        name: command.name.slice(group.name.length + 1),
        ...described(command),
      })),
    })),
    ...COMMANDS.filter(({ name }) => !name.includes(' ')).map((command) => ({
      ...EVERYWHERE,
      name: command.name,
      ...described(command),
    })),
  ] as Definition[];
}
