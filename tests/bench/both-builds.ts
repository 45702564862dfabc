import { test } from '../support/app';

/** Measures release 0.1.0 and then this build. `npm run bench -- -g @both` runs all such pairs. */
export function onBothBuilds(name, measure) {
  for (const isRelease of [true, false])
    test.describe(isRelease ? 'release 0.1.0' : 'this build', () => {
      test.use({ isRelease });
      test.beforeEach(() => console.log(isRelease ? 'Release 0.1.0:' : 'This build:'));
      test(`${name} @both`, measure);
    });
}
