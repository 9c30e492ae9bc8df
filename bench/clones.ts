import { resolve } from 'node:path';
import { Repository } from '../src/git/repository.js';

/** npm runs a script in the package's folder, whatever folder the person typed the path in. */
export const typed = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

/** A repository in `folder` that borrows the objects of the user's clone. */
export const borrow = (checkout: string, folder: string): Promise<Repository> =>
  Repository.create({ folder, env: process.env, identity: { name: 'bench', email: 'bench@example.com' }, checkout });
