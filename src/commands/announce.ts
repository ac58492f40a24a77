import { PermissionFlagsBits } from 'discord-api-types/v10';
import { cannotPost, DAILY_TEXT, POST_NOTES, postIsOn, postStopped } from '../locales/daily.ts';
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
import { dailyPostMessage } from '../view/daily-post.ts';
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
    // A letter is written again when its turn comes, so until then it needs no words.
    const message =
      notBefore > ctx.now ? {} : dailyPostMessage(await loadPost(ctx, place, announcement), announcement.role);
    return { action: 'post', to: { channel: announcement.channel, access: 'post' }, notBefore, message };
  },
  done: (ctx, place, { status }) => afterPost(ctx, place, status),
  news: async (_, channel) => postStopped(channel),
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
  description: "Post the daily in a channel each day, with yesterday's results",
  options: {
    channel: textChannel('Where to post. This channel, unless one is set'),
    hour: integer('The hour of the post, in UTC. 0, when the daily opens, unless one is set', { min: 0, max: 23 }),
    mode: MODE,
    role: role('A role to mention in each post'),
    off: flag('Turn the post off'),
  },
  run: managersOnly(async (request, { channel: chosen, role: mentioned, off, ...settings }) => {
    const { place } = request.caller;
    if (off) {
      await turnOff(request, place);
      return whisper({ content: DAILY_TEXT.off });
    }
    // The role that everyone has carries the id of its server.
    if (mentioned?.id === place) return whisper({ content: DAILY_TEXT.everyone });
    const current = (await loadAnnouncement(request, place))?.channel;
    const { id: channel, type, botPermissions: granted } = channelFor(request, chosen, current);
    const missing = granted === undefined ? [] : missingToPost(granted, type);
    if (missing.length > 0) return whisper({ content: cannotPost(channel, missing) });

    const trial = granted === undefined && channel !== current;
    const on = await turnOn(request, place, { ...settings, channel, ...(mentioned && { role: mentioned.id }) }, trial);
    const silent = mentioned?.mentionable === false && ((granted ?? 0n) & PermissionFlagsBits.MentionEveryone) === 0n;
    const lines = [
      ...postIsOn(on),
      trial ? POST_NOTES.trial : POST_NOTES.next(on.due),
      ...(silent ? [POST_NOTES.silentRole] : []),
      POST_NOTES.change,
    ];
    return whisper({ content: lines.join('\n') });
  }),
  topics: { [DAILY_POST]: POST },
});
