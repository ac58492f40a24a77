import { html, type TemplateResult } from 'lit';
import { formatTimestamp } from '../timestamps.ts';
import { state } from './state.ts';

function wordsFor(seconds: string | undefined, style: string | undefined): string {
  return formatTimestamp(Number(seconds), style || undefined, state.screen?.seat.language);
}

export function timeView(seconds: string, style: string | undefined): TemplateResult {
  return html`<discord-time aria-live="off" data-seconds=${seconds} data-style=${style ?? ''} .textContent=${wordsFor(seconds, style)}></discord-time>`;
}

/** Discord updates a relative time without an edit, and players in a race rely on that countdown. */
export function refreshTimes(): void {
  for (const time of document.querySelectorAll<HTMLElement>('discord-time')) {
    const words = wordsFor(time.dataset.seconds, time.dataset.style);
    if (time.textContent !== words) time.textContent = words;
  }
}
