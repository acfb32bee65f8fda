const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_review_guard = require("./review-guard.js");
const require_git_guard = require("./git-guard.js");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/tools/guard/log-record.ts
const LOG_VERSION = 1;
function recordIn(line) {
	const data = require_review_guard.jsonIn(line);
	const actions = require_review_guard.at(data, "actions");
	if (!(require_review_guard.at(data, "version") === 1 && [
		"time",
		"onBehalfOf",
		"decision"
	].every((key) => require_review_guard.textAt(data, key)) && Array.isArray(actions) && actions.every((action) => require_review_guard.textAt(action, "capability") && typeof require_review_guard.at(action, "resource") === "string"))) return void 0;
	const record = data;
	delete record.version;
	return record;
}

// src/hosts/guard/lookups.ts
const firstVariable = (...names) => names.map((name) => process.env[name]).find(Boolean);

// src/hosts/guard/state.ts
const [PRIVATE_FOLDER, PRIVATE_FILE] = [448, 384];
const [PART_BYTES, LOG_BYTES] = [8388608, 67108864];
const SESSION_DAYS = 30;
const CURRENT = "log.jsonl";
function stateHome() {
	const userState = firstVariable("XDG_STATE_HOME", "LOCALAPPDATA") ?? node_path.default.join((0, node_os.homedir)(), ".local/state");
	return node_path.default.resolve(firstVariable("AGENT_FENCE_HOME") ?? node_path.default.join(userState, "agent-fence"));
}
function append(file, text) {
	const descriptor = node_fs.default.openSync(file, "a+", PRIVATE_FILE);
	try {
		const { size } = node_fs.default.fstatSync(descriptor);
		const last = Buffer.from("\n");
		if (size > 0) node_fs.default.readSync(descriptor, last, 0, 1, size - 1);
		const bytes = Buffer.from(text(last.toString() === "\n"));
		if (node_fs.default.writeSync(descriptor, bytes) < bytes.length) throw new Error("the disk is full");
		return size + bytes.length;
	} finally {
		node_fs.default.closeSync(descriptor);
	}
}
const uniqueName = () => `${process.pid}-${process.hrtime.bigint().toString(36)}`;
var WorkspaceState = class {
	folder;
	constructor(workspace) {
		this.folder = node_path.default.join(stateHome(), require_review_guard.digest(workspace));
	}
	#fileOf(session, ending) {
		return node_path.default.join(this.folder, "sessions", `${require_review_guard.digest(session)}.${ending}`);
	}
	#make() {
		node_fs.default.mkdirSync(node_path.default.join(this.folder, "sessions"), {
			recursive: true,
			mode: PRIVATE_FOLDER
		});
	}
	hasSession(session) {
		return require_git_guard.statOf(this.#fileOf([session], "json")) !== void 0;
	}
	storedSetup(key) {
		return require_git_guard.textIfThere(this.#fileOf(key, "json"));
	}
	storeSetup(key, text) {
		this.#make();
		this.#forgetOldSessions();
		const [draft, file] = [this.#fileOf(key, uniqueName()), this.#fileOf(key, "json")];
		try {
			node_fs.default.writeFileSync(draft, text, { mode: PRIVATE_FILE });
			node_fs.default.linkSync(draft, file);
		} catch (error) {
			if (!require_git_guard.statOf(file)) throw error;
		} finally {
			node_fs.default.rmSync(draft, { force: true });
		}
		return node_fs.default.readFileSync(file, "utf8");
	}
	storedPolicy() {
		return require_git_guard.textIfThere(this.#fileOf([], "policy"));
	}
	storePolicy(text) {
		this.#make();
		const draft = this.#fileOf([], uniqueName());
		node_fs.default.writeFileSync(draft, text, { mode: PRIVATE_FILE });
		try {
			node_fs.default.renameSync(draft, this.#fileOf([], "policy"));
		} catch {
			node_fs.default.rmSync(draft, { force: true });
		}
	}
	#forgetOldSessions() {
		const folder = node_path.default.join(this.folder, "sessions");
		for (const file of node_fs.default.readdirSync(folder).map((name) => node_path.default.join(folder, name))) if (Date.now() - (require_git_guard.statOf(file)?.mtimeMs ?? 1e400) > SESSION_DAYS * 864e5) node_fs.default.rmSync(file, { force: true });
	}
	isAmongFirst(session, most) {
		const [file, name] = [this.#fileOf(session, "calls"), `${uniqueName()}.`];
		const names = () => require_git_guard.textIfThere(file)?.split("\n").slice(1) ?? [];
		if (names().length >= most) return false;
		append(file, () => `\n${name}`);
		return names().slice(0, most).includes(name);
	}
	refusalsOf(session) {
		return require_git_guard.statOf(this.#fileOf(session, "refusals"))?.size ?? 0;
	}
	countRefusal(session) {
		append(this.#fileOf(session, "refusals"), () => ".");
	}
	log(record) {
		this.#make();
		const line = `${JSON.stringify({
			version: 1,
			...record
		})}\n`;
		if (append(node_path.default.join(this.folder, CURRENT), (isAtLineStart) => isAtLineStart ? line : `\n${line}`) > PART_BYTES) this.#startNewPart();
	}
	#startNewPart() {
		try {
			node_fs.default.renameSync(node_path.default.join(this.folder, CURRENT), node_path.default.join(this.folder, `log-${Date.now()}-${process.pid}.jsonl`));
		} catch (error) {
			if (![
				"ENOENT",
				"EPERM",
				"EBUSY"
			].includes(error.code ?? "")) throw error;
		}
		let bytes = PART_BYTES;
		for (const file of this.logFiles().reverse()) if ((bytes += require_git_guard.statOf(file)?.size ?? 0) > LOG_BYTES) node_fs.default.rmSync(file, { force: true });
	}
	logFiles() {
		return (require_git_guard.statOf(this.folder) ? node_fs.default.readdirSync(this.folder) : []).filter((name) => name.endsWith(".jsonl")).sort().map((name) => node_path.default.join(this.folder, name));
	}
};

Object.defineProperty(exports, "WorkspaceState", {
  enumerable: true,
  get: function () {
    return WorkspaceState;
  }
});
Object.defineProperty(exports, "firstVariable", {
  enumerable: true,
  get: function () {
    return firstVariable;
  }
});
Object.defineProperty(exports, "recordIn", {
  enumerable: true,
  get: function () {
    return recordIn;
  }
});
Object.defineProperty(exports, "stateHome", {
  enumerable: true,
  get: function () {
    return stateHome;
  }
});