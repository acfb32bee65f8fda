import type { Capability } from '../../../../model/capabilities.js';
import { clause, type Clause, type Decision } from '../../../../model/clauses.js';
import { insideWorkspace } from '../../../../model/paths.js';
import { builtIn } from '../../../../common/origin.js';
import { anyOf, EVERYTHING, type Language, without } from '../../../../patterns/language.js';
import { anyRegex } from '../../../../patterns/regex.js';
import { perStore, type Store } from '../../../../patterns/store.js';
import { hostDialect, pathDialect, wildcardDialect } from '../../../../policy/dialect.js';

const NEVER_WRITTEN = [
  '.kiro/settings',
  './**/.kiroignore',
  '~/.kiro/powers/installed/*/mcp.json',
  ...['settings', 'workspace-roots', 'sandbox-state', 'web-session', 'cloud-cache', 'sandbox-curl'].map(
    (name) => `~/.kiro/${name}`,
  ),
];

const ALWAYS_ASKED = [
  '.git/**',
  '.vscode/**',
  './**/*.code-workspace',
  ...['agents', 'hooks', 'workflows', 'powers'].flatMap((name) => [`.kiro/${name}`, `~/.kiro/${name}`]),
];

export const protectedPaths = perStore((store): Clause[] => {
  const paths = (globs: string[]) => anyOf(globs.map((glob) => pathDialect(store, glob).language));
  return [
    clause('deny', paths(NEVER_WRITTEN), builtIn({ kind: 'protects-settings' })),
    clause('forcedAsk', paths(ALWAYS_ASKED), builtIn({ kind: 'protects-path' })),
  ];
});

const WITHOUT_ARGUMENTS = [
  'pwd|whoami|uname|cal|id|groups|tty|uptime|free|lsb_release|which',
  'git (status( (-s|--short|-b|--branch))?|diff|version|branch( (-v|-vv|-a|-r))?|tag|remote( -v)?|reflog)',
  'cargo (locate-project|version|--version)|npm (whoami|--version)|docker (version|info)',
  'kubectl (version|cluster-info|api-resources)|rustup (version|--version)',
];

const WITH_ARGUMENTS = [
  'date|basename|dirname|sleep',
  'git (log|blame|branch --list|tag (-l|--list)|remote show|reflog show|ls-files|ls-tree|merge-base|rev-parse|rev-list|name-rev|describe|shortlog)',
  'cargo (metadata|tree|search)|npm (list|ls|view|outdated|search|info|show|audit)',
  'docker (ps|images|inspect|logs|top|stats|port|history|diff)|kubectl (get|describe|logs|top|explain)|rustup (show|which)',
];

export const readOnlyShell = perStore((store) =>
  without(
    anyRegex(store, `${WITHOUT_ARGUMENTS.join('|')}|(${WITH_ARGUMENTS.join('|')})( .*)?`),
    wildcardDialect(store, 'npm audit fix*').language,
  ),
);

const devShell = perStore((store) =>
  anyOf([
    readOnlyShell(store),
    anyRegex(
      store,
      '(git (add|commit|checkout|switch|stash|merge|rebase|pull|fetch)|cargo|npm|bun|yarn|mkdir|touch|mv|cp|ls|cat|grep|echo)( .*)?',
    ),
    store.opaque('dev-shell', { kind: 'dev-shell' }),
  ]),
);

/** The default agent starts these without asking. */
const TRUSTED_DELEGATES = [
  'general-task-execution',
  'context-gatherer',
  'custom-agent-creator',
  'introspect',
  'validation',
];

/** Their tools are not documented in full, so each is taken to have every tool. */
export const BUILT_IN_DELEGATES = [
  ...TRUSTED_DELEGATES,
  // Those of specs.
  ...['spec-task-execution', 'requirements-first-workflow', 'bugfix-workflow'],
  // Those of workflow steps.
  ...['wf-planner', 'wf-coder', 'wf-design', 'wf-design-reviewer', 'wf-code-reviewer', 'wf-review-aggregator'],
  ...['wf-pr-submitter', 'wf-pr-responder', 'wf-auto-researcher', 'semantic_reviewer'],
];

const DEFAULT_ALLOWS: Partial<Record<Capability, (store: Store) => Language>> = {
  shell: readOnlyShell,
  diagnostics: () => EVERYTHING,
  context: () => EVERYTHING,
  web_fetch: (store) => hostDialect(store, 'kiro.dev').language,
  subagent: (store) => anyOf(TRUSTED_DELEGATES.map((id) => store.exactly(id))),
};

/** The allows that only the default agent has. */
export function defaultAllows(store: Store, capability: Capability): Clause[] {
  const language = DEFAULT_ALLOWS[capability]?.(store);
  return language ? [clause('allow', language, builtIn({ kind: 'default-allow' }))] : [];
}

type PresetRule = [effect: Decision, capability: string, language: (store: Store) => Language];

const everything = () => EVERYTHING;
const editWorkspace: PresetRule = ['allow', 'filesystem', insideWorkspace];
const runReadOnly: PresetRule = ['allow', 'shell', readOnlyShell];

export const PRESETS = new Map<string, PresetRule[]>([
  ['allow-all', [['allow', 'all', everything]]],
  ['read-workspace', [['allow', 'fs_read', insideWorkspace]]],
  ['edit-workspace', [editWorkspace]],
  ['read-all', ['fs_read', 'web_fetch', 'web_search'].map((capability) => ['allow', capability, everything])],
  ['read-only-shell', [runReadOnly]],
  ['dev-shell', [['allow', 'shell', devShell]]],
  ['approve-for-me', [editWorkspace, runReadOnly, ['evaluate', 'all', everything]]],
]);
