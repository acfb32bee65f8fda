"use strict";
exports.id = 8152;
exports.ids = [8152];
exports.modules = {

/***/ 61489:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(96782)
const Comparator = __webpack_require__(89379)
const { ANY } = Comparator
const satisfies = __webpack_require__(68011)
const compare = __webpack_require__(78469)

// Complex range `r1 || r2 || ...` is a subset of `R1 || R2 || ...` iff:
// - Every simple range `r1, r2, ...` is a null set, OR
// - Every simple range `r1, r2, ...` which is not a null set is a subset of
//   some `R1, R2, ...`
//
// Simple range `c1 c2 ...` is a subset of simple range `C1 C2 ...` iff:
// - If c is only the ANY comparator
//   - If C is only the ANY comparator, return true
//   - Else if in prerelease mode, return false
//   - else replace c with `[>=0.0.0]`
// - If C is only the ANY comparator
//   - if in prerelease mode, return true
//   - else replace C with `[>=0.0.0]`
// - Let EQ be the set of = comparators in c
// - If EQ is more than one, return true (null set)
// - Let GT be the highest > or >= comparator in c
// - Let LT be the lowest < or <= comparator in c
// - If GT and LT, and GT.semver > LT.semver, return true (null set)
// - If any C is a = range, and GT or LT are set, return false
// - If EQ
//   - If GT, and EQ does not satisfy GT, return true (null set)
//   - If LT, and EQ does not satisfy LT, return true (null set)
//   - If EQ satisfies every C, return true
//   - Else return false
// - If GT
//   - If GT.semver is lower than any > or >= comp in C, return false
//   - If GT is >=, and GT.semver does not satisfy every C, return false
//   - If GT.semver has a prerelease, and not in prerelease mode
//     - If no C has a prerelease and the GT.semver tuple, return false
// - If LT
//   - If LT.semver is greater than any < or <= comp in C, return false
//   - If LT is <=, and LT.semver does not satisfy every C, return false
//   - If LT.semver has a prerelease, and not in prerelease mode
//     - If no C has a prerelease and the LT.semver tuple, return false
// - Else return true

const subset = (sub, dom, options = {}) => {
  if (sub === dom) {
    return true
  }

  sub = new Range(sub, options)
  dom = new Range(dom, options)
  let sawNonNull = false

  OUTER: for (const simpleSub of sub.set) {
    for (const simpleDom of dom.set) {
      const isSub = simpleSubset(simpleSub, simpleDom, options)
      sawNonNull = sawNonNull || isSub !== null
      if (isSub) {
        continue OUTER
      }
    }
    // the null set is a subset of everything, but null simple ranges in
    // a complex range should be ignored.  so if we saw a non-null range,
    // then we know this isn't a subset, but if EVERY simple range was null,
    // then it is a subset.
    if (sawNonNull) {
      return false
    }
  }
  return true
}

const minimumVersionWithPreRelease = [new Comparator('>=0.0.0-0')]
const minimumVersion = [new Comparator('>=0.0.0')]

const simpleSubset = (sub, dom, options) => {
  if (sub === dom) {
    return true
  }

  if (sub.length === 1 && sub[0].semver === ANY) {
    if (dom.length === 1 && dom[0].semver === ANY) {
      return true
    } else if (options.includePrerelease) {
      sub = minimumVersionWithPreRelease
    } else {
      sub = minimumVersion
    }
  }

  if (dom.length === 1 && dom[0].semver === ANY) {
    if (options.includePrerelease) {
      return true
    } else {
      dom = minimumVersion
    }
  }

  const eqSet = new Set()
  let gt, lt
  for (const c of sub) {
    if (c.operator === '>' || c.operator === '>=') {
      gt = higherGT(gt, c, options)
    } else if (c.operator === '<' || c.operator === '<=') {
      lt = lowerLT(lt, c, options)
    } else {
      eqSet.add(c.semver)
    }
  }

  if (eqSet.size > 1) {
    return null
  }

  let gtltComp
  if (gt && lt) {
    gtltComp = compare(gt.semver, lt.semver, options)
    if (gtltComp > 0) {
      return null
    } else if (gtltComp === 0 && (gt.operator !== '>=' || lt.operator !== '<=')) {
      return null
    }
  }

  // will iterate one or zero times
  for (const eq of eqSet) {
    if (gt && !satisfies(eq, String(gt), options)) {
      return null
    }

    if (lt && !satisfies(eq, String(lt), options)) {
      return null
    }

    for (const c of dom) {
      if (!satisfies(eq, String(c), options)) {
        return false
      }
    }

    return true
  }

  let higher, lower
  let hasDomLT, hasDomGT
  // if the subset has a prerelease, we need a comparator in the superset
  // with the same tuple and a prerelease, or it's not a subset
  let needDomLTPre = lt &&
    !options.includePrerelease &&
    lt.semver.prerelease.length ? lt.semver : false
  let needDomGTPre = gt &&
    !options.includePrerelease &&
    gt.semver.prerelease.length ? gt.semver : false
  // exception: <1.2.3-0 is the same as <1.2.3
  if (needDomLTPre && needDomLTPre.prerelease.length === 1 &&
      lt.operator === '<' && needDomLTPre.prerelease[0] === 0) {
    needDomLTPre = false
  }

  for (const c of dom) {
    hasDomGT = hasDomGT || c.operator === '>' || c.operator === '>='
    hasDomLT = hasDomLT || c.operator === '<' || c.operator === '<='
    if (gt) {
      if (needDomGTPre) {
        if (c.semver.prerelease && c.semver.prerelease.length &&
            c.semver.major === needDomGTPre.major &&
            c.semver.minor === needDomGTPre.minor &&
            c.semver.patch === needDomGTPre.patch) {
          needDomGTPre = false
        }
      }
      if (c.operator === '>' || c.operator === '>=') {
        higher = higherGT(gt, c, options)
        if (higher === c && higher !== gt) {
          return false
        }
      } else if (gt.operator === '>=' && !c.test(gt.semver)) {
        return false
      }
    }
    if (lt) {
      if (needDomLTPre) {
        if (c.semver.prerelease && c.semver.prerelease.length &&
            c.semver.major === needDomLTPre.major &&
            c.semver.minor === needDomLTPre.minor &&
            c.semver.patch === needDomLTPre.patch) {
          needDomLTPre = false
        }
      }
      if (c.operator === '<' || c.operator === '<=') {
        lower = lowerLT(lt, c, options)
        if (lower === c && lower !== lt) {
          return false
        }
      } else if (lt.operator === '<=' && !c.test(lt.semver)) {
        return false
      }
    }
    if (!c.operator && (lt || gt) && gtltComp !== 0) {
      return false
    }
  }

  // if there was a < or >, and nothing in the dom, then must be false
  // UNLESS it was limited by another range in the other direction.
  // Eg, >1.0.0 <1.0.1 is still a subset of <2.0.0
  if (gt && hasDomLT && !lt && gtltComp !== 0) {
    return false
  }

  if (lt && hasDomGT && !gt && gtltComp !== 0) {
    return false
  }

  // we needed a prerelease range in a specific tuple, but didn't get one
  // then this isn't a subset.  eg >=1.2.3-pre is not a subset of >=1.0.0,
  // because it includes prereleases in the 1.2.3 tuple
  if (needDomGTPre || needDomLTPre) {
    return false
  }

  return true
}

// >=1.2.3 is lower than >1.2.3
const higherGT = (a, b, options) => {
  if (!a) {
    return b
  }
  const comp = compare(a.semver, b.semver, options)
  return comp > 0 ? a
    : comp < 0 ? b
    : b.operator === '>' && a.operator === '>=' ? b
    : a
}

// <=1.2.3 is higher than <1.2.3
const lowerLT = (a, b, options) => {
  if (!a) {
    return b
  }
  const comp = compare(a.semver, b.semver, options)
  return comp < 0 ? a
    : comp > 0 ? b
    : b.operator === '<' && a.operator === '<=' ? b
    : a
}

module.exports = subset


/***/ }),

