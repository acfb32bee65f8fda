import { type Program, trustReaderOf } from '../../kit/program.js';
import { CLAUDE, LAYOUT } from '../layout.js';
import { actionStart } from './action.js';
import { addSkillOf, parseFlags } from './command.js';

const TRUST_FLAG = /--(dangerously-skip-permissions|allowed(Tools|-tools)|permission-mode)(?![\w-])/;
const OTHER_COMMAND =
  /^(-[hv]|--(help|version)|agents|attach|auth|auto-mode|config|daemon|doctor|gateway|import|install|logs|mcp|migrate-installer|plugins?|project|respawn|rm|setup-token|stop|update|upgrade)$/;

export const PROGRAM: Program = {
  vendor: CLAUDE,
  layout: LAYOUT,
  name: /^claude(-code)?$/,
  trustFlag: TRUST_FLAG,
  ownFlag: /--(dangerously-skip-permissions|allowedTools|permission-mode)(?![\w-])/,
  isUnattended: (rest) =>
    !OTHER_COMMAND.test(rest[0] ?? '') &&
    rest.some((word) => /^(-p|--print)$/.test(word) || (word.startsWith('--') && TRUST_FLAG.test(word))),
  optionsOf(rest) {
    const options = parseFlags(rest);
    for (const word of rest) addSkillOf(options, word);
    return options;
  },
  inAction: actionStart,
  installer: 'https://claude.ai/install.sh',
  npmPackage: '@anthropic-ai/claude-code',
  rootVariables: ['CLAUDE_PROJECT_DIR'],
  setUpCommand: /^(mcp|plugins?|config) (?!list|get|validate)/,
  setUpPath: /\.claude(\/?(?!\S)|\.json|\/(settings|agents|commands|skills))|\.mcp\.json|\/etc\/claude-code/,
  home: { folder: '.claude', variable: 'CLAUDE_CONFIG_DIR', names: ['settings.json', 'agents', 'commands', 'skills'] },
};

export const CLAUDE_TRUST = trustReaderOf(PROGRAM);
