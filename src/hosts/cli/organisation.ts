import { readFileSync } from 'node:fs';
import { UserError } from '../../common/errors.js';
import type { OrganisationPolicy } from '../../review/organisation.js';
import { code } from '../../wording/quote.js';
import { systemCause } from '../disk.js';

export async function organisationPolicyAt(file: string | undefined): Promise<OrganisationPolicy | undefined> {
  if (file === undefined) return undefined;
  let text: string;
  try {
    text = readFileSync(file, 'utf8');
  } catch (error) {
    throw new UserError(`The organisation's policy ${code(file)} cannot be read: ${systemCause(error)}.`);
  }
  return (await import('../../review/organisation.js')).readOrganisationPolicy(file, text);
}