/***/ 64737:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(96782)
const validRange = (range, options) => {
  try {
    // Return '*' instead of '' so that truthiness works.
    // This will throw if it's invalid anyway
    return new Range(range, options).range || '*'
  } catch (er) {
    return null
  }
}
module.exports = validRange


/***/ }),

/***/ 27173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ registryOf),
/* harmony export */   Si: () => (/* binding */ partsOfSetting),
/* harmony export */   c3: () => (/* binding */ alternativesOf),
/* harmony export */   iU: () => (/* binding */ labelOfEntry),
/* harmony export */   u0: () => (/* binding */ entryText)
/* harmony export */ });
/* unused harmony exports mergeEntries, serverListText */
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
// An entry of `servers.approved`, as plain data and as a line of YAML.


/** One name in two registries is two packages. With no `registry`, it is npm's unless the spelling rules that out. */
function registryOf({ registry, package: name = '', versions = '' }) {
    if (registry)
        return registry;
    if (/^[^@].*\//.test(name) || versions.includes('sha256:'))
        return 'image';
    return name.includes('[') || /[=~!]=|,/.test(versions) ? 'python' : 'npm';
}
const alternativesOf = (versions) => versions.split('||').map((part) => part.trim());
/** Splits `NAME=VALUE`. */
function partsOfSetting(text) {
    const [name = '', value] = text.split(/=(.*)/s);
    return { name, value };
}
/** Joins the entries that differ only in their versions, and sorts them. */
function mergeEntries(entries) {
    const byVersion = (a, b) => a.localeCompare(b, 'en', { numeric: true });
    const groups = groupBy(entries, (entry) => canonical({ ...entry, versions: entry.versions !== undefined }));
    return [...groups.values()]
        .map((group) => {
        const versions = unique(group.flatMap((entry) => (entry.versions ? alternativesOf(entry.versions) : [])));
        return versions.length > 0 ? { ...group[0], versions: versions.sort(byVersion).join(' || ') } : group[0];
    })
        .sort((a, b) => byText(entryText(a), entryText(b)));
}
const PLAIN = /^(?!(true|false|null|yes|no|on|off|[yn])$)(--)?[a-z][\w./-]*$/i;
/** What is not printable ASCII, and what could end a code span or be a command to a runner's log. */
const UNSAFE = /[^ -~]|`|#(?=#\[)/g;
function scalarText(text) {
    if (PLAIN.test(text))
        return text;
    if (text.search(UNSAFE) < 0)
        return `'${text.replaceAll("'", "''")}'`;
    return JSON.stringify(text).replace(UNSAFE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
const KEYS = ['package', 'registry', 'versions', 'options', 'args', 'url', 'env', 'headers', 'scopes'];
/** One line of YAML, which is safe to show in a terminal, a log or a code span. */
function entryText(entry) {
    const members = KEYS.flatMap((key) => {
        const value = entry[key];
        if (value === undefined)
            return [];
        return `${key}: ${Array.isArray(value) ? `[${value.map(scalarText).join(', ')}]` : scalarText(value)}`;
    });
    return `{ ${members.join(', ')} }`;
}
/** The key `servers` of a policy file. */
const serverListText = (entries) => [
    'servers:',
    `  approved:${entries.length > 0 ? '' : ' []'}`,
    ...entries.map((entry) => `    - ${entryText(entry)}`),
].join('\n');
/** Enough for a reader to find an entry. It is not masked. */
const labelOfEntry = ({ package: name, versions, url }) => url ?? [name, versions].filter(Boolean).join(' ');


/***/ }),

