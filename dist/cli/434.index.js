export const id = 434;
export const ids = [434];
export const modules = {

/***/ 2936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   Xd: () => (/* binding */ agentTemplates),
/* harmony export */   Xy: () => (/* binding */ editPolicy),
/* harmony export */   qC: () => (/* binding */ readIfThere),
/* harmony export */   xV: () => (/* binding */ readTemplate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);
/* harmony import */ var _policy_team_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3359);




/** The bundle lies in `dist/cli`, two folders below the package's root. */
const templatePath = (name) => node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), '../../templates', name);
const readTemplate = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(templatePath(name), 'utf8');
const agentTemplates = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(templatePath('agents'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.basename(name, '.md'));
function readIfThere(root, name) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(root, name);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : undefined;
}
function write(root, name, text) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(root, name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
}
function editPolicy(root, edit) {
    write(root, _policy_team_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_PATH */ .l$, edit(readIfThere(root, _policy_team_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_PATH */ .l$) ?? readTemplate('policy.yml')));
}


/***/ }),

/***/ 6434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  docsCommand: () => (/* binding */ docsCommand),
  listCommand: () => (/* binding */ listCommand)
});

// EXTERNAL MODULE: ./lib/src/core/common/errors.js
var errors = __webpack_require__(5173);
// EXTERNAL MODULE: ./lib/src/core/common/text.js
var common_text = __webpack_require__(4205);
;// CONCATENATED MODULE: ./node_modules/markdown-table/index.js
// To do: next major: remove.
/**
 * @typedef {Options} MarkdownTableOptions
 *   Configuration.
 */

/**
 * @typedef Options
 *   Configuration.
 * @property {boolean | null | undefined} [alignDelimiters=true]
 *   Whether to align the delimiters (default: `true`);
 *   they are aligned by default:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   Pass `false` to make them staggered:
 *
 *   ```markdown
 *   | Alpha | B |
 *   | - | - |
 *   | C | Delta |
 *   ```
 * @property {ReadonlyArray<string | null | undefined> | string | null | undefined} [align]
 *   How to align columns (default: `''`);
 *   one style for all columns or styles for their respective columns;
 *   each style is either `'l'` (left), `'r'` (right), or `'c'` (center);
 *   other values are treated as `''`, which doesn’t place the colon in the
 *   alignment row but does align left;
 *   *only the lowercased first character is used, so `Right` is fine.*
 * @property {boolean | null | undefined} [delimiterEnd=true]
 *   Whether to end each row with the delimiter (default: `true`).
 *
 *   > 👉 **Note**: please don’t use this: it could create fragile structures
 *   > that aren’t understandable to some markdown parsers.
 *
 *   When `true`, there are ending delimiters:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there are no ending delimiters:
 *
 *   ```markdown
 *   | Alpha | B
 *   | ----- | -----
 *   | C     | Delta
 *   ```
 * @property {boolean | null | undefined} [fillRows=true]
 *   Whether to fill rows with empty cells up to the most cells in a row
 *   (default: `true`).
 *
 *   When `true`, all rows have as many cells as the longest row:
 *
 *   ```markdown
 *   | Alpha | B    |   |
 *   | ----- | ---- | - |
 *   | C     |      |   |
 *   | D     | Echo | F |
 *   ```
 *
 *   When `false`, rows keep their cells,
 *   and the delimiter row has as many cells as the header row:
 *
 *   ```markdown
 *   | Alpha | B    |
 *   | ----- | ---- |
 *   | C     |
 *   | D     | Echo | F |
 *   ```
 * @property {boolean | null | undefined} [delimiterStart=true]
 *   Whether to begin each row with the delimiter (default: `true`).
 *
 *   > 👉 **Note**: please don’t use this: it could create fragile structures
 *   > that aren’t understandable to some markdown parsers.
 *
 *   When `true`, there are starting delimiters:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there are no starting delimiters:
 *
 *   ```markdown
 *   Alpha | B     |
 *   ----- | ----- |
 *   C     | Delta |
 *   ```
 * @property {boolean | null | undefined} [padding=true]
 *   Whether to add a space of padding between delimiters and cells
 *   (default: `true`).
 *
 *   When `true`, there is padding:
 *
 *   ```markdown
 *   | Alpha | B     |
 *   | ----- | ----- |
 *   | C     | Delta |
 *   ```
 *
 *   When `false`, there is no padding:
 *
 *   ```markdown
 *   |Alpha|B    |
 *   |-----|-----|
 *   |C    |Delta|
 *   ```
 * @property {((value: string) => number) | null | undefined} [stringLength]
 *   Function to detect the length of table cell content (optional);
 *   this is used when aligning the delimiters (`|`) between table cells;
 *   full-width characters and emoji mess up delimiter alignment when viewing
 *   the markdown source;
 *   to fix this, you can pass this function,
 *   which receives the cell content and returns its “visible” size;
 *   note that what is and isn’t visible depends on where the text is displayed.
 *
 *   Without such a function, the following:
 *
 *   ```js
 *   markdownTable([
 *     ['Alpha', 'Bravo'],
 *     ['中文', 'Charlie'],
 *     ['👩‍❤️‍👩', 'Delta']
 *   ])
 *   ```
 *
 *   Yields:
 *
 *   ```markdown
 *   | Alpha | Bravo |
 *   | - | - |
 *   | 中文 | Charlie |
 *   | 👩‍❤️‍👩 | Delta |
 *   ```
 *
 *   With [`string-width`](https://github.com/sindresorhus/string-width):
 *
 *   ```js
 *   import stringWidth from 'string-width'
 *
 *   markdownTable(
 *     [
 *       ['Alpha', 'Bravo'],
 *       ['中文', 'Charlie'],
 *       ['👩‍❤️‍👩', 'Delta']
 *     ],
 *     {stringLength: stringWidth}
 *   )
 *   ```
 *
 *   Yields:
 *
 *   ```markdown
 *   | Alpha | Bravo   |
 *   | ----- | ------- |
 *   | 中文  | Charlie |
 *   | 👩‍❤️‍👩    | Delta   |
 *   ```
 */

