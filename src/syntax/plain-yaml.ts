// Most front matter is plain YAML: maps and lists of values that each stand on one line. js-yaml reads that several times
// as fast as `yaml` does. The two disagree on some other text, so all of that, and every mistake, is left to `yaml`.
import {
  COLLECTION_STYLE,
  type Event,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from 'js-yaml/browser';
import type { MappingEvent, ScalarEvent, SequenceEvent } from 'js-yaml/browser';
import { LIMITS } from '../common/limit-table.js';
import { Node } from './node.js';
import type { SourceFile } from './source-file.js';
import { valueOfUnquoted } from './yaml.js';

/** Each line is blank, or starts with a key, a dash or a comment and holds only printable characters. */
const PLAIN_LINES = /^(?: *(?:(?:[\w"'#]|- )[ -~\xa1-\u2027\u202a-\ufefe]*)?\r?\n)*$/;

const AFTER_KEY_OR_DASH = /(?<=[:-] +)/y;
const REST_OF_LINE = /(?: +#.*| *)\r?\n/y;
const CLOSING_BRACKET = /[ ,]*[\]}]/y;

const DEEPEST = 16;
const LONGEST_KEY = 200;

function eventsOf(text: string): Event[] {
  try {
    return parseEvents(text, { maxDepth: DEEPEST });
  } catch (error) {
    if (error instanceof YAMLException) return [];
    throw error;
  }
}

/** Turns events into nodes. Each method gives undefined where it meets something that is not plain. */
class Builder {
  /** The first event opens the document. */
  next = 1;

  constructor(
    private readonly file: SourceFile,
    private readonly from: number,
    private readonly text: string,
    private readonly events: Event[],
  ) {}

  value(): Node | undefined {
    const event = this.events[this.next++];
    if (!event || !('tagStart' in event) || event.tagStart >= 0 || event.anchorStart >= 0) return undefined;
    return event.type === EVENT_ID.SCALAR ? this.#scalar(event) : this.#collection(event);
  }

  #scalar(event: ScalarEvent): Node | undefined {
    const { file, from, text } = this;
    const { valueStart, valueEnd, style } = event;
    const isQuoted = style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED;
    if (valueStart < 0 || (!isQuoted && style !== SCALAR_STYLE.PLAIN)) return undefined;
    if (!event.fast && text.slice(valueStart, valueEnd).includes('\n')) return undefined;
    const value = getScalarValue(text, event);
    return isQuoted
      ? new Node(file, value, from + valueStart - 1, from + valueEnd + 1)
      : new Node(file, valueOfUnquoted(value), from + valueStart, from + valueEnd);
  }

  #key(): Node | undefined {
    const key = this.value();
    const isPlain = typeof key?.value === 'string' && key.end - key.start <= LONGEST_KEY;
    return isPlain && this.file.text[key.end] === ':' ? key : undefined;
  }

  /** Where some text that must stand at an offset ends. */
  #past(expression: RegExp, offset: number): number | undefined {
    expression.lastIndex = offset;
    return expression.test(this.file.text) ? expression.lastIndex : undefined;
  }

  /** Where the last line of a block's member or entry ends. A value must share a line with its key or dash alone. */
  #endInBlock({ start, end }: Node): number | undefined {
    const isBlock = this.file.text[end - 1] === '\n';
    if (isBlock) return end;
    return this.#past(AFTER_KEY_OR_DASH, start) === undefined ? undefined : this.#past(REST_OF_LINE, end);
  }

  #endInBrackets({ start, isObject }: Node, lastEnd: number): number | undefined {
    const { text } = this.file;
    const end = this.#past(CLOSING_BRACKET, lastEnd);
    const isPlain =
      end !== undefined && text[start] === (isObject ? '{' : '[') && !text.slice(start, end).includes('\n');
    return isPlain ? end : undefined;
  }

  #collection(event: MappingEvent | SequenceEvent): Node | undefined {
    const start = this.from + event.start;
    const isMap = event.type === EVENT_ID.MAPPING;
    const isBlock = event.style === COLLECTION_STYLE.BLOCK;
    const node = isMap ? Node.object(this.file, start) : new Node(this.file, [], start, start);
    let end: number | undefined = start + 1;
    while (this.events[this.next]?.type !== EVENT_ID.POP) {
      const key = isMap ? this.#key() : undefined;
      const value = isMap && !key ? undefined : this.value();
      end = value && isBlock ? this.#endInBlock(value) : value?.end;
      if (!value || end === undefined) return undefined;
      if (key) node.add(value, key.text, key.start, key.end);
      else node.add(value);
    }
    this.next++;
    if (!isBlock) end = this.#endInBrackets(node, end);
    if (end === undefined) return undefined;
    node.end = end;
    return node;
  }
}

/** The map in a part of a file and the number of its events, or undefined unless all of it is plain. */
export function parsePlainYaml(file: SourceFile, from: number, to: number): { root: Node; size: number } | undefined {
  const text = file.text.slice(from, to);
  const events = PLAIN_LINES.test(text) ? eventsOf(text) : [];
  if (events.length > LIMITS.values) return undefined;
  const builder = new Builder(file, from, text, events);
  const root = builder.value();
  // The last event closes the document.
  return root?.isObject && builder.next === events.length - 1 ? { root, size: events.length } : undefined;
}
