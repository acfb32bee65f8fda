import { uniqueBy } from '../../../common/collections.js';
import { nearest } from '../../../common/suggest.js';
import type { ConfigFile } from '../../../model/config-file.js';
import type { Hit, Rule } from '../../../rules/rule.js';
import { hitOfUnknownTool } from '../../../rules/unknown-tool.js';
import { unknownTool } from '../../../rules/vendor-checked.js';
import { CURRENT_TOOLS } from '../matchers.js';
import { parseRule, rulesInField } from '../permissions/rules.js';
import { TOOL_NAMES } from '../tools.js';
import { entriesIn, mending } from './entries.js';

/** What other agent tools call them. */
const OTHER_NAMES: [RegExp, tool: string][] = [
  [/^(shell|terminal|execute(_bash)?|run_?(shell_)?commands?)$/i, 'Bash'],
  [/^(view|fs_read|read_?file)$/i, 'Read'],
  [/^(create|fs_write|write_?file)$/i, 'Write'],
  [/^(update|replace|edit_?files?)$/i, 'Edit'],
  [/^search$/i, 'Grep'],
  [/^fetch$/i, 'WebFetch'],
];

export const toolMeantBy = (name: string): string | undefined =>
  OTHER_NAMES.find(([other]) => other.test(name))?.[1] ?? nearest(name, CURRENT_TOOLS);

const isKnown = (tool: string) => TOOL_NAMES.includes(tool) || tool.includes('*') || tool.startsWith('mcp__');

/** A later version may bring a tool that is named like the others. */
export const mayBeNewTool = (name: string): boolean => /^[A-Z][a-z]\w*$/.test(name) && toolMeantBy(name) === undefined;

const ADVICE = 'Write a command as `Bash(git status *)`, and the tool of a server as `mcp__server__tool`.';

function checkFile(file: ConfigFile): Hit[] {
  const offered = (file.kind === 'subagent' ? ['tools', 'disallowedTools'] : [])
    .flatMap((key) => rulesInField(file.loaded?.get(key)))
    .map(([text, node]) => ({ text, node, list: 'allow' as const, rule: undefined }));
  const hits = [...entriesIn(file), ...offered].flatMap((entry): Hit[] => {
    const { text, node } = entry;
    const name = parseRule(text)?.tool;
    if (name === undefined || isKnown(name) || /^[-_.]/.test(name)) return [];
    const meant = toolMeantBy(name);
    const advice = meant === undefined && !mayBeNewTool(name) ? ADVICE : undefined;
    const hit = hitOfUnknownTool(node, { name, list: node.field, advice, meant });
    const level = mayBeNewTool(name) && entry.list === 'allow' ? 'notice' : undefined;
    return [{ ...hit, level, fix: mending(entry, meant && text.replace(name, meant)) }];
  });
  return uniqueBy(hits, ({ key }) => key);
}

export const claudeUnknownTool: Rule = { ...unknownTool, check: { file: checkFile } };
