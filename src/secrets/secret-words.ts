import { baseName } from '../common/paths.js';
import { isSecretName, looksLikePassword } from './secrets.js';

// Which words of a command hold a secret, going by the words around them.

/** Options that take a password only after one of these words. Elsewhere `-p` is a port or a path. */
const PASSWORD_OPTIONS: [after: RegExp, option: RegExp][] = [
  [/^(mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|login|7z[az]?|cqlsh|influx)$/, /^-p/],
  [/^(redis-cli|valkey-cli|https?|xh)$/, /^-a/],
  [/^(sqlcmd|bcp|(un)?zip|mosquitto_\w+|ipmitool)$/, /^-P/],
  [/^ldap\w+$/, /^-w/],
  [/^curl$/, /^-[bE]/],
];
const USER_OPTION = /^(-[a-zA-Z]{0,5}?[uU]|--(proxy-)?user(name)?=?)/;
const HEADER_OPTION = /^(-H|--headers?=?)/;
const PLAIN_HEADER = /^(content-type|accept[\w-]*|user-agent|[\w-]*version):/i;
const READS_A_PASSWORD = /^--(password-stdin|with-token|stdin)$/;

/** Whether a word is a piece of shell code, which is then looked at word by word. */
const isCodeAfter = (option: string) => /^(-[a-z]*c|\/c|-command|eval)$/i.test(option);

/** For each word, the index from which it is secret, if it is. The words are unquoted. */
export function secretStarts(words: readonly string[]): (number | undefined)[] {
  const pipesPassword = words.some(
    (word, at) => READS_A_PASSWORD.test(word) || (word === '-S' && words[at - 1] === 'sudo'),
  );
  const passwordOptions = new Set<RegExp>();

  return words.map((word, at) => {
    const before = words[at - 1] ?? '';
    for (const [after, option] of PASSWORD_OPTIONS) if (after.test(baseName(before))) passwordOptions.add(option);
    /** Where an option's value starts in this word: behind the option, or at the start if the option is the word before. */
    const valueOf = (option: RegExp) =>
      option.exec(before)?.[0] === before && !word.startsWith('-') ? 0 : option.exec(word)?.[0].length;

    const isNamed = /^(--?[\w.-]+|[\w.-]+:)$/.test(before) || /^(set|config|export|setx)$/.test(words[at - 2] ?? '');
    if (isNamed && isSecretName(before.replace(/:$/, '')) && !/^(--|[|&<>])/.test(word))
      return SCHEME.test(`${word} `) && word.length < 7 ? undefined : (SCHEME.exec(word)?.[0].length ?? 0);
    if (pipesPassword && /^(echo|printf|-n|%s(\\n)?|<<<)$/.test(before) && !/^(-n|%s)/.test(word)) return 0;
    if (before.startsWith('-') && !isCodeAfter(before) && !word.startsWith('-') && looksLikePassword(word)) return 0;

    for (const option of passwordOptions) if (valueOf(option) !== undefined) return valueOf(option);
    const user = valueOf(USER_OPTION);
    if (user !== undefined && /^(?!\d+:\d+$)[^\s/:%]*[:%](?!\/\/)/.test(word.slice(user))) return user;

    const header = valueOf(HEADER_OPTION);
    const [label = '', name = ''] = /^((?:--?|\/)?[\w.-]+)(?:=|: *(?!\/\/))/.exec(word.slice(header)) ?? [];
    const start = (header ?? 0) + label.length;
    const isPrivate = header === undefined ? isSecretName(name) && !isCodeAfter(before) : !PLAIN_HEADER.test(label);
    return label !== '' && isPrivate ? start + (SCHEME.exec(word.slice(start))?.[0].length ?? 0) : undefined;
  });
}

const SCHEME = /^(Bearer|Basic|Token) +/i;