/***/ 88152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mistakesIn: () => (/* binding */ mistakesIn)
/* harmony export */ });
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27173);
/* harmony import */ var _urls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66671);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34756);



const OF_PACKAGES = ['registry', 'versions', 'options', 'args'];
/** With no version and no wildcard. An image's host may have a port. */
const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w./-]*(\[[\w,-]+\]|:\d+\/[\w./-]+)?$/;
/** `node` has passed the schema. */
function mistakesIn(node) {
    const entry = node.value;
    const { package: name, url, versions } = entry;
    const at = (key, reason) => [{ node, origin: node.get(key) ?? node, reason }];
    if ((name === undefined) === (url === undefined))
        return at('url', { kind: 'server-entry-unclear' });
    if (url !== undefined) {
        const key = OF_PACKAGES.find((other) => node.get(other));
        if (key !== undefined)
            return at(key, { kind: 'server-key-misplaced', key });
        return (0,_urls_js__WEBPACK_IMPORTED_MODULE_1__/* .globIn */ .wh)(url) ? [] : at('url', { kind: 'server-url-invalid', url });
    }
    if (!PACKAGE_NAME.test(name ?? ''))
        return at('package', { kind: 'server-package-invalid', name: name ?? '' });
    const registry = (0,_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .registryOf */ .Fv)(entry);
    return versions === undefined || (0,_versions_js__WEBPACK_IMPORTED_MODULE_2__/* .isValidRange */ .yZ)(registry, versions)
        ? []
        : at('versions', { kind: 'server-range-invalid', versions, registry });
}


