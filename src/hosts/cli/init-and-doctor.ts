import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { agentSecrets } from '../../agents/roster.js';
import { packagePath } from '../../package/files.js';
import { decode } from '../../text/decode.js';
import { createRedactor } from '../../text/redact.js';
import { inFreshFolder } from '../folder.js';
import { equipment } from '../wiring.js';
import { workingCopy, type Printed } from './local.js';
import { diagnose } from './setup/doctor.js';
import { initialise, type InitOptions } from './setup/init.js';
import { readProject, type Project } from './setup/project.js';
import { diagnosisText, startedText, withoutSecrets } from './setup/report.js';

const { env } = process;
const redactor = createRedactor([...agentSecrets(env), env.GITHUB_TOKEN ?? '', env.GH_TOKEN ?? '']);

async function currentProject(): Promise<Project> {
  const copy = await workingCopy();
  const listed = await copy.ask('-C', copy.root, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  if (listed === undefined)
    throw new Error('Git cannot list the files of this working copy. `git status` may say why.');
  return readProject(copy.root, listed.split('\0'));
}

// Git for Windows may have checked the templates out with CRLF.
const template = async (name: string): Promise<string> => decode(await readFile(packagePath('templates', name)));

export async function init(options: InitOptions): Promise<Printed> {
  const templates = {
    workflow: await template('workflow.yml'),
    sweep: await template('workflow-sweep.yml'),
    verify: await template('workflow-verify.yml'),
    config: await template('config.yml'),
  };
  const remoteHead = await (await workingCopy()).ask('symbolic-ref', 'refs/remotes/origin/HEAD');
  const defaultBranch = remoteHead?.replace('refs/remotes/origin/', '');
  const started = await initialise(await currentProject(), templates, { ...options, defaultBranch });
  const value = withoutSecrets(started, redactor);
  return { value, text: startedText(value) };
}

export async function doctor({ sandbox: sandboxed, run }: { sandbox: boolean; run?: boolean }): Promise<Printed> {
  const project = await currentProject();
  const log = (line: string): void => void process.stderr.write(`${redactor.line(line)}\n`);
  const diagnosis = await inFreshFolder(tmpdir(), (folder) =>
    diagnose(project, sandboxed, (config) => {
      const machine = { env, folder, hidden: [project.root], log, keys: 'environment' as const, toolCache: folder };
      const { roster, sandbox } = equipment(config, machine, redactor);
      return { env, roster, sandbox: sandbox(config.sandbox) };
    }),
  );
  if (run && diagnosis.config) {
    const { tryCommands } = await import('./trial.js');
    for (const { severity, text } of await tryCommands(diagnosis.config, redactor, log))
      diagnosis[severity === 'problem' ? 'problems' : 'notes'].push(text);
  }
  const value = withoutSecrets(diagnosis, redactor);
  return { value, text: diagnosisText(value), ok: value.problems.length === 0 };
}
