import { ESCALATING_ACTIONS, ROLE_TAKING_ACTIONS } from '../core/access/iam-actions.js';
import { onAnyResource } from '../core/access/risk-catalogue.js';
import { risk, type Risk } from '../core/access/risks.js';
import { lazy } from '../core/common/collections.js';
import { capitalized, code } from '../core/common/text.js';
import { anyRegex } from '../core/patterns/regex.js';
import { type IamDocument, iamPolicyOf, spelt } from '../policy/iam-document.js';
import type { Hit, Lint, Surroundings } from './lint.js';
import { grantsOf } from './support/grants.js';

const searching = (source: string): Risk => ({
  ...risk('iamEscalate'),
  examples: [],
  searched: lazy(() => anyRegex(source)),
});

const SOUGHT = lazy(() => ({
  passEveryRole: { ...searching('iam:passrole arn:aws:iam::[0-9]+:role/any-role'), examples: ['iam:passrole *'] },
  passSomeRole: searching(onAnyResource(['iam:PassRole'])),
  takeRole: searching(onAnyResource(ROLE_TAKING_ACTIONS)),
  escalate: searching(onAnyResource(ESCALATING_ACTIONS)),
}));

function check(document: IamDocument, surroundings: Surroundings): Hit[] {
  const policy = iamPolicyOf(document);
  const hits = (sought: Risk, gives: string, advice: string): Hit[] =>
    grantsOf({ access: () => policy, capabilities: ['iam'] }, surroundings, sought).map(({ origin, example }) => {
      const resource = spelt(example.resource, [document]);
      return {
        origin,
        key: resource.replace(/ .*/s, ''),
        example: { ...example, resource },
        message: `${capitalized(origin.label)} ${gives}, as in ${code(resource)}. ${advice}`,
      };
    });
  const { passEveryRole, passSomeRole, takeRole, escalate } = SOUGHT();
  return [
    ...hits(risk('iamAdminister'), 'is administrator access', 'List the actions that the role needs.'),
    ...hits(passEveryRole, 'can pass every role to a service', 'Name the roles in `Resource`.'),
    ...hits(escalate, 'lets the role take more rights', 'Remove the action, or keep it for people.'),
    ...(hits(passSomeRole, '', '').length > 0
      ? hits(
          takeRole,
          'starts code under a role that `iam:PassRole` hands it',
          'Make sure that role is no stronger than this one.',
        )
      : []),
  ];
}

export const iamEscalation: Lint = {
  id: 'iam-escalation',
  level: 'warning',
  summary: "A role's IAM policy is administrator access, or lets the role take more rights.",
  aboutGrants: true,
  repository: (surroundings) => surroundings.documents.flatMap((document) => check(document, surroundings)),
};
