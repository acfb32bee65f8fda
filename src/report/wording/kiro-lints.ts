import { unique } from '../../common/collections.js';
import type { KiroLintFact } from '../../vendors/kiro/rules/facts.js';
import { capitalized, code, codes, counted, listed } from '../quote.js';
import {
  DEAD_MATCHERS,
  EFFECTS,
  HOOK_FORMATS,
  IGNORED_SETTINGS,
  KEY_ADVICE,
  MISPLACEMENTS,
  MISREADINGS,
  TOOL_ADVICE,
  UNEXPANDED,
} from './kiro-advice.js';
import { TRIGGER_WORDS } from './kiro.js';
import { letsTheAgent } from './rules.js';
import { flawText, say, type Wording } from './say.js';
import { doing, labelOfSource, launchTitle } from './terms.js';

const COMPILE_EFFECTS = {
  skipped: 'Kiro skips it',
  'refuses-all': 'Kiro then refuses every use of the tool',
  dropped: 'Kiro drops it, so it protects nothing',
};

const suggestion = (advice: string | undefined, meant: string | undefined) =>
  (advice === undefined ? '' : ` ${advice}`) + (meant === undefined ? '' : ` Did you mean ${code(meant)}?`);

export const KIRO_LINT_WORDS: Wording<KiroLintFact> = {
  'does-not-load': ({ flaw, effect, onlyUnder }) =>
    `${flawText(flaw)} ${onlyUnder === undefined ? '' : `Under the ${onlyUnder} engine, `}${EFFECTS[effect]}`,
  'ignored-key': ({ reason, losesRestriction, advice, meant }) =>
    `${capitalized(say(reason))}, so Kiro ignores it${losesRestriction ? ' and the restriction does not apply' : ''}.${suggestion(advice && KEY_ADVICE[advice], meant)}`,
  'system-prompt':
    "`systemPrompt` works only in V2's interactive client: V3 ignores it, and the classic client refuses the file. Write `prompt`.",
  'no-such-tool': ({ name, list, advice, meant }) =>
    `${code(name)} is no tool of Kiro's, so it does nothing in ${code(list)}.${suggestion(advice && TOOL_ADVICE[advice], meant)}`,
  'repeated-key': ({ key, line }) =>
    `${code(key)} is already given on line ${line}. Kiro refuses the file or keeps only the last one, depending on the client. Keep one.`,
  'shared-id': ({ id, winner, engine, isTwin }) =>
    `${code(winner)} also has the id ${code(id)}, and the ${engine} engine uses that file instead of this one. ${isTwin ? 'Keep their limits in step.' : 'Give each its own `name`.'}`,
  'prompt-missing': ({ flaw: { reason, advice } }) =>
    `${capitalized(say(reason))}, so V3 skips the agent and starts its default one, which has every tool.${advice ? ` ${say(advice)}` : ''}`,
  'resource-missing': ({ path }) =>
    `The resource ${code(path)} is not in the repository, so Kiro skips it in silence. Its path starts at the workspace.`,
  'script-missing': ({ launch, path }) =>
    `${capitalized(launchTitle(launch))} runs ${code(path)}, which is not in the repository.`,
  misplaced: ({ how }) => MISPLACEMENTS[how],
  'v2-field': ({ key, isMarkdown }) =>
    `${code(key)} is a V2 field, and ${isMarkdown ? 'Kiro ignores it in a Markdown agent' : 'V3 ignores it beside `permissions`'}. Write \`permissions.rules\` instead.`,
  'dropped-spelling': ({ key, used }) =>
    `${code(key)} and ${code(used)} are one tool, and Kiro drops this block whole, denies included. Merge them.`,

  'void-list': ({ list, trust, resource }) =>
    `${code(list)} has no effect: ${labelOfSource(trust)} already approves everything, such as ${code(resource)}. Take the tool out of \`allowedTools\`.`,
  'no-tools-key':
    'With no `tools` key the agent has no tool at all: `allowedTools` only skips prompts. List its tools in `tools`, and keep in `allowedTools` only those that may run without asking.',
  'empty-agent-list': 'An empty `availableAgents` means every agent. List some, or take `subagent` out of `tools`.',
  'judged-v2-only': 'Only the v3 engine loads this agent, and the policy file judges only v2.',
  unoffered: ({ source }) =>
    `${capitalized(labelOfSource(source))} approves a tool that \`tools\` does not offer, so it does nothing until someone adds the tool. Offer the tool, or remove this.`,
  'does-not-compile'({ pattern, error, effect }) {
    const looksAround = error.kind === 'pattern-fault' && error.fault === 'look-around';
    return `${code(pattern)} does not compile: ${say(error)}. ${COMPILE_EFFECTS[effect]}.${looksAround ? ' List what may run in the allow list instead.' : ''}`;
  },
  misread: ({ pattern, how, rewritten }) =>
    `${code(pattern)} ${MISREADINGS[how]}.${rewritten === undefined ? '' : ` Write ${code(rewritten)}.`}`,
  'near-miss'({ pattern, isCommand, resource, isAllowed, rewritten }) {
    const limit = isCommand
      ? 'refuses only that exact command, not one that contains it'
      : 'covers only the root of the workspace';
    return `${code(pattern)} ${limit}, so ${code(resource)} ${isAllowed ? 'is allowed' : 'only asks'}. Write ${code(rewritten)}.`;
  },
  'empty-match': ({ effect, capability }) =>
    `An empty \`match\` means everything, so this ${code(effect)} covers all of ${code(capability)}. List patterns, or remove the rule.`,
  'outside-pattern'({ pattern, lost }) {
    const advice =
      lost.length > 0
        ? `, with ${codes(lost)}. Move this pattern to a rule of its own.`
        : ". Put it in each user's `permissions.yaml` instead.";
    return `${code(pattern)} lies outside the workspace, and V3 is reported to drop such a rule whole${advice}`;
  },
  'one-engine-only': ({ source, strict, lax, capability, resource, asks }) =>
    `${capitalized(labelOfSource(source))} binds only the ${strict} engine: under ${lax} the agent can ${doing(capability)} such as ${code(resource)} ${asks ? 'after' : 'without'} asking. State it in ${lax === 'v2' ? '`toolsSettings`' : '`permissions`'} too.`,

  'bad-matcher': ({ matcher, error }) =>
    `${labelOfSource(matcher)} does not compile: ${say(error)}. The hook never fires.`,
  'guard-bad-matcher': ({ matcher }) => `${labelOfSource(matcher)} does not compile, so the guard never fires.`,
  'matches-no-tool': ({ matcher, guard, why }) =>
    `${labelOfSource(matcher)} matches no tool, so the ${guard ? 'guard' : 'hook'} never fires. ${DEAD_MATCHERS[why]}`,
  'misses-tool': ({ matcher, guard, word, tool }) =>
    `${code(word)} in ${labelOfSource(matcher)} ${/^[A-Z]/.test(word) ? "is Claude Code's name for a tool" : 'names no tool there'}, so the ${guard ? 'guard' : 'hook'} never fires for it. Write ${code(tool)}, or a tag such as \`shell\` on its own.`,
  'ignored-on-trigger': ({ key, trigger }) =>
    `Kiro ignores ${code(key)} on ${code(trigger)}, so the hook runs ${TRIGGER_WORDS[trigger] ?? ''} whatever it says. ${key === 'matcher' ? 'Remove it, and let the command decide.' : 'Only a `Stop` hook can ask first.'}`,
  'has-no-tools':
    'With no `tools` key the agent has no tool at all: it cannot even read a file. List its tools, or write `tools: []` if that is meant.',
  unexpanded: ({ how, name }) => UNEXPANDED[how](name),
  'ignored-setting': ({ key, how }) => `${code(key)} ${IGNORED_SETTINGS[how]}`,
  'hook-format': ({ format }) => `${HOOK_FORMATS[format]} ${EFFECTS['no-hooks']}`,
  unscanned: ({ reason }) => `A model reads this file, but it cannot be searched for invisible text: ${say(reason)}.`,
  'guard-script-missing': ({ launch, path }) =>
    `${capitalized(launchTitle(launch))} runs ${code(path)}, which is not in the repository. A guard that fails to start lets the call through.`,
  'guard-exits-one': ({ launch }) =>
    `${capitalized(launchTitle(launch))} exits with 1, but only 2 blocks a call. Write \`exit 2\`.`,

  'sandbox-disabled': 'The sandbox is off, so commands run with all the rights of the user. Write `true`.',
  'network-open':
    '`DEFAULT_ALLOWED` lets sandboxed commands reach any host, and deny rules cannot be relied on. Write `COMMON_DEPENDENCIES` or `DEFAULT_BLOCKED`.',
  'any-sandbox-host': (grant) =>
    letsTheAgent(
      grant,
      `reach any host from the sandbox, such as ${code(grant.resource)}`,
      'List the hosts that it needs.',
    ),
  'committed-secret': ({ key }) =>
    `${key === undefined ? 'This line' : code(key)} holds what looks like a real secret, which everyone who can read the repository now has. Revoke it, and write \`\${NAME}\` to take it from the environment.`,
  'invisible-text'({ points }) {
    const names = unique(points).map((point) => `U+${point.toString(16).toUpperCase()}`);
    return `A model reads ${counted(points.length, 'character')} here that a reviewer cannot see (${listed(names, 3)}). Remove ${points.length > 1 ? 'them' : 'it'}.`;
  },
  'trusts-all': ({ flag }) =>
    `${code(flag)} approves what the agent's file leaves to a prompt, with the job's secrets in reach. Start an agent that allows only what the job needs, with \`--agent\`.`,

  // The titles of fixes.
  'remove-bom': 'Remove the byte-order mark',
  'remove-comma': 'Remove the trailing comma',
  'remove-earlier': 'Remove the earlier one',
  'remove-invisible': 'Remove the invisible text',
  'rename-to': ({ text }) => `Rename it to ${code(text)}`,
  'write-instead': ({ text }) => `Write ${code(text)}`,
  'stop-trusting': ({ text, repairs }) =>
    `Remove ${code(text)} from \`allowedTools\`${repairs > 0 ? `, and mend ${counted(repairs, 'entry', 'entries')} of the list` : ''}`,
};
