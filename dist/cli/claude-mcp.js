Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// src/syntax/validators.generated/claude-mcp.js
const validate = validate94;
var claude_mcp_default = validate94;
const schema33 = {
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "Claude Code servers (.mcp.json)",
	"type": "object",
	"properties": {
		"$schema": true,
		"mcpServers": {
			"type": "object",
			"additionalProperties": {
				"type": "object",
				"properties": {
					"command": { "type": "string" },
					"args": {
						"type": "array",
						"items": { "type": "string" }
					},
					"url": { "type": "string" },
					"env": { "type": "object" },
					"headers": { "type": "object" },
					"type": true,
					"headersHelper": true,
					"oauth": true,
					"timeout": true,
					"alwaysLoad": true
				},
				"additionalProperties": false
			}
		}
	},
	"additionalProperties": false
};
const func2 = Object.prototype.hasOwnProperty;
function validate94(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
	let vErrors = null;
	let errors = 0;
	if (data && typeof data == "object" && !Array.isArray(data)) {
		for (const key0 in data) if (!(key0 === "$schema" || key0 === "mcpServers")) {
			const err0 = {
				instancePath,
				schemaPath: "#/additionalProperties",
				keyword: "additionalProperties",
				params: { additionalProperty: key0 },
				schema: false,
				parentSchema: schema33,
				data
			};
			if (vErrors === null) vErrors = [err0];
			else vErrors.push(err0);
			errors++;
		}
		if (data.mcpServers !== void 0) {
			let data0 = data.mcpServers;
			if (data0 && typeof data0 == "object" && !Array.isArray(data0)) for (const key1 in data0) {
				let data1 = data0[key1];
				if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
					for (const key2 in data1) if (!func2.call(schema33.properties.mcpServers.additionalProperties.properties, key2)) {
						const err1 = {
							instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
							schemaPath: "#/properties/mcpServers/additionalProperties/additionalProperties",
							keyword: "additionalProperties",
							params: { additionalProperty: key2 },
							schema: false,
							parentSchema: schema33.properties.mcpServers.additionalProperties,
							data: data1
						};
						if (vErrors === null) vErrors = [err1];
						else vErrors.push(err1);
						errors++;
					}
					if (data1.command !== void 0) {
						let data2 = data1.command;
						if (typeof data2 !== "string") {
							const err2 = {
								instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/command",
								schemaPath: "#/properties/mcpServers/additionalProperties/properties/command/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema33.properties.mcpServers.additionalProperties.properties.command.type,
								parentSchema: schema33.properties.mcpServers.additionalProperties.properties.command,
								data: data2
							};
							if (vErrors === null) vErrors = [err2];
							else vErrors.push(err2);
							errors++;
						}
					}
					if (data1.args !== void 0) {
						let data3 = data1.args;
						if (Array.isArray(data3)) {
							const len0 = data3.length;
							for (let i0 = 0; i0 < len0; i0++) {
								let data4 = data3[i0];
								if (typeof data4 !== "string") {
									const err3 = {
										instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/args/" + i0,
										schemaPath: "#/properties/mcpServers/additionalProperties/properties/args/items/type",
										keyword: "type",
										params: { type: "string" },
										schema: schema33.properties.mcpServers.additionalProperties.properties.args.items.type,
										parentSchema: schema33.properties.mcpServers.additionalProperties.properties.args.items,
										data: data4
									};
									if (vErrors === null) vErrors = [err3];
									else vErrors.push(err3);
									errors++;
								}
							}
						} else {
							const err4 = {
								instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/args",
								schemaPath: "#/properties/mcpServers/additionalProperties/properties/args/type",
								keyword: "type",
								params: { type: "array" },
								schema: schema33.properties.mcpServers.additionalProperties.properties.args.type,
								parentSchema: schema33.properties.mcpServers.additionalProperties.properties.args,
								data: data3
							};
							if (vErrors === null) vErrors = [err4];
							else vErrors.push(err4);
							errors++;
						}
					}
					if (data1.url !== void 0) {
						let data5 = data1.url;
						if (typeof data5 !== "string") {
							const err5 = {
								instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/url",
								schemaPath: "#/properties/mcpServers/additionalProperties/properties/url/type",
								keyword: "type",
								params: { type: "string" },
								schema: schema33.properties.mcpServers.additionalProperties.properties.url.type,
								parentSchema: schema33.properties.mcpServers.additionalProperties.properties.url,
								data: data5
							};
							if (vErrors === null) vErrors = [err5];
							else vErrors.push(err5);
							errors++;
						}
					}
					if (data1.env !== void 0) {
						let data6 = data1.env;
						if (!(data6 && typeof data6 == "object" && !Array.isArray(data6))) {
							const err6 = {
								instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/env",
								schemaPath: "#/properties/mcpServers/additionalProperties/properties/env/type",
								keyword: "type",
								params: { type: "object" },
								schema: schema33.properties.mcpServers.additionalProperties.properties.env.type,
								parentSchema: schema33.properties.mcpServers.additionalProperties.properties.env,
								data: data6
							};
							if (vErrors === null) vErrors = [err6];
							else vErrors.push(err6);
							errors++;
						}
					}
					if (data1.headers !== void 0) {
						let data7 = data1.headers;
						if (!(data7 && typeof data7 == "object" && !Array.isArray(data7))) {
							const err7 = {
								instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/headers",
								schemaPath: "#/properties/mcpServers/additionalProperties/properties/headers/type",
								keyword: "type",
								params: { type: "object" },
								schema: schema33.properties.mcpServers.additionalProperties.properties.headers.type,
								parentSchema: schema33.properties.mcpServers.additionalProperties.properties.headers,
								data: data7
							};
							if (vErrors === null) vErrors = [err7];
							else vErrors.push(err7);
							errors++;
						}
					}
				} else {
					const err8 = {
						instancePath: instancePath + "/mcpServers/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),
						schemaPath: "#/properties/mcpServers/additionalProperties/type",
						keyword: "type",
						params: { type: "object" },
						schema: schema33.properties.mcpServers.additionalProperties.type,
						parentSchema: schema33.properties.mcpServers.additionalProperties,
						data: data1
					};
					if (vErrors === null) vErrors = [err8];
					else vErrors.push(err8);
					errors++;
				}
			}
			else {
				const err9 = {
					instancePath: instancePath + "/mcpServers",
					schemaPath: "#/properties/mcpServers/type",
					keyword: "type",
					params: { type: "object" },
					schema: schema33.properties.mcpServers.type,
					parentSchema: schema33.properties.mcpServers,
					data: data0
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
			schema: schema33.type,
			parentSchema: schema33,
			data
		};
		if (vErrors === null) vErrors = [err10];
		else vErrors.push(err10);
		errors++;
	}
	validate94.errors = vErrors;
	return errors === 0;
}

exports.default = claude_mcp_default;
exports.validate = validate;