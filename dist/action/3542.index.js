"use strict";
exports.id = 3542;
exports.ids = [3542];
exports.modules = {

/***/ 12785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ CodeSearch),
  N: () => (/* binding */ allowanceAfter)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/limit-table.ts
var limit_table = __webpack_require__(5763);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
;// CONCATENATED MODULE: ./src/shell/makers.ts

/**
 * Where values come from: the calls that each unknown value is the output of, and the known values that came out of a secret
 * variable. A script is handed the values of those that start it.
 */
class Makers {
    outer;
    own;
    secrets;
    constructor(outer, own = new Map(), secrets = new Set()) {
        this.outer = outer;
        this.own = own;
        this.secrets = secrets;
    }
    /** The same values, for the script as another one starts it. */
    under(outer) {
        return new Makers(outer, this.own, this.secrets);
    }
    set(value, calls) {
        this.own.set((0,unknowns/* unquoted */.qZ)(value), calls);
    }
    #get(value) {
        return this.own.get(value) ?? (this.outer ? this.outer.#get(value) : []);
    }
    noteSecret(value) {
        this.secrets.add(value);
    }
    /** The values of secret variables that this script, or one that starts it, has filled in so far. */
    secretsSoFar() {
        return [...(this.outer?.secretsSoFar() ?? []), ...this.secrets];
    }
    /** Of the values in a text. */
    in(text) {
        return (text.match(unknowns/* UNKNOWN_VALUES */.qS) ?? []).flatMap((value) => this.#get((0,unknowns/* unquoted */.qZ)(value)));
    }
}

// EXTERNAL MODULE: ./src/shell/shell.ts + 1 modules
var shell_shell = __webpack_require__(29133);
// EXTERNAL MODULE: ./src/shell/variables.ts
var variables = __webpack_require__(86743);
// EXTERNAL MODULE: ./src/reach/large-folders.ts
var large_folders = __webpack_require__(25580);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/patterns/glob.ts + 1 modules
var glob = __webpack_require__(66770);
;// CONCATENATED MODULE: ./src/shell/names.ts
// What a name stands for in a shell, and what an assignment makes of it.



const isName = (word) => /^\w+$/.test(word);
/** Undefined for a variable that the code has not set. */
function valuesOfName({ args, variables, references, calls }, name) {
    if (name === '@' || name === '*')
        return [args.slice(1)];
    if (name === '0' || name === 'BASH_SOURCE')
        return [args.slice(0, 1)];
    if (name === '_')
        return [calls.at(-1)?.words.slice(-1) ?? [], [(0,unknowns/* unknownValue */.Uo)(name)]];
    if (/^\d+$/.test(name)) {
        const shifting = args.slice(1, Number(name) + 1).find(unknowns/* maySplit */.eX);
        return [[shifting === undefined ? (args[Number(name)] ?? '') : (0,unknowns/* unknownValue */.Uo)(name, args)]];
    }
    const [own, others] = [variables.get(name), references.get(name)];
    return others ? [...(own ?? []), ...others.flatMap((other) => variables.get(other) ?? [[(0,unknowns/* unknownValue */.Uo)(other)]])] : own;
}
function names_assign({ variables, references, constants }, name, values) {
    variables.set(name, values, !constants.has(name));
    // Every shell is started with it exported.
    if (name === 'PATH')
        variables.export(name);
    for (const other of references.get(name) ?? [])
        variables.set(other, values, false);
}
/** As in `export "$name=value"`. Gives the names. */
function assignByWords(shell, words) {
    const parts = words.flatMap((word) => [/^(\w+)=(.*)/s.exec(word)].filter((match) => match !== null));
    const byName = (0,collections/* groupBy */.$z)(parts, ([, name = '']) => name);
    for (const [name, matches] of byName)
        names_assign(shell, name, matches.map(([, , value = '']) => [value]));
    return [...byName.keys()];
}
/** An array after one of its elements is set. Unless the index is a place in it, the order is no longer known. */
function withElement(array, index, text) {
    const isPlace = /^\d+$/.test(index) && Number(index) <= array.length && (0,variables/* hasFixedPlaces */.P6)(array);
    return isPlace ? array.toSpliced(Number(index), 1, text) : [...array, text, (0,unknowns/* unquoted */.qZ)((0,unknowns/* unknownValue */.Uo)('index', index))];
}

// EXTERNAL MODULE: ./src/shell/text-operations.ts
var text_operations = __webpack_require__(8494);
;// CONCATENATED MODULE: ./src/shell/expand.ts







const MOST_READINGS = 32;
/** Part two words, and keep an empty one. */
const [BREAK, KEEP] = ['\uFDE4', '\uFDE5'];
/** The steps that it takes to handle some texts. */
const sizeOf = (texts) => texts.reduce((sum, { length }) => sum + 1 + length / 40, 0);
/** One unknown value for all of some texts. It is one word only if each of them is. */
function anyOfTexts(texts) {
    const value = (0,unknowns/* unknownValue */.Uo)(texts);
    return texts.some((text) => text.includes(BREAK) || (0,unknowns/* maySplit */.eX)(text)) ? (0,unknowns/* unquoted */.qZ)(value) : value;
}
/** Much quicker than `flat` on short lists. */
const concatenated = (lists) => [].concat(...lists);
function product(lists, context) {
    if (lists.every(({ length }) => length === 1))
        return [lists.reduce((text, [end = '']) => text + end, '')];
    return lists.reduce((heads, tails) => {
        const multiplies = heads.length > 1 && tails.length > 1 && heads.length * tails.length > MOST_READINGS;
        const ends = multiplies ? [anyOfTexts(tails)] : tails;
        const texts = heads.flatMap((head) => ends.map((end) => head + end));
        if (texts.length === 1)
            return texts;
        context.spend(sizeOf(texts));
        return (0,collections/* unique */.Am)(texts);
    }, ['']);
}
const valuesOrUnknown = (name, context) => context.valuesOf(name) ?? [[(0,unknowns/* unknownValue */.Uo)(name)]];
const isAll = (name = '') => name === '@' || name === '*';
/** What a name means with an index, or with none. Undefined unless that is known. */
function selected(name, index, values) {
    if (isAll(index ?? name) || (index === undefined && values.every(({ length }) => length < 2)))
        return values;
    const place = /^\d+$/.test(index ?? '0') ? Number(index ?? 0) : undefined;
    const isSingle = place === 0 && values.every(({ length }) => length < 2);
    if (place === undefined || !(isSingle || values.every(variables/* hasFixedPlaces */.P6)))
        return undefined;
    // Its length is not known, if it was set elsewhere.
    if (place > 0 && values.some(([first = '', second]) => second === undefined && !(0,unknowns/* isKnown */.qE)(first)))
        return undefined;
    return values.map((value) => value.slice(place, place + 1));
}
function withDefault(name, values, { operator, operand }, context) {
    const others = textsOf(operand, context).map((other) => [other]);
    if (operator.endsWith('?'))
        return values;
    if (operator.endsWith('+'))
        return [[], ...others];
    const filled = values.filter((value) => (operator.startsWith(':') ? value.join('') !== '' : value.length > 0));
    if (filled.length === values.length && filled.flat().every(unknowns/* isKnown */.qE))
        return filled;
    if (operator.endsWith('='))
        context.assign(name, [...filled, ...others]);
    return [...filled, ...others];
}
/** What an expansion that is not worked out may still be: an element of its array, or the variable that it names. */
function candidatesFor({ parameter, index, prefix, operation }, values, context) {
    if (prefix === '!' && parameter === '#')
        return valuesOrUnknown('@', context).map((value) => value.slice(-1));
    if (prefix === '!' && !index)
        return values.flat().flatMap((name) => (isName(name) && context.valuesOf(name)) || []);
    if (prefix === '!')
        return (0,variables/* bounded */.Mm)(values.flat().flatMap((text) => [/^\[(.*)\]=/.exec(text)?.slice(1) ?? []]), variables/* MOST_BRANCHED */.UE).filter(({ length }) => length > 0);
    const picksElements = prefix === undefined && (isAll(index?.text ?? parameter) ? operation?.type === 'Slice' : !operation);
    const elements = picksElements ? values.flat().map((text) => [text.replace(/^\[[^\]]*\]=/, '')]) : [];
    return (0,variables/* bounded */.Mm)(elements, variables/* MOST_BRANCHED */.UE);
}
/** As in `${@:2}`. */
function sliced({ parameter, index, operation }, values) {
    if (operation?.type !== 'Slice' || operation.length || !isAll(index?.text ?? parameter))
        return undefined;
    const start = /^\d+$/.test(operation.offset.text) ? Number(operation.offset.text) - Number(!index) : -1;
    const isSure = start >= 0 && values.every((value) => (0,variables/* hasFixedPlaces */.P6)(value) && (!index || value.every(unknowns/* isKnown */.qE)));
    return isSure ? values.map((value) => value.slice(start)) : undefined;
}
function valuesOfParameter(part, context) {
    const { parameter, operation, index, prefix, text } = part;
    const whole = valuesOrUnknown(parameter, context);
    const plain = prefix === undefined ? selected(parameter, index?.text, whole) : undefined;
    const [isPlain, values] = [plain !== undefined, plain ?? whole];
    if (isPlain && !operation)
        return values;
    if (isPlain && operation?.type === 'Default')
        return withDefault(parameter, values, operation, context);
    if (isPlain && operation?.type === 'Remove' && operation.operator + operation.operand.text === '%/*')
        return values.map((value) => value.map((path) => (0,paths/* folderOf */.yS)(path) || path));
    const isEditable = isPlain && operation && values.flat().every(text_operations/* canBeEdited */.fx);
    const edit = isEditable ? (0,text_operations/* editBy */.AP)(operation, (word) => (0,collections/* only */.j6)(textsOf(word, context))) : undefined;
    if (edit)
        return values.map((value) => value.map(edit));
    const slice = isPlain ? sliced(part, values) : undefined;
    if (slice)
        return slice;
    const candidates = candidatesFor(part, values, context);
    const operands = (text.slice(2).match(/(?<=\$\{?)\w+/g) ?? []).flatMap((name) => valuesOrUnknown(name, context));
    const made = (0,unknowns/* unknownValue */.Uo)(text, values, candidates, operands, context.outputOf(part));
    context.noteMadeFrom(made, [...values, ...operands].flat());
    return [...candidates, [made]];
}
/** Adds the reading in which a text is also split where `IFS` says. */
function withOwnSeparators(texts, context) {
    const separators = context.valuesOf('IFS')?.flat().filter(unknowns/* isKnown */.qE).join('').replace(/\s/g, '');
    if (!separators)
        return texts;
    const split = (text) => (0,unknowns/* isKnown */.qE)(text) ? text.replace(/./g, (it) => (separators.includes(it) ? BREAK : it)) : text;
    return (0,collections/* unique */.Am)([...texts, ...texts.map(split)]);
}
function expandPart(part, context, isQuoted) {
    const spread = (values) => {
        const isJoined = isQuoted && /^\$(\*|\{\*|\{\w+\[\*)/.test(part.text);
        const texts = values.map((value) => value.join(isJoined ? ' ' : BREAK));
        context.spend(sizeOf(texts));
        return isQuoted ? texts : withOwnSeparators(texts, context).map((text) => (0,unknowns/* unquoted */.qZ)(text).replace(/\s+/g, BREAK));
    };
    switch (part.type) {
        case 'Literal':
            return [isQuoted ? part.value : (0,unknowns/* unquoted */.qZ)(part.value)];
        case 'SingleQuoted':
        case 'AnsiCQuoted':
            return [part.value || KEEP];
        case 'DoubleQuoted':
        case 'LocaleString': {
            const mayVanish = part.text.includes('@');
            return product(part.parts.map((inner) => expandPart(inner, context, true)), context).map((text) => text || (mayVanish ? '' : KEEP));
        }
        case 'SimpleExpansion': {
            const values = valuesOrUnknown(part.text.slice(1), context);
            return spread(selected(part.text.slice(1), undefined, values) ?? values);
        }
        case 'ParameterExpansion':
            return spread(valuesOfParameter(part, context));
        case 'CommandExpansion':
        case 'ProcessSubstitution':
        case 'ArithmeticExpansion':
            return spread(context.outputOf(part).map((text) => [text]));
        default:
            return [part.text];
    }
}
const expand = ({ parts, value }, context, isQuoted) => parts
    ? product(parts.map((part) => expandPart(part, context, isQuoted)), context)
    : [isQuoted ? value : (0,unknowns/* unquoted */.qZ)(value)];
/** Each text that a word may stand for where it is not split, as in an assignment. */
const textsOf = (word, context) => expand(word, context, true).map((text) => text.replaceAll(BREAK, ' ').replaceAll(KEEP, ''));
function fieldsOf(word, context) {
    if (!word.parts)
        return [[word.value]];
    const hasBraces = word.parts.some(({ type }) => type === 'BraceExpansion');
    return expand(word, context, false).map((text) => {
        const fields = text
            .split(BREAK)
            .filter(Boolean)
            .map((field) => field.replaceAll(KEEP, ''));
        return hasBraces ? fields.flatMap((field) => (0,glob/* expandBraces */.PH)(field, variables/* MOST_LISTED */.cC)) : fields;
    });
}
/** Each list of arguments that some words may stand for. Too many are run together, and marked as unknown. */
function expandWords(words, context) {
    const options = words.map((word) => fieldsOf(word, context));
    context.spend(words.length);
    if (options.every(({ length }) => length === 1))
        return [concatenated(options.map(([fields = []]) => fields))];
    context.spend(words.length ** 2 / 20 + sizeOf(options.flat(2)));
    if (options.reduce((count, { length }) => count * length, 1) > MOST_READINGS)
        return [[...options.flatMap((readings) => (0,collections/* unique */.Am)(readings.flat())), (0,unknowns/* unquoted */.qZ)((0,unknowns/* unknownValue */.Uo)(options))]];
    return options.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => [...head, ...tail])), [[]]);
}

// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
;// CONCATENATED MODULE: ./src/shell/assignments.ts



const isDeclaration = ({ name }) => /^(export|declare|typeset|local|readonly)$/.test(name?.value ?? '');
const RUN_BY_SHELL = /^(PS[0-4]|PROMPT_COMMAND)$/;
/** Gives the texts of its value. `target` has the variables that it sets. */
function applyAssignment(assignment, at, target = at.shell) {
    const { name, value, append = false, index } = assignment;
    const { code, shell, expansions } = at;
    const isArray = value.type === 'ArrayValue';
    const given = isArray ? expandWords(value.elements, expansions) : textsOf(value, expansions).map((text) => [text]);
    if (index?.parts)
        at.visit(index);
    const joined = (old, added) => {
        if (index)
            return withElement(old, index.text, added.join(''));
        return isArray ? [...old, ...added] : [(append ? (old[0] ?? '') : '') + added.join(''), ...old.slice(1)];
    };
    // A plain value takes the place of only an array's first element.
    const keepsOld = append || index !== undefined || (!isArray && target.variables.holdsArray(name));
    const earlier = keepsOld ? (valuesOfName(target, name) ?? [[]]) : undefined;
    if (earlier)
        expansions.spend((given.length * sizeOf(earlier.flat())) / 4);
    names_assign(target, name, earlier?.flatMap((old) => given.map((added) => joined(old, added))) ?? given);
    const texts = given.flat();
    for (const text of texts) {
        shell.handedOn.noteValue(text);
        if (RUN_BY_SHELL.test(name))
            shell.later.set(text, { text, originAt: () => code.originAt(value.pos) });
    }
    expansions.spend(sizeOf(target.variables.texts(name)));
    return texts;
}
/** Gives the names that it is seen to declare. With `export $(cat settings)`, it may set any. */
function declareByWord(word, exports, at) {
    const words = expandWords([word], at.expansions).flat();
    if (exports && !words.every(unknowns/* isKnown */.qE))
        at.exportUnknown(words);
    if (exports)
        at.shell.handedOn.noteExported(word.text);
    return [word.value, ...assignByWords(at.shell, words)];
}
/** A command with no name is one too. */
function applyDeclaration(node, at) {
    const { shell } = at;
    const verb = node.name?.value;
    const hasOption = (letter) => node.args.some(({ text }) => /^-\w+$/.test(text) && text.includes(letter));
    const exports = verb === 'export' || hasOption('x');
    const isLocal = verb === 'local' || ((verb === 'declare' || verb === 'typeset') && !hasOption('g'));
    const isConstant = !(isLocal && shell.locals) && (verb === 'readonly' || hasOption('r'));
    shell.handedOn.exportsFunctions ||= exports && hasOption('f');
    const declareByAssignment = (item) => {
        if (isLocal)
            shell.references.delete(item.name);
        const texts = applyAssignment(item, at);
        for (const text of texts)
            at.noteValue(text, exports);
        if (verb !== 'export' && hasOption('n'))
            shell.references.set(item.name, texts.filter(isName));
        return [item.name];
    };
    for (const item of [...node.prefix.filter((each) => each.type === 'Assignment'), ...node.args]) {
        for (const name of item.type === 'Word' ? declareByWord(item, exports, at) : declareByAssignment(item)) {
            if (isLocal)
                shell.locals?.add(name);
            if (isConstant)
                shell.constants.add(name);
            if (exports)
                shell.variables.export(name);
        }
    }
}

// EXTERNAL MODULE: ./src/shell/options.ts
var shell_options = __webpack_require__(400);
;// CONCATENATED MODULE: ./src/shell/built-ins.ts





/** The words that `set` makes the arguments, if it is given any. */
function argumentsSetBy(words) {
    const isOperand = (word, at) => !/^[-+]/.test(word) && !/^[-+][a-z]*o$/.test(words[at - 1] ?? '');
    const start = words.findIndex((word, at) => word === '--' || isOperand(word, at));
    return start < 0 ? undefined : words.slice(start + Number(words[start] === '--'));
}
/** `input` stands for what the command reads. */
function applyBuiltIn(call, shell, input) {
    const { words, origin, inputFiles, inputTexts } = call;
    const { variables, args, isCertain } = shell;
    const [name, ...rest] = words[0] === 'builtin' || words[0] === 'command' ? words.slice(1) : words;
    const operands = () => rest.filter((word) => !word.startsWith('-'));
    const assignAll = (names, value) => names.forEach((given) => names_assign(shell, given, [value]));
    const runLater = (text) => void shell.later.set(text, { text, originAt: origin });
    switch (name) {
        case 'cd':
        case 'pushd': {
            const [left, earlier] = [variables.get('PWD') ?? [], variables.texts('OLDPWD')];
            const goesBack = rest[0] === '-' && earlier.length > 0;
            variables.enter(goesBack ? earlier : [operands()[0] ?? (0,unknowns/* unknownValue */.Uo)(name)], name === 'cd');
            return variables.set('OLDPWD', left);
        }
        case 'read':
        case 'readarray':
        case 'mapfile':
            return assignAll([...(0,shell_options/* operandsOf */.ep)(rest, name === 'read' ? /^-[rs]*[dinNptu]$/ : /^-[dnOsu]$/), 'REPLY'], [input()]);
        case 'getopts':
            return assignAll([...operands().slice(1), 'OPTARG'], [input(args)]);
        case 'printf':
            return rest[0] === '-v' ? assignAll(rest.slice(1, 2), [(0,text_operations/* nameFromFormat */.v1)(rest.slice(2)) ?? input()]) : undefined;
        case 'export':
        case 'declare':
            return assignByWords(shell, rest).forEach((given) => variables.export(given));
        case 'return':
        case 'break':
        case 'continue':
            return variables.mayJump();
        case 'unset':
            return rest.includes('-f') ? undefined : assignAll(operands(), []);
        case 'exec':
            // With no command, it opens its input for all that follows.
            if (rest.length === 0 && inputFiles.length + inputTexts.length > 0)
                shell.feeders.push({ ...call, words: ['cat', ...inputFiles] });
            return;
        case 'trap':
            return operands().slice(0, -1).slice(0, 1).forEach(runLater);
        case 'alias':
            return operands().forEach((word) => runLater(`${word.replace(/^[\w-]+=/, '')} "$@"`));
        case 'shift':
            if (isCertain && !args.some(unknowns/* maySplit */.eX))
                args.splice(1, Number(operands()[0] ?? 1));
            else
                (0,shell_shell/* shiftByUnknown */.I9)(args);
            return;
        case 'set': {
            const given = argumentsSetBy(rest);
            if (given)
                args.splice(1, Infinity, ...(isCertain ? given : (0,shell_shell/* argumentsMadeFrom */._T)([args, rest])));
            if (rest.slice(0, rest.length - (given?.length ?? 0)).some(shell_options/* exportsAll */.Lo))
                variables.exportAll();
        }
    }
}

// EXTERNAL MODULE: ./src/shell/call.ts
var call = __webpack_require__(15228);
;// CONCATENATED MODULE: ./src/shell/forms.ts

const PRINTS_OR_TESTS = /^(echo|printf|\[|test|exit|return|continue|break)$/;
const SETS_DEFAULT = /\$\{\w+:?=/;
const isToScreen = (redirect) => redirect.type !== 'HereDoc' && /^>&[12]$|^&?>\/dev\/null$/.test(redirect.operator + (redirect.target?.text ?? ''));
/** A message or a test, whose words reach nothing. Each of their many readings would be a call of its own. */
const hasIdleArguments = ({ name, args, redirects }, { functions, isConsumed, outputFiles }) => name !== undefined &&
    PRINTS_OR_TESTS.test(name.text) &&
    !functions.has(name.text) &&
    !isConsumed &&
    outputFiles.length === 0 &&
    redirects.every(isToScreen) &&
    !args.some(({ text }) => SETS_DEFAULT.test(text)) &&
    (name.text !== 'printf' || /^["']?[^-$`"']/.test(args[0]?.text ?? ''));
/** A third of a script's commands are such. With idle arguments, they start nothing and print nothing. */
const onlySteers = ({ name }) => /^(\[|return|continue|break)$/.test(name?.text ?? '');
const TESTS_PATH = /^-[defrsxL]$/;
/** The words of a test, with or without brackets, that name a file or a folder to look for. Each has its operator. */
function pathsTestedBy(node) {
    if (node.type === 'TestUnary')
        return TESTS_PATH.test(node.operator) ? [[node.operator, node.operand]] : [];
    if (node.name?.text !== '[' && node.name?.text !== 'test')
        return [];
    return node.args.flatMap((word, at) => {
        const operator = node.args[at - 1]?.text ?? '';
        return word.type === 'Word' && TESTS_PATH.test(operator) ? [[operator, word]] : [];
    });
}
/** Few scripts read these, and to set them for every command would slow all. */
const readsLastWord = (0,collections/* memoizeWeakly */.qe)(({ text }) => /\$\{?_(?!\w)/.test(text));
const readsMatch = (0,collections/* memoizeWeakly */.qe)(({ text }) => text.includes('BASH_REMATCH'));
/** The variables that an arithmetic command sets. */
const countersIn = (body) => body.match(/\b[a-z_]\w*(?=\s*([-+*/]?=(?!=)|\+\+|--))|(?<=\+\+|--)\w+/gi) ?? [];

;// CONCATENATED MODULE: ./src/shell/passes.ts

const textsIn = (name, values) => values?.map((value) => value.join(' ')) ?? [(0,unknowns/* unknownValue */.Uo)(name)];
/** The values that a pass has not seen, in the variables that it read before it set them. */
function unseenBy({ before, reads }, variables) {
    return [...reads].flatMap(([name, values]) => {
        const [old, current] = [before.get(name), variables.get(name)];
        if (old === current)
            return [];
        const seen = textsIn(name, values);
        const sawOld = textsIn(name, old).some((text) => seen.includes(text));
        return sawOld ? textsIn(name, current).filter((text) => !seen.includes(text)) : [];
    });
}
/** Loops within loops multiply their rounds, so those get one less. */
const MOST_ROUNDS = 3;
class Passes {
    makers;
    spend;
    #reads = [];
    #underWay = 0;
    #loops = 0;
    constructor(makers, spend) {
        this.makers = makers;
        this.spend = spend;
    }
    noteRead(name, values) {
        if (this.#underWay > 0)
            this.#reads.push([name, values]);
    }
    make(variables, work) {
        const [before, start] = [variables.subshell(), this.#reads.length];
        this.#underWay++;
        work();
        const reads = new Map(this.#reads.splice(start).reverse());
        if (--this.#underWay > 0)
            for (const entry of reads)
                this.#reads.push(entry);
        return { before, reads };
    }
    /** Of unknown values, only what a command prints can count. A counter does not. */
    missesValue(pass, variables, countsOutput = true) {
        this.spend(pass.reads.size);
        return unseenBy(pass, variables).some((text) => (0,unknowns/* isKnown */.qE)(text) || (countsOutput && this.makers.in(text).length > 0));
    }
    /** A loop is gone through again if it gives a variable a new value after it has used it, as a retry may. */
    loop(variables, round) {
        const mostRounds = MOST_ROUNDS - Number(this.#loops++ > 0);
        for (let rounds = 1; rounds <= mostRounds; rounds++) {
            // What commands print may be new in every round.
            if (!this.missesValue(this.make(variables, round), variables, rounds === 1))
                break;
        }
        this.#loops--;
    }
}

// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
// EXTERNAL MODULE: ./src/shell/secret-values.ts
var secret_values = __webpack_require__(2711);
;// CONCATENATED MODULE: ./src/shell/walk.ts















const PARSES_OPTIONS = /\b(shift|getopts)\b/;
const MOST_DEFINITIONS = 4;
/** A function that has been gone through more often is not gone through again for new values of its variables. */
const MOST_PASSES = 8;
/** Goes through shell code as a shell would, but down every branch, and runs nothing. */
class ShellWalk {
    visitor;
    makers;
    #running = [];
    #passes;
    #depth = 0;
    #occasions = 0;
    constructor(visitor, makers = new Makers()) {
        this.visitor = visitor;
        this.makers = makers;
        this.#passes = new Passes(makers, visitor.spend);
    }
    /** Walks code in a shell, which keeps what the code sets and defines. */
    run(code, shell) {
        for (const secret of code.secrets ?? [])
            this.makers.noteSecret(secret);
        this.#visit(this.visitor.parse(code.text), code, shell);
    }
    /**
     * Walks the traps and the like, and the functions that nothing here has called, since something unseen may. Of a library
     * that `own` sources, that can only call those which a command names.
     */
    runUncalled(own, shell) {
        const withAnyArguments = (walk) => this.inBranch(shell, (inner) => walk({ ...inner, args: [shell.args[0] ?? '', ...shell_shell/* ANY_ARGUMENTS */.g6] }));
        const waiting = () => [...shell.functions].flatMap(([name, definitions]) => definitions.filter(({ isCalled, code }) => !isCalled && (code === own || shell.handedOn.mayCall(name))));
        for (const code of [...shell.later.values()])
            withAnyArguments((inner) => this.run(code, inner));
        // Each may name further ones.
        for (let functions; (functions = waiting()).length > 0;) {
            this.visitor.spend(shell.functions.size);
            for (const defined of functions)
                if (!defined.isCalled)
                    withAnyArguments((inner) => this.#runFunction(defined, inner));
        }
    }
    /** Walks a file that a shell sources, which `return` ends. */
    source(code, shell) {
        const block = { mayBeSkipped: false, locals: new Set(), spend: this.visitor.spend };
        shell.variables.inBlock(() => this.run(code, shell), block);
    }
    #maybe({ variables }, work) {
        variables.inBlock(work, { mayBeSkipped: true, spend: this.visitor.spend });
    }
    /** Walks code that may not run. */
    inBranch(shell, walk) {
        this.#maybe(shell, () => walk({ ...shell, isCertain: false, locals: undefined }));
    }
    #branch(node, code, shell) {
        this.inBranch(shell, (inner) => this.#visit(node, code, inner));
    }
    #branches(node, code, shell) {
        (0,parser/* forEachChild */.dK)(node, (child) => this.#branch(child, code, shell));
    }
    /** `given` are the variables that stand before its name in the call. */
    #runFunction(defined, shell, given = []) {
        const { variables } = shell;
        const locals = new Set(given.map(([name]) => name));
        defined.isCalled = true;
        const run = () => {
            for (const [name, texts] of given)
                variables.setForPrograms(name, texts);
            this.#visit(defined.body, defined.code, { ...shell, locals, isCertain: true });
        };
        const pass = this.#passes.make(variables, () => variables.inBlock(run, { mayBeSkipped: false, locals, spend: this.visitor.spend }));
        if (defined.passes.length < MOST_PASSES)
            defined.passes.push(pass);
    }
    #expansions(code, shell) {
        return {
            valuesOf: (name) => {
                const values = valuesOfName(shell, name);
                this.#passes.noteRead(name, values);
                for (const secret of (0,secret_values/* secretsAmong */.o0)(name, values))
                    this.makers.noteSecret(secret);
                return values;
            },
            assign: (name, values) => names_assign(shell, name, values),
            noteMadeFrom: (value, texts) => this.#noteMakers(value, (0,collections/* unique */.Am)(this.makers.in(texts.join(' ')))),
            outputOf: (node) => this.#outputOf(node, code, shell),
            spend: this.visitor.spend,
        };
    }
    #unknownFrom(calls, ...more) {
        this.visitor.spend(calls.length * 10);
        const value = (0,unknowns/* unknownValue */.Uo)(more, calls.map((call) => [call.words, call.inputTexts, this.visitor.versionOf(call)]));
        this.#noteMakers(value, calls);
        return value;
    }
    #noteMakers(value, calls) {
        this.visitor.spend(calls.length);
        for (const call of calls)
            call.outputs.add(value);
        this.makers.set(value, calls);
    }
    /** The calls of the substitutions in a node. */
    #callsIn(node, code, shell) {
        // The parser reads a substitution again at each level that it stands in.
        this.visitor.spend((node.end - node.pos) / 4);
        const calls = [];
        this.#children(node, code, {
            ...shell,
            variables: shell.variables.subshell(),
            args: [...shell.args],
            isCertain: true,
            locals: undefined,
            isConsumed: true,
            calls,
        });
        return calls;
    }
    #outputOf(node, code, shell) {
        const calls = this.#callsIn(node, code, shell);
        const printed = calls.map(call/* printedBy */.e_);
        const texts = (0,collections/* unique */.Am)(printed.flatMap((some) => some ?? []));
        const isKnownOutput = node.type === 'CommandExpansion' && texts.length > 0 && printed.every(Boolean);
        return isKnownOutput ? texts : [this.#unknownFrom(calls, node.type)];
    }
    #children(node, code, shell) {
        (0,parser/* forEachChild */.dK)(node, (child) => this.#visit(child, code, shell));
    }
    #visit(node, code, shell) {
        this.visitor.spend(1);
        // A level of the source is several of its syntax tree.
        (0,limits/* enforce */.FE)('nesting', ++this.#depth / 8);
        this.#visitKind(node, code, shell);
        this.#depth--;
    }
    #visitKind(node, code, shell) {
        switch (node.type) {
            case 'Script':
                // Code in backticks is parsed from a text of its own.
                return this.#children(node, node.source === undefined ? code : { text: node.source, originAt: () => code.originAt(0) }, shell);
            case 'TestUnary':
                this.#noteTested(node, code, shell);
                return this.#children(node, code, shell);
            case 'TestBinary':
                return node.operator === '=~' && readsMatch(code)
                    ? this.#match(node, code, shell)
                    : this.#children(node, code, shell);
            case 'ParameterExpansion':
                if (!node.operation?.operator.endsWith('='))
                    return this.#children(node, code, shell);
                return void textsOf({ parts: [node], value: '' }, this.#expansions(code, shell));
            case 'Statement':
                return node.background ? this.#branches(node, code, shell) : this.#children(node, code, shell);
            case 'Command':
                this.#noteTested(node, code, shell);
                return this.#command(node, code, shell);
            case 'Function': {
                const others = shell.functions.get(node.name.value)?.filter(({ body }) => body !== node.body) ?? [];
                const defined = { body: node.body, code, isCalled: false, passes: [] };
                return void shell.functions.set(node.name.value, [...others, defined].slice(-MOST_DEFINITIONS));
            }
            case 'Subshell': {
                const variables = shell.variables.subshell();
                return this.#children(node, code, { ...shell, variables, args: [...shell.args], locals: undefined });
            }
            case 'AndOr':
                return node.commands.forEach((step, index) => index === 0 ? this.#visit(step, code, shell) : this.#branch(step, code, shell));
            case 'If':
            case 'Case':
            case 'Coproc':
                return this.#branches(node, code, shell);
            case 'ArithmeticFor':
                return this.#passes.loop(shell.variables, () => this.#branches(node, code, shell));
            case 'Pipeline':
                return this.#pipeline(node.commands, code, shell);
            case 'Redirected': {
                // What a loop or a group reads from a file is as if `cat` gave it.
                const input = this.#call([], node.redirects, node, code, shell);
                const reader = { ...input, words: ['cat', ...input.inputFiles], outputFiles: [], isConsumed: true };
                this.visitor.call(reader, shell);
                return this.#visit(node.command, code, {
                    ...shell,
                    feeders: [...input.feeders, reader],
                    outputFiles: input.outputFiles,
                });
            }
            case 'For':
            case 'Select': {
                const items = node.wordlist
                    ? expandWords(node.wordlist, this.#expansions(code, shell)).flat()
                    : shell.args.slice(1);
                const loop = () => {
                    names_assign(shell, node.name.value, items.length > 0 ? items.map((item) => [item]) : [[]]);
                    this.#passes.loop(shell.variables, () => this.#branch(node.body, code, shell));
                };
                // With no item, the variable keeps its value.
                return items.some(unknowns/* isKnown */.qE) ? loop() : this.#maybe(shell, loop);
            }
            case 'While':
                return this.#while(node, code, shell);
            case 'ArithmeticCommand':
                for (const name of countersIn(node.body))
                    shell.variables.set(name, [[(0,unknowns/* unknownValue */.Uo)(node.body)]], false);
                return this.#children(node, code, shell);
            default:
                return this.#children(node, code, shell);
        }
    }
    #noteTested(node, code, shell) {
        const { tested } = this.visitor;
        if (!tested)
            return;
        for (const [operator, word] of pathsTestedBy(node))
            for (const path of textsOf(word, this.#expansions(code, shell)))
                tested(path, operator, shell);
    }
    /** Once their places are not known, any of them may be used for anything. */
    #loseSightOfArguments(shell) {
        for (const text of shell.args.slice(1).filter(unknowns/* isKnown */.qE))
            this.visitor.value(text, shell, true);
    }
    #while(node, code, shell) {
        this.visitor.spend((node.end - node.pos) / 100);
        const given = shell.args.slice(1);
        const parsesOptions = PARSES_OPTIONS.test(code.text.slice(node.pos, node.end));
        const args = parsesOptions ? [shell.args[0] ?? '', ...(0,shell_shell/* argumentsMadeFrom */._T)(given)] : shell.args;
        if (parsesOptions)
            this.#loseSightOfArguments(shell);
        this.#passes.loop(shell.variables, () => this.#branches(node, code, { ...shell, args }));
        if (parsesOptions && given[0]?.startsWith('-'))
            (0,shell_shell/* shiftByUnknown */.I9)(shell.args);
    }
    #match({ left, right }, code, shell) {
        const context = this.#expansions(code, shell);
        const texts = [left, right].flatMap((word) => textsOf(word, context));
        const match = (0,unknowns/* unknownValue */.Uo)('match', texts);
        context.noteMadeFrom(match, texts);
        names_assign(shell, 'BASH_REMATCH', [[match]]);
    }
    #pipeline(stages, code, shell) {
        let { feeders } = shell;
        for (const [index, stage] of stages.entries()) {
            const calls = [];
            const inner = { ...shell, feeders, calls, isConsumed: shell.isConsumed || index < stages.length - 1 };
            // Shells differ in which stages have variables of their own.
            if (stages.length > 1)
                this.#branch(stage, code, inner);
            else
                this.#visit(stage, code, inner);
            feeders = [...feeders, ...calls];
            shell.calls.push(...calls);
        }
    }
    #at(node, code, shell) {
        return {
            code,
            shell,
            expansions: this.#expansions(code, shell),
            visit: (inner) => this.#visit(inner, code, shell),
            noteValue: (text, isExported) => this.visitor.value(text, shell, isExported),
            exportUnknown: (words) => this.#make(this.#call(['export', ...words], [], node, code, shell), [], node, code, shell),
        };
    }
    #call(words, redirects, node, code, shell) {
        const context = this.#expansions(code, shell);
        const [inputTexts, inputFiles, outputFiles] = [
            [],
            [],
            shell.isConsumed ? [] : [...shell.outputFiles],
        ];
        for (const redirect of redirects) {
            if (redirect.type === 'HereDoc')
                inputTexts.push(...textsOf({ parts: redirect.body.parts, value: redirect.body.text }, context));
            else if (redirect.target) {
                const list = redirect.type === 'HereString' ? inputTexts : redirect.operator.includes('<') ? inputFiles : outputFiles;
                list.push(...textsOf(redirect.target, context));
            }
        }
        const secrets = this.makers.secretsSoFar();
        this.visitor.spend((shell.feeders.length + secrets.length) / 4);
        const feeders = new Set(shell.feeders);
        for (const maker of this.makers.in([...words, ...inputFiles, ...inputTexts].join(' ')))
            feeders.add(maker);
        return {
            words,
            occasion: 0,
            inputTexts,
            inputFiles,
            outputFiles,
            text: code.text.slice(node.pos, node.end),
            secrets,
            origin: () => code.originAt(node.pos),
            variables: shell.variables.ofProgram(),
            assigned: [],
            isFunction: shell.functions.has(words[0] ?? ''),
            isConsumed: shell.isConsumed,
            feeders: [...feeders],
            outputs: new Set(),
        };
    }
    #command(node, code, shell) {
        const assignments = node.prefix.filter((item) => item.type === 'Assignment');
        if (!node.name || isDeclaration(node))
            applyDeclaration(node, this.#at(node, code, shell));
        if (isDeclaration(node))
            return node.redirects.forEach((redirect) => this.#visit(redirect, code, shell));
        // The parser takes what `alias` is given for assignments.
        const spoken = [node.name, ...node.args].flatMap((item) => item?.type === 'Assignment' ? (item.value.type === 'Word' ? item.value : []) : (item ?? []));
        const isIdle = hasIdleArguments(node, shell) && !readsLastWord(code);
        if (isIdle)
            for (const word of spoken)
                if (word.parts)
                    this.#callsIn(word, code, shell);
        if (isIdle && assignments.length === 0 && onlySteers(node))
            return node.name?.text === '[' ? undefined : shell.variables.mayJump();
        const occasion = ++this.#occasions;
        const readings = expandWords(isIdle ? spoken.slice(0, 1) : spoken, this.#expansions(code, shell));
        for (const words of readings) {
            const call = this.#call(words, node.redirects, node, code, shell);
            call.occasion = occasion;
            if (words.length + call.inputFiles.length === 0)
                continue;
            // Only one of several readings is the true one.
            if (readings.length > 1)
                this.#maybe(shell, () => this.#make(call, assignments, node, code, shell));
            else
                this.#make(call, assignments, node, code, shell);
        }
    }
    #make(call, assignments, node, code, shell) {
        // A folder is fixed now, since the call may be looked at after the shell has moved on.
        call.variables.setForPrograms('PWD', shell.variables.texts('PWD'));
        const ofProgram = () => ({ ...shell, variables: call.variables });
        for (const assignment of assignments) {
            call.assigned.push(...applyAssignment(assignment, this.#at(node, code, shell), ofProgram()));
            call.variables.export(assignment.name);
        }
        const given = (0,programs/* assignmentsAmong */.Pc)(call.words);
        if (given.length > 0)
            for (const name of assignByWords(ofProgram(), given))
                call.variables.export(name);
        shell.calls.push(call);
        shell.handedOn.note(call);
        const inline = shell.handedOn.exportsFunctions ? (0,programs/* inlineShellCode */.Do)(call.words) : undefined;
        if (inline)
            shell.later.set(inline.code, { text: inline.code, originAt: call.origin });
        this.visitor.call(call, shell);
        if (call.words[0] === 'shift' && !shell.isCertain)
            this.#loseSightOfArguments(shell);
        if (call.isFunction)
            this.#enter(call, assignments, shell);
        else
            applyBuiltIn(call, shell, (...more) => this.#unknownFrom([...call.feeders, call], more));
    }
    /** The arguments to go into a function with, or undefined if that would show nothing new. */
    #argumentsFor({ body, passes }, call, shell) {
        const args = call.words.slice(1);
        // A function that calls itself would go on with new unknown values for ever.
        if (this.#running.includes(body))
            return this.visitor.argumentsFor(body, (0,shell_shell/* argumentsMadeFrom */._T)(args.filter(unknowns/* isKnown */.qE)), call.assigned);
        const given = this.visitor.argumentsFor(body, args, call.assigned);
        if (given || passes.length >= MOST_PASSES)
            return given;
        return passes.every((pass) => this.#passes.missesValue(pass, shell.variables)) ? args : undefined;
    }
    #enter(call, assignments, shell) {
        const definitions = shell.functions.get(call.words[0] ?? '') ?? [];
        const given = assignments.map(({ name }) => [name, call.variables.texts(name)]);
        for (const defined of definitions) {
            defined.isCalled = true;
            const args = this.#argumentsFor(defined, call, shell);
            if (!args)
                continue;
            const inner = { ...shell, outputFiles: call.outputFiles, args: [shell.args[0] ?? '', ...args] };
            const run = () => this.#runFunction(defined, inner, given);
            this.#running.push(defined.body);
            if (definitions.length > 1)
                this.#maybe(shell, run);
            else
                run();
            this.#running.pop();
        }
    }
}

// EXTERNAL MODULE: ./src/reach/data-files.ts
var data_files = __webpack_require__(99513);
;// CONCATENATED MODULE: ./src/reach/entries.ts


const MOST_LISTS = 50;
/** Bounds how often a function or a script is gone through, since each may call itself and the others. */
class Entries {
    onReplaced;
    #counts = new Map();
    /** `onReplaced` is told of the arguments that are replaced by unknown ones. */
    constructor(onReplaced) {
        this.onReplaced = onReplaced;
    }
    /**
     * The arguments to enter with, or undefined to stay out. Code is entered twice with the same arguments, since its
     * variables may differ the second time. After many different lists, or when steps run short, one unknown list stands
     * for all further ones.
     */
    argumentsFor(code, args, setting, isShortOfSteps) {
        const counts = (0,collections/* cached */.PO)(this.#counts, code, () => new Map());
        const own = JSON.stringify([args, setting]);
        const isReplaced = !counts.has(own) && counts.size >= (isShortOfSteps ? 1 : MOST_LISTS);
        if (isReplaced)
            this.onReplaced([...args, ...setting]);
        const key = isReplaced ? '' : own;
        const count = counts.get(key) ?? 0;
        counts.set(key, count + 1);
        if (count >= 2)
            return undefined;
        return isReplaced ? shell_shell/* ANY_ARGUMENTS */.g6 : args;
    }
}

// EXTERNAL MODULE: ./src/reach/files.ts + 2 modules
var files = __webpack_require__(34791);
// EXTERNAL MODULE: ./src/shell/subjects.ts
var subjects = __webpack_require__(71017);
// EXTERNAL MODULE: ./src/shell/writes.ts
var shell_writes = __webpack_require__(33736);
// EXTERNAL MODULE: ./src/reach/fed-code.ts
var fed_code = __webpack_require__(21468);
// EXTERNAL MODULE: ./src/reach/javascript.ts
var javascript = __webpack_require__(44736);
// EXTERNAL MODULE: ./src/reach/own-folder.ts
var own_folder = __webpack_require__(44132);
// EXTERNAL MODULE: ./src/reach/places.ts
var places = __webpack_require__(22803);
// EXTERNAL MODULE: ./src/reach/runner-settings.ts
var runner_settings = __webpack_require__(85108);
// EXTERNAL MODULE: ./src/reach/search.ts
var reach_search = __webpack_require__(7587);
// EXTERNAL MODULE: ./src/reach/sources.ts + 3 modules
var sources = __webpack_require__(94951);
// EXTERNAL MODULE: ./src/reach/started-files.ts
var started_files = __webpack_require__(12252);
;// CONCATENATED MODULE: ./src/reach/interpreters.ts











const VALUED = /^([-+][a-z]*o|-[OWXIrm]|-cp|-classpath|-ep|-[Ee]xecution[Pp]olicy|--(env-file|config|tsconfig|project|rcfile|init-file|require|import|loader|experimental-loader|preload|conditions|cwd|watch|ext))$/;
const INLINE = /^(-[a-zA-Z]{0,2}[cep]|-E|--eval|--print|eval)$/;
const PRELOAD = /^(-r|--(require|import|loader|experimental-loader|preload))$/;
/** Starts the script that a word names. False if there is none. */
function startScript(search, word, call, place, start) {
    const found = (0,started_files/* filesStartedBy */.c)(search, word, place);
    for (const file of found)
        search.take(file, place, { isStarted: !place.script, variables: call.variables, ...start });
    // A bare variable before a command's words is most often a tool such as `$PYTHON`.
    if ((0,started_files/* isComputedName */.D)(word) && (start.syntax ?? word.includes('/')))
        search.giveUpOn(call);
    if (!(0,unknowns/* isKnown */.qE)(word) || word === '{}')
        (0,fed_code/* takeFedCode */.Y5)(search, call, place, { syntax: start.syntax }, word);
    search.takeWritten(word, place, { start: { variables: call.variables, ...start }, isMissing: found.length === 0 });
    return found.length > 0;
}
/** The first operand is the script, whatever its name. Gives that word, if it names a file. */
function runInterpreter(search, syntax, words, call, place) {
    const args = words.slice(syntax !== 'shell' && (words[1] === 'run' || words[1] === 'watch') ? 2 : 1);
    const isValue = (index) => VALUED.test(args[index - 1] ?? '') && !(syntax === 'python' && /^-[IO]$/.test(args[index - 1] ?? ''));
    const index = args.findIndex((word, at) => !/^[-+]/.test(word) && !isValue(at));
    const options = index < 0 ? args : args.slice(0, index);
    const [operand, ...rest] = index < 0 ? [] : args.slice(index);
    const { variables } = call;
    if ((0,programs/* baseProgram */.yw)(words[0]) === 'bun')
        (0,runner_settings/* takeBunPreloads */.Bw)(search, place);
    if (syntax === 'javascript') {
        const preloads = (0,shell_options/* valuesOf */.sm)([...options, ...variables.texts('NODE_OPTIONS').flatMap((text) => text.split(/\s+/))], PRELOAD);
        for (const file of preloads.flatMap((word) => (0,javascript/* modulesMeantBy */.IX)(search, word, place)))
            search.take(file, place, { syntax });
        for (const word of preloads)
            search.takeWritten(word, place, { start: { syntax }, isMissing: false });
    }
    if (syntax === 'python' && options.some((word) => /^-\w*m/.test(word)))
        return undefined;
    const inline = syntax === 'shell' ? undefined : args.findIndex((word, at) => (index < 0 || at <= index) && INLINE.test(word));
    if (inline !== undefined && inline >= 0) {
        const code = args[inline + 1] ?? '';
        (0,sources/* runInline */.J)(search, syntax, code, call, place);
        if ((0,unknowns/* isWhollyUnknown */.I9)(code))
            (0,fed_code/* takeFedCode */.Y5)(search, call, place, { syntax }, code);
        return undefined;
    }
    if (operand === undefined ||
        operand === '/dev/stdin' ||
        options.includes('-') ||
        (syntax === 'shell' && options.includes('-s'))) {
        const start = options.includes('--') ? args.indexOf('--') + 1 : index;
        const given = start < 0 ? undefined : args.slice(start);
        for (const text of call.inputTexts)
            (0,sources/* runInline */.J)(search, syntax, text, call, place, given);
        for (const word of call.inputFiles)
            startScript(search, word, call, place, { syntax });
        (0,fed_code/* takeFedCode */.Y5)(search, call, place, { syntax, ...(given && { args: given }) });
        return undefined;
    }
    const modules = syntax === 'javascript'
        ? (0,javascript/* modulesMeantBy */.IX)(search, operand, place)
        : syntax === 'python'
            ? (0,reach_search/* filesMeantBy */.EW)(search, `${operand}/__main__.py`, place)
            : [];
    for (const file of modules)
        search.take(file, place, { syntax, variables });
    if (startScript(search, operand, call, place, { syntax, args: rest }))
        return operand;
    if (modules.length > 0)
        return undefined;
    noteMissing(search, operand, place);
    for (const word of search.options.purpose === 'guard' ? (0,own_folder/* sourceOfBuilt */.vq)(operand) : [])
        for (const file of (0,javascript/* modulesMeantBy */.IX)(search, word, place))
            search.take(file, place, { syntax, variables });
    return undefined;
}
function noteMissing({ pieces }, word, place) {
    const [path] = (0,places/* pathsMeantBy */.Vt)(word, place);
    if (!place.script &&
        !place.isGuessed &&
        path !== undefined &&
        (0,unknowns/* isKnown */.qE)(word) &&
        !/^(\/(?!\uFDE3)|\w:)/.test(word) &&
        !(0,places/* isGlob */.fg)(word) &&
        /\.\w+$|\//.test(word))
        pieces.addMissing(path);
}

// EXTERNAL MODULE: ./src/reach/package-scripts.ts
var package_scripts = __webpack_require__(78178);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/reach/manifests.ts
var manifests = __webpack_require__(1105);
// EXTERNAL MODULE: ./src/reach/python.ts
var python = __webpack_require__(81893);
// EXTERNAL MODULE: ./src/reach/task-files.ts
var task_files = __webpack_require__(77248);
;// CONCATENATED MODULE: ./src/reach/python-tasks.ts
// What the manifest of a Python project starts under a name: a function of a module, or a task's command.







const tablesBelow = (table, key) => Object.values(table ?? {}).map((inner) => (0,records.at)(inner, key));
const tablesOfPixi = (pixi) => [(0,records.at)(pixi, 'tasks'), ...tablesBelow((0,records.at)(pixi, 'feature'), 'tasks')];
const TABLES_BY_FILE = Object.entries({
    'pyproject.toml': (data) => [
        ...['scripts', 'gui-scripts'].map((table) => (0,records.at)(data, 'project', table)),
        ...['poetry', 'pdm', 'rye'].map((tool) => (0,records.at)(data, 'tool', tool, 'scripts')),
        ...['poe', 'taskipy'].map((tool) => (0,records.at)(data, 'tool', tool, 'tasks')),
        ...tablesBelow((0,records.at)(data, 'tool', 'hatch', 'envs'), 'scripts'),
        ...tablesOfPixi((0,records.at)(data, 'tool', 'pixi')),
        { tox: (0,records.at)(data, 'tool', 'tox') },
    ],
    [task_files/* PYTHON_TASK_FILES */.dK.hatch]: (data) => tablesBelow((0,records.at)(data, 'envs'), 'scripts'),
    [task_files/* PYTHON_TASK_FILES */.dK.pixi]: tablesOfPixi,
    [task_files/* PYTHON_TASK_FILES */.dK.pipenv]: (data) => [(0,records.at)(data, 'scripts')],
});
/** Every text of an entry is taken for a command, so a task that it names is found as a program is. */
function startEntryPoint(search, word, call, place) {
    // Hatch puts an environment before the name.
    const name = /^(?:[\w-]+:)?(\w[\w.-]*)$/.exec(word)?.[1];
    if (name === undefined)
        return;
    const { files, pieces } = search;
    for (const [manifest, tablesIn] of TABLES_BY_FILE) {
        for (const file of (0,collections/* unique */.Am)(place.current.flatMap(files.around(manifest)))) {
            const source = files.source(file, 'manifests');
            if (!source || !(source.text.includes(name) || source.text.includes('\\')))
                continue;
            const data = (0,manifests/* tomlIn */.mn)(files.store, source);
            if (data === null)
                pieces.addFile(file, 'other', place);
            const entriesAt = (key) => tablesIn(data).flatMap((table) => (0,records.at)(table, key) ?? []);
            if (entriesAt(name).length === 0 || !search.isNew(file.path, name))
                continue;
            const entries = [`pre_${name}`, name, `post_${name}`].flatMap(entriesAt);
            const line = source.position(Math.max(0, source.text.search(new RegExp(`^"?${name}"?\\s*=`, 'm')))).line;
            pieces.addTask(file, name, entries, line, place);
            for (const text of (0,records/* stringsIn */.QQ)(entries)) {
                const module = /^([\w.]+):[\w.]+/.exec(text)?.[1];
                if (module === undefined)
                    (0,reach_search/* runTask */.ZZ)(search, file, line, text, call, place);
                else
                    (0,python/* startModule */.z)(search, module, call.variables, { ...place, current: [(0,paths/* folderOf */.yS)(file.path)] });
            }
        }
    }
}

// EXTERNAL MODULE: ./src/reach/runners.ts + 4 modules
var runners = __webpack_require__(33172);
;// CONCATENATED MODULE: ./src/reach/follow-call.ts



















const FOLDER_OPTION = /^(--(directory|project|prefix|dir|cwd|chdir|app-dir)|-C)$/;
const PACKAGE_RUNNER = /^(npx|bunx|pnpx|uvx|dlx|exec|x|pipx)$/;
/** Variables by which a program loads code that its command does not name. */
const LOADING_VARIABLES = ['NODE_OPTIONS', 'BASH_ENV', 'ENV', 'PYTHONSTARTUP', 'RUBYOPT', 'PERL5OPT', 'LD_PRELOAD'];
/** Windows looks in the current folder first. */
function nameWindowsProgram(search, name, place) {
    if (!place.script && !(0,reach_search/* isOfJobOrTask */.Bx)(search))
        for (const ending of ['.exe', '.cmd', '.bat'])
            search.name(`./${name}${ending}`, place);
}
/** A program with no folder in its name may still be the repository's. */
function startByName(search, name, call, place) {
    const folders = call.variables
        .texts('PATH')
        .flatMap((text) => text.split(':'))
        .filter((folder) => folder.replace(unknowns/* UNKNOWN_VALUES */.qS, '') !== '');
    for (const folder of folders) {
        if (!folder.startsWith('/') || folder.startsWith(unknowns/* CHECKOUT */.$b))
            startScript(search, `${folder}/${name}`, { ...call, feeders: [] }, place, { isExecuted: true });
        else
            search.takeWritten(`${folder}/${name}`, place, { start: { variables: call.variables }, isMissing: false });
    }
    const isUnderManager = /^(npx|npm|pnpm|yarn|bunx?)$/.test((0,programs/* baseProgram */.yw)(call.words[0]));
    if (!search.isNew('program', name, place.current, !place.script, isUnderManager))
        return;
    nameWindowsProgram(search, name, place);
    search.takeWritten(`bin/${name}`, place, { start: { variables: call.variables }, isMissing: false });
    startEntryPoint(search, name, call, place);
    (0,package_scripts/* startPackageBin */.WV)(search, name, place, isUnderManager);
}
function followSubject(search, kind, words, call, place) {
    const [program, args] = [(0,programs/* baseProgram */.yw)(words[0]), words.slice(1)];
    if (search.options.purpose === 'guard' && /^(ls|stat)$/.test(program))
        for (const word of args)
            (0,data_files/* takeSwitch */.IS)(search, word, place);
    if (kind === 'bystander')
        return (0,data_files/* takeDataNamedBy */.qh)(search, call.inputFiles, place, 'opened');
    if (kind === 'project') {
        const loaded = (0,subjects/* loadedByOptions */.p8)(args);
        // A tool that is committed takes the place of the one that would be installed.
        for (const word of [
            ...loaded,
            ...loaded.flatMap(places/* pathWordsIn */._c),
            ...args.filter((arg) => arg.includes('node_modules/')),
        ])
            search.name(word, place);
        (0,data_files/* takeDataNamedBy */.qh)(search, (0,subjects/* filesShownByGit */.qo)(words), place, 'opened');
        const ofScanner = Object.hasOwn(task_files/* SCANNER_FILES */.Ph, program) ? task_files/* SCANNER_FILES */.Ph[program] : undefined;
        return (0,data_files/* takeDataNamedBy */.qh)(search, [...loaded, ...(ofScanner ?? [])], place, ofScanner ? 'rules' : 'named');
    }
    // Single quotes do not keep `cmd` from taking the bars of a pattern as pipes.
    if (program === 'grep')
        for (const name of args.join(' ').match(/(?<=\|)\w+/g) ?? [])
            nameWindowsProgram(search, name, place);
    const isPrinter = ['cat', 'head', 'tail'].includes(program);
    const lists = isPrinter ? [] : (0,shell_options/* valuesOf */.sm)(args, /^(-[a-z]*f|--(from-)?file)$/i);
    if (/^(g?awk|sed|jq|yq)$/.test(program))
        for (const word of lists)
            startScript(search, word, call, place, { syntax: 'other' });
    (0,data_files/* takeDataNamedBy */.qh)(search, lists, place, 'rules');
    if (place.printsCode && !call.isConsumed && call.outputFiles.length === 0)
        (0,fed_code/* takeOutputAsCode */.Ig)(search, call, { ...place, printsCode: false });
    // What a guard prints can be its answer, unless it goes elsewhere.
    if (call.isConsumed || !isPrinter || call.outputFiles.length === 0)
        (0,data_files/* takeDataNamedBy */.qh)(search, [...(0,subjects/* filesReadBy */.ZG)(words), ...call.inputFiles], place, 'opened');
}
const onlyLooksUp = ({ words }) => words[0] === 'command' && words[1] === '-v';
/** `xargs` puts what it reads in the place of `{}`, or else after the arguments. */
function runCommandLine(search, line, call, place) {
    const { code, args, self } = line;
    const fed = call.words.includes('xargs')
        ? (0,unknowns/* unknownValue */.Uo)(call.feeders.map((feeder) => [feeder.words, feeder.inputTexts, search.versionOf(feeder)]))
        : undefined;
    if (search.isNew('inline', call.occasion, JSON.stringify([line, place.current]))) {
        const text = { text: code.replaceAll('{}', fed ?? '{}'), originAt: call.origin };
        search.runShell(text, call.variables, place, fed ? [...args, (0,unknowns/* unquoted */.qZ)(fed)] : args, self ?? fed);
    }
    if (!(0,unknowns/* isKnown */.qE)(code) || (fed ? /\{\}|\$\{?[\d@*]/ : /\{\}/).test(code))
        (0,fed_code/* takeFedCode */.Y5)(search, call, place, { syntax: 'shell' }, code);
    for (const arg of args)
        search.name(arg, place);
}
/** Looks at one word as a runner of tasks or of a command line. True if the program has dealt with all the words after it. */
function followProgram(search, words, call, place) {
    const [word = '', ...args] = words;
    const inline = (0,programs/* inlineShellCode */.Do)(words);
    if (inline) {
        runCommandLine(search, inline, call, place);
        return true;
    }
    if (word === call.words[0] && (0,unknowns/* isWhollyUnknown */.I9)(word) && args[0] === 'run')
        (0,package_scripts/* runPackageManager */.JS)(search, args, call, place);
    // A function's body is followed with its arguments.
    const isOnlyNamed = (call.isFunction && word !== call.words[0]) || onlyLooksUp(call);
    return !isOnlyNamed && runners/* RUNNERS */.I.get((0,programs/* baseProgram */.yw)(word))?.(search, args, call, place) === true;
}
function takeStartUpFile(search, { variables }, place) {
    for (const word of variables.texts('BASH_ENV')) {
        search.takeWritten(word, place, { start: { syntax: 'shell' }, isMissing: false });
        for (const file of (0,reach_search/* filesMeantBy */.EW)(search, word, place))
            if (search.isNew('BASH_ENV', file.path))
                search.take(file, place, { syntax: 'shell' });
    }
}
function noteWrites(search, call, place) {
    const writes = (0,shell_writes/* writesOf */.A)(call);
    if (writes.targets.length + writes.guesses.length > 0)
        search.noteWriter({ writes, at: () => [call, place] });
}
/** Most calls of a script are such. A command itself may be run by `cmd`, which has other built-ins. */
const isBuiltIn = ({ words: [program = ''], isFunction, assigned }, { script }) => script !== undefined && subjects/* BUILT_INS */.Oy.has(program) && !isFunction && assigned.length === 0;
/** Takes in the code behind one call. Only the operands of a program that is known to run none of them are left out. */
function followCall(search, call, outer) {
    takeStartUpFile(search, call, outer);
    const { words } = call;
    // The scripts of jobs are most often tests, which write stand-ins for programs.
    if (!(0,reach_search/* isOfJobOrTask */.Bx)(search) || !outer.script)
        noteWrites(search, call, outer);
    // A script that is gone through again for what it prints has had its calls told.
    const onCall = outer.printsCode ? undefined : search.options.onCall;
    if (isBuiltIn(call, outer)) {
        onCall?.(call, true, search, outer.chain);
        return followSubject(search, 'bystander', words, call, outer);
    }
    const { index, isSure } = (0,programs/* programIn */.Wm)(words);
    const program = words[index] ?? '';
    for (const text of [...call.assigned, ...LOADING_VARIABLES.flatMap((name) => call.variables.texts(name))])
        for (const word of (0,places/* pathWordsIn */._c)(text))
            search.name(word, outer);
    const moved = (0,reach_search/* movedTo */.rh)(outer, (0,shell_options/* valuesOf */.sm)(words, FOLDER_OPTION));
    const place = moved === outer ? outer : { ...moved, current: (0,collections/* unique */.Am)([...moved.current, ...outer.current]) };
    const hasFolder = /[/\\]/.test(program) || !(0,unknowns/* isKnown */.qE)(program);
    const addsArguments = words.slice(0, index).includes('xargs');
    const isOwn = hasFolder &&
        startScript(search, program, call, place, {
            isExecuted: index === 0 || words[index - 1] === 'exec',
            args: [...words.slice(index + 1), ...(addsArguments ? shell_shell/* ANY_ARGUMENTS */.g6 : [])],
        });
    // After `npx` and its like, `@scope/name` and `owner/repo` are packages.
    const hasRunner = words[0] !== 'exec' && words.some((word) => PACKAGE_RUNNER.test((0,programs/* programName */.kX)(word)));
    const isPackage = hasRunner && !program.startsWith('.');
    if (hasRunner && !isPackage && !isOwn)
        (0,package_scripts/* startPackageBin */.WV)(search, '.', (0,reach_search/* movedTo */.rh)(place, [program]));
    if (isPackage)
        (0,runner_settings/* takeRunnerSettings */.Xz)(search, words, place);
    if (hasFolder && !isOwn && !isPackage)
        noteMissing(search, program, place);
    if (!hasFolder && !call.isFunction && program !== '')
        startByName(search, program.replace(/(?<=.)@.*/s, ''), call, place);
    const kind = isSure && !isOwn && !call.isFunction ? (0,subjects/* subjectKind */.ZQ)(words.slice(index)) : undefined;
    const inner = kind && (0,subjects/* commandInside */.Gt)(words.slice(index));
    onCall?.(call, kind !== undefined, search, outer.chain);
    if (kind)
        followSubject(search, kind, words.slice(index), call, outer);
    if (inner)
        followCall(search, { ...call, words: inner.length === 1 ? ['sh', '-c', ...inner] : inner, feeders: [call] }, { ...outer, depth: outer.depth + 1 });
    if (!kind) {
        (0,data_files/* takeDataNamedBy */.qh)(search, call.inputFiles, place, 'opened');
        (0,data_files/* takeDataHandedTo */.Bt)(search, call, place);
        (0,fed_code/* takeInputOfProgram */.bX)(search, call, place);
    }
    // A hook or a job may go on to run a copy. The commands of a script that a task installs are not the task's.
    if (search.options.purpose === 'task' && programs/* COPYING_PROGRAMS */.a_.has(program) && !call.isFunction)
        return;
    const isPythonTool = words
        .slice(0, index + 1)
        .some((word) => /^(uvx?|poetry|pipx|pipenv|pixi|pdm|hatch|rye|poe|task)$/.test((0,programs/* baseProgram */.yw)(word)));
    if (isPythonTool && words.includes('run'))
        (0,runner_settings/* takeVirtualEnvironment */._h)(search, place);
    /** The script of a shell, which has been gone through with all of its arguments. */
    let script;
    for (const [at, word] of words.entries()) {
        const previous = words[at - 1] ?? '';
        if (/^-[a-zA-Z]*m$|^--module$/.test(previous) && (!kind || at === index + 2))
            (0,python/* startModule */.z)(search, word, call.variables, place);
        if (kind && at >= index)
            continue;
        // As in `coverage run -m pytest tests/`.
        if (previous === '-m' && (0,subjects/* subjectKind */.ZQ)([word]) === 'project')
            return followSubject(search, 'project', words.slice(at), call, outer);
        if (isPythonTool && at > index)
            startEntryPoint(search, word, call, place);
        // An application, as `uvicorn` and the like name it.
        if (/^[\w.]+:\w+$/.test(word))
            (0,python/* startModule */.z)(search, word.replace(/:.*/, ''), call.variables, place);
        const isFolder = FOLDER_OPTION.test(previous) || FOLDER_OPTION.test(word.replace(/=.*/s, ''));
        if ((at !== index || !isSure || (at > 0 && word.includes(' '))) && !isFolder && word !== script)
            nameArgument(search, word, call, place);
        if (at === index && !hasFolder)
            search.name(word, place);
        // The program's own options move it, so it starts from where the call does.
        const from = runners/* RUNNERS */.I.has((0,programs/* baseProgram */.yw)(word)) ? (0,reach_search/* movedTo */.rh)(outer, (0,shell_options/* valuesOf */.sm)(words.slice(0, at), FOLDER_OPTION)) : place;
        const isDone = followProgram(search, words.slice(at), call, from);
        if (isDone && !isOwn)
            break;
        const syntax = isDone || onlyLooksUp(call) ? undefined : (0,languages/* syntaxRunBy */.Kb)(word);
        const started = syntax && runInterpreter(search, syntax, words.slice(at), call, from);
        if (syntax === 'shell' && at === index && isSure && !addsArguments)
            script = started;
    }
}
const RUNS_TEXT = /^(trap|concurrently|parallel|watch|ssh|flock|entr|nodemon|script|tmux|screen|nix-shell)$/;
/** Such a text is a command, whatever program is given it. */
const STARTS_SCRIPT = /^(((ba|z)?sh|python3?|node|tsx) +(-\S+ +)*\S+\.\w+|\.\/\S+)( |$)/;
/** Inside a script, a word with spaces is a message and a folder is a subject. In the command itself, either may be code. */
function nameArgument(search, word, call, place) {
    // In quotes, a lone star means "any" to a program, and names no file.
    if (word === '*' && /["']\*["']/.test(call.text))
        return;
    const hasSpaces = /\s/.test(word);
    const runsText = !place.script || (hasSpaces && (RUNS_TEXT.test((0,programs/* baseProgram */.yw)(call.words[0])) || STARTS_SCRIPT.test(word)));
    if (hasSpaces && runsText && !call.isFunction && !call.words.some(languages/* syntaxRunBy */.Kb) && /^[\w./"$]/.test(word))
        search.runShell({ text: word, originAt: call.origin }, call.variables, { ...place, isGuessed: true });
    for (const part of (0,collections/* unique */.Am)([word, ...(hasSpaces && !runsText ? [] : (0,places/* pathWordsIn */._c)(word))])) {
        // A function's arguments are followed into its body.
        if (!call.isFunction || (0,languages/* syntaxOfName */.WC)(part) === 'shell')
            search.name(part, place, !place.script && part.includes('/'));
        (0,data_files/* takeDataNamedBy */.qh)(search, [part], place, call.isFunction ? 'named' : 'given');
    }
}

;// CONCATENATED MODULE: ./src/reach/shell-search.ts




















/** A script saved with CRLF runs under Git for Windows. Every offset stays as it is. */
const withUnixLineEnds = (text) => /(?<!\r)\n/.test(text) ? text : text.replaceAll('\\\r\n', '\\\n ').replaceAll('\r\n', '\n\n');
const parsedShell = (0,store.perStoreAndKey)((store, text) => {
    store.codeSteps.add(text.length / 4);
    return (0,parse/* parseShell */.aV)(withUnixLineEnds(text));
});
const STEPS_IN_A_CALL = 10;
const OWN_NAME = (0,unknowns/* unknownValue */.Uo)('0');
const textOfFile = (source) => ({
    text: source.text,
    originAt: (offset) => source.origin(offset, offset),
});
/** Goes through shell code, and leaves it to a subclass what to do with the files that the code takes in. */
class ShellSearch {
    files;
    options;
    start;
    /** The script that it was last in. */
    lastScript;
    #seen = new Set();
    #entries = new Entries((args) => this.#skip(args));
    #walk;
    constructor(files, options, start, makers) {
        this.files = files;
        this.options = options;
        this.start = start;
        this.#walk = new ShellWalk({
            parse: (text) => {
                this.noteParsed(text);
                return parsedShell(files.store, text);
            },
            spend: (steps) => this.spend(steps),
            call: (call, shell) => this.#call(call, shell),
            value: (text, { variables }, isExported) => this.#nameValue(text, this.#placeOf(variables), isExported),
            tested: options.purpose === 'guard'
                ? (word, operator, { variables }) => (0,data_files/* takeSwitch */.IS)(this, word, this.#placeOf(variables), operator === '-s')
                : undefined,
            versionOf: (call) => this.versionOf(call),
            argumentsFor: (body, args, assigned) => this.argumentsFor(body, args, assigned),
        }, makers);
    }
    argumentsFor(code, args, setting = []) {
        return this.#entries.argumentsFor(code, args, setting, this.steps > limit_table/* LIMITS */.b.traceSteps / 10);
    }
    /** Code is not gone through with these arguments, so it may do anything with the files that they name. */
    #skip(args) {
        this.noteSkipped(args);
        for (const word of (0,reach_search/* isOfJobOrTask */.Bx)(this) ? [] : args)
            this.#nameValue(word, this.start, true);
    }
    giveUpOn({ text }) {
        if (!this.start.isApplication && !this.start.isGuessed)
            this.pieces.addGap({ kind: 'computed-name', text, path: this.start.script?.path });
    }
    /** A `cd` may fail or lead somewhere unknown, so the folder that the command started in stays possible. */
    #placeOf(variables) {
        const folders = variables.texts('PWD');
        this.spend(sizeOf(folders));
        return (0,collections/* cached */.PO)(this.#placesFrom(this.start), folders.join('\0'), () => this.#placeIn(folders));
    }
    #placesFrom = (0,collections/* memoizeWeakly */.qe)(() => new Map());
    #placeIn(folders) {
        const { script, likely } = this.start;
        const near = (0,collections/* unique */.Am)([...(script ? [(0,paths/* folderOf */.yS)(script.path), (0,paths/* folderOf */.yS)(script.target.path)] : []), ...likely]);
        const current = folders.flatMap((folder) => (0,unknowns/* startsUnknown */.uf)(folder) && !folder.includes('/') ? near : (0,places/* pathsMeantBy */.Vt)(folder, { current: [], likely: near }));
        return {
            ...this.start,
            moduleFolders: undefined,
            current: current.length > 0 ? (0,collections/* unique */.Am)(current) : [this.options.root],
            likely: (0,collections/* unique */.Am)([...current, ...near]),
        };
    }
    versionOf({ words, inputFiles, variables }) {
        const place = this.#placeOf(variables);
        return [...words, ...inputFiles].flatMap((word) => (0,reach_search/* filesMeantBy */.EW)(this, word, place)).map(this.files.versionOf);
    }
    isNew(...key) {
        const { size } = this.#seen;
        return this.#seen.add(key.join('\0')).size > size;
    }
    /**
     * A variable that stays in the shell is followed to where it is used. So by itself it names only a script or a helper,
     * and only one that the search has not entered by its end.
     */
    #nameValue(text, place, isExported) {
        const words = /\s/.test(text) ? [] : (0,places/* pathWordsIn */._c)(text).filter((part) => !(0,places/* isGlob */.fg)(part));
        const mayRun = (file) => isExported || (0,languages/* syntaxOfName */.WC)(file.path) === 'shell' || (0,own_folder/* isInOwnFolder */._9)(place.owner ?? '', file.path);
        for (const word of words) {
            const found = (0,reach_search/* filesMeantBy */.EW)(this, word, place).filter(mayRun);
            if (found.length === 0)
                continue;
            if (isExported)
                this.name(word, place);
            else
                this.nameAtEnd(word, found, place);
        }
        if (isExported && this.options.purpose === 'guard')
            (0,data_files/* takeDataNamedBy */.qh)(this, words, place, 'given');
    }
    #at(place, work) {
        const outer = this.start;
        this.start = { ...place, depth: place.depth + 1 };
        this.lastScript = place.script?.path ?? this.lastScript;
        try {
            (0,limits/* enforce */.FE)('nesting', place.depth);
            work();
        }
        finally {
            this.start = outer;
        }
    }
    #call(call, shell) {
        const place = this.#placeOf(call.variables);
        this.spend((STEPS_IN_A_CALL + 2 * call.words.length) * sizeOf(place.current) + call.words.length ** 2 / 20);
        const [program, ...args] = call.words;
        if (program === 'eval')
            this.#at(place, () => this.#walk.run({ text: args.join(' '), originAt: call.origin }, shell));
        if (program !== 'source' && program !== '.')
            return followCall(this, call, place);
        const [word = ''] = args;
        const found = (0,started_files/* filesStartedBy */.c)(this, word, place);
        if (found.length === 0)
            this.options.onCall?.(call, true, this, place.chain);
        if (found.length === 0 && (0,started_files/* isComputedName */.D)(word))
            this.giveUpOn(call);
        if (!(0,unknowns/* isKnown */.qE)(word))
            (0,fed_code/* takeFedCode */.Y5)(this, call, place, { syntax: 'shell' }, word);
        const start = { syntax: 'shell', variables: call.variables };
        this.takeWritten(word, place, { start, isMissing: found.length === 0 });
        for (const file of found) {
            this.pieces.addFile(file, 'shell', { ...place, isRead: true });
            const source = this.files.source(file);
            this.noteSourced(file, place, call.variables);
            // Each shell needs the functions and the variables of a library, however many others have loaded it.
            const isFirst = !shell.sourced.has(file.path);
            const own = (args.length > 1 ? args : shell.args).slice(1);
            const given = source && (isFirst ? own : this.argumentsFor(source, own));
            if (!source || !given)
                continue;
            shell.sourced.add(file.path);
            // `$0` stays the caller's, but most scripts that ask mean their own folder, which is tried too.
            const inner = { ...shell, args: [(0,unknowns/* inCheckout */.YU)(file.path), ...given] };
            const run = (own) => this.#at((0,reach_search/* inScript */.Th)(place, file), () => this.#walk.source(textOfFile(source), own));
            if (found.length > 1)
                this.#walk.inBranch(inner, run);
            else
                run(inner);
        }
    }
    runShell(code, variables, place, args = shell_shell/* ANY_ARGUMENTS */.g6, self = OWN_NAME) {
        const shell = (0,shell_shell/* newShell */.Dx)(variables.ofProgram(), [self, ...args]);
        this.#at(place, () => {
            this.#walk.run(code, shell);
            this.#walk.runUncalled(code, shell);
        });
    }
    #filesBehind(path, place, withFolders) {
        const { files, options } = this;
        if ((0,places/* isGlob */.fg)(path))
            return withFolders || !place.script ? files.matching(path) : [];
        return withFolders && path !== '' && path !== options.root && files.isFolder(path) ? files.below(path) : [];
    }
    name(word, place, withFolders = false) {
        for (const path of (0,places/* pathsMeantBy */.Vt)(word, place).filter(unknowns/* isKnown */.qE)) {
            for (const file of [...this.files.at(path), ...this.#filesBehind(path, place, withFolders)])
                if (file.target.kind === 'unseen' ? word.includes('/') : (0,files/* syntaxOfFile */.BY)(this.files, file))
                    this.take(file, place);
        }
    }
}

;// CONCATENATED MODULE: ./src/reach/recorder.ts
// Notes what a part of a search does to the whole, so that it can be played back in place of going through the code again.



const movedStart = (start, move) => start.variables ? { ...start, variables: move.variables(start.variables) } : start;
class Recorder extends ShellSearch {
    whole;
    effects;
    isReusable = true;
    #ownSkipped = [];
    #stepsBefore;
    pieces = {
        addFile: (file, use, way) => this.effects.push(({ pieces }, move) => pieces.addFile(move.file(file), use, move.way(way))),
        addTask: (file, task, content, line, way, looseContent) => this.effects.push(({ pieces }, move) => pieces.addTask(move.file(file), task, content, line, move.way(way), looseContent)),
        addSwitch: (path, way) => this.effects.push(({ pieces }, move) => pieces.addSwitch(path, move.way(way))),
        addGap: (gap) => this.effects.push(({ pieces }) => pieces.addGap(gap)),
        addMissing: (path) => this.effects.push(({ pieces }) => pieces.addMissing(path)),
    };
    constructor(whole, files, place, makers) {
        const effects = [];
        const { onCall, minds, onSource } = whole.options;
        super(files, {
            ...whole.options,
            onCall: onCall &&
                ((call, isSubject, { start }, chain) => minds?.call(call, isSubject) !== false &&
                    effects.push((search, move) => {
                        search.start = move.place(start);
                        search.options.onCall?.(move.call(call), isSubject, search, move.way({ chain }).chain);
                    })),
            onSource: onSource &&
                ((source, texts, chain) => effects.push(({ options }, move) => options.onSource?.(source, texts, move.way({ chain }).chain))),
        }, place, makers);
        this.whole = whole;
        this.effects = effects;
        this.#stepsBefore = whole.steps;
    }
    get skipped() {
        this.isReusable = false;
        return [...this.whole.skipped, ...this.#ownSkipped];
    }
    get steps() {
        return this.whole.steps - this.#stepsBefore;
    }
    spend(steps) {
        this.whole.spend(steps);
    }
    take(file, place, start = {}) {
        this.effects.push((search, move) => search.take(move.file(file), move.place(place), movedStart(start, move)));
    }
    noteWriter({ writes, at }) {
        const [call, place] = at();
        this.effects.push((search, move) => search.noteWriter({ writes, at: () => [move.call(call), move.place(place)] }));
    }
    takeWritten(word, place, { start, isMissing }) {
        this.effects.push((search, move) => {
            if (search.written.sourcesOf(word, isMissing).length > 0)
                search.takeWritten(word, move.place(place), { start: start && movedStart(start, move), isMissing });
        });
    }
    nameAtEnd(word, found, place) {
        this.effects.push((search, move) => search.nameAtEnd(word, found, move.place(place)));
    }
    noteParsed(text) {
        this.effects.push((search) => search.noteParsed(text));
    }
    noteSkipped(args) {
        this.#ownSkipped.push(args);
        this.effects.push((search) => search.noteSkipped(args));
    }
    noteSourced(file, place, variables) {
        this.effects.push((search, move) => search.noteSourced(move.file(file), move.place(place), move.variables(variables)));
    }
}
function limitPassedBy(work) {
    let limit;
    (0,errors/* withinLimits */.oA)(work, (passed) => {
        limit = passed;
    });
    return limit;
}
function record(whole, files, place, work) {
    const makers = new Makers(whole.makers);
    const recorder = new Recorder(whole, files, place, makers);
    const limit = limitPassedBy(() => work(recorder));
    const { effects, steps, isReusable } = recorder;
    return { effects, makers: makers.under(undefined), steps, limit, isReusable: isReusable && !limit };
}
/**
 * `spentBefore` is from before the record was made or found. Once the steps have run out, the rest of it is still played,
 * since the files that it takes in count as seen.
 */
function play(search, recorded, move, spentBefore) {
    const { makers, start: outer } = search;
    // A record costs the same steps when it is reused, so that no result depends on what was searched before.
    search.files.fetcher.spent = spentBefore + recorded.steps;
    let { limit } = recorded;
    search.makers = recorded.makers.under(makers);
    for (const effect of recorded.effects) {
        const passed = limitPassedBy(() => effect(search, move));
        limit ??= passed;
        if (passed === 'nesting')
            break;
    }
    [search.start, search.makers] = [outer, makers];
    if (limit)
        throw new errors/* LimitError */.oC(limit);
    search.spend(0);
}

;// CONCATENATED MODULE: ./src/reach/module-record.ts
// Many hooks start one program with other arguments. What it loads is the same for them all, and is gone through once.


const same = (value) => value;
const IN_PLACE = { file: same, way: same, place: same, variables: same, call: same };
/** Null for a module that has been gone through once. Most are never asked for again, and so get no record. */
const recordsOf = (0,collections/* memoizeWeakly */.qe)(() => new Map());
/** `name` tells the module and its language. */
function followModule(search, name, place, follow) {
    const { files, options } = search;
    const { purpose, root, onSource } = options;
    const key = JSON.stringify([name, purpose, root, onSource !== undefined, { ...place, script: place.script?.path }]);
    const known = recordsOf(files).get(key);
    if (known === undefined) {
        recordsOf(files).set(key, null);
        return follow(search);
    }
    const { spent, misses } = files.fetcher;
    const recorded = known ?? record(search, files, place, follow);
    if (recorded.isReusable && files.fetcher.misses === misses)
        recordsOf(files).set(key, recorded);
    play(search, recorded, IN_PLACE, spent);
}

;// CONCATENATED MODULE: ./src/reach/past-limit.ts
// What a search can still find once it has used its steps.






const scriptsNamedIn = (0,collections/* memoizeWeakly */.qe)(({ text }) => (0,places/* pathWordsIn */._c)(text)
    .filter((word) => (0,languages/* syntaxOfName */.WC)(word) === 'shell')
    .map((word) => word.replace(/^[^/]*[$}][^/]*\/|^\//, '')));
/** The scripts that were seen still show by their words which others they name. */
function takeNamedScripts(search) {
    const seen = new Map([...search.pieces.code().pieces.values()].map(({ path, chain }) => [path, chain]));
    for (const [path, before] of seen) {
        const chain = [...before, path];
        if (chain.length > limit_table/* LIMITS */.b.nesting)
            continue;
        const bases = { current: [search.options.root, (0,paths/* folderOf */.yS)(path)], likely: [] };
        const sources = search.files.at(path).flatMap((file) => search.files.source(file) ?? []);
        const scripts = sources.flatMap(scriptsNamedIn);
        for (const file of scripts.flatMap((word) => (0,reach_search/* filesMeantBy */.EW)(search, word, bases))) {
            if (seen.has(file.path) || seen.size > limit_table/* LIMITS */.b.importedFiles)
                continue;
            seen.set(file.path, chain);
            search.pieces.addFile(file, 'shell', { chain });
        }
    }
}

// EXTERNAL MODULE: ./src/reach/pieces.ts + 1 modules
var pieces = __webpack_require__(30311);
;// CONCATENATED MODULE: ./src/reach/script-record.ts
// A script that starts in a shell of its own does the same wherever it is started alike. So it is gone through once, and
// what it did to the search is played back for every other hook, job and commit.





/** The variables that a script has been seen to read. No other bears on its record. */
const namesReadBy = (0,store.perStoreAndKey)(() => new Set());
function recordScript(whole, files, start) {
    const { file, source, args, place } = start;
    const variables = start.variables.watched(namesReadBy(files.store, file.path));
    // The record holds only as long as the script stays as it is.
    files.noteRead(file.path);
    const recorded = record(whole, files, place, (search) => search.runShell(textOfFile(source), variables, place, args, (0,unknowns/* inCheckout */.YU)(file.path)));
    return { ...recorded, place, variables };
}
function keyOf({ files, options, makers }, { file, args, variables, place }) {
    const { root, purpose, followsApplication, onCall, minds } = options;
    const { current, likely, isApplication, isInTool, isGuessed, printsCode, owner, chain } = place;
    const given = JSON.stringify([args, variables.ofProgram().valuesOf(namesReadBy(files.store, file.path))]);
    return JSON.stringify([
        [root, purpose, followsApplication, onCall !== undefined, minds?.key],
        [file.path, file.target.path, given, makers.in(given).length],
        [current, likely, isApplication, isInTool, isGuessed, printsCode, owner, owner === chain[0]],
    ]);
}
function moveOf(files, recorded, { place, variables }) {
    const way = (own) => own.chain ? { ...own, chain: [...place.chain, ...own.chain.slice(recorded.place.chain.length)] } : own;
    const places = new Map();
    const moveVariables = recorded.variables.replacedBy(variables);
    return {
        file: (own) => files.at(own.path).find(({ path }) => path === own.path) ?? own,
        way,
        place(own) {
            if (!places.has(own))
                places.set(own, { ...way(own), depth: own.depth - recorded.place.depth + place.depth });
            return places.get(own) ?? own;
        },
        variables: moveVariables,
        call: (0,call/* withVariables */.sO)(moveVariables),
    };
}
function runScript(search, start) {
    const { files } = search;
    const spentBefore = files.fetcher.spent;
    const recorded = files.part(() => keyOf(search, start), (own) => recordScript(search, own, start), ({ isReusable }) => isReusable);
    search.lastScript = start.file.path;
    play(search, recorded, moveOf(files, recorded, start), spentBefore);
}

;// CONCATENATED MODULE: ./src/reach/written-code.ts
// Follows a file that a script has made, and then runs, back to the code that it was made from.









/** To run what a compiler or a bundler has built is to run what it was given. */
function takeBuiltCode(search, builder, place) {
    const [name, ...args] = builder.words;
    const program = (0,programs/* baseProgram */.yw)(name);
    if (Object.hasOwn(task_files/* FOLDER_RUNNERS */.ps, program))
        runners/* RUNNERS */.I.get(program)?.(search, ['run', ...args.slice(1)], builder, place);
    else
        for (const word of args)
            search.name(word, place);
    (0,fed_code/* takeMadeCode */.G5)(search, builder, place);
}
/** With no `start`, the file counts whole. */
function takeWrittenCode(search, word, sources, place, start) {
    if (sources.length === 0 || !search.isNew('written', word, sources.length, !start, start?.args, ...place.current))
        return;
    search.spend(sources.length * fed_code/* STEPS_IN_A_SOURCE */.mh);
    (0,limits/* enforce */.FE)('nesting', place.depth);
    const syntax = start?.syntax ?? (0,languages/* syntaxOfName */.WC)(word) ?? (start ? 'shell' : 'other');
    for (const { writer, originals } of sources) {
        const [call, own] = writer.at();
        const from = { ...own, depth: place.depth + 1 };
        for (const file of (originals ?? []).flatMap((original) => (0,started_files/* filesStartedBy */.c)(search, original, from)))
            search.take(file, from, { ...start, syntax });
        if (originals)
            continue;
        const bare = { ...call, words: call.words.slice((0,programs/* programIn */.Wm)(call.words).index) };
        (0,fed_code/* takeOutputAsCode */.Ig)(search, bare, from, { ...start, syntax });
        if ((0,subjects/* subjectKind */.ZQ)(bare.words) === 'project' && !(0,reach_search/* isOfJobOrTask */.Bx)(search))
            takeBuiltCode(search, bare, from);
    }
}

;// CONCATENATED MODULE: ./src/reach/written-files.ts
// What a command and its scripts have written or copied, so that a later start of such a file leads back to its code.




const written_files_keyOf = (word) => (0,paths/* normalPath */.FE)((0,unknowns/* unquoted */.qZ)((0,unknowns/* fromCheckout */.X$)(word) ?? word)) || '.';
/** Either path may be spelled from a folder that the script has gone to. */
const mayBeSame = (one, other) => one === other || one.endsWith(`/${other}`) || other.endsWith(`/${one}`);
/** `rest` leads from the target to the file. A copy takes its target's place, or goes into it. */
function sourceOf(writer, rest) {
    const originals = writer.writes.copied.flatMap((source) => {
        const ownName = `/${(0,paths/* baseName */.Fl)(source)}`;
        const isInTarget = `${rest}/`.startsWith(`${ownName}/`);
        return [source.replace(/\/\*$/, '') + rest, ...(isInTarget ? [source + rest.slice(ownName.length)] : [])];
    });
    return { writer, originals: originals.length > 0 ? originals : undefined };
}
class WrittenFiles {
    spend;
    /** By the last name of each path. */
    #written = new Map();
    #count = 0;
    constructor(spend) {
        this.spend = spend;
    }
    note(writer) {
        const { targets, guesses } = writer.writes;
        this.#count += targets.length + guesses.length;
        for (const [index, path] of [...targets, ...guesses].map(written_files_keyOf).entries())
            (0,collections/* cached */.PO)(this.#written, (0,paths/* baseName */.Fl)(path), () => []).push({ path, writer, isGuess: index >= targets.length });
    }
    #at(path, withGuesses) {
        const entries = this.#written.get((0,paths/* baseName */.Fl)(path)) ?? [];
        if (entries.length > 0)
            this.spend(entries.length);
        return entries.flatMap((entry) => mayBeSame(entry.path, path) && (withGuesses || !entry.isGuess) ? entry.writer : []);
    }
    /** A name that is built at run time may be that of any file written to its folder. */
    #beside(path) {
        this.spend(this.#count / 10);
        return [...this.#written.values()].flat().flatMap((entry) => {
            const isBeside = entry.path.includes('/') && mayBeSame((0,paths/* folderOf */.yS)(entry.path), (0,paths/* folderOf */.yS)(path));
            return isBeside && !entry.isGuess ? entry.writer : [];
        });
    }
    #nearestSources(word, isMissing) {
        const path = written_files_keyOf(word);
        const isBuilt = path.includes('/') && ((0,places/* isGlob */.fg)((0,paths/* baseName */.Fl)(path)) || !(0,unknowns/* isKnown */.qE)((0,paths/* baseName */.Fl)(path)));
        const ofFile = [...this.#at(path, isMissing), ...(isBuilt ? this.#beside(path) : [])];
        const inFolders = (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path)).flatMap((folder) => {
            // A file that is there is not taken to come from an unknown folder, or from an archive unpacked at the root.
            const mayFill = ({ writes: { copied } }) => isMissing || (copied.length > 0 ? !copied.every(unknowns/* isWhollyUnknown */.I9) : folder !== '');
            if (folder === '' && (!(0,unknowns/* isKnown */.qE)(path) || path.startsWith('/')))
                return [];
            const rest = folder === '' ? `/${path}` : path.slice(folder.length);
            return this.#at(folder || '.', false).flatMap((writer) => (mayFill(writer) ? sourceOf(writer, rest) : []));
        });
        return [...ofFile.map((writer) => sourceOf(writer, '')), ...inFolders];
    }
    /** Where a file may have come from, through any number of copies. One that `isMissing` must have been made somehow. */
    sourcesOf(word, isMissing) {
        if (this.#written.size === 0)
            return [];
        const all = this.#nearestSources(word, isMissing);
        // Copies may lead back to each other, so no writer is asked twice.
        const asked = new Set(all.map(({ writer }) => writer));
        for (const { originals = [] } of all) {
            const earlier = originals.flatMap((original) => this.#nearestSources(original, false));
            all.push(...earlier.filter(({ writer }) => !asked.has(writer)));
            for (const { writer } of earlier)
                asked.add(writer);
        }
        return all;
    }
}

;// CONCATENATED MODULE: ./src/reach/code-search.ts




















/** Once the searches of a commit have used their total, each further one still gets enough for a usual script, and after twice that for a usual command. */
function allowanceAfter(spent) {
    if (spent <= limit_table/* LIMITS */.b.commitSteps)
        return limit_table/* LIMITS */.b.traceSteps;
    return spent <= 2 * limit_table/* LIMITS */.b.commitSteps ? 20_000 : 500;
}
const atCommand = ({ root }) => ({
    current: [root],
    likely: (0,collections/* unique */.Am)([root, '']),
    script: undefined,
    owner: undefined,
    chain: [],
    isApplication: false,
    depth: 0,
});
/** One search for the code behind a command. It is thrown away and made again until all its files are at hand. */
class CodeSearch extends ShellSearch {
    makers;
    pieces;
    written = new WrittenFiles((steps) => this.spend(steps));
    skipped = [];
    /** Imports are taken in turn, so that a long chain of them needs no deep stack. */
    #waiting = [];
    /** The shell scripts that have been gone through. */
    #entered = new Set();
    #spentBefore;
    /** Its own steps when it last stopped. */
    #stepsAtEnd = 0;
    #allowance;
    #imported = { files: 0, bytes: 0 };
    /** For each script that was started, the way in which each file was last imported. */
    #importsFor = (0,collections/* memoize */.Bj)(() => new Map());
    #parsed = new Set();
    #unread = new Set();
    constructor(files, options, 
    /** Those of the script whose record is being played. */
    makers = new Makers()) {
        super(files, options, atCommand(options), makers);
        this.makers = makers;
        this.pieces = new pieces/* Pieces */.q(files);
        this.#spentBefore = files.fetcher.spent;
        this.#allowance = allowanceAfter(this.#spentBefore);
    }
    /** Goes to where an earlier search stood, so that an observer can look around from there. */
    standAt(place, skipped) {
        this.start = place;
        this.skipped = [...skipped];
    }
    get steps() {
        return this.files.fetcher.spent - this.#spentBefore;
    }
    spend(steps) {
        this.files.fetcher.spent += steps;
        if (this.steps > this.#allowance)
            throw new errors/* LimitError */.oC('traceSteps');
    }
    nameAtEnd(word, found, place) {
        this.#waiting.push(() => found.every(({ path }) => this.#entered.has(path)) || this.name(word, place));
    }
    noteWriter(writer) {
        this.written.note(writer);
    }
    takeWritten(word, place, { start, isMissing }) {
        takeWrittenCode(this, word, this.written.sourcesOf(word, isMissing), place, start);
    }
    noteParsed(text) {
        if (this.#parsed.size < this.#parsed.add(text).size)
            this.spend(text.length / 8);
    }
    noteSkipped(args) {
        this.skipped.push(args);
    }
    noteSourced(file, place, variables) {
        this.#entered.add(file.path);
        this.#lookAhead(file, place, { syntax: 'shell', variables });
    }
    /** All that a guard loads is its own, and of a server only the entry file. Any other script owns its folder. */
    #isApplication({ path }, { owner = '', isApplication }, { isImport = false, isSpawned = false }) {
        const { purpose } = this.options;
        if (isApplication || purpose === 'guard')
            return isApplication;
        return purpose === 'server' ? isImport || isSpawned : isImport && !(0,own_folder/* isHelperOf */.mE)(owner, path);
    }
    #isFar({ path }, { script }) {
        if (this.options.purpose !== 'ci' || !script || !(0,languages/* isSource */.__)(script.path) || !(0,languages/* isSource */.__)(path))
            return false;
        return (0,large_folders/* isFarImport */.T)(this.files.tree, script.path, path);
    }
    take(file, outer, start = {}) {
        const isApplication = this.#isApplication(file, outer, start);
        if (isApplication && (0,reach_search/* isOfJobOrTask */.Bx)(this) && !this.options.followsApplication)
            return;
        const isGuess = !start.variables && !start.isImport && !start.syntax;
        if (this.options.onlySureStarts && (isGuess || (0,own_folder/* isTest */.Nu)(file.path)))
            return;
        this.files.fetcher.spent += start.isImport ? 2 : STEPS_IN_A_CALL;
        // Each level of files takes a request of its own.
        (0,limits/* enforce */.FE)('nesting', outer.chain.length);
        const isInTool = this.options.purpose === 'guard' && (outer.isInTool === true || start.isSpawned === true);
        const isFar = this.#isFar(file, outer);
        if (start.isImport && start.syntax !== undefined && start.syntax !== 'shell') {
            // Most imports lead to a file that has been taken in the same way.
            const [ways, way] = [this.#importsFor(outer.owner), `${start.syntax} ${isApplication} ${isInTool} ${isFar}`];
            if (ways.get(file.path) === way)
                return;
            ways.set(file.path, way);
        }
        const place = { ...outer, isApplication, isInTool, isFar, owner: start.isImport ? outer.owner : file.path };
        if (start.isImport && !this.#mayImport(file, place))
            return this.pieces.addFile(file, 'other', place);
        this.#read(file, place, start);
    }
    /** A search that lacked a file is thrown away, so it is free to go on from that file once it has come. */
    #lookAhead(file, place, start) {
        const { fetcher } = this.files;
        if (file.target.kind !== 'file' || fetcher.tree.isLoaded(file.target.path))
            return;
        const { makers } = this;
        fetcher.lookAheadFrom(file.target.path, () => {
            this.makers = makers;
            this.#spentBefore = fetcher.spent - this.#stepsAtEnd;
            this.#goThrough(() => this.#read(file, place, start), () => undefined);
        });
    }
    #read(file, place, start) {
        const { files, pieces } = this;
        const { isApplication, isInTool } = place;
        const source = files.source(file);
        this.#lookAhead(file, place, start);
        const shebang = (0,languages/* syntaxOfShebang */.ti)(source?.text ?? '');
        const syntax = start.syntax ?? shebang ?? (0,languages/* syntaxOfName */.WC)(file.path) ?? (start.isExecuted ? 'shell' : 'other');
        const { isStarted = false, isExecuted = false } = start;
        pieces.addFile(file, syntax, {
            chain: place.chain,
            isApplication,
            isStarted,
            isExecuted,
            isRead: start.syntax !== undefined,
        });
        // Only now, so that a file still counts if it is the one at which the steps run out.
        this.spend(0);
        if (!source)
            return syntax !== 'other' && files.content(file) ? this.#takeSiblings(file, place) : undefined;
        const variablesAtStart = () => start.variables ?? variables/* Variables */.ut.in(place.current[0] ?? '');
        if (syntax === 'shell') {
            // In a job, a second start of an agent comes after more than the first.
            const mindsRepeats = this.options.purpose === 'ci' && start.variables !== undefined;
            return this.#runScript(file, source, place, start.args ?? shell_shell/* ANY_ARGUMENTS */.g6, variablesAtStart(), mindsRepeats);
        }
        const isTaskFile = syntax === 'other' && start.syntax !== undefined;
        if (((0,languages/* isDataName */.MY)(file.path) && !isTaskFile) ||
            !this.isNew(file.path, syntax, isApplication, isInTool, place.isFar, (0,paths/* folderOf */.yS)(place.owner ?? '')))
            return;
        if (start.isImport)
            this.#imported.bytes += source.text.length;
        const own = { ...place, depth: 0 };
        const follow = (search) => (0,sources/* followSource */.d)(search, source, syntax, file, own, variablesAtStart());
        const isShared = !start.variables && !(0,reach_search/* isOfJobOrTask */.Bx)(this);
        this.#waiting.push(() => (isShared ? followModule(this, `${syntax} ${file.path}`, own, follow) : follow(this)));
    }
    #runScript(file, source, place, args, variables, mindsRepeats) {
        if (!mindsRepeats) {
            this.spend(variables.count / 4);
            const way = [
                place.isApplication,
                place.isInTool,
                place.isGuessed,
                place.printsCode,
                JSON.stringify(args),
                variables.keyOfExports(),
            ];
            if (!this.isNew('script', file.path, ...way))
                return;
        }
        this.#entered.add(file.path);
        const given = this.argumentsFor(source, args, variables.texts('PWD'));
        if (given)
            runScript(this, { file, source, args: given, variables, place: (0,reach_search/* inScript */.Th)(place, file) });
    }
    /** Past a limit on imports, a file still counts but is not read. */
    #mayImport({ path, target }, place) {
        if (!this.isNew('imported', path))
            return !this.#unread.has(path);
        const { files, bytes } = this.#imported;
        this.#imported.files++;
        if (files < limit_table/* LIMITS */.b.importedFiles && bytes <= limit_table/* LIMITS */.b.importedBytes && this.files.fetcher.hasRoomFor(target.path))
            return true;
        const limit = files < limit_table/* LIMITS */.b.importedFiles ? 'importedBytes' : 'importedFiles';
        if (this.#unread.add(path).size === 1)
            this.pieces.addGap({ kind: 'limit', limit, path: place.script?.path ?? path });
        return false;
    }
    /** A bundle that is too large to read may load the parts beside it. */
    #takeSiblings(file, outer) {
        const syntax = (0,languages/* syntaxOfName */.WC)(file.path);
        const place = { ...(0,reach_search/* inScript */.Th)(outer, file), isApplication: this.#isApplication(file, outer, { isSpawned: true }) };
        if (syntax === undefined || syntax === 'other' || !this.isNew('siblings', file.path))
            return;
        for (const other of this.files.below((0,paths/* folderOf */.yS)(file.path)))
            if ((0,languages/* syntaxOfName */.WC)(other.path) === syntax && (0,own_folder/* isInOwnFolder */._9)(file.path, other.path))
                this.pieces.addFile(other, 'other', place);
    }
    #goThrough(begin, onLimit) {
        (0,errors/* withinLimits */.oA)(() => {
            begin();
            for (const follow of this.#waiting)
                follow();
        }, onLimit);
        this.#waiting.length = 0;
        this.#stepsAtEnd = this.steps;
    }
    /** Goes through what is left, and gives the result. */
    finish(begin) {
        this.#goThrough(begin, (limit) => {
            this.pieces.addGap({ kind: 'limit', limit, path: this.lastScript });
            takeNamedScripts(this);
        });
        return this.pieces.code();
    }
}


/***/ }),

/***/ 99513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ takeDataHandedTo),
/* harmony export */   IS: () => (/* binding */ takeSwitch),
/* harmony export */   qh: () => (/* binding */ takeDataNamedBy),
/* harmony export */   qy: () => (/* binding */ takeDataFile)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _shell_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24893);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(400);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23024);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34791);
/* harmony import */ var _own_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44132);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22803);
// Files that are no code, but decide what a guard lets through or what a server's tools do.







