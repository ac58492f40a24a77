import { setTimeout as sleep } from 'node:timers/promises';
import type { APIInteraction } from 'discord-api-types/v10';
import type { Answer } from '../support/answer.ts';
import { NoAnswer, type StandIn } from '../support/discord.ts';
import { Refusal } from '../support/discord-exchange.ts';
import type { Seat } from '../support/discord-payloads.ts';
import { Player } from '../support/player.ts';
import type { Dice } from './dice.ts';
import type { History, Intent } from './history.ts';
import { type Board, boardIn, controlIn, read } from './reading.ts';

/** Milliseconds. With three processes, this keeps a player near the limit of 60 interactions in 10 s on each. */
const LONGEST_THOUGHT = 200;

export interface Club {
  readonly discord: StandIn;
  readonly history: History;
  readonly gamers: Gamer[];
  open: boolean;
}

/** A board, and the message that carries it. */
export interface View extends Board {
  readonly seen: Answer;
}

export function viewOf(seen: Answer | undefined): View | undefined {
  const board = seen?.body && boardIn(seen.body);
  return seen && board && { ...board, seen };
}

/** A player whose every interaction enters the history. */
export class Gamer {
  /** What others have asked of them, to be done after the game in hand. */
  readonly errands: (() => Promise<void>)[] = [];
  /** Where they are now. */
  seat: Seat;
  /** Their boards have rows that the run can read. */
  readsText = false;
  readonly club: Club;
  readonly name: string;
  readonly guild: string;
  readonly dice: Dice;

  constructor(club: Club, name: string, guild: string, dice: Dice) {
    this.club = club;
    this.name = name;
    this.guild = guild;
    this.dice = dice;
    this.seat = { guild };
  }

  modeOf({ game }: Board): string {
    return this.club.history.modes.get(game.split(/[-r]/)[0] as string) as string;
  }

  /** Undefined when no answer came. */
  async act(intent: Intent, action: (player: Player) => Promise<Answer>): Promise<Answer | undefined> {
    const { discord, history } = this.club;
    await sleep(this.dice.below(LONGEST_THOUGHT));
    if (!this.club.open) return undefined;
    const deliver = (interaction: APIInteraction) => {
      history.sent(interaction, intent);
      return discord.deliver(interaction);
    };
    const { clock, commands, messages } = discord;
    try {
      const answer = await action(new Player({ clock, commands, messages, deliver }, this.name, this.seat));
      const view = viewOf(answer);
      const worked = intent.act === 'hint' ? read(answer.body ?? {}).hint : view && !view.warning;
      if (intent.covers && worked) history.count(intent.covers);
      return answer;
    } catch (error) {
      // The stand-in lists a refusal among its violations, which fail the run at its end.
      if (!(error instanceof NoAnswer || error instanceof Refusal)) throw error;
      return undefined;
    }
  }

  /** Presses the button with such an id on a message as it was first seen, if it has one. */
  async press(intent: Intent, seen: Answer | undefined, wanted: RegExp): Promise<Answer | undefined> {
    const id = seen?.body && controlIn(seen.body, wanted);
    return seen && id ? this.act(intent, (player) => player.pressId(seen, id)) : undefined;
  }

  async fill(intent: Intent, opened: Answer | undefined, text: string): Promise<Answer | undefined> {
    return opened?.type === 'modal' ? this.act(intent, (player) => player.fill(opened, text)) : opened;
  }
}
