import type { Address } from '../game/game.ts';
import { gameIdOf, indexOfPlayer } from '../kinds/match.ts';
import type { RoundReport } from '../kinds/race.ts';
import {
  endRound,
  enterRound,
  fetchRound,
  forbiddenToEndRound,
  latestRound,
  loadRace,
  raceHere,
  reportOf,
  startNextRound,
  startRace,
} from '../kinds/race.ts';
import type { Race, Round } from '../kinds/race-state.ts';
import { raceAndNumberOf, races, rounds } from '../kinds/race-state.ts';
import type { Outgoing, Topic } from '../outbox/outbox.ts';
import { controlId } from '../service/controls.ts';
import type { Refusal } from '../service/refusal.ts';
import { isRefusal } from '../service/refusal.ts';
import { presetHere } from '../service/start.ts';
import { type Translate, translatorOf } from '../view/catalogues.ts';
import type { Message } from '../view/components.ts';
import type { Display } from '../view/pegs.ts';
import { podium, roundCard, roundResult } from '../view/race.ts';
import type { Control, HandlerResult, Request } from './dispatch/command.ts';
import { defineCommand, repeatable } from './dispatch/command.ts';
import { integer, MODE } from './dispatch/options.ts';
import { ANEW, displayFor, showGame } from './dispatch/present.ts';
import { askUnlessAgreed } from './dispatch/question.ts';
import { say, update, whisper } from './dispatch/reply.ts';

/** Draws a message that the whole channel sees, so no player's own language or display applies. */
function forChannel<T>(draw: (t: Translate, report: RoundReport, display: Display) => T, report: RoundReport): T {
  return draw(translatorOf(report.race.language), report, 'colors');
}

async function latestReport(request: Request, race: Race): Promise<RoundReport | Refusal> {
  const round = await latestRound(request, race);
  return round ? reportOf(request, race, round) : { refused: 'gone' };
}

/** The card of a round that the caller has just begun. */
async function showNewRound(request: Request, race: Race | Refusal): HandlerResult {
  const report = isRefusal(race) ? race : await latestReport(request, race);
  return isRefusal(report) ? report : say(forChannel(roundCard, report));
}

async function showOwnCard(request: Request, report: RoundReport | Refusal, lead?: string): HandlerResult {
  if (isRefusal(report)) return report;
  const card = roundCard(request.t, report, await displayFor(request), request.caller.id);
  return whisper(lead ? { ...card, content: `${lead}\n${card.content}` } : card);
}

async function showLatestCard(request: Request, race: Race, lead?: string): HandlerResult {
  return showOwnCard(request, await latestReport(request, race), lead);
}

/**
 * A player who has no game in a channel with a race probably means the race, so they get its card instead of the
 * refusal.
 */
export async function raceCardOr(request: Request, refusal: Refusal): HandlerResult {
  const found = refusal.refused === 'no-game' ? await raceHere(request) : undefined;
  return found ? showLatestCard(request, found) : refusal;
}

async function begin(
  request: Request,
  {
    mode,
    rounds: count = 3,
    minutes = 5,
  }: { mode?: string | undefined; rounds?: number | undefined; minutes?: number | undefined },
): HandlerResult {
  const { rules, limit, mode: chosen } = await presetHere(request, { mode }, 'together');
  const started = await startRace(request, { mode: chosen, rules, limit, rounds: count, minutes });
  if (isRefusal(started) || started.id === request.id) return showNewRound(request, started);
  return showLatestCard(request, started, request.t('race-already-running'));
}

/** A control that carries a race's id, and perhaps a round's number. It works only in the race's channel. */
function onRace<Args extends [number?]>(
  handler: (request: Request, race: Race, args: Args) => HandlerResult,
): Control<[string, ...Args]> {
  return async (request, [id, ...args]) => {
    const [number] = args;
    if (number !== undefined) request.tx.withNextRead(() => [fetchRound(request, id, number)]);
    const found = await loadRace(request, id);
    return found?.channel === request.caller.channel ? handler(request, found, args) : { refused: 'race-over' };
  };
}

