import { randomUUID } from 'node:crypto';
import type { CommandName } from '../../../commands/table.js';
import type { Conversation, Source } from '../../../conversation/conversation.js';
import { linesIn, type Links } from '../../../messages/links.js';
import { roundOf, type Worked } from '../../../state/state.js';
import type { Task } from '../../../state/task.js';
import type { Command } from '../../../task/command.js';
import { RECORDS } from '../../../task/files.js';
import type { Inbox, Moment, Order } from '../../../task/inbox.js';
import { code } from '../../../text/escape.js';
import { plain } from './plain.js';
import type { Screen } from './screen.js';

export const titleOf = (request: string): string => request.trim().split(/\r?\n/, 1).join('').slice(0, 200);

export function terminalLinks(key: string): Links {
  const resume = `ai-al-gaib run --task ${key}`;
  const typed = (name: CommandName, rest = ''): string => {
    if (name === 'revise') return `${resume} --revise "${rest}"`;
    if (name === 'retry' && rest) return `${resume} --${rest.replace(' take ', ' --take ')}`;
    if (name === 'approve' || name === 'retry') return resume;
    return {
      plan: 'ai-al-gaib run',
      fix: 'ai-al-gaib fix',
      verify: 'ai-al-gaib verify',
      review: 'ai-al-gaib verify',
      ask: `ai-al-gaib ask "${rest}"`,
      magi: `ai-al-gaib magi "${rest}"`,
      cancel: 'Ctrl-C',
      status: 'ai-al-gaib list',
      help: 'ai-al-gaib --help',
    }[name];
  };
  return {
    command: (name, rest) => `\`${typed(name, rest)}\``,
    recordFile: (path, label) => `${label ?? path} (\`git show ${RECORDS}${key}:${path}\`)`,
    commit: (sha) => sha.slice(0, 7),
    branch: code,
    file: (_commit, path, line, last) => code(linesIn(path, line, last)),
  };
}

/** One person at a keyboard. Whatever they ask for is authorised. */
export class TerminalConversation implements Conversation {
  readonly verbatim = true;
  private readonly orders: Order[] = [];
  private clock = 0;
  /** Approves each plan as soon as it is shown, so that the work need not wait for the base's checks. */
  approvesPlans = false;
  private approved?: string;

  constructor(
    private readonly key: string,
    private readonly actor: string,
    private readonly request: { text: string; plan?: string },
    private readonly screen: Screen,
    /** Where plans, stops and the result go. */
    private readonly say: (text: string) => void,
  ) {}

  order(command: Command): void {
    const id = `terminal-${randomUUID()}`;
    this.orders.push({
      id,
      actor: this.actor,
      moment: this.now(),
      command,
      authorised: true,
      edited: false,
      mixed: false,
    });
  }

  gave(id: string | undefined): boolean {
    return this.orders.some((order) => order.id === id);
  }

  read(state: Worked): Promise<Inbox> {
    const { stage, stop, pendingApproval } = roundOf(state) ?? {};
    if (
      this.approvesPlans &&
      stage === 'proposed' &&
      !stop &&
      pendingApproval?.posted &&
      pendingApproval.id !== this.approved
    ) {
      this.approved = pendingApproval.id;
      this.order({ name: 'approve', text: '' });
    }
    return Promise.resolve({ orders: [...this.orders], closed: false });
  }

  source(): Promise<Source> {
    const { text, plan } = this.request;
    const opening = { author: this.actor, writer: true, text };
    return Promise.resolve({ title: titleOf(text), opening, remarks: [], dropped: 0, confirmed: true, plan });
  }

  links(): Links {
    return terminalLinks(this.key);
  }

  post(_id: string, body: string): Promise<Moment> {
    this.say(`\n${plain(body)}\n`);
    return Promise.resolve(this.now());
  }

  showStatus(state: Task, _table: string | undefined, active: ReadonlySet<string>): Promise<void> {
    this.screen.follow(state, active);
    return Promise.resolve();
  }

  private now(): Moment {
    return { at: new Date().toISOString(), id: (this.clock += 1) };
  }
}
