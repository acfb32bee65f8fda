import type { Capability } from '../../../model/capabilities.js';
import type { Workspace } from '../../../model/model.js';
import { unique, uniqueBy } from '../../../common/collections.js';
import { EVERYTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { END } from '../../../syntax/edit.js';
import { type Node, strings, texts } from '../../../syntax/node.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import type { Choice, ChoiceGroup } from '../../../tools/editor/agent-form.js';
import { keysOfSetting, PRESETS_KEYS, RULES_KEYS, v3PresetsOf } from '../engines/lists.js';
import { offeredBy, type Selector, settingsOf, trustedBy, V2_TOOLS } from '../engines/v2/tools.js';
import { PRESETS } from '../engines/v3/built-in-rules.js';
import { offering, selectorsIn, V3_TOOLS } from '../engines/v3/tools.js';
import { selectsServerTools } from './form-lists.js';

// The checkboxes of an agent's file.

export interface FileChoices extends ChoiceGroup {
  set(file: Rewriter, name: string, isOn: boolean): void;
}

function setInList(file: Rewriter, keys: string[], name: string, isOn: boolean): void {
  const list = file.nodeAt(keys);
  const names = selectorsIn(list).map(({ text }) => text);
  if (names.includes(name) === isOn) return;
  if (typeof list?.value === 'string')
    file.set(keys, isOn ? [...names, name] : names.filter((other) => other !== name));
  else if (isOn) file.set([...keys, END], name);
  else for (const node of strings(list).reverse()) if (node.text === name) file.delete(node.keys);
}

/** The usual checkboxes of a list of tools, with the capability of each. A server has none. */
type Usual = (readonly [name: string, capability?: Capability | undefined])[];

/** A form shows these only if the file names them. */
const UNCOMMON = ['code', 'knowledge', 'context'];

const usualOf = (all: Usual): Usual =>
  uniqueBy(all, ([name]) => name).filter(([name]) => !name.startsWith('@') && !UNCOMMON.includes(name));

const V2_CHOICES = usualOf(Object.values(V2_TOOLS).map(({ name, capability }) => [name, capability]));
const V3_CHOICES = usualOf(V3_TOOLS.flatMap(({ tags, capability }) => tags.map((tag) => [tag, capability] as const)));

/** A tool that the file spells in another way is shown in that way alone. */
function choicesIn(entries: string[], usual: Usual, select: (capability: Capability) => Selector): Choice[] {
  const offered = usual.flatMap(([name, capability]): Choice[] => {
    if (entries.includes(name)) return [{ name, isOn: true }];
    if (!capability) return [{ name, isOn: false, through: entries.find((entry) => entry === '*') }];
    const through = entries.find((entry) => select(capability)(entry) === EVERYTHING);
    return V2_TOOLS[capability]?.spellings.includes(through ?? '')
      ? [{ name: through ?? '', isOn: true }]
      : [{ name, isOn: false, through }];
  });
  return uniqueBy([...offered, ...entries.map((name) => ({ name, isOn: true }))], ({ name }) => name);
}

export function toolChoices({ store, servers }: Workspace, root: Node, isForV2: boolean): FileChoices {
  const ofServers = [...(root.get('mcpServers')?.members ?? []), ...servers].map(({ name }) => [`@${name}`] as const);
  const entries = selectorsIn(root.get('tools')).map(({ text }) => text);
  return {
    id: 'tools',
    written: strings(root.get('tools')),
    choices: choicesIn(entries, [...(isForV2 ? V2_CHOICES : V3_CHOICES), ...ofServers], (capability) =>
      (isForV2 ? offeredBy : offering)(store, capability),
    ),
    set: (file, name, isOn) => setInList(file, ['tools'], name, isOn),
  };
}

export function v2Choices(store: Store, root: Node): FileChoices[] {
  const entries = texts(root.get('allowedTools')).filter((entry) => !selectsServerTools(entry));
  const switches = ['autoAllowReadonly', 'denyByDefault'];
  return [
    {
      id: 'trusted',
      written: strings(root.get('allowedTools')),
      choices: choicesIn(entries, V2_CHOICES, (capability) => trustedBy(store, capability)),
      set: (file, name, isOn) => setInList(file, ['allowedTools'], name, isOn),
    },
    {
      id: 'switches',
      written: (settingsOf(root, 'shell')?.members ?? []).map(({ name, position }) => ({ text: name, position })),
      choices: switches.map((name) => ({ name, isOn: settingsOf(root, 'shell')?.get(name)?.value === true })),
      set: (file, name, isOn) => file.set(keysOfSetting(root, 'shell', name), isOn),
    },
  ];
}

export function presetChoices(root: Node): FileChoices {
  const entries = texts(v3PresetsOf(root));
  return {
    id: 'presets',
    written: strings(v3PresetsOf(root)),
    choices: unique([...PRESETS.keys(), ...entries]).map((name) => ({ name, isOn: entries.includes(name) })),
    set(file, name, isOn) {
      // Kiro refuses `policies` with no `rules` beside it.
      if (!file.nodeAt(RULES_KEYS)) file.set(RULES_KEYS, []);
      setInList(file, PRESETS_KEYS, name, isOn);
    },
  };
}
