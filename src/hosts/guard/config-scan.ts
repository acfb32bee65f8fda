// What the guard needs of a workspace's files. Most hold none of it, so a file is parsed only if its text says so.
import { type Dirent, readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { Tally } from '../../common/limits.js';
import { mentionsOwnGuard } from '../../model/own-guard.js';
import { parseFrontMatter } from '../../syntax/front-matter.js';
import { parseJson } from '../../syntax/json.js';
import { SourceFile } from '../../syntax/source-file.js';
import type { Runtime } from '../../tools/guard/runtime.js';
import { textIfThere } from '../disk.js';
import { realPlaceOf } from './places.js';

/** The real paths of the files at or below a place. Each folder is entered once, since links may form a loop. */
function filesAt(place: string, entered: Set<string>): string[] {
  const stats = statSync(place, { throwIfNoEntry: false });
  if (!stats) return [];
  const real = realPlaceOf(place);
  if (stats.isFile()) return [real];
  if (!stats.isDirectory() || entered.has(real)) return [];
  entered.add(real);
  const filesOf = (entry: Dirent) =>
    entry.isFile() ? [`${real}/${entry.name}`] : filesAt(`${real}/${entry.name}`, entered);
  return readdirSync(real, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap(filesOf);
}

function serversIn(file: string, text: string, { serversKey }: Runtime): string[] {
  if (!text.includes(serversKey)) return [];
  const parse = file.endsWith('.md') ? parseFrontMatter : parseJson;
  const servers = parse(new SourceFile(file, text), new Tally('runTokens'))?.root?.get(serversKey);
  return servers?.members.map(({ name }) => name) ?? [];
}

export function serversOfUser(runtime: Runtime): string[] {
  if (runtime.serversFile === undefined) return [];
  const file = path.join(runtime.homeOf(process.env, homedir()), runtime.serversFile);
  return serversIn(file, textIfThere(file) ?? '', runtime);
}

/** The servers that a workspace declares, and the real paths of its files that may run the guard. */
export function scanWorkspace(runtime: Runtime, workspace: string): Record<'servers' | 'hookFiles', string[]> {
  const entered = new Set<string>();
  const files = runtime.configPlaces
    .flatMap((place) => filesAt(path.join(workspace, place), entered))
    .filter((file) => runtime.configEnding.test(file))
    .map((file) => ({ file, text: readFileSync(file, 'utf8') }));
  return {
    servers: files.flatMap(({ file, text }) => serversIn(file, text, runtime)),
    hookFiles: files.filter(({ text }) => mentionsOwnGuard(text)).map(({ file }) => file),
  };
}