/**
 * Get the length of a cell.
 *
 * @param {string} value
 *   Cell value.
 * @returns {number}
 *   Cell size.
 */
function defaultStringLength(value) {
  return value.length
}

/**
 * Generate a markdown
 * ([GFM](https://docs.github.com/en/github/writing-on-github/working-with-advanced-formatting/organizing-information-with-tables))
 * table.
 *
 * @param {ReadonlyArray<ReadonlyArray<string | null | undefined>>} table
 *   Table data (matrix of strings).
 * @param {Readonly<Options> | null | undefined} [options]
 *   Configuration (optional).
 * @returns {string}
 *   Result.
 */
function markdownTable(table, options) {
  const settings = options || {}
  // To do: next major: change to spread.
  // eslint-disable-next-line unicorn/prefer-spread -- `align` can be a string.
  const align = (settings.align || []).concat()
  const stringLength = settings.stringLength || defaultStringLength
  /** @type {Array<number>} Character codes as symbols for alignment per column. */
  const alignments = []
  /** @type {Array<Array<string>>} Cells per row. */
  const cellMatrix = []
  /** @type {Array<Array<number>>} Sizes of each cell per row. */
  const sizeMatrix = []
  /** @type {Array<number>} */
  const longestCellByColumn = []
  let mostCellsPerRow = 0
  let rowIndex = -1

  // This is a superfluous loop if we don’t align delimiters, but otherwise we’d
  // do superfluous work when aligning, so optimize for aligning.
  while (++rowIndex < table.length) {
    /** @type {Array<string>} */
    const row = []
    /** @type {Array<number>} */
    const sizes = []
    let columnIndex = -1

    if (table[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table[rowIndex].length
    }

    while (++columnIndex < table[rowIndex].length) {
      const cell = serialize(table[rowIndex][columnIndex])

      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell)
        sizes[columnIndex] = size

        if (
          longestCellByColumn[columnIndex] === undefined ||
          size > longestCellByColumn[columnIndex]
        ) {
          longestCellByColumn[columnIndex] = size
        }
      }

      row.push(cell)
    }

    cellMatrix[rowIndex] = row
    sizeMatrix[rowIndex] = sizes
  }

  // Figure out which alignments to use.
  let columnIndex = -1

  if (typeof align === 'object' && 'length' in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex])
    }
  } else {
    const code = toAlignment(align)

    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code
    }
  }

  // Inject the alignment row.
  columnIndex = -1
  /** @type {Array<string>} */
  const row = []
  /** @type {Array<number>} */
  const sizes = []

  while (++columnIndex < mostCellsPerRow) {
    const code = alignments[columnIndex]
    let before = ''
    let after = ''

    if (code === 99 /* `c` */) {
      before = ':'
      after = ':'
    } else if (code === 108 /* `l` */) {
      before = ':'
    } else if (code === 114 /* `r` */) {
      after = ':'
    }

    // There *must* be at least one hyphen-minus in each alignment cell.
    let size =
      settings.alignDelimiters === false
        ? 1
        : Math.max(
            1,
            longestCellByColumn[columnIndex] - before.length - after.length
          )

    const cell = before + '-'.repeat(size) + after

    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length

      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size
      }

      sizes[columnIndex] = size
    }

    row[columnIndex] = cell
  }

  // Inject the alignment row.
  cellMatrix.splice(1, 0, row)
  sizeMatrix.splice(1, 0, sizes)

  rowIndex = -1
  /** @type {Array<string>} */
  const lines = []

  while (++rowIndex < cellMatrix.length) {
    const row = cellMatrix[rowIndex]
    const sizes = sizeMatrix[rowIndex]
    const cellsInRow =
      settings.fillRows === false
        ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length)
        : mostCellsPerRow
    columnIndex = -1
    /** @type {Array<string>} */
    const line = []

    while (++columnIndex < cellsInRow) {
      const cell = row[columnIndex] || ''
      let before = ''
      let after = ''

      if (settings.alignDelimiters !== false) {
        const size =
          longestCellByColumn[columnIndex] - (sizes[columnIndex] || 0)
        const code = alignments[columnIndex]

        if (code === 114 /* `r` */) {
          before = ' '.repeat(size)
        } else if (code === 99 /* `c` */) {
          const half = size / 2

          if (size % 2) {
            before = ' '.repeat(half + 0.5)
            after = ' '.repeat(half - 0.5)
          } else {
            before = ' '.repeat(half)
            after = before
          }
        } else {
          after = ' '.repeat(size)
        }
      }

      if (settings.delimiterStart !== false && !columnIndex) {
        line.push('|')
      }

      if (
        settings.padding !== false &&
        // Don’t add the opening space if we’re not aligning and the cell is
        // empty: there will be a closing space.
        !(settings.alignDelimiters === false && cell === '') &&
        (settings.delimiterStart !== false || columnIndex)
      ) {
        line.push(' ')
      }

      if (settings.alignDelimiters !== false) {
        line.push(before)
      }

      line.push(cell)

      if (settings.alignDelimiters !== false) {
        line.push(after)
      }

      if (settings.padding !== false) {
        line.push(' ')
      }

      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push('|')
      }
    }

    lines.push(
      settings.delimiterEnd === false
        ? line.join('').replace(/ +$/, '')
        : line.join('')
    )
  }

  return lines.join('\n')
}

