import type { ComponentChildren } from 'preact';
import { Prose } from '../../../report/html/prose.js';

interface Props {
  text: string;
  level?: 'warning' | 'error';
  /** Sentences to list below the text. */
  items?: string[];
  /** Its buttons. */
  children?: ComponentChildren;
}

/** Something that has happened, which a screen reader says at once if it is a warning or an error. */
export function Notice({ text, level, items = [], children }: Props) {
  return (
    <div class={`banner callout ${level ?? ''}`} role={level ? 'alert' : 'note'}>
      <div>
        <Prose text={text} />
        {items.length > 0 && (
          <ul>
            {items.map((item) => (
              <li>
                <Prose text={item} />
              </li>
            ))}
          </ul>
        )}
      </div>
      {children}
    </div>
  );
}
