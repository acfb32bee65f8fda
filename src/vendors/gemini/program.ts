// The `gemini` command and Google's action.
import { withoutRef } from '../../ci/action-names.js';
import { canonical } from '../../common/digest.js';
import { Tally } from '../../common/limits.js';
import { entriesOf, type Flag, parseRunFlags } from '../../reach/flags.js';
import { type ActionStart, addServerList, type RunOptions } from '../../reach/starter.js';
import { isKnown, UNKNOWN_VALUES } from '../../shell/unknowns.js';
import type { Node } from '../../syntax/node.js';
import { SourceFile } from '../../syntax/source-file.js';
import { ActionInputs } from '../kit/action-inputs.js';
import { sortKeys } from '../kit/keys.js';
import { type Program, trustReaderOf, valuesOf } from '../kit/program.js';
import { nodeAt } from '../kit/settings.js';
import { HARMLESS_OR_RULES } from './keys.js';
import { GEMINI, LAYOUT } from './layout.js';
import { parseSettings } from './parsers.js';
import { policyPathsIn } from './policy-paths.js';
import { LISTS } from './setup.js';

const LIST_FLAGS = [
  '--allowed-tools',
  '--allowed-mcp-server-names',
  '--include-directories',
  '--policy',
  '--admin-policy',
];

const FLAGS: Flag[] = [
  { name: /^(-y|--yolo)$/, means: 'trusts-all' },
  { name: /^(-s|--sandbox)$/, means: 'sandbox' },
  { name: /^--approval-mode$/, means: 'setting', sets: ['--approval-mode'] },
  ...LIST_FLAGS.map((flag): Flag => ({
    name: new RegExp(`^${flag}$`),
    means: 'setting',
    sets: [flag],
    takes: 'several',
  })),
  { name: /^(-[pimo]|--(prompt(-interactive)?|model|output-format|session-id))$/, means: 'harmless-value' },
  { name: /^(-[rw]|--(resume|worktree))$/, means: 'harmless-value', takes: 'optional' },
  { name: /^(-e|--extensions)$/, means: 'unknown-value' },
  // A run is judged as if its folder were trusted.
  { name: /^(-d|--(debug|skip-trust|screen-reader|raw-output|accept-raw-output-risk))$/, means: 'nothing' },
];

function optionsOf(words: readonly string[]): RunOptions {
  const options = parseRunFlags({ flags: FLAGS, engines: [] }, words);
  options.settings = options.settings.flatMap(([flag, value]) =>
    entriesOf(value).map((entry): [string, string] => [flag, entry]),
  );
  if (valuesOf(options, '--approval-mode').includes('yolo')) options.trustsAllBy ??= '--approval-mode yolo';
  for (const [flag, path] of options.settings.filter(([name]) => name.endsWith('policy'))) {
    options.unresolved.push(`${flag}=${path}`);
    options.files.push([flag, path]);
  }
  return options;
}

export function inlineSettings(text: string): Node | undefined {
  const document = parseSettings(new SourceFile('settings', text), new Tally('runTokens'));
  return document?.error || !document?.root?.isObject ? undefined : document.root;
}

/** The keys of the action's `settings` that do more than make rules, or that are known only when the job runs. */
function unresolvedIn(root: Node): string[] {
  const known = `${HARMLESS_OR_RULES} debug maxSessionTurns ${['includeTools', 'excludeTools', 'trust'].map((key) => `mcpServers.*.${key}`).join(' ')}`;
  const ruling = [...Object.values(LISTS), 'mcpServers', 'mcp', 'skills', 'experimental.enableAgents'].flatMap(
    (path) => nodeAt(root, path)?.descendants() ?? [],
  );
  return [
    ...sortKeys(root, { known })
      .unanalysed()
      .map(({ identity, content }) => `${identity.replaceAll('\0', '.')}=${content}`),
    ...ruling.flatMap(({ text, field }) => (isKnown(text) ? [] : `${field}=${text}`)),
  ];
}

