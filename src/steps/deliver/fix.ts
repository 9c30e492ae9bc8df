// A `/fix` is one change request with no plan before it.
import { joinParts, layoutOf } from '../../briefing/request.js';
import { pathsOf, PROTECTED } from '../../change/files.js';
import { matcher } from '../../change/paths.js';
import type { Terms } from '../../change/terms.js';
import type { PullFacts } from '../../conversation/server.js';
import { fetchPull } from '../../evidence/pull.js';
import { termsAt } from '../../evidence/terms.js';
import { changesBetween } from '../../git/diffs.js';
import { mergeOf } from '../../git/merge.js';
import { branchRef, isBranchName } from '../../git/ref-name.js';
import { name, names } from '../../messages/format.js';
import type { Order } from '../../task/inbox.js';
import type { Merge, TaskRequest } from '../../task/request.js';
import { executorsIn } from '../../task/rivals.js';
import type { StepOf } from '../../task/step.js';
import { isCopyOfFork, taskOfPull } from '../../task/target.js';
import type { Uses } from '../parts.js';
import { BadRequest, orRefuse, partsOf, requestText, testerText, withKnownAgents } from '../request-text.js';
import { changeRequestFor, holdsWork, takesAll } from './wishes.js';

type FixParts = Uses<'record' | 'branch' | 'agents' | 'config' | 'repository' | 'conversation' | 'server' | 'redactor'>;

/** The code to be fixed: `head`, which leaves the branch `onto` at `base`. */
interface Start {
  onto: string;
  base: string;
  head: string;
  terms: Terms;
  pull?: TaskRequest['pull'];
  conflict?: Merge;
}

const isProtected = matcher(PROTECTED, { nocase: true });

export const requestFix = (parts: FixParts, step: StepOf<'request-fix'>): Promise<undefined> =>
  orRefuse(parts, step.order, 'fix', takeFix(parts, step));

async function takeFix(parts: FixParts, { order, text, given: typed }: StepOf<'request-fix'>): Promise<void> {
  const { record, agents, config, conversation, server } = parts;
  const { actor, id: cause } = order;
  const given = withKnownAgents(agents, typed);
  // It is one executor run, so the config's rivals and tester take no part unless the command names them.
  const [fixer] = executorsIn(given.executor ?? config.roles.executor ?? agents.names[0]);
  if (!fixer) throw new BadRequest(agents.roster.whyNot());
  if (order.pull && given.base) throw new BadRequest('A pull request has its base already, so leave `base=` out.');

  const facts = order.pull ? await server?.pull(order.pull) : undefined;
  const [source, start] = await Promise.all([
    conversation.source(order),
    facts ? startOfPull(parts, order, facts) : startOfBase(parts, given.base),
  ]);
  const { base, head, terms, pull } = start;
  const wish = { order, text, isFix: true };
  const revision = await changeRequestFor(parts, wish, { pull: pull?.number, head, isTheirs: pull !== undefined });
  const conflict = takesAll(wish) ? start.conflict : undefined;
  const isAsked = !pull || text !== '' || holdsWork(revision);
  if (!isAsked && !conflict) {
    record.note({ type: 'replied', reply: 'nothing-to-fix', actor, cause });
    return;
  }

  const read = await requestText(parts, source, { actor, text: '', commit: base, spec: given.spec });
  const request = { ...read.facts, arguments: given, base: start.onto, fixer, pull, ...layoutOf(partsOf(read)) };
  const forTester = pull && given.tester ? testerText(read) : undefined;
  record.note(
    { type: 'fixing', request: { ...request, forTester: forTester?.layout }, terms, base, cause },
    {
      files: { 'input.md': `${joinParts(partsOf(read))}\n`, ...forTester?.files },
      journal: [{ journal: 'plan', tag: 'USER_REQUEST', text: joinParts(read.words) }],
    },
  );
  if (conflict) record.note({ type: 'merging', merge: conflict });
  if (isAsked) record.note({ type: 'feedback', about: 'pull', actor, text, revision });
}

async function startOfBase({ branch, config, repository }: FixParts, typed: string | undefined): Promise<Start> {
  const onto = typed ?? (await branch.configuredBase());
  const base = typed === undefined || isBranchName(typed) ? await branch.remote.fetchOnce(branchRef(onto)) : undefined;
  if (!base) throw new BadRequest(`There is no branch ${name(onto)} to build on.`);
  return { onto, base, head: base, terms: await termsAt(repository, config, base) };
}

async function startOfPull({ branch, repository }: FixParts, order: Order, pull: PullFacts): Promise<Start> {
  const { number, head, fork } = pull;
  if (!fork && (await branch.isBase(pull.branch)))
    throw new BadRequest(`This pull request comes from ${name(pull.branch)}, where I never push.`);
  if (!fork && isCopyOfFork(pull.branch))
    throw new BadRequest("This branch holds a fork's code. Give the command on the fork's own pull request.");
  const { remote } = branch;
  const { parted: base } = await fetchPull({ repository, remote }, pull);
  // A check that compares with the base branch must see this change alone.
  repository.branches.set(pull.base, base);
  if (fork) refuseUnsafeCopy(order, pull, pathsOf(await changesBetween(repository, base, head)));
  const tip = (await remote.fetch(branchRef(pull.base))) ?? base;
  const files = tip === base ? [] : (await mergeOf(repository, head, tip)).conflicts;
  return {
    onto: pull.base,
    base,
    head,
    terms: await branch.termsForPull(taskOfPull(pull).holdsFork),
    pull: { number, branch: pull.branch, head, fork },
    conflict: files.length > 0 ? { tip, files } : undefined,
  };
}

/** A fix brings the fork's commits onto a branch of this repository, where its CI runs with secrets. */
function refuseUnsafeCopy({ within, moment }: Order, { head, pushedAt }: PullFacts, changed: readonly string[]): void {
  const hasMoved = within?.commit ? within.commit !== head : Date.parse(pushedAt ?? '') >= Date.parse(moment.at);
  if (hasMoved)
    throw new BadRequest('The fork was pushed to after you gave the command. Look at its commits as they are now.');
  const steering = changed.filter(isProtected);
  if (steering.length > 0)
    throw new BadRequest(
      `This fork changes ${names(steering)}, which steers CI or agents, so I will not copy its commits into this repository.`,
    );
}
