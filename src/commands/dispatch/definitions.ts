import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { COMMANDS } from '../list.ts';

type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

const EVERYWHERE: Partial<Definition> = {
  type: ApplicationCommandType.ChatInput,
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel],
  integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
};

/** The commands that only hold subcommands. */
const GROUPS: readonly Definition[] = [
  { ...EVERYWHERE, name: 'mastermind', description: 'Play Mastermind, and Bulls and Cows' },
  {
    ...EVERYWHERE,
    name: 'mastermind-admin',
    description: "Manage this server's games and leaderboards",
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },
];

/** The slash commands, as Discord's registration takes them. */
export const DEFINITIONS: readonly Definition[] = [
  ...GROUPS.map((group) => ({
    ...group,
    options: COMMANDS.filter(({ name }) => name.startsWith(`${group.name} `)).map(({ name, description, options }) => ({
      type: ApplicationCommandOptionType.Subcommand as const,
      name: name.slice(group.name.length + 1),
      description,
      options,
    })),
  })),
  ...COMMANDS.filter(({ name }) => !name.includes(' ')).map(({ name, description, options }) => ({
    ...EVERYWHERE,
    name,
    description,
    options,
  })),
];
