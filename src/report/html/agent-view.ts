import { isCapability } from '../../model/capabilities.js';
import { CAPABILITY_WORDS } from '../../wording/capabilities.js';
import type { AgentSource, Workspace } from '../../model/model.js';
import { redact } from '../../secrets/masking.js';
import type {
  AgentForm,
  Choice,
  ChoiceGroup,
  FormList,
  FormSection,
  PatternSyntax,
} from '../../tools/editor/agent-form.js';
import { printable, shorten } from '../quote.js';
import { causeOfUnloaded } from './overview-view.js';

// An agent's form as plain data with all of its words. A secret never enters it.

export interface EntryView {
  id: string;
  text: string;
  /** Whether a part of it is masked. It can then be removed, but not changed. */
  isMasked: boolean;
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
  choices: Choice[];
}

export interface AgentView {
  id: string;
  path: string;
  description: string;
  /** Why Kiro does not load it. */
  cause: string | undefined;
  /** Undefined if it does not parse. */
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

const GROUPS: Record<ChoiceGroup['id'], string> = {
  tools: 'Tools that it has',
  trusted: 'Tools that never ask, whatever the lists allow',
  switches: 'For commands',
  presets: "Kiro's presets",
};

const choicesView = ({ id, choices }: ChoiceGroup): ChoicesView => ({
  id,
  title: GROUPS[id],
  choices: choices.filter(({ name, through = '' }) => redact(name + through) === name + through),
});

function sectionView({ subject, syntax, hasTool, lists }: FormSection): SectionView {
  const [hint, example] = SYNTAXES[syntax];
  return {
    ...{
      subject,
      hint,
      hasTool,
      title: headingOf(subject),
      example: WILDCARD_EXAMPLES[syntax === 'wildcard' ? subject : ''] ?? example,
    },
    lists: lists.map(({ id, effect, entries }, at) => ({
      ...{ id, effect },
      title: effect === 'except' ? `${LISTS[lists[at - 1]?.effect ?? 'allow']}, except` : LISTS[effect],
      entries: entries.map((entry) => {
        // A field of one line would drop a line break without a word.
        const text = printable(redact(entry.text));
        return { id: entry.id, text, isMasked: text !== entry.text };
      }),
    })),
  };
}

export function agentView(workspace: Workspace, source: AgentSource, form: AgentForm | undefined): AgentView {
  return {
    id: printable(source.id),
    path: source.file.source.path,
    description: printable(shorten(redact(source.file.document?.root?.get('description')?.text ?? ''), 300)),
    cause: source.loads ? undefined : causeOfUnloaded(workspace, source),
    form: form && {
      tools: choicesView(form.tools),
      parts: form.parts.map(({ engine, groups, sections }) => ({
        title: `Under ${engine.toUpperCase()}`,
        groups: groups.map(choicesView),
        sections: sections.map(sectionView),
      })),
    },
  };
}
