import { type APIEmbed, ButtonStyle } from 'discord-api-types/v10';
import type { Leaderboard } from '../game/leaderboard.ts';
import * as text from '../locales/daily.ts';
import { standingLine } from '../locales/stats.ts';
import type { DailyPost } from '../service/announcements.ts';
import { controlId } from '../service/controls.ts';
import type { Standing } from '../service/stats.ts';
import { paragraphs } from './card.ts';
import { button, labelled, type Message, row, TINTS } from './components.ts';

function rows(measure: Leaderboard['measure'], standings: readonly Standing[]): string[] {
  return standings.map((standing) => standingLine(measure, standing));
}

function championsEmbed(post: DailyPost): APIEmbed[] {
  const { wins = [], average = [] } = post.champions ?? {};
  const description = paragraphs(
    wins.length > 0 ? [text.DAILY_TEXT.mostWins, ...rows('wins', wins)] : [],
    average.length > 0 ? [text.bestAverage(post), ...rows('average', average)] : [],
  );
  return description ? [{ title: text.championsTitle(post), description, color: TINTS.won }] : [];
}

/** It has no code and no guess, since yesterday's daily can still be played. */
export function dailyPostMessage(post: DailyPost, role: string | undefined): Message {
  const results = post.standings.length > 0 ? rows('today', post.standings) : [text.DAILY_TEXT.nobody];
  const description = paragraphs([...results, ...text.morePlayers(post)], text.serverLines(post));
  const play = button(text.DAILY_TEXT.play, controlId('daily', post.mode), ButtonStyle.Primary);
  return {
    content: [role && text.mentionOf(role), text.postHeadline(post)].filter(Boolean).join(' '),
    embeds: [{ title: text.resultsTitle(post), description, color: TINTS.plain }, ...championsEmbed(post)],
    components: [row(play, labelled(controlId('yesterday', post.mode)))],
    allowed_mentions: { parse: [], roles: role ? [role] : [] },
  };
}
