// `opencode run`, and the maker's action.
import { withoutRef } from '../../ci/action-names.js';
import { type Flag, parseRunFlags } from '../../reach/flags.js';
import type { ActionStart, RunOptions } from '../../reach/starter.js';
import { ActionInputs } from '../kit/action-inputs.js';
import { idOfSubagent } from '../kit/model.js';
import { type Program, starterOf, trustReaderOf } from '../kit/program.js';
import { LAYOUT, OPENCODE } from './layout.js';

const TRUST_FLAG = /--(auto|yolo|dangerously-skip-permissions)(?![\w-])/;

const FLAGS: Flag[] = [
  { name: TRUST_FLAG, means: 'trusts-all' },
  { name: /^--agent$/, means: 'agent' },
  { name: /^(-c|--(continue|fork|thinking|print-logs|pure|standalone))$/, means: 'nothing' },
  {
    name: /^(-[msf]|--(model|session|file|format|title|variant|log-level|port|command|prompt))$/,
    means: 'harmless-value',
  },
  // These have it work under another folder's rules, or another server's.
  { name: /^(-[pu]|--(dir|attach|server|password|username))$/, means: 'unknown-value' },
];

const withAgentId = (options: RunOptions): RunOptions => ({
  ...options,
  agent: options.agent ? idOfSubagent(OPENCODE, options.agent) : undefined,
});

const OTHER_COMMAND =
  /^(-[hv]|--(help|version)|acp|agent|auth|db|debug|export|import|mcp|models|plugin|session|stats)$/;

function actionStart(uses: string, given: Map<string, string>): ActionStart | undefined {
  const name = withoutRef(uses);
  if (!/opencode\/github$/i.test(name)) return undefined;
  const inputs = new ActionInputs(given);
  const isOfficial = /^(anomalyco|sst)\/opencode\//i.test(name);
  inputs.options.agent = inputs.take('agent');
  const grants = [
    ...(inputs.take('use_github_token') === 'true' ? [] : ['app token: write contents, issues and pull requests']),
    ...(inputs.isOn('share') ? ['share: true'] : []),
  ];
  if (!isOfficial) inputs.options.unresolved.push(name.toLowerCase());
  inputs.resolveRest((key) => /^(model|variant|prompt|mentions)$/.test(key));
  return {
    options: withAgentId(inputs.options),
    grants,
    checksWriteAccessOn: isOfficial ? /^(issue|pull_request)/ : undefined,
    doubt: isOfficial ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name },
  };
}

const PROGRAM: Program = {
  vendor: OPENCODE,
  layout: LAYOUT,
  name: /^opencode(-ai|2)?$/,
  trustFlag: TRUST_FLAG,
  // Other programs have each of its flags.
  ownFlag: /(?!)/,
  isUnattended: (rest) =>
    !OTHER_COMMAND.test(rest[0] ?? '') &&
    rest.some((word) => word === 'run' || (word.startsWith('--') && TRUST_FLAG.test(word))),
  optionsOf(rest) {
    const verb = rest.indexOf('run');
    const words = rest.filter((word, index) => index !== verb && (index > 0 || word !== 'github'));
    return withAgentId(parseRunFlags({ flags: FLAGS, engines: [] }, words));
  },
  inAction: actionStart,
  installer: 'https://opencode.ai/install',
  npmPackage: 'opencode-ai',
  rootVariables: [],
  setUpCommand: /^(mcp add|plug(in)?|agent create)\b/,
  setUpPath: /opencode\.jsonc?|(\.config\/|\/etc\/)opencode|\.opencode\/(agent|mode|plugin|tool)/,
  home: {
    folder: '.config/opencode',
    variable: 'OPENCODE_CONFIG_DIR',
    names: ['opencode.json', 'opencode.jsonc', 'agent', 'agents', 'plugin', 'plugins'],
  },
  settingVariables: ['OPENCODE_CONFIG', 'OPENCODE_CONFIG_CONTENT', 'OPENCODE_PERMISSION'],
};

export const OPENCODE_STARTER = starterOf(PROGRAM);

export const OPENCODE_TRUST = trustReaderOf(PROGRAM);
