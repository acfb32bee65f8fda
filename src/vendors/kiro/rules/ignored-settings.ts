// Settings that Kiro takes without a word, and does not act on.
import { type Node, strings } from '../../../syntax/node.js';
import type { SourceFile } from '../../../syntax/source-file.js';
import type { Hit } from '../../../rules/lint.js';
import type { ConfigFile } from '../files/config-file.js';
import { editorSettings } from '../settings/editor.js';
import type { IgnoredSetting } from './facts.js';
import { serverNodes } from './pattern-entries.js';

const idle = (node: Node, how: IgnoredSetting): Hit => ({
  origin: node,
  key: `${how} ${node.keys.filter((key) => typeof key === 'string').join('.')}`,
  idle: node.spelling,
  fact: { kind: 'ignored-setting', key: node.field, how },
});

const isGlob = ({ text }: Node) => /[*?]/.test(text);

function inServer(server: Node, isV3Judged: boolean): Hit[] {
  const [command, url] = [server.get('command'), server.get('url')];
  const isLine = command && /^[\w.-]+ \S/.test(command.text) && !server.get('args')?.children.length;
  return [
    ...(command?.text && url?.text ? [idle(url, 'url-beside-command')] : []),
    ...(['command', 'url', 'type'].some((key) => server.get(key)?.text) ? [] : [idle(server, 'nothing-to-start')]),
    ...(isLine ? [idle(command, 'line-for-program')] : []),
    ...strings(server.get('autoApprove'))
      .filter((node) => isGlob(node) && node.text !== '*')
      .map((node) => idle(node, 'exact-names')),
    ...strings(isV3Judged ? server.get('disabledTools') : undefined)
      .filter(isGlob)
      .map((node) => idle(node, 'exact-names')),
  ];
}

const inEditor = (file: ConfigFile): Hit[] =>
  strings(editorSettings(file).get('agentIgnoreFiles'))
    .filter((node) => isGlob(node) || /\/$|(^|\/)\.env|\.(pem|key)$/.test(node.text))
    .map((node) => idle(node, 'names-of-ignore-files'));

const GLOBAL_ONLY = ['chat.agentEngine', 'chat.enableAutoAgentUpgrade'];

export function ignoredSettings(file: ConfigFile, isV3Judged: boolean): Hit[] {
  if (file.kind === 'editor') return inEditor(file);
  if (file.kind === 'languageServers')
    return (file.loaded?.get('languages')?.members ?? [])
      .filter((node) => !node.get('command')?.text)
      .map((node) => idle(node, 'nothing-to-start'));
  if (file.kind === 'cliSettings')
    return GLOBAL_ONLY.flatMap((key) => file.loaded?.get(key) ?? []).map((node) => idle(node, 'global-only'));
  const prompt = file.kind === 'jsonAgent' ? file.document?.root?.get('prompt') : undefined;
  const namesFile = prompt && /^(file:(?!\/\/)\S+|[\w.~/-]+\.(md|txt))$/.test(prompt.text);
  return [
    ...(namesFile ? [idle(prompt, 'prompt-as-text')] : []),
    ...serverNodes(file).flatMap((server) => inServer(server, isV3Judged)),
  ];
}

/** Another agent's keys in a skill's front matter. */
export function ignoredInSkill(file: SourceFile): Hit[] {
  const frontMatter = file.path.endsWith('/SKILL.md') ? /^\uFEFF?---\r?\n.*?\n---/s.exec(file.text)?.[0] : undefined;
  return [...(frontMatter ?? '').matchAll(/^(allowed-tools|hooks)(?=:)/gm)].map(({ 0: key, index }) => ({
    origin: file.origin(index, index + key.length),
    key,
    fact: { kind: 'ignored-setting', key, how: 'in-a-skill' },
  }));
}
