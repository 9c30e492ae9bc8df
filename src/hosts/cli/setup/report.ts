import { ALL_TOOLS, TOOL_TITLES, type Source } from '../../../change/terms.js';
import { CONFIG_PATH, SWEEP_PATH, WORKFLOW_PATH } from '../../../config/parse.js';
import type { Redactor } from '../../../text/redact.js';
import type { Diagnosis } from './doctor.js';
import type { InitResult } from './init.js';

const URL_CREDENTIALS = /(?<=:\/\/)[^\s/]+(?=@)/g;

/** People paste these reports into issues, and a command or an address in the config may hold a key. */
export function withoutSecrets<T extends object>(report: T, redactor: Redactor): T {
  const hide = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? redactor.line(value).replace(URL_CREDENTIALS, '[redacted]') : value;
  return JSON.parse(JSON.stringify(report, hide)) as T;
}

/** Joins the sections. Control characters are removed, because lines quote files that may hold terminal escapes. */
const page = (...sections: string[][]): string =>
  sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => line.replace(/\p{Cc}+/gu, ' ').trimEnd()).join('\n'))
    .join('\n\n');

export function startedText({ written, kept, steps }: InitResult): string {
  const why = (path: string): string =>
    [WORKFLOW_PATH, SWEEP_PATH, CONFIG_PATH].includes(path)
      ? 'it exists. --force replaces it'
      : 'it already uses the Action';
  return page(
    [...written.map((path) => `Wrote ${path}`), ...kept.map((path) => `Kept ${path}: ${why(path)}.`)],
    ['What remains:', ...steps.map((step, at) => `${at + 1}. ${step}`)],
  );
}

const placeOf = ({ file, job }: Source): string => (job ? `${file}, job ${job}` : file);

const from = (sources: readonly (Source | undefined)[] = []): string[] =>
  sources.flatMap((source) => (source ? [`  from ${placeOf(source)}`] : []));

export function diagnosisText({ problems, notes, commands, sources, services, toolchains, agents }: Diagnosis): string {
  const versions = ALL_TOOLS.flatMap((tool) => (toolchains[tool] ? `${TOOL_TITLES[tool]} ${toolchains[tool]}` : []));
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
  return page(
    found ?? [],
    (sources?.skipped ?? []).map(
      ({ source, what, reason }) => `Skipped: ${placeOf(source)}${what ? `: \`${what}\`` : ''} ${reason}.`,
    ),
    notes.map((text) => `note: ${text}`),
    problems.flatMap((text) => `problem: ${text}`.replaceAll('\n', '\n  ').split('\n')),
    [problems.length === 1 ? '1 problem.' : `${problems.length || 'No'} problems.`],
  );
}
