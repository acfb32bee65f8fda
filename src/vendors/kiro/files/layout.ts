import { memoizeRecent } from '../../../common/collections.js';
import type { Layout } from '../../../load/layout.js';
import type { VendorName } from '../../../model/model.js';
import { FORMATS, MAY_BE_HOOK } from './formats.js';
import { agentsStartedBy, MENTION } from './named-starts.js';

export const KIRO: VendorName = { id: 'kiro', title: 'Kiro', hasGuard: true };

const TOOL_LISTS = /(?<![\w-])tools["']?\s*:\s*(\[[^\]]*\]|.*(?:\n(?:[ \t]|- ).*)*)/g;
const LEAF_TOOL =
  /^((fs_)?(read|write)|shell|execute_(bash|cmd)|grep|glob|code|web(_fetch|_search)?|(use_)?aws|@(?!builtin)[\w-]+(\/[\w-]+)?|-)$/;

const MAY_START = /sub_?agent|delegate|capability\W+workflow/i;

/** Many agents have the same list. */
const holdsOnlyLeaves = memoizeRecent((list) =>
  (list.match(/[^\s,"'[\]]+/g) ?? []).every((tool) => LEAF_TOOL.test(tool)),
);

/** True only of a plain list of tools that are known to start no agent. */
function startsNoAgent(text: string): boolean {
  const lists = [...text.matchAll(TOOL_LISTS)];
  return lists.length > 0 && lists.every(([, list = '']) => holdsOnlyLeaves(list)) && !MAY_START.test(text);
}

export const LAYOUT: Layout = {
  formats: FORMATS,
  marked: /\.(kiro|amazonq|code-workspace$|vscode\/settings\.json$|agents\/plugins\/)/i,
  harmless: /(^|\/)\.kiro\/specs\/(?!.*\.(kiro|amazonq)).+\.md$/s,
  workspaceMark: /\/\.(kiro|amazonq\/cli-agents)(?=\/|$)/gi,
  places: ['.kiro', '.amazonq', '.agents/plugins', '.vscode/settings.json'],
  scattered: /(^|\/)\.kiroignore$|^[^/]+\.code-workspace$/i,
  readFolders: /^\.kiro($|\/(agents|hooks|settings|workflows))|^\.amazonq($|\/cli-agents)/,
  agentFolders: /^\.kiro($|\/(agents|workflows|settings($|\/cli\.json)))|^\.amazonq/,
  otherCaseEnding: /\/(agents|hooks|workflows)\/.*\.\w*[A-Z]\w*$/,
  instructions: ['AGENTS.md'],
  prose: /^\.kiro\/(steering|skills|prompts)\/.+\.md$/s,
  mayBeMisplaced: MAY_BE_HOOK,
  namesFiles: true,
  programs: ['kiro-cli', 'kiro'],
  provision: /kiro-cli|kiro_api_key|cli\.kiro\.dev/,
  commandKey: /command/i,
  startsNoAgent,
  mentionHint: /kiro|chat|acp|--(trust|no-inter)/,
  mention: MENTION,
  agentsStartedBy,
};
