// What a record may keep of an address. Masking it again changes nothing.
import { isEverydayWord, isSpeltOut } from './harmless-words.js';
import { MASK, redactTokens } from './masking.js';

const ADDRESS = /^([a-z][a-z\d+.:-]{0,30}:\/\/)(.*@)?([\w.*-]*|\[[\da-f:]+\])(:\d{1,5})?(\/[^?#]*)?([?#].*)?$/is;

/** The user and the query always go. */
export function keptOfAddress(address: string, isHarmlessName: (name: string) => boolean): string | undefined {
  const [, scheme, user, host = '', port = '', path = '', query] = ADDRESS.exec(address) ?? [];
  if (scheme === undefined) return undefined;
  // An `@` behind a slash may end a password or stand in a path, so neither side of it is known to be the host.
  if (user !== undefined && /[/?#]/.test(user)) return scheme + MASK;
  const names = path.split('/').map((name) => (name === '' || isHarmlessName(name) ? name : MASK));
  return `${scheme}${user ? `${MASK}@` : ''}${host}${port}${names.join('/')}${query ? query.charAt(0) + MASK : ''}`;
}

const isNameOfPage = (name: string) => isEverydayWord(name) || isSpeltOut(name) || /^v?\d{1,4}(\.\d+)*$/.test(name);

/** An address that a tool fetches. Its path stays as far as it is words, since rules may be about that. */
export function recordedAddress(address: string): string {
  if (address === '*') return address;
  // In a parsed address, only an `@` before the path ends a user.
  const escaped = URL.canParse(address) ? address.replace(/(?<=:\/\/[^/?#]*[/?#].*)@/gs, '%40') : address;
  return redactTokens(keptOfAddress(escaped, isNameOfPage) ?? MASK);
}
