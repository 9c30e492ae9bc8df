export const id = 872;
export const ids = [872];
export const modules = {

/***/ 75872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyPull: () => (/* binding */ verifyPull)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 15 modules
var core = __webpack_require__(14116);
// EXTERNAL MODULE: ./src/change/permissions.ts
var permissions = __webpack_require__(89716);
// EXTERNAL MODULE: ./src/change/results.ts
var change_results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/evidence/pull.ts + 1 modules
var evidence_pull = __webpack_require__(27011);
// EXTERNAL MODULE: ./src/change/acceptance.ts
var acceptance = __webpack_require__(65705);
// EXTERNAL MODULE: ./src/change/outcome.ts
var change_outcome = __webpack_require__(86560);
// EXTERNAL MODULE: ./src/git/merge.ts
var merge = __webpack_require__(17876);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/evidence/read.ts + 41 modules
var evidence_read = __webpack_require__(13709);
;// CONCATENATED MODULE: ./src/evidence/queue.ts
// A group of a merge queue: each pull request is put on top of those before it, by a merge, a squash or a rebase.






/** The name of an entry's branch ends in its pull request and the commit that it was put on. */
const ENTRY = /\/pr-(\d+)-([\da-f]+)$/;
/** An author can write any message, so the commit must also be just what that pull request adds. */
async function pullNamedBy({ repository, remote }, { base, commit }, find) {
    const subject = await repository.text(['log', '-1', '--format=%s', commit]);
    const [, merged, squashed] = /^Merge pull request #(\d{1,9}) |\(#(\d{1,9})\)$/.exec(subject) ?? [];
    const pull = (merged ?? squashed) ? await find(Number(merged ?? squashed)) : undefined;
    if (!pull)
        return undefined;
    await remote.ensure(pull.head);
    await remote.connect(base, pull.head);
    return (await (0,merge/* mergeOf */.u)(repository, base, pull.head)).tree === (await (0,trees/* treeOf */.g7)(repository, commit)) ? pull : undefined;
}
/** Gives the commit to compare the group with, and all that the group adds to it, oldest first. */
async function fetchGroup(git, { head, ref, below, onto }, find) {
    const { repository, remote } = git;
    // An entry's branch goes when it is merged. Listed in this order, each entry is in the list or in the tip.
    const branches = await remote.tips([`refs/heads/gh-readonly-queue/${onto}/pr-*`]);
    await remote.ensure(head);
    const now = await (0,evidence_pull/* fetchTip */.mC)(git, onto, head);
    // A group that has been merged adds nothing to the tip, and would pass whatever it does.
    const { tip, parted } = now.parted === head ? { tip: below, parted: below } : now;
    await remote.ensure(tip);
    await remote.connect(tip, head);
    const numbers = new Map();
    const starts = new Set([below]);
    for (const [name, commit] of [...branches, [ref, head]]) {
        const [, number, start] = ENTRY.exec(name) ?? [];
        if (!number || !start)
            continue;
        numbers.set(commit, Number(number));
        starts.add(start);
    }
    const parts = [];
    const line = await repository.text(['rev-list', '--first-parent', '--parents', head, `^${parted}`]);
    for (const [commit = '', base = parted] of line.split('\n').map((row) => row.split(' '))) {
        const number = numbers.get(commit);
        const pull = number ? await find(number) : await pullNamedBy(git, { base, commit }, find).catch(() => undefined);
        const above = parts.at(-1);
        // A rebase gives an entry several commits, of which only the last has a branch.
        const goesOn = above && !number && !pull && !starts.has(commit) && (numbers.has(above.commit) || !above.pull);
        if (goesOn)
            above.base = base;
        else
            parts.push({ base, commit, pull });
    }
    return { tip, parts: parts.reverse() };
}
/**
 * The tip has none of the tests that a queue's earlier entries add, so comparing with it does not show their loss. This
 * runs nothing, and says whether one part of the group may have lost or weakened such a test.
 */
async function mayLoseQueuedTests(runner, { change, reading, outcomes }, { base, commit }) {
    const read = async (tip, head) => (0,evidence_read/* readChange */.pm)(runner, await (0,evidence_pull/* mergeInto */.Pz)(runner, { tip, head, terms: change.terms, grants: [] }));
    const shown = new Set(reading.findings.map(acceptance/* gistOf */.vs));
    const { findings } = await read(base, commit);
    if (findings.some((finding) => finding.severity === 'weakened' && !shown.has((0,acceptance/* gistOf */.vs)(finding))))
        return true;
    const { tests } = (0,change_outcome/* testsIn */.pu)(outcomes.head);
    if (tests.length === 0)
        return false;
    const { written, sourceOf } = await read(change.base, base);
    const ran = new Set(tests.filter(({ outcome }) => outcome !== 'skipped').map((test) => sourceOf(test)));
    return written.some((test) => !ran.has(test));
}

// EXTERNAL MODULE: ./src/github/api/payload.ts
var api_payload = __webpack_require__(46274);
// EXTERNAL MODULE: ./src/messages/replies.ts
var replies = __webpack_require__(11104);
// EXTERNAL MODULE: ./src/sandbox/hosted.ts
var hosted = __webpack_require__(9768);
// EXTERNAL MODULE: ./src/hosts/folder.ts
var folder = __webpack_require__(85423);
// EXTERNAL MODULE: ./src/async/all-done.ts
var all_done = __webpack_require__(54540);
// EXTERNAL MODULE: ./src/evidence/accepted.ts
var evidence_accepted = __webpack_require__(30676);
// EXTERNAL MODULE: ./src/evidence/reports.ts
var reports = __webpack_require__(96790);
// EXTERNAL MODULE: ./src/evidence/shell.ts + 8 modules
var shell = __webpack_require__(31656);
// EXTERNAL MODULE: ./src/evidence/worktrees.ts + 10 modules
var evidence_worktrees = __webpack_require__(84923);
// EXTERNAL MODULE: ./src/steps/preflight.ts
var preflight = __webpack_require__(31464);
;// CONCATENATED MODULE: ./src/hosts/one-off.ts
// Runs checks with no task and no record.








/** What this machine lacks for running under these terms. */
async function missingFor(machine, terms) {
    const stop = await (0,preflight/* preflight */.M)({ ...machine, sandbox: (0,shell/* shellFor */.En)(machine, terms).sandbox, configProblems: [] }, terms);
    return stop?.kind === 'not-ready' ? stop.problems : [];
}
function withRunner(machine, job) {
    const worktrees = new evidence_worktrees/* Worktrees */.p(machine.repository, machine.folder, machine.caches);
    const known = new Map();
    const remember = (result) => void known.set((0,change_results/* checkKey */.yR)(result), result);
    return job({ ...machine, worktrees, known, remember, failedBefore: new Map(), shelf: (0,reports/* shelfInMemory */.l1)() }).finally(() => worktrees.close());
}
async function verifyWith(machine, runner, pull, consents = []) {
    // The sandbox is probed meanwhile.
    const [change] = await (0,all_done/* allDone */.g)([(0,evidence_pull/* mergeInto */.Pz)(machine, pull), (0,shell/* shellFor */.En)(machine, pull.terms).sandbox.problem()]);
    const missing = await missingFor(machine, change.terms);
    if (missing.length > 0)
        throw new Error(`Nothing was run. ${missing.join(' ')}`);
    const { examination, accepted } = await (0,evidence_accepted/* examineAccepted */.x)(runner, change, consents);
    const judgement = examination.judge();
    return { evidence: examination.evidenceOf(judgement), judgement, examination, accepted };
}
const verifyOnce = (machine, pull) => withRunner(machine, (runner) => verifyWith(machine, runner, pull));

// EXTERNAL MODULE: ./src/hosts/wiring.ts + 22 modules
var wiring = __webpack_require__(64374);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/change/suites.ts
var suites = __webpack_require__(9763);
// EXTERNAL MODULE: ./src/change/terms.ts
var terms = __webpack_require__(34247);
;// CONCATENATED MODULE: ./src/change/parts.ts


const VERSION = /(?:^| )(\w+)@([\w.*/+-]+)(?= |$)/g;
const CHECK = 'check:';
/** Reads `test`, `lint & types`, `node@20` or `test node@20`. */
function readPart(text) {
    const name = text.trim().replace(/\s+/g, ' ');
    const versions = Array.from(name.matchAll(VERSION), ([, tool = '', version = '']) => [tool, version]).sort();
    const { data: toolchains } = terms/* Toolchains */.jL.safeParse(Object.fromEntries(versions));
    const rest = name.replace(VERSION, '').trim();
    const wanted = rest ? rest.split('&').map((each) => each.trim()) : [];
    if (!toolchains || /[@,]/.test(rest) || wanted.includes(''))
        throw new Error(`The part "${name}" cannot be read. Write one such as \`test\`, \`lint & types\` or \`test node@20\`. A version may be given for ${terms/* Toolchains */.jL.keyType.options.join(', ')}.`);
    return { name, wanted, toolchains };
}
const partOfChecks = (checks) => ({
    name: '',
    wanted: checks.map(({ name }) => CHECK + name),
    toolchains: {},
});
/** The head's checks, and those of the base that the change takes out. */
const checksOnEitherSide = ({ terms, baseTerms = terms }) => [
    ...terms.checks,
    ...baseTerms.checks.filter(({ name }) => !terms.checks.some((check) => check.name === name)),
];
/** The names of the checks that a part stands for. A job goes before a check of the same name. */
function checksNamedBy({ wanted }, sides) {
    const all = checksOnEitherSide(sides);
    const named = (word) => {
        const ofJob = all.filter(({ source }) => source?.job === word);
        const found = ofJob.length > 0 ? ofJob : all.filter(({ name }) => [name, CHECK + name].includes(word));
        if (found.length > 0)
            return found;
        const list = (names) => [...new Set(names)].join(', ') || 'none';
        throw new Error(`No job of CI and no check is named "${word}". The jobs that have checks: ${list(all.flatMap(({ source }) => source?.job ?? []))}. The checks: ${list(all.map(({ name }) => name))}.`);
    };
    return new Set((wanted.length > 0 ? wanted.flatMap(named) : all).map(({ name }) => name));
}
/** The change with only that part's checks, and the builds that come before them. */
function narrowedTo(part, change) {
    const { terms, baseTerms = terms } = change;
    const names = checksNamedBy(part, change);
    const withBuilds = (checks) => checks
        .slice(0, checks.findLastIndex(({ name }) => names.has(name)) + 1)
        .filter((check) => names.has(check.name) || ((0,suites/* mayBuild */.U6)(check) && !(0,suites/* testCheckOf */.cQ)([check])));
    // The sides may have their checks in another order, and each check must be compared with its partner.
    const run = new Set([terms, baseTerms].flatMap(({ checks }) => withBuilds(checks)).map(({ name }) => name));
    const only = ({ checks }) => checks.filter(({ name }) => run.has(name));
    return { ...change, terms: { ...terms, checks: only(terms) }, baseTerms: { ...baseTerms, checks: only(baseTerms) } };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/change/blame.ts
var blame = __webpack_require__(66171);
// EXTERNAL MODULE: ./src/change/judge/checks.ts
var checks = __webpack_require__(33643);
// EXTERNAL MODULE: ./src/change/test-report.ts
var test_report = __webpack_require__(91173);
// EXTERNAL MODULE: ./src/evidence/baseline.ts
var baseline = __webpack_require__(93410);
// EXTERNAL MODULE: ./src/evidence/check-runner.ts + 1 modules
var check_runner = __webpack_require__(63502);
// EXTERNAL MODULE: ./src/evidence/examine.ts + 24 modules
var examine = __webpack_require__(78282);
// EXTERNAL MODULE: ./src/evidence/stored.ts + 1 modules
var stored = __webpack_require__(4839);
;// CONCATENATED MODULE: ./src/evidence/parts.ts
// A part only measures. The job that joins the parts gives all their outcomes to the judge, as if it had run them itself.
















const Side = schemas/* array */.YOg(schemas/* object */.Ikc({ result: change_results/* CheckResult */.KP, report: test_report/* TestReport */.J.optional() }));
/** What one part has run. `ground` is the merge's tree with the terms of all the checks. */
const Measured = schemas/* object */.Ikc({ ground: schemas/* string */.YjP(), baseCommit: schemas/* string */.YjP(), base: Side, head: Side });
/** Without the toolchains, which the tree and a part's name decide. */
const groundOf = async ({ repository }, { head, terms }) => `${await (0,trees/* treeOf */.g7)(repository, head)} ${(0,check_runner/* conditionsOf */.yb)({ ...terms, toolchains: undefined })}`;
/** `unsettled` are the checks that fail by this change or were cut short, so that the part is worth running again. */
async function measurePart(runner, change, part) {
    const own = narrowedTo(part, change);
    const { reading, outcomes } = await examine/* Examination */.a.begin(runner, own, undefined, { isPart: true });
    await (0,stored/* storeResults */.m)(runner, own.head, own.terms, outcomes.head);
    const side = (all) => all.map((outcome) => ({ result: outcome.result, report: (0,change_outcome/* reportIn */.kf)(outcome) }));
    const ground = await groundOf(runner, change);
    return {
        measured: { ground, baseCommit: change.base, base: side(outcomes.base), head: side(outcomes.head) },
        // A test that this part has lost may have moved to another.
        unsettled: (0,checks/* judgeChecks */.L)(reading, outcomes, [(0,permissions/* acceptanceBy */.N$)('')]).flatMap(({ compared }) => (0,blame/* failsVerdict */.VV)(compared) ? compared.head : [compared.head, compared.base].filter(change_results/* isCutShort */.zy).slice(0, 1)),
    };
}
function notRun(checks, change, why) {
    const on = (commit) => checks.map(({ name, command }) => {
        const nothing = { tree: '', clean: true, ms: 0, output: '', refusedHosts: [] };
        return (0,change_outcome/* outcomeOf */.sG)({ ...nothing, outcome: 'no-part', why, name, command, commit }, undefined);
    });
    return { base: on(change.base), head: on(change.head) };
}
async function sidesOf(runner, change, { part, measured, store }) {
    if (measured?.ground !== (await groundOf(runner, change))) {
        const names = checksNamedBy(part, change);
        const own = change.terms.checks.filter(({ name }) => names.has(name));
        const fault = measured ? 'ran on another commit or base, or with another config' : 'gave no result';
        return notRun(own, change, `the part "${part.name}" ${fault}`);
    }
    const side = (all, commit) => all.map(({ result, report }) => (0,change_outcome/* outcomeOf */.sG)({ ...result, commit, tests: report && (0,reports/* keepReport */.kA)(runner.shelf, report) }, report));
    const head = side(measured.head, change.head);
    if (measured.baseCommit === change.base)
        return { base: side(measured.base, change.base), head };
    // In a queue, the base moves when an earlier entry is merged, and the head stays as it is.
    const known = new Map([...runner.known, ...head.map(({ result }) => [(0,change_results/* checkKey */.yR)(result), result])]);
    const own = { ...runner, known, store, toolchains: part.toolchains };
    const again = await (0,evidence_pull/* mergeInto */.Pz)(own, { ...change, tip: change.base });
    return (await examine/* Examination */.a.begin(own, narrowedTo(part, again), undefined, { isPart: true })).outcomes;
}
/** With the base run here, on the part's toolchains, if the part took a stored result for one of the checks `inDoubt`. */
async function confirmed(runner, change, part, sides, inDoubt) {
    if (!sides.base.some(({ result }) => result.storedAt && inDoubt.includes(result.name)))
        return sides;
    const own = { ...runner, store: undefined, toolchains: part.toolchains };
    const { checks } = await (0,baseline/* checkBase */.qD)(own, narrowedTo(part, await (0,evidence_pull/* mergeInto */.Pz)(own, { ...change, tip: change.base })));
    const fresh = await (0,reports/* outcomesOfKept */.pi)(runner.shelf, checks);
    return { ...sides, base: sides.base.map((outcome) => (0,change_outcome/* outcomeFor */._n)(outcome.result.name, fresh) ?? outcome) };
}
function gravityOf(name, sides) {
    const [base, head] = [sides.base, sides.head].map((side) => (0,change_outcome/* outcomeFor */._n)(name, side)?.result);
    if (!base || !head)
        return -1;
    return (0,blame/* failsVerdict */.VV)({ base, head, mustFix: false }) ? 3 : !(0,change_results/* hasRun */.gb)(head) ? 2 : Number(!(0,change_results/* isGreen */.gf)(head));
}
/** Each check's outcomes on the runner's toolchains, or else on any. Where several parts have run it, the worst counts. */
async function joined(runner, change, expected, inDoubt = []) {
    const all = [];
    for (const each of expected) {
        const isOwn = (0,external_node_util_.isDeepStrictEqual)(each.part.toolchains, runner.toolchains);
        const sides = await sidesOf(runner, change, each);
        all.push({ ...(await confirmed(runner, change, each.part, sides, inDoubt)), isOwn });
    }
    const sides = change.terms.checks.map((check) => {
        const having = all.filter(({ head }) => (0,change_outcome/* outcomeFor */._n)(check.name, head));
        const choice = having.some(({ isOwn }) => isOwn) ? having.filter(({ isOwn }) => isOwn) : having;
        const [worst] = choice.sort((one, other) => gravityOf(check.name, other) - gravityOf(check.name, one));
        return { name: check.name, ...(worst ?? notRun([check], change, 'no part names it or its job')) };
    });
    const [base, head] = [
        sides.flatMap(({ name, base: some }) => (0,change_outcome/* outcomeFor */._n)(name, some) ?? []),
        sides.flatMap(({ name, head: some }) => (0,change_outcome/* outcomeFor */._n)(name, some) ?? []),
    ];
    // A change that takes a job out of CI takes its part out of the matrix too. Its tests are still to be accounted for.
    for (const check of checksOnEitherSide(change).slice(sides.length)) {
        const { base: some } = all.find((each) => (0,change_outcome/* outcomeFor */._n)(check.name, each.base)) ??
            (await examine/* Examination */.a.begin(runner, narrowedTo(partOfChecks([check]), change))).outcomes;
        base.push(...some.filter(({ result }) => result.name === check.name));
    }
    return { base, head };
}
/** A runner that has the parts' outcomes for this change. It runs all else itself: the mixtures, and any other commit. */
async function joining(runner, change, expected) {
    const ground = await groundOf(runner, change);
    return {
        ...runner,
        async ranElsewhere(asked) {
            if ((await groundOf(runner, asked)) !== ground)
                return undefined;
            const afresh = async (names) => (await joined(runner, asked, expected, names)).base;
            return { ...(await joined(runner, asked, expected)), afresh };
        },
    };
}

// EXTERNAL MODULE: ./src/git/ancestry.ts
var ancestry = __webpack_require__(64747);
// EXTERNAL MODULE: ./src/git/ref-name.ts
var ref_name = __webpack_require__(48829);
;// CONCATENATED MODULE: ./src/evidence/push.ts
// A push has no base of its own, so one is chosen that shows what the push has brought.



/** The job stands in for CI, so a branch stays red for as long as a check fails, whichever push broke it. */
const failsPush = (evidence) => (0,change_results/* exitCodeOf */.FO)(evidence) !== 0 || !evidence.checks.every(({ head }) => (0,change_results/* isGreen */.gf)(head));
/**
 * Gives the last commit that the branch keeps of what it had. A new branch has what the default branch has. Where neither
 * tells, it is the head's parent, and a first commit is compared with itself.
 */
async function fetchPush({ repository, remote }, { before, after }, defaultBranch) {
    if (/^0+$/.test(after))
        throw new Error('This push deletes its branch, so there is nothing to check.');
    await remote.ensure(after);
    // A tag may be an object of its own.
    const head = await repository.text(['rev-parse', `${after}^{commit}`]);
    const partedFrom = async (commit) => {
        if (!commit)
            return '';
        await remote.ensure(commit);
        await remote.connect(commit, head);
        return repository.text(['merge-base', commit, head], { alsoFine: 1 });
    };
    // After a force-push, the server may no longer have the old commit.
    const parted = await partedFrom(/^0+$/.test(before) ? await remote.fetchOnce((0,ref_name/* branchRef */.M)(defaultBranch)) : before).catch(() => '');
    if (parted && parted !== head)
        return { tip: parted, head };
    const [parent] = await (0,ancestry/* parentsOf */.fY)(repository, head);
    return { tip: (await partedFrom(parent)) || head, head };
}

// EXTERNAL MODULE: ./src/messages/failures.ts
var messages_failures = __webpack_require__(37169);
// EXTERNAL MODULE: ./src/messages/format.ts
var format = __webpack_require__(47821);
;// CONCATENATED MODULE: ./src/messages/parts.ts


/** Plain text, for the log of one part. */
const partText = (unsettled) => [
    ...unsettled.map((result) => `${result.name} ${messages_failures/* OUTCOME */.vg[result.outcome]}.`),
    'This is one part. The job that joins the parts gives the verdict, with the output of what failed.',
].join(' ');
/** `toolchains` are those of the results that are shown. */
function joinedText(parts, toolchains = {}) {
    const all = `It was split into the parts ${(0,format/* names */.Dy)(parts.map((part) => part.name), 20)}.`;
    if (parts.every((part) => Object.keys(part.toolchains).length === 0))
        return all;
    const versions = Object.entries(toolchains).map((each) => (0,format/* name */.UU)(each.join('@')));
    return `${all} Shown are the results for ${versions.join(' and ') || "the machine's own toolchains"}, and no others are worse.`;
}

// EXTERNAL MODULE: ./src/text/escape.ts + 1 modules
var text_escape = __webpack_require__(85940);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/hosts/action/store.ts + 1 modules
var action_store = __webpack_require__(4259);
;// CONCATENATED MODULE: ./src/hosts/action/parts.ts
// The jobs of a split `stage: verify`. Each part hands its outcomes over in a file, which the workflow takes to the join.
















function splitOf(input) {
    const [part, parts, folder] = [input('part'), input('parts'), input('parts-path')];
    if (part && parts)
        throw new Error('A job runs one `part`, or joins the `parts`. It cannot do both.');
    if (part)
        return { part: readPart(part) };
    const names = parts.split(/[,\n]/).filter((name) => name.trim());
    if (!parts && !folder)
        return {};
    if (names.length === 0 || !folder)
        throw new Error('To join parts, give both `parts` and `parts-path`.');
    return { join: { parts: names.map(readPart), folder } };
}
const Handed = schemas/* object */.Ikc({ part: schemas/* string */.YjP(), run: schemas/* string */.YjP(), attempt: schemas/* number */.aig(), measured: Measured });
const runOf = ({ env }) => ({
    run: env.GITHUB_RUN_ID ?? '',
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || 1,
});
/** The nearest version may stand in for CI's, but not for one that a part is there to try. */
async function lackingVersions(machine, { terms }, { toolchains }) {
    const shortfalls = await (0,shell/* shellFor */.En)(machine, terms).sandbox.shortfalls(machine.signal);
    const named = Object.entries(toolchains).map((each) => each.join(' ').toLowerCase());
    return shortfalls
        .filter(({ what }) => named.includes(what.toLowerCase()))
        .map(({ what }) => `${what} is not on this machine. Install it in a step before the bot's.`);
}
async function runPart(runner, given, pull, part) {
    const machine = { ...given, toolchains: part.toolchains };
    const change = await (0,evidence_pull/* mergeInto */.Pz)(machine, pull);
    if (change.conflicts) {
        runner.log.info('The change conflicts with its base, so there is nothing to run.');
        return;
    }
    const missing = [...(await missingFor(machine, change.terms)), ...(await lackingVersions(machine, change, part))];
    if (missing.length > 0)
        throw new Error(`Nothing was run. ${missing.join(' ')}`);
    const { measured, unsettled } = await withRunner(machine, (checks) => measurePart(checks, change, part));
    const text = JSON.stringify({ part: part.name, ...runOf(runner), measured });
    await (0,action_store/* uploadFor */.h)(runner, part.name)(`part-${(0,hash/* hashOf */.q)(text).slice(0, 16)}.json`, text);
    // Red, so that "Re-run failed jobs" runs it again.
    if (unsettled.length > 0)
        core.setFailed((0,text_escape/* logLine */.BP)(partText(unsettled)));
    else
        runner.log.info(partText(unsettled));
}
/** This run's, newest first. "Re-run failed jobs" leaves a green part's file from an earlier attempt. */
async function handedOver(runner, folder) {
    const paths = (0,external_node_fs_.existsSync)(folder) ? await (0,promises_.readdir)(folder, { recursive: true }) : [];
    const all = [];
    for (const path of paths.filter((each) => /^part-\w+\.json$/.test((0,external_node_path_.basename)(each)))) {
        try {
            all.push(Handed.parse(JSON.parse(await (0,promises_.readFile)((0,external_node_path_.join)(folder, path), 'utf8'))));
        }
        catch (error) {
            // An earlier attempt's file must not stand in for it.
            throw new Error(`${path} is not a part's result. Press "Re-run all jobs".`, { cause: error });
        }
    }
    const { run, attempt } = runOf(runner);
    return all.filter((each) => each.run === run && each.attempt <= attempt).sort((a, b) => b.attempt - a.attempt);
}
async function expectedParts(runner, { parts, folder }, storeOf) {
    const handed = await handedOver(runner, folder);
    const unlisted = handed.find(({ part }) => !parts.some(({ name }) => name === part));
    if (unlisted)
        throw new Error(`The part "${unlisted.part}" has run, and is not among the \`parts\`. Add it there.`);
    return parts.map((part) => ({
        part,
        measured: handed.find((each) => each.part === part.name)?.measured,
        store: storeOf(part),
    }));
}
const parts_gravityOf = (evidence) => [
    evidence.verdict !== 'verified',
    failsPush(evidence),
    (0,change_results/* exitCodeOf */.FO)(evidence) !== 0,
    evidence.verdict === 'failing',
].lastIndexOf(true);
/** The change is judged once for each choice of toolchains, and the worst result stands. Only that gets a proof. */
async function joinParts(runner, pull, expected, verify) {
    const runners = new Map();
    const testsOf = ({ measured }) => measured?.head.filter(({ report }) => report).length ?? 0;
    // Of results that are as good, the first stands, and its mixtures must run on a toolchain that the tests ran on.
    for (const { part } of expected.toSorted((one, other) => testsOf(other) - testsOf(one))) {
        const own = { ...runner, toolchains: part.toolchains };
        const change = await (0,evidence_pull/* mergeInto */.Pz)(own, pull);
        if (change.conflicts)
            return verify(runner, pull);
        runners.set(JSON.stringify(part.toolchains), await joining(own, change, expected));
    }
    const results = [];
    for (const own of runners.values()) {
        const quick = runners.size > 1 && (await verify(own, { ...pull, terms: { ...pull.terms, crossRuns: false } }));
        // Only a mixture shows that a lost test went with its code.
        const isFinal = !quick || (0,change_results/* awaitsAcceptance */.ls)(quick.evidence);
        results.push({ own, isFinal, result: isFinal ? await verify(own, pull) : quick });
    }
    const worst = results.reduce((a, b) => (parts_gravityOf(b.result.evidence) > parts_gravityOf(a.result.evidence) ? b : a));
    const result = worst.isFinal ? worst.result : await verify(worst.own, pull);
    const missed = [result, ...results.map((each) => each.result)].flatMap(({ judgement }) => judgement.notRun);
    const notRun = [...new Map(missed.map((each) => [JSON.stringify(each), each])).values()];
    return { ...result, evidence: { ...result.evidence, notRun }, judgement: { ...result.judgement, notRun } };
}

// EXTERNAL MODULE: ./src/hosts/action/prepare.ts + 2 modules
var action_prepare = __webpack_require__(97138);
// EXTERNAL MODULE: ./src/change/proof.ts
var change_proof = __webpack_require__(78218);
// EXTERNAL MODULE: ./src/github/conversation/hearing.ts
var hearing = __webpack_require__(2187);
// EXTERNAL MODULE: ./src/github/conversation/links.ts
var conversation_links = __webpack_require__(71402);
// EXTERNAL MODULE: ./src/change/gaps.ts
var change_gaps = __webpack_require__(93427);
// EXTERNAL MODULE: ./src/change/test-edits.ts
var test_edits = __webpack_require__(85378);
// EXTERNAL MODULE: ./src/change/test-id.ts
var test_id = __webpack_require__(19058);
// EXTERNAL MODULE: ./src/change/test-lists.ts
var test_lists = __webpack_require__(22938);
// EXTERNAL MODULE: ./src/messages/proof.ts
var messages_proof = __webpack_require__(9186);
// EXTERNAL MODULE: ./src/messages/tests.ts
var messages_tests = __webpack_require__(14285);
;// CONCATENATED MODULE: ./src/messages/annotations.ts










/** GitHub shows ten of each level for one step. */
const MOST = 10;
const GAP_TITLES = {
    notice: 'Gap: worth a look',
    fault: 'Gap: a fault that no test notices',
    unrun: 'Gap: code that no test runs',
};
/** `read` gives a file of the head. */
async function annotationsFor({ findings, checks, tests, proof, notRun, gaps }, read) {
    const placeOf = async (test) => {
        const text = test?.file && (await read(test.file));
        return { file: test?.file, startLine: text ? (0,test_edits/* lineOfTitle */.ey)(text, (0,test_id/* titleOf */.Gg)(test)) : undefined };
    };
    const all = findings.map(({ severity, permitted, file, line, reason, check }) => ({
        level: severity === 'changed' ? 'notice' : permitted ? 'warning' : 'error',
        title: check ? 'The checks were changed' : `A test was ${severity}`,
        text: reason,
        file,
        startLine: line,
    }));
    for (const { kind, file, line, reason } of gaps.slice(0, change_gaps/* MOST_GAPS */.I))
        all.push({ level: 'warning', title: GAP_TITLES[kind], text: (0,text_escape/* clip */.$Q)(reason, 1_000), file, startLine: line });
    const onTests = async (level, title, some) => {
        for (const test of some.slice(0, MOST))
            all.push({
                level,
                title,
                text: `${test.name}\n${(0,text_escape/* clip */.$Q)(test.failure?.message ?? '', 1_000)}`,
                ...(await placeOf(test)),
            });
    };
    const failures = [...tests.broken, ...tests.failing];
    await onTests('error', 'A test fails', failures);
    await onTests('warning', "The base's version of this test fails on the new code", tests.altered);
    if (tests.lost.length > 0) {
        const lost = (0,test_lists/* sampleOf */.uV)(tests.lost.map(({ name }) => name));
        all.push({ level: 'error', title: 'Tests no longer run', text: (0,messages_tests/* testNames */.ld)(lost, String) });
    }
    for (const { head } of failures.length > 0 ? [] : checks.filter(blame/* failsVerdict */.VV))
        all.push({
            level: 'error',
            title: 'A check fails',
            text: `${head.name} ${messages_failures/* OUTCOME */.vg[head.outcome]}.\n${(0,text_escape/* clip */.$Q)(head.output, 2_000)}`,
        });
    if (notRun.length > 0) {
        const text = notRun.slice(0, MOST).map(({ what, why }) => `${(0,text_escape/* clip */.$Q)(what, 200)} (${why})`);
        all.push({ level: 'warning', title: 'Not run', text: text.join('\n') });
    }
    if (checks.length > 0 && ['none', 'weak'].includes((0,change_proof/* levelOf */.In)(proof))) {
        const place = await placeOf(tests.fixed.find(({ name }) => name === proof.example?.name));
        all.push({ level: 'warning', title: `Proof: ${(0,change_proof/* levelOf */.In)(proof)}`, text: (0,messages_proof/* proofInShort */.m0)(proof), ...place });
    }
    return all;
}

// EXTERNAL MODULE: ./src/messages/evidence.ts
var messages_evidence = __webpack_require__(94471);
// EXTERNAL MODULE: ./src/messages/inspection.ts + 1 modules
var inspection = __webpack_require__(38784);
// EXTERNAL MODULE: ./src/messages/gaps.ts
var gaps = __webpack_require__(31483);
;// CONCATENATED MODULE: ./src/messages/push.ts



const pushText = (links, evidence) => (0,format/* paragraphs */.qN)((0,messages_evidence/* heading */.R_)(evidence), `This is about the push of ${links.commit(evidence.head)}, compared with ${links.commit(evidence.base)}. Every check must pass. A push has permission to weaken tests, since that is asked on the pull request.`, (0,messages_evidence/* checkTable */.Dv)(evidence, links), (0,messages_evidence/* noticesText */.lo)(evidence, links), (0,gaps/* whereToLook */.iX)(evidence, links), (0,messages_evidence/* outputs */.V4)(evidence));

;// CONCATENATED MODULE: ./src/hosts/action/report.ts
// What `stage: verify` leaves behind: outputs, annotations, a summary, and the job's colour.













async function report({ github, log, env }, { repository, config }, { occasion, subject, parts }, { evidence, judgement, examination, accepted, entry }) {
    const { head, holdsFork, entries } = subject;
    const { sandbox, toolchains } = examination.change.terms;
    const isPush = 'after' in occasion;
    core.setOutput('verdict', evidence.verdict);
    core.setOutput('proof', (0,change_proof/* levelOf */.In)(judgement.proof));
    for (const { level, text, ...place } of await annotationsFor(judgement, (path) => repository.file(head, path)))
        if (!isPush || level === 'error')
            core[level]((0,text_escape/* logLine */.BP)(text), place);
    const pulls = entries.map(({ pull }) => pull);
    const links = (0,conversation_links/* githubLinks */.R)({ url: github.url, issue: pulls.at(-1) ?? 0, short: (0,hearing/* firstShortForms */.Ks)(config) });
    const queue = 'merge_group' in occasion ? { pulls, part: entry } : undefined;
    const acceptance = queue ? undefined : entries[0]?.latest;
    const facts = { evidence, holdsFork, acceptance, accepted, queue, isSandboxed: sandbox.enabled };
    const summary = (0,format/* paragraphs */.qN)(isPush ? pushText(links, evidence) : (0,inspection/* inspectionText */.CO)(links, facts, ' in a comment, and then run this job again'), parts && joinedText(parts, toolchains));
    if (env.GITHUB_STEP_SUMMARY)
        await core.summary.addRaw(summary, true).write();
    if (isPush ? failsPush(evidence) : (0,change_results/* exitCodeOf */.FO)(evidence) !== 0)
        core.setFailed((0,text_escape/* logLine */.BP)((0,messages_evidence/* headline */.Pl)(evidence)));
    else
        log.info((0,messages_evidence/* headline */.Pl)(evidence));
}

// EXTERNAL MODULE: ./src/hosts/action/runner.ts + 3 modules
var action_runner = __webpack_require__(27881);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/github/api/errors.ts
var api_errors = __webpack_require__(11473);
// EXTERNAL MODULE: ./src/github/api/shapes.ts
var shapes = __webpack_require__(76364);
// EXTERNAL MODULE: ./src/commands/parse.ts + 1 modules
var parse = __webpack_require__(62109);
// EXTERNAL MODULE: ./src/task/inbox.ts
var inbox = __webpack_require__(74465);
// EXTERNAL MODULE: ./src/github/conversation/orders.ts
var orders = __webpack_require__(69098);
;// CONCATENATED MODULE: ./src/github/conversation/approvals.ts
// The `/approve` commands on a pull request, for a job that has no record to learn them from.






const Retargeting = schemas/* object */.Ikc({ createdAt: schemas/* string */.YjP(), previousRefName: schemas/* string */.YjP() });
const Timeline = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ pullRequest: schemas/* object */.Ikc({ timelineItems: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(Retargeting) }) }) }),
});
/** REST says that the base was changed, and only GraphQL says from what. */
async function retargetings(github, pull) {
    const events = await github.events(pull).catch((0,api_errors/* expecting */.Kk)(403));
    if (!events?.some(({ event }) => event === 'base_ref_changed'))
        return [];
    const query = `query ($owner: String!, $repo: String!, $pull: Int!) {
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $pull) {
        timelineItems(first: 100, itemTypes: [BASE_REF_CHANGED_EVENT]) {
          nodes { ... on BaseRefChangedEvent { createdAt previousRefName } }
        }
      }
    }
  }`;
    return Timeline.parse(await github.graphql(query, { ...github.where, pull })).repository.pullRequest.timelineItems
        .nodes;
}
/** Each by a writer, oldest first. */
async function approvalsOn(github, pull) {
    const [comments, reviews] = await Promise.all([github.comments(pull), github.reviews(pull)]);
    const posts = [
        ...comments.map((comment) => (0,orders/* commentPost */.eA)(github, comment)),
        ...(await (0,orders/* reviewPosts */.Ut)(github, pull, reviews)),
    ].sort((one, other) => (0,inbox/* compareMoments */.n1)(one.moment, other.moment));
    const approvals = [];
    for (const post of posts) {
        const { body, user, moment } = post;
        const command = (0,parse/* parseCommand */.RM)((0,parse/* openingOf */.E4)(body))?.command;
        if (command?.name !== 'approve' || !user || !(await github.isWriter(user)))
            continue;
        const start = (0,permissions/* commitAcceptedIn */.Sn)(command.text);
        approvals.push({ by: user.login, at: moment.at, start: start && !(await post.wasEdited()) ? start : undefined });
    }
    const changes = approvals.some(({ start }) => start) ? await retargetings(github, pull) : [];
    return approvals.map((approval) => ({
        ...approval,
        formerBase: changes.find(({ createdAt }) => Date.parse(createdAt) >= Date.parse(approval.at))?.previousRefName,
    }));
}

