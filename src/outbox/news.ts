import { MINUTE } from '../game/calendar.ts';
import type { Context, PlayerContext } from '../service/context.ts';
import { players, updatePlayer } from '../service/players.ts';
import type { Topics } from './outbox.ts';

/** News that a reply has taken is left out of others for this long, and comes again if that reply was lost. */
const TELL_AGAIN_AFTER = MINUTE;

/** A line for each thing that could not be posted for the caller. It stays stored until `forgetNews`. */
export async function takeNews(ctx: PlayerContext, topics: Topics): Promise<string | undefined> {
  const { news = [] } = (await ctx.tx.get(players, ctx.caller.id)) ?? {};
  const due = news.filter(({ toldAt = 0 }) => ctx.now - toldAt >= TELL_AGAIN_AFTER);
  if (due.length === 0) return undefined;
  const lines = await Promise.all(due.map(({ topic, id }) => topics.get(topic)?.news?.(ctx, id)));
  const kept = news.filter((item) => !due.includes(item) || lines[due.indexOf(item)]);
  await updatePlayer(ctx, ctx.caller.id, () => ({
    news: kept.map((item) => (due.includes(item) ? { ...item, toldAt: ctx.now } : item)),
  }));
  return lines.filter(Boolean).join('\n') || undefined;
}

export async function forgetNews(ctx: Context, playerId: string, toldAt: number): Promise<void> {
  await updatePlayer(ctx, playerId, ({ news }) => news && { news: news.filter((item) => item.toldAt !== toldAt) });
}