/***/ }),

/***/ 66671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _Q: () => (/* binding */ addressIn),
/* harmony export */   wh: () => (/* binding */ globIn),
/* harmony export */   x1: () => (/* binding */ coversAddress)
/* harmony export */ });
// The URLs of remote servers, and an entry's globs for them. Only a spelling that every client reads alike is taken.
const ADDRESS = /^(https?):\/\/([\w*-]+(?:\.[\w*-]+)*|\[::1\])(:\d{1,5})?((?:\/[\w.~:@+,=*-]*)*)(\?[!"$-~]*)?$/i;
const USUAL_PORT = { http: ':80', https: ':443' };
function parse(text) {
    const [, written, host, port = '', path = '', query = ''] = ADDRESS.exec(text) ?? [];
    if (written === undefined || host === undefined)
        return undefined;
    const [scheme, segments] = [written.toLowerCase(), path.slice(1).split('/')];
    if (segments.some((segment) => /^\.+$/.test(segment)))
        return undefined;
    const labels = host.toLowerCase().split('.');
    return { scheme, labels, port: port === USUAL_PORT[scheme] ? '' : port, segments, query };
}
/** Undefined for a URL with a user, a fragment, or before its query a variable, an escape or `..`. */
const addressIn = (url) => (/^[^?]*\*/.test(url) ? undefined : parse(url));
const isOpenEnded = ({ segments }) => segments.at(-1) === '**';
const fixedSegmentsOf = (glob) => (isOpenEnded(glob) ? glob.segments.slice(0, -1) : glob.segments);
/** `*` stands once in a name and never in the last two of a host. `**` ends a glob. */
function globIn(url) {
    const glob = parse(url);
    const isValid = glob &&
        [...glob.labels, ...fixedSegmentsOf(glob)].every((name) => name.split('*').length <= 2) &&
        !glob.labels.slice(-2).join().includes('*') &&
        !(isOpenEnded(glob) && glob.query !== '');
    return isValid ? glob : undefined;
}
function coversName(pattern, name) {
    const [start = '', end] = pattern.split('*');
    return end === undefined ? pattern === name : name.startsWith(start) && name.slice(start.length).endsWith(end);
}
const coversNames = (patterns, names) => patterns.length === names.length && patterns.every((pattern, at) => coversName(pattern, names[at] ?? ''));
/** With no variable, so that it hands over nothing of the machine's. */
const PLAIN_QUERY = /^[\w?&=.,:/~+@-]*$/;
/** Whether a glob stands for an address, or for all that another glob does. */
function coversAddress(glob, inner) {
    if (glob.scheme !== inner.scheme || glob.port !== inner.port || !coversNames(glob.labels, inner.labels))
        return false;
    const [fixed, names] = [fixedSegmentsOf(glob), fixedSegmentsOf(inner)];
    return isOpenEnded(glob)
        ? coversNames(fixed, names.slice(0, fixed.length)) && PLAIN_QUERY.test(inner.query)
        : !isOpenEnded(inner) && coversNames(fixed, names) && glob.query === inner.query;
}


/***/ }),

