// `codex exec` and the action that starts it. What their flags say of access is kept as lines of `config.toml`.
import { withoutRef } from '../../ci/action-names.js';
import { jsonIn } from '../../common/records.js';
import { entriesOf, type FlagTable, parseRunFlags } from '../../reach/flags.js';
import { type ActionStart, noOptions, type RunOptions } from '../../reach/starter.js';
import { fromCheckout, isKnown, maySplit } from '../../shell/unknowns.js';
import { ActionInputs } from '../kit/action-inputs.js';
import { type Program, trustReaderOf, valuesOf } from '../kit/program.js';
import { takesArgumentsFor } from '../kit/unknown-actions.js';
import { isHarmlessKey, VALUES } from './keys.js';
import { CODEX, LAYOUT } from './layout.js';

const FLAGS: FlagTable = {
  engines: [],
  flags: [
    { name: /^--(dangerously-bypass-approvals-and-sandbox|yolo)$/, means: 'trusts-all' },
    { name: /^(-s|--sandbox)$/, means: 'setting', sets: ['sandbox_mode'] },
    { name: /^(-a|--ask-for-approval)$/, means: 'setting', sets: ['approval_policy'] },
    { name: /^--full-auto$/, means: 'setting', sets: ['sandbox_mode', 'workspace-write'] },
    { name: /^--search$/, means: 'setting', sets: ['web_search', 'live'] },
    { name: /^--add-dir$/, means: 'setting', sets: ['--add-dir'] },
    { name: /^(-c|--config)$/, means: 'setting', sets: ['--config'] },
    { name: /^(-p|--profile)$/, means: 'setting', sets: ['--profile'] },
    { name: /^(-C|--cd)$/, means: 'setting', sets: ['--cd'] },
    { name: /^--(enable|disable|local-provider|remote)$/, means: 'unknown-value' },
    {
      name: /^(-[mio]|--(model|image|color|output-(schema|last-message)|thread-source|base|commit|title))$/,
      means: 'harmless-value',
    },
    {
      name: /^(--((experimental-)?json|skip-git-repo-check|ephemeral|strict-config|ignore-user-config|worktree|last|all|uncommitted)|exec|e|review|resume|fork)$/,
      means: 'nothing',
    },
  ],
};

