// The words for changes to the policy file and to the job that runs agent-fence.
import type { OfTheGate } from '../../compare/gate-difference.js';
import { code, listed } from '../../wording/quote.js';
import { because, flawText, say } from './say.js';
import type { Wording } from './wording.js';

export const GATE_SUMMARIES: Wording<OfTheGate> = {
  'policy-weakened': ({ weakening }) => `the policy file ${say(weakening)}`,
  'policy-invalid': 'the policy file is invalid, which would stop every later review',
  'policy-tightened': 'the policy file gets stricter',
  'gate-removed': 'the agent-fence step is removed',
  'gate-changed': 'the agent-fence step changes',
  'gate-older': 'agent-fence moves to an older release',
  'gate-release-unproved': 'agent-fence moves to a version that may be older',
  'gate-namesake': "another job takes the name of agent-fence's check",
  'iam-unreadable': ({ role }) => `the IAM policy of the role ${code(role)} cannot be judged`,
  'no-test-merge': 'the merge with the base branch cannot be judged',
};

export const GATE_CAUSES: Wording<OfTheGate> = {
  'policy-weakened': '',
  'policy-invalid': ({ mistake }) => flawText(mistake),
  'policy-tightened': '',
  'gate-removed': 'Later pull requests would not be judged.',
  'gate-changed': ({ parts }) =>
    `This changes ${listed(parts.map((fact) => say(fact)))}, which decides whether and how pull requests are judged.`,
  'gate-older': ({ release }) => `${code(release)} may miss what the present release blocks.`,
  'gate-release-unproved': ({ release }) =>
    `Nothing shows that ${code(release)} is a release, and at least as new as the one before. For a commit or a moving tag only the action can show that, from the release tags.`,
  'gate-namesake': ({ name }) => `A branch that requires ${code(name)} may take this job's result for it.`,
  'iam-unreadable': because,
  'no-test-merge': ({ moved }) =>
    `${code(moved)} changed there since this branch left it, and GitHub has no test merge with that version.`,
};
