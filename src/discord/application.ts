import { DiscordAPIError, HTTPError, RateLimitError, type REST } from '@discordjs/rest';
import { type APIApplication, PermissionFlagsBits, Routes } from 'discord-api-types/v10';
import { timeIn } from './ban.ts';
import { SetupError, TOKEN_REMEDY } from './errors.ts';

export interface Application {
  readonly rest: REST;
  readonly info: APIApplication;
}

/** Asks Discord whose token this is, which also proves the token without spending a gateway login. */
export async function fetchApplication(rest: REST): Promise<Application> {
  const info = (await rest.get(Routes.currentApplication()).catch(explainFailure)) as APIApplication;
  if (typeof info?.id !== 'string') {
    throw new SetupError("The answer to the first request was not Discord's. Correct or remove DISCORD_API_URL.");
  }
  return { rest, info };
}

/** Rethrows a failed call to Discord as a line for the operator. */
export function explainFailure(error: Error): never {
  if (error instanceof SetupError) throw error;
  if (error instanceof RateLimitError) {
    throw new SetupError(`Discord limits calls to ${error.route} until ${timeIn(error.retryAfter)}. Try again then.`);
  }
  if (error instanceof DiscordAPIError && error.status === 401) {
    throw new SetupError(`Discord refused DISCORD_TOKEN. ${TOKEN_REMEDY}`);
  }
  if (error instanceof DiscordAPIError && error.status === 400) {
    throw new SetupError(`Discord refused a request (${error.code}: ${error.message}). Update mastermind-bot.`);
  }
  // discord.js aborts a call that takes too long, and the code of that error is a bare number.
  const reason = error.name === 'AbortError' ? 'no answer in time' : (error as NodeJS.ErrnoException).code;
  const cause =
    error instanceof DiscordAPIError || error instanceof HTTPError
      ? `Discord answered ${error.status} (${error.message})`
      : `Discord cannot be reached (${reason ?? error.message})`;
  throw new SetupError(`${cause}. Check the network, https://discordstatus.com and DISCORD_API_URL if it is set.`);
}

const { ViewChannel, SendMessages, SendMessagesInThreads, EmbedLinks } = PermissionFlagsBits;
/** What a post needs. Answering an interaction takes no permission at all. */
const PERMISSIONS = ViewChannel | SendMessages | SendMessagesInThreads | EmbedLinks;

export function inviteLink(info: APIApplication): string {
  return `https://discord.com/oauth2/authorize?client_id=${info.id}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

export function userInstallLink(info: APIApplication): string {
  return `https://discord.com/oauth2/authorize?client_id=${info.id}&scope=applications.commands&integration_type=1`;
}
