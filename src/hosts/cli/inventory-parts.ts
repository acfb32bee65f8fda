import { readFileSync } from 'node:fs';
import { UserError } from '../../common/errors.js';
import { jsonIn } from '../../common/records.js';
import { say } from '../../report/wording/say.js';
import { validatorOf } from '../../syntax/validators.js';
import type { Part } from '../../tools/organisation/parts.js';
import type { OrganisationReport } from '../../tools/organisation/record.js';
import { decode } from '../../tree/tree.js';
import { code } from '../../wording/quote.js';
import { systemCause } from '../disk.js';

const notAPart = (file: string, why: string) =>
  new UserError(`${code(file)} is not the output of \`agent-fence inventory --format json\`: ${why}.`);

const unreadable = (file: string, cause: string) => new UserError(`${code(file)} cannot be read: ${cause}.`);

function bytesOf(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (error) {
    throw unreadable(file, systemCause(error));
  }
}

function jsonOf(file: string): unknown {
  const content = decode(bytesOf(file));
  if ('problem' in content) throw unreadable(file, say(content.problem));
  const value = jsonIn(content.text);
  if (value !== undefined) return value;
  throw notAPart(file, content.text.trim() === '' ? 'it is empty' : 'it is not JSON, or is cut short');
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
