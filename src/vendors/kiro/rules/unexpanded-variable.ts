import { isHook } from '../../../model/launch.js';
import { inlineShellCode, programIn } from '../../../shell/programs.js';
import { type Node, texts } from '../../../syntax/node.js';
import type { Hit } from '../../../rules/rule.js';
import { isJudged, type KiroRule } from './kiro-rule.js';
import { serverNodes } from './pattern-entries.js';
import { code } from '../../../wording/quote.js';
import { defineMessages } from '../../../rules/message.js';

const UNEXPANDED = {
  bare: (name: string) =>
    `Kiro expands ${code(name)} only if it is written ${code(`\${${name}}`)}, so the server gets the text as it stands.`,
  default: (name: string) =>
    `Kiro has no default for a variable, so the server gets the text as it stands. Write ${code(`\${${name}}`)}.`,
  editor: (name: string) =>
    `${code(name)} is a variable of VS Code's, which Kiro does not expand. Write a path from the workspace, or \`\${NAME}\` for a variable of the environment.`,
  prefixed: (name: string) =>
    `Only the v2 engine knows the prefix \`env:\`. Write ${code(`\${${name}}`)}, which both expand.`,
  home: () => 'A server starts with no shell, so `~` stays as it is. Write `${HOME}`.',
  template: (name: string) =>
    `Kiro does not fill in ${code(`{{${name}}}`)}. Read the event, which the command gets as JSON on its standard input.`,
};

type Unexpanded = keyof typeof UNEXPANDED;

const messages = defineMessages({
  unexpanded: ({ how, name }: { how: Unexpanded; name: string }) => UNEXPANDED[how](name),
});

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
          message: messages.unexpanded({ how: isHome ? 'home' : (how ?? 'bare'), name }),
        },
      ];
    });
}

export const unexpandedVariable: KiroRule = {
  id: 'unexpanded-variable',
  level: 'warning',
  summary: 'Kiro takes a variable in a server or a hook as plain text.',
  check: {
    file: (file, scope) => serverNodes(file).flatMap((server) => inServer(server, isJudged(scope, 'v3'))),
    launch(hook) {
      const name = isHook(hook) && hook.isSure ? /(?<!\$)\{\{ ?(file\w*) ?\}\}/.exec(hook.target)?.[1] : undefined;
      return name === undefined
        ? []
        : [{ origin: hook.origin, key: hook.target, message: messages.unexpanded({ how: 'template', name }) }];
    },
  },
};
