// Compiling takes a third of an ordinary review, so V8's bytecode is kept for the next run. It lies inside the bundle's own
// folder, where only those can write who could also change the code. Node 20 has no such cache of its own.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

type Require = (name: string) => unknown;
type ModuleBody = (exports: object, require: Require, module: { exports: object }) => void;

const [OPENING, CLOSING] = ['(function(exports,require,module){', '\n})'];

interface Chunk {
  /** The source in its function. V8 keeps this text anyway, so the file's bytes need not be kept too. */
  code: string;
  script: Script;
  cacheFile: string;
  isCached: boolean;
  module: { exports: object };
}

/** V8 tells sources apart by their length alone, so a cache ends with its source. That also shows that it is whole. */
function bytecodeIn(cacheFile: string, source: Buffer): Buffer | undefined {
  try {
    const bytes = readFileSync(cacheFile);
    return bytes.subarray(-source.length).equals(source) ? bytes.subarray(0, -source.length) : undefined;
  } catch {
    return undefined;
  }
}

/** By now each script holds every function that ran. The rename keeps other runs from reading half of a file. */
function save(chunks: Chunk[], cacheRoot: string, cacheFolder: string): void {
  const draft = join(cacheFolder, `${Math.random()}.tmp`);
  try {
    // In a read-only folder this fails, before any costly step.
    mkdirSync(cacheFolder, { recursive: true, mode: 0o755 });
    writeFileSync(join(cacheRoot, '.gitignore'), '*\n');
    for (const { code, script, cacheFile } of chunks) {
      const source = Buffer.from(code.slice(OPENING.length, -CLOSING.length));
      writeFileSync(draft, Buffer.concat([script.createCachedData(), source]), { mode: 0o644 });
      renameSync(draft, cacheFile);
    }
  } catch {
    // With no cache the next run is only slower.
    if (existsSync(draft)) rmSync(draft, { force: true });
  }
}

/** Loads the CommonJS files of a folder. Each command calls other functions, and so has a cache of its own. */
export function requireWithCache(folder: string, command: string, nodeRequire: Require): Require {
  if (process.env.NODE_DISABLE_COMPILE_CACHE) return nodeRequire;
  const cacheRoot = join(folder, '.cache');
  const cacheFolder = join(cacheRoot, `${process.version}-${process.arch}`, command);
  const chunks = new Map<string, Chunk>();

  function load(name: string): Chunk {
    const [filename, cacheFile] = [join(folder, name), join(cacheFolder, `${name}.bin`)];
    const source = readFileSync(filename);
    const cachedData = bytecodeIn(cacheFile, source);
    const code = OPENING + source.toString() + CLOSING;
    const script = new Script(code, { filename, cachedData });
    const chunk = { code, script, cacheFile, isCached: script.cachedDataRejected === false, module: { exports: {} } };
    chunks.set(name, chunk);
    (script.runInThisContext() as ModuleBody)(chunk.module.exports, requireChunk, chunk.module);
    return chunk;
  }
  const requireChunk: Require = (name) =>
    name.startsWith('./') ? (chunks.get(name) ?? load(name)).module.exports : nodeRequire(name);

  // A run that needs a new file has most likely called new functions in the others too.
  process.on('exit', () => {
    if ([...chunks.values()].some(({ isCached }) => !isCached)) save([...chunks.values()], cacheRoot, cacheFolder);
  });
  return requireChunk;
}
