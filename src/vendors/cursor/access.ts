// What the main agent may do. `cli.json` governs the CLI, `permissions.json` the editor, and `sandbox.json` both.
import type { Access, Reading } from '../../model/agent.js';
import type { Capability } from '../../model/capabilities.js';
import { type Clause, clause, type Decision, NO_RULE } from '../../model/clauses.js';
import { insideWorkspace } from '../../model/paths.js';
import type { Dialect } from '../../patterns/compile.js';
import { anyOf, EVERYTHING } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { type Node, strings, written } from '../../syntax/node.js';
import { accessFrom } from '../kit/model.js';
import { because, note } from '../kit/note.js';
import { nodeAt } from '../kit/settings.js';
import { COMMANDS, DOMAINS, type Meaning, type Meanings, PATHS, sandboxHosts, TOOLS } from './patterns.js';

export interface Sources {
  cli?: Node | undefined;
  permissions?: Node | undefined;
  sandbox?: Node | undefined;
}

/** The rules of `cli.json`, as in `Shell(git)`. */
const RULES = new Map<string, [Capability, Meanings]>([
  ['Shell', ['shell', COMMANDS]],
  ['Read', ['fs_read', PATHS]],
  ['Write', ['fs_write', PATHS]],
  ['WebFetch', ['web_fetch', DOMAINS]],
  ['Mcp', ['mcp', TOOLS]],
]);

const PROTECTED = `.cursor/**/*.json .cursor/.workspace-trusted .cursorignore .claude/**/*.json .vscode
  .code-workspace .git/hooks .git/config .git/info/attributes`.split(/\s+/);

const REASONS = {
  reads: because('Cursor reads files without asking.'),
  edits: because('Cursor edits the workspace without asking.'),
  protects: because('Cursor asks before it edits configuration.'),
  starts: because('Cursor starts subagents and skills without asking.'),
  offline: because("Cursor's sandbox blocks every host that no list names."),
};

function parseRule({ text }: Node) {
  const [, name = '', pattern] = /^(\w+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  const [capability, meanings] = RULES.get(name) ?? [];
  return meanings && { capability, meanings, pattern: pattern?.trim() };
}

const entriesIn = (cli: Node | undefined) =>
  ['allow', 'deny'].flatMap((list) => strings(nodeAt(cli, ['permissions', list])));

/** The entries of `cli.json` that are no rule of a known kind. */
export const unknownRules = (cli: Node | undefined): Node[] => entriesIn(cli).filter((node) => !parseRule(node));

export const pathRules = (cli: Node | undefined): { node: Node; glob: string }[] =>
  entriesIn(cli).flatMap((node) => {
    const rule = parseRule(node);
    return rule?.meanings === PATHS && rule.pattern !== undefined ? { node, glob: rule.pattern } : [];
  });

/** With `isCautious`, only the workspace is read unasked and no edit is free, so no default hides a rule. */
function accessOf(store: Store, { cli, permissions, sandbox }: Sources, meaning: Meaning, isCautious: boolean): Access {
  const listed = (decision: Decision, entries: Node[], read: Dialect) =>
    entries.map((node) => clause(decision, read(store, node.text.trim()).language, written(node)));

  const ofCli = (capability: Capability) =>
    (['deny', 'allow'] as const).flatMap((list) =>
      strings(nodeAt(cli, ['permissions', list])).flatMap((node) => {
        const rule = parseRule(node);
        // A bare `Shell` or `Write` is no documented form.
        if (rule?.capability !== capability || (rule.pattern === undefined && meaning !== 'loose')) return [];
        return clause(list, rule.meanings[meaning](store, rule.pattern ?? '*').language, written(node));
      }),
    );
  const editorCommands = strings(permissions?.get('terminalAllowlist'));
  const editorTools = strings(permissions?.get('mcpAllowlist')).filter(({ text }) => text.includes(':'));

  function reads(): Clause[] {
    const boundary = sandbox?.get('readBoundary');
    if (boundary?.text !== 'workspace' && !isCautious) return [clause('allow', EVERYTHING, REASONS.reads)];
    const further = ['additionalReadPaths', 'additionalReadonlyPaths'].flatMap((key) => strings(sandbox?.get(key)));
    return [
      clause('allow', insideWorkspace(store), REASONS.reads),
      ...listed('allow', further, PATHS.loose),
      boundary?.text === 'workspace' ? clause('ask', EVERYTHING, written(boundary)) : NO_RULE,
    ];
  }

  const edits = (): Clause[] => [
    clause('ask', anyOf(PROTECTED.map((path) => PATHS.loose(store, path).language)), REASONS.protects),
    clause('allow', insideWorkspace(store), REASONS.edits),
  ];

  function network(): Clause[] {
    const policy = sandbox?.get('networkPolicy');
    const otherwise = policy?.get('default');
    return [
      ...listed('deny', strings(policy?.get('deny')), sandboxHosts),
      ...listed('allow', strings(policy?.get('allow')), sandboxHosts),
      otherwise?.text === 'allow'
        ? clause('allow', EVERYTHING, written(otherwise))
        : clause('deny', EVERYTHING, REASONS.offline),
    ];
  }

  // The editor's grants come first, since it reads none of the CLI's denies.
  return accessFrom({
    shell: () => [...listed('allow', editorCommands, COMMANDS.loose), ...ofCli('shell'), NO_RULE],
    mcp: () => [...listed('allow', editorTools, TOOLS.loose), ...ofCli('mcp'), NO_RULE],
    fs_read: () => [...ofCli('fs_read'), ...reads()],
    fs_write: () => [...ofCli('fs_write'), ...(isCautious ? [] : edits()), NO_RULE],
    web_fetch: () => [...ofCli('web_fetch'), NO_RULE],
    web_search: () => [NO_RULE],
    sandbox_network: network,
    subagent: () => [clause('allow', EVERYTHING, REASONS.starts)],
    skill: () => [clause('allow', EVERYTHING, REASONS.starts)],
  });
}

export const mainAccess = (store: Store, sources: Sources): Access => accessOf(store, sources, 'loose', false);

/** A rule in one file can hide a change to another, so each program is also compared by itself. */
export function readingsOf(store: Store, { cli, permissions, sandbox }: Sources): Reading[] {
  const reading = (says: string, sources: Sources, meaning: Meaning, isCautious: boolean): Reading => ({
    note: note(says),
    needsBoth: true,
    access: accessOf(store, sources, meaning, isCautious),
  });
  return [
    reading("This holds in Cursor's editor.", { permissions, sandbox }, 'loose', false),
    reading("This holds in Cursor's CLI.", { cli, sandbox }, 'loose', false),
    reading('This holds where Cursor asks before an edit or an outside read.', { cli, sandbox }, 'loose', true),
    reading("This holds if Cursor's CLI honours only documented patterns.", { cli, sandbox }, 'documented', true),
  ];
}
