// What the sandbox leaves open, by `sandbox_mode` or by a permission profile.
import { uniqueBy } from '../../common/collections.js';
import type { Source } from '../../common/origin.js';
import { type Clause, clause } from '../../model/clauses.js';
import { modelPath } from '../../model/paths.js';
import { unprovable } from '../../patterns/compile.js';
import { AND_BELOW } from '../../patterns/glob.js';
import { EVERYTHING, type Language } from '../../patterns/language.js';
import { pathsMatching } from '../../patterns/path-glob.js';
import type { Store } from '../../patterns/store.js';
import { wildcardDialect } from '../../policy/dialect.js';
import { type Node, written } from '../../syntax/node.js';
import { because, note } from '../kit/note.js';
import { Settings } from '../kit/settings.js';

/** The layers of configuration that hold for an agent. */
export class Layers extends Settings {
  constructor(
    roots: readonly Node[],
    /** A run's flags are layers too, but stand in no such file. */
    readonly sourceOf: (node: Node) => Source = written,
  ) {
    super(roots);
  }
}

/** The table in `profiles` that a run, or else `profile`, chooses. */
export const profileOf = (layers: Node[], name = new Settings(layers).one('profile')?.text): Node[] =>
  name === undefined ? [] : new Settings(layers).all(['profiles', name]);

interface Place {
  path: string;
  access: string;
  source: Source;
}

export interface Sandbox {
  /** The line that turns it off. */
  offBy?: Source;
  /** The line that makes it read-only. */
  readOnlyBy?: Source;
  places: Place[];
  hosts: Clause[];
}

const SPECIAL_PATHS: Record<string, string[]> = {
  ':root': ['/'],
  ':minimal': ['/bin', '/etc', '/lib', '/sbin', '/usr'],
  ':tmpdir': ['/var/folders'],
  ':slash_tmp': ['/tmp'],
};

const BY_DEFAULT = because("Codex's sandbox lets a trusted project write to its workspace and to temporary folders");
const READS_ALL: Place = { path: '/', access: 'read', source: because("Codex's sandbox can read every file") };
const PROTECTED = because("Codex's sandbox keeps `.git`, `.codex` and `.agents` read-only");

const writable = (path: string, source: Source): Place[] => [
  { path, access: 'write', source },
  ...['.git', '.codex', '.agents'].map((name) => ({ path: `${path}/${name}`, access: 'read', source: PROTECTED })),
];

function ofMode(layers: Layers, mode: Node | undefined, isProfile = false): Sandbox {
  const source = mode ? layers.sourceOf(mode) : BY_DEFAULT;
  if (mode?.text.endsWith('danger-full-access'))
    return {
      offBy: source,
      places: [{ path: '/', access: 'write', source }],
      hosts: [clause('allow', EVERYTHING, source)],
    };
  if (mode?.text.endsWith('read-only')) return { readOnlyBy: source, places: [READS_ALL], hosts: [] };
  const own = new Settings(isProfile ? [] : layers.all('sandbox_workspace_write'));
  const network = own.ifOn('network_access');
  const temporary = Object.entries({ exclude_slash_tmp: ':slash_tmp', exclude_tmpdir_env_var: ':tmpdir' })
    .flatMap(([key, name]) => (own.ifOn(key) ? [] : (SPECIAL_PATHS[name] ?? [])))
    .map((path) => ({ path, access: 'write', source: BY_DEFAULT }));
  // A relative root starts in the folder of the file.
  const roots = own
    .entries('writable_roots')
    .flatMap((node) => writable(/^[/~]/.test(node.text) ? node.text : `.codex/${node.text}`, layers.sourceOf(node)));
  return {
    // To spell the default out grants nothing.
    places: [READS_ALL, ...writable('.', BY_DEFAULT), ...temporary, ...roots],
    hosts: network ? [clause('allow', EVERYTHING, layers.sourceOf(network))] : [],
  };
}

/** A profile and those that it extends, and the name at which that chain ends. */
export function chainOf(layers: Settings, name: Node): { profile: Settings; base: Node | undefined } {
  const tables = new Set<Node>();
  let base: Node | undefined = name;
  while (base) {
    const found: Node[] = layers.all(['permissions', base.text]).filter((table) => !tables.has(table));
    if (found.length === 0 || base.text.startsWith(':')) break;
    for (const table of found) tables.add(table);
    base = new Settings(found).one('extends');
  }
  return { profile: new Settings([...tables]), base };
}

