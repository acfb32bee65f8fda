// An agent's clauses: which tools it is offered, then the rules by priority, then the mode.
import { memoize } from '../../common/collections.js';
import type { Source } from '../../common/origin.js';
import type { Access } from '../../model/agent.js';
import { type Capability, isPath } from '../../model/capabilities.js';
import {
  type Clause,
  clause,
  type Clauses,
  mostOf,
  NO_ACCESS,
  NO_RULE,
  possible,
  unlessOffered,
} from '../../model/clauses.js';
import { modelPath, outsideWorkspace } from '../../model/paths.js';
import { unprovable } from '../../patterns/compile.js';
import { AND_BELOW } from '../../patterns/glob.js';
import { allOf, anyOf, EVERYTHING, type Language, NOTHING } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { because, note } from '../kit/note.js';
import { toolsOfServer } from '../kit/servers.js';
import { buildFiles } from './built-in.js';
import type { Rule } from './rule.js';
import { rulesIn } from './rules.js';
import type { Entry, Setup } from './setup.js';
import { shellClauses } from './shell.js';
import { type Governed, isForeign, serverTools, type Tool, toolOfAnyServer, TOOLS } from './tools.js';

/** Who acts, and when. */
export interface Caller {
  subagent?: string;
  /** A subagent's own list. */
  tools?: Entry[] | undefined;
  /** Picks the rules of another mode, session or subagent, and leaves the defaults as they are. */
  asIn?: { mode?: string; isHeadless?: boolean; subagent?: string } | undefined;
}

const BY_DEFAULT = because('Gemini CLI allows this without asking.');
const OUTSIDE = because('The file tools of Gemini CLI stay inside the workspace and its included folders.');
const BUILD_FILE = because('Gemini CLI asks before it writes a build file, whatever the rules allow.');
const ONLY_FOR_SHELL = note('agent-fence reads a condition on arguments or annotations only for shell commands');

/** A person leaves `plan` at will. With nobody to ask, leaving it turns `yolo` on. */
export function modeOf({ mode, isHeadless }: Setup): string {
  if (mode?.text === 'auto_edit') return 'autoEdit';
  return mode?.text === 'yolo' || (mode?.text === 'plan' && isHeadless) ? 'yolo' : 'default';
}

function byDefault(setup: Setup, capability: Governed): Pick<Rule, 'decision' | 'source'> {
  if (['fs_read', 'grep', 'glob', 'web_search', 'subagent'].includes(capability))
    return { decision: 'allow', source: BY_DEFAULT };
  const mode = modeOf(setup);
  const isApproved = mode === 'yolo' || (mode === 'autoEdit' && ['fs_write', 'web_fetch'].includes(capability));
  return isApproved && setup.mode ? { decision: 'allow', source: setup.mode.origin } : NO_RULE;
}

