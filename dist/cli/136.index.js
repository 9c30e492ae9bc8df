export const id = 136;
export const ids = [136];
export const modules = {

/***/ 22136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor),
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/agents/roster.ts + 10 modules
var agents_roster = __webpack_require__(73116);
// EXTERNAL MODULE: ./src/package/files.ts
var files = __webpack_require__(24719);
// EXTERNAL MODULE: ./src/text/redact.ts + 1 modules
var redact = __webpack_require__(63465);
// EXTERNAL MODULE: ./src/hosts/folder.ts
var folder = __webpack_require__(85423);
// EXTERNAL MODULE: ./src/hosts/wiring.ts + 23 modules
var wiring = __webpack_require__(46325);
// EXTERNAL MODULE: ./src/hosts/cli/local.ts
var local = __webpack_require__(51361);
// EXTERNAL MODULE: ./src/project/detect.ts + 7 modules
var detect = __webpack_require__(18827);
// EXTERNAL MODULE: ./src/config/parse.ts
var parse = __webpack_require__(58353);
// EXTERNAL MODULE: ./src/hosts/cli/setup/diagnostic.ts
var diagnostic = __webpack_require__(76353);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
;// CONCATENATED MODULE: ./src/hosts/cli/setup/workflow.ts




/** Stands for the Action's owner in the templates, until the Action is published. */
const PLACEHOLDER = /\bOWNER\/ai-al-gaib\b/;
const OURS = /\/ai-al-gaib(@|$)/i;
const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).transform(String);
const values = schemas/* record */.g1P(schemas/* string */.YjP(), scalar.nullable()).nullish();
// It may also be one expression, of which nothing is known here.
const variables = values.catch(undefined);
const Permissions = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())]).optional();
const WorkflowStep = schemas/* object */.Ikc({
    uses: schemas/* string */.YjP().default(''),
    run: scalar.default(''),
    if: scalar.default(''),
    with: values,
    env: variables,
});
const WorkflowJob = schemas/* object */.Ikc({
    uses: schemas/* string */.YjP().optional(),
    if: scalar.default(''),
    needs: schemas/* unknown */.L5J().optional(),
    'runs-on': schemas/* unknown */.L5J().optional(),
    'timeout-minutes': scalar.optional(),
    concurrency: schemas/* unknown */.L5J().optional(),
    permissions: Permissions,
    env: variables,
    steps: schemas/* array */.YOg(WorkflowStep).default([]),
});
const names = schemas/* union */.KCZ([schemas/* string */.YjP().transform((name) => [name]), schemas/* array */.YOg(schemas/* string */.YjP())]);
// `schedule` is a list and a bare trigger is null. Both are read as a trigger with no types or inputs.
const Trigger = schemas/* object */.Ikc({ types: names.optional(), branches: names.optional(), inputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).nullish() })
    .catch({});
