import * as z from 'zod';
import { MINUTE } from '../game/calendar.ts';
import { drawCode } from '../game/codes.ts';
import type { Address } from '../game/game.ts';
import { isSolved, KEPT_FOR } from '../game/game.ts';
import type { Code } from '../game/rules.ts';
import { win } from '../game/tally.ts';
import type { Context, PlayerContext } from '../service/context.ts';
import { personOf, unseenByOthers } from '../service/context.ts';
import { controlId } from '../service/controls.ts';
import { putUntilDeadline, removeWithDeadline } from '../service/deadlines.ts';
import { createGame, openGame } from '../service/games.ts';
import type { CodeStanding, Documents, Game, Kind } from '../service/kind.ts';
import { games } from '../service/kind.ts';
import { sendLater } from '../service/outbox.ts';
import { sharedLanguage } from '../service/places.ts';
import { addToIndex, removeFromIndex } from '../service/players.ts';
import { prefetchPlayer } from '../service/prefetch.ts';
import { countResult } from '../service/records.ts';
import type { Refusal } from '../service/refusal.ts';
import { restrictionsId } from '../service/restrictions.ts';
import { table } from '../store/tables.ts';
import {
  forgetMatch,
  gameIdOf,
  indexOfGame,
  indexOfPlayer,
  matchGameSchema,
  matchIdOf,
  ownPartOf,
  resultOf,
  withEntrant,
} from './match.ts';
import type { Placing } from './race-state.ts';
import { addRound, type Race, type Round, raceAndNumberOf, races, rankingOf, roundIdOf, rounds } from './race-state.ts';

const MOST_PLAYERS = 200;
/** A round stays open this long even if all have finished, so that the quickest cannot shut others out. */
const SHORTEST_ROUND = MINUTE;
/** After a round, only the host and moderators may start the next for this long. */
export const HOST_FIRST = 2 * MINUTE;
/** From the start of its latest round. The token of that round's card lasts long enough to post the standings. */
const ABANDONED_AFTER = 14 * MINUTE;

/** A channel's latest race, which may have ended. `round` is only used to fetch its latest round early. */
const channelRaces = table('channel-race', z.object({ race: z.string(), round: z.int().optional() }));

const schema = matchGameSchema.safeExtend({
  kind: z.literal('race'),
  /** No round follows this game's. */
  final: z.boolean().optional(),
});
type RaceGame = Readonly<z.infer<typeof schema>>;

function saveRace(ctx: Context, race: Race): Race {
  putUntilDeadline(ctx, races, race.id, race);
  return race;
}

function updateCard(ctx: Context, roundId: string): void {
  sendLater(ctx, { topic: 'race-card', id: roundId });
}

export function latestRound({ tx }: Context, race: Race): Promise<Round | undefined> {
  return tx.get(rounds, roundIdOf(race.id, race.round));
}

export function fetchRound({ tx }: Context, raceId: string, number: number): Promise<unknown> {
  return Promise.all([tx.prefetch(races, raceId), tx.prefetch(rounds, roundIdOf(raceId, number))]);
}

/** A player who has deleted their data is gone from the totals, but still has a place in their rounds. */
async function hadRivals({ tx }: Context, { id, round, totals }: Race): Promise<boolean> {
  if (totals.length > 1) return true;
  const all = await Promise.all(Array.from({ length: round }, (_, index) => tx.get(rounds, roundIdOf(id, index + 1))));
  return all.some((one) => one !== undefined && one.entrants.length > 1);
}

async function endRace(ctx: Context, race: Race, end: NonNullable<Race['end']>): Promise<Race> {
  const [first] = race.totals;
  if (first?.points) prefetchPlayer(ctx, first.player.id, race.place);
  if (first?.points && (await hadRivals(ctx, race))) await countResult(ctx, race, first.player, win({}));
  updateCard(ctx, roundIdOf(race.id, race.round));
  if (first) sendLater(ctx, { topic: 'race-podium', id: roundIdOf(race.id, race.round) });
  return saveRace(ctx, { ...race, endsAt: undefined, end, deadline: ctx.now + KEPT_FOR });
}

