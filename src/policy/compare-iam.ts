import { uniqueBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { fileOrigin } from '../common/origin.js';
import { type Draft, locate } from '../compare/change.js';
import type { Anchor, Context } from '../compare/context.js';
import type { Difference } from '../compare/difference.js';
import { compareLadder } from '../compare/ladder.js';
import type { Tree } from '../tree/tree.js';
import { conditionOf, hasVariables, iamClauses, type IamDocument, readIamDocument, spelt } from './iam-document.js';
import type { Role } from './team-policy.js';

const conditionsIn = ({ statements }: IamDocument) => statements.flatMap((statement) => conditionOf(statement) ?? []);

function compareDocuments(context: Context, role: Role, before: IamDocument, after: IamDocument): Draft[] {
  if (before.id === after.id) return [];
  const flaw = after.flaw ?? before.flaw;
  if (flaw) {
    const location = locate(flaw.origin, after.flaw ? 'head' : 'base');
    const what: Difference = { kind: 'iam-unreadable', role: role.name, reason: flaw.reason };
    return [{ capability: 'iam', direction: 'unknown', what, location, content: digest(after.id) }];
  }
  const anchor: Anchor = after.id === '' ? [fileOrigin(before.path), 'base'] : [fileOrigin(after.path), 'head'];
  const assuming = (holding: Set<string>, variablesAreFree: boolean) => {
    const clausesOf = (document: IamDocument) => iamClauses(context.store, document, { holding, variablesAreFree });
    const [was, is] = [clausesOf(before), clausesOf(after)];
    return compareLadder(context, {
      key: `iam ${after.path} ${holding.size} ${String(variablesAreFree)}`,
      gainsOnly: variablesAreFree,
      before: () => was,
      after: () => is,
      anchor,
      capabilities: ['iam'],
    });
  };
  // A variable may come to stand for a name that another statement spells out.
  const under = (holding: Set<string>) => [
    ...assuming(holding, false),
    ...([before, after].some(hasVariables) ? assuming(holding, true) : []),
  ];

  // Conditions are not compared, but one that stays as it is can be met. What widens then is shown for sure.
  const kept = new Set(
    conditionsIn(after).filter((condition) => before.id === '' || conditionsIn(before).includes(condition)),
  );
  const [open, met] = [under(new Set()), kept.size > 0 ? under(kept) : []];
  const isExplained = met.some(({ direction }) => direction === 'wider');
  return [...open.filter(({ direction }) => !(isExplained && direction === 'unknown')), ...met].map((draft) => ({
    ...draft,
    audience: { kind: 'role', name: role.name },
    examples: (draft.examples ?? []).map((example) => ({
      ...example,
      resource: spelt(example.resource, [after, before]),
      shift: [example.before, example.after],
    })),
  }));
}

/** Each role's document against the one that the role had before, or against the same file as it was. */
export async function compareIam(
  context: Context,
  trees: [Tree, Tree],
  oldRoles: Role[],
  roles: Role[],
): Promise<Draft[]> {
  const pathsOf = (role: Role) =>
    [oldRoles.find(({ name }) => name === role.name)?.iamPolicy ?? role.iamPolicy ?? '', role.iamPolicy ?? ''] as const;
  const watching = uniqueBy(
    roles.filter(({ iamPolicy }) => iamPolicy !== undefined),
    (role) => pathsOf(role).join('\0'),
  );
  const versions = await Promise.all(
    watching.map(async (role) => {
      const [from, to] = pathsOf(role);
      const [before, after] = await Promise.all([
        readIamDocument(context.store, trees[0], from),
        readIamDocument(context.store, trees[1], to),
      ]);
      return { role, before, after };
    }),
  );
  return versions.flatMap(({ role, before, after }) => compareDocuments(context, role, before, after));
}
