Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/inventory.js
const validate = validate148;
var inventory_default = validate148;
const schema41 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "agent-fence inventory",
	"type": "object",
	"required": [
		"schemaVersion",
		"orgPolicy",
		"can",
		"selection",
		"shard",
		"caveats",
		"repositories"
	],
	"properties": {
		"schemaVersion": { "const": 1 },
		"orgPolicy": {
			"type": ["object", "null"],
			"required": ["name", "digest"],
			"properties": {
				"name": { "type": "string" },
				"digest": { "type": "string" }
			}
		},
		"can": { "type": ["string", "null"] },
		"selection": { "type": "string" },
		"shard": {
			"type": ["object", "null"],
			"required": ["index", "count"],
			"properties": {
				"index": {
					"type": "integer",
					"minimum": 1,
					"maximum": 1e3
				},
				"count": {
					"type": "integer",
					"minimum": 1,
					"maximum": 1e3
				}
			}
		},
		"caveats": {
			"type": "array",
			"items": { "type": "string" }
		},
		"repositories": {
			"type": "array",
			"items": { "$ref": "#/definitions/repository" }
		}
	},
	"definitions": {
		"repository": {
			"type": "object",
			"required": [
				"name",
				"folder",
				"commit",
				"error",
				"gate",
				"agents",
				"runs",
				"servers",
				"hooks",
				"unloaded",
				"breaches"
			],
			"properties": {
				"name": { "type": "string" },
				"folder": { "type": ["string", "null"] },
				"commit": { "type": ["string", "null"] },
				"error": { "type": ["string", "null"] },
				"gate": { "type": "boolean" },
				"agents": {
					"type": "array",
					"items": { "$ref": "#/definitions/agent" }
				},
				"runs": {
					"type": "array",
					"items": { "$ref": "#/definitions/run" }
				},
				"servers": {
					"type": "array",
					"items": { "$ref": "#/definitions/server" }
				},
				"hooks": {
					"type": "array",
					"items": { "$ref": "#/definitions/hook" }
				},
				"unloaded": {
					"type": "array",
					"items": { "$ref": "#/definitions/unloaded" }
				},
				"breaches": {
					"type": "array",
					"items": { "$ref": "#/definitions/breach" }
				}
			}
		},
		"located": {
			"type": "object",
			"required": [
				"vendor",
				"workspace",
				"path",
				"line"
			],
			"properties": {
				"vendor": { "type": "string" },
				"workspace": { "type": "string" },
				"path": { "type": "string" },
				"line": { "type": "integer" }
			}
		},
		"route": {
			"type": ["object", "null"],
			"required": [
				"certain",
				"through",
				"sandboxed",
				"how",
				"path",
				"line"
			],
			"properties": {
				"certain": { "type": "boolean" },
				"through": { "enum": [
					"itself",
					"delegate",
					"command",
					"grant"
				] },
				"how": { "type": "string" },
				"path": { "type": ["string", "null"] },
				"line": { "type": ["integer", "null"] },
				"sandboxed": { "type": "boolean" }
			}
		},
		"extent": { "enum": [
			"all",
			"shell",
			"some",
			"workspace",
			"model",
			"asks",
			"no"
		] },
		"actor": { "allOf": [{ "$ref": "#/definitions/located" }, {
			"type": "object",
			"required": [
				"engines",
				"risk",
				"reason",
				"access",
				"powers",
				"can"
			],
			"properties": {
				"engines": {
					"type": "array",
					"items": { "type": "string" }
				},
				"risk": { "enum": [
					"low",
					"medium",
					"high",
					"critical"
				] },
				"reason": { "type": "string" },
				"access": {
					"type": "object",
					"required": [
						"read",
						"write",
						"shell",
						"aws",
						"mcp",
						"fetch",
						"search",
						"delegate"
					],
					"properties": {
						"read": { "$ref": "#/definitions/extent" },
						"write": { "$ref": "#/definitions/extent" },
						"shell": { "$ref": "#/definitions/extent" },
						"aws": { "$ref": "#/definitions/extent" },
						"mcp": { "$ref": "#/definitions/extent" },
						"fetch": { "$ref": "#/definitions/extent" },
						"search": { "$ref": "#/definitions/extent" },
						"delegate": { "$ref": "#/definitions/extent" }
					}
				},
				"powers": {
					"type": "object",
					"required": [
						"any-command",
						"push",
						"secrets"
					],
					"properties": {
						"any-command": { "$ref": "#/definitions/route" },
						"push": { "$ref": "#/definitions/route" },
						"secrets": { "$ref": "#/definitions/route" }
					}
				},
				"can": { "$ref": "#/definitions/route" }
			}
		}] },
		"agent": { "allOf": [{ "$ref": "#/definitions/actor" }, {
			"type": "object",
			"required": [
				"id",
				"description",
				"roles"
			],
			"properties": {
				"id": { "type": "string" },
				"description": { "type": "string" },
				"roles": {
					"type": "array",
					"items": { "type": "string" }
				}
			}
		}] },
		"run": { "allOf": [{ "$ref": "#/definitions/actor" }, {
			"type": "object",
			"required": [
				"name",
				"startedIn",
				"job",
				"agent",
				"trust",
				"events",
				"openEvents",
				"writableScopes",
				"secrets",
				"resolved"
			],
			"properties": {
				"name": { "type": "string" },
				"startedIn": { "enum": [
					"job",
					"hook",
					"step",
					"file"
				] },
				"job": { "type": ["string", "null"] },
				"agent": { "type": ["string", "null"] },
				"trust": {
					"type": "array",
					"items": { "type": "string" }
				},
				"events": {
					"type": "array",
					"items": { "type": "string" }
				},
				"openEvents": {
					"type": "array",
					"items": { "type": "string" }
				},
				"writableScopes": {
					"type": ["array", "null"],
					"items": { "type": "string" }
				},
				"secrets": {
					"type": "array",
					"items": { "type": "string" }
				},
				"resolved": { "type": "boolean" }
			}
		}] },
		"launch": { "allOf": [{ "$ref": "#/definitions/located" }, {
			"type": "object",
			"required": [
				"name",
				"agent",
				"target"
			],
			"properties": {
				"name": { "type": "string" },
				"agent": { "type": ["string", "null"] },
				"target": { "type": "string" }
			}
		}] },
		"server": { "allOf": [{ "$ref": "#/definitions/launch" }, {
			"type": "object",
			"required": [
				"kind",
				"package",
				"version",
				"url",
				"pinned",
				"entry",
				"unlistable"
			],
			"properties": {
				"kind": { "enum": [
					"package",
					"git",
					"own",
					"program",
					"remote"
				] },
				"package": { "type": ["string", "null"] },
				"version": { "type": ["string", "null"] },
				"url": { "type": ["string", "null"] },
				"pinned": { "type": ["boolean", "null"] },
				"entry": {
					"type": ["object", "null"],
					"properties": {
						"package": { "type": "string" },
						"registry": { "enum": [
							"npm",
							"python",
							"image"
						] },
						"versions": { "type": "string" },
						"options": {
							"type": "array",
							"items": { "type": "string" }
						},
						"args": {
							"type": "array",
							"items": { "type": "string" }
						},
						"url": { "type": "string" },
						"env": {
							"type": "array",
							"items": { "type": "string" }
						},
						"headers": {
							"type": "array",
							"items": { "type": "string" }
						},
						"scopes": {
							"type": "array",
							"items": { "type": "string" }
						}
					}
				},
				"unlistable": { "type": ["string", "null"] }
			}
		}] },
		"hook": { "allOf": [{ "$ref": "#/definitions/launch" }, {
			"type": "object",
			"required": [
				"trigger",
				"matcher",
				"guard"
			],
			"properties": {
				"trigger": { "type": "string" },
				"matcher": { "type": "string" },
				"guard": { "type": "boolean" }
			}
		}] },
		"unloaded": {
			"type": "object",
			"required": ["path", "reason"],
			"properties": {
				"path": { "type": "string" },
				"reason": { "type": "string" }
			}
		},
		"breach": {
			"type": "object",
			"required": [
				"rule",
				"agent",
				"message",
				"path",
				"line"
			],
			"properties": {
				"rule": { "type": "string" },
				"agent": { "type": ["string", "null"] },
				"message": { "type": "string" },
				"path": { "type": "string" },
				"line": { "type": "integer" }
			}
		}
	}
};
const schema42 = {
	"type": "object",
	"required": [
		"name",
		"folder",
		"commit",
		"error",
		"gate",
		"agents",
		"runs",
		"servers",
		"hooks",
		"unloaded",
		"breaches"
	],
	"properties": {
		"name": { "type": "string" },
		"folder": { "type": ["string", "null"] },
		"commit": { "type": ["string", "null"] },
		"error": { "type": ["string", "null"] },
		"gate": { "type": "boolean" },
		"agents": {
			"type": "array",
			"items": { "$ref": "#/definitions/agent" }
		},
		"runs": {
			"type": "array",
			"items": { "$ref": "#/definitions/run" }
		},
		"servers": {
			"type": "array",
			"items": { "$ref": "#/definitions/server" }
		},
		"hooks": {
			"type": "array",
			"items": { "$ref": "#/definitions/hook" }
		},
		"unloaded": {
			"type": "array",
			"items": { "$ref": "#/definitions/unloaded" }
		},
		"breaches": {
			"type": "array",
			"items": { "$ref": "#/definitions/breach" }
		}
	}
};
const schema43 = { "allOf": [{ "$ref": "#/definitions/actor" }, {
	"type": "object",
	"required": [
		"id",
		"description",
		"roles"
	],
	"properties": {
		"id": { "type": "string" },
		"description": { "type": "string" },
		"roles": {
			"type": "array",
			"items": { "type": "string" }
		}
	}
}] };
const schema44 = { "allOf": [{ "$ref": "#/definitions/located" }, {
	"type": "object",
	"required": [
		"engines",
		"risk",
		"reason",
		"access",
		"powers",
		"can"
	],
	"properties": {
		"engines": {
			"type": "array",
			"items": { "type": "string" }
		},
		"risk": { "enum": [
			"low",
			"medium",
			"high",
			"critical"
		] },
		"reason": { "type": "string" },
		"access": {
			"type": "object",
			"required": [
				"read",
				"write",
				"shell",
				"aws",
				"mcp",
				"fetch",
				"search",
				"delegate"
			],
			"properties": {
				"read": { "$ref": "#/definitions/extent" },
				"write": { "$ref": "#/definitions/extent" },
				"shell": { "$ref": "#/definitions/extent" },
				"aws": { "$ref": "#/definitions/extent" },
				"mcp": { "$ref": "#/definitions/extent" },
				"fetch": { "$ref": "#/definitions/extent" },
				"search": { "$ref": "#/definitions/extent" },
				"delegate": { "$ref": "#/definitions/extent" }
			}
		},
		"powers": {
			"type": "object",
			"required": [
				"any-command",
				"push",
				"secrets"
			],
			"properties": {
				"any-command": { "$ref": "#/definitions/route" },
				"push": { "$ref": "#/definitions/route" },
				"secrets": { "$ref": "#/definitions/route" }
			}
		},
		"can": { "$ref": "#/definitions/route" }
	}
}] };
const schema45 = {
	"type": "object",
	"required": [
		"vendor",
		"workspace",
		"path",
		"line"
	],
	"properties": {
		"vendor": { "type": "string" },
		"workspace": { "type": "string" },
		"path": { "type": "string" },
		"line": { "type": "integer" }
	}
};
function validate152(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.vendor === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "vendor" },
				schema: schema45.required,
				parentSchema: schema45,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.workspace === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "workspace" },
				schema: schema45.required,
				parentSchema: schema45,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.path === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "path" },
				schema: schema45.required,
				parentSchema: schema45,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.line === void 0) {
			const err3 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "line" },
				schema: schema45.required,
				parentSchema: schema45,
				data
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		if (data.vendor !== void 0) {
			let data0 = data.vendor;
			if (typeof data0 !== "string") {
				const err4 = {
					instancePath: instancePath + "/vendor",
					schemaPath: "#/properties/vendor/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema45.properties.vendor.type,
					parentSchema: schema45.properties.vendor,
					data: data0
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.workspace !== void 0) {
			let data1 = data.workspace;
			if (typeof data1 !== "string") {
				const err5 = {
					instancePath: instancePath + "/workspace",
					schemaPath: "#/properties/workspace/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema45.properties.workspace.type,
					parentSchema: schema45.properties.workspace,
					data: data1
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.path !== void 0) {
			let data2 = data.path;
			if (typeof data2 !== "string") {
				const err6 = {
					instancePath: instancePath + "/path",
					schemaPath: "#/properties/path/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema45.properties.path.type,
					parentSchema: schema45.properties.path,
					data: data2
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
		if (data.line !== void 0) {
			let data3 = data.line;
			if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
				const err7 = {
					instancePath: instancePath + "/line",
					schemaPath: "#/properties/line/type",
					keyword: "type",
					params: { type: "integer" },
					schema: schema45.properties.line.type,
					parentSchema: schema45.properties.line,
					data: data3
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
	} else {
		const err8 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema45.type,
			parentSchema: schema45,
			data
		};
		if (vErrors === null) vErrors = [err8];
		else vErrors.push(err8);
		errors++;
	}
	validate152.errors = vErrors;
	return errors === 0;
}
const schema46 = { "enum": [
	"all",
	"shell",
	"some",
	"workspace",
	"model",
	"asks",
	"no"
] };
function validate154(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data === "all" || data === "shell" || data === "some" || data === "workspace" || data === "model" || data === "asks" || data === "no")) {
		const err0 = {
			instancePath,
			schemaPath: "#/enum",
			keyword: "enum",
			params: { allowedValues: schema46.enum },
			schema: schema46.enum,
			parentSchema: schema46,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	validate154.errors = vErrors;
	return errors === 0;
}
const schema47 = {
	"type": ["object", "null"],
	"required": [
		"certain",
		"through",
		"sandboxed",
		"how",
		"path",
		"line"
	],
	"properties": {
		"certain": { "type": "boolean" },
		"through": { "enum": [
			"itself",
			"delegate",
			"command",
			"grant"
		] },
		"how": { "type": "string" },
		"path": { "type": ["string", "null"] },
		"line": { "type": ["integer", "null"] },
		"sandboxed": { "type": "boolean" }
	}
};
function validate163(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema47.type },
			schema: schema47.type,
			parentSchema: schema47,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.certain === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "certain" },
				schema: schema47.required,
				parentSchema: schema47,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.through === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "through" },
				schema: schema47.required,
				parentSchema: schema47,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.sandboxed === void 0) {
			const err3 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "sandboxed" },
				schema: schema47.required,
				parentSchema: schema47,
				data
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		if (data.how === void 0) {
			const err4 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "how" },
				schema: schema47.required,
				parentSchema: schema47,
				data
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		if (data.path === void 0) {
			const err5 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "path" },
				schema: schema47.required,
				parentSchema: schema47,
				data
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		if (data.line === void 0) {
			const err6 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "line" },
				schema: schema47.required,
				parentSchema: schema47,
				data
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		}
		if (data.certain !== void 0) {
			let data0 = data.certain;
			if (typeof data0 !== "boolean") {
				const err7 = {
					instancePath: instancePath + "/certain",
					schemaPath: "#/properties/certain/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema47.properties.certain.type,
					parentSchema: schema47.properties.certain,
					data: data0
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.through !== void 0) {
			let data1 = data.through;
			if (!(data1 === "itself" || data1 === "delegate" || data1 === "command" || data1 === "grant")) {
				const err8 = {
					instancePath: instancePath + "/through",
					schemaPath: "#/properties/through/enum",
					keyword: "enum",
					params: { allowedValues: schema47.properties.through.enum },
					schema: schema47.properties.through.enum,
					parentSchema: schema47.properties.through,
					data: data1
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
		}
		if (data.how !== void 0) {
			let data2 = data.how;
			if (typeof data2 !== "string") {
				const err9 = {
					instancePath: instancePath + "/how",
					schemaPath: "#/properties/how/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema47.properties.how.type,
					parentSchema: schema47.properties.how,
					data: data2
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
		if (data.path !== void 0) {
			let data3 = data.path;
			if (typeof data3 !== "string" && data3 !== null) {
				const err10 = {
					instancePath: instancePath + "/path",
					schemaPath: "#/properties/path/type",
					keyword: "type",
					params: { type: schema47.properties.path.type },
					schema: schema47.properties.path.type,
					parentSchema: schema47.properties.path,
					data: data3
				};
				if (vErrors === null) vErrors = [err10];
				else vErrors.push(err10);
				errors++;
			}
		}
		if (data.line !== void 0) {
			let data4 = data.line;
			if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4)) && data4 !== null) {
				const err11 = {
					instancePath: instancePath + "/line",
					schemaPath: "#/properties/line/type",
					keyword: "type",
					params: { type: schema47.properties.line.type },
					schema: schema47.properties.line.type,
					parentSchema: schema47.properties.line,
					data: data4
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.sandboxed !== void 0) {
			let data5 = data.sandboxed;
			if (typeof data5 !== "boolean") {
				const err12 = {
					instancePath: instancePath + "/sandboxed",
					schemaPath: "#/properties/sandboxed/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema47.properties.sandboxed.type,
					parentSchema: schema47.properties.sandboxed,
					data: data5
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
		}
	}
	validate163.errors = vErrors;
	return errors === 0;
}
function validate151(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!validate152(data, {
		instancePath,
		parentData,
		parentDataProperty,
		rootData
	})) {
		vErrors = vErrors === null ? validate152.errors : vErrors.concat(validate152.errors);
		errors = vErrors.length;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.engines === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "engines" },
				schema: schema44.allOf[1].required,
				parentSchema: schema44.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.risk === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "risk" },
				schema: schema44.allOf[1].required,
				parentSchema: schema44.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.reason === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "reason" },
				schema: schema44.allOf[1].required,
				parentSchema: schema44.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.access === void 0) {
			const err3 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "access" },
				schema: schema44.allOf[1].required,
				parentSchema: schema44.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		if (data.powers === void 0) {
			const err4 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "powers" },
				schema: schema44.allOf[1].required,
				parentSchema: schema44.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		if (data.can === void 0) {
			const err5 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "can" },
				schema: schema44.allOf[1].required,
				parentSchema: schema44.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		if (data.engines !== void 0) {
			let data0 = data.engines;
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 !== "string") {
						const err6 = {
							instancePath: instancePath + "/engines/" + i0,
							schemaPath: "#/allOf/1/properties/engines/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema44.allOf[1].properties.engines.items.type,
							parentSchema: schema44.allOf[1].properties.engines.items,
							data: data1
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			} else {
				const err7 = {
					instancePath: instancePath + "/engines",
					schemaPath: "#/allOf/1/properties/engines/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema44.allOf[1].properties.engines.type,
					parentSchema: schema44.allOf[1].properties.engines,
					data: data0
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.risk !== void 0) {
			let data2 = data.risk;
			if (!(data2 === "low" || data2 === "medium" || data2 === "high" || data2 === "critical")) {
				const err8 = {
					instancePath: instancePath + "/risk",
					schemaPath: "#/allOf/1/properties/risk/enum",
					keyword: "enum",
					params: { allowedValues: schema44.allOf[1].properties.risk.enum },
					schema: schema44.allOf[1].properties.risk.enum,
					parentSchema: schema44.allOf[1].properties.risk,
					data: data2
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
		}
		if (data.reason !== void 0) {
			let data3 = data.reason;
			if (typeof data3 !== "string") {
				const err9 = {
					instancePath: instancePath + "/reason",
					schemaPath: "#/allOf/1/properties/reason/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema44.allOf[1].properties.reason.type,
					parentSchema: schema44.allOf[1].properties.reason,
					data: data3
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
		if (data.access !== void 0) {
			let data4 = data.access;
			if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
				if (data4.read === void 0) {
					const err10 = {
						instancePath: instancePath + "/access",
						schemaPath: "#/allOf/1/properties/access/required",
						keyword: "required",
						params: { missingProperty: "read" },
						schema: schema44.allOf[1].properties.access.required,
						parentSchema: schema44.allOf[1].properties.access,
						data: data4
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
				if (data4.write === void 0) {
					const err11 = {
						instancePath: instancePath + "/access",
						schemaPath: "#/allOf/1/properties/access/required",
						keyword: "required",
						params: { missingProperty: "write" },
						schema: schema44.allOf[1].properties.access.required,
						parentSchema: schema44.allOf[1].properties.access,
						data: data4
					};
					if (vErrors === null) vErrors = [err11];
					else vErrors.push(err11);
					errors++;
				}
				if (data4.shell === void 0) {
					const err12 = {
						instancePath: instancePath + "/access",
						schemaPath: "#/allOf/1/properties/access/required",
						keyword: "required",
						params: { missingProperty: "shell" },
						schema: schema44.allOf[1].properties.access.required,
						parentSchema: schema44.allOf[1].properties.access,
						data: data4
					};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				}
				if (data4.aws === void 0) {
					const err13 = {
						instancePath: instancePath + "/access",
						schemaPath: "#/allOf/1/properties/access/required",
						keyword: "required",
						params: { missingProperty: "aws" },
						schema: schema44.allOf[1].properties.access.required,
						parentSchema: schema44.allOf[1].properties.access,
						data: data4
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
				if (data4.mcp === void 0) {
					const err14 = {
						instancePath: instancePath + "/access",
						schemaPath: "#/allOf/1/properties/access/required",
						keyword: "required",
						params: { missingProperty: "mcp" },
						schema: schema44.allOf[1].properties.access.required,
						parentSchema: schema44.allOf[1].properties.access,
						data: data4
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
				if (data4.fetch === void 0) {
					const err15 = {
						instancePath: instancePath + "/access",
						schemaPath: "#/allOf/1/properties/access/required",
						keyword: "required",
						params: { missingProperty: "fetch" },
						schema: schema44.allOf[1].properties.access.required,
						parentSchema: schema44.allOf[1].properties.access,
						data: data4
					};
					if (vErrors === null) vErrors = [err15];
					else vErrors.push(err15);
					errors++;
				}
				if (data4.search === void 0) {
					const err16 = {
						instancePath: instancePath + "/access",
						schemaPath: "#/allOf/1/properties/access/required",
						keyword: "required",
						params: { missingProperty: "search" },
						schema: schema44.allOf[1].properties.access.required,
						parentSchema: schema44.allOf[1].properties.access,
						data: data4
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				if (data4.delegate === void 0) {
					const err17 = {
						instancePath: instancePath + "/access",
						schemaPath: "#/allOf/1/properties/access/required",
						keyword: "required",
						params: { missingProperty: "delegate" },
						schema: schema44.allOf[1].properties.access.required,
						parentSchema: schema44.allOf[1].properties.access,
						data: data4
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (data4.read !== void 0) {
					if (!validate154(data4.read, {
						instancePath: instancePath + "/access/read",
						parentData: data4,
						parentDataProperty: "read",
						rootData
					})) {
						vErrors = vErrors === null ? validate154.errors : vErrors.concat(validate154.errors);
						errors = vErrors.length;
					}
				}
				if (data4.write !== void 0) {
					if (!validate154(data4.write, {
						instancePath: instancePath + "/access/write",
						parentData: data4,
						parentDataProperty: "write",
						rootData
					})) {
						vErrors = vErrors === null ? validate154.errors : vErrors.concat(validate154.errors);
						errors = vErrors.length;
					}
				}
				if (data4.shell !== void 0) {
					if (!validate154(data4.shell, {
						instancePath: instancePath + "/access/shell",
						parentData: data4,
						parentDataProperty: "shell",
						rootData
					})) {
						vErrors = vErrors === null ? validate154.errors : vErrors.concat(validate154.errors);
						errors = vErrors.length;
					}
				}
				if (data4.aws !== void 0) {
					if (!validate154(data4.aws, {
						instancePath: instancePath + "/access/aws",
						parentData: data4,
						parentDataProperty: "aws",
						rootData
					})) {
						vErrors = vErrors === null ? validate154.errors : vErrors.concat(validate154.errors);
						errors = vErrors.length;
					}
				}
				if (data4.mcp !== void 0) {
					if (!validate154(data4.mcp, {
						instancePath: instancePath + "/access/mcp",
						parentData: data4,
						parentDataProperty: "mcp",
						rootData
					})) {
						vErrors = vErrors === null ? validate154.errors : vErrors.concat(validate154.errors);
						errors = vErrors.length;
					}
				}
				if (data4.fetch !== void 0) {
					if (!validate154(data4.fetch, {
						instancePath: instancePath + "/access/fetch",
						parentData: data4,
						parentDataProperty: "fetch",
						rootData
					})) {
						vErrors = vErrors === null ? validate154.errors : vErrors.concat(validate154.errors);
						errors = vErrors.length;
					}
				}
				if (data4.search !== void 0) {
					if (!validate154(data4.search, {
						instancePath: instancePath + "/access/search",
						parentData: data4,
						parentDataProperty: "search",
						rootData
					})) {
						vErrors = vErrors === null ? validate154.errors : vErrors.concat(validate154.errors);
						errors = vErrors.length;
					}
				}
				if (data4.delegate !== void 0) {
					if (!validate154(data4.delegate, {
						instancePath: instancePath + "/access/delegate",
						parentData: data4,
						parentDataProperty: "delegate",
						rootData
					})) {
						vErrors = vErrors === null ? validate154.errors : vErrors.concat(validate154.errors);
						errors = vErrors.length;
					}
				}
			} else {
				const err18 = {
					instancePath: instancePath + "/access",
					schemaPath: "#/allOf/1/properties/access/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema44.allOf[1].properties.access.type,
					parentSchema: schema44.allOf[1].properties.access,
					data: data4
				};
				if (vErrors === null) vErrors = [err18];
				else vErrors.push(err18);
				errors++;
			}
		}
		if (data.powers !== void 0) {
			let data13 = data.powers;
			if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
				if (data13["any-command"] === void 0) {
					const err19 = {
						instancePath: instancePath + "/powers",
						schemaPath: "#/allOf/1/properties/powers/required",
						keyword: "required",
						params: { missingProperty: "any-command" },
						schema: schema44.allOf[1].properties.powers.required,
						parentSchema: schema44.allOf[1].properties.powers,
						data: data13
					};
					if (vErrors === null) vErrors = [err19];
					else vErrors.push(err19);
					errors++;
				}
				if (data13.push === void 0) {
					const err20 = {
						instancePath: instancePath + "/powers",
						schemaPath: "#/allOf/1/properties/powers/required",
						keyword: "required",
						params: { missingProperty: "push" },
						schema: schema44.allOf[1].properties.powers.required,
						parentSchema: schema44.allOf[1].properties.powers,
						data: data13
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
				if (data13.secrets === void 0) {
					const err21 = {
						instancePath: instancePath + "/powers",
						schemaPath: "#/allOf/1/properties/powers/required",
						keyword: "required",
						params: { missingProperty: "secrets" },
						schema: schema44.allOf[1].properties.powers.required,
						parentSchema: schema44.allOf[1].properties.powers,
						data: data13
					};
					if (vErrors === null) vErrors = [err21];
					else vErrors.push(err21);
					errors++;
				}
				if (data13["any-command"] !== void 0) {
					if (!validate163(data13["any-command"], {
						instancePath: instancePath + "/powers/any-command",
						parentData: data13,
						parentDataProperty: "any-command",
						rootData
					})) {
						vErrors = vErrors === null ? validate163.errors : vErrors.concat(validate163.errors);
						errors = vErrors.length;
					}
				}
				if (data13.push !== void 0) {
					if (!validate163(data13.push, {
						instancePath: instancePath + "/powers/push",
						parentData: data13,
						parentDataProperty: "push",
						rootData
					})) {
						vErrors = vErrors === null ? validate163.errors : vErrors.concat(validate163.errors);
						errors = vErrors.length;
					}
				}
				if (data13.secrets !== void 0) {
					if (!validate163(data13.secrets, {
						instancePath: instancePath + "/powers/secrets",
						parentData: data13,
						parentDataProperty: "secrets",
						rootData
					})) {
						vErrors = vErrors === null ? validate163.errors : vErrors.concat(validate163.errors);
						errors = vErrors.length;
					}
				}
			} else {
				const err22 = {
					instancePath: instancePath + "/powers",
					schemaPath: "#/allOf/1/properties/powers/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema44.allOf[1].properties.powers.type,
					parentSchema: schema44.allOf[1].properties.powers,
					data: data13
				};
				if (vErrors === null) vErrors = [err22];
				else vErrors.push(err22);
				errors++;
			}
		}
		if (data.can !== void 0) {
			if (!validate163(data.can, {
				instancePath: instancePath + "/can",
				parentData: data,
				parentDataProperty: "can",
				rootData
			})) {
				vErrors = vErrors === null ? validate163.errors : vErrors.concat(validate163.errors);
				errors = vErrors.length;
			}
		}
	} else {
		const err23 = {
			instancePath,
			schemaPath: "#/allOf/1/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema44.allOf[1].type,
			parentSchema: schema44.allOf[1],
			data
		};
		if (vErrors === null) vErrors = [err23];
		else vErrors.push(err23);
		errors++;
	}
	validate151.errors = vErrors;
	return errors === 0;
}
function validate150(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!validate151(data, {
		instancePath,
		parentData,
		parentDataProperty,
		rootData
	})) {
		vErrors = vErrors === null ? validate151.errors : vErrors.concat(validate151.errors);
		errors = vErrors.length;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.id === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "id" },
				schema: schema43.allOf[1].required,
				parentSchema: schema43.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.description === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "description" },
				schema: schema43.allOf[1].required,
				parentSchema: schema43.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.roles === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "roles" },
				schema: schema43.allOf[1].required,
				parentSchema: schema43.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.id !== void 0) {
			let data0 = data.id;
			if (typeof data0 !== "string") {
				const err3 = {
					instancePath: instancePath + "/id",
					schemaPath: "#/allOf/1/properties/id/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema43.allOf[1].properties.id.type,
					parentSchema: schema43.allOf[1].properties.id,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.description !== void 0) {
			let data1 = data.description;
			if (typeof data1 !== "string") {
				const err4 = {
					instancePath: instancePath + "/description",
					schemaPath: "#/allOf/1/properties/description/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema43.allOf[1].properties.description.type,
					parentSchema: schema43.allOf[1].properties.description,
					data: data1
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.roles !== void 0) {
			let data2 = data.roles;
			if (Array.isArray(data2)) {
				const len0 = data2.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data3 = data2[i0];
					if (typeof data3 !== "string") {
						const err5 = {
							instancePath: instancePath + "/roles/" + i0,
							schemaPath: "#/allOf/1/properties/roles/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema43.allOf[1].properties.roles.items.type,
							parentSchema: schema43.allOf[1].properties.roles.items,
							data: data3
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				}
			} else {
				const err6 = {
					instancePath: instancePath + "/roles",
					schemaPath: "#/allOf/1/properties/roles/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema43.allOf[1].properties.roles.type,
					parentSchema: schema43.allOf[1].properties.roles,
					data: data2
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
	} else {
		const err7 = {
			instancePath,
			schemaPath: "#/allOf/1/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema43.allOf[1].type,
			parentSchema: schema43.allOf[1],
			data
		};
		if (vErrors === null) vErrors = [err7];
		else vErrors.push(err7);
		errors++;
	}
	validate150.errors = vErrors;
	return errors === 0;
}
const schema48 = { "allOf": [{ "$ref": "#/definitions/actor" }, {
	"type": "object",
	"required": [
		"name",
		"startedIn",
		"job",
		"agent",
		"trust",
		"events",
		"openEvents",
		"writableScopes",
		"secrets",
		"resolved"
	],
	"properties": {
		"name": { "type": "string" },
		"startedIn": { "enum": [
			"job",
			"hook",
			"step",
			"file"
		] },
		"job": { "type": ["string", "null"] },
		"agent": { "type": ["string", "null"] },
		"trust": {
			"type": "array",
			"items": { "type": "string" }
		},
		"events": {
			"type": "array",
			"items": { "type": "string" }
		},
		"openEvents": {
			"type": "array",
			"items": { "type": "string" }
		},
		"writableScopes": {
			"type": ["array", "null"],
			"items": { "type": "string" }
		},
		"secrets": {
			"type": "array",
			"items": { "type": "string" }
		},
		"resolved": { "type": "boolean" }
	}
}] };
function validate170(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!validate151(data, {
		instancePath,
		parentData,
		parentDataProperty,
		rootData
	})) {
		vErrors = vErrors === null ? validate151.errors : vErrors.concat(validate151.errors);
		errors = vErrors.length;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.name === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "name" },
				schema: schema48.allOf[1].required,
				parentSchema: schema48.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.startedIn === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "startedIn" },
				schema: schema48.allOf[1].required,
				parentSchema: schema48.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.job === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "job" },
				schema: schema48.allOf[1].required,
				parentSchema: schema48.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.agent === void 0) {
			const err3 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "agent" },
				schema: schema48.allOf[1].required,
				parentSchema: schema48.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		if (data.trust === void 0) {
			const err4 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "trust" },
				schema: schema48.allOf[1].required,
				parentSchema: schema48.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		if (data.events === void 0) {
			const err5 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "events" },
				schema: schema48.allOf[1].required,
				parentSchema: schema48.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		if (data.openEvents === void 0) {
			const err6 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "openEvents" },
				schema: schema48.allOf[1].required,
				parentSchema: schema48.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		}
		if (data.writableScopes === void 0) {
			const err7 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "writableScopes" },
				schema: schema48.allOf[1].required,
				parentSchema: schema48.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		if (data.secrets === void 0) {
			const err8 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "secrets" },
				schema: schema48.allOf[1].required,
				parentSchema: schema48.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err8];
			else vErrors.push(err8);
			errors++;
		}
		if (data.resolved === void 0) {
			const err9 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "resolved" },
				schema: schema48.allOf[1].required,
				parentSchema: schema48.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err9];
			else vErrors.push(err9);
			errors++;
		}
		if (data.name !== void 0) {
			let data0 = data.name;
			if (typeof data0 !== "string") {
				const err10 = {
					instancePath: instancePath + "/name",
					schemaPath: "#/allOf/1/properties/name/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema48.allOf[1].properties.name.type,
					parentSchema: schema48.allOf[1].properties.name,
					data: data0
				};
				if (vErrors === null) vErrors = [err10];
				else vErrors.push(err10);
				errors++;
			}
		}
		if (data.startedIn !== void 0) {
			let data1 = data.startedIn;
			if (!(data1 === "job" || data1 === "hook" || data1 === "step" || data1 === "file")) {
				const err11 = {
					instancePath: instancePath + "/startedIn",
					schemaPath: "#/allOf/1/properties/startedIn/enum",
					keyword: "enum",
					params: { allowedValues: schema48.allOf[1].properties.startedIn.enum },
					schema: schema48.allOf[1].properties.startedIn.enum,
					parentSchema: schema48.allOf[1].properties.startedIn,
					data: data1
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.job !== void 0) {
			let data2 = data.job;
			if (typeof data2 !== "string" && data2 !== null) {
				const err12 = {
					instancePath: instancePath + "/job",
					schemaPath: "#/allOf/1/properties/job/type",
					keyword: "type",
					params: { type: schema48.allOf[1].properties.job.type },
					schema: schema48.allOf[1].properties.job.type,
					parentSchema: schema48.allOf[1].properties.job,
					data: data2
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
		}
		if (data.agent !== void 0) {
			let data3 = data.agent;
			if (typeof data3 !== "string" && data3 !== null) {
				const err13 = {
					instancePath: instancePath + "/agent",
					schemaPath: "#/allOf/1/properties/agent/type",
					keyword: "type",
					params: { type: schema48.allOf[1].properties.agent.type },
					schema: schema48.allOf[1].properties.agent.type,
					parentSchema: schema48.allOf[1].properties.agent,
					data: data3
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
		}
		if (data.trust !== void 0) {
			let data4 = data.trust;
			if (Array.isArray(data4)) {
				const len0 = data4.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data5 = data4[i0];
					if (typeof data5 !== "string") {
						const err14 = {
							instancePath: instancePath + "/trust/" + i0,
							schemaPath: "#/allOf/1/properties/trust/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema48.allOf[1].properties.trust.items.type,
							parentSchema: schema48.allOf[1].properties.trust.items,
							data: data5
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
			} else {
				const err15 = {
					instancePath: instancePath + "/trust",
					schemaPath: "#/allOf/1/properties/trust/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema48.allOf[1].properties.trust.type,
					parentSchema: schema48.allOf[1].properties.trust,
					data: data4
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
		}
		if (data.events !== void 0) {
			let data6 = data.events;
			if (Array.isArray(data6)) {
				const len1 = data6.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data7 = data6[i1];
					if (typeof data7 !== "string") {
						const err16 = {
							instancePath: instancePath + "/events/" + i1,
							schemaPath: "#/allOf/1/properties/events/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema48.allOf[1].properties.events.items.type,
							parentSchema: schema48.allOf[1].properties.events.items,
							data: data7
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
			} else {
				const err17 = {
					instancePath: instancePath + "/events",
					schemaPath: "#/allOf/1/properties/events/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema48.allOf[1].properties.events.type,
					parentSchema: schema48.allOf[1].properties.events,
					data: data6
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
		}
		if (data.openEvents !== void 0) {
			let data8 = data.openEvents;
			if (Array.isArray(data8)) {
				const len2 = data8.length;
				for (let i2 = 0; i2 < len2; i2++) {
					let data9 = data8[i2];
					if (typeof data9 !== "string") {
						const err18 = {
							instancePath: instancePath + "/openEvents/" + i2,
							schemaPath: "#/allOf/1/properties/openEvents/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema48.allOf[1].properties.openEvents.items.type,
							parentSchema: schema48.allOf[1].properties.openEvents.items,
							data: data9
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				}
			} else {
				const err19 = {
					instancePath: instancePath + "/openEvents",
					schemaPath: "#/allOf/1/properties/openEvents/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema48.allOf[1].properties.openEvents.type,
					parentSchema: schema48.allOf[1].properties.openEvents,
					data: data8
				};
				if (vErrors === null) vErrors = [err19];
				else vErrors.push(err19);
				errors++;
			}
		}
		if (data.writableScopes !== void 0) {
			let data10 = data.writableScopes;
			if (!Array.isArray(data10) && data10 !== null) {
				const err20 = {
					instancePath: instancePath + "/writableScopes",
					schemaPath: "#/allOf/1/properties/writableScopes/type",
					keyword: "type",
					params: { type: schema48.allOf[1].properties.writableScopes.type },
					schema: schema48.allOf[1].properties.writableScopes.type,
					parentSchema: schema48.allOf[1].properties.writableScopes,
					data: data10
				};
				if (vErrors === null) vErrors = [err20];
				else vErrors.push(err20);
				errors++;
			}
			if (Array.isArray(data10)) {
				const len3 = data10.length;
				for (let i3 = 0; i3 < len3; i3++) {
					let data11 = data10[i3];
					if (typeof data11 !== "string") {
						const err21 = {
							instancePath: instancePath + "/writableScopes/" + i3,
							schemaPath: "#/allOf/1/properties/writableScopes/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema48.allOf[1].properties.writableScopes.items.type,
							parentSchema: schema48.allOf[1].properties.writableScopes.items,
							data: data11
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
				}
			}
		}
		if (data.secrets !== void 0) {
			let data12 = data.secrets;
			if (Array.isArray(data12)) {
				const len4 = data12.length;
				for (let i4 = 0; i4 < len4; i4++) {
					let data13 = data12[i4];
					if (typeof data13 !== "string") {
						const err22 = {
							instancePath: instancePath + "/secrets/" + i4,
							schemaPath: "#/allOf/1/properties/secrets/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema48.allOf[1].properties.secrets.items.type,
							parentSchema: schema48.allOf[1].properties.secrets.items,
							data: data13
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
				}
			} else {
				const err23 = {
					instancePath: instancePath + "/secrets",
					schemaPath: "#/allOf/1/properties/secrets/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema48.allOf[1].properties.secrets.type,
					parentSchema: schema48.allOf[1].properties.secrets,
					data: data12
				};
				if (vErrors === null) vErrors = [err23];
				else vErrors.push(err23);
				errors++;
			}
		}
		if (data.resolved !== void 0) {
			let data14 = data.resolved;
			if (typeof data14 !== "boolean") {
				const err24 = {
					instancePath: instancePath + "/resolved",
					schemaPath: "#/allOf/1/properties/resolved/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema48.allOf[1].properties.resolved.type,
					parentSchema: schema48.allOf[1].properties.resolved,
					data: data14
				};
				if (vErrors === null) vErrors = [err24];
				else vErrors.push(err24);
				errors++;
			}
		}
	} else {
		const err25 = {
			instancePath,
			schemaPath: "#/allOf/1/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema48.allOf[1].type,
			parentSchema: schema48.allOf[1],
			data
		};
		if (vErrors === null) vErrors = [err25];
		else vErrors.push(err25);
		errors++;
	}
	validate170.errors = vErrors;
	return errors === 0;
}
const schema49 = { "allOf": [{ "$ref": "#/definitions/launch" }, {
	"type": "object",
	"required": [
		"kind",
		"package",
		"version",
		"url",
		"pinned",
		"entry",
		"unlistable"
	],
	"properties": {
		"kind": { "enum": [
			"package",
			"git",
			"own",
			"program",
			"remote"
		] },
		"package": { "type": ["string", "null"] },
		"version": { "type": ["string", "null"] },
		"url": { "type": ["string", "null"] },
		"pinned": { "type": ["boolean", "null"] },
		"entry": {
			"type": ["object", "null"],
			"properties": {
				"package": { "type": "string" },
				"registry": { "enum": [
					"npm",
					"python",
					"image"
				] },
				"versions": { "type": "string" },
				"options": {
					"type": "array",
					"items": { "type": "string" }
				},
				"args": {
					"type": "array",
					"items": { "type": "string" }
				},
				"url": { "type": "string" },
				"env": {
					"type": "array",
					"items": { "type": "string" }
				},
				"headers": {
					"type": "array",
					"items": { "type": "string" }
				},
				"scopes": {
					"type": "array",
					"items": { "type": "string" }
				}
			}
		},
		"unlistable": { "type": ["string", "null"] }
	}
}] };
const schema50 = { "allOf": [{ "$ref": "#/definitions/located" }, {
	"type": "object",
	"required": [
		"name",
		"agent",
		"target"
	],
	"properties": {
		"name": { "type": "string" },
		"agent": { "type": ["string", "null"] },
		"target": { "type": "string" }
	}
}] };
function validate174(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!validate152(data, {
		instancePath,
		parentData,
		parentDataProperty,
		rootData
	})) {
		vErrors = vErrors === null ? validate152.errors : vErrors.concat(validate152.errors);
		errors = vErrors.length;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.name === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "name" },
				schema: schema50.allOf[1].required,
				parentSchema: schema50.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.agent === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "agent" },
				schema: schema50.allOf[1].required,
				parentSchema: schema50.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.target === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "target" },
				schema: schema50.allOf[1].required,
				parentSchema: schema50.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.name !== void 0) {
			let data0 = data.name;
			if (typeof data0 !== "string") {
				const err3 = {
					instancePath: instancePath + "/name",
					schemaPath: "#/allOf/1/properties/name/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema50.allOf[1].properties.name.type,
					parentSchema: schema50.allOf[1].properties.name,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.agent !== void 0) {
			let data1 = data.agent;
			if (typeof data1 !== "string" && data1 !== null) {
				const err4 = {
					instancePath: instancePath + "/agent",
					schemaPath: "#/allOf/1/properties/agent/type",
					keyword: "type",
					params: { type: schema50.allOf[1].properties.agent.type },
					schema: schema50.allOf[1].properties.agent.type,
					parentSchema: schema50.allOf[1].properties.agent,
					data: data1
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.target !== void 0) {
			let data2 = data.target;
			if (typeof data2 !== "string") {
				const err5 = {
					instancePath: instancePath + "/target",
					schemaPath: "#/allOf/1/properties/target/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema50.allOf[1].properties.target.type,
					parentSchema: schema50.allOf[1].properties.target,
					data: data2
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
	} else {
		const err6 = {
			instancePath,
			schemaPath: "#/allOf/1/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema50.allOf[1].type,
			parentSchema: schema50.allOf[1],
			data
		};
		if (vErrors === null) vErrors = [err6];
		else vErrors.push(err6);
		errors++;
	}
	validate174.errors = vErrors;
	return errors === 0;
}
function validate173(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!validate174(data, {
		instancePath,
		parentData,
		parentDataProperty,
		rootData
	})) {
		vErrors = vErrors === null ? validate174.errors : vErrors.concat(validate174.errors);
		errors = vErrors.length;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.kind === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "kind" },
				schema: schema49.allOf[1].required,
				parentSchema: schema49.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.package === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "package" },
				schema: schema49.allOf[1].required,
				parentSchema: schema49.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.version === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "version" },
				schema: schema49.allOf[1].required,
				parentSchema: schema49.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.url === void 0) {
			const err3 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "url" },
				schema: schema49.allOf[1].required,
				parentSchema: schema49.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		if (data.pinned === void 0) {
			const err4 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "pinned" },
				schema: schema49.allOf[1].required,
				parentSchema: schema49.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		if (data.entry === void 0) {
			const err5 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "entry" },
				schema: schema49.allOf[1].required,
				parentSchema: schema49.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		if (data.unlistable === void 0) {
			const err6 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "unlistable" },
				schema: schema49.allOf[1].required,
				parentSchema: schema49.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		}
		if (data.kind !== void 0) {
			let data0 = data.kind;
			if (!(data0 === "package" || data0 === "git" || data0 === "own" || data0 === "program" || data0 === "remote")) {
				const err7 = {
					instancePath: instancePath + "/kind",
					schemaPath: "#/allOf/1/properties/kind/enum",
					keyword: "enum",
					params: { allowedValues: schema49.allOf[1].properties.kind.enum },
					schema: schema49.allOf[1].properties.kind.enum,
					parentSchema: schema49.allOf[1].properties.kind,
					data: data0
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.package !== void 0) {
			let data1 = data.package;
			if (typeof data1 !== "string" && data1 !== null) {
				const err8 = {
					instancePath: instancePath + "/package",
					schemaPath: "#/allOf/1/properties/package/type",
					keyword: "type",
					params: { type: schema49.allOf[1].properties.package.type },
					schema: schema49.allOf[1].properties.package.type,
					parentSchema: schema49.allOf[1].properties.package,
					data: data1
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
		}
		if (data.version !== void 0) {
			let data2 = data.version;
			if (typeof data2 !== "string" && data2 !== null) {
				const err9 = {
					instancePath: instancePath + "/version",
					schemaPath: "#/allOf/1/properties/version/type",
					keyword: "type",
					params: { type: schema49.allOf[1].properties.version.type },
					schema: schema49.allOf[1].properties.version.type,
					parentSchema: schema49.allOf[1].properties.version,
					data: data2
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
		if (data.url !== void 0) {
			let data3 = data.url;
			if (typeof data3 !== "string" && data3 !== null) {
				const err10 = {
					instancePath: instancePath + "/url",
					schemaPath: "#/allOf/1/properties/url/type",
					keyword: "type",
					params: { type: schema49.allOf[1].properties.url.type },
					schema: schema49.allOf[1].properties.url.type,
					parentSchema: schema49.allOf[1].properties.url,
					data: data3
				};
				if (vErrors === null) vErrors = [err10];
				else vErrors.push(err10);
				errors++;
			}
		}
		if (data.pinned !== void 0) {
			let data4 = data.pinned;
			if (typeof data4 !== "boolean" && data4 !== null) {
				const err11 = {
					instancePath: instancePath + "/pinned",
					schemaPath: "#/allOf/1/properties/pinned/type",
					keyword: "type",
					params: { type: schema49.allOf[1].properties.pinned.type },
					schema: schema49.allOf[1].properties.pinned.type,
					parentSchema: schema49.allOf[1].properties.pinned,
					data: data4
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.entry !== void 0) {
			let data5 = data.entry;
			if (!(data5 && typeof data5 == "object" && !Array.isArray(data5)) && data5 !== null) {
				const err12 = {
					instancePath: instancePath + "/entry",
					schemaPath: "#/allOf/1/properties/entry/type",
					keyword: "type",
					params: { type: schema49.allOf[1].properties.entry.type },
					schema: schema49.allOf[1].properties.entry.type,
					parentSchema: schema49.allOf[1].properties.entry,
					data: data5
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
			if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
				if (data5.package !== void 0) {
					let data6 = data5.package;
					if (typeof data6 !== "string") {
						const err13 = {
							instancePath: instancePath + "/entry/package",
							schemaPath: "#/allOf/1/properties/entry/properties/package/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema49.allOf[1].properties.entry.properties.package.type,
							parentSchema: schema49.allOf[1].properties.entry.properties.package,
							data: data6
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				}
				if (data5.registry !== void 0) {
					let data7 = data5.registry;
					if (!(data7 === "npm" || data7 === "python" || data7 === "image")) {
						const err14 = {
							instancePath: instancePath + "/entry/registry",
							schemaPath: "#/allOf/1/properties/entry/properties/registry/enum",
							keyword: "enum",
							params: { allowedValues: schema49.allOf[1].properties.entry.properties.registry.enum },
							schema: schema49.allOf[1].properties.entry.properties.registry.enum,
							parentSchema: schema49.allOf[1].properties.entry.properties.registry,
							data: data7
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
				if (data5.versions !== void 0) {
					let data8 = data5.versions;
					if (typeof data8 !== "string") {
						const err15 = {
							instancePath: instancePath + "/entry/versions",
							schemaPath: "#/allOf/1/properties/entry/properties/versions/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema49.allOf[1].properties.entry.properties.versions.type,
							parentSchema: schema49.allOf[1].properties.entry.properties.versions,
							data: data8
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
				if (data5.options !== void 0) {
					let data9 = data5.options;
					if (Array.isArray(data9)) {
						const len0 = data9.length;
						for (let i0 = 0; i0 < len0; i0++) {
							let data10 = data9[i0];
							if (typeof data10 !== "string") {
								const err16 = {
									instancePath: instancePath + "/entry/options/" + i0,
									schemaPath: "#/allOf/1/properties/entry/properties/options/items/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema49.allOf[1].properties.entry.properties.options.items.type,
									parentSchema: schema49.allOf[1].properties.entry.properties.options.items,
									data: data10
								};
								if (vErrors === null) vErrors = [err16];
								else vErrors.push(err16);
								errors++;
							}
						}
					} else {
						const err17 = {
							instancePath: instancePath + "/entry/options",
							schemaPath: "#/allOf/1/properties/entry/properties/options/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema49.allOf[1].properties.entry.properties.options.type,
							parentSchema: schema49.allOf[1].properties.entry.properties.options,
							data: data9
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				}
				if (data5.args !== void 0) {
					let data11 = data5.args;
					if (Array.isArray(data11)) {
						const len1 = data11.length;
						for (let i1 = 0; i1 < len1; i1++) {
							let data12 = data11[i1];
							if (typeof data12 !== "string") {
								const err18 = {
									instancePath: instancePath + "/entry/args/" + i1,
									schemaPath: "#/allOf/1/properties/entry/properties/args/items/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema49.allOf[1].properties.entry.properties.args.items.type,
									parentSchema: schema49.allOf[1].properties.entry.properties.args.items,
									data: data12
								};
								if (vErrors === null) vErrors = [err18];
								else vErrors.push(err18);
								errors++;
							}
						}
					} else {
						const err19 = {
							instancePath: instancePath + "/entry/args",
							schemaPath: "#/allOf/1/properties/entry/properties/args/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema49.allOf[1].properties.entry.properties.args.type,
							parentSchema: schema49.allOf[1].properties.entry.properties.args,
							data: data11
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
				if (data5.url !== void 0) {
					let data13 = data5.url;
					if (typeof data13 !== "string") {
						const err20 = {
							instancePath: instancePath + "/entry/url",
							schemaPath: "#/allOf/1/properties/entry/properties/url/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema49.allOf[1].properties.entry.properties.url.type,
							parentSchema: schema49.allOf[1].properties.entry.properties.url,
							data: data13
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				}
				if (data5.env !== void 0) {
					let data14 = data5.env;
					if (Array.isArray(data14)) {
						const len2 = data14.length;
						for (let i2 = 0; i2 < len2; i2++) {
							let data15 = data14[i2];
							if (typeof data15 !== "string") {
								const err21 = {
									instancePath: instancePath + "/entry/env/" + i2,
									schemaPath: "#/allOf/1/properties/entry/properties/env/items/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema49.allOf[1].properties.entry.properties.env.items.type,
									parentSchema: schema49.allOf[1].properties.entry.properties.env.items,
									data: data15
								};
								if (vErrors === null) vErrors = [err21];
								else vErrors.push(err21);
								errors++;
							}
						}
					} else {
						const err22 = {
							instancePath: instancePath + "/entry/env",
							schemaPath: "#/allOf/1/properties/entry/properties/env/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema49.allOf[1].properties.entry.properties.env.type,
							parentSchema: schema49.allOf[1].properties.entry.properties.env,
							data: data14
						};
						if (vErrors === null) vErrors = [err22];
						else vErrors.push(err22);
						errors++;
					}
				}
				if (data5.headers !== void 0) {
					let data16 = data5.headers;
					if (Array.isArray(data16)) {
						const len3 = data16.length;
						for (let i3 = 0; i3 < len3; i3++) {
							let data17 = data16[i3];
							if (typeof data17 !== "string") {
								const err23 = {
									instancePath: instancePath + "/entry/headers/" + i3,
									schemaPath: "#/allOf/1/properties/entry/properties/headers/items/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema49.allOf[1].properties.entry.properties.headers.items.type,
									parentSchema: schema49.allOf[1].properties.entry.properties.headers.items,
									data: data17
								};
								if (vErrors === null) vErrors = [err23];
								else vErrors.push(err23);
								errors++;
							}
						}
					} else {
						const err24 = {
							instancePath: instancePath + "/entry/headers",
							schemaPath: "#/allOf/1/properties/entry/properties/headers/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema49.allOf[1].properties.entry.properties.headers.type,
							parentSchema: schema49.allOf[1].properties.entry.properties.headers,
							data: data16
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				}
				if (data5.scopes !== void 0) {
					let data18 = data5.scopes;
					if (Array.isArray(data18)) {
						const len4 = data18.length;
						for (let i4 = 0; i4 < len4; i4++) {
							let data19 = data18[i4];
							if (typeof data19 !== "string") {
								const err25 = {
									instancePath: instancePath + "/entry/scopes/" + i4,
									schemaPath: "#/allOf/1/properties/entry/properties/scopes/items/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema49.allOf[1].properties.entry.properties.scopes.items.type,
									parentSchema: schema49.allOf[1].properties.entry.properties.scopes.items,
									data: data19
								};
								if (vErrors === null) vErrors = [err25];
								else vErrors.push(err25);
								errors++;
							}
						}
					} else {
						const err26 = {
							instancePath: instancePath + "/entry/scopes",
							schemaPath: "#/allOf/1/properties/entry/properties/scopes/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema49.allOf[1].properties.entry.properties.scopes.type,
							parentSchema: schema49.allOf[1].properties.entry.properties.scopes,
							data: data18
						};
						if (vErrors === null) vErrors = [err26];
						else vErrors.push(err26);
						errors++;
					}
				}
			}
		}
		if (data.unlistable !== void 0) {
			let data20 = data.unlistable;
			if (typeof data20 !== "string" && data20 !== null) {
				const err27 = {
					instancePath: instancePath + "/unlistable",
					schemaPath: "#/allOf/1/properties/unlistable/type",
					keyword: "type",
					params: { type: schema49.allOf[1].properties.unlistable.type },
					schema: schema49.allOf[1].properties.unlistable.type,
					parentSchema: schema49.allOf[1].properties.unlistable,
					data: data20
				};
				if (vErrors === null) vErrors = [err27];
				else vErrors.push(err27);
				errors++;
			}
		}
	} else {
		const err28 = {
			instancePath,
			schemaPath: "#/allOf/1/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema49.allOf[1].type,
			parentSchema: schema49.allOf[1],
			data
		};
		if (vErrors === null) vErrors = [err28];
		else vErrors.push(err28);
		errors++;
	}
	validate173.errors = vErrors;
	return errors === 0;
}
const schema51 = { "allOf": [{ "$ref": "#/definitions/launch" }, {
	"type": "object",
	"required": [
		"trigger",
		"matcher",
		"guard"
	],
	"properties": {
		"trigger": { "type": "string" },
		"matcher": { "type": "string" },
		"guard": { "type": "boolean" }
	}
}] };
function validate178(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!validate174(data, {
		instancePath,
		parentData,
		parentDataProperty,
		rootData
	})) {
		vErrors = vErrors === null ? validate174.errors : vErrors.concat(validate174.errors);
		errors = vErrors.length;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.trigger === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "trigger" },
				schema: schema51.allOf[1].required,
				parentSchema: schema51.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.matcher === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "matcher" },
				schema: schema51.allOf[1].required,
				parentSchema: schema51.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.guard === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/allOf/1/required",
				keyword: "required",
				params: { missingProperty: "guard" },
				schema: schema51.allOf[1].required,
				parentSchema: schema51.allOf[1],
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.trigger !== void 0) {
			let data0 = data.trigger;
			if (typeof data0 !== "string") {
				const err3 = {
					instancePath: instancePath + "/trigger",
					schemaPath: "#/allOf/1/properties/trigger/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema51.allOf[1].properties.trigger.type,
					parentSchema: schema51.allOf[1].properties.trigger,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.matcher !== void 0) {
			let data1 = data.matcher;
			if (typeof data1 !== "string") {
				const err4 = {
					instancePath: instancePath + "/matcher",
					schemaPath: "#/allOf/1/properties/matcher/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema51.allOf[1].properties.matcher.type,
					parentSchema: schema51.allOf[1].properties.matcher,
					data: data1
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.guard !== void 0) {
			let data2 = data.guard;
			if (typeof data2 !== "boolean") {
				const err5 = {
					instancePath: instancePath + "/guard",
					schemaPath: "#/allOf/1/properties/guard/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema51.allOf[1].properties.guard.type,
					parentSchema: schema51.allOf[1].properties.guard,
					data: data2
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
	} else {
		const err6 = {
			instancePath,
			schemaPath: "#/allOf/1/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema51.allOf[1].type,
			parentSchema: schema51.allOf[1],
			data
		};
		if (vErrors === null) vErrors = [err6];
		else vErrors.push(err6);
		errors++;
	}
	validate178.errors = vErrors;
	return errors === 0;
}
const schema52 = {
	"type": "object",
	"required": ["path", "reason"],
	"properties": {
		"path": { "type": "string" },
		"reason": { "type": "string" }
	}
};
function validate181(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.path === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "path" },
				schema: schema52.required,
				parentSchema: schema52,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.reason === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "reason" },
				schema: schema52.required,
				parentSchema: schema52,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.path !== void 0) {
			let data0 = data.path;
			if (typeof data0 !== "string") {
				const err2 = {
					instancePath: instancePath + "/path",
					schemaPath: "#/properties/path/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema52.properties.path.type,
					parentSchema: schema52.properties.path,
					data: data0
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
		if (data.reason !== void 0) {
			let data1 = data.reason;
			if (typeof data1 !== "string") {
				const err3 = {
					instancePath: instancePath + "/reason",
					schemaPath: "#/properties/reason/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema52.properties.reason.type,
					parentSchema: schema52.properties.reason,
					data: data1
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
	} else {
		const err4 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema52.type,
			parentSchema: schema52,
			data
		};
		if (vErrors === null) vErrors = [err4];
		else vErrors.push(err4);
		errors++;
	}
	validate181.errors = vErrors;
	return errors === 0;
}
const schema53 = {
	"type": "object",
	"required": [
		"rule",
		"agent",
		"message",
		"path",
		"line"
	],
	"properties": {
		"rule": { "type": "string" },
		"agent": { "type": ["string", "null"] },
		"message": { "type": "string" },
		"path": { "type": "string" },
		"line": { "type": "integer" }
	}
};
function validate183(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.rule === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "rule" },
				schema: schema53.required,
				parentSchema: schema53,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.agent === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "agent" },
				schema: schema53.required,
				parentSchema: schema53,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.message === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "message" },
				schema: schema53.required,
				parentSchema: schema53,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.path === void 0) {
			const err3 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "path" },
				schema: schema53.required,
				parentSchema: schema53,
				data
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		if (data.line === void 0) {
			const err4 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "line" },
				schema: schema53.required,
				parentSchema: schema53,
				data
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		if (data.rule !== void 0) {
			let data0 = data.rule;
			if (typeof data0 !== "string") {
				const err5 = {
					instancePath: instancePath + "/rule",
					schemaPath: "#/properties/rule/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema53.properties.rule.type,
					parentSchema: schema53.properties.rule,
					data: data0
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.agent !== void 0) {
			let data1 = data.agent;
			if (typeof data1 !== "string" && data1 !== null) {
				const err6 = {
					instancePath: instancePath + "/agent",
					schemaPath: "#/properties/agent/type",
					keyword: "type",
					params: { type: schema53.properties.agent.type },
					schema: schema53.properties.agent.type,
					parentSchema: schema53.properties.agent,
					data: data1
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
		if (data.message !== void 0) {
			let data2 = data.message;
			if (typeof data2 !== "string") {
				const err7 = {
					instancePath: instancePath + "/message",
					schemaPath: "#/properties/message/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema53.properties.message.type,
					parentSchema: schema53.properties.message,
					data: data2
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.path !== void 0) {
			let data3 = data.path;
			if (typeof data3 !== "string") {
				const err8 = {
					instancePath: instancePath + "/path",
					schemaPath: "#/properties/path/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema53.properties.path.type,
					parentSchema: schema53.properties.path,
					data: data3
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
		}
		if (data.line !== void 0) {
			let data4 = data.line;
			if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
				const err9 = {
					instancePath: instancePath + "/line",
					schemaPath: "#/properties/line/type",
					keyword: "type",
					params: { type: "integer" },
					schema: schema53.properties.line.type,
					parentSchema: schema53.properties.line,
					data: data4
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
	} else {
		const err10 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema53.type,
			parentSchema: schema53,
			data
		};
		if (vErrors === null) vErrors = [err10];
		else vErrors.push(err10);
		errors++;
	}
	validate183.errors = vErrors;
	return errors === 0;
}
function validate149(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.name === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "name" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.folder === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "folder" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.commit === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "commit" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.error === void 0) {
			const err3 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "error" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		if (data.gate === void 0) {
			const err4 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "gate" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		if (data.agents === void 0) {
			const err5 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "agents" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		if (data.runs === void 0) {
			const err6 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "runs" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		}
		if (data.servers === void 0) {
			const err7 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "servers" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err7];
			else vErrors.push(err7);
			errors++;
		}
		if (data.hooks === void 0) {
			const err8 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "hooks" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err8];
			else vErrors.push(err8);
			errors++;
		}
		if (data.unloaded === void 0) {
			const err9 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "unloaded" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err9];
			else vErrors.push(err9);
			errors++;
		}
		if (data.breaches === void 0) {
			const err10 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "breaches" },
				schema: schema42.required,
				parentSchema: schema42,
				data
			};
			if (vErrors === null) vErrors = [err10];
			else vErrors.push(err10);
			errors++;
		}
		if (data.name !== void 0) {
			let data0 = data.name;
			if (typeof data0 !== "string") {
				const err11 = {
					instancePath: instancePath + "/name",
					schemaPath: "#/properties/name/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema42.properties.name.type,
					parentSchema: schema42.properties.name,
					data: data0
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.folder !== void 0) {
			let data1 = data.folder;
			if (typeof data1 !== "string" && data1 !== null) {
				const err12 = {
					instancePath: instancePath + "/folder",
					schemaPath: "#/properties/folder/type",
					keyword: "type",
					params: { type: schema42.properties.folder.type },
					schema: schema42.properties.folder.type,
					parentSchema: schema42.properties.folder,
					data: data1
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
		}
		if (data.commit !== void 0) {
			let data2 = data.commit;
			if (typeof data2 !== "string" && data2 !== null) {
				const err13 = {
					instancePath: instancePath + "/commit",
					schemaPath: "#/properties/commit/type",
					keyword: "type",
					params: { type: schema42.properties.commit.type },
					schema: schema42.properties.commit.type,
					parentSchema: schema42.properties.commit,
					data: data2
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
		}
		if (data.error !== void 0) {
			let data3 = data.error;
			if (typeof data3 !== "string" && data3 !== null) {
				const err14 = {
					instancePath: instancePath + "/error",
					schemaPath: "#/properties/error/type",
					keyword: "type",
					params: { type: schema42.properties.error.type },
					schema: schema42.properties.error.type,
					parentSchema: schema42.properties.error,
					data: data3
				};
				if (vErrors === null) vErrors = [err14];
				else vErrors.push(err14);
				errors++;
			}
		}
		if (data.gate !== void 0) {
			let data4 = data.gate;
			if (typeof data4 !== "boolean") {
				const err15 = {
					instancePath: instancePath + "/gate",
					schemaPath: "#/properties/gate/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema42.properties.gate.type,
					parentSchema: schema42.properties.gate,
					data: data4
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
		}
		if (data.agents !== void 0) {
			let data5 = data.agents;
			if (Array.isArray(data5)) {
				const len0 = data5.length;
				for (let i0 = 0; i0 < len0; i0++) if (!validate150(data5[i0], {
					instancePath: instancePath + "/agents/" + i0,
					parentData: data5,
					parentDataProperty: i0,
					rootData
				})) {
					vErrors = vErrors === null ? validate150.errors : vErrors.concat(validate150.errors);
					errors = vErrors.length;
				}
			} else {
				const err16 = {
					instancePath: instancePath + "/agents",
					schemaPath: "#/properties/agents/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema42.properties.agents.type,
					parentSchema: schema42.properties.agents,
					data: data5
				};
				if (vErrors === null) vErrors = [err16];
				else vErrors.push(err16);
				errors++;
			}
		}
		if (data.runs !== void 0) {
			let data7 = data.runs;
			if (Array.isArray(data7)) {
				const len1 = data7.length;
				for (let i1 = 0; i1 < len1; i1++) if (!validate170(data7[i1], {
					instancePath: instancePath + "/runs/" + i1,
					parentData: data7,
					parentDataProperty: i1,
					rootData
				})) {
					vErrors = vErrors === null ? validate170.errors : vErrors.concat(validate170.errors);
					errors = vErrors.length;
				}
			} else {
				const err17 = {
					instancePath: instancePath + "/runs",
					schemaPath: "#/properties/runs/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema42.properties.runs.type,
					parentSchema: schema42.properties.runs,
					data: data7
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
		}
		if (data.servers !== void 0) {
			let data9 = data.servers;
			if (Array.isArray(data9)) {
				const len2 = data9.length;
				for (let i2 = 0; i2 < len2; i2++) if (!validate173(data9[i2], {
					instancePath: instancePath + "/servers/" + i2,
					parentData: data9,
					parentDataProperty: i2,
					rootData
				})) {
					vErrors = vErrors === null ? validate173.errors : vErrors.concat(validate173.errors);
					errors = vErrors.length;
				}
			} else {
				const err18 = {
					instancePath: instancePath + "/servers",
					schemaPath: "#/properties/servers/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema42.properties.servers.type,
					parentSchema: schema42.properties.servers,
					data: data9
				};
				if (vErrors === null) vErrors = [err18];
				else vErrors.push(err18);
				errors++;
			}
		}
		if (data.hooks !== void 0) {
			let data11 = data.hooks;
			if (Array.isArray(data11)) {
				const len3 = data11.length;
				for (let i3 = 0; i3 < len3; i3++) if (!validate178(data11[i3], {
					instancePath: instancePath + "/hooks/" + i3,
					parentData: data11,
					parentDataProperty: i3,
					rootData
				})) {
					vErrors = vErrors === null ? validate178.errors : vErrors.concat(validate178.errors);
					errors = vErrors.length;
				}
			} else {
				const err19 = {
					instancePath: instancePath + "/hooks",
					schemaPath: "#/properties/hooks/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema42.properties.hooks.type,
					parentSchema: schema42.properties.hooks,
					data: data11
				};
				if (vErrors === null) vErrors = [err19];
				else vErrors.push(err19);
				errors++;
			}
		}
		if (data.unloaded !== void 0) {
			let data13 = data.unloaded;
			if (Array.isArray(data13)) {
				const len4 = data13.length;
				for (let i4 = 0; i4 < len4; i4++) if (!validate181(data13[i4], {
					instancePath: instancePath + "/unloaded/" + i4,
					parentData: data13,
					parentDataProperty: i4,
					rootData
				})) {
					vErrors = vErrors === null ? validate181.errors : vErrors.concat(validate181.errors);
					errors = vErrors.length;
				}
			} else {
				const err20 = {
					instancePath: instancePath + "/unloaded",
					schemaPath: "#/properties/unloaded/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema42.properties.unloaded.type,
					parentSchema: schema42.properties.unloaded,
					data: data13
				};
				if (vErrors === null) vErrors = [err20];
				else vErrors.push(err20);
				errors++;
			}
		}
		if (data.breaches !== void 0) {
			let data15 = data.breaches;
			if (Array.isArray(data15)) {
				const len5 = data15.length;
				for (let i5 = 0; i5 < len5; i5++) if (!validate183(data15[i5], {
					instancePath: instancePath + "/breaches/" + i5,
					parentData: data15,
					parentDataProperty: i5,
					rootData
				})) {
					vErrors = vErrors === null ? validate183.errors : vErrors.concat(validate183.errors);
					errors = vErrors.length;
				}
			} else {
				const err21 = {
					instancePath: instancePath + "/breaches",
					schemaPath: "#/properties/breaches/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema42.properties.breaches.type,
					parentSchema: schema42.properties.breaches,
					data: data15
				};
				if (vErrors === null) vErrors = [err21];
				else vErrors.push(err21);
				errors++;
			}
		}
	} else {
		const err22 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema42.type,
			parentSchema: schema42,
			data
		};
		if (vErrors === null) vErrors = [err22];
		else vErrors.push(err22);
		errors++;
	}
	validate149.errors = vErrors;
	return errors === 0;
}
function validate148(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.schemaVersion === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "schemaVersion" },
				schema: schema41.required,
				parentSchema: schema41,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.orgPolicy === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "orgPolicy" },
				schema: schema41.required,
				parentSchema: schema41,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.can === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "can" },
				schema: schema41.required,
				parentSchema: schema41,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.selection === void 0) {
			const err3 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "selection" },
				schema: schema41.required,
				parentSchema: schema41,
				data
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		if (data.shard === void 0) {
			const err4 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "shard" },
				schema: schema41.required,
				parentSchema: schema41,
				data
			};
			if (vErrors === null) vErrors = [err4];
			else vErrors.push(err4);
			errors++;
		}
		if (data.caveats === void 0) {
			const err5 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "caveats" },
				schema: schema41.required,
				parentSchema: schema41,
				data
			};
			if (vErrors === null) vErrors = [err5];
			else vErrors.push(err5);
			errors++;
		}
		if (data.repositories === void 0) {
			const err6 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "repositories" },
				schema: schema41.required,
				parentSchema: schema41,
				data
			};
			if (vErrors === null) vErrors = [err6];
			else vErrors.push(err6);
			errors++;
		}
		if (data.schemaVersion !== void 0) {
			let data0 = data.schemaVersion;
			if (1 !== data0) {
				const err7 = {
					instancePath: instancePath + "/schemaVersion",
					schemaPath: "#/properties/schemaVersion/const",
					keyword: "const",
					params: { allowedValue: 1 },
					schema: 1,
					parentSchema: schema41.properties.schemaVersion,
					data: data0
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.orgPolicy !== void 0) {
			let data1 = data.orgPolicy;
			if (!(data1 && typeof data1 == "object" && !Array.isArray(data1)) && data1 !== null) {
				const err8 = {
					instancePath: instancePath + "/orgPolicy",
					schemaPath: "#/properties/orgPolicy/type",
					keyword: "type",
					params: { type: schema41.properties.orgPolicy.type },
					schema: schema41.properties.orgPolicy.type,
					parentSchema: schema41.properties.orgPolicy,
					data: data1
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
			if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
				if (data1.name === void 0) {
					const err9 = {
						instancePath: instancePath + "/orgPolicy",
						schemaPath: "#/properties/orgPolicy/required",
						keyword: "required",
						params: { missingProperty: "name" },
						schema: schema41.properties.orgPolicy.required,
						parentSchema: schema41.properties.orgPolicy,
						data: data1
					};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				}
				if (data1.digest === void 0) {
					const err10 = {
						instancePath: instancePath + "/orgPolicy",
						schemaPath: "#/properties/orgPolicy/required",
						keyword: "required",
						params: { missingProperty: "digest" },
						schema: schema41.properties.orgPolicy.required,
						parentSchema: schema41.properties.orgPolicy,
						data: data1
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
				if (data1.name !== void 0) {
					let data2 = data1.name;
					if (typeof data2 !== "string") {
						const err11 = {
							instancePath: instancePath + "/orgPolicy/name",
							schemaPath: "#/properties/orgPolicy/properties/name/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema41.properties.orgPolicy.properties.name.type,
							parentSchema: schema41.properties.orgPolicy.properties.name,
							data: data2
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				if (data1.digest !== void 0) {
					let data3 = data1.digest;
					if (typeof data3 !== "string") {
						const err12 = {
							instancePath: instancePath + "/orgPolicy/digest",
							schemaPath: "#/properties/orgPolicy/properties/digest/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema41.properties.orgPolicy.properties.digest.type,
							parentSchema: schema41.properties.orgPolicy.properties.digest,
							data: data3
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
			}
		}
		if (data.can !== void 0) {
			let data4 = data.can;
			if (typeof data4 !== "string" && data4 !== null) {
				const err13 = {
					instancePath: instancePath + "/can",
					schemaPath: "#/properties/can/type",
					keyword: "type",
					params: { type: schema41.properties.can.type },
					schema: schema41.properties.can.type,
					parentSchema: schema41.properties.can,
					data: data4
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
		}
		if (data.selection !== void 0) {
			let data5 = data.selection;
			if (typeof data5 !== "string") {
				const err14 = {
					instancePath: instancePath + "/selection",
					schemaPath: "#/properties/selection/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema41.properties.selection.type,
					parentSchema: schema41.properties.selection,
					data: data5
				};
				if (vErrors === null) vErrors = [err14];
				else vErrors.push(err14);
				errors++;
			}
		}
		if (data.shard !== void 0) {
			let data6 = data.shard;
			if (!(data6 && typeof data6 == "object" && !Array.isArray(data6)) && data6 !== null) {
				const err15 = {
					instancePath: instancePath + "/shard",
					schemaPath: "#/properties/shard/type",
					keyword: "type",
					params: { type: schema41.properties.shard.type },
					schema: schema41.properties.shard.type,
					parentSchema: schema41.properties.shard,
					data: data6
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
			if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
				if (data6.index === void 0) {
					const err16 = {
						instancePath: instancePath + "/shard",
						schemaPath: "#/properties/shard/required",
						keyword: "required",
						params: { missingProperty: "index" },
						schema: schema41.properties.shard.required,
						parentSchema: schema41.properties.shard,
						data: data6
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				if (data6.count === void 0) {
					const err17 = {
						instancePath: instancePath + "/shard",
						schemaPath: "#/properties/shard/required",
						keyword: "required",
						params: { missingProperty: "count" },
						schema: schema41.properties.shard.required,
						parentSchema: schema41.properties.shard,
						data: data6
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (data6.index !== void 0) {
					let data7 = data6.index;
					if (!(typeof data7 == "number" && !(data7 % 1) && !isNaN(data7) && isFinite(data7))) {
						const err18 = {
							instancePath: instancePath + "/shard/index",
							schemaPath: "#/properties/shard/properties/index/type",
							keyword: "type",
							params: { type: "integer" },
							schema: schema41.properties.shard.properties.index.type,
							parentSchema: schema41.properties.shard.properties.index,
							data: data7
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
					if (typeof data7 == "number" && isFinite(data7)) {
						if (data7 > 1e3 || isNaN(data7)) {
							const err19 = {
								instancePath: instancePath + "/shard/index",
								schemaPath: "#/properties/shard/properties/index/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 1e3
								},
								schema: 1e3,
								parentSchema: schema41.properties.shard.properties.index,
								data: data7
							};
							if (vErrors === null) vErrors = [err19];
							else vErrors.push(err19);
							errors++;
						}
						if (data7 < 1 || isNaN(data7)) {
							const err20 = {
								instancePath: instancePath + "/shard/index",
								schemaPath: "#/properties/shard/properties/index/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								schema: 1,
								parentSchema: schema41.properties.shard.properties.index,
								data: data7
							};
							if (vErrors === null) vErrors = [err20];
							else vErrors.push(err20);
							errors++;
						}
					}
				}
				if (data6.count !== void 0) {
					let data8 = data6.count;
					if (!(typeof data8 == "number" && !(data8 % 1) && !isNaN(data8) && isFinite(data8))) {
						const err21 = {
							instancePath: instancePath + "/shard/count",
							schemaPath: "#/properties/shard/properties/count/type",
							keyword: "type",
							params: { type: "integer" },
							schema: schema41.properties.shard.properties.count.type,
							parentSchema: schema41.properties.shard.properties.count,
							data: data8
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
					if (typeof data8 == "number" && isFinite(data8)) {
						if (data8 > 1e3 || isNaN(data8)) {
							const err22 = {
								instancePath: instancePath + "/shard/count",
								schemaPath: "#/properties/shard/properties/count/maximum",
								keyword: "maximum",
								params: {
									comparison: "<=",
									limit: 1e3
								},
								schema: 1e3,
								parentSchema: schema41.properties.shard.properties.count,
								data: data8
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
						if (data8 < 1 || isNaN(data8)) {
							const err23 = {
								instancePath: instancePath + "/shard/count",
								schemaPath: "#/properties/shard/properties/count/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								schema: 1,
								parentSchema: schema41.properties.shard.properties.count,
								data: data8
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
					}
				}
			}
		}
		if (data.caveats !== void 0) {
			let data9 = data.caveats;
			if (Array.isArray(data9)) {
				const len0 = data9.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data10 = data9[i0];
					if (typeof data10 !== "string") {
						const err24 = {
							instancePath: instancePath + "/caveats/" + i0,
							schemaPath: "#/properties/caveats/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema41.properties.caveats.items.type,
							parentSchema: schema41.properties.caveats.items,
							data: data10
						};
						if (vErrors === null) vErrors = [err24];
						else vErrors.push(err24);
						errors++;
					}
				}
			} else {
				const err25 = {
					instancePath: instancePath + "/caveats",
					schemaPath: "#/properties/caveats/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema41.properties.caveats.type,
					parentSchema: schema41.properties.caveats,
					data: data9
				};
				if (vErrors === null) vErrors = [err25];
				else vErrors.push(err25);
				errors++;
			}
		}
		if (data.repositories !== void 0) {
			let data11 = data.repositories;
			if (Array.isArray(data11)) {
				const len1 = data11.length;
				for (let i1 = 0; i1 < len1; i1++) if (!validate149(data11[i1], {
					instancePath: instancePath + "/repositories/" + i1,
					parentData: data11,
					parentDataProperty: i1,
					rootData
				})) {
					vErrors = vErrors === null ? validate149.errors : vErrors.concat(validate149.errors);
					errors = vErrors.length;
				}
			} else {
				const err26 = {
					instancePath: instancePath + "/repositories",
					schemaPath: "#/properties/repositories/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema41.properties.repositories.type,
					parentSchema: schema41.properties.repositories,
					data: data11
				};
				if (vErrors === null) vErrors = [err26];
				else vErrors.push(err26);
				errors++;
			}
		}
	} else {
		const err27 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema41.type,
			parentSchema: schema41,
			data
		};
		if (vErrors === null) vErrors = [err27];
		else vErrors.push(err27);
		errors++;
	}
	validate148.errors = vErrors;
	return errors === 0;
}

exports.default = inventory_default;
exports.validate = validate;