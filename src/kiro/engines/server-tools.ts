import { clause, type Clause, type Clauses } from '../../core/access/clauses.js';
import { dialect } from '../../core/patterns/compile.js';
import { parseGlobset } from '../../core/patterns/globset.js';
import { EVERYTHING, exactly, type Language, matching } from '../../core/patterns/language.js';
import { ANY_TEXT } from '../../core/patterns/pattern.js';
import { type Node, relabel, strings } from '../../core/syntax/node.js';
import type { Engine } from './engines.js';

export const toolsOfServer = (name: string): Language => matching(`${name}/`, ANY_TEXT);

const toolGlob = dialect('tool glob', (source) => {
  const slash = source.indexOf('/') + 1;
  return /[*?]/.test(source) ? matching(source.slice(0, slash), parseGlobset(source.slice(slash))) : exactly(source);
});

/** The tools that `disabled` and `disabledTools` take away. Only V2 reads a glob there. */
export function disabledTools(servers: Node[], engine: Engine): Clause[] {
  return servers.flatMap((server) => {
    const disabled = server.get('disabled');
    if (disabled?.value === true) return [clause('absent', toolsOfServer(server.name), disabled)];
    return strings(server.get('disabledTools')).map((entry) => {
      const name = `${server.name}/${entry.text}`;
      return clause('deny', engine === 'v2' ? toolGlob(name).language : exactly(name), entry);
    });
  });
}

export function autoApprovedTools(servers: Node[]): Clause[] {
  return servers.flatMap((server) =>
    strings(server.get('autoApprove')).map((entry) =>
      clause(
        'allow',
        entry.text === '*' ? toolsOfServer(server.name) : exactly(`${server.name}/${entry.text}`),
        relabel(entry, () => entry.label, 'autoApprove'),
      ),
    ),
  );
}

/** The key that makes an agent see `mcp.json`, if it is on. */
export const includeMcpJson = (agent: Node): Node | undefined =>
  [agent.first('includeMcpJson', 'useLegacyMcpJson')].find((flag) => flag?.value === true);

/** What `mcp.json` by itself offers and approves. V2 ignores `autoApprove`, and V3 reads no glob in `disabledTools`. */
export function sharedTools(servers: Node[], engines: readonly Engine[]): Clauses {
  const declared = servers.map((server) => ({ language: toolsOfServer(server.name), origin: server }));
  const underV3 = engines.includes('v3');
  const disabled = disabledTools(servers, underV3 ? 'v3' : 'v2');
  const onlyUnderV2 =
    engines.length > 1
      ? disabledTools(servers, 'v2').filter((item, index) => item.language !== disabled[index]?.language)
      : [];
  return [
    clause('absent', EVERYTHING, 'There is no such server.', declared),
    ...disabled,
    ...(underV3 ? autoApprovedTools(servers) : []),
    ...onlyUnderV2,
  ];
}
