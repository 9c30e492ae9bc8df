import { posix } from 'node:path';
import type { Caches, Home } from '../caches.js';

const ORIGINS = /^\.m2\/repository\/.+\/_remote\.repositories$/;

/**
 * Maven notes where each file of its repository came from. `mvn install` leaves that blank, and any name but `central`
 * may stand for a folder of the project.
 */
async function fromCentral(home: Home): Promise<string[]> {
  const folders = new Set<string>();
  for (const file of home.files.filter((path) => ORIGINS.test(path))) {
    const origins = (await home.read(file)).match(/>.*=/g);
    if (origins?.every((origin) => origin === '>central=')) folders.add(posix.dirname(file));
  }
  return home.files.filter((file) => folders.has(posix.dirname(file)));
}

export const caches: Caches = {
  askVersion: '"${JAVA_HOME:+$JAVA_HOME/bin/}java" -fullversion',
  usual: ['.m2/repository', '.gradle/caches/modules-2'],
  downloads: {
    paths: ['.gradle/caches/modules-2/{files-*,metadata-*}/**', '{.gradle,.m2}/wrapper/dists/**'],
    find: fromCentral,
  },
  scratch: ['.m2/repository/**/{maven-metadata-central.xml*,resolver-status.properties}', '.gradle/daemon'],
  installs: {},
};
