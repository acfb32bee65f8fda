import { afterEach, expect, jest, test } from '@jest/globals';
import { progressLine } from '../../src/hosts/cli/progress.js';

afterEach(() => jest.restoreAllMocks());

function writtenTo(isTTY) {
  const now = jest.spyOn(Date, 'now').mockReturnValue(0);
  const written = [];
  const progress = progressLine(40, 'commits', { isTTY, write: (text) => written.push(text) });
  progress.show(1);
  now.mockReturnValue(60_000);
  progress.show(3);
  progress.clear();
  return written;
}

test('slow work shows its progress on a terminal, and then erases it', () => {
  expect(writtenTo(true)).toEqual(['\r\x1b[KRead 3 of 40 commits', '\r\x1b[K']);
});

test('a pipe or a file gets no progress', () => {
  expect(writtenTo(false)).toEqual([]);
});
