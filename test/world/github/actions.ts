// GitHub Actions: the runs of the repository's own CI, their logs and artifacts, and dispatches.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { parse } from 'yaml';
import type { CiJob, CiRun } from './ci.js';
import type { Operations } from './operations.js';
import { created, ok, pages } from './results.js';
import { all, apiUrl, nodeId, repositoryJson, userJson } from './shapes.js';
import { Refusal, demand, found, type Site } from './state.js';

const jobOf = (site: Site, id: unknown): CiJob | undefined =>
  site.ciRuns.flatMap(({ jobs }) => jobs).find((job) => job.id === Number(id));

const artifactOf = (site: Site, id: unknown) =>
  site.ciRuns.flatMap(({ artifacts = [] }) => artifacts).find((artifact) => artifact.id === Number(id));

/** What actions/upload-artifact does with a folder. */
export function upload(site: Site, run: CiRun, name: string, folder: string): void {
  const zip = zipSync(Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file))])));
  const digest = `sha256:${createHash('sha256').update(zip).digest('hex')}`;
  (run.artifacts ??= []).push({ id: site.nextId(), name, zip, digest });
}

/** The storage host that a log's or an artifact's link leads to. A token that reaches it has leaked. */
export function logStorage(site: Site, report: (problem: string) => void): Server {
  return createServer(({ url = '', headers }, response) => {
    const log = jobOf(site, url.slice(1))?.log;
    if (headers.authorization) report(`${url}: a token was sent to the storage host of the logs`);
    const artifact = artifactOf(site, url.slice(1));
    if (artifact) response.writeHead(200, { 'content-type': 'application/zip' }).end(artifact.zip);
    else if (headers.authorization || typeof log !== 'string') response.writeHead(403).end();
    else response.end(`\uFEFF${log.replace(/^/gm, `${site.now().replace('Z', '.1234567Z')} `)}\n`);
  });
}

function commonJson(site: Site, run: CiRun, { id, conclusion }: CiRun | CiJob): object {
  return {
    ...all(apiUrl(site, 'actions', 'runs', run.id), 'url html_url'),
    id,
    node_id: nodeId('WF', id),
    head_sha: run.sha,
    head_branch: run.branch ?? null,
    status: conclusion === null ? 'in_progress' : 'completed',
    conclusion,
    created_at: site.createdAt,
  };
}

const runJson = (site: Site, run: CiRun): object => ({
  ...commonJson(site, run, run),
  ...all(site.url, 'jobs_url logs_url check_suite_url cancel_url rerun_url artifacts_url workflow_url'),
  ...all(repositoryJson(site), 'repository head_repository'),
  ...(run.fork && { head_repository: { ...repositoryJson(site), id: 2, fork: true } }),
  ...all(run.workflow, 'name display_title'),
  workflow_id: site.idOf(`workflow ${run.workflow}`),
  path: `.github/workflows/${run.workflow.toLowerCase()}.yml`,
  event: run.event,
  run_attempt: run.attempt ?? 1,
  run_number: site.ciRuns.indexOf(run) + 1,
  updated_at: site.createdAt,
  head_commit: null,
  pull_requests: [],
});

const jobJson = (site: Site, run: CiRun, job: CiJob): object => ({
  ...commonJson(site, run, job),
  ...all(site.url, 'run_url check_run_url'),
  ...all(null, 'runner_id runner_name runner_group_id runner_group_name'),
  started_at: site.createdAt,
  completed_at: new Date(Date.parse(site.createdAt) + (job.minutes ?? 1) * 60_000).toISOString(),
  steps: job.minutes === 0 ? [] : [{ name: 'Set up job', number: 1, status: 'completed', conclusion: 'success' }],
  name: job.name,
  run_id: run.id,
  workflow_name: run.workflow,
  labels: [],
});

const runAgain: Operations[string] = ({ site, actor, params }) => {
  demand(actor.token, 'actions', 'write');
  const run = found(site.ciRuns.find(({ id }) => id === Number(params.run_id)));
  if (run.conclusion === null) throw new Refusal(403, 'This workflow is already running');
  if (Date.parse(site.now()) - Date.parse(site.createdAt) > 30 * 24 * 3600_000)
    throw new Refusal(403, 'Unable to retry this workflow run because it was created over a month ago');
  run.conclusion = null;
  run.attempt = (run.attempt ?? 1) + 1;
  return created({});
};

