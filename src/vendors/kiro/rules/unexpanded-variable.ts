import { isHook } from '../../../model/launch.js';
import { inlineShellCode, programIn } from '../../../shell/programs.js';
import { type Node, texts } from '../../../syntax/node.js';
import type { Hit } from '../../../rules/lint.js';
import type { Unexpanded } from './facts.js';
import { isJudged, type KiroLint } from './kiro-lint.js';
import { serverNodes } from './pattern-entries.js';

/** Each form of reference that a server's fields keep as it is. The name is the part that is safe to show. */
const PLAIN_TEXT: [RegExp, Unexpanded][] = [
  [/(?<![^\s=:/])\$([A-Z][A-Z\d]*(?:_[A-Z\d]+)*)(?![^\s/:])/, 'bare'],
  [/(?<![^\s=])%([A-Z][A-Z_]{2,})%/, 'bare'],
  [/\$\{(\w+):?[-=?]/, 'default'],
  [/\$\{(workspaceFolder|workspaceRoot|userHome|input)\b/, 'editor'],
  [/\$\{env:(\w+)\}/, 'prefixed'],
];

function inServer(server: Node, isV3Judged: boolean): Hit[] {
  const words = [server.get('command')?.text ?? '', ...texts(server.get('args'))];
  // A shell expands its own arguments, and `mcp-remote` its headers.
  const keys = [
    'env',
    'headers',
    'url',
    'cwd',
    ...(inlineShellCode(words.slice(programIn(words).index)) ? [] : ['command', 'args']),
  ];
  return keys
    .flatMap((key) => server.get(key)?.descendants() ?? [])
    .flatMap((node): Hit[] => {
      const [form, how] = PLAIN_TEXT.find(([reference]) => reference.test(node.text)) ?? [];
      const isHome = ['command', 'cwd'].includes(node.name) && node.text.startsWith('~/');
      const name = isHome ? 'HOME' : form?.exec(node.text)?.[1];
      if (name === undefined || (how === 'prefixed' && !isV3Judged)) return [];
      return [
        {
          origin: node,
          key: `${server.name} ${name}`,
          fact: { kind: 'unexpanded', how: isHome ? 'home' : (how ?? 'bare'), name },
        },
      ];
    });
}

export const unexpandedVariable: KiroLint = {
  id: 'unexpanded-variable',
  file: (file, scope) => serverNodes(file).flatMap((server) => inServer(server, isJudged(scope, 'v3'))),
  launch(hook) {
    const name = isHook(hook) && hook.isSure ? /(?<!\$)\{\{ ?(file\w*) ?\}\}/.exec(hook.target)?.[1] : undefined;
    return name === undefined
      ? []
      : [{ origin: hook.origin, key: hook.target, fact: { kind: 'unexpanded', how: 'template', name } }];
  },
};
