import path from 'node:path';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { memoize } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { recordedAddress } from '../../secrets/recorded-address.js';
import { type LogRecord, recordIn } from '../../tools/guard/log-record.js';
import { recordedCommand } from '../../tools/guard/recorded-command.js';
import { code } from '../../wording/quote.js';
import { statOf, systemCause } from '../disk.js';
import { realPlaceOf } from './places.js';
import { WorkspaceState } from './state.js';

/** Hands on a file's lines one by one, so that a long file takes no more memory than a short one. */
export async function eachLine(file: string, take: (line: string) => void): Promise<void> {
  const lines = createInterface({ input: createReadStream(file), crlfDelay: Infinity });
  await new Promise((resolve, reject) => {
    lines.on('line', (line) => line.trim() !== '' && take(line)).on('close', resolve);
    lines.on('error', (error: unknown) =>
      reject(new UserError(`${code(file)} cannot be read: ${systemCause(error)}.`)),
    );
  });
}

/** Gives the number of lines that could not be read. Earlier releases masked less, so each record is masked again. */
export async function readLog(workspace: string, take: (record: LogRecord) => void): Promise<number> {
  const maskers = new Map([
    ['shell', memoize(recordedCommand)],
    ['web_fetch', memoize(recordedAddress)],
  ]);
  let skipped = 0;
  for (const file of new WorkspaceState(workspace).logFiles())
    await eachLine(file, (line) => {
      const record = recordIn(line);
      for (const action of record?.actions ?? [])
        action.resource = maskers.get(action.capability)?.(action.resource) ?? action.resource;
      if (record) take(record);
      else skipped++;
    });
  return skipped;
}

/** The nearest folder at or above this one that has a log, up to the repository's root. */
export function loggedWorkspace(folder: string): string {
  for (let above = realPlaceOf(folder); ; above = path.dirname(above)) {
    if (
      new WorkspaceState(above).logFiles().length > 0 ||
      statOf(path.join(above, '.git')) ||
      path.dirname(above) === above
    )
      return above;
  }
}
