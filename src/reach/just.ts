import { folderOf, foldersUpFrom, joinPath } from '../common/paths.js';
import { type Call, withSecrets } from '../shell/call.js';
import { operandsOf, valuesOf } from '../shell/options.js';
import { secretsAmong } from '../shell/secret-values.js';
import { isKnown, UNKNOWN_VALUES, unknownValue } from '../shell/unknowns.js';
import { takeVariablesIn } from './fed-code.js';
import type { Reached } from './files.js';
import { filesMeantBy, inScript, type Place, type Runner, runTask, type Search } from './search.js';
import { JUSTFILES } from './task-files.js';
import { recipeWithoutLintedPaths } from '../shell/upkeep.js';

interface Item {
  /** Undefined for anything but a recipe. */
  name: string | undefined;
  /** With the attributes before it. */
  head: string;
  body: string[];
  line: number;
}

const RECIPE = /^@?([A-Za-z_][\w-]*)(?:\s[^\n]*?)?:(?!=)/;

function itemsIn(text: string): Item[] {
  const items: Item[] = [];
  let attributes = '';
  for (const [index, line] of text
    .replace(/^\uFEFF/, '')
    .split(/\r?\n/)
    .entries()) {
    const last = items.at(-1);
    if (line.trim() === '' || line.startsWith('#')) continue;
    if (line.startsWith('[')) attributes += `${line}\n`;
    else if (/^\s/.test(line) && last) last.body.push(line.trim());
    else {
      items.push({
        name:
          /^(set|alias|export|import|mod)\b|^[\w-]+\s*:=/.test(line) && !/^\w+:(?!=)/.test(line)
            ? undefined
            : RECIPE.exec(line)?.[1],
        head: attributes + line,
        body: [],
        line: index + 1,
      });
      attributes = '';
    }
  }
  return items;
}

const namesIn = (text: string) => text.match(/[\w-]+/g) ?? [];

/** Everything in a justfile counts, but the recipes that the named ones do not lead to. */
function follow(search: Search, file: Reached, goals: string[], call: Call, place: Place): void {
  if (!search.isNew('just', file.path, goals)) return;
  const source = search.files.source(file);
  // A text that spans lines may hold what looks like a recipe.
  if (!source || /'''|"""|```/.test(source.text)) search.pieces.addFile(file, 'other', place);
  search.spend((source?.text.length ?? 0) / 20);
  const items = itemsIn(source?.text ?? '');
  const first = items.filter(
    ({ name, head }) =>
      name !== undefined && (head.includes('[default]') || name === items.find((item) => item.name)?.name),
  );
  const wanted = new Set(goals.length > 0 ? goals.flatMap(namesIn) : first.flatMap(({ name }) => name ?? []));
  for (const name of wanted) {
    search.spend(items.length / 10);
    for (const { head } of items.filter((item) => item.name === name || item.head.startsWith(`alias ${name} `)))
      for (const other of namesIn(head)) wanted.add(other);
  }
  const kept = items.filter(({ name }) => name === undefined || wanted.has(name) || !goals.every(isKnown));
  search.pieces.addTask(
    file,
    goals.join(' ').replace(UNKNOWN_VALUES, '…') || 'default',
    kept.map(({ head, body }) => [head, body]),
    kept.find(({ name }) => name)?.line,
    place,
    () => kept.map(({ head, body }) => [head, recipeWithoutLintedPaths(body.map((line) => `\t${line}`).join('\n'))]),
  );

  const values = new Map(
    items
      .map(({ head }) => /^(?:export\s+)?([\w-]+)\s*:=\s*["']([^"']*)["']\s*$/.exec(head))
      .flatMap((match) => (match ? [[match[1] ?? '', match[2] ?? ''] as const] : [])),
  );
  const filling = withSecrets(
    call,
    [...values].flatMap(([name, value]) => secretsAmong(name, [value])),
  );
  const here = { ...place, current: [folderOf(file.path)] };
  for (const { name, head, body, line } of kept) {
    const text = (name === undefined ? (head.match(/`[^`]*`/g) ?? []) : body)
      .map((command) => command.replace(/^[@-]+/, ''))
      .join('\n');
    runTask(
      search,
      file,
      line,
      text.replace(/\{\{([^{}]*)\}\}/g, (whole, inner: string) => values.get(inner.trim()) ?? unknownValue(whole)),
      filling,
      place,
    );
    const [, setting, value] = /^set\s+dotenv-(\w+)(?:\s*:=\s*["'](.*)["'])?/.exec(head) ?? [];
    if (setting !== undefined) takeVariablesIn(search, [value ?? '.env'], inScript(here, file));
    const [, module, path] = /^(?:import|mod\??\s+([\w-]+))\??\s*(?:["'](.*)["'])?/.exec(head) ?? [];
    const paths = path ?? (module && ['.just', '/mod.just', '/justfile'].map((end) => module + end)) ?? [];
    for (const other of [paths].flat().flatMap((word) => filesMeantBy(search, word, here)))
      follow(search, other, goals.length > 0 || module ? [...wanted] : goals, call, place);
  }
}

export const runJust: Runner = (search, args, call, place) => {
  const chosen = valuesOf(args, /^(-f|--justfile)$/).flatMap((word) => filesMeantBy(search, word, place));
  const usual = () =>
    place.current
      .flatMap(foldersUpFrom)
      .flatMap((folder) => JUSTFILES.flatMap((name) => search.files.at(joinPath(folder, name))));
  const goals = operandsOf(args, /^(-[fd]|--(justfile|working-directory))$/).filter((word) => !word.includes('='));
  for (const file of chosen.length > 0 ? chosen : usual()) follow(search, file, goals, call, place);
  return true;
};
