/** Lines may hold anyone's text. The host makes them safe for where they go. */
export interface Log {
  info: (line: string) => void;
  /** What a subtask, a role or a round of checks is doing now. */
  activity: (who: string, line: string) => void;
  warn: (line: string) => void;
  group<T>(title: string, job: () => Promise<T>): Promise<T>;
}