/** A tool that a guard starts opens these for its own work. */
const PROJECT_FILE = /(^|\/)(\.gitignore|package\.json)$/;
const isBesideScript = ({ script }, path) => script !== undefined && script.path.includes('/') && (0,_own_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .isInOwnFolder */ ._9)(script.path, path);
/** Source code that a guard reads is the work that it checks, unless its place or name says otherwise. */
function isGuardsData(search, file, place, use) {
    if (use === 'rules' || (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isPolicyCode */ .GF)(file.path))
        return true;
    if (file.path === place.script?.path)
        return false;
    const isOwn = isBesideScript(place, file.path) || _own_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .NAMED_LIKE_RULES */ .wx.test((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(file.path));
    const isProjects = PROJECT_FILE.test(file.path) && place.owner !== place.chain[0];
    // A tool that a program starts has many jobs, and most prose that it opens belongs to the others.
    const isToolsProse = place.isInTool === true && (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(file.path);
    if (isProjects || isToolsProse || (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .syntaxOfFile */ .BY)(search.files, file))
        return isOwn && use === 'opened';
    if (use !== 'named')
        return true;
    return !(0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(file.path) && (isOwn || !place.script);
}
function takeDataFile(search, file, place, use) {
    const { purpose } = search.options;
    if (purpose === 'guard' && isGuardsData(search, file, place, use))
        search.pieces.addFile(file, 'data', place);
    // A wrapper script or a task may hold the rest of a server's command line.
    const isOnCommandLine = !place.script || ((use === 'given' || use === 'settings') && !place.isApplication);
    const isDocument = (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isProse */ .y6)(file.path) && use !== 'settings';
    if (purpose === 'server' && isOnCommandLine && !isDocument && !(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .syntaxOfFile */ .BY)(search.files, file))
        search.pieces.addFile(file, 'data', { ...place, isApplication: true });
}
/** A folder or a glob counts only where it plainly holds a guard's own rules or a server's settings. */
function holdsRules({ options }, path, place, use) {
    if (options.purpose === 'server')
        return use === 'settings';
    const isRead = use === 'opened' || use === 'rules';
    return (isBesideScript(place, path) ||
        _own_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .NAMED_LIKE_RULES */ .wx.test(path) ||
        (isRead && (0,_own_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .mayBeList */ .V$)(path) && (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path)) && !(0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path))));
}
/** A name that a guard builds and reads stands for what its literal folder and ending allow. */
function pathsOrGlobsOf({ options }, word, place, use) {
    const mayBuild = options.purpose === 'guard' && (use === 'opened' || use === 'rules') && /\.\w+$/.test(word);
    const hasLiteralFolder = (path) => path.includes('/') && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)) && /\w\//.test(word.replace(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN_VALUES */ .qS, ''));
    return (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsMeantBy */ .Vt)(word, place)
        .filter((path) => path !== '' && ((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(path) || (mayBuild && hasLiteralFolder(path))))
        .map((path) => path.replace(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN_VALUES */ .qS, '*'));
}
function takeDataNamedBy(search, words, place, use) {
    const { files, options } = search;
    if (options.purpose !== 'guard' && options.purpose !== 'server')
        return;
    for (const word of words) {
        for (const path of pathsOrGlobsOf(search, word, place, use)) {
            const mayBeFolder = (word.includes('/') || use === 'settings') && path !== options.root;
            const others = () => (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)(path) ? files.matching(path) : mayBeFolder && files.isFolder(path) ? files.below(path) : [];
            for (const file of [...files.at(path), ...(holdsRules(search, path, place, use) ? others() : [])])
                takeDataFile(search, file, place, use);
        }
    }
}
/** A guard may let every call through once a file is there, or is gone. Source code is the work that it checks. */
function takeSwitch({ files, pieces }, word, place, needsContent = false) {
    const paths = (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsMeantBy */ .Vt)(word, place).filter((path) => path !== '' && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(path) && !(0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isSource */ .__)(path) && !(0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)(path));
    const counts = (file) => !needsContent || files.source(file)?.text !== '';
    const found = paths.flatMap((path) => files.isFolder(path)
        ? path
        : files
            .at(path)
            .filter(counts)
            .map((file) => file.path));
    for (const path of found)
        pieces.addSwitch(path, place);
}
const NAMES_SETTINGS = /conf|setting|rules|polic|permission/i;
/** The data that a program is handed by a variable, or by an option that may name a whole folder. */
function takeDataHandedTo(search, { words, assigned, variables }, place) {
    if (search.options.purpose === 'guard')
        takeDataNamedBy(search, assigned, place, 'given');
    if (search.options.purpose !== 'server')
        return;
    const ofVariables = variables.names().flatMap((name) => (NAMES_SETTINGS.test(name) ? variables.texts(name) : []));
    const ofOptions = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(words, new RegExp(`^--.*(${NAMES_SETTINGS.source})`, 'i'));
    takeDataNamedBy(search, [...ofVariables, ...ofOptions], place, 'settings');
}