/** It touches no player's game: each of those lapses when it is next loaded. */
async function closeRound(ctx: Context, running: Race, round: Round): Promise<Race> {
  const entrants = round.entrants.map(({ left, ...racer }) => racer);
  ctx.tx.put(rounds, round.id, { ...round, entrants, end: { at: Math.min(ctx.now, running.endsAt ?? ctx.now) } });
  const race = { ...running, endsAt: undefined, totals: addRound(running.totals, round) };
  if (race.round === race.rounds) return endRace(ctx, race, 'finished');
  if (entrants.length === 0) return endRace(ctx, race, 'abandoned');
  updateCard(ctx, round.id);
  sendLater(ctx, { topic: 'race-result', id: round.id });
  // After downtime the players still get their pause.
  return saveRace(ctx, { ...race, deadline: Math.max(round.startedAt + ABANDONED_AFTER, ctx.now + 2 * HOST_FIRST) });
}

function allFinished({ now }: Context, { entrants, startedAt }: Round): boolean {
  return now >= startedAt + SHORTEST_ROUND && entrants.length > 0 && entrants.every(({ result }) => result);
}

/** A race as it stands now: a round that is over is closed first, and a race that nobody continues is ended. */
export async function loadRace(ctx: Context, id: string): Promise<Race | undefined> {
  const race = await ctx.tx.get(races, id);
  if (!race || ctx.now < Math.min(race.deadline, race.endsAt ?? race.deadline)) return race;
  if (race.end) {
    removeWithDeadline(ctx, races, id);
    for (const player of [race.host, ...race.totals.map((total) => total.player)])
      if (player) removeFromIndex(ctx, player.id, races, id);
    if ((await ctx.tx.get(channelRaces, race.channel))?.race === id) ctx.tx.remove(channelRaces, race.channel);
    return undefined;
  }
  const round = await latestRound(ctx, race);
  if (!round || race.endsAt === undefined) return endRace(ctx, race, 'abandoned');
  if (ctx.now >= race.endsAt || allFinished(ctx, round)) return closeRound(ctx, race, round);
  return saveRace(ctx, { ...race, deadline: race.endsAt });
}

async function loadRound(ctx: Context, id: string): Promise<Round | undefined> {
  const round = await ctx.tx.get(rounds, id);
  return !round || ctx.now < round.deadline ? round : void forgetMatch(ctx, rounds, round);
}

/** The race of a game, while that game's round runs. */
async function runningRaceOf({ tx }: Context, game: RaceGame): Promise<Race | undefined> {
  const [id, number] = raceAndNumberOf(game.match);
  const found = await tx.get(races, id);
  return found?.round === number && found.endsAt !== undefined ? found : undefined;
}

async function report(ctx: Context, game: RaceGame): Promise<void> {
  const running = game.end?.outcome === 'lapsed' ? undefined : await runningRaceOf(ctx, game);
  const before = running && (await latestRound(ctx, running));
  if (!running || !before) return;
  const round = withEntrant(before, indexOfGame(game.id), {
    result: resultOf(game),
    time: (game.end?.at ?? ctx.now) - game.startedAt,
  });
  if (allFinished(ctx, round)) return void (await closeRound(ctx, running, round));
  ctx.tx.put(rounds, round.id, round);
  updateCard(ctx, round.id);
}

const ROUNDS: Documents<Round> = {
  table: rounds,
  load: loadRound,
  export: (ctx, { code, ...round }) => ownPartOf(ctx, round),
  async erase(ctx, round): Promise<void> {
    const index = indexOfPlayer(round, ctx.caller.id);
    const left = round.end ? undefined : restrictionsId(ctx.caller.id);
    if (index >= 0) ctx.tx.put(rounds, round.id, withEntrant(round, index, { player: null, left }));
  },
};

