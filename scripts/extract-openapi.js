// Writes what the GitHub stand-in needs from GitHub's OpenAPI description: the shape of each request that it serves.
// Usage: node scripts/extract-openapi.js path/to/@octokit/openapi/generated/api.github.com.json
import { readFileSync, writeFileSync } from 'node:fs';
import { ORGANISATION_ROUTES } from '../__tests__/support/github-organisation-routes.js';
import { ROUTES } from '../__tests__/support/github-routes.js';

const description = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const PROSE = ['description', 'example', 'examples', 'title', 'externalDocs'];

function inline(value, isPropertyMap = false) {
  if (Array.isArray(value)) return value.map((item) => inline(item));
  if (value === null || typeof value !== 'object') return value;
  if (value.$ref)
    return inline(
      value.$ref
        .split('/')
        .slice(1)
        .reduce((node, key) => node[key], description),
    );
  const kept = Object.entries(value).filter(([key]) => isPropertyMap || !(PROSE.includes(key) || key.startsWith('x-')));
  return Object.fromEntries(kept.map(([key, item]) => [key, inline(item, key === 'properties')]));
}

const operations = {};
for (const [path, methods] of Object.entries(description.paths)) {
  for (const [method, { operationId, parameters = [], requestBody }] of Object.entries(methods)) {
    if (!(operationId in ROUTES || operationId in ORGANISATION_ROUTES)) continue;
    const body = inline(requestBody?.content['application/json'].schema);
    operations[operationId] = { method: method.toUpperCase(), path, parameters: inline(parameters), body };
  }
}
const source = `Generated from GitHub's REST API description ${description.info.version} (@octokit/openapi, MIT licence, GitHub).`;
writeFileSync(
  new URL('../__tests__/support/github-openapi.json', import.meta.url),
  `${JSON.stringify({ source, operations }, null, 1)}\n`,
);
