import { expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { toCsv } from '../../src/report/csv.js';

const cellsOf = (csv, delimiter = ',') => Papa.parse(csv, { delimiter, skipEmptyLines: true }).data;

test('a file starts with a byte-order mark, and keeps ordinary text as it is', () => {
  const row = ['Zoë 山田', 'a, "b"; c', '.kiro/agents/dev.json', '`dev` can', '2026-01-01'];
  const csv = toCsv(['a', 'b', 'c', 'd', 'e'], [row, [-1, true, null, undefined, '']]);
  expect(csv).toMatch(/^\uFEFFa,b,c,d,e\r\n.*\r\n-1,true,,,\r\n$/);
  expect(cellsOf(csv)[1]).toEqual(row);
});

const SIGNS = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '﹦'];
const LEADS = ['', ' ', '\t', '\r', '\n', '\u00a0', '\u3000', '\u200b', '\uFEFF', '"'];

test.each(SIGNS)('a cell that starts with %s is marked as text, whatever blanks come first', (sign) => {
  const rows = LEADS.map((lead) => [`${lead}${sign}1+1`]);
  const cells = cellsOf(toCsv(['a'], rows)).slice(1);
  expect(cells.map(([cell]) => cell[0])).toEqual(LEADS.map(() => "'"));
});

test('no formula appears where a spreadsheet splits at semicolons, tabs or line ends', () => {
  const csv = toCsv(['a'], [['x;=1+1;'], ['x; "=1+1'], ['x\t=1+1'], ['x\n=1+1']]);
  const pieces = csv.split(/[;\t\r\n]/).filter((piece) => piece.includes('='));
  expect(pieces.map((piece) => piece.replace(/^"/, ''))).toEqual(["'=1+1", `' ""=1+1"`, 'x\\t=1+1', 'x\\n=1+1']);
});

test('a token is masked', () => {
  const token = `ghp_${'a1B2'.repeat(9)}`;
  expect(toCsv(['a'], [[`use ${token}`]])).not.toContain(token);
});