// EXTERNAL MODULE: ./src/github/pulls/pulls.ts
var pulls = __webpack_require__(35780);
// EXTERNAL MODULE: ./src/record/load.ts
var load = __webpack_require__(89397);
// EXTERNAL MODULE: ./src/task/grants.ts
var grants = __webpack_require__(95766);
// EXTERNAL MODULE: ./src/task/target.ts
var target = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/text/errors.ts
var text_errors = __webpack_require__(90108);
;// CONCATENATED MODULE: ./src/hosts/action/subject.ts
// What `stage: verify` is about: which commits, whose code, and what people have allowed it.













const Commit = schemas/* string */.YjP().regex(/^[\da-f]{40,64}$/);
const EVENTS = {
    pull_request: schemas/* object */.Ikc({ pull_request: shapes/* PullRequest */.B9 }),
    merge_group: schemas/* object */.Ikc({
        merge_group: schemas/* object */.Ikc({ head_sha: Commit, head_ref: schemas/* string */.YjP(), base_sha: Commit, base_ref: schemas/* string */.YjP() }),
    }),
    push: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), before: Commit, after: Commit }),
};
function occasionOf(name, payload) {
    if (name !== 'pull_request' && name !== 'merge_group' && name !== 'push')
        throw new Error(`\`stage: verify\` runs on the events \`pull_request\`, \`merge_group\` and \`push\`, and this is \`${name}\`.`);
    const { data, error } = EVENTS[name].safeParse(payload);
    if (!data)
        throw new Error(`The event \`${name}\` could not be read. ${errors/* prettifyError */.S1(error)}`);
    return data;
}
const branchIn = (ref) => /^refs\/heads\/(.+)/.exec(ref)?.[1];
async function readSubject(runner, occasion, prepare, { isSplit }) {
    const { github } = runner;
    if ('pull_request' in occasion) {
        const given = occasion.pull_request;
        // A job that is run again gets its old event, and the pull request may have another base by now.
        const { base } = (await github.pull(given.number).catch((0,api_errors/* expecting */.Kk)(403, 404))) ?? given;
        const pull = (0,pulls/* factsOf */.xS)(github, { ...given, base });
        const { holdsFork } = (0,target/* taskOfPull */.gk)(pull);
        const job = await prepare(holdsFork);
        const now = await (0,evidence_pull/* fetchPull */.ey)(job, pull);
        const event = { merge: Commit.safeParse(runner.env.GITHUB_SHA).data, named: Commit.safeParse(given.base.sha).data };
        const isPinned = isSplit && base.ref === given.base.ref;
        const tip = isPinned ? await (0,evidence_pull/* tipAtStart */.HD)(job, { ...now, head: pull.head }, event) : now.tip;
        const entries = [await entryFor(runner, job, pull, tip)];
        return { job, subject: { branch: pull.base, tip, head: pull.head, holdsFork, entries } };
    }
    if ('after' in occasion) {
        const job = await prepare(false);
        const pushed = await fetchPush(job, occasion, await github.defaultBranch());
        return { job, subject: { ...pushed, branch: branchIn(occasion.ref), holdsFork: false, entries: [] } };
    }
    const job = await prepare(true);
    const { head_sha: head, head_ref: ref, base_sha: below, base_ref: onto } = occasion.merge_group;
    const find = async (number) => {
        const pull = await github.pull(number).catch((0,api_errors/* expecting */.Kk)(403, 404));
        return pull && (0,pulls/* factsOf */.xS)(github, pull);
    };
    const branch = branchIn(onto) ?? onto;
    const { tip, parts } = await fetchGroup(job, { head, ref, below, onto: branch }, find);
    const entries = [];
    for (const { pull, ...within } of parts)
        entries.push({ ...(pull ? await entryFor(runner, job, pull, tip) : { acceptances: [] }), within });
    const holdsFork = parts.some(({ pull }) => !pull || (0,target/* taskOfPull */.gk)(pull).holdsFork);
    return { job, subject: { branch, tip, head, holdsFork, entries } };
}
async function entryFor(runner, git, pull, tip) {
    const { github, log } = runner;
    const [loaded, found] = await Promise.all([
        (0,load.loadState)(git, (0,target/* taskOfPull */.gk)(pull).key),
        approvalsOn(github, pull.number).catch((error) => {
            log.warn(`Could not look for an acceptance. The job needs \`pull-requests: read\`. ${(0,text_errors/* messageOf */.b)(error)}`);
            return [];
        }),
    ]);
    const acceptances = loaded.ok ? [...(0,grants/* acceptancesOn */.W)(loaded.state, pull.number)] : [];
    let latest;
    for (const approval of found) {
        const given = await acceptanceIn(runner, git, approval, { tip, head: pull.head }).catch((error) => {
            log.warn(`Could not get the commit that ${approval.by} has accepted. ${(0,text_errors/* messageOf */.b)(error)}`);
            return undefined;
        });
        if (given && !acceptances.some(({ commit, base }) => commit === given.commit && base === given.base))
            acceptances.push(given);
        latest = given ?? { by: approval.by };
    }
    return { pull: pull.number, acceptances, latest, grants: loaded.ok ? (0,grants/* grantsFor */.v)(loaded.state, pull.head) : [] };
}
async function acceptanceIn({ github }, git, { by, at, start, formerBase }, { tip, head }) {
    if (!start)
        return undefined;
    await git.remote.ensure(head);
    const here = await git.repository.text(['rev-parse', `--disambiguate=${start}`]);
    const isKnown = here !== '' && !here.includes('\n');
    const commit = isKnown ? here : start.length === head.length ? start : await (0,pulls/* commitStarting */.op)(github, start);
    if (!commit)
        return undefined;
    await git.remote.ensure(commit);
    const then = formerBase ? await (0,evidence_pull/* fetchTip */.mC)(git, formerBase, commit) : { tip };
    return (0,evidence_accepted/* acceptanceOf */.B)(git, { by, commit, at }, { tip: then.tip, head });
}

