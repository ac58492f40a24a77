import { existsSync } from 'node:fs';

/** With CI set, a test that lacks the large fonts fails instead of skipping. */
export const lacksFonts = !process.env.CI && !existsSync('scripts/sources/node_modules');
