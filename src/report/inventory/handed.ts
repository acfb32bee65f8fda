import { EVERY_SECRET } from '../../ci/openness.js';
import type { RunPlace } from '../../model/run.js';
import { codes } from '../../wording/quote.js';

interface Handed {
  writableScopes: string[] | null | undefined;
  secrets: string[];
  actionGrants?: string[];
}

function tokenText({ writableScopes: scopes }: Handed): string {
  if (!scopes) return "The repository's settings decide what its token may write.";
  if (scopes.length === 0) return 'Its token writes nothing.';
  return `Its token writes ${scopes.includes('*') ? 'everything' : codes(scopes, 20)}.`;
}

function secretsText({ secrets }: Handed): string {
  if (secrets.length === 0) return '';
  if (secrets.includes(EVERY_SECRET)) return 'Its job holds every secret.';
  return `Its job holds the ${secrets.length > 1 ? 'secrets' : 'secret'} ${codes(secrets, 20)}.`;
}

const actionText = ({ actionGrants = [] }: Handed) =>
  actionGrants.length > 0 ? `Its action adds ${codes(actionGrants, 20)}.` : '';

/** The sentences on what a run's job is handed. */
export const handedTexts = (startedIn: RunPlace['kind'], run: Handed): string[] =>
  [startedIn === 'job' ? tokenText(run) : '', secretsText(run), actionText(run)].filter(Boolean);

export const trustText = ({ trust }: { trust: string[] }): string =>
  trust.length > 0 ? `It is trusted with ${codes(trust, 20)}.` : '';
