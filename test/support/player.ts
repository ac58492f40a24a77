import { type APIInteraction, type APIMessage, ComponentType, InteractionType } from 'discord-api-types/v10';
import { Answer, type Seen } from './answer.ts';
import type { Clock } from './discord-clock.ts';
import type { Exchange } from './discord-exchange.ts';
import { type Command, controlsOf, inputsOf } from './discord-limits.ts';
import {
  assertTypeable,
  channelIdOf,
  commandData,
  guildIdOf,
  interactionOf,
  type Options,
  type Person,
  type Seat,
  userIdOf,
} from './discord-payloads.ts';

/** Somewhere to play: the stand-in for Discord, or a table with the bot in this process. */
export interface Venue {
  readonly clock: Clock;
  readonly commands: readonly Command[];
  readonly messages: ReadonlyMap<string, APIMessage>;
  /** Resolves when the player has an answer, and rejects when none comes or it breaks one of Discord's rules. */
  deliver(interaction: APIInteraction): Promise<Exchange>;
}

/** By default a control is taken from the message as it is now. `stale` takes it from the message as it was seen. */
interface Touch {
  readonly stale?: boolean;
}

export class Player implements Person {
  private readonly venue: Venue;
  readonly name: string;
  readonly seat: Seat;

  constructor(venue: Venue, name: string, seat: Seat = {}) {
    this.venue = venue;
    this.name = name;
    this.seat = seat;
  }

  get id(): string {
    return userIdOf(this);
  }

  get channelId(): string {
    return channelIdOf(this);
  }

  get guildId(): string | undefined {
    return guildIdOf(this);
  }

  /** The same person somewhere else, or with other permissions. */
  in(seat: Seat): Player {
    return new Player(this.venue, this.name, { ...this.seat, ...seat });
  }

  /** A slash command. A user option takes another Player. */
  async run(line: string, options: Options = {}): Promise<Answer> {
    assertTypeable(this.venue.commands, line, options);
    return this.send(InteractionType.ApplicationCommand, commandData(line, options, this));
  }

  guess(code: string, options: Options = {}): Promise<Answer> {
    return this.run('/guess', { code, ...options });
  }

  /** Asks for the autocomplete choices of the option `code`. */
  complete(line: string, code: string, options: Options = {}): Promise<Answer> {
    const data = commandData(line, { code, ...options }, this, 'code');
    return this.send(InteractionType.ApplicationCommandAutocomplete, data);
  }

  async press(seen: Seen, label: string | RegExp, { stale }: Touch = {}): Promise<Answer> {
    const shown = stale ? seen : seen.current;
    const wanted = shown.buttons.find((text) => (typeof label === 'string' ? text === label : label.test(text)));
    const button = controlsOf(shown.message).find((c) => 'label' in c && c.label === wanted && !c.disabled);
    if (!wanted || !button || !('custom_id' in button)) {
      throw new Error(`No button ${label} among [${shown.buttons.join(', ')}] on: ${shown.text}`);
    }
    return this.pressId(seen, button.custom_id);
  }

  /** Presses a button behind More, and closes that menu again. */
  async menu(seen: Seen, label: string | RegExp): Promise<Answer> {
    const menu = await this.press(seen, 'More');
    const answer = await this.press(menu, label);
    await this.press(menu, 'Back');
    return answer;
  }

  /** Presses a button by its custom id, whether or not the message has it. */
  pressId(seen: Seen, id: string): Promise<Answer> {
    const data = { custom_id: id, component_type: ComponentType.Button };
    return this.send(InteractionType.MessageComponent, data, seen.current.message);
  }

  /** Picks an option, by its value or its label, in the select with this placeholder or index. */
  async select(seen: Seen, which: string | number, pick: string | number, { stale }: Touch = {}): Promise<Answer> {
    const { selects, text } = stale ? seen : seen.current;
    const select = selects.find(({ placeholder }, i) => which === i || which === placeholder);
    if (!select) throw new Error(`No select ${which} among [${selects.map((s) => s.placeholder)}] on: ${text}`);
    const value = select.options.find(({ label }) => label === pick)?.value ?? String(pick);
    const data = { custom_id: select.custom_id, component_type: ComponentType.StringSelect, values: [value] };
    return this.send(InteractionType.MessageComponent, data, seen.current.message);
  }

  /** Submits a modal, with one text for each of its inputs. */
  async fill(opened: Answer, ...texts: string[]): Promise<Answer> {
    const components = inputsOf(opened.modal).map(({ custom_id }, i) => ({
      type: ComponentType.Label,
      id: 2 * i + 1,
      component: { type: ComponentType.TextInput, id: 2 * i + 2, custom_id, value: texts[i] ?? '' },
    }));
    const source = opened.interaction.message;
    const data = { custom_id: opened.modal.custom_id, components };
    return this.send(InteractionType.ModalSubmit, data, source && (this.venue.messages.get(source.id) ?? source));
  }

  /** Any interaction, unchecked. */
  async send(type: InteractionType, data: object, message?: APIMessage): Promise<Answer> {
    const interaction = interactionOf(this.venue.clock.nextId(), this, type, data, message);
    return new Answer(await this.venue.deliver(interaction), this.venue.messages);
  }
}
