const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");

// src/common/origin.ts
const fileOrigin = (path, line = 1) => ({ position: {
	path,
	line,
	column: 1,
	endColumn: 1
} });
const builtIn = (reason) => ({
	kind: "built-in",
	reason
});
const placeless = (data) => JSON.stringify(data, (key, value) => key === "position" || key === "list" ? void 0 : value);
const lineAndColumn = ({ position: { line, column } }) => `${line}:${column}`;

// node_modules/@noble/hashes/_u64.js
const fromNumH = (n) => n / 2 ** 32 | 0;
const fromNumL = (n) => n >>> 0;
function setU64FromNum(view, byteOffset, n, isLE) {
	const h = fromNumH(n);
	const l = fromNumL(n);
	view.setUint32(byteOffset, isLE ? l : h, isLE);
	view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}

// node_modules/@noble/hashes/utils.js
function isBytes(a) {
	return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
const atitle = (title) => title ? `"${title}" ` : "";
function anumber(n, title = "") {
	if (typeof n !== "number") throw new TypeError(atitle(title) + "expected number, got " + typeof n);
	if (!Number.isSafeInteger(n) || n < 0) throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
	return n;
}
function abool(value, title = "") {
	if (typeof value !== "boolean") throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
	return value;
}
function abytes(value, length, title = "") {
	if (isBytes(value) && (length === void 0 || value.length === length)) return value;
	if (length !== void 0) anumber(length, "length");
	const bytes = isBytes(value);
	const ofLen = length !== void 0 ? ` of length ${length}` : "";
	const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
	const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
	if (!bytes) throw new TypeError(message);
	throw new RangeError(message);
}
function aexists(instance, checkFinished = true) {
	if (checkFinished !== true && checkFinished !== false) throw new TypeError("\"checkFinished\" expected boolean, got type=" + typeof checkFinished);
	if (instance.destroyed) throw new Error("hash was destroyed");
	if (checkFinished && instance.finished) throw new Error("digest() was already called");
}
function aoutput(out, instance) {
	abytes(out, void 0, "output");
	const min = instance.outputLen;
	if (!(out.length >= min)) throw new RangeError("\"output\" expected length >= " + min);
}
function clean(...arrays) {
	for (let i = 0; i < arrays.length; i++) arrays[i].fill(0);
}
function createView(arr) {
	return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
const hasHexBuiltin = /* @__PURE__ */ (() => typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function")();
const hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
	abytes(bytes);
	if (hasHexBuiltin) return bytes.toHex();
	const batch = [];
	let hex = "";
	for (const byte of bytes) {
		batch.push(hexes[byte]);
		if (batch.length === 4096) {
			hex += batch.join("");
			batch.length = 0;
		}
	}
	return hex + batch.join("");
}
function utf8ToBytes(str) {
	if (typeof str !== "string") throw new TypeError("string expected");
	const encoded = new TextEncoder().encode(str);
	try {
		return new Uint8Array(encoded);
	} finally {
		clean(encoded);
	}
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
	const U8_PROTOTYPE = Uint8Array.prototype;
	const GET_PROTOTYPE = Object.getPrototypeOf;
	const IS_VIEW = ArrayBuffer.isView;
	const HAS_OWN = Object.prototype.hasOwnProperty;
	const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
	const oneShot = (msg, opts) => onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length);
	return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
	const tmp = hashCons(void 0);
	hashC.outputLen = tmp.outputLen;
	hashC.blockLen = tmp.blockLen;
	hashC.canXOF = tmp.canXOF;
	hashC.create = (opts) => hashCons(opts);
	if (info) Object.assign(hashC, info);
	return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
	const hashC = (msg, opts) => {
		const h = hashCons(opts);
		try {
			return h.update(msg).digest();
		} catch (error) {
			h.destroy();
			throw error;
		}
	};
	return _initHasher(hashC, hashCons, info);
}
const oidNist = (suffix) => ({ oid: Uint8Array.from([
	6,
	9,
	96,
	134,
	72,
	1,
	101,
	3,
	4,
	2,
	suffix
]) });

// node_modules/@noble/hashes/_md.js
var HashMD = class {
	blockLen;
	outputLen;
	canXOF = false;
	padOffset;
	isLE;
	buffer;
	view;
	finished = false;
	length = 0;
	pos = 0;
	destroyed = false;
	constructor(blockLen, outputLen, padOffset, isLE) {
		anumber(blockLen, "blockLen");
		anumber(outputLen, "outputLen");
		anumber(padOffset, "padOffset");
		abool(isLE, "isLE");
		this.blockLen = blockLen;
		this.outputLen = outputLen;
		this.padOffset = padOffset;
		this.isLE = isLE;
		this.buffer = new Uint8Array(blockLen);
		this.view = createView(this.buffer);
	}
	update(data) {
		aexists(this);
		abytes(data);
		const { view, buffer, blockLen } = this;
		const len = data.length;
		let processed = false;
		for (let pos = 0; pos < len;) {
			const take = Math.min(blockLen - this.pos, len - pos);
			if (take === blockLen) {
				if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
					buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
					this.process(view, 0);
					buffer.fill(0);
					pos += blockLen;
					processed = true;
					continue;
				}
				const dataView = createView(data);
				for (; blockLen <= len - pos; pos += blockLen) this.process(dataView, pos);
				processed = true;
				continue;
			}
			buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
			this.pos += take;
			pos += take;
			if (this.pos === blockLen) {
				this.process(view, 0);
				this.pos = 0;
				processed = true;
			}
		}
		this.length += data.length;
		if (processed) this.roundClean();
		return this;
	}
	digestInto(out) {
		aexists(this);
		aoutput(out, this);
		this.finished = true;
		const { buffer, view, blockLen, isLE } = this;
		let { pos } = this;
		buffer[pos++] = 128;
		buffer.fill(0, pos);
		if (this.padOffset > blockLen - pos) {
			this.process(view, 0);
			buffer.fill(0);
		}
		setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
		this.process(view, 0);
		this.roundClean();
		const len = this.outputLen;
		const outLen = len / 4;
		const state = this.get();
		if (len % 4 || outLen > state.length) throw new Error("invalid outputLen");
		for (let i = 0, p = 0; i < outLen; i++, p += 4) {
			const w = state[i];
			if (isLE) {
				out[p] = w;
				out[p + 1] = w >>> 8;
				out[p + 2] = w >>> 16;
				out[p + 3] = w >>> 24;
			} else {
				out[p] = w >>> 24;
				out[p + 1] = w >>> 16;
				out[p + 2] = w >>> 8;
				out[p + 3] = w;
			}
		}
	}
	digest() {
		const { buffer, outputLen } = this;
		this.digestInto(buffer);
		const res = buffer.slice(0, outputLen);
		this.destroy();
		return res;
	}
	_cloneIntoMeta(to) {
		const { buffer, length, finished, destroyed, pos } = this;
		to.destroyed = destroyed;
		to.finished = finished;
		to.length = length;
		to.pos = pos;
		if (pos) to.buffer.set(buffer);
		return to;
	}
	clone() {
		return this._cloneInto();
	}
};
function _primeRoots(out, fn, check) {
	let h = 0;
	for (let p = 2, i = 0; i < out.length; p++) {
		let d = 2;
		while (p % d) d++;
		if (d === p) {
			const w = fn(p) % 1 * 2 ** 32 | 0;
			out[i++] = w;
			h = (h << 5) - h + w | 0;
		}
	}
	if (h !== check) throw new Error("invalid SHA2 constants");
	return out;
}
const SHA256_IV = /* @__PURE__ */ _primeRoots(/* @__PURE__ */ new Uint32Array(8), Math.sqrt, -0x5a65adff);

