// What can happen to an issue, whether a person or a token does it.
import { commentJson, fullPullJson, issueJson, labelJson, repositoryJson, userJson } from './shapes.js';
import { Refusal, invalid, isPull } from './state.js';
import type { Actor, Comment, Issue, IssueEvent, Post, Reaction, Site } from './state.js';

export function announce(site: Site, actor: Actor, name: string, payload: Record<string, unknown>): void {
  if (actor.token?.kind === 'actions') return;
  const sender = userJson(site, actor.login ?? 'ghost');
  site.webhooks.push({ name, payload: { ...payload, repository: repositoryJson(site), sender } });
}

function announceChange(site: Site, actor: Actor, issue: Issue, payload: Record<string, unknown>): void {
  if (!isPull(issue)) announce(site, actor, 'issues', { ...payload, issue: issueJson(site, issue) });
  else {
    const pull = { number: issue.number, pull_request: fullPullJson(site, issue) };
    announce(site, actor, 'pull_request', { ...payload, ...pull });
  }
}

function note(site: Site, actor: Actor, issue: Issue, event: Pick<IssueEvent, 'event' | 'label' | 'rename'>): void {
  issue.updatedAt = site.now();
  issue.events.push({ id: site.nextId(), by: actor.login, createdAt: issue.updatedAt, ...event });
}

export function checkLength(resource: string, field: string, text: string | undefined, limit = 65_536): void {
  if (Array.from(text ?? '').length <= limit) return;
  throw invalid(resource, `${field} is too long (maximum is ${String(limit)} characters)`);
}

function checkComment(body: string): void {
  if (!body.trim()) throw invalid('IssueComment', 'Body cannot be blank');
  checkLength('IssueComment', 'Body', body);
}

export function rewrite(site: Site, actor: Actor, post: Post, body: string): void {
  if (site.now() === post.updatedAt) site.advance(1);
  post.body = body;
  post.updatedAt = site.now();
  post.edit = { at: post.updatedAt, by: actor.login };
}

export function newIssue(site: Site, actor: Actor, title: string, body: string): Issue {
  checkLength('Issue', 'title', title, 256);
  checkLength('Issue', 'Body', body);
  const number = site.issues.length + 1;
  return {
    ...site.post(actor, body),
    number,
    title,
    state: 'open',
    closedAt: null,
    labels: [],
    comments: [],
    events: [],
  };
}

export function editIssue(site: Site, actor: Actor, issue: Issue, edit: { title?: string; body?: string }): void {
  checkLength('Issue', 'title', edit.title, 256);
  checkLength('Issue', 'Body', edit.body);
  const changes: Record<string, { from: string }> = {};
  if (edit.body !== undefined && edit.body !== issue.body) {
    changes.body = { from: issue.body };
    rewrite(site, actor, issue, edit.body);
  }
  // A new title is an event of its own and leaves lastEditedAt alone.
  if (edit.title !== undefined && edit.title !== issue.title) {
    changes.title = { from: issue.title };
    note(site, actor, issue, { event: 'renamed', rename: { from: issue.title, to: edit.title } });
    issue.title = edit.title;
  }
  if (Object.keys(changes).length > 0) announceChange(site, actor, issue, { action: 'edited', changes });
}

export function setState(site: Site, actor: Actor, issue: Issue, state: Issue['state']): void {
  if (issue.state === state) return;
  const event = state === 'closed' ? 'closed' : 'reopened';
  issue.state = state;
  issue.closedAt = state === 'closed' ? site.now() : null;
  note(site, actor, issue, { event });
  announceChange(site, actor, issue, { action: event });
}

export const sameLabel = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

export function addLabel(site: Site, actor: Actor, issue: Issue, label: string): void {
  checkLength('Label', 'name', label, 50);
  if (issue.labels.some((name) => sameLabel(name, label))) return;
  issue.labels.push(label);
  note(site, actor, issue, { event: 'labeled', label });
  announceChange(site, actor, issue, { action: 'labeled', label: labelJson(site, label) });
}

export function removeLabel(site: Site, actor: Actor, issue: Issue, wanted: string): void {
  const label = issue.labels.find((name) => sameLabel(name, wanted));
  if (label === undefined) throw new Refusal(404, 'Label does not exist');
  issue.labels = issue.labels.filter((name) => name !== label);
  note(site, actor, issue, { event: 'unlabeled', label });
  announceChange(site, actor, issue, { action: 'unlabeled', label: labelJson(site, label) });
}

function announceComment(site: Site, actor: Actor, issue: Issue, comment: Comment, payload: object): void {
  const subject = { issue: issueJson(site, issue), comment: commentJson(site, issue, comment) };
  announce(site, actor, 'issue_comment', { ...payload, ...subject });
}

export function addComment(site: Site, actor: Actor, issue: Issue, body: string): Comment {
  checkComment(body);
  if (issue.locked && actor.token && actor.token.kind !== 'pat')
    throw new Refusal(403, 'Unable to create comment because issue is locked.');
  const comment = { ...site.post(actor, body), viaToken: actor.token !== undefined };
  issue.comments.push(comment);
  issue.updatedAt = comment.createdAt;
  announceComment(site, actor, issue, comment, { action: 'created' });
  return comment;
}

export function editComment(site: Site, actor: Actor, id: unknown, body: string): void {
  const { issue, comment } = site.comment(id);
  checkComment(body);
  const changes = { body: { from: comment.body } };
  rewrite(site, actor, comment, body);
  announceComment(site, actor, issue, comment, { action: 'edited', changes });
}

export function deleteComment(site: Site, actor: Actor, id: unknown): void {
  const { issue, comment } = site.comment(id);
  issue.comments = issue.comments.filter((other) => other !== comment);
  announceComment(site, actor, issue, comment, { action: 'deleted' });
}

export function react(site: Site, actor: Actor, post: Post, content: string): { reaction: Reaction; isNew: boolean } {
  const old = post.reactions.find((reaction) => reaction.by === actor.login && reaction.content === content);
  if (old) return { reaction: old, isNew: false };
  const reaction = { id: site.nextId(), by: actor.login, content, createdAt: site.now() };
  post.reactions.push(reaction);
  return { reaction, isNew: true };
}
