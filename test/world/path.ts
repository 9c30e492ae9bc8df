import { delimiter } from 'node:path';

/** The machine's own, without the folders of packages that npm adds for a script. */
export const PATH = process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);

/** A workflow under test may ask for any Node, and none is to be fetched. */
export const NO_NODE_MIRROR = { NODEJS_ORG_MIRROR: 'file:///no-mirror' };
