export const id = 921;
export const ids = [921];
export const modules = {

/***/ 18921:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   answerFailure: () => (/* binding */ answerFailure)
/* harmony export */ });
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7401);
/* harmony import */ var _conversation_conversation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67632);
/* harmony import */ var _messages_replies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11104);
/* harmony import */ var _task_inbox_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74465);
/* harmony import */ var _task_target_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42464);
/* harmony import */ var _api_comments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52948);
/* harmony import */ var _hearing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2187);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71402);
/* harmony import */ var _orders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(69098);
// The answer of last resort. It needs no git, no disk and no record, since any of those may be what failed.









async function placesOf(github, key) {
    const meaning = (0,_task_target_js__WEBPACK_IMPORTED_MODULE_8__/* .readKey */ .YZ)(key);
    if (meaning?.kind === 'counsel')
        return { issue: await github.issueOf(meaning.comment) };
    if (meaning?.kind === 'pull')
        return { pull: meaning.number };
    if (meaning?.kind !== 'issue')
        return {};
    const pull = await github.pullFrom((0,_task_target_js__WEBPACK_IMPORTED_MODULE_8__/* .branchOf */ .W0)({ key, round: 1 }).name, 'open').catch(() => undefined);
    return { issue: meaning.number, pull: pull?.number };
}
/** Answers the latest command of a writer, once. `heardOn` is where the run's own event took place. */
async function answerFailure(github, { key, heardOn }, { detail, log }) {
    const meaning = key === undefined ? undefined : (0,_task_target_js__WEBPACK_IMPORTED_MODULE_8__/* .readKey */ .YZ)(key);
    const { config } = (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .configOrDefaults */ .ie)(await github.file(_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .CONFIG_PATH */ .tF).catch(() => undefined));
    const short = await (0,_hearing_js__WEBPACK_IMPORTED_MODULE_5__/* .shortFormsIn */ .n6)(github, config).catch(() => (0,_hearing_js__WEBPACK_IMPORTED_MODULE_5__/* .firstShortForms */ .Ks)(config));
    const { issue, pull } = key === undefined ? {} : await placesOf(github, key);
    const found = [];
    for (const number of new Set([issue, pull, heardOn?.number].filter((each) => each !== undefined))) {
        const comments = await github.comments(number).catch(async (error) => {
            // The very thread may be what cannot be read. Its writer has just spoken, and gets the answer all the same.
            if (number === heardOn?.number)
                await (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .postComment */ .Gy)(github, number, 'failed', (0,_messages_replies_js__WEBPACK_IMPORTED_MODULE_2__/* .couldNotRun */ .Mn)('give the command again', detail, log));
            throw error;
        });
        const ours = await (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .ourComments */ .zu)(github, comments);
        const lookup = { github, config, short, handled: new Set(), ours };
        const others = number === pull || (number === heardOn?.number && heardOn.onPull)
            ? (0,_orders_js__WEBPACK_IMPORTED_MODULE_7__/* .reviewOrders */ .kP)(lookup, number, meaning?.kind !== 'pull')
            : github.events(number).then((events) => (0,_orders_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOrders */ .mG)(lookup, events));
        // `/status`, `/help` and a mistyped command are no orders, so only the event tells of them.
        const heard = comments.flatMap((comment) => {
            const command = comment.id === heardOn?.comment && (0,_hearing_js__WEBPACK_IMPORTED_MODULE_5__/* .commandIn */ .vt)(comment.body, short);
            const isOrder = !command || !['status', 'help', 'invalid'].includes(command.name);
            return isOrder ? [] : [{ ...(0,_orders_js__WEBPACK_IMPORTED_MODULE_7__/* .commentPost */ .eA)(github, comment), command, authorised: true }];
        });
        for (const order of [...heard, ...(await (0,_orders_js__WEBPACK_IMPORTED_MODULE_7__/* .commentOrders */ .FT)(lookup, comments)), ...(await others.catch(() => []))])
            found.push({ order, number, isAnswered: ours.has((0,_orders_js__WEBPACK_IMPORTED_MODULE_7__/* .failureId */ .QR)(order.id)) || ours.has((0,_conversation_conversation_js__WEBPACK_IMPORTED_MODULE_1__/* .replyId */ .o)(order.id)) });
    }
    const isThisTask = ({ id, command }) => meaning?.kind === 'counsel' ? id === (0,_orders_js__WEBPACK_IMPORTED_MODULE_7__/* .commentOrderId */ .hx)(meaning.comment) : !meaning || command.name !== 'magi';
    const last = found
        .filter(({ order }) => order.authorised && isThisTask(order))
        .sort((a, b) => (0,_task_inbox_js__WEBPACK_IMPORTED_MODULE_3__/* .compareMoments */ .n1)(a.order.moment, b.order.moment))
        .at(-1);
    if (!last || last.isAnswered)
        return;
    const links = (0,_links_js__WEBPACK_IMPORTED_MODULE_6__/* .githubLinks */ .R)({ url: github.url, issue: last.number, short });
    const { name } = last.order.command;
    // Any other command still waits in the conversation, or has begun, and the next run carries it out.
    const again = ['verify', 'review', 'cancel', 'status', 'help'].find((each) => each === name) ?? 'retry';
    const next = name === 'magi' ? links.command('magi', '<question>') : links.command(name === 'invalid' ? 'help' : again);
    await (0,_api_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .postComment */ .Gy)(github, last.number, (0,_orders_js__WEBPACK_IMPORTED_MODULE_7__/* .failureId */ .QR)(last.order.id), (0,_messages_replies_js__WEBPACK_IMPORTED_MODULE_2__/* .couldNotRun */ .Mn)(next, detail, log));
}


/***/ })

};