/**
 * Serialize a cell value.
 *
 * @param {string | null | undefined} [value]
 *   Value to serialize.
 * @returns {string}
 *   Result.
 */
function serialize(value) {
  return value === null || value === undefined ? '' : String(value)
}

/**
 * Get the alignment character code from a value.
 *
 * @param {string | null | undefined} value
 *   Value.
 * @returns {number}
 *   Alignment.
 */
function toAlignment(value) {
  const code = typeof value === 'string' ? value.codePointAt(0) : 0

  return code === 67 /* `C` */ || code === 99 /* `c` */
    ? 99 /* `c` */
    : code === 76 /* `L` */ || code === 108 /* `l` */
      ? 108 /* `l` */
      : code === 82 /* `R` */ || code === 114 /* `r` */
        ? 114 /* `r` */
        : 0
}

// EXTERNAL MODULE: ./lib/src/core/common/collections.js
var collections = __webpack_require__(453);
// EXTERNAL MODULE: ./lib/src/core/access/capabilities.js
var capabilities = __webpack_require__(4277);
// EXTERNAL MODULE: ./lib/src/core/access/clauses.js
var access_clauses = __webpack_require__(1681);
// EXTERNAL MODULE: ./lib/src/core/access/delegation.js
var delegation = __webpack_require__(173);
// EXTERNAL MODULE: ./lib/src/core/access/effective-access.js
var effective_access = __webpack_require__(3993);
// EXTERNAL MODULE: ./lib/src/core/access/paths.js
var paths = __webpack_require__(679);
// EXTERNAL MODULE: ./lib/src/core/access/risks.js
var risks = __webpack_require__(3251);
// EXTERNAL MODULE: ./lib/src/core/common/secrets.js
var secrets = __webpack_require__(3077);
// EXTERNAL MODULE: ./lib/src/core/patterns/language.js
var patterns_language = __webpack_require__(2414);
// EXTERNAL MODULE: ./lib/src/core/patterns/solver.js + 1 modules
var patterns_solver = __webpack_require__(2471);
// EXTERNAL MODULE: ./lib/src/policy/ceilings.js
var ceilings = __webpack_require__(7053);
;// CONCATENATED MODULE: ./lib/src/review/inventory.js











