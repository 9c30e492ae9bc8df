export const id = 881;
export const ids = [881];
export const modules = {

/***/ 65980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ listen),
  T: () => (/* binding */ listenInReview)
});

// EXTERNAL MODULE: ./src/commands/table.ts
var table = __webpack_require__(83902);
;// CONCATENATED MODULE: ./src/commands/help.ts

function helpText(short) {
    const names = Object.keys(table/* COMMANDS */.Lo);
    const planArguments = Object.entries(table/* PLAN_ARGUMENTS */.D7).map(([name, kind]) => `\`${name}=<${kind}>\``);
    return [
        '| Command | What it does |',
        '| --- | --- |',
        ...names.map((name) => `| ${(0,table/* usage */.CI)(name, short.includes(name))} | ${table/* COMMANDS */.Lo[name].does} |`),
        '',
        `\`${(0,table/* spell */.lO)('plan', short.includes('plan'))}\` also takes ${planArguments.join(', ')}.`,
        '',
        'Put the command on the first line of a new comment, review or line comment. You need write access to the repository.',
    ].join('\n');
}

// EXTERNAL MODULE: ./src/commands/parse.ts + 1 modules
var parse = __webpack_require__(62109);
// EXTERNAL MODULE: ./src/config/parse.ts + 1 modules
var config_parse = __webpack_require__(7401);
// EXTERNAL MODULE: ./src/conversation/conversation.ts
var conversation = __webpack_require__(67632);
// EXTERNAL MODULE: ./src/messages/replies.ts
var replies = __webpack_require__(11104);
// EXTERNAL MODULE: ./src/messages/status.ts
var messages_status = __webpack_require__(49212);
// EXTERNAL MODULE: ./src/task/decide.ts + 2 modules
var decide = __webpack_require__(90409);
// EXTERNAL MODULE: ./src/task/target.ts
var target = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/text/errors.ts
var errors = __webpack_require__(90108);
// EXTERNAL MODULE: ./src/text/hash.ts
var hash = __webpack_require__(25823);
// EXTERNAL MODULE: ./src/github/api/comments.ts
var comments = __webpack_require__(52948);
// EXTERNAL MODULE: ./src/github/api/shapes.ts
var shapes = __webpack_require__(76364);
// EXTERNAL MODULE: ./src/github/conversation/hearing.ts
var hearing = __webpack_require__(2187);
// EXTERNAL MODULE: ./src/github/conversation/links.ts
var conversation_links = __webpack_require__(71402);
// EXTERNAL MODULE: ./src/github/conversation/orders.ts
var orders = __webpack_require__(69098);
// EXTERNAL MODULE: ./src/github/conversation/task.ts
var task = __webpack_require__(94654);
;// CONCATENATED MODULE: ./src/github/conversation/listen.ts

















