import type { ScriptState } from '../../core/access/launch.js';
import { withinLimits } from '../../core/common/errors.js';
import { fileOrigin } from '../../core/common/origin.js';
import { joinPath, normalPath } from '../../core/common/paths.js';
import { perStoreAndKey, type Store } from '../../core/patterns/store.js';
import type { ScriptRef } from '../../core/shell/scripts.js';
import { parseJson } from '../../core/syntax/json.js';
import { SourceFile } from '../../core/syntax/source-file.js';
import type { Content, Tree } from '../../core/tree/tree.js';

export const scriptPath = (root: string, script: ScriptRef): string => normalPath(joinPath(root, script.path));

const manifestOf = perStoreAndKey((store, content: Content) => {
  if ('problem' in content) return undefined;
  const document = withinLimits(
    () => parseJson(new SourceFile('', content.text), store.tokens),
    () => undefined,
  );
  return document?.error ? undefined : document?.root;
});

export function scriptState(store: Store, tree: Tree, root: string, script: ScriptRef): ScriptState {
  const target = tree.resolve(scriptPath(root, script));
  const origin = fileOrigin(target.path);
  if (target.kind !== 'file') return { id: target.kind === 'unseen' ? target.id : '', origin, text: '' };
  const content = tree.content(target.path);
  const manifest = script.entry === undefined ? undefined : manifestOf(store, content);
  if (manifest) {
    const entry = manifest.get('scripts')?.get(script.entry ?? '');
    return { id: entry?.spelling ?? '', origin: fileOrigin(target.path, entry?.position.line), text: '' };
  }
  return {
    id: `${script.direct ? target.entry.kind : ''} ${target.entry.id}`,
    origin,
    text: 'text' in content ? content.text : '',
  };
}
