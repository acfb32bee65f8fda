// Language servers and workflow watches are modelled as hooks that cannot be switched off.
import type { Hook } from '../../../model/launch.js';
import { anyOf, EVERYTHING } from '../../../patterns/language.js';
import { ANY_TEXT } from '../../../patterns/pattern.js';
import type { Store } from '../../../patterns/store.js';
import { type Node, texts, written } from '../../../syntax/node.js';
import { PLAIN_HOOK, program } from '../../kit/launches.js';
import { kiroCommandLine } from './launches.js';

export function languageServersIn(store: Store, root: Node | undefined): Hook[] {
  return (root?.get('languages')?.members ?? []).flatMap((language): Hook[] => {
    const [command, extensions] = [language.get('command'), language.get('file_extensions')];
    if (!command?.text) return [];
    const fires =
      texts(extensions).length > 0
        ? anyOf(texts(extensions).map((extension) => store.matching(ANY_TEXT, `.${extension}`)))
        : EVERYTHING;

    return [
      {
        ...PLAIN_HOOK,
        ...program(language, command, ['initialization_options']),
        topic: 'language_server',
        name: language.name,
        trigger: 'LanguageServer',
        fires,
        aims: fires,
        matcher: extensions && written(extensions),
        matcherText: texts(extensions).join(' '),
      },
    ];
  });
}

export function watchesIn(_: Store, root: Node | undefined): Hook[] {
  return (root?.descendants() ?? [])
    .filter((node) => node.key === 'command' && node.parent?.key === 'config' && node.text.trim() !== '')
    .map((command) => {
      const started = command.parent?.first('args', 'env', 'cwd')
        ? program(command.parent, command)
        : kiroCommandLine(command);

      return {
        ...PLAIN_HOOK,
        ...started,
        // Whether a shell starts it is not known, so a line in `command` is read as one.
        invocation: [command.text, ...texts(command.parent?.get('args')).map((word) => JSON.stringify(word))].join(' '),
        trigger: 'Watch',
        topic: 'watch',
      };
    });
}
