Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/legacy-hook.js
const validate = validate186;
var legacy_hook_default = validate186;
const schema54 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "Kiro IDE hook (.kiro/hooks/*.kiro.hook)",
	"type": "object",
	"required": ["when", "then"],
	"properties": {
		"$schema": {},
		"name": {},
		"shortName": {},
		"description": {},
		"version": {},
		"workspaceFolderName": {},
		"enabled": {
			"type": "boolean",
			"default": true
		},
		"when": {
			"type": "object",
			"required": ["type"],
			"properties": {
				"type": { "enum": [
					"fileEdited",
					"fileCreated",
					"fileDeleted",
					"promptSubmit",
					"agentStop",
					"preToolUse",
					"postToolUse",
					"preTaskExecution",
					"postTaskExecution",
					"sessionStart",
					"userTriggered"
				] },
				"patterns": {
					"type": "array",
					"items": { "type": "string" }
				},
				"toolTypes": {
					"type": "array",
					"items": { "type": "string" }
				}
			},
			"additionalProperties": false
		},
		"then": {
			"type": "object",
			"allOf": [{
				"if": {
					"required": ["type"],
					"properties": { "type": { "const": "runCommand" } }
				},
				"then": { "required": ["command"] }
			}],
			"required": ["type"],
			"properties": {
				"type": { "enum": ["askAgent", "runCommand"] },
				"prompt": { "type": "string" },
				"command": { "type": "string" },
				"timeout": {
					"type": "integer",
					"minimum": 0
				}
			},
			"additionalProperties": false
		}
	},
	"additionalProperties": false
};
const func2 = Object.prototype.hasOwnProperty;
function validate186(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		if (data.when === void 0) {
			const err0 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "when" },
				schema: schema54.required,
				parentSchema: schema54,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.then === void 0) {
			const err1 = {
				instancePath,
				schemaPath: "#/required",
				keyword: "required",
				params: { missingProperty: "then" },
				schema: schema54.required,
				parentSchema: schema54,
				data
			};
			if (vErrors === null) vErrors = [err1];
			else vErrors.push(err1);
			errors++;
		}
		for (const key0 in data) if (!func2.call(schema54.properties, key0)) {
			const err2 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema54,
				data
			};
			if (vErrors === null) vErrors = [err2];
			else vErrors.push(err2);
			errors++;
		}
		if (data.enabled !== void 0) {
			let data0 = data.enabled;
			if (typeof data0 !== "boolean") {
				const err3 = {
					instancePath: instancePath + "/enabled",
					schemaPath: "#/properties/enabled/type",
					keyword: "type",
					params: { type: "boolean" },
					schema: schema54.properties.enabled.type,
					parentSchema: schema54.properties.enabled,
					data: data0
				};
				if (vErrors === null) vErrors = [err3];
				else vErrors.push(err3);
				errors++;
			}
		}
		if (data.when !== void 0) {
			let data1 = data.when;
			if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
				if (data1.type === void 0) {
					const err4 = {
						instancePath: instancePath + "/when",
						schemaPath: "#/properties/when/required",
						keyword: "required",
						params: { missingProperty: "type" },
						schema: schema54.properties.when.required,
						parentSchema: schema54.properties.when,
						data: data1
					};
					if (vErrors === null) vErrors = [err4];
					else vErrors.push(err4);
					errors++;
				}
				for (const key1 in data1) if (!(key1 === "type" || key1 === "patterns" || key1 === "toolTypes")) {
					const err5 = {
						instancePath: instancePath + "/when",
						schemaPath: "#/properties/when/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key1 },
						schema: false,
						parentSchema: schema54.properties.when,
						data: data1
					};
					if (vErrors === null) vErrors = [err5];
					else vErrors.push(err5);
					errors++;
				}
				if (data1.type !== void 0) {
					let data2 = data1.type;
					if (!(data2 === "fileEdited" || data2 === "fileCreated" || data2 === "fileDeleted" || data2 === "promptSubmit" || data2 === "agentStop" || data2 === "preToolUse" || data2 === "postToolUse" || data2 === "preTaskExecution" || data2 === "postTaskExecution" || data2 === "sessionStart" || data2 === "userTriggered")) {
						const err6 = {
							instancePath: instancePath + "/when/type",
							schemaPath: "#/properties/when/properties/type/enum",
							keyword: "enum",
							params: { allowedValues: schema54.properties.when.properties.type.enum },
							schema: schema54.properties.when.properties.type.enum,
							parentSchema: schema54.properties.when.properties.type,
							data: data2
						};
						if (vErrors === null) vErrors = [err6];
						else vErrors.push(err6);
						errors++;
					}
				}
				if (data1.patterns !== void 0) {
					let data3 = data1.patterns;
					if (Array.isArray(data3)) {
						const len0 = data3.length;
						for (let i0 = 0; i0 < len0; i0++) {
							let data4 = data3[i0];
							if (typeof data4 !== "string") {
								const err7 = {
									instancePath: instancePath + "/when/patterns/" + i0,
									schemaPath: "#/properties/when/properties/patterns/items/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema54.properties.when.properties.patterns.items.type,
									parentSchema: schema54.properties.when.properties.patterns.items,
									data: data4
								};
								if (vErrors === null) vErrors = [err7];
								else vErrors.push(err7);
								errors++;
							}
						}
					} else {
						const err8 = {
							instancePath: instancePath + "/when/patterns",
							schemaPath: "#/properties/when/properties/patterns/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema54.properties.when.properties.patterns.type,
							parentSchema: schema54.properties.when.properties.patterns,
							data: data3
						};
						if (vErrors === null) vErrors = [err8];
						else vErrors.push(err8);
						errors++;
					}
				}
				if (data1.toolTypes !== void 0) {
					let data5 = data1.toolTypes;
					if (Array.isArray(data5)) {
						const len1 = data5.length;
						for (let i1 = 0; i1 < len1; i1++) {
							let data6 = data5[i1];
							if (typeof data6 !== "string") {
								const err9 = {
									instancePath: instancePath + "/when/toolTypes/" + i1,
									schemaPath: "#/properties/when/properties/toolTypes/items/type",
									keyword: "type",
									params: { type: "string" },
									schema: schema54.properties.when.properties.toolTypes.items.type,
									parentSchema: schema54.properties.when.properties.toolTypes.items,
									data: data6
								};
								if (vErrors === null) vErrors = [err9];
								else vErrors.push(err9);
								errors++;
							}
						}
					} else {
						const err10 = {
							instancePath: instancePath + "/when/toolTypes",
							schemaPath: "#/properties/when/properties/toolTypes/type",
							keyword: "type",
							params: { type: "array" },
							schema: schema54.properties.when.properties.toolTypes.type,
							parentSchema: schema54.properties.when.properties.toolTypes,
							data: data5
						};
						if (vErrors === null) vErrors = [err10];
						else vErrors.push(err10);
						errors++;
					}
				}
			} else {
				const err11 = {
					instancePath: instancePath + "/when",
					schemaPath: "#/properties/when/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema54.properties.when.type,
					parentSchema: schema54.properties.when,
					data: data1
				};
				if (vErrors === null) vErrors = [err11];
				else vErrors.push(err11);
				errors++;
			}
		}
		if (data.then !== void 0) {
			let data7 = data.then;
			const _errs19 = errors;
			let valid7 = true;
			const _errs20 = errors;
			if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
				if (data7.type === void 0 && "type") {
					const err12 = {};
					if (vErrors === null) vErrors = [err12];
					else vErrors.push(err12);
					errors++;
				} else if (data7.type !== void 0) {
					if ("runCommand" !== data7.type) {
						const err13 = {};
						if (vErrors === null) vErrors = [err13];
						else vErrors.push(err13);
						errors++;
					}
				}
			}
			var _valid0 = _errs20 === errors;
			errors = _errs19;
			if (vErrors !== null) {
				if (_errs19) vErrors.length = _errs19;
				else vErrors = null;
			}
			if (_valid0) {
				const _errs22 = errors;
				if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
					if (data7.command === void 0) {
						const err14 = {
							instancePath: instancePath + "/then",
							schemaPath: "#/properties/then/allOf/0/then/required",
							keyword: "required",
							params: { missingProperty: "command" },
							schema: schema54.properties.then.allOf[0].then.required,
							parentSchema: schema54.properties.then.allOf[0].then,
							data: data7
						};
						if (vErrors === null) vErrors = [err14];
						else vErrors.push(err14);
						errors++;
					}
				}
				var _valid0 = _errs22 === errors;
				valid7 = _valid0;
			}
			if (!valid7) {
				const err15 = {
					instancePath: instancePath + "/then",
					schemaPath: "#/properties/then/allOf/0/if",
					keyword: "if",
					params: { failingKeyword: "then" },
					schema: schema54.properties.then.allOf[0].if,
					parentSchema: schema54.properties.then.allOf[0],
					data: data7
				};
				if (vErrors === null) vErrors = [err15];
				else vErrors.push(err15);
				errors++;
			}
			if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
				if (data7.type === void 0) {
					const err16 = {
						instancePath: instancePath + "/then",
						schemaPath: "#/properties/then/required",
						keyword: "required",
						params: { missingProperty: "type" },
						schema: schema54.properties.then.required,
						parentSchema: schema54.properties.then,
						data: data7
					};
					if (vErrors === null) vErrors = [err16];
					else vErrors.push(err16);
					errors++;
				}
				for (const key2 in data7) if (!(key2 === "type" || key2 === "prompt" || key2 === "command" || key2 === "timeout")) {
					const err17 = {
						instancePath: instancePath + "/then",
						schemaPath: "#/properties/then/additionalProperties",
						keyword: "additionalProperties",
						params: { additionalProperty: key2 },
						schema: false,
						parentSchema: schema54.properties.then,
						data: data7
					};
					if (vErrors === null) vErrors = [err17];
					else vErrors.push(err17);
					errors++;
				}
				if (data7.type !== void 0) {
					let data9 = data7.type;
					if (!(data9 === "askAgent" || data9 === "runCommand")) {
						const err18 = {
							instancePath: instancePath + "/then/type",
							schemaPath: "#/properties/then/properties/type/enum",
							keyword: "enum",
							params: { allowedValues: schema54.properties.then.properties.type.enum },
							schema: schema54.properties.then.properties.type.enum,
							parentSchema: schema54.properties.then.properties.type,
							data: data9
						};
						if (vErrors === null) vErrors = [err18];
						else vErrors.push(err18);
						errors++;
					}
				}
				if (data7.prompt !== void 0) {
					let data10 = data7.prompt;
					if (typeof data10 !== "string") {
						const err19 = {
							instancePath: instancePath + "/then/prompt",
							schemaPath: "#/properties/then/properties/prompt/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema54.properties.then.properties.prompt.type,
							parentSchema: schema54.properties.then.properties.prompt,
							data: data10
						};
						if (vErrors === null) vErrors = [err19];
						else vErrors.push(err19);
						errors++;
					}
				}
				if (data7.command !== void 0) {
					let data11 = data7.command;
					if (typeof data11 !== "string") {
						const err20 = {
							instancePath: instancePath + "/then/command",
							schemaPath: "#/properties/then/properties/command/type",
							keyword: "type",
							params: { type: "string" },
							schema: schema54.properties.then.properties.command.type,
							parentSchema: schema54.properties.then.properties.command,
							data: data11
						};
						if (vErrors === null) vErrors = [err20];
						else vErrors.push(err20);
						errors++;
					}
				}
				if (data7.timeout !== void 0) {
					let data12 = data7.timeout;
					if (!(typeof data12 == "number" && !(data12 % 1) && !isNaN(data12) && isFinite(data12))) {
						const err21 = {
							instancePath: instancePath + "/then/timeout",
							schemaPath: "#/properties/then/properties/timeout/type",
							keyword: "type",
							params: { type: "integer" },
							schema: schema54.properties.then.properties.timeout.type,
							parentSchema: schema54.properties.then.properties.timeout,
							data: data12
						};
						if (vErrors === null) vErrors = [err21];
						else vErrors.push(err21);
						errors++;
					}
					if (typeof data12 == "number" && isFinite(data12)) {
						if (data12 < 0 || isNaN(data12)) {
							const err22 = {
								instancePath: instancePath + "/then/timeout",
								schemaPath: "#/properties/then/properties/timeout/minimum",
								keyword: "minimum",
								params: {
									comparison: ">=",
									limit: 0
								},
								schema: 0,
								parentSchema: schema54.properties.then.properties.timeout,
								data: data12
							};
							if (vErrors === null) vErrors = [err22];
							else vErrors.push(err22);
							errors++;
						}
					}
				}
			} else {
				const err23 = {
					instancePath: instancePath + "/then",
					schemaPath: "#/properties/then/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema54.properties.then.type,
					parentSchema: schema54.properties.then,
					data: data7
				};
				if (vErrors === null) vErrors = [err23];
				else vErrors.push(err23);
				errors++;
			}
		}
	} else {
		const err24 = {
			instancePath,
			schemaPath: "#/type",
			keyword: "type",
			params: { type: "object" },
			schema: schema54.type,
			parentSchema: schema54,
			data
		};
		if (vErrors === null) vErrors = [err24];
		else vErrors.push(err24);
		errors++;
	}
	validate186.errors = vErrors;
	return errors === 0;
}

exports.default = legacy_hook_default;
exports.validate = validate;