const BARE_UNKNOWN = new RegExp(`(?<=":[ \\t]{0,9})${UNKNOWN_VALUES.source}`, 'g');

/** Secrets are compared as the job's. */
const HARMLESS_INPUT =
  /^(prompt|gemini_(model|debug)|gcp_(location|project_id)|use_\w+|\w+_api_key|upload_artifacts|workflow_name|github_\w+_number)$/;

function inAction(uses: string, given: Map<string, string>): ActionStart | undefined {
  const name = withoutRef(uses).toLowerCase();
  if (!name.includes('gemini-cli') || /setup|install/.test(name)) return undefined;
  const inputs = new ActionInputs(given);
  const { options } = inputs;
  // The action always passes `--yolo`. Its author cannot choose otherwise, so that is a mode here and no trust flag.
  options.settings.push(['--approval-mode', 'yolo']);
  const text = inputs.take('settings');
  if (text !== undefined) {
    // An expression may stand for a whole value, as in `"enabled": ${{ vars.ON }}`.
    const root = inlineSettings(text.replace(BARE_UNKNOWN, '"$&"'));
    options.settings.push(['settings', canonical(root?.value ?? {})]);
    options.unresolved.push(...(root ? unresolvedIn(root) : [`settings=${text}`]));
    const ofServers = options.unresolved.filter((word) => /(^|\.)mcpServers\./.test(word.replace(/=.*/s, '')));
    addServerList(options, canonical({ mcpServers: root?.get('mcpServers')?.value ?? {} }), ofServers);
    options.files.push(...policyPathsIn(root).map(({ field, text: path }): [string, string] => [field, path]));
  }
  const grants = inputs.left
    .filter(([key]) => key.startsWith('gcp_') && !HARMLESS_INPUT.test(key))
    .flatMap(([key]) => entriesOf(inputs.take(key)).map((entry) => `${key}: ${entry}`));
  const isOfficial = name === 'google-github-actions/run-gemini-cli';
  if (!isOfficial) options.unresolved.push(name);
  // Any other version is a branch or a commit to build.
  const isRelease = (value: string) => /^(latest|preview|nightly|\d[\w.+-]*|)$/.test(value) || !isKnown(value);
  inputs.resolveRest((key, value) => HARMLESS_INPUT.test(key) || (key === 'gemini_cli_version' && isRelease(value)));
  return { options, grants, doubt: isOfficial ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name } };
}

const OTHER_COMMAND = /^(-[hvl]|--(help|version|list-\w+|delete-session)|mcp|extensions?|skills?|hooks?|gemma)$/;

export const PROGRAM: Program = {
  vendor: GEMINI,
  layout: LAYOUT,
  name: /^gemini(-cli)?$/,
  trustFlag: /(?<![\w-])(-y|--(yolo|approval-mode|allowed-tools))(?![\w-])/,
  ownFlag: /--approval-mode(?![\w-])/,
  // With no terminal, it needs no flag to run with nobody to ask.
  isUnattended: ([first = '']) => !OTHER_COMMAND.test(first),
  optionsOf,
  inAction,
  installer: 'https://www.npmjs.com/package/@google/gemini-cli',
  npmPackage: '@google/gemini-cli',
  rootVariables: ['GEMINI_PROJECT_DIR', 'GEMINI_CWD', 'CLAUDE_PROJECT_DIR'],
  setUpCommand: /^(mcp|extensions?|skills?|hooks?) (?!list|validate)/,
  setUpPath: /\.gemini(\/?(?!\S)|\/(settings|policies|agents|extensions|\.env))|\/etc\/gemini-cli|gemini_cli_system_/,
  home: { folder: '.gemini', variable: 'GEMINI_CLI_HOME', names: ['settings.json', 'policies', 'agents', '.env'] },
  settingVariables: ['GEMINI_CLI_SYSTEM_SETTINGS_PATH', 'GEMINI_CLI_SYSTEM_DEFAULTS_PATH'],
};

export const GEMINI_TRUST = trustReaderOf(PROGRAM);
