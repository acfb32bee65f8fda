// The files whose text OpenCode puts into its settings, in place of `{file:PATH}`.
import { folderOf, joinPath, normalPath } from '../../common/paths.js';
import type { Parsed } from '../../load/vendor.js';
import type { Doubt } from '../../model/model.js';
import type { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { note } from '../kit/note.js';
import { INCLUDED_FILE } from './layout.js';

const IS_PROSE = /^(prompt|system|instructions|description)$/;

const pathsIn = ({ name, text, field }: Node) =>
  [...`${name} ${IS_PROSE.test(field) ? '' : text}`.matchAll(INCLUDED_FILE)].map(([, path = '']) => path);

export const doubtsAboutIncludedFiles = ({ tree, files }: Parsed): Doubt[] =>
  files
    .filter(({ kind, source }) => kind === 'config' && source.text.includes('{file:'))
    .flatMap(({ loaded }) => loaded?.descendants() ?? [])
    .flatMap((node) =>
      pathsIn(node).flatMap((written) => {
        const target = tree.resolve(normalPath(joinPath(folderOf(node.file.path), written)));
        const reason = note(`OpenCode fills a setting in from ${code(target.path)}, which is not read here`);
        return target.kind === 'file'
          ? { path: written, content: target.entry.id, mayApply: true, reason, origin: node }
          : [];
      }),
    );
