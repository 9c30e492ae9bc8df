export interface Caches {
  /** The folders of a home that hold only downloads, each named by its content or its published version. */
  downloads: readonly string[];
}