;// CONCATENATED MODULE: ./src/hosts/action/verify.ts
// `stage: verify`: the evidence for a pull request, a group of a merge queue or a push. It writes nothing to GitHub.

















async function verifyPull(eventName, payload) {
    const occasion = occasionOf(eventName, payload);
    const split = splitOf(core.getInput);
    const runner = (0,action_runner.connect)(process.env, (0,api_payload/* defaultBranchIn */.Hl)(payload));
    await (0,folder/* inFreshFolder */.K)(runner.temp, (folder, waitFor) => run(runner, occasion, split, { folder, waitFor }))
        .catch((error) => {
        core.setFailed(runner.describe(error));
    })
        .finally(() => runner.close());
}
async function run(runner, occasion, { part, join }, { folder, waitFor }) {
    const { github, log, env } = runner;
    const prepare = async (mayHoldFork) => {
        const prepared = await (0,action_prepare/* prepareJob */.L)(runner, folder, waitFor, mayHoldFork, { opensSetup: true });
        if (prepared.configProblems.length > 0)
            throw new Error((0,replies/* configProblemsText */.ER)(prepared.configProblems));
        return prepared;
    };
    const { job, subject } = await readSubject(runner, occasion, prepare, { isSplit: Boolean(part ?? join) });
    const { branch, tip, head, holdsFork, entries } = subject;
    const terms = await (0,evidence_pull/* termsForPull */.SS)(job, job.config, { defaultBranch: await github.defaultBranch(), holdsFork });
    if (!terms.sandbox.enabled && entries.some(({ acceptances }) => acceptances.some(({ isForeign }) => isForeign)))
        await (0,hosted/* prepareHostedRunner */.j)(env, log.info);
    const storeOf = (of) => {
        const { workflow } = github.site;
        const upload = join || 'pull_request' in occasion ? undefined : (0,action_store/* uploadFor */.h)(runner, of?.name);
        return workflow && branch
            ? (0,action_store/* artifactStore */.i)(runner, { workflow, branch, commit: tip, part: of?.name, upload })
            : undefined;
    };
    const store = join ? undefined : storeOf(part);
    const machine = { ...job, store, code: { holdsFork }, signal: (0,wiring/* haltOnSignals */.M$)(), log: log.activity };
    // What was pushed can no longer be accepted or refused, and nobody reads its proof.
    const pull = 'after' in occasion
        ? { tip, head, terms: { ...terms, crossRuns: false }, grants: [(0,permissions/* acceptanceBy */.N$)('')] }
        : { tip, head, terms, grants: [] };
    if (part)
        return runPart(runner, machine, pull, part);
    const verify = (checks, asked) => verifyEntries({ ...machine, toolchains: checks.toolchains }, checks, asked, entries);
    const result = await withRunner(machine, async (checks) => join ? joinParts(checks, pull, await expectedParts(runner, join, storeOf), verify) : verify(checks, pull));
    await report(runner, job, { occasion, subject, parts: join?.parts }, result);
}
async function verifyEntries(machine, runner, pull, entries) {
    const whole = await verifyWith(machine, runner, pull, entries);
    if ((0,change_results/* exitCodeOf */.FO)(whole.judgement) !== 0)
        return whole;
    for (const [at, entry] of entries.entries()) {
        const { within } = entry;
        if (at === 0 || !within || !(await mayLoseQueuedTests(runner, whole.examination, within)))
            continue;
        const alone = await verifyWith(machine, runner, { ...pull, tip: within.base, head: within.commit }, [entry]);
        if ((0,change_results/* awaitsAcceptance */.ls)(alone.evidence))
            return { ...alone, entry: at };
    }
    return whole;
}


/***/ })

};
