// What the agent in VS Code may do under one file of settings.
import type { Source } from '../../../common/origin.js';
import type { Access } from '../../../model/agent.js';
import { type Clause, clause, NO_RULE } from '../../../model/clauses.js';
import { insideWorkspace, modelPath, outsideWorkspace } from '../../../model/paths.js';
import { dialect } from '../../../patterns/compile.js';
import { EVERYTHING } from '../../../patterns/language.js';
import { pathsMatching } from '../../../patterns/path-glob.js';
import type { Store } from '../../../patterns/store.js';
import { hostDialect } from '../../../policy/dialect.js';
import { type Node, strings, written } from '../../../syntax/node.js';
import { folderAndBelow } from '../../kit/folders.js';
import { accessFrom } from '../../kit/model.js';
import { because } from '../../kit/note.js';
import { toolsOfServer } from '../../kit/servers.js';
import { BY_DEFAULT, urlsOf } from '../resources.js';
import type { EditorSettings } from './settings.js';
import { terminalClauses } from './terminal.js';

export const EDITS = 'chat.tools.edits.autoApprove';
const SENSITIVE = because('VS Code asks before it edits this file');

const DEFAULT_EDITS = new Map([
  ['**/*', true],
  ['**/.vscode/*.json', false],
  ['**/.git/**', false],
  ['**/{package.json,server.xml,build.rs,web.config,.gitattributes,.env}', false],
  ['**/*.{code-workspace,csproj,fsproj,vbproj,vcxproj,proj,targets,props}', false],
  ['**/*.lock', false],
  ['**/*-lock.{yaml,json}', false],
]);

const editGlob = dialect('VS Code glob', (store, glob) => pathsMatching(store, modelPath(`./${glob}`)));

/** The last glob that fits decides. One that replaces a default keeps that default's place. */
function editClauses(store: Store, settings: EditorSettings): Clause[] {
  const globs = new Map<string, [boolean, Source]>();
  for (const [glob, approves] of settings.keepsDefaults(EDITS) ? DEFAULT_EDITS : [])
    globs.set(glob, [approves, approves ? BY_DEFAULT : SENSITIVE]);
  for (const { key, node, source } of settings.rules(EDITS))
    if (globs.get(key)?.[0] !== node.value) globs.set(key, [Boolean(node.value), source]);
  const whole = settings.one(EDITS);
  return [
    clause('ask', outsideWorkspace(store), NO_RULE.source),
    clause('ask', editGlob(store, '**/{.vscode,.github/hooks}/*.json').language, SENSITIVE),
    ...[...globs]
      .map(([glob, [approves, source]]) => clause(approves ? 'allow' : 'ask', editGlob(store, glob).language, source))
      .reverse(),
    clause('allow', EVERYTHING, whole && !whole.isObject ? { ...written(whole), key: EDITS } : BY_DEFAULT),
  ];
}

/** The first pattern that fits, and says something of the request, decides. */
const urlClauses = (store: Store, settings: EditorSettings): Clause[] =>
  settings.rules('chat.tools.urls.autoApprove').flatMap(({ key, node, source }) => {
    const approval = node.isObject ? node.get('approveRequest') : node;
    return approval ? clause(approval.value ? 'allow' : 'ask', urlsOf(store, key), source) : [];
  });

function networkFilter(store: Store, settings: EditorSettings): Clause[] {
  const filter = settings.sourceIf('chat.agent.networkFilter', true);
  if (!filter) return [];
  const hostsIn = (list: string) =>
    strings(settings.one(`chat.agent.${list}NetworkDomains`)).map((node) => ({
      language: hostDialect(store, node.text).language,
      origin: written(node),
    }));
  const [denied, allowed] = [hostsIn('denied'), hostsIn('allowed')];
  // Only two empty lists are documented to block every host.
  const blocksRest = allowed.length > 0 || denied.length === 0;
  return [
    ...denied.map(({ language, origin }) => clause('deny', language, origin)),
    ...(blocksRest ? [clause('deny', EVERYTHING, filter, allowed)] : []),
  ];
}

export const sandboxOf = (settings: EditorSettings): Source | undefined => {
  const source = settings.sourceIf('chat.agent.sandbox.enabled', true, 'on', 'allowNetwork');
  return source && { ...source, kind: 'sandbox' };
};

const ifSet = (source: Source | undefined) => (source ? [clause('allow', EVERYTHING, source)] : []);

/** `servers` are the entries of the workspace's servers. */
export function editorAccess(store: Store, settings: EditorSettings, servers: Node[]): Access {
  const approvesAll = ifSet(
    settings.sourceIf('chat.tools.global.autoApprove', true) ??
      settings.sourceIf('chat.tools.autoApprove', true) ??
      settings.sourceIf('chat.permissions.default', 'autoApprove', 'autopilot'),
  );
  const unlessApproved = (...clauses: Clause[]) => (approvesAll.length > 0 ? approvesAll : [...clauses, NO_RULE]);
  const sandboxed = servers.flatMap((server) => {
    const node = server.get('sandboxEnabled');
    return node?.value === true ? clause('allow', toolsOfServer(store, server.name), written(node, 'sandbox')) : [];
  });
  const folders = strings(settings.one('github.copilot.chat.additionalReadAccessFolders'));
  return accessFrom({
    shell: () => unlessApproved(...ifSet(sandboxOf(settings)), ...terminalClauses(store, settings)),
    fs_write: () => unlessApproved(...editClauses(store, settings)),
    fs_read: () => [
      clause('allow', insideWorkspace(store), BY_DEFAULT),
      ...unlessApproved(...folders.map((node) => clause('allow', folderAndBelow(store, node.text), written(node)))),
    ],
    web_fetch: () => [...networkFilter(store, settings), ...unlessApproved(...urlClauses(store, settings))],
    subagent: () => [clause('allow', EVERYTHING, BY_DEFAULT)],
    mcp: () => unlessApproved(...sandboxed),
  });
}
