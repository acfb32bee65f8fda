import { ESCALATING_ACTIONS, ROLE_TAKING_ACTIONS } from '../model/iam-actions.js';
import { onAnyResource } from '../model/risk-catalogue.js';
import { risk, type Risk } from '../model/risks.js';
import { lazy } from '../common/collections.js';
import { anyRegex } from '../patterns/regex.js';
import { perStore } from '../patterns/store.js';
import { iamClauses, type IamDocument, spelt } from '../policy/iam-document.js';
import { type Grant, grantsOf } from './grants.js';
import type { Written } from '../common/origin.js';
import { capitalized, code } from '../wording/quote.js';
import { labelOfSource } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Hit, Rule, Surroundings } from './rule.js';

const statement =
  (gives: string, advice: string) =>
  ({ source, resource }: { source: Written; resource: string }) =>
    `${capitalized(labelOfSource(source))} ${gives}, as in ${code(resource)}. ${advice}`;

const messages = defineMessages({
  admin: statement('is administrator access', 'List the actions that the role needs.'),
  passesRoles: statement('can pass every role to a service', 'Name the roles in `Resource`.'),
  escalates: statement('lets the role take more rights', 'Remove the action from this role.'),
  takesRole: statement(
    'starts code under a role that `iam:PassRole` hands it',
    'Make sure that role is no stronger than this one.',
  ),
});

const sought = perStore((store) => {
  const searching = (source: string): Risk => ({
    ...risk(store, 'iamEscalate'),
    examples: [],
    searched: lazy(() => anyRegex(store, source)),
  });
  return {
    passEveryRole: { ...searching('iam:passrole arn:aws:iam::[0-9]+:role/any-role'), examples: ['iam:passrole *'] },
    passSomeRole: searching(onAnyResource(['iam:PassRole'])),
    takeRole: searching(onAnyResource(ROLE_TAKING_ACTIONS)),
    escalate: searching(onAnyResource(ESCALATING_ACTIONS)),
  };
});

function checkDocument(document: IamDocument, surroundings: Surroundings): Hit[] {
  const { store } = surroundings;
  const clauses = iamClauses(store, document);
  const grants = (kind: Risk) => grantsOf({ access: () => clauses, capabilities: ['iam'] }, surroundings, kind);
  const hits = (found: Grant[], id: keyof typeof messages) =>
    found.map(({ source, example }): Hit => {
      const resource = spelt(example.resource, [document]);
      return {
        origin: source,
        key: resource.replace(/ .*/s, ''),
        example: { ...example, resource },
        message: messages[id]({ source, resource }),
      };
    });
  const { passEveryRole, passSomeRole, takeRole, escalate } = sought(store);
  return [
    ...hits(grants(risk(store, 'iamAdminister')), 'admin'),
    ...hits(grants(passEveryRole), 'passesRoles'),
    ...hits(grants(escalate), 'escalates'),
    ...hits(grants(passSomeRole).length > 0 ? grants(takeRole) : [], 'takesRole'),
  ];
}

export const iamEscalation: Rule = {
  id: 'iam-escalation',
  level: 'warning',
  summary: "A role's IAM policy is administrator access, or lets the role take more rights.",
  aboutGrants: true,
  check: {
    repository: (surroundings) =>
      surroundings.documents
        .filter(({ path }) => surroundings.isAffected(path))
        .flatMap((document) => checkDocument(document, surroundings)),
  },
};
