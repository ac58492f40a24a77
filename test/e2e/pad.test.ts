import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import type { Answer } from '../support/answer.ts';
import { until } from '../support/until.ts';
import { guessesIn, onBothStores, onLmdb, type Scene } from './scene.ts';

const LATENCY = 100;
const TAP_GAP = 150;

/** Events take turns among the processes, and both they and the answers to calls are late. */
function slowDown({ discord }: Scene) {
  const { route } = discord;
  discord.latency = LATENCY;
  discord.route = (...event) => route(...event).map(({ to }) => ({ to, delay: LATENCY }));
}

for (const processes of [1, 2]) {
  onBothStores(`quick taps on a slow pad are all kept, in order, with ${processes} at work`, async (scene) => {
    for (let i = 0; i < processes; i++) await scene.launch();
    const ann = scene.discord.player('Ann');
    const pad = await ann.run('/mastermind start', { mode: 'colors' });
    slowDown(scene);

    // No answer has reached her screen yet, so each tap is on the empty pad.
    const taps: Promise<Answer>[] = [];
    for (const label of ['Red', 'Orange', 'Blue', 'Undo', 'Yellow', 'Green']) {
      taps.push(ann.press(pad, label, { stale: true }));
      await sleep(TAP_GAP);
    }
    await Promise.all(taps);
    expect((await ann.press(pad, 'Submit', { stale: true })).footer).toMatch(/^Guess 1\b/);
    expect(guessesIn(await scene.gameOf(pad))).toEqual(['1234']);
  });
}

onLmdb('a tap that Discord delivers again after Submit adds no peg to the next guess', async (scene) => {
  const { discord } = scene;
  await scene.launch();
  const ann = discord.player('Ann');
  const pad = await ann.run('/mastermind start', { mode: 'super' });
  const enter = async (colour: string) => {
    for (let peg = 0; peg < 4; peg++) await ann.press(pad, colour);
    const last = await ann.press(pad, 'White');
    await ann.press(pad, 'Submit');
    return last;
  };

  const last = await enter('Red');
  discord.repeat(last.interaction);
  await until(() => last.exchange.attempts === 2);
  await enter('Blue');
  expect(guessesIn(await scene.gameOf(pad))).toEqual(['11118', '55558']);
});
