// Writes the two lists that must be known without loading any rule: the ids that a policy file may name, and the
// descriptions that every SARIF log carries. Run it after adding a rule, or changing a rule's level or summary.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { importSource } from './import-source.js';

const SCHEMA = 'schemas/policy.schema.json';
const LIST = 'src/report/rule-list.ts';

async function write(path, text) {
  writeFileSync(path, await format(text, { ...(await resolveConfig(path)), filepath: path }));
}

const { describeRules } = await importSource('src/vendors/describe-rules.ts');
const { RULE_LIST } = await importSource(LIST);
const rules = await describeRules();

// A new rule goes last, so that a SARIF log differs only by what was added.
const order = [...RULE_LIST, ...rules].map(({ id }) => id);
const listed = rules.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
await write(
  LIST,
  `// Written by scripts/list-rules.js from the rules themselves.\nexport const RULE_LIST = ${JSON.stringify(listed)} as const;`,
);

const ids = rules.map(({ id }) => id).sort();
const levels = ids.map((id) => `"${id}": { "$ref": "#/definitions/level" }`).join();
await write(
  SCHEMA,
  readFileSync(SCHEMA, 'utf8')
    .replace(/("rules": \{[^{]*\{).*?(\},\s*"additionalProperties")/s, (_, start, end) => `${start}\n${levels}${end}`)
    .replace(/("rule": \{[^[]*)\[.*?\]/s, (_, start) => start + JSON.stringify(ids)),
);