const MODELLED =
  /^(default_permissions=|--(add-dir|profile)=|sandbox_workspace_write\.((network_access|exclude_\w+)=(true|false)$|writable_roots=\[))/;
const TRUST_FLAG = /--(dangerously-bypass-approvals-and-sandbox|yolo|full-auto)(?![\w-])|danger-full-access/;
const OTHER_COMMAND = /^(-[hV]|--(help|version)|help|login|logout|mcp|plugin|features|execpolicy|sandbox|debug|cloud)$/;

const keyOf = (override = '') => override.replace(/\s*=.*/s, '');

function addSetting(options: RunOptions, key: string, value: string): void {
  const bare = value.trim().replace(/^(["'])(.*)\1$/s, '$2');
  const isRoot = key === '--cd' && (/^\.\/?$/.test(value) || fromCheckout(value) === '');
  if (isRoot || isHarmlessKey(key.replace(/\..*/s, ''))) return;
  const isModelled = VALUES.get(key)?.test(bare) ?? MODELLED.test(`${key}=${bare}`);
  if (isModelled) options.settings.push([key, bare]);
  // Either profile may lie in the user's own files.
  if (!isModelled || key === '--profile' || (key === 'default_permissions' && !bare.startsWith(':')))
    options.unresolved.push(`${key}=${bare}`);
}

function optionsOf(words: readonly string[], options = noOptions()): RunOptions {
  // A harmless key may have a value that is only known when the command runs.
  const isHarmlessAt = (at: number) =>
    /^(-c|--config)$/.test(words[at] ?? '') && isHarmlessKey(keyOf(words[at + 1])) && !maySplit(words[at + 1] ?? '');
  const kept = words.filter((_, at) => !isHarmlessAt(at) && !isHarmlessAt(at - 1));
  const given = parseRunFlags(FLAGS, kept, options).settings.splice(0);
  // A flag of its own beats an override, wherever it stands.
  for (const [, text] of given.filter(([name]) => name === '--config'))
    addSetting(options, keyOf(text), text.slice(text.indexOf('=') + 1));
  // Versions differ on which of two sandboxes counts, so the wider comes last.
  const width = ([, value]: [string, string]) => ['workspace-write', 'danger-full-access'].indexOf(value);
  for (const [name, value] of given.sort((a, b) => width(a) - width(b)))
    if (name !== '--config') addSetting(options, name, value);
  if (options.unresolved.includes('--trust') && !options.unresolved.includes('--ignore-rules'))
    options.settings.push(['--trust', '']);
  if (['sandbox_mode', 'default_permissions'].some((key) => valuesOf(options, key).at(-1)?.endsWith('full-access')))
    options.trustsAllBy ??= '--sandbox danger-full-access';
  return options;
}

const HARMLESS_INPUT = /^(prompt|output-|model$|effort$|openai-api-key$|codex-(version|user)$)/;

function inAction(uses: string, given: Map<string, string>): ActionStart | undefined {
  const name = withoutRef(uses);
  if (!/\/codex-action$/i.test(name) && !takesArgumentsFor(CODEX.id, given)) return undefined;
  const inputs = new ActionInputs(given);
  const { options } = inputs;
  const list = jsonIn(given.get('codex-args') ?? '');
  const split = inputs.takeWords('codex-args');
  const words = Array.isArray(list) ? list.map(String) : split;
  if (!Array.isArray(list) && split[0]?.startsWith('[')) options.unresolved.push(split.join(' '));

  const [strategy = 'drop-sudo', profile, sandbox, folder] = [
    'safety-strategy',
    'permission-profile',
    'sandbox',
    'working-directory',
  ].map((key) => inputs.takeKnown(key));
  const mode = strategy === 'read-only' ? strategy : (sandbox ?? 'workspace-write');
  const chosen = profile === undefined ? ['-s', mode] : ['-c', `default_permissions=${profile}`];
  optionsOf([...words, ...chosen, '-C', folder ?? '.'], options);
  const home = inputs.take('codex-home');
  if (home !== undefined) {
    options.unresolved.push(`codex-home=${home}`);
    if (isKnown(home)) options.files.push(['codex-home', home]);
  }

  const listed = (key: string) => entriesOf(inputs.take(key)).map((entry) => `${key}: ${entry}`);
  const users = listed('allow-users');
  const grants = [
    ...users,
    ...listed('allow-bot-users'),
    ...(inputs.isOn('allow-bots') ? ['allow-bots: true'] : []),
    ...(/^(drop-sudo|unprivileged-user)$/.test(strategy) ? [] : ['safety-strategy: keeps sudo']),
  ];
  const isOfficial = /^openai\/codex-action$/i.test(name);
  if (!isOfficial) options.unresolved.push(name.toLowerCase());
  inputs.resolveRest((key) => HARMLESS_INPUT.test(key));
  const letsAnyoneIn = users.some((user) => user.endsWith('*') || !isKnown(user));
  return {
    options,
    grants,
    checksWriteAccessOn: isOfficial && !letsAnyoneIn ? /^(issue|pull_request|discussion)/ : undefined,
    doubt: isOfficial ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name },
  };
}

export const PROGRAM: Program = {
  vendor: CODEX,
  layout: LAYOUT,
  name: /^codex$/,
  trustFlag: TRUST_FLAG,
  ownFlag: /--dangerously-bypass-approvals-and-sandbox/,
  isUnattended: (rest) =>
    !OTHER_COMMAND.test(rest[0] ?? '') &&
    rest.some((word) => /^(exec|e|review)$/.test(word) || (!/\s/.test(word) && TRUST_FLAG.test(word))),
  optionsOf,
  inAction,
  installer: 'https://chatgpt.com/codex/install.sh',
  npmPackage: '@openai/codex',
  rootVariables: [],
  setUpCommand: /^(mcp|plugin|features) (?!list|get)/,
  setUpPath: /\.codex(\/?(?!\S)|\/(config\.toml|[\w-]+\.config\.toml|hooks\.json|rules|agents))|\/etc\/codex/,
  home: { folder: '.codex', variable: 'CODEX_HOME', names: ['config.toml', 'hooks.json', 'rules', 'agents'] },
};

export const CODEX_TRUST = trustReaderOf(PROGRAM);
