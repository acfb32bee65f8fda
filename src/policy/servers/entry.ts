// An entry of `servers.approved`, as plain data and as a line of YAML.
import { byText, groupBy, unique } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import type { RegistryName } from '../../shell/programs.js';

/** It has either `package` or `url`. */
export interface ServerEntry {
  package?: string;
  registry?: RegistryName;
  /** Alternatives joined by `||`. Absent means any release. */
  versions?: string;
  /** The runner's options, before the package. */
  options?: string[];
  args?: string[];
  url?: string;
  /** In both, `NAME` allows a name and `NAME=VALUE` requires a value. */
  env?: string[];
  headers?: string[];
  scopes?: string[];
}

/** One name in two registries is two packages. With no `registry`, it is npm's unless the spelling rules that out. */
export function registryOf({ registry, package: name = '', versions = '' }: ServerEntry): RegistryName {
  if (registry) return registry;
  if (/^[^@].*\//.test(name) || versions.includes('sha256:')) return 'image';
  return name.includes('[') || /[=~!]=|,/.test(versions) ? 'python' : 'npm';
}

export const alternativesOf = (versions: string): string[] => versions.split('||').map((part) => part.trim());

/** Splits `NAME=VALUE`. */
export function partsOfSetting(text: string): { name: string; value: string | undefined } {
  const [name = '', value] = text.split(/=(.*)/s);
  return { name, value };
}

/** Joins the entries that differ only in their versions, and sorts them. */
export function mergeEntries(entries: readonly ServerEntry[]): ServerEntry[] {
  const byVersion = (a: string, b: string) => a.localeCompare(b, 'en', { numeric: true });
  const groups = groupBy(entries, (entry) => canonical({ ...entry, versions: entry.versions !== undefined }));
  return [...groups.values()]
    .map((group) => {
      const versions = unique(group.flatMap((entry) => (entry.versions ? alternativesOf(entry.versions) : [])));
      return versions.length > 0 ? { ...group[0], versions: versions.sort(byVersion).join(' || ') } : group[0];
    })
    .sort((a, b) => byText(entryText(a), entryText(b)));
}

const PLAIN = /^(?!(true|false|null|yes|no|on|off|[yn])$)(--)?[a-z][\w./-]*$/i;
/** What is not printable ASCII, and what could end a code span or be a command to a runner's log. */
const UNSAFE = /[^ -~]|`|#(?=#\[)/g;

function scalarText(text: string): string {
  if (PLAIN.test(text)) return text;
  if (text.search(UNSAFE) < 0) return `'${text.replaceAll("'", "''")}'`;
  return JSON.stringify(text).replace(UNSAFE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const KEYS = ['package', 'registry', 'versions', 'options', 'args', 'url', 'env', 'headers', 'scopes'] as const;

/** One line of YAML, which is safe to show in a terminal, a log or a code span. */
export function entryText(entry: ServerEntry): string {
  const members = KEYS.flatMap((key) => {
    const value = entry[key];
    if (value === undefined) return [];
    return `${key}: ${Array.isArray(value) ? `[${value.map(scalarText).join(', ')}]` : scalarText(value)}`;
  });
  return `{ ${members.join(', ')} }`;
}

/** The key `servers` of a policy file. */
export const serverListText = (entries: readonly ServerEntry[]): string =>
  [
    'servers:',
    `  approved:${entries.length > 0 ? '' : ' []'}`,
    ...entries.map((entry) => `    - ${entryText(entry)}`),
  ].join('\n');

/** Enough for a reader to find an entry. It is not masked. */
export const labelOfEntry = ({ package: name, versions, url }: ServerEntry): string =>
  url ?? [name, versions].filter(Boolean).join(' ');
