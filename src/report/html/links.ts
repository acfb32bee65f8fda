import type { ComponentChildren, FunctionComponent } from 'preact';

/** A finding's id, and the title of its fix. */
export interface FixProps {
  id: string;
  children: ComponentChildren;
}

/** Where the overview leads. The editor has pages and can write, while a file can only point to its neighbours. */
export interface Links {
  /** `spot` names a field to go to. */
  toPage?: (page: string, spot?: string) => string;
  /** The relative URL of the repository's root, with its last slash. */
  root?: string;
  FixButton?: FunctionComponent<FixProps>;
}
