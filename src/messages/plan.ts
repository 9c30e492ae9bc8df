import { isWorkflow } from '../change/files.js';
import { gateReason, skipsGate } from '../state/auto.js';
import { carriedOver } from '../state/replay-work.js';
import { limitsOf } from '../state/task.js';
import type { EventOf } from '../task/events.js';
import type { AssignedPlan } from '../task/plan.js';
import { awaitsBaseline, permissionsOf, type Proposal } from '../task/work.js';
import { inline, mermaidLabel, prose } from '../text/escape.js';
import { baselineText } from './baseline.js';
import { commandBullets } from './commands.js';
import { refusedToolsNote } from './failures.js';
import { budgetLine, bullets, collapsed, count, name, names, paragraphs, some, table } from './format.js';
import { lessonsLine } from './lessons.js';
import type { Links, View } from './links.js';
import { opinionText } from './opinion.js';
import { permissionTable } from './permissions.js';
import { picturesSeen, picturesUnseen } from './pictures.js';
import { unreadRunsNote } from './unread-runs.js';

const MOST_ROWS = 30;
const DETAILS_ROOM = 16_000;

const STILL_GATED = {
  untrusted: 'the request is not known to come, unedited, from someone with write access',
  'not-approved': 'the plan reviewer did not approve',
  risky: 'the plan needs a permission that is not low-risk',
};

export function planComment(view: View, proposal: Proposal): string {
  const { state, links } = view;
  const gate = proposal.auto ? gateReason(state.round) : undefined;
  const [approve, revise] = [links.command('approve'), links.command('revise', '<what to change>')];
  const next =
    proposal.opinion?.verdict === 'REQUEST_CHANGES'
      ? `**Next:** the plan's reviewer asked for changes. ${revise} makes them, and ${approve} runs the plan without them.`
      : `**Next:** ${approve} to run this plan, or ${revise}.`;
  return paragraphs(
    `### Plan, revision ${proposal.planRevision}`,
    proposal.amended && 'The subtasks are the same as before. Only what is said below them has changed.',
    planBody(view, proposal),
    gate && `\`mode: auto\` does not apply, because ${STILL_GATED[gate]}.`,
    proposal.auto && !gate
      ? `Running now under \`mode: auto\`. ${links.command('cancel')} stops it.`
      : links.github && next,
  );
}

export const supersededPlan = (view: View, proposal: Proposal): string =>
  collapsed(`Plan, revision ${proposal.planRevision}: superseded`, planBody(view, proposal, proposal.planRevision));

