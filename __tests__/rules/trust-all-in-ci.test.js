import { testRule } from '../support/rule-tests.js';

const running = (command) => ({ '.github/workflows/a.yml': `jobs:\n  a:\n    steps:\n      - run: ${command}\n` });

testRule('trust-all-in-ci', {
  finds: {
    'the short flag': running('kiro-cli chat -a hello'),
    'a trusted shell': running('kiro-cli chat --trust-tools=read,shell hello'),
  },
  spares: {
    'a comment': running('make\n      # never --trust-all-tools'),
    'harmless trust': running('kiro-cli chat --trust-tools=read hello && ls -a'),
  },
});