// node_modules/@noble/hashes/sha2.js
const SHA256_K = /* @__PURE__ */ _primeRoots(/* @__PURE__ */ new Int32Array(64), Math.cbrt, -366505483);
const SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
let sha256OneShotBusy = false;
function setBig32(out, pos, word) {
	out[pos] = word >>> 24;
	out[pos + 1] = word >>> 16;
	out[pos + 2] = word >>> 8;
	out[pos + 3] = word;
}
const SHA256_S = /* @__PURE__ */ new Int32Array(8);
function sha256Compress(S, W) {
	let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
	let T1 = 0, T2 = 0;
	for (let i = 0; i < 64; i += 2) {
		const j = i & 15;
		let w0 = W[j];
		if (i >= 16) {
			const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
			w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
			W[j] = w0;
		}
		T1 = ((H + SHA256_K[i] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
		T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
		T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
		H = G;
		G = F;
		F = E;
		E = D + T1 | 0;
		D = C;
		C = B;
		B = A;
		A = T1 + T2 | 0;
		const j1 = i + 1 & 15;
		let w1 = W[j1];
		if (i >= 16) {
			const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
			w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
			W[j1] = w1;
		}
		T1 = ((H + SHA256_K[i + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
		T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
		T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
		H = G;
		G = F;
		F = E;
		E = D + T1 | 0;
		D = C;
		C = B;
		B = A;
		A = T1 + T2 | 0;
	}
	S[0] = A + S[0] | 0;
	S[1] = B + S[1] | 0;
	S[2] = C + S[2] | 0;
	S[3] = D + S[3] | 0;
	S[4] = E + S[4] | 0;
	S[5] = F + S[5] | 0;
	S[6] = G + S[6] | 0;
	S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
	S.set(IV);
	for (let start = 0;; start += 64) {
		const blockLen = Math.min(64, Math.max(0, len - start));
		let pos = 0;
		for (; pos + 4 <= blockLen; pos += 4) {
			const offset = start + pos;
			W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
		}
		for (let i = pos >>> 2; i < 16; i++) W[i] = 0;
		let word = 0;
		let shift = 24;
		for (; pos < blockLen; pos++, shift -= 8) word |= input[start + pos] << shift;
		if (len >= start && blockLen < 64) W[pos >>> 2] = word | 128 << shift;
		const last = len - start < 56;
		if (last) W[15] = len * 8;
		sha256Compress(S, W);
		if (last) break;
	}
	const out = new Uint8Array(outputLen);
	for (let pos = 0; pos < outputLen; pos += 4) setBig32(out, pos, S[pos >>> 2]);
	return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
	const shared = !sha256OneShotBusy;
	const W = shared ? SHA256_W : /* @__PURE__ */ new Int32Array(16);
	const S = shared ? SHA256_S : /* @__PURE__ */ new Int32Array(8);
	if (shared) sha256OneShotBusy = true;
	try {
		return sha256OneShotCore(input, len, IV, outputLen, W, S);
	} finally {
		for (let i = 0; i < 16; i++) W[i] = 0;
		for (let i = 0; i < 8; i++) S[i] = 0;
		if (shared) sha256OneShotBusy = false;
	}
}
function sha256Wrap(stateful, IV) {
	const outputLen = stateful.outputLen;
	return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA2_32B = class extends HashMD {
	S;
	constructor(outputLen, IV) {
		super(64, outputLen, 8, false);
		const S = /* @__PURE__ */ new Int32Array(8);
		S.set(IV);
		this.S = S;
	}
	get() {
		return this.S;
	}
	_cloneInto(to) {
		(to ||= new this.constructor()).S.set(this.S);
		return this._cloneIntoMeta(to);
	}
	process(view, offset) {
		for (let i = 0; i < 16; i++, offset += 4) SHA256_W[i] = view.getInt32(offset, false);
		sha256Compress(this.S, SHA256_W);
	}
	roundClean() {
		for (let i = 0; i < 16; i++) SHA256_W[i] = 0;
	}
	destroy() {
		this.destroyed = true;
		this.buffer.fill(0);
		for (let i = 0; i < 8; i++) this.S[i] = 0;
	}
};
var _SHA256 = class extends SHA2_32B {
	constructor() {
		super(32, SHA256_IV);
	}
};
const sha256 = /* @__PURE__ */ sha256Wrap(/* @__PURE__ */ _createHasher(() => new _SHA256(), /* @__PURE__ */ oidNist(1)), SHA256_IV);

// src/common/digest.ts
const digestOfText = require_main.memoizeRecent((text) => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32));
const digest = (...content) => digestOfText(JSON.stringify(content));
const canonical = (value) => JSON.stringify(value ?? null, (_, item) => item !== null && typeof item === "object" && !Array.isArray(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => a < b ? -1 : 1)) : item);

// src/common/limits.ts
function enforce(limit, amount) {
	if (amount > require_git_guard.LIMITS[limit]) throw new require_git_guard.LimitError(limit);
}
const pastLimit = (limit) => ({
	kind: "past-limit",
	limit
});
var Tally = class {
	limit;
	#total = 0;
	#most;
	constructor(limit) {
		this.limit = limit;
		this.#most = require_git_guard.LIMITS[limit];
	}
	add(amount) {
		if ((this.#total += amount) > this.#most) throw new require_git_guard.TotalError(this.limit);
	}
};

// src/model/vendor-ids.ts
const MAIN_VENDOR_ID = "kiro";
const OTHER_VENDOR_IDS = [
	"claude",
	"cursor",
	"codex",
	"gemini",
	"opencode",
	"copilot"
];
const isMainVendor = ({ id }) => id === MAIN_VENDOR_ID;
const agentIdOf = (vendorId, name = "default") => `${vendorId}:${name}`;
const subagentIdOf = (vendorId, name) => agentIdOf(vendorId, name === "default" ? "agents/default" : name);
const vendorIdOf = (agentId) => OTHER_VENDOR_IDS.find((id) => agentId.startsWith(`${id}:`)) ?? "kiro";
const bareId = (name) => vendorIdOf(name) === "kiro" ? name : agentIdOf(MAIN_VENDOR_ID, name);

// src/model/own-guard.ts
const GUARDED_VENDOR_IDS = [MAIN_VENDOR_ID, "claude"];
const isSafeInCommand = (id) => /^[^"$%`\\!\p{C}]+$/u.test(id);
const guardCommand = ({ vendor, agent, engine, failsClosed }) => [
	"agent-fence guard",
	...vendor === void 0 ? [] : ["--vendor", vendor],
	...agent === void 0 ? [] : ["--agent", /^[\w./-]+$/.test(agent) ? agent : `"${agent}"`],
	...engine === void 0 ? [] : ["--engine", engine],
	...failsClosed ? ["|| exit 2"] : []
].join(" ");
const COMMAND = /^agent-fence guard(?: --vendor (\w+))?(?: --agent (?:([\w./-]+)|"([^"$%`\\!\p{C}]+)"))?(?: --engine (\w+))?( \|\| exit 2)?$/u;
function ownGuardIn(command) {
	const match = typeof command === "string" ? COMMAND.exec(command) : null;
	if (!match) return void 0;
	const [, vendor, bare, quoted, engine, exit] = match;
	return {
		vendor,
		agent: bare ?? quoted,
		engine,
		failsClosed: exit !== void 0
	};
}
const ownGuardOf = (launch) => launch.guard && launch.enabled ? ownGuardIn(launch.invocation) : void 0;
const mentionsOwnGuard = (text) => /agent-fence\S*\s+guard\b/.test(text);
const mayRunOwnGuard = ({ target }) => mentionsOwnGuard(target);

// src/common/records.ts
const at = (data, ...keys) => keys.reduce((value, key) => typeof value === "object" && value !== null && Object.hasOwn(value, key) ? value[key] : void 0, data);
const textAt = (data, ...keys) => [at(data, ...keys)].find((value) => typeof value === "string" && value !== "");
function itemsAt(data, ...keys) {
	const value = at(data, ...keys);
	return Array.isArray(value) ? value : [];
}
function jsonIn(text) {
	try {
		return JSON.parse(text.trim());
	} catch {
		return;
	}
}

// src/model/capabilities.ts
const ALL_CAPABILITIES = [
	"shell",
	"fs_write",
	"fs_read",
	"code_edit",
	"grep",
	"code_search",
	"glob",
	"aws",
	"mcp",
	"web_fetch",
	"web_search",
	"subagent",
	"skill",
	"power",
	"context",
	"diagnostics",
	"sandbox_network",
	"workflow",
	"sessions"
];
const NAMES = /* @__PURE__ */ new Set([...ALL_CAPABILITIES, "iam"]);
const isCapability = (name) => NAMES.has(name);
const COVERED_BY = {
	grep: ["fs_read", "code_search"],
	code_search: ["fs_read", "grep"],
	glob: [
		"fs_read",
		"grep",
		"code_search"
	],
	code_edit: ["fs_write"]
};
const FAMILIES = new Map(Object.entries(COVERED_BY).map(([tool, [family]]) => [tool, family]));
const familyOf = (capability) => FAMILIES.get(capability) ?? capability;
function isPath(capability) {
	const family = familyOf(capability);
	return family === "fs_read" || family === "fs_write";
}
const OTHER_WAYS = {
	fs_read: ["grep", "code_search"],
	fs_write: ["code_edit"]
};

// src/syntax/source-file.ts
var SourceFile = class {
	path;
	text;
	#lineStarts;
	constructor(path, text) {
		this.path = path;
		this.text = text;
	}
	get hasBom() {
		return this.text.startsWith("\uFEFF");
	}
	get #starts() {
		if (this.#lineStarts) return this.#lineStarts;
		const starts = [Number(this.hasBom)];
		for (let end = -1; (end = this.text.indexOf("\n", end + 1)) >= 0;) starts.push(end + 1);
		return this.#lineStarts = starts;
	}
	offset(line, column) {
		return (this.#starts[line - 1] ?? 0) + column - 1;
	}
	position(start, end = start) {
		const starts = this.#starts;
		let low = 0;
		let high = starts.length - 1;
		while (low < high) {
			const middle = low + high + 1 >> 1;
			if ((starts[middle] ?? 0) <= start) low = middle;
			else high = middle - 1;
		}
		const column = Math.max(1, start - (starts[low] ?? 0) + 1);
		const lineEnd = (starts[low + 1] ?? this.text.length + 1) - 1;
		const width = Math.min(end, lineEnd - Number(this.text[lineEnd - 1] === "\r")) - start;
		return {
			path: this.path,
			line: low + 1,
			column,
			endColumn: column + Math.max(0, width)
		};
	}
	origin(start, end) {
		return { position: this.position(start, end) };
	}
};
function invisibleCause(text) {
	if (/\r(?!\n)/.test(text)) return { kind: "bare-carriage-return" };
	return /(^|[:-])\u00a0/m.test(text) ? { kind: "no-break-space" } : void 0;
}

// src/syntax/node.ts
const NO_MEMBERS = Object.freeze(Object.create(null));
const NO_NODES = [];
var Node = class Node {
	file;
	value;
	start;
	end;
	children;
	parent;
	key = "";
	keyStart;
	keyEnd;
	repeatsKey = false;
	alias;
	#path;
	constructor(file, value, start, end) {
		this.file = file;
		this.value = value;
		this.start = start;
		this.end = end;
		this.children = typeof value === "object" && value !== null ? [] : NO_NODES;
		this.keyStart = this.keyEnd = start;
	}
	static object(file, start, end = start) {
		return new Node(file, Object.create(NO_MEMBERS), start, end);
	}
	add(child, key = this.children.length, keyStart = child.start, keyEnd = child.start) {
		child.parent = this;
		child.key = key;
		child.keyStart = keyStart;
		child.keyEnd = keyEnd;
		this.children.push(child);
		if (child.repeatsKey || this.value[key] !== void 0) this.#markRepeat();
		this.value[key] = child.value;
	}
	#markRepeat() {
		this.repeatsKey = true;
		if (this.parent) this.parent.#markRepeat();
	}
	get isObject() {
		return typeof this.value === "object" && this.value !== null && !Array.isArray(this.value);
	}
	get(key) {
		if (typeof key === "number") return this.items[key];
		const { children } = this;
		for (let index = children.length - 1; index >= 0; index--) if (children[index]?.key === key) return children[index];
	}
	first(...keys) {
		for (const key of keys) {
			const child = this.get(key);
			if (child) return child;
		}
	}
	get items() {
		return Array.isArray(this.value) ? this.children : [];
	}
	get members() {
		if (!this.isObject) return [];
		return this.repeatsKey ? [...new Map(this.children.map((child) => [child.key, child])).values()] : this.children;
	}
	get name() {
		return String(this.key);
	}
	get text() {
		return typeof this.value === "string" ? this.value : "";
	}
	get spelling() {
		return typeof this.value === "string" ? this.value : JSON.stringify(this.value);
	}
	get keys() {
		return this.parent ? [...this.parent.keys, this.key] : [];
	}
	descendants(found = []) {
		found.push(this);
		for (const child of this.children) child.descendants(found);
		return found;
	}
	get position() {
		return typeof this.key === "string" && this.parent && typeof this.value === "object" ? this.keyPosition : this.file.position(this.start, this.end);
	}
	get keyPosition() {
		return this.file.position(this.keyStart, this.keyEnd);
	}
	get field() {
		return typeof this.key === "string" ? this.key : this.parent?.field ?? "";
	}
	get list() {
		return typeof this.key === "number" && this.parent ? this.parent.#joinedKeys() : "";
	}
	#joinedKeys() {
		if (!this.parent) return "";
		return this.#path ??= this.parent.parent ? `${this.parent.#joinedKeys()}/${this.key}` : this.name;
	}
};
const isString = (node) => typeof node.value === "string";
const strings = (list) => list?.items.filter(isString) ?? [];
const texts = (list) => strings(list).map((item) => item.text);
const written = (node, kind, list = node.list) => ({
	kind: kind ?? (typeof node.key === "string" ? "setting" : "entry"),
	key: node.field,
	pattern: typeof node.value === "object" ? void 0 : node.spelling,
	position: node.position,
	list
});
const keyOrigin = (node) => ({ position: node.keyPosition });
const givenTwice = (node) => ({
	origin: node,
	reason: {
		kind: "given-twice",
		key: node.name
	}
});
function overridden(root) {
	return (root.repeatsKey ? root.descendants() : []).filter(({ repeatsKey, isObject }) => repeatsKey && isObject).flatMap((node) => {
		const kept = new Set(node.members);
		return node.children.filter((child) => !kept.has(child));
	});
}

// src/syntax/layout.ts
const lineStart = (text, offset) => offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1 || Number(text.startsWith("\uFEFF"));
const nextLine = (text, offset) => text.indexOf("\n", offset) + 1 || text.length;
const lineEnd = (text, offset) => offset + text.slice(offset, nextLine(text, offset)).replace(/\r?\n$/, "").length;
const columnOf = (text, offset) => offset - lineStart(text, offset);
const indentAt = (text, offset) => /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
const lineBreakOf = (text) => /\r?\n/.exec(text)?.[0] ?? "\n";
const rangeOf = (node) => node.alias ?? [node.start, node.end];
const isBracketed = ({ file, start, value }) => typeof value === "object" && value !== null && /[[{]/.test(file.text.charAt(start));
function lastOffset(node) {
	const last = node.alias || isBracketed(node) ? void 0 : node.children.at(-1);
	if (last) return lastOffset(last);
	const [start, end] = rangeOf(node);
	return start + node.file.text.slice(start, end).trimEnd().length;
}
function entryStart(node) {
	const { parent, file } = node;
	if (!parent || parent.isObject) return node.keyStart;
	const previous = parent.children[Number(node.key) - 1];
	const from = !previous ? parent.start + Number(isBracketed(parent)) : isBracketed(parent) ? (commaAfter(previous) ?? 0) + 1 : lastOffset(previous);
	return pastComments(file.text, from);
}
const BLANKS_AND_COMMENTS = /(?:\s+|(?:\/\/|#).*|\/\*[^]*?\*\/)*/y;
function pastComments(text, offset) {
	BLANKS_AND_COMMENTS.lastIndex = offset;
	return offset + (BLANKS_AND_COMMENTS.exec(text)?.[0].length ?? 0);
}
function commaAfter(node) {
	const next = pastComments(node.file.text, lastOffset(node));
	return node.file.text[next] === "," ? next : void 0;
}
function indentStepIn(parent) {
	const last = parent?.children.at(-1);
	if (!parent || !last) return "  ";
	const { text } = parent.file;
	return indentAt(text, entryStart(last)).slice(indentAt(text, parent.start).length) || "  ";
}

// src/policy/team-policy.ts
const POLICY_PATH = ".github/agent-fence.yml";
const ORGANISATION_POLICY_PATH = "the organisation's policy";
const policyTitle = (origin) => origin?.position.path === "the organisation's policy" ? ORGANISATION_POLICY_PATH : "the policy file";
const MISNAMED_POLICIES = [
	".github/",
	".github/.",
	"",
	"."
].flatMap((start) => [
	"yml",
	"yaml",
	"json"
].map((ending) => `${start}agent-fence.${ending}`)).filter((path) => path !== ".github/agent-fence.yml" && path !== "agent-fence.json");
const CHANGE_KINDS = [
	"grant",
	"protection",
	"command",
	"script",
	"run"
];
const EXPECTATIONS = [
	"deny",
	"ask",
	"allow"
];
const meaningOf = (item) => placeless({
	...item,
	places: void 0
});

Object.defineProperty(exports, "ALL_CAPABILITIES", {
  enumerable: true,
  get: function () {
    return ALL_CAPABILITIES;
  }
});
Object.defineProperty(exports, "CHANGE_KINDS", {
  enumerable: true,
  get: function () {
    return CHANGE_KINDS;
  }
});
Object.defineProperty(exports, "COVERED_BY", {
  enumerable: true,
  get: function () {
    return COVERED_BY;
  }
});
Object.defineProperty(exports, "EXPECTATIONS", {
  enumerable: true,
  get: function () {
    return EXPECTATIONS;
  }
});
Object.defineProperty(exports, "GUARDED_VENDOR_IDS", {
  enumerable: true,
  get: function () {
    return GUARDED_VENDOR_IDS;
  }
});
Object.defineProperty(exports, "MAIN_VENDOR_ID", {
  enumerable: true,
  get: function () {
    return MAIN_VENDOR_ID;
  }
});
Object.defineProperty(exports, "MISNAMED_POLICIES", {
  enumerable: true,
  get: function () {
    return MISNAMED_POLICIES;
  }
});
Object.defineProperty(exports, "Node", {
  enumerable: true,
  get: function () {
    return Node;
  }
});
Object.defineProperty(exports, "ORGANISATION_POLICY_PATH", {
  enumerable: true,
  get: function () {
    return ORGANISATION_POLICY_PATH;
  }
});
Object.defineProperty(exports, "OTHER_VENDOR_IDS", {
  enumerable: true,
  get: function () {
    return OTHER_VENDOR_IDS;
  }
});
Object.defineProperty(exports, "OTHER_WAYS", {
  enumerable: true,
  get: function () {
    return OTHER_WAYS;
  }
});
Object.defineProperty(exports, "POLICY_PATH", {
  enumerable: true,
  get: function () {
    return POLICY_PATH;
  }
});
Object.defineProperty(exports, "SourceFile", {
  enumerable: true,
  get: function () {
    return SourceFile;
  }
});
Object.defineProperty(exports, "Tally", {
  enumerable: true,
  get: function () {
    return Tally;
  }
});
Object.defineProperty(exports, "agentIdOf", {
  enumerable: true,
  get: function () {
    return agentIdOf;
  }
});
Object.defineProperty(exports, "at", {
  enumerable: true,
  get: function () {
    return at;
  }
});
Object.defineProperty(exports, "bareId", {
  enumerable: true,
  get: function () {
    return bareId;
  }
});
Object.defineProperty(exports, "builtIn", {
  enumerable: true,
  get: function () {
    return builtIn;
  }
});
Object.defineProperty(exports, "canonical", {
  enumerable: true,
  get: function () {
    return canonical;
  }
});
Object.defineProperty(exports, "columnOf", {
  enumerable: true,
  get: function () {
    return columnOf;
  }
});
Object.defineProperty(exports, "commaAfter", {
  enumerable: true,
  get: function () {
    return commaAfter;
  }
});
Object.defineProperty(exports, "digest", {
  enumerable: true,
  get: function () {
    return digest;
  }
});
Object.defineProperty(exports, "enforce", {
  enumerable: true,
  get: function () {
    return enforce;
  }
});
Object.defineProperty(exports, "entryStart", {
  enumerable: true,
  get: function () {
    return entryStart;
  }
});
Object.defineProperty(exports, "familyOf", {
  enumerable: true,
  get: function () {
    return familyOf;
  }
});
Object.defineProperty(exports, "fileOrigin", {
  enumerable: true,
  get: function () {
    return fileOrigin;
  }
});
Object.defineProperty(exports, "givenTwice", {
  enumerable: true,
  get: function () {
    return givenTwice;
  }
});
Object.defineProperty(exports, "guardCommand", {
  enumerable: true,
  get: function () {
    return guardCommand;
  }
});
Object.defineProperty(exports, "indentAt", {
  enumerable: true,
  get: function () {
    return indentAt;
  }
});
Object.defineProperty(exports, "indentStepIn", {
  enumerable: true,
  get: function () {
    return indentStepIn;
  }
});
Object.defineProperty(exports, "invisibleCause", {
  enumerable: true,
  get: function () {
    return invisibleCause;
  }
});
Object.defineProperty(exports, "isBracketed", {
  enumerable: true,
  get: function () {
    return isBracketed;
  }
});
Object.defineProperty(exports, "isCapability", {
  enumerable: true,
  get: function () {
    return isCapability;
  }
});
Object.defineProperty(exports, "isMainVendor", {
  enumerable: true,
  get: function () {
    return isMainVendor;
  }
});
Object.defineProperty(exports, "isPath", {
  enumerable: true,
  get: function () {
    return isPath;
  }
});
Object.defineProperty(exports, "isSafeInCommand", {
  enumerable: true,
  get: function () {
    return isSafeInCommand;
  }
});
Object.defineProperty(exports, "itemsAt", {
  enumerable: true,
  get: function () {
    return itemsAt;
  }
});
Object.defineProperty(exports, "jsonIn", {
  enumerable: true,
  get: function () {
    return jsonIn;
  }
});
Object.defineProperty(exports, "keyOrigin", {
  enumerable: true,
  get: function () {
    return keyOrigin;
  }
});
Object.defineProperty(exports, "lastOffset", {
  enumerable: true,
  get: function () {
    return lastOffset;
  }
});
Object.defineProperty(exports, "lineAndColumn", {
  enumerable: true,
  get: function () {
    return lineAndColumn;
  }
});
Object.defineProperty(exports, "lineBreakOf", {
  enumerable: true,
  get: function () {
    return lineBreakOf;
  }
});
Object.defineProperty(exports, "lineEnd", {
  enumerable: true,
  get: function () {
    return lineEnd;
  }
});
Object.defineProperty(exports, "lineStart", {
  enumerable: true,
  get: function () {
    return lineStart;
  }
});
Object.defineProperty(exports, "mayRunOwnGuard", {
  enumerable: true,
  get: function () {
    return mayRunOwnGuard;
  }
});
Object.defineProperty(exports, "meaningOf", {
  enumerable: true,
  get: function () {
    return meaningOf;
  }
});
Object.defineProperty(exports, "mentionsOwnGuard", {
  enumerable: true,
  get: function () {
    return mentionsOwnGuard;
  }
});
Object.defineProperty(exports, "nextLine", {
  enumerable: true,
  get: function () {
    return nextLine;
  }
});
Object.defineProperty(exports, "overridden", {
  enumerable: true,
  get: function () {
    return overridden;
  }
});
Object.defineProperty(exports, "ownGuardIn", {
  enumerable: true,
  get: function () {
    return ownGuardIn;
  }
});
Object.defineProperty(exports, "ownGuardOf", {
  enumerable: true,
  get: function () {
    return ownGuardOf;
  }
});
Object.defineProperty(exports, "pastLimit", {
  enumerable: true,
  get: function () {
    return pastLimit;
  }
});
Object.defineProperty(exports, "placeless", {
  enumerable: true,
  get: function () {
    return placeless;
  }
});
Object.defineProperty(exports, "policyTitle", {
  enumerable: true,
  get: function () {
    return policyTitle;
  }
});
Object.defineProperty(exports, "rangeOf", {
  enumerable: true,
  get: function () {
    return rangeOf;
  }
});
Object.defineProperty(exports, "sha256", {
  enumerable: true,
  get: function () {
    return sha256;
  }
});
Object.defineProperty(exports, "strings", {
  enumerable: true,
  get: function () {
    return strings;
  }
});
Object.defineProperty(exports, "subagentIdOf", {
  enumerable: true,
  get: function () {
    return subagentIdOf;
  }
});
Object.defineProperty(exports, "textAt", {
  enumerable: true,
  get: function () {
    return textAt;
  }
});
Object.defineProperty(exports, "texts", {
  enumerable: true,
  get: function () {
    return texts;
  }
});
Object.defineProperty(exports, "utf8ToBytes", {
  enumerable: true,
  get: function () {
    return utf8ToBytes;
  }
});
Object.defineProperty(exports, "vendorIdOf", {
  enumerable: true,
  get: function () {
    return vendorIdOf;
  }
});
Object.defineProperty(exports, "written", {
  enumerable: true,
  get: function () {
    return written;
  }
});