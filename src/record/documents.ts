import { paragraphs } from '../messages/format.js';
import type { ExecutorAnswer, Opinion } from '../task/answers.js';
import type { Plan } from '../task/plan.js';
import type { ReviewThread } from '../task/request.js';
import { prose } from '../text/escape.js';
import { withFrontMatter } from '../text/front-matter.js';

/** These go into files and briefings, where text stays verbatim. Only comments are escaped. */
export const planText = ({ summary, subtasks, permissions, fixes }: Plan): string =>
  paragraphs(
    summary,
    ...subtasks.map(subtaskText),
    permissions.length > 0 &&
      `Permissions: ${permissions.map(({ kind, paths }) => `${kind} (${paths.join(', ')})`).join('; ')}`,
    fixes.length > 0 && `Checks that must turn green: ${fixes.join(', ')}`,
  );

export const subtaskText = ({
  id,
  title,
  description,
  files,
  dependsOn,
  agent,
  acceptance,
}: Plan['subtasks'][number]): string =>
  paragraphs(
    `### ${id}: ${title}`,
    description,
    [
      agent && `Agent: ${agent}`,
      files.length > 0 && `Files: ${files.join(', ')}`,
      dependsOn.length > 0 && `Depends on: ${dependsOn.join(', ')}`,
    ]
      .filter(Boolean)
      .join('\n'),
    acceptance.length > 0 && `Acceptance criteria:\n${acceptance.map((criterion) => `- ${criterion}`).join('\n')}`,
  );

/** In a plan file, what follows this line is not read. */
export const DRAWN = '<!-- The rest is drawn from the front matter. Notes for the agents go above this line. -->';

/** The record's plan.md is itself a plan file. People read it rendered, so no tag may hide a part of it. */
export const planDocument = (plan: Plan): string =>
  withFrontMatter(plan, paragraphs(DRAWN, prose(planText(plan), Infinity)));

export const reportText = ({ summary, details }: ExecutorAnswer): string =>
  paragraphs(`# Summary\n\n${summary}`, details && `# Details\n\n${details}`);

export const reviewText = (opinion: Opinion): string =>
  paragraphs(
    `Verdict: ${opinion.verdict}`,
    opinion.summary,
    opinion.verdict !== 'NOT_REVIEWED' &&
      opinion.findings
        .map(({ file, line, message }) => `- ${file ? `${file}${line ? `:${line}` : ''}: ` : ''}${message}`)
        .join('\n'),
  );

export const threadText = ({ id, path, line, hunk, text }: ReviewThread, withHunk: boolean): string =>
  paragraphs(`### Thread ${id}, on ${path}${line ? `:${line}` : ''}`, withHunk && hunk.replace(/^/gm, '    '), text);
