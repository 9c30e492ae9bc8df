export const id = 571;
export const ids = [571];
export const modules = {

/***/ 17571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyPull: () => (/* binding */ verifyPull)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 15 modules
var core = __webpack_require__(14116);
// EXTERNAL MODULE: ./src/change/proof.ts
var change_proof = __webpack_require__(78218);
// EXTERNAL MODULE: ./src/change/results.ts
var results = __webpack_require__(72826);
// EXTERNAL MODULE: ./src/evidence/pull.ts + 1 modules
var evidence_pull = __webpack_require__(27011);
// EXTERNAL MODULE: ./src/change/acceptance.ts
var acceptance = __webpack_require__(65705);
// EXTERNAL MODULE: ./src/change/outcome.ts
var outcome = __webpack_require__(86560);
// EXTERNAL MODULE: ./src/git/merge.ts
var merge = __webpack_require__(17876);
// EXTERNAL MODULE: ./src/git/trees.ts
var trees = __webpack_require__(66185);
// EXTERNAL MODULE: ./src/evidence/read.ts + 36 modules
var evidence_read = __webpack_require__(64212);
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
    const { tests } = (0,outcome/* testsIn */.pu)(outcomes.head);
    if (tests.length === 0)
        return false;
    const { written, sourceOf } = await read(change.base, base);
    const ran = new Set(tests.filter(({ outcome }) => outcome !== 'skipped').map((test) => sourceOf(test)));
    return written.some((test) => !ran.has(test));
}

// EXTERNAL MODULE: ./src/github/api/payload.ts
var api_payload = __webpack_require__(46274);
// EXTERNAL MODULE: ./src/github/conversation/hearing.ts
var hearing = __webpack_require__(2187);
// EXTERNAL MODULE: ./src/github/conversation/links.ts
var conversation_links = __webpack_require__(71402);
// EXTERNAL MODULE: ./src/change/blame.ts
var blame = __webpack_require__(66171);
// EXTERNAL MODULE: ./src/change/test-edits.ts
var test_edits = __webpack_require__(85378);
// EXTERNAL MODULE: ./src/change/test-id.ts
var test_id = __webpack_require__(19058);
// EXTERNAL MODULE: ./src/change/test-lists.ts
var test_lists = __webpack_require__(22938);
// EXTERNAL MODULE: ./src/text/escape.ts + 1 modules
var text_escape = __webpack_require__(85940);
// EXTERNAL MODULE: ./src/messages/failures.ts
var messages_failures = __webpack_require__(37169);
// EXTERNAL MODULE: ./src/messages/proof.ts
var messages_proof = __webpack_require__(9186);
// EXTERNAL MODULE: ./src/messages/tests.ts
var messages_tests = __webpack_require__(14285);
;// CONCATENATED MODULE: ./src/messages/annotations.ts









/** GitHub shows ten of each level for one step. */
const MOST = 10;
/** `read` gives a file of the head. */
async function annotationsFor({ findings, checks, tests, proof, notRun }, read) {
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
// EXTERNAL MODULE: ./src/evidence/baseline.ts
var evidence_baseline = __webpack_require__(93410);
// EXTERNAL MODULE: ./src/evidence/reports.ts + 1 modules
var reports = __webpack_require__(72237);
// EXTERNAL MODULE: ./src/evidence/shell.ts + 8 modules
var shell = __webpack_require__(31656);
// EXTERNAL MODULE: ./src/evidence/worktrees.ts + 11 modules
var evidence_worktrees = __webpack_require__(8037);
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
    const worktrees = new evidence_worktrees/* Worktrees */.p(machine.repository, machine.folder);
    const known = new Map();
    const remember = (result) => void known.set((0,results/* checkKey */.yR)(result), result);
    return job({ ...machine, worktrees, known, remember, failedBefore: new Map(), shelf: (0,reports/* shelfInMemory */.l1)() }).finally(() => worktrees.close());
}
async function verifyWith(machine, runner, pull, consents = []) {
    const change = await (0,evidence_pull/* mergeInto */.Pz)(machine, pull);
    const missing = await missingFor(machine, change.terms);
    if (missing.length > 0)
        throw new Error(`Nothing was run. ${missing.join(' ')}`);
    const baseline = (0,evidence_baseline/* checkBase */.q)(runner, change).then(({ checks }) => checks);
    const [{ examination, accepted }] = await (0,all_done/* allDone */.g)([(0,evidence_accepted/* examineAccepted */.x)(runner, change, baseline, consents), baseline]);
    const judgement = examination.judge();
    return { evidence: examination.evidenceOf(judgement), judgement, examination, accepted };
}
const verifyOnce = (machine, pull) => withRunner(machine, (runner) => verifyWith(machine, runner, pull));

