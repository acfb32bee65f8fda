Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/agent-v3.js
const validate = validate69;
var agent_v3_default = validate69;
const schema20 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "Kiro agent, V3 engine (.kiro/agents/**/*.json, or the front matter of *.md)",
	"type": "object",
	"properties": {
		"name": {
			"type": "string",
			"minLength": 1
		},
		"$schema": {},
		"description": { "type": ["string", "null"] },
		"model": { "type": ["string", "null"] },
		"welcomeMessage": { "type": ["string", "null"] },
		"prompt": { "type": ["string", "null"] },
		"mcpServers": { "$ref": "mcp.schema.json#/definitions/servers" },
		"includeMcpJson": {
			"type": "boolean",
			"default": false
		},
		"tools": {
			"type": ["array", "string"],
			"items": { "type": "string" }
		},
		"excludedTools": {
			"type": "array",
			"items": { "type": "string" }
		},
		"includePowers": {
			"type": "boolean",
			"default": false
		},
		"permissions": {
			"type": "object",
			"errorMessage": "Write `permissions: {rules: [...]}`.",
			"required": ["rules"],
			"properties": {
				"rules": { "$ref": "permissions.schema.json#/definitions/rules" },
				"policies": { "$ref": "permissions.schema.json#/definitions/presets" }
			},
			"additionalProperties": false
		},
		"resources": { "$ref": "agent-v2.schema.json#/definitions/resources" },
		"hooks": {
			"type": ["array", "object"],
			"items": { "$ref": "hooks.schema.json#/definitions/hook" },
			"additionalProperties": { "$ref": "agent-v2.schema.json#/definitions/hookList" }
		},
		"effortLevel": { "type": "string" },
		"dispatchKind": { "enum": [
			"sub-agent",
			"custom-agent",
			"spec"
		] },
		"memory": { "type": "object" },
		"kiroUpgrade": {},
		"allowedTools": {},
		"toolsSettings": {},
		"toolAliases": {},
		"keyboardShortcut": {},
		"useLegacyMcpJson": {},
		"systemPrompt": {},
		"toolSchema": {}
	},
	"additionalProperties": false
};
const func2 = Object.prototype.hasOwnProperty;
const schema8 = {
	"type": "object",
	"additionalProperties": { "$ref": "#/definitions/server" },
	"errorMessage": "Give each server its settings: `{\"name\": {\"command\": \"\u2026\"}}`."
};
const schema9 = {
	"type": "object",
	"properties": {
		"command": { "type": "string" },
		"args": {
			"type": "array",
			"items": { "type": "string" }
		},
		"cwd": {},
		"env": {
			"type": "object",
			"additionalProperties": { "type": "string" }
		},
		"url": { "type": "string" },
		"headers": {
			"type": "object",
			"additionalProperties": { "type": "string" }
		},
		"oauth": { "type": ["object", "null"] },
		"oauthScopes": {
			"type": "array",
			"items": { "type": "string" }
		},
		"type": { "type": "string" },
		"timeout": {
			"type": "integer",
			"minimum": 0
		},
		"requestTimeout": {},
		"waitForReady": {},
		"versionNegotiation": {},
		"description": {},
		"disabled": {
			"type": "boolean",
			"default": false
		},
		"disabledTools": {
			"type": "array",
			"items": { "type": "string" }
		},
		"autoApprove": {
			"type": "array",
			"items": { "type": "string" }
		}
	},
	"additionalProperties": false
};
function validate24(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!func2.call(schema9.properties, key0)) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema9,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.command !== void 0) {
			let data0 = data.command;
			if (typeof data0 !== "string") {
				const err1 = {
					instancePath: instancePath + "/command",
					schemaPath: "#/properties/command/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema9.properties.command.type,
					parentSchema: schema9.properties.command,
					data: data0
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
		if (data.args !== void 0) {
			let data1 = data.args;
			if (Array.isArray(data1)) {
				const len0 = data1.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data2 = data1[i0];
					if (typeof data2 !== "string") {
						const err2 = {
							instancePath: instancePath + "/args/" + i0,
							schemaPath: "#/properties/args/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema9.properties.args.items.type,
							parentSchema: schema9.properties.args.items,
							data: data2
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/args",
					schemaPath: "#/properties/args/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema9.properties.args.type,
					parentSchema: schema9.properties.args,
					data: data1
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.env !== void 0) {
			let data3 = data.env;
			if (data3 && typeof data3 == "object" && !Array.isArray(data3)) for (const key1 in data3) {
				let data4 = data3[key1];
				if (typeof data4 !== "string") {
					const err4 = {
						instancePath: instancePath + "/env/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/env/additionalProperties/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema9.properties.env.additionalProperties.type,
						parentSchema: schema9.properties.env.additionalProperties,
						data: data4
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
			}
			else {
				const err5 = {
					instancePath: instancePath + "/env",
					schemaPath: "#/properties/env/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema9.properties.env.type,
					parentSchema: schema9.properties.env,
					data: data3
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.url !== void 0) {
			let data5 = data.url;
			if (typeof data5 !== "string") {
				const err6 = {
					instancePath: instancePath + "/url",
					schemaPath: "#/properties/url/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema9.properties.url.type,
					parentSchema: schema9.properties.url,
					data: data5
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
		if (data.headers !== void 0) {
			let data6 = data.headers;
			if (data6 && typeof data6 == "object" && !Array.isArray(data6)) for (const key2 in data6) {
				let data7 = data6[key2];
				if (typeof data7 !== "string") {
					const err7 = {
						instancePath: instancePath + "/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/headers/additionalProperties/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema9.properties.headers.additionalProperties.type,
						parentSchema: schema9.properties.headers.additionalProperties,
						data: data7
					};
					if (vErrors === null) vErrors = [err7];
					else vErrors.push(err7);
					errors++;
				}
			}
			else {
				const err8 = {
					instancePath: instancePath + "/headers",
					schemaPath: "#/properties/headers/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema9.properties.headers.type,
					parentSchema: schema9.properties.headers,
					data: data6
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
		}
		if (data.oauth !== void 0) {
			let data8 = data.oauth;
			if (!(data8 && typeof data8 == "object" && !Array.isArray(data8)) && data8 !== null) {
				const err9 = {
					instancePath: instancePath + "/oauth",
					schemaPath: "#/properties/oauth/type",
					keyword: "type",
					params: { type: schema9.properties.oauth.type },
					schema: schema9.properties.oauth.type,
					parentSchema: schema9.properties.oauth,
					data: data8
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
		if (data.oauthScopes !== void 0) {
			let data9 = data.oauthScopes;
			if (Array.isArray(data9)) {
				const len1 = data9.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data10 = data9[i1];
					if (typeof data10 !== "string") {
						const err10 = {
							instancePath: instancePath + "/oauthScopes/" + i1,
							schemaPath: "#/properties/oauthScopes/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema9.properties.oauthScopes.items.type,
							parentSchema: schema9.properties.oauthScopes.items,
							data: data10
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			} else {
				const err11 = {
					instancePath: instancePath + "/oauthScopes",
					schemaPath: "#/properties/oauthScopes/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema9.properties.oauthScopes.type,
					parentSchema: schema9.properties.oauthScopes,
					data: data9
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.type !== void 0) {
			let data11 = data.type;
			if (typeof data11 !== "string") {
				const err12 = {
					instancePath: instancePath + "/type",
					schemaPath: "#/properties/type/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema9.properties.type.type,
					parentSchema: schema9.properties.type,
					data: data11
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
		}
		if (data.timeout !== void 0) {
			let data12 = data.timeout;
			if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
				const err13 = {
					instancePath: instancePath + "/timeout",
					schemaPath: "#/properties/timeout/type",
					keyword: "type",
					params: { type: "integer" },
					schema: schema9.properties.timeout.type,
					parentSchema: schema9.properties.timeout,
					data: data12
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
			if (typeof data12 == "number" && isFinite(data12)) {
				if (data12 < 0 || isNaN(data12)) {
					const err14 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/minimum",
						keyword: "minimum",
						params: {
							comparison: ">=",
							limit: 0
						},
						schema: 0,
						parentSchema: schema9.properties.timeout,
						data: data12
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
		}
		if (data.disabled !== void 0) {
			let data13 = data.disabled;
			if (typeof data13 !== "boolean") {
				const err15 = {
					instancePath: instancePath + "/disabled",
					schemaPath: "#/properties/disabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema9.properties.disabled.type,
					parentSchema: schema9.properties.disabled,
					data: data13
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
		}
		if (data.disabledTools !== void 0) {
			let data14 = data.disabledTools;
			if (Array.isArray(data14)) {
				const len2 = data14.length;
				for (let i2 = 0; i2 < len2; i2++) {
					let data15 = data14[i2];
					if (typeof data15 !== "string") {
						const err16 = {
							instancePath: instancePath + "/disabledTools/" + i2,
							schemaPath: "#/properties/disabledTools/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema9.properties.disabledTools.items.type,
							parentSchema: schema9.properties.disabledTools.items,
							data: data15
						};
						if (vErrors === null) vErrors = [err16];
						else vErrors.push(err16);
						errors++;
					}
				}
			} else {
				const err17 = {
					instancePath: instancePath + "/disabledTools",
					schemaPath: "#/properties/disabledTools/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema9.properties.disabledTools.type,
					parentSchema: schema9.properties.disabledTools,
					data: data14
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
		}
		if (data.autoApprove !== void 0) {
			let data16 = data.autoApprove;
			if (Array.isArray(data16)) {
				const len3 = data16.length;
				for (let i3 = 0; i3 < len3; i3++) {
					let data17 = data16[i3];
					if (typeof data17 !== "string") {
						const err18 = {
							instancePath: instancePath + "/autoApprove/" + i3,
							schemaPath: "#/properties/autoApprove/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema9.properties.autoApprove.items.type,
							parentSchema: schema9.properties.autoApprove.items,
							data: data17
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				}
			} else {
				const err19 = {
					instancePath: instancePath + "/autoApprove",
					schemaPath: "#/properties/autoApprove/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema9.properties.autoApprove.type,
					parentSchema: schema9.properties.autoApprove,
					data: data16
				};
				if (vErrors === null) vErrors = [err19];
				else vErrors.push(err19);
				errors++;
			}
		}
	} else {
		const err20 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema9.type,
			parentSchema: schema9,
			data
		};
		if (vErrors === null) vErrors = [err20];
		else vErrors.push(err20);
		errors++;
	}
	validate24.errors = vErrors;
	return errors === 0;
}
function validate70(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!validate24(data[key0], {
			instancePath: instancePath + "/" + key0.replace(/~/g, "~0").replace(/\//g, "~1"),
			parentData: data,
			parentDataProperty: key0,
			rootData
		})) {
			vErrors = vErrors === null ? validate24.errors : vErrors.concat(validate24.errors);
			errors = vErrors.length;
		}
	} else {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema8.type,
			parentSchema: schema8,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	validate70.errors = vErrors;
	return errors === 0;
}
const schema23 = {
	"type": "array",
	"items": { "$ref": "#/definitions/rule" }
};
const schema24 = {
	"type": "object",
	"required": ["capability", "effect"],
	"properties": {
		"capability": {
			"enum": [
				"fs_read",
				"fs_write",
				"filesystem",
				"shell",
				"web_fetch",
				"web_search",
				"mcp",
				"subagent",
				"skill",
				"power",
				"context",
				"diagnostics",
				"sandbox_network",
				"workflow",
				"sessions",
				"signin_method",
				"builtin",
				"all"
			],
			"type": "string"
		},
		"effect": { "enum": [
			"allow",
			"ask",
			"deny",
			"evaluate"
		] },
		"match": {
			"type": "array",
			"items": { "type": "string" },
			"errorMessage": "Write `[\"pattern\"]`, even for one."
		},
		"exclude": {
			"type": "array",
			"items": { "type": "string" },
			"errorMessage": "Write `[\"pattern\"]`, even for one."
		}
	},
	"additionalProperties": false
};
function validate75(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.capability === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "capability" },
				schema: schema24.required,
				parentSchema: schema24,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.effect === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "effect" },
				schema: schema24.required,
				parentSchema: schema24,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		for (const key0 in data) if (!(key0 === "capability" || key0 === "effect" || key0 === "match" || key0 === "exclude")) {
			const err2 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema24,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.capability !== void 0) {
			let data0 = data.capability;
			if (typeof data0 !== "string") {
				const err3 = {
					instancePath: instancePath + "/capability",
					schemaPath: "#/properties/capability/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema24.properties.capability.type,
					parentSchema: schema24.properties.capability,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
			if (!(data0 === "fs_read" || data0 === "fs_write" || data0 === "filesystem" || data0 === "shell" || data0 === "web_fetch" || data0 === "web_search" || data0 === "mcp" || data0 === "subagent" || data0 === "skill" || data0 === "power" || data0 === "context" || data0 === "diagnostics" || data0 === "sandbox_network" || data0 === "workflow" || data0 === "sessions" || data0 === "signin_method" || data0 === "builtin" || data0 === "all")) {
				const err4 = {
					instancePath: instancePath + "/capability",
					schemaPath: "#/properties/capability/enum",
					keyword: "enum",
					params: { allowedValues: schema24.properties.capability.enum },
					schema: schema24.properties.capability.enum,
					parentSchema: schema24.properties.capability,
					data: data0
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.effect !== void 0) {
			let data1 = data.effect;
			if (!(data1 === "allow" || data1 === "ask" || data1 === "deny" || data1 === "evaluate")) {
				const err5 = {
					instancePath: instancePath + "/effect",
					schemaPath: "#/properties/effect/enum",
					keyword: "enum",
					params: { allowedValues: schema24.properties.effect.enum },
					schema: schema24.properties.effect.enum,
					parentSchema: schema24.properties.effect,
					data: data1
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.match !== void 0) {
			let data2 = data.match;
			if (Array.isArray(data2)) {
				const len0 = data2.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data3 = data2[i0];
					if (typeof data3 !== "string") {
						const err6 = {
							instancePath: instancePath + "/match/" + i0,
							schemaPath: "#/properties/match/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema24.properties.match.items.type,
							parentSchema: schema24.properties.match.items,
							data: data3
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
			} else {
				const err7 = {
					instancePath: instancePath + "/match",
					schemaPath: "#/properties/match/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema24.properties.match.type,
					parentSchema: schema24.properties.match,
					data: data2
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.exclude !== void 0) {
			let data4 = data.exclude;
			if (Array.isArray(data4)) {
				const len1 = data4.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data5 = data4[i1];
					if (typeof data5 !== "string") {
						const err8 = {
							instancePath: instancePath + "/exclude/" + i1,
							schemaPath: "#/properties/exclude/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema24.properties.exclude.items.type,
							parentSchema: schema24.properties.exclude.items,
							data: data5
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
			} else {
				const err9 = {
					instancePath: instancePath + "/exclude",
					schemaPath: "#/properties/exclude/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema24.properties.exclude.type,
					parentSchema: schema24.properties.exclude,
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
			schema: schema24.type,
			parentSchema: schema24,
			data
		};
		if (vErrors === null) vErrors = [err10];
		else vErrors.push(err10);
		errors++;
	}
	validate75.errors = vErrors;
	return errors === 0;
}
function validate80(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (Array.isArray(data)) {
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) if (!validate75(data[i0], {
			instancePath: instancePath + "/" + i0,
			parentData: data,
			parentDataProperty: i0,
			rootData
		})) {
			vErrors = vErrors === null ? validate75.errors : vErrors.concat(validate75.errors);
			errors = vErrors.length;
		}
	} else {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" },
			schema: schema23.type,
			parentSchema: schema23,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	validate80.errors = vErrors;
	return errors === 0;
}
const schema25 = {
	"type": "array",
	"items": {
		"enum": [
			"allow-all",
			"read-workspace",
			"edit-workspace",
			"read-all",
			"read-only-shell",
			"dev-shell",
			"approve-for-me"
		],
		"type": "string"
	}
};
function validate83(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
					schema: schema25.items.type,
					parentSchema: schema25.items,
					data: data0
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (!(data0 === "allow-all" || data0 === "read-workspace" || data0 === "edit-workspace" || data0 === "read-all" || data0 === "read-only-shell" || data0 === "dev-shell" || data0 === "approve-for-me")) {
				const err1 = {
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/items/enum",
					keyword: "enum",
					params: { allowedValues: schema25.items.enum },
					schema: schema25.items.enum,
					parentSchema: schema25.items,
					data: data0
				};
				if (vErrors === null) vErrors = [err1];
				else vErrors.push(err1);
				errors++;
			}
		}
	} else {
		const err2 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" },
			schema: schema25.type,
			parentSchema: schema25,
			data
		};
		if (vErrors === null) vErrors = [err2];
		else vErrors.push(err2);
		errors++;
	}
	validate83.errors = vErrors;
	return errors === 0;
}
const schema18 = {
	"type": "array",
	"items": {
		"type": ["string", "object"],
		"pattern": "^(file|skill)://",
		"errorMessage": "Write `file://path`, `skill://path` or a `knowledgeBase` object.",
		"required": ["type", "source"],
		"properties": {
			"type": { "const": "knowledgeBase" },
			"source": { "type": "string" },
			"name": {},
			"description": {},
			"indexType": { "enum": ["fast", "best"] },
			"include": {
				"type": "array",
				"items": { "type": "string" }
			},
			"exclude": {
				"type": "array",
				"items": { "type": "string" }
			},
			"autoUpdate": { "type": "boolean" }
		},
		"additionalProperties": false
	}
};
const pattern1 = new RegExp("^(file|skill)://", "u");
function validate85(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (Array.isArray(data)) {
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) {
			let data0 = data[i0];
			if (typeof data0 !== "string" && !(data0 && typeof data0 == "object" && !Array.isArray(data0))) {
				const err0 = {
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/items/type",
					keyword: "type",
					params: { type: schema18.items.type },
					schema: schema18.items.type,
					parentSchema: schema18.items,
					data: data0
				};
				if (vErrors === null) vErrors = [err0];
				else vErrors.push(err0);
				errors++;
			}
			if (typeof data0 === "string") {
				if (!pattern1.test(data0)) {
					const err1 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/pattern",
						keyword: "pattern",
						params: { pattern: "^(file|skill)://" },
						schema: "^(file|skill)://",
						parentSchema: schema18.items,
						data: data0
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			}
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.type === void 0) {
					const err2 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/required",
						keyword: "required",
						params: { missingProperty: "type" },
						schema: schema18.items.required,
						parentSchema: schema18.items,
						data: data0
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
				if (data0.source === void 0) {
					const err3 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/required",
						keyword: "required",
						params: { missingProperty: "source" },
						schema: schema18.items.required,
						parentSchema: schema18.items,
						data: data0
					};
					if (vErrors === null) vErrors = [err3];
					else vErrors.push(err3);
					errors++;
				}
				for (const key0 in data0) if (!(key0 === "type" || key0 === "source" || key0 === "name" || key0 === "description" || key0 === "indexType" || key0 === "include" || key0 === "exclude" || key0 === "autoUpdate")) {
					const err4 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key0 },
						schema: false,
						parentSchema: schema18.items,
						data: data0
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				if (data0.type !== void 0) {
					let data1 = data0.type;
					if ("knowledgeBase" !== data1) {
						const err5 = {
							instancePath: instancePath + "/" + i0 + "/type",
							schemaPath: "#/items/properties/type/const",
							keyword: "const",
							params: { allowedValue: "knowledgeBase" },
							schema: "knowledgeBase",
							parentSchema: schema18.items.properties.type,
							data: data1
						};
						if (vErrors === null) vErrors = [err5];
						else vErrors.push(err5);
						errors++;
					}
				}
				if (data0.source !== void 0) {
					let data2 = data0.source;
					if (typeof data2 !== "string") {
						const err6 = {
							instancePath: instancePath + "/" + i0 + "/source",
							schemaPath: "#/items/properties/source/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema18.items.properties.source.type,
							parentSchema: schema18.items.properties.source,
							data: data2
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
				if (data0.indexType !== void 0) {
					let data3 = data0.indexType;
					if (!(data3 === "fast" || data3 === "best")) {
						const err7 = {
							instancePath: instancePath + "/" + i0 + "/indexType",
							schemaPath: "#/items/properties/indexType/enum",
							keyword: "enum",
							params: { allowedValues: schema18.items.properties.indexType.enum },
							schema: schema18.items.properties.indexType.enum,
							parentSchema: schema18.items.properties.indexType,
							data: data3
						};
						if (vErrors === null) vErrors = [err7];
						else vErrors.push(err7);
						errors++;
					}
				}
				if (data0.include !== void 0) {
					let data4 = data0.include;
					if (Array.isArray(data4)) {
						const len1 = data4.length;
						for (let i1 = 0; i1 < len1; i1++) {
							let data5 = data4[i1];
							if (typeof data5 !== "string") {
								const err8 = {
									instancePath: instancePath + "/" + i0 + "/include/" + i1,
									schemaPath: "#/items/properties/include/items/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema18.items.properties.include.items.type,
									parentSchema: schema18.items.properties.include.items,
									data: data5
								};
								if (vErrors === null) vErrors = [err8];
								else vErrors.push(err8);
								errors++;
							}
						}
					} else {
						const err9 = {
							instancePath: instancePath + "/" + i0 + "/include",
							schemaPath: "#/items/properties/include/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema18.items.properties.include.type,
							parentSchema: schema18.items.properties.include,
							data: data4
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
				if (data0.exclude !== void 0) {
					let data6 = data0.exclude;
					if (Array.isArray(data6)) {
						const len2 = data6.length;
						for (let i2 = 0; i2 < len2; i2++) {
							let data7 = data6[i2];
							if (typeof data7 !== "string") {
								const err10 = {
									instancePath: instancePath + "/" + i0 + "/exclude/" + i2,
									schemaPath: "#/items/properties/exclude/items/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema18.items.properties.exclude.items.type,
									parentSchema: schema18.items.properties.exclude.items,
									data: data7
								};
								if (vErrors === null) vErrors = [err10];
								else vErrors.push(err10);
								errors++;
							}
						}
					} else {
						const err11 = {
							instancePath: instancePath + "/" + i0 + "/exclude",
							schemaPath: "#/items/properties/exclude/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema18.items.properties.exclude.type,
							parentSchema: schema18.items.properties.exclude,
							data: data6
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				if (data0.autoUpdate !== void 0) {
					let data8 = data0.autoUpdate;
					if (typeof data8 !== "boolean") {
						const err12 = {
							instancePath: instancePath + "/" + i0 + "/autoUpdate",
							schemaPath: "#/items/properties/autoUpdate/type",
							keyword: "type",
							params: { type: "boolean" },
							schema: schema18.items.properties.autoUpdate.type,
							parentSchema: schema18.items.properties.autoUpdate,
							data: data8
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
			}
		}
	} else {
		const err13 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" },
			schema: schema18.type,
			parentSchema: schema18,
			data
		};
		if (vErrors === null) vErrors = [err13];
		else vErrors.push(err13);
		errors++;
	}
	validate85.errors = vErrors;
	return errors === 0;
}
const schema30 = {
	"type": "object",
	"required": [
		"name",
		"trigger",
		"action"
	],
	"properties": {
		"name": { "type": "string" },
		"description": { "type": "string" },
		"trigger": {
			"enum": [
				"SessionStart",
				"SessionEnd",
				"UserPromptSubmit",
				"Stop",
				"PreToolUse",
				"PostToolUse",
				"PreTaskExec",
				"PostTaskExec",
				"PostFileCreate",
				"PostFileSave",
				"PostFileDelete",
				"Manual",
				"PreCompact",
				"PostCompact",
				"PermissionRequest",
				"SubagentStop",
				"permissionRequest",
				"sessionStart",
				"agentSpawn",
				"agentStop",
				"stop",
				"promptSubmit",
				"userPromptSubmit",
				"preToolUse",
				"postToolUse",
				"preTaskExecution",
				"postTaskExecution",
				"fileEdited",
				"AfterFileEdit",
				"fileCreated",
				"fileDeleted",
				"userTriggered"
			],
			"type": "string"
		},
		"matcher": { "type": "string" },
		"action": {
			"type": "object",
			"allOf": [{
				"if": {
					"required": ["type"],
					"properties": { "type": { "const": "command" } }
				},
				"then": { "required": ["command"] }
			}, {
				"if": {
					"required": ["type"],
					"properties": { "type": { "const": "agent" } }
				},
				"then": { "required": ["prompt"] }
			}],
			"required": ["type"],
			"properties": {
				"type": { "enum": ["command", "agent"] },
				"command": { "type": "string" },
				"prompt": { "type": "string" }
			},
			"additionalProperties": false
		},
		"timeout": {
			"type": "integer",
			"minimum": 0,
			"default": 60
		},
		"enabled": {
			"type": "boolean",
			"default": true
		},
		"confirm": {
			"type": "object",
			"properties": {
				"question": { "type": "string" },
				"options": { "type": "array" },
				"confirmCommand": { "type": "string" }
			},
			"additionalProperties": false
		}
	},
	"additionalProperties": false
};
function validate90(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.name === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "name" },
				schema: schema30.required,
				parentSchema: schema30,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.trigger === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "trigger" },
				schema: schema30.required,
				parentSchema: schema30,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.action === void 0) {
			const err2 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "action" },
				schema: schema30.required,
				parentSchema: schema30,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		for (const key0 in data) if (!(key0 === "name" || key0 === "description" || key0 === "trigger" || key0 === "matcher" || key0 === "action" || key0 === "timeout" || key0 === "enabled" || key0 === "confirm")) {
			const err3 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema30,
				data
			};
			if (vErrors === null) vErrors = [err3];
			else vErrors.push(err3);
			errors++;
		}
		if (data.name !== void 0) {
			let data0 = data.name;
			if (typeof data0 !== "string") {
				const err4 = {
					instancePath: instancePath + "/name",
					schemaPath: "#/properties/name/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema30.properties.name.type,
					parentSchema: schema30.properties.name,
					data: data0
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.description !== void 0) {
			let data1 = data.description;
			if (typeof data1 !== "string") {
				const err5 = {
					instancePath: instancePath + "/description",
					schemaPath: "#/properties/description/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema30.properties.description.type,
					parentSchema: schema30.properties.description,
					data: data1
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.trigger !== void 0) {
			let data2 = data.trigger;
			if (typeof data2 !== "string") {
				const err6 = {
					instancePath: instancePath + "/trigger",
					schemaPath: "#/properties/trigger/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema30.properties.trigger.type,
					parentSchema: schema30.properties.trigger,
					data: data2
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
			if (!(data2 === "SessionStart" || data2 === "SessionEnd" || data2 === "UserPromptSubmit" || data2 === "Stop" || data2 === "PreToolUse" || data2 === "PostToolUse" || data2 === "PreTaskExec" || data2 === "PostTaskExec" || data2 === "PostFileCreate" || data2 === "PostFileSave" || data2 === "PostFileDelete" || data2 === "Manual" || data2 === "PreCompact" || data2 === "PostCompact" || data2 === "PermissionRequest" || data2 === "SubagentStop" || data2 === "permissionRequest" || data2 === "sessionStart" || data2 === "agentSpawn" || data2 === "agentStop" || data2 === "stop" || data2 === "promptSubmit" || data2 === "userPromptSubmit" || data2 === "preToolUse" || data2 === "postToolUse" || data2 === "preTaskExecution" || data2 === "postTaskExecution" || data2 === "fileEdited" || data2 === "AfterFileEdit" || data2 === "fileCreated" || data2 === "fileDeleted" || data2 === "userTriggered")) {
				const err7 = {
					instancePath: instancePath + "/trigger",
					schemaPath: "#/properties/trigger/enum",
					keyword: "enum",
					params: { allowedValues: schema30.properties.trigger.enum },
					schema: schema30.properties.trigger.enum,
					parentSchema: schema30.properties.trigger,
					data: data2
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.matcher !== void 0) {
			let data3 = data.matcher;
			if (typeof data3 !== "string") {
				const err8 = {
					instancePath: instancePath + "/matcher",
					schemaPath: "#/properties/matcher/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema30.properties.matcher.type,
					parentSchema: schema30.properties.matcher,
					data: data3
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
		}
		if (data.action !== void 0) {
			let data4 = data.action;
			const _errs13 = errors;
			let valid2 = true;
			const _errs14 = errors;
			if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
				if (data4.type === void 0 && "type") {
					const err9 = {};
					if (vErrors === null) vErrors = [err9];
					else vErrors.push(err9);
					errors++;
				} else if (data4.type !== void 0) {
					if ("command" !== data4.type) {
						const err10 = {};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			}
			var _valid0 = _errs14 === errors;
			errors = _errs13;
			if (vErrors !== null) {
				if (_errs13) vErrors.length = _errs13;
				else vErrors = null;
			}
			if (_valid0) {
				const _errs16 = errors;
				if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
					if (data4.command === void 0) {
						const err11 = {
							instancePath: instancePath + "/action",
							schemaPath: "#/properties/action/allOf/0/then/required",
							keyword: "required",
							params: { missingProperty: "command" },
							schema: schema30.properties.action.allOf[0].then.required,
							parentSchema: schema30.properties.action.allOf[0].then,
							data: data4
						};
						if (vErrors === null) vErrors = [err11];
						else vErrors.push(err11);
						errors++;
					}
				}
				var _valid0 = _errs16 === errors;
				valid2 = _valid0;
			}
			if (!valid2) {
				const err12 = {
					instancePath: instancePath + "/action",
					schemaPath: "#/properties/action/allOf/0/if",
					keyword: "if",
					params: { failingKeyword: "then" },
					schema: schema30.properties.action.allOf[0].if,
					parentSchema: schema30.properties.action.allOf[0],
					data: data4
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
			const _errs18 = errors;
			let valid4 = true;
			const _errs19 = errors;
			if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
				if (data4.type === void 0 && "type") {
					const err13 = {};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				} else if (data4.type !== void 0) {
					if ("agent" !== data4.type) {
						const err14 = {};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
			}
			var _valid1 = _errs19 === errors;
			errors = _errs18;
			if (vErrors !== null) {
				if (_errs18) vErrors.length = _errs18;
				else vErrors = null;
			}
			if (_valid1) {
				const _errs21 = errors;
				if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
					if (data4.prompt === void 0) {
						const err15 = {
							instancePath: instancePath + "/action",
							schemaPath: "#/properties/action/allOf/1/then/required",
							keyword: "required",
							params: { missingProperty: "prompt" },
							schema: schema30.properties.action.allOf[1].then.required,
							parentSchema: schema30.properties.action.allOf[1].then,
							data: data4
						};
						if (vErrors === null) vErrors = [err15];
						else vErrors.push(err15);
						errors++;
					}
				}
				var _valid1 = _errs21 === errors;
				valid4 = _valid1;
			}
			if (!valid4) {
				const err16 = {
					instancePath: instancePath + "/action",
					schemaPath: "#/properties/action/allOf/1/if",
					keyword: "if",
					params: { failingKeyword: "then" },
					schema: schema30.properties.action.allOf[1].if,
					parentSchema: schema30.properties.action.allOf[1],
					data: data4
				};
				if (vErrors === null) vErrors = [err16];
				else vErrors.push(err16);
				errors++;
			}
			if (data4 && typeof data4 == "object" && !Array.isArray(data4)) {
				if (data4.type === void 0) {
					const err17 = {
						instancePath: instancePath + "/action",
						schemaPath: "#/properties/action/required",
						keyword: "required",
						params: { missingProperty: "type" },
						schema: schema30.properties.action.required,
						parentSchema: schema30.properties.action,
						data: data4
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				for (const key1 in data4) if (!(key1 === "type" || key1 === "command" || key1 === "prompt")) {
					const err18 = {
						instancePath: instancePath + "/action",
						schemaPath: "#/properties/action/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						schema: false,
						parentSchema: schema30.properties.action,
						data: data4
					};
					if (vErrors === null) vErrors = [err18];
					else vErrors.push(err18);
					errors++;
				}
				if (data4.type !== void 0) {
					let data7 = data4.type;
					if (!(data7 === "command" || data7 === "agent")) {
						const err19 = {
							instancePath: instancePath + "/action/type",
							schemaPath: "#/properties/action/properties/type/enum",
							keyword: "enum",
							params: { allowedValues: schema30.properties.action.properties.type.enum },
							schema: schema30.properties.action.properties.type.enum,
							parentSchema: schema30.properties.action.properties.type,
							data: data7
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
				if (data4.command !== void 0) {
					let data8 = data4.command;
					if (typeof data8 !== "string") {
						const err20 = {
							instancePath: instancePath + "/action/command",
							schemaPath: "#/properties/action/properties/command/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema30.properties.action.properties.command.type,
							parentSchema: schema30.properties.action.properties.command,
							data: data8
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				}
				if (data4.prompt !== void 0) {
					let data9 = data4.prompt;
					if (typeof data9 !== "string") {
						const err21 = {
							instancePath: instancePath + "/action/prompt",
							schemaPath: "#/properties/action/properties/prompt/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema30.properties.action.properties.prompt.type,
							parentSchema: schema30.properties.action.properties.prompt,
							data: data9
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
				}
			} else {
				const err22 = {
					instancePath: instancePath + "/action",
					schemaPath: "#/properties/action/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema30.properties.action.type,
					parentSchema: schema30.properties.action,
					data: data4
				};
				if (vErrors === null) vErrors = [err22];
				else vErrors.push(err22);
				errors++;
			}
		}
		if (data.timeout !== void 0) {
			let data10 = data.timeout;
			if (!(typeof data10 == "number" && !(data10 % 1) && !isNaN(data10) && isFinite(data10))) {
				const err23 = {
					instancePath: instancePath + "/timeout",
					schemaPath: "#/properties/timeout/type",
					keyword: "type",
					params: { type: "integer" },
					schema: schema30.properties.timeout.type,
					parentSchema: schema30.properties.timeout,
					data: data10
				};
				if (vErrors === null) vErrors = [err23];
				else vErrors.push(err23);
				errors++;
			}
			if (typeof data10 == "number" && isFinite(data10)) {
				if (data10 < 0 || isNaN(data10)) {
					const err24 = {
						instancePath: instancePath + "/timeout",
						schemaPath: "#/properties/timeout/minimum",
						keyword: "minimum",
						params: {
							comparison: ">=",
							limit: 0
						},
						schema: 0,
						parentSchema: schema30.properties.timeout,
						data: data10
					};
					if (vErrors === null) vErrors = [err24];
					else vErrors.push(err24);
					errors++;
				}
			}
		}
		if (data.enabled !== void 0) {
			let data11 = data.enabled;
			if (typeof data11 !== "boolean") {
				const err25 = {
					instancePath: instancePath + "/enabled",
					schemaPath: "#/properties/enabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema30.properties.enabled.type,
					parentSchema: schema30.properties.enabled,
					data: data11
				};
				if (vErrors === null) vErrors = [err25];
				else vErrors.push(err25);
				errors++;
			}
		}
		if (data.confirm !== void 0) {
			let data12 = data.confirm;
			if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
				for (const key2 in data12) if (!(key2 === "question" || key2 === "options" || key2 === "confirmCommand")) {
					const err26 = {
						instancePath: instancePath + "/confirm",
						schemaPath: "#/properties/confirm/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key2 },
						schema: false,
						parentSchema: schema30.properties.confirm,
						data: data12
					};
					if (vErrors === null) vErrors = [err26];
					else vErrors.push(err26);
					errors++;
				}
				if (data12.question !== void 0) {
					let data13 = data12.question;
					if (typeof data13 !== "string") {
						const err27 = {
							instancePath: instancePath + "/confirm/question",
							schemaPath: "#/properties/confirm/properties/question/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema30.properties.confirm.properties.question.type,
							parentSchema: schema30.properties.confirm.properties.question,
							data: data13
						};
						if (vErrors === null) vErrors = [err27];
						else vErrors.push(err27);
						errors++;
					}
				}
				if (data12.options !== void 0) {
					let data14 = data12.options;
					if (!Array.isArray(data14)) {
						const err28 = {
							instancePath: instancePath + "/confirm/options",
							schemaPath: "#/properties/confirm/properties/options/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema30.properties.confirm.properties.options.type,
							parentSchema: schema30.properties.confirm.properties.options,
							data: data14
						};
						if (vErrors === null) vErrors = [err28];
						else vErrors.push(err28);
						errors++;
					}
				}
				if (data12.confirmCommand !== void 0) {
					let data15 = data12.confirmCommand;
					if (typeof data15 !== "string") {
						const err29 = {
							instancePath: instancePath + "/confirm/confirmCommand",
							schemaPath: "#/properties/confirm/properties/confirmCommand/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema30.properties.confirm.properties.confirmCommand.type,
							parentSchema: schema30.properties.confirm.properties.confirmCommand,
							data: data15
						};
						if (vErrors === null) vErrors = [err29];
						else vErrors.push(err29);
						errors++;
					}
				}
			} else {
				const err30 = {
					instancePath: instancePath + "/confirm",
					schemaPath: "#/properties/confirm/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema30.properties.confirm.type,
					parentSchema: schema30.properties.confirm,
					data: data12
				};
				if (vErrors === null) vErrors = [err30];
				else vErrors.push(err30);
				errors++;
			}
		}
	} else {
		const err31 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema30.type,
			parentSchema: schema30,
			data
		};
		if (vErrors === null) vErrors = [err31];
		else vErrors.push(err31);
		errors++;
	}
	validate90.errors = vErrors;
	return errors === 0;
}
const schema19 = {
	"type": "array",
	"items": {
		"type": "object",
		"required": ["command"],
		"properties": {
			"command": { "type": "string" },
			"matcher": { "type": ["string", "null"] },
			"timeout_ms": {
				"type": "integer",
				"minimum": 0,
				"default": 1e4
			},
			"max_output_size": {
				"type": "integer",
				"minimum": 0,
				"default": 10240
			},
			"cache_ttl_seconds": {
				"type": "integer",
				"minimum": 0,
				"default": 0
			},
			"description": {}
		},
		"additionalProperties": false
	}
};
function validate92(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (Array.isArray(data)) {
		const len0 = data.length;
		for (let i0 = 0; i0 < len0; i0++) {
			let data0 = data[i0];
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
				if (data0.command === void 0) {
					const err0 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/required",
						keyword: "required",
						params: { missingProperty: "command" },
						schema: schema19.items.required,
						parentSchema: schema19.items,
						data: data0
					};
					if (vErrors === null) vErrors = [err0];
					else vErrors.push(err0);
					errors++;
				}
				for (const key0 in data0) if (!(key0 === "command" || key0 === "matcher" || key0 === "timeout_ms" || key0 === "max_output_size" || key0 === "cache_ttl_seconds" || key0 === "description")) {
					const err1 = {
						instancePath: instancePath + "/" + i0,
						schemaPath: "#/items/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key0 },
						schema: false,
						parentSchema: schema19.items,
						data: data0
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
				if (data0.command !== void 0) {
					let data1 = data0.command;
					if (typeof data1 !== "string") {
						const err2 = {
							instancePath: instancePath + "/" + i0 + "/command",
							schemaPath: "#/items/properties/command/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema19.items.properties.command.type,
							parentSchema: schema19.items.properties.command,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
				if (data0.matcher !== void 0) {
					let data2 = data0.matcher;
					if (typeof data2 !== "string" && data2 !== null) {
						const err3 = {
							instancePath: instancePath + "/" + i0 + "/matcher",
							schemaPath: "#/items/properties/matcher/type",
							keyword: "type",
							params: { type: schema19.items.properties.matcher.type },
							schema: schema19.items.properties.matcher.type,
							parentSchema: schema19.items.properties.matcher,
							data: data2
						};
						if (vErrors === null) vErrors = [err3];
						else vErrors.push(err3);
						errors++;
					}
				}
				if (data0.timeout_ms !== void 0) {
					let data3 = data0.timeout_ms;
					if (!(typeof data3 == "number" && !(data3 % 1) && !isNaN(data3) && isFinite(data3))) {
						const err4 = {
							instancePath: instancePath + "/" + i0 + "/timeout_ms",
							schemaPath: "#/items/properties/timeout_ms/type",
							keyword: "type",
							params: { type: "integer" },
							schema: schema19.items.properties.timeout_ms.type,
							parentSchema: schema19.items.properties.timeout_ms,
							data: data3
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
					if (typeof data3 == "number" && isFinite(data3)) {
						if (data3 < 0 || isNaN(data3)) {
							const err5 = {
								instancePath: instancePath + "/" + i0 + "/timeout_ms",
								schemaPath: "#/items/properties/timeout_ms/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 0
								},
								schema: 0,
								parentSchema: schema19.items.properties.timeout_ms,
								data: data3
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
					}
				}
				if (data0.max_output_size !== void 0) {
					let data4 = data0.max_output_size;
					if (!(typeof data4 == "number" && !(data4 % 1) && !isNaN(data4) && isFinite(data4))) {
						const err6 = {
							instancePath: instancePath + "/" + i0 + "/max_output_size",
							schemaPath: "#/items/properties/max_output_size/type",
							keyword: "type",
							params: { type: "integer" },
							schema: schema19.items.properties.max_output_size.type,
							parentSchema: schema19.items.properties.max_output_size,
							data: data4
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
					if (typeof data4 == "number" && isFinite(data4)) {
						if (data4 < 0 || isNaN(data4)) {
							const err7 = {
								instancePath: instancePath + "/" + i0 + "/max_output_size",
								schemaPath: "#/items/properties/max_output_size/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 0
								},
								schema: 0,
								parentSchema: schema19.items.properties.max_output_size,
								data: data4
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
				}
				if (data0.cache_ttl_seconds !== void 0) {
					let data5 = data0.cache_ttl_seconds;
					if (!(typeof data5 == "number" && !(data5 % 1) && !isNaN(data5) && isFinite(data5))) {
						const err8 = {
							instancePath: instancePath + "/" + i0 + "/cache_ttl_seconds",
							schemaPath: "#/items/properties/cache_ttl_seconds/type",
							keyword: "type",
							params: { type: "integer" },
							schema: schema19.items.properties.cache_ttl_seconds.type,
							parentSchema: schema19.items.properties.cache_ttl_seconds,
							data: data5
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
					if (typeof data5 == "number" && isFinite(data5)) {
						if (data5 < 0 || isNaN(data5)) {
							const err9 = {
								instancePath: instancePath + "/" + i0 + "/cache_ttl_seconds",
								schemaPath: "#/items/properties/cache_ttl_seconds/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 0
								},
								schema: 0,
								parentSchema: schema19.items.properties.cache_ttl_seconds,
								data: data5
							};
							if (vErrors === null) vErrors = [err9];
							else vErrors.push(err9);
							errors++;
						}
					}
				}
			} else {
				const err10 = {
					instancePath: instancePath + "/" + i0,
					schemaPath: "#/items/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema19.items.type,
					parentSchema: schema19.items,
					data: data0
				};
				if (vErrors === null) vErrors = [err10];
				else vErrors.push(err10);
				errors++;
			}
		}
	} else {
		const err11 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "array" },
			schema: schema19.type,
			parentSchema: schema19,
			data
		};
		if (vErrors === null) vErrors = [err11];
		else vErrors.push(err11);
		errors++;
	}
	validate92.errors = vErrors;
	return errors === 0;
}
function validate69(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!func2.call(schema20.properties, key0)) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema20,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.name !== void 0) {
			let data0 = data.name;
			if (typeof data0 === "string") {
				if (data0.length < 1) {
					const err1 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/minLength",
						keyword: "minLength",
						params: { limit: 1 },
						schema: 1,
						parentSchema: schema20.properties.name,
						data: data0
					};
					if (vErrors === null) vErrors = [err1];
					else vErrors.push(err1);
					errors++;
				}
			} else {
				const err2 = {
					instancePath: instancePath + "/name",
					schemaPath: "#/properties/name/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema20.properties.name.type,
					parentSchema: schema20.properties.name,
					data: data0
				};
				if (vErrors === null) vErrors = [err2];
				else vErrors.push(err2);
				errors++;
			}
		}
		if (data.description !== void 0) {
			let data1 = data.description;
			if (typeof data1 !== "string" && data1 !== null) {
				const err3 = {
					instancePath: instancePath + "/description",
					schemaPath: "#/properties/description/type",
					keyword: "type",
					params: { type: schema20.properties.description.type },
					schema: schema20.properties.description.type,
					parentSchema: schema20.properties.description,
					data: data1
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.model !== void 0) {
			let data2 = data.model;
			if (typeof data2 !== "string" && data2 !== null) {
				const err4 = {
					instancePath: instancePath + "/model",
					schemaPath: "#/properties/model/type",
					keyword: "type",
					params: { type: schema20.properties.model.type },
					schema: schema20.properties.model.type,
					parentSchema: schema20.properties.model,
					data: data2
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.welcomeMessage !== void 0) {
			let data3 = data.welcomeMessage;
			if (typeof data3 !== "string" && data3 !== null) {
				const err5 = {
					instancePath: instancePath + "/welcomeMessage",
					schemaPath: "#/properties/welcomeMessage/type",
					keyword: "type",
					params: { type: schema20.properties.welcomeMessage.type },
					schema: schema20.properties.welcomeMessage.type,
					parentSchema: schema20.properties.welcomeMessage,
					data: data3
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.prompt !== void 0) {
			let data4 = data.prompt;
			if (typeof data4 !== "string" && data4 !== null) {
				const err6 = {
					instancePath: instancePath + "/prompt",
					schemaPath: "#/properties/prompt/type",
					keyword: "type",
					params: { type: schema20.properties.prompt.type },
					schema: schema20.properties.prompt.type,
					parentSchema: schema20.properties.prompt,
					data: data4
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
		if (data.mcpServers !== void 0) {
			if (!validate70(data.mcpServers, {
				instancePath: instancePath + "/mcpServers",
				parentData: data,
				parentDataProperty: "mcpServers",
				rootData
			})) {
				vErrors = vErrors === null ? validate70.errors : vErrors.concat(validate70.errors);
				errors = vErrors.length;
			}
		}
		if (data.includeMcpJson !== void 0) {
			let data6 = data.includeMcpJson;
			if (typeof data6 !== "boolean") {
				const err7 = {
					instancePath: instancePath + "/includeMcpJson",
					schemaPath: "#/properties/includeMcpJson/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema20.properties.includeMcpJson.type,
					parentSchema: schema20.properties.includeMcpJson,
					data: data6
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.tools !== void 0) {
			let data7 = data.tools;
			if (!Array.isArray(data7) && typeof data7 !== "string") {
				const err8 = {
					instancePath: instancePath + "/tools",
					schemaPath: "#/properties/tools/type",
					keyword: "type",
					params: { type: schema20.properties.tools.type },
					schema: schema20.properties.tools.type,
					parentSchema: schema20.properties.tools,
					data: data7
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
			if (Array.isArray(data7)) {
				const len0 = data7.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data8 = data7[i0];
					if (typeof data8 !== "string") {
						const err9 = {
							instancePath: instancePath + "/tools/" + i0,
							schemaPath: "#/properties/tools/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema20.properties.tools.items.type,
							parentSchema: schema20.properties.tools.items,
							data: data8
						};
						if (vErrors === null) vErrors = [err9];
						else vErrors.push(err9);
						errors++;
					}
				}
			}
		}
		if (data.excludedTools !== void 0) {
			let data9 = data.excludedTools;
			if (Array.isArray(data9)) {
				const len1 = data9.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data10 = data9[i1];
					if (typeof data10 !== "string") {
						const err10 = {
							instancePath: instancePath + "/excludedTools/" + i1,
							schemaPath: "#/properties/excludedTools/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema20.properties.excludedTools.items.type,
							parentSchema: schema20.properties.excludedTools.items,
							data: data10
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			} else {
				const err11 = {
					instancePath: instancePath + "/excludedTools",
					schemaPath: "#/properties/excludedTools/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema20.properties.excludedTools.type,
					parentSchema: schema20.properties.excludedTools,
					data: data9
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.includePowers !== void 0) {
			let data11 = data.includePowers;
			if (typeof data11 !== "boolean") {
				const err12 = {
					instancePath: instancePath + "/includePowers",
					schemaPath: "#/properties/includePowers/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema20.properties.includePowers.type,
					parentSchema: schema20.properties.includePowers,
					data: data11
				};
				if (vErrors === null) vErrors = [err12];
				else vErrors.push(err12);
				errors++;
			}
		}
		if (data.permissions !== void 0) {
			let data12 = data.permissions;
			if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
				if (data12.rules === void 0) {
					const err13 = {
						instancePath: instancePath + "/permissions",
						schemaPath: "#/properties/permissions/required",
						keyword: "required",
						params: { missingProperty: "rules" },
						schema: schema20.properties.permissions.required,
						parentSchema: schema20.properties.permissions,
						data: data12
					};
					if (vErrors === null) vErrors = [err13];
					else vErrors.push(err13);
					errors++;
				}
				for (const key1 in data12) if (!(key1 === "rules" || key1 === "policies")) {
					const err14 = {
						instancePath: instancePath + "/permissions",
						schemaPath: "#/properties/permissions/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						schema: false,
						parentSchema: schema20.properties.permissions,
						data: data12
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
				if (data12.rules !== void 0) {
					if (!validate80(data12.rules, {
						instancePath: instancePath + "/permissions/rules",
						parentData: data12,
						parentDataProperty: "rules",
						rootData
					})) {
						vErrors = vErrors === null ? validate80.errors : vErrors.concat(validate80.errors);
						errors = vErrors.length;
					}
				}
				if (data12.policies !== void 0) {
					if (!validate83(data12.policies, {
						instancePath: instancePath + "/permissions/policies",
						parentData: data12,
						parentDataProperty: "policies",
						rootData
					})) {
						vErrors = vErrors === null ? validate83.errors : vErrors.concat(validate83.errors);
						errors = vErrors.length;
					}
				}
			} else {
				const err15 = {
					instancePath: instancePath + "/permissions",
					schemaPath: "#/properties/permissions/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema20.properties.permissions.type,
					parentSchema: schema20.properties.permissions,
					data: data12
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
		}
		if (data.resources !== void 0) {
			if (!validate85(data.resources, {
				instancePath: instancePath + "/resources",
				parentData: data,
				parentDataProperty: "resources",
				rootData
			})) {
				vErrors = vErrors === null ? validate85.errors : vErrors.concat(validate85.errors);
				errors = vErrors.length;
			}
		}
		if (data.hooks !== void 0) {
			let data16 = data.hooks;
			if (!data16 || typeof data16 != "object") {
				const err16 = {
					instancePath: instancePath + "/hooks",
					schemaPath: "#/properties/hooks/type",
					keyword: "type",
					params: { type: schema20.properties.hooks.type },
					schema: schema20.properties.hooks.type,
					parentSchema: schema20.properties.hooks,
					data: data16
				};
				if (vErrors === null) vErrors = [err16];
				else vErrors.push(err16);
				errors++;
			}
			if (Array.isArray(data16)) {
				const len2 = data16.length;
				for (let i2 = 0; i2 < len2; i2++) if (!validate90(data16[i2], {
					instancePath: instancePath + "/hooks/" + i2,
					parentData: data16,
					parentDataProperty: i2,
					rootData
				})) {
					vErrors = vErrors === null ? validate90.errors : vErrors.concat(validate90.errors);
					errors = vErrors.length;
				}
			}
			if (data16 && typeof data16 == "object" && !Array.isArray(data16)) {
				for (const key2 in data16) if (!validate92(data16[key2], {
					instancePath: instancePath + "/hooks/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
					parentData: data16,
					parentDataProperty: key2,
					rootData
				})) {
					vErrors = vErrors === null ? validate92.errors : vErrors.concat(validate92.errors);
					errors = vErrors.length;
				}
			}
		}
		if (data.effortLevel !== void 0) {
			let data19 = data.effortLevel;
			if (typeof data19 !== "string") {
				const err17 = {
					instancePath: instancePath + "/effortLevel",
					schemaPath: "#/properties/effortLevel/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema20.properties.effortLevel.type,
					parentSchema: schema20.properties.effortLevel,
					data: data19
				};
				if (vErrors === null) vErrors = [err17];
				else vErrors.push(err17);
				errors++;
			}
		}
		if (data.dispatchKind !== void 0) {
			let data20 = data.dispatchKind;
			if (!(data20 === "sub-agent" || data20 === "custom-agent" || data20 === "spec")) {
				const err18 = {
					instancePath: instancePath + "/dispatchKind",
					schemaPath: "#/properties/dispatchKind/enum",
					keyword: "enum",
					params: { allowedValues: schema20.properties.dispatchKind.enum },
					schema: schema20.properties.dispatchKind.enum,
					parentSchema: schema20.properties.dispatchKind,
					data: data20
				};
				if (vErrors === null) vErrors = [err18];
				else vErrors.push(err18);
				errors++;
			}
		}
		if (data.memory !== void 0) {
			let data21 = data.memory;
			if (!(data21 && typeof data21 == "object" && !Array.isArray(data21))) {
				const err19 = {
					instancePath: instancePath + "/memory",
					schemaPath: "#/properties/memory/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema20.properties.memory.type,
					parentSchema: schema20.properties.memory,
					data: data21
				};
				if (vErrors === null) vErrors = [err19];
				else vErrors.push(err19);
				errors++;
			}
		}
	} else {
		const err20 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema20.type,
			parentSchema: schema20,
			data
		};
		if (vErrors === null) vErrors = [err20];
		else vErrors.push(err20);
		errors++;
	}
	validate69.errors = vErrors;
	return errors === 0;
}

exports.default = agent_v3_default;
exports.validate = validate;