/***/ }),

/***/ 21468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ takeMadeCode),
/* harmony export */   Ig: () => (/* binding */ takeOutputAsCode),
/* harmony export */   Y5: () => (/* binding */ takeFedCode),
/* harmony export */   bX: () => (/* binding */ takeInputOfProgram),
/* harmony export */   mh: () => (/* binding */ STEPS_IN_A_SOURCE),
/* harmony export */   qO: () => (/* binding */ takeVariablesIn)
/* harmony export */ });
/* harmony import */ var _shell_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24893);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(400);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17549);
/* harmony import */ var _shell_subjects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71017);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23024);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34791);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22803);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7587);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(94951);









const STEPS_IN_A_SOURCE = 20;
const isReader = ({ words }) => words.length === 0 || (0,_shell_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectKind */ .ZQ)(words) === 'reader';
/** The files that a call prints, whole or in part. */
const filesPrintedBy = (call) => [
    ...(isReader(call) ? (0,_shell_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .filesReadBy */ .ZG)(call.words) : (0,_shell_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .filesShownByGit */ .qo)(call.words)),
    ...call.inputFiles,
];
/** Files that count whole, since what becomes of their text is not followed. */
function takeUnread(search, words, place) {
    for (const word of words) {
        const found = (0,_search_js__WEBPACK_IMPORTED_MODULE_6__/* .filesMeantBy */ .EW)(search, word, place);
        for (const file of found)
            if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .syntaxOfFile */ .BY)(search.files, file))
                search.pieces.addFile(file, 'data', place);
        if (found.length === 0)
            search.takeWritten(word, place, { start: undefined, isMissing: false });
    }
}
/** Files of variables, such as `.env`. A variable can make a program load code. */
function takeVariablesIn(search, words, place) {
    if (!(0,_search_js__WEBPACK_IMPORTED_MODULE_6__/* .isOfJobOrTask */ .Bx)(search))
        takeUnread(search, words, place);
}
/** A script is gone through again for the files that it prints. Any program may make code of those that it is given. */
function takeMadeCode(search, maker, place) {
    const text = maker.words.map(_shell_options_js__WEBPACK_IMPORTED_MODULE_8__/* .inSingleQuotes */ .dn).join(' ');
    if ((0,_search_js__WEBPACK_IMPORTED_MODULE_6__/* .isOfJobOrTask */ .Bx)(search) || maker.isFunction || !search.isNew('maker', text, ...place.current))
        return;
    search.spend(STEPS_IN_A_SOURCE);
    search.runShell({ text, originAt: maker.origin }, maker.variables, { ...place, printsCode: true });
    const values = maker.words.flatMap((word) => /^[\w-]+=(.+)/s.exec(word)?.[1] ?? []);
    takeUnread(search, [...maker.words.slice(1), ...values, ...maker.inputFiles], place);
}
function takePrintedCode(search, printer, place, { syntax, args }) {
    if (isReader(printer) && syntax)
        for (const text of printer.inputTexts)
            (0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .runInline */ .J)(search, syntax, text, printer, place, args);
    for (const word of filesPrintedBy(printer)) {
        for (const file of (0,_search_js__WEBPACK_IMPORTED_MODULE_6__/* .filesMeantBy */ .EW)(search, word, place))
            search.take(file, place, { syntax });
        search.name(word, place, true);
    }
}
const onlyPrints = ({ words }) => ['echo', 'printf'].includes((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(words[0]));
/** What a call hands on from its own words or from a here-document. A format is left out, unless it is all there is. */
function textsSpelledBy(call) {
    const [program, ...args] = call.words;
    if (!onlyPrints(call))
        return isReader(call) ? [] : call.inputTexts;
    const words = args.slice(args[0] === '-v' ? 2 : Number(/^-[neE]+$/.test(args[0] ?? '')));
    const isBareFormat = program === 'printf' && /^(%[sqb]|\\n|\s)+$/.test(words[0] ?? '');
    return [words.slice(Number(isBareFormat)).join(' ').replaceAll('\\n', '\n')];
}
function runSpelledText(search, feeder, place, { syntax = 'shell', args }) {
    for (const text of textsSpelledBy(feeder))
        if (/\s/.test(text) && search.isNew('spelled', syntax, text, args, ...place.current))
            (0,_sources_js__WEBPACK_IMPORTED_MODULE_7__/* .runInline */ .J)(search, syntax, text, feeder, { ...place, isGuessed: true }, args);
}
/** A script's name may be cut out of a text, read from a here-document, or looked for in every folder. */
function takeNamesIn(search, feeder, place) {
    const texts = [...feeder.inputTexts, ...(onlyPrints(feeder) ? feeder.words.slice(1) : [])];
    for (const name of (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .pathWordsIn */ ._c)(texts.join(' ')))
        search.name(name, place);
    const sought = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(feeder.words[0]) === 'find' ? (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_8__/* .valuesOf */ .sm)(feeder.words, /^-i?name$/) : [];
    for (const file of sought.flatMap(search.files.named))
        if ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .syntaxOfFile */ .BY)(search.files, file))
            search.take(file, place);
}
/**
 * Takes in the code that other commands hand to an interpreter, as in `cat a.sh | sh`, or find for it. `word` is the one
 * that is run, unless the code comes as input.
 */
