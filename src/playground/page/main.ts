import '@skyra/discord-components-core';
import { html, nothing, render, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Screen } from '../demo-api.ts';
import { look } from './actions.ts';
import { composerView, focusBox } from './composer.ts';
import { headerView } from './header.ts';
import { messageView } from './message.ts';
import { modalView } from './modal.ts';
import { changes, state } from './state.ts';
import { refreshTimes } from './time.ts';
import { shortcutsView, welcomeView } from './welcome.ts';

/** Some components read the theme only once, so this view must be rebuilt when the theme changes. */
function messagesView({ messages }: Screen): TemplateResult {
  return html`<discord-messages role="log" no-background ?light-theme=${state.light}>
    ${repeat(
      messages,
      ({ id }) => id,
      (message) => guard([message.revision], () => messageView(message)),
    )}
  </discord-messages>`;
}

function draw(): void {
  const { screen, form, light, pending } = state;
  document.documentElement.classList.toggle('light', light);
  render(
    html`${screen ? headerView(screen) : nothing}
      <main aria-busy=${!screen || pending > 0}>${screen?.messages.length ? keyed(light, messagesView(screen)) : welcomeView()}</main>
      ${shortcutsView()} ${composerView()} ${form ? modalView(form) : nothing}`,
    document.body,
  );
}

let newest: string | undefined;

/** The list is laid out from the bottom, so its end is at scroll position 0. */
function showNewMessage(): void {
  const id = state.screen?.messages.at(-1)?.id;
  if (id !== newest) document.querySelector('main')?.scrollTo(0, 0);
  newest = id;
}

let stream: EventSource | undefined;

/** A browser opens only six connections to a host, so hidden tabs give theirs up. */
function followChanges(): void {
  stream?.close();
  stream = document.hidden ? undefined : new EventSource('changes');
  stream?.addEventListener('message', look);
}

changes.addEventListener('change', draw);
changes.addEventListener('change', showNewMessage);
addEventListener('hashchange', look);
document.addEventListener('visibilitychange', followChanges);
setInterval(refreshTimes, 1000);
followChanges();
draw();
focusBox();
