import { isCapability } from '../../model/capabilities.js';
import { CAPABILITY_WORDS } from '../../wording/capabilities.js';
import { agentsIn, type VendorName } from '../../model/model.js';
import { redact } from '../../secrets/masking.js';
import type {
  AgentForm,
  Choice,
  ChoiceGroup,
  FormEntry,
  FormList,
  FormSection,
  PatternSyntax,
} from '../../tools/editor/agent-form.js';
import type { PagedAgent } from '../../tools/editor/pages.js';
import { code, printable, printableName, shorten } from '../../wording/quote.js';
import { whyUnloaded } from '../inventory/words.js';
import { spotOf } from './finding-view.js';
import { unloadedFile } from '../../tools/inventory/inventory.js';

// An agent's form as plain data with all of its words. A secret never enters it.

export interface EntryView {
  id: string;
  text: string;
  /** Whether a part of it is masked. It can then be removed, but not changed. */
  isMasked: boolean;
  /** A finding leads to it by this. */
  spot: string;
}

export interface ListView {
  id: string;
  effect: string;
  title: string;
  entries: EntryView[];
}

export interface SectionView {
  subject: string;
  title: string;
  hint: string;
  example: string;
  hasTool: boolean;
  lists: ListView[];
}

export interface ChoicesView {
  id: string;
  title: string;
  choices: (Choice & { spot: string | undefined })[];
}

export interface AgentView {
  id: string;
  page: string;
  path: string;
  description: string;
  vendor: string;
  /** Why the vendor's tool does not load it. */
  cause: string | undefined;
  /** Set if its vendor's agents have no form. Actions can still be tried. */
  whyNoForm: string | undefined;
  /** Undefined if it does not parse, or has none. */
  form: { tools: ChoicesView; parts: { title: string; groups: ChoicesView[]; sections: SectionView[] }[] } | undefined;
}

/** A rule may also name a group of capabilities. */
const GROUP_HEADINGS: Partial<Record<string, string>> = {
  filesystem: 'Files to read and write',
  all: 'Every kind of action',
  builtin: 'Every built-in tool',
};

const headingOf = (subject: string) =>
  (isCapability(subject) ? CAPABILITY_WORDS[subject].heading : GROUP_HEADINGS[subject]) ?? subject;

const SYNTAXES: Record<PatternSyntax, [hint: string, example: string]> = {
  wildcard: ['`*` stands for any text.', ''],
  regex: ['A regular expression for one whole command. `.*` stands for any text.', 'npm test( .*)?'],
  glob: ['`*` stays inside a folder, and `**` crosses folders.', 'src/**'],
  'deep-glob': ['`*` crosses folders, and a path covers all below it.', 'src/**'],
  host: ['A host, with no `https://` and no path.', 'docs.example.com'],
  'url-regex': ['A regular expression for the whole URL.', 'https://docs\\.example\\.com/.*'],
  selector: ['`@server`, or `@server/tool`.', '@github/get_issue'],
};
const WILDCARD_EXAMPLES: Partial<Record<string, string>> = {
  shell: 'npm test *',
  mcp: 'github/get_*',
  aws: 's3:ls',
  subagent: 'planner',
};

const LISTS: Record<FormList['effect'], string> = {
  allow: 'Allow',
  ask: 'Always ask',
  deny: 'Deny',
  evaluate: 'A model decides',
  only: 'Only these',
  except: 'except',
};

function choicesView(vendor: VendorName, { id, choices, written }: ChoiceGroup): ChoicesView {
  const titles: Record<ChoiceGroup['id'], string> = {
    tools: 'Tools that it has',
    trusted: 'Tools that never ask, whatever the lists allow (allowedTools)',
    switches: 'For commands',
    presets: `${vendor.title}'s presets`,
  };
  const holdsNoSecret = ({ name, through = '' }: Choice) => redact(name + through) === name + through;
  const withSpot = (choice: Choice) => {
    const place = written.find(({ text }) => text === choice.name);
    return { ...choice, spot: place && spotOf(place) };
  };
  return { id, title: titles[id], choices: choices.filter(holdsNoSecret).map(withSpot) };
}

function entryView({ id, text, position }: FormEntry): EntryView {
  // A line break counts as masked too, since a one-line field would silently drop it.
  const shown = printable(redact(text));
  return { id, text: shown, isMasked: shown !== text, spot: spotOf({ position }) };
}

/** An exception is named after the list before it. */
const listTitle = ({ effect }: FormList, previous: FormList | undefined) =>
  effect === 'except' ? `${LISTS[previous?.effect ?? 'allow']}, ${LISTS.except}` : LISTS[effect];

function sectionView({ subject, syntax, hasTool, lists }: FormSection): SectionView {
  const [hint, example] = SYNTAXES[syntax];
  return {
    subject,
    title: headingOf(subject),
    hint,
    example: syntax === 'wildcard' ? (WILDCARD_EXAMPLES[subject] ?? example) : example,
    hasTool,
    lists: lists.map((list, at) => ({
      id: list.id,
      effect: list.effect,
      title: listTitle(list, lists[at - 1]),
      entries: list.entries.map(entryView),
    })),
  };
}

function descriptionOf({ workspace, id, source }: PagedAgent): string {
  if (source) return source.file.document?.root?.get('description')?.text ?? '';
  return agentsIn(workspace).find((agent) => agent.id === id)?.description ?? '';
}

const noFormText = ({ workspace, path }: PagedAgent, formsFor: VendorName) =>
  `Only ${formsFor.title}'s agents have a form. Change ${path === '' ? `${workspace.vendor.title}'s settings` : code(path)} in a text editor, and this page follows.`;

export function agentView(agent: PagedAgent, form: AgentForm | undefined, formsFor: VendorName): AgentView {
  const { workspace, page, id, path, source } = agent;
  const { vendor } = workspace;
  return {
    id: printableName(id),
    page,
    vendor: vendor.title,
    path,
    description: printable(shorten(redact(descriptionOf(agent)).trim(), 300)),
    cause: source && !source.loads ? whyUnloaded(unloadedFile(workspace, source)) : undefined,
    whyNoForm: source ? undefined : noFormText(agent, formsFor),
    form: form && {
      tools: choicesView(vendor, form.tools),
      parts: form.parts.map(({ engine, groups, sections }) => ({
        title: `Under ${engine.toUpperCase()}`,
        groups: groups.map((group) => choicesView(vendor, group)),
        sections: sections.map(sectionView),
      })),
    },
  };
}
