import { decide, RANK, rulesOf } from '../../../model/clauses.js';
import type { Access } from '../../../model/model.js';
import { modelPath } from '../../../model/paths.js';
import { shownAction } from '../../../model/resource-kinds.js';
import { contains } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import type { Hit } from '../../../rules/lint.js';
import type { EngineName } from '../engines/names.js';
import type { ConfigFile } from '../files/config-file.js';
import { type KiroLint, rewriting } from './kiro-lint.js';
import { patternEntries, type PatternEntry } from './pattern-entries.js';

/** A near miss of the deny, and the pattern that would cover it. */
function nearMiss({
  node: { text },
  capability,
  engine,
  language,
}: PatternEntry): [resource: string, rewritten: string] | undefined {
  if (capability === 'shell') {
    const command = (engine === 'v2' ? text.replace(/^\^|\$$/g, '') : text).trim();
    if (!/^\w[\w ./=:~-]*$/.test(command)) return undefined;
    return [`${command} example`, engine === 'v2' ? `${command}( .*)?` : `${command} *`];
  }
  const isSecretName =
    /^(\.env[\w.*]*|\*\.(env|pem|key))$/.test(text) && (capability === 'fs_read' || capability === 'fs_write');
  const deeper = modelPath(`api/${text.replace(/^\*/, 'server').replaceAll('*', '')}`);
  return isSecretName && !contains(language, deeper) ? [deeper, `**/${text}`] : undefined;
}

function check(store: Store, file: ConfigFile, accessUnder: (engine: EngineName) => Access | undefined): Hit[] {
  return patternEntries(store, file).flatMap((entry): Hit[] => {
    const { node, capability } = entry;
    const [resource, rewritten] = (entry.effect === 'deny' ? nearMiss(entry) : undefined) ?? [];
    const access = accessUnder(entry.engine);
    if (resource === undefined || rewritten === undefined || !access) return [];
    const { decision } = decide(rulesOf(access(capability)), resource);
    if (RANK[decision] === RANK.deny) return [];
    const example = shownAction(capability, resource);
    const [isCommand, isAllowed] = [capability === 'shell', decision === 'allow'];
    return [
      {
        origin: node,
        key: node.text,
        level: isCommand && isAllowed ? 'warning' : 'notice',
        example,
        fact: { kind: 'near-miss', pattern: node.text, isCommand, resource: example.resource, isAllowed, rewritten },
        fix: rewriting(node, rewritten),
      },
    ];
  });
}

export const weakDeny: KiroLint = {
  id: 'weak-deny',
  agentFile: ({ file, outcomes }, { store }) => check(store, file, (engine) => outcomes[engine]?.agent?.access),
  file: (file, { workspace }) =>
    file.kind === 'permissions'
      ? check(workspace.store, file, () => workspace.ruleSets.find(({ path }) => path === file.name)?.access)
      : [],
};
