// What a job does before a run, and so may leave for it. Reports import this file, so it loads no parser.
import type { Origin } from '../common/origin.js';
import type { Requirement } from './condition-tree.js';

/** An input of an action, a variable, a file that a command is given, or the command that a run is wrapped in. */
export interface Setting {
  kind: 'input' | 'variable' | 'file' | 'wrapper';
  name: string;
  value: string;
  /** Whether more may be handed without it, as when a default takes its place. */
  mayRestrict: boolean;
  origin?: Origin | undefined;
}

/** One thing before a run that is not known to be harmless. The run's own start is one too, for its settings. */
export interface Preparation {
  kind: 'command' | 'action' | 'container' | 'service' | 'start';
  /** Equal for two that do the same, given the same settings. */
  identity: string;
  /** The command, the action or the image, as it is written. */
  text: string;
  /** The name of its step, or else its place in the list. Empty for a part of the job itself. */
  step: string;
  origin: Origin;
  settings: Setting[];
  /** The conditions of its step, and the tests of the shell that it stands under. */
  conditions: Requirement[];
  guards: string[];
  /** Whether adding it may hand more, and whether removing it may. */
  mayGive: boolean;
  mayRestrict: boolean;
}

/** How what comes before a run differs, in a way that may hand it more. */
export type Handing = Pick<Preparation, 'step' | 'text'> & { subject: Preparation['kind'] } & (
    | { kind: 'added' | 'removed' | 'other-values' }
    | { kind: 'unguarded'; condition: string }
    /** An undefined value is not set. */
    | { kind: 'setting'; of: Setting['kind']; name: string; before: string | undefined; after: string | undefined }
  );
