import { MINUTE } from '../game/calendar.ts';
import type { Caller, Context, PlayerContext } from '../service/context.ts';
import type { News } from '../service/outbox.ts';
import { loadPlace, updatePlace } from '../service/places.ts';
import { type Player, players, updatePlayer } from '../service/players.ts';
import { LONGEST } from '../view/card.ts';
import type { Topics } from './outbox.ts';

/** News that a reply has carried is left out of other replies for this long. It comes again if that reply was lost. */
const TELL_AGAIN_AFTER = MINUTE;

/**
 * Adds a line to `lines` for each item that is due, while they fit in one message. Gives the news to store, or
 * undefined if none was due.
 */
async function tell(ctx: PlayerContext, topics: Topics, lines: string[], news: News = []): Promise<News | undefined> {
  const isDue = ({ toldAt = 0 }: News[number]): boolean => ctx.now - toldAt >= TELL_AGAIN_AFTER;
  if (!news.some(isDue)) return undefined;
  const kept = news.filter((item) => !isDue(item));
  // One at a time: writing a line may lapse a duel, and two lapses at once would overwrite each other's results.
  for (const item of news.filter(isDue)) {
    const line = await topics.get(item.topic)?.news?.(ctx, item.id);
    if (!line) continue;
    const fits = [...lines, line].join('\n').length <= LONGEST.content;
    if (fits) lines.push(line);
    kept.push(fits ? { ...item, toldAt: ctx.now } : item);
  }
  return kept;
}

/** A line for each thing that could not be posted for the caller, or for a server that they manage. It stays stored until `forgetNews`. */
export async function takeNews(ctx: PlayerContext, topics: Topics): Promise<string | undefined> {
  const { id, place, manager } = ctx.caller;
  const player = await ctx.tx.get(players, id);
  const server = manager ? await loadPlace(ctx, place) : undefined;
  if (!player?.news && !server?.news) return undefined;
  const lines: string[] = [];
  const own = await tell(ctx, topics, lines, player?.news);
  if (own) await updatePlayer(ctx, id, () => ({ news: own }));
  const servers = await tell(ctx, topics, lines, server?.news);
  if (servers) await updatePlace(ctx, place, () => ({ news: servers }));
  return lines.join('\n') || undefined;
}

/** Removes the news that the reply of this time has delivered. */
export async function forgetNews(ctx: Context, { id, place, manager }: Caller, toldAt: number): Promise<void> {
  const without = ({ news }: Pick<Player, 'news'>): Pick<Player, 'news'> | undefined =>
    news && { news: news.filter((item) => item.toldAt !== toldAt) };
  await updatePlayer(ctx, id, without);
  if (manager) await updatePlace(ctx, place, without);
}
