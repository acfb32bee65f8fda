Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/hooks.js
const validate = validate87;
var hooks_default = validate87;
const schema29 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "Kiro hooks (.kiro/hooks/*.json)",
	"type": "object",
	"errorMessage": "A hook file is `{\"version\": \"v1\", \"hooks\": [{\"name\", \"trigger\", \"action\"}]}`.",
	"required": ["version", "hooks"],
	"properties": {
		"$schema": {},
		"version": { "const": "v1" },
		"description": {},
		"hooks": {
			"type": "array",
			"items": { "$ref": "#/definitions/hook" },
			"minItems": 1
		}
	},
	"additionalProperties": false,
	"definitions": { "hook": {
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
	} }
};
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
function validate88(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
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
	validate88.errors = vErrors;
	return errors === 0;
}
function validate87(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.version === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "version" },
				schema: schema29.required,
				parentSchema: schema29,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.hooks === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "hooks" },
				schema: schema29.required,
				parentSchema: schema29,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		for (const key0 in data) if (!(key0 === "$schema" || key0 === "version" || key0 === "description" || key0 === "hooks")) {
			const err2 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema29,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.version !== void 0) {
			let data0 = data.version;
			if ("v1" !== data0) {
				const err3 = {
					instancePath: instancePath + "/version",
					schemaPath: "#/properties/version/const",
					keyword: "const",
					params: { allowedValue: "v1" },
					schema: "v1",
					parentSchema: schema29.properties.version,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.hooks !== void 0) {
			let data1 = data.hooks;
			if (Array.isArray(data1)) {
				if (data1.length < 1) {
					const err4 = {
						instancePath: instancePath + "/hooks",
						schemaPath: "#/properties/hooks/minItems",
						keyword: "minItems",
						params: { limit: 1 },
						schema: 1,
						parentSchema: schema29.properties.hooks,
						data: data1
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				const len0 = data1.length;
				for (let i0 = 0; i0 < len0; i0++) if (!validate88(data1[i0], {
					instancePath: instancePath + "/hooks/" + i0,
					parentData: data1,
					parentDataProperty: i0,
					rootData
				})) {
					vErrors = vErrors === null ? validate88.errors : vErrors.concat(validate88.errors);
					errors = vErrors.length;
				}
			} else {
				const err5 = {
					instancePath: instancePath + "/hooks",
					schemaPath: "#/properties/hooks/type",
					keyword: "type",
					params: { type: "array" },
					schema: schema29.properties.hooks.type,
					parentSchema: schema29.properties.hooks,
					data: data1
				};
				if (vErrors === null) vErrors = [err5];
				else vErrors.push(err5);
				errors++;
			}
		}
	} else {
		const err6 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema29.type,
			parentSchema: schema29,
			data
		};
		if (vErrors === null) vErrors = [err6];
		else vErrors.push(err6);
		errors++;
	}
	validate87.errors = vErrors;
	return errors === 0;
}

exports.default = hooks_default;
exports.validate = validate;