function planBody({ state, links }: View, proposal: Proposal, old?: number): string {
  const { plan, terms, opinion, hash, baseline, overlaps = [] } = proposal;
  const permissions = permissionsOf(proposal);
  const limits = limitsOf(state.round, terms.limits);
  const rows = plan.subtasks
    .slice(0, MOST_ROWS)
    .map(({ id, title, agent, rivals = [agent], files, dependsOn }) => [
      `${name(id)}: ${inline(title, 120)}`,
      rivals.map(name).join(' against '),
      names(files, 3),
      names(dependsOn, 4),
    ]);
  const { kept, undone } = carriedOver(old === undefined ? state.round.work : undefined, plan);
  const columns = plan.subtasks.some(({ dependsOn }) => dependsOn.length > 0) ? 4 : 3;
  const hidden = plan.subtasks.length - rows.length;
  const paths = [...plan.subtasks.flatMap(({ files }) => files), ...plan.permissions.flatMap(({ paths }) => paths)];
  return paragraphs(
    prose(plan.summary, 1_500),
    table(
      ['Subtask', 'Agent', 'Files', 'Depends on'].slice(0, columns),
      rows.map((row) => row.slice(0, columns)),
    ),
    hidden > 0 && `The whole plan has ${count(hidden, 'more subtask')}.`,
    old === undefined && details(plan, links.github && hidden === 0 ? graph(plan) : undefined),
    permissions.length > 0 && `Approving also grants:\n\n${permissionTable(permissions)}`,
    bullets([
      ...commandBullets(terms),
      kept.length > 0 && `**Already done, and kept:** ${names(kept, 20)}`,
      undone.length > 0 && `**Already done, and to be undone:** ${names(undone, 20)}`,
      unreadRunsNote(state.round.request),
      state.round.request?.confirmed === false &&
        '**Read the issue again:** GitHub could not say whether it was edited after you asked',
      Boolean(state.round.request?.leftOut?.length) &&
        `**Not read:** text by ${names(state.round.request?.leftOut ?? [], 10)} that is too long or has too much markup to check`,
      picturesSeen({ state, links }),
      picturesUnseen(state),
      state.round.leftOver.length > 0 &&
        `**Branch:** ${name(state.round.onto.name)}, because ${names(state.round.leftOver)} exists already and is left alone`,
      plan.subtasks.some(({ rivals }) => rivals) &&
        '**Rivals:** each attempts the subtask and is paid for, and the evidence chooses one diff',
      plan.tester && `**Tester:** ${name(plan.tester)} writes tests from the request alone, without seeing the change`,
      ...(terms.mcp ?? []).map(
        ({ name: server, where, roles, tools }) =>
          `**MCP server ${name(server)}** (${name(where)}): ${tools ? names(tools, 10) : 'all its tools'}, for ${roles ? roles.join(', ') || 'no role' : 'every role'}`,
      ),
      proposal.lessons && lessonsLine(proposal.lessons),
      overlaps.length > 0 &&
        `**Open pull requests on the same files:** ${some(overlaps, 5, ({ pull, files }) => `#${pull} (${names(files, 2)})`).join(', ')}`,
      links.github &&
        proposal.shepherd &&
        '**Afterwards:** until a review approves the pull request, I keep it mergeable and green, within these limits',
      plan.fixes.length > 0 && `**Must turn green:** ${names(plan.fixes)}`,
      `**Limits:** ${count(limits.attempts, 'attempt')} per subtask, ${limits.agentMinutes} min per attempt, ${budgetLine(limits)} in all`,
      !terms.sandbox.enabled &&
        '**The sandbox is off:** agents and checks can read and change all that this machine lets them',
      links.github &&
        paths.some(isWorkflow) &&
        '**Workflow files:** the default token may not push them. Unless this token may, they come as a patch beside the rest',
    ]),
    baseline
      ? baselineText(links, proposal, baseline)
      : old === undefined &&
          awaitsBaseline(proposal) &&
          !skipsGate(state.round) &&
          `**On the base:** set-up and the checks are running, and their result will be ${links.github ? 'added here' : 'shown next'}.`,
    opinion && opinionText('Plan review', opinion, 5),
    old === undefined && refusedToolsNote(state),
    old === undefined
      ? `<sub>${links.recordFile('plan.md', 'The whole plan')} · onto ${name(state.round.request?.base ?? '')} · hash \`${hash.slice(0, 8)}\`</sub>`
      : `<sub>The whole of revision ${old} is in the ${links.recordFile('plan.journal.md', 'journal')}.</sub>`,
  );
}

/** What the executors will be told, since that is what an approval lets them do. */
function details({ subtasks }: AssignedPlan, picture: string | undefined): string | false {
  const shown = subtasks
    .slice(0, MOST_ROWS)
    .filter(({ description, acceptance }) => description || acceptance.length > 0);
  const room = Math.floor(DETAILS_ROOM / shown.length / 2);
  const texts = shown.map(({ id, title, description, acceptance }) =>
    paragraphs(
      `**${name(id)}: ${inline(title, 120)}**`,
      prose(description, room),
      acceptance.length > 0 && 'Accepted when:',
      prose(bullets(acceptance), room),
    ),
  );
  return (
    (texts.length > 0 || picture !== undefined) &&
    collapsed('Descriptions and acceptance criteria', paragraphs(picture, ...texts))
  );
}

function graph({ subtasks }: AssignedPlan): string | undefined {
  const node = (id: string): string => `s${subtasks.findIndex((subtask) => subtask.id === id)}`;
  const edges = subtasks.flatMap(({ id, dependsOn }) => dependsOn.map((other) => `  ${node(other)} --> ${node(id)}`));
  if (edges.length === 0) return undefined;
  const nodes = subtasks.map(({ id }) => `  ${node(id)}["${mermaidLabel(id)}"]`);
  return ['```mermaid', 'flowchart LR', ...nodes, ...edges, '```'].join('\n');
}

export const questionsComment = ({ links }: View, { summary, questions }: EventOf<'asked'>): string =>
  paragraphs(
    '### Questions before a plan',
    prose(summary, 1_500),
    some(questions, 20, (question) => inline(question, 1_000))
      .map((question, index) => `${index + 1}. ${question}`)
      .join('\n'),
    `**Next:** ${links.command('revise', '<your answers>')}.`,
  );

export const reportComment = (links: Links, { summary, report }: EventOf<'concluded'>): string =>
  paragraphs(
    '### Report',
    prose(summary, 1_500),
    prose(report, 20_000),
    `**Next:** nothing, if that settles it. Otherwise ${links.command('revise', '<what it has missed>')}.`,
  );
