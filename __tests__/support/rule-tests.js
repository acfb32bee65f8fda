import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { readPolicy } from '../../src/policy/read-policy.js';
import { VENDORS } from '../../src/vendors/index.js';
import { fixAll } from '../../src/tools/repair/fix-all.js';
import { reportJson } from '../../src/report/json-report.js';
import { check } from '../../src/review/check.js';
import { Analysis } from '../../src/review/analysis.js';
import { describeRules } from '../../src/vendors/describe-rules.js';
import { bytesOf } from './files.js';
import { treeOf } from './in-memory.js';

async function open(files) {
  const tree = await treeOf(files);
  const analysis = new Analysis(await readPolicy(tree), { vendors: VENDORS, today: '2026-06-01' });
  return [analysis, await analysis.read(tree)];
}

export const checkOf = async (files) => reportJson(await check(...(await open(files))));

/** The text of the first file once every proved fix is applied. */
export async function fixed(files) {
  const { revision } = await fixAll(...(await open(files)));
  return revision.tree.content(Object.keys(files)[0]).text;
}

export const textOf = (files) => bytesOf(Object.values(files)[0]).toString();

/** In a rule's page, each example is a path in a paragraph of its own, followed by the file. */
function documentedExamples(id) {
  const page = readFileSync(new URL(`../../docs/rules/${id}.md`, import.meta.url), 'utf8');
  const filesIn = (section) =>
    Object.fromEntries(
      [...section.matchAll(/^`(\S+)`\n\n```\w*\n(.*?)^```$/gms)].map(([, path, text]) => [path, text]),
    );
  const [, bad, good] = page.split(/^## (?:Bad|Good)$/m);
  return { page, bad: filesIn(bad), good: filesIn(good) };
}

/** A case is `title: files`, or in `finds` also `title: [files, finding]`. The examples on the rule's page run too. */
export function testRule(id, { finds = {}, spares = {} }) {
  const findingsIn = async (files) => (await checkOf(files)).findings.filter(({ rule }) => rule === id);
  const { page, bad, good } = documentedExamples(id);

  test('its page names its level, and its examples hold', async () => {
    const { level } = (await describeRules()).find((rule) => rule.id === id);
    expect(page).toContain(`Default level: ${level}.`);
    expect(await findingsIn(bad)).toContainEqual(expect.objectContaining({ level }));
    expect(Object.keys(good)).not.toEqual([]);
    expect((await checkOf(good)).findings.filter((finding) => finding.level !== 'notice')).toEqual([]);
  });
  for (const [title, given] of Object.entries(finds)) {
    const [files, finding = {}] = [given].flat();
    test(`finds ${title}`, async () => expect(await findingsIn(files)).toMatchObject([finding]));
  }
  for (const [title, files] of Object.entries(spares)) {
    test(`spares ${title}`, async () => expect(await findingsIn(files)).toEqual([]));
  }
}
