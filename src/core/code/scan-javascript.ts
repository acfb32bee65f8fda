import jsTokens from 'js-tokens';
import type { Mentions } from './sources.js';

const SKIPPED = /Comment$|^WhiteSpace$|^LineTerminatorSequence$/;
const TEXT = /^(StringLiteral|NoSubstitutionTemplate|Template\w+)$/;
const BEFORE_AN_IMPORT = /(^| )(from|import|(import|require|resolve) \()$/;

/** Tokens are enough to find imports, and they are the same in TypeScript. */
export function scanJavaScript(source: string): Mentions {
  const mentions: Mentions = { imports: [], texts: [] };
  let [last, beforeLast] = ['', ''];
  for (const { type, value } of jsTokens(source)) {
    if (SKIPPED.test(type)) continue;
    if (TEXT.test(type)) {
      const text = value.slice(1, value.endsWith('${') ? -2 : -1);
      const isImport = BEFORE_AN_IMPORT.test(`${beforeLast} ${last}`);
      if (isImport) mentions.imports.push(type === 'TemplateHead' ? `${text}*` : text);
      else mentions.texts.push(text);
    }
    [last, beforeLast] = [value, last];
  }
  return mentions;
}
