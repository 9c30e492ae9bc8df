import * as z from 'zod';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const HttpError = z.object({ status: z.number() });

export const statusOfError = (error: unknown): number | undefined => HttpError.safeParse(error).data?.status;
