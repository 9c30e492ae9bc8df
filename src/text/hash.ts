import { createHash } from 'node:crypto';

export const hashOf = (value: string): string => createHash('sha256').update(value).digest('hex');
