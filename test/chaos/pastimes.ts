import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Answer } from '../support/answer.ts';
import type { Options, Seat } from '../support/discord-payloads.ts';
import { CODES, CUSTOM, MODES } from './codes.ts';
import { type Gamer, viewOf } from './gamer.ts';
import type { Intent, Setup } from './history.ts';
import { play, scoring } from './moves.ts';
import { read } from './reading.ts';

type Pastime = (gamer: Gamer, mode: string) => Promise<void>;

/** Counts the kind and the mode of a game that this very command began. */
function counted(gamer: Gamer, answer: Answer | undefined, name: string): Answer | undefined {
  const view = viewOf(answer);
  if (view && view.game === answer?.id)
    for (const what of new Set([name, gamer.modeOf(view)])) gamer.club.history.count(`${what} game`);
  return answer;
}

async function begin(gamer: Gamer, name: string, setup: Setup, command: string, options: Options) {
  const answer = await gamer.act({ act: 'start', setup }, (player) => player.run(`/mastermind ${command}`, options));
  return counted(gamer, answer, name);
}

function solo(flag?: 'practice' | 'strict' | 'devious'): Pastime {
  return async (gamer, mode) => {
    const { dice, guild } = gamer;
    gamer.seat = dice.pick([{ guild }, { guild }, { guild, channel: 'den' }, { dm: true }]);
    const flags = flag && { [flag]: true };
    const options = { mode, ...flags, private: dice.percent(30), difficulty: dice.pick([0, 0, 3, undefined]) };
    await play(gamer, await begin(gamer, flag ?? 'solo', { kind: 'solo', mode, ...flags }, 'start', options));
  };
}

const custom: Pastime = async (gamer) => {
  await play(gamer, await begin(gamer, 'custom', { kind: 'solo', mode: 'custom' }, 'custom', CUSTOM));
};

const channel: Pastime = async (gamer, mode) => {
  gamer.seat = { guild: gamer.guild, channel: gamer.dice.pick(['general', 'arena', 'arena']) };
  await play(gamer, await begin(gamer, 'channel', { kind: 'channel', mode }, 'start', { mode, scope: 'channel' }));
};

const daily: Pastime = async (gamer) => {
  // Two modes only, so that streaks form.
  const mode = gamer.dice.pick(['digits', 'words']);
  const late = gamer.dice.percent(35);
  const options = { mode, day: late ? 'yesterday' : undefined };
  await play(gamer, await begin(gamer, late ? 'late daily' : 'daily', { kind: 'daily', mode, late }, 'daily', options));
};

const crack: Pastime = async (gamer, mode) => {
  if (!gamer.readsText) return;
  gamer.seat = { guild: gamer.guild, channel: 'lab' };
  const setup = { kind: 'crack', mode };
  const answer = await begin(gamer, 'crack', setup, 'crack', { mode });
  const paid = await gamer.press({ act: 'start', setup, pays: true }, answer, /^crack:/);
  const view = viewOf(counted(gamer, paid, 'crack') ?? answer);
  if (view) await play(gamer, view.seen, scoring(gamer.dice.pick(CODES[gamer.modeOf(view)] as string[])));
};

const challenge: Pastime = async (gamer, mode) => {
  gamer.seat = { guild: gamer.guild, channel: 'puzzles' };
  const code = gamer.dice.pick(CODES[mode] as string[]);
  const opened = await gamer.act({ act: 'look' }, (player) => player.run('/mastermind challenge', { mode }));
  const board = await gamer.fill({ act: 'start', setup: { kind: 'challenge', mode, code } }, opened, code);
  await play(gamer, counted(gamer, board, 'challenge'));
};

/** Where the bot may not post, so that announcements come as news. */
export const QUIET: Seat = { channel: 'library', botPermissions: PermissionFlagsBits.ViewChannel };

const duel: Pastime = async (gamer, mode) => {
  const seat = { guild: gamer.guild, ...(gamer.dice.percent(40) && QUIET) };
  gamer.seat = seat;
  const rival = gamer.dice.pick(gamer.club.gamers.filter((other) => other !== gamer && other.guild === gamer.guild));
  const invitation = await gamer.act({ act: 'look' }, (player) =>
    player.run('/mastermind duel', { opponent: rival, mode }),
  );
  if (!invitation || invitation.ephemeral) return;
  gamer.club.history.invitations.set(invitation.id, { message: invitation.message.id, at: performance.now() });
  const look: Intent = { act: 'look', game: `${invitation.id}-0` };
  rival.errands.push(async () => {
    rival.seat = seat;
    if (rival.dice.percent(10)) return;
    if (rival.dice.percent(10)) return void (await rival.press(look, invitation, /^decline:/));
    const accepted = await rival.press(
      { ...look, act: 'start', setup: { kind: 'duel', mode } },
      invitation,
      /^accept:/,
    );
    for (const side of [gamer, rival]) {
      side.errands.push(async () => {
        side.seat = seat;
        await play(side, await side.press({ ...look, covers: 'duel game' }, accepted, /^play:/));
      });
    }
  });
};

const FLAGGED = [solo('practice'), solo('strict'), solo('devious')];
const PASTIMES = [
  solo(),
  channel,
  daily,
  duel,
  solo(),
  challenge,
  crack,
  channel,
  custom,
  duel,
  daily,
  solo(),
  ...FLAGGED,
];

export async function settleIn(gamer: Gamer, number: number): Promise<void> {
  const display = number % 8 === 7 ? 'colors' : 'text';
  const settings = { global: number % 3 === 0, sound: number % 10 === 0, display };
  const set = await gamer.act({ act: 'look' }, (player) => player.run('/mastermind settings', settings));
  gamer.readsText = display === 'text' && set !== undefined && !read(set.message).trouble;
}

/** What a player does next: an errand, or a game. Players begin at different pastimes, so all are soon played. */
export function habitOf(gamer: Gamer, number: number): () => Promise<void> {
  let turn = number;
  return () => {
    gamer.seat = { guild: gamer.guild };
    // A favourite mode brings some players to the ten games that an average needs.
    const mode = gamer.dice.percent(60) ? MODES[number % MODES.length] : gamer.dice.pick(MODES);
    return (gamer.errands.shift() ?? (PASTIMES[turn++ % PASTIMES.length] as Pastime))(gamer, mode as string);
  };
}