const taskOf = (github, pull) => (0,target/* taskOfPull */.gk)({ number: pull.number, branch: pull.head.ref, fork: github.isFork(pull) });
/** A person can open a pull request from a branch of ours that its task has finished with. That one is theirs. */
async function taskThatReads(listener, pull) {
    const named = taskOf(listener.github, pull);
    const loaded = named.isOurs && pull.user?.type !== 'Bot' ? await listener.load(named.key) : undefined;
    if (!loaded?.ok)
        return named;
    const { state } = loaded;
    const isRead = state.pull
        ? state.pull.number === pull.number
        : state.stage !== 'ended' && state.work?.pushed !== undefined && (0,target/* branchOf */.W0)(state).name === pull.head.ref;
    return isRead ? named : { key: (0,target/* pullKey */.DR)(pull.number), isOurs: false };
}
/** Authorises an event, answers what needs no runner, and names the tasks that have work. */
async function listen(listener, event) {
    const { github } = listener;
    switch (event.kind) {
        case 'issue-closed':
            return event.labels.some((label) => label.startsWith(task/* STATE_LABEL */.h)) ? [(0,target/* issueKey */.FT)(event.number)] : [];
        case 'pull-closed': {
            const { key, isOurs } = taskOf(github, event);
            return isOurs ? [key] : [];
        }
        case 'retargeted': {
            const { key } = await taskThatReads(listener, await github.pull(event.number));
            const loaded = await listener.load(key);
            // A run that is under way may be about to give a result for the old base.
            return loaded.ok && (loaded.state.statuses.has(event.number) || loaded.state.lock) ? [key] : [];
        }
        case 'review': {
            // Bots are not answered at all, or two of them could talk for ever.
            if (event.user?.type === 'Bot')
                return [];
            const { key, isOurs } = taskOf(github, event);
            const keys = isOurs && event.decides && (await github.isWriter(event.user)) ? [key] : [];
            const reviews = (await github.reviews(event.number)).filter(({ id }) => id === event.id);
            for (const post of await (0,orders/* reviewPosts */.Ut)(github, event.number, reviews))
                keys.push(...(await listenInReview(listener, event.number, post)));
            return [...new Set(keys)];
        }
        case 'comment':
            return respond(listener, { ...event, id: (0,orders/* commentOrderId */.hx)(event.id), comment: event.id });
        case 'label':
            return respond(listener, { ...event, comment: 0 });
    }
}
const listenInReview = (listener, pull, { id, body, user }) => respond(listener, { number: pull, onPull: true, id, body, user, comment: 0 });
async function respond(listener, heard) {
    const { github } = listener;
    const { user, number, onPull, comment } = heard;
    const word = 'body' in heard ? (0,parse/* parseCommand */.RM)((0,parse/* openingOf */.E4)(heard.body))?.word : 'plan';
    if (!user || user.type === 'Bot' || word === undefined || ('label' in heard && heard.label.startsWith(task/* STATE_LABEL */.h)))
        return [];
    const [text, isWriter] = await Promise.all([github.file(config_parse/* CONFIG_PATH */.tF), github.isWriter(user)]);
    const { config, problems } = (0,config_parse/* configOrDefaults */.ie)(text);
    const namesLater = onPull || word === 'help' || table/* LATER_COMMANDS */.Gq.includes(word);
    const short = namesLater ? await (0,hearing/* shortFormsIn */.n6)(github, config) : (0,hearing/* firstShortForms */.Ks)(config);
    let command = { name: 'plan', text: '', arguments: {} };
    if ('body' in heard)
        command = (0,hearing/* commandIn */.vt)(isWriter ? heard.body : (0,parse/* openingOf */.E4)(heard.body), short);
    // A broken config cannot say which label is ours, but it may mention this one.
    else if (!(0,shapes/* sameName */.q)(heard.label, config.label) && !(problems.length > 0 && text?.includes(heard.label)))
        return [];
    if (!command)
        return [];
    const ours = async () => (0,comments/* ourComments */.zu)(github, await github.comments(number));
    const reply = async (body) => {
        const id = (0,conversation/* replyId */.o)('id' in heard ? heard.id : `label-${(0,hash/* hashOf */.q)(body + (text ?? '')).slice(0, 8)}`);
        if (!(await ours()).has(id))
            await (0,comments/* postComment */.Gy)(github, number, id, body);
        return [];
    };
    if (!isWriter) {
        const earlier = (0,comments/* findRefusal */.W$)(await ours(), user.login);
        const id = (0,comments/* refusalId */.cg)(user.login, Math.max(comment, earlier?.through ?? 0));
        const edited = earlier && (await (0,comments/* editComment */.QA)(github, earlier.comment, id, (0,replies/* notAllowed */.mj)(user.login)));
        if (!edited)
            await (0,comments/* postComment */.Gy)(github, number, id, (0,replies/* notAllowed */.mj)(user.login));
        return [];
    }
    const links = (0,conversation_links/* githubLinks */.R)({ url: github.url, issue: number, short });
    if (command.name === 'help')
        return reply(helpText(short));
    if (command.name === 'invalid')
        return reply(command.problem);
    if (command.name === 'revise' && !command.text && !command.tests && !onPull)
        return reply((0,replies/* sayWhatToChange */.Rn)(links));
    if (problems.length > 0 && command.name !== 'cancel' && command.name !== 'status')
        return reply((0,replies/* badConfig */.ef)(problems, links));
    if (command.name === 'magi')
        return comment ? react(listener, heard).then(() => [(0,target/* counselKey */.Le)(comment)]) : reply((0,replies/* askInConversation */.Q4)(links));
    const pull = onPull ? await github.pull(number) : undefined;
    const { key, isOurs } = pull ? await taskThatReads(listener, pull) : { key: (0,target/* issueKey */.FT)(number), isOurs: false };
    if (pull?.state === 'closed')
        return reply((0,replies/* pullClosed */.Cl)(isOurs ? key : undefined));
    if (pull && command.name === 'plan')
        return reply((0,replies/* planOnPull */.uK)(links));
    if (command.name === 'status') {
        const loaded = await listener.load(key);
        if (!loaded.ok)
            return reply((0,replies/* unreadableRecord */.TI)(loaded));
        const { state } = loaded;
        const branch = state.lock ? undefined : (0,decide/* branchAtRest */.YW)(state);
        const tip = branch && (await github.tipOf(branch));
        const moved = tip !== undefined && tip !== state.work?.pushed;
        await reply((0,messages_status/* statusComment */.A)({ state, links }, { moved }));
        // Only a work job can tell whether the run that holds the task is still alive, and what is on the branch.
        return (state.lock ?? moved) ? [key] : [];
    }
    await react(listener, heard);
    return [key];
}
/** The body of a review takes no reaction. */
async function react({ github, warn }, heard) {
    const { reactions } = github.client.rest;
    const eyes = { ...github.where, content: 'eyes' };
    const line = 'id' in heard && /^line-(\d+)$/.exec(heard.id)?.[1];
    try {
        if (heard.comment)
            await reactions.createForIssueComment({ ...eyes, comment_id: heard.comment });
        else if (line)
            await reactions.createForPullRequestReviewComment({ ...eyes, comment_id: Number(line) });
        else if ('label' in heard)
            await reactions.createForIssue({ ...eyes, issue_number: heard.number });
    }
    catch (error) {
        warn(`Could not react: ${(0,errors/* messageOf */.b)(error)}`);
    }
}


