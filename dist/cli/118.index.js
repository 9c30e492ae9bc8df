export const id = 118;
export const ids = [118];
export const modules = {

/***/ 5118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cleanup: () => (/* binding */ cleanup),
/* harmony export */   list: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var _git_record_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6663);
/* harmony import */ var _git_remote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(668);
/* harmony import */ var _messages_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1554);
/* harmony import */ var _messages_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7821);
/* harmony import */ var _task_fold_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(950);
/* harmony import */ var _task_spend_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9209);
/* harmony import */ var _task_state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5340);
/* harmony import */ var _terminal_plain_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1216);
/* harmony import */ var _terminal_result_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1679);
/* harmony import */ var _cli_local_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8304);










const DAY_MS = 86_400_000;
/** Newest first. A record that cannot be read is named, and otherwise left alone. */
async function readAll(local, remote) {
    const tips = [...(await remote.tips([`${_git_record_js__WEBPACK_IMPORTED_MODULE_9__/* .RECORDS */ .ft}*`]))];
    const names = tips.map(([, commit]) => `${commit}:events.jsonl`);
    const sizes = await local.repository.sizes(names);
    for (const [at, [ref]] of tips.entries())
        if (sizes[at] === undefined)
            await remote.fetch(ref);
    const logs = await local.repository.blobs(names);
    const states = tips.flatMap(([ref], at) => {
        const state = (0,_task_fold_js__WEBPACK_IMPORTED_MODULE_3__/* .foldLog */ .e)(ref.slice(_git_record_js__WEBPACK_IMPORTED_MODULE_9__/* .RECORDS */ .ft.length), String(logs[at] ?? ''));
        if ('entry' in state)
            process.stderr.write(`Entry ${state.entry} of ${ref} cannot be read: ${state.problem}\n`);
        return 'entry' in state || state.stage === 'new' ? [] : [state];
    });
    return states.sort((a, b) => b.updated.localeCompare(a.updated));
}
const list = () => (0,_cli_local_js__WEBPACK_IMPORTED_MODULE_8__/* .inRepository */ .y)(async (local) => {
    const states = await readAll(local, new _git_remote_js__WEBPACK_IMPORTED_MODULE_0__.Remote(local.repository, local.root));
    const tasks = states.map((state) => ({
        ...(0,_terminal_result_js__WEBPACK_IMPORTED_MODULE_7__/* .resultOf */ .B)(state),
        status: (0,_task_state_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c2)(state),
        title: state.request?.title,
        updated: state.updated,
    }));
    const rows = states.map((state) => [
        state.key,
        (0,_task_state_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c2)(state),
        state.work?.verified?.evidence.verdict ?? '-',
        state.updated.slice(0, 10),
        (0,_messages_format_js__WEBPACK_IMPORTED_MODULE_2__/* .spendLine */ .xU)((0,_task_spend_js__WEBPACK_IMPORTED_MODULE_4__/* .spendOf */ .Ii)((0,_task_spend_js__WEBPACK_IMPORTED_MODULE_4__/* .roundRuns */ .VS)(state))),
        (0,_messages_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inline */ .mG)(state.request?.title ?? '', 60),
    ]);
    const text = rows.length > 0
        ? (0,_terminal_plain_js__WEBPACK_IMPORTED_MODULE_6__/* .plain */ .p)((0,_messages_format_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Task', 'Status', 'Verdict', 'Updated', 'Spent', 'Request'], rows))
        : 'No tasks yet.';
    return { value: { tasks }, text };
});
const cleanup = (days) => (0,_cli_local_js__WEBPACK_IMPORTED_MODULE_8__/* .inRepository */ .y)(async (local) => {
    const remote = new _git_remote_js__WEBPACK_IMPORTED_MODULE_0__.Remote(local.repository, local.root);
    const [states, tips] = await Promise.all([readAll(local, remote), remote.tips(['refs/heads/ai-al-gaib/*'])]);
    const deleted = [];
    const kept = [];
    for (const state of states) {
        const branch = (0,_task_state_js__WEBPACK_IMPORTED_MODULE_5__/* .branchOf */ .W0)(state);
        const commit = tips.get(`refs/heads/${branch}`);
        const ended = ['delivered', 'cancelled', 'done'].includes((0,_task_state_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c2)(state)) && !state.claim;
        if (!commit || !ended || Date.now() - Date.parse(state.updated) < days * DAY_MS)
            continue;
        const ours = new Set(state.work?.commits);
        const unique = await local.ask('rev-list', commit, '--not', `--exclude=${branch}`, '--branches');
        if (unique?.split('\n').some((sha) => sha && !ours.has(sha)) ?? true) {
            kept.push({ branch, reason: "it holds a person's commits that are on no other branch" });
            continue;
        }
        const result = await remote.push([{ ref: `refs/heads/${branch}`, from: commit, to: undefined }]);
        if (result.outcome === 'pushed')
            deleted.push({ branch, commit });
        else
            kept.push({ branch, reason: 'it is checked out, or git refused' });
    }
    const lines = [
        ...deleted.map(({ branch, commit }) => `Deleted ${branch} (was ${commit.slice(0, 12)}). Its record can rebuild it.`),
        ...kept.map(({ branch, reason }) => `Kept ${branch}: ${reason}.`),
    ];
    return { value: { deleted, kept }, text: lines.join('\n') || 'Nothing to clean up.' };
});


/***/ })

};
