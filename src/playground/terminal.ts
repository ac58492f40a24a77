import { createInterface } from 'node:readline';
import type { Bot } from '../commands/bot.ts';
import { usage } from './catalogue.ts';
import { Client } from './client.ts';
import { type Field, fieldsOf, type Modal } from './components.ts';
import { Mistake } from './mistake.ts';
import type { Posted } from './posted.ts';
import { DM, FIRST_SEAT, parseChannel, parsePlayer, type Seat } from './seat.ts';
import { findTarget } from './terminal-controls.ts';
import { messageText, printable, styled } from './terminal-text.ts';

const GREETING = `Type /mastermind start to play, then a guess such as 9087.
/press LABEL presses a [button], /pick CHOICE chooses from a ▾ menu, /help lists everything, /exit leaves.`;

const HELP = `In this playground:
  9087            a line without a slash is a guess
  /press LABEL    press a button, or several: /press Red, Red, Blue, Green, Submit
  /pick CHOICE    choose from a ▾ menu
  /player NAME    become another player
  /channel NAME   go to another channel; "${DM}" is your direct messages
  /exit           leave; games and records are kept`;

function say(text: string): void {
  process.stdout.write(`${text}\n\n`);
}

class Session {
  readonly #client: Client;
  readonly #changed = new Map<string, Posted>();
  #seat: Seat = FIRST_SEAT;
  #form: { readonly fields: readonly Field[]; readonly answers: string[] } | undefined;

  constructor(client: Client) {
    this.#client = client;
    client.history.on('change', (posted) => {
      this.#changed.set(posted.id, posted);
      if (posted.thinking) this.printChanges();
    });
  }

  /** A message that changed several times, as under a run of presses, is printed once. */
  printChanges(): void {
    for (const posted of this.#changed.values()) say(messageText(posted, this.#client.names));
    this.#changed.clear();
  }

  get prompt(): string {
    const field = this.#form?.fields[this.#form.answers.length];
    return field ? `${field.label}: ` : `${this.#whereabouts}> `;
  }

  get #whereabouts(): string {
    const { player, channel } = this.#seat;
    return `${player} in ${channel === DM ? 'a DM' : `#${channel}`}`;
  }

  async enter(line: string): Promise<void> {
    const form = this.#form;
    this.#form = undefined;
    if (line === '') return;
    if (!form || line.startsWith('/')) return this.#run(line);
    form.answers.push(line);
    if (form.answers.length < form.fields.length) this.#form = form;
    else this.#open(await this.#client.submit(this.#seat, form.answers));
  }

  async #run(line: string): Promise<void> {
    const [verb = ''] = line.split(/\s/);
    const rest = line.slice(verb.length);
    switch (verb.toLowerCase()) {
      case '/help':
        say(this.#client.commands.map((command) => `${usage(command)}\n    ${command.description}`).join('\n'));
        return say(HELP);
      case '/press':
        for (const label of rest.split(',')) await this.#use('button', label);
        return;
      case '/pick':
        return this.#use('choice', rest);
      case '/player':
        return this.#move({ ...this.#seat, player: parsePlayer(rest) });
      case '/channel':
        return this.#move({ ...this.#seat, channel: parseChannel(rest) });
      default:
        return this.#open(await this.#client.type(this.#seat, line));
    }
  }

  async #use(kind: 'button' | 'choice', text: string): Promise<void> {
    // An edited message is printed again, so the newest on screen is the one that changed last.
    const seen = this.#client.history.seenFrom(this.#seat).sort((a, b) => a.revision - b.revision);
    const { messageId, customId, value } = findTarget(seen, kind, text);
    this.#open(await this.#client.use(this.#seat, messageId, customId, value));
  }

  #move(seat: Seat): void {
    this.#seat = seat;
    say(`You are ${this.#whereabouts}.`);
  }

  #open(modal: Modal | undefined): void {
    if (!modal) return;
    const fields = fieldsOf(modal);
    this.#form = { fields, answers: [] };
    const hints = fields.flatMap(({ description }) => description ?? []);
    say([styled('bold', modal.title), ...hints, styled('dim', 'An empty line cancels.')].join('\n'));
  }
}

/** Plays from standard input, a terminal or a pipe, until it ends. */
export async function runTerminal(bot: Bot): Promise<void> {
  const client = new Client(bot);
  const session = new Session(client);
  const interactive = Boolean(process.stdin.isTTY);
  const completer = (line: string): [string[], string] => [
    client.commands.map(({ name }) => `/${name} `).filter((name) => name.startsWith(line)),
    line,
  ];
  const lines = createInterface({
    input: process.stdin,
    crlfDelay: Number.POSITIVE_INFINITY,
    ...(interactive && { output: process.stdout, completer }),
  });
  let open = interactive;
  lines.once('close', () => {
    open = false;
  });
  const prompt = (): void => {
    lines.setPrompt(session.prompt);
    if (open) lines.prompt();
  };

  say(GREETING);
  prompt();
  for await (const typed of lines) {
    // Trimming also drops the byte order mark that Windows puts before piped text.
    const line = typed.trim();
    if (!interactive) process.stdout.write(`${session.prompt}${printable(line)}\n`);
    if (line.toLowerCase() === '/exit') break;
    try {
      await session.enter(line).finally(() => session.printChanges());
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      say(styled('yellow', printable(error.message)));
    }
    prompt();
  }
  lines.close();
}
