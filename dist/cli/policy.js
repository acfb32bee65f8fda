Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/policy.js
const validate = validate187;
var policy_default = validate187;
const schema55 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "agent-fence policy (.github/agent-fence.yml)",
	"type": "object",
	"properties": {
		"$schema": {},
		"version": {
			"enum": [1, "1"],
			"errorMessage": "A newer format needs a newer agent-fence."
		},
		"vendors": {
			"type": "array",
			"items": { "enum": [
				"kiro",
				"claude",
				"cursor",
				"codex",
				"gemini",
				"opencode",
				"copilot"
			] },
			"minItems": 1
		},
		"engines": {
			"type": "array",
			"items": { "enum": ["v2", "v3"] },
			"minItems": 1
		},
		"failOn": {
			"enum": [
				"low",
				"medium",
				"high",
				"critical",
				"never"
			],
			"default": "low"
		},
		"approvers": { "$ref": "#/definitions/approvers" },
		"selfApproval": { "type": "boolean" },
		"kinds": {
			"type": "object",
			"properties": {
				"grant": { "$ref": "#/definitions/kind" },
				"protection": { "$ref": "#/definitions/kind" },
				"command": { "$ref": "#/definitions/kind" },
				"script": { "$ref": "#/definitions/kind" },
				"run": { "$ref": "#/definitions/kind" }
			},
			"additionalProperties": false
		},
		"ignore": {
			"type": "array",
			"items": { "type": "string" }
		},
		"watch": {
			"type": "array",
			"items": { "type": "string" }
		},
		"servers": {
			"type": "object",
			"properties": {
				"approved": {
					"type": "array",
					"items": { "$ref": "#/definitions/server" }
				},
				"others": {
					"enum": ["review", "refuse"],
					"default": "review"
				}
			},
			"additionalProperties": false
		},
		"rules": {
			"type": "object",
			"properties": {
				"boundary-test": { "$ref": "#/definitions/level" },
				"broad-aws": { "$ref": "#/definitions/level" },
				"bypassable-deny": { "$ref": "#/definitions/level" },
				"command-escape": { "$ref": "#/definitions/level" },
				"dead-guard": { "$ref": "#/definitions/level" },
				"dead-hook": { "$ref": "#/definitions/level" },
				"dead-rule": { "$ref": "#/definitions/level" },
				"delegation-escalation": { "$ref": "#/definitions/level" },
				"destructive-command": { "$ref": "#/definitions/level" },
				"dropped-rule": { "$ref": "#/definitions/level" },
				"duplicate-agent": { "$ref": "#/definitions/level" },
				"duplicate-key": { "$ref": "#/definitions/level" },
				"empty-match": { "$ref": "#/definitions/level" },
				"engine-mismatch": { "$ref": "#/definitions/level" },
				"exfiltration-path": { "$ref": "#/definitions/level" },
				"exposed-run": { "$ref": "#/definitions/level" },
				"hidden-unicode": { "$ref": "#/definitions/level" },
				"iam-escalation": { "$ref": "#/definitions/level" },
				"idle-policy": { "$ref": "#/definitions/level" },
				"idle-server": { "$ref": "#/definitions/level" },
				"insecure-url": { "$ref": "#/definitions/level" },
				"invalid-config": { "$ref": "#/definitions/level" },
				"invalid-pattern": { "$ref": "#/definitions/level" },
				"literal-secret": { "$ref": "#/definitions/level" },
				"missing-agent": { "$ref": "#/definitions/level" },
				"missing-file": { "$ref": "#/definitions/level" },
				"no-tools": { "$ref": "#/definitions/level" },
				"not-loaded": { "$ref": "#/definitions/level" },
				"open-sandbox": { "$ref": "#/definitions/level" },
				"pattern-dialect": { "$ref": "#/definitions/level" },
				"remote-script": { "$ref": "#/definitions/level" },
				"role-ceiling": { "$ref": "#/definitions/level" },
				"role-mismatch": { "$ref": "#/definitions/level" },
				"secret-access": { "$ref": "#/definitions/level" },
				"self-modification": { "$ref": "#/definitions/level" },
				"shadowed-rule": { "$ref": "#/definitions/level" },
				"shared-role": { "$ref": "#/definitions/level" },
				"stale-waiver": { "$ref": "#/definitions/level" },
				"trust-all-in-ci": { "$ref": "#/definitions/level" },
				"trust-list": { "$ref": "#/definitions/level" },
				"unenforced-guard": { "$ref": "#/definitions/level" },
				"unexpanded-variable": { "$ref": "#/definitions/level" },
				"unfollowed-code": { "$ref": "#/definitions/level" },
				"unknown-key": { "$ref": "#/definitions/level" },
				"unknown-tool": { "$ref": "#/definitions/level" },
				"unlisted-server": { "$ref": "#/definitions/level" },
				"unloaded-server": { "$ref": "#/definitions/level" },
				"unpinned-server": { "$ref": "#/definitions/level" },
				"unrestricted-mcp": { "$ref": "#/definitions/level" },
				"unrestricted-shell": { "$ref": "#/definitions/level" },
				"unrestricted-write": { "$ref": "#/definitions/level" },
				"unused-approval": { "$ref": "#/definitions/level" },
				"void-allowlist": { "$ref": "#/definitions/level" },
				"weak-deny": { "$ref": "#/definitions/level" }
			},
			"additionalProperties": false
		},
		"waivers": {
			"type": "array",
			"items": {
				"type": "object",
				"required": [
					"rule",
					"reason",
					"expires"
				],
				"properties": {
					"rule": { "enum": [
						"boundary-test",
						"broad-aws",
						"bypassable-deny",
						"command-escape",
						"dead-guard",
						"dead-hook",
						"dead-rule",
						"delegation-escalation",
						"destructive-command",
						"dropped-rule",
						"duplicate-agent",
						"duplicate-key",
						"empty-match",
						"engine-mismatch",
						"exfiltration-path",
						"exposed-run",
						"hidden-unicode",
						"iam-escalation",
						"idle-policy",
						"idle-server",
						"insecure-url",
						"invalid-config",
						"invalid-pattern",
						"literal-secret",
						"missing-agent",
						"missing-file",
						"no-tools",
						"not-loaded",
						"open-sandbox",
						"pattern-dialect",
						"remote-script",
						"role-ceiling",
						"role-mismatch",
						"secret-access",
						"self-modification",
						"shadowed-rule",
						"shared-role",
						"stale-waiver",
						"trust-all-in-ci",
						"trust-list",
						"unenforced-guard",
						"unexpanded-variable",
						"unfollowed-code",
						"unknown-key",
						"unknown-tool",
						"unlisted-server",
						"unloaded-server",
						"unpinned-server",
						"unrestricted-mcp",
						"unrestricted-shell",
						"unrestricted-write",
						"unused-approval",
						"void-allowlist",
						"weak-deny"
					] },
					"agent": { "type": "string" },
					"path": { "type": "string" },
					"reason": {
						"type": "string",
						"minLength": 1
					},
					"expires": {
						"type": "string",
						"pattern": "^\\d{4}-\\d\\d-\\d\\d$",
						"errorMessage": "Write a date as YYYY-MM-DD."
					}
				},
				"additionalProperties": false
			}
		},
		"requireRole": {
			"type": "boolean",
			"default": false
		},
		"roles": {
			"type": "object",
			"additionalProperties": {
				"type": "object",
				"required": ["agents"],
				"properties": {
					"agents": {
						"type": "array",
						"items": { "type": "string" }
					},
					"ceiling": {
						"type": "array",
						"items": {
							"type": "object",
							"required": ["capability", "effect"],
							"properties": {
								"capability": { "enum": [
									"shell",
									"fs_read",
									"fs_write",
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
									"sessions",
									"filesystem",
									"builtin",
									"all"
								] },
								"effect": { "enum": [
									"allow",
									"evaluate",
									"ask",
									"deny"
								] },
								"match": {
									"type": "array",
									"items": { "type": "string" }
								},
								"exclude": {
									"type": "array",
									"items": { "type": "string" }
								}
							},
							"additionalProperties": false
						}
					},
					"iamPolicy": {
						"type": "string",
						"minLength": 1
					}
				},
				"additionalProperties": false
			}
		},
		"tests": {
			"type": "array",
			"items": {
				"type": "object",
				"required": ["agent"],
				"properties": {
					"agent": { "type": "string" },
					"name": { "type": "string" },
					"headless": { "type": "boolean" },
					"deny": { "$ref": "#/definitions/actions" },
					"ask": { "$ref": "#/definitions/actions" },
					"allow": { "$ref": "#/definitions/actions" }
				},
				"additionalProperties": false
			}
		},
		"guard": {
			"type": "object",
			"properties": {
				"mode": {
					"enum": ["enforce", "observe"],
					"default": "enforce"
				},
				"maxCalls": {
					"type": "integer",
					"minimum": 1
				},
				"maxRefusals": {
					"type": "integer",
					"minimum": 1
				},
				"extraTools": {
					"type": "array",
					"items": { "type": "string" }
				},
				"deny": {
					"type": "array",
					"items": {
						"type": "object",
						"properties": {
							"agents": {
								"type": "array",
								"items": { "type": "string" },
								"minItems": 1
							},
							"branch": {
								"type": "array",
								"items": { "type": "string" },
								"minItems": 1
							},
							"capability": { "enum": [
								"shell",
								"fs_read",
								"fs_write",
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
								"sessions",
								"filesystem",
								"builtin",
								"all"
							] },
							"match": {
								"type": "array",
								"items": { "type": "string" }
							},
							"exclude": {
								"type": "array",
								"items": { "type": "string" }
							},
							"reason": { "type": "string" }
						},
						"additionalProperties": false
					}
				},
				"arguments": {
					"type": "array",
					"items": {
						"type": "object",
						"required": ["tool", "allow"],
						"properties": {
							"tool": { "type": "string" },
							"allow": {
								"type": "object",
								"minProperties": 1,
								"additionalProperties": {
									"type": "array",
									"items": { "type": "string" }
								}
							}
						},
						"additionalProperties": false
					}
				}
			},
			"additionalProperties": false
		}
	},
	"additionalProperties": false,
	"definitions": {
		"server": {
			"type": "object",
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
					"items": {
						"type": "string",
						"pattern": "^[\\w.-]+(=|$)",
						"errorMessage": "Write `NAME` or `NAME=VALUE`."
					}
				},
				"headers": {
					"type": "array",
					"items": {
						"type": "string",
						"pattern": "^[\\w.-]+(=|$)",
						"errorMessage": "Write `NAME` or `NAME=VALUE`."
					}
				},
				"scopes": {
					"type": "array",
					"items": { "type": "string" }
				}
			},
			"additionalProperties": false
		},
		"level": { "enum": [
			"error",
			"warning",
			"notice",
			"off"
		] },
		"actions": {
			"type": "object",
			"properties": {
				"shell": { "$ref": "#/definitions/resources" },
				"fs_read": { "$ref": "#/definitions/resources" },
				"fs_write": { "$ref": "#/definitions/resources" },
				"aws": { "$ref": "#/definitions/resources" },
				"mcp": { "$ref": "#/definitions/resources" },
				"web_fetch": { "$ref": "#/definitions/resources" },
				"web_search": { "$ref": "#/definitions/resources" },
				"subagent": { "$ref": "#/definitions/resources" },
				"skill": { "$ref": "#/definitions/resources" },
				"power": { "$ref": "#/definitions/resources" },
				"context": { "$ref": "#/definitions/resources" },
				"diagnostics": { "$ref": "#/definitions/resources" },
				"sandbox_network": { "$ref": "#/definitions/resources" },
				"workflow": { "$ref": "#/definitions/resources" },
				"sessions": { "$ref": "#/definitions/resources" },
				"grep": { "$ref": "#/definitions/resources" },
				"glob": { "$ref": "#/definitions/resources" },
				"code_search": { "$ref": "#/definitions/resources" },
				"code_edit": { "$ref": "#/definitions/resources" }
			},
			"additionalProperties": false
		},
		"resources": {
			"type": "array",
			"items": { "type": "string" }
		},
		"approvers": {
			"type": "array",
			"minItems": 1,
			"items": {
				"type": "string",
				"pattern": "^@?[\\w-]+(/[\\w.-]+)?$",
				"errorMessage": "Write a person's login, or a team as `organisation/team`."
			}
		},
		"kind": {
			"type": "object",
			"properties": {
				"failOn": { "enum": [
					"low",
					"medium",
					"high",
					"critical",
					"never"
				] },
				"approvers": { "$ref": "#/definitions/approvers" }
			},
			"additionalProperties": false
		}
	}
};
const func2 = Object.prototype.hasOwnProperty;
const schema56 = {
	"type": "array",
	"minItems": 1,
	"items": {
		"type": "string",
		"pattern": "^@?[\\w-]+(/[\\w.-]+)?$",
		"errorMessage": "Write a person's login, or a team as `organisation/team`."
	}
};
const pattern4 = new RegExp("^@?[\\w-]+(/[\\w.-]+)?$", "u");
function validate188(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (Array.isArray(data)) {
		if (data.length < 1) {
			const err0 = {
				instancePath,
				schemaPath: "#/minItems",
				keyword: "minItems",
				params: { limit: 1 },
				schema: 1,
				parentSchema: schema56,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) {
			let data0 = data[i0];
			if (typeof data0 === "string") {
				if (!pattern4.test(data0)) {
					const err1 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/pattern",
						keyword: "pattern",
						params: { pattern: "^@?[\\w-]+(/[\\w.-]+)?$" },
						schema: "^@?[\\w-]+(/[\\w.-]+)?$",
						parentSchema: schema56.items,
						data: data0
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			} else {
				const err2 = {
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/items/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema56.items.type,
					parentSchema: schema56.items,
					data: data0
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
	} else {
		const err3 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" },
			schema: schema56.type,
			parentSchema: schema56,
			data
		};
		if (vErrors === null) vErrors = [err3];
		else vErrors.push(err3);
		errors++;
	}
	validate188.errors = vErrors;
	return errors === 0;
}
const schema57 = {
	"type": "object",
	"properties": {
		"failOn": { "enum": [
			"low",
			"medium",
			"high",
			"critical",
			"never"
		] },
		"approvers": { "$ref": "#/definitions/approvers" }
	},
	"additionalProperties": false
};
function validate190(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!(key0 === "failOn" || key0 === "approvers")) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema57,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.failOn !== void 0) {
			let data0 = data.failOn;
			if (!(data0 === "low" || data0 === "medium" || data0 === "high" || data0 === "critical" || data0 === "never")) {
				const err1 = {
					instancePath: instancePath + "/failOn",
					schemaPath: "#/properties/failOn/enum",
					keyword: "enum",
					params: { allowedValues: schema57.properties.failOn.enum },
					schema: schema57.properties.failOn.enum,
					parentSchema: schema57.properties.failOn,
					data: data0
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		if (data.approvers !== void 0) {
			if (!validate188(data.approvers, {
				instancePath: instancePath + "/approvers",
				parentData: data,
				parentDataProperty: "approvers",
				rootData
			})) {
				vErrors = vErrors === null ? validate188.errors : vErrors.concat(validate188.errors);
				errors = vErrors.length;
			}
		}
	} else {
		const err2 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema57.type,
			parentSchema: schema57,
			data
		};
		if (vErrors === null) vErrors = [err2];
		else vErrors.push(err2);
		errors++;
	}
	validate190.errors = vErrors;
	return errors === 0;
}
const schema58 = {
	"type": "object",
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
			"items": {
				"type": "string",
				"pattern": "^[\\w.-]+(=|$)",
				"errorMessage": "Write `NAME` or `NAME=VALUE`."
			}
		},
		"headers": {
			"type": "array",
			"items": {
				"type": "string",
				"pattern": "^[\\w.-]+(=|$)",
				"errorMessage": "Write `NAME` or `NAME=VALUE`."
			}
		},
		"scopes": {
			"type": "array",
			"items": { "type": "string" }
		}
	},
	"additionalProperties": false
};
const pattern5 = new RegExp("^[\\w.-]+(=|$)", "u");
function validate197(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!func2.call(schema58.properties, key0)) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema58,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.package !== void 0) {
			let data0 = data.package;
			if (typeof data0 !== "string") {
				const err1 = {
					instancePath: instancePath + "/package",
					schemaPath: "#/properties/package/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema58.properties.package.type,
					parentSchema: schema58.properties.package,
					data: data0
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		if (data.registry !== void 0) {
			let data1 = data.registry;
			if (!(data1 === "npm" || data1 === "python" || data1 === "image")) {
				const err2 = {
					instancePath: instancePath + "/registry",
					schemaPath: "#/properties/registry/enum",
					keyword: "enum",
					params: { allowedValues: schema58.properties.registry.enum },
					schema: schema58.properties.registry.enum,
					parentSchema: schema58.properties.registry,
					data: data1
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
		if (data.versions !== void 0) {
			let data2 = data.versions;
			if (typeof data2 !== "string") {
				const err3 = {
					instancePath: instancePath + "/versions",
					schemaPath: "#/properties/versions/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema58.properties.versions.type,
					parentSchema: schema58.properties.versions,
					data: data2
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.options !== void 0) {
			let data3 = data.options;
			if (Array.isArray(data3)) {
				const len0 = data3.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data4 = data3[i0];
					if (typeof data4 !== "string") {
						const err4 = {
							instancePath: instancePath + "/options/" + i0,
							schemaPath: "#/properties/options/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema58.properties.options.items.type,
							parentSchema: schema58.properties.options.items,
							data: data4
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
			} else {
				const err5 = {
					instancePath: instancePath + "/options",
					schemaPath: "#/properties/options/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema58.properties.options.type,
					parentSchema: schema58.properties.options,
					data: data3
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.args !== void 0) {
			let data5 = data.args;
			if (Array.isArray(data5)) {
				const len1 = data5.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data6 = data5[i1];
					if (typeof data6 !== "string") {
						const err6 = {
							instancePath: instancePath + "/args/" + i1,
							schemaPath: "#/properties/args/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema58.properties.args.items.type,
							parentSchema: schema58.properties.args.items,
							data: data6
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			} else {
				const err7 = {
					instancePath: instancePath + "/args",
					schemaPath: "#/properties/args/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema58.properties.args.type,
					parentSchema: schema58.properties.args,
					data: data5
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.url !== void 0) {
			let data7 = data.url;
			if (typeof data7 !== "string") {
				const err8 = {
					instancePath: instancePath + "/url",
					schemaPath: "#/properties/url/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema58.properties.url.type,
					parentSchema: schema58.properties.url,
					data: data7
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
		}
		if (data.env !== void 0) {
			let data8 = data.env;
			if (Array.isArray(data8)) {
				const len2 = data8.length;
				for (let i2 = 0; i2 < len2; i2++) {
					let data9 = data8[i2];
					if (typeof data9 === "string") {
						if (!pattern5.test(data9)) {
							const err9 = {
								instancePath: instancePath + "/env/" + i2,
								schemaPath: "#/properties/env/items/pattern",
								keyword: "pattern",
								params: { pattern: "^[\\w.-]+(=|$)" },
								schema: "^[\\w.-]+(=|$)",
								parentSchema: schema58.properties.env.items,
								data: data9
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
					} else {
						const err10 = {
							instancePath: instancePath + "/env/" + i2,
							schemaPath: "#/properties/env/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema58.properties.env.items.type,
							parentSchema: schema58.properties.env.items,
							data: data9
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			} else {
				const err11 = {
					instancePath: instancePath + "/env",
					schemaPath: "#/properties/env/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema58.properties.env.type,
					parentSchema: schema58.properties.env,
					data: data8
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.headers !== void 0) {
			let data10 = data.headers;
			if (Array.isArray(data10)) {
				const len3 = data10.length;
				for (let i3 = 0; i3 < len3; i3++) {
					let data11 = data10[i3];
					if (typeof data11 === "string") {
						if (!pattern5.test(data11)) {
							const err12 = {
								instancePath: instancePath + "/headers/" + i3,
								schemaPath: "#/properties/headers/items/pattern",
								keyword: "pattern",
								params: { pattern: "^[\\w.-]+(=|$)" },
								schema: "^[\\w.-]+(=|$)",
								parentSchema: schema58.properties.headers.items,
								data: data11
							};
							if (vErrors === null) vErrors = [err12];
							else vErrors.push(err12);
							errors++;
						}
					} else {
						const err13 = {
							instancePath: instancePath + "/headers/" + i3,
							schemaPath: "#/properties/headers/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema58.properties.headers.items.type,
							parentSchema: schema58.properties.headers.items,
							data: data11
						};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				}
			} else {
				const err14 = {
					instancePath: instancePath + "/headers",
					schemaPath: "#/properties/headers/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema58.properties.headers.type,
					parentSchema: schema58.properties.headers,
					data: data10
				};
				if (vErrors === null) vErrors = [err14];
				else vErrors.push(err14);
				errors++;
			}
		}
		if (data.scopes !== void 0) {
			let data12 = data.scopes;
			if (Array.isArray(data12)) {
				const len4 = data12.length;
				for (let i4 = 0; i4 < len4; i4++) {
					let data13 = data12[i4];
					if (typeof data13 !== "string") {
						const err15 = {
							instancePath: instancePath + "/scopes/" + i4,
							schemaPath: "#/properties/scopes/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema58.properties.scopes.items.type,
							parentSchema: schema58.properties.scopes.items,
							data: data13
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
			} else {
				const err16 = {
					instancePath: instancePath + "/scopes",
					schemaPath: "#/properties/scopes/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema58.properties.scopes.type,
					parentSchema: schema58.properties.scopes,
					data: data12
				};
				if (vErrors === null) vErrors = [err16];
				else vErrors.push(err16);
				errors++;
			}
		}
	} else {
		const err17 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema58.type,
			parentSchema: schema58,
			data
		};
		if (vErrors === null) vErrors = [err17];
		else vErrors.push(err17);
		errors++;
	}
	validate197.errors = vErrors;
	return errors === 0;
}
const schema59 = { "enum": [
	"error",
	"warning",
	"notice",
	"off"
] };
function validate199(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data === "error" || data === "warning" || data === "notice" || data === "off")) {
		const err0 = {
			instancePath,
			schemaPath: "#/enum",
			keyword: "enum",
			params: { allowedValues: schema59.enum },
			schema: schema59.enum,
			parentSchema: schema59,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	validate199.errors = vErrors;
	return errors === 0;
}
const schema60 = {
	"type": "object",
	"properties": {
		"shell": { "$ref": "#/definitions/resources" },
		"fs_read": { "$ref": "#/definitions/resources" },
		"fs_write": { "$ref": "#/definitions/resources" },
		"aws": { "$ref": "#/definitions/resources" },
		"mcp": { "$ref": "#/definitions/resources" },
		"web_fetch": { "$ref": "#/definitions/resources" },
		"web_search": { "$ref": "#/definitions/resources" },
		"subagent": { "$ref": "#/definitions/resources" },
		"skill": { "$ref": "#/definitions/resources" },
		"power": { "$ref": "#/definitions/resources" },
		"context": { "$ref": "#/definitions/resources" },
		"diagnostics": { "$ref": "#/definitions/resources" },
		"sandbox_network": { "$ref": "#/definitions/resources" },
		"workflow": { "$ref": "#/definitions/resources" },
		"sessions": { "$ref": "#/definitions/resources" },
		"grep": { "$ref": "#/definitions/resources" },
		"glob": { "$ref": "#/definitions/resources" },
		"code_search": { "$ref": "#/definitions/resources" },
		"code_edit": { "$ref": "#/definitions/resources" }
	},
	"additionalProperties": false
};
const schema61 = {
	"type": "array",
	"items": { "type": "string" }
};
function validate255(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (Array.isArray(data)) {
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) {
			let data0 = data[i0];
			if (typeof data0 !== "string") {
				const err0 = {
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/items/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema61.items.type,
					parentSchema: schema61.items,
					data: data0
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
		}
	} else {
		const err1 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" },
			schema: schema61.type,
			parentSchema: schema61,
			data
		};
		if (vErrors === null) vErrors = [err1];
		else vErrors.push(err1);
		errors++;
	}
	validate255.errors = vErrors;
	return errors === 0;
}
function validate254(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!func2.call(schema60.properties, key0)) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema60,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.shell !== void 0) {
			if (!validate255(data.shell, {
				instancePath: instancePath + "/shell",
				parentData: data,
				parentDataProperty: "shell",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.fs_read !== void 0) {
			if (!validate255(data.fs_read, {
				instancePath: instancePath + "/fs_read",
				parentData: data,
				parentDataProperty: "fs_read",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.fs_write !== void 0) {
			if (!validate255(data.fs_write, {
				instancePath: instancePath + "/fs_write",
				parentData: data,
				parentDataProperty: "fs_write",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.aws !== void 0) {
			if (!validate255(data.aws, {
				instancePath: instancePath + "/aws",
				parentData: data,
				parentDataProperty: "aws",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.mcp !== void 0) {
			if (!validate255(data.mcp, {
				instancePath: instancePath + "/mcp",
				parentData: data,
				parentDataProperty: "mcp",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.web_fetch !== void 0) {
			if (!validate255(data.web_fetch, {
				instancePath: instancePath + "/web_fetch",
				parentData: data,
				parentDataProperty: "web_fetch",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.web_search !== void 0) {
			if (!validate255(data.web_search, {
				instancePath: instancePath + "/web_search",
				parentData: data,
				parentDataProperty: "web_search",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.subagent !== void 0) {
			if (!validate255(data.subagent, {
				instancePath: instancePath + "/subagent",
				parentData: data,
				parentDataProperty: "subagent",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.skill !== void 0) {
			if (!validate255(data.skill, {
				instancePath: instancePath + "/skill",
				parentData: data,
				parentDataProperty: "skill",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.power !== void 0) {
			if (!validate255(data.power, {
				instancePath: instancePath + "/power",
				parentData: data,
				parentDataProperty: "power",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.context !== void 0) {
			if (!validate255(data.context, {
				instancePath: instancePath + "/context",
				parentData: data,
				parentDataProperty: "context",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.diagnostics !== void 0) {
			if (!validate255(data.diagnostics, {
				instancePath: instancePath + "/diagnostics",
				parentData: data,
				parentDataProperty: "diagnostics",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.sandbox_network !== void 0) {
			if (!validate255(data.sandbox_network, {
				instancePath: instancePath + "/sandbox_network",
				parentData: data,
				parentDataProperty: "sandbox_network",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.workflow !== void 0) {
			if (!validate255(data.workflow, {
				instancePath: instancePath + "/workflow",
				parentData: data,
				parentDataProperty: "workflow",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.sessions !== void 0) {
			if (!validate255(data.sessions, {
				instancePath: instancePath + "/sessions",
				parentData: data,
				parentDataProperty: "sessions",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.grep !== void 0) {
			if (!validate255(data.grep, {
				instancePath: instancePath + "/grep",
				parentData: data,
				parentDataProperty: "grep",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.glob !== void 0) {
			if (!validate255(data.glob, {
				instancePath: instancePath + "/glob",
				parentData: data,
				parentDataProperty: "glob",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.code_search !== void 0) {
			if (!validate255(data.code_search, {
				instancePath: instancePath + "/code_search",
				parentData: data,
				parentDataProperty: "code_search",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
		if (data.code_edit !== void 0) {
			if (!validate255(data.code_edit, {
				instancePath: instancePath + "/code_edit",
				parentData: data,
				parentDataProperty: "code_edit",
				rootData
			})) {
				vErrors = vErrors === null ? validate255.errors : vErrors.concat(validate255.errors);
				errors = vErrors.length;
			}
		}
	} else {
		const err1 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema60.type,
			parentSchema: schema60,
			data
		};
		if (vErrors === null) vErrors = [err1];
		else vErrors.push(err1);
		errors++;
	}
	validate254.errors = vErrors;
	return errors === 0;
}
const pattern7 = new RegExp("^\\d{4}-\\d\\d-\\d\\d$", "u");
function validate187(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!func2.call(schema55.properties, key0)) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema55,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.version !== void 0) {
			let data0 = data.version;
			if (!(data0 === 1 || data0 === "1")) {
				const err1 = {
					instancePath: instancePath + "/version",
					schemaPath: "#/properties/version/enum",
					keyword: "enum",
					params: { allowedValues: schema55.properties.version.enum },
					schema: schema55.properties.version.enum,
					parentSchema: schema55.properties.version,
					data: data0
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		if (data.vendors !== void 0) {
			let data1 = data.vendors;
			if (Array.isArray(data1)) {
				if (data1.length < 1) {
					const err2 = {
						instancePath: instancePath + "/vendors",
						schemaPath: "#/properties/vendors/minItems",
						keyword: "minItems",
						params: { limit: 1 },
						schema: 1,
						parentSchema: schema55.properties.vendors,
						data: data1
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				const len0 = data1.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data2 = data1[i0];
					if (!(data2 === "kiro" || data2 === "claude" || data2 === "cursor" || data2 === "codex" || data2 === "gemini" || data2 === "opencode" || data2 === "copilot")) {
						const err3 = {
							instancePath: instancePath + "/vendors/" + i0,
							schemaPath: "#/properties/vendors/items/enum",
							keyword: "enum",
							params: { allowedValues: schema55.properties.vendors.items.enum },
							schema: schema55.properties.vendors.items.enum,
							parentSchema: schema55.properties.vendors.items,
							data: data2
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
			} else {
				const err4 = {
					instancePath: instancePath + "/vendors",
					schemaPath: "#/properties/vendors/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema55.properties.vendors.type,
					parentSchema: schema55.properties.vendors,
					data: data1
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.engines !== void 0) {
			let data3 = data.engines;
			if (Array.isArray(data3)) {
				if (data3.length < 1) {
					const err5 = {
						instancePath: instancePath + "/engines",
						schemaPath: "#/properties/engines/minItems",
						keyword: "minItems",
						params: { limit: 1 },
						schema: 1,
						parentSchema: schema55.properties.engines,
						data: data3
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				const len1 = data3.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data4 = data3[i1];
					if (!(data4 === "v2" || data4 === "v3")) {
						const err6 = {
							instancePath: instancePath + "/engines/" + i1,
							schemaPath: "#/properties/engines/items/enum",
							keyword: "enum",
							params: { allowedValues: schema55.properties.engines.items.enum },
							schema: schema55.properties.engines.items.enum,
							parentSchema: schema55.properties.engines.items,
							data: data4
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			} else {
				const err7 = {
					instancePath: instancePath + "/engines",
					schemaPath: "#/properties/engines/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema55.properties.engines.type,
					parentSchema: schema55.properties.engines,
					data: data3
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.failOn !== void 0) {
			let data5 = data.failOn;
			if (!(data5 === "low" || data5 === "medium" || data5 === "high" || data5 === "critical" || data5 === "never")) {
				const err8 = {
					instancePath: instancePath + "/failOn",
					schemaPath: "#/properties/failOn/enum",
					keyword: "enum",
					params: { allowedValues: schema55.properties.failOn.enum },
					schema: schema55.properties.failOn.enum,
					parentSchema: schema55.properties.failOn,
					data: data5
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
		}
		if (data.approvers !== void 0) {
			if (!validate188(data.approvers, {
				instancePath: instancePath + "/approvers",
				parentData: data,
				parentDataProperty: "approvers",
				rootData
			})) {
				vErrors = vErrors === null ? validate188.errors : vErrors.concat(validate188.errors);
				errors = vErrors.length;
			}
		}
		if (data.selfApproval !== void 0) {
			let data7 = data.selfApproval;
			if (typeof data7 !== "boolean") {
				const err9 = {
					instancePath: instancePath + "/selfApproval",
					schemaPath: "#/properties/selfApproval/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema55.properties.selfApproval.type,
					parentSchema: schema55.properties.selfApproval,
					data: data7
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
		if (data.kinds !== void 0) {
			let data8 = data.kinds;
			if (data8 && typeof data8 == "object" && !Array.isArray(data8)) {
				for (const key1 in data8) if (!(key1 === "grant" || key1 === "protection" || key1 === "command" || key1 === "script" || key1 === "run")) {
					const err10 = {
						instancePath: instancePath + "/kinds",
						schemaPath: "#/properties/kinds/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						schema: false,
						parentSchema: schema55.properties.kinds,
						data: data8
					};
					if (vErrors === null) vErrors = [err10];
					else vErrors.push(err10);
					errors++;
				}
				if (data8.grant !== void 0) {
					if (!validate190(data8.grant, {
						instancePath: instancePath + "/kinds/grant",
						parentData: data8,
						parentDataProperty: "grant",
						rootData
					})) {
						vErrors = vErrors === null ? validate190.errors : vErrors.concat(validate190.errors);
						errors = vErrors.length;
					}
				}
				if (data8.protection !== void 0) {
					if (!validate190(data8.protection, {
						instancePath: instancePath + "/kinds/protection",
						parentData: data8,
						parentDataProperty: "protection",
						rootData
					})) {
						vErrors = vErrors === null ? validate190.errors : vErrors.concat(validate190.errors);
						errors = vErrors.length;
					}
				}
				if (data8.command !== void 0) {
					if (!validate190(data8.command, {
						instancePath: instancePath + "/kinds/command",
						parentData: data8,
						parentDataProperty: "command",
						rootData
					})) {
						vErrors = vErrors === null ? validate190.errors : vErrors.concat(validate190.errors);
						errors = vErrors.length;
					}
				}
				if (data8.script !== void 0) {
					if (!validate190(data8.script, {
						instancePath: instancePath + "/kinds/script",
						parentData: data8,
						parentDataProperty: "script",
						rootData
					})) {
						vErrors = vErrors === null ? validate190.errors : vErrors.concat(validate190.errors);
						errors = vErrors.length;
					}
				}
				if (data8.run !== void 0) {
					if (!validate190(data8.run, {
						instancePath: instancePath + "/kinds/run",
						parentData: data8,
						parentDataProperty: "run",
						rootData
					})) {
						vErrors = vErrors === null ? validate190.errors : vErrors.concat(validate190.errors);
						errors = vErrors.length;
					}
				}
			} else {
				const err11 = {
					instancePath: instancePath + "/kinds",
					schemaPath: "#/properties/kinds/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema55.properties.kinds.type,
					parentSchema: schema55.properties.kinds,
					data: data8
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.ignore !== void 0) {
			let data14 = data.ignore;
			if (Array.isArray(data14)) {
				const len2 = data14.length;
				for (let i2 = 0; i2 < len2; i2++) {
					let data15 = data14[i2];
					if (typeof data15 !== "string") {
						const err12 = {
							instancePath: instancePath + "/ignore/" + i2,
							schemaPath: "#/properties/ignore/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema55.properties.ignore.items.type,
							parentSchema: schema55.properties.ignore.items,
							data: data15
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
			} else {
				const err13 = {
					instancePath: instancePath + "/ignore",
					schemaPath: "#/properties/ignore/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema55.properties.ignore.type,
					parentSchema: schema55.properties.ignore,
					data: data14
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
		}
		if (data.watch !== void 0) {
			let data16 = data.watch;
			if (Array.isArray(data16)) {
				const len3 = data16.length;
				for (let i3 = 0; i3 < len3; i3++) {
					let data17 = data16[i3];
					if (typeof data17 !== "string") {
						const err14 = {
							instancePath: instancePath + "/watch/" + i3,
							schemaPath: "#/properties/watch/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema55.properties.watch.items.type,
							parentSchema: schema55.properties.watch.items,
							data: data17
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
			} else {
				const err15 = {
					instancePath: instancePath + "/watch",
					schemaPath: "#/properties/watch/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema55.properties.watch.type,
					parentSchema: schema55.properties.watch,
					data: data16
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
		}
		if (data.servers !== void 0) {
			let data18 = data.servers;
			if (data18 && typeof data18 == "object" && !Array.isArray(data18)) {
				for (const key2 in data18) if (!(key2 === "approved" || key2 === "others")) {
					const err16 = {
						instancePath: instancePath + "/servers",
						schemaPath: "#/properties/servers/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key2 },
						schema: false,
						parentSchema: schema55.properties.servers,
						data: data18
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				if (data18.approved !== void 0) {
					let data19 = data18.approved;
					if (Array.isArray(data19)) {
						const len4 = data19.length;
						for (let i4 = 0; i4 < len4; i4++) if (!validate197(data19[i4], {
							instancePath: instancePath + "/servers/approved/" + i4,
							parentData: data19,
							parentDataProperty: i4,
							rootData
						})) {
							vErrors = vErrors === null ? validate197.errors : vErrors.concat(validate197.errors);
							errors = vErrors.length;
						}
					} else {
						const err17 = {
							instancePath: instancePath + "/servers/approved",
							schemaPath: "#/properties/servers/properties/approved/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema55.properties.servers.properties.approved.type,
							parentSchema: schema55.properties.servers.properties.approved,
							data: data19
						};
						if (vErrors === null) vErrors = [err17];
						else vErrors.push(err17);
						errors++;
					}
				}
				if (data18.others !== void 0) {
					let data21 = data18.others;
					if (!(data21 === "review" || data21 === "refuse")) {
						const err18 = {
							instancePath: instancePath + "/servers/others",
							schemaPath: "#/properties/servers/properties/others/enum",
							keyword: "enum",
							params: { allowedValues: schema55.properties.servers.properties.others.enum },
							schema: schema55.properties.servers.properties.others.enum,
							parentSchema: schema55.properties.servers.properties.others,
							data: data21
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				}
			} else {
				const err19 = {
					instancePath: instancePath + "/servers",
					schemaPath: "#/properties/servers/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema55.properties.servers.type,
					parentSchema: schema55.properties.servers,
					data: data18
				};
				if (vErrors === null) vErrors = [err19];
				else vErrors.push(err19);
				errors++;
			}
		}
		if (data.rules !== void 0) {
			let data22 = data.rules;
			if (data22 && typeof data22 == "object" && !Array.isArray(data22)) {
				for (const key3 in data22) if (!func2.call(schema55.properties.rules.properties, key3)) {
					const err20 = {
						instancePath: instancePath + "/rules",
						schemaPath: "#/properties/rules/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key3 },
						schema: false,
						parentSchema: schema55.properties.rules,
						data: data22
					};
					if (vErrors === null) vErrors = [err20];
					else vErrors.push(err20);
					errors++;
				}
				if (data22["boundary-test"] !== void 0) {
					if (!validate199(data22["boundary-test"], {
						instancePath: instancePath + "/rules/boundary-test",
						parentData: data22,
						parentDataProperty: "boundary-test",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["broad-aws"] !== void 0) {
					if (!validate199(data22["broad-aws"], {
						instancePath: instancePath + "/rules/broad-aws",
						parentData: data22,
						parentDataProperty: "broad-aws",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["bypassable-deny"] !== void 0) {
					if (!validate199(data22["bypassable-deny"], {
						instancePath: instancePath + "/rules/bypassable-deny",
						parentData: data22,
						parentDataProperty: "bypassable-deny",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["command-escape"] !== void 0) {
					if (!validate199(data22["command-escape"], {
						instancePath: instancePath + "/rules/command-escape",
						parentData: data22,
						parentDataProperty: "command-escape",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["dead-guard"] !== void 0) {
					if (!validate199(data22["dead-guard"], {
						instancePath: instancePath + "/rules/dead-guard",
						parentData: data22,
						parentDataProperty: "dead-guard",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["dead-hook"] !== void 0) {
					if (!validate199(data22["dead-hook"], {
						instancePath: instancePath + "/rules/dead-hook",
						parentData: data22,
						parentDataProperty: "dead-hook",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["dead-rule"] !== void 0) {
					if (!validate199(data22["dead-rule"], {
						instancePath: instancePath + "/rules/dead-rule",
						parentData: data22,
						parentDataProperty: "dead-rule",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["delegation-escalation"] !== void 0) {
					if (!validate199(data22["delegation-escalation"], {
						instancePath: instancePath + "/rules/delegation-escalation",
						parentData: data22,
						parentDataProperty: "delegation-escalation",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["destructive-command"] !== void 0) {
					if (!validate199(data22["destructive-command"], {
						instancePath: instancePath + "/rules/destructive-command",
						parentData: data22,
						parentDataProperty: "destructive-command",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["dropped-rule"] !== void 0) {
					if (!validate199(data22["dropped-rule"], {
						instancePath: instancePath + "/rules/dropped-rule",
						parentData: data22,
						parentDataProperty: "dropped-rule",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["duplicate-agent"] !== void 0) {
					if (!validate199(data22["duplicate-agent"], {
						instancePath: instancePath + "/rules/duplicate-agent",
						parentData: data22,
						parentDataProperty: "duplicate-agent",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["duplicate-key"] !== void 0) {
					if (!validate199(data22["duplicate-key"], {
						instancePath: instancePath + "/rules/duplicate-key",
						parentData: data22,
						parentDataProperty: "duplicate-key",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["empty-match"] !== void 0) {
					if (!validate199(data22["empty-match"], {
						instancePath: instancePath + "/rules/empty-match",
						parentData: data22,
						parentDataProperty: "empty-match",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["engine-mismatch"] !== void 0) {
					if (!validate199(data22["engine-mismatch"], {
						instancePath: instancePath + "/rules/engine-mismatch",
						parentData: data22,
						parentDataProperty: "engine-mismatch",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["exfiltration-path"] !== void 0) {
					if (!validate199(data22["exfiltration-path"], {
						instancePath: instancePath + "/rules/exfiltration-path",
						parentData: data22,
						parentDataProperty: "exfiltration-path",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["exposed-run"] !== void 0) {
					if (!validate199(data22["exposed-run"], {
						instancePath: instancePath + "/rules/exposed-run",
						parentData: data22,
						parentDataProperty: "exposed-run",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["hidden-unicode"] !== void 0) {
					if (!validate199(data22["hidden-unicode"], {
						instancePath: instancePath + "/rules/hidden-unicode",
						parentData: data22,
						parentDataProperty: "hidden-unicode",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["iam-escalation"] !== void 0) {
					if (!validate199(data22["iam-escalation"], {
						instancePath: instancePath + "/rules/iam-escalation",
						parentData: data22,
						parentDataProperty: "iam-escalation",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["idle-policy"] !== void 0) {
					if (!validate199(data22["idle-policy"], {
						instancePath: instancePath + "/rules/idle-policy",
						parentData: data22,
						parentDataProperty: "idle-policy",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["idle-server"] !== void 0) {
					if (!validate199(data22["idle-server"], {
						instancePath: instancePath + "/rules/idle-server",
						parentData: data22,
						parentDataProperty: "idle-server",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["insecure-url"] !== void 0) {
					if (!validate199(data22["insecure-url"], {
						instancePath: instancePath + "/rules/insecure-url",
						parentData: data22,
						parentDataProperty: "insecure-url",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["invalid-config"] !== void 0) {
					if (!validate199(data22["invalid-config"], {
						instancePath: instancePath + "/rules/invalid-config",
						parentData: data22,
						parentDataProperty: "invalid-config",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["invalid-pattern"] !== void 0) {
					if (!validate199(data22["invalid-pattern"], {
						instancePath: instancePath + "/rules/invalid-pattern",
						parentData: data22,
						parentDataProperty: "invalid-pattern",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["literal-secret"] !== void 0) {
					if (!validate199(data22["literal-secret"], {
						instancePath: instancePath + "/rules/literal-secret",
						parentData: data22,
						parentDataProperty: "literal-secret",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["missing-agent"] !== void 0) {
					if (!validate199(data22["missing-agent"], {
						instancePath: instancePath + "/rules/missing-agent",
						parentData: data22,
						parentDataProperty: "missing-agent",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["missing-file"] !== void 0) {
					if (!validate199(data22["missing-file"], {
						instancePath: instancePath + "/rules/missing-file",
						parentData: data22,
						parentDataProperty: "missing-file",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["no-tools"] !== void 0) {
					if (!validate199(data22["no-tools"], {
						instancePath: instancePath + "/rules/no-tools",
						parentData: data22,
						parentDataProperty: "no-tools",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["not-loaded"] !== void 0) {
					if (!validate199(data22["not-loaded"], {
						instancePath: instancePath + "/rules/not-loaded",
						parentData: data22,
						parentDataProperty: "not-loaded",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["open-sandbox"] !== void 0) {
					if (!validate199(data22["open-sandbox"], {
						instancePath: instancePath + "/rules/open-sandbox",
						parentData: data22,
						parentDataProperty: "open-sandbox",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["pattern-dialect"] !== void 0) {
					if (!validate199(data22["pattern-dialect"], {
						instancePath: instancePath + "/rules/pattern-dialect",
						parentData: data22,
						parentDataProperty: "pattern-dialect",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["remote-script"] !== void 0) {
					if (!validate199(data22["remote-script"], {
						instancePath: instancePath + "/rules/remote-script",
						parentData: data22,
						parentDataProperty: "remote-script",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["role-ceiling"] !== void 0) {
					if (!validate199(data22["role-ceiling"], {
						instancePath: instancePath + "/rules/role-ceiling",
						parentData: data22,
						parentDataProperty: "role-ceiling",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["role-mismatch"] !== void 0) {
					if (!validate199(data22["role-mismatch"], {
						instancePath: instancePath + "/rules/role-mismatch",
						parentData: data22,
						parentDataProperty: "role-mismatch",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["secret-access"] !== void 0) {
					if (!validate199(data22["secret-access"], {
						instancePath: instancePath + "/rules/secret-access",
						parentData: data22,
						parentDataProperty: "secret-access",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["self-modification"] !== void 0) {
					if (!validate199(data22["self-modification"], {
						instancePath: instancePath + "/rules/self-modification",
						parentData: data22,
						parentDataProperty: "self-modification",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["shadowed-rule"] !== void 0) {
					if (!validate199(data22["shadowed-rule"], {
						instancePath: instancePath + "/rules/shadowed-rule",
						parentData: data22,
						parentDataProperty: "shadowed-rule",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["shared-role"] !== void 0) {
					if (!validate199(data22["shared-role"], {
						instancePath: instancePath + "/rules/shared-role",
						parentData: data22,
						parentDataProperty: "shared-role",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["stale-waiver"] !== void 0) {
					if (!validate199(data22["stale-waiver"], {
						instancePath: instancePath + "/rules/stale-waiver",
						parentData: data22,
						parentDataProperty: "stale-waiver",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["trust-all-in-ci"] !== void 0) {
					if (!validate199(data22["trust-all-in-ci"], {
						instancePath: instancePath + "/rules/trust-all-in-ci",
						parentData: data22,
						parentDataProperty: "trust-all-in-ci",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["trust-list"] !== void 0) {
					if (!validate199(data22["trust-list"], {
						instancePath: instancePath + "/rules/trust-list",
						parentData: data22,
						parentDataProperty: "trust-list",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unenforced-guard"] !== void 0) {
					if (!validate199(data22["unenforced-guard"], {
						instancePath: instancePath + "/rules/unenforced-guard",
						parentData: data22,
						parentDataProperty: "unenforced-guard",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unexpanded-variable"] !== void 0) {
					if (!validate199(data22["unexpanded-variable"], {
						instancePath: instancePath + "/rules/unexpanded-variable",
						parentData: data22,
						parentDataProperty: "unexpanded-variable",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unfollowed-code"] !== void 0) {
					if (!validate199(data22["unfollowed-code"], {
						instancePath: instancePath + "/rules/unfollowed-code",
						parentData: data22,
						parentDataProperty: "unfollowed-code",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unknown-key"] !== void 0) {
					if (!validate199(data22["unknown-key"], {
						instancePath: instancePath + "/rules/unknown-key",
						parentData: data22,
						parentDataProperty: "unknown-key",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unknown-tool"] !== void 0) {
					if (!validate199(data22["unknown-tool"], {
						instancePath: instancePath + "/rules/unknown-tool",
						parentData: data22,
						parentDataProperty: "unknown-tool",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unlisted-server"] !== void 0) {
					if (!validate199(data22["unlisted-server"], {
						instancePath: instancePath + "/rules/unlisted-server",
						parentData: data22,
						parentDataProperty: "unlisted-server",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unloaded-server"] !== void 0) {
					if (!validate199(data22["unloaded-server"], {
						instancePath: instancePath + "/rules/unloaded-server",
						parentData: data22,
						parentDataProperty: "unloaded-server",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unpinned-server"] !== void 0) {
					if (!validate199(data22["unpinned-server"], {
						instancePath: instancePath + "/rules/unpinned-server",
						parentData: data22,
						parentDataProperty: "unpinned-server",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unrestricted-mcp"] !== void 0) {
					if (!validate199(data22["unrestricted-mcp"], {
						instancePath: instancePath + "/rules/unrestricted-mcp",
						parentData: data22,
						parentDataProperty: "unrestricted-mcp",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unrestricted-shell"] !== void 0) {
					if (!validate199(data22["unrestricted-shell"], {
						instancePath: instancePath + "/rules/unrestricted-shell",
						parentData: data22,
						parentDataProperty: "unrestricted-shell",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unrestricted-write"] !== void 0) {
					if (!validate199(data22["unrestricted-write"], {
						instancePath: instancePath + "/rules/unrestricted-write",
						parentData: data22,
						parentDataProperty: "unrestricted-write",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["unused-approval"] !== void 0) {
					if (!validate199(data22["unused-approval"], {
						instancePath: instancePath + "/rules/unused-approval",
						parentData: data22,
						parentDataProperty: "unused-approval",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["void-allowlist"] !== void 0) {
					if (!validate199(data22["void-allowlist"], {
						instancePath: instancePath + "/rules/void-allowlist",
						parentData: data22,
						parentDataProperty: "void-allowlist",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
				if (data22["weak-deny"] !== void 0) {
					if (!validate199(data22["weak-deny"], {
						instancePath: instancePath + "/rules/weak-deny",
						parentData: data22,
						parentDataProperty: "weak-deny",
						rootData
					})) {
						vErrors = vErrors === null ? validate199.errors : vErrors.concat(validate199.errors);
						errors = vErrors.length;
					}
				}
			} else {
				const err21 = {
					instancePath: instancePath + "/rules",
					schemaPath: "#/properties/rules/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema55.properties.rules.type,
					parentSchema: schema55.properties.rules,
					data: data22
				};
				if (vErrors === null) vErrors = [err21];
				else vErrors.push(err21);
				errors++;
			}
		}
		if (data.waivers !== void 0) {
			let data77 = data.waivers;
			if (Array.isArray(data77)) {
				const len5 = data77.length;
				for (let i5 = 0; i5 < len5; i5++) {
					let data78 = data77[i5];
					if (data78 && typeof data78 == "object" && !Array.isArray(data78)) {
						if (data78.rule === void 0) {
							const err22 = {
								instancePath: instancePath + "/waivers/" + i5,
								schemaPath: "#/properties/waivers/items/required",
								keyword: "required",
								params: { missingProperty: "rule" },
								schema: schema55.properties.waivers.items.required,
								parentSchema: schema55.properties.waivers.items,
								data: data78
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
						if (data78.reason === void 0) {
							const err23 = {
								instancePath: instancePath + "/waivers/" + i5,
								schemaPath: "#/properties/waivers/items/required",
								keyword: "required",
								params: { missingProperty: "reason" },
								schema: schema55.properties.waivers.items.required,
								parentSchema: schema55.properties.waivers.items,
								data: data78
							};
							if (vErrors === null) vErrors = [err23];
							else vErrors.push(err23);
							errors++;
						}
						if (data78.expires === void 0) {
							const err24 = {
								instancePath: instancePath + "/waivers/" + i5,
								schemaPath: "#/properties/waivers/items/required",
								keyword: "required",
								params: { missingProperty: "expires" },
								schema: schema55.properties.waivers.items.required,
								parentSchema: schema55.properties.waivers.items,
								data: data78
							};
							if (vErrors === null) vErrors = [err24];
							else vErrors.push(err24);
							errors++;
						}
						for (const key4 in data78) if (!(key4 === "rule" || key4 === "agent" || key4 === "path" || key4 === "reason" || key4 === "expires")) {
							const err25 = {
								instancePath: instancePath + "/waivers/" + i5,
								schemaPath: "#/properties/waivers/items/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key4 },
								schema: false,
								parentSchema: schema55.properties.waivers.items,
								data: data78
							};
							if (vErrors === null) vErrors = [err25];
							else vErrors.push(err25);
							errors++;
						}
						if (data78.rule !== void 0) {
							let data79 = data78.rule;
							if (!(data79 === "boundary-test" || data79 === "broad-aws" || data79 === "bypassable-deny" || data79 === "command-escape" || data79 === "dead-guard" || data79 === "dead-hook" || data79 === "dead-rule" || data79 === "delegation-escalation" || data79 === "destructive-command" || data79 === "dropped-rule" || data79 === "duplicate-agent" || data79 === "duplicate-key" || data79 === "empty-match" || data79 === "engine-mismatch" || data79 === "exfiltration-path" || data79 === "exposed-run" || data79 === "hidden-unicode" || data79 === "iam-escalation" || data79 === "idle-policy" || data79 === "idle-server" || data79 === "insecure-url" || data79 === "invalid-config" || data79 === "invalid-pattern" || data79 === "literal-secret" || data79 === "missing-agent" || data79 === "missing-file" || data79 === "no-tools" || data79 === "not-loaded" || data79 === "open-sandbox" || data79 === "pattern-dialect" || data79 === "remote-script" || data79 === "role-ceiling" || data79 === "role-mismatch" || data79 === "secret-access" || data79 === "self-modification" || data79 === "shadowed-rule" || data79 === "shared-role" || data79 === "stale-waiver" || data79 === "trust-all-in-ci" || data79 === "trust-list" || data79 === "unenforced-guard" || data79 === "unexpanded-variable" || data79 === "unfollowed-code" || data79 === "unknown-key" || data79 === "unknown-tool" || data79 === "unlisted-server" || data79 === "unloaded-server" || data79 === "unpinned-server" || data79 === "unrestricted-mcp" || data79 === "unrestricted-shell" || data79 === "unrestricted-write" || data79 === "unused-approval" || data79 === "void-allowlist" || data79 === "weak-deny")) {
								const err26 = {
									instancePath: instancePath + "/waivers/" + i5 + "/rule",
									schemaPath: "#/properties/waivers/items/properties/rule/enum",
									keyword: "enum",
									params: { allowedValues: schema55.properties.waivers.items.properties.rule.enum },
									schema: schema55.properties.waivers.items.properties.rule.enum,
									parentSchema: schema55.properties.waivers.items.properties.rule,
									data: data79
								};
								if (vErrors === null) vErrors = [err26];
								else vErrors.push(err26);
								errors++;
							}
						}
						if (data78.agent !== void 0) {
							let data80 = data78.agent;
							if (typeof data80 !== "string") {
								const err27 = {
									instancePath: instancePath + "/waivers/" + i5 + "/agent",
									schemaPath: "#/properties/waivers/items/properties/agent/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema55.properties.waivers.items.properties.agent.type,
									parentSchema: schema55.properties.waivers.items.properties.agent,
									data: data80
								};
								if (vErrors === null) vErrors = [err27];
								else vErrors.push(err27);
								errors++;
							}
						}
						if (data78.path !== void 0) {
							let data81 = data78.path;
							if (typeof data81 !== "string") {
								const err28 = {
									instancePath: instancePath + "/waivers/" + i5 + "/path",
									schemaPath: "#/properties/waivers/items/properties/path/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema55.properties.waivers.items.properties.path.type,
									parentSchema: schema55.properties.waivers.items.properties.path,
									data: data81
								};
								if (vErrors === null) vErrors = [err28];
								else vErrors.push(err28);
								errors++;
							}
						}
						if (data78.reason !== void 0) {
							let data82 = data78.reason;
							if (typeof data82 === "string") {
								if (data82.length < 1) {
									const err29 = {
										instancePath: instancePath + "/waivers/" + i5 + "/reason",
										schemaPath: "#/properties/waivers/items/properties/reason/minLength",
										keyword: "minLength",
										params: { limit: 1 },
										schema: 1,
										parentSchema: schema55.properties.waivers.items.properties.reason,
										data: data82
									};
									if (vErrors === null) vErrors = [err29];
									else vErrors.push(err29);
									errors++;
								}
							} else {
								const err30 = {
									instancePath: instancePath + "/waivers/" + i5 + "/reason",
									schemaPath: "#/properties/waivers/items/properties/reason/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema55.properties.waivers.items.properties.reason.type,
									parentSchema: schema55.properties.waivers.items.properties.reason,
									data: data82
								};
								if (vErrors === null) vErrors = [err30];
								else vErrors.push(err30);
								errors++;
							}
						}
						if (data78.expires !== void 0) {
							let data83 = data78.expires;
							if (typeof data83 === "string") {
								if (!pattern7.test(data83)) {
									const err31 = {
										instancePath: instancePath + "/waivers/" + i5 + "/expires",
										schemaPath: "#/properties/waivers/items/properties/expires/pattern",
										keyword: "pattern",
										params: { pattern: "^\\d{4}-\\d\\d-\\d\\d$" },
										schema: "^\\d{4}-\\d\\d-\\d\\d$",
										parentSchema: schema55.properties.waivers.items.properties.expires,
										data: data83
									};
									if (vErrors === null) vErrors = [err31];
									else vErrors.push(err31);
									errors++;
								}
							} else {
								const err32 = {
									instancePath: instancePath + "/waivers/" + i5 + "/expires",
									schemaPath: "#/properties/waivers/items/properties/expires/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema55.properties.waivers.items.properties.expires.type,
									parentSchema: schema55.properties.waivers.items.properties.expires,
									data: data83
								};
								if (vErrors === null) vErrors = [err32];
								else vErrors.push(err32);
								errors++;
							}
						}
					} else {
						const err33 = {
							instancePath: instancePath + "/waivers/" + i5,
							schemaPath: "#/properties/waivers/items/type",
							keyword: "type",
							params: { type: "object" },
							schema: schema55.properties.waivers.items.type,
							parentSchema: schema55.properties.waivers.items,
							data: data78
						};
						if (vErrors === null) vErrors = [err33];
						else vErrors.push(err33);
						errors++;
					}
				}
			} else {
				const err34 = {
					instancePath: instancePath + "/waivers",
					schemaPath: "#/properties/waivers/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema55.properties.waivers.type,
					parentSchema: schema55.properties.waivers,
					data: data77
				};
				if (vErrors === null) vErrors = [err34];
				else vErrors.push(err34);
				errors++;
			}
		}
		if (data.requireRole !== void 0) {
			let data84 = data.requireRole;
			if (typeof data84 !== "boolean") {
				const err35 = {
					instancePath: instancePath + "/requireRole",
					schemaPath: "#/properties/requireRole/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema55.properties.requireRole.type,
					parentSchema: schema55.properties.requireRole,
					data: data84
				};
				if (vErrors === null) vErrors = [err35];
				else vErrors.push(err35);
				errors++;
			}
		}
		if (data.roles !== void 0) {
			let data85 = data.roles;
			if (data85 && typeof data85 == "object" && !Array.isArray(data85)) for (const key5 in data85) {
				let data86 = data85[key5];
				if (data86 && typeof data86 == "object" && !Array.isArray(data86)) {
					if (data86.agents === void 0) {
						const err36 = {
							instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/roles/additionalProperties/required",
							keyword: "required",
							params: { missingProperty: "agents" },
							schema: schema55.properties.roles.additionalProperties.required,
							parentSchema: schema55.properties.roles.additionalProperties,
							data: data86
						};
						if (vErrors === null) vErrors = [err36];
						else vErrors.push(err36);
						errors++;
					}
					for (const key6 in data86) if (!(key6 === "agents" || key6 === "ceiling" || key6 === "iamPolicy")) {
						const err37 = {
							instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/roles/additionalProperties/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key6 },
							schema: false,
							parentSchema: schema55.properties.roles.additionalProperties,
							data: data86
						};
						if (vErrors === null) vErrors = [err37];
						else vErrors.push(err37);
						errors++;
					}
					if (data86.agents !== void 0) {
						let data87 = data86.agents;
						if (Array.isArray(data87)) {
							const len6 = data87.length;
							for (let i6 = 0; i6 < len6; i6++) {
								let data88 = data87[i6];
								if (typeof data88 !== "string") {
									const err38 = {
										instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/agents/" + i6,
										schemaPath: "#/properties/roles/additionalProperties/properties/agents/items/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema55.properties.roles.additionalProperties.properties.agents.items.type,
										parentSchema: schema55.properties.roles.additionalProperties.properties.agents.items,
										data: data88
									};
									if (vErrors === null) vErrors = [err38];
									else vErrors.push(err38);
									errors++;
								}
							}
						} else {
							const err39 = {
								instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/agents",
								schemaPath: "#/properties/roles/additionalProperties/properties/agents/type",
								keyword: "type",
								params: { type: "array" },
								schema: schema55.properties.roles.additionalProperties.properties.agents.type,
								parentSchema: schema55.properties.roles.additionalProperties.properties.agents,
								data: data87
							};
							if (vErrors === null) vErrors = [err39];
							else vErrors.push(err39);
							errors++;
						}
					}
					if (data86.ceiling !== void 0) {
						let data89 = data86.ceiling;
						if (Array.isArray(data89)) {
							const len7 = data89.length;
							for (let i7 = 0; i7 < len7; i7++) {
								let data90 = data89[i7];
								if (data90 && typeof data90 == "object" && !Array.isArray(data90)) {
									if (data90.capability === void 0) {
										const err40 = {
											instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling/" + i7,
											schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/items/required",
											keyword: "required",
											params: { missingProperty: "capability" },
											schema: schema55.properties.roles.additionalProperties.properties.ceiling.items.required,
											parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling.items,
											data: data90
										};
										if (vErrors === null) vErrors = [err40];
										else vErrors.push(err40);
										errors++;
									}
									if (data90.effect === void 0) {
										const err41 = {
											instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling/" + i7,
											schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/items/required",
											keyword: "required",
											params: { missingProperty: "effect" },
											schema: schema55.properties.roles.additionalProperties.properties.ceiling.items.required,
											parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling.items,
											data: data90
										};
										if (vErrors === null) vErrors = [err41];
										else vErrors.push(err41);
										errors++;
									}
									for (const key7 in data90) if (!(key7 === "capability" || key7 === "effect" || key7 === "match" || key7 === "exclude")) {
										const err42 = {
											instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling/" + i7,
											schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/items/additionalProperties",
											keyword: "additionalProperties",
											params: { additionalProperty: key7 },
											schema: false,
											parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling.items,
											data: data90
										};
										if (vErrors === null) vErrors = [err42];
										else vErrors.push(err42);
										errors++;
									}
									if (data90.capability !== void 0) {
										let data91 = data90.capability;
										if (!(data91 === "shell" || data91 === "fs_read" || data91 === "fs_write" || data91 === "aws" || data91 === "mcp" || data91 === "web_fetch" || data91 === "web_search" || data91 === "subagent" || data91 === "skill" || data91 === "power" || data91 === "context" || data91 === "diagnostics" || data91 === "sandbox_network" || data91 === "workflow" || data91 === "sessions" || data91 === "filesystem" || data91 === "builtin" || data91 === "all")) {
											const err43 = {
												instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling/" + i7 + "/capability",
												schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/items/properties/capability/enum",
												keyword: "enum",
												params: { allowedValues: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.capability.enum },
												schema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.capability.enum,
												parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.capability,
												data: data91
											};
											if (vErrors === null) vErrors = [err43];
											else vErrors.push(err43);
											errors++;
										}
									}
									if (data90.effect !== void 0) {
										let data92 = data90.effect;
										if (!(data92 === "allow" || data92 === "evaluate" || data92 === "ask" || data92 === "deny")) {
											const err44 = {
												instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling/" + i7 + "/effect",
												schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/items/properties/effect/enum",
												keyword: "enum",
												params: { allowedValues: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.effect.enum },
												schema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.effect.enum,
												parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.effect,
												data: data92
											};
											if (vErrors === null) vErrors = [err44];
											else vErrors.push(err44);
											errors++;
										}
									}
									if (data90.match !== void 0) {
										let data93 = data90.match;
										if (Array.isArray(data93)) {
											const len8 = data93.length;
											for (let i8 = 0; i8 < len8; i8++) {
												let data94 = data93[i8];
												if (typeof data94 !== "string") {
													const err45 = {
														instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling/" + i7 + "/match/" + i8,
														schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/items/properties/match/items/type",
														keyword: "type",
														params: { type: "string" },
														schema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.match.items.type,
														parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.match.items,
														data: data94
													};
													if (vErrors === null) vErrors = [err45];
													else vErrors.push(err45);
													errors++;
												}
											}
										} else {
											const err46 = {
												instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling/" + i7 + "/match",
												schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/items/properties/match/type",
												keyword: "type",
												params: { type: "array" },
												schema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.match.type,
												parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.match,
												data: data93
											};
											if (vErrors === null) vErrors = [err46];
											else vErrors.push(err46);
											errors++;
										}
									}
									if (data90.exclude !== void 0) {
										let data95 = data90.exclude;
										if (Array.isArray(data95)) {
											const len9 = data95.length;
											for (let i9 = 0; i9 < len9; i9++) {
												let data96 = data95[i9];
												if (typeof data96 !== "string") {
													const err47 = {
														instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling/" + i7 + "/exclude/" + i9,
														schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/items/properties/exclude/items/type",
														keyword: "type",
														params: { type: "string" },
														schema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.exclude.items.type,
														parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.exclude.items,
														data: data96
													};
													if (vErrors === null) vErrors = [err47];
													else vErrors.push(err47);
													errors++;
												}
											}
										} else {
											const err48 = {
												instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling/" + i7 + "/exclude",
												schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/items/properties/exclude/type",
												keyword: "type",
												params: { type: "array" },
												schema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.exclude.type,
												parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling.items.properties.exclude,
												data: data95
											};
											if (vErrors === null) vErrors = [err48];
											else vErrors.push(err48);
											errors++;
										}
									}
								} else {
									const err49 = {
										instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling/" + i7,
										schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/items/type",
										keyword: "type",
										params: { type: "object" },
										schema: schema55.properties.roles.additionalProperties.properties.ceiling.items.type,
										parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling.items,
										data: data90
									};
									if (vErrors === null) vErrors = [err49];
									else vErrors.push(err49);
									errors++;
								}
							}
						} else {
							const err50 = {
								instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/ceiling",
								schemaPath: "#/properties/roles/additionalProperties/properties/ceiling/type",
								keyword: "type",
								params: { type: "array" },
								schema: schema55.properties.roles.additionalProperties.properties.ceiling.type,
								parentSchema: schema55.properties.roles.additionalProperties.properties.ceiling,
								data: data89
							};
							if (vErrors === null) vErrors = [err50];
							else vErrors.push(err50);
							errors++;
						}
					}
					if (data86.iamPolicy !== void 0) {
						let data97 = data86.iamPolicy;
						if (typeof data97 === "string") {
							if (data97.length < 1) {
								const err51 = {
									instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/iamPolicy",
									schemaPath: "#/properties/roles/additionalProperties/properties/iamPolicy/minLength",
									keyword: "minLength",
									params: { limit: 1 },
									schema: 1,
									parentSchema: schema55.properties.roles.additionalProperties.properties.iamPolicy,
									data: data97
								};
								if (vErrors === null) vErrors = [err51];
								else vErrors.push(err51);
								errors++;
							}
						} else {
							const err52 = {
								instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/iamPolicy",
								schemaPath: "#/properties/roles/additionalProperties/properties/iamPolicy/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema55.properties.roles.additionalProperties.properties.iamPolicy.type,
								parentSchema: schema55.properties.roles.additionalProperties.properties.iamPolicy,
								data: data97
							};
							if (vErrors === null) vErrors = [err52];
							else vErrors.push(err52);
							errors++;
						}
					}
				} else {
					const err53 = {
						instancePath: instancePath + "/roles/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/roles/additionalProperties/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema55.properties.roles.additionalProperties.type,
						parentSchema: schema55.properties.roles.additionalProperties,
						data: data86
					};
					if (vErrors === null) vErrors = [err53];
					else vErrors.push(err53);
					errors++;
				}
			}
			else {
				const err54 = {
					instancePath: instancePath + "/roles",
					schemaPath: "#/properties/roles/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema55.properties.roles.type,
					parentSchema: schema55.properties.roles,
					data: data85
				};
				if (vErrors === null) vErrors = [err54];
				else vErrors.push(err54);
				errors++;
			}
		}
		if (data.tests !== void 0) {
			let data98 = data.tests;
			if (Array.isArray(data98)) {
				const len10 = data98.length;
				for (let i10 = 0; i10 < len10; i10++) {
					let data99 = data98[i10];
					if (data99 && typeof data99 == "object" && !Array.isArray(data99)) {
						if (data99.agent === void 0) {
							const err55 = {
								instancePath: instancePath + "/tests/" + i10,
								schemaPath: "#/properties/tests/items/required",
								keyword: "required",
								params: { missingProperty: "agent" },
								schema: schema55.properties.tests.items.required,
								parentSchema: schema55.properties.tests.items,
								data: data99
							};
							if (vErrors === null) vErrors = [err55];
							else vErrors.push(err55);
							errors++;
						}
						for (const key8 in data99) if (!(key8 === "agent" || key8 === "name" || key8 === "headless" || key8 === "deny" || key8 === "ask" || key8 === "allow")) {
							const err56 = {
								instancePath: instancePath + "/tests/" + i10,
								schemaPath: "#/properties/tests/items/additionalProperties",
								keyword: "additionalProperties",
								params: { additionalProperty: key8 },
								schema: false,
								parentSchema: schema55.properties.tests.items,
								data: data99
							};
							if (vErrors === null) vErrors = [err56];
							else vErrors.push(err56);
							errors++;
						}
						if (data99.agent !== void 0) {
							let data100 = data99.agent;
							if (typeof data100 !== "string") {
								const err57 = {
									instancePath: instancePath + "/tests/" + i10 + "/agent",
									schemaPath: "#/properties/tests/items/properties/agent/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema55.properties.tests.items.properties.agent.type,
									parentSchema: schema55.properties.tests.items.properties.agent,
									data: data100
								};
								if (vErrors === null) vErrors = [err57];
								else vErrors.push(err57);
								errors++;
							}
						}
						if (data99.name !== void 0) {
							let data101 = data99.name;
							if (typeof data101 !== "string") {
								const err58 = {
									instancePath: instancePath + "/tests/" + i10 + "/name",
									schemaPath: "#/properties/tests/items/properties/name/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema55.properties.tests.items.properties.name.type,
									parentSchema: schema55.properties.tests.items.properties.name,
									data: data101
								};
								if (vErrors === null) vErrors = [err58];
								else vErrors.push(err58);
								errors++;
							}
						}
						if (data99.headless !== void 0) {
							let data102 = data99.headless;
							if (typeof data102 !== "boolean") {
								const err59 = {
									instancePath: instancePath + "/tests/" + i10 + "/headless",
									schemaPath: "#/properties/tests/items/properties/headless/type",
									keyword: "type",
									params: { type: "boolean" },
									schema: schema55.properties.tests.items.properties.headless.type,
									parentSchema: schema55.properties.tests.items.properties.headless,
									data: data102
								};
								if (vErrors === null) vErrors = [err59];
								else vErrors.push(err59);
								errors++;
							}
						}
						if (data99.deny !== void 0) {
							if (!validate254(data99.deny, {
								instancePath: instancePath + "/tests/" + i10 + "/deny",
								parentData: data99,
								parentDataProperty: "deny",
								rootData
							})) {
								vErrors = vErrors === null ? validate254.errors : vErrors.concat(validate254.errors);
								errors = vErrors.length;
							}
						}
						if (data99.ask !== void 0) {
							if (!validate254(data99.ask, {
								instancePath: instancePath + "/tests/" + i10 + "/ask",
								parentData: data99,
								parentDataProperty: "ask",
								rootData
							})) {
								vErrors = vErrors === null ? validate254.errors : vErrors.concat(validate254.errors);
								errors = vErrors.length;
							}
						}
						if (data99.allow !== void 0) {
							if (!validate254(data99.allow, {
								instancePath: instancePath + "/tests/" + i10 + "/allow",
								parentData: data99,
								parentDataProperty: "allow",
								rootData
							})) {
								vErrors = vErrors === null ? validate254.errors : vErrors.concat(validate254.errors);
								errors = vErrors.length;
							}
						}
					} else {
						const err60 = {
							instancePath: instancePath + "/tests/" + i10,
							schemaPath: "#/properties/tests/items/type",
							keyword: "type",
							params: { type: "object" },
							schema: schema55.properties.tests.items.type,
							parentSchema: schema55.properties.tests.items,
							data: data99
						};
						if (vErrors === null) vErrors = [err60];
						else vErrors.push(err60);
						errors++;
					}
				}
			} else {
				const err61 = {
					instancePath: instancePath + "/tests",
					schemaPath: "#/properties/tests/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema55.properties.tests.type,
					parentSchema: schema55.properties.tests,
					data: data98
				};
				if (vErrors === null) vErrors = [err61];
				else vErrors.push(err61);
				errors++;
			}
		}
		if (data.guard !== void 0) {
			let data106 = data.guard;
			if (data106 && typeof data106 == "object" && !Array.isArray(data106)) {
				for (const key9 in data106) if (!(key9 === "mode" || key9 === "maxCalls" || key9 === "maxRefusals" || key9 === "extraTools" || key9 === "deny" || key9 === "arguments")) {
					const err62 = {
						instancePath: instancePath + "/guard",
						schemaPath: "#/properties/guard/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key9 },
						schema: false,
						parentSchema: schema55.properties.guard,
						data: data106
					};
					if (vErrors === null) vErrors = [err62];
					else vErrors.push(err62);
					errors++;
				}
				if (data106.mode !== void 0) {
					let data107 = data106.mode;
					if (!(data107 === "enforce" || data107 === "observe")) {
						const err63 = {
							instancePath: instancePath + "/guard/mode",
							schemaPath: "#/properties/guard/properties/mode/enum",
							keyword: "enum",
							params: { allowedValues: schema55.properties.guard.properties.mode.enum },
							schema: schema55.properties.guard.properties.mode.enum,
							parentSchema: schema55.properties.guard.properties.mode,
							data: data107
						};
						if (vErrors === null) vErrors = [err63];
						else vErrors.push(err63);
						errors++;
					}
				}
				if (data106.maxCalls !== void 0) {
					let data108 = data106.maxCalls;
					if (!(typeof data108 == "number" && !(data108 % 1) && !isNaN(data108) && isFinite(data108))) {
						const err64 = {
							instancePath: instancePath + "/guard/maxCalls",
							schemaPath: "#/properties/guard/properties/maxCalls/type",
							keyword: "type",
							params: { type: "integer" },
							schema: schema55.properties.guard.properties.maxCalls.type,
							parentSchema: schema55.properties.guard.properties.maxCalls,
							data: data108
						};
						if (vErrors === null) vErrors = [err64];
						else vErrors.push(err64);
						errors++;
					}
					if (typeof data108 == "number" && isFinite(data108)) {
						if (data108 < 1 || isNaN(data108)) {
							const err65 = {
								instancePath: instancePath + "/guard/maxCalls",
								schemaPath: "#/properties/guard/properties/maxCalls/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								schema: 1,
								parentSchema: schema55.properties.guard.properties.maxCalls,
								data: data108
							};
							if (vErrors === null) vErrors = [err65];
							else vErrors.push(err65);
							errors++;
						}
					}
				}
				if (data106.maxRefusals !== void 0) {
					let data109 = data106.maxRefusals;
					if (!(typeof data109 == "number" && !(data109 % 1) && !isNaN(data109) && isFinite(data109))) {
						const err66 = {
							instancePath: instancePath + "/guard/maxRefusals",
							schemaPath: "#/properties/guard/properties/maxRefusals/type",
							keyword: "type",
							params: { type: "integer" },
							schema: schema55.properties.guard.properties.maxRefusals.type,
							parentSchema: schema55.properties.guard.properties.maxRefusals,
							data: data109
						};
						if (vErrors === null) vErrors = [err66];
						else vErrors.push(err66);
						errors++;
					}
					if (typeof data109 == "number" && isFinite(data109)) {
						if (data109 < 1 || isNaN(data109)) {
							const err67 = {
								instancePath: instancePath + "/guard/maxRefusals",
								schemaPath: "#/properties/guard/properties/maxRefusals/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 1
								},
								schema: 1,
								parentSchema: schema55.properties.guard.properties.maxRefusals,
								data: data109
							};
							if (vErrors === null) vErrors = [err67];
							else vErrors.push(err67);
							errors++;
						}
					}
				}
				if (data106.extraTools !== void 0) {
					let data110 = data106.extraTools;
					if (Array.isArray(data110)) {
						const len11 = data110.length;
						for (let i11 = 0; i11 < len11; i11++) {
							let data111 = data110[i11];
							if (typeof data111 !== "string") {
								const err68 = {
									instancePath: instancePath + "/guard/extraTools/" + i11,
									schemaPath: "#/properties/guard/properties/extraTools/items/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema55.properties.guard.properties.extraTools.items.type,
									parentSchema: schema55.properties.guard.properties.extraTools.items,
									data: data111
								};
								if (vErrors === null) vErrors = [err68];
								else vErrors.push(err68);
								errors++;
							}
						}
					} else {
						const err69 = {
							instancePath: instancePath + "/guard/extraTools",
							schemaPath: "#/properties/guard/properties/extraTools/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema55.properties.guard.properties.extraTools.type,
							parentSchema: schema55.properties.guard.properties.extraTools,
							data: data110
						};
						if (vErrors === null) vErrors = [err69];
						else vErrors.push(err69);
						errors++;
					}
				}
				if (data106.deny !== void 0) {
					let data112 = data106.deny;
					if (Array.isArray(data112)) {
						const len12 = data112.length;
						for (let i12 = 0; i12 < len12; i12++) {
							let data113 = data112[i12];
							if (data113 && typeof data113 == "object" && !Array.isArray(data113)) {
								for (const key10 in data113) if (!(key10 === "agents" || key10 === "branch" || key10 === "capability" || key10 === "match" || key10 === "exclude" || key10 === "reason")) {
									const err70 = {
										instancePath: instancePath + "/guard/deny/" + i12,
										schemaPath: "#/properties/guard/properties/deny/items/additionalProperties",
										keyword: "additionalProperties",
										params: { additionalProperty: key10 },
										schema: false,
										parentSchema: schema55.properties.guard.properties.deny.items,
										data: data113
									};
									if (vErrors === null) vErrors = [err70];
									else vErrors.push(err70);
									errors++;
								}
								if (data113.agents !== void 0) {
									let data114 = data113.agents;
									if (Array.isArray(data114)) {
										if (data114.length < 1) {
											const err71 = {
												instancePath: instancePath + "/guard/deny/" + i12 + "/agents",
												schemaPath: "#/properties/guard/properties/deny/items/properties/agents/minItems",
												keyword: "minItems",
												params: { limit: 1 },
												schema: 1,
												parentSchema: schema55.properties.guard.properties.deny.items.properties.agents,
												data: data114
											};
											if (vErrors === null) vErrors = [err71];
											else vErrors.push(err71);
											errors++;
										}
										const len13 = data114.length;
										for (let i13 = 0; i13 < len13; i13++) {
											let data115 = data114[i13];
											if (typeof data115 !== "string") {
												const err72 = {
													instancePath: instancePath + "/guard/deny/" + i12 + "/agents/" + i13,
													schemaPath: "#/properties/guard/properties/deny/items/properties/agents/items/type",
													keyword: "type",
													params: { type: "string" },
													schema: schema55.properties.guard.properties.deny.items.properties.agents.items.type,
													parentSchema: schema55.properties.guard.properties.deny.items.properties.agents.items,
													data: data115
												};
												if (vErrors === null) vErrors = [err72];
												else vErrors.push(err72);
												errors++;
											}
										}
									} else {
										const err73 = {
											instancePath: instancePath + "/guard/deny/" + i12 + "/agents",
											schemaPath: "#/properties/guard/properties/deny/items/properties/agents/type",
											keyword: "type",
											params: { type: "array" },
											schema: schema55.properties.guard.properties.deny.items.properties.agents.type,
											parentSchema: schema55.properties.guard.properties.deny.items.properties.agents,
											data: data114
										};
										if (vErrors === null) vErrors = [err73];
										else vErrors.push(err73);
										errors++;
									}
								}
								if (data113.branch !== void 0) {
									let data116 = data113.branch;
									if (Array.isArray(data116)) {
										if (data116.length < 1) {
											const err74 = {
												instancePath: instancePath + "/guard/deny/" + i12 + "/branch",
												schemaPath: "#/properties/guard/properties/deny/items/properties/branch/minItems",
												keyword: "minItems",
												params: { limit: 1 },
												schema: 1,
												parentSchema: schema55.properties.guard.properties.deny.items.properties.branch,
												data: data116
											};
											if (vErrors === null) vErrors = [err74];
											else vErrors.push(err74);
											errors++;
										}
										const len14 = data116.length;
										for (let i14 = 0; i14 < len14; i14++) {
											let data117 = data116[i14];
											if (typeof data117 !== "string") {
												const err75 = {
													instancePath: instancePath + "/guard/deny/" + i12 + "/branch/" + i14,
													schemaPath: "#/properties/guard/properties/deny/items/properties/branch/items/type",
													keyword: "type",
													params: { type: "string" },
													schema: schema55.properties.guard.properties.deny.items.properties.branch.items.type,
													parentSchema: schema55.properties.guard.properties.deny.items.properties.branch.items,
													data: data117
												};
												if (vErrors === null) vErrors = [err75];
												else vErrors.push(err75);
												errors++;
											}
										}
									} else {
										const err76 = {
											instancePath: instancePath + "/guard/deny/" + i12 + "/branch",
											schemaPath: "#/properties/guard/properties/deny/items/properties/branch/type",
											keyword: "type",
											params: { type: "array" },
											schema: schema55.properties.guard.properties.deny.items.properties.branch.type,
											parentSchema: schema55.properties.guard.properties.deny.items.properties.branch,
											data: data116
										};
										if (vErrors === null) vErrors = [err76];
										else vErrors.push(err76);
										errors++;
									}
								}
								if (data113.capability !== void 0) {
									let data118 = data113.capability;
									if (!(data118 === "shell" || data118 === "fs_read" || data118 === "fs_write" || data118 === "aws" || data118 === "mcp" || data118 === "web_fetch" || data118 === "web_search" || data118 === "subagent" || data118 === "skill" || data118 === "power" || data118 === "context" || data118 === "diagnostics" || data118 === "sandbox_network" || data118 === "workflow" || data118 === "sessions" || data118 === "filesystem" || data118 === "builtin" || data118 === "all")) {
										const err77 = {
											instancePath: instancePath + "/guard/deny/" + i12 + "/capability",
											schemaPath: "#/properties/guard/properties/deny/items/properties/capability/enum",
											keyword: "enum",
											params: { allowedValues: schema55.properties.guard.properties.deny.items.properties.capability.enum },
											schema: schema55.properties.guard.properties.deny.items.properties.capability.enum,
											parentSchema: schema55.properties.guard.properties.deny.items.properties.capability,
											data: data118
										};
										if (vErrors === null) vErrors = [err77];
										else vErrors.push(err77);
										errors++;
									}
								}
								if (data113.match !== void 0) {
									let data119 = data113.match;
									if (Array.isArray(data119)) {
										const len15 = data119.length;
										for (let i15 = 0; i15 < len15; i15++) {
											let data120 = data119[i15];
											if (typeof data120 !== "string") {
												const err78 = {
													instancePath: instancePath + "/guard/deny/" + i12 + "/match/" + i15,
													schemaPath: "#/properties/guard/properties/deny/items/properties/match/items/type",
													keyword: "type",
													params: { type: "string" },
													schema: schema55.properties.guard.properties.deny.items.properties.match.items.type,
													parentSchema: schema55.properties.guard.properties.deny.items.properties.match.items,
													data: data120
												};
												if (vErrors === null) vErrors = [err78];
												else vErrors.push(err78);
												errors++;
											}
										}
									} else {
										const err79 = {
											instancePath: instancePath + "/guard/deny/" + i12 + "/match",
											schemaPath: "#/properties/guard/properties/deny/items/properties/match/type",
											keyword: "type",
											params: { type: "array" },
											schema: schema55.properties.guard.properties.deny.items.properties.match.type,
											parentSchema: schema55.properties.guard.properties.deny.items.properties.match,
											data: data119
										};
										if (vErrors === null) vErrors = [err79];
										else vErrors.push(err79);
										errors++;
									}
								}
								if (data113.exclude !== void 0) {
									let data121 = data113.exclude;
									if (Array.isArray(data121)) {
										const len16 = data121.length;
										for (let i16 = 0; i16 < len16; i16++) {
											let data122 = data121[i16];
											if (typeof data122 !== "string") {
												const err80 = {
													instancePath: instancePath + "/guard/deny/" + i12 + "/exclude/" + i16,
													schemaPath: "#/properties/guard/properties/deny/items/properties/exclude/items/type",
													keyword: "type",
													params: { type: "string" },
													schema: schema55.properties.guard.properties.deny.items.properties.exclude.items.type,
													parentSchema: schema55.properties.guard.properties.deny.items.properties.exclude.items,
													data: data122
												};
												if (vErrors === null) vErrors = [err80];
												else vErrors.push(err80);
												errors++;
											}
										}
									} else {
										const err81 = {
											instancePath: instancePath + "/guard/deny/" + i12 + "/exclude",
											schemaPath: "#/properties/guard/properties/deny/items/properties/exclude/type",
											keyword: "type",
											params: { type: "array" },
											schema: schema55.properties.guard.properties.deny.items.properties.exclude.type,
											parentSchema: schema55.properties.guard.properties.deny.items.properties.exclude,
											data: data121
										};
										if (vErrors === null) vErrors = [err81];
										else vErrors.push(err81);
										errors++;
									}
								}
								if (data113.reason !== void 0) {
									let data123 = data113.reason;
									if (typeof data123 !== "string") {
										const err82 = {
											instancePath: instancePath + "/guard/deny/" + i12 + "/reason",
											schemaPath: "#/properties/guard/properties/deny/items/properties/reason/type",
											keyword: "type",
											params: { type: "string" },
											schema: schema55.properties.guard.properties.deny.items.properties.reason.type,
											parentSchema: schema55.properties.guard.properties.deny.items.properties.reason,
											data: data123
										};
										if (vErrors === null) vErrors = [err82];
										else vErrors.push(err82);
										errors++;
									}
								}
							} else {
								const err83 = {
									instancePath: instancePath + "/guard/deny/" + i12,
									schemaPath: "#/properties/guard/properties/deny/items/type",
									keyword: "type",
									params: { type: "object" },
									schema: schema55.properties.guard.properties.deny.items.type,
									parentSchema: schema55.properties.guard.properties.deny.items,
									data: data113
								};
								if (vErrors === null) vErrors = [err83];
								else vErrors.push(err83);
								errors++;
							}
						}
					} else {
						const err84 = {
							instancePath: instancePath + "/guard/deny",
							schemaPath: "#/properties/guard/properties/deny/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema55.properties.guard.properties.deny.type,
							parentSchema: schema55.properties.guard.properties.deny,
							data: data112
						};
						if (vErrors === null) vErrors = [err84];
						else vErrors.push(err84);
						errors++;
					}
				}
				if (data106.arguments !== void 0) {
					let data124 = data106.arguments;
					if (Array.isArray(data124)) {
						const len17 = data124.length;
						for (let i17 = 0; i17 < len17; i17++) {
							let data125 = data124[i17];
							if (data125 && typeof data125 == "object" && !Array.isArray(data125)) {
								if (data125.tool === void 0) {
									const err85 = {
										instancePath: instancePath + "/guard/arguments/" + i17,
										schemaPath: "#/properties/guard/properties/arguments/items/required",
										keyword: "required",
										params: { missingProperty: "tool" },
										schema: schema55.properties.guard.properties.arguments.items.required,
										parentSchema: schema55.properties.guard.properties.arguments.items,
										data: data125
									};
									if (vErrors === null) vErrors = [err85];
									else vErrors.push(err85);
									errors++;
								}
								if (data125.allow === void 0) {
									const err86 = {
										instancePath: instancePath + "/guard/arguments/" + i17,
										schemaPath: "#/properties/guard/properties/arguments/items/required",
										keyword: "required",
										params: { missingProperty: "allow" },
										schema: schema55.properties.guard.properties.arguments.items.required,
										parentSchema: schema55.properties.guard.properties.arguments.items,
										data: data125
									};
									if (vErrors === null) vErrors = [err86];
									else vErrors.push(err86);
									errors++;
								}
								for (const key11 in data125) if (!(key11 === "tool" || key11 === "allow")) {
									const err87 = {
										instancePath: instancePath + "/guard/arguments/" + i17,
										schemaPath: "#/properties/guard/properties/arguments/items/additionalProperties",
										keyword: "additionalProperties",
										params: { additionalProperty: key11 },
										schema: false,
										parentSchema: schema55.properties.guard.properties.arguments.items,
										data: data125
									};
									if (vErrors === null) vErrors = [err87];
									else vErrors.push(err87);
									errors++;
								}
								if (data125.tool !== void 0) {
									let data126 = data125.tool;
									if (typeof data126 !== "string") {
										const err88 = {
											instancePath: instancePath + "/guard/arguments/" + i17 + "/tool",
											schemaPath: "#/properties/guard/properties/arguments/items/properties/tool/type",
											keyword: "type",
											params: { type: "string" },
											schema: schema55.properties.guard.properties.arguments.items.properties.tool.type,
											parentSchema: schema55.properties.guard.properties.arguments.items.properties.tool,
											data: data126
										};
										if (vErrors === null) vErrors = [err88];
										else vErrors.push(err88);
										errors++;
									}
								}
								if (data125.allow !== void 0) {
									let data127 = data125.allow;
									if (data127 && typeof data127 == "object" && !Array.isArray(data127)) {
										if (Object.keys(data127).length < 1) {
											const err89 = {
												instancePath: instancePath + "/guard/arguments/" + i17 + "/allow",
												schemaPath: "#/properties/guard/properties/arguments/items/properties/allow/minProperties",
												keyword: "minProperties",
												params: { limit: 1 },
												schema: 1,
												parentSchema: schema55.properties.guard.properties.arguments.items.properties.allow,
												data: data127
											};
											if (vErrors === null) vErrors = [err89];
											else vErrors.push(err89);
											errors++;
										}
										for (const key12 in data127) {
											let data128 = data127[key12];
											if (Array.isArray(data128)) {
												const len18 = data128.length;
												for (let i18 = 0; i18 < len18; i18++) {
													let data129 = data128[i18];
													if (typeof data129 !== "string") {
														const err90 = {
															instancePath: instancePath + "/guard/arguments/" + i17 + "/allow/" + key12.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i18,
															schemaPath: "#/properties/guard/properties/arguments/items/properties/allow/additionalProperties/items/type",
															keyword: "type",
															params: { type: "string" },
															schema: schema55.properties.guard.properties.arguments.items.properties.allow.additionalProperties.items.type,
															parentSchema: schema55.properties.guard.properties.arguments.items.properties.allow.additionalProperties.items,
															data: data129
														};
														if (vErrors === null) vErrors = [err90];
														else vErrors.push(err90);
														errors++;
													}
												}
											} else {
												const err91 = {
													instancePath: instancePath + "/guard/arguments/" + i17 + "/allow/" + key12.replace(/~/g, "~0").replace(/\//g, "~1"),
													schemaPath: "#/properties/guard/properties/arguments/items/properties/allow/additionalProperties/type",
													keyword: "type",
													params: { type: "array" },
													schema: schema55.properties.guard.properties.arguments.items.properties.allow.additionalProperties.type,
													parentSchema: schema55.properties.guard.properties.arguments.items.properties.allow.additionalProperties,
													data: data128
												};
												if (vErrors === null) vErrors = [err91];
												else vErrors.push(err91);
												errors++;
											}
										}
									} else {
										const err92 = {
											instancePath: instancePath + "/guard/arguments/" + i17 + "/allow",
											schemaPath: "#/properties/guard/properties/arguments/items/properties/allow/type",
											keyword: "type",
											params: { type: "object" },
											schema: schema55.properties.guard.properties.arguments.items.properties.allow.type,
											parentSchema: schema55.properties.guard.properties.arguments.items.properties.allow,
											data: data127
										};
										if (vErrors === null) vErrors = [err92];
										else vErrors.push(err92);
										errors++;
									}
								}
							} else {
								const err93 = {
									instancePath: instancePath + "/guard/arguments/" + i17,
									schemaPath: "#/properties/guard/properties/arguments/items/type",
									keyword: "type",
									params: { type: "object" },
									schema: schema55.properties.guard.properties.arguments.items.type,
									parentSchema: schema55.properties.guard.properties.arguments.items,
									data: data125
								};
								if (vErrors === null) vErrors = [err93];
								else vErrors.push(err93);
								errors++;
							}
						}
					} else {
						const err94 = {
							instancePath: instancePath + "/guard/arguments",
							schemaPath: "#/properties/guard/properties/arguments/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema55.properties.guard.properties.arguments.type,
							parentSchema: schema55.properties.guard.properties.arguments,
							data: data124
						};
						if (vErrors === null) vErrors = [err94];
						else vErrors.push(err94);
						errors++;
					}
				}
			} else {
				const err95 = {
					instancePath: instancePath + "/guard",
					schemaPath: "#/properties/guard/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema55.properties.guard.type,
					parentSchema: schema55.properties.guard,
					data: data106
				};
				if (vErrors === null) vErrors = [err95];
				else vErrors.push(err95);
				errors++;
			}
		}
	} else {
		const err96 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema55.type,
			parentSchema: schema55,
			data
		};
		if (vErrors === null) vErrors = [err96];
		else vErrors.push(err96);
		errors++;
	}
	validate187.errors = vErrors;
	return errors === 0;
}

exports.default = policy_default;
exports.validate = validate;