const RACES: Documents<Race> = {
  table: races,
  load: loadRace,
  export: ({ caller }, { host, totals, ...rest }) => ({
    ...rest,
    hosted: host?.id === caller.id,
    total: totals.find(({ player }) => player.id === caller.id),
  }),
  async erase({ tx, caller }, found): Promise<void> {
    const totals = found.totals.filter(({ player }) => player.id !== caller.id);
    tx.put(races, found.id, { ...found, totals, host: found.host?.id === caller.id ? null : found.host });
  },
};

/** Up to 200 players crack the same code in private, over rounds that earn points. Only its winner's record changes. */
export const race: Kind<RaceGame> = {
  schema,
  guessers: 'player',
  ranked: true,
  contested: true,
  announced: true,
  documents: [RACES, ROUNDS],
  fetch: {
    game: (ctx, id) => fetchRound(ctx, ...raceAndNumberOf(matchIdOf(id))),
    async channel(ctx, channel): Promise<void> {
      const latest = await ctx.tx.prefetch(channelRaces, channel);
      if (latest) await fetchRound(ctx, latest.race, latest.round ?? 1);
    },
  },
  async refresh(ctx, game): Promise<RaceGame> {
    const endsAt = (await runningRaceOf(ctx, game))?.endsAt;
    if (endsAt !== undefined) return endsAt === game.deadline ? game : { ...game, deadline: endsAt };
    return { ...game, deadline: Math.min(ctx.now, (await ctx.tx.get(rounds, game.match))?.end?.at ?? ctx.now) };
  },
  onMove: (ctx, game) => updateCard(ctx, game.match),
  onEnd: report,
  async standing(ctx, game): Promise<CodeStanding> {
    if (await runningRaceOf(ctx, game)) return { verdict: 'undecided', codeInPlay: true };
    const round = await ctx.tx.get(rounds, game.match);
    const own = round && rankingOf(round).find(({ index }) => index === indexOfGame(game.id));
    return { verdict: own?.place === 1 && isSolved(game) ? 'win' : 'draw', codeInPlay: false };
  },
  quitStakes: async () => ['no-loss', 'no-second-attempt'],
  isFinal: ({ final }) => final === true,
  buttons: ({ match }) => [controlId('standings', match)],
  again: (_, { match, final }) => (final ? undefined : controlId('racenext', ...raceAndNumberOf(match))),
};

/** The reply to the caller becomes the round's card. */
function beginRound(ctx: PlayerContext, before: Omit<Race, 'deadline'>): Race {
  const { now, address, random } = ctx;
  const { id, mode, place, rules, minutes } = before;
  const number = before.round + 1;
  const round = {
    id: roundIdOf(id, number),
    race: id,
    number,
    mode,
    place,
    code: drawCode(rules, random),
    entrants: [],
  };
  putUntilDeadline(ctx, rounds, round.id, {
    ...round,
    card: address,
    startedAt: now,
    deadline: now + ABANDONED_AFTER + KEPT_FOR,
  });
  ctx.tx.put(channelRaces, before.channel, { race: id, round: number });
  if (number > 1) updateCard(ctx, roundIdOf(id, before.round));
  return saveRace(ctx, { ...before, round: number, endsAt: now + minutes * MINUTE, deadline: now + SHORTEST_ROUND });
}

/** The race of the caller's channel, unless it has ended. */
export async function raceHere(ctx: PlayerContext): Promise<Race | undefined> {
  const latest = await ctx.tx.get(channelRaces, ctx.caller.channel);
  const found = latest && (await loadRace(ctx, latest.race));
  return found?.end ? undefined : found;
}

/** A new race, or the one that the channel has. */
export async function startRace(
  ctx: PlayerContext,
  terms: Pick<Race, 'mode' | 'rules' | 'limit' | 'rounds' | 'minutes'>,
): Promise<Race | Refusal> {
  const { id, caller, now } = ctx;
  const obstacle = (await raceHere(ctx)) ?? unseenByOthers(caller);
  if (obstacle) return obstacle;
  addToIndex(ctx, caller.id, races, id);
  const { place, channel } = caller;
  return beginRound(ctx, {
    ...terms,
    id,
    language: await sharedLanguage(ctx),
    host: personOf(caller),
    place,
    channel,
    round: 0,
    totals: [],
    startedAt: now,
  });
}

