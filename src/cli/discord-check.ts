import { type APIGatewayBotInfo, Routes } from 'discord-api-types/v10';
import { definitions } from '../commands/dispatch/definitions.ts';
import { type Application, explainFailure, fetchApplication } from '../discord/application.ts';
import { allowsUserInstall } from '../discord/definitions.ts';
import { changedCommands, fetchCommands } from '../discord/register.ts';
import { Sender } from '../discord/sender.ts';
import { fetchEmoji, readTileArt } from '../discord/tile-art.ts';
import type { Finding } from '../store/checkup.ts';
import { requireToken, type Settings } from './settings.ts';
import { checkClock, checkTransport } from './transport-check.ts';

const MOST_EMOJI = 2000;

async function* checkCommands(application: Application, guildId: string | undefined): AsyncIterable<Finding> {
  yield (await changedCommands(application, definitions(), guildId))
    ? {
        level: 'warning',
        text: 'The commands that Discord has are missing or out of date.',
        remedy: 'Start the bot, which registers them.',
      }
    : { level: 'ok', text: `The commands are registered ${guildId ? `in server ${guildId}` : 'everywhere'}.` };
  if (guildId && (await fetchCommands(application)).length > 0) {
    yield {
      level: 'warning',
      text: 'The application also has global commands, so that server shows each command twice.',
      remedy: 'Remove DISCORD_GUILD_ID and restart, or develop with a second application.',
    };
  }
  if (!allowsUserInstall(application.info)) {
    yield {
      level: 'warning',
      text: 'User Install is off, so people can play only where the bot has been added.',
      remedy: "To allow it, tick User Install on the application's Installation page and restart.",
    };
  }
}

async function* checkGateway({ rest }: Application, { shards }: Settings): AsyncIterable<Finding> {
  const gateway = (await rest.get(Routes.gatewayBot()).catch(explainFailure)) as APIGatewayBotInfo;
  const { remaining, total } = gateway.session_start_limit;
  const text = `${remaining} of today's ${total} gateway logins are left.`;
  yield remaining > total / 2
    ? { level: 'ok', text }
    : {
        level: remaining < (shards?.ids.length ?? gateway.shards) ? 'problem' : 'warning',
        text,
        remedy: 'Find out what keeps restarting the bot, and make the service wait longer between restarts.',
      };
  if (shards && shards.count < gateway.shards) {
    yield {
      level: 'warning',
      text: `Discord recommends ${gateway.shards} shards, and SHARD_COUNT is ${shards.count}.`,
      remedy: 'Raise SHARD_COUNT on every machine.',
    };
  }
}

async function checkTiles(application: Application): Promise<Finding> {
  const [art, emoji] = await Promise.all([readTileArt(), fetchEmoji(application).catch(explainFailure)]);
  const missing = art.filter(({ name }) => !emoji.some((other) => other.name === name)).length;
  if (missing === 0) return { level: 'ok', text: `All ${art.length} tiles are uploaded.` };
  const excess = emoji.length + missing - MOST_EMOJI;
  return {
    level: 'warning',
    text: `${missing} of the ${art.length} tiles are missing or out of date. A board without its tiles uses standard emoji.`,
    remedy:
      excess > 0
        ? `An application holds ${MOST_EMOJI} emoji: delete ${excess} on its Emojis page.`
        : 'The running bot uploads them, and its log says why if it cannot.',
  };
}

export async function* checkDiscord(settings: Settings): AsyncIterable<Finding> {
  const sender = new Sender(settings.apiUrl);
  const application = await fetchApplication(sender.restClient(requireToken(settings)));
  const { info } = application;
  yield { level: 'ok', text: `The token belongs to ${info.name} (${info.id}).` };
  yield checkTransport(settings, info);
  yield checkClock(settings, sender.clock);
  if (settings.transport === 'gateway') yield* checkGateway(application, settings);
  yield* checkCommands(application, settings.guildId);
  yield await checkTiles(application);
}