/** Only the parts that `doctor` looks at. GitHub and actionlint validate the rest. */
const Workflow = schemas/* object */.Ikc({
    on: schemas/* union */.KCZ([
        names.transform((events) => Object.fromEntries(events.map((event) => [event, {}]))),
        schemas/* record */.g1P(schemas/* string */.YjP(), Trigger),
    ]),
    permissions: Permissions,
    env: variables,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), WorkflowJob),
});
function parseWorkflow(text) {
    const lineCounter = new dist.LineCounter();
    const document = (0,dist.parseDocument)(text, { lineCounter, prettyErrors: false });
    const [error] = document.errors;
    if (error)
        return `Line ${lineCounter.linePos(error.pos[0]).line}: not valid YAML: ${error.message}`;
    let data;
    try {
        data = document.toJS();
    }
    catch (fault) {
        return `Not valid YAML: ${fault.message}`;
    }
    const parsed = Workflow.safeParse(data);
    if (parsed.success)
        return parsed.data;
    const path = (0,errors/* toDotPath */.sR)(parsed.error.issues[0]?.path ?? []);
    return path ? `\`${path}\` is missing, or is not what GitHub expects` : 'The file is not a workflow';
}
/** The file at our usual path, and any other that uses the Action on a line that is not commented out. */
const ourWorkflows = (files) => files.filter(({ path, text }) => path === parse/* WORKFLOW_PATH */.A8 || /^[^#\n]*\buses: *\S+\/ai-al-gaib@/im.test(text));
/** The steps that run the Action. A renamed fork or a local copy is recognised by its `stage` input. */
const actionStepsIn = ({ jobs }) => Object.entries(jobs).flatMap(([name, job]) => job.steps
    .filter((step) => step.with?.stage !== 'failed')
    .filter((step) => OURS.test(step.uses) || /^(listen|work|all|verify)$/.test(step.with?.stage ?? ''))
    .map((step) => ({ name, job, step, stage: step.with?.stage ?? 'all' })));
function onlyVerifies(text) {
    const workflow = parseWorkflow(text);
    const uses = typeof workflow === 'string' ? [] : actionStepsIn(workflow);
    return uses.length > 0 && uses.every(({ stage }) => stage === 'verify');
}
const checkoutsBefore = ({ job, step }) => job.steps.slice(0, job.steps.indexOf(step)).filter(({ uses }) => uses.startsWith('actions/checkout@'));
function mayAskForIdentity(job, workflow) {
    const permissions = job.permissions ?? workflow.permissions;
    return typeof permissions === 'object' ? permissions['id-token'] === 'write' : permissions === 'write-all';
}

;// CONCATENATED MODULE: ./src/hosts/cli/setup/checkout-needs.ts



/** Other values that will do. `submodules: true` leaves out nested ones, which most projects do not have. */
const ALSO = { submodules: 'true' };
const BUILD_FILE = /^([^/]+\/){0,2}(package\.json|pyproject\.toml|setup\.(py|cfg)|(GNU)?[Mm]akefile|[Jj]ustfile|Rakefile|CMakeLists\.txt|Cargo\.toml|build\.(rs|gradle(\.kts)?)|pom\.xml|[^/]+\.sh)$/;
/** Commands and build plugins that work out a version from the tags. */
const USES_TAGS = /\bgit["', ]+describe\b|setuptools[-_]scm|hatch-vcs|versioneer|versioningit|dunamai|(poetry|uv)-dynamic-versioning|axion-release|git-version|jgitver/;
async function checkoutNeeds(project) {
    const first = async (isCandidate, shows) => {
        for (const path of project.files.filter(isCandidate))
            if (shows(((await project.read(path)) ?? '').replace(/(^|\s)#.*/g, '')))
                return path;
        return undefined;
    };
    const [submodules, lfs, ci, build] = await Promise.all([
        first((path) => path === '.gitmodules', (text) => /\[submodule/i.test(text)),
        first((path) => /(^|\/)\.gitattributes$/.test(path), (text) => /\sfilter=lfs\b/.test(text)),
        first((path) => /^\.github\/workflows\/(replaced\/)?[^/]+\.ya?ml$/.test(path), checksWithHistory),
        first((path) => path === parse/* CONFIG_PATH */.tF || BUILD_FILE.test(path), (text) => USES_TAGS.test(text)),
    ]);
    const needs = [
        { input: 'submodules', value: 'recursive', what: 'submodules', file: submodules },
        { input: 'lfs', value: 'true', what: 'Git LFS files', file: lfs },
        { input: 'fetch-depth', value: '0', what: 'tags and history', file: ci ?? build },
    ];
    return needs.flatMap(({ file, ...need }) => (file ? { ...need, file } : []));
}
/** Whether this is a workflow of the project's own that gets tags or history to check a pull request. */
function checksWithHistory(text) {
    const workflow = parseWorkflow(text);
    if (typeof workflow === 'string' || !('pull_request' in workflow.on) || actionStepsIn(workflow).length > 0)
        return false;
    return Object.values(workflow.jobs)
        .flatMap(({ steps }) => steps)
        .some(({ with: inputs, run }) => inputs?.['fetch-depth'] === '0' ||
        inputs?.['fetch-tags']?.toLowerCase() === 'true' ||
        /\bgit fetch\b.* --(unshallow|tags)\b/.test(run) ||
        USES_TAGS.test(run));
}
function unmetNeeds(use, needs) {
    const checkouts = checkoutsBefore(use);
    const isMet = ({ input, value }) => checkouts.some(({ with: inputs }) => {
        const given = inputs?.[input]?.trim().toLowerCase() ?? '';
        return given === value || given === ALSO[input] || given.includes('${{');
    });
    const where = checkouts.length > 0 ? 'its checkout' : 'an `actions/checkout` step before the Action';
    return needs
        .filter((need) => !isMet(need))
        .map(({ input, value, what, file }) => (0,diagnostic/* note */.N4)(`Job \`${use.name}\` does not fetch ${what}, which \`${file}\` calls for. Add \`${input}: ${value}\` to ${where}.`));
}

// EXTERNAL MODULE: ./src/agents/install.ts
var install = __webpack_require__(94733);
;// CONCATENATED MODULE: ./src/hosts/cli/setup/diagnose-machine.ts



const SANDBOX_OFF = 'The sandbox is off, so agents and checks can read and change all that you can, your keys included. To turn it on, leave out `sandbox.enabled: false` and `--no-sandbox`.';
async function diagnoseMachine(config, programs, tools) {
    const { env, roster, sandbox } = tools;
    const missingTool = async (program) => {
        if (await sandbox.has(program))
            return undefined;
        const fix = (0,install/* findOnPath */.aY)(program, env)
            ? 'lies in a folder that the sandbox hides. Install it outside the working copy'
            : 'is not on PATH. Install it';
        return `\`${program}\` is needed for set-up or the checks, and ${fix}, or change \`setup\` and \`checks\` in the config.`;
    };
    // A relative path points into a worktree, which set-up may fill.
    const missingServer = async (program) => program.includes('/') || (await sandbox.has(program))
        ? undefined
        : `An MCP server runs \`${program}\`, which is not on PATH in the sandbox. Install it, or change \`mcp\` in the config.`;
    const { fallback, ...roles } = config.roles;
    const withProvider = Object.entries(config.agents).flatMap(([name, { provider }]) => (provider ? name : []));
    const withoutKey = (names) => [...new Set(names)].flatMap((name) => (name && !roster.available.has(name) ? roster.whyNot(name) : []));
    const problems = [
        ...(roster.available.size === 0
            ? [roster.whyNot()]
            : withoutKey([...Object.values(roles).flat(), ...withProvider])),
        ...(await Promise.all([
            ...[...roster.available.keys()].map((name) => missingProgram(name, config, tools)),
            ...programs.map(missingTool),
            ...Object.values(config.mcp).flatMap(({ command: [program] = [] }) => (program ? missingServer(program) : [])),
            sandbox.problem(),
        ])),
        roster.whyNoServer(config.mcp),
    ].filter((text) => text !== undefined);
    const notes = [
        ...withoutKey(roster.available.size > 0 ? fallback : []),
        ...(config.sandbox.enabled ? [] : [SANDBOX_OFF]),
    ];
    return [...problems.map(diagnostic/* problem */.CC), ...notes.filter((text) => !problems.includes(text)).map(diagnostic/* note */.N4)];
}
async function missingProgram(name, config, { env, roster }) {
    const cli = config.agents[name]?.command ? undefined : agents_roster/* PINNED */.LS.find((known) => known.name === name);
    if (!cli)
        return roster.available.get(name)?.prepare();
    // `prepare` would install a built-in agent. That happens on first use anyway, so it is enough that npm is there.
    if ((0,install/* findOnPath */.aY)('npm', env) ?? (0,install/* findOnPath */.aY)(cli.name, env))
        return undefined;
    return `${cli.title} is not on PATH, and neither is npm to install it. Install npm, or put ${cli.package}@${cli.version} on PATH.`;
}

;// CONCATENATED MODULE: ./src/hosts/cli/setup/diagnose-triggers.ts



const EVENTS = [
    ['issues', 'labeled', diagnostic/* problem */.CC, 'the label starts nothing'],
    ['issue_comment', 'created', diagnostic/* problem */.CC, 'commands start nothing'],
    ['issues', 'closed', diagnostic/* note */.N4, 'closing an issue does not stop its task at once'],
    ['pull_request_review', 'submitted', diagnostic/* note */.N4, 'a review waits for the sweep'],
    ['pull_request', 'closed', diagnostic/* note */.N4, 'a merge waits for the sweep'],
];
function diagnoseTriggers({ on }) {
    const forApp = EVENTS.every(([event]) => !on[event]);
    const diagnostics = [];
    for (const [event, type, diagnostic, effect] of forApp ? [] : EVENTS) {
        // With no `types`, every event but `pull_request` fires for all of them.
        const fires = on[event] && (on[event].types?.includes(type) ?? event !== 'pull_request');
        if (!fires)
            diagnostics.push(diagnostic(`Without a trigger, ${effect}. Add \`${type}\` to \`on.${event}.types\`.`));
    }
    if (forApp)
        diagnostics.push((0,diagnostic/* note */.N4)('No label or comment starts it, which is right only with the App. Without the App, add the triggers of the template.'));
    if (!Object.hasOwn(on.workflow_dispatch?.inputs ?? {}, 'task')) {
        const text = 'Neither the App nor a person can start it for a task. Add the input `task` to `on.workflow_dispatch`.';
        diagnostics.push(forApp ? (0,diagnostic/* problem */.CC)(text) : (0,diagnostic/* note */.N4)(text));
    }
    return diagnostics;
}
/** `always()` is the one condition under which a job or a step is never skipped. */
const maySkip = (condition) => !/^(\$\{\{)?\s*(always\(\)|true)?\s*(\}\})?$/.test(condition.trim());
/** What keeps a job with `stage: verify` from being a check that can be required. */
function diagnoseVerifying({ name, job, step }, { on }) {
    if (!on.pull_request || on.pull_request_target)
        return [
            (0,diagnostic/* problem */.CC)(`Job \`${name}\` has \`stage: verify\`, which runs on \`pull_request\`, \`merge_group\` and \`push\` alone. Make those its triggers.`),
        ];
    const passes = 'and GitHub counts that as a pass, which also replaces a red result';
    const notes = [
        !on.merge_group && 'A merge queue that requires this check would wait for ever. Add `merge_group:` under `on`.',
        !on.pull_request.types?.includes('edited') &&
            'A result outlives a change of base. Give `on.pull_request` the `types` `[opened, synchronize, reopened, edited]`.',
        on.push &&
            !on.push.branches &&
            'A push may weaken tests unasked. Give `on.push` the `branches` that pull requests are merged into, and no others.',
        maySkip(job.if) && `The \`if\` of job \`${name}\` can skip it, ${passes}. Take the \`if\` out.`,
        maySkip(step.if) && `The \`if\` of the Action's step can skip it, ${passes}. Take the \`if\` out.`,
        job.needs !== undefined &&
            !job.if &&
            `Job \`${name}\` is skipped when a job in its \`needs\` fails, ${passes}. ${step.with?.parts ? 'Give it `if: always()`' : 'Take `needs` out'}.`,
    ];
    return notes.flatMap((text) => (text ? (0,diagnostic/* note */.N4)(text) : []));
}
const SPLIT = `Put \`workflow_call:\` under \`on\`, and save templates/workflow-sweep.yml as ${parse/* SWEEP_PATH */.ln}.`;
/** `all` are the repository's workflows, of which one may call this one on a schedule. */
function diagnoseSchedule({ path, text }, all) {
    const workflow = parseWorkflow(text);
    if (typeof workflow === 'string' ||
        !actionStepsIn(workflow).some(({ stage }) => stage === 'listen' || stage === 'all'))
        return [];
    if (workflow.on.schedule) {
        return [
            (0,diagnostic/* note */.N4)(`It holds the schedule. After 60 idle days in a public repository, GitHub disables the whole file, and commands stop too. In a private one, an hourly schedule bills 720 minutes a month. Take \`schedule\` out. ${SPLIT}`),
        ];
    }
    const callers = all.flatMap((other) => {
        const caller = parseWorkflow(other.text);
        if (typeof caller === 'string' || !caller.on.schedule)
            return [];
        const jobs = Object.values(caller.jobs).filter(({ uses }) => uses === `./${path}`);
        return jobs.map((job) => ({ path: other.path, mayLogIn: mayAskForIdentity(job, caller) }));
    });
    if (callers.length === 0)
        return [(0,diagnostic/* note */.N4)(`The sweep never runs. ${SPLIT}`)];
    if (!workflow.on.workflow_call)
        return [(0,diagnostic/* problem */.CC)('The sweep cannot call it. Put `workflow_call:` under `on`.')];
    const logsIn = Object.values(workflow.jobs).some((job) => mayAskForIdentity(job, workflow));
    return callers
        .filter(({ mayLogIn }) => logsIn && !mayLogIn)
        .map((caller) => (0,diagnostic/* problem */.CC)(`The sweep cannot call it. In ${caller.path}, add \`id-token: write\` to the permissions.`));
}

;// CONCATENATED MODULE: ./src/commands/table.ts
const PREFIX = 'ai-al-gaib';
const COMMANDS = {
    plan: { takes: '[text]', permission: 'write', does: 'Plans the issue, or plans it again.' },
    approve: { takes: '', permission: 'write', does: 'Runs the plan, or grants the permission asked for.' },
    revise: { takes: '<text>', permission: 'write', does: 'Changes the plan, or the pull request once there is one.' },
    fix: { takes: '[text]', permission: 'write', does: 'Has one agent make a change, with no plan.' },
    verify: { takes: '', permission: 'write', does: 'Gives the evidence for any pull request. It needs no model key.' },
    review: { takes: '[text]', permission: 'write', does: "Gives the evidence, and an agent's review." },
    retry: { takes: '[from <subtask>]', permission: 'write', does: 'Goes on after a stop, or redoes from a subtask.' },
    cancel: { takes: '', permission: 'write', does: 'Stops, and keeps the work.' },
    magi: { takes: '[agent] <question>', permission: 'write', does: 'Asks all advisors and synthesises, or asks one.' },
    status: { takes: '', permission: 'write', does: 'Says where the task stands.' },
    help: { takes: '', permission: 'write', does: 'Lists the commands.' },
};
/** The `name=value` arguments of `/plan`, with the kind of value that each takes. */
const PLAN_ARGUMENTS = {
    planner: 'agent',
    executor: 'agent',
    tester: 'agent',
    base: 'branch',
    spec: 'path',
    plan: 'path',
};
/** Those of them that each command takes. */
const ARGUMENTS_OF = {
    plan: Object.keys(PLAN_ARGUMENTS),
    fix: ['executor', 'tester', 'base', 'spec'],
    review: ['tester'],
};
/** Other bots use these names too, and the first release left them alone. */
const LATER_COMMANDS = ['fix', 'verify', 'review'];
/** The commands that work without the prefix. A later one does so only if the repository's workflow names it. */
const shortForms = (bareCommands, workflow) => Object.keys(COMMANDS).filter((name) => bareCommands &&
    (!LATER_COMMANDS.includes(name) ||
        workflow === undefined ||
        new RegExp(`(?<![\\w.}])/${name}\\b(?![/-])`).test(workflow)));
function spell(name, bare) {
    return bare ? `/${name}` : `/${PREFIX} ${name}`;
}
function usage(name, bare) {
    return `\`${`${spell(name, bare)} ${COMMANDS[name].takes}`.trim()}\``;
}

// EXTERNAL MODULE: ./src/agents/routes.ts
var routes = __webpack_require__(27314);
// EXTERNAL MODULE: ./src/config/agents.ts
var agents = __webpack_require__(99802);
// EXTERNAL MODULE: ./src/providers/clouds.ts + 3 modules
var clouds = __webpack_require__(70707);
// EXTERNAL MODULE: ./src/providers/federation.ts
var federation = __webpack_require__(7745);
;// CONCATENATED MODULE: ./src/hosts/cli/setup/diagnose-access.ts
// Whether a workflow gives the Action what its agents, its MCP servers and signed commits need.







const inputsOf = (clis) => clis.flatMap((cli) => cli.keys.map(({ input }) => input));
const passKey = (clis) => `Pass ${(0,diagnostic/* either */.gP)(inputsOf(clis))} from a repository secret.`;
function writtenKeys({ step }) {
    return [...inputsOf(agents_roster/* CLIS */.YC), 'github-token', 'app-private-key']
        .filter((input) => step.with?.[input]?.trim() && !step.with[input].includes('${{'))
        .map((input) => (0,diagnostic/* problem */.CC)(`\`${input}\` is written into the file. If that is a real key, revoke it. Pass a repository secret, as \`\${{ secrets.NAME }}\`.`));
}
function givenTo({ name, job, step }, workflow) {
    const env = { ...workflow.env, ...job.env, ...step.env };
    const before = job.steps.slice(0, job.steps.indexOf(step));
    return {
        job: name,
        has: (variable) => variable !== undefined && (Boolean(env[variable]?.trim()) || before.some(({ run }) => run.includes(variable))),
        stepWith: (action) => before.find(({ uses }) => uses.toLowerCase().startsWith(`${action}@`)),
        checksOutAfter: (earlier) => before
            .slice(before.indexOf(earlier))
            .some(({ uses, with: inputs }) => uses.startsWith('actions/checkout@') && !inputs?.path),
        identity: mayAskForIdentity(job, workflow)
            ? []
            : [(0,diagnostic/* problem */.CC)(`Job \`${name}\` logs in with OIDC. Give it the permission \`id-token: write\`.`)],
    };
}
/** With these inputs, AWS's login action starts from something other than GitHub's token. */
const OTHER_IDENTITIES = ['role-chaining', 'web-identity-token-file', 'force-skip-oidc'];
function cloudLogin(agent, provider, given, { limits }) {
    const { job, has, stepWith, identity } = given;
    const { action, identity: own, secrets, needs } = clouds/* CLOUDS */.J[provider];
    const login = stepWith(action);
    const unset = (names) => names.flatMap((name) => has(name) ? [] : (0,diagnostic/* problem */.CC)(`\`${agent}\` uses ${provider}. Give the Action \`${name}\` under \`env\`.`));
    if (has(own?.[0]))
        return [...identity, ...unset([...(own ?? []), ...(login ? [] : needs)])];
    if (secrets.some(has))
        return unset(login ? [] : needs);
    if (!login) {
        const other = own ? `, or give the Action \`${own[0]}\` under \`env\`` : '';
        return [
            (0,diagnostic/* problem */.CC)(`\`${agent}\` uses ${provider}, and job \`${job}\` does not log in there. Add \`${action}\` before the Action${other}.`),
        ];
    }
    const hasStoredKey = ['aws-access-key-id', 'credentials_json', 'creds'].some((input) => login.with?.[input]);
    const lastsMinutes = Number(login.with?.['role-duration-seconds'] ?? 3_600) / 60;
    const mayEnd = own && !hasStoredKey && lastsMinutes < limits.runMinutes;
    const inputs = login.with ?? {};
    const hasOtherIdentity = OTHER_IDENTITIES.some((input) => inputs[input] && inputs[input] !== 'false') ||
        inputs['auth-type']?.toUpperCase() === 'IDENTITY' ||
        (provider === 'bedrock' && !inputs['role-to-assume']);
    const namesProject = ['project_id', 'service_account', 'credentials_json'].some((input) => inputs[input]);
    return [
        ...(hasStoredKey || hasOtherIdentity ? [] : identity),
        ...(provider === 'vertex' && !namesProject ? unset(needs) : []),
        ...(provider === 'vertex' && given.checksOutAfter(login)
            ? [(0,diagnostic/* problem */.CC)(`The checkout deletes the file that \`${action}\` leaves. Put that step after the checkout.`)]
            : []),
        ...(mayEnd
            ? [
                (0,diagnostic/* note */.N4)(`The login of \`${action}\` may end before a long run does. Give the Action ${own.map((name) => `\`${name}\``).join(' and ')} under \`env\`, and it renews the login itself.`),
            ]
            : []),
    ];
}
/** Undefined when nothing at all is set up for this agent. */
function accessOf(agent, { step }, given, config) {
    const settings = config.agents[agent] ?? {};
    if (settings.provider)
        return cloudLogin(agent, settings.provider, given, config);
    if ((0,agents/* speaksAcp */.ap)(agent, settings))
        return settings.model ? keyFor(`\`${agent}\``, (0,routes/* chatKeyVariable */.ci)(settings), given) : undefined;
    const cli = agents_roster/* CLIS */.YC.find(({ name }) => name === agent);
    if (settings.command || !cli || inputsOf([cli]).some((input) => step.with?.[input]?.trim()))
        return [];
    const variables = (0,federation/* federationVariables */.l)(cli.vendor);
    if (!given.has(variables[0]))
        return undefined;
    return [...given.identity, ...variables.flatMap((variable) => keyFor(`\`${agent}\``, variable, given))];
}
const keyFor = (user, variable, { job, has }) => variable && !has(variable)
    ? [(0,diagnostic/* problem */.CC)(`${user} needs \`${variable}\`. In job \`${job}\`, give it to the Action under \`env\`.`)]
    : [];
function signing({ step }, { signCommits }) {
    const isStored = /secrets\.(?!GITHUB_TOKEN\b)/i.test(step.with?.['github-token'] ?? '') && !step.with?.['app-id'];
    const text = "`signCommits` is on, and GitHub signs nothing for a personal token. Use an App, or the workflow's own token.";
    return signCommits && isStored ? [(0,diagnostic/* problem */.CC)(text)] : [];
}
function diagnoseAccess(use, workflow, config) {
    const given = givenTo(use, workflow);
    const { fallback, ...roles } = config.roles;
    const named = Object.values(roles).flat();
    const agents = new Set([...agents_roster/* CLIS */.YC.map(({ name }) => name), ...Object.keys(config.agents), ...fallback, ...named]);
    const found = [...agents].flatMap((agent) => agent ? { agent, diagnostics: accessOf(agent, use, given, config) } : []);
    const withoutKey = (agent) => {
        const cli = agents_roster/* CLIS */.YC.filter(({ name }) => name === agent);
        const fix = cli.length > 0
            ? `job \`${use.name}\` gives it no key. ${passKey(cli)}`
            : `it has no model. Set \`agents.${agent}.model\`.`;
        const text = `\`roles\` names \`${agent}\`, and ${fix}`;
        if (named.includes(agent))
            return [(0,diagnostic/* problem */.CC)(text)];
        return fallback.includes(agent) ? [(0,diagnostic/* note */.N4)(text)] : [];
    };
    return [
        ...(found.some(({ diagnostics }) => diagnostics)
            ? found.flatMap(({ agent, diagnostics }) => diagnostics ?? withoutKey(agent))
            : [(0,diagnostic/* problem */.CC)(`Job \`${use.name}\` gives the Action no model key. ${passKey(agents_roster/* CLIS */.YC)}`)]),
        ...Object.entries(config.mcp).flatMap(([name, { keyVariable }]) => keyFor(`The MCP server \`${name}\``, keyVariable, given)),
        ...signing(use, config),
    ];
}

;// CONCATENATED MODULE: ./src/hosts/cli/setup/diagnose-workflow.ts






const DEFAULT_TIMEOUT = 360;
/** GitHub's Ubuntu image has the other toolchains. */
const NOT_ON_RUNNER = ['pnpm', 'bun', 'uv', 'poetry', 'bundle', 'redis-server'];
const LABEL_TEST = /github\.event\.(?:label\.name\s*==|issue\.labels\.\*\.name\s*,)\s*'((?:[^']|'')*)'/gi;
const PERMISSIONS = [
    { scope: 'contents', level: 'write' },
    { scope: 'issues', level: 'write' },
    { scope: 'pull-requests', level: 'write' },
    { scope: 'statuses', level: 'write', onlyFor: "the pull request's status", workOnly: true },
    { scope: 'actions', level: 'read', onlyFor: 'reading failed CI' },
    { scope: 'actions', level: 'write', onlyFor: 'going on at once after the time limit', workOnly: true },
];
/** `config` is absent when it does not parse. `programs` are those that set-up and the checks need. */
function diagnoseWorkflow(text, config, programs, needs = []) {
    const workflow = parseWorkflow(text);
    if (typeof workflow === 'string')
        return [(0,diagnostic/* problem */.CC)(`${workflow}. Correct it, or compare it with the template.`)];
    const all = actionStepsIn(workflow);
    const uses = all.filter(({ stage }) => stage !== 'verify');
    const workers = uses.filter(({ stage }) => stage !== 'listen');
    const always = [
        ...(all.some(({ step }) => PLACEHOLDER.test(step.uses))
            ? [(0,diagnostic/* problem */.CC)("`OWNER` is a placeholder. Replace it with the Action's owner in each `uses`.")]
            : []),
        ...all.flatMap((use) => (use.stage === 'verify' ? diagnoseVerifying(use, workflow) : [])),
    ];
    if (onlyVerifies(text))
        return [...always, ...(config ? all.flatMap((use) => runner(use, config, programs)) : [])];
    if (workers.length === 0)
        return [(0,diagnostic/* problem */.CC)('No step runs the Action with `stage: work` or `all`. Add the `work` job of the template.')];
    return [
        ...always,
        ...diagnoseTriggers(workflow),
        ...laterCommands(text),
        ...uses.flatMap((use) => permissions(use, workflow)),
        ...workers.flatMap((use) => [
            ...checkout(use),
            ...unmetNeeds(use, needs),
            ...concurrency(use),
            ...failureStep(use),
            ...writtenKeys(use),
        ]),
        ...(config ? uses.flatMap((use) => label(use, config)) : []),
        ...(config
            ? workers.flatMap((use) => [...diagnoseAccess(use, workflow, config), ...runner(use, config, programs)])
            : []),
    ];
}
function laterCommands(text) {
    const long = LATER_COMMANDS.filter((name) => !shortForms(true, text).some((short) => short === name));
    if (long.length === 0)
        return [];
    const commands = long.map((name) => `/${name}`);
    return [
        (0,diagnostic/* note */.N4)(`It does not name ${(0,diagnostic/* either */.gP)(commands)}, so only the form \`/ai-al-gaib ${long[0] ?? ''}\` works. The template has the short forms.`),
    ];
}
function permissions({ name, job, step, stage }, workflow) {
    // `permissions` applies only to the workflow's own token, not to an App's or a personal one.
    const token = step.with?.['github-token'];
    if (step.with?.['app-id'] ?? (token && !/github\.token|secrets\.GITHUB_TOKEN\b/i.test(token)))
        return [];
    const granted = job.permissions ?? workflow.permissions ?? {};
    return PERMISSIONS.flatMap(({ scope, level, onlyFor, workOnly }) => {
        const has = typeof granted === 'string' ? granted.replace(/-all$/, '') : granted[scope];
        if (has === 'write' || has === level || (workOnly && stage === 'listen'))
            return [];
        const fix = `Add \`${scope}: ${level}\` to \`jobs.${name}.permissions\`.`;
        return onlyFor
            ? (0,diagnostic/* note */.N4)(`The token has no permission for ${onlyFor}. ${fix}`)
            : (0,diagnostic/* problem */.CC)(`The token cannot write ${scope}. ${fix}`);
    });
}
function checkout(use) {
    const { name } = use;
    return checkoutsBefore(use).flatMap(({ with: inputs }) => [
        ...(inputs?.['persist-credentials']?.toLowerCase() === 'false'
            ? []
            : [
                (0,diagnostic/* problem */.CC)(`The checkout in job \`${name}\` leaves the token on disk. Add \`persist-credentials: false\` to it.`),
            ]),
        ...((inputs?.ref ?? inputs?.repository)
            ? []
            : [
                (0,diagnostic/* note */.N4)(`On a review, job \`${name}\` checks out the pull request, and later steps read its files outside the sandbox. Add \`ref: \${{ github.event.repository.default_branch }}\` to the checkout.`),
            ]),
    ]);
}
function failureStep({ name, job, stage }) {
    if (stage !== 'work' || job.steps.some((step) => step.with?.stage === 'failed'))
        return [];
    return [
        (0,diagnostic/* note */.N4)(`If a step before the Action fails, the command gets no answer. End job \`${name}\` with the template's \`stage: failed\` step.`),
    ];
}
function concurrency({ name, job, step, stage }) {
    if (stage !== 'work' || job.concurrency)
        return [];
    const group = `ai-al-gaib-${step.with?.task ?? '${{ matrix.task }}'}`;
    return [(0,diagnostic/* problem */.CC)(`Two runs could work on one task at once. Add \`concurrency: ${group}\` to job \`${name}\`.`)];
}
function label({ name, job, step }, config) {
    const tested = [...`${job.if}\n${step.if}`.matchAll(LABEL_TEST)].map(([, text = '']) => text.replaceAll("''", "'"));
    if (tested.length === 0 || tested.some((text) => text.toLowerCase() === config.label.toLowerCase()))
        return [];
    return [
        (0,diagnostic/* problem */.CC)(`Job \`${name}\` waits for the label ${(0,diagnostic/* either */.gP)(tested)}, but the config's \`label\` is \`${config.label}\`. Make them the same.`),
    ];
}
function runner({ name, job }, { limits, sandbox }, programs) {
    const diagnostics = [];
    const machine = JSON.stringify(job['runs-on'] ?? '');
    if (sandbox.enabled && /"(macos|windows)/i.test(machine))
        diagnostics.push((0,diagnostic/* problem */.CC)(`The sandbox needs Linux. Give job \`${name}\` \`runs-on: ubuntu-24.04\`.`));
    const timeout = Number(job['timeout-minutes'] ?? DEFAULT_TIMEOUT);
    if (timeout <= limits.runMinutes) {
        diagnostics.push((0,diagnostic/* note */.N4)(`GitHub ends job \`${name}\` after ${timeout} minutes, before a long run can stop in good order. Set its \`timeout-minutes\` above \`limits.runMinutes\` (${limits.runMinutes}).`));
    }
    const steps = job.steps.map(({ uses, run }) => `${uses} ${run}`).join('\n');
    for (const program of machine.startsWith('"ubuntu-') ? programs : []) {
        if (NOT_ON_RUNNER.includes(program) &&
            !new RegExp(`\\b(${program === 'bundle' ? 'ruby' : program}|corepack|mise|asdf)\\b`).test(steps))
            diagnostics.push((0,diagnostic/* note */.N4)(`No step of job \`${name}\` seems to install \`${program}\`. Add one before the Action.`));
    }
    return diagnostics;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/schema.ts
var schema = __webpack_require__(90131);
// EXTERNAL MODULE: ./src/project/stacks/files.ts
var stacks_files = __webpack_require__(82912);
// EXTERNAL MODULE: ./src/project/stacks/node.ts
var node = __webpack_require__(71195);
// EXTERNAL MODULE: ./src/project/stacks/stacks.ts + 3 modules
var stacks_stacks = __webpack_require__(89705);
// EXTERNAL MODULE: ./src/project/stacks/versions.ts
var stacks_versions = __webpack_require__(34642);
// EXTERNAL MODULE: ./src/sandbox/services/engines.ts
var engines = __webpack_require__(97535);
;// CONCATENATED MODULE: ./src/hosts/cli/setup/toolchain-steps.ts









/** The lines of workflow steps that install every language that is found: a Makefile or a script may call any of them. */
async function toolchainSteps(repo, { withCaches = false } = {}) {
    const config = schema/* Config */.T.parse({});
    const stacks = await (0,stacks_stacks/* findStacks */.t)(repo, 'worktree');
    const { programs, services = [] } = await (0,detect/* detectCommands */._)(repo, config);
    const { toolchains, ruby, actions = [], caches = [] } = (await (0,detect/* readWorkflows */.L)(repo, config)) ?? {};
    const cacheOf = (tool) => (withCaches ? cacheInputs(caches, tool) : undefined);
    const asked = { ...toolchains, ruby };
    const all = [...stacks, ...stacks_versions/* ALL_TOOLS */.Wi.flatMap((language) => (asked[language] ? { language, folder: '.' } : []))];
    const firsts = all.filter((stack) => all.find(({ language }) => language === stack.language) === stack);
    const languages = await Promise.all(firsts.map(async ({ language, folder }) => LANGUAGE_STEPS[language](repo, folder, asked[language], cacheOf(language))));
    // CI may use a manager of which the project has no lockfile.
    const managers = [...new Set([...stacks.map(({ program }) => program), ...programs])];
    const stepsOf = (program) => managerSteps(program, repo, stacks.find((stack) => stack.program === program), cacheOf(program));
    const others = [...actions.map(copied), ...serverPackages(services).map(installStep)];
    const managing = await Promise.all(managers.map(stepsOf));
    // setup-node asks the package manager where its cache is, so it runs a second time once that is installed.
    const late = (withCaches ? caches : [])
        .filter(asksManager)
        .map((step) => copied({ ...step, uses: 'actions/setup-node@v6' }));
    return [...languages, ...managing, ...late, ...others].flat();
}
const uses = (action, inputs) => [`- uses: ${action}`, `  with: { ${inputs} }`];
/** A step of CI, without the inputs that only its own run knows. */
function copied(step) {
    const inputs = Object.entries(step.with).filter(([, value]) => !/[«$]/.test(value));
    const copy = { uses: step.uses, ...(inputs.length > 0 && { with: Object.fromEntries(inputs) }) };
    return (0,dist.stringify)([copy], { lineWidth: 0 }).trimEnd().split('\n');
}
const asksManager = ({ with: { cache = '' } }) => /^(pnpm|yarn)$/.test(cache);
/** What CI tells the action of this tool about caching, as inputs. Undefined if it leaves that off. */
function cacheInputs(caches, tool) {
    const step = caches.find((each) => each.uses.includes(`/setup-${tool}@`));
    if (!step || asksManager(step))
        return undefined;
    return Object.entries(step.with)
        .map(([name, value]) => `${name}: ${/^[\w./-]+$/.test(value) ? value : JSON.stringify(value)}`)
        .join(', ');
}
/** GitHub's Ubuntu image has PostgreSQL and MySQL. */
const serverPackages = (services) => services.some(({ image }) => (0,engines/* engineOf */.k)(image) === 'redis') ? ['redis-server'] : [];
const installStep = (name) => [
    `- run: sudo apt-get update && sudo apt-get install -y ${name} # the sandbox starts its own for each trial`,
];
/** The first of these files in the folder or the root, or else `.tool-versions` if it names the tool. */
async function versionFile(repo, folder, names, tool) {
    const own = [...names.map((name) => external_node_path_.posix.join(folder, name)), ...names].find((path) => repo.files.includes(path));
    return own ?? (tool.test(await (0,stacks_files/* readText */.yR)(repo, '.tool-versions')) ? '.tool-versions' : undefined);
}
/** CI's version comes first. A file that names the same one is better still, as the step then follows it. */
async function versionInput(repo, tool, { file, asked }) {
    if (file && (!asked || asked === (await (0,stacks_versions/* versionIn */.It)(repo, file, tool))))
        return `${tool}-version-file: ${file}`;
    return asked && `${tool}-version: '${asked}'`;
}
const joined = (...inputs) => inputs.filter(Boolean).join(', ');
const LANGUAGE_STEPS = {
    async node(repo, folder, asked, cache) {
        const manifest = await (0,node/* readManifest */.WI)((0,stacks_files/* inFolder */._z)(repo, folder));
        const declared = (manifest?.volta.node ?? manifest?.engines.node) ? external_node_path_.posix.join(folder, 'package.json') : undefined;
        const file = (await versionFile(repo, folder, ['.nvmrc', '.node-version'], /^node(js)?\s/m)) ?? declared;
        const version = (await versionInput(repo, 'node', { file, asked })) ?? 'node-version: 24';
        return uses('actions/setup-node@v6', joined(version, cache ?? 'package-manager-cache: false'));
    },
    async python(repo, folder, asked, cache) {
        const project = external_node_path_.posix.join(folder, 'pyproject.toml');
        const declared = /^requires-python *=/m.test(await (0,stacks_files/* readText */.yR)(repo, project)) ? project : undefined;
        const file = (await versionFile(repo, folder, ['.python-version'], /^python\s/m)) ?? declared;
        const version = (await versionInput(repo, 'python', { file, asked })) ?? "python-version: '3.x'";
        return uses('actions/setup-python@v6', joined(version, cache));
    },
    async go(repo, folder, asked, cache) {
        const version = await versionInput(repo, 'go', { file: external_node_path_.posix.join(folder, 'go.mod'), asked });
        return uses('actions/setup-go@v6', joined(version, cache ?? 'cache: false'));
    },
    rust: (repo, _, asked = '') => /^[\w.-]+$/.test(asked) && !repo.files.some((path) => /^rust-toolchain(\.toml)?$/.test(path))
        ? [`- run: rustup toolchain install ${asked} --profile default && rustup default ${asked}`]
        : ['- run: rustup toolchain install # the one in rust-toolchain.toml, else the default'],
    async java(repo, folder, asked, cache) {
        const file = await versionFile(repo, folder, ['.java-version'], /^java\s/m);
        // The action's first version called Java 8 `1.8`.
        const version = await versionInput(repo, 'java', { file, asked: asked?.replace(/^1\./, '') });
        return uses('actions/setup-java@v5', joined('distribution: temurin', version ?? 'java-version: 21', cache));
    },
    async ruby(repo, folder, asked) {
        const file = await versionFile(repo, folder, ['.ruby-version'], /^ruby\s/m);
        // `default` reads the version from those files, and `ruby` is the latest release.
        const place = file && file.includes('/') ? `, working-directory: ${folder}` : '';
        return uses('ruby/setup-ruby@v1', `ruby-version: ${asked ? `'${asked}'` : file ? 'default' : 'ruby'}${place}`);
    },
    make: () => [],
};
async function managerSteps(program, repo, stack, cache) {
    // A detected set-up installs the declared version itself, but one that the config names does not.
    if (stack?.pinned && program !== 'npm')
        return [`- run: npm install --global ${stack.pinned} # as in package.json`];
    const files = (0,stacks_files/* inFolder */._z)(repo, stack?.folder ?? '.');
    switch (program) {
        // Corepack is not used: Node 25 has dropped it, and it would download the manager again in each sandbox.
        case 'pnpm':
            return [`- run: npm install --global pnpm@${await pnpmOfLockfile(files)}`];
        case 'yarn':
            return [`- run: npm install --global ${(0,node/* packageOf */.wg)(`yarn@${await yarnOfLockfile(files)}`) ?? 'yarn'}`];
        case 'bun':
            return uses('oven-sh/setup-bun@v2', 'no-cache: true');
        case 'uv':
            return uses('astral-sh/setup-uv@v7', cache ?? 'enable-cache: false');
        case 'poetry':
            return ['- run: pipx install poetry --python python'];
        default:
            return [];
    }
}
/** A frozen install refuses the lockfile format of an older pnpm. */
async function pnpmOfLockfile(repo) {
    const format = /^lockfileVersion: *['"]?(\d+)/m.exec(await (0,stacks_files/* readText */.yR)(repo, 'pnpm-lock.yaml'))?.[1];
    return format === '5' ? '7' : format === '6' ? '8' : '10';
}
/** Version 1 starts a later release if `yarnPath` names one. */
async function yarnOfLockfile(repo) {
    const berry = /^__metadata:/m.test(await (0,stacks_files/* readText */.yR)(repo, 'yarn.lock'));
    return berry && !/^yarnPath:/m.test(await (0,stacks_files/* readText */.yR)(repo, '.yarnrc.yml')) ? '4' : '1';
}

;// CONCATENATED MODULE: ./src/hosts/cli/setup/doctor.ts









const MISNAMED = ['.github/ai-al-gaib.yaml', 'ai-al-gaib.yml', '.ai-al-gaib.yml'];
const NO_WORKFLOW = 'No workflow uses the Action. The terminal needs none; for GitHub, run `ai-al-gaib init`.';
const NO_CHECKS = 'No checks are set or detected, so all work will be unverified. Add `checks` to the config.';
const within = (where, diagnostics) => diagnostics.map((diagnostic) => ({ ...diagnostic, text: `${where}: ${diagnostic.text}` }));
/** `sandboxed` is false with `--no-sandbox`, which concerns this machine and not the workflow. */
async function diagnose(project, sandboxed, toolsFor) {
    const text = await project.read(parse/* CONFIG_PATH */.tF);
    const parsed = (0,parse/* parseConfig */.o4)(text);
    const config = parsed.ok ? parsed.config : undefined;
    const commands = config && (await (0,detect/* detectCommands */._)(project, config));
    const programs = commands?.programs ?? [];
    const services = commands?.services ?? [];
    const installed = [...programs, ...serverPackages(services)];
    const workflows = ourWorkflows(project.workflows);
    const needs = await checkoutNeeds(project);
    const local = config && { ...config, sandbox: { ...config.sandbox, enabled: sandboxed && config.sandbox.enabled } };
    const tools = local && toolsFor(local);
    const agents = [...(tools?.roster.available.keys() ?? [])];
    const machine = tools ? await diagnoseMachine(local, programs, tools) : [];
    // With a workflow and no agent here, tasks run on GitHub, so this machine's problems are only notes.
    const elsewhere = workflows.length > 0 && agents.length === 0;
    const diagnostics = [
        ...(parsed.ok ? [] : within(parse/* CONFIG_PATH */.tF, parsed.problems.map(diagnostic/* problem */.CC))),
        ...(text === undefined ? await misnamedConfig(project) : []),
        ...workflows.flatMap(({ path, text }) => within(path, diagnoseWorkflow(text, config, installed, needs))),
        ...workflows.flatMap((file) => within(file.path, diagnoseSchedule(file, project.workflows))),
        ...(workflows.length === 0 ? [(0,diagnostic/* note */.N4)(NO_WORKFLOW)] : []),
        ...(commands?.checks.length === 0 ? [(0,diagnostic/* note */.N4)(NO_CHECKS)] : []),
        ...(elsewhere
            ? within('Only for runs from this terminal', machine.map(({ text }) => (0,diagnostic/* note */.N4)(text)))
            : machine),
        ...(config ? [] : [(0,diagnostic/* note */.N4)('Keys, tools and the sandbox depend on the config. Correct it, then run this again.')]),
    ];
    const texts = (wanted) => [
        ...new Set(diagnostics.filter(({ severity }) => severity === wanted).map(({ text }) => text)),
    ];
    return {
        config: local ?? null,
        problems: texts('problem'),
        notes: texts('note'),
        commands: commands
            ? {
                setup: commands.setup ?? null,
                checks: Object.fromEntries(commands.checks.map(({ name, command }) => [name, command])),
            }
            : null,
        sources: commands
            ? {
                setup: commands.setupSources ?? [],
                checks: Object.fromEntries(commands.checks.map(({ name, source }) => [name, source])),
                skipped: commands.skipped ?? [],
            }
            : null,
        services: services.map(({ name, source, image, port }) => ({ name, source, image, port })),
        toolchains: commands?.toolchains ?? {},
        agents,
    };
}
async function misnamedConfig(project) {
    const texts = await Promise.all(MISNAMED.map((path) => project.read(path)));
    return MISNAMED.filter((_, at) => texts[at] !== undefined).map((path) => (0,diagnostic/* problem */.CC)(`${path} is never read. Rename it to ${parse/* CONFIG_PATH */.tF}.`));
}

// EXTERNAL MODULE: ./src/project/stacks/toolchain.ts
var toolchain = __webpack_require__(77072);
;// CONCATENATED MODULE: ./src/hosts/cli/setup/starter.ts






const starterWorkflow = async (template, repo, label = 'ai-al-gaib') => (await withSteps(template, repo, await toolchainSteps(repo))).replace("label.name == 'ai-al-gaib'", () => `label.name == '${label.replaceAll("'", "''")}'`);
/** Only this workflow gets CI's caches: a job that holds secrets does not use the runner's. */
const starterVerifying = async (template, repo, branch) => (await withSteps(template, repo, await toolchainSteps(repo, { withCaches: true }))).replace('[main, master]', (usual) => (branch ? (0,dist.stringify)([branch], { flow: true, flowCollectionPadding: false }).trim() : usual));
async function withSteps(template, repo, steps) {
    const inputs = (await checkoutNeeds(repo)).map(({ input, value }) => `, ${input}: ${value}`);
    return template
        .replace('persist-credentials: false', (last) => last + inputs.join(''))
        .replace(/^( +)# Your toolchain goes here.*$/m, (mark, indent) => [mark, ...steps.map((line) => indent + line)].join('\n'));
}
/** Fills in the detected commands, if nothing is lost by that. A key that stays commented out is detected for each task. */
async function starterConfig(template, repo) {
    const { setup, setupSources = [], checks, programs, skipped, services, } = await (0,detect/* detectCommands */._)(repo, schema/* Config */.T.parse({}));
    const found = {
        setup,
        checks: checks.length > 0 ? Object.fromEntries(checks.map(({ name, command }) => [name, command])) : undefined,
    };
    // A copy would not follow the workflow or the manager's declared version when those change.
    const fromCi = [...setupSources, ...checks.map(({ source }) => source)].some((source) => source?.job);
    // And where CI's own tests cannot run, a guess in the config would pass for the project's choice.
    if (fromCi || skipped || services || setup?.includes((0,toolchain/* installFromNpm */.Dn)('')))
        return template;
    // Only a configured command's first word is looked for on PATH, so a missing tool could go unnoticed.
    const configured = await (0,detect/* detectCommands */._)(repo, schema/* Config */.T.parse(found));
    if (programs.some((program) => !configured.programs.includes(program)))
        return template;
    return template.replace(/^# (setup|checks): .*$/gm, (example, key) => found[key] ? (0,dist.stringify)({ [key]: found[key] }, { lineWidth: 0 }).trimEnd() : example);
}
/** What a person must do about each service of CI that the sandbox cannot start. */
async function serviceSteps(repo) {
    const { skipped = [] } = await (0,detect/* detectCommands */._)(repo, schema/* Config */.T.parse({}));
    const steps = skipped
        .filter(({ reason }) => reason.startsWith('needs the service '))
        .map(({ source, reason }) => `Job ${source.job ?? ''} of ${source.file} ${reason}. Until then, its tests do not run.`);
    return [...new Set(steps)];
}

;// CONCATENATED MODULE: ./src/hosts/cli/setup/init.ts








function filledIn(template, uses) {
    const text = template.replace(/^# Save as \S+ /, '# ');
    if (!uses)
        return text;
    return text
        .replace(/^# OWNER is a placeholder.*\n/m, '')
        .replaceAll('OWNER/ai-al-gaib@v0', uses)
        .replaceAll('OWNER/ai-al-gaib/v0', uses.replace('@', '/'));
}
async function initialise(project, templates, { force = false, uses, verify, defaultBranch }) {
    if (verify)
        return addVerifying(project, filledIn(await starterVerifying(templates.verify, project, defaultBranch), uses), force);
    const ours = ourWorkflows(project.workflows)
        .filter(({ text }) => !onlyVerifies(text))
        .map(({ path }) => path);
    // Ours may exist under another name. Adding one would run every task twice, and replacing it could lose other jobs.
    const renamed = ours.includes(parse/* WORKFLOW_PATH */.A8) ? [] : ours;
    const existing = force ? undefined : (0,parse/* parseConfig */.o4)(await project.read(parse/* CONFIG_PATH */.tF));
    const workflow = await starterWorkflow(templates.workflow, project, existing?.ok ? existing.config.label : undefined);
    const written = [];
    const kept = [...renamed];
    const write = async (path, text) => {
        ((await create(project.root, { path, text: filledIn(text, uses) }, force)) ? written : kept).push(path);
    };
    if (renamed.length === 0)
        await write(parse/* WORKFLOW_PATH */.A8, workflow);
    // A workflow that was kept may have a schedule of its own, and cannot be called.
    if (renamed.length === 0 && /^\s+workflow_call:/m.test((await project.read(parse/* WORKFLOW_PATH */.A8)) ?? ''))
        await write(parse/* SWEEP_PATH */.ln, templates.sweep);
    await write(parse/* CONFIG_PATH */.tF, await starterConfig(templates.config, project));
    return { written, kept, steps: await remainingSteps(project, [...written, ...kept]) };
}
async function addVerifying(project, text, force) {
    const isNew = await create(project.root, { path: parse/* VERIFY_PATH */.qv, text }, force);
    return {
        written: isNew ? [parse/* VERIFY_PATH */.qv] : [],
        kept: isNew ? [] : [parse/* VERIFY_PATH */.qv],
        steps: [
            ...(isNew && PLACEHOLDER.test(text) ? [replaceOwner([parse/* VERIFY_PATH */.qv], 'init --verify')] : []),
            ...(await serviceSteps(project)),
            'Run `ai-al-gaib doctor --run` to try the detected set-up and checks. To name others, put `setup` and `checks` in .github/ai-al-gaib.yml.',
            'Commit the file to the default branch. It needs no secret.',
        ],
    };
}
const replaceOwner = (paths, command) => `Replace \`OWNER\` in ${paths.join(' and ')} with the account that hosts the Action, or run \`ai-al-gaib ${command} --force --uses <owner/repo@ref>\`.`;
/** Returns false if the file exists. A symbolic link is never followed, because it could lead out of the repository. */
async function create(root, { path, text }, force) {
    const file = (0,external_node_path_.join)(root, path);
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(file), { recursive: true });
    if (force)
        await (0,promises_.rm)(file, { force: true });
    try {
        await (0,promises_.writeFile)(file, text, { flag: 'wx' });
        return true;
    }
    catch (error) {
        if (error.code === 'EEXIST')
            return false;
        throw error;
    }
}
async function remainingSteps(project, paths) {
    const texts = await Promise.all(paths.map((path) => project.read(path)));
    const unfinished = paths.filter((_, at) => PLACEHOLDER.test(texts[at] ?? ''));
    const parsed = (0,parse/* parseConfig */.o4)(texts[paths.indexOf(parse/* CONFIG_PATH */.tF)]);
    const { label } = parsed.ok ? parsed.config : schema/* Config */.T.parse({});
    const secrets = agents_roster/* CLIS */.YC.flatMap(({ keys }) => keys.flatMap(({ variables }) => variables.slice(0, 1)));
    return [
        ...(parsed.ok ? [] : [`Correct ${parse/* CONFIG_PATH */.tF}. ${parsed.problems.slice(0, 3).join(' ')}`]),
        ...(unfinished.length > 0 ? [replaceOwner(unfinished, 'init')] : []),
        `Add one repository secret, under Settings → Secrets and variables → Actions: ${(0,diagnostic/* either */.gP)(secrets)}.`,
        ...(project.files.includes('.gitmodules')
            ? ["If a submodule is private, give the workflow's checkout step a `token` that can read it."]
            : []),
        ...(await serviceSteps(project)),
        `Create the label \`${label}\`, under Issues → Labels.`,
        'Under Settings → Actions → General, turn on "Allow GitHub Actions to create and approve pull requests".',
        'Under Settings → Rules, add a branch rule that requires a reviewed pull request for the default branch. That review is the last gate.',
        'Run `ai-al-gaib doctor`, then commit the files to the default branch.',
    ];
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/hosts/cli/setup/project.ts



const WORKFLOWS = '.github/workflows';
/** `listed` leaves out ignored files: an ignored lockfile never reaches the runner, so it must not choose `npm ci`. */
async function readProject(root, listed) {
    const has = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path));
    const read = async (path) => has(path) ? (0,promises_.readFile)((0,external_node_path_.join)(root, path), 'utf8') : undefined;
    const files = [...new Set(listed)].filter((path) => path && has(path));
    const entries = has(WORKFLOWS) ? await (0,promises_.readdir)((0,external_node_path_.join)(root, WORKFLOWS), { withFileTypes: true }) : [];
    const paths = entries
        .filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name))
        .map(({ name }) => `${WORKFLOWS}/${name}`);
    const workflows = await Promise.all(paths.sort().map(async (path) => ({ path, text: (await read(path)) ?? '' })));
    return { root, files, read, workflows };
}

;// CONCATENATED MODULE: ./src/hosts/cli/setup/report.ts


const URL_CREDENTIALS = /(?<=:\/\/)[^\s/]+(?=@)/g;
/** People paste these reports into issues, and a command or an address in the config may hold a key. */
function withoutSecrets(report, redactor) {
    const hide = (_, value) => typeof value === 'string' ? redactor.line(value).replace(URL_CREDENTIALS, '[redacted]') : value;
    return JSON.parse(JSON.stringify(report, hide));
}
/** Joins the sections. Control characters are removed, because lines quote files that may hold terminal escapes. */
const page = (...sections) => sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => line.replace(/\p{Cc}+/gu, ' ').trimEnd()).join('\n'))
    .join('\n\n');
function startedText({ written, kept, steps }) {
    const why = (path) => [parse/* WORKFLOW_PATH */.A8, parse/* SWEEP_PATH */.ln, parse/* CONFIG_PATH */.tF].includes(path)
        ? 'it exists. --force replaces it'
        : 'it already uses the Action';
    return page([...written.map((path) => `Wrote ${path}`), ...kept.map((path) => `Kept ${path}: ${why(path)}.`)], ['What remains:', ...steps.map((step, at) => `${at + 1}. ${step}`)]);
}
const placeOf = ({ file, job }) => (job ? `${file}, job ${job}` : file);
const from = (sources = []) => sources.flatMap((source) => (source ? [`  from ${placeOf(source)}`] : []));
function diagnosisText({ problems, notes, commands, sources, services, toolchains, agents }) {
    const versions = stacks_versions/* ALL_TOOLS */.Wi.flatMap((tool) => (toolchains[tool] ? `${stacks_versions/* TOOL_TITLES */.Ho[tool]} ${toolchains[tool]}` : []));
    const found = commands && [
        `Agents here: ${agents.join(', ') || 'none'}`,
        ...(versions.length > 0 ? [`Toolchains: ${versions.join(', ')}`] : []),
        ...services.flatMap(({ name, image, port, source }) => [
            `Service ${name}: ${image}${port ? `, on port ${port}` : ''}`,
            ...from(source.job ? [source] : []),
        ]),
        `Set-up: ${commands.setup ?? 'none'}`,
        ...from(sources?.setup),
        ...Object.entries(commands.checks).flatMap(([name, command]) => [
            `Check ${name}: ${command}`,
            ...from([sources?.checks[name]]),
        ]),
    ];
    return page(found ?? [], (sources?.skipped ?? []).map(({ source, what, reason }) => `Skipped: ${placeOf(source)}${what ? `: \`${what}\`` : ''} ${reason}.`), notes.map((text) => `note: ${text}`), problems.flatMap((text) => `problem: ${text}`.replaceAll('\n', '\n  ').split('\n')), [problems.length === 1 ? '1 problem.' : `${problems.length || 'No'} problems.`]);
}

;// CONCATENATED MODULE: ./src/hosts/cli/init-and-doctor.ts












const { env } = process;
const redactor = (0,redact/* createRedactor */.lY)([...(0,agents_roster/* agentSecrets */.Dm)(env), env.GITHUB_TOKEN ?? '', env.GH_TOKEN ?? '']);
async function currentProject() {
    const copy = await (0,local/* workingCopy */.lw)();
    const listed = await copy.ask('-C', copy.root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    if (listed === undefined)
        throw new Error('Git cannot list the files of this working copy. `git status` may say why.');
    return readProject(copy.root, listed.split('\0'));
}
// Git for Windows may have checked the templates out with CRLF.
const template = async (name) => (await (0,promises_.readFile)((0,files/* packagePath */.C)('templates', name), 'utf8')).replaceAll('\r\n', '\n');
async function init(options) {
    const templates = {
        workflow: await template('workflow.yml'),
        sweep: await template('workflow-sweep.yml'),
        verify: await template('workflow-verify.yml'),
        config: await template('config.yml'),
    };
    const remoteHead = await (await (0,local/* workingCopy */.lw)()).ask('symbolic-ref', 'refs/remotes/origin/HEAD');
    const defaultBranch = remoteHead?.replace('refs/remotes/origin/', '');
    const started = await initialise(await currentProject(), templates, { ...options, defaultBranch });
    const value = withoutSecrets(started, redactor);
    return { value, text: startedText(value) };
}
async function doctor({ sandbox: sandboxed, run }) {
    const project = await currentProject();
    const log = (line) => void process.stderr.write(`${redactor.line(line)}\n`);
    const diagnosis = await (0,folder/* inFreshFolder */.K)((0,external_node_os_.tmpdir)(), (folder) => diagnose(project, sandboxed, (config) => {
        const machine = { env, folder, hidden: [project.root], log, keys: 'environment', toolCache: folder };
        const { roster, sandbox } = (0,wiring/* equipment */.Pk)(config, machine, redactor);
        return { env, roster, sandbox: sandbox(config.sandbox) };
    }));
    if (run && diagnosis.config) {
        const { tryCommands } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(724), __webpack_require__.e(559), __webpack_require__.e(407), __webpack_require__.e(24), __webpack_require__.e(165), __webpack_require__.e(45), __webpack_require__.e(88)]).then(__webpack_require__.bind(__webpack_require__, 60050));
        for (const { severity, text } of await tryCommands(diagnosis.config, redactor, log))
            diagnosis[severity === 'problem' ? 'problems' : 'notes'].push(text);
    }
    const value = withoutSecrets(diagnosis, redactor);
    return { value, text: diagnosisText(value), ok: value.problems.length === 0 };
}


/***/ }),

/***/ 76353:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ problem),
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   gP: () => (/* binding */ either)
/* harmony export */ });
const problem = (text) => ({ severity: 'problem', text });
const note = (text) => ({ severity: 'note', text });
const either = (items) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items.map((item) => `\`${item}\``));


/***/ })

};
