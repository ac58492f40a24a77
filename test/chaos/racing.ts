import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer } from '../support/answer.ts';
import { MODES } from './codes.ts';
import { type Gamer, viewOf } from './gamer.ts';
import { play } from './moves.ts';
import { QUIET } from './pastimes.ts';

/** Those who race together. The first is the host. */
export type Crew = readonly [Gamer, ...Gamer[]];

interface Programme {
  readonly rounds: number;
  /** The host walks away from this round, after ending it or with it still running. */
  readonly leaves?: { readonly round: number; readonly running: boolean };
  /** The bot may not post in the channel. */
  readonly quiet?: boolean;
}

const PROGRAMMES: Programme[] = [
  { rounds: 2 },
  { rounds: 3, leaves: { round: 1, running: false } },
  { rounds: 2, quiet: true },
  { rounds: 2, leaves: { round: 1, running: true } },
  { rounds: 1 },
  { rounds: 3 },
  { rounds: 2, leaves: { round: 2, running: true }, quiet: true },
];

/** Tells whether they got a board. */
async function join(gamer: Gamer, card: Answer, race: string): Promise<boolean> {
  if (gamer.dice.percent(15)) return false;
  await sleep(gamer.dice.below(500));
  const board = await gamer.press({ act: 'join', game: race, covers: 'race game' }, card, /^raceplay:/);
  await play(gamer, board);
  return viewOf(board) !== undefined;
}

async function endRound(host: Gamer, card: Answer, round: string): Promise<void> {
  const question = await host.press({ act: 'look' }, card, /^raceend:/);
  await host.press({ act: 'close', game: round }, question, /^raceend:/);
}

/** Each race has a channel of its own, by which the model knows what a post is about. */
export async function race(crew: Crew, number: number): Promise<void> {
  const [host] = crew;
  const { club, dice, guild } = host;
  const { rounds, leaves, quiet } = PROGRAMMES[number % PROGRAMMES.length] as Programme;
  for (const gamer of crew) gamer.seat = { guild, ...(quiet && QUIET), channel: `track ${number} of ${host.name}` };
  const options = { mode: dice.pick(MODES), rounds, minutes: 1 + dice.below(5) };
  let card = await host.act({ act: 'start', setup: { kind: 'race', ...options } }, (player) =>
    player.run('/mastermind race', options),
  );
  const id = card?.id;
  for (let round = 1; id && card && !card.ephemeral; round++) {
    const shown = card;
    club.history.roundCards.set(`${id}r${round}`, shown.message.id);
    if (round > 1) club.history.count('later round');
    const games = crew.map((gamer) => join(gamer, shown, id));
    // A host who is done may not wait for the others.
    await (dice.percent(40) ? games[0] : Promise.all(games));
    const leaving = leaves?.round === round;
    if (!leaving || !leaves.running) await endRound(host, shown, `${id}r${round}`);
    const joined = (await Promise.all(games)).includes(true);
    if (leaving && joined && !quiet) club.history.count('race left early');
    if (leaving) return;
    const standings = await host.press({ act: 'look' }, shown, /^standings:/);
    card = await host.press({ act: 'look' }, standings, /^racenext:/);
  }
}
