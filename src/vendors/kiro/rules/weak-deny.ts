import type { Access } from '../../../model/agent.js';
import type { Store } from '../../../patterns/store.js';
import type { Hit } from '../../../rules/rule.js';
import { checkDeny, type CommandSyntax, weakDeny } from '../../../rules/weak-deny.js';
import type { EngineName } from '../engines/names.js';
import type { KiroFile } from '../files/formats.js';
import type { KiroRule } from './kiro-rule.js';
import { patternEntries } from './pattern-entries.js';

const SYNTAX: Record<EngineName, CommandSyntax> = {
  v2: { withoutAnchors: (regex) => regex.replace(/^\^|\$$/g, ''), withAnyArguments: (command) => `${command}( .*)?` },
  v3: { withoutAnchors: (pattern) => pattern, withAnyArguments: (command) => `${command} *` },
};

function checkFile(store: Store, file: KiroFile, accessUnder: (engine: EngineName) => Access | undefined): Hit[] {
  return patternEntries(store, file).flatMap((entry) => {
    const access = entry.effect === 'deny' ? accessUnder(entry.engine) : undefined;
    return access ? checkDeny(entry, SYNTAX[entry.engine], access) : [];
  });
}

export const kiroWeakDeny: KiroRule = {
  ...weakDeny,
  check: {
    agentFile: ({ file, outcomes }, { store }) => checkFile(store, file, (engine) => outcomes[engine]?.agent?.access),
    file: (file, { store, workspace }) =>
      file.kind === 'permissions'
        ? checkFile(store, file, () => workspace.ruleSets.find(({ path }) => path === file.name)?.access)
        : [],
  },
};