/** The columns of the matrix, each with the tools that it stands for. */
const COLUMNS = {
    read: ['fs_read', 'grep', 'glob', 'code_search'],
    write: ['fs_write', 'code_edit'],
    shell: ['shell'],
    aws: ['aws'],
    mcp: ['mcp'],
    fetch: ['web_fetch'],
    search: ['web_search'],
    delegate: ['subagent'],
};
function cellOf(capability, lists, solver) {
    const clauses = (0,access_clauses/* mostOf */.Fx)(lists);
    const exists = (language) => !solver.isEmpty((0,patterns_language/* allOf */.bn)([language, (0,capabilities/* resourceKind */.Jb)(capability).domain()]));
    const free = (0,access_clauses/* unprompted */.Vs)(clauses);
    const proofs = (0,risks/* risksOf */.i)(capability).flatMap(({ proof }) => proof);
    const isBlanket = !exists((0,patterns_language/* without */.FF)((0,access_clauses/* possible */.ux)(clauses), free)) &&
        lists
            .flat()
            .some((item) => item.decision === 'allow' && item.match === patterns_language/* EVERYTHING */.Qz && exists((0,patterns_language/* allOf */.bn)([item.language, free])));
    const extents = [
        ['all', () => exists(free) && (isBlanket || proofs.some((resource) => (0,patterns_language/* contains */.gR)(free, resource)))],
        ['workspace', () => capability === 'fs_read' && exists(free) && !exists((0,patterns_language/* without */.FF)(free, paths/* IN_WORKSPACE */.Ko))],
        ['some', () => exists(free)],
        ['model', () => exists((0,access_clauses/* atLeast */.jZ)(clauses, access_clauses/* RANK */.Vz.evaluate))],
        ['asks', () => exists((0,access_clauses/* possible */.ux)(clauses))],
    ];
    const extent = extents.find(([, holds]) => holds())?.[0] ?? 'no';
    const labels = (decision, within) => (0,collections/* unique */.Am)(lists
        .flat()
        .flatMap((item) => item.decision === decision && exists((0,patterns_language/* allOf */.bn)([item.language, within])) ? ((0,access_clauses/* originOf */.yv)(item)?.label ?? []) : []));
    const restricted = extent === 'no' ? patterns_language/* NOTHING */.K$ : patterns_language/* EVERYTHING */.Qz;
    return {
        extent,
        allowedBy: labels('allow', free),
        deniedBy: labels('deny', restricted),
        alwaysAskedBy: labels('forcedAsk', restricted),
        asks: exists((0,patterns_language/* without */.FF)((0,access_clauses/* possible */.ux)(clauses), free)),
    };
}
function entryOf(workspace, roster, agent, roles, solver) {
    const access = (0,effective_access/* effectiveAccess */.A)(workspace, agent);
    const starts = access('subagent');
    const cells = Object.entries(COLUMNS).map(([column, capabilities]) => [
        column,
        cellOf(capabilities[0], capabilities.map(access), solver),
    ]);
    return {
        workspace: workspace.root,
        agent: agent.id,
        engines: [agent.engine],
        description: (0,secrets/* redact */.E$)(agent.description),
        roles: (0,ceilings/* rolesOf */.R7)(roles, agent.id).map(({ name }) => name),
        access: Object.fromEntries(cells),
        starts: (0,collections/* unique */.Am)([...agent.hooks, ...agent.servers].filter(({ enabled }) => enabled).map(({ target }) => (0,secrets/* redact */.E$)(target))),
        delegates: (0,delegation/* agentsNamedBy */.Dt)(roster, (0,access_clauses/* possible */.ux)(starts))
            .filter((delegate) => delegate !== agent && delegate !== roster.fallback)
            .map(({ id }) => ({ agent: id, asks: !(0,patterns_language/* contains */.gR)((0,access_clauses/* unprompted */.Vs)(starts), id) })),
    };
}
/** Every agent's effective access. */
function inventoryOf(workspaces, roles) {
    const solver = new patterns_solver/* Solver */.O();
    const entries = workspaces.flatMap((workspace) => workspace.rosters.flatMap((roster) => [...roster.agents.values()].map((agent) => entryOf(workspace, roster, agent, roles, solver))));
    return entries.sort((a, b) => (0,collections/* byText */.z4)(a.workspace, b.workspace) || (0,collections/* byText */.z4)(a.agent, b.agent));
}