// EXTERNAL MODULE: ./src/hosts/wiring.ts + 23 modules
var wiring = __webpack_require__(25689);
// EXTERNAL MODULE: ./src/hosts/action/prepare.ts
var prepare = __webpack_require__(11241);
// EXTERNAL MODULE: ./src/hosts/action/runner.ts + 4 modules
var action_runner = __webpack_require__(7259);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/github/api/errors.ts
var api_errors = __webpack_require__(11473);
// EXTERNAL MODULE: ./src/github/api/shapes.ts
var shapes = __webpack_require__(76364);
// EXTERNAL MODULE: ./src/change/permissions.ts
var permissions = __webpack_require__(89716);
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
};
function occasionOf(name, payload) {
    if (name !== 'pull_request' && name !== 'merge_group')
        throw new Error(`\`stage: verify\` runs on the events \`pull_request\` and \`merge_group\`, and this is \`${name}\`.`);
    const { data, error } = EVENTS[name].safeParse(payload);
    if (!data)
        throw new Error(`The event \`${name}\` could not be read. ${errors/* prettifyError */.S1(error)}`);
    return data;
}
async function readSubject(runner, occasion, prepare) {
    const { github } = runner;
    if ('pull_request' in occasion) {
        const given = occasion.pull_request;
        // A job that is run again gets its old event, and the pull request may have another base by now.
        const { base } = (await github.pull(given.number).catch((0,api_errors/* expecting */.Kk)(403, 404))) ?? given;
        const pull = (0,pulls/* factsOf */.xS)(github, { ...given, base });
        const { holdsFork } = (0,target/* taskOfPull */.gk)(pull);
        const job = await prepare(holdsFork);
        const { tip } = await (0,evidence_pull/* fetchPull */.ey)(job, pull);
        return { job, subject: { tip, head: pull.head, holdsFork, entries: [await entryFor(runner, job, pull, tip)] } };
    }
    const job = await prepare(true);
    const { head_sha: head, head_ref: ref, base_sha: below, base_ref: onto } = occasion.merge_group;
    const find = async (number) => {
        const pull = await github.pull(number).catch((0,api_errors/* expecting */.Kk)(403, 404));
        return pull && (0,pulls/* factsOf */.xS)(github, pull);
    };
    const { tip, parts } = await fetchGroup(job, { head, ref, below, onto: onto.replace(/^refs\/heads\//, '') }, find);
    const entries = [];
    for (const { pull, ...within } of parts)
        entries.push({ ...(pull ? await entryFor(runner, job, pull, tip) : { acceptances: [] }), within });
    const holdsFork = parts.some(({ pull }) => !pull || (0,target/* taskOfPull */.gk)(pull).holdsFork);
    return { job, subject: { tip, head, holdsFork, entries } };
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
// `stage: verify`: the evidence for a pull request, or for a group of a merge queue. It writes nothing to GitHub.




















async function verifyPull(eventName, payload) {
    const occasion = occasionOf(eventName, payload);
    const runner = (0,action_runner.connect)(process.env, (0,api_payload/* defaultBranchIn */.Hl)(payload));
    await report(runner, occasion)
        .catch((error) => {
        core.setFailed(runner.describe(error));
    })
        .finally(() => runner.close());
}
function report(runner, occasion) {
    const { github, log, env } = runner;
    return (0,folder/* inFreshFolder */.K)(runner.temp, async (folder, waitFor) => {
        const { job, subject } = await readSubject(runner, occasion, async (mayHoldFork) => {
            const prepared = await (0,prepare/* prepareJob */.L)(runner, folder, waitFor, mayHoldFork, { opensSetup: true });
            if (prepared.configProblems.length > 0)
                throw new Error((0,replies/* configProblemsText */.ER)(prepared.configProblems));
            return prepared;
        });
        const { head, holdsFork, entries } = subject;
        const terms = await (0,evidence_pull/* termsForPull */.SS)(job, job.config, { defaultBranch: await github.defaultBranch(), holdsFork });
        if (!terms.sandbox.enabled && entries.some(({ acceptances }) => acceptances.some(({ isForeign }) => isForeign)))
            await (0,hosted/* prepareHostedRunner */.j)(env, log.info);
        const machine = { ...job, code: { holdsFork }, signal: (0,wiring/* haltOnSignals */.M$)(), log: log.activity };
        const { evidence, judgement, accepted, part } = await verifySubject(machine, subject, terms);
        core.setOutput('verdict', evidence.verdict);
        core.setOutput('proof', (0,change_proof/* levelOf */.In)(judgement.proof));
        for (const { level, text, ...place } of await annotationsFor(judgement, (path) => job.repository.file(head, path)))
            core[level]((0,text_escape/* logLine */.BP)(text), place);
        const pulls = entries.map(({ pull }) => pull);
        const links = (0,conversation_links/* githubLinks */.R)({ url: github.url, issue: pulls.at(-1) ?? 0, short: (0,hearing/* firstShortForms */.Ks)(job.config) });
        const queue = 'merge_group' in occasion ? { pulls, part } : undefined;
        const acceptance = queue ? undefined : entries[0]?.latest;
        const facts = { evidence, holdsFork, acceptance, accepted, queue, isSandboxed: terms.sandbox.enabled };
        const summary = (0,inspection/* inspectionText */.CO)(links, facts, ' in a comment, and then run this job again');
        if (env.GITHUB_STEP_SUMMARY)
            await core.summary.addRaw(summary, true).write();
        if ((0,results/* exitCodeOf */.FO)(judgement) !== 0)
            core.setFailed((0,text_escape/* logLine */.BP)((0,messages_evidence/* headline */.Pl)(evidence)));
        else
            log.info((0,messages_evidence/* headline */.Pl)(evidence));
    });
}
/** With `part`, the result is about that entry of a queue, which loses a test that an earlier one adds. */
function verifySubject(machine, { tip, head, entries }, terms) {
    return withRunner(machine, async (runner) => {
        const whole = await verifyWith(machine, runner, { tip, head, terms, grants: [] }, entries);
        if ((0,results/* exitCodeOf */.FO)(whole.judgement) !== 0)
            return whole;
        for (const [part, entry] of entries.entries()) {
            const { within } = entry;
            if (part === 0 || !within || !(await mayLoseQueuedTests(runner, whole.examination, within)))
                continue;
            const pull = { tip: within.base, head: within.commit, terms, grants: [] };
            const alone = await verifyWith(machine, runner, pull, [entry]);
            if ((0,results/* awaitsAcceptance */.ls)(alone.evidence))
                return { ...alone, part };
        }
        return whole;
    });
}


/***/ })

};
