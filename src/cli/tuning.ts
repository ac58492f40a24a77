import { setFlagsFromString } from 'node:v8';

/** Saves CPU and memory. Nothing else depends on these flags. */
export function tuneV8(): void {
  // After one burst V8 would take replies for long-lived, and keep each until a full collection.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // undici's parser is WebAssembly, which V8 would optimise during every launch. This leaves that to a busy bot.
  setFlagsFromString('--wasm-tiering-budget=1000000000');
}
