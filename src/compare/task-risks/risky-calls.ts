// What makes a command in a task worth a review. Tasks clean up and read their settings all the time, so this is narrower
// than what makes a grant risky.
import type { Origin } from '../../common/position.js';
import { risk, type Risk, type RiskName } from '../../model/risks.js';
import { DESTROYING } from '../../model/shipping-commands.js';
import { contains } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { redact } from '../../secrets/masking.js';
import type { Call } from '../../shell/call.js';
import { withoutSecrets } from '../../shell/secret-values.js';
import { isKnown, UNKNOWN_VALUES } from '../../shell/unknowns.js';
import { Downloads } from './downloads.js';
import { deletesTooMuch, riskyWriteOf } from './files.js';
import { secretReachedBy } from './secrets.js';
import { fromSubcommand, plainWords } from './words.js';

export interface RiskyCall {
  risk: RiskName;
  /** Equal for commands that do the same kind of thing. */
  key: string;
  /** With its secrets masked. */
  command: string;
  origin: Origin;
}

const ONLY_TRIES = /^--(dry-?run|help|syntax-check)\b/;
const CHANGES_NOTHING = /^\S+ --version$|^(semantic-release|release-it) -d$/;
const CLOUD_RISKS = ['cloudIdentity', 'cloudSecrets'] as const;

function destroys(store: Store, [program = '', ...args]: string[]): boolean {
  const { searched, recognises } = risk(store, 'destroy');
  const line = [program, ...args].join(' ');
  if (/^(git|aws|gcloud|az)$/.test(program)) return recognises(line);
  return program !== 'rm' && (contains(searched(), line) || DESTROYING.test(line));
}

const commandLineOf = ({ text, feeders }: Call) =>
  [...feeders.filter(({ outputs }) => outputs.size === 0).map((feeder) => feeder.text), text].join(' | ');

/** Is told the calls of one task in their order. */
export class RiskyCalls {
  readonly found: RiskyCall[] = [];
  readonly #downloads = new Downloads();

  constructor(
    private readonly store: Store,
    /** They tell the files that configure agents, or that run by themselves. */
    private readonly configuration: Risk[],
  ) {}

  /** The risk, and what tells it from others of its kind. */
  #riskOf(call: Call, whole: string[]): [RiskName, ...string[]] | undefined {
    const { store } = this;
    const words = fromSubcommand(whole);
    const name = words.filter((word) => !word.startsWith('-')).slice(0, /^(aws|gh)$/.test(words[0] ?? '') ? 3 : 2);
    if (deletesTooMuch(call) || [words, whole].some((each) => destroys(store, each))) return ['destroy', ...name];
    const known = (['publish', ...CLOUD_RISKS] as const).find((each) =>
      [words, whole].some((spelling) => risk(store, each).recognises(spelling.join(' '))),
    );
    if (known) return [known, ...name];
    const host = this.#downloads.hostRunBy(call);
    if (host !== undefined) return ['anyProgram', host];
    const secret = secretReachedBy(store, call);
    return secret === undefined ? riskyWriteOf(call, this.configuration) : ['printSecrets', secret];
  }

  note(call: Call): void {
    const words = plainWords(call);
    if (call.isFunction || words[0]?.includes(' ')) return;
    if (words.some((word) => ONLY_TRIES.test(word)) || CHANGES_NOTHING.test(words.join(' '))) return;
    const key = this.#riskOf(call, words);
    if (!key) return;
    // Any other variable may hold a secret.
    const isFromArguments =
      /\$\{?[@*1]/.test(call.text) && !/\$\{?[a-z_]/i.test(call.text) && isKnown(call.words.join());
    const written = /^(anyProgram|printSecrets)$/.test(key[0]) ? commandLineOf(call) : call.text;
    const command = redact(
      withoutSecrets(isFromArguments ? words.join(' ') : written.replace(UNKNOWN_VALUES, '…'), call.secrets),
    );
    this.found.push({ risk: key[0], key: key.join(' '), command, origin: call.origin() });
  }
}
