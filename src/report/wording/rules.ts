import { type Capability, WHOLE } from '../../model/capabilities.js';
import type { Granted, Intake, RuleFact } from '../../rules/facts.js';
import { capitalized, code, codes } from '../quote.js';
import { flawText, say, type Wording } from './say.js';
import {
  agentText,
  conditionText,
  doing,
  labelOfSource,
  launchTitle,
  RISK_WORDS,
  runTitle,
  throughTool,
} from './terms.js';

/** "`shell` in `allowedTools` lets the agent …". */
export const letsTheAgent = ({ source }: Granted, what: string, advice: string): string =>
  `${capitalized(labelOfSource(source))} lets the agent ${what}. ${advice}`;

const inIam = ({ source, resource }: Granted, gives: string, advice: string) =>
  `${capitalized(labelOfSource(source))} ${gives}, as in ${code(resource)}. ${advice}`;

const INTAKES: Record<Intake, string> = {
  'env-file': 'read `.env`',
  code: 'read the code',
  search: 'search the code',
  cat: 'run `cat .env`',
  'aws-secrets': 'read AWS secrets',
  'web-search': 'take in web search results',
  'web-page': 'take in any web page',
};

function wayAround(way: Capability | 'git', resource: string): string {
  if (way === 'git') return `${code(resource)} runs without asking. Allow single subcommands instead of all of Git.`;
  if (way === 'shell')
    return `${code(resource)} runs without asking, and path rules do not bind the shell. Allow fewer commands.`;
  return `the ${code(way === 'grep' ? 'grep' : 'code')} tool inherits no deny, and reaches ${code(resource)} without asking. Take it out of \`tools\`.`;
}