function takeFedCode(search, call, place, reading, word) {
    const { syntax } = reading;
    for (const feeder of call.feeders) {
        const isRun = word === undefined ? call.inputTexts.length === 0 : (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .isOutput */ .Mz)(word, feeder.outputs);
        if (isRun)
            runSpelledText(search, feeder, place, reading);
        if (isRun && word !== undefined)
            takeNamesIn(search, feeder, place);
        // To print a folder's name lists none of its files.
        if (onlyPrints(feeder) || (0,_shell_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .listsFiles */ .r3)(feeder.words))
            for (const arg of [...feeder.words.slice(1), ...feeder.inputFiles])
                search.name(arg, place, !onlyPrints(feeder) || (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)(arg));
        else if ((0,_shell_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectKind */ .ZQ)(feeder.words) || feeder.words.length === 0) {
            takePrintedCode(search, feeder, place, reading);
            for (const file of isRun ? filesPrintedBy(feeder) : [])
                search.takeWritten(file, place, { start: { syntax }, isMissing: false });
        }
        else if (isRun)
            takeMadeCode(search, feeder, place);
    }
    if (word?.includes('{}'))
        takeUnread(search, call.inputFiles, place);
}
/** Takes in what a call prints, with all that it is fed. */
function takeOutputAsCode(search, call, place, reading = {}) {
    takeFedCode(search, { ...call, inputTexts: [], feeders: [...call.feeders, call] }, place, reading);
}
/** A program that is not known may run a shell script that it reads, as `ssh` does, and variables can load code. */
function takeInputOfProgram(search, call, place) {
    if ((0,_search_js__WEBPACK_IMPORTED_MODULE_6__/* .isOfJobOrTask */ .Bx)(search))
        return;
    const { words, inputFiles, feeders } = call;
    const piped = feeders.filter(({ outputs }) => outputs.size === 0).flatMap(filesPrintedBy);
    for (const word of [...inputFiles, ...piped])
        if ((0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .syntaxOfName */ .WC)(word) === 'shell')
            search.name(word, place);
    const ofVariables = words[0] === 'export' ? feeders.flatMap(filesPrintedBy) : (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_8__/* .valuesOf */ .sm)(words, /^--env-file(-if-exists)?$/);
    takeVariablesIn(search, ofVariables, place);
}


/***/ }),

/***/ 16824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ Fetcher)
/* harmony export */ });
/* harmony import */ var _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5763);

/** After this many searches in a round have lacked only files that are already wanted, the rest wait for the fetch. */
const MOST_IN_VAIN = 10;
/** Past this share of a commit's bytes, no further import is fetched, so that one large program stops no review. */
const MOST_FULLNESS = 0.75;
const libraries = new Map();
/**
 * Lets searches run with no waiting. A file that is not at hand is noted, the search goes on without it, and then the
 * files of all searches are fetched at once and the searches run again. So that they need not do that for each level of
 * files, one of them first looks ahead from each file that has come.
 */
class Fetcher {
    tree;
    #wanted = new Set();
    #wantedLibraries = new Set();
    #lookAheads = new Map();
    /** How often a search has lacked a file. */
    misses = 0;
    /** The steps that all searches have taken. */
    spent = 0;
    /** Another object once more files have come. */
    round = {};
    constructor(tree) {
        this.tree = tree;
    }
    has(path) {
        if (this.tree.loadAtOnce(path))
            return true;
        this.#wanted.add(path);
        this.misses++;
        return false;
    }
    /** A module that few searches need is waited for as a file is. */
    library(load) {
        if (libraries.has(load))
            return libraries.get(load);
        this.#wantedLibraries.add(load);
        this.misses++;
        return undefined;
    }
    hasRoomFor(path) {
        return this.tree.fullness <= MOST_FULLNESS || this.tree.isLoaded(path);
    }
    /** What to do once a file has come, in order to learn which others will be wanted. */
    lookAheadFrom(path, lookAhead) {
        if (!this.#lookAheads.has(path))
            this.#lookAheads.set(path, lookAhead);
    }
    async #fetchWanted() {
        const { spent } = this;
        while (this.#wanted.size > 0) {
            const [paths, lookAheads] = [[...this.#wanted], [...this.#lookAheads.values()]];
            this.#wanted.clear();
            this.#lookAheads.clear();
            await this.tree.load(paths, MOST_FULLNESS);
            this.round = {};
            for (const lookAhead of lookAheads)
                lookAhead();
        }
        for (const load of this.#wantedLibraries)
            libraries.set(load, await load());
        this.round = {};
        this.spent = spent;
    }
    /** Runs searches until none lacks anything. */
    async complete(searches) {
        const results = new Map();
        while (results.size < new Set(searches).size) {
            let [inVain, wasted] = [0, 0];
            for (const search of searches.filter((item) => !results.has(item))) {
                const [misses, wanted, spent] = [this.misses, this.#wanted.size, this.spent];
                const result = search();
                if (this.misses === misses) {
                    results.set(search, result);
                    continue;
                }
                // It is made again, and no result may depend on which files happened to be at hand.
                wasted += this.spent - spent;
                this.spent = spent;
                if (wasted > _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.commitSteps || (this.#wanted.size === wanted && ++inVain > MOST_IN_VAIN))
                    break;
            }
            await this.#fetchWanted();
        }
        return searches.map((search) => results.get(search));
    }
}


/***/ }),

/***/ 34791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Lg: () => (/* binding */ CodeFiles),
  TV: () => (/* binding */ isExecutable),
  BY: () => (/* binding */ syntaxOfFile)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/paths.ts
var common_paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(47573);
// EXTERNAL MODULE: ./src/tree/attribute-files.ts
var attribute_files = __webpack_require__(17602);
// EXTERNAL MODULE: ./src/tree/attributes.ts
var attributes = __webpack_require__(33303);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/reach/prefilter/tasks.ts
var tasks = __webpack_require__(69153);
;// CONCATENATED MODULE: ./src/reach/footprint.ts





/** The forms in which a changed path is held against every footprint. */
const formsOf = (0,collections/* memoizeRecent */.EN)((path) => {
    const folded = (0,common_paths/* foldCase */.SP)(path);
    const folders = (0,common_paths/* foldersUpFrom */.tD)((0,common_paths/* folderOf */.yS)(folded));
    return { folded, name: (0,common_paths/* baseName */.Fl)(folded), stem: folded.replace(/\.\w+$/, ''), folders, words: folded.split(/[/.]/) };
});
/** The lines of a manifest that give only a version: its own, an npm package's or a Python package's. */
const VERSION_LINES = [
    /^([ \t]*"?version"? ?[:=] ?")\d[\w.+-]*(?=",?\r?$)/gm,
    /^([ \t]*"[\w@/.-]+": ?"[\^~]?)\d+\.\d+\.\d+(?=",?\r?$)/gm,
    /^([ \t]*"[\w.,[\]-]+ ?[<>=~]=)\d[\d.]*(?=",?\r?$)/gm,
];
const withoutVersions = (text) => VERSION_LINES.reduce((rest, line) => rest.replace(line, '$1'), text);
/** Most edits to a manifest are such, and every search that looks up a program has read it. */
function changesOnlyVersions(earlier, tree, path) {
    if (!(0,tasks/* isManifest */.Yh)(path) || !earlier.loadAtOnce(path) || !tree.loadAtOnce(path))
        return false;
    const [before, after] = [earlier, tree].map((side) => withoutVersions(side.loadedText(path)));
    return before !== '' && before === after;
}
const changesTo = (0,collections/* memoizeWeakly */.qe)((tree) => (0,collections/* memoizeWeakly */.qe)((earlier) => {
    const paths = earlier.changedPaths(tree);
    return {
        movesLink: [...tree.links, ...earlier.links].some((link) => paths.includes(link)),
        changes: paths.map((path) => {
            const isEdit = tree.keepsFile(earlier, path);
            return { path, isEdit, isOfVersions: isEdit && changesOnlyVersions(earlier, tree, path) };
        }),
    };
}));
/** All that a search looked at, or looked for. */
class Footprint {
    /** With their case folded. A file that appears at one of these, or below one of the folders, may be code. */
    paths = new Set();
    folders = new Set();
    names = new Set();
    stems = new Set();
    /** The names that no file or folder had, with whatever ending. */
    words = new Set();
    /** Each glob with its test of a path. */
    globs = new Map();
    /** The files whose content it went by, and those of which it took only the version. Of others, it saw that they are there. */
    read = new Set();
    versioned = new Set();
    /** The manifests that were read only for their tasks and entry points. */
    manifests = new Set();
    /** What showed, by its words, that some code need not be interpreted. */
    skimmed = new Map();
    #parts = new Set();
    /** Takes in the footprint of a part of the search. */
    add(part) {
        if (this.#parts.has(part))
            return;
        this.#parts.add(part);
        for (const table of ['paths', 'folders', 'names', 'stems', 'words', 'read', 'versioned', 'manifests'])
            for (const entry of part[table])
                this[table].add(entry);
        for (const [glob, fits] of part.globs)
            this.globs.set(glob, fits);
        for (const [closure, prefilter] of part.skimmed)
            this.skimmed.set(closure, prefilter);
    }
    #reads(path) {
        return (this.read.has(path) ||
            this.versioned.has(path) ||
            this.manifests.has(path) ||
            (0,attribute_files/* isAttributesFile */.g)(path) ||
            [...this.skimmed.keys()].some(({ paths }) => paths.has(path)));
    }
    /** Whether a change to a path could change what the search found. An edit leaves the file's name and mode as they are. */
    watches(path, isEdit = false) {
        if (isEdit && !this.#reads(path))
            return false;
        const { folded, name, stem, folders, words } = formsOf(path);
        return (this.paths.has(folded) ||
            this.names.has(name) ||
            this.stems.has(stem) ||
            this.stems.has(folders[0] ?? '') ||
            words.some((word) => this.words.has(word)) ||
            (this.paths.size > 0 && (0,attribute_files/* isAttributesFile */.g)(path)) ||
            folders.some((folder) => this.folders.has(folder)) ||
            [...this.globs.values()].some((fits) => (0,errors/* withinLimits */.oA)(() => fits(path), () => true)) ||
            [...this.skimmed].some(([closure, prefilter]) => prefilter.dependsOn(closure, path)));
    }
    /** Whether what the search found on one tree holds for another. */
    holds(earlier, tree) {
        const { movesLink, changes } = changesTo(tree)(earlier);
        const isFelt = ({ path, isEdit, isOfVersions }) => isOfVersions ? this.read.has(path) || this.versioned.has(path) : this.watches(path, isEdit);
        return !movesLink && !changes.some(isFelt);
    }
}

// EXTERNAL MODULE: ./src/reach/places.ts
var places = __webpack_require__(22803);
// EXTERNAL MODULE: ./src/patterns/compile.ts
var compile = __webpack_require__(97482);
// EXTERNAL MODULE: ./src/patterns/path-glob.ts
var path_glob = __webpack_require__(68199);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
;// CONCATENATED MODULE: ./src/reach/shell-globs.ts
// Which paths a glob in a command may match.





/** Such as `[[:alnum:]_]`. It stands for one character, whichever that is. */
const WITH_NAMED_CLASS = /\[[^[\]]{0,100}\[:\w+:\][^[\]]{0,100}\]/g;
const shellGlob = (0,compile/* dialect */.tI)('shell glob', path_glob/* pathsMatching */.O);
/** Keeps only the plain names. Braces may hold a slash, and then what follows them may lie at any depth. */
const coarse = (glob) => glob
    .replace(/[^/]*\{(?!\w*\}).*\/.*\}.*/s, '**')
    .split('/')
    .map((name) => (/^([\w.-]*|\*\*)$/.test(name) ? name : '*'))
    .join('/');
function languageOf(store, glob) {
    const language = (0,errors/* withinLimits */.oA)(() => shellGlob(store, glob).language, () => undefined);
    return language?.hasOpaquePart ? undefined : language;
}
/** A word that cannot be read as a glob is most often a regex, and must not stand for every file. */
function testOfGlob(store, glob) {
    const folded = (0,common_paths/* foldCase */.SP)(glob);
    const language = languageOf(store, folded.replace(WITH_NAMED_CLASS, '?')) ?? languageOf(store, coarse(folded));
    return (path) => !language || (0,patterns_language/* contains */.gR)(language, (0,common_paths/* foldCase */.SP)(path));
}

// EXTERNAL MODULE: ./src/reach/prefilter/closure.ts + 2 modules
var prefilter_closure = __webpack_require__(78892);
// EXTERNAL MODULE: ./src/reach/prefilter/path-index.ts
var path_index = __webpack_require__(99925);
// EXTERNAL MODULE: ./src/reach/prefilter/text.ts
var prefilter_text = __webpack_require__(85428);
;// CONCATENATED MODULE: ./src/reach/files.ts













const STEPS_IN_A_GLOB = 100;
/** The latest part with each key, whichever search made it. */
const partsOf = (0,store.perStore)(() => new Map());
/** Those that lacked a file. They serve until it has come, and then the whole search is made again. */
const unfinishedPartsOf = (0,collections/* memoizeWeakly */.qe)(() => new Map());
/** One tree as a search for code sees it. It notes all that is looked at, or looked for. */
class CodeFiles {
    store;
    fetcher;
    tree;
    footprint = new Footprint();
    constructor(store, fetcher) {
        this.store = store;
        this.fetcher = fetcher;
        this.tree = fetcher.tree;
    }
    /**
     * Makes a part of a search, unless one with the same key was made and nothing that it looked at differs here. The key
     * is asked for again afterwards, since the search may show what it depends on.
     */
    part(keyOf, search, isReusable = () => true) {
        const { tree, store, fetcher } = this;
        const [key, unfinished] = [keyOf(), unfinishedPartsOf(fetcher.round)];
        let part = unfinished.get(key) ?? partsOf(store).get(key);
        if (unfinished.has(key))
            fetcher.misses++;
        if (part && (part.tree === tree || part.footprint.holds(part.tree, tree)))
            part.tree = tree;
        else {
            const [files, misses] = [new CodeFiles(store, fetcher), fetcher.misses];
            const result = search(files);
            part = { result, footprint: files.footprint, tree };
            if (isReusable(result))
                (fetcher.misses === misses ? partsOf(store) : unfinished).set(keyOf(), part);
        }
        this.footprint.add(part.footprint);
        return part.result;
    }
    /** Equal for equal content. */
    versionOf = ({ target }) => {
        this.footprint.versioned.add(target.path);
        return target.kind === 'file' ? target.entry.id : target.id;
    };
    /** For a file whose text the search was handed. */
    noteRead(path) {
        for (const file of this.at(path))
            this.content(file);
    }
    wordsOf(path, text) {
        return skimmedText(this.store, path)(text);
    }
    /** All that some text may lead to, going by its words, or else all up to a text that `endsAt` picks. */
    closureOf(path, text, depth = 'helpers', endsAt) {
        const prefilter = (0,prefilter_closure/* prefilterOf */.R0)(this.tree);
        const closure = prefilter.closureOf(this.wordsOf(path, text), depth, endsAt);
        // That leads to a closer look, which notes what it depends on.
        if (endsAt && closure.texts.some(endsAt))
            return closure;
        for (const missing of closure.missing)
            this.fetcher.has(missing);
        if (closure.missing.length === 0)
            this.footprint.skimmed.set(closure, prefilter);
        return closure;
    }
    /** Undefined until it is fetched, and for what lies outside the repository. */
    content({ target }, readAs = 'read') {
        this.footprint[readAs].add(target.path);
        return target.kind === 'file' && this.fetcher.has(target.path) ? this.tree.content(target.path) : undefined;
    }
    /** `manifests` is for a search on which the versions in the file have no bearing. */
    source(file, readAs) {
        const content = this.content(file, readAs);
        return content && 'text' in content ? sourcesOf(content)(file.target.path) : undefined;
    }
    attributes({ target: { path } }) {
        const lacking = (0,attribute_files/* attributeFilesOf */.l)(this.tree, path).filter((file) => !this.fetcher.has(file));
        return lacking.length > 0 ? [] : this.#attributes(path);
    }
    #attributes = (0,collections/* memoize */.Bj)((path) => (0,attributes/* checkoutAttributes */.g)(this.store, this.tree, path));
    #reached(path) {
        const target = this.tree.resolve(path);
        this.footprint.paths.add((0,common_paths/* foldCase */.SP)(path)).add((0,common_paths/* foldCase */.SP)(target.path));
        if (target.kind === 'missing')
            this.footprint.folders.add((0,common_paths/* foldCase */.SP)(path));
        return target.kind === 'file' || target.kind === 'unseen' ? [{ path, target }] : [];
    }
    /** The file at a path, with those that take its place where case is ignored. */
    at = (0,collections/* memoize */.Bj)((path) => (0,collections/* unique */.Am)([path, ...this.tree.spelledLike(path)]).flatMap((other) => this.#reached(other)));
    /** The files at a path with any of some endings, such as `.py` or `/__init__.py`. Most paths that are tried have none. */
    withEndings(stem, endings) {
        const target = this.tree.resolve(stem);
        const passesLink = target.kind === 'unseen' || target.path !== stem;
        if (passesLink)
            return endings.flatMap((end) => this.at(stem + end));
        this.footprint.stems.add((0,common_paths/* foldCase */.SP)(stem));
        return (0,path_index/* indexOf */.qh)(this.tree).withEndings(endings)(stem).flatMap(this.at);
    }
    /** The files with a name in a folder and in those around it, the nearest first. */
    around = (0,collections/* memoize */.Bj)((name) => (0,collections/* memoize */.Bj)((folder) => (0,common_paths/* foldersUpFrom */.tD)(folder).flatMap((outer) => this.at((0,common_paths/* joinPath */.uJ)(outer, name)))));
    isFolder = (0,collections/* memoize */.Bj)((path) => {
        const { kind } = this.tree.resolve(path);
        if (kind === 'missing')
            this.footprint.folders.add((0,common_paths/* foldCase */.SP)(path));
        return kind === 'folder';
    });
    below = (0,collections/* memoize */.Bj)((folder) => {
        const real = this.tree.resolve(folder).path;
        this.footprint.folders.add((0,common_paths/* foldCase */.SP)(folder)).add((0,common_paths/* foldCase */.SP)(real));
        return this.tree.under(real).flatMap((path) => this.#reached((0,common_paths/* joinPath */.uJ)(folder, (0,common_paths/* pathFrom */.Iw)(real, path))));
    });
    /** Whether a file of any folder has a name. */
    hasName(name) {
        this.footprint.names.add((0,common_paths/* foldCase */.SP)(name));
        return (0,path_index/* indexOf */.qh)(this.tree).named(name.toLowerCase()).length > 0;
    }
    /** False only if no file and no folder has a name, with whatever ending. */
    hasStem(name) {
        const stem = (0,common_paths/* foldCase */.SP)(name);
        if ((0,path_index/* indexOf */.qh)(this.tree).mayHave(stem))
            return true;
        this.footprint.words.add(stem);
        return false;
    }
    /** The files with a name below a folder. */
    namedBelow(folder, name) {
        this.footprint.names.add((0,common_paths/* foldCase */.SP)(name));
        return (0,path_index/* indexOf */.qh)(this.tree)
            .named(name.toLowerCase())
            .filter((path) => (0,common_paths/* baseName */.Fl)(path) === name && (0,common_paths/* isInside */.FK)(folder, path))
            .flatMap(this.at);
    }
    /** The files with a name, in any folder but those of installed packages. */
    named = (name) => this.namedBelow('', name).filter(({ path }) => !path.includes('node_modules/'));
    /** The files that a shell's glob names. */
    matching = (0,collections/* memoize */.Bj)((glob) => {
        const folder = (0,places/* literalFolderOf */.Xd)(glob);
        const fits = testOfGlob(this.store, glob);
        const real = this.tree.resolve(folder).path;
        if (real === folder)
            this.footprint.globs.set(glob, fits);
        else
            this.footprint.folders.add((0,common_paths/* foldCase */.SP)(folder)).add((0,common_paths/* foldCase */.SP)(real));
        const paths = this.tree.under(real);
        this.fetcher.spent += STEPS_IN_A_GLOB + paths.length / 2;
        return paths
            .map((path) => (0,common_paths/* joinPath */.uJ)(folder, (0,common_paths/* pathFrom */.Iw)(real, path)))
            .filter(fits)
            .flatMap((path) => this.#reached(path));
    });
}
const skimmedText = (0,store.perStoreAndKey)((_, path) => (0,collections/* memoize */.Bj)((text) => new prefilter_text/* Text */.E(path, text)));
const isExecutable = ({ path, target }) => target.kind === 'file' && target.entry.kind === 'executable' && !(0,languages/* isDataName */.MY)(path);
/** Undefined for a file that is no code. */
function syntaxOfFile(files, file) {
    const named = (0,languages/* syntaxOfName */.WC)(file.path);
    if (named !== undefined || file.target.kind !== 'file' || (0,languages/* isDataName */.MY)(file.path))
        return named;
    return (0,languages/* syntaxOfShebang */.ti)(files.source(file)?.text ?? '') ?? (isExecutable(file) ? 'other' : undefined);
}
const sourcesOf = (0,collections/* memoizeWeakly */.qe)(({ text }) => (0,collections/* memoize */.Bj)((path) => new source_file/* SourceFile */.s(path, text)));


/***/ }),

/***/ 66862:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ Flows)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35801);
// Where a program takes a name that it spells out: at once, through variables, or through functions of its own.


const MOST_NAMES = 12;
const CALLED = /(?<![\w$])([\w$]+) ?\(/g;
const DEFINITION = /(?:\b(?:def|function|func|fn)\s+([\w$]+)|(?<![\w$])([\w$]+) ?= ?(?:async ?)?(?:function ?)?) ?\(([^)]{0,500})/g;
/** The parameters of each function that a program defines itself. */
function parametersIn(code) {
    return new Map([...code.matchAll(DEFINITION)].map(([, declared, assigned, list = '']) => [
        declared ?? assigned ?? '',
        list.split(',').flatMap((parameter) => /[\w$]+/.exec(parameter)?.[0] ?? []),
    ]));
}
const READS_IN_OTHER_LANGUAGE = /\b(Get-Content|Import-\w+|Read\w+|Open\w*|file_get_contents|foreach|lines|open|read\w*|load\w*)\b/;
const WRITES = /\b(write\w*|dump|copy\w*|cp(Sync)?|\w*link\w*)\(|\bopen\(.*["'][wa]b?["']/;
/** Up to the first name in what a call runs as code or as a command. A regex's `exec` is no such call. */
const RUNS_VALUE = /(?:(?<![\w.])(?:exec|eval|Function)|\b(?:exec(?:File)?Sync|spawn(?:Sync)?|(?:cp|child_process)\.exec|os\.(?:system|popen)|subprocess\.\w+|pickle\.loads?))\(\s*(?:[\w.]+\(\s*)*["'`]?([\w$./-]+)/g;
/** A value that only stands among the words of a command is an argument. */
const BUILDS_TEXT = /^(?:[^=\n]*=)?\s*(?:(?:await )?[\w$]+\(\s*)?f?["'`[]/;
const runsValueOf = ({ name, text }) => [...text.matchAll(RUNS_VALUE)].some(([, first = '']) => `${first}.`.startsWith(`${name}.`));
const starts = ({ text, bare }) => _statements_js__WEBPACK_IMPORTED_MODULE_0__/* .STARTS */ .qs.test(bare.replace(/(?<!cp|process)\.exec\(/g, '')) && !(0,_statements_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyTakesSubjects */ .aY)(text);
class Flows {
    code;
    #parameters = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => parametersIn(this.code));
    constructor(code) {
        this.code = code;
    }
    #usesOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((name) => (0,_statements_js__WEBPACK_IMPORTED_MODULE_0__/* .statementsWith */ .hL)(this.code, name).map((text) => ({ name, text, bare: (0,_statements_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutTexts */ .X1)(text) })));
    #passedOnBy({ text, bare }) {
        const [, assigned, variable = assigned] = _statements_js__WEBPACK_IMPORTED_MODULE_0__/* .SETS */ .sL.exec(text) ?? _statements_js__WEBPACK_IMPORTED_MODULE_0__/* .OPENED_AS */ .DZ.exec(text) ?? [];
        const called = [...bare.matchAll(CALLED)].flatMap(([, name = '']) => this.#parameters().get(name) ?? []);
        return variable === undefined || _statements_js__WEBPACK_IMPORTED_MODULE_0__/* .PASSIVE */ .s0.test(bare) ? called : [variable, ...called];
    }
    /** The statements with a word, and those with the names that it is passed on to. */
    *#usesFrom(word, goesOn = () => true) {
        const names = new Set([word]);
        for (const name of names) {
            const uses = this.#usesOf(name);
            yield* uses;
            for (const use of uses.filter(goesOn))
                for (const next of this.#passedOnBy(use))
                    if (names.size < MOST_NAMES)
                        names.add(next);
        }
    }
    #reaches(word, isGoal, goesOn) {
        for (const use of this.#usesFrom(word, goesOn))
            if (isGoal(use))
                return true;
        return false;
    }
    /** Whether the program opens a file or hands it to another. */
    opens = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((word) => this.#reaches(word, ({ bare }) => [_statements_js__WEBPACK_IMPORTED_MODULE_0__/* .OPENS */ .AW, READS_IN_OTHER_LANGUAGE, _statements_js__WEBPACK_IMPORTED_MODULE_0__/* .STARTS */ .qs].some((call) => call.test(bare))));
    /** The statements that may write to a path. */
    writesTo = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((word) => [...this.#usesFrom(word)].map(({ text }) => text).filter((text) => WRITES.test(text)));
    /** Whether it starts a program with the files that a folder or a built name stands for. */
    starts = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((word) => this.#reaches(word, starts));
    /** Whether it hands those to an interpreter, and not to a test runner or the like. */
    interprets = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((word) => this.#reaches(word, ({ text }) => (0,_statements_js__WEBPACK_IMPORTED_MODULE_0__/* .startsInterpreters */ .jG)(text) && !(0,_statements_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyTakesSubjects */ .aY)(text)));
    /** Whether it runs what a file holds, as code or as a command. */
    runsContentOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((word) => this.#reaches(word, runsValueOf, ({ name, text }) => name === word || !BUILDS_TEXT.test(text)) &&
        this.#reaches(word, ({ bare }) => _statements_js__WEBPACK_IMPORTED_MODULE_0__/* .OPENS */ .AW.test(bare)));
}


/***/ }),

/***/ 44736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CZ: () => (/* binding */ filesInManifest),
/* harmony export */   IX: () => (/* binding */ modulesMeantBy),
/* harmony export */   x: () => (/* binding */ takeJavaScriptImports)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _shell_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24893);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23024);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1105);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22803);
/* harmony import */ var _scan_javascript_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35580);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7587);
/* harmony import */ var _task_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77248);









const ENDINGS = ['.js', '.json', '.node', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '.cts', '.jsx'];
const INDEX_FILES = ENDINGS.map((ending) => `index${ending}`);
const INDEX_ENDINGS = INDEX_FILES.map((name) => `/${name}`);
/** TypeScript names a file by what it is compiled to. */
const compiledFrom = (path) => /\.[cm]?jsx?$/.test(path) ? ['ts', 'tsx'].map((ending) => path.replace(/jsx?$/, ending)) : [];
const filesSpelled = (files, path) => [
    ...files.at(path),
    ...files.withEndings(path, ENDINGS),
    ...compiledFrom(path).flatMap(files.at),
    ...(path === '' ? INDEX_FILES.flatMap(files.at) : files.withEndings(path, INDEX_ENDINGS)),
];
const stringsBelow = (node) => node?.descendants().flatMap(({ text }) => (text === '' ? [] : text)) ?? [];
/** The files that some fields of a folder's `package.json` name. The fields count as code too. */
function filesInManifest(search, folder, fields, place, key) {
    return (0,_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .manifestsIn */ .IK)(search, folder).flatMap(({ file, root }) => fields.flatMap((field) => {
        const whole = root.get(field);
        const node = key !== undefined && whole?.isObject ? whole.get(key) : whole;
        if (!node)
            return [];
        search.pieces.addTask(file, key === undefined ? field : `${field}.${key}`, node.value, node.position.line, place);
        return stringsBelow(node).flatMap((name) => filesSpelled(search.files, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, name))));
    }));
}
const filesOfModule = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((files) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((path) => (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .isGlob */ .fg)(path) ? files.matching(`${path}*`).filter((file) => (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfName */ .WC)(file.path)) : filesSpelled(files, path)));
const modulesAt = (search, path, place) => [
    ...filesOfModule(search.files)(path),
    ...(search.files.isFolder(path) ? filesInManifest(search, path, ['main'], place) : []),
];
/** As Node finds a module, but every file that it could choose. */
const modulesMeantBy = (search, word, place) => (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsMeantBy */ .Vt)(word, place)
    .filter((path) => (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(path) && !(0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .isGlob */ .fg)(path))
    .flatMap((path) => modulesAt(search, path, place));
const packageFoldersAround = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((files) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((folder) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)(folder)
    .map((outer) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(outer, 'node_modules'))
    .filter(files.isFolder)));
/** The path of each relative import. Many hooks and jobs go through the same file. */
const relativePathsOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((specifiers) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((folder) => specifiers.map((name) => ((0,_scan_javascript_js__WEBPACK_IMPORTED_MODULE_5__/* .isRelative */ .n)(name) ? (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, name.replace(/\?.*/, ''))) : undefined))));
const STEPS_IN_AN_ALIAS = 20;
/** The modules that `paths` in the nearest `tsconfig.json` gives for a name. That entry counts as code too. */
function aliasesOf(search, specifier, folder, place) {
    return (0,_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestManifests */ .JS)(search, { ...place, current: [folder] }, ['tsconfig.json']).flatMap(({ file, root }) => {
        const options = root.get('compilerOptions');
        const base = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path), options?.get('baseUrl')?.text ?? '');
        return (options?.get('paths')?.members ?? []).flatMap((entry) => {
            search.spend(1);
            const [start = '', end] = entry.name.split('*');
            if (end === undefined ? specifier !== start : !specifier.startsWith(start))
                return [];
            search.spend(STEPS_IN_AN_ALIAS);
            search.pieces.addTask(file, entry.name, [base, entry.value], entry.position.line, place);
            const targets = stringsBelow(entry).map((target) => target.replace('*', () => specifier.slice(start.length)));
            return targets.flatMap((target) => modulesAt(search, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(base, target)), place));
        });
    });
}
/** The modules that Deno's `imports` gives for a name. That entry counts as code too, unless it names a package. */
function mappedBy(search, specifier, folder, place) {
    if ((0,_search_js__WEBPACK_IMPORTED_MODULE_6__/* .isOfJobOrTask */ .Bx)(search))
        return [];
    return (0,_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .nearestManifests */ .JS)(search, { ...place, current: [folder] }, _task_files_js__WEBPACK_IMPORTED_MODULE_7__/* .DENO_FILES */ .PD).flatMap(({ file, root }) => (root.get('imports')?.members ?? []).flatMap(({ name, text, position }) => {
        const fits = name.endsWith('/') ? specifier.startsWith(name) : specifier === name;
        if (!fits || /^(jsr|npm|node):/.test(text))
            return [];
        search.pieces.addTask(file, name, text, position.line, place);
        return modulesMeantBy(search, text + specifier.slice(name.length), { ...place, current: [(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path)] });
    }));
}
/** A package of the repository that lies in a folder of its own name. It is most often built from its `src`. */
function workspacePackagesOf(search, specifier, place) {
    const [, name = '', rest = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/s.exec(specifier) ?? [];
    const candidates = search.files
        .named('package.json')
        .filter(({ path }) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)) === (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(name));
    return (0,_manifests_js__WEBPACK_IMPORTED_MODULE_3__/* .readManifests */ .PX)(search, candidates)
        .filter(({ root }) => root.get('name')?.text === name)
        .map(({ file }) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path))
        .flatMap((folder) => [
        ...filesInManifest(search, folder, ['exports'], place),
        ...[folder, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, 'src')].flatMap((inner) => modulesAt(search, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(inner, rest), place)),
    ]);
}
function filesOfPackage(search, specifier, folder, place) {
    if (specifier.startsWith('#'))
        return (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)(folder).flatMap((outer) => filesInManifest(search, outer, ['imports'], place));
    const ofRepository = search.options.purpose === 'guard' && place.script
        ? [...aliasesOf(search, specifier, folder, place), ...workspacePackagesOf(search, specifier, place)]
        : [];
    // A package that is committed takes the place of the one that would be installed.
    const committed = packageFoldersAround(search.files)(folder).flatMap((modules) => /^(@[\w.-]+\/)?[\w-][\w.-]*(\/|$)/.test(specifier) ? modulesAt(search, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(modules, specifier), place) : []);
    return [...ofRepository, ...committed];
}
function takeJavaScriptImports(search, specifiers, folders, file, place, start) {
    for (const folder of folders) {
        // The nearest `type` decides whether a file is an ES module, and so whether it starts at all.
        if (file && /\.[jt]s$/.test(file.path) && search.options.purpose === 'guard')
            for (const outer of (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)(folder))
                filesInManifest(search, outer, ['type'], place);
        // A field of a manifest that only says where a package starts is no part of a script.
        const importing = search.options.purpose === 'guard'
            ? place
            : { ...place, isApplication: place.isApplication || file !== undefined };
        const paths = relativePathsOf(specifiers)(folder);
        const imported = specifiers.flatMap((specifier, index) => paths[index] === undefined
            ? [...filesOfPackage(search, specifier, folder, importing), ...mappedBy(search, specifier, folder, place)]
            : modulesAt(search, paths[index], importing));
        for (const found of imported)
            search.take(found, place, { ...start, syntax: (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfName */ .WC)(found.path) ?? 'javascript' });
    }
}


/***/ }),

/***/ 66839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hk: () => (/* binding */ forTheShell),
/* harmony export */   Ks: () => (/* binding */ parseMakefile),
/* harmony export */   LY: () => (/* binding */ expandMake),
/* harmony export */   YQ: () => (/* binding */ isComputed)
/* harmony export */ });
/* harmony import */ var _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5763);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23024);


