// Most of a decision's time goes to compiling code. A module that the guard shares with a review keeps all that either
// uses, so the guard gets a copy of each, from which the bundler drops the rest. Only plain data may cross between them.
import { readFileSync } from 'node:fs';
import path from 'node:path';

const MARK = '?guard';

export const GUARD_ENTRIES = ['hosts/guard/guard.ts', 'vendors/kiro/guard/runtime.ts'];

/** Loaded only for that vendor's events. */
export const CLAUDE_ENTRY = 'vendors/claude/guard/runtime.ts';

/** These are loaded already, or only by a session's first call. */
const SHARED = ['vendors/index.ts', 'hosts/cli/exit.ts', 'hosts/guard/first-call.ts', 'hosts/guard/stored-policy.ts'];

export const copyOf = (file) => file + MARK;

const originalOf = (id) => id.slice(0, -MARK.length);
const isAmong = (files, id) => files.some((file) => path.resolve('src', file) === id);

export const guardCopy = () => ({
  name: 'guard-copy',
  async resolveId(source, importer, { kind }) {
    const isFromCopy = importer?.endsWith(MARK);
    if (!isFromCopy && kind !== 'dynamic-import') return null;
    const resolved = await this.resolve(source, isFromCopy ? originalOf(importer) : importer, { kind });
    if (!resolved || resolved.external) return resolved;
    const isCopied = isFromCopy
      ? !isAmong(SHARED, resolved.id)
      : isAmong([...GUARD_ENTRIES, CLAUDE_ENTRY], resolved.id);
    return isCopied ? { ...resolved, id: copyOf(resolved.id), moduleSideEffects: false } : resolved;
  },
  load: {
    filter: { id: /\?guard$/ },
    handler: (id) => ({
      code: readFileSync(originalOf(id), 'utf8'),
      moduleType: path.extname(originalOf(id)).slice(1).replace(/^[cm]/, ''),
    }),
  },
});
