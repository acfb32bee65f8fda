import { stringify } from 'yaml';
import type { AgentOutline } from '../../../../model/engine.js';
import { lineBreakOf } from '../../../../syntax/layout.js';
import type { Document } from '../../../../syntax/node.js';
import { NOTATION } from '../../../../syntax/yaml-notation.js';

export function v3File(
  name: string,
  { description, tools, rules, prompt }: AgentOutline,
  others: readonly Document[],
): string {
  const fields = { name, description, tools, permissions: { rules } };
  // One with rules has the most to go by.
  const inYaml = others.filter(({ notation }) => notation === NOTATION).flatMap(({ root }) => root ?? []);
  const like = inYaml.find((root) => root.get('permissions')) ?? inYaml[0];
  const frontMatter = like ? NOTATION.onLines(fields, like).join('\n') : stringify(fields, { lineWidth: 0 }).trimEnd();
  return `---\n${frontMatter}\n---\n\n${prompt}\n`.replace(/\r?\n/g, lineBreakOf(like?.file.text ?? ''));
}
