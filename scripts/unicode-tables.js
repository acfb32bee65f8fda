// Writes the Unicode classes that a regex can name, so that no run has to list them and every Node version agrees.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import valueAliases from 'unicode-property-value-aliases-ecmascript';

const require = createRequire(import.meta.url);

const CATEGORY = /^(L[lmotu]?|M[cen]?|N[dlo]?|P[cdefios]?|S[ckmo]?|Z[lps]?|C[cf])$/;

/** The characters that have any of the properties, as the base-36 lengths of the runs outside and inside the set. */
function runLengths(...properties) {
  const [first, ...others] = properties.map((name) => require(`regenerate-unicode-properties/${name}.js`).characters);
  const members = first.clone().add(others).toArray();
  const boundaries = [];
  for (const point of members) {
    if (boundaries.at(-1) === point) boundaries.pop();
    else boundaries.push(point);
    boundaries.push(point + 1);
  }
  return boundaries.map((boundary, index) => (boundary - (boundaries[index - 1] ?? 0)).toString(36)).join(' ');
}

const categories = [...valueAliases.get('General_Category')].filter(([alias]) => CATEGORY.test(alias));

const tables = {
  GENERAL_CATEGORIES: Object.fromEntries(
    categories.map(([alias, name]) => [alias, runLengths(`General_Category/${name}`)]),
  ),
  WORD_CHARACTERS: runLengths(
    'Binary_Property/Alphabetic',
    'Binary_Property/Join_Control',
    'General_Category/Mark',
    'General_Category/Decimal_Number',
    'General_Category/Connector_Punctuation',
  ),
  CASED_CHARACTERS: runLengths('Binary_Property/Cased', 'Binary_Property/Changes_When_Casemapped'),
};

const lines = Object.entries(tables).map(([name, table]) => `export const ${name} = ${JSON.stringify(table)};\n`);
writeFileSync(new URL('../src/patterns/unicode.generated.js', import.meta.url), lines.join(''));
