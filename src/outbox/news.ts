import { MINUTE } from '../game/calendar.ts';
import type { Caller, Context, PlayerContext } from '../service/context.ts';
import { loadPlace, updatePlace } from '../service/places.ts';
import { type Player, players, updatePlayer } from '../service/players.ts';
import type { Topics } from './outbox.ts';

/** News that a reply has taken is left out of others for this long, and comes again if that reply was lost. */
const TELL_AGAIN_AFTER = MINUTE;

type News = NonNullable<Player['news']>;

async function tell(
  ctx: PlayerContext,
  topics: Topics,
  news: News,
  save: (news: News) => Promise<unknown>,
): Promise<(string | undefined)[]> {
  const due = news.filter(({ toldAt = 0 }) => ctx.now - toldAt >= TELL_AGAIN_AFTER);
  if (due.length === 0) return [];
  const lines = await Promise.all(due.map(({ topic, id }) => topics.get(topic)?.news?.(ctx, id)));
  const kept = news.filter((item) => !due.includes(item) || lines[due.indexOf(item)]);
  await save(kept.map((item) => (due.includes(item) ? { ...item, toldAt: ctx.now } : item)));
  return lines;
}

/** A line for each thing that could not be posted for the caller, or for a server that they manage. It stays stored until `forgetNews`. */
export async function takeNews(ctx: PlayerContext, topics: Topics): Promise<string | undefined> {
  const { id, place, manager } = ctx.caller;
  const [player, server] = await Promise.all([ctx.tx.get(players, id), manager ? loadPlace(ctx, place) : undefined]);
  const lines = [
    ...(await tell(ctx, topics, player?.news ?? [], (news) => updatePlayer(ctx, id, () => ({ news })))),
    ...(await tell(ctx, topics, server?.news ?? [], (news) => updatePlace(ctx, place, () => ({ news })))),
  ];
  return lines.filter(Boolean).join('\n') || undefined;
}

export async function forgetNews(ctx: Context, { id, place, manager }: Caller, toldAt: number): Promise<void> {
  const without = ({ news }: Pick<Player, 'news'>): Pick<Player, 'news'> | undefined =>
    news && { news: news.filter((item) => item.toldAt !== toldAt) };
  await updatePlayer(ctx, id, without);
  if (manager) await updatePlace(ctx, place, without);
}