/***/ }),

/***/ 27881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect),
  guarded: () => (/* binding */ guarded),
  listenTo: () => (/* binding */ listenTo),
  readAhead: () => (/* binding */ readAhead),
  sweepOn: () => (/* binding */ sweepOn),
  tellOfFailure: () => (/* binding */ tellOfFailure)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 15 modules
var core = __webpack_require__(14116);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 1 modules
var utils = __webpack_require__(22032);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/agents/roster.ts + 13 modules
var roster = __webpack_require__(54230);
// EXTERNAL MODULE: ./src/git/credentials.ts
var git_credentials = __webpack_require__(64110);
// EXTERNAL MODULE: ./src/git/repository.ts + 2 modules
var git_repository = __webpack_require__(16624);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/github/api/errors.ts
var api_errors = __webpack_require__(11473);
// EXTERNAL MODULE: ./src/github/api/shapes.ts
var shapes = __webpack_require__(76364);
;// CONCATENATED MODULE: ./src/github/api/api.ts



const PAGE = 100;
/** Fifty pages. GitHub itself closes an issue to new comments at 2,500. */
const MAX_ITEMS = 5_000;
const MOST_RENDERED = 3;
const pageOf = (path, page) => `${path}${path.includes('?') ? '&' : '?'}per_page=${PAGE}&page=${page}`;
const LastEdit = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ issue: schemas/* object */.Ikc({ lastEditedAt: schemas/* string */.YjP().nullable() }) }) });
const Rendered = schemas/* object */.Ikc({ body: schemas/* string */.YjP(), body_html: schemas/* string */.YjP().default('') });
const ReviewEdit = schemas/* object */.Ikc({ fullDatabaseId: coerce/* number */.ai(), lastEditedAt: schemas/* string */.YjP().nullable() });
const ReviewEdits = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ pullRequest: schemas/* object */.Ikc({ reviews: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(ReviewEdit) }) }) }),
});
const NeverEdited = schemas/* object */.Ikc({ node: schemas/* object */.Ikc({ lastEditedAt: schemas/* null */.chJ() }) });
const GraphqlReply = schemas/* object */.Ikc({
    data: schemas/* unknown */.L5J().optional(),
    errors: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })).optional(),
});
const Contents = schemas/* object */.Ikc({ content: schemas/* string */.YjP(), encoding: schemas/* string */.YjP().optional() });
/** Octokit decodes a body only when the reply names a character set. */
const Raw = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* instanceof */.Nlp(ArrayBuffer).transform((bytes) => Buffer.from(bytes).toString())]);
/** What we read from GitHub. Asking again is cheap: an unchanged answer is a 304, which costs no rate limit. */
class GitHub {
    client;
    site;
    seen = new Map();
    writers = new Map();
    viewer;
    where;
    constructor(client, site) {
        this.client = client;
        this.site = site;
        this.where = { owner: site.owner, repo: site.repo };
    }
    get url() {
        return `${this.site.serverUrl}/${this.site.owner}/${this.site.repo}`;
    }
    async defaultBranch() {
        return this.site.defaultBranch ?? this.defaultBranchNow();
    }
    /** It may have been renamed since the event. */
    async defaultBranchNow() {
        return (this.site.defaultBranch = schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP() })
            .parse((await this.get('')).data).default_branch);
    }
    /** GitHub redirects from a branch's old name. Undefined when it is gone. */
    async nameOfBranch(name) {
        const reply = await this.get(`/branches/${encodeURIComponent(name)}`).catch((0,api_errors/* expecting */.Kk)(404));
        return reply && schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).parse(reply.data).name;
    }
    async tipOf(branch) {
        const reply = await this.get(`/branches/${encodeURIComponent(branch)}`).catch((0,api_errors/* expecting */.Kk)(404));
        return reply && schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }) }).parse(reply.data).commit.sha;
    }
    /** From the default branch. */
    async file(path) {
        const reply = await this.get(`/contents/${path}`).catch((0,api_errors/* expecting */.Kk)(404));
        const file = reply && Contents.parse(reply.data);
        return file?.encoding === 'none' ? this.rawFile(path) : file && Buffer.from(file.content, 'base64').toString();
    }
    /** As JSON, a file of more than 1 MB comes back empty. */
    async rawFile(path, ref) {
        const route = `GET /repos/${this.site.owner}/${this.site.repo}/contents/${path}`;
        const reply = await this.client.request(route, { ref, mediaType: { format: 'raw' } }).catch((0,api_errors/* expecting */.Kk)(404));
        return reply && Raw.parse(reply.data);
    }
    async issue(number) {
        return shapes/* Issue */.m2.parse((await this.get(`/issues/${number}`)).data);
    }
    async pull(number) {
        return shapes/* PullRequest */.B9.parse((await this.get(`/pulls/${number}`)).data);
    }
    /** The newest. */
    async pullFrom(branch, state) {
        const { data } = await this.get(`/pulls?state=${state}&head=${encodeURIComponent(`${this.site.owner}:${branch}`)}`);
        return schemas/* array */.YOg(shapes/* PullRequest */.B9)
            .parse(data)
            .find(({ head }) => head.ref === branch);
    }
    comments(number) {
        return this.list(`/issues/${number}/comments`, shapes/* Comment */.Mw);
    }
    reviews(pull) {
        return this.listStart(`/pulls/${pull}/reviews`, shapes/* Review */.p_);
    }
    lineComments(pull) {
        return this.listStart(`/pulls/${pull}/comments`, shapes/* LineComment */.uk);
    }
    isFork({ head }) {
        return !(0,shapes/* sameName */.q)(head.repo?.full_name, `${this.site.owner}/${this.site.repo}`);
    }
    /** The issue or pull request that a comment is on; undefined when it was deleted. */
    async issueOf(comment) {
        const reply = await this.get(`/issues/comments/${comment}`).catch((0,api_errors/* expecting */.Kk)(404));
        return reply && Number(schemas/* object */.Ikc({ issue_url: schemas/* string */.YjP() }).parse(reply.data).issue_url.split('/').at(-1));
    }
    events(number) {
        return this.listStart(`/issues/${number}/events`, shapes/* IssueEvent */.uE);
    }
    /** REST moves `updated_at` for labels and comments too. Only GraphQL tells when the text changed. */
    async lastEdit(number, onPull) {
        const query = `query ($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { ${onPull ? 'issue: pullRequest' : 'issue'}(number: $number) { lastEditedAt } }
    }`;
        return LastEdit.parse(await this.graphql(query, { ...this.where, number })).repository.issue.lastEditedAt;
    }
    /** The two times can differ on a comment that nobody edited. If GraphQL cannot tell either, it counts as edited. */
    async wasEdited({ created_at, updated_at, node_id: id }, kind = 'IssueComment') {
        if (created_at === updated_at)
            return false;
        const query = `query ($id: ID!) { node(id: $id) { ... on ${kind} { lastEditedAt } } }`;
        return !NeverEdited.safeParse(await this.graphql(query, { id }).catch(() => undefined)).success;
    }
    /** By id: when each of the first hundred reviews was last edited. REST does not tell. Empty if GraphQL cannot either. */
    async reviewEdits(pull) {
        const query = `query ($owner: String!, $repo: String!, $pull: Int!) {
      repository(owner: $owner, name: $repo) {
        pullRequest(number: $pull) { reviews(first: 100) { nodes { fullDatabaseId lastEditedAt } } }
      }
    }`;
        const reply = ReviewEdits.safeParse(await this.graphql(query, { ...this.where, pull }).catch(() => undefined));
        const reviews = reply.data?.repository.pullRequest.reviews.nodes ?? [];
        return new Map(reviews.flatMap(({ fullDatabaseId: id, lastEditedAt: at }) => (at ? [[id, at]] : [])));
    }
    /** Octokit's own `graphql` cannot be given a URL. */
    async graphql(query, variables) {
        const reply = await this.client.request({ method: 'POST', url: this.site.graphqlUrl, data: { query, variables } });
        const { data, errors } = GraphqlReply.parse(reply.data);
        if (errors?.length)
            throw new Error(errors.map(({ message }) => message).join(' '));
        return data;
    }
    /** By repository permission alone: `author_association` is a relationship, not a right. Bots never are. */
    isWriter(user) {
        if (!user || user.type === 'Bot')
            return Promise.resolve(false);
        const ask = async () => {
            const reply = await this.get(`/collaborators/${encodeURIComponent(user.login)}/permission`).catch((0,api_errors/* expecting */.Kk)(404));
            return (reply !== undefined &&
                ['admin', 'write'].includes(schemas/* object */.Ikc({ permission: schemas/* string */.YjP() }).parse(reply.data).permission));
        };
        const answer = this.writers.get(user.login) ?? ask();
        this.writers.set(user.login, answer);
        answer.catch(() => this.writers.delete(user.login));
        return answer;
    }
    /** Whether we could have written as this user: a bot, or the owner of a personal token. */
    async couldBeUs(user) {
        if (!user)
            return false;
        if (user.type === 'Bot')
            return true;
        return (0,shapes/* sameName */.q)(await this.person(), user.login);
    }
    /** The owner of our token, if it is a personal one. Installation tokens may not ask who they are. */
    person() {
        return (this.viewer ??= this.client.request('GET /user').then(({ data }) => data.login, (0,api_errors/* expecting */.Kk)(403, 404)));
    }
    async list(path, item) {
        const { items, whole } = await this.firstPages(path, item, MAX_ITEMS / PAGE + 1);
        if (whole && items.length <= MAX_ITEMS)
            return items;
        throw new Error(`${path} has more than ${MAX_ITEMS} entries, which is the limit. Go on in a new issue.`);
    }
    /** For a list that anyone can lengthen without end. What is past the limit is left out, and stops nothing. */
    async listStart(path, item) {
        return (await this.firstPages(path, item, MAX_ITEMS / PAGE)).items;
    }
    async firstPages(path, item, pages) {
        const items = [];
        for (let page = 1; page <= pages; page++) {
            const { data, more } = await this.get(pageOf(path, page));
            const found = schemas/* array */.YOg(item).parse(data);
            items.push(...found);
            // A full last page stays a 304 when the next one appears, so its old Link header is not enough.
            if (!more && found.length < PAGE)
                return { items, whole: true };
        }
        return { items, whole: false };
    }
    /**
     * The HTML of the posts that hold `text`, among those that have been read. Only there does GitHub give links to
     * uploads that work without a person's login.
     */
    async htmlHolding(text) {
        const holding = (data) => [data]
            .flat()
            .flatMap((post) => Rendered.safeParse(post).data ?? [])
            .filter(({ body }) => body.includes(text));
        const paths = [...this.seen].flatMap(([path, { data }]) => (holding(data).length > 0 ? path : []));
        const replies = paths.slice(0, MOST_RENDERED).map(async (path) => {
            const url = `/repos/${this.site.owner}/${this.site.repo}${path}`;
            const reply = await this.client
                .request({ method: 'GET', url, mediaType: { format: 'full' } })
                .catch((0,api_errors/* expecting */.Kk)(404));
            return holding(reply?.data).map(({ body_html: html }) => html);
        });
        return (await Promise.all(replies)).flat();
    }
    async get(path) {
        const known = this.seen.get(path);
        const headers = known?.etag ? { 'if-none-match': known.etag } : {};
        const url = `/repos/${this.site.owner}/${this.site.repo}${path}`;
        const reply = await this.client.request({ method: 'GET', url, headers }).catch((0,api_errors/* expecting */.Kk)(304));
        const now = reply && {
            etag: reply.headers.etag,
            data: reply.data,
            more: /rel="next"/.test(reply.headers.link ?? ''),
        };
        if (now)
            this.seen.set(path, now);
        return now ?? known ?? { data: undefined, more: false };
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/text/errors.ts
var text_errors = __webpack_require__(90108);
;// CONCATENATED MODULE: ./src/github/api/app-token.ts




const Dated = schemas/* object */.Ikc({ response: schemas/* object */.Ikc({ headers: schemas/* object */.Ikc({ date: schemas/* string */.YjP() }) }) });
/** Installation tokens for this one repository. The first is minted when it is first needed. */
function appCredentials(app) {
    let installation;
    let current;
    let lastCall;
    async function getToken(skewSeconds) {
        const used = (installation ??= signIn(app, skewSeconds));
        try {
            const { token } = await (await used)();
            if (token !== current)
                app.onToken(token);
            return (current = token);
        }
        catch (error) {
            if (installation === used)
                installation = undefined;
            // GitHub judges the App's JWT by its own clock, and a self-hosted runner's may be minutes off.
            // The library corrects for that on other requests, but not on the one that mints a token.
            const date = Dated.safeParse(error).data?.response.headers.date;
            if ((0,text_errors/* statusOfError */.m)(error) !== 401 || !date || skewSeconds !== undefined)
                throw explained(error, app.where);
            return getToken(Math.round((Date.parse(date) - Date.now()) / 1000));
        }
    }
    return {
        token: () => (lastCall = getToken()),
        renew(refused) {
            // Of several calls that were refused the same token, only the first discards it.
            if (refused === current)
                installation = current = undefined;
            return Promise.resolve(true);
        },
        async revoke() {
            const token = await lastCall?.catch(() => undefined);
            if (!token)
                return;
            const { apps } = app.clientFor((0,git_credentials/* fixedToken */.WV)(() => token)).rest;
            // A failure is ignored, because the token expires within the hour anyway.
            await apps.revokeInstallationAccessToken({ request: { retries: 0 } }).catch(() => undefined);
        },
    };
}
async function signIn({ id, privateKey, where, clientFor }, timeDifference) {
    // Loaded here, because most runs use no App.
    const { createAppAuth } = await __webpack_require__.e(/* import() */ 479).then(__webpack_require__.bind(__webpack_require__, 76479));
    const jwt = async () => (await auth({ type: 'app' })).token;
    const client = clientFor({ token: jwt, renew: () => Promise.resolve(false) });
    const auth = createAppAuth({ appId: id, privateKey: pemOf(id, privateKey), timeDifference, request: client.request });
    const { data } = await client.rest.apps.getRepoInstallation(where);
    return () => auth({ type: 'installation', installationId: data.id, repositoryNames: [where.repo] });
}
function explained(error, { owner, repo }) {
    const status = (0,text_errors/* statusOfError */.m)(error);
    if (error instanceof git_credentials/* NoToken */.L8 || (status !== 401 && status !== 404))
        return error;
    const advice = status === 401
        ? 'GitHub does not accept this `app-id` with this `app-private-key`.'
        : `The App of \`app-id\` is not installed on ${owner}/${repo}.`;
    return new git_credentials/* NoToken */.L8(`${advice} (${(0,text_errors/* messageOf */.b)(error)})`);
}
function pemOf(id, pem) {
    if (!id || !pem)
        throw new git_credentials/* NoToken */.L8('Give both `app-id` and `app-private-key`, or neither.');
    try {
        // A secret that was pasted from JSON or a .env file has its line breaks spelt out.
        return (0,external_node_crypto_.createPrivateKey)(pem.replaceAll('\\n', '\n')).export({ type: 'pkcs8', format: 'pem' }).toString();
    }
    catch (error) {
        throw new git_credentials/* NoToken */.L8("`app-private-key` must be the whole text of the App's .pem file.", { cause: error });
    }
}

// EXTERNAL MODULE: ./src/github/api/client.ts + 1 modules
var client = __webpack_require__(4753);
// EXTERNAL MODULE: ./src/github/conversation/source.ts
var source = __webpack_require__(59118);
;// CONCATENATED MODULE: ./src/github/conversation/labelled.ts

/** Undefined after any failure, which the usual reading then meets and deals with. */
async function readLabelled(github, { number, user }, warn) {
    try {
        const [issue, comments, events] = await Promise.all([
            github.issue(number),
            github.comments(number),
            github.events(number),
            // The client keeps this answer for the run.
            github.isWriter(user),
        ]);
        // After the issue, so that the answer covers the text that was read.
        return { issue, comments, events, lastEdit: (0,source/* askLastEdit */.Y)(github, number, issue, warn) };
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/github/conversation/listen.ts + 1 modules
var listen = __webpack_require__(65980);
// EXTERNAL MODULE: ./src/task/target.ts
var target = __webpack_require__(42464);
// EXTERNAL MODULE: ./src/text/escape.ts + 1 modules
var text_escape = __webpack_require__(85940);
// EXTERNAL MODULE: ./src/text/redact.ts + 1 modules
var redact = __webpack_require__(63465);
// EXTERNAL MODULE: ./src/hosts/folder.ts
var folder = __webpack_require__(85423);
;// CONCATENATED MODULE: ./src/hosts/action/runner.ts


















const Environment = schemas/* object */.Ikc({
    GITHUB_REPOSITORY: schemas/* string */.YjP('GITHUB_REPOSITORY is not set. This program runs as a GitHub Action.')
        .regex(/^[^/]+\/[^/]+$/),
    GITHUB_SERVER_URL: schemas/* string */.YjP().default('https://github.com'),
    GITHUB_API_URL: schemas/* string */.YjP().default('https://api.github.com'),
    GITHUB_GRAPHQL_URL: schemas/* string */.YjP().optional(),
});
const IDENTITY = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };
function connect(env, defaultBranch) {
    const [token = '', id = '', privateKey = ''] = ['github-token', 'app-id', 'app-private-key'].map((name) => core.getInput(name));
    const isApp = Boolean(id || privateKey);
    const site = Environment.safeParse(env);
    if (!site.success)
        throw new Error(errors/* prettifyError */.S1(site.error));
    if (!token && !isApp)
        throw new Error('The input `github-token` is empty.');
    const [owner = '', repo = ''] = site.data.GITHUB_REPOSITORY.split('/');
    const serverUrl = site.data.GITHUB_SERVER_URL.replace(/\/$/, '');
    const apiUrl = site.data.GITHUB_API_URL.replace(/\/$/, '');
    const graphqlUrl = site.data.GITHUB_GRAPHQL_URL ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`;
    const redactor = (0,redact/* createRedactor */.lY)([token, privateKey, env.ACTIONS_RUNTIME_TOKEN ?? '', ...(0,roster/* agentSecrets */.Dm)(env)]);
    const safe = (line) => (0,text_escape/* logLine */.BP)(redactor.line(line));
    const log = {
        info: (line) => {
            core.info(safe(line));
        },
        activity: (who, line) => {
            log.info(`[${who}] ${line}`);
        },
        warn: (line) => {
            core.warning(safe(line));
        },
        group: core.group,
    };
    // The toolkit's fetch honours the runner's proxy settings.
    const clientFor = (credentials) => (0,client/* createClient */.U)({ credentials, apiUrl, fetch: utils/* defaults */.NT.request?.fetch, warn: log.warn });
    const app = isApp
        ? appCredentials({ id, privateKey, where: { owner, repo }, clientFor, onToken: redactor.add })
        : undefined;
    const credentials = app ?? (0,git_credentials/* fixedToken */.WV)(() => token);
    const workflow = /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0];
    const github = new GitHub(clientFor(credentials), { owner, repo, serverUrl, graphqlUrl, defaultBranch, workflow });
    return {
        env,
        github,
        redactor,
        log,
        temp: env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(),
        git: async (folder, checkout) => {
            // Most events are answered without git.
            const [repository, { Remote }] = await Promise.all([
                git_repository/* Repository */.L.create({ folder, env, identity: IDENTITY, checkout }),
                Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(724), __webpack_require__.e(197)]).then(__webpack_require__.bind(__webpack_require__, 83197)),
            ]);
            return { repository, remote: new Remote(repository, `${github.url}.git`, credentials) };
        },
        describe: (error) => safe([(0,text_errors/* messageOf */.b)(error), (0,api_errors/* adviceOn */.ik)(error)].filter(Boolean).join(' ')),
        close: async () => app?.revoke(),
    };
}
function listenTo(runner, event) {
    // A fork's review starts a run that can write nothing, so it is left to the sweep.
    if (event.kind === 'review' && runner.github.isFork(event))
        return Promise.resolve([]);
    const load = (key) => (0,folder/* inFreshFolder */.K)(runner.temp, async (folder) => (await __webpack_require__.e(/* import() */ 397).then(__webpack_require__.bind(__webpack_require__, 89397))).loadState(await runner.git(folder), key));
    return (0,listen/* listen */.K)({ github: runner.github, load, warn: runner.log.warn }, event);
}
const readAhead = ({ github, log }, key, event) => event?.kind === 'label' && key === (0,target/* issueKey */.FT)(event.number) ? readLabelled(github, event, log.warn) : undefined;
async function sweepOn(runner) {
    const { sweep } = await Promise.all(/* import() */[__webpack_require__.e(830), __webpack_require__.e(724), __webpack_require__.e(397), __webpack_require__.e(286), __webpack_require__.e(834)]).then(__webpack_require__.bind(__webpack_require__, 84261));
    return (0,folder/* inFreshFolder */.K)(runner.temp, async (folder) => sweep({ ...(await runner.git(folder)), github: runner.github, log: runner.log }));
}
/** The outermost guard: whatever `job` throws fails the step, and the command that led to it is answered. */
async function guarded(runner, occasion, job) {
    await job().catch(async (error) => {
        core.setFailed(runner.describe(error));
        await tellOfFailure(runner, occasion, runner.describe(error));
    });
}
async function tellOfFailure({ github, env, log }, { key, heard }, detail) {
    const { answerFailure } = await __webpack_require__.e(/* import() */ 921).then(__webpack_require__.bind(__webpack_require__, 18921));
    // Only what a writer has just asked for is answered, and never an older command because a stranger spoke.
    const isAsking = heard && 'user' in heard && (await github.isWriter(heard.user).catch(() => false));
    const comment = heard?.kind === 'comment' ? heard.id : undefined;
    const heardOn = isAsking
        ? { number: heard.number, onPull: heard.kind === 'review' || heard.onPull, comment }
        : undefined;
    const run = env.GITHUB_RUN_ID && `${github.url}/actions/runs/${env.GITHUB_RUN_ID}`;
    await answerFailure(github, { key, heardOn }, { detail, log: run }).catch((error) => {
        // If GitHub itself is what failed, the log is all that is left.
        log.warn(`Could not say so in a comment: ${(0,text_errors/* messageOf */.b)(error)}`);
    });
}


/***/ })

};
