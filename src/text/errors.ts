import * as z from 'zod';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const SAYS_DISK_IS_FULL = /ENOSPC|no space left on device|disk quota exceeded/i;

const HttpError = z.object({ status: z.number() });

export const statusOfError = (error: unknown): number | undefined => HttpError.safeParse(error).data?.status;
