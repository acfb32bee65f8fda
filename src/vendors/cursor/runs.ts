// Starts of Cursor's CLI with nobody to ask. Cursor publishes no GitHub Action.
import type { Capability } from '../../model/capabilities.js';
import { type Clause, clause, type Clauses, RANK } from '../../model/clauses.js';
import { EVERYTHING } from '../../patterns/language.js';
import { type FlagTable, parseRunFlags } from '../../reach/flags.js';
import { unattended } from '../../reach/runs.js';
import type { AgentStart, RunOptions, Starter } from '../../reach/starter.js';
import { flagSource, type Program, starterOf, trustReaderOf, valuesOf } from '../kit/program.js';
import { CURSOR, LAYOUT } from './layout.js';

const FLAGS: FlagTable = {
  engines: [],
  flags: [
    { name: /^(-f|-pf|-fp|--force|--yolo)$/, means: 'trusts-all' },
    { name: /^--approve-mcps$/, means: 'setting', sets: ['servers', 'approved'] },
    { name: /^--auto-review$/, means: 'setting', sets: ['classifier', 'on'] },
    { name: /^--sandbox$/, means: 'setting', sets: ['sandbox'] },
    { name: /^--mode$/, means: 'setting', sets: ['mode'] },
    { name: /^--plan$/, means: 'setting', sets: ['mode', 'plan'] },
    { name: /^(-p|--(print|trust|continue|stream-partial-output|skip-worktree-setup))$/, means: 'nothing' },
    { name: /^(-[Hm]|--(api-key|header|model|output-format|image))$/, means: 'harmless-value' },
    { name: /^(-w|--(worktree|resume))$/, means: 'harmless-value', takes: 'optional' },
    { name: /^--(workspace|add-dir|plugin-dir|worktree-base)$/, means: 'unknown-value' },
  ],
};

const OTHER_COMMAND =
  /^(-[hv]|--(help|version|list-models)|about|create-chat|help|log(in|out)|ls|mcp|models|plugin|sandbox|status|update|whoami|worker)$/;

/** Many programs are named `agent`, and take `-p` for a port or `-f` for a file of settings. */
const VALUE_OF_ANOTHER_PROGRAM = /^([\d:]+|\S+\.(ya?ml|toml|json|conf|ini))$/;

const lastValue = (options: RunOptions, setting: string) => valuesOf(options, setting).at(-1);

const PROGRAM: Program = {
  vendor: CURSOR,
  layout: LAYOUT,
  name: /^(cursor-)?agent$/,
  ordinaryWord: /(?<!cursor[ -])agent$/,
  trustFlag: /(?<![\w-])(-f|--force|--yolo|--approve-mcps|--auto-review)(?![\w-])/,
  ownFlag: /--approve-mcps(?![\w-])/,
  isUnattended: (rest) =>
    !OTHER_COMMAND.test(rest[0] ?? '') &&
    rest.some(
      (word, at) => /^(-[pf]+|--(print|force|yolo))$/.test(word) && !VALUE_OF_ANOTHER_PROGRAM.test(rest[at + 1] ?? ''),
    ),
  optionsOf(rest) {
    const options = parseRunFlags(FLAGS, rest);
    return { ...options, sandboxedBy: lastValue(options, 'sandbox') === 'enabled' ? '--sandbox' : undefined };
  },
  inAction: () => undefined,
  installer: 'https://cursor.com/install',
  rootVariables: ['workspaceFolder', 'CURSOR_PROJECT_DIR', 'CLAUDE_PROJECT_DIR', 'ROOT_WORKTREE_PATH'],
  setUpCommand: /^(mcp enable|plugin|sandbox (enable|disable|reset))/,
  setUpPath: /\.cursor(\/?(?!\S)|\/([\w-]+\.json|agents))|cursor\/cli-config\.json/,
  home: {
    folder: '.cursor',
    variable: 'CURSOR_CONFIG_DIR',
    names: ['cli-config.json', 'permissions.json', 'sandbox.json', 'mcp.json', 'hooks.json'],
  },
};

/** The flags that answer a capability's prompts. The sandbox approves the commands that it confines. */
const trustFlagsFor = (options: RunOptions, capability: Capability): string[] =>
  [
    options.trustsAllBy,
    capability === 'shell' ? options.sandboxedBy : undefined,
    capability === 'mcp' && lastValue(options, 'servers') ? '--approve-mcps' : undefined,
  ].filter((flag) => flag !== undefined);

const REVIEWED: Capability[] = ['shell', 'mcp', 'web_fetch'];

function underFlags(start: AgentStart, capability: Capability, clauses: Clauses): Clauses {
  const { options } = start;
  const mode = lastValue(options, 'mode');
  if (capability === 'fs_write' && (mode === 'ask' || mode === 'plan'))
    return [clause('deny', EVERYTHING, flagSource(start, '--mode', mode))];

  // The CLI also reads the editor's lists, and its own denies beat them. The last clause is the default.
  const isDeny = (item: Clause) => RANK[item.decision] === RANK.deny && item !== clauses.at(-1);
  const ordered = [...clauses.filter(isDeny), ...clauses.filter((item) => !isDeny(item))];
  const isReviewed = lastValue(options, 'classifier') !== undefined && REVIEWED.includes(capability);
  const reviewed = (item: Clause) =>
    isReviewed && item.decision === 'ask'
      ? clause('evaluate', item.language, flagSource(start, '--auto-review'))
      : item;
  const trust = trustFlagsFor(options, capability).map((flag) => ({
    language: EVERYTHING,
    origin: flagSource(start, flag),
  }));
  return unattended(ordered.map(reviewed), trust, () => false);
}

export const CURSOR_STARTER: Starter = {
  ...starterOf(PROGRAM),
  underFlags: (_store, start, _engine, capability, clauses) => underFlags(start, capability, clauses),
};

export const CURSOR_TRUST = trustReaderOf(PROGRAM);
