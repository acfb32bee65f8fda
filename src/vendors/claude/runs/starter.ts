// A run's access: the project's settings, as far as they apply, under its flags.
import { memoizeWeakly } from '../../../common/collections.js';
import type { Written } from '../../../common/origin.js';
import type { Workspace } from '../../../model/model.js';
import { unattended } from '../../../reach/runs.js';
import type { PlacedStart, Starter } from '../../../reach/starter.js';
import { flagSource, starterOf, valuesOf } from '../../kit/program.js';
import type { ClaudeAgent } from '../agents.js';
import type { ClaudeFile } from '../layout.js';
import { LISTS, parseRule, type Rule, rulesFrom, splitRules } from '../permissions/rules.js';
import { modeNamed, NO_SETUP, type Setup } from '../permissions/setup.js';
import { grantsOf, nameOfSkill } from '../skills.js';
import { capabilityOfTool, TOOL_NAMES } from '../tools.js';
import type { RunSetting } from './command.js';
import { PROGRAM } from './program.js';

const FLAG_NAMES: Partial<Record<RunSetting, string>> = {
  allow: '--allowedTools',
  deny: '--disallowedTools',
  mode: '--permission-mode',
  folder: '--add-dir',
  tools: '--tools',
};

/** What the action grants when it answers a mention, beside `acceptEdits`. */
const TAG_MODE_TOOLS = [
  ...['Read', 'Glob', 'Grep', 'Bash(git add *)', 'Bash(git commit *)', 'Bash(git rm *)'],
  ...['mcp__github_comment__update_claude_comment', 'mcp__github_ci'],
];

/** A CI job's folder is not trusted, so its allow rules and its further folders are dropped. */
function projectIn({ options, place }: PlacedStart, session: Setup): Setup {
  const [standing] = valuesOf(options, 'project');
  if (standing === 'left out') return NO_SETUP;
  if (standing === 'trusted' || place.kind !== 'job') return session;
  return { ...session, rules: session.rules.filter(({ list }) => list !== 'allow'), folders: [] };
}

function setupOfRun({ files }: Workspace, start: PlacedStart, session: Setup): Setup {
  const { options } = start;
  const flag = (key: string, pattern?: string) => flagSource(start, key, pattern);
  const given = (setting: RunSetting) =>
    valuesOf(options, setting).map((text) => ({ text, origin: flag(FLAG_NAMES[setting] ?? setting, text) }));
  const removedBy = ({ text, origin }: { text: string; origin: Written }): Rule[] => {
    const kept = given('tools').flatMap((list) => splitRules(list.text).map((entry) => parseRule(entry)?.tool));
    const removed = text === 'default' ? [] : TOOL_NAMES.filter((tool) => !kept.includes(parseRule(tool)?.tool));
    return removed.flatMap((tool) => rulesFrom('deny', tool, origin));
  };
  const skills = (files as ClaudeFile[]).filter(
    (file) => file.kind === 'skill' && valuesOf(options, 'skill').includes(nameOfSkill(file)),
  );
  const project = projectIn(start, session);
  const inTagMode = (texts: string[]) =>
    given('tag mode').flatMap(() => texts.map((text) => ({ text, origin: flag("the action's tag mode", text) })));
  const bypass = options.trustsAllBy ? [{ text: 'bypassPermissions', origin: flag(options.trustsAllBy) }] : [];
  const mode = [...inTagMode(['acceptEdits']), ...given('mode'), ...bypass].at(-1);
  return {
    ...project,
    rules: [
      ...project.rules,
      ...LISTS.flatMap((list) => given(list).flatMap(({ text, origin }) => rulesFrom(list, text, origin))),
      ...inTagMode(TAG_MODE_TOOLS).flatMap(({ text, origin }) => rulesFrom('allow', text, origin)),
      ...given('tools').slice(0, 1).flatMap(removedBy),
      ...skills.flatMap(grantsOf),
    ],
    mode: mode ? modeNamed(mode.text, mode.origin) : project.mode,
    folders: [...project.folders, ...given('folder').map(({ text, origin }) => ({ path: text, origin }))],
  };
}

/** A run and its delegates share one setup, and so their clauses. */
const adjusterOf = memoizeWeakly((workspace: Workspace) =>
  memoizeWeakly((start: PlacedStart) => memoizeWeakly((session: Setup) => setupOfRun(workspace, start, session))),
);

export const CLAUDE_STARTER: Starter = {
  ...starterOf(PROGRAM),
  accessIn: (workspace, agent, start) => (agent as ClaudeAgent).inRun(adjusterOf(workspace)(start)),
  // The flag that skips prompts is a mode, under which an ask rule still asks.
  underFlags: (_store, _start, _engine, _capability, clauses) => unattended(clauses, [], () => false),

  shellTrustIn(_, options) {
    const isWholeShell = (text: string) => {
      const rule = parseRule(text);
      return rule !== undefined && !rule.specifier && capabilityOfTool(rule.tool) === 'shell';
    };
    const rule = valuesOf(options, 'allow').find(isWholeShell);
    return rule === undefined ? undefined : `--allowedTools ${rule}`;
  },
};
