import { type Document, isMap, isSeq, parseDocument, visit } from 'yaml';
import type { PermissionRule } from '../core/access/engine.js';
import type { TestSpec } from './blueprint.js';

/** Lists of strings and rules go on one line each, as in the manual. */
function compact(document: Document, value: unknown) {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Seq: (_, list) => void (list.flow = !list.items.some(isMap)),
    Map: (_, map) => void (map.flow = map.has('capability')),
  });
  return node;
}

function edited(text: string, edit: (document: Document) => void): string {
  const document: Document = parseDocument(text);
  if (!isMap(document.contents)) document.contents = document.createNode({});
  edit(document);
  const written = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return text.includes('\r\n') ? written.replace(/\r?\n/g, '\r\n') : written;
}

/** The policy file's text with more tests. Its comments stay. */
export const withTests = (text: string, tests: TestSpec[]): string =>
  edited(text, (document) => {
    if (!isSeq(document.get('tests'))) document.set('tests', document.createNode([]));
    for (const test of tests) document.addIn(['tests'], compact(document, test));
  });

/** Puts an agent in a role. A role that exists keeps its ceiling. */
export const withRole = (text: string, role: string, agent: string, ceiling: PermissionRule[]): string =>
  edited(text, (document) => {
    const agents = document.getIn(['roles', role, 'agents']);
    if (!isSeq(agents)) document.setIn(['roles', role], compact(document, { agents: [agent], ceiling }));
    else if (!(agents.toJSON() as string[]).includes(agent)) agents.add(document.createNode(agent));
  });
