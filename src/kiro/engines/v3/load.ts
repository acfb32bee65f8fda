import { agentV3 } from '../../../core/syntax/validators.generated.js';
import { code } from '../../../core/common/text.js';
import { type Document, type Flaw, type Key, type Node, overridden } from '../../../core/syntax/node.js';
import type { Violation } from '../../../core/syntax/schema.js';
import { fatalProblem, type Problem, repeatedKey, schemaProblems } from '../../files/config-file.js';
import { ignoresUnknownKeys, skippedHook, skippedRule, SKIPS_SERVER } from '../../files/formats.js';
import { FALLS_BACK } from '../v2/load.js';

const RESERVED_IDS = ['vibe', 'spec', 'quick-spec', 'bug-fix', 'plan', 'autonomous', 'default-v2'];
const MOST_ALIASES = 20;

function survives(violation: Violation, keys: Key[]): string | undefined {
  if (violation.kind === 'unknown-key') return ignoresUnknownKeys(violation);
  if (keys[0] === 'mcpServers' && keys.length > 1) return SKIPS_SERVER;
  if (keys[0] === 'resources' && keys.length > 1) return 'Kiro skips the resource.';
  if (keys[0] === 'hooks') return skippedHook(violation, keys);
  return keys[0] === 'permissions' ? skippedRule(violation, keys.slice(1)) : undefined;
}

function flawsOfMarkdown(document: Document, root: Node): Flaw[] {
  const tooManyAliases = 'aliases' in document && Number(document.aliases) > MOST_ALIASES;
  return tooManyAliases ? [{ origin: root, message: `the front matter has more than ${MOST_ALIASES} aliases` }] : [];
}

function flawsOfJson(root: Node): Flaw[] {
  const tools = root.get('tools');
  const isBadString = tools && typeof tools.value === 'string' && tools.value !== '*';
  return isBadString ? [{ origin: tools, message: 'in JSON, `tools` must be a list or `"*"`' }] : [];
}

export function v3Problems(document: Document, id: string, isMarkdown: boolean): Problem[] {
  const { root, error } = document;
  if (error) return [fatalProblem(error, FALLS_BACK)];
  if (!root) return [];
  const flaws = isMarkdown ? flawsOfMarkdown(document, root) : flawsOfJson(root);
  if (RESERVED_IDS.includes(id))
    flaws.push({ origin: root.get('name') ?? root, message: `the id ${code(id)} is reserved` });
  return [
    ...flaws.map((flaw) => fatalProblem(flaw, FALLS_BACK)),
    ...(isMarkdown ? overridden(root) : []).map((node) => repeatedKey(node, FALLS_BACK)),
    ...schemaProblems(root, agentV3, FALLS_BACK, survives),
  ];
}
