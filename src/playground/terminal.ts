import { type CompleterResult, clearScreenDown, createInterface, cursorTo, moveCursor } from 'node:readline';
import { callbackify } from 'node:util';
import type { Bot } from '../commands/dispatch/bot.ts';
import { LANGUAGE_NAMES } from '../game/languages.ts';
import { usage } from './catalogue.ts';
import { Client } from './client.ts';
import { type Field, type Form, fieldsOf } from './components.ts';
import { type Change, type History, isSeenFrom } from './history.ts';
import { Mistake } from './mistake.ts';
import type { Posted } from './posted.ts';
import { DM, FIRST_SEAT, parseChannel, parseLanguage, parsePlayer, type Seat } from './seat.ts';
import { suggest } from './suggestions.ts';
import { findTarget } from './terminal-controls.ts';
import { deletionText, messageText, printable, styled, type Viewer } from './terminal-text.ts';

const GREETING = `Type /mastermind start to play, then a guess such as 9087.
/press LABEL presses a [button], /pick CHOICE chooses from a ▾ menu, /help lists everything, /exit leaves.`;

const HELP = `In this playground:
  9087            a line without a slash is a guess
  /hint           "mastermind" may be left out, and Tab completes a line
  /press LABEL    press a button, or several: /press Red, Red, Blue, Green, Submit
                  More opens a board's other buttons and menus: /press More, Hint
  /pick CHOICE    choose from a ▾ menu
  /player NAME    become another player
  /channel NAME   go to another channel; "${DM}" is your direct messages
  /language TAG   change the language of your Discord: es, de, ja, pt-BR…
  /exit           leave; games and records are kept`;

class Session {
  readonly #client: Client;
  readonly #say: (text: string) => void;
  /** Changes that are not printed yet. Those in another channel wait until the player goes there. */
  readonly #news = new Map<string, { readonly posted: Posted; readonly change: Change }>();
  #seat: Seat = FIRST_SEAT;
  #form: { readonly id: string; readonly fields: readonly Field[]; readonly answers: string[] } | undefined;
  #answering = false;

  constructor(client: Client, say: (text: string) => void) {
    this.#client = client;
    this.#say = say;
    client.history.on('change', (posted, change) => this.#note(posted, change));
  }

  /** While a line is being answered, news is held, so that a message changed by a run of presses is printed once. */
  #note(posted: Posted, change: Change): void {
    const unprinted = this.#news.get(posted.id)?.change === 'posted';
    this.#news.delete(posted.id);
    if (!unprinted) this.#news.set(posted.id, { posted, change });
    else if (change === 'edited') this.#news.set(posted.id, { posted, change: 'posted' });
    if (!this.#answering || posted.thinking) this.#printNews();
  }

  get #viewer(): Viewer {
    return { names: this.#client.names, language: this.#seat.language };
  }

  #printNews(): void {
    const viewer = this.#viewer;
    for (const { posted, change } of this.#news.values()) {
      if (!isSeenFrom(this.#seat, posted)) continue;
      this.#news.delete(posted.id);
      const mark = change === 'edited' && !this.#answering ? `${styled('dim', 'Edited:')}\n` : '';
      this.#say(change === 'deleted' ? deletionText(posted, viewer) : mark + messageText(posted, viewer));
    }
  }

  /** An edited message is printed again, so the newest on screen is the one that changed last. */
  get #seen(): Posted[] {
    return this.#client.history.seenFrom(this.#seat).sort((a, b) => a.revision - b.revision);
  }

  /** Shows the last message that can be played on. */
  recall(): void {
    const last = this.#seen.findLast(({ body }) => body.embeds?.length && body.components?.length);
    if (last) this.#say(`${styled('dim', 'Where you left off:')}\n${messageText(last, this.#viewer)}`);
  }

  async complete(line: string): Promise<CompleterResult> {
    const suggestions = this.#form ? [] : await suggest(this.#client, this.#seat, line);
    const lines = suggestions.map((suggestion) => suggestion.line);
    // Readline replaces the line with what the choices have in common, which would turn `/r` into `/mastermind`.
    const wouldLose = lines.length > 1 && !lines.every((choice) => choice.startsWith(line));
    return [wouldLose ? [line, ...lines] : lines, line];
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
    this.#answering = true;
    try {
      await this.#take(line);
    } finally {
      this.#printNews();
      this.#answering = false;
    }
  }

  async #take(line: string): Promise<void> {
    const form = this.#form;
    this.#form = undefined;
    if (line === '') return;
    if (!form || line.startsWith('/')) return this.#run(line);
    form.answers.push(line);
    if (form.answers.length < form.fields.length) this.#form = form;
    else this.#open(await this.#client.submit(form.id, form.answers));
  }

