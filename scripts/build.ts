/** Builds `dist/`. Packed with its libraries, the program starts sooner and holds less memory than as a thousand files. */
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });

await Promise.all([
  build({
    entryPoints: ['src/main.ts', 'src/solver/worker.ts'],
    outdir: 'dist',
    chunkNames: 'parts/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    // Node keeps a program's text in memory. The names stay, so that a stack trace can still be read.
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: 'external',
    // These load files of their own: native code, or a worker's script. The gateway package looks for the last.
    external: ['sharp', 'lmdb', 'piscina', 'zlib-sync'],
    // The libraries that are CommonJS load Node's modules with `require`.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  }),
  build({
    entryPoints: ['main.ts', 'index.html', 'style.css', 'icon.svg', 'licenses.txt'].map(
      (file) => `src/playground/page/${file}`,
    ),
    outdir: 'dist/playground/page',
    bundle: true,
    minify: true,
    format: 'esm',
    loader: { '.html': 'copy', '.svg': 'copy', '.txt': 'copy' },
  }),
]);
