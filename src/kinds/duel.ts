import * as z from 'zod';
import { DAY, dayOf } from '../game/calendar.ts';
import { drawCode } from '../game/codes.ts';
import type { Address, Person } from '../game/game.ts';
import { KEPT_FOR, startedBy } from '../game/game.ts';
import { languageSchema } from '../game/languages.ts';
import type { RatingChange } from '../game/rating.ts';
import { rate } from '../game/rating.ts';
import { isMode, rulesSchema } from '../game/rules.ts';
import { LOSS, win } from '../game/tally.ts';
import type { Context, PlayerContext } from '../service/context.ts';
import { personOf, unseenByOthers } from '../service/context.ts';
import { controlId } from '../service/controls.ts';
import { loadEach, putUntilDeadline } from '../service/deadlines.ts';
import { createGame, loadGame } from '../service/games.ts';
import type { CodeStanding, Documents, Kind, Stake } from '../service/kind.ts';
import { sendLater } from '../service/outbox.ts';
import { sharedLanguage } from '../service/places.ts';
import { addToIndex, type GameRef, loadPlayer, players, updatePlayer } from '../service/players.ts';
import { fetchPlayer, prefetchPlayer } from '../service/prefetch.ts';
import { countResult, loadRecord, refreshGlobalRecord, updateRecord } from '../service/records.ts';
import type { Refusal } from '../service/refusal.ts';
import { isRefusal } from '../service/refusal.ts';
import { loadRestrictions, restrictions, restrictionsId, saveRestrictions } from '../service/restrictions.ts';
import { presetOf } from '../service/start.ts';
import { table } from '../store/tables.ts';
import {
  entrantSchema,
  forgetMatch,
  gameIdOf,
  indexOfGame,
  indexOfPlayer,
  matchGameSchema,
  matchIdOf,
  matchSchema,
  ownPartOf,
  resultOf,
  winnerOf,
  withEntrant,
} from './match.ts';

const LASTS = DAY;
/** How many duels and unanswered invitations of their own a player may have. */
const MOST_DUELS = 5;
/** Between the same two players, so that a second account cannot feed the first. */
export const RATED_DUELS_A_DAY = 3;

/** A match of two, with ratings: the challenger, then the invitee. The code is in their games alone. */
const duelSchema = matchSchema.extend({
  entrants: z.array(
    entrantSchema.extend({
      rating: z.object({ before: z.number(), after: z.number() }).optional(),
      /** Format 1 counted each game as it ended, so this result is in the player's record already. */
      counted: z.boolean().optional(),
    }),
  ),
  /** The language of its card and posts. */
  language: languageSchema.optional(),
  /** The language of its code, if that is a word and not English. */
  words: rulesSchema.shape.language,
  accepted: z.boolean(),
  unrated: z.boolean().optional(),
  end: z.enum(['declined', 'withdrawn', 'lapsed', 'void', 'played']).optional(),
  /** The index of the entrant whose move ended it. They have seen the result, so the post does not mention them. */
  endedBy: z.int().optional(),
});
export type Duel = Readonly<z.infer<typeof duelSchema>>;

const duels = table('duel', duelSchema);
const schema = matchGameSchema.safeExtend({ kind: z.literal('duel') });
type DuelGame = Readonly<z.infer<typeof schema>>;

/** Each change also brings the card up to date. */
function saveDuel(ctx: Context, duel: Duel): Duel {
  putUntilDeadline(ctx, duels, duel.id, duel);
  sendLater(ctx, { topic: 'duel-card', id: duel.id });
  return duel;
}

export async function setCardMessage({ tx }: Context, id: string, message: string): Promise<void> {
  const duel = await tx.get(duels, id);
  if (duel?.card && !duel.card.message) tx.put(duels, id, { ...duel, card: { ...duel.card, message } });
}