function clausesOfTool(store: Store, setup: Setup, caller: Caller, capability: Governed, tool: Tool): Clauses {
  const [name, className, alias] = tool;
  const servers = setup.servers.map((server) => server.name);
  const named = (text: string, server?: string): Language => {
    if (capability === 'mcp') return serverTools(store, text, server, servers);
    if (server !== undefined) return NOTHING;
    if (text === '*' || text === name || text === alias) return EVERYTHING;
    return capability === 'subagent' && isForeign(text) ? store.exactly(text) : NOTHING;
  };
  const listed = (entries: Entry[], languageOf: (text: string) => Language) =>
    entries
      .map(({ text, origin }) => ({ language: languageOf(text), origin }))
      .filter(({ language }) => language !== NOTHING);
  const removed = (entries: Entry[], languageOf: (text: string) => Language) =>
    listed(entries, languageOf).map(({ language, origin }) => clause('absent', language, origin));
  const ifAmong = (text: string, ...names: (string | undefined)[]) => (names.includes(text) ? EVERYTHING : NOTHING);
  const beforeParentheses = (text: string) => text.replace(/\(.*/s, '');

  // No rule brings back a tool that is not offered.
  const gates: Clause[] = caller.tools ? [unlessOffered(listed(caller.tools, named))] : [];
  if (capability === 'mcp') {
    const ofServer = (text: string) => toolsOfServer(store, text);
    if (setup.allowedServers.length > 0) gates.push(unlessOffered(listed(setup.allowedServers, ofServer)));
    gates.push(...removed(setup.excludedServers, ofServer));
    gates.push(
      ...removed(setup.excluded, (text) =>
        text.includes('*') ? NOTHING : anyOf([named(text), toolOfAnyServer(store, text)]),
      ),
    );
    for (const { name: server, included, excluded } of setup.servers) {
      const ofTool = (text: string) => store.exactly(`${server}/${text}`);
      const offers = included && listed(included, (text) => ofTool(beforeParentheses(text)));
      if (offers) gates.push(clause('absent', ofServer(server), unlessOffered([]).source, offers));
      gates.push(...removed(excluded, ofTool));
    }
  } else {
    const offers = listed(setup.core, (text) => ifAmong(beforeParentheses(text), name, className));
    if (setup.coreList && offers.length === 0) gates.push(clause('absent', EVERYTHING, setup.coreList));
    gates.push(...removed(setup.excluded, (text) => ifAmong(text, ...tool)));
  }
  const offBy = capability === 'skill' ? setup.noSkills : capability === 'subagent' ? setup.noSubagents : undefined;
  if (offBy) gates.push(clause('absent', EVERYTHING, offBy));
  if (capability === 'skill') gates.push(...removed(setup.excludedSkills, (text) => store.exactly(text)));

  const { mode = modeOf(setup), isHeadless = setup.isHeadless, subagent: actor = caller.subagent } = caller.asIn ?? {};
  const rules = rulesIn(setup).filter(
    ({ tool: text, server, modes = [], isInteractive, subagent, annotations }) =>
      (modes.length === 0 || modes.includes(mode)) &&
      isInteractive !== isHeadless &&
      (subagent === undefined || subagent === actor) &&
      (annotations === undefined || capability === 'mcp') &&
      named(text, server) !== NOTHING,
  );
  const last = byDefault(setup, capability);
  if (capability === 'shell') return [...gates, ...shellClauses(store, rules, last, modeOf(setup), setup.isHeadless)];

  const conditionOf = ({ args, annotations, prefix }: Rule) => {
    const condition = [args, annotations, prefix].filter((part) => part !== undefined).join(' ');
    // Gemini CLI's other tools have no argument called `command`.
    if (capability !== 'mcp' && (prefix !== undefined || /^"command":[^|]*$/.test(condition))) return NOTHING;
    return condition === '' ? EVERYTHING : unprovable(store, `Gemini CLI ${name}`, condition, ONLY_FOR_SHELL);
  };
  const ruled = (decision: Clause['decision'], language: Language, source: Source) => [
    ...(capability === 'fs_write' && decision === 'allow'
      ? [clause('ask', allOf([language, buildFiles(store)]), BUILD_FILE)]
      : []),
    clause(decision, language, source),
  ];
  const folders = listed(setup.folders, (text) => store.matching(modelPath(text).replace(/\/$/, ''), AND_BELOW));
  return [
    ...gates,
    ...(isPath(capability) ? [clause('absent', outsideWorkspace(store), OUTSIDE, folders)] : []),
    ...rules.flatMap((rule) =>
      ruled(rule.decision, allOf([named(rule.tool, rule.server), conditionOf(rule)]), rule.source),
    ),
    ...ruled(last.decision, EVERYTHING, last.source),
  ];
}

const isGoverned = (capability: Capability): capability is Governed => Object.hasOwn(TOOLS, capability);

const isAlike = (a: Clauses, b: Clauses) =>
  a.length === b.length && a.every((item, at) => item.decision === b[at]?.decision && item.language === b[at].language);

export function accessOf(store: Store, setup: Setup, caller: Caller = {}): Access {
  const access: Access = memoize((capability: Capability) => {
    if (!isGoverned(capability) || (capability === 'subagent' && caller.subagent !== undefined)) return NO_ACCESS;
    // Listing names adds nothing for an agent that can read.
    if (capability === 'glob' && possible(access('fs_read')) !== NOTHING) return NO_ACCESS;
    const lists = TOOLS[capability].map((tool: Tool) => clausesOfTool(store, setup, caller, capability, tool));
    // A search that goes by the same rules is told as reading.
    if (capability === 'grep' && lists.every((list) => isAlike(list, access('fs_read')))) return NO_ACCESS;
    const usable = lists.filter((list) => possible(list) !== NOTHING);
    const distinct = usable.filter((list, index) => !usable.slice(0, index).some((other) => isAlike(list, other)));
    return mostOf(distinct.length > 0 ? distinct : lists.slice(0, 1));
  });
  return access;
}
