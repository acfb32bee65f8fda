// Policy files: lists of rules in TOML.
import type { ConfigFile } from '../../model/config-file.js';
import { type Node, strings, texts, written } from '../../syntax/node.js';
import { namesPolicy, policyPathsIn } from './policy-paths.js';
import type { Rule } from './rule.js';
import { nodeAt } from '../kit/settings.js';

export const MODES = ['default', 'autoEdit', 'yolo', 'plan'];

export const DECISIONS = new Map<string, Rule['decision']>([
  ['allow', 'allow'],
  ['deny', 'deny'],
  ['ask_user', 'forcedAsk'],
]);

/** Gemini CLI drops a rule whose regex is long, or seems to repeat a group that holds a repeat. */
const isRefused = (regex: string) => regex.length > 2048 || /\([^)]*[*+?{].*\)[*+?{]/.test(regex);

const oneOrMore = (node: Node | undefined) => (typeof node?.value === 'string' ? [node] : strings(node));

function rulesOf(node: Node, tier: number): Rule[] {
  const [prefixes, regex, pattern] = ['commandPrefix', 'commandRegex', 'argsPattern'].map((key) =>
    node.get(key)?.value ? node.get(key) : undefined,
  );
  const args = prefixes ? undefined : regex ? `"command":"${regex.text}` : pattern?.text;
  if (args !== undefined && isRefused(args)) return [];
  const common = {
    decision: DECISIONS.get(node.get('decision')?.text ?? '') ?? 'deny',
    priority: tier + Number(node.get('priority')?.value) / 1000,
    server: node.get('mcpName')?.text,
    subagent: node.get('subagent')?.text,
    annotations: node.get('toolAnnotations')?.spelling,
    modes: texts(node.get('modes')),
    isInteractive: node.get('interactive')?.value as boolean | undefined,
    redirects: node.first('allowRedirection', 'allow_redirection')?.value === true,
    args,
  };
  return (prefixes ? oneOrMore(prefixes) : [undefined]).flatMap((prefix) =>
    oneOrMore(node.get('toolName')).map((tool) => ({
      ...common,
      tool: tool.text,
      prefix: prefix?.text,
      source: written(prefix ?? regex ?? pattern ?? tool),
    })),
  );
}

export function policyRulesIn(settings: Node | undefined, files: ConfigFile[]): Rule[] {
  const rules = policyPathsIn(settings).flatMap(({ text, field }) =>
    files
      .filter(({ name }) => namesPolicy(text, name))
      .flatMap(({ loaded }) => loaded?.get('rule')?.items ?? [])
      .flatMap((rule) => rulesOf(rule, field === 'policyPaths' ? 4 : 5)),
  );
  // Saved approvals have the priority 950, and this setting skips whatever has it.
  const skipsSaved = nodeAt(settings, 'security.disableAlwaysAllow')?.value;
  return rules.filter(({ priority }) => !skipsSaved || Math.round((priority % 1) * 1000) !== 950);
}
