import type { APIApplication } from 'discord-api-types/v10';
import type { DiscordClock } from '../discord/clock.ts';
import { MOST_CLOCK_ERROR } from '../discord/signature.ts';
import type { Finding } from '../store/checkup.ts';
import type { Settings } from './settings.ts';

const CLOCK_TOLERANCE = 60_000;

export function checkClock({ transport }: Settings, { hostError }: DiscordClock): Finding {
  if (hostError <= CLOCK_TOLERANCE) return { level: 'ok', text: "This machine's clock agrees with Discord's." };
  return {
    level: transport === 'http' && hostError > MOST_CLOCK_ERROR ? 'problem' : 'warning',
    text: `This machine's clock is ${Math.round(hostError / 1000)} s away from Discord's.`,
    remedy: 'Turn on time synchronisation: at five minutes, TRANSPORT=http refuses every request.',
  };
}

/** Discord sends interactions to the application's endpoint URL if it has one, and otherwise over the gateway. */
export function checkTransport({ transport }: Settings, info: APIApplication): Finding {
  const field = 'the Interactions Endpoint URL on the General Information page of the application';
  if (transport === 'gateway' && info.interactions_endpoint_url) {
    return {
      level: 'problem',
      text: 'Discord sends interactions to an HTTP endpoint, so none will come over the gateway.',
      remedy: `Clear ${field}, or set TRANSPORT=http.`,
    };
  }
  if (transport === 'http' && !info.interactions_endpoint_url) {
    return {
      level: 'problem',
      text: 'Discord has no HTTP endpoint to send interactions to.',
      remedy: `While the bot runs, set ${field} to the public https address of /interactions.`,
    };
  }
  return { level: 'ok', text: `Discord sends interactions by ${transport}, as TRANSPORT expects.` };
}
