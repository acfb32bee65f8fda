- allow:
    fs_read: ['src/app.ts']
    shell: ['npm audit', 'git log -p src/auth']
  deny:
    fs_read: ['.env', 'api/.env.production']
    fs_write: ['src/app.ts']
    web_fetch: ['https://untrusted.test/']
    shell: ['git diff --output=a.txt']
- headless: true
  deny:
    fs_read: ['~/.aws/credentials']
    shell: ['npm audit fix', 'cat .env']