export const RULE_WORDS: Wording<RuleFact> = {
  'any-command': (grant) =>
    letsTheAgent(
      grant,
      `run any command without asking, such as ${code(grant.resource)}`,
      'Allow only the commands that it needs; a deny list cannot name them all. `agent-fence tighten` finds them from what it did.',
    ),
  'any-file': (grant) =>
    letsTheAgent(
      grant,
      `write any file on the machine without asking, such as ${code(grant.resource)}`,
      'Allow only the folders that it works in, which `agent-fence tighten` finds from what it did.',
    ),
  'any-code-file': (grant) =>
    letsTheAgent(
      grant,
      'edit code in any file without asking, past the lists of `write`',
      'The tool reads the workspace without being trusted, so take it out of `allowedTools`.',
    ),
  'any-program': (grant) =>
    letsTheAgent(
      grant,
      `start any program without asking, as in ${code(grant.resource)}`,
      'Allow whole commands, or single subcommands, as `agent-fence tighten` does.',
    ),
  'writes-by-option': (grant) =>
    letsTheAgent(
      grant,
      // The example is ours and not the user's, so it needs no masking.
      `overwrite any file without asking, as in \`${grant.resource}\``,
      'Deny commands that hold `--output`.',
    ),
  'reads-secrets': (grant) =>
    letsTheAgent(
      grant,
      `read ${code(grant.resource)} without asking`,
      'The workspace is readable without it; allow only the other folders that are needed.',
    ),
  'prints-secrets': (grant) =>
    letsTheAgent(
      grant,
      `print secrets without asking, as in ${code(grant.resource)}`,
      'Let it read files with its `read` tool, where your deny rules apply.',
    ),
  destructive: (grant) =>
    letsTheAgent(
      grant,
      `${RISK_WORDS[grant.risk]} without asking, as in ${code(grant.resource)}`,
      'Leave such a command to a prompt.',
    ),
  'self-modifying': (grant) =>
    letsTheAgent(
      grant,
      `${RISK_WORDS[grant.risk]} without asking, such as ${code(grant.resource)}, and so raise its own access`,
      'Narrow the allow, or deny that folder.',
    ),
  'broad-aws': (grant) =>
    letsTheAgent(
      grant,
      `${RISK_WORDS[grant.risk]} without asking, as in ${code(grant.resource)}`,
      'Allow single operations, and deny `iam`, `sts` and `secretsmanager`.',
    ),
  'any-server-tool': (grant) =>
    letsTheAgent(
      grant,
      `call any tool of ${grant.server === undefined ? 'any MCP server' : code(grant.server)} without asking, even one that the server adds later`,
      'Approve single tools, as `agent-fence tighten` does.',
    ),
  exfiltrates: (grant) =>
    letsTheAgent(
      grant,
      `send data to any host, as in ${code(grant.resource)}, and it can also ${INTAKES[grant.intake]} without asking`,
      'One injected instruction is enough to leak data. Allow named hosts only.',
    ),
  'not-read-only': (grant) =>
    letsTheAgent(
      grant,
      `${grant.writes ? 'write' : 'run'} ${code(grant.resource)} without asking, although ${code(grant.agent)} is described as read-only`,
      'Change the grant or the description.',
    ),
  escalates: (grant) =>
    letsTheAgent(
      grant,
      `start ${code(grant.resource)} without asking, which can ${grant.risk ? `${RISK_WORDS[grant.risk]} without asking` : 'change files'} although this agent cannot`,
      'Leave that start to a prompt.',
    ),
  'aws-by-default': ({ resource }) =>
    `By default Kiro runs read-only AWS calls without asking, ${code(resource)} among them. Set \`autoAllowReadonly\` to \`false\` for \`aws\`.`,
  'deny-bypassed': ({ source, way, resource }) =>
    `The deny by ${labelOfSource(source)} is easy to get around: ${wayAround(way, resource)}`,
  shadowed: ({ source, winner }) =>
    `${capitalized(labelOfSource(source))} has no effect: ${labelOfSource(winner)} on line ${winner.position.line} always wins, however specific an allow is. Narrow that one, or give it an exception.`,

  'comes-too-late': ({ source, winner }) =>
    `${capitalized(labelOfSource(source))} has no effect: of network rules the first that matches counts, and that is ${labelOfSource(winner)} on line ${winner.position.line}. Move this rule above it.`,
  'guard-unhooked': ({ agents }) =>
    `No hook runs the guard${agents.length > 0 ? ` for every call of ${codes(agents)}` : ''}, so this section ${agents.length > 0 ? 'does not hold there' : 'holds nothing'}. Run \`agent-fence guard install\`.`,
  'guard-fails-open':
    'The hook lets every call through on a machine where agent-fence is not installed. Run `agent-fence guard install`.',
  'policy-misnamed': ({ path }) =>
    `This file is never read, so none of its checks run. The policy file is ${code(path)}.`,
  'member-of-nobody': ({ role, member, meant }) =>
    `${code(member)} in the role ${code(role)} matches no agent, so the role holds nobody by it.${meant === undefined ? '' : ` Did you mean ${code(meant)}?`}`,
  'watches-nothing': ({ glob }) => `${code(glob)} in \`watch\` matches no file. It starts at the repository's root.`,
  'iam-admin': (grant) => inIam(grant, 'is administrator access', 'List the actions that the role needs.'),
  'iam-passes-roles': (grant) => inIam(grant, 'can pass every role to a service', 'Name the roles in `Resource`.'),
  'iam-escalates': (grant) =>
    inIam(grant, 'lets the role take more rights', 'Remove the action, or keep it for people.'),
  'iam-takes-role': (grant) =>
    inIam(
      grant,
      'starts code under a role that `iam:PassRole` hands it',
      'Make sure that role is no stronger than this one.',
    ),

  'plain-http': ({ launch, host }) =>
    `${capitalized(launchTitle(launch))} reaches ${code(host)} over plain HTTP, so anyone on the way can read its headers and forge its answers. Write \`https://\`.`,
  'runs-download': ({ launch, command }) =>
    `${capitalized(launchTitle(launch))} runs whatever a server sends, on every developer's machine: ${code(command)}. Commit the script, or install a pinned package.`,
  'open-run': ({ place, events, scopes, resource }) =>
    `Anyone can start ${runTitle(place)} by ${codes(events, 3, 'or')}. Kiro can run any command there, such as ${code(resource)}, with a token that ${scopes ? `writes ${scopes.includes('*') ? 'everything' : codes(scopes)}` : 'may write, since no `permissions` are given'}, so one injected instruction is enough. Take the shell away, let the token only read, or check \`author_association\` in an \`if\`.`,
  unpinned: ({ launch, name, example }) =>
    `${capitalized(launchTitle(launch))} runs whichever version of ${code(name)} is newest, so new code arrives with no review. ${example === undefined ? 'Pin it to a commit.' : `Pin it, as in ${code(example)}.`}`,

  'test-fails': ({ expected, action, headless, actual, doubt, through }) =>
    `A test expects ${code(expected)} for ${action.capability} ${code(action.resource)}${headless ? ' in a headless run' : ''}, but ${doubt ? `that is not sure: ${say(doubt)}` : `gets ${code(actual)}${throughTool(through)}`}.`,
  'test-is-empty': ({ agent, reason }) => `The test of ${code(agent)} ${say(reason)}, so it proves nothing.`,
  'no-role':
    "The agent has no role, and the policy file requires one. Add it to a role's `agents`, or run `agent-fence test --generate --ceilings`.",
  'ceiling-unproved': ({ role, reason }) =>
    `The agent cannot be proved to stay within the ceiling of the role ${code(role)}${reason ? `: ${say(reason)}` : ''}.`,
  'above-ceiling'({ role, capability, resource, decision, through }) {
    const via = through ? ` through ${agentText(through.id)}` : '';
    const example = resource === WHOLE ? '' : ` such as ${code(resource)}`;
    return `The agent can ${doing(capability)}${example} ${conditionText(decision)}${via}, which is above the ceiling of the role ${code(role)}.`;
  },
  'shared-iam': ({ roles, path }) =>
    `The roles ${codes(roles)} have different ceilings but share ${code(path)}, so in AWS the stricter one can do all that the other can. Give each its own document.`,
  'stale-waiver': ({ rule, expiredOn }) =>
    `The waiver of ${code(rule)} ${expiredOn === undefined ? 'covers no finding. Remove it' : `expired on ${expiredOn}. Fix the finding, or renew it`}.`,
  'policy-mistake': ({ mistake }) => `${flawText(mistake)} Once merged, this stops every review.`,
  'iam-uncheckable': ({ reason }) => `The IAM policy cannot be checked: ${say(reason)}.`,
  'iam-missing': ({ path }) => `The IAM policy ${code(path)} is not in the repository. Its path starts at the root.`,
  uncheckable: ({ reason }) => `The file cannot be checked: ${say(reason)}.`,
};