function onRound(handler: (request: Request, race: Race, round: Round) => HandlerResult): Control<[string]> {
  return repeatable(async (request, [id]) => {
    const inRace = onRace<[number]>(async (_, found) => {
      const round = await request.tx.get(rounds, id);
      return round ? handler(request, found, round) : { refused: 'gone' };
    });
    return inRace(request, raceAndNumberOf(id), '');
  });
}

/** Shows the caller's board in the running round. Between rounds, it shows the last round's result. */
async function play(request: Request, found: Race): HandlerResult {
  if (found.endsAt === undefined) return showLatestCard(request, found);
  const { message } = request.interaction;
  const onCard = message?.interaction_metadata?.id === (await latestRound(request, found))?.card?.interaction?.id;
  return showGame(request, await enterRound(request, found, onCard ? message?.id : undefined), ANEW);
}

/**
 * A letter about a round. It uses `peek`, which the commit does not check, so players' moves cannot force it to retry.
 */
function aboutRound(write: (report: RoundReport, to: Address) => Outgoing | undefined): Topic {
  return {
    async write(ctx, id): Promise<Outgoing | undefined> {
      // The round is read first, so that a closed round is never shown with an older state of its race.
      const [round] = await ctx.tx.peek(rounds, [id]);
      const [found] = await ctx.tx.peek(races, [raceAndNumberOf(id)[0]]);
      const closing = !round?.end && (found?.endsAt === undefined || found.round !== round?.number);
      return round?.card && found && !closing ? write(await reportOf(ctx, found, round), round.card) : undefined;
    },
  };
}

function post(message: Message | undefined, to: Address): Outgoing | undefined {
  return message && { action: 'post', to, message, orFollowUp: true };
}

export const race = defineCommand({
  name: 'mastermind race',
  description: 'command-race',
  options: {
    mode: MODE,
    rounds: integer('option-rounds', { min: 1, max: 10 }),
    minutes: integer('option-minutes', { min: 1, max: 10 }),
  },
  run: begin,
  topics: {
    'race-card': aboutRound((report, to) => ({ action: 'edit', to, message: forChannel(roundCard, report) })),
    // Once the next round has begun, a post about this one would push the new card out of view.
    'race-result': aboutRound((report, to) =>
      report.number === report.race.round ? post(forChannel(roundResult, report), to) : undefined,
    ),
    'race-podium': aboutRound((report, to) => post(forChannel(podium, report), to)),
  },
  controls: {
    race: (request) => begin(request, {}),
    raceplay: onRace(play),
    racenext: onRace(async (request, found, [number]) => {
      if (found.end) return { refused: 'race-over' };
      if (found.endsAt === undefined) return showNewRound(request, await startNextRound(request, found));
      return number < found.round
        ? play(request, found)
        : showLatestCard(request, found, request.t('race-still-running'));
    }),
    raceend: onRace(async (request, found, [number]) => {
      if (found.endsAt === undefined || number !== found.round)
        return whisper({ content: request.t('race-round-ended') });
      const question = {
        text: request.t('race-end-question'),
        yes: request.t('button-end-round'),
        control: controlId('raceend', found.id, number),
      };
      const unsettled = forbiddenToEndRound(request, found) ?? askUnlessAgreed(request, question);
      if (unsettled) return unsettled;
      await endRound(request, found);
      return update({ content: request.t('race-round-ended') });
    }),
    standings: onRound(async (request, found, round) => showOwnCard(request, await reportOf(request, found, round))),
    racereview: onRound(async (request, _, round) => {
      const index = indexOfPlayer(round, request.caller.id);
      return index < 0 ? { refused: 'not-racer' } : request.press(controlId('review', gameIdOf(round, index)));
    }),
  },
});
