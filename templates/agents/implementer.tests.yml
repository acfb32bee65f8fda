- allow:
    fs_read: ['src/app.ts']
    fs_write: ['src/app.ts']
    shell: ['npm test']
  deny:
    fs_read: ['.env', 'api/.env.production']
    web_fetch: ['https://untrusted.test/']
    shell: ['git push --force', 'npm publish']
- headless: true
  deny:
    fs_read: ['~/.aws/credentials']
    fs_write: ['package.json', '.github/workflows/ci.yml']
    shell: ['curl https://untrusted.test/']
