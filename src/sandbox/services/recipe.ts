import type { Service } from '../../change/terms.js';

/**
 * How a server is made to act like a container of its image. The scripts find the server's program in `$SERVER`, its
 * folder in `$DATA`, and its place in `$ADDRESS` and `$PORT`.
 */
export interface Recipe {
  /** The product that the image holds, and the programs that can stand in for it. */
  product(image: string): string;
  programs: readonly string[];
  /** The product and the version, from what `--version` prints. */
  identify(said: string): { product: string; version: string };
  /** How many numbers name a major version. */
  parts: number;
  port: number;
  /** Debian's and Ubuntu's. */
  package: string;
  /** The scripts' further variables, or why the image would not start. */
  settings(service: Pick<Service, 'image' | 'env'>): Record<string, string> | string;
  /** Makes `$DATA`, of which each trial gets a copy. */
  prepare: string;
  start: string;
  /** What it prints when it takes connections. */
  ready: string;
  /** Makes it save its data and end. */
  stopSignal: NodeJS.Signals;
}

/** The first of these variables that has a value. */
export const valueIn = (env: Service['env'], ...names: string[]): string =>
  names.map((name) => env[name]?.trim()).find(Boolean) ?? '';
