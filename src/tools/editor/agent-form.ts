import type { Position } from '../../common/origin.js';
import type { Language } from '../../patterns/language.js';

// An agent's file as a form, and the edits that a person makes to one.

export interface FormEntry {
  /** Made from its list and its text, so that it outlives other changes to the file. */
  id: string;
  text: string;
  position: Position;
  language: Language;
}

export interface FormList {
  id: string;
  /** `only` refuses whatever it does not name, and `except` takes something out of the list before it. */
  effect: 'allow' | 'ask' | 'deny' | 'evaluate' | 'only' | 'except';
  entries: FormEntry[];
}

export type PatternSyntax = 'wildcard' | 'regex' | 'glob' | 'deep-glob' | 'host' | 'url-regex' | 'selector';

export interface FormSection {
  /** The capability, as the file names it. */
  subject: string;
  syntax: PatternSyntax;
  isAboutPaths: boolean;
  hasTool: boolean;
  lists: FormList[];
}

export interface Choice {
  name: string;
  isOn: boolean;
  /** Another entry that takes this one in. */
  through?: string | undefined;
}

export interface ChoiceGroup {
  id: 'tools' | 'trusted' | 'switches' | 'presets';
  choices: Choice[];
  /** Where the file names them. */
  written: { text: string; position: Position }[];
}

/** What one engine reads of the file. */
export interface FormPart {
  engine: string;
  groups: ChoiceGroup[];
  sections: FormSection[];
}

export interface AgentForm {
  tools: ChoiceGroup;
  parts: FormPart[];
}

/** An id that the file lacks is a new entry. Null, or no text, is none. */
export interface EntryEdit {
  id: string;
  list: string;
  text: string | null;
}

export interface FormEdits {
  entries: EntryEdit[];
  choices: { group: string; name: string; isOn: boolean }[];
}

export interface FormFile {
  form: AgentForm;
  /** The file's text after the edits, with every other byte kept. */
  edited(edits: FormEdits): string;
}