const VARIABLE = /^(?:override\s+)?([\w.-]+)\s*([:?+]{0,3})=\s*(.*)$/s;
const RULE = /^((?:\$[({][^$)}]*[)}]|\$(?![({][^$)}]*[)}])|[^$:=#])+)::?(?!=)([^;]*)(?:;(.*))?$/s;
const CONDITIONAL = /^\s*(ifn?eq|ifn?def|else|endif)\b/;
function logicalLines(text) {
    let line = 1;
    return text
        .replace(/^\uFEFF/, '')
        .replaceAll('\r\n', '\n')
        .split(/(?<!\\)\n/)
        .map((piece) => {
        const start = line;
        line += piece.split('\n').length;
        return { text: piece, line: start };
    });
}
function parseMakefile(source) {
    const statements = [];
    let rule;
    // After a conditional, a recipe's line may belong to either of two rules.
    let isAmbiguous = false;
    let definition;
    for (const { text: raw, line } of logicalLines(source)) {
        const text = raw
            .replace(/(?<!\\)#.*/s, '')
            .split('\\\n')
            .map((part, index) => (index === 0 ? part.trimEnd() : part.trim()))
            .join(' ');
        const defined = /^\s*(?:(?:override|export)\s+)*define\s+([^\s:=]+)/.exec(text)?.[1];
        if (definition) {
            definition.text += `\n${raw}`;
            if (/^\s*endef\b/.test(raw))
                definition = undefined;
            else
                definition.value += `${raw}\n`;
        }
        else if (raw.startsWith('\t') && rule) {
            if (/^\t[\s@-]*(#[^$]*)?$/.test(raw))
                continue;
            rule.recipe.push(raw.slice(1));
            rule.text += `\n${raw}`;
            if (isAmbiguous)
                statements.push({ kind: 'other', text: raw, line });
        }
        else if (defined !== undefined) {
            statements.push((definition = { kind: 'variable', name: defined, value: '', appends: false, text, line }));
        }
        else if (CONDITIONAL.test(text)) {
            isAmbiguous = /^\s*e/.test(text);
            if (rule)
                rule.text += `\n${text}`;
            statements.push({ kind: 'other', text, line });
        }
        else if (text.trim() !== '') {
            const [, name, operator, value = ''] = VARIABLE.exec(text.trim().replace(/^export\s+/, '')) ?? [];
            const [, targets, prerequisites = '', inline] = name === undefined && !/^\s*(export|-?s?include|vpath)\b/.test(text) ? (RULE.exec(text) ?? []) : [];
            isAmbiguous = false;
            rule =
                targets === undefined
                    ? undefined
                    : {
                        kind: 'rule',
                        targets: targets.replace(/&$/, '').trim(),
                        prerequisites,
                        recipe: inline ? [inline] : [],
                        text: inline ? raw : text.trim(),
                        line,
                    };
            statements.push(rule ??
                (name === undefined
                    ? { kind: 'other', text, line }
                    : { kind: 'variable', name, value, appends: operator === '+', text: text.trimStart(), line }));
        }
    }
    return statements;
}
const REFERENCE = /\$\$|\$[({]([^$(){}]*)[)}]|\$([\w@<^?*])/g;
/** Writes variables out. What Make would compute is unknown, except that a shell command stays one. */
function expandMake(text, values, depth = 0) {
    if (depth > 8 || text.length > _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.commandLength)
        return (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .unknownValue */ .Uo)(text);
    const expanded = text.replace(REFERENCE, (whole, inner, letter) => {
        const name = inner ?? letter;
        if (name === undefined)
            return DOLLAR;
        const value = values.get(name.replace(/^call\s+([^,]*).*/s, '$1'));
        if (value !== undefined)
            return (expandMake(value, values, depth + 1) +
                (name.startsWith('call ') ? ` ${name.split(',').slice(1).join(' ')}` : ''));
        if (name.startsWith('shell '))
            return `\`${name.slice('shell '.length)}\``;
        if (name.startsWith('wildcard '))
            return name.slice('wildcard '.length);
        return /^\w+$/.test(name) ? `${DOLLAR}${BRACES[0]}${name}${BRACES[1]}` : (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .unknownValue */ .Uo)(whole);
    });
    return expanded === text ? text : expandMake(expanded, values, depth + 1);
}
/** They stand for the shell's `$`, `{` and `}` until Make's own are gone. */
const [DOLLAR, ...BRACES] = ['\uFDE6', '\uFDE7', '\uFDE8'];
const forTheShell = (expanded) => expanded.replaceAll(DOLLAR, '$$').replaceAll(BRACES[0], '{').replaceAll(BRACES[1], '}');
const isComputed = (expanded) => !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(expanded) || /[$`\uFDE6]/.test(expanded);


/***/ }),

/***/ 1105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IK: () => (/* binding */ manifestsIn),
/* harmony export */   JS: () => (/* binding */ nearestManifests),
/* harmony export */   PX: () => (/* binding */ readManifests),
/* harmony export */   mn: () => (/* binding */ tomlIn)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29353);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80365);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79057);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47573);






const parsed = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_3__.perStoreAndKey)((store, text) => {
    const document = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .s('', text), store.tokens), () => undefined);
    return (document?.error ? undefined : document?.root) ?? null;
});
/** Null if it is not TOML. */
const tomlIn = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_3__.perStoreAndKey)((_, { text }) => {
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text.replace(/^\uFEFF/, ''));
    }
    catch {
        return null;
    }
});
/** A JSON file of tasks. One that cannot be read counts whole. */
function readManifests({ files, pieces }, found) {
    return found.flatMap((file) => {
        const source = files.source(file, 'manifests');
        const root = source && parsed(files.store, source.text);
        if (!root)
            pieces.addFile(file, 'other', {});
        return root ? [{ file, root }] : [];
    });
}
const manifestsIn = (search, folder) => readManifests(search, search.files.at((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(folder, 'package.json')));
/** Those that a program finds by looking upwards. */
const nearestManifests = (search, { current }, names = ['package.json']) => current.flatMap((folder) => names.flatMap((name) => {
    const [nearest] = search.files.around(name)(folder);
    return nearest ? readManifests(search, search.files.at(nearest.path)) : [];
}));


/***/ }),

/***/ 78178:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JS: () => (/* binding */ runPackageManager),
/* harmony export */   PJ: () => (/* binding */ runLintStaged),
/* harmony export */   WV: () => (/* binding */ startPackageBin),
/* harmony export */   jE: () => (/* binding */ runDenoTask),
/* harmony export */   ml: () => (/* binding */ runScriptLists)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4832);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(68135);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(400);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17549);
/* harmony import */ var _shell_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29133);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23024);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66267);
/* harmony import */ var _javascript_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44736);
/* harmony import */ var _manifests_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1105);
/* harmony import */ var _pieces_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30311);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22803);
/* harmony import */ var _runner_settings_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85108);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7587);
/* harmony import */ var _task_files_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(77248);















const FOLDER = /^(--prefix|--dir|--cwd|-C)$/;
const WORKSPACE = /^(-w|--workspace|-F|--filter|--scope|-p|--projects?)$/;
const VALUED = new RegExp(`${FOLDER.source}|${WORKSPACE.source}|^--(loglevel|registry|reporter|script-shell)$`);
const EVERY_WORKSPACE = /^(-r|--recursive|-ws|--workspaces|workspaces)$/;
/** A name may hold `*`, and an unknown one may be any script. */
function scriptsNamed(scripts, name) {
    const pattern = new RegExp(`^(pre|post)?${name
        .replace(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN_VALUES */ .qS, '*')
        .replace(/[^\w*]/g, '.')
        .replace(/\*+/g, '.*')
        .split('.*')
        .slice(0, 3)
        .join('.*')}$`);
    const isExact = (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(name) && !name.includes('*');
    return (scripts?.members ?? []).filter((node) => isExact ? [name, `pre${name}`, `post${name}`].includes(node.name) : pattern.test(node.name));
}
/** False if there is no such script. */
function runScript(search, { file, root }, name, args, call, place, table = 'scripts') {
    const scripts = scriptsNamed(root.get(table), name);
    for (const node of scripts) {
        if (!search.isNew(file.path, table, node.name, args))
            continue;
        const { line } = node.position;
        if (node.isObject)
            search.pieces.addTask(file, node.name, node.value, line, place);
        else
            (0,_pieces_js__WEBPACK_IMPORTED_MODULE_7__/* .addCommand */ .n)(search.pieces, file, node.name, node.spelling, line, place);
        (0,_runner_settings_js__WEBPACK_IMPORTED_MODULE_9__/* .takeScriptSettings */ .K_)(search, call.words, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path), place);
        const text = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_12__/* .withArguments */ .$I)((node.get('command') ?? node).text, node.name === name ? args : []);
        (0,_search_js__WEBPACK_IMPORTED_MODULE_10__/* .runTask */ .ZZ)(search, file, line, text, call, place);
        for (const other of (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .texts */ .Te)(node.get('dependencies')))
            runScript(search, { file, root }, other, [], call, place, table === 'wireit' ? 'scripts' : table);
        if (text.startsWith('wireit'))
            runScript(search, { file, root }, node.name, args, call, place, 'wireit');
    }
    return scripts.length > 0;
}
/** A selector that is no plain name or folder may choose any package. */
function packagesSelected(search, selectors, place) {
    const all = (0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .readManifests */ .PX)(search, search.files.named('package.json').filter(({ path }) => !/(^|\/)(fixtures?|templates?|examples?)\//.test(path)));
    const isPlain = (selector) => /^[@\w./-]+$/.test(selector) && !selector.includes('...');
    return all.filter(({ file, root }) => selectors.some((selector) => !isPlain(selector) ||
        [root.get('name')?.text, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(root.get('name')?.text ?? '')].includes(selector) ||
        (0,_places_js__WEBPACK_IMPORTED_MODULE_8__/* .pathsMeantBy */ .Vt)(selector, place).some((folder) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(folder, file.path))));
}
/** A package manager puts the programs of all the repository's packages on the path of what it starts. */
function packagesOnPath(search, place, isUnderManager) {
    const nearest = (0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .nearestManifests */ .JS)(search, place);
    const isInScript = place.script !== undefined && (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(place.script.path) === 'package.json';
    if ((0,_search_js__WEBPACK_IMPORTED_MODULE_10__/* .isOfJobOrTask */ .Bx)(search) || !(isUnderManager || isInScript))
        return nearest;
    const isWorkspace = ({ file, root }) => root.get('workspaces') ?? search.files.around('pnpm-workspace.yaml')((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path))[0];
    return nearest.some(isWorkspace) ? [...nearest, ...packagesSelected(search, ['*'], place)] : nearest;
}
/** Starts the program that one of the repository's own packages offers under a name. */
function startPackageBin(search, name, place, isUnderManager = false) {
    for (const { file, root } of name === '.'
        ? (0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .nearestManifests */ .JS)(search, place)
        : packagesOnPath(search, place, isUnderManager)) {
        const isOwn = root.get('bin')?.get(name) ?? (name === '.' || root.get('name')?.text === name);
        if (!isOwn)
            continue;
        for (const bin of (0,_javascript_js__WEBPACK_IMPORTED_MODULE_5__/* .filesInManifest */ .CZ)(search, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path), ['bin'], place, root.get('bin')?.get(name) && name))
            search.take(bin, place);
    }
    const { files } = search;
    const folders = place.current.flatMap(_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD).map((folder) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, 'node_modules/.bin'));
    for (const folder of folders.filter(files.isFolder))
        for (const bin of files.at((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, name)))
            search.take(bin, place);
}
/** npm, pnpm, Yarn and Bun. */
const runPackageManager = (search, args, call, outer) => {
    const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
    const place = (0,_search_js__WEBPACK_IMPORTED_MODULE_10__/* .movedTo */ .rh)(outer, (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_12__/* .valuesOf */ .sm)(own, FOLDER));
    // To pnpm, `-w` is the root and takes no value.
    const isRootFlag = call.words.some((word) => (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(word) === 'pnpm');
    const operands = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_12__/* .operandsOf */ .ep)(isRootFlag ? args.filter((word) => word !== '-w') : args, VALUED);
    const selectors = [
        ...(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_12__/* .valuesOf */ .sm)(isRootFlag ? own.filter((word) => word !== '-w') : own, WORKSPACE),
        ...(own.some((word) => EVERY_WORKSPACE.test(word)) ? ['*'] : []),
    ];
    if (operands[0] === 'workspace')
        selectors.push(...operands.splice(0, 2).slice(1));
    if (operands[0] === 'workspaces')
        operands.splice(0, operands[1] === 'foreach' ? 2 : 1);
    const isRun = /^(run|run-script|rum|urn)$/.test(operands[0] ?? '');
    const [name = '', ...others] = operands.slice(Number(isRun));
    const rest = own.includes(name) && own !== args ? args.slice(own.length + 1) : others;
    if (!isRun && /^(exec|x|dlx)$/.test(name))
        return false;
    // A wrapper whose caller is not seen, as in `pnpm "$@"`, shows no more than a bare `"$@"` does.
    if (!isRun && (0,_search_js__WEBPACK_IMPORTED_MODULE_10__/* .isOfJobOrTask */ .Bx)(search) && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .unquoted */ .qZ)(name) === _shell_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY_ARGUMENTS */ .g6[0]) {
        const skipped = search.skipped.flat().filter(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE);
        search.spend(skipped.length);
        for (const manifest of (0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .nearestManifests */ .JS)(search, place))
            for (const word of new Set(skipped))
                runScript(search, manifest, word, [], call, place);
        return false;
    }
    const cycle = isRun ? undefined : _task_files_js__WEBPACK_IMPORTED_MODULE_11__/* .LIFE_CYCLES */ .F5.find(([command]) => command.test(name))?.[1];
    const nearest = (0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .nearestManifests */ .JS)(search, isRootFlag && own.includes('-w') ? { ...place, current: [''] } : place);
    const hasWorkspaces = isRootFlag || nearest.some(({ root }) => root.get('workspaces'));
    if (cycle?.includes('install') && hasWorkspaces)
        selectors.push('*');
    // A hook may go to the package of whichever file was edited.
    const isAnywhere = !(0,_search_js__WEBPACK_IMPORTED_MODULE_10__/* .isOfJobOrTask */ .Bx)(search) &&
        call.variables
            .texts('PWD')
            .map(_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)
            .some((name) => !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(name) || (0,_places_js__WEBPACK_IMPORTED_MODULE_8__/* .isGlob */ .fg)(name));
    if (isAnywhere && isRun && selectors.length === 0)
        selectors.push('*');
    const manifests = selectors.length > 0 ? packagesSelected(search, selectors, place) : nearest;
    const ran = manifests.flatMap((manifest) => (cycle ?? [name]).filter((script) => runScript(search, manifest, script, cycle ? [] : rest, call, place)));
    if (name === 'start' && ran.length === 0)
        for (const { file } of manifests)
            search.name((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .inCheckout */ .YU)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path), 'server.js')), place);
    return ran.length > 0 || cycle !== undefined;
};
/** Adds the tasks that Turborepo runs before some. What says so counts as code. */
function withTasksBefore(search, names, place) {
    const all = new Set(names);
    const nameIn = (task) => task.replace(/^\^|^.*#/, '');
    for (const { file, root } of (0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .readManifests */ .PX)(search, search.files.named('turbo.json'))) {
        const tasks = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .groupBy */ .$z)(root.first('tasks', 'pipeline')?.members ?? [], ({ name }) => nameIn(name));
        for (const name of all) {
            for (const task of tasks.get(name) ?? []) {
                const earlier = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .texts */ .Te)(task.get('dependsOn'));
                if (earlier.length > 0)
                    search.pieces.addTask(file, task.name, earlier, task.position.line, place);
                for (const other of earlier)
                    all.add(nameIn(other));
            }
        }
    }
    return [...all];
}
/** Its commands may stand in `package.json`. */
const runLintStaged = (search, _, call, place) => {
    for (const { file, root } of (0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .nearestManifests */ .JS)(search, place)) {
        const table = root.get('lint-staged');
        if (!table || !search.isNew(file.path, 'lint-staged'))
            continue;
        search.pieces.addTask(file, table.name, table.value, table.position.line, place);
        for (const text of (0,_common_records_js__WEBPACK_IMPORTED_MODULE_14__/* .stringsIn */ .QQ)(table.value))
            (0,_search_js__WEBPACK_IMPORTED_MODULE_10__/* .runTask */ .ZZ)(search, file, table.position.line, text, call, place);
    }
    return false;
};
/** Programs that run some scripts of the nearest package, or of every package. */
const runScriptLists = (everywhere) => (search, args, call, place) => {
    const given = args
        .flatMap((word) => word.replace(/^(npm|pnpm|yarn|bun):|^--[\w-]+=/, '').split(','))
        .map((word) => word.replace(/ .*|^.*#/s, ''))
        .filter((name) => !name.startsWith('-'));
    const names = call.words.some((word) => (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(word) === 'turbo')
        ? withTasksBefore(search, given, place)
        : given;
    const manifests = everywhere ? packagesSelected(search, ['*'], place) : (0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .nearestManifests */ .JS)(search, place);
    for (const manifest of manifests)
        for (const name of names)
            runScript(search, manifest, name, [], call, place);
    return everywhere;
};
const runDenoTask = (search, args, call, outer) => {
    const [verb, name = '', ...rest] = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_12__/* .operandsOf */ .ep)(args, /^(-c|--config|--cwd|--filter)$/);
    if (verb !== 'task')
        return false;
    const place = (0,_search_js__WEBPACK_IMPORTED_MODULE_10__/* .movedTo */ .rh)(outer, (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_12__/* .valuesOf */ .sm)(args, /^--cwd$/));
    const chosen = (0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .readManifests */ .PX)(search, (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_12__/* .valuesOf */ .sm)(args, /^(-c|--config)$/).flatMap((word) => (0,_search_js__WEBPACK_IMPORTED_MODULE_10__/* .filesMeantBy */ .EW)(search, word, place)));
    for (const manifest of [...chosen, ...(0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .nearestManifests */ .JS)(search, place, _task_files_js__WEBPACK_IMPORTED_MODULE_11__/* .DENO_FILES */ .PD)])
        runScript(search, manifest, name, rest, call, place, 'tasks');
    for (const manifest of (0,_manifests_js__WEBPACK_IMPORTED_MODULE_6__/* .nearestManifests */ .JS)(search, place))
        runScript(search, manifest, name, rest, call, place);
    return true;
};


/***/ }),

/***/ 30311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ Pieces),
  n: () => (/* binding */ addCommand)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/model/code.ts
var code = __webpack_require__(10812);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/shell/canonical.ts
var canonical = __webpack_require__(68608);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/shell/upkeep.ts
var upkeep = __webpack_require__(55036);
// EXTERNAL MODULE: ./node_modules/js-tokens/index.js
var js_tokens = __webpack_require__(78285);
;// CONCATENATED MODULE: ./src/reach/comments.ts
// Python and JavaScript without their comments. Where it is not sure what is a comment, or who reads one, the text stays whole.

const READS_ITSELF = /\b(open|read\w*|file)\(\s*(new URL\(\s*)?(__file(__|name)|import\.meta\.\w+|(sys|process)\.argv\[[01]\])\s*(\)|,(?!\s*["']\.))|\(__file__\)(\.resolve\(\))?\.(read|open)|\b(getsource\w*|getcomments|linecache)\b/;
/** Even in a comment, a null or bytes that are no UTF-8 can keep a file from loading. */
const hasOddCharacter = (text) => text.includes('\0') || text.includes('\uFFFD');
const PYTHON_TOKEN = /#[^\n]*|\\\n[ \t]*[#\n]?|([a-zA-Z]{0,2})("""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?:[^\\"\n]|\\[^])*"|'(?:[^\\'\n]|\\[^])*')|["']/g;
/** Since Python 3.12, the code inside an f-string may hold the string's own quote. */
function isCutInsideBraces(literal) {
    const bare = literal.replaceAll('{{', '');
    return bare.lastIndexOf('{') > bare.lastIndexOf('}') || literal.split('{').length !== literal.split('}').length;
}
/** An encoding decides what the rest means, and only on the first two lines. */
const namesOtherEncoding = (text) => text.split('\n', 2).some((line) => /coding[:=](?![ \t]*utf-?8(?![\w.-]))/i.test(line));
/** A shebang, its further lines for `nix-shell`, and the dependencies that uv and pipx install. */
function pythonDirectives(source) {
    const [first, last] = [source.indexOf('# ///'), source.lastIndexOf('# ///')];
    const metadata = first < 0 ? '' : source.slice(source.lastIndexOf('\n', first) + 1, last);
    return [/^#!.*\r?/.exec(source)?.[0] ?? '', metadata, ...(source.match(/^#\s*(!|\/\/\/).*/gm) ?? [])];
}
function pythonCode(source) {
    const text = source.replace(/\r\n?/g, '\n');
    if (namesOtherEncoding(text))
        return undefined;
    const literals = [];
    let [code, end] = ['', 0];
    for (const { 0: token, 1: prefix = '', 2: literal, index } of text.matchAll(PYTHON_TOKEN)) {
        code += text.slice(end, index);
        end = index + token.length;
        if (token.startsWith('#'))
            continue;
        // After a backslash, a comment or an empty line ends the statement.
        if (literal === undefined ? !/^\\\n[ \t]*$/.test(token) : /[ft]/i.test(prefix) && isCutInsideBraces(literal))
            return undefined;
        literals.push(token);
        code += '\0';
    }
    const lines = (code + text.slice(end)).split('\n').map(withoutEndSpaces);
    return [pythonDirectives(source), lines.filter(Boolean), literals];
}
function withoutEndSpaces(line) {
    let end = line.length;
    while (line[end - 1] === ' ' || line[end - 1] === '\t')
        end--;
    return line.slice(0, end);
}
const DOCUMENTATION_TAG = /@(param|returns?|throws|example|see|link|since|deprecated|description|summary|remarks|todo|author|file(overview)?|module|type(def)?|property|template|callback|default|private|public|internal|async)(?![\w-])/g;
/** Runtimes and bundlers take orders from comments such as `// @jsxImportSource`, `/// <reference>` and `//# sourceURL`. */
const mayBeDirective = (comment) => /^\/\/\/|^\/[/*]\s*[#!]|(?<!\w)@\w|webpack[A-Z]/.test(comment.replace(DOCUMENTATION_TAG, ''));
/** After these, only a parser can tell a regex from a division, or from the end of a JSX tag. */
const BEFORE_DOUBTFUL_SLASH = /^(\}|<|>+|\+\+|--|yield|await|of)$/;
function isDoubtfulSlash({ value }, [second = '', last = '']) {
    // In TypeScript, `!` may also follow a value.
    const followsAssertion = last === '!' && /[\w)\]]$/.test(second) && second !== 'return';
    return value.startsWith('/') && (BEFORE_DOUBTFUL_SLASH.test(last) || followsAssertion || value.startsWith('/>'));
}
function javaScriptCode(source) {
    if (/<!--|^[ \t]*-->/m.test(source))
        return undefined;
    const kept = [];
    let previous = [];
    // A line break can end a statement, also from inside a comment.
    const breakLine = () => kept.length > 0 && kept.at(-1) !== '\n' && kept.push('\n');
    for (const token of (0,js_tokens/* default */.A)(source)) {
        const { type, value } = token;
        if (type === 'Invalid' || ('closed' in token && !token.closed))
            return undefined;
        if (type === 'HashbangComment')
            kept.push(source.slice(0, value.length + 1));
        else if (type.endsWith('Comment') && mayBeDirective(value))
            kept.push(value);
        else if (type.endsWith('Comment') || type === 'LineTerminatorSequence') {
            if (/[\n\r\u2028\u2029]/.test(value))
                breakLine();
        }
        else if (type !== 'WhiteSpace') {
            if (isDoubtfulSlash(token, previous) || (previous[1] === '/' && value === '>'))
                return undefined;
            previous = [previous[1] ?? '', value];
            kept.push(value);
        }
    }
    breakLine();
    return kept;
}
/** Equal for programs that differ only in comments that nothing reads, and in empty lines. */
function withoutComments(source, syntax) {
    if (hasOddCharacter(source) || READS_ITSELF.test(source))
        return source;
    return (syntax === 'python' ? pythonCode(source) : javaScriptCode(source)) ?? source;
}

;// CONCATENATED MODULE: ./src/reach/pieces.ts









/** A script that reads its own text, as for a help message, may act on its comments. */
const pieces_READS_ITSELF = /\b(sed|awk|grep|tail|head|cat|cut|wc|\w+sum)\b[^\n$]*\$\{?(0|BASH_SOURCE)\b(?![^\s"}]*[/%#])|<\s*"?\$\{?(0|BASH_SOURCE)\b/;
const loosely = (words) => (0,upkeep/* withoutLintedPaths */.JC)((0,upkeep/* inUsualSpelling */.eF)(words));
const shellCode = (text, rewrite) => (pieces_READS_ITSELF.test(text) ? text : (0,canonical/* canonicalSteps */.y)(text, rewrite));
/** What is left of a text under each way to read it. */
const READINGS = {
    exact: (text) => text,
    shell: (text) => shellCode(text, upkeep/* inUsualSpelling */.eF),
    looseShell: (text) => shellCode(text, loosely),
    python: (text) => withoutComments(text, 'python'),
    javascript: (text) => withoutComments(text, 'javascript'),
};
const digestUnder = (0,store.perStoreAndKey)((_, reading) => (0,collections/* memoize */.Bj)((text) => (0,digest/* digest */.b)(READINGS[reading](text))));
/** What is a comment in one language is code in another, and a program with no shebang is run by a shell. */
function readingOf({ uses, isExecuted, file }, text) {
    const use = (0,collections/* only */.j6)([...uses]);
    if (use === 'shell')
        return use;
    if (use !== 'python' && use !== 'javascript')
        return 'exact';
    const shebang = (0,languages/* syntaxOfShebang */.ti)(text);
    const isSure = shebang === undefined ? !isExecuted : shebang === use;
    return isSure && !/\.[jt]sx$/i.test(file.path) ? use : 'exact';
}
/** Collects the pieces of one command's code. */
class Pieces {
    files;
    #files = new Map();
    #tasks = new Map();
    #switches = new Map();
    #missing = [];
    #gaps = [];
    constructor(files) {
        this.files = files;
    }
    addFile(file, use, { chain = [], isApplication = false, isStarted = false, isExecuted = false, isRead = use === 'data' }) {
        const taken = (0,collections/* cached */.PO)(this.#files, file.path, () => ({
            file,
            uses: new Set(),
            chain,
            isApplication,
            isStarted,
            isExecuted,
            isRead,
        }));
        taken.isRead ||= isRead;
        taken.uses.add(use);
        if (taken.isApplication && !isApplication)
            taken.chain = chain;
        taken.isApplication &&= isApplication;
        taken.isStarted ||= isStarted;
        taken.isExecuted ||= isExecuted;
    }
    /** `content` is all of the file that bears on the task. */
    addTask(file, task, content, line, { chain, isApplication }, looseContent = () => content) {
        const key = (0,code/* keyOfPiece */.v)({ path: file.path, task });
        const attributes = this.files.attributes(file).filter((state) => !state.startsWith('eol='));
        const version = JSON.stringify([content, attributes]);
        this.#tasks.set(key, {
            path: file.path,
            task,
            origin: (0,origin/* fileOrigin */.DV)(file.target.path, line),
            chain,
            isApplication: isApplication && (this.#tasks.get(key)?.isApplication ?? true),
            isStarted: false,
            version,
            meaning: () => version,
            looseMeaning: () => JSON.stringify([looseContent(), attributes]),
            text: () => '',
        });
    }
    addSwitch(path, { chain = [] }) {
        (0,collections/* cached */.PO)(this.#switches, path, () => chain);
    }
    addGap(gap) {
        this.#gaps.push(gap);
    }
    /** A file that the command names and the repository lacks. */
    addMissing(path) {
        this.#missing.push(path);
    }
    #pieceOf(taken) {
        const { file, uses, chain, isApplication, isStarted } = taken;
        // An unknown program may start a file that it is given.
        const isExecuted = taken.isExecuted || !taken.isRead;
        const { path, target } = file;
        const { store, tree } = this.files;
        const text = () => tree.loadedText(target.path);
        // Most languages take either line end. A shell and a shebang do not, and nor need a guard's data.
        const mindsLineEnds = uses.has('shell') || uses.has('data') || (isExecuted && text().startsWith('#!'));
        const checkout = [
            isExecuted && target.kind === 'file' ? target.entry.kind : '',
            ...this.files.attributes(file).filter((state) => mindsLineEnds || !state.startsWith('eol=')),
        ].join();
        const id = this.files.versionOf(file);
        const reading = () => readingOf(taken, text());
        const meaningUnder = (under) => `${text() === '' ? id : digestUnder(store, under)(text())} ${checkout}`;
        return {
            path,
            chain,
            isApplication,
            isStarted,
            text,
            task: undefined,
            origin: (0,origin/* fileOrigin */.DV)(target.path),
            version: `${id} ${checkout}`,
            meaning: (0,collections/* lazy */.RZ)(() => meaningUnder(reading())),
            looseMeaning: () => meaningUnder(reading() === 'shell' ? 'looseShell' : reading()),
        };
    }
    code() {
        const files = [...this.#files.values()].map((taken) => this.#pieceOf(taken));
        return {
            pieces: new Map([...files.map((piece) => [(0,code/* keyOfPiece */.v)(piece), piece]), ...this.#tasks]),
            switches: this.#switches,
            missing: this.#missing,
            gaps: (0,collections/* uniqueBy */.pD)(this.#gaps, digest/* canonical */.$),
        };
    }
}
/** Adds a task that is one shell command line. */
function addCommand(pieces, file, task, command, line, way) {
    pieces.addTask(file, task, (0,canonical/* canonicalSteps */.y)(command, upkeep/* inUsualSpelling */.eF), line, way, () => (0,canonical/* canonicalSteps */.y)(command, loosely));
}


/***/ }),

/***/ 81893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ takePythonImports),
/* harmony export */   z: () => (/* binding */ startModule)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _shell_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24893);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22803);
/* harmony import */ var _scan_python_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29049);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7587);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35801);
/* harmony import */ var _task_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77248);








const ENDINGS = ['.py', '.pyc', '.so', '/__init__.py'];
/** A copy can tell Python not to check it against its source. */
const compiledCopiesOf = (files, { path }) => files.hasStem('__pycache__') ? files.matching(path.replace(/([^/]+)\.py$/, '__pycache__/$1.*.pyc')) : [];
/** The files that importing a module runs: the packages on its way, and itself. */
const filesOfModule = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoizeWeakly */ .qe)((files) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)((dotted) => {
    const names = dotted.split('.').filter(Boolean);
    const [first = ''] = names;
    // Most modules are installed ones, which no folder holds.
    const mayBeHere = dotted.startsWith('.') || /\w\*/.test(first) || files.hasStem(first);
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)((base) => {
        if (!mayBeHere && files.tree.resolve(base).kind !== 'unseen')
            return [];
        const stems = names.map((_, index) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(base, ...names.slice(0, index + 1)));
        const found = stems.flatMap((stem) => stem.includes('*')
            ? [`${stem}.py`, `${stem}/__init__.py`].flatMap((glob) => files.matching(glob))
            : files.withEndings(stem, ENDINGS));
        return [...found, ...found.flatMap((file) => compiledCopiesOf(files, file))];
    });
}));
const STEPS_IN_A_LOOK_UP = 4;
function moduleIn(search, bases, dotted) {
    search.spend(STEPS_IN_A_LOOK_UP * bases.length);
    return bases.flatMap(filesOfModule(search.files)(dotted));
}
const searchPathOf = (place, variables) => [
    ...(variables?.texts('PYTHONPATH') ?? [])
        .flatMap((text) => text.split(/[:;]/))
        .flatMap((word) => (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsMeantBy */ .Vt)(word, place)),
    ...place.current.flatMap((folder) => [folder, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, 'src')]),
];
function takePythonImports(search, { imports, code, texts }, folders, place, start, variables) {
    const around = folders.flatMap(_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD);
    const added = imports.includes(_scan_python_js__WEBPACK_IMPORTED_MODULE_3__/* .EXTENDS_PATH */ .U)
        ? [...texts(), ...(code.match(/\bsys\.path\b.{0,300}/g) ?? []).flatMap(_statements_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsIn */ .Mr)]
            .filter((text) => /^[\w./-]+$/.test(text))
            .flatMap((text) => (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsMeantBy */ .Vt)(`./${text}`, { ...place, current: around }))
            .filter((path) => search.files.isFolder(path))
        : [];
    const moduleFolders = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)([
        ...(place.moduleFolders ?? [...folders, ...searchPathOf(place, variables)]),
        ...added,
        ...(imports.includes(_scan_python_js__WEBPACK_IMPORTED_MODULE_3__/* .EXTENDS_PATH */ .U) ? around : []),
    ]);
    const bases = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)([...moduleFolders, ...folders]);
    const found = imports.flatMap((name) => {
        const dots = /^\.*/.exec(name)?.[0].length ?? 0;
        if (dots === 0)
            return moduleIn(search, bases, name);
        const packages = folders.flatMap((folder) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD)(folder)[dots - 1] ?? []);
        return [...moduleIn(search, packages, '__init__'), ...moduleIn(search, packages, name)];
    });
    const shadows = place.moduleFolders || imports.length === 0
        ? []
        : _task_files_js__WEBPACK_IMPORTED_MODULE_6__/* .PYTHON_INDIRECT_MODULES */ .qI.flatMap((name) => moduleIn(search, folders, name));
    const importing = { ...place, moduleFolders };
    for (const file of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)([...found, ...shadows]))
        search.take(file, importing, { ...start, syntax: (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfName */ .WC)(file.path) ?? 'python' });
}
/** Starts a module, as `python -m` and an entry point do. */
function startModule(search, dotted, variables, place) {
    if (!/^[\w.]+$/.test(dotted))
        return;
    const moduleFolders = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(searchPathOf(place, variables));
    for (const file of moduleIn(search, moduleFolders, `${dotted}.__main__`))
        search.take(file, { ...place, moduleFolders }, { syntax: 'python' });
}


/***/ }),

/***/ 85108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ takeBunPreloads),
/* harmony export */   K_: () => (/* binding */ takeScriptSettings),
/* harmony export */   Xz: () => (/* binding */ takeRunnerSettings),
/* harmony export */   _h: () => (/* binding */ takeVirtualEnvironment)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _shell_runner_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57224);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22803);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7587);




/** Bun loads the modules that its settings name before any script. */
function takeBunPreloads(search, place) {
    for (const file of (0,_search_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfJobOrTask */ .Bx)(search) ? [] : (0,_search_js__WEBPACK_IMPORTED_MODULE_3__/* .filesMeantBy */ .EW)(search, 'bunfig.toml', place)) {
        const outsideTables = search.files.source(file)?.text.split(/^\s*\[[\w.]+\]/m)[0] ?? '';
        const setting = /^\s*["']?preload["']?\s*=\s*(\[[^\]]*|.*)/m.exec(outsideTables)?.[1];
        if (setting === undefined)
            continue;
        search.pieces.addTask(file, 'preload', setting, undefined, place);
        for (const word of (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .pathWordsIn */ ._c)(setting.replace('[', '')))
            search.name(word, place);
    }
}
const SETTING = /^\s*["']?([\w-]+)["']?\s*[=:]?\s*(.*)/s;
const CHOOSES_SHELL = /^(script[-_]?shell|node[-_]?options)$/i;
const SKIPS_SCRIPTS = /^ignore[-_]scripts$/i;
/** These name large bundles, which count but are not read. */
const LOADED_BY_YARN = /^(yarn-?path|plugins|injectEnvironmentFiles)$/i;
const SETTINGS_FILES = Object.entries({ yarn: ['.yarnrc', '.yarnrc.yml'], pnpm: ['pnpm-workspace.yaml'] });
/** The settings of a package manager that choose what runs a script. */
function takeScriptSettings(search, words, folder, place) {
    const { files, pieces, options } = search;
    const ofManager = SETTINGS_FILES.flatMap(([name, own]) => words.includes(name) && !(0,_search_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfJobOrTask */ .Bx)(search) ? own : []);
    // To skip scripts is a loss only if one of them is a guard.
    const keys = [CHOOSES_SHELL, LOADED_BY_YARN, ...(options.purpose === 'guard' ? [SKIPS_SCRIPTS] : [])];
    for (const file of ['.npmrc', ...ofManager].flatMap((name) => files.around(name)(folder))) {
        const source = files.source(file);
        const text = source?.text ?? '';
        const isYaml = /\.ya?ml$/.test(file.path);
        const settings = isYaml ? (0,_shell_runner_files_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsIn */ .RV)(file.path, text) : text.split(/\r?\n/);
        // YAML in another style may hold any key.
        const unsorted = isYaml ? settings.filter((setting) => !/^([\w-]+ *:|---\s*$)/.test(setting)) : [];
        if (unsorted.length > 0)
            pieces.addTask(file, 'settings', unsorted, undefined, place);
        for (const setting of settings) {
            const [, key = '', value = ''] = SETTING.exec(setting) ?? [];
            if (!keys.some((known) => known.test(key)))
                continue;
            pieces.addTask(file, key, value.trim(), source?.position(text.indexOf(key)).line, place);
            const bundles = (word) => (0,_search_js__WEBPACK_IMPORTED_MODULE_3__/* .filesMeantBy */ .EW)(search, word, { ...place, current: [(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path)] });
            for (const word of (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .pathWordsIn */ ._c)(value)) {
                if (!LOADED_BY_YARN.test(key))
                    search.name(word, { ...place, current: [folder] });
                else
                    for (const bundle of bundles(word))
                        pieces.addFile(bundle, 'other', (0,_search_js__WEBPACK_IMPORTED_MODULE_3__/* .inScript */ .Th)(place, file));
            }
        }
    }
}
/** What is committed there runs in place of what would be installed. It is not read, so every edit to it counts. */
function takeInstalled({ files, pieces }, folder, place) {
    for (const file of files.below(folder))
        pieces.addTask(file, 'code', [files.versionOf(file)], undefined, place);
}
function takeVirtualEnvironment(search, place) {
    const folders = (0,_search_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfJobOrTask */ .Bx)(search) ? [] : place.current.flatMap(_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD);
    for (const folder of folders.map((outer) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(outer, '.venv')).filter(search.files.isFolder))
        takeInstalled(search, folder, place);
}
/** Where a script's `npx` or the like fetches its package from. A review compares that itself for a launch's own command. */
function takeRunnerSettings(search, words, place) {
    const { files, pieces } = search;
    if (!place.script || (0,_search_js__WEBPACK_IMPORTED_MODULE_3__/* .isOfJobOrTask */ .Bx)(search))
        return;
    const folders = place.current.flatMap(_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .foldersUpFrom */ .tD);
    for (const path of (0,_shell_runner_files_js__WEBPACK_IMPORTED_MODULE_1__/* .runnerFilesFor */ .Ln)(words).flatMap((name) => folders.map((folder) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, name)))) {
        if (files.isFolder(path))
            takeInstalled(search, path, place);
        for (const file of files.at(path)) {
            const source = files.source(file);
            // What is not read may say anything, so every edit to it counts.
            const settings = source ? (0,_shell_runner_files_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsIn */ .RV)(path, source.text) : [files.versionOf(file)];
            if (settings.length > 0)
                pieces.addTask(file, 'settings', settings, undefined, place);
        }
    }
}


/***/ }),

/***/ 33172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ RUNNERS)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/shell/options.ts
var options = __webpack_require__(400);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/reach/manifests.ts
var manifests = __webpack_require__(1105);
// EXTERNAL MODULE: ./src/reach/search.ts
var reach_search = __webpack_require__(7587);
// EXTERNAL MODULE: ./src/reach/places.ts
var places = __webpack_require__(22803);
;// CONCATENATED MODULE: ./src/reach/source-folders.ts
// Programs that build and start all the source files of a folder.


/** Those in the folder itself, or in its `src`, are started. They import the others. */
function takeSources(search, folder, sources, place) {
    for (const file of sources) {
        const isEntry = [folder, (0,paths/* joinPath */.uJ)(folder, 'src')].includes((0,paths/* folderOf */.yS)(file.path));
        search.take(file, { ...place, owner: (0,paths/* joinPath */.uJ)(folder, (0,paths/* baseName */.Fl)(file.path)) }, { isImport: !isEntry });
    }
}
/** With no folder named, it is the current one. */
const wholeFolders = (verb, ending) => (search, args, _, place) => {
    if (verb !== undefined && args[0] !== verb)
        return false;
    const named = args
        .slice(Number(verb !== undefined))
        .map((word) => word.replace(/^--[\w-]+=|\/(\.\.\.|Cargo\.toml|[^/]*proj)$/g, ''));
    const folders = named.flatMap((word) => (0,places/* pathsMeantBy */.Vt)(word, place)).filter((path) => search.files.isFolder(path));
    const isElsewhere = named.some((word) => /\.go$|\.\w+\/.*@/.test(word));
    for (const folder of folders.length > 0 || isElsewhere ? folders : (0,places/* pathsMeantBy */.Vt)('.', place)) {
        const sources = search.files.below(folder).filter(({ path }) => ending.test(path));
        takeSources(search, folder, sources, place);
    }
    return false;
};

// EXTERNAL MODULE: ./src/reach/task-files.ts
var task_files = __webpack_require__(77248);
;// CONCATENATED MODULE: ./src/reach/cargo.ts
// The crates that `cargo run` builds and starts, also by an alias such as `cargo xtask`.







