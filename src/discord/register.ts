import { DiscordAPIError } from '@discordjs/rest';
import { type APIApplicationCommand, ApplicationCommandType, Routes } from 'discord-api-types/v10';
import type { Definition } from '../commands/dispatch/definitions.ts';
import type { Backend } from '../store/backend.ts';
import { REGISTRATION } from '../store/driver.ts';
import { type Application, explainFailure, inviteLink } from './application.ts';
import { forEveryone, forOneServer, sameCommands } from './definitions.ts';
import { SetupError } from './errors.ts';

function commandsRoute({ info }: Application, guildId: string | undefined): `/${string}` {
  return guildId ? Routes.applicationGuildCommands(info.id, guildId) : Routes.applicationCommands(info.id);
}

function lacksAccess(error: unknown): boolean {
  return error instanceof DiscordAPIError && (error.status === 403 || error.status === 404);
}

/** The commands that Discord has for one server, or the global ones. */
export async function fetchCommands(application: Application, guildId?: string): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  try {
    return (await application.rest.get(commandsRoute(application, guildId), { query })) as APIApplicationCommand[];
  } catch (error) {
    if (!guildId || !lacksAccess(error)) explainFailure(error as Error);
    throw new SetupError(
      `The bot is not in the server that DISCORD_GUILD_ID names. Correct the id, or invite it: ${inviteLink(application.info)}`,
    );
  }
}

/** The list to register, or undefined when Discord has it already. */
export async function changedCommands(
  application: Application,
  definitions: readonly Definition[],
  guildId: string | undefined,
): Promise<(Definition | APIApplicationCommand)[] | undefined> {
  const wanted = guildId ? forOneServer(definitions) : forEveryone(definitions, application.info);
  const registered = await fetchCommands(application, guildId);
  // Turning on Activities creates an entry-point command, and Discord refuses a list that leaves it out.
  const all = [...wanted, ...registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)];
  return sameCommands(guildId ? forOneServer(registered) : registered, all) ? undefined : all;
}

/**
 * Empties the server that DISCORD_GUILD_ID named last time, where each command would otherwise show twice.
 * Discord cannot list the servers that have commands of their own, so the store remembers it.
 */
async function leaveLastServer(application: Application, backend: Backend, guildId?: string): Promise<void> {
  const key = REGISTRATION + application.info.id;
  const [stored] = await backend.read([key]);
  const last = stored?.value;
  if (last === guildId) return;
  if (typeof last === 'string') {
    await application.rest.put(commandsRoute(application, last), { body: [] }).catch((error: Error) => {
      if (!lacksAccess(error)) explainFailure(error);
    });
  }
  await backend.set(key, guildId);
}

/** Tells whether the commands had changed. */
export async function registerCommands(
  application: Application,
  definitions: readonly Definition[],
  guildId: string | undefined,
  backend: Backend,
): Promise<boolean> {
  const body = await changedCommands(application, definitions, guildId);
  await leaveLastServer(application, backend, guildId);
  if (body) await application.rest.put(commandsRoute(application, guildId), { body }).catch(explainFailure);
  return body !== undefined;
}