export const actionsOperations: Operations = {
  'actions/re-run-workflow': runAgain,
  'actions/re-run-workflow-failed-jobs': runAgain,
  'actions/list-workflow-runs-for-repo': ({ site, actor, params: { head_sha: sha, event, status } }) => {
    demand(actor.token, 'actions', 'read');
    const runs = site.ciRuns.filter(
      (run) =>
        (!sha || run.sha === sha) && (!event || run.event === event) && (status !== 'completed' || run.conclusion),
    );
    return pages(runs.map((run) => runJson(site, run)).reverse(), 'workflow_runs');
  },
  'actions/get-workflow-run': ({ site, actor, params }) => {
    demand(actor.token, 'actions', 'read');
    const id = Number(params.run_id);
    const conclusion = site.cancelledRuns(id) ? 'cancelled' : null;
    return ok(
      runJson(site, { id, sha: '0'.repeat(40), workflow: 'AI Al-Gaib', event: 'issue_comment', conclusion, jobs: [] }),
    );
  },
  'actions/list-jobs-for-workflow-run': ({ site, actor, params }) => {
    demand(actor.token, 'actions', 'read');
    const run = found(site.ciRuns.find(({ id }) => id === Number(params.run_id)));
    return pages(
      run.jobs.map((job) => jobJson(site, run, job)),
      'jobs',
    );
  },
  'actions/download-job-logs-for-workflow-run': ({ site, actor, params }) => {
    demand(actor.token, 'actions', 'read');
    const { id, log } = found(jobOf(site, params.job_id));
    if (log === null) throw new Refusal(410, 'Gone');
    return { status: 302, location: `${site.storageUrl}/${String(id)}` };
  },
  'actions/list-workflow-run-artifacts': ({ site, actor, params }) => {
    demand(actor.token, 'actions', 'read');
    const { artifacts = [] } = found(site.ciRuns.find(({ id }) => id === Number(params.run_id)));
    const listed = artifacts.map(({ id, name, zip, digest, expired = false }) => ({
      ...all(site.url, 'url archive_download_url'),
      ...all(site.createdAt, 'created_at updated_at expires_at'),
      ...{ id, node_id: nodeId('A', id), name, size_in_bytes: zip.length, digest, expired },
    }));
    return pages(listed, 'artifacts');
  },
  'actions/download-artifact': ({ site, actor, params }) => {
    demand(actor.token, 'actions', 'read');
    const { id, expired } = found(artifactOf(site, params.artifact_id));
    if (expired) throw new Refusal(410, 'Artifact has expired');
    return { status: 302, location: `${site.storageUrl}/${String(id)}` };
  },
  'actions/get-workflow': ({ site, actor, params: { workflow_id: name = '' } }) => {
    demand(actor.token, 'actions', 'read');
    const path = `.github/workflows/${name}`;
    found(site.repository.read(site.repository.defaultBranch, path));
    const id = site.idOf(path);
    const state = site.settings.workflowsDisabled ? 'disabled_manually' : 'active';
    const rest = { ...all(site.url, 'url html_url badge_url'), ...all(site.createdAt, 'created_at updated_at') };
    return ok({ id, node_id: nodeId('W', id), name, path, state, ...rest });
  },
  // One of the two events that the default token does start a run with.
  'actions/create-workflow-dispatch': ({ site, actor, params, body: { ref = '', inputs = {}, ...body } }) => {
    demand(actor.token, 'actions', 'write');
    const { repository } = site;
    const workflow = `.github/workflows/${params.workflow_id ?? ''}`;
    const text = found(repository.read(repository.defaultBranch, workflow)).toString();
    if (site.settings.workflowsDisabled)
      throw new Refusal(422, "Cannot trigger a 'workflow_dispatch' on a disabled workflow");
    const { on } = parse(text) as { on: string | { workflow_dispatch?: { inputs?: object } } };
    if (!JSON.stringify(on).includes('"workflow_dispatch"'))
      throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
    const declared = (typeof on === 'object' && on.workflow_dispatch?.inputs) || {};
    const unexpected = Object.keys(inputs).filter((name) => !(name in declared));
    if (unexpected.length > 0) throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
    if (!repository.resolve(ref)) throw new Refusal(422, `No ref found for: ${ref}`);
    const origin = { repository: repositoryJson(site), sender: userJson(site, actor.login) };
    site.webhooks.push({ name: 'workflow_dispatch', payload: { inputs, ref, workflow, ...origin } });
    if (!body.return_run_details) return { status: 204 };
    return ok({ workflow_run_id: site.nextId(), ...all(site.url, 'run_url html_url') });
  },
};
