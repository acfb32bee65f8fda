import type { Fact, Flaw } from '../../../../common/facts.js';
import { type Effect, fatalProblem, type Problem, repeatedKey, schemaProblems } from '../../../../model/config-file.js';
import { type Document, type Key, type Node, overridden } from '../../../../syntax/node.js';
import type { Violation } from '../../../../syntax/schema.js';
import { promptFile } from '../../agents/prompt-file.js';
import { skippedHook, skippedRule } from '../../files/formats.js';
import type { Candidate } from '../engine.js';

const RESERVED_IDS = ['vibe', 'spec', 'quick-spec', 'bug-fix', 'plan', 'autonomous', 'default-v2'];
const MOST_ALIASES = 20;

function survives(violation: Violation, keys: Key[]): Effect | undefined {
  if (violation.kind === 'unknown-key') return 'ignores-key';
  if (keys[0] === 'mcpServers' && keys.length > 1) return 'skips-server';
  if (keys[0] === 'resources' && keys.length > 1) return 'skips-resource';
  if (keys[0] === 'hooks') return skippedHook(violation, keys);
  return keys[0] === 'permissions' ? skippedRule(violation, keys.slice(1)) : undefined;
}

function flawsOfMarkdown(document: Document, root: Node): Flaw[] {
  const tooManyAliases = 'aliases' in document && Number(document.aliases) > MOST_ALIASES;
  return tooManyAliases ? [{ origin: root, reason: { kind: 'too-many-aliases', most: MOST_ALIASES } }] : [];
}

function flawsOfJson(root: Node): Flaw[] {
  const tools = root.get('tools');
  const isBadString = tools && typeof tools.value === 'string' && tools.value !== '*';
  return isBadString ? [{ origin: tools, reason: { kind: 'tools-as-text' } }] : [];
}

function ownProblems({ file, document, id }: Candidate): Problem[] {
  const { root, error } = document;
  if (error) return [fatalProblem(error, 'falls-back')];
  if (!root) return [];
  const isMarkdown = file.kind === 'markdownAgent';
  const flaws = isMarkdown ? flawsOfMarkdown(document, root) : flawsOfJson(root);
  if (RESERVED_IDS.includes(id)) flaws.push({ origin: root.get('name') ?? root, reason: { kind: 'reserved-id', id } });
  return [
    ...flaws.map((flaw) => fatalProblem(flaw, 'falls-back')),
    ...(isMarkdown ? overridden(root) : []).map((node) => repeatedKey(node, 'falls-back')),
    ...schemaProblems(file.violations.get('agent-v3'), 'falls-back', survives),
  ];
}

function promptProblems({ file, hasPrompt }: Candidate): Problem[] {
  const prompt = promptFile(file);
  if (prompt?.node.key !== 'prompt' || hasPrompt) return [];
  const reason: Fact = { kind: 'no-prompt-file', prompt: prompt.node.text, isOutside: prompt.name === undefined };
  return [
    {
      ...fatalProblem({ origin: prompt.node, reason, advice: { kind: 'prompt-path' } }, 'falls-back'),
      kind: 'missing-file',
    },
  ];
}

const isInV2List = ({ node }: Problem) => /^(allowedTools|toolsSettings)$/.test(String(node?.keys[0]));

export const v3Problems = (candidate: Candidate): Problem[] => [
  ...ownProblems(candidate),
  ...promptProblems(candidate),
  ...(candidate.upgraded ? candidate.dataProblems.filter(isInV2List) : []),
];
