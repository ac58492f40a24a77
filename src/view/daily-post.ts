import { type APIEmbed, ButtonStyle } from 'discord-api-types/v10';
import { seriesOf } from '../game/daily.ts';
import type { Leaderboard } from '../game/leaderboard.ts';
import type { DailyPost } from '../service/announcements.ts';
import { controlId } from '../service/controls.ts';
import type { Standing } from '../service/stats.ts';
import { paragraphs } from './card.ts';
import type { Translate } from './catalogues.ts';
import { button, labelled, type Message, row, TINTS } from './components.ts';
import * as text from './text/daily.ts';
import { standingLine } from './text/stats.ts';

function rows(t: Translate, measure: Leaderboard['measure'], standings: readonly Standing[]): string[] {
  return standings.map((standing) => standingLine(t, measure, standing));
}

function championsEmbed(t: Translate, post: DailyPost): APIEmbed[] {
  const { wins = [], average = [] } = post.champions ?? {};
  const description = paragraphs(
    wins.length > 0 ? [`**${t('leaderboard-wins-all')}**`, ...rows(t, 'wins', wins)] : [],
    average.length > 0 ? [text.bestAverage(t, post), ...rows(t, 'average', average)] : [],
  );
  return description ? [{ title: text.championsTitle(t, post), description, color: TINTS.won }] : [];
}

/** It has no code and no guess, since yesterday's daily can still be played. */
export function dailyPostMessage(t: Translate, post: DailyPost, role: string | undefined): Message {
  const results = post.standings.length > 0 ? rows(t, 'today', post.standings) : [t('post-nobody')];
  const description = paragraphs([...results, ...text.morePlayers(t, post)], text.serverLines(t, post));
  const play = button(t('button-play'), controlId('daily', seriesOf(post)), ButtonStyle.Primary);
  return {
    content: [role && text.mentionOf(role), text.postHeadline(t, post)].filter(Boolean).join(' '),
    embeds: [{ title: text.resultsTitle(t, post), description, color: TINTS.plain }, ...championsEmbed(t, post)],
    components: [row(play, labelled(t, controlId('yesterday', seriesOf(post))))],
    allowed_mentions: { parse: [], roles: role ? [role] : [] },
  };
}
