import { type APIApplication, DiscordAPIError, HTTPError, REST, RESTEvents, Routes } from 'discord.js';
import { SetupError, TOKEN_REMEDY } from './errors.ts';

export interface Credentials {
  readonly token: string;
  /** The API's base, without the version. */
  readonly apiUrl: string;
}

export interface Application {
  readonly rest: REST;
  readonly info: APIApplication;
  /** Discord's clock less this machine's, to the second, when Discord told its time. */
  readonly clockOffset: number | undefined;
}

/** Asks Discord whose token this is, which also proves the token without spending a gateway login. */
export async function fetchApplication({ token, apiUrl }: Credentials): Promise<Application> {
  const rest = new REST({ api: apiUrl, timeout: 5000, retries: 2 }).setToken(token);
  let clockOffset: number | undefined;
  rest.once(RESTEvents.Response, (_request, response) => {
    const date = Date.parse(response.headers.get('date') ?? '');
    if (!Number.isNaN(date)) clockOffset = date - Date.now();
  });
  const info = (await rest.get(Routes.currentApplication()).catch(explainFailure)) as APIApplication;
  if (typeof info?.id !== 'string') {
    throw new SetupError("The answer to the first request was not Discord's. Correct or remove DISCORD_API_URL.");
  }
  return { rest, info, clockOffset };
}

/** Rethrows a failed call to Discord as a line for the operator. */
export function explainFailure(error: Error): never {
  if (error instanceof DiscordAPIError && error.status === 401) {
    throw new SetupError(`Discord refused DISCORD_TOKEN. ${TOKEN_REMEDY}`);
  }
  const cause =
    error instanceof DiscordAPIError || error instanceof HTTPError
      ? `Discord answered ${error.status} (${error.message})`
      : `Discord cannot be reached (${(error as NodeJS.ErrnoException).code ?? error.message})`;
  throw new SetupError(`${cause}. Check the network, https://discordstatus.com and DISCORD_API_URL if it is set.`);
}

/** Answering an interaction takes no permission, so the link asks for none. */
export function inviteLink(info: APIApplication): string {
  return `https://discord.com/oauth2/authorize?client_id=${info.id}&scope=bot+applications.commands&permissions=0`;
}
