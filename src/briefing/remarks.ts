import type { Remark } from '../conversation/conversation.js';
import { withoutCodes, type Redactor } from '../text/redact.js';
import { asTyped, LEFT_OUT, visibleText, visibleWithin } from '../text/visible.js';

/** What people without write access may use up, in one reading of a conversation. */
const BUDGET = { characters: 1_000_000, ms: 8_000, msEach: 2_000 };

/** Cleans and redacts what people wrote. One of these serves one reading, however many threads that has. */
export class RemarkCleaner {
  /** The authors whose text was left out, once for each such text. */
  readonly leftOut: string[] = [];
  private characters = BUDGET.characters;
  private ms = BUDGET.ms;

  /** `verbatim`: the text was not shown as Markdown, so no markup hides anything. */
  constructor(
    private readonly redactor: Redactor,
    private readonly verbatim = false,
  ) {}

  /** Keeps the order. Short texts are read first, so that one long or slow text cannot crowd them out. */
  async all(remarks: readonly Remark[]): Promise<Remark[]> {
    const cleaned = new Map<Remark, Remark | undefined>();
    for (const remark of remarks.toSorted((a, b) => a.text.length - b.text.length))
      cleaned.set(remark, this.warily(await this.one(remark)));
    return remarks.flatMap((remark) => cleaned.get(remark) ?? []);
  }

  private warily(remark: Remark | undefined): Remark | undefined {
    return remark && !remark.writer && this.redactor.isWary ? { ...remark, text: withoutCodes(remark.text) } : remark;
  }

  /** Undefined when the budget does not allow it. */
  async one(remark: Remark): Promise<Remark | undefined> {
    const { writer, author } = remark;
    if (!writer && (this.ms <= 0 || remark.text.length > this.characters)) return void this.leftOut.push(author);
    const began = performance.now();
    const seen = this.verbatim
      ? asTyped(remark.text)
      : writer
        ? visibleText(remark.text)
        : visibleWithin(remark.text, BUDGET.msEach);
    const text = await this.redactor.prose(seen.trim());
    if (text.includes(LEFT_OUT)) this.leftOut.push(author);
    if (!writer) {
      this.characters -= text.length;
      this.ms -= performance.now() - began;
    }
    return { ...remark, text };
  }
}
