// The inventory of some repositories that are held in memory.
import { stringify } from 'yaml';
import { surveySources } from '../../src/hosts/cli/repository-source.js';
import { contentsOf } from '../../src/report/organisation/contents.js';
import { organisationCsv } from '../../src/report/organisation/csv.js';
import { SECTIONS } from '../../src/report/organisation/sections.js';
import { suggestedServers } from '../../src/report/organisation/server-list.js';
import { organisationText } from '../../src/report/organisation/text.js';
import { toJson } from '../../src/report/safe-json.js';
import { unpainted } from '../../src/report/text.js';
import { readOrganisationPolicy } from '../../src/review/organisation.js';
import { keepingThoseThatCan } from '../../src/tools/organisation/filter.js';
import { namedApart } from '../../src/tools/organisation/parts.js';
import { isPower, parseQuestion } from '../../src/tools/organisation/question.js';
import { surveyCommit } from '../../src/tools/organisation/survey.js';
import { VENDORS } from '../../src/vendors/index.js';
import { treeOf } from './in-memory.js';

/** `repositories` gives each name its files, or an error to fail with. */
export async function reportOn(repositories, { can, policy, vendors = VENDORS } = {}) {
  const organisation = policy && (await readOrganisationPolicy('org.yml', stringify(policy)));
  const question = can === undefined || isPower(can) ? undefined : parseQuestion(can);
  const sources = Object.entries(repositories).map(([name, files]) => ({
    name,
    open: async () =>
      files instanceof Error ? Promise.reject(files) : { commit: 'c0ffee', tree: await treeOf(files) },
  }));
  const records = await surveySources(sources, async (tree) =>
    contentsOf(await surveyCommit(tree, vendors, organisation), question),
  );
  const report = {
    schemaVersion: 1,
    orgPolicy: policy ? { name: 'org.yml', digest: 'd' } : null,
    can: null,
    selection: 's',
    shard: null,
    caveats: [],
    repositories: namedApart(records),
  };
  return can === undefined ? report : keepingThoseThatCan(report, can);
}

export const recordOf = async (files, options) => (await reportOn({ shop: files }, options)).repositories[0];

export const textOf = (report, section) => organisationText(report, section, unpainted);

export const organisationForms = (report) => [
  ...[undefined, ...SECTIONS].map((section) => textOf(report, section)),
  toJson(report),
  organisationCsv(report),
  suggestedServers(report),
];
