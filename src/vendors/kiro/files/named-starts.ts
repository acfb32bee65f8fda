// Reads the agents that a script or a workflow starts from its text, where that is plain enough to need no parser.
import type { Text } from '../../../reach/prefilter/text.js';

export const MENTION =
  /kiro-cli|uses:.{0,200}kiro|kiro[-_]args:|(\b(kiro|q|qchat)\b.{0,200}|[$}]\S{0,80})[\s"'](chat|acp)\b|--(trust-(all-)?tools|no-interactive)/;

const GAP = String.raw`(?:[ \t]|\\\n)+`;
const VALUE = String.raw`(?:\w[\w.,@/-]*|"[\w.,@/*-]*")`;
const FLAG = String.raw`--(?:no-interactive|trust-all-tools|(?:trust-tools|model|effort|agent-engine)[= ]${VALUE})`;
const FLAGS = String.raw`(?:${GAP}${FLAG}(?!\S))*`;

/** A command that starts nothing, or a chat whose flags up to its agent are all literal. */
const PLAIN_COMMAND = new RegExp(
  String.raw`(^|run:|[|;&(])[ \t]*kiro-cli (?:--version|chat${FLAGS}${GAP}--agent[= ]("?)(\w[\w.-]*)\2${FLAGS})(?!\S)`,
  'gm',
);

/** Text that may choose another agent, or put another file in an agent's place. */
const MAY_REDIRECT = /--(agent|profile)\b|\.kiro\b(?!\.dev)|kiro_home/;

/** Undefined if the text may start an agent that it does not spell out. */
export function agentsStartedBy(text: Text): string[] | undefined {
  const isQuiet = (part: Text) => !part.matches(MENTION) && !part.matches(MAY_REDIRECT);
  if (isQuiet(text)) return [];
  if (text.language || !isQuiet(text.without(PLAIN_COMMAND, '$1 true'))) return undefined;
  return [...text.text.matchAll(PLAIN_COMMAND)].flatMap(([, , , id]) => id ?? []);
}