/** Ends a duel or an invitation, which frees both players for another. */
async function closeDuel(ctx: Context, duel: Duel, end: NonNullable<Duel['end']>, endedBy?: number): Promise<Duel> {
  for (const [index, { player }] of duel.entrants.entries()) {
    if (!player || !(await ctx.tx.get(players, player.id))?.duels.includes(duel.id)) continue;
    await updatePlayer(ctx, player.id, ({ duels: open }) => ({ duels: open.filter((id) => id !== duel.id) }));
    // A damaged game never ends, so it is still among the player's running ones.
    await noteRival(ctx, duel, index, undefined);
  }
  if (duel.accepted || end === 'lapsed') sendLater(ctx, { topic: 'duel-ended', id: duel.id });
  return saveDuel(ctx, { ...duel, end, endedBy, deadline: ctx.now + KEPT_FOR });
}

/** A duel as it stands now: one past its deadline lapses or is forgotten first. */
export async function loadDuel(ctx: Context, id: string): Promise<Duel | undefined> {
  const duel = await ctx.tx.get(duels, id);
  if (!duel || ctx.now < duel.deadline) return duel;
  if (duel.end) return void forgetMatch(ctx, duels, duel);
  if (!duel.accepted) return closeDuel(ctx, duel, 'lapsed');
  for (const index of duel.entrants.keys()) await loadGame(ctx, gameIdOf(duel, index));
  // Lapsing the games decides the duel, unless one of them was damaged and can never report.
  const lapsed = (await ctx.tx.get(duels, id)) as Duel;
  return lapsed.end ? lapsed : closeDuel(ctx, lapsed, 'void');
}

/** Moves both players' ratings, in the duel's place and over all places. */
async function rateDuel(ctx: Context, duel: Duel): Promise<Duel> {
  const rateBy = async (load: (id: string) => Promise<{ rating?: number } | undefined>): Promise<RatingChange[]> => {
    const found = await Promise.all(duel.entrants.map(({ player }) => player && load(player.id)));
    return rate(found[0]?.rating, found[1]?.rating, winnerOf(duel));
  };
  const [here, overall] = [
    await rateBy((id) => loadRecord(ctx, duel.place, id)),
    await rateBy((id) => loadPlayer(ctx, id)),
  ];
  for (const [index, { player }] of duel.entrants.entries()) {
    if (!player) continue;
    await updateRecord(ctx, duel.place, player, (record) => ({ ...record, rating: here[index]?.after }));
    await updatePlayer(ctx, player.id, () => ({ rating: overall[index]?.after }));
    await refreshGlobalRecord(ctx, player.id);
  }
  return {
    ...duel,
    entrants: duel.entrants.map((one, index) => ({ ...one, rating: one.player ? here[index] : undefined })),
  };
}

/** Enters a finished game in its duel. The second game to finish decides the duel, and only then do records change. */
async function report(ctx: Context, game: DuelGame): Promise<void> {
  const before = await ctx.tx.get(duels, game.match);
  if (!before || before.end) return;
  const duel = withEntrant(before, indexOfGame(game.id), { result: resultOf(game) });
  const endedBy = game.end?.outcome === 'lapsed' ? undefined : indexOfGame(game.id);
  if (duel.entrants.some(({ result }) => !result)) return void saveDuel(ctx, duel);
  if (duel.entrants.every(({ result }) => result?.guesses === 0))
    return void (await closeDuel(ctx, duel, 'void', endedBy));
  for (const { player } of duel.entrants) if (player) prefetchPlayer(ctx, player.id, duel.place);
  const winner = winnerOf(duel);
  for (const [index, { player, result, counted }] of duel.entrants.entries()) {
    if (winner !== undefined && !counted)
      await countResult(ctx, game, player, index === winner ? win({ guesses: result?.guesses }) : LOSS);
  }
  await closeDuel(ctx, duel.unrated ? duel : await rateDuel(ctx, duel), 'played', endedBy);
}

