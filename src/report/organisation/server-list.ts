// A first `servers` key for a policy, from the servers that are in use.
import { groupBy, unique } from '../../common/collections.js';
import { mergeEntries, serverListText } from '../../policy/servers/entry.js';
import type { OrganisationReport } from '../../tools/organisation/record.js';
import { code, codes, printable } from '../../wording/quote.js';
import { inEach } from './list.js';
import { serverText } from './words.js';

function gapsOf({ repositories, caveats, shard }: OrganisationReport): string[] {
  const unread = repositories.flatMap(({ name, error }) => (error === null ? [] : name));
  return [
    ...(shard ? [`This is only shard ${shard.index} of ${shard.count}.`] : []),
    ...(unread.length > 0 ? [`Not read, so their servers are missing: ${codes(unread, 5)}.`] : []),
    ...caveats,
  ];
}

/** All of it is YAML. What cannot be listed stands in comments. */
export function suggestedServers(report: OrganisationReport): string {
  const servers = inEach(report, (record) => record.servers);
  const left = groupBy(
    servers.filter(({ entry }) => entry === null),
    (server) => `${serverText(server)} ${server.unlistable ?? ''}`,
  );
  const leftLines = [...left.values()].map(
    (uses) =>
      `- ${code(serverText(uses[0]), 80)}, in ${codes(unique(uses.map(({ repository }) => repository)))}. ${uses[0].unlistable ?? ''}`,
  );
  const comments = [...gapsOf(report), ...(left.size > 0 ? ['Left out:', ...leftLines.sort()] : [])];
  return [
    '# The MCP servers in use today. Read the list before you approve it.',
    serverListText(mergeEntries(servers.flatMap(({ entry }) => entry ?? []))),
    ...comments.map((text) => `# ${printable(text)}`),
  ].join('\n');
}
