import { LIMITS } from '../common/limit-table.js';
import { isKnown, unknownValue } from '../shell/unknowns.js';

// Make has no parser outside itself. This one only has to tell which parts of a file cannot bear on a target.

export type MakeStatement = { text: string; line: number } & (
  | { kind: 'rule'; targets: string; prerequisites: string; recipe: string[] }
  | { kind: 'variable'; name: string; value: string; appends: boolean }
  | { kind: 'other' }
);

const VARIABLE = /^(?:override\s+)?([\w.-]+)\s*([:?+]{0,3})=\s*(.*)$/s;
const RULE = /^((?:\$[({][^$)}]*[)}]|\$(?![({][^$)}]*[)}])|[^$:=#])+)::?(?!=)([^;]*)(?:;(.*))?$/s;
const CONDITIONAL = /^\s*(ifn?eq|ifn?def|else|endif)\b/;

function logicalLines(text: string): { text: string; line: number }[] {
  let line = 1;
  return text
    .replace(/^\uFEFF/, '')
    .replaceAll('\r\n', '\n')
    .split(/(?<!\\)\n/)
    .map((piece) => {
      const start = line;
      line += piece.split('\n').length;
      return { text: piece, line: start };
    });
}

export function parseMakefile(source: string): MakeStatement[] {
  const statements: MakeStatement[] = [];
  let rule: Extract<MakeStatement, { kind: 'rule' }> | undefined;
  // After a conditional, a recipe's line may belong to either of two rules.
  let isAmbiguous = false;
  let definition: Extract<MakeStatement, { kind: 'variable' }> | undefined;
  for (const { text: raw, line } of logicalLines(source)) {
    const text = raw
      .replace(/(?<!\\)#.*/s, '')
      .split('\\\n')
      .map((part, index) => (index === 0 ? part.trimEnd() : part.trim()))
      .join(' ');
    const defined = /^\s*(?:(?:override|export)\s+)*define\s+([^\s:=]+)/.exec(text)?.[1];
    if (definition) {
      definition.text += `\n${raw}`;
      if (/^\s*endef\b/.test(raw)) definition = undefined;
      else definition.value += `${raw}\n`;
    } else if (raw.startsWith('\t') && rule) {
      if (/^\t[\s@-]*(#[^$]*)?$/.test(raw)) continue;
      rule.recipe.push(raw.slice(1));
      rule.text += `\n${raw}`;
      if (isAmbiguous) statements.push({ kind: 'other', text: raw, line });
    } else if (defined !== undefined) {
      statements.push((definition = { kind: 'variable', name: defined, value: '', appends: false, text, line }));
    } else if (CONDITIONAL.test(text)) {
      isAmbiguous = /^\s*e/.test(text);
      if (rule) rule.text += `\n${text}`;
      statements.push({ kind: 'other', text, line });
    } else if (text.trim() !== '') {
      const [, name, operator, value = ''] = VARIABLE.exec(text.trim().replace(/^export\s+/, '')) ?? [];
      const [, targets, prerequisites = '', inline] =
        name === undefined && !/^\s*(export|-?s?include|vpath)\b/.test(text) ? (RULE.exec(text) ?? []) : [];
      isAmbiguous = false;
      rule =
        targets === undefined
          ? undefined
          : {
              kind: 'rule',
              targets: targets.replace(/&$/, '').trim(),
              prerequisites,
              recipe: inline ? [inline] : [],
              text: inline ? raw : text.trim(),
              line,
            };
      statements.push(
        rule ??
          (name === undefined
            ? { kind: 'other', text, line }
            : { kind: 'variable', name, value, appends: operator === '+', text: text.trimStart(), line }),
      );
    }
  }
  return statements;
}

const REFERENCE = /\$\$|\$[({]([^$(){}]*)[)}]|\$([\w@<^?*])/g;

/** Writes variables out. What Make would compute is unknown, except that a shell command stays one. */
export function expandMake(text: string, values: ReadonlyMap<string, string>, depth = 0): string {
  if (depth > 8 || text.length > LIMITS.commandLength) return unknownValue(text);
  const expanded = text.replace(REFERENCE, (whole, inner?: string, letter?: string) => {
    const name = inner ?? letter;
    if (name === undefined) return DOLLAR;
    const value = values.get(name.replace(/^call\s+([^,]*).*/s, '$1'));
    if (value !== undefined)
      return (
        expandMake(value, values, depth + 1) +
        (name.startsWith('call ') ? ` ${name.split(',').slice(1).join(' ')}` : '')
      );
    if (name.startsWith('shell ')) return `\`${name.slice('shell '.length)}\``;
    if (name.startsWith('wildcard ')) return name.slice('wildcard '.length);
    return /^\w+$/.test(name) ? `${DOLLAR}${BRACES[0]}${name}${BRACES[1]}` : unknownValue(whole);
  });
  return expanded === text ? text : expandMake(expanded, values, depth + 1);
}

/** They stand for the shell's `$`, `{` and `}` until Make's own are gone. */
const [DOLLAR, ...BRACES] = ['\uFDE6', '\uFDE7', '\uFDE8'] as const;

export const forTheShell = (expanded: string): string =>
  expanded.replaceAll(DOLLAR, '$$').replaceAll(BRACES[0], '{').replaceAll(BRACES[1], '}');

export const isComputed = (expanded: string): boolean => !isKnown(expanded) || /[$`\uFDE6]/.test(expanded);
