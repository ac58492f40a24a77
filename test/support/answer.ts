import {
  type APIApplicationCommandOptionChoice,
  type APIEmbed,
  type APIInteraction,
  type APIInteractionResponse,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ComponentType,
  MessageFlags,
  InteractionResponseType as ResponseType,
} from 'discord-api-types/v10';
import type { Exchange, Said, Upload } from './discord-exchange.ts';
import { controlsOf, embedTexts, type MessageBody } from './discord-limits.ts';

/** A message as a player saw it when it arrived. */
export class Seen {
  private readonly said: Said | undefined;
  private readonly messages: ReadonlyMap<string, APIMessage>;

  constructor(said: Said | undefined, messages: ReadonlyMap<string, APIMessage>) {
    this.said = said;
    this.messages = messages;
  }

  get message(): APIMessage {
    if (!this.said) throw new Error('This answer is no message');
    return this.said.message;
  }

  /** What the bot sent, with its `allowed_mentions`. */
  get body(): MessageBody | undefined {
    return this.said?.body;
  }

  /** The same message now, after any updates in place. */
  get current(): Seen {
    return new Seen(
      this.said && { ...this.said, message: this.messages.get(this.message.id) ?? this.message },
      this.messages,
    );
  }

  /** The content and every text of the embeds, without bold. Labels are in `buttons` and `selects`. */
  get text(): string {
    const texts = [this.said?.message.content, ...this.embeds.flatMap(embedTexts)];
    return texts.filter(Boolean).join('\n').replaceAll('**', '');
  }

  get embeds(): APIEmbed[] {
    return this.said?.message.embeds ?? [];
  }

  get footer(): string | undefined {
    return this.embeds[0]?.footer?.text;
  }

  get ephemeral(): boolean {
    return Boolean((this.said?.message.flags ?? 0) & MessageFlags.Ephemeral);
  }

  /** The labels of the buttons that can be pressed. */
  get buttons(): string[] {
    return controlsOf(this.said?.message ?? {}).flatMap((control) =>
      'label' in control && control.label && !control.disabled ? [control.label] : [],
    );
  }

  get selects(): APIStringSelectComponent[] {
    return controlsOf(this.said?.message ?? {}).filter((control) => control.type === ComponentType.StringSelect);
  }

  get files(): readonly Upload[] {
    return this.said?.files ?? [];
  }
}

const TYPES = { 4: 'message', 5: 'message', 6: 'update', 7: 'update', 8: 'choices', 9: 'modal' } as const;

/** What came back for one interaction, after any deferral. */
export class Answer extends Seen {
  readonly exchange: Exchange;
  private readonly known: ReadonlyMap<string, APIMessage>;

  constructor(exchange: Exchange, known: ReadonlyMap<string, APIMessage>) {
    super(exchange.reply, known);
    this.exchange = exchange;
    this.known = known;
  }

  get interaction(): APIInteraction {
    return this.exchange.interaction;
  }

  /** The interaction's id, which is also the id of a game that it started. */
  get id(): string {
    return this.interaction.id;
  }

  /** The initial response, as it was sent. */
  get raw(): APIInteractionResponse {
    return this.exchange.response as APIInteractionResponse;
  }

  /** A new message, an update in place, autocomplete choices or a modal. */
  get type(): 'message' | 'update' | 'choices' | 'modal' {
    const type = TYPES[this.raw.type as keyof typeof TYPES];
    return type === 'update' && this.message.id !== this.interaction.message?.id ? 'message' : type;
  }

  get deferred(): boolean {
    return this.exchange.deferred;
  }

  /** From a real process this comes a moment after the answer: wait for it with `until`. */
  get followUp(): Seen | undefined {
    const [said] = this.exchange.followUps;
    return said && new Seen(said, this.known);
  }

  get modal(): APIModalInteractionResponseCallbackData {
    if (this.raw.type !== ResponseType.Modal) throw new Error(`Expected a modal, but got: ${this.text}`);
    return this.raw.data;
  }

  get choices(): APIApplicationCommandOptionChoice[] {
    if (this.raw.type !== ResponseType.ApplicationCommandAutocompleteResult) throw new Error('Expected choices');
    return this.raw.data.choices ?? [];
  }
}
