import { nearest } from '../../../common/suggest.js';
import type { ConfigFile } from '../../../model/config-file.js';
import { keyPathOf } from '../../../rules/key-path.js';
import type { Fix, Hit, Rule } from '../../../rules/rule.js';
import { hitOfKey, ignoredKeysIn, isEmpty, soundsRestrictive, unknownKey } from '../../../rules/unknown-key.js';
import { insert, joinEdits, remove } from '../../../syntax/edit.js';
import { keyOrigin, type Node } from '../../../syntax/node.js';
import { serverListOf } from '../servers.js';

const OF_PERMISSIONS = /^(allow|ask|deny|defaultMode|additionalDirectories|disableBypassPermissionsMode)$/;

/** By the kind of file and the key's path. */
const ADVICE: [RegExp, advice: string][] = [
  [/^settings (\w+\.)?(ignorePatterns|ignore|excludePatterns)$/, 'Write `Read(path)` in `permissions.deny`.'],
  [/^settings mcpServers$/, 'Servers go in `.mcp.json`, at the root.'],
  [
    /^settings (permissions\.)?(allowed|disallowed|denied|blocked)(Tools|Commands|Paths)$/,
    'Rules go in `permissions.allow` and `permissions.deny`.',
  ],
  [
    /^settings permissions\.(read|write|edit|bash|tools|files|network)$/i,
    'Write rules such as `Read(path)` in `allow`, `ask` or `deny`.',
  ],
  [/^settings hooks\.\w+\.(command|type)$/, 'It belongs in an entry of `hooks`, beside `matcher`.'],
  [/^settings hooks\.\w+\.(if|timeout)$/, 'It belongs beside `command`.'],
  [/^mcp .*\.disabled$/, 'List the server in `disabledMcpjsonServers` of the settings.'],
  [
    /^mcp .*\.(disabledTools|autoApprove|alwaysAllow)$/,
    'Name tools as `mcp__server__tool` in the `permissions` of the settings.',
  ],
  [/^subagent permissions?$/, 'A subagent has no rules of its own. Limit its `tools`, or put rules in the settings.'],
  [/^skill tools$/, 'A skill limits tools only with `disallowed-tools`.'],
];

const SYNONYMS: [RegExp, meant: string][] = [
  [/^subagent allowed[-_]?tools$/i, 'tools'],
  [/^skill allowed_?tools$/i, 'allowed-tools'],
  [/^skill disallowed_?tools$/i, 'disallowed-tools'],
  [/^mcp servers$/, 'mcpServers'],
];

/** Skills have no schema, since several tools share them and each adds keys. */
const ignoredInSkill = ({ loaded }: ConfigFile) =>
  (loaded?.members ?? [])
    .filter(({ name }) => /^((dis)?allowed_?)?tools$/i.test(name))
    .map((node) => ({
      node,
      known: [],
      origin: keyOrigin(node),
      reason: { kind: 'unknown-key', field: undefined, key: node.name } as const,
    }));

function losesRestriction(place: string, node: Node, meant: string | undefined): boolean {
  if (place.startsWith('settings hooks.')) return meant === 'PreToolUse' && !isEmpty(node);
  // With no `tools` a subagent has them all, which matters if the list left out commands or edits.
  if (meant === 'tools')
    return !node.parent?.get('tools') && ![/\bBash\b/, /\b(Write|Edit)\b/].every((tool) => tool.test(node.spelling));
  // Front matter often holds notes for the model, and JSON holds comments as keys.
  const isNote = (place.startsWith('subagent') && meant === undefined) || /^[_$#/]|comment/i.test(node.name);
  return !isNote && soundsRestrictive(node, meant, /^(ignorePatterns|ask|disableBypassPermissionsMode)$/);
}

function movingIntoPermissions({ document, source }: ConfigFile, node: Node): Fix | undefined {
  const permissions = document?.root?.get('permissions');
  if (!document || permissions?.get(node.name)) return undefined;
  const [start, end] = [node.keyStart, node.end];
  const edit = permissions
    ? joinEdits(source.text, [remove(node), insert(document, ['permissions', node.name], node.value)])
    : { start, end, text: `"permissions": { ${source.text.slice(start, end)} }` };
  return { title: 'Move it into `permissions`', edit };
}

function ignoredIn(file: ConfigFile) {
  if (file.kind === 'skill') return ignoredInSkill(file);
  // Servers may stand with no key around them.
  const list = file.kind === 'mcp' ? serverListOf(file.loaded) : undefined;
  return ignoredKeysIn(file).filter(({ node }) => node.parent !== list || !node.first('command', 'url'));
}

function checkFile(file: ConfigFile): Hit[] {
  return ignoredIn(file).map((key) => {
    const { node, known } = key;
    const place = `${file.kind} ${keyPathOf(node)}`;
    const isOfPermissions = file.kind === 'settings' && OF_PERMISSIONS.test(keyPathOf(node));
    const listed = ADVICE.find(([keys]) => keys.test(place))?.[1];
    const advice = isOfPermissions ? 'It belongs in `permissions`.' : listed;
    // `mode` is another tool's key, and no misspelling of `model`.
    const near = advice === undefined && node.name !== 'mode' ? nearest(node.name, known) : undefined;
    const meant = SYNONYMS.find(([keys]) => keys.test(place))?.[1] ?? near;
    // Later versions bring new events, but each starts with a capital.
    const levelIfForeign =
      /^settings hooks\.[a-z][^.]*$/.test(place) && typeof node.value === 'object' ? 'warning' : 'notice';
    const hit = hitOfKey(
      key,
      { advice, meant, losesRestriction: losesRestriction(place, node, meant) },
      levelIfForeign,
    );
    // Such as `disabled: false`, which loses nothing.
    if (isEmpty(node)) return { ...hit, level: 'notice' };
    return isOfPermissions ? { ...hit, fix: movingIntoPermissions(file, node) } : hit;
  });
}

export const claudeUnknownKey: Rule = { ...unknownKey, check: { file: checkFile } };
