import { ESCALATING_ACTIONS, ROLE_TAKING_ACTIONS } from '../model/iam-actions.js';
import { onAnyResource } from '../model/risk-catalogue.js';
import { risk, type Risk } from '../model/risks.js';
import { lazy } from '../common/collections.js';
import { anyRegex } from '../patterns/regex.js';
import { perStore } from '../patterns/store.js';
import { iamClauses, type IamDocument, spelt } from '../policy/iam-document.js';
import type { Hit, Lint, Surroundings } from './lint.js';
import { type Grant, grantsOf } from './grants.js';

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

function check(document: IamDocument, surroundings: Surroundings): Hit[] {
  const { store } = surroundings;
  const clauses = iamClauses(store, document);
  const grants = (kind: Risk) => grantsOf({ access: () => clauses, capabilities: ['iam'] }, surroundings, kind);
  const hits = (found: Grant[], kind: 'iam-admin' | 'iam-passes-roles' | 'iam-escalates' | 'iam-takes-role') =>
    found.map(({ source, example }): Hit => {
      const resource = spelt(example.resource, [document]);
      return {
        origin: source,
        key: resource.replace(/ .*/s, ''),
        example: { ...example, resource },
        fact: { kind, source, resource },
      };
    });
  const { passEveryRole, passSomeRole, takeRole, escalate } = sought(store);
  return [
    ...hits(grants(risk(store, 'iamAdminister')), 'iam-admin'),
    ...hits(grants(passEveryRole), 'iam-passes-roles'),
    ...hits(grants(escalate), 'iam-escalates'),
    ...hits(grants(passSomeRole).length > 0 ? grants(takeRole) : [], 'iam-takes-role'),
  ];
}

export const iamEscalation: Lint = {
  id: 'iam-escalation',
  repository: (surroundings) =>
    surroundings.documents
      .filter(({ path }) => surroundings.isAffected(path))
      .flatMap((document) => check(document, surroundings)),
};
