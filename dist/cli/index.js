#!/usr/bin/env node
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_vm = require("node:vm");

// src/hosts/cli/code-cache.ts
const [OPENING, CLOSING] = ["(function(exports,require,module){", "\n})"];
function bytecodeIn(cacheFile, source) {
	try {
		const bytes = (0, node_fs.readFileSync)(cacheFile);
		return bytes.subarray(-source.length).equals(source) ? bytes.subarray(0, -source.length) : void 0;
	} catch {
		return;
	}
}
function save(chunks, cacheRoot, cacheFolder) {
	const draft = (0, node_path.join)(cacheFolder, `${Math.random()}.tmp`);
	try {
		(0, node_fs.mkdirSync)(cacheFolder, {
			recursive: true,
			mode: 493
		});
		(0, node_fs.writeFileSync)((0, node_path.join)(cacheRoot, ".gitignore"), "*\n");
		for (const { code, script, cacheFile } of chunks) {
			const source = Buffer.from(code.slice(OPENING.length, -CLOSING.length));
			(0, node_fs.writeFileSync)(draft, Buffer.concat([script.createCachedData(), source]), { mode: 420 });
			(0, node_fs.renameSync)(draft, cacheFile);
		}
	} catch {
		if ((0, node_fs.existsSync)(draft)) (0, node_fs.rmSync)(draft, { force: true });
	}
}
function requireWithCache(folder, command, nodeRequire) {
	if (process.env.NODE_DISABLE_COMPILE_CACHE) return nodeRequire;
	const cacheRoot = (0, node_path.join)(folder, ".cache");
	const cacheFolder = (0, node_path.join)(cacheRoot, `${process.version}-${process.arch}`, command);
	const chunks = /* @__PURE__ */ new Map();
	function load(name) {
		const [filename, cacheFile] = [(0, node_path.join)(folder, name), (0, node_path.join)(cacheFolder, `${name}.bin`)];
		const source = (0, node_fs.readFileSync)(filename);
		const cachedData = bytecodeIn(cacheFile, source);
		const code = OPENING + source.toString() + CLOSING;
		const script = new node_vm.Script(code, {
			filename,
			cachedData
		});
		const chunk = {
			code,
			script,
			cacheFile,
			isCached: script.cachedDataRejected === false,
			module: { exports: {} }
		};
		chunks.set(name, chunk);
		script.runInThisContext()(chunk.module.exports, requireChunk, chunk.module);
		return chunk;
	}
	const requireChunk = (name) => name.startsWith("./") ? (chunks.get(name) ?? load(name)).module.exports : nodeRequire(name);
	process.on("exit", () => {
		if ([...chunks.values()].some(({ isCached }) => !isCached)) save([...chunks.values()], cacheRoot, cacheFolder);
	});
	return requireChunk;
}

// src/hosts/cli/start.ts
const command = /^[a-z]{1,20}$/.exec(process.argv[2] ?? "")?.[0] ?? "other";
requireWithCache(__dirname, command, require)("./main.js");
