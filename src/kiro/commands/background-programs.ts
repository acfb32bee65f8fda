import type { Hook } from '../../core/access/launch.js';
import { code } from '../../core/common/text.js';
import { anyOf, EVERYTHING } from '../../core/patterns/language.js';
import { type Node, texts } from '../../core/syntax/node.js';
import { commandLine, program } from './launches.js';
import { extensionOf } from './matchers.js';

/** Language servers and workflow watches are modelled as hooks that cannot be switched off. */
const ALWAYS_ON = {
  enabled: true,
  toggle: undefined,
  knownSubjects: [],
  matcherText: '',
  matcherError: undefined,
  guard: false,
  manual: false,
  timeoutMs: Infinity,
  cacheSeconds: 0,
  timing: undefined,
};

export function languageServersIn(root: Node | undefined): Hook[] {
  return (root?.get('languages')?.members ?? []).flatMap((language): Hook[] => {
    const [command, extensions] = [language.get('command'), language.get('file_extensions')];
    if (!command?.text) return [];
    const fires = texts(extensions).length > 0 ? anyOf(texts(extensions).map(extensionOf)) : EVERYTHING;
    const labels = {
      title: `the language server for ${code(language.name)}`,
      name: language.name,
      trigger: 'LanguageServer',
      when: 'when code is analysed',
    };
    return [
      {
        ...ALWAYS_ON,
        ...program(language, command, ['initialization_options']),
        ...labels,
        topic: 'language_server',
        fires,
        matcher: extensions,
      },
    ];
  });
}

export function watchesIn(root: Node | undefined): Hook[] {
  return (root?.descendants() ?? [])
    .filter((node) => node.key === 'command' && node.parent?.key === 'config' && node.text.trim() !== '')
    .map((command) => {
      const started = command.parent?.first('args', 'env', 'cwd')
        ? program(command.parent, command)
        : commandLine(command);
      const labels = { title: 'a watch', name: '', trigger: 'Watch', when: 'while the workflow waits' };
      return {
        ...ALWAYS_ON,
        ...started,
        scripts: [...started.scripts, ...commandLine(command).scripts],
        ...labels,
        topic: 'watch',
        fires: EVERYTHING,
        matcher: undefined,
      };
    });
}
