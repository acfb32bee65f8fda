import { decide, RANK, rulesOf } from '../../core/access/clauses.js';
import type { Access } from '../../core/access/model.js';
import { modelPath } from '../../core/access/paths.js';
import { code } from '../../core/common/text.js';
import { contains } from '../../core/patterns/language.js';
import { replaceValue } from '../../core/syntax/edit.js';
import type { Hit, Lint } from '../../rules/lint.js';
import { actionOf } from '../../rules/support/grants.js';
import type { ConfigFile } from '../files/config-file.js';
import { patternEntries, type PatternEntry } from '../files/pattern-entries.js';

/** A near miss of the deny, and the pattern that would cover it. */
function nearMiss({
  node: { text },
  capability,
  engine,
  dialect,
}: PatternEntry): [resource: string, rewritten: string] | undefined {
  if (capability === 'shell') {
    const command = (engine === 'v2' ? text.replace(/^\^|\$$/g, '') : text).trim();
    if (!/^\w[\w ./=:~-]*$/.test(command)) return undefined;
    return [`${command} example`, engine === 'v2' ? `${command}( .*)?` : `${command} *`];
  }
  const isSecretName =
    /^(\.env[\w.*]*|\*\.(env|pem|key))$/.test(text) && (capability === 'fs_read' || capability === 'fs_write');
  const deeper = modelPath(`api/${text.replace(/^\*/, 'server').replaceAll('*', '')}`);
  return isSecretName && !contains(dialect(text).language, deeper) ? [deeper, `**/${text}`] : undefined;
}

function check(file: ConfigFile, accessUnder: (engine: 'v2' | 'v3') => Access | undefined): Hit[] {
  return patternEntries(file).flatMap((entry): Hit[] => {
    const { node, capability } = entry;
    const [resource, rewritten] = (entry.effect === 'deny' ? nearMiss(entry) : undefined) ?? [];
    const access = accessUnder(entry.engine);
    if (resource === undefined || rewritten === undefined || !access) return [];
    const { decision } = decide(rulesOf(access(capability)), resource);
    if (RANK[decision] === RANK.deny) return [];
    const example = actionOf(capability, resource);
    const isShell = capability === 'shell';
    const limit = isShell
      ? 'refuses only that exact command, not one that contains it'
      : 'covers only the root of the workspace';
    return [
      {
        origin: node,
        key: node.text,
        level: isShell && decision === 'allow' ? 'warning' : 'notice',
        example,
        message: `${code(node.text)} ${limit}, so ${code(example.resource)} ${decision === 'allow' ? 'is allowed' : 'only asks'}. Write ${code(rewritten)}.`,
        fix: { title: `Write ${code(rewritten)}`, edit: replaceValue(node, rewritten) },
      },
    ];
  });
}

export const weakDeny: Lint = {
  id: 'weak-deny',
  level: 'warning',
  summary: 'A deny covers less than it seems to.',
  agentFile: ({ file, outcomes }) => check(file, (engine) => outcomes[engine]?.agent?.access),
  file: (file, { workspace }) =>
    file.kind === 'permissions'
      ? check(file, () => workspace.ruleSets.find(({ path }) => path === file.name)?.access)
      : [],
};