/***/ 34756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ml: () => (/* binding */ hasRange),
/* harmony export */   Xj: () => (/* binding */ hasVersion),
/* harmony export */   yZ: () => (/* binding */ isValidRange)
/* harmony export */ });
/* harmony import */ var _renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68898);
/* harmony import */ var _renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(_renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68011);
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var semver_ranges_subset_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61489);
/* harmony import */ var semver_ranges_subset_js__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(semver_ranges_subset_js__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64737);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _shell_packages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(453);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27173);
// An entry's `versions`: npm's ranges for npm and for the tags of images, and PEP 440's for Python.






const ANY = '*';
/** Spaces may stand for commas, and `1.*` or `1.x` for `==1.*`. */
const clausesOf = (range) => (range === ANY ? '>=0' : range)
    .replace(/(?<=[<>=]) +/g, '')
    .split(/[ ,]+/)
    .map((clause) => clause.replace(/^(?=\d)/, '==').replace(/\.x$/, '.*'));
const isValidRange = (registry, versions) => (0,_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .alternativesOf */ .c3)(versions).every((range) => range !== '' &&
    ((0,_shell_packages_js__WEBPACK_IMPORTED_MODULE_4__/* .isExactVersion */ .Y)(registry, range) ||
        (registry === 'python' ? _renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__.validRange(clausesOf(range).join()) : semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_3___default()(range) !== null)));
/** A pre-release, or a tag such as `1.2.3-alpine`, is inside only a range that names one. */
function isInside(registry, version, range) {
    if (version === range.replace(/.*@(?=sha256:)/, ''))
        return true;
    // Versions that differ only after a `+` count as equal, although they are other builds.
    if (version.includes('+'))
        return false;
    if (registry !== 'python')
        return semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_1___default()(version, range);
    const specifier = clausesOf(range).join();
    return _renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__.valid(version) !== null && _renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__.validRange(specifier) && _renovatebot_pep440__WEBPACK_IMPORTED_MODULE_0__.satisfies(version, specifier);
}
/** `versions` is undefined for any release. */
const hasVersion = (registry, versions, version) => (versions === undefined && version.startsWith('sha256:')) ||
    (0,_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .alternativesOf */ .c3)(versions ?? ANY).some((range) => isInside(registry, version, range));
/** Undefined unless it has only plain bounds, which mean the same in both systems. */
function asSemverRange(range) {
    const bounds = clausesOf(range).map((clause) => {
        if (/^==\d+(\.\d+)?\.\*$/.test(clause))
            return clause.slice(2);
        const [, operator, major, minor = '0', patch = '0'] = /^([<>]=?)(\d+)(?:\.(\d+))?(?:\.(\d+))?$/.exec(clause) ?? [];
        return operator && `${operator}${major}.${minor}.${patch}`;
    });
    return bounds.includes(undefined) ? undefined : bounds.join(' ');
}
/** Whether all that one alternative admits is proved to be among `versions`. */
function hasRange(registry, versions, inner) {
    if (inner === undefined)
        return versions === undefined || (registry !== 'image' && hasRange(registry, versions, ANY));
    const exact = inner.replace(/^==/, '');
    if ((0,_shell_packages_js__WEBPACK_IMPORTED_MODULE_4__/* .isExactVersion */ .Y)(registry, exact))
        return hasVersion(registry, versions, exact.replace(/.*@/, ''));
    const comparable = (range) => registry === 'python' ? asSemverRange(range) : (semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_3___default()(range) ?? undefined);
    return (0,_entry_js__WEBPACK_IMPORTED_MODULE_5__/* .alternativesOf */ .c3)(versions ?? ANY).some((outer) => {
        const [narrow, wide] = [comparable(inner), comparable(outer)];
        return inner === outer || (narrow !== undefined && wide !== undefined && semver_ranges_subset_js__WEBPACK_IMPORTED_MODULE_2___default()(narrow, wide));
    });
}


/***/ })

};
;