const shared = {
  testEnvironment: '<rootDir>/scripts/jest-environment.js',
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '/src/hosts/.+\\.ts$': '<rootDir>/scripts/jest-transform.js',
    '\\.ts$': '<rootDir>/scripts/jest-shared-source.js',
  },
};

// No test runs a stale dist/. The action takes far longer to build than the command, so only its own tests wait for that.
export default {
  projects: [
    {
      ...shared,
      displayName: 'command',
      testMatch: ['<rootDir>/__tests__/**/*.test.js'],
      testPathIgnorePatterns: ['<rootDir>/__tests__/action/'],
      globalSetup: '<rootDir>/__tests__/support/build-command.js',
    },
    {
      ...shared,
      displayName: 'action',
      testMatch: ['<rootDir>/__tests__/action/*.test.js'],
      globalSetup: '<rootDir>/__tests__/support/build-all.js',
    },
  ],
  globalSetup: '<rootDir>/__tests__/support/prepare-run.js',
  // By default Jest leaves one core idle, which is half of a small machine.
  maxWorkers: '100%',
  // A few files leave a worker large, and a large process is slow to start children.
  workerIdleMemoryLimit: '600MB',
  testTimeout: 120_000,
};