/** Only the proxy holds traffic to a list of domains. */
function hostsOf(store: Store, layers: Layers, profile: Settings): Clause[] {
  const enabled = profile.ifOn('network.enabled');
  if (!enabled) return [];
  if (!layers.ifOn('features.network_proxy')) return [clause('allow', EVERYTHING, layers.sourceOf(enabled))];
  return (['deny', 'allow'] as const).flatMap((decision) =>
    profile
      .members('network.domains')
      .filter(({ text }) => text === decision)
      .flatMap((node) =>
        [node.name.replace(/^\*\*\./, ''), node.name.replace(/^\*\*/, '*')].map((host) =>
          clause(decision, wildcardDialect(store, host.toLowerCase()).language, layers.sourceOf(node)),
        ),
      ),
  );
}

function ofProfile(store: Store, layers: Layers, name: Node): Sandbox {
  const { profile, base } = chainOf(layers, name);
  const inherited = base ? ofMode(layers, base, true) : { places: [], hosts: [] };
  const roots = profile.members('workspace_roots').filter(({ value }) => value === true);
  const pathsOf = (key: string) =>
    /^:(workspace|project)_roots$/.test(key)
      ? ['.', ...roots.map((root) => root.name)]
      : (Object.entries(SPECIAL_PATHS).find(([special]) => special === key)?.[1] ?? [key]);
  const entries = profile
    .all('filesystem')
    .flatMap(({ members }) => members)
    .flatMap((entry) => (entry.isObject ? entry.members : [entry]).map((node) => ({ entry, node })))
    .filter(({ node }) => node.text !== '');
  // A profile's key replaces the same key of the one that it extends.
  const own = uniqueBy(entries, ({ entry, node }) => `${entry.name}\0${node.name}`).flatMap(({ entry, node }) =>
    pathsOf(entry.name).flatMap((folder) => {
      const [path, source] = [node === entry ? folder : `${folder}/${node.name}`, layers.sourceOf(node)];
      if (/^(deny|none)$/.test(node.text)) return { path, access: 'deny', source };
      const plain = path.replace(/\/\*\*$/, '');
      return node.text === 'write' ? writable(plain, source) : { path: plain, access: node.text, source };
    }),
  );
  const ofRoots =
    base?.text === ':workspace' ? roots.flatMap((root) => writable(root.name, layers.sourceOf(root))) : [];
  const places = [...own, ...ofRoots, ...inherited.places];
  return { ...inherited, places, hosts: [...hostsOf(store, layers, profile), ...inherited.hosts] };
}

/** The nearest layer that chooses one decides. Where it chooses in both ways, either may count. */
export function sandboxesOf(store: Store, layers: Layers): Sandbox[] {
  const layer = layers.roots.find((root) => root.first('sandbox_mode', 'default_permissions'));
  const [mode, profile] = [layer?.get('sandbox_mode'), layer?.get('default_permissions')];
  return [...(profile ? [ofProfile(store, layers, profile)] : []), ...(mode || !profile ? [ofMode(layers, mode)] : [])];
}

const isGlob = (path: string) => /[*?[]/.test(path);
const UNKNOWN_PLACE = note('agent-fence does not know where this special path leads');

function languageOf(store: Store, { path }: Place): Language {
  if (path.startsWith(':')) return unprovable(store, 'Codex path', path, UNKNOWN_PLACE);
  if (isGlob(path)) return pathsMatching(store, modelPath(path));
  return modelPath(path) === '/' ? EVERYTHING : store.matching(modelPath(path), AND_BELOW);
}

const AMONG_EQUALS = ['read', 'write', 'deny'];

/** The longest path decides, and a glob that denies beats them all. Of equal paths, a built-in one comes last. */
function weightOf({ path, access, source }: Place): number {
  const length = isGlob(path) && access === 'deny' ? 1e6 : modelPath(path).length;
  return length * 4 + (source.kind === 'built-in' ? 0 : AMONG_EQUALS.indexOf(access) + 1);
}

export function pathClauses(store: Store, sandbox: Sandbox, wanted: 'read' | 'write', otherwise: Clause): Clause[] {
  const { places, readOnlyBy } = sandbox;
  // Where all is readable anyway, no line is to blame for that.
  const isOpen = wanted === 'read' && places.includes(READS_ALL) && places.every(({ access }) => access !== 'deny');
  const clauseOf = (place: Place) => {
    const language = languageOf(store, place);
    if (place.access === wanted || place.access === 'write') return clause('allow', language, place.source);
    if (place.access === 'deny') return clause('deny', language, place.source);
    return clause('ask', language, place === READS_ALL ? (readOnlyBy ?? otherwise.source) : place.source);
  };
  return [...(isOpen ? [READS_ALL] : places).toSorted((a, b) => weightOf(b) - weightOf(a)).map(clauseOf), otherwise];
}
