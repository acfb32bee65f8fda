Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/agent-v2.js
const validate = validate21;
var agent_v2_default = validate21;
const schema6 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "Kiro agent, V2 engine (.kiro/agents/*.json)",
	"type": "object",
	"required": ["name"],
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
		"systemPrompt": { "type": ["string", "null"] },
		"tools": {
			"type": "array",
			"items": { "type": "string" },
			"errorMessage": "Write `[\"read\", \"shell\"]`."
		},
		"allowedTools": {
			"type": "array",
			"items": { "type": "string" }
		},
		"toolAliases": {
			"type": "object",
			"additionalProperties": { "type": "string" }
		},
		"toolsSettings": { "$ref": "#/definitions/toolsSettings" },
		"useLegacyMcpJson": { "type": "boolean" },
		"resources": { "$ref": "#/definitions/resources" },
		"hooks": {
			"type": "object",
			"properties": {
				"agentSpawn": { "$ref": "#/definitions/hookList" },
				"userPromptSubmit": { "$ref": "#/definitions/hookList" },
				"preToolUse": { "$ref": "#/definitions/hookList" },
				"postToolUse": { "$ref": "#/definitions/hookList" },
				"stop": { "$ref": "#/definitions/hookList" }
			},
			"additionalProperties": {
				"not": {},
				"errorMessage": "The triggers are `agentSpawn`, `userPromptSubmit`, `preToolUse`, `postToolUse` and `stop`."
			}
		},
		"keyboardShortcut": { "type": ["string", "null"] },
		"toolSchema": {},
		"excludedTools": {},
		"includePowers": {},
		"permissions": {},
		"effortLevel": {},
		"dispatchKind": {},
		"memory": {},
		"kiroUpgrade": {}
	},
	"additionalProperties": false,
	"definitions": {
		"read": {
			"type": ["object", "null"],
			"properties": {
				"allowedPaths": {
					"type": "array",
					"items": { "type": "string" }
				},
				"deniedPaths": {
					"type": "array",
					"items": { "type": "string" }
				},
				"allowReadOnly": {
					"type": "boolean",
					"default": false
				}
			},
			"additionalProperties": false
		},
		"write": {
			"type": ["object", "null"],
			"properties": {
				"allowedPaths": {
					"type": "array",
					"items": { "type": "string" }
				},
				"deniedPaths": {
					"type": "array",
					"items": { "type": "string" }
				},
				"fallbackAction": { "enum": ["interactive", "deny"] }
			},
			"additionalProperties": false
		},
		"shell": {
			"type": ["object", "null"],
			"properties": {
				"allowedCommands": {
					"type": "array",
					"items": { "type": "string" }
				},
				"deniedCommands": {
					"type": "array",
					"items": { "type": "string" }
				},
				"autoAllowReadonly": {
					"type": "boolean",
					"default": false
				},
				"denyByDefault": {
					"type": "boolean",
					"default": false
				}
			},
			"additionalProperties": false
		},
		"aws": {
			"type": ["object", "null"],
			"properties": {
				"allowedServices": {
					"type": "array",
					"items": { "type": "string" }
				},
				"deniedServices": {
					"type": "array",
					"items": { "type": "string" }
				},
				"autoAllowReadonly": {
					"type": "boolean",
					"default": true
				}
			},
			"additionalProperties": false
		},
		"webFetch": {
			"type": ["object", "null"],
			"properties": {
				"trusted": {
					"type": "array",
					"items": { "type": "string" }
				},
				"blocked": {
					"type": "array",
					"items": { "type": "string" }
				}
			},
			"additionalProperties": false
		},
		"subagent": {
			"type": ["object", "null"],
			"properties": {
				"availableAgents": {
					"type": "array",
					"items": { "type": "string" }
				},
				"trustedAgents": {
					"type": "array",
					"items": { "type": "string" }
				}
			},
			"additionalProperties": false
		},
		"toolsSettings": {
			"type": ["object", "null"],
			"patternProperties": { "^@": {} },
			"properties": {
				"read": { "$ref": "#/definitions/read" },
				"fsRead": { "$ref": "#/definitions/read" },
				"fs_read": { "$ref": "#/definitions/read" },
				"grep": { "$ref": "#/definitions/read" },
				"glob": { "$ref": "#/definitions/read" },
				"write": { "$ref": "#/definitions/write" },
				"fsWrite": { "$ref": "#/definitions/write" },
				"fs_write": { "$ref": "#/definitions/write" },
				"shell": { "$ref": "#/definitions/shell" },
				"execute_bash": { "$ref": "#/definitions/shell" },
				"executeBash": { "$ref": "#/definitions/shell" },
				"executeCmd": { "$ref": "#/definitions/shell" },
				"execute_cmd": { "$ref": "#/definitions/shell" },
				"use_aws": { "$ref": "#/definitions/aws" },
				"useAws": { "$ref": "#/definitions/aws" },
				"aws": { "$ref": "#/definitions/aws" },
				"web_fetch": { "$ref": "#/definitions/webFetch" },
				"webFetch": { "$ref": "#/definitions/webFetch" },
				"crew": { "$ref": "#/definitions/subagent" },
				"agent_crew": { "$ref": "#/definitions/subagent" },
				"agentCrew": { "$ref": "#/definitions/subagent" },
				"subagent": { "$ref": "#/definitions/subagent" },
				"use_subagent": { "$ref": "#/definitions/subagent" }
			},
			"additionalProperties": false
		},
		"hookList": {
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
		},
		"resources": {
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
		}
	}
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
function validate27(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
	validate27.errors = vErrors;
	return errors === 0;
}
const schema11 = {
	"type": ["object", "null"],
	"patternProperties": { "^@": {} },
	"properties": {
		"read": { "$ref": "#/definitions/read" },
		"fsRead": { "$ref": "#/definitions/read" },
		"fs_read": { "$ref": "#/definitions/read" },
		"grep": { "$ref": "#/definitions/read" },
		"glob": { "$ref": "#/definitions/read" },
		"write": { "$ref": "#/definitions/write" },
		"fsWrite": { "$ref": "#/definitions/write" },
		"fs_write": { "$ref": "#/definitions/write" },
		"shell": { "$ref": "#/definitions/shell" },
		"execute_bash": { "$ref": "#/definitions/shell" },
		"executeBash": { "$ref": "#/definitions/shell" },
		"executeCmd": { "$ref": "#/definitions/shell" },
		"execute_cmd": { "$ref": "#/definitions/shell" },
		"use_aws": { "$ref": "#/definitions/aws" },
		"useAws": { "$ref": "#/definitions/aws" },
		"aws": { "$ref": "#/definitions/aws" },
		"web_fetch": { "$ref": "#/definitions/webFetch" },
		"webFetch": { "$ref": "#/definitions/webFetch" },
		"crew": { "$ref": "#/definitions/subagent" },
		"agent_crew": { "$ref": "#/definitions/subagent" },
		"agentCrew": { "$ref": "#/definitions/subagent" },
		"subagent": { "$ref": "#/definitions/subagent" },
		"use_subagent": { "$ref": "#/definitions/subagent" }
	},
	"additionalProperties": false
};
const pattern0 = new RegExp("^@", "u");
const schema12 = {
	"type": ["object", "null"],
	"properties": {
		"allowedPaths": {
			"type": "array",
			"items": { "type": "string" }
		},
		"deniedPaths": {
			"type": "array",
			"items": { "type": "string" }
		},
		"allowReadOnly": {
			"type": "boolean",
			"default": false
		}
	},
	"additionalProperties": false
};
function validate31(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema12.type },
			schema: schema12.type,
			parentSchema: schema12,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!(key0 === "allowedPaths" || key0 === "deniedPaths" || key0 === "allowReadOnly")) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema12,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.allowedPaths !== void 0) {
			let data0 = data.allowedPaths;
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 !== "string") {
						const err2 = {
							instancePath: instancePath + "/allowedPaths/" + i0,
							schemaPath: "#/properties/allowedPaths/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema12.properties.allowedPaths.items.type,
							parentSchema: schema12.properties.allowedPaths.items,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/allowedPaths",
					schemaPath: "#/properties/allowedPaths/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema12.properties.allowedPaths.type,
					parentSchema: schema12.properties.allowedPaths,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.deniedPaths !== void 0) {
			let data2 = data.deniedPaths;
			if (Array.isArray(data2)) {
				const len1 = data2.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data3 = data2[i1];
					if (typeof data3 !== "string") {
						const err4 = {
							instancePath: instancePath + "/deniedPaths/" + i1,
							schemaPath: "#/properties/deniedPaths/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema12.properties.deniedPaths.items.type,
							parentSchema: schema12.properties.deniedPaths.items,
							data: data3
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
			} else {
				const err5 = {
					instancePath: instancePath + "/deniedPaths",
					schemaPath: "#/properties/deniedPaths/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema12.properties.deniedPaths.type,
					parentSchema: schema12.properties.deniedPaths,
					data: data2
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.allowReadOnly !== void 0) {
			let data4 = data.allowReadOnly;
			if (typeof data4 !== "boolean") {
				const err6 = {
					instancePath: instancePath + "/allowReadOnly",
					schemaPath: "#/properties/allowReadOnly/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema12.properties.allowReadOnly.type,
					parentSchema: schema12.properties.allowReadOnly,
					data: data4
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
	}
	validate31.errors = vErrors;
	return errors === 0;
}
const schema13 = {
	"type": ["object", "null"],
	"properties": {
		"allowedPaths": {
			"type": "array",
			"items": { "type": "string" }
		},
		"deniedPaths": {
			"type": "array",
			"items": { "type": "string" }
		},
		"fallbackAction": { "enum": ["interactive", "deny"] }
	},
	"additionalProperties": false
};
function validate37(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema13.type },
			schema: schema13.type,
			parentSchema: schema13,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!(key0 === "allowedPaths" || key0 === "deniedPaths" || key0 === "fallbackAction")) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema13,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.allowedPaths !== void 0) {
			let data0 = data.allowedPaths;
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 !== "string") {
						const err2 = {
							instancePath: instancePath + "/allowedPaths/" + i0,
							schemaPath: "#/properties/allowedPaths/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema13.properties.allowedPaths.items.type,
							parentSchema: schema13.properties.allowedPaths.items,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/allowedPaths",
					schemaPath: "#/properties/allowedPaths/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema13.properties.allowedPaths.type,
					parentSchema: schema13.properties.allowedPaths,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.deniedPaths !== void 0) {
			let data2 = data.deniedPaths;
			if (Array.isArray(data2)) {
				const len1 = data2.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data3 = data2[i1];
					if (typeof data3 !== "string") {
						const err4 = {
							instancePath: instancePath + "/deniedPaths/" + i1,
							schemaPath: "#/properties/deniedPaths/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema13.properties.deniedPaths.items.type,
							parentSchema: schema13.properties.deniedPaths.items,
							data: data3
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
			} else {
				const err5 = {
					instancePath: instancePath + "/deniedPaths",
					schemaPath: "#/properties/deniedPaths/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema13.properties.deniedPaths.type,
					parentSchema: schema13.properties.deniedPaths,
					data: data2
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.fallbackAction !== void 0) {
			let data4 = data.fallbackAction;
			if (!(data4 === "interactive" || data4 === "deny")) {
				const err6 = {
					instancePath: instancePath + "/fallbackAction",
					schemaPath: "#/properties/fallbackAction/enum",
					keyword: "enum",
					params: { allowedValues: schema13.properties.fallbackAction.enum },
					schema: schema13.properties.fallbackAction.enum,
					parentSchema: schema13.properties.fallbackAction,
					data: data4
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
	}
	validate37.errors = vErrors;
	return errors === 0;
}
const schema14 = {
	"type": ["object", "null"],
	"properties": {
		"allowedCommands": {
			"type": "array",
			"items": { "type": "string" }
		},
		"deniedCommands": {
			"type": "array",
			"items": { "type": "string" }
		},
		"autoAllowReadonly": {
			"type": "boolean",
			"default": false
		},
		"denyByDefault": {
			"type": "boolean",
			"default": false
		}
	},
	"additionalProperties": false
};
function validate41(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema14.type },
			schema: schema14.type,
			parentSchema: schema14,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!(key0 === "allowedCommands" || key0 === "deniedCommands" || key0 === "autoAllowReadonly" || key0 === "denyByDefault")) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema14,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.allowedCommands !== void 0) {
			let data0 = data.allowedCommands;
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 !== "string") {
						const err2 = {
							instancePath: instancePath + "/allowedCommands/" + i0,
							schemaPath: "#/properties/allowedCommands/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema14.properties.allowedCommands.items.type,
							parentSchema: schema14.properties.allowedCommands.items,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/allowedCommands",
					schemaPath: "#/properties/allowedCommands/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema14.properties.allowedCommands.type,
					parentSchema: schema14.properties.allowedCommands,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.deniedCommands !== void 0) {
			let data2 = data.deniedCommands;
			if (Array.isArray(data2)) {
				const len1 = data2.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data3 = data2[i1];
					if (typeof data3 !== "string") {
						const err4 = {
							instancePath: instancePath + "/deniedCommands/" + i1,
							schemaPath: "#/properties/deniedCommands/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema14.properties.deniedCommands.items.type,
							parentSchema: schema14.properties.deniedCommands.items,
							data: data3
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
			} else {
				const err5 = {
					instancePath: instancePath + "/deniedCommands",
					schemaPath: "#/properties/deniedCommands/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema14.properties.deniedCommands.type,
					parentSchema: schema14.properties.deniedCommands,
					data: data2
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.autoAllowReadonly !== void 0) {
			let data4 = data.autoAllowReadonly;
			if (typeof data4 !== "boolean") {
				const err6 = {
					instancePath: instancePath + "/autoAllowReadonly",
					schemaPath: "#/properties/autoAllowReadonly/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema14.properties.autoAllowReadonly.type,
					parentSchema: schema14.properties.autoAllowReadonly,
					data: data4
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
		if (data.denyByDefault !== void 0) {
			let data5 = data.denyByDefault;
			if (typeof data5 !== "boolean") {
				const err7 = {
					instancePath: instancePath + "/denyByDefault",
					schemaPath: "#/properties/denyByDefault/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema14.properties.denyByDefault.type,
					parentSchema: schema14.properties.denyByDefault,
					data: data5
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
	}
	validate41.errors = vErrors;
	return errors === 0;
}
const schema15 = {
	"type": ["object", "null"],
	"properties": {
		"allowedServices": {
			"type": "array",
			"items": { "type": "string" }
		},
		"deniedServices": {
			"type": "array",
			"items": { "type": "string" }
		},
		"autoAllowReadonly": {
			"type": "boolean",
			"default": true
		}
	},
	"additionalProperties": false
};
function validate47(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema15.type },
			schema: schema15.type,
			parentSchema: schema15,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!(key0 === "allowedServices" || key0 === "deniedServices" || key0 === "autoAllowReadonly")) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema15,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.allowedServices !== void 0) {
			let data0 = data.allowedServices;
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 !== "string") {
						const err2 = {
							instancePath: instancePath + "/allowedServices/" + i0,
							schemaPath: "#/properties/allowedServices/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema15.properties.allowedServices.items.type,
							parentSchema: schema15.properties.allowedServices.items,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/allowedServices",
					schemaPath: "#/properties/allowedServices/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema15.properties.allowedServices.type,
					parentSchema: schema15.properties.allowedServices,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.deniedServices !== void 0) {
			let data2 = data.deniedServices;
			if (Array.isArray(data2)) {
				const len1 = data2.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data3 = data2[i1];
					if (typeof data3 !== "string") {
						const err4 = {
							instancePath: instancePath + "/deniedServices/" + i1,
							schemaPath: "#/properties/deniedServices/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema15.properties.deniedServices.items.type,
							parentSchema: schema15.properties.deniedServices.items,
							data: data3
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
			} else {
				const err5 = {
					instancePath: instancePath + "/deniedServices",
					schemaPath: "#/properties/deniedServices/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema15.properties.deniedServices.type,
					parentSchema: schema15.properties.deniedServices,
					data: data2
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.autoAllowReadonly !== void 0) {
			let data4 = data.autoAllowReadonly;
			if (typeof data4 !== "boolean") {
				const err6 = {
					instancePath: instancePath + "/autoAllowReadonly",
					schemaPath: "#/properties/autoAllowReadonly/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema15.properties.autoAllowReadonly.type,
					parentSchema: schema15.properties.autoAllowReadonly,
					data: data4
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
	}
	validate47.errors = vErrors;
	return errors === 0;
}
const schema16 = {
	"type": ["object", "null"],
	"properties": {
		"trusted": {
			"type": "array",
			"items": { "type": "string" }
		},
		"blocked": {
			"type": "array",
			"items": { "type": "string" }
		}
	},
	"additionalProperties": false
};
function validate51(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema16.type },
			schema: schema16.type,
			parentSchema: schema16,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!(key0 === "trusted" || key0 === "blocked")) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema16,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.trusted !== void 0) {
			let data0 = data.trusted;
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 !== "string") {
						const err2 = {
							instancePath: instancePath + "/trusted/" + i0,
							schemaPath: "#/properties/trusted/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema16.properties.trusted.items.type,
							parentSchema: schema16.properties.trusted.items,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/trusted",
					schemaPath: "#/properties/trusted/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema16.properties.trusted.type,
					parentSchema: schema16.properties.trusted,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.blocked !== void 0) {
			let data2 = data.blocked;
			if (Array.isArray(data2)) {
				const len1 = data2.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data3 = data2[i1];
					if (typeof data3 !== "string") {
						const err4 = {
							instancePath: instancePath + "/blocked/" + i1,
							schemaPath: "#/properties/blocked/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema16.properties.blocked.items.type,
							parentSchema: schema16.properties.blocked.items,
							data: data3
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
			} else {
				const err5 = {
					instancePath: instancePath + "/blocked",
					schemaPath: "#/properties/blocked/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema16.properties.blocked.type,
					parentSchema: schema16.properties.blocked,
					data: data2
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
	}
	validate51.errors = vErrors;
	return errors === 0;
}
const schema17 = {
	"type": ["object", "null"],
	"properties": {
		"availableAgents": {
			"type": "array",
			"items": { "type": "string" }
		},
		"trustedAgents": {
			"type": "array",
			"items": { "type": "string" }
		}
	},
	"additionalProperties": false
};
function validate54(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema17.type },
			schema: schema17.type,
			parentSchema: schema17,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!(key0 === "availableAgents" || key0 === "trustedAgents")) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema17,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.availableAgents !== void 0) {
			let data0 = data.availableAgents;
			if (Array.isArray(data0)) {
				const len0 = data0.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data1 = data0[i0];
					if (typeof data1 !== "string") {
						const err2 = {
							instancePath: instancePath + "/availableAgents/" + i0,
							schemaPath: "#/properties/availableAgents/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema17.properties.availableAgents.items.type,
							parentSchema: schema17.properties.availableAgents.items,
							data: data1
						};
						if (vErrors === null) vErrors = [err2];
						else vErrors.push(err2);
						errors++;
					}
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/availableAgents",
					schemaPath: "#/properties/availableAgents/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema17.properties.availableAgents.type,
					parentSchema: schema17.properties.availableAgents,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.trustedAgents !== void 0) {
			let data2 = data.trustedAgents;
			if (Array.isArray(data2)) {
				const len1 = data2.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data3 = data2[i1];
					if (typeof data3 !== "string") {
						const err4 = {
							instancePath: instancePath + "/trustedAgents/" + i1,
							schemaPath: "#/properties/trustedAgents/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema17.properties.trustedAgents.items.type,
							parentSchema: schema17.properties.trustedAgents.items,
							data: data3
						};
						if (vErrors === null) vErrors = [err4];
						else vErrors.push(err4);
						errors++;
					}
				}
			} else {
				const err5 = {
					instancePath: instancePath + "/trustedAgents",
					schemaPath: "#/properties/trustedAgents/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema17.properties.trustedAgents.type,
					parentSchema: schema17.properties.trustedAgents,
					data: data2
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
	}
	validate54.errors = vErrors;
	return errors === 0;
}
function validate30(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (!(data && typeof data == "object" && !Array.isArray(data)) && data !== null) {
		const err0 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: schema11.type },
			schema: schema11.type,
			parentSchema: schema11,
			data
		};
		if (vErrors === null) vErrors = [err0];
		else vErrors.push(err0);
		errors++;
	}
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!(func2.call(schema11.properties, key0) || pattern0.test(key0))) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema11,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.read !== void 0) {
			if (!validate31(data.read, {
				instancePath: instancePath + "/read",
				parentData: data,
				parentDataProperty: "read",
				rootData
			})) {
				vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
				errors = vErrors.length;
			}
		}
		if (data.fsRead !== void 0) {
			if (!validate31(data.fsRead, {
				instancePath: instancePath + "/fsRead",
				parentData: data,
				parentDataProperty: "fsRead",
				rootData
			})) {
				vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
				errors = vErrors.length;
			}
		}
		if (data.fs_read !== void 0) {
			if (!validate31(data.fs_read, {
				instancePath: instancePath + "/fs_read",
				parentData: data,
				parentDataProperty: "fs_read",
				rootData
			})) {
				vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
				errors = vErrors.length;
			}
		}
		if (data.grep !== void 0) {
			if (!validate31(data.grep, {
				instancePath: instancePath + "/grep",
				parentData: data,
				parentDataProperty: "grep",
				rootData
			})) {
				vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
				errors = vErrors.length;
			}
		}
		if (data.glob !== void 0) {
			if (!validate31(data.glob, {
				instancePath: instancePath + "/glob",
				parentData: data,
				parentDataProperty: "glob",
				rootData
			})) {
				vErrors = vErrors === null ? validate31.errors : vErrors.concat(validate31.errors);
				errors = vErrors.length;
			}
		}
		if (data.write !== void 0) {
			if (!validate37(data.write, {
				instancePath: instancePath + "/write",
				parentData: data,
				parentDataProperty: "write",
				rootData
			})) {
				vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
				errors = vErrors.length;
			}
		}
		if (data.fsWrite !== void 0) {
			if (!validate37(data.fsWrite, {
				instancePath: instancePath + "/fsWrite",
				parentData: data,
				parentDataProperty: "fsWrite",
				rootData
			})) {
				vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
				errors = vErrors.length;
			}
		}
		if (data.fs_write !== void 0) {
			if (!validate37(data.fs_write, {
				instancePath: instancePath + "/fs_write",
				parentData: data,
				parentDataProperty: "fs_write",
				rootData
			})) {
				vErrors = vErrors === null ? validate37.errors : vErrors.concat(validate37.errors);
				errors = vErrors.length;
			}
		}
		if (data.shell !== void 0) {
			if (!validate41(data.shell, {
				instancePath: instancePath + "/shell",
				parentData: data,
				parentDataProperty: "shell",
				rootData
			})) {
				vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
				errors = vErrors.length;
			}
		}
		if (data.execute_bash !== void 0) {
			if (!validate41(data.execute_bash, {
				instancePath: instancePath + "/execute_bash",
				parentData: data,
				parentDataProperty: "execute_bash",
				rootData
			})) {
				vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
				errors = vErrors.length;
			}
		}
		if (data.executeBash !== void 0) {
			if (!validate41(data.executeBash, {
				instancePath: instancePath + "/executeBash",
				parentData: data,
				parentDataProperty: "executeBash",
				rootData
			})) {
				vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
				errors = vErrors.length;
			}
		}
		if (data.executeCmd !== void 0) {
			if (!validate41(data.executeCmd, {
				instancePath: instancePath + "/executeCmd",
				parentData: data,
				parentDataProperty: "executeCmd",
				rootData
			})) {
				vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
				errors = vErrors.length;
			}
		}
		if (data.execute_cmd !== void 0) {
			if (!validate41(data.execute_cmd, {
				instancePath: instancePath + "/execute_cmd",
				parentData: data,
				parentDataProperty: "execute_cmd",
				rootData
			})) {
				vErrors = vErrors === null ? validate41.errors : vErrors.concat(validate41.errors);
				errors = vErrors.length;
			}
		}
		if (data.use_aws !== void 0) {
			if (!validate47(data.use_aws, {
				instancePath: instancePath + "/use_aws",
				parentData: data,
				parentDataProperty: "use_aws",
				rootData
			})) {
				vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
				errors = vErrors.length;
			}
		}
		if (data.useAws !== void 0) {
			if (!validate47(data.useAws, {
				instancePath: instancePath + "/useAws",
				parentData: data,
				parentDataProperty: "useAws",
				rootData
			})) {
				vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
				errors = vErrors.length;
			}
		}
		if (data.aws !== void 0) {
			if (!validate47(data.aws, {
				instancePath: instancePath + "/aws",
				parentData: data,
				parentDataProperty: "aws",
				rootData
			})) {
				vErrors = vErrors === null ? validate47.errors : vErrors.concat(validate47.errors);
				errors = vErrors.length;
			}
		}
		if (data.web_fetch !== void 0) {
			if (!validate51(data.web_fetch, {
				instancePath: instancePath + "/web_fetch",
				parentData: data,
				parentDataProperty: "web_fetch",
				rootData
			})) {
				vErrors = vErrors === null ? validate51.errors : vErrors.concat(validate51.errors);
				errors = vErrors.length;
			}
		}
		if (data.webFetch !== void 0) {
			if (!validate51(data.webFetch, {
				instancePath: instancePath + "/webFetch",
				parentData: data,
				parentDataProperty: "webFetch",
				rootData
			})) {
				vErrors = vErrors === null ? validate51.errors : vErrors.concat(validate51.errors);
				errors = vErrors.length;
			}
		}
		if (data.crew !== void 0) {
			if (!validate54(data.crew, {
				instancePath: instancePath + "/crew",
				parentData: data,
				parentDataProperty: "crew",
				rootData
			})) {
				vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
				errors = vErrors.length;
			}
		}
		if (data.agent_crew !== void 0) {
			if (!validate54(data.agent_crew, {
				instancePath: instancePath + "/agent_crew",
				parentData: data,
				parentDataProperty: "agent_crew",
				rootData
			})) {
				vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
				errors = vErrors.length;
			}
		}
		if (data.agentCrew !== void 0) {
			if (!validate54(data.agentCrew, {
				instancePath: instancePath + "/agentCrew",
				parentData: data,
				parentDataProperty: "agentCrew",
				rootData
			})) {
				vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
				errors = vErrors.length;
			}
		}
		if (data.subagent !== void 0) {
			if (!validate54(data.subagent, {
				instancePath: instancePath + "/subagent",
				parentData: data,
				parentDataProperty: "subagent",
				rootData
			})) {
				vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
				errors = vErrors.length;
			}
		}
		if (data.use_subagent !== void 0) {
			if (!validate54(data.use_subagent, {
				instancePath: instancePath + "/use_subagent",
				parentData: data,
				parentDataProperty: "use_subagent",
				rootData
			})) {
				vErrors = vErrors === null ? validate54.errors : vErrors.concat(validate54.errors);
				errors = vErrors.length;
			}
		}
	}
	validate30.errors = vErrors;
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
function validate61(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
	validate61.errors = vErrors;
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
function validate63(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
	validate63.errors = vErrors;
	return errors === 0;
}
function validate21(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.name === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "name" },
				schema: schema6.required,
				parentSchema: schema6,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		for (const key0 in data) if (!func2.call(schema6.properties, key0)) {
			const err1 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema6,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		if (data.name !== void 0) {
			let data0 = data.name;
			if (typeof data0 === "string") {
				if (data0.length < 1) {
					const err2 = {
						instancePath: instancePath + "/name",
						schemaPath: "#/properties/name/minLength",
						keyword: "minLength",
						params: { limit: 1 },
						schema: 1,
						parentSchema: schema6.properties.name,
						data: data0
					};
					if (vErrors === null) vErrors = [err2];
					else vErrors.push(err2);
					errors++;
				}
			} else {
				const err3 = {
					instancePath: instancePath + "/name",
					schemaPath: "#/properties/name/type",
					keyword: "type",
					params: { type: "string" },
					schema: schema6.properties.name.type,
					parentSchema: schema6.properties.name,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.description !== void 0) {
			let data1 = data.description;
			if (typeof data1 !== "string" && data1 !== null) {
				const err4 = {
					instancePath: instancePath + "/description",
					schemaPath: "#/properties/description/type",
					keyword: "type",
					params: { type: schema6.properties.description.type },
					schema: schema6.properties.description.type,
					parentSchema: schema6.properties.description,
					data: data1
				};
				if (vErrors === null) vErrors = [err4];
				else vErrors.push(err4);
				errors++;
			}
		}
		if (data.model !== void 0) {
			let data2 = data.model;
			if (typeof data2 !== "string" && data2 !== null) {
				const err5 = {
					instancePath: instancePath + "/model",
					schemaPath: "#/properties/model/type",
					keyword: "type",
					params: { type: schema6.properties.model.type },
					schema: schema6.properties.model.type,
					parentSchema: schema6.properties.model,
					data: data2
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
		if (data.welcomeMessage !== void 0) {
			let data3 = data.welcomeMessage;
			if (typeof data3 !== "string" && data3 !== null) {
				const err6 = {
					instancePath: instancePath + "/welcomeMessage",
					schemaPath: "#/properties/welcomeMessage/type",
					keyword: "type",
					params: { type: schema6.properties.welcomeMessage.type },
					schema: schema6.properties.welcomeMessage.type,
					parentSchema: schema6.properties.welcomeMessage,
					data: data3
				};
				if (vErrors === null) vErrors = [err6];
				else vErrors.push(err6);
				errors++;
			}
		}
		if (data.prompt !== void 0) {
			let data4 = data.prompt;
			if (typeof data4 !== "string" && data4 !== null) {
				const err7 = {
					instancePath: instancePath + "/prompt",
					schemaPath: "#/properties/prompt/type",
					keyword: "type",
					params: { type: schema6.properties.prompt.type },
					schema: schema6.properties.prompt.type,
					parentSchema: schema6.properties.prompt,
					data: data4
				};
				if (vErrors === null) vErrors = [err7];
				else vErrors.push(err7);
				errors++;
			}
		}
		if (data.mcpServers !== void 0) {
			if (!validate27(data.mcpServers, {
				instancePath: instancePath + "/mcpServers",
				parentData: data,
				parentDataProperty: "mcpServers",
				rootData
			})) {
				vErrors = vErrors === null ? validate27.errors : vErrors.concat(validate27.errors);
				errors = vErrors.length;
			}
		}
		if (data.includeMcpJson !== void 0) {
			let data6 = data.includeMcpJson;
			if (typeof data6 !== "boolean") {
				const err8 = {
					instancePath: instancePath + "/includeMcpJson",
					schemaPath: "#/properties/includeMcpJson/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema6.properties.includeMcpJson.type,
					parentSchema: schema6.properties.includeMcpJson,
					data: data6
				};
				if (vErrors === null) vErrors = [err8];
				else vErrors.push(err8);
				errors++;
			}
		}
		if (data.systemPrompt !== void 0) {
			let data7 = data.systemPrompt;
			if (typeof data7 !== "string" && data7 !== null) {
				const err9 = {
					instancePath: instancePath + "/systemPrompt",
					schemaPath: "#/properties/systemPrompt/type",
					keyword: "type",
					params: { type: schema6.properties.systemPrompt.type },
					schema: schema6.properties.systemPrompt.type,
					parentSchema: schema6.properties.systemPrompt,
					data: data7
				};
				if (vErrors === null) vErrors = [err9];
				else vErrors.push(err9);
				errors++;
			}
		}
		if (data.tools !== void 0) {
			let data8 = data.tools;
			if (Array.isArray(data8)) {
				const len0 = data8.length;
				for (let i0 = 0; i0 < len0; i0++) {
					let data9 = data8[i0];
					if (typeof data9 !== "string") {
						const err10 = {
							instancePath: instancePath + "/tools/" + i0,
							schemaPath: "#/properties/tools/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema6.properties.tools.items.type,
							parentSchema: schema6.properties.tools.items,
							data: data9
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			} else {
				const err11 = {
					instancePath: instancePath + "/tools",
					schemaPath: "#/properties/tools/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema6.properties.tools.type,
					parentSchema: schema6.properties.tools,
					data: data8
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.allowedTools !== void 0) {
			let data10 = data.allowedTools;
			if (Array.isArray(data10)) {
				const len1 = data10.length;
				for (let i1 = 0; i1 < len1; i1++) {
					let data11 = data10[i1];
					if (typeof data11 !== "string") {
						const err12 = {
							instancePath: instancePath + "/allowedTools/" + i1,
							schemaPath: "#/properties/allowedTools/items/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema6.properties.allowedTools.items.type,
							parentSchema: schema6.properties.allowedTools.items,
							data: data11
						};
						if (vErrors === null) vErrors = [err12];
						else vErrors.push(err12);
						errors++;
					}
				}
			} else {
				const err13 = {
					instancePath: instancePath + "/allowedTools",
					schemaPath: "#/properties/allowedTools/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema6.properties.allowedTools.type,
					parentSchema: schema6.properties.allowedTools,
					data: data10
				};
				if (vErrors === null) vErrors = [err13];
				else vErrors.push(err13);
				errors++;
			}
		}
		if (data.toolAliases !== void 0) {
			let data12 = data.toolAliases;
			if (data12 && typeof data12 == "object" && !Array.isArray(data12)) for (const key1 in data12) {
				let data13 = data12[key1];
				if (typeof data13 !== "string") {
					const err14 = {
						instancePath: instancePath + "/toolAliases/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/toolAliases/additionalProperties/type",
						keyword: "type",
						params: { type: "string" },
						schema: schema6.properties.toolAliases.additionalProperties.type,
						parentSchema: schema6.properties.toolAliases.additionalProperties,
						data: data13
					};
					if (vErrors === null) vErrors = [err14];
					else vErrors.push(err14);
					errors++;
				}
			}
			else {
				const err15 = {
					instancePath: instancePath + "/toolAliases",
					schemaPath: "#/properties/toolAliases/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema6.properties.toolAliases.type,
					parentSchema: schema6.properties.toolAliases,
					data: data12
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
		}
		if (data.toolsSettings !== void 0) {
			if (!validate30(data.toolsSettings, {
				instancePath: instancePath + "/toolsSettings",
				parentData: data,
				parentDataProperty: "toolsSettings",
				rootData
			})) {
				vErrors = vErrors === null ? validate30.errors : vErrors.concat(validate30.errors);
				errors = vErrors.length;
			}
		}
		if (data.useLegacyMcpJson !== void 0) {
			let data15 = data.useLegacyMcpJson;
			if (typeof data15 !== "boolean") {
				const err16 = {
					instancePath: instancePath + "/useLegacyMcpJson",
					schemaPath: "#/properties/useLegacyMcpJson/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema6.properties.useLegacyMcpJson.type,
					parentSchema: schema6.properties.useLegacyMcpJson,
					data: data15
				};
				if (vErrors === null) vErrors = [err16];
				else vErrors.push(err16);
				errors++;
			}
		}
		if (data.resources !== void 0) {
			if (!validate61(data.resources, {
				instancePath: instancePath + "/resources",
				parentData: data,
				parentDataProperty: "resources",
				rootData
			})) {
				vErrors = vErrors === null ? validate61.errors : vErrors.concat(validate61.errors);
				errors = vErrors.length;
			}
		}
		if (data.hooks !== void 0) {
			let data17 = data.hooks;
			if (data17 && typeof data17 == "object" && !Array.isArray(data17)) {
				for (const key2 in data17) if (!(key2 === "agentSpawn" || key2 === "userPromptSubmit" || key2 === "preToolUse" || key2 === "postToolUse" || key2 === "stop")) {
					const err17 = {
						instancePath: instancePath + "/hooks/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/hooks/additionalProperties/not",
						keyword: "not",
						params: {},
						schema: schema6.properties.hooks.additionalProperties.not,
						parentSchema: schema6.properties.hooks.additionalProperties,
						data: data17[key2]
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (data17.agentSpawn !== void 0) {
					if (!validate63(data17.agentSpawn, {
						instancePath: instancePath + "/hooks/agentSpawn",
						parentData: data17,
						parentDataProperty: "agentSpawn",
						rootData
					})) {
						vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
						errors = vErrors.length;
					}
				}
				if (data17.userPromptSubmit !== void 0) {
					if (!validate63(data17.userPromptSubmit, {
						instancePath: instancePath + "/hooks/userPromptSubmit",
						parentData: data17,
						parentDataProperty: "userPromptSubmit",
						rootData
					})) {
						vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
						errors = vErrors.length;
					}
				}
				if (data17.preToolUse !== void 0) {
					if (!validate63(data17.preToolUse, {
						instancePath: instancePath + "/hooks/preToolUse",
						parentData: data17,
						parentDataProperty: "preToolUse",
						rootData
					})) {
						vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
						errors = vErrors.length;
					}
				}
				if (data17.postToolUse !== void 0) {
					if (!validate63(data17.postToolUse, {
						instancePath: instancePath + "/hooks/postToolUse",
						parentData: data17,
						parentDataProperty: "postToolUse",
						rootData
					})) {
						vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
						errors = vErrors.length;
					}
				}
				if (data17.stop !== void 0) {
					if (!validate63(data17.stop, {
						instancePath: instancePath + "/hooks/stop",
						parentData: data17,
						parentDataProperty: "stop",
						rootData
					})) {
						vErrors = vErrors === null ? validate63.errors : vErrors.concat(validate63.errors);
						errors = vErrors.length;
					}
				}
			} else {
				const err18 = {
					instancePath: instancePath + "/hooks",
					schemaPath: "#/properties/hooks/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema6.properties.hooks.type,
					parentSchema: schema6.properties.hooks,
					data: data17
				};
				if (vErrors === null) vErrors = [err18];
				else vErrors.push(err18);
				errors++;
			}
		}
		if (data.keyboardShortcut !== void 0) {
			let data24 = data.keyboardShortcut;
			if (typeof data24 !== "string" && data24 !== null) {
				const err19 = {
					instancePath: instancePath + "/keyboardShortcut",
					schemaPath: "#/properties/keyboardShortcut/type",
					keyword: "type",
					params: { type: schema6.properties.keyboardShortcut.type },
					schema: schema6.properties.keyboardShortcut.type,
					parentSchema: schema6.properties.keyboardShortcut,
					data: data24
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
			schema: schema6.type,
			parentSchema: schema6,
			data
		};
		if (vErrors === null) vErrors = [err20];
		else vErrors.push(err20);
		errors++;
	}
	validate21.errors = vErrors;
	return errors === 0;
}

exports.default = agent_v2_default;
exports.validate = validate;