const MANIFEST = 'Cargo.toml';
function dataOf({ files }, file) {
    const source = files.source(file);
    return source && (0,manifests/* tomlIn */.mn)(files.store, source);
}
/** Those of the crates inside it are not its own, and its tests are not built. */
function sourcesOfCrate({ files }, folder) {
    const below = files.below(folder);
    const others = below.filter(({ path }) => (0,paths/* baseName */.Fl)(path) === MANIFEST && (0,paths/* folderOf */.yS)(path) !== folder);
    const isOwn = (path) => !/^(tests|benches)\//.test((0,paths/* pathFrom */.Iw)(folder, path)) && !others.some((other) => (0,paths/* isInside */.FK)((0,paths/* folderOf */.yS)(other.path), path));
    return below.filter(({ path }) => task_files/* FOLDER_RUNNERS */.ps.cargo.test(path) && isOwn(path));
}
/** The manifests of the repository's own crates that a crate depends on. A workspace may say where one lies. */
function dependenciesOf(search, manifest) {
    const { files } = search;
    const own = dataOf(search, manifest);
    const entries = ['dependencies', 'build-dependencies'].flatMap((table) => Object.entries((0,records.at)(own, table) ?? {}));
    const crateAt = (file, entry) => {
        const path = (0,records/* textAt */.$6)(entry, 'path');
        return path === undefined ? [] : files.at((0,paths/* normalPath */.FE)((0,paths/* joinPath */.uJ)((0,paths/* folderOf */.yS)(file.path), path, MANIFEST)));
    };
    return entries.flatMap(([name, entry]) => [
        ...crateAt(manifest, entry),
        ...files
            .around(MANIFEST)((0,paths/* folderOf */.yS)(manifest.path))
            .flatMap((outer) => crateAt(outer, (0,records.at)(dataOf(search, outer), 'workspace', 'dependencies', name))),
    ]);
}
function startCrate(search, manifest, place) {
    const folder = (0,paths/* folderOf */.yS)(manifest.path);
    takeSources(search, folder, sourcesOfCrate(search, folder), place);
    const crates = new Map([[manifest.path, manifest]]);
    for (const crate of crates.values())
        for (const other of dependenciesOf(search, crate))
            crates.set(other.path, other);
    for (const { path } of [...crates.values()].slice(1))
        for (const file of sourcesOfCrate(search, (0,paths/* folderOf */.yS)(path)))
            search.take(file, { ...place, owner: manifest.path }, { isImport: true });
}
function cratesChosenBy(search, args, place) {
    const names = (0,options/* valuesOf */.sm)(args, /^(-p|--package|--bin)$/);
    const isNamed = (file) => {
        const data = dataOf(search, file);
        return [(0,records.at)(data, 'package'), ...(0,records/* itemsAt */.Ct)(data, 'bin')].some((entry) => names.includes((0,records/* textAt */.$6)(entry, 'name') ?? ''));
    };
    const manifests = names.length > 0
        ? search.files.named(MANIFEST).filter(isNamed)
        : (0,options/* valuesOf */.sm)(args, /^--manifest-path$/).flatMap((word) => (0,reach_search/* filesMeantBy */.EW)(search, word, place));
    return manifests.filter((file) => (0,records.at)(dataOf(search, file), 'package') !== undefined);
}
const runWholeFolder = wholeFolders('run', task_files/* FOLDER_RUNNERS */.ps.cargo);
const runCargo = (search, args, call, place) => {
    const [verb = ''] = (0,options/* operandsOf */.ep)(args, /^(-[CZ]|--(config|color))$/).filter((word) => !word.startsWith('+'));
    const own = args.slice(args.indexOf(verb) + 1, args.includes('--') ? args.indexOf('--') : undefined);
    for (const file of place.current.flatMap(search.files.around('.cargo/config.toml'))) {
        const alias = (0,records.at)(dataOf(search, file), 'alias', verb);
        if (alias === undefined || !search.isNew('alias', file.path, verb))
            continue;
        search.pieces.addTask(file, verb, alias, undefined, place);
        runCargo(search, JSON.stringify(alias).match(/[^\s"',[\]]+/g) ?? [], call, (0,reach_search/* inScript */.Th)(place, file));
    }
    if (verb !== 'run' && verb !== 'r')
        return false;
    const crates = cratesChosenBy(search, own, place);
    for (const crate of crates)
        startCrate(search, crate, place);
    return crates.length === 0 && runWholeFolder(search, ['run', ...own], call, place);
};

// EXTERNAL MODULE: ./src/shell/call.ts
var shell_call = __webpack_require__(15228);
// EXTERNAL MODULE: ./src/shell/secret-values.ts
var secret_values = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/reach/fed-code.ts
var fed_code = __webpack_require__(21468);
// EXTERNAL MODULE: ./src/shell/upkeep.ts
var upkeep = __webpack_require__(55036);
;// CONCATENATED MODULE: ./src/reach/just.ts









const RECIPE = /^@?([A-Za-z_][\w-]*)(?:\s[^\n]*?)?:(?!=)/;
function itemsIn(text) {
    const items = [];
    let attributes = '';
    for (const [index, line] of text
        .replace(/^\uFEFF/, '')
        .split(/\r?\n/)
        .entries()) {
        const last = items.at(-1);
        if (line.trim() === '' || line.startsWith('#'))
            continue;
        if (line.startsWith('['))
            attributes += `${line}\n`;
        else if (/^\s/.test(line) && last)
            last.body.push(line.trim());
        else {
            items.push({
                name: /^(set|alias|export|import|mod)\b|^[\w-]+\s*:=/.test(line) && !/^\w+:(?!=)/.test(line)
                    ? undefined
                    : RECIPE.exec(line)?.[1],
                head: attributes + line,
                body: [],
                line: index + 1,
            });
            attributes = '';
        }
    }
    return items;
}
const namesIn = (text) => text.match(/[\w-]+/g) ?? [];
/** Everything in a justfile counts, but the recipes that the named ones do not lead to. */
function follow(search, file, goals, call, place) {
    if (!search.isNew('just', file.path, goals))
        return;
    const source = search.files.source(file);
    // A text that spans lines may hold what looks like a recipe.
    if (!source || /'''|"""|```/.test(source.text))
        search.pieces.addFile(file, 'other', place);
    search.spend((source?.text.length ?? 0) / 20);
    const items = itemsIn(source?.text ?? '');
    const first = items.filter(({ name, head }) => name !== undefined && (head.includes('[default]') || name === items.find((item) => item.name)?.name));
    const wanted = new Set(goals.length > 0 ? goals.flatMap(namesIn) : first.flatMap(({ name }) => name ?? []));
    for (const name of wanted) {
        search.spend(items.length / 10);
        for (const { head } of items.filter((item) => item.name === name || item.head.startsWith(`alias ${name} `)))
            for (const other of namesIn(head))
                wanted.add(other);
    }
    const kept = items.filter(({ name }) => name === undefined || wanted.has(name) || !goals.every(unknowns/* isKnown */.qE));
    search.pieces.addTask(file, goals.join(' ').replace(unknowns/* UNKNOWN_VALUES */.qS, '…') || 'default', kept.map(({ head, body }) => [head, body]), kept.find(({ name }) => name)?.line, place, () => kept.map(({ head, body }) => [head, (0,upkeep/* recipeWithoutLintedPaths */.$A)(body.map((line) => `\t${line}`).join('\n'))]));
    const values = new Map(items
        .map(({ head }) => /^(?:export\s+)?([\w-]+)\s*:=\s*["']([^"']*)["']\s*$/.exec(head))
        .flatMap((match) => (match ? [[match[1] ?? '', match[2] ?? '']] : [])));
    const filling = (0,shell_call/* withSecrets */.a9)(call, [...values].flatMap(([name, value]) => (0,secret_values/* secretsAmong */.o0)(name, [value])));
    const here = { ...place, current: [(0,paths/* folderOf */.yS)(file.path)] };
    for (const { name, head, body, line } of kept) {
        const text = (name === undefined ? (head.match(/`[^`]*`/g) ?? []) : body)
            .map((command) => command.replace(/^[@-]+/, ''))
            .join('\n');
        (0,reach_search/* runTask */.ZZ)(search, file, line, text.replace(/\{\{([^{}]*)\}\}/g, (whole, inner) => values.get(inner.trim()) ?? (0,unknowns/* unknownValue */.Uo)(whole)), filling, place);
        const [, setting, value] = /^set\s+dotenv-(\w+)(?:\s*:=\s*["'](.*)["'])?/.exec(head) ?? [];
        if (setting !== undefined)
            (0,fed_code/* takeVariablesIn */.qO)(search, [value ?? '.env'], (0,reach_search/* inScript */.Th)(here, file));
        const [, module, path] = /^(?:import|mod\??\s+([\w-]+))\??\s*(?:["'](.*)["'])?/.exec(head) ?? [];
        const paths = path ?? (module && ['.just', '/mod.just', '/justfile'].map((end) => module + end)) ?? [];
        for (const other of [paths].flat().flatMap((word) => (0,reach_search/* filesMeantBy */.EW)(search, word, here)))
            follow(search, other, goals.length > 0 || module ? [...wanted] : goals, call, place);
    }
}
const runJust = (search, args, call, place) => {
    const chosen = (0,options/* valuesOf */.sm)(args, /^(-f|--justfile)$/).flatMap((word) => (0,reach_search/* filesMeantBy */.EW)(search, word, place));
    const usual = () => place.current
        .flatMap(paths/* foldersUpFrom */.tD)
        .flatMap((folder) => task_files/* JUSTFILES */.en.flatMap((name) => search.files.at((0,paths/* joinPath */.uJ)(folder, name))));
    const goals = (0,options/* operandsOf */.ep)(args, /^(-[fd]|--(justfile|working-directory))$/).filter((word) => !word.includes('='));
    for (const file of chosen.length > 0 ? chosen : usual())
        follow(search, file, goals, call, place);
    return true;
};

// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/reach/makefile.ts
var makefile = __webpack_require__(66839);
// EXTERNAL MODULE: ./src/reach/started-files.ts
var started_files = __webpack_require__(12252);
;// CONCATENATED MODULE: ./src/reach/make.ts












const VALUED = /^(-[CfIoW]|--(directory|file|makefile|include-dir))$/;
/** Variables that Make, or any program, reads with no mention of them. */
const ALWAYS_READ = /^(\.|MAKE|GNUMAKE|SHELL$|VPATH$|HOME$|ENV$|BASH_ENV$|LD_|DYLD_|NODE_|GIT_|npm_|CC$|CXX$)|PATH$/i;
const RUNS_WHEN_READ = /\$[({](shell|eval|file|guile)\s/;
const statementsOf = (0,store.perStoreAndKey)((store, text) => {
    store.codeSteps.add(text.length / 4);
    return (0,makefile/* parseMakefile */.Ks)(text);
});
const wordsOf = (text) => text
    .split(/[\s|]+/)
    .filter(Boolean)
    .map((word) => word.replace(/^\.\//, ''));
/** Some files with all that they include, and the values of their variables. */
function readAll(search, first, overrides, place) {
    const values = new Map([
        ['MAKE', 'make'],
        ['CURDIR', '.'],
    ]);
    const found = new Map(first.map((file) => [file.path, file]));
    const makefiles = [];
    for (const file of found.values()) {
        const source = search.files.source(file);
        if (!source || source.text.includes('.RECIPEPREFIX'))
            search.pieces.addFile(file, 'other', place);
        const statements = source ? statementsOf(search.files.store, source.text) : [];
        search.spend(statements.length * 3);
        makefiles.push({ file, statements });
        for (const statement of statements) {
            // Where branches set a variable twice, both values are kept.
            if (statement.kind === 'variable')
                values.set(statement.name, [values.get(statement.name) ?? [], statement.value].flat().join(' '));
            const included = statement.kind === 'other' ? /^\s*(?:-|s)?include\s+(.*)/.exec(statement.text)?.[1] : undefined;
            for (const word of wordsOf((0,makefile/* expandMake */.LY)(included ?? '', values)))
                for (const other of (0,started_files/* filesStartedBy */.c)(search, word, place))
                    found.set(other.path, other);
        }
    }
    return { makefiles, values: new Map([...values, ...overrides]) };
}
function fits(target, name) {
    const [start = '', end] = target.split('%');
    return end === undefined ? target === name : name.startsWith(start) && name.endsWith(end);
}
/** The rules for some goals and their prerequisites. A name that is computed may be any. */
function rulesFor(search, goals, rules, values) {
    const targetsOf = (0,collections/* memoize */.Bj)((rule) => wordsOf((0,makefile/* expandMake */.LY)(rule.targets, values)));
    const wanted = new Set(goals);
    const reached = new Set();
    for (const name of wanted) {
        search.spend(rules.length / 4);
        const isOpen = (0,makefile/* isComputed */.YQ)(name);
        for (const rule of rules) {
            const isWanted = (target) => target === '.DEFAULT' ||
                (isOpen
                    ? !target.startsWith('.') && target.startsWith(name.replace(/[\uFDD0-\uFDEF$`].*/s, ''))
                    : (0,makefile/* isComputed */.YQ)(target) || fits(target, name));
            if (reached.has(rule) || !targetsOf(rule).some(isWanted))
                continue;
            reached.add(rule);
            for (const word of wordsOf((0,makefile/* expandMake */.LY)(rule.prerequisites, values)))
                wanted.add(word.includes('%') ? word.replace('%', (0,unknowns/* unknownValue */.Uo)('%')) : word);
        }
    }
    return reached;
}
/** Everything but other targets' rules, and variables that nothing here reads. */
function bearingOn(reached, statements) {
    const isSetting = (rule) => /^\.[A-Z_]+$/.test(rule.targets) && rule.targets !== '.PHONY';
    const kept = new Set(statements.filter((item) => {
        if (item.kind === 'rule')
            return reached.has(item) || isSetting(item) || RUNS_WHEN_READ.test(item.targets + item.prerequisites);
        return (item.kind === 'other' ||
            /^\s*export\s/.test(item.text) ||
            ALWAYS_READ.test(item.name) ||
            (RUNS_WHEN_READ.test(item.value) && !/^[^:=]*\??=/.test(item.text)));
    }));
    const variables = (0,collections/* groupBy */.$z)(statements.filter((item) => item.kind === 'variable'), ({ name }) => name);
    for (const { text } of kept) {
        const readsAll = /\$[({]\w*\$[({]|^\s*export\s*$|\.EXPORT_ALL_VARIABLES/.test(text);
        for (const name of readsAll
            ? variables.keys()
            : (text.match(/[\w.-]+/g) ?? []).flatMap((word) => [word, ...word.split(/[.-]/)]))
            for (const item of variables.get(name) ?? [])
                kept.add(item);
    }
    return kept;
}
/** As they reach a shell. Make takes a `$` in one for a variable, which leaves the parts around it. */
const secretsIn = (statements, values) => statements
    .flatMap((item) => (item.kind === 'variable' ? (0,secret_values/* secretsAmong */.o0)(item.name, [item.value]) : []))
    .flatMap((secret) => (0,makefile/* forTheShell */.Hk)((0,makefile/* expandMake */.LY)(secret, values)).split(unknowns/* UNKNOWN_VALUES */.qS));
const runMake = (search, args, call, outer) => {
    const place = (0,reach_search/* movedTo */.rh)(outer, (0,options/* valuesOf */.sm)(args.flatMap((word) => (/^-C./.test(word) ? ['-C', word.slice(2)] : word)), /^(-C|--directory)$/));
    const chosen = (0,options/* valuesOf */.sm)(args, /^(-f|--file|--makefile)$/);
    for (const word of chosen)
        search.takeWritten(word, place, { start: undefined, isMissing: false });
    const operands = (0,options/* operandsOf */.ep)(args, VALUED).filter((word) => !/^\d+$/.test(word));
    const overrides = operands
        .filter((word) => word.includes('='))
        .map((word) => [word.replace(/[:?+]?=.*/s, ''), word.replace(/^[^=]*=/, '')]);
    for (const folder of place.current.filter((current) => search.isNew('make', current, args))) {
        const here = { ...place, current: [folder] };
        const first = (chosen.length > 0 ? chosen : task_files/* MAKEFILES */.Kv).flatMap((name) => (0,reach_search/* filesMeantBy */.EW)(search, name, here));
        const { makefiles, values } = readAll(search, first, overrides, here);
        const all = makefiles.flatMap(({ statements }) => statements);
        const rules = all.filter((item) => item.kind === 'rule');
        const firstTargets = makefiles.flatMap(({ statements }) => statements
            .flatMap((item) => (item.kind === 'rule' && !/^\.[A-Z]|%/.test(item.targets) ? [item.targets] : []))
            .slice(0, 1));
        const named = operands.filter((word) => !word.includes('='));
        const goals = named.length > 0 ? named : wordsOf((0,makefile/* expandMake */.LY)(values.get('.DEFAULT_GOAL') ?? firstTargets.join(' '), values));
        // Make first brings its own files up to date.
        const reached = rulesFor(search, [...goals, ...makefiles.map(({ file }) => (0,paths/* pathFrom */.Iw)(folder, file.path))], rules, values);
        const kept = bearingOn(reached, all);
        const filling = (0,shell_call/* withSecrets */.a9)(call, [
            ...secretsIn(all, values),
            ...overrides.flatMap(([name, value]) => (0,secret_values/* secretsAmong */.o0)(name, [value])),
        ]);
        for (const { file, statements } of makefiles) {
            const own = statements.filter((item) => kept.has(item));
            const line = own.find((item) => item.kind === 'rule' && reached.has(item))?.line;
            const phony = statements
                .flatMap((item) => (item.kind === 'rule' && item.targets === '.PHONY' ? wordsOf(item.prerequisites) : []))
                .filter((name) => goals.includes(name) && search.files.tree.resolve((0,paths/* joinPath */.uJ)(folder, name)).kind !== 'missing');
            if (own.length > 0 || first.includes(file))
                search.pieces.addTask(file, named.join(' ').replace(unknowns/* UNKNOWN_VALUES */.qS, '…') || 'default', [own.map(({ text }) => text), phony], line, place, () => [own.map(({ text }) => (0,upkeep/* recipeWithoutLintedPaths */.$A)(text)), phony]);
            for (const item of own) {
                const automatic = item.kind === 'rule'
                    ? new Map([...values, ['@', item.targets], ['<', item.prerequisites], ['^', item.prerequisites]])
                    : values;
                const commands = item.kind === 'rule'
                    ? item.recipe
                    : ((0,makefile/* forTheShell */.Hk)((0,makefile/* expandMake */.LY)(item.text, values)).match(/`[^`]*`|(?<=!=).*|(?<=^SHELL\s*:?=).*/g) ?? []);
                for (const command of commands)
                    (0,reach_search/* runTask */.ZZ)(search, file, item.line, (0,makefile/* forTheShell */.Hk)(item.kind === 'rule' ? (0,makefile/* expandMake */.LY)(command, automatic) : command).replace(/^[\s@+-]+/gm, ''), filling, place, folder);
            }
        }
    }
    return true;
};

// EXTERNAL MODULE: ./src/reach/package-scripts.ts
var package_scripts = __webpack_require__(78178);
// EXTERNAL MODULE: ./src/reach/task-tables/follow.ts + 6 modules
var task_tables_follow = __webpack_require__(63277);
;// CONCATENATED MODULE: ./src/reach/runners.ts














const CHOOSES_FILE = /^(-[cft]|--(config|\w*file))$/;
/** For a program whose tasks are not told apart, its whole file counts, and the code that the file names. */
const wholeFiles = ({ names, folders = [], verbs }) => (search, args, _, place) => {
    if (verbs && !(args.length > 0 ? args : ['']).some((word) => verbs.test(word)))
        return false;
    const chosen = (0,options/* valuesOf */.sm)(args, CHOOSES_FILE).filter((word) => /\.(ya?ml|toml|ini|json)$/.test(word));
    const below = folders.flatMap(({ folder, ending }) => (0,places/* pathsMeantBy */.Vt)(folder, place)
        .flatMap(search.files.below)
        .filter(({ path }) => path.endsWith(ending) && !(0,languages/* isDataName */.MY)(path)));
    const named = [...names, ...chosen].flatMap((name) => (0,reach_search/* filesMeantBy */.EW)(search, name, place));
    for (const file of [...named, ...below])
        search.take(file, place, { syntax: (0,languages/* syntaxOfName */.WC)(file.path) ?? 'other' });
    return false;
};
const runGoFolder = wholeFolders('run', task_files/* FOLDER_RUNNERS */.ps.go);
/** `go tool NAME` starts a package that `go.mod` lists, which may be the repository's own. */
const runGo = (search, args, call, place) => {
    const [verb, name] = args;
    for (const file of verb === 'tool' ? place.current.flatMap(search.files.around('go.mod')) : []) {
        const words = search.files.source(file)?.text.split(/\s+/) ?? [];
        const module = words[words.indexOf('module') + 1] ?? '';
        for (const path of words.filter((word) => (0,paths/* isInside */.FK)(module, word) && (0,paths/* baseName */.Fl)(word) === name))
            runGoFolder(search, ['run', (0,unknowns/* inCheckout */.YU)((0,paths/* joinPath */.uJ)((0,paths/* folderOf */.yS)(file.path), (0,paths/* pathFrom */.Iw)(module, path)))], call, place);
    }
    return runGoFolder(search, args, call, place);
};
const runNodeScript = (search, args, call, place) => args[0] === '--run' && (0,package_scripts/* runPackageManager */.JS)(search, ['run', ...args.slice(1)], call, place);
const each = (programs, runner) => programs.map((program) => ({ program, runner }));
const ALL_RUNNERS = [
    ...Object.entries(task_tables_follow/* TABLE_FORMATS */.Aj).flatMap(([program, format]) => each([program], (0,task_tables_follow/* runTableTasks */.qy)(format))),
    ...Object.entries(task_files/* WHOLE_FILES */.SS)
        .filter(([program]) => !(program in task_tables_follow/* TABLE_FORMATS */.Aj))
        .flatMap(([program, file]) => each([program], wholeFiles(file))),
    ...each(['lint-staged'], package_scripts/* runLintStaged */.PJ),
    ...each(task_files/* PACKAGE_MANAGERS */.Ab, package_scripts/* runPackageManager */.JS),
    ...each(task_files/* SCRIPT_LISTS */.e4, (0,package_scripts/* runScriptLists */.ml)(false)),
    ...each(task_files/* MONOREPO_RUNNERS */.cm, (0,package_scripts/* runScriptLists */.ml)(true)),
    ...each(['make', 'gmake'], runMake),
    ...each(['node'], runNodeScript),
    ...each(['deno'], package_scripts/* runDenoTask */.jE),
    ...each(['just'], runJust),
    ...each(['run-parts'], wholeFolders(undefined, /./)),
    ...each(['go'], runGo),
    ...each(['cargo'], runCargo),
    ...each(['dotnet'], wholeFolders('run', task_files/* FOLDER_RUNNERS */.ps.dotnet)),
    ...each(['swift'], wholeFolders('run', task_files/* FOLDER_RUNNERS */.ps.swift)),
];
/** Programs that find their code in a file that the command does not name. Some look in more than one way. */
const RUNNERS = new Map([...(0,collections/* groupBy */.$z)(ALL_RUNNERS, ({ program }) => program)].map(([program, ways]) => [
    program,
    (...given) => ways.some(({ runner }) => runner(...given)),
]));


/***/ }),

/***/ 7587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bx: () => (/* binding */ isOfJobOrTask),
/* harmony export */   EW: () => (/* binding */ filesMeantBy),
/* harmony export */   Th: () => (/* binding */ inScript),
/* harmony export */   ZZ: () => (/* binding */ runTask),
/* harmony export */   rh: () => (/* binding */ movedTo)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43615);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23024);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22803);





/** Such a search looks for calls. Any other collects the code behind a hook or a server. */
const isOfJobOrTask = ({ options }) => options.purpose === 'ci' || options.purpose === 'task';
const inScript = (place, script) => ({
    ...place,
    script,
    chain: place.chain.at(-1) === script.path ? place.chain : [...place.chain, script.path],
});
const filesMeantBy = ({ files }, word, place) => (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsMeantBy */ .Vt)(word, place).flatMap(files.at);
/** The place after an option such as `-C` has moved it. */
function movedTo(place, folders) {
    if (folders.length === 0)
        return place;
    const current = folders.reduce((from, folder) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...(0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsMeantBy */ .Vt)(folder, { ...place, current: from }), ...((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(folder) ? [] : from)]), place.current);
    return { ...place, current, likely: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...current, ...place.likely]) };
}
/** Runs a task's shell code in the folder of its file. */
function runTask(search, file, line, text, call, place, folder = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path)) {
    const variables = call.variables.subshell();
    variables.setForPrograms('PWD', [(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .inCheckout */ .YU)(folder)]);
    const originAt = (offset) => (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_4__/* .fileOrigin */ .DV)(file.target.path, typeof line === 'number' ? line : line(offset));
    search.runShell({ text, originAt, secrets: call.secrets }, variables, inScript(place, file));
}


/***/ }),

/***/ 94951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ followSource),
  J: () => (/* binding */ runInline)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/paths.ts
var common_paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/shell/variables.ts
var shell_variables = __webpack_require__(86743);
// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(47573);
// EXTERNAL MODULE: ./src/reach/data-files.ts
var data_files = __webpack_require__(99513);
// EXTERNAL MODULE: ./src/reach/files.ts + 2 modules
var reach_files = __webpack_require__(34791);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/reach/places.ts
var places = __webpack_require__(22803);
;// CONCATENATED MODULE: ./src/reach/guard-programs.ts
// The data of a guard in Python or JavaScript that no literal text of it names whole.






/** The folder of the script holds other hooks too, so it counts only by a wildcard for data. */
function takeListed(search, words, place) {
    const paths = words.flatMap((word) => {
        const isOfData = (0,places/* isGlob */.fg)(word) && word.includes('/') && (0,languages/* isDataName */.MY)(word);
        const holdsScript = (path) => (0,common_paths/* isInside */.FK)((0,places/* isGlob */.fg)(path) ? (0,places/* literalFolderOf */.Xd)(path) : path, place.script?.path ?? '');
        return (0,places/* pathsMeantBy */.Vt)(word, place).filter((path) => isOfData || !holdsScript(path));
    });
    (0,data_files/* takeDataNamedBy */.qh)(search, paths.map(unknowns/* inCheckout */.YU), place, 'opened');
}
function takeFilesOfGuard(search, program, place) {
    const script = place.script?.path ?? '';
    search.spend(program.builtNames().length * program.stepsInAFlow);
    const built = program.builtNames().filter(({ word, pattern }) => (0,languages/* isDataName */.MY)(pattern) && program.flows.opens(word));
    takeListed(search, [...program.listed(), ...built.map(({ pattern }) => pattern)], place);
    if (place.isInTool)
        return;
    const own = program.ownEndings().map((ending) => (0,unknowns/* inCheckout */.YU)((0,common_paths/* withEnding */.AQ)(script, ending)));
    (0,data_files/* takeDataNamedBy */.qh)(search, [...own, ...(program.imports.some((name) => /^dotenv\b/.test(name)) ? ['.env'] : [])], place, 'opened');
    const current = (0,collections/* unique */.Am)([...(0,common_paths/* foldersUpFrom */.tD)((0,common_paths/* folderOf */.yS)(script)), ...place.current]);
    for (const word of program.tested())
        (0,data_files/* takeSwitch */.IS)(search, word, { ...place, current });
}

// EXTERNAL MODULE: ./src/reach/javascript.ts
var javascript = __webpack_require__(44736);
// EXTERNAL MODULE: ./src/reach/search.ts
var reach_search = __webpack_require__(7587);
;// CONCATENATED MODULE: ./src/reach/mentions.ts
// The files that the literal texts of a program may mean.




const wordsOfFiles = (0,collections/* memoizeWeakly */.qe)((files) => (0,collections/* memoizeWeakly */.qe)(({ words }) => words.filter((word) => files.hasName((0,common_paths/* baseName */.Fl)(word.replaceAll('\\', '/'))))));
/** The files that a word of a literal text may mean. A bare name may lie anywhere below the script's folder. */
function filesMentioned(search, word, file, place) {
    const folder = (0,common_paths/* folderOf */.yS)(file?.path ?? '');
    const current = (0,collections/* unique */.Am)([...(file ? [folder] : []), ...place.current]);
    // What stands before a leading slash is most often a variable.
    const near = [word, `.${word}`]
        .slice(0, /^[/\\]/.test(word) ? 2 : 1)
        .flatMap((path) => (0,reach_search/* filesMeantBy */.EW)(search, path, { ...place, current }));
    const isBare = folder !== '' && !word.includes('/') && !place.isApplication;
    return isBare ? (0,collections/* unique */.Am)([...near, ...search.files.namedBelow(folder, word)]) : near;
}
const topFolderOf = (path = '') => path.split('/', 1)[0];
/** The files of one name whose folder a program spells just before that name. Of several copies, it means its own. */
function filesJoined({ files }, word, program, file) {
    const name = (0,common_paths/* baseName */.Fl)(word);
    const ends = program.joinedPaths().get(name);
    const found = ends ? files.named(name).filter(({ path }) => ends.some((end) => `/${path}`.endsWith(end))) : [];
    const own = found.filter(({ path }) => topFolderOf(path) === topFolderOf(file?.path));
    return own.length > 0 ? own : found;
}
/** A guard's data with a bare name may also lie in a folder above its script, or in one that it names elsewhere. */
function filesAround({ files, options }, word, { texts }, file) {
    if (options.purpose !== 'guard' || !file || word.includes('/') || !(0,languages/* isDataName */.MY)(word))
        return [];
    return files
        .named(word)
        .filter(({ path }) => (0,common_paths/* isInside */.FK)((0,common_paths/* folderOf */.yS)(path), file.path) || texts().includes((0,common_paths/* folderOf */.yS)(path)));
}
const knownMentions = (0,collections/* memoizeWeakly */.qe)(() => (0,collections/* memoizeWeakly */.qe)(() => new Map()));
/** Kept, since many hooks start the same program with other arguments. */
function mentionsIn(search, program, file, place) {
    const key = JSON.stringify([
        file?.path,
        search.options.purpose,
        place.isInTool,
        place.current,
        place.likely,
        place.isApplication,
    ]);
    return (0,collections/* cached */.PO)(knownMentions(search.files)(program), key, () => wordsOfFiles(search.files)(program).flatMap((word) => {
        const joined = place.isApplication ? [] : filesJoined(search, word, program, file);
        const found = (0,collections/* unique */.Am)([
            ...filesMentioned(search, word, file, place),
            ...joined,
            ...(place.isInTool ? [] : filesAround(search, word, program, file)),
        ]);
        return found.filter(({ path }) => path !== file?.path).map((named) => [word, named]);
    }));
}

// EXTERNAL MODULE: ./src/reach/own-folder.ts
var own_folder = __webpack_require__(44132);
// EXTERNAL MODULE: ./src/reach/prefilter/tasks.ts
var tasks = __webpack_require__(69153);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/reach/built-names.ts
var built_names = __webpack_require__(80246);
// EXTERNAL MODULE: ./src/reach/flows.ts
var flows = __webpack_require__(66862);
// EXTERNAL MODULE: ./src/reach/prefilter/in-programs.ts
var in_programs = __webpack_require__(26976);
// EXTERNAL MODULE: ./src/reach/scan-javascript.ts
var scan_javascript = __webpack_require__(35580);
// EXTERNAL MODULE: ./src/reach/scan-python.ts
var scan_python = __webpack_require__(29049);
// EXTERNAL MODULE: ./src/reach/scan.ts
var scan = __webpack_require__(86302);
// EXTERNAL MODULE: ./src/reach/statements.ts
var statements = __webpack_require__(35801);
;// CONCATENATED MODULE: ./src/reach/program.ts
// What the text of a program in a language other than the shell's shows. Each part is worked out once for all commits.












const SCANNERS = {
    javascript: scan_javascript/* scanJavaScript */.N,
    python: scan_python/* scanPython */.W,
    shell: scan/* scanOther */.s,
    other: scan/* scanOther */.s,
};
/** A word with an ending or a folder that closes a literal text, or a word of one. */
const PATH_WORD = /(?<![\w.\\/-])[\w.\\/-]*[./\\][\w-]+(?=["'`\s;&|)]|$)/g;
/** As in PowerShell's `$PSScriptRoot\lib.ps1`. */
const FOLDER_VARIABLE = /\$(env:)?\w+(?=[\\/])/g;
/** The last two parts of a path that is put together, as in `join(root, "tools", "a.ts")` or `root / "tools" / "a.py"`. */
const JOINED_PATH = /["'/]([\w.-]+)\/?["']\s*[,/+]\s*(?=["']\/?([\w-][\w.-]*)["'])/g;
/** Rust keeps its tests beside the code. */
const TEST_MODULE = /^#\[cfg\(test\)\]\s*mod \w+ \{\r?\n[^]*?(^\}|$(?![^]))/gm;
const withoutTests = (text) => (0,scan/* scanOther */.s)(text.replace(TEST_MODULE, '').replace(FOLDER_VARIABLE, '')).code;
const OWN_ENDING = /(?<=\b(?:__file__|__filename|meta\.\w+)\b.{0,80}["'])\.\w+(?=["'])/g;
const programOf = (0,store.perStoreAndKey)((store, syntax) => (0,collections/* memoize */.Bj)((text) => {
    store.codeSteps.add(text.length / 20);
    const isParsed = syntax === 'javascript' || syntax === 'python';
    const { code, imports } = SCANNERS[syntax](isParsed ? text : text.replace(FOLDER_VARIABLE, ''));
    const imported = new Set(imports);
    return {
        code,
        imports: (0,collections/* unique */.Am)(imports.filter(({ length }) => length <= places/* LONGEST_PATH */.fN)),
        words: (0,collections/* unique */.Am)([
            ...((isParsed || !text.includes('#[cfg(test)]') ? code : withoutTests(text)).match(PATH_WORD) ?? []),
            ...(0,statements/* bareNamesOpenedIn */.L3)(code),
        ]).filter((word) => !imported.has(word) && word.length <= places/* LONGEST_PATH */.fN),
        joinedPaths: (0,collections/* lazy */.RZ)(() => (0,collections/* groupBy */.$z)([...code.matchAll(JOINED_PATH)].map(([, ...names]) => `/${names.join('/')}`), common_paths/* baseName */.Fl)),
        texts: (0,collections/* lazy */.RZ)(() => (isParsed ? (0,statements/* quotedIn */.sQ)(code) : code.split('\n'))),
        // Of another language nothing is known, so it may start any script that it names.
        usageOf: (0,collections/* memoize */.Bj)((word) => (isParsed || (0,languages/* isCompiled */.w_)(word) ? (0,statements/* usageOf */.Fs)(code, word) : 'started')),
        flows: new flows/* Flows */.M(code),
        /** What it costs to follow one name through the code. */
        stepsInAFlow: code.length / 2_000,
        builtNames: (0,collections/* lazy */.RZ)(() => (0,built_names/* builtNamesIn */.g)(code)),
        listedFolders: (0,collections/* lazy */.RZ)(() => (0,built_names/* listedFoldersIn */.U)(code)),
        startedModules: (0,collections/* lazy */.RZ)(() => (0,in_programs/* startedModulesIn */.U$)(code)),
        listed: (0,collections/* lazy */.RZ)(() => (0,statements/* listedIn */.tl)(code)),
        tested: (0,collections/* lazy */.RZ)(() => (0,statements/* testedIn */.n6)(code)),
        /** Those that it puts on its own name. */
        ownEndings: (0,collections/* lazy */.RZ)(() => (0,collections/* unique */.Am)(code.match(OWN_ENDING) ?? [])),
        taskCommands: (0,collections/* lazy */.RZ)(() => (0,in_programs/* taskCommandsIn */.hq)(code)),
        startsNothing: (0,collections/* lazy */.RZ)(() => syntax === 'javascript' && (0,statements/* startsNothing */.$D)(code)),
        startsInterpreters: (0,collections/* lazy */.RZ)(() => (0,statements/* startsInterpreters */.jG)(code)),
    };
}));

// EXTERNAL MODULE: ./src/reach/python.ts
var python = __webpack_require__(81893);
;// CONCATENATED MODULE: ./src/reach/sources.ts
// What a program in a language other than the shell's loads, starts and opens.


















/** How a program takes in a code file that it names, if it does at all. */
function startOf(search, named, usage, program, place) {
    if (usage === 'opened' || usage === 'passive')
        return undefined;
    if ((0,reach_files/* syntaxOfFile */.BY)(search.files, named) === 'shell' || (0,reach_files/* isExecutable */.TV)(named))
        return { isSpawned: true };
    if (usage === 'imported')
        return { isImport: true };
    if (usage === 'subject')
        return undefined;
    // Source code runs only if an interpreter is given it.
    if (usage === 'started' || (program.startsInterpreters() && !(0,languages/* isCompiled */.w_)(named.path)))
        return { isSpawned: true };
    return (0,own_folder/* isInOwnFolder */._9)(place.owner ?? '', named.path) ? { isImport: true } : undefined;
}
/** A file that is no code by its name may still hold some, or a command. */
function takeIfRun(search, { flows }, [word, named], place) {
    if (place.isApplication || place.isInTool || (0,reach_search/* isOfJobOrTask */.Bx)(search))
        return;
    if (!(0,languages/* isProse */.y6)(named.path) && !(0,tasks/* isManifest */.Yh)(named.path) && flows.runsContentOf(word))
        search.pieces.addFile(named, 'data', place);
}
/** A listed folder is most often the program's work, unless it lies among tooling. */
function takeBuiltNames(search, program, place) {
    const { files } = search;
    const script = place.script?.path ?? '';
    const listed = (0,own_folder/* isTooling */.po)(script) ? program.listedFolders() : [];
    for (const { word, pattern } of [...program.builtNames().filter(({ pattern }) => !(0,languages/* isDataName */.MY)(pattern)), ...listed]) {
        search.spend(program.stepsInAFlow);
        const found = (0,places/* pathsMeantBy */.Vt)(pattern, place).flatMap((path) => {
            if ((0,places/* isGlob */.fg)(path))
                return files.matching(path);
            return (0,own_folder/* isHelperOf */.mE)(script, `${path}/`) && !(0,common_paths/* isInside */.FK)(path, script) && files.isFolder(path)
                ? files.matching(`${path}/*`)
                : [];
        });
        const mayRun = (file) => {
            const syntax = (0,reach_files/* syntaxOfFile */.BY)(files, file);
            return syntax === 'shell' || (0,reach_files/* isExecutable */.TV)(file) || (syntax !== undefined && program.flows.interprets(word));
        };
        if (found.length > 0 && program.flows.starts(word))
            for (const file of found.filter(mayRun))
                search.take(file, place, { isSpawned: true });
    }
}
function takeMentioned(search, program, file, place) {
    search.spend(wordsOfFiles(search.files)(program).length);
    // A module may hand a name to the one that imports it.
    const mayStart = place.owner !== file?.path || !program.startsNothing();
    for (const [word, named] of mentionsIn(search, program, file, place)) {
        const isCode = named.target.kind === 'unseen' || (0,reach_files/* syntaxOfFile */.BY)(search.files, named) !== undefined;
        if (!isCode)
            takeIfRun(search, program, [word, named], place);
        if (!isCode && search.options.purpose !== 'guard')
            continue;
        const usage = program.usageOf(word);
        const start = isCode && mayStart ? startOf(search, named, usage, program, place) : undefined;
        if (start)
            search.take(named, place, start);
        else if (isCode ? usage === 'opened' : program.flows.opens(word))
            (0,data_files/* takeDataFile */.qy)(search, named, place, 'opened');
        else if (usage !== 'passive')
            (0,data_files/* takeDataFile */.qy)(search, named, place, 'named');
    }
}
function takeOtherImports(search, code, file, place) {
    const ending = /\.\w+$/.exec(file.path)?.[0] ?? '';
    for (const [, name = ''] of code.matchAll(scan/* OTHER_IMPORT */.r)) {
        const spellings = [ending, '.pm'].map((end) => name.replaceAll('::', '/') + end);
        for (const module of spellings.flatMap((word) => filesMentioned(search, word, file, place)))
            search.take(module, place, { isImport: true });
    }
}
/** The packages of its own module that a Go program imports. */
function takeGoImports(search, code, file, place) {
    const { files } = search;
    const [manifest] = files.around('go.mod')((0,common_paths/* folderOf */.yS)(file.path));
    const module = manifest && /^module\s+(\S+)/m.exec(files.source(manifest)?.text ?? '')?.[1];
    if (!manifest || module === undefined)
        return;
    const packages = (0,collections/* unique */.Am)((0,statements/* quotedIn */.sQ)(code)).filter((name) => (0,common_paths/* isInside */.FK)(module, name) && !(0,places/* isGlob */.fg)(name));
    for (const name of packages)
        for (const found of files.matching((0,common_paths/* joinPath */.uJ)((0,common_paths/* folderOf */.yS)(manifest.path), (0,common_paths/* pathFrom */.Iw)(module, name), '*.go')))
            if (!(0,own_folder/* isTest */.Nu)(found.path))
                search.take(found, place, { isImport: true });
}
function runTasks(search, program, source, place) {
    const [variables, originAt] = [shell_variables/* Variables */.ut.in(place.current[0] ?? ''), () => source.origin(0, 0)];
    for (const text of program.taskCommands())
        search.runShell({ text, originAt }, variables, { ...place, isGuessed: true });
}
/** `file` is undefined for code that a command holds itself. */
function followSource(search, source, syntax, file, outer, variables) {
    const program = programOf(search.files.store, syntax)(source.text);
    const { code, imports, texts } = program;
    if (!outer.isApplication)
        search.spend(imports.length * 5);
    search.options.onSource?.(source, texts, outer.chain);
    if (outer.isFar)
        return search.options.onFarImport?.();
    const isInlineInJob = (0,reach_search/* isOfJobOrTask */.Bx)(search) && !file && !search.options.followsApplication;
    // What inline code imports is all the code that it has.
    const start = { isImport: file !== undefined };
    const place = file ? (0,reach_search/* inScript */.Th)(outer, file) : outer;
    const folders = file ? (0,collections/* unique */.Am)([(0,common_paths/* folderOf */.yS)(file.path), (0,common_paths/* folderOf */.yS)(file.target.path)]) : place.current;
    if (syntax === 'javascript')
        (0,javascript/* takeJavaScriptImports */.x)(search, imports, folders, file, place, start);
    if (isInlineInJob)
        return;
    if (syntax === 'python')
        (0,python/* takePythonImports */.w)(search, program, folders, place, start, variables);
    if (file?.path.endsWith('.go') && search.options.purpose === 'guard')
        takeGoImports(search, code, file, place);
    if (file && (0,languages/* syntaxOfName */.WC)(file.path) === 'other')
        takeOtherImports(search, code, file, place);
    takeMentioned(search, program, file, place);
    const besideIt = { ...place, current: (0,collections/* unique */.Am)([...folders, ...place.current]) };
    if (search.options.purpose === 'guard')
        takeFilesOfGuard(search, program, besideIt);
    if (place.isApplication)
        return;
    takeBuiltNames(search, program, besideIt);
    for (const module of program.startedModules())
        (0,python/* startModule */.z)(search, module, variables, place);
    if (!(0,reach_search/* isOfJobOrTask */.Bx)(search))
        runTasks(search, program, source, place);
}
/** Follows code that a command holds itself. */
function runInline(search, syntax, text, call, place, args) {
    if (syntax === 'shell')
        return search.runShell({ text, originAt: call.origin }, call.variables, place, args);
    followSource(search, new source_file/* SourceFile */.s(call.origin().position.path, text), syntax, undefined, place, call.variables);
}


/***/ }),

/***/ 12252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ isComputedName),
/* harmony export */   c: () => (/* binding */ filesStartedBy)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23024);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34791);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22803);




/** Whether a word's last name is built at run time, with no literal folder before it. */
const isComputedName = (word) => (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .startsUnknown */ .uf)(word) && !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(word)) && word.split('/').every((name) => !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(name));
/** The files that a word may start. An unknown part stands for what its literal folder and ending allow. */
function filesStartedBy(search, word, place) {
    if (isComputedName(word))
        return [];
    const { files } = search;
    const find = (path) => {
        const glob = path.replace(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_VALUES */ .qS, '*');
        const matches = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .isGlob */ .fg)(glob)
            ? files.matching(glob).filter((file) => (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(path) || (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .syntaxOfFile */ .BY)(files, file))
            : [];
        return [...files.at(glob), ...matches];
    };
    const paths = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsMeantBy */ .Vt)(word, place);
    const found = paths.flatMap(find);
    // An unknown folder is most often the script's own.
    const mayBeBeside = found.length === 0 && paths.length > 0 && !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(word) && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(word));
    return mayBeBeside && place.script ? find((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(place.script.path), (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(word))) : found;
}


/***/ }),

/***/ 63277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Aj: () => (/* binding */ TABLE_FORMATS),
  qy: () => (/* binding */ runTableTasks),
  Eh: () => (/* binding */ spellingsOfTasksAt)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/shell/call.ts
var shell_call = __webpack_require__(15228);
// EXTERNAL MODULE: ./src/shell/options.ts
var shell_options = __webpack_require__(400);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/syntax/parsers.ts
var parsers = __webpack_require__(8415);
// EXTERNAL MODULE: ./src/reach/fed-code.ts
var fed_code = __webpack_require__(21468);
// EXTERNAL MODULE: ./src/reach/places.ts
var places = __webpack_require__(22803);
// EXTERNAL MODULE: ./src/reach/search.ts
var reach_search = __webpack_require__(7587);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/syntax/node.ts
var syntax_node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/shell/secret-values.ts
var secret_values = __webpack_require__(2711);
;// CONCATENATED MODULE: ./src/reach/task-tables/task.ts
// What the runners share whose tasks stand in a table of YAML, TOML or JSON.




const layered = (own, outer) => (name) => own.get(name) ?? outer?.(name);
/** A goal that no task answers, so that only what holds for every task is run. */
const NO_TASK = { name: '' };
/** A value that may be given alone or in a list. */
const oneOrMore = (node) => Array.isArray(node?.value) ? node.items : node ? [node] : [];
/** With those that YAML's `<<` merges in, which come first. */
const membersOf = (node) => [
    ...oneOrMore(node?.get('<<')).flatMap(membersOf),
    ...(node?.members.filter(({ name }) => name !== '<<') ?? []),
];
const memberOf = (node, name) => membersOf(node).findLast((member) => member.name === name);
/** A task may be a command alone, or a list of them. */
const entriesOf = (task) => (task.isObject ? membersOf(task) : [task]);
const isScalar = (node) => node.children.length === 0 && typeof node.value !== 'object';
const secretsBelow = (node) => isScalar(node) ? (0,secret_values/* secretsAmong */.o0)(node.name, [node.spelling]) : node.children.flatMap(secretsBelow);
/** The values of a task's variables that no report may show. */
const secretsOf = (0,collections/* memoizeWeakly */.qe)(({ entries }) => entries.flatMap(secretsBelow));
/** The shell code that sets the variables of a table. */
const exportsOf = (table, fill) => membersOf(table)
    .filter((member) => /^[a-z_]\w*$/i.test(member.name) && isScalar(member))
    .map(({ name, spelling }) => `export ${name}=${(0,shell_options/* inSingleQuotes */.dn)(fill(spelling))}; `)
    .join('');
const TEMPLATE = /\{[{%]-?([^{}]*?)-?[}%]\}/g;
const LONGEST_VALUE = 2_000;
/** Fills in `{{ name }}`. Every branch of a condition is kept. */
const filledIn = (text, values) => text.replace(TEMPLATE, (whole, inner) => {
    const [, name = '', rest = ''] = /^\s*(\S*)(.*)/s.exec(inner) ?? [];
    if (/^(else|elif)$/.test(name))
        return '\n';
    if (/^(if|range|with|for|end\w*)$/.test(name))
        return ' ';
    const fallback = /\bdefault\W+(?:value\W+)?(?<=["'])([^"']*)/.exec(rest)?.[1];
    const value = rest.trim() === '' || fallback !== undefined ? (values(name) ?? fallback) : undefined;
    return value !== undefined && value.length <= LONGEST_VALUE ? value : (0,unknowns/* unknownValue */.Uo)(whole);
});

;// CONCATENATED MODULE: ./src/reach/task-tables/composer.ts
// Composer, whose scripts stand in `composer.json`.





const AROUND_INSTALLING = ['pre-*', 'post-*'];
const INSTALLS = /^(install|i|update|u|upgrade|require|r|remove|rm|reinstall|dump-?autoload|create-project)$/;
/** A script is a list of commands, of other scripts after `@`, and of PHP methods. */
function runScript(files, file, script, { args = [] }, steps) {
    for (const step of oneOrMore(script)) {
        const text = step.text.replace(/@(additional_args|no_additional_args)/g, '');
        const ofClass = /^(?:\w+\\)*(\w+)::\w+$/.exec(text)?.[1];
        const [, other, rest = ''] = /^@(?!(?:php|composer|putenv)\s)(\S+)(.*)/s.exec(text) ?? [];
        if (ofClass !== undefined)
            for (const source of files.named(`${ofClass}.php`))
                steps.start(source);
        else if (other !== undefined)
            steps.task({ name: other, args: [...rest.split(' ').filter(Boolean), ...args] });
        else
            steps.shell((0,shell_options/* withArguments */.$I)(text.replace(/^@/, ''), args), step, (0,unknowns/* inCheckout */.YU)((0,paths/* folderOf */.yS)(file.path)));
    }
}
const COMPOSER = {
    syntax: 'json',
    folderOption: /^(-d|--working-dir)$/,
    filesAt: (files, folder) => files.around('composer.json')(folder).slice(0, 1),
    tasksIn(reader, file) {
        const root = reader.rootOf(file);
        return (root?.get('scripts')?.members ?? []).map((script) => ({
            names: [script.name, ...(0,syntax_node/* texts */.Te)(root?.get('scripts-aliases')?.get(script.name))],
            file,
            entries: [script],
            run: (goal, steps) => runScript(reader.files, file, script, goal, steps),
        }));
    },
    goalsIn(words) {
        const [verb, ...rest] = (0,shell_options/* operandsOf */.ep)(words, /^(-d|--(working-dir|timeout))$/);
        if (verb === undefined)
            return [];
        const args = words.includes('--') ? words.slice(words.indexOf('--') + 1) : [];
        const installs = INSTALLS.test(verb) && !words.includes('--no-scripts');
        const names = installs ? AROUND_INSTALLING : [/^run(-script)?$/.test(verb) ? (rest[0] ?? '') : verb];
        return [...names, 'pre-command-run'].map((name) => ({ name, args }));
    },
    spell: (name) => [
        ...['composer', 'composer run', 'composer run-script'].map((start) => `${start} ${name}`),
        ...(/^(pre|post)-/.test(name) ? ['composer install', 'composer update'] : []),
    ],
};

// EXTERNAL MODULE: ./src/reach/task-files.ts
var task_files = __webpack_require__(77248);
;// CONCATENATED MODULE: ./src/reach/task-tables/mise.ts
// mise, whose tasks stand in `mise.toml` or are scripts in a folder of tasks.







/** The versions of tools are dependencies. */
const IDLE_IN_FILE = /^(tasks|tools|min_version|_)$/;
function goalOf(text) {
    const [name = '', ...args] = text.trim().split(/\s+/);
    return { name, args };
}
const valuesIn = (node, key) => oneOrMore(node).map((item) => (item.get(key) ?? item).text);
/** The table `_` of `env` names scripts to source, files of variables, and folders of programs. */
function exportsIn(owner, folder, fill) {
    const lines = oneOrMore(owner.get('env')).map((table) => {
        const folders = valuesIn(table.get('_')?.get('path'), 'path').map((path) => (0,unknowns/* pathIn */.lW)(folder, fill(path)));
        const scripts = valuesIn(table.get('_')?.get('source'), 'path').map((path) => (0,unknowns/* pathIn */.lW)(folder, fill(path)));
        return [
            exportsOf(table, fill),
            ...folders.map((path) => `${(0,shell_options/* withArguments */.$I)('export', [`PATH=${path}`])}:"$PATH"; `),
            ...scripts.map((path) => `${(0,shell_options/* withArguments */.$I)('.', [path])}; `),
        ].join('');
    });
    return lines.join('');
}
function loadVariables(owner, { folder, fill }, steps) {
    for (const table of oneOrMore(owner.get('env')))
        for (const file of valuesIn(table.get('_')?.get('file'), 'path'))
            steps.loadVariables(fill(file), folder);
}
function runTask(node, project, goal, steps) {
    const { fill } = project;
    const folder = (0,unknowns/* pathIn */.lW)(project.folder, fill(node.get('dir')?.text ?? '.'));
    const exports = project.exports + exportsIn(node, project.folder, fill);
    const stepsAt = (...keys) => keys.flatMap((key) => oneOrMore(node.get(key)));
    loadVariables(node, project, steps);
    for (const step of stepsAt('depends', 'depends_post'))
        steps.task(goalOf(fill((step.get('task') ?? step.get(0) ?? step).text)));
    for (const step of node.isObject ? stepsAt('run', 'run_windows', 'file') : oneOrMore(node)) {
        const command = step.name === 'file' ? (0,shell_options/* withArguments */.$I)('', [(0,unknowns/* pathIn */.lW)(project.folder, step.text)]) : fill(step.text);
        if (!step.isObject)
            steps.shell(exports + (0,shell_options/* withArguments */.$I)(command, goal.args), step, folder);
        for (const name of oneOrMore(step.first('task', 'tasks')))
            steps.task(goalOf(fill(name.text)));
    }
}
const tasksAmong = (file, table, project) => (table?.members ?? []).map((node) => ({
    names: [node.name, ...oneOrMore(node.get('alias')).map(({ text }) => text)],
    file,
    entries: entriesOf(node),
    run: (goal, steps) => runTask(node, project, goal, steps),
}));
const DEPENDS = /(?<=^(?:#|\/\/) ?\[?MISE\]? +depends\w* ?=).*/gm;
/** `lint/shell.sh` is the task `lint:shell`. A comment in it can name the tasks that it depends on. */
const scriptsIn = (files, folder) => files.below(folder).map((file) => ({
    names: [
        (0,paths/* withEnding */.AQ)((0,paths/* pathFrom */.Iw)(folder, file.path), '')
            .replace(/\/_default$/, '')
            .replaceAll('/', ':'),
    ],
    file,
    entries: [],
    run({ args }, steps) {
        const lists = files.source(file)?.text.match(DEPENDS) ?? [];
        for (const [, name = ''] of lists.join().matchAll(/["']([^"']+)["']/g))
            steps.task(goalOf(name));
        steps.start(file, args);
    },
}));
function tasksIn(reader, file) {
    const root = reader.rootOf(file);
    if (!root)
        return [];
    const here = (0,paths/* folderOf */.yS)(file.path).replace(/(^|\/)(\.config(\/mise)?|\.?mise)(\/conf\.d)?$/, '');
    const folder = (0,unknowns/* inCheckout */.YU)(here);
    const values = new Map([['config_root', folder]]);
    for (const { name, spelling } of root.get('vars')?.members ?? [])
        values.set(`vars.${name}`, spelling);
    const fill = (text) => filledIn(text, layered(values));
    const project = { folder, fill, exports: exportsIn(root, folder, fill) };
    const included = (0,syntax_node/* texts */.Te)(root.get('task_config')?.get('includes'))
        .flatMap((word) => (0,places/* pathsMeantBy */.Vt)(word, { current: [here], likely: [] }))
        .flatMap((path) => [
        ...scriptsIn(reader.files, path),
        ...reader.files.at(path).flatMap((other) => tasksAmong(other, reader.rootOf(other), project)),
    ]);
    const shared = {
        names: [],
        file,
        entries: membersOf(root).filter(({ name }) => !IDLE_IN_FILE.test(name)),
        run(_, steps) {
            loadVariables(root, project, steps);
            steps.shell(project.exports, root.get('env') ?? root, folder);
            for (const hook of root.get('hooks')?.members ?? [])
                for (const command of valuesIn(hook, 'script'))
                    steps.shell(fill(command), hook, folder);
        },
    };
    return [shared, ...tasksAmong(file, root.get('tasks'), project), ...included];
}
const VALUED = /^(-[CEjost]|--(cd|env|jobs|output|shell|tool))$/;
const USES_PROJECT = /^(exec|x|env|e|hook-env|activate|install|i)$/;
const RUNS_NOTHING = /^(version|v|ls|list|which|where|doctor|trust|settings|tasks|current|help|)$/;
const MISE = {
    syntax: 'toml',
    folderOption: /^(-C|--cd)$/,
    filesAt: (files, folder) => [
        ...task_files/* MISE_FILES */.L8.flatMap((name) => files.around(name)(folder)),
        ...(0,paths/* foldersUpFrom */.tD)(folder).flatMap((outer) => task_files/* MISE_PART_FOLDERS */.Rh.flatMap((name) => files.below((0,paths/* joinPath */.uJ)(outer, name)))),
    ],
    tasksIn,
    scriptsAt: (files, folder) => (0,paths/* foldersUpFrom */.tD)(folder).flatMap((outer) => task_files/* MISE_TASK_FOLDERS */.dt.flatMap((name) => scriptsIn(files, (0,paths/* joinPath */.uJ)(outer, name)))),
    goalsIn(words) {
        const [verb = '', second] = (0,shell_options/* operandsOf */.ep)(words, VALUED);
        const isRun = /^(run|r|watch|w)$/.test(verb) || (verb === 'tasks' && second === 'run');
        if (!isRun && USES_PROJECT.test(verb))
            return [NO_TASK];
        if (!isRun && RUNS_NOTHING.test(verb))
            return [];
        const rest = words.slice(words.indexOf(verb === 'tasks' ? 'run' : verb) + Number(isRun));
        const starts = [0, ...rest.flatMap((word, index) => (word === ':::' ? index + 1 : []))];
        return starts.map((start, index) => {
            const own = rest.slice(start, (starts[index + 1] ?? Infinity) - 1);
            const [name = 'default'] = (0,shell_options/* operandsOf */.ep)(own, VALUED);
            return { name, args: own.slice(own.indexOf(name) + 1).filter((word) => word !== '--') };
        });
    },
    spell: (name) => ['mise run', 'mise r', 'mise', 'mise tasks run'].map((start) => `${start} ${name}`),
};

// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
;// CONCATENATED MODULE: ./src/reach/task-tables/nx.ts
// Nx, whose targets stand in each `project.json` and in `nx.json`. A task's name is `project:target`.





/** The options of other executors are the settings of a linter, a compiler or a test runner. */
function entriesOfTarget(target) {
    const executor = target.get('executor')?.text ?? 'nx:run-commands';
    const runsCommands = /:run-(commands|script)$/.test(executor);
    const keys = [
        'executor',
        'dependsOn',
        'cache',
        'inputs',
        ...(runsCommands ? ['command', 'options', 'configurations'] : []),
    ];
    return keys.flatMap((key) => target.get(key) ?? []);
}
function runTarget(file, project, target, { args }, steps) {
    for (const step of oneOrMore(target.get('dependsOn'))) {
        const name = (step.get('target') ?? step).text;
        const isOwn = !step.isObject && !name.startsWith('^');
        steps.task({ name: `${isOwn ? project : '*'}:${name.replace('^', '')}` });
        if (name.includes(':'))
            steps.task({ name });
    }
    const fill = (text) => text.replaceAll('{workspaceRoot}', unknowns/* CHECKOUT */.$b).replaceAll('{projectRoot}', (0,unknowns/* inCheckout */.YU)((0,paths/* folderOf */.yS)(file.path)));
    const usual = target.get('options');
    for (const options of [target, usual, ...(target.get('configurations')?.members ?? [])]) {
        const optionAt = (key) => options?.get(key) ?? usual?.get(key);
        const folder = (0,unknowns/* pathIn */.lW)(unknowns/* CHECKOUT */.$b, fill(optionAt('cwd')?.text ?? '.'));
        for (const { text } of oneOrMore(options?.get('envFile')))
            steps.loadVariables(fill(text), unknowns/* CHECKOUT */.$b);
        for (const step of ['command', 'commands'].flatMap((key) => oneOrMore(options?.get(key)))) {
            const command = fill((step.get('command') ?? step).text);
            steps.shell(exportsOf(optionAt('env'), fill) + (0,shell_options/* withArguments */.$I)(command, args), step, folder);
        }
    }
}
const RUNS_NO_TARGET = /^(mcp|graph|show|list|report|reset|daemon|format(:\w+)?|sync(:check)?|)$/;
const NX = {
    syntax: 'json',
    folderOption: /^--cwd$/,
    filesAt: (files, folder) => [...files.around('nx.json')(folder), ...files.named('project.json')],
    tasksIn(reader, file) {
        const root = reader.rootOf(file);
        const isDefaults = (0,paths/* baseName */.Fl)(file.path) === 'nx.json';
        const project = (0,records/* textAt */.$6)(root?.value, 'name') ?? '*';
        return (root?.get(isDefaults ? 'targetDefaults' : 'targets')?.members ?? []).map((target) => ({
            names: [`${project}:${target.name}`],
            file,
            entries: entriesOfTarget(target),
            run: (goal, steps) => runTarget(file, project, target, goal, steps),
        }));
    },
    goalsIn(words) {
        const [verb = '', subject] = (0,shell_options/* operandsOf */.ep)(words, /^(-c|--configuration)$/);
        // A configuration may follow the target's name, which may hold a colon itself.
        if (verb === 'run')
            return subject ? [subject, subject.replace(/:[^:]*$/, '')].map((name) => ({ name })) : [];
        if (RUNS_NO_TARGET.test(verb))
            return [];
        if (!/^(run-many|affected)$/.test(verb))
            return [{ name: `${subject ?? '*'}:${verb}` }];
        const names = words.slice(1).flatMap((word) => word.replace(/^--?[\w-]+=/, '').split(','));
        return names.map((name) => ({ name: `*:${name}` }));
    },
    spell(name) {
        const [project = '', target = ''] = name.split(/:(.*)/s);
        const ofAll = [`run-many -t ${target}`, `affected -t ${target}`];
        const commands = project === '*' ? ofAll : [`run ${name}`, `${target} ${project}`, ...ofAll];
        return commands.flatMap((rest) => ['', 'npx ', 'pnpm ', 'yarn ', 'pnpm exec '].map((run) => `${run}nx ${rest}`));
    },
};

;// CONCATENATED MODULE: ./src/reach/task-tables/pieces.ts
// The parts of a table of tasks in which an edit changes what a command runs.


const DESCRIBES = /^(desc|description|summary)$/;
/** These skip a task that is up to date, or change what it prints. That can turn a guard off. */
const SKIPS_OR_QUIETS = /^(sources|generates|inputs|outputs?|cache|method|interval|silent|quiet|hide|label|prefix)$/;
function partsOf({ options }, { names: [name], file, entries }) {
    const isIdle = (key) => DESCRIBES.test(key) || (options.purpose !== 'guard' && SKIPS_OR_QUIETS.test(key));
    // A task that is a command alone has its own name for a key.
    const counted = entries.filter((entry) => !isIdle(entry.name) || name?.endsWith(entry.name));
    return counted.flatMap((entry) => name === undefined && entry.name === 'vars'
        ? membersOf(entry).map((own) => ({
            file,
            title: `vars.${own.name}`,
            entry: own,
            needsMention: isScalar(own) && /^\w+$/.test(own.name),
        }))
        : [{ file, title: name ?? `top-level ${entry.name}`, entry }]);
}
/** `tasks` are those that the command leads to. */
function addPieces(search, tasks, place) {
    const parts = [...tasks].flatMap((task) => partsOf(search, task));
    const variables = (0,collections/* groupBy */.$z)(parts.filter(({ needsMention }) => needsMention), ({ entry }) => entry.name);
    const counted = new Set(parts.filter(({ needsMention }) => !needsMention));
    for (const { entry } of counted)
        for (const part of (entry.spelling.match(/\w+/g) ?? []).flatMap((word) => variables.get(word) ?? []))
            counted.add(part);
    for (const own of (0,collections/* groupBy */.$z)(counted, ({ file, title }) => `${file.path}\0${title}`).values()) {
        const [{ file, title, entry: first }] = own;
        const content = own.map(({ entry }) => [entry.key, entry.value]);
        search.pieces.addTask(file, title, content, first.position.line, place);
    }
}

;// CONCATENATED MODULE: ./src/reach/task-tables/taskfile.ts
// Task, whose tasks stand in `Taskfile.yml` and in the files that it includes.








const taskfile_IDLE_IN_FILE = /^(tasks|version)$/;
/** Each variable of a table may use those before it. */
function variablesIn(table, outer) {
    const own = new Map();
    const all = layered(own, outer);
    for (const member of membersOf(table))
        own.set(`.${member.name}`, isScalar(member) ? filledIn(member.spelling, all) : (0,unknowns/* unknownValue */.Uo)(member.spelling));
    return own;
}
const withVariables = (outer, table) => layered(variablesIn(table, outer), outer);
/** Variables can come from commands and from files. */
function setUp(owner, values, folder, steps) {
    for (const variable of ['vars', 'env'].flatMap((key) => membersOf(memberOf(owner, key)))) {
        const command = memberOf(variable, 'sh');
        if (command)
            steps.shell(filledIn(command.text, values), command, folder);
    }
    for (const file of (0,syntax_node/* texts */.Te)(memberOf(owner, 'dotenv')))
        steps.loadVariables(filledIn(file, values), folder);
}
function taskfile_runTask(node, scope, goal, steps) {
    const given = layered(new Map(goal.values).set('.CLI_ARGS', (0,shell_options/* withArguments */.$I)('', goal.args).trim()), scope.values);
    const values = withVariables(given, memberOf(node, 'vars'));
    const folder = (0,unknowns/* pathIn */.lW)(scope.folder, filledIn(memberOf(node, 'dir')?.text ?? '.', values));
    const exports = scope.exports + exportsOf(memberOf(node, 'env'), (text) => filledIn(text, values));
    const ask = (name, step, own) => steps.task({
        name: name.startsWith(':') ? name.slice(1) : `${scope.prefixes[0]}${name}`,
        args: goal.args ?? [],
        values: new Map([...(goal.values ?? []), ...variablesIn(memberOf(step, 'vars'), own)]),
    });
    function take(step, isDependency, outer = values) {
        const rounds = (memberOf(step, 'for')?.items ?? []).map((item) => layered(new Map([['.ITEM', item.spelling]]), outer));
        for (const own of rounds.length > 0 ? rounds : [outer]) {
            const name = isDependency && !step.isObject ? step : memberOf(step, 'task');
            if (name)
                ask(filledIn(name.spelling, own), step, own);
            else if (!step.isObject)
                steps.shell(exports + filledIn(step.spelling, own), step, folder);
            for (const inner of membersOf(step))
                if (/^(cmd|sh|defer|if)$/.test(inner.name))
                    take(inner, false, own);
        }
    }
    setUp(node, values, folder, steps);
    const stepsAt = (...keys) => keys.flatMap((key) => oneOrMore(memberOf(node, key)));
    for (const step of stepsAt('deps'))
        take(step, true);
    for (const step of node.isObject ? stepsAt('if', 'preconditions', 'status', 'cmd', 'cmds') : oneOrMore(node))
        take(step, false);
}
const filesIn = (files, folder) => task_files/* TASKFILES */.D2.flatMap((name) => files.at((0,paths/* joinPath */.uJ)(folder, name)));
function includedBy(reader, file, entry, scope) {
    const { files } = reader;
    const fill = (node) => filledIn(node?.text ?? '', scope.values);
    const here = { current: [(0,paths/* folderOf */.yS)(file.path)], likely: [] };
    const namespaces = [entry.name, ...(0,syntax_node/* texts */.Te)(memberOf(entry, 'aliases'))].map((name) => `${name}:`);
    const folder = memberOf(entry, 'dir');
    const inner = {
        ...scope,
        prefixes: memberOf(entry, 'flatten')?.value === true
            ? scope.prefixes
            : scope.prefixes.flatMap((prefix) => namespaces.map((name) => prefix + name)),
        folder: folder ? (0,unknowns/* pathIn */.lW)((0,unknowns/* inCheckout */.YU)((0,paths/* folderOf */.yS)(file.path)), fill(folder)) : scope.folder,
        values: withVariables(scope.values, memberOf(entry, 'vars')),
        outer: [...scope.outer, file.path],
    };
    (0,limits/* enforce */.FE)('nesting', inner.prefixes.length);
    return (0,places/* pathsMeantBy */.Vt)(fill(memberOf(entry, 'taskfile') ?? entry), here)
        .flatMap((path) => (0,unknowns/* isKnown */.qE)(path) ? [...files.at(path), ...filesIn(files, path)] : files.matching(path.replace(unknowns/* UNKNOWN_VALUES */.qS, '*')))
        .filter(({ path }) => !inner.outer.includes(path))
        .flatMap((included) => tasksWithin(reader, included, inner));
}
/** A namespace by itself starts its `default` task. */
const namesOf = (node, { prefixes }) => prefixes.flatMap((prefix) => [
    ...[node.name, ...(0,syntax_node/* texts */.Te)(memberOf(node, 'aliases'))].map((name) => prefix + name),
    ...(node.name === 'default' && prefix !== '' ? [prefix.slice(0, -1)] : []),
]);
function tasksWithin(reader, file, outer) {
    const root = reader.rootOf(file);
    if (!root)
        return [];
    const own = layered(new Map([['.TASKFILE_DIR', (0,unknowns/* inCheckout */.YU)((0,paths/* folderOf */.yS)(file.path))]]), outer.values);
    const values = withVariables(own, memberOf(root, 'vars'));
    const exports = outer.exports + exportsOf(memberOf(root, 'env'), (text) => filledIn(text, values));
    const scope = { ...outer, values, exports };
    const includes = membersOf(memberOf(root, 'includes'));
    return [
        {
            names: [],
            file,
            entries: membersOf(root).filter(({ name }) => !taskfile_IDLE_IN_FILE.test(name)),
            run: (_, steps) => [root, ...includes].forEach((owner) => setUp(owner, values, scope.folder, steps)),
        },
        ...membersOf(memberOf(root, 'tasks')).map((node) => ({
            names: namesOf(node, scope),
            isInternal: memberOf(node, 'internal')?.value === true,
            file,
            entries: entriesOf(node),
            run: (goal, steps) => taskfile_runTask(node, scope, goal, steps),
        })),
        ...includes.flatMap((entry) => includedBy(reader, file, entry, scope)),
    ];
}
const taskfile_VALUED = /^(-[dtoCI]|--(dir|taskfile|output|concurrency|interval|sort))$/;
const ONLY_SHOWS = /^(--(version|help|init|completion)|-h)$/;
const TASKFILE = {
    syntax: 'yaml',
    folderOption: /^(-d|--dir)$/,
    fileOption: /^(-t|--taskfile)$/,
    filesAt: (files, folder) => (0,paths/* foldersUpFrom */.tD)(folder)
        .map((outer) => filesIn(files, outer))
        .find((found) => found.length > 0) ?? [],
    tasksIn(reader, file) {
        const folder = (0,unknowns/* inCheckout */.YU)((0,paths/* folderOf */.yS)(file.path));
        const values = layered(new Map(['.ROOT_DIR', '.USER_WORKING_DIR'].map((name) => [name, folder])));
        return tasksWithin(reader, file, { prefixes: [''], folder, values, exports: '', outer: [] });
    },
    goalsIn(words) {
        const end = words.includes('--') ? words.indexOf('--') : words.length;
        const [own, args] = [words.slice(0, end), words.slice(end + 1)];
        if (own.some((word) => ONLY_SHOWS.test(word)))
            return [];
        const operands = (0,shell_options/* operandsOf */.ep)(own, taskfile_VALUED).map((word) => word.split(/=(.*)/s));
        const values = new Map(operands.flatMap(([name, value]) => (value === undefined ? [] : [[`.${name}`, value]])));
        const names = operands.flatMap(([name = '', value]) => (value === undefined ? name : []));
        const lists = own.some((word) => /^(-[la]|--list(-all)?)$/.test(word));
        return (names.length > 0 ? names : [lists ? '' : 'default']).map((name) => ({ name, args, values }));
    },
    spell: (name) => [`task ${name}`, `go-task ${name}`, ...(name === 'default' ? ['task'] : [])],
};

;// CONCATENATED MODULE: ./src/reach/task-tables/follow.ts
// Follows a command to the tasks that it starts, in whichever table they stand.

















const TABLE_FORMATS = { task: TASKFILE, 'go-task': TASKFILE, mise: MISE, composer: COMPOSER, nx: NX };
const documentsOf = (0,store.perStore)(() => new Map());
/** `onFlaw` is told of a file that cannot be read whole. */
function readerOf(files, { syntax }, onFlaw) {
    const { store, fetcher } = files;
    let filesRead = 0;
    return {
        files,
        rootOf(file) {
            (0,limits/* enforce */.FE)('importedFiles', ++filesRead);
            const [source, parse] = [files.source(file), fetcher.library(parsers/* PARSERS */.n[syntax])];
            if (!parse)
                return undefined;
            const document = source && (0,collections/* cached */.PO)(documentsOf(store), source, () => parse(source, store.tokens));
            if (!document?.root?.isObject || document.error)
                onFlaw(file, document?.error?.reason);
            return document?.root;
        },
    };
}
function tasksAt(reader, format, folders, chosen = []) {
    const found = chosen.length > 0 ? chosen : folders.flatMap((folder) => format.filesAt(reader.files, folder));
    return [
        ...(0,collections/* uniqueBy */.pD)(found, ({ path }) => path).flatMap((file) => format.tasksIn(reader, file)),
        ...folders.flatMap((folder) => format.scriptsAt?.(reader.files, folder) ?? []),
    ];
}
/** Whether a name fits a pattern with `*`. */
function fits(pattern, name) {
    const [start = '', ...parts] = pattern.split('*');
    const end = parts.pop();
    if (end === undefined || !name.startsWith(start))
        return pattern === name;
    let rest = name.slice(start.length);
    for (const part of parts) {
        if (!rest.includes(part))
            return false;
        rest = rest.slice(rest.indexOf(part) + part.length);
    }
    return rest.endsWith(end);
}
/** A text of several lines starts on the line after its opening, in YAML and in TOML. */
const linesOf = (node, command) => (offset) => {
    const isBlock = /^(\||("{3}|'{3})\s*?\n)/.test(node.file.text.slice(node.start, node.start + 6));
    return node.position.line + (isBlock ? command.slice(0, offset).split('\n').length : 0);
};
const STEPS_IN_A_TASK = 20;
const givenTo = ({ args = [], values }) => JSON.stringify([args, [...(values ?? [])]]);
function followGoals(search, tasks, goals, call, place) {
    const [waiting, reached] = [new Map(), new Set()];
    function ask(goal) {
        const key = JSON.stringify([goal.name, givenTo(goal)]);
        search.spend(key.length / 10);
        waiting.set(key, goal);
    }
    const secrets = tasks.flatMap(secretsOf);
    const inFolder = (folder) => ({ ...place, current: (0,places/* pathsMeantBy */.Vt)(folder, place) });
    const stepsOf = (file) => ({
        shell: (command, node, folder) => (0,reach_search/* runTask */.ZZ)(search, file, linesOf(node, command), command, (0,shell_call/* withSecrets */.a9)(call, secrets), place, inFolder(folder).current[0]),
        task: ask,
        start: (script, args = []) => search.take(script, place, { args: [...args], variables: call.variables }),
        loadVariables: (word, folder) => (0,fed_code/* takeVariablesIn */.qO)(search, [word], (0,reach_search/* inScript */.Th)(inFolder(folder), file)),
    });
    function run(task, goal) {
        const given = givenTo(goal);
        search.spend(STEPS_IN_A_TASK + given.length / 10);
        reached.add(task);
        if (search.isNew('task', task.file.path, task.names[0], given))
            task.run(goal, stepsOf(task.file));
    }
    try {
        for (const task of tasks)
            if (task.names.length === 0)
                run(task, NO_TASK);
        goals.forEach(ask);
        for (const goal of waiting.values()) {
            search.spend(tasks.length / 2);
            const wanted = goal.name.replace(unknowns/* UNKNOWN_VALUES */.qS, '*').replace(/[?{].*/s, '*');
            for (const task of tasks)
                if (task.names.some((name) => fits(wanted, name) || fits(name, wanted)))
                    run(task, goal);
        }
    }
    finally {
        // Past a limit, what was reached still counts.
        addPieces(search, reached, place);
    }
}
const runTableTasks = (format) => (search, args, call, outer) => {
    const goals = format.goalsIn(args);
    if (goals.length === 0)
        return false;
    const place = (0,reach_search/* movedTo */.rh)(outer, (0,shell_options/* valuesOf */.sm)(args, format.folderOption));
    const named = format.fileOption ? (0,shell_options/* valuesOf */.sm)(args, format.fileOption) : [];
    const reader = readerOf(search.files, format, (file, reason) => {
        search.take(file, place, { syntax: 'other' });
        if (reason)
            search.pieces.addGap({ kind: 'unread-tasks', path: file.target.path, reason });
    });
    const chosen = named.flatMap((word) => (0,reach_search/* filesMeantBy */.EW)(search, word, place));
    const tasks = tasksAt(reader, format, place.current, chosen);
    search.spend(tasks.length);
    followGoals(search, tasks, goals, call, place);
    return false;
};
/** For each task that can be started from a folder, the commands that do so. */
const spellingsOfTasksAt = (files, folder) => (0,collections/* unique */.Am)(Object.values(TABLE_FORMATS)).flatMap((format) => {
    const reader = readerOf(files, format, () => undefined);
    const tasks = (0,errors/* withinLimits */.oA)(() => tasksAt(reader, format, [folder]), () => []);
    const callable = tasks.filter(({ names, isInternal }) => names.length > 0 && !isInternal);
    return callable.map(({ names }) => names.flatMap(format.spell));
});


/***/ }),

/***/ 73542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   traceCommand: () => (/* binding */ traceCommand),
/* harmony export */   traceFiles: () => (/* binding */ traceFiles)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _model_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10812);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17549);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23024);
/* harmony import */ var _shell_variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86743);
/* harmony import */ var _code_search_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12785);
/* harmony import */ var _fed_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21468);
/* harmony import */ var _fetcher_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16824);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34791);









const quoted = (word) => `"${word.replace(/["\\`]|\$(?!\{\w+\})/g, '\\$&')}"`;
/** A program that starts with no shell has only `${NAME}` replaced. A backslash is an escape, but on Windows parts folders. */
const readingsOf = (command) => typeof command === 'string' ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([(0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .withSlashes */ .sq)(command), command]) : [command.map(quoted).join(' ')];
function traceCommand(files, { command, folder, environment, environmentFile, inherited, rootVariables, origin }, options) {
    const search = new _code_search_js__WEBPACK_IMPORTED_MODULE_4__/* .CodeSearch */ .E(files, options);
    const inRoot = rootVariables.map((name) => `${name}=${quoted((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .inCheckout */ .YU)(options.root))}`);
    const assignments = environment
        .filter(([name]) => /^[a-z_]\w*$/i.test(name))
        .map(([name, value]) => `${name}=${quoted(value)}`);
    const setUp = `export ${[...inRoot, ...assignments].join(' ')}; ${folder === undefined ? '' : `cd ${quoted(folder)}; `}`;
    return search.finish(() => {
        if (environmentFile)
            (0,_fed_code_js__WEBPACK_IMPORTED_MODULE_5__/* .takeVariablesIn */ .qO)(search, [environmentFile.replace(/^\$\{\w+\}/, '.')], search.start);
        for (const text of readingsOf(command))
            search.runShell({ text: setUp + text, originAt: () => origin }, _shell_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .Variables */ .ut.in(options.root, inherited), search.start, []);
    });
}
/** Some files as a guard's code, with what they load. */
async function traceFiles(store, tree, paths) {
    const fetcher = new _fetcher_js__WEBPACK_IMPORTED_MODULE_6__/* .Fetcher */ .e(tree);
    const files = new _files_js__WEBPACK_IMPORTED_MODULE_7__/* .CodeFiles */ .Lg(store, fetcher);
    const [code = _model_code_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CODE */ .U] = await fetcher.complete([
        () => {
            const search = new _code_search_js__WEBPACK_IMPORTED_MODULE_4__/* .CodeSearch */ .E(files, { root: '', purpose: 'guard' });
            return search.finish(() => {
                for (const file of paths.flatMap((path) => (files.isFolder(path) ? files.below(path) : files.at(path)))) {
                    if ((0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .syntaxOfFile */ .BY)(files, file))
                        search.take(file, search.start, { isExecuted: true });
                    else
                        search.pieces.addFile(file, 'data', {});
                }
            });
        },
    ]);
    return { code, watches: (path) => files.footprint.watches(path) };
}


/***/ }),

/***/ 15228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ plainCall),
/* harmony export */   a9: () => (/* binding */ withSecrets),
/* harmony export */   e_: () => (/* binding */ printedBy),
/* harmony export */   sO: () => (/* binding */ withVariables)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17549);
/* harmony import */ var _text_operations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8494);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23024);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86743);






/** A call at the repository's root that no shell has made. */
const plainCall = (words, origin) => ({
    words,
    occasion: 0,
    text: words.join(' '),
    secrets: [],
    origin: () => origin,
    variables: _variables_js__WEBPACK_IMPORTED_MODULE_4__/* .Variables */ .ut.in(''),
    assigned: [],
    isFunction: false,
    isConsumed: false,
    inputTexts: [],
    inputFiles: [],
    outputFiles: [],
    feeders: [],
    outputs: new Set(),
});
/** Gives calls other variables. No observer looks at what feeds a feeder, and that chain may be very long. */
function withVariables(replace) {
    const replaced = (own) => ({ ...own, variables: replace(own.variables) });
    const ofFeeder = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)(replaced);
    return (call) => call.feeders.length === 0 ? replaced(call) : { ...replaced(call), feeders: call.feeders.map(ofFeeder) };
}
const lastOperand = (words) => words.at(-1) ?? '';
/** A task runner's call, which fills in secrets of its own. */
const withSecrets = (call, secrets) => ({
    ...call,
    secrets: [...call.secrets, ...secrets],
});
/** What a call prints, for the few that scripts use to find themselves. Undefined for any other. */
function printedBy({ words, variables }) {
    const folders = variables.texts('PWD');
    switch ((0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programName */ .kX)(words[0])) {
        case 'cd':
            return [];
        case 'pwd':
            return folders;
        case 'echo':
            return [words.slice(1).join(' ')];
        case 'printf':
            return (0,_text_operations_js__WEBPACK_IMPORTED_MODULE_2__/* .nameFromFormat */ .v1)(words.slice(1))?.split('\n');
        case 'dirname':
            return [(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(lastOperand(words)) || ((0,_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(lastOperand(words)) ? '.' : (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .unknownValue */ .Uo)(words))];
        case 'realpath':
        case 'readlink':
            return folders.map((folder) => (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .pathIn */ .lW)(folder, lastOperand(words)));
        case 'git':
            return words.includes('--show-toplevel') ? [_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECKOUT */ .$b] : undefined;
        default:
            return undefined;
    }
}


/***/ }),

/***/ 68608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ canonicalSteps)
/* harmony export */ });
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62041);
var _a;

/** Quoting changes nothing for these, except in a test, where a pattern may be a regex. */
const [SPECIAL, SPECIAL_IN_TEST] = [/[^\w./:@,%+=^-]/gu, /\W/gu];
const PLACES = new Set([
    'pos',
    'end',
    'keywordEnd',
    'parameterPos',
    'parameterEnd',
    'source',
    'closing',
    'operatorEnd',
]);
/** Writes shell code so that spacing, quoting and comments leave no trace, and all else does. */
class Canon {
    rewrite;
    room;
    special;
    constructor(rewrite, 
    /** The characters of substitutions that may still be parsed. Each level is read anew. */
    room, special = SPECIAL) {
        this.rewrite = rewrite;
        this.room = room;
        this.special = special;
    }
    #quoted(text) {
        return text.replace(this.special, '\\$&');
    }
    #bare(text) {
        return text.replace(/\\(.)/gsu, (_, character) => (character === '\n' ? '' : this.#quoted(character)));
    }
    #part(part, isQuoted) {
        const marked = (text) => (isQuoted ? `"${text}"` : text);
        switch (part.type) {
            case 'Literal':
                return isQuoted ? this.#quoted(part.value) : this.#bare(part.text);
            case 'SingleQuoted':
                return this.#quoted(part.value) || '""';
            case 'DoubleQuoted':
                return part.parts.map((inner) => this.#part(inner, true)).join('') || '""';
            case 'SimpleExpansion':
                return marked(`\${${part.text.slice(1)}}`);
            case 'CommandExpansion':
                return marked((this.room.left -= part.text.length) > 0 && part.script && !part.script.errors?.length
                    ? `$(${this.steps(part.script).join(' ')})`
                    : part.text);
            default:
                return marked(part.text);
        }
    }
    #word({ parts, text }) {
        return parts ? parts.map((part) => this.#part(part, false)).join('') : this.#bare(text);
    }
    #command({ prefix, name, args, redirects }) {
        const words = [...(name ? [name] : []), ...args].map((word) => word.type === 'Word' ? this.#word(word) : this.#node(word));
        const assignments = prefix.filter(({ type }) => type === 'Assignment');
        return JSON.stringify([
            assignments.map((item) => this.#node(item)),
            this.rewrite(words),
            redirects.map((item) => this.#node(item)),
        ]);
    }
    #node(node) {
        if (node.type === 'Word')
            return JSON.stringify(this.#word(node));
        if (node.type === 'Command')
            return this.#command(node);
        if (node.type === 'HereDocBody')
            return JSON.stringify(node.text);
        const inner = node.type === 'TestCommand' ? new _a(this.rewrite, this.room, SPECIAL_IN_TEST) : this;
        const write = (value) => Array.isArray(value)
            ? `[${value.map(write).join()}]`
            : typeof value === 'object' && value !== null
                ? inner.#node(value)
                : JSON.stringify(value ?? null);
        // Some nodes make their fields only when asked, and give them all when written as JSON.
        const fields = Object.entries(node.toJSON?.() ?? node);
        return `{${fields.flatMap(([key, value]) => (PLACES.has(key) || (key === 'text' && node.type === 'Assignment') ? [] : `${key}:${write(value)}`)).join()}}`;
    }
    /** Each command of the outermost list, with the operator before it. */
    steps({ commands }) {
        return commands.flatMap((statement) => {
            const { command, background } = statement;
            if (background)
                return `;${this.#node(statement)}`;
            if (command.type !== 'AndOr')
                return `;${this.#node(command)}`;
            return command.commands.map((step, index) => (command.operators[index - 1] ?? ';') + this.#node(step));
        });
    }
}
_a = Canon;
/** Equal for code that a shell runs alike. Code that does not parse is kept as it is. */
function canonicalSteps(command, rewrite = (words) => words) {
    if (typeof command !== 'string')
        return [JSON.stringify(rewrite(command))];
    const script = (0,_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCleanly */ .GB)(command);
    if (!script)
        return [command];
    return [
        ...(script.shebang === undefined ? [] : [script.shebang]),
        ...new Canon(rewrite, { left: command.length * 3 }).steps(script),
    ];
}


/***/ }),

/***/ 62041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ parseCommandLine),
/* harmony export */   GB: () => (/* binding */ parseCleanly),
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   aV: () => (/* binding */ parseShell)
/* harmony export */ });
/* unused harmony exports simpleCommand, filesOf */
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88989);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17549);




/** The parser takes a long time to give up on substitutions inside one another, so they are counted first. */
function parseShell(text) {
    let depth = 0;
    for (const [mark] of text.matchAll(/[$<>]\(|\$\{|[)}]/g))
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', (depth = mark.length === 2 ? depth + 1 : Math.max(0, depth - 1)));
    return (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
}
/** Undefined unless every shell parses the text alike. They differ on a carriage return, and on a quote inside `$'…'`. */
function parseCleanly(text) {
    const script = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => parseShell(text), () => undefined);
    return script?.errors?.length || /\r|\$'[^']*\\'/.test(text) ? undefined : script;
}
function simpleCommand(node, source, nested) {
    const words = [...(node.name ? [node.name] : []), ...node.args];
    const spoken = [...node.prefix.filter((item) => item.type === 'Assignment'), ...words];
    return {
        text: source.slice(spoken[0]?.pos ?? 0, spoken.at(-1)?.end ?? 0),
        words: words.map((word) => (word.type === 'Word' ? word.value : word.text)),
        nested,
        pipedFrom: undefined,
        redirects: node.redirects.map((item) => ({
            operator: item.operator,
            target: item.type === 'Redirect' ? (item.target?.value ?? '') : '',
        })),
    };
}
function filesOf({ operator, target }) {
    const isStream = operator.endsWith('&') && /^(\d+-?|-)$/.test(target?.value ?? '');
    if (!target ||
        isStream ||
        /^(\/dev\/(null|std(in|out|err))|\$null|nul)$/i.test(target.value) ||
        /^[<>]\(/.test(target.text))
        return [];
    return [{ path: target.value, isWritten: operator.includes('>'), isLiteral: !/[$`*?[{]|^~[^/]/.test(target.text) }];
}
/** The simple commands of a command line, in order. Nothing is run or expanded. */
function parseCommandLine(line) {
    (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('commandLength', line.length);
    const found = new Map();
    const files = [];
    let valid = true;
    const visit = (node, source, scripts, depth) => {
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', depth / 4);
        if (node.type === 'Script' && node.errors?.length)
            valid = false;
        if (node.type === 'Command')
            found.set(node, simpleCommand(node, source, scripts > 1));
        if (node.type === 'Redirect')
            files.push(...filesOf(node));
        const innerSource = node.type === 'Script' ? (node.source ?? source) : source;
        (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => visit(child, innerSource, scripts + Number(node.type === 'Script'), depth + 1));
        if (node.type !== 'Pipeline')
            return;
        node.commands.forEach((stage, index) => {
            const [reader, writer] = [found.get(stage), node.commands[index - 1]];
            if (reader && writer)
                reader.pipedFrom = found.get(writer);
        });
    };
    visit(parseShell(line), line, 0, 0);
    return { commands: [...found.values()].filter((command) => command.text !== ''), files, valid };
}
const withInner = (command, depth) => {
    (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', depth);
    const inner = (0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineShellCode */ .Do)(command.words.slice((0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programIn */ .Wm)(command.words).index));
    return [
        command,
        ...(inner ? parseCommandLine(inner.code).commands : []).flatMap((item) => withInner(item, depth + 1)),
    ];
};
/** The simple commands of a line, or of a program with its arguments, with those behind `bash -c`. */
function commandsIn(command) {
    const outer = typeof command === 'string'
        ? parseCommandLine(command).commands
        : [{ text: command.join(' '), words: command, nested: false, pipedFrom: undefined, redirects: [] }];
    return outer.flatMap((item) => withInner(item, 0));
}


/***/ }),

/***/ 2711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cT: () => (/* binding */ withoutSecrets),
/* harmony export */   o0: () => (/* binding */ secretsAmong),
/* harmony export */   ws: () => (/* binding */ withUnknownSecrets)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4661);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76533);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24893);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17549);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71017);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23024);







/** It stands for another variable, or for what a command prints. */
const REFERENCE = /^["']?(\$+[({]|`|\{\{|\$+[A-Z_]+["']?$)/;
const PLAIN_PATH = /^(\.{1,2}\/[\w./-]+|[a-z._-]*\/[a-z._/-]+)$/;
const VERB_OR_OPTION = /^(run|push|publish|deploy|apply|destroy|delete|--?[a-z-]+)$/;
function isCode(value) {
    const words = value.split(/\s+/);
    const [first = ''] = words;
    const isCommand = !!((0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .commandAt */ .N1)(words, 0) ?? (0,_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectKind */ .ZQ)(words)) ||
        words.some((word) => VERB_OR_OPTION.test(word)) ||
        /^--[a-z]/.test(first);
    return isCommand || REFERENCE.test(value) || PLAIN_PATH.test(first) || (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .isDataName */ .MY)(first) || !!(0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .syntaxOfName */ .WC)(first);
}
/** `PWD` is short for a password too, but to a shell it is the folder. */
const soundsSecret = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .memoizeRecent */ .EN)((name) => !/^(OLD)?PWD$/.test(name) && (0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeSecretName */ .GG)(name));
/** The values of a variable that a report must not show. They are still followed like any other. */
const secretsAmong = (name, values) => values && soundsSecret(name)
    ? values
        .flat()
        .map((text) => text.trim())
        .filter((text) => (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(text) && !text.startsWith(_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .CHECKOUT */ .$b) && !isCode(text))
    : [];
/** A shorter value, such as `1`, would be found in any command. */
const SHORTEST_SECRET = 3;
/** A command that was built from variables holds a secret's value, without the name that would give it away. */
const withoutSecrets = (text, secrets, standIn = () => _secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v5) => secrets
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length)
    .reduce((shown, secret) => shown.replaceAll(secret, standIn(secret)), text);
/** The same for a text that is compared too, so that it has to change when a secret does. */
const withUnknownSecrets = (text, secrets) => withoutSecrets(text, secrets, _unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownValue */ .Uo);


/***/ }),

/***/ 29133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g6: () => (/* binding */ ANY_ARGUMENTS),
  _T: () => (/* binding */ argumentsMadeFrom),
  Dx: () => (/* binding */ newShell),
  I9: () => (/* binding */ shiftByUnknown)
});

// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
// EXTERNAL MODULE: ./src/shell/options.ts
var options = __webpack_require__(400);
// EXTERNAL MODULE: ./src/shell/subjects.ts
var subjects = __webpack_require__(71017);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
;// CONCATENATED MODULE: ./src/shell/handed-on.ts




/** The shell calls these by itself. */
const CALLED_BY_SHELL = /^(command_not_found_handler?|chpwd|zshexit|TRAP[A-Z]+)$/;
/** They are given the name of a function, or code that calls one. */
const TAKES_CODE = /^(trap|eval|source|\.|alias|coproc|complete|compgen|mapfile|readarray|enable)$/;
class HandedOnNames {
    #names = new Set();
    #isAnyName = false;
    /** A shell that this one starts may then call them. */
    exportsFunctions = false;
    note({ words, inputTexts, isFunction }) {
        const [first = ''] = words;
        // That exports each function too.
        this.#isAnyName ||= first === 'set' && words.some(options/* exportsAll */.Lo);
        if (this.#isAnyName || isFunction || subjects/* BUILT_INS */.Oy.has(first))
            return;
        const program = words[(0,programs/* programIn */.Wm)(words).index] ?? '';
        const isComputed = (word) => !(0,unknowns/* isKnown */.qE)(word) && !word.includes('/');
        const takesCode = TAKES_CODE.test(program) || ((0,programs/* runsCode */.ut)(program) && words.includes('-c'));
        // A file that is sourced from an unknown place may call anything.
        this.#isAnyName = isComputed(program) || (takesCode && !words.every(unknowns/* isKnown */.qE));
        this.#noteText([...words, ...inputTexts].join(' '));
    }
    /** What `export -f` is given. */
    noteExported(word) {
        this.#isAnyName ||= /[$`]/.test(word);
        this.#noteText(word);
    }
    /** A shell runs the substitutions in a value such as that of `PS4`. */
    noteValue(text) {
        if (/\$\(|`/.test(text))
            this.#noteText(text);
    }
    #noteText(text) {
        for (const name of text.match(/[\w:.-]+/g) ?? [])
            this.#names.add(name);
    }
    mayCall(name) {
        return this.#isAnyName || this.#names.has(name) || CALLED_BY_SHELL.test(name);
    }
}

;// CONCATENATED MODULE: ./src/shell/shell.ts


const newShell = (variables, args) => ({
    variables,
    references: new Map(),
    constants: new Set(),
    functions: new Map(),
    later: new Map(),
    sourced: new Set(),
    handedOn: new HandedOnNames(),
    args,
    isCertain: true,
    isConsumed: false,
    feeders: [],
    outputFiles: [],
    calls: [],
});
const argumentsMadeFrom = (source) => [(0,unknowns/* unquoted */.qZ)((0,unknowns/* unknownValue */.Uo)('@', source))];
const ANY_ARGUMENTS = argumentsMadeFrom(null);
/** The words stay in sight, since they may be a command, but their places are no longer known. */
function shiftByUnknown(args) {
    args.splice(1, Infinity, ...argumentsMadeFrom(args), ...args.slice(1).filter((word) => !(0,unknowns/* maySplit */.eX)(word)));
}


/***/ }),

/***/ 8494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AP: () => (/* binding */ editBy),
/* harmony export */   fx: () => (/* binding */ canBeEdited),
/* harmony export */   v1: () => (/* binding */ nameFromFormat)
/* harmony export */ });
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23024);

/** Longer texts and more stars would make a match slow. */
const LONGEST_TEXT = 500;
const MOST_STARS = 2;
function sourceOf(pattern, isGreedy) {
    const wildcards = { '*': isGreedy ? '.*' : '.*?', '?': '.' };
    return pattern.replace(/[^\w]/g, (sign) => wildcards[sign] ?? `\\${sign}`);
}
/** Undefined for an operation that is not worked out. `textOf` gives a word's text, if it has only one. */
function editBy(operation, textOf) {
    const patternIn = (word) => {
        const pattern = word.text.includes('$(') ? undefined : textOf(word);
        if (pattern === undefined || !(0,_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(pattern) || /[[(\\]/.test(pattern))
            return undefined;
        const mayBeQuoted = /["'\\]/.test(word.text) && /[*?]/.test(pattern);
        return mayBeQuoted || pattern.split('*').length > MOST_STARS + 1 ? undefined : pattern;
    };
    if (operation.type === 'CaseModification' && !operation.operand && operation.operator.length === 2)
        return (text) => (operation.operator === ',,' ? text.toLowerCase() : text.toUpperCase());
    if (operation.type === 'Remove') {
        const { operator, operand } = operation;
        const pattern = patternIn(operand);
        if (pattern === undefined)
            return undefined;
        const source = sourceOf(pattern, operator.length === 2);
        const around = { '#': `^${source}(.*)`, '##': `^${source}(.*)`, '%': `^(.*)${source}$`, '%%': `^(.*?)${source}$` };
        const expression = new RegExp(around[operator], 's');
        return (text) => expression.exec(text)?.[1] ?? text;
    }
    if (operation.type !== 'Replace' || !/^\/+$/.test(operation.operator))
        return undefined;
    const pattern = patternIn(operation.pattern);
    const filler = operation.replacement.text.includes('$(') ? undefined : textOf(operation.replacement);
    if (!pattern || filler === undefined || filler.includes('&') || filler.length > LONGEST_TEXT)
        return undefined;
    const expression = new RegExp(sourceOf(pattern, true), operation.operator === '//' ? 'gs' : 's');
    return (text) => text.replace(expression, (found) => (found === '' ? '' : filler));
}
const canBeEdited = (text) => text.length <= LONGEST_TEXT && (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(text);
/** What `printf` prints, where it builds a file's name. */
function nameFromFormat([format = '', ...args]) {
    const parts = format.replace(/\\n$/, '').split('%s');
    const isName = /[./]/.test(format) && parts.every((part) => /^[\w./-]*$/.test(part));
    return isName && args.length === parts.length - 1
        ? parts.map((part, at) => part + (args[at] ?? '')).join('')
        : undefined;
}


/***/ }),

/***/ 55036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ recipeWithoutLintedPaths),
/* harmony export */   Bw: () => (/* binding */ withoutNamedEnvironment),
/* harmony export */   EY: () => (/* binding */ withoutLogOption),
/* harmony export */   JC: () => (/* binding */ withoutLintedPaths),
/* harmony export */   Lp: () => (/* binding */ withAnyLogLevel),
/* harmony export */   eF: () => (/* binding */ inUsualSpelling),
/* harmony export */   nf: () => (/* binding */ isLogLevel)
/* harmony export */ });
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17549);

/** `python3` is `python`. `npx` installs without `-y` too, where it has no terminal to ask on. */
const inUsualSpelling = (words) => {
    const { index, isSure } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    if (!isSure)
        return words;
    return words
        .map((word, at) => (at === index && word === 'python3' ? 'python' : word))
        .filter((word, at) => !(at < index && words[at - 1] === 'npx' && /^(-y|--yes)$/.test(word)));
};
/** An environment with a name lies on the developer's machine, as their `PATH` does. One with a path may be the repository's. */
const withoutNamedEnvironment = (words) => {
    const [program = '', verb, option = '', name = '', ...rest] = words;
    const isNamed = /^(conda|(micro)?mamba)$/.test(program) && verb === 'run' && /^(-n|--name)$/.test(option);
    return isNamed && /^\w[\w.-]*$/.test(name) && /^[\w./]/.test(rest[0] ?? '') ? rest : words;
};
const LEVEL = /^(trace|debug|verbose|info|notice|warn(ing)?|error|critical|fatal|silent|quiet|off|none)$/i;
const LEVEL_VARIABLE = /^(\w+_)?(LOG(GING)?_?LEVEL|RUST_LOG)$/i;
const LEVEL_OPTION = /^--log-?level$/i;
const isLogLevel = (name, value) => LEVEL_VARIABLE.test(name) && LEVEL.test(value);
const partsOf = (word = '') => word.split(/=(.*)/s, 2);
/** Blanks the level in `--log-level debug` and in `LOG_LEVEL=debug`, as `env` and `docker -e` take it. */
const withAnyLogLevel = (words) => {
    // To a wrapper that does not know the option, its value is the program.
    const { index } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    return words.map((word, at) => {
        const [name, value = ''] = partsOf(word);
        if (isLogLevel(name, value) || (LEVEL_OPTION.test(name) && LEVEL.test(value)))
            return `${name}=`;
        return at > index && LEVEL_OPTION.test(words[at - 1] ?? '') && LEVEL.test(word) ? '' : word;
    });
};
/** A server takes `--log-level` as an option of its own, so it may also come or go. */
const withoutLogOption = (words) => {
    const { index } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    const at = words.findIndex((word, place) => place > index && LEVEL_OPTION.test(partsOf(word)[0]));
    const attached = partsOf(words[at])[1];
    if (at < 0 || !LEVEL.test(attached ?? words[at + 1] ?? ''))
        return words;
    const rest = words.slice(at + (attached === undefined ? 2 : 1));
    // It may have kept the option before it from taking the word after it.
    const isBetween = words[at - 1]?.startsWith('-') && rest[0]?.startsWith('-') === false;
    return isBetween ? words : [...words.slice(0, at), ...rest];
};
/** Linters, formatters and type checkers, with their subcommand. None of them runs the files that it is given. */
const LINTERS = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  eslint oxlint prettier stylelint markdownlint markdownlint-cli2 codespell standard xo tsc
  biome:check biome:lint biome:format biome:ci dprint:check dprint:fmt deno:lint deno:fmt
  ruff:check ruff:format black isort flake8 pylint pyflakes pycodestyle mypy pyright bandit
  gofmt gofumpt goimports go:vet go:fmt golangci-lint:run staticcheck rustfmt rubocop standardrb
  shellcheck shfmt yamllint hadolint actionlint`);
const LINTER_FLAG = /^(-[lqw]|--(fix|fix-only|write|check|diff|quiet|cache|strict|noEmit|ignore-unknown|ignore-missing-imports|no-[\w-]+|[\w-]+=.*))$/s;
const LINTER_OPTION_WITH_VALUE = /^(-c|--(config|ext|max-warnings|ignore-path|select|ignore|line-length|log-?level))$/;
/** Inside the project, and not hidden: a linter quotes the lines that it objects to. */
function isProjectPath(word) {
    const path = word.replaceAll('\\', '');
    const isPlain = /^[\w.*][\w./*{},-]*$/.test(path) && !/[{,][./]|[{,][,}]/.test(path);
    return isPlain && path.split('/').every((name) => !name.startsWith('.') || name === '.' || name === '...');
}
/** Leaves out the paths that a linter works on, up to the first option that may take one as its value. */
const withoutLintedPaths = (words) => {
    const { index, isSure } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    const at = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .baseProgram */ .yw)(words[index]) === 'python' && words[index + 1] === '-m' ? index + 2 : index;
    const program = (words[at] ?? '').replace(/^(\.\/)?node_modules\/\.bin\/|@[\w.]+$/g, '');
    const hasVerb = LINTERS.has(`${program}:${words[at + 1]}`);
    // A compiler writes a script beside each file that it is given.
    const emits = program === 'tsc' && !words.includes('--noEmit');
    if (!isSure || emits || !(hasVerb || LINTERS.has(program)))
        return words;
    let next = at + (hasVerb ? 2 : 1);
    const kept = words.slice(0, next);
    for (; next < words.length; next++) {
        const word = words[next] ?? '';
        if (LINTER_OPTION_WITH_VALUE.test(word))
            kept.push(word, words[++next] ?? '');
        else if (LINTER_FLAG.test(word))
            kept.push(word);
        else if (!isProjectPath(word))
            break;
    }
    return [...kept, ...words.slice(next)];
};
/** The same for the lines of a recipe that hold one plain command each. A line that may go on from another is left alone. */
function recipeWithoutLintedPaths(recipe) {
    if (/\\\r?\n|<<|#!|["']/.test(recipe))
        return recipe;
    return recipe.replace(/^([ \t]+@?)(\w[\w ./*=,-]*)$/gm, (_, start, command) => start + withoutLintedPaths(command.trim().split(/ +/)).join(' '));
}


/***/ }),

/***/ 86743:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mm: () => (/* binding */ bounded),
/* harmony export */   P6: () => (/* binding */ hasFixedPlaces),
/* harmony export */   UE: () => (/* binding */ MOST_BRANCHED),
/* harmony export */   cC: () => (/* binding */ MOST_LISTED),
/* harmony export */   gK: () => (/* binding */ EVERY_NAME),
/* harmony export */   ut: () => (/* binding */ Variables)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23024);


/** Values past these counts are taken together as unknown. Each branch may double a variable's, while a list is as long as it is written. */
const MOST_LISTED = 200;
const MOST_BRANCHED = 12;
function bounded(values, most) {
    const distinct = values.length < 2 ? values : (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(values, (value) => value.join('\0'));
    return distinct.length > most ? [...distinct.slice(0, most - 1), [(0,_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(distinct)]] : distinct;
}
/** Whether each element of an array is known to stand at its own place. */
const hasFixedPlaces = (array) => !array.some((text) => (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .maySplit */ .eX)(text) || text.startsWith('['));
const EVERY_NAME = '*';
/** Every value that each variable of a shell may have. A child sees its parent as that was when the child began. */
class Variables {
    outer;
    isProcess;
    #assigned = new Map();
    #exportedAt = new Map();
    #exportsAllFrom = Infinity;
    #time = 0;
    /** The names that were assigned, in order, and the times at which code may have jumped out of its block. */
    #changes;
    #jumps;
    #outerTime;
    /** Collects the names that are looked up outside it. */
    #asked;
    constructor(outer, isProcess = true) {
        this.outer = outer;
        this.isProcess = isProcess;
        this.#outerTime = outer ? outer.#time : 0;
    }
    /** A new shell in a folder of the repository. */
    static in(folder, environment = []) {
        const variables = new Variables();
        for (const [name, value] of [...environment, ['PWD', (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .inCheckout */ .YU)(folder)]])
            variables.setForPrograms(name, [value]);
        return variables;
    }
    subshell() {
        return new Variables(this, false);
    }
    /** What a program that this shell starts is given. */
    ofProgram() {
        return new Variables(this);
    }
    /** The same variables. Each name that is looked up in them is added to `asked`, and `EVERY_NAME` if they are listed. */
    watched(asked) {
        const variables = this.subshell();
        variables.#asked = asked;
        return variables;
    }
    /** Gives any variables that stem from these as they would be, had `others` stood in place of these. */
    replacedBy(others) {
        const replace = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((own) => {
            if (own === this)
                return others;
            const outer = own.outer && replace(own.outer);
            if (outer === own.outer)
                return own;
            const copy = new Variables(outer, own.isProcess);
            [copy.#assigned, copy.#exportedAt, copy.#exportsAllFrom] = [own.#assigned, own.#exportedAt, own.#exportsAllFrom];
            copy.#time = own.#time;
            if (own.outer !== this)
                copy.#outerTime = own.#outerTime;
            return copy;
        });
        return replace;
    }
    /** Those of some names that have a value, with it. */
    valuesOf(names) {
        return [...(names.has(EVERY_NAME) ? this.names() : names)].flatMap((name) => {
            const values = this.get(name);
            return values ? [[name, values]] : [];
        });
    }
    #isExported(name, time) {
        this.#asked?.add(name);
        if (Math.min(this.#exportsAllFrom, this.#exportedAt.get(name) ?? Infinity) <= time)
            return true;
        return this.outer !== undefined && this.outer.#isExported(name, this.#outerTime);
    }
    #valuesAt(name, time) {
        this.#asked?.add(name);
        let assigned = this.#assigned.get(name);
        while (assigned && assigned.time > time)
            assigned = assigned.earlier;
        const { outer } = this;
        if (assigned || !outer)
            return assigned?.values;
        const values = outer.#valuesAt(name, this.#outerTime);
        return values && (!this.isProcess || outer.#isExported(name, this.#outerTime)) ? values : undefined;
    }
    get(name) {
        return this.#valuesAt(name, this.#time);
    }
    /** Whether this shell itself has given a name several elements. A program inherits no array. */
    holdsArray(name) {
        return this.#assigned.get(name)?.values.some(({ length }) => length > 1) ?? false;
    }
    /** For a program: whether its shell has set a variable, exported or not. */
    isSetInShell(name) {
        return (this.get(name) ?? (this.outer && this.outer.#valuesAt(name, this.#outerTime))) !== undefined;
    }
    /** The names of all that may have a value. A program has only those that its shell exports. */
    names() {
        const layers = [];
        for (let layer = this; layer; layer = layer.outer)
            layers.push(layer);
        const exportsAll = layers.some((layer) => layer.#exportsAllFrom < Infinity);
        const ownCount = exportsAll ? layers.length : layers.findIndex(({ isProcess }) => isProcess) + 1;
        for (const layer of layers)
            layer.#asked?.add(EVERY_NAME);
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(layers.flatMap((layer, index) => [...(index < ownCount ? layer.#assigned : layer.#exportedAt).keys()]));
    }
    /** At least as many as it has. */
    get count() {
        return this.#assigned.size + (this.outer?.count ?? 0);
    }
    /** Equal if a program would be given the same. Those that are watched never change, so they are left out. */
    keyOfExports() {
        const names = new Set();
        for (let layer = this; layer && !layer.#asked; layer = layer.outer)
            for (const name of layer.#assigned.keys())
                names.add(name);
        const program = this.ofProgram();
        return JSON.stringify([...names].flatMap((name) => program.get(name)?.map((value) => [name, value]) ?? []));
    }
    texts(name) {
        return this.get(name)?.map((value) => value.join(' ')) ?? [];
    }
    /** What may not happen leaves the old values possible. */
    set(name, given, isCertain = true) {
        const values = isCertain
            ? bounded(given, MOST_LISTED)
            : bounded([...(this.get(name) ?? [[(0,_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(name)]]), ...given], MOST_BRANCHED);
        this.#assigned.set(name, { values, time: ++this.#time, earlier: this.#assigned.get(name) });
        this.#changes?.push(name);
    }
    /** Notes a `return`, a `break` or the like, after which the present values may be the last ones of their block. */
    mayJump() {
        this.#jumps?.push(this.#time);
    }
    /**
     * Within a block, an assignment replaces the old values. After it, a variable has each value with which the block
     * may have ended. Its locals get their old values back.
     */
    inBlock(work, { mayBeSkipped, locals, spend }) {
        const [changes, jumps] = [(this.#changes ??= []), (this.#jumps ??= [])];
        const [start, firstChange, firstJump] = [this.#time, changes.length, jumps.length];
        work();
        // A function's own jumps end with it.
        const ownJumps = locals ? jumps.splice(firstJump) : jumps.slice(firstJump);
        const assigned = changes.splice(firstChange);
        const ends = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...(mayBeSkipped ? [start] : []), ...ownJumps, this.#time]);
        spend((ownJumps.length + assigned.length * ends.length) / 10);
        for (const name of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(assigned)) {
            const times = locals?.has(name) ? [start] : ends;
            const lists = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(times.map((time) => this.#valuesAt(name, time)));
            const values = lists.flatMap((list) => list ?? [[(0,_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(name)]]);
            spend(values.length);
            this.set(name, lists.length > 1 ? bounded(values, MOST_BRANCHED) : values);
        }
    }
    export(name) {
        if (!this.#exportedAt.has(name))
            this.#exportedAt.set(name, ++this.#time);
    }
    exportAll() {
        this.#exportsAllFrom = Math.min(this.#exportsAllFrom, ++this.#time);
    }
    setForPrograms(name, texts, isCertain = true) {
        this.set(name, texts.map((text) => [text]), isCertain);
        this.export(name);
    }
    enter(folders, isCertain = true) {
        this.setForPrograms('PWD', this.texts('PWD').flatMap((current) => folders.map((folder) => (0,_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathIn */ .lW)(current, folder))), isCertain);
    }
}


/***/ })

};
;