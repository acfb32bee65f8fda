// The `copilot` command and its flags.
import { agentIdOf } from '../../model/vendor-ids.js';
import { type Flag, parseRunFlags } from '../../reach/flags.js';
import { addServerList, type RunOptions } from '../../reach/starter.js';
import { isKnown } from '../../shell/unknowns.js';
import { type Program, trustReaderOf } from '../kit/program.js';
import { COPILOT, LAYOUT } from './layout.js';

export const ALLOW_ALL = 'COPILOT_ALLOW_ALL';

const LISTS = ['allow-tool', 'deny-tool', 'allow-url', 'deny-url', 'available-tools', 'excluded-tools', 'add-dir'];

const FLAGS: Flag[] = [
  { name: /^--(allow-all|allow-all-tools|yolo)$/, means: 'trusts-all' },
  ...LISTS.map((name): Flag => ({
    name: new RegExp(`^--${name}$`),
    means: 'setting',
    sets: [`--${name}`],
    takes: 'several',
  })),
  ...['paths', 'urls'].map((name): Flag => ({
    name: new RegExp(`^--allow-all-${name}$`),
    means: 'setting',
    sets: [name, `--allow-all-${name}`],
  })),
  { name: /^--agent$/, means: 'agent' },
  {
    name: /^--(additional-mcp-config|add-github-mcp-tool(set)?|config-dir|plugin-dir|disable-mcp-server|secret-env-vars)$/,
    means: 'unknown-value',
  },
  {
    name: /^(-[pi]|--(prompt|interactive|model|(reasoning-)?effort|log-(dir|level)|output-format|stream|max-autopilot-continues|usage-output-file))$/,
    means: 'harmless-value',
  },
  { name: /^--(share|resume)$/, means: 'harmless-value', takes: 'optional' },
  {
    name: /^(-s|--(silent|autopilot|banner|continue|plain-diff|screen-reader|disable-(builtin-mcps|parallel-tools-execution)|disallow-temp-dir|no-(ask-user|auto-update|bash-env|color|custom-instructions|experimental|remote)))$/,
    means: 'nothing',
  },
];

function optionsOf(words: readonly string[]): RunOptions {
  const options = parseRunFlags({ flags: FLAGS, engines: [] }, words);
  const all = words.find((word) => /^--(allow-all|yolo)$/.test(word));
  if (all) options.settings.push(['paths', all], ['urls', all]);
  for (const word of words) {
    const [, path] = /^(?:--additional-mcp-config=)?@(.+)/s.exec(word) ?? [];
    if (path !== undefined) options.files.push(['--additional-mcp-config', path, 'servers']);
  }
  for (const word of options.unresolved) {
    const [, text] = /^--additional-mcp-config=(\s*\{.*)/s.exec(word) ?? [];
    if (text !== undefined) addServerList(options, text, [word]);
  }
  if (options.agent !== undefined && isKnown(options.agent)) options.agent = agentIdOf(COPILOT.id, options.agent);
  return options;
}

const TRUST_FLAG = /--(allow-(all(-tools|-paths|-urls)?|tool|url)|yolo)(?![\w-])/;

export const PROGRAM: Program = {
  vendor: COPILOT,
  layout: LAYOUT,
  name: /^copilot$/,
  trustFlag: TRUST_FLAG,
  ownFlag: /--allow-(all-tools|tool)(?![\w-])/,
  // The command of the same name from AWS starts with a verb.
  isUnattended: (rest) =>
    !/^[a-z]+$/.test(rest[0] ?? '') &&
    rest.some((word) => /^(-p$|--prompt(=|$))/.test(word) || (word.startsWith('--') && TRUST_FLAG.test(word))),
  optionsOf,
  inAction: () => undefined,
  installer: 'https://gh.io/copilot-install',
  trustVariable: ALLOW_ALL,
  npmPackage: '@github/copilot',
  rootVariables: ['workspaceFolder', 'workspaceRoot'],
  setUpCommand: /^(mcp|plugin) (?!list|get)/,
  setUpPath: /\.copilot(\/?(?!\S)|\/([\w-]+\.json|agents|hooks))|\.github\/(hooks|copilot\/settings|mcp\.json)/,
  home: {
    folder: '.copilot',
    variable: 'COPILOT_HOME',
    names: ['config.json', 'settings.json', 'mcp-config.json', 'agents', 'hooks'],
  },
};

export const COPILOT_TRUST = trustReaderOf(PROGRAM);
