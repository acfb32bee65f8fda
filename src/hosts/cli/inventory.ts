import path from 'node:path';
import type { NonEmpty } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import { UserError } from '../../common/errors.js';
import { contentsOf } from '../../report/organisation/contents.js';
import type { Section } from '../../report/organisation/sections.js';
import { toJson } from '../../report/safe-json.js';
import { redact } from '../../secrets/masking.js';
import { keepingThoseThatCan } from '../../tools/organisation/filter.js';
import { isInShard, mergeParts, namedApart, parseShard } from '../../tools/organisation/parts.js';
import { isPower, parseQuestion } from '../../tools/organisation/question.js';
import { type OrganisationReport, POWERS } from '../../tools/organisation/record.js';
import { surveyCommit } from '../../tools/organisation/survey.js';
import { VENDORS } from '../../vendors/index.js';
import { codes } from '../../wording/quote.js';
import { repositoryAround } from '../git/folder-commit.js';
import { EXIT } from './exit.js';
import { folderSources } from './folder-sources.js';
import { connectToGitHub } from './github-connection.js';
import { readPart } from './inventory-parts.js';
import { organisationPolicyAt } from './organisation.js';
import { paint, print } from './output.js';
import { type RepositorySource, type Sources, surveySources } from './repository-source.js';
import { stdout } from './stdout.js';

export interface InventoryOptions {
  org?: string;
  repo?: string[];
  can?: string;
  orgPolicy?: string;
  shard?: string;
  merge?: NonEmpty<string>;
  show?: Section;
  suggestServers?: boolean;
  format: 'text' | 'json' | 'csv' | 'html';
}

const PERMISSIONS = 'Contents: read and Metadata: read (or the classic scope `repo`)';

async function sourcesOf(folders: string[], options: InventoryOptions): Promise<Sources> {
  if (options.org === undefined && options.repo === undefined) {
    // Outside a repository, the current folder gets git's own reason as its error.
    const named = folders.length > 0 ? folders : [await repositoryAround('.').catch(() => '.')];
    return { sources: folderSources(named), caveats: [] };
  }
  const client = await connectToGitHub(PERMISSIONS);
  const { remoteSources } = await import('../github/organisation-repositories.js');
  const { sources, caveats } = await remoteSources(client, options);
  return { sources: [...folderSources(folders), ...sources], caveats };
}

/** Stays the same while an organisation's repositories come and go. */
const selectionOf = (sources: RepositorySource[], { org, repo = [] }: InventoryOptions) =>
  digest(org, repo.toSorted(), sources.flatMap(({ name, folder }) => (folder === undefined ? [] : name)).sort());

async function surveyed(folders: string[], options: InventoryOptions): Promise<OrganisationReport> {
  const asked = options.can === undefined ? undefined : parseQuestion(options.can);
  const question = typeof asked === 'string' ? undefined : asked;
  const shard = options.shard === undefined ? null : parseShard(options.shard);
  const organisation = await organisationPolicyAt(options.orgPolicy);
  const { sources, caveats } = await sourcesOf(folders, options);
  const records = await surveySources(
    sources.filter(({ name }) => !shard || isInShard(name, shard)),
    async (tree) => contentsOf(await surveyCommit(tree, VENDORS, organisation), question),
  );
  const report: OrganisationReport = {
    schemaVersion: 1,
    // Git may check the same policy out with other line ends on another machine.
    orgPolicy: organisation
      ? { name: path.basename(organisation.source), digest: digest(organisation.policy.content.replaceAll('\r', '')) }
      : null,
    can: null,
    selection: selectionOf(sources, options),
    shard,
    caveats,
    repositories: namedApart(records),
  };
  return options.can === undefined ? report : keepingThoseThatCan(report, redact(options.can));
}

async function merged(
  folders: string[],
  [first, ...rest]: NonEmpty<string>,
  can?: string,
): Promise<OrganisationReport> {
  if (folders.length > 0) throw new UserError('--merge reads only the files after it, and takes no folder.');
  const report = mergeParts([await readPart(first), ...(await Promise.all(rest.map(readPart)))]);
  if (can === undefined || redact(can) === report.can) return report;
  parseQuestion(can);
  if (report.can === null && isPower(can)) return keepingThoseThatCan(report, can);
  throw new UserError(
    `These parts cannot answer that. Make them with the same --can. Parts made with none answer ${codes(POWERS)}.`,
  );
}

export async function inventoryCommand(folders: string[], options: InventoryOptions): Promise<number> {
  const { merge, show, format } = options;
  if (show !== undefined && format !== 'text' && format !== 'csv') throw new UserError('--show is for text and CSV.');
  const parts = merge && (await merged(folders, merge, options.can));
  if (show === 'breaches' && !(parts ? parts.orgPolicy : options.orgPolicy))
    throw new UserError('--show breaches needs an inventory that is made with --org-policy.');
  const report = parts ?? (await surveyed(folders, options));
  const writers = {
    text: async () => print((await import('../../report/organisation/text.js')).organisationText(report, show, paint)),
    json: () => print(toJson(report)),
    csv: async () => stdout.write((await import('../../report/organisation/csv.js')).organisationCsv(report, show)),
    html: async () => stdout.write((await import('./html-inventory.js')).htmlInventory(report)),
  };
  if (options.suggestServers)
    print((await import('../../report/organisation/server-list.js')).suggestedServers(report));
  else await writers[format]();
  return report.repositories.some(({ error }) => error !== null) ? EXIT.failed : EXIT.passed;
}
