import { html, nothing, type TemplateResult } from 'lit';
import { act, moveTo } from './actions.ts';
import { focusBox, offer } from './composer.ts';
import { channelName } from './header.ts';
import { state } from './state.ts';

const GAMES = [
  { icon: '🔴🟡🟢🔵', name: 'Colors', about: 'The classic: tap four pegs', line: '/mastermind start mode:colors' },
  { icon: '9 0 8 7', name: 'Digits', about: 'Four different digits', line: '/mastermind start mode:digits' },
  { icon: 'W O R D', name: 'Words', about: 'A four-letter word', line: '/mastermind start mode:words' },
];

/** A line that ends in a colon needs a value, so it goes to the command box. */
const SHORTCUTS = {
  'New game': '/mastermind start',
  'Daily code': '/mastermind daily',
  Race: '/mastermind race',
  Duel: '/mastermind duel opponent:',
  'Crack my code': '/mastermind crack',
  Stats: '/stats',
};

function run(line: string): void {
  if (line.endsWith(':')) offer(line);
  else void act({ do: 'type', line });
  // A device with a mouse has a keyboard too. On a phone, focus would open the on-screen keyboard over the board.
  if (matchMedia('(pointer: fine)').matches) focusBox();
}

function returnView(): unknown {
  const seat = state.screen?.lastSeat;
  if (!seat) return nothing;
  return html`<p><button class="primary" @click=${() => moveTo(seat)}>Carry on as ${seat.player} in ${channelName(seat.channel)}</button></p>`;
}

export function welcomeView(): TemplateResult {
  return html`<section class="welcome">
    <img src="icon.svg" alt="" width="64" height="64" />
    <h1>Can you crack the code?</h1>
    <p>The bot hides a code, and tells you how close each guess comes. Pick a game to start.</p>
    ${returnView()}
    <div class="games">
      ${GAMES.map(
        ({ icon, name, about, line }) =>
          html`<button title=${line} @click=${() => run(line)}>
            <span class="pegs" aria-hidden="true">${icon}</span><strong>${name}</strong><small>${about}</small>
          </button>`,
      )}
    </div>
    <small>
      This is the real bot, running on your computer, in a page that imitates Discord. Switch player at the top to play
      both sides of a duel. <a href="licenses.txt">Licences</a>
    </small>
  </section>`;
}

export function shortcutsView(): TemplateResult {
  return html`<nav class="shortcuts" aria-label="Shortcuts">
    ${Object.entries(SHORTCUTS).map(([name, line]) => html`<button title=${line} @click=${() => run(line)}>${name}</button>`)}
  </nav>`;
}
