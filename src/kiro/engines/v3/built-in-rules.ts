import type { Capability } from '../../../core/access/capabilities.js';
import { clause, type Clause, type Decision } from '../../../core/access/clauses.js';
import { IN_WORKSPACE } from '../../../core/access/paths.js';
import { lazy } from '../../../core/common/collections.js';
import { anyOf, EVERYTHING, exactly, type Language, opaque, without } from '../../../core/patterns/language.js';
import { anyRegex } from '../../../core/patterns/regex.js';
import { v3Host, v3Path, v3Wildcard } from '../dialects.js';

const paths = (globs: string) => anyOf(globs.split(' ').map((glob) => v3Path(glob).language));

export const protectedPaths = lazy((): Clause[] => [
  clause(
    'deny',
    anyOf([
      paths('.kiro/settings ./**/.kiroignore ~/.kiro/powers/installed/*/mcp.json'),
      paths(
        'settings workspace-roots sandbox-state web-session cloud-cache sandbox-curl'.replace(/\S+/g, '~/.kiro/$&'),
      ),
    ]),
    'Kiro never lets an agent write its settings.',
  ),
  clause(
    'forcedAsk',
    paths(
      `.git/** .vscode/** ./**/*.code-workspace ${'agents hooks workflows powers'.replace(/\S+/g, '.kiro/$& ~/.kiro/$&')}`,
    ),
    'Kiro always asks before a write to this path.',
  ),
]);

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

export const readOnlyShell = lazy(() =>
  without(
    anyRegex(`${WITHOUT_ARGUMENTS.join('|')}|(${WITH_ARGUMENTS.join('|')})( .*)?`),
    v3Wildcard('npm audit fix*').language,
  ),
);

const devShell = lazy(() =>
  anyOf([
    readOnlyShell(),
    anyRegex(
      '(git (add|commit|checkout|switch|stash|merge|rebase|pull|fetch)|cargo|npm|bun|yarn|mkdir|touch|mv|cp|ls|cat|grep|echo)( .*)?',
    ),
    opaque('dev-shell', 'Kiro does not document all the commands in the preset `dev-shell`'),
  ]),
);

export const BUILT_IN_DELEGATES = ['general-task-execution', 'context-gatherer', 'custom-agent-creator', 'introspect'];

const DEFAULT_ALLOWS: Partial<Record<Capability, () => Language>> = {
  shell: readOnlyShell,
  web_fetch: () => v3Host('kiro.dev').language,
  subagent: () => anyOf(BUILT_IN_DELEGATES.map(exactly)),
};

/** The allows that only the default agent has. */
export function defaultAllows(capability: Capability): Clause[] {
  const language = DEFAULT_ALLOWS[capability]?.();
  return language ? [clause('allow', language, "Kiro's default agent does this without asking.")] : [];
}

type PresetRule = [effect: Decision, capability: string, language: () => Language];

const everything = () => EVERYTHING;
const editWorkspace: PresetRule = ['allow', 'filesystem', () => IN_WORKSPACE];
const runReadOnly: PresetRule = ['allow', 'shell', readOnlyShell];

export const PRESETS = new Map<string, PresetRule[]>([
  ['allow-all', [['allow', 'all', everything]]],
  ['read-workspace', [['allow', 'fs_read', () => IN_WORKSPACE]]],
  ['edit-workspace', [editWorkspace]],
  ['read-all', ['fs_read', 'web_fetch', 'web_search'].map((capability) => ['allow', capability, everything])],
  ['read-only-shell', [runReadOnly]],
  ['dev-shell', [['allow', 'shell', devShell]]],
  ['approve-for-me', [editWorkspace, runReadOnly, ['evaluate', 'all', everything]]],
]);
