import fc from 'fast-check';
import { joined } from './generators.js';

const some = (item, maxLength = 2) => fc.array(item, { maxLength });
const partly = (fields) => fc.record(fields, { requiredKeys: [] });

const regex = joined(['a', 'b', ' ', '.*', '( .*)?', '[ab]', '(a|b b)', '\\s', '\\b', '|b'], 3);
const wildcard = joined(['a', 'b', ' ', '*', ' *'], 3);
const glob = fc
  .tuple(
    fc.constantFrom('', '', '', '~/', '/srv/'),
    fc.array(fc.constantFrom('a', 'b', 'a*', '*b', '**', '*a*'), { minLength: 1, maxLength: 2 }),
  )
  .map(([root, names]) => root + names.join('/'))
  .filter((text) => !text.includes('**/**'));

const ruleFor = (capability, pattern) =>
  fc.record(
    {
      capability,
      effect: fc.constantFrom('allow', 'allow', 'ask', 'deny', 'evaluate'),
      match: some(pattern),
      exclude: some(pattern, 1),
    },
    { requiredKeys: ['capability', 'effect'] },
  );
const rules = some(
  fc.oneof(
    ruleFor(fc.constant('shell'), wildcard),
    ruleFor(fc.constantFrom('fs_read', 'fs_write', 'filesystem'), glob),
  ),
  3,
);
const pathLists = partly({ allowedPaths: some(glob), deniedPaths: some(glob) });
const tools = fc.subarray(['read', 'write', 'shell']);

const AGENT_FIELDS = {
  tools: fc.oneof(fc.constant(['read', 'write', 'shell']), tools),
  allowedTools: tools,
  toolsSettings: partly({
    shell: partly({ allowedCommands: some(regex), deniedCommands: some(regex), denyByDefault: fc.boolean() }),
    read: pathLists,
    write: pathLists,
  }),
  permissions: fc.record({ rules }),
};

export const agent = fc.record(AGENT_FIELDS, { requiredKeys: ['tools'] });

/** An agent, and the same with one field drawn again. */
export const editedAgent = fc
  .tuple(agent, fc.constantFrom(...Object.keys(AGENT_FIELDS)), agent)
  .map(([before, field, other]) => [before, { ...before, [field]: other[field] }]);

const ignoreLines = some(fc.constantFrom('a', '/a', 'a/', '*b', '!b', '!a/b', 'a/*', '**/b/a', '!ab'), 3);
const keptOrRedrawn = (item) =>
  fc.oneof(
    item.map((value) => [value, value]),
    fc.tuple(item, item),
  );

/** Each part of a workspace, before and after an edit. An agent that is undefined does not exist. */
export const editedWorkspace = fc.record({
  first: fc.oneof(editedAgent, keptOrRedrawn(agent)),
  second: keptOrRedrawn(fc.option(agent, { nil: undefined, freq: 2 })),
  permissions: fc.oneof(fc.constant([[], []]), keptOrRedrawn(rules)),
  ignored: keptOrRedrawn(ignoreLines),
});
