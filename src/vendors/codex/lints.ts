import { patternDialectOf } from '../../rules/pattern-dialect.js';
import { keyOrigin } from '../../syntax/node.js';
import { CODEX } from './layout.js';

export const CODEX_LINTS = [
  patternDialectOf(CODEX.id, 'ignore', ({ loaded }) =>
    (loaded?.get('permissions')?.members ?? [])
      .flatMap((profile) => profile.get('filesystem')?.descendants() ?? [])
      .filter(({ text }) => text !== '')
      .map((node) => ({ origin: keyOrigin(node), glob: node.name })),
  ),
];
