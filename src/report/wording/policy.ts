import type { GatePart, PolicyFact } from '../../policy/facts.js';
import type { ChangeKind } from '../../policy/team-policy.js';
import { code, codes, printable } from '../../wording/quote.js';
import { SERVER_WORDS } from './servers.js';
import type { Wording } from './wording.js';

const GATE_PARTS: Record<GatePart, string> = {
  action: 'its action',
  triggers: 'its triggers',
  inputs: 'its inputs',
  step: 'its settings',
  'check-name': "its job's name",
  steps: 'the other steps of its job',
  job: "its job's settings",
  inherited: 'what its job takes from the workflow',
  files: 'a script or a local action that its job runs',
  if: 'its `if`',
  'job-if': "its job's `if`",
  needs: 'the jobs that it waits for',
  continues: 'its `continue-on-error`',
  'job-continues': "its job's `continue-on-error`",
};

export const KIND_WORDS: Record<ChangeKind, string> = {
  grant: 'grants',
  protection: 'protections',
  command: 'hooks and servers',
  script: 'scripts',
  run: 'unattended runs',
};

const MOST_MISTAKES = 20;

export const POLICY_WORDS: Wording<PolicyFact> = {
  // Each of these completes "The policy file …".
  'drops-vendors': ({ ids }) => `stops judging the files of ${codes(ids, 7)}`,
  'drops-engine': ({ engine }) => `stops judging the ${engine} engine`,
  'raises-threshold': ({ from, to, of }) =>
    `raises \`failOn\`${of ? ` for ${KIND_WORDS[of]}` : ''} from ${from} to ${to}`,
  'opens-approval': ({ of }) => `lets anyone with write access approve${of ? ` ${KIND_WORDS[of]}` : ''}`,
  'needs-no-role': 'no longer requires a role',
  'adds-approvers': ({ logins, of }) => `lets ${codes(logins)} approve${of ? ` ${KIND_WORDS[of]}` : ''}`,
  'allows-self-approval': ({ always }) => `lets ${always ? 'authors' : 'a lone maintainer'} approve their own changes`,
  'only-observes': 'has the guard only observe',
  'raises-cap': ({ key, to }) =>
    to === undefined ? `drops the guard's ${code(key)}` : `raises the guard's ${code(key)} to ${to}`,
  'admits-tool': ({ tool }) => `has the guard let ${code(tool)} through`,
  'denies-less': ({ capability, match }) =>
    `no longer has the guard deny all of ${capability ?? 'every action'}${match.length > 0 ? ` ${codes(match)}` : ''} where it did`,
  'checks-less': ({ tool, argument }) => `lets ${code(argument)} of ${code(tool)} take more values`,
  'ignores-more': ({ glob }) => `ignores ${code(glob)}`,
  'watches-less': ({ glob }) => `no longer watches all of ${code(glob)}`,
  'quietens-rule': ({ rule, level }) =>
    level === 'off' ? `turns ${code(rule)} off` : `lowers ${code(rule)} to ${level}`,
  'adds-waiver': ({ rule, agent, path, why, expires }) =>
    `waives ${code(rule)} for ${agent === undefined ? 'every agent' : code(agent)} in ${path === undefined ? 'every file' : code(path)} until ${expires}, with the reason ${code(why)}`,
  'unwatches-iam': ({ role }) => `stops watching the IAM policy of ${code(role)}`,
  'drops-role': ({ role }) => `drops the role ${code(role)}`,
  'shrinks-role': ({ role }) => `takes agents out of the role ${code(role)}`,
  'misses-rename': ({ from, to }) =>
    `does not hold ${code(to)} to what it asked of ${code(from)}, the agent that it replaces. Put the new id in its role, tests and guard settings`,
  'admits-agents': ({ role }) => `admits more agents, as ${code(role)}`,
  'raises-ceiling': ({ role, capability, resource }) =>
    `raises the ceiling of ${code(role)}, for example to ${capability}${resource === undefined ? '' : ` ${code(resource)}`}`,
  'drops-test': ({ agent, expected, capability, resource }) =>
    `no longer tests that ${code(agent)} gets ${code(expected)} for ${capability} ${code(resource)}`,

  ...SERVER_WORDS,
  'gate-part': ({ part }) => GATE_PARTS[part],
  'unreadable-policy': ({ reason }, { say }) => `the file cannot be read: ${say(reason)}`,
  'no-such-day': ({ day }) => `${code(day)} is no day of the calendar`,
  'invalid-policy': ({ mistakes, isOnBase }, { flawText }) =>
    [
      ...mistakes.slice(0, MOST_MISTAKES).map((mistake) => {
        const { path, line, column } = mistake.origin.position;
        return `${printable(path)}:${line}:${column}: ${flawText(mistake)}`;
      }),
      ...(isOnBase ? ["The base branch's policy file is invalid. Only a change that repairs it can be judged."] : []),
    ].join('\n'),
  'unclear-statement': 'a statement needs one of `Action` and `NotAction`, and one of `Resource` and `NotResource`',
  'iam-condition': 'the outcome depends on a `Condition`, and conditions are not compared',
  'no-statement': 'No statement allows it.',
  'tests-no-agent': 'names no agent that loads',
  'tests-no-action': 'holds no action',
};