  async #run(line: string): Promise<void> {
    const [verb = ''] = line.split(/\s/);
    const rest = line.slice(verb.length);
    switch (verb.toLowerCase()) {
      case '/help':
        this.#say(this.#client.commands.map((command) => `${usage(command)}\n    ${command.description}`).join('\n'));
        this.#say(HELP);
        break;
      case '/press':
        for (const label of rest.split(',')) await this.#use('button', label);
        return;
      case '/pick':
        return this.#use('choice', rest);
      case '/player':
        return this.#move({ ...this.#seat, player: parsePlayer(rest) });
      case '/language':
        this.#seat = { ...this.#seat, language: parseLanguage(rest) };
        return this.#say(`Your Discord is in ${LANGUAGE_NAMES[parseLanguage(rest)]}.`);
      case '/channel':
        return this.#move({ ...this.#seat, channel: parseChannel(rest) });
    }
    this.#open(await this.#client.type(this.#seat, line));
  }

  async #use(kind: 'button' | 'choice', text: string): Promise<void> {
    const { messageId, customId, value, url } = findTarget(this.#seen, kind, text);
    if (url) return this.#say(`Open ${url} in a browser.`);
    this.#open(await this.#client.use(this.#seat, messageId, customId, value));
  }

  #move(seat: Seat): void {
    this.#seat = seat;
    this.#say(`You are ${this.#whereabouts}.`);
  }

  #open(form: Form | undefined): void {
    if (!form) return;
    const { id, modal } = form;
    const fields = fieldsOf(modal);
    this.#form = { id, fields, answers: [] };
    const hints = fields.flatMap(({ description }) => description ?? []);
    this.#say([styled('bold', modal.title), ...hints, styled('dim', 'An empty line cancels.')].join('\n'));
  }
}

interface Streams {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
}

/** Plays from standard input, a terminal or a pipe, until it ends. */
export async function runTerminal(bot: Bot, history: History, { stdin, stdout }: Streams = process): Promise<void> {
  const session = new Session(new Client(bot, history), say);
  const interactive = Boolean(stdin.isTTY);
  const lines = createInterface({
    input: stdin,
    crlfDelay: Number.POSITIVE_INFINITY,
    ...(interactive && { output: stdout, completer: callbackify((line: string) => session.complete(line)) }),
  });
  let open = interactive;
  let prompting = false;
  lines.once('close', () => {
    open = false;
  });

  function prompt(): void {
    lines.setPrompt(session.prompt);
    prompting = open;
    if (open) lines.prompt(true);
  }

  /** What arrives while the player is typing goes above the half-typed line. */
  function say(text: string): void {
    const interrupts = prompting && open;
    const { rows } = lines.getCursorPos();
    if (interrupts) {
      moveCursor(stdout, 0, -rows);
      cursorTo(stdout, 0);
      clearScreenDown(stdout);
    }
    stdout.write(`${text}\n\n`);
    if (!interrupts) return;
    // Readline goes back up over the rows of a wrapped line before it draws it again.
    stdout.write('\n'.repeat(rows));
    prompt();
  }

  say(GREETING);
  // A script gets only the answers to its own lines.
  if (interactive) session.recall();
  prompt();
  for await (const typed of lines) {
    prompting = false;
    // Trimming also drops the byte order mark that Windows puts before piped text.
    const line = typed.trim();
    if (!interactive) stdout.write(`${session.prompt}${printable(line)}\n`);
    if (line.toLowerCase() === '/exit') break;
    try {
      await session.enter(line);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      say(styled('yellow', printable(error.message)));
    }
    prompt();
  }
  lines.close();
}
