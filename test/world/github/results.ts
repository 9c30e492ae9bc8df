export interface Result {
  status: number;
  json?: unknown;
  /** Sent instead of the JSON to a client that asks for the raw media type. */
  raw?: Buffer;
  paged?: boolean;
  /** The field that holds the page, for lists that come inside an object with a `total_count`. */
  under?: string;
  location?: string;
}

export const ok = (json: unknown): Result => ({ status: 200, json });
export const created = (json: unknown): Result => ({ status: 201, json });
export const pages = (json: unknown[], under?: string): Result => ({ status: 200, json, paged: true, under });
/** For a list that may be long: only the page that is sent is rendered. */
export const pagesOf = <T>(items: T[], render: (item: T) => unknown): Result =>
  pages(items.map((item) => ({ toJSON: () => render(item) })));
