import type { Inbox } from '../task/inbox.js';

/** Thrown where work would begin that a person has just rejected. It ends nothing that is already running. */
export class GivingWay extends Error {
  constructor(readonly to: Inbox) {
    super('giving way');
  }
}

/** Throws `GivingWay` if that is due. Without `mayAsk`, it goes by the last look at the conversation. */
export type GiveWay = (how?: { mayAsk?: boolean }) => Promise<void>;