/** Stores the rival's id with an entrant's running game. Undefined removes it. */
async function noteRival(ctx: Context, duel: Duel, index: number, rivalId: string | undefined): Promise<void> {
  const player = duel.entrants[index]?.player;
  if (!player) return;
  const rival = rivalId === undefined ? undefined : { id: rivalId, place: duel.place };
  await updatePlayer(ctx, player.id, ({ running }) => ({
    running: running.map((game): GameRef => (game.id === gameIdOf(duel, index) ? { ...game, rival } : game)),
  }));
}

async function eraseFrom(ctx: PlayerContext, found: Duel): Promise<void> {
  const duel = found.end || found.accepted ? found : await closeDuel(ctx, found, 'withdrawn');
  const index = indexOfPlayer(duel, ctx.caller.id);
  if (index < 0) return;
  ctx.tx.put(duels, duel.id, withEntrant(duel, index, { player: null, rating: undefined }));
  if (!duel.end) await noteRival(ctx, duel, 1 - index, undefined);
}

const DUELS: Documents<Duel> = { table: duels, load: loadDuel, export: ownPartOf, erase: eraseFrom };

/** Two players crack the same code in private. */
export const duel: Kind<DuelGame> = {
  schema,
  guessers: 'player',
  ranked: true,
  contested: true,
  documents: [DUELS],
  fetch: {
    game: ({ tx }, id) => tx.prefetch(duels, matchIdOf(id)),
    ending: async (ctx, { rival }) =>
      rival && Promise.all([ctx.caller.id, rival.id].map((id) => fetchPlayer(ctx, id, rival.place))),
  },
  onEnd: report,
  async standing({ tx }, game): Promise<CodeStanding> {
    const match = await tx.get(duels, game.match);
    if (match && !match.end) return { verdict: 'undecided', codeInPlay: true };
    const winner = match?.end === 'played' ? winnerOf(match) : undefined;
    return {
      verdict: winner === undefined ? 'draw' : winner === indexOfGame(game.id) ? 'win' : 'loss',
      codeInPlay: false,
    };
  },
  async quitStakes({ tx }, game): Promise<Stake[]> {
    const match = await tx.get(duels, game.match);
    const other = match?.entrants[1 - indexOfGame(game.id)]?.result;
    if (!match || (other?.guesses === 0 && game.turns.length === 0)) return ['duel-void'];
    return [
      other ? (other.solved ? 'duel-lost' : 'duel-drawn') : 'duel-undecided',
      match.unrated ? 'duel-unrated' : 'duel-rated',
    ];
  },
  duelOf: ({ match }) => match,
  buttons: ({ match }) => [controlId('result', match)],
  again: ({ caller }, game) => (startedBy(game, caller) ? controlId('rematch', game.match) : undefined),
};

async function openDuelsOf(ctx: PlayerContext): Promise<Duel[]> {
  const found = await loadEach(ctx, DUELS, (await loadPlayer(ctx, ctx.caller.id)).duels);
  return found.filter(({ end }) => !end);
}

/** Counts a duel against the caller's limit. */
async function takeOn(ctx: PlayerContext, id: string, open: readonly Duel[]): Promise<Refusal | undefined> {
  if (open.length >= MOST_DUELS) return { refused: 'too-many-duels', most: MOST_DUELS };
  await updatePlayer(ctx, ctx.caller.id, () => ({ duels: [...open.map((other) => other.id), id] }));
  return undefined;
}

/** A new invitation, or the duel that the two already have open. */
export async function invite(
  ctx: PlayerContext,
  opponent: Person,
  { mode, difficulty, words }: Pick<Duel, 'mode' | 'difficulty' | 'words'>,
): Promise<Duel | Refusal> {
  const { id, caller, now, address } = ctx;
  if (opponent.id === caller.id) return { refused: 'duel-self' };
  const open = await openDuelsOf(ctx);
  const obstacle =
    unseenByOthers(caller) ??
    open.find((other) => indexOfPlayer(other, opponent.id) >= 0) ??
    (await takeOn(ctx, id, open));
  if (obstacle) return obstacle;
  const entrants = [caller, opponent].map((player) => ({ player: personOf(player) }));
  for (const { player } of entrants) addToIndex(ctx, player.id, duels, id);
  return saveDuel(ctx, {
    id,
    mode,
    difficulty,
    words,
    language: await sharedLanguage(ctx),
    place: caller.place,
    entrants,
    card: address,
    accepted: false,
    deadline: now + LASTS,
  });
}

