import type { Action, Answer } from '../demo-api.ts';
import type { Seat } from '../seat.ts';
import { state, update } from './state.ts';

const UNREACHABLE = 'The demo has stopped. Start it again and open the address that it prints; your games are kept.';

/** The seat is kept in the URL, so that two tabs can be two players. */
function seat(): Partial<Seat> {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

export function moveTo(change: Partial<Seat>): void {
  history.replaceState(null, '', `#${new URLSearchParams({ ...seat(), ...change })}`);
  update({ mistake: undefined });
  void act({ do: 'look' });
}

export async function ask(action: Action): Promise<Answer> {
  try {
    const response = await fetch('actions', { method: 'POST', body: JSON.stringify({ ...seat(), action }) });
    return await response.json();
  } catch {
    return { mistake: UNREACHABLE };
  }
}

let lastLook = Promise.resolve();

/** Fetches the screen. Requests run one at a time, so that an older screen never replaces a newer one. */
export function look(): Promise<void> {
  lastLook = lastLook.then(async () => {
    const { screen, mistake } = await ask({ do: 'look' });
    update(screen ? { screen } : { mistake });
  });
  return lastLook;
}

function sounds(): HTMLAudioElement[] {
  return [...document.querySelectorAll('audio')];
}

/** Resolves to whether the action was taken. */
export async function act(action: Action): Promise<boolean> {
  const heard = sounds().map(({ src }) => src);
  update({ pending: state.pending + 1, mistake: undefined });
  const { form, mistake } = await ask(action);
  await look();
  // Only the tab that made the move plays its jingle. If the browser forbids that, the play button remains.
  const jingle = action.do === 'look' ? undefined : sounds().findLast(({ src }) => !heard.includes(src));
  jingle?.play().catch(() => undefined);
  update({ pending: state.pending - 1, ...(form && { form }), ...(mistake && { mistake }) });
  return !mistake;
}
