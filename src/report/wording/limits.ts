import { type Limit, LIMITS } from '../../common/limit-table.js';

export const LIMIT_UNITS: Record<Limit, string> = {
  fileBytes: 'bytes in a file',
  nesting: 'levels of nesting',
  aliases: 'YAML aliases',
  values: 'values in a file',
  patternLength: 'characters in a pattern',
  patternStates: 'states in a pattern',
  patternEdges: 'transitions in a pattern',
  listStates: 'states in the patterns of one list',
  rules: 'rules in a list',
  commandLength: 'characters in a command',
  braceExpansion: 'brace expansions in a pattern',
  linkHops: 'symbolic links in a row',
  linkedFiles: 'paths behind linked folders',
  searchSteps: 'steps in one search',
  runSteps: 'search steps in one run',
  commitBytes: 'bytes read from one commit',
  searchedFiles: 'changed scripts and source files',
  searchedBytes: 'bytes of changed scripts and source files',
  runTokens: 'tokens of JSON and YAML in one run',
  codeSteps: 'tokens of scripts and CI workflows in one run',
  commitSteps: 'steps through the code behind all commands of one commit',
  traceSteps: 'steps through the code behind one command',
  importedBytes: 'bytes that one command imports',
  applicationFiles: 'source files in a folder whose imports are followed for a job',
  importedFiles: 'files that one command imports',
  runFindings: 'findings in one run',
  runStates: 'states in all patterns of one run',
};

export const limitText = (limit: Limit): string =>
  `past the limit of ${String(LIMITS[limit]).replace(/\B(?=(\d{3})+$)/g, ',')} ${LIMIT_UNITS[limit]}`;
