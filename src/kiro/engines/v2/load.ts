import { agentV2 } from '../../../core/syntax/validators.generated.js';
import { code } from '../../../core/common/text.js';
import { type Document, type Node, overridden } from '../../../core/syntax/node.js';
import { fatalProblem, type Problem, repeatedKey, schemaProblems } from '../../files/config-file.js';
import { ignoresUnknownKeys } from '../../files/formats.js';

export const FALLS_BACK =
  "Kiro skips the agent and starts its default one, which has every tool and none of this file's limits.";

const SYNONYMS = [
  ['prompt', 'systemPrompt'],
  ['includeMcpJson', 'useLegacyMcpJson'],
] as const;

function conflicts(root: Node): Problem[] {
  const synonyms = SYNONYMS.flatMap(([name, other]) => {
    const second = root.get(name) && root.get(other);
    const message = `${code(name)} and ${code(other)} are one field, given twice`;
    return second ? [fatalProblem({ origin: second, message }, FALLS_BACK, ` Keep ${code(name)}.`)] : [];
  });
  const repeats = overridden(root).filter((node) => node.parent === root || node.keys[0] === 'toolsSettings');
  return [...synonyms, ...repeats.map((node) => repeatedKey(node, FALLS_BACK))];
}

/** What V2 makes of a JSON agent's data, whatever its syntax. */
export function v2DataProblems(root: Node): Problem[] {
  return schemaProblems(root, agentV2, FALLS_BACK, (violation, keys) =>
    keys[0] === 'mcpServers' && keys[2] === 'autoApprove' ? 'V2 ignores it.' : ignoresUnknownKeys(violation),
  );
}

/** V2 reads strict JSON. */
export function v2Problems({ file, root, error, laxity }: Document, dataProblems: Problem[]): Problem[] {
  if (error) return [fatalProblem(error, FALLS_BACK)];
  const bom = { origin: file.origin(0, 0, 'the byte-order mark'), message: 'the file starts with a byte-order mark' };
  return [
    ...(file.hasBom ? [fatalProblem(bom, FALLS_BACK, ' Save it as UTF-8 without one.')] : []),
    ...(laxity ? [fatalProblem(laxity, FALLS_BACK, ' Remove it.')] : []),
    ...(root ? conflicts(root) : []),
    ...dataProblems,
  ];
}
