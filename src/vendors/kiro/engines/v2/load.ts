import type { Fact, Flaw } from '../../../../common/facts.js';
import { fatalProblem, type Problem, repeatedKey, schemaProblems } from '../../../../model/config-file.js';
import { type Document, type Node, overridden } from '../../../../syntax/node.js';
import { ignoresUnknownKeys, type KiroFile } from '../../files/formats.js';

const SYNONYMS = [
  ['prompt', 'systemPrompt'],
  ['includeMcpJson', 'useLegacyMcpJson'],
] as const;

function conflicts(root: Node): Problem[] {
  const synonyms = SYNONYMS.flatMap(([name, other]) => {
    const second = root.get(name) && root.get(other);
    if (!second) return [];
    const advice: Fact = { kind: 'keep-key', key: name };
    return [fatalProblem({ origin: second, reason: { kind: 'synonyms', key: name, other }, advice }, 'falls-back')];
  });
  const repeats = overridden(root).filter((node) => node.parent === root || node.keys[0] === 'toolsSettings');
  return [...synonyms, ...repeats.map((node) => repeatedKey(node, 'falls-back'))];
}

/** What V2 makes of a JSON agent's data, whatever its syntax. */
export function v2DataProblems({ violations }: KiroFile): Problem[] {
  return schemaProblems(violations.get('agent-v2'), 'falls-back', (violation, keys) =>
    keys[0] === 'mcpServers' && keys[2] === 'autoApprove' ? 'ignored-by-v2' : ignoresUnknownKeys(violation),
  );
}

/** V2 reads strict JSON. */
export function v2Problems({ file, root, error, laxity }: Document, dataProblems: Problem[]): Problem[] {
  if (error) return [fatalProblem(error, 'falls-back')];
  const flaws: Flaw[] = [];
  if (file.hasBom)
    flaws.push({
      origin: file.origin(0, 0),
      reason: { kind: 'byte-order-mark' },
      advice: { kind: 'save-without-bom' },
    });
  if (laxity) flaws.push({ ...laxity, advice: { kind: 'remove-it' } });
  return [...flaws.map((flaw) => fatalProblem(flaw, 'falls-back')), ...(root ? conflicts(root) : []), ...dataProblems];
}
