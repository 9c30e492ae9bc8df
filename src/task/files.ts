// The files of a record that more than one folder needs by name.

export const EVENTS_FILE = 'events.jsonl';

export const JOURNALS = { plan: 'plan.journal.md', implementation: 'implementation.journal.md' } as const;
