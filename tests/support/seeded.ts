import fc from 'fast-check';

// Every run tries the same cases, so a property test never fails by chance.
fc.configureGlobal({ seed: 20261225, numRuns: 60 });
