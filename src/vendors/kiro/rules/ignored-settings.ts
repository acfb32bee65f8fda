// Settings that Kiro takes in silence and does not act on, for `not-loaded`.
import { type Node, strings } from '../../../syntax/node.js';
import type { SourceFile } from '../../../syntax/source-file.js';
import type { Hit } from '../../../rules/rule.js';
import type { KiroFile } from '../files/formats.js';
import { editorSettings } from '../settings/editor.js';
import { serverNodes } from './pattern-entries.js';
import { hitsOfIgnored, messages } from '../../../rules/ignored.js';

/** Each completes "`key` …". */
const IGNORED_SETTINGS = {
  'url-beside-command': 'is ignored, since the server also has a `command`. Keep one.',
  'line-for-program':
    "is taken whole for a program's name, since a server starts with no shell. Put the other words in `args`.",
  'nothing-to-start': 'names no command and no address, so Kiro starts nothing for it.',
  'exact-names': 'takes exact names of tools under the v3 engine, so this pattern matches none. List each tool.',
  'names-of-ignore-files':
    'takes the names of ignore files, not paths to hide, so this entry hides nothing. Put it in `.kiroignore`, and list `.kiroignore` here.',
  'global-only': "counts only in a user's own settings, so Kiro ignores it here.",
  'prompt-as-text':
    "is sent to the model as it stands. To load a file, write `file://` and its path from the agent's folder.",
  'in-a-skill': 'is never read in a skill, so it limits nothing. Put limits and hooks in an agent.',
};

const idle = hitsOfIgnored(IGNORED_SETTINGS);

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

const inEditor = (file: KiroFile): Hit[] =>
  strings(editorSettings(file).get('agentIgnoreFiles'))
    .filter((node) => isGlob(node) || /\/$|(^|\/)\.env|\.(pem|key)$/.test(node.text))
    .map((node) => idle(node, 'names-of-ignore-files'));

const GLOBAL_ONLY = ['chat.agentEngine', 'chat.enableAutoAgentUpgrade'];

export function ignoredSettings(file: KiroFile, isV3Judged: boolean): Hit[] {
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
    message: messages.ignoredSetting({ key, why: IGNORED_SETTINGS['in-a-skill'] }),
  }));
}
