// Why a hook's `matcher` or `if` does not pick the calls that it seems to.
import type { ConfigFile } from '../../../model/config-file.js';
import { contains } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { defineMessages, type Message } from '../../../rules/message.js';
import type { Node } from '../../../syntax/node.js';
import { code, suggestion } from '../../../wording/quote.js';
import { EVENT_WITHOUT_MATCHER, OCCASIONS, TOOL_EVENT } from '../hooks.js';
import { CURRENT_TOOLS, nameMatcher } from '../matchers.js';
import { parseRule } from '../permissions/rules.js';
import { TOOL_NAMES } from '../tools.js';
import { mayBeNewTool, toolMeantBy } from './unknown-tool.js';

const messages = defineMessages({
  onlyTheName: ({ pattern }: { pattern: string }) =>
    `${code(pattern)} matches no tool, so the hook never fires. A matcher sees only a tool's name, such as \`Bash\`. Put a rule in \`if\`, beside \`command\`.`,
  noSuchName: ({ name, meant }: { name: string; meant: string | undefined }) =>
    `${code(name)} is no tool's exact name, so the hook never fires for it.${suggestion(undefined, meant)}`,
  noOccasion: ({ pattern, event, choices }: { pattern: string; event: string; choices: string[] }) =>
    `${code(pattern)} fits nothing on ${code(event)}, so the hook never fires. Write ${code(choices.join('|'))}, or a part of that.`,
  ignoredMatcher: ({ event }: { event: string }) =>
    `Claude Code ignores \`matcher\` on ${code(event)}, so the hook runs whatever it says. Remove it, and make that test in the command.`,
  noTool: ({ event }: { event: string }) =>
    `${code(event)} has no tool call for \`if\` to test, so the hook never runs. Remove \`if\`, and make that test in the command.`,
  noRule: ({ pattern }: { pattern: string }) =>
    `${code(pattern)} is not one permission rule, such as \`Bash(git push *)\`, so the hook never runs. Write a hook for each rule.`,
});

export interface MatcherFault {
  node: Node;
  event: string;
  message: Message;
  /** Whether the hook never fires at all. */
  isDead: boolean;
}

type Verdict = Pick<MatcherFault, 'message' | 'isDead'> | undefined;

const dead = (message: Message): Verdict => ({ message, isDead: true });

function inNames(names: string[]): Verdict {
  const wrong = names
    .filter((name) => !TOOL_NAMES.includes(name) && !/^mcp__.+__./.test(name) && !mayBeNewTool(name))
    .map((name) => ({ name, meant: name.startsWith('mcp__') ? `${name.replace(/__$/, '')}__.*` : toolMeantBy(name) }));
  const isDead = wrong.length === names.length;
  // Beside a right name, a wrong one is often there for another tool that shares the hook.
  const missed = wrong.find(({ meant }) => isDead || (meant !== undefined && !names.includes(meant)));
  return missed && { message: messages.noSuchName(missed), isDead };
}

function inMatcher(store: Store, event: string, pattern: string): Verdict {
  const { language, error } = nameMatcher(store, pattern);
  // The general rules report a matcher that does not compile.
  if (/^(\.?\*|)$/.test(pattern) || error || language.hasOpaquePart) return undefined;
  if (EVENT_WITHOUT_MATCHER.test(event)) return { message: messages.ignoredMatcher({ event }), isDead: false };
  const fitsAny = (names: readonly string[]) => names.some((name) => contains(language, name));
  const choices = OCCASIONS.get(event);
  if (choices) return fitsAny(choices) ? undefined : dead(messages.noOccasion({ pattern, event, choices }));
  if (!TOOL_EVENT.test(event)) return undefined;
  if (/^[\w-]+( *[,|] *[\w-]+)*$/.test(pattern)) return inNames(pattern.split(/ *[,|] */));
  const looksAtInput = /\b[A-Z]\w+[(:]|[ /]|\\\./.test(pattern) && !pattern.includes('mcp');
  return looksAtInput && !fitsAny(CURRENT_TOOLS) ? dead(messages.onlyTheName({ pattern })) : undefined;
}

function inCondition(event: string, pattern: string): Verdict {
  if (pattern === '') return undefined;
  if (!TOOL_EVENT.test(event)) return dead(messages.noTool({ event }));
  const isSeveral = /\)\s*(\|\|?|&&|,)\s*[A-Z]\w+\(/.test(pattern);
  return isSeveral || !parseRule(pattern) ? dead(messages.noRule({ pattern })) : undefined;
}

/** The model has only the hooks that bear on access. This reads the file, to see those that prompt too. */
export function matcherFaultsIn(store: Store, { loaded, kind, plugin }: ConfigFile): MatcherFault[] {
  const events = kind === 'subagent' && plugin ? undefined : loaded?.get('hooks');
  return (events?.members ?? []).flatMap(({ name: event, items }) =>
    items.flatMap((group) => {
      const matcher = group.get('matcher');
      const conditions = (group.get('hooks')?.items ?? []).flatMap((hook) => hook.get('if') ?? []);
      return [...(matcher ? [matcher] : []), ...conditions].flatMap((node) => {
        const verdict = node === matcher ? inMatcher(store, event, node.text) : inCondition(event, node.text);
        return verdict ? { ...verdict, node, event } : [];
      });
    }),
  );
}
