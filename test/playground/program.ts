import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { MAIN } from '../support/bot-process.ts';

/** The built program, with its data in `folder` and none of this process's settings. */
function launch(verb: string, folder: string) {
  const env = { NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE };
  return spawn(process.execPath, [MAIN, verb], { cwd: folder, env, stdio: ['pipe', 'pipe', 'inherit'] });
}

export async function playPiped(folder: string, input: string) {
  const child = launch('play', folder);
  child.stdin.end(input);
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { output, code };
}

/** `play` on an open pipe, for games whose next line depends on the last answer. */
export function playInTurns(folder: string) {
  const child = launch('play', folder);
  const closed = once(child, 'close');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    /** Sends lines, and returns what is printed up to the line that matches. */
    async type(input: string, last: RegExp) {
      child.stdin.write(`${input}\n`);
      let output = '';
      while (!last.test(output)) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`The program ended without ${last}:\n${output}`);
        output += `${value}\n`;
      }
      return output;
    },
    async end() {
      child.stdin.end();
      await closed;
    },
  };
}

export async function startDemo(folder: string) {
  const child = launch('demo', folder);
  const closed = once(child, 'close');
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/http:\S+/)?.[0];
    if (!url) continue;
    return {
      url,
      async stop() {
        child.kill('SIGTERM');
        await closed;
      },
    };
  }
  throw new Error('The demo ended without printing its address.');
}