function isInCharge({ caller }: PlayerContext, { host }: Race): boolean {
  return caller.moderator || host?.id === caller.id;
}

export async function startNextRound(ctx: PlayerContext, between: Race): Promise<Race | Refusal> {
  const until = ((await latestRound(ctx, between))?.end?.at ?? 0) + HOST_FIRST;
  if (ctx.now < until && !isInCharge(ctx, between)) return { refused: 'host-first', until };
  return unseenByOthers(ctx.caller) ?? beginRound(ctx, between);
}

export function forbiddenToEndRound(ctx: PlayerContext, running: Race): Refusal | undefined {
  return isInCharge(ctx, running) ? undefined : { refused: 'not-host' };
}

export async function endRound(ctx: Context, running: Race): Promise<Race> {
  const round = await latestRound(ctx, running);
  return round ? closeRound(ctx, running, round) : running;
}

/** The caller's game in the running round, which begins now if they have none. `card` is the id of the round's card. */
export async function enterRound(ctx: PlayerContext, running: Race, card: string | undefined): Promise<Game | Refusal> {
  const { caller, tx } = ctx;
  const round = await latestRound(ctx, running);
  if (!round) return { refused: 'gone' };
  const { id, entrants, code } = round;
  const known = indexOfPlayer(round, caller.id);
  if (known >= 0) return openGame(ctx, gameIdOf(round, known));
  if (entrants.some(({ left }) => left && left === restrictionsId(caller.id))) return { refused: 'race-left' };
  const everyone = new Set(
    [...running.totals, ...entrants, { player: caller }].flatMap(({ player }) => player?.id ?? []),
  );
  if (Math.max(everyone.size, entrants.length + 1) > MOST_PLAYERS) return { refused: 'race-full', most: MOST_PLAYERS };

  const located = round.card && { ...round.card, message: card ?? round.card.message };
  tx.put(rounds, id, { ...round, card: located, entrants: [...entrants, { player: personOf(caller) }] });
  updateCard(ctx, id);
  const { mode, rules, limit, place, channel, endsAt } = running;
  const plan = { kind: 'race', match: id, mode, rules, limit, code, private: true, deadline: endsAt } as const;
  const final = running.round === running.rounds;
  const gameId = gameIdOf(round, entrants.length);
  const game = await createGame(ctx, { ...plan, final }, { id: gameId, place, channel, player: caller });
  // Only now, because a new player is known by their empty index.
  addToIndex(ctx, caller.id, rounds, id);
  addToIndex(ctx, caller.id, races, running.id);
  return game;
}

/** What a card shows of a round. It has the code only once the round is over, and never a guess. */
export interface RoundReport {
  readonly race: Race;
  readonly id: string;
  readonly number: number;
  readonly card: Address | undefined;
  readonly over: { readonly code: Code; readonly at: number } | undefined;
  /** `guesses` is how many each has made so far. */
  readonly ranking: readonly (Placing & { readonly guesses: number })[];
}

/** The games are only peeked at, so that drawing a card holds up no guess. */
export async function reportOf({ tx }: Context, found: Race, round: Round): Promise<RoundReport> {
  const ranking = rankingOf(round);
  const unfinished = ranking.filter(({ result }) => !result);
  const playing = await tx.peek(
    games,
    unfinished.map(({ index }) => gameIdOf(round, index)),
  );
  const { id, number, card, code, end } = round;
  return {
    race: found,
    id,
    number,
    card,
    over: end && { code, at: end.at },
    ranking: ranking.map((one) => ({
      ...one,
      guesses: one.result?.guesses ?? playing[unfinished.indexOf(one)]?.turns.length ?? 0,
    })),
  };
}
