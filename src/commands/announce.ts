import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Outgoing, Topic } from '../outbox/outbox.ts';
import {
  afterPost,
  DAILY_POST,
  loadAnnouncement,
  loadPost,
  takeTurn,
  turnOff,
  turnOn,
} from '../service/announcements.ts';
import { translatorOf } from '../view/catalogues.ts';
import { dailyPostMessage } from '../view/daily-post.ts';
import { channelLink, relativeTime } from '../view/formats.ts';
import { cannotPost, postIsOn } from '../view/text/daily.ts';
import { managersOnly } from './admin.ts';
import { missingToPost } from './dispatch/caller.ts';
import { defineCommand, type Request } from './dispatch/command.ts';
import { type Channel, flag, integer, MODE, role, textChannel } from './dispatch/options.ts';
import { whisper } from './dispatch/reply.ts';

const POST: Topic = {
  async write(ctx, place): Promise<Outgoing | undefined> {
    const announcement = await loadAnnouncement(ctx, place);
    if (!announcement?.channel) return undefined;
    const notBefore = await takeTurn(ctx, place, announcement);
    // The outbox calls this again at `notBefore`, so the message can stay empty until then.
    const post = notBefore > ctx.now ? undefined : await loadPost(ctx, place, announcement);
    const message = post ? dailyPostMessage(translatorOf(post.language), post, announcement.role) : {};
    return { action: 'post', to: { channel: announcement.channel, access: 'post' }, notBefore, message };
  },
  done: (ctx, place, { status }) => afterPost(ctx, place, status),
  news: async ({ language }, channel) => translatorOf(language)('announce-stopped', { channel: channelLink(channel) }),
};

/** The channel that was chosen, or else the one that has the post, or else this one. */
function channelFor(
  { caller, interaction }: Request,
  chosen: Channel | undefined,
  current: string | undefined,
): Channel {
  const id = chosen?.id ?? current ?? caller.channel;
  if (id !== caller.channel) return chosen ?? { id };
  return { id, type: interaction.channel?.type, botPermissions: BigInt(interaction.app_permissions ?? 0) };
}

export const announce = defineCommand({
  name: 'mastermind-admin announce',
  description: 'command-announce',
  options: {
    channel: textChannel('option-channel'),
    hour: integer('option-hour', { min: 0, max: 23 }),
    mode: MODE,
    role: role('option-role'),
    off: flag('option-off'),
  },
  run: managersOnly(async (request, { channel: chosen, role: mentioned, off, ...settings }) => {
    const { place } = request.caller;
    if (off) {
      await turnOff(request, place);
      return whisper({ content: request.t('announce-off') });
    }
    // The @everyone role has the same id as its server.
    if (mentioned?.id === place) return whisper({ content: request.t('announce-everyone') });
    const current = (await loadAnnouncement(request, place))?.channel;
    const { id: channel, type, botPermissions: granted } = channelFor(request, chosen, current);
    const missing = granted === undefined ? [] : missingToPost(granted, type);
    if (missing.length > 0) return whisper({ content: cannotPost(request.t, channel, missing) });

    const trial = granted === undefined && channel !== current;
    const on = await turnOn(
      request,
      place,
      { ...settings, channel, language: request.language, ...(mentioned && { role: mentioned.id }) },
      trial,
    );
    const silent = mentioned?.mentionable === false && ((granted ?? 0n) & PermissionFlagsBits.MentionEveryone) === 0n;
    const lines = [
      ...postIsOn(request.t, on),
      trial ? request.t('announce-trial') : request.t('announce-next', { when: relativeTime(on.due) }),
      ...(silent ? [request.t('announce-silent-role')] : []),
      `-# ${request.t('announce-change')}`,
    ];
    return whisper({ content: lines.join('\n') });
  }),
  topics: { [DAILY_POST]: POST },
});
