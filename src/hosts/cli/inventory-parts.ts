import { readFileSync } from 'node:fs';
import { UserError } from '../../common/errors.js';
import { validatorOf } from '../../syntax/validators.js';
import type { Part } from '../../tools/organisation/parts.js';
import type { OrganisationReport } from '../../tools/organisation/record.js';
import { code } from '../../wording/quote.js';
import { systemCause } from '../disk.js';

const notAPart = (file: string, why: string) =>
  new UserError(`${code(file)} is not the output of \`agent-fence inventory --format json\`: ${why}.`);

function textOf(file: string): string {
  try {
    const bytes = readFileSync(file);
    // PowerShell's `>` writes UTF-16.
    return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  } catch (error) {
    throw new UserError(`${code(file)} cannot be read: ${systemCause(error)}.`);
  }
}

function jsonOf(file: string): unknown {
  const text = textOf(file);
  try {
    return JSON.parse(text);
  } catch {
    throw notAPart(file, text.trim() === '' ? 'it is empty' : 'it is not JSON, or is cut short');
  }
}

/** Reads one file of `--merge`. */
export async function readPart(file: string): Promise<Part> {
  const [value, isValid] = [jsonOf(file), await validatorOf('inventory')];
  if (!isValid(value)) {
    const place = isValid.errors?.[0]?.instancePath ?? '';
    throw notAPart(file, `${place === '' ? 'it' : code(place)} does not fit the schema`);
  }
  const report = value as OrganisationReport;
  if (report.shard && report.shard.index > report.shard.count) throw notAPart(file, 'its shard does not exist');
  return { file, report };
}