async function openInvitation(ctx: PlayerContext, id: string): Promise<Duel | Refusal> {
  const found = await loadDuel(ctx, id);
  if (!found) return { refused: 'gone' };
  if (indexOfPlayer(found, ctx.caller.id) < 0) return { refused: 'not-invitee' };
  return found.end || found.accepted ? { refused: 'duel-closed' } : found;
}

function pairOf({ entrants }: Duel): string {
  return entrants
    .map(({ player }) => player?.id)
    .sort()
    .join(':');
}

/** Counts one more rated duel for a pair of players, unless they have had today's. */
async function takeRatedDuel(ctx: Context, pair: string): Promise<boolean> {
  const kept = await loadRestrictions(ctx, pair);
  const day = Math.max(dayOf(ctx.now), kept.rated?.day ?? 0);
  const count = kept.rated?.day === day ? kept.rated.duels + 1 : 1;
  saveRestrictions(ctx, pair, { ...kept, rated: { day, duels: count } });
  return count <= RATED_DUELS_A_DAY;
}

/** `card` is the public message on which Accept was pressed, if it was. */
export async function accept(ctx: PlayerContext, id: string, card: Address | undefined): Promise<Duel | Refusal> {
  const invitation = await openInvitation(ctx, id);
  if (isRefusal(invitation)) return invitation;
  const { tx, caller, now, random } = ctx;
  if (indexOfPlayer(invitation, caller.id) !== 1) return { refused: 'not-invitee' };
  if (!isMode(invitation.mode)) return { refused: 'gone' };
  const challenger = invitation.entrants[0]?.player;
  const [open] = await Promise.all([
    openDuelsOf(ctx),
    challenger && tx.prefetch(players, challenger.id),
    tx.prefetch(restrictions, restrictionsId(pairOf(invitation))),
  ]);
  if (open.some((other) => other.accepted && indexOfPlayer(other, challenger?.id) >= 0))
    return { refused: 'duel-running' };
  const refusal = await takeOn(ctx, id, open);
  if (refusal) return refusal;

  const deadline = now + LASTS;
  const unrated = !(await takeRatedDuel(ctx, pairOf(invitation)));
  const named = withEntrant(invitation, 1, { player: personOf(caller) });
  const match = saveDuel(ctx, { ...named, card: card ?? invitation.card, accepted: true, unrated, deadline });
  sendLater(ctx, { topic: 'duel-accepted', id });
  const preset = presetOf(invitation.mode, invitation.difficulty, invitation.words);
  const plan = {
    ...preset,
    kind: 'duel',
    match: id,
    code: drawCode(preset.rules, random),
    private: true,
    deadline,
  } as const;
  for (const [index, { player }] of match.entrants.entries()) {
    await createGame(ctx, plan, {
      id: gameIdOf(match, index),
      place: match.place,
      channel: caller.channel,
      player: player as Person,
    });
    await noteRival(ctx, match, index, match.entrants[1 - index]?.player?.id);
  }
  return match;
}

/** The invitee declines, or the challenger withdraws. */
export async function decline(ctx: PlayerContext, id: string): Promise<Duel | Refusal> {
  const invitation = await openInvitation(ctx, id);
  if (isRefusal(invitation)) return invitation;
  return closeDuel(ctx, invitation, indexOfPlayer(invitation, ctx.caller.id) === 1 ? 'declined' : 'withdrawn');
}