;// CONCATENATED MODULE: ./lib/src/report/inventory.js




const NAMES = Object.keys(COLUMNS);
const LEGEND = 'What runs without asking: `all` (but for any denies), the `workspace`, or `some`. `model` leaves it to a model, `asks` always asks, and `no` is not possible.';
const nameOf = ({ workspace, agent }) => (workspace === '' ? agent : `${agent} (${workspace})`);
/** Engines under which an agent comes out alike share one entry. */
function mergeEngines(entries, view) {
    const groups = (0,collections/* groupBy */.$z)(entries, (entry) => `${nameOf(entry)}\0${view(entry)}`);
    return [...groups.values()].map((group) => ({ ...group[0], engines: group.flatMap(({ engines }) => engines) }));
}
/** Agents against capabilities. `quote` makes a name safe for where the table goes. */
function matrixOf(entries, quote = common_text/* printable */.g$) {
    const cell = (name) => quote(name).replaceAll('|', '\\|');
    const rows = mergeEngines(entries, ({ access }) => NAMES.map((name) => access[name].extent).join()).map((entry) => [
        cell(nameOf(entry)),
        entry.engines.join(' '),
        entry.roles.map(cell).join(' '),
        ...NAMES.map((name) => entry.access[name].extent),
    ]);
    return `${markdownTable([['agent', 'engine', 'role', ...NAMES], ...rows])}\n\n${LEGEND}`;
}
const VERBS = {
    read: ['read files', 'any file on the machine'],
    write: ['write files', 'any file on the machine'],
    shell: ['run commands', 'any command'],
    aws: ['call AWS', 'any call'],
    mcp: ['call MCP tools', 'any tool'],
    fetch: ['fetch URLs', 'any URL'],
    search: ['search the web', 'any search'],
    delegate: ['start other agents', 'any agent'],
};
/** "`a` in `list`" and "`b` in `list`" read better as "`a` and `b`". */
const patternsIn = (labels) => (0,common_text/* listed */.KE)(labels.map((label) => /^((`+).+?\2) in /.exec(label)?.[1] ?? label), 12);
function wordsFor(column, { extent, allowedBy, deniedBy, alwaysAskedBy, asks }) {
    const [can, everything] = VERBS[column];
    const free = {
        all: everything,
        workspace: 'the workspace',
        some: patternsIn(allowedBy) || "what Kiro's defaults allow",
    };
    const sentences = [
        extent in free
            ? `Without asking: ${free[extent]}.`
            : extent === 'model'
                ? 'A model decides.'
                : 'Always asks first.',
        deniedBy.length > 0 ? `Refused: ${patternsIn(deniedBy)}.` : '',
        alwaysAskedBy.length > 0 ? `Always asks: ${patternsIn(alwaysAskedBy)}.` : '',
        asks && extent in free && extent !== 'all' ? 'Anything else asks.' : '',
    ];
    return `- **Can ${can}.** ${sentences.filter(Boolean).join(' ')}`;
}
function sectionOf(entry) {
    const lacking = NAMES.filter((name) => entry.access[name].extent === 'no');
    const lines = [
        ...NAMES.filter((name) => !lacking.includes(name)).map((name) => wordsFor(name, entry.access[name])),
        ...(lacking.length > 0
            ? [
                `- **Cannot** ${(0,common_text/* listed */.KE)(lacking.map((name) => VERBS[name][0]), Infinity, 'or')}.`,
            ]
            : []),
        ...(entry.starts.length > 0 ? [`- **Starts by itself:** ${(0,common_text/* codes */.F4)(entry.starts, 12)}.`] : []),
    ];
    return [
        `### ${(0,common_text/* code */.aY)(nameOf(entry))} under ${(0,common_text/* listed */.KE)(entry.engines)}`,
        ...(entry.description === '' ? [] : [(0,common_text/* code */.aY)(entry.description, 300)]),
        lines.join('\n'),
    ].join('\n\n');
}
function graphOf(entries) {
    const edges = entries.flatMap((entry) => entry.delegates.map(({ agent, asks }) => ({ from: nameOf(entry), to: nameOf({ ...entry, agent }), asks })));
    if (edges.length === 0)
        return 'No agent can start another of these.';
    const names = (0,collections/* unique */.Am)(edges.flatMap(({ from, to }) => [from, to]));
    const label = (name) => name.replace(/[^\w ./-]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
    const links = (0,collections/* uniqueBy */.pD)(edges.toSorted((a, b) => Number(a.asks) - Number(b.asks)), ({ from, to }) => `${from}\0${to}`);
    return [
        'A solid arrow starts the agent without asking, and a dotted one asks first.\n\n```mermaid\nflowchart LR',
        ...names.map((name, index) => `  a${index}["${label(name)}"]`),
        ...links.map(({ from, to, asks }) => `  a${names.indexOf(from)} ${asks ? '-.->' : '-->'} a${names.indexOf(to)}`),
        '```',
    ].join('\n');
}
const GENERATED_NOTICE = '<!-- Written by `agent-fence docs`. Run that again instead of editing this file. -->';
function inventoryMarkdown(entries) {
    const body = entries.length > 0
        ? [
            matrixOf(entries, common_text/* code */.aY),
            '## Delegation',
            graphOf(entries),
            '## Agents',
            ...mergeEngines(entries, (entry) => sectionOf({ ...entry, engines: [] })).map(sectionOf),
        ]
        : ['This repository has no Kiro agent.'];
    return `${[GENERATED_NOTICE, '# What our Kiro agents may do', ...body].join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./lib/src/report/json.js
var json = __webpack_require__(9695);
// EXTERNAL MODULE: ./lib/src/hosts/cli/checkout.js
var cli_checkout = __webpack_require__(8031);
// EXTERNAL MODULE: ./lib/src/hosts/cli/files.js
var files = __webpack_require__(2936);
// EXTERNAL MODULE: ./lib/src/hosts/cli/output.js + 3 modules
var cli_output = __webpack_require__(177);
;// CONCATENATED MODULE: ./lib/src/hosts/cli/inventory.js








function entriesOf({ repository: { workspaces }, analysis }) {
    const missing = workspaces.flatMap(({ agentFiles }) => agentFiles.filter(({ file, outcomes }) => (file.document ?? file.unreadable) && !Object.values(outcomes).some(({ agent }) => agent)));
    if (missing.length > 0)
        console.error(`Left out, since they do not load: ${(0,common_text/* codes */.F4)(missing.map(({ file }) => file.source.path), 8)}. See \`agent-fence check\`.`);
    return inventoryOf(workspaces, analysis.policy.roles);
}
async function listCommand({ format }) {
    const entries = entriesOf((0,cli_checkout/* withValidPolicy */.l)(await (0,cli_checkout/* openCheckout */.H)()));
    (0,cli_output/* print */.yy)(format === 'json'
        ? (0,json/* toJson */.a)({ agents: entries })
        : entries.length > 0
            ? matrixOf(entries)
            : 'There is no agent here. `agent-fence new` adds one.');
    return cli_output/* EXIT */.dc.passed;
}
async function docsCommand({ output, check }) {
    const checkout = (0,cli_checkout/* withValidPolicy */.l)(await (0,cli_checkout/* openCheckout */.H)());
    const [text, existing] = [inventoryMarkdown(entriesOf(checkout)), (0,files/* readIfThere */.qC)(checkout.root, output)];
    if (check) {
        const isCurrent = existing?.replaceAll('\r\n', '\n') === text;
        (0,cli_output/* print */.yy)(`${(0,common_text/* code */.aY)(output)} ${isCurrent ? 'is current.' : `is ${existing === undefined ? 'missing' : 'stale'}. Run \`agent-fence docs\` and commit it.`}`);
        return isCurrent ? cli_output/* EXIT */.dc.passed : cli_output/* EXIT */.dc.blocked;
    }
    if (existing?.includes(GENERATED_NOTICE) === false)
        throw new errors/* UserError */.yo(`${(0,common_text/* code */.aY)(output)} was not written by this command, so it is kept. Choose another file with --output.`);
    (0,files/* write */.M9)(checkout.root, output, text);
    (0,cli_output/* print */.yy)(`Wrote ${(0,common_text/* code */.aY)(output)}.`);
    return cli_output/* EXIT */.dc.passed;
}


/***/ })

};
