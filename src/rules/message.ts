import type { Fact, Flaw } from '../common/facts.js';
import type { Written } from '../common/origin.js';

/** What a report lends to a message. */
export interface Words {
  /** The vendor's name. */
  vendor: string;
  say: (fact: Fact) => string;
  /** What is wrong, and then what to write instead. */
  flawText: (flaw: Flaw) => string;
}

/** The fields that reports look for in a message's data, to list the places of a repeated mistake or offer a repair. */
export interface MessageData {
  pattern?: string;
  name?: string;
  source?: Written;
  path?: string;
  reason?: Fact | undefined;
  rewritten?: string | undefined;
}

/** One of a rule's messages, with its data. It is put into words only if a report shows it. */
export interface Message {
  id: string;
  data: MessageData;
  text: (words: Words) => string;
}

type Template = string | ((data: never, words: Words) => string);

type MakerOf<T> = T extends (data: infer Data, words: Words) => string
  ? [Data] extends [never]
    ? () => Message
    : (data: Data) => Message
  : () => Message;

/** Gives a function for each message, which takes the data that its template declares. Quote users' text with `code`. */
export function defineMessages<T extends Record<string, Template>>(templates: T): { [Id in keyof T]: MakerOf<T[Id]> } {
  const makerOf =
    (id: string, template: Template) =>
    (data: MessageData = {}): Message => ({
      id,
      data,
      text: (words) => (typeof template === 'string' ? template : template(data as never, words)),
    });
  const makers = Object.entries(templates).map(([id, template]) => [id, makerOf(id, template)]);
  return Object.fromEntries(makers) as { [Id in keyof T]: MakerOf<T[Id]> };
}
