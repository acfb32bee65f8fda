// Filters and sorts the tables of `report/html/table.tsx`, in the editor and in a file alike. It listens on the
// document, so it may run before any table is there.
import { byText, memoizeWeakly } from '../../../common/collections.js';
import { MORE_ROWS, moreText } from '../../../report/html/more-rows.js';

interface Row {
  body: HTMLTableSectionElement;
  cells: HTMLTableCellElement[];
  /** What each cell shows, in lower case. */
  texts: string[];
  kinds: string[];
  names: string[];
}

function rowOf(body: HTMLTableSectionElement): Row {
  const cells = Array.from(body.querySelectorAll<HTMLTableCellElement>('tr:not(.on-paper) > *'));
  // What a cell's button opens is not in view, so a match there would puzzle the reader.
  const shownIn = (cell: Element) => (cell.querySelector(':scope > [popovertarget]') ?? cell).textContent.toLowerCase();
  const names = Array.from(body.querySelectorAll('.name'), (name) => name.textContent.trim());
  return { body, cells, names, texts: cells.map(shownIn), kinds: body.dataset.kinds?.split(' ') ?? [] };
}

const stateOf = memoizeWeakly((root: HTMLElement) => {
  const table = root.querySelector('table');
  const written = Array.from(table?.tBodies ?? [], rowOf);
  return {
    table,
    written,
    sorted: written,
    moreRows: 0,
    input: root.querySelector('input'),
    select: root.querySelector('select'),
  };
});

/** A row must hold every word. After `=`, the text must be one of its names, whole. */
function matcherOf(typed: string): (row: Row) => boolean {
  if (typed.startsWith('=')) return ({ names }) => names.includes(typed.slice(1));
  const words = typed.toLowerCase().split(/\s+/);
  return ({ texts }) => words.every((word) => texts.some((text) => text.includes(word)));
}

function show(root: HTMLElement): void {
  const { sorted, moreRows, input, select } = stateOf(root);
  const [typed, kind] = [input?.value.trim() ?? '', select?.value ?? ''];
  const matches = matcherOf(typed);
  const most = Number(root.dataset.firstRows) + moreRows;
  let count = 0;
  for (const row of sorted) {
    const { body, kinds } = row;
    const fits = (kind === '' || kinds.includes(kind)) && matches(row);
    body.toggleAttribute('hidden', !fits);
    body.classList.toggle('later', fits && ++count > most);
  }
  const asked = [kind && select?.selectedOptions[0]?.text.replace(/ \(\d+\)$/, ''), typed].filter(Boolean);
  const quoted = asked.map((text) => `“${text}”`).join(' and ');
  const hidden = sorted.length - count;
  root
    .querySelector('.hidden-rows')
    ?.replaceChildren(hidden > 0 ? `The filter ${quoted} shows ${count} of ${sorted.length} rows.` : '');
  root.classList.toggle('filtered', hidden > 0);
  root.querySelector('.more')?.toggleAttribute('hidden', count <= most);
  root.querySelector('.more')?.replaceChildren(moreText(count - most));
}

/** Back to the first rows, so that no keystroke lays out thousands. */
function filter(root: HTMLElement): void {
  stateOf(root).moreRows = 0;
  show(root);
}

function sortBy(root: HTMLElement, heading: HTMLTableCellElement): void {
  const state = stateOf(root);
  const at = heading.cellIndex;
  const isRanked = state.written[0]?.cells[at]?.dataset.rank !== undefined;
  const isDescending = heading.ariaSort === null ? isRanked : heading.ariaSort === 'ascending';
  const keyed = state.written.map((row) => ({
    row,
    rank: Number(row.cells[at]?.dataset.rank),
    text: row.texts[at] ?? '',
  }));
  keyed.sort((a, b) => (isDescending ? -1 : 1) * (isRanked ? a.rank - b.rank : byText(a.text, b.text)));
  state.sorted = keyed.map(({ row }) => row);
  for (const { body } of state.sorted) state.table?.append(body);
  root.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  heading.ariaSort = isDescending ? 'descending' : 'ascending';
  show(root);
}

/** The focus moves to where the reader left off. */
function showMore(root: HTMLElement): void {
  const next = root.querySelector<HTMLElement>('.later th');
  stateOf(root).moreRows += MORE_ROWS;
  show(root);
  next?.setAttribute('tabindex', '-1');
  next?.focus();
}

function follow({ hash, dataset: { kind = '', name } }: HTMLAnchorElement): void {
  const root = document.querySelector<HTMLElement>(`[data-table="${hash.slice(1)}"]`);
  if (!root) return;
  const { input, select } = stateOf(root);
  if (input) input.value = name === undefined ? '' : `=${name}`;
  if (select) select.value = kind;
  filter(root);
}

document.addEventListener('input', ({ target }) => {
  const root = (target as Element).closest<HTMLElement>('.table');
  if (root) filter(root);
});

document.addEventListener('click', (event) => {
  const target = event.target as Element;
  const link = target.closest<HTMLAnchorElement>('a[data-kind]');
  const root = target.closest<HTMLElement>('.table');
  const heading = target.closest('.sort')?.closest('th');
  if (link) follow(link);
  else if (root && heading) sortBy(root, heading);
  else if (root && target.closest('.more')) showMore(root);
});

document.documentElement.classList.add('scripted');
