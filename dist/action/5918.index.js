"use strict";
exports.id = 5918;
exports.ids = [5918];
exports.modules = {

/***/ 45918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSessionRecords: () => (/* binding */ readSessionRecords)
/* harmony export */ });
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68135);

const REFUSED = /Blocked by a permission rule|permission request failed before|arguments supplied are forbidden/;
/** A person or a hook said no, which tells nothing of the agent's rules. */
const DECLINED = /denied by the user|intercepted by PreToolUse hooks|PreToolHook blocked/;
const MOST_RESULT_CHARACTERS = 400;
/** The calls of one file. A call's outcome may follow at any time, so all are reported at its end. */
class OpenCalls {
    listener;
    #calls = new Map();
    #last = '';
    constructor(listener) {
        this.listener = listener;
    }
    /** A call is written again whenever its status changes. */
    open(id, call) {
        this.#last = id ?? `call ${this.#calls.size}`;
        if (!this.#calls.has(this.#last))
            this.#calls.set(this.#last, { report: this.listener.onCall(call), outcome: 'ran' });
    }
    /** An undefined outcome means that a person or a hook declined the call. That is final, and it is not reported. */
    end(id, outcome) {
        const call = this.#calls.get(id ?? this.#last);
        if (call)
            call.outcome = call.outcome && outcome;
    }
    /** Only a failure is read, since the text of a success may be any file's. */
    fail(id, result) {
        const text = JSON.stringify(result ?? '').slice(0, MOST_RESULT_CHARACTERS);
        if (DECLINED.test(text))
            this.end(id, undefined);
        else if (REFUSED.test(text))
            this.end(id, 'refused');
    }
    reportAll() {
        for (const { report, outcome } of this.#calls.values())
            if (outcome)
                report(outcome);
    }
}
function readV3Row(row, session, calls) {
    const payload = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__.at)(row, 'payload');
    const [type, id, tool] = ['type', 'toolCallId', 'toolName'].map((key) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(payload, key));
    const meta = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__.at)(payload, '_meta', 'kiro') ?? (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__.at)(row, '_meta', 'kiro');
    if (type === 'tool_call' && tool !== undefined) {
        const [agent, time] = [(0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(meta, 'agentMode') ?? session.agent, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(row, 'timestamp') ?? session.time];
        calls.open(id, { ...session, agent, time, tool, input: (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__.at)(payload, 'args') });
    }
    if (type === 'interaction_resolved')
        calls.end(id, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(payload, 'selectedOption')?.endsWith('accept') ? 'approved' : undefined);
    if (type === 'tool_result' && (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__.at)(payload, 'success') !== true)
        calls.fail(id, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__.at)(payload, 'content'));
    if ((0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__.at)(meta, 'policyDenial') !== undefined || (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(payload, 'status') === 'denied')
        calls.end(id, 'refused');
}
function readV2Row(row, session, calls) {
    for (const item of (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsAt */ .Ct)(row, 'data', 'content')) {
        const data = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__.at)(item, 'data') ?? item;
        const [kind, id, tool] = [(0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(item, 'kind'), (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(data, 'toolUseId'), (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(data, 'name')];
        if (kind === 'toolUse' && tool !== undefined)
            calls.open(id, { ...session, tool, input: (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__.at)(data, 'input') });
        if (kind === 'toolResult' && !/^success$/i.test((0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(data, 'status') ?? ''))
            calls.fail(id, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__.at)(data, 'content'));
    }
}
const timeIn = (data) => ['updated_at', 'lastModifiedAt', 'created_at', 'createdAt'].map((key) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(data, key)).find(Boolean);
/** A delegate runs under its parent's allows, so its calls count for the parent. */
function v3Sessions(store, listener) {
    const below = (folder) => store.names(folder).map((name) => `${folder}/${name}`);
    return below('sessions')
        .flatMap(below)
        .flatMap((path) => {
        const data = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonIn */ .Yf)(store.text(`${path}/session.json`) ?? '');
        const [folder] = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsAt */ .Ct)(data, 'workspacePaths');
        const agent = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(data, 'agentMode');
        if (typeof folder !== 'string' || agent === undefined || !listener.isHere(folder))
            return [];
        const session = { session: path.replace(/.*\//, ''), engine: 'v3', agent, folder, time: timeIn(data) };
        return [{ session, files: [`${path}/messages.jsonl`, ...below(`${path}/sub-executions`)] }];
    });
}
function v2Sessions(store, listener) {
    return store.names('sessions/cli').flatMap((name) => {
        const data = name.endsWith('.json') ? (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonIn */ .Yf)(store.text(`sessions/cli/${name}`) ?? '') : undefined;
        const folder = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(data, 'cwd') ?? (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(data, 'session_state', 'cwd');
        const agent = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .textAt */ .$6)(data, 'session_state', 'agent_name');
        if (folder === undefined || agent === undefined || !listener.isHere(folder))
            return [];
        const session = { session: name.replace(/\.json$/, ''), engine: 'v2', agent, folder, time: timeIn(data) };
        return [{ session, files: [`sessions/cli/${name}l`] }];
    });
}
const readSessionRecords = async (store, listener) => {
    for (const { session, files } of [...v3Sessions(store, listener), ...v2Sessions(store, listener)]) {
        const readRow = session.engine === 'v3' ? readV3Row : readV2Row;
        for (const file of files.filter((name) => name.endsWith('.jsonl'))) {
            const calls = new OpenCalls(listener);
            await store.eachLine(file, (line) => {
                const row = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonIn */ .Yf)(line);
                if (row === undefined)
                    listener.onUnreadable();
                else
                    readRow(row, session, calls);
            });
            calls.reportAll();
        }
    }
};


/***/ })

};
;