// From Gemini CLI's files to the model.
import { fileOrigin } from '../../common/origin.js';
import type { ConfigFile } from '../../model/config-file.js';
import type { Doubt } from '../../model/model.js';
import { type Node, strings } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { environmentOf } from '../kit/environment.js';
import { sortKeys } from '../kit/keys.js';
import { modelOf, type Part } from '../kit/model.js';
import { note } from '../kit/note.js';
import { nodeAt } from '../kit/settings.js';
import { doubtAboutKey } from '../kit/unjudged.js';
import { accessOfAgent, readingsOf, readingsOfOtherAgents, subagentOf } from './agents.js';
import { KEYS } from './keys.js';
import { hooksOf, serversOf } from './launches.js';
import { type FileKind, GEMINI } from './layout.js';

import { isInWorkspace, namesPolicy, policyPathsIn } from './policy-paths.js';
import { LISTS, setupOf } from './setup.js';
import { decideCommandLine } from './shell.js';
import { switchesOf } from './switches.js';

/** Models, projects and looks. */
const HARMLESS_VARIABLE = /^(GEMINI_MODEL|GOOGLE_CLOUD_(PROJECT(_ID)?|LOCATION)|GOOGLE_GENAI_USE_\w+|DEBUG(_MODE)?)$/;

function entriesInDoubt(root: Node | undefined): Doubt[] {
  const doubt = (why: string) => (node: Node) => ({
    ...doubtAboutKey(node),
    reason: note(`${code(node.text)} ${why}`),
  });
  const entries = Object.values(LISTS).flatMap((path) => strings(nodeAt(root, path)));
  return [
    ...entries.filter(({ text }) => /\$[{\w]/.test(text)).map(doubt('depends on a variable')),
    ...policyPathsIn(root)
      .filter((path) => !isInWorkspace(path))
      .map(doubt('names policies that may lie outside the workspace')),
  ];
}

const ofSandboxFile = ({ name, source }: ConfigFile): Doubt => ({
  path: name,
  content: source.text.replaceAll('\r\n', '\n'),
  mayApply: true,
  reason: note('it sets up the sandbox, in a way that agent-fence does not work out'),
  origin: fileOrigin(source.path),
});

function ofPolicyFile(root: Node | undefined, { name, source, loaded }: ConfigFile): Part {
  if (policyPathsIn(root).some(({ text }) => namesPolicy(text, name)))
    return sortKeys(loaded, { known: 'rule', unjudged: 'safety_checker' });
  return {
    unanalysed: () => [{ key: undefined, identity: name, content: source.text, origin: fileOrigin(source.path) }],
  };
}

export const GEMINI_MODEL = modelOf<FileKind>({
  vendor: GEMINI,
  ignoreFile: '.geminiignore',
  decideCommandLine,
  starter: async () => (await import('./starter.js')).GEMINI_STARTER,
  lower(store, ofKind) {
    const [file] = ofKind('settings');
    const root = file?.loaded;
    const setup = setupOf(root, ofKind('policy'));
    const variables = ofKind('environment').flatMap(({ loaded }) => loaded?.members ?? []);
    return {
      file,
      access: accessOfAgent(store, setup),
      readings: [...readingsOf(store, setup), ...readingsOfOtherAgents(store, setup, ofKind('subagent'))],
      parts: [
        {
          servers: serversOf(store, root, setup),
          hooks: hooksOf(store, root),
          switches: switchesOf(store, root, setup),
        },
        sortKeys(root, KEYS),
        { doubts: [...entriesInDoubt(root), ...ofKind('sandbox').map(ofSandboxFile)] },
        environmentOf(
          GEMINI,
          variables.filter(({ name }) => !HARMLESS_VARIABLE.test(name)),
        ),
        ...ofKind('policy').map((policy) => ofPolicyFile(root, policy)),
        ...ofKind('subagent').map((agent) => subagentOf(store, setup, agent)),
      ],
    };
  },
});
