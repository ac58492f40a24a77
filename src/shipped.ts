const MANIFEST = import.meta.resolve('#manifest');

/** A file or folder that comes with the program, by its path from `package.json`. It is the same from source and build. */
export function shipped(path: string): URL {
  return new URL(path, MANIFEST);
}
