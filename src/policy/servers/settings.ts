// Which variables and headers an entry's `env` and `headers` allow.
import { partsOfSetting } from './entry.js';
import type { Handed } from './form.js';

export type SettingKind = 'env' | 'headers';

/** A variable of the machine, in each vendor's spelling. A default is fixed text. */
const REFERENCE = /\$\{(?:env:)?(\w+)(:-[^${}%`]*)?\}|\{env:(\w+)\}|\$([A-Za-z_]\w*)|%([A-Za-z_]\w+)%/g;
/** Anything that some vendor fills in: a variable, a file, a command's output, a secret by its bare name. */
const FILLED_IN = /[$`]|\{\w+:|%[A-Za-z_]\w+%|^COPILOT_MCP_/;

/** With each variable written as `${NAME}`, so that one entry serves all vendors. */
export const inOneSpelling = (value: string): string =>
  value.replace(
    REFERENCE,
    (_, braced?: string, fallback?: string, prefixed?: string, bare?: string, windows?: string) =>
      `\${${braced ?? prefixed ?? bare ?? windows ?? ''}${fallback ?? ''}}`,
  );

export const withoutReferences = (value: string): string => value.replace(REFERENCE, '');

export const isFixedText = (value: string): boolean => !FILLED_IN.test(value);

/** A variable's name allows fixed text, or the machine's variable of that name. A header's allows any variable. */
export function nameAllows(kind: SettingKind, { name, value }: Handed): boolean {
  if (kind === 'headers') return isFixedText(withoutReferences(value));
  return isFixedText(value) || /^\$\{(\w+)(?::-[^${}%`]*)?\}$/.exec(inOneSpelling(value))?.[1] === name;
}

const keyOf = (kind: SettingKind, name: string) => (kind === 'headers' ? name.toLowerCase() : name);

/** Whether the list allows each setting, and each value that it requires is there. */
export function allowsSettings(kind: SettingKind, list: readonly string[] = [], handed: readonly Handed[]): boolean {
  const items = list.map(partsOfSetting);
  const allows = ({ name, value }: (typeof items)[number], setting: Handed) =>
    keyOf(kind, name) === keyOf(kind, setting.name) &&
    (value === undefined ? nameAllows(kind, setting) : inOneSpelling(value) === inOneSpelling(setting.value));
  return (
    handed.every((setting) => items.some((item) => allows(item, setting))) &&
    items.every(
      (item) => item.value === undefined || handed.some((setting) => !setting.staysOutside && allows(item, setting)),
    )
  );
}

/** Whether one list allows all that another does. */
export function coversSettings(kind: SettingKind, outer: string[] = [], inner: string[] = []): boolean {
  const items = inner.map(partsOfSetting);
  const names = outer.map((text) => keyOf(kind, text));
  const required = items.flatMap(({ name, value }) => (value === undefined ? [] : { name, value }));
  return (
    items.every(({ name, value }) => value !== undefined || names.includes(keyOf(kind, name))) &&
    allowsSettings(kind, outer, required)
  );
}
