// What a server is handed, in one form for all the ways in which vendors write it. The values may be secrets.
import { jsonIn } from '../common/records.js';
import type { Launch, LaunchSetting } from './launch.js';

export interface NamedValue {
  name: string;
  value: string;
}

export interface ServerSettings {
  variables: NamedValue[];
  headers: NamedValue[];
  /** The OAuth scopes that it asks for. */
  scopes: string[];
  /** The fields that say anything else. */
  others: LaunchSetting[];
}

export const referenceTo = (variable: string): string => `\${${variable}}`;

const isText = (data: unknown) => typeof data === 'string';
const textsIn = (data: unknown) => (Array.isArray(data) && data.every(isText) ? data : undefined);

function tableIn(data: unknown, valueOf = (text: string) => text): NamedValue[] | undefined {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return undefined;
  const entries: [string, unknown][] = Object.entries(data);
  const named = entries.flatMap(([name, value]) => (isText(value) ? { name, value: valueOf(value) } : []));
  return named.length === entries.length ? named : undefined;
}

/** Undefined for a field that is not known, or that has a form which is not. */
function meaningOfField({ name, value, scopes }: LaunchSetting): Partial<ServerSettings> | undefined {
  const data = jsonIn(value);
  const ifRead = <K extends keyof ServerSettings>(key: K, items: ServerSettings[K] | undefined) =>
    items && { [key]: items };
  if (scopes) return value === '[{}]' ? { scopes: [...scopes] } : undefined;
  switch (name) {
    case 'disabled':
    case 'oauth':
      return data === false ? {} : undefined;
    case 'scopes':
      return ifRead('scopes', textsIn(data));
    case 'env_vars':
      return ifRead(
        'variables',
        textsIn(data)?.map((variable) => ({ name: variable, value: referenceTo(variable) })),
      );
    case 'http_headers':
      return ifRead('headers', tableIn(data));
    case 'env_http_headers':
      return ifRead('headers', tableIn(data, referenceTo));
    case 'bearer_token_env_var':
      return isText(data) ? { headers: [{ name: 'Authorization', value: `Bearer ${referenceTo(data)}` }] } : undefined;
    default:
      return undefined;
  }
}

function meaningOf(setting: LaunchSetting): Partial<ServerSettings> {
  if (setting.kind === 'field') return meaningOfField(setting) ?? { others: [setting] };
  const data = jsonIn(setting.value);
  const named = [{ name: setting.name, value: isText(data) ? data : setting.value }];
  return setting.kind === 'variable' ? { variables: named } : { headers: named };
}

export function settingsOfServer({ settings }: Launch): ServerSettings {
  const parts = settings.map(meaningOf);
  return {
    variables: parts.flatMap(({ variables = [] }) => variables),
    headers: parts.flatMap(({ headers = [] }) => headers),
    scopes: parts.flatMap(({ scopes = [] }) => scopes),
    others: parts.flatMap(({ others = [] }) => others),
  };
}
