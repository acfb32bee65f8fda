import type { Severity } from '../access/model.js';
import { UserError, withinLimits } from '../common/errors.js';
import { fileOrigin, type Origin } from '../common/origin.js';
import { capitalized, code } from '../common/text.js';
import { type Engine, ENGINES } from '../kiro/engines.js';
import type { Tree } from '../source/tree.js';
import { type Node, overridden, texts } from '../syntax/node.js';
import { validate } from '../syntax/schema.js';
import { SourceFile } from '../syntax/source-file.js';
import * as validators from '../syntax/validators.generated.js';
import { parseYaml } from '../syntax/yaml.js';

export const POLICY_PATH = '.github/agent-fence.yml';

export const THRESHOLDS = ['low', 'medium', 'high', 'critical', 'never'] as const;
export type Threshold = Severity | 'never';

export interface Mistake {
  origin: Origin;
  /** Whole sentences. */
  message: string;
}

/** The team's policy file. An invalid one has its mistakes and the defaults. */
export interface TeamPolicy {
  /** Absent without a valid file. */
  root: Node | undefined;
  /** Changes when the file does. */
  content: string;
  mistakes: Mistake[];
  engines: readonly Engine[];
  failOn: Threshold | undefined;
  approvers: readonly string[] | undefined;
  selfApproval: boolean | undefined;
}

function policyOf(root: Node | undefined, content: string, mistakes: Mistake[] = []): TeamPolicy {
  const named = texts(root?.get('engines'));
  return {
    root,
    content,
    mistakes,
    engines: ENGINES.filter((engine) => named.length === 0 || named.includes(engine)),
    failOn: THRESHOLDS.find((threshold) => threshold === root?.get('failOn')?.value),
    approvers: root?.get('approvers') && texts(root.get('approvers')).map((login) => login.replace(/^@/, '')),
    selfApproval: root?.get('selfApproval') && root.get('selfApproval')?.value === true,
  };
}

const unreadable = (reason: string, content: string) =>
  policyOf(undefined, content, [{ origin: fileOrigin(POLICY_PATH), message: `The file cannot be read: ${reason}.` }]);

export function parsePolicy(file: SourceFile): TeamPolicy {
  return withinLimits(
    () => {
      if (!/^[ \t\uFEFF]*(?!---)[^#\s]/m.test(file.text)) return policyOf(undefined, file.text);
      const { root, error } = parseYaml(file);
      if (error ?? !root)
        return policyOf(undefined, file.text, [
          {
            origin: error?.origin ?? fileOrigin(file.path),
            message: `${capitalized(error?.message ?? 'it is empty')}.`,
          },
        ]);
      const mistakes = [
        ...overridden(root).map((node) => ({ origin: node, message: `${code(node.name)} is given twice.` })),
        ...validate(root, validators.policy).map(({ origin, message, advice }) => ({
          origin,
          message: `${capitalized(message)}.${advice}`,
        })),
      ];
      return policyOf(mistakes.length > 0 ? undefined : root, file.text, mistakes);
    },
    (limit) => unreadable(`it is ${limit}`, file.text),
  );
}

export async function readPolicy(tree: Tree): Promise<TeamPolicy> {
  const target = tree.resolve(POLICY_PATH);
  if (target.kind === 'unseen') return unreadable(target.reason, target.id);
  if (target.kind !== 'file') return policyOf(undefined, '');
  await tree.load([target.path]);
  const content = tree.content(target.path);
  return 'text' in content
    ? parsePolicy(new SourceFile(target.path, content.text))
    : unreadable(content.problem, target.entry.id);
}

export const describeMistake = ({ origin: { position }, message }: Mistake): string =>
  `${position.path}:${position.line}:${position.column}: ${message}`;

export async function readValidPolicy(tree: Tree): Promise<TeamPolicy> {
  const policy = await readPolicy(tree);
  if (policy.mistakes.length > 0) throw new UserError(policy.mistakes.map(describeMistake).join('\n'));
  return policy;
}
