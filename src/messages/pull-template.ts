// The body of a pull request of ours. We rewrite only what stands between our marks, and the boxes that we have ticked.
import { levelOf } from '../change/proof.js';
import { isGreen, type Evidence } from '../change/results.js';
import { clip, inline } from '../text/escape.js';
import { defuseMerge } from '../text/escape-triggers.js';
import { headline } from './evidence.js';
import { paragraphs } from './format.js';
import { isYes, saysMadeByAi } from './made-by-ai.js';

export interface Content {
  ours: string;
  summary: string;
  evidence: Evidence;
  issue?: number;
  /** People's commits are among the changes. */
  isShared?: boolean;
}

/** GitHub refuses a body of more than 65,536 characters. */
const ROOM = { whole: 64_000, ours: 50_000, template: 10_000 };
const OUR_BOX = ' <!-- ai-al-gaib:box -->';
const BOX = /^([\s>]*(?:[-*+]|\d+[.)]) +\[)[ xX](\] )(.*?)( <!-- ai-al-gaib:box -->)?\s*$/;

/** The first mark ends the first line, so that the body still begins with its heading. No text can hold a mark. */
function part(name: string, text: string): string {
  const [first, ...rest] = text.replaceAll('<!-- ai-al-gaib', '<!--  ai-al-gaib').split('\n');
  const [start, end] = [`<!-- ai-al-gaib:${name} -->`, `<!-- ai-al-gaib:${name}-end -->`];
  return name === 'evidence'
    ? [`${first ?? ''} ${start}`, ...rest, '', end].join('\n')
    : [start, '', first, ...rest, '', end].join('\n');
}

function replacePart(body: string, name: string, text: string): string | undefined {
  const mark = body.indexOf(`<!-- ai-al-gaib:${name} -->`);
  const endMark = `<!-- ai-al-gaib:${name}-end -->`;
  const end = body.indexOf(endMark, mark);
  if (mark < 0 || end < 0) return undefined;
  return body.slice(0, body.lastIndexOf('\n', mark) + 1) + part(name, text) + body.slice(end + endMark.length);
}

/** The sections of a template that we can fill in, by their headings. */
const SECTIONS: { name: string; heading: RegExp; text: (content: Content) => string | undefined }[] = [
  {
    name: 'issue',
    heading: /\b(related|linked) issues?\b|^issues?\b/i,
    text: ({ issue }) => (issue ? `#${issue}` : undefined),
  },
  {
    name: 'testing',
    heading: /^(tests?|testing|test plan|verification)\W*$|\bhow\b.*\b(tested|test|verified)\b/i,
    text: ({ evidence }) => `${inline(headline(evidence), 300)}. The evidence is above.`,
  },
  {
    name: 'summary',
    heading: /^(summary|description|overview|what\b(?! (kind|type))|describe|(proposed )?changes)/i,
    text: ({ summary }) => summary,
  },
];

const FILLER =
  /\b(i|i've|have|has|my|the|this|all|new|and|existing|unit|automated|that|to|for|of|with|are|is|been|locally|changes?|pr|code|run|ran|a)\b|[^a-z ]/g;

/** A box is ticked only if all of its words are about something that was measured. */
function isSupported(label: string, evidence: Evidence): boolean {
  const words = label.toLowerCase().replace(FILLER, ' ').trim().split(/ +/).join(' ');
  const passes = (kind: RegExp): boolean =>
    evidence.verdict === 'verified' && evidence.checks.some(({ head }) => kind.test(head.name) && isGreen(head));
  if (/^(tests? (suite )?(still )?pass(es|ing)?)$/.test(words)) return passes(/test|spec/i);
  if (/^(lint(er|ing)? pass(es|ing)?)$/.test(words)) return passes(/lint/i);
  const addsTests =
    /^(added tests?|tests? (added|included))( (prove|cover) (fix effective or feature works|fix|feature))?$/.test(
      words,
    ) || words === 'added tests cover';
  // With gaps, tests were added, but they cannot be said to prove or cover the change.
  const enough = /prove|cover/.test(words) ? ['proven'] : ['proven', 'partial'];
  return addsTests && passes(/./) && enough.includes(levelOf(evidence.proof)) && evidence.crossRuns.kind === 'ran';
}

/** In a template, every box is ours to decide. Afterwards only those are that carry our mark. */
function withBoxes(text: string, { evidence, isShared }: Content, isTemplate: boolean): string {
  let question = '';
  const decide = (line: string): string => {
    const [, before, after, label = '', isOurs] = (line.length < 1_000 && BOX.exec(line)) || [];
    if (!before && /^#|[?:][*_\s]*$/.test(line.slice(0, 1_000))) question = line.slice(0, 1_000);
    if (!before || !(isTemplate || isOurs)) return line;
    const isTicked = isSupported(label, evidence) || saysMadeByAi(isYes(label) ? question : label, !isShared);
    return `${before}${isTicked ? 'x' : ' '}${after ?? ''}${label}${isTicked ? OUR_BOX : ''}`;
  };
  return text.split('\n').map(decide).join('\n');
}

export function newBody(content: Content, template: string | undefined): string {
  const unfilled = new Set(SECTIONS);
  let isInComment = false;
  const fill = (line: string): string => {
    const title = isInComment ? undefined : /^#{1,6} +\W*(.+)/.exec(line)?.[1];
    if (/<!--|-->/.test(line)) isInComment = line.lastIndexOf('<!--') > line.lastIndexOf('-->');
    const section = [...unfilled].find(({ heading }) => title !== undefined && heading.test(title.trim()));
    const text = section?.text(content);
    if (!section || !text || isInComment) return line;
    unfilled.delete(section);
    return `${line}\n\n${part(section.name, text)}\n`;
  };
  const lines = clip(defuseMerge(template ?? ''), ROOM.template).split('\n');
  const filled = withBoxes(lines.map(fill).join('\n'), content, true).trim();
  return paragraphs(part('evidence', clip(content.ours, ROOM.ours)), filled && `---\n\n${filled}`);
}

export function updatedBody(content: Content, existing: string): string {
  let body = withBoxes(existing.replace(/\r\n/g, '\n'), content, false);
  for (const { name, text } of SECTIONS) body = replacePart(body, name, text(content) ?? '') ?? body;
  const withOurs = (ours: string): string =>
    replacePart(body, 'evidence', ours) ?? paragraphs(part('evidence', ours), body);
  return withOurs(clip(content.ours, Math.max(500, Math.min(ROOM.ours, ROOM.whole - withOurs('').length))));
}
